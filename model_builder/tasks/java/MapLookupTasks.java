import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class MapLookupTasks {

  // create an empty HashMap
  // declare and instantiate a new map
  // what is the Java equivalent of a dictionary or associative array
  // Declaring a new dictionary
  // Map is abstract; cannot be instantiated
  <K, V> void create() {
    Map<K, V> map = new HashMap<>();
  }

  // put a key and value in a map
  // add or update an entry of a HashMap
  // how do I write map[key] = value
  // set the value for a key in a dictionary
  // equivalent of dict[key] = value
  // Adding an entry to a HashMap
  <K, V> void put(Map<K, V> map, K key, V value) {
    map.put(key, value);
  }

  // put into a map and get the previous value
  // overwrite a HashMap entry and keep what was there before
  // did my put replace something, and what was it
  <K, V> void putPrevious(Map<K, V> map, K key, V value) {
    V previous = map.put(key, value);
  }

  // add all entries of one map to another
  // copy the pairs of a HashMap into an existing one with putAll
  // how can I update a dictionary with the contents of a second one
  // equivalent of Python's dict.update
  // Copying one HashMap's contents into an existing one
  <K, V> void putAll(Map<K, V> target, Map<K, V> source) {
    target.putAll(source);
  }

  // merge maps without overwriting existing keys
  // fill in the missing HashMap entries from defaults
  // putAll clobbers the values that I already have
  <K, V> void putMissing(Map<K, V> target, Map<K, V> defaults) {
    defaults.forEach(target::putIfAbsent);
  }

  // initialize a HashMap with values
  // mutable map prefilled with entries in one line
  // Map.of is read-only but I need to put more pairs later
  // HashMap initialization in one line
  // Declaring a mutable Map that already has entries
  <K, V> void initialize(K firstKey, V firstValue, K secondKey, V secondValue) {
    Map<K, V> map = new HashMap<>(Map.of(firstKey, firstValue, secondKey, secondValue));
  }

  // create a HashMap for an expected number of entries
  // presize a map so that it never rehashes
  // what initial capacity should I give for 1000 keys
  <K, V> void presized(int expectedSize) {
    Map<K, V> map = HashMap.newHashMap(expectedSize);
  }

  // create a HashMap with a capacity and load factor
  // tune the bucket count and resize threshold of a map
  // make my hash table grow when it is only half full
  <K, V> void loadFactor(int capacity, float loadFactor) {
    Map<K, V> map = new HashMap<>(capacity, loadFactor);
  }

  // create an empty immutable map
  // get the shared Collections.emptyMap
  // I have no parameters to pass but the method needs a Map
  <K, V> void empty() {
    Map<K, V> empty = Collections.emptyMap();
  }

  // create a map with a single entry
  // singleton map from one key and value
  // shortest way to wrap one pair in a Map
  <K, V> void singleton(K key, V value) {
    Map<K, V> map = Collections.singletonMap(key, value);
  }

  // copy a map
  // clone a HashMap into a new modifiable one
  // changes to my second map variable show up in the first
  // Cloning a HashMap
  // changes to my second Map also show up in the original
  <K, V> void copy(Map<K, V> map) {
    Map<K, V> copy = new HashMap<>(map);
  }

  // deep copy a map of lists
  // duplicate a HashMap together with its list values
  // the lists inside my copied map are still shared with the original
  <K, V> void deepCopy(Map<K, List<V>> map) {
    Map<K, List<V>> copy = new HashMap<>();
    map.forEach((key, values) -> copy.put(key, new ArrayList<>(values)));
  }

  // get the size of a map
  // count the entries of a HashMap
  // how many keys does my dictionary have
  // length of a HashMap
  // how many entries a dictionary has
  <K, V> void size(Map<K, V> map) {
    int entryCount = map.size();
  }

  // check if a map is null or empty
  // test whether a HashMap has no entries
  // is there nothing in this dictionary
  // HashMap has no entries or is null
  // null-safe emptiness test for a Map
  <K, V> void isEmpty(Map<K, V> map) {
    boolean empty = map == null || map.isEmpty();
  }

  // clear a map
  // remove all entries from a HashMap
  // wipe my cache dictionary and start over
  // Emptying a HashMap
  // delete all entries from a Map
  <K, V> void clear(Map<K, V> map) {
    map.clear();
  }

  // get the keys of a map
  // key set of a HashMap
  // which names are defined in my dictionary
  // HashMap keySet
  // Listing every key of a dictionary
  <K, V> void keys(Map<K, V> map) {
    Set<K> keys = map.keySet();
  }

  // get all values of a map
  // collection view of what a HashMap stores
  // I only care about the objects in the dictionary, not their keys
  // HashMap values as a Collection
  // equivalent of Python's dict.values()
  <K, V> void values(Map<K, V> map) {
    Collection<V> values = map.values();
  }

  // iterate over the keys of a map
  // loop through a HashMap's keySet
  // do something for every name in my dictionary
  // Looping through HashMap keys
  // for-each over keySet
  <K, V> void eachKey(Map<K, V> map, Consumer<K> action) {
    for (K key : map.keySet()) {
      action.accept(key);
    }
  }

  // iterate over the values of a map
  // loop through the objects stored in a HashMap
  // visit everything in my dictionary while ignoring the keys
  // Looping through HashMap values
  // for-each over a Map when the keys are not needed
  <K, V> void eachValue(Map<K, V> map, Consumer<V> action) {
    for (V value : map.values()) {
      action.accept(value);
    }
  }

  // iterate a map with an Iterator
  // walk a HashMap's entrySet in a while loop
  // how do I use hasNext and next on a map
  // while hasNext over a HashMap's entrySet
  // Getting an Iterator for a Map
  <K, V> void entryIterator(Map<K, V> map, BiConsumer<K, V> action) {
    Iterator<Map.Entry<K, V>> iterator = map.entrySet().iterator();
    while (iterator.hasNext()) {
      Map.Entry<K, V> entry = iterator.next();
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // remove entries from a map while iterating
  // delete from a HashMap inside a loop using its iterator
  // map.remove in my for loop throws ConcurrentModificationException
  // ConcurrentModificationException when deleting from a HashMap in a loop
  // Safely dropping Map keys during iteration
  <K, V> void removeIterating(Map<K, V> map, BiPredicate<K, V> shouldRemove) {
    Iterator<Map.Entry<K, V>> iterator = map.entrySet().iterator();
    while (iterator.hasNext()) {
      Map.Entry<K, V> entry = iterator.next();
      if (shouldRemove.test(entry.getKey(), entry.getValue())) {
        iterator.remove();
      }
    }
  }

  // update map values while iterating
  // change each entry in a loop with setValue
  // is it safe to modify what a HashMap stores as I go through it
  <K, V> void setValues(Map<K, V> map, UnaryOperator<V> update) {
    for (Map.Entry<K, V> entry : map.entrySet()) {
      entry.setValue(update.apply(entry.getValue()));
    }
  }

  // get the key and value of a map entry
  // unpack a Map.Entry
  // how do I read both halves of a pair
  <K, V> void unpack(Map.Entry<K, V> entry) {
    K key = entry.getKey();
    V value = entry.getValue();
  }

  // create a mutable map entry
  // key-value pair that allows nulls, as a SimpleEntry
  // Map.entry rejects null and cannot be changed
  <K, V> void simpleEntry(K key, V value) {
    Map.Entry<K, V> entry = new AbstractMap.SimpleEntry<>(key, value);
  }

  // print the keys and values of a map
  // dump a HashMap to the console, one entry per line
  // show me everything in my dictionary
  // Displaying the contents of a HashMap
  // dump every entry of a Map to the console
  <K, V> void print(Map<K, V> map) {
    map.forEach((key, value) -> System.out.println(key + " = " + value));
  }

  // get a map value or throw if the key is missing
  // required HashMap lookup that fails with an exception
  // I want an error rather than null for an unknown key
  // equivalent of Python's KeyError for a HashMap
  // Failing when a Map lookup finds nothing
  <K, V> void getOrThrow(Map<K, V> map, K key) {
    V value = map.get(key);
    if (value == null) {
      throw new NoSuchElementException("No value for key " + key);
    }
  }

  // get a map value as an Optional
  // HashMap lookup wrapped in Optional
  // chain calls on a dictionary result that may be absent
  <K, V> void getOptional(Map<K, V> map, K key) {
    Optional<V> value = Optional.ofNullable(map.get(key));
  }

  // get a typed value from a map of objects
  // read from Map<String, Object> and cast the result
  // my parsed JSON map only gives me Object but I know the class
  <T> void getTyped(Map<String, Object> map, String key, Class<T> type) {
    T value = type.cast(map.get(key));
  }

  // get an int from a map of objects
  // read a numeric entry of Map<String, Object> whatever its Number type
  // casting a map value fails with Long cannot be cast to Integer
  void getInt(Map<String, Object> map, String key) {
    int value = ((Number) map.get(key)).intValue();
  }

  // get the values for several keys of a map
  // bulk lookup of a list of ids in a HashMap
  // translate these keys into their objects, skipping unknown ones
  <K, V> void getAll(Map<K, V> map, List<K> keys) {
    List<V> values = keys.stream().map(map::get).filter(Objects::nonNull).collect(Collectors.toList());
  }

  // get the first key for a value in a map
  // reverse lookup of one key in a HashMap
  // I know the value, which key does it belong to
  // Getting the key from a value in a HashMap
  // look up a Map backwards for one key
  <K, V> void keyOf(Map<K, V> map, V value) {
    Optional<K> key = map.entrySet().stream().filter(entry -> Objects.equals(entry.getValue(), value)).map(Map.Entry::getKey).findFirst();
  }

  // get the first entry of a map
  // take one key-value pair from a HashMap via its iterator
  // my map has a single entry and I do not know its key
  // Taking the initial key and value of a HashMap
  // any one entry of a Map without knowing the key
  <K, V> void firstEntry(Map<K, V> map) {
    Map.Entry<K, V> entry = map.entrySet().iterator().next();
  }

  // get a random key from a map
  // choose one of a HashMap's keys by chance
  // pick an arbitrary word from my dictionary for a quiz
  <K, V> void randomKey(Map<K, V> map, Random random) {
    List<K> keys = new ArrayList<>(map.keySet());
    K key = keys.get(random.nextInt(keys.size()));
  }

  // check if a map contains all keys
  // verify that a HashMap has every required key
  // are all mandatory fields present in my dictionary
  <K, V> void hasAllKeys(Map<K, V> map, Collection<K> keys) {
    boolean complete = map.keySet().containsAll(keys);
  }

  // check if two maps have the same keys
  // compare the key sets of two HashMaps
  // do both translation tables define the same names
  <K, V> void sameKeys(Map<K, V> first, Map<K, V> second) {
    boolean sameKeys = first.keySet().equals(second.keySet());
  }

  // check if one map contains another
  // test that all entries of a HashMap are in a bigger one
  // is this dictionary a subset of that one, values included
  <K, V> void containsEntries(Map<K, V> map, Map<K, V> subset) {
    boolean contained = map.entrySet().containsAll(subset.entrySet());
  }

  // find the keys whose values differ between two maps
  // diff two HashMaps
  // which settings were changed, added or removed between old and new
  <K, V> void changedKeys(Map<K, V> before, Map<K, V> after) {
    Set<K> changed = new HashSet<>(before.keySet());
    changed.addAll(after.keySet());
    changed.removeIf(key -> Objects.equals(before.get(key), after.get(key)));
  }

  // common keys of two maps
  // intersect the key sets of two HashMaps
  // which ids appear in both dictionaries
  <K, V> void commonKeys(Map<K, V> first, Map<K, V> second) {
    Set<K> common = new HashSet<>(first.keySet());
    common.retainAll(second.keySet());
  }

  // remove multiple keys from a map
  // delete a collection of keys from a HashMap at once
  // strip password and token out of my dictionary
  <K, V> void removeKeys(Map<K, V> map, Collection<K> keys) {
    map.keySet().removeAll(keys);
  }

  // remove map entries by value
  // delete every HashMap key that points to a given object
  // I know what is stored but not under which keys, and want it gone
  // Deleting from a HashMap by value instead of key
  // drop every key that maps to a given value
  <K, V> void removeByValue(Map<K, V> map, V value) {
    map.values().removeAll(Collections.singleton(value));
  }

  // remove null values from a map
  // drop the HashMap entries that map to nothing
  // clean unset fields out of my dictionary before sending it
  <K, V> void removeNulls(Map<K, V> map) {
    map.values().removeIf(Objects::isNull);
  }

  // remove a map entry only if it has a given value
  // conditional delete of a key-value pair
  // drop the key unless somebody has since assigned it something else
  <K, V> void removeExact(Map<K, V> map, K key, V value) {
    boolean removed = map.remove(key, value);
  }

  // remove map keys that start with a prefix
  // evict HashMap entries by the beginning of their name
  // delete all "temp." settings from my dictionary
  <V> void removePrefix(Map<String, V> map, String prefix) {
    map.keySet().removeIf(key -> key.startsWith(prefix));
  }

  // replace a map value only if it equals an expected one
  // compare-and-set on a map entry
  // switch the key from PENDING to DONE only while it is still PENDING
  <K, V> void replaceExact(Map<K, V> map, K key, V expected, V updated) {
    boolean replaced = map.replace(key, expected, updated);
  }

  // rename a key in a map
  // move a HashMap value to a different key
  // change "usr" to "user" in my dictionary and keep what it holds
  // Changing a HashMap key while keeping its value
  // move a Map value to a new key
  <K, V> void renameKey(Map<K, V> map, K oldKey, K newKey) {
    if (map.containsKey(oldKey)) {
      map.put(newKey, map.remove(oldKey));
    }
  }

  // add an amount to a map value
  // accumulate a running total per key in a HashMap
  // keep a balance for each customer, starting from the first payment
  <K> void accumulate(Map<K, Double> totals, K key, double amount) {
    totals.merge(key, amount, Double::sum);
  }

  // decrement a map count and remove it at zero
  // lower a HashMap counter, deleting exhausted keys
  // take one out of stock and forget the product when none are left
  <K> void decrement(Map<K, Integer> counts, K key) {
    counts.computeIfPresent(key, (k, count) -> count > 1 ? count - 1 : null);
  }

  // count frequencies with a HashMap
  // tally list items in a loop using getOrDefault
  // how often does each word occur, without streams
  // equivalent of Python's Counter using a loop
  // Counting word occurrences in a Map
  <T> void tally(List<T> items) {
    Map<T, Integer> counts = new HashMap<>();
    for (T item : items) {
      counts.put(item, counts.getOrDefault(item, 0) + 1);
    }
  }

  // append text to a map value
  // concatenate strings stored under the same key
  // a repeated header should give "a, b" rather than overwrite
  <K> void appendText(Map<K, String> map, K key, String text) {
    map.merge(key, text, (existing, added) -> existing + ", " + added);
  }

  // keep the highest value per key in a map
  // update a HashMap entry only when the new number is larger
  // record each player's best score
  <K> void keepMax(Map<K, Integer> best, K key, int score) {
    best.merge(key, score, Math::max);
  }

  // add to a set inside a map
  // multimap with unique values per key
  // tag an id several times without storing the same tag twice
  <K, V> void addToSet(Map<K, Set<V>> map, K key, V value) {
    map.computeIfAbsent(key, k -> new HashSet<>()).add(value);
  }

  // remove a value from a list inside a map
  // delete from a multimap and drop the key when its list is empty
  // unsubscribe one listener from a topic without leaving empty lists behind
  <K, V> void removeFromList(Map<K, List<V>> map, K key, V value) {
    map.computeIfPresent(key, (k, values) -> {
      values.remove(value);
      return values.isEmpty() ? null : values;
    });
  }

  // get a list from a map or an empty list
  // read a multimap key without a null check
  // looping over map.get(key) crashes when the key has no list
  <K, V> void listOrEmpty(Map<K, List<V>> map, K key) {
    List<V> values = map.getOrDefault(key, Collections.emptyList());
  }

  // flatten the values of a map of lists
  // gather all items of a multimap into one list
  // get a single List out of Map<String, List<Item>>
  <K, V> void flattenValues(Map<K, List<V>> map) {
    List<V> all = map.values().stream().flatMap(List::stream).collect(Collectors.toList());
  }

  // count all items in a map of lists
  // total size of the lists in a multimap
  // size gives me the number of groups but I want the number of members
  <K, V> void countNested(Map<K, List<V>> map) {
    int total = map.values().stream().mapToInt(List::size).sum();
  }

  // merge two maps of lists
  // combine multimaps by concatenating the lists of equal keys
  // both dictionaries have items under the same key and I want to keep them all
  <K, V> void mergeLists(Map<K, List<V>> target, Map<K, List<V>> source) {
    source.forEach((key, values) -> target.computeIfAbsent(key, k -> new ArrayList<>()).addAll(values));
  }

  // invert a map with duplicate values
  // group the keys of a HashMap by their value
  // from student to grade, build grade to list of students
  <K, V> void invertMulti(Map<K, V> map) {
    Map<V, List<K>> inverted = new HashMap<>();
    map.forEach((key, value) -> inverted.computeIfAbsent(value, v -> new ArrayList<>()).add(key));
  }

  // put a value in a nested map
  // insert into a map of maps, creating the inner HashMap on demand
  // how do I write table[row][column] = value with dictionaries
  <R, C, V> void putNested(Map<R, Map<C, V>> table, R row, C column, V value) {
    table.computeIfAbsent(row, k -> new HashMap<>()).put(column, value);
  }

  // get a value from a nested map
  // null-safe lookup in a map of maps
  // map.get(a).get(b) throws when the outer key is missing
  // Accessing a HashMap inside a HashMap
  // two-level Map lookup by outer and inner key
  <R, C, V> void getNested(Map<R, Map<C, V>> table, R row, C column) {
    V value = table.getOrDefault(row, Collections.emptyMap()).get(column);
  }

  // get a nested map value by a dotted path
  // walk down a tree of maps along a key path
  // read "server.ssl.port" from my parsed YAML map
  void getPath(Map<String, Object> root, String path) {
    Object value = root;
    for (String key : path.split("\\.")) {
      value = value instanceof Map ? ((Map<?, ?>) value).get(key) : null;
    }
  }

  // flatten a two-level map
  // collapse a map of maps into dotted keys
  // turn {db={host=x}} into {db.host=x}
  <V> void flattenNested(Map<String, Map<String, V>> nested) {
    Map<String, V> flat = new LinkedHashMap<>();
    nested.forEach((outer, inner) -> inner.forEach((key, value) -> flat.put(outer + "." + key, value)));
  }

  // use two values as a map key
  // composite HashMap key made of a list
  // store something under an (x, y) pair without writing a key class
  // HashMap with two keys
  // Indexing a Map by a pair of values
  <V> void compositeKey(Map<List<Integer>, V> map, int x, int y, V value) {
    map.put(List.of(x, y), value);
  }

  // merge a list of maps into one
  // combine many HashMaps, later entries winning
  // squash List<Map> down to a single dictionary
  // List<Map> to a single Map
  // Flattening many HashMaps into one
  <K, V> void mergeMany(List<Map<K, V>> maps) {
    Map<K, V> merged = new HashMap<>();
    maps.forEach(merged::putAll);
  }

  // get one key's values from a list of maps
  // pluck a column out of rows stored as HashMaps
  // I want every "name" from my List<Map<String, Object>>
  <K, V> void pluck(List<Map<K, V>> rows, K key) {
    List<V> column = rows.stream().map(row -> row.get(key)).collect(Collectors.toList());
  }

  // sort a list of maps by a key
  // order rows stored as HashMaps by one column
  // arrange my List<Map<String, String>> by its "name" entry
  // Ordering a List<Map> by one field
  // sort an ArrayList of HashMaps on a column
  void sortRows(List<Map<String, String>> rows, String key) {
    rows.sort(Comparator.comparing(row -> row.get(key)));
  }

  // convert a map to a list of entries
  // copy a HashMap's pairs into an ArrayList
  // I need to index into the key-value pairs of my dictionary
  // HashMap to ArrayList of key-value pairs
  // entrySet as a List
  <K, V> void entryList(Map<K, V> map) {
    List<Map.Entry<K, V>> entries = new ArrayList<>(map.entrySet());
  }

  // convert a list of entries to a map
  // collect Map.Entry pairs into a HashMap
  // rebuild a dictionary from key-value tuples
  <K, V> void fromEntries(List<Map.Entry<K, V>> entries) {
    Map<K, V> map = entries.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  // convert map keys to an array
  // get the keySet of a HashMap as String[]
  // fill a combo box array with the names in my dictionary
  // keySet to String[]
  // Putting HashMap keys in an array
  <V> void keyArray(Map<String, V> map) {
    String[] keys = map.keySet().toArray(new String[0]);
  }

  // convert map values to an array
  // get what a HashMap stores as String[]
  // a method wants a plain array of my dictionary's values
  // HashMap values to array
  // Copying the values of a dictionary into an array
  <K> void valueArray(Map<K, String> map) {
    String[] values = map.values().toArray(new String[0]);
  }

  // convert a map to a 2D array
  // turn HashMap entries into Object[][] rows
  // show my dictionary as two-column table data
  <K, V> void toRows(Map<K, V> map) {
    Object[][] rows = map.entrySet().stream().map(entry -> new Object[] {entry.getKey(), entry.getValue()}).toArray(Object[][]::new);
  }

  // convert a 2D array to a map
  // build a HashMap from String[][] pairs
  // turn {{"a", "1"}, {"b", "2"}} into a dictionary
  void fromRows(String[][] pairs) {
    Map<String, String> map = Arrays.stream(pairs).collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
  }

  // create a map from two arrays
  // pair an array of keys with an array of values
  // combine my CSV header and one row into a dictionary
  <K, V> void fromArrays(K[] keys, V[] values) {
    Map<K, V> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.length; i++) {
      map.put(keys[i], values[i]);
    }
  }

  // create a map from keys with a default value
  // give every key of a collection the same initial value in a HashMap
  // what is Python's dict.fromkeys in Java
  <K, V> void fromKeys(Collection<K> keys, V value) {
    Map<K, V> map = new HashMap<>();
    keys.forEach(key -> map.put(key, value));
  }

  // map each list element to its index
  // build a HashMap of positions for fast indexOf
  // from [a, b, c] make {a=0, b=1, c=2}
  <T> void positions(List<T> list) {
    Map<T, Integer> positions = new HashMap<>();
    for (int i = 0; i < list.size(); i++) {
      positions.putIfAbsent(list.get(i), i);
    }
  }

  // convert map values to strings
  // turn Map<String, Object> into Map<String, String>
  // the API only accepts text values but my dictionary has mixed types
  void stringify(Map<String, Object> map) {
    Map<String, String> strings = new HashMap<>();
    map.forEach((key, value) -> strings.put(key, String.valueOf(value)));
  }

  // transform the values of a map into a new map
  // convert each HashMap value to another type, keeping the keys
  // is there a mapValues like in Kotlin
  // Map<K, A> to Map<K, B> with a function
  // equivalent of a dict comprehension over the values
  <K, V, R> void mapValues(Map<K, V> map, Function<V, R> mapper) {
    Map<K, R> mapped = map.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, entry -> mapper.apply(entry.getValue())));
  }

  // transform the keys of a map
  // re-key a HashMap with a function
  // I want the same dictionary with all its keys lowercased or converted
  <K, V, R> void mapKeys(Map<K, V> map, Function<K, R> mapper) {
    Map<R, V> mapped = new HashMap<>();
    map.forEach((key, value) -> mapped.put(mapper.apply(key), value));
  }

  // copy only some keys of a map
  // new HashMap restricted to a list of keys
  // pick id and name out of a big dictionary and leave it unchanged
  <K, V> void pick(Map<K, V> map, Collection<K> keys) {
    Map<K, V> picked = new HashMap<>(map);
    picked.keySet().retainAll(keys);
  }

  // get the distinct values of a map
  // convert a HashMap's values to a set
  // which different things are stored in my dictionary
  <K, V> void distinctValues(Map<K, V> map) {
    Set<V> values = new HashSet<>(map.values());
  }

  // count the keys with a given value in a map
  // frequency of a value among HashMap entries
  // how many users in my dictionary have the status "active"
  <K, V> void countValue(Map<K, V> map, V value) {
    int count = Collections.frequency(map.values(), value);
  }

  // get the maximum value in a map
  // largest of a HashMap's values
  // what is the top score in my dictionary, whoever has it
  // highest number stored in a HashMap
  // Finding the largest of a Map's values
  <K, V extends Comparable<V>> void maxValue(Map<K, V> map) {
    V max = Collections.max(map.values());
  }

  // key with the minimum value
  // find the HashMap key whose value is smallest
  // which shop in my price dictionary is cheapest
  // which HashMap key has the lowest value
  // argmin of a dictionary
  <K, V extends Comparable<V>> void minKey(Map<K, V> map) {
    K key = Collections.min(map.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  // get all keys that share the maximum value
  // top entries of a HashMap including ties
  // several players have the best score and I want every winner
  <K> void maxKeys(Map<K, Integer> scores) {
    int max = Collections.max(scores.values());
    List<K> winners = scores.keySet().stream().filter(key -> scores.get(key) == max).collect(Collectors.toList());
  }

  // average of the values of a map
  // mean of the numbers in a HashMap
  // what is the typical grade across my dictionary of students
  <K> void average(Map<K, Double> map) {
    double average = map.values().stream().mapToDouble(Double::doubleValue).average().orElse(0);
  }

  // get the keys of a map in sorted order
  // alphabetical list of a HashMap's keys
  // my dictionary's names come out jumbled and I want them A to Z
  // Sorting a HashMap's keySet
  // alphabetical List of Map keys
  <K extends Comparable<K>, V> void sortedKeys(Map<K, V> map) {
    List<K> keys = new ArrayList<>(map.keySet());
    Collections.sort(keys);
  }

  // sort map entries by value into a list
  // order a HashMap's pairs from lowest to highest value
  // rank my dictionary's entries ascending without streams
  <K, V extends Comparable<V>> void entriesByValue(Map<K, V> map) {
    List<Map.Entry<K, V>> entries = new ArrayList<>(map.entrySet());
    entries.sort(Map.Entry.comparingByValue());
  }

  // sort a map by value descending and then by key
  // rank HashMap entries by count with alphabetical ties
  // most frequent words first, equal counts in A to Z order
  void byValueThenKey(Map<String, Integer> counts) {
    List<Map.Entry<String, Integer>> ranked = new ArrayList<>(counts.entrySet());
    ranked.sort(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
  }

  // sort a map by key in descending order
  // TreeMap with reversed key ordering
  // I want the newest year first in my dictionary
  <K extends Comparable<K>, V> void reverseKeys(Map<K, V> map) {
    TreeMap<K, V> sorted = new TreeMap<>(Comparator.reverseOrder());
    sorted.putAll(map);
  }

  // create a TreeMap
  // new map that keeps its keys sorted
  // which dictionary iterates in ascending key order
  <K extends Comparable<K>, V> void treeMap() {
    TreeMap<K, V> map = new TreeMap<>();
  }

  // create a TreeMap with a custom comparator
  // sorted map with my own key ordering
  // put throws ClassCastException because my keys are not Comparable
  <K, V> void treeMapWith(Comparator<K> comparator) {
    TreeMap<K, V> map = new TreeMap<>(comparator);
  }

  // get the last key of a TreeMap
  // highest key in a sorted map
  // what is the latest date that my TreeMap has an entry for
  <K, V> void lastKey(TreeMap<K, V> map) {
    K highest = map.lastKey();
  }

  // get the first entry of a TreeMap
  // lowest key of a sorted map together with its value
  // look at the earliest pair in my TreeMap without removing it
  <K, V> void treeFirstEntry(TreeMap<K, V> map) {
    Map.Entry<K, V> lowest = map.firstEntry();
  }

  // get the previous key in a TreeMap
  // greatest key strictly below a given one
  // which key comes just before this one in my sorted map
  <K, V> void lowerKey(TreeMap<K, V> map, K key) {
    K previous = map.lowerKey(key);
  }

  // get the next key in a TreeMap
  // smallest key strictly above a given one
  // step forward to the successor of a key in my sorted map
  <K, V> void higherKey(TreeMap<K, V> map, K key) {
    K next = map.higherKey(key);
  }

  // get the floor key of a TreeMap
  // greatest key less than or equal to a value
  // round 47 down to the nearest threshold that my sorted map defines
  <K, V> void floorKey(TreeMap<K, V> map, K key) {
    K floor = map.floorKey(key);
  }

  // get the ceiling entry of a TreeMap
  // first pair of a sorted map at or after a key
  // find the smallest box size that fits, along with its price
  <K, V> void ceilingEntry(TreeMap<K, V> map, K key) {
    Map.Entry<K, V> entry = map.ceilingEntry(key);
  }

  // find the nearest key in a TreeMap
  // closest sorted map key on either side of a number
  // there is no reading for this exact timestamp so use the one least far away
  <V> void nearestKey(TreeMap<Long, V> map, long target) {
    Long below = map.floorKey(target);
    Long above = map.ceilingKey(target);
    Long nearest = below == null || (above != null && above - target < target - below) ? above : below;
  }

  // remove the last entry of a TreeMap
  // poll the highest key from a sorted map
  // pop the biggest pair off my TreeMap
  <K, V> void pollLast(TreeMap<K, V> map) {
    Map.Entry<K, V> highest = map.pollLastEntry();
  }

  // get the TreeMap entries below a key
  // head of a sorted map up to an exclusive bound
  // everything in my TreeMap that happened before the cutoff
  <K, V> void headMap(TreeMap<K, V> map, K limit) {
    SortedMap<K, V> head = map.headMap(limit);
  }

  // find TreeMap keys by prefix
  // entries of a sorted map whose key starts with some text
  // autocomplete "app" against the keys of my dictionary
  <V> void prefixMap(TreeMap<String, V> map, String prefix) {
    SortedMap<String, V> matches = map.subMap(prefix, prefix + Character.MAX_VALUE);
  }

  // get the keys of a TreeMap in reverse order
  // descending key set of a sorted map
  // go through my TreeMap's keys from largest to smallest
  <K, V> void descendingKeys(TreeMap<K, V> map) {
    NavigableSet<K> keys = map.descendingKeySet();
  }

  // convert a map to a LinkedHashMap
  // copy a map while preserving its iteration order
  // my entries get shuffled when I copy them into a HashMap
  <K, V> void toLinked(Map<K, V> map) {
    LinkedHashMap<K, V> ordered = new LinkedHashMap<>(map);
  }

  // create an access-ordered LinkedHashMap
  // map that moves an entry to the end whenever it is read
  // list my keys from least to most recently used
  <K, V> void accessOrder() {
    LinkedHashMap<K, V> map = new LinkedHashMap<>(16, 0.75f, true);
  }

  // get the last inserted key of a LinkedHashMap
  // newest key of an insertion-ordered map
  // what did I put into my ordered dictionary most recently
  <K, V> void newestKey(LinkedHashMap<K, V> map) {
    K newest = map.sequencedKeySet().getLast();
  }

  // get a LinkedHashMap value by index
  // access the nth entry of an ordered map by position
  // I want the third thing that I put in my dictionary
  // nth entry's value in an ordered Map
  // Accessing a LinkedHashMap by position
  <K, V> void valueAt(LinkedHashMap<K, V> map, int index) {
    V value = new ArrayList<>(map.values()).get(index);
  }

  // get the position of a key in a LinkedHashMap
  // index of a key in an insertion-ordered map
  // was this key added first, second or third
  <K, V> void indexOfKey(LinkedHashMap<K, V> map, K key) {
    int index = new ArrayList<>(map.keySet()).indexOf(key);
  }

  // put an entry at the start of a LinkedHashMap
  // prepend a key to an insertion-ordered map
  // the "Please select" option must come before the existing entries
  <K, V> void putFirst(LinkedHashMap<K, V> map, K key, V value) {
    map.putFirst(key, value);
  }

  // reverse the order of a LinkedHashMap
  // view an insertion-ordered map backwards
  // iterate my dictionary from the newest entry to the oldest
  <K, V> void reversed(LinkedHashMap<K, V> map) {
    SequencedMap<K, V> reversed = map.reversed();
  }

  // evict the oldest entries of a LinkedHashMap
  // trim an insertion-ordered map to a maximum size
  // my history dictionary should hold only the latest 100 keys
  <K, V> void evict(LinkedHashMap<K, V> map, int maxSize) {
    while (map.size() > maxSize) {
      map.pollFirstEntry();
    }
  }

  // get the first n entries of a map
  // limit a map to its leading pairs, keeping their order
  // show only ten rows of my sorted dictionary
  <K, V> void firstEntries(Map<K, V> map, int count) {
    Map<K, V> head = new LinkedHashMap<>();
    map.entrySet().stream().limit(count).forEachOrdered(entry -> head.put(entry.getKey(), entry.getValue()));
  }

  // create a Hashtable and add an entry
  // store a pair in the legacy synchronized Hashtable
  // an old API such as JNDI wants its settings in a Hashtable
  <K, V> void hashtable(K key, V value) {
    Hashtable<K, V> table = new Hashtable<>();
    table.put(key, value);
  }

  // convert a map to a Hashtable
  // copy a HashMap into a legacy Hashtable
  // the library takes a Dictionary but I have a Map
  <K, V> void toHashtable(Map<K, V> map) {
    Hashtable<K, V> table = new Hashtable<>(map);
  }

  // iterate over a Hashtable
  // enumerate the keys of a Hashtable and read each value
  // how do I loop through a legacy table with an Enumeration
  <K, V> void eachHashtable(Hashtable<K, V> table, BiConsumer<K, V> action) {
    Enumeration<K> keys = table.keys();
    while (keys.hasMoreElements()) {
      K key = keys.nextElement();
      action.accept(key, table.get(key));
    }
  }

  // get the values of a Hashtable as an Enumeration
  // enumerate the elements stored in a legacy Hashtable
  // old code expects hasMoreElements over my table's contents
  <K, V> void hashtableElements(Hashtable<K, V> table) {
    Enumeration<V> values = table.elements();
  }

  // convert a Dictionary to a Map
  // copy a legacy java.util.Dictionary into a HashMap
  // OSGi hands me a Dictionary, which has no entrySet
  <K, V> void fromDictionary(Dictionary<K, V> dictionary) {
    Map<K, V> map = new HashMap<>();
    for (K key : Collections.list(dictionary.keys())) {
      map.put(key, dictionary.get(key));
    }
  }

  // create an IdentityHashMap
  // map that compares keys by reference instead of equals
  // two equal objects must get separate entries in my dictionary
  <K, V> void identity() {
    Map<K, V> map = new IdentityHashMap<>();
  }

  // initialize an EnumMap for every constant
  // give each enum value a starting entry in a map
  // all statuses should show up with a count of zero
  <E extends Enum<E>, V> void fillEnumMap(Class<E> type, V initial) {
    EnumMap<E, V> map = new EnumMap<>(type);
    for (E constant : EnumSet.allOf(type)) {
      map.put(constant, initial);
    }
  }

  // convert a HashMap to an EnumMap
  // copy enum-keyed entries into declaration order
  // the EnumMap copy constructor throws when my map is empty
  <E extends Enum<E>, V> void toEnumMap(Map<E, V> map, Class<E> type) {
    EnumMap<E, V> enumMap = new EnumMap<>(type);
    enumMap.putAll(map);
  }

  // make a sorted map read-only
  // unmodifiable view of a TreeMap that keeps its navigation methods
  // callers may use floorKey on my map but not change it
  <K, V> void readOnlySorted(TreeMap<K, V> map) {
    NavigableMap<K, V> readOnly = Collections.unmodifiableNavigableMap(map);
  }

  // find two numbers that add up to a target
  // solve two sum with a HashMap of seen values
  // which pair of indexes in [2, 7, 11] gives 9
  void twoSum(int[] numbers, int target) {
    Map<Integer, Integer> seen = new HashMap<>();
    int[] indexes = null;
    for (int i = 0; i < numbers.length && indexes == null; i++) {
      Integer partner = seen.get(target - numbers[i]);
      if (partner != null) {
        indexes = new int[] {partner, i};
      }
      seen.put(numbers[i], i);
    }
  }

  // group anagrams
  // bucket words in a HashMap by their sorted letters
  // "eat", "tea" and "ate" belong together
  void anagrams(List<String> words) {
    Map<String, List<String>> groups = new HashMap<>();
    for (String word : words) {
      char[] letters = word.toCharArray();
      Arrays.sort(letters);
      groups.computeIfAbsent(new String(letters), key -> new ArrayList<>()).add(word);
    }
  }
}
