import io
import string
import textwrap

# convert an int to a string
# turn a number into text
# I need "42" rather than 42 so I can concatenate
# get the string form of any value
# stringify the number `count`
# can only concatenate str (not int) to str
def to_text(number: int):
    text = str(number)

# convert None to an empty string
# stringify a value but leave missing ones blank
# my report shows the word "None" in empty cells
def text_or_empty(value: object):
    text = "" if value is None else str(value)

# convert a string to an int with a default
# try to parse an integer and fall back on bad input
# ValueError: invalid literal for int() with base 10
# parse `page` as an integer, 1 if it isn't one
# C# TryParse equivalent with fallback
def int_or_default(text: str, default: int):
    try:
        number = int(text)
    except ValueError:
        number = default

# check if a string is a float
# test whether text can be parsed as a number
# isdigit returns False for "3.14"
# can `cell` be parsed as a decimal number
# isNumeric check that handles decimals
def is_float(text: str):
    try:
        float(text)
        is_number = True
    except ValueError:
        is_number = False

# parse a string as an int or a float
# convert text to whichever numeric type fits
# "3" should be 3 but "3.5" should be 3.5
def parse_number(text: str):
    try:
        number: float = int(text)
    except ValueError:
        number = float(text)

# convert a decimal string to an int
# parse text like "12.0" as a whole number
# int("3.7") raises ValueError
# turn "12.0" into the integer 12
# invalid literal for int() with base 10 on a decimal
def decimal_text_to_int(text: str):
    number = int(float(text))

# convert an empty string to None or a number
# parse an optional numeric field
# could not convert string to float: ''
def optional_float(text: str):
    number = float(text) if text.strip() else None

# parse a number with a decimal comma
# convert European formatted text to a float
# "1.234,56" should be 1234.56
def parse_european(text: str):
    number = float(text.replace(".", "").replace(",", "."))

# parse a percentage string
# convert text with a percent sign to a fraction
# "45%" should become 0.45
def parse_percent(text: str):
    ratio = float(text.strip().removesuffix("%")) / 100

# convert a string to a boolean
# parse true, yes, on and 1 as True
# bool("False") gives me True
# read "true" or "false" in `flag` as a bool
# bool("False") evaluates to True
def parse_bool(text: str):
    flag = text.strip().lower() in {"true", "yes", "y", "on", "1"}

# convert a boolean to a lowercase string
# write a bool as "true" or "false"
# the API rejects "True" with a capital T
def bool_to_text(flag: bool):
    text = str(flag).lower()

# convert a value to a boolean
# get the truthiness of an object
# turn 0 and 1 into False and True
def to_bool(value: object):
    flag = bool(value)

# parse comma-separated integers
# convert a delimited string to a list of ints
# "1,2,3" should become [1, 2, 3]
# turn "1,2,3" into a list of ints
# csv string to integer array
def parse_int_list(text: str):
    numbers = [int(part) for part in text.split(",")]

# parse space-separated floats
# convert a line of numbers to a list
# "0.5 1.25 3" should become three floats
def parse_float_list(text: str):
    numbers = [float(part) for part in text.split()]

# parse a coordinate string
# convert "lat,lon" text into two floats
# get the numbers out of "59.91, 10.75"
def parse_coordinates(text: str):
    latitude, longitude = map(float, text.split(","))

# parse a WxH size string
# split a resolution into width and height
# "1920x1080" should give two integers
def parse_size(text: str):
    width, height = map(int, text.lower().split("x"))

# parse key=value pairs into a dict
# convert delimited settings text to a dictionary
# "a=1;b=2" should become {"a": "1", "b": "2"}
def parse_pairs(text: str, separator: str):
    data = dict(pair.split("=", 1) for pair in text.split(separator) if pair)

# parse "key: value" lines into a dict
# read a block of colon-separated fields
# turn header-style text into a dictionary
def parse_colon_lines(text: str):
    fields = {}
    for line in text.splitlines():
        key, colon, value = line.partition(":")
        if colon:
            fields[key.strip()] = value.strip()

# expand a range string into numbers
# parse a page selection with commas and dashes
# "1-3,7" should give [1, 2, 3, 7]
def parse_ranges(text: str):
    numbers = []
    for part in text.split(","):
        start, _, end = part.partition("-")
        numbers.extend(range(int(start), int(end or start) + 1))

# parse a number with a K or M suffix
# expand an abbreviated count to a float
# "2.5K" should be 2500
def parse_abbreviated(text: str):
    factors = {"K": 1e3, "M": 1e6, "B": 1e9}
    suffix = text[-1].upper()
    number = float(text[:-1]) * factors[suffix] if suffix in factors else float(text)

# compare two version strings
# check if one dotted release number is newer than another
# is "1.10.0" later than "1.9.3"
# is version `latest` above "1.9.2"
# comparing dotted release numbers
def is_newer(version: str, other: str):
    newer = tuple(map(int, version.split("."))) > tuple(map(int, other.split(".")))

# convert a binary string to an int
# parse base 2 text as a number
# "1010" should give 10
# turn "1010" into 10
# base 2 to decimal
def binary_to_int(bits: str):
    number = int(bits, 2)

# convert an octal string to an int
# parse base 8 text as a number
# "755" is a permission mode and I need its value
def octal_to_int(text: str):
    number = int(text, 8)

# parse an int in any base
# convert text to a number with a given radix
# what is "zz" in base 36
def parse_radix(text: str, base: int):
    number = int(text, base)

# parse an int with a 0x or 0b prefix
# let int detect the base from the literal
# accept "0xff", "0o17" and "42" alike
def parse_literal(text: str):
    number = int(text, 0)

# convert an int to any base
# write a number in a radix from 2 to 36
# how do I get 255 in base 7
def to_base(number: int, base: int):
    symbols = string.digits + string.ascii_lowercase
    remaining, digits = abs(number), ""
    while remaining:
        remaining, index = divmod(remaining, base)
        digits = symbols[index] + digits
    text = ("-" if number < 0 else "") + (digits or "0")

# convert an int to hex without 0x
# format a number as bare hexadecimal digits
# 255 should be just "ff"
def bare_hex(number: int):
    text = format(number, "x")

# format an int as padded uppercase hex
# write a fixed-width hexadecimal value with a 0x prefix
# 255 should look like 0x000000FF
def padded_hex(number: int, width: int):
    text = "0x" + format(number, f"0{width}X")

# convert an int to binary with leading zeros
# format a number as a fixed-width bit string
# 5 should be "00000101"
# show `byte` as 8 binary digits
# fixed width bit string
def padded_binary(number: int, width: int):
    bits = bin(number)[2:].zfill(width)

# get the two's complement bits of a negative number
# show a signed int as a fixed-width binary pattern
# bin(-5) gives "-0b101" but I want 11111011
def twos_complement(number: int, width: int):
    bits = format(number & ((1 << width) - 1), f"0{width}b")

# convert hex to a signed int
# read hexadecimal text as two's complement
# "FFFE" should be -2
def signed_hex(text: str):
    number = int.from_bytes(bytes.fromhex(text), "big", signed=True)

# convert hex to binary
# turn a hexadecimal string into bits, keeping leading zeros
# "1F" should become "00011111"
def hex_to_binary(text: str):
    bits = format(int(text, 16), f"0{len(text) * 4}b")

# convert binary to hex
# turn a bit string into hexadecimal
# "11111111" should become "ff"
def binary_to_hex(bits: str):
    text = format(int(bits, 2), "x")

# convert an int to a list of bits
# get the binary digits of a number as integers
# 6 should give [1, 1, 0]
def int_to_bits(number: int):
    bits = [int(bit) for bit in format(number, "b")]

# convert a list of bits to an int
# combine zeros and ones into a number
# [1, 0, 1] should give 5
def bits_to_int(bits: list[int]):
    number = int("".join(map(str, bits)), 2)

# get the number of bits in an int
# find the bit length of a number
# how many binary digits does 1000 need
def bit_length(number: int):
    width = number.bit_length()

# split a number into digits
# convert an int to a list of its digits
# 1234 should give [1, 2, 3, 4]
# turn 1234 into [1, 2, 3, 4]
# separating digits of an integer
def digits_of(number: int):
    digits = [int(digit) for digit in str(abs(number))]

# join digits into a number
# convert a list of digits to one int
# [1, 2, 3] should give 123
def digits_to_int(digits: list[int]):
    number = int("".join(map(str, digits)))

# count the digits of a number
# get the length of an integer
# object of type 'int' has no len()
def digit_count(number: int):
    length = len(str(abs(number)))

# sum the digits of a number
# compute the digit total of an int
# 1234 should give 10
def digit_sum(number: int):
    total = sum(map(int, str(abs(number))))

# reverse the digits of a number
# flip a positive integer back to front
# 123 should become 321
def reverse_digits(number: int):
    flipped = int(str(number)[::-1])

# convert an int to Roman numerals
# write a number the Roman way
# 1994 should be "MCMXCIV"
def to_roman(number: int):
    symbols = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
    remaining, roman = number, ""
    for symbol, value in symbols.items():
        count, remaining = divmod(remaining, value)
        roman += symbol * count

# convert Roman numerals to an int
# parse a Roman number
# what is "XIV" in ordinary digits
def from_roman(roman: str):
    symbols = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
    values = [symbols[char] for char in roman.upper()]
    number = sum(-value if value < following else value for value, following in zip(values, [*values[1:], 0]))

# convert a hex color to RGB
# parse a CSS colour code into three integers
# "#ff8000" should give (255, 128, 0)
# red, green and blue of "#ff8800"
# html colour code to tuple
def hex_to_rgb(color: str):
    red, green, blue = bytes.fromhex(color.removeprefix("#"))

# convert RGB to a hex color
# format three channel values as a CSS colour code
# (255, 128, 0) should give "#ff8000"
def rgb_to_hex(red: int, green: int, blue: int):
    color = "#{:02x}{:02x}{:02x}".format(red, green, blue)

# format a float with two decimals
# show a number with exactly 2 digits after the point
# 3.5 should display as "3.50"
# turn a price into text with cents
# show `total` with exactly 2 digits after the point
# toFixed(2) equivalent
def two_decimals(value: float):
    text = format(value, ".2f")

# format a float with n decimal places
# use a variable precision in a format spec
# the number of digits to show is only known at run time
# show `pi` with `precision` digits after the point
# variable precision in f-string
def n_decimals(value: float, digits: int):
    text = format(value, f".{digits}f")

# format a float without decimals
# show a number rounded to a whole value as text
# 12.0 should display as "12"
def no_decimals(value: float):
    text = format(value, ".0f")

# format a float without trailing zeros
# drop needless zeros after the decimal point
# 2.500 should be "2.5" and 3.000 just "3"
def trim_zeros(value: float):
    text = f"{value:f}".rstrip("0").rstrip(".")

# format a number as a percentage
# show a ratio with a percent sign
# 0.256 should display as "25.6%"
# show 0.256 as a percent
# printing ratio with % sign
def percent(ratio: float):
    text = format(ratio, ".1%")

# format a number in scientific notation
# show a float with an exponent
# 123456 should display as "1.23e+05"
# show `mass` in exponent form
# printing floats in e notation
def scientific(value: float):
    text = format(value, ".2e")

# format a number to significant figures
# show a float with n meaningful digits
# 0.00123456 to three figures is "0.00123"
def significant(value: float, figures: int):
    text = format(value, f".{figures}g")

# format a number with a plus sign
# always show the sign of a value
# gains should read "+1.50" and losses "-1.50"
def signed(value: float):
    text = format(value, "+.2f")

# format a number as dollars
# show an amount with a currency symbol, commas and cents
# 1234.5 should read "$1,234.50"
# show `balance` like $1,234.50
# currency formatting for money
def dollars(amount: float):
    text = ("-$" if amount < 0 else "$") + format(abs(amount), ",.2f")

# format negative numbers in parentheses
# show amounts in accounting style
# -1200 should read "(1,200.00)"
def accounting(amount: float):
    text = f"({abs(amount):,.2f})" if amount < 0 else f"{amount:,.2f}"

# format a number with spaces between thousands
# group digits with a blank rather than a comma
# 1234567 should read "1 234 567"
def space_grouped(number: int):
    text = f"{number:,}".replace(",", " ")

# format a number with a decimal comma
# write a float the European way without locale
# 1234.5 should read "1.234,50"
def european(value: float):
    text = f"{value:,.2f}".translate(str.maketrans(",.", ".,"))

# format an int as two digits
# zero-pad a day or month number with a format spec
# 7 should be "07"
# show `month` as 01, 02 and so on
# leading zero for single digit numbers
def two_digits(number: int):
    text = format(number, "02d")

# format a float to a fixed width
# right-align a number in a column with set precision
# my decimal points do not line up
def fixed_width(value: float, width: int, digits: int):
    text = format(value, f">{width}.{digits}f")

# pad or cut a string to an exact width
# force text into a fixed number of characters
# every cell must be 10 long whether the value is short or long
def exact_width(text: str, width: int):
    cell = text[:width].ljust(width)

# pad a label with dots
# fill the gap between a title and a page number
# make lines like "Intro........3"
def dot_leader(label: str, value: str, width: int):
    line = label.ljust(width - len(value), ".") + value

# format bytes as a human-readable size
# show a byte count in KiB, MiB or GiB
# 1536000 should read "1.5 MiB"
# show `num_bytes` in KB, MB or GB
# friendly file size formatting
def human_size(size: int):
    units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"]
    power = min(max(size.bit_length() - 1, 0) // 10, len(units) - 1)
    text = f"{size / 1024 ** power:.1f} {units[power]}"

# abbreviate a large number
# shorten a count with K, M or B
# 1500000 followers should read "1.5M"
def abbreviate(number: float):
    text = str(number)
    for limit, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "K")):
        if abs(number) >= limit:
            text = f"{number / limit:.1f}{suffix}"
            break

# add an ordinal suffix to a number
# write a position as 1st, 2nd, 3rd or 4th
# 22 should read "22nd" and 12 "12th"
def ordinal(number: int):
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    text = f"{number}{suffix}"

# pluralize a word by count
# add an s unless there is exactly one
# avoid messages like "1 files"
def pluralize(count: int, noun: str):
    text = "{} {}{}".format(count, noun, "" if count == 1 else "s")

# format a phone number
# lay out ten digits in US style
# "5551234567" should read "(555) 123-4567"
def format_phone(digits: str):
    text = "({}) {}-{}".format(digits[:3], digits[3:6], digits[6:])

# build a text progress bar
# render a fraction as filled and empty blocks in a string
# I want something like [#####-----]
def progress_bar(fraction: float, width: int):
    bar = "[" + ("#" * round(fraction * width)).ljust(width, "-") + "]"

# build a Markdown table
# render a header and rows as pipe-separated text
# paste my results into a GitHub comment as a table
def markdown_table(header: list[str], rows: list[list]):
    lines = [header, ["---"] * len(header), *rows]
    table = "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)

# fill a format string from a list
# unpack positional values into {} placeholders
# I have "{} of {}" and the values in a tuple
def format_positional(template: str, values: list):
    text = template.format(*values)

# format a string with the percent operator
# use printf-style %s and %d placeholders
# what is the equivalent of sprintf
def percent_format(template: str, values: list):
    text = template % tuple(values)

# format a value with a spec held in a variable
# apply a format code chosen at run time
# each column has its own pattern such as ">8.2f"
def format_with_spec(value: object, spec: str):
    text = format(value, spec)

# escape curly braces for str.format
# double the braces so they print literally
# KeyError when my template contains JSON
def escape_braces(text: str):
    escaped = text.replace("{", "{{").replace("}", "}}")

# list the placeholders in a format string
# get the field names a template expects
# which variables does "Hi {name}, you owe {sum}" need
def format_fields(template: str):
    names = [name for _, name, _, _ in string.Formatter().parse(template) if name]

# list the variables in a string.Template
# get the $identifiers a template uses
# what must I supply for "$greeting, $name"
def template_names(template: string.Template):
    names = template.get_identifiers()

# escape double quotes in a string
# put a backslash before quotes and backslashes
# my text breaks the quoted value it is embedded in
def escape_quotes(text: str):
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')

# show hidden characters in a string
# print text with newlines and non-ASCII as escapes
# two strings look identical but are not equal
def show_hidden(text: str):
    print(ascii(text))

# build a string piece by piece
# accumulate text in a StringIO buffer
# is there a StringBuilder in Python
def build_text(parts: list[str]):
    with io.StringIO() as buffer:
        for part in parts:
            buffer.write(part)
        text = buffer.getvalue()

# wrap text keeping existing line breaks
# word-wrap each paragraph separately
# textwrap.fill merges all my lines together
def wrap_paragraphs(text: str, width: int):
    wrapped = "\n".join(textwrap.fill(line, width) for line in text.splitlines())

# wrap text with a hanging indent
# word-wrap a bullet so continuation lines align
# the second line of my list item should sit under the text
def hanging_indent(text: str, width: int):
    wrapped = textwrap.fill(text, width, initial_indent="- ", subsequent_indent="  ")

# wrap text without breaking long words
# keep URLs and hyphenated terms whole while wrapping
# textwrap chops my links in the middle
def wrap_whole_words(text: str, width: int):
    wrapped = textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)

# wrap text to a maximum number of lines
# clamp a paragraph and end it with a placeholder
# show at most three rows of the description
def wrap_max_lines(text: str, width: int, max_lines: int):
    lines = textwrap.wrap(text, width, max_lines=max_lines, placeholder="...")

# quote text with > on every line
# prefix all rows, including blank ones, as an email reply
# turn a message into a Markdown blockquote
def blockquote(text: str):
    quoted = textwrap.indent(text, "> ", lambda line: True)

# reuse a text wrapper for many strings
# configure one TextWrapper and fill several paragraphs
# format all my help texts to the same width
def wrap_many(paragraphs: list[str], width: int):
    wrapper = textwrap.TextWrapper(width=width)
    wrapped = [wrapper.fill(paragraph) for paragraph in paragraphs]

# split text into overlapping chunks
# cut a long string into windows that share some characters
# prepare a document for embedding with context between pieces
def overlapping_chunks(text: str, size: int, overlap: int):
    chunks = [text[i:i + size] for i in range(0, max(len(text) - overlap, 1), size - overlap)]

# validate a card number with the Luhn algorithm
# verify the mod 10 check digit of a numeric string
# did the customer mistype their credit card
def luhn(number: str):
    digits = [int(char) for char in reversed(number) if char.isdecimal()]
    total = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    valid = bool(digits) and total % 10 == 0

# check if a string is an int
# test whether text converts to an integer
# will int() accept what the user typed
# can `arg` be parsed as a whole number
# testing whether input represents an integer
def is_int_text(text: str):
    try:
        int(text)
        is_integer = True
    except ValueError:
        is_integer = False

# convert only the numeric strings in a list
# parse digit entries as ints and leave the others as text
# ["1", "a", "22"] should be [1, "a", 22]
def convert_numeric(values: list[str]):
    converted = [int(value) if value.isdecimal() else value for value in values]

# parse a string of numbers into a 2D list
# convert whitespace-separated rows of text to a matrix
# "1 2\n3 4" should be [[1, 2], [3, 4]]
def parse_matrix(text: str):
    matrix = [[int(cell) for cell in line.split()] for line in text.splitlines() if line.strip()]

# parse an accounting number
# read an amount in parentheses as negative
# "(1,200.50)" should be -1200.5
def parse_accounting(text: str):
    number = float(text.strip().replace(",", "").replace("(", "-").replace(")", ""))

# convert a list of hex strings to ints
# parse every element as base 16
# ["0x1f", "ff"] should be [31, 255]
def hex_list_to_ints(values: list[str]):
    numbers = [int(value, 16) for value in values]

# convert Excel column letters to a number
# turn a spreadsheet column name into a 1-based index
# "AB" should give 28
def column_number(letters: str):
    number = sum((ord(letter) - ord("A") + 1) * 26 ** i for i, letter in enumerate(reversed(letters.upper())))

# convert a float to its exact hex form
# serialize a double losslessly with float.hex
# I want "0x1.8p+1" style text like C's %a
def float_to_hex(value: float):
    text = float.hex(value)

# format an int as octal without 0o
# write permission bits as bare base 8 digits
# 493 should read "755"
def bare_octal(number: int):
    text = format(number, "o")

# format binary in groups of four
# separate the nibbles of a number with underscores
# 255 should read "1111_1111"
def grouped_binary(number: int):
    bits = format(number, "_b")

# format a number that may be None
# show a placeholder when a value is missing
# unsupported format string passed to NoneType.__format__
def format_optional(value: float | None, placeholder: str):
    text = placeholder if value is None else format(value, ".2f")

# format a float with leading zeros
# zero-pad a decimal number to a total width
# 3.5 should read "003.50"
def zero_padded_float(value: float, width: int):
    text = format(value, f"0{width}.2f")

# generate numbered names
# make a list of strings with a zero-padded counter
# I need "img_001" through "img_100"
def numbered_names(prefix: str, count: int):
    names = [f"{prefix}{number:03d}" for number in range(1, count + 1)]

# bump a version string
# increment the last component of a dotted release number
# "1.4.9" should become "1.4.10"
def bump_version(version: str):
    *head, last = version.split(".")
    bumped = ".".join([*head, str(int(last) + 1)])

# convert decimal degrees to DMS text
# format an angle as degrees, minutes and seconds
# 59.9139 should read 59°54'50"
def to_dms(angle: float):
    minutes, seconds = divmod(round(abs(angle) * 3600), 60)
    degrees, minutes = divmod(minutes, 60)
    text = f"{'-' if angle < 0 else ''}{degrees}°{minutes:02}'{seconds:02}\""
