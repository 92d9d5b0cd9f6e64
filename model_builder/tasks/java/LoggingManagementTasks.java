import java.io.*;
import java.lang.management.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import java.util.logging.*;
import java.util.stream.*;
import javax.management.*;
import javax.management.openmbean.*;
import javax.management.remote.*;
import javax.script.*;
import javax.tools.*;
import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.UnixOperatingSystemMXBean;

class LoggingManagementTasks {
  // get the root logger
  // access the top-level java.util.logging Logger
  // which logger do I configure to affect the whole application
  void root() {
    Logger root = Logger.getLogger("");
  }

  // log with the global logger
  // write a quick message through Logger.getGlobal
  // replace println with logging without declaring a logger
  void global(String message) {
    Logger.getGlobal().info(message);
  }

  // log an error message
  // write a SEVERE entry with java.util.logging
  // the JDK Logger has no error method
  void severe(Logger logger, String message) {
    logger.severe(message);
  }

  // log a debug message
  // write a FINE entry with java.util.logging
  // what is the JDK Logger's equivalent of debug
  void fine(Logger logger, String message) {
    logger.fine(message);
  }

  // log a trace message
  // write a FINEST entry with java.util.logging
  // record very detailed output that is normally hidden
  void finest(Logger logger, String message) {
    logger.finest(message);
  }

  // log a message with parameters
  // fill {0} and {1} placeholders in a JDK Logger call
  // put values in a log line without string concatenation
  void params(Logger logger, String pattern, Object first, Object second) {
    logger.log(Level.INFO, pattern, new Object[] {first, second});
  }

  // build a log message lazily
  // pass a Supplier to a Logger
  // an expensive toString runs even when debug output is off
  void lazy(Logger logger, Object value) {
    logger.fine(() -> "State: " + value);
  }

  // log method entry
  // trace a call and its arguments with Logger.entering
  // see in the log each time a method is invoked
  void entering(Logger logger, String className, String methodName, Object[] args) {
    logger.entering(className, methodName, args);
  }

  // log method exit
  // trace a return value with Logger.exiting
  // record what a method gave back when it finished
  void exiting(Logger logger, String className, String methodName, Object result) {
    logger.exiting(className, methodName, result);
  }

  // log with an explicit source class and method
  // set the reported caller using logp
  // every log line names my wrapper instead of the real caller
  void logp(Logger logger, String className, String methodName, String message) {
    logger.logp(Level.INFO, className, methodName, message);
  }

  // log how long an operation took
  // time a Runnable and write the duration to a Logger
  // find slow steps by looking at the log
  void timed(Logger logger, String name, Runnable action) {
    long start = System.nanoTime();
    action.run();
    logger.log(Level.INFO, "{0} took {1} ms", new Object[] {name, (System.nanoTime() - start) / 1_000_000});
  }

  // log uncaught exceptions
  // send crashes from any thread to a Logger
  // background thread failures never reach my log file
  void uncaught(Logger logger) {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> logger.log(Level.SEVERE, "Uncaught in " + thread.getName(), error));
  }

  // turn off a logger
  // set a JDK Logger's level to OFF
  // a library floods my console with red INFO lines
  void off(Logger logger) {
    logger.setLevel(Level.OFF);
  }

  // show only warnings and errors in the log
  // raise a Logger's threshold to WARNING
  // hide the INFO chatter in production
  void warnOnly(Logger logger) {
    logger.setLevel(Level.WARNING);
  }

  // disable all java.util.logging output
  // reset the LogManager and drop every handler
  // start from a blank logging setup
  void reset() {
    LogManager.getLogManager().reset();
  }

  // change the log level globally
  // apply a Level to the root logger and all its handlers
  // I set FINE on my logger but still see only INFO
  void globalLevel(Level level) {
    Logger root = Logger.getLogger("");
    root.setLevel(level);
    for (Handler handler : root.getHandlers()) handler.setLevel(level);
  }

  // get the effective log level
  // climb the parent loggers until one has a Level
  // logger.getLevel returns null
  void effective(Logger logger) {
    Logger current = logger;
    while (current.getLevel() == null && current.getParent() != null) current = current.getParent();
    Level level = current.getLevel();
  }

  // remove all handlers from a logger
  // detach and close a Logger's outputs
  // each message is written several times after reconfiguring
  void removeHandlers(Logger logger) {
    for (Handler handler : logger.getHandlers()) {
      logger.removeHandler(handler);
      handler.close();
    }
  }

  // flush log handlers
  // force buffered log records to be written
  // the last lines are missing from my log file
  void flush(Logger logger) {
    for (Handler handler : logger.getHandlers()) handler.flush();
  }

  // log to standard output instead of stderr
  // add a flushing StreamHandler on System.out
  // all my INFO messages show up red in the IDE
  void stdout(Logger logger) {
    logger.setUseParentHandlers(false);
    logger.addHandler(new StreamHandler(System.out, new SimpleFormatter()) {
      @Override public synchronized void publish(LogRecord record) {
        super.publish(record);
        flush();
      }
    });
  }

  // log on a single line
  // set the SimpleFormatter format property
  // java.util.logging prints two lines for each message
  void oneLine() {
    System.setProperty("java.util.logging.SimpleFormatter.format", "%1$tF %1$tT %4$s %3$s: %5$s%6$s%n");
  }

  // create a custom log formatter
  // give a Handler my own layout of time, level and message
  // change how each log entry looks
  void formatter(Handler handler) {
    handler.setFormatter(new java.util.logging.Formatter() {
      @Override public String format(LogRecord record) {
        return String.format("%s [%s] %s%n", record.getInstant(), record.getLevel(), formatMessage(record));
      }
    });
  }

  // write log files as plain text
  // put a SimpleFormatter on a Handler
  // why is my FileHandler output XML
  void plain(Handler handler) {
    handler.setFormatter(new SimpleFormatter());
  }

  // set the encoding of a log handler
  // write log records as UTF-8
  // non-English characters are broken in my log file
  void encoding(Handler handler) throws Exception {
    handler.setEncoding("UTF-8");
  }

  // filter log messages by text
  // drop records containing a phrase with a logging Filter
  // suppress one annoying warning and keep the others
  void filter(Logger logger, String phrase) {
    logger.setFilter(record -> record.getMessage() == null || !record.getMessage().contains(phrase));
  }

  // capture log records in a list
  // attach a custom Handler that collects entries
  // assert in a unit test that something was logged
  void capture(Logger logger, List<LogRecord> records) {
    logger.addHandler(new Handler() {
      @Override public void publish(LogRecord record) { records.add(record); }
      @Override public void flush() {}
      @Override public void close() {}
    });
  }

  // buffer logs until an error occurs
  // keep recent records in a MemoryHandler
  // only write the debug history when something SEVERE happens
  void memory(Logger logger, Handler target, int size) {
    logger.addHandler(new MemoryHandler(target, size, Level.SEVERE));
  }

  // write errors to a separate log file
  // add a FileHandler that accepts only SEVERE records
  // keep an error.log besides the normal output
  void errorLog(Logger logger, String fileName) throws Exception {
    FileHandler handler = new FileHandler(fileName, true);
    handler.setLevel(Level.SEVERE);
    handler.setFormatter(new SimpleFormatter());
    logger.addHandler(handler);
  }

  // get the formatted text of a LogRecord
  // substitute a record's parameters into its message
  // getMessage still contains {0} in my handler
  void recordText(LogRecord record) {
    String message = new SimpleFormatter().formatMessage(record);
  }

  // list all logger names
  // enumerate the loggers known to the LogManager
  // what is the noisy library's logger called
  void names() {
    List<String> names = Collections.list(LogManager.getLogManager().getLoggerNames());
  }

  // load logging.properties from the classpath
  // configure the LogManager from a bundled resource
  // the logging config inside my jar is ignored
  void configResource(Class<?> type) throws Exception {
    try (InputStream in = type.getResourceAsStream("/logging.properties")) {
      LogManager.getLogManager().readConfiguration(in);
    }
  }

  // get a System.Logger
  // obtain the platform logging facade by name
  // log from a library without choosing a framework
  void systemLogger(String name) {
    System.Logger logger = System.getLogger(name);
  }

  // log an exception with System.Logger
  // report a Throwable at ERROR level through the platform logger
  // include the stack trace when using the JDK logging facade
  void systemError(System.Logger logger, String message, Throwable error) {
    logger.log(System.Logger.Level.ERROR, message, error);
  }

  // strip newlines before logging user input
  // prevent log injection in a Logger message
  // a user name with a line break can forge log entries
  void sanitize(Logger logger, String input) {
    logger.log(Level.INFO, "Input: {0}", input.replaceAll("\\R", "_"));
  }

  // get the JVM start time
  // read when the virtual machine was launched from RuntimeMXBean
  // show "running since" on a status page
  void startTime() {
    Instant started = Instant.ofEpochMilli(ManagementFactory.getRuntimeMXBean().getStartTime());
  }

  // check if the JVM is in debug mode
  // detect the jdwp agent among the VM arguments
  // use longer timeouts when launched from a debugger
  void debugging() {
    boolean debugging = ManagementFactory.getRuntimeMXBean().getInputArguments().stream().anyMatch(arg -> arg.contains("jdwp"));
  }

  // get non-heap memory usage
  // read metaspace and code cache consumption from MemoryMXBean
  // how much does the JVM use outside the heap
  void nonHeap() {
    long usedBytes = ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getUsed();
  }

  // get the heap usage percentage
  // divide used by maximum heap from MemoryUsage
  // how close am I to an OutOfMemoryError
  void heapPercent() {
    MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
    double percent = 100.0 * heap.getUsed() / heap.getMax();
  }

  // get the usage of each memory pool
  // map MemoryPoolMXBean names to used bytes
  // how full are eden, old gen and metaspace
  void pools() {
    Map<String, Long> used = ManagementFactory.getMemoryPoolMXBeans().stream().collect(Collectors.toMap(MemoryPoolMXBean::getName, pool -> pool.getUsage().getUsed()));
  }

  // get notified when memory is low
  // set a usage threshold on a memory pool and listen for it
  // shed load before the heap runs out
  void lowMemory(MemoryPoolMXBean pool, long thresholdBytes, Runnable onLow) {
    pool.setUsageThreshold(thresholdBytes);
    ((NotificationEmitter) ManagementFactory.getMemoryMXBean()).addNotificationListener((notification, handback) -> {
      if (MemoryNotificationInfo.MEMORY_THRESHOLD_EXCEEDED.equals(notification.getType())) onLow.run();
    }, null, null);
  }

  // get direct buffer memory usage
  // read off-heap bytes from BufferPoolMXBean
  // track down OutOfMemoryError: Direct buffer memory
  void direct() {
    long directBytes = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream().filter(pool -> pool.getName().equals("direct")).mapToLong(BufferPoolMXBean::getMemoryUsed).sum();
  }

  // find out which garbage collector is in use
  // list the GarbageCollectorMXBean names
  // am I running G1, ZGC or Parallel
  void gcNames() {
    List<String> collectors = ManagementFactory.getGarbageCollectorMXBeans().stream().map(GarbageCollectorMXBean::getName).collect(Collectors.toList());
  }

  // count garbage collections
  // sum the collection counts of all collectors
  // how many times has GC run since startup
  void gcCount() {
    long collections = ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
  }

  // listen for garbage collection events
  // subscribe to notifications from every collector bean
  // run my code after each GC pause
  void gcListen(NotificationListener listener) {
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      ((NotificationEmitter) collector).addNotificationListener(listener, null, null);
    }
  }

  // get the CPU usage of the JVM
  // read the process CPU load as a percentage
  // how busy is my Java application keeping the processor
  void processCpu() {
    double percent = 100 * ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class).getProcessCpuLoad();
  }

  // get the system CPU usage
  // read the whole machine's processor load
  // show the overall utilization that Task Manager displays
  void systemCpu() {
    double percent = 100 * ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class).getCpuLoad();
  }

  // get the total physical memory
  // read the machine's RAM size from OperatingSystemMXBean
  // how many gigabytes does this computer or container have
  void ram() {
    long totalBytes = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class).getTotalMemorySize();
  }

  // get the free physical memory
  // read the unused system RAM
  // how much memory does the OS have left, not the heap
  void freeRam() {
    long freeBytes = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class).getFreeMemorySize();
  }

  // count open file descriptors
  // read how many handles the JVM holds on Unix
  // diagnose a Too many open files error
  void descriptors() {
    long open = ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount();
  }

  // create a heap dump
  // write an .hprof file with HotSpotDiagnosticMXBean
  // snapshot memory from code to investigate a leak
  void heapDump(Path hprof) throws Exception {
    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(hprof.toString(), true);
  }

  // read a JVM flag at runtime
  // get the value of an -XX option
  // what is MaxHeapSize or UseCompressedOops really set to
  void vmOption(String name) {
    String value = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).getVMOption(name).getValue();
  }

  // enable a heap dump on OutOfMemoryError
  // switch on a manageable -XX flag while running
  // I forgot HeapDumpOnOutOfMemoryError and cannot restart
  void setVmOption() {
    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).setVMOption("HeapDumpOnOutOfMemoryError", "true");
  }

  // get the number of loaded classes
  // read the class count from ClassLoadingMXBean
  // is a class loader leak filling up metaspace
  void classes() {
    int loaded = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
  }

  // trace class loading
  // turn on verbose class output at run time
  // see which jar each class comes from, like -verbose:class
  void verbose() {
    ManagementFactory.getClassLoadingMXBean().setVerbose(true);
  }

  // get the peak thread count
  // read the highest number of live threads from ThreadMXBean
  // how many threads existed at the worst moment
  void peak() {
    int peak = ManagementFactory.getThreadMXBean().getPeakThreadCount();
  }

  // find the thread using the most CPU
  // rank thread ids by CPU time with ThreadMXBean
  // something is spinning at 100% and I need to know what
  void hottest() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    Optional<ThreadInfo> busiest = Arrays.stream(threads.getAllThreadIds()).boxed().max(Comparator.comparingLong(threads::getThreadCpuTime)).map(threads::getThreadInfo);
  }

  // find who holds the lock a thread is waiting for
  // get the lock owner's name from ThreadInfo
  // my thread is BLOCKED and I want the culprit
  void lockOwner(Thread thread) {
    ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.threadId());
    String owner = info == null ? null : info.getLockOwnerName();
  }

  // measure the memory allocated by a piece of code
  // diff the current thread's allocated bytes around a call
  // how much garbage does this method create
  void allocated(Runnable action) {
    com.sun.management.ThreadMXBean threads = ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
    long before = threads.getCurrentThreadAllocatedBytes();
    action.run();
    long allocatedBytes = threads.getCurrentThreadAllocatedBytes() - before;
  }

  // get the platform MBean server
  // access this JVM's JMX registry
  // where do the beans shown in JConsole live
  void server() {
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
  }

  // build a JMX ObjectName
  // name an MBean by domain, type and a quoted name
  // MalformedObjectNameException because my value has a colon
  void objectName(String domain, String type, String name) throws Exception {
    ObjectName objectName = new ObjectName(domain + ":type=" + type + ",name=" + ObjectName.quote(name));
  }

  // unregister an MBean
  // remove a JMX bean if it is registered
  // InstanceAlreadyExistsException after redeploying
  void unregister(MBeanServer server, ObjectName name) throws Exception {
    if (server.isRegistered(name)) server.unregisterMBean(name);
  }

  // list all MBeans
  // query every ObjectName on a JMX connection
  // what can be monitored in this JVM
  void allBeans(MBeanServerConnection connection) throws Exception {
    Set<ObjectName> names = connection.queryNames(null, null);
  }

  // find MBeans by pattern
  // query JMX names with a wildcard
  // get every bean matching Catalina:type=ThreadPool,*
  void queryBeans(MBeanServerConnection connection, String pattern) throws Exception {
    Set<ObjectName> names = connection.queryNames(new ObjectName(pattern), null);
  }

  // set an MBean attribute
  // change a managed value over JMX
  // adjust a pool size at run time like JConsole does
  void setAttribute(MBeanServerConnection connection, ObjectName name, String attribute, Object value) throws Exception {
    connection.setAttribute(name, new Attribute(attribute, value));
  }

  // invoke an MBean operation
  // call a no-argument JMX method by name
  // trigger clearCache on a managed bean from code
  void invoke(MBeanServerConnection connection, ObjectName name, String operation) throws Exception {
    Object result = connection.invoke(name, operation, null, null);
  }

  // list the attributes of an MBean
  // read attribute names from MBeanInfo
  // which metrics does this JMX bean expose
  void attributes(MBeanServerConnection connection, ObjectName name) throws Exception {
    List<String> attributes = Arrays.stream(connection.getMBeanInfo(name).getAttributes()).map(MBeanAttributeInfo::getName).collect(Collectors.toList());
  }

  // read a field of a composite JMX attribute
  // get one item out of CompositeData
  // I need only "used" from HeapMemoryUsage
  void composite(MBeanServerConnection connection, ObjectName name, String attribute, String item) throws Exception {
    Object value = ((CompositeData) connection.getAttribute(name, attribute)).get(item);
  }

  // create a proxy for an MBean
  // call a JMX bean through its Java interface
  // avoid string-based invoke and getAttribute calls
  <T> void proxy(MBeanServerConnection connection, ObjectName name, Class<T> type) {
    T bean = JMX.newMBeanProxy(connection, name, type);
  }

  // connect to a remote JMX server
  // open a JMXConnector to a host and port with credentials
  // monitor another JVM from my own program
  void remote(String host, int port, String user, String password) throws Exception {
    JMXServiceURL url = new JMXServiceURL("service:jmx:rmi:///jndi/rmi://" + host + ":" + port + "/jmxrmi");
    JMXConnector connector = JMXConnectorFactory.connect(url, Map.of(JMXConnector.CREDENTIALS, new String[] {user, password}));
  }

  // read the heap usage of a remote JVM
  // use a MemoryMXBean proxy over a JMXConnector
  // how much memory is the other Java process using
  void remoteHeap(JMXConnector connector) throws Exception {
    MemoryUsage heap = ManagementFactory.getPlatformMXBean(connector.getMBeanServerConnection(), MemoryMXBean.class).getHeapMemoryUsage();
  }

  // subscribe to JMX notifications
  // add a listener to an MBean by name
  // react when a managed bean emits an event
  void subscribe(MBeanServerConnection connection, ObjectName name, NotificationListener listener) throws Exception {
    connection.addNotificationListener(name, listener, null, null);
  }

  // send a JMX notification
  // emit an event from a NotificationBroadcasterSupport
  // alert monitoring tools from my MBean
  void emit(NotificationBroadcasterSupport broadcaster, String type, long sequence, String message) {
    broadcaster.sendNotification(new Notification(type, broadcaster, sequence, message));
  }

  // get a script engine by name
  // look up a JSR 223 engine such as groovy or graal.js
  // getEngineByName("JavaScript") returns null on newer JDKs
  void engine(String name) {
    ScriptEngine engine = new ScriptEngineManager().getEngineByName(name);
    if (engine == null) throw new IllegalStateException("No script engine on the classpath for " + name);
  }

  // list the available script engines
  // enumerate the installed ScriptEngineFactory names
  // which scripting languages can this JVM run
  void engines() {
    List<String> names = new ScriptEngineManager().getEngineFactories().stream().map(ScriptEngineFactory::getEngineName).collect(Collectors.toList());
  }

  // run a bundled script with a ScriptEngine
  // evaluate a script resource that ships with my application
  // execute the JavaScript file packaged in my jar
  void evalResource(ScriptEngine engine, Class<?> owner) throws Exception {
    try (Reader reader = new InputStreamReader(owner.getResourceAsStream("script.js"), StandardCharsets.UTF_8)) {
      Object result = engine.eval(reader);
    }
  }

  // pass a variable to a script
  // expose a Java object in a ScriptEngine's bindings
  // make my data visible to embedded Groovy or JavaScript
  void bind(ScriptEngine engine, String name, Object value) {
    engine.getBindings(ScriptContext.ENGINE_SCOPE).put(name, value);
  }

  // read a variable from a script
  // fetch a global out of a ScriptEngine's context
  // get the value that the JavaScript code assigned
  void scriptVariable(ScriptEngine engine, String name) {
    Object value = engine.getContext().getAttribute(name);
  }

  // call a script function from Java
  // invoke a function through Invocable
  // run a JavaScript function with my arguments and get its result
  void invokeFunction(ScriptEngine engine, String function, Object[] args) throws Exception {
    Object result = ((Invocable) engine).invokeFunction(function, args);
  }

  // implement a Java interface with a script
  // get a typed view of script functions via getInterface
  // use a scripted plugin like a normal Java object
  <T> void scriptInterface(ScriptEngine engine, Class<T> type) {
    T implementation = ((Invocable) engine).getInterface(type);
  }

  // capture the output of a script
  // redirect a ScriptEngine's print calls to a StringWriter
  // embedded JavaScript writes to my console instead of a string
  void scriptOutput(ScriptEngine engine) {
    StringWriter output = new StringWriter();
    engine.getContext().setWriter(output);
  }

  // run a compiled script with variables
  // evaluate a CompiledScript against fresh bindings
  // reuse one parsed rule for many different inputs
  void compiled(CompiledScript script, Map<String, Object> variables) throws Exception {
    Object result = script.eval(new SimpleBindings(new HashMap<>(variables)));
  }

  // check if the Java compiler is available
  // tell a JDK from a JRE at run time
  // getSystemJavaCompiler gives me a NullPointerException
  void hasCompiler() {
    boolean available = ToolProvider.getSystemJavaCompiler() != null;
  }

  // compile Java source from a string
  // feed in-memory code to the JavaCompiler
  // build a class from generated text without writing a .java file
  void compileString(String className, String code, Path outputDir) {
    JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///" + className.replace('.', '/') + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override public CharSequence getCharContent(boolean ignoreEncodingErrors) { return code; }
    };
    boolean success = ToolProvider.getSystemJavaCompiler().getTask(null, null, null, List.of("-d", outputDir.toString()), null, List.of(source)).call();
  }

  // collect compiler errors
  // gather javac diagnostics with a DiagnosticCollector
  // get the line numbers and messages when runtime compilation fails
  void diagnostics(List<File> sources) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(collector, null, StandardCharsets.UTF_8)) {
      compiler.getTask(null, files, collector, null, null, files.getJavaFileObjectsFromFiles(sources)).call();
    }
    List<String> problems = collector.getDiagnostics().stream().map(problem -> problem.getLineNumber() + ": " + problem.getMessage(null)).collect(Collectors.toList());
  }

  // set the classpath for runtime compilation
  // give a StandardJavaFileManager the dependency jars
  // JavaCompiler says package does not exist for my libraries
  void compilerClasspath(StandardJavaFileManager files, List<File> jars) throws Exception {
    files.setLocation(StandardLocation.CLASS_PATH, jars);
  }

  // run a JDK tool in-process
  // call jar, javap or jdeps through ToolProvider
  // use a JDK command without spawning a subprocess
  void tool(String name, String[] args) {
    int status = java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args);
  }

  // log a configuration message
  // write a CONFIG entry with java.util.logging
  // record the startup settings at a level between INFO and FINE
  void config(Logger logger, String message) {
    logger.config(message);
  }

  // log an exception before throwing it
  // trace a thrown error with Logger.throwing
  // note in the trace that a method ended abnormally
  void throwing(Logger logger, String className, String methodName, Throwable error) {
    logger.throwing(className, methodName, error);
  }

  // log a localized message
  // look up log text in a ResourceBundle with logrb
  // operators want log entries in their own language
  void localized(Logger logger, ResourceBundle bundle, String key, Object[] args) {
    logger.logrb(Level.INFO, bundle, key, args);
  }

  // check if a log record is at least a warning
  // compare logging levels by their int value
  // only page someone for WARNING or SEVERE entries
  void atLeast(LogRecord record) {
    boolean serious = record.getLevel().intValue() >= Level.WARNING.intValue();
  }

  // get the exception from a log record
  // read the Throwable attached to a LogRecord
  // my custom handler loses the stack trace
  void thrown(LogRecord record) {
    Throwable error = record.getThrown();
  }

  // write a log file per day
  // name a FileHandler after the current date
  // I want files like app-2024-01-31.log
  void daily(Logger logger, String prefix) throws Exception {
    FileHandler handler = new FileHandler(prefix + "-" + LocalDate.now() + ".log", true);
    handler.setFormatter(new SimpleFormatter());
    logger.addHandler(handler);
  }

  // send logs to a remote server
  // attach a SocketHandler to a Logger
  // ship java.util.logging records to a collector over TCP
  void socketLog(Logger logger, String host, int port) throws Exception {
    logger.addHandler(new SocketHandler(host, port));
  }

  // read a logging configuration value
  // get a property from the LogManager
  // was my logging.properties really picked up
  void logProperty(String name) {
    String value = LogManager.getLogManager().getProperty(name);
  }

  // get the JIT compilation time
  // read total compile time from CompilationMXBean
  // has the JVM finished warming up
  void jit() {
    long millis = ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
  }

  // get the peak heap usage
  // add up the high-water marks of the heap memory pools
  // roughly how much memory did my job need at most
  void peakHeap() {
    long peakBytes = ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getType() == MemoryType.HEAP).mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
  }

  // get the open file limit
  // read the maximum descriptor count on Unix
  // what is ulimit -n for this JVM
  void maxDescriptors() {
    long limit = ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getMaxFileDescriptorCount();
  }

  // count daemon threads
  // read the number of background threads from ThreadMXBean
  // how many of the live threads will not block JVM exit
  void daemons() {
    int daemons = ManagementFactory.getThreadMXBean().getDaemonThreadCount();
  }

  // measure lock contention
  // enable thread contention monitoring
  // getBlockedTime always returns -1
  void contention() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    if (threads.isThreadContentionMonitoringSupported()) threads.setThreadContentionMonitoringEnabled(true);
  }

  // get a class histogram of the heap
  // run the GC.class_histogram diagnostic command over JMX
  // which objects use the most memory, like jmap -histo
  void histogram() throws Exception {
    String histogram = (String) ManagementFactory.getPlatformMBeanServer().invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), "gcClassHistogram", new Object[] {null}, new String[] {String[].class.getName()});
  }

  // register an MBean with any interface name
  // expose an object through StandardMBean
  // NotCompliantMBeanException because of the naming convention
  <T> void standardBean(MBeanServer server, T implementation, Class<T> type, ObjectName name) throws Exception {
    server.registerMBean(new StandardMBean(implementation, type), name);
  }

  // read several MBean attributes at once
  // fetch an AttributeList in one JMX round trip
  // polling remote metrics one by one is slow
  void manyAttributes(MBeanServerConnection connection, ObjectName name, String[] attributes) throws Exception {
    List<Attribute> values = connection.getAttributes(name, attributes).asList();
  }

  // get a key from an ObjectName
  // read one property of a JMX name
  // extract Eden from java.lang:type=MemoryPool,name=Eden
  void keyProperty(ObjectName name, String key) {
    String value = name.getKeyProperty(key);
  }

  // get a script engine for a file extension
  // choose a ScriptEngine by suffix such as js or groovy
  // pick the right interpreter for a plugin's file name
  void byExtension(String extension) {
    ScriptEngine engine = new ScriptEngineManager().getEngineByExtension(extension);
  }

  // get the line of a script error
  // read the position from a ScriptException
  // show authors where their embedded script failed
  void scriptError(ScriptException error) {
    String position = error.getFileName() + ":" + error.getLineNumber() + ":" + error.getColumnNumber();
  }
}
