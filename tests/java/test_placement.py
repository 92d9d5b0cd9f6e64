"""Which comments get code, and where it goes."""

import pytest

from tests.cursor import CURSOR, insert
from tests.java.snippets import TRIM


def test_a_block_comment(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String text) {
              /* trim
               * the text‸ */
        +     String trimmed = text.trim();
            }
          }
        """,
    )


def test_one_sentence_spans_line_comments(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String title, String text) {
              // trim `title`‸
              // into `clean`
        +     String clean = title.trim();
            }
          }
        """,
    )


def test_a_comment_after_an_opening_brace(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String text) { // trim it‸
        +     String trimmed = text.trim();
            }
          }
        """,
    )


def test_the_javadoc_of_an_empty_method_gets_a_return_statement(task, check):
    check(
        task(*TRIM),
        """
          class A {
            /**
             * Trims the {@code text}.‸
             *
             * @param text what to trim
             */
            String f(String text) {
        +     return text.trim();
            }
          }
        """,
    )


def test_a_comment_that_says_return_gets_one(task, check):
    check(
        task(*TRIM),
        """
          class A {
            String f(String text) {
              // return the trimmed text‸
        +     return text.trim();
            }
          }
        """,
    )


def test_a_value_of_another_type_is_not_returned(task, check):
    check(
        task(*TRIM),
        """
          class A {
            /** Trims the text.‸ */
            int f(String text) {
        +     String trimmed = text.trim();
            }
          }
        """,
    )


def test_a_constructor_calls_its_parent_first(task, check):
    check(
        task(*TRIM),
        """
          class A {
            /** Trims the text.‸ */
            A(String text) {
              super();
        +     String trimmed = text.trim();
            }
          }
        """,
    )


def test_a_case_of_a_switch(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String text) {
              switch (text) {
                case "a":
                  // trim it‸
        +         String trimmed = text.trim();
                default:
              }
            }
          }
        """,
    )


def test_a_new_method_takes_a_free_name(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void trimText() {}

            // trim the text‸
        +   private static String trimText2(String text) {
        +     return text.trim();
        +   }
          }
        """,
    )


def test_a_new_method_of_an_enum(task, check):
    check(
        task(*TRIM),
        """
          enum A {
            ONE;
            // trim the text‸
        +   private static String trimText(String text) {
        +     return text.trim();
        +   }
          }
        """,
    )


def test_a_new_method_of_an_interface(task, check):
    check(
        task("List<String> items", "Collections.reverse(items);"),
        """
          import java.util.*;
          interface A {
            // reverse the items‸
        +   static void reverseItems(List<String> items) {
        +     Collections.reverse(items);
        +   }
          }
        """,
    )


def test_unclosed_braces(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String text) {
              if (text.isEmpty()) {
                // trim it‸
        +       String trimmed = text.trim();
          }
        """,
    )


def test_a_missing_semicolon(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String text) {
              System.out.println(text)
              // trim it‸
        +     String trimmed = text.trim();
            }
          }
        """,
    )


def test_half_typed_code_below(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String text) {
              // trim it‸
        +     String trimmed = text.trim();
              text.
            }
            void g( {
          }
        """,
    )


@pytest.mark.parametrize(
    "body",
    [
        'String url = "http://example.com/ trim‸ it";',
        'String block = """\n// trim it‸\n""";',
        "int x =\n// trim it‸",
        "g(1,\n// trim it‸\n2);",
        "if (ready)\n// trim it‸\ng();",
        "/* trim it‸ */ g();",
        "return;\n// trim it‸",
        "if (ready) return; else throw new Error();\n// trim it‸",
        "while (true) { for (;;) break; }\n// trim it‸",
        "try { return; } finally { g(); }\n// trim it‸",
        "// trim it‸\nsuper();",
    ],
)
def test_no_code_where_a_statement_cannot_go(java, task, body):
    assert insert(java, f"class A {{\nA(boolean ready) {{\n{body}\n}}\n}}\n", task(*TRIM)) is None


@pytest.mark.parametrize(
    "text",
    [
        "// trim it‸\nclass A {}\n",
        "class A {\n  // trim it‸\n  int field;\n}\n",
        "interface A {\n  /** Trims it.‸ */\n  String f();\n}\n",
    ],
)
def test_no_code_for_a_comment_on_a_declaration_without_a_body(java, task, text):
    assert insert(java, text, task(*TRIM)) is None


def test_code_that_never_ends_goes_only_where_nothing_follows(java, task):
    throwing = task("", "throw new IllegalStateException();")
    start = "class A {\n  void f() {\n    // fail"
    assert insert(java, start + "‸\n    g();\n  }\n}\n", throwing) is None
    assert insert(java, start + "‸\n  }\n}\n", throwing) == (
        start + "\n    throw new IllegalStateException();\n  }\n}\n"
    )


def test_a_thousand_lines_of_comments_are_no_trouble(java, task):
    start = "class A {\n  void f(String text) {\n" + "    // g();\n" * 1500 + "\n    // trim it"
    assert insert(java, start + "‸\n  }\n}\n", task(*TRIM)) == (
        start + "\n    String trimmed = text.trim();\n  }\n}\n"
    )


@pytest.mark.parametrize("unit", ["\t", "  ", "    "])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_nested_code_follows_the_indentation_and_line_ends(java, task, unit, newline):
    def styled(text):
        return text.replace(">", unit).replace("\n", newline)

    template = task("int n", "while (n != 0) {\n  if (n == 1) {\n    Thread.yield();\n  }\n}")
    start, end = "class A {\n>void f(int n) {\n>>// spin", "\n>}\n}\n"
    code = "\n>>while (n != 0) {\n>>>if (n == 1) {\n>>>>Thread.yield();\n>>>}\n>>}"
    assert insert(java, styled(start + CURSOR + end), template) == styled(start + code + end)
