import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class StreamPipelineTasks {

  // convert a list to a stream
  // get a Stream from a collection
  // how do I start using filter and map on my ArrayList
  <T> void fromList(List<T> list) {
    Stream<T> stream = list.stream();
  }

  // convert an array to a stream
  // get a Stream over the elements of an object array
  // arrays have no stream method of their own
  // arrays have no stream() method
  // String[] to Stream
  <T> void fromArray(T[] array) {
    Stream<T> stream = Arrays.stream(array);
  }

  // create a stream of values
  // build a Stream from a few given objects
  // I have three variables and want to run them through a pipeline
  <T> void ofValues(T first, T second, T third) {
    Stream<T> stream = Stream.of(first, second, third);
  }

  // create an empty stream
  // Stream with no elements
  // what should flatMap return when there is nothing to emit
  <T> void empty() {
    Stream<T> stream = Stream.empty();
  }

  // create a stream from a nullable value
  // Stream of zero or one element
  // treat null as empty and anything else as a single-item stream
  <T> void ofNullable(T value) {
    Stream<T> stream = Stream.ofNullable(value);
  }

  // stream the entries of a map
  // get a Stream of a HashMap's key-value pairs
  // Map has no stream method
  <K, V> void fromMap(Map<K, V> map) {
    Stream<Map.Entry<K, V>> entries = map.entrySet().stream();
  }

  // convert an Enumeration to a stream
  // run a pipeline over a legacy Enumeration
  // use filter and map on something that only has nextElement
  <T> void fromEnumeration(Enumeration<T> enumeration) {
    Stream<T> stream = Collections.list(enumeration).stream();
  }

  // stream part of an array
  // Stream over an index range of an array
  // skip the first argument and pipe the others without copying
  <T> void arrayRange(T[] array, int from, int to) {
    Stream<T> stream = Arrays.stream(array, from, to);
  }

  // convert a stream to a list
  // gather a Stream into an unmodifiable List with toList
  // how do I get the results out of my pipeline
  // finish a stream as a list in Java 16 or later
  // Stream to List
  // Getting a List back after filter or map
  <T> void toList(Stream<T> stream) {
    List<T> list = stream.toList();
  }

  // collect a stream with Collectors.toList
  // turn a Stream into a List on Java 8
  // stream.toList() is not found on my older JDK
  <T> void collectList(Stream<T> stream) {
    List<T> list = stream.collect(Collectors.toList());
  }

  // convert a stream to a set
  // collect the unique elements of a Stream
  // I want my pipeline's results in a Set
  // Stream to HashSet
  // Collecting stream results without duplicates
  <T> void toSet(Stream<T> stream) {
    Set<T> set = stream.collect(Collectors.toSet());
  }

  // convert a stream to an iterator
  // pull the elements of a Stream one at a time
  // I want to use break or checked exceptions while consuming a stream
  <T> void toIterator(Stream<T> stream) {
    Iterator<T> iterator = stream.iterator();
  }

  // convert a stream to an Iterable
  // make a Stream usable in a for-each loop
  // the method accepts Iterable but I have a Stream
  <T> void toIterable(Stream<T> stream) {
    Iterable<T> iterable = stream::iterator;
  }

  // count the elements of a stream
  // size of a Stream
  // how many items made it through my pipeline
  <T> void count(Stream<T> stream) {
    long count = stream.count();
  }

  // check if a stream is empty
  // test whether a Stream produces no elements
  // Stream has no isEmpty method
  <T> void isEmpty(Stream<T> stream) {
    boolean empty = !stream.findAny().isPresent();
  }

  // get the first element of a stream
  // take the head of a Stream as an Optional
  // I only need the earliest result of my pipeline
  // head of a Stream
  // findFirst usage
  <T> void first(Stream<T> stream) {
    Optional<T> first = stream.findFirst();
  }

  // get the nth element of a stream
  // access a Stream by index
  // what is the fifth item that my pipeline yields
  <T> void nth(Stream<T> stream, long index) {
    Optional<T> item = stream.skip(index).findFirst();
  }

  // limit a stream to n elements
  // take only the first few items of a Stream
  // stop my pipeline after ten results
  // equivalent of LINQ Take
  // Keeping only the first few items of a Stream
  <T> void limit(Stream<T> stream, long count) {
    Stream<T> limited = stream.limit(count);
  }

  // filter a stream
  // keep the Stream elements that satisfy a predicate
  // add a where clause to my pipeline
  <T> void filter(Stream<T> stream, Predicate<T> condition) {
    Stream<T> matching = stream.filter(condition);
  }

  // transform the elements of a stream
  // apply a function to each Stream item with map
  // what is LINQ's Select in Java
  <T, R> void map(Stream<T> stream, Function<T, R> mapper) {
    Stream<R> mapped = stream.map(mapper);
  }

  // sort a stream in reverse order
  // order a Stream descending
  // my pipeline should emit the largest values first
  // Stream.sorted descending
  // Ordering stream elements from high to low
  <T extends Comparable<T>> void sortedDescending(Stream<T> stream) {
    Stream<T> sorted = stream.sorted(Comparator.reverseOrder());
  }

  // reverse a stream
  // emit the elements of a Stream from last to first
  // flip the encounter order of my pipeline without sorting
  <T> void reverse(Stream<T> stream) {
    Stream<T> reversed = stream.toList().reversed().stream();
  }

  // append an element to a stream
  // add one more item at the end of a Stream
  // tack an extra value onto my pipeline
  <T> void append(Stream<T> stream, T item) {
    Stream<T> extended = Stream.concat(stream, Stream.of(item));
  }

  // merge multiple streams
  // join three or more Streams into one
  // Stream.concat only takes two arguments
  <T> void mergeStreams(Stream<T> first, Stream<T> second, Stream<T> third) {
    Stream<T> merged = Stream.of(first, second, third).flatMap(Function.identity());
  }

  // print a stream
  // write each element of a Stream to the console
  // println shows ReferencePipeline$Head instead of my values
  <T> void print(Stream<T> stream) {
    stream.forEachOrdered(System.out::println);
  }

  // reuse a stream
  // get a fresh Stream for each pass through a Supplier
  // IllegalStateException: stream has already been operated upon or closed
  // Traversing one Stream more than once
  // Supplier of streams for multiple terminal operations
  <T> void reuse(Collection<T> items) {
    Supplier<Stream<T>> streams = items::stream;
    Stream<T> stream = streams.get();
  }

  // run an action when a stream is closed
  // attach a cleanup handler to a Stream
  // release my cursor once the caller is done with the stream
  <T> void onClose(Stream<T> stream, Runnable cleanup) {
    Stream<T> closing = stream.onClose(cleanup);
  }

  // make a stream parallel
  // spread an existing Stream over multiple cores
  // speed up my pipeline with several threads
  <T> void parallel(Stream<T> stream) {
    Stream<T> parallel = stream.parallel();
  }

  // make a stream sequential
  // switch a parallel Stream back to one thread
  // my lambda is not thread-safe and the stream may be parallel
  <T> void sequential(Stream<T> stream) {
    Stream<T> sequential = stream.sequential();
  }

  // process a list in parallel
  // parallel forEach over a collection
  // run the body of my loop on all CPU cores
  // equivalent of C# Parallel.ForEach
  // Looping over an ArrayList on multiple threads
  <T> void parallelEach(List<T> items, Consumer<T> action) {
    items.parallelStream().forEach(action);
  }

  // keep the order in a parallel stream
  // compute in parallel but consume with forEachOrdered
  // my parallelStream prints its results shuffled
  <T, R> void ordered(List<T> items, Function<T, R> mapper, Consumer<R> action) {
    items.parallelStream().map(mapper).forEachOrdered(action);
  }

  // run a parallel stream in a custom pool
  // set the number of threads that a parallelStream uses
  // keep my slow stream off the common ForkJoinPool
  <T> void customPool(List<T> items, Consumer<T> action, int threads) throws Exception {
    try (ForkJoinPool pool = new ForkJoinPool(threads)) {
      pool.submit(() -> items.parallelStream().forEach(action)).get();
    }
  }

  // find an object in a list by id
  // look up the element whose property equals a value, or null
  // get the customer with id 42 out of my ArrayList
  // search a list of objects by a field
  // Searching an ArrayList for the object with a given id
  // look up an item in a List by its key attribute
  <T, K> void findById(List<T> items, Function<T, K> getId, K id) {
    T found = items.stream().filter(item -> Objects.equals(getId.apply(item), id)).findFirst().orElse(null);
  }

  // find a matching element or throw
  // first stream result for a predicate, failing when there is none
  // it is an error if nothing in my list passes the test
  // findFirst with orElseThrow
  // equivalent of LINQ First with a predicate
  <T> void findOrThrow(List<T> items, Predicate<T> condition) {
    T found = items.stream().filter(condition).findFirst().orElseThrow(() -> new NoSuchElementException("No matching element"));
  }

  // check if a list contains an object with a field value
  // test whether any element's property equals something
  // is there a user named Ann in my list
  // ArrayList contains by property
  // does any object in the List have this name
  <T, V> void containsField(List<T> items, Function<T, V> getter, V value) {
    boolean found = items.stream().map(getter).anyMatch(Predicate.isEqual(value));
  }

  // find exactly one match in a stream
  // reduce to a single element and fail on a second
  // findFirst hides the fact that several items matched
  <T> void exactlyOne(Stream<T> stream) {
    Optional<T> only = stream.reduce((first, second) -> {
      throw new IllegalStateException("More than one element");
    });
  }

  // check if at least n elements match
  // short-circuit count of stream matches
  // are there three or more failures, without scanning everything
  <T> void atLeast(List<T> items, Predicate<T> condition, int minimum) {
    boolean enough = items.stream().filter(condition).limit(minimum).count() == minimum;
  }

  // filter a list by multiple conditions
  // keep the elements that pass two predicates
  // select people who are both active and over 18
  // stream filter with more than one predicate
  // Filtering objects on several criteria at once
  <T> void twoConditions(List<T> items, Predicate<T> first, Predicate<T> second) {
    List<T> matches = items.stream().filter(first.and(second)).collect(Collectors.toList());
  }

  // exclude elements that match a condition
  // negated stream filter with Predicate.not
  // keep everything in my list except what passes this test
  // Negating a stream filter
  // opposite of filter, like lodash reject
  <T> void exclude(List<T> items, Predicate<T> condition) {
    List<T> rest = items.stream().filter(Predicate.not(condition)).collect(Collectors.toList());
  }

  // filter strings that start with a prefix
  // select the list entries beginning with some text
  // which of my names start with "A"
  void withPrefix(List<String> names, String prefix) {
    List<String> matches = names.stream().filter(name -> name.startsWith(prefix)).collect(Collectors.toList());
  }

  // search a list of strings for a keyword
  // keep the entries that contain a query, ignoring case
  // narrow down my list as the user types in a search box
  void search(List<String> items, String query) {
    String needle = query.toLowerCase(Locale.ROOT);
    List<String> matches = items.stream().filter(item -> item.toLowerCase(Locale.ROOT).contains(needle)).collect(Collectors.toList());
  }

  // get the even numbers from a list
  // filter integers divisible by two with a stream
  // from [1, 2, 3, 4] keep [2, 4]
  void evens(List<Integer> numbers) {
    List<Integer> evens = numbers.stream().filter(n -> n % 2 == 0).collect(Collectors.toList());
  }

  // filter by a nested list
  // keep the parents that have at least one matching child
  // which orders contain an item that is out of stock
  <T, C> void byChild(List<T> parents, Function<T, List<C>> getChildren, Predicate<C> condition) {
    List<T> matches = parents.stream().filter(parent -> getChildren.apply(parent).stream().anyMatch(condition)).collect(Collectors.toList());
  }

  // find the objects of one list whose id is not in another
  // anti-join two lists by key
  // which incoming records do not exist yet among the saved ones
  <T, K> void antiJoin(List<T> items, List<T> existing, Function<T, K> getId) {
    Set<K> ids = existing.stream().map(getId).collect(Collectors.toSet());
    List<T> missing = items.stream().filter(item -> !ids.contains(getId.apply(item))).collect(Collectors.toList());
  }

  // join two lists by a key
  // inner join of object lists through a lookup map
  // pair each order with the customer that has its customer id
  <A, B, K> void join(List<A> left, Function<A, K> leftKey, List<B> right, Function<B, K> rightKey) {
    Map<K, List<B>> index = right.stream().collect(Collectors.groupingBy(rightKey));
    List<Map.Entry<A, B>> pairs = left.stream().flatMap(a -> index.getOrDefault(leftKey.apply(a), List.of()).stream().map(b -> Map.entry(a, b))).collect(Collectors.toList());
  }

  // get the distinct values of a field
  // sorted unique properties from a list of objects
  // which different cities do my customers live in, A to Z
  <T, V extends Comparable<V>> void distinctField(List<T> items, Function<T, V> getter) {
    List<V> values = items.stream().map(getter).distinct().sorted().collect(Collectors.toList());
  }

  // flatten a nested collection field
  // gather the children of all objects with flatMap
  // get every line item from my list of orders
  // flatMap over a List property
  // Collecting the child lists of all objects into one List
  <T, C> void children(List<T> parents, Function<T, List<C>> getChildren) {
    List<C> children = parents.stream().flatMap(parent -> getChildren.apply(parent).stream()).collect(Collectors.toList());
  }

  // flatten a list of arrays
  // merge several object arrays into one list with flatMap
  // I have List<String[]> and want List<String>
  <T> void flattenArrays(List<T[]> arrays) {
    List<T> flat = arrays.stream().flatMap(Arrays::stream).collect(Collectors.toList());
  }

  // split each line of a list into words
  // flatMap sentences to their tokens
  // get one list of all the words in my lines
  void words(List<String> lines) {
    List<String> words = lines.stream().flatMap(line -> Arrays.stream(line.split("\\s+"))).filter(word -> !word.isEmpty()).collect(Collectors.toList());
  }

  // convert a list of objects to a list of strings
  // map each element to its text form
  // turn [1, 2, 3] into ["1", "2", "3"]
  // List<Object> to List<String> via toString
  // Stringifying each element of an ArrayList
  <T> void toStrings(List<T> items) {
    List<String> strings = items.stream().map(String::valueOf).collect(Collectors.toList());
  }

  // convert a list of Integers to a list of Longs
  // widen each number in a list
  // the repository wants List<Long> but my ids are Integer
  void toLongs(List<Integer> numbers) {
    List<Long> longs = numbers.stream().map(Integer::longValue).collect(Collectors.toList());
  }

  // map a list and drop null results
  // transform elements, keeping only those that produce a value
  // is there a mapNotNull in Java streams
  <T, R> void mapNotNull(List<T> items, Function<T, R> mapper) {
    List<R> results = items.stream().map(mapper).filter(Objects::nonNull).collect(Collectors.toList());
  }

  // split a stream into fixed-size chunks
  // batch Stream elements with Gatherers.windowFixed
  // group my pipeline's items a hundred at a time
  <T> void chunks(Stream<T> stream, int size) {
    List<List<T>> chunks = stream.gather(Gatherers.windowFixed(size)).toList();
  }

  // sliding windows over a stream
  // overlapping groups of consecutive Stream elements
  // from 1, 2, 3, 4 get [1, 2], [2, 3] and [3, 4]
  <T> void sliding(Stream<T> stream, int size) {
    List<List<T>> windows = stream.gather(Gatherers.windowSliding(size)).toList();
  }

  // running sum of a stream
  // emit each intermediate total with Gatherers.scan
  // I want the balance after every transaction, not just the final reduce
  void scan(Stream<Integer> amounts) {
    List<Integer> totals = amounts.gather(Gatherers.scan(() -> 0, Integer::sum)).toList();
  }

  // map a stream concurrently with a limit
  // run a blocking function on virtual threads using Gatherers.mapConcurrent
  // fetch all of my items but at most ten at once, keeping their order
  <T, R> void mapConcurrent(List<T> items, int maxConcurrency, Function<T, R> mapper) {
    List<R> results = items.stream().gather(Gatherers.mapConcurrent(maxConcurrency, mapper)).toList();
  }

  // fold a stream into a different type
  // ordered left fold without a combiner
  // reduce wants a third argument when the result type differs from the elements
  <T, R> void fold(Stream<T> stream, R initial, BiFunction<R, T, R> accumulator) {
    R result = stream.gather(Gatherers.fold(() -> initial, accumulator)).findFirst().orElseThrow();
  }

  // reduce a stream without an initial value
  // combine Stream elements pairwise into an Optional
  // merge all my items into one when there is no neutral starting value
  <T> void reduce(Stream<T> stream, BinaryOperator<T> combiner) {
    Optional<T> result = stream.reduce(combiner);
  }

  // multiply all numbers in a list
  // product of the elements using reduce
  // 2, 3 and 4 in my list should give 24
  void product(List<Long> numbers) {
    long product = numbers.stream().reduce(1L, Math::multiplyExact);
  }

  // sum a stream of Integers with reduce
  // add up boxed numbers using Integer::sum
  // Stream<Integer> has no sum method
  void sumReduce(Stream<Integer> numbers) {
    int sum = numbers.reduce(0, Integer::sum);
  }

  // sum an int field of a list of objects
  // total an integer property with mapToInt
  // how many units are there across all my order lines
  // Adding up an integer property with mapToInt
  // total quantity across a List of objects
  <T> void sumField(List<T> items, ToIntFunction<T> getter) {
    int total = items.stream().mapToInt(getter).sum();
  }

  // sum a list of doubles
  // total of a List<Double> with a stream
  // add up 1.5, 2.25 and the other prices in my list
  // Adding up an ArrayList<Double>
  // total of a List of decimal values
  void sumDoubles(List<Double> values) {
    double sum = values.stream().mapToDouble(Double::doubleValue).sum();
  }

  // average of a list of integers
  // mean of a List<Integer> with a stream
  // what is the typical grade in my list
  // mean of an ArrayList<Integer>
  // Calculating the avg of the numbers in a List
  void average(List<Integer> numbers) {
    double average = numbers.stream().mapToInt(Integer::intValue).average().orElse(0);
  }

  // sum the values that match a condition
  // conditional total with filter and sum
  // like Excel's SUMIF over my list of objects
  <T> void sumIf(List<T> items, Predicate<T> condition, ToDoubleFunction<T> getAmount) {
    double total = items.stream().filter(condition).mapToDouble(getAmount).sum();
  }

  // weighted average of a list
  // mean of values where each has its own weight
  // compute a GPA from grades and credit hours
  <T> void weighted(List<T> items, ToDoubleFunction<T> getValue, ToDoubleFunction<T> getWeight) {
    double average = items.stream().mapToDouble(item -> getValue.applyAsDouble(item) * getWeight.applyAsDouble(item)).sum() / items.stream().mapToDouble(getWeight).sum();
  }

  // get the highest value of a field
  // maximum of an int property over a list of objects
  // I want the greatest age itself rather than the oldest person
  <T> void maxField(List<T> items, ToIntFunction<T> getter) {
    OptionalInt max = items.stream().mapToInt(getter).max();
  }

  // get the maximum of a stream
  // largest Stream element in natural order
  // which value in my pipeline is the greatest
  // largest element of a Stream
  // Stream.max usage
  <T extends Comparable<T>> void max(Stream<T> stream) {
    Optional<T> max = stream.max(Comparator.naturalOrder());
  }

  // get the minimum of a stream
  // smallest Stream element in natural order
  // which value in my pipeline is the lowest
  <T extends Comparable<T>> void min(Stream<T> stream) {
    Optional<T> min = stream.min(Comparator.naturalOrder());
  }

  // count the true values in a list
  // number of set flags in a List<Boolean>
  // how many of my checkboxes are ticked
  void countTrue(List<Boolean> flags) {
    long count = flags.stream().filter(Boolean.TRUE::equals).count();
  }

  // check if all booleans in a list are true
  // logical AND over a List<Boolean>
  // did every one of my checks pass
  void allTrue(List<Boolean> flags) {
    boolean allTrue = flags.stream().allMatch(Boolean.TRUE::equals);
  }

  // check if all variables are non-null
  // test several values for null in one expression
  // were all of these arguments supplied
  void allNonNull(Object first, Object second, Object third) {
    boolean complete = Stream.of(first, second, third).allMatch(Objects::nonNull);
  }

  // check if a field is unique across a list
  // detect objects that share a key
  // do any two of my users have the same email
  <T, K> void uniqueField(List<T> items, Function<T, K> getKey) {
    boolean unique = items.stream().map(getKey).distinct().count() == items.size();
  }

  // walk up a parent chain as a stream
  // list an object and its ancestors with Stream.iterate
  // follow getParent until it returns null
  <T> void ancestors(T node, UnaryOperator<T> getParent) {
    List<T> chain = Stream.iterate(node, Objects::nonNull, getParent).collect(Collectors.toList());
  }

  // stream values until null
  // call a supplier repeatedly and stop when it returns nothing
  // turn my readNext method into a Stream
  <T> void untilNull(Supplier<T> source) {
    Stream<T> stream = Stream.generate(source).takeWhile(Objects::nonNull);
  }

  // generate Fibonacci numbers with a stream
  // iterate pairs to produce the Fibonacci sequence
  // list 0, 1, 1, 2, 3, 5 in functional style
  void fibonacci(int count) {
    List<Long> numbers = Stream.iterate(new long[] {0, 1}, pair -> new long[] {pair[1], pair[0] + pair[1]}).limit(count).map(pair -> pair[0]).collect(Collectors.toList());
  }

  // create an IntStream of values
  // primitive stream from a few ints
  // run three int variables through a pipeline without boxing
  void intsOf(int first, int second, int third) {
    IntStream stream = IntStream.of(first, second, third);
  }

  // loop over a range with IntStream
  // functional replacement for a counting for loop
  // call my lambda with each number from 0 up to n
  // equivalent of Python's for i in range
  // Replacing a counting for loop with a stream
  void rangeLoop(int count, IntConsumer action) {
    IntStream.range(0, count).forEach(action);
  }

  // run a for loop in parallel
  // parallel IntStream over an index range
  // my iterations are independent so spread them across cores
  void parallelLoop(int count, IntConsumer action) {
    IntStream.range(0, count).parallel().forEach(action);
  }

  // count down with an IntStream
  // descending range of integers
  // IntStream.range will not go from 10 to 1
  void countDown(int from, int to) {
    IntStream descending = IntStream.iterate(from, i -> i >= to, i -> i - 1);
  }

  // sum the numbers from 1 to n
  // total of a closed range with LongStream
  // what is 1 + 2 + ... + 100
  void sumRange(long n) {
    long sum = LongStream.rangeClosed(1, n).sum();
  }

  // convert an IntStream to a list
  // box a primitive stream into List<Integer>
  // collect(Collectors.toList()) does not compile on my IntStream
  // IntStream to List<Integer>
  // collect(Collectors.toList()) does not compile on IntStream
  void intsToList(IntStream stream) {
    List<Integer> list = stream.boxed().collect(Collectors.toList());
  }

  // convert an IntStream to an array
  // gather a primitive stream into int[]
  // I need the ints from my pipeline as a plain array
  void intsToArray(IntStream stream) {
    int[] array = stream.toArray();
  }

  // convert a Stream of Integers to an IntStream
  // unbox Stream<Integer> to primitives
  // get access to sum and average on my boxed stream
  void unbox(Stream<Integer> stream) {
    IntStream ints = stream.mapToInt(Integer::intValue);
  }

  // convert an IntStream to a LongStream
  // widen a stream of ints to longs
  // my IntStream sum overflows
  void widen(IntStream stream) {
    LongStream longs = stream.asLongStream();
  }

  // convert an IntStream to a DoubleStream
  // treat a stream of ints as floating-point numbers
  // the next step of my int pipeline needs fractions
  void asDoubles(IntStream stream) {
    DoubleStream doubles = stream.asDoubleStream();
  }

  // create a list of objects from indexes
  // build n items with IntStream.mapToObj
  // make ten players, each constructed from its number
  <T> void fromIndexes(int count, IntFunction<T> factory) {
    List<T> items = IntStream.range(0, count).mapToObj(factory).collect(Collectors.toList());
  }

  // stream a byte array
  // get an IntStream of unsigned values from byte[]
  // there is no ByteStream in Java
  void fromBytes(byte[] bytes) {
    IntStream stream = IntStream.range(0, bytes.length).map(i -> Byte.toUnsignedInt(bytes[i]));
  }

  // convert a DoubleStream to a list
  // box primitive doubles into List<Double>
  // get my DoubleStream's values into a collection
  void doublesToList(DoubleStream stream) {
    List<Double> list = stream.boxed().toList();
  }

  // average of a DoubleStream ignoring NaN
  // mean of only the finite values
  // one NaN reading makes my whole average NaN
  void finiteAverage(DoubleStream values) {
    OptionalDouble average = values.filter(Double::isFinite).average();
  }

  // generate evenly spaced doubles
  // n values from start to end inclusive with a stream
  // what is numpy's linspace in Java
  void linspace(double start, double end, int count) {
    double[] values = IntStream.range(0, count).mapToDouble(i -> start + i * (end - start) / Math.max(1, count - 1)).toArray();
  }

  // sum of squares of a stream
  // square each int and add the results
  // 1, 2 and 3 should give 14
  void sumSquares(IntStream numbers) {
    long sum = numbers.mapToLong(n -> (long) n * n).sum();
  }

  // get the min and max of an IntStream in one pass
  // read both extremes from summary statistics
  // I cannot call min and then max on the same stream
  void minMax(IntStream stream) {
    IntSummaryStatistics statistics = stream.summaryStatistics();
    int min = statistics.getMin();
    int max = statistics.getMax();
  }

  // merge two summary statistics
  // combine DoubleSummaryStatistics from separate batches
  // roll today's count, sum, min and max into the overall figures
  void combineStatistics(DoubleSummaryStatistics total, DoubleSummaryStatistics batch) {
    total.combine(batch);
  }

  // concatenate two IntStreams
  // join primitive int streams end to end
  // I want the ranges 1-5 and 10-15 as one stream
  void concatInts(IntStream first, IntStream second) {
    IntStream joined = IntStream.concat(first, second);
  }

  // iterate an IntStream without boxing
  // read primitive ints through PrimitiveIterator
  // pull numbers from my IntStream in a while loop
  void primitiveIterator(IntStream stream, IntConsumer action) {
    PrimitiveIterator.OfInt iterator = stream.iterator();
    while (iterator.hasNext()) {
      action.accept(iterator.nextInt());
    }
  }

  // sum a list of lists
  // total all numbers in nested lists with flatMapToInt
  // add up every cell of my List<List<Integer>>
  void sumNested(List<List<Integer>> rows) {
    int sum = rows.stream().flatMapToInt(row -> row.stream().mapToInt(Integer::intValue)).sum();
  }

  // handle a checked exception in a stream
  // wrap a throwing call inside map as unchecked
  // "unhandled exception" when I create URIs in my lambda
  // unreported exception inside a lambda
  // Calling a method that throws from Stream.map
  void checkedInMap(List<String> links) {
    List<java.net.URI> uris = links.stream().map(link -> {
      try {
        return new java.net.URI(link);
      } catch (java.net.URISyntaxException e) {
        throw new IllegalArgumentException("Invalid link: " + link, e);
      }
    }).collect(Collectors.toList());
  }

  // count inside a forEach lambda
  // use an AtomicInteger as the index while streaming
  // local variables used in a lambda must be final or effectively final
  // local variables referenced from a lambda must be final or effectively final
  // Incrementing a variable inside forEach
  <T> void counterInLambda(List<T> items, ObjIntConsumer<T> action) {
    java.util.concurrent.atomic.AtomicInteger index = new java.util.concurrent.atomic.AtomicInteger();
    items.forEach(item -> action.accept(item, index.getAndIncrement()));
  }

  // break out of a stream forEach
  // stop consuming a Stream at the first element that meets a condition
  // break is not allowed inside my lambda
  // Stopping a lambda forEach early
  // break does not compile inside forEach
  <T> void breakOut(List<T> items, Predicate<T> stop, Consumer<T> action) {
    items.stream().takeWhile(stop.negate()).forEach(action);
  }

  // remove duplicates from a stream
  // keep only the distinct elements of a Stream
  // my pipeline emits some values more than once
  <T> void distinct(Stream<T> stream) {
    Stream<T> unique = stream.distinct();
  }

  // sort a stream with a comparator
  // order Stream elements by a custom rule
  // sorted() throws ClassCastException because my class is not Comparable
  <T> void sortedWith(Stream<T> stream, Comparator<T> comparator) {
    Stream<T> sorted = stream.sorted(comparator);
  }

  // convert a stream to a typed array
  // gather a Stream into T[] with an array constructor
  // toArray gives me Object[] instead of my own element type
  <T> void typedArray(Stream<T> stream, IntFunction<T[]> newArray) {
    T[] array = stream.toArray(newArray);
  }

  // shuffle a stream
  // emit the elements of a Stream in random order
  // is there a shuffled step for pipelines
  <T> void shuffle(Stream<T> stream) {
    List<T> items = stream.collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(items);
    Stream<T> shuffled = items.stream();
  }

  // check if a stream is parallel
  // test the execution mode of a Stream
  // will this pipeline run on several threads
  <T> void isParallel(Stream<T> stream) {
    boolean parallel = stream.isParallel();
  }

  // sum a list in parallel
  // total many numbers on all cores with parallelStream
  // adding up millions of longs is slow on one thread
  void parallelSum(List<Long> numbers) {
    long sum = numbers.parallelStream().mapToLong(Long::longValue).sum();
  }

  // square each number in a list
  // map integers to their squares
  // [1, 2, 3] should become [1, 4, 9] in a new list
  void squares(List<Integer> numbers) {
    List<Integer> squares = numbers.stream().map(n -> n * n).collect(Collectors.toList());
  }

  // multiply every element of a list by a number
  // scale a List<Double> by a factor
  // apply an exchange rate to all my prices
  void scale(List<Double> values, double factor) {
    List<Double> scaled = values.stream().map(value -> value * factor).collect(Collectors.toList());
  }

  // filter numbers greater than a value
  // keep the list entries above a threshold
  // which of my scores exceed 50
  void above(List<Integer> numbers, int threshold) {
    List<Integer> above = numbers.stream().filter(n -> n > threshold).collect(Collectors.toList());
  }

  // convert a list of strings to uppercase
  // map each word to capitals in a new list
  // ["a", "b"] should give ["A", "B"] without changing the original
  // Applying toUpperCase to every item of an ArrayList
  // List<String> in all caps
  void uppercase(List<String> words) {
    List<String> upper = words.stream().map(word -> word.toUpperCase(Locale.ROOT)).collect(Collectors.toList());
  }

  // convert a list of strings to doubles
  // parse each list entry as a decimal number
  // ["1.5", "2.25"] should become List<Double>
  void parseDoubles(List<String> texts) {
    List<Double> numbers = texts.stream().map(Double::valueOf).collect(Collectors.toList());
  }

  // find the first match and get one of its fields
  // filter, findFirst and map with a default
  // the name of the first active user, or "unknown"
  <T, R> void firstField(List<T> items, Predicate<T> condition, Function<T, R> getter, R fallback) {
    R value = items.stream().filter(condition).findFirst().map(getter).orElse(fallback);
  }

  // update the first matching object in a list
  // find an element with a stream and modify it if present
  // mark the task with this id as done
  <T> void updateFirst(List<T> items, Predicate<T> condition, Consumer<T> update) {
    items.stream().filter(condition).findFirst().ifPresent(update);
  }

  // percentage of elements that match a condition
  // share of a list that passes a predicate
  // what proportion of my tests succeeded
  <T> void share(List<T> items, Predicate<T> condition) {
    double percent = items.stream().mapToInt(item -> condition.test(item) ? 100 : 0).average().orElse(0);
  }

  // flatten nested lists that may be null
  // flatMap children while skipping missing collections
  // some of my parents have null instead of an empty list
  <T, C> void nullableChildren(List<T> parents, Function<T, List<C>> getChildren) {
    List<C> children = parents.stream().map(getChildren).filter(Objects::nonNull).flatMap(List::stream).collect(Collectors.toList());
  }

  // combine two lists element by element with a function
  // zip with a BiFunction over an index stream
  // build a full name from each first name and the matching last name
  <A, B, R> void zipWith(List<A> first, List<B> second, BiFunction<A, B, R> combiner) {
    List<R> combined = IntStream.range(0, Math.min(first.size(), second.size())).mapToObj(i -> combiner.apply(first.get(i), second.get(i))).collect(Collectors.toList());
  }

  // get the indexes of the elements that match a condition
  // positions in a list that pass a predicate
  // which row numbers failed validation
  <T> void matchingIndexes(List<T> items, Predicate<T> condition) {
    int[] indexes = IntStream.range(0, items.size()).filter(i -> condition.test(items.get(i))).toArray();
  }

  // find the first integer that satisfies a condition
  // search an infinite IntStream
  // what is the lowest free number counting up from a start
  void firstInt(int start, IntPredicate condition) {
    int found = IntStream.iterate(start, n -> n + 1).filter(condition).findFirst().getAsInt();
  }

  // build an IntStream incrementally
  // collect primitive ints of unknown count with IntStream.Builder
  // I need a growable int[] without boxing
  void intBuilder(int first, int second) {
    IntStream.Builder builder = IntStream.builder();
    builder.add(first).add(second);
    int[] values = builder.build().toArray();
  }

  // count the frequencies of an IntStream
  // group primitive ints by value and count them
  // groupingBy is not available on my int stream
  void intFrequencies(IntStream numbers) {
    Map<Integer, Long> counts = numbers.boxed().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }

  // convert a LongStream range to a list
  // List<Long> of consecutive values
  // I need all ids from 1000 to 2000 as longs
  void longRange(long from, long to) {
    List<Long> values = LongStream.rangeClosed(from, to).boxed().collect(Collectors.toList());
  }
}
