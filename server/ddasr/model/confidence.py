"""Whether a suggestion is sure enough to show without being asked for."""

from math import exp

from ddasr.model.intent import explains, first_word, is_boilerplate
from ddasr.model.ranker import Candidate
from ddasr.model.text import request

THRESHOLD = 0.5
_SIMILARITY, _RELEVANCE, _INTERCEPT = 8.0, 3.0, -6.4
_OPENS_WITH_A_VERB, _EXPLAINS = 3.0, -3.0


def _logistic(logit: float) -> float:
    return 1 / (1 + exp(-max(logit, -50)))


def merit(candidate: Candidate) -> float:
    """From 0 to 1: how well the candidate is supported, if the comment asks for code."""
    logit = _SIMILARITY * candidate.similarity + _RELEVANCE * candidate.relevance
    return _logistic(logit + _INTERCEPT)


def confidence(comment: str, asks: float, verbs: frozenset[str], first: Candidate) -> float:
    if is_boilerplate(comment):
        return 0.0
    asked = request(comment)
    asks += _OPENS_WITH_A_VERB * (first_word(asked) in verbs) + _EXPLAINS * explains(asked)
    return _logistic(asks) * merit(first)
