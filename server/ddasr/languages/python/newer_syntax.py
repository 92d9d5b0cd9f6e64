"""Parses a project's Python even where it is newer than the server's own."""

import ast
from collections.abc import Iterator

from tree_sitter import Node

from ddasr.languages.python import syntax
from ddasr.languages.python.statements import parse
from ddasr.languages.source import Source, descendants, encode, text

_LEFT_WHOLE = ("string", "type_parameter")


def parse_any(code: str | bytes) -> list[ast.stmt]:
    """If need be without type parameters, the keyword `type` and the insides of f-strings."""
    if (body := parse(code)) or not code:
        return body
    source = Source(syntax.GRAMMAR, code if isinstance(code, bytes) else encode(code))
    spans = (span for node in descendants(source.root, _LEFT_WHOLE) for span in _newer(node))
    try:
        return parse(source.replaced(sorted(spans, key=lambda span: span.start), ""))
    except UnicodeDecodeError:
        return []


def _newer(node: Node) -> Iterator[range]:
    if parameters := node.child_by_field_name("type_parameters"):
        yield range(*parameters.byte_range)
    elif node.type == "type_alias_statement" and (left := node.child_by_field_name("left")):
        name = next(found for found in descendants(left) if not found.named_child_count)
        yield range(node.start_byte, name.start_byte)
        yield range(name.end_byte, left.end_byte)
    elif node.type == "string" and any(part.type == "interpolation" for part in node.children):
        opening, closing = node.children[0], node.children[-1]
        yield range(node.start_byte, node.start_byte + len(text(opening).rstrip("'\"")))
        yield range(opening.end_byte, closing.start_byte)
