"""Which text the cursor's comment or docstring asks for."""

import pytest

from tests.cursor import open_buffer


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("# read a‸ file\n", "read a file"),
        ("# read a file\n‸\n", "read a file"),
        ("# read a‸ file\n# line by line\n", "read a file line by line"),
        ("# Licence\n#\n# read a file‸\n", "read a file"),
        ("#!/bin/python\n# read a file‸\n", "read a file"),
        ("x = 1  # not this\n# read a file‸\n", "read a file"),
        ('x = "#"  # read a file‸\n', "read a file"),
        (
            'def f():\n    """Read a‸ file\n    at once.\n\n    More.\n    """\n',
            "Read a file at once.",
        ),
        ("def f():\n    r'''Read a file.'''\n    ‸\n", "Read a file."),
        ('def f(a):\n    """Read ``a``.‸\n    :param a: a file\n    """\n', "Read a."),
        ('x = "# read a‸ file"\n', None),
        ('x = """\n# read a file‸\n"""\n', None),
        ('x = f"{y} # read a‸ file"\n', None),
        ('x = 1\n"""Read a‸ file."""\n', None),
        ("# read a file\n\n‸\n", None),
        ("# ‸----\n", None),
    ],
)
def test_comment_at_the_cursor(python, text, asked):
    buffer, cursor = open_buffer(python, text)
    comment = buffer.comment_at(cursor)
    assert (comment and comment.text) == asked
