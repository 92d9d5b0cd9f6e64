"""Everything that a recipe trains, apart from the APIs' own vectors."""

from tokenizers import Tokenizer
from torch import Tensor, nn

from ddasr.model.checkpoint import Shape
from ddasr.model.network import decoder_of
from ddasr.model.runtime import SHARPNESS
from ddasr_builder.readers import reader_for
from ddasr_builder.recipe import Recipe


class Network(nn.Module):
    def __init__(self, shape: Shape, reader: nn.Module | None = None) -> None:
        """Without a `reader`, it is given the frozen encoder's output, and has a set head."""
        super().__init__()
        self.shape, self.reader = shape, reader
        self.decoder = decoder_of(shape)
        if reader is None:
            self.set_head = nn.Linear(shape.width, shape.width, bias=False)
            """What it adds to the query's vector; untrained, the set head is the identity."""
            nn.init.zeros_(self.set_head.weight)

    def set_state(self, query: Tensor) -> Tensor:
        return SHARPNESS * (query + self.set_head(query))


def network_for(recipe: Recipe, frozen_width: int, tokenizer: Tokenizer | None) -> Network:
    """`tokenizer` is a preset's."""
    shape = recipe.shape(frozen_width)
    return Network(shape, reader_for(recipe, shape, tokenizer) if tokenizer else None)
