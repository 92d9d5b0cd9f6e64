"""What an environment and a file make of each API's and task's score."""

from collections import defaultdict
from collections.abc import Set
from functools import cached_property, lru_cache

import numpy as np

from ddasr.model.index import Index
from ddasr.model.ranker import Priors
from ddasr.project.environment import Environment

_DEPRECATED = -3.0
_NOT_INSTALLED = {"java": -2.0, "python": -1.2}
"""A Java library mostly has a rival in the JDK, where a Python one mostly has none built in."""
_IMPORTED, _NOT_IMPORTED = 1.0, -0.8
_OWN, _NEARBY = 1.0, 4.0
"""For the project's own APIs, and more for those in or beside the file."""


class Availability:
    def __init__(self, index: Index, environment: Environment, language: str) -> None:
        self._index = index
        self._environment = environment
        self._not_installed = _NOT_INSTALLED[language]
        exists = [environment.has(api) for api in index.apis]
        deprecated = np.array([api.deprecated for api in index.apis], bool)
        self._apis = np.where(exists, _DEPRECATED * deprecated, -np.inf).astype(np.float32)
        too_new = [task.template.since > environment.version for task in index.tasks]
        self._tasks = np.where(too_new, -np.inf, 0).astype(np.float32)
        if index.tasks:
            self._tasks += np.minimum.reduceat(self._apis[index.calls], index.call_starts)
        self._apis_of: dict[str, list[int]] = defaultdict(list)
        self._tasks_of: dict[str, list[int]] = defaultdict(list)
        for row, api in enumerate(index.apis):
            if api.library:
                self._apis_of[api.library].append(row)
        for number, task in enumerate(index.tasks):
            for library in task.template.libraries:
                self._tasks_of[library].append(number)
        self.priors = lru_cache(maxsize=8)(self._priors)

    def missing(self, libraries: tuple[str, ...], imported: Set[str]) -> tuple[str, ...]:
        """A library that the file imports already is taken to be there."""
        return tuple(
            n for n in libraries if n not in imported and not self._environment.has_library(n)
        )

    @cached_property
    def _own_rows(self) -> dict[str, list[int]]:
        """The project's own APIs, by their name and by their class or module."""
        found = defaultdict(list)
        for library in self._environment.own_libraries:
            for row in self._apis_of.get(library, ()):
                api = self._index.apis[row]
                found[api.name].append(row)
                found[api.owner].append(row)
        return found

    def _priors(
        self, imported: frozenset[str], nearby: frozenset[str], installed_only: bool
    ) -> Priors:
        apis, tasks = self._apis.copy(), self._tasks.copy()
        for library in self._apis_of.keys() | self._tasks_of.keys():
            is_own = library in self._environment.own_libraries
            change = _OWN if is_own else _IMPORTED if library in imported else _NOT_IMPORTED
            if self.missing((library,), imported):
                change = -np.inf if installed_only else self._not_installed
            apis[self._apis_of.get(library, [])] += change
            tasks[self._tasks_of.get(library, [])] += change
        if near_rows := [row for name in nearby for row in self._own_rows.get(name, ())]:
            near = np.zeros_like(apis)
            near[near_rows] = _NEARBY
            apis += near
            tasks += np.maximum.reduceat(near[self._index.calls], self._index.call_starts)
        return Priors(apis, tasks)
