"""The description-tied model in training, and its losses."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from ddasr.model.checkpoint import Shape
from ddasr.model.network import Network
from ddasr.model.runtime import MAX_LENGTH
from ddasr_builder.pools import NO_API

SAMPLED_APIS = 2048
"""The softmax covers a batch's own APIs and this many others, which stand for the rest."""
_MASKED = -1e4
_NOISE = 0.025
_KEY_SHARPNESS = 6.0


def list_mle(logits: Tensor, ranked: Tensor) -> Tensor:
    """The negative Plackett-Luce log-likelihood of each ranked list of columns.

    `logits` is (lists, columns), and `ranked` (lists, places). Later places may be `NO_API`.
    """
    loss = logits.new_zeros(len(logits))
    for index, place in enumerate(ranked.unbind(1)):
        lists = (place != NO_API).nonzero()[:, 0]
        remaining = logits[lists].scatter(1, ranked[lists, :index], _MASKED) if index else logits
        chosen = nn.functional.cross_entropy(remaining, place[lists], reduction="none")
        loss = loss.index_add(0, lists, chosen)
    return loss


class Trainee(nn.Module):
    descriptions: Tensor
    centres: Tensor

    def __init__(
        self, shape: Shape, descriptions: Tensor, biases: Tensor, centres: Tensor, listmle: bool
    ) -> None:
        """`centres` gives each API's row in the pseudo ground truth."""
        super().__init__()
        self.network = Network(shape)
        self.register_buffer("descriptions", descriptions, persistent=False)
        self.register_buffer("centres", centres, persistent=False)
        self.residuals = nn.Embedding.from_pretrained(
            torch.zeros_like(descriptions), False, sparse=True
        )
        self.biases = nn.Parameter(biases.clone())
        self.listmle = listmle

    def vectors(self, rows: Tensor) -> Tensor:
        tied: Tensor = self.descriptions[rows] + self.residuals(rows)
        return tied

    def _decode(
        self, prefix: Tensor, tokens: Tensor, padding: Tensor, lengths: Tensor
    ) -> list[Tensor]:
        """Each real step's example, position, state and end score. Like lengths run together."""
        parts = []
        for shorter, longest in pairwise((0, 1, 2, 4, MAX_LENGTH)):
            rows = ((lengths > shorter) & (lengths <= longest)).nonzero()[:, 0]
            if len(rows):
                states, ends = self.network.decoder(
                    prefix[rows, : longest + 1], tokens[rows], padding[rows]
                )
                real = torch.arange(longest + 1, device=rows.device) <= lengths[rows, None]
                row, step = real.nonzero(as_tuple=True)
                parts.append((rows[row], step, states[real], ends[real]))
        return [torch.cat(column) for column in zip(*parts, strict=True)]

    def forward(
        self, queries: Tensor, tokens: Tensor, padding: Tensor, sequences: Tensor
    ) -> Tensor:
        """The decoder's loss for each step, plus the set head's for each API."""
        present = sequences != NO_API  # (batch, length)
        own, inverse = (
            torch.cat([sequences, self.centres[sequences]]).clamp(min=0).unique(return_inverse=True)
        )
        true, pseudo = inverse.chunk(2)  # As columns of the candidates.
        others = torch.randperm(len(self.biases), device=own.device)
        others = others[~torch.isin(others, own)]
        sampled = others[:SAMPLED_APIS]
        stands_for = own.new_tensor(
            max(len(others), 1) / max(len(sampled), 1), dtype=torch.float32
        ).log()
        vectors = self.vectors(torch.cat([own, sampled]))  # (candidates, width)
        biases = torch.cat([self.biases[own], self.biases[sampled] + stands_for])

        noisy = nn.functional.normalize(queries + _NOISE * torch.randn_like(queries), dim=1)
        in_set = (self.network.set_state(noisy) @ vectors.T + biases).log_softmax(1).gather(1, true)
        # Of a sequence, the API that the text is about counts most.
        fit = (self.descriptions[sequences] * queries[:, None]).sum(2)
        shares = (_KEY_SHARPNESS * fit).masked_fill(~present, _MASKED).softmax(1)
        set_loss = -(in_set * shares).sum(1).mean()

        # The decoder costs most of a step and needs fewer examples, so it sees every other one.
        queries, tokens, padding, present, true, pseudo = (
            part[::2] for part in (queries, tokens, padding, present, true, pseudo)
        )
        prefix = torch.cat([queries[:, None], vectors[pseudo]], 1)
        example, step, states, ends = self._decode(prefix, tokens, padding, present.sum(1))
        end = ends.masked_fill(step == 0, _MASKED)
        logits = torch.cat([states @ vectors.T + biases, end[:, None]], 1)
        first, second = (
            nn.functional.pad(
                columns.masked_fill(~present, len(vectors)), (0, 1), value=len(vectors)
            )[example, step]
            for columns in (pseudo, true)
        )
        # At a tail position the list is the centre, then the true API; elsewhere it is one item.
        second = second.masked_fill((second == first) | (not self.listmle), NO_API)
        return set_loss + list_mle(logits, torch.stack([first, second], 1)).mean()
