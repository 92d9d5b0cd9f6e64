import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class NioFilesPathTasks {
  // create a Path with Paths.get
  // turn a file name into a Path on Java 8
  // Path.of does not exist in my older JDK
  void get(String location) {
    Path path = Paths.get(location);
  }

  // convert a Path to an absolute string
  // get the full normalized location of a Path as text
  // log where a relative Path really points
  void absoluteString(Path path) {
    String location = path.toAbsolutePath().normalize().toString();
  }

  // convert a Path to a URI
  // get the file:/// form of a java.nio Path
  // make a clickable link to a local report
  void toUri(Path path) {
    URI uri = path.toUri();
  }

  // split a path into its segments
  // list the name elements of a Path
  // turn a/b/c.txt into a, b and c.txt
  void segments(Path path) {
    List<String> segments = new ArrayList<>();
    for (Path part : path) segments.add(part.toString());
  }

  // check if a Path ends with a file name
  // match the trailing elements of a Path
  // does this location finish with conf/app.yml
  void endsWith(Path path, Path suffix) {
    boolean matches = path.endsWith(suffix);
  }

  // check if a path contains a folder name
  // test whether any segment of a Path equals a name
  // is this file somewhere under a node_modules directory
  void containsSegment(Path path, String name) {
    boolean contains = StreamSupport.stream(path.spliterator(), false).anyMatch(part -> part.toString().equals(name));
  }

  // change the extension of a file path
  // swap a Path's suffix for another one
  // derive photo.png from photo.jpg
  void changeExtension(Path path, String extension) {
    String base = path.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
    Path changed = path.resolveSibling(base + "." + extension);
  }

  // check if a string is a valid path
  // validate a file path typed by the user
  // find out up front whether I would get InvalidPathException
  void validPath(String text) {
    boolean valid = true;
    try {
      Path.of(text);
    } catch (InvalidPathException e) {
      valid = false;
    }
  }

  // expand a tilde in a path
  // replace a leading ~ with the home directory
  // ~/notes.txt is not found from Java
  void tilde(String location) {
    Path path = Path.of(location.equals("~") || location.startsWith("~/") ? System.getProperty("user.home") + location.substring(1) : location);
  }

  // find the common parent of two paths
  // get the deepest shared ancestor directory
  // /a/b/c and /a/b/d should give /a/b
  void commonParent(Path first, Path second) {
    Path common = first;
    while (common != null && !second.startsWith(common)) common = common.getParent();
  }

  // search parent directories for a file
  // walk upwards until a folder contains a marker
  // locate the project root by looking for pom.xml or .git
  void findUp(Path start, String marker) {
    Path root = start.toAbsolutePath();
    while (root != null && !Files.exists(root.resolve(marker))) root = root.getParent();
  }

  // generate a unique file name
  // add a counter to the name while the file already exists
  // save as report (1).pdf instead of overwriting
  void unique(Path dir, String base, String extension) {
    Path path = dir.resolve(base + "." + extension);
    for (int i = 1; Files.exists(path); i++) path = dir.resolve(base + " (" + i + ")." + extension);
  }

  // create a file name with a timestamp
  // put the current date and time into a Path
  // name each export like backup-20240131-120000.zip
  void stamped(Path dir, String prefix, String extension) {
    String stamp = LocalDateTime.now().format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss"));
    Path path = dir.resolve(prefix + "-" + stamp + "." + extension);
  }

  // check that a file does not exist
  // confirm a Path is absent with Files.notExists
  // is the name definitely free rather than just inaccessible
  void notExists(Path path) {
    boolean missing = Files.notExists(path);
  }

  // throw if a file is missing
  // require that a Path is an existing regular file
  // fail early with a clear error when the config is not there
  void require(Path path) throws Exception {
    if (!Files.isRegularFile(path)) throw new NoSuchFileException(path.toString());
  }

  // check if a path is a symbolic link
  // detect a symlink with Files
  // is this entry a real file or only a soft link to one
  void isLink(Path path) {
    boolean link = Files.isSymbolicLink(path);
  }

  // detect a broken symlink
  // check for a link whose target is gone
  // ls shows the entry but Files.exists says false
  void broken(Path path) {
    boolean broken = Files.isSymbolicLink(path) && !Files.exists(path);
  }

  // check if a file is readable
  // test read access on a Path
  // will I get AccessDeniedException when opening this
  void readable(Path path) {
    boolean readable = Files.isReadable(path);
  }

  // open an InputStream for a Path
  // convert a java.nio Path to a byte stream
  // what is the NIO replacement for new FileInputStream
  void newIn(Path path) throws Exception {
    InputStream in = Files.newInputStream(path);
  }

  // open an OutputStream for a Path
  // get a byte stream that creates or replaces a file
  // what is the NIO replacement for new FileOutputStream
  void newOut(Path path) throws Exception {
    OutputStream out = Files.newOutputStream(path);
  }

  // open a reader for a Path
  // get a BufferedReader on a file with a charset
  // a CSV library needs a Reader for my file location
  void newReader(Path path, Charset charset) throws Exception {
    BufferedReader reader = Files.newBufferedReader(path, charset);
  }

  // open a writer that appends to a Path
  // get a BufferedWriter in append mode, creating the file if needed
  // keep a log file open and add to its end
  void newAppender(Path path) throws Exception {
    BufferedWriter writer = Files.newBufferedWriter(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  // read a file into a string on Java 8
  // decode all bytes of a file as UTF-8, replacing bad ones
  // Files.readString throws MalformedInputException
  void readOld(Path path) throws Exception {
    String content = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
  }

  // read a file into a string array
  // get the lines of a text file as String[]
  // load a word list so I can index it like an array
  void readArray(Path path) throws Exception {
    String[] lines = Files.readAllLines(path).toArray(new String[0]);
  }

  // read a file into a set
  // load the distinct lines of a file into a HashSet
  // keep a stop word list in memory for fast lookups
  void readSet(Path path) throws Exception {
    Set<String> lines = new HashSet<>(Files.readAllLines(path));
  }

  // read the non-empty lines of a file
  // load a text file skipping blank lines and # comments
  // get only the meaningful entries of a list file
  void nonEmpty(Path path) throws Exception {
    try (Stream<String> lines = Files.lines(path)) {
      List<String> entries = lines.map(String::strip).filter(line -> !line.isEmpty() && !line.startsWith("#")).collect(Collectors.toList());
    }
  }

  // read the last line of a file
  // get the final row of a text file
  // what is the most recent entry in the log
  void lastLine(Path path) throws Exception {
    try (Stream<String> lines = Files.lines(path)) {
      Optional<String> last = lines.reduce((previous, next) -> next);
    }
  }

  // read the last n lines of a file
  // keep only the tail of a text file
  // show the final 100 log entries like tail -n
  void tail(Path path, int count) throws Exception {
    Deque<String> tail = new ArrayDeque<>();
    try (Stream<String> lines = Files.lines(path)) {
      lines.forEachOrdered(line -> {
        tail.addLast(line);
        if (tail.size() > count) tail.removeFirst();
      });
    }
  }

  // read a file in reverse order
  // get the lines of a file from last to first
  // list log entries bottom to top
  void reverse(Path path) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(path));
    Collections.reverse(lines);
  }

  // read a range of lines from a file
  // get one page of rows by offset and count
  // I only need lines 100 to 150 of a big file
  void range(Path path, long offset, long count) throws Exception {
    try (Stream<String> lines = Files.lines(path)) {
      List<String> page = lines.skip(offset).limit(count).collect(Collectors.toList());
    }
  }

  // check if a file contains a string
  // search a text file for a phrase and stop at the first hit
  // does the word ERROR appear anywhere in the log
  void contains(Path path, String text) throws Exception {
    try (Stream<String> lines = Files.lines(path)) {
      boolean found = lines.anyMatch(line -> line.contains(text));
    }
  }

  // count the words in a file
  // total the whitespace-separated tokens of a document
  // do what wc -w does
  void words(Path path) throws Exception {
    try (Stream<String> lines = Files.lines(path)) {
      long words = lines.filter(line -> !line.isBlank()).mapToLong(line -> line.strip().split("\\s+").length).sum();
    }
  }

  // print the contents of a file
  // display a text file on the console
  // do what cat does from Java
  void cat(Path path) throws Exception {
    System.out.print(Files.readString(path));
  }

  // append lines to a file
  // add a list of strings to the end of a text file
  // Files.write replaces my earlier rows instead of adding to them
  void appendLines(Path path, List<String> lines) throws Exception {
    Files.write(path, lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  // prepend text to a file
  // insert a header at the beginning of a file
  // put a license notice above the existing content
  void prepend(Path path, String header) throws Exception {
    Files.writeString(path, header + Files.readString(path));
  }

  // insert a line into a file
  // add a row at a given index of a text file
  // squeeze a new entry in between lines 3 and 4
  void insertLine(Path path, int index, String line) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(path));
    lines.add(index, line);
    Files.write(path, lines);
  }

  // replace a line in a file
  // overwrite the row at a given index of a text file
  // edit only the fifth line and keep the rest
  void replaceLine(Path path, int index, String line) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(path));
    lines.set(index, line);
    Files.write(path, lines);
  }

  // delete a line from a file by number
  // drop the row at an index and save the file again
  // get rid of the first line of a CSV
  void deleteLine(Path path, int index) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(path));
    lines.remove(index);
    Files.write(path, lines);
  }

  // remove duplicate lines from a file
  // rewrite a text file keeping the first of each row
  // my email list has repeated entries on disk
  void dedupe(Path path) throws Exception {
    Files.write(path, new LinkedHashSet<>(Files.readAllLines(path)));
  }

  // sort the lines of a file
  // rewrite a text file in alphabetical order
  // put the names in names.txt in order
  void sortLines(Path path) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(path));
    Collections.sort(lines);
    Files.write(path, lines);
  }

  // clear the contents of a file
  // empty a file without deleting it
  // reset the log to zero bytes
  void clear(Path path) throws Exception {
    Files.write(path, new byte[0]);
  }

  // convert a file's line endings to LF
  // replace CRLF in a text file like dos2unix
  // my script has ^M at the end of each line
  void lf(Path path) throws Exception {
    Files.writeString(path, Files.readString(path).replace("\r\n", "\n"));
  }

  // find lines in one file but not another
  // diff two text files as sets of rows
  // which entries were added since yesterday's export
  void diff(Path current, Path previous) throws Exception {
    Set<String> added = new LinkedHashSet<>(Files.readAllLines(current));
    added.removeAll(new HashSet<>(Files.readAllLines(previous)));
  }

  // write a Stream of strings to a file
  // save stream elements as lines without collecting them
  // send millions of generated rows to disk lazily
  void writeStream(Path path, Stream<String> lines) throws Exception {
    Files.write(path, (Iterable<String>) lines::iterator);
  }

  // write a string to a temp file
  // put text in a fresh temporary file
  // my test needs a throwaway file with some content
  void tempText(String text) throws Exception {
    Path temp = Files.writeString(Files.createTempFile("data", ".txt"), text);
  }

  // write a file durably
  // save bytes with the SYNC open option
  // data must survive a power cut right after saving
  void sync(Path path, byte[] data) throws Exception {
    Files.write(path, data, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
  }

  // delete a file after reading it
  // open a stream with DELETE_ON_CLOSE
  // remove the temp download as soon as its stream is closed
  void deleteOnClose(Path path) throws Exception {
    InputStream in = Files.newInputStream(path, StandardOpenOption.DELETE_ON_CLOSE);
  }

  // encode a file as Base64
  // convert a file's bytes to a Base64 string
  // send a PDF or image inside a JSON field
  void base64(Path path) throws Exception {
    String encoded = Base64.getEncoder().encodeToString(Files.readAllBytes(path));
  }

  // save a Base64 string as a file
  // decode Base64 and write the bytes to disk
  // the API returned my document as encoded text
  void fromBase64(String encoded, Path path) throws Exception {
    Files.write(path, Base64.getDecoder().decode(encoded));
  }

  // touch a file
  // create a file or refresh its modification time
  // update a heartbeat marker like the Unix touch command
  void touch(Path path) throws Exception {
    if (Files.exists(path)) Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
    else Files.createFile(path);
  }

  // create one directory and fail if it exists
  // make a single new folder with Files.createDirectory
  // I want an exception when the folder name is already taken
  void oneDir(Path dir) throws Exception {
    Files.createDirectory(dir);
  }

  // copy a file keeping its attributes
  // duplicate a file and preserve the timestamps
  // the copy gets today's date instead of the original one
  void copyAttributes(Path source, Path target) throws Exception {
    Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
  }

  // back up a file
  // make a .bak copy next to the original
  // keep the old version before I overwrite a config
  void backup(Path path) throws Exception {
    Files.copy(path, path.resolveSibling(path.getFileName() + ".bak"), StandardCopyOption.REPLACE_EXISTING);
  }

  // copy a file only if it is newer
  // update the target when it is missing or out of date
  // skip unchanged files during a sync
  void copyNewer(Path source, Path target) throws Exception {
    if (Files.notExists(target) || Files.getLastModifiedTime(source).compareTo(Files.getLastModifiedTime(target)) > 0) {
      Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  // move a file atomically
  // rename with the ATOMIC_MOVE option
  // other processes must never see a half-moved file
  void atomic(Path source, Path target) throws Exception {
    Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
  }

  // move all files to another directory
  // transfer every entry of a folder into a different one
  // shift everything from inbox to processed
  void moveAll(Path sourceDir, Path targetDir) throws Exception {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(sourceDir)) {
      for (Path entry : entries) Files.move(entry, targetDir.resolve(entry.getFileName()));
    }
  }

  // rename all files in a folder
  // bulk add a prefix to each file name
  // put 2024_ in front of every photo in a directory
  void renameAll(Path dir, String prefix) throws Exception {
    try (Stream<Path> entries = Files.list(dir)) {
      for (Path file : entries.filter(Files::isRegularFile).collect(Collectors.toList())) {
        Files.move(file, file.resolveSibling(prefix + file.getFileName()));
      }
    }
  }

  // delete all files in a directory
  // clean out a folder but keep the folder and its subfolders
  // empty the cache directory of its files
  void clean(Path dir) throws Exception {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(dir, Files::isRegularFile)) {
      for (Path file : files) Files.delete(file);
    }
  }

  // delete files matching a wildcard
  // remove the entries of a folder that fit a glob
  // do rm *.tmp from Java
  void deleteGlob(Path dir, String glob) throws Exception {
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(dir, glob)) {
      for (Path match : matches) Files.delete(match);
    }
  }

  // remove empty directories
  // prune folders that contain nothing from a tree
  // tidy up leftover blank subfolders after moving files
  void prune(Path root) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path dir : paths.skip(1).filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)).sorted(Comparator.reverseOrder()).collect(Collectors.toList())) {
        try (Stream<Path> children = Files.list(dir)) {
          if (children.findAny().isEmpty()) Files.delete(dir);
        }
      }
    }
  }

  // keep only the newest files in a folder
  // delete all but the n most recent backups
  // retain the last 7 dumps and purge the rest
  void retain(Path dir, int keep) throws Exception {
    try (Stream<Path> entries = Files.list(dir)) {
      List<Path> stale = entries.filter(Files::isRegularFile)
          .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified()).reversed())
          .skip(keep).collect(Collectors.toList());
      for (Path file : stale) Files.delete(file);
    }
  }

  // find a file by name
  // search a directory tree for the first file with a given name
  // where under this folder is application.yml
  void findName(Path root, String name) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      Optional<Path> match = paths.filter(path -> path.endsWith(name)).findFirst();
    }
  }

  // list files up to a maximum depth
  // walk a directory only a few levels down
  // look two folders deep and no further
  void depth(Path root, int maxDepth) throws Exception {
    try (Stream<Path> paths = Files.walk(root, maxDepth)) {
      List<Path> entries = paths.collect(Collectors.toList());
    }
  }

  // walk a directory following symlinks
  // traverse a tree with FOLLOW_LINKS
  // Files.walk does not enter my linked folders
  void followLinks(Path root) throws Exception {
    try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> entries = paths.collect(Collectors.toList());
    }
  }

  // skip a directory while walking a tree
  // exclude a subtree by name with SKIP_SUBTREE
  // scan a project but stay out of .git
  void skipTree(Path root, String excluded) throws Exception {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(root, new SimpleFileVisitor<Path>() {
      @Override public FileVisitResult preVisitDirectory(Path dir, BasicFileAttributes attrs) {
        return dir.endsWith(excluded) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
      }
      @Override public FileVisitResult visitFile(Path file, BasicFileAttributes attrs) {
        files.add(file);
        return FileVisitResult.CONTINUE;
      }
    });
  }

  // walk a tree past unreadable folders
  // record failures and continue in visitFileFailed
  // Files.walk stops with AccessDeniedException
  void walkDenied(Path root, Consumer<Path> handler) throws Exception {
    Map<Path, IOException> failures = new HashMap<>();
    Files.walkFileTree(root, new SimpleFileVisitor<Path>() {
      @Override public FileVisitResult visitFile(Path file, BasicFileAttributes attrs) {
        handler.accept(file);
        return FileVisitResult.CONTINUE;
      }
      @Override public FileVisitResult visitFileFailed(Path file, IOException e) {
        failures.put(file, e);
        return FileVisitResult.CONTINUE;
      }
    });
  }

  // find recently modified files
  // search a tree for files changed after an instant
  // what was edited in the last 24 hours
  void recent(Path root, Instant since) throws Exception {
    try (Stream<Path> paths = Files.find(root, Integer.MAX_VALUE, (path, attrs) -> attrs.isRegularFile() && attrs.lastModifiedTime().toInstant().isAfter(since))) {
      List<Path> changed = paths.collect(Collectors.toList());
    }
  }

  // find the largest file in a directory tree
  // get the biggest file under a folder
  // what is eating my disk space
  void largest(Path root) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      Optional<Path> largest = paths.filter(Files::isRegularFile).max(Comparator.comparingLong(path -> path.toFile().length()));
    }
  }

  // find files containing a text
  // search the contents of every file under a folder
  // do grep -rl from Java
  void grep(Path root, String text) throws Exception {
    List<Path> matches = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(Files::isRegularFile).collect(Collectors.toList())) {
        if (new String(Files.readAllBytes(file), StandardCharsets.UTF_8).contains(text)) matches.add(file);
      }
    }
  }

  // find files with a recursive glob
  // match a pattern like **/*.java against a whole tree
  // Ant-style wildcard search through subfolders
  void recursiveGlob(Path root, String glob) throws Exception {
    PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + glob);
    try (Stream<Path> paths = Files.walk(root)) {
      List<Path> matches = paths.filter(path -> matcher.matches(root.relativize(path))).collect(Collectors.toList());
    }
  }

  // count files by extension
  // group a directory tree by file type
  // how many .java and .xml files does the project have
  void byExtension(Path root) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      Map<String, Long> counts = paths.filter(Files::isRegularFile).map(path -> path.getFileName().toString())
          .collect(Collectors.groupingBy(name -> name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "", Collectors.counting()));
    }
  }

  // print a directory tree
  // show nested folders and files with indentation
  // produce output like the tree command
  void tree(Path root) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      paths.skip(1).forEach(path -> System.out.println("  ".repeat(root.relativize(path).getNameCount() - 1) + path.getFileName()));
    }
  }

  // get sorted file names of a directory
  // list a folder's entries as strings in alphabetical order
  // Files.list returns things in a different order on Linux
  void sortedNames(Path dir) throws Exception {
    try (Stream<Path> entries = Files.list(dir)) {
      List<String> names = entries.map(path -> path.getFileName().toString()).sorted().collect(Collectors.toList());
    }
  }

  // iterate over a huge directory
  // loop through folder entries lazily with DirectoryStream
  // listFiles hangs on a folder with a million files
  void iterate(Path dir, Consumer<Path> handler) throws Exception {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(dir)) {
      entries.forEach(handler);
    }
  }

  // read the attributes of a file
  // get size, type and timestamps in one call
  // what is the Java version of stat
  void attributes(Path path) throws Exception {
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
  }

  // get all file metadata as a map
  // read every basic attribute of a Path by name
  // dump whatever the file system knows about a file
  void attributeMap(Path path) throws Exception {
    Map<String, Object> metadata = Files.readAttributes(path, "*");
  }

  // get the last access time of a file
  // read the atime of a Path
  // when was this document last opened
  void accessTime(Path path) throws Exception {
    FileTime accessed = Files.readAttributes(path, BasicFileAttributes.class).lastAccessTime();
  }

  // set the creation time of a file
  // change a Path's created date
  // backdate a photo to when it was taken
  void setCreation(Path path, Instant created) throws Exception {
    Files.getFileAttributeView(path, BasicFileAttributeView.class).setTimes(null, null, FileTime.from(created));
  }

  // convert a FileTime to a LocalDateTime
  // get a file timestamp in the local time zone
  // the modified time prints in UTC with a Z
  void fileTimeLocal(FileTime time) {
    LocalDateTime dateTime = LocalDateTime.ofInstant(time.toInstant(), ZoneId.systemDefault());
  }

  // convert milliseconds to a FileTime
  // build a file timestamp from an epoch value
  // setLastModifiedTime will not take my long
  void fileTimeMillis(long millis) {
    FileTime time = FileTime.fromMillis(millis);
  }

  // get the age of a file
  // compute the Duration since a Path was last modified
  // how stale is my cache file
  void age(Path path) throws Exception {
    Duration age = Duration.between(Files.getLastModifiedTime(path).toInstant(), Instant.now());
  }

  // add execute permission to a Path
  // grant the owner the POSIX execute bit and keep the others
  // chmod u+x a script I just generated
  void addExecute(Path path) throws Exception {
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
    permissions.add(PosixFilePermission.OWNER_EXECUTE);
    Files.setPosixFilePermissions(path, permissions);
  }

  // check if a file is world-readable
  // test the POSIX read bit for other users
  // refuse a key file that anyone on the machine can see
  void worldReadable(Path path) throws Exception {
    boolean exposed = Files.getPosixFilePermissions(path).contains(PosixFilePermission.OTHERS_READ);
  }

  // copy permissions from one file to another
  // give a file the same POSIX mode as a reference
  // do chmod --reference in Java
  void copyPermissions(Path source, Path target) throws Exception {
    Files.setPosixFilePermissions(target, Files.getPosixFilePermissions(source));
  }

  // get file permissions in octal
  // read the numeric Unix mode of a Path
  // show 644 or 755 instead of rw-r--r--
  void octal(Path path) throws Exception {
    String mode = Integer.toOctalString((Integer) Files.getAttribute(path, "unix:mode") & 0777);
  }

  // create a private directory
  // make a folder that only its owner can enter
  // mkdir with mode 700 for secrets
  void privateDir(Path dir) throws Exception {
    Files.createDirectory(dir, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  // check if the file system supports POSIX permissions
  // test for the posix attribute view
  // setPosixFilePermissions throws UnsupportedOperationException on Windows
  void posix(Path path) {
    boolean posix = path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  // get the group of a file
  // read the owning Unix group of a Path
  // which group does ls -l show for this file
  void group(Path path) throws Exception {
    String group = Files.readAttributes(path, PosixFileAttributes.class).group().getName();
  }

  // change the group of a file
  // assign a Path to a Unix group by name
  // do chgrp from Java
  void chgrp(Path path, String groupName) throws Exception {
    GroupPrincipal group = path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByGroupName(groupName);
    Files.getFileAttributeView(path, PosixFileAttributeView.class).setGroup(group);
  }

  // clear the Windows read-only attribute
  // unset the DOS readonly flag of a Path
  // deleting a file on Windows fails because it is write-protected
  void dosWritable(Path path) throws Exception {
    Files.setAttribute(path, "dos:readonly", false);
  }

  // read the ACL of a file
  // list the NTFS access control entries of a Path
  // who has rights on this Windows folder
  void acl(Path path) throws Exception {
    List<AclEntry> entries = Files.getFileAttributeView(path, AclFileAttributeView.class).getAcl();
  }

  // set an extended attribute on a file
  // attach user-defined metadata to a Path
  // tag a file with my own key and value like setfattr
  void setXattr(Path path, String name, String value) throws Exception {
    Files.getFileAttributeView(path, UserDefinedFileAttributeView.class).write(name, StandardCharsets.UTF_8.encode(value));
  }

  // read an extended attribute of a file
  // get user-defined metadata from a Path
  // fetch the xattr tag stored on a file
  void getXattr(Path path, String name) throws Exception {
    String value = new String((byte[]) Files.getAttribute(path, "user:" + name), StandardCharsets.UTF_8);
  }

  // get the inode of a file
  // read the unique file key of a Path
  // notice that a log was rotated although its name is unchanged
  void inode(Path path) throws Exception {
    Object fileKey = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
  }

  // get the file system type
  // find the format of the volume that holds a Path
  // is this drive NTFS, ext4 or NFS
  void fsType(Path path) throws Exception {
    String type = Files.getFileStore(path).type();
  }

  // check if two paths are on the same drive
  // compare the FileStore of two locations
  // will a move be a cheap rename or a full copy
  void sameStore(Path first, Path second) throws Exception {
    boolean sameVolume = Files.getFileStore(first).equals(Files.getFileStore(second));
  }

  // create a WatchService
  // get a file system watcher
  // what do I need in order to be notified of changes on disk
  void watcher() throws Exception {
    WatchService watcher = FileSystems.getDefault().newWatchService();
  }

  // watch a folder for all changes
  // register a directory for create, modify and delete events
  // be told whenever anything happens to files in a directory
  void register(Path dir, WatchService watcher) throws Exception {
    WatchKey key = dir.register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY, StandardWatchEventKinds.ENTRY_DELETE);
  }

  // watch a directory recursively
  // register every subfolder with a WatchService
  // changes in nested folders are not reported
  void watchTree(Path root, WatchService watcher) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path dir : paths.filter(Files::isDirectory).collect(Collectors.toList())) {
        dir.register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY, StandardWatchEventKinds.ENTRY_DELETE);
      }
    }
  }

  // watch a single file for changes
  // run a callback each time one file is modified
  // reload my config automatically when someone edits it
  void watchFile(Path file, Runnable onChange) throws Exception {
    try (WatchService watcher = file.getFileSystem().newWatchService()) {
      file.toAbsolutePath().getParent().register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
      WatchKey key;
      do {
        key = watcher.take();
        if (key.pollEvents().stream().anyMatch(event -> file.getFileName().equals(event.context()))) onChange.run();
      } while (key.reset());
    }
  }

  // get the full path from a watch event
  // resolve a WatchEvent's context against the watched directory
  // the event only gives me the bare file name
  void eventPath(WatchKey key, WatchEvent<Path> event) {
    Path changed = ((Path) key.watchable()).resolve(event.context());
  }

  // check if a watch event is a deletion
  // compare the kind of a WatchEvent with ENTRY_DELETE
  // was the file removed rather than created or edited
  void eventKind(WatchEvent<?> event) {
    boolean deleted = event.kind() == StandardWatchEventKinds.ENTRY_DELETE;
  }

  // wait until a file exists
  // poll for a Path to appear with a timeout
  // block until the other program has produced its output file
  void awaitFile(Path path, Duration timeout) throws Exception {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (!Files.exists(path)) {
      if (System.nanoTime() - deadline > 0) throw new TimeoutException(path.toString());
      Thread.sleep(200);
    }
  }

  // wait until a file stops growing
  // poll the size until a copy in progress has settled
  // I pick up uploads before they are completely written
  void awaitStable(Path path, long intervalMillis) throws Exception {
    long size;
    do {
      size = Files.size(path);
      Thread.sleep(intervalMillis);
    } while (size != Files.size(path));
  }

  // get a path in the temp directory
  // resolve a file name under java.io.tmpdir
  // I want a predictable location in /tmp without creating anything
  void inTemp(String name) {
    Path path = Path.of(System.getProperty("java.io.tmpdir"), name);
  }

  // map a path from one directory to another
  // rebase a file from a source root onto a target root
  // mirror src/a/b.txt as out/a/b.txt
  void rebase(Path sourceRoot, Path targetRoot, Path file) {
    Path target = targetRoot.resolve(sourceRoot.relativize(file));
  }

  // get the last parts of a path
  // keep the final n elements of a Path
  // shorten /home/me/project/src/App.java to src/App.java
  void lastParts(Path path, int count) {
    Path tail = path.subpath(Math.max(0, path.getNameCount() - count), path.getNameCount());
  }

  // create a dated folder
  // make year, month and day directories under a root
  // file uploads into paths like 2024/01/31
  void datedDir(Path root, LocalDate date) throws Exception {
    Path dir = Files.createDirectories(root.resolve(date.format(DateTimeFormatter.ofPattern("yyyy/MM/dd"))));
  }

  // create a temp folder inside a directory
  // make a uniquely named subdirectory under a given parent
  // give each job its own workspace below my data folder
  void tempDirIn(Path parent, String prefix) throws Exception {
    Path workspace = Files.createTempDirectory(parent, prefix);
  }

  // read a file if it exists
  // get a file's text or a default when it is absent
  // the optional settings file causes NoSuchFileException
  void readOrDefault(Path path, String fallback) throws Exception {
    String content = Files.exists(path) ? Files.readString(path) : fallback;
  }

  // read all files in a folder
  // load each text file of a directory into a map by name
  // get the content of every template at startup
  void readAll(Path dir) throws Exception {
    Map<String, String> contents = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(dir, Files::isRegularFile)) {
      for (Path file : files) contents.put(file.getFileName().toString(), Files.readString(file));
    }
  }

  // write a file only if its content changed
  // skip saving when the text on disk is identical
  // regenerating code keeps triggering needless rebuilds
  void writeIfChanged(Path path, String content) throws Exception {
    if (Files.notExists(path) || !Files.readString(path).equals(content)) Files.writeString(path, content);
  }

  // append one file to another
  // add a file's bytes to the end of an existing one
  // do cat today.log >> all.log
  void appendFile(Path source, Path target) throws Exception {
    try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      Files.copy(source, out);
    }
  }

  // pick a random line from a file
  // choose one row of a text file at chance
  // get a word from words.txt for my hangman game
  void randomLine(Path path) throws Exception {
    List<String> lines = Files.readAllLines(path);
    String line = lines.get(ThreadLocalRandom.current().nextInt(lines.size()));
  }

  // copy files with an extension to another folder
  // duplicate the entries of a directory that match a glob
  // do cp *.jpg backup/ in Java
  void copyGlob(Path sourceDir, String glob, Path targetDir) throws Exception {
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(sourceDir, glob)) {
      for (Path match : matches) Files.copy(match, targetDir.resolve(match.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  // copy a symlink instead of its target
  // duplicate a link itself with NOFOLLOW_LINKS
  // Files.copy turns my symbolic links into real files
  void copyLink(Path link, Path target) throws Exception {
    Files.copy(link, target, LinkOption.NOFOLLOW_LINKS);
  }

  // repoint a symbolic link
  // atomically switch a symlink to a new target
  // make "current" refer to the latest release like ln -sfn
  void relink(Path link, Path target) throws Exception {
    Path temp = Files.createSymbolicLink(link.resolveSibling(UUID.randomUUID().toString()), target);
    Files.move(temp, link, StandardCopyOption.ATOMIC_MOVE);
  }

  // rotate a file when it gets too big
  // rename a log to .1 once it passes a size limit
  // stop my output file from growing forever
  void rotate(Path path, long maxBytes) throws Exception {
    if (Files.size(path) > maxBytes) Files.move(path, path.resolveSibling(path.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
  }

  // check for enough disk space before copying
  // compare a file's size with the target's usable space
  // avoid No space left on device halfway through
  void fits(Path file, Path targetDir) throws Exception {
    boolean fits = Files.size(file) <= Files.getFileStore(targetDir).getUsableSpace();
  }

  // find empty files
  // search a tree for zero-byte regular files
  // which downloads failed and left nothing inside
  void emptyFiles(Path root) throws Exception {
    try (Stream<Path> paths = Files.find(root, Integer.MAX_VALUE, (path, attrs) -> attrs.isRegularFile() && attrs.size() == 0)) {
      List<Path> empty = paths.collect(Collectors.toList());
    }
  }

  // list files as relative paths
  // get every file under a root without the root prefix
  // build a manifest with entries like css/site.css
  void relativeList(Path root) throws Exception {
    try (Stream<Path> paths = Files.walk(root)) {
      List<Path> files = paths.filter(Files::isRegularFile).map(root::relativize).collect(Collectors.toList());
    }
  }

  // find files missing from another directory
  // compare two folder trees by relative name
  // what has not been backed up yet
  void missingFiles(Path source, Path mirror) throws Exception {
    try (Stream<Path> paths = Files.walk(source)) {
      List<Path> missing = paths.map(source::relativize).filter(relative -> Files.notExists(mirror.resolve(relative))).collect(Collectors.toList());
    }
  }

  // check if a directory contains a matching file
  // test a folder for any entry that fits a glob
  // has any *.csv arrived in the drop folder
  void anyMatch(Path dir, String glob) throws Exception {
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(dir, glob)) {
      boolean found = matches.iterator().hasNext();
    }
  }

  // check if a file was modified today
  // compare a Path's modification date with the current day
  // did the nightly export already run
  void today(Path path) throws Exception {
    boolean today = LocalDate.ofInstant(Files.getLastModifiedTime(path).toInstant(), ZoneId.systemDefault()).equals(LocalDate.now());
  }
}
