"""`learn`: fine-tunes the default checkpoint on a project, and keeps the result if it is better."""

import zlib
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import msgspec
import numpy as np
import torch

from ddasr.catalog import Contents
from ddasr.engine import Engine, Options
from ddasr.engine.availability import Availability
from ddasr.engine.familiarity import Place
from ddasr.model import checkpoint
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.index import Index
from ddasr.model.part import HEAD, Part, Rows, Task, pack
from ddasr.model.phrase2set.tables import only_tables
from ddasr.model.ranker import Ranker
from ddasr.model.tensors import floats, joined, under
from ddasr.model.text import api_text, query_text
from ddasr.project.environment import Environment
from ddasr.project.indexer import Addition, Indexer
from ddasr.project.layout import Project
from ddasr_builder.embeddings import embed
from ddasr_builder.fitting import fit, trained_arrays
from ddasr_builder.networks import Network
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import pools_of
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
    indexer = Indexer(engine.environment.layout, engine.checkpoint)
    if not indexer.has_files:
        return False
    console.print(f"{language}: indexing")
    addition = indexer.cached() or indexer.build(engine.ranker.encoder, lambda *_: None)
    comments = addition.part.knowledge.tasks[: addition.findings.comments]
    held_out = [task for task in comments if _is_held_out(task)][:_MEASURED]
    if not held_out:
        print(f"{language}: too few comments above calls of the project's own APIs to learn from.")
        return True
    console.print(f"{language}: training on {len(comments) - len(held_out):,} comments")
    tuned = _fine_tuned(recipe, engine.checkpoint, addition, set(held_out))
    judge = _Judge(engine, addition, held_out, recipe.seed)
    default, after = judge.measure(engine.checkpoint, [addition.part]), judge.measure(tuned, [])
    before = default
    if (recipe.out / checkpoint.MANIFEST).exists():
        earlier = checkpoint.read(recipe.out)
        added = Indexer(engine.environment.layout, earlier).build(
            engine.ranker.encoder, lambda *_: None
        )
        before = judge.measure(earlier, [added.part])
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


def _is_held_out(task: Task) -> bool:
    return zlib.crc32(task.phrasings[0].lower().encode(errors="replace")) % _HELD_OUT_SHARE == 0


def _fine_tuned(
    recipe: Recipe, base: Checkpoint, addition: Addition, held_out: set[Task]
) -> Checkpoint:
    """Trains the decoder and the project's vectors. All else stays, so that nothing is forgotten.

    The held-out comments are in its index, where they help users, but were not trained on.
    """
    parts = [base.part, addition.part]
    index, known, added = Index(parts), base.part.knowledge, addition.part.knowledge
    first = len(known.vocabulary)
    uses = np.concatenate([part.tensors["uses"] for part in parts]).astype(np.int64)
    own = np.array(
        find_centres(index.catalog, added.vocabulary, uses[first:].tolist(), recipe.seed), np.int64
    )
    centres = np.concatenate([index.centres[:first], np.where(own == HEAD, HEAD, own + first)])

    general = [(text, task.template.apis) for task in known.tasks for text in task.phrasings]
    replayed = np.random.default_rng(recipe.seed).permutation(len(general))[
        : min(_REPLAYED, 20 * recipe.steps)
    ]
    comments = (task for task in added.tasks[: addition.findings.comments] if task not in held_out)
    examples = {
        "apis": [(api_text(api), [api.name]) for api in index.apis[first:][:_REPLAYED]],
        "tasks": [(query_text(general[i][0]), general[i][1]) for i in replayed],
        "mined": [(query_text(task.phrasings[0]), task.template.apis) for task in comments],
    }
    vectors, biases, targets = map(
        torch.from_numpy, (index.vectors[:], index.biases, pseudo_ground_truth(centres))
    )
    network, weights = Network(base.manifest.shape), under(base.part.tensors, "network.")
    network.load_state_dict({name: torch.from_numpy(weight) for name, weight in weights.items()})
    network.set_head.requires_grad_(False)
    trainee = Trainee(network, vectors, biases, targets)
    trainee.first_trained = first
    read = partial(embed, replace(recipe, encoder=base.manifest.encoder))
    fit(recipe, trainee, pools_of(examples, index.rows, read), vector_pace=_OWN_PACE)

    trained, contents = trained_arrays(trainee), Contents.joined(known.catalog, added.catalog)
    apis = Rows(list(index.rows), trained["vectors"], trained["biases"], uses, centres)
    phrasings = floats(joined([part.tensors for part in parts], "phrasings"), "phrasings")
    part = pack(contents, apis, index.tasks, phrasings)
    part.tensors.update(network_tensors(trained), asks=base.part.tensors["asks"])
    part.tensors.update(only_tables(base.part.tensors))
    facts = base.manifest.facts | {
        "learned libraries": ", ".join(sorted(addition.findings.own)),
        "learned APIs": len(added.vocabulary),
        "learned comments": len(examples["mined"]),
        "learning steps": recipe.steps,
    }
    return Checkpoint(msgspec.structs.replace(base.manifest, facts=facts), part, base.files)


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

    def measure(self, model: Checkpoint, added: list[Part]) -> Accuracy:
        index, ranker = Index([model.part, *added]), Ranker(model, self._engine.ranker.encoder)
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
