import java.nio.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class ArrayEditSearchTasks {
  // print an array
  // show the contents of an int[] on the console
  // println gives me [I@1b6d3586 instead of the values
  // display all the elements of an array in one line
  // println of an array shows [I@6d06d69c
  // Displaying the contents of an int[] or String[]
  void print(int[] numbers) {
    System.out.println(Arrays.toString(numbers));
  }

  // print each element of an array on its own line
  // loop over an array with for-each and output the entries
  // list my String[] one item per row
  // Looping over an array and printing the items
  // one array value per console line
  <T> void printEach(T[] array) {
    for (T element : array) {
      System.out.println(element);
    }
  }

  // loop over an array with its index
  // print every position of an array together with its value
  // I need the counter as well as the element while iterating
  // Iterating through an array with a counter
  // for loop giving each array position and value
  <T> void printIndexed(T[] array) {
    for (int i = 0; i < array.length; i++) {
      System.out.printf("%d: %s%n", i, array[i]);
    }
  }

  // loop over an array backwards
  // print the entries of an array from last to first
  // walk my values in reverse without changing them
  <T> void printBackwards(T[] array) {
    for (int i = array.length - 1; i >= 0; i--) {
      System.out.println(array[i]);
    }
  }

  // append an element to an array
  // add a value at the end by copying into a larger array
  // arrays have no push or add method
  // equivalent of JavaScript push for an array
  // Adding a new item to the end of a fixed-size array
  <T> void append(T[] array, T element) {
    T[] extended = Arrays.copyOf(array, array.length + 1);
    extended[array.length] = element;
  }

  // prepend an element to an array
  // add a value at the front and shift the rest along
  // is there an unshift for a String[]?
  // equivalent of JavaScript unshift for an array
  // Adding an item at the start of an array
  <T> void prepend(T[] array, T element) {
    T[] extended = Arrays.copyOf(array, array.length + 1);
    System.arraycopy(array, 0, extended, 1, array.length);
    extended[0] = element;
  }

  // insert an element into an array at an index
  // make room in the middle of an int[] for a new value
  // put a number at position 2 and move the later ones right
  // Adding a value in the middle of an array
  // put an item at a given array position and shift the others
  void insert(int[] array, int index, int value) {
    int[] extended = Arrays.copyOf(array, array.length + 1);
    System.arraycopy(array, index, extended, index + 1, array.length - index);
    extended[index] = value;
  }

  // remove an element from an array by index
  // delete one position and close the gap with arraycopy
  // get a shorter array without the third entry
  // Deleting the item at a position of an array
  // equivalent of JavaScript splice to drop one array element
  <T> void removeAt(T[] array, int index) {
    T[] shortened = Arrays.copyOf(array, array.length - 1);
    System.arraycopy(array, index + 1, shortened, index, array.length - index - 1);
  }

  // remove a value from an int array
  // delete all occurrences of a number from an array
  // get rid of every 0 in my int[]
  // Deleting a specific number from an int[]
  // new array without a given integer
  void removeValue(int[] numbers, int value) {
    int[] remaining = Arrays.stream(numbers).filter(number -> number != value).toArray();
  }

  // remove a string from an array
  // delete matching entries from a String[]
  // take "--verbose" out of my args
  // Deleting a certain value from a String[]
  // String array minus one particular element
  void removeString(String[] array, String value) {
    String[] remaining = Arrays.stream(array).filter(element -> !value.equals(element)).toArray(String[]::new);
  }

  // remove the first element of an array
  // copy everything except the head
  // pass on the args after the subcommand
  <T> void removeFirst(T[] array) {
    T[] rest = Arrays.copyOfRange(array, 1, array.length);
  }

  // remove the last element of an array
  // copy everything except the final entry
  // is there a pop for arrays?
  // equivalent of pop for an array
  // Dropping the final item of an array
  <T> void removeLast(T[] array) {
    T[] shortened = Arrays.copyOf(array, array.length - 1);
  }

  // remove empty strings from an array
  // drop blank entries from a String[]
  // split left some "" items in my result
  // Filtering "" out of a String[]
  // my split result has blank entries to get rid of
  void removeBlanks(String[] array) {
    String[] nonBlank = Arrays.stream(array).filter(element -> !element.isBlank()).toArray(String[]::new);
  }

  // remove duplicates from a string array
  // keep the unique entries of a String[] in order
  // the same name appears several times in my array
  // unique values of a String[]
  // Deduplicating an array of Strings
  void distinctStrings(String[] array) {
    String[] unique = new LinkedHashSet<>(Arrays.asList(array)).toArray(new String[0]);
  }

  // resize an array
  // grow or shrink an array to a new length, keeping its values
  // my array is full and I need more slots
  // Changing the length of an array while keeping its data
  // equivalent of realloc or ReDim Preserve
  <T> void resize(T[] array, int newLength) {
    T[] resized = Arrays.copyOf(array, newLength);
  }

  // double the capacity of an array when it is full
  // grow a backing array on demand
  // implement my own dynamic list on top of an int[]
  void grow(int[] elements, int size) {
    int[] backing = size < elements.length ? elements : Arrays.copyOf(elements, Math.max(1, elements.length * 2));
  }

  // get the first n elements of an array
  // take the head of an array without padding it
  // keep at most the top ten entries
  // Truncating an array to n items
  // take only the beginning of an array
  <T> void firstN(T[] array, int count) {
    T[] head = Arrays.copyOf(array, Math.min(count, array.length));
  }

  // get the last n elements of an array
  // take the tail of an array
  // like array[-3:] in Python
  <T> void lastN(T[] array, int count) {
    T[] tail = Arrays.copyOfRange(array, Math.max(0, array.length - count), array.length);
  }

  // split an array in half
  // divide an int[] into left and right parts
  // the splitting step of merge sort
  void halves(int[] array) {
    int[] left = Arrays.copyOfRange(array, 0, array.length / 2);
    int[] right = Arrays.copyOfRange(array, array.length / 2, array.length);
  }

  // split a byte array into chunks
  // cut binary data into blocks of a fixed size
  // send a large payload in 512-byte packets
  // Dividing a byte[] into fixed-size blocks
  // break binary data into smaller arrays
  void chunks(byte[] data, int size) {
    List<byte[]> chunks = new ArrayList<>();
    for (int start = 0; start < data.length; start += size) chunks.add(Arrays.copyOfRange(data, start, Math.min(data.length, start + size)));
  }

  // copy part of one array into another
  // move a block between offsets with System.arraycopy
  // what is the Java version of memcpy?
  void copyBlock(byte[] source, int sourceOffset, byte[] target, int targetOffset, int length) {
    System.arraycopy(source, sourceOffset, target, targetOffset, length);
  }

  // merge two string arrays with streams
  // combine two String[] into one using Stream.concat
  // add the extra arguments after the default ones
  void concatStreams(String[] first, String[] second) {
    String[] combined = Stream.concat(Arrays.stream(first), Arrays.stream(second)).toArray(String[]::new);
  }

  // concatenate several byte arrays
  // join any number of byte[] pieces with a ByteBuffer
  // put header, body and checksum together in one message
  // Joining byte[] values into one
  // append one byte array to another
  void concatBytes(byte[][] parts) {
    java.nio.ByteBuffer buffer = java.nio.ByteBuffer.allocate(Arrays.stream(parts).mapToInt(part -> part.length).sum());
    for (byte[] part : parts) buffer.put(part);
    byte[] combined = buffer.array();
  }

  // merge two sorted arrays
  // combine two int[] into one in ascending order
  // [1, 4] and [2, 3] should give [1, 2, 3, 4]
  // Combining two ordered int[] into one ordered array
  // merge step of merge sort
  void mergeSorted(int[] first, int[] second) {
    int[] merged = IntStream.concat(Arrays.stream(first), Arrays.stream(second)).sorted().toArray();
  }

  // left-pad a byte array with zeros
  // right-align bytes in a buffer of fixed length
  // my number has 31 bytes and the field needs exactly 32
  void leftPad(byte[] bytes, int length) {
    byte[] padded = new byte[length];
    System.arraycopy(bytes, 0, padded, length - bytes.length, bytes.length);
  }

  // trim trailing zeros from a byte array
  // cut off the unused NUL padding at the end of a buffer
  // my data is followed by a run of 0x00 bytes
  void trimZeros(byte[] bytes) {
    int length = bytes.length;
    while (length > 0 && bytes[length - 1] == 0) length--;
    byte[] trimmed = Arrays.copyOf(bytes, length);
  }

  // swap two elements of an array
  // exchange the entries at two indexes of an object array
  // trade places between positions i and j without a temp variable
  // Exchanging two values in an array
  // switch array positions i and j
  <T> void swap(T[] array, int i, int j) {
    Collections.swap(Arrays.asList(array), i, j);
  }

  // reverse an int array
  // get the numbers of a primitive array in the opposite order
  // Collections.reverse does nothing for my int[]
  // Inverting the order of an int[]
  // flip a primitive integer array backwards
  void reverseInts(int[] numbers) {
    int[] reversed = IntStream.range(0, numbers.length).map(i -> numbers[numbers.length - 1 - i]).toArray();
  }

  // reverse a byte array
  // flip the order of bytes into a new buffer
  // turn a little-endian hash into big-endian
  void reverseBytes(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.allocate(bytes.length);
    for (int i = bytes.length - 1; i >= 0; i--) buffer.put(bytes[i]);
    byte[] reversed = buffer.array();
  }

  // rotate an array by k positions
  // shift an int[] to the right with wrap-around
  // [1, 2, 3, 4] moved by one should give [4, 1, 2, 3]
  // circular shift of an array
  // Rotating array elements with wrap-around
  void rotate(int[] numbers, int distance) {
    int[] rotated = new int[numbers.length];
    Arrays.setAll(rotated, i -> numbers[Math.floorMod(i - distance, numbers.length)]);
  }

  // shift array elements left by one
  // slide a window in place and put a new value at the end
  // keep only the latest readings in a fixed array
  void shiftLeft(double[] window, double value) {
    System.arraycopy(window, 1, window, 0, window.length - 1);
    window[window.length - 1] = value;
  }

  // shuffle an array
  // put the entries of an object array in random order
  // mix up a String[] deck of cards
  // Randomizing the order of an array
  // mix up the elements of a String[]
  <T> void shuffle(T[] array) {
    Collections.shuffle(Arrays.asList(array));
  }

  // shuffle an int array
  // Fisher-Yates on a primitive array in place
  // Collections.shuffle has no effect on int[]
  // Fisher-Yates on an int[]
  // Randomizing a primitive integer array
  void shuffleInts(int[] numbers, Random random) {
    for (int i = numbers.length - 1; i > 0; i--) {
      int j = random.nextInt(i + 1);
      int swapped = numbers[i];
      numbers[i] = numbers[j];
      numbers[j] = swapped;
    }
  }

  // move zeros to the end of an array
  // push the non-zero numbers to the front keeping their order
  // [0, 1, 0, 3] should become [1, 3, 0, 0]
  void zerosLast(int[] numbers) {
    int[] moved = Arrays.copyOf(Arrays.stream(numbers).filter(number -> number != 0).toArray(), numbers.length);
  }

  // create an array filled with one value
  // allocate an int[] with a default other than zero
  // start all distances at -1 or Integer.MAX_VALUE
  // Initializing a new array with a default other than zero
  // array of size n where every slot has the same value
  void filled(int length, int value) {
    int[] array = new int[length];
    Arrays.fill(array, value);
  }

  // fill part of an array
  // set a range of positions to the same value
  // overwrite only indexes 5 to 10
  void fillRange(int[] array, int from, int to, int value) {
    Arrays.fill(array, from, to, value);
  }

  // clear an array
  // reset every slot of an object array to null
  // empty my array so that it can be reused
  // Resetting all array elements
  // empty out an array for reuse
  <T> void clear(T[] array) {
    Arrays.fill(array, null);
  }

  // set all elements of a boolean array to true
  // create a boolean[] that starts switched on
  // new boolean[n] is all false and I need the opposite
  void allTrue(int length) {
    boolean[] flags = new boolean[length];
    Arrays.fill(flags, true);
  }

  // create an array of numbers from 1 to n
  // build an int[] holding a consecutive sequence
  // I want [1, 2, 3, ..., 100] without a loop
  // int[] of consecutive integers
  // Filling an array with 1, 2, 3 up to n
  void sequence(int n) {
    int[] numbers = IntStream.rangeClosed(1, n).toArray();
  }

  // create evenly spaced values between two numbers
  // linspace as a double array
  // I need 50 x coordinates from 0 to 1 inclusive
  void linspace(double start, double end, int count) {
    double[] values = IntStream.range(0, count).mapToDouble(i -> start + (end - start) * i / Math.max(1, count - 1)).toArray();
  }

  // initialize each element of an object array
  // fill an array with separate new instances from a supplier
  // Arrays.fill puts the same object in every slot
  <T> void initialize(T[] array, Supplier<T> factory) {
    Arrays.setAll(array, i -> factory.get());
  }

  // create an array of lists
  // allocate a List[] with an empty ArrayList in each slot
  // "generic array creation" error for my adjacency lists
  // array of ArrayLists
  // generic array creation error with List[]
  <T> void arrayOfLists(int size) {
    @SuppressWarnings("unchecked")
    List<T>[] lists = new List[size];
    Arrays.setAll(lists, i -> new ArrayList<>());
  }

  // replace a value in an array
  // substitute every occurrence of one entry in place
  // change all the "N/A" cells of a String[] to ""
  <T> void replaceValue(T[] array, T oldValue, T newValue) {
    Collections.replaceAll(Arrays.asList(array), oldValue, newValue);
  }

  // trim all strings in an array
  // strip the whitespace from every entry of a String[]
  // the pieces from split still have spaces around them
  void trimAll(String[] array) {
    String[] trimmed = Arrays.stream(array).map(String::trim).toArray(String[]::new);
  }

  // convert all strings in an array to lowercase
  // change the case of each entry of a String[] in place
  // normalize my keywords array before comparing
  void lowercaseAll(String[] array) {
    Arrays.setAll(array, i -> array[i].toLowerCase(Locale.ROOT));
  }

  // multiply every element of an array by a number
  // scale a vector by a constant
  // double all the values in my double[]
  void scale(double[] values, double factor) {
    double[] scaled = Arrays.stream(values).map(value -> value * factor).toArray();
  }

  // add two arrays element by element
  // sum the matching positions of two vectors
  // [1, 2] plus [3, 4] should give [4, 6]
  void addArrays(int[] first, int[] second) {
    int[] sums = new int[first.length];
    Arrays.setAll(sums, i -> first[i] + second[i]);
  }

  // differences between consecutive array elements
  // subtract each value from the next one
  // turn cumulative meter readings into daily changes
  void deltas(int[] values) {
    int[] deltas = IntStream.range(1, values.length).map(i -> values[i] - values[i - 1]).toArray();
  }

  // normalize an array to the range 0 to 1
  // min-max scale a double[]
  // make the smallest value 0 and the largest 1
  void normalize(double[] values) {
    DoubleSummaryStatistics stats = Arrays.stream(values).summaryStatistics();
    double range = stats.getMax() - stats.getMin();
    double[] normalized = Arrays.stream(values).map(value -> range == 0 ? 0 : (value - stats.getMin()) / range).toArray();
  }

  // moving average of an array
  // smooth values with a sliding window mean
  // seven-day rolling average of my daily figures
  void movingAverage(double[] values, int window) {
    double[] averages = IntStream.rangeClosed(0, values.length - window).mapToDouble(i -> Arrays.stream(values, i, i + window).sum() / window).toArray();
  }

  // sort part of an array
  // order only a range of indexes
  // just the first n slots are in use and the zeros get sorted to the front
  void sortRange(int[] array, int from, int to) {
    Arrays.sort(array, from, to);
  }

  // get a sorted copy of an array
  // order the values without modifying the original
  // Arrays.sort destroys the order that I still need
  // Sorting an array without changing the original
  // equivalent of JavaScript toSorted
  void sortedCopy(int[] array) {
    int[] sorted = array.clone();
    Arrays.sort(sorted);
  }

  // sort a string array ignoring case
  // alphabetize a String[] regardless of capitals
  // "Zebra" ends up before "apple" in my array
  void sortIgnoreCase(String[] array) {
    Arrays.sort(array, String.CASE_INSENSITIVE_ORDER);
  }

  // sort an array of objects by a field
  // order an array with a key extractor
  // arrange my Person[] by last name
  // Ordering an object array by property with a Comparator
  // Arrays.sort on custom objects
  <T, K extends Comparable<K>> void sortByKey(T[] array, Function<T, K> key) {
    Arrays.sort(array, Comparator.comparing(key));
  }

  // sort a string array by length
  // order a String[] from shortest to longest
  // the short words of my array should come first
  void sortByLength(String[] array) {
    Arrays.sort(array, Comparator.comparingInt(String::length));
  }

  // sort an array of numeric strings
  // order a String[] by integer value
  // "10" is placed before "2" in my array
  void sortNumeric(String[] array) {
    Arrays.sort(array, Comparator.comparingLong(Long::parseLong));
  }

  // sort an array that contains nulls
  // order entries and push the missing ones to the end
  // Arrays.sort throws NullPointerException on my half-filled array
  void sortWithNulls(String[] array) {
    Arrays.sort(array, Comparator.nullsLast(Comparator.naturalOrder()));
  }

  // get the indexes that would sort an array
  // argsort of a double[]
  // rank my scores but remember their original positions
  void argsort(double[] values) {
    int[] order = IntStream.range(0, values.length).boxed().sorted(Comparator.comparingDouble(i -> values[i])).mapToInt(Integer::intValue).toArray();
  }

  // binary search an array with a comparator
  // look up an object in an array sorted by custom order
  // my array is ordered by id rather than naturally
  <T> void searchWithComparator(T[] array, T key, Comparator<T> comparator) {
    int index = Arrays.binarySearch(array, key, comparator);
  }

  // find the insertion point in a sorted array
  // decode the negative result of Arrays.binarySearch
  // where would this number go to keep the array in order?
  void insertionPoint(int[] sorted, int value) {
    int index = Arrays.binarySearch(sorted, value);
    int position = index >= 0 ? index : -index - 1;
  }

  // find the index of a value in an int array
  // linear search of a primitive array
  // Arrays.asList(numbers).indexOf always returns -1
  // indexOf for an int[]
  // position of a number in a primitive array
  void indexOfInt(int[] numbers, int value) {
    int index = IntStream.range(0, numbers.length).filter(i -> numbers[i] == value).findFirst().orElse(-1);
  }

  // find the last index of an element in an array
  // search an object array from the end
  // where does this value occur for the final time in my String[]?
  <T> void lastIndex(T[] array, T value) {
    int index = Arrays.asList(array).lastIndexOf(value);
  }

  // find all indexes of a value in an array
  // list every position holding a number
  // at which places does 7 occur in my int[]?
  void allIndexes(int[] numbers, int value) {
    int[] indexes = IntStream.range(0, numbers.length).filter(i -> numbers[i] == value).toArray();
  }

  // find the first array element matching a condition
  // search an array with a predicate
  // like Array.find in JavaScript
  // Searching an array with a predicate
  // equivalent of JavaScript find on a plain array
  <T> void findFirst(T[] array, Predicate<T> condition) {
    Optional<T> match = Arrays.stream(array).filter(condition).findFirst();
  }

  // find the index of the largest element in an array
  // argmax of a double[]
  // which class has the highest score?
  // argmax of an array
  // position of the max value in an array
  void argmax(double[] values) {
    int index = IntStream.range(0, values.length).reduce((best, i) -> values[i] > values[best] ? i : best).orElse(-1);
  }

  // find the index of the smallest element in an array
  // argmin of an int[]
  // at which position is the cheapest price?
  void argmin(int[] values) {
    int index = IntStream.range(0, values.length).reduce((best, i) -> values[i] < values[best] ? i : best).orElse(-1);
  }

  // find the second largest number in an array
  // runner-up among the distinct values of an int[]
  // [5, 9, 9, 7] should give 7
  // 2nd highest value of an int[]
  // Finding the runner-up maximum in an array
  void secondLargest(int[] numbers) {
    Optional<Integer> second = Arrays.stream(numbers).distinct().boxed().sorted(Comparator.reverseOrder()).skip(1).findFirst();
  }

  // find the kth smallest element of an array
  // order statistic of an int[]
  // what is the third lowest value?
  void kthSmallest(int[] numbers, int k) {
    int value = Arrays.stream(numbers).sorted().skip(k - 1).findFirst().orElseThrow();
  }

  // find the closest value in an array
  // get the element nearest to a target number
  // snap 47 to the best fit among my allowed sizes
  void closest(int[] numbers, int target) {
    int closest = Arrays.stream(numbers).reduce((a, b) -> Math.abs((long) b - target) < Math.abs((long) a - target) ? b : a).orElseThrow();
  }

  // find the most frequent number in an array
  // mode of an int[]
  // which value occurs most often?
  void mode(int[] numbers) {
    Map<Integer, Long> counts = Arrays.stream(numbers).boxed().collect(Collectors.groupingBy(number -> number, Collectors.counting()));
    int mode = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  // find duplicates in an array
  // get the numbers that occur more than once in an int[]
  // which values are repeated in [1, 2, 2, 3, 3]?
  // which values repeat in an array
  // Listing the elements that appear more than once in an array
  void duplicates(int[] numbers) {
    Set<Integer> seen = new HashSet<>();
    int[] duplicates = Arrays.stream(numbers).filter(number -> !seen.add(number)).distinct().toArray();
  }

  // check if an array has duplicates
  // test whether any value of an int[] is repeated
  // are all the numbers different from each other?
  // does my array contain a repeated value
  // Testing that all array elements are unique
  void hasDuplicates(int[] numbers) {
    boolean hasDuplicates = Arrays.stream(numbers).distinct().count() < numbers.length;
  }

  // find the missing number in an array
  // which value of 1 to n is absent, using the sum formula
  // [1, 2, 4, 5] lacks 3
  void missingNumber(int[] numbers) {
    long n = numbers.length + 1L;
    long missing = n * (n + 1) / 2 - Arrays.stream(numbers).asLongStream().sum();
  }

  // find two numbers in an array that add up to a target
  // two-sum with a hash map of seen values
  // which pair of indexes gives a total of 9?
  void twoSum(int[] numbers, int target) {
    Map<Integer, Integer> seen = new HashMap<>();
    int[] pair = null;
    for (int i = 0; i < numbers.length && pair == null; i++) {
      Integer other = seen.get(target - numbers[i]);
      if (other != null) pair = new int[] {other, i};
      seen.put(numbers[i], i);
    }
  }

  // maximum subarray sum
  // Kadane's algorithm for the best contiguous run
  // which stretch of consecutive gains and losses totals the most?
  void maxSubarray(int[] numbers) {
    long best = Long.MIN_VALUE;
    long current = 0;
    for (int number : numbers) {
      current = Math.max(number, current + number);
      best = Math.max(best, current);
    }
  }

  // count occurrences of a value in an array
  // number of times an int appears in an int[]
  // how many sixes were rolled?
  // how many times a number appears in an array
  // frequency of one element in an array
  void countValue(int[] numbers, int value) {
    long count = Arrays.stream(numbers).filter(number -> number == value).count();
  }

  // count the non-null elements of an array
  // number of slots that are actually filled
  // length tells me the capacity and not how many entries I stored
  <T> void countFilled(T[] array) {
    long filled = Arrays.stream(array).filter(Objects::nonNull).count();
  }

  // count the true values in a boolean array
  // number of flags that are set in a boolean[]
  // how many checkboxes were ticked?
  void countTrue(boolean[] flags) {
    long count = IntStream.range(0, flags.length).filter(i -> flags[i]).count();
  }

  // check if all values in a boolean array are true
  // test that no flag in a boolean[] is false
  // has every node been visited?
  void everyTrue(boolean[] flags) {
    boolean all = IntStream.range(0, flags.length).allMatch(i -> flags[i]);
  }

  // check if an array is empty or holds only nulls
  // test whether an object array has no real entries
  // was anything ever stored in this array, which may itself be null?
  <T> void emptyOrNulls(T[] array) {
    boolean empty = array == null || Arrays.stream(array).allMatch(Objects::isNull);
  }

  // check if a byte array is all zeros
  // test whether a buffer contains nothing but 0x00
  // was this block ever written to?
  void allZeros(byte[] bytes) {
    boolean zeros = Arrays.equals(bytes, new byte[bytes.length]);
  }

  // check if all elements of an array are equal
  // test whether an int[] holds a single repeated value
  // did every die show the same number?
  void allEqual(int[] numbers) {
    boolean same = Arrays.stream(numbers).allMatch(number -> number == numbers[0]);
  }

  // check if a string array contains a value ignoring case
  // case-insensitive membership test on a String[]
  // "ADMIN" should be found in {"admin", "user"}
  // case-insensitive search in a String[]
  // is a word in my array regardless of capitals
  void containsIgnoreCase(String[] array, String value) {
    boolean found = Arrays.stream(array).anyMatch(value::equalsIgnoreCase);
  }

  // check if an array contains all elements of another
  // subset test for two object arrays
  // does the user have every one of the required roles in this String[]?
  <T> void containsAll(T[] array, T[] required) {
    boolean all = Arrays.asList(array).containsAll(Arrays.asList(required));
  }

  // compare two arrays ignoring order
  // test whether two int[] hold the same values in any sequence
  // [1, 2, 3] and [3, 1, 2] should count as equal
  void sameElements(int[] first, int[] second) {
    boolean same = Arrays.equals(Arrays.stream(first).sorted().toArray(), Arrays.stream(second).sorted().toArray());
  }

  // check if a byte array starts with a prefix
  // compare the leading bytes of data with a signature
  // do the contents begin with the PNG magic number?
  void startsWith(byte[] data, byte[] prefix) {
    boolean matches = data.length >= prefix.length && Arrays.equals(data, 0, prefix.length, prefix, 0, prefix.length);
  }

  // find a byte sequence in a byte array
  // indexOf for a pattern inside binary data
  // locate the boundary marker in a raw buffer
  void indexOfBytes(byte[] data, byte[] pattern) {
    int index = IntStream.rangeClosed(0, data.length - pattern.length).filter(i -> Arrays.equals(data, i, i + pattern.length, pattern, 0, pattern.length)).findFirst().orElse(-1);
  }

  // compare byte arrays as unsigned
  // lexicographic order of binary keys like memcmp
  // 0x80 sorts before 0x01 because Java bytes are signed
  void compareUnsigned(byte[] first, byte[] second) {
    int order = Arrays.compareUnsigned(first, second);
  }

  // intersection of two arrays
  // find the values common to two int[]
  // which numbers appear in both arrays?
  // common elements of two arrays
  // Finding values present in both arrays
  void intersection(int[] first, int[] second) {
    Set<Integer> lookup = Arrays.stream(second).boxed().collect(Collectors.toSet());
    int[] common = Arrays.stream(first).filter(lookup::contains).distinct().toArray();
  }

  // union of two arrays
  // merge two int[] without duplicates
  // every number that is in either array, once
  void union(int[] first, int[] second) {
    int[] union = IntStream.concat(Arrays.stream(first), Arrays.stream(second)).distinct().toArray();
  }

  // difference of two arrays
  // keep the entries of one String[] that are not in another
  // which names from the old array are missing in the new one?
  void difference(String[] first, String[] second) {
    Set<String> excluded = new HashSet<>(Arrays.asList(second));
    String[] remaining = Arrays.stream(first).filter(element -> !excluded.contains(element)).toArray(String[]::new);
  }

  // sum part of an array
  // total of the values between two indexes
  // add up only positions 2 to 5
  void sumRange(int[] numbers, int from, int to) {
    int sum = Arrays.stream(numbers, from, to).sum();
  }

  // sum an int array without overflow
  // total an int[] as a long
  // adding up large values gives a negative result
  void sumAsLong(int[] numbers) {
    long sum = Arrays.stream(numbers).asLongStream().sum();
  }

  // product of the elements of an array
  // multiply all numbers of an int[] together
  // [2, 3, 4] should give 24
  void product(int[] numbers) {
    long product = Arrays.stream(numbers).asLongStream().reduce(1, Math::multiplyExact);
  }

  // maximum of a float array
  // largest value in a float[]
  // Arrays.stream does not take floats and I need the peak sample
  void maxFloat(float[] values) {
    float max = Float.NEGATIVE_INFINITY;
    for (float value : values) max = Math.max(max, value);
  }

  // percentile of an array
  // nearest-rank quantile of measurements
  // what is the p95 of my latencies?
  void percentile(long[] values, double percentile) {
    long[] sorted = Arrays.stream(values).sorted().toArray();
    long result = sorted[Math.max(0, (int) Math.ceil(percentile * sorted.length / 100) - 1)];
  }

  // get the last element of an array
  // read the final entry of an object array
  // array[-1] throws ArrayIndexOutOfBoundsException
  // final item of an array
  // ArrayIndexOutOfBoundsException with array[array.length]
  <T> void lastElement(T[] array) {
    T last = Arrays.asList(array).getLast();
  }

  // get an array element with wrap-around
  // circular indexing that also handles negative positions
  // stepping back from the first slide should show the last
  <T> void circular(T[] array, int index) {
    T element = array[Math.floorMod(index, array.length)];
  }
}
