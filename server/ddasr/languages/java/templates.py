"""Java statements as a template."""

from collections.abc import Container

from msgspec.structs import replace
from tree_sitter import Node

from ddasr.catalog import Param, Type
from ddasr.languages.java import exceptions, scope, syntax
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.java.scope import Declaration
from ddasr.languages.java.types import reference
from ddasr.languages.java.versions import since
from ddasr.languages.source import ancestors, descendants, field_text, is_comment, text
from ddasr.languages.template import Hole, Mark, NotPortable, Template, mark_statements

_CONSTANTS = ("string_literal", "decimal_integer_literal", "decimal_floating_point_literal")
_DECLARING = (
    *("variable_declarator", "formal_parameter", "catch_formal_parameter", "resource"),
    *("enhanced_for_statement", "instanceof_expression"),
)
GET_CLASS = Mark.REFERENCE("java.lang.Object#getClass")
"""The name in a bare `getClass()`, which static code must write as a class literal."""


def template(resolver: JavaResolver, statements: list[Node]) -> Template:
    return _Marker(resolver, statements).template()


class _Marker:
    def __init__(self, resolver: JavaResolver, statements: list[Node]) -> None:
        self.resolver = resolver
        self.statements = statements
        self.span = range(statements[0].start_byte, statements[-1].end_byte)
        self.holes: dict[str, tuple[int, Hole]] = {}
        self.variables: dict[str, Param] = {}
        self.classes: set[str] = set()
        self.nodes = [node for statement in statements for node in descendants(statement)]
        self.local_classes = {field_text(n, "name") for n in self.nodes if n.type in syntax.CLASSES}

    def template(self) -> Template:
        marks = {}
        for node in self.nodes:
            self._check(node)
            if (mark := self._mark(node)) is not None:
                marks[node.start_byte, node.end_byte] = mark
        known = self.resolver.known
        calls = [c for c in self.resolver.calls(self.statements) if c.api.name in known.apis]
        holes = tuple(hole for _, hole in sorted(self.holes.values(), key=lambda item: item[0]))
        entries = [known.classes[name] for name in self.classes]
        versions = [
            *(call.signature.since for call in calls),
            *(entry.since for entry in entries),
            *(since(self.resolver, node) for node in self.nodes),
        ]
        libraries = {call.api.library for call in calls} | {entry.library for entry in entries}
        return Template(
            code=mark_statements(self.resolver.source, self.statements, marks),
            apis=tuple(dict.fromkeys(call.api.name for call in calls)),
            holes=holes,
            result=self._result(),
            variables=tuple(self.variables.values()),
            throws=exceptions.escaping(self.resolver, self.statements),
            since=max(versions),
            libraries=tuple(sorted(libraries - {""})),
        )

    def _inside(self, node: Node, types: Container[str]) -> bool:
        around = (outer for outer in ancestors(node) if outer.start_byte in self.span)
        return any(outer.type in types for outer in around)

    def _check(self, node: Node) -> None:
        if node.type == "return_statement" and not self._inside(node, syntax.FRAMES):
            raise NotPortable("it returns from the method around it")
        jumps = node.type in ("break_statement", "continue_statement", "yield_statement")
        if jumps and not self._inside(node, syntax.BREAKABLE):
            raise NotPortable("it jumps out of the loop around it")
        if (
            node.type in ("this", "super")
            and node.is_named
            and not self._inside(node, ("class_body",))
        ):
            in_wildcard = node.parent is not None and node.parent.type == "wildcard"
            if not in_wildcard:
                raise NotPortable(f"it uses `{node.type}`")
        if node.type == "ERROR":
            raise NotPortable("it has a syntax error")

    def _result(self) -> Param | None:
        last = self.statements[-1]
        declared = scope.declared_by(last) if last.type == "local_variable_declaration" else []
        if len(declared) != 1 or field_text(last, "type") == "var" or syntax.modifiers(last):
            return None
        value = declared[0].node.child_by_field_name("value")
        if (
            value is None
            or value.type == "array_initializer"
            or f"{declared[0].name} =" not in text(declared[0].node)
        ):
            return None
        return Param(declared[0].name, self.resolver.variable_type(declared[0]))

    def _mark(self, node: Node) -> str | None:
        parent = node.parent
        if is_comment(node):
            return ""
        if node.type in _CONSTANTS and "\n" not in text(node):
            return Mark.CONSTANT(text(node))
        if parent is None:
            return None
        if node.type in ("field_access", "scoped_type_identifier") and text(node)[0].islower():
            return (
                self._reference(text(node)) if text(node) in self.resolver.known.classes else None
            )
        if node.type == "type_identifier":
            qualified = parent.type == "scoped_type_identifier"
            skipped = qualified and (parent.children[0] != node or text(node).islower())
            unimported = self.resolver.names.find_class(text(node)) is None
            of = self.resolver.names.type(node)
            inherited = unimported and not of.is_variable and self._inside(node, ("class_body",))
            return None if skipped or inherited else self._type_mark(of)
        return self._identifier(node, parent) if node.type == "identifier" else None

    def _identifier(self, node: Node, parent: Node) -> str | None:
        name = text(node)
        if parent.type == "method_reference" and parent.children[0] != node:
            return None
        if parent.child_by_field_name("field") == node or parent.type == "element_value_pair":
            return None
        if parent.child_by_field_name("name") == node:
            if parent.type == "method_invocation":
                return None if parent.child_by_field_name("object") else self._bare_call(parent)
            if parent.type.endswith("annotation"):
                return self._type_mark(self.resolver.names.type(node))
            is_field = parent.parent is not None and parent.parent.type in syntax.FIELDS
            is_component = self._inside(node, ("record_declaration",)) and not self._inside(
                node, ("block",)
            )
            return (
                Mark.LOCAL(name)
                if parent.type in _DECLARING and not (is_field or is_component)
                else None
            )
        declares = parent.child_by_field_name("parameters") == node
        if declares or parent.type in (
            "inferred_parameters",
            "type_pattern",
            "record_pattern_component",
        ):
            return Mark.LOCAL(name)
        return self._use(node, parent)

    def _use(self, node: Node, parent: Node) -> str | None:
        found, name = self.resolver.lookup(node), text(node)
        if isinstance(found, Declaration):
            if found.node.start_byte in self.span:
                return Mark.LOCAL(name)
            return self._hole(
                node, parent, self.resolver.variable_type(found), found.node.start_byte
            )
        if owner := self.resolver.names.static_imports.get(name):
            return self._member_reference(owner, name)
        if found is not None:
            return (
                None if self._inside(node, ("class_body",)) else self._hole(node, parent, found, 0)
            )
        if (class_name := self.resolver.names.find_class(name)) and parent.type != "switch_label":
            return self._type_mark(Type(class_name))
        # What is left is a label, an enum's case, a package or a pattern's variable.
        patterns = (n for n in self.nodes if n.type == "instanceof_expression")
        if name in {field_text(pattern, "name") for pattern in patterns}:
            return Mark.LOCAL(name)
        labels = ("switch_label", "labeled_statement", "break_statement", "continue_statement")
        if (
            parent.type in labels
            or self._inside(node, ("class_body",))
            or name in ("java", "javax", "jdk", "org", "com", *self.local_classes)
        ):
            return None
        raise NotPortable(f"`{name}` is unknown")

    def _hole(self, node: Node, parent: Node, of: Type, order: int) -> str:
        name = text(node)
        if not of.known:
            raise NotPortable(f"the type of `{name}` is unknown")
        for part in of.walk():
            if part.is_variable or "." in part.name or part.name[0].isupper():
                self._type_mark(part)
        _, hole = self.holes.get(name, (order, Hole(name, of)))
        assigned = parent.type in ("update_expression", "resource") or (
            parent.type == "assignment_expression" and parent.children[0] == node
        )
        hole = replace(
            hole,
            variable_only=hole.variable_only or assigned,
            captured=hole.captured or self._inside(node, syntax.FRAMES),
        )
        self.holes[name] = order, hole
        return Mark.HOLE(name)

    def _bare_call(self, call: Node) -> str | None:
        name, target = field_text(call, "name"), self.resolver.target(call)
        if self._inside(call, ("class_body",)) and name not in self.resolver.names.static_imports:
            return None
        if name == "getClass":
            return GET_CLASS
        if (
            target is None
            or not target.signature.static
            or target.api.name not in self.resolver.known.apis
        ):
            raise NotPortable(f"`{name}` is not a static method of the catalog")
        if target.api.owner in self.resolver.names.declared:
            return f"{self._reference(target.api.owner)}.{name}"
        return self._member_reference(target.api.owner, name)

    def _member_reference(self, owner: str, member: str) -> str:
        self._reference(owner)
        return Mark.REFERENCE(f"{owner}#{member}")

    def _type_mark(self, of: Type) -> str | None:
        simple = of.name.lstrip("'").rpartition(".")[2]
        if not of.known or simple in self.local_classes:
            return None
        if not of.is_variable:
            return self._reference(of.name)
        declaration = self.resolver.names.variable_declaration(simple, self.statements[0])
        if declaration is None:
            return None
        if of.name not in self.variables:
            variable = self.variables[of.name] = self.resolver.names.variable(declaration)
            self._type_mark(variable.type)
        return Mark.VARIABLE(of.name)

    def _reference(self, name: str) -> str:
        if name not in self.resolver.known.classes:
            raise NotPortable(f"`{name}` is not a class of the catalog")
        self.classes.add(name)
        return reference(name)
