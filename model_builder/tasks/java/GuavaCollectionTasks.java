import com.google.common.collect.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class GuavaCollectionTasks {
  // split a list into batches with Guava
  // chunk a list using Lists.partition
  // process my IDs 100 at a time
  <T> void partition(List<T> items, int size) {
    List<List<T>> batches = Lists.partition(items, size);
  }

  // batch an iterable lazily with Guava
  // chunk a Set or other collection using Iterables.partition
  // I need fixed-size groups from something that is not a list
  <T> void partitionIterable(Iterable<T> items, int size) {
    Iterable<List<T>> batches = Iterables.partition(items, size);
  }

  // get a reversed view of a list with Guava
  // flip the order using Lists.reverse
  // walk a list backwards without copying or changing it
  <T> void reverse(List<T> items) {
    List<T> reversed = Lists.reverse(items);
  }

  // transform a list with Guava
  // get a lazily mapped view using Lists.transform
  // see my users as a list of names without copying
  <T, R> void transform(List<T> items, Function<T, R> mapper) {
    List<R> mapped = Lists.transform(items, mapper::apply);
  }

  // convert an iterable to a list with Guava
  // copy into a mutable list using Lists.newArrayList
  // findAll returns an Iterable and I need an ArrayList
  <T> void toList(Iterable<T> items) {
    List<T> list = Lists.newArrayList(items);
  }

  // get the cartesian product of lists with Guava
  // build every combination using Lists.cartesianProduct
  // pair each size with each colour and each material
  <T> void product(List<List<T>> lists) {
    List<List<T>> combinations = Lists.cartesianProduct(lists);
  }

  // view a string as a list of characters with Guava
  // get the letters using Lists.charactersOf
  // treat "abc" as [a, b, c]
  void characters(String text) {
    List<Character> characters = Lists.charactersOf(text);
  }

  // get all permutations of a list with Guava
  // enumerate orderings using Collections2.permutations
  // every way to arrange 1, 2 and 3
  <T> void permutations(List<T> items) {
    Collection<List<T>> permutations = Collections2.permutations(items);
  }

  // make an immutable copy of a list with Guava
  // snapshot a collection using ImmutableList.copyOf
  // a defensive copy that callers cannot modify
  <T> void immutableList(Collection<T> items) {
    ImmutableList<T> copy = ImmutableList.copyOf(items);
  }

  // append to a Guava ImmutableList
  // build a new list with one more element using ImmutableList.builder
  // add throws UnsupportedOperationException on my ImmutableList
  <T> void immutableAppend(ImmutableList<T> items, T item) {
    ImmutableList<T> extended = ImmutableList.<T>builder().addAll(items).add(item).build();
  }

  // get a sorted immutable list with Guava
  // order a copy using ImmutableList.sortedCopyOf
  // a read-only sorted snapshot that leaves the source alone
  <T> void sortedCopy(Iterable<T> items, Comparator<T> comparator) {
    ImmutableList<T> sorted = ImmutableList.sortedCopyOf(comparator, items);
  }

  // collect a stream to a Guava ImmutableList
  // end a pipeline with toImmutableList
  // my method must return ImmutableList from a stream
  <T> void collectList(Stream<T> stream) {
    ImmutableList<T> items = stream.collect(ImmutableList.toImmutableList());
  }

  // remove duplicates keeping order with Guava
  // dedupe through ImmutableSet.copyOf and asList
  // first occurrences only, as a read-only list
  <T> void dedupe(List<T> items) {
    ImmutableList<T> unique = ImmutableSet.copyOf(items).asList();
  }

  // create an immutable map with Guava
  // write a small literal using ImmutableMap.of
  // a constant two-entry lookup that keeps insertion order on Java 8
  <K, V> void immutableMap(K firstKey, V firstValue, K secondKey, V secondValue) {
    ImmutableMap<K, V> map = ImmutableMap.of(firstKey, firstValue, secondKey, secondValue);
  }

  // merge two maps into a Guava ImmutableMap
  // combine entries using a builder and buildKeepingLast
  // "Multiple entries with same key" when overriding defaults
  <K, V> void mergeMaps(Map<K, V> defaults, Map<K, V> overrides) {
    ImmutableMap<K, V> merged = ImmutableMap.<K, V>builder().putAll(defaults).putAll(overrides).buildKeepingLast();
  }

  // collect a stream to a Guava ImmutableMap
  // key elements using toImmutableMap
  // a read-only lookup from a stream, in encounter order
  <K, V> void collectMap(Stream<V> stream, Function<V, K> keyOf) {
    ImmutableMap<K, V> map = stream.collect(ImmutableMap.toImmutableMap(keyOf, Function.identity()));
  }

  // get the union of two sets with Guava
  // view both sets as one using Sets.union
  // everything in A or B without copying
  <T> void union(Set<T> first, Set<T> second) {
    Set<T> union = Sets.union(first, second);
  }

  // get the intersection of two sets with Guava
  // view the common elements using Sets.intersection
  // what do A and B share, without retainAll changing them
  <T> void intersection(Set<T> first, Set<T> second) {
    Set<T> common = Sets.intersection(first, second);
  }

  // get the difference of two sets with Guava
  // subtract one set from another using Sets.difference
  // which IDs are in the old set but not the new one
  <T> void difference(Set<T> first, Set<T> second) {
    Set<T> onlyInFirst = Sets.difference(first, second);
  }

  // get the symmetric difference with Guava
  // xor two sets using Sets.symmetricDifference
  // which elements appear on exactly one side
  <T> void symmetric(Set<T> first, Set<T> second) {
    Set<T> different = Sets.symmetricDifference(first, second);
  }

  // get all subsets of a set with Guava
  // enumerate the power set using Sets.powerSet
  // try every possible selection of options
  <T> void powerSet(Set<T> items) {
    Set<Set<T>> subsets = Sets.powerSet(items);
  }

  // get all combinations of a given size with Guava
  // enumerate k-element subsets using Sets.combinations
  // every way to choose 3 players out of 10
  <T> void combinations(Set<T> items, int size) {
    Set<Set<T>> combinations = Sets.combinations(items, size);
  }

  // index a list by a unique key with Guava
  // build a lookup map using Maps.uniqueIndex
  // find users by ID and fail if an ID repeats
  <K, V> void uniqueIndex(List<V> items, Function<V, K> keyOf) {
    ImmutableMap<K, V> byKey = Maps.uniqueIndex(items, keyOf::apply);
  }

  // compute a value for each key with Guava
  // build a map from keys using Maps.toMap
  // pair every word with its length in a read-only lookup
  <K, V> void toMap(Iterable<K> keys, Function<K, V> valueOf) {
    ImmutableMap<K, V> map = Maps.toMap(keys, valueOf::apply);
  }

  // compare two maps with Guava
  // diff entries using Maps.difference
  // which settings were added, removed or changed
  <K, V> void mapDifference(Map<K, V> before, Map<K, V> after) {
    MapDifference<K, V> difference = Maps.difference(before, after);
    Map<K, V> removed = difference.entriesOnlyOnLeft();
    Map<K, V> added = difference.entriesOnlyOnRight();
    Map<K, MapDifference.ValueDifference<V>> changed = difference.entriesDiffering();
  }

  // filter a map by keys with Guava
  // view a subset of entries using Maps.filterKeys
  // expose only the allowed keys without copying the map
  <K, V> void filterKeys(Map<K, V> map, Set<K> keys) {
    Map<K, V> filtered = Maps.filterKeys(map, keys::contains);
  }

  // filter a map by values with Guava
  // view the matching entries using Maps.filterValues
  // a live map of only the scores above 50
  <K, V> void filterValues(Map<K, V> map, Predicate<V> condition) {
    Map<K, V> filtered = Maps.filterValues(map, condition::test);
  }

  // transform map values with Guava
  // get a lazily converted view using Maps.transformValues
  // see a Map<String, Integer> as a Map<String, String>
  <K, V, R> void transformValues(Map<K, V> map, Function<V, R> mapper) {
    Map<K, R> mapped = Maps.transformValues(map, mapper::apply);
  }

  // convert Properties to a map with Guava
  // copy settings using Maps.fromProperties
  // I want Map<String, String> rather than a Hashtable of objects
  void fromProperties(Properties properties) {
    ImmutableMap<String, String> map = Maps.fromProperties(properties);
  }

  // presize a HashMap with Guava
  // allocate using Maps.newHashMapWithExpectedSize
  // avoid rehashing when I know how many entries are coming
  <K, V> void presize(int expectedSize) {
    Map<K, V> map = Maps.newHashMapWithExpectedSize(expectedSize);
  }

  // create a Guava multimap
  // store several values per key in an ArrayListMultimap
  // something simpler than Map<K, List<V>> for duplicate keys
  <K, V> void multimap(K key, V value) {
    ListMultimap<K, V> multimap = ArrayListMultimap.create();
    multimap.put(key, value);
  }

  // create a Guava multimap without duplicate values
  // keep a set per key in a HashMultimap
  // the same tag must not be stored twice for one post
  <K, V> void setMultimap() {
    SetMultimap<K, V> multimap = HashMultimap.create();
  }

  // create a Guava multimap with sorted keys
  // configure tree keys and list values using MultimapBuilder
  // groups should come out in alphabetical order of key
  <K extends Comparable<K>, V> void sortedMultimap() {
    ListMultimap<K, V> multimap = MultimapBuilder.treeKeys().arrayListValues().build();
  }

  // create a thread-safe Guava multimap
  // wrap a multimap using Multimaps.synchronizedListMultimap
  // several threads add values under the same keys
  <K, V> void syncMultimap() {
    ListMultimap<K, V> multimap = Multimaps.synchronizedListMultimap(ArrayListMultimap.create());
  }

  // group a list by key with Guava
  // bucket elements using Multimaps.index
  // a multimap of employees per department
  <K, V> void index(List<V> items, Function<V, K> keyOf) {
    ImmutableListMultimap<K, V> groups = Multimaps.index(items, keyOf::apply);
  }

  // convert a Guava multimap to a map of lists
  // view a ListMultimap using Multimaps.asMap
  // the API wants Map<K, List<V>> and I have a multimap
  <K, V> void multimapAsMap(ListMultimap<K, V> multimap) {
    Map<K, List<V>> map = Multimaps.asMap(multimap);
  }

  // convert a map of lists to a Guava multimap
  // load Map<K, List<V>> into a ListMultimap with putAll
  // go from groupingBy output to a multimap
  <K, V> void mapToMultimap(Map<K, List<V>> map) {
    ListMultimap<K, V> multimap = ArrayListMultimap.create();
    map.forEach(multimap::putAll);
  }

  // iterate over a Guava multimap
  // loop through each key and value pair of a Multimap
  // visit all mappings, repeating the key for every value
  <K, V> void eachEntry(Multimap<K, V> multimap, BiConsumer<K, V> action) {
    for (Map.Entry<K, V> entry : multimap.entries()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // check if a Guava multimap has a key-value pair
  // test one mapping using Multimap.containsEntry
  // does this user already have that role in my multimap
  <K, V> void containsEntry(Multimap<K, V> multimap, K key, V value) {
    boolean present = multimap.containsEntry(key, value);
  }

  // replace all values of a key in a Guava multimap
  // overwrite a group using Multimap.replaceValues
  // put keeps appending but I want to reset the key's list
  <K, V> void replaceValues(Multimap<K, V> multimap, K key, List<V> values) {
    multimap.replaceValues(key, values);
  }

  // invert a map with duplicate values using Guava
  // swap keys and values into a multimap with Multimaps.invertFrom
  // which keys point to each value
  <K, V> void invert(Map<K, V> map) {
    SetMultimap<V, K> inverted = Multimaps.invertFrom(Multimaps.forMap(map), HashMultimap.create());
  }

  // count occurrences with a Guava multiset
  // tally elements in a HashMultiset
  // a bag that knows how often each word appears
  <T> void multiset(Iterable<T> items) {
    Multiset<T> counts = HashMultiset.create(items);
  }

  // get the count of an element in a Guava multiset
  // read one frequency using Multiset.count
  // how many apples are in the bag
  <T> void count(Multiset<T> counts, T item) {
    int occurrences = counts.count(item);
  }

  // sort a Guava multiset by frequency
  // rank elements using Multisets.copyHighestCountFirst
  // list the most common words in my bag first
  <T> void byFrequency(Multiset<T> counts) {
    ImmutableList<T> ranked = Multisets.copyHighestCountFirst(counts).elementSet().asList();
  }

  // compare two lists ignoring order with Guava
  // test equal element counts using ImmutableMultiset
  // do both collections hold the same items the same number of times
  <T> void sameElements(List<T> first, List<T> second) {
    boolean same = ImmutableMultiset.copyOf(first).equals(ImmutableMultiset.copyOf(second));
  }

  // create a bidirectional map with Guava
  // copy a one-to-one mapping into a HashBiMap
  // I need to look up codes by name and names by code
  <K, V> void biMap(Map<K, V> map) {
    BiMap<K, V> biMap = HashBiMap.create(map);
  }

  // get a key by value from a Guava BiMap
  // do a reverse lookup using inverse()
  // which ID belongs to this name in my two-way map
  <K, V> void inverse(BiMap<K, V> biMap, V value) {
    K key = biMap.inverse().get(value);
  }

  // overwrite a value's key in a Guava BiMap
  // replace a conflicting mapping using forcePut
  // IllegalArgumentException: value already present
  <K, V> void forcePut(BiMap<K, V> biMap, K key, V value) {
    biMap.forcePut(key, value);
  }

  // create a map with two keys using Guava
  // store a cell by row and column in a HashBasedTable
  // something neater than Map<R, Map<C, V>>
  <R, C, V> void table(R row, C column, V value) {
    Table<R, C, V> table = HashBasedTable.create();
    table.put(row, column, value);
  }

  // get a row of a Guava table
  // view one row key's cells as a map
  // all the grades of one student from my two-key Table
  <R, C, V> void tableRow(Table<R, C, V> table, R rowKey) {
    Map<C, V> row = table.row(rowKey);
  }

  // transpose a Guava table
  // swap rows and columns using Tables.transpose
  // pivot my two-key map the other way round
  <R, C, V> void transpose(Table<R, C, V> table) {
    Table<C, R, V> transposed = Tables.transpose(table);
  }

  // check if a value is in a range with Guava
  // test inclusive bounds using Range.closed
  // does 7 fall within the interval 1 to 10
  <T extends Comparable<T>> void inRange(T value, T low, T high) {
    boolean inside = Range.closed(low, high).contains(value);
  }

  // check if two Guava ranges overlap
  // test for a non-empty intersection of Ranges
  // do these two booking intervals clash
  <T extends Comparable<T>> void overlap(Range<T> first, Range<T> second) {
    boolean overlapping = first.isConnected(second) && !first.intersection(second).isEmpty();
  }

  // merge overlapping intervals with Guava
  // coalesce ranges in a TreeRangeSet
  // [1,5] and [3,8] should become [1,8]
  <T extends Comparable<T>> void mergeRanges(List<Range<T>> ranges) {
    Set<Range<T>> merged = TreeRangeSet.create(ranges).asRanges();
  }

  // find the gaps between intervals with Guava
  // take the complement of a RangeSet within bounds
  // which time slots of the day are still free
  <T extends Comparable<T>> void gaps(RangeSet<T> busy, Range<T> bounds) {
    RangeSet<T> free = busy.complement().subRangeSet(bounds);
  }

  // map a range of keys to a value with Guava
  // add an interval to a RangeMap
  // scores from 80 up to 90 should give grade B
  <K extends Comparable<K>, V> void rangeMap(RangeMap<K, V> rangeMap, K from, K to, V value) {
    rangeMap.put(Range.closedOpen(from, to), value);
  }

  // get the integers in a range with Guava
  // list consecutive numbers using ContiguousSet
  // 1 through 100 as a collection without a loop
  void contiguous(int first, int last) {
    ImmutableList<Integer> numbers = ContiguousSet.closed(first, last).asList();
  }

  // get the first element or a default with Guava
  // peek at any collection using Iterables.getFirst
  // take one item from a set that may be empty
  <T> void first(Iterable<T> items, T fallback) {
    T first = Iterables.getFirst(items, fallback);
  }

  // get the last element with Guava
  // read the end of a collection using Iterables.getLast
  // what was added most recently to my LinkedHashSet
  <T> void last(Iterable<T> items) {
    T last = Iterables.getLast(items);
  }

  // get the only element of a collection with Guava
  // unwrap a singleton using Iterables.getOnlyElement
  // fail unless the query returned exactly one result
  <T> void only(Iterable<T> items) {
    T only = Iterables.getOnlyElement(items);
  }

  // get the single match of a stream with Guava
  // collect using MoreCollectors.onlyElement
  // findFirst hides the bug when two items match
  <T> void onlyMatch(Stream<T> stream) {
    T only = stream.collect(MoreCollectors.onlyElement());
  }

  // get the size of an iterable with Guava
  // count elements using Iterables.size
  // my Iterable has no size method
  <T> void size(Iterable<T> items) {
    int size = Iterables.size(items);
  }

  // concatenate two collections lazily with Guava
  // chain iterables using Iterables.concat
  // loop over both lists in one for-each without copying
  <T> void concat(Iterable<T> first, Iterable<T> second) {
    Iterable<T> all = Iterables.concat(first, second);
  }

  // filter a collection by type with Guava
  // keep instances of a class using Iterables.filter
  // pick only the Dogs out of my animals, already cast
  <T> void byType(Iterable<?> items, Class<T> type) {
    Iterable<T> matching = Iterables.filter(items, type);
  }

  // find the index of the first match with Guava
  // locate by predicate using Iterables.indexOf
  // at what position is the first negative number
  <T> void indexOf(Iterable<T> items, Predicate<T> condition) {
    int index = Iterables.indexOf(items, condition::test);
  }

  // cycle through a list forever with Guava
  // repeat elements endlessly using Iterators.cycle
  // round-robin over my servers
  <T> void cycle(List<T> items) {
    Iterator<T> roundRobin = Iterators.cycle(items);
  }

  // peek at an iterator with Guava
  // look ahead using a PeekingIterator
  // see the next token without consuming it
  <T> void peeking(Iterator<T> iterator) {
    PeekingIterator<T> peeking = Iterators.peekingIterator(iterator);
  }

  // merge sorted lists with Guava
  // do a lazy k-way merge using Iterables.mergeSorted
  // interleave several ordered feeds into one
  <T> void mergeSorted(List<List<T>> lists, Comparator<T> comparator) {
    Iterable<T> merged = Iterables.mergeSorted(lists, comparator);
  }

  // convert an iterator to a stream with Guava
  // wrap an Iterator using Streams.stream
  // skip the Spliterators boilerplate for streaming a cursor
  <T> void stream(Iterator<T> iterator) {
    Stream<T> stream = Streams.stream(iterator);
  }

  // zip two lists with Guava
  // combine elements pairwise using Streams.zip
  // match each name with the age at the same position
  <A, B, R> void zip(List<A> first, List<B> second, BiFunction<A, B, R> combiner) {
    List<R> zipped = Streams.zip(first.stream(), second.stream(), combiner).collect(Collectors.toList());
  }

  // map a stream with its index using Guava
  // number elements via Streams.mapWithIndex
  // something like Python's enumerate for a stream
  <T, R> void withIndex(Stream<T> stream, BiFunction<T, Long, R> mapper) {
    Stream<R> mapped = Streams.mapWithIndex(stream, mapper::apply);
  }

  // get the last element of a stream with Guava
  // read the final item using Streams.findLast
  // there is findFirst but no opposite
  <T> void findLast(Stream<T> stream) {
    Optional<T> last = Streams.findLast(stream);
  }

  // get the top k elements with Guava
  // select the largest items using Ordering.greatestOf
  // the ten best scores without sorting everything
  <T> void topK(Iterable<T> items, Comparator<T> comparator, int k) {
    List<T> top = Ordering.from(comparator).greatestOf(items, k);
  }

  // check if a list is sorted with Guava
  // verify the order using Comparators.isInOrder
  // are these results already ascending
  <T> void inOrder(List<T> items, Comparator<T> comparator) {
    boolean sorted = Comparators.isInOrder(items, comparator);
  }

  // sort by an explicit order with Guava
  // rank values by a given list using Ordering.explicit
  // arrange as LOW, MEDIUM, HIGH rather than alphabetically
  <T> void explicit(List<T> items, List<T> order) {
    items.sort(Ordering.explicit(order));
  }

  // compare by several fields with Guava
  // chain comparisons using ComparisonChain
  // a compareTo on name and then on age
  void chain(String name, String otherName, int age, int otherAge) {
    int result = ComparisonChain.start().compare(name, otherName).compare(age, otherAge).result();
  }

  // keep only the last N elements with Guava
  // make a ring buffer using EvictingQueue
  // a fixed-size history that drops the oldest entry
  <T> void evicting(int capacity) {
    Queue<T> recent = EvictingQueue.create(capacity);
  }

  // create a bounded priority queue with Guava
  // cap a MinMaxPriorityQueue at a maximum size
  // a heap that holds just the best N candidates
  <T> void minMax(Comparator<T> comparator, int capacity) {
    MinMaxPriorityQueue<T> queue = MinMaxPriorityQueue.orderedBy(comparator).maximumSize(capacity).create();
  }
}
