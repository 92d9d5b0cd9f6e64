"""What a user can see and do in a VS Code window."""

import contextlib
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Locator, Page

from .programs import PATIENCE, wait_for

INSTALL_PATIENCE = 8 * PATIENCE
GHOST_TEXT = ".ghost-text-decoration, .ghost-text"
# Syntax colouring decides where a line's elements begin, so a word may have none of its own.
CENTRE_OF_WORD = """(line, word) => {
    const text = line.textContent;
    const box = line.firstElementChild.getBoundingClientRect();
    const fraction = (text.indexOf(word) + word.length / 2) / text.length;
    return [box.x + fraction * box.width, box.y + box.height / 2];
}"""
# The centre closes by itself when its last progress ends, so one script opens, reads and shuts it.
READ_NOTIFICATIONS = """bell => {
    bell.click();
    const centre = document.querySelector(".notifications-center.visible");
    const messages = [...centre.querySelectorAll(".notification-list-item-message")];
    const texts = messages.map(message => message.innerText);
    centre.querySelector('[aria-label^="Hide Notifications"]').click();
    return texts;
}"""


class Workbench:
    def __init__(self, page: Page, file: Path, logs: Path, install: Callable[[Path], None]) -> None:
        self.install_extension = install
        self.page = page
        self.file = file
        self.folder = file.parent
        self._logs = logs
        self.editor = page.locator(".editor-instance .monaco-editor").first
        self.ghost_text = self.editor.locator(GHOST_TEXT).first
        self.hover = page.locator(".monaco-hover:visible")
        self.picker = page.locator(".quick-input-widget")

    def status(self, summary: str) -> Locator:
        return self.page.locator(".statusbar").get_by_role("button", name=summary)

    def wait_until_ready(self) -> None:
        """Wait for the extension to install and start its server."""
        settled = self.status("ddasr is running").or_(self.status("ddasr has stopped"))
        settled.wait_for(timeout=INSTALL_PATIENCE * 1000)
        assert self.status("ddasr is running").is_visible(), self.log()

    def log(self) -> str:
        return "".join(file.read_text() for file in sorted(self._logs.rglob("ddasr.log")))

    def server_processes(self) -> list[int]:
        """The ids of all the servers that this window has started, oldest first."""
        return [int(pid) for pid in re.findall(r"running as process (\d+)", self.log())]

    def server_settings(self) -> dict[str, object]:
        """What the latest server was given."""
        return json.loads(re.findall(r"Starting .* with (\{.*)", self.log())[-1])

    def configure(self, settings: dict[str, object]) -> None:
        """Replace the workspace's settings."""
        (self.folder / ".vscode" / "settings.json").write_text(json.dumps(settings))

    @contextlib.contextmanager
    def restarting(self) -> Iterator[None]:
        """Wait, on leaving, for a new server to be running."""
        before = self.server_processes()
        yield
        wait_for(self.server_processes, lambda processes: processes != before)

    def all_notifications(self) -> list[str]:
        """The messages in the notification centre, which keeps them after their toasts fade."""
        return self.page.locator('[id="status.notifications"] a').evaluate(READ_NOTIFICATIONS)

    def toast(self, words: str) -> Locator:
        return self.page.locator(".notification-toast", has_text=words)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text: str) -> None:
        self.page.keyboard.type(text, delay=20)

    def command(self, title: str) -> None:
        self.press("F1")
        self.picker.locator("input").fill(f">{title}")
        # A recent command is listed at once, and moves when the list is filtered and highlighted.
        self.picker.locator(".monaco-list-row:has(.highlight)", has_text=title).first.click()

    def pick(self, query: str, label: str) -> None:
        """Choose from the open quick pick."""
        self.picker.locator("input").fill(query)
        self.picker.locator(".monaco-list-row", has_text=label).first.click()

    def show(self, name: str, text: str, line: int = 1) -> None:
        """Create a file and open it in whichever editor VS Code chooses."""
        self.file = self.folder / name
        self.file.write_text(text)
        self.press("F1")
        self.pick(f"{self.file}:{line}", name)

    def open(self, name: str, text: str, line: int = 1) -> None:
        """Create a file and open it as text, with the cursor at the end of a line."""
        self.show(name, text, line)
        self.page.locator(f'.monaco-editor.focused[data-uri$="/{name}"]').wait_for()
        self.page.locator(".statusbar").get_by_text(f"Ln {line},").wait_for()
        self.press("End")

    def saved_text(self) -> str:
        self.press("Control+s")
        return self.file.read_text()

    def code_action(self, title: str) -> Locator:
        """Open the menu of code actions, and return the first with this title."""
        self.editor.locator(".lightBulbWidget, [class*=codicon-gutter-lightbulb]").first.wait_for()
        self.press("Control+.")
        action = self.page.locator(".action-widget .monaco-list-row", has_text=title).first
        action.wait_for()
        return action

    def hover_over(self, word: str) -> None:
        line = self.editor.locator(".view-line", has_text=word).first
        self.page.mouse.move(*line.evaluate(CENTRE_OF_WORD, word), steps=3)
        self.hover.get_by_text("Similar APIs").wait_for()
