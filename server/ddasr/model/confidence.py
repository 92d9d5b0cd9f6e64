"""Whether a suggestion is sure enough to show without being asked for."""

from ddasr.model.arrays import logistic
from ddasr.model.candidates import Candidate
from ddasr.model.intent import explains, first_word, is_boilerplate
from ddasr.model.ranker import Ranking
from ddasr.model.text import request

THRESHOLD = 0.5
_SIMILARITY, _RELEVANCE, _INTERCEPT = 8.0, 3.0, -6.4
_OWN = -1.2
"""A project has many APIs that are described alike, and no tasks that tell them apart."""
_OPENS_WITH_A_VERB, _EXPLAINS = 3.0, -3.0


def merit(candidate: Candidate, own_share: float = 0.0) -> float:
    """From 0 to 1: how well the candidate is supported, if the comment asks for code."""
    logit = _SIMILARITY * candidate.similarity + _RELEVANCE * candidate.relevance
    return logistic(logit + _OWN * own_share + _INTERCEPT)


def confidence(comment: str, ranking: Ranking, verbs: frozenset[str], first: Candidate) -> float:
    if is_boilerplate(comment):
        return 0.0
    asked = request(comment)
    asks = (
        ranking.asks
        + _OPENS_WITH_A_VERB * (first_word(asked) in verbs)
        + _EXPLAINS * explains(asked)
    )
    return logistic(asks) * merit(first, ranking.own_share)
