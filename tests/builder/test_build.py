"""Seeded miniature builds, through every stage."""

import json
import shutil
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file

from ddasr.engine import Engine, Options
from ddasr.errors import DdasrError
from ddasr_builder import cli, fitting, pipeline
from ddasr_builder.pairs import read_pairs
from ddasr_builder.recipe import TASKS, Recipe
from ddasr_builder.stages import mine, train
from tests.conftest import JDK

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


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("miniature")
    with zipfile.ZipFile(folder / "own.zip", "w") as archive:
        archive.writestr("own/settings.py", OWN_CODE)
    pair = {"query": "frobnicate the gizmo", "apis": ["json.dumps", "not.an.Api"]}
    (folder / "pairs.jsonl").write_text(json.dumps(pair) + "\n")
    extra = {"sources": (folder / "own.zip",), "pairs": (folder / "pairs.jsonl",)}
    recipe = miniature("python", folder, "serialization_tasks.py", r"^(json|csv)\b", **extra)
    pipeline.build(recipe)
    return recipe


def test_python_checkpoint_answers_from_tasks_and_given_pairs(built):
    engine = Engine("python", Options(built.out))
    assert "json.loads" in engine.suggest("parse a json string").suggestions[0].snippet.apis
    assert "json.dumps(" in engine.suggest("frobnicate the gizmo").suggestions[0].snippet.code
    assert "| given pairs | 1 |" in (built.out / "README.md").read_text()


def test_an_archive_gives_distinct_doc_and_inline_pairs(built):
    pairs = [p for p in read_pairs(built.work / mine.OUTPUT) if p.file.endswith("settings.py")]
    assert [(pair.kind, pair.query, pair.apis) for pair in pairs] == [
        ("doc", "Decode the settings", ["str.strip", "json.loads"]),
        ("inline", "tidy the input first", ["str.strip"]),
    ]


def test_a_second_build_does_nothing(built, capsys):
    pipeline.build(built)
    assert capsys.readouterr().err.count("up to date") == len(pipeline.STAGES)


def test_interrupted_training_resumes_and_ends_the_same(built, tmp_path, monkeypatch):
    recipe = replace(built, work=shutil.copytree(built.work, tmp_path / "work"))
    draw, drawn = fitting.draw, []

    def interrupted(*args):
        drawn.append(None)
        if len(drawn) == 8:
            raise KeyboardInterrupt
        return draw(*args)

    monkeypatch.setattr(fitting, "SAVE_EVERY", 5)
    monkeypatch.setattr(fitting, "draw", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train.run(recipe)
    train.run(recipe)
    assert len(drawn) == 8 + recipe.steps - 5
    resumed, unbroken = (load_file(r.work / train.OUTPUT) for r in (recipe, built))
    assert all(np.allclose(resumed[name], unbroken[name], atol=1e-5) for name in unbroken)


def test_java_checkpoint_from_the_command_line(tmp_path, monkeypatch):
    only = r"java/(lang/(Object|String|Iterable)|util/List|nio/file/(Files|Path))\.java"
    recipe = miniature("java", tmp_path, "FileTasks.java", only)
    flags = {
        "work": recipe.work,
        "out": recipe.out,
        "tasks": recipe.tasks,
        "only": only,
        "jdk": JDK,
    }
    args = [f"--{name}={value}" for name, value in (flags | {"steps": 5, "jobs": 2}).items()]
    monkeypatch.setattr(sys, "argv", ["ddasr-builder", "build", "--language=java", *args])
    cli.main()
    engine = Engine("java", Options(recipe.out))
    assert engine.suggest("read all lines of a file").apis[0] == "java.nio.file.Files.readAllLines"
    assert engine.catalog.apis["java.nio.file.Files.readString"].since == 11


def test_a_bad_pair_is_reported_with_its_line(tmp_path):
    path = tmp_path / "pairs.jsonl"
    path.write_bytes(b'\xef\xbb\xbf{"query": "a", "apis": []}\r\n\r\n{"query": "b"}\r\n')
    with pytest.raises(DdasrError, match=r"line 3: .*`apis`"):
        list(read_pairs(path))
