"""The index's cache: safetensors files that also hold JSON. A damaged one is made again."""

import hashlib
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
import safetensors.numpy

from ddasr.model.tensors import Tensors
from ddasr.project.home import index_cache

T = TypeVar("T")
log = logging.getLogger(__name__)
FORMAT = 1


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode(errors="replace")).hexdigest()[:16]


def stamp(files: Iterable[Path]) -> str:
    """Changes when any of the files does."""
    stats = ((file, file.stat()) for file in files)
    return digest([(str(file), stat.st_size, stat.st_mtime_ns) for file, stat in stats])


def _path(name: str) -> Path:
    return index_cache() / f"{FORMAT}-{version('ddasr')}" / name


def load(name: str, key: str, kind: type[T]) -> tuple[T, Tensors] | None:
    """What was saved under the name, if it was saved for this key."""
    with suppress(OSError, KeyError, msgspec.DecodeError, safetensors.SafetensorError):
        tensors = safetensors.numpy.load(_path(name).read_bytes())
        if tensors.pop("key").tobytes() == key.encode():
            return msgspec.json.decode(tensors.pop("json").tobytes(), type=kind), tensors
    return None


def save(name: str, key: str, value: object, tensors: Tensors | None = None) -> None:
    """Whole or not at all, so that several windows can share the cache."""
    texts = {"key": key.encode(), "json": msgspec.json.encode(value)}
    arrays = {label: np.frombuffer(data, np.uint8) for label, data in texts.items()}
    partial = _path(f"{name}.{os.getpid()}.partial")
    try:
        partial.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.write_bytes(safetensors.numpy.save(arrays | (tensors or {})))
        partial.replace(_path(name))
    except OSError as error:
        log.warning("The index is not cached: %s in %s.", error.strerror, partial.parent)
        with suppress(OSError):
            partial.unlink()
