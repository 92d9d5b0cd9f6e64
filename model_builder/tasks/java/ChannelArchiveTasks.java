import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.jar.*;
import java.util.stream.*;
import java.util.zip.*;

class ChannelArchiveTasks {
  // allocate a ByteBuffer
  // create a heap buffer with a given capacity
  // I need 1024 bytes of space to read a channel into
  void allocate(int capacity) {
    ByteBuffer buffer = ByteBuffer.allocate(capacity);
  }

  // convert a byte array to a ByteBuffer
  // wrap bytes in an NIO buffer without copying
  // channel.write does not accept my byte[]
  void wrap(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
  }

  // wrap part of an array in a ByteBuffer
  // make a buffer over a byte range by offset and length
  // parse only bytes 10 to 30 of a packet
  void wrapRange(byte[] bytes, int offset, int length) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
  }

  // switch a buffer from writing to reading
  // flip a ByteBuffer
  // I put data in the buffer but nothing comes out
  void flip(ByteBuffer buffer) {
    buffer.flip();
  }

  // reread a buffer from the start
  // rewind a ByteBuffer to position zero
  // the second read throws BufferUnderflowException
  void rewind(ByteBuffer buffer) {
    buffer.rewind();
  }

  // get the number of bytes left in a buffer
  // count what remains between position and limit
  // how much unread data does this ByteBuffer hold
  void remaining(ByteBuffer buffer) {
    int remaining = buffer.remaining();
  }

  // loop over the bytes of a ByteBuffer
  // consume a buffer while hasRemaining is true
  // handle each received byte until the buffer is drained
  void drain(ByteBuffer buffer, IntConsumer handler) {
    while (buffer.hasRemaining()) handler.accept(buffer.get());
  }

  // skip bytes in a ByteBuffer
  // advance the buffer position by a count
  // jump over padding while parsing a binary header
  void skip(ByteBuffer buffer, int count) {
    buffer.position(buffer.position() + count);
  }

  // peek at the next byte of a buffer
  // read from a ByteBuffer without moving its position
  // look at the message type before deciding how to parse
  void peek(ByteBuffer buffer) {
    byte next = buffer.get(buffer.position());
  }

  // set a ByteBuffer to little-endian
  // change the byte order of a buffer
  // getInt returns values with the bytes swapped
  void order(ByteBuffer buffer) {
    buffer.order(ByteOrder.LITTLE_ENDIAN);
  }

  // read an int from a ByteBuffer
  // take the next four bytes of a buffer as a number
  // pull the length field out of a received packet
  void getInt(ByteBuffer buffer) {
    int value = buffer.getInt();
  }

  // write an int at an index in a ByteBuffer
  // patch four bytes of a buffer without moving the position
  // fill in the length header after the body is written
  void putIntAt(ByteBuffer buffer, int index, int value) {
    buffer.putInt(index, value);
  }

  // read an unsigned byte from a ByteBuffer
  // get the next buffer byte as 0 to 255
  // 0xFF in my buffer reads as -1
  void unsignedByte(ByteBuffer buffer) {
    int value = Byte.toUnsignedInt(buffer.get());
  }

  // read an unsigned int from a ByteBuffer
  // get a uint32 field as a long
  // 32-bit values above two billion turn negative when parsed
  void unsignedInt(ByteBuffer buffer) {
    long value = Integer.toUnsignedLong(buffer.getInt());
  }

  // put a string into a ByteBuffer
  // write length-prefixed UTF-8 text to a buffer
  // ByteBuffer has putInt but no putString
  void putString(ByteBuffer buffer, String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    buffer.putInt(bytes.length).put(bytes);
  }

  // read a fixed-length string from a ByteBuffer
  // decode the next n bytes of a buffer as text
  // extract an 8 character name field from a binary record
  void getString(ByteBuffer buffer, int length) {
    byte[] bytes = new byte[length];
    buffer.get(bytes);
    String text = new String(bytes, StandardCharsets.UTF_8);
  }

  // copy a ByteBuffer
  // deep clone the remaining bytes into an independent buffer
  // changes to duplicate() also show up in the original
  void deepCopy(ByteBuffer buffer) {
    ByteBuffer copy = ByteBuffer.allocate(buffer.remaining()).put(buffer.duplicate()).flip();
  }

  // share a buffer with a separate position
  // duplicate a ByteBuffer without copying its data
  // let two readers go through the same bytes independently
  void duplicate(ByteBuffer buffer) {
    ByteBuffer view = buffer.duplicate();
  }

  // concatenate two ByteBuffers
  // merge a pair of buffers into a new one
  // join the header and body buffers before sending
  void concat(ByteBuffer first, ByteBuffer second) {
    ByteBuffer joined = ByteBuffer.allocate(first.remaining() + second.remaining()).put(first).put(second).flip();
  }

  // grow a ByteBuffer
  // move a full buffer's data into one twice as large
  // put throws BufferOverflowException because there is no room
  void grow(ByteBuffer buffer) {
    ByteBuffer larger = ByteBuffer.allocate(buffer.capacity() * 2).order(buffer.order()).put(buffer.flip());
  }

  // check if a ByteBuffer has a backing array
  // test whether array() may be called on a buffer
  // array() throws UnsupportedOperationException on direct buffers
  void hasArray(ByteBuffer buffer) {
    boolean accessible = buffer.hasArray();
  }

  // convert a ByteBuffer to hex
  // dump the unread bytes of a buffer without consuming them
  // toString only shows pos, lim and cap but I want the content
  void hex(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.duplicate().get(bytes);
    String hex = HexFormat.of().formatHex(bytes);
  }

  // convert an int array to a byte array
  // pack ints into bytes through an IntBuffer view
  // write int[] pixels out as raw binary
  void intsBytes(int[] values) {
    ByteBuffer buffer = ByteBuffer.allocate(values.length * Integer.BYTES);
    buffer.asIntBuffer().put(values);
    byte[] bytes = buffer.array();
  }

  // convert a byte array to an int array
  // unpack every four bytes into an int
  // reinterpret raw binary data as int[]
  void bytesInts(byte[] bytes) {
    int[] values = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).asIntBuffer().get(values);
  }

  // convert a byte array to a short array
  // unpack little-endian 16-bit values with a ShortBuffer
  // turn PCM audio bytes into samples
  void bytesShorts(byte[] bytes) {
    short[] samples = new short[bytes.length / Short.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
  }

  // convert a float array to a direct FloatBuffer
  // put floats in native-order off-heap memory
  // prepare vertex data for OpenGL
  void floatBuffer(float[] values) {
    FloatBuffer buffer = ByteBuffer.allocateDirect(values.length * Float.BYTES).order(ByteOrder.nativeOrder()).asFloatBuffer().put(values).flip();
  }

  // open a FileChannel for reading and writing
  // get an NIO channel on a file, creating it if needed
  // NonWritableChannelException when I write to my channel
  void open(Path path) throws Exception {
    FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  // get a FileChannel from a FileInputStream
  // switch from a file stream to NIO
  // I need position and size on an already opened file stream
  void getChannel(FileInputStream in) {
    FileChannel channel = in.getChannel();
  }

  // rewind a FileInputStream
  // move a file stream back to the beginning through its channel
  // start over without reopening the file
  void rewindFile(FileInputStream in) throws Exception {
    in.getChannel().position(0);
  }

  // read a file into a ByteBuffer
  // load a whole file as an NIO buffer
  // get a binary file ready for getInt and getLong parsing
  void fileBuffer(Path path) throws Exception {
    ByteBuffer buffer = ByteBuffer.wrap(Files.readAllBytes(path));
  }

  // read a channel in a loop
  // process a ReadableByteChannel with flip and clear
  // what is the standard NIO pattern for consuming input to the end
  void readLoop(ReadableByteChannel channel, Consumer<ByteBuffer> handler) throws Exception {
    ByteBuffer buffer = ByteBuffer.allocate(8192);
    while (channel.read(buffer) != -1) {
      handler.accept(buffer.flip());
      buffer.clear();
    }
  }

  // fill a buffer completely from a channel
  // keep reading until a ByteBuffer has no room left
  // channel.read delivered only part of my message
  void readFully(ReadableByteChannel channel, ByteBuffer buffer) throws Exception {
    while (buffer.hasRemaining()) {
      if (channel.read(buffer) == -1) throw new EOFException();
    }
  }

  // write a whole buffer to a channel
  // repeat channel.write until nothing remains
  // only some of my bytes get sent by one write call
  void writeFully(WritableByteChannel channel, ByteBuffer buffer) throws Exception {
    while (buffer.hasRemaining()) channel.write(buffer);
  }

  // write a ByteBuffer to an OutputStream
  // send buffer contents to a classic stream through a channel
  // OutputStream.write cannot take a direct buffer
  void bufferOut(ByteBuffer buffer, OutputStream out) throws Exception {
    WritableByteChannel channel = Channels.newChannel(out);
    while (buffer.hasRemaining()) channel.write(buffer);
  }

  // write at a position in a FileChannel
  // store a buffer at a file offset without seeking
  // several threads each save their own part of one file
  void writeAt(FileChannel channel, ByteBuffer buffer, long offset) throws Exception {
    long position = offset;
    while (buffer.hasRemaining()) position += channel.write(buffer, position);
  }

  // write several buffers in one call
  // do a gathering write on a channel
  // send header and payload together without merging them
  void gather(GatheringByteChannel channel, ByteBuffer header, ByteBuffer body) throws Exception {
    ByteBuffer[] parts = {header, body};
    while (header.hasRemaining() || body.hasRemaining()) channel.write(parts);
  }

  // copy a file with FileChannel
  // duplicate a large file using zero-copy transferTo
  // clone a multi-gigabyte file without pulling it through the heap
  void copyChannel(Path source, Path target) throws Exception {
    try (FileChannel in = FileChannel.open(source); FileChannel out = FileChannel.open(target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      long position = 0;
      while (position < in.size()) position += in.transferTo(position, in.size() - position, out);
    }
  }

  // convert a channel to an OutputStream
  // adapt a WritableByteChannel for stream APIs
  // my serializer writes to streams but I have an NIO channel
  void channelOut(WritableByteChannel channel) {
    OutputStream out = Channels.newOutputStream(channel);
  }

  // convert a channel to a Reader
  // decode a ReadableByteChannel as UTF-8 lines
  // call readLine on an NIO channel
  void channelReader(ReadableByteChannel channel) {
    BufferedReader reader = new BufferedReader(Channels.newReader(channel, StandardCharsets.UTF_8));
  }

  // write to a memory-mapped file
  // modify a file through a READ_WRITE MappedByteBuffer
  // share bytes with another process using mmap
  void mapWrite(Path path, byte[] data) throws Exception {
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      MappedByteBuffer mapped = channel.map(FileChannel.MapMode.READ_WRITE, 0, data.length);
      mapped.put(data);
      mapped.force();
    }
  }

  // take a shared lock on a file
  // acquire a read lock on a FileChannel
  // allow other readers but keep writers out
  void sharedLock(FileChannel channel) throws Exception {
    FileLock lock = channel.lock(0, Long.MAX_VALUE, true);
  }

  // release a file lock
  // unlock a FileLock that is still held
  // let other processes use the file again
  void release(FileLock lock) throws Exception {
    if (lock.isValid()) lock.release();
  }

  // allow only one instance of the application
  // hold a lock file while the program runs
  // stop users from launching my app twice
  void single(Path lockFile, Runnable application) throws Exception {
    try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE); FileLock lock = channel.tryLock()) {
      if (lock == null) throw new IllegalStateException("Already running");
      application.run();
    }
  }

  // write to a file asynchronously
  // start a background write on an AsynchronousFileChannel
  // save bytes without blocking the calling thread
  void asyncWrite(AsynchronousFileChannel channel, byte[] data, long position) {
    Future<Integer> written = channel.write(ByteBuffer.wrap(data), position);
  }

  // zip a single file
  // compress one file into a new .zip archive
  // turn report.csv into report.zip
  void zipOne(Path file, Path zip) throws Exception {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry(file.getFileName().toString()));
      Files.copy(file, out);
    }
  }

  // create a zip in memory
  // build an archive as a byte array from names and contents
  // offer several generated files as one download without temp files
  void zipMemory(Map<String, byte[]> files) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(buffer)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    byte[] zip = buffer.toByteArray();
  }

  // unzip a stream in memory
  // read each entry of a ZipInputStream into a map
  // get the files out of an uploaded archive without saving it
  void unzipMemory(InputStream in) throws Exception {
    Map<String, byte[]> files = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(in)) {
      ZipEntry entry;
      while ((entry = zip.getNextEntry()) != null) {
        if (!entry.isDirectory()) files.put(entry.getName(), zip.readAllBytes());
      }
    }
  }

  // add an InputStream to a zip
  // stream data into a new archive entry
  // put a download straight into a ZipOutputStream
  void zipStream(ZipOutputStream zip, String name, InputStream in) throws Exception {
    zip.putNextEntry(new ZipEntry(name));
    in.transferTo(zip);
    zip.closeEntry();
  }

  // add an empty folder to a zip
  // write a directory entry to a ZipOutputStream
  // folders with no files are missing from my archive
  void zipFolder(ZipOutputStream zip, String name) throws Exception {
    zip.putNextEntry(new ZipEntry(name + "/"));
    zip.closeEntry();
  }

  // store a zip entry without compression
  // add a STORED entry with its size and CRC
  // the EPUB mimetype file must not be deflated
  void stored(ZipOutputStream zip, String name, byte[] data) throws Exception {
    CRC32 crc = new CRC32();
    crc.update(data);
    ZipEntry entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(data.length);
    entry.setCrc(crc.getValue());
    zip.putNextEntry(entry);
    zip.write(data);
    zip.closeEntry();
  }

  // keep a file's timestamp in a zip
  // copy the modification time onto a ZipEntry
  // all archived files show the time of zipping
  void entryTime(ZipEntry entry, Path file) throws Exception {
    entry.setLastModifiedTime(Files.getLastModifiedTime(file));
  }

  // finish a zip without closing the stream
  // write the archive's central directory and leave the output open
  // my streamed zip download is reported as corrupt
  void finish(ZipOutputStream zip) throws Exception {
    zip.finish();
  }

  // set a comment on a zip file
  // attach a description to a ZipOutputStream
  // embed the build number in the archive's note
  void comment(ZipOutputStream zip, String comment) {
    zip.setComment(comment);
  }

  // check if a zip contains a file
  // look up an entry by name in a ZipFile
  // is there a manifest.json inside this archive
  void hasEntry(ZipFile zip, String name) {
    boolean present = zip.getEntry(name) != null;
  }

  // count the files in a zip
  // get the number of non-directory entries of a ZipFile
  // how many documents does the archive hold
  void countEntries(ZipFile zip) {
    long count = zip.stream().filter(entry -> !entry.isDirectory()).count();
  }

  // find zip entries by extension
  // filter the contents of a ZipFile by suffix
  // pick out only the .xml files in an archive
  void entriesBySuffix(ZipFile zip, String suffix) {
    List<ZipEntry> matches = zip.stream().filter(entry -> entry.getName().endsWith(suffix)).collect(Collectors.toList());
  }

  // extract a single file from a zip
  // save one named archive entry to disk
  // pull out just config.xml without unpacking everything
  void extractOne(ZipFile zip, String name, Path target) throws Exception {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) throw new FileNotFoundException(name);
    try (InputStream in = zip.getInputStream(entry)) {
      Files.copy(in, target);
    }
  }

  // read a zip entry line by line
  // stream the text of an archived file
  // go through a CSV inside a zip without extracting it
  void entryLines(ZipFile zip, ZipEntry entry, Consumer<String> handler) throws Exception {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(zip.getInputStream(entry), StandardCharsets.UTF_8))) {
      reader.lines().forEach(handler);
    }
  }

  // prevent zip slip
  // verify that a ZipEntry stays inside the target folder
  // an archive entry named ../../etc/passwd must be rejected
  void zipSlip(Path targetDir, ZipEntry entry) throws Exception {
    Path root = targetDir.toAbsolutePath().normalize();
    Path target = root.resolve(entry.getName()).normalize();
    if (!target.startsWith(root)) throw new ZipException("Entry outside target: " + entry.getName());
  }

  // check if a file is a zip
  // test whether a file opens as a valid archive
  // detect a truncated or fake .zip upload
  void isZip(File file) throws Exception {
    boolean valid;
    try (ZipFile zip = new ZipFile(file)) {
      valid = true;
    } catch (ZipException e) {
      valid = false;
    }
  }

  // open a zip with non-UTF-8 file names
  // specify the entry name charset for a ZipFile
  // an archive made on Windows fails with a malformed entry name
  void zipCharset(File file, Charset charset) throws Exception {
    ZipFile zip = new ZipFile(file, charset);
  }

  // delete a file from a zip
  // remove an entry in place using the zip file system
  // strip one class out of a jar without repacking by hand
  void zipDelete(Path zip, String name) throws Exception {
    try (java.nio.file.FileSystem archive = FileSystems.newFileSystem(zip)) {
      Files.delete(archive.getPath(name));
    }
  }

  // edit a text file inside a zip
  // overwrite an archive entry with new content
  // change a properties file in a war without unzipping it
  void zipEdit(Path zip, String name, String content) throws Exception {
    try (java.nio.file.FileSystem archive = FileSystems.newFileSystem(zip)) {
      Files.writeString(archive.getPath(name), content);
    }
  }

  // get the compression ratio of a zip entry
  // compare a ZipEntry's compressed and original sizes
  // how much space did zipping save on this file
  void ratio(ZipEntry entry) {
    double ratio = (double) entry.getCompressedSize() / entry.getSize();
  }

  // gzip a byte array
  // compress binary data in memory with GZIPOutputStream
  // shrink a payload before putting it in the cache
  void gzipBytes(byte[] data) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(buffer)) {
      out.write(data);
    }
    byte[] compressed = buffer.toByteArray();
  }

  // decompress a gzipped byte array
  // restore the original bytes with GZIPInputStream
  // unpack a compressed binary message held in memory
  void gunzipBytes(byte[] compressed) throws Exception {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(compressed))) {
      byte[] data = in.readAllBytes();
    }
  }

  // check if data is gzipped
  // test bytes for the gzip magic number
  // avoid ZipException: Not in GZIP format
  void isGzip(byte[] data) {
    boolean gzipped = data.length >= 2 && ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).getChar() == GZIPInputStream.GZIP_MAGIC;
  }

  // write lines to a gzip file
  // save text straight into a compressed .gz
  // produce data.csv.gz without an uncompressed copy
  void gzipLines(Path path, List<String> lines) throws Exception {
    try (Writer writer = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(path)), StandardCharsets.UTF_8))) {
      for (String line : lines) writer.write(line + "\n");
    }
  }

  // decompress a Base64 gzip string
  // decode and gunzip text in one step
  // what is hidden in a value that starts with H4sI
  void gunzipBase64(String encoded) throws Exception {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(encoded)))) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  // inflate raw deflate data
  // decompress bytes that have no zlib header
  // Inflater fails with incorrect header check
  void rawInflate(byte[] compressed) throws Exception {
    Inflater inflater = new Inflater(true);
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(compressed), inflater)) {
      byte[] data = in.readAllBytes();
    } finally {
      inflater.end();
    }
  }

  // get the main class of a jar
  // read Main-Class from a JarFile's manifest
  // which entry point does java -jar start
  void mainClass(JarFile jar) throws Exception {
    String mainClass = jar.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
  }

  // parse a MANIFEST.MF stream
  // load manifest headers from an InputStream
  // get the name and value pairs of a manifest I already opened
  void manifest(InputStream in) throws Exception {
    Attributes attributes = new Manifest(in).getMainAttributes();
  }

  // check if a jar contains a class
  // look for a fully qualified class name in a JarFile
  // which library provides the class behind my ClassNotFoundException
  void jarHas(JarFile jar, String className) {
    boolean present = jar.getJarEntry(className.replace('.', '/') + ".class") != null;
  }

  // check if a jar is signed
  // look for signature files under META-INF
  // does this library carry a code signature
  void signed(JarFile jar) {
    boolean signed = jar.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/") && entry.getName().endsWith(".SF"));
  }

  // list the resources in a jar folder
  // enumerate JarFile entries under a directory prefix
  // listFiles does not work on a resource directory once packaged
  void jarFolder(JarFile jar, String folder) {
    List<String> names = jar.stream().map(JarEntry::getName).filter(name -> name.startsWith(folder + "/") && !name.endsWith("/")).collect(Collectors.toList());
  }

  // put a byte array into a ByteBuffer
  // append bytes to an NIO buffer if they fit
  // add a payload after the header that I already wrote
  void putBytes(ByteBuffer buffer, byte[] bytes) {
    boolean fits = bytes.length <= buffer.remaining();
    if (fits) buffer.put(bytes);
  }

  // read a double from a ByteBuffer
  // take eight buffer bytes as a floating-point number
  // decode a sensor reading from a binary packet
  void getDouble(ByteBuffer buffer) {
    double value = buffer.getDouble();
  }

  // read an unsigned short from a ByteBuffer
  // get a uint16 field as an int
  // port numbers above 32767 come out negative from my packet
  void unsignedShort(ByteBuffer buffer) {
    int value = Short.toUnsignedInt(buffer.getShort());
  }

  // limit how much of a buffer can be read
  // set a ByteBuffer's limit relative to its position
  // let the decoder see only the next n bytes
  void limit(ByteBuffer buffer, int length) {
    buffer.limit(buffer.position() + length);
  }

  // read a null-terminated string from a ByteBuffer
  // decode buffer bytes up to the first zero
  // parse a C string out of a binary struct
  void cString(ByteBuffer buffer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte next;
    while (buffer.hasRemaining() && (next = buffer.get()) != 0) bytes.write(next);
    String text = bytes.toString(StandardCharsets.UTF_8);
  }

  // check if a buffer holds a complete message
  // peek at a length prefix and compare it with the remaining bytes
  // TCP gave me half a frame, should I wait for more
  void completeFrame(ByteBuffer buffer) {
    boolean complete = buffer.remaining() >= Integer.BYTES && buffer.remaining() - Integer.BYTES >= buffer.getInt(buffer.position());
  }

  // copy a heap buffer to a direct buffer
  // move bytes off-heap for native code
  // the JNI library insists on a direct ByteBuffer
  void toDirect(ByteBuffer buffer) {
    ByteBuffer direct = ByteBuffer.allocateDirect(buffer.remaining()).put(buffer).flip();
  }

  // convert a short array to a byte array
  // pack 16-bit values as little-endian bytes
  // turn audio samples back into PCM data
  void shortsBytes(short[] samples) {
    byte[] bytes = new byte[samples.length * Short.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().put(samples);
  }

  // convert a float array to a byte array
  // pack floats into bytes with a FloatBuffer view
  // store an embedding vector in a BLOB
  void floatsBytes(float[] values) {
    byte[] bytes = new byte[values.length * Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().put(values);
  }

  // get the bytes left in a FileChannel
  // subtract a channel's position from its size
  // how much of the file have I not read yet
  void channelLeft(FileChannel channel) throws Exception {
    long left = channel.size() - channel.position();
  }

  // write a string to a channel
  // encode text as UTF-8 and send it through NIO
  // SocketChannel.write does not take a String
  void channelText(WritableByteChannel channel, String text) throws Exception {
    ByteBuffer buffer = StandardCharsets.UTF_8.encode(text);
    while (buffer.hasRemaining()) channel.write(buffer);
  }

  // open a seekable channel at an offset
  // start reading a Path part-way with Files.newByteChannel
  // serve a video from the byte where the player left off
  void seekable(Path path, long offset) throws Exception {
    SeekableByteChannel channel = Files.newByteChannel(path).position(offset);
  }

  // lock part of a file
  // hold an exclusive lock on a byte range while working
  // two processes should be able to edit different records at once
  void lockRegion(FileChannel channel, long offset, long length, Runnable work) throws Exception {
    try (FileLock lock = channel.lock(offset, length, false)) {
      work.run();
    }
  }

  // get a callback when an async file read finishes
  // complete a future from an AsynchronousFileChannel CompletionHandler
  // use non-blocking file reads with CompletableFuture
  void asyncRead(AsynchronousFileChannel channel, ByteBuffer buffer, long position) {
    CompletableFuture<Integer> result = new CompletableFuture<>();
    channel.read(buffer, position, null, new CompletionHandler<Integer, Void>() {
      @Override public void completed(Integer count, Void attachment) { result.complete(count); }
      @Override public void failed(Throwable error, Void attachment) { result.completeExceptionally(error); }
    });
  }

  // open a zip as a file system
  // mount an archive so Files methods work on its entries
  // treat the inside of a jar like normal folders
  void mount(Path zip) throws Exception {
    java.nio.file.FileSystem archive = FileSystems.newFileSystem(zip, Map.of("create", "true"));
  }

  // rename a file inside a zip
  // move an archive entry using the zip file system
  // change an entry's name without extracting anything
  void zipRename(Path zip, String oldName, String newName) throws Exception {
    try (java.nio.file.FileSystem archive = FileSystems.newFileSystem(zip)) {
      Files.move(archive.getPath(oldName), archive.getPath(newName));
    }
  }

  // merge zip files
  // copy all entries of a ZipFile into another archive
  // combine several jars into a single one
  void zipMerge(ZipFile source, ZipOutputStream out) throws Exception {
    for (ZipEntry entry : Collections.list(source.entries())) {
      out.putNextEntry(new ZipEntry(entry.getName()));
      try (InputStream in = source.getInputStream(entry)) {
        in.transferTo(out);
      }
    }
  }

  // find an entry in a ZipInputStream
  // advance a streamed archive to a named file
  // I only have a stream, so ZipFile.getEntry is not an option
  void seekEntry(ZipInputStream zip, String name) throws Exception {
    ZipEntry entry = zip.getNextEntry();
    while (entry != null && !entry.getName().equals(name)) entry = zip.getNextEntry();
  }

  // read a zip nested in another zip
  // open an inner archive as a ZipInputStream
  // look inside the jars bundled in a war
  void nested(ZipFile outer, ZipEntry entry) throws Exception {
    ZipInputStream inner = new ZipInputStream(outer.getInputStream(entry));
  }

  // protect against zip bombs
  // cap the total bytes that an archive may expand to
  // a tiny upload could unpack to gigabytes
  void bomb(ZipInputStream zip, long maxBytes) throws Exception {
    byte[] buffer = new byte[8192];
    long total = 0;
    while (zip.getNextEntry() != null) {
      int count;
      while ((count = zip.read(buffer)) != -1) {
        total += count;
        if (total > maxBytes) throw new ZipException("Archive expands beyond " + maxBytes + " bytes");
      }
    }
  }

  // get the date of a zip entry
  // read a ZipEntry's modification time as LocalDateTime
  // when was this archived file last changed
  void entryDate(ZipEntry entry) {
    LocalDateTime modified = entry.getTimeLocal();
  }

  // gzip with maximum compression
  // set the deflate level of a GZIPOutputStream
  // GZIPOutputStream has no setLevel method for gzip -9
  void gzipBest(OutputStream out) throws Exception {
    GZIPOutputStream gzip = new GZIPOutputStream(out) {
      {
        def.setLevel(Deflater.BEST_COMPRESSION);
      }
    };
  }

  // open a file that may be gzipped
  // decompress transparently when the name ends in .gz
  // read both current and rotated logs with the same code
  void maybeGzip(Path path) throws Exception {
    InputStream in = path.toString().endsWith(".gz") ? new GZIPInputStream(Files.newInputStream(path)) : Files.newInputStream(path);
  }

  // compress a string to Base64
  // gzip text and encode it so it stays printable
  // fit a large JSON value into a text field
  void gzipBase64(String text) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(buffer)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    String encoded = Base64.getEncoder().encodeToString(buffer.toByteArray());
  }
}
