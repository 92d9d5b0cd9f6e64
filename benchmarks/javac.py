"""Compiles many small files in one run of javac, and says what is wrong with each."""

import os
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from ddasr.errors import DdasrError
from ddasr.project.jdk import Jdk, find_jdk

JARS = Path(__file__).parents[1] / ".tools" / "java" / "jars"
_OPTIONS = (
    *("-proc:none", "-implicit:none", "-nowarn", "-encoding", "UTF-8", "-Xmaxerrs", "1000000"),
    *("-XDrawDiagnostics", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"),
    # Definite assignment and checked exceptions are judged too, whatever other files lack.
    *("-XDshould-stop.ifError=FLOW", "-XDshould-stop.ifNoError=FLOW"),
)
_ERROR = re.compile(r"^(\S+\.java):(\d+):\d+: compiler\.err\.(.*)", re.MULTILINE)


class Error(NamedTuple):
    line: int
    message: str
    """javac's key for it, and then its arguments."""

    def describe(self, file: str) -> str:
        line = file.split("\n")[self.line - 1].strip()
        return f"{self.message} in `{line}`"


def jdk() -> Jdk:
    found = find_jdk()
    if found is None:
        raise DdasrError("There is no JDK. Set JAVA_HOME.")
    return found


def class_file(name: str, members: str, imports: Iterable[str]) -> str:
    return "\n".join([*imports, f"class {name} {{", indent(members, "  "), "}\n"])


def method(code: str, needs: Iterable[tuple[str, str]], throws: str = "") -> str:
    """The statements in a method that has their needs, each a name and a type, as parameters."""
    params = ", ".join(f"{of} {name}" for name, of in needs)
    clause = f" throws {throws}" if throws else ""
    return f"void run({params}){clause} {{\n{indent(code, '  ')}\n}}"


def errors(
    files: Mapping[str, str], release: int | None = None, module: str | None = None
) -> dict[str, list[Error]]:
    """The errors of each file that has any. No two paths may end in the same file name.

    With `module`, the files replace classes of that module of the JDK.
    """
    options = ["--release", str(release)] if release else []
    options += ["--patch-module", f"{module}=."] if module else ["-cp", class_path()]
    found: dict[str, list[Error]] = {}
    # A syntax error in one file can hide the errors of all others, until a run without it.
    while pending := {path: text for path, text in files.items() if path not in found}:
        failed = _run(pending, options)
        if not failed:
            break
        found |= failed
    return found


def class_path() -> str:
    return os.pathsep.join(map(str, sorted(JARS.glob("*.jar")))) or "."


def _run(files: Mapping[str, str], options: Sequence[str]) -> dict[str, list[Error]]:
    paths = {Path(path).name: path for path in files}
    with tempfile.TemporaryDirectory() as folder:
        for path, text in files.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_text(text, encoding="utf-8", newline="")
        Path(folder, "files").write_text("\n".join(files), encoding="utf-8")
        command = [str(jdk().home / "bin" / "javac"), *_OPTIONS, *options, "-d", "out", "@files"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    found = defaultdict(list)
    for name, line, message in _ERROR.findall(done.stderr):
        found[paths[name]].append(Error(int(line), message))
    if done.returncode and not found:
        raise DdasrError(f"javac failed: {done.stderr}")
    return dict(found)
