"""A seeded sample of the shipped templates, and of woven ones, goes through javac."""

import random
from collections import defaultdict

import pytest

from benchmarks import javac
from ddasr.engine import Engine, Options
from ddasr.languages import mentions
from tests.cursor import open_buffer

SAMPLE = 150
OLDEST_RELEASE = 8
IN_A_METHOD = "class A {\n  void run() {\n    // query‸\n  }\n}\n"
IN_A_CLASS = "class A {\n  // query‸\n}\n"


@pytest.fixture(scope="module")
def templates(java):
    pick = random.Random(0).sample
    apis = pick(list(java.index.apis), SAMPLE)
    woven = (java.language.weave(java.catalog, [api], java.environment.version) for api in apis)
    return [task.template for task in pick(list(java.index.tasks), SAMPLE)] + list(
        filter(None, woven)
    )


def problems(engine, templates, place, release=None):
    buffer, cursor = open_buffer(engine, place)
    site, files = buffer.site_at(cursor), {}
    for number, template in enumerate(templates):
        snippet = site.render(template, mentions.read("query"))
        member = snippet.code if site.is_member else javac.method(snippet.code, snippet.needs)
        files[f"A{number}.java"] = javac.class_file(f"A{number}", member, snippet.imports)
    return [found[0].describe(files[name]) for name, found in javac.errors(files, release).items()]


def test_templates_compile_as_new_methods(java, templates):
    assert problems(java, templates, IN_A_CLASS) == []


def test_templates_compile_for_their_release_in_a_method_that_throws_nothing(java, templates):
    by_release = defaultdict(list)
    for template in templates:
        by_release[max(template.since, OLDEST_RELEASE)].append(template)
    for release, alike in by_release.items():
        assert problems(java, alike, IN_A_METHOD, release) == [], release


def test_javac_reports_each_file_whatever_is_wrong_with_the_others():
    files = {
        "Good.java": "class Good {}",
        "Cut.java": "class Cut {\n int",
        "Loose.java": "class Loose {\n void f() {\n Thread.sleep(1); } }",
    }
    lines = {name: found[0].line for name, found in javac.errors(files).items()}
    assert lines == {"Cut.java": 2, "Loose.java": 3}


@pytest.mark.parametrize("release", [8, 17])
def test_suggestions_compile_for_an_older_jdk(java_for, release):
    engine = java_for(release)
    queries = ["read a file into a string", "repeat a string", "get the last element of a list"]
    snippets = [found.snippet for query in queries for found in engine.suggest(query).suggestions]
    files = {
        f"A{n}.java": javac.class_file(
            f"A{n}", javac.method(s.code, s.needs, "Throwable"), s.imports
        )
        for n, s in enumerate(snippets)
    }
    assert len(files) >= len(queries)
    assert javac.errors(files, release) == {}


@pytest.fixture
def java_for(tmp_path):
    def engine(release):
        (tmp_path / "release").write_text(f'JAVA_VERSION="{release}"')
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("JAVA_HOME", str(tmp_path))
            return Engine("java", Options())

    return engine
