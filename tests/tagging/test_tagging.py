"""The tutorials here are model-written, and so are the labels in their comments."""

import re
from copy import copy
from dataclasses import replace
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from ddasr.engine import Engine, Options
from ddasr.errors import DdasrError
from ddasr.model.phrase2set.tables import PREFIX
from ddasr.model.ranker import Ranker
from ddasr.model.text import in_general
from ddasr.project.layout import Project
from ddasr.tagging import Section, passages, tag
from ddasr_builder import alignment

HERE = Path(__file__).parent


def with_tables(engine, tables):
    part = engine.checkpoint.part
    others = {name: value for name, value in part.tensors.items() if not name.startswith(PREFIX)}
    changed = copy(engine)
    changed.checkpoint = replace(engine.checkpoint, part=part._replace(tensors=others | tables))
    changed.ranker = Ranker(changed.checkpoint, engine.ranker.encoder)
    return changed


@pytest.fixture(scope="module", params=["with Phrase2Set", "as released without it"])
def engines(request, java, python):
    def tables(engine):
        pairs = ((in_general(t.phrasings[0]), t.template.apis) for t in engine.index.tasks)
        return alignment.train(pairs, list(engine.index.rows)) if "with " in request.param else {}

    return {each.language.name: with_tables(each, tables(each)) for each in (java, python)}


@pytest.mark.parametrize("language", ["java", "python"])
def test_sections_get_what_they_explain(engines, language):
    text = (HERE / f"{language}.md").read_text()
    parts = re.split(r"(?m)^#+ ", text)[1:]
    labels = [set(" ".join(re.findall("<!-- (.*) -->", part)).split()) for part in parts]
    sections = tag(engines[language], text, "markdown")
    assert [section.title for section in sections] == [part.split("\n")[0] for part in parts]
    answers = [(set(s.apis), right) for s, right in zip(sections, labels, strict=True)]
    assert not any(given for given, right in answers if not right)
    assert sum(len(given ^ right) for given, right in answers) <= 3
    assert tag(engines[language], MarkdownIt().render(text), "html") == sections


@pytest.mark.parametrize(
    ("language", "post", "wanted"),
    [
        (
            "java",
            "How to duplicate a file\n\nHi all. I want to save a copy under another name. Thanks!",
            {"java.nio.file.Files.copy"},
        ),
        ("python", "What's the difference between append() and extend()?", {"list.extend"}),
        ("python", "# list the files in a folder\n# then wait five seconds", {"time.sleep"}),
        ("java", "String s = name.trim();\nInteger.parseInt(s);", {"java.lang.String.trim"}),
    ],
)
def test_a_post_gets_what_it_is_about(engines, language, post, wanted):
    [section] = tag(engines[language], post)
    assert wanted <= set(section.apis)


@pytest.mark.parametrize("post", ["", "?", "Thanks, that worked!", "\ud800"])
def test_a_post_about_nothing_gets_nothing(engines, post):
    assert [section.apis for section in tag(engines["java"], post)] == [[]]


def test_a_library_that_is_not_there_is_not_named(java):
    text = "# Gson\n\n`Gson.fromJson` parses it.\n# Numbers\n\n`Integer.parseInt` parses one."
    assert tag(java, text, "markdown") == [
        Section("Gson", []),
        Section("Numbers", ["java.lang.Integer.parseInt"]),
    ]


def test_a_projects_own_apis_are_named(tmp_path):
    (tmp_path / "billing.py").write_text(
        'def refund_order(order):\n    """Give a customer the money for an order back."""\n'
    )
    engine = Engine("python", Options(project=Project((tmp_path,)))).indexed()
    engine = with_tables(engine, alignment.train([("order", ["sorted"])] * 3, ["sorted"]))
    lesson = "# Refunds\n\nCall `refund_order` when goods come back."
    assert tag(engine, lesson, "markdown")[0].apis == ["billing.refund_order"]
    assert tag(engine, "How do I refund a customer's order?")[0].apis[0] == "billing.refund_order"


def test_only_what_a_reader_sees_is_read():
    page = (
        "<title>T</title><nav><h2>Menu</h2></nav><script>a()</script>Intro<!-- b() -->"
        "<h2>Use <code>f</code><a>¶</a></h2><p>One &amp; <b>two</b>. Three<p>Four<pre>x<br>y</pre>"
    )
    assert passages.read(page, "html", "python") == [
        passages.Passage("", ["Intro"]),
        passages.Passage("Use `f`", ["One & two.", "Three", "Four"], ["x\ny"]),
    ]
    notes = "\ufeff---\r\ntitle: T\r\n---\r\nTop\r\n===\r\n```\r\n# no heading \r\n```\r\n"
    assert passages.read(notes, "markdown", "python") == [
        passages.Passage("Top", [], ["# no heading\n"])
    ]
    assert len(passages.read("<p>deep" * 5000, "html", "python")[0].sentences) == 5000


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("Why does List<String> fail?\n\n# my code\nx = 1", "text"),
        ("Look:\n\n```\n## a comment\n```", "text"),
        ("# read it\nx = load(path)\n\nWhy does this fail?", "text"),
        ("# Title\ntext", "markdown"),
        ("Intro\r\n\r\nTitle\r\n-----\r\n", "markdown"),
        ("<!-- a licence -->\n# Title\n\ntext", "markdown"),
        ("<!DOCTYPE html><pre>\n## a comment\n</pre>", "html"),
        ("Intro <h2>Title</h2>", "html"),
    ],
)
def test_the_form_is_told_from_the_content(text, form):
    assert passages.form_of(text) == form


@pytest.mark.parametrize(
    "text", ["x" * (passages.MAX_SIZE + 1), "# a\n" * (passages.MAX_SECTIONS + 1)], ids=len
)
def test_past_a_limit_the_text_is_refused(java, text):
    with pytest.raises(DdasrError, match="Tag it in parts"):
        tag(java, text, "markdown")


def test_a_step_explains_its_one_call_on_an_earlier_steps_variable(python):
    steps = {
        "Connect": "from sqlite3 import (\n    connect,\n)  # built in\ncon = connect('a.db')",
        "Save your changes": "con.commit()",
        "Finish": ">>> print(con.close())\nsorted(output)",
    }
    text = "".join(f"## {title}\n```\n{code}\n```\n" for title, code in steps.items())
    assert [section.apis for section in tag(python, text, "markdown")] == [
        ["sqlite3.connect"],
        ["sqlite3.Connection.commit"],
        ["sqlite3.Connection.close"],
    ]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("# Pause\nI need to wait.\n## What I tried\nA loop.\n## Expected:\nRest.", ["Pause"]),
        (
            "# FAQ\n## How do I wait?\nWhy? So.\n## Update a row",
            ["FAQ", "How do I wait?", "Update a row"],
        ),
    ],
)
def test_a_question_with_headings_is_one_post(python, text, titles):
    assert [section.title for section in tag(python, text, "markdown")] == titles


def test_a_stack_traces_frames_are_not_read():
    java = "Oops\n\tat java.base/java.util.ArrayList$Itr.next(ArrayList.java:967)\n"
    python = 'Traceback (most recent call last):\n  File "a.py", line 6, in <module>\n    f(x)\n'
    assert passages.read(f"{java}{python}KeyError: 1", "text", "python") == [
        passages.Passage("Oops", ["KeyError: 1"])
    ]


def test_a_generated_page_is_read_without_its_furniture():
    page = (
        "<aside><h3>Popular</h3></aside><h2>C#<a href=#c>#</a></h2><h2 hidden>Sign in</h2>"
        "<pre><div>a</div><div>b</div></pre><code>import&nbsp;c<br>d</code>"
    )
    assert passages.read(page, "html", "python") == [
        passages.Passage("C#", [], ["a\nb\n", "import c\nd"])
    ]


@pytest.mark.parametrize("opening", ["<a ", '<a b="', "<!--", "<![x "])
def test_what_is_never_closed_is_markup_to_the_end(opening):
    assert passages.read(f"Text {opening * 1000}", "html", "python") == [
        passages.Passage("", ["Text"])
    ]


def test_code_in_another_language_is_not_read():
    labels = {"js": "a", "java": "b", "Python3": "c", "": "d", "console": ">>> e", "text": "f"}
    text = "".join(f"```{label}\n{code}\n```\n" for label, code in labels.items())
    assert passages.read(text, "markdown", "python")[0].code == ["c\n", "d\n", "e"]
    assert passages.read(text, "markdown", "java")[0].code[0] == "b\n"
