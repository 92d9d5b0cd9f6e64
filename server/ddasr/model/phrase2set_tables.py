"""Phrase2Set's tables as they are stored: sparse rows of probabilities, one byte for each."""

from collections.abc import Iterable, Sequence

import numpy as np

from ddasr.model.arrays import Floats, Ints
from ddasr.model.tensors import Tensors

PREFIX = "phrase2set."
MAPPING, WORD_CONTEXT, API_CONTEXT = "mapping", "word_context", "api_context"
"""P(t|s) by word, N(s,s')/N(s') by the word s', and N(t,t')/N(t') by the API t'."""
LOG_PRIORS = PREFIX + "log_priors"
_WORDS = PREFIX + "words"
_STEPS_AN_OCTAVE = 16
_PROBABILITIES = np.exp2(-np.arange(256) / _STEPS_AN_OCTAVE)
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
    sizes, columns, codes = [], [], []
    for numbers, probabilities in rows:
        sizes.append(len(numbers))
        columns += numbers.tolist()
        codes += np.rint(-_STEPS_AN_OCTAVE * np.log2(probabilities)).clip(0, 255).tolist()
    return {
        f"{PREFIX}{name}.{part}": np.array(values, np.min_scalar_type(int(max(values, default=0))))
        for part, values in (("sizes", sizes), ("columns", columns), ("codes", codes))
    }


class Table:
    def __init__(self, tensors: Tensors, name: str) -> None:
        sizes, self._columns, self._codes = (
            tensors[f"{PREFIX}{name}.{part}"] for part in ("sizes", "columns", "codes")
        )
        self._starts = np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])

    def row(self, number: int) -> dict[int, float]:
        """The likeliest first. A row past the last, as a project's own API has, is empty."""
        if number + 1 >= len(self._starts):
            return {}
        span = slice(self._starts[number], self._starts[number + 1])
        probabilities = _PROBABILITIES[self._codes[span]].tolist()
        return dict(zip(self._columns[span].tolist(), probabilities, strict=True))
