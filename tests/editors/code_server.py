"""Starting VS Code with nothing but the packaged extension installed."""

import contextlib
import json
import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, urlencode

from playwright.sync_api import Browser, sync_playwright

from .programs import PATIENCE, REPOSITORY, find_program, running, wait_for
from .workbench import Workbench

VSIX = REPOSITORY / "vscode-client" / "ddasr.vsix"
# VS Code's built-in extensions send telemetry in spite of --disable-telemetry.
NO_NETWORK = {"telemetry.telemetryLevel": "off", "json.schemaDownload.enable": False}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = find_program("chromium")
        with playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS) as browser:
            yield browser


@contextlib.contextmanager
def open_vscode(
    browser: Browser,
    home: Path,
    first_file: Path,
    *,
    trusted: bool = True,
    search_path: str = os.environ["PATH"],
    appearance: Mapping[str, object] | None = None,
    scale: int = 1,
) -> Iterator[Workbench]:
    """Open a file and its folder in a VS Code whose state is all under `home`."""
    if not VSIX.exists():
        raise FileNotFoundError(f"{VSIX} is missing: run `npm run package` in vscode-client")
    settings = home / "data" / "User" / "settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({**NO_NETWORK, **(appearance or {})}))
    # conda-forge's launcher splits its arguments at spaces, so these are relative to `home`.
    code_server = [
        find_program("code-server"),
        *("--config", "config.yaml", "--user-data-dir", "data", "--extensions-dir", "extensions"),
    ]
    isolated = {
        **os.environ,
        # The launcher runs the first `node` on PATH, and needs the one that came with it.
        "PATH": os.pathsep.join([str(Path(code_server[0]).parent), search_path]),
        "EXTENSIONS_GALLERY": "{}",
        "XDG_DATA_HOME": str(home / "share"),
        # Keeps this environment, which VS Code would otherwise replace by a login shell's.
        "VSCODE_CLI": "1",
    }

    def install(vsix: Path) -> None:
        command = [*code_server, "--install-extension", str(vsix)]
        subprocess.run(command, cwd=home, env=isolated, check=True)

    install(VSIX)
    flags = [
        *("--bind-addr", "127.0.0.1:0", "--auth", "none"),
        *("--disable-telemetry", "--disable-update-check", "--disable-proxy"),
        *(["--disable-workspace-trust"] if trusted else []),
    ]
    log = home / "code-server.log"
    with (
        running([*code_server, *flags], isolated, log),
        browser.new_context(
            viewport={"width": 1280, "height": 800},
            device_scale_factor=scale,
            permissions=["clipboard-read", "clipboard-write"],
        ) as context,
    ):
        listening = re.compile(r"listening on http://([\d.:]+)")
        address = listening.findall(wait_for(log.read_text, listening.search))[0]
        # Without the address in the file's URI, the server's edits silently miss it.
        payload = json.dumps([["openFile", f"vscode-remote://{address}{first_file}"]])
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        query = urlencode({"folder": first_file.parent, "payload": payload}, quote_via=quote)
        page.goto(f"http://{address}/?{query}")
        yield Workbench(page, first_file, home / "data" / "logs", install)
