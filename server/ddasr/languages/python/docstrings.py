"""Docstrings as plain text."""

import inspect
import re

from ddasr.languages.prose import first_sentence

_SIGNATURE = re.compile(
    r"\A(?:\s*(?:\w+ = )?[\w.]+\((?:[^()]|\([^()]*\))*\)[^\n]*?(?:\n|\Z| -- ))+"
)
_SECTION = re.compile(r"\n\s*\n|\n(?=\s*(?::\w+[^:\n]*:\s|>>>|(?:Args|Returns|Parameters):))")
_ROLE = re.compile(r":[\w:]+:`[~!.]*([^`<]*?)\s*(?:<[^`]*>)?`")
_DEPRECATED = re.compile(r"\A.{0,400}?^(?:\.\. deprecated::|\[\*Deprecated\*\])", re.S | re.M)


def summary(docstring: str) -> str:
    """The first paragraph, without markup or the signature that C functions put first."""
    body = _SIGNATURE.sub("", inspect.cleandoc(docstring))
    paragraphs = (part for part in _SECTION.split(body) if re.match(r"\s*[\w`:]", part))
    paragraph = _ROLE.sub(r"\1", next(paragraphs, ""))
    # An escape can spell half a surrogate pair, which neither JSON nor the tokenizer takes.
    return " ".join(paragraph.replace("`", "").encode(errors="replace").decode().split())


def description(docstring: str) -> str:
    return first_sentence(summary(docstring))


def says_deprecated(docstring: str) -> bool:
    return "eprecated" in docstring and bool(_DEPRECATED.match(inspect.cleandoc(docstring)))
