"""Array types, and the few operations on them that several modules share."""

from math import exp

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Ints = NDArray[np.int64]
type Flags = NDArray[np.bool_]


def top(scores: Floats, count: int) -> Ints:
    """The indexes of the highest finite scores, highest first."""
    count = min(count, len(scores))
    best = np.argpartition(-scores, count - 1)[:count] if count else np.zeros(0, np.int64)
    best = best[np.argsort(-scores[best], kind="stable")]
    return best[np.isfinite(scores[best])]


def logistic(logit: float) -> float:
    return 1 / (1 + exp(-max(logit, -50)))


def log_softmax(scores: Floats) -> Floats:
    shifted: Floats = scores - scores.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True), dtype=np.float32)


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(initial=-1e9))
    return odds / odds.sum()


def unit(vectors: Floats) -> Floats:
    norms: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.divide(vectors, np.maximum(norms, 1e-9), dtype=np.float32)
