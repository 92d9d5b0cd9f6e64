"""Python statements as a template."""

import builtins

from tree_sitter import Node

from ddasr.catalog import Param
from ddasr.languages.python import imports, syntax
from ddasr.languages.python.exports import library_of
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.python.scope import Binding
from ddasr.languages.source import ancestors, descendants, field_text, is_comment, parts, text
from ddasr.languages.template import Hole, Mark, NotPortable, Template, mark_statements

_FUNCTIONS = ("function_definition", "lambda")
_LOOPS = ("for_statement", "while_statement")
_NEEDS_AROUND = {
    "return_statement": _FUNCTIONS,
    "yield": _FUNCTIONS,
    "nonlocal_statement": _FUNCTIONS,
    "break_statement": _LOOPS,
    "continue_statement": _LOOPS,
    "global_statement": (),
    "ERROR": (),
}
_MODULE_NAMES = ("__name__", "__file__", "__doc__")


def template(resolver: PythonResolver, statements: list[Node]) -> Template:
    return _Marker(resolver, statements).template()


class _Marker:
    def __init__(self, resolver: PythonResolver, statements: list[Node]) -> None:
        self.resolver = resolver
        self.statements = statements
        self.span = range(statements[0].start_byte, statements[-1].end_byte + 1)
        self.scopes = resolver.scopes.around(statements[0].parent or statements[0])
        self.holes: dict[str, tuple[int, Hole]] = {}
        self.marks: dict[tuple[int, int], str] = {}
        self.libraries: set[str] = set()

    def template(self) -> Template:
        awaits = False
        for node in (
            node for statement in self.statements for node in descendants(statement, syntax.IMPORTS)
        ):
            if node.type in _NEEDS_AROUND and not self._inside(node, _NEEDS_AROUND[node.type]):
                raise NotPortable(f"its `{text(node)[:30]}` needs the code around it")
            suspends = node.type == "await" or (
                node.child_count and node.children[0].type == "async"
            )
            awaits |= bool(suspends) and not self._inside(node, _FUNCTIONS)
            self._mark(node)
        calls = self.resolver.calls(self.statements)
        holes = sorted(self.holes.values(), key=lambda item: item[0])
        return Template(
            code=mark_statements(self.resolver.source, self.statements, self.marks),
            apis=tuple(dict.fromkeys(call.api.name for call in calls)),
            holes=tuple(hole for _, hole in holes),
            result=self._result(),
            awaits=awaits,
            since=max((call.api.since for call in calls), default=0),
            libraries=tuple(
                sorted({*self.libraries, *(call.api.library for call in calls)} - {""})
            ),
        )

    def _inside(self, node: Node, types: tuple[str, ...]) -> bool:
        around = (outer for outer in ancestors(node) if outer.start_byte in self.span)
        return any(outer.type in types for outer in around)

    def _result(self) -> Param | None:
        statement = self.statements[-1]
        while statement.type == "with_statement" and (
            body := parts(statement.child_by_field_name("body"))
        ):
            statement = body[-1]
        last = next(iter(parts(statement)), None)
        name = field_text(last, "left") if last and last.type == "assignment" else ""
        return Param(name) if name.isidentifier() and name not in self.holes else None

    def _mark(self, node: Node) -> None:
        spelled, mark = text(node), None
        if is_comment(node):
            mark = ""
        elif node.type in ("integer", "float") or (
            node.type == "string" and spelled[0] == '"' and "\n" not in spelled
        ):
            mark = Mark.CONSTANT(spelled)
        elif node.type == "identifier" and (parent := node.parent):
            is_keyword = parent.type == "keyword_argument" and parent.children[0] == node
            if not is_keyword and parent.child_by_field_name("attribute") != node:
                self._name(node, parent)
        if mark is not None:
            self.marks[node.start_byte, node.end_byte] = mark

    def _name(self, node: Node, parent: Node) -> None:
        name, tables = text(node), self.resolver.scopes
        defines = parent.type in syntax.DEFINITIONS and parent.child_by_field_name("name") == node
        around = tables.around(parent.parent if defines and parent.parent else node)
        inner = next((s for s in around if s not in self.scopes and name in tables.table(s)), None)
        if inner is not None:
            visible_outside = inner.type == "class_definition" or self._is_imported(inner, name)
            self._set(node, name if visible_outside else Mark.INNER(name))
            return
        outside = tables.binding(name, self.scopes, self.span.start)
        own = [
            b
            for b in tables.table(self.scopes[0]).get(name)
            if b.offset in self.span[1:] or (b.how == "definition" and b.offset in self.span)
        ]
        if own and (
            outside is None
            or outside in own
            or outside not in tables.table(self.scopes[0]).get(name)
        ):
            self._set(node, name if own[0].how == "import" else Mark.LOCAL(name))
        elif outside is None or outside.how in ("import", "definition"):
            self._reference(node, outside)
        elif name in ("self", "cls") and not outside.annotation:
            raise NotPortable(f"it uses `{name}`")
        else:
            _, hole = self.holes.get(name, (0, Hole(name, self.resolver.variable_type(outside))))
            fixed = bool(own) or self._inside(
                node, ("interpolation", "augmented_assignment", "delete_statement")
            )
            order = outside.node.start_byte if outside.node else 0
            self.holes[name] = order, Hole(name, hole.type, hole.variable_only or fixed)
            self._set(node, Mark.HOLE(name))

    def _is_imported(self, scope: Node, name: str) -> bool:
        return any(found.name == name for found in self.resolver.scopes.imports(scope))

    def _set(self, node: Node, mark: str) -> None:
        self.marks[node.start_byte, node.end_byte] = mark

    def _reference(self, node: Node, found: Binding | None) -> None:
        name, catalog = text(node), self.resolver.catalog
        if found is None:
            if name in _MODULE_NAMES:
                return
            if not hasattr(builtins, name):
                raise NotPortable(f"`{name}` is unknown")
            self._set(node, imports.reference(name, "", ""))
        elif found.how == "definition":
            qualified = self.resolver.names.qualified(node)
            if qualified is None or qualified not in catalog.apis:
                raise NotPortable(f"`{name}` is not in the catalog")
            self._set(node, imports.reference(qualified, qualified, qualified.rpartition(".")[2]))
        else:
            qualified = found.target
            while (
                (outer := node.parent)
                and outer.type == "attribute"
                and qualified in catalog.modules
            ):
                node, qualified = outer, f"{qualified}.{field_text(outer, 'attribute')}"
            self.libraries.add(library_of(found.target))
            plain = found.target == name
            loaded = (
                b.imported
                for s in self.scopes
                for b in self.resolver.scopes.imports(s)
                if b.name == name
            )
            covering = [module for module in loaded if f"{qualified}.".startswith(f"{module}.")]
            imported = max(covering, key=len, default=found.target)
            self._set(node, imports.reference(qualified, imported, "" if plain else name))
