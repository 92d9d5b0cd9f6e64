import java.io.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;

class FileObjectConsoleTasks {
  // create a File from a path string
  // convert a String to a java.io.File
  // I have a file name as text and the method wants a File object
  // String to java.io.File
  // Making a File object out of a filename
  void fromString(String pathname) {
    File file = new File(pathname);
  }

  // create a File from a directory and a name
  // combine a parent folder and a child name into a java.io.File
  // point to report.txt inside a folder without concatenating slashes
  void child(File dir, String name) {
    File file = new File(dir, name);
  }

  // check if a File is a directory
  // test whether a java.io.File is a folder
  // how do I tell folders apart in the result of listFiles
  void isDirectory(File file) {
    boolean directory = file.isDirectory();
  }

  // check if a File is a normal file
  // test that a java.io.File exists and is not a directory
  // exists() is true for folders too, I only want real files
  void isFile(File file) {
    boolean regular = file.isFile();
  }

  // check if a File can be read
  // test read permission on a java.io.File
  // will opening this File fail with access denied
  void canRead(File file) {
    boolean readable = file.canRead();
  }

  // check if a File can be written
  // test write permission on a java.io.File
  // is my program allowed to modify this File
  void canWrite(File file) {
    boolean writable = file.canWrite();
  }

  // check if a File can be executed
  // test the execute bit of a java.io.File
  // am I permitted to run this script File
  void canExecute(File file) {
    boolean executable = file.canExecute();
  }

  // check if a File is empty
  // test whether a java.io.File has zero length
  // does this File object point to a 0 byte file
  // file has zero length
  // Testing whether a java.io.File has no content
  void isEmpty(File file) {
    boolean empty = file.isFile() && file.length() == 0;
  }

  // get the name of a File
  // strip the directory part from a java.io.File
  // from the File /var/log/app.log I only want app.log
  // filename of a java.io.File without the directory
  // File.getName usage
  void name(File file) {
    String name = file.getName();
  }

  // get the parent folder of a File
  // find the directory that contains a java.io.File
  // getParentFile returns null for a relative file name
  void parentFile(File file) {
    File parent = file.getAbsoluteFile().getParentFile();
  }

  // get the directory of a File as a string
  // path of a java.io.File without the file name
  // turn the File /var/log/app.log into the text /var/log
  void parent(File file) {
    String directory = file.getParent();
  }

  // convert a File to a path string
  // get the pathname that a java.io.File was created with
  // the method takes a String path but I hold a File
  void path(File file) {
    String path = file.getPath();
  }

  // convert a File to a URI
  // get the file: address of a java.io.File
  // need a file:/ link with spaces escaped for a File
  void toUri(File file) {
    URI uri = file.toURI();
  }

  // convert a File to a URL
  // make a java.net.URL for a local java.io.File
  // File.toURL is deprecated, what replaces it
  // java.io.File to java.net.URL
  // File.toURL is deprecated
  void toUrl(File file) throws Exception {
    URL url = file.toURI().toURL();
  }

  // convert a URL to a File
  // get a java.io.File from a file: URL
  // url.getFile() leaves %20 in my file path
  void fromUrl(URL url) throws Exception {
    File file = new File(url.toURI());
  }

  // convert a File to a string
  // get the text content of a java.io.File
  // slurp everything in a File object into one String
  // java.io.File contents as String
  // Reading all text from a File object
  void toText(File file) throws Exception {
    String content = Files.readString(file.toPath());
  }

  // convert a File to an InputStream
  // open a FileInputStream
  // the library wants a stream but I have a java.io.File
  // java.io.File to InputStream
  // Opening a FileInputStream
  void toStream(File file) throws Exception {
    InputStream in = new FileInputStream(file);
  }

  // convert a File to an OutputStream
  // open a FileOutputStream
  // give an exporter a stream that ends up in my File
  void toOutput(File file) throws Exception {
    OutputStream out = new FileOutputStream(file);
  }

  // convert an InputStream to a File
  // write a stream into a java.io.File with FileOutputStream
  // store an incoming upload stream in a File object
  // InputStream to java.io.File
  // API needs a File but I only have a stream
  void streamToFile(InputStream in, File file) throws Exception {
    try (OutputStream out = new FileOutputStream(file)) {
      in.transferTo(out);
    }
  }

  // create a File if it does not exist
  // make an empty file on disk with createNewFile
  // new File(...) does not actually create anything on disk
  // Making a file only when it is missing
  // createNewFile usage
  void createNew(File file) throws Exception {
    boolean created = file.createNewFile();
  }

  // create a single folder with mkdir
  // make one directory from a java.io.File
  // add a folder whose parent is already there, and learn if it worked
  void mkdir(File dir) {
    boolean created = dir.mkdir();
  }

  // create the parent directories of a File
  // make sure the folder of a java.io.File exists before writing
  // FileOutputStream throws FileNotFoundException: No such file or directory
  void parentDirs(File file) throws Exception {
    File parent = file.getAbsoluteFile().getParentFile();
    if (!parent.isDirectory() && !parent.mkdirs()) throw new IOException("Cannot create " + parent);
  }

  // delete a File when the JVM exits
  // schedule a java.io.File for removal at shutdown
  // clean up a scratch file automatically once the program ends
  void deleteOnExit(File file) {
    file.deleteOnExit();
  }

  // create a temp File in a given directory
  // make a uniquely named java.io.File with File.createTempFile
  // need a scratch File inside my own work folder instead of /tmp
  void tempIn(String prefix, String suffix, File dir) throws Exception {
    File temp = File.createTempFile(prefix, suffix, dir);
  }

  // get the last modified date of a File
  // read the modification timestamp of a java.io.File as a Date
  // when was this File object last saved
  void lastModified(File file) {
    Date modified = new Date(file.lastModified());
  }

  // update the timestamp of a File
  // set a java.io.File's modification time to now
  // make a File look like it was just changed
  void setModified(File file) {
    boolean updated = file.setLastModified(System.currentTimeMillis());
  }

  // check if one File is newer than another
  // compare the modification times of two java.io.File objects
  // has the source changed since the output was generated
  void newer(File source, File target) {
    boolean newer = source.lastModified() > target.lastModified();
  }

  // make a File writable
  // remove the read-only flag from a java.io.File
  // undo setReadOnly so the file can be edited again
  void setWritable(File file) {
    boolean changed = file.setWritable(true);
  }

  // make a File readable by everyone
  // grant all users read access to a java.io.File
  // chmod a+r using the File class
  void setReadable(File file) {
    boolean changed = file.setReadable(true, false);
  }

  // get the file size in megabytes
  // convert the length of a File to MB
  // how many megs is this upload
  // file length in MB
  // how many megs a File is
  void megabytes(File file) {
    double megabytes = file.length() / (1024.0 * 1024.0);
  }

  // get the usable space of a drive
  // free bytes on the partition of a java.io.File
  // how much room is left on C: according to File
  void usable(File drive) {
    long usableBytes = drive.getUsableSpace();
  }

  // get the disk usage percentage
  // compute how full a partition is from total and free space
  // warn me when the drive is over 90% used
  void diskPercent(File drive) {
    double usedPercent = 100.0 * (drive.getTotalSpace() - drive.getFreeSpace()) / drive.getTotalSpace();
  }

  // list only the folders in a File directory
  // filter listFiles down to subdirectories
  // get a File array of child folders, leaving out the documents
  void folders(File dir) {
    File[] folders = dir.listFiles(File::isDirectory);
  }

  // list only the files in a folder
  // filter listFiles to exclude subdirectories
  // get a File array of a directory's documents without its folders
  void filesOnly(File dir) {
    File[] files = dir.listFiles(File::isFile);
  }

  // list files without hidden ones
  // skip dotfiles when reading a java.io.File directory
  // .DS_Store keeps showing up in my folder listing
  void visible(File dir) {
    File[] visible = dir.listFiles(file -> !file.isHidden());
  }

  // list files starting with a prefix
  // find the entries of a folder whose names begin with some text
  // get every report_ file in a directory
  void prefix(File dir, String prefix) {
    File[] matches = dir.listFiles((parent, name) -> name.startsWith(prefix));
  }

  // list files matching a regex
  // filter a directory by a regular expression on the name
  // pick the files named like data-2024-01.csv by pattern
  void regex(File dir, String regex) {
    File[] matches = dir.listFiles((parent, name) -> name.matches(regex));
  }

  // convert a directory listing to a list of Files
  // get the children of a folder as a List, empty when unreadable
  // listFiles returns null and I get a NullPointerException
  void listSafe(File dir) {
    File[] children = dir.listFiles();
    List<File> files = children == null ? List.of() : Arrays.asList(children);
  }

  // sort files by name
  // order a File array alphabetically ignoring case
  // listFiles gives entries in random order, I want A to Z
  void sortName(File[] files) {
    Arrays.sort(files, Comparator.comparing(File::getName, String.CASE_INSENSITIVE_ORDER));
  }

  // sort files by size
  // order a File array from largest to smallest
  // put the biggest files at the top of the listing
  void sortSize(File[] files) {
    Arrays.sort(files, Comparator.comparingLong(File::length).reversed());
  }

  // sort directories before files
  // order a File array with folders first, then by name
  // arrange entries the way a file explorer shows them
  void foldersFirst(File[] files) {
    Arrays.sort(files, Comparator.comparing(File::isFile).thenComparing(File::getName));
  }

  // find the oldest file
  // pick the least recently modified entry of a File array
  // which backup should be rotated out first
  void oldest(File[] files) {
    Optional<File> oldest = Arrays.stream(files).min(Comparator.comparingLong(File::lastModified));
  }

  // traverse a File tree without recursion
  // collect all files under a folder using listFiles and a stack
  // scan nested folders with only the old java.io.File API
  void traverse(File root) {
    List<File> found = new ArrayList<>();
    Deque<File> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      File current = pending.pop();
      File[] children = current.listFiles();
      if (children != null) Collections.addAll(pending, children);
      else if (current.isFile()) found.add(current);
    }
  }

  // copy one File to another
  // duplicate a java.io.File, overwriting the destination
  // File has no copy method, how do I clone one on disk
  void copy(File source, File target) throws Exception {
    Files.copy(source.toPath(), target.toPath(), StandardCopyOption.REPLACE_EXISTING);
  }

  // move a File to another folder
  // relocate a java.io.File into a directory keeping its name
  // renameTo returns false when the target is on another drive
  void move(File file, File dir) throws Exception {
    Files.move(file.toPath(), dir.toPath().resolve(file.getName()));
  }

  // check if a file has a given extension
  // test a File's suffix case-insensitively
  // is this upload a .pdf or .PDF
  void hasExtension(File file, String extension) {
    boolean matches = file.getName().toLowerCase(Locale.ROOT).endsWith("." + extension.toLowerCase(Locale.ROOT));
  }

  // get the relative path between two Files
  // express a java.io.File relative to a base folder with forward slashes
  // cut the project directory off the front of a File's location
  void relative(File base, File file) {
    String relative = base.toURI().relativize(file.toURI()).getPath();
  }

  // compare two Files by canonical path
  // check if two java.io.File objects name the same location
  // equals says ./a.txt and a.txt are different files
  void sameCanonical(File first, File second) throws Exception {
    boolean same = first.getCanonicalFile().equals(second.getCanonicalFile());
  }

  // split a classpath into entries
  // break a PATH-style string on the platform path separator
  // directories are joined by ; on Windows and : on Linux, separate them
  void splitPath(String classpath) {
    String[] entries = classpath.split(File.pathSeparator);
  }

  // convert backslashes in a path to forward slashes
  // get a File's path with Unix separators
  // show dir\sub\a.txt as dir/sub/a.txt
  void unixSeparators(File file) {
    String unixPath = file.getPath().replace(File.separatorChar, '/');
  }

  // sanitize a file name
  // replace characters that are illegal in file names
  // saving fails because the title contains ? : or /
  // Removing illegal characters from a filename
  // make a String safe to use as a file name
  void sanitize(String name) {
    String safeName = name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
  }

  // read a classpath resource into a string
  // load a text file from src/main/resources
  // reading a bundled file works in the IDE but not from the jar
  // Loading a text file from src/main/resources
  // get the contents of a template bundled inside the jar
  void resourceText(Class<?> type, String name) throws Exception {
    try (InputStream in = type.getResourceAsStream(name)) {
      if (in == null) throw new FileNotFoundException(name);
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  // get a resource as a File
  // locate a test resource on disk through the class loader
  // need a java.io.File for something in src/test/resources
  // java.io.File for something in the resources folder
  // Getting a File object from the classpath
  void resourceFile(ClassLoader loader, String name) throws Exception {
    File file = new File(loader.getResource(name).toURI());
  }

  // prompt for a line with Console
  // ask the user a question using System.console
  // show "Name: " in the terminal and wait for the answer
  void consoleLine(String prompt) {
    String answer = System.console().readLine("%s", prompt);
  }

  // check if running in an interactive terminal
  // detect whether a console is attached
  // System.console() is null in the IDE or when output is piped
  void interactive() {
    Console console = System.console();
    boolean interactive = console != null && console.isTerminal();
  }

  // print formatted text to a Console
  // write a message through java.io.Console
  // output accented characters in the terminal's own encoding
  void consolePrint(Console console, String message) {
    console.printf("%s%n", message);
  }

  // get the console encoding
  // find the charset of the attached terminal
  // which code page does this command prompt use
  void consoleCharset(Console console) {
    Charset charset = console.charset();
  }

  // ask for a password twice
  // confirm a hidden password entry on the Console
  // make the user retype the new passphrase and see if both agree
  void confirmPassword(Console console) {
    char[] password = console.readPassword("Password: ");
    char[] repeated = console.readPassword("Repeat password: ");
    boolean confirmed = Arrays.equals(password, repeated);
  }

  // ask a yes or no question
  // get a y/n confirmation on the Console
  // "Are you sure?" prompt before doing something destructive
  // y/n confirmation in the console
  // Asking the user whether to continue
  void yesNo(Console console, String question) {
    String answer = console.readLine("%s [y/N] ", question);
    boolean confirmed = answer != null && answer.trim().matches("(?i)y(es)?");
  }

  // wait for the user to press Enter
  // pause a console program until a key is hit
  // keep the terminal window from closing right away
  // press any key to continue
  // equivalent of system("pause")
  void pause() throws Exception {
    System.out.println("Press Enter to continue...");
    System.in.read();
  }

  // clear the console
  // wipe the terminal screen with ANSI escape codes
  // what is the Java equivalent of cls or clear
  // equivalent of cls
  // Wiping the terminal screen
  void clear() {
    System.out.print("\033[H\033[2J");
    System.out.flush();
  }

  // print colored text in the console
  // output a red message with ANSI codes
  // make errors stand out in the terminal
  // ANSI colors with System.out.println
  // red or green output in the terminal
  void colored(String message) {
    System.out.println("\033[31m" + message + "\033[0m");
  }

  // show progress on one console line
  // overwrite the current terminal line with a carriage return
  // update a percentage in place instead of printing new lines
  void progress(int percent) {
    System.out.printf("\r%3d%%", percent);
    System.out.flush();
  }

  // create a BufferedReader for standard input
  // wrap System.in in a reader
  // Scanner is too slow for competitive programming input
  void stdinReader() {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
  }

  // read space-separated integers from a line of input
  // parse one BufferedReader line into an int array
  // the user types 3 14 15 and I need those as numbers
  // several numbers on one input line
  // equivalent of Python's map(int, input().split())
  void intsLine(BufferedReader reader) throws Exception {
    int[] numbers = Arrays.stream(reader.readLine().trim().split("\\s+")).mapToInt(Integer::parseInt).toArray();
  }

  // read an int with BufferedReader
  // parse the next input line as a number
  // reader.read() gives 53 when I type 5
  void intLine(BufferedReader reader) throws Exception {
    int number = Integer.parseInt(reader.readLine().trim());
  }

  // read input until an empty line
  // collect lines from a reader up to the first blank one
  // let the user enter several lines and finish by pressing Enter twice
  void untilBlank(BufferedReader reader) throws Exception {
    List<String> lines = new ArrayList<>();
    String line;
    while ((line = reader.readLine()) != null && !line.isEmpty()) lines.add(line);
  }

  // print many lines quickly
  // buffer standard output with a PrintWriter
  // System.out.println in a loop is too slow
  void fastOut(List<String> lines) {
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    lines.forEach(out::println);
    out.flush();
  }

  // print UTF-8 to the console
  // switch System.out to the UTF-8 encoding
  // Unicode characters show up as question marks in my output
  void utf8Out() {
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
  }

  // restore System.out to the console
  // reset standard output after redirecting it
  // I called setOut and lost the original stream
  void restoreOut() {
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true));
  }

  // silence System.out
  // discard everything printed to standard output
  // a noisy library keeps writing to the console
  void silence() {
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
  }

  // open a RandomAccessFile for reading and writing
  // get seekable read-write access to a file
  // I need to jump around in a file and change parts of it
  void openRandom(File file) throws Exception {
    RandomAccessFile raf = new RandomAccessFile(file, "rw");
  }

  // seek to a position in a file
  // move the pointer of a RandomAccessFile
  // jump straight to byte 1024 before reading
  void seek(RandomAccessFile raf, long position) throws Exception {
    raf.seek(position);
  }

  // get the current position in a RandomAccessFile
  // read the file pointer offset
  // remember how far I have read so I can resume later
  void pointer(RandomAccessFile raf) throws Exception {
    long position = raf.getFilePointer();
  }

  // append to a RandomAccessFile
  // seek to the end of the file and write bytes
  // writing in rw mode overwrites the beginning of my file
  void appendRandom(RandomAccessFile raf, byte[] data) throws Exception {
    raf.seek(raf.length());
    raf.write(data);
  }

  // check for the end of a RandomAccessFile
  // test whether the file pointer has reached the length
  // avoid an EOFException while looping over records
  void eofRandom(RandomAccessFile raf) throws Exception {
    boolean atEnd = raf.getFilePointer() >= raf.length();
  }

  // read a fixed-length record by index
  // fetch the nth block of a RandomAccessFile
  // get entry 500 from a file of equal-sized records without scanning
  void record(RandomAccessFile raf, long index, int recordSize) throws Exception {
    byte[] record = new byte[recordSize];
    raf.seek(index * recordSize);
    raf.readFully(record);
  }

  // read a UTF-8 line from a RandomAccessFile
  // re-decode the result of RandomAccessFile.readLine
  // accented letters come out garbled after seeking and reading a line
  void utf8Random(RandomAccessFile raf) throws Exception {
    String raw = raf.readLine();
    String line = raw == null ? null : new String(raw.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  // insert bytes in the middle of a file
  // shift the rest of a RandomAccessFile to make room for new data
  // add content at an offset without overwriting what follows
  void insertRandom(RandomAccessFile raf, long offset, byte[] data) throws Exception {
    byte[] rest = new byte[Math.toIntExact(raf.length() - offset)];
    raf.seek(offset);
    raf.readFully(rest);
    raf.seek(offset);
    raf.write(data);
    raf.write(rest);
  }

  // read what was appended to a log file
  // fetch the new text after a remembered offset
  // poll a growing file like tail -f
  void follow(File file, long offset) throws Exception {
    try (RandomAccessFile raf = new RandomAccessFile(file, "r")) {
      byte[] added = new byte[Math.toIntExact(Math.max(0, raf.length() - offset))];
      raf.seek(offset);
      raf.readFully(added);
      String text = new String(added, StandardCharsets.UTF_8);
      long nextOffset = raf.getFilePointer();
    }
  }

  // update an int stored in a binary file
  // overwrite a four-byte field at an offset with RandomAccessFile
  // patch the record count in a file header
  void patchInt(RandomAccessFile raf, long offset, int value) throws Exception {
    raf.seek(offset);
    raf.writeInt(value);
  }

  // check if an object is serializable
  // test whether a value's class implements Serializable
  // can instances of this type go into an ObjectOutputStream
  void serializable(Object value) {
    boolean serializable = Serializable.class.isAssignableFrom(value.getClass());
  }

  // serialize an object to a Base64 string
  // encode a Serializable as text
  // store a Java object in a text column
  void serializeBase64(Serializable value) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(buffer)) {
      out.writeObject(value);
    }
    String encoded = Base64.getEncoder().encodeToString(buffer.toByteArray());
  }

  // deserialize an object from a Base64 string
  // decode text back into a Serializable, allowing only expected classes
  // turn a string starting with rO0AB into the Java object
  void deserializeBase64(String encoded, ObjectInputFilter filter) throws Exception {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(encoded)))) {
      in.setObjectInputFilter(filter);
      Object value = in.readObject();
    }
  }

  // save an ArrayList to a file
  // serialize a list of objects to disk
  // keep my collection of students between program runs
  <T extends Serializable> void saveList(List<T> items, File file) throws Exception {
    try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(file))) {
      out.writeObject(new ArrayList<>(items));
    }
  }

  // read a counted series of serialized objects
  // load several objects from an ObjectInputStream after their count
  // the file holds a number followed by that many objects
  <T> void readObjects(ObjectInputStream in, Class<T> type) throws Exception {
    List<T> items = new ArrayList<>();
    for (int remaining = in.readInt(); remaining > 0; remaining--) items.add(type.cast(in.readObject()));
  }

  // write multiple objects to one stream
  // serialize a count followed by each element
  // put many records one after another into an ObjectOutputStream
  void writeObjects(ObjectOutputStream out, List<? extends Serializable> items) throws Exception {
    out.writeInt(items.size());
    for (Serializable item : items) out.writeObject(item);
  }

  // resend a modified object over an ObjectOutputStream
  // reset the serialization cache before writing again
  // the receiver keeps getting the old values of my object
  void resetObjects(ObjectOutputStream out, Serializable value) throws Exception {
    out.reset();
    out.writeObject(value);
    out.flush();
  }

  // get the serialized size of an object
  // measure how many bytes a Serializable takes when written
  // roughly how big is this session attribute
  void serializedSize(Serializable value) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(buffer)) {
      out.writeObject(value);
    }
    int size = buffer.size();
  }

  // create a deserialization allow list
  // build an ObjectInputFilter that accepts one package and limits depth
  // protect readObject from gadget classes
  void allowList(String packageName) {
    ObjectInputFilter filter = ObjectInputFilter.Config.createFilter("maxdepth=20;" + packageName + ".*;java.lang.*;java.util.*;!*");
  }

  // set a JVM-wide serialization filter
  // apply an ObjectInputFilter to every ObjectInputStream
  // restrict what third-party code can deserialize in my process
  void globalFilter(ObjectInputFilter filter) {
    ObjectInputFilter.Config.setSerialFilter(filter);
  }

  // write extra data in a custom writeObject
  // serialize the default fields and then one more value
  // how can a transient field still be saved
  void customWrite(ObjectOutputStream out, String extra) throws Exception {
    out.defaultWriteObject();
    out.writeUTF(extra);
  }

  // read extra data in a custom readObject
  // restore the default fields and then one more value
  // my transient field is null after deserialization
  void customRead(ObjectInputStream in) throws Exception {
    in.defaultReadObject();
    String extra = in.readUTF();
  }

  // list the serializable fields of a class
  // inspect a type's serial form with ObjectStreamClass
  // which members get written and which are transient
  void serialFields(Class<? extends Serializable> type) {
    ObjectStreamField[] fields = ObjectStreamClass.lookup(type).getFields();
  }

  // resolve a File against a base if it is relative
  // keep an absolute java.io.File and anchor any other to a folder
  // paths in my config should count from the config's directory
  void anchor(File base, File file) {
    File resolved = file.isAbsolute() ? file : new File(base, file.getPath());
  }

  // convert a File array to a list of names
  // map java.io.File objects to their file names
  // show just the names of the chosen files
  void names(File[] files) {
    List<String> names = Arrays.stream(files).map(File::getName).toList();
  }

  // sum the sizes of several files
  // add up the lengths of a list of File objects
  // will these attachments exceed the 25 MB limit together
  void totalLength(List<File> files) {
    long totalBytes = files.stream().mapToLong(File::length).sum();
  }

  // check if a File is inside a directory
  // compare canonical paths to block directory traversal
  // a download name with ../ must not escape my folder
  void inside(File dir, File file) throws Exception {
    boolean inside = file.getCanonicalFile().toPath().startsWith(dir.getCanonicalFile().toPath());
  }

  // find out why a File cannot be deleted
  // remove a java.io.File and get an exception with the reason
  // file.delete() just returns false with no explanation
  void deleteWhy(File file) throws Exception {
    Files.delete(file.toPath());
  }

  // get the user's Desktop folder
  // point a File at Desktop under the home directory
  // save my export where the user will see it right away
  void desktop() {
    File desktop = new File(System.getProperty("user.home"), "Desktop");
  }

  // join files into a classpath string
  // concatenate paths with File.pathSeparator
  // build the -cp argument so it works on Windows and Linux
  void joinClasspath(List<File> jars) {
    String classpath = String.join(File.pathSeparator, jars.stream().map(File::getPath).toList());
  }

  // read a character from standard input
  // get one typed letter with System.in.read
  // let the user pick a menu option such as a, b or q
  void stdinChar() throws Exception {
    char choice = (char) System.in.read();
  }

  // discard pending console input
  // skip whatever is already buffered in System.in
  // keys pressed earlier answer my next prompt
  void drainStdin() throws Exception {
    System.in.readNBytes(System.in.available());
  }

  // read from a file or standard input
  // open the first argument, or System.in when there is none
  // let my tool work both with a file name and in a pipe
  void fileOrStdin(String[] args) throws Exception {
    InputStream in = args.length > 0 ? new FileInputStream(args[0]) : System.in;
  }

  // ask a question with a default answer
  // prompt on the Console and use a fallback for empty input
  // pressing Enter should accept the value shown in brackets
  void promptDefault(Console console, String question, String fallback) {
    String typed = console.readLine("%s [%s]: ", question, fallback);
    String answer = typed == null || typed.isBlank() ? fallback : typed.strip();
  }

  // get the length of a RandomAccessFile
  // count the fixed-size records in an open file
  // how many entries does my binary data file hold
  void recordCount(RandomAccessFile raf, int recordSize) throws Exception {
    long records = raf.length() / recordSize;
  }

  // cut bytes off the end of a file
  // shorten a RandomAccessFile with setLength
  // remove the trailing newline without rewriting everything
  void chop(RandomAccessFile raf, long count) throws Exception {
    raf.setLength(Math.max(0, raf.length() - count));
  }

  // read a long at an offset in a file
  // seek a RandomAccessFile and get an eight-byte value
  // follow a pointer stored in my index file
  void longAt(RandomAccessFile raf, long offset) throws Exception {
    raf.seek(offset);
    long value = raf.readLong();
  }

  // find the start of the last line of a huge file
  // scan a RandomAccessFile backwards for a newline
  // reach the final log entry without reading gigabytes
  void seekLastLine(RandomAccessFile raf) throws Exception {
    long position = raf.length() - 2;
    for (; position >= 0; position--) {
      raf.seek(position);
      if (raf.read() == '\n') break;
    }
    raf.seek(Math.max(0, position + 1));
  }

  // read the next object from an ObjectInputStream
  // deserialize one value as an expected type
  // receive the message object that the other side wrote
  <T> void readTyped(ObjectInputStream in, Class<T> type) throws Exception {
    T value = type.cast(in.readObject());
  }

  // append objects to a serialized file
  // skip the stream header when adding to existing data
  // StreamCorruptedException: invalid type code: AC after appending
  void appendObject(File file, Serializable value) throws Exception {
    boolean hasHeader = file.length() > 0;
    try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(file, true)) {
      @Override protected void writeStreamHeader() throws IOException {
        if (hasHeader) reset();
        else super.writeStreamHeader();
      }
    }) {
      out.writeObject(value);
    }
  }

  // serialize and compress an object
  // write a Serializable through gzip to a file
  // my saved game state takes too much disk space
  void serializeGzip(Serializable value, File file) throws Exception {
    try (ObjectOutputStream out = new ObjectOutputStream(new java.util.zip.GZIPOutputStream(new FileOutputStream(file)))) {
      out.writeObject(value);
    }
  }

  // check if bytes are a serialized Java object
  // look for the 0xACED stream magic
  // avoid an invalid stream header error before deserializing
  void isSerialized(byte[] data) {
    boolean serialized = data.length >= 2 && java.nio.ByteBuffer.wrap(data).getShort() == ObjectStreamConstants.STREAM_MAGIC;
  }

  // read a serialized field with a default
  // use readFields to cope with data from an older class version
  // files saved before I added this field should still load
  void readFields(ObjectInputStream in, String name, int fallback) throws Exception {
    ObjectInputStream.GetField fields = in.readFields();
    int value = fields.get(name, fallback);
  }
}
