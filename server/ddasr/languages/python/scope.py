"""The names that a Python file binds, and which of them are visible where."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tree_sitter import Node

from ddasr.languages.python import syntax
from ddasr.languages.python.modules import absolute
from ddasr.languages.source import ancestors, descendants, field_text, parts, text

_SCOPES = syntax.SCOPES | syntax.COMPREHENSIONS
_PATTERNS = ("pattern_list", "tuple_pattern", "list_pattern", "tuple", "as_pattern_target")
_CONTAINERS = ("_statement", "_clause", "block", "decorated_definition", "with_item", "ERROR")
_CONTAINERS_OF_WALRUSES = ("parenthesized_expression", "_operator")
How = Literal["value", "element", "context", "instance", "parameter", "definition", "import"]


class Binding(NamedTuple):
    name: str
    offset: int
    """Where it takes effect."""
    how: How
    node: Node | None
    """The value assigned, iterated over or entered; or else the parameter, definition or import."""
    annotation: Node | None = None
    indexes: tuple[int, ...] = ()
    """Its place in a tuple that is unpacked."""
    target: str = ""
    """The qualified name that an import binds."""
    imported: str = ""
    """The module or name that an import loads: for `import a.b`, more than it binds."""


def imports(statement: Node, module: str = "") -> Iterator[Binding]:
    """`module` names the file for relative imports; a package's own file ends in `.__init__`."""
    origin = field_text(statement, "module_name")
    level = len(origin) - len(origin.lstrip("."))
    origin = absolute(module, False, level, origin[level:]) if module else origin
    end = statement.end_byte
    if any(child.type == "wildcard_import" for child in statement.children):
        yield Binding("*", end, "import", statement, target=origin, imported=origin)
    for item in statement.children_by_field_name("name"):
        alias = field_text(item, "alias")
        name = field_text(item, "name") if alias else text(item)
        full = f"{origin}.{name}" if origin else name
        bound = alias or name.partition(".")[0]
        target = full if alias or origin else bound
        yield Binding(bound, end, "import", statement, target=target, imported=full)


def _targets(pattern: Node | None, binding: Binding) -> Iterator[Binding]:
    if pattern is None:
        return
    if pattern.type == "identifier" or (
        pattern.type == "attribute" and field_text(pattern, "object") == "self"
    ):
        yield binding._replace(name=text(pattern))
    elif pattern.type == "list_splat_pattern":
        yield from _targets(parts(pattern)[0], binding._replace(node=None))
    elif pattern.type == "as_pattern_target" and len(parts(pattern)) < 2:
        yield from _targets(next(iter(parts(pattern)), None), binding)
    elif pattern.type in _PATTERNS:
        for index, item in enumerate(parts(pattern)):
            yield from _targets(item, binding._replace(indexes=(*binding.indexes, index)))


def _captures(pattern: Node) -> Iterator[Node]:
    """The names that a `case` binds: not its classes, keywords or dotted constants."""
    for node in descendants(pattern, skip=("dotted_name", "string")):
        if node.type in ("dotted_name", "identifier") and "." not in text(node):
            following = node.next_sibling
            if following is None or following.type not in ("(", "=", ":"):
                yield node


def _bound_by(node: Node, module: str) -> Iterator[Binding]:
    """What a statement or clause binds in its own scope."""
    kind, field = node.type, node.child_by_field_name
    if kind in syntax.IMPORTS:
        yield from imports(node, module)
    elif kind in syntax.DEFINITIONS:
        yield Binding(field_text(node, "name"), node.start_byte, "definition", node)
    elif kind == "assignment":
        right = field("right")
        yield from _targets(
            field("left"), Binding("", node.end_byte, "value", right, field("type"))
        )
        if right and right.type == "assignment":
            yield from _bound_by(right, module)
    elif kind == "named_expression":
        yield Binding(field_text(node, "name"), node.end_byte, "value", field("value"))
    elif kind == "case_pattern":
        yield from (Binding(text(n), node.end_byte, "value", None) for n in _captures(node))
    elif kind == "as_pattern":
        caught = node.parent is not None and node.parent.type.startswith("except")
        how: How = "instance" if caught else "context"
        yield from _targets(field("alias"), Binding("", node.end_byte, how, parts(node)[0]))
    else:
        if kind in ("for_statement", "for_in_clause") and (iterated := field("right")):
            start = iterated.end_byte if kind == "for_statement" else 0
            yield from _targets(field("left"), Binding("", start, "element", iterated))
        if kind.endswith(_CONTAINERS + _CONTAINERS_OF_WALRUSES):
            for child in node.named_children:
                yield from _bound_by(child, module)


def _parameters(function: Node) -> Iterator[Binding]:
    for parameter in parts(function.child_by_field_name("parameters")):
        name: Node | None = parameter
        while name is not None and name.type != "identifier":
            name = next(iter(parts(name)), None)
        if name is not None:
            annotation = parameter.child_by_field_name("type")
            yield Binding(text(name), 0, "parameter", parameter, annotation)


class Scopes:
    def __init__(self, module: str) -> None:
        self.module = module
        self._tables: dict[int, dict[str, list[Binding]]] = {}
        self._imports: dict[int, list[Binding]] = {}
        self._around: dict[int, list[Node]] = {}

    def table(self, scope: Node) -> dict[str, list[Binding]]:
        """Each name's bindings in one scope, in source order."""
        if scope.id not in self._tables:
            body = scope.child_by_field_name("body") if scope.type in syntax.DEFINITIONS else scope
            table = defaultdict(list)
            for binding in _parameters(scope):
                table[binding.name].append(binding)
            for child in body.named_children if body else ():
                for binding in _bound_by(child, self.module):
                    table[binding.name].append(binding)
            self._tables[scope.id] = dict(table)
        return self._tables[scope.id]

    def imports(self, scope: Node) -> list[Binding]:
        if scope.id not in self._imports:
            bound = (found for bindings in self.table(scope).values() for found in bindings)
            self._imports[scope.id] = [found for found in bound if found.how == "import"]
        return self._imports[scope.id]

    def around(self, node: Node) -> list[Node]:
        """The scopes whose names a node sees, innermost first."""
        path, scopes = list[Node](), list[Node]()
        for outer in ancestors(node):
            if outer.id in self._around:
                scopes = self._around[outer.id]
                break
            path.append(outer)
        for inner in reversed(path):
            if inner.type in _SCOPES:
                scopes = [inner, *(scope for scope in scopes if scope.type != "class_definition")]
            self._around[inner.id] = scopes
        return scopes

    def binding(self, name: str, scopes: list[Node], offset: int) -> Binding | None:
        """The binding in force at the offset. A function also sees later globals."""
        deferred = False
        for scope in scopes:
            found = self.table(scope).get(name, [])
            earlier = [binding for binding in found if binding.offset <= offset]
            if earlier or (found and deferred):
                annotated = [binding for binding in earlier if binding.annotation]
                return (annotated or earlier or found)[-1]
            deferred = deferred or scope.type in ("function_definition", "lambda")
        return None

    def readable(self, name: str, scopes: list[Node], offset: int) -> Binding | None:
        """The binding that new code can read: a function's later assignment hides a global."""
        found = self.binding(name, scopes, offset)
        local = self.table(scopes[0]).get(name) if scopes[0].type == "function_definition" else None
        return None if local and found not in local else found
