"""Ghost text, on the blank line under a comment."""

from lsprotocol import types as lsp

from ddasr.editing.insertion import insertion, is_open_line
from ddasr.lsp.commands import ADD_IMPORTS
from ddasr.lsp.request import Request, is_explicit, snippet_syntax

_UNREQUESTED, _REQUESTED = 3, 5


def inline_completion(
    request: Request, params: lsp.InlineCompletionParams
) -> list[lsp.InlineCompletionItem]:
    document = request.document
    asked = is_explicit(params)
    cursor = document.offset(params.position)
    if document.source.line(cursor).strip() or not (asked or request.client.settings.ghost_text):
        return []
    site = request.buffer.site_at(cursor)
    if site is None or not is_open_line(site, cursor):
        return []
    answer = request.engine.answer(site, _REQUESTED if asked else _UNREQUESTED, installed_only=True)
    items = []
    for suggestion in answer.suggestions if asked or answer.confident else ():
        snippet = suggestion.snippet
        placed = insertion(site, snippet, cursor)
        arguments = [
            document.uri,
            list(snippet.imports),
            document.position(site.comment.start).line,
        ]
        command = lsp.Command(title="Add imports", command=ADD_IMPORTS, arguments=arguments)
        as_snippet = lsp.StringValue(value=snippet_syntax(placed.pieces))
        items.append(
            lsp.InlineCompletionItem(
                insert_text=as_snippet if request.client.inline_snippets else placed.text,
                range=document.range(placed.start, placed.end),
                command=command if snippet.imports else None,
            )
        )
    return items
