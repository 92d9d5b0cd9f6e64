import java.lang.ref.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.stream.*;

class ThreadLifecycleTasks {

  // start a thread with a name
  // launch a labelled Thread
  // my logs only show Thread-0 and Thread-1
  void named(Runnable task, String name) {
    new Thread(task, name).start();
  }

  // pass a parameter to a thread
  // start a Thread whose lambda captures an argument
  // run() takes no arguments so how does my value get in
  // Giving arguments to a Runnable
  // hand data to a new Thread
  <T> void withArgument(Consumer<T> task, T argument) {
    new Thread(() -> task.accept(argument)).start();
  }

  // start a virtual thread
  // run a task on a lightweight Loom thread
  // is there something like a goroutine in Java
  // lightweight Loom thread, like a goroutine
  // Running a Runnable on a Java 21 virtual thread
  void virtual(Runnable task) {
    Thread thread = Thread.startVirtualThread(task);
  }

  // start a named virtual thread
  // launch a virtual thread through Thread.ofVirtual
  // my virtual threads have empty names in the logs
  void namedVirtual(Runnable task, String name) {
    Thread thread = Thread.ofVirtual().name(name).start(task);
  }

  // create a thread without starting it
  // build an unstarted platform Thread
  // prepare the worker now and launch it later
  void unstarted(Runnable task) {
    Thread thread = Thread.ofPlatform().unstarted(task);
  }

  // start a thread with a larger stack
  // set the stack size of one Thread
  // my deep recursion ends in StackOverflowError
  void bigStack(Runnable task, long stackBytes) {
    Thread thread = Thread.ofPlatform().stackSize(stackBytes).start(task);
  }

  // create a thread factory with numbered names
  // ThreadFactory from a Thread.Builder
  // I want worker-1, worker-2 and so on
  void factory(String prefix) {
    ThreadFactory factory = Thread.ofPlatform().name(prefix, 1).factory();
  }

  // check if the current thread is virtual
  // tell a virtual thread from a platform one
  // is my request really being handled on a Loom thread
  void isVirtual() {
    boolean virtual = Thread.currentThread().isVirtual();
  }

  // get the current thread
  // reference to the Thread that is executing this code
  // who is running me
  void current() {
    Thread thread = Thread.currentThread();
  }

  // get the current thread id
  // numeric identifier of the running Thread
  // Thread.getId is deprecated, what replaces it
  void id() {
    long threadId = Thread.currentThread().threadId();
  }

  // check if a thread is still running
  // test whether a Thread is alive
  // has my background worker finished yet
  // has my Thread finished yet
  // Thread.isAlive usage
  void alive(Thread thread) {
    boolean running = thread.isAlive();
  }

  // check if a thread is a daemon
  // read the daemon flag of a Thread
  // will this thread keep the JVM from exiting
  void daemon(Thread thread) {
    boolean daemon = thread.isDaemon();
  }

  // start a thread only if it has not been started
  // launch a Thread that is still in the NEW state
  // calling start twice throws IllegalThreadStateException
  void startOnce(Thread thread) {
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
  }

  // stop a thread and wait for it to end
  // interrupt a worker and then join it
  // Thread.stop is gone, how do I kill my thread cleanly
  // Killing a thread properly
  // terminate a worker Thread and block until it is gone
  void stop(Thread thread) throws Exception {
    thread.interrupt();
    thread.join();
  }

  // stop a worker loop with a flag
  // run a background thread while an AtomicBoolean is true
  // let another thread tell my loop to finish its round and quit
  // Ending a Thread's while loop from outside
  // cooperative thread shutdown with a boolean
  void flagLoop(AtomicBoolean running, Runnable step) {
    new Thread(() -> {
      while (running.get()) {
        step.run();
      }
    }).start();
  }

  // check if a thread was interrupted
  // read the interrupt status of a Thread without clearing it
  // has somebody asked this worker to stop
  void interrupted(Thread thread) {
    boolean interrupted = thread.isInterrupted();
  }

  // throw if the current thread was interrupted
  // check and clear the interrupt flag in a long computation
  // make my CPU-bound code respond to cancellation
  void checkInterrupt() throws Exception {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  // wait for a list of threads to finish
  // join every Thread in a collection
  // main continues before my workers are done
  // Blocking until all my Threads are complete
  // join every Thread of an ArrayList
  void joinAll(List<Thread> threads) throws Exception {
    for (Thread thread : threads) {
      thread.join();
    }
  }

  // run two tasks in parallel and wait for both
  // execute a pair of Runnables on separate threads
  // do these two things at the same time, then continue
  // Executing two methods at the same time
  // do two things simultaneously and continue when they are done
  void both(Runnable first, Runnable second) {
    CompletableFuture.allOf(CompletableFuture.runAsync(first), CompletableFuture.runAsync(second)).join();
  }

  // sleep for a Duration
  // pause the current thread for a java.time amount
  // wait as long as my configured delay says
  void sleep(Duration duration) throws Exception {
    Thread.sleep(duration);
  }

  // sleep for some minutes
  // pause the thread with TimeUnit.MINUTES
  // wait five minutes before going on
  void sleepMinutes(long minutes) throws Exception {
    TimeUnit.MINUTES.sleep(minutes);
  }

  // sleep for a random time
  // pause for a number of milliseconds within a range
  // add jitter so that my workers do not all wake together
  void sleepRandom(long minMillis, long maxMillis) throws Exception {
    Thread.sleep(ThreadLocalRandom.current().nextLong(minMillis, maxMillis + 1));
  }

  // sleep until a specific time
  // block the current thread up to an Instant
  // do nothing until the sale opens
  void sleepUntil(Instant wakeUp) throws Exception {
    Thread.sleep(Duration.between(Instant.now(), wakeUp));
  }

  // block the main thread forever
  // keep the program running until it is killed
  // my app exits while its daemon threads still have work
  // Keeping the program from exiting
  // sleep indefinitely
  void forever() throws Exception {
    Thread.currentThread().join();
  }

  // yield the current thread
  // hint the scheduler to run other threads
  // give somebody else a turn on the CPU
  void yieldTurn() {
    Thread.yield();
  }

  // poll until a condition is true or a timeout passes
  // check repeatedly with a short sleep and a deadline
  // wait up to ten seconds for the service to become ready
  // Waiting for something to become true with a time limit
  // check repeatedly until ready or timed out
  void pollUntil(BooleanSupplier condition, Duration timeout) throws Exception {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > timeout.toNanos()) {
        throw new TimeoutException("Condition not met within " + timeout);
      }
      Thread.sleep(100);
    }
  }

  // retry with exponential backoff
  // repeat a failing Callable, doubling the pause each time
  // try my flaky call a few times before giving up
  // Trying again after an exception with growing delays
  // retry loop for a flaky call
  <T> void retry(Callable<T> task, int maxAttempts) throws Exception {
    T result;
    for (int attempt = 1; ; attempt++) {
      try {
        result = task.call();
        break;
      } catch (Exception e) {
        if (attempt >= maxAttempts || e instanceof InterruptedException) {
          throw e;
        }
        Thread.sleep(100L << Math.min(attempt, 8));
      }
    }
  }

  // catch exceptions from a thread
  // set an uncaught exception handler on one Thread
  // try-catch around start() never sees my worker's error
  // try/catch around Thread.start does not see the error
  // UncaughtExceptionHandler for one Thread
  void handler(Thread thread, Consumer<Throwable> onError) {
    thread.setUncaughtExceptionHandler((failed, error) -> onError.accept(error));
  }

  // get the stack trace of another thread
  // snapshot the call frames of a running Thread
  // where is my worker stuck
  void stackOf(Thread thread) {
    List<StackTraceElement> frames = Arrays.asList(thread.getStackTrace());
  }

  // find a thread by name
  // look up a live Thread from its label
  // I lost the reference to my "poller" thread
  void byName(String name) {
    Optional<Thread> found = Thread.getAllStackTraces().keySet().stream().filter(thread -> thread.getName().equals(name)).findFirst();
  }

  // give a thread the highest priority
  // raise a Thread to MAX_PRIORITY
  // my audio worker should be preferred by the scheduler
  void priority(Thread thread) {
    thread.setPriority(Thread.MAX_PRIORITY);
  }

  // start a thread in a thread group
  // launch a Thread as a member of a ThreadGroup
  // keep related workers together so I can interrupt them all at once
  void inGroup(ThreadGroup group, Runnable task) {
    Thread thread = Thread.ofPlatform().group(group).start(task);
  }

  // count the active threads in the current group
  // estimate running threads with Thread.activeCount
  // roughly how many threads has my program started
  void activeCount() {
    int count = Thread.activeCount();
  }

  // run code in a synchronized block
  // guard a critical section with an object's monitor
  // only one thread at a time may execute this
  // equivalent of the C# lock statement
  // mutex around a critical section
  void synchronizedBlock(Object lock, Runnable work) {
    synchronized (lock) {
      work.run();
    }
  }

  // wake up one waiting thread
  // call notify while holding the monitor
  // notify throws IllegalMonitorStateException
  void notifyOne(Object lock) {
    synchronized (lock) {
      lock.notify();
    }
  }

  // wait on a monitor with a timeout
  // timed Object.wait in a loop that survives spurious wakeups
  // wait to be notified but not longer than five seconds
  void timedWait(Object lock, BooleanSupplier ready, long timeoutMillis) throws Exception {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
    synchronized (lock) {
      while (!ready.getAsBoolean() && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(lock, deadline - System.nanoTime());
      }
    }
  }

  // produce an item with wait and notify
  // add to a bounded buffer guarded by its monitor
  // the producer half of producer-consumer without BlockingQueue
  <T> void produce(Queue<T> buffer, int capacity, T item) throws Exception {
    synchronized (buffer) {
      while (buffer.size() >= capacity) {
        buffer.wait();
      }
      buffer.add(item);
      buffer.notifyAll();
    }
  }

  // consume an item with wait and notify
  // take from a shared buffer guarded by its monitor
  // the consumer half of producer-consumer without BlockingQueue
  <T> void consume(Queue<T> buffer) throws Exception {
    T item;
    synchronized (buffer) {
      while (buffer.isEmpty()) {
        buffer.wait();
      }
      item = buffer.remove();
      buffer.notifyAll();
    }
  }

  // create a ThreadLocal
  // variable with a separate value for each thread
  // where can I keep the current user per request thread
  <T> void threadLocal() {
    ThreadLocal<T> local = new ThreadLocal<>();
  }

  // get the value of a ThreadLocal
  // read this thread's copy as an Optional
  // was a context set on the current thread, and what is it
  <T> void localGet(ThreadLocal<T> local) {
    Optional<T> value = Optional.ofNullable(local.get());
  }

  // clear a ThreadLocal
  // remove the current thread's value
  // pooled threads still see data from the previous request
  <T> void localRemove(ThreadLocal<T> local) {
    local.remove();
  }

  // pass a thread local to child threads
  // create an InheritableThreadLocal with a value
  // my ThreadLocal is null in the threads that I spawn
  <T> void inheritable(T value) {
    InheritableThreadLocal<T> local = new InheritableThreadLocal<>();
    local.set(value);
  }

  // propagate a ThreadLocal to an executor task
  // copy the caller's context onto a pool thread
  // the trace id disappears when work runs asynchronously
  <T> void propagate(ThreadLocal<T> local, Executor executor, Runnable task) {
    T context = local.get();
    executor.execute(() -> {
      local.set(context);
      try {
        task.run();
      } finally {
        local.remove();
      }
    });
  }

  // create a ScopedValue
  // declare an immutable per-call context key
  // what is the modern alternative to ThreadLocal
  <T> void scopedValue() {
    ScopedValue<T> key = ScopedValue.newInstance();
  }

  // run code with a ScopedValue bound
  // bind a context value for the length of a call
  // make the current user visible to everything that this task invokes
  <T> void bind(ScopedValue<T> key, T value, Runnable task) {
    ScopedValue.where(key, value).run(task);
  }

  // read a ScopedValue with a default
  // get a scoped context value if it is bound
  // ScopedValue.get throws NoSuchElementException outside its scope
  <T> void readScoped(ScopedValue<T> key, T fallback) {
    T value = key.isBound() ? key.get() : fallback;
  }

  // create a daemon Timer
  // java.util.Timer whose thread does not block exit
  // my program never ends because of its Timer
  void daemonTimer(String name) {
    Timer timer = new Timer(name, true);
  }

  // run a Timer task at a given date
  // schedule a TimerTask for a point in time
  // fire my reminder at 18:00 with java.util.Timer
  void timerAt(Timer timer, TimerTask task, Instant time) {
    timer.schedule(task, Date.from(time));
  }

  // repeat a Runnable with a Timer
  // wrap a lambda in a TimerTask with a fixed delay between runs
  // TimerTask is not a functional interface but I want to call my method every second
  void timerRepeat(Timer timer, Runnable action, long periodMillis) {
    timer.schedule(new TimerTask() {
      @Override
      public void run() {
        action.run();
      }
    }, 0, periodMillis);
  }

  // cancel a single TimerTask
  // stop one scheduled task and purge it from its Timer
  // drop this reminder but keep the timer's other jobs going
  void cancelTask(Timer timer, TimerTask task) {
    task.cancel();
    timer.purge();
  }

  // create a countdown timer
  // tick once a second with a Timer and stop at zero
  // count 10, 9, 8 in the background
  void countdown(int seconds, IntConsumer onTick) {
    Timer timer = new Timer();
    AtomicInteger remaining = new AtomicInteger(seconds);
    timer.scheduleAtFixedRate(new TimerTask() {
      @Override
      public void run() {
        int value = remaining.getAndDecrement();
        onTick.accept(value);
        if (value <= 0) {
          timer.cancel();
        }
      }
    }, 0, 1000);
  }

  // use the object behind a weak reference
  // dereference a WeakReference with a null check
  // call the listener only if it has not been collected
  <T> void useWeak(WeakReference<T> reference, Consumer<T> action) {
    T target = reference.get();
    if (target != null) {
      action.accept(target);
    }
  }

  // create a soft reference
  // hold an object until memory runs low
  // keep this image cached but let the GC take it before OutOfMemoryError
  <T> void soft(T value) {
    SoftReference<T> reference = new SoftReference<>(value);
  }

  // cache values with soft references
  // memory-sensitive map lookup that reloads collected entries
  // my cache should shrink by itself when the heap gets tight
  <K, V> void softCache(Map<K, SoftReference<V>> cache, K key, Function<K, V> loader) {
    SoftReference<V> reference = cache.get(key);
    V value = reference == null ? null : reference.get();
    if (value == null) {
      value = loader.apply(key);
      cache.put(key, new SoftReference<>(value));
    }
  }

  // check if an object was garbage collected
  // test whether a weak reference has been cleared
  // is the thing that I was watching gone from memory
  <T> void collected(WeakReference<T> reference) {
    boolean collected = reference.refersTo(null);
  }

  // remove cleared weak references from a list
  // prune the entries whose targets were collected
  // my list of weak listeners fills up with dead ones
  <T> void prune(List<WeakReference<T>> references) {
    references.removeIf(reference -> reference.get() == null);
  }

  // create a phantom reference
  // register an object with a ReferenceQueue for after its death
  // I want to be told once this object has been reclaimed
  <T> void phantom(T target, ReferenceQueue<T> queue) {
    PhantomReference<T> reference = new PhantomReference<>(target, queue);
  }

  // drain a ReferenceQueue
  // process the references that the GC has enqueued
  // clean up the bookkeeping for every object collected so far
  <T> void drainReferences(ReferenceQueue<T> queue, Consumer<Reference<? extends T>> cleanup) {
    for (Reference<? extends T> reference = queue.poll(); reference != null; reference = queue.poll()) {
      cleanup.accept(reference);
    }
  }

  // run cleanup when an object is garbage collected
  // register an action with a Cleaner
  // what should I use instead of finalize
  void cleaner(Cleaner cleaner, Object owner, Runnable cleanup) {
    Cleaner.Cleanable cleanable = cleaner.register(owner, cleanup);
  }

  // create a Cleaner
  // start the service that runs post-mortem cleanup actions
  // I need something to register my native resources with
  void newCleaner() {
    Cleaner cleaner = Cleaner.create();
  }

  // keep an object alive until a call finishes
  // prevent early collection with reachabilityFence
  // the Cleaner frees my native handle while it is still in use
  void fence(Object owner, Runnable work) {
    try {
      work.run();
    } finally {
      Reference.reachabilityFence(owner);
    }
  }

  // create a ReentrantLock
  // instantiate an explicit mutex
  // I need more control than the synchronized keyword gives
  void newLock() {
    Lock lock = new ReentrantLock();
  }

  // try to acquire a lock without waiting
  // non-blocking tryLock
  // skip this run if the previous one is still busy
  void tryLock(Lock lock, Runnable work) {
    if (lock.tryLock()) {
      try {
        work.run();
      } finally {
        lock.unlock();
      }
    }
  }

  // acquire a lock interruptibly
  // wait for a Lock in a way that can be cancelled
  // my thread ignores interrupt while it is blocked on the mutex
  void interruptibly(Lock lock, Runnable work) throws Exception {
    lock.lockInterruptibly();
    try {
      work.run();
    } finally {
      lock.unlock();
    }
  }

  // unlock only if the current thread holds the lock
  // guard unlock with isHeldByCurrentThread
  // unlock throws IllegalMonitorStateException in my finally block
  void safeUnlock(ReentrantLock lock) {
    if (lock.isHeldByCurrentThread()) {
      lock.unlock();
    }
  }

  // check if a lock is held
  // test whether any thread owns a ReentrantLock
  // is somebody inside the critical section right now
  void isLocked(ReentrantLock lock) {
    boolean locked = lock.isLocked();
  }

  // count the threads waiting for a lock
  // queue length of a ReentrantLock
  // how contended is my mutex
  void waiters(ReentrantLock lock) {
    int waiting = lock.getQueueLength();
  }

  // lock per key
  // synchronize on an id through a map of monitors
  // requests for the same account must not overlap but different accounts may
  <K> void perKey(ConcurrentMap<K, Object> locks, K key, Runnable work) {
    synchronized (locks.computeIfAbsent(key, k -> new Object())) {
      work.run();
    }
  }

  // take two locks without deadlock
  // acquire a pair of monitors in a consistent order by id
  // transfers from A to B and from B to A freeze each other
  void ordered(Object first, long firstId, Object second, long secondId, Runnable work) {
    synchronized (firstId < secondId ? first : second) {
      synchronized (firstId < secondId ? second : first) {
        work.run();
      }
    }
  }

  // create a read-write lock
  // instantiate a ReentrantReadWriteLock
  // many readers may enter together but a writer needs it alone
  void readWrite() {
    ReadWriteLock lock = new ReentrantReadWriteLock();
  }

  // downgrade a write lock to a read lock
  // take the read lock before releasing the write lock
  // let other readers in after my update but no writer until I have used it
  void downgrade(ReentrantReadWriteLock lock, Runnable update, Runnable read) {
    lock.writeLock().lock();
    try {
      update.run();
      lock.readLock().lock();
    } finally {
      lock.writeLock().unlock();
    }
    try {
      read.run();
    } finally {
      lock.readLock().unlock();
    }
  }

  // write under a StampedLock
  // take and release an exclusive stamp
  // modify the data that my optimistic readers validate against
  void stampedWrite(StampedLock lock, Runnable update) {
    long stamp = lock.writeLock();
    try {
      update.run();
    } finally {
      lock.unlockWrite(stamp);
    }
  }

  // create a Condition from a lock
  // get a wait set for a ReentrantLock
  // what replaces wait and notify when I use explicit locks
  void condition(Lock lock) {
    Condition condition = lock.newCondition();
  }

  // await a Condition with a timeout
  // timed wait under a Lock using awaitNanos
  // stop waiting for the signal after a while
  void timedAwait(Lock lock, Condition condition, BooleanSupplier ready, Duration timeout) throws Exception {
    lock.lock();
    try {
      long nanos = timeout.toNanos();
      while (!ready.getAsBoolean() && nanos > 0) {
        nanos = condition.awaitNanos(nanos);
      }
    } finally {
      lock.unlock();
    }
  }

  // park a thread until a flag is set
  // suspend with LockSupport.park in a loop
  // pause my worker now that Thread.suspend is gone
  void park(AtomicBoolean resumed) {
    while (!resumed.get() && !Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
  }

  // unpark a thread
  // resume a Thread blocked in LockSupport.park
  // wake one specific parked worker
  void unpark(Thread thread) {
    LockSupport.unpark(thread);
  }

  // run a task after a delay on a new thread
  // sleep in the background and then execute
  // a simple setTimeout without a scheduler
  // Executing code later without blocking
  // postpone a Runnable in the background
  void delayed(Runnable task, long delayMillis) {
    new Thread(() -> {
      try {
        Thread.sleep(delayMillis);
        task.run();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }).start();
  }

  // repeat a task in a background thread
  // loop with a sleep until the worker is interrupted
  // poll for changes every few seconds on a plain Thread
  void repeating(Runnable task, long intervalMillis) {
    Thread worker = new Thread(() -> {
      try {
        while (true) {
          task.run();
          Thread.sleep(intervalMillis);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    });
    worker.start();
  }

  // get a result from a thread
  // store a worker's value in an AtomicReference and join
  // run() is void, so how do I get the answer back
  // Runnable cannot return a value
  // Passing a computed value back from a Thread
  <T> void result(Supplier<T> computation) throws Exception {
    AtomicReference<T> holder = new AtomicReference<>();
    Thread thread = new Thread(() -> holder.set(computation.get()));
    thread.start();
    thread.join();
    T result = holder.get();
  }

  // run threads one after another
  // start each Thread only when the previous one has ended
  // T2 must not begin before T1 is done
  void inOrder(List<Thread> threads) throws Exception {
    for (Thread thread : threads) {
      thread.start();
      thread.join();
    }
  }

  // interrupt a thread if it takes too long
  // join for a Duration and cancel the worker when it is still running
  // give my thread ten seconds and then tell it to stop
  void joinOrInterrupt(Thread thread, Duration timeout) throws Exception {
    if (!thread.join(timeout)) {
      thread.interrupt();
    }
  }

  // interrupt all threads in a list
  // ask every worker to stop
  // cancel all the Threads that I started
  void interruptAll(List<Thread> threads) {
    threads.forEach(Thread::interrupt);
  }

  // restore the interrupt flag
  // re-interrupt the current thread
  // what should I do after catching InterruptedException
  void reinterrupt() {
    Thread.currentThread().interrupt();
  }

  // make a thread a daemon
  // mark an unstarted Thread as background
  // this worker should die when main ends
  void makeDaemon(Thread thread) {
    thread.setDaemon(true);
  }

  // get the priority of a thread
  // read a Thread's scheduling level from 1 to 10
  // how important does the scheduler consider this worker
  void getPriority(Thread thread) {
    int priority = thread.getPriority();
  }

  // check if the code runs on a given thread
  // compare the current thread with an owner Thread
  // this object may only be touched by the thread that created it
  void onThread(Thread owner) {
    boolean onOwnerThread = Thread.currentThread() == owner;
  }

  // get the thread group of the current thread
  // ThreadGroup that the running code belongs to
  // am I in "main" or in some pool's group
  void group() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
  }

  // list the non-daemon threads
  // find the live user threads
  // what is keeping my JVM from exiting
  void nonDaemon() {
    List<Thread> threads = Thread.getAllStackTraces().keySet().stream().filter(thread -> !thread.isDaemon()).collect(Collectors.toList());
  }

  // rename a thread while a task runs
  // temporarily label the current Thread and restore its name
  // I want the job id to show up in thread dumps
  void temporaryName(String name, Runnable task) {
    Thread thread = Thread.currentThread();
    String original = thread.getName();
    thread.setName(name);
    try {
      task.run();
    } finally {
      thread.setName(original);
    }
  }

  // set the value of a ThreadLocal
  // store an object for the current thread only
  // remember the tenant for the rest of this request
  <T> void localSet(ThreadLocal<T> local, T value) {
    local.set(value);
  }

  // compute a result with a ScopedValue bound
  // call an operation inside a scoped binding and get its value
  // like ScopedValue's run but my code returns something
  <T, R> void callScoped(ScopedValue<T> key, T value, Supplier<R> operation) {
    R result = ScopedValue.where(key, value).call(operation::get);
  }

  // lazy initialization with double-checked locking
  // create a shared instance once under a monitor
  // my singleton's constructor must never run twice
  <T> void doubleChecked(AtomicReference<T> instance, Supplier<T> factory) {
    if (instance.get() == null) {
      synchronized (instance) {
        if (instance.get() == null) {
          instance.set(factory.get());
        }
      }
    }
    T value = instance.get();
  }

  // make threads take turns
  // wait on a shared counter until it is this worker's turn
  // two threads should print odd and even numbers alternately
  void takeTurns(AtomicInteger turn, int index, int threadCount, Runnable step) throws Exception {
    synchronized (turn) {
      while (turn.get() % threadCount != index) {
        turn.wait();
      }
      step.run();
      turn.incrementAndGet();
      turn.notifyAll();
    }
  }

  // pause a worker until it is resumed
  // wait on a monitor while a paused flag is set
  // implement the pause button for my background loop
  void pausePoint(AtomicBoolean paused) throws Exception {
    synchronized (paused) {
      while (paused.get()) {
        paused.wait();
      }
    }
  }

  // resume a paused worker
  // clear a flag under its monitor and notify the waiters
  // implement the continue button for my background loop
  void resume(AtomicBoolean paused) {
    synchronized (paused) {
      paused.set(false);
      paused.notifyAll();
    }
  }

  // get the hold count of a lock
  // how many times the current thread has entered a ReentrantLock
  // I suspect a missing unlock in my nested calls
  void holdCount(ReentrantLock lock) {
    int holds = lock.getHoldCount();
  }

  // read under a StampedLock
  // take and release a shared stamp
  // block writers while I compute from a consistent state
  <T> void stampedRead(StampedLock lock, Supplier<T> reader) {
    T value;
    long stamp = lock.readLock();
    try {
      value = reader.get();
    } finally {
      lock.unlockRead(stamp);
    }
  }

  // create a StampedLock
  // instantiate a lock that supports optimistic reads
  // ReentrantReadWriteLock is too slow for my read-mostly data
  void newStamped() {
    StampedLock lock = new StampedLock();
  }

  // pick a striped lock for a key
  // map keys onto a fixed array of locks by hash
  // one lock per id uses too much memory but a global one is too slow
  void striped(Lock[] locks, Object key) {
    Lock lock = locks[Math.floorMod(key.hashCode(), locks.length)];
  }

  // create a ReferenceQueue with a weak reference
  // register a WeakReference for notification when it is cleared
  // I want to learn which of my cached values the GC took
  <T> void weakWithQueue(T target) {
    ReferenceQueue<T> queue = new ReferenceQueue<>();
    WeakReference<T> reference = new WeakReference<>(target, queue);
  }

  // wait for a reference to be enqueued
  // block on a ReferenceQueue with a timeout
  // my cleanup thread should sleep until something is collected
  <T> void awaitReference(ReferenceQueue<T> queue, long timeoutMillis) throws Exception {
    Reference<? extends T> reference = queue.remove(timeoutMillis);
  }

  // test that an object can be garbage collected
  // request GC until a WeakReference clears
  // prove in a unit test that there is no memory leak
  void leakCheck(WeakReference<?> reference) throws Exception {
    for (int attempt = 0; attempt < 10 && reference.get() != null; attempt++) {
      System.gc();
      Thread.sleep(50);
    }
    boolean collected = reference.get() == null;
  }

  // run a Cleaner action now
  // trigger a Cleanable explicitly, at most once
  // release the native resource in close() instead of waiting for the GC
  void cleanNow(Cleaner.Cleanable cleanable) {
    cleanable.clean();
  }
}
