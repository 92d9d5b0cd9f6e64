"""The text that the encoder reads, for a comment and for an API."""

import re

from ddasr.catalog import Api
from ddasr.languages.mentions import LITERAL, kind_of
from ddasr.languages.prose import camel_words
from ddasr.model.lexical import STOP_WORDS

MAX_CHARACTERS = 600
_LABEL = re.compile(r"(?i)^\W*(?:(?:todo|fixme|xxx|hack)\b(?:\([^)]*\))?|step \d+|\d+[.)](?= ))\W*")
_OPENING = re.compile(
    r"(?i)^(?:how (?:do|can|should|would) (?:i|you|we|one)|how to|is there an? (?:\w+ )?way to"
    r"|(?:what(?:'s| is) the )?(?:best|\w+est) way to|(?:i|we) (?:want|need|would like) to"
    r"|(?:write )?(?:an? )?(?:java |python )?(?:program|code|function|method) to"
    r"|now|then|please),? "
)
_LANGUAGE = re.compile(
    r"(?i)(?:^| (?:in|using|with) )(?:java|python)(?: ?\d[\d.]*)?(?![\w.-]*\w):?"
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def request(comment: str) -> str:
    """What a comment asks for, without labels such as `TODO:` or openings such as "how do I"."""
    cleaned = _LABEL.sub("", " ".join(comment[:MAX_CHARACTERS].split()))
    cleaned = _OPENING.sub("", _LANGUAGE.sub(" ", cleaned).strip(" -:"))
    return cleaned.strip(" ?.") or comment[:MAX_CHARACTERS]


def _literal_in_general(literal: re.Match[str]) -> str:
    """The words of a file's name or a URL are not what the comment is about."""
    value = literal["quoted"] or literal["url"] or literal["path"] or ""
    kind = kind_of(value)
    if kind == "text":
        return literal[0]
    suffix = re.search(r"\.(?!txt)(\w+)$", value)
    return (
        "a url"
        if kind == "url"
        else f"a {suffix[1]} file"
        if suffix
        else "a file"
        if "." in value
        else "a path"
    )


def in_general(comment: str) -> str:
    return LITERAL.sub(_literal_in_general, request(comment))


def without_data(comment: str) -> str:
    """A string or a variable's name says little of what is to be done with it. A call does."""

    def kept(literal: re.Match[str]) -> str:
        is_call = literal[0].startswith("`") and re.search(r"[.(]", literal[0])
        return " " if (literal["quoted"] or literal["name"]) and not is_call else literal[0]

    return LITERAL.sub(kept, in_general(comment))


def query_text(comment: str) -> str:
    plain = in_general(comment).encode(errors="replace").decode()
    return " ".join(_HUMP.sub(" ", plain).replace("`", "").replace("_", " ").split())


def preset_text(comment: str) -> str:
    """The paper's models read a comment without its stop words."""
    words = query_text(comment).lower().split()
    return " ".join(word for word in words if word not in STOP_WORDS)


def api_text(api: Api) -> str:
    """ "class method: first sentence of its docs"."""
    path = api.name.removesuffix(".<init>").split(".")
    name = " ".join(word for part in path[-2:] for word in camel_words(part))
    if api.name.endswith(".<init>"):
        name = "new " + " ".join(camel_words(path[-1]))
    library = f"{api.library} " if api.library.lower() not in name else ""
    return f"{library}{name}: {_HUMP.sub(' ', api.description)}".removesuffix(": ")
