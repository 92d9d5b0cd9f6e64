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
        ("the larger of the two", "int a, int b", "Math.max(a, b);", "(a, b)"),
        ("between 1 and 6", "int min, int max", "Math.max(min, max + 1);", "(1, 6 + 1)"),
        (
            "an eight digit code",
            "java.util.Random random",
            'String.format("%06d", random.nextInt(1_000_000));',
            '("%08d", random.nextInt(100_000_000))',
        ),
        (
            "encode as UTF-8",
            "String s",
            "s.getBytes(java.nio.charset.StandardCharsets.UTF_16LE);",
            "UTF_16LE",
        ),
        (
            "as YYYY-MM-DDTHH:MM",
            "String pattern",
            "java.time.format.DateTimeFormatter.ofPattern(pattern);",
            "\"yyyy-MM-dd'T'HH:mm\"",
        ),
        ("after 500 ms", "int attempts", "Math.abs(attempts);", "(attempts)"),
        ("after 5 seconds", "int delay", "new javax.swing.Timer(delay, null);", "(5000, null)"),
        (
            "in 2 minutes",
            "java.sql.Statement s, int seconds",
            "s.setQueryTimeout(seconds);",
            "(120)",
        ),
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
        ("9 points from 0 to 1", "start, stop, n", "print(start, stop, n)", "print(0, 1, 9)"),
        ("align in 10 columns", "number: float", "str(number)", "str(number)"),
        ("parse pyproject.toml", "text: str", "print(text)", "print(text)"),
        ("make a tar.gz", "path: str", "open(path)", "open(path)"),
        ('parse a date like "31/12/2024"', "text: str", "print(text)", "print(text)"),
        ("save to `copy`", "data, target", "print(data, target)", "print(data, copy)"),
        (
            "read the PORT env var",
            "name: str, default: str",
            "max(name, default)",
            'max("PORT", default)',
        ),
        ("get `API_KEY` from the environment", "name: str", "len(name)", 'len("API_KEY")'),
        ("get the API key from the environment", "name: str", "len(name)", "len(name)"),
        (
            'as "dd/MM/yyyy hh:mm"',
            "form: str",
            'time.strftime("%Y-%m")',
            'time.strftime("%d/%m/%Y %H:%M")',
        ),
        ("the .png files", "", 'print("*.log")', 'print("*.png")'),
        ("the *.png files", "", 'print(".log")', 'print(".png")'),
        ("resize to 800x600", "width, height", "max(height, width)", "max(600, 800)"),
        ("add a --force flag", "", 'print("--verbose")', 'print("--force")'),
        ("sample 10% of it", "items, fraction: float", "max(items, fraction)", "max(items, 0.1)"),
        ("hold out 30%", "", "max(0.2, 42)", "max(0.3, 42)"),
        ('drop the "v" prefix', "text: str", "len(text)", "len(text)"),
        (
            'point the "now" symlink there',
            "link, target",
            "max(link, target)",
            'max("now", target)',
        ),
        ("sort by `age`", "items, key", "sorted(items, key=key)", "sorted(items, key=age)"),
        ("Monday of this week", "n: int", "dict(days=n)", "dict(days=n)"),
    ],
)
def test_python(python, comment, params, body, expected):
    assert rendered(python, comment, body, params, "import hashlib, time") == expected


def test_a_run_of_letters_is_no_date_pattern():
    assert mentions.read("m" * 300 + "h " + "y" * 280 + "!").texts == ()


@given(st.text(st.characters() | st.sampled_from("\"'`\\ 5.\x01\x02"), max_size=30))
def test_any_comment_gives_code_that_compiles(python, text):
    code = rendered(python, f'write "{text}" {text}', "print(a, b, 7)", "a: str, b: int", "")
    assert compile(code, "<snippet>", "exec").co_names[0] == "print"
