"""The checkpoint format: a folder of JSON, safetensors and ONNX graphs."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
import safetensors.numpy

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats
from ddasr.model.part import Knowledge, Part
from ddasr.model.tensors import under

FORMAT = 2
DEFAULTS = Path(__file__).parents[1] / "checkpoints"
MANIFEST = "checkpoint.json"
KNOWLEDGE = "knowledge.json.gz"
TENSORS = "weights.safetensors"
GRAPH = "decoder.onnx"
READER, TOKENIZER = "reader.onnx", "tokenizer.json"
"""A preset's own encoder."""


class Shape(msgspec.Struct, frozen=True, omit_defaults=True):
    width: int
    layers: int
    heads: int = 6
    kind: Literal["tied", "transformer", "recurrent"] = "tied"
    hidden: int = 0
    """The width of the feed-forward or recurrent layers, where it is another."""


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
    preset: Shape | None = None
    """The decoder of a model of the paper, which then takes the place of the one of `shape`."""
    sha256: dict[str, str] = {}


@dataclass(frozen=True)
class Checkpoint:
    manifest: Manifest
    part: Part
    """Its tensors also hold the network's weights, and those of the request classifier."""
    files: dict[str, bytes]
    """The graphs, and a preset's tokenizer."""

    @property
    def identity(self) -> str:
        return self.manifest.sha256[TENSORS] + self.manifest.sha256[KNOWLEDGE]

    def weights(self, module: str) -> dict[str, Floats]:
        return under(self.part.tensors, f"network.{module}.")


def write(checkpoint: Checkpoint, folder: Path) -> None:
    """Fills an existing folder."""
    files = {
        KNOWLEDGE: gzip.compress(msgspec.json.encode(checkpoint.part.knowledge), mtime=0),
        TENSORS: safetensors.numpy.save(checkpoint.part.tensors),
        **checkpoint.files,
    }
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    manifest = msgspec.structs.replace(checkpoint.manifest, format=FORMAT, sha256=digests)
    files[MANIFEST] = msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
    for name, data in files.items():
        (folder / name).write_bytes(data)


def locate(language: str, chosen: Path | None) -> Path:
    """`chosen` is one checkpoint, or a folder of them by language.

    One setting serves both languages, so a language without a checkpoint there keeps its default.
    """
    if chosen is None:
        return DEFAULTS / language
    folder = present(chosen / language) or present(chosen) or chosen
    others = not (folder / MANIFEST).exists() and any(chosen.glob(f"*/{MANIFEST}"))
    return DEFAULTS / language if others or read_manifest(folder).language != language else folder


def present(folder: Path) -> Path | None:
    return next(filter(Path.is_dir, (folder, previous(folder))), None)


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
    names = KNOWLEDGE, TENSORS, GRAPH, *((READER, TOKENIZER) if manifest.preset else ())
    files = {name: _bytes(folder, name) for name in names}
    for name, data in files.items():
        if hashlib.sha256(data).hexdigest() != manifest.sha256.get(name):
            raise _unusable(folder, f"{name} is damaged (its checksum differs)")
    knowledge = _decode(folder, KNOWLEDGE, gzip.decompress(files.pop(KNOWLEDGE)), Knowledge)
    return Checkpoint(manifest, Part(knowledge, safetensors.numpy.load(files.pop(TENSORS))), files)


def _bytes(folder: Path, name: str) -> bytes:
    try:
        return (folder / name).read_bytes()
    except OSError as error:
        raise _unusable(folder, f"{name} cannot be read ({error.strerror})") from error


def _decode[T](folder: Path, name: str, data: bytes, kind: type[T]) -> T:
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
