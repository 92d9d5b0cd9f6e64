"""A cell sees the cells before it, and only its own text is edited."""

import pytest

from tests.lsp.editor import Notebook

pytestmark = pytest.mark.usefixtures("fixed_answers")

ASKING = "# load it\n‸"
SETUP = "import json as js\nfile_path = 'a.json'"
REUSING = "# load it\nwith open(file_path) as file:\n    data = js.load(file)"
ALONE = "import json\n\n# load it\nwith open(path) as file:\n    data = json.load(file)"


def accepted(cell, offers):
    return cell.accept(offers(cell)[0])


def test_notebooks_are_asked_for(vscode):
    selector = vscode.offered.notebook_document_sync["notebookSelector"]
    assert selector == [{"cells": [{"language": "python"}]}]


@pytest.mark.parametrize(
    "earlier",
    [
        [SETUP],
        [SETUP.replace("\n", "\r\n"), "", "# a remark"],
        [f"%matplotlib inline\n!pip install 'it\n{SETUP}"],
        [SETUP, "print(("],
        [SETUP, "x = '''unfinished"],
        [SETUP, "def half_typed():"],
        [SETUP, "%%bash\necho it's $(date"],
    ],
)
def test_earlier_imports_and_variables_are_reused(vscode, offers, earlier):
    assert accepted(Notebook(vscode, *earlier, ASKING).cells[-1], offers) == REUSING


def test_a_new_import_goes_in_the_cell_itself(vscode, offers):
    first, cell, _ = Notebook(vscode, "import os", ASKING, SETUP).cells
    assert accepted(cell, offers) == ALONE
    assert first.text == "import os"


@pytest.mark.parametrize("magic", ["%%time", "%matplotlib inline", "!ls -l"])
def test_a_cells_magics_stay_first(vscode, offers, magic):
    cell = Notebook(vscode, "import os", f"{magic}\n{ASKING}").cells[1]
    assert accepted(cell, offers) == f"{magic}\n{ALONE}"


def test_a_magic_among_the_statements_is_left_alone(vscode, offers):
    above = f"{SETUP}\n%matplotlib inline\n"
    assert accepted(Notebook(vscode, above + ASKING).cells[0], offers) == above + REUSING


def test_a_line_of_a_docstring_is_no_magic(vscode):
    text = 'import json\ndef f(path: str):\n    """Load it.\n\n    %s is‸ kept.\n    """\n'
    [cell] = Notebook(vscode, text).cells
    code = "    with open(path) as file:\n        data = json.load(file)\n"
    assert cell.accept(cell.completions()[0]) == text.replace("‸", "") + code


def test_edits_to_earlier_cells_count(vscode, offers):
    first, cell = Notebook(vscode, "", ASKING).cells
    first.type(SETUP)
    assert accepted(cell, offers) == REUSING


def test_added_and_deleted_cells_count(vscode, offers):
    notebook = Notebook(vscode, ASKING, ASKING)
    top, bottom = notebook.cells
    notebook.splice(0, 0, SETUP)
    assert accepted(bottom, offers) == REUSING
    notebook.splice(0, 1)
    assert accepted(top, offers) == ALONE


def test_a_comment_that_ends_one_cell_asks_nothing_of_the_next(vscode):
    assert Notebook(vscode, "# load it", "‸").cells[1].everything() == []


def test_await_is_legal_in_a_cell(vscode, offers, teach, python):
    teach(python, "await asyncio.sleep(1)", imports="import asyncio")
    cell = Notebook(vscode, "import asyncio", "# wait\n‸").cells[1]
    assert accepted(cell, offers) == "# wait\nawait asyncio.sleep(1)"


def test_a_swap_finds_its_call_after_an_earlier_cell_changed(vscode, siblings):
    first, cell = Notebook(vscode, "import math", "math.floor(1.5)\nmath.flo‸or(2.5)").cells
    [ceil, _] = cell.swap_links()
    first.type("number = 12345\n")
    assert cell.accept(ceil) == "math.floor(1.5)\nmath.ceil(2.5)"


def test_a_closed_notebook_gets_empty_answers(vscode):
    notebook = Notebook(vscode, ASKING)
    notebook.close()
    assert notebook.cells[0].everything() == []
