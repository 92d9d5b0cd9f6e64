"""One real server, in a bad neighbourhood: it answers every request, whatever else arrives."""

import json
import time

import psutil
import pytest

from tests.lsp import messages
from tests.lsp.hub import hub_at, refusing_hub
from tests.lsp.messages import ASKING, GHOST_TEXT, at, open_document, shown, started, suggests

SHADOWED = ("json", "copy", "re", "typing", "logging", "numpy", "pygls", "pathlib", "mine")
NOISY_DEPENDENCY = """\
import os, sys

def chatter(event, args):
    if event == "import" and args[0] == "tree_sitter_python":
        print("printed by Python", flush=True)
        os.write(1, b"printed by C\\n")

sys.addaudithook(chatter)
"""
REQUESTS = [GHOST_TEXT, "textDocument/completion", "textDocument/codeAction", "textDocument/hover"]
SECRET = "hunter2"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in SHADOWED:
        (folder / f"{name}.py").write_text(f"open({str(folder / 'ran')!r}, 'w')\n")
    (folder / "site").mkdir()
    (folder / "site" / "sitecustomize.py").write_text(NOISY_DEPENDENCY)
    return folder


@pytest.fixture(scope="module")
def hub():
    with refusing_hub() as running:
        running.may_answer.set()
        yield running


@pytest.fixture(scope="module")
def server(project, hub, python):
    """The `python` fixture has put the encoder in the cache."""
    env = {"PYTHONPATH": str(project / "site"), **hub_at(hub.server_port)}
    with (project / "log").open("w") as log, started(env, cwd=project, stderr=log) as wire:
        yield wire


@pytest.fixture
def wire(server):
    yield server
    assert suggests(server)
    assert shown(server) == []


def test_what_a_dependency_prints_goes_to_the_log(wire, project):
    assert suggests(wire)
    assert "printed by Python\nprinted by C\n" in (project / "log").read_text()


def test_a_start_needs_no_network(wire, hub):
    assert suggests(wire)
    assert not hub.asked.is_set()


def test_the_projects_modules_never_run(wire, project):
    uri = (project / "main.py").as_uri()
    open_document(wire, uri, f"import copy, json, mine\njson.loads(mine.x)\n{ASKING}")
    for method in REQUESTS:
        wire.request(method, at(uri, 1, 6))
        wire.request(method, at(uri, 3))
    assert not (project / "ran").exists()


@pytest.mark.parametrize(
    "body",
    [
        *(b"{", b"\xff\xfe\xfd", b"[]", b"null", b"{}", b"[" * 100_000),
        b'{"jsonrpc": "2.0"}',
        b'{"jsonrpc": "2.0", "id": "unknown", "result": 1}',
        b'{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": "unknown"}}',
        b'{"jsonrpc": "2.0", "method": "no/such", "params": {}}',
        b'{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": 3}}',
    ],
    ids=lambda body: repr(body[-40:]),
)
def test_a_malformed_message_is_ignored(wire, body):
    wire.send_bytes(body)
    assert suggests(wire)
    assert wire.responses == {}


@pytest.mark.parametrize("method", [*REQUESTS, "workspace/executeCommand"])
@pytest.mark.parametrize("params", [None, {}, [], "text", at("untitled:fresh", line=-1)], ids=str)
def test_invalid_params_get_an_error(wire, method, params):
    assert wire.response(wire.ask(method, params))["error"]["code"] == messages.INVALID_PARAMS


@pytest.mark.parametrize("version", [{}, {"jsonrpc": "1.0"}], ids=str)
def test_a_request_in_another_protocol_gets_an_error(wire, version):
    wire.send_bytes(json.dumps({**version, "id": "odd", "method": "shutdown"}).encode())
    assert wire.response("odd")["error"]["code"] == messages.INVALID_REQUEST


def test_a_message_inside_a_message_is_only_data(wire):
    inner = {"jsonrpc": "2.0", "id": "inner", "method": GHOST_TEXT, "params": 3}
    assert wire.request(GHOST_TEXT, {**at("untitled:none"), "extra": inner}) is None
    assert wire.responses == {}


@pytest.mark.parametrize("arguments", [None, [], [3], [["untitled:fresh"]]], ids=str)
def test_a_command_without_a_document_gets_an_error(wire, arguments):
    params = {"command": "ddasr.swapCall", "arguments": arguments}
    response = wire.response(wire.ask("workspace/executeCommand", params))
    assert response["error"]["code"] == messages.INVALID_PARAMS


def test_after_an_unreadable_edit_the_stale_text_gets_no_answers(wire):
    open_document(wire, "untitled:lost")
    document = {"uri": "untitled:lost", "version": 2}
    wire.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{}]})
    assert wire.request(GHOST_TEXT, at("untitled:lost")) is None


def test_an_unknown_method_or_command_gets_an_error(wire):
    assert wire.response(wire.ask("no/such", {}))["error"]["code"] == messages.NO_SUCH_METHOD
    command = wire.ask("workspace/executeCommand", {"command": "no.such"})
    assert wire.response(command)["error"]["code"] == messages.INVALID_PARAMS


def test_unknown_documents_and_places_get_empty_answers(wire):
    open_document(wire, "untitled:short", "x")
    for method in REQUESTS:
        assert not wire.request(method, at("file:///never/opened.py"))
        assert not wire.request(method, at("untitled:short", 2**31 - 1, 2**31 - 1))


def test_the_log_holds_none_of_the_users_code(wire, project):
    text = f"{SECRET} = 1\n# print {SECRET}\n"
    open_document(wire, "untitled:secret", text)
    wire.send_bytes(text.encode())
    wire.notify("textDocument/didChange", {"contentChanges": [{"text": text}]})
    wire.notify("no/such", {"text": text})
    wire.response(wire.ask(GHOST_TEXT, {"textDocument": text}))
    assert all(wire.request(method, at("untitled:secret", 1, 3)) for method in REQUESTS[1:])
    log = (project / "log").read_text()
    assert "Ignored a message" in log
    assert SECRET not in log


def test_an_idle_server_uses_no_processor(wire):
    assert suggests(wire)
    process = psutil.Process(wire.process.pid)
    before = sum(process.cpu_times()[:2])
    time.sleep(0.5)
    assert sum(process.cpu_times()[:2]) - before < 0.05
