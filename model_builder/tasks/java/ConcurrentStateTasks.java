import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

class ConcurrentStateTasks {

  // create a thread-safe counter
  // instantiate an AtomicInteger with a start value
  // count++ loses updates when several threads run it
  void counter(int initial) {
    AtomicInteger counter = new AtomicInteger(initial);
  }

  // convert an AtomicInteger to an int
  // read the current value of an atomic counter
  // what number is in my AtomicInteger now
  void read(AtomicInteger counter) {
    int value = counter.get();
  }

  // reset an atomic counter
  // set an AtomicInteger back to zero
  // start counting from scratch in a thread-safe way
  void reset(AtomicInteger counter) {
    counter.set(0);
  }

  // decrement a counter atomically
  // subtract one from an AtomicInteger and get the result
  // find out whether I was the last worker to finish
  void decrement(AtomicInteger counter) {
    int remaining = counter.decrementAndGet();
  }

  // get and then increment an atomic counter
  // post-increment on an AtomicInteger
  // thread-safe i++ that returns the old value
  void postIncrement(AtomicInteger counter) {
    int previous = counter.getAndIncrement();
  }

  // increment an atomic counter up to a limit
  // bounded increment of an AtomicInteger
  // take a slot only while fewer than the maximum are in use
  void bounded(AtomicInteger counter, int limit) {
    boolean acquired = counter.getAndUpdate(value -> value < limit ? value + 1 : value) < limit;
  }

  // thread-safe round-robin selection
  // cycle through a list with an atomic index
  // spread concurrent requests evenly over my servers
  <T> void roundRobin(AtomicInteger counter, List<T> items) {
    T next = items.get(Math.floorMod(counter.getAndIncrement(), items.size()));
  }

  // update an atomic value in a compare-and-set loop
  // lock-free retry until the CAS succeeds
  // how do I write optimistic updates on an AtomicLong by hand
  void casLoop(AtomicLong value, LongUnaryOperator update) {
    long current;
    do {
      current = value.get();
    } while (!value.compareAndSet(current, update.applyAsLong(current)));
  }

  // throttle an action to once per interval
  // rate limit with an AtomicLong holding the last nanoTime
  // log this warning at most once a minute across all threads
  void throttle(AtomicLong lastRunNanos, Duration interval, Runnable action) {
    long now = System.nanoTime();
    long last = lastRunNanos.get();
    if (now - last >= interval.toNanos() && lastRunNanos.compareAndSet(last, now)) {
      action.run();
    }
  }

  // create a thread-safe flag
  // instantiate an AtomicBoolean
  // one thread never sees the boolean that another has changed
  void flag() {
    AtomicBoolean flag = new AtomicBoolean(false);
  }

  // set an atomic flag
  // switch an AtomicBoolean on
  // signal to the other threads that we are shutting down
  void setFlag(AtomicBoolean flag) {
    flag.set(true);
  }

  // read and clear an atomic flag
  // test-and-reset an AtomicBoolean
  // was the data marked dirty since I last looked
  void takeFlag(AtomicBoolean flag) {
    boolean wasSet = flag.getAndSet(false);
  }

  // create an AtomicReference
  // thread-safe holder for an object
  // I need to assign to a variable from inside a lambda or another thread
  <T> void reference(T initial) {
    AtomicReference<T> reference = new AtomicReference<>(initial);
  }

  // swap the value of an AtomicReference
  // replace an object atomically and get the old one
  // install the new connection and close the one that it displaced
  <T> void swap(AtomicReference<T> reference, T replacement) {
    T previous = reference.getAndSet(replacement);
  }

  // lazily initialize an AtomicReference
  // lock-free creation on first use where one instance wins
  // all threads must end up with the same object without synchronized
  <T> void lazyInit(AtomicReference<T> reference, Supplier<T> factory) {
    T value = reference.updateAndGet(current -> current != null ? current : factory.get());
  }

  // record only the first error from several threads
  // set an AtomicReference if it is still null
  // later failures should not overwrite the original one
  void firstError(AtomicReference<Throwable> firstError, Throwable error) {
    firstError.compareAndSet(null, error);
  }

  // add to a BigDecimal atomically
  // accumulate money in an AtomicReference
  // there is no AtomicBigDecimal for my shared balance
  void addDecimal(AtomicReference<java.math.BigDecimal> total, java.math.BigDecimal amount) {
    java.math.BigDecimal updated = total.accumulateAndGet(amount, java.math.BigDecimal::add);
  }

  // sum doubles from multiple threads
  // accumulate floating-point values in a DoubleAdder
  // Java has no AtomicDouble
  void doubleAdder(DoubleAdder total, double amount) {
    total.add(amount);
    double sum = total.sum();
  }

  // read and reset a LongAdder
  // take the total of an adder and start again at zero
  // report the requests counted since the last interval
  void sumThenReset(LongAdder adder) {
    long count = adder.sumThenReset();
  }

  // create a LongAccumulator for a maximum
  // low-contention tracker of the largest value
  // many threads report latencies and I want the peak
  void accumulator() {
    LongAccumulator max = new LongAccumulator(Math::max, Long.MIN_VALUE);
  }

  // compare and set with a version stamp
  // update an AtomicStampedReference
  // protect my lock-free structure from the ABA problem
  <T> void stamped(AtomicStampedReference<T> reference, T replacement) {
    int[] stamp = new int[1];
    T current = reference.get(stamp);
    boolean updated = reference.compareAndSet(current, replacement, stamp[0], stamp[0] + 1);
  }

  // create a thread-safe array of objects
  // instantiate an AtomicReferenceArray
  // volatile on an array does not cover its elements
  <T> void atomicArray(int length) {
    AtomicReferenceArray<T> array = new AtomicReferenceArray<>(length);
  }

  // create a CountDownLatch
  // latch that opens after n events
  // I need something to wait on until three services have started
  void latch(int count) {
    CountDownLatch latch = new CountDownLatch(count);
  }

  // count down a latch when work is done
  // signal a CountDownLatch in a finally block
  // await hangs forever when one of my workers throws
  void countDown(CountDownLatch latch, Runnable work) {
    try {
      work.run();
    } finally {
      latch.countDown();
    }
  }

  // wait for a latch to reach zero
  // block on a CountDownLatch
  // hold this thread until all the others have reported in
  void awaitLatch(CountDownLatch latch) throws Exception {
    latch.await();
  }

  // get the remaining count of a latch
  // read how far a CountDownLatch is from opening
  // how many workers have not finished yet
  void latchCount(CountDownLatch latch) {
    long remaining = latch.getCount();
  }

  // start many threads at the same moment
  // release workers together through a barrier
  // provoke a race condition in my test
  void simultaneous(int threads, Runnable task) {
    Phaser gate = new Phaser(threads);
    for (int i = 0; i < threads; i++) {
      new Thread(() -> {
        gate.arriveAndAwaitAdvance();
        task.run();
      }).start();
    }
  }

  // create a semaphore
  // fair Semaphore with a number of permits
  // at most five threads may use the resource, first come first served
  void semaphore(int permits) {
    Semaphore semaphore = new Semaphore(permits, true);
  }

  // acquire a semaphore with a timeout
  // wait a limited time for a permit and release it afterwards
  // skip the work if no slot frees up within a second
  void timedPermit(Semaphore semaphore, long millis, Runnable work) throws Exception {
    if (semaphore.tryAcquire(millis, TimeUnit.MILLISECONDS)) {
      try {
        work.run();
      } finally {
        semaphore.release();
      }
    }
  }

  // get the available permits of a semaphore
  // read how many permits are free
  // how many more threads could enter right now
  void permits(Semaphore semaphore) {
    int free = semaphore.availablePermits();
  }

  // limit calls per second with a semaphore
  // simple rate limiter refilled by a scheduler
  // the API allows only ten requests each second
  void rateLimiter(ScheduledExecutorService scheduler, int perSecond) {
    Semaphore permits = new Semaphore(perSecond);
    scheduler.scheduleAtFixedRate(() -> permits.release(perSecond - permits.availablePermits()), 1, 1, TimeUnit.SECONDS);
  }

  // block when too many tasks are submitted
  // apply backpressure to an executor with a Semaphore
  // my producer floods the pool's queue until memory runs out
  void backpressure(Executor executor, Semaphore slots, Runnable task) throws Exception {
    slots.acquire();
    try {
      CompletableFuture.runAsync(task, executor).whenComplete((done, error) -> slots.release());
    } catch (RejectedExecutionException e) {
      slots.release();
      throw e;
    }
  }

  // wait at a barrier with a timeout
  // timed await on a CyclicBarrier
  // do not hang forever if one party never arrives
  void timedBarrier(CyclicBarrier barrier, long seconds) throws Exception {
    int arrivalIndex = barrier.await(seconds, TimeUnit.SECONDS);
  }

  // reset a broken barrier
  // make a CyclicBarrier usable again
  // every await now throws BrokenBarrierException
  void resetBarrier(CyclicBarrier barrier) {
    if (barrier.isBroken()) {
      barrier.reset();
    }
  }

  // wait for an unknown number of tasks
  // track a dynamically added job with a Phaser
  // is there a latch that can count up, like Go's WaitGroup
  void waitGroup(Phaser phaser, Executor executor, Runnable task) {
    phaser.register();
    executor.execute(() -> {
      try {
        task.run();
      } finally {
        phaser.arriveAndDeregister();
      }
    });
  }

  // make a map synchronized
  // wrap a HashMap for use by several threads
  // I need a thread-safe map that still allows null keys or keeps its order
  <K, V> void synchronizedMap(Map<K, V> map) {
    Map<K, V> shared = Collections.synchronizedMap(map);
  }

  // make a set synchronized
  // wrap a HashSet for use by several threads
  // guard every call on my existing set with a lock
  <T> void synchronizedSet(Set<T> set) {
    Set<T> shared = Collections.synchronizedSet(set);
  }

  // take a snapshot of a synchronized list
  // copy and clear a shared list atomically
  // flush the buffered items without losing ones added meanwhile
  <T> void flush(List<T> shared) {
    List<T> batch;
    synchronized (shared) {
      batch = new ArrayList<>(shared);
      shared.clear();
    }
  }

  // convert a HashMap to a ConcurrentHashMap
  // thread-safe copy of an existing map
  // my dictionary is about to be shared between threads
  <K, V> void toConcurrent(Map<K, V> map) {
    ConcurrentMap<K, V> concurrent = new ConcurrentHashMap<>(map);
  }

  // append to a list in a concurrent map
  // thread-safe multimap insert
  // several threads register listeners under the same topic
  <K, V> void concurrentMulti(ConcurrentMap<K, List<V>> map, K key, V value) {
    map.computeIfAbsent(key, k -> new CopyOnWriteArrayList<>()).add(value);
  }

  // atomically update a value in a ConcurrentHashMap
  // read-modify-write of one key without a lock
  // get followed by put loses updates under concurrency
  <K, V> void atomicUpdate(ConcurrentHashMap<K, V> map, K key, V initial, UnaryOperator<V> update) {
    V updated = map.compute(key, (k, current) -> update.apply(current == null ? initial : current));
  }

  // cache values with an expiry time
  // concurrent map lookup that reloads entries past their TTL
  // keep each result for five minutes without a cache library
  <K, V> void expiring(ConcurrentMap<K, Map.Entry<V, Instant>> cache, K key, Duration ttl, Function<K, V> loader) {
    Instant now = Instant.now();
    V value = cache.compute(key, (k, entry) -> entry != null && entry.getValue().isAfter(now) ? entry : Map.entry(loader.apply(k), now.plus(ttl))).getKey();
  }

  // iterate a ConcurrentHashMap in parallel
  // bulk forEach with a parallelism threshold
  // visit the entries of my huge concurrent map on several cores
  <K, V> void parallelEach(ConcurrentHashMap<K, V> map, BiConsumer<K, V> action) {
    map.forEach(1, action);
  }

  // search a ConcurrentHashMap in parallel
  // find any key whose value matches using the bulk search
  // stop scanning my concurrent map at the first hit
  <K, V> void search(ConcurrentHashMap<K, V> map, Predicate<V> condition) {
    K found = map.search(1, (key, value) -> condition.test(value) ? key : null);
  }

  // sum the values of a ConcurrentHashMap
  // parallel reduction of a concurrent map to a long
  // total all my per-key counters
  <K> void reduce(ConcurrentHashMap<K, Long> map) {
    long total = map.reduceValuesToLong(1, Long::longValue, 0, Long::sum);
  }

  // create a thread-safe sorted set
  // instantiate a ConcurrentSkipListSet
  // is there a concurrent TreeSet
  <T extends Comparable<T>> void skipListSet() {
    NavigableSet<T> set = new ConcurrentSkipListSet<>();
  }

  // create a copy-on-write set
  // instantiate a CopyOnWriteArraySet
  // unique listeners that I can iterate while others register
  <T> void copyOnWriteSet() {
    Set<T> set = new CopyOnWriteArraySet<>();
  }

  // add to a CopyOnWriteArrayList if absent
  // atomic duplicate-free append to a concurrent list
  // contains followed by add lets two threads insert the same item
  <T> void addIfAbsent(CopyOnWriteArrayList<T> list, T item) {
    boolean added = list.addIfAbsent(item);
  }

  // create a thread-safe stack
  // lock-free ConcurrentLinkedDeque
  // several threads push and pop on the same deque
  <T> void concurrentDeque() {
    Deque<T> deque = new ConcurrentLinkedDeque<>();
  }

  // drain a concurrent queue
  // poll a ConcurrentLinkedQueue until it returns null
  // isEmpty followed by remove fails when another thread gets there first
  <T> void drain(ConcurrentLinkedQueue<T> queue, Consumer<T> action) {
    for (T item = queue.poll(); item != null; item = queue.poll()) {
      action.accept(item);
    }
  }

  // create an unbounded blocking queue
  // instantiate a LinkedBlockingQueue
  // I need a channel to pass messages from one thread to another
  <T> void blockingQueue() {
    BlockingQueue<T> queue = new LinkedBlockingQueue<>();
  }

  // create a SynchronousQueue
  // zero-capacity hand-off between threads
  // the sender should wait until a receiver takes the item, like an unbuffered channel
  <T> void synchronousQueue() {
    BlockingQueue<T> queue = new SynchronousQueue<>();
  }

  // create a blocking deque
  // bounded LinkedBlockingDeque
  // a work queue where threads can wait at either end
  <T> void blockingDeque(int capacity) {
    BlockingDeque<T> deque = new LinkedBlockingDeque<>(capacity);
  }

  // put an item at the front of a blocking deque
  // jump the line with putFirst
  // requeue the failed job so that it is taken next
  <T> void putFirst(BlockingDeque<T> deque, T item) throws Exception {
    deque.putFirst(item);
  }

  // take the newest item from a blocking deque
  // wait for an element at the tail with takeLast
  // my consumer should work last-in first-out
  <T> void takeLast(BlockingDeque<T> deque) throws Exception {
    T item = deque.takeLast();
  }

  // add to a blocking queue without waiting
  // offer an item and learn whether it fit
  // add throws IllegalStateException: Queue full
  <T> void offer(BlockingQueue<T> queue, T item) {
    boolean accepted = queue.offer(item);
  }

  // drop the oldest item when a blocking queue is full
  // overwrite like a ring buffer
  // my slow consumer should only ever see the latest frames
  <T> void overwrite(BlockingQueue<T> queue, T item) {
    while (!queue.offer(item)) {
      queue.poll();
    }
  }

  // get the remaining capacity of a blocking queue
  // free slots in a bounded queue
  // how many more items fit before put blocks
  <T> void capacity(BlockingQueue<T> queue) {
    int free = queue.remainingCapacity();
  }

  // take a batch from a blocking queue
  // wait for one item and then drain up to a limit
  // write to the database in groups without busy waiting
  <T> void batch(BlockingQueue<T> queue, int maxSize) throws Exception {
    List<T> batch = new ArrayList<>();
    batch.add(queue.take());
    queue.drainTo(batch, maxSize - 1);
  }

  // start a consumer thread for a blocking queue
  // background worker that takes items until interrupted
  // handle queued messages one by one as they arrive
  <T> void consumer(BlockingQueue<T> queue, Consumer<T> handler) {
    Thread consumer = new Thread(() -> {
      try {
        while (true) {
          handler.accept(queue.take());
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    });
    consumer.start();
  }

  // consume a queue until a poison pill
  // stop taking from a BlockingQueue at a sentinel
  // how does my consumer know that the producer has finished
  <T> void poisonPill(BlockingQueue<T> queue, T poison, Consumer<T> handler) throws Exception {
    for (T item = queue.take(); !item.equals(poison); item = queue.take()) {
      handler.accept(item);
    }
  }

  // borrow an object from a pool
  // use a BlockingQueue as a simple resource pool
  // take a parser, use it and always give it back
  <T> void borrow(BlockingQueue<T> pool, Consumer<T> work) throws Exception {
    T resource = pool.take();
    try {
      work.accept(resource);
    } finally {
      pool.add(resource);
    }
  }

  // hand over an item only if a consumer is waiting
  // non-blocking tryTransfer on a TransferQueue
  // do not enqueue the message when nobody is ready to receive it
  <T> void tryTransfer(TransferQueue<T> queue, T item) {
    boolean delivered = queue.tryTransfer(item);
  }

  // create an AtomicLong
  // thread-safe 64-bit counter
  // my shared byte count is too big for an AtomicInteger
  void atomicLong() {
    AtomicLong total = new AtomicLong();
  }

  // subtract from an atomic value
  // lower an AtomicLong by an amount
  // there is addAndGet but no subtractAndGet
  void subtract(AtomicLong total, long amount) {
    long remaining = total.addAndGet(-amount);
  }

  // decrement an atomic counter but not below zero
  // take one from an AtomicInteger only while it is positive
  // two buyers must not both get the last item in stock
  void takeOne(AtomicInteger stock) {
    boolean taken = stock.getAndUpdate(value -> Math.max(0, value - 1)) > 0;
  }

  // track a minimum atomically
  // keep the lowest value seen in an AtomicLong
  // several threads report times and I want the fastest
  void trackMin(AtomicLong min, long value) {
    min.accumulateAndGet(value, Math::min);
  }

  // toggle an AtomicBoolean
  // flip a flag atomically
  // set(!get()) is not thread-safe
  void toggle(AtomicBoolean flag) {
    boolean previous;
    do {
      previous = flag.get();
    } while (!flag.compareAndSet(previous, !previous));
  }

  // prevent a task from running concurrently
  // guard with an AtomicBoolean that is reset afterwards
  // ignore the refresh click while a refresh is in progress
  void exclusive(AtomicBoolean busy, Runnable task) {
    if (busy.compareAndSet(false, true)) {
      try {
        task.run();
      } finally {
        busy.set(false);
      }
    }
  }

  // count the calls in progress
  // track in-flight work with an AtomicInteger
  // how many requests are being handled at this moment
  void inFlight(AtomicInteger active, Runnable work) {
    active.incrementAndGet();
    try {
      work.run();
    } finally {
      active.decrementAndGet();
    }
  }

  // generate strictly increasing timestamps
  // unique millisecond values from an AtomicLong
  // two threads get the same currentTimeMillis for their ids
  void uniqueMillis(AtomicLong last) {
    long timestamp = last.updateAndGet(previous -> Math.max(previous + 1, System.currentTimeMillis()));
  }

  // take the value out of an AtomicReference
  // get and clear a holder in one step
  // only one thread may pick up the pending request
  <T> void takeValue(AtomicReference<T> reference) {
    T value = reference.getAndSet(null);
  }

  // create a thread-safe int array
  // instantiate an AtomicIntegerArray
  // several threads update the buckets of my histogram
  void atomicInts(int length) {
    AtomicIntegerArray counts = new AtomicIntegerArray(length);
  }

  // release a semaphore permit
  // give a permit back or signal a waiting thread
  // let one more blocked worker through
  void release(Semaphore semaphore) {
    semaphore.release();
  }

  // acquire several permits at once
  // weighted use of a Semaphore
  // big jobs should take more of the memory budget than small ones
  void weighted(Semaphore semaphore, int permits, Runnable work) throws Exception {
    semaphore.acquire(permits);
    try {
      work.run();
    } finally {
      semaphore.release(permits);
    }
  }

  // get the number of threads waiting at a barrier
  // count the parties blocked in a CyclicBarrier
  // how many workers have reached the meeting point
  void waitingParties(CyclicBarrier barrier) {
    int waiting = barrier.getNumberWaiting();
  }

  // create a Phaser
  // reusable barrier with the current thread registered
  // the number of participants changes between rounds
  void phaser() {
    Phaser phaser = new Phaser(1);
  }

  // wait for a callback with a latch
  // block until an asynchronous listener fires or time runs out
  // my test ends before the async code calls back
  void awaitCallback(Consumer<Runnable> register, long seconds) throws Exception {
    CountDownLatch latch = new CountDownLatch(1);
    register.accept(latch::countDown);
    boolean called = latch.await(seconds, TimeUnit.SECONDS);
  }

  // iterate a synchronized map safely
  // hold the map's monitor while looping over its entries
  // Collections.synchronizedMap still throws ConcurrentModificationException
  <K, V> void iterateSynchronized(Map<K, V> shared, BiConsumer<K, V> action) {
    synchronized (shared) {
      for (Map.Entry<K, V> entry : shared.entrySet()) {
        action.accept(entry.getKey(), entry.getValue());
      }
    }
  }

  // convert a list to a CopyOnWriteArrayList
  // thread-safe copy of an existing list
  // other threads add to my list while I loop over it
  <T> void toCopyOnWrite(List<T> list) {
    List<T> shared = new CopyOnWriteArrayList<>(list);
  }

  // process each key only once at a time
  // claim an id in a concurrent set and release it afterwards
  // skip an order that another thread is already working on
  <K> void claim(ConcurrentHashMap.KeySetView<K, Boolean> inProgress, K key, Runnable work) {
    if (inProgress.add(key)) {
      try {
        work.run();
      } finally {
        inProgress.remove(key);
      }
    }
  }

  // create a DelayQueue
  // blocking queue whose items become available after their delay
  // failed messages should only be retried once their waiting time is over
  <T extends Delayed> void delayQueue() {
    DelayQueue<T> queue = new DelayQueue<>();
  }
}
