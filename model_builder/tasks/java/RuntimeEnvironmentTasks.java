import java.io.*;
import java.lang.management.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.prefs.*;
import java.util.stream.*;

class RuntimeEnvironmentTasks {
  // list all environment variables
  // print every name and value from System.getenv
  // see what the shell passed to my program, like printenv
  // equivalent of printenv
  // Dumping every env var
  void allEnv() {
    System.getenv().forEach((name, value) -> System.out.println(name + "=" + value));
  }

  // check if an environment variable is set
  // test whether the environment defines a name
  // am I running with CI exported or not
  // does an env var exist
  // Testing getenv for null
  void hasEnv(String name) {
    boolean defined = System.getenv().containsKey(name);
  }

  // require an environment variable
  // fail when a mandatory env var is missing or blank
  // stop at startup with a clear message if API_KEY is not provided
  void requireEnv(String name) {
    String value = System.getenv(name);
    if (value == null || value.isBlank()) throw new IllegalStateException("Missing environment variable " + name);
  }

  // read an integer environment variable
  // parse a numeric env var with a fallback
  // listen on $PORT, or 8080 when it is unset
  void intEnv(String name, int fallback) {
    int value = Optional.ofNullable(System.getenv(name)).map(Integer::parseInt).orElse(fallback);
  }

  // read a boolean environment variable
  // treat an env var as a true or false flag
  // turn a feature on when DEBUG=true is exported
  void boolEnv(String name) {
    boolean enabled = Boolean.parseBoolean(System.getenv(name));
  }

  // get environment variables with a prefix
  // filter System.getenv by the start of the name
  // collect all the APP_ settings from the container
  void envPrefix(String prefix) {
    Map<String, String> settings = new TreeMap<>(System.getenv());
    settings.keySet().removeIf(name -> !name.startsWith(prefix));
  }

  // read a setting from a system property or the environment
  // prefer a -D option and fall back to an env var
  // let users configure a value either on the command line or by export
  void propertyOrEnv(String property, String variable) {
    String value = System.getProperty(property, System.getenv(variable));
  }

  // find an executable on the PATH
  // search the PATH directories for a program
  // do what the which command does to see if git is installed
  void which(String program) {
    Optional<Path> executable = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(dir -> Path.of(dir, program)).filter(Files::isRegularFile).filter(Files::isExecutable).findFirst();
  }

  // list all system properties
  // dump the JVM's properties to the console
  // which -D values and built-in settings are in effect
  // Dumping System.getProperties
  // see every JVM property and its value
  void allProperties() {
    System.getProperties().forEach((key, value) -> System.out.println(key + "=" + value));
  }

  // read an integer system property
  // get a numeric -D option with a default
  // pick up -Dthreads=8 as an int
  void intProperty(String name, int fallback) {
    int value = Integer.getInteger(name, fallback);
  }

  // set a system property only if absent
  // give a JVM property a default without overriding -D
  // my hard-coded value clobbers what the user passed on the command line
  void defaultProperty(String name, String value) {
    System.getProperties().putIfAbsent(name, value);
  }

  // temporarily override a system property
  // run code with a property changed and then restore it
  // one test's setProperty leaks into the others
  void withProperty(String name, String value, Runnable action) {
    String previous = System.setProperty(name, value);
    try {
      action.run();
    } finally {
      if (previous == null) System.clearProperty(name);
      else System.setProperty(name, previous);
    }
  }

  // get the operating system name
  // read the os.name and os.version properties
  // which platform is my program running on
  // Detecting which OS I am on
  // os.name property
  void osName() {
    String os = System.getProperty("os.name") + " " + System.getProperty("os.version");
  }

  // check if the OS is macOS
  // detect an Apple computer at run time
  // use the Command key only on a Mac
  void mac() {
    boolean mac = System.getProperty("os.name").startsWith("Mac");
  }

  // check if the OS is Linux
  // detect a Linux host from os.name
  // only read /proc when running on Ubuntu or similar
  void linux() {
    boolean linux = System.getProperty("os.name").startsWith("Linux");
  }

  // get the CPU architecture
  // read the os.arch property
  // is this JVM amd64, aarch64 or 32-bit x86
  void arch() {
    String architecture = System.getProperty("os.arch");
  }

  // get the user's home directory
  // read the user.home property as a string
  // where is $HOME or %USERPROFILE% on any platform
  // equivalent of ~ or $HOME
  // cross-platform user folder
  void home() {
    String home = System.getProperty("user.home");
  }

  // get the directory the program was started in
  // read the user.dir property
  // what are my relative file names resolved against
  void userDir() {
    String directory = System.getProperty("user.dir");
  }

  // get the Java installation directory
  // read the java.home property
  // which JDK on this machine is actually running my code
  void javaHome() {
    Path javaHome = Path.of(System.getProperty("java.home"));
  }

  // get the classpath at runtime
  // list the entries of java.class.path
  // which jars was my application launched with
  // Printing java.class.path
  // which jars the JVM was started with
  void classpath() {
    List<String> entries = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
  }

  // get the JVM vendor and name
  // identify the virtual machine implementation
  // am I on Temurin, Oracle or GraalVM
  void vendor() {
    String jvm = System.getProperty("java.vendor") + " " + System.getProperty("java.vm.name");
  }

  // get the native library search path
  // read java.library.path
  // UnsatisfiedLinkError: where does the JVM look for my .so or .dll
  void libraryPath() {
    String libraryPath = System.getProperty("java.library.path");
  }

  // load a native library from a full path
  // link a JNI binary by its file location with System.load
  // my DLL is not in java.library.path
  void load(Path library) {
    System.load(library.toAbsolutePath().toString());
  }

  // get the platform file name of a native library
  // map a library name to its .dll, .so or .dylib form
  // what is foo called on this OS, libfoo.so or foo.dll
  void mapLibrary(String name) {
    String fileName = System.mapLibraryName(name);
  }

  // require a minimum Java version
  // check the feature release of the running JVM
  // refuse to start on anything older than 17
  void minJava(int minimum) {
    if (Runtime.version().feature() < minimum) throw new IllegalStateException("Java " + minimum + " or later is required");
  }

  // compare two Java version strings
  // order JDK versions with Runtime.Version
  // is 17.0.10 newer than 17.0.9
  void compareJava(String first, String second) {
    int order = Runtime.Version.parse(first).compareTo(Runtime.Version.parse(second));
  }

  // get the memory still available to the JVM
  // compute how much more heap can be allocated
  // freeMemory looks tiny although -Xmx is large
  void available() {
    Runtime runtime = Runtime.getRuntime();
    long availableBytes = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }

  // get the current heap size
  // read how much memory the JVM has reserved with totalMemory
  // how far has the heap grown so far
  void total() {
    long heapBytes = Runtime.getRuntime().totalMemory();
  }

  // remove a shutdown hook
  // unregister a thread from JVM exit
  // my exit cleanup is no longer needed after a normal close
  void removeHook(Thread hook) {
    boolean removed = Runtime.getRuntime().removeShutdownHook(hook);
  }

  // force the JVM to stop immediately
  // halt without running shutdown hooks
  // System.exit hangs and the process never ends
  void halt(int status) {
    Runtime.getRuntime().halt(status);
  }

  // print a usage message and exit
  // quit with an error when arguments are missing
  // tell the user how to call my command-line tool
  void usage(String[] args, String usage) {
    if (args.length == 0) {
      System.err.println(usage);
      System.exit(2);
    }
  }

  // redirect System.err to System.out
  // merge error output into standard output
  // stack traces and normal prints appear out of order
  void mergeErr() {
    System.setErr(System.out);
  }

  // redirect standard error to a file
  // append System.err to a log on disk
  // keep the stack traces of an app that has no console
  void errFile(File file) throws Exception {
    System.setErr(new PrintStream(new FileOutputStream(file, true), true, StandardCharsets.UTF_8));
  }

  // start a program without waiting
  // launch an external process in the background
  // fire off an .exe and carry on with my code
  // Opening another application from my code
  // fire and forget an external exe
  void launch(List<String> command) throws Exception {
    Process process = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  // get the exit code of a process
  // wait for a child process to end and read its status
  // exitValue throws because the process has not exited
  // return status of an external command
  // Process.waitFor result
  void exitCode(Process process) throws Exception {
    int exitCode = process.waitFor();
  }

  // throw if a command fails
  // run a program and check for a non-zero exit status
  // my build step errors out but Java carries on silently
  void checked(List<String> command) throws Exception {
    int exitCode = new ProcessBuilder(command).inheritIO().start().waitFor();
    if (exitCode != 0) throw new IOException(command.get(0) + " exited with " + exitCode);
  }

  // check if a process is still running
  // test whether a child Process is alive
  // has the program I launched finished yet
  void alive(Process process) {
    boolean running = process.isAlive();
  }

  // get the pid of a child process
  // read the operating system id of a started Process
  // which number does the program I launched have in ps
  void childPid(Process process) {
    long pid = process.pid();
  }

  // force kill a process
  // terminate a Process with destroyForcibly and wait
  // the child ignores destroy, I need kill -9
  void kill(Process process) throws Exception {
    process.destroyForcibly().waitFor();
  }

  // kill a process by pid
  // terminate another program through its ProcessHandle
  // I only know the process number and want it stopped
  void killPid(long pid) {
    ProcessHandle.of(pid).ifPresent(ProcessHandle::destroy);
  }

  // stop a child process when the JVM exits
  // destroy a subprocess from a shutdown hook
  // the server I spawned keeps running after my app quits
  void killOnExit(Process process) {
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
  }

  // merge stderr into stdout of a process
  // combine both output streams on a ProcessBuilder
  // what is the Java equivalent of 2>&1
  void mergeStreams(ProcessBuilder builder) {
    builder.redirectErrorStream(true);
  }

  // show a subprocess's output in my console
  // let a child share the parent's stdin, stdout and stderr
  // the command runs but I do not see anything it prints
  // ProcessBuilder command prints nothing
  // inheritIO usage
  void inherit(ProcessBuilder builder) {
    builder.inheritIO();
  }

  // discard the output of a process
  // send a subprocess's stdout and stderr to the null device
  // waitFor hangs forever because nobody reads the output
  void discard(ProcessBuilder builder) {
    builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  // append process output to a log file
  // redirect a subprocess with Redirect.appendTo
  // get the effect of >> out.log with ProcessBuilder
  void appendOutput(ProcessBuilder builder, File log) {
    builder.redirectOutput(ProcessBuilder.Redirect.appendTo(log));
  }

  // feed a file to a process as input
  // redirect a subprocess's stdin from a file
  // mysql < dump.sql does not work through exec
  void inputFile(ProcessBuilder builder, File input) {
    builder.redirectInput(input);
  }

  // send the errors of a process to a file
  // redirect only stderr of a ProcessBuilder
  // keep a tool's warnings apart like 2> errors.txt
  void errorFile(ProcessBuilder builder, File errors) {
    builder.redirectError(errors);
  }

  // capture stdout and stderr separately
  // read both streams of a Process without deadlock
  // the child blocks when its error buffer fills up
  void both(Process process, ExecutorService executor) throws Exception {
    Future<byte[]> errorBytes = executor.submit(() -> process.getErrorStream().readAllBytes());
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String errors = new String(errorBytes.get(), StandardCharsets.UTF_8);
    int exitCode = process.waitFor();
  }

  // get process output as a list of lines
  // collect a Process's stdout with inputReader
  // put each row printed by ls into a List
  void outputLines(Process process) throws Exception {
    try (BufferedReader reader = process.inputReader()) {
      List<String> lines = reader.lines().collect(Collectors.toList());
    }
  }

  // read process output in a background thread
  // consume a subprocess's lines asynchronously
  // show a long-running tool's progress without freezing my UI
  void gobble(Process process, Consumer<String> handler) {
    Thread pump = new Thread(() -> process.inputReader().lines().forEach(handler));
    pump.setDaemon(true);
    pump.start();
  }

  // send a command to an interactive process
  // write a line to a running child and read its reply
  // talk to a chess engine over stdin and stdout
  void converse(Process process, String request) throws Exception {
    BufferedWriter writer = process.outputWriter();
    writer.write(request);
    writer.newLine();
    writer.flush();
    String reply = process.inputReader().readLine();
  }

  // signal end of input to a process
  // close the stdin of a child Process
  // sort or cat never finishes after I send my data
  void closeStdin(Process process) throws Exception {
    process.getOutputStream().close();
  }

  // run a shell script
  // execute a .sh file with bash and pass it arguments
  // call deploy.sh from Java and wait until it is done
  // Executing a .sh file
  // call a bash script from my program
  void script(Path script, List<String> args) throws Exception {
    ProcessBuilder builder = new ProcessBuilder("bash", script.toAbsolutePath().toString());
    builder.command().addAll(args);
    int exitCode = builder.inheritIO().start().waitFor();
  }

  // run a Python script from Java
  // execute a .py file and capture what it prints
  // use the result of my Python program in Java code
  // Calling a .py file with ProcessBuilder
  // execute Python code as a subprocess
  void python(Path script) throws Exception {
    Process process = new ProcessBuilder("python3", script.toAbsolutePath().toString()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    int exitCode = process.waitFor();
  }

  // run a PowerShell script
  // execute a .ps1 file on Windows
  // call my admin automation written in PowerShell from Java
  void powershell(Path script) throws Exception {
    int exitCode = new ProcessBuilder("powershell.exe", "-NoProfile", "-File", script.toString()).inheritIO().start().waitFor();
  }

  // run a jar from Java
  // launch another executable jar with the current JDK
  // do java -jar tool.jar from inside my program
  // Executing java -jar from code
  // launch another JAR as a subprocess
  void runJar(Path jar) throws Exception {
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process = new ProcessBuilder(launcher, "-jar", jar.toString()).inheritIO().start();
  }

  // run a class in a separate JVM
  // fork a Java process with my own classpath
  // isolate a main method so that its System.exit cannot kill me
  void fork(Class<?> mainClass) throws Exception {
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process = new ProcessBuilder(launcher, "-cp", System.getProperty("java.class.path"), mainClass.getName()).inheritIO().start();
  }

  // pass an argument with spaces to a command
  // give ProcessBuilder the program and its argument separately
  // exec splits my "Program Files" path in two
  void spaces(String program, String argument) throws Exception {
    Process process = new ProcessBuilder(program, argument).start();
  }

  // start a process with a clean environment
  // replace all inherited variables on a ProcessBuilder
  // keep my secrets from leaking into a child's env
  void cleanEnv(ProcessBuilder builder, Map<String, String> variables) {
    builder.environment().clear();
    builder.environment().putAll(variables);
  }

  // add a directory to a subprocess's PATH
  // prepend a folder to the search path on a ProcessBuilder
  // the script I launch cannot find node
  void extendPath(ProcessBuilder builder, Path dir) {
    builder.environment().merge("PATH", dir.toString(), (current, added) -> added + File.pathSeparator + current);
  }

  // print the command of a ProcessBuilder
  // get the program and arguments as one string
  // log exactly what is about to be executed
  void commandLine(ProcessBuilder builder) {
    String commandLine = String.join(" ", builder.command());
  }

  // find a process by name
  // search running programs by executable with ProcessHandle
  // is chrome.exe currently open
  void byName(String executable) {
    Optional<ProcessHandle> match = ProcessHandle.allProcesses()
        .filter(handle -> handle.info().command().map(command -> Path.of(command).endsWith(executable)).orElse(false)).findFirst();
  }

  // get the parent process id
  // find the ProcessHandle that launched this JVM
  // who started my program
  void parentPid() {
    Optional<Long> parentPid = ProcessHandle.current().parent().map(ProcessHandle::pid);
  }

  // list the child processes of this JVM
  // get handles for the subprocesses I have spawned
  // did I leave any launched programs running
  void children() {
    List<ProcessHandle> children = ProcessHandle.current().children().collect(Collectors.toList());
  }

  // get the command line of a process
  // read the executable and arguments from a ProcessHandle
  // how was that running program invoked
  void handleCommand(ProcessHandle handle) {
    Optional<String> commandLine = handle.info().commandLine();
  }

  // get the start time of a process
  // read the launch instant from a ProcessHandle
  // since when has this pid been running
  void handleStart(ProcessHandle handle) {
    Optional<Instant> started = handle.info().startInstant();
  }

  // get the CPU time used by a process
  // read the total CPU duration from a ProcessHandle
  // how much processor has the child consumed
  void handleCpu(ProcessHandle handle) {
    Optional<Duration> cpuTime = handle.info().totalCpuDuration();
  }

  // write a pid file
  // save the current process id to disk
  // my init script needs to know which process to stop
  void pidFile(Path path) throws Exception {
    Files.writeString(path, Long.toString(ProcessHandle.current().pid()));
  }

  // load properties from an InputStream
  // fill a Properties object from an open stream
  // parse key=value settings that arrive as bytes
  void propsStream(InputStream in) throws Exception {
    Properties properties = new Properties();
    properties.load(in);
  }

  // load properties as UTF-8
  // read a Properties stream through a UTF-8 reader
  // Chinese or accented text in my .properties file is garbled
  void propsUtf8(InputStream in) throws Exception {
    Properties properties = new Properties();
    properties.load(new InputStreamReader(in, StandardCharsets.UTF_8));
  }

  // load properties from XML
  // read a file written by storeToXML
  // my settings are entry elements in an XML document
  void propsXml(Path path) throws Exception {
    Properties properties = new Properties();
    try (InputStream in = Files.newInputStream(path)) {
      properties.loadFromXML(in);
    }
  }

  // get a required property
  // read a key from Properties and fail if it is absent
  // a missing config entry surfaces later as a NullPointerException
  void requiredProperty(Properties properties, String key) {
    String value = Objects.requireNonNull(properties.getProperty(key), () -> "Missing property " + key);
  }

  // get a boolean property
  // read a true or false flag from Properties
  // is cache.enabled switched on in the config
  void boolProperty(Properties properties, String key) {
    boolean enabled = Boolean.parseBoolean(properties.getProperty(key));
  }

  // read a list from a properties file
  // split a comma-separated Properties value
  // turn hosts=a, b, c into three strings
  void listProperty(Properties properties, String key) {
    String value = properties.getProperty(key, "").trim();
    List<String> items = value.isEmpty() ? List.of() : List.of(value.split("\\s*,\\s*"));
  }

  // loop over Properties
  // iterate through all keys and values of a config
  // go through each setting as Strings rather than Objects
  void loopProperties(Properties properties, BiConsumer<String, String> handler) {
    for (String key : properties.stringPropertyNames()) handler.accept(key, properties.getProperty(key));
  }

  // get the sorted keys of Properties
  // list the property names alphabetically
  // my config entries come back in a jumbled order
  void sortedKeys(Properties properties) {
    SortedSet<String> keys = new TreeSet<>(properties.stringPropertyNames());
  }

  // get properties with a prefix
  // extract a subset of Properties and strip the common start
  // pull all db.* settings into their own object
  void subset(Properties properties, String prefix) {
    Properties subset = new Properties();
    for (String key : properties.stringPropertyNames()) {
      if (key.startsWith(prefix)) subset.setProperty(key.substring(prefix.length()), properties.getProperty(key));
    }
  }

  // convert a map to Properties
  // copy HashMap entries into a Properties object
  // the Kafka client wants Properties but my config is a Map
  void mapProperties(Map<String, String> map) {
    Properties properties = new Properties();
    properties.putAll(map);
  }

  // merge two Properties objects
  // overlay one configuration on another
  // values from the local file should win over the base file
  void mergeProperties(Properties base, Properties overrides) {
    Properties merged = new Properties();
    merged.putAll(base);
    merged.putAll(overrides);
  }

  // create Properties with defaults
  // chain a fallback table behind a Properties object
  // use built-in values for any key the user leaves out
  void defaults(Properties defaults) {
    Properties properties = new Properties(defaults);
  }

  // convert Properties to a string
  // serialize settings to key=value text
  // get what the .properties file would look like without saving it
  void propertiesText(Properties properties) throws Exception {
    StringWriter writer = new StringWriter();
    properties.store(writer, null);
    String text = writer.toString();
  }

  // update a value in a properties file
  // load a config, change one key and store it again
  // saving one setting erases all my other entries
  void updateFile(Path path, String key, String value) throws Exception {
    Properties properties = new Properties();
    try (Reader reader = Files.newBufferedReader(path)) {
      properties.load(reader);
    }
    properties.setProperty(key, value);
    try (Writer writer = Files.newBufferedWriter(path)) {
      properties.store(writer, null);
    }
  }

  // copy Properties into the system properties
  // apply a loaded config as JVM-wide settings
  // make my file's entries visible through System.getProperty
  void intoSystem(Properties properties) {
    System.getProperties().putAll(properties);
  }

  // override properties with environment variables
  // let env vars replace matching config keys
  // DB_URL in Docker should win over db.url in the file
  void envOverride(Properties properties) {
    for (String key : properties.stringPropertyNames()) {
      String value = System.getenv(key.toUpperCase(Locale.ROOT).replace('.', '_'));
      if (value != null) properties.setProperty(key, value);
    }
  }

  // get the preferences node for a class
  // open the per-user Preferences of my package
  // where can a desktop app keep settings without managing a file
  void prefsNode(Class<?> type) {
    Preferences prefs = Preferences.userNodeForPackage(type);
  }

  // read a string preference
  // get a saved Preferences value with a default
  // restore the folder the user opened last time
  void prefsGet(Preferences prefs, String key, String fallback) {
    String value = prefs.get(key, fallback);
  }

  // save a boolean preference
  // store an on or off flag in Preferences
  // remember that "do not show again" was ticked
  void prefsPutBoolean(Preferences prefs, String key, boolean value) {
    prefs.putBoolean(key, value);
  }

  // read a boolean preference
  // get a stored flag from Preferences, false by default
  // did the user turn on dark mode in an earlier run
  void prefsBoolean(Preferences prefs, String key) {
    boolean enabled = prefs.getBoolean(key, false);
  }

  // save the window size in preferences
  // store width and height as int Preferences
  // reopen my app as large as the user left it
  void prefsSize(Preferences prefs, int width, int height) {
    prefs.putInt("width", width);
    prefs.putInt("height", height);
  }

  // delete one preference
  // remove a key from a Preferences node and persist that
  // forget the remembered user name
  void prefsRemove(Preferences prefs, String key) throws Exception {
    prefs.remove(key);
    prefs.flush();
  }

  // list all preference keys
  // get the names stored in a Preferences node
  // what settings has my app saved so far
  void prefsKeys(Preferences prefs) throws Exception {
    String[] keys = prefs.keys();
  }

  // check if a preferences node exists
  // test for a Preferences path without creating it
  // is this the first launch for this user
  void prefsExists(String nodePath) throws Exception {
    boolean exists = Preferences.userRoot().nodeExists(nodePath);
  }

  // delete a preferences node
  // remove a Preferences subtree with all its children
  // wipe my app's registry settings on uninstall
  void prefsRemoveNode(Preferences prefs) throws Exception {
    prefs.removeNode();
  }

  // export preferences to a file
  // back up a Preferences subtree as XML
  // let users carry their settings to another computer
  void prefsExport(Preferences prefs, Path path) throws Exception {
    try (OutputStream out = Files.newOutputStream(path)) {
      prefs.exportSubtree(out);
    }
  }

  // import preferences from a file
  // restore Preferences from exported XML
  // load the settings backup made on the old machine
  void prefsImport(Path path) throws Exception {
    try (InputStream in = Files.newInputStream(path)) {
      Preferences.importPreferences(in);
    }
  }

  // listen for preference changes
  // get a callback when a Preferences key is updated
  // apply a new setting immediately without a restart
  void prefsListen(Preferences prefs, BiConsumer<String, String> handler) {
    prefs.addPreferenceChangeListener(event -> handler.accept(event.getKey(), event.getNewValue()));
  }

  // get the per-user config directory
  // choose APPDATA, XDG_CONFIG_HOME or ~/.config
  // where should my application keep its settings file
  void configDir(String appName) {
    String base = System.getenv().getOrDefault("APPDATA", System.getenv("XDG_CONFIG_HOME"));
    Path dir = base != null ? Path.of(base, appName) : Path.of(System.getProperty("user.home"), ".config", appName);
  }

  // expand environment variables in a string
  // substitute ${NAME} placeholders from System.getenv
  // my config value contains ${HOME} literally
  void expandEnv(String text) {
    String expanded = java.util.regex.Pattern.compile("\\$\\{(\\w+)}").matcher(text)
        .replaceAll(match -> java.util.regex.Matcher.quoteReplacement(System.getenv().getOrDefault(match.group(1), match.group())));
  }

  // check if running in Docker
  // detect a container by its marker file or Kubernetes variable
  // is my app inside a pod or on a plain machine
  void container() {
    boolean container = Files.exists(Path.of("/.dockerenv")) || System.getenv("KUBERNETES_SERVICE_HOST") != null;
  }

  // check if the JVM is 64-bit
  // read the data model of the running Java
  // should I load the 32 or 64 bit DLL
  void bits() {
    boolean is64Bit = "64".equals(System.getProperty("sun.arch.data.model"));
  }

  // get the operating system's native encoding
  // read the native.encoding property as a Charset
  // the default became UTF-8 in Java 18 but I need the Windows code page
  void nativeEncoding() {
    Charset charset = Charset.forName(System.getProperty("native.encoding"));
  }

  // check if a system property is set
  // test for the presence of a -D flag
  // -Dverbose with no value should still count
  void hasProperty(String name) {
    boolean present = System.getProperty(name) != null;
  }

  // take a snapshot of the system properties
  // copy all JVM properties so they can be restored
  // put everything back the way it was after a test
  void snapshot() {
    Properties snapshot = (Properties) System.getProperties().clone();
  }

  // get the command that started this JVM
  // read the main class and its arguments from sun.java.command
  // access the program arguments outside of main
  void mainCommand() {
    String command = System.getProperty("sun.java.command");
  }

  // get the path of the java executable
  // find the binary of the current process
  // I need to relaunch with the very same JVM
  void executable() {
    Optional<String> executable = ProcessHandle.current().info().command();
  }

  // stop a process gracefully, then force it
  // send a terminate request and kill after a grace period
  // give the child a few seconds to clean up before kill -9
  void graceful(Process process, long seconds) throws Exception {
    process.destroy();
    if (!process.waitFor(seconds, TimeUnit.SECONDS)) process.destroyForcibly();
  }

  // wait for another process to exit by pid
  // block on a ProcessHandle that I did not start
  // my updater must hold off until the main app has closed
  void awaitPid(long pid) {
    ProcessHandle.of(pid).ifPresent(handle -> handle.onExit().join());
  }

  // get the user running a process
  // read the owner from a ProcessHandle
  // was this pid started by root
  void handleUser(ProcessHandle handle) {
    Optional<String> user = handle.info().user();
  }

  // run several commands in parallel
  // start a list of processes and then wait for all of them
  // convert many files at once with an external tool
  void parallelCommands(List<List<String>> commands) throws Exception {
    List<Process> processes = new ArrayList<>();
    for (List<String> command : commands) processes.add(new ProcessBuilder(command).inheritIO().start());
    List<Integer> exitCodes = new ArrayList<>();
    for (Process process : processes) exitCodes.add(process.waitFor());
  }

  // get the current git commit
  // run git rev-parse in a repository and read the hash
  // stamp my build with the revision it came from
  void gitCommit(File repository) throws Exception {
    Process process = new ProcessBuilder("git", "rev-parse", "HEAD").directory(repository).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String commit = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    if (process.waitFor() != 0) throw new IOException("git rev-parse failed");
  }

  // read process output in a specific encoding
  // decode a child's stdout with a given charset
  // output from a Windows command shows garbled umlauts
  void outputCharset(Process process, Charset charset) {
    BufferedReader reader = process.inputReader(charset);
  }

  // get a duration property
  // parse an ISO-8601 time span from Properties
  // read timeout=PT30S from my config
  void durationProperty(Properties properties, String key) {
    Duration duration = Duration.parse(properties.getProperty(key).trim());
  }

  // find missing properties
  // list the keys of one Properties object that another lacks
  // which messages have not been translated yet
  void missingKeys(Properties reference, Properties candidate) {
    Set<String> missing = new TreeSet<>(reference.stringPropertyNames());
    missing.removeAll(candidate.stringPropertyNames());
  }

  // print Properties
  // list all settings on standard output for debugging
  // check what was actually loaded from my config file
  void listProperties(Properties properties) {
    properties.list(System.out);
  }

  // get a preferences node by path
  // open a named branch under the user's Preferences root
  // group my app's settings under com/example/editor
  void prefsPath(String nodePath) {
    Preferences prefs = Preferences.userRoot().node(nodePath);
  }

  // get system-wide preferences
  // open the Preferences node shared by all users
  // one setting should apply to every account on this computer
  void prefsSystem(Class<?> type) {
    Preferences prefs = Preferences.systemNodeForPackage(type);
  }

  // store bytes in preferences
  // save a small byte array under a Preferences key
  // persist a binary layout blob between runs
  void prefsBytes(Preferences prefs, String key, byte[] data) {
    prefs.putByteArray(key, data);
  }

  // list child preference nodes
  // get the sub-branches of a Preferences node
  // which saved profiles does the user have
  void prefsChildren(Preferences prefs) throws Exception {
    String[] children = prefs.childrenNames();
  }
}
