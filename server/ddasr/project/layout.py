"""What a project is made of, found from its files alone."""

import os
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.project.interpreter import Interpreter, find_interpreter, has_python, interpreter_at
from ddasr.project.java_build import read_build
from ddasr.project.jdk import Jdk, find_jdk

_JAVA_WITHOUT_A_JDK = 17
_ENVIRONMENT_FOLDERS = (".venv", "venv", "env")


@dataclass(frozen=True)
class Project:
    """What the user has said of their project."""

    roots: tuple[Path, ...] = ()
    python: Path | None = None
    java_release: int | None = None
    classpath: tuple[Path, ...] = ()

    @property
    def is_given(self) -> bool:
        """Whether there is anything to index."""
        return bool(self.roots or self.python or self.classpath)


@dataclass(frozen=True)
class Layout:
    language: str
    roots: tuple[Path, ...]
    version: int
    interpreter: Interpreter | None = None
    jdk: Jdk | None = None
    jars: tuple[Path, ...] = ()
    indirect: frozenset[Path] = frozenset()
    """Those of the jars that only another one asks for."""


def find_layout(language: str, project: Project) -> Layout:
    for path in (*project.roots, *project.classpath):
        if not (path.is_dir() if path in project.roots else path.exists()):
            raise DdasrError(f"There is no {'folder ' * (path in project.roots)}{path}.")
    roots = tuple(root.resolve() for root in project.roots)
    if language == "python":
        chosen = project.python or _own_environment(roots)
        interpreter = interpreter_at(chosen) if chosen else find_interpreter()
        return Layout(language, roots, interpreter.version, interpreter)
    builds, jdk = [read_build(root) for root in roots], find_jdk()
    release = project.java_release or min(filter(None, (b.release for b in builds)), default=None)
    named = (
        jar
        for path in project.classpath
        for jar in (sorted(path.glob("*.jar")) if path.is_dir() else [path])
    )
    direct = [*named, *(jar for build in builds for jar in build.jars)]
    every = dict.fromkeys([*direct, *(jar for build in builds for jar in build.indirect)])
    jars = tuple(filter(os.path.isfile, every))
    version = release or (jdk.version if jdk else _JAVA_WITHOUT_A_JDK)
    return Layout(language, roots, version, None, jdk, jars, frozenset(jars).difference(direct))


def _own_environment(roots: tuple[Path, ...]) -> Path | None:
    """Its version is read from its files, so its executable is never run."""
    usual = (root / name for root in roots for name in _ENVIRONMENT_FOLDERS)
    others = (f for root in roots for name in ("*", "*/.venv") for f in sorted(root.glob(name)))
    return next((f / "bin" / "python" for f in chain(usual, others) if has_python(f)), None)
