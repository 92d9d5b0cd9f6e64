"""What the extension does when it cannot, or must not, start a server."""

import json
from pathlib import Path

from playwright.sync_api import Browser

from .code_server import open_vscode
from .programs import find_program, wait_for

LAUNCHER_NEEDS = ["bash", "dirname", "readlink", "sh", "uname"]


def write_script(file: Path, body: str) -> None:
    file.write_text(f"#!/bin/sh\n{body}\n")
    file.chmod(0o755)


def test_old_python_and_untrusted_server_path(browser: Browser, tmp_path: Path) -> None:
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in LAUNCHER_NEEDS:
        (programs / name).symlink_to(find_program(name))
    write_script(programs / "python", "echo 'Unknown option: -I' >&2; exit 2")

    folder = tmp_path / "my project"
    (folder / ".vscode").mkdir(parents=True)
    (folder / "main.py").touch()
    server, calls = folder / "server", tmp_path / "calls"
    write_script(server, f'echo "$@" >> "{calls}"; exit 1')
    (folder / ".vscode" / "settings.json").write_text(json.dumps({"ddasr.serverPath": str(server)}))

    with open_vscode(
        browser, tmp_path, folder / "main.py", trusted=False, search_path=str(programs)
    ) as vscode:
        vscode.page.get_by_role("button", name="No, I don't trust the authors").click()
        vscode.status("ddasr has stopped").wait_for()
        (message,) = wait_for(vscode.all_notifications)
        assert "needs Python 3.11 or newer" in message
        assert f"{programs / 'python'} is too old" in message
        assert not calls.exists()

        vscode.command("Notifications: Clear All Notifications")
        vscode.command("Workspaces: Manage Workspace Trust")
        vscode.page.get_by_role("button", name="Trust", exact=True).click()
        vscode.page.get_by_role("button", name="Close Modal Editor").click()
        wait_for(vscode.log, lambda log: "could not start" in log)
        (message,) = wait_for(vscode.all_notifications)
        assert "Check the ddasr.serverPath setting" in message
        assert calls.read_text() == "serve\n"
