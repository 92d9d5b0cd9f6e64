"""Phrase2Set's tables as they are stored: sparse rows of probabilities, one byte for each."""

from array import array
from collections.abc import Iterable, Sequence

import numpy as np

from ddasr.model.arrays import Floats, Ints
from ddasr.model.index import spans
from ddasr.model.tensors import Tensors

PREFIX = "phrase2set."
MAPPING, WORD_CONTEXT, API_CONTEXT = "mapping", "word_context", "api_context"
"""P(t|s) by word, N(s,s')/N(s') by the word s', and N(t,t')/N(t') by the API t'."""
LOG_PRIORS = PREFIX + "log_priors"
_WORDS = PREFIX + "words"
_STEPS_AN_OCTAVE = 16
_PROBABILITIES = [2 ** (-code / _STEPS_AN_OCTAVE) for code in range(256)]
"""What each byte stands for. Rounding to one changes a probability by 2.2% at most."""

Row = tuple[Ints, Floats]


def only_tables(tensors: Tensors) -> Tensors:
    """Empty for a checkpoint that was built without Phrase2Set."""
    return {name: tensor for name, tensor in tensors.items() if name.startswith(PREFIX)}


def stored_words(words: Sequence[str]) -> Tensors:
    return {_WORDS: np.frombuffer(" ".join(words).encode(), np.uint8)}


def read_words(tensors: Tensors) -> list[str]:
    return tensors[_WORDS].tobytes().decode().split()


def stored_table(name: str, rows: Iterable[Row]) -> Tensors:
    sizes, columns, codes = array("I"), array("I"), array("B")
    for numbers, probabilities in rows:
        sizes.append(len(numbers))
        columns.extend(numbers.tolist())
        codes.extend(np.rint(-_STEPS_AN_OCTAVE * np.log2(probabilities)).clip(0, 255).astype(int))
    return {
        f"{PREFIX}{name}.{part}": np.array(values, np.min_scalar_type(max(values, default=0)))
        for part, values in (("sizes", sizes), ("columns", columns), ("codes", codes))
    }


class Table:
    def __init__(self, tensors: Tensors, name: str) -> None:
        sizes, self._columns, self._codes = (
            tensors[f"{PREFIX}{name}.{part}"] for part in ("sizes", "columns", "codes")
        )
        self._starts = np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])
        # A row is a few entries, which Python reads faster from views than numpy does.
        self._views = self._starts.data, self._columns.data, self._codes.data

    def row(self, number: int, count: int | None = None) -> dict[int, float]:
        """The likeliest first. A row past the last, as a project's own API has, is empty."""
        starts, columns, codes = self._views
        if number + 1 >= len(starts):
            return {}
        start, end = starts[number], starts[number + 1]
        span = range(start, end if count is None else min(end, start + count))
        return {columns[entry]: _PROBABILITIES[codes[entry]] for entry in span}

    def entries(self, numbers: Ints) -> tuple[Ints, Ints, Floats]:
        """Those of several rows: each one's row, column and probability."""
        sizes = self._starts[numbers + 1] - self._starts[numbers]
        entries, _ = spans(self._starts[numbers], sizes)
        probabilities = np.exp2(self._codes[entries] / -_STEPS_AN_OCTAVE)
        return np.repeat(numbers, sizes), self._columns[entries].astype(np.int64), probabilities
