import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

class ExecutorFutureTasks {

  // create a virtual thread executor
  // ExecutorService that starts one virtual thread per task
  // I need thousands of concurrent blocking calls without a big pool
  void virtualExecutor() {
    ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
  }

  // create a scheduled executor
  // thread pool for delayed and periodic tasks
  // what is the modern replacement for java.util.Timer
  void scheduler(int threads) {
    ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(threads);
  }

  // create a work-stealing pool
  // executor that balances tasks over all processors
  // keep every core busy with my many small jobs
  void workStealing() {
    ExecutorService executor = Executors.newWorkStealingPool();
  }

  // create a thread pool with daemon threads
  // ExecutorService that does not keep the JVM alive
  // my program hangs at the end because of the pool
  void daemonPool(int threads) {
    ExecutorService executor = Executors.newFixedThreadPool(threads, Thread.ofPlatform().daemon().factory());
  }

  // create a cached thread pool with a maximum size
  // ThreadPoolExecutor that grows on demand up to a limit
  // newCachedThreadPool spawns threads until I run out of memory
  void boundedCached(int maxThreads) {
    ExecutorService executor = new ThreadPoolExecutor(0, maxThreads, 60, TimeUnit.SECONDS, new SynchronousQueue<>(), new ThreadPoolExecutor.CallerRunsPolicy());
  }

  // create an executor that runs tasks on the calling thread
  // direct synchronous Executor
  // make my async code run inline in unit tests
  void direct(Runnable task) {
    Executor executor = Runnable::run;
    executor.execute(task);
  }

  // submit a task to a thread pool
  // hand a Runnable to an ExecutorService and keep its Future
  // queue this job so that I can wait for it or cancel it later
  void submit(ExecutorService executor, Runnable task) {
    Future<?> future = executor.submit(task);
  }

  // run tasks in a pool and wait for all of them
  // try-with-resources on an ExecutorService
  // execute my Runnables on a few threads and continue when they have finished
  void runAll(List<Runnable> tasks, int threads) {
    try (ExecutorService executor = Executors.newFixedThreadPool(threads)) {
      tasks.forEach(executor::execute);
    }
  }

  // process a list with a thread pool
  // map items concurrently on a fixed number of threads, keeping their order
  // call my slow function for each element, eight at a time
  <T, R> void mapPool(List<T> items, Function<T, R> mapper, int threads) throws Exception {
    List<R> results = new ArrayList<>();
    try (ExecutorService executor = Executors.newFixedThreadPool(threads)) {
      List<Future<R>> futures = items.stream().map(item -> executor.submit(() -> mapper.apply(item))).collect(Collectors.toList());
      for (Future<R> future : futures) {
        results.add(future.get());
      }
    }
  }

  // run a task for each item on virtual threads
  // fan out blocking work and wait for all of it
  // download all my URLs at once, each on its own cheap thread
  <T> void fanOut(List<T> items, Consumer<T> action) {
    try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
      items.forEach(item -> executor.execute(() -> action.accept(item)));
    }
  }

  // run a method with a timeout
  // interrupt a Callable that exceeds a time limit
  // this call sometimes hangs and I want to abort it after five seconds
  <T> void withTimeout(Callable<T> task, Duration timeout) throws Exception {
    ExecutorService executor = Executors.newSingleThreadExecutor();
    T result;
    try {
      result = executor.submit(task).get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      executor.shutdownNow();
    }
  }

  // run several callables with an overall timeout
  // invokeAll that cancels whatever is unfinished at the deadline
  // give the whole batch ten seconds and no more
  <T> void invokeAllTimed(ExecutorService executor, List<Callable<T>> tasks, long seconds) throws Exception {
    List<Future<T>> futures = executor.invokeAll(tasks, seconds, TimeUnit.SECONDS);
  }

  // convert a Runnable to a Callable
  // adapt a task without a result for invokeAll
  // invokeAll does not accept my Runnable
  void toCallable(Runnable task) {
    Callable<Object> callable = Executors.callable(task);
  }

  // stop an executor from accepting new tasks
  // begin an orderly ExecutorService shutdown without waiting
  // let the queued jobs finish and then release the threads
  void shutdown(ExecutorService executor) {
    executor.shutdown();
  }

  // wait for an executor to finish
  // block until a shut-down pool terminates or time runs out
  // did all my jobs end within a minute
  void await(ExecutorService executor, long seconds) throws Exception {
    boolean finished = executor.awaitTermination(seconds, TimeUnit.SECONDS);
  }

  // submit a task only if the executor is still running
  // check isShutdown before executing
  // RejectedExecutionException after my pool was closed
  void ifRunning(ExecutorService executor, Runnable task) {
    if (!executor.isShutdown()) {
      executor.execute(task);
    }
  }

  // check if an executor has terminated
  // test whether all tasks ended after shutdown
  // is my pool completely finished
  void terminated(ExecutorService executor) {
    boolean terminated = executor.isTerminated();
  }

  // shut down an executor when the JVM exits
  // close a thread pool from a shutdown hook
  // let running jobs complete when somebody presses Ctrl+C
  void onExit(ExecutorService executor) {
    Runtime.getRuntime().addShutdownHook(new Thread(executor::close));
  }

  // resize a thread pool
  // change the number of threads of a running ThreadPoolExecutor
  // scale my fixed pool up or down without recreating it
  void resize(ThreadPoolExecutor executor, int threads) {
    executor.setMaximumPoolSize(Math.max(threads, executor.getMaximumPoolSize()));
    executor.setCorePoolSize(threads);
    executor.setMaximumPoolSize(threads);
  }

  // get the number of completed tasks of a pool
  // progress counters of a ThreadPoolExecutor
  // how many of my submitted jobs are done
  void progress(ThreadPoolExecutor executor) {
    long completed = executor.getCompletedTaskCount();
    long total = executor.getTaskCount();
  }

  // get the number of threads in a pool
  // current size of a ThreadPoolExecutor
  // how many workers has my executor created
  void poolSize(ThreadPoolExecutor executor) {
    int threads = executor.getPoolSize();
  }

  // start all core threads of a pool in advance
  // warm up a ThreadPoolExecutor
  // the first requests are slow because workers are created lazily
  void prestart(ThreadPoolExecutor executor) {
    executor.prestartAllCoreThreads();
  }

  // handle rejected tasks of a thread pool
  // set a custom RejectedExecutionHandler
  // I want a callback rather than an exception when the queue is full
  void onRejected(ThreadPoolExecutor executor, Consumer<Runnable> fallback) {
    executor.setRejectedExecutionHandler((task, pool) -> fallback.accept(task));
  }

  // drop the oldest task when a pool is full
  // use DiscardOldestPolicy on a ThreadPoolExecutor
  // under overload only the newest jobs matter
  void discardOldest(ThreadPoolExecutor executor) {
    executor.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardOldestPolicy());
  }

  // remove the pending tasks from a pool
  // empty the work queue of a ThreadPoolExecutor
  // forget the jobs that have not started but keep the executor usable
  void clearPending(ThreadPoolExecutor executor) {
    List<Runnable> pending = new ArrayList<>();
    executor.getQueue().drainTo(pending);
  }

  // run a task every day at a given time
  // daily job on a ScheduledExecutorService
  // start my cleanup at 02:00 and then every 24 hours
  void daily(ScheduledExecutorService scheduler, Runnable task, LocalTime time) {
    long day = TimeUnit.DAYS.toMillis(1);
    long delay = Math.floorMod(Duration.between(LocalTime.now(), time).toMillis(), day);
    ScheduledFuture<?> future = scheduler.scheduleAtFixedRate(task, delay, day, TimeUnit.MILLISECONDS);
  }

  // keep a periodic task running after an exception
  // catch errors inside a scheduled job
  // my scheduleAtFixedRate task silently stops after one failure
  void resilient(ScheduledExecutorService scheduler, Runnable task, long seconds, Consumer<RuntimeException> onError) {
    scheduler.scheduleAtFixedRate(() -> {
      try {
        task.run();
      } catch (RuntimeException e) {
        onError.accept(e);
      }
    }, 0, seconds, TimeUnit.SECONDS);
  }

  // stop a scheduled task
  // cancel a ScheduledFuture without interrupting the current run
  // no more repetitions of my periodic job, please
  void stopScheduled(ScheduledFuture<?> future) {
    future.cancel(false);
  }

  // cancel a task after a delay
  // schedule the cancellation of a Future
  // let my job run for one minute at most without blocking on it
  void cancelLater(ScheduledExecutorService scheduler, Future<?> future, long seconds) {
    scheduler.schedule(() -> future.cancel(true), seconds, TimeUnit.SECONDS);
  }

  // get the time until a scheduled task runs
  // remaining delay of a ScheduledFuture
  // how many seconds until the next refresh
  void delay(ScheduledFuture<?> future) {
    long seconds = future.getDelay(TimeUnit.SECONDS);
  }

  // debounce a task
  // reschedule an action and cancel the pending one
  // search only after the user has stopped typing for a moment
  void debounce(ScheduledExecutorService scheduler, AtomicReference<ScheduledFuture<?>> pending, Runnable action, long millis) {
    ScheduledFuture<?> previous = pending.getAndSet(scheduler.schedule(action, millis, TimeUnit.MILLISECONDS));
    if (previous != null) {
      previous.cancel(false);
    }
  }

  // remove cancelled tasks from a scheduler's queue
  // enable the remove-on-cancel policy
  // cancelled timeouts pile up in my ScheduledThreadPoolExecutor
  void removeOnCancel(ScheduledThreadPoolExecutor scheduler) {
    scheduler.setRemoveOnCancelPolicy(true);
  }

  // get the results of a list of futures
  // wait for each Future in turn and gather the values
  // turn List<Future<T>> into List<T>
  <T> void results(List<Future<T>> futures) throws Exception {
    List<T> results = new ArrayList<>();
    for (Future<T> future : futures) {
      results.add(future.get());
    }
  }

  // get the exception thrown by a submitted task
  // unwrap the cause of an ExecutionException
  // errors in my executor job vanish without a trace
  void failure(Future<?> future, Consumer<Throwable> onError) throws Exception {
    try {
      future.get();
    } catch (ExecutionException e) {
      onError.accept(e.getCause());
    }
  }

  // check if a future was cancelled
  // test the cancellation status of a Future
  // did the job end normally or did somebody abort it
  void cancelled(Future<?> future) {
    boolean cancelled = future.isCancelled();
  }

  // check if all futures are done
  // non-blocking completion test for a list of tasks
  // is any of my background jobs still running
  void allDone(List<Future<?>> futures) {
    boolean allDone = futures.stream().allMatch(Future::isDone);
  }

  // cancel all futures
  // abort every task in a list
  // one job failed so the others are pointless
  void cancelAll(List<Future<?>> futures) {
    futures.forEach(future -> future.cancel(true));
  }

  // collect only the successful results of futures
  // filter finished tasks by state and read resultNow
  // ignore the jobs that failed or were cancelled
  <T> void successful(List<Future<T>> futures) {
    List<T> results = futures.stream().filter(future -> future.state() == Future.State.SUCCESS).map(Future::resultNow).collect(Collectors.toList());
  }

  // get the exception of a failed future without blocking
  // read exceptionNow from a finished task
  // why did this completed job fail
  void exceptionNow(Future<?> future) {
    Throwable error = future.state() == Future.State.FAILED ? future.exceptionNow() : null;
  }

  // run code asynchronously
  // fire and forget with CompletableFuture.runAsync
  // call my void method without waiting for it
  void runAsync(Runnable task) {
    CompletableFuture<Void> future = CompletableFuture.runAsync(task);
  }

  // supply a value asynchronously on an executor
  // CompletableFuture.supplyAsync with my own thread pool
  // my blocking calls are starving the common pool
  <T> void supplyOn(Supplier<T> supplier, Executor executor) {
    CompletableFuture<T> future = CompletableFuture.supplyAsync(supplier, executor);
  }

  // wait for a CompletableFuture and get its result
  // block on a future without checked exceptions
  // what is await in Java
  <T> void join(CompletableFuture<T> future) {
    T result = future.join();
  }

  // run an action after a future finishes
  // follow a CompletableFuture with a Runnable
  // hide the spinner once loading succeeds, whatever the value
  void thenRun(CompletableFuture<?> future, Runnable action) {
    CompletableFuture<Void> done = future.thenRun(action);
  }

  // transform a future's result on another executor
  // thenApplyAsync with a chosen thread pool
  // keep the heavy mapping step off the I/O thread
  <T, R> void applyAsync(CompletableFuture<T> future, Function<T, R> mapper, Executor executor) {
    CompletableFuture<R> mapped = future.thenApplyAsync(mapper, executor);
  }

  // consume a future's result on a given executor
  // thenAcceptAsync on a specific thread
  // the loaded value must be delivered on the UI thread
  <T> void acceptAsync(CompletableFuture<T> future, Consumer<T> action, Executor executor) {
    future.thenAcceptAsync(action, executor);
  }

  // use the results of two futures in a callback
  // thenAcceptBoth with a BiConsumer
  // render the page when both the user and the orders have arrived
  <A, B> void acceptBoth(CompletableFuture<A> first, CompletableFuture<B> second, BiConsumer<A, B> action) {
    CompletableFuture<Void> done = first.thenAcceptBoth(second, action);
  }

  // run an action after two futures complete
  // runAfterBoth, ignoring the values
  // announce readiness when both start-up steps are through
  void afterBoth(CompletableFuture<?> first, CompletableFuture<?> second, Runnable action) {
    CompletableFuture<Void> done = first.runAfterBoth(second, action);
  }

  // take the faster of two futures
  // typed race with applyToEither
  // ask two mirrors and use whichever answers first
  <T> void either(CompletableFuture<T> first, CompletableFuture<T> second) {
    CompletableFuture<T> fastest = first.applyToEither(second, Function.identity());
  }

  // convert a list of futures to a future of a list
  // sequence CompletableFutures without blocking
  // what is Promise.all in Java
  <T> void sequence(List<CompletableFuture<T>> futures) {
    CompletableFuture<List<T>> all = CompletableFuture.allOf(futures.toArray(new CompletableFuture<?>[0]))
        .thenApply(done -> futures.stream().map(CompletableFuture::join).collect(Collectors.toList()));
  }

  // fail fast when any future fails
  // allOf that completes as soon as one error occurs
  // allOf keeps waiting for the rest even after an exception
  void failFast(List<CompletableFuture<?>> futures) {
    CompletableFuture<Void> all = CompletableFuture.allOf(futures.toArray(new CompletableFuture<?>[0]));
    futures.forEach(future -> future.whenComplete((value, error) -> {
      if (error != null) {
        all.completeExceptionally(error);
      }
    }));
  }

  // start an async call for each list item
  // map elements to CompletableFutures on an executor
  // kick off all the lookups first and join them later
  <T, R> void startAll(List<T> items, Function<T, R> call, Executor executor) {
    List<CompletableFuture<R>> futures = items.stream().map(item -> CompletableFuture.supplyAsync(() -> call.apply(item), executor)).collect(Collectors.toList());
  }

  // run async calls one after another
  // chain a CompletableFuture per item sequentially
  // each upload may only begin when the previous one has finished
  <T> void sequential(List<T> items, Function<T, CompletableFuture<Void>> call) {
    CompletableFuture<Void> chain = CompletableFuture.completedFuture(null);
    for (T item : items) {
      chain = chain.thenCompose(done -> call.apply(item));
    }
  }

  // fall back to another async call on failure
  // recover with a second future using exceptionallyCompose
  // if the primary service errors, ask the backup
  <T> void fallback(CompletableFuture<T> future, Supplier<CompletableFuture<T>> backup) {
    CompletableFuture<T> result = future.exceptionallyCompose(error -> backup.get());
  }

  // retry a CompletableFuture
  // repeat an asynchronous call when it fails
  // give my async request three more chances without blocking
  <T> void retryAsync(Supplier<CompletableFuture<T>> call, int retries) {
    CompletableFuture<T> result = call.get();
    for (int i = 0; i < retries; i++) {
      result = result.exceptionallyCompose(error -> call.get());
    }
  }

  // unwrap a CompletionException
  // get the real cause of an async failure
  // instanceof never matches my exception inside exceptionally
  void unwrap(Throwable error) {
    Throwable cause = error instanceof CompletionException && error.getCause() != null ? error.getCause() : error;
  }

  // fail a CompletableFuture with an exception
  // complete a pending future exceptionally
  // how do I reject a promise
  void reject(CompletableFuture<?> future, Throwable error) {
    future.completeExceptionally(error);
  }

  // check if a CompletableFuture failed
  // test for exceptional completion
  // did my async call end in an error
  void failed(CompletableFuture<?> future) {
    boolean failed = future.isCompletedExceptionally();
  }

  // convert a callback to a CompletableFuture
  // bridge a listener-style API to a future
  // I want to wait for the value that arrives in onSuccess
  <T> void fromCallback(Consumer<Consumer<T>> register) {
    CompletableFuture<T> future = new CompletableFuture<>();
    register.accept(future::complete);
  }

  // run a Callable as a CompletableFuture
  // async task that may throw a checked exception
  // I get a plain Future from submit but want to chain thenApply
  <T> void fromCallable(Callable<T> task, Executor executor) {
    CompletableFuture<T> future = new CompletableFuture<>();
    executor.execute(() -> {
      try {
        future.complete(task.call());
      } catch (Throwable e) {
        future.completeExceptionally(e);
      }
    });
  }

  // convert a CompletionStage to a CompletableFuture
  // get a joinable future from a stage
  // the library returns CompletionStage, which has no get
  <T> void fromStage(CompletionStage<T> stage) {
    CompletableFuture<T> future = stage.toCompletableFuture();
  }

  // discard the result of a CompletableFuture
  // convert a future of a value to CompletableFuture<Void>
  // my method only needs to signal that it is done
  <T> void toVoid(CompletableFuture<T> future) {
    CompletableFuture<Void> done = future.thenAccept(value -> { });
  }

  // return a completed void future
  // CompletableFuture<Void> that is already finished
  // there is nothing to do but the interface demands a future
  void completedVoid() {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
  }

  // make a defensive copy of a CompletableFuture
  // dependent future that callers cannot use to complete mine
  // one client's cancel should not break the shared result
  <T> void copy(CompletableFuture<T> future) {
    CompletableFuture<T> copy = future.copy();
  }

  // share one in-flight request per key
  // cache CompletableFutures in a concurrent map
  // many threads ask for the same id and it should be loaded only once
  <K, V> void singleFlight(ConcurrentMap<K, CompletableFuture<V>> cache, K key, Function<K, V> loader) {
    CompletableFuture<V> future = cache.computeIfAbsent(key, k -> CompletableFuture.supplyAsync(() -> loader.apply(k)));
  }

  // create a ForkJoinPool
  // fork-join pool with a chosen parallelism
  // I want my recursive tasks on four threads of their own
  void forkJoin(int parallelism) {
    ForkJoinPool pool = new ForkJoinPool(parallelism);
  }

  // get the parallelism of the common pool
  // target thread count of the shared ForkJoinPool
  // how many workers do parallel streams use
  void commonParallelism() {
    int parallelism = ForkJoinPool.getCommonPoolParallelism();
  }

  // wait for the common pool to become idle
  // await quiescence of the shared ForkJoinPool
  // main exits before my runAsync tasks print anything
  void quiescence(long seconds) {
    boolean idle = ForkJoinPool.commonPool().awaitQuiescence(seconds, TimeUnit.SECONDS);
  }

  // poll a CompletionService with a timeout
  // next finished task, or null if none ends in time
  // wait a little for whichever job completes next
  <T> void pollCompleted(CompletionService<T> service, long millis) throws Exception {
    Future<T> finished = service.poll(millis, TimeUnit.MILLISECONDS);
    T result = finished == null ? null : finished.get();
  }

  // consume items from a SubmissionPublisher
  // subscribe to a Flow publisher with a lambda
  // I do not want to implement the whole Subscriber interface
  <T> void consumePublisher(SubmissionPublisher<T> publisher, Consumer<T> action) {
    CompletableFuture<Void> done = publisher.consume(action);
  }

  // wait for a Future to finish
  // block on a submitted task and read its value
  // how do I get what my Callable returned
  <T> void get(Future<T> future) throws Exception {
    T result = future.get();
  }

  // cancel a future when it times out
  // abort the task if get throws TimeoutException
  // my job keeps running after the timed get gave up
  <T> void cancelOnTimeout(Future<T> future, long seconds) throws Exception {
    T result;
    try {
      result = future.get(seconds, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      future.cancel(true);
      throw e;
    }
  }

  // submit a list of tasks to an executor
  // queue many Callables without waiting and keep the futures
  // invokeAll blocks but I want to carry on meanwhile
  <T> void submitAll(ExecutorService executor, List<Callable<T>> tasks) {
    List<Future<T>> futures = tasks.stream().map(task -> executor.submit(task)).collect(Collectors.toList());
  }

  // remove finished futures from a list
  // prune the tasks that are done
  // my list of submitted jobs grows forever
  void pruneDone(List<Future<?>> futures) {
    futures.removeIf(Future::isDone);
  }

  // process a list in chunks on several threads
  // submit one task per batch of items and wait
  // a million rows should be handled in parallel, 1000 at a time
  <T> void chunked(ExecutorService executor, List<T> items, int chunkSize, Consumer<List<T>> action) throws Exception {
    List<Future<?>> futures = new ArrayList<>();
    for (int from = 0; from < items.size(); from += chunkSize) {
      List<T> chunk = items.subList(from, Math.min(from + chunkSize, items.size()));
      futures.add(executor.submit(() -> action.accept(chunk)));
    }
    for (Future<?> future : futures) {
      future.get();
    }
  }

  // create a single-thread scheduler
  // ScheduledExecutorService with one worker
  // my timed jobs must never overlap each other
  void singleScheduler() {
    ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
  }

  // create a pool of named virtual threads
  // thread-per-task executor from a ThreadFactory
  // tell my virtual workers apart in the logs
  void perTask(String prefix) {
    ExecutorService executor = Executors.newThreadPerTaskExecutor(Thread.ofVirtual().name(prefix, 0).factory());
  }

  // handle uncaught exceptions in a thread pool
  // executor whose threads have an exception handler
  // report the errors of tasks that I pass to execute
  void poolHandler(int threads, Thread.UncaughtExceptionHandler handler) {
    ExecutorService executor = Executors.newFixedThreadPool(threads, Thread.ofPlatform().uncaughtExceptionHandler(handler).factory());
  }

  // set the keep-alive time of a thread pool
  // how long the idle workers of a ThreadPoolExecutor stay around
  // extra threads linger after a burst of work
  void keepAlive(ThreadPoolExecutor executor, long seconds) {
    executor.setKeepAliveTime(seconds, TimeUnit.SECONDS);
  }

  // schedule a Callable and get its result later
  // delayed task that returns a value
  // compute this in five seconds and hand me a future
  <T> void scheduleCallable(ScheduledExecutorService scheduler, Callable<T> task, Duration delay) {
    ScheduledFuture<T> future = scheduler.schedule(task, delay.toMillis(), TimeUnit.MILLISECONDS);
  }

  // run a periodic task until a condition is met
  // poll on a scheduler and complete a future on success
  // check the job status every second without blocking a thread
  void pollAsync(ScheduledExecutorService scheduler, BooleanSupplier condition) {
    CompletableFuture<Void> done = new CompletableFuture<>();
    ScheduledFuture<?> polling = scheduler.scheduleWithFixedDelay(() -> {
      try {
        if (condition.getAsBoolean()) {
          done.complete(null);
        }
      } catch (RuntimeException e) {
        done.completeExceptionally(e);
      }
    }, 0, 1, TimeUnit.SECONDS);
    done.whenComplete((value, error) -> polling.cancel(false));
  }

  // create an incomplete CompletableFuture
  // promise that is fulfilled later by other code
  // I need a placeholder for a reply that has not arrived
  <T> void promise() {
    CompletableFuture<T> future = new CompletableFuture<>();
  }

  // run a callback only when a future fails
  // observe the error of a CompletableFuture without recovering
  // exceptions in my async chain are never reported
  void onFailure(CompletableFuture<?> future, Consumer<Throwable> onError) {
    future.whenComplete((value, error) -> {
      if (error != null) {
        onError.accept(error);
      }
    });
  }

  // translate the exception of a CompletableFuture
  // rethrow an async failure as another type
  // callers should see my own error instead of the low-level one
  <T> void translate(CompletableFuture<T> future, Function<Throwable, RuntimeException> translator) {
    CompletableFuture<T> translated = future.exceptionally(error -> {
      throw translator.apply(error);
    });
  }

  // wait for all futures even if some fail
  // settle every CompletableFuture and count the failures
  // what is Promise.allSettled in Java
  void allSettled(List<CompletableFuture<?>> futures) {
    long failures = futures.stream().filter(future -> future.handle((value, error) -> error != null).join()).count();
  }

  // consume whichever of two futures finishes first
  // acceptEither with a callback
  // display the cached or the fresh value, whichever is ready sooner
  <T> void acceptEither(CompletableFuture<T> first, CompletableFuture<T> second, Consumer<T> action) {
    first.acceptEither(second, action);
  }

  // flatten a nested CompletableFuture
  // unwrap a future of a future
  // thenApply gave me CompletableFuture<CompletableFuture<T>>
  <T> void flatten(CompletableFuture<CompletableFuture<T>> nested) {
    CompletableFuture<T> flat = nested.thenCompose(Function.identity());
  }

  // run a task on a ForkJoinPool and wait
  // adapt a Callable to a ForkJoinTask and invoke it
  // get my lambda's result from a fork-join pool without checked exceptions
  <T> void adapt(ForkJoinPool pool, Callable<T> task) {
    T result = pool.invoke(ForkJoinTask.adapt(task));
  }
}
