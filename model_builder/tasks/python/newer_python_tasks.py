import annotationlib
import ast
import asyncio
import base64
import copy
import datetime
import fnmatch
import glob
import heapq
import itertools
import json
import logging
import math
import mimetypes
import multiprocessing
import os
import queue
import random
import re
import shutil
import statistics
import threading
import typing
import unicodedata
import unittest
import uuid
from collections.abc import Callable, Iterable
from compression import zstd
from concurrent import interpreters
from concurrent.futures import InterpreterPoolExecutor, ProcessPoolExecutor
from fractions import Fraction
from pathlib import Path
from typing import Any


# split an iterable into batches with itertools.batched
# group items into tuples of n
# chunk any sequence or generator, the last piece being shorter
def batches_of(items: Iterable, size: int):
    batches = list(itertools.batched(items, size))


# loop over items in batches
# handle an iterable n elements at a time with batched
# feed a long stream to a function one chunk after another
def process_batches(items: Iterable, size: int, process: Callable):
    for batch in itertools.batched(items, size):
        process(batch)


# split a string into fixed-size groups with batched
# cut text every n characters using itertools
# "abcdef" should become ["ab", "cd", "ef"]
def batch_text(text: str, size: int):
    groups = ["".join(group) for group in itertools.batched(text, size)]


# read a file in batches of lines
# go through a large text file n lines at a time
# hand chunks of rows to a function without loading the whole file
def batch_lines(path: str, size: int, process: Callable):
    with open(path, encoding="utf-8") as file:
        for lines in itertools.batched(file, size):
            process(lines)


# walk a directory tree with pathlib
# visit every folder and its files using Path.walk
# os.walk equivalent for a Path
def walk_path(root: Path):
    for folder, _, names in root.walk():
        for name in names:
            print(folder / name)


# walk a Path skipping some directories
# prune subfolders during Path.walk
# collect the files of a tree with pathlib without entering .git
def walk_pruned(root: Path, skipped: set[str]):
    files = []
    for folder, subfolders, names in root.walk():
        subfolders[:] = [name for name in subfolders if name not in skipped]
        files.extend(folder / name for name in names)


# walk a Path bottom up
# visit subfolders before their parents with pathlib
# list the directories of a tree with the deepest first
def walk_bottom_up(root: Path):
    folders = [folder for folder, _, _ in root.walk(top_down=False)]


# copy a file with pathlib
# duplicate a file or directory tree using Path.copy
# copy a Path to a new name without shutil
def copy_path(source: Path, target: Path):
    source.copy(target)


# copy a Path into a directory
# put a duplicate in another folder under the same name with pathlib
# use copy_into on an existing folder
def copy_path_into(source: Path, directory: Path):
    copied = source.copy_into(directory)


# copy a Path keeping its metadata
# duplicate with the same timestamps and permissions using pathlib
# shutil.copy2 equivalent for Path
def copy_path_metadata(source: Path, target: Path):
    source.copy(target, preserve_metadata=True)


# move a file with pathlib
# relocate a file or directory using Path.move
# Path.rename fails across filesystems
def move_path(source: Path, target: Path):
    source.move(target)


# move a Path into a directory
# relocate to another folder under the same name with pathlib
# use move_into on an existing folder
def move_path_into(source: Path, directory: Path):
    moved = source.move_into(directory)


# match a whole Path against a glob pattern
# test a path against a recursive ** wildcard with full_match
# Path.match only compares the end of the path
def path_full_match(path: Path, pattern: str):
    matches = path.full_match(pattern)


# convert a file URI to a Path
# parse a file:// url with pathlib
# the reverse of as_uri
def path_from_uri(uri: str):
    path = Path.from_uri(uri)


# check if a Path is a junction
# detect a Windows directory junction with pathlib
# is_symlink is False for a folder linked with mklink /J
def path_is_junction(path: Path):
    junction = path.is_junction()


# split a path into drive, root and tail
# separate the anchor from the rest with splitroot
# get the drive letter, leading slash and remainder of a path
def split_root(path: str):
    drive, root, tail = os.path.splitroot(path)


# convert a recursive glob to a regex
# translate a path wildcard with ** into a regular expression
# compile a glob pattern whose * stops at slashes
def glob_regex(pattern: str):
    regex = re.compile(glob.translate(pattern, recursive=True, include_hidden=True))


# exclude names matching a wildcard
# keep the filenames that do not fit a shell pattern
# the opposite of fnmatch.filter
def exclude_wildcard(names: list[str], pattern: str):
    kept = fnmatch.filterfalse(names, pattern)


# guess the MIME type of a Path
# get a media type and encoding with guess_file_type
# content type for a local file path rather than a url
def guess_path_type(path: Path):
    mime_type, encoding = mimetypes.guess_file_type(path)


# get the number of CPUs this process can use
# count usable cores, respecting affinity
# cpu_count reports more processors than I am allowed
def usable_cpus():
    count = os.process_cpu_count() or 1


# reload os.environ
# refresh the cached environment variables
# a variable set by putenv or C code is not visible
def reload_environment():
    os.reload_environ()


# copy an object with one field changed
# make a modified duplicate with copy.replace
# update an attribute of any immutable dataclass, namedtuple or date
def replace_field(original: Any, name: str, value: object):
    updated = copy.replace(original, **{name: value})


# copy an object with several fields changed
# apply a dict of overrides using copy.replace
# derive a new immutable record from an old one and some changes
def replace_fields(original: Any, changes: dict):
    updated = copy.replace(original, **changes)


# compress bytes with zstd
# shrink data in memory using Zstandard
# pack a binary payload as zst
def zstd_compress(data: bytes):
    compressed = zstd.compress(data)


# decompress zstd bytes
# unpack Zstandard data in memory
# restore the original payload from zst content
def zstd_decompress(data: bytes):
    original = zstd.decompress(data)


# compress with a zstd level
# choose how hard Zstandard squeezes the data
# trade speed for a smaller zst result
def zstd_level(data: bytes, level: int):
    compressed = zstd.compress(data, level=level)


# write text to a zstd file
# save a string compressed with Zstandard
# create a .zst file from text
def zstd_write(path: str, text: str):
    with zstd.open(path, "wt", encoding="utf-8") as file:
        file.write(text)


# read a zstd text file
# load the contents of a .zst file as a string
# open Zstandard-compressed text
def zstd_read(path: str):
    with zstd.open(path, "rt", encoding="utf-8") as file:
        text = file.read()


# read a zstd-compressed JSON lines file
# parse each record of a .jsonl.zst
# load newline-delimited json packed with Zstandard
def zstd_jsonl(path: str):
    with zstd.open(path, "rt", encoding="utf-8") as file:
        records = [json.loads(line) for line in file]


# compress a file with zstd
# stream a file into a .zst copy
# shrink a large file on disk using Zstandard
def zstd_compress_file(source: str, target: str):
    with open(source, "rb") as reader, zstd.open(target, "wb") as writer:
        shutil.copyfileobj(reader, writer)


# decompress a zstd file
# extract a .zst to a plain file
# unzstd equivalent
def zstd_decompress_file(source: str, target: str):
    with zstd.open(source, "rb") as reader, open(target, "wb") as writer:
        shutil.copyfileobj(reader, writer)


# generate a UUID version 7
# create a time-ordered unique id
# get a uuid7 that sorts by creation time for a database key
def new_uuid7():
    identifier = uuid.uuid7()


# generate a uuid7 string
# get a sortable unique id as text
# time-based version 7 UUID in its dashed form
def uuid7_string():
    identifier = str(uuid.uuid7())


# generate a UUID version 6
# create a uuid6
# get a uuid1-style id reordered so that it sorts by time
def new_uuid6():
    identifier = uuid.uuid6()


# get the sum of products with math.sumprod
# multiply two lists pairwise and add up the results
# dot product without numpy
def sum_of_products(first: list[float], second: list[float]):
    total = math.sumprod(first, second)


# get a weighted average with sumprod
# mean of values by their weights using the math module
# SUMPRODUCT divided by SUM as in a spreadsheet
def weighted_sumprod(values: list[float], weights: list[float]):
    average = math.sumprod(values, weights) / sum(weights)


# compute a fused multiply-add
# get x * y + z with a single rounding
# use fma for extra floating-point precision
def fused_multiply_add(x: float, y: float, z: float):
    result = math.fma(x, y, z)


# check if a Fraction is a whole number
# test whether a rational has no fractional part
# does this ratio reduce to an integer
def fraction_is_integer(value: Fraction):
    whole = value.is_integer()


# draw from a binomial distribution without numpy
# count the successes in n random trials with binomialvariate
# simulate how many of n biased coin flips are heads
def binomial_draw(trials: int, probability: float):
    successes = random.binomialvariate(trials, probability)


# estimate a density with the statistics module
# get a kernel density function from samples without scipy
# smooth data points into a pdf with a given bandwidth
def kernel_density(samples: list[float], bandwidth: float):
    density = statistics.kde(samples, bandwidth)


# sample from a kernel density estimate without scipy
# draw new values resembling my data with kde_random
# generate smoothed random numbers from observations
def kernel_samples(samples: list[float], bandwidth: float, count: int):
    draw = statistics.kde_random(samples, bandwidth)
    values = [draw() for _ in range(count)]


# turn a list into a max-heap in place
# use heapify_max
# make a heap with the largest item on top without negating
def make_max_heap(items: list):
    heapq.heapify_max(items)


# push an item with heappush_max
# add a value to a max-heap
# insert into a largest-first heap without negating
def push_max_heap(heap: list, item: Any):
    heapq.heappush_max(heap, item)


# pop the largest item with heappop_max
# take the top off a max-heap
# remove and get the biggest value of a largest-first heap
def pop_max_heap(heap: list):
    largest = heapq.heappop_max(heap)


# push then pop on a max-heap
# add a value and take out the largest in one step
# keep only the k smallest values seen using heappushpop_max
def push_pop_max_heap(heap: list, item: Any):
    largest = heapq.heappushpop_max(heap, item)


# replace the top of a max-heap
# pop the largest and then push a new value
# use heapreplace_max to keep the heap the same size
def replace_max_heap(heap: list, item: Any):
    largest = heapq.heapreplace_max(heap, item)


# parse a date with date.strptime
# turn text in a given format directly into a date object
# read a formatted day without going through datetime
def date_strptime(text: str, pattern: str):
    day = datetime.date.strptime(text, pattern)


# parse a time of day with a format
# turn text directly into a datetime.time using strptime
# read "02:30 PM" as a time object without a date
def time_strptime(text: str, pattern: str):
    clock = datetime.time.strptime(text, pattern)


# shut down a Queue
# close a thread queue so that no more items can be put
# tell the consumers that no more work is coming, without a sentinel
def shut_down_queue(jobs: queue.Queue):
    jobs.shutdown()


# shut down a Queue immediately
# close a thread queue and discard its pending items
# unblock everyone waiting on get right now
def abort_queue(jobs: queue.Queue):
    jobs.shutdown(immediate=True)


# shut down an asyncio queue
# close an async queue to new items
# tell the consumer coroutines that the producer is done
def shut_down_async_queue(jobs: asyncio.Queue):
    jobs.shutdown()


# print the call graph of the current asyncio task
# show which coroutines are awaiting this one
# debug the chain of awaits across tasks
async def print_await_graph():
    asyncio.print_call_graph()


# disconnect all clients of an asyncio server
# stop listening and close the open connections
# wait_closed hangs while peers stay connected
async def close_server_clients(server: asyncio.Server):
    server.close()
    server.close_clients()
    await server.wait_closed()


# map a function over subinterpreters
# run CPU-bound work in parallel with InterpreterPoolExecutor
# use several cores in one process, each worker with its own GIL
def interpreter_map(function: Callable, items: list):
    with InterpreterPoolExecutor() as executor:
        results = list(executor.map(function, items))


# call a function in a subinterpreter
# run code in a fresh isolated interpreter in this process
# use concurrent.interpreters for a single call
def interpreter_call(function: Callable, argument: object):
    interpreter = interpreters.create()
    try:
        result = interpreter.call(function, argument)
    finally:
        interpreter.close()


# terminate the workers of a ProcessPoolExecutor
# stop running pool processes without waiting
# shutdown blocks until my stuck futures finish
def terminate_pool_workers(executor: ProcessPoolExecutor):
    executor.terminate_workers()


# interrupt a multiprocessing process
# send SIGINT to a child Process
# raise KeyboardInterrupt in a worker so that its finally blocks run
def interrupt_process(process: multiprocessing.Process):
    process.interrupt()


# get a logging handler by name
# look up a handler configured with dictConfig
# find the named handler without searching every logger
def handler_by_name(name: str):
    handler = logging.getHandlerByName(name)


# list the children of a logger
# get the loggers directly below this one
# see the next level of the logging hierarchy
def child_loggers(logger: logging.Logger):
    children = logger.getChildren()


# get annotations without evaluating forward references
# read type hints that mention undefined names with annotationlib
# __annotations__ raises NameError
def forward_annotations(target: Any):
    annotations = annotationlib.get_annotations(target, format=annotationlib.Format.FORWARDREF)


# get annotations as strings
# read the type hints of a function or class as source text
# show annotations for documentation using annotationlib
def string_annotations(target: Any):
    annotations = annotationlib.get_annotations(target, format=annotationlib.Format.STRING)


# check if a class is a Protocol
# test for a structural type with is_protocol
# was this class declared with typing.Protocol
def class_is_protocol(cls: type):
    protocol = typing.is_protocol(cls)


# list the members of a Protocol
# get the names that a structural type requires
# which methods and attributes does this typing.Protocol declare
def protocol_members(protocol: type):
    members = typing.get_protocol_members(protocol)


# compare two syntax trees
# check if two AST nodes have the same structure
# is this code the same apart from formatting and comments
def same_tree(first: ast.AST, second: ast.AST):
    same = ast.compare(first, second)


# assert that a string starts with a prefix in unittest
# use assertStartsWith in a TestCase
# fail the test unless the text begins as expected
def assert_starts(case: unittest.TestCase, text: str, prefix: str):
    case.assertStartsWith(text, prefix)


# assert that an object has an attribute in unittest
# use assertHasAttr in a TestCase
# fail the test when a member is missing
def assert_attribute(case: unittest.TestCase, target: object, name: str):
    case.assertHasAttr(target, name)


# encode bytes as Z85
# use the ZeroMQ variant of base85
# turn binary data into z85 text
def z85_encode(data: bytes):
    text = base64.z85encode(data).decode("ascii")


# split a string into graphemes
# get the user-perceived characters of text
# keep emoji and combining accents whole when iterating
def split_graphemes(text: str):
    graphemes = [str(segment) for segment in unicodedata.iter_graphemes(text)]


# count the graphemes in a string
# get the length of text in visible characters
# len counts one emoji as several
def count_graphemes(text: str):
    count = sum(1 for _ in unicodedata.iter_graphemes(text))


# get the Unicode block of a character
# name the code point range that a letter belongs to
# is this symbol in Basic Latin, Cyrillic or Arrows
def unicode_block(character: str):
    block = unicodedata.block(character)


# match a regex prefix with prefixmatch
# test a pattern only at the beginning of a string
# the explicit name for re.match
def prefix_match(pattern: str, text: str):
    match = re.prefixmatch(pattern, text)


# take bytes from the front of a bytearray
# remove and return the first n bytes of a buffer
# consume part of a mutable buffer with take_bytes
def take_from_buffer(buffer: bytearray, count: int):
    data = buffer.take_bytes(count)


# get the larger of two floats ignoring NaN
# use math.fmax
# max gives nan depending on the order of its arguments
def float_max(first: float, second: float):
    larger = math.fmax(first, second)


# check the sign bit of a float
# tell -0.0 from 0.0 with signbit
# is this number negative, counting negative zero
def sign_bit(value: float):
    negative = math.signbit(value)


# share an iterator between threads
# make a generator thread-safe with serialize_iterator
# ValueError: generator already executing
def shared_iterator(items: Iterable):
    shared = threading.serialize_iterator(items)


# cancel a TaskGroup
# stop all the tasks of an asyncio group without raising
# leave a task group early once I have a result
def cancel_task_group(group: asyncio.TaskGroup):
    group.cancel()
