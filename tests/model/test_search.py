from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rank_bm25 import BM25Okapi

from ddasr.model.arrays import log_softmax
from ddasr.model.beam import beam_search
from ddasr.model.encoder import Encoded
from ddasr.model.lexical import Bm25, postings, terms
from ddasr.model.matrix import Matrix
from ddasr.model.tensors import floats, quantized


class ToyRuntime:
    """A step function whose state depends on the whole prefix."""

    device = "cpu"

    def step(self, prefix, tokens):
        states = np.sin(prefix.cumsum(axis=1).sum(axis=1) * 3)
        return states, states[:, 0] + prefix.shape[1] - 2


def log_probability(rows, query, vectors):
    total = 0.0
    for step, row in enumerate([*rows, len(vectors)]):
        prefix = np.vstack([query.vector, *vectors[list(rows[:step])]])[None]
        states, ends = ToyRuntime().step(prefix, query.states)
        logits = np.append(vectors @ states[0], ends[0] if step else np.float32(-np.inf))
        logits[list(rows[:step])] = -np.inf
        total += log_softmax(logits)[row]
    return total


@pytest.mark.parametrize("by_mean", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_a_wide_beam_equals_exhaustive_search(seed, by_mean):
    vectors = np.random.default_rng(seed).normal(size=(5, 6)).astype(np.float32)
    query, vectors = Encoded(vectors[0], vectors[:1]), vectors[1:]
    every = [rows for length in (1, 2, 3) for rows in permutations(range(4), length)]
    score = {r: log_probability(r, query, vectors) / (len(r) + 1) ** by_mean for r in every}
    exact = sorted(every, key=lambda rows: -score[rows])

    found = beam_search(
        ToyRuntime(), query, vectors, np.zeros(4, np.float32), len(every), 3, by_mean
    )

    assert [hypothesis.rows for hypothesis in found] == exact
    assert found[0].log_probability == pytest.approx(score[exact[0]], 1e-4)


class Oracle(BM25Okapi):
    """With the rarity that never goes negative."""

    def _calc_idf(self, nd):
        self.idf = {t: np.log(1 + (self.corpus_size - n + 0.5) / (n + 0.5)) for t, n in nd.items()}


words = st.lists(st.sampled_from("abcdefg"), min_size=1, max_size=8)


@given(st.lists(words, min_size=1, max_size=8), words)
def test_bm25_agrees_with_rank_bm25(documents, query):
    found = Bm25(postings(documents), len(documents)).scores(query)
    assert found == pytest.approx(Oracle(documents).get_scores(query), rel=1e-4)


def test_terms_are_stems_of_words_and_of_names():
    assert terms("How do I sort the ArrayLists?") == ["sort", "array", "list", "arraylist"]


@pytest.mark.parametrize(("bits", "step"), [(8, 1 / 127), (4, 1 / 7)])
def test_quantization_errs_by_at_most_half_a_step(bits, step):
    matrix = np.random.default_rng(0).uniform(-1, 1, (20, 16)).astype(np.float32)
    stored = quantized("m", matrix, bits)
    assert stored["m"].nbytes == matrix.size * bits // 8
    assert np.abs(floats(stored, "m") - matrix).max() <= step / 2 + 1e-6


@pytest.mark.parametrize("rows", [0, 1, 50])
def test_the_product_in_8_bits_is_near_the_true_one(rows):
    vector, *blocks = np.random.default_rng(0).normal(size=(3, max(rows, 1), 384)).astype("f4")
    blocks = [block[:rows] for block in blocks]
    assert Matrix.of(blocks) @ vector[0] == pytest.approx(np.vstack(blocks) @ vector[0], abs=0.8)
