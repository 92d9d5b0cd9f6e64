"""An editor for tests: pytest-lsp's client, with open tabs that accept what the server offers."""

import asyncio
import json
import re
from functools import cache
from itertools import count, permutations
from urllib.parse import unquote

import pytest_lsp
from lsprotocol import types as lsp
from pygls.protocol import default_converter
from pytest_lsp.client import register_lsp_features

from benchmarks.wire import SERVE
from ddasr.lsp.server import Server
from tests.cursor import CURSOR
from tests.lsp import text as client_text

PATIENCE = 30
EDITORS = {"vscode": "visual-studio-code", "neovim": "neovim", "emacs": "emacs"}
_NUMBERS = count(1)


def capabilities_of(name):
    if name == "bare":
        return lsp.ClientCapabilities(workspace=lsp.WorkspaceClientCapabilities(apply_edit=True))
    capabilities = pytest_lsp.client_capabilities(EDITORS[name])
    if name == "vscode":  # What it has gained since pytest-lsp's profile was recorded.
        capabilities.workspace.workspace_edit.snippet_edit_support = True
        capabilities.notebook_document = lsp.NotebookDocumentClientCapabilities(
            synchronization=lsp.NotebookDocumentSyncClientCapabilities()
        )
    return capabilities


@cache
def _converter():
    """lsprotocol cannot read a notebook selector, so that stays JSON."""
    converter = default_converter()
    converter.register_structure_hook(lsp.NotebookDocumentSyncOptions, lambda value, _: value)
    return converter


class _Pipe:
    """Carries messages, as JSON, to a protocol in this process."""

    def __init__(self, loop, receiver):
        self._loop = loop
        self._receiver = receiver

    def write(self, data):
        message = self._receiver.structure_message(json.loads(data))
        self._loop.call_soon(self._receiver.handle_message, message)


class Editor:
    def __init__(self, name, settings=None, encoding=None, in_process=False, root=None):
        self.name = name
        self.tabs = {}
        self.before_applying = []
        """What the user does while the server's next edits are on their way."""
        self._runner = asyncio.Runner()
        self.client = pytest_lsp.LanguageClient(converter_factory=_converter)
        register_lsp_features(self.client)
        self.client.feature(lsp.WORKSPACE_APPLY_EDIT)(lambda params: self._on_edit(params))
        self.server = Server() if in_process else None
        if self.server:
            for sender, receiver in permutations([self.client.protocol, self.server.protocol]):
                sender.set_writer(_Pipe(self._runner.get_loop(), receiver), include_headers=False)
        else:
            self.run(self.client.start_io(*SERVE))
        capabilities = capabilities_of(name)
        if encoding:
            capabilities.general = lsp.GeneralClientCapabilities(position_encodings=[encoding])
        params = lsp.InitializeParams(
            capabilities=capabilities,
            process_id=0 if in_process else None,
            root_uri=root and root.as_uri(),
            client_info=lsp.ClientInfo(name=name.title()),
            initialization_options={"commandLinks": name == "vscode", **(settings or {})},
        )
        self.offered = self.run(self.client.initialize_session(params)).capabilities
        self.encoding = self.offered.position_encoding

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if not self.server:
            self.run(self.client.shutdown_session())
            self.run(self.client.stop())
        self._runner.close()

    def run(self, coroutine):
        return self._runner.run(asyncio.wait_for(coroutine, PATIENCE))

    def request(self, method, params):
        return self.run(self.client.protocol.send_request_async(method, params))

    def notify(self, method, params):
        self.client.protocol.notify(method, params)

    @property
    def messages(self):
        return [shown.message for shown in self.client.messages]

    def open(self, language, text, uri=None):
        tab = Tab(self, language, text, uri)
        self.notify(lsp.TEXT_DOCUMENT_DID_OPEN, lsp.DidOpenTextDocumentParams(tab.item))
        return tab

    def execute(self, command):
        params = lsp.ExecuteCommandParams(command=command.command, arguments=command.arguments)
        self.request(lsp.WORKSPACE_EXECUTE_COMMAND, params)

    def _on_edit(self, params):
        if self.before_applying:
            self.before_applying.pop()()
        return lsp.ApplyWorkspaceEditResult(applied=self.apply(params.edit))

    def apply(self, edit):
        """Like real editors, it refuses an edit that names another version."""
        if edit.changes:
            assert self.name == "bare", "the edit has no version"
            [(uri, edits)] = edit.changes.items()
        else:
            [change] = edit.document_changes
            uri, edits = change.text_document.uri, change.edits
            if change.text_document.version != self.tabs[uri].version:
                return False
        self.tabs[uri].edit(edits)
        return True


class Tab:
    def __init__(self, editor, language, text, uri=None):
        self.editor = editor
        self.language = language
        self.uri = uri or f"file:///project/{next(_NUMBERS)}"
        self.version = 1
        self.cursor = max(text.find(CURSOR), 0)
        self.text = text.replace(CURSOR, "")
        editor.tabs[self.uri] = self

    @property
    def item(self):
        return lsp.TextDocumentItem(
            uri=self.uri, language_id=self.language, version=self.version, text=self.text
        )

    def position(self, index):
        return client_text.position(self.text, index, self.editor.encoding)

    def text_in(self, span):
        start, end = (
            client_text.index(self.text, at, self.editor.encoding) for at in (span.start, span.end)
        )
        return self.text[start:end]

    # Changes

    def replace(self, *replacements):
        changes = []
        for start, end, new in replacements:
            span = lsp.Range(start=self.position(start), end=self.position(end))
            changes.append(lsp.TextDocumentContentChangePartial(range=span, text=new))
            self.text = self.text[:start] + new + self.text[end:]
            if start <= self.cursor:
                self.cursor = start + len(new) + max(self.cursor - end, 0)
        self.version += 1
        self.send(lsp.VersionedTextDocumentIdentifier(uri=self.uri, version=self.version), changes)

    def send(self, identifier, changes):
        params = lsp.DidChangeTextDocumentParams(text_document=identifier, content_changes=changes)
        self.editor.notify(lsp.TEXT_DOCUMENT_DID_CHANGE, params)

    def type(self, text):
        self.replace((self.cursor, self.cursor, text))

    def edit(self, edits):
        self.replace(*client_text.replacements(self.text, edits, self.editor.encoding))

    def close(self):
        params = lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(self.uri))
        self.editor.notify(lsp.TEXT_DOCUMENT_DID_CLOSE, params)

    # Requests

    def _ask(self, method, params_type, **params):
        document = lsp.TextDocumentIdentifier(self.uri)
        return self.editor.request(method, params_type(text_document=document, **params))

    def ghost_text(self, asked=True):
        kinds = lsp.InlineCompletionTriggerKind
        context = lsp.InlineCompletionContext(kinds.Invoked if asked else kinds.Automatic)
        method, at = lsp.TEXT_DOCUMENT_INLINE_COMPLETION, self.position(self.cursor)
        return list(
            self._ask(method, lsp.InlineCompletionParams, position=at, context=context) or ()
        )

    def completions(self, context=None):
        method, at = lsp.TEXT_DOCUMENT_COMPLETION, self.position(self.cursor)
        return list(self._ask(method, lsp.CompletionParams, position=at, context=context) or ())

    def actions(self, asked=True, only=None):
        kinds = lsp.CodeActionTriggerKind
        trigger = kinds.Invoked if asked else kinds.Automatic
        context = lsp.CodeActionContext(diagnostics=[], only=only, trigger_kind=trigger)
        at = self.position(self.cursor)
        method, span = lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.Range(start=at, end=at)
        return list(self._ask(method, lsp.CodeActionParams, range=span, context=context) or ())

    def hover(self):
        at = self.position(self.cursor)
        return self._ask(lsp.TEXT_DOCUMENT_HOVER, lsp.HoverParams, position=at)

    def everything(self):
        """All that any request offers at the cursor."""
        offers = [*self.ghost_text(), *self.completions(), *self.actions(), self.hover()]
        return list(filter(None, offers))

    def swap_links(self):
        links = re.findall(r"\]\(command:([\w.]+)\?([^)]*)\)", self.hover().contents.value)
        return [
            lsp.Command(title="", command=name, arguments=json.loads(unquote(arguments)))
            for name, arguments in links
        ]

    # Accepting

    def accept(self, offer):
        """The text after accepting ghost text, a completion, a code action or a command."""
        match offer:
            case lsp.InlineCompletionItem(insert_text=new):
                plain = new if isinstance(new, str) else client_text.expanded(new.value)
                self._edit_at_cursor(offer.range, plain)
                if offer.command:
                    self.editor.execute(offer.command)
            case lsp.CompletionItem(text_edit=lsp.TextEdit(range=span, new_text=new)):
                is_snippet = offer.insert_text_format == lsp.InsertTextFormat.Snippet
                plain = client_text.expanded(new) if is_snippet else new
                self._edit_at_cursor(span, plain, *offer.additional_text_edits or ())
            case lsp.CodeAction():
                self.editor.apply(offer.edit)
            case _:
                self.editor.execute(offer)
        return self.text

    def _edit_at_cursor(self, span, new, *others):
        """The protocol wants a completion's range on one line, around the cursor."""
        at = self.position(self.cursor)
        assert span.start.line == span.end.line
        assert span.start <= at <= span.end
        self.edit([lsp.TextEdit(range=span, new_text=new), *others])


class Cell(Tab):
    def __init__(self, notebook, language, text):
        uri = f"vscode-notebook-cell:/book.ipynb#{next(_NUMBERS)}"
        super().__init__(notebook.editor, language, text, uri)
        self.entry = lsp.NotebookCell(kind=lsp.NotebookCellKind.Code, document=uri)
        self._notebook = notebook

    def send(self, identifier, changes):
        content = lsp.NotebookDocumentCellContentChanges(document=identifier, changes=changes)
        self._notebook.change(text_content=[content])


class Notebook:
    def __init__(self, editor, *texts):
        self.editor = editor
        self.uri = f"file:///project/{next(_NUMBERS)}.ipynb"
        self.cells = [Cell(self, "python", text) for text in texts]
        document = lsp.NotebookDocument(
            uri=self.uri,
            notebook_type="jupyter-notebook",
            version=1,
            cells=[cell.entry for cell in self.cells],
        )
        params = lsp.DidOpenNotebookDocumentParams(document, [cell.item for cell in self.cells])
        editor.notify(lsp.NOTEBOOK_DOCUMENT_DID_OPEN, params)

    def change(self, **cells):
        identifier = lsp.VersionedNotebookDocumentIdentifier(version=next(_NUMBERS), uri=self.uri)
        event = lsp.NotebookDocumentChangeEvent(cells=lsp.NotebookDocumentCellChanges(**cells))
        params = lsp.DidChangeNotebookDocumentParams(identifier, event)
        self.editor.notify(lsp.NOTEBOOK_DOCUMENT_DID_CHANGE, params)

    def splice(self, start, deleted, *texts):
        added = [Cell(self, "python", text) for text in texts]
        gone = self.cells[start : start + deleted]
        self.cells[start : start + deleted] = added
        structure = lsp.NotebookDocumentCellChangeStructure(
            array=lsp.NotebookCellArrayChange(start, deleted, [cell.entry for cell in added]),
            did_open=[cell.item for cell in added],
            did_close=[lsp.TextDocumentIdentifier(cell.uri) for cell in gone],
        )
        self.change(structure=structure)

    def close(self):
        cells = [lsp.TextDocumentIdentifier(cell.uri) for cell in self.cells]
        params = lsp.DidCloseNotebookDocumentParams(lsp.NotebookDocumentIdentifier(self.uri), cells)
        self.editor.notify(lsp.NOTEBOOK_DOCUMENT_DID_CLOSE, params)


WAYS = {"ghost text": Tab.ghost_text, "completion": Tab.completions, "code action": Tab.actions}
