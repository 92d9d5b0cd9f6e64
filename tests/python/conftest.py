from textwrap import dedent

import pytest

from tests.cursor import insert, template_of


@pytest.fixture
def check(python):
    """Asserts the file that a task's body makes of `before`; None if it gets no edit."""

    def check(before, after, body="print(1)", params="", imports=""):
        template = template_of(python, dedent(body).strip(), params, imports)
        found = insert(python, dedent(before).removeprefix("\n"), template)
        assert found == (after and dedent(after).removeprefix("\n"))

    return check
