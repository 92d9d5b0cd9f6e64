"""Checks that the tasks are well formed, distinct and safe, and that they compile or type-check."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ddasr.catalog import Catalog
from ddasr.errors import DdasrError
from ddasr.languages.prose import camel_words
from ddasr.languages.template import Mark, Template, split_marks
from ddasr.project.jdk import find_jdk, jdk_at
from ddasr_builder import tasks
from ddasr_builder.recipe import Recipe

MIN_PHRASINGS = 3
_UNSAFE = {
    r"shell=True|os\.(?:system|popen)\((?!\")": "runs a shell on its input",
    r"verify=False|unverified_context|CERT_NONE|X509TrustManager\(\)": "trusts any certificate",
    r"yaml\.(?:unsafe_load|full_load|load\((?!.*Loader))": "loads YAML unsafely",
    r"(?:execute\w*|prepare(?:Statement|Call))\((?:f\"|\"[^\"]*\" *[+%])": "concatenates SQL",
    r"(?<![\w.])(?:eval|exec)\((?!\")": "evaluates its input",
    r"catch \([^)]*\) \{\s*\}|except(?: Exception)?:\s*pass": "swallows an exception",
    r"\A(?![\s\S]*(?:disallow-doctype-decl|ACCESS_EXTERNAL|SUPPORT_DTD"
    r"|SECURE_PROCESSING|external-general))"
    r"[\s\S]*(?:DocumentBuilder|SAXParser|XMLInput)Factory\.new"
    r"[\s\S]*(?:\.parse|createXML\w+Reader)\(": ("parses XML with external entities"),
}
_NAMES = (Mark.HOLE, Mark.LOCAL, Mark.INNER)


def problems(recipe: Recipe, catalog: Catalog, files: list[Path]) -> tuple[int, list[str]]:
    """How many tasks the files hold, and what is wrong with them."""
    language = recipe.language
    every = tasks.task_files(language, recipe.task_folder)
    files = [file.resolve() for file in files or every]
    others = [file for file in every if file.resolve() not in files]
    seen: dict[object, str] = {}
    count, found = 0, list[str]()
    for file in [*others, *files]:
        for task in tasks.read_file(language, catalog, file):
            faults = [*_faults(task), *_repeats(task, seen)]
            if file in files:
                count += 1
                found += [f"{task.place}: {task.phrasings[0]}: {fault}" for fault in faults]
    compiler = _javac if language.name == "java" else _mypy
    return count, found + compiler(recipe, files)


def _faults(task: tasks.Written) -> Iterator[str]:
    if task.problem:
        yield task.problem
    if len({tuple(camel_words(phrasing)) for phrasing in task.phrasings}) < MIN_PHRASINGS:
        yield f"it has fewer than {MIN_PHRASINGS} distinct phrasings"
    body = task.resolver.source.slice(task.statements[0].start_byte, task.statements[-1].end_byte)
    yield from (f"it {fault}" for pattern, fault in _UNSAFE.items() if re.search(pattern, body))


def _repeats(task: tasks.Written, seen: dict[object, str]) -> Iterator[str]:
    keys: dict[str, object] = {"first phrasing": " ".join(task.phrasings[0].lower().split())}
    if task.template:
        keys["code"] = _shape(task.template)
    for what, key in keys.items():
        if seen.setdefault(key, task.place) != task.place:
            yield f"it has the same {what} as {seen[key]}"


def _shape(template: Template) -> object:
    """The code without the names of its variables, with the calls and input types."""
    numbers: dict[str, int] = {}
    pieces = (
        str(numbers.setdefault(payload, len(numbers)))
        if mark in _NAMES
        else payload.split(" ")[0]
        if mark == Mark.REFERENCE
        else payload
        for mark, payload in split_marks(template.code)
    )
    code = " ".join("".join(pieces).split())
    return code, template.apis, tuple(sorted(hole.type.name for hole in template.holes))


def _run(command: list[str | Path]) -> list[str]:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return (done.stdout + done.stderr).splitlines() if done.returncode else []


def _javac(recipe: Recipe, files: list[Path]) -> list[str]:
    jdk = jdk_at(recipe.jdk) if recipe.jdk else find_jdk()
    if jdk is None:
        raise DdasrError("Checking Java tasks needs a JDK. Name one with --jdk.")
    jars: list[str | Path] = (
        ["-cp", recipe.java_libraries / "jars" / "*"] if recipe.java_libraries else []
    )
    with tempfile.TemporaryDirectory() as out:
        options = [
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-Xlint:none",
            "-Xlint:removal",
            "-Werror",
            "-d",
            out,
        ]
        return _run([jdk.home / "bin" / "javac", *options, *jars, *files])


def _mypy(recipe: Recipe, files: list[Path]) -> list[str]:
    options = [
        "--python-version=3.15",
        "--check-untyped-defs",
        "--ignore-missing-imports",
        "--disable-error-code=var-annotated",
    ]
    cache = f"--cache-dir={recipe.work / 'mypy'}"
    return _run([sys.executable, "-m", "mypy", "--config-file=", cache, *options, *files])
