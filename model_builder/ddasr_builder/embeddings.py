"""Texts as a network reads them, cached on disk and read from there a batch at a time."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from tokenizers import Tokenizer

from ddasr.model.arrays import Floats, Ints
from ddasr.model.encoder import Encoder
from ddasr.project.store import digest
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe

MAX_STATES = 16
"""The decoder trains on this many of a text's token states; the text's vector reflects them all."""
_TEXTS_A_WRITE, _TEXTS_A_JOB = 4000, 250
type Records = NDArray[Any]
"""Each has a text's `vector`, its `tokens` (states, or a preset's ids) and their `length`."""


@dataclass(frozen=True)
class Embedded:
    records: Records
    rows: Ints
    """Each text's record."""

    @property
    def vectors(self) -> Floats:
        return np.array(self.records["vector"][self.rows])


def embed(recipe: Recipe, name: str, texts: Iterable[str]) -> Embedded:
    """The frozen encoder's output. Only texts that no earlier run has embedded go through it."""
    encoder = Encoder(recipe.encoder, recipe.encoder_folder)
    folder = recipe.work / "embeddings" / digest(recipe.encoder, recipe.encoder_folder)
    return _cached(folder, texts, partial(_encoded, encoder), recipe.jobs, f"Embed {name}")


def tokenize(recipe: Recipe, tokenizer: Tokenizer, name: str, texts: Iterable[str]) -> Embedded:
    folder = recipe.work / "embeddings" / digest(sorted(tokenizer.get_vocab().items()))
    return _cached(folder, texts, partial(_tokenized, tokenizer), 1, f"Tokenize {name}")


def _blank(count: int, width: int, tokens: tuple[Any, ...]) -> Records:
    return np.zeros(count, [("vector", "<f4", (width,)), ("tokens", *tokens), ("length", "<i4")])


def _filled(records: Records, tokens: Iterable[Any]) -> Records:
    for row, own in enumerate(tokens):
        records["tokens"][row, : len(own)], records["length"][row] = own, len(own)
    return records


def _encoded(encoder: Encoder, texts: Sequence[str]) -> Records:
    encoded = encoder.encode_all(texts)
    width = len(encoded[0].vector)
    records = _blank(len(texts), width, ("<f2", (MAX_STATES, width)))
    records["vector"] = [found.vector for found in encoded]
    return _filled(records, (found.states[:MAX_STATES] for found in encoded))


def _tokenized(tokenizer: Tokenizer, texts: Sequence[str]) -> Records:
    assert tokenizer.truncation
    records = _blank(len(texts), 1, ("<i4", (tokenizer.truncation["max_length"],)))
    return _filled(records, (tokenizer.encode(text).ids for text in texts))


def _key(text: str) -> int:
    return int(digest(text), 16) >> 1


def _cached(
    folder: Path,
    texts: Iterable[str],
    make: Callable[[Sequence[str]], Records],
    jobs: int,
    title: str,
) -> Embedded:
    """Two files only grow. A key is written after its record, so a kill loses nothing earlier."""
    folder.mkdir(parents=True, exist_ok=True)
    layout, rows = make([""]).dtype, [np.zeros(0, np.int64)]
    with (folder / "keys").open("ab") as keys, (folder / "records").open("ab") as records:
        known = np.fromfile(keys.name, "<i8")
        os.truncate(keys.name, known.nbytes)
        os.truncate(records.name, len(known) * layout.itemsize)
        row_of = {key: row for row, key in enumerate(known.tolist())}
        for batch in tracked(batched(texts, _TEXTS_A_WRITE), title):
            key_of = {text: _key(text) for text in batch}
            new = sorted((text for text, key in key_of.items() if key not in row_of), key=len)
            work = map(delayed(make), batched(new, _TEXTS_A_JOB))
            records.writelines(made.tobytes() for made in Parallel(jobs, prefer="threads")(work))
            records.flush()
            keys.write(np.array([key_of[text] for text in new], "<i8").tobytes())
            keys.flush()
            row_of |= {key_of[text]: row for row, text in enumerate(new, len(row_of))}
            rows.append(np.array([row_of[key_of[text]] for text in batch]))
    stored = np.memmap(records.name, layout, "r") if row_of else np.zeros(0, layout)
    return Embedded(stored, np.concatenate(rows))
