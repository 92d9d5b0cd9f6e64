"""`ddasr serve`: routes requests to their handlers, off the thread that reads edits."""

import asyncio
import gc
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import version
from typing import Any, NoReturn

import msgspec
import psutil
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from ddasr.errors import DdasrError
from ddasr.languages import NAMES
from ddasr.lsp import code_action, commands
from ddasr.lsp.client import Client, Settings, read_settings
from ddasr.lsp.completion import completion
from ddasr.lsp.documents import Document
from ddasr.lsp.engines import Engines
from ddasr.lsp.find_apis import FIND_APIS, Found, Query, find_apis
from ddasr.lsp.hover import hover
from ddasr.lsp.inline_completion import inline_completion
from ddasr.lsp.logs import log_fault, log_ignored, start_logging
from ddasr.lsp.protocol import Protocol
from ddasr.lsp.request import Request, is_explicit
from ddasr.lsp.stdio import listen

type Handler = Callable[..., Any]

_EDIT_ATTEMPTS = 3
_LARGE_BYTES = 200_000
"""A request leaves cycles that hold its syntax tree, whose size the collector does not see."""
_SWITCH_SECONDS = 0.0005
"""A request waits this long for a background thread after each of its many calls into C."""

_FEATURES: dict[str, tuple[Handler, object]] = {
    lsp.TEXT_DOCUMENT_INLINE_COMPLETION: (inline_completion, lsp.InlineCompletionOptions()),
    # No trigger characters: a list that opened by itself would be accepted by the next Enter.
    lsp.TEXT_DOCUMENT_COMPLETION: (completion, lsp.CompletionOptions()),
    lsp.TEXT_DOCUMENT_CODE_ACTION: (
        code_action.code_action,
        lsp.CodeActionOptions(code_action_kinds=[code_action.KIND]),
    ),
    lsp.TEXT_DOCUMENT_HOVER: (hover, None),
}
_COMMANDS: dict[str, Handler] = {
    commands.ADD_IMPORTS: commands.add_imports,
    commands.SWAP_CALL: commands.swap_call,
    commands.APPLY: commands.apply,
}


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        cells = [lsp.NotebookCellLanguage(language="python")]
        notebooks = lsp.NotebookDocumentSyncOptions(
            [lsp.NotebookDocumentFilterWithCells(cells=cells)]
        )
        super().__init__(
            "ddasr", version("ddasr"), protocol_cls=Protocol, notebook_document_sync=notebooks
        )
        self._client = Client(Settings())
        self._engines = Engines(self, self._client)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self.feature(lsp.INITIALIZE)(lambda params: self._initialize(params))
        self.feature(lsp.TEXT_DOCUMENT_DID_SAVE)(lambda params: self._saved(params))
        for method, (handler, options) in _FEATURES.items():
            self.feature(method, options)(self._as_feature(handler))
        for name, handler in _COMMANDS.items():
            self.command(name)(self._as_command(handler))
        self.command(FIND_APIS)(lambda *arguments: self._find_apis(arguments))

    def _initialize(self, params: lsp.InitializeParams) -> None:
        settings, problems = read_settings(params.initialization_options)
        self._client = Client.of(params, settings)
        self._engines = Engines(self, self._client)
        encoding = self.workspace.position_encoding
        self.protocol.documents.encoding = str(getattr(encoding, "value", encoding))
        self.protocol.on_language = self._engines.start
        if problems:
            self._engines.report(f"Using defaults for bad settings: {'; '.join(problems)}.")
        if params.process_id:
            threading.Thread(target=_exit_with, args=(params.process_id,), daemon=True).start()

    def _saved(self, params: lsp.DidSaveTextDocumentParams) -> None:
        if document := self.protocol.documents.get(params.text_document.uri):
            self._engines.start(document.language)

    async def _run(self, handler: Handler, document: Document, *args: object) -> Any:
        if document.refusal:
            return None
        document = self.protocol.documents.in_context(document)
        engine = await self._engines.get(document.language)
        if engine is None:
            return None
        answer = self._work(handler, Request(self._client, engine, document), *args)
        if len(document.source.data) > _LARGE_BYTES:
            self._worker.submit(gc.collect, 1)
        return await answer

    def _work(self, handler: Handler, *args: object) -> asyncio.Future[Any]:
        return asyncio.get_running_loop().run_in_executor(self._worker, _guarded, handler, *args)

    async def _find_apis(self, arguments: tuple[object, ...]) -> list[Found] | None:
        try:
            query = msgspec.convert(arguments, Query)
        except msgspec.ValidationError as error:
            raise JsonRpcInvalidParams(f"{FIND_APIS} takes language, text, form: {error}") from None
        if query.language not in NAMES:
            raise JsonRpcInvalidParams(f"The language is {' or '.join(NAMES)}")
        engine = await self._engines.get(query.language)
        return await self._work(find_apis, engine, query) if engine else None

    def _as_feature(self, handler: Handler) -> Handler:
        async def feature(params: Any) -> Any:
            document = self.protocol.documents.get(params.text_document.uri)
            if document is None:
                return None
            if is_explicit(params) and document.refusal:
                self._engines.report(document.refusal, lsp.MessageType.Warning)
            return await self._run(handler, document, params)

        return feature

    def _as_command(self, handler: Handler) -> Handler:
        async def command(uri: str, *args: Any) -> None:
            if not isinstance(uri, str):
                raise JsonRpcInvalidParams("The first argument is a document's URI")
            # Typing can overtake an edit. It is then worked out again, from the newer text.
            tried = None
            for _ in range(_EDIT_ATTEMPTS):
                document = self.protocol.documents.get(uri)
                if document is None or document is tried or not self._client.applies_edits:
                    return
                tried = document
                edit = await self._run(handler, document, *args)
                if edit is None or await self._apply(edit, document):
                    return

        return command

    async def _apply(self, edit: lsp.WorkspaceEdit, document: Document) -> bool:
        if self.protocol.documents.get(document.uri) is not document:
            return False
        answer = await self.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit=edit))
        return answer.applied

    def report_server_error(self, error: Exception, source: Any) -> None:
        log_ignored(error)


def _guarded(handler: Handler, *args: object) -> Any:
    """A fault costs one answer."""
    try:
        return handler(*args)
    except DdasrError as refusal:
        raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None
    except Exception as error:
        log_fault(error, handler.__name__)
        return None


def _exit_with(editor: int) -> None:
    """An editor in another container has no process here, and is not watched."""
    with suppress(psutil.Error, ValueError):
        psutil.Process(editor).wait()
        os._exit(0)


def serve() -> NoReturn:
    start_logging()
    sys.setswitchinterval(_SWITCH_SECONDS)
    server = Server()
    gc.freeze()
    gc.enable()
    try:
        asyncio.run(listen(server.protocol))
    finally:
        os._exit(server.protocol.exit_code)  # Without waiting for a download or an index.
