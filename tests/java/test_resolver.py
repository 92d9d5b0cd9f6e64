"""Which API a call means, and which release a template needs."""

import pytest

from ddasr.languages.template import NotPortable
from tests.cursor import open_buffer


@pytest.mark.parametrize(
    ("statement", "api"),
    [
        ("matcher.replaceAll(match -> match.‸group(1));", "java.util.regex.MatchResult.group"),
        ("‸getClass();", "java.lang.Object.getClass"),
        ("for (var e : map.entrySet()) e.getValue().get(0).‸trim();", "java.lang.String.trim"),
        (
            "map.keySet().stream().map(k -> k.toString()).forEach(s -> s.‸trim());",
            "java.lang.String.trim",
        ),
        ("map.values().forEach(List::‸clear);", "java.util.List.clear"),
        ("new Thread() { String s; void g() { s.‸trim(); } };", "java.lang.String.trim"),
        ('new ‸java.io.File("a");', "java.io.File.<init>"),
    ],
)
def test_a_call_resolves(java, statement, api):
    buffer, cursor = open_buffer(
        java,
        "import java.util.*;\nimport java.util.regex.*;\n"
        f"class A {{ void f(Matcher matcher, Map<Long, List<String>> map) {{ {statement} }} }}",
    )
    assert buffer.resolver.call_at(cursor).api.name == api


@pytest.mark.parametrize(
    ("body", "release"),
    [
        ("text.strip();", 11),
        ("var copy = text;", 10),
        ("if (text instanceof String s) s.trim();", 16),
        ("Object list = new ArrayList<>() {};", 9),
        ("try (ExecutorService pool = Executors.newCachedThreadPool()) {}", 19),
        ("text.chars().mapToObj(Character::toString);", 11),
    ],
)
def test_a_template_knows_its_release(task, body, release):
    assert task("String text", body).since == release


@pytest.mark.parametrize("body", ["return;", "this.notify();", "helper();", "Unknown.call();"])
def test_code_that_works_only_where_it_is_makes_no_template(task, body):
    with pytest.raises(NotPortable):
        task("", body)
