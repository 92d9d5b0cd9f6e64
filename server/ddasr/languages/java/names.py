"""What the type names of one Java file stand for."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Catalog, Param, Type
from ddasr.languages.java import syntax
from ddasr.languages.java.types import array, main_bound
from ddasr.languages.source import Source, ancestors, child_of_type, encode, field_text, parts, text

_PRIMITIVE_NODES = ("integral_type", "floating_point_type", "boolean_type", "void_type")
_NAME_NODES = ("identifier", "scoped_identifier")
_OCCURRENCES_CHECKED = 50
_MAX_TYPE_ARGUMENT_LISTS = 30


def _occurrences(word: bytes, data: bytes) -> Iterator[int]:
    """Where a word ends in this one. A pattern for it takes longer to compile than this to run."""
    start = -1
    while (start := data.find(word, start + 1)) >= 0:
        following = data[start + len(word) : start + len(word) + 1]
        if not (following.isalnum() or following == b"_"):
            yield start


class Names:
    def __init__(self, source: Source, catalog: Catalog) -> None:
        self.source = source
        self.catalog = catalog
        self.package = ""
        self.imports: dict[str, str] = {}
        self.wildcards: list[str] = []
        self.static_imports: dict[str, str] = {}
        """Each statically imported member's class."""
        self.static_wildcards: list[str] = []
        self.declared: dict[str, Node] = {}
        """The file's classes, by qualified name."""
        self.members: dict[str, syntax.Members] = {}
        self._own: dict[str, list[str]] = {}
        self._meanings: dict[str, list[str]] = {}
        self._inherited: dict[str, str | None] = {}
        self._used: dict[str, bool] = {}
        for node in source.root.named_children:
            if node.type == "package_declaration":
                self.package = text(child_of_type(node, *_NAME_NODES))
            elif node.type == "import_declaration":
                self._read_import(node)
            elif node.type in syntax.CLASSES:
                self._declare(node, self.package)

    def look_in(self, catalog: Catalog) -> None:
        """Go on with a catalog that has the file's own classes, and so what they inherit."""
        self.catalog = catalog
        self._meanings.clear()
        self._inherited.clear()

    def _read_import(self, node: Node) -> None:
        name = text(child_of_type(node, *_NAME_NODES))
        owner, _, member = name.rpartition(".")
        static = child_of_type(node, "static") is not None
        if child_of_type(node, "asterisk"):
            (self.static_wildcards if static else self.wildcards).append(name)
        elif static:
            self.static_imports[member] = owner
        else:
            self.imports[member] = name

    def _declare(self, node: Node, prefix: str) -> None:
        simple = field_text(node, "name")
        name = f"{prefix}.{simple}" if prefix else simple
        self.declared[name] = node
        self.members[name] = syntax.members(node.child_by_field_name("body"))
        self._own.setdefault(simple, []).append(name)
        for member in self.members[name].classes:
            self._declare(member, name)

    @cached_property
    def class_of_node(self) -> dict[int, str]:
        return {node.id: name for name, node in self.declared.items()}

    @property
    def imported(self) -> set[str]:
        """The classes that the imports name."""
        return {*self.imports.values(), *self.static_imports.values(), *self.static_wildcards}

    def meanings(self, simple: str) -> list[str]:
        """The classes that a simple name can mean here; several if declarations clash."""
        if simple not in self._meanings:
            self._meanings[simple] = self._look_up(simple)
        return self._meanings[simple]

    def _look_up(self, simple: str) -> list[str]:
        if own := self._own.get(simple):
            return own
        if imported := self.imports.get(simple):
            return [imported]
        classes = self.catalog.classes
        if (sibling := f"{self.package}.{simple}".lstrip(".")) in classes:
            return [sibling]
        scopes = ("java.lang", *self.wildcards, *self.static_wildcards)
        scopes += (self.static_imports.get(simple, ""),)
        return [name for s in dict.fromkeys(scopes) if (name := f"{s}.{simple}") in classes]

    def find_class(self, simple: str) -> str | None:
        return found[0] if (found := self.meanings(simple)) else self.inherited(simple)

    def inherited(self, simple: str) -> str | None:
        """A member class that one of the file's classes has by this name."""
        if simple not in self._inherited:
            found = (self.nested(own, simple) for own in self.declared)
            self._inherited[simple] = next(filter(None, found), None)
        return self._inherited[simple]

    def nested(self, outer: str, simple: str) -> str | None:
        """A member class of `outer`, its own or inherited."""
        names = (f"{owner.name}.{simple}" for owner in self.catalog.supertypes(Type(outer)))
        return next((n for n in names if n in self.declared or n in self.catalog.classes), None)

    def is_used(self, simple: str) -> bool:
        """Whether the file's code has the name, unqualified."""
        if simple not in self._used:
            starts = islice(_occurrences(encode(simple), self.source.data), _OCCURRENCES_CHECKED)
            nodes = (self.source.node_at(s) for s in starts if self.source.data[s - 1 : s] != b".")
            self._used[simple] = any(
                node.type.endswith("identifier") and text(node) == simple for node in nodes
            )
        return self._used[simple]

    def type(self, node: Node | None) -> Type:
        """The type that a type node spells."""
        if node is None:
            return UNKNOWN
        inner = parts(node)
        match node.type:
            case kind if kind in _PRIMITIVE_NODES:
                return Type(text(node))
            case "type_identifier" | "identifier":
                return self._simple_type(node)
            case "scoped_type_identifier":
                if not self.find_class(text(node).partition(".")[0].partition("<")[0]):
                    return Type(text(node))
                outer, simple = self.type(inner[0]).name, text(inner[-1])
                return Type(self.nested(outer, simple) or f"{outer}.{simple}")
            case "generic_type" if text(node).count("<") <= _MAX_TYPE_ARGUMENT_LISTS:
                return Type(self.type(inner[0]).name, tuple(map(self.type, parts(inner[-1]))))
            case "array_type":
                return array(self.type(inner[0]), text(inner[-1]).count("["))
            case "wildcard" if inner and not inner[-1].type.endswith("annotation"):
                return Type("?-" if child_of_type(node, "super") else "?+", (self.type(inner[-1]),))
            case "annotated_type":
                return self.type(inner[-1])
        return UNKNOWN

    def _simple_type(self, node: Node) -> Type:
        simple = text(node)
        if simple == "var":
            return UNKNOWN
        found = self._nearest_own(simple, node) or self.find_class(simple)
        if (found is None or simple.isupper()) and self.variable_declaration(simple, node):
            return Type("'" + simple)
        return Type(found or f"{self.package}.{simple}".lstrip("."))

    def _nearest_own(self, simple: str, at: Node) -> str | None:
        """Which of several member classes of one name is in scope at a node."""
        namesakes = self._own.get(simple, [])
        if len(namesakes) < 2:
            return None
        around = (f"{self.class_of_node.get(outer.id)}.{simple}" for outer in ancestors(at))
        return next((name for name in around if name in namesakes), None)

    def variable_declaration(self, simple: str, at: Node) -> Node | None:
        """The type parameter of that name in scope at a node."""
        for outer in ancestors(at):
            for parameter in parts(outer.child_by_field_name("type_parameters")):
                if text(child_of_type(parameter, "type_identifier")) == simple:
                    return parameter
        return None

    def variable(self, parameter: Node) -> Param:
        bounds = parts(child_of_type(parameter, "type_bound"))
        name = "'" + text(child_of_type(parameter, "type_identifier"))
        return Param(name, main_bound(map(self.type, bounds)))

    def variables(self, declaration: Node) -> tuple[Param, ...]:
        return tuple(map(self.variable, parts(declaration.child_by_field_name("type_parameters"))))

    def declared_type(self, declarator: Node, type_node: Node | None) -> Type:
        """The type of a variable, whose brackets may follow its name."""
        return array(self.type(type_node), field_text(declarator, "dimensions").count("["))

    def param(self, node: Node) -> Param:
        if node.type == "spread_parameter":
            *_, element, declarator = parts(node)
            return Param(field_text(declarator, "name"), array(self.type(element)), kind="*")
        declared = self.declared_type(node, node.child_by_field_name("type"))
        return Param(field_text(node, "name"), declared)

    def params(self, declaration: Node) -> tuple[Param, ...]:
        listed = parts(declaration.child_by_field_name("parameters"))
        kinds = ("formal_parameter", "spread_parameter")
        return tuple(self.param(node) for node in listed if node.type in kinds)
