"""What the names in a Python file stand for, by its imports and definitions."""

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Catalog, Type
from ddasr.languages.python import types
from ddasr.languages.python.scope import Binding, Scopes
from ddasr.languages.source import enclosing, field_text, parts, text


class Names:
    def __init__(self, root: Node, catalog: Catalog, scopes: Scopes, module: str) -> None:
        self._root = root
        self._catalog = catalog
        self._scopes = scopes
        self._module = module or "__main__"
        self._qualified: dict[int, str | None] = {}

    def binding(self, identifier: Node) -> Binding | None:
        around = self._scopes.around(identifier)
        return self._scopes.binding(text(identifier), around, identifier.start_byte)

    def canonical(self, dotted: str) -> str:
        name = ""
        for part in dotted.split("."):
            name = f"{name}.{part}" if name else part
            name = self._catalog.aliases.get(name, name)
        return name

    def _global(self, name: str, at: Node) -> str | None:
        """The qualified name behind an import, a definition at the top of the file or a builtin."""
        found = self._scopes.binding(name, self._scopes.around(at), at.start_byte)
        top = self._scopes.table(self._root)
        if found is None:
            starred = (f"{star.target}.{name}" for star in top.get("*"))
            options = map(self.canonical, [*starred, name])
            return next((option for option in options if option in self._catalog.apis), None)
        if found.how == "definition" and found in top.get(name):
            return self.canonical(f"{self._module}.{name}")
        return self.canonical(found.target) if found.how == "import" else None

    def qualified(self, node: Node | None) -> str | None:
        """What a dotted name such as `np.linalg.norm` stands for, if it starts at no variable."""
        if node is None or node.type not in ("identifier", "attribute"):
            return None
        if node.id not in self._qualified:
            self._qualified[node.id] = self._qualify(node)
        return self._qualified[node.id]

    def _qualify(self, node: Node) -> str | None:
        if node.type == "identifier":
            return self._global(text(node), node)
        base = self.qualified(node.child_by_field_name("object"))
        name = f"{base}.{field_text(node, 'attribute')}"
        return self._catalog.aliases.get(name, name) if base else None

    def annotated(self, annotation: Node) -> Type:
        def named(dotted: str) -> Type:
            first, dot, rest = dotted.partition(".")
            base = self._global(first, annotation)
            return Type(self.canonical(base + dot + rest)) if base else UNKNOWN

        return types.parse_annotation(text(annotation), named)

    def own_class(self, definition: Node) -> Type:
        """One of the file's classes as the catalog knows it, or else its first parent."""
        name = definition.child_by_field_name("name")
        return self._first_class([name]) or self.parent_class(definition)

    def parent_class(self, definition: Node) -> Type:
        return (
            self._first_class([*parts(definition.child_by_field_name("superclasses"))]) or UNKNOWN
        )

    def _first_class(self, options: list[Node | None]) -> Type | None:
        names = filter(None, map(self.qualified, options))
        return next((Type(name) for name in names if name in self._catalog.classes), None)

    def fields(self, inside: Node) -> dict[str, Binding]:
        """What `__init__` sets on `self`, in the class around a node."""
        owner = enclosing(inside, ("class_definition",))
        initializers = self._scopes.table(owner).get("__init__") if owner else []
        tables = (self._scopes.table(found.node).bound for found in initializers if found.node)
        return {name: bound[0] for table in tables for name, bound in table.items() if "." in name}
