"""Trains Phrase2Set: the word-to-API mapping by EM, and the co-occurrences on both sides.

The pairs are read once and kept on disk as numbers, so memory grows only with the tables.
"""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import batched, pairwise
from typing import IO, Literal, NamedTuple

import numpy as np
from scipy import sparse

from ddasr.model.arrays import Floats, Ints
from ddasr.model.index import spans
from ddasr.model.lexical import terms
from ddasr.model.phrase2set import tables
from ddasr.model.tensors import Tensors

_LINKS_A_CHUNK = 100_000
_CHUNKS_A_MERGE = 10
_ENTRIES_A_BLOCK = 1_000_000
"""Co-occurrences are counted for a block of rows at a time, and pruned before the next."""
_LONGEST, _LARGEST = 32, 16
"""Longer texts, and larger sets, share their values of lambda and pi."""
_CONVERGED = 1e-4
"""The gain in log-likelihood, for each word, below which EM stops."""
_Side = Literal["words", "apis"]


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
    """Which word and API, as one number of the smallest type that holds them all."""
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
        terms_of = lru_cache(16)(terms)  # A pair that counts for more comes again at once.
        for text, names in pairs:
            apis = sorted({rows[name] for name in names if name in rows})
            if apis and (words := terms_of(text)):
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
        self.key_type = np.min_scalar_type(max(len(self.numbers), 1) * (self.null + 1))

    def _write(self, pairs: list[tuple[list[int], list[int]]]) -> None:
        for side in zip(*pairs, strict=True):
            np.save(self._file, np.array([n for numbers in side for n in numbers], np.int32))
            np.save(self._file, np.array([len(numbers) for numbers in side], np.int32))
        self._chunks += 1

    def _read(self, merged: int = 1) -> Iterator[_Chunk]:
        self._file.seek(0)
        chunks = ([np.load(self._file) for _ in _Chunk._fields] for _ in range(self._chunks))
        for batch in batched(chunks, merged):
            yield _Chunk(*(np.concatenate(p, dtype=np.int64) for p in zip(*batch, strict=True)))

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
            yield _Links(keys.astype(self.key_type), firsts, sizes[pair], np.asarray(places))

    def width(self, side: _Side) -> int:
        return len(self.numbers) if side == "words" else self.null

    def presence(self, side: _Side) -> Iterator[sparse.csr_array]:
        """Which pairs have which word or API, for some pairs at a time."""
        width = self.width(side)
        for chunk in self._read(_CHUNKS_A_MERGE):
            numbers, counts = chunk[:2] if side == "words" else chunk[2:]
            starts = np.concatenate([[0], np.cumsum(counts)])
            found = sparse.csr_array((np.ones(len(numbers)), numbers, starts), (len(counts), width))
            found.sum_duplicates()
            yield (found > 0).astype(np.int32)

    def occurrences(self, side: _Side) -> Ints:
        """N(s) or N(t)."""
        none = np.zeros(self.width(side), np.int64)
        return sum((found.sum(axis=0) for found in self.presence(side)), none)


class Alignment:
    """The parameters of equation 1, which start uniform.

    A set has no order, so pi tells only null from the rest, and the APIs share the rest equally.
    """

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._keys = _distinct(corpus)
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
        self._tau = counts
        for apis, block in self._blocks():
            np.add.at(by_api, apis, block)
        for apis, block in self._blocks():
            block /= by_api[apis].clip(1e-30)
        self._pi_of_null = (to_null / seen.clip(1)).astype(np.float32)
        return float(likelihood)

    def _blocks(self) -> Iterator[tuple[Ints, Floats]]:
        """Views of tau with each entry's API, as whole temporary arrays would double the memory."""
        for first in range(0, len(self._keys), _LINKS_A_CHUNK):
            block = slice(first, first + _LINKS_A_CHUNK)
            yield self._keys[block] % (self._corpus.null + 1), self._tau[block]

    def mapping(self, words: Ints, uses: Ints) -> Iterator[tables.Row]:
        """P(t|s) for each word, by Bayes' rule from tau = P(s|t) and P(t) = N(t) / sum of N."""
        firsts = words * (self._corpus.null + 1)
        bounds = np.array([firsts, firsts + self._corpus.null], self._keys.dtype)
        for first, start, end in zip(firsts, *np.searchsorted(self._keys, bounds), strict=True):
            apis = self._keys[start:end].astype(np.int64) - first
            joint = self._tau[start:end] * uses[apis]
            yield apis, joint / max(joint.sum(), 1e-300)


def _distinct(corpus: Corpus) -> Ints:
    """The keys of its links, sorted. They grow in place, as copies leave holes in the heap."""
    found: Ints = np.zeros(0, corpus.key_type)

    def unknown(keys: Ints) -> Ints:
        keys.sort()
        return keys[np.searchsorted(found, keys) == np.searchsorted(found, keys, "right")]

    for batch in batched((unknown(links.keys) for links in corpus.links()), _CHUNKS_A_MERGE):
        known, new = len(found), np.unique_counts(np.concatenate(batch)).values
        found.resize(known + len(new), refcheck=False)
        found[known:] = new
        found.sort()
    return found


def _context(corpus: Corpus, side: _Side, kept: Ints, least: int) -> Iterator[tables.Row]:
    """N(x, y) / N(y) for each y, over the other x. Both are numbered by their place in `kept`."""
    occurrences = corpus.occurrences(side)[kept]
    # A row has no more entries than its pairs have words, or APIs, between them.
    beside = (found.T @ found.sum(axis=1) for found in corpus.presence(side))
    entries = sum(beside, np.zeros(corpus.width(side)))[kept].clip(max=len(kept))
    _, firsts = np.unique(np.cumsum(entries) // _ENTRIES_A_BLOCK, return_index=True)
    for first, end in pairwise([*firsts, len(kept)]):
        block = kept[first:end]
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
        tensors[tables.LOG_PRIORS] = np.log(uses.clip(1) / uses.sum().clip(1)).astype(np.float16)
        del alignment
        words = _context(corpus, "words", kept, limits.together)
        tensors |= tables.stored_table(tables.WORD_CONTEXT, _pruned(words, limits.word_neighbours))
        apis = _context(corpus, "apis", np.arange(len(vocabulary)), limits.together)
        tensors |= tables.stored_table(tables.API_CONTEXT, _pruned(apis, limits.api_neighbours))
        spelled = list(corpus.numbers)
        return tensors | tables.stored_words([spelled[number] for number in kept])
