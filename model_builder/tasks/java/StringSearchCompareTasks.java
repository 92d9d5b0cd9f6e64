import java.util.*;
import java.util.stream.*;

class StringSearchCompareTasks {
  // check if a string is empty
  // test whether text has zero length
  // is this value just "" with no characters at all?
  // Testing for a zero-length String
  // str == "" does not work
  void isEmpty(String text) {
    boolean empty = text.isEmpty();
  }

  // check if a string has text other than whitespace
  // true when a value is neither null nor blank, like isNotBlank
  // did the user type anything besides spaces?
  // String is not null and not blank
  // opposite of IsNullOrWhiteSpace
  void hasText(String text) {
    boolean hasText = text != null && !text.isBlank();
  }

  // check if a string is empty after trimming
  // null or whitespace-only test that works on Java 8
  // isBlank is missing on my old JDK and "   " should count as empty
  void emptyAfterTrim(String text) {
    boolean blank = text == null || text.trim().isEmpty();
  }

  // check if two strings are not equal
  // test whether one text differs from another
  // != says my strings are different even when they look identical
  // != does not work on Strings
  // opposite of String equals
  void notEqual(String first, String second) {
    boolean different = !first.equals(second);
  }

  // null-safe string comparison ignoring case
  // case-insensitive equality where either text may be null
  // equalsIgnoreCase throws a NullPointerException when my value is missing
  void nullSafeEqualsIgnoreCase(String first, String second) {
    boolean same = first == null ? second == null : first.equalsIgnoreCase(second);
  }

  // compare two strings ignoring whitespace
  // test texts for equality with all spaces and newlines removed
  // "a b c" and "abc" should count as the same
  void equalsIgnoringWhitespace(String first, String second) {
    boolean same = first.replaceAll("\\s+", "").equals(second.replaceAll("\\s+", ""));
  }

  // compare strings ignoring line endings
  // test two texts for equality whether they use CRLF or LF
  // my expected output matches on Linux but not on Windows because of newlines
  void equalsIgnoringLineEndings(String first, String second) {
    boolean same = first.replaceAll("\\R", "\n").equals(second.replaceAll("\\R", "\n"));
  }

  // compare strings that may be null
  // order two nullable texts with null coming first
  // compareTo crashes when one of the names is null
  void compareNullable(String first, String second) {
    int order = Objects.compare(first, second, Comparator.nullsFirst(Comparator.<String>naturalOrder()));
  }

  // check if a string comes before another alphabetically
  // less-than test for two words
  // would "apple" be listed earlier than "Banana" in a dictionary?
  void comesBefore(String first, String second) {
    boolean before = first.compareToIgnoreCase(second) < 0;
  }

  // compare part of two strings
  // test whether regions of two texts match at given offsets
  // are these five characters the same in both values, without calling substring?
  void regionsMatch(String first, int firstOffset, String second, int secondOffset, int length) {
    boolean same = first.regionMatches(firstOffset, second, secondOffset, length);
  }

  // compare two CharSequences
  // lexicographic order of any two character sequences
  // which sorts first when one is a StringBuilder and the other a String?
  void compareCharSequences(CharSequence first, CharSequence second) {
    int order = CharSequence.compare(first, second);
  }

  // compare version strings
  // order two dotted release numbers part by part
  // is 1.10.2 newer than 1.9?
  // Comparing two dotted version numbers
  // 1.10 sorts before 1.9 when I compare versions as Strings
  void compareVersions(String first, String second) {
    String[] left = first.split("\\.");
    String[] right = second.split("\\.");
    int order = 0;
    for (int i = 0; order == 0 && i < Math.max(left.length, right.length); i++) {
      int a = i < left.length ? Integer.parseInt(left[i]) : 0;
      int b = i < right.length ? Integer.parseInt(right[i]) : 0;
      order = Integer.compare(a, b);
    }
  }

  // check if a string contains a character
  // test whether one char occurs anywhere in text
  // contains does not accept a char, how do I look for '@'?
  // is a certain char in my String
  // contains does not accept a char argument
  void containsChar(String text, char ch) {
    boolean found = text.indexOf(ch) >= 0;
  }

  // check that a string does not contain a substring
  // make sure a fragment is absent from text
  // true only when the word never appears in the message
  // String not contains
  // Testing that a word is absent from text
  void doesNotContain(String text, String fragment) {
    boolean absent = !text.contains(fragment);
  }

  // check if a string contains all keywords
  // require every search term to appear in the text
  // does the title mention each of the words in my list?
  void containsAll(String text, List<String> keywords) {
    boolean all = keywords.stream().allMatch(text::contains);
  }

  // check if a string contains any of a set of characters
  // look for at least one forbidden char in text
  // does the name have any of <>:"/ in it?
  void containsAnyChar(String text, String characters) {
    boolean found = text.chars().anyMatch(c -> characters.indexOf(c) >= 0);
  }

  // check if a string uses only allowed characters
  // verify that every char of text comes from a given alphabet
  // is this DNA sequence made of nothing but ACGT?
  void containsOnly(String text, String allowed) {
    boolean valid = text.chars().allMatch(c -> allowed.indexOf(c) >= 0);
  }

  // check if a string contains a digit
  // test text for at least one numeric character
  // does the password have a number in it?
  // String has at least one number in it
  // Detecting any numeric character in text
  void containsDigit(String text) {
    boolean hasDigit = text.chars().anyMatch(Character::isDigit);
  }

  // check if a string contains a letter
  // test text for at least one alphabetic character
  // did someone type letters into the phone field?
  void containsLetter(String text) {
    boolean hasLetter = text.codePoints().anyMatch(Character::isLetter);
  }

  // check if a string contains whitespace
  // detect spaces, tabs or newlines anywhere in text
  // reject a username that has a space in it
  // does my String have a space in it
  // Detecting blanks inside input
  void containsWhitespace(String text) {
    boolean hasWhitespace = text.chars().anyMatch(Character::isWhitespace);
  }

  // check if a string contains special characters
  // detect symbols that are not letters, digits or spaces
  // does the input have things like !, # or $ in it?
  // Detecting symbols in a String
  // does a password have a non-alphanumeric character
  void containsSpecial(String text) {
    boolean hasSpecial = text.codePoints().anyMatch(c -> !Character.isLetterOrDigit(c) && !Character.isWhitespace(c));
  }

  // check if a string contains a lowercase letter
  // test text for at least one small letter
  // password rule that needs one character from a to z
  void containsLowercase(String text) {
    boolean hasLower = text.chars().anyMatch(Character::isLowerCase);
  }

  // check if a string contains only letters
  // test whether text is purely alphabetic
  // accept "José" as a name but not "R2D2"
  // equivalent of Python's isalpha for a String
  // Validating that a name is purely alphabetic
  void onlyLetters(String text) {
    boolean alphabetic = !text.isEmpty() && text.codePoints().allMatch(Character::isLetter);
  }

  // check if a string is alphanumeric
  // verify that text has only letters and digits
  // allow "abc123" and refuse anything with symbols or spaces
  // equivalent of Python's isalnum
  // Validating that a String has just letters and numbers
  void alphanumeric(String text) {
    boolean alphanumeric = text.matches("[A-Za-z0-9]+");
  }

  // check if a string is all uppercase
  // test whether text has no small letters
  // is the message written entirely in capitals?
  // equivalent of Python's isupper
  // is this String written entirely in capitals
  void allUppercase(String text) {
    boolean upper = text.equals(text.toUpperCase(Locale.ROOT));
  }

  // check if a string is all lowercase
  // test whether text has no capital letters
  // make sure a tag was typed in small letters only
  void allLowercase(String text) {
    boolean lower = text.equals(text.toLowerCase(Locale.ROOT));
  }

  // check if a string is ASCII only
  // detect whether every character of text is below 128
  // are there accented or foreign characters hiding in this value?
  void asciiOnly(String text) {
    boolean ascii = text.chars().allMatch(c -> c < 128);
  }

  // check if a string starts with a capital letter
  // test whether the first character is uppercase
  // does the sentence begin like "Hello" rather than "hello"?
  void startsWithCapital(String text) {
    boolean capitalized = !text.isEmpty() && Character.isUpperCase(text.charAt(0));
  }

  // check if a string starts with a digit
  // test whether the first character is numeric
  // identifiers such as "1abc" that begin with a number must be caught
  void startsWithDigit(String text) {
    boolean leadingDigit = !text.isEmpty() && Character.isDigit(text.charAt(0));
  }

  // check if a string starts with any of several prefixes
  // match the beginning of text against a list
  // does the path begin with one of my excluded folders?
  // startsWith for multiple values
  // equivalent of Python's startswith with a tuple
  void startsWithAny(String text, List<String> prefixes) {
    boolean matches = prefixes.stream().anyMatch(text::startsWith);
  }

  // check if a string ends with any of several suffixes
  // match the ending of text against a list
  // does the name finish in .jpg, .png or .gif?
  void endsWithAny(String text, List<String> suffixes) {
    boolean matches = suffixes.stream().anyMatch(text::endsWith);
  }

  // case-insensitive ends with
  // test a suffix without regard to capitals
  // "REPORT.PDF" should count as ending in ".pdf"
  void endsWithIgnoreCase(String text, String suffix) {
    boolean matches = text.regionMatches(true, text.length() - suffix.length(), suffix, 0, suffix.length());
  }

  // check for a substring at a given position
  // test whether a token begins at an offset with startsWith
  // my parser needs to know if the keyword comes next at index i
  void startsWithAt(String text, String token, int offset) {
    boolean matches = text.startsWith(token, offset);
  }

  // check if a string has all unique characters
  // detect whether any letter repeats in text
  // is this word an isogram?
  void uniqueCharacters(String text) {
    boolean unique = text.chars().distinct().count() == text.length();
  }

  // check if all characters in a string are the same
  // test whether text is one char repeated
  // reject a PIN like "1111"
  void allSameCharacter(String text) {
    boolean uniform = text.chars().distinct().count() == 1;
  }

  // check if two strings are anagrams
  // test whether two words use the same letters in a different order
  // can "listen" be rearranged into "silent"?
  // anagram test for two words
  // do two Strings consist of the same letters rearranged
  void anagrams(String first, String second) {
    boolean anagrams = Arrays.equals(first.chars().sorted().toArray(), second.chars().sorted().toArray());
  }

  // check if a string is a rotation of another
  // test whether one word is a cyclic shift of a second
  // is "erbottlewat" just "waterbottle" started at a different letter?
  void rotation(String first, String second) {
    boolean rotation = first.length() == second.length() && (first + first).contains(second);
  }

  // check if a string is a subsequence of another
  // test whether characters appear in order with gaps allowed
  // fuzzy filter where typing "fb" matches "foobar"
  void subsequence(String query, String text) {
    int matched = 0;
    for (int i = 0; i < text.length() && matched < query.length(); i++) {
      if (text.charAt(i) == query.charAt(matched)) matched++;
    }
    boolean subsequence = matched == query.length();
  }

  // palindrome check ignoring case and punctuation
  // test whether a sentence reads the same backwards using only its letters and digits
  // "A man, a plan, a canal: Panama" should pass
  void sentencePalindrome(String text) {
    String cleaned = text.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    boolean palindrome = cleaned.contentEquals(new StringBuilder(cleaned).reverse());
  }

  // check if a sentence is a pangram
  // test whether text uses every letter of the alphabet
  // are all 26 letters from a to z present?
  void pangram(String text) {
    boolean pangram = text.toLowerCase(Locale.ROOT).chars().filter(c -> c >= 'a' && c <= 'z').distinct().count() == 26;
  }

  // check for balanced brackets in a string
  // validate that parentheses, braces and square brackets are properly nested
  // "{[()]}" is fine but "([)]" is not
  void balancedBrackets(String text) {
    Deque<Character> expected = new ArrayDeque<>();
    boolean balanced = true;
    for (char c : text.toCharArray()) {
      int kind = "([{".indexOf(c);
      if (kind >= 0) expected.push(")]}".charAt(kind));
      else if (")]}".indexOf(c) >= 0 && (expected.isEmpty() || expected.pop() != c)) balanced = false;
    }
    balanced = balanced && expected.isEmpty();
  }

  // check the length of a string is within limits
  // validate minimum and maximum number of characters
  // a username must be between 3 and 20 long
  void lengthBetween(String text, int min, int max) {
    boolean valid = text.length() >= min && text.length() <= max;
  }

  // find the next occurrence of a substring after an index
  // indexOf starting from a given position
  // continue searching text from where the previous hit was
  void indexFrom(String text, String target, int fromIndex) {
    int index = text.indexOf(target, fromIndex);
  }

  // find a substring within an index range
  // limit indexOf to a window between begin and end
  // search only characters 10 to 50 of the text without copying them
  void indexInRange(String text, String target, int begin, int end) {
    int index = text.indexOf(target, begin, end);
  }

  // find the second occurrence of a character
  // position of a char after skipping its first appearance
  // where is the second slash in this path?
  void secondOccurrence(String text, char ch) {
    int index = text.indexOf(ch, text.indexOf(ch) + 1);
  }

  // find the nth occurrence of a substring
  // ordinal indexOf that skips earlier hits
  // where does the third comma appear in a line?
  // indexOf for the third or nth match
  // position where a substring appears for the nth time
  void nthOccurrence(String text, String target, int n) {
    int index = text.indexOf(target);
    for (int i = 1; i < n && index >= 0; i++) index = text.indexOf(target, index + 1);
  }

  // find all indexes of a substring
  // list every position at which a word occurs in text
  // indexOf only gives me the first hit and I need them all
  // every position of a word in a String
  // indexOf only gives me the first match and I want all
  void allIndexes(String text, String target) {
    List<Integer> positions = IntStream.range(0, text.length()).filter(i -> text.startsWith(target, i)).boxed().collect(Collectors.toList());
  }

  // search a string backwards from an index
  // previous occurrence of a substring before a position using lastIndexOf
  // find the closest space to the left of the cursor
  void lastIndexFrom(String text, String target, int fromIndex) {
    int index = text.lastIndexOf(target, fromIndex);
  }

  // case-insensitive indexOf
  // position of a substring without regard to capitals
  // locate "error" in a line even when it is written "ERROR"
  // position of a substring regardless of case
  // equivalent of PHP stripos
  void indexOfIgnoreCase(String text, String target) {
    int index = IntStream.rangeClosed(0, text.length() - target.length()).filter(i -> text.regionMatches(true, i, target, 0, target.length())).findFirst().orElse(-1);
  }

  // find the index of the first digit in a string
  // position where the numeric part of text begins
  // in "ABC123", where do the numbers start?
  void firstDigitIndex(String text) {
    int index = IntStream.range(0, text.length()).filter(i -> Character.isDigit(text.charAt(i))).findFirst().orElse(-1);
  }

  // count leading spaces in a string
  // measure the indentation of a line
  // at which column is the first non-whitespace character?
  void leadingSpaces(String line) {
    int indent = line.length() - line.stripLeading().length();
  }

  // find where two strings differ
  // index of the first mismatching character of two texts
  // these values look the same but are not equal, at which position do they diverge?
  void firstDifference(String first, String second) {
    int index = Arrays.mismatch(first.toCharArray(), second.toCharArray());
  }

  // longest common prefix of strings
  // find the beginning shared by every word in a list
  // "flower", "flow" and "flight" all start with "fl"
  void commonPrefix(List<String> words) {
    String prefix = words.isEmpty() ? "" : words.get(0);
    for (String word : words) {
      while (!word.startsWith(prefix)) prefix = prefix.substring(0, prefix.length() - 1);
    }
  }

  // Levenshtein distance between two strings
  // compute the edit distance to measure text similarity
  // how many insertions, deletions and substitutions turn "kitten" into "sitting"?
  // edit distance for fuzzy String matching
  // Measuring how similar two Strings are
  void levenshtein(String first, String second) {
    int[] costs = IntStream.rangeClosed(0, second.length()).toArray();
    for (int i = 1; i <= first.length(); i++) {
      int diagonal = costs[0];
      costs[0] = i;
      for (int j = 1; j <= second.length(); j++) {
        int substitution = diagonal + (first.charAt(i - 1) == second.charAt(j - 1) ? 0 : 1);
        diagonal = costs[j];
        costs[j] = Math.min(substitution, Math.min(costs[j], costs[j - 1]) + 1);
      }
    }
    int distance = costs[second.length()];
  }

  // get the first character of a string
  // read the leading char of a word
  // which letter does this name begin with?
  // Getting the initial letter of a String
  // equivalent of str[0]
  void firstChar(String text) {
    char first = text.charAt(0);
  }

  // get the last character of a string
  // read the final char of a word
  // which letter does this text end on?
  // Getting the final letter of a String
  // equivalent of Python's s[-1]
  void lastChar(String text) {
    char last = text.charAt(text.length() - 1);
  }

  // get the first n characters of a string
  // take the left part of text without going out of bounds
  // substring(0, 10) throws when the value is shorter than ten
  // equivalent of the Left() string function
  // Taking the leading 10 characters of a String
  void firstChars(String text, int count) {
    String left = text.substring(0, Math.min(count, text.length()));
  }

  // substring from an index to the end
  // drop the first n characters of text
  // everything from position 5 onwards
  // rest of a String starting at a position
  // skip the first n characters, like Python's s[n:]
  void substringFrom(String text, int start) {
    String rest = text.substring(start);
  }

  // substring by start and length
  // take a number of characters from an offset, like substr
  // I know where the field begins and how wide it is, not where it ends
  void substringByLength(String text, int start, int length) {
    String part = text.substring(start, start + length);
  }

  // substring after the first delimiter
  // get the text that follows a separator
  // take the domain that comes after the @ in an email address
  // get the part of a String following a certain character
  // Removing everything before a separator
  void substringAfter(String text, String delimiter) {
    int index = text.indexOf(delimiter);
    String after = index < 0 ? "" : text.substring(index + delimiter.length());
  }

  // substring before the last delimiter
  // cut off the final separator and everything after it
  // turn "com.example.Foo" into "com.example"
  // Removing everything after the final separator
  // String up to the last dot or slash
  void substringBeforeLast(String text, String delimiter) {
    int index = text.lastIndexOf(delimiter);
    String before = index < 0 ? text : text.substring(0, index);
  }

  // get the middle character of a string
  // take the centre one or two letters of a word
  // "testing" should give "t" and "test" should give "es"
  void middleChars(String text) {
    String middle = text.substring((text.length() - 1) / 2, text.length() / 2 + 1);
  }

  // get the first word of a string
  // take the text up to the first space
  // pull the first name out of "John Smith"
  // text up to the first space
  // Extracting the leading word of a sentence
  void firstWord(String text) {
    String firstWord = text.trim().split("\\s+", 2)[0];
  }

  // get the last word of a string
  // take the text after the final space
  // pull the surname out of "Mary Ann Jones"
  // text after the final space
  // Extracting the ending word of a sentence
  void lastWord(String text) {
    String trimmed = text.trim();
    String lastWord = trimmed.substring(trimmed.lastIndexOf(' ') + 1);
  }

  // get the first n words of a string
  // shorten text to a number of words
  // show only the opening twenty words of an article as a teaser
  void firstWords(String text, int count) {
    String excerpt = Arrays.stream(text.trim().split("\\s+")).limit(count).collect(Collectors.joining(" "));
  }

  // get the first line of a string
  // take the text before the first newline
  // only the subject row of a multi-line commit message
  void firstLine(String text) {
    String firstLine = text.lines().findFirst().orElse("");
  }

  // get the last line of a string
  // take the final row of multi-line text
  // what did the captured output say at the very bottom?
  void lastLine(String text) {
    String lastLine = text.lines().reduce((previous, next) -> next).orElse("");
  }

  // find the lines of a string containing a word
  // grep multi-line text held in memory
  // keep only the rows of this output that mention ERROR
  void linesContaining(String text, String word) {
    List<String> matching = text.lines().filter(line -> line.contains(word)).collect(Collectors.toList());
  }

  // get the line number of a character offset
  // convert an index in text to a row number
  // my match is at position 523, which line is that?
  void lineOfOffset(String text, int offset) {
    long lineNumber = text.chars().limit(offset).filter(c -> c == '\n').count() + 1;
  }

  // get the initials of a name
  // build an acronym from the first letter of each word
  // turn "Portable Network Graphics" into "PNG"
  void initials(String name) {
    String initials = Arrays.stream(name.split("\\s+")).filter(word -> !word.isEmpty()).map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT)).collect(Collectors.joining());
  }

  // count the words in a string
  // word count of a sentence
  // how many space-separated words did the user write?
  // word count of a String
  // Finding the number of words in a sentence
  void countWords(String text) {
    int wordCount = text.isBlank() ? 0 : text.strip().split("\\s+").length;
  }

  // count the vowels in a string
  // number of a, e, i, o and u letters in text
  // how many vowels does "education" have?
  // how many a, e, i, o, u are in a word
  // vowel count of a String
  void countVowels(String text) {
    long vowels = text.chars().filter(c -> "aeiouAEIOU".indexOf(c) >= 0).count();
  }

  // count the uppercase letters in a string
  // number of capitals in text
  // how many big letters are in this password?
  void countUppercase(String text) {
    long capitals = text.chars().filter(Character::isUpperCase).count();
  }

  // count the digits in a string
  // number of numeric characters in text
  // how many figures does a formatted phone number contain?
  void countDigits(String text) {
    long digits = text.chars().filter(Character::isDigit).count();
  }

  // count characters excluding spaces
  // length of text without its whitespace
  // how long is the essay if blanks are not counted?
  void countNonWhitespace(String text) {
    long count = text.codePoints().filter(c -> !Character.isWhitespace(c)).count();
  }

  // count the distinct characters in a string
  // number of different letters used in text
  // "banana" is made of only three unique symbols
  void countDistinctChars(String text) {
    long distinct = text.codePoints().distinct().count();
  }

  // count a substring without regex
  // number of times a fragment appears, using replace and length
  // quick way to see how often "ab" occurs in my text with plain String methods
  void countWithReplace(String text, String target) {
    int count = target.isEmpty() ? 0 : (text.length() - text.replace(target, "").length()) / target.length();
  }

  // count letters into an array of 26
  // tally a to z in an int histogram
  // alphabet frequency table without using a map
  void letterHistogram(String text) {
    int[] counts = new int[26];
    for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (c >= 'a' && c <= 'z') counts[c - 'a']++;
    }
  }

  // find the most frequent character in a string
  // get the letter that occurs most often
  // which char is repeated the most in "mississippi"?
  // letter that occurs most often in a String
  // Finding the most repeated char
  void mostFrequentChar(String text) {
    Map<Character, Integer> counts = new HashMap<>();
    for (char c : text.toCharArray()) counts.merge(c, 1, Integer::sum);
    char mostFrequent = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  // find the first non-repeated character
  // get the earliest letter that occurs only once
  // in "swiss" the answer should be 'w'
  void firstUniqueChar(String text) {
    Optional<Character> unique = text.chars().filter(c -> text.indexOf(c) == text.lastIndexOf(c)).mapToObj(c -> (char) c).findFirst();
  }

  // find duplicate characters in a string
  // collect the letters that appear more than once
  // which chars are repeated in "programming"?
  // which letters repeat in a String
  // Listing chars that occur more than once
  void duplicateChars(String text) {
    Set<Character> duplicates = new LinkedHashSet<>();
    for (char c : text.toCharArray()) {
      if (text.indexOf(c) != text.lastIndexOf(c)) duplicates.add(c);
    }
  }

  // find the longest word in a sentence
  // pick the token of text with the most characters
  // which word in this paragraph is the biggest?
  void longestWord(String text) {
    String longest = Arrays.stream(text.split("\\s+")).max(Comparator.comparingInt(String::length)).orElse("");
  }

  // get all substrings of a string
  // generate every contiguous slice of a word
  // "abc" should give a, ab, abc, b, bc and c
  void allSubstrings(String text) {
    List<String> substrings = new ArrayList<>();
    for (int start = 0; start < text.length(); start++) {
      for (int end = start + 1; end <= text.length(); end++) substrings.add(text.substring(start, end));
    }
  }

  // generate character n-grams
  // slide a fixed-size window over a string
  // get the trigrams "hel", "ell" and "llo" from "hello"
  void ngrams(String text, int n) {
    List<String> ngrams = IntStream.rangeClosed(0, text.length() - n).mapToObj(i -> text.substring(i, i + n)).collect(Collectors.toList());
  }

  // iterate over the characters of a string
  // loop through text one char at a time by index
  // visit each letter of a word together with its position
  // Looping through a String letter by letter
  // for loop with charAt over each position
  void iterateChars(String text) {
    for (int i = 0; i < text.length(); i++) {
      System.out.println(i + ": " + text.charAt(i));
    }
  }

  // for-each loop over a string
  // print every char of text on its own line with an enhanced for
  // the compiler says for-each is not applicable to type String
  // for-each not applicable to expression type String
  // enhanced for over the chars of a String
  void forEachChar(String text) {
    for (char c : text.toCharArray()) {
      System.out.println(c);
    }
  }

  // get the hash code of a string
  // compute an int hash for a piece of text
  // I need a quick repeatable number derived from a key
  void stringHash(String text) {
    int hash = text.hashCode();
  }

  // map a string to a bucket index
  // pick a shard for a key from its hash
  // hashCode() % n sometimes gives me a negative partition
  void bucketOf(String key, int buckets) {
    int bucket = Math.floorMod(key.hashCode(), buckets);
  }

  // length of a string that may be null
  // null-safe character count
  // treat a missing value as having size zero instead of crashing
  void nullSafeLength(String text) {
    int length = text == null ? 0 : text.length();
  }

  // get a subsequence of a CharSequence
  // slice any character sequence by start and end
  // there is no substring method on CharSequence
  void subSequence(CharSequence text, int start, int end) {
    CharSequence part = text.subSequence(start, end);
  }

  // get the first non-blank string
  // coalesce several texts to the earliest one with content
  // use the nickname, or else the full name, or else the email, whichever is filled in
  void firstNonBlank(List<String> candidates) {
    String chosen = candidates.stream().filter(s -> s != null && !s.isBlank()).findFirst().orElse("");
  }

  // natural sort of strings with numbers
  // order names by the numeric value embedded in them
  // file2 should come before file10
  // file10 sorts before file2
  // human-friendly alphanumeric ordering
  void naturalSort(List<String> names) {
    names.sort(Comparator.comparing((String name) -> name.replaceAll("\\d", "")).thenComparing(name -> new java.math.BigInteger("0" + name.replaceAll("\\D", ""))));
  }
}
