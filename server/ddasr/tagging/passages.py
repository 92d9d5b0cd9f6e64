"""A document as passages: each heading, with the sentences and the code under it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from ddasr.errors import DdasrError
from ddasr.tagging.listings import CODE_LINE, STACK_FRAME, typed
from ddasr.tagging.pages import blocks

Form = Literal["text", "markdown", "html"]

MAX_SIZE = 1_000_000
MAX_SECTIONS = 2000
_LONGEST_TITLE = _LONGEST_WORD = 150
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.) (?![a-z])")
_FENCE = re.compile(r"(?ms)^ {0,3}(```|~~~)[^\n`]*\n(.*?)(?:^ {0,3}\1|\Z)")
_COMMENT_MARK = re.compile(r"^(?://+|/\*+|\*+/?|#+) ?")
_FRONT_MATTER = re.compile(r"(?s)\A---\n\w+:.*?\n---\n")
_ASKER = re.compile(r"\bI(?:.m| am) (?:trying|getting)|\bI (?:have (?:an? |`)|want|need|tried)")
_PART_OF_A_POST = re.compile(
    r"(?i)what I.*|(?:the |my )?(?:(?:expected|actual|desired)(?: \w+)?|steps to reproduce"
    r"|(?:question|problem|attempt|code|error|output|background|context|edit|update)s?)[\W\d]*"
)
_PAGE = re.compile(r"(?i)\s*<(?:!doctype|\?xml|html|head|body)\b")
_MARKUP = re.compile(r"(?i)</(?:h[1-6]|p|pre|div|li|code)>")
_PREFORMATTED = re.compile(r"(?is)<pre\b.*?(?:</pre>|\Z)|<!--.*?(?:-->|\Z)")
_HEADING = re.compile(
    r"(?m)\A\s*# \S|^#{2,6} \S|(?<=\n\n)# \S.*\n\n|(?:\A|\n\n)\S.*\n(?:={3,}|-{3,}) *$"
)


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
    # A `#` line that is straight above code is a comment.
    lines = _PREFORMATTED.sub("", unfenced).split("\n")
    pairs = pairwise([*lines, ""])
    kept = (a for a, b in pairs if not (a.startswith("# ") and CODE_LINE.search(b.strip())))
    if _HEADING.search("\n".join(kept)):
        return "markdown"
    return "html" if _MARKUP.search(re.sub("`[^`\n]*`", "", unfenced)) else "text"


def read(text: str, form: Form, language: str) -> list[Passage]:
    if len(text) > MAX_SIZE:
        raise DdasrError(f"The text has over {MAX_SIZE:,} characters. Tag it in parts.")
    text = STACK_FRAME.sub("", _normalized(text))
    if form == "text":
        return [_post(text)]
    if form == "markdown":
        from markdown_it import MarkdownIt

        text = MarkdownIt().enable("table").render(_FRONT_MATTER.sub("", text))
    return _sections(text, language)


def _post(text: str) -> Passage:
    """Code may be fenced or bare. A first line that stands apart is the title."""
    post = Passage(code=[typed(fenced[2]) for fenced in _FENCE.finditer(text)])
    prose, code = [], []
    for line in _FENCE.sub("\n", text).split("\n"):
        plain = _COMMENT_MARK.sub("", line.strip())
        is_code = CODE_LINE.search(plain)
        prose.append("" if is_code else plain)
        code += [typed(line)] if is_code else []
    post.code += ["\n".join(code)] if code else []
    body = "\n".join(prose).strip()
    first, _, rest = body.partition("\n")
    stands_apart = first.endswith("?") or not rest[:1].islower()
    if stands_apart and len(first) <= _LONGEST_TITLE and len(sentences(first)) == 1:
        post.title, body = first, rest
    post.sentences = [each for part in body.split("\n\n") for each in sentences(part)]
    return post


def _sections(html: str, language: str) -> list[Passage]:
    found = [Passage()]
    for kind, text in blocks(html, language):
        if kind == "heading":
            found.append(Passage(" ".join(sentences(text))))
        elif kind == "code":
            found[-1].code.append(text)
        else:
            found[-1].sentences += sentences(text)
        if len(found) > MAX_SECTIONS + 1:
            raise DdasrError(f"The text has over {MAX_SECTIONS:,} sections. Tag it in parts.")
    return found[1:] if found[0] == Passage() else found


def as_post(found: list[Passage]) -> Passage | None:
    """The document as one passage, if it reads as a post and not as a lesson."""
    if not found:
        return None
    first, *parts = found
    said = [sentence for each in found for sentence in each.sentences]
    asks = any(s.endswith("?") or _ASKER.search(s) for s in (first.title, *said))
    is_one = sum(bool(_PART_OF_A_POST.fullmatch(each.title)) for each in parts) > len(parts) / 2
    if not (asks and is_one if parts else asks or not first.title):
        return None
    return Passage(first.title, said, [block for each in found for block in each.code])
