"""Named arrays, of which matrices can be stored in 8 or 4 bits."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ddasr.model.arrays import Floats

type Tensors = dict[str, NDArray[Any]]
SCALE = ".scale"
_ROWS_A_BLOCK = 1000


def quantized(name: str, matrix: Floats, bits: int = 8) -> Tensors:
    """The matrix as small integers, with a scale for each row."""
    limit = 2 ** (bits - 1) - 1
    scale = np.empty((len(matrix), 1), np.float32)
    stored: NDArray[Any] = np.empty(matrix.shape, np.int8)
    for start in range(0, len(matrix), _ROWS_A_BLOCK):
        rows = slice(start, start + _ROWS_A_BLOCK)
        scale[rows] = np.abs(matrix[rows]).max(axis=1, keepdims=True, initial=1e-9) / limit
        stored[rows] = np.rint(matrix[rows] / scale[rows])
    if bits == 4:
        high, low = np.hsplit((stored + 8).astype(np.uint8), 2)
        stored = high << 4 | low
    return {name: stored, name + SCALE: scale}


def floats(
    tensors: Tensors, name: str, rows: NDArray[Any] | slice | list[int] | int = slice(None)
) -> Floats:
    """Some rows of a tensor, or all, with any quantization undone."""
    stored = tensors[name][rows]
    if name + SCALE not in tensors:
        return stored.astype(np.float32)
    if stored.dtype == np.uint8:
        stored = np.concatenate([stored >> 4, stored & 15], axis=1).view(np.int8) - 8
    return np.multiply(stored, tensors[name + SCALE][rows], dtype=np.float32)


def under(tensors: Tensors, prefix: str) -> dict[str, Floats]:
    names = (name for name in tensors if name.startswith(prefix) and not name.endswith(SCALE))
    return {name.removeprefix(prefix): floats(tensors, name) for name in names}


def joined(groups: Sequence[Tensors], name: str) -> Tensors:
    """One quantized matrix with the rows of each group's."""
    if len(groups) == 1:
        return {key: groups[0][key] for key in (name, name + SCALE)}
    return {key: np.concatenate([group[key] for group in groups]) for key in (name, name + SCALE)}
