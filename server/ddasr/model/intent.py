"""Whether a comment asks for code at all."""

import re
from collections import Counter
from collections.abc import Iterable

_DIRECTIVE = re.compile(
    r"(?i)^\W*(?:noqa|nosec|nopmd|nosonar|non-nls|noinspection|fall(?:s)?[ -]?thr(?:ough|u)"
    r"|(?:type|pragma|pylint|pyright|mypy|fmt|isort|ruff|flake8|checkstyle|spotless|vim?|formatter"
    r"|coding|spdx[\w-]*)\s*[:=]|(?:end)?region\b|editor-fold|@\w+)"
)
_LEGAL = re.compile(
    r"(?i)\bcopyright\b|\(c\) ?\d|\blicen[sc]ed? (?:under|to)\b|all rights reserved"
    r"|\bwarrant(?:y|ies)\b|\b(?:public|apache|mit|bsd) licen[sc]e"
    r"|\bthe licen[sc]e\b|auto-?generated|do not (?:edit|alter)"
)
_BANNER = re.compile(r"[-=*#~_/]{4}|^[-=*#~]{2}.*[-=*#~]{2}$")
_CODE = re.compile(
    r"[;{}]\s*$|^[\w.\[\]<>, ]+ [-+*|]?= \S|^[\w.]+\(.*\)$|^>>> "
    r"|^(?:def|class|if|elif|for|while|with|try|else|except)\b.*:$"
    r"|^import [\w.]+(?: as \w+)?$|^from [\w.]+ import |^(?:return|raise|assert|throw) \S*[.(\[]\S"
)


_WORD = re.compile("[a-z]+")
_MIN_OPENINGS = 3
_NO_VERBS = frozenset({"a", "an", "the", "my", "all", "first", "last", "new", "is", "only"})
_STATES = re.compile(
    r"(?i)^(?:\S+ ){1,3}(?:is|are|was|were|has|may|must|should|can|will|would|means)\b"
    r"|\b(?:because|since|we|here|above|below|otherwise|though|but)\b"
)


def first_word(text: str) -> str:
    return found[0] if (found := _WORD.search(text.lower())) else ""


def opening_verbs(phrasings: Iterable[str]) -> frozenset[str]:
    """The words with which several tasks' first phrasings start."""
    counts = Counter(first_word(phrasing) for phrasing in phrasings)
    return frozenset(word for word, count in counts.items() if count >= _MIN_OPENINGS) - _NO_VERBS


def explains(comment: str) -> bool:
    """Whether it reads as a statement or a reason. "Check if it is empty" is neither."""
    return bool(
        _STATES.search(
            re.split(r"(?i)\b(?:if|whether|that|when|until|which)\b(?<!^if)", comment)[0]
        )
    )


def is_boilerplate(comment: str) -> bool:
    """A directive, a legal notice, a banner or code that is commented out."""
    start = comment[:1000]
    rules = (_DIRECTIVE, _LEGAL, _BANNER, _CODE)
    return not re.search(r"[A-Za-z]{2}", start) or any(rule.search(start) for rule in rules)
