"""What new statements find around them: variables to use, and names to stay clear of."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from tree_sitter import Node

from ddasr.catalog import UNKNOWN
from ddasr.languages.filling import Variable
from ddasr.languages.java import flow, syntax, types
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.java.scope import Declaration
from ddasr.languages.site import MAX_VARIABLES
from ddasr.languages.source import ancestors, enclosing, field_text, parts, text

_NOT_CODE = re.compile(r""""(?:\\.|[^"\\\n])*"|'\\?.'|//.*|/\*[\s\S]*?\*/""")
_VARIABLE_NAME = re.compile(r"(?<![.\w$])[A-Za-z_$][\w$]*+(?!\s*\()")
_WRITE = re.compile(
    r"(?<![.\w$])([\w$]++)\s*(?:(?:[-+*/%|&^]|<<|>>>?)?=(?!=)|\+\+|--)|(?:\+\+|--)([\w$]+)"
)


def _words(code: str) -> set[str]:
    return set(_VARIABLE_NAME.findall(_NOT_CODE.sub(" ", code)))


class Surroundings:
    def __init__(self, resolver: JavaResolver, block: Node, offset: int) -> None:
        self._resolver = resolver
        self._block = block
        self._offset = offset
        self._scopes = list(resolver.scopes.visible(block, offset))

    @cached_property
    def _member(self) -> Node:
        """The outermost method or initializer around the place."""
        members = [
            node
            for node in ancestors(self._block)
            if node.type in syntax.METHODS
            or (node.parent and node.parent.type in syntax.CLASS_BODIES)
            if node.type not in syntax.CLASSES and node.type not in syntax.CLASS_BODIES
        ]
        return members[-1] if members else self._block

    # Names

    @cached_property
    def _locals(self) -> set[str]:
        """Where the tree may not show them all, every word of the method counts."""
        if self._member.has_error or self._block.type == "switch_block_statement_group":
            return _words(text(self._member))
        return {found.name for found in self._scopes if isinstance(found, Declaration)}

    @cached_property
    def _later_words(self) -> set[str]:
        return _words(self._resolver.source.slice(self._offset, self._block.end_byte))

    def is_visible(self, name: str) -> bool:
        """Whether a local variable or one of the file's fields has the name here."""
        return name in self._locals or name in self._nearest

    def is_taken(self, name: str) -> bool:
        """Whether a variable that lives to the end of the block would clash or hide another."""
        return name in self._later_words or self.is_visible(name)

    # Variables

    def variables(self, comment: str) -> list[Variable]:
        """Those that can be read here, nearest first."""
        return [
            variable
            for variable in self._nearest.values()
            if variable.type.known and (not _is_constant(variable) or variable.name in comment)
        ]

    @cached_property
    def _nearest(self) -> dict[str, Variable]:
        nearest: dict[str, Variable] = {}
        for variable in islice(self._declared(), MAX_VARIABLES):
            nearest.setdefault(variable.name, variable)
        return nearest

    def _declared(self) -> Iterator[Variable]:
        """One that cannot be read has no type, but still hides others of its name."""
        for found in self._scopes:
            if isinstance(found, Declaration):
                yield self._local(found)
            else:
                yield from self._fields(found)

    def _local(self, declaration: Declaration) -> Variable:
        node, changes = declaration.node, self._changes(declaration)
        frame = enclosing(self._block, syntax.FRAMES)
        captured = frame is not None and node.start_byte < frame.start_byte
        if (captured and changes) or not self._is_set(node):
            return Variable(declaration.name, UNKNOWN)
        return Variable(declaration.name, self._resolver.variable_type(declaration), changes)

    def _is_set(self, declarator: Node) -> bool:
        """By its initializer, or by a plain assignment or a try block that cannot be skipped."""
        if declarator.type != "variable_declarator" or declarator.child_by_field_name("value"):
            return True
        name = field_text(declarator, "name")
        blocks = (node for node in ancestors(self._block) if node.type in syntax.BLOCKS)
        earlier = (s for block in blocks for s in parts(block) if s.end_byte <= self._offset)
        return any(s.start_byte > declarator.start_byte and flow.assigns(s, name) for s in earlier)

    @cached_property
    def _writes(self) -> Counter[str]:
        return Counter(map("".join, _WRITE.findall(text(self._member))))

    def _changes(self, variable: Declaration) -> bool:
        initialized = variable.node.child_by_field_name("value") is not None
        declared = initialized and variable.node.type != "enhanced_for_statement"
        return self._writes[variable.name] > declared

    def is_static(self, body: Node) -> bool:
        """Whether the place has no instance of the class with that body."""
        return any(
            node.type == "static_initializer"
            or node.type in syntax.CLASSES - {"class_declaration"}
            or "static" in syntax.modifiers(node)
            for node in self._inside(body)
        )

    def _inside(self, body: Node) -> list[Node]:
        return [node for node in ancestors(self._block) if node.start_byte > body.start_byte]

    def _fields(self, body: Node) -> Iterator[Variable]:
        resolver, static = self._resolver, self.is_static(body)
        member = self._inside(body)[-1]
        owner = body.parent or body
        if owner.type == "record_declaration" and not static:
            yield from (Variable(param.name, param.type) for param in resolver.names.params(owner))
        name = resolver.names.class_of_node.get(owner.id)
        for field in (resolver.names.members[name] if name else syntax.members(body)).fields:
            reachable = not static or "static" in syntax.modifiers(field)
            for declarator in field.children_by_field_name("declarator"):
                found = Declaration(field_text(declarator, "name"), declarator)
                usable = reachable and _is_ready(declarator, member)
                yield Variable(found.name, resolver.variable_type(found) if usable else UNKNOWN)
        if not static:
            yield Variable("this", resolver.enclosing_class(body))


def _is_ready(field: Node, member: Node) -> bool:
    """Whether a field has its value by the time that a member of its class runs."""
    if member.type == "method_declaration" or member.type in syntax.CLASSES:
        return True
    runs_later = member.type in syntax.METHODS or field.end_byte < member.start_byte
    return runs_later and field.child_by_field_name("value") is not None


def _is_constant(variable: Variable) -> bool:
    """A named string or number, which is seldom what a hole wants."""
    plain = variable.type == types.STRING or "." not in variable.type.name
    return plain and (variable.name.isupper() or variable.name == "serialVersionUID")
