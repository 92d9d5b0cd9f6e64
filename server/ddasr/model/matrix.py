"""A matrix that stays in 8 bits: a quarter of the memory, and of the time for a product."""

from collections.abc import Iterable, Sequence
from typing import Any

import numkong
import numpy as np
from numpy.typing import NDArray

from ddasr.model.arrays import Floats
from ddasr.model.tensors import SCALE, Tensors, floats, joined, quantized

_NAME = "matrix"


class Matrix:
    def __init__(self, groups: Sequence[Tensors], name: str) -> None:
        """The rows of each group's tensor of that name, end to end."""
        self._name, self._tensors = name, joined(groups, name)

    @classmethod
    def of(cls, blocks: Iterable[Floats]) -> Matrix:
        return cls([quantized(_NAME, block) for block in blocks], _NAME)

    def __getitem__(self, rows: NDArray[Any] | slice | list[int] | int) -> Floats:
        return floats(self._tensors, self._name, rows)

    def __matmul__(self, vector: Floats) -> Floats:
        stored, rounded = self._tensors[self._name], quantized(_NAME, vector[None])
        if not len(stored):
            return np.zeros(0, np.float32)
        products = numkong.cdist(stored, rounded[_NAME], "dot", out_dtype="float32")
        scales = self._tensors[self._name + SCALE] * rounded[_NAME + SCALE]
        return (np.asarray(products) * scales)[:, 0]
