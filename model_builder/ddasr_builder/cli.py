"""The `ddasr-builder` command."""

import argparse
import re
import sys
import tempfile
from dataclasses import fields
from pathlib import Path

from ddasr.catalog import Catalog
from ddasr.errors import DdasrError
from ddasr.languages import NAMES
from ddasr.model import checkpoint
from ddasr.project.home import learned_checkpoints
from ddasr.project.layout import Project
from ddasr_builder import corpus_check, pipeline
from ddasr_builder.recipe import Recipe

LEARNING_STEPS = 300


def _positive(value: str) -> int:
    if not value.isdigit() or int(value) < 1:
        raise argparse.ArgumentTypeError(f"{value!r} is not a whole number above 0")
    return int(value)


def _pattern(value: str) -> str:
    try:
        return re.compile(value).pattern
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}") from error


def _add_machine_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--encoder",
        dest="encoder_folder",
        type=Path,
        metavar="DIR",
        help="read the encoder from a folder",
    )
    add("--seed", type=int, help="(0)")
    add("--jobs", type=_positive, help="processes for mining, threads for embedding (all cores)")
    add("--device", choices=("auto", "cpu", "cuda"), help="where to train (auto)")


def _parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    add = common.add_argument
    add("--language", dest="language_name", required=True, choices=NAMES)
    add("--work", type=Path, metavar="DIR", help="where stages keep their output (build/LANGUAGE)")
    add("--jdk", type=Path, metavar="DIR", help="a JDK with lib/src.zip (JAVA_HOME, or the PATH's)")
    add("--java-libraries", type=Path, metavar="DIR", help="made by scripts/fetch-java-libraries")
    add("--tasks", type=Path, metavar="DIR", help="a folder of tasks (the project's own)")

    building = argparse.ArgumentParser(
        add_help=False, parents=[common], argument_default=argparse.SUPPRESS
    )
    add = building.add_argument
    add("--out", type=Path, metavar="DIR", help="the checkpoint's folder (WORK/checkpoint)")
    add(
        "--source",
        dest="sources",
        type=Path,
        action="append",
        metavar="PATH",
        help="also mine a folder or archive",
    )
    add(
        "--pairs", type=Path, action="append", metavar="FILE", help="also train on JSON Lines pairs"
    )
    add(
        "--only",
        type=_pattern,
        metavar="REGEX",
        help="use only the library files whose path matches",
    )
    add("--validation", action="store_true", help="leave one task in ten out, for measuring")
    add(
        "--no-clusters",
        dest="clusters",
        action="store_false",
        help="train on the original ground truth",
    )
    add("--no-listmle", dest="listmle", action="store_false", help="use plain cross-entropy")
    add("--no-tie", dest="tied", action="store_false", help="start API vectors at random")
    for name in ("steps", "batch", "layers"):
        add(f"--{name}", type=_positive, help=f"({getattr(Recipe, name)})")
    _add_machine_options(building)

    parser = argparse.ArgumentParser(prog="ddasr-builder", description="Builds ddasr checkpoints.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", parents=[building], help="run every stage that is not up to date")
    for name, purpose in pipeline.STAGES.items():
        commands.add_parser(name, parents=[building], help=purpose)
    learn = commands.add_parser(
        "learn",
        help="fine-tune the default checkpoint on your own code",
        argument_default=argparse.SUPPRESS,
    )
    add = learn.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR")
    add(
        "--language",
        dest="language_name",
        choices=NAMES,
        help="only this one (each that has files)",
    )
    add(
        "--out", type=Path, metavar="DIR", help="gets a folder for each language (your data folder)"
    )
    add("--python", type=Path, metavar="EXE", help="the project's interpreter")
    add("--steps", type=_positive, help=f"({LEARNING_STEPS})")
    _add_machine_options(learn)
    check = commands.add_parser("check-tasks", parents=[common], help="check the training tasks")
    check.add_argument("files", nargs="*", type=Path, help="these files only")
    return parser


def _recipe(args: argparse.Namespace) -> Recipe:
    given = {f.name: getattr(args, f.name) for f in fields(Recipe) if hasattr(args, f.name)}
    given = {
        name: tuple(value) if isinstance(value, list) else value for name, value in given.items()
    }
    given.setdefault("work", Path("build") / args.language_name)
    given.setdefault("out", given["work"] / "checkpoint")
    return Recipe(**given)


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

    project = Project(tuple(args.folders), getattr(args, "python", None))
    out = getattr(args, "out", learned_checkpoints())
    languages = [args.language_name] if hasattr(args, "language_name") else NAMES
    learned = []
    for name in languages:
        with tempfile.TemporaryDirectory() as work:
            given = {"steps": LEARNING_STEPS} | vars(args)
            given |= {"language_name": name, "work": Path(work), "out": out / name}
            learned.append(learn(_recipe(argparse.Namespace(**given)), project))
    if not any(learned):
        raise DdasrError(
            f"There is no {' or '.join(languages)} code to learn from in those folders."
        )


def main() -> None:
    args = _parser().parse_args()
    try:
        if args.command == "check-tasks":
            _check_tasks(_recipe(args), args)
        elif args.command == "learn":
            _learn(args)
        else:
            pipeline.build(_recipe(args), "export" if args.command == "build" else args.command)
    except ModuleNotFoundError as error:
        sys.exit(
            f"ddasr-builder: {error.name} is missing. In the checkout, run: pip install '.[train]'"
        )
    except (DdasrError, OSError) as error:
        sys.exit(f"ddasr-builder: {error}")
    except KeyboardInterrupt:
        sys.exit("ddasr-builder: interrupted. The same command resumes.")
