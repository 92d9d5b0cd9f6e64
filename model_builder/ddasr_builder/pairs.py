"""Pairs of a text and its API sequence, streamed from and to files."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from itertools import starmap
from pathlib import Path
from typing import Literal

import msgspec

from ddasr.errors import DdasrError
from ddasr_builder import deepapi
from ddasr_builder.recipe import replacing

_HELD_OUT_SHARE = 12


class _Row(msgspec.Struct, omit_defaults=True):
    """What a data set's line must have. Its other keys are its own."""

    query: str
    apis: list[str]


class Pair(_Row):
    kind: Literal["given", "doc", "inline"] = "given"
    file: str = ""


def is_held_out(file: str) -> bool:
    """About one Java package or Python module in twelve is kept out of training, for measuring.

    A user's own files, whose names start with `./`, are all trained on.
    """
    module = file.rpartition("/")[0] if file.endswith(".java") else file
    return file[:2] not in ("", "./") and zlib.crc32(module.encode()) % _HELD_OUT_SHARE == 0


def data_files(path: Path) -> list[Path]:
    return deepapi.files_of(path) if path.suffix == ".h5" else [path]


def read_data_set(path: Path) -> Iterator[Pair]:
    if path.suffix == ".h5":
        return starmap(Pair, deepapi.read_rows(path))
    return (Pair(row.query, row.apis) for row in _read_lines(path, _Row))


def read_pairs(path: Path) -> Iterator[Pair]:
    """Those of `write_pairs`."""
    return _read_lines(path, Pair)


def _read_lines[T](path: Path, row: type[T]) -> Iterator[T]:
    decoder = msgspec.json.Decoder(row)
    number = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as lines:
            for line in lines:
                number += 1
                if line.strip():
                    yield decoder.decode(line)
    except msgspec.DecodeError as error:
        shape = '{"query": "...", "apis": ["..."]}'
        raise DdasrError(f"{path}, line {number}: {error}. Each line must be {shape}.") from error
    except UnicodeDecodeError as error:
        raise DdasrError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise DdasrError(f"Cannot read {path}: {error}.") from error


def write_pairs(path: Path, pairs: Iterable[Pair]) -> int:
    count = 0
    with replacing(path) as partial, partial.open("wb") as out:
        for pair in pairs:
            out.write(msgspec.json.encode(pair) + b"\n")
            count += 1
    return count
