"""pygls's protocol, with our own document store and an answer to every request."""

from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams, JsonRpcInvalidRequest
from pygls.protocol import LanguageServerProtocol, lsp_method
from pygls.protocol.json_rpc import RPCRequest

from ddasr.lsp.documents import Documents


class Protocol(LanguageServerProtocol):
    """pygls's own store also ends lines at form feeds and U+2028, which corrupts its copy."""

    def __init__(self, *args: Any) -> None:
        self.documents = Documents()
        self.on_language: Callable[[str], object] = str
        super().__init__(*args)

    def structure_message(self, data: dict[str, Any]) -> Any:
        if data.get("jsonrpc") != self.VERSION:
            self._give_up(data, JsonRpcInvalidRequest(f"Not JSON-RPC {self.VERSION}"))
        try:
            return super().structure_message(data)
        except JsonRpcException:
            self._give_up(data, JsonRpcInvalidParams(f"Unreadable {data.get('method', 'reply')}"))

    def _give_up(self, data: dict[str, Any], error: JsonRpcException) -> NoReturn:
        """Nobody is left waiting on an unreadable message, or working from text that it changed."""
        match data:
            case {"id": number, "method": _}:
                self._send_response(number, error=error.to_response_error())
            case {"id": number}:
                self._handle_response(number, error=error.to_response_error())
            case {"method": lsp.TEXT_DOCUMENT_DID_CHANGE, "params": {"textDocument": {"uri": uri}}}:
                self.documents.close(uri)
        raise error

    def handle_message(self, message: Any) -> None:
        if self._shutdown and isinstance(message, RPCRequest):
            error = JsonRpcInvalidRequest("The server is shutting down")
            self._send_response(message.id, error=error.to_response_error())
        else:
            super().handle_message(message)

    @property
    def exit_code(self) -> int:
        return 0 if self._shutdown else 1

    @lsp_method(lsp.WORKSPACE_EXECUTE_COMMAND)
    async def lsp_workspace__execute_command(  # type: ignore[override]
        self, params: lsp.ExecuteCommandParams
    ) -> Any:
        """pygls's own goes on with a cancelled command, and keeps each finished one for ever."""
        try:
            work = self.fm.commands[params.command](*params.arguments or ())
        except (KeyError, TypeError) as error:
            raise JsonRpcInvalidParams(f"No {params.command} takes these arguments") from error
        return await work

    def _open(self, items: Iterable[lsp.TextDocumentItem]) -> None:
        for document in filter(None, map(self.documents.open, items)):
            self.on_language(document.language)

    @lsp_method(lsp.TEXT_DOCUMENT_DID_OPEN)
    def lsp_text_document__did_open(self, params: lsp.DidOpenTextDocumentParams) -> None:
        self._open([params.text_document])

    @lsp_method(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: lsp.DidChangeTextDocumentParams) -> None:
        self.documents.change(params.text_document, params.content_changes)

    @lsp_method(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def lsp_text_document__did_close(self, params: lsp.DidCloseTextDocumentParams) -> None:
        self.documents.close(params.text_document.uri)

    @lsp_method(lsp.NOTEBOOK_DOCUMENT_DID_OPEN)
    def lsp_notebook_document__did_open(self, params: lsp.DidOpenNotebookDocumentParams) -> None:
        notebook = params.notebook_document
        self.documents.close(notebook.uri)
        self.documents.splice_cells(notebook.uri, 0, 0, notebook.cells)
        self._open(params.cell_text_documents)

    @lsp_method(lsp.NOTEBOOK_DOCUMENT_DID_CHANGE)
    def lsp_notebook_document__did_change(
        self, params: lsp.DidChangeNotebookDocumentParams
    ) -> None:
        cells = params.change.cells
        if cells and (structure := cells.structure):
            array, notebook = structure.array, params.notebook_document.uri
            self.documents.splice_cells(
                notebook, array.start, array.delete_count, array.cells or ()
            )
            for closed in structure.did_close or ():
                self.documents.close(closed.uri)
            self._open(structure.did_open or ())
        for content in (cells.text_content if cells else None) or ():
            self.documents.change(content.document, content.changes)

    @lsp_method(lsp.NOTEBOOK_DOCUMENT_DID_CLOSE)
    def lsp_notebook_document__did_close(self, params: lsp.DidCloseNotebookDocumentParams) -> None:
        for uri in (
            params.notebook_document.uri,
            *(cell.uri for cell in params.cell_text_documents),
        ):
            self.documents.close(uri)
