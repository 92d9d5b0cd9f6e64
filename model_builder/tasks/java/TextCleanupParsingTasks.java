import java.nio.*;
import java.nio.charset.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

class TextCleanupParsingTasks {
  // convert a string to a char
  // get the single character that a one-letter String holds
  // I have "a" and need 'a', and longer text should be an error
  // incompatible types: String cannot be converted to char
  // one-letter String to char
  void stringToChar(String text) {
    if (text.length() != 1) throw new IllegalArgumentException("Expected one character: " + text);
    char ch = text.charAt(0);
  }

  // get one character of a string as a string
  // take a one-letter substring at an index
  // charAt returns a char but I want to call equals on a String
  void letterAt(String text, int index) {
    String letter = text.substring(index, index + 1);
  }

  // check the character at a position in a string
  // test whether an index holds a given char, without going out of bounds
  // is the third letter a dash?
  void charAtEquals(String text, int index, char expected) {
    boolean matches = index >= 0 && index < text.length() && text.charAt(index) == expected;
  }

  // safe substring
  // slice text with the indexes clamped to its length
  // StringIndexOutOfBoundsException: begin 0, end 10, length 4
  void safeSubstring(String text, int start, int end) {
    int from = Math.clamp(start, 0, text.length());
    String part = text.substring(from, Math.clamp(end, from, text.length()));
  }

  // remove a range of characters from a string
  // cut out the text between two indexes
  // delete positions 3 to 6 and join what is left
  void removeRange(String text, int start, int end) {
    String remaining = text.substring(0, start) + text.substring(end);
  }

  // remove the first occurrence of a substring
  // delete a literal fragment once only
  // replace takes out every copy and I want just the earliest gone
  void removeFirstOccurrence(String text, String fragment) {
    String remaining = text.replaceFirst(Pattern.quote(fragment), "");
  }

  // remove the first word of a string
  // drop the leading token and keep the rest
  // get "hello there" from the command "/say hello there"
  void removeFirstWord(String text) {
    String rest = text.replaceFirst("^\\s*\\S+\\s*", "");
  }

  // remove the last word of a string
  // drop the final token of a sentence
  // "one two three" should become "one two"
  void removeLastWord(String text) {
    String rest = text.stripTrailing().replaceFirst("\\S+$", "").stripTrailing();
  }

  // remove all double quotes from a string
  // delete every quotation mark in text
  // how do I write a " inside replace to get rid of it?
  void removeQuotes(String text) {
    String cleaned = text.replace("\"", "");
  }

  // remove square brackets from a string
  // delete the [ and ] characters in text
  // list.toString() gives "[a, b]" and I want "a, b"
  void removeBrackets(String text) {
    String cleaned = text.replaceAll("[\\[\\]]", "");
  }

  // remove a trailing comment from a line
  // cut text at the # sign and trim it
  // "port=80  # default" should be read as "port=80"
  void removeHashComment(String line) {
    String content = line.replaceFirst("#.*", "").strip();
  }

  // collapse multiple blank lines into one
  // limit consecutive newlines in text to two
  // generated output has big gaps between its paragraphs
  void collapseBlankLines(String text) {
    String compact = text.replaceAll("(?:\\r?\\n){3,}", "\n\n");
  }

  // remove duplicate lines from a string
  // keep the first copy of each row of multi-line text
  // a pasted list has the same entries several times
  void uniqueLines(String text) {
    String unique = text.lines().distinct().collect(Collectors.joining("\n"));
  }

  // sort the lines of a string
  // alphabetize the rows of multi-line text
  // put what is in my text area in A to Z order
  void sortLines(String text) {
    String sorted = text.lines().sorted().collect(Collectors.joining("\n"));
  }

  // get a line of a string by number
  // pick the nth row of multi-line text
  // show line 12 of the source that failed to parse
  void nthLine(String text, int lineNumber) {
    String line = text.lines().skip(lineNumber - 1).findFirst().orElse("");
  }

  // replace commas with dots
  // change a decimal comma in text to a point
  // users type "3,14" and I need "3.14"
  void commaToDot(String text) {
    String normalized = text.replace(',', '.');
  }

  // replace a literal backslash-n with a newline
  // turn escaped line breaks in text into real ones
  // my environment variable shows \n as two characters
  void realNewlines(String text) {
    String multiline = text.replace("\\n", "\n");
  }

  // escape backslashes in a string
  // double every \ character
  // C:\temp has to be written as C:\\temp in the generated file
  void doubleBackslashes(String text) {
    String escaped = text.replace("\\", "\\\\");
  }

  // translate characters in a string
  // map each char of one alphabet to its partner in another, like tr
  // complement DNA by turning ACGT into TGCA in one pass
  void translate(String text, String from, String to) {
    String translated = text.chars().map(c -> from.indexOf(c) < 0 ? c : to.charAt(from.indexOf(c))).mapToObj(Character::toString).collect(Collectors.joining());
  }

  // censor words in a string
  // replace a banned word with as many asterisks as it has letters
  // star out profanity in a chat message
  void censor(String text, String word) {
    String censored = text.replaceAll("(?i)\\b" + Pattern.quote(word) + "\\b", "*".repeat(word.length()));
  }

  // capitalize the first letter of each sentence
  // uppercase whatever follows a period, question mark or exclamation mark
  // "hi. how are you?" should read "Hi. How are you?"
  void capitalizeSentences(String text) {
    String capitalized = Pattern.compile("(?:^|[.!?]\\s+)\\p{Ll}").matcher(text).replaceAll(match -> match.group().toUpperCase(Locale.ROOT));
  }

  // convert kebab-case to camelCase
  // remove hyphens and capitalize the letter after each
  // the option "max-line-length" maps to the field maxLineLength
  void kebabToCamel(String name) {
    String camel = Pattern.compile("-(\\w)").matcher(name).replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
  }

  // shorten a string in the middle
  // keep both ends of long text with an ellipsis between
  // show a hash as "0x12ab...9f3c"
  void abbreviateMiddle(String text, int keep) {
    String shortened = text.length() <= 2 * keep + 3 ? text : text.substring(0, keep) + "..." + text.substring(text.length() - keep);
  }

  // get the text around a search hit
  // cut a snippet of context on both sides of a keyword
  // show thirty characters before and after the match in my results
  void snippet(String text, String keyword, int radius) {
    int index = text.indexOf(keyword);
    String snippet = index < 0 ? "" : text.substring(Math.max(0, index - radius), Math.min(text.length(), index + keyword.length() + radius));
  }

  // repeat a string with a separator
  // join n copies of some text with a delimiter
  // make "x-x-x" from "x" and 3
  void repeatJoined(String text, String separator, int count) {
    String repeated = String.join(separator, Collections.nCopies(count, text));
  }

  // repeat a character on Java 8
  // build a run of identical chars by filling an array
  // String.repeat does not exist on my JDK
  void repeatLegacy(char ch, int count) {
    char[] chars = new char[count];
    Arrays.fill(chars, ch);
    String repeated = new String(chars);
  }

  // put a space between all characters
  // separate the letters of a word with a delimiter
  // show "HANGMAN" as "H A N G M A N"
  void spaceOut(String text) {
    String spaced = text.codePoints().mapToObj(Character::toString).collect(Collectors.joining(" "));
  }

  // join two path segments with a single slash
  // concatenate strings without doubling the separator
  // base + "/" + path gives me "api//users"
  void joinWithSlash(String base, String path) {
    String joined = base.replaceFirst("/+$", "") + "/" + path.replaceFirst("^/+", "");
  }

  // join a few string variables with a space
  // combine separate values using varargs String.join
  // make a full name from first, middle and last
  void joinVariables(String first, String middle, String last) {
    String fullName = String.join(" ", first, middle, last);
  }

  // split a string into a mutable list
  // get an ArrayList of the parts of delimited text
  // adding to Arrays.asList(text.split(",")) throws UnsupportedOperationException
  // comma separated String to ArrayList
  // UnsupportedOperationException when adding to the list made from split
  void splitMutable(String text) {
    List<String> parts = new ArrayList<>(Arrays.asList(text.split(",")));
  }

  // split an empty string into an empty list
  // get no items at all when delimited text is blank
  // "".split(",") has length 1 instead of 0
  void splitEmpty(String text) {
    List<String> parts = text.isBlank() ? List.of() : List.of(text.split(","));
  }

  // split a string into at most n parts
  // limit the number of pieces and leave the remainder intact
  // take date and level off a log line and keep the message whole
  void splitLimited(String text, int limit) {
    String[] parts = text.split("\\s+", limit);
  }

  // split on a delimiter unless it is escaped
  // use a negative lookbehind to skip separators after a backslash
  // "a\,b,c" should give two fields
  void splitUnescaped(String text) {
    String[] fields = text.split("(?<!\\\\),", -1);
  }

  // split on commas outside parentheses
  // separate top-level arguments while tracking nesting depth
  // "a, f(b, c), d" should give three parts
  void splitTopLevel(String text) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int i = 0, depth = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '(') depth++;
      else if (c == ')') depth--;
      else if (c == ',' && depth == 0) {
        parts.add(text.substring(start, i).trim());
        start = i + 1;
      }
    }
    parts.add(text.substring(start).trim());
  }

  // parse a fixed-width record
  // cut a line into columns of given widths
  // a mainframe export has no delimiters, only positions
  void fixedWidth(String line, int[] widths) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    for (int width : widths) {
      int end = Math.min(line.length(), start + width);
      fields.add(line.substring(start, end).trim());
      start = end;
    }
  }

  // parse width and height from a string
  // split a size written with an x into two ints
  // read the resolution "1920x1080"
  void parseSize(String text) {
    String[] parts = text.trim().split("\\s*[xX]\\s*");
    int width = Integer.parseInt(parts[0]);
    int height = Integer.parseInt(parts[1]);
  }

  // expand a number range string
  // parse a page selection with commas and dashes into ints
  // "1-3,7" should give 1, 2, 3 and 7
  void expandRanges(String text) {
    List<Integer> numbers = new ArrayList<>();
    for (String part : text.split(",")) {
      String[] bounds = part.split("-");
      IntStream.rangeClosed(Integer.parseInt(bounds[0].trim()), Integer.parseInt(bounds[bounds.length - 1].trim())).forEach(numbers::add);
    }
  }

  // find the matching closing parenthesis
  // get the index that closes a bracket, allowing for nesting
  // indexOf(')') stops at an inner group
  void matchingParenthesis(String text, int openIndex) {
    int closeIndex = -1;
    for (int i = openIndex, depth = 0; i < text.length() && closeIndex < 0; i++) {
      if (text.charAt(i) == '(') depth++;
      else if (text.charAt(i) == ')' && --depth == 0) closeIndex = i;
    }
  }

  // find the first of several characters in a string
  // index of any char from a set, like indexOfAny
  // where is the earliest ?, # or ; in this text?
  void indexOfAny(String text, String characters) {
    int index = IntStream.range(0, text.length()).filter(i -> characters.indexOf(text.charAt(i)) >= 0).findFirst().orElse(-1);
  }

  // longest common suffix of two strings
  // find the ending that two words share
  // "walking" and "running" both finish with "ing"
  void commonSuffix(String first, String second) {
    int length = 0;
    while (length < Math.min(first.length(), second.length()) && first.charAt(first.length() - 1 - length) == second.charAt(second.length() - 1 - length)) length++;
    String suffix = first.substring(first.length() - length);
  }

  // count the positions where two strings differ
  // Hamming distance of texts of equal length
  // how many letters are different in "karolin" and "kathrin"?
  void hamming(String first, String second) {
    long distance = IntStream.range(0, first.length()).filter(i -> first.charAt(i) != second.charAt(i)).count();
  }

  // find the words two strings have in common
  // intersect the vocabulary of two sentences
  // which terms appear in both the query and the title?
  void commonWords(String first, String second) {
    Set<String> common = new LinkedHashSet<>(Arrays.asList(first.toLowerCase(Locale.ROOT).split("\\W+")));
    common.retainAll(Arrays.asList(second.toLowerCase(Locale.ROOT).split("\\W+")));
  }

  // longest substring without repeating characters
  // sliding window over text with the last index of each char
  // for "abcabcbb" the answer is 3
  void longestUniqueRun(String text) {
    Map<Character, Integer> lastSeen = new HashMap<>();
    int longest = 0;
    for (int i = 0, start = 0; i < text.length(); i++) {
      Integer previous = lastSeen.put(text.charAt(i), i);
      if (previous != null) start = Math.max(start, previous + 1);
      longest = Math.max(longest, i - start + 1);
    }
  }

  // generate all permutations of a string
  // list every distinct ordering of the letters of a word
  // "abc" should give abc, acb, bac, bca, cab and cba
  // every possible ordering of the letters in a word
  // Listing all rearrangements of a String
  void permutations(String text) {
    Set<String> permutations = Set.of("");
    for (char c : text.toCharArray()) {
      Set<String> longer = new TreeSet<>();
      for (String partial : permutations) {
        for (int i = 0; i <= partial.length(); i++) longer.add(partial.substring(0, i) + c + partial.substring(i));
      }
      permutations = longer;
    }
  }

  // decode a run-length encoded string
  // expand each letter by the count that follows it
  // turn "a3b1c2" back into "aaabcc"
  void runLengthDecode(String encoded) {
    String decoded = Pattern.compile("(\\D)(\\d+)").matcher(encoded).results().map(run -> run.group(1).repeat(Integer.parseInt(run.group(2)))).collect(Collectors.joining());
  }

  // count the consonants in a string
  // number of English letters that are not vowels
  // "hello" has three, not counting e and o
  void countConsonants(String text) {
    int consonants = text.replaceAll("(?i)[^b-df-hj-np-tv-z]", "").length();
  }

  // get the uppercase letters of a string
  // keep only the capitals in text
  // reduce "NullPointerException" to "NPE"
  void capitalsOnly(String text) {
    String capitals = text.replaceAll("\\P{Lu}", "");
  }

  // check if a string contains a line break
  // detect multi-line text
  // a header value must not have CR or LF in it
  void hasLineBreak(String text) {
    boolean multiline = text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
  }

  // check if a string is enclosed in quotes
  // test that text starts and ends with a quotation mark
  // is this token a "string literal"?
  void isQuoted(String text) {
    boolean quoted = text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
  }

  // check for leading or trailing whitespace
  // detect a string that still needs trimming
  // warn when a pasted key has a stray space at either end
  void hasPadding(String text) {
    boolean padded = !text.equals(text.strip());
  }

  // trim a string that may be null
  // null-safe strip that gives empty text for a missing value
  // calling trim on an absent parameter crashes
  void trimToEmpty(String text) {
    String trimmed = text == null ? "" : text.trim();
  }

  // compare a string with a constant without a null check
  // call equals on the known value so that null is simply false
  // input.equals("yes") throws when input is null
  void equalsConstant(String input) {
    boolean yes = "yes".equals(input);
  }

  // convert Excel column letters to a number
  // one-based index of a spreadsheet label
  // which column is "AB"?
  void columnNumber(String label) {
    int column = label.toUpperCase(Locale.ROOT).chars().reduce(0, (total, c) -> total * 26 + c - 'A' + 1);
  }

  // get the next letter of the alphabet
  // increment a char and wrap from z to a
  // 'a' + 1 prints 98 and I want 'b'
  void nextLetter(char letter) {
    char next = (char) ('a' + (Character.toLowerCase(letter) - 'a' + 1) % 26);
  }

  // convert non-Latin digits to ASCII digits
  // replace Arabic, Persian or Devanagari numerals with 0-9
  // the user typed ٤٢ and my backend expects 42
  void asciiDigits(String text) {
    String converted = Pattern.compile("\\p{Nd}").matcher(text).replaceAll(match -> Integer.toString(Character.digit(match.group().codePointAt(0), 10)));
  }

  // check if a string contains Cyrillic letters
  // detect Russian text with a Unicode script regex
  // is any character of this name from the Cyrillic alphabet?
  void containsCyrillic(String text) {
    boolean cyrillic = Pattern.compile("\\p{IsCyrillic}").matcher(text).find();
  }

  // remove zero-width characters
  // strip invisible joiners and spaces from text
  // a copied code has length 7 although I see six characters
  void removeZeroWidth(String text) {
    String cleaned = text.replaceAll("[\\x{200B}-\\x{200D}\\x{2060}\\x{FEFF}]", "");
  }

  // encode non-ASCII characters as HTML numeric entities
  // write foreign letters as &#nnn; references
  // é has to be sent as &#233; to an ASCII-only template
  void numericEntities(String text) {
    String encoded = text.codePoints().mapToObj(c -> c < 128 ? Character.toString(c) : "&#" + c + ";").collect(Collectors.joining());
  }

  // decode HTML numeric entities
  // convert &#nnn; references to characters
  // scraped text shows &#8217; instead of an apostrophe
  void decodeEntities(String html) {
    String text = Pattern.compile("&#(\\d{1,6});").matcher(html).replaceAll(match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1)))));
  }

  // check if a string has replacement characters
  // detect U+FFFD left by a failed decoding
  // I see black diamonds with question marks in imported text
  void hasReplacementChar(String text) {
    boolean damaged = text.indexOf('\uFFFD') >= 0;
  }

  // convert a string to Latin-1 bytes
  // encode text as ISO-8859-1
  // an old protocol takes one byte per Western European letter
  void latin1Bytes(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
  }

  // convert EBCDIC bytes to a string
  // decode mainframe data with code page 037
  // records from the IBM host are unreadable as ASCII
  void fromEbcdic(byte[] bytes) {
    String text = new String(bytes, Charset.forName("IBM037"));
  }

  // get a charset with a fallback
  // use UTF-8 when an encoding name is unknown
  // UnsupportedCharsetException for a label sent by the client
  void charsetOrDefault(String name) {
    Charset charset = Charset.forName(name, StandardCharsets.UTF_8);
  }

  // list the aliases of a charset
  // get the alternative names of an encoding
  // is latin1 another name for ISO-8859-1?
  void aliases(Charset charset) {
    Set<String> aliases = charset.aliases();
  }

  // show bytes as printable characters
  // render binary data as ASCII with dots for the rest
  // the text column on the right of a hex editor
  void printableBytes(byte[] bytes) {
    String printable = new String(bytes, StandardCharsets.ISO_8859_1).replaceAll("[^\\x20-\\x7E]", ".");
  }

  // extract the mentions from a message
  // find the user names that follow an @ sign
  // who was tagged in "thanks @ann and @bob"?
  void mentions(String text) {
    List<String> names = Pattern.compile("(?<!\\w)@(\\w+)").matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // list the placeholders of a template
  // find the variable names inside double curly braces
  // which values does "Hi {{name}}, see {{link}}" need?
  void placeholders(String template) {
    Set<String> names = Pattern.compile("\\{\\{\\s*(\\w+)\\s*}}").matcher(template).results().map(match -> match.group(1)).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  // extract dates from text with a regex
  // find every yyyy-MM-dd in a string
  // pull 2024-03-15 out of "backup_2024-03-15.zip"
  void extractDates(String text) {
    List<String> dates = Pattern.compile("\\d{4}-\\d{2}-\\d{2}").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // find the words starting with a prefix
  // match whole tokens in text by their beginning
  // list everything in this paragraph that begins with "un"
  void wordsWithPrefix(String text, String prefix) {
    List<String> words = Pattern.compile("\\b" + Pattern.quote(prefix) + "\\w*").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // regex for text that does not contain a word
  // build a Pattern with a negative lookahead
  // the filter only accepts an expression and I need to exclude "test"
  void excludingPattern(String word) {
    Pattern pattern = Pattern.compile("^(?!.*" + Pattern.quote(word) + ").*$", Pattern.DOTALL);
  }

  // validate a semantic version string
  // match major.minor.patch with optional pre-release and build parts
  // accept 1.2.3 and 1.2.3-rc.1 but not 1.2
  void validSemver(String text) {
    boolean valid = text.matches("\\d+\\.\\d+\\.\\d+(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?");
  }
}
