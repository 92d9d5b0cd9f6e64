"""From a comment to the decoder's sequences: what is searched, and what a centre stands for."""

import sys
from typing import NamedTuple

from ddasr.model.arrays import Floats, top
from ddasr.model.beam import Hypothesis, beam_search
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.encoder import Encoded
from ddasr.model.index import Index
from ddasr.model.matrix import Matrix
from ddasr.model.part import HEAD
from ddasr.model.runtime import MAX_LENGTH, OnnxReader, OnnxRuntime, Runtime


class Search(NamedTuple):
    shortlist: int
    """How many of the best APIs the decoder chooses from."""
    width: int
    length: int
    by_mean: bool
    """Ranks sequences by their mean log-probability, and not by the sum."""
    members: bool
    """Replaces a cluster's centre by the member that fits the comment best."""


QUICK = Search(shortlist=100, width=3, length=3, by_mean=False, members=True)
PAPER = Search(shortlist=sys.maxsize, width=10, length=MAX_LENGTH, by_mean=True, members=False)


class Decoding:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.runtime: Runtime = OnnxRuntime(checkpoint)
        self.preset = _Preset(checkpoint) if checkpoint.manifest.preset else None

    def sequences(
        self, index: Index, comment: str, query: Encoded, scores: Floats, search: Search
    ) -> list[Hypothesis]:
        """`scores` orders the index's APIs, and is minus infinity for those that do not exist."""
        vectors, biases = index.vectors, index.biases
        if preset := self.preset:
            query, vectors, biases = preset.reader.encode(comment), preset.vectors, preset.biases
        shortlist = top(scores[: len(biases)], search.shortlist)
        meant = {row: row for row in shortlist.tolist()}
        if search.members:
            tail = shortlist[index.centres[shortlist] != HEAD][::-1]  # The best member comes last.
            meant.update(zip(index.centres[tail].tolist(), tail.tolist(), strict=True))
        if not meant:
            return []
        tokens, apis = list(meant), list(meant.values())
        limits = search.width, search.length, search.by_mean
        decoded = beam_search(self.runtime, query, vectors[tokens], biases[tokens], *limits)
        return [
            found._replace(rows=tuple(dict.fromkeys(apis[token] for token in found.rows)))
            for found in decoded
        ]


class _Preset:
    """A model of the paper has its own encoder and embeddings, and knows no project's APIs."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.reader = OnnxReader(checkpoint)
        self.vectors = Matrix([checkpoint.part.tensors], "preset.vectors")
        self.biases: Floats = checkpoint.part.tensors["preset.biases"]
