"""Ranks single APIs, then whole sequences, from what the heads, the tasks and the words say."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, Ints, log_softmax, top
from ddasr.model.beam import Hypothesis, beam_search
from ddasr.model.checkpoint import Checkpoint, Task
from ddasr.model.encoder import Encoded, Encoder
from ddasr.model.index import HEAD, Index
from ddasr.model.lexical import terms
from ddasr.model.runtime import SHARPNESS, OnnxRuntime, Runtime
from ddasr.model.text import in_general, query_text

API_COUNT = 30
_NEAREST_TASKS = 60
_SHORTLIST = 100
_SINGLES = 12
_NEAR_MATCH = 0.85
"""Above this cosine, the comment is all but one of a task's own phrasings."""
_BEAM_WIDTH, _BEAM_LENGTH = 4, 4


@dataclass(frozen=True)
class Weights:
    """How the evidence combines. docs/model.md gives the formulas."""

    phrasing_mean: float = 0.4
    task_words: float = 0.015
    temperature: float = 0.07
    common_task: float = 0.7
    set_head: float = 0.7
    description: float = 6.0
    api_words: float = 0.1
    votes: float = 1.0
    vote_floor: float = 0.02
    decoder_votes: float = 0.2
    constructor: float = -0.7
    coverage: float = 3.0
    extra_call: float = -0.3
    near_match: float = 20.0
    untaught: float = -3.0


class Priors(NamedTuple):
    """What the environment adds to each score: minus infinity for what does not exist there."""

    apis: Floats
    tasks: Floats


class Candidate(NamedTuple):
    rows: tuple[int, ...]
    task: Task | None
    """Without one, the calls have to be woven from their signatures."""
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


class Ranker:
    def __init__(self, checkpoint: Checkpoint, encoder: Encoder) -> None:
        self.index = Index(checkpoint)
        self.runtime: Runtime = OnnxRuntime(checkpoint)
        self.weights = Weights()
        self._encoder = encoder
        self._set_head = checkpoint.floats("network.set_head.weight")
        self._asks = checkpoint.floats("asks")

    def rank(self, comment: str, priors: Priors) -> Ranking:
        index, weights = self.index, self.weights
        query = self._encoder.encode(query_text(comment))
        words = set(terms(in_general(comment)))
        tasks, closeness, nearest = self._nearest_tasks(query.vector, words, priors)
        votes = np.zeros(len(index.apis), np.float32)
        for task, share in zip(
            tasks, np.exp(log_softmax(closeness)) if len(tasks) else (), strict=True
        ):
            votes[index.task_rows[task]] += share

        # One product serves both the set head and the search of the descriptions.
        state = SHARPNESS * (query.vector + self._set_head @ query.vector)
        direction = weights.set_head * state + weights.description * query.vector
        evidence = index.vectors @ direction + weights.set_head * index.biases + priors.apis
        evidence += (
            weights.api_words * index.api_words.scores(words)
            + weights.constructor * index.constructors
        )
        decoded = self._decode(query, evidence + weights.votes * np.log(votes + weights.vote_floor))
        for found in decoded:
            votes[list(found.rows)] += weights.decoder_votes * np.exp(
                found.log_probability - decoded[0].log_probability
            )
        scores = evidence + weights.votes * np.log(votes + weights.vote_floor)

        apis: list[int] = top(scores, API_COUNT).tolist()
        probability = np.exp(scores - scores.max())
        probability /= probability.sum()

        def candidate(
            rows: tuple[int, ...], task: Task | None, base: float, similarity: float
        ) -> Candidate:
            relevance = float(probability[list(rows)].sum())
            base += weights.near_match * max(similarity - _NEAR_MATCH, 0)
            score = (
                base
                + weights.coverage * np.log(relevance + 1e-3)
                + weights.extra_call * np.log(len(rows))
            )
            core = rows[int(probability[list(rows)].argmax())]
            return Candidate(rows, task, float(score), core, relevance, similarity)

        candidates = [
            candidate(
                tuple(index.task_rows[task]), index.tasks[task], base - closeness[0], similarity
            )
            for task, base, similarity in zip(tasks, closeness, nearest.tolist(), strict=True)
        ]
        for rows in dict.fromkeys(
            [*(found.rows for found in decoded), *((row,) for row in apis[:_SINGLES])]
        ):
            similarity = float((index.vectors[list(rows)] @ query.vector).max())
            shown = index.task_for(rows)
            task = (
                index.tasks[shown]
                if shown is not None and np.isfinite(priors.tasks[shown])
                else None
            )
            candidates.append(candidate(rows, task, weights.untaught - len(rows) + 1, similarity))
        candidates.sort(key=lambda found: -found.score)
        return Ranking(apis, candidates, float(self._asks[:-1] @ query.vector + self._asks[-1]))

    def _nearest_tasks(
        self, query: Floats, words: set[str], priors: Priors
    ) -> tuple[Ints, Floats, Floats]:
        """The nearest tasks, a logit for each, and the cosine of its nearest phrasing."""
        index, weights = self.index, self.weights
        by_words = weights.task_words * index.task_words.scores(words) / max(len(words), 1) ** 0.5
        rest = (
            weights.common_task * index.common_tasks + priors.tasks + by_words / weights.temperature
        )
        by_mean = index.task_vectors @ query
        # The mean of a task's phrasings finds it; only the best tasks' own phrasings are compared.
        tasks = top(by_mean / weights.temperature + rest, 4 * _NEAREST_TASKS)
        nearest = index.nearest_phrasing(tasks, query)
        cosine = weights.phrasing_mean * by_mean[tasks] + (1 - weights.phrasing_mean) * nearest
        closeness = cosine / weights.temperature + rest[tasks]
        best = top(closeness, _NEAREST_TASKS)
        return tasks[best], closeness[best], nearest[best]

    def _decode(self, query: Encoded, scores: Floats) -> list[Hypothesis]:
        """The decoder's sequences, each centre replaced by the member that fits the comment."""
        member_for: dict[int, int] = {}
        for row in top(scores, _SHORTLIST).tolist():
            centre = int(self.index.centres[row])
            member_for.setdefault(row if centre == HEAD else centre, row)
        tokens, members = list(member_for), list(member_for.values())
        vectors, biases = self.index.vectors[tokens], self.index.biases[tokens]
        decoded = beam_search(self.runtime, query, vectors, biases, _BEAM_WIDTH, _BEAM_LENGTH)
        return [
            found._replace(rows=tuple(members[token] for token in found.rows)) for found in decoded
        ]
