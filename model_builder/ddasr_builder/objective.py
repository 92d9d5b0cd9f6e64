"""A model in training, and its losses."""

import math
from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from ddasr.model.runtime import MAX_LENGTH
from ddasr_builder.networks import Network
from ddasr_builder.pools import NO_API
from ddasr_builder.recipe import ListMle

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


def sequence_mle(logits: Tensor, sequences: Tensor, steps: Tensor) -> Tensor:
    """Equation 8's factor for each step: its API, against those still to come in its sequence."""
    places = torch.arange(sequences.shape[1], device=steps.device)
    to_come = (places >= steps[:, None]) & (sequences != NO_API)
    among = logits.gather(1, sequences.clamp(min=0)).masked_fill(~to_come, _MASKED).log_softmax(1)
    return -(among * (to_come & (places == steps[:, None]))).sum(1)


class Trainee(nn.Module):
    descriptions: Tensor
    centres: Tensor

    def __init__(
        self,
        network: Network,
        descriptions: Tensor,
        biases: Tensor,
        centres: Tensor,
        listmle: ListMle = "centre",
        tied: bool = True,
    ) -> None:
        """`centres` gives each API's row in the pseudo ground truth.

        Unless `tied`, the descriptions are only where the vectors start, and no set head trains.
        """
        super().__init__()
        self.network, self.listmle, self.tied = network, listmle, tied
        self.register_buffer("descriptions", descriptions, persistent=False)
        self.register_buffer("centres", centres, persistent=False)
        self.residuals = nn.Embedding.from_pretrained(
            torch.zeros_like(descriptions), False, sparse=True
        )
        self.biases = nn.Parameter(biases.clone())
        self.first_trained = 0
        """The APIs before this row keep their vectors and biases."""

    def vectors(self, rows: Tensor) -> Tensor:
        is_trained = rows[:, None] >= self.first_trained
        return self.descriptions[rows] + self.residuals(rows) * is_trained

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

    def forward(self, batch: Sequence[Tensor], share: slice = slice(None)) -> Tensor:
        """The decoder's loss for each step, plus the set head's for each text.

        Only the `share` of the batch is run. The losses of all shares add up to the batch's.
        """
        queries, tokens, present, sequences = batch
        own, inverse = (
            torch.cat([sequences, self.centres[sequences]]).clamp(min=0).unique(return_inverse=True)
        )
        true, pseudo = inverse.masked_fill(sequences.repeat(2, 1) == NO_API, NO_API).chunk(2)
        others = torch.randperm(len(self.biases)).to(own.device)
        others = others[~torch.isin(others, own)]
        rows = torch.cat([own, others[:SAMPLED_APIS]])  # `true` and `pseudo` are columns of these.
        vectors, biases = self.vectors(rows), self.biases[rows]
        biases = biases.where(rows >= self.first_trained, biases.detach())
        biases[len(own) :] += math.log(max(len(others) / SAMPLED_APIS, 1))

        loss = biases.new_zeros(())
        if self.tied:
            noisy = queries + _NOISE * torch.randn(queries.shape).to(queries.device)
            states = self.network.set_state(nn.functional.normalize(noisy[share], dim=1))
            in_set = (
                (states @ vectors.T + biases).log_softmax(1).gather(1, true[share].clamp(min=0))
            )
            # Of a sequence, the API that the text is about counts most.
            fit = (self.descriptions[sequences[share]] * queries[share, None]).sum(2)
            weights = (_KEY_SHARPNESS * fit).masked_fill(true[share] == NO_API, _MASKED).softmax(1)
            loss = -(in_set * weights).sum() / len(queries)

        # A tied decoder costs most of a step and needs fewer examples, so it sees every other one.
        seen = [part[:: 2 if self.tied else 1] for part in (queries, tokens, present, true, pseudo)]
        steps = (seen[-1] != NO_API).sum() + len(seen[-1])
        by_step = self._step_losses(vectors, biases, [part[share] for part in seen])
        return loss + by_step.sum() / steps

    def _step_losses(self, vectors: Tensor, biases: Tensor, examples: list[Tensor]) -> Tensor:
        queries, tokens, present, true, pseudo = examples
        if reader := self.network.reader:
            tokens = reader(tokens.long(), present)
            queries = nn.functional.normalize((tokens * present[..., None]).sum(1), dim=1)
        prefix = torch.cat([queries[:, None], vectors[pseudo]], 1)
        lengths = (true != NO_API).sum(1)
        example, step, states, ends = self._decode(
            prefix, tokens.float(), _MASKED * ~present, lengths
        )
        end = ends.masked_fill(step == 0, _MASKED)
        logits = torch.cat([states @ vectors.T + biases, end[:, None]], 1).float()
        first, second = (
            nn.functional.pad(columns, (0, 1))[example, step].where(
                step < lengths[example], len(vectors)
            )
            for columns in (pseudo, true)
        )
        # At a tail position the list is the centre, then the true API; elsewhere it is one item.
        second = second.masked_fill((second == first) | (self.listmle != "centre"), NO_API)
        losses = list_mle(logits, torch.stack([first, second], 1))
        if self.listmle == "sequence":
            losses = losses + sequence_mle(logits, pseudo[example], step)
        return losses
