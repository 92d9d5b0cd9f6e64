import java.io.*;
import java.lang.annotation.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class EnumObjectExceptionTasks {
  // convert an int to an enum
  // get the constant at an ordinal
  // the database stores 2 and I need the third enum value
  // Casting int to enum
  // enum constant from its index
  <E extends Enum<E>> void fromOrdinal(Class<E> type, int ordinal) {
    E constant = type.getEnumConstants()[ordinal];
  }

  // find an enum constant by a field value
  // reverse lookup of an enum from its code or label
  // valueOf only works with names and I have the custom id
  // enum reverse lookup by code
  // Getting the enum that has a given custom value
  <E extends Enum<E>, K> void byCode(Class<E> type, Function<E, K> codeOf, K code) {
    Optional<E> constant = Arrays.stream(type.getEnumConstants()).filter(e -> codeOf.apply(e).equals(code)).findFirst();
  }

  // build a lookup map for an enum
  // index the constants by a custom key
  // scanning values() on every call is too slow
  <E extends Enum<E>, K> void lookupMap(Class<E> type, Function<E, K> keyOf) {
    Map<K, E> lookup = EnumSet.allOf(type).stream().collect(Collectors.toUnmodifiableMap(keyOf, Function.identity()));
  }

  // parse an enum from user input
  // normalize case, spaces and dashes before Enum.valueOf
  // "in-progress" should map to IN_PROGRESS
  <E extends Enum<E>> void parseLenient(Class<E> type, String text) {
    E constant = Enum.valueOf(type, text.trim().replaceAll("[\\s-]+", "_").toUpperCase(Locale.ROOT));
  }

  // parse an enum with a default
  // fall back to a constant when the name is unknown
  // IllegalArgumentException: No enum constant for a value from a newer client
  <E extends Enum<E>> void parseOrDefault(String name, E fallback) {
    E constant = EnumSet.allOf(fallback.getDeclaringClass()).stream().filter(e -> e.name().equals(name)).findFirst().orElse(fallback);
  }

  // check if a string is a valid enum value
  // test whether an enum has a constant with a name
  // validate the status parameter before calling valueOf
  // enum contains a given String
  // Testing a name before calling valueOf
  <E extends Enum<E>> void validName(Class<E> type, String name) {
    boolean valid = Arrays.stream(type.getEnumConstants()).anyMatch(e -> e.name().equals(name));
  }

  // iterate over the values of an enum
  // loop through every constant of an enum type
  // print all the options that my enum defines
  // Looping through all enum constants
  // for-each over an enum
  <E extends Enum<E>> void iterate(Class<E> type) {
    for (E constant : type.getEnumConstants()) {
      System.out.println(constant);
    }
  }

  // convert an enum to a list
  // get all constants as a mutable List
  // I need the enum's values in an ArrayList
  // enum values as an ArrayList
  // Putting all enum constants in a List
  <E extends Enum<E>> void toList(Class<E> type) {
    List<E> constants = new ArrayList<>(EnumSet.allOf(type));
  }

  // get enum names as a string array
  // convert the constants of an enum to a String[]
  // a spinner adapter needs my enum as text items
  <E extends Enum<E>> void namesArray(Class<E> type) {
    String[] names = Arrays.stream(type.getEnumConstants()).map(Enum::name).toArray(String[]::new);
  }

  // join the values of an enum into a string
  // list the allowed constants separated by commas
  // my error message should say "expected one of LOW, MEDIUM, HIGH"
  <E extends Enum<E>> void joinNames(Class<E> type) {
    String allowed = Arrays.stream(type.getEnumConstants()).map(Enum::name).collect(Collectors.joining(", "));
  }

  // count the constants of an enum
  // number of values in an enum type
  // how big must an array be to have a slot per enum member?
  <E extends Enum<E>> void countConstants(Class<E> type) {
    int count = type.getEnumConstants().length;
  }

  // get the next enum value
  // cycle to the following constant and wrap around
  // after WINTER I want SPRING again
  <E extends Enum<E>> void next(E current) {
    E[] constants = current.getDeclaringClass().getEnumConstants();
    E next = constants[(current.ordinal() + 1) % constants.length];
  }

  // pick a random enum value
  // choose any constant by chance
  // let the computer play ROCK, PAPER or SCISSORS
  // Choosing an enum constant by chance
  // random member of an enumeration
  <E extends Enum<E>> void randomConstant(Class<E> type) {
    E[] constants = type.getEnumConstants();
    E constant = constants[ThreadLocalRandom.current().nextInt(constants.length)];
  }

  // compare enums by order
  // test whether one constant is declared at or after another
  // is this severity at least WARNING?
  <E extends Enum<E>> void atLeast(E level, E threshold) {
    boolean atLeast = level.compareTo(threshold) >= 0;
  }

  // compare an enum with a string
  // test whether a constant's name matches some text
  // status.equals("ACTIVE") is always false
  void matchesName(Enum<?> constant, String text) {
    boolean matches = constant.name().equalsIgnoreCase(text);
  }

  // check if an enum is one of several values
  // membership test with an EnumSet
  // shorter way to write day == SATURDAY || day == SUNDAY
  <E extends Enum<E>> void oneOf(E value, E first, E second) {
    boolean matches = EnumSet.of(first, second).contains(value);
  }

  // convert one enum to another
  // map constants between two enum types by name
  // the DTO and the entity each have their own Status
  <E extends Enum<E>> void convertEnum(Enum<?> source, Class<E> targetType) {
    E target = Enum.valueOf(targetType, source.name());
  }

  // make an enum name human-readable
  // turn a constant into a display label
  // show NOT_STARTED as "Not started"
  void label(Enum<?> constant) {
    String label = constant.name().charAt(0) + constant.name().substring(1).replace('_', ' ').toLowerCase(Locale.ROOT);
  }

  // convert an EnumSet to a bitmask
  // encode enum flags as one long by ordinal
  // store a set of permissions in a single numeric column
  <E extends Enum<E>> void toMask(EnumSet<E> flags) {
    long mask = flags.stream().mapToLong(flag -> 1L << flag.ordinal()).sum();
  }

  // convert a bitmask to an EnumSet
  // decode the bits of a long into enum constants
  // which options are switched on in the stored flags value 5?
  <E extends Enum<E>> void fromMask(Class<E> type, long mask) {
    EnumSet<E> flags = EnumSet.allOf(type);
    flags.removeIf(flag -> (mask & 1L << flag.ordinal()) == 0);
  }

  // parse a comma-separated list of enum values
  // convert delimited names to an EnumSet
  // the setting says "READ, WRITE"
  <E extends Enum<E>> void parseSet(Class<E> type, String text) {
    EnumSet<E> values = EnumSet.noneOf(type);
    for (String name : text.split(",")) values.add(Enum.valueOf(type, name.trim()));
  }

  // get an annotation on an enum constant
  // read the marker from the field behind an enum value
  // find the @SerializedName given to this member of my enum
  <A extends Annotation> void constantAnnotation(Enum<?> constant, Class<A> annotationType) throws Exception {
    A annotation = constant.getDeclaringClass().getField(constant.name()).getAnnotation(annotationType);
  }

  // convert an object to a string with a default for null
  // toString that returns given text when the value is missing
  // show "-" in the cell instead of "null"
  void toStringOr(Object value, String fallback) {
    String text = Objects.toString(value, fallback);
  }

  // get the default toString of an object
  // class name and identity hash, bypassing the override
  // I want the Foo@1b6d3586 form to see which instance this is
  void identityString(Object object) {
    String text = Objects.toIdentityString(object);
  }

  // deep equality of two objects that may be arrays
  // null-safe comparison that looks inside arrays
  // Objects.equals is false for two byte[] with the same content
  void deepEquals(Object first, Object second) {
    boolean same = Objects.deepEquals(first, second);
  }

  // check if a value has changed
  // null-safe inequality of an old and a new value
  // only save when the field is different, and either side can be null
  <T> void changed(T oldValue, T newValue) {
    boolean changed = !Objects.equals(oldValue, newValue);
  }

  // check if an object is null
  // test a reference for being missing with Objects.isNull
  // is there a method form of == null?
  void isNull(Object object) {
    boolean missing = Objects.isNull(object);
  }

  // check if any of several values is null
  // test a group of references at once
  // avoid writing a == null || b == null || c == null
  void anyNull(Object first, Object second, Object third) {
    boolean anyNull = Stream.of(first, second, third).anyMatch(Objects::isNull);
  }

  // get the first non-null value
  // coalesce several nullable references
  // take the argument, otherwise the environment value, otherwise the default
  // equivalent of SQL COALESCE
  // whichever of several variables is not null
  <T> void coalesce(T first, T second, T third) {
    T value = Stream.of(first, second, third).filter(Objects::nonNull).findFirst().orElse(null);
  }

  // null check with a lazy message
  // requireNonNull that builds its text only on failure
  // say which key was missing without concatenating on every call
  <T> void requireLazy(T value, String key) {
    T checked = Objects.requireNonNull(value, () -> "No value for " + key);
  }

  // validate a from and to index
  // check that a range lies within a length
  // throw IndexOutOfBoundsException for a bad slice like the JDK does
  void checkRange(int from, int to, int length) {
    Objects.checkFromToIndex(from, to, length);
  }

  // throw an exception for an invalid argument
  // reject a non-positive parameter with IllegalArgumentException
  // fail fast when the caller passes zero or less
  // Raising IllegalArgumentException
  // equivalent of Python's raise ValueError
  void requirePositive(int value) {
    if (value <= 0) throw new IllegalArgumentException("Must be positive: " + value);
  }

  // require a non-blank string argument
  // throw when a text parameter is null or empty
  // a constructor should refuse a missing name
  void requireText(String text) {
    if (text == null || text.isBlank()) throw new IllegalArgumentException("Must not be blank");
  }

  // throw an exception for an invalid state
  // guard a method with IllegalStateException
  // complain when someone uses my object before it is ready
  void requireState(boolean ready, String message) {
    if (!ready) throw new IllegalStateException(message);
  }

  // mark a method as not implemented
  // throw UnsupportedOperationException from a stub
  // what is the Java equivalent of NotImplementedException?
  // equivalent of C# NotImplementedException
  // Throwing from a stub method
  void notImplemented() {
    throw new UnsupportedOperationException("Not implemented yet");
  }

  // wrap a checked exception in a RuntimeException
  // rethrow as unchecked while keeping the cause
  // my lambda is not allowed to throw Exception
  // unreported exception must be caught or declared to be thrown
  // Rethrowing as unchecked
  <T> void wrapChecked(Callable<T> action) {
    T result;
    try {
      result = action.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new RuntimeException(e);
    }
  }

  // rethrow an exception with more context
  // chain the original error as the cause of a new one
  // add which record failed without losing the stack trace
  void addContext(Exception cause, String context) {
    throw new IllegalStateException("Failed while processing " + context, cause);
  }

  // catch multiple exception types in one block
  // handle two errors alike with multi-catch
  // my catch clauses all contain the same code
  // one catch clause for several exceptions
  // Handling two exception classes the same way
  void multiCatch(String[] args, int index) {
    int value;
    try {
      value = Integer.parseInt(args[index]);
    } catch (NumberFormatException | ArrayIndexOutOfBoundsException e) {
      throw new IllegalArgumentException("Expected a number at position " + index, e);
    }
  }

  // get the cause of an exception
  // unwrap one level of a chained throwable
  // what is the "Caused by" error underneath this one?
  void cause(Throwable exception) {
    Throwable cause = exception.getCause();
  }

  // set the cause of an exception
  // attach an underlying error with initCause
  // this exception class has no constructor that takes a cause
  void initCause(Throwable exception, Throwable cause) {
    exception.initCause(cause);
  }

  // list the chain of causes of an exception
  // collect a throwable and everything nested in it
  // go through every "Caused by" level
  void causeChain(Throwable exception) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable t = exception; t != null && !chain.contains(t); t = t.getCause()) chain.add(t);
  }

  // check if an exception was caused by a given type
  // search the cause chain for a class of error
  // is there a timeout somewhere under all these wrappers?
  void causedBy(Throwable exception, Class<? extends Throwable> type) {
    boolean causedBy = Stream.iterate(exception, Objects::nonNull, Throwable::getCause).anyMatch(type::isInstance);
  }

  // find a cause of a specific type
  // extract a typed nested exception from a wrapper
  // I need the SQLException buried inside to read its error code
  <T extends Throwable> void findCause(Throwable exception, Class<T> type) {
    Optional<T> cause = Stream.iterate(exception, Objects::nonNull, Throwable::getCause).filter(type::isInstance).map(type::cast).findFirst();
  }

  // join the messages of all causes
  // summarize a nested exception on one line
  // the top message says nothing and the detail is three levels down
  void allMessages(Throwable exception) {
    String summary = Stream.iterate(exception, Objects::nonNull, Throwable::getCause).map(Throwable::getMessage).filter(Objects::nonNull).collect(Collectors.joining(": "));
  }

  // get an exception message that is never null
  // fall back to the class name when an error has no text
  // my dialog just says "null" for a NullPointerException
  void safeMessage(Throwable exception) {
    String message = Objects.requireNonNullElse(exception.getMessage(), exception.getClass().getSimpleName());
  }

  // get the localized message of an exception
  // read the locale-specific description of a throwable
  // show the error to the user in their language if it has one
  void localizedMessage(Throwable exception) {
    String message = exception.getLocalizedMessage();
  }

  // get the suppressed exceptions
  // read the secondary errors attached to a throwable
  // where did the failure from close() go in try-with-resources?
  void suppressed(Throwable exception) {
    Throwable[] suppressed = exception.getSuppressed();
  }

  // check if an exception is checked
  // tell checked throwables from runtime exceptions and errors
  // would this class have to be declared in a throws clause?
  void isChecked(Class<? extends Throwable> type) {
    boolean checked = !RuntimeException.class.isAssignableFrom(type) && !Error.class.isAssignableFrom(type);
  }

  // print a stack trace to standard output
  // send the trace of an exception to System.out
  // error output gets mixed up with my normal prints because it goes to stderr
  void traceToStdout(Throwable exception) {
    exception.printStackTrace(System.out);
  }

  // get the first lines of a stack trace
  // shorten an exception's trace to its top frames
  // two hundred rows per error flood my log
  void topFrames(Throwable exception, int count) {
    String trace = Arrays.stream(exception.getStackTrace()).limit(count).map(frame -> "\tat " + frame).collect(Collectors.joining("\n", exception + "\n", ""));
  }

  // filter a stack trace by package
  // keep only my own frames in an exception
  // hide the framework noise from the trace
  void filterTrace(Throwable exception, String packagePrefix) {
    exception.setStackTrace(Arrays.stream(exception.getStackTrace()).filter(frame -> frame.getClassName().startsWith(packagePrefix)).toArray(StackTraceElement[]::new));
  }

  // remove the stack trace from an exception
  // clear the frames of a throwable
  // internal class names should not travel to the client with the error
  void clearTrace(Throwable exception) {
    exception.setStackTrace(new StackTraceElement[0]);
  }

  // get the method that threw an exception
  // read class and method name from the top stack frame
  // in which function did this error originate?
  void throwingMethod(Throwable exception) {
    StackTraceElement top = exception.getStackTrace()[0];
    String origin = top.getClassName() + "." + top.getMethodName();
  }

  // print the call stack without an exception
  // dump the current thread's frames to stderr
  // who keeps calling this method?
  void dumpStack() {
    Thread.dumpStack();
  }

  // get the current line number
  // find the source position of the running statement
  // is there a __LINE__ macro in Java?
  // equivalent of __LINE__
  // which source line is executing
  void currentLine() {
    int line = new Throwable().getStackTrace()[0].getLineNumber();
  }

  // get the depth of the call stack
  // count the current frames with StackWalker
  // how deep has my recursion gone?
  void stackDepth() {
    long depth = StackWalker.getInstance().walk(Stream::count);
  }

  // check if code was called from a given class
  // search the live stack frames for a caller
  // detect whether a test runner is somewhere up the call chain
  void calledFrom(String className) {
    boolean called = StackWalker.getInstance().walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(className)));
  }

  // run all tasks and throw their errors together
  // continue after failures and attach them as suppressed
  // one bad item should not stop the others but I still want every exception
  void collectFailures(List<Runnable> tasks) {
    RuntimeException failure = null;
    for (Runnable task : tasks) {
      try {
        task.run();
      } catch (RuntimeException e) {
        if (failure == null) failure = new RuntimeException("Some tasks failed");
        failure.addSuppressed(e);
      }
    }
    if (failure != null) throw failure;
  }

  // get the previous enum value
  // step back to the preceding constant and wrap around
  // turning left from NORTH should give WEST
  <E extends Enum<E>> void previous(E current) {
    E[] constants = current.getDeclaringClass().getEnumConstants();
    E previous = constants[Math.floorMod(current.ordinal() - 1, constants.length)];
  }

  // get the enum class of a constant
  // find the declaring type of an enum value that has its own body
  // getClass returns Operation$1 and isEnum is false
  <E extends Enum<E>> void enumClass(E constant) {
    Class<E> type = constant.getDeclaringClass();
  }

  // sort enum constants alphabetically
  // order the values of an enum by name instead of declaration
  // my dropdown should list the options from A to Z
  <E extends Enum<E>> void sortedByName(Class<E> type) {
    List<E> sorted = Arrays.stream(type.getEnumConstants()).sorted(Comparator.comparing(Enum::name)).collect(Collectors.toList());
  }

  // convert an enum to a lowercase string
  // write a constant's name in small letters
  // the API expects "pending" rather than PENDING
  void lowercaseName(Enum<?> constant) {
    String text = constant.name().toLowerCase(Locale.ROOT);
  }

  // convert a nullable string to an enum
  // keep null when there is no name to parse
  // valueOf throws "Name is null" for an empty column
  <E extends Enum<E>> void nullableEnum(Class<E> type, String name) {
    E constant = name == null ? null : Enum.valueOf(type, name);
  }

  // check that a map covers every enum constant
  // find the enum values that have no entry
  // fail at startup if someone adds a constant without a handler
  <E extends Enum<E>, V> void uncovered(Class<E> type, Map<E, V> handlers) {
    EnumSet<E> missing = EnumSet.allOf(type);
    missing.removeAll(handlers.keySet());
  }

  // throw for an unexpected enum value
  // fail in the default branch of a switch
  // a newly added constant should not be ignored silently
  void unexpected(Enum<?> constant) {
    throw new AssertionError("Unexpected value: " + constant.name());
  }

  // throw a NoSuchElementException when a value is missing
  // report a failed lookup with the id in the message
  // a null result should become a clear "not found" error
  <T> void requireFound(T value, Object id) {
    if (value == null) throw new NoSuchElementException("Not found: " + id);
  }

  // throw an exception when a number is out of range
  // validate that an argument lies between min and max
  // a percentage of 150 must be refused with a helpful message
  void requireRange(int value, int min, int max) {
    if (value < min || value > max) throw new IllegalArgumentException(String.format("%d is not between %d and %d", value, min, max));
  }

  // rethrow a Throwable as unchecked
  // propagate errors and runtime exceptions as they are and wrap the rest
  // getCause gives me a Throwable that my method cannot declare
  void propagate(Throwable failure) {
    if (failure instanceof Error) throw (Error) failure;
    if (failure instanceof RuntimeException) throw (RuntimeException) failure;
    throw new RuntimeException(failure);
  }

  // unwrap an UncheckedIOException
  // rethrow the original IOException from a lambda
  // my stream wraps the I/O error but callers expect the checked one
  void unwrapIo(Runnable action) throws Exception {
    try {
      action.run();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  // create an exception by reflection
  // instantiate a throwable class with a message
  // the caller chooses which error type my validator raises
  <X extends Exception> void createException(Class<X> type, String message) throws Exception {
    X exception = type.getConstructor(String.class).newInstance(message);
  }

  // update the stack trace of an exception
  // record the current position with fillInStackTrace
  // a stored error should point to where it is rethrown
  void refreshTrace(Throwable exception) {
    exception.fillInStackTrace();
  }

  // get the source file and line of a stack frame
  // format a StackTraceElement as a location
  // I want "Main.java:42" in my message
  void frameLocation(StackTraceElement frame) {
    String location = frame.getFileName() + ":" + frame.getLineNumber();
  }

  // describe an exception in one line
  // combine the simple type name and message of a throwable
  // show "IOException: disk full" without the package or the trace
  void oneLine(Throwable exception) {
    String summary = exception.getClass().getSimpleName() + ": " + exception.getMessage();
  }
}
