"""What exists where the user's code will run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

from ddasr.catalog import Api, Catalog
from ddasr.project.docs import JavaDocs, PythonDocs
from ddasr.project.interpreter import find_interpreter, interpreter_at
from ddasr.project.jdk import find_jdk

_JAVA_WITHOUT_A_JDK = 17


class Docs(Protocol):
    def summary(self, catalog: Catalog, api: Api, arity: int | None = None) -> str:
        """The first paragraph of an API's documentation, or nothing."""


@dataclass(frozen=True)
class Environment:
    version: int
    has_library: Callable[[str], bool]
    docs: Docs
    description: str

    def has(self, api: Api) -> bool:
        """Whether this version of the language has it; a library may still need installing."""
        return api.since <= self.version < (api.until or self.version + 1)


def find_environment(language: str, python: Path | None = None) -> Environment:
    if language == "python":
        found = interpreter_at(python) if python else find_interpreter()
        docs = PythonDocs([found.standard_library, *found.site_packages])
        described = f"Python 3.{found.version - 300} at {found.executable}"
        return Environment(found.version, cache(found.has), docs, described)
    jdk = find_jdk()
    version = jdk.version if jdk else _JAVA_WITHOUT_A_JDK
    described = f"JDK {version} at {jdk.home}" if jdk else f"no JDK found; assuming Java {version}"
    sources = [jdk.sources] if jdk and jdk.sources else []
    return Environment(version, lambda library: False, JavaDocs(sources), described)
