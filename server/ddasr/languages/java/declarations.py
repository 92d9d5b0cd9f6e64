"""The classes and methods that a Java file declares, as catalog entries."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import Any

from msgspec.structs import replace
from tree_sitter import Node

from ddasr.catalog import Api, Catalog, Class, Contents, Kind, Param, Signature, Type
from ddasr.languages.java import javadoc, lombok, syntax
from ddasr.languages.java.names import Names
from ddasr.languages.java.types import OBJECT, STRING, array
from ddasr.languages.prose import first_sentence
from ddasr.languages.source import Source, child_of_type, field_text, parts

CONSTRUCTOR = "<init>"
OBJECT_METHODS = ("equals", "hashCode", "toString", "getClass")
_PARENT_CLAUSES = ("superclass", "super_interfaces", "extends_interfaces")
_Overload = tuple[Node, Signature]


class Declarations(Mapping[str, Api]):
    """A file's methods by qualified name, each read when it is first asked for."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.classes = {name: self._class(name, node) for name, node in names.declared.items()}
        self._methods: dict[str, dict[str, list[Node]]] = {}
        self._added: dict[str, dict[str, list[_Overload]]] = {}
        self._apis: dict[str, Api | None] = {}

    def get(self, name: str, default: Any = None) -> Any:
        owner, _, member = name.rpartition(".")
        if owner in self.classes and name not in self._apis:
            signatures = tuple(signature for _, signature in self.overloads(owner, member))
            self._apis[name] = api_of(name, signatures) if signatures else None
        return self._apis.get(name) or default

    def __getitem__(self, name: str) -> Api:
        if api := self.get(name):
            return api
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (f"{owner}.{member}" for owner in self.classes for member in self.methods(owner))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _class(self, name: str, node: Node) -> Class:
        parents = [
            self.names.type(parent)
            for clause in node.children
            if clause.type in _PARENT_CLAUSES
            for parent in parts(child_of_type(clause, "type_list") or clause)
        ]
        if node.type == "enum_declaration":
            parents.insert(0, Type("java.lang.Enum", (Type(name),)))
        elif name != OBJECT.name and not child_of_type(node, "superclass"):
            parents.insert(len(parents) if node.type in syntax.INTERFACES else 0, OBJECT)
        fields = {param.name: param.type for param in self.names.params(node)}
        for member in self.names.members[name].fields:
            if member.type == "enum_constant":
                fields[field_text(member, "name")] = Type(name)
            else:
                for declarator in member.children_by_field_name("declarator"):
                    declared = self.names.declared_type(
                        declarator, member.child_by_field_name("type")
                    )
                    fields[field_text(declarator, "name")] = declared
        return Class(name, tuple(parents), self.names.variables(node), fields)

    def methods(self, owner: str) -> dict[str, list[Node]]:
        """The declarations of each member name; none for a member that the compiler adds."""
        if owner not in self._methods:
            found: dict[str, list[Node]] = defaultdict(list)
            for member in self.names.members[owner].methods:
                if member.type == "constructor_declaration":
                    found[CONSTRUCTOR].append(member)
                elif member.type != "compact_constructor_declaration":
                    found[field_text(member, "name")].append(member)
            added = self._added[owner] = self._generated(owner, found)
            self._methods[owner] = {name: [] for name in added} | found
        return self._methods[owner]

    def _generated(self, owner: str, written: Container[str]) -> dict[str, list[_Overload]]:
        """What the compiler adds, with Lombok if the file uses it."""
        node = self.names.declared[owner]
        found = {name: [(node, each)] for name, each in self._implicit(owner, node).items()}
        made = None
        if lombok.is_used(self.names):
            found |= {name: [(at, each)] for name, at, each in lombok.accessors(self.names, owner)}
            if node.type == "class_declaration":
                made = lombok.constructors(self.names, owner, CONSTRUCTOR in written)
        found = {name: overloads for name, overloads in found.items() if name not in written}
        return found if made is None else found | {CONSTRUCTOR: [(node, each) for each in made]}

    def _implicit(self, owner: str, node: Node) -> dict[str, Signature]:
        if node.type == "enum_declaration":
            name = Param("name", STRING)
            return {
                "values": Signature((), array(Type(owner)), static=True),
                "valueOf": Signature((name,), Type(owner), static=True),
            }
        if node.type in syntax.INTERFACES:
            return {}
        components = self.names.params(node)
        accessors = {param.name: Signature((), param.type) for param in components}
        return {CONSTRUCTOR: Signature(components), **accessors}

    def _constructor(self, owner: str, signature: Signature) -> Signature:
        variables = self.classes[owner].variables
        return replace(
            signature,
            returns=Type(owner, tuple(Type(variable.name) for variable in variables)),
            static=True,
            variables=variables + signature.variables,
        )

    def overloads(self, owner: str, member: str) -> list[_Overload]:
        """Each signature, with the node that documents it."""
        declared, node = self.methods(owner).get(member, ()), self.names.declared[owner]
        found = [(method, self._signature(method, node)) for method in declared]
        found += self._added[owner].get(member, ())
        if member == CONSTRUCTOR:
            return [(method, self._constructor(owner, signature)) for method, signature in found]
        return found

    def _signature(self, method: Node, owner: Node) -> Signature:
        marks = syntax.modifiers(method)
        bodiless = owner.type in syntax.INTERFACES and not method.child_by_field_name("body")
        return Signature(
            params=self.names.params(method),
            returns=self.names.declared_type(method, method.child_by_field_name("type")),
            static="static" in marks,
            variables=self.names.variables(method),
            throws=tuple(map(self.names.type, parts(child_of_type(method, "throws")))),
            abstract=bodiless or "abstract" in marks,
            deprecated="@Deprecated" in marks,
        )


def api_of(name: str, signatures: tuple[Signature, ...], description: str = "") -> Api:
    kind: Kind = "constructor" if name.endswith(CONSTRUCTOR) else "call"
    return Api(name, signatures, kind, description=description)


def classes(source: Source, catalog: Catalog) -> Contents:
    return Contents(classes=list(Declarations(Names(source, catalog)).classes.values()))


def read(source: Source, catalog: Catalog) -> tuple[Contents, set[str]]:
    """A file's classes with their public methods, and the names of the classes that are public."""
    declarations = Declarations(Names(source, catalog))
    nodes = declarations.names.declared
    contents, public = Contents(), set[str]()
    inherited: dict[str, tuple[int, bool]] = {}
    for name, node in nodes.items():
        outer = name.rpartition(".")[0]
        comment, marks = javadoc.above(node), syntax.modifiers(node)
        if _is_public(node, nodes.get(outer)) and (outer in public or outer not in nodes):
            public.add(name)
        since, deprecated = inherited.get(outer, (0, False))
        since, deprecated = javadoc.since(comment) or since, deprecated or "@Deprecated" in marks
        inherited[name] = since, deprecated
        function = _function(declarations, name) if node.type in syntax.INTERFACES else None
        contents.classes.append(replace(declarations.classes[name], since=since, function=function))
        inner = outer in nodes and node.type == "class_declaration" and "static" not in marks
        for member in declarations.methods(name):
            if member == CONSTRUCTOR and (inner or "abstract" in marks):
                continue
            overloads = [
                (method, signature)
                for method, signature in declarations.overloads(name, member)
                if method not in declarations.methods(name)[member] or _is_public(method, node)
            ]
            if overloads:
                contents.apis.append(_documented(f"{name}.{member}", overloads, since, deprecated))
    return contents, public


def _function(declarations: Declarations, interface: str) -> Signature | None:
    """The one abstract method of a functional interface."""
    abstract = [
        signature
        for member in declarations.methods(interface)
        if member not in OBJECT_METHODS
        for _, signature in declarations.overloads(interface, member)
        if signature.abstract
    ]
    return abstract[0] if len(abstract) == 1 else None


def _is_public(node: Node, outer: Node | None) -> bool:
    """A preview API is not: code that uses it compiles only with `--enable-preview`."""
    marks = syntax.modifiers(node)
    if any(mark.endswith("PreviewFeature") for mark in marks):
        return False
    in_interface = outer is not None and outer.type in syntax.INTERFACES
    return "public" in marks or (in_interface and "private" not in marks)


def _documented(name: str, overloads: list[_Overload], since: int, deprecated: bool) -> Api:
    comments = [javadoc.above(method) for method, _ in overloads]
    signatures = tuple(
        replace(
            signature,
            since=max(javadoc.since(comment), since),
            deprecated=deprecated or signature.deprecated or "@deprecated" in comment,
        )
        for (_, signature), comment in zip(overloads, comments, strict=True)
    )
    ranked = sorted(zip(signatures, comments, strict=True), key=lambda pair: pair[0].deprecated)
    sentences = (first_sentence(javadoc.summary(comment)) for _, comment in ranked)
    return api_of(name, signatures, next(filter(None, sentences), ""))
