"""A network as ONNX graphs that name their weights but do not hold them."""

import logging
import warnings
from collections.abc import Sequence
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim

from ddasr.model.checkpoint import GRAPH, READER
from ddasr.model.runtime import INPUTS
from ddasr_builder.networks import Network


class _Named(nn.Module):
    """Gives a module's weights the names that they have in the whole network."""

    def __init__(self, name: str, module: nn.Module) -> None:
        super().__init__()
        self.name = name
        self.add_module(name, module)

    def forward(self, *inputs: Tensor) -> object:
        return self.get_submodule(self.name)(*inputs)


def graphs(network: Network) -> dict[str, bytes]:
    """By the name of their file."""
    width, free = network.shape.width, Dim.DYNAMIC
    example = torch.zeros(2, 3, width), torch.zeros(1, 5, width), torch.zeros(1, 5)
    sizes = {0: free, 1: free}, {1: free}, {1: free}
    found = {GRAPH: _graph(_Named("decoder", network.decoder), example, INPUTS, sizes)}
    if network.reader:
        ids = torch.zeros(1, 5, dtype=torch.int64)
        found[READER] = _graph(_Named("reader", network.reader), (ids,), ["ids"], ({1: free},))
    return found


def _graph(
    module: nn.Module, example: tuple[Tensor, ...], names: Sequence[str], sizes: tuple[Any, ...]
) -> bytes:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module.eval(),
            example,
            input_names=names,
            dynamic_shapes=(sizes,),
            optimize=False,
            verbose=False,
        )
    assert program is not None
    model, weights = program.model_proto, module.state_dict()
    graph = model.graph
    for tensor in graph.initializer:
        if tensor.name in weights:
            onnx.external_data_helper.set_external_data(tensor, "weights")
            tensor.ClearField("raw_data")
    # The exporter's notes hold stack traces, with the paths of the machine that built it.
    parts: tuple[Any, ...] = (model, graph, *graph.node, *graph.input, *graph.output)
    for noted in (*parts, *graph.initializer):
        noted.ClearField("metadata_props")
    # After a recurrent layer, it also notes the example's length as if that were fixed.
    graph.ClearField("value_info")
    for output in graph.output:
        output.type.tensor_type.ClearField("shape")
    return bytes(model.SerializeToString())
