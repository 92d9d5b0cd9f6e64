"""Retake the pictures in docs/images from the packaged extension.

Run `npm run package` in vscode-client, then `python -m tests.editors.screenshots` in the
repository's root. It needs the same programs as the tests beside it, and JAVA_HOME set to a JDK
that has lib/src.zip, from which the hover takes its descriptions.
"""

import tempfile
from pathlib import Path

from .code_server import chromium, open_vscode
from .programs import REPOSITORY
from .workbench import Workbench

IMAGES = REPOSITORY / "docs" / "images"
MARGIN = 12
APPEARANCE = {
    "workbench.colorTheme": "Dark Modern",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
    "breadcrumbs.enabled": False,
    "editor.cursorBlinking": "solid",
    "editor.hover.above": False,
    "editor.lightbulb.enabled": "off",
    "editor.matchBrackets": "never",
    "editor.minimap.enabled": False,
    "editor.occurrencesHighlight": "off",
    "editor.padding.top": 8,
    "editor.renderFinalNewline": "off",
    "editor.renderLineHighlight": "none",
}

GHOST_TEXT_SOURCE = """\
import java.io.IOException;
import java.nio.file.Path;

class Backup {
    void scan(Path project) throws IOException {
    }
}
"""
GHOST_TEXT_COMMENT = "// list all files in a directory recursively"

HOVER_SOURCE = """\
import java.time.Period;

class Contract {
    Period extend(Period term, long extra) {
        return term.plusMonths(extra);
    }
}
"""


def save(vscode: Workbench, name: str) -> None:
    """Save the editor from its tab down, cropped to the text and any hover."""
    parts = vscode.page.locator(".editor-instance .view-line > span, .monaco-hover:visible")
    boxes = [box for part in parts.all() if (box := part.bounding_box()) and box["width"]]
    corner = vscode.page.locator(".editor-group-container").bounding_box()
    assert corner is not None
    right = max(box["x"] + box["width"] for box in boxes) + 2 * MARGIN
    bottom = max(box["y"] + box["height"] for box in boxes) + MARGIN
    vscode.page.screenshot(
        path=IMAGES / name,
        clip={**corner, "width": right - corner["x"], "height": bottom - corner["y"]},
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
        home = Path(temporary)
        first_file = home / "demo" / "Main.java"
        first_file.parent.mkdir()
        first_file.touch()
        with open_vscode(browser, home, first_file, appearance=APPEARANCE, scale=2) as vscode:
            vscode.wait_until_ready()
            vscode.command("View: Toggle Primary Side Bar Visibility")

            vscode.command("View: Close All Editors")
            vscode.open("Backup.java", GHOST_TEXT_SOURCE, line=5)
            vscode.page.mouse.move(0, 0)
            vscode.type(f"\n{GHOST_TEXT_COMMENT}\n")
            vscode.ghost_text.wait_for()
            save(vscode, "ghost-text.png")
            vscode.saved_text()

            vscode.command("View: Close All Editors")
            vscode.open("Contract.java", HOVER_SOURCE)
            vscode.hover_over("plusMonths")
            save(vscode, "hover.png")


if __name__ == "__main__":
    main()
