import java.io.*;
import java.lang.management.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.stream.*;
import java.util.zip.*;

class ThreadProcessFilePitfallTasks {

  // restart a thread that has finished
  // IllegalThreadStateException start twice
  // rerun thread
  // starting my worker a second time throws
  void restart(Thread worker, Runnable task) {
    if (worker.getState() == Thread.State.TERMINATED) {
      worker = new Thread(task, worker.getName());
      worker.start();
    }
  }

  // make a sleeping loop stop on interrupt
  // interrupt does not stop thread
  // catch InterruptedException outside while
  // my polling thread keeps going after shutdownNow
  void sleepingLoop(Runnable step, long pauseMillis) {
    try {
      while (true) {
        step.run();
        Thread.sleep(pauseMillis);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  // wait for a thread even if interrupted
  // join uninterruptibly
  // defer interrupt
  // cleanup must not go on until the worker has really ended
  void joinUninterruptibly(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  // run cleanup with the interrupt flag cleared
  // ClosedByInterruptException on write
  // blocking call fails after interrupt
  // saving state at shutdown fails at once because the thread was interrupted earlier
  void clearedFlag(Runnable cleanup) {
    boolean interrupted = Thread.interrupted();
    try {
      cleanup.run();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  // set a flag and notify under the same lock
  // IllegalMonitorStateException notify
  // current thread is not owner
  // waking my waiter throws, or the signal is missed when it comes early
  void flagNotify(Object lock, AtomicBoolean ready) {
    synchronized (lock) {
      ready.set(true);
      lock.notifyAll();
    }
  }

  // pause between rounds but wake at once on stop
  // cancellable sleep
  // latch await instead of sleep
  // shutting down takes a minute because the worker is asleep
  void cancellableSleep(CountDownLatch stop, Runnable step, long seconds) throws InterruptedException {
    do {
      step.run();
    } while (!stop.await(seconds, TimeUnit.SECONDS));
  }

  // run a loop at a steady rate without drift
  // Thread.sleep drifts
  // fixed tick loop
  // my once-a-second loop falls behind by the time that the work takes
  void steady(Runnable tick, Duration period) throws InterruptedException {
    long next = System.nanoTime();
    while (!Thread.currentThread().isInterrupted()) {
      tick.run();
      next += period.toNanos();
      TimeUnit.NANOSECONDS.sleep(next - System.nanoTime());
    }
  }

  // let a pool grow before it queues tasks
  // maximumPoolSize ignored
  // ThreadPoolExecutor never exceeds core size
  // only one thread ever runs although I allowed twenty
  void growPool(int threads) {
    ThreadPoolExecutor pool = new ThreadPoolExecutor(threads, threads, 60, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
    pool.allowCoreThreadTimeOut(true);
  }

  // report the exceptions that a pool swallows
  // submit hides exception
  // executor task fails silently
  // my background job dies and nothing is printed
  void reportFailures(ExecutorService executor, Runnable task, Consumer<RuntimeException> onError) {
    executor.submit(() -> {
      try {
        task.run();
      } catch (RuntimeException e) {
        onError.accept(e);
      }
    });
  }

  // submit a lambda that throws a checked exception
  // unreported exception in Runnable
  // Callable<Void> return null
  // my file-writing task will not compile inside execute
  void checkedTask(ExecutorService executor, Path path, String text) {
    Future<Void> done = executor.submit(() -> {
      Files.writeString(path, text);
      return null;
    });
  }

  // replace an executor that was shut down
  // RejectedExecutionException Terminated pool
  // reuse executor after shutdown
  // the second batch is refused because the first one closed the pool
  void replacePool(ExecutorService executor, int threads) {
    if (executor.isShutdown()) {
      executor = Executors.newFixedThreadPool(threads);
    }
  }

  // wait for queued tasks without shutting the executor down
  // flush single thread executor
  // await idle keep pool alive
  // block until everything submitted so far to my one worker has run
  void flushExecutor(ExecutorService singleThread) throws Exception {
    singleThread.submit(() -> {}).get();
  }

  // cancel the tasks that never started at shutdown
  // Future.get hangs after shutdownNow
  // queued futures never complete
  // callers wait forever for jobs that were dropped from the pool
  void cancelDropped(ExecutorService executor) {
    for (Runnable dropped : executor.shutdownNow()) {
      if (dropped instanceof Future<?>) {
        ((Future<?>) dropped).cancel(false);
      }
    }
  }

  // drop delayed tasks when a scheduler shuts down
  // scheduler shutdown does not exit
  // awaitTermination waits for delayed task
  // my program lingers until a job planned for an hour later has run
  void dropDelayed(ScheduledThreadPoolExecutor scheduler) {
    scheduler.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    scheduler.shutdown();
  }

  // change the interval of a scheduled task
  // reschedule ScheduledFuture
  // dynamic polling period
  // the user picked a new refresh rate while the job is running
  void reschedule(ScheduledExecutorService scheduler, ScheduledFuture<?> current, Runnable task, long seconds) {
    current.cancel(false);
    ScheduledFuture<?> next = scheduler.scheduleAtFixedRate(task, seconds, seconds, TimeUnit.SECONDS);
  }

  // run a task at the top of every hour
  // align schedule to clock
  // hourly job on the hour
  // my job should fire at 1:00 and 2:00 whenever the program was started
  void hourly(ScheduledExecutorService scheduler, Runnable task) {
    long hour = TimeUnit.HOURS.toMillis(1);
    scheduler.scheduleAtFixedRate(task, hour - System.currentTimeMillis() % hour, hour, TimeUnit.MILLISECONDS);
  }

  // keep tasks with the same key in order
  // per-key sequential execution
  // ordered executor by id
  // events of one account overtake each other in my thread pool
  <K> void keyedOrder(List<ExecutorService> singleThreadLanes, K key, Runnable task) {
    singleThreadLanes.get(Math.floorMod(key.hashCode(), singleThreadLanes.size())).execute(task);
  }

  // interrupt the work behind a CompletableFuture
  // CompletableFuture cancel does not interrupt
  // orTimeout task keeps running
  // cancelling marks my future as done while the thread carries on
  <T> void interruptible(ExecutorService executor, Supplier<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Future<?> running = executor.submit(() -> result.completeAsync(work, Runnable::run));
    result.whenComplete((value, error) -> running.cancel(error != null));
  }

  // start all futures before joining any
  // stream of futures runs sequentially
  // supplyAsync join no speedup
  // my async calls take as long as doing them one at a time
  <T, R> void startThenJoin(List<T> items, Function<T, R> work, Executor executor) {
    List<CompletableFuture<R>> futures = new ArrayList<>();
    for (T item : items) {
      futures.add(CompletableFuture.supplyAsync(() -> work.apply(item), executor));
    }
    List<R> results = futures.stream().map(CompletableFuture::join).collect(Collectors.toList());
  }

  // get the first future that succeeds
  // anyOf fails on first exception
  // Promise.any equivalent
  // take whichever mirror answers and give up only when all have failed
  <T> void firstSuccess(List<CompletableFuture<T>> futures) {
    CompletableFuture<T> first = new CompletableFuture<>();
    CompletableFuture.allOf(futures.stream().map(future -> future.thenAccept(first::complete)).toArray(CompletableFuture<?>[]::new))
        .whenComplete((ignored, error) -> first.completeExceptionally(error != null ? error : new NoSuchElementException()));
  }

  // wait for many futures with one shared deadline
  // get timeout multiplies per future
  // total timeout across futures
  // ten seconds should be the limit for all results together, not for each
  <T> void sharedDeadline(List<Future<T>> futures, Duration timeout) throws Exception {
    long deadline = System.nanoTime() + timeout.toNanos();
    List<T> results = new ArrayList<>();
    for (Future<T> future : futures) {
      results.add(future.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
    }
  }

  // add to a synchronized list only if absent
  // synchronizedList race condition
  // check then act duplicate
  // two threads both see that the item is missing and insert it twice
  <T> void checkThenAct(List<T> synchronizedList, T item) {
    synchronized (synchronizedList) {
      if (!synchronizedList.contains(item)) {
        synchronizedList.add(item);
      }
    }
  }

  // upgrade a read lock to a write lock
  // ReentrantReadWriteLock upgrade deadlock
  // writeLock hangs holding readLock
  // my thread freezes when it finds the cache stale and tries to update it
  void upgrade(ReadWriteLock lock, BooleanSupplier isStale, Runnable refresh) {
    lock.readLock().unlock();
    lock.writeLock().lock();
    try {
      if (isStale.getAsBoolean()) {
        refresh.run();
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  // use a lock in try-with-resources
  // AutoCloseable lock
  // forgot unlock
  // have the lock released by the language instead of a finally block
  void autoLock(Lock lock, Runnable action) throws Exception {
    lock.lock();
    try (AutoCloseable held = lock::unlock) {
      action.run();
    }
  }

  // keep the output lines of one thread together
  // println interleaved threads
  // synchronize on System.out
  // multi-line reports from my workers get mixed up on the console
  void atomicPrint(List<String> lines) {
    System.out.println(String.join(System.lineSeparator(), lines));
  }

  // let the main thread finish its work on Ctrl+C
  // graceful SIGTERM
  // shutdown hook join main
  // the JVM dies in the middle of an iteration when the container stops
  void gracefulMain(AtomicBoolean running) {
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      running.set(false);
      try {
        main.join(10_000);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }));
  }

  // fail a test when its background thread fails
  // assertion in thread ignored
  // propagate exception to main thread
  // errors thrown in the worker never reach the code that started it
  void propagate(Runnable task) throws InterruptedException {
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Thread thread = new Thread(task);
    thread.setUncaughtExceptionHandler((t, e) -> failure.set(e));
    thread.start();
    thread.join();
    if (failure.get() != null) {
      throw new IllegalStateException("Worker failed", failure.get());
    }
  }

  // count threads by name to find a leak
  // unable to create native thread
  // thread leak which pool
  // the number of threads keeps rising and I need to see who makes them
  void threadLeak() {
    Map<String, Long> counts = Thread.getAllStackTraces().keySet().stream()
        .collect(Collectors.groupingBy(thread -> thread.getName().replaceAll("\\d+", "N"), Collectors.counting()));
  }

  // list the threads that are blocked
  // application hangs which thread
  // BLOCKED threads
  // see who is stuck waiting to enter a synchronized section
  void blocked() {
    List<ThreadInfo> blocked = Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(true, false))
        .filter(info -> info.getThreadState() == Thread.State.BLOCKED).collect(Collectors.toList());
  }

  // warm up code before timing it
  // first run slower JIT
  // microbenchmark warmup
  // whichever version I measure first always loses
  void warmUp(Runnable task, int runs) {
    for (int i = 0; i < runs; i++) {
      task.run();
    }
    long start = System.nanoTime();
    for (int i = 0; i < runs; i++) {
      task.run();
    }
    long nanosPerRun = (System.nanoTime() - start) / runs;
  }

  // read all process output before waiting
  // waitFor hangs
  // process blocks on full buffer
  // the command finishes in a terminal but never returns from Java
  void drainFirst(ProcessBuilder builder) throws Exception {
    Process process = builder.redirectErrorStream(true).start();
    process.getOutputStream().close();
    byte[] output = process.getInputStream().readAllBytes();
    int exitCode = process.waitFor();
  }

  // capture a command's output with a timeout
  // waitFor timeout ignored while reading
  // readLine blocks on hung process
  // get what a tool printed but kill it if it runs too long
  void captureTimeout(List<String> command, long seconds) throws Exception {
    Path log = Files.createTempFile("process", ".log");
    Process process = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    if (!process.waitFor(seconds, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
    }
    byte[] output = Files.readAllBytes(log);
    Files.delete(log);
  }

  // get an exit code only if the process has ended
  // process hasn't exited
  // exitValue IllegalThreadStateException
  // peek at the result of a command without blocking or crashing
  void exitIfDone(Process process) {
    OptionalInt exitCode = process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
  }

  // run the Windows dir command
  // CreateProcess error=2 dir
  // cmd built-in from java
  // commands that work at the prompt are not found because they are not programs
  void windowsBuiltIn(File directory) throws Exception {
    int exitCode = new ProcessBuilder("cmd.exe", "/c", "dir").directory(directory).inheritIO().start().waitFor();
  }

  // run npm on any operating system
  // Cannot run program "npm"
  // npm.cmd ProcessBuilder
  // my build step works on Linux but the tool is not found on Windows
  void npm(File project) throws Exception {
    String npm = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
    int exitCode = new ProcessBuilder(npm, "install").directory(project).inheritIO().start().waitFor();
  }

  // expand a wildcard for an external command
  // asterisk not expanded exec
  // ProcessBuilder glob
  // the tool receives *.txt literally because there is no shell
  void expandGlob(String program, Path directory, String glob) throws Exception {
    List<String> command = new ArrayList<>(List.of(program));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, glob)) {
      files.forEach(file -> command.add(file.toAbsolutePath().toString()));
    }
    int exitCode = new ProcessBuilder(command).inheritIO().start().waitFor();
  }

  // make a script executable and run it
  // error=13 Permission denied
  // chmod then exec
  // a helper that I unpacked from a zip refuses to start
  void chmodRun(File script) throws Exception {
    if (!script.setExecutable(true)) {
      throw new IOException("Cannot make executable: " + script);
    }
    int exitCode = new ProcessBuilder(script.getAbsolutePath()).inheritIO().start().waitFor();
  }

  // run a program that is in another directory
  // ProcessBuilder directory program not found
  // relative executable error=2
  // I set the working folder and the tool inside it still cannot be located
  void programInDirectory(Path directory, String program) throws IOException {
    Process process = new ProcessBuilder(directory.resolve(program).toAbsolutePath().toString()).directory(directory.toFile()).start();
  }

  // get a Python child's output as it is printed
  // subprocess output delayed until exit
  // PYTHONUNBUFFERED
  // progress lines from my script all arrive at the very end
  void unbuffered(ProcessBuilder builder) {
    builder.environment().put("PYTHONUNBUFFERED", "1");
  }

  // force English output from an external command
  // command output localized
  // LC_ALL=C subprocess
  // my parser breaks on machines where the tool prints German
  void englishOutput(ProcessBuilder builder) {
    builder.environment().put("LC_ALL", "C");
  }

  // pipe large input through a process
  // stdin write deadlock
  // process hangs on big input
  // feed a filter program from one thread while reading its output on another
  void pipeLarge(Process process, byte[] input) throws Exception {
    FutureTask<byte[]> reader = new FutureTask<>(process.getInputStream()::readAllBytes);
    new Thread(reader).start();
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input);
    }
    byte[] output = reader.get();
  }

  // wait until a process prints that it is ready
  // wait for line in stdout
  // child server startup message
  // do not go on before the launched tool has logged its Started line
  void waitForLine(Process process, String marker) throws IOException {
    BufferedReader reader = process.inputReader();
    String line;
    do {
      line = reader.readLine();
    } while (line != null && !line.contains(marker));
    boolean ready = line != null;
  }

  // find the signal that killed a process
  // exit code 137 meaning
  // exit value 143
  // work out from a status above 128 how my child was terminated on Linux
  void signal(Process process) throws InterruptedException {
    int exitCode = process.waitFor();
    int signal = exitCode > 128 ? exitCode - 128 : 0;
  }

  // restart the current Java application
  // relaunch self
  // restart jvm programmatically
  // start a fresh copy of my program after an update and quit this one
  void relaunch(Class<?> mainClass) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass.getName()));
    new ProcessBuilder(command).inheritIO().start();
    System.exit(0);
  }

  // show where a relative file is looked for
  // FileNotFoundException but file exists
  // system cannot find the file specified
  // the file sits next to my source code and the program does not see it
  void whereLooked(String name) {
    Path path = Path.of(name);
    System.err.println("Looking for " + path.toAbsolutePath().normalize() + ", exists: " + Files.exists(path));
  }

  // find a file next to the running jar
  // config beside jar
  // path relative to jar not working directory
  // my settings are only found when I start the program from its own folder
  void besideJar(Class<?> mainClass, String name) throws URISyntaxException {
    Path file = Path.of(mainClass.getProtectionDomain().getCodeSource().getLocation().toURI()).resolveSibling(name);
  }

  // resolve a child path that starts with a slash
  // Path.resolve ignores base
  // leading slash discards directory
  // joining my folder with /a/b.txt returns just /a/b.txt
  void resolveSlash(Path base, String child) throws IOException {
    Path root = base.toAbsolutePath().normalize();
    Path file = root.resolve(child.replaceFirst("^[/\\\\]+", "")).normalize();
    if (!file.startsWith(root)) {
      throw new IOException("Outside of " + root + ": " + child);
    }
  }

  // get the parent of a bare file name
  // getParent returns null
  // createDirectories NullPointerException
  // out.txt has no folder part and my code crashes on it
  void bareParent(Path path) {
    Path parent = path.toAbsolutePath().getParent();
  }

  // check a Path's extension ignoring case
  // Path.endsWith(".txt") false
  // endsWith compares whole names
  // my filter for a suffix never matches any path
  void pathSuffix(Path path, String extension) {
    boolean matches = path.toString().toLowerCase(Locale.ROOT).endsWith(extension.toLowerCase(Locale.ROOT));
  }

  // relativize a relative path against an absolute one
  // 'other' is different type of Path
  // relativize IllegalArgumentException
  // one of my two paths has a root and the other does not
  void mixedRelativize(Path base, Path path) {
    Path relative = base.toAbsolutePath().normalize().relativize(path.toAbsolutePath().normalize());
  }

  // resolve a path from another file system
  // ProviderMismatchException
  // zip path to disk path
  // joining an entry of an archive to my output folder throws
  void otherProvider(Path base, Path foreign) {
    Path target = base;
    for (Path name : foreign) {
      target = target.resolve(name.toString());
    }
  }

  // clean up a path that the user pasted
  // InvalidPathException Illegal char <">
  // copy as path quotes
  // a location copied from Explorer comes wrapped in quotation marks
  void pastedPath(String input) {
    Path path = Path.of(input.strip().replaceAll("^\"|\"$", ""));
  }

  // find a file ignoring the case of its name
  // works on Windows not on Linux file
  // case insensitive file lookup
  // the code asks for logo.png and the server has Logo.PNG
  void fileIgnoreCase(Path directory, String name) throws IOException {
    Optional<Path> match;
    try (Stream<Path> files = Files.list(directory)) {
      match = files.filter(file -> file.getFileName().toString().equalsIgnoreCase(name)).findFirst();
    }
  }

  // check for a reserved Windows file name
  // cannot create file named CON
  // NUL AUX PRN names
  // some harmless-looking names cannot be saved on Windows
  void reserved(String name) {
    boolean reserved = name.matches("(?i)(CON|PRN|AUX|NUL|COM[1-9]|LPT[1-9])(\\..*)?");
  }

  // get the file name from a Windows path on Linux
  // upload filename has full path
  // C:\fakepath strip
  // getFileName returns everything because the server does not know backslashes
  void foreignName(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  // list a directory that may not be readable
  // listFiles returns null
  // NullPointerException looping over files
  // my folder scan crashes on protected or missing directories
  void listOrEmpty(File directory) {
    File[] files = Objects.requireNonNullElse(directory.listFiles(), new File[0]);
  }

  // test whether a folder is really writable
  // canWrite true but access denied
  // probe write permission
  // the permission check passes on a network share and saving still fails
  void probeWrite(Path directory) {
    boolean writable = true;
    try {
      Files.delete(Files.createTempFile(directory, "probe", null));
    } catch (IOException e) {
      writable = false;
    }
  }

  // retry deleting a file that is in use
  // being used by another process
  // antivirus locks file delete
  // removal fails on Windows for a moment after the file was closed
  void retryDelete(Path path, int attempts) throws Exception {
    for (int attempt = 1; ; attempt++) {
      try {
        Files.deleteIfExists(path);
        break;
      } catch (FileSystemException e) {
        if (attempt >= attempts) {
          throw e;
        }
        Thread.sleep(100L * attempt);
      }
    }
  }

  // delete a read-only file
  // AccessDeniedException Files.delete
  // force delete windows
  // git's object files cannot be removed because they are write-protected
  void deleteReadOnly(Path path) throws IOException {
    path.toFile().setWritable(true);
    Files.delete(path);
  }

  // move a file to another drive
  // AtomicMoveNotSupportedException
  // renameTo false across file systems
  // try an atomic rename and fall back to an ordinary move
  void moveAcross(Path source, Path target) throws IOException {
    try {
      Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (AtomicMoveNotSupportedException e) {
      Files.move(source, target, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  // change only the case of a file name
  // rename to uppercase does nothing
  // case-only rename
  // readme.md will not become README.md on a case-insensitive disk
  void caseRename(Path file, String newName) throws IOException {
    Path temporary = Files.move(file, file.resolveSibling(UUID.randomUUID().toString()));
    Files.move(temporary, file.resolveSibling(newName));
  }

  // copy a file into folders that do not exist yet
  // Files.copy NoSuchFileException target
  // copy create missing directories
  // the source is there and yet copying says no such file
  void copyParents(Path source, Path target) throws IOException {
    Files.createDirectories(target.toAbsolutePath().getParent());
    Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
  }

  // overwrite a file with shorter content
  // old data left at end of file
  // CREATE does not truncate
  // after saving, the tail of the previous version is still there
  void overwriteShorter(Path path, byte[] content) throws IOException {
    Files.write(path, content, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
  }

  // append a line to a file that lacks a final newline
  // appended text joins last line
  // ensure newline before append
  // my new record is glued to the end of the previous one
  void appendOwnLine(Path path, String line) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      if (file.length() > 0) {
        file.seek(file.length() - 1);
        if (file.read() != '\n') {
          file.write('\n');
        }
      }
      file.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }
  }

  // write a CSV header only once
  // header repeated on append
  // add header if file is new
  // each run of my logger puts the column names in again
  void headerOnce(Path path, String header, String row) throws IOException {
    boolean fresh = Files.notExists(path) || Files.size(path) == 0;
    Files.write(path, fresh ? List.of(header, row) : List.of(row), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  // make written lines appear in the file at once
  // file empty until program ends
  // PrintWriter autoflush file
  // nothing shows in my log while the application is still running
  void autoFlush(File file, Consumer<PrintWriter> work) throws IOException {
    try (PrintWriter writer = new PrintWriter(new FileWriter(file, StandardCharsets.UTF_8, true), true)) {
      work.accept(writer);
    }
  }

  // append to one file from several threads
  // concurrent writes garbled lines
  // thread-safe file writer
  // records from my workers end up mixed within a line
  void sharedWriter(BufferedWriter writer, String line) throws IOException {
    synchronized (writer) {
      writer.write(line);
      writer.newLine();
      writer.flush();
    }
  }

  // append to a file shared by several processes
  // two JVMs write same file
  // FileLock append
  // copies of my program overwrite each other's entries
  void lockedAppend(Path path, String line) throws IOException {
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND); FileLock lock = channel.lock()) {
      ByteBuffer buffer = StandardCharsets.UTF_8.encode(line + System.lineSeparator());
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
    }
  }

  // rewrite a large file in place
  // read and write same file empties it
  // sed -i equivalent
  // edit every line of a huge text without loading it or losing the data
  void inPlace(Path path, UnaryOperator<String> edit) throws IOException {
    Path temporary = Files.createTempFile(path.toAbsolutePath().getParent(), "edit", null);
    try (BufferedReader reader = Files.newBufferedReader(path); BufferedWriter writer = Files.newBufferedWriter(temporary)) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        writer.write(edit.apply(line));
        writer.newLine();
      }
    }
    Files.move(temporary, path, StandardCopyOption.REPLACE_EXISTING);
  }

  // stream the lines of many files without leaking handles
  // Too many open files Files.lines
  // flatMap file lines
  // searching thousands of logs runs out of descriptors
  void manyFiles(List<Path> paths, Consumer<String> action) throws IOException {
    for (Path path : paths) {
      try (Stream<String> lines = Files.lines(path)) {
        lines.forEach(action);
      }
    }
  }

  // transfer a whole file between channels
  // transferTo stops at 2GB
  // FileChannel copy incomplete
  // big files come out truncated after a single call
  void transferFully(FileChannel source, WritableByteChannel target) throws IOException {
    long position = 0;
    while (position < source.size()) {
      position += source.transferTo(position, source.size() - position, target);
    }
  }

  // memory-map a file larger than 2 GB
  // Size exceeds Integer.MAX_VALUE map
  // map huge file in pieces
  // one MappedByteBuffer cannot cover my data file
  void mapHuge(FileChannel channel) throws IOException {
    long piece = 1L << 30;
    List<MappedByteBuffer> buffers = new ArrayList<>();
    for (long position = 0; position < channel.size(); position += piece) {
      buffers.add(channel.map(FileChannel.MapMode.READ_ONLY, position, Math.min(piece, channel.size() - position)));
    }
  }

  // read binary values until the end of the file
  // DataInputStream EOFException loop
  // readDouble detect end
  // I do not know how many numbers were written
  void untilEof(DataInputStream in) throws IOException {
    List<Double> values = new ArrayList<>();
    while (true) {
      try {
        values.add(in.readDouble());
      } catch (EOFException e) {
        break;
      }
    }
  }

  // check if a downloaded file is really an HTML page
  // zip END header not found
  // downloaded archive is html
  // my download will not open, so see whether the server sent a web page instead
  void isHtml(Path path) throws IOException {
    boolean html;
    try (InputStream in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(512), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
      html = head.contains("<html") || head.contains("<!doctype html");
    }
  }

  // name a zip entry with forward slashes
  // zip made on Windows flat on Linux
  // ZipEntry backslash
  // folders in my archive turn into odd file names on a Mac
  void entryName(Path root, Path file) {
    ZipEntry entry = new ZipEntry(root.relativize(file).toString().replace(File.separatorChar, '/'));
  }

  // avoid duplicate names in a zip
  // ZipException duplicate entry
  // same filename twice in archive
  // two attachments share a name and adding the second one fails
  void uniqueEntry(ZipOutputStream zip, Set<String> used, String name) throws IOException {
    String unique = name;
    for (int copy = 2; !used.add(unique); copy++) {
      unique = name.replaceFirst("(\\.[^./]*)?$", " (" + copy + ")$1");
    }
    zip.putNextEntry(new ZipEntry(unique));
  }

  // make a zip that is identical on every build
  // reproducible zip
  // archive checksum changes each time
  // the same content gives different bytes because of entry times and order
  void reproducibleZip(ZipOutputStream zip, Map<String, byte[]> files) throws IOException {
    for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
      ZipEntry entry = new ZipEntry(file.getKey());
      entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
      zip.putNextEntry(entry);
      zip.write(file.getValue());
      zip.closeEntry();
    }
  }

  // get the size of a streamed zip entry
  // ZipEntry getSize returns -1
  // unknown entry length
  // the archive reader cannot tell me how big the current file is
  void streamedSize(ZipInputStream zip) throws IOException {
    long size = zip.transferTo(OutputStream.nullOutputStream());
  }

  // flush a gzip stream so the reader gets the data
  // GZIPOutputStream flush does nothing
  // syncFlush
  // compressed messages do not arrive until I close the connection
  void syncFlush(OutputStream out) throws IOException {
    GZIPOutputStream gzip = new GZIPOutputStream(out, true);
  }

  // merge the repeated events of a file watcher
  // WatchService fires twice
  // duplicate ENTRY_MODIFY
  // one save in the editor triggers my reload two times
  void mergeEvents(WatchService watcher) throws InterruptedException {
    WatchKey key = watcher.take();
    Thread.sleep(100);
    Set<Object> changed = key.pollEvents().stream().map(WatchEvent::context).filter(Objects::nonNull).collect(Collectors.toSet());
    key.reset();
  }

  // detect a file change by polling
  // WatchService not working on NFS
  // poll last modified
  // no events arrive for a mounted or network folder, so check the timestamp myself
  void pollChange(Path path, long pauseMillis) throws Exception {
    FileTime seen = Files.getLastModifiedTime(path);
    while (Files.getLastModifiedTime(path).equals(seen)) {
      Thread.sleep(pauseMillis);
    }
  }

  // get a MIME type when probing returns null
  // probeContentType null
  // content type fallback octet-stream
  // the file type is detected on my laptop but not on the server
  void mimeFallback(Path path) throws IOException {
    String type = Optional.ofNullable(Files.probeContentType(path))
        .or(() -> Optional.ofNullable(URLConnection.guessContentTypeFromName(path.toString()))).orElse("application/octet-stream");
  }

  // sort numbered files in numeric order
  // file10 before file2
  // listFiles order by number
  // my frames are processed as 1, 10, 11, 2
  void numberedFiles(File[] files) {
    Arrays.sort(files, Comparator.comparingLong(file -> Long.parseLong("0" + file.getName().replaceFirst("^\\D*(\\d*).*", "$1"))));
  }

  // delete a temp folder and its contents at exit
  // deleteOnExit non-empty directory
  // temp directory left behind
  // my scratch folder survives because there are still files in it
  void treeOnExit(Path directory) throws IOException {
    try (Stream<Path> paths = Files.walk(directory)) {
      paths.forEach(path -> path.toFile().deleteOnExit());
    }
  }

  // copy a bundled default file on first run
  // write to resource inside jar
  // editable copy of resource
  // the settings packed in my jar are read-only, so put them where they can be changed
  void defaultFile(Class<?> owner, String resource, Path target) throws IOException {
    if (Files.notExists(target)) {
      Files.createDirectories(target.toAbsolutePath().getParent());
      try (InputStream in = owner.getResourceAsStream(resource)) {
        Files.copy(Objects.requireNonNull(in, resource), target);
      }
    }
  }
}
