"""A model of the paper's size in eager torch, with random weights. It answers a query a line."""

import sys
from zlib import crc32

import torch
from torch import Tensor, nn

WIDTH, HEADS, HIDDEN = 768, 12, 3072
WORDS, APIS = 50_265, 46_245
ENCODER_LAYERS, DECODER_LAYERS = 12, 6
BEAM, STEPS = 10, 6


class Baseline(nn.Module):
    """An encoder of RoBERTa-base's shape, and a decoder over whole APIs."""

    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(WORDS, WIDTH)
        self.apis = nn.Embedding(APIS, WIDTH)
        self.transformer = nn.Transformer(
            WIDTH, HEADS, ENCODER_LAYERS, DECODER_LAYERS, HIDDEN, batch_first=True
        )

    @torch.inference_mode()
    def search(self, query: str) -> Tensor:
        tokens = [0, *(crc32(word.encode()) % WORDS for word in query.split()), 2]
        memory = self.transformer.encoder(self.words(torch.tensor([tokens])))
        beams, scores = torch.zeros(1, 1, dtype=torch.long), torch.zeros(1)
        for _ in range(STEPS):
            mask = nn.Transformer.generate_square_subsequent_mask(beams.shape[1])
            states = self.transformer.decoder(
                self.apis(beams), memory.expand(len(beams), -1, -1), tgt_mask=mask
            )
            steps = (states[:, -1] @ self.apis.weight.T).log_softmax(-1)  # (beams, APIS)
            scores, best = (scores[:, None] + steps).flatten().topk(BEAM)
            beams = torch.cat([beams[best // APIS], best[:, None] % APIS], dim=1)
        return beams


if __name__ == "__main__":
    model = Baseline().eval()
    for line in sys.stdin:
        print(model.search(line)[0].tolist(), flush=True)
