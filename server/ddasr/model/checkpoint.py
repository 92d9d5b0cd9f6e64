"""The checkpoint format: a folder of JSON, safetensors and one ONNX graph."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
import safetensors.numpy

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats
from ddasr.model.part import Knowledge, Part
from ddasr.model.tensors import under

T = TypeVar("T")

FORMAT = 1
DEFAULTS = Path(__file__).parents[1] / "checkpoints"
MANIFEST = "checkpoint.json"
KNOWLEDGE = "knowledge.json.gz"
TENSORS = "weights.safetensors"
GRAPH = "decoder.onnx"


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
    versions: dict[str, str] = {}
    """The release of each Python library that its catalog was read from."""
    sha256: dict[str, str] = {}


@dataclass(frozen=True)
class Checkpoint:
    manifest: Manifest
    part: Part
    """Its tensors also hold the network's weights, and those of the request classifier."""
    graph: bytes

    @property
    def identity(self) -> str:
        return self.manifest.sha256[TENSORS] + self.manifest.sha256[KNOWLEDGE]

    def weights(self) -> dict[str, Floats]:
        return under(self.part.tensors, "network.")


def write(checkpoint: Checkpoint, folder: Path) -> None:
    """Fills an existing folder."""
    files = {
        KNOWLEDGE: gzip.compress(msgspec.json.encode(checkpoint.part.knowledge), mtime=0),
        TENSORS: safetensors.numpy.save(checkpoint.part.tensors),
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
    return Checkpoint(
        manifest, Part(knowledge, safetensors.numpy.load(files[TENSORS])), files[GRAPH]
    )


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
