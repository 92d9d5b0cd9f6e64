from textwrap import dedent

import pytest

from tests.cursor import CURSOR, insert, template_of

_PACKAGES = "io nio.file nio.charset security time util util.concurrent util.stream"
_IMPORTS = "".join(f"import java.{package}.*;\n" for package in _PACKAGES.split())


@pytest.fixture
def task(java):
    """The template of a task with these parameters and this body."""
    return lambda params, body, imports="": template_of(java, body, params, _IMPORTS + imports)


@pytest.fixture
def check(java):
    """Takes the whole file after the insertion, with `+` in the first column of each new line."""

    def run(template, text):
        lines = dedent(text).lstrip("\n").splitlines(keepends=True)
        before = "".join(line[2:] or "\n" for line in lines if not line.startswith("+"))
        after = "".join(line[2:] or "\n" for line in lines).replace(CURSOR, "")
        assert insert(java, before, template) == after

    return run
