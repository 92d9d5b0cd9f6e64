"""Sentences and words, in documentation and in names."""

import re

_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!etc)(?<!\.)[.!?](?=\s|$)")
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")


def first_sentence(prose: str) -> str:
    return " ".join(_SENTENCE_END.split(prose, maxsplit=1)[0].split())


def camel_words(name: str) -> list[str]:
    """`readAllLines`, `read_all_lines` and "read all lines" give the same lower-case words."""
    return [word.lower() for word in _WORD.findall(name)]
