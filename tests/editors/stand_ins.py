"""Stand-ins for what is slow, huge or not on this machine: pip, training, the Python extension."""

import json
import shlex
import sys
import zipfile
from pathlib import Path

_PYTHON = """\
case "$3" in
  *ensurepip*) printf '["%s", 3, 14, true]\\n' "$0" ;;
  venv) PATH=/bin:/usr/bin; mkdir "$4/bin" && cp "$0" "$4/bin/python" ;;
  pip) echo "$@" >> {state}/installed ;;
  ddasr_builder) . {state}/builder ;;
  *) exec {python} "$@" ;;
esac"""
REAL_BUILDER = f'exec {shlex.quote(sys.executable)} "$@"'

_EXTENSION = """\
const vscode = require("vscode");

exports.activate = () => {
  const changed = new vscode.EventEmitter();
  let path = vscode.workspace.getConfiguration("python").get("defaultInterpreterPath");
  vscode.commands.registerCommand("python.setInterpreter", async () => {
    path = await vscode.window.showInputBox({ placeHolder: "Interpreter" });
    changed.fire({ path });
  });
  vscode.window.setStatusBarMessage("Python is active");
  return {
    environments: {
      getActiveEnvironmentPath: () => ({ path }),
      onDidChangeActiveEnvironmentPath: changed.event,
    },
  };
};
"""
_MANIFEST = {
    "publisher": "ms-python",
    "name": "python",
    "version": "1.0.0",
    "engines": {"vscode": "^1.91.0"},
    "main": "main.js",
    "activationEvents": [],
    "capabilities": {"untrustedWorkspaces": {"supported": True}},
    "contributes": {
        "commands": [{"command": "python.setInterpreter", "title": "Python: Select Interpreter"}],
        "configuration": {"properties": {"python.defaultInterpreterPath": {"type": "string"}}},
    },
}


def write_script(file: Path, body: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{body}\n")
    file.chmod(0o755)


def write_python(file: Path, state: Path) -> None:
    """This Python, but pip only notes its arguments in `state/installed`, and the builder is the
    shell code in `state/builder`."""
    quoted = {"state": shlex.quote(str(state)), "python": shlex.quote(sys.executable)}
    write_script(file, _PYTHON.format(**quoted))


def write_python_extension(vsix: Path) -> Path:
    """It selects the interpreter in the workspace's settings, until the user chooses another."""
    with zipfile.ZipFile(vsix, "w") as archive:
        archive.writestr("extension/package.json", json.dumps(_MANIFEST))
        archive.writestr("extension/main.js", _EXTENSION)
    return vsix
