"""Imports go in the right place, once, and never change what a name means."""

import pytest

from tests.cursor import applied, insert, open_buffer
from tests.java.snippets import LIST


def test_imports_follow_the_licence_and_the_package(task, check):
    check(
        task(*LIST),
        """
          /* Licence */
          package shop; // ours
        +
        + import java.util.ArrayList;
        + import java.util.List;

          class A {
            void f() {
              // make a list‸
        +     List<String> names = new ArrayList<>();
            }
          }
        """,
    )


def test_a_jbang_header_stays_first(task, check):
    check(
        task(*LIST),
        """
          ///usr/bin/env jbang "$0" "$@" ; exit $?
          //DEPS info.picocli:picocli:4.6.3

        + import java.util.ArrayList;
        + import java.util.List;
        +
          /** A script. */
          class A {
            void f() {
              // make a list‸
        +     List<String> names = new ArrayList<>();
            }
          }
        """,
    )


def test_a_new_import_is_sorted_in_and_an_old_one_is_not_repeated(task, check):
    check(
        task(*LIST),
        """
          import static java.lang.Math.max;

          import java.io.File;
        + import java.util.ArrayList;
          import java.util.List;
          class A {
            void f() {
              // make a list‸
        +     List<String> names = new ArrayList<>();
            }
          }
        """,
    )


def test_a_wildcard_is_reused(task, check):
    check(
        task(*LIST),
        """
          import java.util.*;
          class A {
            void f() {
              // make a list‸
        +     List<String> names = new ArrayList<>();
            }
          }
        """,
    )


@pytest.mark.parametrize(
    ("imports", "field"),
    [
        pytest.param("import java.awt.List; import java.util.ArrayList;", "", id="another import"),
        pytest.param("import java.awt.*; import java.util.*;", "", id="two wildcards"),
        pytest.param("import java.util.ArrayList;", "List own;", id="unseen in the package"),
    ],
)
def test_a_name_that_means_another_class_is_qualified(task, check, imports, field):
    check(
        task(*LIST),
        f"""
          {imports}
          class A {{{field}
            void f() {{
              // make a list‸
        +     java.util.List<String> names = new ArrayList<>();
            }}
          }}
        """,
    )


def test_an_inherited_member_class_hides_an_import(task, check):
    check(
        task("", "java.lang.reflect.Type type = String.class.getGenericSuperclass();"),
        """
          class A extends java.awt.Window {
            void f() {
              // find the parent‸
        +     java.lang.reflect.Type type = String.class.getGenericSuperclass();
            }
          }
        """,
    )


def test_a_static_import_stays_static(task, check):
    check(
        task("", "int larger = max(1, 2);", "import static java.lang.Math.max;"),
        """
        + import static java.lang.Math.max;
        +
          class A {
            void f() {
              // pick one‸
        +     int larger = max(1, 2);
            }
          }
        """,
    )


def test_edits_do_not_overlap_on_the_first_line(java, task):
    before = "class A { void f() { // make a list‸\n} }"
    assert insert(java, before, task(*LIST)) == (
        "import java.util.ArrayList;\nimport java.util.List;\n\n"
        "class A { void f() { // make a list\n    List<String> names = new ArrayList<>();\n} }"
    )


def test_repeating_an_insertion_adds_no_import(java, task):
    once = insert(java, "class A {\n  void f() {\n    // make a list‸\n  }\n}\n", task(*LIST))
    twice = insert(java, once.replace("a list", "a list‸"), task(*LIST))
    assert twice == once.replace("list\n", "list\n    List<String> names2 = new ArrayList<>();\n")


@pytest.mark.parametrize(
    "imported", ["com.google.gson.Gson", "com.google.gson.*", "static com.google.gson.JsonParser.*"]
)
def test_any_import_of_a_library_counts(java, imported):
    text = f"import {imported};\nimport java.util.*;\nclass A {{\n  // parse it‸\n}}\n"
    buffer, cursor = open_buffer(java, text)
    assert buffer.site_at(cursor).libraries == {"gson"}


def test_imports_go_first_in_a_file_too_broken_to_parse(java):
    broken = "class C {\nif (x) {\nif (x) {\n}"
    buffer, _ = open_buffer(java, broken)
    edits = buffer.import_edits(["import java.util.List;"], len(broken))
    assert applied(buffer, edits) == "import java.util.List;\n\n" + broken
