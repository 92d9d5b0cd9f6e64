"""The project's own APIs, for comments that read like the project's own.

Such a comment says too little to name an API, so the place where it stands counts as much as its
words. docs/model.md says how the weights were fitted.
"""

import numpy as np

from ddasr.model.arrays import Flags, Floats, log_softmax, logistic, softmax
from ddasr.model.index import Index
from ddasr.model.neighbours import Match

_BY_PLACE, _BY_WORDS = (1.7, 0.55, 1.0, 0.13), (4.6, 1.56, 0.73, 0.13)
"""Weights for the nearest task's cosine and BM25, the place, and the set head's evidence."""
_POPULARITY = 0.65


class OwnApis:
    def __init__(self, index: Index, is_own: Flags) -> None:
        """Each has a task for its description, and one for each comment above a call of it."""
        self.rows = np.flatnonzero(is_own)
        self._priors = _POPULARITY * index.biases[self.rows]
        own_calls = is_own[index.calls]
        self._callers = np.repeat(np.arange(len(index.tasks)), index.call_counts)[own_calls]
        self._called = np.searchsorted(self.rows, index.calls[own_calls])
        self._general = ~index.added

    def share(
        self, match: Match, usable: Flags, place: Floats, evidence: Floats, asks: float
    ) -> tuple[float, Floats]:
        """The probability that the comment wants one of these, and then that of each."""
        cosines, words = best = np.zeros((len(match), len(self.rows)), np.float32)
        for into, of_tasks in zip(best, match, strict=True):
            np.maximum.at(into, self._called, (of_tasks * usable)[self._callers])
        signs = np.array([cosines, words, self._priors + place, evidence[self.rows]])
        by_place, by_words = (np.array(each, np.float32) @ signs for each in (_BY_PLACE, _BY_WORDS))
        nearest = float(cosines.max())
        general = float(match.cosines.max(initial=0, where=self._general & usable))
        support = float(by_place.max() - log_softmax(by_place).max())
        wanted = logistic(0.95 * support + 15.7 * nearest - 10.6 * general - asks - 11.2)
        # The nearer a comment is to a description or to another comment, the more its words count.
        plain = np.float32(logistic(5.9 * nearest - 3.6))
        return wanted, (1 - plain) * softmax(by_place) + plain * softmax(by_words)
