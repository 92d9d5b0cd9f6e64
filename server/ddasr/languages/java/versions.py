"""The Java release that a piece of code needs, besides what its classes and calls need."""

from tree_sitter import Node

from ddasr.catalog import Type
from ddasr.languages.java import exceptions
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.source import child_of_type, field_text, text

_SYNTAX = {
    "switch_rule": 14,
    "yield_statement": 14,
    "multiline_string_fragment": 15,
    "record_declaration": 16,
    "enum_declaration": 16,
    "interface_declaration": 16,
    "type_pattern": 21,
    "record_pattern": 21,
    "underscore_pattern": 22,
}


def since(resolver: JavaResolver, node: Node) -> int:
    """For one node of statements, whatever is inside it aside."""
    match node.type:
        case "instanceof_expression" if node.child_by_field_name("name"):
            return 16
        case "type_identifier" if text(node) == "var":
            return 10
        case "object_creation_expression" if child_of_type(node, "class_body"):
            return 9 if field_text(node, "type").endswith("<>") else 0
        case "resource":
            closer = exceptions.closer(resolver.catalog, exceptions.resource_type(resolver, node))
            return max(closer.since, 0 if node.child_by_field_name("name") else 9)
        case "field_access":
            return _member_since(resolver, node)
    return _SYNTAX.get(node.type, 0)


def _member_since(resolver: JavaResolver, node: Node) -> int:
    """Of a constant or a member class."""
    catalog = resolver.catalog
    if nested := catalog.classes.get(resolver.class_named(node) or ""):
        return nested.since
    owner = resolver.class_named(node.children[0])
    dated = catalog.members(Type(owner), field_text(node, "field")) if owner else ()
    return next((api.since for api, _ in dated), 0)
