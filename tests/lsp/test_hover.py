"""Hovers, and swapping a call for a similar one."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygls.exceptions import JsonRpcException

from ddasr.lsp.markup import Markup
from tests.lsp.markdown import rendered

FLOOR = "import math\nprint('😀', math.flo‸or(1.5), math.floor(2.5))\n"
CEIL = "import math\nprint('😀', math.ceil(1.5), math.floor(2.5))\n"
MARKDOWN = "[a](command:b) ![c](d) <a href='command:e'>**f**</a> <command:g> ``` &amp; ~~h~~"


def test_only_compatible_siblings_have_links(vscode, siblings):
    tab = vscode.open("python", FLOOR)
    assert "- `os.getcwd`: Return" in tab.hover().contents.value
    assert [link.arguments[-1] for link in tab.swap_links()] == ["math.ceil", "operator.neg"]


def test_a_click_swaps_the_call_and_a_second_changes_nothing(vscode, siblings):
    tab = vscode.open("python", FLOOR)
    ceil, negate = tab.swap_links()
    assert [tab.accept(link) for link in (ceil, ceil, negate)] == [CEIL] * 3


def test_a_swap_brings_its_import(vscode, siblings):
    tab = vscode.open("python", "import math\nx = math.flo‸or(1.5)\n")
    assert (
        tab.accept(tab.swap_links()[1]) == "import math\nimport operator\nx = operator.neg(1.5)\n"
    )


def test_a_click_after_typing_changes_nothing(vscode, siblings):
    tab = vscode.open("python", FLOOR)
    [ceil, _] = tab.swap_links()
    tab.replace((len(tab.text), len(tab.text), "# more"))
    assert tab.accept(ceil) == FLOOR.replace("‸", "") + "# more"


def test_a_click_that_typing_overtakes_changes_nothing(vscode, siblings):
    tab = vscode.open("python", FLOOR)
    vscode.before_applying.append(lambda: tab.replace((0, 0, "\n")))
    assert tab.accept(tab.swap_links()[0]) == "\n" + FLOOR.replace("‸", "")


def test_an_unreadable_reply_to_an_edit_ends_the_command(vscode, siblings, monkeypatch, caplog):
    tab = vscode.open("python", FLOOR)
    protocol = vscode.server.protocol

    def reply(data):
        if (sent := json.loads(data)).get("method") == "workspace/applyEdit":
            protocol.structure_message({"jsonrpc": "2.0", "id": sent["id"], "result": {"a": 1}})
        else:
            write(data)

    write, [link, _] = protocol.writer.write, tab.swap_links()
    monkeypatch.setattr(protocol.writer, "write", reply)
    with pytest.raises(JsonRpcException):
        tab.accept(link)
    caplog.clear()


def test_a_click_after_the_file_was_reopened_changes_nothing(vscode, siblings):
    tab = vscode.open("python", FLOOR)
    [ceil, _] = tab.swap_links()
    tab.close()
    other = FLOOR.replace("flo‸or", "trunc")
    assert vscode.open("python", other, tab.uri).accept(ceil) == other


@pytest.mark.parametrize("name", ["neovim", "emacs", "bare"])
def test_an_action_swaps_where_there_are_no_links(connect, siblings, name):
    tab = connect(name).open("java", 'class A { String s = " a ".tr‸im(); }')
    assert tab.swap_links() == []
    [action] = tab.actions()
    assert action.title == "Swap for similar API: String.strip"
    assert tab.accept(action) == 'class A { String s = " a ".strip(); }'


def test_an_editor_without_markdown_gets_plain_text(connect, siblings):
    contents = connect("bare").open("python", FLOOR).hover().contents
    assert contents.kind == "plaintext"
    assert "\n\nSimilar APIs\n\n- math.ceil: Return the ceiling" in contents.value


def test_deprecated_siblings_come_last_and_say_so(vscode, java, monkeypatch):
    old, new = (java.catalog.apis[f"java.util.Date.{name}"] for name in ("getYear", "getTime"))
    rows = [java.index.rows[name] for name in ("java.lang.String.trim", "java.lang.String.length")]
    apis = list(java.index.apis)
    apis[rows[0]], apis[rows[1]] = old, new
    monkeypatch.setattr(java.index, "apis", apis)
    monkeypatch.setattr(java.index, "siblings", lambda *args: rows)
    tab = vscode.open("java", "class A { String s = new java.util.Date().toSt‸ring(); }")
    current, deprecated = tab.hover().contents.value.splitlines()[-2:]
    assert current.startswith("- `Date.getTime`")
    assert deprecated.startswith("- `Date.getYear`")
    assert ": Deprecated." in deprecated


def test_a_deprecated_call_says_so(vscode):
    tab = vscode.open("java", "class A { int year = new java.util.Date().getY‸ear(); }")
    assert "```\n\nDeprecated. " in tab.hover().contents.value


def test_a_comment_shows_the_siblings_of_its_tail_apis(
    vscode, siblings, teach, python, monkeypatch
):
    teach(python, "whole = math.floor(x)", "x: float", "import math")
    monkeypatch.setattr(python, "is_tail", lambda name: True)
    assert vscode.open("python", "# round‸ down\n").hover().contents.value == (
        "**math.floor**\n\n```python\nwhole = math.floor(x)\n```\n\n"
        "Similar APIs to `math.floor`: `math.ceil`, `os.getcwd`, `operator.neg`"
    )


@pytest.mark.parametrize("text", ["# noq‸a: E501\n", "x‸y = 1\n", "def f(): pass\n‸f()\n"])
def test_no_hover_on_what_is_not_an_api_or_a_wish(vscode, text):
    assert vscode.open("python", text).hover() is None


def test_documentation_stays_text(connect, siblings, python, monkeypatch):
    monkeypatch.setattr(python, "describe", lambda *args: MARKDOWN)
    shown = rendered(connect("neovim").open("python", FLOOR).hover().contents.value)
    assert ("text", MARKDOWN) in shown
    assert not {"link_open", "image", "html_inline"} & {kind for kind, _ in shown}


def test_a_comments_literal_stays_inside_the_code_block(vscode, fixed_answers):
    tab = vscode.open("python", '# lo‸ad "``` [a](command:b).json"\n')
    for markdown in (tab.hover().contents.value, tab.completions()[0].documentation.value):
        [(kind, _)] = [shown for shown in rendered(markdown) if "command:b" in shown[1]]
        assert kind == "fence"


@given(st.lists(st.sampled_from([*MARKDOWN.split(), *"\n\r\\`*_#>-+=|.)1a ", "    "])).map("".join))
def test_any_text_renders_as_itself(text):
    prose, code = Markup(markdown=True), Markup(markdown=True)
    prose.add(prose.text(text))
    code.add_code(text, "python")
    words = " ".join(text.split())
    assert rendered(prose.content.value) == ([("text", words)] if words else [])
    assert [kind for kind, _ in rendered(code.content.value)] == ["fence"]
