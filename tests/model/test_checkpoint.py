import json
import shutil
from pathlib import Path

import pytest

from ddasr.engine import Engine, Options
from ddasr.errors import DdasrError
from ddasr.model import checkpoint
from ddasr.tagging import tag
from ddasr_builder.publishing import publish, require_replaceable


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(checkpoint.DEFAULTS / "python", tmp_path / "python")


def test_the_defaults_fit_their_budget_and_hold_no_documentation(java, python):
    assert sum(file.stat().st_size for file in checkpoint.DEFAULTS.glob("*/*")) <= 40_000_000
    for engine in (java, python):
        assert not any(api.description for api in engine.catalog.apis.values())
        assert engine.checkpoint.manifest.facts["given pairs"] == 0
        assert not engine.checkpoint.manifest.facts["validation tasks left out"]


@pytest.mark.parametrize(
    "name", [checkpoint.MANIFEST, checkpoint.KNOWLEDGE, checkpoint.TENSORS, checkpoint.GRAPH]
)
def test_a_truncated_or_missing_file_is_named(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:100])
    with pytest.raises(DdasrError, match=f"{name} is damaged"):
        checkpoint.read(copy)
    (copy / name).unlink()
    with pytest.raises(DdasrError, match=f"{name} cannot be read"):
        checkpoint.read(copy)


def test_a_newer_format_asks_for_an_upgrade(copy):
    (copy / checkpoint.MANIFEST).write_text(json.dumps({"format": checkpoint.FORMAT + 1}))
    with pytest.raises(DdasrError, match="Upgrade ddasr"):
        checkpoint.read(copy)


def test_format_1_still_suggests_and_tags(tmp_path):
    """A miniature that the first release wrote, with its matrices zeroed so that it packs small."""
    shutil.unpack_archive(Path(__file__).with_name("format-1.tar.xz"), tmp_path)
    engine = Engine("python", Options(tmp_path))
    assert engine.checkpoint.manifest.format == 1
    assert "json.loads(" in engine.suggest("parse a json string").suggestions[0].snippet.code
    assert engine.suggest("frobnicate the gizmo").suggestions
    assert tag(engine, "How do I parse a JSON string?")[0].apis[0] == "json.loads"


def test_the_other_language_keeps_its_default(copy):
    for chosen in (copy, copy.parent):
        assert checkpoint.locate("python", chosen) == copy
        assert checkpoint.locate("java", chosen) == checkpoint.DEFAULTS / "java"


def test_a_failed_write_leaves_the_previous_checkpoint(copy, python, monkeypatch):
    def full_disk(built, folder):
        (folder / checkpoint.TENSORS).write_bytes(b"half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(checkpoint, "write", full_disk)
    with pytest.raises(OSError, match="No space"):
        publish(python.checkpoint, copy)
    assert checkpoint.read(copy).identity == python.checkpoint.identity


def test_a_kill_between_the_renames_leaves_the_previous_checkpoint(copy, python):
    copy.rename(checkpoint.previous(copy))
    found = checkpoint.locate("python", copy.parent)
    assert checkpoint.read(found).identity == python.checkpoint.identity
    assert found.parent == copy.parent


def test_a_folder_of_other_things_is_never_replaced(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(DdasrError, match="other things"):
        require_replaceable(tmp_path)
