"""Whether a suggestion is sure enough to show without being asked for."""

from math import exp

from ddasr.model.intent import is_boilerplate
from ddasr.model.ranker import Candidate

THRESHOLD = 0.5
_SIMILARITY, _RELEVANCE, _INTERCEPT = 10.0, 2.0, -7.0
_ASKS_OFFSET = 1.0


def _logistic(logit: float) -> float:
    return 1 / (1 + exp(-max(logit, -50)))


def probability(candidate: Candidate) -> float:
    """How likely the candidate is to be right, if the comment asks for code."""
    return _logistic(
        _SIMILARITY * candidate.similarity + _RELEVANCE * candidate.relevance + _INTERCEPT
    )


def confidence(comment: str, asks: float, first: Candidate) -> float:
    return 0.0 if is_boilerplate(comment) else _logistic(asks + _ASKS_OFFSET) * probability(first)
