import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;

class ConcurrentQueuePoolTasks {

  // put an item in an ArrayBlockingQueue
  // producer side of an ArrayBlockingQueue, waiting for space
  // make the producer pause while the bounded buffer is full
  <T> void boundedPut(ArrayBlockingQueue<T> queue, T item) throws InterruptedException {
    queue.put(item);
  }

  // take an item from an ArrayBlockingQueue
  // consumer side of an ArrayBlockingQueue, waiting for data
  // make the consumer sleep until the bounded buffer has something
  <T> void boundedTake(ArrayBlockingQueue<T> queue) throws InterruptedException {
    T item = queue.take();
  }

  // try to add to an ArrayBlockingQueue
  // offer to an ArrayBlockingQueue and learn whether it fitted
  // add throws IllegalStateException: Queue full
  <T> void boundedOffer(ArrayBlockingQueue<T> queue, T item) {
    boolean accepted = queue.offer(item);
  }

  // poll an ArrayBlockingQueue for some seconds
  // wait a limited time for an ArrayBlockingQueue element
  // my consumer hangs forever on the bounded buffer after the producer stops
  <T> void boundedPoll(ArrayBlockingQueue<T> queue, long seconds) throws InterruptedException {
    T item = queue.poll(seconds, TimeUnit.SECONDS);
  }

  // check if an ArrayBlockingQueue is full
  // test whether an ArrayBlockingQueue has no room left
  // has my bounded buffer reached its capacity
  <T> void boundedFull(ArrayBlockingQueue<T> queue) {
    boolean full = queue.remainingCapacity() == 0;
  }

  // get the backlog of an ArrayBlockingQueue
  // number of items waiting in an ArrayBlockingQueue
  // how far behind is the consumer of my bounded buffer
  <T> void boundedSize(ArrayBlockingQueue<T> queue) {
    int backlog = queue.size();
  }

  // remove a specific item from a blocking queue
  // withdraw an element from a BlockingQueue before it is consumed
  // the user cancelled a job that is still queued
  <T> void blockingRemove(BlockingQueue<T> queue, T item) {
    boolean withdrawn = queue.remove(item);
  }

  // check if an item is waiting in a blocking queue
  // search a BlockingQueue for an element
  // has this job been picked up or is it still queued
  <T> void blockingContains(BlockingQueue<T> queue, T item) {
    boolean waiting = queue.contains(item);
  }

  // append to a blocking deque, waiting for space
  // put an item at the tail of a BlockingDeque
  // send a failed job to the back of the shared double-ended queue
  <T> void dequePutLast(BlockingDeque<T> deque, T item) throws InterruptedException {
    deque.putLast(item);
  }

  // take the oldest item from a blocking deque
  // wait for the head of a BlockingDeque
  // my worker should block until the double-ended queue has a job in front
  <T> void dequeTakeFirst(BlockingDeque<T> deque) throws InterruptedException {
    T item = deque.takeFirst();
  }

  // add to a ConcurrentLinkedQueue
  // enqueue on a ConcurrentLinkedQueue without locking
  // collect results from many threads in a non-blocking queue
  <T> void lockFreeOffer(ConcurrentLinkedQueue<T> queue, T item) {
    queue.offer(item);
  }

  // check if a ConcurrentLinkedQueue is empty
  // test a ConcurrentLinkedQueue for pending items in constant time
  // size() == 0 is slow on my lock-free queue
  <T> void lockFreeEmpty(ConcurrentLinkedQueue<T> queue) {
    boolean empty = queue.isEmpty();
  }

  // peek at a ConcurrentLinkedQueue
  // read the head of a ConcurrentLinkedQueue without taking it
  // what is the oldest item in the lock-free queue
  <T> void lockFreePeek(ConcurrentLinkedQueue<T> queue) {
    T head = queue.peek();
  }

  // schedule an item on a DelayQueue
  // add a Delayed element to a DelayQueue
  // queue a retry that consumers only see once it is due
  <T extends Delayed> void delayPut(DelayQueue<T> queue, T item) {
    queue.put(item);
  }

  // collect all expired items of a DelayQueue
  // drain the due elements from a DelayQueue without blocking
  // which of my delayed entries have timed out by now
  <T extends Delayed> void delayDrain(DelayQueue<T> queue) {
    List<T> expired = new ArrayList<>();
    queue.drainTo(expired);
  }

  // hand an item to another thread through a SynchronousQueue
  // put on a SynchronousQueue and wait for a taker
  // send on an unbuffered channel like in Go
  <T> void handOff(SynchronousQueue<T> queue, T item) throws InterruptedException {
    queue.put(item);
  }

  // receive an item from a SynchronousQueue
  // wait for a direct handoff on a SynchronousQueue
  // read from an unbuffered channel like in Go
  <T> void receive(SynchronousQueue<T> queue) throws InterruptedException {
    T item = queue.take();
  }

  // register a listener in a CopyOnWriteArrayList
  // append to a CopyOnWriteArrayList
  // add an observer while another thread is firing events
  <T> void cowAdd(CopyOnWriteArrayList<T> listeners, T listener) {
    listeners.add(listener);
  }

  // unregister a listener from a CopyOnWriteArrayList
  // remove an element of a CopyOnWriteArrayList
  // an observer wants to unsubscribe during its own callback
  <T> void cowRemove(CopyOnWriteArrayList<T> listeners, T listener) {
    listeners.remove(listener);
  }

  // iterate a CopyOnWriteArrayList
  // run an action on a snapshot of a CopyOnWriteArrayList
  // fire an event to all observers without holding a lock
  <T> void cowEach(CopyOnWriteArrayList<T> list, Consumer<T> action) {
    list.forEach(action);
  }

  // remove matching items from a CopyOnWriteArrayList
  // filter a CopyOnWriteArrayList in place
  // Iterator.remove is unsupported on my copy-on-write list
  <T> void cowRemoveIf(CopyOnWriteArrayList<T> list, Predicate<T> condition) {
    list.removeIf(condition);
  }

  // check if a CompletableFuture has finished
  // test a CompletableFuture for completion without blocking
  // is my async call still running
  <T> void futureDone(CompletableFuture<T> future) {
    boolean done = future.isDone();
  }

  // block on a CompletableFuture with a timeout
  // get the value of a CompletableFuture within some seconds
  // join waits forever, I want to give up on the async result after 5 seconds
  <T> void futureGet(CompletableFuture<T> future, long seconds) throws Exception {
    T result = future.get(seconds, TimeUnit.SECONDS);
  }

  // cancel a CompletableFuture
  // complete a CompletableFuture with a CancellationException
  // I no longer need the async result or its later stages
  <T> void futureCancel(CompletableFuture<T> future) {
    boolean cancelled = future.cancel(false);
  }

  // check if a CompletableFuture was cancelled
  // tell a cancelled CompletableFuture from a failed one
  // did somebody abort this async call
  <T> void futureCancelled(CompletableFuture<T> future) {
    boolean cancelled = future.isCancelled();
  }

  // get the state of a CompletableFuture
  // find out whether a CompletableFuture is running, succeeded, failed or cancelled
  // show the status of my async job
  <T> void futureState(CompletableFuture<T> future) {
    Future.State state = future.state();
  }

  // read the result of a finished CompletableFuture
  // CompletableFuture value if it succeeded, else null, without blocking
  // grab the async answer only if it is already there and did not fail
  <T> void futureResultNow(CompletableFuture<T> future) {
    T result = future.state() == Future.State.SUCCESS ? future.resultNow() : null;
  }

  // get the cause of a failed CompletableFuture
  // read the exception of a CompletableFuture without try and catch
  // why did my async call fail
  <T> void futureException(CompletableFuture<T> future) {
    Throwable cause = future.state() == Future.State.FAILED ? future.exceptionNow() : null;
  }

  // run a follow-up action on an executor after a future
  // schedule a Runnable on a pool once a CompletableFuture succeeds
  // my cleanup step must not run on the thread that completes the future
  <T> void thenRunAsync(CompletableFuture<T> future, Runnable action, Executor executor) {
    CompletableFuture<Void> done = future.thenRunAsync(action, executor);
  }

  // merge two futures on an executor
  // combine two CompletableFuture results on a given pool
  // joining the two async answers is heavy and needs its own threads
  <A, B, R> void combineAsync(CompletableFuture<A> first, CompletableFuture<B> second, BiFunction<A, B, R> merger, Executor executor) {
    CompletableFuture<R> merged = first.thenCombineAsync(second, merger, executor);
  }

  // chain a dependent async call on an executor
  // flatMap a CompletableFuture on a given pool
  // start the second request from my own threads after the first returns
  <T, R> void composeAsync(CompletableFuture<T> future, Function<T, CompletableFuture<R>> next, Executor executor) {
    CompletableFuture<R> chained = future.thenComposeAsync(next, executor);
  }

  // observe the outcome of a future on an executor
  // CompletableFuture callback for success or failure on a given thread
  // update the UI thread when the async call ends either way
  <T> void whenCompleteAsync(CompletableFuture<T> future, BiConsumer<T, Throwable> callback, Executor executor) {
    future.whenCompleteAsync(callback, executor);
  }

  // map a future's result or error on an executor
  // turn either outcome of a CompletableFuture into a value on another pool
  // build the success or error response off the I/O thread
  <T, R> void handleAsync(CompletableFuture<T> future, BiFunction<T, Throwable, R> handler, Executor executor) {
    CompletableFuture<R> handled = future.handleAsync(handler, executor);
  }

  // compute a fallback on an executor when a future fails
  // recover a CompletableFuture asynchronously
  // my error fallback is slow and blocks the completing thread
  <T> void recoverAsync(CompletableFuture<T> future, Function<Throwable, T> fallback, Executor executor) {
    CompletableFuture<T> recovered = future.exceptionallyAsync(fallback, executor);
  }

  // run an action when either of two futures finishes
  // trigger a Runnable after the first of two CompletableFutures
  // hide the spinner as soon as one of the two calls returns
  void afterEither(CompletableFuture<?> first, CompletableFuture<?> second, Runnable action) {
    CompletableFuture<Void> done = first.runAfterEither(second, action);
  }

  // complete an existing future in the background
  // fill a CompletableFuture from a Supplier on an executor
  // I already handed out the promise and now must compute its value
  <T> void completeAsync(CompletableFuture<T> future, Supplier<T> supplier, Executor executor) {
    future.completeAsync(supplier, executor);
  }

  // create a completed CompletionStage
  // wrap a ready value in a CompletionStage
  // the interface returns a stage but my answer is cached
  <T> void completedStage(T value) {
    CompletionStage<T> stage = CompletableFuture.completedStage(value);
  }

  // create a failed CompletionStage
  // wrap an exception in a CompletionStage
  // report a validation error through the stage instead of throwing
  <T> void failedStage(Throwable error) {
    CompletionStage<T> stage = CompletableFuture.failedStage(error);
  }

  // stop callers from completing my future
  // expose a CompletableFuture as a read-only CompletionStage
  // hand out a promise that others can only listen to
  <T> void minimalStage(CompletableFuture<T> future) {
    CompletionStage<T> readOnly = future.minimalCompletionStage();
  }

  // run a FutureTask on the current thread
  // execute a FutureTask directly and read its value
  // get on my FutureTask blocks forever because nobody started it
  <T> void futureTaskRun(FutureTask<T> task) throws Exception {
    task.run();
    T result = task.get();
  }

  // cancel a FutureTask
  // interrupt a FutureTask that has not finished
  // abort the background computation I wrapped in a FutureTask
  <T> void futureTaskCancel(FutureTask<T> task) {
    boolean cancelled = task.cancel(true);
  }

  // check if a FutureTask is finished
  // poll a FutureTask for completion
  // would get on this FutureTask return straight away
  <T> void futureTaskDone(FutureTask<T> task) {
    boolean done = task.isDone();
  }

  // run a Runnable on a ThreadPoolExecutor
  // hand a fire-and-forget task to a ThreadPoolExecutor
  // give work to my custom pool when I need no Future
  void poolExecute(ThreadPoolExecutor pool, Runnable task) {
    pool.execute(task);
  }

  // shut down a ThreadPoolExecutor and wait
  // let a ThreadPoolExecutor finish its queue, then stop it
  // my program never exits because the custom pool is still alive
  void poolShutdown(ThreadPoolExecutor pool, long seconds) throws InterruptedException {
    pool.shutdown();
    boolean finished = pool.awaitTermination(seconds, TimeUnit.SECONDS);
  }

  // abort a ThreadPoolExecutor
  // interrupt the workers of a ThreadPoolExecutor and get the unstarted tasks
  // kill my custom pool now and tell me what never ran
  void poolAbort(ThreadPoolExecutor pool) {
    List<Runnable> unstarted = pool.shutdownNow();
  }

  // check if a pool is still shutting down
  // test whether a ThreadPoolExecutor is terminating but not done
  // I called shutdown, are some workers still busy
  void poolTerminating(ThreadPoolExecutor pool) {
    boolean terminating = pool.isTerminating();
  }

  // change the thread factory of a pool
  // name the new threads of an existing ThreadPoolExecutor
  // my logs say pool-1-thread-3 and the executor is already built
  void poolFactory(ThreadPoolExecutor pool, String prefix) {
    pool.setThreadFactory(Thread.ofPlatform().name(prefix, 1).factory());
  }

  // get the core size of a thread pool
  // configured minimum thread count of a ThreadPoolExecutor
  // how many workers does the pool keep when idle
  void poolCore(ThreadPoolExecutor pool) {
    int coreSize = pool.getCorePoolSize();
  }

  // get the peak size of a thread pool
  // most threads a ThreadPoolExecutor ever had at once
  // did my pool ever grow to its maximum
  void poolPeak(ThreadPoolExecutor pool) {
    int peak = pool.getLargestPoolSize();
  }

  // remove one queued task from a thread pool
  // withdraw a Runnable from a ThreadPoolExecutor before it starts
  // take back a job I passed to execute
  void poolRemove(ThreadPoolExecutor pool, Runnable task) {
    boolean removed = pool.remove(task);
  }

  // purge cancelled tasks from a thread pool
  // free the ThreadPoolExecutor queue of cancelled futures
  // jobs I cancelled still take up room in the work queue
  void poolPurge(ThreadPoolExecutor pool) {
    pool.purge();
  }

  // customize the default thread factory
  // wrap Executors.defaultThreadFactory to set a priority
  // ordinary pool threads, only with lower priority
  void defaultFactory(int priority) {
    ThreadFactory defaults = Executors.defaultThreadFactory();
    ThreadFactory factory = task -> {
      Thread thread = defaults.newThread(task);
      thread.setPriority(priority);
      return thread;
    };
  }

  // start a task on a ForkJoinPool without waiting
  // execute a Runnable asynchronously in a ForkJoinPool
  // fire and forget on my work-stealing pool
  void forkExecute(ForkJoinPool pool, Runnable task) {
    pool.execute(task);
  }

  // shut down a ForkJoinPool
  // stop a ForkJoinPool and wait for its tasks
  // the custom pool for my parallel stream leaks threads
  void forkShutdown(ForkJoinPool pool, long seconds) throws InterruptedException {
    pool.shutdown();
    boolean finished = pool.awaitTermination(seconds, TimeUnit.SECONDS);
  }

  // monitor a ForkJoinPool
  // active threads and queued tasks of a ForkJoinPool
  // is my work-stealing pool saturated
  void forkMonitor(ForkJoinPool pool) {
    int active = pool.getActiveThreadCount();
    long queued = pool.getQueuedTaskCount() + pool.getQueuedSubmissionCount();
  }

  // get the parallelism of a ForkJoinPool
  // target worker count of a ForkJoinPool
  // how many tasks will this work-stealing pool run at once
  void forkParallelism(ForkJoinPool pool) {
    int parallelism = pool.getParallelism();
  }

  // run a list of callables on a ForkJoinPool
  // invoke many tasks in a ForkJoinPool and get their futures
  // spread a batch of jobs over my work-stealing pool and wait
  <T> void forkInvokeAll(ForkJoinPool pool, List<Callable<T>> tasks) throws InterruptedException {
    List<Future<T>> futures = pool.invokeAll(tasks);
  }

  // run two fork-join subtasks and wait for both
  // invoke both halves of a RecursiveAction
  // sort the left and right part in parallel inside compute
  void forkBoth(ForkJoinTask<?> left, ForkJoinTask<?> right) {
    ForkJoinTask.invokeAll(left, right);
  }

  // get the exception of a fork-join task
  // find out why a ForkJoinTask completed abnormally
  // my RecursiveAction died silently
  void forkException(ForkJoinTask<?> task) {
    Throwable error = task.getException();
  }

  // check if the code runs in a ForkJoinPool
  // test whether the current thread is a fork-join worker
  // am I on one of the parallel stream's pool threads
  void inForkJoin() {
    boolean inPool = ForkJoinTask.inForkJoinPool();
  }

  // signal arrival at a Phaser without waiting
  // mark one party of a Phaser as done with the phase
  // countDown for a phaser
  void phaserArrive(Phaser phaser) {
    phaser.arrive();
  }

  // register several parties with a Phaser
  // add n participants to a Phaser at once
  // ten more workers are joining the next phase
  void phaserBulk(Phaser phaser, int parties) {
    phaser.bulkRegister(parties);
  }

  // get the current phase of a Phaser
  // read the phase number of a Phaser
  // which round are my synchronized workers in
  void phaserPhase(Phaser phaser) {
    int phase = phaser.getPhase();
  }

  // wait for a Phaser to advance with a timeout
  // await the end of a given Phaser phase for some seconds
  // watch a round finish without being one of its parties
  void phaserAwait(Phaser phaser, int phase, long seconds) throws Exception {
    phaser.awaitAdvanceInterruptibly(phase, seconds, TimeUnit.SECONDS);
  }

  // acquire a semaphore ignoring interrupts
  // take a Semaphore permit without InterruptedException
  // I need a permit inside a lambda that cannot throw checked exceptions
  void acquireUninterruptibly(Semaphore semaphore, Runnable action) {
    semaphore.acquireUninterruptibly();
    try {
      action.run();
    } finally {
      semaphore.release();
    }
  }

  // reset a semaphore to zero permits
  // take all available permits of a Semaphore
  // use up the leftover tokens before refilling
  void drainPermits(Semaphore semaphore) {
    int drained = semaphore.drainPermits();
  }

  // count the threads waiting on a semaphore
  // length of the Semaphore wait queue
  // how many callers are blocked for a permit
  void semaphoreQueue(Semaphore semaphore) {
    int waiting = semaphore.getQueueLength();
  }

  // count the threads that have not reached a barrier
  // parties a CyclicBarrier is still missing
  // how many more workers must arrive before the barrier opens
  void barrierMissing(CyclicBarrier barrier) {
    int missing = barrier.getParties() - barrier.getNumberWaiting();
  }

  // finish a Flow publisher
  // close a SubmissionPublisher so subscribers get onComplete
  // tell my subscribers that no more items are coming
  <T> void publisherClose(SubmissionPublisher<T> publisher) {
    publisher.close();
  }

  // send an error to Flow subscribers
  // close a SubmissionPublisher with an exception
  // how do I trigger onError from the publishing side
  <T> void publisherFail(SubmissionPublisher<T> publisher, Throwable error) {
    publisher.closeExceptionally(error);
  }

  // publish an item and drop it for slow subscribers
  // offer to a SubmissionPublisher without blocking
  // submit stalls when one subscriber's buffer is full
  <T> void publisherOffer(SubmissionPublisher<T> publisher, T item) {
    boolean dropped = publisher.offer(item, (subscriber, skipped) -> false) < 0;
  }

  // parse a TimeUnit from a string
  // look up a TimeUnit by its name
  // the config says "seconds" and I need the enum
  void timeUnitParse(String name) {
    TimeUnit unit = TimeUnit.valueOf(name.toUpperCase(Locale.ROOT));
  }

  // convert a ChronoUnit to a TimeUnit
  // TimeUnit equivalent of a java.time unit
  // the executor wants TimeUnit but I have ChronoUnit.SECONDS
  void timeUnitOf(java.time.temporal.ChronoUnit chronoUnit) {
    TimeUnit unit = TimeUnit.of(chronoUnit);
  }

  // add an amount to an AtomicInteger
  // increase an AtomicInteger by n and get the new total
  // thread-safe += for an int
  void atomicAdd(AtomicInteger counter, int amount) {
    int total = counter.addAndGet(amount);
  }

  // compare and set an AtomicInteger
  // change an AtomicInteger only if it has the expected value
  // switch the state from 0 to 1 in exactly one thread
  void atomicCas(AtomicInteger state, int expected, int updated) {
    boolean changed = state.compareAndSet(expected, updated);
  }

  // swap the value of an AtomicInteger
  // set an AtomicInteger and get what it held before
  // atomic exchange for an int
  void atomicSwap(AtomicInteger value, int updated) {
    int previous = value.getAndSet(updated);
  }

  // update an AtomicInteger with a function
  // apply a lambda to an AtomicInteger atomically
  // double a shared int without a lock
  void atomicUpdate(AtomicInteger value, IntUnaryOperator function) {
    int updated = value.updateAndGet(function);
  }

  // keep the highest value in an AtomicInteger
  // raise an AtomicInteger to a new maximum
  // record the peak number of concurrent calls
  void atomicMax(AtomicInteger peak, int value) {
    peak.accumulateAndGet(value, Math::max);
  }

  // reserve a block of ids atomically
  // advance an AtomicLong by n and get the old value
  // fetch-and-add so each thread gets its own file offset
  void reserveBlock(AtomicLong next, long count) {
    long start = next.getAndAdd(count);
  }

  // increment an AtomicLong
  // add one to an AtomicLong and read the result
  // thread-safe ++ for a long
  void atomicLongIncrement(AtomicLong counter) {
    long count = counter.incrementAndGet();
  }

  // decrement an AtomicLong
  // subtract one from an AtomicLong and read the result
  // thread-safe -- for a long
  void atomicLongDecrement(AtomicLong counter) {
    long count = counter.decrementAndGet();
  }

  // store the current time in an AtomicLong
  // set an AtomicLong to now in milliseconds
  // record a heartbeat that a watchdog thread can read
  void atomicLongSet(AtomicLong lastSeen) {
    lastSeen.set(System.currentTimeMillis());
  }

  // update an AtomicReference and get the old value
  // transform an AtomicReference atomically, returning the previous state
  // I need to know which state my transition started from
  <T> void referenceGetAndUpdate(AtomicReference<T> reference, UnaryOperator<T> function) {
    T previous = reference.getAndUpdate(function);
  }

  // compare and exchange a reference
  // conditional AtomicReference swap that returns the value it found
  // when compareAndSet fails I want to see what was there instead
  <T> void referenceExchange(AtomicReference<T> reference, T expected, T updated) {
    T witness = reference.compareAndExchange(expected, updated);
  }

  // read an element of an atomic array
  // get the AtomicIntegerArray value at an index
  // see the latest count other threads wrote to one slot
  void atomicArrayGet(AtomicIntegerArray array, int index) {
    int value = array.get(index);
  }

  // write an element of an atomic array
  // set the AtomicIntegerArray value at an index
  // a volatile int[] does not make its element writes visible
  void atomicArraySet(AtomicIntegerArray array, int index, int value) {
    array.set(index, value);
  }

  // convert an AtomicIntegerArray to an int array
  // copy the values out of an AtomicIntegerArray
  // I want my shared histogram as a plain int[]
  void atomicArrayCopy(AtomicIntegerArray array) {
    int[] values = new int[array.length()];
    Arrays.setAll(values, array::get);
  }

  // create an AtomicStampedReference
  // pair an atomic reference with a version number
  // how do I avoid the ABA problem
  <T> void stamped(T initial) {
    AtomicStampedReference<T> reference = new AtomicStampedReference<>(initial, 0);
  }

  // create a LongAdder
  // new counter for heavy contention
  // AtomicLong is a bottleneck when many threads count requests
  void newAdder() {
    LongAdder counter = new LongAdder();
  }

  // add an amount to a LongAdder
  // increase a LongAdder by n
  // total up the bytes sent by all threads cheaply
  void adderAdd(LongAdder total, long amount) {
    total.add(amount);
  }

  // decrement a LongAdder
  // subtract one from a LongAdder
  // lower my contended gauge when a connection closes
  void adderDecrement(LongAdder gauge) {
    gauge.decrement();
  }

  // create a thread-safe double sum
  // new DoubleAdder for concurrent totals
  // there is no AtomicDouble in the JDK
  void newDoubleAdder() {
    DoubleAdder total = new DoubleAdder();
  }

  // guard code with a ReentrantLock
  // lock and unlock a ReentrantLock with try and finally
  // how do I use a mutex around a critical section
  void guard(ReentrantLock lock, Runnable action) {
    lock.lock();
    try {
      action.run();
    } finally {
      lock.unlock();
    }
  }

  // skip the work if a ReentrantLock is busy
  // run an action only when a ReentrantLock is free
  // if another thread is already refreshing, just move on
  void skipIfBusy(ReentrantLock lock, Runnable action) {
    if (lock.tryLock()) {
      try {
        action.run();
      } finally {
        lock.unlock();
      }
    }
  }

  // create the conditions of a bounded buffer
  // notFull and notEmpty Conditions on one ReentrantLock
  // let producers and consumers wait separately on the same lock
  void twoConditions(ReentrantLock lock) {
    Condition notFull = lock.newCondition();
    Condition notEmpty = lock.newCondition();
  }

  // check if a lock is contended
  // test whether threads are queued on a ReentrantLock
  // is anybody waiting for the lock I hold
  void contended(ReentrantLock lock) {
    boolean contended = lock.hasQueuedThreads();
  }

  // wake one thread waiting on a Condition
  // signal a single waiter under the lock
  // what is notify when I use a Lock
  void signalOne(Lock lock, Condition condition) {
    lock.lock();
    try {
      condition.signal();
    } finally {
      lock.unlock();
    }
  }

  // check if the current thread holds the write lock
  // test write ownership of a ReentrantReadWriteLock
  // assert that my caller locked for writing
  void holdsWrite(ReentrantReadWriteLock lock) {
    boolean held = lock.isWriteLockedByCurrentThread();
  }

  // count the readers of a read-write lock
  // number of read locks held on a ReentrantReadWriteLock
  // my writer is starving, how many readers are inside
  void readers(ReentrantReadWriteLock lock) {
    int readers = lock.getReadLockCount();
  }

  // try to get the write lock with a timeout
  // timed write access on a ReentrantReadWriteLock
  // give up the update if the readers do not leave within 2 seconds
  void tryWrite(ReentrantReadWriteLock lock, long seconds, Runnable action) throws InterruptedException {
    if (lock.writeLock().tryLock(seconds, TimeUnit.SECONDS)) {
      try {
        action.run();
      } finally {
        lock.writeLock().unlock();
      }
    }
  }

  // use a StampedLock as a ReadWriteLock
  // adapt a StampedLock to the Lock interfaces
  // I do not want to pass stamps around
  void asReadWrite(StampedLock lock) {
    ReadWriteLock view = lock.asReadWriteLock();
  }

  // flip a coin with ThreadLocalRandom
  // random true or false without sharing a Random
  // fifty-fifty decision inside a worker thread
  void coin() {
    boolean heads = ThreadLocalRandom.current().nextBoolean();
  }

  // generate random doubles in a range with ThreadLocalRandom
  // array of n random decimals between two bounds
  // I need 1000 sample values from 0.5 to 2.5
  void randomDoubles(int count, double min, double max) {
    double[] values = ThreadLocalRandom.current().doubles(count, min, max).toArray();
  }

  // catch exceptions from a virtual thread
  // start a virtual thread with an uncaught exception handler
  // errors in my virtual threads never reach the log
  void virtualHandler(Runnable task, Thread.UncaughtExceptionHandler handler) {
    Thread thread = Thread.ofVirtual().uncaughtExceptionHandler(handler).start(task);
  }

  // start a low-priority thread
  // build a platform thread with minimum priority
  // background indexing should yield to the other threads
  void lowPriority(Runnable task) {
    Thread thread = Thread.ofPlatform().priority(Thread.MIN_PRIORITY).start(task);
  }

  // start a thread that does not inherit thread locals
  // turn off InheritableThreadLocal copying for a new Thread
  // the request's user context leaks into my background thread
  void noInherit(Runnable task) {
    Thread thread = Thread.ofPlatform().inheritInheritableThreadLocals(false).start(task);
  }

  // get the default uncaught exception handler
  // read the JVM-wide crash handler of threads
  // keep the existing handler so mine can delegate to it
  void defaultHandler() {
    Thread.UncaughtExceptionHandler previous = Thread.getDefaultUncaughtExceptionHandler();
  }

  // report an exception to the thread's crash handler
  // pass a Throwable to the current UncaughtExceptionHandler
  // treat this error as uncaught but keep the thread running
  void reportUncaught(Throwable error) {
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
  }

  // require a ScopedValue to be bound
  // read a ScopedValue or throw a custom exception
  // fail clearly when there is no current user in scope
  <T> void scopedRequired(ScopedValue<T> scoped, String message) {
    T value = scoped.orElseThrow(() -> new IllegalStateException(message));
  }

  // bind two ScopedValues at once
  // run code with several ScopedValue bindings
  // pass both the user and the trace id down the call chain
  <A, B> void scopedTwo(ScopedValue<A> firstKey, A first, ScopedValue<B> secondKey, B second, Runnable action) {
    ScopedValue.where(firstKey, first).where(secondKey, second).run(action);
  }
}
