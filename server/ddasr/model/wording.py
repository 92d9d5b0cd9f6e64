"""How far a comment's very words agree with a task's. Sentence vectors blur what one word asks."""

from collections.abc import Iterable
from functools import lru_cache
from math import log

import numpy as np

from ddasr.model.arrays import Floats, Ints
from ddasr.model.index import Index
from ddasr.model.lexical import terms
from ddasr.model.part import name_terms

_MAX_UNASKED = 5


@lru_cache(maxsize=5000)
def _term_set(text: str) -> frozenset[str]:
    return frozenset(terms(text))


class Wording:
    def __init__(self, index: Index, text: str) -> None:
        self._index = index
        in_order = terms(text)
        self.words = set(in_order)
        having = {word: index.tasks_with(word) for word in in_order}
        rarity = {
            w: log(len(index.tasks) / len(found)) for w, found in having.items() if len(found)
        }
        self._shares = {word: each / (sum(rarity.values()) + 1e-3) for word, each in rarity.items()}
        self.answered = np.zeros(len(index.tasks), np.float32)
        """For each task, the share of the comment's terms that it has. Rare ones count for more."""
        for word, share in self._shares.items():
            self.answered[having[word]] += share
        self.has_verb = np.zeros(len(index.tasks), np.float32)
        """Whether each task has the comment's first term."""
        for word in in_order[:1]:
            self.has_verb[having[word]] = 1

    def answered_by(self, rows: Iterable[int]) -> float:
        """The same share for APIs without a task, by their names."""
        named = {term for row in rows for term in name_terms(self._index.apis[row].name)}
        return sum(share for word, share in self._shares.items() if word in named)

    def unasked(self, tasks: Ints) -> Floats:
        """For each task, how many terms of its plainest phrasing the comment does not have."""
        plainest = (_term_set(self._index.tasks[task].phrasings[0]) for task in tasks)
        counts = [len(each - self.words) if each else _MAX_UNASKED for each in plainest]
        return np.minimum(counts, _MAX_UNASKED, dtype=np.float32)
