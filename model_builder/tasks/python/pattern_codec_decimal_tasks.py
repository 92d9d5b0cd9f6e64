import array
import base64
import binascii
import bz2
import calendar
import cmath
import codecs
import csv
import decimal
import difflib
import gettext
import gzip
import hashlib
import hmac
import locale
import lzma
import math
import random
import re
import statistics
import string
import time
import unicodedata
import uuid
import wave
import zlib
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from statistics import NormalDist
from typing import BinaryIO


# match a compiled regex at the start of a string
# test the beginning of the text against a precompiled re.Pattern
# I already called re.compile, how do I see if a line begins with it
def pattern_match(pattern: re.Pattern[str], text: str):
    match = pattern.match(text)


# validate a whole string with a compiled regex
# require a re.Pattern to cover the entire input
# my precompiled expression accepts values with junk at the end
def pattern_fullmatch(pattern: re.Pattern[str], text: str):
    valid = pattern.fullmatch(text) is not None


# find all matches of a compiled regex
# list every hit of a re.Pattern in the text
# reuse one precompiled expression to pull out each occurrence
def pattern_findall(pattern: re.Pattern[str], text: str):
    matches = pattern.findall(text)


# get the positions of all matches of a compiled regex
# collect start and end offsets for each hit of a re.Pattern
# where in the document does my precompiled expression occur
def pattern_spans(pattern: re.Pattern[str], text: str):
    spans = [match.span() for match in pattern.finditer(text)]


# replace using a compiled regex
# substitute every hit of a re.Pattern with new text
# search and replace with an expression I compiled earlier
def pattern_sub(pattern: re.Pattern[str], replacement: str, text: str):
    result = pattern.sub(replacement, text)


# split a string with a compiled regex
# cut the text wherever a re.Pattern matches
# use my precompiled expression as the delimiter
def pattern_split(pattern: re.Pattern[str], text: str):
    parts = pattern.split(text)


# get the source string of a compiled regex
# turn a re.Pattern back into its text
# which expression was passed to re.compile
def pattern_source(pattern: re.Pattern[str]):
    source = pattern.pattern


# list the named groups of a regex
# get the capture names that a re.Pattern defines
# which fields can this expression extract, without matching anything
def pattern_group_names(pattern: re.Pattern[str]):
    names = list(pattern.groupindex)


# count the capture groups in a regex
# get the number of capturing parentheses of a re.Pattern
# how many values will each match of my expression give
def pattern_group_count(pattern: re.Pattern[str]):
    count = pattern.groups


# find which named group matched
# get the name of the winning alternative from a re.Match
# in my lexer regex, was this token a NUMBER or a WORD
def matched_group_name(match: re.Match[str]):
    kind = match.lastgroup


# fill a template with the groups of a match
# expand backreferences using a re.Match
# build a new string like \2-\1 from what the regex captured
def expand_match(match: re.Match[str], template: str):
    result = match.expand(template)


# strip whitespace from bytes
# trim the newline and spaces around a byte string
# my serial port line is b'OK\r\n' and I want b'OK'
def strip_bytes(data: bytes):
    trimmed = data.strip()


# check if bytes end with a suffix
# test the tail of a byte string for a terminator
# has the buffer received its closing marker yet
def bytes_end_with(data: bytes, suffix: bytes):
    complete = data.endswith(suffix)


# count occurrences of a sequence in bytes
# tally a marker within binary data
# how many times does b'\x00' appear in my buffer
def count_in_bytes(data: bytes, marker: bytes):
    count = data.count(marker)


# find the last occurrence in bytes
# search a byte string backwards for a marker
# at what offset is the final delimiter in this binary blob
def last_in_bytes(data: bytes, marker: bytes):
    offset = data.rfind(marker)


# remove a prefix from bytes
# cut a known header off the front of a byte string
# drop the magic number from binary data only if it is there
def bytes_without_prefix(data: bytes, prefix: bytes):
    payload = data.removeprefix(prefix)


# delete certain byte values from bytes
# filter a set of unwanted characters out of a byte string
# get rid of every 0x00 and 0xff in my binary data
def delete_byte_values(data: bytes, unwanted: bytes):
    cleaned = data.translate(None, unwanted)


# check if bytes are pure ASCII
# test that no value in a byte string is above 127
# does this raw data contain only 7-bit characters
def bytes_are_ascii(data: bytes):
    plain = data.isascii()


# convert bytes to lowercase
# fold the ASCII letters of a byte string to small letters
# turn b'Content-Type' into b'content-type' without decoding
def lower_bytes(data: bytes):
    lowered = data.lower()


# make a read-only view of a bytearray
# share a buffer through a memoryview that cannot be written
# hand out my bytes without copying and without letting callers change them
def read_only_view(buffer: bytearray):
    view = memoryview(buffer).toreadonly()


# convert an array.array to a list
# get plain Python numbers out of a typed array from the array module
# turn array('i', [1, 2]) into [1, 2]
def typed_array_to_list(values: array.array):
    items = values.tolist()


# write an array.array to a binary file
# dump a typed array from the array module to disk
# save my packed numbers as raw machine values
def typed_array_to_file(values: array.array, path: str):
    with open(path, "wb") as file:
        values.tofile(file)


# read doubles from a binary file into an array.array
# load a given number of raw floats with the array module
# get packed 8-byte numbers off disk without numpy
def typed_array_from_file(path: str, count: int):
    values = array.array("d")
    with open(path, "rb") as file:
        values.fromfile(file, count)


# decode base85
# turn b85 text back into bytes with the base64 module
# how do I read the binary data in a git-style radix 85 string
def decode_base85(encoded: str):
    data = base64.b85decode(encoded)


# encode bytes as Ascii85
# produce Adobe-style a85 text with the base64 module
# write binary data the way PDF and PostScript embed it
def encode_ascii85(data: bytes):
    encoded = base64.a85encode(data, adobe=True).decode("ascii")


# encode bytes as base16
# get uppercase hex digits with the base64 module
# the API wants my binary value like DEADBEEF
def encode_base16(data: bytes):
    encoded = base64.b16encode(data).decode("ascii")


# base64 encode one file into another
# stream a large file through the base64 module
# make a .b64 copy of a huge binary without loading it into memory
def base64_file(source: str, target: str):
    with open(source, "rb") as reader, open(target, "wb") as writer:
        base64.encode(reader, writer)


# decode a base64 file into a binary file
# stream encoded text on disk back to raw bytes with the base64 module
# restore the original attachment from a .b64 file
def unbase64_file(source: str, target: str):
    with open(source, "rb") as reader, open(target, "wb") as writer:
        base64.decode(reader, writer)


# compute the CRC32 of a file
# checksum a file chunk by chunk with binascii
# get the same CRC value that a zip tool shows for my file
def file_crc32(path: str):
    checksum = 0
    with open(path, "rb") as file:
        while chunk := file.read(65536):
            checksum = binascii.crc32(chunk, checksum)


# compute an Adler-32 checksum
# get zlib's fast rolling sum of some bytes
# I need a cheaper integrity check than CRC
def adler_checksum(data: bytes):
    checksum = zlib.adler32(data)


# compress a stream of chunks with zlib
# deflate data piece by piece as it is produced
# my data is too big to pass to compress in one call
def compress_chunks(chunks: Iterable[bytes], output: BinaryIO):
    compressor = zlib.compressobj()
    for chunk in chunks:
        output.write(compressor.compress(chunk))
    output.write(compressor.flush())


# decompress a stream of chunks with zlib
# inflate data incrementally as the pieces arrive
# unpack a deflated download without waiting for all of it
def decompress_chunks(chunks: Iterable[bytes], output: BinaryIO):
    decompressor = zlib.decompressobj()
    for chunk in chunks:
        output.write(decompressor.decompress(chunk))
    output.write(decompressor.flush())


# decompress with a limit on the output size
# inflate at most n bytes of zlib data
# protect my server from a compression bomb
def decompress_bounded(compressed: bytes, limit: int):
    decompressor = zlib.decompressobj()
    data = decompressor.decompress(compressed, limit)
    if not decompressor.eof:
        raise ValueError("data is too large or incomplete")


# compress bytes with bzip2
# shrink data in memory using the bz2 module
# make a .bz2 payload without touching the disk
def bz2_bytes(data: bytes):
    compressed = bz2.compress(data)


# decompress bzip2 bytes
# expand in-memory data using the bz2 module
# my blob starts with BZh, how do I read it
def unbz2_bytes(compressed: bytes):
    data = bz2.decompress(compressed)


# compress bytes with LZMA
# pack data in memory into the xz format
# which standard library compressor gives the smallest output
def xz_bytes(data: bytes):
    compressed = lzma.compress(data)


# decompress LZMA bytes
# expand xz data held in memory
# I downloaded a .xz payload and need its contents
def unxz_bytes(compressed: bytes):
    data = lzma.decompress(compressed)


# read gzip data from a file object
# wrap an open binary stream in a GzipFile
# unzip a .gz response body that has no path on disk
def gunzip_stream(stream: BinaryIO):
    with gzip.GzipFile(fileobj=stream) as file:
        data = file.read()


# compute a subresource integrity hash
# get the base64 SHA-384 digest of a script with hashlib
# what goes in the integrity attribute of a script tag
def sri_hash(data: bytes):
    integrity = "sha384-" + base64.b64encode(hashlib.sha384(data).digest()).decode("ascii")


# hash bytes to a digest of any length
# use SHAKE-256 from hashlib with a chosen output size
# I need a hash that is exactly n bytes long
def shake_digest(data: bytes, length: int):
    digest = hashlib.shake_256(data).hexdigest(length)


# compute a keyed BLAKE2 hash
# authenticate a message with hashlib's blake2s and a secret
# is there a faster MAC than HMAC in the standard library
def keyed_blake(data: bytes, key: bytes):
    tag = hashlib.blake2s(data, key=key).hexdigest()


# derive an AWS signature version 4 signing key
# chain raw HMAC-SHA256 digests over date, region and service
# how do I get the key for signing S3 requests by hand with hmac
def sigv4_key(secret: str, day: str, region: str, service: str):
    key = f"AWS4{secret}".encode()
    for part in (day, region, service, "aws4_request"):
        key = hmac.new(key, part.encode(), hashlib.sha256).digest()


# create a version 3 UUID from a name
# derive an MD5-based uuid for a domain
# another system expects the same uuid3 for the same host name
def name_uuid3(name: str):
    identifier = uuid.uuid3(uuid.NAMESPACE_DNS, name)


# get the MAC address of this computer
# format the hardware address from uuid.getnode
# what is my network card's ID, like aa:bb:cc:dd:ee:ff
def own_mac_address():
    mac = uuid.getnode().to_bytes(6, "big").hex(":")


# decode a binary stream as it is read
# wrap a byte source in a codecs reader for an encoding
# csv says iterator should return strings, not bytes
def decoding_reader(stream: BinaryIO, encoding: str):
    reader = codecs.getreader(encoding)(stream)


# write text to a binary stream in an encoding
# wrap a byte sink in a codecs writer
# my output only accepts bytes but the library writes str
def encoding_writer(stream: BinaryIO, encoding: str):
    writer = codecs.getwriter(encoding)(stream)


# create an incremental UTF-8 decoder
# get a stateful codecs object that buffers partial characters
# an emoji split across two packets raises UnicodeDecodeError
def incremental_decoder():
    decoder = codecs.getincrementaldecoder("utf-8")()


# replace undecodable bytes with a string of my choice
# register a custom codecs error handler
# I want a space instead of the question mark diamond when decoding
def custom_decode_errors(name: str, replacement: str):
    def handler(error):
        return replacement, error.end

    codecs.register_error(name, handler)


# get the digit value of a Unicode character
# convert an Arabic-Indic or superscript numeral with unicodedata
# what number does the character ² stand for
def unicode_digit(char: str):
    value = unicodedata.digit(char)


# register a custom CSV dialect
# save delimiter and quoting settings under a name in the csv module
# stop repeating the same separator options for every reader
def register_csv_dialect(name: str, delimiter: str):
    csv.register_dialect(name, delimiter=delimiter, quoting=csv.QUOTE_MINIMAL)


# restore the original lines from an ndiff
# rebuild the first version of a text from a difflib delta
# I only kept the diff, can I get the old file back
def restore_from_delta(delta: list[str]):
    original = list(difflib.restore(delta, 1))


# quickly rule out dissimilar strings
# check difflib's cheap upper bound before the exact ratio
# SequenceMatcher is too slow on thousands of pairs
def similar_fast(first: str, second: str, threshold: float):
    matcher = difflib.SequenceMatcher(None, first, second)
    similar = matcher.quick_ratio() >= threshold and matcher.ratio() >= threshold


# group differences into hunks with context
# get clusters of nearby changes from a difflib SequenceMatcher
# show only the edited regions plus three lines around them
def diff_hunks(old: list[str], new: list[str]):
    hunks = list(difflib.SequenceMatcher(None, old, new).get_grouped_opcodes(3))


# load translations for a language
# open a gettext message catalog from a locale folder
# how do I show my app's strings in German from .mo files
def load_translations(domain: str, folder: str, language: str):
    translations = gettext.translation(domain, localedir=folder, languages=[language], fallback=True)


# translate a message
# look up a string in the loaded gettext catalog
# get the localized version of a UI label
def translate_message(translations: gettext.NullTranslations, message: str):
    translated = translations.gettext(message)


# translate a message with plural forms
# choose singular or plural wording by count with gettext
# say 1 file but 3 files correctly in every language
def translate_plural(translations: gettext.NullTranslations, singular: str, plural: str, count: int):
    translated = translations.ngettext(singular, plural, count)


# make the underscore translation function global
# install gettext for the whole application
# NameError: name '_' is not defined in my localized program
def install_gettext(domain: str, folder: str):
    gettext.install(domain, localedir=folder)


# parse an integer with locale thousands separators
# read a grouped whole number using the locale module
# turn 1.234.567 into an int under German regional settings
def parse_local_int(text: str):
    number = locale.atoi(text)


# get the date format of the current locale
# ask the locale module for the regional strftime pattern
# does this user write day or month first
def local_date_pattern():
    pattern = locale.nl_langinfo(locale.D_FMT)


# compare two strings by locale rules
# order two words alphabetically with the locale module
# should ä come before z in the user's language
def compare_in_locale(first: str, second: str):
    order = locale.strcoll(first, second)


# check if a Decimal is NaN
# detect the not-a-number value of the decimal module
# Decimal('NaN') slipped through my parsing, how do I spot it
def decimal_is_nan(value: Decimal):
    missing = value.is_nan()


# check if a Decimal is finite
# reject infinity and NaN in a decimal amount
# a user typed Infinity as the price and it parsed
def decimal_is_finite(value: Decimal):
    finite = value.is_finite()


# take the natural log of a Decimal
# compute ln at high precision with the decimal module
# math.log turns my exact number into a float
def decimal_ln(value: Decimal):
    logarithm = value.ln()


# raise e to a Decimal power
# compute the exponential precisely with the decimal module
# continuous compounding factor without float error
def decimal_exp(value: Decimal):
    result = value.exp()


# get the order of magnitude of a Decimal
# find the exponent of the leading digit with the decimal module
# 12345.6 should give 4 and 0.01 should give -2
def decimal_magnitude(value: Decimal):
    exponent = value.adjusted()


# format a Decimal in engineering notation
# print a decimal with an exponent that is a multiple of three
# show 1.2E+4 as 12E+3
def decimal_engineering(value: Decimal):
    text = value.to_eng_string()


# see the exact value stored in a float
# expand a binary floating point number into a full Decimal
# why is 0.1 really 0.1000000000000000055
def exact_float(value: float):
    exact = Decimal.from_float(value)


# create a decimal context
# bundle precision and rounding mode in a decimal.Context
# use different digit settings without changing the global ones
def decimal_context(precision: int):
    context = decimal.Context(prec=precision, rounding=decimal.ROUND_HALF_UP)


# get the numerator and denominator of a float
# express a floating point number as an exact integer ratio
# turn 0.75 into the pair 3 and 4
def float_ratio(value: float):
    numerator, denominator = value.as_integer_ratio()


# parse a hexadecimal float
# read a C-style hex literal as a floating point number
# what is 0x1.8p3 as an ordinary number
def parse_hex_float(text: str):
    value = float.fromhex(text)


# split a float into mantissa and exponent
# decompose a number into a fraction and a power of two with math
# write 8.0 as 0.5 times 2 to the 4
def mantissa_exponent(value: float):
    mantissa, exponent = math.frexp(value)


# build a float from mantissa and exponent
# scale a number by a power of two with math
# what is the inverse of frexp
def from_mantissa(mantissa: float, exponent: int):
    value = math.ldexp(mantissa, exponent)


# get the precision of a float at a given value
# find the unit in the last place with math
# how big is the gap between doubles near 1e16
def float_gap(value: float):
    gap = math.ulp(value)


# compute hyperbolic sine and cosine
# get sinh and cosh of a number with math
# I need the hyperbolic functions for a catenary curve
def hyperbolic(x: float):
    sine, cosine = math.sinh(x), math.cosh(x)


# apply the Fisher z-transform to a correlation
# take the inverse hyperbolic tangent with math
# how do I compute artanh of r
def fisher_z(correlation: float):
    z = math.atanh(correlation)


# compute exp(x) minus one accurately
# convert a tiny log return to a simple return with math
# subtracting 1 from the exponential loses digits for small values
def exp_minus_one(x: float):
    result = math.expm1(x)


# get a two-sided p-value from a z-score without scipy
# use the complementary error function in math for normal tails
# how unlikely is a result 2.5 sigma from the mean, standard library only
def z_tail(z: float):
    p_value = math.erfc(abs(z) / math.sqrt(2))


# compute the exponential of a complex number
# raise e to an imaginary power with cmath
# math.exp says must be real number, not complex
def complex_exp(z: complex):
    result = cmath.exp(z)


# take the logarithm of a complex or negative number
# get the principal ln with cmath
# log of -1 gives a math domain error
def complex_log(z: complex):
    result = cmath.log(z)


# compare two complex numbers with a tolerance
# test approximate equality with cmath
# my two impedances differ only by rounding error
def complex_close(first: complex, second: complex):
    close = cmath.isclose(first, second, abs_tol=1e-9)


# compute the z-score of a value in a normal distribution
# standardize one observation with statistics.NormalDist
# how many sigmas is an IQ of 130 from the mean
def normal_zscore(value: float, mean: float, sigma: float):
    z = NormalDist(mean, sigma).zscore(value)


# measure the overlap of two normal distributions
# get the shared area under two NormalDist bell curves
# how much do these two Gaussian populations have in common
def normal_overlap(first: NormalDist, second: NormalDist):
    shared = first.overlap(second)


# draw samples from a NormalDist
# generate many Gaussian values with the statistics module
# simulate bell curve data without numpy
def normal_dist_samples(distribution: NormalDist, count: int):
    samples = distribution.samples(count)


# get the higher of the two middle values
# take the upper median with the statistics module
# the median of 1, 3, 5, 7 should be 5, not 4
def high_median(values: list[float]):
    middle = statistics.median_high(values)


# pick an item with my own Random instance
# choose from a list using a private random.Random generator
# select reproducibly without touching the global seed
def private_choice(rng: random.Random, items: list[str]):
    chosen = rng.choice(items)


# get the same random number for the same key
# seed a throwaway random.Random with a string and draw an integer
# each user name should always roll the same value
def keyed_random(key: str, low: int, high: int):
    number = random.Random(key).randint(low, high)


# draw a random number from a power law
# sample a heavy-tailed Pareto value with the random module
# simulate incomes that follow the 80/20 rule
def pareto_value(alpha: float):
    value = random.paretovariate(alpha)


# draw a random time to failure
# sample a Weibull value with the random module
# simulate how long one component lasts
def weibull_value(scale: float, shape: float):
    lifetime = random.weibullvariate(scale, shape)


# print a month calendar starting on Sunday
# lay out one month as text with calendar.TextCalendar
# my printed calendar begins the week on Monday, US users want otherwise
def sunday_calendar(year: int, month: int):
    print(calendar.TextCalendar(calendar.SUNDAY).formatmonth(year, month))


# get the weekday from year, month and day numbers
# name the day of the week using only the calendar module
# what day was 1969, 7, 20
def weekday_from_numbers(year: int, month: int, day: int):
    name = calendar.day_name[calendar.weekday(year, month, day)]


# convert the time of a datetime to an ISO string
# write only the clock part of a datetime as HH:MM:SS
# I want 14:05:09 without the date or the microseconds
def clock_iso(moment: datetime):
    text = moment.time().isoformat(timespec="seconds")


# get the time of day with its time zone
# drop the date from a datetime but keep tzinfo
# calling time() loses my UTC offset
def aware_clock(moment: datetime):
    clock = moment.timetz()


# read hour, minute and second from the time module
# take the clock fields out of a struct_time
# what time is it now as three integers, without datetime
def clock_fields():
    now = time.localtime()
    hour, minute, second = now.tm_hour, now.tm_min, now.tm_sec


# check if the system clock is on daylight saving time
# read the DST flag of time.localtime
# is this machine on summer time right now
def system_dst():
    summer = time.localtime().tm_isdst > 0


# format a struct_time as readable text
# turn a time tuple into a string with asctime
# print a feed's parsed date like Sun Jun 20 23:21:05 1993
def struct_time_text(parts: time.struct_time):
    text = time.asctime(parts)


# get the sample rate and channels of a WAV file
# read audio format details with the wave module
# is this recording mono 16 kHz
def wav_format(path: str):
    with wave.open(path, "rb") as audio:
        rate, channels = audio.getframerate(), audio.getnchannels()


# read the raw samples of a WAV file
# load all PCM frames as bytes with the wave module
# get the audio data without the RIFF header
def wav_frames(path: str):
    with wave.open(path, "rb") as audio:
        frames = audio.readframes(audio.getnframes())


# save raw PCM bytes as a WAV file
# write 16-bit mono audio with the wave module
# my microphone data will not play because it has no header
def save_pcm(path: str, pcm: bytes, rate: int):
    with wave.open(path, "wb") as audio:
        audio.setnchannels(1)
        audio.setsampwidth(2)
        audio.setframerate(rate)
        audio.writeframes(pcm)


# list the placeholders of a string.Template
# get the dollar variable names used in a template
# which values must I supply for "Hi $name"
def template_identifiers(text: str):
    names = string.Template(text).get_identifiers()


# URL-safe base64 encode without padding
# base64url with the trailing = removed
# encode bytes the way JWT segments are
# unpadded base64 text for use in a link
def base64url_unpadded(data: bytes):
    text = base64.urlsafe_b64encode(data).rstrip(b"=").decode("ascii")
