"""Imports go in the right place, once, and reuse what the file has."""

import pytest

from ddasr.editing.buffer import Buffer
from ddasr.languages import mentions
from tests.cursor import applied, insert, template_of

CWD = {"body": "os.getcwd()", "imports": "import os"}
ZEROS = {"body": "np.zeros(3)", "imports": "import numpy as np"}
HOME = {"body": "Path.home()", "imports": "from pathlib import Path"}
JOIN = {"body": 'os.path.join("a", "b")', "imports": "import os"}


@pytest.fixture
def check_head(check):
    """Asserts what becomes of the text above a comment, and the code under it."""

    def check_head(before, after, task, code=None):
        check(f"{before}# go‸\n", f"{after}# go\n{code or task['body']}\n", **task)

    return check_head


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "import os\n\n"),
        ("#!/usr/bin/env python\n", "#!/usr/bin/env python\nimport os\n\n"),
        (
            '#!/bin/python\n# coding: utf-8\n"""Doc."""\n\n',
            '#!/bin/python\n# coding: utf-8\n"""Doc."""\n\nimport os\n\n',
        ),
        ("# Licence\n\nx = 1\n", "# Licence\n\nimport os\n\nx = 1\n"),
        ("# Licence\nx = 1\n", "# Licence\nimport os\n\nx = 1\n"),
        ("# Licence\n\n# About x\nx = 1\n", "# Licence\n\nimport os\n\n# About x\nx = 1\n"),
        ("def f(): ...\n", "import os\n\n\ndef f(): ...\n"),
        (
            "from __future__ import annotations\n",
            "from __future__ import annotations\n\nimport os\n",
        ),
        ("import abc\nimport sys\n", "import abc\nimport os\nimport sys\n"),
        ("from abc import ABC\n", "import os\nfrom abc import ABC\n"),
        ("import abc  # why\n", "import abc  # why\nimport os\n"),
        ("lazy import sys\n", "import os\n\nlazy import sys\n"),
        ("import abc\nlazy import os\n", "import abc\nlazy import os\n"),
        ("import numpy\n", "import os\n\nimport numpy\n"),
        ("from . import a\n", "import os\n\nfrom . import a\n"),
        ("import abc; x = (\n1)\n", "import os\n\nimport abc; x = (\n1)\n"),
        ("if TYPE_CHECKING:\n    import os\n", "import os\n\nif TYPE_CHECKING:\n    import os\n"),
        ("def f():\n    import os\n", "import os\n\n\ndef f():\n    import os\n"),
    ],
)
def test_place_of_a_standard_import(check_head, before, after):
    check_head(before, after, CWD)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import os\n\n", "import os\n\nimport numpy as np\n\n"),
        ("import os\n\nimport yaml\n", "import os\n\nimport numpy as np\nimport yaml\n"),
        ("import os\n\nfrom . import a\n", "import os\n\nimport numpy as np\n\nfrom . import a\n"),
    ],
)
def test_a_third_party_import_has_its_own_paragraph(check_head, before, after):
    check_head(before, after, ZEROS)


def test_several_imports_are_sorted_and_joined(check_head):
    task = {
        "body": "np.array([date.min, timedelta.min, os.sep])",
        "imports": "import os\nimport numpy as np\nfrom datetime import timedelta, date",
    }
    check_head(
        "", "import os\nfrom datetime import date, timedelta\n\nimport numpy as np\n\n", task
    )


def test_a_name_joins_the_import_from_its_module(check_head):
    check_head("from pathlib import PurePath\n", "from pathlib import Path, PurePath\n", HOME)


def test_an_import_below_the_comment_comes_too_late(check):
    check(
        "x = 1\n# go‸\nimport os\n",
        "import os\n\nx = 1\n# go\nos.getcwd()\nimport os\n",
        **CWD,
    )


def test_a_function_sees_an_import_below_it(check):
    check(
        "def f():\n    # go‸\n    pass\nimport os\n",
        "def f():\n    # go\n    os.getcwd()\nimport os\n",
        **CWD,
    )


def test_a_later_import_in_the_function_hides_the_global(check):
    check(
        "import os\ndef f():\n    # go‸\n    import os\n",
        "import os\nfrom os import getcwd\ndef f():\n    # go\n    getcwd()\n    import os\n",
        **CWD,
    )


@pytest.mark.parametrize(
    ("head", "task", "code"),
    [
        ("import os\n", CWD, "os.getcwd()"),
        ("import os.path\n", CWD, "os.getcwd()"),
        ("import os as system\n", CWD, "system.getcwd()"),
        ("from os import getcwd as here\n", CWD, "here()"),
        ("from os import *\n", CWD, "getcwd()"),
        ("from os import path\n", JOIN, 'path.join("a", "b")'),
        ("import numpy\n", ZEROS, "numpy.zeros(3)"),
        ("import pathlib\n", HOME, "pathlib.Path.home()"),
        ("try:\n    import os\nexcept ImportError:\n    pass\n", CWD, "os.getcwd()"),
    ],
)
def test_reuses_imports_aliases_and_wildcards(check_head, head, task, code):
    check_head(head, head, task, code)


@pytest.mark.parametrize(
    ("before", "after", "task", "code"),
    [
        ("class Path: ...\n", "import pathlib\n\n\nclass Path: ...\n", HOME, "pathlib.Path.home()"),
        ("np = 3\n", "import numpy\n\nnp = 3\n", ZEROS, "numpy.zeros(3)"),
        ("os = 'linux'\n", "from os import getcwd\n\nos = 'linux'\n", CWD, "getcwd()"),
        ("os = getcwd = 1\n", "import os as os2\n\nos = getcwd = 1\n", CWD, "os2.getcwd()"),
        (
            "from datetime import datetime\n",
            "from datetime import datetime, timedelta\n",
            {"body": "datetime.timedelta(1)", "imports": "import datetime"},
            "timedelta(1)",
        ),
        ("max = 3\n", "import builtins\n\nmax = 3\n", {"body": "max([])"}, "builtins.max([])"),
        (
            "from os import *\n",
            "import builtins\nfrom os import *\n",
            {"body": 'open("a")'},
            'builtins.open("a")',
        ),
    ],
)
def test_avoids_names_that_mean_something_else(check_head, before, after, task, code):
    check_head(before, after, task, code)


def test_repeating_adds_no_import(python):
    template = template_of(python, **CWD)
    once = insert(python, "# go‸\n", template)
    twice = insert(python, f"{once}# again‸\n", template)
    assert twice == "import os\n\n# go\nos.getcwd()\n# again\nos.getcwd()\n"


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_line_ends_follow_the_file(python, newline):
    template = template_of(python, "if os.sep:\n    print(1)", imports="import os")
    found = insert(python, '"""Doc."""\n# go‸\n'.replace("\n", newline), template)
    assert found == '"""Doc."""\n\nimport os\n# go\nif os.sep:\n    print(1)\n'.replace(
        "\n", newline
    )


def test_a_byte_order_mark_stays_first(check):
    check("\ufeff# go‸\n", "\ufeffimport os\n\n# go\nos.getcwd()\n", **CWD)


def test_a_cell_reuses_earlier_cells_and_edits_only_itself(python):
    earlier = "import numpy\n"
    buffer = Buffer(python, python.language.source(f"{earlier}# go\n"), start=len(earlier))
    site = buffer.site_at(len(earlier) + 2)
    template = template_of(python, "np.array(os.sep)", imports="import os\nimport numpy as np")
    edits = buffer.insert(site, site.render(template, mentions.read("")), site.comment.end).edits
    assert applied(buffer, edits) == f"{earlier}import os\n\n# go\nnumpy.array(os.sep)\n"
