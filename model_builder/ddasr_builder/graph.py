"""The decoder as an ONNX graph that names its weights but does not hold them."""

import logging
import warnings
from typing import Any

import onnx
import torch

from ddasr.model.checkpoint import Shape
from ddasr.model.network import Network
from ddasr.model.runtime import INPUTS, MAX_LENGTH


class _Step(torch.nn.Module):
    """Gives the decoder's weights the names that they have in the whole network."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.decoder = network.decoder

    def forward(self, prefix: torch.Tensor, tokens: torch.Tensor, padding: torch.Tensor) -> object:
        return self.decoder(prefix, tokens, padding)


def decoder_graph(shape: Shape) -> bytes:
    step = _Step(Network(shape)).eval()
    example = torch.zeros(2, 3, shape.width), torch.zeros(1, 5, shape.width), torch.zeros(1, 5)
    beams, tokens = torch.export.Dim("beams"), torch.export.Dim("tokens")
    sizes = {0: beams, 1: torch.export.Dim("steps", max=MAX_LENGTH + 1)}, {1: tokens}, {1: tokens}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            step, example, input_names=INPUTS, dynamic_shapes=sizes, optimize=False, verbose=False
        )
    assert program is not None
    model = program.model_proto
    for tensor in model.graph.initializer:
        if tensor.name in step.state_dict():
            onnx.external_data_helper.set_external_data(tensor, "weights")
            tensor.ClearField("raw_data")
    # The exporter's notes hold stack traces, with the paths of the machine that built it.
    described: tuple[Any, ...] = (
        model,
        model.graph,
        *model.graph.node,
        *model.graph.input,
        *model.graph.output,
        *model.graph.initializer,
    )
    for noted in described:
        noted.ClearField("metadata_props")
    model.graph.ClearField("value_info")
    return bytes(model.SerializeToString())
