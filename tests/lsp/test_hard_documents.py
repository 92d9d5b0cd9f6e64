"""Binary, minified, deeply nested and huge documents get an answer or none, but fail nothing."""

from random import Random

import pytest

from benchmarks.workload import DIALECTS, file_of
from ddasr.languages import NAMES
from ddasr.lsp.documents import MAX_BYTES, MAX_SYMBOLS

pytestmark = pytest.mark.usefixtures("fixed_answers")

FRAMES = {"java": "class A {\n  void f(String s) {\n@\n  }\n}\n", "python": "@\n"}
CALLS = {"java": "Pattern.compile(", "python": "json.load("}
ANSWERED = {
    "minified": "x=s.strip();" * 5000 + "\n# load it\n‸",
    "under deep brackets": "x=" + "(" * 5000 + "s" + ")" * 5000 + ";\n# load it\n‸",
    "under a long sum": "x=1" + "+1" * 5000 + ";\n# load it\n‸",
    "among comments": "# x = 1\n" * 5000 + "# load it\n‸\n" + "# x = 1\n" * 5000,
    "a long comment": "# load it" + " now" * 20_000 + "‸",
    "a rule of stars": "# " + "*" * 100_000 + "\n# load it\n‸",
    "control characters": '# load "\x01hx\x02.json" \x1b\n‸',
}
UNANSWERED = {
    "deep brackets": "x=" + "(" * 20_000 + "s.str‸ip()" + ")" * 20_000 + ";",
    "deep blocks": "{" * 5000 + "\n# load it\n‸\n" + "}" * 5000,
    "noise": "".join(Random(0).choices("(){}[]<>;,.\"' a\n", k=20_000)) + "‸",
}


def opened(editor, language, body):
    body = body.replace("#", DIALECTS[language].marker)
    return editor.open(language, FRAMES[language].replace("@", body))


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("kind", ANSWERED)
def test_odd_files_are_answered(vscode, language, kind):
    [item] = opened(vscode, language, ANSWERED[kind]).completions()
    assert CALLS[language] in item.text_edit.new_text


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("kind", UNANSWERED)
def test_hopeless_places_are_not(vscode, language, kind):
    assert opened(vscode, language, UNANSWERED[kind]).everything() == []


def test_unbalanced_braces(vscode):
    text = "class C {\n  // compile it\n  ‸\nif (x) {\nif (x) {\n}"
    tab = vscode.open("java", text)
    filled = text.replace("‸", "Pattern pattern = Pattern.compile(regex);")
    assert tab.accept(tab.actions()[0]) == "import java.util.regex.Pattern;\n\n" + filled


@pytest.mark.parametrize("language", NAMES)
def test_typing_in_40000_lines(vscode, language):
    file, dialect = file_of(language, 40_000), DIALECTS[language]
    lines = file.text.split("\n")
    lines[file.line] = f"{dialect.indent}{dialect.marker} load‸"
    tab = vscode.open(language, "\n".join(lines))
    assert tab.completions()
    tab.type(f" it\n{dialect.indent}")
    added = set(tab.accept(tab.ghost_text()[0]).split("\n")[file.line :]) - set(lines)
    assert any(CALLS[language] in line for line in added)


@pytest.mark.parametrize(
    ("excess", "notice"),
    [
        ("x" * MAX_BYTES, "Files larger than 5 MB"),
        ("\x7fELF\0\0\xff", "Binary files"),
        ("(" * MAX_SYMBOLS, "Files with over 1,000,000 punctuation marks"),
    ],
    ids=["huge", "binary", "dense"],
)
def test_a_refusal_is_explained_once_and_only_when_asked(connect, excess, notice):
    editor = connect(unshared=notice)
    tab = editor.open("python", f"# load it\n‸\n{excess}")
    assert [tab.ghost_text(asked=False), tab.actions(asked=False), tab.hover()] == [[], [], None]
    assert editor.messages == []
    assert tab.everything() == []
    assert editor.messages == [f"ddasr: {notice} get no suggestions."]
    tab.replace((tab.cursor + 1, len(tab.text), ""))
    assert tab.ghost_text()
