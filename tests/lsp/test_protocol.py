"""One real server, in a bad neighbourhood: it answers every request, whatever else arrives."""

import time
from random import Random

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


def test_mixed_edits_requests_and_cancellations(wire):
    random, uri, lines = Random(0), "untitled:busy", [ASKING, "\n"]
    open_document(wire, uri, "".join(lines))
    process, memory, outcomes, pending = psutil.Process(wire.process.pid), [], set(), []
    for step in range(1, 10_001):
        chance = random.random()
        if chance < 0.8:
            line = random.randrange(2, min(len(lines), 30) + 1)
            new = random.choice(["x = '😀'\n", "# read a file\n", "y = x\n", "\n"])
            lines[line : line + 1] = [new]
            span = {"start": at(uri, line)["position"], "end": at(uri, line + 1)["position"]}
            document, change = {"uri": uri, "version": step + 1}, {"range": span, "text": new}
            params = {"textDocument": document, "contentChanges": [change]}
            wire.notify("textDocument/didChange", params)
        elif chance < 0.84:
            pending.append(wire.ask(random.choice(REQUESTS), at(uri, random.randrange(30))))
        elif pending:
            wire.notify("$/cancelRequest", {"id": pending[-1]})
        # Reading now and then keeps both pipes from filling up.
        if step % 50 == 0:
            outcomes |= {wire.response(n).get("error", {}).get("code") for n in pending}
            pending.clear()
            memory.append(process.memory_info().rss)
    assert outcomes == {None, messages.CANCELLED}
    assert wire.responses == {}
    assert memory[-1] - memory[len(memory) // 2] < 10_000_000
    comments = [row for row, line in enumerate(lines) if line.startswith("#")]
    hovers = (wire.request("textDocument/hover", at(uri, row)) for row in range(len(lines)))
    assert [row for row, hover in enumerate(hovers) if hover] == comments


def test_an_idle_server_uses_no_processor(wire):
    assert suggests(wire)
    process = psutil.Process(wire.process.pid)
    before = sum(process.cpu_times()[:2])
    time.sleep(0.5)
    assert sum(process.cpu_times()[:2]) - before < 0.05
