"""Where statements can go in a Python file, and what they need around them there."""

import keyword
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from tree_sitter import Node

from ddasr.catalog import Bindings, Type
from ddasr.languages.comments import Comment
from ddasr.languages.filling import Filling, Variable
from ddasr.languages.python import imports, syntax, types
from ddasr.languages.python.imports import PythonSpeller
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.python.scope import Binding
from ddasr.languages.site import MAX_VARIABLES, Site
from ddasr.languages.source import Source, ancestors, child_of_type, enclosing, parts, text
from ddasr.languages.template import Edit, Hole, Mark, Template, indented

_CONTINUES = ("else", "elif", "except", "finally")
_Level = tuple[str, Node]
"""An indentation, and the compound statement or module whose body has it."""


def locate(resolver: PythonResolver, comment: Comment) -> Site | None:
    source = resolver.source
    anchor = comment.end if comment.kind == "doc" else comment.start
    before, after = source.token_before(anchor), source.token_after(comment.end)
    if after and after.start_byte < source.line_end(comment.end):
        return None
    if after and after.parent and enclosing(after, ("future_import_statement",)):
        return None
    levels = _levels(source, before)
    if after:
        # The code must not end the next statement's block, or part an if from its else.
        floor = len(source.indent(after.start_byte)) + (after.type in _CONTINUES)
        levels = [level for level in levels if len(level[0]) >= floor]
    if not levels:
        return None
    wanted = len(source.indent(comment.start))
    indent, owner = next((level for level in levels if len(level[0]) <= wanted), levels[-1])
    if owner.type == "match_statement":
        return None
    below = _definition_below(source, comment, after)
    if below is not None and below.type == "function_definition" and (stub := _only_stub(below)):
        if not source.starts_line(stub.start_byte):
            return None
        above = source.line_start(stub.start_byte) - 1
        site = PythonSite(
            resolver, comment, source.line_start(above), source.indent(stub.start_byte), below
        )
        return site.replacing(stub)
    if below is not None or (owner.type == "class_definition" and comment.kind != "plain"):
        return None
    site = PythonSite(resolver, comment, comment.end, indent, owner)
    site.is_member = owner.type == "class_definition"
    stub = _only_stub(owner)
    follows = stub and after and stub.start_byte == after.start_byte
    return (
        site.replacing(stub) if stub and follows and source.starts_line(stub.start_byte) else site
    )


def _levels(source: Source, before: Node | None) -> list[_Level]:
    """The indentations that a statement can have after a token, deepest first."""
    if before is None:
        return [("", source.root)]
    header = before.parent
    if before.type == ":" and header and (header.type == "ERROR" or child_of_type(header, "block")):
        body = parts(child_of_type(header, "block"))
        start = before.start_byte if header.type == "ERROR" else header.start_byte
        deeper = source.indent(start) + source.indent_unit(start)
        return [(source.indent(body[0].start_byte) if body else deeper, header)]
    statements = [n for n in ancestors(before) if n.parent and n.parent.type in ("block", "module")]
    if not statements or _last_token(statements[0]).end_byte > before.end_byte:
        return []
    found = []
    for statement in statements:
        assert statement.parent is not None
        first = parts(statement.parent)[0]
        if source.starts_line(first.start_byte):
            found.append((source.indent(first.start_byte), statement.parent.parent or source.root))
    return found


def _last_token(node: Node) -> Node:
    code = [child for child in node.children if child.type != "comment"]
    return _last_token(code[-1]) if code and node.type != "string" else node


def _definition_below(source: Source, comment: Comment, after: Node | None) -> Node | None:
    """The function or class that the comment stands directly above."""
    if after is None or comment.kind != "plain" or after.type not in ("def", "class", "async", "@"):
        return None
    adjacent = source.line_start(after.start_byte) == source.next_line(comment.end)
    found = enclosing(after, syntax.DEFINITIONS | {"decorated_definition"})
    if not adjacent or found is None or found.start_byte != after.start_byte:
        return None
    if source.indent(after.start_byte) != source.indent(comment.start):
        return None
    return found.child_by_field_name("definition") or found


def _only_stub(owner: Node) -> Node | None:
    body = parts(child_of_type(owner, "block"))
    if body and (first := body[0].children[0]).type == "string" and syntax.is_docstring(first):
        body = body[1:]
    return body[0] if len(body) == 1 and text(body[0]) in ("pass", "...") else None


class PythonSite(Site):
    resolver: PythonResolver
    reserved = frozenset(keyword.kwlist)

    def __init__(
        self, resolver: PythonResolver, comment: Comment, after: int, indent: str, owner: Node
    ) -> None:
        super().__init__(resolver, comment, after, indent)
        self._owner = owner
        self._scopes = resolver.scopes.around(owner) or [resolver.source.root]
        self._offset = resolver.source.line_end(after)

    def replacing(self, stub: Node) -> "PythonSite":
        start, end = self.source.line_start(stub.start_byte), self.source.next_line(stub.end_byte)
        if self.source.slice(start, end).strip() == text(stub):
            self.stub = Edit(start, end, "")
        return self

    @cached_property
    def libraries(self) -> frozenset[str]:
        imported = (
            found for scope in self._scopes for found in self.resolver.scopes.imports(scope)
        )
        return frozenset(found.target.partition(".")[0] for found in imported)

    @cached_property
    def variables(self) -> list[Variable]:
        nearest: dict[str, Variable] = {}
        for found in islice(self._visible(), MAX_VARIABLES):
            nearest.setdefault(found.name, Variable(found.name, self.resolver.variable_type(found)))
        return list(nearest.values())

    def _visible(self) -> Iterator[Binding]:
        tables = self.resolver.scopes
        for scope in self._scopes:
            if scope.type == "module" and any("self" in tables.table(s) for s in self._scopes[:-1]):
                fields = self.resolver.names.fields(self._owner).values()
                building = text(self._scopes[0].child_by_field_name("name")) == "__init__"
                yield from (field for field in fields if not building)
            bound = (
                tables.binding(name, self._scopes, self._offset)
                for name, bindings in tables.table(scope).items()
                if bindings[0].how not in ("import", "definition", "instance")
                and name not in ("self", "cls", "_")
            )
            usable = (found for found in bound if found and self._is_wanted(found))
            yield from sorted(usable, key=lambda found: -found.offset)

    def _is_wanted(self, found: Binding) -> bool:
        """Constants and dunder names fill a hole only when the comment names them."""
        special = found.name.startswith("__") or (found.name.isupper() and len(found.name) > 1)
        return not special or found.name in self.comment.text

    def is_taken(self, name: str) -> bool:
        scopes = self._scopes[-1:] if self.is_member else self._scopes
        return any(name in self.resolver.scopes.table(scope) for scope in scopes)

    def accepts(self, template: Template, hole: Hole, of: Variable, bindings: Bindings) -> bool:
        local = "." in of.name or of.name in self.resolver.scopes.table(self._scopes[0])
        assigns = hole.variable_only and f"{Mark.HOLE(hole.name)} " in template.code
        return (local or not assigns) and types.accepts(
            self.resolver.catalog, hole.type, of.type, bindings
        )

    def text_literal(self, quoted: str, of: Type) -> str | None:
        options = {option.name for option in types.alternatives(of)}
        if options & {"str", "?"}:
            return quoted
        if "pathlib.Path" in options:
            return f"{imports.reference('pathlib.Path', 'pathlib.Path', 'Path')}({quoted})"
        return f"b{quoted}" if "bytes" in options and quoted.isascii() else None

    def number_literal(self, digits: str, of: Type) -> str | None:
        options = {option.name for option in types.alternatives(of)}
        return (
            digits if options & {"float", "?"} or ("int" in options and "." not in digits) else None
        )

    def speller(self, names: set[str]) -> PythonSpeller:
        return PythonSpeller(self.resolver, self._scopes, self._offset, names)

    def show(self, of: Type, template: Template, bindings: Bindings) -> str:
        return types.show(types.importable(self.resolver.catalog, of))

    def enclose(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        code, scope = filling.code, self._scopes[0]
        result = Mark.LOCAL(template.result.name) if template.result else ""
        returning = f"{code}\nreturn {result}" if result else code
        if self.is_member:
            params = ", ".join(["self", *(Mark.HOLE(hole.name) for hole in open_holes)])
            name = "_".join(self.method_words())
            return f"{'async ' * template.awaits}def {name}({params}):\n{indented(returning)}"
        in_function = scope.type == "function_definition"
        if not template.awaits or (syntax.is_async(scope) if in_function else self.event_loop):
            return code
        main, run = Mark.LOCAL("main"), imports.reference("asyncio.run", "asyncio", "")
        assignment = f"{result} = " if result else ""
        return f"async def {main}():\n{indented(returning)}\n\n{assignment}{run}({main}())"
