"""What a handler works from, and how its results become the protocol's edits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from lsprotocol import types as lsp

from ddasr.editing.buffer import Buffer
from ddasr.editing.insertion import END, Insertion
from ddasr.engine import Engine, Suggestion
from ddasr.languages.template import Edit, Stop
from ddasr.lsp.client import Client
from ddasr.lsp.documents import Document


@dataclass(frozen=True)
class Request:
    client: Client
    engine: Engine
    document: Document

    @cached_property
    def buffer(self) -> Buffer:
        document = self.document
        return Buffer(
            self.engine, document.source, document.code_start, document.in_notebook, document.path
        )

    def text_edits(self, edits: Iterable[Edit]) -> list[lsp.TextEdit]:
        return [
            lsp.TextEdit(range=self.document.range(e.start, e.end), new_text=e.text) for e in edits
        ]

    def workspace_edit(self, edits: Sequence[Edit]) -> lsp.WorkspaceEdit:
        if not self.client.versioned_edits:
            return lsp.WorkspaceEdit(changes={self.document.uri: self.text_edits(edits)})
        return self._versioned(self.text_edits(edits))

    def insertion_edit(self, insertion: Insertion) -> lsp.WorkspaceEdit:
        if not self.client.snippet_edits:
            return self.workspace_edit(insertion.edits)
        main = lsp.SnippetTextEdit(
            range=self.document.range(insertion.start, insertion.end),
            snippet=lsp.StringValue(value=snippet_syntax(insertion.pieces)),
        )
        return self._versioned([main, *self.text_edits(insertion.others)])

    def _versioned(self, edits: Sequence[lsp.TextEdit | lsp.SnippetTextEdit]) -> lsp.WorkspaceEdit:
        document = self.document
        identifier = lsp.OptionalVersionedTextDocumentIdentifier(
            uri=document.uri, version=document.version
        )
        return lsp.WorkspaceEdit(
            document_changes=[lsp.TextDocumentEdit(text_document=identifier, edits=edits)]
        )


def is_explicit(params: object) -> bool:
    """Whether the user asked, as far as the editor says, or it sent the request by itself."""
    match params:
        case lsp.InlineCompletionParams(context=inline):
            return inline.trigger_kind == lsp.InlineCompletionTriggerKind.Invoked
        case lsp.CodeActionParams(context=action):
            return action.trigger_kind != lsp.CodeActionTriggerKind.Automatic
        case lsp.CompletionParams(context=listing):
            return not listing or listing.trigger_kind != lsp.CompletionTriggerKind.TriggerCharacter
    return False


def snippet_syntax(pieces: Iterable[str | Stop]) -> str:
    numbers: dict[Stop, int] = {END: 0}

    def spell(piece: str | Stop) -> str:
        if isinstance(piece, str):
            return re.sub(r"[\\$}]", r"\\\g<0>", piece)
        number = numbers.setdefault(piece, len(numbers))
        return f"${{{number}:{spell(piece.text)}}}" if piece.text else f"${{{number}}}"

    return "".join(map(spell, pieces))


def short_name(api: str) -> str:
    if api.endswith(".<init>"):
        return "new " + api.split(".")[-2]
    return ".".join(api.split(".")[-2:])


def label(suggestion: Suggestion) -> str:
    needs = f" (install {', '.join(suggestion.missing)})" if suggestion.missing else ""
    return " → ".join(map(short_name, suggestion.snippet.apis)) + needs
