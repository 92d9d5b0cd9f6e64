"""A stratified split of a corpus, in which no query is on both sides."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import msgspec
import numpy as np

from ddasr.model.lexical import terms
from ddasr.model.part import MAX_TAIL_USES
from ddasr.project.store import digest
from ddasr_builder.pairs import Pair

MAX_TEST_SHARE = 0.1


class Split(msgspec.Struct):
    uses: dict[str, int]
    """How many pairs of the whole corpus use each API."""
    test: list[Pair]

    def is_tail(self, api: str) -> bool:
        return self.uses[api] <= MAX_TAIL_USES

    def has_tail(self, apis: Iterable[str]) -> bool:
        return any(map(self.is_tail, apis))


def query_key(query: str, seed: int) -> int:
    """Equal for queries that differ only in case, punctuation, stop words or endings."""
    return int(digest(seed, terms(query)), 16) >> 1


def split(
    corpus: Callable[[], Iterator[Pair]], size: int, seed: int
) -> tuple[Split, Iterator[Pair]]:
    """Up to `size` test pairs with the corpus's share of tail ones, and the pairs to train on.

    A test pair's query can have other answers in the corpus. Those are on neither side.
    """
    made = Split(Counter(api for pair in corpus() for api in pair.apis), [])
    every = np.fromiter(
        ((query_key(p.query, seed), made.has_tail(p.apis)) for p in corpus()), "i8,?"
    )
    _, firsts = np.unique(every["f0"], return_index=True)  # In the keys' order, which is random.
    wanted, chosen = min(size, MAX_TEST_SHARE * len(firsts)), np.zeros(len(every), bool)
    for stratum in (every["f1"], ~every["f1"]):
        chosen[firsts[stratum[firsts]][: round(wanted * stratum.sum() / max(len(every), 1))]] = True
    withheld = np.isin(every["f0"], every["f0"][chosen])
    made.test = [pair for pair, is_test in zip(corpus(), chosen, strict=True) if is_test]
    return made, (p for p, out in zip(corpus(), withheld, strict=True) if not out)
