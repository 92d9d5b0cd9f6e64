"""A call becomes a call of a similar API only if its arguments and result still fit."""

import pytest

from tests.cursor import applied, open_buffer


@pytest.mark.parametrize(
    ("before", "api", "after"),
    [
        ("s = 'a'.str‸ip()\n", "str.lstrip", "s = 'a'.lstrip()\n"),
        ("import math\nmath.fl‸oor(2.5)\n", "math.ceil", "import math\nmath.ceil(2.5)\n"),
        (
            "from math import floor\nfl‸oor(2.5)\n",
            "math.ceil",
            "from math import ceil, floor\nceil(2.5)\n",
        ),
        ("import math\nmath.si‸nh(2)\n", "math.acosh", "import math\nmath.acosh(2)\n"),
        ("su‸m([1.0])\n", "math.fsum", "import math\n\nmath.fsum([1.0])\n"),
    ],
)
def test_swaps_the_call_and_imports(python, before, api, after):
    buffer, cursor = open_buffer(python, before)
    assert applied(buffer, buffer.swap(buffer.call_at(cursor), api)) == after


@pytest.mark.parametrize(
    ("text", "api"),
    [
        ("'a'.str‸ip('b')", "str.lower"),
        ("'a'.str‸ip()", "str.replace"),
        ("s = 'a'.str‸ip()", "str.split"),
        ("'a'.str‸ip()", "bytes.strip"),
        ("'a'.str‸ip()", "os.getcwd"),
        ("import time\ntime.sl‸eep(1)", "asyncio.sleep"),
        ("le‸n([])", "no.such.api"),
    ],
)
def test_refuses_what_would_not_fit(python, text, api):
    buffer, cursor = open_buffer(python, text)
    assert buffer.swap(buffer.call_at(cursor), api) == []
