"""The resolver against javac, on the calls of a sample of the Java tasks."""

import random
import subprocess
from pathlib import Path

from benchmarks import javac

TASKS = Path(__file__).parents[2] / "model_builder" / "tasks" / "java"


def calls_by_javac(files):
    program = Path(__file__).with_name("Calls.java")
    launcher = [javac.jdk().home / "bin" / "java", "-XX:TieredStopAtLevel=1", program]
    printed = subprocess.check_output([*launcher, javac.class_path(), *files], text=True)
    return {(file, int(end), api) for file, end, api in map(str.split, printed.splitlines())}


def calls_by_resolver(engine, file):
    """javac counts offsets in UTF-16 units."""
    source = engine.language.source(file.read_text(encoding="utf-8"))
    for call in engine.language.resolver(source, engine.catalog).calls([source.root]):
        end = len(source.slice(0, call.node.end_byte).encode("utf-16-le")) // 2
        yield file.name, end, call.api.name


def test_the_resolver_finds_nine_in_ten_of_the_calls_that_javac_resolves(java, capsys):
    files = random.Random(0).sample(sorted(TASKS.glob("*.java")), 16)
    expected = calls_by_javac(files)
    found = {call for file in files for call in calls_by_resolver(java, file)}
    share = len(found & expected) / len(expected)
    with capsys.disabled():
        print(f"\nThe resolver finds {share:.1%} of the {len(expected):,} calls that javac does.")
    assert len(expected) > 1000
    assert share >= 0.9
