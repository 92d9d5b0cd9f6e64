"""The index's cache: safetensors files that also hold MessagePack. A damaged one is made again."""

import gc
import hashlib
import logging
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec
import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from ddasr.model.tensors import Tensors
from ddasr.project.home import index_cache

log = logging.getLogger(__name__)
FORMAT = 3


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def digest(*values: object) -> str:
    return digest_of(repr(values).encode(errors="replace"))


def stamp(files: Iterable[Path]) -> str:
    """Changes when any of the files does, or comes or goes."""
    stats = []
    for file in files:
        with suppress(OSError):
            stat = file.stat()
            stats.append((str(file), stat.st_size, stat.st_mtime_ns))
    return digest(stats)


@cache
def _release() -> str:
    return f"{FORMAT}-{version('ddasr')}"


def _path(name: str) -> Path:
    return index_cache() / _release() / name


def load[T](name: str, key: str, kind: type[T]) -> tuple[T, Tensors] | None:
    """What was saved under the name, if it was saved for this key."""
    with suppress(OSError, KeyError, UnicodeError, msgspec.DecodeError, SafetensorError):
        tensors = safetensors.numpy.load(_path(name).read_bytes())
        if tensors.pop("key").tobytes() == key.encode():
            return msgspec.msgpack.decode(tensors.pop("value").data, type=kind), tensors
    return None


def save(name: str, key: str, value: object, tensors: Tensors | None = None) -> None:
    """Whole or not at all, so that several windows can share the cache."""
    texts = {"key": key.encode(), "value": msgspec.msgpack.encode(value)}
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


def afresh[T](make: Callable[[], T], kind: type[T]) -> T:
    """A copy of the result, which would lie scattered among its garbage and keep that in memory."""
    packed = msgspec.msgpack.encode(make())
    gc.collect()
    return msgspec.msgpack.decode(packed, type=kind)


class Memo:
    """Results by key. Saving keeps those that were asked for, and drops the rest."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._earlier = found[0] if (found := load(name, "", dict[str, bytes])) else {}
        self._current: dict[str, bytes] = {}

    def get(self, key: str, make: Callable[[], bytes]) -> bytes:
        if key not in self._current:
            self._current[key] = self._earlier[key] if key in self._earlier else make()
        return self._current[key]

    def save(self) -> None:
        save(self._name, "", self._current)
