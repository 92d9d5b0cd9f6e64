"""Parses a project's Python 3.15, which is newer than the server's own."""

import ast
import re

from ddasr.languages.python.statements import parse

_LAZY = re.compile(r"(?m)^(\ufeff?[ \t]*)lazy[ \t]+(?=import\b|from\b)")
_UNPACKING = re.compile(
    r"(?<=[\[({])(\s*+)\*\*?(?=(?:[^,()\[\]{}]|\([^()]*+\)|\[[^\[\]]*+\]){1,200}?\sfor\s)"
)


def parse_any(code: str | bytes) -> list[ast.stmt]:
    """If need be without the keyword `lazy`, and without the stars in comprehensions."""
    if body := parse(code):
        return body
    text = code if isinstance(code, str) else code.decode(errors="replace")
    return parse(_UNPACKING.sub(r"\1", _LAZY.sub(r"\1", text)))
