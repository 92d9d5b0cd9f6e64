"""What is sure after a statement: that control gets there, and that a variable has a value."""

from tree_sitter import Node

from ddasr.languages.java import syntax
from ddasr.languages.source import child_of_type, descendants, field_text, parts

_JUMPS = frozenset(
    f"{word}_statement" for word in ("return", "throw", "break", "continue", "yield")
)
_ENDLESS = ("", "true", "(true)")


def completes(statement: Node | None) -> bool:
    """Whether code after the statement is reachable (the plain cases of JLS 14.22)."""
    if statement is None:
        return True
    field = statement.child_by_field_name
    match statement.type:
        case "block" | "program":
            return all(map(completes, parts(statement)[-1:]))
        case "synchronized_statement" | "catch_clause":
            return completes(field("body"))
        case "if_statement":
            return completes(field("consequence")) or completes(field("alternative"))
        case "while_statement" | "do_statement" | "for_statement":
            return field_text(statement, "condition") not in _ENDLESS or _breaks_out(statement)
        case kind if kind in syntax.TRIES:
            cleanup = parts(child_of_type(statement, "finally_clause"))
            return any(map(completes, _branches(statement))) and all(map(completes, cleanup))
    return statement.type not in _JUMPS


def assigns(statement: Node | None, name: str) -> bool:
    """Whether a variable surely has a value after the statement (the plain cases of JLS 16)."""
    if statement is None:
        return False
    if not completes(statement):
        return True
    field = statement.child_by_field_name
    match statement.type:
        case "expression_statement":
            first = statement.children[0]
            return first.type == "assignment_expression" and field_text(first, "left") == name
        case "block":
            return any(assigns(inner, name) for inner in parts(statement))
        case "catch_clause":
            return assigns(field("body"), name)
        case "if_statement":
            return assigns(field("consequence"), name) and assigns(field("alternative"), name)
        case kind if kind in syntax.TRIES:
            return all(assigns(branch, name) for branch in _branches(statement))
    return False


def _branches(attempt: Node) -> list[Node | None]:
    catches = (child for child in attempt.children if child.type == "catch_clause")
    return [attempt.child_by_field_name("body"), *catches]


def _breaks_out(loop: Node) -> bool:
    body = loop.child_by_field_name("body")
    inside = descendants(body, skip=syntax.BREAKABLE) if body else ()
    return any(node.type == "break_statement" for node in inside)
