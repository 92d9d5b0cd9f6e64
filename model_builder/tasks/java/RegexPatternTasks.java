import java.util.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

class RegexPatternTasks {
  // compile a regex
  // create a reusable Pattern from an expression
  // String.matches in a loop is slow because it parses the expression every time
  void compile(String regex) {
    Pattern pattern = Pattern.compile(regex);
  }

  // case-insensitive regex
  // compile a Pattern that ignores upper and lower case
  // what is the Java equivalent of the /i flag?
  void compileIgnoreCase(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  // make a regex dot match newlines
  // compile a Pattern with DOTALL to span several lines
  // my .* stops at the end of the first line
  void compileDotAll(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.DOTALL);
  }

  // multiline regex
  // let ^ and $ match at the start and end of every line
  // my anchors only work for the whole text and not for each row
  void compileMultiline(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.MULTILINE);
  }

  // compile a regex with several flags
  // combine Pattern options with a bitwise or
  // I want both case-insensitive and multiline matching at once
  void compileFlags(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);
  }

  // make a regex Unicode-aware
  // let \w and \b cover letters of all languages
  // my word pattern does not match é or Cyrillic
  void compileUnicode(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS);
  }

  // allow comments and whitespace in a regex
  // compile a Pattern in verbose mode
  // spread a long expression over several annotated lines
  void compileVerbose(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.COMMENTS);
  }

  // create a Matcher for a string
  // apply a compiled Pattern to some input
  // which object do I call find and group on?
  void createMatcher(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
  }

  // get the source of a Pattern
  // read the regex string back from a compiled expression
  // show which expression failed in an error message
  void patternSource(Pattern pattern) {
    String regex = pattern.pattern();
  }

  // get the first regex match
  // extract the earliest text that fits a Pattern as an Optional
  // I only need one hit and there may be none
  void firstMatch(Pattern pattern, String text) {
    Optional<String> match = pattern.matcher(text).results().map(MatchResult::group).findFirst();
  }

  // get the last regex match
  // extract the final piece of text that fits a Pattern
  // of all the hits I want the one nearest the end
  void lastMatch(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    String last = null;
    while (matcher.find()) last = matcher.group();
  }

  // get all capture groups of a match
  // list every parenthesized part using groupCount
  // like match.groups() in Python
  void allGroups(MatchResult match) {
    List<String> groups = IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group).collect(Collectors.toList());
  }

  // collect one capture group from every match
  // list group 1 for all hits of a Pattern
  // I want only the part in parentheses, each time the regex matches
  void groupOfEachMatch(Pattern pattern, String text) {
    List<String> values = pattern.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // get the named groups of a match as a map
  // collect each group name with its captured text
  // is there an equivalent of Python's groupdict?
  void namedGroups(MatchResult match) {
    Map<String, String> values = new HashMap<>();
    for (String name : match.namedGroups().keySet()) values.put(name, match.group(name));
  }

  // get the position of a capture group
  // start and end offsets of one group in a match
  // highlight only the parenthesized part of the hit
  void groupPosition(Matcher matcher, int group) {
    int start = matcher.start(group);
    int end = matcher.end(group);
  }

  // default for an optional capture group
  // handle a group that did not take part in the match
  // matcher.group(2) is null when that part is absent
  void optionalGroup(Matcher matcher, int group, String fallback) {
    String value = Objects.requireNonNullElse(matcher.group(group), fallback);
  }

  // find a regex match starting at an index
  // resume a Matcher search from an offset
  // look for the next hit after the cursor position
  void findFrom(Matcher matcher, int fromIndex) {
    boolean found = matcher.find(fromIndex);
  }

  // find overlapping regex matches
  // restart the search one character after each hit
  // "aa" should be found three times in "aaaa"
  void overlapping(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    List<String> matches = new ArrayList<>();
    for (int from = 0; from <= text.length() && matcher.find(from); from = matcher.start() + 1) matches.add(matcher.group());
  }

  // reuse a Matcher with new input
  // reset a matcher to another string
  // avoid allocating a matcher for each of a million lines
  void resetMatcher(Matcher matcher, String text) {
    matcher.reset(text);
  }

  // limit a regex search to part of a string
  // set the region of a Matcher
  // match only between two offsets without taking a substring
  void searchRegion(Pattern pattern, String text, int start, int end) {
    boolean found = pattern.matcher(text).region(start, end).find();
  }

  // check for a partial regex match
  // use hitEnd to see whether more input could still match
  // validate a field while the user is only halfway through typing
  void partialMatch(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    boolean possible = matcher.matches() || matcher.hitEnd();
  }

  // save the current match of a Matcher
  // take an immutable MatchResult snapshot
  // the groups change as soon as I call find again
  void snapshot(Matcher matcher) {
    MatchResult match = matcher.toMatchResult();
  }

  // convert a regex to a predicate
  // get a whole-string test from a Pattern
  // pass an expression where a Predicate<String> validator is expected
  void toPredicate(Pattern pattern) {
    Predicate<String> matches = pattern.asMatchPredicate();
  }

  // check a string against several regexes
  // test whether any Pattern in a list is found in text
  // does this line trigger one of my ignore rules?
  void anyPattern(List<Pattern> patterns, String text) {
    boolean matched = patterns.stream().anyMatch(pattern -> pattern.matcher(text).find());
  }

  // build a regex from a list of words
  // join literal keywords into one alternation Pattern
  // search for any of these terms in a single pass
  void alternation(List<String> words) {
    Pattern pattern = Pattern.compile(words.stream().map(Pattern::quote).collect(Collectors.joining("|")));
  }

  // match a string against a wildcard pattern
  // convert * and ? to a regex and test text with it
  // does "report-2024.csv" fit "report-*.csv"?
  void wildcard(String text, String wildcard) {
    String regex = Pattern.quote(wildcard).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
    boolean matches = text.matches(regex);
  }

  // replace using a regex
  // substitute everything that matches an expression in a string
  // what is the Java version of re.sub or preg_replace?
  void replaceRegex(String text, String regex, String replacement) {
    String replaced = text.replaceAll(regex, replacement);
  }

  // remove everything matching a regex
  // delete the hits of a Pattern from text
  // I want what is left once the matches are taken out
  void removeMatches(Pattern pattern, String text) {
    String remaining = pattern.matcher(text).replaceAll("");
  }

  // use capture groups in a replacement
  // reorder the matched parts with $1 and $2 backreferences
  // turn "Smith, John" into "John Smith"
  void swapGroups(String text) {
    String reordered = text.replaceAll("(\\w+),\\s*(\\w+)", "$2 $1");
  }

  // use named groups in a replacement
  // refer to a captured part by ${name} in replaceAll
  // rewrite 2024-03-15 as 15/03/2024 everywhere in a text
  void replaceNamedGroups(String text) {
    String rewritten = text.replaceAll("(?<year>\\d{4})-(?<month>\\d{2})-(?<day>\\d{2})", "${day}/${month}/${year}");
  }

  // surround each regex match with markers
  // highlight the hits of a Pattern using $0
  // put ** around every search term found
  void highlight(Pattern pattern, String text) {
    String highlighted = pattern.matcher(text).replaceAll("**$0**");
  }

  // replace only a capture group
  // substitute group 1 and keep the rest of the match
  // change the value inside the hit but not its surroundings
  void replaceGroup(Pattern pattern, String text, String replacement) {
    Matcher matcher = pattern.matcher(text);
    String replaced = matcher.find() ? new StringBuilder(text).replace(matcher.start(1), matcher.end(1), replacement).toString() : text;
  }

  // check if a string contains a whole word
  // search with word boundaries so that partial hits do not count
  // "art" should not be found inside "start"
  void containsWord(String text, String word) {
    boolean found = Pattern.compile("\\b" + Pattern.quote(word) + "\\b").matcher(text).find();
  }

  // count how often a word appears in text
  // number of whole-word hits ignoring case
  // how many times is "the" used, not counting "there"?
  void countWord(String text, String word) {
    long count = Pattern.compile("\\b" + Pattern.quote(word) + "\\b", Pattern.CASE_INSENSITIVE).matcher(text).results().count();
  }

  // validate an email address
  // check the format of an e-mail with a regex
  // does this look like name@example.com?
  // reject sign-ups where the mail field is obviously malformed
  void validEmail(String email) {
    boolean valid = email.matches("[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\\.[A-Za-z]{2,}");
  }

  // validate an international phone number
  // check for E.164 format with a regex
  // accept +14155550123 but not a number without country code
  void validPhone(String phone) {
    boolean valid = phone.matches("\\+[1-9]\\d{6,14}");
  }

  // validate a US phone number
  // match ten digits with optional parentheses, dots or dashes
  // both (415) 555-0123 and 415-555-0123 should pass
  void validUsPhone(String phone) {
    boolean valid = phone.matches("(?:\\(\\d{3}\\)|\\d{3})[-. ]?\\d{3}[-. ]?\\d{4}");
  }

  // format a phone number
  // add parentheses and a dash to ten digits
  // display 4155550123 as (415) 555-0123
  void formatPhone(String digits) {
    String formatted = digits.replaceFirst("^(\\d{3})(\\d{3})(\\d{4})$", "($1) $2-$3");
  }

  // validate a ZIP code
  // match a US postal code with an optional plus-four
  // allow 94105 and 94105-1234
  void validZip(String zip) {
    boolean valid = zip.matches("\\d{5}(?:-\\d{4})?");
  }

  // validate an IPv4 address with a regex
  // check that text is four dotted numbers from 0 to 255
  // 192.168.1.1 is fine but 999.1.1.1 must fail
  void validIpv4(String text) {
    boolean valid = text.matches("(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\.){3}(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)");
  }

  // validate a MAC address
  // match six hex pairs separated by colons or dashes
  // is 00:1A:2B:3C:4D:5E well formed?
  void validMac(String text) {
    boolean valid = text.matches("\\p{XDigit}{2}([:-])(?:\\p{XDigit}{2}\\1){4}\\p{XDigit}{2}");
  }

  // validate a domain name
  // check the syntax of a host name with a regex
  // accept sub.example.com and refuse -bad-.com
  void validDomain(String domain) {
    boolean valid = domain.length() <= 253 && domain.matches("(?i)(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\\.)+[a-z]{2,63}");
  }

  // validate a username
  // allow 3 to 20 letters, digits or underscores starting with a letter
  // login names like "1 bad!" must be refused
  void validUsername(String username) {
    boolean valid = username.matches("[A-Za-z]\\w{2,19}");
  }

  // validate a person's name
  // allow letters of any language plus spaces, hyphens and apostrophes
  // O'Brien and Jean-François should both be accepted
  void validName(String name) {
    boolean valid = name.matches("\\p{L}[\\p{L}\\p{M} .'-]*");
  }

  // check password complexity
  // require upper case, lower case, a digit, a symbol and a minimum length
  // regex with lookaheads for a strong password policy
  void strongPassword(String password) {
    boolean strong = password.matches("(?=.*[a-z])(?=.*[A-Z])(?=.*\\d)(?=.*[^A-Za-z\\d]).{8,}");
  }

  // validate a hex color code
  // match a CSS colour of three or six digits
  // is "#1a2B3c" a legal value?
  void validHexColor(String text) {
    boolean valid = text.matches("#(?:\\p{XDigit}{3}){1,2}");
  }

  // check if a string is hexadecimal
  // verify that text has only the digits 0-9 and a-f
  // does "deadBEEF" consist of valid hex characters?
  void isHex(String text) {
    boolean hex = text.matches("\\p{XDigit}+");
  }

  // check if a string is binary
  // verify that text has only zeros and ones
  // "10110" should pass and "102" should not
  void isBinary(String text) {
    boolean binary = text.matches("[01]+");
  }

  // check if a string is numeric with a regex
  // match a signed integer or decimal without parsing it
  // is "-12.5" a number, without catching exceptions?
  void isNumeric(String text) {
    boolean numeric = text.matches("[-+]?\\d+(?:\\.\\d+)?");
  }

  // check if a string is exactly n digits
  // validate a fixed-length numeric code
  // a one-time PIN must have six figures and nothing else
  void exactDigits(String code, int length) {
    boolean valid = code.matches("\\d{" + length + "}");
  }

  // validate a price with up to two decimals
  // match a money amount typed as text
  // accept 10, 10.5 and 10.99 but not 10.999
  void validAmount(String text) {
    boolean valid = text.matches("\\d+(?:\\.\\d{1,2})?");
  }

  // check a date string has the form yyyy-MM-dd with a regex
  // match the shape of an ISO date without parsing
  // does this cell look like 2024-03-15?
  void looksLikeDate(String text) {
    boolean matches = text.matches("\\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\\d|3[01])");
  }

  // validate a 24-hour time with a regex
  // match HH:mm from 00:00 to 23:59
  // "25:61" should not be accepted as a clock reading
  void validTime(String text) {
    boolean valid = text.matches("(?:[01]\\d|2[0-3]):[0-5]\\d");
  }

  // check for repeated consecutive characters
  // detect the same char three times in a row with a backreference
  // refuse passwords containing "aaa" or "111"
  void tripleChar(String text) {
    boolean repeated = Pattern.compile("(.)\\1{2}").matcher(text).find();
  }

  // remove doubled words
  // collapse an accidentally repeated word with a backreference
  // fix typos such as "the the"
  void doubledWords(String text) {
    String fixed = text.replaceAll("(?i)\\b(\\w+)(?:\\s+\\1\\b)+", "$1");
  }

  // extract all numbers from a string
  // get every integer in text as a list
  // pull 3 and 12 out of "3 apples and 12 pears"
  void extractIntegers(String text) {
    List<Integer> numbers = Pattern.compile("-?\\d+").matcher(text).results().map(match -> Integer.valueOf(match.group())).collect(Collectors.toList());
  }

  // extract decimal numbers from a string
  // find the floating-point values in text
  // get 21.5 and -3.2 from "high 21.5C, low -3.2C"
  void extractDecimals(String text) {
    double[] numbers = Pattern.compile("-?\\d+(?:\\.\\d+)?").matcher(text).results().mapToDouble(match -> Double.parseDouble(match.group())).toArray();
  }

  // get the number at the end of a string
  // extract the trailing digits of a name
  // I need 42 from "server-42"
  void trailingNumber(String text) {
    Matcher matcher = Pattern.compile("\\d+$").matcher(text);
    int number = matcher.find() ? Integer.parseInt(matcher.group()) : -1;
  }

  // increment the number at the end of a string
  // get the next id while keeping its prefix and zero padding
  // INV-0099 should be followed by INV-0100
  void incrementSuffix(String id) {
    String next = Pattern.compile("\\d+$").matcher(id).replaceFirst(match -> String.format(Locale.ROOT, "%0" + match.group().length() + "d", Long.parseLong(match.group()) + 1));
  }

  // extract email addresses from text
  // find every e-mail mentioned in a string
  // collect the name@host contacts out of a pasted message
  void extractEmails(String text) {
    List<String> emails = Pattern.compile("[\\w.%+-]+@[\\w.-]+\\.[A-Za-z]{2,}").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // extract URLs from text
  // find all http and https links in a string
  // which web addresses does this chat message contain?
  void extractUrls(String text) {
    List<String> urls = Pattern.compile("https?://[^\\s<>\"]*[^\\s<>\".,;:!?)]").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // extract hashtags from text
  // find the words that start with #
  // list the tags used in a tweet
  void extractHashtags(String text) {
    List<String> tags = Pattern.compile("#([\\p{L}\\p{N}_]+)").matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // extract IP addresses from text
  // find the dotted quads in a log line
  // which IPv4 clients are mentioned in this output?
  void extractIps(String text) {
    List<String> addresses = Pattern.compile("\\b\\d{1,3}(?:\\.\\d{1,3}){3}\\b").matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
  }

  // extract text between quotes
  // find every double-quoted value in a string
  // get hello out of: she said "hello" twice
  void extractQuoted(String text) {
    List<String> quoted = Pattern.compile("\"([^\"]*)\"").matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // extract text between parentheses
  // get the content of the first pair of round brackets
  // I want "USD" from "Price (USD)"
  void extractParenthesized(String text) {
    Matcher matcher = Pattern.compile("\\(([^)]*)\\)").matcher(text);
    String inside = matcher.find() ? matcher.group(1) : "";
  }

  // extract all values in square brackets
  // list the bracketed parts of a line
  // get INFO and main from "[INFO] [main] started"
  void extractBracketed(String text) {
    List<String> values = Pattern.compile("\\[([^\\]]*)]").matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // find all substrings between two delimiters
  // non-greedy match of everything between an opening and a closing marker
  // my .* swallows up to the last end tag instead of the nearest one
  void allBetween(String text, String open, String close) {
    List<String> parts = Pattern.compile(Pattern.quote(open) + "(.*?)" + Pattern.quote(close), Pattern.DOTALL).matcher(text).results().map(match -> match.group(1)).collect(Collectors.toList());
  }

  // get the word after a keyword
  // extract the token that follows a label in text
  // read 8080 from "listening on port 8080"
  void wordAfter(String text, String keyword) {
    Matcher matcher = Pattern.compile(Pattern.quote(keyword) + "\\s+(\\S+)").matcher(text);
    String word = matcher.find() ? matcher.group(1) : null;
  }

  // extract a version number from a string
  // get major, minor and patch with a regex
  // find 2.14.1 in "tool version 2.14.1 (build 7)"
  void extractVersion(String text) {
    Matcher matcher = Pattern.compile("(\\d+)\\.(\\d+)\\.(\\d+)").matcher(text);
    if (!matcher.find()) throw new IllegalArgumentException("No version in: " + text);
    int major = Integer.parseInt(matcher.group(1));
    int minor = Integer.parseInt(matcher.group(2));
    int patch = Integer.parseInt(matcher.group(3));
  }

  // split a value into number and unit
  // separate the quantity from its suffix with a regex
  // read "12.5kg" as 12.5 and "kg"
  void numberAndUnit(String text) {
    Matcher matcher = Pattern.compile("(-?\\d+(?:\\.\\d+)?)\\s*(\\D*)").matcher(text.trim());
    if (!matcher.matches()) throw new IllegalArgumentException("Not a quantity: " + text);
    double amount = Double.parseDouble(matcher.group(1));
    String unit = matcher.group(2);
  }

  // extract key=value pairs with a regex
  // collect two capture groups of each match into a map
  // pick user=bob and status=200 out of a log line
  void extractPairs(String text) {
    Map<String, String> pairs = new LinkedHashMap<>();
    Matcher matcher = Pattern.compile("(\\w+)=(\\S+)").matcher(text);
    while (matcher.find()) pairs.put(matcher.group(1), matcher.group(2));
  }

  // redact secrets in a log message
  // hide password and token values with a regex replacement
  // "password=hunter2" must be written as "password=***"
  void redact(String message) {
    String redacted = message.replaceAll("(?i)(password|token|secret)=[^\\s&]+", "$1=***");
  }

  // remove block comments from a string
  // strip everything between slash-star and star-slash with a lazy regex
  // clean the C-style remarks out of a simple CSS snippet
  void removeBlockComments(String text) {
    String cleaned = text.replaceAll("(?s)/\\*.*?\\*/", "");
  }
}
