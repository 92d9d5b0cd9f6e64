"""A file's text, and the form that it is in."""

import sys
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.tagging.passages import MAX_SIZE, Form, form_of

_FORMS: dict[str, Form] = {".md": "markdown", ".markdown": "markdown"}
_FORMS |= dict.fromkeys((".html", ".htm", ".xhtml"), "html")


def read(file: str) -> tuple[str, Form]:
    """`-` is standard input."""
    from bs4.dammit import UnicodeDammit

    name = "Standard input" if file == "-" else file
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MAX_SIZE + 1)
    except OSError as error:
        raise DdasrError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > MAX_SIZE:
        raise DdasrError(f"{name} has over {MAX_SIZE:,} bytes. Tag it in parts.")
    text = UnicodeDammit(data, is_html=True, user_encodings=["utf-8"]).unicode_markup or ""
    if "\0" in text or text.startswith("%PDF-"):
        raise DdasrError(f"{name} is not text. Save it as plain text, Markdown or HTML.")
    if not text.strip():
        raise DdasrError(f"{name} is empty.")
    return text, _FORMS.get(Path(file).suffix.lower()) or form_of(text)
