"""The training examples, in pools from which each batch draws fixed shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ddasr.model.arrays import Floats, Ints
from ddasr.model.runtime import MAX_LENGTH
from ddasr.model.text import api_text, query_text
from ddasr_builder.embeddings import MAX_STATES, Embedded, embed
from ddasr_builder.recipe import Recipe
from ddasr_builder.stages import catalog as catalog_stage
from ddasr_builder.stages import mine

Examples = dict[str, list[tuple[str, Sequence[str]]]]
"""For each pool, the encoder's texts and their sequences."""
NO_API = -1
_SHARES = {"apis": 1, "tasks": 3, "mined": 1, "given": 3}


@dataclass(frozen=True)
class Pool:
    texts: Embedded
    sequences: Ints
    """(texts, MAX_LENGTH) rows of the vocabulary, padded with `NO_API`."""

    @cached_property
    def usable(self) -> Ints:
        """The texts that have an API of the vocabulary."""
        return np.flatnonzero(self.sequences[:, 0] != NO_API)


class Batch(NamedTuple):
    queries: Floats
    tokens: Floats
    padding: Floats
    sequences: Ints


def load_pools(recipe: Recipe, vocabulary: list[str]) -> dict[str, Pool]:
    """`apis` follows the vocabulary, and `tasks` the phrasings of the training tasks."""
    _, catalog = catalog_stage.load(recipe.work)
    rows = {name: row for row, name in enumerate(vocabulary)}
    examples: Examples = {name: [] for name in _SHARES}
    examples["apis"] = [(api_text(catalog.apis[name]), [name]) for name in vocabulary]
    for task in mine.training_tasks(recipe):
        examples["tasks"] += [(query_text(text), task.template.apis) for text in task.phrasings]
    for pair in mine.training_pairs(recipe):
        known = [api for api in pair.apis if api in rows]
        examples["given" if pair.kind == "given" else "mined"].append(
            (query_text(pair.query), known)
        )

    return embed_pools(recipe, examples, rows)


def embed_pools(recipe: Recipe, examples: Examples, rows: Mapping[str, int]) -> dict[str, Pool]:
    def pool(name: str) -> Pool:
        sequences = np.full((len(examples[name]), MAX_LENGTH), NO_API)
        for padded, (_, apis) in zip(sequences, examples[name], strict=True):
            padded[: len(apis)] = [rows[api] for api in apis[:MAX_LENGTH]]
        return Pool(embed(recipe, name, [text for text, _ in examples[name]]), sequences)

    return {name: pool(name) for name in examples if any(apis for _, apis in examples[name])}


def draw(pools: dict[str, Pool], size: int, random: np.random.Generator) -> Batch:
    total = sum(_SHARES[name] for name in pools)
    parts = []
    for name, pool in pools.items():
        chosen = random.choice(pool.usable, size=max(size * _SHARES[name] // total, 1))
        positions = pool.texts.starts[chosen, None] + np.arange(MAX_STATES)
        present = np.arange(MAX_STATES) < pool.texts.lengths[chosen, None]
        tokens = pool.texts.states[positions * present].astype(np.float32)
        padding = np.where(present, 0, -1e4).astype(np.float32)
        parts.append((pool.texts.vectors[chosen], tokens, padding, pool.sequences[chosen]))
    return Batch(*map(np.concatenate, zip(*parts, strict=True)))
