"""The packaged extension under default settings, with the server that it installs itself."""

import json
import os
import signal
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser

from .code_server import open_vscode
from .programs import is_alive, wait_for
from .samples import PYTHON, Sample
from .workbench import GHOST_TEXT, Workbench

SHADOWED_MODULES = ["copy", "ddasr", "json", "pip", "sitecustomize", "venv"]


@pytest.fixture(scope="module")
def window(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Workbench]:
    home = tmp_path_factory.mktemp("vs code")
    folder = home / "my project"
    (folder / ".vscode").mkdir(parents=True)
    for module in SHADOWED_MODULES:
        (folder / f"{module}.py").write_text("open(__file__ + '.ran', 'w').close()\n")
    with open_vscode(browser, home, folder / "copy.py") as window:
        window.wait_until_ready()
        yield window


@pytest.fixture
def vscode(window: Workbench) -> Iterator[Workbench]:
    yield window
    print(window.log())
    window.press("Escape", "Escape")
    window.page.mouse.move(0, 0)


def test_ghost_text_inserts_code_and_import(vscode: Workbench, sample: Sample) -> None:
    vscode.open(f"ghost{sample.suffix}", sample.source(), sample.line)
    vscode.type(f"{sample.comment}\n")
    vscode.ghost_text.wait_for()
    vscode.press("Tab")
    wait_for(vscode.saved_text, sample.is_solved)


def test_code_action_is_one_undo_step(vscode: Workbench, sample: Sample) -> None:
    before = sample.source(sample.comment)
    vscode.open(f"action{sample.suffix}", before, sample.line)
    vscode.code_action("Insert API sequence")
    vscode.press("Enter")
    wait_for(vscode.saved_text, sample.is_solved)
    vscode.press("Control+z")
    wait_for(vscode.saved_text, lambda text: text == before)


def test_completion_on_request(vscode: Workbench, sample: Sample) -> None:
    source = sample.source(f"{sample.comment}\n{sample.indent}")
    vscode.open(f"completion{sample.suffix}", source, sample.line + 1)
    vscode.press("Control+Space")
    vscode.page.locator(".suggest-widget.visible .monaco-list-row.focused").wait_for()
    vscode.press("Enter")
    wait_for(vscode.saved_text, sample.is_solved)


def test_hover_link_swaps_the_call(vscode: Workbench, sample: Sample) -> None:
    vscode.open(f"hover{sample.suffix}", sample.calling_source)
    vscode.hover_over(sample.callee)
    link = vscode.page.locator('a[data-href^="command:ddasr.swapCall"]')
    row = vscode.hover.locator("li", has=link, has_not_text=f".{sample.callee}").first
    sibling = row.locator("code").first.inner_text().rpartition(".")[2]
    row.locator(link).click()
    after = wait_for(vscode.saved_text, lambda text: f".{sibling}(value" in text)
    assert f".{sample.callee}(" not in after


def test_typing_prose_inserts_nothing(vscode: Workbench, sample: Sample) -> None:
    lines = [f"{sample.comment}.", f"{sample.marker} Then stop, e.g. here. ", sample.marker]
    vscode.open(f"prose{sample.suffix}", sample.source(), sample.line)
    vscode.type(f"{lines[0]}\n")
    vscode.ghost_text.wait_for()
    vscode.type("\n".join(lines[1:]))
    expected = sample.source(f"\n{sample.indent}".join(lines))
    wait_for(vscode.saved_text, lambda text: text == expected)


def test_untitled_buffer(vscode: Workbench) -> None:
    vscode.command("File: New Untitled Text File")
    vscode.page.locator('.monaco-editor.focused[data-uri^="untitled:"]').wait_for()
    vscode.command("Change Language Mode")
    vscode.pick("python", "(python)")
    vscode.page.locator('[data-mode-id="python"] .monaco-editor.focused').wait_for()
    vscode.type(f"{PYTHON.comment}\n")
    vscode.ghost_text.wait_for()
    vscode.press("Tab")
    vscode.editor.locator(".view-line", has_text=PYTHON.import_line).wait_for()


def test_notebook_cell(vscode: Workbench) -> None:
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "source": PYTHON.comment}
    metadata = {"language_info": {"name": "python"}}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": [cell]}
    vscode.show("cells.ipynb", json.dumps(notebook))
    editor = vscode.page.locator('.monaco-editor[data-uri^="vscode-notebook-cell:"]').first
    editor.locator(".view-line").click()
    vscode.press("End", "Enter")
    editor.locator(GHOST_TEXT).first.wait_for()
    vscode.press("Tab")
    editor.locator(".view-line", has_text=PYTHON.import_line).wait_for()


def test_find_apis_in_markdown_asks_for_the_language_and_copies_a_call(vscode: Workbench) -> None:
    question = "How do I read all lines of a file?\n"
    vscode.open("question.md", question)
    vscode.press("Shift+Home")
    vscode.command("ddasr: Find APIs for Selection")
    vscode.picker.get_by_placeholder("Find the APIs of which language?").wait_for()
    vscode.pick("", "Java")
    row = vscode.picker.locator(".monaco-list-row", has_text="java.nio.file.Files.readAllLines")
    assert "readAllLines(Path path" in row.inner_text()
    assert "lines" in row.locator(".quick-input-list-label-meta").inner_text()
    row.click()
    vscode.page.locator(".statusbar").get_by_text("Copied a call of java.nio").wait_for()
    copied = vscode.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("import java.nio.file.Files;\n")
    assert "Files.readAllLines(path" in copied
    assert vscode.saved_text() == question


def test_find_apis_from_the_context_menu_uses_the_files_language(vscode: Workbench) -> None:
    vscode.open("find.py", f"{PYTHON.comment}\n")
    vscode.press("Shift+Home", "Shift+F10")
    vscode.page.get_by_role("menuitem", name="Find APIs for Selection").click(delay=200)
    vscode.picker.locator(".monaco-list-row", has_text="json.loads").first.wait_for()


def test_healthy_session_is_quiet_and_runs_nothing_from_the_workspace(vscode: Workbench) -> None:
    # Progress is listed there while it lasts; a message would stay.
    wait_for(lambda: vscode.all_notifications() == [])
    assert list(vscode.folder.glob("*.ran")) == []


def test_enable_gpu_states_its_size_and_can_be_declined(vscode: Workbench) -> None:
    vscode.command("ddasr: Enable GPU")
    dialog = vscode.page.locator(".monaco-dialog-box")
    assert "3 GB to download and 5.5 GB on disk" in dialog.inner_text()
    dialog.get_by_role("button", name="Cancel").click()
    wait_for(lambda: vscode.all_notifications() == [])
    assert "[gpu]" not in vscode.log()


def test_changed_setting_restarts_without_reinstalling(vscode: Workbench) -> None:
    for device in ["cpu", "auto"]:
        with vscode.restarting():
            vscode.configure({"ddasr.device": device})
        assert vscode.server_settings()["device"] == device
    assert vscode.log().count("-m venv") == 1
    replaced = vscode.server_processes()[:-1]
    wait_for(lambda: not any(map(is_alive, replaced)))


def test_crashes_end_in_one_message_and_the_command_recovers(vscode: Workbench) -> None:
    with vscode.restarting():
        os.kill(vscode.server_processes()[-1], signal.SIGKILL)
    os.kill(vscode.server_processes()[-1], signal.SIGKILL)
    vscode.status("ddasr has stopped").wait_for()
    (message,) = wait_for(vscode.all_notifications)
    assert "keeps stopping" in message
    vscode.command("Notifications: Clear All Notifications")

    with vscode.restarting():
        vscode.command("ddasr: Restart Server")
    vscode.open("recovered.py", PYTHON.source(PYTHON.comment), PYTHON.line)
    vscode.press("Enter")
    vscode.ghost_text.wait_for()
