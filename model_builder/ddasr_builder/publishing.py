"""Writes a checkpoint with its model card, whole or not at all."""

import shutil
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.model import checkpoint
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.tensors import Tensors, quantized
from ddasr_builder.card import model_card


def network_tensors(trained: dict[str, Floats]) -> Tensors:
    tensors: Tensors = {}
    for name, value in trained.items():
        if name.startswith("network."):
            tensors |= quantized(name, value) if value.ndim == 2 else {name: value}
    return tensors


def require_replaceable(out: Path) -> None:
    own = {
        checkpoint.MANIFEST,
        checkpoint.KNOWLEDGE,
        checkpoint.TENSORS,
        checkpoint.GRAPH,
        checkpoint.READER,
        checkpoint.TOKENIZER,
        "README.md",
    }
    names = {entry.name for entry in out.iterdir()} if out.is_dir() else set()
    if out.is_file() or names - own or (names and checkpoint.MANIFEST not in names):
        raise DdasrError(
            f"{out} holds other things than a checkpoint. Name a new folder with --out."
        )


def publish(built: Checkpoint, out: Path) -> None:
    """Readers fall back on the previous folder for the moment between the two renames."""
    partial, previous = out.with_name(f".{out.name}.partial"), checkpoint.previous(out)
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    checkpoint.write(built, partial)
    (partial / "README.md").write_text(model_card(built.manifest), encoding="utf-8")
    if out.exists():
        shutil.rmtree(previous, ignore_errors=True)
        out.rename(previous)
    partial.rename(out)
    shutil.rmtree(previous, ignore_errors=True)
