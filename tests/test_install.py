"""The package as users get it: outside the checkout, with freshly resolved dependencies."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


def first_ghost_text(program, folder):
    uri = "file:///a.py"
    document = {"uri": uri, "languageId": "python", "version": 1, "text": "# parse a json string\n"}
    where = {"textDocument": {"uri": uri}, "position": {"line": 1, "character": 0}}
    messages = [
        {"id": 1, "method": "initialize", "params": {"processId": None, "capabilities": {}}},
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        {
            "id": 2,
            "method": "textDocument/inlineCompletion",
            "params": where | {"context": {"triggerKind": 2}},
        },
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program, "serve"], cwd=folder, **pipes) as server:
        for message in messages:
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        server.stdin.flush()
        while True:
            length = int(server.stdout.readline().split()[1])
            while server.stdout.readline().strip():
                pass
            reply = json.loads(server.stdout.read(length))
            assert reply.get("method") != "window/showMessage", reply
            if reply.get("id") == 2:
                return reply["result"][0]["insertText"]


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_suggest_and_serve_work_without_torch(origin, scripts, tmp_path):
    requirement = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        run(scripts / "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [requirement] = tmp_path.glob("*.whl")
    run(scripts / "pip", "uninstall", "--quiet", "--yes", "ddasr")
    run(scripts / "pip", "install", "--quiet", "--no-compile", requirement)

    assert "torch" not in run(scripts / "pip", "list")
    printed = run(
        scripts / "ddasr", "suggest", "--language", "java", "read all lines of a file", cwd=tmp_path
    )
    assert "Files.readAllLines(path)" in printed
    assert "json.loads(" in first_ghost_text(scripts / "ddasr", tmp_path)
