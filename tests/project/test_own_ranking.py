"""The project's own APIs, against each other and against the general ones."""

import gc
import weakref

import pytest

from ddasr.engine import Engine, Options
from ddasr.project.layout import Project
from tests.cursor import open_buffer
from tests.project.files import write

PROJECT = {
    "depot/__init__.py": "",
    "depot/stock.py": """
class Shelf:
    def rebalance(self): "Spread the load evenly."
class Truck:
    def rebalance(self): "Spread the load evenly."
def qx7(crate): ...
""",
    "depot/uses.py": "from depot.stock import qx7\n\n"
    "def f(crate):\n    # tell customs about the shipment\n    qx7(crate)\n",
}


@pytest.fixture(scope="module")
def depot(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("depot"), PROJECT)
    return Engine("python", Options(project=Project((root,)))).indexed()


def answer(engine, kind, comment):
    text = f"from depot.stock import Shelf, Truck\n\ndef f(it: {kind}):\n    # {comment}‸\n"
    buffer, cursor = open_buffer(engine, text)
    return engine.answer(buffer.site_at(cursor), 5)


@pytest.mark.parametrize("kind", ["Shelf", "Truck"])
def test_the_variables_in_scope_choose_between_like_apis(depot, kind):
    first = answer(depot, kind, "spread the load").suggestions[0]
    assert first.snippet.apis == (f"depot.stock.{kind}.rebalance",)
    assert "it.rebalance()" in first.snippet.code


def test_a_repeated_comment_finds_an_api_that_has_no_description(depot):
    found = answer(depot, "Truck", "tell customs about the shipment")
    assert found.suggestions[0].snippet.apis == ("depot.stock.qx7",)


def test_an_everyday_request_keeps_its_general_answer(depot):
    found = answer(depot, "Truck", "parse a json string")
    assert found.suggestions[0].snippet.apis == ("json.loads",)
    assert found.confident


def test_a_replaced_engine_is_freed_without_the_collector(depot):
    engine = depot.indexed()
    engine.suggest("spread the load")
    index = weakref.ref(engine.index)
    gc.disable()
    try:
        del engine
        assert index() is None
    finally:
        gc.enable()
