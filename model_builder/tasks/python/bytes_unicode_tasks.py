import base64
import binascii
import codecs
import io
import quopri
import struct
import sys
import unicodedata
from collections.abc import Iterable
from typing import BinaryIO

# encode a string with a given encoding
# convert text to bytes in a specific charset
# the legacy system expects cp1252 or Shift JIS
def encode_with(text: str, encoding: str):
    data = text.encode(encoding)

# decode bytes with a given encoding
# convert bytes to text using a named charset
# my data is Latin-1 rather than UTF-8
def decode_with(data: bytes, encoding: str):
    text = data.decode(encoding)

# decode bytes ignoring errors
# skip invalid sequences when converting to text
# UnicodeDecodeError: invalid start byte, and I can afford to lose it
def decode_ignore(data: bytes):
    text = data.decode("utf-8", errors="ignore")

# decode bytes with a fallback encoding
# try UTF-8 first and then Latin-1
# some of my inputs are not UTF-8 and crash the import
def decode_fallback(data: bytes):
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("latin-1")

# decode bytes showing bad ones as escapes
# keep undecodable bytes visible with backslashreplace
# I want to see \xff in the text rather than an exception
def decode_escaped(data: bytes):
    text = data.decode("utf-8", errors="backslashreplace")

# decode bytes losslessly
# use surrogateescape so invalid bytes survive a round trip
# edit mostly UTF-8 data without corrupting the odd bytes
def decode_lossless(data: bytes):
    text = data.decode("utf-8", errors="surrogateescape")

# decode UTF-8 with a BOM
# drop the byte order mark while converting bytes to text
# my first column name starts with \ufeff
def decode_bom(data: bytes):
    text = data.decode("utf-8-sig")

# decode UTF-16 bytes
# convert wide-character data from Windows to a string
# there is a \x00 after every letter
def decode_utf16(data: bytes):
    text = data.decode("utf-16")

# detect a byte order mark
# choose the encoding from the BOM at the start of the data
# is this export UTF-16 or UTF-8
def detect_bom(data: bytes):
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-8-sig"

# check if bytes are valid UTF-8
# test whether data can be decoded as text
# is this blob readable text or binary junk
def is_utf8(data: bytes):
    try:
        data.decode("utf-8")
        valid = True
    except UnicodeDecodeError:
        valid = False

# convert bytes from one encoding to another
# transcode data to UTF-8
# I have ISO-8859-1 content and need it as UTF-8 bytes
def transcode(data: bytes, encoding: str):
    converted = data.decode(encoding).encode("utf-8")

# fix mojibake
# repair UTF-8 text that was wrongly decoded as Windows-1252
# I see "Ã©" where "é" should be
def fix_mojibake(text: str):
    repaired = text.encode("cp1252").decode("utf-8")

# convert to str whether bytes or str
# decode a value only when it is bytes
# 'str' object has no attribute 'decode'
def ensure_text(value: str | bytes):
    text = value.decode("utf-8") if isinstance(value, bytes) else value

# convert to bytes whether str or bytes
# encode a value only when it is text
# a bytes-like object is required, not 'str'
def ensure_bytes(value: str | bytes):
    data = value.encode("utf-8") if isinstance(value, str) else value

# decode a list of bytes to strings
# convert every byte string in a list to text
# all my items print with a b'' prefix
def decode_all(items: list[bytes]):
    strings = [item.decode("utf-8") for item in items]

# decode a dict of bytes
# convert bytes keys and values to str
# Redis gives me {b"name": b"Ann"}
def decode_dict(data: dict[bytes, bytes]):
    decoded = {key.decode(): value.decode() for key, value in data.items()}

# replace non-ASCII characters with question marks
# force text to ASCII with a placeholder for the rest
# UnicodeEncodeError: 'ascii' codec can't encode character
def ascii_replace(text: str):
    plain = text.encode("ascii", errors="replace").decode("ascii")

# convert non-ASCII characters to numeric entities
# encode text with xmlcharrefreplace
# "é" should be written as &#233;
def numeric_entities(text: str):
    escaped = text.encode("ascii", errors="xmlcharrefreplace").decode("ascii")

# convert a string to unicode escapes
# write special characters as backslash sequences
# "日" should come out as \u65e5
def unicode_escapes(text: str):
    escaped = text.encode("unicode_escape").decode("ascii")

# truncate a string to n bytes
# cut UTF-8 text to a byte limit without splitting a character
# the column holds 255 bytes and emoji overflow it
def truncate_bytes(text: str, limit: int):
    short = text.encode("utf-8")[:limit].decode("utf-8", errors="ignore")

# encode a domain name as punycode
# convert an international hostname with IDNA
# "bücher.example" should be "xn--bcher-kva.example"
def to_punycode(domain: str):
    encoded = domain.encode("idna").decode("ascii")

# decode a stream of byte chunks
# turn an iterable of bytes into text with codecs.iterdecode
# csv.reader wants strings but my source yields bytes
def decode_chunks(chunks: Iterable[bytes]):
    pieces = codecs.iterdecode(chunks, "utf-8")

# get the default string encoding
# see which codecs Python uses for text and for stdout
# why can my console not print this character
def default_encodings():
    default_encoding = sys.getdefaultencoding()
    console_encoding = sys.stdout.encoding

# convert a string to a list of code points
# get the ASCII value of every character
# "Hi" should give [72, 105]
def code_points(text: str):
    codes = [ord(char) for char in text]

# convert a list of ASCII codes to a string
# build text from character numbers
# [72, 105] should read "Hi"
def from_code_points(codes: list[int]):
    text = "".join(map(chr, codes))

# format a character as U+XXXX
# show the Unicode notation of a symbol
# "€" should give "U+20AC"
def unicode_notation(char: str):
    notation = f"U+{ord(char):04X}"

# convert a U+ code to a character
# get the symbol for a hexadecimal code point string
# "U+1F600" should give the smiley
def from_unicode_notation(notation: str):
    char = chr(int(notation.removeprefix("U+"), 16))

# compare unicode strings after normalizing
# test composed and decomposed text for equality
# two "é" strings look alike but == says False
def equal_normalized(first: str, second: str):
    same = unicodedata.normalize("NFC", first) == unicodedata.normalize("NFC", second)

# transliterate accented text to ASCII
# decompose letters and drop whatever is not plain English
# "Crème brûlée ☕" should become "Creme brulee "
def to_ascii(text: str):
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode("ascii")

# check if a string is in a unicode normal form
# test text with unicodedata.is_normalized
# is this file name already NFC
def is_nfc(text: str):
    normalized = unicodedata.is_normalized("NFC", text)

# replace non-breaking spaces
# swap \xa0 for ordinary blanks
# scraped text has odd spaces that split(" ") misses
def replace_nbsp(text: str):
    cleaned = text.replace("\xa0", " ")

# remove zero-width characters
# strip invisible Unicode format marks from text
# there is a hidden \u200b in what I pasted
def remove_invisible(text: str):
    cleaned = "".join(char for char in text if unicodedata.category(char) != "Cf")

# remove unicode punctuation
# delete marks of any script by their category
# string.punctuation misses « » and ¿
def remove_unicode_punctuation(text: str):
    cleaned = "".join(char for char in text if not unicodedata.category(char).startswith("P"))

# replace smart quotes with straight ones
# convert curly quotation marks to ASCII
# text from Word has typographic apostrophes
def straighten_quotes(text: str):
    plain = text.translate(str.maketrans("\u2018\u2019\u201c\u201d", "''\"\""))

# find the non-ASCII characters in a string
# list the position and name of each unusual symbol
# which character is breaking my encoder
def find_non_ascii(text: str):
    found = [(i, char, unicodedata.name(char, "?")) for i, char in enumerate(text) if not char.isascii()]

# get the numeric value of a unicode character
# convert a fraction or foreign numeral symbol to a float
# "½" should give 0.5
def numeric_value(char: str):
    value = unicodedata.numeric(char)

# detect right-to-left text
# check for Arabic or Hebrew letters by bidirectional class
# should this message be aligned to the right
def is_rtl(text: str):
    rtl = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)

# convert a country code to a flag emoji
# map two letters to regional indicator symbols
# "NO" should show the Norwegian flag
def flag_emoji(country_code: str):
    flag = "".join(chr(0x1F1E6 + ord(letter) - ord("A")) for letter in country_code.upper())

# convert a string to hex
# get the hexadecimal form of some text
# "hello" should become "68656c6c6f"
def text_to_hex(text: str):
    hex_text = text.encode("utf-8").hex()

# convert hex to a string
# decode hexadecimal digits into readable text
# what does "68656c6c6f" say
def hex_to_text(hex_text: str):
    text = bytes.fromhex(hex_text).decode("utf-8")

# convert a string to binary
# write each byte of some text as eight bits
# "Hi" should be "01001000 01101001"
def text_to_binary(text: str):
    bits = " ".join(format(byte, "08b") for byte in text.encode("utf-8"))

# convert binary to text
# decode space-separated groups of bits into a string
# what does "01001000 01101001" spell
def binary_to_text(bits: str):
    text = bytes(int(group, 2) for group in bits.split()).decode("utf-8")

# convert bytes to a bit string
# show binary data as zeros and ones
# b"\x05" should be "00000101"
def bytes_to_bits(data: bytes):
    bits = "".join(f"{byte:08b}" for byte in data)

# convert a bit string to bytes
# pack zeros and ones into binary data
# "0100100001101001" should be two bytes
def bits_to_bytes(bits: str):
    data = int(bits, 2).to_bytes((len(bits) + 7) // 8, "big")

# convert a list of ints to bytes
# build an immutable byte string from values 0-255 or a bytearray
# [72, 105] should become b"Hi"
def ints_to_bytes(values: list[int]):
    data = bytes(values)

# convert an int to a single byte
# make a one-byte string from a number
# bytes(5) gives five zeros but I want b"\x05"
def single_byte(value: int):
    data = bytes([value])

# convert an int to the fewest bytes
# serialize a big number without knowing its size
# OverflowError: int too big to convert
def minimal_bytes(number: int):
    data = number.to_bytes(max(1, (number.bit_length() + 7) // 8), "big")

# convert a negative int to bytes
# write a signed little-endian integer
# can't convert negative int to unsigned
def signed_bytes(number: int, length: int):
    data = number.to_bytes(length, "little", signed=True)

# read a signed little-endian int from bytes
# interpret data as two's complement with the low byte first
# my sensor sends b"\xfe\xff" for -2
def signed_little_endian(data: bytes):
    number = int.from_bytes(data, "little", signed=True)

# swap the byte order of an int
# convert a number between big and little endian
# 0x12345678 should become 0x78563412
def swap_endian(number: int, length: int):
    swapped = int.from_bytes(number.to_bytes(length, "big"), "little")

# convert a string to a bytearray
# get mutable bytes from text
# I need to edit the encoded characters in place
def text_to_bytearray(text: str):
    buffer = bytearray(text, "utf-8")

# concatenate a list of bytes
# join binary chunks into one byte string
# sequence item 0: expected str instance, bytes found
def join_bytes(chunks: list[bytes]):
    data = b"".join(chunks)

# split bytes on CRLF
# break binary data into lines at \r\n
# split("\r\n") fails on what the device sent
def split_crlf(data: bytes):
    lines = data.split(b"\r\n")

# strip null padding from bytes
# remove trailing zero bytes
# my field ends in \x00\x00\x00
def strip_nulls(data: bytes):
    trimmed = data.rstrip(b"\x00")

# read a null-terminated string from bytes
# decode a C string up to the first zero byte
# there is garbage after the \0 in my char buffer
def c_string(data: bytes):
    text = data.partition(b"\x00")[0].decode("utf-8")

# pad bytes with zeros to a length
# fill binary data up to a fixed size
# the record must be exactly 32 bytes
def pad_bytes(data: bytes, length: int):
    padded = data.ljust(length, b"\x00")

# check the magic bytes of a PNG
# test binary data for a file signature
# is this upload really a PNG image
def is_png(data: bytes):
    matches = data.startswith(b"\x89PNG\r\n\x1a\n")

# show bytes as spaced uppercase hex
# format binary data like a packet sniffer
# I want "DE AD BE EF" in my log
def spaced_hex(data: bytes):
    text = data.hex(" ").upper()

# print a hex dump
# display offsets, hex bytes and ASCII side by side
# view binary data the way xxd does
def hex_dump(data: bytes):
    for offset in range(0, len(data), 16):
        chunk = data[offset:offset + 16]
        printable = "".join(chr(byte) if 32 <= byte < 127 else "." for byte in chunk)
        print(f"{offset:08x}  {chunk.hex(' '):<47}  {printable}")

# convert a MAC address to bytes
# parse colon-separated hex pairs
# "aa:bb:cc:dd:ee:ff" should be six raw bytes
def mac_to_bytes(mac: str):
    data = bytes.fromhex(mac.replace(":", ""))

# compute a one-byte checksum
# add up the bytes modulo 256
# my serial protocol ends each frame with an 8-bit sum
def checksum(data: bytes):
    check = sum(data) % 256

# compute a CRC-16 CCITT
# get the 16-bit checksum with binascii.crc_hqx
# the XMODEM frame needs its CRC
def crc16(data: bytes):
    crc = binascii.crc_hqx(data, 0)

# unhexlify a hex string
# turn hex digits into binary data with binascii
# what is the reverse of hexlify
def unhexlify(hex_text: str):
    data = binascii.unhexlify(hex_text)

# convert a memoryview to bytes
# copy a buffer view into a real byte string
# my database driver gives <memory at 0x...> for a blob
def view_to_bytes(view: memoryview):
    data = view.tobytes()

# view bytes as an array of ints
# reinterpret a buffer as native 32-bit numbers with memoryview.cast
# read unsigned words from raw data without struct
def cast_view(data: bytes):
    numbers = memoryview(data).cast("I").tolist()

# base64 encode a string
# convert text to a base64 str
# b64encode complains that it needs bytes, not str
# "hello" should become "aGVsbG8="
def text_to_base64(text: str):
    encoded = base64.b64encode(text.encode("utf-8")).decode("ascii")

# base64 decode to a string
# convert base64 back into readable text
# what does "aGVsbG8=" say
def base64_to_text(encoded: str):
    text = base64.b64decode(encoded).decode("utf-8")

# decode base64 with missing padding
# restore the equals signs before decoding
# binascii.Error: Incorrect padding
def decode_unpadded(encoded: str):
    data = base64.b64decode(encoded + "=" * (-len(encoded) % 4))

# decode URL-safe base64
# convert base64url text with - and _ to bytes
# my token has dashes, underscores and no padding
def decode_urlsafe(encoded: str):
    data = base64.urlsafe_b64decode(encoded + "=" * (-len(encoded) % 4))

# check if a string is valid base64
# test text with strict base64 validation
# b64decode silently accepts garbage
def is_base64(text: str):
    try:
        base64.b64decode(text, validate=True)
        valid = True
    except ValueError:
        valid = False

# base64 encode with line breaks
# wrap base64 output at 76 characters for MIME
# the mail body needs its encoded data in short lines
def mime_base64(data: bytes):
    encoded = base64.encodebytes(data).decode("ascii")

# build a data URI
# embed bytes as a base64 data: URL
# put an image straight into an img src attribute
def data_uri(data: bytes, mime_type: str):
    uri = f"data:{mime_type};base64,{base64.b64encode(data).decode('ascii')}"

# decode a data URI
# extract the bytes from a base64 data: URL
# the browser sent "data:image/png;base64,..." from a canvas
def parse_data_uri(uri: str):
    header, _, encoded = uri.partition(",")
    data = base64.b64decode(encoded)

# convert hex to base64
# re-encode a hexadecimal digest as base64
# the header wants my checksum in base64 but I have hex
def hex_to_base64(hex_text: str):
    encoded = base64.b64encode(bytes.fromhex(hex_text)).decode("ascii")

# convert base64 to hex
# show base64 data as hexadecimal digits
# compare a base64 checksum with what sha256sum prints
def base64_to_hex(encoded: str):
    hex_text = base64.b64decode(encoded).hex()

# decode base32
# convert a base32 secret to bytes in any letter case
# get the raw key from an authenticator setup code
def decode_base32(encoded: str):
    data = base64.b32decode(encoded, casefold=True)

# base85 encode bytes
# turn binary data into text more compactly than base64
# I need printable output with less overhead
def encode_base85(data: bytes):
    encoded = base64.b85encode(data).decode("ascii")

# decode quoted-printable text
# convert =XX escapes from an email body
# my message is full of =C3=A9 and =20
def decode_quoted_printable(data: bytes):
    text = quopri.decodestring(data).decode("utf-8")

# convert a float to bytes
# pack a number as a 4-byte IEEE 754 value
# send a float32 to a microcontroller
def float_to_bytes(value: float):
    data = struct.pack("<f", value)

# convert bytes to a float
# unpack four bytes as a single-precision number
# what value is b"\x00\x00\x80\x3f"
def bytes_to_float(data: bytes):
    (value,) = struct.unpack("<f", data)

# convert hex to a float
# interpret eight hex digits as IEEE 754
# "41200000" should be 10.0
def hex_to_float(hex_text: str):
    (value,) = struct.unpack(">f", bytes.fromhex(hex_text))

# get the IEEE 754 bits of a float
# show the binary representation of a double
# how is 0.1 actually stored
def float_bits(value: float):
    bits = format(int.from_bytes(struct.pack(">d", value), "big"), "064b")

# combine two 16-bit registers into a float
# join a high and a low word as float32
# my Modbus meter splits each reading over two values
def registers_to_float(high: int, low: int):
    (value,) = struct.unpack(">f", struct.pack(">HH", high, low))

# pack a list of floats into bytes
# serialize a vector as little-endian float32 with struct
# store an embedding in a blob column
def pack_floats(values: list[float]):
    data = struct.pack(f"<{len(values)}f", *values)

# unpack bytes into 16-bit integers
# read a buffer as a sequence of signed shorts
# get the samples out of raw PCM audio
def unpack_shorts(data: bytes):
    samples = struct.unpack(f"<{len(data) // 2}h", data)

# get the size of a struct format
# compute how many bytes a layout takes
# struct.error: unpack requires a buffer of a different length
def struct_size(layout: str):
    size = struct.calcsize(layout)

# write a value into a buffer at an offset
# patch a 32-bit field of a bytearray with pack_into
# fill in the length in a header I have already built
def pack_into(buffer: bytearray, offset: int, value: int):
    struct.pack_into("<I", buffer, offset, value)

# precompile a struct format
# reuse one Struct object to pack many records
# packing rows in a loop with the same layout is slow
def pack_records(layout: str, rows: list[tuple]):
    record = struct.Struct(layout)
    data = b"".join(record.pack(*row) for row in rows)

# prefix a message with its length
# frame a payload with a 4-byte big-endian size
# the receiver cannot tell where one message ends
def frame_message(payload: bytes):
    frame = struct.pack(">I", len(payload)) + payload

# read a length-prefixed message
# parse a 4-byte size and then that many bytes from a stream
# get one framed record out of a binary file object
def read_frame(stream: BinaryIO):
    (length,) = struct.unpack(">I", stream.read(4))
    payload = stream.read(length)

# get the native byte order
# check whether this machine is little or big endian
# which end of an integer comes first in memory here
def native_order():
    little_endian = sys.byteorder == "little"

# iterate over the text lines of a bytes object
# decode binary content lazily line by line
# I have downloaded bytes but want to loop as over a text file
def byte_lines(data: bytes, encoding: str):
    with io.TextIOWrapper(io.BytesIO(data), encoding=encoding) as stream:
        lines = [line.rstrip("\n") for line in stream]

# replace a byte sequence
# substitute one pattern for another in binary data
# patch some bytes in my buffer without decoding it
def replace_bytes(data: bytes, old: bytes, new: bytes):
    patched = data.replace(old, new)

# decode a line of bytes and strip it
# turn a raw line from a device into clean text
# my serial reading looks like b'23.5\r\n'
def decode_line(raw: bytes):
    line = raw.decode("utf-8").strip()

# check if data looks binary
# detect a null byte near the start of some content
# should I skip this blob as not being text
def looks_binary(data: bytes):
    binary = data.find(b"\x00", 0, 8000) != -1

# invert the bits of bytes
# take the bitwise NOT of every byte
# b"\x0f" should become b"\xf0"
def invert_bytes(data: bytes):
    inverted = bytes(byte ^ 0xFF for byte in data)

# format bytes as a C array
# write binary data as comma-separated 0x values
# paste my blob into firmware source
def c_array(data: bytes):
    text = "{" + ", ".join(f"0x{byte:02x}" for byte in data) + "}"

# encode text as UTF-16 without a BOM
# get little-endian wide-character bytes
# the Windows API does not want \xff\xfe at the front
def encode_utf16(text: str):
    data = text.encode("utf-16-le")

# remove a BOM from a string
# strip the \ufeff marker from already decoded text
# json.loads says "Unexpected UTF-8 BOM"
def strip_bom(text: str):
    cleaned = text.removeprefix("\ufeff")

# combine surrogate pairs in a string
# repair split UTF-16 halves into real characters
# "surrogates not allowed" when I print \ud83d\ude00
def fix_surrogates(text: str):
    repaired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

# decode a punycode domain
# convert an xn-- hostname back to Unicode
# what does "xn--bcher-kva.example" really spell
def from_punycode(domain: str):
    readable = domain.encode("ascii").decode("idna")

# pack a string into a fixed-size field
# encode text as null-padded bytes with struct
# my C struct has a char[16] name
def pack_text(text: str, size: int):
    data = struct.pack(f"{size}s", text.encode("utf-8"))


# pack an int as 4 big-endian bytes
# encode a number as an unsigned 32-bit integer in network order
# write a uint32 with struct
# turn a size into a four-byte header
def pack_uint32(number: int):
    data = struct.pack(">I", number)
