"""The types of a Java file's variables and expressions, calls aside."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Catalog, Type
from ddasr.languages.java import syntax, types
from ddasr.languages.java.declarations import Declarations
from ddasr.languages.java.names import Names
from ddasr.languages.java.scope import Declaration, Scopes
from ddasr.languages.resolver import Resolver
from ddasr.languages.source import Source, child_of_type, field_text, parts, text

_LITERALS = {
    "string_literal": types.STRING,
    "character_literal": Type("char"),
    "true": types.BOOLEAN,
    "false": types.BOOLEAN,
    "instanceof_expression": types.BOOLEAN,
    "null_literal": types.NULL,
}
_COMPARISONS = frozenset({"==", "!=", "<", ">", "<=", ">=", "&&", "||"})


class Expressions(Resolver):
    def __init__(self, source: Source, catalog: Catalog) -> None:
        self.names = Names(source, catalog)
        own = Declarations(self.names)
        super().__init__(source, catalog.under(Catalog(own, own.classes, {}, frozenset())))
        self.names.look_in(self.catalog)
        self.known = catalog
        """The catalog without this file's own declarations."""
        self.scopes = Scopes()

    @abstractmethod
    def _result(self, node: Node) -> Type:
        """What a call gives."""

    @abstractmethod
    def _lambda_parameter(self, name: Node) -> Type: ...

    # Variables

    def enclosing_class(self, body: Node) -> Type:
        """The type of `this` in a class body; for an anonymous class, its parent."""
        owner = body.parent
        if owner is not None and owner.type == "enum_body":
            owner = owner.parent
        if owner is None:
            return UNKNOWN
        if name := self.names.class_of_node.get(owner.id):
            variables = self.catalog.classes[name].variables
            return Type(name, tuple(Type(variable.name) for variable in variables))
        return self.names.type(owner.child_by_field_name("type"))

    def _classes_around(self, node: Node) -> Iterator[Type]:
        for found in self.scopes.visible(node, -1):
            if isinstance(found, Node):
                yield self.enclosing_class(found)

    def lookup(self, node: Node) -> Declaration | Type | None:
        """The local variable that an identifier names, or the type of the field."""
        name = text(node)
        for found in self.scopes.visible(node, node.start_byte):
            if isinstance(found, Declaration):
                if found.name == name:
                    return found
            elif (field := self._field(found, name)).known:
                return field
        fields = (self.catalog.field(owner, name) for owner in self._static_owners(name))
        return next((field for field in fields if field.known), None)

    def _field(self, body: Node, name: str) -> Type:
        """The type of a field that a class declares or inherits."""
        owner = self.enclosing_class(body)
        # Anonymous and local classes are not in the catalog.
        if body.parent and body.parent.id not in self.names.class_of_node:
            for member in syntax.members(body).fields:
                for declarator in member.children_by_field_name("declarator"):
                    if field_text(declarator, "name") == name:
                        return self.variable_type(Declaration(name, declarator))
        return self.catalog.field(owner, name)

    def _static_owners(self, member: str) -> list[Type]:
        named = self.names.static_imports.get(member)
        return [Type(owner) for owner in ([named] if named else self.names.static_wildcards)]

    def variable_type(self, declaration: Declaration) -> Type:
        node = declaration.node
        match node.type:
            case "identifier":
                return self._lambda_parameter(node)
            case "spread_parameter":
                return self.names.param(node).type
            case "catch_formal_parameter":
                return self.names.type(next(iter(parts(child_of_type(node, "catch_type"))), None))
            case "instanceof_expression":
                return self.names.type(node.child_by_field_name("right"))
            case "type_pattern" | "record_pattern_component":
                return self.names.type(parts(node)[0])
        typed = node.parent if node.type == "variable_declarator" and node.parent else node
        declared = self.names.declared_type(node, typed.child_by_field_name("type"))
        if declared.known:
            return declared
        value = self.type_of(node.child_by_field_name("value"))
        if node.type != "enhanced_for_statement":
            return value
        return (self.catalog.view(value, "java.lang.Iterable") or value).arg(0)

    # Expressions

    def _infer(self, node: Node) -> Type:
        kind, field = node.type, node.child_by_field_name
        if kind in _LITERALS:
            return _LITERALS[kind]
        if kind.endswith("integer_literal"):
            return Type("long") if text(node)[-1] in "lL" else types.INT
        if kind.endswith("floating_point_literal"):
            return Type("float" if text(node)[-1] in "fF" else "double")
        match kind:
            case "identifier":
                found = self.lookup(node)
                if isinstance(found, Declaration):
                    return self.variable_type(found)
                return found or UNKNOWN
            case "this":
                return next(self._classes_around(node), UNKNOWN)
            case "super":
                own = next(self._classes_around(node), UNKNOWN)
                return next(islice(self.catalog.supertypes(own), 1, None), own)
            case "field_access":
                owner, name = self._receiver(field("object")), field_text(node, "field")
                if owner.name == "[]":
                    return types.INT
                return owner if name == "this" else self.catalog.field(owner, name)
            case "method_invocation" | "object_creation_expression":
                return self._result(node)
            case "cast_expression":
                return self.names.type(field("type"))
            case "array_creation_expression":
                brackets = node.children_by_field_name("dimensions")
                depth = sum(1 if b.type != "dimensions" else text(b).count("[") for b in brackets)
                return types.array(self.names.type(field("type")), depth)
            case "array_access":
                return self.type_of(field("array")).arg(0)
            case "class_literal":
                return Type("java.lang.Class", (types.box(self.names.type(parts(node)[0])),))
            case "binary_expression":
                return self._binary(node)
            case "ternary_expression":
                first = self.type_of(field("consequence"))
                usable = first.known and first != types.NULL
                return first if usable else self.type_of(field("alternative"))
            case "parenthesized_expression" | "unary_expression" | "update_expression":
                return self.type_of(next(iter(parts(node)), None))
            case "assignment_expression":
                return self.type_of(field("left"))
        return UNKNOWN

    def _binary(self, node: Node) -> Type:
        if field_text(node, "operator") in _COMPARISONS:
            return types.BOOLEAN
        right = types.unbox(self.type_of(node.child_by_field_name("right")))
        if right == types.STRING:
            return right
        left = types.unbox(self.type_of(node.child_by_field_name("left")))
        if left.name in types.NUMBERS and right.name in types.NUMBERS:
            return Type(max("int", left.name, right.name, key=types.NUMBERS.index))
        return left

    def class_named(self, node: Node) -> str | None:
        """The class that an expression such as `Map.Entry` or `java.io.File` spells."""
        if node.type == "identifier":
            found = self.names.find_class(text(node))
            return found if found and self.lookup(node) is None else None
        if node.type != "field_access":
            return None
        if text(node) in self.catalog.classes:
            return text(node)
        qualifier = node.child_by_field_name("object")
        outer = qualifier and self.class_named(qualifier)
        return self.names.nested(outer, field_text(node, "field")) if outer else None

    def _receiver(self, node: Node | None) -> Type:
        if node is None:
            return UNKNOWN
        if node.type.endswith(("_type", "type_identifier")):
            return self.names.type(node)
        if name := self.class_named(node):
            return Type(name)
        found = self.type_of(node).bare
        if found.is_variable:
            declaration = self.names.variable_declaration(found.name[1:], node)
            bound = self.names.variable(declaration).type if declaration else UNKNOWN
            return bound if bound.known else types.OBJECT
        return found
