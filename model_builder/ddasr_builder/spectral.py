"""Spectral clustering of a sparse similarity matrix (DDASR, algorithm 1)."""

import warnings
from collections.abc import Iterator
from math import ceil

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import KMeans
from sklearn.utils.extmath import randomized_svd

from ddasr.model.arrays import Floats, Ints, unit

MAX_MEMBERS = 20
_MAX_EIGENVECTORS = 48
"""More clusters than this come from clustering each part again, which scales."""
_DENSE_UP_TO = 600


def clusters(
    similarity: sparse.csr_array, uses: Ints, uses_a_cluster: float, seed: int
) -> list[Ints]:
    """Groups that are each used about `uses_a_cluster` times, and small enough to be alike."""
    return list(_split(similarity, np.arange(len(uses)), uses, uses_a_cluster, seed))


def _split(
    matrix: sparse.csr_array, members: Ints, uses: Ints, target: float, seed: int
) -> Iterator[Ints]:
    count, labels = connected_components(matrix, directed=False)
    if count == 1:
        by_size = ceil(2 * len(members) / MAX_MEMBERS) if len(members) > MAX_MEMBERS else 1
        count = min(
            max(round(uses[members].sum() / target), by_size), _MAX_EIGENVECTORS, len(members)
        )
        if count == 1:
            yield members
            return
        with warnings.catch_warnings(action="ignore"):  # Equal points can leave a cluster empty.
            labels = KMeans(count, n_init=1, random_state=seed).fit_predict(
                _points(matrix, count, seed)
            )
    order = np.argsort(labels, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
    for group in groups if len(groups) > 1 else np.array_split(order, 2):
        if len(group) == 1:
            yield members[group]
        else:
            yield from _split(matrix[group][:, group], members[group], uses, target, seed)


def _points(matrix: sparse.csr_array, count: int, seed: int) -> Floats:
    """The Laplacian's lowest eigenvectors, which are the highest of I + D^-1/2 S D^-1/2."""
    scale = sparse.diags_array(matrix.sum(axis=1) ** -0.5)
    shifted = sparse.eye_array(matrix.shape[0]) + scale @ matrix @ scale
    if matrix.shape[0] <= _DENSE_UP_TO:
        return unit(np.linalg.eigh(shifted.toarray())[1][:, -count:].astype(np.float32))
    return unit(randomized_svd(shifted, count, n_iter=30, random_state=seed)[0])


def centre(similarity: sparse.csr_array, members: Ints) -> int:
    """The member that is most like the others."""
    return int(members[similarity[members][:, members].sum(axis=1).argmax()])
