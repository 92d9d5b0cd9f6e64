import pytest
from hypothesis import given
from hypothesis import strategies as st

from ddasr.languages import mentions
from tests.cursor import open_buffer, template_of

JAVA_IMPORTS = "import java.security.*; import java.time.*; import java.util.concurrent.*;"


def rendered(engine, comment, body, params, imports):
    buffer, cursor = open_buffer(engine, engine.language.blank_file.replace("query", "query‸"))
    template = template_of(engine, body, params, imports)
    return buffer.site_at(cursor).render(template, mentions.read(comment)).code


@pytest.mark.parametrize(
    ("comment", "params", "body", "expected"),
    [
        ("md5 of it", "", 'MessageDigest.getInstance("SHA-256");', '("MD5")'),
        ("sha1 of it", "String algorithm", "MessageDigest.getInstance(algorithm);", '("SHA-1")'),
        ("sleep 5 seconds", "long millis", "Thread.sleep(millis);", "sleep(5000)"),
        ("wait 2 minutes", "long n", "TimeUnit.SECONDS.sleep(n);", "MINUTES.sleep(2)"),
        ("add three weeks", "LocalDate date, long n", "date.plusDays(n);", "plusWeeks(3)"),
        ("split on semicolons", "String s", 's.split(",");', 'split(";")'),
        ('replace "a" with "b"', "String s, String x, String y", "s.replace(x, y);", '("a", "b")'),
        (
            "to 3 decimal places",
            "double x",
            "double r = Math.round(x * 100.0) / 100.0;",
            "* 1000.0",
        ),
        ("with four decimals", "double x", 'String.format("%.2f", x);', '"%.4f"'),
        ("add two numbers", "int a, int b", "Math.addExact(a, b);", "(a, b)"),
    ],
)
def test_java(java, comment, params, body, expected):
    assert expected in rendered(java, comment, body, params, JAVA_IMPORTS)


@pytest.mark.parametrize(
    ("comment", "params", "body", "expected"),
    [
        ("md5 of `blob`", "data: bytes", "h = hashlib.sha256(data)", "h = hashlib.md5(blob)"),
        ("open config.json as `f`", "path: str", "file = open(path)", 'f = open("config.json")'),
        (r"open C:\new\a.txt", "path: str", "open(path)", r'open("C:\\new\\a.txt")'),
        ("sleep 250 ms", "seconds: float", "time.sleep(seconds)", "time.sleep(0.25)"),
        ("join with '-'", "xs: list[str]", '", ".join(xs)', '"-".join(xs)'),
    ],
)
def test_python(python, comment, params, body, expected):
    assert rendered(python, comment, body, params, "import hashlib, time") == expected


@given(st.text(st.characters() | st.sampled_from("\"'`\\ 5.\x01\x02"), max_size=30))
def test_any_comment_gives_code_that_compiles(python, text):
    code = rendered(python, f'write "{text}" {text}', "print(a, b, 7)", "a: str, b: int", "")
    assert compile(code, "<snippet>", "exec").co_names[0] == "print"
