import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTimeout;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import java.io.*;
import java.math.*;
import java.net.http.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;
import org.junit.jupiter.api.condition.*;
import org.junit.jupiter.api.function.*;

class JUnitTasks {
  // assert that two values are equal
  // compare expected and actual with JUnit's assertEquals
  // the test should fail unless the result is what I expect
  // verify a method's return value in a unit test
  <T> void equal(T expected, T actual) {
    assertEquals(expected, actual);
  }

  // assert equality with a failure message
  // add an explanation to a JUnit assertEquals
  // where does the message go in JUnit 5, first or last
  <T> void equalMessage(T expected, T actual, String message) {
    assertEquals(expected, actual, message);
  }

  // assert that two doubles are close
  // compare floating point values with a delta in JUnit
  // my test fails with expected 0.3 but was 0.30000000000000004
  void closeDoubles(double expected, double actual, double delta) {
    assertEquals(expected, actual, delta);
  }

  // assert that two values differ
  // check inequality with JUnit's assertNotEquals
  // test that the new ID is not the old one
  <T> void notEqual(T unexpected, T actual) {
    assertNotEquals(unexpected, actual);
  }

  // assert that a condition is true
  // check a boolean with JUnit's assertTrue
  // the test passes only if isValid says yes
  void isTrue(boolean condition) {
    assertTrue(condition);
  }

  // assert that a condition is false
  // check a negative with JUnit's assertFalse
  // test that a flag is switched off
  void isFalse(boolean condition) {
    assertFalse(condition);
  }

  // assert that a value is null
  // check for no object with JUnit's assertNull
  // test that looking up an unknown key gives nothing
  void isNull(Object value) {
    assertNull(value);
  }

  // assert that a value is not null
  // check for an object with JUnit's assertNotNull
  // test that the service returned something
  void notNull(Object value) {
    assertNotNull(value);
  }

  // assert that two references are the same object
  // check identity with JUnit's assertSame
  // test that my singleton always gives one instance
  void same(Object expected, Object actual) {
    assertSame(expected, actual);
  }

  // assert that a copy is equal but not the same instance
  // check a clone with JUnit's assertNotSame
  // test that the getter makes a defensive copy
  void copy(Object original, Object copy) {
    assertEquals(original, copy);
    assertNotSame(original, copy);
  }

  // assert the type of an object
  // check and cast with JUnit's assertInstanceOf
  // test that the factory produced the right subclass
  <T> void instanceOf(Class<T> type, Object value) {
    T typed = assertInstanceOf(type, value);
  }

  // fail a test
  // force a JUnit failure with a message
  // mark a branch that the test must never reach
  void failTest(String message) {
    fail(message);
  }

  // fail a test with a cause
  // pass an unexpected exception to JUnit's fail
  // keep the stack trace when my test's catch block gives up
  void failCause(String message, Throwable cause) {
    fail(message, cause);
  }

  // assert that an exception is thrown
  // expect an error with JUnit's assertThrows
  // what replaces @Test(expected = ...) in JUnit 5
  // test that bad input makes the method throw
  void throwsType(Class<? extends Throwable> type, Executable code) {
    assertThrows(type, code);
  }

  // assert an exception's message
  // capture the error from JUnit's assertThrows and compare its text
  // test that the failure says "name is required"
  void throwsMessage(Class<? extends Throwable> type, Executable code, String message) {
    Throwable thrown = assertThrows(type, code);
    assertEquals(message, thrown.getMessage());
  }

  // assert that an exception message contains some text
  // match part of a thrown error's description in JUnit
  // test that the error mentions the bad value somewhere
  void throwsContaining(Class<? extends Throwable> type, Executable code, String fragment) {
    Throwable thrown = assertThrows(type, code);
    assertTrue(thrown.getMessage().contains(fragment), thrown::getMessage);
  }

  // assert an exception's cause
  // check the wrapped error's type in JUnit
  // test that an IOException is inside the RuntimeException
  void throwsCause(Class<? extends Throwable> type, Executable code, Class<? extends Throwable> causeType) {
    Throwable thrown = assertThrows(type, code);
    assertInstanceOf(causeType, thrown.getCause());
  }

  // assert the exact exception class
  // rule out subclasses with JUnit's assertThrowsExactly
  // my test passes for a subtype of the error and should not
  void throwsExactly(Class<? extends Throwable> type, Executable code) {
    assertThrowsExactly(type, code);
  }

  // assert that an argument is rejected
  // expect IllegalArgumentException for a value in JUnit
  // test that a negative amount is refused
  <T> void rejects(Consumer<T> method, T argument) {
    assertThrows(IllegalArgumentException.class, () -> method.accept(argument));
  }

  // assert that null is rejected
  // expect NullPointerException for a null argument in JUnit
  // test my requireNonNull guard
  <T> void rejectsNull(Consumer<T> method) {
    assertThrows(NullPointerException.class, () -> method.accept(null));
  }

  // assert that no exception is thrown
  // run code under JUnit's assertDoesNotThrow
  // how do I test that a void method simply succeeds
  void noThrow(Executable code) {
    assertDoesNotThrow(code);
  }

  // get a result while asserting that nothing is thrown
  // take the value returned by JUnit's assertDoesNotThrow
  // call a method with checked exceptions in a test and keep its output
  <T> void noThrowValue(Callable<T> code) {
    T result = assertDoesNotThrow(code::call);
  }

  // group several assertions
  // report all failures together with JUnit's assertAll
  // soft assertions that do not stop at the first mismatch
  void all(Object expectedFirst, Object actualFirst, Object expectedSecond, Object actualSecond) {
    assertAll(
        () -> assertEquals(expectedFirst, actualFirst),
        () -> assertEquals(expectedSecond, actualSecond));
  }

  // assert that every element matches a condition
  // check each item of a list with JUnit's assertAll
  // test that all search results are active and list the ones that are not
  <T> void allMatch(List<T> items, Predicate<T> condition) {
    assertAll(items.stream().map(item -> () -> assertTrue(condition.test(item), "Did not match: " + item)));
  }

  // assert that some element matches a condition
  // check a collection with anyMatch in JUnit
  // test that the list has a user named Ann
  <T> void anyMatch(Collection<T> items, Predicate<T> condition) {
    assertTrue(items.stream().anyMatch(condition), () -> "No match in " + items);
  }

  // assert that no element matches a condition
  // check that filtering a collection finds nothing in JUnit
  // test that no deleted records are returned
  <T> void noneMatch(Collection<T> items, Predicate<T> condition) {
    assertEquals(List.of(), items.stream().filter(condition).collect(Collectors.toList()));
  }

  // assert that code finishes in time
  // set a duration limit with JUnit's assertTimeout
  // test that the call takes under two seconds
  void timeout(Duration limit, Executable code) {
    assertTimeout(limit, code);
  }

  // abort a test that runs too long
  // interrupt slow code with JUnit's assertTimeoutPreemptively
  // an infinite loop hangs my whole test suite
  void preemptive(Duration limit, Executable code) {
    assertTimeoutPreemptively(limit, code);
  }

  // assert that two arrays are equal
  // compare elements with JUnit's assertArrayEquals
  // assertEquals fails on arrays that have identical contents
  void arrays(int[] expected, int[] actual) {
    assertArrayEquals(expected, actual);
  }

  // assert that two double arrays are close
  // compare vectors with a tolerance in JUnit
  // test computed coordinates despite rounding errors
  void doubleArrays(double[] expected, double[] actual, double delta) {
    assertArrayEquals(expected, actual, delta);
  }

  // assert that two lists have the same elements in order
  // compare sequences with JUnit's assertIterableEquals
  // test a Deque against the expected List item by item
  <T> void iterables(Iterable<T> expected, Iterable<T> actual) {
    assertIterableEquals(expected, actual);
  }

  // assert that two lists are equal ignoring order
  // compare element counts of collections in JUnit
  // my test is flaky because results come back shuffled
  <T> void anyOrder(List<T> expected, List<T> actual) {
    assertEquals(
        expected.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting())),
        actual.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting())));
  }

  // assert the size of a list
  // check a collection's element count in JUnit
  // test that exactly three rows came back
  <T> void size(int expectedSize, Collection<T> items) {
    assertEquals(expectedSize, items.size());
  }

  // assert that a list is empty
  // check that a collection has no elements in JUnit
  // test that the search finds nothing
  <T> void empty(Collection<T> items) {
    assertTrue(items.isEmpty(), () -> "Expected no elements but got " + items);
  }

  // assert that a list is not empty
  // check that a collection has elements in JUnit
  // test that at least one result is returned
  <T> void notEmpty(Collection<T> items) {
    assertFalse(items.isEmpty(), "Expected at least one element");
  }

  // assert that a list contains an item
  // check collection membership in JUnit
  // test that the saved user shows up among the results
  <T> void contains(Collection<T> items, T item) {
    assertTrue(items.contains(item), () -> item + " not found in " + items);
  }

  // assert that a list does not contain an item
  // check absence from a collection in JUnit
  // test that the removed entry is gone
  <T> void lacks(Collection<T> items, T item) {
    assertFalse(items.contains(item), () -> item + " found in " + items);
  }

  // assert that a list contains all of several items
  // check for a subset in JUnit
  // test that the required roles are present, extras allowed
  <T> void containsAll(Collection<T> items, Collection<T> required) {
    assertTrue(items.containsAll(required), () -> items + " lacks some of " + required);
  }

  // assert that a list has no duplicates
  // check uniqueness through a set in JUnit
  // test that all generated IDs are different
  <T> void unique(List<T> items) {
    assertEquals(items.size(), new HashSet<>(items).size(), () -> "Duplicates in " + items);
  }

  // assert that a list is sorted
  // compare a list with its ordered copy in JUnit
  // test that results come back ascending
  <T> void sorted(List<T> items, Comparator<T> comparator) {
    assertEquals(items.stream().sorted(comparator).collect(Collectors.toList()), items);
  }

  // assert one property of each list element
  // map objects to a field and compare in JUnit
  // test that the users' names are Ann and Bob
  <T, R> void extracting(List<R> expected, List<T> items, Function<T, R> property) {
    assertEquals(expected, items.stream().map(property).collect(Collectors.toList()));
  }

  // assert that a list is unmodifiable
  // expect UnsupportedOperationException from add in JUnit
  // test that callers cannot change the returned collection
  <T> void unmodifiable(List<T> items, T item) {
    assertThrows(UnsupportedOperationException.class, () -> items.add(item));
  }

  // assert the contents of a stream
  // collect a Stream and compare with a list in JUnit
  // assertEquals on two streams always fails
  <T> void stream(List<T> expected, Stream<T> actual) {
    assertEquals(expected, actual.collect(Collectors.toList()));
  }

  // assert that a map has an entry
  // check the value for a key in JUnit
  // test that "role" maps to "admin"
  <K, V> void entry(Map<K, V> map, K key, V expected) {
    assertEquals(expected, map.get(key));
  }

  // assert that a map contains a key
  // check key presence in JUnit
  // test that the headers include Authorization
  <K, V> void key(Map<K, V> map, K key) {
    assertTrue(map.containsKey(key), () -> key + " not among " + map.keySet());
  }

  // assert that a string contains a substring
  // check for a text fragment in JUnit
  // test that the page mentions "Welcome"
  void substring(String text, String fragment) {
    assertTrue(text.contains(fragment), () -> "'" + fragment + "' not found in: " + text);
  }

  // assert that a string starts with a prefix
  // check the beginning of text in JUnit
  // test that the order number begins with ORD-
  void prefix(String text, String prefix) {
    assertTrue(text.startsWith(prefix), () -> "'" + text + "' does not start with " + prefix);
  }

  // assert that a string matches a regex
  // check text against a pattern in JUnit
  // test that the generated code looks like AB-1234
  void regex(String text, String regex) {
    assertTrue(text.matches(regex), () -> "'" + text + "' does not match " + regex);
  }

  // assert that strings are equal ignoring case
  // compare text case-insensitively in JUnit
  // the test should accept both "OK" and "ok"
  void ignoreCase(String expected, String actual) {
    assertTrue(expected.equalsIgnoreCase(actual), () -> "Expected " + expected + " but was " + actual);
  }

  // assert that a string is not blank
  // check for real text in JUnit
  // test that the token is neither null nor empty
  void notBlank(String text) {
    assertNotNull(text);
    assertFalse(text.isBlank());
  }

  // assert that texts are equal ignoring line endings
  // compare multi-line strings row by row in JUnit
  // my test passes on Linux but fails on Windows over \r\n
  void lineEndings(String expected, String actual) {
    assertArrayEquals(expected.lines().toArray(), actual.lines().toArray());
  }

  // assert lines against patterns
  // match output rows with JUnit's assertLinesMatch
  // test log output whose timestamps change on every run
  void linesMatch(List<String> patterns, List<String> lines) {
    assertLinesMatch(patterns, lines);
  }

  // assert that a number is greater than another
  // check a lower bound in JUnit
  // is there an assertGreaterThan
  void greater(long value, long threshold) {
    assertTrue(value > threshold, () -> value + " is not greater than " + threshold);
  }

  // assert that a number is within a range
  // check inclusive bounds in JUnit
  // test that the dice roll is between 1 and 6
  void range(int value, int min, int max) {
    assertTrue(value >= min && value <= max, () -> value + " is outside " + min + ".." + max);
  }

  // assert that two BigDecimals are equal
  // compare amounts ignoring scale in JUnit
  // my test fails with expected 10.0 but was 10.00
  void decimals(BigDecimal expected, BigDecimal actual) {
    assertEquals(expected.stripTrailingZeros(), actual.stripTrailingZeros());
  }

  // assert that two timestamps are close
  // compare Instants with a tolerance in JUnit
  // test that createdAt is roughly now
  void instants(Instant expected, Instant actual, Duration tolerance) {
    assertTrue(Duration.between(expected, actual).abs().compareTo(tolerance) <= 0, () -> actual + " is too far from " + expected);
  }

  // assert that one date is before another
  // check chronological order in JUnit
  // test that the start precedes the end
  void before(LocalDate earlier, LocalDate later) {
    assertTrue(earlier.isBefore(later), () -> earlier + " is not before " + later);
  }

  // assert that an Optional has a value
  // compare an Optional's content in JUnit
  // test that findById returns the expected user
  <T> void optionalValue(T expected, Optional<T> actual) {
    assertEquals(Optional.of(expected), actual);
  }

  // assert that an Optional is empty
  // check for an absent result in JUnit
  // test that an unknown ID finds no record
  <T> void optionalEmpty(Optional<T> actual) {
    assertEquals(Optional.empty(), actual);
  }

  // test equals and hashCode
  // assert symmetric equality and matching hashes in JUnit
  // will two identical objects work as one HashMap key
  void contract(Object first, Object second) {
    assertEquals(first, second);
    assertEquals(second, first);
    assertEquals(first.hashCode(), second.hashCode());
  }

  // assert that a file exists
  // check for a path on disk in JUnit
  // test that the export created its output
  void fileExists(Path path) {
    assertTrue(Files.exists(path), () -> "Missing file: " + path);
  }

  // assert a file's content
  // compare the text on disk with a string in JUnit
  // test what my code wrote to the output file
  void fileContent(String expected, Path path) throws Exception {
    assertEquals(expected, Files.readString(path));
  }

  // assert that two files are identical
  // compare the bytes of two paths in JUnit
  // test generated output against a golden copy
  void filesEqual(Path expected, Path actual) throws Exception {
    assertArrayEquals(Files.readAllBytes(expected), Files.readAllBytes(actual));
  }

  // assert what is printed to the console
  // capture System.out in a JUnit test
  // how can I test a method that only calls println
  void console(String expected, Runnable code) {
    PrintStream original = System.out;
    ByteArrayOutputStream captured = new ByteArrayOutputStream();
    System.setOut(new PrintStream(captured, true, StandardCharsets.UTF_8));
    try {
      code.run();
    } finally {
      System.setOut(original);
    }
    assertEquals(expected, captured.toString(StandardCharsets.UTF_8).strip());
  }

  // assert an HTTP status code
  // check an HttpResponse's status in JUnit
  // test that the endpoint answers 200 and show the body if not
  void status(int expectedStatus, HttpResponse<String> response) {
    assertEquals(expectedStatus, response.statusCode(), response::body);
  }

  // assert the result of a future
  // wait for an async value with a timeout in JUnit
  // test what my CompletableFuture eventually gives
  <T> void futureValue(T expected, Future<T> future, long seconds) throws Exception {
    assertEquals(expected, future.get(seconds, TimeUnit.SECONDS));
  }

  // assert that a future fails
  // unwrap the CompletionException's cause in JUnit
  // test that my async call completes exceptionally
  <T> void futureFails(CompletableFuture<T> future, Class<? extends Throwable> type) {
    CompletionException thrown = assertThrows(CompletionException.class, future::join);
    assertInstanceOf(type, thrown.getCause());
  }

  // assert that a callback was called in time
  // await a CountDownLatch in a JUnit test
  // my test ends before the listener on another thread fires
  void latch(CountDownLatch latch, long seconds) throws Exception {
    assertTrue(latch.await(seconds, TimeUnit.SECONDS), "Timed out waiting for the callback");
  }

  // assert that a condition eventually becomes true
  // poll until a timeout in a JUnit test
  // replace a fixed Thread.sleep in my flaky test
  void eventually(BooleanSupplier condition, Duration limit) {
    assertTimeoutPreemptively(limit, () -> {
      while (!condition.getAsBoolean()) {
        Thread.sleep(50);
      }
    });
  }

  // assert a table of inputs and outputs
  // check a function against a map of cases with JUnit's assertAll
  // test many examples in one method and see every mismatch
  <T, R> void table(Map<T, R> cases, Function<T, R> function) {
    assertAll(cases.keySet().stream().map(input -> () -> assertEquals(cases.get(input), function.apply(input), "Input: " + input)));
  }

  // skip a test unless a condition holds
  // guard a test with JUnit's assumeTrue
  // ignore rather than fail when the database is unavailable
  void assume(boolean condition, String reason) {
    assumeTrue(condition, reason);
  }

  // skip a test when a condition is true
  // opt out with JUnit's assumeFalse
  // do not run this test in offline mode
  void assumeNot(boolean condition, String reason) {
    assumeFalse(condition, reason);
  }

  // run part of a test conditionally
  // wrap optional assertions in JUnit's assumingThat
  // do extra checks only on staging without skipping the rest
  void assuming(boolean condition, Executable checks) {
    assumingThat(condition, checks);
  }

  // skip a test at runtime
  // stop unconditionally with JUnit's Assumptions.abort
  // mark the test as ignored from the middle of its body
  void abortTest(String reason) {
    abort(reason);
  }

  // skip a test on Windows
  // assume a non-Windows OS in JUnit
  // my POSIX permissions test cannot pass on every platform
  void notWindows() {
    assumeFalse(OS.WINDOWS.isCurrentOs(), "Not supported on Windows");
  }

  // skip a test when an environment variable is missing
  // assume that a variable is set in JUnit
  // run the integration test only if API_KEY is configured
  void needsEnv(String name) {
    assumeTrue(System.getenv(name) != null, () -> name + " is not set");
  }

  // skip a test when a file is missing
  // assume that a fixture exists in JUnit
  // the big sample dataset is only on some machines
  void needsFile(Path path) {
    assumeTrue(Files.exists(path), () -> path + " is not available");
  }

  // skip a test on older Java versions
  // assume a minimum JDK release in JUnit
  // this test makes sense only on 21 or later
  void needsJava(int version) {
    assumeTrue(Runtime.version().feature() >= version, () -> "Requires Java " + version);
  }

  // assert that a list holds exactly one given element
  // compare a result with a singleton list in JUnit
  // test that only the expected event was published
  <T> void single(T expected, List<T> actual) {
    assertEquals(Collections.singletonList(expected), actual);
  }

  // assert that a value survives a round trip
  // encode, decode and compare with the original in JUnit
  // test that parsing my formatted output gives the same object
  <T, R> void roundTrip(T value, Function<T, R> encode, Function<R, T> decode) {
    assertEquals(value, decode.apply(encode.apply(value)));
  }
}
