import numpy as np
import torch

from ddasr.model.beam import beam_search
from ddasr.model.checkpoint import Shape
from ddasr.model.encoder import Encoded
from ddasr_builder import fitting
from ddasr_builder.embeddings import Embedded
from ddasr_builder.networks import Network
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import Pool
from ddasr_builder.recipe import Recipe

APIS, WIDTH = 6, 24


class Steps:
    def __init__(self, decoder):
        self.decoder = decoder

    @torch.no_grad()
    def step(self, prefix, tokens):
        memory = torch.from_numpy(tokens[None])
        states, ends = self.decoder(torch.from_numpy(prefix), memory, torch.zeros(memory.shape[:2]))
        return states[:, -1].numpy(), ends[:, -1].numpy()


def test_the_decoder_learns_to_reverse_a_pair(tmp_path):
    """The query's vector says which two APIs; only its tokens say in which order."""
    basis = np.eye(WIDTH, dtype=np.float32)
    pairs = np.array([(a, b) for a in range(APIS) for b in range(APIS) if a != b])
    queries = basis[pairs].sum(axis=1) / np.float32(2**0.5)
    tokens = 3 * basis[pairs + np.array([APIS, 2 * APIS])]
    records = np.rec.fromarrays(
        [queries, tokens, np.full(len(pairs), 2)],
        [("vector", "f4", WIDTH), ("tokens", "f4", (2, WIDTH)), ("length", "i4")],
    )
    texts = Embedded(records, np.arange(len(pairs)))
    targets = np.pad(pairs[:, ::-1], ((0, 0), (0, 6)), constant_values=-1)
    torch.manual_seed(0)
    trainee = Trainee(
        Network(Shape(WIDTH, 1, 2)),
        torch.from_numpy(basis[:APIS]),
        torch.zeros(APIS),
        torch.arange(APIS),
    )

    fitting.fit(
        Recipe("python", tmp_path, tmp_path, steps=250, batch=64, learning_rate=1e-2, device="cpu"),
        trainee,
        {"tasks": Pool(texts, targets)},
    )

    trained, runtime = fitting.trained_arrays(trainee), Steps(trainee.network.decoder)
    searches = (
        beam_search(runtime, e, trained["vectors"], trained["biases"], 2, 3)
        for e in map(Encoded, queries, tokens, strict=True)
    )
    assert [list(found[0].rows) for found in searches] == pairs[:, ::-1].tolist()
