"""Random buffers and edit histories."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types as lsp

from ddasr.languages import NAMES, language_named
from ddasr.languages.source import decode, encode
from ddasr.lsp.documents import Document
from tests.lsp import text as client_text
from tests.lsp.editor import WAYS
from tests.lsp.text import ENCODINGS

CHARACTERS = "ab #/'\"(){}:;\n\n\r\t\f\x00\x85\u2028\ufeffé中😀\ud83d"
LINES = {
    "python": [
        *("import os", "import os  # load it", '"""Load it."""', "# load it $1 😀", "x = 'é😀'"),
        *("def f(path):", "class A:", "if x:", "else:", "pass", "...", "print(", ")", "", "\f"),
    ],
    "java": [
        *("package a;", "import a.B;", "class A {", "void f(String regex) {", "if (x) {", "}"),
        *("// compile it $1 😀", "/** Compile it. */", "/* compile", "it */", "x(); // compile it"),
        *('String s = "é😀";', "return;", "x(", "", "\f"),
    ],
}
FRAMES = {
    "python": ["@", "def g():\n    # load it\n@", "@\n# load it\n"],
    "java": [
        "@\nclass C {\n  /** Compile it. */\n  void g() {\n  }\n}",
        "class C {\n  // compile it\n\n@\n}",
        "class C {\n  void g() {\n    // compile it\n@\n  }\n}\n",
    ],
}
noise = st.lists(st.sampled_from(CHARACTERS), max_size=12).map("".join)


@st.composite
def programs(draw, language):
    indents = st.sampled_from(["", "", "    ", "    ", "        ", "\t"])
    lines = draw(st.lists(st.tuples(indents, st.sampled_from(LINES[language])), max_size=8))
    frame = draw(st.sampled_from(["", "", "\ufeff"])) + draw(st.sampled_from(FRAMES[language]))
    text = frame.replace("@", "\n".join(map("".join, lines)))
    return text.replace("\n", draw(st.sampled_from(["\n", "\n", "\r\n", "\r"])))


def places(text):
    """No position lies between a CR and its LF."""
    return [at for at in range(len(text) + 1) if text[max(at - 1, 0) : at + 1] != "\r\n" or not at]


def shape(node):
    return (
        node.type,
        node.byte_range,
        node.start_point,
        node.end_point,
        [*map(shape, node.children)],
    )


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("language", NAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_the_servers_text_and_tree_follow_the_editors(language, encoding, data):
    parsed = language_named(language).source
    text = data.draw(programs(language) | noise)
    document = Document("untitled:1", 0, language, parsed(text), encoding)
    for version in range(data.draw(st.integers(1, 6))):
        assert document.source.root is not None
        changes = []
        for new in data.draw(st.lists(noise | st.sampled_from(LINES[language]), max_size=3)):
            start, end = sorted(data.draw(st.sampled_from(places(text))) for _ in range(2))
            ends = (client_text.position(text, at, encoding) for at in (start, end))
            changes.append(lsp.TextDocumentContentChangePartial(range=lsp.Range(*ends), text=new))
            text = text[:start] + new + text[end:]
        document = document.changed(changes, version)
        assert decode(document.source.data) == text
        assert shape(document.source.root) == shape(parsed(text).root)
    for at in places(text):
        position, offset = client_text.position(text, at, encoding), len(encode(text[:at]))
        assert (document.offset(position), document.position(offset)) == (offset, position)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_positions_past_the_end_mean_the_end(python, encoding):
    document = Document("untitled:1", 0, "python", python.language.source("é\r\nab"), encoding)
    beyond = [lsp.Position(0, 99), lsp.Position(1, 99), lsp.Position(99, 0)]
    assert [document.offset(position) for position in beyond] == [2, 6, 6]


def test_a_change_without_a_range_replaces_everything(python):
    document = Document("untitled:1", 0, "python", python.language.source("a\nb"), "utf-16")
    changed = document.changed([lsp.TextDocumentContentChangeWholeDocument(text="c")], 1)
    assert (changed.source.data, changed.version) == (b"c", 1)


def kept_lines(text):
    """All but blank lines and stubs, which an insertion may replace."""
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    return [line.strip() for line in lines if line.strip() not in ("", "pass", "...")]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("language", NAMES)
def test_an_insertion_loses_none_of_the_users_text(connect, fixed_answers, language, encoding):
    editor = connect(encoding=encoding)
    inserted = []

    @settings(max_examples=40)
    @given(programs(language), st.data())
    def check(text, data):
        in_comments = [match.end() for match in re.finditer(r"(?i)load|compile", text)]
        on_blank_lines = [match.end() for match in re.finditer(r"(?<=it[\r\n])\n? *", text)]
        cursor = data.draw(st.sampled_from([*in_comments, *on_blank_lines, 0]))
        for asking in WAYS.values():
            tab = editor.open(language, text[:cursor] + "‸" + text[cursor:])
            for offer in asking(tab):
                result = tab.accept(offer)
                remaining = iter(kept_lines(result))
                assert all(line in remaining for line in kept_lines(text)), result
                assert result.count("\ufeff") == result.startswith("\ufeff") == text.count("\ufeff")
                assert len(set(re.findall(r"\r\n|\r|\n", result))) == 1
                assert result.index("import j") < result.rindex(
                    ("json.", "Pattern.")[language == "java"]
                )
                inserted.append(result)

    check()
    assert len(inserted) > 20
