import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class SetStackQueueTasks {

  // create an empty HashSet
  // declare and instantiate a new set
  // I need a collection that does not allow duplicates
  // Set is abstract; cannot be instantiated
  // Declaring a collection of unique values
  <T> void createSet() {
    Set<T> set = new HashSet<>();
  }

  // initialize a HashSet with values
  // mutable set prefilled with elements in one line
  // Set.of is read-only but I need to add more members later
  // HashSet initialization in one line
  // Declaring a mutable Set that already has elements
  <T> void initializeSet(T first, T second, T third) {
    Set<T> set = new HashSet<>(Arrays.asList(first, second, third));
  }

  // create a HashSet for an expected number of elements
  // presize a set to avoid rehashing
  // I am about to add a million ids to a set and know the count
  <T> void presizedSet(int expectedSize) {
    Set<T> set = HashSet.newHashSet(expectedSize);
  }

  // create a set that keeps insertion order
  // new empty LinkedHashSet
  // my HashSet returns items in a different order than I added them
  // HashSet does not preserve order
  // ordered Set like LinkedHashSet
  <T> void linkedSet() {
    Set<T> set = new LinkedHashSet<>();
  }

  // convert a list to a set keeping order
  // copy a collection into a LinkedHashSet
  // unique items as a Set, in the sequence they first appeared
  <T> void toLinkedSet(List<T> list) {
    Set<T> set = new LinkedHashSet<>(list);
  }

  // create an empty immutable set
  // get the shared Collections.emptySet
  // what do I pass when a method wants a Set and I have no members
  <T> void emptySet() {
    Set<T> empty = Collections.emptySet();
  }

  // create a set with a single element
  // wrap one object in a singleton set
  // the method takes a Set of ids and I only have one
  <T> void singleton(T item) {
    Set<T> set = Collections.singleton(item);
  }

  // make a set read-only
  // unmodifiable view of a HashSet
  // stop callers of my getter from changing the set
  <T> void readOnlySet(Set<T> set) {
    Set<T> readOnly = Collections.unmodifiableSet(set);
  }

  // check if a set contains an element
  // membership test on a HashSet
  // have I already seen this id in my set
  // value exists in HashSet
  // Testing Set membership
  <T> void contains(Set<T> set, T item) {
    boolean member = set.contains(item);
  }

  // remove an element from a set
  // delete a member of a HashSet
  // take this tag out of my set if it is there
  // Deleting a value from a HashSet
  // equivalent of Python's set.discard
  <T> void remove(Set<T> set, T item) {
    set.remove(item);
  }

  // add a list to a set
  // insert all elements of a collection into a HashSet
  // merge these values into my set and tell me if any were new
  // Putting all ArrayList items in an existing HashSet
  // equivalent of Python's set.update
  <T> void addAll(Set<T> set, Collection<T> items) {
    boolean changed = set.addAll(items);
  }

  // toggle an element in a set
  // add a member if absent and remove it if present
  // clicking a row should select or deselect its id
  <T> void toggle(Set<T> set, T item) {
    if (!set.add(item)) {
      set.remove(item);
    }
  }

  // replace an element in a set
  // swap a HashSet member for an updated object
  // add does not overwrite the equal item that is already in my set
  <T> void replace(Set<T> set, T oldItem, T newItem) {
    set.remove(oldItem);
    set.add(newItem);
  }

  // convert a set to a list
  // copy a HashSet into an ArrayList
  // a Set has no get method so I need its members as a List
  // make a list out of a set
  // HashSet to ArrayList
  // HashSet cannot be cast to List
  <T> void toList(Set<T> set) {
    List<T> members = new ArrayList<>(set);
  }

  // convert a set to an array
  // copy a HashSet of strings into String[]
  // a varargs method needs the members of my set
  // Set<String> to String[]
  // Copying a HashSet into an array
  void toArray(Set<String> set) {
    String[] array = set.toArray(String[]::new);
  }

  // convert a set to a sorted list
  // sort the members of a HashSet
  // Collections.sort does not accept my Set
  // Sorting a HashSet
  // put the elements of a Set in order
  <T extends Comparable<T>> void toSortedList(Set<T> set) {
    List<T> sorted = new ArrayList<>(set);
    Collections.sort(sorted);
  }

  // convert an int array to a set
  // unique values of a primitive int[] as Set<Integer>
  // Arrays.asList on my ints gives a set with one array in it
  void fromInts(int[] numbers) {
    Set<Integer> set = Arrays.stream(numbers).boxed().collect(Collectors.toSet());
  }

  // get a set element by index
  // access the nth member of a LinkedHashSet or TreeSet
  // how can I read position 2 of a Set
  // nth item of a HashSet
  // Set has no get(int) method
  <T> void elementAt(Set<T> set, int index) {
    T item = new ArrayList<>(set).get(index);
  }

  // get a random element from a set
  // choose a HashSet member by chance
  // draw a winner from my set of participants
  <T> void randomMember(Set<T> set, Random random) {
    T item = set.stream().skip(random.nextInt(set.size())).findFirst().orElseThrow();
  }

  // remove and return any element of a set
  // pop an arbitrary member from a HashSet
  // use my set as a work list and take one item out
  <T> void popAny(Set<T> set) {
    Iterator<T> iterator = set.iterator();
    T item = iterator.next();
    iterator.remove();
  }

  // symmetric difference of two sets
  // members that are in exactly one of two HashSets
  // XOR {1, 2} and {2, 3} to get {1, 3}
  <T> void symmetricDifference(Set<T> first, Set<T> second) {
    Set<T> difference = new HashSet<>(first);
    for (T item : second) {
      if (!difference.add(item)) {
        difference.remove(item);
      }
    }
  }

  // intersection of multiple sets
  // members common to every set in a list
  // which tags do all of my documents share
  <T> void intersectAll(List<Set<T>> sets) {
    Set<T> common = sets.isEmpty() ? new HashSet<>() : new HashSet<>(sets.get(0));
    sets.forEach(common::retainAll);
  }

  // union of multiple sets
  // merge a list of HashSets into one
  // gather the permissions of all roles into a single set
  <T> void unionAll(List<Set<T>> sets) {
    Set<T> union = sets.stream().flatMap(Set::stream).collect(Collectors.toSet());
  }

  // Jaccard similarity of two sets
  // size of the intersection divided by size of the union
  // how much do two sets of tags overlap, from 0 to 1
  <T> void jaccard(Set<T> first, Set<T> second) {
    long shared = first.stream().filter(second::contains).count();
    long total = first.size() + second.size() - shared;
    double similarity = total == 0 ? 1 : (double) shared / total;
  }

  // count unique elements with a set
  // number of different values in a list via HashSet
  // how many items remain once repeats are ignored, without streams
  <T> void countUnique(Collection<T> items) {
    int uniqueCount = new HashSet<>(items).size();
  }

  // find the first duplicate in a list
  // earliest element that repeats, using a HashSet
  // in [3, 1, 4, 1, 3] the first value seen twice is 1
  <T> void firstDuplicate(List<T> list) {
    Set<T> seen = new HashSet<>();
    T duplicate = null;
    for (T item : list) {
      if (!seen.add(item)) {
        duplicate = item;
        break;
      }
    }
  }

  // find the missing numbers in a range
  // integers from 1 to n that are absent from a set
  // which ticket numbers were skipped
  void missing(Set<Integer> numbers, int max) {
    List<Integer> missing = IntStream.rangeClosed(1, max).filter(n -> !numbers.contains(n)).boxed().collect(Collectors.toList());
  }

  // get the last element of a LinkedHashSet
  // most recently added member of an ordered set
  // what went into my insertion-ordered set last
  <T> void newest(LinkedHashSet<T> set) {
    T newest = set.getLast();
  }

  // keep a list of recently used items without duplicates
  // move a member to the front of a LinkedHashSet and cap its size
  // maintain a recent files menu with ten entries
  <T> void recent(LinkedHashSet<T> recent, T item, int maxSize) {
    recent.addFirst(item);
    if (recent.size() > maxSize) {
      recent.removeLast();
    }
  }

  // create a TreeSet with a comparator
  // sorted set with a custom ordering
  // adding my objects to a TreeSet fails because they are not Comparable
  <T> void treeSetWith(Comparator<T> comparator) {
    TreeSet<T> set = new TreeSet<>(comparator);
  }

  // create a case-insensitive set
  // TreeSet of strings that ignores upper and lower case
  // contains("admin") should be true when my set holds "Admin"
  void caseInsensitive(Collection<String> values) {
    Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(values);
  }

  // get a TreeSet in descending order
  // reverse view of a sorted set
  // go through my TreeSet from largest to smallest
  <T> void descendingSet(TreeSet<T> set) {
    NavigableSet<T> descending = set.descendingSet();
  }

  // get the next higher element in a TreeSet
  // successor of a value in a sorted set
  // what is upper_bound from C++ for a Java set
  <T> void higher(TreeSet<T> set, T value) {
    T next = set.higher(value);
  }

  // get the next lower element in a TreeSet
  // predecessor of a value in a sorted set
  // which member comes strictly before 50
  <T> void lower(TreeSet<T> set, T value) {
    T previous = set.lower(value);
  }

  // remove the smallest element of a TreeSet
  // poll the first member of a sorted set
  // hand out the lowest free seat number and take it off the set
  <T> void pollSmallest(TreeSet<T> set) {
    T smallest = set.pollFirst();
  }

  // get the TreeSet elements less than a value
  // head of a sorted set below a bound
  // all scores in my set that are under 60
  <T> void headSet(TreeSet<T> set, T limit) {
    SortedSet<T> below = set.headSet(limit);
  }

  // get the TreeSet elements from a value upwards
  // tail of a sorted set starting at a bound
  // all dates in my set that are today or later
  <T> void tailSet(TreeSet<T> set, T start) {
    SortedSet<T> tail = set.tailSet(start);
  }

  // get a range of a TreeSet
  // subset of a sorted set between two inclusive bounds
  // which members lie from 10 to 20
  <T> void subSet(TreeSet<T> set, T from, T to) {
    NavigableSet<T> range = set.subSet(from, true, to, true);
  }

  // get the rank of an element in a TreeSet
  // index of a value in a sorted set
  // how many members are smaller than this one
  <T> void rank(TreeSet<T> set, T value) {
    int rank = set.headSet(value).size();
  }

  // find the second largest value in a list
  // runner-up among distinct numbers using a TreeSet
  // in [5, 9, 9, 7] the second highest is 7
  void secondLargest(List<Integer> numbers) {
    TreeSet<Integer> sorted = new TreeSet<>(numbers);
    Integer secondLargest = sorted.lower(sorted.last());
  }

  // create an EnumSet from a range of constants
  // all enum values between two constants
  // I want MONDAY through FRIDAY as a set
  <E extends Enum<E>> void enumRange(E from, E to) {
    EnumSet<E> range = EnumSet.range(from, to);
  }

  // convert a list to an EnumSet
  // copy a possibly empty collection of enum constants into a set
  // EnumSet.copyOf throws "Collection is empty"
  <E extends Enum<E>> void toEnumSet(Collection<E> constants, Class<E> type) {
    EnumSet<E> set = EnumSet.noneOf(type);
    set.addAll(constants);
  }

  // copy an EnumSet
  // duplicate a set of enum flags
  // change some options without touching the caller's EnumSet
  <E extends Enum<E>> void copyEnumSet(EnumSet<E> flags) {
    EnumSet<E> copy = EnumSet.copyOf(flags);
  }

  // convert an EnumSet to a bit mask
  // encode enum flags as a long by ordinal
  // store my set of permissions in one numeric column
  <E extends Enum<E>> void toMask(EnumSet<E> flags) {
    long mask = 0;
    for (E flag : flags) {
      mask |= 1L << flag.ordinal();
    }
  }

  // convert a bit mask to an EnumSet
  // decode a long into enum flags by ordinal
  // the number 5 should give me the first and third constants
  <E extends Enum<E>> void fromMask(long mask, Class<E> type) {
    EnumSet<E> flags = EnumSet.allOf(type);
    flags.removeIf(flag -> (mask & (1L << flag.ordinal())) == 0);
  }

  // create a Stack
  // instantiate an empty java.util.Stack
  // I need the classic last-in first-out class
  <T> void createStack() {
    Stack<T> stack = new Stack<>();
  }

  // push an element onto a stack
  // add an item to the top of a Stack
  // remember this state on my undo stack
  // Adding an item on top of a Stack
  // Stack.push usage
  <T> void push(Stack<T> stack, T item) {
    stack.push(item);
  }

  // pop an element from a stack
  // remove and return the top of a Stack
  // take back the thing that I pushed last
  // Taking the top item off a Stack
  // Stack.pop usage
  <T> void pop(Stack<T> stack) {
    T top = stack.pop();
  }

  // peek at the top of a stack
  // read the uppermost Stack element without removing it
  // what would pop give me next
  // Looking at a Stack's top item without removing it
  // equivalent of C++ stack.top()
  <T> void peek(Stack<T> stack) {
    T top = stack.peek();
  }

  // check if a stack is empty
  // test whether a Stack has no elements
  // is there anything left to pop
  <T> void stackEmpty(Stack<T> stack) {
    boolean exhausted = stack.empty();
  }

  // pop from a stack only if it is not empty
  // take the top of a Stack or null
  // avoid EmptyStackException
  <T> void safePop(Stack<T> stack) {
    T top = stack.isEmpty() ? null : stack.pop();
  }

  // search for an element in a stack
  // one-based distance of an item from the top of a Stack
  // how many pops until I reach this value
  <T> void search(Stack<T> stack, T item) {
    int distance = stack.search(item);
  }

  // pop all elements of a stack
  // process a Stack from top to bottom until it is empty
  // unwind everything that I pushed, newest first
  <T> void popAll(Stack<T> stack, Consumer<T> action) {
    while (!stack.isEmpty()) {
      action.accept(stack.pop());
    }
  }

  // convert a stack to a list in pop order
  // copy a Stack into an ArrayList with the top first
  // iterating my Stack goes bottom to top, the wrong way round
  <T> void stackToList(Stack<T> stack) {
    List<T> topFirst = new ArrayList<>(stack.reversed());
  }

  // convert a list to a stack
  // push all elements of a collection onto a new Stack
  // copy my items into a Stack with the last one on top
  <T> void listToStack(List<T> list) {
    Stack<T> stack = new Stack<>();
    stack.addAll(list);
  }

  // get the bottom element of a stack
  // read the oldest item of a Stack
  // what did I push first
  <T> void bottom(Stack<T> stack) {
    T bottom = stack.firstElement();
  }

  // check for balanced brackets
  // validate nested parentheses with a stack
  // is every ( [ { closed in the right order
  void balanced(String text) {
    Deque<Character> expected = new ArrayDeque<>();
    boolean balanced = true;
    for (char c : text.toCharArray()) {
      int kind = "([{".indexOf(c);
      if (kind >= 0) {
        expected.push(")]}".charAt(kind));
      } else if (")]}".indexOf(c) >= 0 && (expected.isEmpty() || expected.pop() != c)) {
        balanced = false;
      }
    }
    balanced = balanced && expected.isEmpty();
  }

  // undo the last action with two stacks
  // move the latest state from an undo deque to a redo deque
  // implement Ctrl+Z so that the step can be redone
  <T> void undo(Deque<T> undoStack, Deque<T> redoStack) {
    if (!undoStack.isEmpty()) {
      redoStack.push(undoStack.pop());
    }
  }

  // create a queue
  // instantiate an empty Queue backed by a LinkedList
  // Queue is abstract and cannot be instantiated
  // Queue is abstract; cannot be instantiated
  // Instantiating a Queue object
  <T> void createQueue() {
    Queue<T> queue = new LinkedList<>();
  }

  // add an element to a queue
  // enqueue an item at the tail
  // put this job at the back of the line
  // enqueue an item
  // Putting a value at the back of a Queue
  <T> void enqueue(Queue<T> queue, T item) {
    queue.offer(item);
  }

  // remove the next element from a queue
  // dequeue the head, or null when there is none
  // serve whoever has been waiting in line the longest
  // dequeue an item
  // Taking the front value off a Queue
  <T> void dequeue(Queue<T> queue) {
    T next = queue.poll();
  }

  // remove the head of a queue or throw
  // dequeue and fail with NoSuchElementException when empty
  // an empty queue is a bug here so I do not want null back
  <T> void dequeueStrict(Queue<T> queue) {
    T next = queue.remove();
  }

  // get the head of a queue or throw
  // inspect the front of a Queue with element
  // like peek but with an exception if nothing is queued
  <T> void element(Queue<T> queue) {
    T head = queue.element();
  }

  // convert a list to a queue
  // build an ArrayDeque from a collection
  // I want to consume my items one by one in FIFO order
  <T> void listToQueue(List<T> list) {
    Queue<T> queue = new ArrayDeque<>(list);
  }

  // move the head of a queue to its tail
  // rotate a Queue for round-robin turns
  // pick the next server and send it to the back of the line
  <T> void roundRobin(Queue<T> queue) {
    T next = queue.remove();
    queue.add(next);
  }

  // poll up to n elements from a queue
  // take a batch from the front of a Queue
  // dequeue at most 50 messages into a list
  <T> void pollBatch(Queue<T> queue, int maxSize) {
    List<T> batch = new ArrayList<>();
    while (batch.size() < maxSize && !queue.isEmpty()) {
      batch.add(queue.poll());
    }
  }

  // reverse a queue
  // flip the order of a Queue using a stack
  // the last one in line should become the first
  <T> void reverseQueue(Queue<T> queue) {
    Deque<T> stack = new ArrayDeque<>();
    while (!queue.isEmpty()) {
      stack.push(queue.poll());
    }
    queue.addAll(stack);
  }

  // create a deque
  // instantiate an empty ArrayDeque
  // I need a double-ended queue to add and remove at both ends
  <T> void createDeque() {
    Deque<T> deque = new ArrayDeque<>();
  }

  // add to the back of a deque
  // append at the tail of an ArrayDeque with offerLast
  // what is push_back for a double-ended queue
  <T> void offerLast(Deque<T> deque, T item) {
    deque.offerLast(item);
  }

  // peek at the last element of a deque
  // read the tail of an ArrayDeque without removing it
  // who joined the queue most recently
  <T> void peekLast(Deque<T> deque) {
    T last = deque.peekLast();
  }

  // peek at the first element of a deque
  // read the front of an ArrayDeque without removing it
  // getFirst throws on an empty deque and I would prefer null
  <T> void peekFirst(Deque<T> deque) {
    T first = deque.peekFirst();
  }

  // view a deque as a LIFO queue
  // adapt a stack to the Queue interface
  // the method takes a Queue but should get the newest item first
  <T> void lifo(Deque<T> deque) {
    Queue<T> lifo = Collections.asLifoQueue(deque);
  }

  // drop expired timestamps from a deque
  // evict old events from a sliding time window
  // forget the requests that happened before the last minute
  void evictOld(Deque<Long> timestamps, long cutoff) {
    while (!timestamps.isEmpty() && timestamps.peekFirst() < cutoff) {
      timestamps.pollFirst();
    }
  }

  // sliding window maximum
  // largest value of every k consecutive numbers with a monotonic deque
  // rolling max over an array in linear time
  void windowMax(int[] values, int window) {
    List<Integer> maxima = new ArrayList<>();
    Deque<Integer> indexes = new ArrayDeque<>();
    for (int i = 0; i < values.length; i++) {
      while (!indexes.isEmpty() && values[indexes.peekLast()] <= values[i]) {
        indexes.pollLast();
      }
      indexes.addLast(i);
      if (indexes.peekFirst() <= i - window) {
        indexes.pollFirst();
      }
      if (i >= window - 1) {
        maxima.add(values[indexes.peekFirst()]);
      }
    }
  }

  // breadth-first search of a graph
  // BFS over an adjacency map with a queue, recording distances
  // how many hops is each node from the start
  // BFS with a queue
  // Traversing a graph level by level
  <T> void bfs(Map<T, List<T>> graph, T start) {
    Map<T, Integer> distances = new LinkedHashMap<>(Map.of(start, 0));
    Queue<T> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      T node = queue.poll();
      for (T neighbor : graph.getOrDefault(node, List.of())) {
        if (distances.putIfAbsent(neighbor, distances.get(node) + 1) == null) {
          queue.add(neighbor);
        }
      }
    }
  }

  // depth-first search of a graph
  // iterative DFS with an explicit stack
  // find all reachable nodes without recursion overflowing
  // DFS over an adjacency list
  // Traversing a graph as deep as possible first
  <T> void dfs(Map<T, List<T>> graph, T start) {
    Set<T> visited = new LinkedHashSet<>();
    Deque<T> stack = new ArrayDeque<>(List.of(start));
    while (!stack.isEmpty()) {
      T node = stack.pop();
      if (visited.add(node)) {
        graph.getOrDefault(node, List.of()).forEach(stack::push);
      }
    }
  }

  // topological sort
  // order the nodes of an acyclic graph with Kahn's algorithm
  // each task must come before the tasks that it unlocks
  <T> void topological(Map<T, List<T>> successors) {
    Map<T, Integer> incoming = new HashMap<>();
    successors.values().forEach(targets -> targets.forEach(target -> incoming.merge(target, 1, Integer::sum)));
    List<T> order = new ArrayList<>(successors.keySet());
    order.removeIf(incoming::containsKey);
    for (int i = 0; i < order.size(); i++) {
      for (T target : successors.getOrDefault(order.get(i), List.of())) {
        if (incoming.merge(target, -1, Integer::sum) == 0) {
          order.add(target);
        }
      }
    }
  }

  // shortest paths with Dijkstra's algorithm
  // cheapest distance to every node using a PriorityQueue
  // find the lowest-cost route lengths in a weighted graph
  <T> void dijkstra(Map<T, Map<T, Integer>> graph, T start) {
    Map<T, Integer> distances = new HashMap<>();
    PriorityQueue<Map.Entry<T, Integer>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
    queue.add(Map.entry(start, 0));
    while (!queue.isEmpty()) {
      Map.Entry<T, Integer> current = queue.poll();
      if (distances.putIfAbsent(current.getKey(), current.getValue()) == null) {
        graph.getOrDefault(current.getKey(), Map.of()).forEach((next, weight) -> queue.add(Map.entry(next, current.getValue() + weight)));
      }
    }
  }

  // create a PriorityQueue with a comparator
  // heap with a custom ordering
  // my own compare rule should decide what is polled first
  // PriorityQueue with custom ordering
  // heap of objects using my own compare logic
  <T> void heapWith(Comparator<T> comparator) {
    PriorityQueue<T> queue = new PriorityQueue<>(comparator);
  }

  // create a priority queue of int pairs
  // heap of int[] ordered by the second element
  // poll the {node, distance} array with the smallest distance
  void pairHeap() {
    PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(pair -> pair[1]));
  }

  // get the elements of a PriorityQueue in sorted order
  // list a heap by priority without emptying it
  // printing my PriorityQueue shows the items out of order
  <T> void heapSorted(PriorityQueue<T> queue) {
    List<T> sorted = new ArrayList<>(queue);
    sorted.sort(queue.comparator());
  }

  // update the priority of an element in a PriorityQueue
  // decrease-key by removing and reinserting
  // the heap does not reorder after I change an item's field
  <T> void reprioritize(PriorityQueue<T> queue, T item, Consumer<T> update) {
    queue.remove(item);
    update.accept(item);
    queue.add(item);
  }

  // find the kth smallest element
  // nth lowest number of an array using a bounded max-heap
  // third smallest value without sorting everything
  void kthSmallest(int[] numbers, int k) {
    PriorityQueue<Integer> heap = new PriorityQueue<>(Collections.reverseOrder());
    for (int number : numbers) {
      heap.offer(number);
      if (heap.size() > k) {
        heap.poll();
      }
    }
    int kthSmallest = heap.element();
  }

  // loop over a list with an index
  // classic for loop through an ArrayList by position
  // I need the counter as well as each item while iterating
  // equivalent of Python's enumerate
  // Getting the current position while iterating an ArrayList
  <T> void indexed(List<T> list, ObjIntConsumer<T> action) {
    for (int i = 0; i < list.size(); i++) {
      action.accept(list.get(i), i);
    }
  }

  // run an action for each element of a list
  // iterate a collection with forEach and a lambda
  // how do I go through every item of my ArrayList or set
  // List.forEach with a lambda
  // Looping through every item of an ArrayList
  <T> void forEach(Collection<T> items, Consumer<T> action) {
    items.forEach(action);
  }

  // iterate a collection with an Iterator
  // traverse a list or set using hasNext and next
  // how is an iterator used in a while loop
  // while hasNext loop
  // Traversing an ArrayList using its Iterator
  <T> void iterate(Collection<T> items, Consumer<T> action) {
    Iterator<T> iterator = items.iterator();
    while (iterator.hasNext()) {
      action.accept(iterator.next());
    }
  }

  // iterate over two lists at the same time
  // walk two collections in lockstep with iterators
  // handle the first name with the first age, the second with the second, and so on
  // equivalent of Python's zip in a for loop
  // Looping through two ArrayLists in parallel
  <A, B> void lockstep(List<A> first, List<B> second, BiConsumer<A, B> action) {
    Iterator<A> left = first.iterator();
    Iterator<B> right = second.iterator();
    while (left.hasNext() && right.hasNext()) {
      action.accept(left.next(), right.next());
    }
  }

  // iterate over adjacent pairs of a list
  // visit each element together with its predecessor
  // compare every list item with the one before it
  <T> void adjacent(List<T> list, BiConsumer<T, T> action) {
    for (int i = 1; i < list.size(); i++) {
      action.accept(list.get(i - 1), list.get(i));
    }
  }

  // iterate over a copy of a list
  // loop through a snapshot so that the original can be modified
  // a listener unregisters itself mid-loop and causes ConcurrentModificationException
  <T> void snapshotLoop(List<T> list, Consumer<T> action) {
    for (T item : new ArrayList<>(list)) {
      action.accept(item);
    }
  }

  // detect the last element while iterating
  // know in a loop whether more items follow
  // treat the final item of a collection differently
  <T> void detectLast(Iterable<T> items, BiConsumer<T, Boolean> action) {
    Iterator<T> iterator = items.iterator();
    while (iterator.hasNext()) {
      T item = iterator.next();
      boolean last = !iterator.hasNext();
      action.accept(item, last);
    }
  }

  // get the next element of an iterator or null
  // advance an Iterator safely
  // calling next throws NoSuchElementException at the end
  <T> void nextOrNull(Iterator<T> iterator) {
    T next = iterator.hasNext() ? iterator.next() : null;
  }

  // check if an iterator has more elements
  // test whether an Iterator is exhausted
  // is there another item to fetch with next
  <T> void hasNext(Iterator<T> iterator) {
    boolean more = iterator.hasNext();
  }

  // skip n elements of an iterator
  // advance an Iterator past its first items
  // jump over the header rows before I start reading the iterator
  <T> void skip(Iterator<T> iterator, int count) {
    for (int i = 0; i < count && iterator.hasNext(); i++) {
      iterator.next();
    }
  }

  // process the remaining elements of an iterator
  // consume the rest of an Iterator with a lambda
  // I read the first item myself and want a callback for all others
  <T> void remaining(Iterator<T> iterator, Consumer<T> action) {
    iterator.forEachRemaining(action);
  }

  // count the elements of an Iterable
  // size of a sequence that only offers an iterator
  // Iterable has no size method
  <T> void countIterable(Iterable<T> iterable) {
    long count = StreamSupport.stream(iterable.spliterator(), false).count();
  }

  // create an empty iterator
  // Iterator with no elements
  // what do I return from iterator() when there is nothing to visit
  <T> void emptyIterator() {
    Iterator<T> iterator = Collections.emptyIterator();
  }

  // get an iterator for an array
  // wrap an object array in an Iterator
  // arrays have no iterator method but the API needs one
  <T> void arrayIterator(T[] array) {
    Iterator<T> iterator = Arrays.asList(array).iterator();
  }

  // add elements to a list while iterating
  // insert after matching items with a ListIterator
  // list.add inside my loop throws ConcurrentModificationException
  <T> void addIterating(List<T> list, Predicate<T> condition, T inserted) {
    ListIterator<T> iterator = list.listIterator();
    while (iterator.hasNext()) {
      if (condition.test(iterator.next())) {
        iterator.add(inserted);
      }
    }
  }

  // replace list elements while iterating
  // overwrite matching items with ListIterator.set
  // assigning to the for-each variable does not change my list
  <T> void setIterating(List<T> list, Predicate<T> condition, T replacement) {
    ListIterator<T> iterator = list.listIterator();
    while (iterator.hasNext()) {
      if (condition.test(iterator.next())) {
        iterator.set(replacement);
      }
    }
  }

  // start iterating a list from an index
  // get a ListIterator positioned in the middle
  // resume going through my list at element 5
  <T> void iteratorAt(List<T> list, int index) {
    ListIterator<T> iterator = list.listIterator(index);
  }

  // move an iterator back one element
  // get the previous item from a ListIterator
  // how do I step backwards after calling next
  <T> void previous(ListIterator<T> iterator) {
    T previous = iterator.hasPrevious() ? iterator.previous() : null;
  }

  // get the current index of a ListIterator
  // position of the element that next just returned
  // where in the list is my iterator right now
  <T> void iteratorIndex(ListIterator<T> iterator) {
    int index = iterator.previousIndex();
  }

  // loop over an Enumeration
  // read a legacy Enumeration with hasMoreElements and nextElement
  // for-each does not work on the header names that I got back
  // Iterating through an Enumeration
  // hasMoreElements and nextElement loop
  <T> void enumerate(Enumeration<T> enumeration, Consumer<T> action) {
    while (enumeration.hasMoreElements()) {
      action.accept(enumeration.nextElement());
    }
  }

  // convert an Enumeration to an Iterator
  // adapt a legacy Enumeration with asIterator
  // the old API returns an Enumeration but mine works with hasNext
  <T> void asIterator(Enumeration<T> enumeration) {
    Iterator<T> iterator = enumeration.asIterator();
  }

  // get an Enumeration from a Vector
  // enumerate the elements of a legacy Vector
  // old code wants to call nextElement on my Vector's contents
  <T> void vectorElements(Vector<T> vector) {
    Enumeration<T> elements = vector.elements();
  }

  // split a Spliterator in two
  // divide a collection's traversal for parallel work
  // hand half of the elements to another worker with trySplit
  <T> void split(Collection<T> items) {
    Spliterator<T> secondHalf = items.spliterator();
    Spliterator<T> firstHalf = secondHalf.trySplit();
  }
}
