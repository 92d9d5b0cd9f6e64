"""Ranks single APIs, then whole sequences, from what the heads, the tasks and the words say."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, Ints, softmax, top
from ddasr.model.beam import Hypothesis, beam_search
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.encoder import Encoded, Encoder
from ddasr.model.index import CALL_SIZE, Index, spans
from ddasr.model.lexical import directed_terms, terms
from ddasr.model.part import HEAD, Task
from ddasr.model.runtime import SHARPNESS, OnnxRuntime, Runtime
from ddasr.model.tensors import floats
from ddasr.model.text import in_general, query_text

API_COUNT = 30
_NEAREST_TASKS = 60
_SHORTLIST = 100
_SINGLES = 12
_BEAM_WIDTH, _BEAM_LENGTH = 3, 3
_NEAR_MATCH = 0.85
"""Above this cosine, the comment is all but one of a task's own phrasings."""


@dataclass(frozen=True)
class Weights:
    """How the evidence combines. docs/model.md gives the formulas."""

    phrasing_mean: float = 0.4
    task_words: float = 0.01
    direction: float = 0.01
    temperature: float = 0.06
    common_task: float = 0.7
    set_head: float = 0.7
    description: float = 1.5
    api_words: float = 0.07
    taught: float = 0.2
    constructor: float = -0.7
    vote_floor: float = 0.02
    decoder_votes: float = 0.05
    api_temperature: float = 1.5
    coverage: float = 5.0
    focus: float = 0.7
    length: float = -0.8
    near_match: float = 20.0
    unasked: float = -0.6
    untaught: float = -6.0


class Priors(NamedTuple):
    """What the environment adds to each score: minus infinity for what does not exist there."""

    apis: Floats
    tasks: Floats


class Candidate(NamedTuple):
    rows: tuple[int, ...]
    task: Task | None
    score: float
    core: int
    """Its most relevant API."""
    relevance: float
    """The share of the APIs' probability that its calls hold."""
    similarity: float
    """The cosine between the comment and its nearest phrasing or description."""


class Ranking(NamedTuple):
    apis: list[int]
    candidates: list[Candidate]
    asks: float
    """The log-odds that the comment is a request and not a remark."""


class _Sequences(NamedTuple):
    """Candidates as arrays."""

    rows: Ints
    """The APIs of all, end to end."""
    firsts: Ints
    salience: Floats
    sizes: Floats
    """The logarithm of each one's length as code."""
    tasks: list[Task | None]
    logits: Floats
    similarities: Floats


class Ranker:
    def __init__(self, checkpoint: Checkpoint, encoder: Encoder) -> None:
        self.runtime: Runtime = OnnxRuntime(checkpoint)
        self.weights = Weights()
        self.encoder = encoder
        self._set_head = floats(checkpoint.part.tensors, "network.set_head.weight")
        self._asks = floats(checkpoint.part.tensors, "asks")

    def rank(self, index: Index, comment: str, priors: Priors) -> Ranking:
        weights = self.weights
        query = self.encoder.encode(query_text(comment))
        text = in_general(comment)
        words = set(terms(text))
        tasks, logits, similarities = self._nearest_tasks(index, query.vector, text, priors)
        calls, firsts = spans(index.call_starts[tasks], index.call_counts[tasks])
        shares = np.repeat(softmax(logits), index.call_counts[tasks]) * index.salience[calls]
        votes = np.full(len(index.apis), weights.vote_floor, np.float32)
        np.add.at(votes, index.calls[calls], shares)

        evidence = self._evidence(index, query.vector, words) + priors.apis
        decoded = self._decode(index, query, evidence + np.log(votes))
        for found in decoded:
            odds = np.exp(found.log_probability - decoded[0].log_probability)
            votes[list(found.rows)] += weights.decoder_votes * odds
        scores = evidence + np.log(votes)
        apis: list[int] = top(scores, API_COUNT).tolist()

        nearest: list[Task | None] = [index.tasks[task] for task in tasks]
        logits = logits + weights.unasked * index.unasked(tasks, words)
        taught = _Sequences(
            index.calls[calls],
            firsts,
            index.salience[calls],
            index.sizes[tasks],
            nearest,
            logits,
            similarities,
        )
        others = [*(found.rows for found in decoded), *((row,) for row in apis[:_SINGLES])]
        untaught = self._untaught(index, list(dict.fromkeys(others)), query.vector, priors)
        probability = softmax(scores / weights.api_temperature)
        candidates = [*self._scored(taught, probability), *self._scored(untaught, probability)]
        candidates.sort(key=lambda found: -found.score)
        return Ranking(apis, candidates, float(self._asks[:-1] @ query.vector + self._asks[-1]))

    def _nearest_tasks(
        self, index: Index, query: Floats, text: str, priors: Priors
    ) -> tuple[Ints, Floats, Floats]:
        """The nearest tasks, each one's logit less the best, and its nearest phrasing's cosine."""
        weights, words = self.weights, set(terms(text))
        by_words = weights.task_words * index.task_words(words) / max(len(words), 1) ** 0.5
        with_it, against = (index.task_words(directed_terms(text, back)) for back in (False, True))
        by_words += weights.direction * (with_it - against)
        rest = (
            weights.common_task * index.common_tasks + priors.tasks + by_words / weights.temperature
        )
        by_mean = index.task_vectors @ query
        # The mean of a task's phrasings finds it; only the best tasks' own phrasings are compared.
        tasks = top(by_mean / weights.temperature + rest, 3 * _NEAREST_TASKS)
        nearest = index.nearest_phrasing(tasks, query)
        cosine = weights.phrasing_mean * by_mean[tasks] + (1 - weights.phrasing_mean) * nearest
        logits = cosine / weights.temperature + rest[tasks]
        best = top(logits, _NEAREST_TASKS)
        return tasks[best], logits[best] - logits.max(initial=-1e9), nearest[best]

    def _evidence(self, index: Index, query: Floats, words: set[str]) -> Floats:
        """Each API's score before any votes."""
        weights = self.weights
        # One product serves both the set head and the search of the descriptions.
        state = SHARPNESS * (query + self._set_head @ query)
        evidence = index.vectors @ (weights.set_head * state + weights.description * query)
        evidence += weights.set_head * index.biases + weights.api_words * index.api_words(words)
        return evidence + weights.taught * index.taught + weights.constructor * index.constructors

    def _decode(self, index: Index, query: Encoded, scores: Floats) -> list[Hypothesis]:
        """The decoder's sequences, each centre replaced by the member that fits the comment."""
        member_for: dict[int, int] = {}
        shortlist = top(scores, _SHORTLIST)
        for row, centre in zip(shortlist.tolist(), index.centres[shortlist].tolist(), strict=True):
            member_for.setdefault(row if centre == HEAD else centre, row)
        tokens, members = list(member_for), list(member_for.values())
        vectors, biases = index.vectors[tokens], index.biases[tokens]
        decoded = beam_search(self.runtime, query, vectors, biases, _BEAM_WIDTH, _BEAM_LENGTH)
        return [
            found._replace(rows=tuple(members[token] for token in found.rows)) for found in decoded
        ]

    def _untaught(
        self, index: Index, sequences: list[tuple[int, ...]], query: Floats, priors: Priors
    ) -> _Sequences:
        """Sequences that no near task suggested. A far one may still show how they are written."""
        lengths = np.array([len(rows) for rows in sequences], np.int64)
        rows = np.array([row for each in sequences for row in each], np.int64)
        firsts = np.cumsum(lengths) - lengths
        tasks = [
            index.tasks[number]
            if number is not None and np.isfinite(priors.tasks[number])
            else None
            for number in map(index.task_for, sequences)
        ]
        similarities = np.maximum.reduceat(index.vectors[rows] @ query, firsts)
        logits = (self.weights.untaught + 1 - lengths).astype(np.float32)
        return _Sequences(
            rows,
            firsts,
            np.ones(len(rows), np.float32),
            np.log(CALL_SIZE * lengths),
            tasks,
            logits,
            similarities,
        )

    def _scored(self, sequences: _Sequences, probability: Floats) -> list[Candidate]:
        weights, rows, firsts = self.weights, sequences.rows.tolist(), sequences.firsts
        if not rows:
            return []
        shares = probability[rows]
        relevance, lengths = np.add.reduceat(shares, firsts), np.diff(firsts, append=len(rows))
        scores = sequences.logits + weights.coverage * np.log(relevance + 1e-3)
        # Calls that matter to a task but not to the comment mean that the task does something else.
        surprise = np.add.reduceat(sequences.salience * np.log(shares + 1e-4), firsts)
        scores += weights.focus * surprise / np.add.reduceat(sequences.salience, firsts)
        scores += weights.length * sequences.sizes
        scores += weights.near_match * np.maximum(sequences.similarities - _NEAR_MATCH, 0)
        share_of = dict(zip(rows, shares.tolist(), strict=True))
        each = [
            tuple(rows[i : i + n]) for i, n in zip(firsts.tolist(), lengths.tolist(), strict=True)
        ]
        cores = [max(own, key=share_of.__getitem__) for own in each]
        figures = relevance.tolist(), sequences.similarities.tolist()
        return list(map(Candidate, each, sequences.tasks, scores.tolist(), cores, *figures))
