"""The standard library's catalog: documented paths, versions and deprecations."""

from pathlib import Path

import pytest

from ddasr.catalog import Catalog
from ddasr_builder import python_catalog
from ddasr_builder.recipe import Recipe

MODULES = "asyncio|csv|datetime|email|enum|imp|itertools|os|random|socket|threading|tomllib"


@pytest.fixture(scope="module")
def catalog():
    recipe = Recipe("python", Path(), Path(), only=f"^({MODULES})/")
    return Catalog.of(python_catalog.read(recipe))


@pytest.mark.parametrize(
    "name",
    [
        *("sorted", "str.split", "dict.update", "os.path.join", "os.environ.get", "os._exit"),
        *("random.choice", "socket.socket.recv", "datetime.datetime.strftime", "asyncio.Protocol"),
        *("email.message.Message.walk", "csv.Writer.writerow", "typing.NamedTuple._replace"),
    ],
)
def test_has_the_documented_path(catalog, name):
    assert name in catalog.apis


@pytest.mark.parametrize("name", ["os.path", "email.Message", "socket.SocketType.recv"])
def test_has_no_other_path(catalog, name):
    assert name not in catalog.apis


@pytest.mark.parametrize(
    ("name", "since", "until"),
    [
        ("threading.Lock", 0, 0),
        ("tomllib.load", 311, 0),
        ("asyncio.TaskGroup.create_task", 311, 0),
        ("itertools.batched", 312, 0),
        ("asyncio.current_task", 0, 0),
        ("enum.EnumDict.update", 313, 0),
        ("imp.reload", 0, 312),
    ],
)
def test_versions(catalog, name, since, until):
    assert (catalog.apis[name].since, catalog.apis[name].until) == (since, until)


def test_a_soft_deprecation_does_not_count(catalog):
    assert catalog.apis["datetime.datetime.utcnow"].deprecated
    assert not catalog.apis["os.popen"].deprecated
