"""Precision against coverage for unrequested ghost text.

Usage: python -m benchmarks.confidence java|python CHECKPOINT
CHECKPOINT comes from a build with --validation. The JDK in JAVA_HOME supplies real Java comments.
"""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from ddasr.editing.buffer import Buffer
from ddasr.engine import Answer, Engine, Options
from ddasr.languages import comments
from ddasr.model.confidence import THRESHOLD
from ddasr.model.part import Task
from ddasr_builder import libraries, tasks
from ddasr_builder.pairs import is_held_out
from ddasr_builder.recipe import Recipe

DATA = Path(__file__).with_name("comments")
THRESHOLDS = sorted({0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, THRESHOLD})
REAL_COMMENTS = 1000


def held_out_tasks(engine: Engine, recipe: Recipe) -> Iterator[tuple[Task, Answer]]:
    files = tasks.task_files(engine.language, recipe.task_folder)
    held_out = filter(
        tasks.is_for_validation, tasks.read_tasks(engine.language, engine.catalog, files)
    )
    for number, task in enumerate(held_out):
        yield task, engine.suggest(task.phrasings[number % len(task.phrasings)], 1)


def verdicts(engine: Engine, task: Task, answer: Answer) -> tuple[bool, bool]:
    """Whether the task has one of the first suggestion's first four calls, and its main one."""
    first = answer.suggestions[0]
    core = engine.index.apis[first.candidate.core].name
    return not set(first.snippet.apis[:4]).isdisjoint(
        task.template.apis
    ), core in task.template.apis


def real_comments(engine: Engine, recipe: Recipe) -> Iterator[float]:
    """Comments in place, with their code under them: ghost text there is never wanted."""
    language = engine.language
    files = (file for origin in libraries.origins(recipe) for file in origin.files())
    sources = (language.source(language.decode(data)) for name, data in files if is_held_out(name))
    found = [
        (source, c.start)
        for source in sources
        for c in comments.every_comment(source)
        if not source.data.startswith(b"/**", c.start)
    ]
    for source, offset in random.Random(0).sample(found, REAL_COMMENTS):
        site = Buffer(engine, source).site_at(offset)
        yield engine.answer(site, 1, installed_only=True).confidence if site else 0.0


def written(engine: Engine, name: str) -> list[float]:
    lines = (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [engine.suggest(line, 1).confidence for line in lines]


def main(language: str, checkpoint: Path) -> None:
    engine, recipe = Engine(language, Options(checkpoint)), Recipe(language, Path(), Path())
    judged = [(a.confidence, verdicts(engine, t, a)) for t, a in held_out_tasks(engine, recipe)]
    shown = {
        "held-out tasks": [confidence for confidence, _ in judged],
        "everyday requests": written(engine, f"{language}_requests"),
        "remarks": written(engine, "remarks"),
        "real comments": list(real_comments(engine, recipe)),
    }
    columns = (f"Shown: {name} ({len(each)}) |" for name, each in shown.items())
    print("| Threshold | Shares a call | Has the main call |", *columns)
    for threshold in THRESHOLDS:
        passed = [right for confidence, right in judged if confidence >= threshold]
        shares = [fmean(right[kind] for right in passed or [(False, False)]) for kind in (0, 1)]
        shares += [fmean(value >= threshold for value in each) for each in shown.values()]
        print(f"| {threshold} |", *(f"{share:.0%} |" for share in shares))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
