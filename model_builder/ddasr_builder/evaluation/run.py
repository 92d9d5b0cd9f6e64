"""Builds each variant on the training side of a split, and asks it the test side's queries."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np
import safetensors.numpy
from rich.console import Console
from rich.table import Table

from ddasr.errors import DdasrError
from ddasr.model import checkpoint
from ddasr.model.decoding import PAPER, Search
from ddasr.model.encoder import Encoder
from ddasr.model.index import Index
from ddasr.model.part import HEAD
from ddasr.model.ranker import Priors, Ranker
from ddasr.project.store import digest
from ddasr_builder import pipeline
from ddasr_builder.evaluation import results
from ddasr_builder.evaluation.figures import CUTOFFS, figures
from ddasr_builder.evaluation.report import report
from ddasr_builder.evaluation.results import Results, Variant
from ddasr_builder.progress import console, tracked
from ddasr_builder.recipe import Recipe, replacing
from ddasr_builder.splitting import Split
from ddasr_builder.stages import cluster, mine, train

_TIED = PAPER._replace(shortlist=500)
_BY_SUM = _TIED._replace(by_mean=False)
_MEMBERS = _BY_SUM._replace(members=True)


class Model(NamedTuple):
    recipe: Recipe
    searches: dict[str, Search | None]
    """The ways to ask it, by their name in the report. None is the whole ranker, as it serves."""


def _models(recipe: Recipe, ablation: bool) -> Iterator[Model]:
    if not ablation:
        ours = {"Decoder": _MEMBERS, "Whole ranker": None}
        yield Model(recipe, ours if recipe.tied else {recipe.preset: PAPER})
        return
    paper = replace(recipe, tied=False, clusters=True)
    yield Model(replace(paper, clusters=False, listmle="none"), {"DASR": PAPER})
    yield Model(replace(paper, listmle="none"), {"+PGT": PAPER})
    yield Model(replace(paper, listmle="sequence"), {"+ListMLE": PAPER})
    if not recipe.is_preset:
        steps = {"+Tied embeddings": _TIED, "+Beams by sum": _BY_SUM, "+Member choice": _MEMBERS}
        ours = {**steps, "Whole ranker": None}
        yield Model(replace(recipe, tied=True, clusters=True, listmle="centre"), ours)


def evaluate(recipe: Recipe, ablation: bool) -> None:
    building = replace(recipe, out=recipe.work / "evaluated")
    pipeline.build(building, "mine")
    split = msgspec.json.decode((recipe.work / mine.SPLIT).read_bytes(), type=Split)
    if not split.test:
        raise DdasrError("There are too few pairs to test on. Give more with --pairs or --source.")
    models = list(_models(building, ablation))
    variants = [variant for model in models for variant in _measured(model, split)]
    pipeline.build(models[-1].recipe, "cluster")
    uses = sorted(split.uses.values(), reverse=True)
    found = Results(results.FORMAT, _facts(recipe, split), uses, _clusters(recipe), variants)
    for suffix, data in {
        "json": msgspec.json.encode(found),
        "html": report(found).encode(),
    }.items():
        with replacing(recipe.out / f"evaluation.{suffix}") as path:
            path.write_bytes(data)
    table = Table("", *(f"{metric}@{k}" for metric, k, _ in results.HEADLINES), box=None)
    for each in variants:
        table.add_row(each.name, *(results.percent(each.figure(*h)) for h in results.HEADLINES))
    Console(width=110).print(table)
    print(f"The report is {recipe.out / 'evaluation.html'}")


def _measured(model: Model, split: Split) -> list[Variant]:
    """Kept in the work folder, so that an interrupted evaluation resumes."""
    recipe = model.recipe
    key = digest(model._replace(recipe=replace(recipe, jobs=0)), mine.inputs(recipe))
    kept = recipe.work / "measured" / key
    if not kept.exists():
        console.print(f"Variant {next(iter(model.searches))}")
        pipeline.build(recipe)
        with replacing(kept) as path:
            path.write_bytes(msgspec.json.encode(list(_measure(model, split))))
    return msgspec.json.decode(kept.read_bytes(), type=list[Variant])


def _measure(model: Model, split: Split) -> Iterator[Variant]:
    recipe = model.recipe
    built = checkpoint.read(recipe.out)
    index, ranker = (
        Index([built.part]),
        Ranker(built, Encoder(recipe.encoder, recipe.encoder_folder)),
    )
    priors = Priors(np.zeros(len(index.apis), np.float32), np.zeros(len(index.tasks), np.float32))

    def answer(query: str, search: Search | None) -> list[list[str]]:
        found = (
            ranker.decode(index, query, search)
            if search
            else ranker.rank(index, query, priors).candidates
        )
        distinct = list(dict.fromkeys(each.rows for each in found))[: max(CUTOFFS)]
        return [[index.apis[row].name for row in rows] for rows in distinct]

    centre_of = {api: members[0] for members in _clusters(recipe) for api in members}
    losses = safetensors.numpy.load_file(recipe.work / train.OUTPUT)["losses"].tolist()
    for name, search in model.searches.items():
        answers = [answer(pair.query, search) for pair in tracked(split.test, name)]
        yield Variant(name, losses, list(figures(split, answers, centre_of)))
        losses = []


def _clusters(recipe: Recipe) -> list[list[str]]:
    found, members = cluster.load(recipe), defaultdict(list)
    for name, centre in zip(found.vocabulary, found.centres, strict=True):
        if centre != HEAD:
            members[found.vocabulary[centre]].append(name)
    every = (sorted(names, key=centre.__ne__) for centre, names in members.items())
    return sorted(names for names in every if len(names) > 1)


def _facts(recipe: Recipe, split: Split) -> dict[str, str | int]:
    return {
        "language": recipe.language_name,
        "data": ", ".join([*recipe.data, *(path.name for path in recipe.pairs)]),
        "preset": recipe.preset,
        "training pairs": sum(1 for _ in mine.training_pairs(recipe)),
        "test pairs": len(split.test),
        "test pairs with a tail API": sum(split.has_tail(pair.apis) for pair in split.test),
        "APIs": len(split.uses),
        "tail APIs": sum(map(split.is_tail, split.uses)),
        "steps": recipe.steps,
        "batch": recipe.batch,
        "seed": recipe.seed,
    }
