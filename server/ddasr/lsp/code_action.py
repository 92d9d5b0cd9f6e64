"""Code actions: insert an API sequence under a comment, or swap a call for a similar one."""

from collections.abc import Iterator

from lsprotocol import types as lsp
from lsprotocol.converters import get_converter

from ddasr.lsp.commands import APPLY
from ddasr.lsp.request import Request, label, short_name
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
    asked = params.context.trigger_kind != lsp.CodeActionTriggerKind.Automatic
    offers = [*_insertions(request, cursor, asked), *(_swaps(request, cursor) if asked else ())]
    if request.client.action_literals:
        return [lsp.CodeAction(title=title, kind=KIND, edit=edit) for title, edit in offers]
    stamp = [request.document.uri, request.document.version]
    return [
        lsp.Command(
            title=title, command=APPLY, arguments=[*stamp, get_converter().unstructure(edit)]
        )
        for title, edit in offers
    ]


def _insertions(
    request: Request, cursor: int, asked: bool
) -> Iterator[tuple[str, lsp.WorkspaceEdit]]:
    site = request.buffer.site_at(cursor)
    if site and (
        asked or not (is_boilerplate(site.comment.text) or site.comment.kind == "trailing")
    ):
        for suggestion in request.engine.answer(site, _COUNT).suggestions:
            placed = request.buffer.insert(site, suggestion.snippet, cursor)
            yield f"Insert API sequence: {label(suggestion)}", request.insertion_edit(placed)


def _swaps(request: Request, cursor: int) -> Iterator[tuple[str, lsp.WorkspaceEdit]]:
    call = request.buffer.resolver.call_at(cursor)
    for sibling in request.engine.similar(call.api) if call else ():
        if call and (edits := request.buffer.swap(call, sibling.name)):
            yield f"Swap for similar API: {short_name(sibling.name)}", request.workspace_edit(edits)
