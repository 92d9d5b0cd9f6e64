import json
import subprocess
import sys

import pytest

from ddasr.model.checkpoint import DEFAULTS


def ddasr(*args, stdin=b""):
    command = [sys.executable, "-m", "ddasr", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


def test_json_has_one_line_for_each_query_in_order():
    queries = ["read all lines of a file", "", "größe \x0c \u2028 einer Datei", "x" * 100_000]
    saved = "\r\n".join(queries).encode("utf-8-sig")
    done = ddasr("suggest", "--language", "java", "--json", "-", stdin=saved)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["query"] for answer in answers] == queries
    assert all(
        len(answer["apis"]) == 30 and 0 < len(answer["suggestions"]) <= 10 for answer in answers
    )
    assert [answer["confident"] for answer in answers[:2]] == [True, False]
    scores = [suggestion.pop("score") for suggestion in answers[0]["suggestions"]]
    assert scores == sorted(scores, reverse=True)
    assert answers[0]["suggestions"][0] == {
        "apis": ["java.nio.file.Files.readAllLines"],
        "code": "List<String> lines = Files.readAllLines(path);",
        "imports": ["import java.nio.file.Files;", "import java.util.List;"],
        "needs": [{"name": "path", "type": "java.nio.file.Path"}],
    }


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--checkpoint", "nowhere", "q"], "No usable checkpoint in nowhere"),
        (["--checkpoint", DEFAULTS / "java", "q"], "has no checkpoint for python"),
        (["--encoder", "nowhere", "q"], "The encoder in nowhere is missing or damaged"),
        (["--project", "nowhere", "q"], "There is no folder nowhere"),
        (["--python", "nowhere", "q"], "nowhere does not run as Python"),
        ([" "], "The query is empty"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(args, cause):
    done = ddasr("suggest", "--language", "python", *args)
    [line] = done.stderr.decode().strip().splitlines()
    assert cause in line
    assert (done.returncode, done.stdout) == (1, b"")


def test_doctor_reports_both_languages():
    done = ddasr("doctor", "--device", "cpu")
    assert done.returncode == 0
    for expected in ("Java 25", "Python 3.", "model_quantized.onnx", str(DEFAULTS / "java")):
        assert expected in done.stdout.decode()


def test_tag_prints_each_section(tmp_path):
    lesson = "# Welcome\r\n\r\nHello.\r\n\r\n## Wait\x1b\r\n\r\nCall `time.sleep` to wait.\r\n"
    done = ddasr("tag", "--language", "python", "--json", "-", stdin=lesson.encode("utf-8-sig"))
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"title": "Welcome", "apis": []},
        {"title": "Wait\x1b", "apis": ["time.sleep"]},
    ]
    (tmp_path / "lesson.md").write_bytes(lesson.encode())
    done = ddasr("tag", "--language", "python", tmp_path / "lesson.md")
    assert done.stdout.decode().splitlines() == ["Welcome", "   (no APIs)", "Wait", "   time.sleep"]


def test_a_program_can_wait_for_each_answer():
    command = [sys.executable, "-m", "ddasr", "suggest", "--language", "python", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as suggest:
        for query in ("sort a list", "parse json " * 1000):
            suggest.stdin.write(f"{query}\n".encode())
            suggest.stdin.flush()
            assert json.loads(suggest.stdout.readline())["query"] == query
