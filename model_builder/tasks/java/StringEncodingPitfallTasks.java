import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.text.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

class StringEncodingPitfallTasks {

  // split a string on a plus sign
  // dangling meta character '+' split
  // PatternSyntaxException splitting on plus
  // break 1+2+3 into its terms without a regex error
  void splitPlus(String text) {
    String[] terms = text.split("\\+");
  }

  // split a string on a dollar sign
  // split by $ not working
  // dollar delimiter split
  // why does a$b$c stay in one piece when I split it
  void splitDollar(String text) {
    String[] parts = text.split("\\$");
  }

  // split on whitespace without an empty first element
  // split leading empty string
  // first token blank after split
  // my line starts with spaces and the word array begins with an empty entry
  void splitNoLeading(String line) {
    String[] words = line.isBlank() ? new String[0] : line.strip().split("\\s+");
  }

  // split a string on Unicode whitespace
  // split ignores nbsp
  // \s not matching non-breaking space
  // words copied from a web page are not separated when I split on spaces
  void splitUnicode(String text) {
    String[] words = text.split("(?U)\\s+");
  }

  // trim non-breaking spaces from both ends
  // trim not removing whitespace
  // strip char 160
  // a cell copied from Excel still ends in a space after trim
  void trimNbsp(String text) {
    String trimmed = text.replaceAll("^[\\h\\v]+|[\\h\\v]+$", "");
  }

  // get the second part of a split safely
  // ArrayIndexOutOfBoundsException after split
  // split index 1 out of bounds
  // some lines have no delimiter and reading the value after it crashes
  void secondPart(String line, String delimiter) {
    String[] parts = line.split(Pattern.quote(delimiter), 2);
    String value = parts.length > 1 ? parts[1] : "";
  }

  // cut at a delimiter that may be missing
  // StringIndexOutOfBoundsException begin 0, end -1
  // substring indexOf returns -1
  // keep the whole text when the character to cut at is not in it
  void cutOptional(String text, char delimiter) {
    int end = text.indexOf(delimiter);
    String head = end == -1 ? text : text.substring(0, end);
  }

  // split a string at the last delimiter
  // split last occurrence only
  // rsplit equivalent
  // turn a.b.c into the two pieces a.b and c
  void splitLast(String text, char delimiter) {
    int index = text.lastIndexOf(delimiter);
    String[] parts = index < 0 ? new String[] {text} : new String[] {text.substring(0, index), text.substring(index + 1)};
  }

  // split a path string on either kind of slash
  // split File.separator PatternSyntaxException
  // split windows or unix path
  // get the folder names whether the text uses forward slashes or backslashes
  void splitSlashes(String path) {
    String[] names = path.split("[/\\\\]+");
  }

  // split a string on a word ignoring case
  // case insensitive split
  // split by AND or and
  // break a query apart at a keyword however it is capitalized
  void splitWord(String text, String word) {
    String[] parts = text.split("(?i)\\s*\\b" + Pattern.quote(word) + "\\b\\s*");
  }

  // replace dots with slashes
  // replaceAll dot replaces everything
  // package name to folder path
  // every character changed when I only wanted to swap the periods in com.example.app
  void dotsToSlashes(String name) {
    String path = name.replace('.', '/');
  }

  // remove all backslashes from a string
  // replaceAll backslash PatternSyntaxException
  // strip backslash
  // get rid of the escape slashes in text without a regex error
  void removeBackslashes(String text) {
    String cleaned = text.replace("\\", "");
  }

  // escape double quotes with a backslash
  // add slash before quotes
  // escape quotation marks
  // text with quotes in it breaks the quoted literal that I generate
  void escapeQuotes(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"");
  }

  // escape a string for JSON without a library
  // json escape plain jdk
  // illegal unquoted character in json string
  // quotes and newlines in a value make my hand-built JSON invalid
  void escapeJson(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c == '"' || c == '\\') {
        json.append('\\').append(c);
      } else if (c < 0x20) {
        json.append(String.format("\\u%04x", (int) c));
      } else {
        json.append(c);
      }
    }
    String literal = json.append('"').toString();
  }

  // quote a CSV field that has commas or quotes
  // escape csv value
  // comma in data shifts columns
  // an address with a comma ends up in two cells of my export
  void quoteCsv(String value) {
    boolean special = value.chars().anyMatch(c -> ",\"\r\n".indexOf(c) >= 0);
    String field = special ? "\"" + value.replace("\"", "\"\"") + "\"" : value;
  }

  // parse a CSV line with quoted fields
  // csv parser no library
  // csv escaped double quotes
  // read a row where cells are wrapped in quotes and may hold commas
  void parseCsv(String line) {
    List<String> fields = new ArrayList<>();
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (quoted && line.startsWith("\"\"", i)) {
        field.append(line.charAt(++i));
      } else if (c == '"') {
        quoted = !quoted;
      } else if (c == ',' && !quoted) {
        fields.add(field.toString());
        field.setLength(0);
      } else {
        field.append(c);
      }
    }
    fields.add(field.toString());
  }

  // escape percent signs before formatting
  // UnknownFormatConversionException
  // String.format fails on % in text
  // printf crashes when the message it is built from holds a percent character
  void escapePercent(String text) {
    String formatSafe = text.replace("%", "%%");
  }

  // format a double with a dot in every locale
  // String.format comma instead of dot
  // force decimal point
  // my program writes 3,14 on German machines but the file needs 3.14
  void formatDot(double value, int decimals) {
    String text = String.format(Locale.ROOT, "%." + decimals + "f", value);
  }

  // format an int with decimal places
  // IllegalFormatConversionException f != java.lang.Integer
  // print integer as 5.00
  // %.2f throws when the argument is a whole number
  void formatIntDecimals(int number) {
    String text = String.format("%.2f", (double) number);
  }

  // pass an int array as format arguments
  // String.format with int[]
  // IllegalFormatConversionException d != [I
  // a primitive array is taken as one argument instead of filling each placeholder
  void formatInts(String format, int[] values) {
    String text = String.format(format, Arrays.stream(values).boxed().toArray());
  }

  // join two chars into a string
  // adding chars gives number
  // concatenate char char
  // why does 'a' + 'b' print 195
  void joinChars(char first, char second) {
    String pair = String.valueOf(new char[] {first, second});
  }

  // start a StringBuilder with a char
  // new StringBuilder(char) is empty
  // StringBuilder constructor drops character
  // the letter I pass when creating a builder is taken as its capacity
  void builderFromChar(char first) {
    StringBuilder builder = new StringBuilder().append(first);
  }

  // check if two StringBuilders hold the same text
  // StringBuilder equals always false
  // StringBuilder content equality
  // two builders with identical characters are reported as different
  void buildersEqual(StringBuilder first, StringBuilder second) {
    boolean same = first.compareTo(second) == 0;
  }

  // compare a char with a one-letter string
  // incomparable types char and String
  // char equals string
  // test whether the letter that I have is exactly the text the user typed
  void charEqualsString(char letter, String text) {
    boolean same = String.valueOf(letter).equals(text);
  }

  // append a value without printing null
  // concatenation shows "null"
  // skip null in StringBuilder
  // missing middle names appear as the word null in my output
  void appendNullable(StringBuilder builder, Object value) {
    builder.append(Objects.toString(value, ""));
  }

  // treat the text "null" as a missing value
  // string "null" vs null
  // null check fails on literal null text
  // the server sends the word null and my check for missing data lets it through
  void nullText(String text) {
    String value = text == null || text.strip().equalsIgnoreCase("null") ? null : text;
  }

  // switch on a string that may be null
  // switch NullPointerException string
  // null-safe switch
  // avoid a crash when the command that I branch on is missing
  void switchNull(String command, Runnable start, Runnable fallback) {
    switch (Objects.requireNonNullElse(command, "")) {
      case "start":
        start.run();
        break;
      default:
        fallback.run();
    }
  }

  // check that a string is neither of two values
  // not equals or always true
  // string != a && != b
  // my test that the answer is not yes or not no never fails
  void neither(String text, String first, String second) {
    boolean neither = !first.equals(text) && !second.equals(text);
  }

  // match a regex anywhere in multi-line text
  // matches false with newline
  // .* fails across lines
  // String.matches stops working as soon as the input has a line break
  void matchesMultiline(String text, String regex) {
    boolean found = Pattern.compile(regex, Pattern.DOTALL).matcher(text).find();
  }

  // get a regex group as an Optional
  // IllegalStateException No match found
  // matcher.group before find
  // reading a captured value throws although the pattern looks right
  void groupOptional(Pattern pattern, String text) {
    Optional<String> value = pattern.matcher(text).results().findFirst().map(match -> match.group(1));
  }

  // match the shortest text between angle brackets
  // regex too greedy
  // non-greedy match
  // my pattern swallows everything from the first < to the very last >
  void reluctant(String text) {
    List<String> tags = Pattern.compile("<(.+?)>").matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // extract the values in curly braces
  // PatternSyntaxException Illegal repetition
  // regex literal curly brace
  // pull id and name out of /users/{id}/{name}
  void curly(String text) {
    List<String> names = new ArrayList<>();
    Matcher matcher = Pattern.compile("\\{([^{}]*)\\}").matcher(text);
    while (matcher.find()) {
      names.add(matcher.group(1));
    }
  }

  // match long quoted strings without overflowing the stack
  // regex StackOverflowError
  // possessive quantifier quoted string
  // a pattern for string literals with escapes blows up on big input
  void possessive(String text) {
    Matcher literals = Pattern.compile("\"[^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+\"").matcher(text);
  }

  // match words that have accented letters
  // \w not matching umlauts
  // regex unicode letters
  // café is cut to caf when I extract the words
  void unicodeWords(String text) {
    List<String> words = Pattern.compile("[\\p{L}\\p{M}]+").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // search ignoring case in non-English text
  // CASE_INSENSITIVE not working cyrillic
  // UNICODE_CASE flag
  // my case-blind pattern finds a and A but not é and É
  void unicodeCase(String text, String word) {
    boolean found = Pattern.compile(Pattern.quote(word), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE).matcher(text).find();
  }

  // find a whole word that ends in a symbol
  // \b fails with c++
  // word boundary special characters
  // search for C# as a complete term with lookarounds
  void symbolWord(String text, String term) {
    boolean found = Pattern.compile("(?<!\\w)" + Pattern.quote(term) + "(?!\\w)").matcher(text).find();
  }

  // swap two words in a string at once
  // chained replace overwrites earlier replacement
  // simultaneous replace
  // turn every cat into dog and every dog into cat
  void swapWords(String text, String first, String second) {
    Pattern either = Pattern.compile(Pattern.quote(first) + "|" + Pattern.quote(second));
    String swapped = either.matcher(text).replaceAll(match -> Matcher.quoteReplacement(match.group().equals(first) ? second : first));
  }

  // replace the nth occurrence of a substring
  // replace second match only
  // change specific occurrence
  // alter just the third comma and leave the others alone
  void replaceNth(String text, String target, String replacement, int n) {
    String result = Pattern.compile(Pattern.quote(target)).matcher(text).results().skip(n - 1).findFirst()
        .map(match -> text.substring(0, match.start()) + replacement + text.substring(match.end())).orElse(text);
  }

  // replace the first occurrence of literal text
  // replaceFirst without regex
  // Illegal group reference replaceFirst
  // change one occurrence when the search or the new text has dollars or brackets
  void replaceFirstLiteral(String text, String target, String replacement) {
    String result = text.replaceFirst(Pattern.quote(target), Matcher.quoteReplacement(replacement));
  }

  // remove whitespace except inside quotes
  // strip spaces outside quotes
  // minify keeping quoted text
  // squeeze the blanks out of a line but leave "hello world" intact
  void spacesOutsideQuotes(String text) {
    String compact = text.replaceAll("(\"[^\"]*\")|\\s+", "$1");
  }

  // remove NUL characters from a string
  // invalid byte sequence for encoding UTF8 0x00
  // strip \0 from text
  // PostgreSQL rejects my text because it holds zero characters
  void removeNul(String text) {
    String cleaned = text.replace("\0", "");
  }

  // remove carriage returns from a string
  // ^M at end of line
  // strip \r
  // lines from a Windows file look equal but the comparison fails
  void removeCr(String text) {
    String cleaned = text.replace("\r", "");
  }

  // remove characters outside the basic multilingual plane
  // Incorrect string value \xF0\x9F mysql
  // strip 4-byte utf-8
  // make text fit a utf8mb3 column by dropping supplementary characters
  void removeSupplementary(String text) {
    String cleaned = text.codePoints().filter(Character::isBmpCodePoint)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).toString();
  }

  // remove unpaired surrogates from a string
  // lone surrogate cleanup
  // half an emoji breaks encoding
  // a cut-off emoji turns into a question mark when the text is saved
  void loneSurrogates(String text) {
    String cleaned = text.replaceAll("\\p{Cs}", "");
  }

  // find the invisible characters in a string
  // identical strings not equal
  // detect hidden characters
  // two values print the same yet equals says false, so list what cannot be seen
  void invisible(String text) {
    List<String> hidden = text.codePoints()
        .filter(c -> Character.isISOControl(c) || Character.getType(c) == Character.FORMAT || (c != ' ' && Character.isSpaceChar(c)))
        .mapToObj(c -> String.format("U+%04X", c)).collect(Collectors.toList());
  }

  // replace typographic dashes with hyphens
  // en dash to hyphen
  // unicode minus NumberFormatException
  // a negative number pasted from Word has a dash that will not parse
  void dashes(String text) {
    String plain = text.replaceAll("[\\p{Pd}\\u2212]", "-");
  }

  // spell out German umlauts
  // ä to ae
  // transliterate umlaut eszett
  // write Müller as Mueller and Straße as Strasse
  void umlauts(String text) {
    String plain = text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue").replace("Ä", "Ae").replace("Ö", "Oe").replace("Ü", "Ue").replace("ß", "ss");
  }

  // compare strings with full case folding
  // equalsIgnoreCase ß SS false
  // casefold equivalent
  // STRASSE and straße should count as the same word
  void caseFold(String first, String second) {
    boolean same = first.toUpperCase(Locale.ROOT).equals(second.toUpperCase(Locale.ROOT));
  }

  // keep binary data in a string without corrupting it
  // byte[] to String and back differs
  // lossless bytes string round trip
  // map every byte to exactly one character so nothing is replaced
  void losslessBytes(byte[] bytes) {
    String raw = new String(bytes, StandardCharsets.ISO_8859_1);
  }

  // decode only the bytes that were read
  // garbage at end of string from buffer
  // trailing squares after read
  // the text that I build from my buffer has leftovers of the previous message
  void decodeRead(InputStream in, byte[] buffer) throws IOException {
    int count = in.read(buffer);
    String text = count < 0 ? "" : new String(buffer, 0, count, StandardCharsets.UTF_8);
  }

  // decode UTF-8 that arrives in chunks
  // multibyte character split across buffers
  // incremental CharsetDecoder
  // letters get corrupted where one network packet ends and the next begins
  void decodeChunks(CharsetDecoder decoder, ByteBuffer pending, StringBuilder text) throws CharacterCodingException {
    pending.flip();
    CharBuffer chars = CharBuffer.allocate(pending.remaining());
    CoderResult result = decoder.decode(pending, chars, false);
    if (result.isError()) {
      result.throwException();
    }
    pending.compact();
    text.append(chars.flip());
  }

  // read a file as UTF-8 and fall back to Windows-1252
  // MalformedInputException Input length = 1
  // read file unknown encoding
  // some uploads are ANSI and some are Unicode and I must open both
  void readFallback(Path path) throws IOException {
    String text;
    try {
      text = Files.readString(path);
    } catch (CharacterCodingException e) {
      text = new String(Files.readAllBytes(path), Charset.forName("windows-1252"));
    }
  }

  // read the lines of a file that has invalid bytes
  // Files.lines UncheckedIOException MalformedInputException
  // tolerate bad utf-8 in log
  // one broken character should not stop me from reading the rest of the file
  void lenientLines(Path path) throws IOException {
    List<String> lines;
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(Files.newInputStream(path), StandardCharsets.UTF_8))) {
      lines = reader.lines().collect(Collectors.toList());
    }
  }

  // read a UTF-16 text file
  // spaces between every character reading file
  // ÿþ at start of file
  // a file written by PowerShell comes out with a gap after each letter
  void readUtf16(Path path) throws IOException {
    List<String> lines = Files.readAllLines(path, StandardCharsets.UTF_16);
  }

  // read a properties file that starts with a BOM
  // first property key null
  // properties byte order mark
  // after saving in Notepad only the top setting cannot be found
  void propertiesBom(Path path) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(Files.readString(path).replaceFirst("^\\x{FEFF}", "")));
  }

  // write text in a charset that lacks some characters
  // UnmappableCharacterException writing file
  // replace unencodable with question mark
  // saving as Latin-1 fails on the euro sign and I accept a substitute
  void writeLossy(Path path, String text, Charset charset) throws IOException {
    Files.write(path, text.getBytes(charset));
  }

  // list the characters that a charset cannot encode
  // which chars become question marks
  // find unmappable characters
  // tell the user what would be lost by saving in a legacy code page
  void unmappable(String text, Charset charset) {
    CharsetEncoder encoder = charset.newEncoder();
    List<String> lost = text.codePoints().distinct().mapToObj(Character::toString).filter(s -> !encoder.canEncode(s)).collect(Collectors.toList());
  }

  // guess the charset of some bytes
  // detect encoding no library
  // try several charsets
  // pick the first candidate encoding under which my data survives a round trip
  void guessCharset(byte[] bytes, List<Charset> candidates) {
    Optional<Charset> guess = candidates.stream().filter(charset -> Arrays.equals(bytes, new String(bytes, charset).getBytes(charset))).findFirst();
  }

  // repair text that was read as Windows-1252
  // â€™ instead of apostrophe
  // mojibake cp1252 utf-8
  // curly quotes and dashes show up as three odd symbols each
  void mojibake(String garbled) {
    String repaired = new String(garbled.getBytes(Charset.forName("windows-1252")), StandardCharsets.UTF_8);
  }

  // decode a string with \x escapes
  // \xC3\xA9 to text
  // unescape hex bytes
  // a log prints non-ASCII bytes as backslash-x codes and I want the letters back
  void hexEscapes(String escaped) {
    String raw = Pattern.compile("\\\\x(\\p{XDigit}{2})").matcher(escaped)
        .replaceAll(match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
    String text = new String(raw.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  // decode quoted-printable text
  // =C3=A9 in email body
  // quoted printable no javamail
  // a raw mail has equals signs at line ends and hex codes for accents
  void quotedPrintable(String encoded, Charset charset) {
    String raw = Pattern.compile("=(\\p{XDigit}{2})").matcher(encoded.replaceAll("=\\r?\\n", ""))
        .replaceAll(match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
    String text = new String(raw.getBytes(StandardCharsets.ISO_8859_1), charset);
  }

  // encode a non-ASCII mail subject
  // RFC 2047 encoded word
  // email subject question marks
  // put accented text into a message header as =?UTF-8?B?...?=
  void encodedWord(String subject) {
    String header = "=?UTF-8?B?" + Base64.getEncoder().encodeToString(subject.getBytes(StandardCharsets.UTF_8)) + "?=";
  }

  // decode Base64 whose plus signs became spaces
  // Illegal base64 character 20
  // base64 broken by query string
  // a token passed in a URL parameter no longer decodes
  void base64Spaces(String encoded) {
    byte[] bytes = Base64.getDecoder().decode(encoded.replace(' ', '+'));
  }

  // read the payload of a JWT for debugging
  // Illegal base64 character 2e
  // view jwt claims unverified
  // look at the JSON in the middle part of a token without checking its signature
  void jwtPayload(String token) {
    String unverifiedJson = new String(Base64.getUrlDecoder().decode(token.split("\\.")[1]), StandardCharsets.UTF_8);
  }

  // URL-decode text that has a stray percent sign
  // URLDecoder Illegal hex characters in escape pattern
  // Incomplete trailing escape
  // decoding a parameter such as 50% off throws
  void strayPercent(String encoded) {
    String decoded = URLDecoder.decode(encoded.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
  }

  // encode like JavaScript's encodeURIComponent
  // encodeURIComponent equivalent
  // URLEncoder differs from javascript
  // produce exactly the escaping that the browser makes for a parameter
  void encodeUriComponent(String text) {
    String encoded = URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20").replace("%21", "!")
        .replace("%27", "'").replace("%28", "(").replace("%29", ")").replace("%7E", "~");
  }

  // percent-encode strictly by RFC 3986
  // oauth signature encoding
  // URLEncoder asterisk tilde
  // the API rejects my signed request because * and ~ are escaped the wrong way
  void rfc3986(String text) {
    String encoded = URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20").replace("*", "%2A").replace("%7E", "~");
  }

  // convert a char array to bytes without making a string
  // char[] password to byte[]
  // encode chars utf-8 securely
  // get the bytes of a secret while keeping it out of the string heap
  void charsToBytes(char[] secret) {
    ByteBuffer buffer = StandardCharsets.UTF_8.encode(CharBuffer.wrap(secret));
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    Arrays.fill(buffer.array(), (byte) 0);
  }

  // parse a printed byte list back into bytes
  // "[72, 105]" to byte[]
  // reverse Arrays.toString bytes
  // I logged a byte array as signed numbers in brackets and need the data again
  void parseByteList(String printed) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Pattern.compile("-?\\d+").matcher(printed).results().forEach(match -> out.write(Byte.parseByte(match.group())));
    byte[] bytes = out.toByteArray();
  }

  // parse hex that has an odd number of digits
  // HexFormat string length not even
  // odd length hex to bytes
  // the leading zero of my hex value was lost and it will not convert
  void oddHex(String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex.length() % 2 == 0 ? hex : "0" + hex);
  }

  // pad a string to a fixed number of bytes
  // fixed width record multibyte
  // pad by byte length
  // accented names shift the columns of my byte-counted flat file
  void padBytes(String text, int width, Charset charset) {
    String padded = text + " ".repeat(Math.max(0, width - text.getBytes(charset).length));
  }

  // estimate the terminal width of Chinese text
  // printf misaligned with CJK
  // double width characters count
  // ideographs take two columns and break the alignment of my console table
  void displayWidth(String text) {
    int columns = text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
  }

  // reverse a string without breaking accents or emoji
  // reverse by grapheme
  // combining marks move after reverse
  // flags and skin tones fall apart when I turn the text around
  void reverseGraphemes(String text) {
    List<String> clusters = Pattern.compile("\\X").matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayList::new));
    Collections.reverse(clusters);
    String reversed = String.join("", clusters);
  }

  // get the first character even if it is an emoji
  // charAt returns half of emoji
  // first code point as string
  // the avatar initial shows a question mark for some user names
  void firstCodePoint(String text) {
    String initial = text.isEmpty() ? "" : Character.toString(text.codePointAt(0));
  }

  // capitalize a name with hyphens and apostrophes
  // title case o'brien
  // capitalize after hyphen
  // turn jean-luc d'arc into Jean-Luc D'Arc
  void capitalizeName(String name) {
    String proper = Pattern.compile("(?<!\\p{L})\\p{L}").matcher(name.toLowerCase(Locale.ROOT)).replaceAll(match -> match.group().toUpperCase(Locale.ROOT));
  }

  // split camel case and keep acronyms together
  // camelCase split XMLParser
  // acronym aware word split
  // parseHTTPResponse should give parse, HTTP and Response, not single letters
  void acronyms(String name) {
    String[] words = name.split("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
  }

  // check if a comma-separated string has an exact item
  // contains matches partial value
  // find in csv string
  // looking for 1 in 10,11,12 wrongly says that it is there
  void containsItem(String csv, String item) {
    boolean present = Arrays.asList(csv.strip().split("\\s*,\\s*")).contains(item);
  }

  // remove an item from a comma-separated string
  // delete value from csv string
  // replace leaves double comma
  // take b out of a,b,c and get a,c
  void removeItem(String csv, String item) {
    String remaining = Arrays.stream(csv.split(",")).map(String::strip).filter(part -> !part.equals(item)).collect(Collectors.joining(","));
  }

  // parse a printed list back into strings
  // "[a, b, c]" to List
  // reverse of ArrayList toString
  // I saved a list as its bracketed text and want the elements again
  void parsePrintedList(String printed) {
    String inner = printed.substring(1, printed.length() - 1);
    List<String> items = inner.isEmpty() ? List.of() : List.of(inner.split(", ", -1));
  }

  // parse a printed map back into a map
  // "{a=1, b=2}" to HashMap
  // reverse of Map toString
  // recover keys and values from the text that a logged map produced
  void parsePrintedMap(String printed) {
    Map<String, String> map = new LinkedHashMap<>();
    Matcher matcher = Pattern.compile("([^{,=\\s][^,=]*)=([^,}]*)").matcher(printed);
    while (matcher.find()) {
      map.put(matcher.group(1), matcher.group(2));
    }
  }

  // print any object that might be an array
  // prints [I@1b6d3586
  // array toString unknown type
  // my generic logger shows Ljava.lang.String and a hash instead of contents
  void printAny(Object value) {
    String wrapped = Arrays.deepToString(new Object[] {value});
    System.out.println(wrapped.substring(1, wrapped.length() - 1));
  }

  // escape the wildcards of a SQL LIKE term
  // LIKE underscore matches anything
  // escape % in like parameter
  // a search for 100% returns every row that starts with 100
  void escapeLike(String term) {
    String escaped = term.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_");
  }

  // match a string against a SQL LIKE pattern
  // like operator in java
  // convert % and _ to regex
  // filter in memory the way that the database does with Jo%n_
  void likeMatch(String text, String like) {
    String regex = like.codePoints().mapToObj(c -> c == '%' ? ".*" : c == '_' ? "." : Pattern.quote(Character.toString(c))).collect(Collectors.joining());
    boolean matches = Pattern.compile(regex, Pattern.DOTALL).matcher(text).matches();
  }

  // stop a CSV cell from running as a formula
  // csv injection
  // excel treats value as formula
  // exported text that starts with = or + must stay plain text in a spreadsheet
  void csvFormula(String value) {
    String safe = !value.isEmpty() && "=+-@\t\r".indexOf(value.charAt(0)) >= 0 ? "'" + value : value;
  }

  // escape bare ampersands in XML text
  // The entity name must immediately follow the '&'
  // fix unescaped & in xml
  // a feed has AT&T in it and will not parse, but existing entities must stay
  void bareAmpersands(String xml) {
    String fixed = xml.replaceAll("&(?!(?:amp|lt|gt|quot|apos|#\\d+|#x\\p{XDigit}+);)", "&amp;");
  }

  // fill placeholders in braces one by one
  // slf4j style {} formatting
  // python format equivalent
  // substitute my arguments for each empty pair of curly brackets in order
  void bracePlaceholders(String template, List<?> arguments) {
    Iterator<?> next = arguments.iterator();
    String message = Pattern.compile("\\{\\}").matcher(template).replaceAll(match -> next.hasNext() ? Matcher.quoteReplacement(String.valueOf(next.next())) : "{}");
  }

  // let a Scanner read comma-separated values over several lines
  // useDelimiter comma InputMismatchException
  // scanner delimiter comma or newline
  // the last field of one row is glued to the first of the next
  void scannerDelimiter(Scanner scanner) {
    scanner.useDelimiter("\\h*,\\h*|\\R");
  }

  // recover from bad Scanner input in a loop
  // InputMismatchException infinite loop
  // try catch nextInt repeats forever
  // after a letter is typed my prompt prints endlessly without waiting
  void scannerRecover(Scanner scanner) {
    Integer number = null;
    while (number == null) {
      try {
        number = scanner.nextInt();
      } catch (InputMismatchException e) {
        System.out.println("Not a number: " + scanner.next());
      }
    }
  }

  // read a line when the console is null
  // System.console() null in IDE
  // console NullPointerException eclipse
  // keyboard input should work both in a terminal and inside IntelliJ
  void consoleFallback(BufferedReader stdin) throws IOException {
    Console console = System.console();
    String line = console != null ? console.readLine() : stdin.readLine();
  }

  // show a prompt before input is read
  // print not shown until newline
  // flush System.out
  // my question only appears after the answer has been typed
  void flushPrompt(String prompt) {
    System.out.print(prompt);
    System.out.flush();
  }

  // read the next non-empty line from a Scanner
  // nextLine returns empty string
  // scanner skips input
  // ignore leftover line breaks until there is real text
  void nextNonEmpty(Scanner scanner) {
    String line = "";
    while (line.isBlank() && scanner.hasNextLine()) {
      line = scanner.nextLine();
    }
  }

  // find out why a Scanner stopped early
  // scanner not reading whole file
  // hasNextLine false but file not empty
  // surface the hidden read error after scanning ends halfway
  void scannerError(Scanner scanner) throws IOException {
    IOException failure = scanner.ioException();
    if (failure != null) {
      throw failure;
    }
  }

  // load properties that hold Windows paths
  // properties backslashes disappear
  // Malformed uxxxx encoding
  // C:\temp in my config file is mangled when it is loaded
  void propertiesBackslash(Path path) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(Files.readString(path).replace("\\", "\\\\")));
  }

  // trim the values of a properties file
  // properties trailing space
  // getProperty value not equal
  // an invisible blank after true in my config makes the setting fail
  void trimProperties(Properties properties) {
    properties.replaceAll((key, value) -> value.toString().strip());
  }

  // save properties without the date comment
  // Properties.store remove timestamp
  // reproducible properties file
  // the config changes in git on every save because of its first line
  void storeNoDate(Properties properties, Path path) throws IOException {
    StringWriter writer = new StringWriter();
    properties.store(writer, null);
    Files.write(path, writer.toString().lines().filter(line -> !line.startsWith("#")).collect(Collectors.toList()));
  }

  // save properties with readable non-ASCII text
  // Properties.store escapes unicode
  // write properties utf-8
  // my translations are written as backslash-u codes instead of letters
  void storeUtf8(Properties properties, Path path) throws IOException {
    try (Writer writer = Files.newBufferedWriter(path, StandardCharsets.UTF_8)) {
      properties.store(writer, null);
    }
  }

  // store a number in Properties
  // Properties.store ClassCastException Integer
  // getProperty null after put
  // an int that I put in the settings cannot be read back or saved
  void propertyNumber(Properties properties, String key, int value) {
    properties.setProperty(key, Integer.toString(value));
  }

  // find a file whose name has accents on macOS
  // filename NFD vs NFC
  // accented file name not equal
  // the folder lists résumé.txt but comparing with my string never matches
  void accentFile(Path directory, String name) throws IOException {
    String wanted = Normalizer.normalize(name, Normalizer.Form.NFC);
    Optional<Path> match;
    try (Stream<Path> files = Files.list(directory)) {
      match = files.filter(file -> Normalizer.normalize(file.getFileName().toString(), Normalizer.Form.NFC).equals(wanted)).findFirst();
    }
  }

  // detect the line ending of a text
  // CRLF or LF check
  // which newline does file use
  // keep the same kind of line break when I write the content back
  void lineEnding(String text) {
    String ending = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
  }

  // split text into lines and keep the line endings
  // splitlines keepends
  // readLine drops newline
  // I need every line together with its original terminator
  void keepEnds(String text) {
    String[] lines = text.split("(?<=\\n)|(?<=\\r)(?!\\n)");
  }
}
