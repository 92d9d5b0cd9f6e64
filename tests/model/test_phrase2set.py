"""Phrase2Set against its equations, worked by hand and by enumeration."""

import itertools
import math
import tempfile
from collections import Counter

import numpy as np
import pytest

from ddasr.model.phrase2set import tables
from ddasr.model.phrase2set.names import Names, spelled_names
from ddasr.model.phrase2set.translation import Phrase2Set
from ddasr_builder import alignment

ALL = alignment.Limits(word_texts=1, least_mapping=0, together=1)
VOCABULARY = ["io.File.open", "io.File.close", "net.Socket.open", "net.Socket.<init>"]
FILE_OPEN, FILE_CLOSE, SOCKET_OPEN, SOCKET = range(4)
PAIRS = [
    ("open file", ["io.File.open"]),
    ("open close file", ["io.File.open", "io.File.close"]),
    ("close file file", ["io.File.close"]),
    ("open socket", ["net.Socket.open", "net.Socket.<init>"]),
    ("socket", ["net.Socket.<init>"]),
]


def close_to(expected):
    """A stored probability is rounded to a byte."""
    return pytest.approx(expected, rel=0.025)


def by_word(tensors, name):
    table = tables.Table(tensors, name)
    return {word: table.row(n) for n, word in enumerate(tables.read_words(tensors))}


def test_one_round_of_em_by_hand():
    # "file" is shared by null and File.open in the first pair, and by null and two APIs in the
    # second: File.open gets 1/2 + 1/3 of it, and 2/2 + 3/3 of all words, so tau is 5/12.
    # File.close gets 1/3 + 2/2 of it and 3/3 + 3/2 of all, so tau is 8/15. Both have N(t) = 2.
    mapping = by_word(alignment.train(PAIRS, VOCABULARY, 1, ALL), tables.MAPPING)
    assert mapping["file"] == close_to({FILE_CLOSE: 32 / 57, FILE_OPEN: 25 / 57})
    assert list(mapping["file"]) == [FILE_CLOSE, FILE_OPEN]


def test_em_agrees_with_the_sum_over_every_alignment(monkeypatch):
    monkeypatch.setattr(alignment, "_LINKS_A_CHUNK", 10)
    pairs = [(text.split(), [None, *apis]) for text, apis in PAIRS]
    shapes = Counter((len(s), len(t)) for s, t in pairs)
    sizes = Counter(len(t) for _, t in pairs)
    tau = {(word, api): 1 / 4 for s, t in pairs for word in s for api in t}
    null = {(i, len(s), len(t)): 1 / len(t) for s, t in pairs for i in range(len(s))}
    with tempfile.TemporaryFile() as file:
        learner = alignment.Alignment(alignment.Corpus(iter(PAIRS), VOCABULARY, file))
        for _ in range(4):
            counts, to_null, likelihood = Counter(), Counter(), 0
            for s, t in pairs:
                m, n = len(s), len(t)
                joint = {
                    a: shapes[m, n]
                    / sizes[n]
                    * math.prod(
                        ((1 - null[i, m, n]) / (n - 1) if j else null[i, m, n]) * tau[s[i], t[j]]
                        for i, j in enumerate(a)
                    )
                    for a in itertools.product(range(n), repeat=m)
                }
                total = sum(joint.values())
                likelihood += math.log(total)
                for a, i in itertools.product(joint, range(m)):
                    counts[s[i], t[a[i]]] += joint[a] / total
                    to_null[i, m, n] += joint[a] / total * (a[i] == 0) / shapes[m, n]
            assert learner.step() == pytest.approx(likelihood, rel=1e-5)
            null = to_null
            tau = {
                (word, api): count / sum(c for (_, other), c in counts.items() if other == api)
                for (word, api), count in counts.items()
            }


def test_co_occurrence_counts_pairs_and_not_tokens(monkeypatch):
    monkeypatch.setattr(alignment, "_ENTRIES_A_BLOCK", 6)
    tensors = alignment.train(PAIRS, VOCABULARY, limits=ALL)
    assert tables.read_words(tensors) == ["open", "file", "close", "socket"]
    assert by_word(tensors, tables.WORD_CONTEXT)["file"] == close_to({0: 2 / 3, 2: 2 / 3})
    apis = tables.Table(tensors, tables.API_CONTEXT)
    assert (apis.row(SOCKET), apis.row(SOCKET_OPEN)) == ({SOCKET_OPEN: 0.5}, {SOCKET: 1})


@pytest.fixture
def model():
    def table(name, *rows):
        arrays = ((np.array(list(row)), np.array(list(row.values()))) for row in rows)
        return tables.stored_table(name, arrays)

    tensors = (
        tables.stored_words(["open", "file", "close"])
        | table(
            tables.MAPPING,
            {SOCKET_OPEN: 1 / 2, FILE_OPEN: 1 / 4},
            {FILE_OPEN: 1 / 2},
            {FILE_CLOSE: 1 / 2, SOCKET: 1 / 4},
        )
        | table(tables.WORD_CONTEXT, {}, {2: 1 / 2, 0: 1 / 4}, {})
        | table(tables.API_CONTEXT, {FILE_CLOSE: 1 / 2}, {FILE_OPEN: 1}, {SOCKET: 1}, {})
        | {tables.LOG_PRIORS: np.log(np.full(4, 1 / 4))}
    )
    return Phrase2Set(tensors, [*VOCABULARY, "own.Vault.unlock"])


def test_inference_by_hand(model):
    # File.open is a candidate of two words, so it is the pivot, with "file" as its word.
    # "close" goes next, with score_S = 1/2 against 1/4. Its candidates have f = 1/2 * 1/2 and 0.
    chance = math.exp(1 / 2) / (math.exp(1 / 2) + math.exp(1 / 4))
    subsets = [0, 1 / 4, 0, 1 / 4]
    relevance = chance * math.exp(1 / 4) / sum(map(math.exp, subsets))
    # For "open", Socket.open never occurs with the APIs so far, and File.open has score_T = 1.
    assert model.translate("open and close the file", 2) == [
        (FILE_OPEN, 1, pytest.approx(1 / 2 + 1 / 4)),
        (FILE_CLOSE, pytest.approx(relevance), pytest.approx(1 / 4)),
    ]
    assert model.log_odds("open file") == pytest.approx(
        {FILE_OPEN: math.log(1 / 4 * 2 * 3), SOCKET_OPEN: math.log(1 / 4 * 3)}
    )


def test_named_apis_are_the_pivots(model):
    def rows(*args):
        return [found.row for found in model.translate(*args)]

    assert rows("close it after Socket.open") == [SOCKET_OPEN, SOCKET]
    assert rows("close it after Socket.open", 1) == [SOCKET_OPEN]
    assert rows("call open() on the file") == [FILE_OPEN]
    assert rows("Vault.unlock") == [4]
    assert rows("") == rows("unknown words") == []


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("File#open and File::close", [[FILE_OPEN], [FILE_CLOSE]]),
        ("a `Socket`, or s.open(1)", [[SOCKET], [FILE_OPEN, SOCKET_OPEN]]),
        ("Door.open", [[]]),
        ("Open a socket. Close it.", []),
    ],
)
def test_names_in_a_text(text, rows):
    assert [Names(VOCABULARY).rows(name) for name in spelled_names(text)] == rows


def test_a_corpus_without_a_usable_pair_gives_empty_tables():
    tensors = alignment.train([("the", ["io.File.open"]), ("file", ["unknown"])], VOCABULARY)
    assert Phrase2Set(tensors, VOCABULARY).translate("file") == []
