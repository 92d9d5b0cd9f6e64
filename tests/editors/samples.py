"""One small task in each language, shared by the editors' tests."""

import re
from dataclasses import dataclass

CURSOR = "‸"


@dataclass(frozen=True)
class Sample:
    suffix: str
    template: str
    """A file with the cursor on the blank line where the comment goes."""
    marker: str
    query: str
    call: str
    """A pattern for the code that should be inserted."""
    import_line: str
    calling_source: str
    """A file that passes `value` to `callee`, which has a compatible sibling."""
    callee: str

    @property
    def comment(self) -> str:
        return f"{self.marker} {self.query}"

    @property
    def line(self) -> int:
        return self.template.partition(CURSOR)[0].count("\n") + 1

    @property
    def indent(self) -> str:
        return self.template.partition(CURSOR)[0].rpartition("\n")[2]

    def source(self, typed: str = "") -> str:
        return self.template.replace(CURSOR, typed)

    def is_solved(self, text: str) -> bool:
        """Whether the call is under the comment, indented alike, with one import above."""
        above, _, below = text.partition(f"{self.indent}{self.comment}\n")
        return bool(
            above.splitlines().count(self.import_line) == 1
            and re.match(rf"{self.indent}\S", below)
            and re.search(self.call, below)
        )


JAVA = Sample(
    suffix=".java",
    template="""\
import java.io.IOException;
import java.nio.file.Path;

class Report {
    void load(Path source) throws IOException {
        ‸
    }
}
""",
    marker="//",
    query="read all lines of a file",
    call=r"Files\.(readAllLines|lines)\(source\b",
    import_line="import java.nio.file.Files;",
    calling_source="""\
class Angles {
    double wave(double value) {
        return Math.sinh(value);
    }
}
""",
    callee="sinh",
)

PYTHON = Sample(
    suffix=".py",
    template="""\
def load(payload: str):
    print("loading")
    ‸
""",
    marker="#",
    query="parse a json string",
    call=r"json\.loads\(payload\b",
    import_line="import json",
    calling_source="""\
import base64


def spell(value: bytes):
    return base64.b32encode(value)
""",
    callee="b32encode",
)

SAMPLES = {"java": JAVA, "python": PYTHON}
