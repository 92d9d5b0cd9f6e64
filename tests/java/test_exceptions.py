"""Checked exceptions are handled or declared, and never swallowed."""

from tests.java.snippets import READ, SLEEP


def test_the_result_is_declared_outside_the_try_block(task, check):
    check(
        task(*READ),
        """
        + import java.io.IOException;
        + import java.io.UncheckedIOException;
          import java.nio.file.*;
          class A {
            void f(Path file) {
              // read it‸
        +     byte[] data;
        +     try {
        +       data = Files.readAllBytes(file);
        +     } catch (IOException e) {
        +       throw new UncheckedIOException(e);
        +     }
            }
          }
        """,
    )


def test_an_enclosing_catch_is_enough(task, check):
    check(
        task(*SLEEP),
        """
          class A {
            void f() {
              try {
                // pause‸
        +       Thread.sleep(1000);
              } catch (IllegalStateException | InterruptedException e) {
                throw new Error(e);
              }
            }
          }
        """,
    )


def test_a_catch_clause_is_not_covered_by_itself_and_its_name_is_taken(task, check):
    check(
        task(*SLEEP),
        """
          class A {
            void f() {
              try {
              } catch (Exception e) {
                // pause‸
        +       try {
        +         Thread.sleep(1000);
        +       } catch (InterruptedException ex) {
        +         Thread.currentThread().interrupt();
        +         throw new IllegalStateException(ex);
        +       }
              }
            }
          }
        """,
    )


def test_a_lambda_cannot_throw_what_its_method_declares(task, check):
    check(
        task(*READ),
        """
          import java.io.*;
          import java.nio.file.*;
          class A {
            void f(java.util.List<Path> files) throws IOException {
              files.forEach(file -> {
                // read it‸
        +       byte[] data;
        +       try {
        +         data = Files.readAllBytes(file);
        +       } catch (IOException e) {
        +         throw new UncheckedIOException(e);
        +       }
              });
            }
          }
        """,
    )


def test_the_handler_joins_a_try_with_resources(task, check):
    check(
        task(
            "File file",
            "Properties settings = new Properties();\n"
            "try (Reader in = new FileReader(file)) {\n  settings.load(in);\n}",
        ),
        """
          import java.io.*;
          import java.util.*;
          class A {
            void f(File file) {
              // load it‸
        +     Properties settings = new Properties();
        +     try (Reader in = new FileReader(file)) {
        +       settings.load(in);
        +     } catch (IOException e) {
        +       throw new UncheckedIOException(e);
        +     }
            }
          }
        """,
    )


def test_a_new_method_declares_what_it_throws(task, check):
    check(
        task(*READ),
        """
          import java.io.*;
          import java.nio.file.*;
          class A {
            // read the bytes‸
        +   private static byte[] readBytes(Path path) throws IOException {
        +     return Files.readAllBytes(path);
        +   }
          }
        """,
    )
