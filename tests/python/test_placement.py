"""Where code goes: indentation, stubs, class bodies, await and half-typed files."""

import pytest

from ddasr.languages import mentions
from tests.cursor import applied, open_buffer, template_of

NESTED = "for n in range(3):\n    print(n)"
READ = {
    "body": "with open(path) as file:\n    text = file.read()",
    "params": "path: str",
}
AWAIT = {
    "body": "item = await queue.get()",
    "params": "queue: asyncio.Queue",
    "imports": "import asyncio",
}


@pytest.mark.parametrize("unit", ["\t", "  ", "    "])
def test_indents_once_and_as_the_file_does(check, unit):
    head = f"def f():\n{unit}if ready:\n{unit * 2}go()\n{unit * 2}# count"
    check(f"{head}‸\n", f"{head}\n{unit * 2}for n in range(3):\n{unit * 3}print(n)\n", NESTED)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# show‸", "# show\nprint(1)"),
        ("# show\n‸\nx = 1\n", "# show\nprint(1)\nx = 1\n"),
        ("if x:\n    y()\n    # show\n    ‸\n", "if x:\n    y()\n    # show\n    print(1)\n"),
        ("if x:\n    y()\n# show‸\n", "if x:\n    y()\n# show\nprint(1)\n"),
        ("if x:\n    y()\n# show‸\n    z()\n", "if x:\n    y()\n# show\n    print(1)\n    z()\n"),
        (
            "if x:\n    y()\n# show‸\nelse:\n    z()\n",
            "if x:\n    y()\n# show\n    print(1)\nelse:\n    z()\n",
        ),
        ("x = 1\n    # show‸\n", "x = 1\n    # show\nprint(1)\n"),
        ("if x:  # show‸\n    y()\n", "if x:  # show\n    print(1)\n    y()\n"),
        ("x = 1  # show‸\n", "x = 1  # show\nprint(1)\n"),
        ("if x: y()\n# show‸\n", "if x: y()\n# show\nprint(1)\n"),
        (
            "match x:\n    case 1:\n        # show‸\n        pass\n",
            "match x:\n    case 1:\n        # show\n        print(1)\n",
        ),
    ],
)
def test_takes_an_indentation_that_is_legal(check, before, after):
    check(before, after)


@pytest.mark.parametrize(
    "before",
    [
        "x = [\n    1,\n    # show‸\n    2,\n]\n",
        "f(a,  # show‸\n  b)\n",
        "def f(\n    a,\n    # show‸\n):\n    pass\n",
        "@decorator\n# show‸\ndef f():\n    return 1\n",
        "@decorator\n# show‸\ndef f():\n    pass\n",
        "match x:\n    # show‸\n    case 1:\n        pass\n",
        "# show‸\nfrom __future__ import annotations\n",
        '# show‸\n"""The module."""\n',
        'def f():\n    # show‸\n    """The function."""\n',
        "#!/usr/bin/env python‸\n# coding: utf-8\n",
        "# show‸\ndef f():\n    return 1\n",
        "# show‸\nclass A:\n    pass\n",
        "# show‸\ndef f(): ...\n",
        'class A:\n    """Show‸."""\n',
        "if x: y()\n# show‸\nelse: z()\n",
    ],
)
def test_offers_nothing_where_no_statement_fits(check, before):
    check(before, None)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("def f():\n    # show‸\n    pass\n", "def f():\n    # show\n    print(1)\n"),
        ("def f():\n    # show\n    ‸\n    ...\n", "def f():\n    # show\n    print(1)\n"),
        ('def f():\n    """Show‸."""\n    pass\n', 'def f():\n    """Show."""\n    print(1)\n'),
        ("# show‸\n@cache\ndef f():\n    pass\n", "# show\n@cache\ndef f():\n    print(1)\n"),
        (
            '# show‸\ndef f():\n    """Doc."""\n    ...\n',
            '# show\ndef f():\n    """Doc."""\n    print(1)\n',
        ),
        (
            "def f():\n    # show‸\n    pass  # for now\n",
            "def f():\n    # show\n    print(1)\n    pass  # for now\n",
        ),
    ],
)
def test_replaces_a_stub(check, before, after):
    check(before, after)


def test_a_whole_body_returns_what_its_function_promises(check):
    check(
        '''
        def load(name: str) -> str:
            """Read the file.‸"""
            ...
        ''',
        '''
        def load(name: str) -> str:
            """Read the file."""
            with open(name) as file:
                text = file.read()
            return text
        ''',
        **READ,
    )


def test_code_in_a_class_body_becomes_a_method_of_a_new_name(check):
    check(
        """
        class Store:
            def open(self): ...
            def read_file(self): ...

            # read a file‸
        """,
        """
        class Store:
            def open(self): ...
            def read_file(self): ...

            # read a file
            def read_file2(self, path):
                with open(path) as file:
                    text = file.read()
                return text
        """,
        **READ,
    )


def test_a_method_has_one_self(check):
    check(
        "class T:\n    # check all‸\n    pass\n",
        "class T:\n    # check all\n    def check_all(self, a):\n        self.assertTrue(a)\n",
        "self.assertTrue(a)",
        "self: unittest.TestCase, a",
        "import unittest",
    )


def test_awaits_in_a_coroutine(check):
    check(
        "async def f(queue):\n    # take‸\n",
        "async def f(queue):\n    # take\n    item = await queue.get()\n",
        **AWAIT,
    )


def test_a_method_that_awaits_is_a_coroutine(check):
    check(
        "class A:\n    # take one‸\n",
        """
        class A:
            # take one
            async def take_one(self, queue):
                item = await queue.get()
                return item
        """,
        **AWAIT,
    )


def test_runs_an_event_loop_where_await_is_illegal(check):
    check(
        """
        async def main(queue):
            def inner():
                # take‸
                pass
        """,
        """
        import asyncio


        async def main(queue):
            def inner():
                # take
                async def main2():
                    item = await queue.get()
                    return item

                item = asyncio.run(main2())
        """,
        **AWAIT,
    )


def test_awaits_at_the_top_of_a_notebook(python):
    buffer, cursor = open_buffer(python, "# take‸\n")
    site = buffer.site_at(cursor)
    site.event_loop = True
    snippet = site.render(template_of(python, **AWAIT), mentions.read(""))
    edits = buffer.insert(site, snippet, cursor).edits
    assert applied(buffer, edits) == "# take\nitem = await queue.get()\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("def f():\n    # show‸", "def f():\n    # show\n    print(1)"),
        ("for x in y:\n    # show\n    ‸", "for x in y:\n    # show\n    print(1)"),
        ("try:\n    # show‸\n", "try:\n    # show\n    print(1)\n"),
        ("try:\n    a()\n    # show‸\n", "try:\n    a()\n    # show\n    print(1)\n"),
        (
            "def f():\n    # show‸\n    x = g(\n",
            "def f():\n    # show\n    print(1)\n    x = g(\n",
        ),
        ("def f(:\n    pass\n\n# show‸\n", "def f(:\n    pass\n\n# show\nprint(1)\n"),
        (
            "def f():\n    if a:\n        # show‸\n\ndef g():\n    pass\n",
            "def f():\n    if a:\n        # show\n        print(1)\n\ndef g():\n    pass\n",
        ),
    ],
)
def test_half_typed_code(check, before, after):
    check(before, after)


@pytest.mark.parametrize("header", ["def f(name: str):\n    try:", "def f(name: str):\n    if a:"])
def test_an_unfinished_block_sees_its_function(check, header):
    code = "        with open(name) as file:\n            text = file.read()\n"
    check(f"{header}\n        # read‸\n", f"{header}\n        # read\n{code}", **READ)
