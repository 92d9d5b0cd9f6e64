"""A file's text and syntax tree. Offsets everywhere are bytes of its UTF-8 form."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from stat import S_ISREG

import numpy as np
from numpy.typing import NDArray
from tree_sitter import Language as Grammar
from tree_sitter import Node, Parser, Tree

MAX_FILE_BYTES = 5_000_000
"""Larger source files are generated ones, and are passed over."""
UNREADABLE = (SyntaxError, ValueError, LookupError, RecursionError)
"""What reading a file raises if it is not in its encoding, is malformed or is nested too deeply."""
_LONE_CR = re.compile(rb"\r(?!\n)")
_REST_OF_LINE = re.compile(rb"[^\r\n]*(\r\n|\r|\n|\Z)")
_INDENT = re.compile(rb"[ \t]*")
_CODE_INDENT = re.compile(rb"^([ \t]*)[^\s*]", re.MULTILINE)
_BOM = b"\xef\xbb\xbf"
_QUICK_TO_PARSE = 20_000
"""This many bytes take about 3 ms."""
_STYLE_WINDOW = 4000
"""How many bytes on each side of an offset show the indentation in use there."""


def encode(value: str) -> bytes:
    """Editors can hold half a surrogate pair, which must keep its place."""
    return value.encode("utf-8", "surrogatepass")


def decode(value: bytes) -> str:
    return value.decode("utf-8", "surrogatepass")


def is_small_file(path: Path) -> bool:
    with suppress(OSError):
        stat = path.stat()
        return S_ISREG(stat.st_mode) and stat.st_size <= MAX_FILE_BYTES
    return False


def read_file(path: Path) -> bytes:
    """Nothing if the file is too large, cannot be read or has just vanished."""
    with suppress(OSError):
        if is_small_file(path):
            return path.read_bytes()
    return b""


def _line_starts_within(data: bytes, first: int, last: int) -> NDArray[np.intp]:
    """The offsets from `first` to `last` that follow a line break."""
    span = np.frombuffer(data[first - 1 : last + 1].ljust(last - first + 2), np.uint8)
    before, at = span[:-1], span[1:]
    breaks = (before == ord("\n")) | ((before == ord("\r")) & (at != ord("\n")))
    return np.flatnonzero(breaks) + first


class Source:
    """An immutable snapshot, parsed on first use."""

    def __init__(self, grammar: Grammar, data: bytes) -> None:
        self.grammar = grammar
        self.data = data
        self._tree: Tree | None = None
        self._earlier: Tree | None = None
        """An earlier snapshot's tree, told of the edits since."""
        self._indent_units: dict[int, str] = {}

    @cached_property
    def _parsed_data(self) -> bytes:
        """The grammars know no lone CR; an LF in its place shifts nothing."""
        return _LONE_CR.sub(b"\n", self.data) if b"\r" in self.data else self.data

    @property
    def tree(self) -> Tree:
        if self._tree is None:
            self._tree, self._earlier = self._parse(), None
        return self._tree

    def _parse(self) -> Tree:
        parser = Parser(self.grammar)
        if self._earlier is not None:
            tree = parser.parse(self._parsed_data, self._earlier)
            # Recovery from an error can depend on the earlier tree; an answer should not.
            if not tree.root_node.has_error or len(self.data) > _QUICK_TO_PARSE:
                return tree
        return parser.parse(self._parsed_data)

    @property
    def root(self) -> Node:
        return self.tree.root_node

    @cached_property
    def line_starts(self) -> NDArray[np.intp]:
        """Lines end at CRLF, CR and LF, and at nothing else."""
        return np.append(0, _line_starts_within(self.data, 1, len(self.data)))

    def edited(self, start: int, end: int, new: bytes) -> Source:
        """The snapshot after a replacement, which reuses this one's lines and tree."""
        after = Source(self.grammar, b"".join([self.data[:start], new, self.data[end:]]))
        new_end, first = start + len(new), max(start, 1)
        kept, moved = np.searchsorted(self.line_starts, [first, end + 1])
        after.line_starts = np.concatenate(
            [
                self.line_starts[:kept],
                _line_starts_within(after.data, first, new_end),
                self.line_starts[moved:] + (new_end - end),
            ]
        )
        tree = self._tree or self._earlier
        # An edit after a CR can change whether it stands alone, outside the edited range.
        if tree is not None and not self.data.endswith(b"\r", 0, start):
            after._earlier = tree.copy()
            points = self.point(start), self.point(end), after.point(new_end)
            after._earlier.edit(start, end, new_end, *points)
        return after

    def point(self, offset: int) -> tuple[int, int]:
        """The offset's line, and how many bytes into that line it is."""
        line = int(np.searchsorted(self.line_starts, offset, "right")) - 1
        return line, offset - int(self.line_starts[line])

    def slice(self, start: int, end: int) -> str:
        return decode(self.data[start:end])

    def replaced(self, spans: Iterable[range], filler: str) -> str:
        """The text with a filler in the place of each span. They must be in order."""
        edges = [0, *(edge for span in spans for edge in (span.start, span.stop)), len(self.data)]
        return filler.join(map(self.slice, edges[::2], edges[1::2], strict=True))

    def line_start(self, offset: int) -> int:
        start = self._parsed_data.rfind(b"\n", 0, offset) + 1
        return len(_BOM) if start == 0 and self.data.startswith(_BOM) else start

    def line_end(self, offset: int) -> int:
        """Where the line's text ends, before its line break."""
        return self._rest_of_line(offset).start(1)

    def next_line(self, offset: int) -> int:
        """Where the next line starts, or the end of the file."""
        return self._rest_of_line(offset).end()

    def _rest_of_line(self, offset: int) -> re.Match[bytes]:
        match = _REST_OF_LINE.match(self.data, offset)
        assert match is not None
        return match

    def line(self, offset: int) -> str:
        return self.slice(self.line_start(offset), self.line_end(offset))

    def starts_line(self, offset: int) -> bool:
        return not self.data[self.line_start(offset) : offset].strip()

    def indent(self, offset: int) -> str:
        match = _INDENT.match(self.data, self.line_start(offset))
        return decode(match[0]) if match else ""

    @property
    def newline(self) -> str:
        return decode(self._rest_of_line(0)[1]) or "\n"

    def indent_unit(self, offset: int) -> str:
        """One level of indentation, as the code around the offset has it."""
        if offset not in self._indent_units:
            self._indent_units[offset] = self._usual_step(offset)
        return self._indent_units[offset]

    def _usual_step(self, offset: int) -> str:
        start = self.line_start(max(offset - _STYLE_WINDOW, 0))
        indents = _CODE_INDENT.findall(self._parsed_data[start : offset + _STYLE_WINDOW])
        steps = Counter(
            decode(inner[len(outer) :])
            for outer, inner in pairwise(indents)
            if len(inner) > len(outer) and inner.startswith(outer)
        )
        usual = [step for step, _ in steps.most_common() if step in ("\t", "  ", "   ", "    ")]
        return usual[0] if usual else "    "

    def node_at(self, offset: int) -> Node:
        return self.root.descendant_for_byte_range(offset, offset + 1) or self.root

    def depth_at(self, offset: int) -> int:
        """How many nodes are around the offset. Unlike `ancestors`, it is quick at any depth."""
        cursor, depth = self.tree.walk(), 0
        while cursor.goto_first_child_for_byte(offset) is not None:
            depth += 1
        return depth

    def token_before(self, offset: int) -> Node | None:
        """The last token that ends by the offset, comments aside."""
        while offset > 0:
            if self.data[offset - 1 : offset].isspace():
                offset -= 1
                continue
            node = self.node_at(offset - 1)
            if not is_comment(node):
                return None if node == self.root else node
            offset = _last_of_comments(node, -1).start_byte
        return None

    def token_after(self, offset: int) -> Node | None:
        """The first token that starts at or after the offset, comments aside."""
        while offset < len(self.data):
            if self.data[offset : offset + 1].isspace():
                offset += 1
                continue
            node = self.node_at(offset)
            if not is_comment(node):
                return node
            offset = _last_of_comments(node, 1).end_byte
        return None


def is_comment(node: Node) -> bool:
    return node.type.endswith("comment")


def _last_of_comments(comment: Node, step: int) -> Node:
    """The far end of a run of comments. Looking each one up would be quadratic."""
    siblings = comment.parent.children if comment.parent else [comment]
    index = bisect_left(siblings, comment.start_byte, key=lambda node: node.start_byte)
    while 0 <= index + step < len(siblings) and is_comment(siblings[index + step]):
        index += step
    return siblings[index]


def text(node: Node | None) -> str:
    return (node.text or b"").decode("utf-8", "surrogatepass") if node else ""


def field_text(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))


def parts(node: Node | None) -> list[Node]:
    """The named children, comments aside."""
    children = node.named_children if node else ()
    # Testing `is_extra` first saves a call for each of a large class's members.
    return [child for child in children if not (child.is_extra and is_comment(child))]


def child_of_type(node: Node, *types: str) -> Node | None:
    return next((child for child in node.children if child.type in types), None)


def ancestors(node: Node) -> Iterator[Node]:
    """The node and each node around it, innermost first."""
    current: Node | None = node
    while current is not None:
        yield current
        current = current.parent


def enclosing(node: Node, types: Container[str]) -> Node | None:
    return next((outer for outer in ancestors(node) if outer.type in types), None)


def descendants(node: Node, skip: Container[str] = ()) -> Iterator[Node]:
    """Named nodes in source order, without looking inside those of the types in `skip`."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        if current.type not in skip:
            pending += reversed(current.named_children)
