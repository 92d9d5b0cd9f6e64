"""Which words a request takes as its query."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddasr.languages import NAMES
from tests.cursor import open_buffer

PIECES = [
    *(
        "#",
        "//",
        "/*",
        "/**",
        "*/",
        '"""',
        "'",
        "\n",
        "\r\n",
        "\r",
        " ",
        "\f",
        "word",
        "😀",
        "\x01",
    ),
    *("class A {", "void f() {", "}", "def f():", "\n    ", "(", ";", "\\", "{@code", "\ufeff"),
]


@pytest.mark.parametrize(
    ("language", "text", "query"),
    [
        ("python", "# read a\n# fi‸le\n", "read a file"),
        ("python", "# read a\r\n# file\r\n‸", "read a file"),
        ("python", "# Some history.\n#\n# read a file\n‸", "read a file"),
        ("python", "#!/usr/bin/env python\n# read a file\n‸", "read a file"),
        ("python", "x = 1  # one\n# read a file\n‸", "read a file"),
        ("python", "# ------\n# read a file\n# ------\n‸", "read a file"),
        ("python", "# read\fa\u2028file\n‸", "read a file"),
        ("python", "# read \x01a\x02 file \ud83d‸", "read a file"),
        ("java", "class A {\n  // read a\n  // file\n  ‸\n}", "read a file"),
        ("java", "class A {\n  /* read a\n   * fi‸le\n   ***/\n}", "read a file"),
    ],
)
def test_a_sentence_may_span_lines(request, language, text, query):
    buffer, cursor = open_buffer(request.getfixturevalue(language), text)
    assert buffer.comment_at(cursor).text == query


@pytest.mark.parametrize(
    ("comment", "words"),
    [
        ("read the lines of a file", ["read", "lines", "file"]),
        ("copy a file to another folder", ["copy", "file"]),
        ("sort", ["run", "sort"]),
        ("3 random numbers", ["run", "3", "random", "numbers"]),
    ],
)
def test_a_new_method_is_named_after_its_comment(java, comment, words):
    buffer, cursor = open_buffer(java, f"class A {{\n  // {comment}\n  ‸\n}}")
    assert buffer.site_at(cursor).method_words() == words


@pytest.mark.parametrize("language", NAMES)
def test_any_place_in_any_text_can_be_read(request, language):
    engine = request.getfixturevalue(language)

    @given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
    def check(text):
        for at in range(len(text) + 1):
            buffer, cursor = open_buffer(engine, f"{text[:at]}‸{text[at:]}")
            if site := buffer.site_at(cursor):
                assert 0 <= site.comment.start < site.comment.end <= len(buffer.source.data)
                assert site.comment.text.replace("\ufeff", "").isprintable()
                assert not site.indent.strip()

    check()
