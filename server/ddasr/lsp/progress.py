"""Work-done progress, for editors that show it."""

from asyncio import Future, wait
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

_REPORT_SECONDS = 0.5


async def show_progress(
    server: LanguageServer, title: str, work: Future[Any], state: Callable[[], str] = str
) -> None:
    """Until the work is done, with the message that `state` gives now and then."""
    progress, token = server.work_done_progress, str(uuid4())
    with suppress(JsonRpcException):
        await progress.create_async(token)
        progress.begin(token, lsp.WorkDoneProgressBegin(title=title))
        shown = ""
        while not work.done():
            if state() != shown:
                progress.report(token, lsp.WorkDoneProgressReport(message=(shown := state())))
            await wait([work], timeout=_REPORT_SECONDS)
        progress.end(token, lsp.WorkDoneProgressEnd())
