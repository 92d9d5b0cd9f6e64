"""Runs the stages in order, passing over those whose output is up to date."""

import time
from importlib import import_module

from ddasr.errors import DdasrError
from ddasr.project.store import digest
from ddasr_builder import workers
from ddasr_builder.progress import console
from ddasr_builder.publishing import require_replaceable
from ddasr_builder.recipe import Recipe

STAGES = {
    "catalog": "list the APIs that exist",
    "mine": "collect pairs of a comment and its API sequence, and read the tasks",
    "cluster": "cluster the tail APIs and build the pseudo ground truth",
    "train": "train the decoder and the set head",
    "export": "write the checkpoint and its model card",
}


def build(recipe: Recipe, last: str = "export") -> None:
    """Brings every stage up to and including `last` up to date."""
    for path in (*recipe.sources, *recipe.pairs):
        if not path.exists():
            raise DdasrError(f"There is no {path}.")
    if last == "export":
        require_replaceable(recipe.out)
    names = list(STAGES)
    for name in names[: names.index(last) + 1]:
        stage = import_module(f"ddasr_builder.stages.{name}")
        if getattr(stage, "SHARED", False):
            workers.wait()
        elif workers.rank():
            continue
        stamp = recipe.work / f"{name}.done"
        kept = stamp.exists() and (recipe.work / getattr(stage, "OUTPUT", "")).exists()
        if kept and stamp.read_text() == digest(recipe.language_name, stage.inputs(recipe)):
            console.print(f"{name}: up to date")
            continue
        stamp.unlink(missing_ok=True)
        started = time.monotonic()
        summary = stage.run(recipe)
        if workers.rank():
            continue
        stamp.write_text(digest(recipe.language_name, stage.inputs(recipe)))
        console.print(f"{name}: {summary} ({time.monotonic() - started:.0f} s)")
