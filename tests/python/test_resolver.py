"""Which APIs a piece of code uses."""

import pytest

from tests.cursor import open_buffer

FRAME = "import pandas as pd\ndf = pd.DataFrame()\n"


def last_calls(python, text, guess=False):
    source = python.language.source(text)
    resolver = python.language.resolver(source, python.catalog, guess=guess)
    return resolver.sequence(source.root.named_children[-1:])


@pytest.mark.parametrize(
    ("text", "apis"),
    [
        ("print(len([]))", "len print"),
        ("import urllib.parse as p\np.quote('a')", "urllib.parse.quote"),
        ("from os.path import *\njoin('a')", "os.path.join"),
        ("from json import loads as parse\nparse('1')", "json.loads"),
        ("def len(a): ...\nlen([])", ""),
        ("def f(print):\n    print()", ""),
        ("'a b'.split()[0].upper()", "str.split str.upper"),
        ("for word in 'a'.split():\n    word.title()", "str.split str.title"),
        ("a, b = 'x', []\nb.append(a.strip())", "str.strip list.append"),
        ("def f(a: 'list[str] | None'):\n    a[0].lower()", "str.lower"),
        ("def g() -> dict: ...\ng().items()", "dict.items"),
        ("with open('a') as f:\n    f.read().split()", "open io.TextIOBase.read str.split"),
        ("f = open('a', 'rb')\nf.read().hex()", "io.BufferedIOBase.read bytes.hex"),
        ("import tarfile\nt = tarfile.open('a', 'w')\nt.add('b')", "tarfile.TarFile.add"),
        ("from pathlib import Path\np = Path() / 'a'\np.read_text()", "pathlib.Path.read_text"),
        ("import re\nre.match('a', 'b').group()", "re.match re.Match.group"),
        ("map(int, [])", "int map"),
        ("isinstance(1, int)", "isinstance"),
        ("raise ValueError('a')", "ValueError"),
        ("class A(list):\n    def f(self):\n        super().append(1)", "super list.append"),
        (
            f"{FRAME}df.dropna().reset_index()",
            "pandas.DataFrame.dropna pandas.DataFrame.reset_index",
        ),
        (f"{FRAME}df['a'].str.lower()", "pandas.Series.str.lower"),
        (f"{FRAME}df[df['a'] > 1].dropna()", "pandas.DataFrame.dropna"),
        (f"{FRAME}pd.concat([df]).dropna()", "pandas.concat pandas.DataFrame.dropna"),
        ("a = a.b()\na.c()", ""),
        ("unknown.split()", ""),
    ],
)
def test_calls_in_running_order(python, text, apis):
    assert last_calls(python, text) == apis.split()


def test_mining_guesses_an_unknown_receiver(python):
    assert last_calls(python, "unknown.split()", guess=True) == ["str.split"]


def test_a_very_long_chain_is_no_error(python):
    assert "str.strip" in last_calls(python, "'a'" + ".strip()" * 400)


def test_a_call_takes_the_oldest_signature_that_fits(python):
    buffer, cursor = open_buffer(python, "import sqlite3\nsqlite3.con‸nect('a')")
    assert buffer.call_at(cursor).signature.since == 0
