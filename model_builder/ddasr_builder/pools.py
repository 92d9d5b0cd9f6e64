"""The training examples, in pools from which each batch draws fixed shares."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ddasr.model.arrays import Flags, Floats, Ints
from ddasr.model.runtime import MAX_LENGTH
from ddasr_builder.embeddings import Embedded

type Example = tuple[str, Sequence[str]]
"""A text and its sequence."""
NO_API = -1
_SHARES = {"apis": 1, "tasks": 3, "mined": 1, "given": 3}


@dataclass(frozen=True)
class Pool:
    texts: Embedded
    sequences: NDArray[np.int32]
    """(texts, MAX_LENGTH) rows of the vocabulary, padded with `NO_API`."""


class Batch(NamedTuple):
    queries: Floats
    tokens: NDArray[Any]
    present: Flags
    sequences: Ints


def pools_of(
    examples: Mapping[str, Iterable[Example]],
    rows: Mapping[str, int],
    read: Callable[[str, Iterable[str]], Embedded],
) -> dict[str, Pool]:
    """The examples pass through once. Those with no API of the vocabulary are left out."""

    def pool(name: str) -> Pool:
        sequences = array("i")

        def texts() -> Iterator[str]:
            for text, apis in examples[name]:
                if known := [rows[api] for api in apis if api in rows]:
                    sequences.extend((known + [NO_API] * MAX_LENGTH)[:MAX_LENGTH])
                    yield text

        embedded = read(name, texts())
        return Pool(embedded, np.array(sequences, np.int32).reshape(-1, MAX_LENGTH))

    pools = {name: pool(name) for name in examples}
    return {name: pool for name, pool in pools.items() if len(pool.sequences)}


def draw(pools: dict[str, Pool], size: int, random: np.random.Generator) -> Batch:
    total = sum(_SHARES[name] for name in pools)
    drawn, sequences = [], []
    for name, pool in pools.items():
        chosen = random.choice(len(pool.sequences), size=max(size * _SHARES[name] // total, 1))
        drawn.append(pool.texts.records[pool.texts.rows[chosen]])
        sequences.append(pool.sequences[chosen])
    records = np.concatenate(drawn)
    longest = records["length"].max()
    present = np.arange(longest) < records["length"][:, None]
    queries, tokens = records["vector"].copy(), records["tokens"][:, :longest].copy()
    return Batch(queries, tokens, present, np.concatenate(sequences, dtype=np.int64))
