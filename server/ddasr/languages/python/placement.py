"""Where the statements for a comment can go in a Python file, and at what indentation."""

from typing import NamedTuple

from tree_sitter import Node

from ddasr.languages.comments import Comment
from ddasr.languages.python import syntax
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.python.site import PythonSite
from ddasr.languages.source import Source, ancestors, child_of_type, enclosing, parts, text
from ddasr.languages.template import Edit

_CONTINUES = ("else", "elif", "except", "finally")
_HEADERS = ("def", "class", "async", "@")


class _Level(NamedTuple):
    indent: str
    owner: Node
    """The compound statement or module whose body has the indentation."""


def locate(resolver: PythonResolver, comment: Comment) -> PythonSite | None:
    source = resolver.source
    after = source.token_after(comment.end)
    if syntax.FIRST_LINES.match(text(comment.first)) or _must_come_first(source, comment, after):
        return None
    level = _level(source, comment, after)
    if level is None or level.owner.type == "match_statement":
        return None
    if below := _definition_below(source, comment, after):
        return _in_stub_below(resolver, comment, below)
    if level.owner.type == "class_definition" and comment.kind != "plain":
        return None
    site = PythonSite(resolver, comment, comment.end, level.indent, level.owner)
    body = _body(level.owner)
    if after and len(body) == 1 and body[0].start_byte == after.start_byte:
        site.stub = _removal(source, body[0])
    site.is_whole_body = level.owner.type == "function_definition" and bool(site.stub or not body)
    return site


def _must_come_first(source: Source, comment: Comment, after: Node | None) -> bool:
    """Whether what follows is on the comment's line, or loses its meaning under other code."""
    if after is None:
        return False
    is_docstring = after.parent is not None and syntax.is_docstring(after.parent)
    is_future = enclosing(after, ("future_import_statement",)) is not None
    return is_docstring or is_future or after.start_byte < source.line_end(comment.end)


def _level(source: Source, comment: Comment, after: Node | None) -> _Level | None:
    before = source.token_before(comment.end if comment.kind == "doc" else comment.start)
    levels = _levels(source, before)
    if after:
        # The code must not end the next statement's block, or part an if from its else.
        floor = len(source.indent(after.start_byte)) + (after.type in _CONTINUES)
        levels = [level for level in levels if len(level.indent) >= floor]
    wanted = len(source.indent(comment.start))
    fitting = (level for level in levels if len(level.indent) <= wanted)
    return next(fitting, levels[-1]) if levels else None


def _levels(source: Source, before: Node | None) -> list[_Level]:
    """The indentations that a statement can have after a token, deepest first."""
    if before is None:
        return [_Level("", source.root)]
    header = before.parent
    if before.type == ":" and header and (header.type == "ERROR" or child_of_type(header, "block")):
        body = parts(child_of_type(header, "block"))
        start = before.start_byte if header.type == "ERROR" else header.start_byte
        deeper = source.indent(start) + source.indent_unit(start)
        return [_Level(source.indent(body[0].start_byte) if body else deeper, header)]
    blocks = [(n, n.parent) for n in ancestors(before) if n.parent and _is_body(n.parent)]
    if not blocks or _last_token(blocks[0][0]).end_byte > before.end_byte:
        return []
    firsts = ((syntax.first_statement(block) or statement, block) for statement, block in blocks)
    return [
        _Level(source.indent(first.start_byte), block.parent or block)
        for first, block in firsts
        if source.starts_line(first.start_byte)
    ]


def _is_body(node: Node) -> bool:
    return node.type in ("block", "module")


def _last_token(node: Node) -> Node:
    while node.type != "string" and (code := [c for c in node.children if c.type != "comment"]):
        node = code[-1]
    return node


def _definition_below(source: Source, comment: Comment, after: Node | None) -> Node | None:
    """The function or class that the comment stands directly above."""
    if after is None or comment.kind != "plain" or after.type not in _HEADERS:
        return None
    adjacent = source.line_start(after.start_byte) == source.next_line(comment.end)
    found = enclosing(after, syntax.DEFINITIONS | {"decorated_definition"})
    if not adjacent or found is None or found.start_byte != after.start_byte:
        return None
    if source.indent(after.start_byte) != source.indent(comment.start):
        return None
    return found.child_by_field_name("definition") or found


def _in_stub_below(resolver: PythonResolver, comment: Comment, below: Node) -> PythonSite | None:
    """A comment above a function is about its body, which takes code only if it has none."""
    source, body = resolver.source, _body(below)
    stub = _removal(source, body[0]) if len(body) == 1 else None
    if stub is None or below.type != "function_definition":
        return None
    above = source.line_start(stub.start - 1)
    site = PythonSite(resolver, comment, above, source.indent(stub.start), below)
    site.stub, site.is_whole_body = stub, True
    return site


def _body(owner: Node) -> list[Node]:
    """The statements of a block, its docstring aside."""
    body = parts(child_of_type(owner, "block"))
    has_docstring = body and body[0].child_count and syntax.is_docstring(body[0].children[0])
    return body[1:] if has_docstring else body


def _removal(source: Source, statement: Node) -> Edit | None:
    """Removes a line that holds a placeholder and nothing else."""
    if source.line(statement.start_byte).strip() not in ("pass", "..."):
        return None
    return Edit(source.line_start(statement.start_byte), source.next_line(statement.end_byte), "")
