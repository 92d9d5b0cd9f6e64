"""Trains Phrase2Set: the word-to-API mapping by EM, and the co-occurrences on both sides.

The pairs are read once and kept on disk as numbers, so memory grows only with the tables.
"""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import IO, Literal, NamedTuple

import numpy as np
from scipy import sparse

from ddasr.model.arrays import Floats, Ints
from ddasr.model.index import spans
from ddasr.model.lexical import terms
from ddasr.model.phrase2set import tables
from ddasr.model.tensors import Tensors

_LINKS_A_CHUNK = 100_000
_ROWS_A_BLOCK = 1000
_LONGEST, _LARGEST = 32, 16
"""Longer texts, and larger sets, share their values of lambda and pi."""
_CONVERGED = 1e-4
"""The gain in log-likelihood, for each word, below which EM stops."""


@dataclass(frozen=True)
class Limits:
    """What the stored tables keep. The defaults fit a default checkpoint's in 0.7 MB."""

    word_texts: int = 3
    """A word must be in this many texts."""
    apis_a_word: int = 24
    least_mapping: float = 0.004
    word_neighbours: int = 5
    api_neighbours: int = 12
    together: int = 2
    """Two words, or two APIs, must share this many pairs."""


class _Chunk(NamedTuple):
    words: Ints
    """Those of all its texts, end to end."""
    lengths: Ints
    apis: Ints
    sizes: Ints


class _Links(NamedTuple):
    """Every way to align a word of a chunk with an API of its pair, or with null."""

    keys: Ints
    """Which word and API, as one number."""
    firsts: Ints
    """Where each word's links begin. The first of them is to null."""
    sizes: Ints
    """The size l of each word's set."""
    places: Ints
    """Each word's (i, m, l), as an index into pi."""


class Corpus:
    def __init__(
        self, pairs: Iterable[tuple[str, Sequence[str]]], vocabulary: Sequence[str], file: IO[bytes]
    ) -> None:
        """Leaves out the APIs that the vocabulary lacks, and the pairs with an empty side."""
        self._file = file
        self._chunks = 0
        self.null = len(vocabulary)
        self.numbers: dict[str, int] = {}
        self.shapes: Counter[tuple[int, int]] = Counter()
        """How many pairs have each length m and size l."""
        rows = {name: row for row, name in enumerate(vocabulary)}
        pending: list[tuple[list[int], list[int]]] = []
        links = 0
        for text, names in pairs:
            apis = sorted({rows[name] for name in names if name in rows})
            if apis and (words := terms(text)):
                pending.append(
                    ([self.numbers.setdefault(w, len(self.numbers)) for w in words], apis)
                )
                self.shapes[len(words), len(apis)] += 1
                links += len(words) * (len(apis) + 1)
            if links >= _LINKS_A_CHUNK:
                self._write(pending)
                pending, links = [], 0
        if pending:
            self._write(pending)

    def _write(self, pairs: list[tuple[list[int], list[int]]]) -> None:
        for side in zip(*pairs, strict=True):
            np.save(self._file, np.array([n for numbers in side for n in numbers], np.int32))
            np.save(self._file, np.array([len(numbers) for numbers in side], np.int32))
        self._chunks += 1

    def _read(self) -> Iterator[_Chunk]:
        self._file.seek(0)
        for _ in range(self._chunks):
            yield _Chunk(*(np.load(self._file).astype(np.int64) for _ in _Chunk._fields))

    def links(self) -> Iterator[_Links]:
        for words, lengths, apis, sizes in self._read():
            api_starts = np.cumsum(sizes) - sizes
            with_null = np.insert(apis, api_starts, self.null)
            pair = np.repeat(np.arange(len(lengths)), lengths)
            linked, firsts = spans(api_starts[pair] + pair, sizes[pair] + 1)
            keys = np.repeat(words * (self.null + 1), sizes[pair] + 1) + with_null[linked]
            position = np.arange(len(words)) - (np.cumsum(lengths) - lengths)[pair]
            shape = (position, lengths[pair] - 1, sizes[pair] - 1)
            places = np.ravel_multi_index(shape, (_LONGEST, _LONGEST, _LARGEST), mode="clip")
            yield _Links(keys, firsts, sizes[pair], np.asarray(places))

    def presence(self, side: Literal["words", "apis"]) -> Iterator[sparse.csr_array]:
        """For each chunk, which pairs have which word or API."""
        width = len(self.numbers) if side == "words" else self.null
        for chunk in self._read():
            numbers, counts = chunk[:2] if side == "words" else chunk[2:]
            starts = np.concatenate([[0], np.cumsum(counts)])
            found = sparse.csr_array((np.ones(len(numbers)), numbers, starts), (len(counts), width))
            found.sum_duplicates()
            yield (found > 0).astype(np.int32)

    def occurrences(self, side: Literal["words", "apis"]) -> Ints:
        """N(s) or N(t)."""
        none = np.zeros(len(self.numbers) if side == "words" else self.null, np.int64)
        return sum((found.sum(axis=0) for found in self.presence(side)), none)


class Alignment:
    """The parameters of equation 1, which start uniform.

    A set has no order, so pi tells only null from the rest, and the APIs share the rest equally.
    """

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._keys = _distinct(links.keys for links in corpus.links())
        self._apis = (self._keys % (corpus.null + 1)).astype(np.int32)
        self._tau = np.full(len(self._keys), 1 / max(len(corpus.numbers), 1), np.float32)
        self._pi_of_null: Floats | None = None
        sizes: Counter[int] = Counter()
        for (_, size), count in corpus.shapes.items():
            sizes[size] += count
        # Lambda is a ratio of counts, which no alignment changes.
        self._log_lambda = sum(
            n * np.log(n / sizes[size]) for (_, size), n in corpus.shapes.items()
        )

    def step(self) -> float:
        """One round of EM. Returns the corpus's log-likelihood (equation 2) before it."""
        counts = np.zeros_like(self._tau)
        to_null, seen = np.zeros((2, _LONGEST * _LONGEST * _LARGEST))
        likelihood = self._log_lambda
        for keys, firsts, sizes, places in self._corpus.links():
            null = 1 / (sizes + 1) if self._pi_of_null is None else self._pi_of_null[places]
            pi = np.repeat((1 - null) / sizes, sizes + 1)
            pi[firsts] = null
            # Sorted keys are found several times faster.
            distinct, each = np.unique(keys, return_inverse=True)
            entries = np.searchsorted(self._keys, distinct)
            joint = pi * self._tau[entries][each]
            totals = np.add.reduceat(joint, firsts)
            expected = joint / np.repeat(totals, sizes + 1)
            counts[entries] += np.bincount(each, expected)
            np.add.at(to_null, places, expected[firsts])
            np.add.at(seen, places, 1.0)
            likelihood += np.log(totals).sum()
        by_api = np.zeros(self._corpus.null + 1, np.float32)
        np.add.at(by_api, self._apis, counts)
        self._tau = np.divide(counts, by_api[self._apis].clip(1e-30), out=counts)
        self._pi_of_null = (to_null / seen.clip(1)).astype(np.float32)
        return float(likelihood)

    def mapping(self, words: Ints, uses: Ints) -> Iterator[tables.Row]:
        """P(t|s) for each word, by Bayes' rule from tau = P(s|t) and P(t) = N(t) / sum of N."""
        firsts = words * (self._corpus.null + 1)
        bounds = np.searchsorted(self._keys, [firsts, firsts + self._corpus.null])
        for start, end in bounds.T:
            apis = self._apis[start:end].astype(np.int64)
            joint = self._tau[start:end] * uses[apis]
            yield apis, joint / max(joint.sum(), 1e-300)


def _distinct(groups: Iterable[Ints]) -> Ints:
    """Sorted."""
    found = np.zeros(0, np.int64)
    for group in map(np.unique, groups):
        places = np.searchsorted(found, group)
        is_new = places == np.searchsorted(found, group, "right")
        found = np.insert(found, places[is_new], group[is_new])
    return found


def _context(
    corpus: Corpus, side: Literal["words", "apis"], kept: Ints, least: int
) -> Iterator[tables.Row]:
    """N(x, y) / N(y) for each y, over the other x. Both are numbered by their place in `kept`."""
    occurrences = corpus.occurrences(side)[kept]
    for first in range(0, len(kept), _ROWS_A_BLOCK):
        block = kept[first : first + _ROWS_A_BLOCK]
        counts = sparse.csr_array((len(block), len(kept)), dtype=np.int32)
        for found in corpus.presence(side):
            counts += found[:, block].T.tocsr() @ found[:, kept]
        counts.sort_indices()
        for row in range(len(block)):
            span = slice(*counts.indptr[row : row + 2])
            others, shared = counts.indices[span], counts.data[span]
            enough = (shared >= least) & (others != first + row)
            yield others[enough], shared[enough] / occurrences[first + row]


def _pruned(rows: Iterable[tables.Row], size: int, least: float = 0) -> Iterator[tables.Row]:
    for columns, probabilities in rows:
        best = np.argsort(-probabilities, kind="stable")[:size]
        best = best[probabilities[best] > least]
        yield columns[best], probabilities[best]


def train(
    pairs: Iterable[tuple[str, Sequence[str]]],
    vocabulary: Sequence[str],
    rounds: int = 5,
    limits: Limits = Limits(),
) -> Tensors:
    """The tensors that `Phrase2Set` reads, from pairs of a text and its APIs."""
    with tempfile.TemporaryFile() as file:
        corpus = Corpus(pairs, vocabulary, file)
        alignment = Alignment(corpus)
        tokens = sum(length * count for (length, _), count in corpus.shapes.items())
        before = -np.inf
        for _ in range(rounds):
            likelihood = alignment.step()
            if likelihood - before <= _CONVERGED * tokens:
                break
            before = likelihood
        kept = np.flatnonzero(corpus.occurrences("words") >= limits.word_texts)
        uses = corpus.occurrences("apis")
        mapping = _pruned(alignment.mapping(kept, uses), limits.apis_a_word, limits.least_mapping)
        tensors = tables.stored_table(tables.MAPPING, mapping)
        tensors[tables.LOG_PRIORS] = np.log(uses.clip(1) / max(uses.sum(), 1)).astype(np.float16)
        del alignment
        words = _context(corpus, "words", kept, limits.together)
        tensors |= tables.stored_table(tables.WORD_CONTEXT, _pruned(words, limits.word_neighbours))
        apis = _context(corpus, "apis", np.arange(len(vocabulary)), limits.together)
        tensors |= tables.stored_table(tables.API_CONTEXT, _pruned(apis, limits.api_neighbours))
        spelled = list(corpus.numbers)
        return tensors | tables.stored_words([spelled[number] for number in kept])
