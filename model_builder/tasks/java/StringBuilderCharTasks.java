import java.nio.*;
import java.nio.charset.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

class StringBuilderCharTasks {
  // convert a StringBuilder to a string
  // get the finished text out of a builder
  // the method wants a String and I have a StringBuilder
  // StringBuilder cannot be converted to String
  // Getting the final text out of a StringBuilder
  void builderToString(StringBuilder builder) {
    String text = builder.toString();
  }

  // convert a string to a StringBuilder
  // make a mutable copy of some text
  // I want to edit the characters of a String in place
  void stringToBuilder(String text) {
    StringBuilder builder = new StringBuilder(text);
  }

  // append to a StringBuilder
  // add text at the end of a builder
  // tack another piece onto the string I am assembling
  // Adding text to the end of a StringBuilder
  // concatenating onto a StringBuilder
  void append(StringBuilder builder, String text) {
    builder.append(text);
  }

  // append a newline to a StringBuilder
  // add a line of text followed by the line separator
  // is there something like AppendLine from C#?
  // equivalent of C# StringBuilder.AppendLine
  // Adding a line break in a StringBuilder
  void appendLine(StringBuilder builder, String line) {
    builder.append(line).append(System.lineSeparator());
  }

  // prepend to a StringBuilder
  // add text at the beginning of a builder
  // I need to put something in front of what is already assembled
  // Inserting at the beginning of a StringBuilder
  // append to the front of a StringBuilder
  void prepend(StringBuilder builder, String text) {
    builder.insert(0, text);
  }

  // append part of a string to a StringBuilder
  // add a range of characters to a builder without substring
  // copy only positions start to end of the text into my buffer
  void appendRange(StringBuilder builder, String text, int start, int end) {
    builder.append(text, start, end);
  }

  // append formatted text to a StringBuilder
  // write printf-style output into a builder
  // what is the equivalent of AppendFormat?
  void appendFormatted(StringBuilder builder, String name, int count) {
    builder.append(String.format("%s: %d%n", name, count));
  }

  // append a separator only between items
  // add a comma first unless the builder is still empty
  // avoid the extra delimiter at the end when assembling a list by hand
  void appendSeparated(StringBuilder builder, String item) {
    if (builder.length() > 0) builder.append(", ");
    builder.append(item);
  }

  // append a string n times to a StringBuilder
  // repeat text directly into a builder
  // add one indent per nesting level without a loop
  void appendRepeated(StringBuilder builder, String text, int count) {
    builder.repeat(text, count);
  }

  // check if a StringBuilder is empty
  // test whether a builder holds no characters
  // has anything been appended yet?
  void builderEmpty(StringBuilder builder) {
    boolean empty = builder.length() == 0;
  }

  // get the length of a StringBuilder
  // number of characters in a builder so far
  // how much text have I appended?
  void builderLength(StringBuilder builder) {
    int length = builder.length();
  }

  // replace all occurrences in a StringBuilder
  // substitute every copy of a substring in a builder in place
  // StringBuilder.replace only takes indexes and I want to replace by text
  void builderReplaceAll(StringBuilder builder, String target, String replacement) {
    int index = target.isEmpty() ? -1 : builder.indexOf(target);
    while (index >= 0) {
      builder.replace(index, index + target.length(), replacement);
      index = builder.indexOf(target, index + replacement.length());
    }
  }

  // truncate a StringBuilder
  // cut a builder down to a maximum length
  // throw away everything appended beyond a size limit
  void truncateBuilder(StringBuilder builder, int maxLength) {
    builder.setLength(Math.min(builder.length(), maxLength));
  }

  // reverse a StringBuilder in place
  // flip the order of the characters in a builder
  // I appended the digits backwards and need to turn them round
  void reverseBuilder(StringBuilder builder) {
    builder.reverse();
  }

  // remove trailing whitespace from a StringBuilder
  // right-trim a builder in place
  // there is no trim method on StringBuilder
  void trimBuilder(StringBuilder builder) {
    int end = builder.length();
    while (end > 0 && Character.isWhitespace(builder.charAt(end - 1))) end--;
    builder.setLength(end);
  }

  // reserve capacity in a StringBuilder
  // grow the internal buffer of a builder ahead of time
  // make room before appending a lot more text
  void ensureCapacity(StringBuilder builder, int extra) {
    builder.ensureCapacity(builder.length() + extra);
  }

  // convert a StringBuilder to a char array
  // copy the characters of a builder out with getChars
  // get a char[] from assembled text without creating a String
  void builderToChars(StringBuilder builder) {
    char[] chars = new char[builder.length()];
    builder.getChars(0, builder.length(), chars, 0);
  }

  // build a string with a StringBuffer
  // thread-safe mutable text with synchronized appends
  // an older API requires a StringBuffer holding these pieces
  void buildWithBuffer(List<String> parts) {
    StringBuffer buffer = new StringBuffer();
    for (String part : parts) buffer.append(part);
  }

  // clear a StringBuffer
  // delete the whole content of a string buffer
  // empty a shared StringBuffer so it can be used again
  void clearBuffer(StringBuffer buffer) {
    buffer.delete(0, buffer.length());
  }

  // build a delimited string with StringJoiner
  // add values one at a time with a separator between them
  // assemble "1, 2, 3" in a loop without handling the last comma
  <T> void joinWithJoiner(List<T> items) {
    StringJoiner joiner = new StringJoiner(", ");
    for (T item : items) joiner.add(String.valueOf(item));
    String joined = joiner.toString();
  }

  // set the text for an empty StringJoiner
  // placeholder result when nothing was joined
  // print "none" rather than a blank when the list has no entries
  void joinerEmptyValue(StringJoiner joiner, String placeholder) {
    joiner.setEmptyValue(placeholder);
  }

  // merge two StringJoiners
  // add the contents of one joiner to another
  // combine two partly built delimited lists
  void mergeJoiners(StringJoiner joiner, StringJoiner other) {
    joiner.merge(other);
  }

  // count tokens with StringTokenizer
  // number of pieces a tokenizer will return
  // how many delimited items are in the line, without splitting it?
  void countTokens(String text, String delimiters) {
    int count = new StringTokenizer(text, delimiters).countTokens();
  }

  // tokenize and return the delimiters too
  // StringTokenizer that yields operators as tokens
  // break "3*(4+5)" into numbers and symbols for a calculator
  void tokenizeExpression(String expression) {
    StringTokenizer tokenizer = new StringTokenizer(expression, "+-*/()", true);
    List<String> tokens = new ArrayList<>();
    while (tokenizer.hasMoreTokens()) tokens.add(tokenizer.nextToken());
  }

  // convert a StringTokenizer to an array
  // drain the remaining tokens into a String[]
  // legacy code hands me a tokenizer and I want indexed access
  void tokenizerToArray(StringTokenizer tokenizer) {
    String[] tokens = new String[tokenizer.countTokens()];
    for (int i = 0; i < tokens.length; i++) tokens[i] = tokenizer.nextToken();
  }

  // convert a char to uppercase
  // capitalize a single character
  // turn 'a' into 'A'
  // char cannot be dereferenced when calling toUpperCase
  // Capitalizing a single char
  void charToUpper(char ch) {
    char upper = Character.toUpperCase(ch);
  }

  // convert a char to lowercase
  // make a single character a small letter
  // turn 'Q' into 'q'
  void charToLower(char ch) {
    char lower = Character.toLowerCase(ch);
  }

  // check if a char is uppercase
  // test a character for being a capital
  // is this letter a big one like 'A'?
  // is this letter a capital
  // equivalent of C's isupper
  void charIsUpper(char ch) {
    boolean upper = Character.isUpperCase(ch);
  }

  // check if a char is lowercase
  // test a character for being a small letter
  // tell 'a' apart from 'A' and from digits
  void charIsLower(char ch) {
    boolean lower = Character.isLowerCase(ch);
  }

  // check if a char is a vowel
  // test a letter against a, e, i, o and u
  // vowel or consonant, without five comparisons?
  void charIsVowel(char ch) {
    boolean vowel = "aeiou".indexOf(Character.toLowerCase(ch)) >= 0;
  }

  // check if a char is punctuation
  // test a character for being a mark such as a comma or period
  // there is no Character.isPunctuation, what do I use?
  void charIsPunctuation(char ch) {
    boolean punctuation = String.valueOf(ch).matches("\\p{IsPunctuation}");
  }

  // check if a char is a hex digit
  // test a character for 0-9, a-f or A-F
  // may this symbol appear in a hexadecimal number?
  void charIsHex(char ch) {
    boolean hexDigit = HexFormat.isHexDigit(ch);
  }

  // check if a char is a Unicode space
  // detect space separators including the non-breaking one
  // isWhitespace returns false for NBSP
  void charIsSpace(char ch) {
    boolean space = Character.isSpaceChar(ch);
  }

  // compare two chars
  // alphabetical order of two characters as an int
  // I cannot call compareTo on a primitive char
  // Comparing characters alphabetically
  // compareTo for the primitive char
  void compareChars(char first, char second) {
    int order = Character.compare(first, second);
  }

  // compare two chars ignoring case
  // case-insensitive equality of characters
  // 'y' and 'Y' should both be accepted
  void charsEqualIgnoreCase(char first, char second) {
    boolean same = Character.toLowerCase(first) == Character.toLowerCase(second);
  }

  // get the ASCII value of a character
  // numeric code of the letter at an index in a string
  // how do I get 65 from "A", like ord in Python?
  // equivalent of Python's ord
  // char to its numeric ASCII code
  void asciiValue(String text, int index) {
    int code = text.codePointAt(index);
  }

  // get the position of a letter in the alphabet
  // map A to 1, B to 2 and so on
  // which number from 1 to 26 is 'e'?
  void alphabetPosition(char letter) {
    int position = Character.toUpperCase(letter) - 'A' + 1;
  }

  // generate the letters of the alphabet
  // list the characters from a to z
  // I need all 26 letters without typing them out
  void alphabet() {
    List<Character> letters = IntStream.rangeClosed('a', 'z').mapToObj(c -> (char) c).collect(Collectors.toList());
  }

  // convert a column number to Excel letters
  // spreadsheet-style label for a one-based index
  // 1 is A, 27 is AA and 703 is AAA
  void columnLetters(int column) {
    StringBuilder letters = new StringBuilder();
    for (int n = column; n > 0; n = (n - 1) / 26) letters.insert(0, (char) ('A' + (n - 1) % 26));
    String label = letters.toString();
  }

  // convert a string to ASCII codes
  // get the numeric value of every character as an int array
  // "Hi" should give 72 and 105
  void stringToCodes(String text) {
    int[] codes = text.chars().toArray();
  }

  // convert code points to a string
  // build text from an int array of character codes
  // turn 72, 105 back into "Hi"
  void codesToString(int[] codePoints) {
    String text = new String(codePoints, 0, codePoints.length);
  }

  // collect an IntStream of characters into a string
  // turn a stream of code points back into text
  // after text.chars().filter(...) how do I get a String again?
  void collectCodePoints(IntStream codePoints) {
    String text = codePoints.collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).toString();
  }

  // convert a list of characters to a string
  // join Character objects into one word
  // toString on my List<Character> gives "[a, b, c]" instead of "abc"
  // List<Character> to String
  // Joining an ArrayList of chars into a word
  void charListToString(List<Character> characters) {
    String text = characters.stream().map(String::valueOf).collect(Collectors.joining());
  }

  // convert a string to a set of characters
  // collect the distinct letters of a word
  // which symbols are used in this text, as a Set<Character>?
  void stringToCharSet(String text) {
    Set<Character> characters = text.chars().mapToObj(c -> (char) c).collect(Collectors.toSet());
  }

  // convert a string to a Character array
  // get boxed characters from text
  // toCharArray gives primitives but I need Character[]
  void stringToBoxedChars(String text) {
    Character[] characters = text.chars().mapToObj(c -> (char) c).toArray(Character[]::new);
  }

  // create a string from part of a char array
  // turn a range of a character buffer into text
  // only the first n chars of my buffer were filled
  void charRangeToString(char[] chars, int offset, int count) {
    String text = new String(chars, offset, count);
  }

  // copy part of a string into a char array
  // write a range of characters into an existing buffer
  // fill my reusable char[] from text without allocating
  void copyChars(String text, int start, int end, char[] target) {
    text.getChars(start, end, target, 0);
  }

  // stream a char array
  // get an IntStream over the elements of a char[]
  // Arrays.stream has no overload for chars
  void streamChars(char[] chars) {
    IntStream stream = CharBuffer.wrap(chars).chars();
  }

  // check if a char array contains a character
  // search a char[] for a letter
  // is the guessed letter among these characters?
  void charArrayContains(char[] chars, char ch) {
    boolean found = new String(chars).indexOf(ch) >= 0;
  }

  // compare a char array with a string
  // test whether a char[] spells the given text
  // equals between a String and a character array is always false
  void charsEqualString(char[] chars, String text) {
    boolean same = Arrays.equals(chars, text.toCharArray());
  }

  // convert a byte array to a char array
  // decode UTF-8 data into characters without a String
  // secret bytes must become a char[] that I can wipe later
  void bytesToChars(byte[] bytes) {
    CharBuffer decoded = StandardCharsets.UTF_8.decode(ByteBuffer.wrap(bytes));
    char[] chars = new char[decoded.remaining()];
    decoded.get(chars);
  }

  // get the Unicode value of a character
  // format a code point in U+XXXX notation
  // which hex number does the euro sign have?
  void unicodeNotation(int codePoint) {
    String notation = String.format("U+%04X", codePoint);
  }

  // convert a hex code point to a character
  // get the symbol for a Unicode number given as text
  // I have "1F600" and want the smiley itself
  void hexToCharacter(String hex) {
    String symbol = Character.toString(Integer.parseInt(hex, 16));
  }

  // escape non-ASCII characters as Unicode escapes
  // write foreign letters as backslash-u sequences, like native2ascii
  // make a string pure ASCII for a Java source or properties file
  void escapeUnicode(String text) {
    String escaped = text.chars().mapToObj(c -> c < 128 ? Character.toString(c) : String.format("\\u%04x", c)).collect(Collectors.joining());
  }

  // unescape Unicode sequences in a string
  // decode backslash-u escapes into real characters
  // the response shows a backslash and u00e9 where the accented e should be
  void unescapeUnicode(String text) {
    String decoded = Pattern.compile("\\\\u(\\p{XDigit}{4})").matcher(text).replaceAll(match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
  }

  // iterate over the code points of a string
  // loop through text without splitting surrogate pairs
  // charAt gives me two broken halves for each emoji
  void iterateCodePoints(String text) {
    text.codePoints().forEach(codePoint -> System.out.println(Character.toString(codePoint)));
  }

  // convert a code point to chars
  // get the UTF-16 surrogate pair of a supplementary character
  // a Unicode value above 0xFFFF does not fit in one char
  void codePointToChars(int codePoint) {
    char[] chars = Character.toChars(codePoint);
  }

  // combine a surrogate pair into a code point
  // join high and low UTF-16 halves
  // which Unicode number do these two chars stand for together?
  void surrogatesToCodePoint(char high, char low) {
    int codePoint = Character.toCodePoint(high, low);
  }

  // check if a char is a surrogate
  // detect one half of a UTF-16 pair
  // am I about to cut text in the middle of an emoji?
  void isSurrogate(char ch) {
    boolean surrogate = Character.isSurrogate(ch);
  }

  // check if a string has 4-byte characters
  // detect supplementary code points outside the BMP
  // MySQL utf8 rejects some values with "Incorrect string value"
  void hasSupplementary(String text) {
    boolean supplementary = text.codePoints().anyMatch(Character::isSupplementaryCodePoint);
  }

  // truncate a string by code points
  // shorten text without breaking a surrogate pair
  // substring leaves a question mark where an emoji was cut in half
  void truncateCodePoints(String text, int maxCodePoints) {
    int count = Math.min(maxCodePoints, text.codePointCount(0, text.length()));
    String truncated = text.substring(0, text.offsetByCodePoints(0, count));
  }

  // get the last code point of a string
  // read the full Unicode character at the end of text
  // the final symbol may be an emoji made of two chars
  void lastCodePoint(String text) {
    int codePoint = text.codePointBefore(text.length());
  }

  // check if a string contains emoji
  // detect pictographs in text
  // did the user put a smiley in their display name?
  void containsEmoji(String text) {
    boolean hasEmoji = text.codePoints().anyMatch(c -> Character.isExtendedPictographic(c) || Character.isEmojiPresentation(c));
  }

  // remove emoji from a string
  // strip pictographs and their modifiers from text
  // get rid of smileys before saving a comment
  void removeEmoji(String text) {
    String cleaned = text.replaceAll("[\\p{IsExtended_Pictographic}\\p{IsEmoji_Presentation}\\x{FE0F}\\x{200D}]", "");
  }

  // check if a string contains Chinese characters
  // detect CJK ideographs in text
  // are there any hanzi or kanji in this name?
  void containsIdeographs(String text) {
    boolean hasIdeographs = text.codePoints().anyMatch(Character::isIdeographic);
  }

  // get the Unicode block of a character
  // find which named range a code point belongs to
  // is this symbol from Basic Latin, Hiragana or Arrows?
  void unicodeBlock(int codePoint) {
    Character.UnicodeBlock block = Character.UnicodeBlock.of(codePoint);
  }

  // check the Unicode category of a character
  // use Character.getType to detect a currency symbol
  // is this char a money sign such as $ or €?
  void isCurrencySymbol(char ch) {
    boolean currencySymbol = Character.getType(ch) == Character.CURRENCY_SYMBOL;
  }

  // look up a character by its Unicode name
  // get the code point for an official character name
  // I know it is called "GREEK SMALL LETTER PI" but not its number
  void codePointByName(String name) {
    int codePoint = Character.codePointOf(name);
  }

  // check if a code point is assigned
  // test whether Unicode defines a character for a number
  // skip the unused values when walking a range of symbols
  void isDefined(int codePoint) {
    boolean defined = Character.isDefined(codePoint);
  }

  // convert a country code to a flag emoji
  // build regional indicator symbols from two letters
  // show the German flag for "DE"
  void flagEmoji(String countryCode) {
    String flag = countryCode.toUpperCase(Locale.ROOT).chars().mapToObj(c -> Character.toString(0x1F1E6 + c - 'A')).collect(Collectors.joining());
  }

  // remove the BOM from a string
  // strip a leading byte order mark from text
  // the first column name has an invisible character in front
  void removeBom(String text) {
    String cleaned = text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  // get the size of a string in bytes
  // measure the UTF-8 length of text
  // length() counts characters but my column limit is in bytes
  // how many bytes a String takes in UTF-8
  // byte count rather than character count of text
  void byteLength(String text) {
    int byteCount = text.getBytes(StandardCharsets.UTF_8).length;
  }

  // truncate a string to a number of bytes
  // cut text to fit a UTF-8 size limit without splitting a character
  // the field holds 255 bytes and multi-byte letters overflow it
  void truncateToBytes(String text, int maxBytes) {
    CharBuffer input = CharBuffer.wrap(text);
    StandardCharsets.UTF_8.newEncoder().encode(input, ByteBuffer.allocate(maxBytes), true);
    String truncated = text.substring(0, input.position());
  }

  // decode bytes with a named charset
  // build a string from data in an encoding given by name
  // the header says windows-1252 and my text comes out garbled
  void decodeWithCharset(byte[] bytes, String charsetName) {
    String text = new String(bytes, Charset.forName(charsetName));
  }

  // convert a string to ASCII bytes
  // encode text as US-ASCII with one byte per character
  // a serial device takes only plain 7-bit commands
  void asciiBytes(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
  }

  // convert a string to UTF-16 bytes
  // encode text as little-endian wide characters without a BOM
  // match what Encoding.Unicode.GetBytes produces in .NET
  void utf16Bytes(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_16LE);
  }

  // convert part of a byte array to a string
  // decode a range of a buffer as UTF-8
  // only the first n bytes were read and the rest shows up as junk
  void decodeRange(byte[] bytes, int offset, int length) {
    String text = new String(bytes, offset, length, StandardCharsets.UTF_8);
  }

  // convert ISO-8859-1 bytes to UTF-8
  // transcode Latin-1 data to another encoding
  // re-encode legacy Western European text for a modern system
  void latin1ToUtf8(byte[] latin1) {
    byte[] utf8 = new String(latin1, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.UTF_8);
  }

  // fix a string decoded with the wrong charset
  // repair mojibake from UTF-8 read as Latin-1
  // I see "Ã©" where there should be "é"
  void fixMojibake(String garbled) {
    String repaired = new String(garbled.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  // read a null-terminated string from bytes
  // decode a C string up to its first zero byte
  // a fixed-size field is padded with NULs after the text
  void cString(byte[] bytes) {
    int length = 0;
    while (length < bytes.length && bytes[length] != 0) length++;
    String text = new String(bytes, 0, length, StandardCharsets.UTF_8);
  }

  // get a Charset by name
  // turn an encoding label into a Charset object
  // StandardCharsets has no constant for Cp1252
  void charsetByName(String name) {
    Charset charset = Charset.forName(name);
  }

  // detect the encoding from a byte order mark
  // choose UTF-16 or UTF-8 by looking at the first bytes
  // some uploads start with FF FE and decode as nonsense
  void charsetFromBom(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
    Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
  }

  // fail on characters a charset cannot encode
  // encode strictly with a CharsetEncoder that reports unmappable input
  // getBytes silently turns some letters into question marks
  void encodeStrictly(String text, Charset charset) throws Exception {
    ByteBuffer encoded = charset.newEncoder().onUnmappableCharacter(CodingErrorAction.REPORT).encode(CharBuffer.wrap(text));
  }

  // dump the character codes of a string
  // list each code point of text in hex for debugging
  // two values print identically and I suspect a hidden character
  void dumpCodePoints(String text) {
    String dump = text.codePoints().mapToObj(c -> String.format("U+%04X", c)).collect(Collectors.joining(" "));
  }
}
