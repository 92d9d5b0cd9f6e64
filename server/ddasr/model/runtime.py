"""The decoder's step function, on the CPU or on CUDA."""

from typing import Protocol

import numpy as np
import onnxruntime

from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.encoder import session_options

MAX_LENGTH = 8
"""The most APIs in a sequence."""
SHARPNESS = 20.0
"""Turns a cosine into a logit."""
INPUTS = ("prefix", "tokens", "padding")


class Runtime(Protocol):
    device: str

    def step(self, prefix: Floats, tokens: Floats) -> tuple[Floats, Floats]:
        """For prefixes (beams, steps, width): the next states, and their scores for the end."""


class OnnxRuntime:
    device = "cpu"

    def __init__(self, checkpoint: Checkpoint) -> None:
        """The graph holds no weights, so that both runtimes read the same ones."""
        weights = {n: w for n, w in checkpoint.weights().items() if n.encode() in checkpoint.graph}
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(weight) for weight in weights.values()]
        options = session_options()
        options.add_external_initializers(list(weights), values)
        self._session = onnxruntime.InferenceSession(checkpoint.graph, options)

    def step(self, prefix: Floats, tokens: Floats) -> tuple[Floats, Floats]:
        feed = prefix, tokens[None], np.zeros((1, len(tokens)), np.float32)
        states, ends = self._session.run(None, dict(zip(INPUTS, feed, strict=True)))
        return states[:, -1], ends[:, -1]
