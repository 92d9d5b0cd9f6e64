"""A dependency that the checkpoint has never seen, beside the libraries that it was taught."""

import pytest

from ddasr.engine import Engine, Options
from ddasr.project.layout import Project
from tests.cursor import open_buffer
from tests.project.files import ENVIRONMENT, SITE, write

SHEETS = '''
def loads(text: str) -> dict:
    """Parse a TOML document."""
def add_row(cells: list) -> None:
    """Add a row of renderables."""
def add_column(cells: list) -> None:
    """Add a column of cells."""
def publish(name: str, draft: bool = True) -> None:
    """Publish a worksheet."""
'''
APP = """
from pathlib import Path
import sheets

def archive(folder: Path) -> Path:
    return folder
def release(name: str):
    sheets.publish(name, draft=False)
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    files = {
        f"{SITE}/sheets-1.0.dist-info/RECORD": "sheets/__init__.py,,\n",
        f"{SITE}/sheets/__init__.py": SHEETS,
        "app.py": APP,
    }
    root = write(tmp_path_factory.mktemp("app"), files | ENVIRONMENT)
    return Engine("python", Options(project=Project((root,)))).indexed()


def first(engine, text):
    buffer, cursor = open_buffer(engine, text)
    return engine.answer(buffer.site_at(cursor), 1).suggestions[0].snippet


@pytest.mark.parametrize(
    ("text", "api"),
    [
        ("# parse a toml string‸", "tomllib.loads"),
        ("# parse a toml string with sheets‸", "sheets.loads"),
        ("import sheets\n# parse a json string‸", "json.loads"),
        ("import sheets\n# add a row to the table‸", "sheets.add_row"),
    ],
)
def test_it_leads_where_it_is_named_or_imported_and_fits(app, text, api):
    assert first(app, text + "\n").apis == (api,)


def test_it_is_called_as_the_project_calls_it(app):
    assert "draft=False" in first(app, "import sheets\n# publish the worksheet‸\n").code


def test_a_class_that_the_checkpoint_knows_keeps_its_name(app):
    [signature] = app.catalog.apis["app.archive"].signatures
    assert signature.params[0].type.name == signature.returns.name == "pathlib.Path"
    assert {name for name in app.index.rows if name.startswith("app.")} == {
        "app.archive",
        "app.release",
    }
