"""Commands. Each works out its edit from the document as it is now, or does nothing."""

from typing import Any

from lsprotocol import types as lsp
from lsprotocol.converters import get_converter

from ddasr.lsp.request import Request

ADD_IMPORTS = "ddasr.addImports"
SWAP_CALL = "ddasr.swapCall"
APPLY = "ddasr.apply"


def add_imports(
    request: Request, statements: list[str], comment_line: int
) -> lsp.WorkspaceEdit | None:
    before = request.document.offset(lsp.Position(line=comment_line, character=0))
    before += len(request.document.source.indent(before))
    edits = request.buffer.import_edits(statements, before)
    return request.workspace_edit(edits) if edits else None


def swap_call(
    request: Request, version: int, offset: int, old: str, new: str
) -> lsp.WorkspaceEdit | None:
    call = request.buffer.resolver.call_at(offset) if version == request.document.version else None
    edits = request.buffer.swap(call, new) if call and call.api.name == old else []
    return request.workspace_edit(edits) if edits else None


def apply(request: Request, version: int, edit: dict[str, Any]) -> lsp.WorkspaceEdit | None:
    """A code action's edit, for an editor whose actions can only be commands."""
    current = version == request.document.version
    return get_converter().structure(edit, lsp.WorkspaceEdit) if current else None
