"""The open documents, and the one place that converts between positions and offsets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from string import ascii_letters, digits
from urllib.parse import unquote

import numpy as np
from lsprotocol import types as lsp
from pygls.uris import to_fs_path

from ddasr.languages import NAMES, language_named
from ddasr.languages.source import Source, encode
from ddasr.lsp.notebooks import as_context, without_magics
from ddasr.model.arrays import Ints

MAX_BYTES = 5_000_000
MAX_SYMBOLS = 1_000_000
"""Each costs the parser up to 400 bytes. Ordinary code reaches `MAX_BYTES` first."""
_NOT_SYMBOLS = f"{ascii_letters}{digits}_ \t\r".encode() + bytes(range(0x80, 0x100))
_DRIVE = re.compile(r"^(file:/+)([A-Za-z]):")
_SUFFIXES = {".java": "java", ".py": "python"}


def _units_by_byte(*by_length: int) -> Ints:
    """A character's code units, counted at the first of its 1 to 4 bytes of UTF-8."""
    one, two, three, four = by_length
    return np.repeat([one, 0, two, three, four], [0x80, 0x40, 0x20, 0x10, 0x10])


_UNITS = {
    "utf-8": _units_by_byte(1, 2, 3, 4),
    "utf-16": _units_by_byte(1, 1, 1, 2),
    "utf-32": _units_by_byte(1, 1, 1, 1),
}


def _symbols(data: bytes) -> int:
    """Punctuation marks and line ends."""
    return len(data.translate(None, _NOT_SYMBOLS))


@dataclass(frozen=True)
class Document:
    """A snapshot, which a request can read while later edits arrive."""

    uri: str
    version: int
    language: str
    source: Source
    encoding: str
    symbols: int = 0
    start: int = 0
    """How many bytes of earlier notebook cells come before its own text."""
    code_start: int = 0
    """Edits go from here on, under a cell's leading magics."""
    in_notebook: bool = False

    @cached_property
    def refusal(self) -> str:
        """Why it gets no answers, if so. It is kept in step all the same."""
        if len(self.source.data) > MAX_BYTES:
            return f"Files larger than {MAX_BYTES // 1_000_000} MB get no suggestions."
        if b"\0" in self.source.data:
            return "Binary files get no suggestions."
        if self.symbols > MAX_SYMBOLS:
            return f"Files with over {MAX_SYMBOLS:,} punctuation marks get no suggestions."
        return ""

    @property
    def path(self) -> Path | None:
        found = to_fs_path(self.uri)
        return Path(found) if found else None

    @cached_property
    def _first_line(self) -> int:
        return self.source.point(self.start)[0]

    def _units(self, start: int, end: int) -> Ints:
        return _UNITS[self.encoding][np.frombuffer(self.source.data[start:end], np.uint8)]

    def offset(self, position: lsp.Position) -> int:
        """A position past its line's end means that end; one inside a character, its start."""
        line = self._first_line + position.line
        if line >= len(self.source.line_starts):
            return len(self.source.data)
        start = int(self.source.line_starts[line])
        units = self._units(start, self.source.line_end(start))
        return start + int(np.searchsorted(units.cumsum(), position.character, "right"))

    def position(self, offset: int) -> lsp.Position:
        line, column = self.source.point(offset)
        character = int(self._units(offset - column, offset).sum())
        return lsp.Position(line=line - self._first_line, character=character)

    def range(self, start: int, end: int) -> lsp.Range:
        return lsp.Range(start=self.position(start), end=self.position(end))

    def changed(
        self, changes: Iterable[lsp.TextDocumentContentChangeEvent], version: int
    ) -> Document:
        document = replace(self, version=version)
        for change in changes:
            start, end = 0, len(document.source.data)
            if isinstance(change, lsp.TextDocumentContentChangePartial):
                start, end = sorted(map(document.offset, (change.range.start, change.range.end)))
            old, new = document.source.data[start:end], encode(change.text)
            document = replace(
                document,
                source=document.source.edited(start, end, new),
                symbols=document.symbols + _symbols(new) - _symbols(old),
            )
        return document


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
        language = named if named in NAMES else _SUFFIXES.get(PurePosixPath(item.uri).suffix)
        if not language:
            return None
        source = language_named(language).source(item.text)
        document = self._open[_key(item.uri)] = Document(
            item.uri, item.version, language, source, self.encoding, _symbols(source.data)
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
        return self._open.get(_key(uri))

    def in_context(self, document: Document) -> Document:
        """The document to answer from: a Python cell comes with the code of the cells before it."""
        key = _key(document.uri)
        order = next((cells for cells in self._notebooks.values() if key in cells), None)
        if order is None or document.language != "python":
            return document
        cells = filter(None, map(self._open.get, order[: order.index(key)]))
        usable = (cell for cell in cells if cell.language == "python" and not cell.refusal)
        context = b"".join(as_context(cell.source.data) for cell in usable)
        context = context.replace(b"\n", encode(document.source.newline))
        code, header = without_magics(document.source.data)
        return replace(
            document,
            source=Source(document.source.grammar, context + code),
            start=len(context),
            code_start=len(context) + header,
            in_notebook=True,
        )
