"""The Java grammar, and its node types by role."""

import re
from typing import NamedTuple

import tree_sitter_java
from tree_sitter import Language as Grammar
from tree_sitter import Node

from ddasr.languages.source import child_of_type, field_text, parts

GRAMMAR = Grammar(tree_sitter_java.language())

INTERFACES = frozenset({"interface_declaration", "annotation_type_declaration"})
CLASSES = INTERFACES | {"class_declaration", "enum_declaration", "record_declaration"}
CLASS_BODIES = frozenset({"class_body", "interface_body", "enum_body_declarations"})
METHODS = frozenset(
    {"method_declaration", "constructor_declaration", "compact_constructor_declaration"}
)
FIELDS = frozenset({"field_declaration", "constant_declaration"})
BLOCKS = frozenset({"block", "constructor_body", "switch_block_statement_group"})
BREAKABLE = frozenset(
    {"for_statement", "enhanced_for_statement", "while_statement", "do_statement"}
    | {"switch_expression"}
)
FRAMES = frozenset({"lambda_expression", "class_body"})
"""Code inside these runs later: it returns, throws and captures variables on its own account."""
TRIES = frozenset({"try_statement", "try_with_resources_statement"})
CALLS = frozenset({"method_invocation", "object_creation_expression", "method_reference"})
FUNCTIONS = frozenset({"lambda_expression", "method_reference"})
KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        """abstract assert boolean break byte case catch char class const continue default do double
        else enum extends false final finally float for goto if implements import instanceof int
        interface long native new null package private protected public return short static strictfp
        super switch synchronized this throw throws transient true try void volatile while _""",
    )
)


def modifiers(declaration: Node) -> set[str]:
    """Its keywords, and its annotations as `@Name`."""
    listed = child_of_type(declaration, "modifiers")
    return {
        "@" + field_text(child, "name") if child.is_named else child.type
        for child in (listed.children if listed else ())
    }


class Members(NamedTuple):
    classes: list[Node]
    fields: list[Node]
    """With an enum's constants."""
    methods: list[Node]


_KINDS = CLASSES, (*FIELDS, "enum_constant"), (*METHODS, "annotation_type_element_declaration")
_ROLES = {
    GRAMMAR.id_for_node_kind(kind, True): role
    for role, kinds in enumerate(_KINDS)
    for kind in kinds
}
"""For each kind of member, its place in `Members`."""


def members(body: Node | None) -> Members:
    """Sorted in one pass, as a class can have thousands."""
    found = Members([], [], [])
    children = body.named_children if body else []
    if children and children[-1].type == "enum_body_declarations":
        children = children + children[-1].named_children
    for child in children:
        if (role := _ROLES.get(child.kind_id)) is not None:
            found[role].append(child)
    return found


def arguments(call: Node) -> list[Node]:
    return parts(call.child_by_field_name("arguments"))
