import os
import string
from collections.abc import Iterable

# split a string into words
# break text on any whitespace into a list
# "a  b   c" should give three items with no empty ones
# break `sentence` on whitespace
# tokenizing on spaces into a list
def split_words(text: str):
    words = text.split()

# split a string by a delimiter
# break text into a list at each separator
# turn "a;b;c" into ["a", "b", "c"]
# tokenize a line on a given character
# cut `record` at each ";"
# PHP explode equivalent
def split_by(text: str, delimiter: str):
    parts = text.split(delimiter)

# split a string at most n times
# limit the number of pieces with maxsplit
# the last field contains the separator and must stay whole
# cut `line` at ":" no more than 2 times
# using maxsplit
def split_limited(text: str, delimiter: str, limit: int):
    parts = text.split(delimiter, maxsplit=limit)

# split a string and drop empty parts
# tokenize on a delimiter without blank entries
# "a,,b," leaves empty strings in my list
def split_non_empty(text: str, delimiter: str):
    parts = [part for part in text.split(delimiter) if part]

# split a string on tabs
# get the fields of a tab-separated line
# my row has \t between the columns and a newline at the end
# the tab-separated fields of `row`
# parsing tab delimited line
def split_tabs(line: str):
    fields = line.rstrip("\r\n").split("\t")

# split a string into characters
# convert text to a list of letters
# "abc" should become ["a", "b", "c"]
# list of the letters in `word`
# toCharArray equivalent
def split_chars(text: str):
    characters = list(text)

# split text into words without punctuation
# lowercase text and trim the marks off every word
# "Hello, world!" should give "hello" and "world"
def clean_tokens(text: str):
    words = [word.strip(string.punctuation) for word in text.lower().split()]

# split text into lines keeping the line endings
# use splitlines with keepends
# I need to rejoin the lines later exactly as they were
def lines_with_endings(text: str):
    lines = text.splitlines(keepends=True)

# split text into paragraphs
# break a document at blank lines
# get the blocks separated by two newlines
def paragraphs(text: str):
    blocks = [block.strip() for block in text.split("\n\n") if block.strip()]

# split a full name into first and last
# separate the given name from the rest
# "Ada King Lovelace" should give "Ada" and "King Lovelace"
def split_name(full_name: str):
    first_name, _, last_name = full_name.strip().partition(" ")

# split a string in the middle
# cut text into a first and a second half
# "abcdef" should give "abc" and "def"
def halve_text(text: str):
    first, second = text[:len(text) // 2], text[len(text) // 2:]

# parse a fixed-width line
# slice a record into fields by column widths
# my data has no delimiter, just set character positions
def fixed_width_fields(line: str, widths: list[int]):
    fields = []
    start = 0
    for width in widths:
        fields.append(line[start:start + width].strip())
        start += width

# get the first word of a string
# take the text up to the first whitespace
# from "git commit -m" I want "git"
# leading word of `command`
# taking text up to first space
def first_word(text: str):
    word = text.split(maxsplit=1)[0]

# get the last word of a string
# take the final whitespace-separated token
# from "John Ronald Tolkien" I want "Tolkien"
# final word of `title`
# taking text after last space
def last_word(text: str):
    word = text.split()[-1]

# get the first n words of a string
# truncate text by word count
# make a teaser from the opening twenty words
def first_words(text: str, n: int):
    excerpt = " ".join(text.split()[:n])

# remove the first word from a string
# drop the leading token and keep the rest
# strip the command name off "/say hello there"
def drop_first_word(text: str):
    rest = text.partition(" ")[2]

# get the first line of a string
# take the text before the first newline
# I only want the subject of a multi-line commit message
# top line of the text in `message`
# keeping only line one of multiline string
def first_line(text: str):
    line = text.partition("\n")[0]

# get the last line of a string
# take the final non-blank row of multi-line text
# the result is at the very bottom of the command output
def last_line(text: str):
    line = text.rstrip().rpartition("\n")[2]

# get the text before a character
# cut off everything from the first delimiter onwards
# from "user@example.com" keep "user"
# part of `address` ahead of "@"
# substringBefore equivalent
def text_before(text: str, delimiter: str):
    head = text.partition(delimiter)[0]

# get the text after a substring
# keep everything following the first occurrence of a marker
# from "Error: disk full" take what comes past "Error: "
# whatever follows "id=" in `line`
# substringAfter equivalent
def text_after(text: str, marker: str):
    tail = text.partition(marker)[2]

# remove everything after the last delimiter
# keep the part before the final separator
# "a.b.c" should become "a.b"
# `path` up to its final "/"
# substringBeforeLast equivalent
def before_last(text: str, delimiter: str):
    head = text.rsplit(delimiter, 1)[0]

# get the substring between two delimiters without regex
# cut out what lies between a start and an end string using partition
# from "id=[42]" get the 42 with plain string methods
# piece of `html` between "<b>" and "</b>"
# finding string between two substrings
def between(text: str, start: str, end: str):
    inner = text.partition(start)[2].partition(end)[0]

# strip a trailing comment from a line
# remove everything after a hash sign
# "port = 80  # default" should lose its remark
def strip_comment(line: str):
    code = line.split("#", 1)[0].rstrip()

# concatenate a list of strings
# join characters or pieces with nothing between them
# ["a", "b", "c"] should become "abc"
# convert a list of chars to a string
# glue the pieces in `chunks` into one string
# char array back to string
def concatenate(parts: Iterable[str]):
    text = "".join(parts)

# join words with spaces
# turn a list of words into a sentence
# ["hello", "world"] should read "hello world"
# make a sentence out of list `tokens`
# list to space separated string
def join_words(words: list[str]):
    sentence = " ".join(words)

# join lines with newlines
# make a multi-line string from a list
# put each element on a separate row of one text
# one string with each of `rows` on its own line
# list to multiline text
def join_lines(lines: list[str]):
    text = "\n".join(lines)

# join strings skipping empty ones
# concatenate only the parts that are not None or blank
# my address has double commas where a field is missing
# join the non-empty ones of `address_parts` with ", "
# joining strings without doubled separators
def join_present(parts: list[str | None], separator: str):
    text = separator.join(part for part in parts if part)

# join a list with commas and "and"
# write items as a natural English enumeration
# I want "apples, pears and plums"
def join_natural(items: list[str]):
    text = f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)

# join strings with quotes around each
# make a comma-separated list of quoted values
# show the options as "a", "b", "c" in a message
# list `names` as one string with each in quotes
# quoting elements while joining
def join_quoted(items: list[str]):
    text = ", ".join(f'"{item}"' for item in items)

# join a dict into key=value text
# format a dictionary as a single line of pairs
# {"a": 1, "b": 2} should read "a=1, b=2"
def join_pairs(data: dict):
    text = ", ".join(f"{key}={value}" for key, value in data.items())

# insert a separator every n characters
# group the characters of a string into blocks
# show a card number as "1234 5678 9012"
def group_chars(text: str, size: int, separator: str):
    grouped = separator.join(text[i:i + size] for i in range(0, len(text), size))

# reverse a string
# get the characters of some text backwards
# "hello" should become "olleh"
# spell `word` backwards
# str has no reverse method
def reverse_text(text: str):
    backwards = "".join(reversed(text))

# sort the characters of a string
# put the letters of a word in alphabetical order
# "cab" should become "abc"
# letters of `word` in alphabetical order
# alphabetizing a string
def sort_chars(text: str):
    ordered = "".join(sorted(text))

# sort the lines of a string
# alphabetize multi-line text
# put the rows of this pasted block in order
def sort_lines(text: str):
    ordered = "\n".join(sorted(text.splitlines()))

# strip leading whitespace
# trim only the left side of a string
# remove the spaces at the start but not at the end
# drop the blanks at the start of `line`
# ltrim equivalent
def strip_left(text: str):
    trimmed = text.lstrip()

# strip trailing whitespace
# trim only the right side of a string
# remove the spaces at the end but keep the indentation
# drop the blanks at the end of `line`
# rtrim or trimEnd equivalent
def strip_right(text: str):
    trimmed = text.rstrip()

# strip specific characters from both ends
# trim a given set of symbols off a string
# "[hello]" should lose its brackets
# trim "*" off both sides of `heading`
# trimming custom characters
def strip_chars(text: str, characters: str):
    trimmed = text.strip(characters)

# remove a trailing slash
# trim "/" from the end of a URL string
# my base address ends in a slash and I get double ones
# make sure `base_url` doesn't end in "/"
# stripping final slash from url
def strip_slash(url: str):
    trimmed = url.rstrip("/")

# remove a trailing comma
# trim the leftover separator from the end of a string
# my loop built "a, b, c, " with junk at the end
def strip_comma(text: str):
    trimmed = text.rstrip(", ")

# make sure a string ends with a suffix
# append an ending only when it is missing
# add ".txt" unless the name already has it
def ensure_suffix(text: str, suffix: str):
    result = text if text.endswith(suffix) else text + suffix

# make sure a string starts with a prefix
# prepend text only when it is missing
# put "#" in front of a colour unless it is there already
def ensure_prefix(text: str, prefix: str):
    result = text if text.startswith(prefix) else prefix + text

# strip trailing spaces from every line
# right-trim each row of multi-line text
# my linter complains about whitespace at line ends
def rstrip_lines(text: str):
    cleaned = "\n".join(line.rstrip() for line in text.splitlines())

# remove blank lines from a string
# delete the empty rows in multi-line text
# my scraped text is full of gaps between lines
# take the empty lines out of the text in `body`
# deleting empty rows in multiline string
def drop_blank_lines(text: str):
    compact = "\n".join(line for line in text.splitlines() if line.strip())

# remove line breaks from a string
# replace newlines with spaces
# put a multi-line text on one line
# put all of `address` on one line
# getting rid of \n inside string
def single_line(text: str):
    flat = " ".join(text.splitlines())

# normalize line endings
# convert CRLF and CR to LF in a string
# text from Windows has \r\n everywhere
def normalize_newlines(text: str):
    normalized = text.replace("\r\n", "\n").replace("\r", "\n")

# remove a substring
# delete every occurrence of a character or word from a string
# take all the dashes out of "12-34-56"
# delete "http://" from `link`
# erasing part of a string
def remove_substring(text: str, unwanted: str):
    cleaned = text.replace(unwanted, "")

# remove a set of characters from a string
# delete several symbols at once with translate
# get rid of every "(", ")" and "-" in a phone number
# delete any of "()-" from `phone`
# stripping multiple unwanted characters anywhere
def remove_chars(text: str, characters: str):
    cleaned = text.translate(str.maketrans("", "", characters))

# remove digits from a string
# delete all the numeric characters
# "abc123" should become "abc"
# take the numbers out of `label`
# stripping numerals from text
def remove_digits(text: str):
    cleaned = "".join(char for char in text if not char.isdigit())

# keep only the letters in a string
# drop everything that is not alphabetic
# "a1-b2!" should become "ab"
# throw away everything in `raw` but letters
# stripping non-alphabetic characters
def only_letters(text: str):
    letters = "".join(filter(str.isalpha, text))

# remove vowels from a string
# delete a, e, i, o and u in either case
# "banana" should become "bnn"
def remove_vowels(text: str):
    consonants = "".join(char for char in text if char.lower() not in "aeiou")

# remove duplicate characters from a string
# keep only the first occurrence of each letter
# "mississippi" should become "misp"
def unique_chars(text: str):
    unique = "".join(dict.fromkeys(text))

# remove duplicate lines from text
# keep each row of a multi-line string once, in order
# my pasted list has repeated entries
def unique_lines(text: str):
    unique = "\n".join(dict.fromkeys(text.splitlines()))

# remove stop words from a sentence
# delete listed words from a string
# take "the", "a" and "of" out of my query
def remove_words(text: str, stop_words: set[str]):
    cleaned = " ".join(word for word in text.split() if word.lower() not in stop_words)

# replace only the first occurrence
# substitute a substring once
# str.replace changes all the matches but I want just one
# change just the first "foo" in `source` to "bar"
# replaceFirst equivalent
def replace_once(text: str, old: str, new: str):
    replaced = text.replace(old, new, 1)

# replace the last occurrence of a substring
# substitute once from the right
# turn the final comma into " and"
# change the final "," in `listing` to " and"
# replacing from the right
def replace_last(text: str, old: str, new: str):
    replaced = new.join(text.rsplit(old, 1))

# replace spaces with underscores
# swap the blanks in a name for "_"
# "my file name" should be "my_file_name"
# turn the spaces in `filename` into "_"
# substituting blanks by underscore
def underscores(text: str):
    replaced = text.replace(" ", "_")

# replace backslashes with forward slashes
# swap Windows separators in a string
# "a\b\c" should read "a/b/c"
# turn each backslash in `win_path` into "/"
# fixing windows slashes in string
def forward_slashes(text: str):
    replaced = text.replace("\\", "/")

# replace multiple substrings from a dict
# apply several find-and-replace pairs one after another
# I am chaining too many .replace calls
# apply each old-to-new pair in `fixes` to `body`
# doing several string replacements at once
def replace_many(text: str, replacements: dict[str, str]):
    result = text
    for old, new in replacements.items():
        result = result.replace(old, new)

# replace a character at an index
# change one position of a string
# 'str' object does not support item assignment
# set character 3 of `word` to "x"
# str object does not support item assignment
def replace_at(text: str, index: int, char: str):
    characters = list(text)
    characters[index] = char
    updated = "".join(characters)

# map characters to other characters
# translate with two matching alphabets like the tr command
# swap A with T and C with G in a DNA string
def translate_chars(text: str, source: str, target: str):
    translated = text.translate(str.maketrans(source, target))

# apply a Caesar shift
# rotate each letter by n places in the alphabet
# "abc" moved by 3 should be "def"
def caesar(text: str, shift: int):
    lower, upper, n = string.ascii_lowercase, string.ascii_uppercase, shift % 26
    shifted = text.translate(str.maketrans(lower + upper, lower[n:] + lower[:n] + upper[n:] + upper[:n]))

# mask all but the last four characters
# hide most of a card number with asterisks
# show "************1234" in the receipt
def mask_text(secret: str):
    masked = secret[-4:].rjust(len(secret), "*")

# mask an email address
# hide the local part except for its first letter
# display "j***@example.com"
def mask_email(email: str):
    name, _, domain = email.partition("@")
    masked = f"{name[:1]}***@{domain}"

# truncate a string to a max length
# cut text at n characters and add dots when it was longer
# long titles overflow my column
# cut `summary` down to 100 characters
# limiting string length
def truncate(text: str, limit: int):
    short = text if len(text) <= limit else text[:limit - 3] + "..."

# uppercase the first letter and keep the rest
# capitalize a string without lowercasing other characters
# capitalize() turns "myURL" into "Myurl"
# uppercase only the initial of `name`, others untouched
# PHP ucfirst equivalent
def upper_first(text: str):
    result = text[:1].upper() + text[1:]

# lowercase the first letter
# uncapitalize a string
# "UserName" should become "userName"
def lower_first(text: str):
    result = text[:1].lower() + text[1:]

# convert snake_case to camelCase
# turn an underscored name into lower camel case
# "first_name" should be "firstName" for the JavaScript side
# turn "user_name" into "userName"
# underscores to lower camel case
def to_camel(name: str):
    first, *rest = name.split("_")
    camel = first + "".join(word.capitalize() for word in rest)

# convert snake_case to a readable label
# turn an identifier into title-cased words
# "date_of_birth" should be shown as "Date Of Birth"
def to_label(name: str):
    label = name.replace("_", " ").title()

# get the initials of a name
# make an acronym from the first letter of each word
# "portable network graphics" should give "PNG"
def initials(name: str):
    letters = "".join(word[0] for word in name.split()).upper()

# check if a string contains a substring ignoring case
# case-insensitive "in" test on text
# does the message mention "error" in any capitalization
# does `subject` mention "urgent" in any casing
# case-insensitive includes
def contains_caseless(text: str, substring: str):
    found = substring.casefold() in text.casefold()

# check if a string contains any of several substrings
# test text against a list of keywords
# does the subject include "urgent" or "asap"
# does `message` mention one of `banned_words`
# testing string against list of substrings
def contains_any(text: str, keywords: list[str]):
    found = any(keyword in text for keyword in keywords)

# find which keywords occur in a string
# list the search terms present in some text
# tell me what banned words this comment has
def keywords_present(text: str, keywords: list[str]):
    present = [keyword for keyword in keywords if keyword.lower() in text.lower()]

# check if a string starts with any of several prefixes
# pass a tuple of options to startswith
# does the link begin with "http://" or "https://"
# does `line` begin with one of `markers`
# startswith against a list
def starts_with_any(text: str, prefixes: list[str]):
    matches = text.startswith(tuple(prefixes))

# check if a string ends with any of several suffixes
# test a name against a list of endings, ignoring its case
# is this a ".jpg", ".png" or ".gif"
# does `host` finish with one of `domains`
# endswith against a list
def ends_with_any(text: str, suffixes: list[str]):
    matches = text.lower().endswith(tuple(suffixes))

# check if a string is None or blank
# test for missing, empty or whitespace-only text
# did the user leave the field unfilled
# is `comment` missing, empty or just spaces
# IsNullOrWhiteSpace equivalent
# test whether a string is empty or all whitespace
def is_blank(text: str | None):
    blank = not text or not text.strip()

# check if a string is lowercase
# test that text has no capital letters
# is "hello" written entirely in small letters
def is_lower(text: str):
    lowercase = text.islower()

# check if a string starts with a capital letter
# test whether the first character is uppercase
# does the sentence begin properly capitalized
def starts_upper(text: str):
    capitalized = text[:1].isupper()

# check if a string is title case
# test that every word starts with a capital
# is "The Old Man" written like a headline
def is_title(text: str):
    titled = text.istitle()

# check if a string is ASCII
# detect non-English characters in text
# does this name have any accents or emoji
# is `subject` pure ASCII
# detecting non-english characters
def is_ascii(text: str):
    plain = text.isascii()

# check if a string is numeric in any script
# test for Unicode numerals including fractions
# should "½" or "五" count as a number
def is_numeric(text: str):
    numeric = text.isnumeric()

# check if a string is an integer with an optional sign
# test text for a whole number that may be negative
# isdigit says False for "-5"
def is_signed_int(text: str):
    digits = text[1:] if text.startswith(("+", "-")) else text
    is_integer = digits.isdecimal()

# check if a string contains a digit
# test whether text has at least one number in it
# does the password include 0-9 anywhere
# is there a number anywhere in `password`
# detecting numerals in text
def has_digit(text: str):
    found = any(char.isdigit() for char in text)

# check if a string contains special characters
# test text for any punctuation symbol
# does the password have something like ! or @
def has_punctuation(text: str):
    found = any(char in string.punctuation for char in text)

# check if a string uses only allowed characters
# validate text against a whitelist of symbols
# is my sequence made of nothing but A, C, G and T
def only_allowed(text: str, allowed: str):
    valid = set(text) <= set(allowed)

# check if a string is hexadecimal
# test that text consists only of hex digits
# is "1fA9" valid in base 16
def is_hex(text: str):
    valid = bool(text) and all(char in string.hexdigits for char in text)

# check if a string is a palindrome
# test whether text reads the same backwards, ignoring case and punctuation
# is "A man, a plan, a canal: Panama" symmetrical
# does `word` read the same backwards
# palindrome testing
def is_palindrome(text: str):
    letters = [char for char in text.casefold() if char.isalnum()]
    palindrome = letters == letters[::-1]

# check if a sentence is a pangram
# test that text uses every letter of the alphabet
# does "the quick brown fox" cover a to z
def is_pangram(text: str):
    pangram = set(string.ascii_lowercase) <= set(text.lower())

# check if brackets are balanced
# validate matching parentheses with a stack
# is every "(", "[" and "{" closed in the right order
def brackets_balanced(text: str):
    closing = {"(": ")", "[": "]", "{": "}"}
    expected = []
    balanced = True
    for char in text:
        if char in closing:
            expected.append(closing[char])
        elif char in closing.values() and (not expected or expected.pop() != char):
            balanced = False
            break
    balanced = balanced and not expected

# check password strength rules
# require a minimum length with upper, lower and digit characters
# is this new password complex enough
def password_rules(password: str, min_length: int):
    checks = (str.isupper, str.islower, str.isdigit)
    strong = len(password) >= min_length and all(any(map(check, password)) for check in checks)

# find a substring starting from a position
# search a string for the next occurrence after an offset
# where is the second comma, given where the first is
def find_from(text: str, substring: str, start: int):
    position = text.find(substring, start)

# find all occurrences of a substring
# list every index where some text appears, overlaps included
# str.find only gives me the first position
# every offset of "ab" in `sequence`
# str.find only gives first position
def find_all(text: str, substring: str):
    positions = [i for i in range(len(text)) if text.startswith(substring, i)]

# find the nth occurrence of a substring
# get the index of a repeated match by its number
# where is the third slash in this string
# where the 3rd "," is in `row`
# locating second or later match in string
def find_nth(text: str, substring: str, n: int):
    position = -1
    for _ in range(n):
        position = text.find(substring, position + 1)
        if position == -1:
            break

# get the line number of a position in text
# convert a character offset to a line and column
# the parser says offset 532 but which row is that
def line_and_column(text: str, offset: int):
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)

# find the lines containing a word
# grep a multi-line string for a substring
# show the rows of the output that mention "failed"
# lines of the text in `output` that mention "WARN"
# filtering multiline string by keyword
def grep_lines(text: str, word: str):
    matching = [line for line in text.splitlines() if word in line]

# find the longest word in a sentence
# get the biggest token of a string
# which word here has the most letters
def longest_word(text: str):
    longest = max(text.split(), key=len)

# find the first non-repeating character
# get the earliest letter that occurs just once
# in "swiss" the answer is "w"
def first_unique_char(text: str):
    unique = next((char for char in text if text.count(char) == 1), None)

# find the common prefix of strings
# get the longest shared beginning of a list of words
# "flower" and "flow" both start with "flow"
def common_prefix(words: list[str]):
    prefix = os.path.commonprefix(words)

# count the lines in a string
# get the number of rows in multi-line text
# how many lines did the user paste
# how many lines the text in `output` has
# line count of multiline string
def count_lines(text: str):
    total = len(text.splitlines())

# count the vowels in a string
# tally a, e, i, o and u in some text
# how many vowels does "education" have
def count_vowels(text: str):
    total = sum(char in "aeiou" for char in text.lower())

# count the uppercase letters in a string
# tally the capitals in some text
# how much of this message is shouting
def count_upper(text: str):
    total = sum(char.isupper() for char in text)

# count a whole word in a string
# tally a word case-insensitively without partial matches
# "cat" should not be counted inside "category"
def count_word(text: str, word: str):
    total = text.lower().split().count(word.lower())

# count leading spaces
# measure the indentation of a line
# how far is this row indented
def indentation(line: str):
    width = len(line) - len(line.lstrip(" "))

# compute the Hamming distance of two strings
# count the positions where characters differ
# how many letters changed between "karolin" and "kathrin"
def hamming(first: str, second: str):
    distance = sum(a != b for a, b in zip(first, second, strict=True))

# compute the Levenshtein distance
# count the edits needed to turn one string into another
# how many typos apart are "kitten" and "sitting"
def levenshtein(first: str, second: str):
    previous = list(range(len(second) + 1))
    for i, a in enumerate(first, start=1):
        current = [i]
        for j, b in enumerate(second, start=1):
            current.append(min(previous[j] + 1, current[-1] + 1, previous[j - 1] + (a != b)))
        previous = current
    distance = previous[-1]

# make word n-grams
# get every run of n consecutive words in a sentence
# I need the bigrams of my text
def word_ngrams(text: str, n: int):
    words = text.split()
    ngrams = [tuple(words[i:i + n]) for i in range(len(words) - n + 1)]

# get the alphabet as a list
# list the lowercase letters a to z
# I do not want to type out all 26 letters
# the letters "a" to "z" in a list
# generating a range of characters
def alphabet():
    letters = list(string.ascii_lowercase)

# get a letter's position in the alphabet
# convert a letter to a number from 1 to 26
# "c" should give 3
def letter_position(letter: str):
    position = ord(letter.lower()) - ord("a") + 1

# get the next letter of the alphabet
# increment a character
# after "a" I want "b"
def next_letter(letter: str):
    following = chr(ord(letter) + 1)

# convert a column number to Excel letters
# turn a 1-based index into a spreadsheet column name
# 28 should give "AB"
def column_letters(number: int):
    letters = ""
    remaining = number
    while remaining:
        remaining, index = divmod(remaining - 1, 26)
        letters = string.ascii_uppercase[index] + letters

# add line numbers to text
# prefix each row of a string with its number
# show a code snippet the way an editor does
def number_lines(text: str):
    numbered = "\n".join(f"{number:>4} {line}" for number, line in enumerate(text.splitlines(), start=1))

# get the index of a substring or raise
# locate text with str.index so that a miss is an error
# find returning -1 hides bugs in my slicing
def index_or_raise(text: str, substring: str):
    position = text.index(substring)

# find a substring ignoring case
# get the position of a match regardless of capitals
# where does "hello" occur in "Say HELLO"
def find_caseless(text: str, substring: str):
    position = text.lower().find(substring.lower())

# insert text after a substring
# add something right behind the first occurrence of a marker
# put my script tag just after "<head>"
def insert_after_marker(text: str, marker: str, addition: str):
    updated = text.replace(marker, marker + addition, 1)

# remove the first n lines of a string
# skip the header rows of multi-line text
# the command output starts with two lines I do not need
def drop_first_lines(text: str, n: int):
    rest = "".join(text.splitlines(keepends=True)[n:])

# remove lines containing a word
# delete the rows of a text that match a substring
# take every "DEBUG" line out of this log string
def drop_matching_lines(text: str, word: str):
    kept = "\n".join(line for line in text.splitlines() if word not in line)

# get the non-comment lines of a text
# skip blank rows and those starting with #
# read the real entries of a requirements-style string
def content_lines(text: str):
    stripped = [line.strip() for line in text.splitlines()]
    lines = [line for line in stripped if line and not line.startswith("#")]

# remove trailing digits from a string
# strip the number off the end of a name
# "user123" should become "user"
def strip_trailing_digits(text: str):
    name = text.rstrip(string.digits)

# remove duplicate words from a string
# keep each word of a sentence once, in order
# "red blue red green" should be "red blue green"
def unique_words(text: str):
    unique = " ".join(dict.fromkeys(text.split()))

# sort the words in a sentence
# put the tokens of a string in alphabetical order
# "pear Apple fig" should be "Apple fig pear"
def sort_words(text: str):
    ordered = " ".join(sorted(text.split(), key=str.lower))

# reverse each word in a sentence
# flip the letters of every word but keep their order
# "hello world" should be "olleh dlrow"
def reverse_each_word(text: str):
    flipped = " ".join(word[::-1] for word in text.split())

# find the words two strings have in common
# intersect the vocabulary of two sentences
# which terms do the query and the title share
def common_words(first: str, second: str):
    shared = set(first.lower().split()) & set(second.lower().split())

# compare strings ignoring whitespace
# test two texts for equality apart from spacing
# the outputs differ only in blanks and newlines
def equal_ignoring_space(first: str, second: str):
    same = first.split() == second.split()

# check if a string contains whitespace
# test text for any space, tab or newline
# usernames must be one word with no gaps
def has_whitespace(text: str):
    found = any(char.isspace() for char in text)

# check if a string has only letters and spaces
# validate a name made of alphabetic words
# isalpha is False for "Mary Ann"
def letters_and_spaces(text: str):
    valid = text.replace(" ", "").isalpha()

# check if a string is printable
# test that text has no control characters
# is this safe to show on one line of a terminal
def is_printable(text: str):
    printable = text.isprintable()

# get the domain of an email address
# take the lowercase part after the @
# from "Ann@Example.com" I want "example.com"
def email_domain(email: str):
    domain = email.rpartition("@")[2].lower()

# convert a title to kebab-case
# lowercase words and join them with hyphens
# "Main Menu Item" should be "main-menu-item"
def kebab(text: str):
    name = "-".join(text.lower().split())

# shorten a string in the middle
# keep both ends of long text with an ellipsis between
# show a hash as "a1b2...y8z9"
def shorten_middle(text: str, keep: int):
    short = text if len(text) <= 2 * keep + 3 else f"{text[:keep]}...{text[-keep:]}"


# make a string lowercase
# convert text to lower case
# turn every letter into a small one
# get the lowercased form of a str
def to_lower_case(text: str):
    lowered = text.lower()


# test whether a string begins with a substring
# check if text starts with a given string
# use startswith with one prefix
# does the value open with these characters
def begins_with(text: str, prefix: str):
    found = text.startswith(prefix)


# split a string only once
# cut text in two at a given delimiter
# split with maxsplit of 1
# break at the first occurrence and leave the rest whole
def split_only_once(text: str, delimiter: str):
    parts = text.split(delimiter, 1)
