"""What stands in a template's holes, and what its variables are called."""

from ddasr.languages import mentions
from tests.cursor import insert, open_buffer
from tests.java.snippets import READ, SLEEP, TRIM


def test_the_nearest_variable_of_the_right_type_fills_a_hole(task, check):
    check(
        task(*TRIM),
        """
          class A {
            String field;
            void f(String far) {
              String near = far;
              int nearest = 0;
              // trim it‸
        +     String trimmed = near.trim();
              String later = "";
            }
          }
        """,
    )


def test_the_comment_names_the_input_and_the_result(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String title, String text) {
              // trim `title` into `clean`‸
        +     String clean = title.trim();
            }
          }
        """,
    )


def test_a_file_name_in_the_comment_becomes_a_path(task, check):
    check(
        task("Path path", "boolean exists = Files.exists(path);"),
        """
        + import java.nio.file.Files;
        + import java.nio.file.Path;
        +
          class A {
            void f() {
              // check that config.json exists‸
        +     boolean exists = Files.exists(Path.of("config.json"));
            }
          }
        """,
    )


def test_a_duration_is_converted_to_the_unit_of_the_call(task, check):
    check(
        task(*SLEEP),
        """
          class A {
            void f() throws Exception {
              // wait 5 seconds‸
        +     Thread.sleep(5000);
            }
          }
        """,
    )


def test_a_constant_never_contradicts_the_comment(task, check):
    check(
        task("", 'MessageDigest digest = MessageDigest.getInstance("SHA-256");'),
        """
          import java.security.*;
          class A {
            void f() throws Exception {
              // make an md5 digest‸
        +     MessageDigest digest = MessageDigest.getInstance("MD5");
            }
          }
        """,
    )


def test_static_code_uses_no_instance_field(task, check):
    check(
        task(*TRIM),
        """
          class A {
            String own;
            static String shared;
            static void f() {
              // trim it‸
        +     String trimmed = shared.trim();
            }
          }
        """,
    )


def test_a_record_component_fills_a_hole(task, check):
    check(
        task(*TRIM),
        """
          record A(String sku) {
            void f() {
              // trim it‸
        +     String trimmed = sku.trim();
            }
          }
        """,
    )


def test_an_unassigned_variable_is_passed_over_and_hides_its_field(task, check):
    check(
        task(*TRIM),
        """
          class A {
            String name;
            void f() {
              String name;
              // trim it‸
        +     String trimmed = text.trim();
            }
          }
        """,
    )


def test_a_variable_assigned_in_a_try_block_can_be_used(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f() {
              String line;
              try {
                line = next();
              } catch (Exception e) {
                return;
              }
              // trim it‸
        +     String trimmed = line.trim();
            }
          }
        """,
    )


def test_a_lambda_captures_no_variable_that_changes(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(String fixed) {
              String changing = "";
              changing += "!";
              Runnable job = () -> {
                // trim it‸
        +       String trimmed = fixed.trim();
              };
            }
          }
        """,
    )


def test_a_pattern_variable_lives_on_after_its_guard(task, check):
    check(
        task(*TRIM),
        """
          class A {
            void f(Object value) {
              if (!(value instanceof String word)) return;
              // trim it‸
        +     String trimmed = word.trim();
            }
          }
        """,
    )


def test_this_receives_a_call_to_an_inherited_method(task, check):
    check(
        task("Thread thread", "thread.setDaemon(true);"),
        """
          class A extends Thread {
            A() {
              // run in the background‸
        +     this.setDaemon(true);
            }
          }
        """,
    )


def test_a_template_for_strings_serves_a_list_of_anything(task, check):
    check(
        task("List<String> items", "Set<String> unique = new HashSet<>(items);"),
        """
          package shop;
          import java.util.*;
          class A {
            void f(List<Order> orders) {
              // drop duplicates‸
        +     Set<Order> unique = new HashSet<>(orders);
            }
          }
        """,
    )


def test_a_template_that_needs_strings_takes_no_other_list(task, check):
    check(
        task("List<String> items", "items.removeIf(item -> item.isEmpty());"),
        """
          import java.util.*;
          class A {
            void f(List<Order> orders) {
              // drop the empty ones‸
        +     items.removeIf(item -> item.isEmpty());
            }
          }
        """,
    )


def test_a_file_is_converted_to_a_path(task, check):
    check(
        task(*READ),
        """
          import java.nio.file.*;
          class A {
            void f(java.io.File input) throws Exception {
              // read it‸
        +     byte[] data = Files.readAllBytes(input.toPath());
            }
          }
        """,
    )


def test_a_path_needs_no_conversion_there_and_back(task, check):
    check(
        task("String fileName", "Files.delete(Path.of(fileName));"),
        """
          import java.nio.file.*;
          class A {
            void f(Path input) throws Exception {
              // delete it‸
        +     Files.delete(input);
            }
          }
        """,
    )


def test_a_number_cannot_receive_a_call(task, check):
    check(
        task("Object value", "int hash = value.hashCode();"),
        """
          class A {
            void f(int count) {
              // hash it‸
        +     int hash = value.hashCode();
            }
          }
        """,
    )


def test_a_new_name_clashes_with_no_earlier_or_later_one(task, check):
    check(
        task(*TRIM),
        """
          class A {
            int trimmed;
            void f(String text) {
              // trim it‸
        +     String trimmed3 = text.trim();
              int trimmed2 = 0;
            }
          }
        """,
    )


def test_names_of_other_blocks_are_free(task, check):
    check(
        task("String[] words", "for (String word : words) System.out.println(word);"),
        """
          class A {
            void f(String[] words) {
              for (String word : words) {}
              // print them‸
        +     for (String word : words) System.out.println(word);
              for (String word : words) {}
            }
          }
        """,
    )


def test_static_code_names_its_class(task, check):
    check(
        task("", "String name = getClass().getName();"),
        """
          class A {
            static void f() {
              // name the class‸
        +     String name = A.class.getName();
            }
          }
        """,
    )


def test_an_instance_asks_for_its_class(task, check):
    check(
        task("", "String name = getClass().getName();"),
        """
          class A {
            void f() {
              // name the class‸
        +     String name = getClass().getName();
            }
          }
        """,
    )


def test_java_8_has_no_path_of(java, task):
    buffer, cursor = open_buffer(java, "class A {\n  void f() {\n    // size of a.txt‸\n  }\n}")
    site = buffer.site_at(cursor)
    site.version = 8
    template = task("Path path", "Path name = path.getFileName();")
    snippet = site.render(template, mentions.read(site.comment.text))
    assert snippet.code == 'Path name = Paths.get("a.txt").getFileName();'


def test_an_int_can_be_passed_for_a_long(task, check):
    check(
        task("long millis", "Thread.sleep(millis);"),
        """
          class A {
            void f(int timeout) throws Exception {
              // sleep for `timeout`‸
        +     Thread.sleep(timeout);
            }
          }
        """,
    )


def test_a_unit_in_the_comment_invents_no_method(java, task):
    text = "class A {\n  void f() {\n    // add some hours‸\n  }\n}\n"
    assert insert(java, text, task("LocalDate day", "LocalDate later = day.plusDays(1);")) is None


def test_a_number_that_is_boxed_as_a_long_says_so(task, check):
    check(
        task("Set<Long> ids, long id", "ids.add(id);"),
        """
          class A {
            void f(java.util.Set<Long> ids) {
              // add 7‸
        +     ids.add(7L);
            }
          }
        """,
    )
