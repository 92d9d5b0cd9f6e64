"""Beam search, over the step function of either runtime."""

from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, log_softmax, top
from ddasr.model.encoder import Encoded
from ddasr.model.runtime import Runtime


class Hypothesis(NamedTuple):
    rows: tuple[int, ...]
    """Distinct rows of the vectors that were searched."""
    log_probability: float
    """The sum over its steps, or their mean if that is what ranks."""


def beam_search(
    runtime: Runtime,
    query: Encoded,
    vectors: Floats,
    biases: Floats,
    width: int,
    length: int,
    by_mean: bool = False,
) -> list[Hypothesis]:
    """The `width` likeliest sequences of one to `length` APIs, likeliest first."""
    end = len(vectors)
    rows = np.zeros((1, 0), np.int64)
    totals = np.zeros(1, np.float32)
    finished: list[Hypothesis] = []
    for step in range(length + 1):
        start = np.broadcast_to(query.vector, (len(rows), 1, len(query.vector)))
        states, ends = runtime.step(np.concatenate([start, vectors[rows]], axis=1), query.states)
        logits = np.column_stack([states @ vectors.T + biases, ends])
        np.put_along_axis(logits, rows, -np.inf, axis=1)
        if step == 0:
            logits[:, end] = -np.inf
        scores = totals[:, None] + log_softmax(logits)
        if step > 0:
            ended = scores[:, end] / (step + 1 if by_mean else 1)
            finished += map(Hypothesis, map(tuple, rows.tolist()), ended.tolist(), strict=True)
            finished = sorted(finished, key=lambda found: -found.log_probability)[:width]
        scores[:, end] = -np.inf
        best = top(scores.ravel(), width)
        if len(finished) == width:
            # A total only falls, so a prefix below the last finished sequence cannot catch up.
            at_most = scores.ravel()[best] / (length + 1 if by_mean else 1)
            best = best[at_most > finished[-1].log_probability]
        if not len(best):
            break
        beams, chosen = np.divmod(best, end + 1)
        rows, totals = np.column_stack([rows[beams], chosen]), scores.ravel()[best]
    return finished
