import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

class CollectionClassQueryTasks {

  // clone an ArrayList
  // shallow copy of an ArrayList with clone
  // assigning my ArrayList to a second variable does not duplicate it
  <T> void arrayListClone(ArrayList<T> list) {
    @SuppressWarnings("unchecked")
    ArrayList<T> copy = (ArrayList<T>) list.clone();
  }

  // get a ListIterator at the end of an ArrayList
  // position an iterator after the last ArrayList element
  // I want to walk my ArrayList with hasPrevious
  <T> void arrayListEnd(ArrayList<T> list) {
    ListIterator<T> iterator = list.listIterator(list.size());
  }

  // keep only the latest n items in an ArrayList
  // append to an ArrayList and drop the oldest beyond a limit
  // my history ArrayList should never exceed 50 entries
  <T> void arrayListHistory(ArrayList<T> history, T item, int limit) {
    history.addLast(item);
    while (history.size() > limit) {
      history.removeFirst();
    }
  }

  // find the last position of a value in a LinkedList
  // search a linked list from the tail
  // where does this item appear for the final time in my LinkedList
  <T> void linkedLastIndex(LinkedList<T> list, T value) {
    int index = list.lastIndexOf(value);
  }

  // check if an ArrayDeque contains a value
  // search an ArrayDeque for an element
  // did the snake's head hit a cell already in my ArrayDeque
  <T> void dequeContains(ArrayDeque<T> deque, T value) {
    boolean found = deque.contains(value);
  }

  // iterate an ArrayDeque stack from the bottom
  // visit ArrayDeque elements from tail to head
  // go through my ArrayDeque in the order things were pushed
  <T> void dequeBottomUp(ArrayDeque<T> stack, Consumer<T> action) {
    stack.descendingIterator().forEachRemaining(action);
  }

  // remove matching elements from an ArrayDeque
  // filter an ArrayDeque in place
  // drop the queued jobs of one user from my deque
  <T> void dequeRemoveIf(ArrayDeque<T> deque, Predicate<T> condition) {
    deque.removeIf(condition);
  }

  // take from the front of an ArrayDeque or get null
  // poll the first element of an ArrayDeque
  // removeFirst throws once my ArrayDeque runs dry
  <T> void dequePollFirst(ArrayDeque<T> deque) {
    T first = deque.pollFirst();
  }

  // push to a monotonic ArrayDeque
  // remove smaller values from the tail of an ArrayDeque before appending
  // keep my deque decreasing so its head is the window maximum
  void monotonic(ArrayDeque<Integer> deque, int value) {
    while (!deque.isEmpty() && deque.getLast() < value) {
      deque.removeLast();
    }
    deque.offerLast(value);
  }

  // push a list onto the back of a deque
  // append a whole collection to a Deque
  // queue up all the children of this node
  <T> void dequeAddAll(Deque<T> deque, Collection<T> items) {
    deque.addAll(items);
  }

  // visit the elements of a PriorityQueue without removing them
  // run an action on each heap element in no particular order
  // inspect what is in my priority queue and leave it intact
  <T> void heapEach(PriorityQueue<T> queue, Consumer<T> action) {
    queue.forEach(action);
  }

  // update a HashMap value from its current value
  // recompute one HashMap entry with a lambda
  // the new value depends on the old one, which may be missing from my HashMap
  <K, V> void hashCompute(HashMap<K, V> map, K key, BiFunction<K, V, V> update) {
    V updated = map.compute(key, update);
  }

  // check if a TreeMap contains a value
  // search the values of a TreeMap
  // is this booking stored under any key of my sorted map
  <K, V> void treeHasValue(TreeMap<K, V> map, V value) {
    boolean found = map.containsValue(value);
  }

  // add to a TreeMap only if the key is new
  // insert into a TreeMap without overwriting
  // keep the first reading for each timestamp in my sorted map
  <K, V> void treePutIfAbsent(TreeMap<K, V> map, K key, V value) {
    map.putIfAbsent(key, value);
  }

  // get a LinkedHashMap value or a default
  // LinkedHashMap lookup with a fallback
  // my LRU cache should answer -1 on a miss
  <K, V> void linkedDefault(LinkedHashMap<K, V> map, K key, V fallback) {
    V value = map.getOrDefault(key, fallback);
  }

  // get the enum constants used in an EnumMap
  // key set of an EnumMap
  // which statuses have an entry so far
  <K extends Enum<K>, V> void enumKeys(EnumMap<K, V> map) {
    Set<K> keys = map.keySet();
  }

  // remove a constant from an EnumMap
  // delete the EnumMap entry of an enum key
  // unequip whatever is in the HEAD slot
  <K extends Enum<K>, V> void enumRemove(EnumMap<K, V> map, K key) {
    V removed = map.remove(key);
  }

  // print a Hashtable
  // output each key and value of a Hashtable
  // show my hash table with one pair per line
  <K, V> void tablePrint(Hashtable<K, V> table) {
    table.forEach((key, value) -> System.out.println(key + "=" + value));
  }

  // copy a map into a Hashtable
  // add all entries of a Map to an existing Hashtable
  // merge my settings into the JNDI environment table
  <K, V> void tablePutAll(Hashtable<K, V> table, Map<K, V> entries) {
    table.putAll(entries);
  }

  // read the data attached to an object in a WeakHashMap
  // look up a key in a WeakHashMap
  // is my weakly cached value for this object still there
  <K, V> void weakGet(WeakHashMap<K, V> map, K owner) {
    V data = map.get(owner);
  }

  // detect a cycle in an object graph by identity
  // mark an instance as visited in an IdentityHashMap
  // my recursive serializer loops on objects that refer to each other
  void visited(IdentityHashMap<Object, Boolean> visited, Object node) {
    boolean seenBefore = visited.put(node, Boolean.TRUE) != null;
  }

  // read a non-string value from Properties
  // get an object that was stored in Properties with put
  // getProperty returns null for the Integer I put in
  void propertiesObject(Properties properties, String key) {
    Object value = properties.get(key);
  }

  // put a non-string value in Properties
  // store any object under a Properties key
  // the Kafka config takes a class or a number but setProperty only takes strings
  void propertiesPut(Properties properties, String key, Object value) {
    properties.put(key, value);
  }

  // check if a ConcurrentHashMap is empty
  // test whether a ConcurrentHashMap has no entries
  // have all in-flight requests left the shared map
  <K, V> void concurrentEmpty(ConcurrentHashMap<K, V> map) {
    boolean empty = map.isEmpty();
  }

  // add many entries to a ConcurrentHashMap
  // copy a Map into an existing ConcurrentHashMap
  // warm up the shared cache with what I loaded
  <K, V> void concurrentPutAll(ConcurrentHashMap<K, V> map, Map<K, V> entries) {
    map.putAll(entries);
  }

  // add several items to a CopyOnWriteArrayList without duplicates
  // bulk insert of the missing elements into a CopyOnWriteArrayList
  // register these listeners unless they are registered already
  <T> void cowAddAllAbsent(CopyOnWriteArrayList<T> list, Collection<T> items) {
    int added = list.addAllAbsent(items);
  }

  // flush an ArrayBlockingQueue into a list
  // move everything out of an ArrayBlockingQueue at once
  // write whatever is in my bounded buffer as one batch
  <T> void boundedDrain(ArrayBlockingQueue<T> queue) {
    List<T> batch = new ArrayList<>();
    queue.drainTo(batch);
  }

  // presize a LinkedHashSet
  // create a LinkedHashSet for an expected number of elements
  // avoid rehashing while I fill an ordered set
  <T> void linkedSetPresize(int expectedSize) {
    LinkedHashSet<T> set = LinkedHashSet.newLinkedHashSet(expectedSize);
  }

  // make a LinkedHashSet read-only keeping its order
  // unmodifiable view of a SequencedSet
  // Set.copyOf shuffles my ordered set
  <T> void sequencedReadOnly(SequencedSet<T> set) {
    SequencedSet<T> readOnly = Collections.unmodifiableSequencedSet(set);
  }

  // create an empty TreeSet with the same ordering as another
  // reuse the comparator of a TreeSet
  // my second sorted set should sort like the first
  <T> void treeSetSameOrder(TreeSet<T> set) {
    TreeSet<T> sibling = new TreeSet<>(set.comparator());
  }

  // clear a TreeSet
  // remove all elements of a TreeSet
  // start my sorted set afresh but keep its comparator
  <T> void treeSetClear(TreeSet<T> set) {
    set.clear();
  }

  // convert a Vector to a String array
  // copy a Vector of strings into a typed array with toArray
  // the list model gave me a Vector and I need String[]
  void vectorToArray(Vector<String> vector) {
    String[] array = vector.toArray(new String[0]);
  }

  // remove several values from a Vector
  // subtract a collection from a Vector
  // delete the selected items from my Vector in one call
  <T> void vectorRemoveAll(Vector<T> vector, Collection<T> unwanted) {
    vector.removeAll(unwanted);
  }

  // get part of a Vector
  // view of an index range of a Vector
  // I only need elements 2 to 5 of my Vector
  <T> void vectorRange(Vector<T> vector, int from, int to) {
    List<T> range = vector.subList(from, to);
  }

  // create a type-checked set
  // Set that rejects elements of the wrong class at run time
  // find out who sneaks an Integer into my set of strings
  <T> void checkedSet(Set<T> set, Class<T> type) {
    Set<T> checked = Collections.checkedSet(set, type);
  }
}
