import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.FileSystem;
import java.nio.file.attribute.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.jar.*;
import java.util.zip.*;

class BinaryStreamBufferTasks {

  // close a BufferedReader
  // release the file behind a BufferedReader
  // I am done reading lines and the file is still locked
  void readerClose(BufferedReader reader) throws IOException {
    reader.close();
  }

  // read a line only if one is available
  // poll a BufferedReader before calling readLine
  // readLine hangs when the process has printed nothing yet
  void readerReady(BufferedReader reader) throws IOException {
    String line = reader.ready() ? reader.readLine() : null;
  }

  // write text to a BufferedWriter
  // send a string through a BufferedWriter and flush it
  // what I write to my BufferedWriter never shows up
  void bufferedWrite(BufferedWriter writer, String text) throws IOException {
    writer.write(text);
    writer.flush();
  }

  // close a BufferedWriter
  // flush and release a BufferedWriter
  // the last lines are missing from my output file
  void bufferedClose(BufferedWriter writer) throws IOException {
    writer.close();
  }

  // close an InputStream
  // release the resource behind an input stream
  // too many open files because my streams stay open after reading
  void inputClose(InputStream in) throws IOException {
    in.close();
  }

  // close a Writer
  // finish writing and release a Writer
  // the file stays empty until my writer is shut
  void writerClose(Writer writer) throws IOException {
    writer.close();
  }

  // peek at the first bytes of a stream that supports mark
  // read a header from a markable stream and rewind
  // sniff the magic number of my buffered input without consuming it
  void peekHeader(InputStream in, int length) throws IOException {
    in.mark(length);
    byte[] header = in.readNBytes(length);
    in.reset();
  }

  // read a chunk from a BufferedInputStream
  // fill a byte array from a BufferedInputStream
  // how many bytes did my buffered stream deliver this time
  void bufferedRead(BufferedInputStream in, byte[] buffer) throws IOException {
    int count = in.read(buffer);
  }

  // write bytes to a BufferedOutputStream
  // send a byte array through a BufferedOutputStream and flush
  // the other side receives nothing from my buffered stream
  void bufferedOut(BufferedOutputStream out, byte[] bytes) throws IOException {
    out.write(bytes);
    out.flush();
  }

  // convert a ByteArrayInputStream to a byte array
  // get the remaining bytes of a ByteArrayInputStream
  // how do I get my data back out of an in-memory input stream
  void memoryBytes(ByteArrayInputStream in) {
    byte[] bytes = in.readAllBytes();
  }

  // rewind a ByteArrayInputStream
  // reset a ByteArrayInputStream to read it again
  // my in-memory stream is empty on the second read
  void memoryReset(ByteArrayInputStream in) {
    in.reset();
  }

  // get the length of a ByteArrayInputStream
  // unread byte count of a ByteArrayInputStream
  // the upload needs a content length for my in-memory stream
  void memoryLength(ByteArrayInputStream in) {
    int length = in.available();
  }

  // copy a ByteArrayInputStream to an OutputStream
  // send the content of a ByteArrayInputStream to another stream
  // stream the report I built in memory to the response
  void memoryTransfer(ByteArrayInputStream in, OutputStream out) throws IOException {
    in.transferTo(out);
  }

  // read a whole FileInputStream
  // convert a FileInputStream to a byte array
  // load everything from the file stream I opened
  void fileAll(FileInputStream in) throws IOException {
    byte[] bytes = in.readAllBytes();
  }

  // read a file byte by byte
  // loop over single bytes of a FileInputStream
  // process one byte at a time until read gives -1
  void fileBytewise(FileInputStream in, IntConsumer action) throws IOException {
    int value;
    while ((value = in.read()) != -1) {
      action.accept(value);
    }
  }

  // copy a FileInputStream to an OutputStream
  // pipe an open FileInputStream into another stream
  // send the file I opened to the download response
  void fileTransfer(FileInputStream in, OutputStream out) throws IOException {
    long copied = in.transferTo(out);
  }

  // write a string to a FileOutputStream
  // put UTF-8 text into an open FileOutputStream
  // my file stream only accepts bytes and I have a String
  void fileWrite(FileOutputStream out, String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
  }

  // get a FileChannel from a FileOutputStream
  // NIO channel behind a FileOutputStream
  // I have a file output stream but need to write ByteBuffers
  void fileChannel(FileOutputStream out) {
    FileChannel channel = out.getChannel();
  }

  // read a long from a binary stream
  // eight big-endian bytes from a DataInputStream as a long
  // the next field in the record is a 64-bit timestamp
  void dataLong(DataInputStream in) throws IOException {
    long value = in.readLong();
  }

  // read a double from a binary stream
  // next 8-byte floating-point value of a DataInputStream
  // get back the number I saved with writeDouble
  void dataDouble(DataInputStream in) throws IOException {
    double value = in.readDouble();
  }

  // read a float from a binary stream
  // next 4-byte floating-point value of a DataInputStream
  // the sensor sends big-endian float32 readings
  void dataFloat(DataInputStream in) throws IOException {
    float value = in.readFloat();
  }

  // read a boolean from a binary stream
  // one-byte flag from a DataInputStream
  // get back the true or false I saved with writeBoolean
  void dataBoolean(DataInputStream in) throws IOException {
    boolean flag = in.readBoolean();
  }

  // read a short from a binary stream
  // signed 16-bit value from a DataInputStream
  // the next two bytes are a big-endian int16
  void dataShort(DataInputStream in) throws IOException {
    short value = in.readShort();
  }

  // read an unsigned byte from a stream
  // value from 0 to 255 out of a DataInputStream
  // the opcode 0xFF comes in as -1
  void dataUnsigned(DataInputStream in) throws IOException {
    int value = in.readUnsignedByte();
  }

  // write a long to a binary stream
  // send eight big-endian bytes with a DataOutputStream
  // put the 64-bit file size ahead of the content
  void outLong(DataOutputStream out, long value) throws IOException {
    out.writeLong(value);
  }

  // write a short to a binary stream
  // send a 16-bit value with a DataOutputStream
  // the protocol wants the port in two bytes
  void outShort(DataOutputStream out, int value) throws IOException {
    out.writeShort(value);
  }

  // write a single byte to a binary stream
  // send an 8-bit value with a DataOutputStream
  // start the message with a one-byte type code
  void outByte(DataOutputStream out, int value) throws IOException {
    out.writeByte(value);
  }

  // write a boolean to a binary stream
  // send a one-byte flag with a DataOutputStream
  // record whether the optional field follows
  void outBoolean(DataOutputStream out, boolean flag) throws IOException {
    out.writeBoolean(flag);
  }

  // write a float array to a binary stream
  // send 32-bit floats with a DataOutputStream
  // save an embedding as raw float32 values
  void outFloats(DataOutputStream out, float[] values) throws IOException {
    for (float value : values) {
      out.writeFloat(value);
    }
  }

  // write ASCII text to a DataOutputStream without a length prefix
  // send one byte per character with a DataOutputStream
  // writeUTF puts two strange bytes before my header line
  void outAscii(DataOutputStream out, String text) throws IOException {
    out.writeBytes(text);
  }

  // serialize an object again after changing it
  // write to an ObjectOutputStream without back references
  // the receiver keeps getting the first version of my object
  void unshared(ObjectOutputStream out, Serializable value) throws IOException {
    out.writeUnshared(value);
  }

  // write a long to an ObjectOutputStream
  // serialize a primitive long by hand
  // save the id field inside my custom writeObject
  void objectLong(ObjectOutputStream out, long value) throws IOException {
    out.writeLong(value);
  }

  // read a long from an ObjectInputStream
  // deserialize a primitive long by hand
  // restore the id field inside my custom readObject
  void objectReadLong(ObjectInputStream in) throws IOException {
    long value = in.readLong();
  }

  // print to a PrintWriter without a newline
  // write text to a PrintWriter and flush it
  // my prompt does not reach the client until the line ends
  void writerPrint(PrintWriter writer, String text) {
    writer.print(text);
    writer.flush();
  }

  // close a PrintWriter
  // flush and release a PrintWriter
  // I called println but the file is empty
  void printWriterClose(PrintWriter writer) {
    writer.close();
  }

  // write a formatted line to a PrintWriter
  // format a label and a number into a PrintWriter
  // fprintf for my report writer
  void writerFormat(PrintWriter writer, String label, double value) {
    writer.format("%s: %.2f%n", label, value);
  }

  // write raw bytes to standard output
  // send a byte array to System.out unchanged
  // pipe binary data to the next command
  void stdoutBytes(byte[] bytes) {
    System.out.writeBytes(bytes);
    System.out.flush();
  }

  // detect a broken pipe on standard output
  // check a PrintStream for write errors
  // my program keeps printing after head has exited
  void stdoutError() {
    boolean failed = System.out.checkError();
  }

  // get the encoding of System.out
  // Charset that the standard output PrintStream uses
  // why does the console show question marks for accents
  void stdoutCharset() {
    Charset charset = System.out.charset();
  }

  // print through the system console
  // write a line with the PrintWriter of a Console
  // show text in the terminal's own encoding
  void consoleWriter(Console console, String text) {
    console.writer().println(text);
    console.flush();
  }

  // append text to a StringWriter
  // write a string into a StringWriter
  // add a footer to the output I am capturing in memory
  void stringWriter(StringWriter writer, String text) {
    writer.write(text);
  }

  // write text to an OutputStreamWriter
  // send a string through an OutputStreamWriter and flush
  // the request body stays stuck in my stream writer
  void streamWriter(OutputStreamWriter writer, String text) throws IOException {
    writer.write(text);
    writer.flush();
  }

  // read one character from an InputStreamReader
  // next decoded char of an InputStreamReader, or -1 at the end
  // get a single key's character from the input reader
  void streamReader(InputStreamReader reader) throws IOException {
    int character = reader.read();
  }

  // read all text from a Reader in one call
  // slurp the rest of a Reader as a String on Java 25
  // is there a readAllBytes for readers
  void readerAll(Reader reader) throws IOException {
    String text = reader.readAllAsString();
  }

  // read all lines from a Reader
  // list of the remaining lines of any Reader
  // get the lines without wrapping it in a BufferedReader
  void readerLines(Reader reader) throws IOException {
    List<String> lines = reader.readAllLines();
  }

  // convert a StringBuilder to a Reader
  // read from a CharSequence without copying it
  // feed my builder to the parser without toString
  void readerOf(CharSequence text) {
    Reader reader = Reader.of(text);
  }

  // create an empty Reader
  // Reader that is at its end from the start
  // pass no input instead of a null reader
  void nullReader() {
    Reader empty = Reader.nullReader();
  }

  // rewind a StringReader
  // reset a StringReader to parse the text again
  // my string reader is exhausted after the validation pass
  void stringReaderReset(StringReader reader) throws IOException {
    reader.reset();
  }

  // make an input stream that can unread bytes
  // wrap a stream in a PushbackInputStream
  // my parser needs a few bytes of lookahead
  void pushback(InputStream in, int lookahead) {
    PushbackInputStream pushback = new PushbackInputStream(in, lookahead);
  }

  // get a FileChannel from a RandomAccessFile
  // NIO channel behind a RandomAccessFile
  // I want to lock or map the file I opened in "rw" mode
  void rafChannel(RandomAccessFile file) {
    FileChannel channel = file.getChannel();
  }

  // read an int at a position in a file
  // seek a RandomAccessFile and read four bytes as an int
  // the record count is stored at byte 16 of the header
  void rafInt(RandomAccessFile file, long position) throws IOException {
    file.seek(position);
    int value = file.readInt();
  }

  // write a long at a position in a file
  // seek a RandomAccessFile and overwrite eight bytes
  // patch the total size into the header afterwards
  void rafLong(RandomAccessFile file, long position, long value) throws IOException {
    file.seek(position);
    file.writeLong(value);
  }

  // write a string to a RandomAccessFile
  // store length-prefixed text at the file pointer
  // save a name in my record file so readUTF can load it
  void rafWriteUtf(RandomAccessFile file, String text) throws IOException {
    file.writeUTF(text);
  }

  // read a string from a RandomAccessFile
  // load length-prefixed text at a file offset
  // get back the name I stored with writeUTF at this position
  void rafReadUtf(RandomAccessFile file, long position) throws IOException {
    file.seek(position);
    String text = file.readUTF();
  }

  // read the nth double of a binary file
  // random access to an array of doubles with RandomAccessFile
  // fetch sample number 1000000 without loading the rest
  void rafDouble(RandomAccessFile file, long index) throws IOException {
    file.seek(index * Double.BYTES);
    double value = file.readDouble();
  }

  // skip bytes in a RandomAccessFile
  // advance the file pointer of a RandomAccessFile
  // jump over a field I do not need in the record
  void rafSkip(RandomAccessFile file, int count) throws IOException {
    int skipped = file.skipBytes(count);
  }

  // force a RandomAccessFile to disk
  // fsync the descriptor of a RandomAccessFile
  // RandomAccessFile has no flush and my data must survive a power cut
  void rafSync(RandomAccessFile file) throws IOException {
    file.getFD().sync();
  }

  // compare two Files by path name
  // lexicographic order of java.io.File objects
  // which file comes first alphabetically
  void fileCompare(File first, File second) {
    int order = first.compareTo(second);
  }

  // compare two Paths for sorting
  // lexicographic order of Path objects
  // does a/b.txt sort before a/c.txt
  void pathCompare(Path first, Path second) {
    int order = first.compareTo(second);
  }

  // iterate over the names in a Path
  // visit each element of a Path with its iterator
  // go through usr, local and bin one by one
  void pathIterate(Path path, Consumer<Path> action) {
    path.iterator().forEachRemaining(action);
  }

  // list the root directories with NIO
  // roots of the default FileSystem as Paths
  // which drive letters exist, as Path objects
  void roots() {
    Iterable<Path> roots = FileSystems.getDefault().getRootDirectories();
  }

  // get an already open zip file system
  // look up an existing FileSystem by its URI
  // newFileSystem throws FileSystemAlreadyExistsException for my jar
  void existingFileSystem(URI uri) {
    FileSystem fileSystem = FileSystems.getFileSystem(uri);
  }

  // close a zip file system
  // release a FileSystem so its changes are written
  // the files I copied into the archive are not there yet
  void closeFileSystem(FileSystem fileSystem) throws IOException {
    fileSystem.close();
  }

  // check if a drive is read-only
  // test whether the FileStore of a path is writable
  // is this volume mounted without write access
  void storeReadOnly(Path path) throws IOException {
    boolean readOnly = Files.getFileStore(path).isReadOnly();
  }

  // get the block size of a disk
  // bytes per block of a path's FileStore
  // what alignment does direct I/O need on this volume
  void blockSize(Path path) throws IOException {
    long blockSize = Files.getFileStore(path).getBlockSize();
  }

  // get the used space of a disk
  // total minus unallocated bytes of a FileStore
  // how much of this volume is taken, like df shows
  void usedSpace(FileStore store) throws IOException {
    long used = store.getTotalSpace() - store.getUnallocatedSpace();
  }

  // stop watching a directory
  // cancel the WatchKey of a folder
  // no more change events for this one directory, please
  void watchCancel(WatchKey key) {
    key.cancel();
  }

  // check if a directory is still being watched
  // test whether a WatchKey is valid
  // did my watch end because the folder was deleted
  void watchValid(WatchKey key) {
    boolean active = key.isValid();
  }

  // shut down a file watcher
  // close a WatchService and wake its thread
  // my watcher thread is stuck in take at shutdown
  void watchClose(WatchService watcher) throws IOException {
    watcher.close();
  }

  // find all subdirectories recursively by their attributes
  // search a tree for folders with BasicFileAttributes
  // like find -type d
  void findDirectories(Path root) throws IOException {
    List<Path> directories;
    try (java.util.stream.Stream<Path> paths = Files.find(root, Integer.MAX_VALUE, (path, attributes) -> attributes.isDirectory())) {
      directories = paths.toList();
    }
  }

  // find all symbolic links under a directory
  // search a tree for symlinks with BasicFileAttributes
  // like find -type l
  void findLinks(Path root) throws IOException {
    List<Path> links;
    try (java.util.stream.Stream<Path> paths = Files.find(root, Integer.MAX_VALUE, (path, attributes) -> attributes.isSymbolicLink())) {
      links = paths.toList();
    }
  }

  // convert a FileTime to milliseconds
  // epoch millis of a FileTime
  // I need the file's modification time as a long
  void fileTimeMillis(FileTime time) {
    long millis = time.toMillis();
  }

  // get a file's modification time in Unix seconds
  // convert the last modified FileTime to epoch seconds
  // the same mtime number that stat prints
  void fileTimeSeconds(Path path) throws IOException {
    long seconds = Files.getLastModifiedTime(path).to(TimeUnit.SECONDS);
  }

  // read ahead in a ByteBuffer and go back
  // mark a ByteBuffer position and reset to it
  // look at the next int without consuming it
  void bufferMark(ByteBuffer buffer) {
    buffer.mark();
    int next = buffer.getInt();
    buffer.reset();
  }

  // check if a ByteBuffer is direct
  // test whether a buffer lives off the heap
  // can I hand this buffer to native code
  void bufferDirect(ByteBuffer buffer) {
    boolean direct = buffer.isDirect();
  }

  // check if a buffer is read-only
  // test whether an NIO Buffer allows writes
  // put throws ReadOnlyBufferException
  void bufferReadOnly(Buffer buffer) {
    boolean readOnly = buffer.isReadOnly();
  }

  // compare two ByteBuffers
  // lexicographic order of the remaining bytes of two buffers
  // which of these binary keys sorts first
  void bufferCompare(ByteBuffer first, ByteBuffer second) {
    int order = first.compareTo(second);
  }

  // find where two ByteBuffers differ
  // offset of the first mismatching byte of two buffers
  // the packets are not equal, at which byte
  void bufferMismatch(ByteBuffer first, ByteBuffer second) {
    int offset = first.mismatch(second);
  }

  // write a heap ByteBuffer to a stream without copying
  // use the backing array of a ByteBuffer with its offset
  // array() on my sliced buffer includes bytes from before the slice
  void bufferOffset(ByteBuffer buffer, OutputStream out) throws IOException {
    out.write(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
  }

  // convert a long array to a byte array
  // pack longs into bytes through a LongBuffer view
  // serialize my long[] as raw big-endian data
  void longsToBytes(long[] values) {
    ByteBuffer buffer = ByteBuffer.allocate(values.length * Long.BYTES);
    buffer.asLongBuffer().put(values);
    byte[] bytes = buffer.array();
  }

  // convert a byte array to a double array
  // unpack doubles from bytes through a DoubleBuffer view
  // the blob holds big-endian float64 values one after another
  void bytesToDoubles(byte[] bytes) {
    double[] values = new double[bytes.length / Double.BYTES];
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(values);
  }

  // write a char to a ByteBuffer
  // put a two-byte UTF-16 unit into a buffer
  // add the letter 'A' to my packet as a Java char
  void putChar(ByteBuffer buffer, char value) {
    buffer.putChar(value);
  }

  // convert a float array to a FloatBuffer
  // wrap floats in a FloatBuffer without copying
  // the tensor API wants a buffer and I have float[]
  void floatWrap(float[] values) {
    FloatBuffer buffer = FloatBuffer.wrap(values);
  }

  // convert an int array to an IntBuffer
  // wrap ints in an IntBuffer without copying
  // pass my pixel int[] to an API that takes a buffer
  void intWrap(int[] values) {
    IntBuffer buffer = IntBuffer.wrap(values);
  }

  // read from a Reader into a CharBuffer
  // allocate a CharBuffer, fill it and flip it
  // get the next chunk of text as an NIO buffer
  void charBuffer(Reader reader, int capacity) throws IOException {
    CharBuffer buffer = CharBuffer.allocate(capacity);
    reader.read(buffer);
    buffer.flip();
  }

  // copy a channel into a file
  // transfer bytes from a ReadableByteChannel to a FileChannel
  // save a download channel to disk without my own buffer loop
  void transferFrom(ReadableByteChannel source, FileChannel target) throws IOException {
    long position = 0;
    long count;
    while ((count = target.transferFrom(source, position, 1 << 20)) > 0) {
      position += count;
    }
  }

  // convert a channel to a Writer
  // write UTF-8 text to a WritableByteChannel through a Writer
  // I have a channel but the library prints to a Writer
  void channelWriter(WritableByteChannel channel) {
    Writer writer = Channels.newWriter(channel, StandardCharsets.UTF_8);
  }

  // create a Selector
  // open an NIO selector for multiplexing channels
  // serve many connections from one thread
  void selectorOpen() throws IOException {
    Selector selector = Selector.open();
  }

  // poll a Selector without blocking
  // count the ready channels of a Selector right now
  // check for network events once per game frame
  void selectNow(Selector selector) throws IOException {
    int ready = selector.selectNow();
  }

  // register a channel for read events
  // make a SelectableChannel non-blocking and add it to a Selector
  // register throws IllegalBlockingModeException
  void registerRead(SelectableChannel channel, Selector selector) throws IOException {
    channel.configureBlocking(false);
    SelectionKey key = channel.register(selector, SelectionKey.OP_READ);
  }

  // check if a selected channel has data
  // test a SelectionKey for read readiness
  // isReadable throws CancelledKeyException after a disconnect
  void keyReadable(SelectionKey key) {
    boolean readable = key.isValid() && key.isReadable();
  }

  // write pending data when a channel is ready
  // flush a buffer on a writable SelectionKey and stop asking for OP_WRITE
  // my selector spins at 100% CPU after everything was sent
  void keyWrite(SelectionKey key, ByteBuffer pending) throws IOException {
    if (key.isWritable()) {
      ((SocketChannel) key.channel()).write(pending);
      if (!pending.hasRemaining()) {
        key.interestOpsAnd(~SelectionKey.OP_WRITE);
      }
    }
  }

  // get the buffer attached to a selection key
  // read the attachment of a SelectionKey
  // where is the per-connection state in my selector loop
  void keyAttachment(SelectionKey key) {
    ByteBuffer buffer = (ByteBuffer) key.attachment();
  }

  // unregister a channel from a Selector
  // cancel a SelectionKey
  // stop getting events for this connection but leave it open
  void keyCancel(SelectionKey key) {
    key.cancel();
  }

  // get the peer address of a SocketChannel
  // remote endpoint of an NIO connection
  // which client is on the other end of this channel
  void channelRemote(SocketChannel channel) throws IOException {
    SocketAddress peer = channel.getRemoteAddress();
  }

  // disable Nagle's algorithm on a SocketChannel
  // set TCP_NODELAY on an NIO connection
  // small messages on my channel are delayed by 40 ms
  void channelNoDelay(SocketChannel channel) throws IOException {
    channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
  }

  // half-close a SocketChannel
  // signal end of output on an NIO connection and keep reading
  // the server waits for EOF on my channel before it answers
  void channelHalfClose(SocketChannel channel) throws IOException {
    channel.shutdownOutput();
  }

  // get the port of a ServerSocketChannel
  // local address that an NIO server is bound to
  // I bound the channel to port 0, which one did I get
  void serverPort(ServerSocketChannel server) throws IOException {
    int port = ((InetSocketAddress) server.getLocalAddress()).getPort();
  }

  // listen for UDP packets with NIO
  // open and bind a DatagramChannel
  // I need a UDP socket that works with a Selector
  void udpOpen(InetSocketAddress address) throws IOException {
    DatagramChannel channel = DatagramChannel.open().bind(address);
  }

  // get the name of a Charset
  // canonical name of an encoding as a string
  // the old API wants "UTF-8" and I have a Charset object
  void charsetName(Charset charset) {
    String name = charset.name();
  }

  // encode text with a custom replacement byte
  // make a CharsetEncoder substitute unmappable characters
  // I want underscores instead of question marks in my ASCII output
  void encoderReplacement(String text) throws CharacterCodingException {
    ByteBuffer encoded = StandardCharsets.US_ASCII.newEncoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE)
        .replaceWith(new byte[] {'_'})
        .encode(CharBuffer.wrap(text));
  }

  // decode bytes with a custom replacement character
  // make a CharsetDecoder substitute invalid input
  // show ? instead of the black diamond for broken bytes
  void decoderReplacement(byte[] bytes, Charset charset) throws CharacterCodingException {
    String text = charset.newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE)
        .replaceWith("?")
        .decode(ByteBuffer.wrap(bytes))
        .toString();
  }

  // decode a Base64 stream on the fly
  // wrap an InputStream with a Base64 decoder
  // the encoded attachment is too big to decode in memory
  void base64In(InputStream in) {
    InputStream decoded = Base64.getMimeDecoder().wrap(in);
  }

  // Base64-encode a large file as a stream
  // wrap an OutputStream with a Base64 encoder
  // encodeToString runs out of memory on a 2 GB file
  void base64Out(Path source, Path target) throws IOException {
    try (OutputStream out = Base64.getEncoder().wrap(Files.newOutputStream(target))) {
      Files.copy(source, out);
    }
  }

  // finish gzip output without closing the stream
  // write the GZIPOutputStream trailer
  // unexpected end of ZLIB input stream when reading what I compressed
  void gzipFinish(GZIPOutputStream gzip) throws IOException {
    gzip.finish();
  }

  // add a chunk to a running CRC32
  // update a CRC32 with part of a byte array
  // checksum the data piece by piece as it arrives
  void crcUpdate(CRC32 crc, byte[] buffer, int length) {
    crc.update(buffer, 0, length);
  }

  // reuse a checksum object
  // reset a Checksum to its initial value
  // the CRC of my second file is wrong
  void checksumReset(Checksum checksum) {
    checksum.reset();
  }

  // decompress into a buffer with Inflater
  // inflate zlib data whose original size is known
  // the header tells me the uncompressed length of the block
  void inflateKnown(byte[] compressed, int originalLength) throws DataFormatException {
    byte[] output = new byte[originalLength];
    try (Inflater inflater = new Inflater()) {
      inflater.setInput(compressed);
      inflater.inflate(output);
      if (!inflater.finished()) {
        throw new DataFormatException("Block is truncated or longer than declared");
      }
    }
  }

  // set a fixed timestamp on a zip entry
  // give a ZipEntry a constant local date and time
  // my archive's hash changes on every build
  void entryTime(ZipEntry entry, LocalDateTime time) {
    entry.setTimeLocal(time);
  }

  // restore the modification time of an unzipped file
  // copy a ZipEntry's timestamp to the extracted file
  // all the files I unpack are dated today
  void entryRestore(ZipEntry entry, Path file) throws IOException {
    FileTime modified = entry.getLastModifiedTime();
    if (modified != null) {
      Files.setLastModifiedTime(file, modified);
    }
  }

  // get the checksum of a zip entry
  // stored CRC-32 of a ZipEntry
  // tell whether an archived file changed without extracting it
  void entryCrc(ZipEntry entry) {
    long crc = entry.getCrc();
  }

  // check if a zip entry is compressed
  // compression method of a ZipEntry
  // was this file deflated or just stored
  void entryMethod(ZipEntry entry) {
    boolean compressed = entry.getMethod() != ZipEntry.STORED;
  }

  // read the comment of a zip file
  // archive-level comment of a ZipFile
  // the build id is in the note attached to the archive
  void zipComment(ZipFile zip) {
    String comment = zip.getComment();
  }

  // get the number of entries in a ZipFile
  // size of an open zip including folders
  // I need the total for an extraction progress bar
  void zipSize(ZipFile zip) {
    int total = zip.size();
  }

  // copy the current zip entry to a stream
  // extract one ZipInputStream entry into an OutputStream
  // after getNextEntry, how do I get the content out
  void zipTransfer(ZipInputStream zip, OutputStream out) throws IOException {
    zip.transferTo(out);
    zip.closeEntry();
  }

  // list the entries of a jar
  // names of everything in a JarFile
  // jar tf from Java code
  void jarEntries(JarFile jar) {
    List<String> names = new ArrayList<>();
    for (JarEntry entry : Collections.list(jar.entries())) {
      names.add(entry.getName());
    }
  }

  // read a text file inside a jar
  // content of one JarFile entry as a string
  // get pom.properties out of a jar that is not on the classpath
  void jarRead(JarFile jar, String name) throws IOException {
    ZipEntry entry = jar.getEntry(name);
    if (entry == null) {
      throw new FileNotFoundException(name);
    }
    String text;
    try (InputStream in = jar.getInputStream(entry)) {
      text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  // check if a jar is multi-release
  // test a JarFile for versioned classes
  // does this library use META-INF/versions
  void jarMulti(JarFile jar) {
    boolean multiRelease = jar.isMultiRelease();
  }

  // add a custom attribute to a manifest
  // set a main attribute of a Manifest by name
  // stamp Build-Number into MANIFEST.MF
  void manifestPut(Manifest manifest, String name, String value) {
    manifest.getMainAttributes().putValue(name, value);
  }

  // write a manifest to a stream
  // save a Manifest in MANIFEST.MF format
  // get the 72-byte line wrapping right when I output a manifest
  void manifestWrite(Manifest manifest, OutputStream out) throws IOException {
    manifest.write(out);
  }
}
