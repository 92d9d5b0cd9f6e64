"""The readers of scopes, calls and declarations take any half-typed file."""

import ast
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ddasr.languages import NAMES
from ddasr.languages.java import library
from ddasr.languages.source import encode
from ddasr.project.usage import read_usage
from tests.cursor import CURSOR, applied, open_buffer

FILES = {
    "java": """package a;
import static java.lang.Math.*;
import java.util.*;
public class A<T extends Comparable<T>> extends B implements C {
  record P(int x, String... rest) {}
  enum E { X, Y; int n; }
  static final String[] NAMES = {"a"};
  /** Sorts {@code them}. */
  public <U> List<U> f(Map<String, ? super U> map, int... more) throws Exception {
    var list = new ArrayList<String>() { int size; };
    for (Map.Entry<String, U> e : map.entrySet()) list.forEach(s -> s.trim());
    if (!(map instanceof P(int x, var y))) return null;
    try (var in = new Scanner(System.in)) {
      switch (x) { case String s when s.isEmpty() -> list.sort(String::compareTo); }
      int[] sums = new int[max(1, 2)], later;
      // sort the list‸
      Object o = (Runnable) () -> sums[0]++;
    } catch (Error | Exception e) { throw e; }
  }
}
""",
    "python": '''"""Doc."""
import os.path as p, re
from . import sibling
from json import *
first, (second, *rest) = pair = 1, [2, 3]
@decorated
class A(dict, metaclass=M):
    def __init__(self, names: list[str], *args, key=len, **more):
        self.names = [n.strip() for n in names if (size := len(n))]
    async def f(self, text: "str | None" = None) -> int:
        """Sorts them."""
        match loads(text):
            case {"a": [x, *y]} | A(b=x) as z: pass
        try:
            with open(p.join("a", f"{text!r}"), "rb") as file, lock:
                for i, line in enumerate(file): rows = re.split(",", line)[1:]
                # sort the rows‸
                return await (lambda v: v + 1)(rows)
        except (OSError, KeyError) as error:
            raise
''',
}
ODD = ["", "", "", "\n", "\r", "\t", "\\", '"', "/*", "é", "\ud83d", "\ufeff"]


@st.composite
def damaged(draw, text):
    """The file with a few runs of tokens replaced; the comment with the cursor stays."""
    tokens = re.findall(rf".*{CURSOR}\n|\w+|\s*\n|\W", text)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.sampled_from(range(len(tokens))))
        run = slice(start, start + draw(st.integers(0, 4)))
        new = draw(st.sampled_from(ODD) | st.sampled_from(tokens))
        if CURSOR not in "".join([new, *tokens[run]]):
            tokens[run] = [new]
    return "".join(tokens)


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.filterwarnings("ignore:invalid escape")
def test_an_insertion_uses_names_of_the_file_and_loses_no_text(request, language):
    engine, sites = request.getfixturevalue(language), []

    @settings(max_examples=200)
    @given(damaged(FILES[language]))
    def check(text):
        buffer, cursor = open_buffer(engine, text)
        if site := buffer.site_at(cursor):
            sites.append(text)
            names = [variable.bare_name for variable in site.variables]
            assert all(name in text or name == "this" for name in names)
            assert all(isinstance(name, str) for name in site.nearby)
            for found in engine.answer(site, 2).suggestions:
                after = iter(applied(buffer, buffer.insert(site, found.snippet, cursor).edits))
                assert all(c in after for c in "".join(text.replace(CURSOR, "").split()))

    check()
    assert len(sites) > 50


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.filterwarnings("ignore:invalid escape")
def test_a_file_can_be_indexed(request, language):
    engine = request.getfixturevalue(language)
    own, counted = frozenset({""}), frozenset(engine.catalog.apis)

    @settings(max_examples=200)
    @given(damaged(FILES[language]))
    def check(text):
        buffer, _ = open_buffer(engine, text)
        usage = read_usage(engine.language, buffer.resolver, engine.catalog, own, counted)
        assert all(name in engine.catalog.apis for name in usage.uses)
        data = buffer.source.data
        outline = engine.language.outline(data)
        if language == "java":
            read = [
                library.read([("a/A.java", d)], engine.catalog, "a")
                for d in (data, encode(outline))
            ]
            assert read[0] == read[1] or buffer.source.root.has_error
        elif (definitions := _definitions(data)) is not None:
            assert _definitions(outline) == definitions

    check()


def _definitions(code):
    try:
        nodes = ast.walk(ast.parse(code))
    except SyntaxError, ValueError:
        return None
    kinds = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
    return {(node.name, ast.get_docstring(node)) for node in nodes if isinstance(node, kinds)}
