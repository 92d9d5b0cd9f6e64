"""The open documents, and the one place that converts between positions and offsets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import unquote

import numpy as np
from lsprotocol import types as lsp

from ddasr.languages import NAMES, language_named
from ddasr.languages.source import Source, decode, encode
from ddasr.model.arrays import Ints

MAX_BYTES = 5_000_000
"""A larger document is kept in step, but gets no answers."""
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_DRIVE = re.compile(r"^(file:/+)([A-Za-z]):")
_MAGIC = re.compile(rb"(?m)^[ \t]*[%!].*")
_LF, _CR = 10, 13


@dataclass(frozen=True)
class Document:
    """A snapshot, which a request can read while later edits arrive."""

    uri: str
    version: int
    language: str
    source: Source
    encoding: str
    start: int = 0
    """How many bytes of earlier notebook cells come before its own text."""
    in_notebook: bool = False

    @cached_property
    def _line_starts(self) -> Ints:
        """Lines end at CRLF, CR and LF, and at nothing else."""
        data = np.frombuffer(self.source.data, np.uint8)[self.start :]
        ends = data == _LF
        if b"\r" in self.source.data:
            ends |= (data == _CR) & ~np.append(ends[1:], False)
        return np.append(0, np.flatnonzero(ends) + 1) + self.start

    def offset(self, position: lsp.Position) -> int:
        if position.line >= len(self._line_starts):
            return len(self.source.data)
        start = int(self._line_starts[position.line])
        line = self.source.slice(start, self.source.line_end(start))
        codec, size = _CODECS[self.encoding]
        units = line.encode(codec, "surrogatepass")[: position.character * size]
        # A position inside a character stands for that character's start.
        before = units.decode(codec, "surrogatepass") if size > 1 else _whole_characters(units)
        return start + len(encode(before if line.startswith(before) else before[:-1]))

    def position(self, offset: int) -> lsp.Position:
        line = int(np.searchsorted(self._line_starts, offset, "right")) - 1
        codec, size = _CODECS[self.encoding]
        before = self.source.slice(int(self._line_starts[line]), offset)
        return lsp.Position(line=line, character=len(before.encode(codec, "surrogatepass")) // size)

    def range(self, start: int, end: int) -> lsp.Range:
        return lsp.Range(start=self.position(start), end=self.position(end))

    def changed(
        self, changes: Iterable[lsp.TextDocumentContentChangeEvent], version: int
    ) -> "Document":
        document = self
        for change in changes:
            start, end = 0, len(document.source.data)
            if isinstance(change, lsp.TextDocumentContentChangePartial):
                start, end = sorted(map(document.offset, (change.range.start, change.range.end)))
            document = replace(
                document, source=document.source.edited(start, end, encode(change.text))
            )
        return replace(document, version=version)


def _whole_characters(data: bytes) -> str:
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        return decode(data[: error.start])


def _key(uri: str) -> str:
    """`C:`, `c:` and `c%3A` are one drive."""
    return _DRIVE.sub(lambda match: f"{match[1]}{match[2].lower()}:", unquote(uri))


class Documents:
    def __init__(self) -> None:
        self.encoding = "utf-16"
        self._open: dict[str, Document] = {}
        self._notebooks: dict[str, list[str]] = {}

    def open(self, item: lsp.TextDocumentItem) -> Document | None:
        """Documents in other languages are ignored."""
        named = str(getattr(item.language_id, "value", item.language_id))
        by_suffix = (
            "java" if item.uri.endswith(".java") else "python" if item.uri.endswith(".py") else ""
        )
        language = named if named in NAMES else by_suffix
        if not language:
            return None
        source = language_named(language).source(item.text)
        document = self._open[_key(item.uri)] = Document(
            item.uri, item.version, language, source, self.encoding
        )
        return document

    def change(
        self,
        identifier: lsp.VersionedTextDocumentIdentifier,
        changes: Iterable[lsp.TextDocumentContentChangeEvent],
    ) -> None:
        if document := self._open.get(_key(identifier.uri)):
            self._open[_key(identifier.uri)] = document.changed(changes, identifier.version)

    def close(self, uri: str) -> None:
        self._open.pop(_key(uri), None)
        self._notebooks.pop(_key(uri), None)

    def splice_cells(
        self, notebook: str, start: int, deleted: int, cells: Iterable[lsp.NotebookCell]
    ) -> None:
        order = self._notebooks.setdefault(_key(notebook), [])
        order[start : start + deleted] = [_key(cell.document) for cell in cells]

    def get(self, uri: str) -> Document | None:
        """The document to answer from. A cell comes with the cells before it, less their magics."""
        key = _key(uri)
        document = self._open.get(key)
        if document is None or len(document.source.data) > MAX_BYTES:
            return None
        order = next((cells for cells in self._notebooks.values() if key in cells), None)
        if order is None:
            return document
        cells = filter(None, map(self._open.get, order[: order.index(key)]))
        earlier = (cell.source.data for cell in cells if cell.language == document.language)
        newline = encode(document.source.newline)
        prelude = b"".join(
            newline.join([*_MAGIC.sub(b"", data).splitlines(), b"", b""]) for data in earlier
        )
        source = Source(document.source.grammar, prelude + document.source.data)
        return replace(document, source=source, start=len(prelude), in_notebook=True)
