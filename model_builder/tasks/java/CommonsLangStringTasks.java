import java.util.*;
import org.apache.commons.lang3.*;

class CommonsLangStringTasks {
  // check if a string is blank with Commons Lang
  // test for null, empty or whitespace using StringUtils.isBlank
  // null-safe way to see if the input is only spaces
  void isBlank(String text) {
    boolean blank = StringUtils.isBlank(text);
  }

  // check that a string is not blank with Commons Lang
  // require real text using StringUtils.isNotBlank
  // did the user enter something other than spaces, allowing for null
  void isNotBlank(String text) {
    boolean hasText = StringUtils.isNotBlank(text);
  }

  // check if a string is empty with Commons Lang
  // test for null or zero length using StringUtils.isEmpty
  // calling isEmpty on a null string crashes
  void isEmpty(String text) {
    boolean empty = StringUtils.isEmpty(text);
  }

  // check that a string is not empty with Commons Lang
  // require at least one character using StringUtils.isNotEmpty
  // shorter form of s != null && s.length() > 0
  void isNotEmpty(String text) {
    boolean filled = StringUtils.isNotEmpty(text);
  }

  // check if any of several strings is blank with Commons Lang
  // test multiple values using StringUtils.isAnyBlank
  // is either the username or the password missing
  void anyBlank(String first, String second) {
    boolean missing = StringUtils.isAnyBlank(first, second);
  }

  // default a blank string with Commons Lang
  // substitute a fallback using StringUtils.defaultIfBlank
  // show "N/A" when the value is null or just spaces
  void defaultIfBlank(String text, String fallback) {
    String value = StringUtils.defaultIfBlank(text, fallback);
  }

  // turn a null string into empty with Commons Lang
  // avoid null text using StringUtils.defaultString
  // the word "null" is printed in my report
  void defaultString(String text) {
    String value = StringUtils.defaultString(text);
  }

  // get the first non-blank string with Commons Lang
  // coalesce text using StringUtils.firstNonBlank
  // use the nickname, else the name, else the email
  void firstNonBlank(String first, String second, String third) {
    String value = StringUtils.firstNonBlank(first, second, third);
  }

  // trim a string to null with Commons Lang
  // clean input using StringUtils.trimToNull
  // a field of only spaces should be saved as NULL
  void trimToNull(String text) {
    String value = StringUtils.trimToNull(text);
  }

  // trim a possibly null string with Commons Lang
  // clean input using StringUtils.trimToEmpty
  // trim() throws NullPointerException on a missing parameter
  void trimToEmpty(String text) {
    String value = StringUtils.trimToEmpty(text);
  }

  // strip given characters from both ends with Commons Lang
  // trim a custom set using StringUtils.strip
  // take the brackets off "[value]"
  void strip(String text, String characters) {
    String stripped = StringUtils.strip(text, characters);
  }

  // remove leading zeros with Commons Lang
  // trim the front using StringUtils.stripStart
  // "000123" should read "123"
  void stripStart(String text) {
    String stripped = StringUtils.stripStart(text, "0");
  }

  // strip trailing characters with Commons Lang
  // trim the end using StringUtils.stripEnd
  // drop all the dots and commas that finish a sentence
  void stripEnd(String text, String characters) {
    String stripped = StringUtils.stripEnd(text, characters);
  }

  // remove accents with Commons Lang
  // drop diacritics using StringUtils.stripAccents
  // make "café" searchable as "cafe"
  void accents(String text) {
    String plain = StringUtils.stripAccents(text);
  }

  // normalize whitespace with Commons Lang
  // collapse repeated blanks using StringUtils.normalizeSpace
  // tidy pasted text so that words are one space apart
  void normalize(String text) {
    String normalized = StringUtils.normalizeSpace(text);
  }

  // remove all whitespace with Commons Lang
  // delete spaces, tabs and newlines using StringUtils.deleteWhitespace
  // compact an IBAN that was typed in groups
  void deleteWhitespace(String text) {
    String compact = StringUtils.deleteWhitespace(text);
  }

  // remove a trailing newline with Commons Lang
  // drop the final line break using StringUtils.chomp
  // the command's output ends in an unwanted \n
  void chomp(String text) {
    String line = StringUtils.chomp(text);
  }

  // remove the last character with Commons Lang
  // shorten by one using StringUtils.chop
  // cut the final letter without an index error on empty text
  void chop(String text) {
    String shorter = StringUtils.chop(text);
  }

  // capitalize the first letter with Commons Lang
  // upper-case the initial using StringUtils.capitalize
  // "john" should be "John", even if the value may be null
  void capitalize(String text) {
    String capitalized = StringUtils.capitalize(text);
  }

  // lowercase the first letter with Commons Lang
  // lower the initial using StringUtils.uncapitalize
  // derive the bean name userService from UserService
  void uncapitalize(String text) {
    String name = StringUtils.uncapitalize(text);
  }

  // swap the case of a string with Commons Lang
  // invert upper and lower using StringUtils.swapCase
  // fix "hELLO" typed with caps lock on
  void swapCase(String text) {
    String swapped = StringUtils.swapCase(text);
  }

  // lowercase a possibly null string with Commons Lang
  // convert case null-safely using StringUtils.lowerCase
  // normalise an optional email to small letters
  void lowerCase(String text) {
    String lower = StringUtils.lowerCase(text, Locale.ROOT);
  }

  // abbreviate a string with Commons Lang
  // shorten with an ellipsis using StringUtils.abbreviate
  // long titles should end in ... after 30 characters
  void abbreviate(String text, int maxWidth) {
    String shortened = StringUtils.abbreviate(text, maxWidth);
  }

  // abbreviate the middle of a string with Commons Lang
  // keep both ends using StringUtils.abbreviateMiddle
  // display a long path as /home/...report.pdf
  void abbreviateMiddle(String text, int length) {
    String shortened = StringUtils.abbreviateMiddle(text, "...", length);
  }

  // truncate a string with Commons Lang
  // cap the length using StringUtils.truncate
  // make text fit a VARCHAR(255) without substring errors
  void truncate(String text, int maxLength) {
    String truncated = StringUtils.truncate(text, maxLength);
  }

  // get the last n characters with Commons Lang
  // take the end of a string using StringUtils.right
  // the final four digits of a card number, however short the input
  void right(String text, int count) {
    String tail = StringUtils.right(text, count);
  }

  // take a substring safely with Commons Lang
  // slice with negative or oversized indexes using StringUtils.substring
  // Python-style slicing that never throws StringIndexOutOfBoundsException
  void substring(String text, int start, int end) {
    String slice = StringUtils.substring(text, start, end);
  }

  // get the text before a separator with Commons Lang
  // cut at the first match using StringUtils.substringBefore
  // the user part of ann@example.com
  void before(String text, String separator) {
    String head = StringUtils.substringBefore(text, separator);
  }

  // get the text after a separator with Commons Lang
  // keep what follows the first match using StringUtils.substringAfter
  // the value part of key=value
  void after(String text, String separator) {
    String tail = StringUtils.substringAfter(text, separator);
  }

  // get the text before the last separator with Commons Lang
  // cut at the final match using StringUtils.substringBeforeLast
  // the package of com.acme.Widget
  void beforeLast(String text, String separator) {
    String head = StringUtils.substringBeforeLast(text, separator);
  }

  // get the text after the last separator with Commons Lang
  // keep the final segment using StringUtils.substringAfterLast
  // the ID at the end of /users/42
  void afterLast(String text, String separator) {
    String tail = StringUtils.substringAfterLast(text, separator);
  }

  // get the text between two markers with Commons Lang
  // extract a delimited part using StringUtils.substringBetween
  // what is inside the parentheses, without a regex
  void between(String text, String open, String close) {
    String inner = StringUtils.substringBetween(text, open, close);
  }

  // get all substrings between markers with Commons Lang
  // extract every delimited part using StringUtils.substringsBetween
  // list each {placeholder} in a template
  void allBetween(String text, String open, String close) {
    String[] parts = StringUtils.substringsBetween(text, open, close);
  }

  // pad a number with zeros using Commons Lang
  // fill on the left via StringUtils.leftPad
  // invoice 42 should print as 000042
  void leftPad(long number, int width) {
    String padded = StringUtils.leftPad(String.valueOf(number), width, '0');
  }

  // right pad a string with Commons Lang
  // append spaces using StringUtils.rightPad
  // fill a column of a fixed-width record
  void rightPad(String text, int width) {
    String padded = StringUtils.rightPad(text, width);
  }

  // center a string with Commons Lang
  // pad both sides using StringUtils.center
  // a console banner like ***Title***
  void center(String text, int width, char padding) {
    String centered = StringUtils.center(text, width, padding);
  }

  // repeat a string with a separator using Commons Lang
  // build delimited copies via StringUtils.repeat
  // generate ?,?,? for an IN clause
  void repeat(String text, String separator, int count) {
    String repeated = StringUtils.repeat(text, separator, count);
  }

  // reverse a string with Commons Lang
  // flip the characters using StringUtils.reverse
  // spell a word backwards without a StringBuilder
  void reverse(String text) {
    String reversed = StringUtils.reverse(text);
  }

  // reverse delimited parts with Commons Lang
  // flip the segment order using StringUtils.reverseDelimited
  // www.example.com should become com.example.www
  void reverseDelimited(String text, char separator) {
    String reversed = StringUtils.reverseDelimited(text, separator);
  }

  // rotate a string with Commons Lang
  // shift characters circularly using StringUtils.rotate
  // move the last two letters of a word to its front
  void rotate(String text, int shift) {
    String rotated = StringUtils.rotate(text, shift);
  }

  // join a collection with Commons Lang
  // concatenate any elements using StringUtils.join
  // String.join refuses my list of numbers
  <T> void join(Collection<T> items, String separator) {
    String joined = StringUtils.join(items, separator);
  }

  // join an int array with Commons Lang
  // concatenate primitives with commas using StringUtils.join
  // print 1,2,3 from int[] without the brackets
  void joinInts(int[] numbers) {
    String joined = StringUtils.join(numbers, ',');
  }

  // split a string without regex using Commons Lang
  // tokenize on a character via StringUtils.split
  // splitting on a dot or pipe gives strange results
  void split(String text, char separator) {
    String[] parts = StringUtils.split(text, separator);
  }

  // split keeping empty tokens with Commons Lang
  // tokenize using StringUtils.splitPreserveAllTokens
  // blank columns disappear from "a,,b,,"
  void splitAll(String text, char separator) {
    String[] parts = StringUtils.splitPreserveAllTokens(text, separator);
  }

  // split on a multi-character separator with Commons Lang
  // tokenize using StringUtils.splitByWholeSeparator
  // break a record at each literal "||"
  void splitWhole(String text, String separator) {
    String[] parts = StringUtils.splitByWholeSeparator(text, separator);
  }

  // split camelCase into words with Commons Lang
  // tokenize using StringUtils.splitByCharacterTypeCamelCase
  // parseXMLFile should give parse, XML and File
  void splitCamel(String text) {
    String[] words = StringUtils.splitByCharacterTypeCamelCase(text);
  }

  // compare strings null-safely with Commons Lang
  // test equality using StringUtils.equals
  // either of the two texts I am matching may be null
  void equalsSafe(String first, String second) {
    boolean same = StringUtils.equals(first, second);
  }

  // compare strings ignoring case with Commons Lang
  // match null-safely using StringUtils.equalsIgnoreCase
  // "YES" and "yes" should match and null must not crash
  void equalsIgnoreCase(String first, String second) {
    boolean same = StringUtils.equalsIgnoreCase(first, second);
  }

  // check if a string equals any of several with Commons Lang
  // match against candidates using StringUtils.equalsAny
  // replace a long chain of equals calls joined by ||
  void equalsAny(String text, String[] candidates) {
    boolean matches = StringUtils.equalsAny(text, candidates);
  }

  // sort strings that may be null with Commons Lang
  // order a list using StringUtils.compare
  // sorting names throws because some are null
  void compare(List<String> values) {
    values.sort(StringUtils::compare);
  }

  // check contains ignoring case with Commons Lang
  // search for a substring using StringUtils.containsIgnoreCase
  // find "error" whether it is written Error or ERROR
  void containsIgnoreCase(String text, String search) {
    boolean found = StringUtils.containsIgnoreCase(text, search);
  }

  // check if a string contains any keyword with Commons Lang
  // search for several substrings using StringUtils.containsAny
  // does the comment mention one of the banned words
  void containsAny(String text, String[] keywords) {
    boolean found = StringUtils.containsAny(text, keywords);
  }

  // check that a string has only allowed characters with Commons Lang
  // validate an alphabet using StringUtils.containsOnly
  // is this DNA sequence made of nothing but ACGT
  void containsOnly(String text, String allowed) {
    boolean valid = StringUtils.containsOnly(text, allowed);
  }

  // check if a string contains whitespace with Commons Lang
  // look for blanks using StringUtils.containsWhitespace
  // usernames must not have spaces or tabs
  void containsWhitespace(String text) {
    boolean hasWhitespace = StringUtils.containsWhitespace(text);
  }

  // check for any of several prefixes with Commons Lang
  // test the beginning using StringUtils.startsWithAny
  // does the link begin with http: or https:
  void startsWithAny(String text, String[] prefixes) {
    boolean matches = StringUtils.startsWithAny(text, prefixes);
  }

  // check a prefix ignoring case with Commons Lang
  // test the beginning using StringUtils.startsWithIgnoreCase
  // accept both "Bearer" and "bearer" at the front of a header
  void startsIgnoreCase(String text, String prefix) {
    boolean matches = StringUtils.startsWithIgnoreCase(text, prefix);
  }

  // check a suffix ignoring case with Commons Lang
  // test the ending using StringUtils.endsWithIgnoreCase
  // photo.JPG should count as a .jpg
  void endsIgnoreCase(String text, String suffix) {
    boolean matches = StringUtils.endsWithIgnoreCase(text, suffix);
  }

  // count occurrences of a substring with Commons Lang
  // tally hits using StringUtils.countMatches
  // how many times does "the" appear in this text
  void countMatches(String text, String search) {
    int count = StringUtils.countMatches(text, search);
  }

  // find the nth occurrence with Commons Lang
  // locate a repeated substring using StringUtils.ordinalIndexOf
  // where is the third slash in this URL
  void ordinal(String text, String search, int occurrence) {
    int index = StringUtils.ordinalIndexOf(text, search, occurrence);
  }

  // find a substring's index ignoring case with Commons Lang
  // locate text using StringUtils.indexOfIgnoreCase
  // where does the search term start, whatever its capitals
  void indexIgnoreCase(String text, String search) {
    int index = StringUtils.indexOfIgnoreCase(text, search);
  }

  // find where two strings differ with Commons Lang
  // locate the first mismatch using StringUtils.indexOfDifference
  // these texts look identical but are not equal
  void indexOfDifference(String first, String second) {
    int index = StringUtils.indexOfDifference(first, second);
  }

  // get the longest common prefix with Commons Lang
  // find a shared beginning using StringUtils.getCommonPrefix
  // what do flower, flow and flight all start with
  void commonPrefix(String[] values) {
    String prefix = StringUtils.getCommonPrefix(values);
  }

  // check if a string is all digits with Commons Lang
  // validate using StringUtils.isNumeric
  // does the PIN consist of nothing but numerals
  void isNumeric(String text) {
    boolean digitsOnly = StringUtils.isNumeric(text);
  }

  // check if a string is all letters with Commons Lang
  // validate using StringUtils.isAlpha
  // reject a first name that has digits or symbols
  void isAlpha(String text) {
    boolean lettersOnly = StringUtils.isAlpha(text);
  }

  // check if a string is alphanumeric with Commons Lang
  // allow letters and digits using StringUtils.isAlphanumeric
  // is the voucher code free of special characters
  void isAlphanumeric(String text) {
    boolean alphanumeric = StringUtils.isAlphanumeric(text);
  }

  // check if a string is all uppercase with Commons Lang
  // test for capitals using StringUtils.isAllUpperCase
  // is this word written like SHOUTING
  void allUpper(String text) {
    boolean upper = StringUtils.isAllUpperCase(text);
  }

  // check for mixed case with Commons Lang
  // require capitals and small letters using StringUtils.isMixedCase
  // does the password have both upper and lower case
  void mixedCase(String text) {
    boolean mixed = StringUtils.isMixedCase(text);
  }

  // check for printable ASCII with Commons Lang
  // validate using StringUtils.isAsciiPrintable
  // is the header value free of control and non-English characters
  void printable(String text) {
    boolean printable = StringUtils.isAsciiPrintable(text);
  }

  // extract the digits from a string with Commons Lang
  // drop everything non-numeric using StringUtils.getDigits
  // get 12345 out of "Order #12-345"
  void digits(String text) {
    String digits = StringUtils.getDigits(text);
  }

  // remove a prefix with Commons Lang
  // drop leading text if present using StringUtils.removeStart
  // take "www." off a host name when it is there
  void removeStart(String text, String prefix) {
    String rest = StringUtils.removeStart(text, prefix);
  }

  // remove a suffix with Commons Lang
  // drop trailing text if present using StringUtils.removeEnd
  // get rid of the final slash on a base URL
  void removeEnd(String text, String suffix) {
    String rest = StringUtils.removeEnd(text, suffix);
  }

  // add a suffix if missing with Commons Lang
  // ensure an ending using StringUtils.appendIfMissing
  // end a directory name with a slash without doubling it
  void appendIfMissing(String text, String suffix) {
    String complete = StringUtils.appendIfMissing(text, suffix);
  }

  // add a prefix if missing with Commons Lang
  // ensure a beginning using StringUtils.prependIfMissing
  // put # before a hashtag unless it is already there
  void prependIfMissing(String text, String prefix) {
    String complete = StringUtils.prependIfMissing(text, prefix);
  }

  // wrap a string in quotes with Commons Lang
  // surround text using StringUtils.wrap
  // put a " on each side of a value
  void wrap(String text) {
    String quoted = StringUtils.wrap(text, '"');
  }

  // remove surrounding quotes with Commons Lang
  // take off a matching pair using StringUtils.unwrap
  // the ETag arrives inside double quotation marks
  void unwrap(String text) {
    String bare = StringUtils.unwrap(text, '"');
  }

  // replace several substrings at once with Commons Lang
  // substitute in one pass using StringUtils.replaceEach
  // chained replace calls overwrite each other's results
  void replaceEach(String text, String[] searches, String[] replacements) {
    String replaced = StringUtils.replaceEach(text, searches, replacements);
  }

  // replace the first occurrence literally with Commons Lang
  // substitute one match using StringUtils.replaceOnce
  // replaceFirst treats my search text as a regex
  void replaceOnce(String text, String search, String replacement) {
    String replaced = StringUtils.replaceOnce(text, search, replacement);
  }

  // replace ignoring case with Commons Lang
  // substitute using StringUtils.replaceIgnoreCase
  // change foo, Foo and FOO alike to another word
  void replaceIgnoreCase(String text, String search, String replacement) {
    String replaced = StringUtils.replaceIgnoreCase(text, search, replacement);
  }

  // translate characters with Commons Lang
  // map one character set to another using StringUtils.replaceChars
  // something like the Unix tr command
  void replaceChars(String text, String from, String to) {
    String translated = StringUtils.replaceChars(text, from, to);
  }

  // mask part of a string with Commons Lang
  // cover a range with asterisks using StringUtils.overlay
  // hide the middle digits of a phone number
  void overlay(String text, int start, int end) {
    String masked = StringUtils.overlay(text, StringUtils.repeat('*', end - start), start, end);
  }

  // get a string's length null-safely with Commons Lang
  // count characters using StringUtils.length
  // a null comment should have size zero
  void length(String text) {
    int length = StringUtils.length(text);
  }

  // generate a random alphanumeric string with Commons Lang
  // make non-secret test data using RandomStringUtils
  // a throwaway 8-character name for a fixture
  void random(int length) {
    String text = RandomStringUtils.randomAlphanumeric(length);
  }

  // generate a secure random token with Commons Lang
  // feed a SecureRandom to RandomStringUtils.random
  // an unguessable letters-and-digits reset code
  void secureRandom(int length) {
    String token = RandomStringUtils.random(length, 0, 0, true, true, null, new java.security.SecureRandom());
  }

  // remove regex matches null-safely with Commons Lang
  // delete a pattern using RegExUtils.removeAll
  // StringUtils.removeAll is deprecated, where did it go
  void removeRegex(String text, String regex) {
    String cleaned = RegExUtils.removeAll(text, regex);
  }
}
