"""How far a comment's very words agree with a task's. Sentence vectors blur what one word asks."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, Ints
from ddasr.model.index import Index
from ddasr.model.lexical import directed_terms, terms
from ddasr.model.part import name_terms

_MAX_UNASKED = 5
_USUALLY_SPELLED = 0.3


class _Terms(NamedTuple):
    each: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    """Those that follow each other."""


@lru_cache(maxsize=5000)
def _read(text: str) -> _Terms:
    in_order = terms(text)
    return _Terms(frozenset(in_order), frozenset(pairwise(in_order)))


class Wording:
    def __init__(self, index: Index, text: str) -> None:
        self._index, self._text = index, text
        self.words = tuple(dict.fromkeys(terms(text)))
        self._said = _read(text)
        having = {word: index.tasks_with(word) for word in self.words}
        rarity = {w: log(len(index.tasks) / len(its)) for w, its in having.items() if len(its)}
        self._shares = {word: each / (sum(rarity.values()) + 1e-3) for word, each in rarity.items()}
        self.answered = np.zeros(len(index.tasks), np.float32)
        """For each task, the share of the comment's terms that it has. Rare ones count for more."""
        for word, share in self._shares.items():
            self.answered[having[word]] += share
        self.has_verb = np.zeros(len(index.tasks), np.float32)
        """Whether each task has the comment's first term."""
        for word in self.words[:1]:
            self.has_verb[having[word]] = 1

    def bm25(self) -> Floats:
        return self._index.task_words(self.words) / np.float32(max(len(self.words), 1) ** 0.5)

    def direction(self) -> Floats:
        """For each task, how far it converts the same way as the comment and not the other."""
        same, other = (directed_terms(self._text, back) for back in (False, True))
        return self._index.task_words(same) - self._index.task_words(other)

    def answered_by(self, rows: Iterable[int]) -> float:
        """Like `answered`, for APIs without a task, by their names."""
        named = {term for row in rows for term in name_terms(self._index.apis[row].name)}
        return sum(share for word, share in self._shares.items() if word in named)

    def _plainest(self, tasks: Ints) -> list[_Terms]:
        return [_read(self._index.tasks[task].phrasings[0]) for task in tasks]

    def unasked(self, tasks: Ints) -> Floats:
        """For each task, how many terms of its plainest phrasing the comment does not have."""
        said, plainest = self._said.each, self._plainest(tasks)
        counts = [len(found.each - said) if found.each else _MAX_UNASKED for found in plainest]
        return np.minimum(counts, _MAX_UNASKED, dtype=np.float32)

    def in_order(self, tasks: Ints) -> Floats:
        """For each task, how many of the comment's pairs of terms its plainest phrasing has."""
        counts = [len(found.pairs & self._said.pairs) for found in self._plainest(tasks)]
        return np.array(counts, np.float32)

    def names(self, tasks: Ints) -> Floats:
        """For each of a project's tasks of one call, how far the comment spells that API's name."""
        found = np.zeros(len(tasks), np.float32)
        index = self._index
        for place in np.flatnonzero(index.added[tasks] & (index.call_counts[tasks] == 1)):
            name = _read(index.apis[index.calls[index.call_starts[tasks[place]]]].simple_name).each
            found[place] = (len(name & self._said.each) / max(len(name), 1)) ** 2 - _USUALLY_SPELLED
        return found
