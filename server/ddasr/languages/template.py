"""Code with marks where a file's own names go, and the snippet that it becomes there."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import msgspec
from tree_sitter import Node

from ddasr.catalog import Param, Type
from ddasr.languages.source import Source


class Mark(StrEnum):
    HOLE = "h"
    LOCAL = "l"
    INNER = "i"
    """A name that code around the template cannot see, such as a comprehension's variable."""
    REFERENCE = "r"
    """A class, function or module that may need an import."""
    VARIABLE = "v"
    """A type variable."""
    CONSTANT = "c"

    def __call__(self, payload: str) -> str:
        return f"\x01{self!s}{payload}\x02"


_MARKED = re.compile("\x01(.)([^\x02]*)\x02")
_PIECE = re.compile(f"{_MARKED.pattern}|(.[^\x01]*)", re.DOTALL)


def split_marks(code: str) -> list[tuple[str, str]]:
    """Each mark with its payload. The text between them has an empty mark."""
    return [(mark, payload or plain) for mark, payload, plain in _PIECE.findall(code)]


def marked(code: str, mark: Mark) -> list[str]:
    """The distinct payloads of one kind of mark, in order."""
    return list(dict.fromkeys(payload for kind, payload in _MARKED.findall(code) if kind == mark))


def indented(code: str) -> str:
    return "\n".join(f"\t{line}" if line else line for line in code.split("\n"))


class Hole(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    name: str
    type: Type
    variable_only: bool = False
    """No literal can stand there."""
    captured: bool = False
    """Used in a lambda, where Java wants a variable that never changes."""


class Template(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    """Marked statements, indented by tabs."""
    apis: tuple[str, ...]
    holes: tuple[Hole, ...] = ()
    result: Param | None = None
    """The local variable that the last statement declares."""
    variables: tuple[Param, ...] = ()
    throws: tuple[str, ...] = ()
    awaits: bool = False
    since: int = 0
    libraries: tuple[str, ...] = ()


def mark_statements(
    source: Source, statements: list[Node], marks: dict[tuple[int, int], str]
) -> str:
    """The statements' text with each byte range replaced, indented by tabs from column 0."""
    position, pieces = statements[0].start_byte, []
    margin, unit = source.indent(position), source.indent_unit(position)
    for (start, end), replacement in sorted(marks.items()):
        if start >= position:
            pieces += [source.slice(position, start), replacement]
            position = end
    pieces.append(source.slice(position, statements[-1].end_byte))
    lines = (line.removeprefix(margin) for line in re.split(r"\r\n|\r|\n", "".join(pieces)))
    levels = re.compile(f"^(?:{unit})+")
    return "\n".join(levels.sub(lambda m: "\t" * m[0].count(unit), line).rstrip() for line in lines)


class Stop(NamedTuple):
    """A tab stop. Equal ones mirror each other."""

    text: str
    key: str


class Need(NamedTuple):
    name: str
    type: str


@dataclass(frozen=True)
class Snippet:
    apis: tuple[str, ...]
    pieces: tuple[str | Stop, ...]
    """Text from column 0, indented by tabs, with LF line ends."""
    imports: tuple[str, ...]
    needs: tuple[Need, ...]
    """The values that it uses but that nothing defines."""
    unplaced: int = 0
    """How many of the comment's literals and variables it leaves out."""
    from_scope: int = 0
    """How many variables in scope it clearly has a use for."""

    @property
    def code(self) -> str:
        joined = "".join(p if isinstance(p, str) else p.text for p in self.pieces)
        return joined.replace("\t", "    ")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class NotPortable(Exception):
    """Statements cannot be a template, for the reason in the message."""
