"""Commands. Each works out its edit from the document as it is now, or does nothing."""

from functools import cache
from typing import Any

from lsprotocol import types as lsp
from lsprotocol.converters import get_converter

from ddasr.lsp.request import Request

ADD_IMPORTS = "ddasr.addImports"
SWAP_CALL = "ddasr.swapCall"
APPLY = "ddasr.apply"
_converter = cache(get_converter)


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
    """The offset is within the document's own text, which edits to other cells do not move."""
    if version != request.document.version:
        return None
    call = request.buffer.call_at(request.document.start + offset)
    edits = request.buffer.swap(call, new) if call and call.api.name == old else []
    return request.workspace_edit(edits) if edits else None


def applying(request: Request, title: str, edit: lsp.WorkspaceEdit) -> lsp.Command:
    """A code action, for an editor whose actions can only be commands."""
    arguments = [request.document.uri, request.document.version, _converter().unstructure(edit)]
    return lsp.Command(title=title, command=APPLY, arguments=arguments)


def apply(request: Request, version: int, edit: dict[str, Any]) -> lsp.WorkspaceEdit | None:
    current = version == request.document.version
    return _converter().structure(edit, lsp.WorkspaceEdit) if current else None
