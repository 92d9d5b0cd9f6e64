"""The torch runtime, which the `gpu` extra provides."""

import numpy as np
import torch

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.network import decoder_of


class TorchRuntime:
    def __init__(self, checkpoint: Checkpoint, device: str) -> None:
        self.device = device
        self.shape = checkpoint.manifest.preset or checkpoint.manifest.shape
        self._decoder = decoder_of(self.shape)
        weights = checkpoint.weights("decoder")
        self._decoder.load_state_dict({n: torch.from_numpy(w) for n, w in weights.items()})
        self._decoder.to(device).eval()

    @torch.inference_mode()
    def step(self, prefix: Floats, tokens: Floats) -> tuple[Floats, Floats]:
        steps, memory = (
            torch.from_numpy(array).to(self.device) for array in (prefix, tokens[None])
        )
        states, ends = self._decoder(steps, memory, memory.new_zeros(memory.shape[:2]))
        return states[:, -1].cpu().numpy(), ends[:, -1].cpu().numpy()


def load(checkpoint: Checkpoint) -> TorchRuntime:
    """A runtime that has run once, so that any failure shows before it serves."""
    if not torch.cuda.is_available():
        raise DdasrError("torch finds no GPU")
    runtime = TorchRuntime(checkpoint, "cuda")
    blank = np.zeros((1, 1, runtime.shape.width), np.float32)
    runtime.step(blank, blank[0])
    return runtime
