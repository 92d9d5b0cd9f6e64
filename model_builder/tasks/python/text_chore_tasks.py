import base64
import codecs
import difflib
import gzip
import itertools
import json
import os
import random
import re
import shlex
import string
import textwrap
import unicodedata
import zlib
from collections import Counter, defaultdict
from urllib.parse import parse_qs, unquote, urlparse

# split a string into chunks of n characters
# cut text into equal-length pieces
# split string every nth character
# break `code` into parts of 2 characters
def string_chunks(text: str, size: int):
    chunks = [text[i:i + size] for i in range(0, len(text), size)]

# split a string at given positions
# cut text apart using a list of offsets
# split string by indices
# slice `record` at [4, 10, 12]
def split_at_positions(text: str, positions: list[int]):
    parts = [text[start:end] for start, end in itertools.pairwise([0, *positions, len(text)])]

# split a string at the nth delimiter
# cut in two at the second underscore, not the first
# split on nth occurrence
# divide `name` at occurrence 2 of "_"
def split_at_nth(text: str, separator: str, n: int):
    parts = text.split(separator)
    head, tail = separator.join(parts[:n]), separator.join(parts[n:])

# split a string at every second delimiter
# keep the fields together in groups when splitting
# split every nth separator
# cut `path` at each 2 occurrences of "-"
def split_every_nth(text: str, separator: str, n: int):
    parts = text.split(separator)
    groups = [separator.join(parts[i:i + n]) for i in range(0, len(parts), n)]

# split on commas outside parentheses
# my arguments contain bracketed commas that must stay together
# split ignore commas in brackets
# break `spec` "a, f(b, c), d" into 3 parts
def split_outside_parentheses(text: str):
    parts = re.split(r",\s*(?![^()]*\))", text)

# split on a delimiter unless it is escaped
# a backslash before the separator should protect it
# split unescaped separator
# break `line` on ";" but not on "\;"
def split_unescaped(text: str, separator: str):
    parts = [part.replace("\\" + separator, separator) for part in re.split(r"(?<!\\)" + re.escape(separator), text)]

# split on spaces but keep quoted phrases with their quotes
# tokenize a search query without losing the quotation marks
# split preserve quotes
# break `query` into words, leaving "new york" whole and quoted
def split_keep_quotes(text: str):
    tokens = shlex.split(text, posix=False)

# split a string into runs of the same character
# group repeated letters together
# consecutive identical characters groups
# turn `bits` "aaabcc" into ["aaa", "b", "cc"]
def character_runs(text: str):
    runs = ["".join(group) for _, group in itertools.groupby(text)]

# split a string on a word ignoring case
# cut at "and" whether it is written AND or And
# case insensitive split
# divide `clause` on "and" in any letter case
def split_ignore_case(text: str, separator: str):
    parts = re.split(re.escape(separator), text, flags=re.IGNORECASE)

# split a string and keep the whitespace
# I need to rejoin the words with their original spacing
# split preserve spaces
# break `line` into words and the gaps between them
def split_keep_whitespace(text: str):
    pieces = re.findall(r"\s+|\S+", text)

# split text into groups of n words
# break a long passage every few words
# chunk text by word count
# cut `article` into pieces of 200 words
def word_chunks(text: str, size: int):
    words = text.split()
    chunks = [" ".join(words[i:i + size]) for i in range(0, len(words), size)]

# get each word with its offset
# split text but remember where the tokens start
# word positions in string
# list (word, index) for `sentence`
def word_offsets(text: str):
    tokens = [(match.group(), match.start()) for match in re.finditer(r"\S+", text)]

# split a host and port string
# separate "example.com:8080" into its name and number
# parse host:port
# get the hostname and integer port from `address`
def host_and_port(address: str):
    parsed = urlparse(f"//{address}")
    host, port = parsed.hostname, parsed.port

# tokenize a math expression
# break a formula into numbers, names and operators
# split equation string
# turn `formula` "3.5*(x+2)" into a list of tokens
def tokenize_expression(expression: str):
    tokens = re.findall(r"\d+(?:\.\d+)?|\w+|\*\*|\S", expression)

# remove the last word from a string
# chop off everything from the final space
# drop last word
# shorten `title` by one word at the end
def drop_last_word(text: str):
    shortened = " ".join(text.split()[:-1])

# remove the last line of a string
# cut the footer line off multi-line output
# drop final line text
# return `output` without its bottom line
def drop_last_line(text: str):
    trimmed = "\n".join(text.splitlines()[:-1])

# remove everything before a substring
# make the text start at a marker and keep the marker
# strip text up to word
# cut `log` so that it begins with "ERROR"
def from_marker(text: str, marker: str):
    _, found, rest = text.partition(marker)
    trimmed = found + rest if found else text

# remove characters at several positions
# delete letters from a string by a list of indices
# string remove by index
# drop positions {0, 3} from `word`
def remove_positions(text: str, positions: set[int]):
    remaining = "".join(char for i, char in enumerate(text) if i not in positions)

# remove short words from a string
# get rid of tokens with just one or two letters
# drop words below length
# keep the words of `text` with at least 3 characters
def drop_short_words(text: str, minimum: int):
    cleaned = " ".join(word for word in text.split() if len(word) >= minimum)

# remove words that contain digits
# throw out tokens like "abc123" from a sentence
# drop alphanumeric words
# clean `description` of any word with a number in it
def drop_words_with_digits(text: str):
    cleaned = " ".join(word for word in text.split() if not any(map(str.isdigit, word)))

# remove standalone numbers from text
# delete "42" but leave "mp3" alone
# strip numbers not in words
# take the purely numeric words out of `title`
def drop_numbers(text: str):
    cleaned = " ".join(word for word in text.split() if not word.isdigit())

# remove punctuation except some characters
# strip the symbols but spare apostrophes and hyphens
# punctuation removal keep apostrophe
# clean `text` of punctuation other than "'-"
def punctuation_except(text: str, keep: str):
    cleaned = "".join(char for char in text if char in keep or char not in string.punctuation)

# replace punctuation with spaces
# deleting symbols glues my words together
# punctuation to whitespace
# turn each punctuation mark in `text` into " "
def punctuation_to_spaces(text: str):
    spaced = text.translate(str.maketrans(string.punctuation, " " * len(string.punctuation)))

# strip non-alphanumeric characters from both ends
# trim symbols around a word but not inside it
# trim leading trailing punctuation
# turn `token` "--it's!" into "it's"
def trim_symbols(text: str):
    trimmed = re.sub(r"^[\W_]+|[\W_]+$", "", text)

# keep only the digits of a string
# reduce a formatted phone number to its numerals
# strip non numeric characters
# turn `phone` "(555) 010-99" into "55501099"
def digits_only(text: str):
    digits = "".join(filter(str.isdecimal, text))

# remove nested parentheses and their contents
# brackets inside brackets defeat my regex
# strip nested brackets
# delete every "(...)" from `text`, innermost first
def remove_nested_parentheses(text: str):
    count = 1
    while count:
        text, count = re.subn(r"\([^()]*\)", "", text)

# find the matching closing bracket
# for each opening parenthesis, where does it end
# pair parentheses indices
# map the "(" positions in `expr` to their ")"
def bracket_pairs(text: str):
    pairs = {}
    stack = []
    for i, char in enumerate(text):
        if char == "(":
            stack.append(i)
        elif char == ")" and stack:
            pairs[stack.pop()] = i

# remove citation marks from text
# get rid of the [1] and [23] in a Wikipedia paragraph
# strip footnote numbers
# delete bracketed reference numbers from `paragraph`
def remove_citations(text: str):
    cleaned = re.sub(r"\[\d+\]", "", text)

# remove list numbering from lines
# strip the leading "1." or "-" from each bullet
# remove bullets text
# get the plain entries of the list in `answer`
def strip_bullets(text: str):
    entries = [re.sub(r"^\s*(?:\d+[.)]|[-*•])\s+", "", line) for line in text.splitlines()]

# remove spaces between digits
# OCR gave me "1 000 000" in the middle of a sentence
# join numbers split by space
# close the gaps inside the numbers in `text`
def join_digit_groups(text: str):
    joined = re.sub(r"(?<=\d) +(?=\d)", "", text)

# remove whitespace outside quotes
# squeeze out the spaces but leave string literals intact
# strip spaces except quoted
# compact `source` without touching what is in double quotes
def strip_outside_quotes(text: str):
    compact = re.sub(r'("[^"]*")|\s+', lambda match: match[1] or "", text)

# unwrap hard-wrapped paragraphs
# join the lines but keep the blank-line breaks
# remove single newlines
# replace each lone "\n" in `body` with a space
def unwrap_lines(text: str):
    unwrapped = re.sub(r"(?<!\n)\n(?!\n)", " ", text)

# rejoin words hyphenated across lines
# text from a PDF has words broken at the line ends
# dehyphenate text
# mend "exam-\nple" in `page_text`
def dehyphenate(text: str):
    mended = re.sub(r"(?<=\w)-\n(?=\w)", "", text)

# join lines ending in a backslash
# handle continuation lines in a config
# merge line continuations
# get the logical lines of `script`
def join_continuations(text: str):
    lines = re.sub(r"\\\n[ \t]*", "", text).splitlines()

# add a space after punctuation
# my sentences run together like "Hi,there.How"
# missing space after comma
# put " " after each , . ! or ? in `text` that touches a letter
def space_after_punctuation(text: str):
    spaced = re.sub(r"([,.!?])(?=[A-Za-z])", r"\1 ", text)

# add a space between digits and letters
# pull "10kg" apart into "10 kg"
# separate numbers from text
# insert " " wherever `label` switches between letter and digit
def space_digits_letters(text: str):
    spaced = re.sub(r"(?<=\d)(?=[A-Za-z])|(?<=[A-Za-z])(?=\d)", " ", text)

# put a separator between all characters
# spread a word out letter by letter
# space between letters
# turn `word` "abc" into "a b c" with " "
def spread_characters(text: str, separator: str):
    spread = separator.join(text)

# repeat each character of a string
# double every letter in a word
# stretch string characters
# write each letter of `word` 2 times
def repeat_characters(text: str, times: int):
    stretched = "".join(char * times for char in text)

# repeat a string up to a length
# extend a short key until it is as long as the message
# cycle string to length
# fill 10 characters with copies of `pattern`
def repeat_to_length(text: str, length: int):
    filled = (text * (length // len(text) + 1))[:length]

# interleave two strings
# merge two words by alternating their letters
# zip strings together
# weave `a` "abc" and `b` "12" into "a1b2c"
def interleave_strings(first: str, second: str):
    woven = "".join(a + b for a, b in itertools.zip_longest(first, second, fillvalue=""))

# swap two characters by position
# strings are immutable, so how do I exchange two letters
# string swap indices
# exchange positions 0 and 3 of `word`
def swap_characters(text: str, i: int, j: int):
    chars = list(text)
    chars[i], chars[j] = chars[j], chars[i]
    swapped = "".join(chars)

# swap two substrings with each other
# chained replace calls undo one another when exchanging words
# exchange two words in string
# switch "left" and "right" throughout `text`
def swap_substrings(text: str, first: str, second: str):
    swapped = second.join(part.replace(second, first) for part in text.split(first))

# replace the nth occurrence of a substring
# change only the third match and leave the others
# replace specific occurrence
# substitute "dog" for occurrence 2 of "cat" in `text`
def replace_nth(text: str, old: str, new: str, n: int):
    counter = itertools.count(1)
    replaced = re.sub(re.escape(old), lambda match: new if next(counter) == n else match[0], text)

# replace all but the first occurrence
# keep the first dot and get rid of the later ones
# replace except first
# change every "." after the first in `number` to ""
def replace_after_first(text: str, old: str, new: str):
    head, found, tail = text.partition(old)
    replaced = head + found + tail.replace(old, new)

# replace each placeholder with the next list item
# fill the blanks in order from a sequence of values
# sequential replace from list
# put `answers` into the "?" marks of `template` one by one
def fill_in_order(text: str, placeholder: str, values: list):
    remaining = iter(values)
    filled = re.sub(re.escape(placeholder), lambda match: str(next(remaining)), text)

# number each match in a string
# append a running count to every occurrence
# regex replace with counter
# turn each "item" in `text` into item1, item2 and so on
def number_matches(text: str, pattern: str):
    counter = itertools.count(1)
    numbered = re.sub(pattern, lambda match: f"{match[0]}{next(counter)}", text)

# replace a word and keep its capitalization
# the substitute should be upper or title case like the original
# case preserving replace
# change "color" to "colour" in `text`, matching the case
def replace_keep_case(text: str, old: str, new: str):
    def recase(match):
        word = match[0]
        return new.upper() if word.isupper() else new.capitalize() if word[0].isupper() else new
    replaced = re.sub(re.escape(old), recase, text, flags=re.IGNORECASE)

# translate words using a dict
# expand abbreviations token by token and leave unknown ones
# replace whole words dictionary
# swap each word of `message` found in `slang`
def translate_words(text: str, mapping: dict[str, str]):
    translated = re.sub(r"\w+", lambda match: mapping.get(match[0], match[0]), text)

# replace several spans of a string
# apply edits by offset without shifting the later ones
# replace by start end positions
# apply `edits` like (0, 4, "X") to `text`
def replace_spans(text: str, edits: list[tuple[int, int, str]]):
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]

# replace only one group of a regex match
# change the captured part and keep its surroundings
# re.sub only capture group
# put "2.0" in place of group 1 of `pattern` in `text`
def replace_group(text: str, pattern: str, replacement: str):
    match = re.search(pattern, text)
    if match:
        text = text[:match.start(1)] + replacement + text[match.end(1):]

# use a literal replacement string in re.sub
# "bad escape" when the replacement is a Windows path
# re.sub backslash replacement
# substitute `folder` verbatim for `pattern` in `text`
def literal_replacement(text: str, pattern: str, replacement: str):
    replaced = re.sub(pattern, lambda match: replacement, text)

# zero-pad the numbers inside a string
# make "file7" into "file007" so that names sort properly
# pad digits in filename
# widen each number in `name` to 3 digits
def pad_inner_numbers(text: str, width: int):
    padded = re.sub(r"\d+", lambda match: match[0].zfill(width), text)

# round the numbers inside a string
# shorten the long decimals that appear in a text
# regex round floats
# rewrite each decimal in `report` with 2 places
def round_inner_numbers(text: str, digits: int):
    rounded = re.sub(r"\d+\.\d+", lambda match: f"{float(match[0]):.{digits}f}", text)

# sum the numbers in a string
# add up all the integers mentioned in a sentence
# total of digits groups in text
# get 15 from `note` "3 cats and 12 dogs"
def sum_inner_numbers(text: str):
    total = sum(map(int, re.findall(r"\d+", text)))

# extract numbers in scientific notation
# my float regex misses values like -1.5e-3
# regex float exponent
# pull every signed or exponent number out of `output`
def scientific_numbers(text: str):
    numbers = [float(number) for number in re.findall(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", text)]

# extract numbers with an exact number of digits
# find five-digit codes but not parts of longer numbers
# regex exactly n digits
# get the 6-digit codes in `sms`
def fixed_length_numbers(text: str, length: int):
    codes = re.findall(rf"(?<!\d)\d{{{length}}}(?!\d)", text)

# extract the number before a word
# how many "reviews" does this label mention
# regex number preceding unit
# read the integer in front of "items" in `summary`
def number_before(text: str, word: str):
    match = re.search(rf"(\d+)\s*{re.escape(word)}", text)
    number = int(match[1]) if match else None

# extract a year from a string
# find the four-digit release date in a title
# regex year
# get 1999 from `title` "The Matrix (1999)"
def extract_year(text: str):
    match = re.search(r"\b(?:19|20)\d\d\b", text)
    year = int(match[0]) if match else None

# extract times of day from text
# find things like 9:30 or 10:15 pm in a message
# regex hh:mm
# list the clock times in `email_body`
def extract_times(text: str):
    times = re.findall(r"\b\d{1,2}:[0-5]\d(?::[0-5]\d)?(?: ?[ap]m)?\b", text, flags=re.IGNORECASE)

# extract acronyms from text
# find the words written entirely in capitals
# regex all caps words
# list tokens like "NASA" in `article`
def extract_acronyms(text: str):
    acronyms = re.findall(r"\b[A-Z]{2,}\b", text)

# extract the sentences containing a word
# show the full sentence around each keyword hit
# find sentence with keyword
# get the sentences of `review` that mention "battery"
def sentences_with(text: str, word: str):
    sentences = [sentence for sentence in re.split(r"(?<=[.!?])\s+", text) if word.casefold() in sentence.casefold()]

# get the line after a matching line
# the value I need is on the row below its label
# next line after match
# find what follows the "Total" line in `receipt`
def line_after(text: str, marker: str):
    following = next((after for line, after in itertools.pairwise(text.splitlines()) if marker in line), None)

# extract the headings from Markdown
# build a table of contents from the hash-prefixed lines
# markdown headers regex
# list (level, title) for `readme`
def markdown_headings(text: str):
    headings = [(len(marks), title.strip()) for marks, title in re.findall(r"(?m)^(#{1,6}) +(.+)$", text)]

# parse a Markdown table
# read pipe-separated rows into dictionaries
# markdown table to dicts
# turn the table in `text` into records keyed by its header
def parse_markdown_table(text: str):
    header, _, *rows = [[cell.strip() for cell in line.strip().strip("|").split("|")] for line in text.strip().splitlines()]
    records = [dict(zip(header, row)) for row in rows]

# parse column output into dicts
# read the whitespace-aligned table that ps or df prints
# parse command table output
# turn `stdout` into records named by its first line
def parse_columns(text: str):
    header, *lines = text.strip().splitlines()
    names = header.split()
    records = [dict(zip(names, line.split(maxsplit=len(names) - 1))) for line in lines]

# extract the video id from a YouTube URL
# handle both watch?v= and youtu.be links
# youtube id parse
# get the id out of `link`
def youtube_id(url: str):
    parsed = urlparse(url)
    video_id = parse_qs(parsed.query).get("v", [parsed.path.rsplit("/", 1)[-1]])[0]

# find the position of the first digit
# where do the numbers begin in this string
# index of first number in string
# locate the earliest 0-9 in `sku`, or -1
def first_digit_index(text: str):
    position = next((i for i, char in enumerate(text) if char.isdigit()), -1)

# find which of several substrings comes first
# get the earliest keyword that occurs in a text
# first occurrence of any
# see which of ["cat", "dog"] appears soonest in `story`
def earliest_keyword(text: str, keywords: list[str]):
    earliest = min((word for word in keywords if word in text), key=text.index, default=None)

# count overlapping occurrences of a substring
# str.count finds "aa" only twice in "aaaa"
# overlapping count
# count "ATA" in `dna`, overlaps included
def count_overlapping(text: str, part: str):
    count = sum(text.startswith(part, i) for i in range(len(text)))

# check if a string contains all of several words
# every search term must be present, in any order
# all substrings in string
# test that `title` has each of ["red", "shoe"]
def contains_all(text: str, words: list[str]):
    found = all(word in text for word in words)

# check if words appear in order in a string
# the terms must come one after another with anything between
# substrings in sequence
# test that `log` has ["start", "ready", "stop"] in that order
def words_in_order(text: str, words: list[str]):
    ordered = re.search(".*?".join(map(re.escape, words)), text, flags=re.DOTALL) is not None

# match a word not preceded by another
# find "happy" except where "not " comes before it
# negative lookbehind
# locate `word` in `text` unless it follows "un"
def not_preceded(text: str, word: str, prefix: str):
    positions = [match.start() for match in re.finditer(f"(?<!{re.escape(prefix)}){re.escape(word)}", text)]

# match a word not followed by another
# find "Java" but skip "JavaScript"
# negative lookahead
# locate `word` in `text` unless "Script" comes next
def not_followed(text: str, word: str, suffix: str):
    positions = [match.start() for match in re.finditer(f"{re.escape(word)}(?!{re.escape(suffix)})", text)]

# match letters of any alphabet with a regex
# [a-zA-Z] misses accented and Cyrillic words
# regex unicode letters only
# get the words of `text` without digits or underscores
def unicode_words(text: str):
    words = re.findall(r"[^\W\d_]+", text)

# find which regex alternative matched
# label each token by the named group that caught it
# regex lexer lastgroup
# scan `source` with the named patterns in `rules`
def lex(text: str, rules: dict[str, str]):
    pattern = "|".join(f"(?P<{name}>{rule})" for name, rule in rules.items())
    tokens = [(match.lastgroup, match.group()) for match in re.finditer(pattern, text)]

# parse a string using a format template
# do the reverse of str.format and get the fields back
# inverse format scanf
# read `name` according to "{user}_{year}.csv"
def unformat(text: str, template: str):
    pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(template))
    match = re.fullmatch(pattern, text)
    fields = match.groupdict() if match else None

# format a string with blanks for missing keys
# str.format raises KeyError when a field is not supplied
# format_map default empty
# fill `template` from `values`, using "" for the rest
def format_blank_missing(template: str, values: dict[str, str]):
    text = template.format_map(defaultdict(str, values))

# validate a domain name
# is this string a well-formed hostname
# hostname regex
# check the labels and length of `host`
def valid_hostname(hostname: str):
    labels = hostname.removesuffix(".").split(".")
    valid = len(hostname) <= 253 and all(re.fullmatch(r"(?!-)[A-Za-z0-9-]{1,63}(?<!-)", label) for label in labels)

# normalize a MAC address
# convert dashes or dots to the colon-separated form
# format mac with colons
# rewrite `mac` "AABB.CCDD.EEFF" as "aa:bb:cc:dd:ee:ff"
def normalize_mac(mac: str):
    normalized = bytes.fromhex(re.sub(r"[-:.]", "", mac)).hex(":")

# title-case a string except for small words
# headline capitalization that leaves "of" and "the" lower
# title case exceptions
# capitalize `heading` apart from {"a", "of", "the"}
def headline_case(text: str, small_words: set[str]):
    title = " ".join(word if i and word in small_words else word.capitalize() for i, word in enumerate(text.lower().split()))

# capitalize words without lowercasing the rest
# title() ruins acronyms like USA
# title case keep acronyms
# raise only the first letter of each word in `name`
def capitalize_keep_rest(text: str):
    title = re.sub(r"(?<!\S)\w", lambda match: match[0].upper(), text)

# convert "Last, First" to "First Last"
# flip a name that is written surname first
# swap name around comma
# turn `author` "Doe, Jane" into "Jane Doe"
def flip_name(name: str):
    last, _, first = name.partition(",")
    full_name = f"{first.strip()} {last.strip()}".strip()

# convert a label to an upper snake case constant
# make an environment variable name from free text
# screaming snake case
# turn `label` "max retry-count" into "MAX_RETRY_COUNT"
def constant_case(text: str):
    name = "_".join(re.findall(r"[A-Za-z0-9]+", text)).upper()

# find the common suffix of strings
# what ending do all these names share
# longest common ending
# get the shared tail of `filenames`
def common_suffix(strings: list[str]):
    suffix = os.path.commonprefix([text[::-1] for text in strings])[::-1]

# join two strings that overlap
# concatenate without repeating the shared middle part
# merge suffix prefix overlap
# combine `a` "abcde" and `b` "defg" into "abcdefg"
def join_overlapping(first: str, second: str):
    overlap = max(size for size in range(len(second) + 1) if first.endswith(second[:size]))
    joined = first + second[overlap:]

# fuzzy match two lists of names
# pair each messy string with its closest clean spelling
# approximate join strings
# map `typed` onto `official` with similarity of at least 0.8
def fuzzy_pairs(names: list[str], choices: list[str], cutoff: float):
    matches = {name: next(iter(difflib.get_close_matches(name, choices, n=1, cutoff=cutoff)), None) for name in names}

# put two multi-line strings side by side
# show blocks of text next to each other in columns
# concatenate text horizontally
# place `right` beside `left`, which is padded to 40
def side_by_side(left: str, right: str, width: int):
    rows = itertools.zip_longest(left.splitlines(), right.splitlines(), fillvalue="")
    combined = "\n".join(a.ljust(width) + b for a, b in rows)

# convert leading spaces to tabs
# re-indent code with tab characters
# unexpand indentation
# replace each 4 spaces at the line starts of `code` by a tab
def spaces_to_tabs(text: str, size: int):
    tabbed = re.sub(rf"(?m)^(?: {{{size}}})+", lambda match: "\t" * (len(match[0]) // size), text)

# split a long message at word boundaries
# stay under a chat length limit and number the parts
# split text max length numbered
# break `post` into parts of 270 characters marked (1/3)
def numbered_parts(text: str, limit: int):
    parts = textwrap.wrap(text, limit)
    messages = [f"{part} ({i}/{len(parts)})" for i, part in enumerate(parts, 1)]

# generate all upper and lower case variants of a word
# every capitalization of a string
# case permutations
# expand `word` "ab" to AB, Ab, aB, ab
def case_variants(text: str):
    variants = sorted(set(map("".join, itertools.product(*zip(text.upper(), text.lower())))))

# get all substrings of a string
# list every contiguous piece of a word
# generate substrings
# expand `word` "abc" to a, ab, abc, b, bc, c
def all_substrings(text: str):
    substrings = [text[start:end] for start, end in itertools.combinations(range(len(text) + 1), 2)]

# count character n-grams
# tally all the k-mers of a sequence
# kmer frequency
# count each substring of length 3 in `dna`
def count_kmers(text: str, size: int):
    counts = Counter(text[i:i + size] for i in range(len(text) - size + 1))

# scramble the inner letters of a word
# shuffle the middle and keep the first and last character
# jumble word middle
# mix up `word` apart from its two ends
def scramble_middle(word: str):
    middle = word[1:-1]
    scrambled = word[0] + "".join(random.sample(middle, len(middle))) + word[-1] if middle else word

# convert full-width characters to ASCII
# Japanese input gives me wide digits and letters
# fullwidth to halfwidth
# fold `text` "ＡＢＣ１２３" to "ABC123" and trim it
def fold_fullwidth(text: str):
    folded = unicodedata.normalize("NFKC", text).strip()

# convert digits of any script to ASCII digits
# Arabic or Hindi numerals should become 0-9
# normalize unicode digits
# rewrite `text` "١٢٣" as "123"
def ascii_digits(text: str):
    converted = "".join(str(unicodedata.decimal(char, char)) for char in text)

# write digits as superscripts
# show an exponent with small raised numbers
# unicode superscript
# turn `power` 23 into "²³"
def superscript(number: int):
    raised = str(number).translate(str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"))

# write digits as subscripts
# display a chemical formula with lowered numbers
# unicode subscript
# turn `formula` "H2O" into "H₂O"
def subscript(text: str):
    lowered = text.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))

# replace German umlauts with two letters
# spell ä as ae and ß as ss
# umlaut transliteration
# turn `name` "Müller" into "Mueller"
def expand_umlauts(text: str):
    spelled = text.translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}))

# search text ignoring accents
# "cafe" should find "Café"
# diacritic insensitive contains
# check for `query` in `title` regardless of accents and case
def contains_ignoring_accents(text: str, query: str):
    def fold(value):
        return "".join(char for char in unicodedata.normalize("NFD", value.casefold()) if not unicodedata.combining(char))
    found = fold(query) in fold(text)

# check if a string contains Cyrillic letters
# is there any Russian script in this text
# detect cyrillic
# test `comment` for characters from U+0400 to U+04FF
def has_cyrillic(text: str):
    found = re.search(r"[\u0400-\u04ff]", text) is not None

# remove four-byte characters from a string
# MySQL utf8 fails with "Incorrect string value"
# strip non-BMP characters
# drop everything above U+FFFF from `comment`
def strip_astral(text: str):
    cleaned = "".join(char for char in text if ord(char) <= 0xFFFF)

# remove characters that are illegal in XML
# the parser says "not well-formed (invalid token)" on my text
# strip invalid xml chars
# clean `value` before it goes into an XML 1.0 document
def strip_illegal_xml(text: str):
    cleaned = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "", text)

# measure a string's length in UTF-16 units
# JavaScript counts my emoji as two characters
# utf16 length
# get the length of `message` as Java would report it
def utf16_length(text: str):
    length = len(text.encode("utf-16-le")) // 2

# convert the repr of bytes back to text
# I saved str(data) and now have a string starting with b'
# remove b prefix string
# recover the text from `saved` "b'caf\xc3\xa9'"
def undo_bytes_repr(text: str):
    recovered = codecs.decode(text[2:-1], "unicode_escape").encode("latin-1").decode("utf-8")

# decode only the \u escapes in a string
# unicode_escape garbles the accents that were already fine
# replace \uXXXX sequences
# turn "\u00e9" inside `raw` into the real letter
def decode_u_escapes(text: str):
    decoded = re.sub(r"(?:\\u[0-9a-fA-F]{4})+", lambda match: json.loads(f'"{match[0]}"'), text)

# show bytes as \x escapes
# print every byte in hex even when it is printable ASCII
# bytes to backslash x string
# write `packet` b"AB" as "\x41\x42"
def hex_escapes(data: bytes):
    escaped = "".join(f"\\x{byte:02x}" for byte in data)

# find which encodings can decode some bytes
# I don't know the charset and want to compare candidates
# try multiple encodings
# decode `raw` with each of ["utf-8", "cp1252", "shift_jis"] that works
def candidate_decodings(data: bytes, encodings: list[str]):
    readings = {}
    for encoding in encodings:
        try:
            readings[encoding] = data.decode(encoding)
        except UnicodeDecodeError:
            continue

# find the byte that breaks decoding
# where exactly is the "invalid start byte" in my data
# locate UnicodeDecodeError
# show the offset and surroundings of the bad UTF-8 in `raw`
def locate_bad_byte(data: bytes):
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        print(error.start, data[max(error.start - 20, 0):error.end + 20])

# find the characters an encoding cannot represent
# what is causing "'charmap' codec can't encode character"
# unencodable characters
# list what in `text` does not fit "cp1252"
def unencodable(text: str, encoding: str):
    unsupported = {char for char in text if not char.encode(encoding, errors="ignore")}

# decode a URL that was encoded twice
# my link has %2520 where a space should be
# double url decode
# unquote `value` until it stops changing
def unquote_fully(text: str):
    while (decoded := unquote(text)) != text:
        text = decoded

# encode a dict as base64
# pack JSON into one ASCII token
# json to base64
# serialize `payload` and base64 it as a str
def dict_to_base64(data: dict):
    token = base64.b64encode(json.dumps(data).encode("utf-8")).decode("ascii")

# decode base64 into a dict
# the message body is JSON wrapped in base64
# base64 to json
# unpack `token` and parse what is inside
def base64_to_dict(token: str):
    data = json.loads(base64.b64decode(token))

# compress a string into printable text
# shrink a long text so it fits in a URL or a database field
# zlib base64 string
# deflate `state` and make it URL-safe
def compress_to_text(text: str):
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode("utf-8"))).decode("ascii")

# decode gzipped base64 text
# the payload starts with H4sI and I need what is inside
# base64 gunzip
# unpack the compressed `blob` to a string
def gunzip_base64(encoded: str):
    text = gzip.decompress(base64.b64decode(encoded)).decode("utf-8")

# base64 encode a file
# send a PDF inside JSON as text
# file to base64 string
# read "report.pdf" and encode its bytes
def file_to_base64(path: str):
    with open(path, "rb") as file:
        encoded = base64.b64encode(file.read()).decode("ascii")

# save base64 data as a file
# write an encoded attachment back to disk
# base64 to file
# decode `content` into "photo.png"
def base64_to_file(encoded: str, path: str):
    with open(path, "wb") as file:
        file.write(base64.b64decode(encoded))
