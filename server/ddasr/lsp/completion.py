"""Completions, when the user asks for them in a comment or on the blank line under it."""

from lsprotocol import types as lsp

from ddasr.editing.insertion import Insertion
from ddasr.lsp.markup import Markup
from ddasr.lsp.request import Request, is_explicit, label, snippet_syntax

_COUNT = 8


def completion(request: Request, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    document, client = request.document, request.client
    cursor = document.offset(params.position)
    # Some editors pass on other servers' trigger characters, such as a sentence's full stop.
    site = request.buffer.site_at(cursor) if is_explicit(params) else None
    if site is None or (site.comment.kind == "trailing" and cursor < site.comment.start):
        return []
    line = document.source.line_start(cursor), document.source.line_end(cursor)
    items = []
    for rank, suggestion in enumerate(request.engine.answer(site, _COUNT).suggestions):
        placed = request.buffer.insert(site, suggestion.snippet, cursor, around_cursor=True)
        if (placed.start, placed.end) != line:
            # The main edit has to be on the cursor's line, so it changes nothing there.
            placed = Insertion(*line, (document.source.slice(*line),)).with_edits(placed.edits)
        shown = Markup(client.markdown_completion)
        shown.add_code(
            "\n".join([*suggestion.snippet.imports, suggestion.snippet.code]), document.language
        )
        new_text = snippet_syntax(placed.pieces) if client.snippets else placed.text
        items.append(
            lsp.CompletionItem(
                label=label(suggestion),
                kind=lsp.CompletionItemKind.Snippet,
                detail=" → ".join(suggestion.snippet.apis),
                documentation=shown.content if client.markdown_completion else shown.content.value,
                sort_text=f"{rank:02}",
                filter_text=document.source.slice(line[0], cursor),
                insert_text_format=lsp.InsertTextFormat.Snippet if client.snippets else None,
                insert_text_mode=lsp.InsertTextMode.AsIs,
                text_edit=lsp.TextEdit(
                    range=document.range(placed.start, placed.end), new_text=new_text
                ),
                additional_text_edits=request.text_edits(placed.others),
            )
        )
    return items
