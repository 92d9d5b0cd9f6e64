"""Loads each language's engine in the background once a document needs it, and keeps it fresh."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer

from ddasr.engine import Engine
from ddasr.engine.upkeep import Upkeep
from ddasr.errors import DdasrError
from ddasr.lsp.client import Client
from ddasr.lsp.logs import cause_of, log_fault
from ddasr.lsp.markup import without_links
from ddasr.lsp.memory import release_freed, uncollected
from ddasr.lsp.progress import show_progress

log = logging.getLogger(__name__)

_REST_SECONDS, _MAX_REST_SECONDS, _REST_A_SECOND_OF_WORK = 2, 60, 20
"""Only activity prompts a look for changes, and a slow look is followed by a longer rest."""
_ANSWER_SECONDS = 0.2
"""Background work lets the request that prompted it finish first."""


class Engines:
    def __init__(self, server: LanguageServer, client: Client) -> None:
        self._server = server
        self._client = client
        self._options = client.settings.options(client.roots)
        self._loading: dict[str, asyncio.Task[Upkeep | None]] = {}
        self._next_look: dict[str, float] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._threads = ThreadPoolExecutor()
        self._reported: set[str] = set()

    def start(self, language: str) -> asyncio.Task[Upkeep | None]:
        if language not in self._loading:
            loading = self._loading[language] = asyncio.create_task(self._load(language))
            self._show(f"Loading the {language.title()} model", loading)
        if time.monotonic() >= self._next_look.get(language, 0):
            self._next_look[language] = math.inf
            self._spawn(self._refresh(language))
        return self._loading[language]

    async def get(self, language: str) -> Engine | None:
        """None if it could not load. Cancelling a request that waits leaves the loading alone."""
        upkeep = await asyncio.shield(self.start(language))
        return upkeep.engine if upkeep else None

    def report(self, message: str, kind: lsp.MessageType = lsp.MessageType.Error) -> None:
        """Shows a message, but never the same one twice."""
        if message not in self._reported:
            self._reported.add(message)
            log.error(message)
            params = lsp.ShowMessageParams(type=kind, message=f"ddasr: {without_links(message)}")
            self._server.window_show_message(params)

    def _spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _show(self, title: str, work: asyncio.Future[Any], state: Callable[[], str] = str) -> None:
        if self._client.progress:
            self._spawn(show_progress(self._server, title, work, state))

    async def _attempt[T](self, purpose: str, work: Callable[..., T], *args: object) -> T | None:
        """Not on the loop's own executor, which an exit would wait for, download and all."""
        try:
            return await asyncio.wrap_future(self._threads.submit(work, *args))
        except DdasrError as error:
            self.report(str(error))
        except Exception as error:
            log_fault(error, f"trying to {purpose}")
            self.report(f"Could not {purpose}: {cause_of(error)}. See the log.")
        return None

    async def _load(self, language: str) -> Upkeep | None:
        purpose = f"load the {language.title()} model"
        with uncollected():
            engine = await self._attempt(purpose, Engine, language, self._options)
        if engine is None:
            return None
        release_freed()
        self._spawn(self._use_device(engine))
        return Upkeep(engine, self._options)

    async def _use_device(self, engine: Engine) -> None:
        """Answers come from the CPU until the GPU is ready, and stay there if it never is."""
        await asyncio.sleep(_ANSWER_SECONDS)
        await self._attempt("use the GPU", engine.use_device, self._options.device)

    async def _refresh(self, language: str) -> None:
        upkeep = await asyncio.shield(self._loading[language])
        if upkeep is None:
            return
        await asyncio.sleep(_ANSWER_SECONDS)
        loop, started, steps = asyncio.get_running_loop(), time.monotonic(), list[str]()

        def note(step: str, done: float) -> None:
            is_first = not steps
            steps[:] = [f"{step} {done:.0%}" if done else step]
            if is_first:
                title = f"Indexing the {language.title()} project"
                loop.call_soon_threadsafe(self._show, title, work, lambda: steps[-1])

        work = asyncio.create_task(self._attempt("index the project", upkeep.refresh, note))
        await work
        release_freed()
        rest = 0 if steps else _REST_A_SECOND_OF_WORK * (time.monotonic() - started)
        self._next_look[language] = time.monotonic() + min(
            max(rest, _REST_SECONDS), _MAX_REST_SECONDS
        )
