"""Javadoc as plain text."""

import html
import re

from tree_sitter import Node

from ddasr.languages.source import text

_MAX_CHARACTERS = 4000
_MARGIN = re.compile(r"^[ \t]*(?:/\*\*+|\*+(?!/)|///)[ \t]?|\*+/$", re.MULTILINE)
_BLOCK_TAG = re.compile(r"^\s*@\w+", re.MULTILINE)
_LINK = re.compile(r"\{@link(?:plain)?\s+([^\s(}]*)(?:\([^)]*\))?\s*([^{}]*)\}")
_INLINE_TAG = re.compile(r"\{@(\w+)\s*([^{}]*)\}")
_PARAGRAPH = re.compile(r"<(?:p|pre|ul|ol|table|blockquote|h\d)\b[^>]*>|\{@snippet", re.IGNORECASE)
_ELEMENT = re.compile(r"</?[a-zA-Z][^<>]*>")
_SINCE = re.compile(r"@since\s+(?:JDK\s*)?(?:1\.)?(\d+)")


def above(declaration: Node) -> str:
    """The doc comment of a declaration as written, or nothing."""
    lines: list[str] = []
    node = declaration.prev_sibling
    while node is not None and node.type == "line_comment":
        if text(node).startswith("///"):
            lines.insert(0, text(node))
        node = node.prev_sibling
    block = text(node) if node is not None and node.type == "block_comment" else ""
    return "\n".join(lines) or (block if block.startswith("/**") else "")


def summary(comment: str) -> str:
    """The first paragraph, without markup."""
    body = _BLOCK_TAG.split(_MARGIN.sub("", comment[:_MAX_CHARACTERS]), maxsplit=1)[0]
    body = next((part for part in _PARAGRAPH.split(body) if part.strip()), "")
    body = _LINK.sub(lambda m: m[2] or m[1].replace("#", ".").lstrip("."), body)
    for _ in range(2):  # {@return ...} holds other tags.
        body = _INLINE_TAG.sub(_inline, body)
    return " ".join(html.unescape(_ELEMENT.sub("", body.replace("<sup>", "^"))).split())


def _inline(tag: re.Match[str]) -> str:
    if tag[1] == "return":
        return f"Returns {tag[2]}."
    return "" if tag[1] == "inheritDoc" else html.escape(tag[2])


def since(comment: str) -> int:
    match = _SINCE.search(comment)
    return int(match[1]) if match else 0
