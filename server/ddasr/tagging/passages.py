"""A document as passages: each heading, with the sentences and the code under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ddasr.errors import DdasrError

Form = Literal["text", "markdown", "html"]

MAX_SIZE = 1_000_000
MAX_SECTIONS = 2000
_LONGEST_TITLE = _LONGEST_WORD = 150
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.) (?![a-z])")
_FENCE = re.compile(r"(?ms)^ {0,3}(```|~~~)[^\n`]*\n(.*?)(?:^ {0,3}\1|\Z)")
_CODE_LINE = re.compile(
    r"[;{}]$|^(?:>>> |import [\w.]+(?: as \w+)?$|from [\w.]+ import |def \w+\()"
    r"|^[\w.\[\]'\"]+(?:, \w+)* [+-]?= |^[\w.]+\(.*\)$|^(?:for|with|if|while) [^(\[]*[(\[].*:$"
)
_COMMENT_MARK = re.compile(r"^(?://+|/\*+|\*+/?|#+) ?")
_FRONT_MATTER = re.compile(r"(?s)\A---\n\w+:.*?\n---\n")
_PAGE = re.compile(r"(?i)\s*<(?:!doctype|\?xml|html|head|body)\b")
_MARKUP = re.compile(r"(?i)</(?:h[1-6]|p|pre|div|li|code)>")
_PREFORMATTED = re.compile(r"(?is)<pre\b.*?(?:</pre>|\Z)|<!--.*?(?:-->|\Z)")
_HEADING = re.compile(
    r"(?m)\A\s*# \S|^#{2,6} \S|(?<=\n\n)# \S.*\n\n|(?:\A|\n\n)\S.*\n(?:={3,}|-{3,}) *$"
)
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_UNREAD = frozenset({"title", "script", "style", "template", "nav", "footer", "svg", "button"})
_BLOCKS = frozenset({"p", "div", "li", "dt", "dd", "tr", "blockquote", "section", "figcaption"})
_INLINE_CODE = frozenset({"code", "tt", "samp"})


@dataclass
class Passage:
    title: str = ""
    sentences: list[str] = field(default_factory=list)
    """Inline code is in backticks, here and in the title."""
    code: list[str] = field(default_factory=list)

    @property
    def prose(self) -> str:
        return " ".join([self.title, *self.sentences])


def sentences(paragraph: str) -> list[str]:
    """Without addresses and encoded data, whose words are not the text's."""
    words = (w for w in paragraph.split() if len(w) <= _LONGEST_WORD and "://" not in w)
    return list(filter(None, _SENTENCE_END.split(" ".join(words))))


def _normalized(text: str) -> str:
    plain = text.removeprefix("\ufeff").encode(errors="replace").decode()
    return "\n".join(line.rstrip() for line in re.split(r"\r\n?|\n", plain))


def form_of(text: str) -> Form:
    """For a text that comes without a file name."""
    text = _normalized(text)
    if _PAGE.match(text):
        return "html"
    unfenced = _FENCE.sub("", text)
    if _HEADING.search(_PREFORMATTED.sub("", unfenced)):
        return "markdown"
    return "html" if _MARKUP.search(re.sub("`[^`\n]*`", "", unfenced)) else "text"


def read(text: str, form: Form) -> list[Passage]:
    if len(text) > MAX_SIZE:
        raise DdasrError(f"The text has over {MAX_SIZE:,} characters. Tag it in parts.")
    text = _normalized(text)
    if form == "text":
        return [_post(text)]
    if form == "markdown":
        from markdown_it import MarkdownIt

        text = MarkdownIt().enable("table").render(_FRONT_MATTER.sub("", text))
    return _sections(text)


def _post(text: str) -> Passage:
    """Code may be fenced or bare. A first line that stands apart is the title."""
    post = Passage(code=[fenced[2] for fenced in _FENCE.finditer(text)])
    prose, code = [], []
    for line in _FENCE.sub("\n", text).split("\n"):
        plain = _COMMENT_MARK.sub("", line.strip())
        is_code = _CODE_LINE.search(plain)
        prose.append("" if is_code else plain)
        code += [line] if is_code else []
    post.code += ["\n".join(code)] if code else []
    body = "\n".join(prose).strip()
    first, _, rest = body.partition("\n")
    stands_apart = first.endswith("?") or not rest[:1].islower()
    if stands_apart and len(first) <= _LONGEST_TITLE and len(sentences(first)) == 1:
        post.title, body = first, rest
    post.sentences = [each for part in body.split("\n\n") for each in sentences(part)]
    return post


def _blocks(html: str) -> Iterator[tuple[Literal["heading", "prose", "code"], str]]:
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString, PageElement, Tag

    words: list[str] = []
    # With a stack of its own, as unclosed tags nest deeper than Python can recurse.
    pending: list[PageElement | str | None] = [None, BeautifulSoup(f"<p>{html}", "html.parser")]
    while pending:
        node = pending.pop()
        if node is None:
            yield "prose", "".join(words)
            words = []
        elif not isinstance(node, Tag):
            words += [str(node)] if type(node) in (str, NavigableString) else []
        elif node.name in _INLINE_CODE:
            words.append(f"`{node.get_text()}`")
        elif node.name == "pre":
            for line_break in node.find_all("br"):
                line_break.replace_with("\n")
            yield "code", node.get_text()
            pending.append(None)
        elif node.name in _HEADINGS:
            yield "prose", "".join(words)
            words = []
            for code in node.find_all(_INLINE_CODE):
                code.string = f"`{code.get_text()}`"
            yield "heading", node.get_text()
        elif node.name not in _UNREAD:
            edge = None if node.name in _BLOCKS else " " * (node.name in ("br", "td", "th"))
            pending += [edge, *reversed(node.contents), edge]


def _sections(html: str) -> list[Passage]:
    found = [Passage()]
    for kind, text in _blocks(html):
        if kind == "heading":
            # Generated pages end a heading with the mark of its link.
            found.append(Passage(re.sub(r" ?[¶§]$| #$", "", " ".join(sentences(text)))))
        elif kind == "code":
            found[-1].code.append(text)
        else:
            found[-1].sentences += sentences(text)
        if len(found) > MAX_SECTIONS + 1:
            raise DdasrError(f"The text has over {MAX_SECTIONS:,} sections. Tag it in parts.")
    return found[1:] if found[0] == Passage() else found


def asks(passage: Passage) -> bool:
    """Whether a document's only passage reads as a post, and not as a lesson."""
    return not passage.title or any(s.endswith("?") for s in (passage.title, *passage.sentences))
