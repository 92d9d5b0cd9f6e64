import java.util.*;
import java.util.function.*;

class ListDequeClassTasks {

  // get the length of an ArrayList
  // number of elements in an ArrayList
  // ArrayList has no length field, how many items does it hold
  <T> void arrayListSize(ArrayList<T> list) {
    int size = list.size();
  }

  // check if an ArrayList is empty
  // test whether an ArrayList has no elements
  // was anything added to my ArrayList yet
  <T> void arrayListEmpty(ArrayList<T> list) {
    boolean empty = list.isEmpty();
  }

  // check if an ArrayList contains a value
  // search an ArrayList for an element
  // is "apple" somewhere in my ArrayList
  <T> void arrayListContains(ArrayList<T> list, T value) {
    boolean found = list.contains(value);
  }

  // find the last position of a value in an ArrayList
  // search an ArrayList backwards for an element
  // my ArrayList has duplicates and I want the index of the final one
  <T> void arrayListLastIndex(ArrayList<T> list, T value) {
    int index = list.lastIndexOf(value);
  }

  // convert an ArrayList to a String array
  // copy an ArrayList of strings into a String[]
  // casting my ArrayList's Object[] to String[] throws ClassCastException
  void arrayListToArray(ArrayList<String> list) {
    String[] array = list.toArray(new String[0]);
  }

  // get the first item of an ArrayList
  // read the front element of an ArrayList
  // what is at the start of my ArrayList
  <T> void arrayListFirst(ArrayList<T> list) {
    T first = list.getFirst();
  }

  // get the last item of an ArrayList
  // read the final element of an ArrayList
  // most recently added ArrayList value without writing size() - 1
  <T> void arrayListLast(ArrayList<T> list) {
    T last = list.getLast();
  }

  // replace an element in an ArrayList
  // update the ArrayList value at an index
  // how do I overwrite position 2 of an ArrayList
  <T> void arrayListSet(ArrayList<T> list, int index, T value) {
    list.set(index, value);
  }

  // add an item to an ArrayList
  // append a value at the end of an ArrayList
  // what is push for an ArrayList
  <T> void arrayListAdd(ArrayList<T> list, T item) {
    list.add(item);
  }

  // insert into an ArrayList at a position
  // put an element in the middle of an ArrayList
  // squeeze a value in at index 3 and shift the rest of the ArrayList right
  <T> void arrayListInsert(ArrayList<T> list, int index, T item) {
    list.add(index, item);
  }

  // prepend to an ArrayList
  // insert an item at the front of an ArrayList
  // JavaScript unshift for an ArrayList
  <T> void arrayListPrepend(ArrayList<T> list, T item) {
    list.addFirst(item);
  }

  // delete an ArrayList item by index
  // remove the element at a position of an ArrayList
  // take out the third entry of my ArrayList
  <T> void arrayListRemoveAt(ArrayList<T> list, int index) {
    T removed = list.remove(index);
  }

  // remove a value from an ArrayList
  // delete the first matching object in an ArrayList
  // get "bob" out of the ArrayList without knowing its index
  <T> void arrayListRemove(ArrayList<T> list, T value) {
    boolean removed = list.remove(value);
  }

  // remove the first item of an ArrayList
  // take the front element off an ArrayList
  // JavaScript shift for an ArrayList
  <T> void arrayListRemoveFirst(ArrayList<T> list) {
    T first = list.removeFirst();
  }

  // remove the last item of an ArrayList
  // pop the final element off an ArrayList
  // undo the latest add on my ArrayList
  <T> void arrayListRemoveLast(ArrayList<T> list) {
    T last = list.removeLast();
  }

  // empty an ArrayList
  // delete all elements of an ArrayList
  // reset my ArrayList so I can fill it again
  <T> void arrayListClear(ArrayList<T> list) {
    list.clear();
  }

  // append one ArrayList to another
  // extend an ArrayList with a whole collection
  // pour all the items of a second list into my ArrayList
  <T> void arrayListAddAll(ArrayList<T> list, Collection<T> items) {
    list.addAll(items);
  }

  // subtract a collection from an ArrayList
  // delete several values from an ArrayList at once
  // drop everything on the blacklist from my ArrayList
  <T> void arrayListRemoveAll(ArrayList<T> list, Collection<T> unwanted) {
    list.removeAll(unwanted);
  }

  // intersect two ArrayLists in place
  // keep only the ArrayList items that another collection has
  // throw out whatever in my ArrayList is not on the allowed list
  <T> void arrayListRetain(ArrayList<T> list, Collection<T> allowed) {
    list.retainAll(allowed);
  }

  // get an iterator for an ArrayList
  // create an Iterator over the items of an ArrayList
  // step through my ArrayList with hasNext and next
  <T> void arrayListIterator(ArrayList<T> list) {
    Iterator<T> iterator = list.iterator();
  }

  // slice an ArrayList
  // copy an index range of an ArrayList into a new ArrayList
  // subList cannot be cast to ArrayList
  <T> void arrayListSlice(ArrayList<T> list, int from, int to) {
    ArrayList<T> slice = new ArrayList<>(list.subList(from, to));
  }

  // print each item of an ArrayList
  // output an ArrayList one element per line
  // show my ArrayList on the console without brackets and commas
  <T> void arrayListPrint(ArrayList<T> list) {
    list.forEach(System.out::println);
  }

  // remove ArrayList items that match a condition
  // filter an ArrayList in place with a predicate
  // deleting from an ArrayList in a for-each throws ConcurrentModificationException
  <T> void arrayListRemoveIf(ArrayList<T> list, Predicate<T> condition) {
    list.removeIf(condition);
  }

  // trim every string in an ArrayList
  // strip whitespace from all ArrayList elements in place
  // the values in my ArrayList have stray spaces around them
  void arrayListTrim(ArrayList<String> list) {
    list.replaceAll(String::strip);
  }

  // sort an ArrayList of objects
  // order an ArrayList with a Comparator
  // arrange my ArrayList by a custom rule
  <T> void arrayListSort(ArrayList<T> list, Comparator<T> comparator) {
    list.sort(comparator);
  }

  // pop the last element of a list if there is one
  // take the final List item off, or null when empty
  // Python's list.pop() without failing on an empty list
  <T> void listPop(List<T> list) {
    T last = list.isEmpty() ? null : list.removeLast();
  }

  // move an element to the end of a list
  // send a List item to the last position
  // "Other" should always come at the bottom of the options
  <T> void moveToEnd(List<T> list, T item) {
    if (list.remove(item)) {
      list.addLast(item);
    }
  }

  // remove an element from a collection
  // delete one value from any Collection
  // take an item out whether I was given a list or a set
  <T> void collectionRemove(Collection<T> items, T item) {
    boolean removed = items.remove(item);
  }

  // clear a collection
  // delete everything in a Collection
  // wipe the items whatever kind of collection holds them
  <T> void collectionClear(Collection<T> items) {
    items.clear();
  }

  // keep only the allowed values in a collection
  // intersect a Collection with another in place
  // discard the items that are not on the whitelist
  <T> void collectionRetain(Collection<T> items, Set<T> allowed) {
    items.retainAll(allowed);
  }

  // check if a LinkedList contains a value
  // search a linked list for an element
  // does any node of my LinkedList hold this item
  <T> void linkedContains(LinkedList<T> list, T value) {
    boolean found = list.contains(value);
  }

  // get the length of a LinkedList
  // count the nodes of a linked list
  // how many elements are in my LinkedList
  <T> void linkedSize(LinkedList<T> list) {
    int size = list.size();
  }

  // remove a value from a LinkedList
  // delete the node that holds an element from a linked list
  // unlink the first 5 found in my LinkedList
  <T> void linkedRemove(LinkedList<T> list, T value) {
    boolean removed = list.remove(value);
  }

  // clear a LinkedList
  // delete all nodes of a linked list
  // start over with my LinkedList empty
  <T> void linkedClear(LinkedList<T> list) {
    list.clear();
  }

  // get the nth element of a LinkedList
  // read a linked list value by index
  // what is in the third node of my LinkedList
  <T> void linkedGet(LinkedList<T> list, int index) {
    T value = list.get(index);
  }

  // replace an element of a LinkedList
  // update the value at an index of a linked list
  // change what the second node of my LinkedList holds
  <T> void linkedSet(LinkedList<T> list, int index, T value) {
    list.set(index, value);
  }

  // find the position of a value in a LinkedList
  // index of an element in a linked list
  // how far from the head of the LinkedList is this item
  <T> void linkedIndex(LinkedList<T> list, T value) {
    int index = list.indexOf(value);
  }

  // peek at the head of a LinkedList
  // first element of a linked list, or null when empty
  // getFirst throws NoSuchElementException on my empty LinkedList
  <T> void linkedPeek(LinkedList<T> list) {
    T head = list.peek();
  }

  // peek at the tail of a LinkedList
  // last element of a linked list, or null when empty
  // see the end of my LinkedList without removing anything
  <T> void linkedPeekLast(LinkedList<T> list) {
    T tail = list.peekLast();
  }

  // enqueue into a LinkedList
  // offer an element to a LinkedList used as a queue
  // put a job at the back of the line in my linked list
  <T> void linkedOffer(LinkedList<T> queue, T item) {
    queue.offer(item);
  }

  // dequeue every element of a LinkedList
  // process a LinkedList as a FIFO queue until it is empty
  // work through the waiting jobs in my linked list, oldest first
  <T> void linkedDrain(LinkedList<T> queue, Consumer<T> action) {
    while (!queue.isEmpty()) {
      action.accept(queue.poll());
    }
  }

  // take the tail off a LinkedList or get null
  // poll the last node of a linked list
  // removeLast fails when my LinkedList is empty
  <T> void linkedPollLast(LinkedList<T> list) {
    T tail = list.pollLast();
  }

  // push onto a LinkedList
  // add to the top of a LinkedList used as a stack
  // how do I stack items on a linked list
  <T> void linkedPush(LinkedList<T> stack, T item) {
    stack.push(item);
  }

  // pop from a LinkedList
  // take the top off a LinkedList used as a stack
  // get back the item I last pushed on the linked list
  <T> void linkedPop(LinkedList<T> stack) {
    T top = stack.pop();
  }

  // traverse a LinkedList backwards
  // iterate a linked list from tail to head
  // a reverse index loop over my LinkedList is very slow
  <T> void linkedBackwards(LinkedList<T> list, Consumer<T> action) {
    list.descendingIterator().forEachRemaining(action);
  }

  // reverse a LinkedList
  // copy a linked list in the opposite order
  // turn the LinkedList 1, 2, 3 into 3, 2, 1
  <T> void linkedReverse(LinkedList<T> list) {
    LinkedList<T> reversed = new LinkedList<>(list.reversed());
  }

  // convert a LinkedList to an array
  // copy a linked list of strings into a String[]
  // the method wants an array but I have a LinkedList
  void linkedToArray(LinkedList<String> list) {
    String[] array = list.toArray(new String[0]);
  }

  // remove every second element of a LinkedList
  // delete alternate nodes with a ListIterator
  // thin out the linked list a, b, c, d to a, c
  <T> void linkedAlternate(LinkedList<T> list) {
    boolean drop = false;
    for (ListIterator<T> iterator = list.listIterator(); iterator.hasNext(); drop = !drop) {
      iterator.next();
      if (drop) {
        iterator.remove();
      }
    }
  }

  // get the upcoming index of a ListIterator
  // position of the element a ListIterator will return next
  // how far along the list is my iterator's cursor
  <T> void nextIndex(ListIterator<T> iterator) {
    int index = iterator.nextIndex();
  }

  // add to the front of an ArrayDeque
  // prepend an element to an ArrayDeque
  // Python's appendleft for a Java deque
  <T> void dequeAddFirst(ArrayDeque<T> deque, T item) {
    deque.addFirst(item);
  }

  // add to the end of an ArrayDeque
  // append an element at the tail of an ArrayDeque
  // C++ push_back for a Java deque
  <T> void dequeAddLast(ArrayDeque<T> deque, T item) {
    deque.addLast(item);
  }

  // add a list to an ArrayDeque
  // enqueue many elements in an ArrayDeque at once
  // put all the neighbours at the back of my deque
  <T> void dequeAddAll(ArrayDeque<T> deque, Collection<T> items) {
    deque.addAll(items);
  }

  // remove the first element of an ArrayDeque
  // take from the front of an ArrayDeque, throwing when empty
  // Python's popleft for a Java deque
  <T> void dequeRemoveFirst(ArrayDeque<T> deque) {
    T first = deque.removeFirst();
  }

  // remove the last element of an ArrayDeque
  // take from the back of an ArrayDeque, or null when empty
  // C++ pop_back for a Java deque
  <T> void dequePollLast(ArrayDeque<T> deque) {
    T last = deque.pollLast();
  }

  // look at both ends of an ArrayDeque
  // first and last element of an ArrayDeque without removing them
  // what are the oldest and newest values in my sliding window
  <T> void dequeEnds(ArrayDeque<T> deque) {
    T first = deque.peekFirst();
    T last = deque.peekLast();
  }

  // enqueue into an ArrayDeque
  // offer an item to an ArrayDeque used as a FIFO queue
  // line up another job behind the others in my ArrayDeque
  <T> void dequeOffer(ArrayDeque<T> queue, T item) {
    queue.offer(item);
  }

  // dequeue from an ArrayDeque
  // poll the head of an ArrayDeque, null if there is none
  // fetch the job that has waited longest in my ArrayDeque
  <T> void dequePoll(ArrayDeque<T> queue) {
    T head = queue.poll();
  }

  // push onto an ArrayDeque
  // add to the top of an ArrayDeque stack
  // I replaced Stack with ArrayDeque, how do I put an item on it
  <T> void dequePush(ArrayDeque<T> stack, T item) {
    stack.push(item);
  }

  // pop from an ArrayDeque
  // remove the top of an ArrayDeque stack
  // get back the item pushed last on my ArrayDeque
  <T> void dequePop(ArrayDeque<T> stack) {
    T top = stack.pop();
  }

  // peek at the top of an ArrayDeque
  // read the head of an ArrayDeque without removing it
  // which element would my ArrayDeque pop next
  <T> void dequePeek(ArrayDeque<T> stack) {
    T top = stack.peek();
  }

  // get the size of an ArrayDeque
  // count the elements in an ArrayDeque
  // how deep is my ArrayDeque stack
  <T> void dequeSize(ArrayDeque<T> deque) {
    int size = deque.size();
  }

  // check if an ArrayDeque is empty
  // test whether an ArrayDeque has nothing left
  // is it safe to pop from my ArrayDeque
  <T> void dequeEmpty(ArrayDeque<T> deque) {
    boolean empty = deque.isEmpty();
  }

  // clear an ArrayDeque
  // discard all elements of an ArrayDeque
  // wipe the redo stack after a new edit
  <T> void dequeClear(ArrayDeque<T> deque) {
    deque.clear();
  }

  // copy an ArrayDeque
  // clone an ArrayDeque keeping its order
  // I want to pop from a duplicate and leave the original deque alone
  <T> void dequeClone(ArrayDeque<T> deque) {
    ArrayDeque<T> copy = deque.clone();
  }

  // convert an ArrayDeque to an array
  // copy an ArrayDeque of strings into a String[], head first
  // I need index access to what is in my deque
  void dequeToArray(ArrayDeque<String> deque) {
    String[] array = deque.toArray(new String[0]);
  }

  // check if a deque contains an element
  // search a Deque for a value
  // is this node already on my path stack
  <T> void dequeContains(Deque<T> deque, T item) {
    boolean found = deque.contains(item);
  }

  // rotate a deque to the right
  // move the last element of a Deque to the front
  // Python's deque.rotate(1) in Java
  <T> void dequeRotate(Deque<T> deque) {
    if (!deque.isEmpty()) {
      deque.offerFirst(deque.removeLast());
    }
  }

  // get the last element of a deque or throw
  // read the tail of a Deque that must not be empty
  // what sits at the bottom of my deque stack
  <T> void dequeGetLast(Deque<T> deque) {
    T last = deque.getLast();
  }

  // get the first element of a deque or throw
  // read the head of a Deque that must not be empty
  // C++ front() for a Java deque
  <T> void dequeGetFirst(Deque<T> deque) {
    T first = deque.getFirst();
  }

  // remove a specific value from a deque
  // delete the first occurrence of an element in a Deque
  // a job was cancelled while it sat in the middle of the deque
  <T> void dequeRemoveValue(Deque<T> deque, T value) {
    boolean removed = deque.removeFirstOccurrence(value);
  }

  // reverse a deque
  // view a Deque in the opposite order
  // my deque stack prints top first but I want bottom first
  <T> void dequeReversed(Deque<T> deque) {
    Deque<T> reversed = deque.reversed();
  }

  // look at the next element of a queue without removing it
  // front of a Queue, or null when it is empty
  // who is first in line right now
  <T> void queuePeek(Queue<T> queue) {
    T next = queue.peek();
  }

  // check if a PriorityQueue contains an element
  // search a heap for a value
  // is this node already waiting in my priority queue
  <T> void heapContains(PriorityQueue<T> queue, T item) {
    boolean queued = queue.contains(item);
  }

  // clear a PriorityQueue
  // remove all elements from a heap
  // reuse my priority queue for the next test case
  <T> void heapClear(PriorityQueue<T> queue) {
    queue.clear();
  }

  // remove matching elements from a PriorityQueue
  // delete heap entries by a condition
  // purge the cancelled tasks from my priority queue
  <T> void heapRemoveIf(PriorityQueue<T> queue, Predicate<T> condition) {
    queue.removeIf(condition);
  }

  // convert a PriorityQueue to a sorted array
  // copy a heap of integers into an ascending array
  // toArray on my priority queue comes out unordered
  void heapToArray(PriorityQueue<Integer> queue) {
    Integer[] sorted = queue.toArray(new Integer[0]);
    Arrays.sort(sorted);
  }

  // check if a Vector contains a value
  // search a Vector for an element
  // is this item already in my Vector
  <T> void vectorContains(Vector<T> vector, T value) {
    boolean found = vector.contains(value);
  }

  // append to a Vector with add
  // put a value at the end of a Vector through the List methods
  // what is C++ push_back on a Java Vector
  <T> void vectorAdd(Vector<T> vector, T value) {
    vector.add(value);
  }

  // read a cell from a Vector of Vectors
  // value at a row and column of a two-dimensional Vector
  // my table data is a Vector of rows and I need one entry
  <T> void vectorCell(Vector<Vector<T>> rows, int row, int column) {
    T cell = rows.get(row).get(column);
  }

  // sort a Vector
  // order the elements of a Vector with a comparator
  // the rows in my Vector should be arranged by name
  <T> void vectorSort(Vector<T> vector, Comparator<T> comparator) {
    vector.sort(comparator);
  }

  // loop over a Vector
  // run an action for each element of a Vector
  // visit everything in my Vector without an Enumeration
  <T> void vectorEach(Vector<T> vector, Consumer<T> action) {
    vector.forEach(action);
  }

  // remove Vector elements by a condition
  // filter a Vector in place
  // delete all the expired items from my Vector
  <T> void vectorRemoveIf(Vector<T> vector, Predicate<T> condition) {
    vector.removeIf(condition);
  }

  // make any collection synchronized
  // thread-safe wrapper around a Collection
  // several threads add to the same plain collection
  <T> void synchronizedCollection(Collection<T> items) {
    Collection<T> shared = Collections.synchronizedCollection(items);
  }

  // check if a set is empty
  // test whether a Set has no members
  // did the intersection leave anything in the set
  <T> void setEmpty(Set<T> set) {
    boolean empty = set.isEmpty();
  }

  // clear a set
  // remove all members of a Set
  // forget the visited nodes before the next search
  <T> void setClear(Set<T> set) {
    set.clear();
  }

  // add a value to a HashSet
  // insert an element into a HashSet
  // HashSet has no put, how do I store an item
  <T> void hashSetAdd(HashSet<T> set, T value) {
    set.add(value);
  }

  // check if a value is in a HashSet
  // membership test on a HashSet
  // has my HashSet seen this id before
  <T> void hashSetContains(HashSet<T> set, T value) {
    boolean present = set.contains(value);
  }

  // delete a value from a HashSet
  // remove one element of a HashSet
  // take a user who logged off out of my HashSet
  <T> void hashSetRemove(HashSet<T> set, T value) {
    boolean removed = set.remove(value);
  }

  // iterate over a HashSet
  // walk a HashSet with an Iterator
  // a HashSet has no get(i), how do I visit its elements
  <T> void hashSetIterate(HashSet<T> set, Consumer<T> action) {
    Iterator<T> iterator = set.iterator();
    while (iterator.hasNext()) {
      action.accept(iterator.next());
    }
  }

  // empty a HashSet
  // delete every element of a HashSet
  // reuse my HashSet for the next round
  <T> void hashSetClear(HashSet<T> set) {
    set.clear();
  }

  // check if a HashSet has any elements
  // test that a HashSet is not empty
  // did anything end up in my HashSet
  <T> void hashSetNotEmpty(HashSet<T> set) {
    boolean hasElements = !set.isEmpty();
  }

  // get the first element of a LinkedHashSet
  // earliest inserted member of a LinkedHashSet
  // which value went into my ordered set before all others
  <T> void linkedSetFirst(LinkedHashSet<T> set) {
    T first = set.getFirst();
  }

  // remove the oldest element of a LinkedHashSet
  // take the first inserted member off a LinkedHashSet
  // dequeue from a queue that allows no duplicates
  <T> void linkedSetRemoveFirst(LinkedHashSet<T> set) {
    T oldest = set.removeFirst();
  }

  // move an element to the end of a LinkedHashSet
  // make a LinkedHashSet member the newest one
  // adding a value again does not change its place in my ordered set
  <T> void linkedSetAddLast(LinkedHashSet<T> set, T value) {
    set.addLast(value);
  }

  // reverse a LinkedHashSet
  // view a LinkedHashSet from newest to oldest
  // go through my insertion-ordered set backwards
  <T> void linkedSetReversed(LinkedHashSet<T> set) {
    SequencedSet<T> reversed = set.reversed();
  }

  // add an element to a TreeSet
  // insert a value into a TreeSet at its sorted place
  // keep my unique scores in order as new ones arrive
  <T> void treeSetAdd(TreeSet<T> set, T value) {
    set.add(value);
  }

  // add a list to a TreeSet
  // insert a whole collection into a TreeSet
  // merge more names into my sorted set
  <T> void treeSetAddAll(TreeSet<T> set, Collection<T> values) {
    set.addAll(values);
  }

  // check if a TreeSet contains a value
  // look up an element in a TreeSet
  // is 42 in my sorted set
  <T> void treeSetContains(TreeSet<T> set, T value) {
    boolean present = set.contains(value);
  }

  // remove a value from a TreeSet
  // delete a given element of a TreeSet
  // take a booked slot out of my sorted set
  <T> void treeSetRemove(TreeSet<T> set, T value) {
    boolean removed = set.remove(value);
  }

  // remove the largest element of a TreeSet
  // poll the maximum from a TreeSet
  // pop the highest value off my sorted set
  <T> void treeSetPollLast(TreeSet<T> set) {
    T largest = set.pollLast();
  }

  // limit a TreeSet to its n smallest elements
  // trim a TreeSet down to a maximum size
  // keep just the ten best lap times in my sorted set
  <T> void treeSetTrim(TreeSet<T> set, int maxSize) {
    while (set.size() > maxSize) {
      set.pollLast();
    }
  }

  // get the minimum of a TreeSet that may be empty
  // smallest TreeSet element or null
  // first() on my empty sorted set throws NoSuchElementException
  <T> void treeSetMin(TreeSet<T> set) {
    T smallest = set.isEmpty() ? null : set.first();
  }

  // iterate a TreeSet in ascending order
  // get an Iterator over a TreeSet
  // step through my sorted set from lowest to highest
  <T> void treeSetIterator(TreeSet<T> set) {
    Iterator<T> iterator = set.iterator();
  }

  // make a TreeSet read-only
  // unmodifiable view of a NavigableSet
  // expose my sorted set with floor and ceiling but no changes allowed
  <T> void readOnlyTreeSet(NavigableSet<T> set) {
    NavigableSet<T> readOnly = Collections.unmodifiableNavigableSet(set);
  }

  // make a TreeSet thread-safe
  // synchronized wrapper for a SortedSet
  // two threads write to the same TreeSet
  <T> void synchronizedTreeSet(SortedSet<T> set) {
    SortedSet<T> shared = Collections.synchronizedSortedSet(set);
  }

  // create an empty sorted set constant
  // immutable SortedSet with no elements
  // emptySet does not compile where a SortedSet is returned
  <T> void emptySortedSet() {
    SortedSet<T> empty = Collections.emptySortedSet();
  }

  // get the enum constants that are not in a set
  // complement of an EnumSet
  // all the flags except the selected ones
  <E extends Enum<E>> void complement(EnumSet<E> selected) {
    EnumSet<E> others = EnumSet.complementOf(selected);
  }

  // check if two BitSets overlap
  // test whether BitSets have a set bit in common
  // do these bit masks share any flag
  void bitsIntersect(BitSet first, BitSet second) {
    boolean overlap = first.intersects(second);
  }

  // convert a BitSet to a byte array
  // pack the bits of a BitSet into bytes
  // store my BitSet in a BLOB column
  void bitsToBytes(BitSet bits) {
    byte[] bytes = bits.toByteArray();
  }

  // break ties by a long field when sorting
  // add a secondary long key to a Comparator
  // when the names are equal, order by timestamp
  <T> void thenLong(List<T> items, Comparator<T> primary, ToLongFunction<T> key) {
    items.sort(primary.thenComparingLong(key));
  }

  // break ties by a double field when sorting
  // add a secondary double key to a Comparator
  // within each category the cheapest price should come first
  <T> void thenDouble(List<T> items, Comparator<T> primary, ToDoubleFunction<T> key) {
    items.sort(primary.thenComparingDouble(key));
  }
}
