"""Finding the comment that an offset is about, and the statements under a comment."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Literal

from tree_sitter import Node

from ddasr.languages.source import Source, is_comment, text

MAX_LINES = 40
"""A run of line comments is read this far from the offset."""
_MARKERS = re.compile(r"^\s*(?://+|#+|/\*+|\*+(?!/))[:!]?|(?<!\*)\*+/\s*$")
_NOT_PROSE = re.compile(
    r"#!|///usr/|//(DEPS|JAVA)\b|#.*-\*-|# ?(vim:.*|(en)?)coding[:=]"
    r"|# ?%%|(#|//|// #)(end)?region\b"
)
_OPENING = re.compile(rb"(?:^|\A\xef\xbb\xbf|\r)[ \t]*[/#]", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
"""Templates keep their marks in control characters, and no tokenizer takes half a pair."""
_MAX_STATEMENTS = 8


@dataclass(frozen=True)
class Comment:
    lines: tuple[str, ...]
    """Without comment markers."""
    first: Node
    last: Node
    kind: Literal["plain", "doc", "trailing"] = "plain"

    @cached_property
    def text(self) -> str:
        """The paragraph that says what to do: a doc comment's first, or else the last."""
        prose = (line if re.search(r"\w", line) else "" for line in self.lines)
        paragraphs = re.split(r"\n\s*\n", "\n".join(prose).strip())
        paragraph = paragraphs[0 if self.kind == "doc" else -1]
        return " ".join(_UNPRINTABLE.sub(" ", paragraph).split())

    @property
    def start(self) -> int:
        return self.first.start_byte

    @property
    def end(self) -> int:
        return self.last.end_byte - text(self.last).endswith("\r")


def _is_line_comment(source: Source, node: Node) -> bool:
    return (
        is_comment(node)
        and node.type != "block_comment"
        and source.starts_line(node.start_byte)
        and not _NOT_PROSE.match(text(node))
    )


def _neighbours(source: Source, node: Node, upward: bool) -> Iterator[Node]:
    """The line comments directly above or below one, at its indentation."""
    indent = source.indent(node.start_byte)
    for _ in range(MAX_LINES):
        start = source.line_start(node.start_byte)
        line = source.line_start(max(start - 1, 0)) if upward else source.next_line(start)
        if line in (start, len(source.data)) or source.indent(line) != indent:
            return
        node = source.node_at(line + len(indent))
        if not _is_line_comment(source, node):
            return
        yield node


def around(source: Source, node: Node) -> Comment:
    """The comment that a comment node is part of."""
    nodes = [node]
    if _is_line_comment(source, node):
        above = list(_neighbours(source, node, upward=True))
        nodes = [*reversed(above), node, *_neighbours(source, node, upward=False)]
    spelled = (line for part in nodes for line in re.split(r"\r\n|\r|\n", text(part).rstrip()))
    lines = tuple(_MARKERS.sub("", line).strip() for line in spelled)
    kind: Literal["plain", "trailing"] = (
        "plain" if source.starts_line(node.start_byte) else "trailing"
    )
    return Comment(lines, nodes[0], nodes[-1], kind)


def line_ending(source: Source, offset: int) -> Node | None:
    """The last token of the offset's line, or of the line above if that one is blank."""
    start = source.line_start(offset)
    if not source.line(offset).strip():
        start = source.line_start(max(start - 1, 0))
    length = len(source.data[start : source.line_end(start)].rstrip())
    return source.node_at(start + length - 1) if length else None


def every_comment(source: Source) -> Iterator[Comment]:
    """Each comment that has lines to itself."""
    done = 0
    for match in _OPENING.finditer(source.data):
        if match.end() > done and is_comment(node := source.node_at(match.end() - 1)):
            comment = around(source, node)
            done = comment.end
            yield comment


def statements_from(source: Source, offset: int) -> list[Node]:
    """The statements that follow an offset, up to a blank line or a comment."""
    node = source.token_after(offset)
    if node is None or source.data[offset : node.start_byte].strip():
        return []
    while (outer := node.parent) and outer.start_byte == node.start_byte:
        if _is_statement(node):
            break
        node = outer
    if not _is_statement(node):
        return []
    run = [node]
    while (following := run[-1].next_named_sibling) and len(run) < _MAX_STATEMENTS:
        if following.start_point.row > run[-1].end_point.row + 1:
            break
        run.append(following)
    return list(takewhile(_is_statement, run))


def _is_statement(node: Node) -> bool:
    return node.type.endswith("_statement") or node.type == "local_variable_declaration"
