"""What exists where the user's code will run."""

from functools import cache
from typing import Protocol

import msgspec

from ddasr.catalog import Api, Catalog
from ddasr.project.artifacts import sources_of
from ddasr.project.docs import JavaDocs, PythonDocs
from ddasr.project.layout import Layout


class Docs(Protocol):
    def summary(self, catalog: Catalog, api: Api, arity: int | None = None) -> str:
        """The first paragraph of an API's documentation, or nothing."""


class Findings(msgspec.Struct):
    """What indexing found out about the libraries."""

    own: frozenset[str] = frozenset()
    """The libraries that are the project's own code."""
    present: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    """The checkpoint's APIs that the project's version of their library lacks."""
    comments: int = 0
    """How many of the project's tasks are its comments; the rest are its APIs' descriptions."""


class Environment:
    def __init__(self, layout: Layout, findings: Findings) -> None:
        self.layout = layout
        self.version = layout.version
        self.own_libraries = findings.own
        self._findings = findings
        self.has_library = cache(self._has_library)
        self.docs: Docs
        if interpreter := layout.interpreter:
            self.docs = PythonDocs([interpreter.standard_library, *interpreter.site_packages])
        else:
            archives = [layout.jdk.sources if layout.jdk else None, *map(sources_of, layout.jars)]
            self.docs = JavaDocs(list(filter(None, archives)))

    def _has_library(self, name: str) -> bool:
        interpreter = self.layout.interpreter
        return name in self._findings.present or bool(interpreter and interpreter.has(name))

    def has(self, api: Api) -> bool:
        """Whether this version of the language or library has it; a library may be uninstalled."""
        in_language = api.since <= self.version < (api.until or self.version + 1)
        return in_language and api.name not in self._findings.absent
