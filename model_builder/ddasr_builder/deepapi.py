"""The HDF5 format of the paper's data sets: token ids end to end, and each row's place in them."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ddasr.errors import DdasrError

_NAME = re.compile(r"(.+)\.(?:apiseq|desc)\.h5")
_MARKERS = frozenset({"<pad>", "<s>", "</s>"})
_ROWS_A_READ = 10_000
_LAYOUT = "NAME.desc.h5 and NAME.apiseq.h5, beside vocab.desc.json and vocab.apiseq.json"


def files_of(path: Path) -> list[Path]:
    """Either HDF5 file names the data set: its descriptions and APIs, then their vocabularies."""
    named = _NAME.fullmatch(path.name)
    if named is None:
        raise DdasrError(f"{path} is not named as the paper's data sets are: {_LAYOUT}.")
    names = [f"{named[1]}.desc.h5", f"{named[1]}.apiseq.h5", "vocab.desc.json", "vocab.apiseq.json"]
    for name in names:
        if not path.with_name(name).is_file():
            raise DdasrError(f"There is no {path.with_name(name)}. A data set is {_LAYOUT}.")
    return [path.with_name(name) for name in names]


def read_rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each description, with the fragments of its APIs."""
    texts, apis, words, fragments = files_of(path)
    try:
        for said, called in zip(_rows(texts, words), _rows(apis, fragments), strict=True):
            yield " ".join(word for word in said if word != "<unk>"), called
    except ValueError as error:
        raise DdasrError(f"{texts} and {apis} have different numbers of rows.") from error


def _vocabulary(path: Path) -> dict[int, str]:
    try:
        numbers = msgspec.json.decode(path.read_text("utf-8-sig"), type=dict[str, int])
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DdasrError(f"{path} is not UTF-8 JSON of tokens and their ids: {error}.") from error
    return {number: token for token, number in numbers.items()}


def _rows(path: Path, vocabulary: Path) -> Iterator[list[str]]:
    import h5py

    tokens = _vocabulary(vocabulary)
    try:
        with h5py.File(path) as file:
            phrases, indices = file["phrases"], file["indices"]
            for first in range(0, len(indices), _ROWS_A_READ):
                block = indices[first : first + _ROWS_A_READ]
                spans = [(at, at + n) for at, n in block[["pos", "length"]].tolist()]
                low, high = max(min(spans)[0], 0), max(end for _, end in spans)
                ids = phrases[low:high].tolist()
                for row, (start, end) in enumerate(spans, first + 1):
                    own = ids[start - low : end - low]
                    if start < 0 or len(own) != end - start:
                        raise DdasrError(f"{path}, row {row}: it lies outside `phrases`.")
                    if unknown := [number for number in own if number not in tokens]:
                        raise DdasrError(f"{path}, row {row}: {vocabulary} has no id {unknown[0]}.")
                    yield [tokens[number] for number in own if tokens[number] not in _MARKERS]
    except (OSError, KeyError, ValueError, IndexError, TypeError, RuntimeError) as error:
        raise DdasrError(
            f"{path} is not a whole HDF5 file with `phrases` and `indices`: {error}."
        ) from error
