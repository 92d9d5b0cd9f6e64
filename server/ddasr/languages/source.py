"""A file's text and syntax tree. Offsets everywhere are bytes of its UTF-8 form."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import pairwise

from tree_sitter import Language as Grammar
from tree_sitter import Node, Parser, Tree

_LONE_CR = re.compile(rb"\r(?!\n)")
_LINE_END = re.compile(rb"\r\n|\r|\n|\Z")
_INDENT = re.compile(rb"[ \t]*")
_CODE_INDENT = re.compile(rb"^([ \t]*)[^\s*]", re.MULTILINE)
_BOM = b"\xef\xbb\xbf"
_STYLE_WINDOW = 4000
"""How many bytes on each side of an offset show the indentation in use there."""


def encode(value: str) -> bytes:
    """Editors can hold half a surrogate pair, which must keep its place."""
    return value.encode("utf-8", "surrogatepass")


def decode(value: bytes) -> str:
    return value.decode("utf-8", "surrogatepass")


class Source:
    """An immutable snapshot, parsed on first use."""

    def __init__(self, grammar: Grammar, data: bytes, earlier: Tree | None = None) -> None:
        self.grammar = grammar
        self.data = data
        self._earlier = earlier

    @cached_property
    def _parsed_data(self) -> bytes:
        """The grammars know no lone CR; an LF in its place shifts nothing."""
        return _LONE_CR.sub(b"\n", self.data) if b"\r" in self.data else self.data

    @cached_property
    def tree(self) -> Tree:
        parser = Parser(self.grammar)
        if self._earlier is None:
            return parser.parse(self._parsed_data)
        return parser.parse(self._parsed_data, self._earlier)

    @property
    def root(self) -> Node:
        return self.tree.root_node

    def edited(self, start: int, end: int, new: bytes) -> "Source":
        """The snapshot after a replacement, which will reuse this one's tree."""
        after = Source(self.grammar, self.data[:start] + new + self.data[end:])
        tree = self.__dict__.get("tree", self._earlier)
        # An edit beside a CR can change whether it stands alone, outside the edited range.
        if tree is not None and self.data[max(start - 1, 0) : start] != b"\r":
            after._earlier = tree.copy()
            new_end = start + len(new)
            points = self._point(start), self._point(end), after._point(new_end)
            after._earlier.edit(start, end, new_end, *points)
        return after

    def _point(self, offset: int) -> tuple[int, int]:
        data = self._parsed_data
        return data.count(b"\n", 0, offset), offset - data.rfind(b"\n", 0, offset) - 1

    def slice(self, start: int, end: int) -> str:
        return decode(self.data[start:end])

    def line_start(self, offset: int) -> int:
        start = self._parsed_data.rfind(b"\n", 0, offset) + 1
        return len(_BOM) if start == 0 and self.data.startswith(_BOM) else start

    def line_end(self, offset: int) -> int:
        """Where the line's text ends, before its line break."""
        return self._line_break(offset).start()

    def next_line(self, offset: int) -> int:
        """Where the next line starts, or the end of the file."""
        return self._line_break(offset).end()

    def _line_break(self, offset: int) -> re.Match[bytes]:
        match = _LINE_END.search(self.data, offset)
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
        return decode(self._line_break(0)[0]) or "\n"

    def indent_unit(self, offset: int) -> str:
        """One level of indentation, as the code around the offset has it."""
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

    def token_before(self, offset: int) -> Node | None:
        """The last token that ends by the offset, comments aside."""
        while offset > 0:
            if self.data[offset - 1 : offset].isspace():
                offset -= 1
                continue
            node = self.node_at(offset - 1)
            if not is_comment(node):
                return None if node == self.root else node
            offset = node.start_byte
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
            offset = node.end_byte
        return None


def is_comment(node: Node) -> bool:
    return node.type.endswith("comment")


def text(node: Node | None) -> str:
    return decode(node.text or b"") if node else ""


def field_text(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))


def parts(node: Node | None) -> list[Node]:
    """The named children, comments aside."""
    return [child for child in node.named_children if not is_comment(child)] if node else []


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
