"""`learn`, and an engine that picks up its result."""

import shutil
import sys
from itertools import product

import pytest

from ddasr.engine import Engine, Options
from ddasr.engine.upkeep import Upkeep
from ddasr.model.checkpoint import DEFAULTS
from ddasr.project.home import learned_checkpoints
from ddasr.project.layout import Project
from ddasr_builder import cli, learning
from tests.project.files import ENVIRONMENT, SITE, write

JARGON = {"void": "cancel", "dispatch": "ship"}
CANCEL = 'def cancel(x): "Cancel a customer\'s purchase."\n'
SHIP = 'def ship(x): "Send goods to a customer."\n'
THINGS = ("order", "cart", "invoice", "parcel", "basket", "refund", "coupon", "receipt")
USES = "".join(
    f"def f{number}(x):\n    # {verb} the {thing}\n    {JARGON[verb]}(x)\n"
    for number, (verb, thing) in enumerate(product(JARGON, THINGS))
)
PROJECT = {
    "shop/__init__.py": "",
    "shop/ops.py": CANCEL + SHIP,
    "shop/uses.py": f"from shop.ops import cancel, ship\n{USES}",
    "requirements.txt": "luna",
    f"{SITE}/luna-1.dist-info/RECORD": "luna.py,,\n",
    f"{SITE}/luna.py": "def phase(): pass",
    **ENVIRONMENT,
}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("DDASR_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(learning, "_MEASURED", 10)
    return write(tmp_path / "project", PROJECT)


def learn(root, monkeypatch, *accuracies):
    """Whether tuning helps is a matter of measurement, so the verdict is fixed here."""
    measure, verdicts = learning._Judge.measure, iter(accuracies)

    def judged(*args):
        assert 0 < measure(*args).project <= 1
        return learning.Accuracy(*next(verdicts))

    monkeypatch.setattr(learning._Judge, "measure", judged)
    monkeypatch.setattr(sys, "argv", ["", "learn", str(root), "--language=python", "--steps=5"])
    cli.main()


def test_a_better_checkpoint_is_kept_and_picked_up(root, monkeypatch, capsys):
    options = Options(project=Project((root,)))
    upkeep = Upkeep(Engine("python", options), options)
    learn(root, monkeypatch, (0.2, 0.5), (0.3, 0.49))
    assert "0.200 -> 0.300" in capsys.readouterr().out

    upkeep.refresh(lambda *_: None)
    assert upkeep.engine.folder == learned_checkpoints() / "python"
    assert "shop.ops.cancel" in upkeep.engine.checkpoint.part.knowledge.vocabulary
    first = upkeep.engine.suggest("call off the purchase").suggestions[0]
    assert (first.snippet.apis, first.missing) == (("shop.ops.cancel",), ())

    write(root, {f: PROJECT[f].replace("cancel(x)", "cancel(x, why)") for f in PROJECT})
    write(root, {f"{SITE}/luna-2.dist-info/RECORD": "luna.py,,\n"})
    write(root, {f"{SITE}/luna.py": "def tide(): pass"})
    shutil.rmtree(root / SITE / "luna-1.dist-info")
    changed = Engine("python", options).indexed()
    assert "cancel(x, why)" in changed.suggest("call off the purchase").suggestions[0].snippet.code
    assert [name for name in changed.index.rows if name.startswith("luna.")] == ["luna.tide"]

    write(root, {"shop/ops.py": SHIP})
    later = Engine("python", options).indexed()
    assert "shop.ops.cancel" not in later.suggest("call off the purchase").apis


def test_a_checkpoint_that_forgets_is_dropped(root, monkeypatch, capsys):
    learn(root, monkeypatch, (0.2, 0.5), (0.9, 0.4))
    assert "not better" in capsys.readouterr().out
    assert Options().checkpoint_folder("python") == DEFAULTS / "python"


def test_a_damaged_checkpoint_is_replaced(root, monkeypatch):
    folder = write(learned_checkpoints() / "python", {"checkpoint.json": "{"})
    learn(root, monkeypatch, (0.2, 0.5), (0.3, 0.5))
    assert Engine("python", Options()).folder == folder
