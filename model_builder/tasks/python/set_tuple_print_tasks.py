import pprint
import reprlib
from collections.abc import Callable, Generator, Iterable
from typing import TextIO

# convert a list to a set
# build a set for fast membership tests
# "in" is slow on my huge list
# make a set out of `ids`
# array to HashSet
def list_to_set(items: list):
    unique = set(items)

# create an empty set
# start a new set with no members
# {} gives me a dict rather than a set
def empty_set():
    seen = set()

# copy a set
# duplicate a set before changing it
# adding to one set also shows up in the other variable
def copy_set(members: set):
    duplicate = members.copy()

# clear a set
# remove all the members of a set
# forget everything I have marked as seen
def clear_set(members: set):
    members.clear()

# remove an element from a set
# delete a member and raise KeyError when it is absent
# take a value out of my set and complain if it was never there
def remove_member(members: set, item: object):
    members.remove(item)

# pop an element from a set
# remove and get an arbitrary member
# take any one job out of the pending set
def pop_member(members: set):
    item = members.pop()

# get an element from a set without removing it
# peek at an arbitrary member, or None for an empty set
# 'set' object is not subscriptable
def peek_member(members: set):
    item = next(iter(members), None)

# remove multiple items from a set
# subtract a collection from a set in place
# cross all the finished ids off my pending set
def remove_members(members: set, items: Iterable):
    members.difference_update(items)

# keep only the common elements in a set
# intersect a set in place
# narrow my candidates down to those also in another collection
def retain_members(members: set, allowed: Iterable):
    members.intersection_update(allowed)

# toggle an item in a set
# add a member when absent and remove it when present
# clicking should select or deselect the row
def toggle_member(members: set, item: object):
    members.symmetric_difference_update({item})

# intersect two sets
# get the members found in both sets
# who are our mutual friends
def set_intersection(first: set, second: set):
    common = first.intersection(second)

# subtract one set from another
# get the set difference as a new set
# who do I follow that does not follow me back
def set_difference(first: set, second: set):
    only_first = first.difference(second)

# check if a set is a superset
# test that a set includes all the given items
# do the granted permissions cover the needed ones
def is_superset(members: set, required: Iterable):
    covers = members.issuperset(required)

# check for a proper subset
# test that one collection is strictly contained in another
# all of A is in B, and B has something more
def is_proper_subset(first: list, second: list):
    proper = set(first) < set(second)

# union a list of sets
# merge many sets or lists into one set
# gather every tag used by any article
# get the union of all the sets
def union_all(groups: list[set]):
    combined = set().union(*groups)

# intersect multiple lists
# find the elements common to all sublists
# which time slots suit everybody
def intersect_all(groups: list[list]):
    common = set(groups[0]).intersection(*groups[1:])

# check if two lists have the same unique values
# compare lists as sets, ignoring order and repeats
# [1, 1, 2] and [2, 1] should match
def same_distinct(first: list, second: list):
    same = set(first) == set(second)

# count the common elements of two lists
# get the size of the overlap between collections
# how many lottery numbers did I match
def overlap_size(first: list, second: list):
    shared = len(set(first) & set(second))

# find added and removed items between two lists
# diff an old and a new collection with sets
# who joined and who left since yesterday
def added_removed(old: list, new: list):
    added = set(new) - set(old)
    removed = set(old) - set(new)

# compute the Jaccard similarity
# divide the intersection of two sets by their union
# how alike are these two groups of tags, from 0 to 1
def jaccard(first: set, second: set):
    similarity = len(first & second) / len(first | second) if first or second else 1.0

# filter a set
# keep the members that satisfy a predicate in a new set
# "Set changed size during iteration" when I remove in a loop
def filter_set(members: set, predicate: Callable):
    kept = set(filter(predicate, members))

# make a set of sets
# store groups as frozensets so they can be members
# TypeError: unhashable type: 'set'
def set_of_sets(groups: list[set]):
    unique_groups = {frozenset(group) for group in groups}

# convert a set to a string
# join the members in sorted order with commas
# show my set without the curly braces
def set_to_text(members: set):
    text = ", ".join(map(str, sorted(members)))

# skip items already seen
# handle each value once by tracking a visited set
# my crawler keeps processing the same URL again
def process_once(items: Iterable, handle: Callable):
    seen = set()
    for item in items:
        if item not in seen:
            seen.add(item)
            handle(item)

# find the smallest unused number
# get the first non-negative integer missing from a set
# which slot id is free next
def first_free(used: set[int]):
    free = next(n for n in range(len(used) + 1) if n not in used)

# convert a list to a tuple
# make an immutable sequence from a list
# I cannot use a list as a dict key
# freeze list `coords` as a tuple
# casting array into tuple
def list_to_tuple(items: list):
    frozen = tuple(items)

# change a value in a tuple
# rebuild a tuple with one position replaced
# 'tuple' object does not support item assignment
def replace_in_tuple(values: tuple, index: int, value: object):
    items = list(values)
    items[index] = value
    updated = tuple(items)

# add items to a tuple
# extend a tuple with the elements of a list
# 'tuple' object has no attribute 'append'
def extend_tuple(values: tuple, extra: list):
    extended = values + tuple(extra)

# remove a value from a tuple
# build a new tuple without a given element
# how do I delete from something immutable like (1, 2, 3)
def remove_from_tuple(values: tuple, unwanted: object):
    remaining = tuple(value for value in values if value != unwanted)

# sort a tuple
# order the elements and keep the result a tuple
# (3, 1, 2) has no sort method
def sort_tuple(values: tuple):
    ordered = tuple(sorted(values))

# reverse a tuple
# get a tuple with the elements back to front
# (1, 2, 3) should become (3, 2, 1)
def reverse_tuple(values: tuple):
    backwards = tuple(reversed(values))

# add two tuples element-wise
# offset a coordinate tuple by another
# (1, 2) + (3, 4) should be (4, 6) rather than four items
def add_tuples(first: tuple, second: tuple):
    total = tuple(a + b for a, b in zip(first, second))

# scale a tuple by a factor
# multiply each component of a size and round to ints
# make (800, 600) half as big
def scale_tuple(size: tuple[int, ...], factor: float):
    scaled = tuple(round(value * factor) for value in size)

# convert a tuple of floats to ints
# cast every coordinate in a tuple to an integer
# the drawing function rejects (10.0, 20.5) as a point
def int_tuple(point: tuple[float, ...]):
    pixels = tuple(map(int, point))

# convert nested lists to nested tuples
# freeze a grid so that it is hashable
# store my board state in a visited set
def freeze_grid(grid: list[list]):
    state = tuple(map(tuple, grid))

# check if a value is a list or tuple
# test for a sequence container but not a string
# was I given several values or only one
def is_list_like(value: object):
    list_like = isinstance(value, (list, tuple))

# check if a number is in a range
# test integer membership with range, both ends included
# is the status code between 200 and 299
def in_range(number: int, low: int, high: int):
    within = number in range(low, high + 1)

# get the overlap of two ranges
# intersect two integer intervals
# which numbers do 1-10 and 7-15 have in common
def range_overlap(first: range, second: range):
    overlap = range(max(first.start, second.start), min(first.stop, second.stop))

# send a value into a generator
# resume a paused generator with data and get its next yield
# how do I pass something back to a yield expression
def send_value(generator: Generator[object, object, None], value: object):
    reply = generator.send(value)

# close a generator early
# stop a generator so its finally block runs
# I quit iterating halfway and its cleanup never happened
def close_generator(generator: Generator):
    generator.close()

# skip the first item of an iterable
# consume the header and keep the remaining rows
# start my loop from the second element of a generator
def skip_first(rows: Iterable):
    remaining = iter(rows)
    header = next(remaining, None)

# print a value
# write a message to the console
# show something on the screen
def print_value(value: object):
    print(value)

# print without a newline
# keep the output on the same line
# print keeps adding a line break at the end
# print "." and stay on the same line
# System.out.print equivalent, no line break
def print_inline(text: str):
    print(text, end="")

# print and flush immediately
# force output to appear without buffering
# my messages only show up when the script ends
def print_flush(message: str):
    print(message, flush=True)

# print a blank line
# output an empty line
# leave a gap between two blocks of console text
def print_blank():
    print()

# print a separator line
# draw a horizontal rule of dashes in the console
# I want a divider between sections of output
def print_rule(width: int):
    print("-" * width)

# print a variable with its name
# debug a value with the f-string equals specifier
# show x=5 without typing the label myself
def print_debug(value: object):
    print(f"{value=}")

# print a label and a value
# output text followed by a number on one line
# can only concatenate str (not "int") to str in my print
def print_labelled(label: str, value: object):
    print(f"{label}: {value}")

# print the type of a variable
# display which class a value belongs to
# what kind of thing did this function give me
# show what type `result` is
# typeof equivalent for debugging
def print_type(value: object):
    print(type(value))

# print to an open file
# redirect one print call to a stream
# send this line to my log handle rather than the screen
def print_to_stream(text: str, stream: TextIO):
    print(text, file=stream)

# print a list without brackets
# output the elements separated by spaces
# show 1 2 3 rather than [1, 2, 3]
def print_spaced(items: list):
    print(*items)

# print each list item on its own line
# output the elements one per row
# my list comes out as one long line
# show the entries of `errors` one per line
# printing array vertically
def print_lines(items: list):
    print(*items, sep="\n")

# print a list separated by commas
# output the elements with a comma between them
# display a, b, c with no quotes and no trailing comma
def print_commas(items: list):
    print(*items, sep=", ")

# print values separated by tabs
# output one row as tab-delimited text
# I want to paste my console output into spreadsheet columns
def print_tabs(row: list):
    print(*row, sep="\t")

# print a numbered list
# display a menu with 1., 2., 3. before the options
# show the choices with a counter starting at one
def print_numbered(items: list):
    for number, item in enumerate(items, start=1):
        print(f"{number}. {item}")

# print a bulleted list
# display each element after a dash
# show my items like Markdown bullet points
def print_bullets(items: list):
    for item in items:
        print(f"- {item}")

# print a list n items per line
# wrap a long list into rows of fixed count
# show ten numbers in each row
def print_in_rows(items: list, per_line: int):
    for start in range(0, len(items), per_line):
        print(*items[start:start + per_line])

# print a list of floats with two decimals
# output every number in fixed precision
# my list displays with far too many digits
def print_floats(values: list[float]):
    print(", ".join(f"{value:.2f}" for value in values))

# print two lists side by side
# display parallel lists in two aligned columns
# show expected on the left and actual on the right
def print_side_by_side(left: list[str], right: list[str]):
    width = max(map(len, left), default=0)
    for a, b in zip(left, right):
        print(a.ljust(width), b)

# print a 2D list as a grid
# display a matrix row by row
# show my game board without brackets and commas
def print_grid(grid: list[list]):
    for row in grid:
        print(*row)

# print a table with aligned columns
# pad the cells of each row to the widest entry
# my console columns do not line up
# show `rows` in neatly lined-up columns
# tabular console output
def print_table(rows: list[list]):
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    for row in rows:
        print("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths)))

# print a list of dicts as a table
# display records in columns under a header
# show my query results neatly without tabulate
def print_records(records: list[dict]):
    widths = {key: max(len(str(key)), *(len(str(record[key])) for record in records)) for key in records[0]}
    print("  ".join(str(key).ljust(width) for key, width in widths.items()))
    for record in records:
        print("  ".join(str(record[key]).ljust(width) for key, width in widths.items()))

# print a dict with aligned values
# display keys padded to equal width
# make my settings dump line up in two columns
def print_aligned(data: dict[str, object]):
    width = max(map(len, data), default=0)
    for key, value in data.items():
        print(f"{key:<{width}} : {value}")

# print the keys of a dict
# output each dictionary key on a line
# what fields does this response have
def print_keys(data: dict):
    for key in data.keys():
        print(key)

# print the values of a dict
# loop over dictionary values and output each
# show what my mapping holds without the keys
def print_values(data: dict):
    for value in data.values():
        print(value)

# print a text histogram
# draw a bar of hash marks for each count
# visualise my frequencies in the terminal
def print_histogram(counts: dict[str, int]):
    for label, count in counts.items():
        print(f"{label:>12} {'#' * count}")

# print a progress percentage
# report how many of the items are done
# show "30/120 (25%)" while my loop runs
def print_progress(done: int, total: int):
    print(f"{done}/{total} ({done / total:.0%})")

# print a heading with an underline
# display a title above a row of equals signs
# make a section name stand out in console output
def print_heading(title: str):
    print(title)
    print("=" * len(title))

# print text in a box
# surround a message with an ASCII border
# draw a frame around my banner
def print_box(text: str):
    border = "+" + "-" * (len(text) + 2) + "+"
    print(border, f"| {text} |", border, sep="\n")

# print bold text
# emphasise console output with an ANSI style
# can the terminal show my heading in heavier type
def print_bold(text: str):
    print(f"\033[1m{text}\033[0m")

# print a multiplication table
# display the times tables up to n in a grid
# show every product from 1x1 to 10x10
def print_times_table(n: int):
    for row in range(1, n + 1):
        print("".join(f"{row * col:4}" for col in range(1, n + 1)))

# print a pyramid of stars
# draw a centered triangle of asterisks
# make a Christmas tree shape n rows high
def print_pyramid(height: int):
    for row in range(height):
        print(("*" * (2 * row + 1)).center(2 * height - 1))

# pretty print a dict in insertion order
# use pprint.pp to keep the keys unsorted
# pprint rearranges my keys alphabetically
def pretty_unsorted(data: dict):
    pprint.pp(data)

# pretty print only the top levels
# limit the nesting depth shown by pprint
# I just want an outline of this enormous structure
def pretty_shallow(data: object, depth: int):
    pprint.pprint(data, depth=depth)

# pretty print a long list compactly
# fit as many items per line as the width allows
# pprint puts each number on a separate line
def pretty_compact(items: list, width: int):
    pprint.pprint(items, width=width, compact=True)

# abbreviate a long list for logging
# get a size-limited repr with reprlib
# show the first few elements followed by dots
def short_repr(items: list):
    preview = reprlib.repr(items)

# read a line of user input
# prompt for a string in the console
# ask the person for their name
# ask "Name: " and keep the reply
# Scanner or Console.ReadLine equivalent
def read_line(prompt: str):
    answer = input(prompt)

# read two numbers from one input line
# unpack a pair of ints typed by the user
# the first line has n and m separated by a space
def read_two_ints():
    n, m = map(int, input().split())

# read a matrix from input
# parse n lines of integers into a 2D list
# the puzzle gives me a grid of numbers row by row
def read_matrix(rows: int):
    matrix = [list(map(int, input().split())) for _ in range(rows)]

# ask for input with a default
# fall back to a preset when the user types nothing
# pressing Enter should accept the suggested value
def input_with_default(prompt: str, default: str):
    answer = input(f"{prompt} [{default}]: ").strip() or default

# keep asking until the answer is a valid choice
# restrict console input to a list of options
# only "rock", "paper" or "scissors" should be accepted
def input_choice(prompt: str, choices: list[str]):
    while (answer := input(prompt).strip()) not in choices:
        print(f"Choose one of: {', '.join(choices)}")

# convert a set to a sorted list descending
# list the distinct values from the highest down
# show each different score once, best first
def distinct_descending(values: list[float]):
    ordered = sorted(set(values), reverse=True)

# build a set from a field of each item
# collect the distinct results of a function over a list
# which different extensions do these names have
def set_from_function(items: list, func: Callable):
    distinct = set(map(func, items))

# find elements unique to each of many lists
# get what each group has that no other group does
# which tags are exclusive to one article
def exclusive_members(groups: list[set]):
    exclusive = [group.difference(*groups[:i], *groups[i + 1:]) for i, group in enumerate(groups)]

# remove a tuple element by index
# build a shorter tuple without one position
# drop the third field of my immutable row
def drop_tuple_index(values: tuple, index: int):
    remaining = tuple(value for i, value in enumerate(values) if i != index)

# flatten a list of tuples into one tuple
# concatenate several tuples
# ((1, 2), (3, 4)) should be (1, 2, 3, 4)
def flatten_tuples(rows: list[tuple]):
    flat = tuple(value for row in rows for value in row)

# make an order-independent key from two values
# build a sorted tuple so that a pair works both ways
# (a, b) and (b, a) should hit the same dict entry
def pair_key(a: str, b: str):
    key = tuple(sorted((a, b)))

# print a dict of lists
# display each key followed by its indented members
# show my groups as an outline
def print_groups(groups: dict[str, list]):
    for name, members in groups.items():
        print(f"{name}:")
        for member in members:
            print(f"  {member}")

# print a list of tuples
# unpack each pair in a for loop and output it
# show my (name, score) entries without parentheses
def print_pairs(pairs: list[tuple]):
    for first, second in pairs:
        print(first, second)
