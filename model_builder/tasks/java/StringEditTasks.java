import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

class StringEditTasks {
  // remove the last character of a string
  // chop one char off the end of text
  // turn "hello!" into "hello" by dropping whatever comes last
  // Deleting the final letter of a String
  // chop one char off the end, like Python's s[:-1]
  void removeLastChar(String text) {
    String shortened = text.isEmpty() ? text : text.substring(0, text.length() - 1);
  }

  // remove the first character of a string
  // drop the leading char of text
  // turn "#fff" into "fff" by skipping position zero
  // Deleting the leading letter of a String
  // String without its first char, like Python's s[1:]
  void removeFirstChar(String text) {
    String rest = text.isEmpty() ? text : text.substring(1);
  }

  // remove the first and last characters of a string
  // strip one char from both ends of text
  // get rid of the enclosing brackets in "[1, 2, 3]"
  // equivalent of Python's s[1:-1]
  // Chopping one char off each end of a String
  void removeBothEnds(String text) {
    String inner = text.length() < 2 ? "" : text.substring(1, text.length() - 1);
  }

  // remove the last n characters of a string
  // cut a number of chars off the end of text
  // drop the final four letters whatever they are
  // Cutting several chars off the end of a String
  // equivalent of Python's s[:-n]
  void removeLastChars(String text, int count) {
    String shortened = text.substring(0, Math.max(0, text.length() - count));
  }

  // remove all occurrences of a character
  // delete one particular char everywhere in a string
  // there is no empty char literal, so how do I replace 'x' with nothing?
  // Deleting a certain char everywhere in a String
  // replace a character with nothing gives empty character literal
  void removeChar(String text, char ch) {
    String cleaned = text.replace(String.valueOf(ch), "");
  }

  // remove a substring from a string
  // delete every occurrence of a fragment from text
  // take "Mr. " out wherever it appears
  // Deleting a word from a String
  // cut some text out of a String wherever it appears
  void removeSubstring(String text, String fragment) {
    String cleaned = text.replace(fragment, "");
  }

  // remove all whitespace from a string
  // delete every space, tab and newline in text
  // turn "AB 12 CD" into "AB12CD"
  // trim leaves the blanks in the middle and I want them gone too
  // Stripping all spaces out of a String
  // trim does not remove the spaces in the middle
  void removeWhitespace(String text) {
    String compact = text.replaceAll("\\s+", "");
  }

  // remove line breaks from a string
  // delete carriage returns and newlines from text
  // get rid of every \r and \n in a value
  // Stripping \n and \r from a String
  // get rid of carriage returns and newlines in text
  void removeLineBreaks(String text) {
    String joined = text.replaceAll("\\R", "");
  }

  // replace newlines with spaces
  // flatten multi-line text onto a single line
  // a message with line breaks messes up my one-row log format
  void newlinesToSpaces(String text) {
    String singleLine = text.replaceAll("\\R+", " ");
  }

  // remove the trailing newline from a string
  // chomp the line terminator at the end of text
  // command output always finishes with an unwanted \n
  void chomp(String text) {
    String chomped = text.replaceFirst("\\R\\z", "");
  }

  // normalize line endings to LF
  // convert Windows CRLF text to Unix newlines
  // dos2unix for a string
  void toUnixNewlines(String text) {
    String unix = text.replaceAll("\\r\\n?", "\n");
  }

  // convert line endings to CRLF
  // change Unix newlines in text to Windows ones
  // the receiving system insists on \r\n after every line
  void toWindowsNewlines(String text) {
    String windows = text.replaceAll("\\R", "\r\n");
  }

  // replace newlines with br tags
  // convert line breaks in text to HTML, like nl2br
  // paragraphs typed in a textarea run together on the web page
  void newlinesToBr(String text) {
    String html = text.replaceAll("\\R", "<br>");
  }

  // remove blank lines from a string
  // drop the empty rows of multi-line text
  // squeeze out lines that hold nothing but whitespace
  // Deleting empty lines in multiline text
  // regex to drop whitespace-only rows
  void removeBlankLines(String text) {
    String compact = text.lines().filter(line -> !line.isBlank()).collect(Collectors.joining("\n"));
  }

  // trim every line of a string
  // strip the spaces around each row of multi-line text
  // pasted text has stray padding at the start and end of its lines
  void trimEachLine(String text) {
    String trimmed = text.lines().map(String::strip).collect(Collectors.joining("\n"));
  }

  // remove the first line of a string
  // skip the header row of multi-line text
  // keep everything after the first newline
  void removeFirstLine(String text) {
    String body = text.lines().skip(1).collect(Collectors.joining("\n"));
  }

  // add a prefix to every line
  // put a marker at the start of each row of text
  // quote an email by starting all its lines with "> "
  void prefixLines(String text, String prefix) {
    String prefixed = text.lines().map(line -> prefix + line).collect(Collectors.joining("\n"));
  }

  // add line numbers to text
  // number each row of a multi-line string
  // show source code as "1: ...", "2: ..." and so on
  void numberLines(String text) {
    String[] lines = text.split("\\R");
    String numbered = IntStream.range(0, lines.length).mapToObj(i -> (i + 1) + ": " + lines[i]).collect(Collectors.joining("\n"));
  }

  // remove non-alphanumeric characters
  // strip special characters from a string
  // keep only the letters and digits of "a-b_c!1"
  // Stripping special characters from a String
  // regex to keep only letters and numbers
  void removeNonAlphanumeric(String text) {
    String cleaned = text.replaceAll("[^A-Za-z0-9]", "");
  }

  // keep only the letters of a string
  // delete every non-alphabetic character in any language
  // reduce "Zoë-99!" to "Zoë"
  // Stripping everything non-alphabetic from a String
  // regex to delete all but letters
  void keepLetters(String text) {
    String letters = text.replaceAll("\\P{L}", "");
  }

  // remove digits from a string
  // delete all numbers in text
  // turn "abc123def" into "abcdef"
  // Stripping numbers out of a String
  // regex to delete 0-9 from text
  void removeDigits(String text) {
    String withoutDigits = text.replaceAll("\\d", "");
  }

  // remove punctuation from a string
  // strip commas, periods and other marks from text
  // clean "Hello, world!" before counting its words
  // Stripping commas, periods and other marks from text
  // regex to delete all punctuation in a String
  void removePunctuation(String text) {
    String cleaned = text.replaceAll("\\p{Punct}", "");
  }

  // remove vowels from a string
  // delete a, e, i, o and u from text
  // shorten "message" to "mssg"
  void removeVowels(String text) {
    String consonants = text.replaceAll("(?i)[aeiou]", "");
  }

  // remove non-ASCII characters
  // keep only the 7-bit characters of a string
  // a legacy system chokes on anything outside plain English text
  // Stripping Unicode characters out of a String
  // get rid of weird symbols outside the ASCII range
  void removeNonAscii(String text) {
    String ascii = text.replaceAll("[^\\x00-\\x7F]", "");
  }

  // remove non-printable characters
  // strip control and invisible format codes from a string
  // hidden junk such as NUL or zero-width spaces is breaking my comparison
  void removeNonPrintable(String text) {
    String printable = text.replaceAll("\\p{C}", "");
  }

  // keep only digits and the decimal point
  // strip currency symbols and commas from a price string
  // reduce "$1,299.50" to "1299.50" before parsing
  void keepNumeric(String text) {
    String numeric = text.replaceAll("[^\\d.-]", "");
  }

  // remove several characters from a string
  // delete every char that belongs to a given set
  // take all of "()- " out of a phone number in one go
  void removeChars(String text, String unwanted) {
    String cleaned = text.codePoints().filter(c -> unwanted.indexOf(c) < 0).mapToObj(Character::toString).collect(Collectors.joining());
  }

  // remove leading zeros from a string
  // strip the zero padding from a numeric code
  // turn "000123" into "123" but leave "0" alone
  // Trimming zeros at the start of a numeric String
  // turn "000123" into "123" as text
  void removeLeadingZeros(String text) {
    String stripped = text.replaceFirst("^0+(?!$)", "");
  }

  // remove the trailing comma from a string
  // strip a dangling separator at the end of text
  // my loop built "a, b, c, " and the end needs tidying
  // my joined String ends with an extra comma
  // Dropping the last comma if there is one
  void removeTrailingComma(String text) {
    String cleaned = text.replaceFirst(",\\s*$", "");
  }

  // remove the trailing slash from a string
  // strip slashes at the end of a base URL
  // "https://example.com/" should become "https://example.com"
  void removeTrailingSlash(String text) {
    String cleaned = text.replaceFirst("/+$", "");
  }

  // remove surrounding quotes from a string
  // unquote a value wrapped in double quotes
  // a CSV field still has a " at its start and end
  // Trimming double quotes from the start and end of a String
  // unquote a String value
  void unquote(String text) {
    String unquoted = text.replaceAll("^\"|\"$", "");
  }

  // trim a specific character from both ends
  // strip leading and trailing copies of a custom char
  // turn "--title--" into "title", like Python's strip("-")
  void trimChar(String text, char ch) {
    String quoted = Pattern.quote(String.valueOf(ch));
    String trimmed = text.replaceAll("^(?:" + quoted + ")+|(?:" + quoted + ")+$", "");
  }

  // remove duplicate characters from a string
  // keep only the first appearance of each letter
  // reduce "banana" to "ban"
  // Deleting repeated letters in a String
  // keep each char of a word only once
  void removeDuplicateChars(String text) {
    String unique = text.codePoints().distinct().mapToObj(Character::toString).collect(Collectors.joining());
  }

  // collapse consecutive repeated characters
  // squeeze runs of the same letter into one
  // turn "aaabbbcca" into "abca"
  void squeezeRuns(String text) {
    String squeezed = text.replaceAll("(.)\\1+", "$1");
  }

  // remove duplicate words from a string
  // keep each word of a sentence once, in order
  // "red blue red green" should become "red blue green"
  void removeDuplicateWords(String text) {
    String unique = Arrays.stream(text.trim().split("\\s+")).distinct().collect(Collectors.joining(" "));
  }

  // remove stop words from a string
  // filter a set of unwanted words out of a sentence
  // drop "the", "a" and "of" from a search query
  void removeStopWords(String text, Set<String> stopWords) {
    String filtered = Arrays.stream(text.split("\\s+")).filter(word -> !stopWords.contains(word.toLowerCase(Locale.ROOT))).collect(Collectors.joining(" "));
  }

  // remove text in parentheses
  // delete bracketed remarks from a string
  // turn "Paris (France)" into "Paris"
  void removeParenthesized(String text) {
    String cleaned = text.replaceAll("\\s*\\([^)]*\\)", "");
  }

  // strip HTML tags from a string
  // remove simple markup with a regex to get plain text
  // turn "<b>bold</b>" into "bold" for a text preview
  // Removing HTML markup from a String with a regex
  // equivalent of PHP strip_tags
  void stripTags(String html) {
    String plain = html.replaceAll("<[^>]*>", "");
  }

  // remove ANSI color codes from a string
  // strip terminal escape sequences from captured output
  // my log is littered with things like ESC[31m
  void stripAnsi(String text) {
    String plain = text.replaceAll("\\e\\[[\\d;]*[A-Za-z]", "");
  }

  // replace a character in a string
  // swap every occurrence of one char for another
  // change all the dashes in a date to slashes
  // Substituting one char for another throughout a String
  // String.replace of a letter does not change my String
  void replaceChar(String text, char oldChar, char newChar) {
    String replaced = text.replace(oldChar, newChar);
  }

  // replace spaces with underscores
  // substitute _ for the whitespace in a name
  // turn "annual report 2024" into "annual_report_2024"
  // Turning blanks into _ in a String
  // "my file name" to "my_file_name"
  void spacesToUnderscores(String text) {
    String replaced = text.replaceAll("\\s+", "_");
  }

  // replace backslashes with forward slashes
  // convert Windows separators in a string to Unix ones
  // replaceAll with a backslash throws PatternSyntaxException
  void backslashesToSlashes(String text) {
    String replaced = text.replace('\\', '/');
  }

  // replace tabs with spaces
  // expand each tab character in text to a number of blanks
  // convert tab indentation to four spaces
  void tabsToSpaces(String text, int tabWidth) {
    String expanded = text.replace("\t", " ".repeat(tabWidth));
  }

  // replace non-breaking spaces
  // turn NBSP characters into ordinary blanks
  // trim does not remove the odd space in text copied from a web page
  void replaceNbsp(String text) {
    String normalized = text.replace('\u00A0', ' ');
  }

  // replace smart quotes with straight quotes
  // convert curly apostrophes and quotation marks to ASCII
  // text pasted from Word has typographic quotes
  void straightenQuotes(String text) {
    String plain = text.replaceAll("[\u2018\u2019]", "'").replaceAll("[\u201C\u201D]", "\"");
  }

  // replace the character at an index in a string
  // change one letter of immutable text by position
  // text[2] = 'x' does not compile, how do I do it?
  // String has no setCharAt
  // assign to a String position like str[i] = 'x'
  void replaceCharAt(String text, int index, char ch) {
    char[] chars = text.toCharArray();
    chars[index] = ch;
    String replaced = new String(chars);
  }

  // replace the last occurrence of a substring
  // substitute only the final match in text
  // change the last comma of "a, b, c" to " and"
  // is there a replaceLast for String
  // Substituting only the final match in a String
  void replaceLast(String text, String target, String replacement) {
    int index = text.lastIndexOf(target);
    String replaced = index < 0 ? text : text.substring(0, index) + replacement + text.substring(index + target.length());
  }

  // replace a substring ignoring case
  // case-insensitive literal search and replace
  // swap "java", "Java" and "JAVA" alike for another word
  // case-insensitive String replace
  // equivalent of PHP str_ireplace
  void replaceIgnoreCase(String text, String target, String replacement) {
    String replaced = Pattern.compile(target, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE).matcher(text).replaceAll(Matcher.quoteReplacement(replacement));
  }

  // replace whole words only
  // substitute a word without touching longer words that contain it
  // changing "cat" to "dog" must not break "category"
  void replaceWholeWord(String text, String word, String replacement) {
    String replaced = text.replaceAll("\\b" + Pattern.quote(word) + "\\b", Matcher.quoteReplacement(replacement));
  }

  // replace multiple substrings from a map
  // apply a table of search and replace pairs to text
  // I have many old-to-new substitutions to run on one string
  void replaceEach(String text, Map<String, String> replacements) {
    String replaced = text;
    for (Map.Entry<String, String> entry : replacements.entrySet()) {
      replaced = replaced.replace(entry.getKey(), entry.getValue());
    }
  }

  // replace named placeholders in a template
  // interpolate ${name} variables in a string from a map
  // fill in "Hello ${user}" with values looked up by key
  // Substituting variables in a template String from a Map
  // named parameters in string formatting, like Python's format with a dict
  void interpolate(String template, Map<String, String> values) {
    String filled = Pattern.compile("\\$\\{(\\w+)}").matcher(template).replaceAll(match -> Matcher.quoteReplacement(values.getOrDefault(match.group(1), match.group())));
  }

  // swap two characters in a string
  // exchange the letters at two positions
  // turn "abcd" into "dbca" by trading index 0 and index 3
  void swapChars(String text, int i, int j) {
    char[] chars = text.toCharArray();
    chars[i] = text.charAt(j);
    chars[j] = text.charAt(i);
    String swapped = new String(chars);
  }

  // insert a separator every n characters
  // break a code into space-separated groups
  // display a card number as "1234 5678 9012 3456"
  void groupChars(String text, int size) {
    String grouped = text.replaceAll("(.{" + size + "})(?!$)", "$1 ");
  }

  // concatenate two strings
  // append one text to the end of another
  // glue "foo" and "bar" together into "foobar"
  // Appending one String to another
  // equivalent of strcat
  void concat(String first, String second) {
    String combined = first.concat(second);
  }

  // add a suffix if it is missing
  // make sure a string ends with given text
  // append a slash to the URL only when it has none
  void appendIfMissing(String text, String suffix) {
    String completed = text.endsWith(suffix) ? text : text + suffix;
  }

  // add a prefix if it is missing
  // make sure a string begins with given text
  // put "https://" in front unless it is already there
  void prependIfMissing(String text, String prefix) {
    String completed = text.startsWith(prefix) ? text : prefix + text;
  }

  // wrap a string in double quotes
  // quote a value and backslash-escape the quotes inside it
  // I need the text output as a "quoted" literal
  // Putting quotation marks around a String
  // surround text with " characters
  void quote(String text) {
    String quoted = "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }

  // escape HTML special characters
  // encode <, >, & and quotes as entities
  // user text shows up as markup when I put it in a page
  // equivalent of PHP htmlspecialchars
  // Encoding < > and & in a String for a web page
  void escapeHtml(String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&quot;").replace("'", "&#39;");
  }

  // unescape basic HTML entities
  // decode &lt;, &gt; and &amp; back to characters
  // a feed title reads "Tom &amp; Jerry"
  void unescapeHtml(String html) {
    String text = html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&#39;", "'").replace("&amp;", "&");
  }

  // show newlines and tabs as escape sequences
  // make the invisible whitespace of a string visible
  // I want to see a literal \n in the debug output instead of a line break
  void showEscapes(String text) {
    String visible = text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
  }

  // truncate a string with an ellipsis
  // abbreviate long text and add three dots
  // titles that do not fit should end in "..."
  // Shortening long text and adding three dots
  // abbreviate a String with "..." at the end
  void ellipsize(String text, int maxLength) {
    String shortened = text.length() <= maxLength ? text : text.substring(0, Math.max(0, maxLength - 3)) + "...";
  }

  // mask all but the last four characters
  // hide most of a card or account number with asterisks
  // display "************1234" instead of the full value
  // Hiding a card number with asterisks
  // show only the final 4 digits of a String
  void maskAllButLast(String text) {
    String masked = text.replaceAll(".(?=.{4})", "*");
  }

  // mask an email address
  // obscure the part before the @ except its first letter
  // show j***@example.com in logs
  void maskEmail(String email) {
    String masked = email.replaceAll("(?<=.)[^@](?=[^@]*@)", "*");
  }

  // center a string in a fixed width
  // pad text with spaces on both sides
  // put a heading in the middle of an 80-column line
  void center(String text, int width) {
    int padding = Math.max(0, width - text.length());
    String centered = " ".repeat(padding / 2) + text + " ".repeat(padding - padding / 2);
  }

  // right-pad a string with a character
  // fill the end of text with a symbol up to a width
  // extend "Total" to "Total....." for a receipt
  void padRightWith(String text, int width, char fill) {
    String padded = text + String.valueOf(fill).repeat(Math.max(0, width - text.length()));
  }

  // create a string of n identical characters
  // repeat a char to draw a separator line
  // I need forty dashes in a row
  // String filled with one char of a given length
  // equivalent of C# new string('-', n)
  void repeatChar(char ch, int count) {
    String line = String.valueOf(ch).repeat(count);
  }

  // word wrap a string
  // break long text into lines of a maximum width at spaces
  // fit a paragraph into 80 columns without cutting words
  // Breaking long text into lines of a maximum width
  // equivalent of Python's textwrap
  void wordWrap(String text, int width) {
    StringJoiner lines = new StringJoiner("\n");
    StringBuilder line = new StringBuilder();
    for (String word : text.trim().split("\\s+")) {
      if (line.length() > 0 && line.length() + 1 + word.length() > width) {
        lines.add(line);
        line.setLength(0);
      }
      line.append(line.length() > 0 ? " " : "").append(word);
    }
    String wrapped = lines.add(line).toString();
  }

  // lowercase the first letter
  // uncapitalize a string
  // turn the class name "UserService" into "userService"
  void uncapitalize(String text) {
    String uncapitalized = text.isEmpty() ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }

  // convert a string to sentence case
  // uppercase the first letter and lowercase the rest
  // fix "hELLO WORLD" to read "Hello world"
  void sentenceCase(String text) {
    String sentence = text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1).toLowerCase(Locale.ROOT);
  }

  // swap the case of a string
  // invert upper and lower case for all letters
  // "Hello" should come out as "hELLO"
  void swapCase(String text) {
    String swapped = text.codePoints().map(c -> Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c)).mapToObj(Character::toString).collect(Collectors.joining());
  }

  // split camelCase into words
  // make an identifier human-readable by adding spaces before capitals
  // turn "parseHTMLString" into "parse HTML String"
  void camelToWords(String name) {
    String words = name.replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ");
  }

  // convert camelCase to kebab-case
  // hyphenate an identifier in lower case
  // "backgroundColor" needs to be "background-color"
  void camelToKebab(String name) {
    String kebab = name.replaceAll("([a-z\\d])([A-Z])", "$1-$2").toLowerCase(Locale.ROOT);
  }

  // convert a string to PascalCase
  // join words into an UpperCamelCase name
  // make the class name "OrderLineItem" out of "order line_item"
  void toPascalCase(String text) {
    String pascal = Arrays.stream(text.split("[\\s_-]+")).filter(word -> !word.isEmpty()).map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1).toLowerCase(Locale.ROOT)).collect(Collectors.joining());
  }

  // convert a string to UPPER_SNAKE_CASE
  // derive a constant or environment variable name from a property
  // "server.maxThreads" should become "SERVER_MAX_THREADS"
  void toConstantCase(String name) {
    String constant = name.replaceAll("([a-z\\d])([A-Z])", "$1_$2").replaceAll("[^A-Za-z\\d]+", "_").toUpperCase(Locale.ROOT);
  }

  // reverse the words in a sentence
  // put the tokens of a string in the opposite order
  // "one two three" should read "three two one"
  // Reversing word order in a String
  // print a sentence with the last word first
  void reverseWords(String text) {
    List<String> words = Arrays.asList(text.trim().split("\\s+"));
    Collections.reverse(words);
    String reversed = String.join(" ", words);
  }

  // reverse each word of a string
  // spell every word backwards while keeping their order
  // turn "hello world" into "olleh dlrow"
  void reverseEachWord(String text) {
    String reversed = Arrays.stream(text.split(" ")).map(word -> new StringBuilder(word).reverse()).collect(Collectors.joining(" "));
  }

  // sort the words of a sentence
  // alphabetize the tokens in a string
  // "pear apple fig" should become "apple fig pear"
  void sortWords(String text) {
    String sorted = Arrays.stream(text.trim().split("\\s+")).sorted(String.CASE_INSENSITIVE_ORDER).collect(Collectors.joining(" "));
  }

  // rotate a string by n positions
  // move the leading characters of text to its end
  // shifting "abcdef" left by two gives "cdefab"
  void rotate(String text, int distance) {
    int split = text.isEmpty() ? 0 : Math.floorMod(distance, text.length());
    String rotated = text.substring(split) + text.substring(0, split);
  }

  // run-length encode a string
  // compress repeated letters into a char and its count
  // turn "aaabcc" into "a3b1c2"
  void runLengthEncode(String text) {
    String encoded = Pattern.compile("(.)\\1*").matcher(text).results().map(run -> run.group(1) + run.group().length()).collect(Collectors.joining());
  }

  // Caesar shift the letters of a string
  // rotate each letter through the alphabet, as in ROT13
  // puzzle where "abc" moved by 3 becomes "def"
  void caesarShift(String text, int shift) {
    StringBuilder shifted = new StringBuilder();
    for (char c : text.toCharArray()) {
      if (c >= 'a' && c <= 'z') shifted.append((char) ('a' + Math.floorMod(c - 'a' + shift, 26)));
      else if (c >= 'A' && c <= 'Z') shifted.append((char) ('A' + Math.floorMod(c - 'A' + shift, 26)));
      else shifted.append(c);
    }
  }

  // convert null to an empty string
  // replace a missing text with ""
  // the word "null" keeps showing up in my concatenated output
  // Replacing a null String with ""
  // my output shows the word null instead of nothing
  void nullToEmpty(String text) {
    String safe = Objects.requireNonNullElse(text, "");
  }

  // convert a blank string to null
  // trim text and treat an empty result as missing
  // store NULL rather than "" when a form field is left empty
  void blankToNull(String text) {
    String value = text == null || text.isBlank() ? null : text.strip();
  }

  // default value for a blank string
  // fall back to other text when a value is null or empty
  // show "N/A" if nothing was entered
  // fallback text when a String is null or empty
  // Substituting a default for missing input
  void defaultIfBlank(String text, String fallback) {
    String value = text == null || text.isBlank() ? fallback : text;
  }

  // apply a function to a string in a chain
  // pipe text through a custom step with String.transform
  // call my own converter fluently after strip()
  <R> void transform(String text, java.util.function.Function<String, R> function) {
    R result = text.transform(function);
  }

  // split a string by a delimiter
  // break text into an array of parts at a separator
  // get "004" and "034556" out of "004-034556"
  // equivalent of PHP explode
  // Splitting a String into parts at a separator character
  void splitByDash(String text) {
    String[] parts = text.split("-");
  }

  // split a string by comma into an array
  // separate comma-delimited values and ignore the spaces around them
  // "a, b ,c" should give a String[] of three clean items
  // comma separated String to String[]
  // Separating a String at each comma
  void splitByComma(String text) {
    String[] items = text.trim().split("\\s*,\\s*");
  }

  // split a string on a dot
  // break text at each period
  // split(".") gives me an empty array
  // split(".") returns an empty array
  // Splitting a String by period
  void splitOnDot(String text) {
    String[] parts = text.split("\\.");
  }

  // split a string on a pipe
  // break a record at each vertical bar
  // split("|") returns single characters instead of fields
  // splitting by vertical bar gives single characters
  // pipe delimited String to String[]
  void splitOnPipe(String text) {
    String[] fields = text.split("\\|");
  }

  // split a string on a backslash
  // break a Windows-style name at each \ character
  // separate DOMAIN\name without a regex error
  // split("\\") throws PatternSyntaxException
  // Separating a Windows path String at each backslash
  void splitOnBackslash(String text) {
    String[] parts = text.split("\\\\");
  }

  // split a string on tabs
  // get the columns of a TSV line
  // my row is tab-delimited and some cells contain spaces
  void splitOnTabs(String line) {
    String[] columns = line.split("\t", -1);
  }

  // split a string keeping trailing empty fields
  // preserve blank values at the end with a negative limit
  // "a,b,," gives two parts but I expect four
  // split drops the empty values at the end
  // String.split array is shorter than the number of columns
  void splitKeepEmpty(String line) {
    String[] fields = line.split(",", -1);
  }

  // split a string on multiple delimiters
  // break text at commas, semicolons or spaces with a character class
  // users separate their entries in all sorts of ways
  // String.split with more than one separator
  // Splitting by either of several characters using a regex
  void splitMultiple(String text) {
    String[] parts = text.split("[,;\\s]+");
  }

  // split a string and keep the delimiters
  // tokenize text so that the separators are in the result too
  // I need "1", "+", "2" from "1+2" with the operator retained
  // String.split without losing the separators
  // Including the delimiter in the split result
  void splitKeepDelimiters(String text, String regex) {
    String[] tokens = text.splitWithDelimiters(regex, 0);
  }

  // split a string by newline into an array
  // break text at any line terminator with a regex
  // split("\n") leaves a stray \r on every row
  // Splitting a String at \n or \r\n
  // textarea content to String[] of lines
  void splitByNewline(String text) {
    String[] lines = text.split("\\R");
  }

  // split text into paragraphs
  // break a string at blank lines
  // get the blocks that are separated by an empty row
  void splitParagraphs(String text) {
    String[] paragraphs = text.split("(?:\\r?\\n\\h*){2,}");
  }

  // split a string into single-character strings
  // get a String array with one letter per element
  // turn "cat" into ["c", "a", "t"]
  // String to String[] with one letter each
  // Splitting a word with an empty delimiter
  void splitIntoLetters(String text) {
    String[] letters = text.split("");
  }

  // split a string between letters and digits
  // separate the alphabetic and numeric runs of a code
  // break "abc123def" into "abc", "123" and "def"
  void splitLettersDigits(String text) {
    String[] parts = text.split("(?<=\\D)(?=\\d)|(?<=\\d)(?=\\D)");
  }

  // split a string at uppercase letters
  // break text before each capital
  // get "My", "Class" and "Name" from "MyClassName"
  void splitAtCapitals(String text) {
    String[] words = text.split("(?=\\p{Lu})");
  }

  // split on commas outside quotes
  // separate fields while ignoring delimiters inside quoted text
  // the comma in "Smith, John" should not start a new column
  // Splitting a CSV line with quoted fields
  // ignore commas inside double quotes when splitting
  void splitOutsideQuotes(String line) {
    String[] fields = line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1);
  }

  // split on spaces except inside quotes
  // tokenize a command line keeping quoted phrases together
  // copy "my file.txt" backup should give three arguments
  void splitArguments(String line) {
    List<String> arguments = Pattern.compile("\"([^\"]*)\"|(\\S+)").matcher(line).results().map(match -> match.group(1) != null ? match.group(1) : match.group(2)).collect(Collectors.toList());
  }

  // split a string at an index
  // cut text into two pieces at a position
  // separate the three-digit area code from the remainder
  void splitAtIndex(String text, int index) {
    String head = text.substring(0, index);
    String tail = text.substring(index);
  }

  // split a full name into first and last name
  // separate given names from the surname at the final space
  // "Mary Ann Jones" should give "Mary Ann" and "Jones"
  void splitName(String fullName) {
    int space = fullName.lastIndexOf(' ');
    String firstName = space < 0 ? fullName : fullName.substring(0, space);
    String lastName = space < 0 ? "" : fullName.substring(space + 1);
  }

  // split a string into words without punctuation
  // extract just the words from a sentence
  // "Hi, there! It's me." should not leave commas stuck to the tokens
  void wordsWithoutPunctuation(String text) {
    List<String> words = Pattern.compile("[\\p{L}\\p{N}']+").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // parse key-value pairs from a string
  // convert delimited text into a Map
  // read "a=1;b=2" as settings I can look up
  void parsePairs(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String pair : text.split(";")) {
      String[] parts = pair.split("=", 2);
      if (parts.length == 2) values.put(parts[0].trim(), parts[1].trim());
    }
  }

  // get the nth field of a delimited string
  // pick one column out of a comma-separated line
  // I only want the third value of "a,b,c,d"
  void nthField(String line, int index) {
    String field = line.split(",", -1)[index];
  }

  // join strings skipping nulls and blanks
  // combine only the non-empty parts with a comma
  // an address with missing pieces comes out as "Main St, , null"
  void joinNonBlank(List<String> parts) {
    String joined = parts.stream().filter(part -> part != null && !part.isBlank()).collect(Collectors.joining(", "));
  }

  // join strings with quotes around each
  // build a comma-separated list of quoted values
  // show the options in a message as 'a', 'b', 'c'
  void joinQuoted(List<String> values) {
    String joined = values.stream().map(value -> "'" + value + "'").collect(Collectors.joining(", "));
  }

  // join words with commas and a final and
  // write a list as a natural-language enumeration
  // produce "Ann, Bob and Carl" from three names
  void joinWithAnd(List<String> words) {
    int last = words.size() - 1;
    String joined = last < 1 ? String.join("", words) : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  // concatenate a list of strings without a separator
  // merge all the pieces into one text
  // turn ["a", "b", "c"] into "abc"
  // equivalent of Python's "".join
  // Merging a List<String> into one String with nothing between
  void joinWithoutSeparator(List<String> parts) {
    String joined = String.join("", parts);
  }
}
