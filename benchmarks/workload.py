"""The files and comments that latency is measured on."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

_JOBS = (
    *("read the lines of", "count the words in", "compute a checksum of", "compress"),
    *("parse the dates in", "sort the entries of", "remove duplicates from", "download"),
    *("find all numbers in", "make a copy of", "split up", "encode as base64", "delete"),
    *("print the size of", "shuffle", "reverse", "append a timestamp to", "lowercase"),
)
_KINDS = ("log", "config", "input", "cached", "backup", "user's", "latest", "merged", "daily")
_THINGS = ("file", "text", "list", "report", "string", "folder", "table", "message", "page")
_LINES_A_FUNCTION = 10


class Dialect(NamedTuple):
    marker: str
    indent: str
    head: str
    function: str
    edited: str
    """A function with `CALL` in front of a call's name, and `HERE` where comments are typed."""
    foot: str


DIALECTS = {
    "java": Dialect(
        "//",
        " " * 8,
        "import java.nio.file.Path;\nimport java.util.*;\n\nclass Work {\n    int limit = 3;\n\n",
        """\
    /** Joins the names that are long enough. */
    String joinN(List<String> names, int least) {
        StringBuilder joined = new StringBuilder();
        for (String name : names) {
            // Short names say nothing.
            if (name.length() > least + N) joined.append(name.trim());
        }
        return joined.toString();
    }

""",
        """\
    void edited(Path path, List<String> names, String text) {
        String trimmed = text.CALLtrim();
HERE
    }

""",
        "}\n",
    ),
    "python": Dialect(
        "#",
        " " * 4,
        "import os\nfrom pathlib import Path\n\nlimit = 3\n\n\n",
        '''\
def join_N(names, least):
    """Joins the names that are long enough."""
    joined = []
    for name in names:
        # Short names say nothing.
        if len(name) > least + N:
            joined.append(os.path.basename(name))
    return ", ".join(joined)


''',
        """\
def edited(path: Path, names: list[str], text: str):
    trimmed = text.CALLstrip()
HERE
    return trimmed


""",
        "",
    ),
}


class File(NamedTuple):
    text: str
    line: int
    """The blank line, in the middle, where comments are typed."""
    call: dict[str, int]


def file_of(language: str, lines: int) -> File:
    dialect = DIALECTS[language]
    count = lines // _LINES_A_FUNCTION
    functions = [dialect.function.replace("N", str(number)) for number in range(count)]
    functions.insert(count // 2, dialect.edited)
    text = dialect.head + "".join(functions) + dialect.foot
    above = text.partition("CALL")[0].split("\n")
    call = {"line": len(above) - 1, "character": len(above[-1])}
    return File(text.replace("CALL", "").replace("HERE", ""), len(above), call)


def comments() -> Iterator[str]:
    """No two are the same, so no cache can answer."""
    spelled = [f"{job} the {kind} {thing}" for job, kind, thing in product(_JOBS, _KINDS, _THINGS)]
    Random(0).shuffle(spelled)
    return iter(spelled)
