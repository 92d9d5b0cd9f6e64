"""Seeded miniature builds, through every stage."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from safetensors.numpy import load_file

from ddasr.engine import Engine, Options
from ddasr.model import checkpoint
from ddasr.model.encoder import Encoder
from ddasr_builder import embeddings, fitting, pipeline, publishing
from ddasr_builder.pairs import read_pairs
from ddasr_builder.stages import mine, train
from tests.builder.miniature import miniature, run_builder
from tests.conftest import JDK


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


def test_a_data_set_of_another_language_stops_the_build(again, tmp_path, monkeypatch):
    (tmp_path / "java.jsonl").write_text('{"query": "add", "apis": ["java.util.List.add"]}')
    with pytest.raises(SystemExit, match=r"No pair of .*java\.jsonl names an API"):
        run_builder(monkeypatch, "mine", again, "--pairs", tmp_path / "java.jsonl")


def test_a_negative_seed_is_refused(again, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        run_builder(monkeypatch, "build", again, "--seed=-1")
    assert "'-1' is not from 0 to" in capsys.readouterr().err


def test_publishing_keeps_hidden_files_and_leaves_nothing_when_it_fails(built, tmp_path):
    made, out = checkpoint.read(built.out), tmp_path / "out"
    out.mkdir()
    (out / ".gitattributes").write_text("* binary")
    publishing.require_replaceable(out)
    publishing.publish(made, out)
    with patch.object(checkpoint, "write", side_effect=OSError), pytest.raises(OSError):
        publishing.publish(made, out)
    assert list(tmp_path.iterdir()) == [out]
    assert (out / ".gitattributes").read_text() == "* binary"


def test_a_second_build_does_nothing(built, capsys):
    pipeline.build(built)
    assert capsys.readouterr().err.count("up to date") == len(pipeline.STAGES)


def test_interrupted_training_resumes_and_ends_the_same(built, again, monkeypatch):
    recipe = again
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


def test_one_process_trains_with_a_batch_of_one(again):
    train.run(replace(again, batch=1, steps=2))
    assert np.isfinite(load_file(again.work / train.OUTPUT)["losses"]).tolist() == [True, True]


def test_java_checkpoint_from_the_command_line(tmp_path, monkeypatch):
    only = r"java/(lang/(Object|String|Iterable)|util/List|nio/file/(Files|Path))\.java"
    recipe = miniature("java", tmp_path, "FileTasks.java", only)
    run_builder(monkeypatch, "build", recipe, "--jdk", JDK, "--steps=5", "--jobs=2")
    engine = Engine("java", Options(recipe.out))
    assert engine.suggest("read all lines of a file").apis[0] == "java.nio.file.Files.readAllLines"
    assert engine.catalog.apis["java.nio.file.Files.readString"].since == 11


def test_a_kill_while_embedding_loses_nothing_earlier(again):
    first = embeddings.embed(again, "", ["open a door"]).vectors
    [folder] = (again.work / "embeddings").iterdir()
    for name in ("keys", "records"):
        with (folder / name).open("ab") as file:
            file.write(b"half")
    both = embeddings.embed(again, "", ["shut a window", "open a door"]).vectors
    assert np.array_equal(both[1], first[0])
    assert both[0] == pytest.approx(Encoder().encode("shut a window").vector)
