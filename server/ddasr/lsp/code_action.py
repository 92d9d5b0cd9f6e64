"""Code actions: insert an API sequence under a comment, or swap a call for a similar one."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from ddasr.lsp.commands import applying
from ddasr.lsp.request import Request, is_explicit, label, short_name
from ddasr.model.intent import is_boilerplate

KIND = lsp.CodeActionKind.RefactorRewrite
_COUNT = 5


def code_action(
    request: Request, params: lsp.CodeActionParams
) -> list[lsp.Command | lsp.CodeAction]:
    kinds = (str(getattr(kind, "value", kind)) for kind in params.context.only or [""])
    if not any(KIND.value.startswith(kind) for kind in kinds):
        return []
    cursor = request.document.offset(params.range.start)
    asked = is_explicit(params)
    offers = [*_insertions(request, cursor, asked), *(_swaps(request, cursor) if asked else ())]
    if request.client.action_literals:
        return [lsp.CodeAction(title=title, kind=KIND, edit=edit) for title, edit in offers]
    return [applying(request, title, edit) for title, edit in offers]


def _insertions(
    request: Request, cursor: int, asked: bool
) -> Iterator[tuple[str, lsp.WorkspaceEdit]]:
    site = request.buffer.site_at(cursor)
    if site is None:
        return
    if not asked and (site.comment.kind == "trailing" or is_boilerplate(site.comment.text)):
        return
    for suggestion in request.engine.answer(site, _COUNT).suggestions:
        placed = request.buffer.insert(site, suggestion.snippet, cursor)
        yield f"Insert API sequence: {label(suggestion)}", request.insertion_edit(placed)


def _swaps(request: Request, cursor: int) -> Iterator[tuple[str, lsp.WorkspaceEdit]]:
    call = request.buffer.call_at(cursor)
    if call is None:
        return
    for sibling in request.engine.similar(call.api):
        if edits := request.buffer.swap(call, sibling.name):
            yield f"Swap for similar API: {short_name(sibling.name)}", request.workspace_edit(edits)
