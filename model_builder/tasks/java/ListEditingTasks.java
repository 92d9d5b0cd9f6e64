import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class ListEditingTasks {

  // add an element to a list
  // append an item to the end of an ArrayList
  // how do I push a new value onto my list
  // put one more object in the list
  // equivalent of Python's append or JavaScript's push
  // Appending an item to an ArrayList
  <T> void add(List<T> list, T item) {
    list.add(item);
  }

  // add an element to the beginning of a list
  // prepend an item to an ArrayList
  // how can I insert at the front and shift everything else along
  // equivalent of JavaScript unshift
  // Inserting at the front of an ArrayList
  <T> void prepend(List<T> list, T item) {
    list.addFirst(item);
  }

  // add all elements of one list to another
  // append a whole collection to an existing ArrayList
  // what is the Java version of Python's list extend
  // equivalent of Python's list.extend or C# AddRange
  // Appending a whole List to an existing ArrayList
  <T> void addAll(List<T> target, Collection<T> source) {
    target.addAll(source);
  }

  // insert a list into another list at an index
  // splice several elements into the middle of an ArrayList
  // put [8, 9] into [1, 2, 3] starting at position 1
  <T> void insertAll(List<T> list, int index, Collection<T> items) {
    list.addAll(index, items);
  }

  // add multiple items to a list at once
  // append several values to an ArrayList in one call
  // can I avoid calling add three times in a row
  // Putting many values in an ArrayList in one call
  // append several elements without repeating add
  <T> void addSeveral(List<T> list, T first, T second, T third) {
    Collections.addAll(list, first, second, third);
  }

  // add to a list if not already present
  // append an item only when the ArrayList does not contain it
  // prevent the same value from getting into my list twice
  // Preventing duplicates when adding to an ArrayList
  // append an item only when the List lacks it
  <T> void addIfAbsent(List<T> list, T item) {
    if (!list.contains(item)) {
      list.add(item);
    }
  }

  // get an element from a list by index
  // access the nth item of an ArrayList
  // square brackets do not work on a list, how do I read position i
  // array required, but ArrayList found when I write list[0]
  // Accessing the nth item of an ArrayList
  <T> void get(List<T> list, int index) {
    T item = list.get(index);
  }

  // get the first element of a list
  // read the head item of an ArrayList with getFirst
  // which value is at the very start of my list
  // head of an ArrayList
  // Retrieving the item at the front of a List
  <T> void first(List<T> list) {
    T first = list.getFirst();
  }

  // get the last item of a list by index
  // final element of an ArrayList before Java 21, using size minus one
  // what is the equivalent of list[-1] when the list may be empty
  <T> void lastOrNull(List<T> list) {
    T last = list.isEmpty() ? null : list.get(list.size() - 1);
  }

  // get a list element or a default if the index is out of range
  // bounds-checked ArrayList access with a fallback
  // avoid IndexOutOfBoundsException when reading from a list
  <T> void getOrDefault(List<T> list, int index, T fallback) {
    T item = index >= 0 && index < list.size() ? list.get(index) : fallback;
  }

  // check if an index exists in a list
  // test that a position is within the bounds of an ArrayList
  // does my list have anything at slot 5
  <T> void hasIndex(List<T> list, int index) {
    boolean exists = index >= 0 && index < list.size();
  }

  // get the middle element of a list
  // pick the item at the centre of an ArrayList
  // from [1, 2, 3, 4, 5] take the 3 that sits halfway
  <T> void middle(List<T> list) {
    T middle = list.get(list.size() / 2);
  }

  // get the next element of a list, wrapping around
  // circular access to an ArrayList
  // go back to the first list item after the last one, like a carousel
  <T> void circular(List<T> list, int index) {
    T next = list.get(Math.floorMod(index + 1, list.size()));
  }

  // get the size of a list
  // length of an ArrayList
  // how many elements are in my list
  // count the items a list holds
  // ArrayList has no length property
  // how many items a List has, like Python's len
  <T> void size(List<T> list) {
    int size = list.size();
  }

  // check if a list is empty
  // test whether an ArrayList has no elements
  // is there nothing in this list
  // ArrayList has no elements
  // Testing for a List of size zero
  <T> void isEmpty(List<T> list) {
    boolean empty = list.isEmpty();
  }

  // check if a collection is null or empty
  // null-safe emptiness test for a list or set
  // calling isEmpty throws NullPointerException when the list was never created
  // NullPointerException calling isEmpty on a List
  // null-safe emptiness test for an ArrayList
  <T> void nullOrEmpty(Collection<T> items) {
    boolean empty = items == null || items.isEmpty();
  }

  // check that a list is not null and not empty
  // make sure a collection has at least one element
  // did the query give me any results in the list at all
  // ArrayList exists and has at least one item
  // null-safe test that a List has elements
  <T> void notEmpty(List<T> list) {
    boolean hasItems = list != null && !list.isEmpty();
  }

  // clear a list
  // remove all elements from an ArrayList
  // how do I empty my list so I can reuse it
  // Emptying an ArrayList
  // delete all items from a List
  <T> void clear(List<T> list) {
    list.clear();
  }

  // remove an element from a list by index
  // delete the item at a position of an ArrayList
  // take out the third entry of my list and get it back
  // equivalent of C# RemoveAt or Python's del list[i]
  // Deleting the ArrayList item at a position
  <T> void removeAt(List<T> list, int index) {
    T removed = list.remove(index);
  }

  // remove an object from a list
  // delete the first occurrence of a value from an ArrayList
  // get "apple" out of my list without knowing its position
  // Deleting a specific item from an ArrayList
  // take an element out of a List by value
  <T> void removeObject(List<T> list, T item) {
    boolean removed = list.remove(item);
  }

  // remove the first element of a list
  // drop the head of an ArrayList and return it
  // is there something like JavaScript's shift for lists
  // equivalent of JavaScript shift
  // Dropping the head of an ArrayList
  <T> void removeFirst(List<T> list) {
    T first = list.removeFirst();
  }

  // remove the last element of a list
  // pop the final item off an ArrayList
  // undo the most recent add on my list
  // equivalent of Python's list.pop()
  // Dropping the final item of an ArrayList
  <T> void removeLast(List<T> list) {
    T last = list.remove(list.size() - 1);
  }

  // remove all occurrences of a value from a list
  // delete every copy of an element in an ArrayList
  // list.remove only gets rid of the first match
  // ArrayList.remove deletes only the first match
  // Deleting every copy of an element from a List
  <T> void removeOccurrences(List<T> list, T value) {
    list.removeAll(Collections.singleton(value));
  }

  // remove all elements that are in another list
  // subtract a collection from an ArrayList in place
  // strike the blacklisted values from my list
  // Subtracting one ArrayList from another in place
  // delete from list A everything found in list B
  <T> void removeAll(List<T> list, Collection<T> unwanted) {
    list.removeAll(unwanted);
  }

  // keep only the elements that are in another list
  // retain the allowed values of an ArrayList in place
  // throw out whatever is not on the whitelist
  // retainAll usage
  // Intersecting an ArrayList with another in place
  <T> void retainAll(List<T> list, Collection<T> allowed) {
    list.retainAll(allowed);
  }

  // remove empty strings from a list
  // delete null and blank entries of an ArrayList in place
  // splitting left "" items in my list and I want them gone
  // Deleting blank entries from a List<String>
  // drop the "" items of an ArrayList
  void removeBlank(List<String> list) {
    list.removeIf(text -> text == null || text.isBlank());
  }

  // remove an object from a list by id
  // delete the list elements whose property equals a value
  // take the user with id 42 out of my ArrayList
  // Deleting the ArrayList item whose id matches
  // take an object out of a List by its key attribute
  <T, K> void removeById(List<T> list, Function<T, K> getId, K id) {
    list.removeIf(item -> Objects.equals(getId.apply(item), id));
  }

  // remove multiple indexes from a list
  // delete the ArrayList items at several positions
  // positions shift as I remove rows, so the wrong ones get deleted
  <T> void removeIndexes(List<T> list, Collection<Integer> indexes) {
    for (int index : new TreeSet<>(indexes).descendingSet()) {
      list.remove(index);
    }
  }

  // truncate a list to a maximum size
  // shrink an ArrayList in place to its first n items
  // cut off everything after the tenth element of my list
  // Shrinking an ArrayList to n items
  // cut off the List elements beyond a limit
  <T> void truncate(List<T> list, int maxSize) {
    if (list.size() > maxSize) {
      list.subList(maxSize, list.size()).clear();
    }
  }

  // remove the first n elements of a list
  // drop the leading items of an ArrayList in place
  // discard the five oldest entries at the front of my list
  <T> void removeLeading(List<T> list, int count) {
    list.subList(0, Math.min(count, list.size())).clear();
  }

  // remove consecutive duplicates from a list
  // collapse runs of equal adjacent elements
  // turn [1, 1, 2, 2, 1] into [1, 2, 1]
  <T> void collapseRuns(List<T> list) {
    List<T> collapsed = new ArrayList<>();
    for (T item : list) {
      if (collapsed.isEmpty() || !Objects.equals(collapsed.get(collapsed.size() - 1), item)) {
        collapsed.add(item);
      }
    }
  }

  // remove duplicates from a list in place
  // dedupe an ArrayList without creating a new list
  // the same list object must end up holding each value once
  <T> void dedupeInPlace(List<T> list) {
    Set<T> seen = new HashSet<>();
    list.removeIf(item -> !seen.add(item));
  }

  // remove duplicate strings ignoring case
  // case-insensitive dedupe of a list
  // "Java" and "JAVA" should count as one entry in my list
  void dedupeIgnoreCase(List<String> list) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    list.removeIf(text -> !seen.add(text));
  }

  // remove a random element from a list
  // draw an item from an ArrayList without replacement
  // deal one card at random so that it cannot come up again
  <T> void removeRandom(List<T> list, Random random) {
    T drawn = list.remove(random.nextInt(list.size()));
  }

  // move a list element to another position
  // reorder an ArrayList by relocating one item
  // the user dragged row 2 to row 5 and the list must follow
  // Reordering one item in an ArrayList
  // shift an element from one index to a different one
  <T> void move(List<T> list, int from, int to) {
    list.add(to, list.remove(from));
  }

  // move an element to the front of a list
  // bring a given item to the top of an ArrayList
  // the selected value should come first and the rest keep their order
  <T> void moveToFront(List<T> list, T item) {
    if (list.remove(item)) {
      list.add(0, item);
    }
  }

  // replace the first occurrence of an element in a list
  // find an object in an ArrayList and overwrite it
  // swap in the updated record where the old one was
  <T> void replaceFirst(List<T> list, T oldItem, T newItem) {
    int index = list.indexOf(oldItem);
    if (index >= 0) {
      list.set(index, newItem);
    }
  }

  // increment a value in a list
  // add one to the Integer at an index of an ArrayList
  // list.get(i)++ does not compile
  void increment(List<Integer> list, int index) {
    list.set(index, list.get(index) + 1);
  }

  // convert all strings in a list to lowercase
  // lower-case every element of an ArrayList in place
  // make ["Foo", "BAR"] read ["foo", "bar"]
  // Lowercasing every item of a List<String>
  // apply toLowerCase to a whole ArrayList
  void lowercase(List<String> list) {
    list.replaceAll(text -> text.toLowerCase(Locale.ROOT));
  }

  // replace nulls in a list with a default
  // substitute a fallback for the missing elements of an ArrayList
  // every null in my list should become "N/A"
  <T> void replaceNulls(List<T> list, T fallback) {
    list.replaceAll(item -> item == null ? fallback : item);
  }

  // fill a list with a value
  // overwrite every element of an ArrayList with the same object
  // reset all existing list slots to zero
  <T> void fill(List<T> list, T value) {
    Collections.fill(list, value);
  }

  // pad a list to a given size
  // grow an ArrayList with filler values until it is long enough
  // set throws IndexOutOfBoundsException because my list is still too short
  <T> void pad(List<T> list, int size, T filler) {
    while (list.size() < size) {
      list.add(filler);
    }
  }

  // last index of an element in a list
  // find the final occurrence of a value in an ArrayList
  // where does this item appear when searching the list from the end
  <T> void lastIndexOf(List<T> list, T item) {
    int index = list.lastIndexOf(item);
  }

  // find all indexes of an element in a list
  // collect every position where a value occurs
  // indexOf only gives me the first hit and I need them all
  <T> void allIndexes(List<T> list, T item) {
    List<Integer> indexes = IntStream.range(0, list.size()).filter(i -> Objects.equals(list.get(i), item)).boxed().collect(Collectors.toList());
  }

  // index of the largest element in a list
  // position of the maximum of an ArrayList
  // argmax for a list of scores
  // argmax of an ArrayList
  // position of the highest value in a List
  <T extends Comparable<T>> void indexOfMax(List<T> list) {
    int index = list.indexOf(Collections.max(list));
  }

  // minimum value of a list
  // smallest element of a collection
  // what is the lowest number in my ArrayList
  // smallest number in an ArrayList
  // Finding the lowest element of a List
  <T extends Comparable<T>> void min(Collection<T> values) {
    T min = Collections.min(values);
  }

  // maximum of a list with a comparator
  // greatest element of a collection under a custom ordering
  // which object wins according to my own compare rule
  <T> void maxWith(Collection<T> items, Comparator<T> comparator) {
    T max = Collections.max(items, comparator);
  }

  // find the longest string in a list
  // pick the word with the most characters from a collection
  // out of "a", "abc" and "ab" I want "abc"
  // String with the most characters in an ArrayList
  // equivalent of Python's max(words, key=len)
  void longest(List<String> words) {
    String longest = Collections.max(words, Comparator.comparingInt(String::length));
  }

  // find the closest number in a list
  // list element nearest to a target value
  // which of 10, 20 and 30 is the best match for 22
  void closest(List<Integer> numbers, int target) {
    int closest = Collections.min(numbers, Comparator.comparingLong(n -> Math.abs((long) n - target)));
  }

  // check if a list contains all elements of another
  // test that an ArrayList includes every required value
  // are all of these items present in my list
  // is one List a subset of another
  // Testing that an ArrayList includes every item of a second one
  <T> void containsAll(List<T> list, Collection<T> required) {
    boolean hasAll = list.containsAll(required);
  }

  // check if a value is one of several options
  // compare a variable against multiple values at once
  // is there something like SQL's IN instead of a chain of ORs
  // equivalent of the SQL IN operator
  // Comparing a variable against multiple values without a chain of ORs
  <T> void oneOf(T value, T first, T second, T third) {
    boolean matches = Arrays.asList(first, second, third).contains(value);
  }

  // check if a list contains null
  // detect missing elements in a collection
  // contains(null) throws on an immutable list
  <T> void containsNull(List<T> list) {
    boolean hasNull = list.stream().anyMatch(Objects::isNull);
  }

  // check if two lists are equal
  // compare ArrayLists element by element in order
  // do both lists hold the same items in the same sequence
  // Comparing two ArrayLists
  // do two Lists have identical elements in the same order
  <T> void equal(List<T> first, List<T> second) {
    boolean equal = first.equals(second);
  }

  // check if two lists have the same elements in any order
  // compare lists as multisets, counting duplicates
  // [1, 2, 2] should match [2, 1, 2] but not [1, 1, 2]
  // Comparing ArrayLists ignoring order
  // List equality regardless of element position
  <T> void sameElements(List<T> first, List<T> second) {
    Map<T, Integer> balance = new HashMap<>();
    first.forEach(item -> balance.merge(item, 1, Integer::sum));
    second.forEach(item -> balance.merge(item, -1, Integer::sum));
    boolean same = balance.values().stream().allMatch(count -> count == 0);
  }

  // check if all elements of a list are equal
  // test that an ArrayList holds just one repeated value
  // is every item in my list the same
  // every item in my ArrayList is the same
  // Testing that a List holds only one distinct value
  <T> void allEqual(List<T> list) {
    boolean allEqual = list.isEmpty() || Collections.frequency(list, list.get(0)) == list.size();
  }

  // check if a list is sorted
  // verify that an ArrayList is in ascending order
  // is each list element at least as big as the one before
  // is my ArrayList already in ascending order
  // Verifying the order of a List
  <T extends Comparable<T>> void isSorted(List<T> list) {
    boolean sorted = IntStream.range(1, list.size()).allMatch(i -> list.get(i - 1).compareTo(list.get(i)) <= 0);
  }

  // check if a list starts with another list
  // test whether one sequence of elements is a prefix of another
  // does [1, 2, 3] begin with [1, 2]
  <T> void startsWith(List<T> list, List<T> prefix) {
    boolean startsWith = list.size() >= prefix.size() && list.subList(0, prefix.size()).equals(prefix);
  }

  // check if a list is a palindrome
  // compare an ArrayList with its own reverse
  // are the list items the same forwards and backwards, like [1, 2, 1]
  <T> void palindrome(List<T> list) {
    boolean palindrome = list.equals(list.reversed());
  }

  // common elements of two lists
  // intersection of two ArrayLists as a new list
  // which values appear in both lists
  // intersection of two ArrayLists
  // Finding the items present in both Lists
  <T> void intersection(List<T> first, List<T> second) {
    List<T> common = new ArrayList<>(first);
    common.retainAll(new HashSet<>(second));
  }

  // difference between two lists
  // elements of one ArrayList that are not in the other
  // which items from the first list are missing in the second
  // items in one ArrayList but not in the other
  // equivalent of LINQ Except
  <T> void difference(List<T> first, List<T> second) {
    List<T> difference = new ArrayList<>(first);
    difference.removeAll(new HashSet<>(second));
  }

  // merge two lists without duplicates
  // union of two ArrayLists keeping order
  // combine [1, 2] and [2, 3] into [1, 2, 3]
  // union of two ArrayLists
  // Combining Lists and keeping each value once
  <T> void union(List<T> first, List<T> second) {
    Set<T> unique = new LinkedHashSet<>(first);
    unique.addAll(second);
    List<T> merged = new ArrayList<>(unique);
  }

  // find added and removed items between two lists
  // diff an old and a new collection
  // what was inserted and what was deleted since the previous version of the list
  <T> void diff(List<T> before, List<T> after) {
    Set<T> added = new LinkedHashSet<>(after);
    added.removeAll(new HashSet<>(before));
    Set<T> removed = new LinkedHashSet<>(before);
    removed.removeAll(new HashSet<>(after));
  }

  // interleave two lists
  // merge ArrayLists by taking elements alternately
  // weave [a, b] and [1, 2] into [a, 1, b, 2]
  <T> void interleave(List<T> first, List<T> second) {
    List<T> merged = new ArrayList<>();
    Iterator<T> left = first.iterator();
    Iterator<T> right = second.iterator();
    while (left.hasNext() || right.hasNext()) {
      if (left.hasNext()) {
        merged.add(left.next());
      }
      if (right.hasNext()) {
        merged.add(right.next());
      }
    }
  }

  // merge two sorted lists
  // combine ordered ArrayLists into one ordered list in linear time
  // the merge step of merge sort for lists
  <T extends Comparable<T>> void mergeSorted(List<T> first, List<T> second) {
    List<T> merged = new ArrayList<>();
    int i = 0;
    int j = 0;
    while (i < first.size() && j < second.size()) {
      merged.add(first.get(i).compareTo(second.get(j)) <= 0 ? first.get(i++) : second.get(j++));
    }
    merged.addAll(first.subList(i, first.size()));
    merged.addAll(second.subList(j, second.size()));
  }

  // get a sublist between two indexes
  // slice an ArrayList into an independent copy
  // how do I write list[2:5] in Java
  // list slicing like Python's list[a:b]
  // Extracting a range of an ArrayList
  <T> void slice(List<T> list, int from, int to) {
    List<T> slice = new ArrayList<>(list.subList(from, to));
  }

  // get the last n elements of a list
  // take the tail end of an ArrayList
  // show only the five most recent entries of my list
  // tail of an ArrayList, like Python's list[-n:]
  // Taking the final few items of a List
  <T> void lastN(List<T> list, int count) {
    List<T> tail = list.subList(Math.max(0, list.size() - count), list.size());
  }

  // get all list elements except the last
  // sublist without the final item
  // from [a, b, c] keep just [a, b]
  <T> void allButLast(List<T> list) {
    List<T> leading = list.subList(0, Math.max(0, list.size() - 1));
  }

  // split a list in half
  // divide an ArrayList into two parts at the middle
  // I need the left and the right side of my list separately
  <T> void halves(List<T> list) {
    int middle = list.size() / 2;
    List<T> left = new ArrayList<>(list.subList(0, middle));
    List<T> right = new ArrayList<>(list.subList(middle, list.size()));
  }

  // split a list into n equal parts
  // divide an ArrayList evenly among a number of workers
  // share 10 items between 3 sublists of nearly the same size
  <T> void parts(List<T> list, int count) {
    List<List<T>> parts = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      parts.add(list.subList((int) (i * list.size() / count), (int) ((i + 1) * list.size() / count)));
    }
  }

  // get one page of a list with subList
  // in-memory pagination of an ArrayList by zero-based page number
  // the last page is shorter and subList goes out of bounds
  // Paginating an ArrayList
  // List items for a page number and page size
  <T> void page(List<T> list, int pageIndex, int pageSize) {
    int from = Math.min(pageIndex * pageSize, list.size());
    List<T> page = list.subList(from, Math.min(from + pageSize, list.size()));
  }

  // create an empty ArrayList
  // declare and instantiate a new list of strings
  // I need a dynamic array that grows as I add things
  // Declaring a new List
  // List is abstract; cannot be instantiated
  void create() {
    List<String> list = new ArrayList<>();
  }

  // initialize an ArrayList with values
  // build a mutable list from given elements in one line
  // is there a list literal that I can still add to afterwards
  // declare a prefilled ArrayList
  // ArrayList initialization in one line
  // Declaring a mutable List that already has elements
  <T> void initialize(T first, T second, T third) {
    List<T> list = new ArrayList<>(Arrays.asList(first, second, third));
  }

  // create an ArrayList with an initial capacity
  // preallocate room for a known number of list elements
  // stop my list from resizing again and again while I load it
  // Preallocating an ArrayList
  // set the initial size of a List's backing array
  <T> void withCapacity(int capacity) {
    List<T> list = new ArrayList<>(capacity);
  }

  // ensure the capacity of an ArrayList
  // reserve space in an existing list before a bulk insert
  // does ArrayList have something like vector::reserve
  <T> void ensureCapacity(ArrayList<T> list, int capacity) {
    list.ensureCapacity(capacity);
  }

  // trim an ArrayList to its size
  // release the unused capacity of a list
  // my list still hogs memory after most items were removed
  <T> void trimToSize(ArrayList<T> list) {
    list.trimToSize();
  }

  // create an empty immutable list
  // get the shared Collections.emptyList
  // what should I hand back when there are no results to list
  <T> void emptyList() {
    List<T> empty = Collections.emptyList();
  }

  // create a singleton list
  // wrap one possibly null object in a list
  // List.of throws when my only value is null
  // Wrapping one object in a List
  // List of just one item
  <T> void singletonList(T item) {
    List<T> list = Collections.singletonList(item);
  }

  // create a list of lists
  // initialize a two-dimensional ArrayList with empty rows
  // set up an adjacency list for a graph with n nodes
  // 2D ArrayList
  // Declaring a two-dimensional dynamic list
  <T> void nested(int rowCount) {
    List<List<T>> rows = new ArrayList<>();
    for (int i = 0; i < rowCount; i++) {
      rows.add(new ArrayList<>());
    }
  }

  // get an element from a list of lists
  // read a cell of a 2D ArrayList by row and column
  // how do I write grid[i][j] for nested lists
  <T> void cell(List<List<T>> grid, int row, int column) {
    T cell = grid.get(row).get(column);
  }

  // set an element in a list of lists
  // update a cell of a 2D ArrayList
  // assign grid[i][j] = x when the grid is made of nested lists
  <T> void setCell(List<List<T>> grid, int row, int column, T value) {
    grid.get(row).set(column, value);
  }

  // get a column from a list of lists
  // extract the nth item of each row of a 2D ArrayList
  // I want the second value from every inner list
  <T> void column(List<List<T>> rows, int index) {
    List<T> column = rows.stream().map(row -> row.get(index)).collect(Collectors.toList());
  }

  // transpose a list of lists
  // swap the rows and columns of a 2D ArrayList
  // turn [[1, 2], [3, 4]] into [[1, 3], [2, 4]] with nested lists
  <T> void transpose(List<List<T>> rows) {
    List<List<T>> columns = new ArrayList<>();
    for (List<T> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        if (i == columns.size()) {
          columns.add(new ArrayList<>());
        }
        columns.get(i).add(row.get(i));
      }
    }
  }

  // deep copy a list of lists
  // duplicate a nested ArrayList including its rows
  // changing an inner list of the copy also changes the original
  <T> void copyNested(List<List<T>> rows) {
    List<List<T>> copy = new ArrayList<>();
    for (List<T> row : rows) {
      copy.add(new ArrayList<>(row));
    }
  }

  // deep copy a list of objects
  // clone an ArrayList and each of its elements with a copy constructor
  // my copied list still shares its objects with the source
  // Cloning an ArrayList together with its contents
  // my copied List still points to the same objects
  <T> void deepCopy(List<T> list, UnaryOperator<T> copier) {
    List<T> copy = new ArrayList<>(list);
    copy.replaceAll(copier);
  }

  // copy a list into an existing list
  // overwrite the leading elements of a destination with Collections.copy
  // write my items over the start of another list that is at least as long
  <T> void copyInto(List<T> destination, List<T> source) {
    Collections.copy(destination, source);
  }

  // replace the contents of a list
  // clear an ArrayList and refill it from another collection
  // load fresh data into the list that my adapter already references
  <T> void refill(List<T> list, Collection<T> items) {
    list.clear();
    list.addAll(items);
  }

  // add an element to an immutable list
  // make a modifiable copy of a list and append to it
  // add throws UnsupportedOperationException on the result of List.of or Arrays.asList
  // UnsupportedOperationException when adding to List.of
  // new List with one extra item appended
  <T> void appendToCopy(List<T> list, T item) {
    List<T> extended = new ArrayList<>(list);
    extended.add(item);
  }

  // get a reversed view of a list
  // see an ArrayList back to front without modifying it
  // I want the opposite order of my list using the Java 21 method
  <T> void reversedView(List<T> list) {
    List<T> reversed = list.reversed();
  }

  // make a reversed copy of a list
  // new ArrayList with the elements in opposite order
  // Collections.reverse changes my original list and I need to keep it
  <T> void reversedCopy(List<T> list) {
    List<T> reversed = new ArrayList<>(list);
    Collections.reverse(reversed);
  }

  // repeat a list n times
  // concatenate several copies of an ArrayList
  // get [1, 2, 1, 2, 1, 2] from [1, 2]
  <T> void repeat(List<T> list, int times) {
    List<T> repeated = new ArrayList<>();
    Collections.nCopies(times, list).forEach(repeated::addAll);
  }

  // all pairs of elements in a list
  // every unordered combination of two items
  // match each team in my list against each other team once
  <T> void pairs(List<T> list) {
    List<List<T>> pairs = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) {
      for (int j = i + 1; j < list.size(); j++) {
        pairs.add(Arrays.asList(list.get(i), list.get(j)));
      }
    }
  }

  // generate all subsets of a list
  // power set of a collection
  // every possible selection of my items, from none to all
  // power set of an ArrayList
  // every possible combination of the items
  <T> void powerSet(List<T> items) {
    List<List<T>> subsets = new ArrayList<>();
    subsets.add(new ArrayList<>());
    for (T item : items) {
      for (int i = 0, count = subsets.size(); i < count; i++) {
        List<T> subset = new ArrayList<>(subsets.get(i));
        subset.add(item);
        subsets.add(subset);
      }
    }
  }

  // generate all permutations of a list
  // every possible ordering of the elements, without recursion
  // list the six ways to arrange [1, 2, 3]
  // equivalent of itertools.permutations
  // every ordering of an ArrayList's items
  <T> void permutations(List<T> items) {
    Deque<List<T>> permutations = new ArrayDeque<>();
    permutations.add(new ArrayList<>());
    while (permutations.peek().size() < items.size()) {
      List<T> partial = permutations.poll();
      for (int i = 0; i <= partial.size(); i++) {
        List<T> longer = new ArrayList<>(partial);
        longer.add(i, items.get(partial.size()));
        permutations.add(longer);
      }
    }
  }

  // print all elements of a list
  // output each item of an ArrayList on its own line
  // show me what is in my list on the console
  // Displaying the contents of an ArrayList
  // output every item of a List to the console
  <T> void print(List<T> list) {
    list.forEach(System.out::println);
  }

  // convert a list to a string
  // text form of an ArrayList with square brackets
  // get "[1, 2, 3]" from my list for a log message
  // ArrayList to String
  // Getting a List's contents as text
  <T> void asString(List<T> list) {
    String text = list.toString();
  }

  // print a list of arrays
  // display the contents of each String[] in an ArrayList
  // my list of rows shows up as [Ljava.lang.String;@1b6d3586
  void printArrays(List<String[]> rows) {
    rows.forEach(row -> System.out.println(Arrays.toString(row)));
  }

  // wrap an array as a fixed-size list
  // view an array as a List with Arrays.asList
  // a method wants a List but I have an array and need no copy
  // Arrays.asList usage
  // quick List view of a String[]
  <T> void asList(T[] array) {
    List<T> list = Arrays.asList(array);
  }

  // convert a collection to an Object array
  // dump an ArrayList into Object[]
  // pass my list items as the varargs of a method that takes Object...
  <T> void toObjects(Collection<T> items) {
    Object[] array = items.toArray();
  }

  // convert a list of Doubles to a double array
  // unbox List<Double> into a primitive double[]
  // toArray will not give me primitive doubles
  // List<Double> to double[]
  // Unboxing an ArrayList of Doubles into a primitive array
  void toDoubles(List<Double> list) {
    double[] array = list.stream().mapToDouble(Double::doubleValue).toArray();
  }

  // convert a list of Longs to a long array
  // unbox List<Long> into a primitive long[]
  // the API takes long[] ids but mine are in an ArrayList
  // List<Long> to long[]
  // Unboxing an ArrayList of Longs into a primitive array
  void toLongs(List<Long> list) {
    long[] array = list.stream().mapToLong(Long::longValue).toArray();
  }

  // convert a list of Bytes to a byte array
  // unbox List<Byte> into a primitive byte[]
  // I gathered bytes in an ArrayList and now must write them as a buffer
  void toBytes(List<Byte> list) {
    byte[] bytes = new byte[list.size()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = list.get(i);
    }
  }

  // convert a list of lists to a 2D array
  // turn nested List<List<Integer>> into int[][]
  // my rows are ArrayLists but the method needs an int matrix
  // nested ArrayList to two-dimensional array
  // Turning a List of rows into a matrix
  void toMatrix(List<List<Integer>> rows) {
    int[][] matrix = rows.stream().map(row -> row.stream().mapToInt(Integer::intValue).toArray()).toArray(int[][]::new);
  }

  // convert a list of int arrays to a 2D array
  // turn List<int[]> into int[][]
  // I collected intervals in an ArrayList and must return a matrix
  void rowsToMatrix(List<int[]> rows) {
    int[][] matrix = rows.toArray(new int[0][]);
  }

  // convert a 2D array to a list of lists
  // turn a matrix of objects into nested Lists
  // get List<List<String>> out of String[][]
  <T> void matrixToLists(T[][] matrix) {
    List<List<T>> rows = Arrays.stream(matrix).map(Arrays::asList).collect(Collectors.toList());
  }

  // convert an Iterable to a list
  // copy everything from an Iterable into an ArrayList
  // findAll returns an Iterable but I need a List
  // Copying an Iterable into an ArrayList
  // incompatible types: Iterable cannot be converted to List
  <T> void iterableToList(Iterable<T> iterable) {
    List<T> list = new ArrayList<>();
    iterable.forEach(list::add);
  }

  // convert a List to an ArrayList
  // get a concrete ArrayList from any list implementation
  // ClassCastException: Arrays$ArrayList cannot be cast to java.util.ArrayList
  // Arrays$ArrayList cannot be cast to java.util.ArrayList
  // Casting List to ArrayList
  <T> void toArrayList(List<T> list) {
    ArrayList<T> arrayList = new ArrayList<>(list);
  }

  // cast a list to another element type
  // convert List<Object> to a typed list with a checked cast per item
  // get rid of the unchecked cast warning on a List<?>
  // List<Object> to List<String>
  // unchecked cast warning when changing a List's generic type
  <T> void cast(List<?> list, Class<T> type) {
    List<T> typed = list.stream().map(type::cast).collect(Collectors.toList());
  }

  // create a type-checked list
  // wrap a list so that wrong element types fail at insertion
  // find out who puts an Integer into my List<String> through a raw type
  <T> void checked(List<T> list, Class<T> type) {
    List<T> checked = Collections.checkedList(list, type);
  }

  // make a collection read-only
  // unmodifiable view of any Collection
  // expose my items from a getter so that callers cannot add or remove
  <T> void readOnly(Collection<T> items) {
    Collection<T> readOnly = Collections.unmodifiableCollection(items);
  }

  // create a LinkedList
  // instantiate an empty doubly linked list
  // which list is cheap to insert into at both ends
  <T> void linkedList() {
    LinkedList<T> list = new LinkedList<>();
  }

  // convert an ArrayList to a LinkedList
  // build a linked list from an existing collection
  // copy my items into a list made of nodes
  <T> void toLinked(List<T> list) {
    LinkedList<T> linked = new LinkedList<>(list);
  }

  // add to the front of a LinkedList
  // insert a new head node in a linked list
  // how do I put an element before all others in a LinkedList
  <T> void linkedAddFirst(LinkedList<T> list, T item) {
    list.addFirst(item);
  }

  // add to the end of a LinkedList
  // append a tail node to a linked list
  // attach an element after the last one of my LinkedList
  <T> void linkedAddLast(LinkedList<T> list, T item) {
    list.addLast(item);
  }

  // get the first and last element of a LinkedList
  // read the head and tail of a linked list
  // what sits at each end of my LinkedList
  <T> void linkedEnds(LinkedList<T> list) {
    T head = list.getFirst();
    T tail = list.getLast();
  }

  // remove the last element of a LinkedList
  // delete the tail node of a linked list
  // chop the final item off my LinkedList and return it
  <T> void linkedRemoveLast(LinkedList<T> list) {
    T tail = list.removeLast();
  }

  // remove the head of a LinkedList or get null
  // poll the first node of a linked list
  // removeFirst throws NoSuchElementException when my LinkedList is empty
  <T> void linkedPoll(LinkedList<T> list) {
    T head = list.pollFirst();
  }

  // remove the last occurrence from a LinkedList
  // delete the matching node nearest the tail
  // in [a, b, a] only the second a should go
  <T> void linkedRemoveLastOccurrence(LinkedList<T> list, T item) {
    boolean removed = list.removeLastOccurrence(item);
  }

  // create a Vector from a list
  // convert an ArrayList to a Vector
  // an old Swing API wants my items as java.util.Vector
  <T> void toVector(List<T> list) {
    Vector<T> vector = new Vector<>(list);
  }

  // add an element to a Vector
  // append to a legacy Vector with addElement
  // what is push_back for java.util.Vector
  <T> void vectorAdd(Vector<T> vector, T item) {
    vector.addElement(item);
  }

  // get an element of a Vector
  // read a Vector item by position with elementAt
  // what is stored at index 2 of my Vector
  <T> void vectorGet(Vector<T> vector, int index) {
    T item = vector.elementAt(index);
  }

  // insert into a Vector at an index
  // place an element in the middle of a legacy Vector
  // squeeze a new row in at position 3 of my Vector
  <T> void vectorInsert(Vector<T> vector, T item, int index) {
    vector.insertElementAt(item, index);
  }

  // remove an element from a Vector
  // delete an object from a legacy Vector by value
  // take this item out of my Vector and tell me if it was there
  <T> void vectorRemove(Vector<T> vector, T item) {
    boolean removed = vector.removeElement(item);
  }

  // get the first and last element of a Vector
  // read both ends of a legacy Vector
  // what are front and back for java.util.Vector
  <T> void vectorEnds(Vector<T> vector) {
    T first = vector.firstElement();
    T last = vector.lastElement();
  }

  // resize a Vector
  // set the length of a Vector, padding with nulls or truncating
  // make my Vector exactly ten elements long
  <T> void vectorResize(Vector<T> vector, int size) {
    vector.setSize(size);
  }

  // get the capacity of a Vector
  // length of a Vector's internal buffer
  // how many elements fit before my Vector has to grow
  <T> void vectorCapacity(Vector<T> vector) {
    int capacity = vector.capacity();
  }

  // convert a Vector to an array
  // copy the strings of a legacy Vector into String[]
  // I have Vector<String> and need a plain array
  void vectorToArray(Vector<String> vector) {
    String[] array = new String[vector.size()];
    vector.copyInto(array);
  }
}
