"""The real server process on the real checkpoints, under three editors' capabilities."""

from typing import NamedTuple

import pytest
from lsprotocol import types as lsp

from tests.cursor import CURSOR, insert

pytestmark = pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning")


class Sample(NamedTuple):
    language: str
    text: str
    call: str
    imported: str


SAMPLES = [
    Sample(
        "java",
        "class A {\n  void f(java.nio.file.Path path) { /* 😀 */\n"
        "    // read all lines of a file\n    ‸\n  }\n}\n",
        "Files.readAllLines(path",
        "import java.nio.file.Files;\n",
    ),
    Sample(
        "python",
        "def f():\n    print('😀')\n    # get the current working directory\n    ‸\n",
        "os.getcwd()",
        "import os\n",
    ),
]


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.language)
def sample(request):
    return request.param


def test_a_comment_becomes_code_with_imports(editor, sample, offers, request):
    tab = editor.open(sample.language, sample.text)
    first, *alternatives = offers(tab)
    result = tab.accept(first)
    assert result == insert(request.getfixturevalue(sample.language), sample.text)
    assert sample.call in result
    assert sample.imported in result
    assert alternatives


def test_ghost_text_comes_unasked_after_typing_a_comment_and_enter(editor, sample):
    before, marker, rest = sample.text.partition(" // " if sample.language == "java" else " # ")
    typed, _, after = rest.partition(CURSOR)
    tab = editor.open(sample.language, before + marker + CURSOR + after, f"untitled:{marker[1]}")
    for key in typed.rstrip():
        tab.type(key)
        assert tab.ghost_text(asked=False) == []
    tab.type("\n    ")
    assert sample.call in tab.accept(tab.ghost_text(asked=False)[0])


def test_a_completion_shows_its_sequence_and_code(editor, sample):
    first = editor.open(sample.language, sample.text).completions()[0]
    assert sample.call.partition("(")[0] in first.label
    assert sample.call in getattr(first.documentation, "value", first.documentation)


def test_actions_are_titled_as_insertions(editor, sample):
    titles = [action.title for action in editor.open(sample.language, sample.text).actions()]
    assert {title.partition(": ")[0] for title in titles} == {"Insert API sequence"}


def test_only_editors_that_expand_snippets_get_tab_stops(editor):
    tab = editor.open("python", "# parse a json string\n‸")
    has_stops = ["${1:" in str(found[0]) for found in (tab.ghost_text(), tab.completions())]
    has_stops.append("${1:" in str(tab.actions()[0]))
    expected = {"vscode": [True] * 3, "neovim": [False, True, False], "emacs": [False] * 3}
    assert has_stops == expected[editor.name]


@pytest.mark.parametrize(
    ("language", "text", "name", "signature"),
    [
        ("java", 'class A { String s = "😀é".tr‸im(); }', "trim", "java.lang.String.trim()"),
        ("python", "import os\nprint('😀é', os.get‸cwd())", "getcwd", "os.getcwd() -> str"),
    ],
)
def test_hover_on_a_call(editor, language, text, name, signature):
    tab = editor.open(language, text)
    hover = tab.hover()
    assert tab.text_in(hover.range) == name
    assert signature in hover.contents.value
    assert "**Similar APIs**\n\n- `" in hover.contents.value
    assert editor.name == "vscode" or "command:" not in hover.contents.value


def test_hover_on_a_comment(editor, sample):
    tab = editor.open(sample.language, sample.text)
    tab.cursor = tab.text.index("\n    \n") - 1
    hover = tab.hover()
    assert tab.text_in(hover.range).lstrip("/# ").startswith(("read all", "get the"))
    assert sample.call in hover.contents.value


def test_nothing_opens_a_list_while_prose_is_typed(editor):
    assert not editor.offered.completion_provider.trigger_characters
    assert not editor.offered.completion_provider.all_commit_characters
    tab = editor.open("python", "# Parse a json string.‸\n")
    full_stop = lsp.CompletionContext(lsp.CompletionTriggerKind.TriggerCharacter, ".")
    assert tab.completions(full_stop) == []
    assert not any(item.preselect or item.commit_characters for item in tab.completions())


def test_the_editors_own_encoding_is_used(editor):
    assert (
        editor.encoding == {"vscode": "utf-16", "neovim": "utf-8", "emacs": "utf-32"}[editor.name]
    )
    assert editor.offered.inline_completion_provider is not None


def test_loading_shows_progress_once_a_language_and_no_message(editor):
    for sample in SAMPLES * 2:
        assert editor.open(sample.language, sample.text).ghost_text()
    shown = [(begin.title, end.kind) for begin, end in editor.client.progress_reports.values()]
    assert sorted(shown) == [("Loading the Java model", "end"), ("Loading the Python model", "end")]
    assert editor.messages == []
