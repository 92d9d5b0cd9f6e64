"""Carries messages from standard input to the event loop, in one hand-off each.

pygls's own transport goes to a thread and back three times a message, and takes any object with a
`jsonrpc` key inside one, such as a setting, for a message too.
"""

import asyncio
import sys
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from pygls.io_ import StdoutWriter, run

from ddasr.lsp.logs import log_ignored
from ddasr.lsp.protocol import Protocol
from ddasr.stdout import reserve_stdout

_END = object()


class _Relay(NamedTuple):
    """Stands in for the protocol in pygls's blocking reader, and passes plain JSON on."""

    handle_message: Callable[[object], object]
    structure_message: None = None


async def listen(protocol: Protocol) -> None:
    """Until the input ends."""
    protocol.set_writer(StdoutWriter(reserve_stdout()))
    loop, inbox = asyncio.get_running_loop(), asyncio.Queue[Any]()

    def post(message: object) -> None:
        loop.call_soon_threadsafe(inbox.put_nowait, message)

    threading.Thread(target=_read, args=(post,), daemon=True).start()
    while (message := await inbox.get()) is not _END:
        try:
            protocol.handle_message(protocol.structure_message(message))
        except Exception as error:
            log_ignored(error)
        await asyncio.sleep(0)  # A request takes its snapshot before the next edit is applied.


def _read(post: Callable[[object], object]) -> None:
    relay: Any = _Relay(post)
    try:
        run(threading.Event(), sys.stdin.buffer, relay, error_handler=lambda e, _: log_ignored(e))
    finally:
        post(_END)
