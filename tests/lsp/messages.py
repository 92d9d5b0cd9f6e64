"""Raw messages, for tests of what a well-behaved client would never send or wait for."""

import os
from contextlib import contextmanager

from benchmarks.wire import Wire

ASKING = "# get the current working directory\n"
GHOST_TEXT = "textDocument/inlineCompletion"
CANCELLED, INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS = -32800, -32600, -32601, -32602


@contextmanager
def started(env=None, process_id=None, root=None, **popen):
    with Wire(env={**os.environ, **(env or {})}, **popen) as wire:
        params = {"processId": process_id, "rootUri": root and root.as_uri(), "capabilities": {}}
        wire.request("initialize", params)
        wire.notify("initialized", {})
        yield wire


def open_document(wire, uri, text=ASKING, language="python"):
    item = {"uri": uri, "languageId": language, "version": 1, "text": text}
    wire.notify("textDocument/didOpen", {"textDocument": item})


def at(uri, line=1, character=0):
    """Parameters that suit each of the server's requests."""
    position = {"line": line, "character": character}
    return {
        "textDocument": {"uri": uri},
        "position": position,
        "range": {"start": position, "end": position},
        "context": {"triggerKind": 1, "diagnostics": []},
    }


def suggests(wire):
    open_document(wire, "untitled:fresh")
    return "os.getcwd()" in wire.request(GHOST_TEXT, at("untitled:fresh"))[0]["insertText"]


def shown(wire):
    return [m["params"]["message"] for m in wire.unasked if m["method"] == "window/showMessage"]
