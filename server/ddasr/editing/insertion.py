"""Turns a snippet at a site into replacements in the file, in its indentation and line ends."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from ddasr.languages.site import Site
from ddasr.languages.source import Source
from ddasr.languages.template import Edit, Snippet, Stop

END = Stop("", "end")
"""Where the cursor is left."""


@dataclass(frozen=True)
class Insertion:
    """One replacement with tab stops, and the edits that go with it."""

    start: int
    end: int
    pieces: tuple[str | Stop, ...]
    others: tuple[Edit, ...] = ()
    """Edits elsewhere in the file, none of which touches the range."""

    @property
    def text(self) -> str:
        return "".join(piece if isinstance(piece, str) else piece.text for piece in self.pieces)

    @property
    def edits(self) -> list[Edit]:
        return sorted([Edit(self.start, self.end, self.text), *self.others])

    def with_edits(self, edits: Iterable[Edit]) -> Insertion:
        """Edits that touch the range become part of it, as clients order those differently."""
        merged = self
        for edit in edits:
            if edit.end == merged.start:
                merged = replace(merged, start=edit.start, pieces=(edit.text, *merged.pieces))
            elif edit.start == merged.end:
                merged = replace(merged, end=edit.end, pieces=(*merged.pieces, edit.text))
            else:
                merged = replace(merged, others=(*merged.others, edit))
        return merged

    def from_column_zero(self, source: Source) -> Insertion:
        """The same change from the start of its line, where editors add no indentation to it."""
        start, pieces = self.start, self.pieces
        line = source.line_start(start)
        on_line = sorted(edit for edit in self.others if line <= edit.end <= start)
        for edit in reversed(on_line):
            start, pieces = edit.start, (edit.text, source.slice(edit.end, start), *pieces)
        others = tuple(edit for edit in self.others if edit not in on_line)
        return Insertion(min(line, start), self.end, (source.slice(line, start), *pieces), others)


def _laid_out(site: Site, snippet: Snippet) -> list[str | Stop]:
    unit, newline = site.source.indent_unit(site.after), site.source.newline
    pieces: list[str | Stop] = [site.indent]
    for is_text, run in groupby(snippet.pieces, key=lambda piece: isinstance(piece, str)):
        if is_text:
            text = "".join(map(str, run)).replace("\t", unit)
            text = re.sub(r"\n(?!\n)", "\n" + site.indent, text)
            pieces.append(text.replace("\n", newline))
        else:
            pieces += run
    return [*pieces, END]


def is_open_line(site: Site, cursor: int) -> bool:
    """Whether the cursor is on a blank line directly under the site."""
    source = site.source
    under = source.next_line(site.after)
    has_next = under > source.line_end(site.after)
    return has_next and source.line_start(cursor) == under and not source.line(cursor).strip()


def insertion(site: Site, snippet: Snippet, cursor: int, around_cursor: bool = False) -> Insertion:
    """With `around_cursor`, the range is on the cursor's line if the code goes right under it."""
    source, pieces = site.source, _laid_out(site, snippet)
    end, under = source.line_end(site.after), source.next_line(site.after)
    if is_open_line(site, cursor):
        return Insertion(under, source.line_end(under), tuple(pieces))
    same_line = source.line_start(cursor) == source.line_start(site.after)
    if under == end or (around_cursor and same_line):
        return Insertion(end, end, (source.newline, *pieces))
    return Insertion(under, under, (*pieces, source.newline))
