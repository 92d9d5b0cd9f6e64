import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class CollectorOptionalFunctionTasks {

  // collect a stream to a map
  // build a Map with a key function and a value function
  // from my list of users make a dictionary of id to name
  <T, K, V> void toMap(List<T> items, Function<T, K> getKey, Function<T, V> getValue) {
    Map<K, V> map = items.stream().collect(Collectors.toMap(getKey, getValue));
  }

  // collect to a LinkedHashMap
  // toMap that preserves the order of the stream
  // my sorted stream loses its order once it becomes a map
  <T, K> void toLinkedMap(Stream<T> stream, Function<T, K> getKey) {
    Map<K, T> map = stream.collect(Collectors.toMap(getKey, Function.identity(), (first, second) -> first, LinkedHashMap::new));
  }

  // collect to a TreeMap
  // toMap with sorted keys
  // I want my stream's results in a dictionary ordered by key
  <T, K extends Comparable<K>> void toTreeMap(Stream<T> stream, Function<T, K> getKey) {
    TreeMap<K, T> map = stream.collect(Collectors.toMap(getKey, Function.identity(), (first, second) -> first, TreeMap::new));
  }

  // collect to a map with null values
  // build a HashMap from a stream when some values are missing
  // Collectors.toMap throws NullPointerException
  <T, K, V> void nullValues(List<T> items, Function<T, K> getKey, Function<T, V> getValue) {
    Map<K, V> result = items.stream().collect(HashMap::new, (map, item) -> map.put(getKey.apply(item), getValue.apply(item)), HashMap::putAll);
  }

  // collect to a concurrent map
  // gather a parallel stream into a ConcurrentMap
  // the dictionary that my stream builds will be shared between threads
  <T, K> void toConcurrent(List<T> items, Function<T, K> getKey) {
    ConcurrentMap<K, T> map = items.parallelStream().collect(Collectors.toConcurrentMap(getKey, Function.identity()));
  }

  // map each element to a computed value
  // use the list items as keys and a function for the values
  // from words build {word=length}, like Kotlin's associateWith
  <T, V> void associate(Set<T> keys, Function<T, V> compute) {
    Map<T, V> map = keys.stream().collect(Collectors.toMap(Function.identity(), compute));
  }

  // collect to a LinkedList
  // gather a stream into a specific list type with toCollection
  // I need my pipeline's output as a linked list
  <T> void toLinkedList(Stream<T> stream) {
    LinkedList<T> list = stream.collect(Collectors.toCollection(LinkedList::new));
  }

  // collect to a set keeping order
  // gather a stream into a LinkedHashSet
  // Collectors.toSet scrambles my sorted stream
  <T> void toLinkedSet(Stream<T> stream) {
    Set<T> set = stream.collect(Collectors.toCollection(LinkedHashSet::new));
  }

  // collect to an unmodifiable list
  // gather a stream into an immutable List that rejects nulls
  // nobody should be able to change the list that my pipeline produced
  <T> void toUnmodifiable(Stream<T> stream) {
    List<T> list = stream.collect(Collectors.toUnmodifiableList());
  }

  // collect to an EnumSet
  // gather a stream of enum constants into a set
  // turn my filtered enum values into an EnumSet
  <E extends Enum<E>> void toEnumSet(Stream<E> stream, Class<E> type) {
    EnumSet<E> set = stream.collect(Collectors.toCollection(() -> EnumSet.noneOf(type)));
  }

  // add stream results to an existing collection
  // append the elements of a Stream to a list I already have
  // I do not want collect to create a new list
  <T> void intoExisting(Stream<T> stream, Collection<T> target) {
    stream.forEachOrdered(target::add);
  }

  // convert a stream to a string
  // concatenate a Stream of strings without a separator
  // glue all the pieces from my pipeline together
  void concatenate(Stream<String> stream) {
    String text = stream.collect(Collectors.joining());
  }

  // join a stream with a prefix and suffix
  // Collectors.joining with delimiter and brackets
  // format my stream's values as (a, b, c)
  void joinWrapped(Stream<String> stream) {
    String text = stream.collect(Collectors.joining(", ", "(", ")"));
  }

  // group by a field and count
  // number of objects per key with groupingBy and counting
  // how many employees does each department have
  // SQL's GROUP BY with COUNT for a list
  <T, K> void groupCount(List<T> items, Function<T, K> getKey) {
    Map<K, Long> counts = items.stream().collect(Collectors.groupingBy(getKey, Collectors.counting()));
  }

  // group by and count as Integer
  // frequency map with int values from a stream
  // Collectors.counting gives Long but I need Map<String, Integer>
  <T, K> void groupCountInt(List<T> items, Function<T, K> getKey) {
    Map<K, Integer> counts = items.stream().collect(Collectors.groupingBy(getKey, Collectors.summingInt(item -> 1)));
  }

  // group by keeping insertion order
  // groupingBy into a LinkedHashMap
  // my groups come out in a different order than the list
  <T, K> void groupOrdered(List<T> items, Function<T, K> getKey) {
    Map<K, List<T>> groups = items.stream().collect(Collectors.groupingBy(getKey, LinkedHashMap::new, Collectors.toList()));
  }

  // group by into sets
  // groupingBy with unique members per key
  // each category should list an item only once
  <T, K> void groupSets(List<T> items, Function<T, K> getKey) {
    Map<K, Set<T>> groups = items.stream().collect(Collectors.groupingBy(getKey, Collectors.toSet()));
  }

  // group by and join strings
  // comma-separated names per key
  // what is SQL's GROUP_CONCAT with streams
  <T, K> void groupJoin(List<T> items, Function<T, K> getKey, Function<T, String> getText) {
    Map<K, String> joined = items.stream().collect(Collectors.groupingBy(getKey, Collectors.mapping(getText, Collectors.joining(", "))));
  }

  // group by and sum BigDecimal
  // total money amounts per key with Collectors.reducing
  // there is no summingBigDecimal for my invoices per customer
  <T, K> void groupDecimal(List<T> items, Function<T, K> getKey, Function<T, BigDecimal> getAmount) {
    Map<K, BigDecimal> totals = items.stream().collect(Collectors.groupingBy(getKey, Collectors.reducing(BigDecimal.ZERO, getAmount, BigDecimal::add)));
  }

  // group by and sum a long field
  // per-key totals with summingLong
  // how many bytes does each owner use
  <T, K> void groupLong(List<T> items, Function<T, K> getKey, ToLongFunction<T> getAmount) {
    Map<K, Long> totals = items.stream().collect(Collectors.groupingBy(getKey, Collectors.summingLong(getAmount)));
  }

  // min per group
  // lowest element for each key with minBy
  // find the cheapest product in every category
  <T, K> void groupMin(List<T> items, Function<T, K> getKey, Comparator<T> comparator) {
    Map<K, Optional<T>> lowest = items.stream().collect(Collectors.groupingBy(getKey, Collectors.minBy(comparator)));
  }

  // top n per group
  // best few elements for each key
  // the three highest earners of every department
  <T, K> void groupTop(List<T> items, Function<T, K> getKey, Comparator<T> comparator, int count) {
    Map<K, List<T>> top = items.stream().sorted(comparator.reversed()).collect(Collectors.groupingBy(getKey));
    top.replaceAll((key, group) -> group.subList(0, Math.min(count, group.size())));
  }

  // count distinct values per group
  // number of unique properties for each key
  // how many different users visited each page
  <T, K, V> void groupDistinct(List<T> items, Function<T, K> getKey, Function<T, V> getValue) {
    Map<K, Integer> counts = items.stream().collect(Collectors.groupingBy(getKey, Collectors.mapping(getValue, Collectors.collectingAndThen(Collectors.toSet(), Set::size))));
  }

  // group by a composite key
  // groupingBy several fields at once in a flat map
  // one bucket per combination of city and year, without nested maps
  <T> void groupComposite(List<T> items, Function<T, ?> firstKey, Function<T, ?> secondKey) {
    Map<List<Object>, List<T>> groups = items.stream().collect(Collectors.groupingBy(item -> Arrays.asList(firstKey.apply(item), secondKey.apply(item))));
  }

  // group by a key that may be null
  // groupingBy with a fallback for missing keys
  // NullPointerException: element cannot be mapped to a null key
  <T, K> void groupNullable(List<T> items, Function<T, K> getKey, K fallback) {
    Map<K, List<T>> groups = items.stream().collect(Collectors.groupingBy(item -> Objects.requireNonNullElse(getKey.apply(item), fallback)));
  }

  // group by an enum into an EnumMap
  // groupingBy with keys in declaration order
  // bucket my tickets by status in the order of the enum
  <T, E extends Enum<E>> void groupEnum(List<T> items, Function<T, E> getKey, Class<E> type) {
    Map<E, List<T>> groups = items.stream().collect(Collectors.groupingBy(getKey, () -> new EnumMap<>(type), Collectors.toList()));
  }

  // group strings by first letter
  // alphabetical index of a list of words
  // put my contacts under A, B, C headings
  void byInitial(List<String> words) {
    Map<Character, List<String>> index = words.stream().filter(word -> !word.isEmpty()).collect(Collectors.groupingBy(word -> Character.toUpperCase(word.charAt(0)), TreeMap::new, Collectors.toList()));
  }

  // group strings by length
  // bucket words by their number of characters
  // all three-letter words together, all four-letter words together
  void byLength(List<String> words) {
    Map<Integer, List<String>> groups = words.stream().collect(Collectors.groupingBy(String::length));
  }

  // find objects with duplicate keys
  // keep only the groups that have more than one element
  // list the users who share an email address
  <T, K> void duplicateGroups(List<T> items, Function<T, K> getKey) {
    Map<K, List<T>> duplicates = items.stream().collect(Collectors.groupingBy(getKey, HashMap::new, Collectors.toList()));
    duplicates.values().removeIf(group -> group.size() < 2);
  }

  // find the elements that occur only once
  // non-repeated values of a list
  // in [1, 2, 2, 3] only 1 and 3 have no duplicate
  <T> void singles(List<T> items) {
    Map<T, Long> counts = items.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    List<T> singles = items.stream().filter(item -> counts.get(item) == 1).collect(Collectors.toList());
  }

  // merge list objects that have the same key
  // combine duplicates with a merge function
  // cart lines for the same product should become one line
  <T, K> void mergeDuplicates(List<T> items, Function<T, K> getKey, BinaryOperator<T> merger) {
    List<T> merged = new ArrayList<>(items.stream().collect(Collectors.toMap(getKey, Function.identity(), merger, LinkedHashMap::new)).values());
  }

  // count by two fields
  // pivot table of counts with nested groupingBy
  // how many tickets per team and per status
  <T, R, C> void pivot(List<T> items, Function<T, R> getRow, Function<T, C> getColumn) {
    Map<R, Map<C, Long>> table = items.stream().collect(Collectors.groupingBy(getRow, Collectors.groupingBy(getColumn, Collectors.counting())));
  }

  // count matching and non-matching elements
  // partitioningBy with counting
  // how many passed and how many failed, in one pass
  <T> void partitionCount(List<T> items, Predicate<T> condition) {
    Map<Boolean, Long> counts = items.stream().collect(Collectors.partitioningBy(condition, Collectors.counting()));
  }

  // statistics of a double field
  // count, sum, min, max and mean with summarizingDouble
  // give me all the key figures of my products' prices at once
  <T> void summarize(List<T> items, ToDoubleFunction<T> getter) {
    DoubleSummaryStatistics statistics = items.stream().collect(Collectors.summarizingDouble(getter));
  }

  // average an int field with a collector
  // mean of an integer property using averagingInt
  // what is the mean age, with zero for an empty list
  <T> void averaging(List<T> items, ToIntFunction<T> getter) {
    double average = items.stream().collect(Collectors.averagingInt(getter));
  }

  // sum a list of maps by key
  // add up the values of several HashMaps with a stream
  // combine my daily counts into overall totals
  <K> void sumMaps(List<Map<K, Integer>> maps) {
    Map<K, Integer> totals = maps.stream().flatMap(map -> map.entrySet().stream()).collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum));
  }

  // create an Optional with a value
  // wrap a non-null object with Optional.of
  // my method returns Optional and I do have a result
  <T> void of(T value) {
    Optional<T> optional = Optional.of(value);
  }

  // create an empty Optional
  // Optional that holds nothing
  // what do I return instead of null when nothing was found
  <T> void empty() {
    Optional<T> optional = Optional.empty();
  }

  // get the value of an Optional
  // unwrap an Optional that must be present
  // I have Optional<String> and need the String
  <T> void unwrap(Optional<T> optional) {
    T value = optional.orElseThrow();
  }

  // convert an Optional to null
  // unwrap an Optional into a nullable reference
  // older code expects null rather than an empty Optional
  <T> void orNull(Optional<T> optional) {
    T value = optional.orElse(null);
  }

  // check if an Optional is empty
  // test that an Optional holds no value
  // is there an opposite of isPresent
  <T> void isEmpty(Optional<T> optional) {
    boolean missing = optional.isEmpty();
  }

  // get an Optional's value after checking it
  // call get inside an isPresent test
  // Optional.get throws NoSuchElementException: No value present
  <T> void guardedGet(Optional<T> optional, Consumer<T> action) {
    if (optional.isPresent()) {
      action.accept(optional.get());
    }
  }

  // transform the value in an Optional
  // apply a function to an Optional's content with map
  // go from Optional<User> to Optional<String> of the name
  <T, R> void map(Optional<T> optional, Function<T, R> mapper) {
    Optional<R> mapped = optional.map(mapper);
  }

  // null-safe chain of getters
  // read a nested property through Optional.map
  // is there a ?. operator for user.getAddress().getCity()
  <T, A, B> void chain(T root, Function<T, A> first, Function<A, B> second) {
    B value = Optional.ofNullable(root).map(first).map(second).orElse(null);
  }

  // check if an Optional equals a value
  // test that an Optional contains a given object
  // is the role inside my Optional "admin"
  <T> void containsValue(Optional<T> optional, T expected) {
    boolean matches = optional.filter(expected::equals).isPresent();
  }

  // test a condition on an Optional
  // true only when the value is present and passes a predicate
  // an absent user should count as not active
  <T> void test(Optional<T> optional, Predicate<T> condition) {
    boolean satisfied = optional.map(condition::test).orElse(false);
  }

  // treat a blank string as an empty Optional
  // wrap text in an Optional only when it has content
  // null, "" and spaces should all mean that no value was given
  void nonBlank(String text) {
    Optional<String> value = Optional.ofNullable(text).filter(Predicate.not(String::isBlank));
  }

  // convert an Optional to a list
  // list with zero or one element from an Optional
  // an absent value should give [] and a present one [value]
  <T> void toList(Optional<T> optional) {
    List<T> list = optional.map(Collections::singletonList).orElse(Collections.emptyList());
  }

  // stream the list inside an Optional
  // flatten Optional<List<T>> into a Stream of its items
  // loop over a list that might not be there
  <T> void innerStream(Optional<List<T>> optional) {
    Stream<T> stream = optional.stream().flatMap(List::stream);
  }

  // convert an Optional to a string
  // text of an Optional's value, or "" when absent
  // my output shows Optional[foo] instead of foo
  <T> void asText(Optional<T> optional) {
    String text = optional.map(Object::toString).orElse("");
  }

  // parse an optional string to an int
  // convert Optional<String> to a number with a default
  // the page parameter may be missing, in which case use 1
  void parse(Optional<String> text, int fallback) {
    int number = text.map(Integer::parseInt).orElse(fallback);
  }

  // combine two Optionals
  // compute a result only when both values are present
  // I need first and last name together or nothing at all
  <A, B, R> void combine(Optional<A> first, Optional<B> second, BiFunction<A, B, R> combiner) {
    Optional<R> result = first.flatMap(a -> second.map(b -> combiner.apply(a, b)));
  }

  // get the first present Optional from several suppliers
  // try lookups lazily until one returns a value
  // check the cache, then the database, then the remote source
  <T> void firstPresent(List<Supplier<Optional<T>>> lookups) {
    Optional<T> result = lookups.stream().map(Supplier::get).flatMap(Optional::stream).findFirst();
  }

  // throw if an Optional is present
  // fail when a lookup unexpectedly finds something
  // reject the sign-up if a user with that name already exists
  <T> void throwIfPresent(Optional<T> existing) {
    existing.ifPresent(value -> {
      throw new IllegalStateException("Already exists: " + value);
    });
  }

  // add an Optional's value to a list
  // append to a collection only when present
  // collect the result if there was one
  <T> void addIfPresent(Optional<T> optional, List<T> list) {
    optional.ifPresent(list::add);
  }

  // call a setter only if the value is not null
  // pass a nullable value to a consumer through Optional
  // in a partial update, leave fields alone when nothing was sent
  <T> void setIfNotNull(T value, Consumer<T> setter) {
    Optional.ofNullable(value).ifPresent(setter);
  }

  // cast an object safely with Optional
  // get an Optional of a subtype if the instance matches
  // is there something like C#'s "as" operator
  <T> void safeCast(Object value, Class<T> type) {
    Optional<T> cast = Optional.ofNullable(value).filter(type::isInstance).map(type::cast);
  }

  // create an Optional from a condition
  // present value when a flag is true, otherwise empty
  // compute the discount only if the customer qualifies
  <T> void conditional(boolean condition, Supplier<T> supplier) {
    Optional<T> optional = condition ? Optional.ofNullable(supplier.get()) : Optional.empty();
  }

  // flatten a nested Optional
  // collapse Optional<Optional<T>> to one level
  // map left me with an Optional inside an Optional
  <T> void flatten(Optional<Optional<T>> nested) {
    Optional<T> flat = nested.flatMap(Function.identity());
  }

  // get the int from an OptionalInt
  // unwrap the result of IntStream.max or min
  // OptionalInt cannot be converted to int
  void asInt(OptionalInt optional) {
    int value = optional.getAsInt();
  }

  // get the double from an OptionalDouble
  // unwrap the result of average, with NaN when absent
  // my mean prints as OptionalDouble[2.5]
  void asDouble(OptionalDouble optional) {
    double value = optional.orElse(Double.NaN);
  }

  // convert a nullable Integer to an OptionalInt
  // wrap a boxed number in a primitive optional
  // OptionalInt has no ofNullable
  void toOptionalInt(Integer number) {
    OptionalInt optional = number == null ? OptionalInt.empty() : OptionalInt.of(number);
  }

  // convert an OptionalInt to an Optional
  // box a primitive optional as Optional<Integer>
  // OptionalInt has no map method
  void boxOptional(OptionalInt optional) {
    Optional<Integer> boxed = optional.stream().boxed().findFirst();
  }

  // convert an Optional to an OptionalLong
  // unbox Optional<Long> into the primitive variant
  // the interface returns OptionalLong but my lookup gives Optional<Long>
  void toOptionalLong(Optional<Long> optional) {
    OptionalLong primitive = optional.map(OptionalLong::of).orElseGet(OptionalLong::empty);
  }

  // call a Function
  // apply a lambda to an argument and get the result
  // I was passed a Function, how do I invoke it
  <T, R> void apply(Function<T, R> function, T input) {
    R result = function.apply(input);
  }

  // call a function with two arguments
  // invoke a BiFunction
  // how do I run a lambda that takes a pair of inputs and returns something
  <A, B, R> void applyTwo(BiFunction<A, B, R> function, A first, B second) {
    R result = function.apply(first, second);
  }

  // get a value from a Supplier
  // evaluate a lambda that takes no arguments
  // trigger the lazy computation that I was handed
  <T> void supply(Supplier<T> supplier) {
    T value = supplier.get();
  }

  // pass a value to a Consumer
  // invoke a callback with one argument
  // notify the listener lambda about my result
  <T> void accept(Consumer<T> callback, T value) {
    callback.accept(value);
  }

  // call a BiConsumer
  // invoke a callback with two arguments and no result
  // hand both the key and the value to my lambda
  <A, B> void acceptTwo(BiConsumer<A, B> callback, A first, B second) {
    callback.accept(first, second);
  }

  // test a value with a Predicate
  // evaluate a boolean lambda on an object
  // does this item satisfy the rule that was passed in
  <T> void testPredicate(Predicate<T> predicate, T value) {
    boolean matches = predicate.test(value);
  }

  // test two values with a BiPredicate
  // evaluate a boolean lambda that takes two arguments
  // ask my matcher function whether this pair belongs together
  <A, B> void testTwo(BiPredicate<A, B> predicate, A first, B second) {
    boolean matches = predicate.test(first, second);
  }

  // run a Runnable on the current thread
  // invoke a no-argument callback if one was given
  // execute the lambda right here without starting a thread
  void run(Runnable callback) {
    if (callback != null) {
      callback.run();
    }
  }

  // call a Callable directly
  // get the result of a Callable without an executor
  // run a lambda that may throw a checked exception, synchronously
  <T> void call(Callable<T> task) throws Exception {
    T result = task.call();
  }

  // evaluate a BooleanSupplier
  // check a lazily computed condition
  // get true or false from a lambda without parameters
  void evaluate(BooleanSupplier condition) {
    boolean satisfied = condition.getAsBoolean();
  }

  // apply an operator to two ints
  // invoke an IntBinaryOperator
  // my calculator keeps plus and minus as lambdas and must run one
  void applyInts(IntBinaryOperator operator, int left, int right) {
    int result = operator.applyAsInt(left, right);
  }

  // evaluate a math function passed as a parameter
  // invoke a DoubleUnaryOperator
  // compute f(x) where f could be Math::sin
  void applyDouble(DoubleUnaryOperator function, double x) {
    double y = function.applyAsDouble(x);
  }

  // negate a predicate
  // get the logical opposite of a Predicate
  // turn my isValid test into isInvalid
  <T> void negate(Predicate<T> predicate) {
    Predicate<T> opposite = predicate.negate();
  }

  // combine two predicates with AND
  // Predicate that requires both conditions
  // an item must pass this test and that one too
  <T> void and(Predicate<T> first, Predicate<T> second) {
    Predicate<T> both = first.and(second);
  }

  // combine two predicates with OR
  // Predicate that accepts either condition
  // passing one of my two tests is enough
  <T> void or(Predicate<T> first, Predicate<T> second) {
    Predicate<T> either = first.or(second);
  }

  // create a predicate that checks equality
  // null-safe Predicate matching one target object
  // I need a filter that is true only for this value
  <T> void isEqual(T target) {
    Predicate<T> matchesTarget = Predicate.isEqual(target);
  }

  // chain two functions
  // feed the result of one Function into another with andThen
  // first parse and afterwards validate, as one lambda
  <A, B, C> void andThen(Function<A, B> first, Function<B, C> second) {
    Function<A, C> chained = first.andThen(second);
  }

  // compose two functions
  // run another Function before this one
  // build f(g(x)) from f and g
  <A, B, C> void compose(Function<B, C> outer, Function<A, B> inner) {
    Function<A, C> composed = outer.compose(inner);
  }

  // combine a list of functions into one
  // reduce transformation steps to a single pipeline
  // apply all of my text filters one after the other
  <T> void pipeline(List<Function<T, T>> steps) {
    Function<T, T> pipeline = steps.stream().reduce(Function.identity(), Function::andThen);
  }

  // create an identity function
  // UnaryOperator that returns its input unchanged
  // the API demands a transformer but I want no transformation
  <T> void identity() {
    UnaryOperator<T> unchanged = UnaryOperator.identity();
  }

  // chain two consumers
  // Consumer that runs two actions in sequence
  // log each item and then save it, as one callback
  <T> void chainConsumers(Consumer<T> first, Consumer<T> second) {
    Consumer<T> both = first.andThen(second);
  }

  // notify all listeners in a list
  // fire an event to every registered Consumer
  // call each of my callbacks with the new value
  <T> void fire(List<Consumer<T>> listeners, T event) {
    listeners.forEach(listener -> listener.accept(event));
  }

  // partially apply a function
  // fix the first argument of a BiFunction
  // make addFive out of my two-argument add
  <A, B, R> void partial(BiFunction<A, B, R> function, A first) {
    Function<B, R> partial = second -> function.apply(first, second);
  }

  // curry a function
  // turn a BiFunction into nested one-argument functions
  // I want to call f.apply(a).apply(b)
  <A, B, R> void curry(BiFunction<A, B, R> function) {
    Function<A, Function<B, R>> curried = first -> second -> function.apply(first, second);
  }

  // memoize a function
  // wrap a Function so that its results are cached
  // my expensive lambda keeps being called with the same input
  <T, R> void memoize(Function<T, R> function) {
    Map<T, R> cache = new ConcurrentHashMap<>();
    Function<T, R> memoized = input -> cache.computeIfAbsent(input, function);
  }

  // memoize a Supplier
  // lazy value that is computed once on first use
  // create the expensive object only when somebody asks, then reuse it
  <T> void lazy(Supplier<T> supplier) {
    Map<Boolean, T> holder = new ConcurrentHashMap<>();
    Supplier<T> lazy = () -> holder.computeIfAbsent(true, key -> supplier.get());
  }

  // convert a Callable to a Supplier
  // adapt a throwing lambda by wrapping its checked exception
  // supplyAsync will not accept my code that declares throws
  <T> void toSupplier(Callable<T> task) {
    Supplier<T> supplier = () -> {
      try {
        return task.call();
      } catch (Exception e) {
        throw new CompletionException(e);
      }
    };
  }

  // dispatch a command through a map of lambdas
  // look up a handler by name and run it
  // replace my long switch with a table of actions
  void dispatch(Map<String, Runnable> handlers, String command) {
    Optional.ofNullable(handlers.get(command)).orElseThrow(() -> new IllegalArgumentException("Unknown command: " + command)).run();
  }

  // create an operator that picks the smaller value
  // BinaryOperator.minBy from a comparator
  // I need a merge function that keeps the lesser of two objects
  <T> void minBy(Comparator<T> comparator) {
    BinaryOperator<T> smaller = BinaryOperator.minBy(comparator);
  }

  // throw a custom exception if an Optional is empty
  // unwrap an Optional with my own error supplier
  // an absent entity should end in NotFoundException
  <T> void customError(Optional<T> optional, Supplier<RuntimeException> error) {
    T value = optional.orElseThrow(error);
  }

  // run code if an Optional is empty
  // act only on the absent case
  // is there an ifNotPresent
  <T> void ifAbsent(Optional<T> optional, Runnable action) {
    if (optional.isEmpty()) {
      action.run();
    }
  }

  // get the first element of a list as an Optional
  // head of a possibly empty list wrapped in Optional
  // my query returns a List but the method should return Optional
  <T> void headOptional(List<T> list) {
    Optional<T> first = list.stream().findFirst();
  }

  // check if all Optionals are present
  // test that no Optional in a list is empty
  // did every one of my lookups find something
  <T> void allPresent(List<Optional<T>> optionals) {
    boolean allPresent = optionals.stream().allMatch(Optional::isPresent);
  }

  // map a list through a lookup that returns Optional
  // keep only the values that were found
  // call findById for each id and skip the missing ones
  <K, V> void lookupAll(List<K> keys, Function<K, Optional<V>> lookup) {
    List<V> found = keys.stream().map(lookup).flatMap(Optional::stream).collect(Collectors.toList());
  }

  // group a list into a list of lists
  // split objects into sublists by key, discarding the keys
  // I want just the groups themselves rather than a Map
  <T, K> void groupsOnly(List<T> items, Function<T, K> getKey) {
    List<List<T>> groups = new ArrayList<>(items.stream().collect(Collectors.groupingBy(getKey, LinkedHashMap::new, Collectors.toList())).values());
  }

  // make a function null-safe
  // wrap a Function so that null input gives null output
  // my mapper crashes on missing values
  <T, R> void nullSafe(Function<T, R> function) {
    Function<T, R> safe = input -> input == null ? null : function.apply(input);
  }

  // create a predicate on a field
  // test a property of an object by composing a getter and a Predicate
  // reuse my string check for the user's email
  <T, V> void onField(Function<T, V> getter, Predicate<V> condition) {
    Predicate<T> predicate = item -> condition.test(getter.apply(item));
  }
}
