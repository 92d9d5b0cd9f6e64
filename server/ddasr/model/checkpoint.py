"""The checkpoint format: a folder of JSON, safetensors and one ONNX graph."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from ddasr.catalog import Contents
from ddasr.errors import DdasrError
from ddasr.languages.template import Template
from ddasr.model.arrays import Floats

T = TypeVar("T")
Tensors = dict[str, NDArray[Any]]

FORMAT = 1
DEFAULTS = Path(__file__).parents[1] / "checkpoints"
MANIFEST = "checkpoint.json"
KNOWLEDGE = "knowledge.json.gz"
TENSORS = "weights.safetensors"
GRAPH = "decoder.onnx"
_SCALE = ".scale"


class Task(msgspec.Struct, frozen=True, array_like=True, gc=False):
    phrasings: tuple[str, ...]
    template: Template


class Knowledge(msgspec.Struct):
    catalog: Contents
    vocabulary: list[str]
    """The APIs that can be suggested, in the order of their rows in the tensors."""
    tasks: list[Task]
    terms: dict[str, list[str]]
    """The terms of each BM25 index, whose postings are among the tensors."""


class Shape(msgspec.Struct, frozen=True):
    width: int
    layers: int
    heads: int = 6


class _Versioned(msgspec.Struct):
    format: int


class Manifest(_Versioned):
    language: str
    encoder: str
    shape: Shape
    facts: dict[str, str | int | float | bool] = {}
    """How it was built, for people."""
    sha256: dict[str, str] = {}


@dataclass(frozen=True)
class Checkpoint:
    manifest: Manifest
    knowledge: Knowledge
    tensors: Tensors
    graph: bytes

    def levels(self, name: str) -> tuple[NDArray[np.int8], Floats]:
        """A quantized matrix's integers, and the scale of each row."""
        stored = self.tensors[name]
        if stored.dtype == np.uint8:
            stored = np.concatenate([stored >> 4, stored & 15], axis=1).view(np.int8) - 8
        return stored, self.tensors[name + _SCALE]

    def floats(self, name: str) -> Floats:
        """A tensor, with any quantization undone."""
        if name + _SCALE not in self.tensors:
            return self.tensors[name].astype(np.float32)
        return np.multiply(*self.levels(name), dtype=np.float32)

    def weights(self) -> dict[str, Floats]:
        """The network's state."""
        names = (n for n in self.tensors if n.startswith("network.") and not n.endswith(_SCALE))
        return {name.removeprefix("network."): self.floats(name) for name in names}


def quantized(name: str, matrix: Floats, bits: int = 8) -> Tensors:
    """A matrix in 8 or 4 bits, with a scale for each row."""
    limit = 2 ** (bits - 1) - 1
    scale = np.maximum(np.abs(matrix).max(axis=1, keepdims=True, initial=0), 1e-9) / limit
    levels = np.rint(matrix / scale).astype(np.int8)
    if bits == 4:
        high, low = np.hsplit((levels + 8).astype(np.uint8), 2)
        return {name: high << 4 | low, name + _SCALE: scale.astype(np.float32)}
    return {name: levels, name + _SCALE: scale.astype(np.float32)}


def write(checkpoint: Checkpoint, folder: Path) -> None:
    """Fills an existing folder."""
    files = {
        KNOWLEDGE: gzip.compress(msgspec.json.encode(checkpoint.knowledge), mtime=0),
        TENSORS: safetensors.numpy.save(checkpoint.tensors),
        GRAPH: checkpoint.graph,
    }
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    manifest = msgspec.structs.replace(checkpoint.manifest, sha256=digests)
    files[MANIFEST] = msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
    for name, data in files.items():
        (folder / name).write_bytes(data)


def locate(language: str, chosen: Path | None) -> Path:
    """`chosen` is one checkpoint, or a folder of them by language.

    One setting serves both languages, so a language without a checkpoint there keeps its default.
    """
    if chosen is None:
        return DEFAULTS / language
    options = (chosen / language, previous(chosen / language), chosen, previous(chosen))
    folder = next((option for option in options if option.is_dir()), chosen)
    others = not (folder / MANIFEST).exists() and any(chosen.glob(f"*/{MANIFEST}"))
    return DEFAULTS / language if others or read_manifest(folder).language != language else folder


def previous(folder: Path) -> Path:
    """Where a checkpoint is while a new one takes its place."""
    return folder.parent / f".{folder.name}.previous"


def read_manifest(folder: Path) -> Manifest:
    data = _bytes(folder, MANIFEST).removeprefix(b"\xef\xbb\xbf")
    version = _decode(folder, MANIFEST, data, _Versioned).format
    if version > FORMAT:
        raise DdasrError(
            f"The checkpoint in {folder} has format {version}, and this release reads up to "
            f"{FORMAT}. Upgrade ddasr."
        )
    return _decode(folder, MANIFEST, data, Manifest)


def read(folder: Path) -> Checkpoint:
    manifest = read_manifest(folder)
    files = {name: _bytes(folder, name) for name in (KNOWLEDGE, TENSORS, GRAPH)}
    for name, data in files.items():
        if hashlib.sha256(data).hexdigest() != manifest.sha256.get(name):
            raise _unusable(folder, f"{name} is damaged (its checksum differs)")
    knowledge = _decode(folder, KNOWLEDGE, gzip.decompress(files[KNOWLEDGE]), Knowledge)
    return Checkpoint(manifest, knowledge, safetensors.numpy.load(files[TENSORS]), files[GRAPH])


def _bytes(folder: Path, name: str) -> bytes:
    try:
        return (folder / name).read_bytes()
    except OSError as error:
        raise _unusable(folder, f"{name} cannot be read ({error.strerror})") from error


def _decode(folder: Path, name: str, data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise _unusable(folder, f"{name} is damaged ({error})") from error


def _unusable(folder: Path, cause: str) -> DdasrError:
    fix = (
        "Reinstall ddasr."
        if folder.parent == DEFAULTS
        else "Copy or build it again, or leave the checkpoint setting empty to use the default."
    )
    return DdasrError(f"No usable checkpoint in {folder}: {cause}. {fix}")
