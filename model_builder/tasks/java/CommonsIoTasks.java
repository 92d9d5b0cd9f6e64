import java.io.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.function.*;
import org.apache.commons.io.*;
import org.apache.commons.io.comparator.*;
import org.apache.commons.io.file.*;
import org.apache.commons.io.filefilter.*;
import org.apache.commons.io.input.*;
import org.apache.commons.io.monitor.*;
import org.apache.commons.io.output.*;

class CommonsIoTasks {
  // read a file to a string with Commons IO
  // load text using FileUtils.readFileToString
  // the whole contents of a File in one line on Java 8
  void readString(File file) throws Exception {
    String text = FileUtils.readFileToString(file, StandardCharsets.UTF_8);
  }

  // read the lines of a file with Commons IO
  // load a list of rows using FileUtils.readLines
  // each line of a text File as a list entry, the Apache way
  void readLines(File file) throws Exception {
    List<String> lines = FileUtils.readLines(file, StandardCharsets.UTF_8);
  }

  // read a file to bytes with Commons IO
  // load binary content using FileUtils.readFileToByteArray
  // I have a File and need a byte[] for the upload
  void readBytes(File file) throws Exception {
    byte[] bytes = FileUtils.readFileToByteArray(file);
  }

  // iterate over a large file with Commons IO
  // stream rows using a LineIterator
  // FileUtils.readLines runs out of memory
  void lineIterator(File file, Consumer<String> action) throws Exception {
    try (LineIterator lines = FileUtils.lineIterator(file, "UTF-8")) {
      lines.forEachRemaining(action);
    }
  }

  // write a string to a file with Commons IO
  // save text using FileUtils.writeStringToFile
  // store some text and have the missing folders created too
  void writeString(File file, String text) throws Exception {
    FileUtils.writeStringToFile(file, text, StandardCharsets.UTF_8);
  }

  // append to a file with Commons IO
  // add text at the end using FileUtils.writeStringToFile
  // FileUtils keeps overwriting my earlier content
  void append(File file, String text) throws Exception {
    FileUtils.writeStringToFile(file, text, StandardCharsets.UTF_8, true);
  }

  // write lines to a file with Commons IO
  // save a collection using FileUtils.writeLines
  // dump my list to a File, one item per row
  void writeLines(File file, Collection<String> lines) throws Exception {
    FileUtils.writeLines(file, "UTF-8", lines);
  }

  // write bytes to a file with Commons IO
  // save binary content using FileUtils.writeByteArrayToFile
  // put a byte[] on disk without handling streams
  void writeBytes(File file, byte[] bytes) throws Exception {
    FileUtils.writeByteArrayToFile(file, bytes);
  }

  // copy a file with Commons IO
  // duplicate using FileUtils.copyFile
  // make a backup that keeps the modification date
  void copyFile(File source, File target) throws Exception {
    FileUtils.copyFile(source, target);
  }

  // copy a file into a directory with Commons IO
  // keep the name using FileUtils.copyFileToDirectory
  // drop a duplicate of the report in the archive folder
  void copyToDirectory(File file, File directory) throws Exception {
    FileUtils.copyFileToDirectory(file, directory);
  }

  // copy a directory with Commons IO
  // duplicate a folder tree using FileUtils.copyDirectory
  // cp -r in one Java call
  void copyDirectory(File source, File target) throws Exception {
    FileUtils.copyDirectory(source, target);
  }

  // copy only some files of a directory with Commons IO
  // pass a suffix filter to FileUtils.copyDirectory
  // mirror a folder tree with just the .xml files
  void copyFiltered(File source, File target, String suffix) throws Exception {
    FileUtils.copyDirectory(source, target, DirectoryFileFilter.DIRECTORY.or(new SuffixFileFilter(suffix)));
  }

  // save an InputStream to a file with Commons IO
  // store a stream using FileUtils.copyInputStreamToFile
  // put an upload on disk and close its stream
  void streamToFile(InputStream input, File file) throws Exception {
    FileUtils.copyInputStreamToFile(input, file);
  }

  // download a URL to a file with Commons IO
  // fetch with timeouts using FileUtils.copyURLToFile
  // grab a remote zip onto disk in one line
  void download(URL url, File file, int timeoutMillis) throws Exception {
    FileUtils.copyURLToFile(url, file, timeoutMillis, timeoutMillis);
  }

  // move a file with Commons IO
  // rename or relocate using FileUtils.moveFile
  // renameTo returns false across drives
  void moveFile(File source, File target) throws Exception {
    FileUtils.moveFile(source, target);
  }

  // move a file into a directory with Commons IO
  // relocate under the same name using FileUtils.moveFileToDirectory
  // send handled files to a "done" folder, creating it if needed
  void moveToDirectory(File file, File directory) throws Exception {
    FileUtils.moveFileToDirectory(file, directory, true);
  }

  // move a directory with Commons IO
  // relocate a folder tree using FileUtils.moveDirectory
  // Files.move fails for a non-empty folder on another disk
  void moveDirectory(File source, File target) throws Exception {
    FileUtils.moveDirectory(source, target);
  }

  // delete a directory recursively with Commons IO
  // remove a folder tree using FileUtils.deleteDirectory
  // rm -rf in one Java call
  void deleteDirectory(File directory) throws Exception {
    FileUtils.deleteDirectory(directory);
  }

  // empty a directory with Commons IO
  // remove a folder's contents using FileUtils.cleanDirectory
  // wipe everything in the cache folder but keep the folder itself
  void cleanDirectory(File directory) throws Exception {
    FileUtils.cleanDirectory(directory);
  }

  // delete a file quietly with Commons IO
  // remove without exceptions using FileUtils.deleteQuietly
  // best-effort cleanup of a temp file that may be null or gone
  void deleteQuietly(File file) {
    boolean deleted = FileUtils.deleteQuietly(file);
  }

  // delete a file or folder or fail with Commons IO
  // remove using FileUtils.forceDelete
  // File.delete just returns false and never says why
  void forceDelete(File file) throws Exception {
    FileUtils.forceDelete(file);
  }

  // delete a directory on exit with Commons IO
  // schedule removal using FileUtils.forceDeleteOnExit
  // deleteOnExit leaves my non-empty temp folder behind
  void deleteOnExit(File directory) throws Exception {
    FileUtils.forceDeleteOnExit(directory);
  }

  // create a directory tree with Commons IO
  // make nested folders using FileUtils.forceMkdir
  // mkdirs fails silently and I want an exception
  void mkdir(File directory) throws Exception {
    FileUtils.forceMkdir(directory);
  }

  // create a file's parent directories with Commons IO
  // prepare the folders using FileUtils.forceMkdirParent
  // FileNotFoundException on write because the folder is missing
  void mkdirParent(File file) throws Exception {
    FileUtils.forceMkdirParent(file);
  }

  // touch a file with Commons IO
  // create or bump the timestamp using FileUtils.touch
  // leave an empty marker file like the Unix command does
  void touch(File file) throws Exception {
    FileUtils.touch(file);
  }

  // list files by extension with Commons IO
  // search subfolders for suffixes using FileUtils.listFiles
  // find every jpg and png under a directory
  void byExtension(File directory, String[] extensions) {
    Collection<File> files = FileUtils.listFiles(directory, extensions, true);
  }

  // list all files recursively with Commons IO
  // walk a whole tree using FileUtils.listFiles and TrueFileFilter
  // everything in a folder and its subfolders as File objects
  void listAll(File directory) {
    Collection<File> files = FileUtils.listFiles(directory, TrueFileFilter.INSTANCE, TrueFileFilter.INSTANCE);
  }

  // find files by wildcard with Commons IO
  // match names using a WildcardFileFilter
  // which files in this folder look like report-*.csv
  void wildcard(File directory, String pattern) {
    Collection<File> files = FileUtils.listFiles(directory, new WildcardFileFilter(pattern), null);
  }

  // find files by regex with Commons IO
  // match names in a tree using a RegexFileFilter
  // locate logs whose names contain a date pattern
  void regex(File directory, String regex) {
    Collection<File> files = FileUtils.listFiles(directory, new RegexFileFilter(regex), TrueFileFilter.INSTANCE);
  }

  // list files while skipping a folder with Commons IO
  // prune a directory name using a negated NameFileFilter
  // scan my project but stay out of node_modules
  void skipFolder(File directory, String excludedName) {
    Collection<File> files = FileUtils.listFiles(directory, TrueFileFilter.INSTANCE, new NameFileFilter(excludedName).negate());
  }

  // find old files with Commons IO
  // select by modification time using an AgeFileFilter
  // which backups date from before the cutoff
  void oldFiles(File directory, Date cutoff) {
    Collection<File> files = FileUtils.listFiles(directory, new AgeFileFilter(cutoff), TrueFileFilter.INSTANCE);
  }

  // find large files with Commons IO
  // select by length using a SizeFileFilter
  // what under this folder is 100 MB or more
  void largeFiles(File directory, long minBytes) {
    Collection<File> files = FileUtils.listFiles(directory, new SizeFileFilter(minBytes), TrueFileFilter.INSTANCE);
  }

  // list subdirectories with Commons IO
  // keep only folders using DirectoryFileFilter
  // the immediate child folders of a File, without the documents
  void subdirectories(File directory) {
    File[] folders = directory.listFiles((FileFilter) DirectoryFileFilter.DIRECTORY);
  }

  // sort files by date with Commons IO
  // order using LastModifiedFileComparator
  // show the newest downloads first
  void sortByDate(File[] files) {
    Arrays.sort(files, LastModifiedFileComparator.LASTMODIFIED_REVERSE);
  }

  // get the size of a directory with Commons IO
  // total a folder's bytes using FileUtils.sizeOfDirectory
  // how much disk space does this tree use
  void directorySize(File directory) {
    long bytes = FileUtils.sizeOfDirectory(directory);
  }

  // format a file size with Commons IO
  // get a readable unit using FileUtils.byteCountToDisplaySize
  // show 2097152 as "2 MB"
  void displaySize(long bytes) {
    String size = FileUtils.byteCountToDisplaySize(bytes);
  }

  // count the files in a directory tree with Commons IO
  // tally a Path using PathUtils.countDirectory
  // how many documents are in this folder and below
  void countFiles(Path directory) throws Exception {
    long files = PathUtils.countDirectory(directory).getFileCounter().get();
  }

  // check if a directory is empty with Commons IO
  // test for no entries using FileUtils.isEmptyDirectory
  // is there anything left in the inbox folder
  void emptyDirectory(File directory) throws Exception {
    boolean empty = FileUtils.isEmptyDirectory(directory);
  }

  // compare two files with Commons IO
  // test identical bytes using FileUtils.contentEquals
  // is the copy exactly the same as the original File
  void contentEquals(File first, File second) throws Exception {
    boolean same = FileUtils.contentEquals(first, second);
  }

  // compare text files ignoring line endings with Commons IO
  // match content using FileUtils.contentEqualsIgnoreEOL
  // my golden file test fails on Windows because of CRLF
  void ignoreEol(File first, File second) throws Exception {
    boolean same = FileUtils.contentEqualsIgnoreEOL(first, second, "UTF-8");
  }

  // compare two directories with Commons IO
  // match whole trees using PathUtils.directoryAndFileContentEquals
  // does the backup folder have the same files and bytes
  void sameTree(Path first, Path second) throws Exception {
    boolean same = PathUtils.directoryAndFileContentEquals(first, second);
  }

  // check if one file is newer than another with Commons IO
  // compare timestamps using FileUtils.isFileNewer
  // has the source changed since the output was built
  void newer(File file, File reference) {
    boolean newer = FileUtils.isFileNewer(file, reference);
  }

  // check if a file is inside a directory with Commons IO
  // test containment using FileUtils.directoryContains
  // does this existing file really live under the upload folder
  void inside(File directory, File file) throws Exception {
    boolean inside = FileUtils.directoryContains(directory, file);
  }

  // compute a file's CRC32 with Commons IO
  // checksum using FileUtils.checksumCRC32
  // a quick number to spot a corrupted copy
  void crc(File file) throws Exception {
    long checksum = FileUtils.checksumCRC32(file);
  }

  // wait for a file to appear with Commons IO
  // poll for existence using FileUtils.waitFor
  // block up to 30 seconds until the export shows up
  void waitFor(File file, int seconds) {
    boolean exists = FileUtils.waitFor(file, seconds);
  }

  // get the temp directory with Commons IO
  // locate scratch space using FileUtils.getTempDirectory
  // java.io.tmpdir as a File object
  void tempDirectory() {
    File directory = FileUtils.getTempDirectory();
  }

  // convert a URL to a File with Commons IO
  // decode a file: address using FileUtils.toFile
  // url.getFile leaves %20 in my path
  void urlToFile(URL url) {
    File file = FileUtils.toFile(url);
  }

  // get a file extension with Commons IO
  // read the suffix using FilenameUtils.getExtension
  // "txt" from the string notes.txt
  void extension(String fileName) {
    String extension = FilenameUtils.getExtension(fileName);
  }

  // get a file's base name with Commons IO
  // drop folder and suffix using FilenameUtils.getBaseName
  // "report" from /docs/report.pdf
  void baseName(String path) {
    String baseName = FilenameUtils.getBaseName(path);
  }

  // remove a file extension with Commons IO
  // cut the suffix but keep the folder using FilenameUtils.removeExtension
  // /docs/report.pdf should become /docs/report
  void removeExtension(String path) {
    String stem = FilenameUtils.removeExtension(path);
  }

  // get the file name from a path with Commons IO
  // handle either slash style using FilenameUtils.getName
  // the browser sent C:\fakepath\photo.jpg and I want photo.jpg
  void name(String path) {
    String name = FilenameUtils.getName(path);
  }

  // get the folder part of a path with Commons IO
  // cut the file name using FilenameUtils.getFullPathNoEndSeparator
  // dirname for a path string
  void folder(String path) {
    String folder = FilenameUtils.getFullPathNoEndSeparator(path);
  }

  // check a file's extension against a list with Commons IO
  // test allowed suffixes using FilenameUtils.isExtension
  // is the upload named as a jpg, png or gif
  void isExtension(String fileName, Collection<String> extensions) {
    boolean allowed = FilenameUtils.isExtension(fileName, extensions);
  }

  // normalize a path string with Commons IO
  // resolve dot segments using FilenameUtils.normalize
  // tidy /a/b/../c into /a/c
  void normalize(String path) {
    String normalized = FilenameUtils.normalize(path);
  }

  // convert backslashes to forward slashes with Commons IO
  // switch separators using FilenameUtils.separatorsToUnix
  // make a Windows path usable as a zip entry name
  void unix(String path) {
    String unixPath = FilenameUtils.separatorsToUnix(path);
  }

  // match a name against a wildcard with Commons IO
  // test a glob using FilenameUtils.wildcardMatch
  // does app.log fit the pattern *.lo?
  void wildcardMatch(String name, String pattern) {
    boolean matches = FilenameUtils.wildcardMatch(name, pattern);
  }

  // make a legal file name with Commons IO
  // replace forbidden characters using FileSystem.toLegalFileName
  // a title with : and ? cannot be saved on Windows
  void legalName(String title) {
    String fileName = org.apache.commons.io.FileSystem.WINDOWS.toLegalFileName(title, '_');
  }

  // convert an InputStream to a string with Commons IO
  // read a stream as text using IOUtils.toString
  // the Apache one-liner for getting a response body as text
  void streamToString(InputStream input) throws Exception {
    String text = IOUtils.toString(input, StandardCharsets.UTF_8);
  }

  // convert an InputStream to bytes with Commons IO
  // drain a stream using IOUtils.toByteArray
  // load an attachment's stream into a byte[] the Apache way
  void streamToBytes(InputStream input) throws Exception {
    byte[] bytes = IOUtils.toByteArray(input);
  }

  // convert a string to an InputStream with Commons IO
  // wrap text using IOUtils.toInputStream
  // feed test data to a parser that takes only streams
  void stringToStream(String text) {
    InputStream input = IOUtils.toInputStream(text, StandardCharsets.UTF_8);
  }

  // read the lines of a stream with Commons IO
  // split input into rows using IOUtils.readLines
  // a process's output as a list of strings
  void streamLines(InputStream input) throws Exception {
    List<String> lines = IOUtils.readLines(input, StandardCharsets.UTF_8);
  }

  // copy a stream with Commons IO
  // pipe input to output using IOUtils.copy
  // forward bytes without writing the buffer loop
  void copy(InputStream input, OutputStream output) throws Exception {
    IOUtils.copy(input, output);
  }

  // copy part of a stream with Commons IO
  // transfer an offset and length using IOUtils.copyLarge
  // serve just the bytes of an HTTP Range request
  void copyRange(InputStream input, OutputStream output, long offset, long length) throws Exception {
    long copied = IOUtils.copyLarge(input, output, offset, length);
  }

  // write a string to a stream with Commons IO
  // send text using IOUtils.write
  // put UTF-8 text on an OutputStream without a Writer
  void write(String text, OutputStream output) throws Exception {
    IOUtils.write(text, output, StandardCharsets.UTF_8);
  }

  // read a classpath resource with Commons IO
  // load bundled text using IOUtils.resourceToString
  // get /templates/mail.html from the jar as a string
  void resource(String absoluteName) throws Exception {
    String text = IOUtils.resourceToString(absoluteName, StandardCharsets.UTF_8);
  }

  // read an exact number of bytes with Commons IO
  // fill a buffer or fail using IOUtils.readFully
  // read() sometimes gives me only part of the header
  void readFully(InputStream input, int length) throws Exception {
    byte[] bytes = IOUtils.readFully(input, length);
  }

  // discard the rest of a stream with Commons IO
  // drain input using IOUtils.consume
  // read a response to its end so that the connection can be reused
  void consume(InputStream input) throws Exception {
    long discarded = IOUtils.consume(input);
  }

  // compare two streams with Commons IO
  // test identical bytes using IOUtils.contentEquals
  // do these InputStreams deliver the same data
  void sameStreams(InputStream first, InputStream second) throws Exception {
    boolean same = IOUtils.contentEquals(first, second);
  }

  // close a resource without throwing using Commons IO
  // pass close failures to a handler via IOUtils.closeQuietly
  // avoid a nested try/catch in my finally block
  void closeQuietly(Closeable resource, Consumer<IOException> onError) {
    IOUtils.closeQuietly(resource, onError);
  }

  // skip a byte order mark with Commons IO
  // strip the UTF-8 BOM using BOMInputStream
  // the first CSV header has an invisible character in front
  void bom(InputStream input) {
    Reader reader = new InputStreamReader(new BOMInputStream(input), StandardCharsets.UTF_8);
  }

  // limit how much of a stream is read with Commons IO
  // cap input using BoundedInputStream
  // stop reading an upload after one megabyte
  void bounded(InputStream input, long maxBytes) {
    InputStream limited = new BoundedInputStream(input, maxBytes);
  }

  // count the bytes read from a stream with Commons IO
  // measure consumption using CountingInputStream
  // how much data did the parser actually pull in
  void counting(InputStream input, Consumer<InputStream> reader) {
    CountingInputStream counting = new CountingInputStream(input);
    reader.accept(counting);
    long bytesRead = counting.getByteCount();
  }

  // write to two streams at once with Commons IO
  // duplicate output using TeeOutputStream
  // send the same bytes to the console and a log file
  void teeOutput(OutputStream first, OutputStream second) {
    OutputStream both = new TeeOutputStream(first, second);
  }

  // copy a stream while reading it with Commons IO
  // capture passing bytes using TeeInputStream
  // log a request body without taking it from the handler
  void teeInput(InputStream input, OutputStream copy) {
    InputStream tapped = new TeeInputStream(input, copy);
  }

  // protect a stream from being closed with Commons IO
  // wrap input using CloseShieldInputStream
  // the XML parser closes my ZipInputStream after the first entry
  void shield(InputStream input) {
    InputStream shielded = CloseShieldInputStream.wrap(input);
  }

  // convert a Reader to an InputStream with Commons IO
  // encode characters on the fly using ReaderInputStream
  // the API wants bytes but my source is a Reader
  void readerStream(Reader reader) {
    InputStream input = new ReaderInputStream(reader, StandardCharsets.UTF_8);
  }

  // convert a Writer to an OutputStream with Commons IO
  // decode bytes on the fly using WriterOutputStream
  // a library writes to a stream but I only have a Writer
  void writerStream(Writer writer) {
    OutputStream output = new WriterOutputStream(writer, StandardCharsets.UTF_8);
  }

  // buffer in memory and spill to disk with Commons IO
  // switch to a file past a threshold using DeferredFileOutputStream
  // keep small uploads in RAM and big ones in a temp file
  void deferred(int thresholdBytes, File overflow) {
    DeferredFileOutputStream output = new DeferredFileOutputStream(thresholdBytes, overflow);
  }

  // read the last lines of a file with Commons IO
  // scan from the end using ReversedLinesFileReader
  // tail -n 100 of a huge log without reading all of it
  void lastLines(File file, int count) throws Exception {
    List<String> lines;
    try (ReversedLinesFileReader reader = new ReversedLinesFileReader(file, StandardCharsets.UTF_8)) {
      lines = reader.readLines(count);
    }
    Collections.reverse(lines);
  }

  // follow a growing file with Commons IO
  // get new lines from a Tailer
  // tail -f a log from Java
  void tail(File file, Consumer<String> action) {
    Tailer tailer = Tailer.create(file, new TailerListenerAdapter() {
      @Override
      public void handle(String line) {
        action.accept(line);
      }
    }, 1000, true);
  }

  // watch a directory for new files with Commons IO
  // poll a folder using FileAlterationMonitor
  // WatchService misses files dropped on a network share
  void monitor(File directory, long intervalMillis, Consumer<File> action) throws Exception {
    FileAlterationObserver observer = new FileAlterationObserver(directory);
    observer.addListener(new FileAlterationListenerAdaptor() {
      @Override
      public void onFileCreate(File file) {
        action.accept(file);
      }
    });
    FileAlterationMonitor monitor = new FileAlterationMonitor(intervalMillis, observer);
    monitor.start();
  }

  // swap the byte order of an int with Commons IO
  // flip endianness using EndianUtils.swapInteger
  // the file stores little-endian but readInt is big-endian
  void endian(int value) {
    int swapped = EndianUtils.swapInteger(value);
  }

  // print a hex dump with Commons IO
  // show offsets, bytes and ASCII using HexDump
  // view a packet the way xxd does
  void hexDump(byte[] bytes) throws Exception {
    HexDump.dump(bytes, 0, System.out, 0);
  }

  // read XML in its declared encoding with Commons IO
  // detect the charset using XmlStreamReader
  // my feed says ISO-8859-1 in its prolog and reads as garbage
  void xmlText(File file) throws Exception {
    String xml;
    try (Reader reader = new XmlStreamReader(file)) {
      xml = IOUtils.toString(reader);
    }
  }

  // delete a Path tree with Commons IO
  // remove a folder with read-only files using PathUtils.deleteDirectory
  // AccessDeniedException when wiping a cloned git repository on Windows
  void deletePath(Path directory) throws Exception {
    PathUtils.deleteDirectory(directory, StandardDeleteOption.OVERRIDE_READ_ONLY);
  }
}
