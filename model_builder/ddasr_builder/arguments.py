"""The arguments of `ddasr-builder`, and the recipe that they ask for."""

import argparse
import math
import re
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from ddasr.errors import DdasrError
from ddasr.languages import NAMES
from ddasr_builder import pipeline, presets
from ddasr_builder.recipe import DATA, Recipe

LEARNING_STEPS = 300
TEST_SIZE = 1000


def _positive(value: str) -> int:
    if not value.isdigit() or int(value) < 1:
        raise argparse.ArgumentTypeError(f"{value!r} is not a whole number above 0")
    return int(value)


def _seed(value: str) -> int:
    if not 0 <= int(value) < 2**32:
        raise argparse.ArgumentTypeError(f"{value!r} is not from 0 to {2**32 - 1}")
    return int(value)


def _pattern(value: str) -> str:
    try:
        return re.compile(value).pattern
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}") from error


def _rate(value: str) -> float:
    if not 0 < float(value) < math.inf:
        raise argparse.ArgumentTypeError(f"{value!r} is not a number above 0")
    return float(value)


def _options() -> argparse.ArgumentParser:
    """An option that is not given keeps the recipe's default."""
    return argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)


def _places() -> argparse.ArgumentParser:
    add = (options := _options()).add_argument
    add("--language", dest="language_name", required=True, choices=NAMES)
    add("--work", type=Path, metavar="DIR", help="where stages keep their output (under build/)")
    add("--jdk", type=Path, metavar="DIR", help="a JDK with lib/src.zip (JAVA_HOME, or the PATH's)")
    add("--java-libraries", type=Path, metavar="DIR", help="made by scripts/fetch-java-libraries")
    add("--tasks", type=Path, metavar="DIR", help="a folder of tasks (the project's own)")
    return options


def _corpus() -> argparse.ArgumentParser:
    add = (options := _options()).add_argument_group("corpus").add_argument
    add_paths = partial(add, type=Path, action="append")
    add_paths("--source", dest="sources", metavar="PATH", help="also mine a folder or archive")
    add_paths("--pairs", metavar="FILE", help="also train on JSON Lines or HDF5 pairs")
    add("--data", nargs="+", choices=DATA, help="train on these kinds only")
    add("--only", type=_pattern, metavar="REGEX", help="use only the library files that match")
    add("--validation", action="store_true", help="leave one task in ten out, for measuring")
    add("--dask", metavar="ADDRESS", help="mine on this scheduler's workers")
    return options


def _model() -> argparse.ArgumentParser:
    add = (options := _options()).add_argument_group("model").add_argument
    add("--preset", choices=(presets.DEFAULT, *presets.PRESETS), help="ours, or one of the paper's")
    known = ", ".join(presets.HUB_ENCODERS)
    add("--hub-encoder", metavar="NAME|DIR", help=f"for the hub preset: {known} or any other")
    add(
        "--no-clusters", dest="clusters", action="store_false", help="use the original ground truth"
    )
    add("--listmle", choices=("centre", "sequence"), help="our list, or equation 8's")
    add("--no-listmle", dest="listmle", action="store_const", const="none", help="cross-entropy")
    add("--no-tie", dest="tied", action="store_false", help="start API vectors at random")
    add("--layers", type=_positive, help="(1, or the preset's)")
    add("--width", type=_positive, help="of a preset (its own)")
    add("--steps", type=_positive, help=f"({Recipe.steps})")
    add("--batch", type=_positive, help=f"({Recipe.batch})")
    add("--learning-rate", type=_rate, metavar="RATE", help=f"({Recipe.learning_rate})")
    return options


def _machine() -> argparse.ArgumentParser:
    add = (options := _options()).add_argument
    add("--encoder", dest="encoder_folder", type=Path, metavar="DIR", help="the encoder's folder")
    add("--seed", type=_seed, help="(0)")
    add("--jobs", type=_positive, help="processes for mining, threads for embedding (all cores)")
    add("--device", choices=("auto", "cpu", "cuda"), help="where to train (auto)")
    return options


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(prog="ddasr-builder", description="Builds ddasr checkpoints.")
    commands = whole.add_subparsers(dest="command", required=True)

    def command(
        name: str, purpose: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, parents=parents, help=purpose, argument_default=argparse.SUPPRESS
        )

    building = _places(), _corpus(), _model(), _machine()
    for name, purpose in {
        "build": "run every stage that is not up to date",
        **pipeline.STAGES,
    }.items():
        add = command(name, purpose, *building).add_argument
        add("--out", type=Path, metavar="DIR", help="the checkpoint's folder (WORK/checkpoint)")

    add = command("evaluate", "train on a split, and report on the rest", *building).add_argument
    add("--out", type=Path, metavar="DIR", help="gets evaluation.json and evaluation.html (WORK)")
    add("--ablation", action="store_true", default=False, help="add the model's parts one by one")
    add("--test-size", type=_positive, default=TEST_SIZE, metavar="N", help="at most (%(default)s)")

    add = command("learn", "fine-tune the default checkpoint on your code", _machine()).add_argument
    add("folders", nargs="+", type=Path, metavar="DIR")
    add("--language", dest="language_name", choices=NAMES, help="only this (each that has files)")
    add("--out", type=Path, metavar="DIR", help="gets a folder a language (your data folder)")
    add("--python", type=Path, metavar="EXE", help="the project's interpreter")
    add("--steps", type=_positive, default=LEARNING_STEPS, help="(%(default)s)")

    add = command("check-tasks", "check the training tasks", _places()).add_argument
    add("files", nargs="*", type=Path, default=[], help="these files only")
    return whole


def recipe_of(args: argparse.Namespace, **fixed: object) -> Recipe:
    named: dict[str, Any] = vars(args) | fixed
    given = {field.name: named[field.name] for field in fields(Recipe) if field.name in named}
    given |= {name: tuple(value) for name, value in given.items() if isinstance(value, list)}
    preset, evaluating = given.get("preset", presets.DEFAULT), args.command == "evaluate"
    folder = given["language_name"] + "-evaluation" * evaluating
    work = given.setdefault("work", Path("build", folder))
    given.setdefault("out", work if evaluating else work / "checkpoint")
    if "hub_encoder" in given and preset != "hub":
        raise DdasrError("--hub-encoder needs --preset hub.")
    if preset == presets.DEFAULT:
        if "width" in given:
            raise DdasrError("--width needs a --preset: the default has the frozen encoder's.")
        return Recipe(**given)
    if given.get("width", 0) % (heads := presets.PRESETS[preset].heads):
        raise DdasrError(f"--width must be a multiple of {heads}, the number of attention heads.")
    return Recipe(**presets.SETTINGS | given)
