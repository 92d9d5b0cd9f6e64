"""What accepting a suggestion does to a file, in every way of asking and every kind of editor."""

import pytest
from lsprotocol import types as lsp

from tests.lsp.editor import EDITORS, Tab
from tests.lsp.text import ENCODINGS

pytestmark = pytest.mark.usefixtures("fixed_answers")

LOAD = "with open(path) as file:\n    data = json.load(file)"
BEFORE = "import abc\n\n\ndef f(path: str):\n    print('@')\n    # load it\n    ‸\n    print('@')\n"
AFTER = (
    "import abc\nimport json\n\n\ndef f(path: str):\n    print('@')\n    # load it\n"
    "    with open(path) as file:\n        data = json.load(file)\n    print('@')\n"
)
JAVA = "class A {\n  void f(String regex) {\n    // compile it\n    ‸\n  }\n}\n"
JAVA_AFTER = "import java.util.regex.Pattern;\n\n" + JAVA.replace(
    "‸", "Pattern pattern = Pattern.compile(regex);"
)


def accepted(editor, offers, text, language="python"):
    tab = editor.open(language, text)
    return tab.accept(offers(tab)[0])


@pytest.mark.parametrize("name", [*EDITORS, "bare"])
def test_every_editor_gets_the_same_code(connect, offers, name):
    editor = connect(name)
    assert accepted(editor, offers, BEFORE) == AFTER
    assert accepted(editor, offers, JAVA, "java") == JAVA_AFTER


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_wide_characters_and_false_line_ends_shift_nothing(connect, offers, encoding):
    odd = "😀é中\f\v\x1c\x85\u2028\u2029\ud83d"
    editor = connect(encoding=encoding)
    before, after = (
        t.replace("import abc", "import abc  # @").replace("@", odd) for t in (BEFORE, AFTER)
    )
    assert accepted(editor, offers, before) == after


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_line_ends_follow_the_file(vscode, offers, newline):
    for language, before, after in [("python", BEFORE, AFTER), ("java", JAVA, JAVA_AFTER)]:
        result = accepted(vscode, offers, before.replace("\n", newline), language)
        assert result == after.replace("\n", newline)


@pytest.mark.parametrize("unit", ["\t", "  "])
def test_indentation_follows_the_file(vscode, offers, unit):
    assert accepted(vscode, offers, BEFORE.replace("    ", unit)) == AFTER.replace("    ", unit)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# load it\n‸", f"import json\n\n# load it\n{LOAD}"),
        ("\ufeff# load it\n‸\n", f"\ufeffimport json\n\n# load it\n{LOAD}\n"),
        ("import abc\n# load it\n‸", f"import abc\nimport json\n# load it\n{LOAD}"),
    ],
)
def test_imports_beside_the_code_do_not_overlap_it(vscode, offers, before, after):
    assert accepted(vscode, offers, before) == after


@pytest.mark.parametrize("asking", [Tab.completions, Tab.actions])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# load‸ it 😀", f"import json\n\n# load it 😀\n{LOAD}"),
        ("\ufeff# load‸ it\n", f"\ufeffimport json\n\n# load it\n{LOAD}\n"),
        ("# load‸\n# it\nx = 1\n", f"import json\n\n# load\n# it\n{LOAD}\nx = 1\n"),
        ("import abc  # load it‸", f"import abc  # load it\nimport json\n{LOAD}"),
        ("import abc  # load it‸\n", f"import abc  # load it\nimport json\n{LOAD}\n"),
        ('"""Load‸ it."""', f'"""Load it."""\n\nimport json\n{LOAD}'),
        (
            'def f(path: str):\n    """Load‸ it."""\n    pass\n',
            'import json\n\n\ndef f(path: str):\n    """Load it."""\n'
            "    with open(path) as file:\n        data = json.load(file)\n",
        ),
    ],
)
def test_asking_inside_a_comment(vscode, asking, before, after):
    assert accepted(vscode, asking, before) == after


@pytest.mark.parametrize("asking", [Tab.completions, Tab.actions])
@pytest.mark.parametrize(
    "before",
    [
        "class A {\n  /** Compile‸ it. */\n  void f(String regex) {\n@  }\n}\n",
        "class A {\n  /**\n   * Compile‸\n   * it.\n   */\n  void f(String regex) {\n@  }\n}\n",
        "class A {\n  void f(String regex) {\n    /* compile‸\n       it */\n@  }\n}\n",
    ],
)
def test_javadoc_and_block_comments(vscode, asking, before):
    after = before.replace("@", "    Pattern pattern = Pattern.compile(regex);\n").replace("‸", "")
    result = accepted(vscode, asking, before.replace("@", ""), "java")
    assert result == "import java.util.regex.Pattern;\n\n" + after


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("python", "x = '# load‸ it'\n"),
        ("python", "x = '''\n# load it\n‸\n'''\n"),
        ("python", "# load it\n\n‸\n"),
        ("python", "#\n‸\n"),
        ("python", "‸"),
        ("java", 'class A {\n  String s = "// compile‸ it";\n}\n'),
        ("java", 'class A {\n  String s = """\n    // compile it\n    ‸\n    """;\n}\n'),
        ("markdown", "# load it\n‸\n"),
    ],
)
def test_nothing_is_offered_without_a_comment(vscode, language, text):
    assert vscode.open(language, text).everything() == []


@pytest.mark.parametrize("name", ["vscode", "neovim", "emacs"])
def test_snippet_syntax_in_the_users_text_stays_text(connect, offers, name):
    comment = '# load "${HOME}/$1/{a}.json" for ${1:me} and C:\\$0\\'
    code = LOAD.replace("path", '"${HOME}/$1/{a}.json"')
    editor = connect(name)
    assert accepted(editor, offers, f"{comment}\n‸") == f"import json\n\n{comment}\n{code}"
    if offers is not Tab.ghost_text:
        assert accepted(editor, offers, f"{comment}‸") == f"import json\n\n{comment}\n{code}"
    before, after = (t.replace("regex)", "$regex$1)") for t in (JAVA, JAVA_AFTER))
    assert accepted(editor, offers, before, "java") == after


def test_accepting_twice_imports_once(vscode, offers):
    tab = vscode.open("python", "# load it\n‸")
    tab.accept(offers(tab)[0])
    tab.cursor = len(tab.text)
    tab.type("\n# load it again\n")
    assert tab.accept(offers(tab)[0]).count("import json") == 1


def test_repeating_the_import_command_adds_nothing(vscode):
    tab = vscode.open("python", BEFORE)
    [item] = tab.ghost_text()
    tab.accept(item)
    assert tab.accept(item.command) == AFTER


def test_imports_arrive_though_typing_overtakes_them(vscode):
    tab = vscode.open("python", BEFORE)
    vscode.before_applying.append(lambda: tab.type("  # more"))
    assert tab.accept(tab.ghost_text()[0]) == AFTER.replace("load(file)", "load(file)  # more")


@pytest.mark.parametrize("name", [*EDITORS, "bare"])
def test_a_stale_action_changes_nothing(connect, name):
    tab = connect(name).open("python", "# load it\n‸")
    [action] = tab.actions()
    tab.type("x = 1")
    assert tab.accept(action) == "# load it\nx = 1"


def test_ghost_text_can_be_left_to_requests(connect):
    tab = connect(ghostText=False).open("python", BEFORE)
    assert tab.ghost_text(asked=False) == []
    assert tab.accept(tab.ghost_text()[0]) == AFTER


@pytest.mark.parametrize("text", ["# Copyright 2020‸ Example\n", "x = 1  # load‸ it\n"])
def test_no_light_bulb_on_notices_and_remarks(vscode, text):
    tab = vscode.open("python", text)
    assert tab.actions(asked=False) == []
    assert len(tab.actions()) == 1


def test_actions_of_other_kinds_are_not_answered(vscode):
    tab = vscode.open("python", BEFORE)
    assert tab.actions(only=[lsp.CodeActionKind.SourceOrganizeImports]) == []
    assert len(tab.actions(only=[lsp.CodeActionKind.Refactor])) == 1


@pytest.mark.parametrize("drive", ["C:", "c:", "c%3A", "C%3a"])
def test_every_spelling_of_a_drive_reaches_one_buffer(vscode, drive):
    tab = vscode.open("python", "‸", "file:///C:/my%20code/a.py")
    tab.uri = f"file:///{drive}/my%20code/a.py"
    tab.type("# load it\n")
    assert len(tab.ghost_text()) == 1


def test_an_unknown_language_is_told_by_the_suffix(vscode):
    assert len(vscode.open("python-ts", BEFORE, "file:///a.py").ghost_text()) == 1


def test_a_closed_document_gets_empty_answers(vscode):
    tab = vscode.open("python", "# load it\n‸")
    [item] = tab.ghost_text()
    tab.close()
    tab.type(" ")
    assert tab.everything() == []
    assert tab.accept(item.command) == "# load it\n "
