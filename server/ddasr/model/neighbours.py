"""The tasks that are nearest to a comment. They vote for APIs, and are candidates themselves."""

from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, softmax, top
from ddasr.model.candidates import Sequences
from ddasr.model.index import Index, spans
from ddasr.model.weights import Weights
from ddasr.model.wording import Wording

_COUNT = 60


class Match(NamedTuple):
    """How a comment fits every task of the index."""

    cosines: Floats
    """With the mean of its phrasings."""
    words: Floats


class Neighbours:
    def __init__(
        self, index: Index, query: Floats, wording: Wording, priors: Floats, weights: Weights
    ) -> None:
        self._index, self._wording, self._weights = index, wording, weights
        by_mean, by_words = self.match = Match(index.task_vectors @ query, wording.bm25())
        searched = weights.task_words * by_words + weights.direction * wording.direction()
        rest = priors + searched / weights.temperature + weights.common_task * index.common_tasks
        rest += weights.answered * wording.answered + weights.has_verb * wording.has_verb
        # The mean of a task's phrasings finds it; only the best tasks' own phrasings are compared.
        tasks = top(by_mean / weights.temperature + rest, 3 * _COUNT)
        nearest = index.nearest_phrasing(tasks, query)
        cosine = weights.phrasing_mean * by_mean[tasks] + (1 - weights.phrasing_mean) * nearest
        logits = cosine / weights.temperature + rest[tasks] + weights.names * wording.names(tasks)
        best = top(logits, _COUNT)
        self._tasks, self._logits = tasks[best], logits[best] - logits.max(initial=-1e9)
        self.similarities = nearest[best]
        """The cosine of each one's nearest phrasing."""
        self._counts = index.call_counts[self._tasks]
        self._calls, self._firsts = spans(index.call_starts[self._tasks], self._counts)

    def votes(self) -> Floats:
        """For each API. A task gives most to the one that it is about."""
        index, calls = self._index, self._calls
        shares = np.repeat(softmax(self._logits), self._counts) * index.salience[calls]
        votes = np.full(len(index.apis), self._weights.vote_floor, np.float32)
        np.add.at(votes, index.calls[calls], shares)
        return votes

    def sequences(self) -> Sequences:
        """Tasks with the same calls differ in a word or two, so here the words count again."""
        index, weights, tasks = self._index, self._weights, self._tasks
        unasked = self._wording.unasked(tasks)
        logits = self._logits + weights.answers * self._wording.answered[tasks]
        logits += weights.unasked * unasked + weights.all_asked * (unasked == 0)
        logits += weights.in_order * self._wording.in_order(tasks)
        return Sequences(
            index.calls[self._calls],
            self._firsts,
            index.salience[self._calls],
            index.sizes[tasks],
            [index.tasks[task] for task in tasks],
            logits,
            self.similarities,
        )
