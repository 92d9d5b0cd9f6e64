"""`learn`: fine-tunes the default checkpoint on a project, and keeps the result if it is better."""

import zlib
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import torch

from ddasr.catalog import Contents
from ddasr.engine import Engine, Options
from ddasr.engine.availability import Availability
from ddasr.engine.familiarity import Place
from ddasr.errors import DdasrError
from ddasr.languages.python.exports import library_of
from ddasr.model import checkpoint
from ddasr.model.arrays import Ints
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.index import Index
from ddasr.model.part import HEAD, Part, Rows, Task, pack
from ddasr.model.phrase2set.tables import only_tables
from ddasr.model.ranker import Ranker
from ddasr.model.tensors import floats, under
from ddasr.model.text import api_text, query_text
from ddasr.project.environment import Environment
from ddasr.project.indexer import Addition, Indexer
from ddasr.project.layout import Project
from ddasr_builder.embeddings import embed
from ddasr_builder.fitting import fit, trained_arrays
from ddasr_builder.networks import Network
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import Example, pools_of
from ddasr_builder.progress import console
from ddasr_builder.publishing import network_tensors, publish, require_replaceable
from ddasr_builder.recipe import Recipe
from ddasr_builder.stages.cluster import find_centres, pseudo_ground_truth

MAX_GENERAL_LOSS = 0.02
_OWN_PACE = 8.0
"""The project's vectors have few steps to move in, so they learn this much faster."""
_HELD_OUT_SHARE = 5
_REPLAYED, _MEASURED = 6000, 400
"""How many general phrasings keep the model from forgetting, and how many check that it has not."""


class Accuracy(NamedTuple):
    """Mean reciprocal ranks, among the first ten APIs."""

    project: float
    general: float


def learn(recipe: Recipe, project: Project) -> bool:
    """False if the project has no code in the recipe's language."""
    require_replaceable(recipe.out)
    language = recipe.language_name
    engine = Engine(language, Options(checkpoint.DEFAULTS, recipe.encoder_folder, project=project))
    if not Indexer(engine.environment.layout, engine.checkpoint).has_files:
        return False
    addition = _indexed(engine, engine.checkpoint)
    comments = addition.part.knowledge.tasks[: addition.findings.comments]
    held_out = [task for task in comments if _is_held_out(task)][:_MEASURED]
    if not held_out:
        print(f"{language}: too few comments above calls of the project's own APIs to learn from.")
        return True
    console.print(f"{language}: training on {len(comments) - len(held_out):,} comments")
    tuned, rest = _fine_tuned(recipe, engine.checkpoint, addition, set(held_out))
    judge = _Judge(engine, addition, held_out, recipe.seed)
    console.print(f"{language}: measuring")
    before = default = judge.measure(engine.checkpoint, addition.part)
    after = judge.measure(tuned, rest)
    if earlier := _usable(recipe.out):
        before = judge.measure(earlier, _indexed(engine, earlier).part)
    print(
        f"{language}: MRR on {len(held_out)} held-out comments "
        f"{before.project:.3f} -> {after.project:.3f}"
    )
    print(f"{language}: MRR on general tasks {before.general:.3f} -> {after.general:.3f}")
    if after.project > before.project and after.general >= default.general - MAX_GENERAL_LOSS:
        publish(tuned, recipe.out)
        print(f"{language}: the new checkpoint is better, and is in {recipe.out}")
    else:
        print(f"{language}: the new checkpoint is not better, so nothing has changed")
    return True


def _indexed(engine: Engine, model: Checkpoint) -> Addition:
    indexer = Indexer(engine.environment.layout, model)
    announce = cache(lambda step: console.print(f"{engine.language.name}: {step.lower()}"))
    return indexer.cached() or indexer.build(engine.ranker.encoder, lambda step, _: announce(step))


def _usable(out: Path) -> Checkpoint | None:
    with suppress(DdasrError):
        return checkpoint.read(checkpoint.present(out) or out)
    return None


def _is_held_out(task: Task) -> bool:
    return zlib.crc32(task.phrasings[0].lower().encode(errors="replace")) % _HELD_OUT_SHARE == 0


def _fine_tuned(
    recipe: Recipe, base: Checkpoint, addition: Addition, held_out: set[Task]
) -> tuple[Checkpoint, Part]:
    """Trains the decoder and the project's vectors. All else stays, so that nothing is forgotten.

    Comments, code and dependencies go out of date, so the checkpoint leaves them to the index.
    The part is what the index will add to it.
    """
    parts = [base.part, addition.part]
    index, known, added = Index(parts), base.part.knowledge, addition.part.knowledge
    first, libraries = len(known.vocabulary), addition.findings.own
    is_kept = np.array([n < first or api.library in libraries for n, api in enumerate(index.apis)])
    kept, left = np.flatnonzero(is_kept), np.flatnonzero(~is_kept)
    every = Rows(
        list(index.rows),
        index.vectors[:],
        index.biases,
        np.concatenate([part.tensors["uses"] for part in parts]).astype(np.int64),
        index.centres,
    )
    apis = _some(every, kept)
    own = np.array(
        find_centres(index.catalog, apis.names[first:], apis.uses[first:].tolist(), recipe.seed),
        np.int64,
    )
    apis.centres[first:] = np.where(own == HEAD, HEAD, own + first)
    rows = {name: row for row, name in enumerate(apis.names)}

    general = [(text, task.template.apis) for task in known.tasks for text in task.phrasings]
    replayed = np.random.default_rng(recipe.seed).permutation(len(general))[
        : min(_REPLAYED, 20 * recipe.steps)
    ]
    comments = (task for task in added.tasks[: addition.findings.comments] if task not in held_out)
    examples: dict[str, list[Example]] = {
        "apis": [(api_text(index.apis[n]), [index.apis[n].name]) for n in kept[first:][:_REPLAYED]],
        "tasks": [(query_text(general[i][0]), general[i][1]) for i in replayed],
        "mined": [(query_text(task.phrasings[0]), task.template.apis) for task in comments],
    }
    vectors, biases, targets = map(
        torch.from_numpy, (apis.vectors, apis.biases, pseudo_ground_truth(apis.centres))
    )
    network, weights = Network(base.manifest.shape), under(base.part.tensors, "network.")
    network.load_state_dict({name: torch.from_numpy(weight) for name, weight in weights.items()})
    network.set_head.requires_grad_(False)
    trainee = Trainee(network, vectors, biases, targets)
    trainee.first_trained = first
    read = partial(embed, replace(recipe, encoder=base.manifest.encoder))
    fit(recipe, trainee, pools_of(examples, rows, read), vector_pace=_OWN_PACE)

    trained = trained_arrays(trainee)
    apis = apis._replace(vectors=trained["vectors"], biases=trained["biases"])
    contents = Contents.joined(known.catalog, _within(added.catalog, libraries))
    part = pack(contents, apis, known.tasks, floats(base.part.tensors, "phrasings"))
    part.tensors.update(network_tensors(trained), asks=base.part.tensors["asks"])
    part.tensors.update(only_tables(base.part.tensors))
    facts = base.manifest.facts | {
        "learned libraries": ", ".join(sorted(libraries)),
        "learned APIs": len(own),
        "learned comments": len(examples["mined"]),
        "learning steps": recipe.steps,
    }
    rest = pack(
        added.catalog,
        _some(every, left)._replace(centres=np.arange(len(left))),
        added.tasks,
        floats(addition.part.tensors, "phrasings"),
        lambda name: apis.vectors[rows[name]],
    )
    return Checkpoint(msgspec.structs.replace(base.manifest, facts=facts), part, base.files), rest


def _some(apis: Rows, rows: Ints) -> Rows:
    names = [apis.names[row] for row in rows]
    return Rows(names, apis.vectors[rows], apis.biases[rows], apis.uses[rows], apis.centres[rows])


def _within(contents: Contents, libraries: frozenset[str]) -> Contents:
    return Contents(
        [api for api in contents.apis if api.library in libraries],
        [entry for entry in contents.classes if entry.library in libraries],
        {alias: name for alias, name in contents.aliases.items() if library_of(name) in libraries},
        [name for name in contents.modules if library_of(name) in libraries],
    )


class _Judge:
    """Asks for tasks by one of their phrasings, with those tasks hidden from the ranker."""

    def __init__(self, engine: Engine, addition: Addition, held_out: list[Task], seed: int) -> None:
        self._engine = engine
        self._environment = Environment(engine.environment.layout, addition.findings)
        self._held_out = held_out
        general = engine.index.tasks
        self._general = [
            general[i] for i in np.random.default_rng(seed).permutation(len(general))[:_MEASURED]
        ]

    def measure(self, model: Checkpoint, added: Part) -> Accuracy:
        index, ranker = Index([model.part, added]), Ranker(model, self._engine.ranker.encoder)
        availability = Availability(index, self._environment, self._engine.language.name)
        priors = availability.priors(frozenset(), place=Place())
        own = self._environment.own_libraries

        def mrr(tasks: list[Task], own_only: bool) -> float:
            asked = {task.phrasings for task in tasks}
            hidden = np.array([task.phrasings in asked for task in index.tasks])
            without = priors._replace(tasks=np.where(hidden, np.float32(-np.inf), priors.tasks))
            total = 0.0
            for task in tasks:
                found = (
                    index.apis[row]
                    for row in ranker.rank(index, task.phrasings[0], without).apis[:10]
                )
                right = (
                    a.name in task.template.apis and (a.library in own or not own_only)
                    for a in found
                )
                total += next((1 / rank for rank, hit in enumerate(right, 1) if hit), 0)
            return total / len(tasks)

        return Accuracy(mrr(self._held_out, True), mrr(self._general, False))
