"""The `ddasr-builder` command."""

import argparse
import signal
import sys
import tempfile
from pathlib import Path

from ddasr.catalog import Catalog
from ddasr.errors import DdasrError
from ddasr.languages import NAMES
from ddasr.model import checkpoint
from ddasr.project.home import learned_checkpoints
from ddasr.project.layout import Project
from ddasr_builder import arguments, corpus_check, pipeline, workers
from ddasr_builder.recipe import Recipe


def _check_tasks(recipe: Recipe, args: argparse.Namespace) -> None:
    """Against the catalog of a build if `--work` names one, or else the default checkpoint's."""
    if hasattr(args, "work"):
        from ddasr_builder.stages import catalog as catalog_stage

        pipeline.build(recipe, "catalog")
        catalog = catalog_stage.load(recipe.work)[1]
    else:
        catalog = Catalog.of(
            checkpoint.read(checkpoint.locate(recipe.language_name, None)).part.knowledge.catalog
        )
    count, problems = corpus_check.problems(recipe, catalog, args.files)
    print(*problems, f"{count:,} {recipe.language_name} tasks, {len(problems)} problems", sep="\n")
    sys.exit(bool(problems))


def _learn(args: argparse.Namespace) -> None:
    from ddasr_builder.learning import learn

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that temporary files go.
    project = Project(tuple(args.folders), getattr(args, "python", None))
    out = getattr(args, "out", learned_checkpoints())
    languages = [args.language_name] if hasattr(args, "language_name") else NAMES
    learned = []
    for name in languages:
        with tempfile.TemporaryDirectory() as work:
            recipe = arguments.recipe_of(args, language_name=name, work=Path(work), out=out / name)
            learned.append(learn(recipe, project))
    if not any(learned):
        raise DdasrError(
            f"There is no {' or '.join(languages)} code to learn from in those folders."
        )


def _run(args: argparse.Namespace) -> None:
    if args.command in ("build", *pipeline.STAGES):
        last = "export" if args.command == "build" else args.command
        with workers.together():
            pipeline.build(arguments.recipe_of(args), last)
    elif workers.count() > 1:
        raise DdasrError(f"{args.command} runs in one process. Start it without torchrun.")
    elif args.command == "evaluate":
        from ddasr_builder.evaluation.run import evaluate

        evaluate(arguments.recipe_of(args), args.ablation)
    elif args.command == "learn":
        _learn(args)
    else:
        _check_tasks(arguments.recipe_of(args), args)


def main() -> None:
    args = arguments.parser().parse_args()
    try:
        _run(args)
    except ModuleNotFoundError as error:
        extra = "cluster" if error.name == "distributed" else "train"
        fix = f"In the checkout, run: pip install '.[{extra}]'"
        sys.exit(f"ddasr-builder: {error.name} is missing. {fix}")
    except (DdasrError, OSError) as error:
        sys.exit(f"ddasr-builder: {error}")
    except KeyboardInterrupt:
        resumes = "" if args.command in ("learn", "check-tasks") else " The same command resumes."
        sys.exit(f"ddasr-builder: interrupted.{resumes}")
