"""The command behind "Find APIs for Selection"."""

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from ddasr.lsp.find_apis import FIND_APIS
from tests.lsp import messages
from tests.lsp.messages import shown, started

TUTORIAL = """\
# Parsing with `json.loads`

Use `json.loads` to turn a string into objects. `json.loads` raises an error on bad input.

# Joining with `os.path.join`

Call `os.path.join` to build a path from its parts.
"""


def find(editor, *arguments):
    params = lsp.ExecuteCommandParams(command=FIND_APIS, arguments=list(arguments))
    return editor.request(lsp.WORKSPACE_EXECUTE_COMMAND, params)


def test_any_editor_can_ask_without_opening_a_document():
    arguments = ["java", "How do I read all lines of a file?"]
    with started() as wire:
        found = wire.request(
            "workspace/executeCommand", {"command": FIND_APIS, "arguments": arguments}
        )
        assert shown(wire) == []
    [lines] = [api for api in found if api["name"] == "java.nio.file.Files.readAllLines"]
    assert "readAllLines(Path path" in lines["signature"]
    assert "lines" in lines["description"]
    assert lines["code"].startswith("import java.nio.file.Files;\n")
    assert "= Files.readAllLines(path" in lines["code"]


def test_a_tutorial_is_told_by_section(vscode):
    found = [(api["section"], api["name"]) for api in find(vscode, "python", TUTORIAL, "markdown")]
    assert found == [
        ("Parsing with json.loads", "json.loads"),
        ("Joining with os.path.join", "os.path.join"),
    ]


@pytest.mark.parametrize("text", ["parse a json string", "# Notes\n\nparse a json string"])
def test_markdown_that_names_no_api_is_read_as_a_post(vscode, text):
    assert "json.loads" in [api["name"] for api in find(vscode, "python", text, "markdown")]


def test_a_long_list_is_cut(vscode, monkeypatch):
    monkeypatch.setattr("ddasr.lsp.find_apis.MAX_APIS", 3)
    assert len(find(vscode, "python", TUTORIAL * 2, "markdown")) == 3


@pytest.mark.parametrize("text", ["", " \n", "\0\x01", "\ud83d"], ids=ascii)
def test_text_without_words_finds_nothing(vscode, text):
    assert find(vscode, "python", text) == []


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["java"],
        ["cobol", "sort"],
        ["java", 3],
        ["java", "sort", "pdf"],
        ["java", "a", "text", 1],
    ],
    ids=str,
)
def test_bad_arguments_get_an_error(vscode, arguments, caplog):
    with pytest.raises(JsonRpcException) as raised:
        find(vscode, *arguments)
    assert raised.value.code == messages.INVALID_PARAMS
    caplog.clear()


def test_too_much_text_is_refused_with_the_limit(vscode, caplog):
    with pytest.raises(JsonRpcException, match="1,000,000"):
        find(vscode, "python", "word " * 300_000)
    caplog.clear()
