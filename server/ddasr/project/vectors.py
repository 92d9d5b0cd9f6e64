"""Embeds texts in background threads, so that reading code goes on meanwhile."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Manifest
from ddasr.model.encoder import Encoder
from ddasr.model.tensors import Tensors, floats, quantized
from ddasr.project import store

_TEXTS_A_JOB = 250
_MAX_THREADS = 4


def _by_text(texts: Sequence[str], stored: Tensors) -> dict[str, Floats]:
    """In half precision, which is enough for what was stored in 8 bits."""
    rows: Any = floats(stored, "vectors").astype(np.float16)
    return dict(zip(texts, rows, strict=True))


class Embedder:
    def __init__(self, encoder: Encoder, manifest: Manifest) -> None:
        self.encoder = encoder
        self.manifest = manifest
        self.threads = ThreadPoolExecutor(min(os.process_cpu_count() or 1, _MAX_THREADS))

    def close(self) -> None:
        self.threads.shutdown(cancel_futures=True)


class Embedding:
    """The vectors of some texts. Those that the cache lacks under `name` are started at once."""

    def __init__(self, embedder: Embedder, name: str, texts: Sequence[str]) -> None:
        self._embedder, self._name, self._texts = embedder, name, texts
        self._known: dict[str, Floats] = {}
        if cached := store.load(name, embedder.manifest.encoder, list[str]):
            self._known = _by_text(*cached)
        new = sorted((text for text in dict.fromkeys(texts) if text not in self._known), key=len)
        self.missing = len(new)
        self._jobs = [
            embedder.threads.submit(self._encode, new[start : start + _TEXTS_A_JOB])
            for start in range(0, len(new), _TEXTS_A_JOB)
        ]

    def _encode(self, texts: list[str]) -> dict[str, Floats]:
        encoded = self._embedder.encoder.encode_all(texts)
        return {text: found.vector for text, found in zip(texts, encoded, strict=True)}

    def wait(self, advance: Callable[[int], object]) -> dict[str, Floats]:
        """`advance` is told how many more of the missing texts are done."""
        manifest = self._embedder.manifest
        for job in self._jobs:
            self._known |= job.result()
            advance(len(job.result()))
        rows = np.array([self._known[text] for text in self._texts], np.float32)
        stored = quantized("vectors", rows.reshape(-1, manifest.shape.width))
        if self._jobs:
            store.save(self._name, manifest.encoder, self._texts, stored)
        self._jobs, self._known = [], {}
        return _by_text(self._texts, stored)


def gather(
    embeddings: Sequence[Embedding], progress: Callable[[float], object]
) -> dict[str, Floats]:
    """Waits for the vectors of all their texts."""
    total, done = sum(embedding.missing for embedding in embeddings), 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        progress(done / total)

    return {text: v for embedding in embeddings for text, v in embedding.wait(advance).items()}
