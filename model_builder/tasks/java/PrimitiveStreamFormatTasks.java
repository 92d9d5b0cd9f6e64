import java.math.*;
import java.text.*;
import java.util.*;
import java.util.function.*;
import java.util.logging.*;
import java.util.random.RandomGenerator;
import java.util.regex.*;
import java.util.stream.*;

class PrimitiveStreamFormatTasks {

  // get the minimum of an IntStream
  // smallest value of a stream of ints, if any
  // lowest number after my mapToInt
  void intMin(IntStream numbers) {
    OptionalInt min = numbers.min();
  }

  // take ints from an array until one reaches a limit
  // leading values of an IntStream that are below a bound
  // stop at the first number that is 100 or more
  void intTake(int[] numbers, int limit) {
    int[] prefix = Arrays.stream(numbers).takeWhile(number -> number < limit).toArray();
  }

  // remove leading zeros from an int array
  // drop the initial zero values of an IntStream
  // the digits 0, 0, 4, 0, 2 should become 4, 0, 2
  void intDrop(int[] digits) {
    int[] trimmed = Arrays.stream(digits).dropWhile(digit -> digit == 0).toArray();
  }

  // fill an int array from a supplier
  // generate n values with an IntStream
  // call my dice function 100 times and keep the results
  void intGenerate(IntSupplier supplier, int count) {
    int[] values = IntStream.generate(supplier).limit(count).toArray();
  }

  // stream an int array that may be null
  // empty IntStream instead of a NullPointerException
  // Arrays.stream crashes when there is no array
  void intEmpty(int[] numbers) {
    IntStream stream = numbers == null ? IntStream.empty() : Arrays.stream(numbers);
  }

  // debug an IntStream
  // print each int as it passes through a pipeline
  // which numbers survive my filter
  void intPeek(IntStream numbers) {
    IntStream traced = numbers.peek(System.out::println);
  }

  // search a range of ints in parallel
  // find any matching number with a parallel IntStream
  // brute-force a nonce on all cores
  void intFindAny(int limit, IntPredicate condition) {
    OptionalInt match = IntStream.range(0, limit).parallel().filter(condition).findAny();
  }

  // loop over a range of longs
  // run an action for each value of a LongStream range
  // my ids go beyond what IntStream.range can count
  void longRange(long start, long end, LongConsumer action) {
    LongStream.range(start, end).forEach(action);
  }

  // get the maximum of a long array
  // largest value of a LongStream
  // newest timestamp in my long[]
  void longMax(long[] values) {
    long max = LongStream.of(values).max().orElseThrow();
  }

  // get the minimum of a long array
  // smallest value of a LongStream
  // fastest timing in my long[]
  void longMin(long[] values) {
    long min = Arrays.stream(values).min().orElseThrow();
  }

  // check if a long array contains a value
  // search a LongStream for a number
  // is this id in my long[]
  void longContains(long[] values, long target) {
    boolean found = Arrays.stream(values).anyMatch(value -> value == target);
  }

  // filter a long array
  // keep the matching values of a LongStream
  // only the timestamps after the cutoff from my long[]
  void longFilter(long[] values, LongPredicate condition) {
    long[] matching = Arrays.stream(values).filter(condition).toArray();
  }

  // remove duplicates from a long array
  // distinct values of a LongStream
  // the same id appears twice in my long[]
  void longDistinct(long[] values) {
    long[] unique = Arrays.stream(values).distinct().toArray();
  }

  // join a long array with commas
  // turn a LongStream into a delimited string
  // make "1,2,3" from my long[] of ids
  void longJoin(long[] values) {
    String joined = Arrays.stream(values).mapToObj(Long::toString).collect(Collectors.joining(","));
  }

  // convert a long array to a double array
  // widen a LongStream to doubles
  // the statistics library takes double[] and I have long[]
  void longToDoubles(long[] values) {
    double[] doubles = Arrays.stream(values).asDoubleStream().toArray();
  }

  // concatenate two long arrays
  // join two LongStreams end to end
  // append one long[] of ids to another
  void longConcat(long[] first, long[] second) {
    long[] joined = LongStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }

  // generate a doubling sequence
  // first n terms of a LongStream that doubles each step
  // backoff delays 100, 200, 400, 800
  void longIterate(long first, int count) {
    long[] terms = LongStream.iterate(first, value -> value * 2).limit(count).toArray();
  }

  // count the numbers in a large range that match
  // parallel count over a LongStream range
  // how many primes are there below ten billion
  void longCount(long limit, LongPredicate condition) {
    long count = LongStream.range(0, limit).parallel().filter(condition).count();
  }

  // check if a double array contains NaN
  // test a DoubleStream for any not-a-number value
  // my average is NaN, is one of the inputs to blame
  void doubleNan(double[] values) {
    boolean hasNaN = Arrays.stream(values).anyMatch(Double::isNaN);
  }

  // check that all doubles are within a range
  // validate every value of a DoubleStream against bounds
  // are all my probabilities between 0 and 1
  void doubleAll(double[] values, double min, double max) {
    boolean valid = Arrays.stream(values).allMatch(value -> value >= min && value <= max);
  }

  // count the doubles above a threshold
  // number of DoubleStream values that exceed a limit
  // how many readings were over 37.5
  void doubleCount(double[] values, double threshold) {
    long count = Arrays.stream(values).filter(value -> value > threshold).count();
  }

  // multiply all values of a double array
  // product of a DoubleStream
  // combined probability of independent events
  void doubleProduct(double[] values) {
    double product = DoubleStream.of(values).reduce(1, (left, right) -> left * right);
  }

  // remove duplicates from a double array
  // distinct values of a DoubleStream
  // which different prices occur in my double[]
  void doubleDistinct(double[] values) {
    double[] unique = Arrays.stream(values).distinct().toArray();
  }

  // round a double array to longs
  // map a DoubleStream to the nearest whole numbers
  // 1.4, 2.6 should become 1, 3
  void doubleRound(double[] values) {
    long[] rounded = Arrays.stream(values).mapToLong(Math::round).toArray();
  }

  // calculate a trimmed mean
  // average a sorted DoubleStream without its extremes
  // ignore the highest and lowest judges' scores
  void trimmedMean(double[] values, int trim) {
    OptionalDouble mean = Arrays.stream(values).sorted().skip(trim).limit(Math.max(0, values.length - 2 * trim)).average();
  }

  // concatenate two double arrays
  // join two DoubleStreams end to end
  // append more samples to my double[]
  void doubleConcat(double[] first, double[] second) {
    double[] joined = DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }

  // fill an array with normally distributed values
  // generate a DoubleStream of Gaussian noise
  // 1000 samples with mean 50 and deviation 10
  void gaussian(RandomGenerator random, double mean, double deviation, int count) {
    double[] samples = DoubleStream.generate(() -> random.nextGaussian(mean, deviation)).limit(count).toArray();
  }

  // find the first double above a threshold
  // first DoubleStream value that exceeds a limit
  // which reading first crossed the alarm level
  void doubleFirst(double[] values, double threshold) {
    OptionalDouble first = Arrays.stream(values).filter(value -> value > threshold).findFirst();
  }

  // flatten a 2D double array
  // stream the rows of a matrix into one double[]
  // lay my double[][] out row by row
  void doubleFlatten(double[][] matrix) {
    double[] flat = Arrays.stream(matrix).flatMapToDouble(Arrays::stream).toArray();
  }

  // sum a 2D long array
  // total of all cells through one LongStream
  // add up every count in my long[][] grid
  void longGridSum(long[][] grid) {
    long total = Arrays.stream(grid).flatMapToLong(Arrays::stream).sum();
  }

  // emit zero or more results per stream element
  // expand a Stream with mapMulti and a callback
  // flatMap creates too many tiny streams
  <T, R> void mapMulti(List<T> items, BiConsumer<T, Consumer<R>> expander) {
    List<R> results = items.stream().<R>mapMulti(expander).toList();
  }

  // remove duplicates faster in a parallel stream
  // drop the encounter order before distinct
  // my parallel distinct is slow and I do not care about order
  <T> void unordered(Stream<T> stream) {
    List<T> unique = stream.parallel().unordered().distinct().toList();
  }

  // close a Stream
  // release the resource behind a java.util.stream.Stream
  // Files.lines keeps the file handle open
  <T> void streamClose(Stream<T> stream) {
    stream.close();
  }

  // get a Spliterator from a list
  // splittable iterator over a List
  // divide my list's elements between workers by hand
  <T> void listSpliterator(List<T> items) {
    Spliterator<T> spliterator = items.spliterator();
  }

  // convert a primitive int iterator to an IntStream
  // stream the values of a PrimitiveIterator.OfInt
  // the bitmap library gives me an int iterator and I want a pipeline
  void intIterator(PrimitiveIterator.OfInt iterator) {
    IntStream stream = StreamSupport.intStream(Spliterators.spliteratorUnknownSize(iterator, Spliterator.ORDERED), false);
  }

  // total a price per category
  // group a list and sum a double field with Collectors
  // revenue for each region as a map of doubles
  <T, K> void sumDouble(List<T> items, Function<T, K> category, ToDoubleFunction<T> price) {
    Map<K, Double> totals = items.stream().collect(Collectors.groupingBy(category, Collectors.summingDouble(price)));
  }

  // average a long field per group
  // mean of long values for each key with Collectors
  // typical response time in millis for each endpoint
  <T, K> void averageLong(List<T> items, Function<T, K> key, ToLongFunction<T> field) {
    Map<K, Double> averages = items.stream().collect(Collectors.groupingBy(key, Collectors.averagingLong(field)));
  }

  // get statistics of a long field
  // collect a list into LongSummaryStatistics
  // smallest, largest and total file size in one pass
  <T> void summarizeLong(List<T> items, ToLongFunction<T> field) {
    LongSummaryStatistics statistics = items.stream().collect(Collectors.summarizingLong(field));
  }

  // get int statistics for each key
  // group a list into IntSummaryStatistics
  // youngest, oldest and mean age for every city
  <T, K> void summarizeInt(List<T> items, Function<T, K> key, ToIntFunction<T> field) {
    Map<K, IntSummaryStatistics> statistics = items.stream().collect(Collectors.groupingBy(key, Collectors.summarizingInt(field)));
  }

  // count matches per group keeping empty groups
  // filter inside groupingBy with Collectors.filtering
  // departments with no late orders should still show 0
  <T, K> void countMatching(List<T> items, Function<T, K> key, Predicate<T> condition) {
    Map<K, Long> counts = items.stream().collect(Collectors.groupingBy(key, Collectors.filtering(condition, Collectors.counting())));
  }

  // get the min and max object in one pass
  // tee a stream into minBy and maxBy collectors
  // cheapest and dearest product without streaming twice
  <T> void minMax(Stream<T> stream, Comparator<T> comparator) {
    Map.Entry<Optional<T>, Optional<T>> extremes = stream.collect(Collectors.teeing(Collectors.minBy(comparator), Collectors.maxBy(comparator), Map::entry));
  }

  // track int statistics in a loop
  // feed values into a new IntSummaryStatistics
  // keep min, max and mean as the numbers come from an iterator
  void intStatistics(Iterator<Integer> numbers) {
    IntSummaryStatistics statistics = new IntSummaryStatistics();
    while (numbers.hasNext()) {
      statistics.accept(numbers.next());
    }
  }

  // read the count, sum and average of IntSummaryStatistics
  // get the totals out of int summary statistics
  // I called summaryStatistics on ints, where is the mean
  void intTotals(IntSummaryStatistics statistics) {
    long count = statistics.getCount();
    long sum = statistics.getSum();
    double average = statistics.getAverage();
  }

  // read the count and sum of DoubleSummaryStatistics
  // get the totals out of double summary statistics
  // how many prices went into the summary and what do they add up to
  void doubleTotals(DoubleSummaryStatistics statistics) {
    long count = statistics.getCount();
    double sum = statistics.getSum();
  }

  // check if an OptionalInt has a value
  // test an OptionalInt for presence
  // did my IntStream search find anything
  void optionalIntPresent(OptionalInt result) {
    boolean found = result.isPresent();
  }

  // run code if an OptionalInt is present
  // pass the value of an OptionalInt to a callback
  // select the row only when an index was found
  void optionalIntIf(OptionalInt result, IntConsumer action) {
    result.ifPresent(action);
  }

  // handle both cases of an OptionalInt
  // one action for an OptionalInt's value and another when empty
  // print the maximum or say that there were no numbers
  void optionalIntElse(OptionalInt result, IntConsumer action, Runnable otherwise) {
    result.ifPresentOrElse(action, otherwise);
  }

  // convert an OptionalDouble to a nullable Double
  // unwrap an OptionalDouble or use null
  // an average of nothing should be null in my JSON
  void optionalDoubleNull(OptionalDouble result) {
    Double value = result.isPresent() ? result.getAsDouble() : null;
  }

  // convert a nullable Double to an OptionalDouble
  // wrap a Double that may be null in an OptionalDouble
  // OptionalDouble has no ofNullable
  void optionalDoubleOf(Double value) {
    OptionalDouble optional = value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  // use an average only if there is one
  // run a callback on a present OptionalDouble
  // show the rating just when somebody has voted
  void optionalDoubleIf(OptionalDouble average, DoubleConsumer action) {
    average.ifPresent(action);
  }

  // get the long from an OptionalLong
  // OptionalLong value with a default
  // use -1 when the content length is missing
  void optionalLong(OptionalLong result, long fallback) {
    long value = result.orElse(fallback);
  }

  // chain two BiConsumers
  // run one two-argument callback after another
  // both log and store each key and value
  <K, V> void chainBi(BiConsumer<K, V> first, BiConsumer<K, V> second) {
    BiConsumer<K, V> both = first.andThen(second);
  }

  // transform the result of a BiFunction
  // compose a BiFunction with a Function
  // add two numbers and then format the sum, as one lambda
  <A, B, R, S> void biThen(BiFunction<A, B, R> function, Function<R, S> after) {
    BiFunction<A, B, S> composed = function.andThen(after);
  }

  // combine two BiPredicates
  // require both two-argument conditions to hold
  // the key and value must pass this rule and that one
  <A, B> void biAnd(BiPredicate<A, B> first, BiPredicate<A, B> second) {
    BiPredicate<A, B> both = first.and(second);
  }

  // generate a random long
  // any 64-bit value from a Random
  // I need a seed for another generator
  void randomLong(Random random) {
    long value = random.nextLong();
  }

  // generate an array of random longs
  // n long values in a range from a Random
  // test data: 500 timestamps between two bounds
  void randomLongs(Random random, int count, long min, long max) {
    long[] values = random.longs(count, min, max).toArray();
  }

  // get the default RandomGenerator
  // modern random source without naming an algorithm
  // what replaces new Random() since Java 17
  void generator() {
    RandomGenerator random = RandomGenerator.getDefault();
  }

  // draw an int in a range from a RandomGenerator
  // RandomGenerator value between two inclusive bounds
  // roll 1 to 6 with the generator that was injected
  void generatorInt(RandomGenerator random, int min, int max) {
    int value = random.nextInt(min, max + 1);
  }

  // convert a RandomGenerator to a Random
  // adapt a new-style generator to java.util.Random
  // the old library only accepts Random
  void generatorAdapt(RandomGenerator generator) {
    Random random = Random.from(generator);
  }

  // compare two UUIDs
  // order of UUID values as an int
  // always lock the two accounts in the same id order
  void uuidCompare(UUID first, UUID second) {
    int order = first.compareTo(second);
  }

  // close a Scanner
  // release the input behind a Scanner
  // resource leak: 'scanner' is never closed
  void scannerClose(Scanner scanner) {
    scanner.close();
  }

  // read a boolean with a Scanner
  // next token of a Scanner as true or false
  // the user answers by typing true or false
  void scannerBoolean(Scanner scanner) {
    boolean answer = scanner.nextBoolean();
  }

  // read a float with a Scanner
  // next token of a Scanner as a float
  // let the user enter a height like 1.75 into a float
  void scannerFloat(Scanner scanner) {
    float value = scanner.nextFloat();
  }

  // read a short with a Scanner
  // next token of a Scanner as a short
  // input a small number into a 16-bit variable
  void scannerShort(Scanner scanner) {
    short value = scanner.nextShort();
  }

  // keep asking until the user enters a decimal number
  // skip Scanner tokens until one is a valid double
  // nextDouble throws InputMismatchException when someone types letters
  void scannerValidDouble(Scanner scanner) {
    while (!scanner.hasNextDouble()) {
      scanner.next();
      System.out.println("Please enter a number.");
    }
    double value = scanner.nextDouble();
  }

  // sum longs from input until it ends
  // add up Scanner tokens while they are longs
  // the numbers on stdin are too big for nextInt and I need their total
  void scannerLongs(Scanner scanner) {
    long total = 0;
    while (scanner.hasNextLong()) {
      total += scanner.nextLong();
    }
  }

  // search a whole file with a Scanner
  // find the next regex match across lines of a Scanner
  // findInLine stops at the end of the line
  void scannerFind(Scanner scanner, Pattern pattern) {
    String match = scanner.findWithinHorizon(pattern, 0);
  }

  // get the capture groups of a Scanner match
  // read a group after Scanner.findInLine
  // something like sscanf with a regex
  void scannerMatch(Scanner scanner, Pattern pattern) {
    String group = scanner.findInLine(pattern) == null ? null : scanner.match().group(1);
  }

  // check if a Scanner stopped because of an error
  // rethrow the IOException that a Scanner swallowed
  // my Scanner silently quits halfway through the file
  void scannerError(Scanner scanner) throws java.io.IOException {
    if (scanner.ioException() != null) {
      throw scanner.ioException();
    }
  }

  // restore the default delimiter of a Scanner
  // reset a Scanner's delimiter, locale and radix
  // go back to whitespace tokens after useDelimiter
  void scannerReset(Scanner scanner) {
    scanner.reset();
  }

  // count the capture groups of a regex
  // number of groups in a Matcher's pattern
  // group(2) throws No group 2
  void groupCount(Matcher matcher) {
    int groups = matcher.groupCount();
  }

  // list the group names of a regex
  // named capture groups of a Pattern
  // which (?<name>...) placeholders does this expression define
  void groupNames(Pattern pattern) {
    Set<String> names = pattern.namedGroups().keySet();
  }

  // split a string with a compiled Pattern
  // reuse one regex to split many lines into arrays
  // String.split recompiles my expression on every call
  void patternSplit(Pattern separator, String text) {
    String[] parts = separator.split(text);
  }

  // split with a Pattern and keep the separators
  // array of both the pieces and the regex matches between them
  // tokenize 1+2*3 without losing the operators
  void patternDelimiters(Pattern separator, String text) {
    String[] tokens = separator.splitWithDelimiters(text, 0);
  }

  // make an existing Pattern case-insensitive
  // recompile a Pattern with one more flag
  // I was handed a compiled regex but it must ignore case
  void patternFlags(Pattern pattern) {
    Pattern relaxed = Pattern.compile(pattern.pattern(), pattern.flags() | Pattern.CASE_INSENSITIVE);
  }

  // switch a Matcher to another regex
  // change the Pattern of a Matcher keeping its position
  // my lexer tries a different token rule from the same spot
  void usePattern(Matcher matcher, Pattern pattern) {
    matcher.usePattern(pattern);
  }

  // get the ranges of all regex matches
  // start and end offsets of each MatchResult
  // I need the spans to highlight in the editor
  void matchSpans(Pattern pattern, String text) {
    List<int[]> spans = pattern.matcher(text).results().map(match -> new int[] {match.start(), match.end()}).toList();
  }

  // parse hex digits to an int with HexFormat
  // up to eight hex characters as a 32-bit value
  // turn "ff00ff80" into an ARGB int
  void hexInt(String digits) {
    int value = HexFormat.fromHexDigits(digits);
  }

  // parse a 16-digit hex string to a long
  // 64-bit value from hex characters with HexFormat
  // parseLong overflows on the span id "ffffffffffffffff"
  void hexLong(String digits) {
    long value = HexFormat.fromHexDigitsToLong(digits);
  }

  // get the value of a hex digit
  // one hex character to a number with HexFormat
  // 'b' should give 11
  void hexDigit(char digit) {
    int value = HexFormat.fromHexDigit(digit);
  }

  // get the length of a StringJoiner
  // characters joined so far, with delimiters
  // stop adding recipients before the line gets too long
  void joinerLength(StringJoiner joiner) {
    int length = joiner.length();
  }

  // format a number with an existing DecimalFormat
  // apply a DecimalFormat to a double
  // I set up the pattern, now how do I get the string
  void decimalFormat(DecimalFormat format, double value) {
    String text = format.format(value);
  }

  // set a fixed number of decimals on a DecimalFormat
  // same minimum and maximum fraction digits for a DecimalFormat
  // the precision comes from a setting so I cannot hard-code the pattern
  void decimalDigits(DecimalFormat format, int decimals) {
    format.setMinimumFractionDigits(decimals);
    format.setMaximumFractionDigits(decimals);
  }

  // put the minus sign after the number
  // trailing negative sign in a DecimalFormat
  // SAP wants 123.45- instead of -123.45
  void trailingMinus(DecimalFormat format) {
    format.setNegativePrefix("");
    format.setNegativeSuffix("-");
  }

  // change the minus sign of a number format
  // use the ASCII hyphen in DecimalFormatSymbols
  // the Swedish locale prints a Unicode minus that breaks my CSV
  void minusSign(DecimalFormat format) {
    DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
    symbols.setMinusSign('-');
    format.setDecimalFormatSymbols(symbols);
  }

  // set the separators of a currency format
  // monetary decimal and grouping characters in DecimalFormatSymbols
  // setDecimalSeparator has no effect on money amounts
  void moneySeparators(DecimalFormat format, char decimal, char grouping) {
    DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
    symbols.setMonetaryDecimalSeparator(decimal);
    symbols.setMonetaryGroupingSeparator(grouping);
    format.setDecimalFormatSymbols(symbols);
  }

  // use a lowercase e in scientific notation
  // change the exponent separator of DecimalFormatSymbols
  // I want 1.2e5 rather than 1.2E5
  void exponentSeparator(DecimalFormat format) {
    DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
    symbols.setExponentSeparator("e");
    format.setDecimalFormatSymbols(symbols);
  }

  // get the currency of a NumberFormat
  // Currency that a money formatter uses
  // is this formatter going to print dollars or euros
  void formatCurrency(NumberFormat format) {
    Currency currency = format.getCurrency();
  }

  // get the number of decimals a NumberFormat shows
  // maximum fraction digits of a NumberFormat
  // after how many places does this formatter round
  void formatDecimals(NumberFormat format) {
    int decimals = format.getMaximumFractionDigits();
  }

  // format a Date with an existing SimpleDateFormat
  // apply a SimpleDateFormat to a Date
  // I have the formatter and the Date, how do I get text
  void simpleFormat(SimpleDateFormat format, Date date) {
    String text = format.format(date);
  }

  // get the time zone of a DateFormat
  // TimeZone that a date formatter prints in
  // why are my formatted Dates hours off
  void formatZone(DateFormat format) {
    TimeZone zone = format.getTimeZone();
  }

  // use custom weekday names in SimpleDateFormat
  // override the short day names of DateFormatSymbols
  // I want Mo, Tu, We instead of Mon, Tue, Wed
  void weekdayNames(SimpleDateFormat format) {
    DateFormatSymbols symbols = format.getDateFormatSymbols();
    symbols.setShortWeekdays(new String[] {"", "Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"});
    format.setDateFormatSymbols(symbols);
  }

  // change the locale and pattern of a MessageFormat
  // reconfigure a MessageFormat for another language
  // setLocale alone does not affect the numbers in my message
  void messageLocale(MessageFormat format, Locale locale, String pattern) {
    format.setLocale(locale);
    format.applyPattern(pattern);
  }

  // find where parsing failed
  // error index of a ParsePosition, or -1 on success
  // point at the character that the format could not read
  void errorIndex(Format format, String text) {
    ParsePosition position = new ParsePosition(0);
    Object parsed = format.parseObject(text, position);
    int errorIndex = position.getErrorIndex();
  }

  // check if text needs bidirectional layout
  // test a string for right-to-left content with Bidi
  // does this label contain any Arabic or Hebrew that needs reordering
  void requiresBidi(String text) {
    boolean needed = Bidi.requiresBidi(text.toCharArray(), 0, text.length());
  }

  // remove the last visible character of a string
  // drop the final grapheme with a BreakIterator
  // backspace should delete the whole emoji or accented letter
  void lastGrapheme(String text) {
    BreakIterator characters = BreakIterator.getCharacterInstance();
    characters.setText(text);
    characters.last();
    String shorter = text.substring(0, Math.max(0, characters.previous()));
  }

  // underline part of an AttributedString
  // add a text attribute to a character range
  // draw just one word of the sentence underlined
  void underline(AttributedString text, int start, int end) {
    text.addAttribute(java.awt.font.TextAttribute.UNDERLINE, java.awt.font.TextAttribute.UNDERLINE_ON, start, end);
  }

  // pick the best supported language tag
  // look up an Accept-Language value in a list of tag strings
  // the browser asks for de-CH and I only ship "en" and "de"
  void lookupTag(String acceptLanguage, List<String> supported) {
    String best = Locale.lookupTag(Locale.LanguageRange.parse(acceptLanguage), supported);
  }

  // remove the extensions from a locale
  // plain Locale without Unicode keywords
  // en-US-u-ca-buddhist does not equal en-US
  void stripExtensions(Locale locale) {
    Locale plain = locale.stripExtensions();
  }

  // reload service providers
  // clear the cache of a ServiceLoader
  // a plugin added later is not discovered
  <S> void serviceReload(ServiceLoader<S> loader) {
    loader.reload();
  }

  // close a log file handler
  // detach a FileHandler from a logger and release its file
  // .lck files are left next to my logs
  void closeHandler(Logger logger, FileHandler handler) {
    logger.removeHandler(handler);
    handler.close();
  }

  // create a LogRecord with an exception
  // build a log record by hand
  // I need a sample record to test my formatter
  void newRecord(Level level, String message, Throwable error) {
    LogRecord record = new LogRecord(level, message);
    record.setThrown(error);
  }

  // get the class and method that logged a record
  // source location of a LogRecord
  // my custom formatter should show where the message came from
  void recordSource(LogRecord record) {
    String source = record.getSourceClassName() + "." + record.getSourceMethodName();
  }

  // filter a log handler by logger name
  // let a Handler accept only records from one package
  // keep library messages out of my application's log file
  void handlerFilter(Handler handler, String prefix) {
    handler.setFilter(record -> record.getLoggerName() != null && record.getLoggerName().startsWith(prefix));
  }

  // get the level of a log handler
  // threshold that a Handler lets through
  // the logger is at FINE, so why does the console show nothing
  void handlerLevel(Handler handler) {
    Level level = handler.getLevel();
  }

  // check if debug is enabled on a System.Logger
  // test a System.Logger level before building the message
  // skip the expensive dump unless platform debug logging is on
  void systemLoggable(System.Logger logger) {
    boolean enabled = logger.isLoggable(System.Logger.Level.DEBUG);
  }
}
