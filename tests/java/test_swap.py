"""Swapping a call for a similar API."""

import pytest

from tests.cursor import applied, open_buffer

FILE = """\
import java.nio.file.*;
import java.time.*;
{imports}
class A {{
  void f(String text, int n, Path path, LocalDate day) throws Exception {{
    {statement}
  }}
}}
"""


def swapped(engine, statement, api):
    buffer, cursor = open_buffer(engine, FILE.format(imports="", statement=statement))
    edits = buffer.swap(buffer.resolver.call_at(cursor), api)
    return applied(buffer, edits) if edits else None


@pytest.mark.parametrize(
    ("before", "api", "after"),
    [
        ("String s = text.‸trim();", "java.lang.String.strip", "String s = text.strip();"),
        (
            "String s = String.‸valueOf(n);",
            "java.lang.Integer.toString",
            "String s = Integer.toString(n);",
        ),
        ("day = day.‸plusMonths(n);", "java.time.LocalDate.plusYears", "day = day.plusYears(n);"),
        (
            "Files.‸delete(path);",
            "java.nio.file.Files.deleteIfExists",
            "Files.deleteIfExists(path);",
        ),
    ],
)
def test_the_operands_stay(java, before, api, after):
    assert swapped(java, before, api) == FILE.format(imports="", statement=after)


def test_a_receiver_becomes_an_argument_and_the_class_is_imported(java):
    assert swapped(java, "int h = path.‸hashCode();", "java.util.Objects.hashCode") == FILE.format(
        imports="import java.util.Objects;\n", statement="int h = Objects.hashCode(path);"
    )


@pytest.mark.parametrize(
    ("before", "api"),
    [
        ("String s = text.‸trim();", "java.lang.String.length"),
        ("String s = text.‸trim();", "java.lang.String.substring"),
        ("Files.‸delete(path);", "java.nio.file.Path.normalize"),
        ("java.util.function.Supplier<String> s = text::‸trim;", "java.lang.String.strip"),
    ],
)
def test_no_swap_changes_the_type_the_arguments_or_the_exceptions(java, before, api):
    assert swapped(java, before, api) is None
