import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class ComparatorSortingTasks {

  // sort a list with a comparator
  // order an ArrayList in place by a custom rule
  // how do I apply my own Comparator to a list
  // custom sort order for an ArrayList
  // Sorting using my own compare logic
  <T> void sortWith(List<T> list, Comparator<T> comparator) {
    list.sort(comparator);
  }

  // sort a list of strings alphabetically
  // put an ArrayList of names in natural A to Z order
  // ["pear", "apple"] should become ["apple", "pear"]
  // Alphabetizing an ArrayList<String>
  // names in dictionary order
  void alphabetical(List<String> names) {
    names.sort(Comparator.naturalOrder());
  }

  // sort a list in reverse with Collections.sort
  // order an ArrayList from largest to smallest using reverseOrder
  // biggest numbers first, the pre-Java 8 way
  <T extends Comparable<T>> void reverseSort(List<T> list) {
    Collections.sort(list, Collections.reverseOrder());
  }

  // sort an immutable list
  // copy a list and order the copy, leaving the original alone
  // sort throws UnsupportedOperationException on my List.of
  <T> void sortCopy(List<T> list, Comparator<T> comparator) {
    List<T> sorted = new ArrayList<>(list);
    sorted.sort(comparator);
  }

  // sort part of a list
  // order only a range of an ArrayList
  // keep the first row in place and sort the items between two indexes
  <T> void sortRange(List<T> list, int from, int to, Comparator<T> comparator) {
    list.subList(from, to).sort(comparator);
  }

  // sort objects by date, newest first
  // order a list by a timestamp property descending
  // the most recent posts should be at the top
  // Ordering an ArrayList by Date descending
  // latest records first in a List
  <T> void newestFirst(List<T> items, Function<T, Date> getDate) {
    items.sort(Comparator.comparing(getDate).reversed());
  }

  // sort objects by an int field
  // order a list by an integer property with comparingInt
  // arrange people from youngest to oldest
  // Ordering an ArrayList of objects by age or id
  // Comparator for an integer attribute
  <T> void byInt(List<T> items, ToIntFunction<T> getter) {
    items.sort(Comparator.comparingInt(getter));
  }

  // sort objects by a double field
  // order a list by a floating-point property with comparingDouble
  // casting a price difference to int breaks my comparator
  <T> void byDouble(List<T> items, ToDoubleFunction<T> getter) {
    items.sort(Comparator.comparingDouble(getter));
  }

  // sort objects by a long field
  // order a list by a 64-bit property with comparingLong
  // subtracting millisecond timestamps overflows in my compare method
  <T> void byLong(List<T> items, ToLongFunction<T> getter) {
    items.sort(Comparator.comparingLong(getter));
  }

  // sort objects by a string field ignoring case
  // case-insensitive ordering of a list by name
  // users whose names start in lowercase end up after Z
  <T> void byNameIgnoreCase(List<T> items, Function<T, String> getName) {
    items.sort(Comparator.comparing(getName, String.CASE_INSENSITIVE_ORDER));
  }

  // sort by one field ascending and another descending
  // mixed sort directions with thenComparing
  // reversed flips my whole comparator chain instead of just the second key
  <T, A extends Comparable<A>, B extends Comparable<B>> void mixed(List<T> items, Function<T, A> ascendingKey, Function<T, B> descendingKey) {
    items.sort(Comparator.comparing(ascendingKey).thenComparing(descendingKey, Comparator.reverseOrder()));
  }

  // sort by a boolean with true first
  // move the elements that match a condition to the top of a list
  // pinned items should come before all others
  <T> void trueFirst(List<T> items, Predicate<T> condition) {
    items.sort(Comparator.comparing(item -> !condition.test(item)));
  }

  // sort with nulls first
  // null-safe ordering that puts missing values at the start
  // empty entries should lead my sorted list instead of causing a NullPointerException
  <T extends Comparable<T>> void nullsFirst(List<T> list) {
    list.sort(Comparator.nullsFirst(Comparator.naturalOrder()));
  }

  // sort strings numerically
  // order a list of number strings by their value
  // "10" comes before "2" when I sort
  void numeric(List<String> numbers) {
    numbers.sort(Comparator.comparingLong(Long::parseLong));
  }

  // sort strings by the number they contain
  // order names by their embedded digits
  // file2 should come before file10
  void embeddedNumber(List<String> names) {
    names.sort(Comparator.comparingLong(name -> Long.parseLong("0" + name.replaceAll("\\D", ""))));
  }

  // sort version strings
  // order a list of dotted release numbers
  // 1.10.0 must come after 1.9.2 in my list
  void versions(List<String> versions) {
    versions.sort(Comparator.comparing(version -> Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray(), Arrays::compare));
  }

  // sort numbers by absolute value
  // order a list by magnitude, ignoring the sign
  // [-5, 2, -1] should become [-1, 2, -5]
  void byMagnitude(List<Integer> numbers) {
    numbers.sort(Comparator.comparingInt(Math::abs));
  }

  // sort a list by frequency
  // order elements by how often they occur, most common first
  // the values that repeat most should lead the list
  <T extends Comparable<T>> void byFrequency(List<T> list) {
    Map<T, Long> counts = list.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    list.sort(Comparator.<T, Long>comparing(counts::get).reversed().thenComparing(Comparator.naturalOrder()));
  }

  // sort a list by values from a map
  // order keys by their score in a lookup table
  // each item's rank is stored in a HashMap and unranked ones go last
  <T> void byLookup(List<T> items, Map<T, Integer> ranks) {
    items.sort(Comparator.comparingInt(item -> ranks.getOrDefault(item, Integer.MAX_VALUE)));
  }

  // sort a list of lists by a column
  // order nested ArrayLists by the element at an index
  // arrange my rows by their second value
  <T extends Comparable<T>> void byColumn(List<List<T>> rows, int column) {
    rows.sort(Comparator.comparing(row -> row.get(column)));
  }

  // sort a list of lists by size
  // order nested collections by their number of elements
  // the smallest groups should come first
  <T> void bySize(List<List<T>> groups) {
    groups.sort(Comparator.comparingInt(List::size));
  }

  // sort enums by name
  // order a list of enum constants alphabetically
  // my enum values sort by declaration order but I want A to Z
  <E extends Enum<E>> void enumsByName(List<E> constants) {
    constants.sort(Comparator.comparing(Enum::name));
  }

  // get the indexes that would sort a list
  // argsort of an ArrayList
  // I need the original positions of the items in sorted order
  <T extends Comparable<T>> void argsort(List<T> list) {
    List<Integer> order = IntStream.range(0, list.size()).boxed().sorted(Comparator.comparing(list::get)).collect(Collectors.toList());
  }

  // sort ascending or descending depending on a flag
  // choose the sort direction of a list at runtime
  // clicking the column header again should flip the order
  <T> void direction(List<T> list, Comparator<T> comparator, boolean ascending) {
    list.sort(ascending ? comparator : comparator.reversed());
  }

  // create a comparator from a key
  // build a Comparator that compares objects by a property
  // I want a reusable ordering based on a getter
  <T, K extends Comparable<K>> void comparing(Function<T, K> getKey) {
    Comparator<T> comparator = Comparator.comparing(getKey);
  }

  // reverse a comparator
  // get the opposite ordering of a Comparator
  // turn my ascending rule into a descending one
  <T> void reversed(Comparator<T> comparator) {
    Comparator<T> reversed = comparator.reversed();
  }

  // chain two comparators
  // add a tie-breaker to a Comparator
  // use a second ordering when the first says equal
  <T> void chain(Comparator<T> primary, Comparator<T> secondary) {
    Comparator<T> combined = primary.thenComparing(secondary);
  }

  // combine a list of comparators
  // build one ordering from dynamic sort criteria
  // the user picks any number of columns to sort by
  <T> void chainAll(List<Comparator<T>> comparators) {
    Comparator<T> combined = comparators.stream().reduce(Comparator::thenComparing).orElse((a, b) -> 0);
  }

  // compare two objects with a comparator
  // ask a Comparator which of two values comes first
  // does a sort before b under my ordering
  <T> void compare(Comparator<T> comparator, T first, T second) {
    boolean comesFirst = comparator.compare(first, second) < 0;
  }

  // compare two values that may be null
  // null-safe compareTo
  // my compareTo crashes when one of the fields is missing
  <T extends Comparable<T>> void nullSafeCompare(T first, T second) {
    int order = Comparator.nullsFirst(Comparator.<T>naturalOrder()).compare(first, second);
  }

  // get the larger of two Comparable objects
  // generic max of two values using compareTo
  // Math.max only works for numbers
  <T extends Comparable<T>> void larger(T first, T second) {
    T larger = first.compareTo(second) >= 0 ? first : second;
  }

  // binary search a list with a comparator
  // find an object in an ArrayList sorted by a custom ordering
  // fast lookup in a sorted list whose items are not Comparable
  <T> void binarySearch(List<T> sorted, T key, Comparator<T> comparator) {
    int index = Collections.binarySearch(sorted, key, comparator);
  }

  // merge overlapping intervals
  // sort ranges by start and join those that intersect
  // [1, 3] and [2, 6] should collapse into [1, 6]
  void mergeIntervals(List<int[]> intervals) {
    intervals.sort(Comparator.comparingInt(interval -> interval[0]));
    LinkedList<int[]> merged = new LinkedList<>();
    for (int[] interval : intervals) {
      if (merged.isEmpty() || merged.getLast()[1] < interval[0]) {
        merged.add(interval.clone());
      } else {
        merged.getLast()[1] = Math.max(merged.getLast()[1], interval[1]);
      }
    }
  }

  // median of a list
  // middle value of an ArrayList of numbers after sorting
  // which price has half of my list above it and half below
  void median(List<Double> values) {
    List<Double> sorted = new ArrayList<>(values);
    Collections.sort(sorted);
    double median = (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  // rank the values of a list
  // assign competition ranks with ties sharing a place
  // scores 90, 80, 90 should get places 1, 3, 1
  void ranks(List<Integer> scores) {
    List<Integer> sorted = new ArrayList<>(scores);
    sorted.sort(Comparator.reverseOrder());
    List<Integer> ranks = scores.stream().map(score -> sorted.indexOf(score) + 1).collect(Collectors.toList());
  }

  // make a shuffled copy of a list
  // randomize the order into a new ArrayList
  // mix up the questions but keep my original list as it is
  <T> void shuffledCopy(List<T> list) {
    List<T> shuffled = new ArrayList<>(list);
    Collections.shuffle(shuffled);
  }

  // reverse part of a list
  // flip a range of an ArrayList in place
  // only the items between two indexes should be turned around
  <T> void reverseRange(List<T> list, int from, int to) {
    Collections.reverse(list.subList(from, to));
  }

  // move a list item up one position
  // swap an element with the one before it
  // implement the "move up" button for a row
  <T> void moveUp(List<T> list, int index) {
    if (index > 0) {
      Collections.swap(list, index, index - 1);
    }
  }

  // find the last occurrence of a sublist
  // search a list backwards for a sequence of elements
  // where does [1, 2] start for the final time in my list
  <T> void lastSublist(List<T> list, List<T> sequence) {
    int index = Collections.lastIndexOfSubList(list, sequence);
  }
}
