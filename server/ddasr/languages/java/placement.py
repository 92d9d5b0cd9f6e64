"""Where the code for a comment can go in a Java file."""

from tree_sitter import Node

from ddasr.languages.comments import Comment
from ddasr.languages.java import flow, syntax
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.java.site import JavaSite
from ddasr.languages.site import Site
from ddasr.languages.source import is_comment, parts

_BEFORE_A_STATEMENT = ("{", "}", ";", ":")


def locate(resolver: JavaResolver, comment: Comment) -> Site | None:
    source = resolver.source
    around = comment.last.parent
    if around is None or source.slice(comment.end, source.line_end(comment.end)).strip():
        return None
    if around.type in syntax.CLASS_BODIES:
        return _in_class(resolver, comment, around)
    before, after = _neighbour(comment.last, False), _neighbour(comment.last, True)
    if around.type == "enum_body" and before and before.type in syntax.CLASS_BODIES:
        return _in_class(resolver, comment, before)
    if around.type == "switch_block" and before and before.type in syntax.BLOCKS:
        around, before, after = before, parts(before)[-1], None
    token = source.token_before(comment.start)
    if _lacks_semicolon(around, comment) and around.parent:
        around, before, after = around.parent, around, _neighbour(around, True)
    elif token is None or token.type not in _BEFORE_A_STATEMENT:
        return None
    if around.type not in syntax.BLOCKS and around.type != "ERROR":
        return None
    if not flow.completes(before) or (after and after.type == "explicit_constructor_invocation"):
        return None
    indent = source.indent(comment.start)
    if comment.kind == "trailing" and token and token.type in ("{", ":"):
        indent += source.indent_unit(comment.start)
    return JavaSite(resolver, comment, comment.end, indent, around)


def _lacks_semicolon(statement: Node, comment: Comment) -> bool:
    """Whether the statement that holds the comment ends before it, but for that."""
    end = statement.children[-1]
    return end.is_missing and end.type == ";" and end.start_byte >= comment.end


def _neighbour(node: Node, later: bool) -> Node | None:
    """The statement before or after a comment."""
    siblings = parts(node.parent)
    if later:
        return next((found for found in siblings if found.start_byte > node.start_byte), None)
    return next((found for found in reversed(siblings) if found.end_byte <= node.start_byte), None)


def _in_class(resolver: JavaResolver, comment: Comment, body: Node) -> Site | None:
    """A comment on a method is about its body; one that stands alone asks for a new method."""
    source, below = resolver.source, comment.last.next_named_sibling
    gap = below.start_point.row - comment.last.end_point.row - 1 if below else 0
    if comment.kind == "trailing":
        return None
    if below is None or is_comment(below) or gap > (comment.kind == "doc"):
        site = JavaSite(resolver, comment, comment.end, source.indent(comment.start), body)
        site.is_member = True
        return site
    block = below.child_by_field_name("body") if below.type in syntax.METHODS else None
    if block is None:
        return None
    first = next(iter(parts(block)), None)
    chained = first is not None and first.type == "explicit_constructor_invocation"
    after = first.end_byte if first and chained else block.start_byte + 1
    if source.slice(after, source.line_end(after)).strip():
        return None
    inner = source.indent(below.start_byte) + source.indent_unit(after)
    return JavaSite(
        resolver, comment, after, source.indent(first.start_byte) if first else inner, block
    )
