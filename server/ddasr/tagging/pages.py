"""The headings, prose and code that a reader sees in HTML."""

from collections.abc import Iterator
from typing import Literal

from ddasr.tagging.listings import is_foreign, typed

_CLOSER = "<!--\"'-->"
"""Ends any open tag or comment, for each of which Python's parser would search to the end."""
_LINK_MARKS = " \n#¶§\u200b"
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_UNREAD = frozenset(
    {"title", "script", "noscript", "style", "template", "nav", "aside", "footer", "svg", "button"}
)
_BLOCKS = frozenset({"p", "div", "li", "dt", "dd", "tr", "blockquote", "section", "figcaption"})
_INLINE_CODE = frozenset({"code", "tt", "samp"})


def blocks(html: str, language: str) -> Iterator[tuple[Literal["heading", "prose", "code"], str]]:
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString, PageElement, Tag

    # As in a browser, `<![` opens a comment. Python's parser rejects most that do.
    page = BeautifulSoup(f"<p>{html.replace('<![', '<! [')}{_CLOSER}", "html.parser")
    words: list[str] = []
    # With a stack of its own, as unclosed tags nest deeper than Python can recurse.
    pending: list[PageElement | str | None] = [None, page]
    while pending:
        node = pending.pop()
        if node is None:
            yield "prose", "".join(words)
            words = []
        elif not isinstance(node, Tag):
            words += [str(node)] if type(node) in (str, NavigableString) else []
        elif node.name in _UNREAD or node.has_attr("hidden"):
            continue
        elif node.name == "pre" or (node.name in _INLINE_CODE and node.br):
            for line in node.find_all(("br", "div")):
                line.append("\n")
            classes = (
                c for tag in (node, node.code or node) for c in tag.get_attribute_list("class")
            )
            if not is_foreign(node.get_text(), " ".join(classes), language):
                yield "code", typed(node.get_text())
            pending.append(None)
        elif node.name in _INLINE_CODE:
            words.append(f"`{node.get_text()}`")
        elif node.name in _HEADINGS:
            yield "prose", "".join(words)
            words = []
            for code in node.find_all(_INLINE_CODE):
                code.string = f"`{code.get_text()}`"
            for link in node.find_all("a"):
                if not link.get_text().strip(_LINK_MARKS):
                    link.clear()
            yield "heading", node.get_text()
        else:
            edge = None if node.name in _BLOCKS else " " * (node.name in ("br", "td", "th"))
            pending += [edge, *reversed(node.contents), edge]
