"""Holes take the comment's names and literals, then variables in scope; new names are new."""

import pytest

from ddasr.languages import mentions
from ddasr.languages.template import NotPortable
from tests.cursor import open_buffer, template_of

SIZE = {"body": "size = os.path.getsize(path)", "params": "path: str", "imports": "import os"}
SORT = {"body": "ordered = sorted(items)", "params": "items: list"}
SLEEP = {"body": "time.sleep(seconds)", "params": "seconds: float", "imports": "import time"}


@pytest.fixture
def check_code(check):
    """Asserts the lines that follow a comment which ends the file."""

    def check_code(before, code, task):
        check(f"{before}‸\n", f"{before}\n{code}\n", **task)

    return check_code


@pytest.mark.parametrize(
    ("before", "task", "code"),
    [
        ('import os\n# size of "my data"', SIZE, 'size = os.path.getsize("my data")'),
        ("import os\np = ''\n# size of config.json", SIZE, 'size = os.path.getsize("config.json")'),
        ("import time\n# wait 5 seconds", SLEEP, "time.sleep(5)"),
        ("import time\n# wait 2 minutes", SLEEP, "time.sleep(120)"),
        ("rows = []\nother = []\n# sort `rows`", SORT, "ordered = sorted(rows)"),
        ("rows = []\nother = []\n# sort the rows", SORT, "ordered = sorted(rows)"),
        ("rows = load()\n# sort `rows` into `best`", SORT, "best = sorted(rows)"),
        ("def f(rows, other):\n    # sort the rows", SORT, "    ordered = sorted(rows)"),
        ("pair = (2, 1)\nrows = []\n# sort pair", SORT, "ordered = sorted(pair)"),
        ("# sort `unknown`", SORT, "ordered = sorted(unknown)"),
        (
            "import hashlib\n# md5 of it",
            {"body": 'hashlib.sha256(b"")', "imports": "import hashlib"},
            'hashlib.md5(b"")',
        ),
        ("# split on tabs", {"body": '"a".split(",")'}, '"a".split("\\t")'),
        ("# round to 3 decimals", {"body": "round(x, 2)", "params": "x: list"}, "round(x, 3)"),
    ],
)
def test_from_the_comment(check_code, before, task, code):
    check_code(before, code, task)


@pytest.mark.parametrize(
    ("before", "code"),
    [
        ("async def f():\n    # wait 5 seconds", "await asyncio.sleep(5)"),
        ("async def f():\n    # time.sleep for 5 seconds", "time.sleep(5)"),
        ("async def f():\n  def g():\n    # wait 5 seconds", "time.sleep(5)"),
    ],
)
def test_a_coroutine_sleeps_without_blocking(check_code, before, code):
    check_code(f"import asyncio\nimport time\n{before}", f"    {code}", SLEEP)


@pytest.mark.parametrize(
    ("before", "code"),
    [
        ("far = []\nnear = [1]\ncount = 2\n# sort", "ordered = sorted(near)"),
        ("words = 'a b'.split()\n# sort", "ordered = sorted(words)"),
        ("top = []\ndef f(rows: list[int], n: int):\n    # sort", "    ordered = sorted(rows)"),
        ("def f():\n    hidden = []\n# sort", "ordered = sorted(items)"),
        ("rows = []\nrows = 3\n# sort", "ordered = sorted(items)"),
        ("NAMES = []\n# sort", "ordered = sorted(items)"),
        ("for row in [[1]]:\n    # sort", "    ordered = sorted(row)"),
        (
            "class A:\n    def __init__(self):\n        self.rows = []\n"
            "    def f(self):\n        # sort",
            "        ordered = sorted(self.rows)",
        ),
        (
            "class A:\n    rows = []\n    def f(self):\n        # sort",
            "        ordered = sorted(items)",
        ),
        ("class A(list):\n    def f(self):\n        # sort", "        ordered = sorted(self)"),
    ],
)
def test_from_the_scope(check_code, before, code):
    check_code(before, code, SORT)


@pytest.mark.parametrize("parameter", ["log_path", "log_path: Path"])
def test_a_path_fills_a_hole_for_a_file_name(check_code, parameter):
    before = f"import os\nfrom pathlib import Path\ndef f({parameter}, other):\n    # size"
    check_code(before, "    size = os.path.getsize(log_path)", SIZE)


def test_a_path_is_not_treated_as_a_string(check_code):
    task = {"body": "print(path.upper())", "params": "path: str"}
    before = "from pathlib import Path\ndef f(log: Path):\n    # shout"
    check_code(before, "    print(path.upper())", task)


def test_a_global_that_the_function_assigns_later_fills_nothing(check):
    check(
        "rows = []\ndef f():\n    # sort‸\n    rows = 1\n",
        "rows = []\ndef f():\n    # sort\n    ordered = sorted(items)\n    rows = 1\n",
        **SORT,
    )


def test_a_function_assigns_no_global(check_code):
    task = {"body": "total += len([])", "params": "total: int"}
    check_code("n = 0\ndef f():\n    # add", "    total += len([])", task)


@pytest.mark.parametrize(
    "binding",
    [
        "ordered = 1",
        "def ordered(): ...",
        "from a import ordered",
        "with a as (b, ordered): ...",
        "if (ordered := 1): ...",
        "match a:\n    case [1, ordered]: ...",
    ],
)
def test_new_names_clash_with_nothing(check_code, binding):
    check_code(f"{binding}\n# sort", "ordered2 = sorted(items)", SORT)


def test_an_open_hole_is_a_need_with_its_type(python):
    buffer, cursor = open_buffer(python, "# show‸\n")
    template = template_of(
        python, "print(df, a)", "df: pd.DataFrame, a", imports="import pandas as pd"
    )
    snippet = buffer.site_at(cursor).render(template, mentions.read(""))
    assert snippet.needs == (("df", "pandas.DataFrame"), ("a", "typing.Any"))


def test_a_template_lists_every_library_that_it_imports(python):
    imports = "import os\nfrom werkzeug.utils import secure_filename"
    template = template_of(python, "secure_filename(os.getcwd())", imports=imports)
    assert template.libraries == ("werkzeug",)


@pytest.mark.parametrize("body", ["return len([])", "print(unknown)", "break", "global a"])
def test_code_that_needs_its_surroundings_is_no_template(python, body):
    with pytest.raises(NotPortable):
        template_of(python, body)
