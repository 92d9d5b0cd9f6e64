"""What a project is made of, found from its files alone."""

import os
from dataclasses import dataclass
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.project.interpreter import Interpreter, find_interpreter, interpreter_at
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
    jars = dict.fromkeys([*named, *(jar for build in builds for jar in build.jars)])
    version = release or (jdk.version if jdk else _JAVA_WITHOUT_A_JDK)
    return Layout(language, roots, version, jdk=jdk, jars=tuple(filter(os.path.isfile, jars)))


def _own_environment(roots: tuple[Path, ...]) -> Path | None:
    """A virtual environment is read from its `pyvenv.cfg`, so its executable is never run."""
    folders = (root / name for root in roots for name in _ENVIRONMENT_FOLDERS)
    return next((f / "bin" / "python" for f in folders if (f / "pyvenv.cfg").is_file()), None)
