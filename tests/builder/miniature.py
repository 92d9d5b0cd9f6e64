import shutil
import sys

from ddasr_builder import cli
from ddasr_builder.recipe import TASKS, Recipe

OWN_CODE = '''
import json

def load(text):
    """Decode the settings."""
    # tidy the input first
    text = text.strip()

    # tidy the input first
    text = text.strip()

    return json.loads(text)
'''


def miniature(language, folder, task_file, only, **more):
    (folder / "tasks").mkdir()
    shutil.copy(TASKS / language / task_file, folder / "tasks")
    small = {"only": only, "tasks": folder / "tasks", "steps": 12, "batch": 32, "jobs": 1}
    return Recipe(language, folder / "work", folder / "out", device="cpu", **small, **more)


def flags(recipe):
    """The recipe as arguments of `ddasr-builder`."""
    names = ("work", "out", "tasks", "only", "steps", "batch", "jobs", "device")
    pairs = [("language", recipe.language_name), *((name, getattr(recipe, name)) for name in names)]
    pairs += [*(("source", path) for path in recipe.sources), *(("pairs", p) for p in recipe.pairs)]
    return [f"--{name}={value}" for name, value in pairs]


def run_builder(monkeypatch, command, recipe, *more):
    monkeypatch.setattr(sys, "argv", ["ddasr-builder", command, *flags(recipe), *map(str, more)])
    cli.main()
