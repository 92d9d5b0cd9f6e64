"""The variables that are visible at a place in a Java file."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from ddasr.languages.java import flow, syntax
from ddasr.languages.source import ancestors, child_of_type, descendants, field_text, parts, text

_CONDITIONALS = ("if_statement", "while_statement", "ternary_expression", "binary_expression")


class Declaration(NamedTuple):
    name: str
    node: Node
    """The declarator, parameter, resource, loop or pattern."""


def declared_by(statement: Node) -> list[Declaration]:
    """The variables that a statement declares for the statements after it."""
    if statement.type == "if_statement":
        guards = not flow.completes(statement.child_by_field_name("consequence"))
        condition = statement.child_by_field_name("condition")
        return _patterns(condition) if guards and text(condition).startswith("(!") else []
    if statement.type != "local_variable_declaration":
        return []
    return [_named(node) for node in statement.children_by_field_name("declarator")]


def _named(node: Node) -> Declaration:
    if node.type == "identifier":
        return Declaration(text(node), node)
    if node.type == "spread_parameter":
        return Declaration(field_text(parts(node)[-1], "name"), node)
    if node.type in ("type_pattern", "record_pattern_component"):
        return Declaration(text(parts(node)[-1]), node)
    return Declaration(field_text(node, "name"), node)


def introduced(node: Node) -> list[Declaration]:
    """The local variables that a node declares, for the nodes inside it, in source order."""
    kind = node.type
    if kind in syntax.BLOCKS or kind == "for_statement":
        found = [found for child in node.named_children for found in declared_by(child)]
        return found + _patterns(child_of_type(node, "switch_label"))
    if kind in syntax.METHODS or kind == "lambda_expression":
        listed = node.child_by_field_name("parameters")
        single = listed is not None and listed.type == "identifier"
        return [_named(param) for param in ([listed] if listed and single else parts(listed))]
    if kind == "enhanced_for_statement":
        return [_named(node)]
    if kind == "catch_clause":
        return [_named(child) for child in parts(node) if child.type == "catch_formal_parameter"]
    if kind == "try_with_resources_statement":
        resources = map(_named, parts(node.child_by_field_name("resources")))
        return [found for found in resources if found.name]
    if kind == "switch_rule":
        return _patterns(child_of_type(node, "switch_label"))
    if kind in _CONDITIONALS:
        return _patterns(node.child_by_field_name("condition") or node.child_by_field_name("left"))
    return []


def _patterns(condition: Node | None) -> list[Declaration]:
    if condition is None or (
        condition.type != "switch_label" and "instanceof" not in text(condition)
    ):
        return []
    kinds = ("instanceof_expression", "type_pattern", "record_pattern_component")
    found = (_named(node) for node in descendants(condition) if node.type in kinds)
    return [declaration for declaration in found if declaration.name]


class Scopes:
    def __init__(self) -> None:
        self._introduced: dict[int, list[Declaration]] = {}

    def visible(self, node: Node, offset: int) -> Iterator[Declaration | Node]:
        """Local variables and the class bodies whose fields lie between them, nearest first."""
        for outer in ancestors(node):
            if outer.type in syntax.CLASS_BODIES:
                yield outer
                continue
            if outer.id not in self._introduced:
                self._introduced[outer.id] = introduced(outer)[::-1]
            for declaration in self._introduced[outer.id]:
                if _starts(declaration, outer) <= offset < _ends(outer):
                    yield declaration


def _starts(declaration: Declaration, scope: Node) -> int:
    if scope.type == "enhanced_for_statement":
        return (scope.child_by_field_name("value") or scope).end_byte
    return declaration.node.end_byte


def _ends(scope: Node) -> float:
    """A resource is gone in the catch clauses, and a pattern's variable in the else branch."""
    last = scope.child_by_field_name("consequence" if scope.type == "if_statement" else "body")
    limited = scope.type in ("if_statement", "try_with_resources_statement")
    return last.end_byte if last and limited else float("inf")
