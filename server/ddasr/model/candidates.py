"""Whole sequences, scored by how much of the single APIs' probability they cover."""

from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, Ints
from ddasr.model.part import Task
from ddasr.model.weights import Weights

_NEAR_MATCH = 0.85
"""Above this cosine, the comment is all but one of a task's own phrasings."""


class Candidate(NamedTuple):
    rows: tuple[int, ...]
    task: Task | None
    score: float
    core: int
    """Its most relevant API."""
    relevance: float
    """The share of the APIs' probability that its calls hold."""
    similarity: float
    """The cosine between the comment and its nearest phrasing or description."""


class Sequences(NamedTuple):
    """Candidates as arrays."""

    rows: Ints
    """The APIs of all, end to end."""
    firsts: Ints
    salience: Floats
    sizes: Floats
    """The logarithm of each one's length as code."""
    tasks: list[Task | None]
    logits: Floats
    similarities: Floats

    def scored(self, probability: Floats, weights: Weights) -> list[Candidate]:
        rows, firsts = self.rows.tolist(), self.firsts
        if not rows:
            return []
        shares = probability[self.rows]
        relevance, ends = np.add.reduceat(shares, firsts), [*firsts[1:].tolist(), len(rows)]
        scores = self.logits + weights.coverage * np.log(relevance + 1e-3)
        # Calls that matter to a task but not to the comment mean that the task does something else.
        surprise = np.add.reduceat(self.salience * np.log(shares + 1e-4), firsts)
        scores += weights.focus * surprise / np.add.reduceat(self.salience, firsts)
        scores += weights.length * self.sizes
        scores += weights.near_match * np.maximum(self.similarities - _NEAR_MATCH, 0)
        share_of = dict(zip(rows, shares.tolist(), strict=True))
        each = [tuple(rows[first:end]) for first, end in zip(firsts.tolist(), ends, strict=True)]
        cores = [max(own, key=share_of.__getitem__) for own in each]
        figures = relevance.tolist(), self.similarities.tolist()
        return list(map(Candidate, each, self.tasks, scores.tolist(), cores, *figures, strict=True))
