"""Ranks single APIs, then whole sequences, from what the heads, the tasks and the words say."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, softmax, top
from ddasr.model.beam import Hypothesis
from ddasr.model.candidates import Candidate, Sequences
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.decoding import PAPER, QUICK, Decoding, Search
from ddasr.model.encoder import Encoder
from ddasr.model.index import CALL_SIZE, Index
from ddasr.model.neighbours import Neighbours
from ddasr.model.own import OwnApis
from ddasr.model.phrase2set.names import spelled_names
from ddasr.model.phrase2set.tables import only_tables
from ddasr.model.phrase2set.translation import Phrase2Set
from ddasr.model.runtime import SHARPNESS
from ddasr.model.tensors import floats
from ddasr.model.text import in_general, query_text, without_data
from ddasr.model.weights import Weights
from ddasr.model.wording import Wording

API_COUNT = 30
_SINGLES = 12
_TAUGHT = 0.6
"""Above this cosine a task fits, and the decoder, which takes as long as all else, is not asked."""
_LONG, _PHRASE2SET_RANGE = 12, 6.0
"""Words in a long comment, and how far below its best Phrase2Set's log-odds still count."""
_LEAD = 5.0
"""What each of a preset's sequences is ahead of the next."""


class Priors(NamedTuple):
    """What the environment adds to each score: minus infinity for what does not exist there."""

    apis: Floats
    tasks: Floats
    own: tuple[OwnApis, Floats] | None = None
    """The project's APIs, and what the place of the comment says for each."""


class Ranking(NamedTuple):
    apis: list[int]
    candidates: list[Candidate]
    asks: float
    """The log-odds that the comment is a request and not a remark."""
    own_share: float
    """The probability that it wants one of the project's own APIs."""


class Ranker:
    def __init__(self, checkpoint: Checkpoint, encoder: Encoder) -> None:
        self.decoding = Decoding(checkpoint)
        self.weights = Weights()
        self.encoder = encoder
        self._set_head = floats(checkpoint.part.tensors, "network.set_head.weight")
        self._asks = floats(checkpoint.part.tensors, "asks")
        tables, names = only_tables(checkpoint.part.tensors), checkpoint.part.knowledge.vocabulary
        self.phrase2set = Phrase2Set(tables, names) if tables else None

    def rank(self, index: Index, comment: str, priors: Priors) -> Ranking:
        weights = self.weights
        query = self.encoder.encode(query_text(comment))
        wording = Wording(index, without_data(comment))
        near = Neighbours(index, query.vector, wording, priors.tasks, weights)
        votes = near.votes()
        evidence = self._evidence(index, query.vector, wording.words) + priors.apis
        self._add_phrase2set(evidence, in_general(comment))
        preset, decoded = self.decoding.preset, []
        if preset or near.similarities.max(initial=0) < _TAUGHT:
            so_far, search = evidence + np.log(votes), PAPER if preset else QUICK
            decoded = self.decoding.sequences(index, comment, query, so_far, search)
        for found in decoded:
            odds = np.exp(found.log_probability - decoded[0].log_probability)
            votes[list(found.rows)] += weights.decoder_votes * odds
        scores = evidence + np.log(votes)
        probability = softmax(scores / weights.api_temperature)
        asks, own_share = float(self._asks[:-1] @ query.vector + self._asks[-1]), 0.0
        if priors.own:
            own, place = priors.own
            usable = np.isfinite(priors.tasks)
            own_share, each = own.share(near.match, usable, place, evidence, asks)
            probability *= 1 - own_share
            probability[own.rows] += own_share * each
            scores = np.where(np.isfinite(scores), probability, scores)
        apis: list[int] = top(scores, API_COUNT).tolist()

        singles = ((row,) for row in apis[:_SINGLES])
        others = list(dict.fromkeys([*(found.rows for found in decoded), *singles]))
        untaught = self._untaught(index, others, query.vector, priors)
        untaught.logits[:] += [weights.answers * wording.answered_by(rows) for rows in others]
        # A project's comment is rarely near a task, so an API loses less by having none.
        untaught.logits[:] -= weights.untaught * own_share
        candidates = near.sequences().scored(probability, weights)
        candidates += untaught.scored(probability, weights)
        candidates.sort(key=lambda found: -found.score)
        ranking = Ranking(apis, candidates, asks, own_share)
        return _led_by(decoded, ranking) if preset and decoded else ranking

    def decode(self, index: Index, comment: str, search: Search) -> list[Hypothesis]:
        """What the network says by itself, with no task's vote."""
        query = self.encoder.encode(query_text(comment))
        scores = index.vectors @ self._set_state(query.vector) + index.biases
        return self.decoding.sequences(index, comment, query, scores, search)

    def _set_state(self, query: Floats) -> Floats:
        return (query + self._set_head @ query) * np.float32(SHARPNESS)

    def _evidence(self, index: Index, query: Floats, words: Sequence[str]) -> Floats:
        """Each API's score before any votes."""
        weights = self.weights
        # One product serves both the set head and the search of the descriptions.
        state = self._set_state(query)
        evidence = index.vectors @ (weights.set_head * state + weights.description * query)
        evidence += weights.set_head * index.biases + weights.api_words * index.api_words(words)
        return evidence + weights.taught * index.taught + weights.constructor * index.constructors

    def _add_phrase2set(self, evidence: Floats, text: str) -> None:
        """For long comments and those that name an API. It does not help with others."""
        if self.phrase2set and (len(text.split()) >= _LONG or any(spelled_names(text))):
            by_row = self.phrase2set.log_odds(text)
            odds = np.array(list(by_row.values()), np.float32)
            above = np.maximum(odds - odds.max(initial=-np.inf) + _PHRASE2SET_RANGE, 0)
            evidence[list(by_row)] += self.weights.phrase2set * above

    def _untaught(
        self, index: Index, sequences: list[tuple[int, ...]], query: Floats, priors: Priors
    ) -> Sequences:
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
        return Sequences(
            rows,
            firsts,
            np.ones(len(rows), np.float32),
            np.log(CALL_SIZE * lengths, dtype=np.float32),
            tasks,
            logits,
            similarities,
        )


def _led_by(decoded: list[Hypothesis], ranking: Ranking) -> Ranking:
    """A preset's own sequences in its own order, and after them what the ranker would offer."""
    by_rows = {found.rows: found for found in reversed(ranking.candidates)}
    ahead = ranking.candidates[0].score + _LEAD * len(decoded)
    leading = [
        by_rows[found.rows]._replace(score=ahead - _LEAD * place)
        for place, found in enumerate(decoded)
    ]
    apis = dict.fromkeys([*(row for found in decoded for row in found.rows), *ranking.apis])
    return ranking._replace(apis=list(apis)[:API_COUNT], candidates=leading + ranking.candidates)
