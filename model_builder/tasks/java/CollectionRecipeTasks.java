import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class CollectionRecipeTasks {

  // sum a list with a loop
  // add up the numbers of an ArrayList without streams
  // total of my Integer list using a plain for-each
  void sumLoop(List<Integer> numbers) {
    long sum = 0;
    for (Integer number : numbers) {
      sum += number.intValue();
    }
  }

  // find an object in a list with a loop
  // linear search of an ArrayList by property, without streams
  // go through my list and stop at the item whose name matches
  <T> void findLoop(List<T> items, Function<T, String> getName, String name) {
    T found = null;
    for (T item : items) {
      if (name.equals(getName.apply(item))) {
        found = item;
        break;
      }
    }
  }

  // filter a list with a loop
  // copy the matching elements into a new ArrayList without streams
  // select some items of my list using only for and if
  <T> void filterLoop(List<T> items, Predicate<T> condition) {
    List<T> matches = new ArrayList<>();
    for (T item : items) {
      if (condition.test(item)) {
        matches.add(item);
      }
    }
  }

  // convert a list to a map with a loop
  // index objects by key in a HashMap without streams
  // put each item of my list in a dictionary under its id using for-each
  <T, K> void indexLoop(List<T> items, Function<T, K> getKey) {
    Map<K, T> byKey = new HashMap<>();
    for (T item : items) {
      byKey.put(getKey.apply(item), item);
    }
  }

  // flatten nested lists with addAll
  // concatenate all inner ArrayLists in a loop
  // join many lists into a single one without flatMap
  <T> void flattenLoop(List<List<T>> lists) {
    List<T> flat = new ArrayList<>();
    for (List<T> list : lists) {
      flat.addAll(list);
    }
  }

  // flatten an arbitrarily nested list
  // deep flatten of lists within lists using a deque
  // turn [1, [2, [3, 4]]] into [1, 2, 3, 4]
  void deepFlatten(List<?> nested) {
    List<Object> flat = new ArrayList<>();
    LinkedList<Object> pending = new LinkedList<>(nested);
    while (!pending.isEmpty()) {
      Object item = pending.removeFirst();
      if (item instanceof List) {
        pending.addAll(0, (List<?>) item);
      } else {
        flat.add(item);
      }
    }
  }

  // split a list at a separator element
  // break an ArrayList into sublists wherever a delimiter occurs
  // cut my lines into paragraphs at each empty entry
  <T> void splitAt(List<T> list, T separator) {
    List<List<T>> parts = new ArrayList<>();
    parts.add(new ArrayList<>());
    for (T item : list) {
      if (Objects.equals(item, separator)) {
        parts.add(new ArrayList<>());
      } else {
        parts.get(parts.size() - 1).add(item);
      }
    }
  }

  // group consecutive equal elements of a list
  // split an ArrayList into runs of the same value
  // [a, a, b, a] should give [[a, a], [b], [a]]
  <T> void runs(List<T> list) {
    List<List<T>> runs = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= list.size(); i++) {
      if (i == list.size() || !Objects.equals(list.get(i), list.get(start))) {
        runs.add(list.subList(start, i));
        start = i;
      }
    }
  }

  // insert a separator between list elements
  // intersperse a value through an ArrayList
  // make [a, x, b, x, c] out of [a, b, c]
  <T> void intersperse(List<T> list, T separator) {
    for (int i = list.size() - 1; i > 0; i--) {
      list.add(i, separator);
    }
  }

  // insert an element after another in a list
  // add an item right behind a given object of an ArrayList
  // the new step should follow "login" wherever that is in my list
  <T> void insertAfter(List<T> list, T anchor, T item) {
    int index = list.indexOf(anchor);
    list.add(index < 0 ? list.size() : index + 1, item);
  }

  // update or add an element in a list
  // upsert an object into an ArrayList
  // replace the equal item if my list has one, otherwise append
  <T> void upsert(List<T> list, T item) {
    int index = list.indexOf(item);
    if (index >= 0) {
      list.set(index, item);
    } else {
      list.add(item);
    }
  }

  // add to a list only if not null
  // append an optional value to a collection
  // skip the add when my variable holds nothing
  <T> void addNonNull(List<T> list, T item) {
    if (item != null) {
      list.add(item);
    }
  }

  // remove from a list in a backwards index loop
  // delete matching ArrayList items counting down from the end
  // my for loop skips an element after each removal
  <T> void removeBackwards(List<T> list, Predicate<T> condition) {
    for (int i = list.size() - 1; i >= 0; i--) {
      if (condition.test(list.get(i))) {
        list.remove(i);
      }
    }
  }

  // remove the first element that matches a condition
  // delete only one matching item from a collection
  // removeIf takes out every match but I want just the earliest
  <T> void removeFirstMatch(Collection<T> items, Predicate<T> condition) {
    for (Iterator<T> iterator = items.iterator(); iterator.hasNext(); ) {
      if (condition.test(iterator.next())) {
        iterator.remove();
        break;
      }
    }
  }

  // move matching elements from one list to another
  // transfer items between ArrayLists by a condition
  // shift the finished tasks out of todo and into done
  <T> void transfer(List<T> source, List<T> target, Predicate<T> condition) {
    source.stream().filter(condition).forEachOrdered(target::add);
    source.removeIf(condition);
  }

  // remove trailing nulls from a list
  // trim the empty slots at the end of an ArrayList
  // [a, null, b, null, null] should end at b
  <T> void trimTrailing(List<T> list) {
    while (!list.isEmpty() && list.get(list.size() - 1) == null) {
      list.remove(list.size() - 1);
    }
  }

  // subtract one list from another respecting duplicates
  // multiset difference that removes one occurrence per item
  // [a, a, b] minus [a] should leave [a, b]
  <T> void subtract(List<T> first, List<T> second) {
    List<T> remaining = new ArrayList<>(first);
    second.forEach(remaining::remove);
  }

  // find the last element that matches a condition
  // search a list from the end
  // which is the latest entry in my list that passes the test
  <T> void findLast(List<T> list, Predicate<T> condition) {
    Optional<T> last = list.reversed().stream().filter(condition).findFirst();
  }

  // get the element before a given one in a list
  // predecessor of an object in an ArrayList
  // which page comes ahead of the current one, if any
  <T> void predecessor(List<T> list, T item) {
    int index = list.indexOf(item);
    T previous = index > 0 ? list.get(index - 1) : null;
  }

  // get the only element of a collection
  // extract the single item and fail if there are more or none
  // my query must have produced exactly one result
  <T> void only(Collection<T> items) {
    if (items.size() != 1) {
      throw new IllegalStateException("Expected one element but found " + items.size());
    }
    T only = items.iterator().next();
  }

  // get list elements at given indexes
  // select several positions from an ArrayList
  // I want items 0, 3 and 7 of my list
  <T> void select(List<T> list, List<Integer> indexes) {
    List<T> selected = indexes.stream().map(list::get).collect(Collectors.toList());
  }

  // get every nth element of a list
  // take items from an ArrayList with a stride
  // keep every second entry, like list[::2]
  <T> void everyNth(List<T> list, int step) {
    List<T> picked = new ArrayList<>();
    for (int i = 0; i < list.size(); i += step) {
      picked.add(list.get(i));
    }
  }

  // find the first index where two lists differ
  // position of the earliest mismatch between ArrayLists
  // my lists are not equal and I want to know where
  <T> void mismatch(List<T> first, List<T> second) {
    int index = Arrays.mismatch(first.toArray(), second.toArray());
  }

  // check if a list is a subsequence of another
  // test that elements appear in order, gaps allowed
  // does [1, 2, 3, 4] include 1 and then later 4
  <T> void subsequence(List<T> list, List<T> sequence) {
    int matched = 0;
    for (T item : list) {
      if (matched < sequence.size() && Objects.equals(item, sequence.get(matched))) {
        matched++;
      }
    }
    boolean subsequence = matched == sequence.size();
  }

  // check if a list contains the same instance
  // search a collection by reference instead of equals
  // is this very object in my list, not just an equal one
  <T> void containsInstance(List<T> list, T target) {
    boolean found = list.stream().anyMatch(item -> item == target);
  }

  // check if a list contains an array
  // search List<int[]> by array contents
  // contains is always false for my list of coordinate arrays
  void containsArray(List<int[]> list, int[] target) {
    boolean found = list.stream().anyMatch(array -> Arrays.equals(array, target));
  }

  // running total of a list
  // cumulative sums of the numbers in an ArrayList
  // turn [1, 2, 3] into [1, 3, 6]
  void runningTotal(List<Integer> numbers) {
    List<Long> totals = new ArrayList<>();
    long total = 0;
    for (int number : numbers) {
      total += number;
      totals.add(total);
    }
  }

  // differences between consecutive list elements
  // deltas of neighbouring numbers in an ArrayList
  // from [1, 4, 9] get the steps [3, 5]
  void deltas(List<Integer> numbers) {
    List<Integer> deltas = new ArrayList<>();
    for (int i = 1; i < numbers.size(); i++) {
      deltas.add(numbers.get(i) - numbers.get(i - 1));
    }
  }

  // add two lists element by element
  // pairwise sum of equally long ArrayLists
  // [1, 2] plus [10, 20] should be [11, 22]
  void addPairwise(List<Integer> first, List<Integer> second) {
    List<Integer> sums = IntStream.range(0, first.size()).mapToObj(i -> first.get(i) + second.get(i)).collect(Collectors.toList());
  }

  // moving average of a list
  // rolling mean over a fixed window of values
  // smooth my readings by averaging each group of neighbours
  void movingAverage(List<Double> values, int window) {
    List<Double> averages = new ArrayList<>();
    for (int i = 0; i + window <= values.size(); i++) {
      averages.add(values.subList(i, i + window).stream().mapToDouble(Double::doubleValue).sum() / window);
    }
  }

  // collapse sorted numbers into ranges
  // group consecutive integers of a list into spans
  // show 1, 2, 3, 7, 8 as 1-3 and 7-8
  void ranges(List<Integer> sorted) {
    List<String> ranges = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= sorted.size(); i++) {
      if (i == sorted.size() || sorted.get(i) != sorted.get(i - 1) + 1) {
        ranges.add(start == i - 1 ? String.valueOf(sorted.get(start)) : sorted.get(start) + "-" + sorted.get(i - 1));
        start = i;
      }
    }
  }

  // cartesian product of any number of lists
  // every combination that takes one item from each list
  // generate all variants from my sizes, colours and materials
  <T> void product(List<List<T>> lists) {
    List<List<T>> combinations = List.of(List.of());
    for (List<T> options : lists) {
      List<List<T>> extended = new ArrayList<>();
      for (List<T> prefix : combinations) {
        for (T option : options) {
          List<T> combination = new ArrayList<>(prefix);
          combination.add(option);
          extended.add(combination);
        }
      }
      combinations = extended;
    }
  }

  // get all contiguous sublists of a list
  // every slice of an ArrayList
  // from [1, 2] list [1], [1, 2] and [2]
  <T> void slices(List<T> list) {
    List<List<T>> slices = new ArrayList<>();
    for (int from = 0; from < list.size(); from++) {
      for (int to = from + 1; to <= list.size(); to++) {
        slices.add(list.subList(from, to));
      }
    }
  }

  // zip two lists into a list of pairs
  // combine parallel ArrayLists into Map.Entry tuples
  // match names[i] with ages[i] like Python's zip
  <A, B> void zip(List<A> first, List<B> second) {
    List<Map.Entry<A, B>> pairs = new ArrayList<>();
    for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
      pairs.add(Map.entry(first.get(i), second.get(i)));
    }
  }

  // split a map into key and value lists
  // unzip a HashMap into two parallel ArrayLists
  // my chart wants labels and numbers as separate lists in matching order
  <K, V> void unzip(Map<K, V> map) {
    List<K> keys = new ArrayList<>(map.keySet());
    List<V> values = new ArrayList<>(map.values());
  }

  // convert a flat list of keys and values to a map
  // read alternating list elements as HashMap entries
  // turn [name, Ann, city, Oslo] into a dictionary
  <T> void alternating(List<T> list) {
    Map<T, T> map = new LinkedHashMap<>();
    for (int i = 0; i + 1 < list.size(); i += 2) {
      map.put(list.get(i), list.get(i + 1));
    }
  }

  // convert a list to a map keyed by position
  // number the elements of an ArrayList in a map
  // from [a, b] make {0=a, 1=b}
  <T> void byPosition(List<T> list) {
    Map<Integer, T> byIndex = IntStream.range(0, list.size()).boxed().collect(Collectors.toMap(Function.identity(), list::get));
  }

  // convert a byte array to a list
  // box a byte[] into List<Byte>
  // Arrays.asList on my bytes gives a list with one element
  void fromBytes(byte[] bytes) {
    List<Byte> list = new ArrayList<>(bytes.length);
    for (byte value : bytes) {
      list.add(value);
    }
  }

  // convert a list of lists to a 2D string array
  // turn List<List<String>> into String[][]
  // my table rows are ArrayLists but JTable wants arrays
  void toStringMatrix(List<List<String>> rows) {
    String[][] table = rows.stream().map(row -> row.toArray(new String[0])).toArray(String[][]::new);
  }

  // convert a list of Integers to an Integer array
  // copy List<Integer> into a boxed Integer[]
  // casting toArray() to Integer[] throws ClassCastException
  void toBoxedArray(List<Integer> list) {
    Integer[] array = list.toArray(new Integer[0]);
  }

  // convert a list of a subtype to a list of its supertype
  // treat List<Dog> as List<Animal> through a read-only view
  // incompatible types when passing my list of subclass objects
  <T> void upcast(List<? extends T> list) {
    List<T> general = Collections.unmodifiableList(list);
  }

  // convert an Object to a list
  // safely read an untyped value as a List
  // my map value is declared Object but really holds a collection
  void objectToList(Object value) {
    List<Object> list = value instanceof Collection ? new ArrayList<>((Collection<?>) value) : new ArrayList<>();
  }

  // convert an Object to a map
  // copy an untyped value into Map<String, Object> without an unchecked cast
  // the parser returned Object and I know it is a dictionary
  void objectToMap(Object value) {
    Map<String, Object> map = new LinkedHashMap<>();
    ((Map<?, ?>) value).forEach((key, item) -> map.put(String.valueOf(key), item));
  }

  // convert an array to a Vector
  // wrap the elements of an object array in a legacy Vector
  // DefaultTableModel wants a Vector for my row array
  <T> void arrayToVector(T[] array) {
    Vector<T> vector = new Vector<>(Arrays.asList(array));
  }

  // set an element of a Vector
  // replace the item at an index of a legacy Vector
  // overwrite slot 2 of my Vector
  <T> void vectorSet(Vector<T> vector, T item, int index) {
    vector.setElementAt(item, index);
  }

  // remove a Vector element by index
  // delete the item at a position of a legacy Vector
  // drop row 3 from my Vector
  <T> void vectorRemoveAt(Vector<T> vector, int index) {
    vector.removeElementAt(index);
  }

  // clear a Vector
  // remove all elements of a legacy Vector
  // how do I empty java.util.Vector
  <T> void vectorClear(Vector<T> vector) {
    vector.removeAllElements();
  }

  // search a Vector from an index
  // next occurrence of an element in a Vector after a position
  // continue looking in my Vector past the previous hit
  <T> void vectorSearch(Vector<T> vector, T item, int from) {
    int index = vector.indexOf(item, from);
  }

  // find an element in a list starting from an index
  // indexOf with an offset for an ArrayList
  // where is the second occurrence of this value in my list
  <T> void indexFrom(List<T> list, T item, int from) {
    int offset = list.subList(from, list.size()).indexOf(item);
    int index = offset < 0 ? -1 : from + offset;
  }

  // insert into a sorted LinkedList
  // add a node at its ordered position with a ListIterator
  // keep my linked list ascending as new values arrive
  <T extends Comparable<T>> void linkedInsertSorted(LinkedList<T> list, T item) {
    ListIterator<T> iterator = list.listIterator();
    while (iterator.hasNext()) {
      if (iterator.next().compareTo(item) > 0) {
        iterator.previous();
        break;
      }
    }
    iterator.add(item);
  }

  // convert an Iterator to an Iterable
  // use an iterator in a for-each loop
  // "for-each not applicable" when I only have an Iterator
  <T> void toIterable(Iterator<T> iterator) {
    Iterable<T> iterable = () -> iterator;
    for (T item : iterable) {
      System.out.println(item);
    }
  }

  // read an iterator in batches
  // process the items of an Iterator in chunks of fixed size
  // send records 500 at a time without loading them all
  <T> void batches(Iterator<T> iterator, int batchSize, Consumer<List<T>> action) {
    while (iterator.hasNext()) {
      List<T> batch = new ArrayList<>(batchSize);
      while (iterator.hasNext() && batch.size() < batchSize) {
        batch.add(iterator.next());
      }
      action.accept(batch);
    }
  }

  // cycle through a list endlessly
  // infinite iterator that repeats a non-empty collection
  // hand out my colours again and again, like itertools.cycle
  <T> void cycle(List<T> list) {
    Iterator<T> cycle = Stream.iterate(0, i -> (i + 1) % list.size()).map(list::get).iterator();
  }

  // get the last element of an Iterable
  // run an iterator to its end and keep the final item
  // my collection has no index and I need what comes last
  <T> void lastOfIterable(Iterable<T> iterable) {
    T last = null;
    for (Iterator<T> iterator = iterable.iterator(); iterator.hasNext(); ) {
      last = iterator.next();
    }
  }

  // check if an Iterable is empty
  // test whether a sequence yields no items
  // Iterable has no isEmpty method
  <T> void iterableEmpty(Iterable<T> iterable) {
    boolean empty = !iterable.iterator().hasNext();
  }

  // create a read-only iterator
  // Iterator whose remove method is disabled
  // let callers walk my collection without deleting from it
  <T> void readOnlyIterator(Collection<T> items) {
    Iterator<T> iterator = Collections.unmodifiableCollection(items).iterator();
  }

  // create an empty Enumeration
  // Enumeration with no elements
  // my stub must return header names but there are none
  <T> void emptyEnumeration() {
    Enumeration<T> empty = Collections.emptyEnumeration();
  }

  // convert an Enumeration to a set
  // collect a legacy Enumeration into a HashSet
  // I want to call contains on the parameter names
  <T> void enumerationToSet(Enumeration<T> enumeration) {
    Set<T> set = new HashSet<>(Collections.list(enumeration));
  }

  // print a numbered list
  // output each element with its position starting at 1
  // show my menu options as "1. Open", "2. Save"
  <T> void printNumbered(List<T> list) {
    for (int i = 0; i < list.size(); i++) {
      System.out.println((i + 1) + ". " + list.get(i));
    }
  }

  // iterate a map in key order
  // loop over a HashMap sorted by its keys
  // visit my dictionary's entries alphabetically just this once
  <K extends Comparable<K>, V> void inKeyOrder(Map<K, V> map, BiConsumer<K, V> action) {
    new TreeMap<>(map).forEach(action);
  }

  // iterate over a map of lists
  // visit every key and item of a multimap
  // nested loop through Map<String, List<String>>
  <K, V> void eachMulti(Map<K, List<V>> map, BiConsumer<K, V> action) {
    for (Map.Entry<K, List<V>> entry : map.entrySet()) {
      for (V value : entry.getValue()) {
        action.accept(entry.getKey(), value);
      }
    }
  }

  // sort the lists inside a map
  // order the values of each multimap key
  // every group in my dictionary should be sorted on its own
  <K, V extends Comparable<V>> void sortInner(Map<K, List<V>> map) {
    map.values().forEach(Collections::sort);
  }

  // remove empty lists from a map
  // drop the multimap keys that have no items
  // hide the groups of my dictionary that ended up with nobody in them
  <K, V> void dropEmpty(Map<K, List<V>> map) {
    map.values().removeIf(List::isEmpty);
  }

  // find the key with the longest list in a map
  // biggest group of a multimap
  // which department in my dictionary has the most members
  <K, V> void biggestGroup(Map<K, List<V>> map) {
    K key = Collections.max(map.keySet(), Comparator.comparingInt(k -> map.get(k).size()));
  }

  // check if a map has duplicate values
  // test whether two HashMap keys point to equal objects
  // is my dictionary one-to-one
  <K, V> void duplicateValues(Map<K, V> map) {
    boolean hasDuplicates = new HashSet<>(map.values()).size() < map.size();
  }

  // put into a map and fail on a duplicate key
  // insert a HashMap entry but throw if the key exists
  // registering the same name twice should be an error
  <K, V> void putUnique(Map<K, V> map, K key, V value) {
    if (map.putIfAbsent(key, value) != null) {
      throw new IllegalArgumentException("Duplicate key " + key);
    }
  }

  // put into a map only if the value is not null
  // add an optional field to a HashMap
  // leave the key out of my request parameters when there is nothing for it
  <K, V> void putNonNull(Map<K, V> map, K key, V value) {
    if (value != null) {
      map.put(key, value);
    }
  }

  // swap the values of two map keys
  // exchange what two HashMap entries hold
  // Ann should get Bob's seat and Bob should get Ann's
  <K, V> void swapValues(Map<K, V> map, K first, K second) {
    map.put(first, map.put(second, map.get(first)));
  }

  // look up a map key ignoring case
  // case-insensitive get on an ordinary HashMap
  // find "content-type" when the stored key is "Content-Type"
  <V> void getIgnoreCase(Map<String, V> map, String key) {
    Optional<V> value = map.keySet().stream().filter(key::equalsIgnoreCase).findFirst().map(map::get);
  }

  // assign sequential ids to values with a map
  // give each distinct key the next free number
  // encode every new word as 0, 1, 2 and reuse the code when it repeats
  <K> void assignId(Map<K, Integer> ids, K key) {
    int id = ids.computeIfAbsent(key, k -> ids.size());
  }

  // convert map counts to percentages
  // share of the total for each HashMap entry
  // turn {yes=3, no=1} into 75 and 25
  <K> void percentages(Map<K, Integer> counts) {
    double total = counts.values().stream().mapToInt(Integer::intValue).sum();
    Map<K, Double> percentages = new LinkedHashMap<>();
    counts.forEach((key, count) -> percentages.put(key, 100 * count / total));
  }

  // expand a map of counts into a list
  // repeat each key as many times as its value says
  // {a=2, b=1} should become [a, a, b]
  <K> void expand(Map<K, Integer> counts) {
    List<K> items = new ArrayList<>();
    counts.forEach((key, count) -> items.addAll(Collections.nCopies(count, key)));
  }

  // convert a multimap to single values
  // keep the first item of each list in a map
  // turn Map<String, List<String>> headers into Map<String, String>
  <K, V> void firstValues(Map<K, List<V>> map) {
    Map<K, V> single = new LinkedHashMap<>();
    map.forEach((key, values) -> single.put(key, values.isEmpty() ? null : values.get(0)));
  }

  // convert a map to a list of objects
  // build one item from each key and value of a HashMap
  // make a DTO for every entry in my dictionary
  <K, V, R> void toObjects(Map<K, V> map, BiFunction<K, V, R> factory) {
    List<R> objects = map.entrySet().stream().map(entry -> factory.apply(entry.getKey(), entry.getValue())).collect(Collectors.toList());
  }

  // add a prefix to all map keys
  // namespace the names in a HashMap
  // "host" should become "db.host" for every setting
  <V> void prefixKeys(Map<String, V> map, String prefix) {
    Map<String, V> prefixed = new LinkedHashMap<>();
    map.forEach((key, value) -> prefixed.put(prefix + key, value));
  }

  // follow parent links in a map to build a path
  // reconstruct a route from a predecessor HashMap
  // after my search, list the nodes from the start to the goal
  <T> void path(Map<T, T> parents, T goal) {
    LinkedList<T> path = new LinkedList<>();
    for (T node = goal; node != null; node = parents.get(node)) {
      path.addFirst(node);
    }
  }

  // add an undirected edge to a graph
  // link two nodes both ways in an adjacency map
  // record that A and B are friends of each other
  <T> void addEdge(Map<T, Set<T>> graph, T first, T second) {
    graph.computeIfAbsent(first, node -> new HashSet<>()).add(second);
    graph.computeIfAbsent(second, node -> new HashSet<>()).add(first);
  }

  // count values into histogram buckets
  // frequency table of number ranges in a TreeMap
  // how many ages fall in 0-9, 10-19 and so on
  void histogram(List<Integer> values, int width) {
    Map<Integer, Integer> buckets = new TreeMap<>();
    values.forEach(value -> buckets.merge(Math.floorDiv(value, width) * width, 1, Integer::sum));
  }

  // make a type-checked map
  // wrap a map so that keys and values of the wrong class are rejected
  // catch raw-type code that pollutes my HashMap at the moment of the put
  <K, V> void checkedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
    Map<K, V> checked = Collections.checkedMap(map, keyType, valueType);
  }

  // create a set with weak references
  // weak hash set backed by a WeakHashMap
  // track listeners in a set without keeping them alive
  <T> void weakSet() {
    Set<T> set = Collections.newSetFromMap(new WeakHashMap<>());
  }

  // create a set with a maximum size
  // bounded set that evicts its oldest member
  // remember only the last 1000 message ids that I have seen
  <T> void boundedSet(int maxSize) {
    Set<T> set = Collections.newSetFromMap(new LinkedHashMap<T, Boolean>() {
      @Override
      protected boolean removeEldestEntry(Map.Entry<T, Boolean> eldest) {
        return size() > maxSize;
      }
    });
  }

  // get the stored element of a set that equals another
  // retrieve the instance that a HashSet already holds
  // contains says yes but Set has no get to fetch the object
  <T> void stored(Set<T> set, T probe) {
    T stored = set.stream().filter(probe::equals).findAny().orElse(null);
  }

  // longest run of consecutive numbers
  // length of the longest integer streak using a HashSet
  // in {100, 4, 1, 3, 2} the sequence 1 to 4 has length 4
  void longestStreak(Set<Integer> numbers) {
    int longest = 0;
    for (int number : numbers) {
      if (!numbers.contains(number - 1)) {
        int length = 1;
        while (numbers.contains(number + length)) {
          length++;
        }
        longest = Math.max(longest, length);
      }
    }
  }

  // iterate a TreeSet backwards
  // descending iterator of a sorted set
  // fetch my set's members one at a time starting with the biggest
  <T> void descendingIterator(TreeSet<T> set) {
    Iterator<T> iterator = set.descendingIterator();
  }

  // get the comparator of a sorted set
  // find out how a TreeSet orders its members
  // I want another collection to use the same ordering as this set
  <T> void comparatorOf(SortedSet<T> set) {
    Comparator<? super T> comparator = set.comparator();
  }

  // convert a list to a priority queue
  // heapify an existing collection
  // load all my numbers into a min-heap in one step
  <T extends Comparable<T>> void heapify(List<T> list) {
    PriorityQueue<T> heap = new PriorityQueue<>(list);
  }

  // add an element to a priority queue
  // push a value onto a heap and look at the new minimum
  // insert into my PriorityQueue and see what is now most urgent
  <T> void heapPush(PriorityQueue<T> queue, T item) {
    queue.add(item);
    T head = queue.peek();
  }

  // remove the smallest element of a priority queue
  // pop the top of a heap if there is one
  // extract-min from my PriorityQueue as an Optional
  <T> void heapPop(PriorityQueue<T> queue) {
    Optional<T> smallest = Optional.ofNullable(queue.poll());
  }

  // keep a running median with two heaps
  // add a number to a max-heap and min-heap pair and read the middle
  // median of a data stream as values keep arriving
  void runningMedian(PriorityQueue<Integer> lowerMaxHeap, PriorityQueue<Integer> upperMinHeap, int value) {
    lowerMaxHeap.add(value);
    upperMinHeap.add(lowerMaxHeap.remove());
    if (upperMinHeap.size() > lowerMaxHeap.size()) {
      lowerMaxHeap.add(upperMinHeap.remove());
    }
    double median = lowerMaxHeap.size() > upperMinHeap.size() ? lowerMaxHeap.element() : ((double) lowerMaxHeap.element() + upperMinHeap.element()) / 2;
  }

  // traverse a tree level by level
  // level-order traversal that groups nodes by depth
  // list the root, then its children, then the grandchildren
  <T> void levels(T root, Function<T, List<T>> getChildren) {
    List<List<T>> levels = new ArrayList<>();
    List<T> level = List.of(root);
    while (!level.isEmpty()) {
      levels.add(level);
      level = level.stream().map(getChildren).flatMap(List::stream).collect(Collectors.toList());
    }
  }

  // find the next greater element for each number
  // monotonic stack over an array
  // for every temperature, the index of the first warmer day after it
  void nextGreater(int[] values) {
    int[] nextIndex = new int[values.length];
    Arrays.fill(nextIndex, -1);
    Deque<Integer> stack = new ArrayDeque<>();
    for (int i = 0; i < values.length; i++) {
      while (!stack.isEmpty() && values[stack.peek()] < values[i]) {
        nextIndex[stack.pop()] = i;
      }
      stack.push(i);
    }
  }

  // check if a Hashtable contains a key and get its value
  // guarded lookup in a legacy Hashtable
  // Hashtable.get throws NullPointerException when my key is null
  <K, V> void hashtableGet(Hashtable<K, V> table, K key) {
    V value = key != null && table.containsKey(key) ? table.get(key) : null;
  }
}
