"""Runs a checkpoint's graphs on the CPU. `cuda.py` has the other runtime for the decoder."""

from typing import Protocol

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from ddasr.model.arrays import Floats, unit
from ddasr.model.checkpoint import GRAPH, READER, TOKENIZER, Checkpoint
from ddasr.model.encoder import Encoded, session_options
from ddasr.model.text import preset_text

MAX_LENGTH = 8
"""The most APIs in a sequence."""
SHARPNESS = 20.0
"""Turns a cosine into a logit."""
INPUTS = ("prefix", "tokens", "padding")


class Runtime(Protocol):
    device: str

    def step(self, prefix: Floats, tokens: Floats) -> tuple[Floats, Floats]:
        """For prefixes (beams, steps, width): the next states, and their scores for the end."""


def _session(checkpoint: Checkpoint, file: str, module: str) -> onnxruntime.InferenceSession:
    """A graph holds no weights, so that both runtimes read the same ones."""
    graph = checkpoint.files[file]
    named = {f"{module}.{name}": weight for name, weight in checkpoint.weights(module).items()}
    weights = {name: weight for name, weight in named.items() if name.encode() in graph}
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(weight) for weight in weights.values()]
    options = session_options()
    options.add_external_initializers(list(weights), values)
    return onnxruntime.InferenceSession(graph, options)


class OnnxRuntime:
    device = "cpu"

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._session = _session(checkpoint, GRAPH, "decoder")

    def step(self, prefix: Floats, tokens: Floats) -> tuple[Floats, Floats]:
        feed = prefix, tokens[None], np.zeros((1, len(tokens)), np.float32)
        states, ends = self._session.run(None, dict(zip(INPUTS, feed, strict=True)))
        return states[:, -1], ends[:, -1]


class OnnxReader:
    """The encoder that a preset has trained."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._tokenizer = Tokenizer.from_buffer(checkpoint.files[TOKENIZER])
        self._session = _session(checkpoint, READER, "reader")

    def encode(self, comment: str) -> Encoded:
        ids = np.array([self._tokenizer.encode(preset_text(comment)).ids], np.int64)
        states: Floats = self._session.run(None, {"ids": ids})[0][0]
        return Encoded(unit(states.mean(axis=0)), states)
