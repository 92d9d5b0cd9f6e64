"""DDASR's equations 10 to 16, for one reference and the first K candidate sequences."""

from collections import Counter
from collections.abc import Sequence
from math import exp, log, log2
from statistics import fmean

from rapidfuzz.distance import LCSseq

Apis = Sequence[str]
_GRAMS = 4


def _grams(apis: Apis, size: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(apis[start : start + size]) for start in range(len(apis) - size + 1))


def bleu(reference: Apis, candidate: Apis) -> float:
    """With one added to each count, as printed, so that a short miss still scores high."""
    if not candidate:
        return 0.0
    counted = ((_grams(candidate, n), _grams(reference, n)) for n in range(1, _GRAMS + 1))
    precision = fmean(
        log(((own & right).total() + 1) / (own.total() + 1)) for own, right in counted
    )
    return exp(min(1 - len(reference) / len(candidate), 0) + precision)


def rouge_l(reference: Apis, candidate: Apis) -> float:
    return 2 * LCSseq.similarity(reference, candidate) / (len(reference) + len(candidate))


def average_precision(reference: Apis, candidates: Sequence[Apis]) -> float:
    return fmean(
        sum(api in candidate for candidate in candidates[:k]) / k
        for api in reference
        for k in range(1, len(candidates) + 1)
    )


def ndcg(reference: Apis, candidates: Sequence[Apis]) -> float:
    discounts = [1 / log2(k + 1) for k in range(1, len(candidates) + 1)]
    gains = ([api in candidate for candidate in candidates] for api in reference)
    return fmean(fmean(gain, discounts) for gain in gains)


def accuracies(reference: Apis, candidates: Sequence[Apis], k: int) -> dict[str, float]:
    """A candidate that is missing counts as a wrong one."""
    first = [*candidates, *[()] * k][:k]
    bleus, rouges = ([metric(reference, each) for each in first] for metric in (bleu, rouge_l))
    return {
        "BLEU": fmean(bleus),
        "best BLEU": max(bleus),
        "ROUGE-L": fmean(rouges),
        "best ROUGE-L": max(rouges),
        "MAP": average_precision(reference, first),
        "NDCG": ndcg(reference, first),
    }
