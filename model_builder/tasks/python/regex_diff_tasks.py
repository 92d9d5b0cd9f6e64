import difflib
import re
from collections.abc import Callable
from decimal import Decimal

# check if a string matches a regex anywhere
# get True or False from a pattern search
# does this line contain something that fits my expression
# does `pattern` occur somewhere in `line`
# regexp test returning true or false
def regex_found(pattern: str, text: str):
    found = re.search(pattern, text) is not None

# extract a regex capture group
# get the first parenthesised part of a match or None
# 'NoneType' object has no attribute 'group'
# what the parentheses of `pattern` capture in `line`
# getting group 1 from regexp match
def first_group(pattern: str, text: str):
    match = re.search(pattern, text)
    value = match.group(1) if match else None

# search with a regex ignoring case
# match a pattern case-insensitively using re.IGNORECASE
# my expression misses the capitalized versions
# look for regex `pattern` in `title` in any casing
# regexp /i flag equivalent
def search_caseless(pattern: str, text: str):
    match = re.search(pattern, text, re.IGNORECASE)

# match a regex across multiple lines
# let the dot match newlines with re.DOTALL
# my .* stops at the end of the line
# match `pattern` in `page` with dot covering newlines
# regexp stops at line break
def search_dotall(pattern: str, text: str):
    match = re.search(pattern, text, re.DOTALL)

# match a regex at the start of every line
# make ^ and $ work per line with re.MULTILINE
# my anchored pattern only finds the first row
# find `pattern` in `source` with ^ matching on each line
# regexp /m flag equivalent
def findall_multiline(pattern: str, text: str):
    matches = re.findall(pattern, text, re.MULTILINE)

# compile a regex with several flags
# combine IGNORECASE and MULTILINE in one pattern object
# how do I pass more than one option to re
def compile_flags(pattern: str):
    regex = re.compile(pattern, re.IGNORECASE | re.MULTILINE)

# compile a regex with comments
# allow whitespace and notes in a pattern with re.VERBOSE
# my long expression is unreadable on one line
def compile_verbose(pattern: str):
    regex = re.compile(pattern, re.VERBOSE)

# check if a regex is valid
# test whether a pattern compiles
# the user typed a broken expression into the search box
def is_valid_regex(pattern: str):
    try:
        re.compile(pattern)
        valid = True
    except re.error:
        valid = False

# count regex matches
# get the number of times a pattern occurs
# how many hits does my expression have in this text
# how many times regex `pattern` hits in `log`
# number of regexp occurrences
def count_matches(pattern: str, text: str):
    total = len(re.findall(pattern, text))

# get the last regex match
# find the final occurrence of a pattern
# I want the rightmost hit rather than the first
def last_match(pattern: str, text: str):
    matches = list(re.finditer(pattern, text))
    last = matches[-1].group() if matches else None

# get whole matches when a regex has groups
# collect the full matched text with finditer
# findall gives me tuples instead of the complete strings
def whole_matches(pattern: str, text: str):
    matches = [match.group() for match in re.finditer(pattern, text)]

# find overlapping regex matches
# use a lookahead to catch hits that share characters
# "aa" should be found three times in "aaaa"
def overlapping_matches(pattern: str, text: str):
    matches = [match.group(1) for match in re.finditer(f"(?=({pattern}))", text)]

# get all regex matches as dicts
# turn each hit's named groups into a record
# parse every log entry into labelled fields
def match_records(pattern: str, text: str):
    records = [match.groupdict() for match in re.finditer(pattern, text)]

# get a named group from a match
# read one labelled capture of a re.Match
# how do I access (?P<year>...) after searching
# the "year" group of match `m`
# accessing capture by name
def named_group(match: re.Match[str], name: str):
    value = match.group(name)

# get the start and end of a match
# read the span of a re.Match
# where in the string did the pattern hit
def match_span(match: re.Match[str]):
    start, end = match.span()

# get the text around a regex match
# cut a snippet with some context on both sides of a hit
# show a search result preview
def match_context(match: re.Match[str], radius: int):
    snippet = match.string[max(match.start() - radius, 0):match.end() + radius]

# search a compiled regex from a position
# resume matching at an offset with Pattern.search
# look for the next hit without slicing my string
def search_from(regex: re.Pattern[str], text: str, start: int):
    match = regex.search(text, start)

# check a string against several regexes
# test whether any pattern of a list matches
# does this path hit one of my ignore rules
# does `path` match one of the regexes in `rules`
# testing list of regexps
def matches_any(patterns: list[str], text: str):
    found = any(re.search(pattern, text) for pattern in patterns)

# build a regex from a list of words
# compile an alternation that matches any of several terms
# find all my keywords in one pass
def words_regex(words: list[str]):
    regex = re.compile(r"\b(?:" + "|".join(map(re.escape, words)) + r")\b")

# remove everything matching a regex
# delete all the hits of a pattern from a string
# strip out whatever my expression finds
# delete whatever `pattern` matches in `body`
# stripping text using re.sub
def regex_remove(pattern: str, text: str):
    cleaned = re.sub(pattern, "", text)

# replace only the first regex match
# limit re.sub to one substitution
# later hits of my pattern should stay as they are
# substitute "" for just the first hit of `pattern` in `line`
# re.sub only once
def regex_replace_first(pattern: str, replacement: str, text: str):
    replaced = re.sub(pattern, replacement, text, count=1)

# replace regex matches using a function
# compute each substitution from the matched text
# every hit needs its own replacement, such as its uppercase form
# rewrite each hit of `pattern` in `source` through `convert`
# re.sub with callback or lambda
def regex_replace_with(pattern: str, transform: Callable[[str], str], text: str):
    replaced = re.sub(pattern, lambda match: transform(match.group()), text)

# highlight regex matches
# wrap every hit in markers using a backreference
# put ** around the found terms and keep their text
def highlight(pattern: str, text: str):
    marked = re.sub(pattern, r"**\g<0>**", text)

# reorder text with regex groups
# swap two captured parts in a substitution
# "Doe, John" should become "John Doe"
def swap_name(text: str):
    swapped = re.sub(r"(\w+),\s*(\w+)", r"\2 \1", text)

# replace a whole word only
# substitute a term using word boundaries
# changing "cat" must not affect "category"
# change the word "cat" to "dog" in `story`, not "category"
# replacing with word boundaries
def replace_word(text: str, word: str, replacement: str):
    replaced = re.sub(rf"\b{re.escape(word)}\b", lambda _: replacement, text)

# replace many strings in a single pass
# substitute dict keys simultaneously with one regex
# my second replacement overwrites the result of the first
def replace_simultaneously(text: str, replacements: dict[str, str]):
    pattern = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    replaced = re.sub(pattern, lambda match: replacements[match.group()], text)

# fill double-brace placeholders
# substitute mustache-style variables from a dict
# "Hi {{ name }}" should get the name without Jinja
def fill_placeholders(template: str, values: dict[str, object]):
    text = re.sub(r"\{\{\s*(\w+)\s*\}\}", lambda match: str(values[match.group(1)]), template)

# increment the number at the end of a string
# bump a trailing counter and keep its zero padding
# "file009" should become "file010"
def increment_suffix(text: str):
    bumped = re.sub(r"\d+$", lambda match: str(int(match.group()) + 1).zfill(len(match.group())), text)

# split a string with a regex
# break text wherever a pattern matches
# my separator varies so str.split will not do
# cut `line` wherever `pattern` matches
# tokenizing on regexp separator
def regex_split(pattern: str, text: str):
    parts = re.split(pattern, text)

# split a string and keep the delimiters
# include the separators in the result list
# "a+b" should give "a", "+" and "b"
# cut `expr` at "+" without losing the plus signs
# splitting while retaining separators
def split_keeping(text: str, delimiter: str):
    parts = re.split(f"({re.escape(delimiter)})", text)

# split text into sentences
# break a paragraph after periods, question and exclamation marks
# I need a rough list of sentences without NLTK
# break `paragraph` into its sentences
# sentence tokenizing without nltk
def sentences(text: str):
    parts = re.split(r"(?<=[.!?])\s+", text.strip())

# split on two or more spaces
# separate columns of aligned text output
# single blanks belong to the values but wide gaps divide them
def split_wide_gaps(line: str):
    columns = re.split(r"\s{2,}", line.strip())

# split a camelCase string into words
# break an identifier at its capital letters
# "parseHTTPResponse" should give parse, HTTP and Response
# break "parseHttpHeader" into its words
# splitting at uppercase letters
def split_camel(name: str):
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)

# split letters from digits
# separate the alphabetic and numeric runs of a string
# "abc123def" should give "abc", "123" and "def"
def split_alnum(text: str):
    parts = re.findall(r"[A-Za-z]+|\d+", text)

# extract all words with a regex
# get the word tokens of some text, keeping apostrophes
# list the words of "Don't stop, now!" minus the marks
def extract_words(text: str):
    words = re.findall(r"\w+(?:'\w+)*", text)

# tokenize words and punctuation
# split text so that each symbol is its own token
# "Hi, you!" should give Hi , you and !
def tokenize(text: str):
    tokens = re.findall(r"\w+|[^\w\s]", text)

# extract the first number from a string
# get the earliest integer in some text
# from "Room 42B" I want 42
# get 42 out of "order 42 shipped"
# finding first digits in text
def first_integer(text: str):
    match = re.search(r"\d+", text)
    number = int(match.group()) if match else None

# extract all integers from a string
# list the whole numbers in text as ints
# "3 cats and 12 dogs" should give [3, 12]
def all_integers(text: str):
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]

# get the number at the end of a string
# extract trailing digits
# from "invoice_2041" take 2041
def trailing_number(text: str):
    match = re.search(r"\d+$", text)
    number = int(match.group()) if match else None

# split a value from its unit
# parse a quantity into a number and a suffix
# "12.5kg" should give 12.5 and "kg"
def value_and_unit(text: str):
    match = re.fullmatch(r"(-?\d+(?:\.\d+)?)\s*(\D*)", text.strip())
    if match is None:
        raise ValueError(f"Not a quantity: {text!r}")
    value, unit = float(match.group(1)), match.group(2)

# parse a price string
# convert currency text to a Decimal by dropping symbols
# "$1,299.99" should be a number
def parse_price(text: str):
    amount = Decimal(re.sub(r"[^\d.-]", "", text))

# extract email addresses from text
# find all the emails in a string with a regex
# pull everyone's address out of this message
# collect the email addresses in `page`
# regexp for scraping e-mails
def extract_emails(text: str):
    emails = re.findall(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", text)

# extract URLs from text
# find all the http and https links in a string
# which web addresses does this message mention
# collect the links mentioned in `message`
# regexp for finding http addresses in string
def extract_urls(text: str):
    urls = [url.rstrip(".,;:!?)") for url in re.findall(r"https?://[^\s<>\"']+", text)]

# extract hashtags
# find the words that start with #
# get the tags out of a social media post
def extract_hashtags(text: str):
    tags = re.findall(r"#(\w+)", text)

# extract @mentions
# find the usernames tagged in a message
# who was pinged in this comment, not counting emails
def extract_mentions(text: str):
    names = re.findall(r"(?<!\w)@(\w+)", text)

# extract IP addresses from text
# find dotted IPv4 numbers in a log with a regex
# which hosts appear in these lines
def extract_ips(text: str):
    addresses = re.findall(r"\b(?:\d{1,3}\.){3}\d{1,3}\b", text)

# extract dates from text
# find YYYY-MM-DD patterns in a string
# get the day out of "backup_2024-03-15.zip"
def extract_dates(text: str):
    dates = re.findall(r"(?<!\d)\d{4}-\d{2}-\d{2}(?!\d)", text)

# extract phone numbers from text
# find US-style telephone numbers with a regex
# pick up both (555) 123-4567 and 555.123.4567
def extract_phones(text: str):
    phones = re.findall(r"\(?\b\d{3}\)?[-. ]?\d{3}[-. ]?\d{4}\b", text)

# extract a version number from text
# find a dotted release in a string
# get "3.11.4" out of "Python 3.11.4 (main)"
def extract_version(text: str):
    match = re.search(r"\d+(?:\.\d+)+", text)
    version = match.group() if match else None

# extract quoted strings
# find all text inside double quotes
# get what is between the quotation marks in a line
# the parts of `line` inside quotes
# grabbing values between quotation marks
def extract_quoted(text: str):
    quoted = re.findall(r'"([^"]*)"', text)

# extract text inside parentheses
# find the contents of round brackets
# from "Oslo (Norway)" get "Norway"
# the parts of `title` within ( and )
# regexp for content between round brackets
def extract_parenthesized(text: str):
    contents = re.findall(r"\(([^()]*)\)", text)

# extract text inside square brackets
# find everything enclosed in [ and ]
# get the level from "[ERROR] disk full"
# the parts of `line` within [ and ]
# regexp for content between square braces
def extract_bracketed(text: str):
    contents = re.findall(r"\[([^\[\]]*)\]", text)

# get the word after a keyword
# capture the token that follows a given label
# what comes right behind "user" in this log line
def word_after(text: str, keyword: str):
    match = re.search(rf"{re.escape(keyword)}\s+(\S+)", text)
    word = match.group(1) if match else None

# extract key=value pairs with quoted values
# parse logfmt-style text into a dict with a regex
# level=info msg="disk full" should give two fields
def extract_pairs(text: str):
    fields = {key: value.strip('"') for key, value in re.findall(r'(\w+)=("[^"]*"|\S+)', text)}

# extract Markdown links
# find the label and target of each [text](url)
# list everything my README links to
def markdown_links(text: str):
    links = re.findall(r"\[([^\]]+)\]\(([^)\s]+)\)", text)

# extract fenced code blocks from Markdown
# get the text between triple backticks
# pull the snippet out of a chatbot's answer
def code_blocks(text: str):
    blocks = re.findall(r"```[^\n]*\n(.*?)```", text, re.DOTALL)

# find capitalized words
# extract the terms that start with an uppercase letter
# get likely names from a sentence
def capitalized_words(text: str):
    words = re.findall(r"\b[A-Z][a-z]+\b", text)

# find words starting with a prefix
# match the terms in some text that begin with given letters
# which words here open with "un"
def words_with_prefix(text: str, prefix: str):
    words = re.findall(rf"\b{re.escape(prefix)}\w*", text)

# parse an Apache access log line
# split a common log format entry into named fields
# get the IP, path and status from an nginx log row
def parse_access_log(line: str):
    pattern = r'(?P<ip>\S+) \S+ \S+ \[(?P<time>[^\]]+)\] "(?P<method>\S+) (?P<path>\S+)[^"]*" (?P<status>\d{3}) (?P<size>\S+)'
    match = re.match(pattern, line)
    entry = match.groupdict() if match else None

# validate an email address
# check that a string looks like an email with a regex
# did the user type something of the form name@host.tld
# does `address` look like an email
# e-mail format checking regexp
def is_email(text: str):
    valid = re.fullmatch(r"[^@\s]+@[^@\s.]+(?:\.[^@\s.]+)+", text) is not None

# validate an international phone number
# check for E.164 format with a plus and up to 15 digits
# is "+4712345678" acceptable for sending an SMS
def is_phone(text: str):
    valid = re.fullmatch(r"\+[1-9][0-9]{6,14}", text) is not None

# validate a username
# allow only letters, digits and underscores within a length range
# handles must be 3 to 20 plain characters
def is_username(text: str):
    valid = re.fullmatch(r"[A-Za-z0-9_]{3,20}", text) is not None

# validate a hex color code
# check for # followed by three or six hex digits
# is "#1a2B3c" a proper CSS colour
def is_hex_color(text: str):
    valid = re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", text) is not None

# validate a US ZIP code
# check for five digits with an optional four-digit extension
# is "12345-6789" a well-formed postal code
def is_zip_code(text: str):
    valid = re.fullmatch(r"[0-9]{5}(?:-[0-9]{4})?", text) is not None

# validate a MAC address
# check for six hex pairs separated by colons or dashes
# is "00:1A:2B:3C:4D:5E" a proper hardware address
def is_mac(text: str):
    valid = re.fullmatch(r"[0-9A-Fa-f]{2}(?:[:-][0-9A-Fa-f]{2}){5}", text) is not None

# validate a 24-hour time string
# check for HH:MM with a regex
# "25:61" should be refused
def is_clock_time(text: str):
    valid = re.fullmatch(r"(?:[01][0-9]|2[0-3]):[0-5][0-9]", text) is not None

# check if a string contains Chinese characters
# detect CJK ideographs with a regex range
# is any of this text written in hanzi
def has_chinese(text: str):
    found = re.search(r"[\u4e00-\u9fff]", text) is not None

# remove special characters from a string
# keep only letters, digits and spaces with a regex
# "he!!o, w@rld" should lose its symbols
# strip the symbols out of `query`
# removing non-alphanumeric characters
def remove_special(text: str):
    cleaned = re.sub(r"[^A-Za-z0-9 ]+", "", text)

# remove HTML tags with a regex
# strip simple markup from a trusted string
# "<b>Hi</b>" should be just "Hi"
# take the <tags> out of `snippet`
# PHP strip_tags equivalent
def strip_tags(markup: str):
    text = re.sub(r"<[^>]+>", "", markup)

# remove URLs from text
# delete the links in a string
# clean web addresses out of tweets before analysis
# take the links out of `tweet`
# stripping http addresses using regexp
def remove_urls(text: str):
    cleaned = re.sub(r"https?://\S+|www\.\S+", "", text)

# remove text in parentheses
# delete bracketed remarks from a string
# "Alien (1979)" should become "Alien"
def remove_parenthesized(text: str):
    cleaned = re.sub(r"\s*\([^()]*\)", "", text)

# remove emoji from a string
# strip pictographs and flags by Unicode range
# get the smileys out of chat messages
# take the emojis out of `caption`
# stripping emoticons and pictographs
def remove_emoji(text: str):
    cleaned = re.sub("[\U0001F000-\U0001FAFF\u2600-\u27BF\uFE0F\u200D]+", "", text)

# remove control characters
# strip low ASCII codes but keep tabs and newlines
# my XML export fails on \x00 and \x1b
def remove_control(text: str):
    cleaned = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]", "", text)

# remove repeated words
# collapse a word that is typed twice in a row
# "the the cat" should be "the cat"
def remove_doubled_words(text: str):
    cleaned = re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)

# collapse repeated characters
# squeeze runs of the same letter to one
# "heyyyy!!!" should become "hey!"
def squeeze_chars(text: str):
    squeezed = re.sub(r"(.)\1+", r"\1", text)

# collapse multiple blank lines
# reduce runs of newlines to a single empty line
# my document has huge gaps between paragraphs
def squeeze_blank_lines(text: str):
    squeezed = re.sub(r"\n{3,}", "\n\n", text)

# replace multiple spaces with one using a regex
# squeeze blanks and tabs but keep the line breaks
# tidy the gaps between words without joining my lines
# regex the double spaces in `line` down to single
# re.sub for consecutive blanks
def squeeze_spaces(text: str):
    squeezed = re.sub(r"[ \t]+", " ", text)

# remove the space before punctuation
# attach commas and periods to the preceding word
# "Hello , world !" looks wrong after joining tokens
def tighten_punctuation(text: str):
    tidy = re.sub(r"\s+([,.;:!?])", r"\1", text)

# add spaces before capital letters
# turn a PascalCase name into separate words
# "OrderLineItem" should read "Order Line Item"
def space_capitals(name: str):
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", name)

# capitalize each sentence
# uppercase the first letter after a full stop
# "hi. how are you" should be "Hi. How are you"
def sentence_case(text: str):
    fixed = re.sub(r"(^|[.!?]\s+)(\w)", lambda match: match.group(1) + match.group(2).upper(), text)

# redact email addresses in text
# replace each email with a placeholder
# hide personal addresses before sharing a log
def redact_emails(text: str):
    redacted = re.sub(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", "[email]", text)

# censor words with asterisks
# mask each banned term with stars of the same length
# bleep out swearing in a comment
def censor(text: str, words: list[str]):
    pattern = r"\b(?:" + "|".join(map(re.escape, words)) + r")\b"
    censored = re.sub(pattern, lambda match: "*" * len(match.group()), text, flags=re.IGNORECASE)

# compare two texts line by line
# list the lines with +, - and ? markers using ndiff
# show me a readable delta between two versions
def line_delta(old: str, new: str):
    delta = list(difflib.ndiff(old.splitlines(), new.splitlines()))

# get only the added and removed lines
# filter a diff down to what changed
# which rows are new and which have gone
def changed_lines(old_lines: list[str], new_lines: list[str]):
    delta = list(difflib.Differ().compare(old_lines, new_lines))
    added = [line[2:] for line in delta if line.startswith("+ ")]
    removed = [line[2:] for line in delta if line.startswith("- ")]

# diff two strings word by word
# list the words inserted or deleted between sentences
# what did the editor change in this paragraph
def word_diff(old: str, new: str):
    changes = [token for token in difflib.ndiff(old.split(), new.split()) if token[0] in "+-"]

# make a context diff
# produce before and after blocks with difflib.context_diff
# I need output like diff -c
def context_diff(old: str, new: str):
    diff = "\n".join(difflib.context_diff(old.splitlines(), new.splitlines(), "before", "after", lineterm=""))

# sort strings by similarity to a query
# rank candidates with a fuzzy match ratio
# put the titles most like the search text first
def rank_by_similarity(query: str, candidates: list[str]):
    ranked = sorted(candidates, key=lambda candidate: difflib.SequenceMatcher(None, query, candidate).ratio(), reverse=True)

# find the parts two strings have in common
# list the matching blocks with SequenceMatcher
# which passages were copied from one text to the other
def matching_parts(first: str, second: str):
    blocks = difflib.SequenceMatcher(None, first, second).get_matching_blocks()
    shared = [first[block.a:block.a + block.size] for block in blocks if block.size]

# remove near-duplicate strings
# dedupe a list by fuzzy matching
# "Acme Inc" and "Acme Inc." should count once
def fuzzy_dedupe(names: list[str], cutoff: float):
    unique: list[str] = []
    for name in names:
        if not difflib.get_close_matches(name, unique, n=1, cutoff=cutoff):
            unique.append(name)

# get all groups of a regex match
# unpack the captures of a re.Match as a tuple with blanks for unmatched ones
# my optional groups come back as None
def all_groups(match: re.Match[str]):
    groups = match.groups(default="")

# filter out strings matching a regex
# keep the list entries where a pattern is not found
# like grep -v for my list
def exclude_matching(pattern: str, lines: list[str]):
    kept = [line for line in lines if not re.search(pattern, line)]

# get the line numbers of regex matches
# list which rows of a text a pattern occurs in
# report hits the way grep -n does
def matching_line_numbers(pattern: str, text: str):
    hits = [(number, line) for number, line in enumerate(text.splitlines(), start=1) if re.search(pattern, line)]

# search bytes with a regex
# match a binary pattern and get its offsets
# cannot use a string pattern on a bytes-like object
def search_bytes(pattern: bytes, data: bytes):
    offsets = [match.start() for match in re.finditer(pattern, data, re.DOTALL)]

# split text before each regex match
# cut a string at a lookahead so headings stay with their sections
# break my log into entries that each start with a date
def split_before(pattern: str, text: str):
    sections = [part for part in re.split(f"(?={pattern})", text, flags=re.MULTILINE) if part]

# split on commas outside quotes
# break a string at separators that are not inside double quotes
# a,"b,c",d should give three fields
def split_outside_quotes(text: str):
    fields = re.split(r',(?=(?:[^"]*"[^"]*")*[^"]*$)', text)

# replace the text between two markers
# swap the content of a delimited section with a regex
# regenerate what lies between BEGIN and END in my README
def replace_between(text: str, start: str, end: str, content: str):
    updated = re.sub(f"{re.escape(start)}.*?{re.escape(end)}", lambda _: start + content + end, text, flags=re.DOTALL)

# extract UUIDs from text
# find GUID-shaped ids with a regex
# get the request id out of a log message
def extract_uuids(text: str):
    identifiers = re.findall(r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b", text, re.IGNORECASE)

# extract percentages from text
# find the numbers followed by a percent sign
# "up 4.5% from 12%" should give 4.5 and 12
def extract_percentages(text: str):
    values = [float(number) for number in re.findall(r"(-?\d+(?:\.\d+)?)\s*%", text)]

# parse a size string into bytes
# convert text with KB, MB or GB to a byte count
# my config says "1.5 GB"
def parse_byte_size(text: str):
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([KMGT]?)I?B?", text.strip().upper())
    if match is None:
        raise ValueError(f"Not a size: {text!r}")
    size = int(float(match.group(1)) * 1024 ** ["", "K", "M", "G", "T"].index(match.group(2)))

# turn a string into a valid identifier
# replace illegal characters so text can be a variable name
# "2nd column!" should be "_2nd_column_"
def to_identifier(text: str):
    name = re.sub(r"\W|^(?=\d)", "_", text)

# remove C-style block comments
# strip /* ... */ sections from text
# clean the remarks out of a CSS snippet
def strip_block_comments(text: str):
    cleaned = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


# compile a case-insensitive regex
# build a reusable pattern that ignores case
# precompile a regular expression with IGNORECASE
# one pattern object matching upper and lower case alike
def compile_ignoring_case(pattern: str):
    regex = re.compile(pattern, re.IGNORECASE)


# compile a regex
# build a reusable pattern object
# precompile a regular expression
# prepare a pattern once to use it many times
def compile_plain(pattern: str):
    regex = re.compile(pattern)
