"""What an environment and a file's imports make of each API's and task's score."""

from functools import lru_cache

import numpy as np

from ddasr.model.index import Index
from ddasr.model.ranker import Priors
from ddasr.project.environment import Environment

_DEPRECATED = -3.0
_NOT_INSTALLED = {"java": -2.0, "python": -0.5}
"""A Java library mostly has a rival in the JDK, where a Python one mostly has none built in."""
_IMPORTED = 1.0


class Availability:
    def __init__(self, index: Index, environment: Environment, language: str) -> None:
        self._environment = environment
        self._not_installed = _NOT_INSTALLED[language]
        self.exists = np.array([environment.has(api) for api in index.apis], bool)
        self._libraries = np.array([api.library for api in index.apis])
        deprecated = np.array([api.deprecated for api in index.apis], bool)
        self._apis = np.where(self.exists, _DEPRECATED * deprecated, -np.inf).astype(np.float32)
        calls = np.array([row for rows in index.task_rows for row in rows], np.int64)
        owners = np.repeat(np.arange(len(index.tasks)), [len(rows) for rows in index.task_rows])
        too_new = [task.template.since > environment.version for task in index.tasks]
        self._tasks = np.where(too_new, -np.inf, 0).astype(np.float32)
        np.minimum.at(self._tasks, owners, self._apis[calls])
        self._tasks_using: dict[str, list[int]] = {
            name: [] for name in set(self._libraries.tolist()) - {""}
        }
        for number, task in enumerate(index.tasks):
            for library in task.template.libraries:
                self._tasks_using.setdefault(library, []).append(number)
        self.priors = lru_cache(maxsize=8)(self._priors)

    def missing(self, libraries: tuple[str, ...], imported: frozenset[str]) -> tuple[str, ...]:
        """A library that the file imports already is taken to be there."""
        return tuple(
            n for n in libraries if n not in imported and not self._environment.has_library(n)
        )

    def _priors(self, imported: frozenset[str], installed_only: bool) -> Priors:
        apis, tasks = self._apis.copy(), self._tasks.copy()
        for library, using in self._tasks_using.items():
            change = _IMPORTED * (library in imported)
            if self.missing((library,), imported):
                change = -np.inf if installed_only else self._not_installed
            apis[self._libraries == library] += change
            tasks[using] += change
        return Priors(apis, tasks)
