"""The frozen encoder's output for many texts, cached on disk in shards."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from joblib import Parallel, delayed
from numpy.typing import NDArray

from ddasr.model.arrays import Floats, Ints
from ddasr.model.encoder import Encoder
from ddasr.model.tensors import Tensors
from ddasr.project.store import digest
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe, replacing

MAX_STATES = 16
"""The decoder trains on this many of a text's token states; the text's vector reflects them all."""
_TEXTS_A_SHARD = 2000


@dataclass(frozen=True)
class Embedded:
    vectors: Floats
    """(texts, width)."""
    states: NDArray[np.float16]
    """The token states of all texts, end to end."""
    starts: Ints
    lengths: Ints


def _key(text: str) -> int:
    return int(digest(text), 16) >> 1


def _embed_shard(encoder: Encoder, texts: Sequence[str], folder: Path) -> Tensors:
    encoded = encoder.encode_all(texts)
    tensors: Tensors = {
        "keys": np.array([_key(text) for text in texts], np.int64),
        "vectors": np.stack([item.vector for item in encoded]),
        "states": np.concatenate([item.states[:MAX_STATES] for item in encoded], dtype=np.float16),
        "lengths": np.array([len(item.states[:MAX_STATES]) for item in encoded]),
    }
    with replacing(folder / f"{digest(texts)}.shard") as partial:
        safetensors.numpy.save_file(tensors, partial)
    return tensors


def embed(recipe: Recipe, name: str, texts: Sequence[str]) -> Embedded:
    """Only texts that no earlier run has embedded go through the encoder."""
    encoder = Encoder(recipe.encoder, recipe.encoder_folder)
    folder = recipe.work / "embeddings" / digest(recipe.encoder, recipe.encoder_folder) / name
    shards = [safetensors.numpy.load_file(path) for path in sorted(folder.glob("[0-9a-f]*.shard"))]
    done = {key for shard in shards for key in shard["keys"].tolist()}
    new = [text for text in dict.fromkeys(texts) if _key(text) not in done]
    starts = range(0, len(new), _TEXTS_A_SHARD)
    jobs = (delayed(_embed_shard)(encoder, new[at : at + _TEXTS_A_SHARD], folder) for at in starts)
    running = Parallel(recipe.jobs, prefer="threads", return_as="generator")(jobs)
    shards += tracked(running, f"Embed {name}", len(starts))
    every = {part: np.concatenate([shard[part] for shard in shards]) for part in shards[0]}
    row_of = {key: row for row, key in enumerate(every["keys"].tolist())}
    rows = np.array([row_of[_key(text)] for text in texts])
    firsts = np.cumsum(every["lengths"]) - every["lengths"]
    return Embedded(every["vectors"][rows], every["states"], firsts[rows], every["lengths"][rows])
