"""What a query is matched against: the APIs and tasks of one or more parts."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate

import numpy as np

from ddasr.catalog import Catalog, Contents
from ddasr.model.arrays import Flags, Floats, Ints, top, unit
from ddasr.model.intent import opening_verbs
from ddasr.model.lexical import Bm25, Postings
from ddasr.model.matrix import Matrix
from ddasr.model.part import HEAD, Part, Task, task_vectors
from ddasr.model.tensors import floats, joined

CALL_SIZE = 70
"""About how many characters a woven call takes."""
_USUAL_PHRASINGS, _MOST_PHRASINGS = 3, 6
_KINSHIP = 0.08
"""What sharing a package, and again a class, adds to the cosine of two APIs."""
_SIMILAR = 0.62
"""Below this, an API is not called similar."""


def _words(part: Part, name: str, size: int) -> Bm25:
    starts, documents = (part.tensors[f"{name}.{array}"] for array in ("starts", "documents"))
    weights = floats(part.tensors, f"{name}.weights")
    return Bm25(Postings(part.knowledge.terms[name], starts, documents, weights), size)


def spans(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """The indexes of several runs, end to end, and where each run begins among them."""
    firsts = np.cumsum(counts) - counts
    return np.repeat(starts - firsts, counts) + np.arange(counts.sum()), firsts


class Index:
    def __init__(self, parts: Sequence[Part]) -> None:
        def stacked(name: str) -> Floats:
            return np.concatenate([floats(part.tensors, name) for part in parts])

        known = [part.knowledge for part in parts]
        self.catalog = Catalog.of(Contents.joined(*(each.catalog for each in known)))
        names = [name for each in known for name in each.vocabulary]
        self.apis = [self.catalog.apis[name] for name in names]
        self.rows = {name: row for row, name in enumerate(names)}
        self.vectors = Matrix([part.tensors for part in parts], "vectors")
        self.biases = stacked("biases")
        self.constructors = np.array([name.endswith("<init>") for name in names], np.float32)
        sizes = [len(each.vocabulary) for each in known]
        own_centres = stacked("centres").astype(np.int64)
        offsets = np.repeat(np.cumsum(sizes) - sizes, sizes)
        self.centres = np.where(own_centres == HEAD, HEAD, own_centres + offsets)

        self.tasks = [task for each in known for task in each.tasks]
        self.calls = np.array([self.rows[n] for t in self.tasks for n in t.template.apis], np.int64)
        """The APIs of all tasks, end to end."""
        self.call_counts = np.array([len(task.template.apis) for task in self.tasks], np.int64)
        self.call_starts = np.cumsum(self.call_counts) - self.call_counts
        self.salience = stacked("salience")
        sizes_as_code = [
            len(t.template.code) or CALL_SIZE * len(t.template.apis) for t in self.tasks
        ]
        self.sizes = np.log(sizes_as_code, dtype=np.float32)
        self.verbs = opening_verbs(task.phrasings[0] for task in known[0].tasks)
        self.taught_libraries = {name for t in known[0].tasks for name in t.template.libraries}
        self.taught = np.log1p(np.bincount(self.calls, minlength=len(names)), dtype=np.float32)
        self._counts = np.array([len(task.phrasings) for task in self.tasks], np.int64)
        self._starts = np.cumsum(self._counts) - self._counts
        self.added = np.arange(len(self.tasks)) >= len(known[0].tasks)
        """Whether each task is a project's: one of its comments, or an API's description."""
        counted = self._counts.clip(_USUAL_PHRASINGS, _MOST_PHRASINGS)
        self.common_tasks = np.log(counted / _USUAL_PHRASINGS, dtype=np.float32)
        """The most common needs are written with more phrasings."""
        self._phrasings = partial(
            floats, joined([p.tensors for p in parts], "phrasings"), "phrasings"
        )
        self.task_vectors = Matrix.of(task_vectors(self._counts, self._phrasings))
        written = (number for number, task in enumerate(self.tasks) if task.template.code)
        longest_first = sorted(written, key=lambda number: -sizes_as_code[number])
        self._by_sequence = {self.tasks[number].template.apis: number for number in longest_first}
        self._api_words = [_words(p, "api_words", len(p.knowledge.vocabulary)) for p in parts]
        self._task_words = [_words(p, "task_words", len(p.knowledge.tasks)) for p in parts]

    def api_words(self, query: Iterable[str]) -> Floats:
        return np.concatenate([words.scores(query) for words in self._api_words])

    def task_words(self, query: Iterable[str]) -> Floats:
        return np.concatenate([words.scores(query) for words in self._task_words])

    def tasks_with(self, term: str) -> Ints:
        firsts = accumulate((words.size for words in self._task_words), initial=0)
        parts = zip(self._task_words, firsts, strict=False)
        return np.concatenate([words.having(term) + first for words, first in parts])

    def nearest_phrasing(self, tasks: Ints, query: Floats) -> Floats:
        """For each of the tasks, the cosine between the query and its nearest phrasing."""
        rows, firsts = spans(self._starts[tasks], self._counts[tasks])
        cosines = self._phrasings(rows) @ query
        return np.maximum.reduceat(cosines, firsts) if len(tasks) else cosines

    def task_for(self, rows: tuple[int, ...]) -> int | None:
        """The shortest task that uses just this sequence."""
        return self._by_sequence.get(tuple(self.apis[row].name for row in rows))

    def task_about(self, row: int) -> Task | None:
        """The task in which an API matters most."""
        calls = np.flatnonzero(self.calls == row)
        tasks = np.searchsorted(self.call_starts, calls, "right") - 1
        merit = self.salience[calls] / self.call_counts[tasks]
        return self.tasks[tasks[merit.argmax()]] if len(calls) else None

    def siblings(self, row: int, allowed: Flags, count: int) -> list[int]:
        """The rest of a tail API's cluster, or else the tail APIs nearest to it; nearest first."""
        tail = allowed & (self.centres != HEAD)
        tail[row] = False
        others = np.flatnonzero(tail & (self.centres == self.centres[row]))
        in_cluster = len(others) > 0
        if not in_cluster:
            others = top(np.where(tail, self.vectors @ self.vectors[row], -np.inf), 10 * count)
        owner = self.apis[row].owner
        package = owner.rpartition(".")[0] or owner
        owners = [self.apis[other].owner for other in others]
        kinship = np.array([(o == owner) + (package in (o, o.rpartition(".")[0])) for o in owners])
        likeness = unit(self.vectors[others]) @ unit(self.vectors[row]) + _KINSHIP * kinship
        best = top(likeness, count)
        # The nearest is shown in any case, so that a hover always has something to offer.
        shown = in_cluster | (likeness[best] > _SIMILAR) | (np.arange(len(best)) == 0)
        return others[best[shown]].tolist()
