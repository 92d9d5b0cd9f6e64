"""Checks many Python snippets at once, with the compiler, ruff and mypy. None of them is run."""

import json
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ddasr.languages.template import Need

MYPY_CACHE = Path(tempfile.gettempdir()) / "ddasr-mypy"
_NEEDS = "needs"
"""The module that declares every snippet's needs, so that its imports hide no missing one."""


class Code(NamedTuple):
    imports: Sequence[str]
    needs: Sequence[Need]
    code: str


@dataclass
class Verdict:
    broken: list[str] = field(default_factory=list)
    """Syntax errors and undefined names."""
    mistyped: list[str] = field(default_factory=list)


def syntax_error(text: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, "snippet", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.msg
    return ""


def ruff(folder: Path, rules: str) -> Iterator[tuple[str, str]]:
    """Each finding in the folder, after the stem of its file."""
    options = ["--isolated", "--no-cache", "--ignore-noqa", "--output-format=json"]
    target = f"--target-version=py3{sys.version_info.minor}"
    for found in json.loads(_run("ruff", "check", *options, target, f"--select={rules}", folder)):
        yield Path(found["filename"]).stem, f"{found['code']} {found['message']}"


def check(snippets: Sequence[Code]) -> list[Verdict]:
    """Each snippet is a module of its own, which has its imports and its needs and no more."""
    verdicts = {f"case{number}": Verdict() for number in range(len(snippets))}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        declarations: list[tuple[str, str]] = []
        for (case, verdict), snippet in zip(verdicts.items(), snippets, strict=True):
            text = _module(case, snippet)
            if error := syntax_error(text):
                verdict.broken.append(error)
            else:
                (folder / f"{case}.py").write_text(text, "utf-8")
                declarations += [(case, _declaration(case, need)) for need in snippet.needs]
        for case, message in ruff(folder, "F821"):
            verdicts[case].broken.append(message)
        (folder / f"{_NEEDS}.pyi").write_text("".join(f"{line}\n" for _, line in declarations))
        for stem, line, message in _mypy(folder):
            case = declarations[line - 1][0] if stem == _NEEDS else stem
            verdicts[case].mistyped.append(message)
    return list(verdicts.values())


def _module(case: str, snippet: Code) -> str:
    needs = [f"from {_NEEDS} import {case}_{name} as {name}" for name, _ in snippet.needs]
    return "\n".join([*snippet.imports, *needs, snippet.code, ""])


def _declaration(case: str, need: Need) -> str:
    """One line, on which each class is imported from the module that its name spells."""
    modules = dict.fromkeys(re.findall(r"([\w.]*\w)\.\w+", re.sub(r'"[^"]*"', "", need.type)))
    return "; ".join([*(f"import {m}" for m in modules), f"{case}_{need.name}: {need.type}"])


def _mypy(folder: Path) -> Iterator[tuple[str, int, str]]:
    """Every error counts, but for a library without types and a variable's own declared type."""
    options = [
        "--config-file=",
        "--check-untyped-defs",
        "--disable-error-code=var-annotated",
        "--disable-error-code=assignment",
        "--disable-error-code=import-untyped",
        "--output=json",
        f"--cache-dir={MYPY_CACHE}",
    ]
    for line in _run("mypy", *options, folder).splitlines():
        if line and (found := json.loads(line))["severity"] == "error":
            yield Path(found["file"]).stem, found["line"], f"{found['message']} [{found['code']}]"


def _run(tool: str, *arguments: str | Path) -> str:
    command = [sys.executable, "-m", tool, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or (done.returncode and not done.stdout):
        raise RuntimeError(f"{tool} failed: {done.stdout}{done.stderr}")
    return done.stdout
