"""The paper's three models, as settings of the one pipeline."""

from typing import Any

from ddasr.model.checkpoint import Shape

DEFAULT = "default"
PRESETS = {
    "bilstm": Shape(width=512, layers=3, heads=8, kind="recurrent", hidden=1000),
    "transformer": Shape(width=512, layers=6, heads=8, kind="transformer", hidden=2048),
    "hub": Shape(width=768, layers=6, heads=8, kind="transformer", hidden=3072),
}
SETTINGS: dict[str, Any] = {"tied": False, "listmle": "sequence"}
"""What all of them make of a recipe."""
HUB_ENCODERS = {
    "codebert": "microsoft/codebert-base",
    "graphcodebert": "microsoft/graphcodebert-base",
    "unixcoder": "microsoft/unixcoder-base",
    "codet5": "Salesforce/codet5-base",
    "plbart": "uclanlp/plbart-base",
}


def resized(shape: Shape, width: int | None, layers: int | None) -> Shape:
    width = width or shape.width
    hidden = shape.hidden * width // shape.width
    return Shape(width, layers or shape.layers, shape.heads, shape.kind, hidden)
