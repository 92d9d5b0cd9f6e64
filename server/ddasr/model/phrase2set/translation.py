"""Phrase2Set's inference: the set of APIs that a text translates to (the paper's figure 5)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Ints
from ddasr.model.lexical import terms
from ddasr.model.phrase2set.names import Names, spelled_names
from ddasr.model.phrase2set.tables import (
    API_CONTEXT,
    LOG_PRIORS,
    MAPPING,
    WORD_CONTEXT,
    Table,
    read_words,
)
from ddasr.model.tensors import Tensors, floats

CANDIDATES = 5


class Found(NamedTuple):
    row: int
    relevance: float
    """Equation 9, at the step that chose it; 1 for a pivot."""
    support: float
    """Its terms of equation 7, summed over the words; a named pivot has 1 more."""


class Phrase2Set:
    def __init__(self, tensors: Tensors, vocabulary: Sequence[str]) -> None:
        """The vocabulary begins with the one that was trained on, and may go on."""
        self._numbers = {word: number for number, word in enumerate(read_words(tensors))}
        self._mapping, self._word_context, self._api_context = (
            Table(tensors, name) for name in (MAPPING, WORD_CONTEXT, API_CONTEXT)
        )
        self._log_priors = floats(tensors, LOG_PRIORS)
        self._names = Names(vocabulary)

    def translate(
        self, text: str, candidates: int = CANDIDATES, pivots: Iterable[int] | None = None
    ) -> list[Found]:
        """The best supported first. `candidates` is the paper's K, the APIs tried for each word.

        `pivots` replaces the APIs that the text names, for a caller that knows them better.
        """
        words = self._words(text)
        best = {word: self._mapping.row(word, candidates) for word in words.tolist()}
        odds = self._log_odds(words)
        named = list(dict.fromkeys(self._named(text, odds) if pivots is None else pivots))
        first = named or _most_mapped(best, odds)
        relevance = dict.fromkeys(first, 1.0)
        support = defaultdict(float, dict.fromkeys(named, 1.0))
        together: dict[int, float] = defaultdict(float)

        def collect(apis: Iterable[int]) -> None:
            for api in apis:
                together[api] += 1
                for other, share in self._api_context.row(api).items():
                    together[other] += share

        collect(first)
        for word, chance in self._in_order(list(best), self._pivot_words(first, words)):
            size = len(relevance)
            fits = {
                api: together[api] / size * p for api, p in best[word].items() if api in together
            }
            # f adds up over a subset, so the best subset holds just the APIs with a term above 0,
            # and the sum of exp f over all subsets is a product.
            if new := [api for api in fits if api not in relevance]:
                all_subsets = math.prod(1 + math.exp(fits.get(api, 0)) for api in best[word])
                relevance |= {api: chance * math.exp(fits[api]) / all_subsets for api in new}
                collect(new)
            for api, fit in fits.items():
                support[api] += fit
        found = (Found(api, score, support[api]) for api, score in relevance.items())
        return sorted(found, key=lambda each: -each.support)

    def log_odds(self, text: str) -> dict[int, float]:
        """log P(t|text) plus a constant, for every API that one of the words maps to.

        Each word is taken to come from the one API or from the language at large, with even odds.
        This has no pivot to get wrong, so it ranks single APIs better than `translate` does.
        """
        return self._log_odds(self._words(text))

    def _log_odds(self, words: Ints) -> dict[int, float]:
        _, mapped, probabilities = self._mapping.entries(words)
        lifts = probabilities / np.exp(self._log_priors[mapped])
        apis, each = np.unique(mapped, return_inverse=True)
        odds = self._log_priors[apis] + np.bincount(each, np.log1p(lifts))
        return dict(zip(apis.tolist(), odds.tolist(), strict=True))

    def _words(self, text: str) -> Ints:
        known = filter(self._numbers.__contains__, dict.fromkeys(terms(text)))
        return np.array([self._numbers[term] for term in known], np.int64)

    def _pivot_words(self, pivots: list[int], words: Ints) -> set[int]:
        """For each pivot, the word that maps to it most strongly."""
        word, mapped, probabilities = self._mapping.entries(words)
        weakest_first = np.argsort(probabilities, kind="stable")
        word_for = dict(
            zip(mapped[weakest_first].tolist(), word[weakest_first].tolist(), strict=True)
        )
        return {word_for[api] for api in pivots if api in word_for}

    def _named(self, text: str, odds: dict[int, float]) -> Iterator[int]:
        """Of the APIs that share a name, the words choose one; it is dropped if they cannot."""
        for rows in filter(None, map(self._names.rows, spelled_names(text))):
            row = max(rows, key=lambda row: odds.get(row, -math.inf))
            if len(rows) == 1 or row in odds:
                yield row

    def _in_order(self, words: list[int], pivots: set[int]) -> Iterator[tuple[int, float]]:
        """Each word in its turn, with equation 8's probability of taking it."""
        places = {word: place for place, word in enumerate(words)}
        together = np.zeros(len(words))
        translated: set[int] = set()

        def count_in(word: int) -> None:
            if word not in translated:
                translated.add(word)
                together[places[word]] += 1
                for other, share in self._word_context.row(word).items():
                    if other in places:
                        together[places[other]] += share

        for word in pivots:
            count_in(word)
        for _ in words:
            odds = np.exp(together / max(len(translated), 1))
            place = int(odds.argmax())
            yield words[place], float(odds[place] / odds.sum())
            count_in(words[place])
            together[place] = -np.inf


def _most_mapped(best: dict[int, dict[int, float]], odds: dict[int, float]) -> list[int]:
    """The API among the candidates of the most words; of several, the likeliest."""
    words = Counter(api for apis in best.values() for api in apis)
    return [max(words, key=lambda api: (words[api], odds[api]))] if words else []
