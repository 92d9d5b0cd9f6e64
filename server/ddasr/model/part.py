"""APIs and tasks with their vectors, as stored: a checkpoint has one part, a project adds one."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import msgspec
import numpy as np

from ddasr.catalog import Contents
from ddasr.languages.template import Template
from ddasr.model.arrays import Floats, Ints, unit
from ddasr.model.lexical import directed_terms, postings, terms
from ddasr.model.tensors import Tensors, quantized

HEAD = -1
"""The centre of an API that is in no cluster."""
MAX_TAIL_USES = 2
_SALIENCE_SHARPNESS = 5.0
_TASKS_A_BLOCK = 250
"""Few enough to stay in the CPU's cache."""


class Task(msgspec.Struct, frozen=True, array_like=True, gc=False):
    phrasings: tuple[str, ...]
    template: Template
    """Without code where only the sequence is known; its calls are then woven."""


class Knowledge(msgspec.Struct):
    catalog: Contents
    vocabulary: list[str]
    """The APIs that can be suggested, in the order of their rows in the tensors."""
    tasks: list[Task]
    terms: dict[str, list[str]]
    """The terms of each BM25 index, whose postings are among the tensors."""


class Part(NamedTuple):
    knowledge: Knowledge
    tensors: Tensors


class Rows(NamedTuple):
    """What is known of each API of a vocabulary."""

    names: list[str]
    vectors: Floats
    biases: Floats
    uses: Ints
    centres: Ints
    """The row of its cluster's centre, or `HEAD`."""


def prior_biases(uses: Ints) -> Floats:
    return (0.5 * np.log1p(uses)).astype(np.float32)


def task_vectors(counts: Ints, phrasings: Callable[[Ints], Floats]) -> Iterator[Floats]:
    """The mean direction of each task's phrasings, which lie end to end; a block at a time."""
    starts = np.cumsum(counts) - counts
    for block in np.array_split(np.arange(len(counts)), len(counts) // _TASKS_A_BLOCK + 1):
        sums = phrasings(starts[block])
        for place in range(1, counts[block].max(initial=0)):
            tasks = np.flatnonzero(counts[block] > place)
            sums[tasks] += phrasings(starts[block][tasks] + place)
        yield unit(sums)


def pack(
    catalog: Contents,
    apis: Rows,
    tasks: Sequence[Task],
    phrasings: Floats,
    other_vector: Callable[[str], Floats] | None = None,
) -> Part:
    """`other_vector` is for the APIs that the tasks use from another part."""
    rows = {name: row for row, name in enumerate(apis.names)}

    def vector(name: str) -> Floats:
        return other_vector(name) if other_vector and name not in rows else apis.vectors[rows[name]]

    counts = np.array([len(task.phrasings) for task in tasks], np.int64)
    salience: list[float] = []
    directions = chain.from_iterable(task_vectors(counts, phrasings.__getitem__))
    for task, direction in zip(tasks, directions, strict=True):
        # A task votes most for the API that it is about, and less for the calls around that one.
        fits = np.array([vector(name) @ direction for name in task.template.apis])
        salience += np.exp(_SALIENCE_SHARPNESS * (fits - fits.max())).tolist()
    tensors = quantized("vectors", apis.vectors) | quantized("phrasings", phrasings, bits=4)
    tensors |= {"biases": apis.biases, "salience": np.array(salience, np.float16)}
    tensors |= {"uses": apis.uses.astype(np.int32), "centres": apis.centres.astype(np.int32)}
    documents = {
        "api_words": [name_terms(name) for name in apis.names],
        "task_words": [_task_terms(task) for task in tasks],
    }
    known_terms = {}
    for name, words in documents.items():
        known_terms[name], starts, numbers, weights = postings(words)
        tensors[f"{name}.starts"] = starts
        tensors[f"{name}.documents"] = numbers.astype(np.min_scalar_type(len(words)))
        tensors[f"{name}.weights"] = weights.astype(np.float16)
    return Part(Knowledge(catalog, apis.names, list(tasks), known_terms), tensors)


def name_terms(api: str) -> list[str]:
    return terms(" ".join(api.removesuffix(".<init>").split(".")[-2:]))


def _task_terms(task: Task) -> list[str]:
    names = {term: None for api in task.template.apis for term in name_terms(api)}
    directed = (term for text in task.phrasings for term in directed_terms(text))
    return [*terms(" ".join(task.phrasings)), *names, *directed]
