"""Java imports: how a file can spell a class, and where a new import goes."""

from collections.abc import Sequence

from tree_sitter import Node

from ddasr.languages.java import javadoc
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.java.types import split_class
from ddasr.languages.source import Source, is_comment, text
from ddasr.languages.template import Edit


class JavaSpeller:
    def __init__(self, resolver: JavaResolver) -> None:
        self.imports: set[str] = set()
        self._resolver = resolver
        self._names = resolver.names
        self._claimed: dict[str, str] = {}

    def spell(self, reference: str) -> str:
        """A reference is a class, or `class#member` for a member that is imported statically."""
        owner, _, member = reference.partition("#")
        if member:
            return self._member(owner, member)
        outer, nested = split_class(reference)
        package, _, simple = outer.rpartition(".")
        inherited = self._names.inherited(simple)
        meanings = [inherited] if inherited else self._names.meanings(simple)
        if meanings == [outer] or (not meanings and package in ("", self._names.package)):
            return simple + nested
        # A name that means nothing known is a class that we cannot see, which an import would hide.
        clashes = meanings or self._names.is_used(simple)
        if clashes or self._claimed.setdefault(simple, outer) != outer:
            return reference
        self.imports.add(f"import {outer};")
        return simple + nested

    def _member(self, owner: str, member: str) -> str:
        imported = self._names.static_imports.get(member)
        own = any(
            f"{name}.{member}" in self._resolver.catalog.apis for name in self._names.declared
        )
        if not own and (
            imported == owner or (not imported and owner in self._names.static_wildcards)
        ):
            return member
        if own or imported or self._names.is_used(member):
            return f"{self.spell(owner)}.{member}"
        self.imports.add(f"import static {owner}.{member};")
        return member


def import_edits(resolver: JavaResolver, imports: Sequence[str]) -> list[Edit]:
    source, newline = resolver.source, resolver.source.newline
    # In a file too broken to parse, keywords such as `class` are children of the root.
    top = source.root.children
    present = {" ".join(text(n).split()): n for n in top if n.type == "import_declaration"}
    missing = sorted(set(imports) - present.keys(), key=lambda line: (not _is_static(line), line))
    if not missing:
        return []
    if present:
        added: dict[int, str] = {}
        for statement in missing:
            offset, spelled = _among(source, statement, present)
            added[offset] = added.get(offset, "") + spelled
        return [Edit(offset, offset, spelled) for offset, spelled in sorted(added.items())]
    block = newline.join(missing)
    if package := next((node for node in top if node.type == "package_declaration"), None):
        end = _end_of(source, package)
        return [Edit(end, end, newline * 2 + block)]
    first = next((node for node in top if not is_comment(node)), None)
    start = first.start_byte if first else source.line_start(0)
    above = first.prev_sibling if first else None
    if first and above and above.type == "block_comment" and javadoc.above(first):
        start = above.start_byte if above.end_point.row + 1 >= first.start_point.row else start
    return [Edit(start, start, block + newline * 2)]


def _is_static(statement: str) -> bool:
    return statement.startswith("import static ")


def _among(source: Source, statement: str, present: dict[str, Node]) -> tuple[int, str]:
    """After the import that sorts just before it, or else in front of those of its kind."""
    alike = {
        line: node for line, node in present.items() if _is_static(line) == _is_static(statement)
    }
    if earlier := [line for line in alike if line < statement]:
        return _end_of(source, alike[max(earlier)]), source.newline + statement
    return next(iter((alike or present).values())).start_byte, statement + source.newline


def _end_of(source: Source, statement: Node) -> int:
    """Past the comment at the end of its line, if there is one."""
    end = source.line_end(statement.end_byte)
    rest = source.slice(statement.end_byte, end).strip()
    return end if not rest or rest.startswith("//") else statement.end_byte
