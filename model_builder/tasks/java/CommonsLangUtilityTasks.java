import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.builder.*;
import org.apache.commons.lang3.concurrent.*;
import org.apache.commons.lang3.exception.*;
import org.apache.commons.lang3.function.*;
import org.apache.commons.lang3.math.*;
import org.apache.commons.lang3.mutable.*;
import org.apache.commons.lang3.reflect.*;
import org.apache.commons.lang3.time.*;
import org.apache.commons.lang3.tuple.*;

class CommonsLangUtilityTasks {
  // check if an array contains a value with Commons Lang
  // search using ArrayUtils.contains
  // is 5 in my int[] without writing a loop
  void contains(int[] numbers, int value) {
    boolean found = ArrayUtils.contains(numbers, value);
  }

  // find an element's index in an array with Commons Lang
  // locate a value using ArrayUtils.indexOf
  // at which position of an unsorted array is this item
  <T> void indexOf(T[] array, T value) {
    int index = ArrayUtils.indexOf(array, value);
  }

  // check if an array is null or empty with Commons Lang
  // test for no elements using ArrayUtils.isEmpty
  // listFiles may give null or nothing and I want one check
  <T> void isEmpty(T[] array) {
    boolean empty = ArrayUtils.isEmpty(array);
  }

  // turn a null array into an empty one with Commons Lang
  // normalise using ArrayUtils.nullToEmpty
  // my for-each crashes when getParameterValues returns null
  void nullToEmpty(String[] values) {
    String[] safe = ArrayUtils.nullToEmpty(values);
  }

  // append to an array with Commons Lang
  // grow by one element using ArrayUtils.add
  // is there a push for Java arrays
  <T> void add(T[] array, T value) {
    T[] extended = ArrayUtils.add(array, value);
  }

  // concatenate two arrays with Commons Lang
  // merge using ArrayUtils.addAll
  // one String[] out of two, without arraycopy
  <T> void addAll(T[] first, T[] second) {
    T[] combined = ArrayUtils.addAll(first, second);
  }

  // insert into an array at an index with Commons Lang
  // splice a value in using ArrayUtils.insert
  // squeeze a number into the middle of an int[]
  void insert(int[] numbers, int index, int value) {
    int[] extended = ArrayUtils.insert(index, numbers, value);
  }

  // remove an array element by index with Commons Lang
  // delete a position using ArrayUtils.remove
  // drop the third item and close the gap in my array
  <T> void remove(T[] array, int index) {
    T[] shorter = ArrayUtils.remove(array, index);
  }

  // remove a value from an array with Commons Lang
  // delete the first match using ArrayUtils.removeElement
  // take "--verbose" out of args
  <T> void removeElement(T[] array, T value) {
    T[] shorter = ArrayUtils.removeElement(array, value);
  }

  // remove every occurrence from an array with Commons Lang
  // delete all matches using ArrayUtils.removeAllOccurrences
  // get rid of all the zeros in an int[]
  void removeAll(int[] numbers, int value) {
    int[] remaining = ArrayUtils.removeAllOccurrences(numbers, value);
  }

  // reverse an array with Commons Lang
  // flip primitives in place using ArrayUtils.reverse
  // Collections.reverse does not work on int[]
  void reverse(int[] numbers) {
    ArrayUtils.reverse(numbers);
  }

  // shuffle an array with Commons Lang
  // randomise primitives in place using ArrayUtils.shuffle
  // mix up an int[] without boxing it
  void shuffle(int[] numbers) {
    ArrayUtils.shuffle(numbers);
  }

  // swap two array elements with Commons Lang
  // exchange positions using ArrayUtils.swap
  // trade items i and j with no temp variable
  <T> void swap(T[] array, int first, int second) {
    ArrayUtils.swap(array, first, second);
  }

  // rotate an array with Commons Lang
  // move elements circularly using ArrayUtils.shift
  // 1,2,3,4 should become 4,1,2,3
  void shift(int[] numbers, int offset) {
    ArrayUtils.shift(numbers, offset);
  }

  // slice an array with Commons Lang
  // copy a clamped range using ArrayUtils.subarray
  // take items 10 to 20 even when the array is shorter
  <T> void subarray(T[] array, int start, int end) {
    T[] slice = ArrayUtils.subarray(array, start, end);
  }

  // unbox an Integer array with Commons Lang
  // convert wrappers using ArrayUtils.toPrimitive
  // I have Integer[] and the method takes int[]
  void toPrimitive(Integer[] boxed) {
    int[] numbers = ArrayUtils.toPrimitive(boxed);
  }

  // box an int array with Commons Lang
  // convert primitives using ArrayUtils.toObject
  // I need Integer[] so that I can sort with a comparator
  void toObject(int[] numbers) {
    Integer[] boxed = ArrayUtils.toObject(numbers);
  }

  // check if an array is sorted with Commons Lang
  // verify ascending order using ArrayUtils.isSorted
  // is it safe to binary search this int[]
  void isSorted(int[] numbers) {
    boolean sorted = ArrayUtils.isSorted(numbers);
  }

  // get an array element or a default with Commons Lang
  // read an index safely using ArrayUtils.get
  // args[1] throws when the optional argument is left out
  <T> void get(T[] array, int index, T fallback) {
    T value = ArrayUtils.get(array, index, fallback);
  }

  // parse an int with a default using Commons Lang
  // convert text leniently via NumberUtils.toInt
  // use page 1 when the parameter is missing or garbage
  void toInt(String text, int fallback) {
    int value = NumberUtils.toInt(text, fallback);
  }

  // parse a double with a default using Commons Lang
  // convert text leniently via NumberUtils.toDouble
  // an unreadable price cell should count as 0.0
  void toDouble(String text, double fallback) {
    double value = NumberUtils.toDouble(text, fallback);
  }

  // check if a string is a number with Commons Lang
  // validate a signed decimal using NumberUtils.isParsable
  // StringUtils.isNumeric says false for -1.5
  void parsable(String text) {
    boolean numeric = NumberUtils.isParsable(text);
  }

  // check for a valid Java number literal with Commons Lang
  // accept hex and exponents using NumberUtils.isCreatable
  // do 0xFF and 1e5 count as numbers
  void creatable(String text) {
    boolean numeric = NumberUtils.isCreatable(text);
  }

  // parse a number of unknown type with Commons Lang
  // pick Integer, Long or Float automatically using NumberUtils.createNumber
  // the text might be whole or decimal and I want a fitting Number
  void createNumber(String text) {
    Number number = NumberUtils.createNumber(text);
  }

  // get the maximum of an array with Commons Lang
  // find the largest value using NumberUtils.max
  // the highest score in an int[] in one call
  void max(int[] numbers) {
    int max = NumberUtils.max(numbers);
  }

  // reduce a fraction with Commons Lang
  // simplify a ratio using Fraction.getReducedFraction
  // 6/8 should come out as 3/4
  void fraction(int numerator, int denominator) {
    Fraction reduced = Fraction.getReducedFraction(numerator, denominator);
  }

  // get a random int in a range with Commons Lang
  // draw a number using RandomUtils.nextInt
  // roll a die, both bounds included, with no Random instance
  void randomInt(int min, int max) {
    int value = RandomUtils.nextInt(min, max + 1);
  }

  // clamp a value with a Commons Lang Range
  // limit to bounds using Range.fit
  // force a percentage to stay within 0 and 100
  void fit(int value, int min, int max) {
    int clamped = Range.between(min, max).fit(value);
  }

  // parse yes/no as a boolean with Commons Lang
  // interpret on, y or true using BooleanUtils.toBoolean
  // Boolean.parseBoolean gives false for "yes"
  void toBoolean(String text) {
    boolean value = BooleanUtils.toBoolean(text);
  }

  // check a nullable Boolean with Commons Lang
  // test a wrapper using BooleanUtils.isTrue
  // if (flag) throws NullPointerException when unboxing
  void isTrue(Boolean flag) {
    boolean set = BooleanUtils.isTrue(flag);
  }

  // format a boolean as yes or no with Commons Lang
  // render a flag using BooleanUtils.toStringYesNo
  // users should not see true and false in the report
  void yesNo(boolean flag) {
    String text = BooleanUtils.toStringYesNo(flag);
  }

  // convert a boolean to an int with Commons Lang
  // map a flag using BooleanUtils.toInteger
  // the database wants 1 or 0 for true and false
  void toInteger(boolean flag) {
    int value = BooleanUtils.toInteger(flag);
  }

  // default a null object with Commons Lang
  // substitute a fallback using ObjectUtils.defaultIfNull
  // something like the ?? or Elvis operator
  <T> void defaultIfNull(T value, T fallback) {
    T result = ObjectUtils.defaultIfNull(value, fallback);
  }

  // get the first non-null value with Commons Lang
  // choose among candidates using ObjectUtils.firstNonNull
  // SQL's COALESCE for three Java variables
  <T> void firstNonNull(T first, T second, T third) {
    T result = ObjectUtils.firstNonNull(first, second, third);
  }

  // check that several values are not null with Commons Lang
  // test them together using ObjectUtils.allNotNull
  // shorten a != null && b != null && c != null
  void allNotNull(Object first, Object second, Object third) {
    boolean complete = ObjectUtils.allNotNull(first, second, third);
  }

  // check if any kind of object is empty with Commons Lang
  // test a string, collection, map or array using ObjectUtils.isEmpty
  // one null-or-empty check that works for a list too
  void objectEmpty(Object value) {
    boolean empty = ObjectUtils.isEmpty(value);
  }

  // compare nullable values with Commons Lang
  // order Comparables using ObjectUtils.compare
  // compareTo crashes when one of the dates is null
  <T extends Comparable<T>> void compare(T first, T second) {
    int order = ObjectUtils.compare(first, second);
  }

  // get the greater of two Comparables with Commons Lang
  // pick null-safely using ObjectUtils.max
  // Math.max for dates that may be missing
  <T extends Comparable<T>> void greater(T first, T second) {
    T greater = ObjectUtils.max(first, second);
  }

  // create a pair with Commons Lang
  // hold two values using Pair.of
  // a tuple so that my method can give back two results
  <L, R> void pair(L left, R right) {
    Pair<L, R> pair = Pair.of(left, right);
  }

  // unpack a Commons Lang pair
  // read both sides using getLeft and getRight
  // get the first and second value out of a tuple
  <L, R> void unpack(Pair<L, R> pair) {
    L left = pair.getLeft();
    R right = pair.getRight();
  }

  // create a triple with Commons Lang
  // hold three values using Triple.of
  // a 3-tuple without declaring a class
  <L, M, R> void triple(L left, M middle, R right) {
    Triple<L, M, R> triple = Triple.of(left, middle, right);
  }

  // count inside a lambda with Commons Lang
  // keep a running number in a MutableInt
  // my forEach index must be final or effectively final
  <T> void mutableInt(Iterable<T> items, java.util.function.ObjIntConsumer<T> action) {
    MutableInt index = new MutableInt();
    items.forEach(item -> action.accept(item, index.getAndIncrement()));
  }

  // validate that a string is not blank with Commons Lang
  // guard a text argument using Validate.notBlank
  // throw with my message when the name is missing
  void notBlank(String text, String message) {
    Validate.notBlank(text, "%s", message);
  }

  // validate that a collection is not empty with Commons Lang
  // guard a list argument using Validate.notEmpty
  // refuse an order that has no items
  <T> void notEmpty(Collection<T> items, String message) {
    Validate.notEmpty(items, "%s", message);
  }

  // validate a condition with Commons Lang
  // guard an argument using Validate.isTrue
  // a one-line precondition that raises IllegalArgumentException
  void validateTrue(boolean condition, String message) {
    Validate.isTrue(condition, "%s", message);
  }

  // validate a number's range with Commons Lang
  // guard bounds using Validate.inclusiveBetween
  // throw unless the port is from 1 to 65535
  void between(long value, long min, long max) {
    Validate.inclusiveBetween(min, max, value);
  }

  // check if a string is a valid enum with Commons Lang
  // test a constant name using EnumUtils.isValidEnum
  // will valueOf succeed for this input
  <E extends Enum<E>> void validEnum(Class<E> type, String name) {
    boolean valid = EnumUtils.isValidEnum(type, name);
  }

  // parse an enum ignoring case with Commons Lang
  // look up a constant using EnumUtils.getEnumIgnoreCase
  // "monday" should give MONDAY and nonsense should give null
  <E extends Enum<E>> void enumIgnoreCase(Class<E> type, String name) {
    E value = EnumUtils.getEnumIgnoreCase(type, name);
  }

  // print all fields of an object with Commons Lang
  // generate a toString using ToStringBuilder.reflectionToString
  // dump a bean whose class shows only Foo@1a2b3c
  void reflectionToString(Object value) {
    String text = ToStringBuilder.reflectionToString(value, ToStringStyle.SHORT_PREFIX_STYLE);
  }

  // dump an object without some fields using Commons Lang
  // skip properties via ReflectionToStringBuilder.toStringExclude
  // log every field of the user except the password
  void toStringExclude(Object value, Collection<String> excluded) {
    String text = ReflectionToStringBuilder.toStringExclude(value, excluded);
  }

  // compare objects field by field with Commons Lang
  // test equality using EqualsBuilder.reflectionEquals
  // do two beans hold the same data when the class lacks equals
  void reflectionEquals(Object first, Object second) {
    boolean same = EqualsBuilder.reflectionEquals(first, second);
  }

  // build a hash code with Commons Lang
  // combine fields using HashCodeBuilder
  // implement hashCode from an id and a name, Apache style
  void hashCodeOf(long id, String name) {
    int hash = new HashCodeBuilder(17, 37).append(id).append(name).toHashCode();
  }

  // list the fields that differ with Commons Lang
  // diff two beans using ReflectionDiffBuilder
  // what changed between the old and new entity, for an audit log
  <T> void diff(T before, T after) {
    List<Diff<?>> changes = new ReflectionDiffBuilder<>(before, after, ToStringStyle.SHORT_PREFIX_STYLE).build().getDiffs();
  }

  // deep clone an object with Commons Lang
  // copy a Serializable using SerializationUtils.clone
  // duplicate a whole object graph in one line
  <T extends Serializable> void deepClone(T value) {
    T copy = SerializationUtils.clone(value);
  }

  // serialize an object to bytes with Commons Lang
  // get a byte array using SerializationUtils.serialize
  // skip the ObjectOutputStream boilerplate
  void serialize(Serializable value) {
    byte[] bytes = SerializationUtils.serialize(value);
  }

  // convert a stack trace to a string with Commons Lang
  // render an exception using ExceptionUtils.getStackTrace
  // put what printStackTrace shows into an email
  void stackTrace(Throwable error) {
    String trace = ExceptionUtils.getStackTrace(error);
  }

  // get the root cause message with Commons Lang
  // summarise the innermost error using ExceptionUtils.getRootCauseMessage
  // tell the user the real reason rather than the wrapper's text
  void rootMessage(Throwable error) {
    String message = ExceptionUtils.getRootCauseMessage(error);
  }

  // check an exception's cause chain for a type with Commons Lang
  // search nested causes using ExceptionUtils.indexOfType
  // was this failure ultimately due to a timeout
  void causedBy(Throwable error, Class<? extends Throwable> type) {
    boolean causedBy = ExceptionUtils.indexOfType(error, type) >= 0;
  }

  // call throwing code in a lambda with Commons Lang
  // adapt a checked function using Failable.asFunction
  // Stream.map will not accept a method that throws IOException
  <T, R> void failable(FailableFunction<T, R, Exception> function) {
    java.util.function.Function<T, R> unchecked = Failable.asFunction(function);
  }

  // add days to a Date with Commons Lang
  // shift a date using DateUtils.addDays
  // a week from now as java.util.Date, with no Calendar
  void addDays(Date date, int days) {
    Date shifted = DateUtils.addDays(date, days);
  }

  // add minutes to a Date with Commons Lang
  // shift a time using DateUtils.addMinutes
  // the token's expiry Date is half an hour after issue
  void addMinutes(Date date, int minutes) {
    Date shifted = DateUtils.addMinutes(date, minutes);
  }

  // remove the time from a Date with Commons Lang
  // get midnight using DateUtils.truncate
  // zero out the hours, minutes and seconds of a java.util.Date
  void truncate(Date date) {
    Date midnight = DateUtils.truncate(date, Calendar.DATE);
  }

  // round a Date to the nearest hour with Commons Lang
  // snap a timestamp using DateUtils.round
  // 10:40 should become 11:00
  void round(Date date) {
    Date rounded = DateUtils.round(date, Calendar.HOUR_OF_DAY);
  }

  // check if two Dates are the same day with Commons Lang
  // compare ignoring time using DateUtils.isSameDay
  // did both events happen on one calendar date
  void sameDay(Date first, Date second) {
    boolean sameDay = DateUtils.isSameDay(first, second);
  }

  // parse a date in several formats with Commons Lang
  // try multiple patterns using DateUtils.parseDateStrictly
  // the input may be 2024-03-15 or 15/03/2024
  void parseDate(String text, String[] patterns) throws Exception {
    Date date = DateUtils.parseDateStrictly(text, patterns);
  }

  // format a Date with Commons Lang
  // render with a pattern using DateFormatUtils.format
  // date to text without creating a SimpleDateFormat
  void formatDate(Date date, String pattern) {
    String text = DateFormatUtils.format(date, pattern);
  }

  // get a thread-safe date format with Commons Lang
  // share a formatter using FastDateFormat
  // my static SimpleDateFormat gives wrong dates under load
  void fastFormat(String pattern) {
    FastDateFormat format = FastDateFormat.getInstance(pattern);
  }

  // format milliseconds as HH:mm:ss with Commons Lang
  // render elapsed time using DurationFormatUtils.formatDuration
  // show 3725000 ms as 01:02:05
  void duration(long millis) {
    String text = DurationFormatUtils.formatDuration(millis, "HH:mm:ss");
  }

  // format a duration in words with Commons Lang
  // spell out time using DurationFormatUtils.formatDurationWords
  // display uptime like "2 days 3 hours"
  void durationWords(long millis) {
    String text = DurationFormatUtils.formatDurationWords(millis, true, true);
  }

  // time some code with a Commons Lang StopWatch
  // measure milliseconds using Apache's StopWatch
  // start a timer, run the job and read how long it took
  void stopWatch(Runnable task) {
    StopWatch watch = StopWatch.createStarted();
    task.run();
    watch.stop();
    long millis = watch.getTime();
  }

  // parse a locale string with Commons Lang
  // convert an underscore code using LocaleUtils.toLocale
  // forLanguageTag does not understand "en_US"
  void locale(String code) {
    Locale locale = LocaleUtils.toLocale(code);
  }

  // read a private field with Commons Lang
  // get a value by name using FieldUtils.readField
  // peek at inherited internal state in a test
  void readField(Object target, String name) throws Exception {
    Object value = FieldUtils.readField(target, name, true);
  }

  // set a private field with Commons Lang
  // assign by name using FieldUtils.writeField
  // inject a mock into a class that has no setter
  void writeField(Object target, String name, Object value) throws Exception {
    FieldUtils.writeField(target, name, value, true);
  }

  // get all fields including inherited with Commons Lang
  // walk the class hierarchy using FieldUtils.getAllFieldsList
  // getDeclaredFields leaves out the superclass members
  void allFields(Class<?> type) {
    List<Field> fields = FieldUtils.getAllFieldsList(type);
  }

  // find annotated fields with Commons Lang
  // filter members using FieldUtils.getFieldsListWithAnnotation
  // which properties of my entity are marked @Id
  void annotatedFields(Class<?> type, Class<? extends Annotation> annotation) {
    List<Field> fields = FieldUtils.getFieldsListWithAnnotation(type, annotation);
  }

  // call a method by name with Commons Lang
  // invoke reflectively using MethodUtils.invokeMethod
  // run a method from a string without listing its parameter types
  void invoke(Object target, String name, Object[] arguments) throws Exception {
    Object result = MethodUtils.invokeMethod(target, name, arguments);
  }

  // check if a class is a primitive or wrapper with Commons Lang
  // test a type using ClassUtils.isPrimitiveOrWrapper
  // is this field an int or Integer rather than a bean
  void primitive(Class<?> type) {
    boolean simple = ClassUtils.isPrimitiveOrWrapper(type);
  }
}
