"""An editor's own idea of positions, edits and snippets, written apart from the server's."""

import re
from itertools import pairwise

from lsprotocol import types as lsp

ENCODINGS = ("utf-8", "utf-16", "utf-32")
_BREAK = re.compile(r"\r\n|\r|\n")
_SNIPPET_SYNTAX = re.compile(r"\\([\\$}])|\$\{\d+:?|\}|(\$)")


def _width(text, encoding):
    codec = encoding if encoding == "utf-8" else f"{encoding}-le"
    return len(text.encode(codec, "surrogatepass")) // len("a".encode(codec))


def position(text, index, encoding):
    lines = _BREAK.split(text[:index])
    return lsp.Position(line=len(lines) - 1, character=_width(lines[-1], encoding))


def index(text, at, encoding):
    """Fails on a position that is past its line's end or inside a character."""
    start = [0, *(match.end() for match in _BREAK.finditer(text))][at.line]
    line = _BREAK.split(text[start:], maxsplit=1)[0]
    widths = [_width(line[:length], encoding) for length in range(len(line) + 1)]
    return start + widths.index(at.character)


def expanded(snippet):
    """What a snippet inserts. An unescaped `$` would be a variable."""

    def plain(match):
        assert not match[2], snippet
        return match[1] or ""

    return _SNIPPET_SYNTAX.sub(plain, snippet)


def replacements(text, edits, encoding):
    """Each edit's start, end and text, last first. Editors disagree about edits that touch."""
    found = sorted(
        (
            index(text, edit.range.start, encoding),
            index(text, edit.range.end, encoding),
            edit.new_text if isinstance(edit, lsp.TextEdit) else expanded(edit.snippet.value),
        )
        for edit in edits
    )
    assert all(first[1] < second[0] for first, second in pairwise(found)), found
    return found[::-1]
