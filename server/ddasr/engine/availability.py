"""What an environment and a file make of each API's and task's score."""

import re
from collections.abc import Set

import numpy as np

from ddasr.engine.familiarity import Familiarity, Place
from ddasr.model.index import Index
from ddasr.model.own import OwnApis
from ddasr.model.ranker import Priors
from ddasr.project.environment import Environment

_DEPRECATED = -3.0
_NOT_INSTALLED = {"java": -2.0, "python": -1.2}
"""A Java library mostly has a rival in the JDK, where a Python one mostly has none built in."""
_IMPORTED, _NOT_IMPORTED = 1.0, -0.8
_OWN = 1.0
_NEW_IMPORTED, _NEW_NOT_IMPORTED = 3.0, -1.0
"""For a dependency without tasks, whose descriptions are less like a comment than a task is."""
_NAMED = 6.0
_POINTER = re.compile(r"(?i)(?:\b(?:with|using|use|via|in) `?|`)(?=([\w-]+)(?: ([\w-]+))?)")


def _spelling(library: str) -> str:
    """`commons-math3` is spelled as "Commons Math" is."""
    return re.sub(r"[\W_]|\d+$", "", library.lower())


def _pointed_at(comment: str) -> set[str]:
    """The spellings of what may be a library. Many a library's name is also a plain word."""
    found = _POINTER.findall(comment)
    return {_spelling(words) for first, second in found for words in (first, first + second)}


class Availability:
    def __init__(self, index: Index, environment: Environment, language: str) -> None:
        self._environment = environment
        self._not_installed = _NOT_INSTALLED[language]
        exists = [environment.has(api) for api in index.apis]
        deprecated = np.array([api.deprecated for api in index.apis], bool)
        self._apis = np.where(exists, _DEPRECATED * deprecated, -np.inf).astype(np.float32)
        too_new = [task.template.since > environment.version for task in index.tasks]
        self._tasks = np.where(too_new, -np.inf, 0).astype(np.float32)
        if index.tasks:
            self._tasks += np.minimum.reduceat(self._apis[index.calls], index.call_starts)
        uses = [(n, name) for n, task in enumerate(index.tasks) for name in task.template.libraries]
        libraries = [api.library for api in index.apis]
        self._libraries = list(dict.fromkeys(["", *libraries, *(name for _, name in uses)]))
        numbers = {name: number for number, name in enumerate(self._libraries)}
        self._library_of = np.array([numbers[name] for name in libraries], np.int64)
        self._users = np.array([task for task, _ in uses], np.int64)
        self._used = np.array([numbers[name] for _, name in uses], np.int64)
        own = [numbers[name] for name in environment.own_libraries if name in numbers]
        self._own = OwnApis(index, np.isin(self._library_of, own))
        self._new = set(self._libraries) - index.taught_libraries
        self._familiarity = Familiarity([index.apis[row] for row in self._own.rows])

    def missing(self, libraries: tuple[str, ...], imported: Set[str]) -> tuple[str, ...]:
        """A library that the file imports already is taken to be there."""
        return tuple(
            n for n in libraries if n not in imported and not self._environment.has_library(n)
        )

    def priors(
        self,
        imported: Set[str],
        installed_only: bool = False,
        place: Place | None = None,
        comment: str = "",
    ) -> Priors:
        """With a `place`, even an empty one, the project's own APIs get their share."""
        priors = self._by_libraries(imported, installed_only, _pointed_at(comment))
        rows = self._own.rows
        if place is None or not np.isfinite(priors.apis[rows]).any():
            return priors
        return priors._replace(own=(self._own, self._familiarity.logits(place) + self._apis[rows]))

    def _usual_change(self, library: str, is_imported: bool) -> float:
        if library in self._environment.own_libraries:
            return _OWN
        if library in self._new:
            return _NEW_IMPORTED if is_imported else _NEW_NOT_IMPORTED
        return _IMPORTED if is_imported else _NOT_IMPORTED

    def _by_libraries(self, imported: Set[str], installed_only: bool, named: Set[str]) -> Priors:
        changes = np.zeros(len(self._libraries), np.float32)
        own = self._environment.own_libraries
        for number, library in enumerate(self._libraries[1:], 1):
            changes[number] = self._usual_change(library, library in imported)
            if self.missing((library,), imported):
                changes[number] = -np.inf if installed_only else self._not_installed
            if named and library not in own and _spelling(library) in named:
                changes[number] += _NAMED
        tasks = self._tasks.copy()
        np.add.at(tasks, self._users, changes[self._used])
        return Priors(self._apis + changes[self._library_of], tasks)
