import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.jar.*;
import java.util.stream.*;

class CollectionGenericsPitfallTasks {

  // collect new elements and add them after the loop
  // ConcurrentModificationException adding in for-each
  // defer list additions
  // appending to the list that I am looping over crashes
  <T> void deferAdd(List<T> items, Function<T, List<T>> expand) {
    List<T> additions = new ArrayList<>();
    for (T item : items) {
      additions.addAll(expand.apply(item));
    }
    items.addAll(additions);
  }

  // process a set that grows while it is processed
  // add to HashSet while iterating
  // worklist loop
  // newly discovered items must be visited too, without a concurrent modification error
  <T> void worklist(Set<T> items, Function<T, Collection<T>> discover) {
    Deque<T> pending = new ArrayDeque<>(items);
    while (!pending.isEmpty()) {
      for (T found : discover.apply(pending.poll())) {
        if (items.add(found)) {
          pending.add(found);
        }
      }
    }
  }

  // change a map's keys while looping over it
  // HashMap put during iteration exception
  // rename all keys in place
  // rewrite every key of the same map object without ConcurrentModificationException
  <K, V> void rekey(Map<K, V> map, UnaryOperator<K> rename) {
    Map<K, V> old = new LinkedHashMap<>(map);
    map.clear();
    old.forEach((key, value) -> map.put(rename.apply(key), value));
  }

  // remove an element from a list made by Arrays.asList
  // Arrays.asList remove UnsupportedOperationException
  // fixed-size list delete
  // taking an item out of the list that wraps my array throws
  <T> void removeAsList(T[] array, T unwanted) {
    List<T> items = new ArrayList<>(Arrays.asList(array));
    items.remove(unwanted);
  }

  // set a list element beyond the current size
  // Index 0 out of bounds for length 0 set
  // ArrayList capacity vs size
  // I gave the list room for ten but cannot assign position five
  <T> void setGrow(List<T> items, int index, T value) {
    while (items.size() <= index) {
      items.add(null);
    }
    items.set(index, value);
  }

  // fill a list with separate objects
  // nCopies same instance
  // changing one element changes all
  // every slot of my prefilled list points at a single object
  <T> void separateObjects(int size, Supplier<T> factory) {
    List<T> items = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      items.add(factory.get());
    }
  }

  // add a snapshot of a reused list to a result
  // list of lists all empty
  // backtracking result overwritten
  // the rows that I saved vanish when I clear the temporary list
  <T> void snapshot(List<List<T>> results, List<T> current) {
    results.add(new ArrayList<>(current));
  }

  // store a copy of a reused buffer in a list
  // all byte arrays in list identical
  // read buffer overwritten
  // each chunk that I kept holds the data of the last read
  void copyBuffer(List<byte[]> chunks, byte[] buffer, int count) {
    chunks.add(Arrays.copyOf(buffer, count));
  }

  // change an object that is in a HashSet
  // contains false after mutation
  // mutable hashCode lost element
  // editing a field makes the item impossible to find or remove in its set
  <T> void mutateInSet(Set<T> set, T item, Consumer<T> change) {
    if (set.remove(item)) {
      change.accept(item);
      set.add(item);
    }
  }

  // rehash a map after its keys changed
  // get returns null for mutated key
  // rebuild HashMap
  // entries show when I print the map but lookups miss them since the keys were edited
  <K, V> void rehash(Map<K, V> map) {
    Map<K, V> rebuilt = new HashMap<>();
    map.forEach(rebuilt::put);
  }

  // check that equal objects have equal hash codes
  // HashSet allows duplicates
  // equals without hashCode
  // find out whether my class breaks the contract that hash maps rely on
  void hashContract(Object first, Object second) {
    boolean broken = first.equals(second) && first.hashCode() != second.hashCode();
  }

  // keep elements that tie in a TreeSet
  // TreeSet drops elements
  // comparator tie breaker
  // players with the same score disappear from my sorted set
  <T> void treeTies(ToIntFunction<T> getScore, ToLongFunction<T> getId) {
    TreeSet<T> ranked = new TreeSet<>(Comparator.comparingInt(getScore).thenComparingLong(getId));
  }

  // allow a null key in a TreeMap
  // TreeMap null key NullPointerException
  // sorted map nullsFirst
  // rows without a category crash my sorted grouping
  <V> void treeNullKey() {
    TreeMap<String, V> map = new TreeMap<>(Comparator.nullsFirst(Comparator.<String>naturalOrder()));
  }

  // order the numeric string keys of a TreeMap
  // keys sorted 1, 10, 2
  // TreeMap string keys as numbers
  // my sorted map puts 100 before 20
  <V> void numericKeys(Map<String, V> map) {
    TreeMap<String, V> sorted = new TreeMap<>(Comparator.comparingLong(Long::parseLong));
    sorted.putAll(map);
  }

  // find the pair that breaks a comparator
  // Comparison method violates its general contract
  // TimSort IllegalArgumentException debug
  // show two elements for which my ordering is not symmetric
  <T> void brokenComparator(List<T> items, Comparator<T> comparator) {
    for (T a : items) {
      for (T b : items) {
        if (Integer.signum(comparator.compare(a, b)) != -Integer.signum(comparator.compare(b, a))) {
          throw new IllegalStateException("Inconsistent order: " + a + " and " + b);
        }
      }
    }
  }

  // sort by a key that is expensive or keeps changing
  // cache sort keys
  // schwartzian transform
  // compute each element's sort value once instead of in every comparison
  <T, K extends Comparable<K>> void cachedKeys(List<T> items, Function<T, K> getKey) {
    Map<T, K> keys = new IdentityHashMap<>();
    items.forEach(item -> keys.put(item, getKey.apply(item)));
    items.sort(Comparator.comparing(keys::get));
  }

  // sort descending and keep nulls at the end
  // reversed moves nulls first
  // nullsLast reverse order
  // flipping the direction brings the empty dates to the top
  <T, K extends Comparable<K>> void descNullsLast(List<T> items, Function<T, K> getKey) {
    items.sort(Comparator.comparing(getKey, Comparator.nullsLast(Comparator.<K>reverseOrder())));
  }

  // reverse a comparator made from a lambda
  // comparing lambda reversed cannot find symbol
  // comparator type inference Object
  // my lambda parameter loses its type once I chain reversed
  void reversedLambda(List<int[]> pairs) {
    pairs.sort(Comparator.comparingInt((int[] pair) -> pair[1]).reversed());
  }

  // sort an int array with a custom comparator
  // Arrays.sort int[] comparator no suitable method
  // primitive array custom order
  // the compiler refuses my lambda when I sort plain ints
  void sortIntsCustom(int[] numbers, Comparator<Integer> comparator) {
    int[] sorted = Arrays.stream(numbers).boxed().sorted(comparator).mapToInt(Integer::intValue).toArray();
  }

  // pin one value to the top of a sorted list
  // sort with special item first
  // keep default option on top
  // order the countries alphabetically but have my own lead the list
  void pinFirst(List<String> items, String pinned) {
    items.sort(Comparator.comparing((String item) -> !item.equals(pinned)).thenComparing(Comparator.naturalOrder()));
  }

  // sort two parallel arrays together
  // sort names by scores array
  // reorder one array by another
  // after ordering the marks, the names no longer line up
  void parallelArrays(String[] names, int[] scores) {
    int[] order = IntStream.range(0, scores.length).boxed().sorted(Comparator.comparingInt(i -> scores[i])).mapToInt(Integer::intValue).toArray();
    String[] sortedNames = Arrays.stream(order).mapToObj(i -> names[i]).toArray(String[]::new);
    int[] sortedScores = Arrays.stream(order).map(i -> scores[i]).toArray();
  }

  // keep insertion order for equal priorities
  // PriorityQueue not stable
  // FIFO tie break heap
  // jobs of the same priority come out in a random order
  <T> void stableQueue(ToIntFunction<T> getPriority, ToLongFunction<T> getSequence) {
    PriorityQueue<T> queue = new PriorityQueue<>(Comparator.comparingInt(getPriority).thenComparingLong(getSequence));
  }

  // speed up removeAll on large lists
  // removeAll very slow
  // list contains quadratic
  // subtracting one big ArrayList from another takes minutes
  <T> void fastRemoveAll(List<T> items, List<T> unwanted) {
    Set<T> lookup = new HashSet<>(unwanted);
    items.removeIf(lookup::contains);
  }

  // copy a list for fast access by index
  // LinkedList get(i) slow
  // RandomAccess check
  // my indexed loop crawls when a caller passes a linked list
  <T> void randomAccess(List<T> items) {
    List<T> indexed = items instanceof RandomAccess ? items : new ArrayList<>(items);
  }

  // make a read-only copy of a list that has nulls
  // List.copyOf NullPointerException
  // immutable list allow null
  // List.of refuses my missing values
  <T> void copyWithNulls(List<T> items) {
    List<T> copy = Collections.unmodifiableList(new ArrayList<>(items));
  }

  // make a read-only copy of a map that keeps its order
  // Map.copyOf order random
  // immutable ordered map
  // Map.of shuffles my entries on every run
  <K, V> void orderedCopy(Map<K, V> map) {
    Map<K, V> copy = Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }

  // make a map of lists deeply read-only
  // unmodifiableMap values still mutable
  // deep immutable multimap
  // callers can still add to the inner lists of my protected map
  <K, V> void deepReadOnly(Map<K, List<V>> map) {
    Map<K, List<V>> frozen = map.entrySet().stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, entry -> List.copyOf(entry.getValue())));
  }

  // look up a value that may be null in an immutable set
  // Set.of contains(null) throws
  // null-hostile collection lookup
  // my membership test crashes when the input is missing
  <T> void containsNullable(Set<T> allowed, T value) {
    boolean present = value != null && allowed.contains(value);
  }

  // use a default when a map holds null
  // getOrDefault returns null
  // null value unboxing NullPointerException
  // the key exists with no value and my fallback is not used
  <K, V> void defaultForNull(Map<K, V> map, K key, V fallback) {
    V value = Objects.requireNonNullElse(map.get(key), fallback);
  }

  // tell a null value from a missing key
  // map get null ambiguous
  // key present but null
  // was the field explicitly cleared or never sent
  <K, V> void explicitNull(Map<K, V> map, K key) {
    boolean explicitlyNull = map.get(key) == null && map.containsKey(key);
  }

  // cache null results in a ConcurrentHashMap
  // ConcurrentHashMap null value NullPointerException
  // computeIfAbsent recomputes null
  // remember that a lookup found nothing so it is not repeated
  <K, V> void cacheNull(ConcurrentHashMap<K, Optional<V>> cache, K key, Function<K, V> loader) {
    Optional<V> value = cache.computeIfAbsent(key, k -> Optional.ofNullable(loader.apply(k)));
  }

  // memoize a recursive call without computeIfAbsent
  // IllegalStateException Recursive update
  // computeIfAbsent ConcurrentModificationException
  // my cached function fills the same map while it runs and blows up
  <K, V> void recursiveMemo(Map<K, V> cache, K key, Function<K, V> compute) {
    V value = cache.get(key);
    if (value == null) {
      value = compute.apply(key);
      cache.put(key, value);
    }
  }

  // use an int array as a map key
  // int[] key not found HashMap
  // array hashCode identity
  // two arrays with the same numbers create separate entries
  <V> void intArrayKey(Map<List<Integer>, V> map, int[] key, V value) {
    map.put(Arrays.stream(key).boxed().collect(Collectors.toUnmodifiableList()), value);
  }

  // remove duplicate rows from a list of arrays
  // distinct not working on arrays
  // unique String[] rows
  // a HashSet keeps identical CSV records because they are arrays
  void distinctRows(List<String[]> rows) {
    Set<List<String>> seen = new HashSet<>();
    rows.removeIf(row -> !seen.add(Arrays.asList(row)));
  }

  // compare two maps whose values are arrays
  // Map equals false with byte[] values
  // deep equals maps
  // maps with the same array contents are reported as different
  <K, V> void mapsOfArrays(Map<K, V> first, Map<K, V> second) {
    boolean same = first.keySet().equals(second.keySet()) && first.keySet().stream().allMatch(key -> Objects.deepEquals(first.get(key), second.get(key)));
  }

  // compare the contents of two queues
  // ArrayDeque equals false
  // deque equality
  // queues with the same elements in the same order are not equal
  <T> void queuesEqual(Deque<T> first, Deque<T> second) {
    boolean same = Arrays.equals(first.toArray(), second.toArray());
  }

  // remove an object from a list by identity
  // remove deletes wrong equal element
  // remove by reference
  // take out exactly this instance and not its equal twin
  <T> void removeIdentity(List<T> items, T target) {
    items.removeIf(item -> item == target);
  }

  // remove a character from a list of characters
  // list.remove(char) IndexOutOfBoundsException
  // char treated as index
  // deleting the letter a tries to remove position 97
  void removeChar(List<Character> letters, char letter) {
    letters.remove(Character.valueOf(letter));
  }

  // copy the key set before changing it
  // keySet retainAll modifies map
  // keySet add UnsupportedOperationException
  // entries vanish from my map when I edit the set of its keys
  <K, V> void copyKeys(Map<K, V> map) {
    Set<K> keys = new HashSet<>(map.keySet());
  }

  // keep a map entry after the map changes
  // Map.Entry value changed after remove
  // detach entry
  // the TreeMap entry that I saved now shows a different key
  <K, V> void detachEntry(Map.Entry<K, V> entry) {
    Map.Entry<K, V> snapshot = Map.Entry.copyOf(entry);
  }

  // get the maximum of a collection that may be empty
  // Collections.max NoSuchElementException
  // max with default
  // finding the largest crashes when there are no elements
  <T extends Comparable<T>> void maxOrDefault(Collection<T> items, T fallback) {
    T max = items.isEmpty() ? fallback : Collections.max(items);
  }

  // require all elements to match and at least one to exist
  // allMatch true on empty list
  // vacuous truth stream
  // an order with no lines is reported as fully shipped
  <T> void allAndAny(List<T> items, Predicate<T> condition) {
    boolean all = !items.isEmpty() && items.stream().allMatch(condition);
  }

  // find the first element of a stream that may be null
  // findFirst NullPointerException
  // stream null element Optional
  // getting the head of my mapped values throws when that value is missing
  <T> void firstNullable(Stream<T> stream) {
    Optional<T> first = stream.map(Optional::ofNullable).findFirst().flatMap(Function.identity());
  }

  // collect to a map where the last duplicate wins
  // IllegalStateException Duplicate key
  // toMap overwrite existing
  // later rows should replace earlier ones and keep the input order
  <T, K> void lastWins(List<T> items, Function<T, K> getKey) {
    Map<K, T> latest = items.stream().collect(Collectors.toMap(getKey, item -> item, (older, newer) -> newer, LinkedHashMap::new));
  }

  // include empty groups when counting
  // groupingBy missing zero counts
  // count with all categories
  // statuses that never occur should still be in my report with 0
  <K> void zeroCounts(List<K> categories, List<K> values) {
    Map<K, Integer> counts = new LinkedHashMap<>();
    categories.forEach(category -> counts.put(category, 0));
    values.forEach(value -> counts.merge(value, 1, Integer::sum));
  }

  // use a loop counter inside a lambda
  // variable must be final or effectively final
  // lambda capture for index
  // the compiler will not let my task refer to i
  void captureIndex(int count, Executor executor, IntConsumer action) {
    for (int i = 0; i < count; i++) {
      int index = i;
      executor.execute(() -> action.accept(index));
    }
  }

  // assign an outer variable from a lambda
  // modify local variable in lambda
  // AtomicReference holder
  // get the value that a synchronous callback receives out into my method
  <T> void holder(Consumer<Consumer<T>> source) {
    AtomicReference<T> holder = new AtomicReference<>();
    source.accept(holder::set);
    T value = holder.get();
  }

  // skip the elements whose parsing fails
  // stream continue on exception
  // collect valid and invalid separately
  // one bad number should not abort converting the rest of the list
  void skipFailures(List<String> texts) {
    List<Integer> numbers = new ArrayList<>();
    List<String> rejected = new ArrayList<>();
    for (String text : texts) {
      try {
        numbers.add(Integer.parseInt(text));
      } catch (NumberFormatException e) {
        rejected.add(text);
      }
    }
  }

  // take from a stream up to and including the first match
  // takeWhile inclusive
  // takeUntil
  // the element that ends my sequence is dropped but I need it too
  <T> void takeUntil(Stream<T> stream, Predicate<T> isLast) {
    List<T> taken = new ArrayList<>();
    Iterator<T> iterator = stream.iterator();
    while (iterator.hasNext()) {
      T item = iterator.next();
      taken.add(item);
      if (isLast.test(item)) {
        break;
      }
    }
  }

  // validate a row and column of a 2D array
  // grid index precondition
  // matrix bounds check throw
  // reject a move that lies outside the board before anything is changed
  void inGrid(int[][] grid, int row, int column) {
    Objects.checkIndex(row, grid.length);
    Objects.checkIndex(column, grid[row].length);
  }

  // read an optional command-line argument
  // args[0] ArrayIndexOutOfBoundsException
  // main argument default
  // my program crashes when it is started without a port number
  void optionalArg(String[] args, int fallback) {
    int value = args.length > 0 ? Integer.parseInt(args[0]) : fallback;
  }

  // convert a generic list to an array of its class
  // generic array creation error
  // List<T> to T[]
  // Object[] cannot be cast to String[] in my generic method
  <T> void genericArray(List<T> items, Class<T> type) {
    @SuppressWarnings("unchecked")
    T[] array = items.toArray((T[]) Array.newInstance(type, items.size()));
  }

  // copy an array so that it accepts any object
  // ArrayStoreException
  // covariant array widen
  // storing a number into my Object[] fails because it is really a String[]
  void widenArray(Object[] array) {
    Object[] widened = Arrays.copyOf(array, array.length, Object[].class);
  }

  // check the element type of a list at run time
  // instanceof List<String>
  // type erasure list check
  // is this unknown object a list that holds only strings
  void listOf(Object value, Class<?> elementType) {
    boolean matches = value instanceof List<?> && ((List<?>) value).stream().allMatch(elementType::isInstance);
  }

  // find the elements of the wrong type in a list
  // ClassCastException without a cast
  // heap pollution debug
  // something put other objects in my typed list through a raw reference
  void polluted(List<?> items, Class<?> expected) {
    List<Object> strangers = items.stream().filter(item -> item != null && !expected.isInstance(item)).collect(Collectors.toList());
  }

  // convert a raw map to a typed one without a warning
  // unchecked cast Map<String, Object>
  // type-safe map copy
  // check every key and value instead of suppressing the compiler's complaint
  <K, V> void typedMap(Map<?, ?> raw, Class<K> keyType, Class<V> valueType) {
    Map<K, V> typed = new LinkedHashMap<>();
    raw.forEach((key, value) -> typed.put(keyType.cast(key), valueType.cast(value)));
  }

  // copy from a producer list to a consumer list
  // PECS example
  // extends vs super
  // move Integers into a collection of Numbers with bounded wildcards
  <T> void pecs(List<? extends T> source, List<? super T> target) {
    source.forEach(target::add);
  }

  // store values by their class in a map
  // typesafe heterogeneous container
  // Map<Class<T>, T>
  // register one instance per type so that the key guarantees the value
  <T> void putByClass(Map<Class<?>, Object> registry, Class<T> type, T instance) {
    registry.put(type, type.cast(instance));
  }

  // get a value from a map by its class
  // service locator lookup
  // typed get without cast
  // fetch the registered instance for a class token as the right type
  <T> void getByClass(Map<Class<?>, Object> registry, Class<T> type) {
    T instance = type.cast(registry.get(type));
  }

  // capture a generic type at run time
  // List<String>.class
  // super type token
  // get a Type object for a parameterized list without any library
  void typeToken() {
    Type type = new ArrayList<String>() {}.getClass().getGenericSuperclass();
  }

  // find the handler for an object's closest superclass
  // map lookup by class misses subclass
  // replace instanceof chain
  // dispatch on type when only the parent class is registered
  <H> void closestHandler(Map<Class<?>, H> handlers, Object value) {
    H handler = null;
    for (Class<?> type = value.getClass(); type != null && handler == null; type = type.getSuperclass()) {
      handler = handlers.get(type);
    }
  }

  // convert a string to a constant of any enum class
  // Enum.valueOf with Class<?>
  // generic enum parse wildcard
  // I only know the enum type at run time and the generics will not compile
  void anyEnum(Class<?> type, String name) {
    Object constant = Arrays.stream(type.getEnumConstants()).filter(value -> ((Enum<?>) value).name().equals(name)).findFirst().orElseThrow();
  }

  // convert an int to an enum safely
  // cast int to enum
  // ordinal out of range
  // a number from the database may not match any constant
  <E extends Enum<E>> void intToEnum(Class<E> type, int ordinal) {
    E[] constants = type.getEnumConstants();
    Optional<E> constant = ordinal >= 0 && ordinal < constants.length ? Optional.of(constants[ordinal]) : Optional.empty();
  }

  // call a method with an int parameter by reflection
  // NoSuchMethodException Integer vs int
  // getMethod primitive parameter
  // the setter exists but is not found when I look it up with the wrapper class
  void primitiveParameter(Object target, String name, int value) throws Exception {
    Object result = target.getClass().getMethod(name, int.class).invoke(target, value);
  }

  // call a method through its public interface by reflection
  // IllegalAccessException on public method
  // InaccessibleObjectException implementation class
  // invoking size on a hidden JDK list class is refused
  void viaInterface(Object target, Class<?> publicType, String name) throws Exception {
    Object result = publicType.getMethod(name).invoke(target);
  }

  // build the add-opens flag that a class needs
  // module java.base does not "opens"
  // --add-opens syntax
  // which JVM option lets an old library reflect on this type
  void addOpens(Class<?> type) {
    String flag = "--add-opens=" + type.getModule().getName() + "/" + type.getPackageName() + "=ALL-UNNAMED";
  }

  // check if a class has a no-argument constructor
  // NoSuchMethodException <init>()
  // default constructor missing
  // find out in advance whether a framework can instantiate my type
  void hasDefaultConstructor(Class<?> type) {
    boolean present = Arrays.stream(type.getDeclaredConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
  }

  // skip compiler-generated fields
  // $jacocoData in getDeclaredFields
  // this$0 synthetic field
  // my reflection test sees extra members when coverage is on
  void realFields(Class<?> type) {
    List<Field> fields = Arrays.stream(type.getDeclaredFields()).filter(field -> !field.isSynthetic()).collect(Collectors.toList());
  }

  // list methods in a stable order
  // getDeclaredMethods order changes
  // sort reflected methods
  // generated output differs between runs because reflection has no fixed order
  void stableMethods(Class<?> type) {
    Method[] methods = type.getDeclaredMethods();
    Arrays.sort(methods, Comparator.comparing(Method::getName).thenComparing(Method::toString));
  }

  // get the real class behind a generated subclass
  // $$EnhancerByCGLIB class name
  // unproxy class
  // annotations are missing because my bean is a runtime-generated proxy
  void unproxy(Object bean) {
    Class<?> type = bean.getClass();
    while (type.getName().contains("$$") && type.getSuperclass() != null) {
      type = type.getSuperclass();
    }
  }

  // find an annotation on the interface method that is implemented
  // method annotation not inherited
  // getAnnotation null on override
  // the marker is declared in the interface and invisible on my class's method
  <A extends Annotation> void interfaceAnnotation(Method method, Class<A> annotationType) {
    Optional<A> annotation = Arrays.stream(method.getDeclaringClass().getInterfaces())
        .flatMap(type -> Arrays.stream(type.getMethods()))
        .filter(other -> other.getName().equals(method.getName()) && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()))
        .map(other -> other.getAnnotation(annotationType)).filter(Objects::nonNull).findFirst();
  }

  // let a proxy throw the target's own exception
  // UndeclaredThrowableException
  // InvocationHandler unwrap cause
  // callers of my dynamic proxy get a wrapper instead of the real error
  void transparentHandler(Object target) {
    InvocationHandler handler = (proxy, method, args) -> {
      try {
        return method.invoke(target, args);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    };
  }

  // load a nested class by name
  // Class.forName inner class ClassNotFoundException
  // Outer$Inner binary name
  // the dotted name of my member class is not found
  void nestedByName(Class<?> outer, String simpleName) throws ClassNotFoundException {
    Class<?> nested = Class.forName(outer.getName() + "$" + simpleName, true, outer.getClassLoader());
  }

  // detect a class loaded by two class loaders
  // ClassCastException same class name
  // Foo cannot be cast to Foo
  // after a hot reload an object is no longer an instance of its own type
  void twoLoaders(Object value, Class<?> expected) {
    Class<?> actual = value.getClass();
    boolean loadedTwice = actual.getName().equals(expected.getName()) && actual.getClassLoader() != expected.getClassLoader();
  }

  // find every copy of a class on the classpath
  // NoSuchMethodError jar conflict
  // duplicate class jars
  // two versions of a library seem to be present and I want their locations
  void classCopies(String className) throws IOException {
    List<URL> copies = Collections.list(Thread.currentThread().getContextClassLoader().getResources(className.replace('.', '/') + ".class"));
  }

  // find the classpath entries that do not exist
  // ClassNotFoundException jar is on classpath
  // verify classpath
  // a typo in -cp is ignored silently, so list the missing files
  void missingEntries() {
    List<String> missing = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !new File(entry).exists()).collect(Collectors.toList());
  }

  // find which jar in a folder has a class
  // NoClassDefFoundError which jar
  // search jars for class
  // scan the lib directory for the archive that provides a missing type
  void searchJars(Path directory, String className) throws IOException {
    List<Path> matches = new ArrayList<>();
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(directory, "*.jar")) {
      for (Path path : jars) {
        try (JarFile jar = new JarFile(path.toFile())) {
          if (jar.getEntry(className.replace('.', '/') + ".class") != null) {
            matches.add(path);
          }
        }
      }
    }
  }

  // get the cause of a failed static initializer
  // ExceptionInInitializerError
  // NoClassDefFoundError Could not initialize class
  // see what really went wrong in a class's static block
  void initializerCause(String className) throws ClassNotFoundException {
    Throwable failure = null;
    try {
      Class.forName(className);
    } catch (ExceptionInInitializerError e) {
      failure = e.getCause();
    }
  }

  // get the Java release that a class file needs
  // UnsupportedClassVersionError
  // class file version 61 which java
  // a .class was compiled by a more recent runtime and I want to know which
  void classRelease(Path classFile) throws IOException {
    int release;
    try (DataInputStream in = new DataInputStream(Files.newInputStream(classFile))) {
      in.skipNBytes(6);
      release = in.readUnsignedShort() - 44;
    }
  }

  // open a resource through a class loader with a leading slash
  // getResourceAsStream returns null
  // ClassLoader resource path slash
  // /config.xml is found by the class but not by its loader
  void leadingSlash(ClassLoader loader, String name) throws IOException {
    byte[] content;
    try (InputStream in = loader.getResourceAsStream(name.replaceFirst("^/", ""))) {
      content = Objects.requireNonNull(in, "Missing resource " + name).readAllBytes();
    }
  }

  // read a resource inside a jar through a Path
  // FileSystemNotFoundException resource
  // URI is not hierarchical
  // Paths.get on a resource works in the IDE and fails once packaged
  void jarPath(URI resource) throws IOException {
    String text;
    try (FileSystem jar = FileSystems.newFileSystem(resource, Map.of())) {
      text = Files.readString(jar.provider().getPath(resource));
    }
  }

  // read a resource without the jar cache
  // jar locked after URLClassLoader close
  // stale resource after redeploy
  // the old content keeps coming back although the archive was replaced
  void noJarCache(URL resource) throws IOException {
    URLConnection connection = resource.openConnection();
    connection.setUseCaches(false);
    byte[] content;
    try (InputStream in = connection.getInputStream()) {
      content = in.readAllBytes();
    }
  }

  // load a native library that is packed in the jar
  // UnsatisfiedLinkError dll inside jar
  // bundle .so in jar
  // extract my JNI library to a temporary file and load it from there
  void bundledLibrary(Class<?> owner, String name) throws IOException {
    String fileName = System.mapLibraryName(name);
    Path library = Files.createTempDirectory("native").resolve(fileName);
    try (InputStream in = owner.getResourceAsStream("/" + fileName)) {
      Files.copy(Objects.requireNonNull(in, fileName), library);
    }
    System.load(library.toString());
  }

  // load plugins from a jar with ServiceLoader
  // AppClassLoader cannot be cast to URLClassLoader
  // add jar at runtime java 11
  // the old addURL trick is gone and I need implementations from an external archive
  <T> void plugins(Path jar, Class<T> service, Consumer<T> action) throws IOException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, service.getClassLoader())) {
      ServiceLoader.load(service, loader).forEach(action);
    }
  }

  // isolate a jar from the application's classes
  // two versions of same library
  // class loader without app parent
  // a plugin keeps picking up my copy of a dependency instead of its own
  void isolated(URL[] jars) {
    URLClassLoader loader = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader());
  }

  // find the signature files in a fat jar
  // Invalid signature file digest for Manifest main attributes
  // SecurityException shaded jar
  // which META-INF entries must be excluded from my merged archive
  void signatureFiles(JarFile jar) {
    List<String> names = jar.stream().map(JarEntry::getName).filter(name -> name.matches("META-INF/[^/]+\\.(SF|DSA|RSA|EC)")).collect(Collectors.toList());
  }

  // find the field values that cannot be serialized
  // NotSerializableException which field
  // debug serialization failure
  // my class implements Serializable and writing it still fails
  void notSerializable(Object target) throws IllegalAccessException {
    List<String> culprits = new ArrayList<>();
    for (Field field : target.getClass().getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0 && field.trySetAccessible()) {
        Object value = field.get(target);
        if (value != null && !(value instanceof Serializable)) {
          culprits.add(field.getName());
        }
      }
    }
  }

  // make a comparator lambda serializable
  // NotSerializableException lambda
  // intersection cast Serializable
  // my TreeSet cannot be written to a stream because of its ordering
  void serializableLambda() {
    Comparator<String> byLength = (Comparator<String> & Serializable) (a, b) -> Integer.compare(a.length(), b.length());
  }

  // find the methods that repeat in a stack overflow
  // StackOverflowError find recursion
  // infinite recursion culprit
  // count the frames of the trace to see which call loops
  void recursionCulprit(StackOverflowError error) {
    Map<String, Long> calls = Arrays.stream(error.getStackTrace())
        .collect(Collectors.groupingBy(frame -> frame.getClassName() + "." + frame.getMethodName(), Collectors.counting()));
  }

  // find the first line of my own code in a stack trace
  // read stack trace find my class
  // first application frame
  // skip the framework calls and show where my package caused the exception
  void ownFrame(Throwable error, String packageName) {
    Optional<StackTraceElement> frame = Arrays.stream(error.getStackTrace()).filter(element -> element.getClassName().startsWith(packageName)).findFirst();
  }

  // keep the original exception when cleanup fails too
  // finally hides exception
  // exception masked by close
  // the real error is lost because my tidy-up code throws as well
  void keepOriginal(Runnable work, Runnable cleanup) throws Exception {
    try (AutoCloseable guard = cleanup::run) {
      work.run();
    }
  }

  // call next only once in each round of an iterator loop
  // iterator skips every other element
  // NoSuchElementException next twice
  // testing an item and then using it gives me two different items
  <T> void nextOnce(Iterator<T> iterator, Predicate<T> condition, Consumer<T> action) {
    while (iterator.hasNext()) {
      T item = iterator.next();
      if (condition.test(item)) {
        action.accept(item);
      }
    }
  }

  // break out of nested loops
  // labeled break
  // exit outer loop
  // stop searching all the rows as soon as one cell matches
  <T> void labeledBreak(List<List<T>> rows, Predicate<T> condition) {
    T found = null;
    search:
    for (List<T> row : rows) {
      for (T cell : row) {
        if (condition.test(cell)) {
          found = cell;
          break search;
        }
      }
    }
  }

  // check a list of ids for a number of another type
  // List<Long> contains int false
  // contains Integer vs Long
  // the value is plainly in my collection and is not found
  void containsNumber(Collection<? extends Number> ids, long id) {
    boolean present = ids.stream().anyMatch(other -> other.longValue() == id);
  }

  // make a list of one array
  // List.of(array) spreads elements
  // List<String[]> single row
  // I wanted a list that holds my array but got a list of its strings
  void listOfOneArray(String[] row) {
    List<String[]> rows = List.<String[]>of(row);
  }

  // join a list that has nulls without the word null
  // String.join prints null
  // joining null as empty
  // missing cells should leave an empty place between the commas
  void joinNulls(List<?> values) {
    String line = values.stream().map(value -> Objects.toString(value, "")).collect(Collectors.joining(","));
  }

  // find the duplicate keys that would break toMap
  // which key is duplicated
  // debug Duplicate key exception
  // list the ids that occur twice along with their rows before I index them
  <T, K> void clashes(List<T> items, Function<T, K> getKey) {
    Map<K, List<T>> clashes = new LinkedHashMap<>();
    items.forEach(item -> clashes.computeIfAbsent(getKey.apply(item), key -> new ArrayList<>()).add(item));
    clashes.values().removeIf(group -> group.size() < 2);
  }
}
