"""The metrics over a test set, each with its 95% confidence interval."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import ArrayLike
from sklearn.preprocessing import MultiLabelBinarizer

from ddasr_builder.evaluation.metrics import Apis, accuracies
from ddasr_builder.splitting import Split

CUTOFFS = (1, 5, 10)
SUBSETS = ("all", "head", "tail")
TRUTHS = ("original", "pseudo")
_RESAMPLES, _Z = 500, 1.96


class Figure(msgspec.Struct):
    pairs: str
    """All, the head ones, or those with a tail API."""
    truth: str
    metric: str
    k: int
    value: float
    margin: float
    """Half the width of the interval: 1.96 bootstrap standard errors, over the test pairs."""


class _Case(NamedTuple):
    reference: Apis
    candidates: Sequence[Apis]


def figures(
    split: Split, answers: Sequence[Sequence[Apis]], centre_of: Mapping[str, str]
) -> Iterator[Figure]:
    """Against the pseudo ground truth, a centre stands for its members on both sides."""

    def pseudo(apis: Apis) -> Apis:
        return [centre_of.get(api, api) for api in apis]

    every = [_Case(pair.apis, found) for pair, found in zip(split.test, answers, strict=True)]
    for subset, k in product(SUBSETS, CUTOFFS):
        kinds = ("tail" if split.has_tail(case.reference) else "head" for case in every)
        cases = [case for case, kind in zip(every, kinds, strict=True) if subset in ("all", kind)]
        if not cases:
            continue
        draws = _draws(len(cases))
        replaced = [_Case(pseudo(c.reference), list(map(pseudo, c.candidates))) for c in cases]
        for truth, judged in zip(TRUTHS, (cases, replaced), strict=True):
            scores = [accuracies(*case, k) for case in judged]
            for metric in scores[0]:
                means = draws @ [score[metric] for score in scores] / len(cases)
                yield Figure(subset, truth, metric, k, *_estimate(means))
        shown = [{a for apis in c.candidates[:k] for a in apis if a in split.uses} for c in cases]
        covered = draws @ MultiLabelBinarizer(sparse_output=True).fit_transform(shown) > 0
        yield Figure(
            subset, "original", "coverage", k, *_estimate(covered.sum(1) / len(split.uses))
        )
        if subset == "tail":
            wanted = [set(filter(split.is_tail, case.reference)) for case in cases]
            found = [len(tail & apis) for tail, apis in zip(wanted, shown, strict=True)]
            recalls = draws @ found / (draws @ list(map(len, wanted)))
            yield Figure(subset, "original", "tail recall", k, *_estimate(recalls))


def _draws(count: int) -> np.ndarray:
    """How often each resample has each case. The first row is the test set itself."""
    drawn = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), _RESAMPLES)
    return np.vstack([np.ones(count), drawn])


def _estimate(by_resample: ArrayLike) -> tuple[float, float]:
    values = np.asarray(by_resample)
    return float(values[0]), float(_Z * values[1:].std())
