"""The names that a Python file binds, and which of them are visible where."""

from collections.abc import Iterator
from heapq import merge
from operator import attrgetter
from typing import Literal, NamedTuple

from tree_sitter import Node

from ddasr.languages.python import syntax
from ddasr.languages.python.modules import absolute
from ddasr.languages.source import ancestors, descendants, encode, field_text, parts, text

_FUNCTION = syntax.GRAMMAR.id_for_node_kind("function_definition", True)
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


def _definition(node: Node) -> Binding:
    return Binding(text(node.child_by_field_name("name")), node.start_byte, "definition", node)


def _bound_by(node: Node, module: str) -> Iterator[Binding]:
    """What a statement or clause binds in its own scope."""
    kind, field = node.type, node.child_by_field_name
    if kind in syntax.IMPORTS:
        yield from imports(node, module)
    elif kind in syntax.DEFINITIONS:
        yield _definition(node)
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


class Table:
    """The names of one scope."""

    def __init__(self, scope: Node, module: str) -> None:
        self.bound: dict[str, list[Binding]] = {}
        """Without the undecorated functions, of which a large module has thousands."""
        self._functions: dict[bytes | None, list[Node]] = {}
        bindings = list(_parameters(scope))
        body = scope.child_by_field_name("body") if scope.type in syntax.DEFINITIONS else scope
        for child in body.named_children if body else ():
            if child.kind_id == _FUNCTION and (name := child.child_by_field_name("name")):
                self._functions.setdefault(name.text, []).append(child)
            else:
                bindings += _bound_by(child, module)
        for binding in bindings:
            self.bound.setdefault(binding.name, []).append(binding)
        every = (binding for found in self.bound.values() for binding in found)
        self.imports = [binding for binding in every if binding.how == "import"]

    def get(self, name: str) -> list[Binding]:
        """A name's bindings, in source order."""
        found = self.bound.get(name, [])
        if functions := self._functions.get(encode(name)):
            return list(merge(found, map(_definition, functions), key=attrgetter("offset")))
        return found

    def __contains__(self, name: str) -> bool:
        return name in self.bound or encode(name) in self._functions


class Scopes:
    def __init__(self, module: str) -> None:
        self.module = module
        self._tables: dict[int, Table] = {}
        self._around: dict[int, list[Node]] = {}

    def table(self, scope: Node) -> Table:
        if scope.id not in self._tables:
            self._tables[scope.id] = Table(scope, self.module)
        return self._tables[scope.id]

    def imports(self, scope: Node) -> list[Binding]:
        return self.table(scope).imports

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
            found = self.table(scope).get(name)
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
