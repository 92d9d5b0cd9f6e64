"""What is code in a text, and which of it the writer typed."""

import re

_PROMPT = r"(?:>>>|In \[\d+\]:) "
CODE_LINE = re.compile(
    rf"[;{{}}]$|^(?:{_PROMPT}|import [\w.]+(?: as \w+)?$|from [\w.]+ import |def \w+\()"
    r"|^[\w.\[\]'\"]+(?:, \w+)* [+-]?= |^[\w.]+\(.*\)$|^(?:for|with|if|while) [^(\[]*[(\[].*:$"
    r"|^(?:for \w+(?:, \w+)* in [\w.]+|try|else|finally|except(?: [\w.]+(?: as \w+)?)?):$"
)
STACK_FRAME = re.compile(
    r"(?m)^[ \t]*(?:at [^\s(]+\((?:\w+\.\w+:\d+|Native Method|Unknown Source)\)"
    r"|Traceback \(most recent call last\):"
    r'|File "[^"\n]+", line \d+, in [\w<>&;]+(?:\n  +(?!File ")[^\s<][^\n<]*)?)'
)
_SESSION = re.compile(f"(?m)^ *{_PROMPT}")
_TYPED = re.compile(rf"(?m)^ *(?:{_PROMPT}|\.\.\.:? )(.*)")
_LABEL = re.compile(r"\blang(?:uage)?-\W*(\w+)")
_OWN_LABELS = {"java": "java(?!script)|jshell", "python": "i?py"}
_NO_LABEL = "plain|none|default|code"


def typed(code: str) -> str:
    """Of an interpreter's session, what was typed, without the prompts and the output."""
    code = code.replace("\xa0", " ")
    return "\n".join(_TYPED.findall(code)) if _SESSION.search(code) else code


def is_foreign(code: str, classes: str, language: str) -> bool:
    """Whether a block's HTML classes give it another language. A session has any label."""
    label = _LABEL.search(classes.lower())
    is_own = not label or re.match(f"{_OWN_LABELS[language]}|{_NO_LABEL}", label[1])
    return not (is_own or _SESSION.search(code))
