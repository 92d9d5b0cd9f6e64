"""Loads each language's engine in the background, once a document needs it."""

import asyncio
import gc
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from uuid import uuid4

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from ddasr.engine import Engine
from ddasr.errors import DdasrError
from ddasr.lsp.client import Client

log = logging.getLogger(__name__)
T = TypeVar("T")


class Engines:
    def __init__(self, server: LanguageServer, client: Client) -> None:
        self._server = server
        self._client = client
        self._loading: dict[str, asyncio.Task[Engine | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._threads = ThreadPoolExecutor()
        self._reported: set[str] = set()

    def start(self, language: str) -> asyncio.Task[Engine | None]:
        if language not in self._loading:
            self._loading[language] = asyncio.create_task(self._load(language))
            self._tasks.add(asyncio.create_task(self._show_progress(language)))
            self._tasks.add(asyncio.create_task(self._accelerate(language)))
        return self._loading[language]

    async def get(self, language: str) -> Engine | None:
        """None if it could not load. Cancelling a request that waits leaves the loading alone."""
        return await asyncio.shield(self.start(language))

    def report(self, message: str, kind: lsp.MessageType = lsp.MessageType.Error) -> None:
        """Shows a message, but never the same one twice."""
        if message not in self._reported:
            self._reported.add(message)
            log.error(message)
            params = lsp.ShowMessageParams(type=kind, message=f"ddasr: {message}")
            self._server.window_show_message(params)

    def _in_background(self, work: Callable[..., T], *args: object) -> asyncio.Future[T]:
        """Not on the loop's own executor, which an exit would wait for, download and all."""
        return asyncio.wrap_future(self._threads.submit(work, *args))

    async def _load(self, language: str) -> Engine | None:
        try:
            engine = await self._in_background(Engine, language, self._client.settings.options)
        except DdasrError as error:
            self.report(str(error))
        except Exception as error:
            log.exception("Loading failed")
            self.report(f"Could not load the {language.title()} model: {error!r}. See the log.")
        else:
            gc.freeze()  # Otherwise a request now and then waits for a walk over the catalog.
            return engine
        return None

    async def _accelerate(self, language: str) -> None:
        """Answers come from the CPU until the GPU is ready, and stay there if it never is."""
        try:
            if engine := await self.get(language):
                await self._in_background(engine.use_device, self._client.settings.device)
        except DdasrError as error:
            self.report(str(error))

    async def _show_progress(self, language: str) -> None:
        progress, token = self._server.work_done_progress, str(uuid4())
        with suppress(JsonRpcException):
            if self._client.progress:
                await progress.create_async(token)
                title = f"Loading the {language.title()} model"
                progress.begin(token, lsp.WorkDoneProgressBegin(title=title))
                await asyncio.wait([self._loading[language]])
                progress.end(token, lsp.WorkDoneProgressEnd())
