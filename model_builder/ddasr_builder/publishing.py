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


def _hidden(out: Path) -> set[Path]:
    """Such as `.gitattributes` and `.DS_Store`, which a new checkpoint keeps."""
    return set(filter(Path.is_file, out.glob(".*")))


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
    names = {entry.name for entry in set(out.glob("*")) - _hidden(out)}
    if out.is_file() or names - own or (names and checkpoint.MANIFEST not in names):
        raise DdasrError(
            f"{out} holds other things than a checkpoint. Name a new folder with --out."
        )


def publish(built: Checkpoint, out: Path) -> None:
    """Readers fall back on the previous folder for the moment between the two renames."""
    partial, previous = out.with_name(f".{out.name}.partial"), checkpoint.previous(out)
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    try:
        checkpoint.write(built, partial)
        (partial / "README.md").write_text(model_card(built.manifest), encoding="utf-8")
        for file in _hidden(out):
            shutil.copy2(file, partial)
    except BaseException:
        shutil.rmtree(partial, ignore_errors=True)
        raise
    if out.exists():
        shutil.rmtree(previous, ignore_errors=True)
        out.rename(previous)
    partial.rename(out)
    shutil.rmtree(previous, ignore_errors=True)
