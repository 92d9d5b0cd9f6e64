"""The frozen encoder's output for many texts, cached on disk in shards."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from joblib import Parallel, delayed
from numpy.typing import NDArray

from ddasr.model.arrays import Floats, Ints
from ddasr.model.checkpoint import Tensors
from ddasr.model.encoder import Encoder
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe, digest, replacing

_TEXTS_A_SHARD = 2000


@dataclass(frozen=True)
class Embedded:
    vectors: Floats
    """(texts, width)."""
    states: NDArray[np.float16]
    """The token states of all texts, end to end."""
    starts: Ints
    """Where each text's states start, and where the last one's end."""


def _embed_shard(encoder: Encoder, texts: Sequence[str], path: Path) -> Path:
    if not path.exists():
        encoded = encoder.encode_all(texts)
        tensors: Tensors = {
            "vectors": np.stack([item.vector for item in encoded]),
            "states": np.concatenate([item.states for item in encoded], dtype=np.float16),
            "lengths": np.array([len(item.states) for item in encoded]),
        }
        with replacing(path) as partial:
            safetensors.numpy.save_file(tensors, partial)
    return path


def embed(recipe: Recipe, name: str, texts: Sequence[str]) -> Embedded:
    encoder = Encoder(recipe.encoder, recipe.encoder_folder)
    folder = recipe.work / "embeddings" / name
    shards = [
        texts[start : start + _TEXTS_A_SHARD] for start in range(0, len(texts), _TEXTS_A_SHARD)
    ]
    jobs = (
        delayed(_embed_shard)(encoder, shard, folder / digest(encoder.graph, shard))
        for shard in shards
    )
    running = Parallel(recipe.jobs, prefer="threads", return_as="generator")(jobs)
    paths = list(tracked(running, f"Embed {name}", len(shards)))
    for stale in set(folder.glob("*")) - set(paths):
        stale.unlink()
    loaded = [safetensors.numpy.load_file(path) for path in paths]
    vectors, states, lengths = (
        np.concatenate([s[k] for s in loaded]) for k in ("vectors", "states", "lengths")
    )
    return Embedded(vectors, states, np.concatenate([[0], np.cumsum(lengths)]))
