from math import exp, log

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from ddasr.model.lexical import terms
from ddasr_builder import similarity, spectral
from ddasr_builder.objective import list_mle, sequence_mle
from tests.model.test_search import Oracle


def test_list_mle_is_the_plackett_luce_likelihood():
    logits = torch.tensor([[2.0, 1.0, 0.0], [2.0, 1.0, 0.0]])
    total = exp(2) + exp(1) + 1
    centre_then_member = -log(exp(2) / total) - log(1 / (exp(1) + 1))
    plain = -log(exp(1) / total)
    found = list_mle(logits, torch.tensor([[0, 2], [1, -1]]))
    assert found.tolist() == pytest.approx([centre_then_member, plain])


def test_equation_8_ranks_each_api_against_those_to_come():
    logits = torch.tensor([[2.0, 1.0, 0.0, 5.0]]).repeat(4, 1)
    found = sequence_mle(logits, torch.tensor([[1, 0, 2, -1]]).repeat(4, 1), torch.arange(4))
    first, second = exp(1) / (exp(1) + exp(2) + 1), exp(2) / (exp(2) + 1)
    assert found.tolist() == pytest.approx([-log(first), -log(second), 0, 0])


def test_description_similarity_is_the_harmonic_mean_of_bm25_both_ways():
    texts = [
        "read a text file",
        "read bytes from a large binary file",
        "open a socket",
        "close a socket",
    ]
    oracle = Oracle([terms(text) for text in texts])
    scores = np.array([oracle.get_scores(terms(text)) for text in texts])
    expected = 2 * scores * scores.T / np.maximum(scores + scores.T, 1e-9)
    assert similarity.description_similarity(texts, 3).toarray() == pytest.approx(
        expected, rel=1e-4
    )


def test_a_parents_description_links_apis_that_share_no_word():
    names = ["a.Left.scan", "b.Right.peek", "c.Other.stop"]
    own = ["scans input", "reads the next token", "halts the engine"]
    matrix = similarity.similarity(names, own, ["reads the next token quickly", "", ""]).toarray()
    assert matrix[0, 1] == matrix[1, 0] > 0
    assert not matrix[2].any()


def test_spectral_clustering_finds_planted_groups():
    matrix = np.kron(np.eye(3), np.ones((8, 8))) + 0.01
    found = spectral.clusters(sparse.csr_array(matrix), np.ones(24, int), 8, seed=0)
    assert sorted(sorted(group) for group in found) == np.arange(24).reshape(3, 8).tolist()


@given(st.integers(1, 70), st.floats(0, 1), st.integers(0, 9))
def test_clusters_partition_the_apis_and_stay_small(size, density, seed):
    matrix = sparse.random_array((size, size), density=density, rng=seed, format="csr")
    found = spectral.clusters(matrix.maximum(matrix.T), np.ones(size, int), 1000, seed)
    assert sorted(np.concatenate(found)) == list(range(size))
    assert max(map(len, found)) <= spectral.MAX_MEMBERS
