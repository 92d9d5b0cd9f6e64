import pytest

from ddasr.model.intent import is_boilerplate
from ddasr.model.text import query_text
from tests.cursor import open_buffer


@pytest.mark.parametrize(
    ("comment", "cleaned"),
    [
        ("TODO(sam): sort the list", "sort the list"),
        ("How do I sort a list in Java?", "sort a list"),
        ("Step 2: call readAllLines on `file_name`", "call read All Lines on file name"),
        ('load "data/sales.csv"', "load a csv file"),
        ("fetch https://example.com/weather/today", "fetch a url"),
        ("convert java.util.Date to text", "convert java.util.Date to text"),
    ],
)
def test_cleaning(comment, cleaned):
    assert query_text(comment) == cleaned


@pytest.mark.parametrize(
    "comment",
    [
        "Copyright 2020 Example",
        "noqa: E501",
        "type: ignore",
        "---- helpers ----",
        "total = sum(values)",
        "System.out.println(x);",
        "from os import path",
        "42",
    ],
)
def test_boilerplate_is_never_confident_but_is_answered(python, comment):
    answer = python.suggest(comment)
    assert is_boilerplate(comment)
    assert not answer.confident
    assert answer.suggestions


@pytest.mark.parametrize("comment", ["import the csv into a dataframe", "return the last item"])
def test_requests_that_start_like_code_are_not_boilerplate(comment):
    assert not is_boilerplate(comment)


@pytest.mark.parametrize("remark", ["this should never happen", "kept for backwards compatibility"])
def test_remarks_get_no_ghost_text(java, python, remark):
    assert not java.suggest(remark).confident
    assert not python.suggest(remark).confident


@pytest.mark.parametrize(
    ("below", "confident"), [("print(text)", True), ("json.loads(text)", False)]
)
def test_what_the_code_below_does_already_is_not_offered(python, below, confident):
    buffer, cursor = open_buffer(
        python, f"import json\ntext = ''\n# parse a json string\n‸\n{below}\n"
    )
    assert python.answer(buffer.site_at(cursor), 1).confident == confident
