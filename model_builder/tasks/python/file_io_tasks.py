import codecs
import fcntl
import fileinput
import io
import mmap
import os
import random
import re
import shutil
import sys
import tempfile
import time
from collections import deque
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TextIO


# read a file line by line
# iterate over the lines of a text file
# go through a huge log without loading all of it into memory
# loop over each line in a file
# go through "server.log" one line at a time
# iterating over file lines lazily
def read_line_by_line(path: str):
    with open(path, encoding="utf-8") as file:
        for line in file:
            print(line.rstrip("\n"))


# read all lines with readlines
# load a file as a list, keeping the line endings
# I want every row of the file with its trailing newline still attached
# all lines of `infile` in a list, endings kept
# File.ReadAllLines-style loading with readlines
def read_with_readlines(path: str):
    with open(path, encoding="utf-8") as file:
        lines = file.readlines()


# read the lines of a Path without newlines
# split a file's text into a list with pathlib
# one-liner to turn a Path into a list of rows
def path_lines(path: Path):
    lines = path.read_text(encoding="utf-8").splitlines()


# read the non-empty lines of a file
# load a text file skipping blank rows
# my word list has empty lines in it that I don't want in the result
# lines of "urls.txt", leaving out the blank ones
# skipping empty lines while reading file
def read_non_empty_lines(path: str):
    with open(path, encoding="utf-8") as file:
        lines = [line.strip() for line in file if line.strip()]


# read a file ignoring comment lines
# drop rows that begin with a hash while loading
# how can I leave out the lines starting with # in a data file
def read_without_comments(path: str):
    with open(path, encoding="utf-8") as file:
        lines = [line.rstrip("\n") for line in file if not line.lstrip().startswith("#")]


# read the first n lines of a file
# take only the top rows of a text file
# python equivalent of the head command
# top 10 lines of "data.txt"
# unix head equivalent for files
def head(path: str, n: int):
    with open(path, encoding="utf-8") as file:
        lines = list(islice(file, n))


# read the last n lines of a file
# get the final few entries of a log
# what's the python version of tail -n 10
# final 20 lines of "app.log"
# tail -n equivalent
def tail(path: str, n: int):
    with open(path, encoding="utf-8") as file:
        lines = list(deque(file, maxlen=n))


# get the last line of a file
# fetch the bottom row of a text document
# only the most recently appended line matters to me
# bottom line of "results.txt"
# reading only final line from file
def last_line(path: Path):
    line = path.read_text(encoding="utf-8").splitlines()[-1]


# skip the first line of a file
# read the rows after the header
# the top line is just column titles, start from the second
# read "table.txt" from line two on
# ignoring header row in text file
def skip_first_line(path: str):
    with open(path, encoding="utf-8") as file:
        next(file, None)
        lines = file.readlines()


# read a range of lines from a file
# extract the rows between two line numbers
# give me lines 100 to 200 of a big text file
def line_range(path: str, first: int, last: int):
    with open(path, encoding="utf-8") as file:
        lines = list(islice(file, first - 1, last))


# read a file in reverse order
# get a file's lines from last to first
# show the newest log entries at the top
def reversed_lines(path: str):
    with open(path, encoding="utf-8") as file:
        lines = list(reversed(file.readlines()))


# read a file with line numbers
# enumerate the rows of a text file starting at one
# print each line prefixed by its position like cat -n
def numbered_lines(path: str):
    with open(path, encoding="utf-8") as file:
        for number, line in enumerate(file, start=1):
            print(number, line, end="")


# read numbers from a file
# load whitespace-separated integers into a list
# my input.txt has one int per line and I need them as numbers
# load the integers in "values.txt" into a list
# parsing numeric text file
def read_numbers(path: str):
    with open(path, encoding="utf-8") as file:
        numbers = [int(token) for token in file.read().split()]


# read a matrix from a text file
# load rows of space-separated floats as a 2d list
# each line holds several values like 1.5 2.0 3.1, make a list of lists
def read_matrix(path: str):
    with open(path, encoding="utf-8") as file:
        matrix = [[float(value) for value in line.split()] for line in file]


# read a file word by word
# split a document into a list of words
# how do I get all the individual tokens in a txt file
def read_words(path: str):
    with open(path, encoding="utf-8") as file:
        words = file.read().split()


# count the words in a file
# total number of words in a text document
# do what wc -w does
def count_words(path: str):
    with open(path, encoding="utf-8") as file:
        count = sum(len(line.split()) for line in file)


# read a file one character at a time
# consume a text stream char by char
# step through a file a single letter per read until it ends
def read_characters(file: TextIO):
    while char := file.read(1):
        print(char)


# read key=value pairs from a file
# load a simple properties file into a dict
# turn lines such as host=db1 into a dictionary
def read_properties(path: str):
    settings = {}
    with open(path, encoding="utf-8") as file:
        for line in file:
            key, separator, value = line.partition("=")
            if separator and not key.lstrip().startswith("#"):
                settings[key.strip()] = value.strip()


# check if a file contains a string
# search a text file for a word
# does this phrase appear anywhere in the document
# does "build.log" mention "FAILED"
# searching text file for a word
def file_contains(path: str, text: str):
    with open(path, encoding="utf-8") as file:
        found = any(text in line for line in file)


# find the lines in a file matching a regex
# filter a log's rows by regular expression
# grep a file from python
# lines of `log_path` that match `pattern`
# grep equivalent on a file
def grep_file(path: str, pattern: str):
    with open(path, encoding="utf-8") as file:
        matches = [line.rstrip("\n") for line in file if re.search(pattern, line)]


# find the line number of a string in a file
# locate the row where some text first occurs
# on which line does the word ERROR show up
def line_number_of(path: str, text: str):
    with open(path, encoding="utf-8") as file:
        line_number = next((i for i, line in enumerate(file, 1) if text in line), None)


# count occurrences of a string in a file
# tally how often a substring appears in a document
# how many times is "timeout" mentioned in the log
def count_in_file(path: Path, text: str):
    count = path.read_text(encoding="utf-8").count(text)


# read a random line from a file
# pick one row of a text file by chance
# choose a quote of the day out of quotes.txt
def random_line(path: Path):
    line = random.choice(path.read_text(encoding="utf-8").splitlines())


# read a file with a specific encoding
# open a latin-1 or cp1252 text document
# UnicodeDecodeError: charmap codec can't decode byte when reading a file
# read "legacy.txt" as "latin-1"
# opening file in non-utf8 charset
def read_with_encoding(path: str, encoding: str):
    with open(path, encoding=encoding) as file:
        text = file.read()


# read a file replacing undecodable bytes
# tolerate invalid utf-8 when opening text
# a few corrupt characters make the whole read crash with invalid start byte
# read `dump_path` even if some bytes are invalid
# UnicodeDecodeError invalid start byte while reading file
def read_lenient(path: str):
    with open(path, encoding="utf-8", errors="replace") as file:
        text = file.read()


# read a file with a BOM
# strip the byte order mark using utf-8-sig
# why does my first line start with \ufeff
# read "export.txt" without its byte order mark
# ufeff appearing at start of file
def read_with_bom(path: str):
    with open(path, encoding="utf-8-sig") as file:
        text = file.read()


# check if a file starts with a BOM
# detect the utf-8 byte order mark
# are the first three bytes EF BB BF
def has_bom(path: str):
    with open(path, "rb") as file:
        starts_with_bom = file.read(3) == codecs.BOM_UTF8


# convert a file to utf-8
# transcode a text document from a legacy charset
# re-save a windows-1252 file as unicode
# re-save `src` from "cp1252" as UTF-8 in `dst`
# iconv equivalent
def convert_to_utf8(source: Path, target: Path, encoding: str):
    target.write_text(source.read_text(encoding=encoding), encoding="utf-8")


# convert CRLF line endings to LF in a file
# change windows newlines to unix ones
# get rid of the ^M characters like dos2unix
def dos_to_unix(path: Path):
    path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))


# write a file with unix line endings
# force LF newlines when saving text
# on Windows python keeps turning my \n into \r\n
def write_with_lf(path: str, text: str):
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(text)


# read a file or use a default if missing
# handle FileNotFoundError when opening
# fall back to some other text when there's no such file or directory
def read_or_default(path: str, default: str):
    try:
        with open(path, encoding="utf-8") as file:
            text = file.read()
    except FileNotFoundError:
        text = default


# create a file only if it doesn't exist
# open in exclusive creation mode
# save text but fail rather than overwrite what's already there
# write `defaults` to "config.ini" unless it's already there
# creating file without clobbering
def create_exclusive(path: str, text: str):
    with open(path, "x", encoding="utf-8") as file:
        file.write(text)


# clear the contents of a file
# empty a text file without deleting it
# wipe my log so that it is zero bytes long
# wipe what is in "debug.log"
# erasing text file without deleting it
def clear_file(path: Path):
    path.write_text("", encoding="utf-8")


# write a string with pathlib
# save text through Path.write_text
# shortest way to dump a str into a Path
def path_write_text(path: Path, text: str):
    path.write_text(text, encoding="utf-8")


# read bytes from a Path
# load binary content with pathlib
# slurp an image into a bytes object in one call
def path_read_bytes(path: Path):
    data = path.read_bytes()


# write bytes to a Path
# store binary content with pathlib
# one call to put a downloaded blob on disk
def path_write_bytes(path: Path, data: bytes):
    path.write_bytes(data)


# append text to a Path
# open a pathlib file in append mode
# write_text overwrites everything, how do I add to the end
def path_append(path: Path, text: str):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


# append bytes to a file
# extend a binary file with more data
# tack another chunk onto the end of a partial download
def append_bytes(path: str, data: bytes):
    with open(path, "ab") as file:
        file.write(data)


# print to a file
# direct the output of print into a text document
# can print() write somewhere other than the console
# print `summary` into "out.txt"
# redirecting print output to text file
def print_to_file(path: str, value: object):
    with open(path, "w", encoding="utf-8") as file:
        print(value, file=file)


# write a list of numbers to a file
# save numeric values one per row
# write() argument must be str, not float when saving my results
def write_numbers(path: str, numbers: list[float]):
    with open(path, "w", encoding="utf-8") as file:
        file.write("\n".join(map(str, numbers)))


# write a dict to a text file
# save each key and value on its own row
# dump my word counts as plain "name: count" lines
def write_dict_text(path: str, data: dict[str, object]):
    with open(path, "w", encoding="utf-8") as file:
        for key, value in data.items():
            file.write(f"{key}: {value}\n")


# prepend a line to a file
# insert text at the beginning of a document
# put a licence header above the existing content
# put `header` at the top of file `csv_path`
# writing to beginning of existing file
def prepend_line(path: Path, line: str):
    path.write_text(line + "\n" + path.read_text(encoding="utf-8"), encoding="utf-8")


# insert a line in the middle of a file
# add a row at a given index of a text document
# squeeze new text in between lines 4 and 5
def insert_line(path: Path, index: int, line: str):
    lines = path.read_text(encoding="utf-8").splitlines()
    lines.insert(index, line)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


# replace a specific line in a file
# overwrite one row of a document by its number
# change just the third line of my config
# overwrite line 3 of "settings.txt" with `new_line`
# editing one line in text file
def replace_line(path: Path, line_number: int, text: str):
    lines = path.read_text(encoding="utf-8").splitlines()
    lines[line_number - 1] = text
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


# delete lines containing a string from a file
# filter out matching rows and save the document
# remove every line that mentions DEBUG from my log
# take the lines with "DEBUG" out of "app.log"
# removing specific line from text file
def delete_matching_lines(path: Path, text: str):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("".join(line for line in lines if text not in line), encoding="utf-8")


# remove duplicate lines from a file
# deduplicate the rows of a document keeping their order
# my email list file has the same address several times
def dedupe_lines(path: Path):
    unique = dict.fromkeys(path.read_text(encoding="utf-8").splitlines())
    path.write_text("\n".join(unique) + "\n", encoding="utf-8")


# sort the lines of a file
# rewrite a text document in alphabetical order
# arrange names.txt from A to Z
def sort_lines(path: Path):
    lines = sorted(path.read_text(encoding="utf-8").splitlines())
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


# edit a file in place with fileinput
# substitute text row by row and keep a backup
# do something like sed -i.bak from python
def edit_in_place(path: str, old: str, new: str):
    with fileinput.input(path, inplace=True, backup=".bak", encoding="utf-8") as file:
        for line in file:
            print(line.replace(old, new), end="")


# open a file for reading and writing
# get the old content and overwrite it through one handle in r+ mode
# read what's in a file, then replace it without reopening
def read_then_overwrite(path: str, text: str):
    with open(path, "r+", encoding="utf-8") as file:
        previous = file.read()
        file.seek(0)
        file.write(text)
        file.truncate()


# read from one file and write to another
# open two files in a single with statement
# copy lines from an input document into an output document
# stream the lines of `src` into `dst`
# opening input and output files together
def copy_lines(source: str, target: str):
    with open(source, encoding="utf-8") as reader, open(target, "w", encoding="utf-8") as writer:
        for line in reader:
            writer.write(line)


# concatenate files
# merge several files into a single one
# glue part1, part2 and part3 together like cat does
# join the files in `parts` into "all.txt"
# cat multiple text files into one
def concatenate_files(paths: list[str], target: str):
    with open(target, "wb") as output:
        for path in paths:
            with open(path, "rb") as file:
                shutil.copyfileobj(file, output)


# split a file into smaller files by line count
# break a large text document into numbered pieces
# cut a giant log into parts of 10000 rows each
def split_by_lines(path: str, lines_per_file: int):
    with open(path, encoding="utf-8") as file:
        index = 0
        while lines := list(islice(file, lines_per_file)):
            with open(f"{path}.{index}", "w", encoding="utf-8") as part:
                part.writelines(lines)
            index += 1


# read two files in parallel line by line
# pair up the rows of two documents
# match each sentence in one file with its translation in another
def zip_files(first_path: str, second_path: str):
    with open(first_path, encoding="utf-8") as first, open(second_path, encoding="utf-8") as second:
        pairs = [(a.rstrip("\n"), b.rstrip("\n")) for a, b in zip(first, second)]


# find lines in one file but not in another
# subtract the rows of two text documents
# which ids from today's list are missing in yesterday's file
def lines_only_in_first(first: Path, second: Path):
    known = set(second.read_text(encoding="utf-8").splitlines())
    missing = [line for line in first.read_text(encoding="utf-8").splitlines() if line not in known]


# rewind a file
# seek back to the start of a stream
# calling read() a second time gives an empty string
# go back to the start of `fh`
# second read() returns empty string
def rewind(file: TextIO):
    file.seek(0)


# get the current position in a file
# ask a stream for its offset with tell
# how many bytes in has the cursor moved so far
def stream_position(file: BinaryIO):
    position = file.tell()


# move to the end of a file
# seek a stream to its final position
# jump past everything that's already been written
def seek_end(file: BinaryIO):
    file.seek(0, os.SEEK_END)


# skip bytes in a binary file
# advance a stream relative to its current offset
# hop over 16 bytes of padding without reading them
def skip_bytes(file: BinaryIO, count: int):
    file.seek(count, os.SEEK_CUR)


# read the first bytes of a file
# get the magic number from a binary header
# peek at the leading 8 bytes to tell the format
def read_header(path: str, size: int):
    with open(path, "rb") as file:
        header = file.read(size)


# read the last bytes of a file
# fetch the trailer of a binary file
# I need just the final 128 bytes of an mp3
def read_trailer(path: str, size: int):
    with open(path, "rb") as file:
        file.seek(-size, os.SEEK_END)
        trailer = file.read()


# overwrite bytes at a position in a file
# patch part of a binary file in place
# change a few bytes in the middle and leave the rest alone
def patch_bytes(path: str, offset: int, data: bytes):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


# read into an existing buffer
# fill a bytearray from a stream with readinto
# avoid allocating new bytes on every read
def read_into(file: io.BufferedReader, buffer: bytearray):
    count = file.readinto(buffer)


# peek at a stream without consuming it
# look ahead in a BufferedReader
# see the upcoming byte but keep the position where it is
def peek_byte(file: io.BufferedReader):
    next_byte = file.peek(1)[:1]


# read the next line from an open file
# call readline on a handle and drop the newline
# pull one more row out of a stream I've already opened
def next_line(file: TextIO):
    line = file.readline().rstrip("\n")


# detect the end of a file
# loop on readline until EOF
# how do I know when there's nothing left to read
def read_until_eof(file: TextIO):
    while line := file.readline():
        print(line, end="")


# write a line to an open file
# output text plus a newline on an existing handle
# write() puts everything on the same row
def write_line(file: TextIO, text: str):
    file.write(text + "\n")


# flush a file's buffer
# push pending writes out of an open handle
# the file stays empty while my script is still running
def flush_file(file: TextIO):
    file.flush()


# check if a file is closed
# test whether a handle is still open
# guard against ValueError: I/O operation on closed file
def is_closed(file: TextIO):
    closed = file.closed


# get the path of an open file
# find the filename behind a file object
# which file does this handle point at
def open_file_name(file: TextIO):
    path = os.path.abspath(file.name)


# get the file descriptor of a file object
# obtain the OS-level handle number with fileno
# a low-level call wants an integer fd instead of my stream
def file_descriptor(file: BinaryIO):
    fd = file.fileno()


# open a file descriptor as a file object
# wrap an integer fd using os.fdopen and write text
# mkstemp gave me a number, how do I write a string to it
def write_to_descriptor(fd: int, text: str):
    with os.fdopen(fd, "w", encoding="utf-8") as file:
        file.write(text)


# check if a stream is seekable
# test whether a file object supports random access
# will rewinding work here or is this a pipe
def is_seekable(stream: BinaryIO):
    seekable = stream.seekable()


# check if an object is a file-like stream
# test for an instance of io.IOBase
# did the caller hand me an open file or just a filename
def is_stream(value: object):
    is_file = isinstance(value, io.IOBase)


# write a file with line buffering
# have each row flushed automatically as it is written
# make lines visible to tail -f straight away
def write_line_buffered(path: str, lines: list[str]):
    with open(path, "a", buffering=1, encoding="utf-8") as file:
        for line in lines:
            file.write(line + "\n")


# create a file readable only by its owner
# write a secret to a new file with 0600 permissions
# store a token so other users on the box can never see it
def write_private(path: str, text: str):
    fd = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    with os.fdopen(fd, "w", encoding="utf-8") as file:
        file.write(text)


# create a file of a given size
# preallocate a zero-filled dummy file
# I need a 1 GB placeholder for an upload test
def create_sized(path: str, size: int):
    with open(path, "wb") as file:
        file.truncate(size)


# check if a file is binary
# guess text versus binary by looking for null bytes
# skip things like images and executables when scanning source files
def is_binary(path: str):
    with open(path, "rb") as file:
        binary = b"\0" in file.read(8192)


# treat a string as a file
# wrap text in a StringIO
# this parser wants a file object but I only have a str
# wrap `csv_text` so it reads like an open file
# StringReader equivalent
def string_as_file(text: str):
    file = StringIO(text)


# get the contents of a StringIO
# convert an in-memory text buffer to str
# what has been written into my fake file so far
def stringio_value(buffer: StringIO):
    text = buffer.getvalue()


# convert a BytesIO to a string
# decode an in-memory binary buffer as utf-8
# I have a bytes stream in RAM and want readable text
def bytesio_to_text(buffer: BytesIO):
    text = buffer.getvalue().decode("utf-8")


# convert a string to a BytesIO
# encode text into an in-memory binary stream
# the upload function needs a binary file object and I have a str
def text_to_bytesio(text: str):
    buffer = BytesIO(text.encode("utf-8"))


# save a BytesIO to a file
# write an in-memory buffer to disk
# my generated pdf only lives in RAM, store it
# write in-memory `buf` out to "report.pdf"
# dumping BytesIO contents to disk
def save_bytesio(buffer: BytesIO, path: str):
    with open(path, "wb") as file:
        file.write(buffer.getbuffer())


# load a file into a BytesIO
# copy a file from disk into a memory stream
# keep a seekable in-RAM version of a document
def load_bytesio(path: Path):
    buffer = BytesIO(path.read_bytes())


# clear a StringIO
# reset an in-memory buffer for reuse
# after truncating my buffer it starts with null characters
def clear_stringio(buffer: StringIO):
    buffer.seek(0)
    buffer.truncate()


# get the size of a BytesIO
# count the bytes held by a memory buffer without copying
# len() doesn't work on my in-memory file
def bytesio_size(buffer: BytesIO):
    size = buffer.getbuffer().nbytes


# create an anonymous temporary file
# use a TemporaryFile as scratch space and read it back
# park data on disk in something that disappears by itself
def scratch_file(data: bytes):
    with tempfile.TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        content = file.read()


# get a temporary file path with an extension
# reserve a unique filename using mkstemp
# another tool needs a fresh .wav location to write into
def temp_path(suffix: str):
    fd, path = tempfile.mkstemp(suffix=suffix)
    os.close(fd)


# create a temp file in a specific directory
# place a NamedTemporaryFile in a folder I choose
# /tmp is too small, put the scratch data on another disk
def temp_in_directory(directory: str, data: bytes):
    with tempfile.NamedTemporaryFile(dir=directory, delete=False) as file:
        file.write(data)
        path = file.name


# clean up a TemporaryDirectory
# explicitly remove a temp folder object and its contents
# I made a scratch dir without a with block, how do I dispose of it
def cleanup_temp(directory: tempfile.TemporaryDirectory[str]):
    directory.cleanup()


# modify a file through mmap
# write bytes into a memory-mapped file
# edit a region of a huge file as though it were a bytearray
def mmap_write(path: str, offset: int, data: bytes):
    with open(path, "r+b") as file, mmap.mmap(file.fileno(), 0) as mapped:
        mapped[offset : offset + len(data)] = data
        mapped.flush()


# read a slice of a memory-mapped file
# random access to a byte range using mmap
# index into a 50 GB file without loading it
def mmap_slice(path: str, start: int, end: int):
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        data = mapped[start:end]


# run a regex over a large file with mmap
# find all pattern matches in a memory map
# multi-line search in a file that's too big to read in
def mmap_regex(path: str, pattern: bytes):
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        matches = re.findall(pattern, mapped)


# create an anonymous memory map
# allocate an mmap block with no backing file
# get raw memory that forked children can share
def anonymous_map(size: int):
    memory = mmap.mmap(-1, size)


# print the contents of a file
# dump a text document to the console
# display a whole file on screen the way cat would
# show what is in "README.txt" on the console
# displaying text file like cat
def print_file(path: str):
    with open(path, encoding="utf-8") as file:
        shutil.copyfileobj(file, sys.stdout)


# split a file into paragraphs
# read blocks of text separated by blank lines
# my records have an empty line between them, get each as a string
def read_paragraphs(path: Path):
    paragraphs = re.split(r"\n\s*\n", path.read_text(encoding="utf-8").strip())


# read only what was appended to a file
# resume reading a log from a saved offset
# pick up the new entries since the last time I looked
def read_new_data(path: str, offset: int):
    with open(path, "rb") as file:
        file.seek(offset)
        new_data = file.read()
        offset = file.tell()


# show a file as a hex dump
# print binary content sixteen bytes per row with offsets
# inspect raw bytes the way xxd displays them
def hex_dump(path: str):
    with open(path, "rb") as file:
        while chunk := file.read(16):
            print(f"{file.tell() - len(chunk):08x}  {chunk.hex(' ')}")


# find the longest line in a file
# get the widest row of a text document
# which line has the most characters
def longest_line(path: str):
    with open(path, encoding="utf-8") as file:
        longest = max(file, key=len, default="").rstrip("\n")


# strip trailing whitespace from a file
# trim the end of every row and save
# the linter complains about spaces at line ends
def strip_trailing_spaces(path: Path):
    lines = path.read_text(encoding="utf-8").splitlines()
    path.write_text("".join(line.rstrip() + "\n" for line in lines), encoding="utf-8")


# replace a regex in a file
# apply re.sub to a document and save the result
# rewrite every version number matching a pattern in my script
def regex_replace_in_file(path: Path, pattern: str, replacement: str):
    path.write_text(re.sub(pattern, replacement, path.read_text(encoding="utf-8")), encoding="utf-8")


# read the lines between two markers in a file
# extract a section delimited by start and end rows
# only the part from BEGIN to END
def lines_between(path: Path, start: str, end: str):
    lines = path.read_text(encoding="utf-8").splitlines()
    first = lines.index(start) + 1
    section = lines[first : lines.index(end, first)]


# add a line to a file if it's missing
# append a row only once
# make sure .gitignore has this entry without duplicating it
def ensure_line(path: Path, line: str):
    lines = path.read_text(encoding="utf-8").splitlines()
    if line not in lines:
        path.write_text("\n".join([*lines, line]) + "\n", encoding="utf-8")


# follow a growing log file
# print new lines as they get appended
# tail -f in python
def follow_file(path: str):
    with open(path, encoding="utf-8") as file:
        file.seek(0, os.SEEK_END)
        while True:
            if line := file.readline():
                print(line, end="")
            else:
                time.sleep(0.5)


# lock a file while writing
# take an exclusive flock before appending
# two processes garble the same output file
def locked_append(path: str, text: str):
    with open(path, "a", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.write(text)


# write a file only if its content changed
# skip saving when the text is the same
# regenerating identical output keeps triggering rebuilds
def write_if_changed(path: Path, text: str):
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


# detect the line endings of a file
# see which newline styles a document uses
# is this saved with CRLF or LF
def detect_newlines(path: str):
    with open(path, encoding="utf-8") as file:
        file.read()
        newlines = file.newlines


# create a temp file with a suffix
# write to a named temporary file with a given extension
# make a scratch file whose name ends in .txt
# save bytes to a NamedTemporaryFile of a certain type and keep it
def temp_file_with_suffix(data: bytes, suffix: str):
    with tempfile.NamedTemporaryFile(suffix=suffix, delete=False) as file:
        file.write(data)
    path = file.name


# write a file with normalized line endings
# convert CRLF and CR to LF and save the text
# store a string with only unix newlines whatever it contained
# clean up mixed newlines while writing to disk
def write_normalized_newlines(path: str, text: str):
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(text.replace("\r\n", "\n").replace("\r", "\n"))
