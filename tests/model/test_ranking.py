import ctypes
from importlib import metadata
from itertools import combinations
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from ddasr.engine import Engine, Options
from ddasr.errors import DdasrError
from ddasr.model.cuda import TorchRuntime
from ddasr.model.decoding import QUICK
from ddasr.model.part import HEAD
from ddasr.project.layout import Project
from tests.cursor import open_buffer
from tests.project.files import write


@pytest.mark.parametrize(
    ("language", "query", "api"),
    [
        ("java", "read all lines of a file", "java.nio.file.Files.readAllLines"),
        ("java", "convert a string to an int", "java.lang.Integer.parseInt"),
        ("python", "parse a json string", "json.loads"),
        ("python", "load a csv into a dataframe", "pandas.read_csv"),
    ],
)
def test_everyday_requests(request, language, query, api):
    answer = request.getfixturevalue(language).suggest(query)
    assert api in answer.suggestions[0].snippet.apis
    assert api in answer.apis[:3]
    assert answer.confident


@pytest.mark.parametrize(
    ("query", "task"),
    [
        ("list all files in a directory recursively", "list files recursively"),
        ("get the extension of a file name", "get the extension of a file"),
        ("read the file line by line", "read a large file line by line"),
    ],
)
def test_the_very_words_tell_neighbouring_tasks_apart(java, query, task):
    assert java.suggest(query, 1).suggestions[0].candidate.task.phrasings[0] == task


def test_the_top_five_are_different_approaches(java):
    sequences = [set(s.snippet.apis) for s in java.suggest("read a text file", 5).suggestions]
    assert len(sequences) == 5
    assert not any(a <= b or b <= a for a, b in combinations(sequences, 2))


@pytest.mark.parametrize(("version", "is_offered"), [("3.11.2", False), ("3.15.1", True)])
def test_a_newer_api_is_offered_where_it_exists(tmp_path, version, is_offered):
    root = write(tmp_path, {".venv/pyvenv.cfg": f"version = {version}"})
    engine = Engine("python", Options(project=Project((root,))))
    answer = engine.suggest("split the items into batches with itertools")
    offered = [*answer.apis, *(api for found in answer.suggestions for api in found.snippet.apis)]
    assert ("itertools.batched" in offered) == is_offered
    assert max(engine.catalog.apis[name].since for name in offered) <= engine.environment.version


def test_java_8_is_offered_nothing_newer(java):
    old = Engine("java", Options(project=Project(java_release=8)))
    newer = "java.nio.file.Files.readString"
    assert newer in java.suggest("read a file into a string").apis
    answer = old.suggest("read a file into a string")
    offered = [*answer.apis, *(api for s in answer.suggestions for api in s.snippet.apis)]
    offered += [api.name for api in old.similar(old.catalog.apis["java.lang.String.trim"])]
    assert all(old.catalog.apis[name].since <= 8 for name in offered)


def test_a_missing_library_is_marked_and_kept_out_of_ghost_text(java):
    text = "class A {\n  void f() {\n    // serialize an object to JSON with Jackson‸\n  }\n}\n"
    buffer, cursor = open_buffer(java, text)
    site = buffer.site_at(cursor)
    assert java.answer(site, 1).suggestions[0].missing == ("jackson",)
    assert not any(s.missing for s in java.answer(site, 5, installed_only=True).suggestions)


def test_an_imported_library_ranks_higher(python):
    def ranks(imports):
        buffer, cursor = open_buffer(python, f"{imports}\n# compute the standard deviation‸\n")
        apis = python.answer(buffer.site_at(cursor), 1).apis
        libraries = [name.partition(".")[0] for name in apis] + ["numpy", "torch"]
        return libraries.index("numpy"), libraries.index("torch")

    with_numpy, with_torch = ranks("import numpy as np"), ranks("import torch")
    assert with_numpy[0] < with_torch[0]
    assert with_torch[1] < with_numpy[1]


def test_a_tail_api_has_the_rest_of_its_cluster_as_siblings(java):
    centres = java.index.centres
    standard = np.array([not api.library and api.since <= 8 for api in java.index.apis])
    centre = np.bincount(centres[(centres != HEAD) & standard]).argmax()
    api = java.index.apis[np.flatnonzero((centres == centre) & standard)[0]]
    siblings = [java.index.rows[sibling.name] for sibling in java.similar(api)]
    assert siblings
    assert set(centres[siblings]) == {centre}


def test_torch_ranks_as_onnxruntime_does(python):
    queries = [
        "download a file",
        "frobnicate the gizmo twice",
        "tell the warehouse about late orders",
    ]
    priors = python.availability.priors(frozenset())
    expected = [python.ranker.rank(python.index, query, priors) for query in queries]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(python.ranker.decoding, "runtime", TorchRuntime(python.checkpoint, "cpu"))
        found = [python.ranker.rank(python.index, query, priors) for query in queries]
        decoded = [python.ranker.decode(python.index, query, QUICK) for query in queries]
    for query, by_torch in zip(queries, decoded, strict=True):
        rows, odds = zip(*python.ranker.decode(python.index, query, QUICK), strict=True)
        assert by_torch == list(zip(rows, (pytest.approx(o, abs=1e-3) for o in odds), strict=True))
    assert [r.apis for r in found] == [r.apis for r in expected]
    assert [[c.rows for c in r.candidates] for r in found] == [
        [c.rows for c in r.candidates] for r in expected
    ]


def test_without_a_driver_it_stays_on_the_cpu_or_says_why(python, monkeypatch):
    monkeypatch.setattr(metadata, "distributions", lambda name: [SimpleNamespace(version="2")])
    monkeypatch.setattr(ctypes, "CDLL", Mock(side_effect=OSError))
    python.use_device("auto")
    assert python.device == "cpu"
    with pytest.raises(DdasrError, match="no NVIDIA driver"):
        python.use_device("cuda")
