import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.prefs.Preferences;

class MapClassTasks {

  // get a value from a HashMap
  // look up a key in a HashMap
  // what did I store under "name" in my HashMap
  <K, V> void hashGet(HashMap<K, V> map, K key) {
    V value = map.get(key);
  }

  // add an entry to a HashMap
  // insert or update a key and value in a HashMap
  // HashMap has no add method, how do I store a pair
  <K, V> void hashPut(HashMap<K, V> map, K key, V value) {
    map.put(key, value);
  }

  // check if a key exists in a HashMap
  // test whether a HashMap has a key
  // tell a missing HashMap key from one mapped to null
  <K, V> void hashHasKey(HashMap<K, V> map, K key) {
    boolean exists = map.containsKey(key);
  }

  // check if a value exists in a HashMap
  // search the values of a HashMap
  // does any key of my HashMap point to this object
  <K, V> void hashHasValue(HashMap<K, V> map, V value) {
    boolean exists = map.containsValue(value);
  }

  // check if a HashMap is empty
  // test whether a HashMap has no entries
  // was anything put in my HashMap
  <K, V> void hashEmpty(HashMap<K, V> map) {
    boolean empty = map.isEmpty();
  }

  // delete a key from a HashMap
  // remove a HashMap entry and get its value
  // Python's dict.pop for a HashMap
  <K, V> void hashRemove(HashMap<K, V> map, K key) {
    V removed = map.remove(key);
  }

  // empty a HashMap
  // remove all entries of a HashMap
  // flush the HashMap I use as a cache
  <K, V> void hashClear(HashMap<K, V> map) {
    map.clear();
  }

  // list the keys of a HashMap
  // get the key set of a HashMap
  // which names are stored in my HashMap
  <K, V> void hashKeys(HashMap<K, V> map) {
    Set<K> keys = map.keySet();
  }

  // convert HashMap values to an ArrayList
  // copy the values of a HashMap into a list
  // casting my HashMap's values() to List fails
  <K, V> void hashValues(HashMap<K, V> map) {
    ArrayList<V> values = new ArrayList<>(map.values());
  }

  // loop through a HashMap
  // iterate over the entry set of a HashMap
  // visit every key together with its value in my HashMap
  <K, V> void hashLoop(HashMap<K, V> map, BiConsumer<K, V> action) {
    for (Map.Entry<K, V> entry : map.entrySet()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // get a HashMap value or a default
  // HashMap lookup with a fallback for missing keys
  // my HashMap returns null for unknown words but I want 0
  <K, V> void hashDefault(HashMap<K, V> map, K key, V fallback) {
    V value = map.getOrDefault(key, fallback);
  }

  // add to a HashMap only if the key is new
  // insert into a HashMap without overwriting
  // the first value for a key should win in my HashMap
  <K, V> void hashPutIfAbsent(HashMap<K, V> map, K key, V value) {
    map.putIfAbsent(key, value);
  }

  // update an existing key in a HashMap
  // change a HashMap value without adding a new entry
  // overwrite the price only if the product is already in my HashMap
  <K, V> void hashReplace(HashMap<K, V> map, K key, V value) {
    V previous = map.replace(key, value);
  }

  // store multiple values per key in a HashMap
  // append to the ArrayList under a HashMap key
  // Python's defaultdict(list) with a HashMap
  <K, V> void hashMulti(HashMap<K, ArrayList<V>> map, K key, V value) {
    map.computeIfAbsent(key, k -> new ArrayList<>()).add(value);
  }

  // increment a value in a HashMap
  // add one to the count of a HashMap key
  // map.get(word) + 1 on my HashMap crashes the first time a word appears
  <K> void hashIncrement(HashMap<K, Integer> counts, K key) {
    counts.merge(key, 1, Integer::sum);
  }

  // subtract from a HashMap value if the key exists
  // reduce the number stored under a HashMap key
  // lower the stock of a product and ignore unknown products
  <K> void hashSubtract(HashMap<K, Integer> map, K key, int amount) {
    map.computeIfPresent(key, (k, value) -> value - amount);
  }

  // print a HashMap line by line
  // output each key and value of a HashMap
  // show what is inside my HashMap on the console
  <K, V> void hashPrint(HashMap<K, V> map) {
    map.forEach((key, value) -> System.out.println(key + ": " + value));
  }

  // reset all values of a HashMap to zero
  // overwrite every HashMap count but keep the keys
  // start the tallies again without losing the names
  <K> void hashReset(HashMap<K, Integer> counts) {
    counts.replaceAll((key, count) -> 0);
  }

  // add an entry to a TreeMap
  // insert a key and value into a TreeMap
  // store a pair so that the map stays sorted by key
  <K, V> void treePut(TreeMap<K, V> map, K key, V value) {
    map.put(key, value);
  }

  // get a value from a TreeMap
  // exact key lookup in a TreeMap
  // what does my sorted map hold for this date
  <K, V> void treeGet(TreeMap<K, V> map, K key) {
    V value = map.get(key);
  }

  // check if a TreeMap has a key
  // test for an exact key in a TreeMap
  // is this timestamp already in my sorted map
  <K, V> void treeHasKey(TreeMap<K, V> map, K key) {
    boolean exists = map.containsKey(key);
  }

  // remove a key from a TreeMap
  // delete one TreeMap entry
  // drop a price level from my sorted map
  <K, V> void treeRemove(TreeMap<K, V> map, K key) {
    V removed = map.remove(key);
  }

  // limit a TreeMap to its n highest keys
  // evict the lowest entries when a TreeMap grows too big
  // keep only the latest 100 timestamps in my sorted map
  <K, V> void treeTrim(TreeMap<K, V> map, int maxSize) {
    while (map.size() > maxSize) {
      map.pollFirstEntry();
    }
  }

  // get the previous entry in a TreeMap
  // TreeMap key and value strictly below a key
  // which reading came just before this timestamp
  <K, V> void treeLower(TreeMap<K, V> map, K key) {
    Map.Entry<K, V> previous = map.lowerEntry(key);
  }

  // get a TreeMap key by index
  // nth smallest key of a TreeMap
  // what is the third key in my sorted map
  <K, V> void treeKeyAt(TreeMap<K, V> map, int index) {
    K key = new ArrayList<>(map.keySet()).get(index);
  }

  // get the keys of a TreeMap as a sorted set
  // NavigableSet view of the TreeMap keys
  // the keySet of my TreeMap has no floor or ceiling
  <K, V> void treeNavigableKeys(TreeMap<K, V> map) {
    NavigableSet<K> keys = map.navigableKeySet();
  }

  // get the values of a TreeMap in key order
  // convert TreeMap values to a list
  // list the readings of my sorted map from earliest to latest
  <K, V> void treeValues(TreeMap<K, V> map) {
    List<V> values = new ArrayList<>(map.values());
  }

  // loop through a TreeMap
  // iterate TreeMap entries in ascending key order
  // visit the pairs of my sorted map from smallest to largest
  <K, V> void treeLoop(TreeMap<K, V> map, BiConsumer<K, V> action) {
    for (Map.Entry<K, V> entry : map.entrySet()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // count occurrences in a TreeMap
  // add a value to a multiset backed by a TreeMap
  // I need a sorted set that allows duplicates
  <K> void treeCount(TreeMap<K, Integer> counts, K value) {
    counts.merge(value, 1, Integer::sum);
  }

  // remove one occurrence from a TreeMap multiset
  // decrement a TreeMap count and delete the key at zero
  // erase a single copy of a value like a C++ multiset
  <K> void treeUncount(TreeMap<K, Integer> counts, K value) {
    counts.computeIfPresent(value, (key, count) -> count > 1 ? count - 1 : null);
  }

  // allow duplicate keys in a TreeMap
  // keep a list of values under each TreeMap key
  // two events at the same time overwrite each other in my sorted map
  <K, V> void treeMulti(TreeMap<K, List<V>> map, K key, V value) {
    map.computeIfAbsent(key, k -> new ArrayList<>()).add(value);
  }

  // create an empty TreeMap with the same ordering as another
  // reuse the comparator of a TreeMap
  // my second sorted map should order its keys like the first
  <K, V> void treeSameOrder(TreeMap<K, V> map) {
    TreeMap<K, V> sibling = new TreeMap<>(map.comparator());
  }

  // clear a TreeMap
  // delete all entries of a TreeMap
  // start my sorted map afresh but keep its comparator
  <K, V> void treeClear(TreeMap<K, V> map) {
    map.clear();
  }

  // make a TreeMap thread-safe
  // synchronized wrapper for a NavigableMap
  // several threads update the same TreeMap
  <K, V> void treeSynchronized(NavigableMap<K, V> map) {
    NavigableMap<K, V> shared = Collections.synchronizedNavigableMap(map);
  }

  // create an empty sorted map constant
  // immutable SortedMap with no entries
  // emptyMap does not compile where a SortedMap is returned
  <K, V> void emptySortedMap() {
    SortedMap<K, V> empty = Collections.emptySortedMap();
  }

  // make a LinkedHashMap read-only keeping its order
  // unmodifiable view of a SequencedMap
  // Map.copyOf scrambles the order of my LinkedHashMap
  <K, V> void sequencedReadOnly(SequencedMap<K, V> map) {
    SequencedMap<K, V> readOnly = Collections.unmodifiableSequencedMap(map);
  }

  // move an entry to the end of a LinkedHashMap
  // put a key last in a LinkedHashMap
  // putting an existing key again leaves it at its old position
  <K, V> void linkedPutLast(LinkedHashMap<K, V> map, K key, V value) {
    map.putLast(key, value);
  }

  // get a value from a LinkedHashMap by key
  // look up a key in a LinkedHashMap
  // read an entry of my LRU cache so it counts as recently used
  <K, V> void linkedGet(LinkedHashMap<K, V> map, K key) {
    V value = map.get(key);
  }

  // iterate a LinkedHashMap in insertion order
  // run an action on each LinkedHashMap key and value
  // go through the map in the order I added things
  <K, V> void linkedEach(LinkedHashMap<K, V> map, BiConsumer<K, V> action) {
    map.forEach(action);
  }

  // get the last value of a LinkedHashMap
  // most recently inserted LinkedHashMap value
  // what did I put in my ordered map last
  <K, V> void linkedLastValue(LinkedHashMap<K, V> map) {
    V last = map.sequencedValues().getLast();
  }

  // iterate a LinkedHashMap backwards
  // loop over LinkedHashMap entries from newest to oldest
  // visit my ordered map in reverse insertion order
  <K, V> void linkedBackwards(LinkedHashMap<K, V> map, BiConsumer<K, V> action) {
    for (Map.Entry<K, V> entry : map.sequencedEntrySet().reversed()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // get a LinkedHashMap entry by position
  // key and value at an index of a LinkedHashMap
  // fetch the second pair I inserted into my ordered map
  <K, V> void linkedEntryAt(LinkedHashMap<K, V> map, int index) {
    Map.Entry<K, V> entry = new ArrayList<>(map.entrySet()).get(index);
  }

  // presize a LinkedHashMap
  // create a LinkedHashMap for an expected number of entries
  // avoid rehashing while I fill an ordered map with 10000 rows
  <K, V> void linkedPresize(int expectedSize) {
    LinkedHashMap<K, V> map = LinkedHashMap.newLinkedHashMap(expectedSize);
  }

  // get a value from an EnumMap
  // look up an enum constant in an EnumMap
  // which handler is registered for this status
  <K extends Enum<K>, V> void enumGet(EnumMap<K, V> map, K key) {
    V value = map.get(key);
  }

  // check if an EnumMap has a constant
  // test whether an enum key is mapped in an EnumMap
  // did I forget to register this enum value
  <K extends Enum<K>, V> void enumHas(EnumMap<K, V> map, K key) {
    boolean mapped = map.containsKey(key);
  }

  // iterate over an EnumMap
  // loop through EnumMap entries in declaration order
  // visit each enum key with its value
  <K extends Enum<K>, V> void enumLoop(EnumMap<K, V> map, BiConsumer<K, V> action) {
    for (Map.Entry<K, V> entry : map.entrySet()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // remove a key from a Hashtable
  // delete a Hashtable entry
  // how do I take a pair out of the old Hashtable class
  <K, V> void tableRemove(Hashtable<K, V> table, K key) {
    V removed = table.remove(key);
  }

  // get the size of a Hashtable
  // count the entries in a Hashtable
  // how many keys does my hash table hold
  <K, V> void tableSize(Hashtable<K, V> table) {
    int size = table.size();
  }

  // get the keys of a Hashtable as a set
  // Hashtable keys for a for-each loop
  // I do not want an Enumeration of my hash table's keys
  <K, V> void tableKeys(Hashtable<K, V> table) {
    Set<K> keys = table.keySet();
  }

  // check if a Hashtable contains a value
  // search the values of a Hashtable
  // is this object stored under any key of my hash table
  <K, V> void tableHasValue(Hashtable<K, V> table, V value) {
    boolean found = table.containsValue(value);
  }

  // attach data to an object without keeping it alive
  // put an entry in a WeakHashMap
  // my metadata should vanish when the key is garbage collected
  <K, V> void weakPut(WeakHashMap<K, V> map, K owner, V data) {
    map.put(owner, data);
  }

  // look up an object by reference in a map
  // get a value from an IdentityHashMap
  // find the entry for this very instance, not an equal one
  <K, V> void identityGet(IdentityHashMap<K, V> map, K instance) {
    V value = map.get(instance);
  }

  // check if a property exists
  // test whether Properties has a key
  // is db.url defined in the loaded config
  void propertyExists(Properties properties, String key) {
    boolean defined = properties.containsKey(key);
  }

  // remove a property
  // delete a key from Properties
  // take the password out before I save the config
  void propertyRemove(Properties properties, String key) {
    properties.remove(key);
  }

  // check if Properties is empty
  // test whether any properties were loaded
  // did the config file give me no settings at all
  void propertiesEmpty(Properties properties) {
    boolean empty = properties.isEmpty();
  }

  // count the entries in Properties
  // number of keys in a Properties object
  // how many settings were read from the file
  void propertiesSize(Properties properties) {
    int count = properties.size();
  }

  // loop over Properties entries
  // print every key and value of a Properties object
  // show all the settings I loaded as key=value
  void propertiesLoop(Properties properties) {
    for (Map.Entry<Object, Object> entry : properties.entrySet()) {
      System.out.println(entry.getKey() + "=" + entry.getValue());
    }
  }

  // remove properties by key prefix
  // delete a group of keys from Properties
  // strip all the "debug." settings from my config
  void propertiesRemovePrefix(Properties properties, String prefix) {
    properties.keySet().removeIf(key -> key.toString().startsWith(prefix));
  }

  // clear a Properties object
  // drop all keys from Properties
  // deleted settings are still there after I load the file again
  void propertiesClear(Properties properties) {
    properties.clear();
  }

  // save a long preference
  // store a long with the Preferences API
  // remember the time of the last update check between runs
  void prefPutLong(Preferences preferences, String key, long value) {
    preferences.putLong(key, value);
  }

  // read a long preference
  // get a long from Preferences with a default
  // load the timestamp I saved in the user settings
  void prefGetLong(Preferences preferences, String key, long fallback) {
    long value = preferences.getLong(key, fallback);
  }

  // save a decimal preference
  // store a double with the Preferences API
  // remember a zoom level of 1.25 for the next launch
  void prefPutDouble(Preferences preferences, String key, double value) {
    preferences.putDouble(key, value);
  }

  // read a decimal preference
  // get a double from Preferences with a default
  // restore the saved volume level at startup
  void prefGetDouble(Preferences preferences, String key, double fallback) {
    double value = preferences.getDouble(key, fallback);
  }

  // reload preferences changed by another process
  // synchronize a Preferences node with its backing store
  // my second app instance still sees the old settings
  void prefSync(Preferences preferences) throws Exception {
    preferences.sync();
  }

  // get a value from a ConcurrentHashMap
  // read a ConcurrentHashMap key without locking
  // look up a session while other threads write to the map
  <K, V> void concurrentGet(ConcurrentHashMap<K, V> map, K key) {
    V value = map.get(key);
  }

  // add an entry to a ConcurrentHashMap
  // store a key and value in a ConcurrentHashMap
  // write to the shared map from any thread
  <K, V> void concurrentPut(ConcurrentHashMap<K, V> map, K key, V value) {
    map.put(key, value);
  }

  // check if a ConcurrentHashMap has a key
  // test for a key in a ConcurrentHashMap
  // contains on my concurrent map searches values instead of keys
  <K, V> void concurrentHas(ConcurrentHashMap<K, V> map, K key) {
    boolean exists = map.containsKey(key);
  }

  // remove a key from a ConcurrentHashMap
  // atomically take an entry out of a ConcurrentHashMap
  // only one thread should get the pending request for this id
  <K, V> void concurrentRemove(ConcurrentHashMap<K, V> map, K key) {
    V removed = map.remove(key);
  }

  // get the size of a ConcurrentHashMap
  // count the entries of a ConcurrentHashMap
  // roughly how many sessions are in the shared map right now
  <K, V> void concurrentSize(ConcurrentHashMap<K, V> map) {
    int size = map.size();
  }

  // clear a ConcurrentHashMap
  // remove all entries of a ConcurrentHashMap
  // invalidate the whole cache that my threads share
  <K, V> void concurrentClear(ConcurrentHashMap<K, V> map) {
    map.clear();
  }

  // evict ConcurrentHashMap entries by value
  // remove matching values from a ConcurrentHashMap
  // sweep expired sessions while other threads use the map
  <K, V> void concurrentEvict(ConcurrentHashMap<K, V> map, Predicate<V> expired) {
    map.values().removeIf(expired);
  }

  // take a snapshot of the keys of a ConcurrentHashMap
  // copy ConcurrentHashMap keys into a list
  // list who is online while the shared map keeps changing
  <K, V> void concurrentKeys(ConcurrentHashMap<K, V> map) {
    List<K> keys = new ArrayList<>(map.keySet());
  }

  // loop over a ConcurrentHashMap
  // iterate ConcurrentHashMap entries without locking
  // can I walk the shared map while other threads modify it
  <K, V> void concurrentLoop(ConcurrentHashMap<K, V> map, BiConsumer<K, V> action) {
    for (Map.Entry<K, V> entry : map.entrySet()) {
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  // claim a key in a ConcurrentHashMap
  // atomic check-then-insert on a ConcurrentHashMap
  // two threads register the same name and only one may win
  <K, V> void concurrentClaim(ConcurrentHashMap<K, V> map, K key, V value) {
    boolean claimed = map.putIfAbsent(key, value) == null;
  }

  // compare and swap a ConcurrentHashMap value
  // replace a ConcurrentHashMap entry only if it is unchanged
  // move a job from PENDING to RUNNING unless another thread did
  <K, V> void concurrentSwap(ConcurrentHashMap<K, V> map, K key, V expected, V updated) {
    boolean swapped = map.replace(key, expected, updated);
  }

  // read a ConcurrentHashMap value with a default
  // ConcurrentHashMap lookup with a fallback
  // containsKey followed by get is a race on my shared map
  <K, V> void concurrentDefault(ConcurrentHashMap<K, V> map, K key, V fallback) {
    V value = map.getOrDefault(key, fallback);
  }

  // release a reference count in a ConcurrentHashMap
  // atomically decrement a ConcurrentHashMap value and remove it at zero
  // drop the entry when the last thread is done with it
  <K> void concurrentRelease(ConcurrentHashMap<K, Integer> counts, K key) {
    counts.computeIfPresent(key, (k, count) -> count > 1 ? count - 1 : null);
  }

  // add to a total in a ConcurrentMap
  // atomically accumulate an amount per key in a ConcurrentMap
  // get then put loses updates when threads sum into one map
  <K> void concurrentMerge(ConcurrentMap<K, Long> totals, K key, long amount) {
    totals.merge(key, amount, Long::sum);
  }

  // remove a ConcurrentMap entry only if it is unchanged
  // atomic conditional delete on a ConcurrentMap
  // do not evict the fresh value another thread just stored
  <K, V> void concurrentRemoveIfSame(ConcurrentMap<K, V> map, K key, V expected) {
    boolean removed = map.remove(key, expected);
  }
}
