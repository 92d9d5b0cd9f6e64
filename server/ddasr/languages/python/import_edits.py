"""Where new import statements go in a Python file: sorted, in paragraphs, as isort has them."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby

from tree_sitter import Node

from ddasr.languages.python import imports, syntax
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.source import Source, field_text, is_comment, text
from ddasr.languages.template import Edit

_FUTURE, _STANDARD, _THIRD_PARTY, _OWN = range(4)
_DEFINES = re.compile(rb"(?:[ \t]*#[^\r\n]*(?:\r\n|\r|\n))*(?:def |class |async def |@)")
_MAX_LINE = 88


def import_edits(resolver: PythonResolver, statements: Sequence[str], within: range) -> list[Edit]:
    """`within` ends where the comment starts, so that the imports come before their use."""
    head = _Head(resolver, within)
    added: dict[int, str] = {}
    for offset, spelled in head.insertions(sorted(set(statements) - head.present, key=head.order)):
        added[offset] = added.get(offset, "") + spelled.replace("\n", resolver.source.newline)
    return [Edit(offset, offset, spelled) for offset, spelled in sorted(added.items())]


def _code_from(root: Node, offset: int) -> Iterator[Node]:
    """Top-level statements, one at a time: a large file has thousands."""
    cursor = root.walk()
    more = cursor.goto_first_child()
    while more and (node := cursor.node):
        if node.is_named and node.start_byte >= offset and not is_comment(node):
            yield node
        more = cursor.goto_next_sibling()


def _ends_line(source: Source, node: Node) -> bool:
    rest = source.slice(node.end_byte, source.line_end(node.end_byte))
    return rest.strip("; \t")[:1] in ("", "#")


class _Head:
    """The docstring and the imports that open a file, or a notebook's cell."""

    def __init__(self, resolver: PythonResolver, within: range) -> None:
        self.source = source = resolver.source
        self.within = within
        self.package = resolver.module.partition(".")[0]
        self.present = {
            imports.statement_of(resolver.catalog, found)
            for found in resolver.scopes.imports(source.root)
            if found.offset <= within.stop and imports.runs(found)
        }
        self.docstring: Node | None = None
        self.leading: list[Node] = []
        self.code_start = within.stop
        for node in _code_from(source.root, within.start):
            if node.start_byte > within.stop:
                break
            if node.type in syntax.IMPORTS and _ends_line(source, node):
                self.leading.append(node)
            elif node.child_count and syntax.is_docstring(node.children[0]):
                self.docstring = node
            else:
                self.code_start = node.start_byte
                break

    def section(self, statement: str) -> int:
        root = re.findall(r"[\w.]+", statement)[1].partition(".")[0]
        if root == "__future__":
            return _FUTURE
        if root in ("", self.package):
            return _OWN
        return _STANDARD if root in sys.stdlib_module_names else _THIRD_PARTY

    def order(self, statement: str) -> tuple[int, bool, str]:
        return self.section(statement), statement.startswith("from"), statement.lower()

    def insertions(self, missing: list[str]) -> Iterator[tuple[int, str]]:
        whole: list[str] = []
        for statement in missing:
            if extension := self._extension(statement):
                yield extension
            else:
                whole.append(statement)
        paragraphs = [list(group) for _, group in groupby(_joined(whole), self.section)]
        if self.leading:
            for paragraph in paragraphs:
                yield from self._among_leading(paragraph)
        elif paragraphs:
            yield self._first_imports("\n\n".join("\n".join(lines) for lines in paragraphs))

    def _extension(self, statement: str) -> tuple[int, str] | None:
        """The name added to a short `from module import a, b` that the file has."""
        wanted = re.fullmatch(r"from (\S+) import (\w+)", statement)
        for node in self.leading if wanted else ():
            names = node.children_by_field_name("name")
            is_short = "\n" not in text(node) and len(text(node) + statement) < _MAX_LINE
            if wanted and names and is_short and field_text(node, "module_name") == wanted[1]:
                later = next((name for name in names if text(name) > wanted[2]), None)
                if later is None:
                    return names[-1].end_byte, f", {wanted[2]}"
                return later.start_byte, f"{wanted[2]}, "
        return None

    def _among_leading(self, paragraph: list[str]) -> Iterator[tuple[int, str]]:
        source, section = self.source, self.section(paragraph[0])
        alike = [node for node in self.leading if self.section(text(node)) == section]
        above = [node for node in self.leading if self.section(text(node)) < section]
        if alike:
            for statement in paragraph:
                earlier = [n for n in alike if self.order(text(n)) <= self.order(statement)]
                if earlier:
                    yield source.line_end(earlier[-1].end_byte), f"\n{statement}"
                else:
                    yield alike[0].start_byte, f"{statement}\n"
        elif above:
            yield source.line_end(above[-1].end_byte), "\n\n" + "\n".join(paragraph)
        else:
            yield self.leading[0].start_byte, "\n".join(paragraph) + "\n\n"

    def _first_imports(self, block: str) -> tuple[int, str]:
        source = self.source
        if self.docstring:
            return source.line_end(self.docstring.end_byte), f"\n\n{block}"
        start = self._under_header()
        return start, block + "\n" * (3 if _DEFINES.match(source.data, start) else 2)

    def _under_header(self) -> int:
        """Where the first code starts, with the comments on it unless they head the file."""
        source = self.source
        start = above = source.line_start(self.code_start)
        while above > max(self.within.start, source.line_start(0)):
            line = source.line(above - 1).strip()
            if not line.startswith("#"):
                return above
            if syntax.FIRST_LINES.match(line):
                break
            above = source.line_start(above - 1)
        return above if self.code_start == self.within.stop else start


def _joined(statements: list[str]) -> Iterator[str]:
    """Sorted statements, with one line for the names that come from one module."""
    for start, group in groupby(statements, lambda line: line.rpartition(" import ")[0] or line):
        names = [line.rpartition(" import ")[2] for line in group]
        yield f"{start} import {', '.join(names)}" if start.startswith("from ") else start
