"""What `yield` and contextlib's decorators make of a call."""

import pytest

from ddasr.engine import Engine, Options
from ddasr.project.layout import Project
from tests.project.files import ENVIRONMENT, write

BANK = """
async def payments():
    yield 1
async def rates():
    def each():
        yield 1
@contextlib.contextmanager
def lock():
    yield
@asynccontextmanager
async def session():
    yield 1
"""


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("bank"), {"bank.py": BANK, **ENVIRONMENT})
    return Engine("python", Options(project=Project((root,)))).indexed()


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("payments", "async for item in"),
        ("rates", "await"),
        ("lock", "with"),
        ("session", "async with"),
    ],
)
def test_each_is_called_in_its_own_way(bank, name, opening):
    assert f"{opening} bank.{name}()" in bank.call_of(bank.catalog.apis[f"bank.{name}"]).code
