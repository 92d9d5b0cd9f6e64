import java.io.*;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class ReaderWriterStreamTasks {
  // convert an InputStream to a Reader
  // decode a byte stream as UTF-8 characters
  // the parser only accepts a Reader and I have a stream
  void toReader(InputStream in) {
    Reader reader = new InputStreamReader(in, StandardCharsets.UTF_8);
  }

  // convert an InputStream to a BufferedReader
  // wrap a byte stream so readLine is available
  // InputStream has no method for getting a line of text
  // Wrapping InputStream in BufferedReader
  // call readLine on an InputStream
  void toBuffered(InputStream in) {
    BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
  }

  // convert an InputStream to a string in a given charset
  // decode all bytes of a stream with a specific encoding
  // the stream is Windows-1252 and I need its text
  void toStringCharset(InputStream in, Charset charset) throws Exception {
    String text = new String(in.readAllBytes(), charset);
  }

  // convert an InputStream to a string on Java 8
  // read a stream into text through a ByteArrayOutputStream
  // readAllBytes is not available on my old JDK or Android
  void toStringOld(InputStream in) throws Exception {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    int count;
    while ((count = in.read(buffer)) != -1) result.write(buffer, 0, count);
    String text = result.toString("UTF-8");
  }

  // read a whole stream with Scanner
  // slurp an InputStream using the \A delimiter
  // what is the Scanner trick for getting all input as one token
  void scannerAll(InputStream in) {
    try (Scanner scanner = new Scanner(in, StandardCharsets.UTF_8).useDelimiter("\\A")) {
      String text = scanner.hasNext() ? scanner.next() : "";
    }
  }

  // convert a BufferedReader to a string
  // join all lines of a reader with newlines
  // get the rest of a request body reader as a single text
  void joinLines(BufferedReader reader) {
    String text = reader.lines().collect(Collectors.joining("\n"));
  }

  // convert a BufferedReader to a list of lines
  // collect every remaining line of a reader
  // put each row that readLine would return into a List
  void linesList(BufferedReader reader) {
    List<String> lines = reader.lines().collect(Collectors.toList());
  }

  // read the next line from a reader
  // get one line of text with BufferedReader
  // fetch input up to the newline, or null at the end
  void readLine(BufferedReader reader) throws Exception {
    String line = reader.readLine();
  }

  // loop over the lines of a BufferedReader
  // call readLine until it returns null
  // my while loop skips every second line of input
  void loopLines(BufferedReader reader, Consumer<String> handler) throws Exception {
    String line;
    while ((line = reader.readLine()) != null) handler.accept(line);
  }

  // skip the first lines of a reader
  // discard n header rows from a BufferedReader
  // start processing at line 5 and ignore what comes before
  void skipLines(BufferedReader reader, int count) throws Exception {
    for (int i = 0; i < count; i++) reader.readLine();
  }

  // peek at the next line without consuming it
  // look ahead in a BufferedReader with mark and reset
  // check the upcoming row and then go back
  void peekLine(BufferedReader reader) throws Exception {
    reader.mark(8192);
    String next = reader.readLine();
    reader.reset();
  }

  // check if a reader has input ready
  // test whether reading characters would block
  // has the user typed anything yet
  void ready(Reader reader) throws Exception {
    boolean ready = reader.ready();
  }

  // read a file character by character
  // process a text file one char at a time
  // go through every letter of a document without loading it all
  // Reading one char at a time from a text file
  // equivalent of fgetc in a loop
  void charByChar(File file, Consumer<Character> handler) throws Exception {
    try (Reader reader = new BufferedReader(new FileReader(file, StandardCharsets.UTF_8))) {
      int c;
      while ((c = reader.read()) != -1) handler.accept((char) c);
    }
  }

  // read characters into a char array
  // fill a char buffer from a Reader
  // take up to 1024 characters of input at once
  void readChars(Reader reader, char[] buffer) throws Exception {
    int count = reader.read(buffer);
  }

  // read a single byte from a stream
  // get the next byte of an InputStream
  // fetch one value from 0 to 255, or -1 at end of input
  void readByte(InputStream in) throws Exception {
    int value = in.read();
  }

  // read n bytes from an InputStream
  // take a fixed number of bytes off a stream
  // read(buffer) returns fewer bytes than I asked for
  void readN(InputStream in, int length) throws Exception {
    byte[] bytes = in.readNBytes(length);
  }

  // read a stream in fixed-size chunks
  // split an InputStream into blocks of bytes
  // upload a huge input 5 MB at a time
  void chunks(InputStream in, int chunkSize, Consumer<byte[]> handler) throws Exception {
    byte[] chunk;
    while ((chunk = in.readNBytes(chunkSize)).length > 0) handler.accept(chunk);
  }

  // read a stream with a size limit
  // reject an InputStream longer than a maximum
  // stop a giant upload from causing OutOfMemoryError
  void limited(InputStream in, int maxBytes) throws Exception {
    byte[] data = in.readNBytes(maxBytes);
    if (in.read() != -1) throw new IOException("Input exceeds " + maxBytes + " bytes");
  }

  // read bytes until a delimiter
  // consume an InputStream up to a terminator byte
  // get a null-terminated field from binary input
  void until(InputStream in, int delimiter) throws Exception {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    int value;
    while ((value = in.read()) != -1 && value != delimiter) buffer.write(value);
    byte[] field = buffer.toByteArray();
  }

  // read an InputStream twice
  // clone a stream by buffering its bytes
  // the stream is empty the second time I use it
  // InputStream is empty the second time I read it
  // Cloning an InputStream for reuse
  void twice(InputStream in) throws Exception {
    byte[] data = in.readAllBytes();
    InputStream first = new ByteArrayInputStream(data);
    InputStream second = new ByteArrayInputStream(data);
  }

  // make a stream support mark and reset
  // wrap an InputStream in a buffer only when needed
  // IOException: mark/reset not supported
  void markable(InputStream in) {
    InputStream markable = in.markSupported() ? in : new BufferedInputStream(in);
  }

  // check if an InputStream is empty
  // test for end of stream without losing a byte
  // does the request body contain any data at all
  void emptyStream(PushbackInputStream in) throws Exception {
    int first = in.read();
    boolean empty = first == -1;
    if (!empty) in.unread(first);
  }

  // get the size of an InputStream
  // count the bytes in a stream by draining it
  // available() does not give the real length
  void sizeStream(InputStream in) throws Exception {
    long size = 0;
    byte[] buffer = new byte[8192];
    int count;
    while ((count = in.read(buffer)) != -1) size += count;
  }

  // compare two input streams
  // check whether two streams have identical content
  // are these two downloads equal byte for byte
  void compareStreams(InputStream first, InputStream second) throws Exception {
    boolean equal;
    byte[] chunk;
    do {
      chunk = first.readNBytes(8192);
      equal = Arrays.equals(chunk, second.readNBytes(8192));
    } while (equal && chunk.length > 0);
  }

  // create an empty InputStream
  // get a stream that has no bytes
  // what can I return instead of null when there is no body
  void nullIn() {
    InputStream empty = InputStream.nullInputStream();
  }

  // create an OutputStream that discards everything
  // get a no-op byte sink
  // is there a /dev/null stream in Java
  void nullOut() {
    OutputStream sink = OutputStream.nullOutputStream();
  }

  // create a Writer that discards its output
  // get a no-op character sink
  // the API demands a Writer but I do not care about the text
  void nullWriter() {
    Writer sink = Writer.nullWriter();
  }

  // convert an InputStream to Base64
  // encode the contents of a stream as a Base64 string
  // embed an uploaded stream in JSON
  void streamBase64(InputStream in) throws Exception {
    String encoded = Base64.getEncoder().encodeToString(in.readAllBytes());
  }

  // convert Base64 to an InputStream
  // open a stream over the bytes of a Base64 string
  // feed an encoded attachment to code that reads streams
  void base64Stream(String encoded) {
    InputStream in = new ByteArrayInputStream(Base64.getDecoder().decode(encoded));
  }

  // convert an InputStream to a ByteBuffer
  // load a whole stream into an NIO buffer
  // the SDK wants a ByteBuffer for my image stream
  void streamBuffer(InputStream in) throws Exception {
    ByteBuffer buffer = ByteBuffer.wrap(in.readAllBytes());
  }

  // convert a ByteBuffer to an InputStream
  // expose the remaining bytes of an NIO buffer as a stream
  // pass buffer contents to a parser that only reads streams
  void bufferStream(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    InputStream in = new ByteArrayInputStream(bytes);
  }

  // convert a Reader to an InputStream
  // re-encode a character stream as UTF-8 bytes
  // I was handed a Reader but the upload call needs a byte stream
  void readerStream(Reader reader) throws Exception {
    StringWriter text = new StringWriter();
    reader.transferTo(text);
    InputStream in = new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  // convert a byte array to a Reader
  // read UTF-8 bytes as characters
  // hand a byte[] of CSV to a parser that takes a Reader
  void bytesReader(byte[] bytes) {
    Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8);
  }

  // convert a char array to a Reader
  // open a CharArrayReader
  // stream characters out of a char[] without making a String
  void charsReader(char[] chars) {
    Reader reader = new CharArrayReader(chars);
  }

  // convert a Reader to a char array
  // drain a character stream into a CharArrayWriter
  // get everything from a Reader as char[]
  void readerChars(Reader reader) throws Exception {
    CharArrayWriter writer = new CharArrayWriter();
    reader.transferTo(writer);
    char[] chars = writer.toCharArray();
  }

  // convert a list of strings to an InputStream
  // make a byte stream with one element per line
  // upload rows held in memory as though they were a file
  void listStream(List<String> lines) {
    InputStream in = new ByteArrayInputStream(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
  }

  // open a stream on part of a byte array
  // create a ByteArrayInputStream with an offset and length
  // read only the payload section of a packet without copying
  void rangeStream(byte[] bytes, int offset, int length) {
    InputStream in = new ByteArrayInputStream(bytes, offset, length);
  }

  // convert a ByteArrayOutputStream to a byte array
  // get the bytes written to an in-memory stream
  // my PDF was generated into a stream and I need byte[]
  void outBytes(ByteArrayOutputStream out) {
    byte[] bytes = out.toByteArray();
  }

  // save a ByteArrayOutputStream to a file
  // dump an in-memory stream to disk with writeTo
  // put the report I built in memory into a real file
  void outFile(ByteArrayOutputStream buffer, File file) throws Exception {
    try (OutputStream out = new FileOutputStream(file)) {
      buffer.writeTo(out);
    }
  }

  // clear a ByteArrayOutputStream
  // reuse an in-memory output buffer
  // throw away what was captured so far and start over
  void outReset(ByteArrayOutputStream buffer) {
    buffer.reset();
  }

  // create an in-memory output stream
  // make a ByteArrayOutputStream to collect bytes
  // let a library write its output without touching the disk
  void memoryOut() {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
  }

  // write a byte array to an OutputStream
  // send bytes down a stream and flush
  // push binary content into the response stream
  void writeBytes(OutputStream out, byte[] data) throws Exception {
    out.write(data);
    out.flush();
  }

  // write part of a byte array to a stream
  // output a range of bytes by offset and length
  // the copy has garbage at the end because the whole buffer is written
  void writeRange(OutputStream out, byte[] data, int offset, int length) throws Exception {
    out.write(data, offset, length);
  }

  // flush a writer
  // force buffered characters out to their destination
  // my file stays empty even though I wrote to it
  void flush(Writer writer) throws Exception {
    writer.flush();
  }

  // close a stream if it is not null
  // release a Closeable that may never have been opened
  // NullPointerException in my finally block on close
  void closeNullable(Closeable resource) throws Exception {
    if (resource != null) resource.close();
  }

  // close several resources
  // close every Closeable in a list even when one fails
  // one failing close() leaves the other streams open
  void closeAll(List<? extends Closeable> resources) throws Exception {
    IOException failure = null;
    for (Closeable resource : resources) {
      try {
        resource.close();
      } catch (IOException e) {
        if (failure == null) failure = e;
        else failure.addSuppressed(e);
      }
    }
    if (failure != null) throw failure;
  }

  // write to two output streams at once
  // tee an InputStream into a pair of destinations
  // save a download while also forwarding it to the client
  void tee(InputStream in, OutputStream first, OutputStream second) throws Exception {
    byte[] buffer = new byte[8192];
    int count;
    while ((count = in.read(buffer)) != -1) {
      first.write(buffer, 0, count);
      second.write(buffer, 0, count);
    }
  }

  // copy a stream with progress
  // report the running byte count while transferring data
  // drive a progress bar during a long download
  void copyProgress(InputStream in, OutputStream out, LongConsumer progress) throws Exception {
    byte[] buffer = new byte[8192];
    long total = 0;
    int count;
    while ((count = in.read(buffer)) != -1) {
      out.write(buffer, 0, count);
      total += count;
      progress.accept(total);
    }
  }

  // copy a file using streams
  // duplicate a file with FileInputStream and FileOutputStream
  // clone a binary file the classic java.io way
  void copyStreams(File source, File target) throws Exception {
    try (InputStream in = new FileInputStream(source); OutputStream out = new FileOutputStream(target)) {
      in.transferTo(out);
    }
  }

  // merge a list of input streams
  // chain many streams with SequenceInputStream
  // read several parts as if they were one continuous input
  void sequence(List<InputStream> streams) {
    InputStream combined = new SequenceInputStream(Collections.enumeration(streams));
  }

  // buffer an output stream
  // wrap a stream in a BufferedOutputStream of a given size
  // writing one byte at a time is extremely slow
  void bufferOut(OutputStream out, int bufferSize) {
    OutputStream buffered = new BufferedOutputStream(out, bufferSize);
  }

  // append bytes to a file
  // open a FileOutputStream in append mode
  // add binary data to the end without erasing what is there
  void appendBytes(File file, byte[] data) throws Exception {
    try (OutputStream out = new FileOutputStream(file, true)) {
      out.write(data);
    }
  }

  // append to a file with FileWriter
  // add a line to an existing text file through a BufferedWriter
  // FileWriter wipes my file every time the program runs
  // FileWriter overwrites my file
  // Opening a FileWriter in append mode
  void appendWriter(File file, String line) throws Exception {
    try (BufferedWriter writer = new BufferedWriter(new FileWriter(file, StandardCharsets.UTF_8, true))) {
      writer.write(line);
      writer.newLine();
    }
  }

  // write a line with BufferedWriter
  // output text followed by the platform line break
  // everything I write ends up on one line
  void writeLine(BufferedWriter writer, String line) throws Exception {
    writer.write(line);
    writer.newLine();
  }

  // write a number as text to a Writer
  // output the digits of an int
  // writer.write(65) puts the letter A in my file
  void writeNumber(Writer writer, int number) throws Exception {
    writer.write(Integer.toString(number));
  }

  // write a file in a specific encoding
  // save text through an OutputStreamWriter with a charset
  // the legacy system needs the export in ISO-8859-1
  void writeEncoded(File file, String text, Charset charset) throws Exception {
    try (Writer writer = new OutputStreamWriter(new FileOutputStream(file), charset)) {
      writer.write(text);
    }
  }

  // write a UTF-8 file with a BOM
  // start a text file with a byte order mark
  // Excel shows garbled accents when opening my CSV
  void writeBom(Path path, String text) throws Exception {
    Files.writeString(path, "\uFEFF" + text);
  }

  // skip the BOM when reading
  // drop a leading byte order mark from a BufferedReader
  // the first column name has an invisible character in front
  void skipBom(BufferedReader reader) throws Exception {
    reader.mark(1);
    if (reader.read() != 0xFEFF) reader.reset();
  }

  // detect a file's encoding from its BOM
  // tell UTF-16 from UTF-8 by the first two bytes
  // Notepad saved it as Unicode and I must pick the right charset
  void detectBom(File file) throws Exception {
    try (InputStream in = new FileInputStream(file)) {
      int mark = in.read() << 8 | in.read();
      Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    }
  }

  // get the encoding of a reader
  // ask an InputStreamReader which charset it decodes with
  // what is my FileReader assuming about the text
  void encoding(InputStreamReader reader) {
    String encoding = reader.getEncoding();
  }

  // convert an OutputStream to a PrintWriter
  // get an auto-flushing println writer over a byte stream
  // print lines of UTF-8 text to a raw stream
  void printWriter(OutputStream out) {
    PrintWriter writer = new PrintWriter(out, true, StandardCharsets.UTF_8);
  }

  // convert an OutputStream to a PrintStream
  // wrap a byte stream so it behaves like System.out
  // the method prints to a PrintStream and I want it in my own stream
  void printStream(OutputStream out) {
    PrintStream printer = new PrintStream(out, true, StandardCharsets.UTF_8);
  }

  // check a PrintWriter for errors
  // find out whether printing failed
  // PrintWriter never throws even when the disk is full
  void checkError(PrintWriter writer) throws Exception {
    if (writer.checkError()) throw new IOException("Write failed");
  }

  // capture Writer output as a string
  // collect what a PrintWriter prints using a StringWriter
  // the template engine writes to a Writer but I want text back
  void captureWriter(Consumer<PrintWriter> producer) {
    StringWriter buffer = new StringWriter();
    producer.accept(new PrintWriter(buffer));
    String text = buffer.toString();
  }

  // clear a StringWriter
  // empty the buffer behind a StringWriter for reuse
  // old text is still there when I write to the StringWriter again
  void clearWriter(StringWriter writer) {
    writer.getBuffer().setLength(0);
  }

  // write an array of numbers to a file
  // save an int array with one value per line
  // dump my scores into a text file
  void writeInts(File file, int[] numbers) throws Exception {
    try (PrintWriter writer = new PrintWriter(file, StandardCharsets.UTF_8)) {
      for (int number : numbers) writer.println(number);
    }
  }

  // write a 2D array to a file
  // save a matrix as space-separated rows
  // store my game grid in a text file
  void writeMatrix(File file, int[][] matrix) throws Exception {
    try (PrintWriter writer = new PrintWriter(file, StandardCharsets.UTF_8)) {
      for (int[] row : matrix) writer.println(Arrays.stream(row).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    }
  }

  // read a matrix from a file
  // load rows of numbers into a 2D int array
  // turn a text grid of digits separated by spaces into int[][]
  void readMatrix(Path path) throws Exception {
    int[][] matrix = Files.readAllLines(path).stream()
        .filter(line -> !line.isBlank())
        .map(line -> Arrays.stream(line.trim().split("\\s+")).mapToInt(Integer::parseInt).toArray())
        .toArray(int[][]::new);
  }

  // write a map to a text file
  // save each HashMap entry as a key=value line
  // export my word counts so I can open them in an editor
  <K, V> void writeMap(File file, Map<K, V> map) throws Exception {
    try (PrintWriter writer = new PrintWriter(file, StandardCharsets.UTF_8)) {
      map.forEach((key, value) -> writer.println(key + "=" + value));
    }
  }

  // read a text file into a map
  // parse delimited key and value lines into a HashMap
  // load rows like name:Alice as a lookup table
  void readMap(Path path, String separator) throws Exception {
    Map<String, String> map = new HashMap<>();
    for (String line : Files.readAllLines(path)) {
      int index = line.indexOf(separator);
      if (index >= 0) map.put(line.substring(0, index).trim(), line.substring(index + separator.length()).trim());
    }
  }

  // write rows to a CSV file
  // export records as quoted comma-separated values
  // produce a spreadsheet file where fields may contain commas
  // Exporting data as a comma separated file
  // generate a .csv without a library
  void writeCsv(Path path, List<String[]> rows) throws Exception {
    try (BufferedWriter writer = Files.newBufferedWriter(path)) {
      for (String[] row : rows) {
        writer.write(Arrays.stream(row).map(cell -> '"' + cell.replace("\"", "\"\"") + '"').collect(Collectors.joining(",")));
        writer.write("\r\n");
      }
    }
  }

  // read a tab-separated file
  // split each TSV line into columns
  // load a tab delimited export keeping the empty cells
  void readTsv(Path path) throws Exception {
    try (Stream<String> lines = Files.lines(path)) {
      List<String[]> rows = lines.map(line -> line.split("\t", -1)).collect(Collectors.toList());
    }
  }

  // read a file line by line with Scanner
  // loop over a text file using hasNextLine
  // simplest way for a beginner to get each row of a .txt
  // hasNextLine loop over a text file
  // Using Scanner on a File
  void scannerLines(File file) throws Exception {
    List<String> lines = new ArrayList<>();
    try (Scanner scanner = new Scanner(file, StandardCharsets.UTF_8)) {
      while (scanner.hasNextLine()) lines.add(scanner.nextLine());
    }
  }

  // read a file into a StringBuilder
  // accumulate the lines of a FileReader in a builder
  // load a document into a mutable text buffer
  void intoBuilder(File file) throws Exception {
    StringBuilder content = new StringBuilder();
    try (BufferedReader reader = new BufferedReader(new FileReader(file, StandardCharsets.UTF_8))) {
      String line;
      while ((line = reader.readLine()) != null) content.append(line).append('\n');
    }
  }

  // read lines in batches
  // process a reader a fixed number of rows at a time
  // import a huge file in groups of 1000 lines
  void batches(BufferedReader reader, int batchSize, Consumer<List<String>> handler) throws Exception {
    List<String> batch = new ArrayList<>();
    String line;
    while ((line = reader.readLine()) != null) {
      batch.add(line);
      if (batch.size() == batchSize) {
        handler.accept(batch);
        batch = new ArrayList<>();
      }
    }
    if (!batch.isEmpty()) handler.accept(batch);
  }

  // transform a file line by line
  // read one text file and write modified lines to another
  // convert every row of a huge input without holding it in memory
  void transform(Path source, Path target, UnaryOperator<String> mapper) throws Exception {
    try (BufferedReader reader = Files.newBufferedReader(source); BufferedWriter writer = Files.newBufferedWriter(target)) {
      String line;
      while ((line = reader.readLine()) != null) {
        writer.write(mapper.apply(line));
        writer.newLine();
      }
    }
  }

  // get the current line number of a reader
  // ask a LineNumberReader how many lines were consumed
  // say which row of the input caused the parse error
  void lineNumber(LineNumberReader reader) {
    int lineNumber = reader.getLineNumber();
  }

  // peek at the next character of a reader
  // read a char and unread it with PushbackReader
  // my lexer needs one character of lookahead
  void peekChar(PushbackReader reader) throws Exception {
    int next = reader.read();
    if (next != -1) reader.unread(next);
  }

  // read numbers with StreamTokenizer
  // pull the numeric tokens out of a Reader
  // quickly parse lots of whitespace-separated values from input
  void tokenizer(Reader reader) throws Exception {
    StreamTokenizer tokenizer = new StreamTokenizer(reader);
    List<Double> numbers = new ArrayList<>();
    while (tokenizer.nextToken() != StreamTokenizer.TT_EOF) {
      if (tokenizer.ttype == StreamTokenizer.TT_NUMBER) numbers.add(tokenizer.nval);
    }
  }

  // read an int from a binary stream
  // get a big-endian 32-bit value with DataInputStream
  // the next four bytes of input are a number
  void readInt(DataInputStream in) throws Exception {
    int value = in.readInt();
  }

  // read a little-endian int from a stream
  // swap the byte order of DataInputStream.readInt
  // numbers written by a C program come out huge or negative
  void readLittle(DataInputStream in) throws Exception {
    int value = Integer.reverseBytes(in.readInt());
  }

  // write a little-endian int to a stream
  // output a 32-bit value low byte first with DataOutputStream
  // WAV and BMP headers need Intel byte order
  void writeLittle(DataOutputStream out, int value) throws Exception {
    out.writeInt(Integer.reverseBytes(value));
  }

  // read an unsigned short from a stream
  // get a 16-bit value from 0 to 65535 with DataInputStream
  // my two-byte length field turns negative
  void unsignedShort(DataInputStream in) throws Exception {
    int value = in.readUnsignedShort();
  }

  // write a string to a DataOutputStream
  // send text with writeUTF
  // store a name in a binary file so it can be read back exactly
  void writeUtf(DataOutputStream out, String text) throws Exception {
    out.writeUTF(text);
  }

  // read a string from a DataInputStream
  // receive text with readUTF
  // get back the message the other side sent using writeUTF
  void readUtf(DataInputStream in) throws Exception {
    String text = in.readUTF();
  }

  // read a length-prefixed message
  // receive one frame whose size comes first
  // how do I know where one message ends on a TCP stream
  void readFrame(DataInputStream in, int maxLength) throws Exception {
    int length = in.readInt();
    if (length < 0 || length > maxLength) throw new IOException("Bad frame length: " + length);
    byte[] message = new byte[length];
    in.readFully(message);
  }

  // save a double array to a binary file
  // write floating-point samples with DataOutputStream
  // store measurements compactly without losing precision
  void writeDoubles(File file, double[] values) throws Exception {
    try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(file)))) {
      for (double value : values) out.writeDouble(value);
    }
  }

  // check if a file is a PDF
  // verify a file type by its magic bytes
  // the extension says .pdf but does the content start with %PDF
  void isPdf(File file) throws Exception {
    try (InputStream in = new FileInputStream(file)) {
      boolean pdf = Arrays.equals(in.readNBytes(5), "%PDF-".getBytes(StandardCharsets.US_ASCII));
    }
  }

  // check if a file is binary or text
  // look for NUL bytes at the start of a file
  // skip images and executables when searching source files
  void isBinary(File file) throws Exception {
    try (InputStream in = new FileInputStream(file)) {
      byte[] head = in.readNBytes(8000);
      boolean binary = IntStream.range(0, head.length).anyMatch(i -> head[i] == 0);
    }
  }

  // print a hex dump of a stream
  // show bytes sixteen per row with offsets
  // inspect binary input the way xxd does
  void hexDump(InputStream in) throws Exception {
    byte[] row;
    for (long offset = 0; (row = in.readNBytes(16)).length > 0; offset += row.length) {
      System.out.printf("%08x  %s%n", offset, HexFormat.ofDelimiter(" ").formatHex(row));
    }
  }

  // print an InputStream to the console
  // dump a stream to standard output
  // quickly see what is inside a stream while debugging
  void printIn(InputStream in) throws Exception {
    in.transferTo(System.out);
  }

  // read from a stream with a timeout
  // give up on a blocking readLine after some seconds
  // wait at most 10 seconds for the user to type something
  void readTimeout(BufferedReader reader, ExecutorService executor, long seconds) throws Exception {
    Future<String> pending = executor.submit(reader::readLine);
    String line = pending.get(seconds, TimeUnit.SECONDS);
  }

  // pipe characters between threads
  // connect a PipedWriter to a PipedReader
  // let one thread read the text that another one produces
  void pipedChars() throws Exception {
    PipedWriter writer = new PipedWriter();
    PipedReader reader = new PipedReader(writer);
  }

  // split a file into parts
  // cut a large file into numbered pieces of a fixed size
  // break a backup into 100 MB chunks
  void split(Path path, int partSize) throws Exception {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] part;
      for (int index = 0; (part = in.readNBytes(partSize)).length > 0; index++) {
        Files.write(path.resolveSibling(path.getFileName() + ".part" + index), part);
      }
    }
  }

  // save an InputStream to a temp file
  // spool a stream to temporary storage
  // the library needs a real path but I only have a stream
  void spool(InputStream in) throws Exception {
    Path temp = Files.createTempFile("stream", ".tmp");
    try (OutputStream out = Files.newOutputStream(temp)) {
      in.transferTo(out);
    }
  }

  // save a Reader to a file
  // write a character stream to disk as UTF-8
  // persist the text coming out of a Reader
  void readerFile(Reader reader, Path path) throws Exception {
    try (Writer writer = Files.newBufferedWriter(path)) {
      reader.transferTo(writer);
    }
  }

  // convert a Reader to a BufferedReader
  // add buffering and readLine to any Reader
  // casting my Reader to BufferedReader throws ClassCastException
  void bufferReader(Reader reader) {
    BufferedReader buffered = new BufferedReader(reader);
  }

  // skip characters in a Reader
  // advance a character stream by a count
  // ignore a fixed-width prefix before parsing text
  void skipChars(Reader reader, long count) throws Exception {
    long skipped = reader.skip(count);
  }

  // write a string to a Writer
  // output text on a character stream
  // I was handed a Writer and need to put my message in it
  void writeText(Writer writer, String text) throws Exception {
    writer.write(text);
  }

  // write a StringBuilder to a file
  // append a builder's content to a file writer without toString
  // save the big report that I assembled in memory
  void builderFile(StringBuilder builder, Path path) throws Exception {
    try (Writer writer = Files.newBufferedWriter(path)) {
      writer.append(builder);
    }
  }

  // write a list of objects to a text file
  // print each element's toString on its own line
  // save my ArrayList in a form people can read
  <T> void objectsFile(List<T> items, Path path) throws Exception {
    Files.write(path, items.stream().map(String::valueOf).collect(Collectors.toList()));
  }

  // write a file with Windows line endings
  // end every line with CRLF regardless of platform
  // the bank's importer rejects files produced on Linux
  void crlf(Path path, List<String> lines) throws Exception {
    Files.writeString(path, lines.stream().map(line -> line + "\r\n").collect(Collectors.joining()));
  }

  // convert a stream to another encoding
  // transcode bytes from one charset to a different one
  // turn Shift_JIS input into UTF-8 output on the fly
  void transcode(InputStream in, Charset from, OutputStream out, Charset to) throws Exception {
    Writer writer = new OutputStreamWriter(out, to);
    new InputStreamReader(in, from).transferTo(writer);
    writer.flush();
  }

  // fail on invalid characters when reading
  // give an InputStreamReader a strict UTF-8 decoder
  // bad bytes silently turn into replacement symbols
  void strictReader(InputStream in) {
    Reader reader = new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder());
  }

  // read a CSV line by line with BufferedReader
  // split each row of a reader on commas
  // parse simple comma-separated records that have no quoting
  void csvRows(BufferedReader reader) throws Exception {
    List<String[]> rows = new ArrayList<>();
    String line;
    while ((line = reader.readLine()) != null) rows.add(line.split(",", -1));
  }

  // read a file paragraph by paragraph
  // split a text file on blank lines
  // my records are blocks of lines separated by an empty one
  void paragraphs(Path path) throws Exception {
    String[] paragraphs = Files.readString(path).strip().split("(?:\\r?\\n){2,}");
  }

  // find the line number of a text in a file
  // locate the first matching row with LineNumberReader
  // on which line does TODO first appear
  void findLine(Path path, String text) throws Exception {
    try (LineNumberReader reader = new LineNumberReader(Files.newBufferedReader(path))) {
      String line = reader.readLine();
      while (line != null && !line.contains(text)) line = reader.readLine();
      int lineNumber = line == null ? -1 : reader.getLineNumber();
    }
  }

  // compare two text files ignoring line endings
  // check that two files have the same lines
  // my expected output differs only by CRLF versus LF
  void sameLines(Path first, Path second) throws Exception {
    boolean same = Files.readAllLines(first).equals(Files.readAllLines(second));
  }

  // read only the bytes available now
  // take buffered input from a stream without blocking
  // poll a serial port without getting stuck in read
  void availableNow(InputStream in) throws Exception {
    byte[] data = in.readNBytes(in.available());
  }

  // extract a byte range from a stream
  // skip to an offset and take a number of bytes
  // I need bytes 500 to 999 of an input that cannot seek
  void streamRange(InputStream in, long offset, int length) throws Exception {
    in.skipNBytes(offset);
    byte[] data = in.readNBytes(length);
  }

  // put bytes back in front of a stream
  // prepend an already read header to the rest of an InputStream
  // I sniffed the first bytes and the parser needs them too
  void prependBytes(byte[] header, InputStream rest) {
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(header), rest);
  }

  // count the bytes written to a DataOutputStream
  // get the running size of binary output
  // at which offset will my next record start
  void dataSize(DataOutputStream out) {
    int written = out.size();
  }

  // read an array of ints from a binary stream
  // fill int[] with repeated DataInputStream.readInt calls
  // load a known number of 32-bit values from a data file
  void readInts(DataInputStream in, int count) throws Exception {
    int[] values = new int[count];
    for (int i = 0; i < count; i++) values[i] = in.readInt();
  }

  // parse a byte array with DataInputStream
  // read typed values out of in-memory bytes
  // decode the ints and strings packed in a message
  void dataBytes(byte[] message) {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(message));
  }

  // write a long string to a binary stream
  // output UTF-8 text with an int length in front
  // writeUTF throws UTFDataFormatException above 64 KB
  void longString(DataOutputStream out, String text) throws Exception {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  // copy System.out to a file and the console
  // tee standard output into a second stream
  // keep a transcript of everything my program prints
  void teeOut(OutputStream copy) {
    PrintStream console = System.out;
    System.setOut(new PrintStream(new OutputStream() {
      @Override public void write(int value) throws IOException {
        console.write(value);
        copy.write(value);
      }
      @Override public void flush() throws IOException {
        console.flush();
        copy.flush();
      }
    }, true));
  }
}
