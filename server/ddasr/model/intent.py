"""Whether a comment asks for code at all."""

import re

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


def is_boilerplate(comment: str) -> bool:
    """A directive, a legal notice, a banner or code that is commented out."""
    start = comment[:1000]
    rules = (_DIRECTIVE, _LEGAL, _BANNER, _CODE)
    return not re.search(r"[A-Za-z]{2}", start) or any(rule.search(start) for rule in rules)
