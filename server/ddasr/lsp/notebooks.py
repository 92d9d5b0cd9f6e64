"""Notebook cells as plain Python."""

import re
from functools import lru_cache

from ddasr.languages import language_named
from ddasr.languages.source import Source, enclosing, parts

_MAGIC = re.compile(rb"(?m)^([ \t]*)(?:%%?|!)[A-Za-z][^\r\n]*")
_FILLER = b"None"
"""A statement that means nothing, and is no stub for an insertion to remove."""


def _python(code: bytes) -> Source:
    return Source(language_named("python").grammar, code)


def without_magics(cell: bytes) -> tuple[bytes, int]:
    """The cell, line for line, and where its leading magics end: `%%time` has to stay first."""
    source, header = _python(cell), b""
    start = 0
    while magic := _MAGIC.match(cell, start):
        start = source.next_line(start)
        header += cell[magic.end() : start]

    def masked(magic: re.Match[bytes]) -> bytes:
        quoted = enclosing(source.node_at(start + magic.end(1)), ("string",))
        return magic[0] if quoted else magic[1] + _FILLER

    return header + _MAGIC.sub(masked, cell[start:]), len(header)


@lru_cache(maxsize=1000)
def as_context(cell: bytes) -> bytes:
    """Its sound statements, with LF line ends. An open bracket or block would take in the next."""
    code, _ = without_magics(b"\n".join(cell.splitlines()))
    sound = (node for node in parts(_python(code).root) if not node.has_error)
    statements = [code[node.start_byte : node.end_byte] for node in sound]
    return b"\n".join([*statements, _FILLER, b"\n"])
