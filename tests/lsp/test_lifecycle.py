"""Starting, failing to load, and stopping."""

import shutil
import subprocess
import sys

import psutil
import pytest
from lsprotocol.types import Command

from ddasr.lsp.client import Settings, read_settings
from ddasr.lsp.find_apis import FIND_APIS
from ddasr.model.checkpoint import DEFAULTS, MANIFEST, TENSORS
from tests.editors.programs import is_alive, wait_for
from tests.lsp import messages
from tests.lsp.editor import PATIENCE, Editor
from tests.lsp.hub import closed_port, hub_at, refusing_hub
from tests.lsp.messages import ASKING, GHOST_TEXT, at, open_document, shown, started, suggests
from tests.project.files import write

UNREADABLE = b"password = 'hunter2'  # \xff"
WAITING = [sys.executable, "-c", "import sys; sys.stdin.read()"]
STALLING_DISK = """\
import sys, time

def stall(event, args):
    if event == "open" and str(args[0]).endswith("stalls.py") and "serve" not in sys.orig_argv:
        open(f"{args[0]}.opened", "w").close()
        time.sleep(300)

sys.addaudithook(stall)
"""


def without_an_encoder(port, cache):
    return {**hub_at(port), "HF_HOME": str(cache), "HF_HUB_CACHE": str(cache)}


def message_after_asking(wire):
    for language in ("python", "java") * 2:
        open_document(wire, f"untitled:{language}", language=language)
        assert wire.request(GHOST_TEXT, at(f"untitled:{language}")) is None
    [message] = shown(wire)
    return message


def test_a_slow_then_refused_download(tmp_path):
    with refusing_hub() as hub, started(without_an_encoder(hub.server_port, tmp_path)) as wire:
        open_document(wire, "untitled:1")
        waiting, cancelled = (wire.ask(GHOST_TEXT, at("untitled:1")) for _ in range(2))
        assert hub.asked.wait(PATIENCE)
        wire.notify("$/cancelRequest", {"id": cancelled})
        assert wire.response(cancelled)["error"]["code"] == messages.CANCELLED
        assert wire.responses == {}
        hub.may_answer.set()
        assert wire.response(waiting)["result"] is None
        message = message_after_asking(wire)
        assert "403" in message
        assert "ddasr.encoder" in message


def test_no_network_on_the_first_start_and_then_a_proper_exit(tmp_path):
    # The hub's client pauses between its attempts, for 23 seconds in all.
    hasty = "import time; time.sleep = lambda _: None; from ddasr.__main__ import main; main()"
    command = (sys.executable, "-c", hasty, "serve")
    with (
        closed_port() as port,
        started(without_an_encoder(port, tmp_path), command=command) as wire,
    ):
        message = message_after_asking(wire)
        assert "refused" in message
        assert "ddasr.encoder" in message
        assert wire.request("shutdown") is None
        late = wire.response(wire.ask(GHOST_TEXT, at("untitled:java")))
        assert late["error"]["code"] == messages.INVALID_REQUEST
        wire.notify("exit")
        assert wire.process.wait(PATIENCE) == 0


def test_it_exits_when_its_input_ends_even_during_a_download(tmp_path):
    with refusing_hub() as hub, started(without_an_encoder(hub.server_port, tmp_path)) as wire:
        open_document(wire, "untitled:1")
        assert hub.asked.wait(PATIENCE)
        wire.process.stdin.close()
        assert wire.process.wait(PATIENCE) == 1


def test_it_exits_when_the_editor_dies_though_its_input_stays_open():
    with (
        subprocess.Popen(WAITING, stdin=subprocess.PIPE) as editor,
        started(process_id=editor.pid) as wire,
    ):
        assert wire.request(GHOST_TEXT, at("untitled:1")) is None
        editor.kill()
        editor.wait()
        assert wire.process.wait(PATIENCE) == 0


def test_no_process_outlives_an_editor_that_dies_during_indexing(tmp_path):
    write(tmp_path, {"site/sitecustomize.py": STALLING_DISK, "project/stalls.py": "x = 1\n"})
    stalled, env = tmp_path / "project/stalls.py.opened", {"PYTHONPATH": str(tmp_path / "site")}
    with (
        subprocess.Popen(WAITING, stdin=subprocess.PIPE) as editor,
        started(env, editor.pid, root=tmp_path / "project") as wire,
    ):
        wait_for(lambda: suggests(wire) and stalled.exists())
        workers = psutil.Process(wire.process.pid).children(recursive=True)
        assert workers
        editor.kill()
        editor.wait()
        assert wire.process.wait(PATIENCE) == 0
        wait_for(lambda: not any(is_alive(worker.pid) for worker in workers))


def only_message(**settings):
    with Editor("vscode", settings, in_process=True) as editor:
        for _ in range(2):
            assert editor.open("python", ASKING + "‸").everything() == []
        assert [reports[-1].kind for reports in editor.client.progress_reports.values()] == ["end"]
        [message] = editor.messages
        return message


def test_a_missing_checkpoint(tmp_path):
    message = only_message(checkpoint=str(tmp_path / "gone"))
    assert f"No usable checkpoint in {tmp_path / 'gone'}" in message
    assert "checkpoint setting" in message


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        (TENSORS, "", f"{TENSORS} is damaged"),
        (MANIFEST, '{"format": 1, "lang', f"{MANIFEST} is damaged"),
        (MANIFEST, '{"format": 999}', "Upgrade ddasr"),
    ],
)
def test_a_damaged_checkpoint(tmp_path, file, content, words):
    folder = shutil.copytree(DEFAULTS / "python", tmp_path / "python")
    (folder / file).write_text(content)
    assert words in only_message(checkpoint=str(folder))


def test_an_encoder_folder_without_an_encoder(tmp_path):
    assert f"The encoder in {tmp_path} is missing or damaged" in only_message(encoder=str(tmp_path))


def test_an_unforeseen_failure_to_load(monkeypatch):
    monkeypatch.setattr("ddasr.lsp.engines.Engine", lambda *args: 1 / 0)
    assert "Could not load the Python model: ZeroDivisionError" in only_message()


def test_an_unforeseen_failure_to_index_logs_no_code(python, monkeypatch, caplog):
    monkeypatch.setattr("ddasr.lsp.engines.Engine", lambda *args: python)
    monkeypatch.setattr("ddasr.engine.upkeep.Upkeep.refresh", lambda *args: UNREADABLE.decode())
    with Editor("vscode", in_process=True) as editor:
        tab = editor.open("python", ASKING + "‸")
        [message] = wait_for(lambda: tab.ghost_text() and editor.messages)
    assert "Could not index the project: UnicodeDecodeError" in message
    assert "hunter2" not in message + caplog.text


def test_a_checkpoint_that_breaks_in_use_gives_one_message_and_keeps_answering(tmp_path):
    folder = shutil.copytree(DEFAULTS / "python", tmp_path / "python")
    with Editor("vscode", {"checkpoint": str(folder)}, in_process=True) as editor:
        tab = editor.open("python", ASKING + "‸")
        assert tab.ghost_text()
        (folder / MANIFEST).write_text('{"format": 1, "lang')
        [message] = wait_for(lambda: tab.ghost_text() and editor.messages)
        assert f"{MANIFEST} is damaged" in message
        assert tab.ghost_text()


def test_a_failing_request_costs_one_answer_and_logs_no_code(connect, python, monkeypatch, caplog):
    tab = connect().open("python", ASKING + "‸")
    with monkeypatch.context() as patch:
        patch.setattr(python, "answer", lambda site, *args: {}[site.comment.text])
        assert tab.completions() == []
    assert "KeyError in completion" in caplog.text
    assert "working directory" not in caplog.text
    caplog.clear()
    assert tab.completions()


@pytest.mark.parametrize("arguments", [[], [None], ["x", 1], [0, -5, "a", "b"], [1, 0, [], {}]])
def test_a_command_with_bad_arguments_changes_nothing(connect, caplog, arguments):
    editor = connect()
    tab = editor.open("python", "import os\nos.getcwd()\n")
    for name in set(editor.offered.execute_command_provider.commands) - {FIND_APIS}:
        command = Command(title="", command=name, arguments=[tab.uri, *arguments])
        assert tab.accept(command) == "import os\nos.getcwd()\n"
    caplog.clear()


def test_bad_settings_give_one_message_and_their_defaults(connect):
    editor = connect(device="quantum", ghostText="no", checkpoint=7)
    assert editor.open("python", ASKING + "‸").ghost_text(asked=False)
    [message] = editor.messages
    assert all(name in message for name in ("device", "ghostText", "checkpoint"))


def test_a_bad_setting_puts_no_link_in_its_message(connect):
    """An untrusted workspace can set it, and VS Code runs a notification's links."""
    editor = connect(device="[Fix it](command:a)")
    assert editor.open("python", ASKING + "‸").ghost_text()
    [message] = editor.messages
    assert "[Fix it] (command:a)" in message


def test_a_path_in_the_home_of_an_unknown_user():
    assert "No usable checkpoint in ~nobody-here" in only_message(checkpoint="~nobody-here/model")


@pytest.mark.parametrize(
    ("given", "expected", "problems"),
    [
        (None, Settings(), 0),
        ([], Settings(), 0),
        ({"checkpoint": None, "device": "", "newer": 1}, Settings(), 0),
        ({"device": "cpu", "ghostText": 3}, Settings(device="cpu"), 1),
        ("fast", Settings(), 1),
    ],
)
def test_reading_settings(given, expected, problems):
    settings, found = read_settings(given)
    assert (settings, len(found)) == (expected, problems)
