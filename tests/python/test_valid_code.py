"""Whatever is suggested, wherever, is valid Python for the user's version."""

import ast
import random
from itertools import pairwise
from textwrap import indent

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.python_checks import Code, check, syntax_error
from benchmarks.python_in_place import Case, failures
from ddasr.languages import mentions
from tests.cursor import applied, open_buffer

SIMPLE = st.sampled_from(
    [
        *("x = 1", "pass", "...", "import os", "from json import *", "path = 'a'; text = ''"),
        *("list = open = 2", "'''A\n\n# string'''", "f(a,\n  b)", "y = [\n1,\n]", "z = 1 + \\\n2"),
    ]
)
HEADERS = st.sampled_from(
    [
        *(["def f(items: list):"], ["@cache\nasync def g(self):"], ["class A:"], ["with a as b:"]),
        *(["if a:", "elif b:", "else:"], ["try:", "except E as e:", "finally:"], ["for a in b:"]),
    ]
)
TOPS = st.sampled_from(["", '"""Doc."""\n', "from __future__ import annotations\n", "#!/bin/py\n"])


def compound(bodies):
    def join(headers, body):
        return "\n".join(f"{header}\n{indent(body, '    ')}" for header in headers)

    return st.builds(join, HEADERS, st.lists(bodies, min_size=1, max_size=3).map("\n".join))


@st.composite
def commented_files(draw):
    statements = draw(st.lists(st.recursive(SIMPLE, compound, max_leaves=5), max_size=3))
    lines = (draw(TOPS) + "\n".join(statements)).split("\n")
    place = draw(st.integers(0, len(lines)))
    if place and draw(st.booleans()):
        lines[place - 1] += "  # do it‸"
    else:
        lines.insert(place, "    " * draw(st.integers(0, 3)) + "# do it‸")
    unit, newline = draw(st.sampled_from(["    ", "\t"])), draw(st.sampled_from(["\n", "\r\n"]))
    return newline.join(lines).replace("    ", unit) + draw(st.sampled_from(["", newline]))


def docstrings(text):
    owners = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
    nodes = (node for node in ast.walk(ast.parse(text)) if isinstance(node, owners))
    return set(map(ast.get_docstring, nodes)) - {None}


@settings(max_examples=400)
@given(commented_files(), st.integers(0, 10**6))
def test_an_insertion_keeps_a_file_valid_and_loses_no_text(python, text, number):
    buffer, cursor = open_buffer(python, text)
    before, site = text.replace("‸", ""), buffer.site_at(cursor)
    if site is None or syntax_error(before):
        return
    template = python.index.tasks[number % len(python.index.tasks)].template
    edits = buffer.insert(site, site.render(template, mentions.read("")), cursor).edits
    after = applied(buffer, edits)
    assert syntax_error(after) == "" or template.since > python.environment.version
    assert all(first.end < second.start for first, second in pairwise(edits))
    assert docstrings(before) <= docstrings(after)
    remaining = iter(after)
    kept = before.replace("pass", "").replace("...", "")
    assert all(character in remaining for character in "".join(kept.split()))


def test_a_sample_of_the_templates_compiles_and_type_checks(python):
    """Only the standard library's: mypy takes a minute to read the others' types."""
    version, chance = python.environment.version, random.Random(0)
    tasks = [task.template for task in python.index.tasks if task.template.since <= version]
    apis = [api for api in python.index.apis if python.environment.has(api) and not api.library]
    woven = (python.language.weave(python.catalog, [a], version) for a in chance.sample(apis, 200))
    written = chance.sample([template for template in tasks if not template.libraries], 200)
    buffer, cursor = open_buffer(python, "# do it‸\n")
    site = buffer.site_at(cursor)
    snippets = [site.render(found, mentions.read("")) for found in [*written, *woven] if found]
    verdicts = check([Code(found.imports, found.needs, found.code) for found in snippets])
    assert [verdict.broken for verdict in verdicts if verdict.broken] == []
    mistyped = [verdict.mistyped for verdict in verdicts if verdict.mistyped]
    assert len(mistyped) <= 0.05 * len(snippets), mistyped


def test_the_checks_catch_faults():
    syntax, undefined, mistyped = check([Code([], [], c) for c in ("f(", "os.sep", "len(1, 2)")])
    assert syntax.broken and undefined.broken
    assert mistyped.mistyped and not mistyped.broken


def test_the_in_place_check_forgives_only_holes_and_old_errors():
    cases = [
        Case("fine", "", "old\n", "old\nprint(hole)\n", ("hole",)),
        Case("undefined", "", "", "os.sep\n"),
        Case("redefined", "", "import os\n", "import os\nimport os\n"),
        Case("syntax", "", "", "await x\n", ("x",)),
    ]
    assert [line.split(":")[0] for line in failures(cases)] == ["undefined", "redefined", "syntax"]
