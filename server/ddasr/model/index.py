"""What a query is matched against: the APIs and the tasks, as vectors and as words."""

from collections.abc import Sequence

import numpy as np

from ddasr.catalog import Api, Catalog
from ddasr.model.arrays import Flags, Floats, Ints, top, unit
from ddasr.model.checkpoint import Checkpoint, Task
from ddasr.model.lexical import Bm25, Postings, postings, terms

HEAD = -1
"""The centre of an API that is in no cluster."""
_USUAL_PHRASINGS = 3


def lexical_indexes(apis: Sequence[Api], tasks: Sequence[Task]) -> dict[str, Postings]:
    """APIs by the words of their names; tasks by their phrasings and the names of their APIs."""

    def name_terms(name: str) -> list[str]:
        return terms(" ".join(name.removesuffix(".<init>").split(".")[-2:]))

    def task_terms(task: Task) -> list[str]:
        names = {term: None for api in task.template.apis for term in name_terms(api)}
        return [*terms(" ".join(task.phrasings)), *names]

    return {
        "api_words": postings([name_terms(api.name) for api in apis]),
        "task_words": postings([task_terms(task) for task in tasks]),
    }


class Index:
    def __init__(self, checkpoint: Checkpoint) -> None:
        knowledge, tensors = checkpoint.knowledge, checkpoint.tensors
        self.catalog = Catalog.of(knowledge.catalog)
        self.apis = [self.catalog.apis[name] for name in knowledge.vocabulary]
        self.rows = {name: row for row, name in enumerate(knowledge.vocabulary)}
        self.vectors = checkpoint.floats("vectors")
        self.biases = checkpoint.floats("biases")
        self.centres = tensors["centres"]
        self.tasks = knowledge.tasks
        self.constructors = np.array([api.name.endswith("<init>") for api in self.apis], np.float32)
        self.task_rows = [[self.rows[name] for name in task.template.apis] for task in self.tasks]
        self._counts = np.array([len(task.phrasings) for task in self.tasks], np.int64)
        self._starts = np.cumsum(self._counts) - self._counts
        self.common_tasks = (self._counts > _USUAL_PHRASINGS).astype(np.float32)
        """The most common needs are written with more phrasings."""
        self._phrasings, self._scales = checkpoint.levels("phrasings")
        self.task_vectors = np.zeros((len(self.tasks), self.vectors.shape[1]), np.float32)
        for place in range(self._counts.max(initial=0)):
            tasks = np.flatnonzero(self._counts > place)
            rows = self._starts[tasks] + place
            self.task_vectors[tasks] += self._phrasings[rows] * self._scales[rows]
        self.task_vectors = unit(self.task_vectors)
        shortest_last = sorted(
            range(len(self.tasks)), key=lambda task: -len(self.tasks[task].template.code)
        )
        self._by_sequence = {tuple(self.task_rows[task]): task for task in shortest_last}

        def words(name: str, size: int) -> Bm25:
            starts, documents = (tensors[f"{name}.{part}"] for part in ("starts", "documents"))
            return Bm25(
                Postings(
                    knowledge.terms[name], starts, documents, checkpoint.floats(f"{name}.weights")
                ),
                size,
            )

        self.api_words = words("api_words", len(self.apis))
        self.task_words = words("task_words", len(self.tasks))

    def nearest_phrasing(self, tasks: Ints, query: Floats) -> Floats:
        """For each of the tasks, the cosine between the query and its nearest phrasing."""
        counts = self._counts[tasks]
        firsts = np.cumsum(counts) - counts
        rows = np.repeat(self._starts[tasks] - firsts, counts) + np.arange(counts.sum())
        cosines = self._phrasings[rows].astype(np.float32) @ query * self._scales[rows, 0]
        return np.maximum.reduceat(cosines, firsts) if len(tasks) else cosines

    def task_for(self, rows: tuple[int, ...]) -> int | None:
        """The shortest task that uses just this sequence."""
        return self._by_sequence.get(rows)

    def siblings(self, row: int, allowed: Flags, count: int) -> list[int]:
        """The rest of a tail API's cluster, or else the tail APIs nearest to it; nearest first."""
        others = allowed & (np.arange(len(allowed)) != row) & (self.centres != HEAD)
        members = others & (self.centres == self.centres[row])
        cosines = self.vectors @ self.vectors[row]
        return top(np.where(members if members.any() else others, cosines, -np.inf), count).tolist()
