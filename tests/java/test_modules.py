"""A file in a named module is offered only what that module can read."""

import re
import zipfile
from dataclasses import replace

import pytest

from ddasr.languages.java.modules import module_of
from tests.conftest import JDK
from tests.cursor import open_buffer

FILE = "package a.b;\n{}class A {{\n  void f() {{\n    // log a warning with a logger‸\n  }}\n}}\n"


@pytest.mark.parametrize(
    ("declaration", "imports", "is_offered"),
    [
        (None, "", True),
        ("module a {}", "", False),
        ("module a {\r// requires java.logging;\r/* requires java.sql; */ }", "", False),
        ("\ufeffmodule a {\r\n\trequires transitive java.logging;\r\n}", "", True),
        ("module a { requires java.sql; }", "", True),
        ("module a { requires other; }", "import java.util.logging.Level;\n", True),
    ],
)
def test_logging_needs_its_module(java, tmp_path, declaration, imports, is_offered):
    if declaration:
        (tmp_path / "module-info.java").write_bytes(declaration.encode())
    buffer, cursor = open_buffer(java, FILE.format(imports))
    site = replace(buffer, path=tmp_path / "a/b/A.java").site_at(cursor)
    apis = {api for found in java.answer(site, 10).suggestions for api in found.snippet.apis}
    assert apis and any(api.startswith("java.util.logging.") for api in apis) == is_offered


def test_the_table_agrees_with_the_jdk():
    with zipfile.ZipFile(JDK / "lib" / "src.zip") as sources:
        for name in filter(re.compile(r"java\.[\w.]+/module-info").match, sources.namelist()):
            module = name.partition("/")[0].removesuffix(".rmi" * ("management" in name))
            exported = re.findall(r"(?m)^\s*exports ([\w.]+);", sources.read(name).decode())
            assert {module_of(package) or "java.base" for package in exported} <= {module}
