import json
import shutil
import zipfile
from dataclasses import replace

import pytest

from ddasr_builder import pipeline
from tests.builder.miniature import OWN_CODE, miniature


@pytest.fixture(scope="package")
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


@pytest.fixture
def again(built, tmp_path):
    """The finished build, in a work folder that a test may change."""
    work = shutil.copytree(built.work, tmp_path / "work")
    return replace(built, work=work, out=tmp_path / "out")
