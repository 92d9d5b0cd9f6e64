"""How alike tail APIs are (DDASR, equations 1 to 5), for each one's nearest neighbours."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist
from scipy import sparse

from ddasr.model.arrays import Floats
from ddasr.model.lexical import postings, terms

DESCRIPTION_WEIGHT, NAME_WEIGHT = 0.8, 0.2
DESCRIPTION_THRESHOLD, NAME_THRESHOLD = 0.05, 0.3
OWN_WEIGHT = 2
NEIGHBOURS = 15
_CELLS_A_BLOCK = 20_000_000


def description_similarity(texts: Sequence[str], neighbours: int) -> sparse.coo_array:
    """The harmonic mean of BM25 both ways, between each text and those nearest to it."""
    documents = [terms(text) for text in texts]
    index = postings(documents)
    shape = len(documents), len(index.terms)
    weights = sparse.csc_array((index.weights, index.documents, index.starts), shape=shape).tocsr()
    counts = weights.copy()
    tallies = [Counter(words) for words in documents]
    rows = np.repeat(np.arange(len(documents)), np.diff(counts.indptr))
    counts.data[:] = [
        tallies[row][index.terms[term]] for row, term in zip(rows, counts.indices, strict=True)
    ]
    by_term = weights.T.tocsr()
    block, kept = max(_CELLS_A_BLOCK // len(documents), 1), min(neighbours + 1, len(documents))
    nearest = [
        np.argpartition(-(counts[start : start + block] @ by_term).toarray(), kept - 1)[
            :, :kept
        ].copy()
        for start in range(0, len(documents), block)
    ]
    first, second = np.repeat(np.arange(len(documents)), kept), np.concatenate(nearest).ravel()
    forward = (counts[first] * weights[second]).sum(axis=1)
    backward = (counts[second] * weights[first]).sum(axis=1)
    mean = 2 * forward * backward / np.maximum(forward + backward, 1e-9)
    return sparse.coo_array((mean, (first, second)), shape=(len(documents), len(documents)))


def similarity(
    names: Sequence[str], own: Sequence[str], inherited: Sequence[str]
) -> sparse.csr_array:
    """A symmetric matrix. `inherited` holds each API's parent's description, or nothing."""
    count = len(names)
    with_parent = [index for index, text in enumerate(inherited) if text and text != own[index]]
    api_of = np.array([*range(count), *with_parent])
    texts = description_similarity([*own, *(inherited[index] for index in with_parent)], NEIGHBOURS)
    weighted = texts.data * np.where((texts.row < count) & (texts.col < count), OWN_WEIGHT, 1)
    first, second = api_of[texts.row], api_of[texts.col]
    strongest = np.argsort(-weighted, kind="stable")
    strongest = strongest[((first != second) & (weighted > 0))[strongest]]
    _, distinct = np.unique((first * count + second)[strongest], return_index=True)
    kept = strongest[distinct]
    if not len(kept):
        return sparse.csr_array((count, count))
    first, second = first[kept], second[kept]
    spelled = np.array(names, dtype=object)
    by_name = cpdist(spelled[first], spelled[second], scorer=Levenshtein.normalized_similarity)
    scores = DESCRIPTION_WEIGHT * _above(weighted[kept], DESCRIPTION_THRESHOLD)
    scores += NAME_WEIGHT * _above(by_name, NAME_THRESHOLD)
    matrix = sparse.csr_array((scores, (first, second)), shape=(count, count))
    matrix.eliminate_zeros()
    return matrix.maximum(matrix.T)


def _above(scores: Floats, threshold: float) -> Floats:
    spread = scores.max() - scores.min()
    scaled = (scores - scores.min()) / spread if spread else np.ones_like(scores)
    return np.maximum(scaled - threshold, 0, dtype=np.float32)
