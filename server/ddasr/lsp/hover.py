"""Hover: a call's signature and similar APIs, or the sequences for a comment."""

from lsprotocol import types as lsp

from ddasr.catalog import Api
from ddasr.languages.prose import first_sentence
from ddasr.languages.resolver import Call
from ddasr.lsp.commands import SWAP_CALL
from ddasr.lsp.markup import Markup
from ddasr.lsp.request import Request, label, short_name
from ddasr.model.intent import is_boilerplate

_SEQUENCES = 3
_SIBLINGS_UNDER_A_SEQUENCE = 4
_MAX_SUMMARY = 400


def hover(request: Request, params: lsp.HoverParams) -> lsp.Hover | None:
    offset = request.document.offset(params.position)
    shown = Markup(request.client.markdown_hover)
    comment = request.buffer.comment_at(offset)
    if comment and comment.start <= offset < comment.end:
        if is_boilerplate(comment.text):
            return None
        _show_sequences(request, shown, offset, comment.text)
        about = comment.start, comment.end
    else:
        call = request.buffer.call_at(offset)
        if call is None or call.api.name not in request.engine.catalog.apis:
            return None
        _show_call(request, shown, call)
        about = call.name.byte_range
    if not shown.content.value:
        return None
    return lsp.Hover(contents=shown.content, range=request.document.range(*about))


def _show_sequences(request: Request, shown: Markup, offset: int, query: str) -> None:
    engine, site = request.engine, request.buffer.site_at(offset)
    answer = engine.answer(site, _SEQUENCES) if site else engine.suggest(query, _SEQUENCES)
    for suggestion in answer.suggestions:
        shown.add_heading(label(suggestion))
        shown.add_code(suggestion.snippet.code, request.document.language)
        for name in filter(engine.is_tail, suggestion.snippet.apis):
            if siblings := engine.similar(engine.catalog.apis[name])[:_SIBLINGS_UNDER_A_SEQUENCE]:
                names = ", ".join(shown.name(short_name(sibling.name)) for sibling in siblings)
                shown.add(f"Similar APIs to {shown.name(short_name(name))}: {names}")


def _show_call(request: Request, shown: Markup, call: Call) -> None:
    engine = request.engine
    shown.add_code(engine.language.signature(call.api, call.signature), request.document.language)
    summary = engine.describe(call.api, len(call.signature.params))
    summary = first_sentence(summary) + "." if len(summary) > _MAX_SUMMARY else summary
    shown.add(shown.text("Deprecated. " * call.signature.deprecated + summary))
    if siblings := engine.similar(call.api):
        shown.add_heading("Similar APIs")
        shown.add_list([_sibling_line(request, shown, call, sibling) for sibling in siblings])


def _sibling_line(request: Request, shown: Markup, call: Call, sibling: Api) -> str:
    client, document = request.client, request.document
    line = shown.name(short_name(sibling.name))
    has_links = client.settings.command_links and client.markdown_hover
    if has_links and request.buffer.swap(call, sibling.name):
        place = document.uri, document.version, call.name.start_byte - document.start
        line += f" ({shown.link('swap', SWAP_CALL, [*place, call.api.name, sibling.name])})"
    summary = first_sentence(request.engine.describe(sibling))
    described = ("Deprecated. " * sibling.deprecated + summary).strip()
    return f"{line}: {shown.text(described)}" if described else line
