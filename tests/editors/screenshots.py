"""Retake the pictures in docs/images from the packaged extension.

Run `npm run package` in vscode-client, then `python -m tests.editors.screenshots` in the
repository's root. It needs the same programs as the tests beside it, and JAVA_HOME set to a JDK
that has lib/src.zip, from which the hover takes its descriptions.
"""

import io
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from .code_server import chromium, open_vscode
from .programs import REPOSITORY
from .workbench import Workbench

IMAGES = REPOSITORY / "docs" / "images"
MARGIN = 12
SCALE = 2
RECORDED = {"width": 760, "height": 322}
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
GHOST_TEXT_COMMENT = "// walk the directory tree and list all regular files"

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


def record(vscode: Workbench, name: str) -> None:
    """Type a comment, Enter and Tab. Each frame is the real editor, with the key drawn on it."""
    corner = vscode.page.locator(".editor-group-container").bounding_box()
    assert corner is not None
    frames, durations = [], []

    def hold(milliseconds: int, key: str = "") -> None:
        shot = vscode.page.screenshot(clip={**corner, **RECORDED}, caret="initial")
        frames.append(with_key(Image.open(io.BytesIO(shot)).convert("RGB"), key))
        durations.append(milliseconds)

    hold(700)
    for start in range(0, len(GHOST_TEXT_COMMENT), 2):
        vscode.type(GHOST_TEXT_COMMENT[start : start + 2])
        hold(80)
    hold(400)
    vscode.press("Enter")
    vscode.ghost_text.wait_for()
    hold(2200, "Enter")
    vscode.press("Tab")
    vscode.editor.locator(".view-line", has_text="import java.nio.file.Files;").wait_for()
    vscode.page.wait_for_timeout(1000)  # For its colours.
    hold(3500, "Tab")
    # With one palette, a frame stores only what has changed.
    palette = Image.fromarray(np.vstack(frames[-2:])).quantize(method=Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / name, save_all=True, append_images=rest, duration=durations, loop=0)


def with_key(frame: Image.Image, key: str) -> Image.Image:
    if key:
        draw, centre, pad = ImageDraw.Draw(frame), (frame.width - 60 * SCALE, 70 * SCALE), 8 * SCALE
        style = {"anchor": "mm", "font_size": 18 * SCALE}
        left, top, right, bottom = draw.textbbox(centre, key, **style)
        box = left - pad, top - pad, right + pad, bottom + pad
        draw.rounded_rectangle(box, pad // 2, "#3c3c3c", "#858585", SCALE)
        draw.text(centre, key, "white", **style)
    return frame


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, chromium() as browser:
        home = Path(temporary)
        first_file = home / "demo" / "Main.java"
        first_file.parent.mkdir()
        first_file.touch()
        with open_vscode(browser, home, first_file, appearance=APPEARANCE, scale=SCALE) as vscode:
            vscode.wait_until_ready()
            vscode.command("View: Toggle Primary Side Bar Visibility")

            vscode.command("View: Close All Editors")
            vscode.open("Backup.java", GHOST_TEXT_SOURCE, line=5)
            vscode.page.mouse.move(0, 0)
            vscode.press("Enter")
            record(vscode, "ghost-text.gif")
            vscode.saved_text()

            vscode.command("View: Close All Editors")
            vscode.open("Contract.java", HOVER_SOURCE)
            vscode.hover_over("plusMonths")
            save(vscode, "hover.png")


if __name__ == "__main__":
    main()
