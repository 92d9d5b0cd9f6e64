"""The decoders. Only training and the CUDA runtime import them, as they need torch.

An API's vector is both its input embedding and its output row, and stays outside the network: a
state scores an API by their dot product, plus the API's bias.
"""

import torch
from torch import Tensor, nn

from ddasr.model.checkpoint import Shape
from ddasr.model.runtime import MAX_LENGTH, SHARPNESS

_END_PRIOR = 12.0
"""Where the end of a sequence starts out: about the score of an API that fits well."""
DROPOUT = 0.1
"""For the paper's models. The tied one is too small to need any."""


class Attention(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads = shape.heads
        self.query, self.key, self.value, self.out = (
            nn.Linear(shape.width, shape.width) for _ in range(4)
        )

    def forward(self, asking: Tensor, asked: Tensor, penalty: Tensor) -> Tensor:
        """(batch, steps, width) attends to (batch or 1, tokens, width)."""
        query, key, value = (
            projected.unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for projected in (self.query(asking), self.key(asked), self.value(asked))
        )
        weights = (query @ key.transpose(2, 3) * query.shape[-1] ** -0.5 + penalty).softmax(-1)
        mixed: Tensor = self.out((weights @ value).transpose(1, 2).flatten(2))
        return mixed


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width, hidden = shape.width, shape.hidden or shape.width
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))
        self.own, self.cross = Attention(shape), Attention(shape)
        self.feed = nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))
        self.drop = nn.Identity() if shape.kind == "tied" else nn.Dropout(DROPOUT)

    def forward(self, steps: Tensor, causal: Tensor, tokens: Tensor, padding: Tensor) -> Tensor:
        normed = self.norms[0](steps)
        steps = steps + self.drop(self.own(normed, normed, causal))
        steps = steps + self.drop(self.cross(self.norms[1](steps), tokens, padding))
        fed: Tensor = self.drop(self.feed(self.norms[2](steps)))
        return steps + fed


class Decoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.positions = nn.Parameter(torch.randn(MAX_LENGTH + 1, shape.width) * 0.2)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.norm = nn.LayerNorm(shape.width)
        self.out, self.end = nn.Linear(shape.width, shape.width), nn.Linear(shape.width, 1)
        self.tied = shape.kind == "tied"
        for parameter in (*self.out.parameters(), *self.end.parameters()) if self.tied else ():
            nn.init.zeros_(parameter)

    def forward(self, prefix: Tensor, tokens: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        """The state after each step, (batch, steps, width), and its score for the end.

        `prefix` holds the query's unit vector, then the vectors of the APIs so far. `tokens` are
        the encoder's states, and `padding`, (batch or 1, tokens), is very negative where none is.
        """
        index = torch.arange(prefix.shape[1], device=prefix.device)
        causal = (index[None, :] > index[:, None]) * -1e4
        steps = prefix * prefix.shape[-1] ** 0.5 + self.positions[index]
        for layer in self.layers:
            steps = layer(steps, causal, tokens, padding[:, None, None, :])
        steps = self.norm(steps)
        states, ends = self.out(steps), self.end(steps)[..., 0]
        if self.tied:
            return SHARPNESS * prefix[:, :1] + states, ends + _END_PRIOR
        return states, ends


class RecurrentDecoder(nn.Module):
    """A GRU that starts from the query's vector, and attends to its tokens."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.width
        self.start = nn.Linear(width, shape.hidden)
        self.gru = nn.GRU(width, shape.hidden, shape.layers, batch_first=True)
        self.narrow, self.context = nn.Linear(shape.hidden, width), nn.Linear(width, width)
        self.norm, self.drop = nn.LayerNorm(width), nn.Dropout(DROPOUT)
        self.out, self.end = nn.Linear(width, width), nn.Linear(width, 1)

    def forward(self, prefix: Tensor, tokens: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        """As `Decoder.forward`."""
        steps = prefix * prefix.shape[-1] ** 0.5
        first = self.start(steps[:, 0]).tanh().repeat(self.gru.num_layers, 1, 1)
        steps = self.narrow(self.gru(self.drop(steps), first)[0])
        weights = (steps @ tokens.mT * tokens.shape[-1] ** -0.5 + padding[:, None]).softmax(-1)
        steps = self.drop(self.norm(steps + self.context(weights @ tokens)))
        return self.out(steps), self.end(steps)[..., 0]


def decoder_of(shape: Shape) -> nn.Module:
    return RecurrentDecoder(shape) if shape.kind == "recurrent" else Decoder(shape)
