"""One window, in order: an old Python, an untrusted workspace, trust, an interpreter, learning."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser

from .code_server import open_vscode
from .programs import find_program, is_alive, wait_for
from .samples import PYTHON
from .stand_ins import REAL_BUILDER, write_python, write_python_extension, write_script
from .workbench import Workbench

LAUNCHER_NEEDS = ["bash", "dirname", "readlink", "sh", "uname"]
LEARN = "ddasr: Learn from This Workspace"
PATHS = ["serverPath", "checkpoint", "encoder", "python"]


@pytest.fixture(scope="module")
def home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("setup")


@pytest.fixture(scope="module")
def trap(home: Path) -> Path:
    """The workspace's own program, which notes each call in `home/calls`."""
    program = home / "my project" / ".venv" / "bin" / "python"
    write_script(program, f'echo "$@" >> "{home / "calls"}"; exit 1')
    return program


@pytest.fixture(scope="module")
def window(browser: Browser, home: Path, trap: Path) -> Iterator[Workbench]:
    write_script(home / "bin" / "python", "echo 'Unknown option: -I' >&2; exit 2")
    for name in LAUNCHER_NEEDS:
        (home / "bin" / name).symlink_to(find_program(name))
    folder = home / "my project"
    (folder / "main.py").write_text('def run() -> None:\n    """Run it."""\n')
    settings = {
        **{f"ddasr.{name}": str(trap) for name in PATHS},
        "ddasr.classpath": [str(trap)],
        "ddasr.javaRelease": 11,
        "python.defaultInterpreterPath": str(trap),
    }
    (folder / ".vscode").mkdir()
    (folder / ".vscode" / "settings.json").write_text(json.dumps(settings))
    programs = str(home / "bin")
    with open_vscode(
        browser, home, folder / "main.py", trusted=False, search_path=programs
    ) as opened:
        opened.page.get_by_role("button", name="No, I don't trust the authors").click()
        yield opened


@pytest.fixture
def vscode(window: Workbench) -> Iterator[Workbench]:
    yield window
    print(window.log())
    if not window.page.is_closed():
        window.command("Notifications: Clear All Notifications")


def test_an_old_python_gives_one_message(vscode: Workbench, home: Path) -> None:
    vscode.status("ddasr has stopped").wait_for()
    (message,) = wait_for(vscode.all_notifications)
    assert "needs Python 3.14" in message
    assert f"{home / 'bin' / 'python'} is too old" in message


def test_an_untrusted_workspace_sets_no_paths(vscode: Workbench, home: Path) -> None:
    write_python(home / "bin" / "python", home)
    vscode.install_extension(write_python_extension(home / "python.vsix"))
    vscode.page.locator(".statusbar").get_by_text("Python is active").wait_for()
    with vscode.restarting():
        vscode.command("ddasr: Restart Server")
    given = vscode.server_settings()
    assert [given[name] for name in PATHS] == [None] * len(PATHS)
    assert (given["classpath"], given["javaRelease"]) == ([], 11)
    vscode.open("untrusted.py", PYTHON.source(PYTHON.comment), PYTHON.line)
    vscode.press("Enter")
    vscode.ghost_text.wait_for()
    vscode.saved_text()
    assert not (home / "calls").exists()


def test_trust_lets_them_in(vscode: Workbench, home: Path, trap: Path) -> None:
    vscode.command("Workspaces: Manage Workspace Trust")
    vscode.page.get_by_role("button", name="Trust", exact=True).click()
    vscode.page.get_by_role("button", name="Close Modal Editor").click()
    wait_for(vscode.log, lambda log: "could not start" in log)
    (message,) = wait_for(vscode.all_notifications)
    assert "Check the ddasr.serverPath setting" in message
    assert set((home / "calls").read_text().splitlines()) == {"serve"}
    assert [vscode.server_settings()[name] for name in PATHS] == [str(trap)] * len(PATHS)


def test_the_server_follows_the_selected_interpreter(vscode: Workbench, trap: Path) -> None:
    with vscode.restarting():
        vscode.configure({})
    assert vscode.server_settings()["python"] == str(trap)
    with vscode.restarting():
        vscode.command("Python: Select Interpreter")
        vscode.picker.get_by_placeholder("Interpreter").fill(sys.executable)
        vscode.press("Enter")
    assert vscode.server_settings()["python"] == sys.executable


def start_endless_learning(vscode: Workbench, home: Path) -> None:
    sleep = f'exec "{find_program("sleep")}" 600'
    (home / "builder").write_text(f'echo $$ > "{home}/pid"; echo "python: indexing" >&2; {sleep}')
    vscode.command(LEARN)


def learning_process(vscode: Workbench, home: Path) -> int:
    vscode.toast("ddasr is learning: python: indexing").wait_for()
    return int((home / "pid").read_text())


def test_learn_installs_only_on_consent_and_can_be_cancelled(vscode: Workbench, home: Path) -> None:
    dialog = vscode.page.locator(".monaco-dialog-box", has_text="up to 3 GB to download")
    vscode.command(LEARN)
    dialog.get_by_role("button", name="Cancel").click()
    start_endless_learning(vscode, home)
    dialog.wait_for()
    assert "[train]" not in (home / "installed").read_text()
    dialog.get_by_role("button", name="Install").click()
    builder = learning_process(vscode, home)
    assert (home / "installed").read_text().endswith(".whl[train]\n")

    vscode.command(LEARN)
    vscode.toast("ddasr is already learning").wait_for()
    vscode.toast("ddasr is learning").get_by_role("button", name="Cancel").click()
    wait_for(lambda: not is_alive(builder))
    wait_for(vscode.all_notifications, lambda shown: shown == ["ddasr is already learning."])


def test_learn_shows_the_builders_report(vscode: Workbench, home: Path) -> None:
    (home / "builder").write_text(REAL_BUILDER)
    vscode.command(LEARN)
    # The progress has the same words, while the builder still runs.
    vscode.toast("python: too few comments").filter(has_not_text="is learning").wait_for()
    assert (home / "installed").read_text().count("[train]") == 1


def test_learn_shows_a_failure_as_text(vscode: Workbench, home: Path) -> None:
    (home / "builder").write_text("echo 'ddasr-builder: [Disk](command:a) full' >&2; exit 1")
    vscode.command(LEARN)
    failure = vscode.toast("ddasr-builder: [Disk] (command:a) full")
    failure.wait_for()
    assert failure.locator(".notification-list-item-message a").count() == 0


def test_leaving_the_window_stops_learning_and_the_server(vscode: Workbench, home: Path) -> None:
    start_endless_learning(vscode, home)
    processes = [learning_process(vscode, home), vscode.server_processes()[-1]]
    vscode.page.goto("about:blank")
    vscode.page.close()
    wait_for(lambda: not any(map(is_alive, processes)))
