"""Hover and completion text, as Markdown or plain. Whatever is put in stays text."""

import json
import re
from urllib.parse import quote

from lsprotocol import types as lsp

_SPECIAL = re.compile(r"[\\`*_{}\[\]()<>#+!|~&$:@-]")


def without_links(message: str) -> str:
    """VS Code's notifications know no escapes, and run the `command:` links in them."""
    return message.replace("](", "] (")


class Markup:
    def __init__(self, markdown: bool) -> None:
        self._markdown = markdown
        self._blocks: list[str] = []

    def text(self, value: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", " ".join(value.split())) if self._markdown else value

    def name(self, value: str) -> str:
        return f"`{value.replace('`', '')}`" if self._markdown else value

    def link(self, title: str, command: str, arguments: list[object]) -> str:
        return f"[{self.text(title)}](command:{command}?{quote(json.dumps(arguments), safe='')})"

    def add(self, spelled: str) -> None:
        self._blocks.append(spelled)

    def add_heading(self, title: str) -> None:
        self.add(f"**{self.text(title)}**" if self._markdown else title)

    def add_list(self, items: list[str]) -> None:
        self.add("\n".join(f"- {item}" for item in items))

    def add_code(self, code: str, language: str) -> None:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
        self.add(f"{fence}{language}\n{code}\n{fence}" if self._markdown else code)

    @property
    def content(self) -> lsp.MarkupContent:
        kind = lsp.MarkupKind.Markdown if self._markdown else lsp.MarkupKind.PlainText
        return lsp.MarkupContent(kind=kind, value="\n\n".join(filter(None, self._blocks)))
