from collections.abc import Callable, Iterable, Iterator

# insert an item at an index
# put an element at a specific position of a list
# squeeze a value in between the second and third entries
# put `row` into list `rows` at position 2
# adding element in the middle of array, like splice
def insert_at(items: list, index: int, item: object):
    items.insert(index, item)

# insert an item after another in a list
# place a new element right behind a given value
# add "email" just following "name" in my columns
def insert_after(items: list, anchor: object, item: object):
    items.insert(items.index(anchor) + 1, item)

# append to a list if not already present
# add an element only when it is new
# stop the same value from going into my list twice
# add `tag` to list `tags` unless it is already in it
# avoiding duplicates when appending
def append_unique(items: list, item: object):
    if item not in items:
        items.append(item)

# append the same item n times
# extend a list with repeats of one value
# tack five zeros onto the end
def append_repeated(items: list, item: object, n: int):
    items.extend([item] * n)

# remove a list item by index
# delete the element at a position and get it back
# take out the third entry
# delete element 3 of list `tasks`
# removeAt equivalent, deleting by position
def pop_at(items: list, index: int):
    removed = items.pop(index)

# remove the first item of a list
# pop the element at the front
# what is the Python version of JavaScript's shift
# take the head off list `pending`
# JavaScript array shift equivalent
def pop_first(items: list):
    first = items.pop(0)

# pop from a list that may be empty
# take the last element or None
# IndexError: pop from empty list
def pop_or_none(items: list):
    last = items.pop() if items else None

# remove all occurrences of a value from a list
# filter out every element equal to something
# list.remove only gets rid of the first one
# get rid of every 0 in list `values`
# list.remove only deletes the first match
def remove_all(items: list, value: object):
    remaining = list(filter(lambda item: item != value, items))

# remove several list items by index
# drop the elements at a set of positions
# deleting indexes 1, 4 and 7 shifts the others and removes the wrong ones
# delete the positions in `bad_rows` from list `rows`
# deleting multiple array indexes at once
def remove_indices(items: list, indices: list[int]):
    unwanted = set(indices)
    remaining = [item for i, item in enumerate(items) if i not in unwanted]

# remove items from a list while iterating
# loop over a copy so deleting elements is safe
# my for loop skips entries after I delete one
# purge the entries of list `jobs` for which `is_done` holds
# loop skips elements when deleting from list
def remove_while_looping(items: list, should_remove: Callable):
    for item in items.copy():
        if should_remove(item):
            items.remove(item)

# remove items that are in another list
# subtract one list from another keeping order and repeats
# strip the stop words out of my tokens
# `users` without anyone in `banned`
# removeAll equivalent for lists
def remove_listed(items: list, excluded: list):
    unwanted = set(excluded)
    remaining = [item for item in items if item not in unwanted]

# keep only items that are in another list
# intersect two lists while preserving the order of the first
# restrict my columns to those on the allowlist
# only those of `columns` that also appear in `allowed`
# retainAll equivalent, whitelist filtering
def keep_listed(items: list, allowed: list):
    wanted = set(allowed)
    kept = [item for item in items if item in wanted]

# remove None from a list
# drop the null entries but keep zeros and empty strings
# [1, None, 0] should become [1, 0]
# drop the None entries from list `results`
# filtering nulls out of array but keeping zeros
# filter the None values out
def remove_none(values: list):
    present = list(filter(lambda value: value is not None, values))

# remove blank strings from a list
# discard entries that are empty or only whitespace
# ["a", "", "  ", "b"] should be just ["a", "b"]
# drop the blank entries from list `names`
# getting rid of empty strings in array
def remove_blank(lines: list[str]):
    non_blank = [line for line in lines if line.strip()]

# remove every nth element
# drop items at a regular interval from a list
# throw away each third sample
def drop_every_nth(items: list, n: int):
    remaining = [item for i, item in enumerate(items, start=1) if i % n]

# remove the largest value from a list
# delete the maximum element
# drop the highest judge's mark before averaging
def remove_max(numbers: list[float]):
    numbers.remove(max(numbers))

# remove trailing zeros from a list
# trim the 0 elements off the end
# [1, 0, 2, 0, 0] should end at the 2
def trim_trailing_zeros(numbers: list[int]):
    while numbers and numbers[-1] == 0:
        numbers.pop()

# remove duplicates from a list
# get the unique elements using a set when order does not matter
# my list has repeated values and I want each once
# dedupe a list
# make list `emails` unique
# getting distinct elements of an array
def dedupe(items: list):
    unique = list(set(items))

# remove duplicate strings ignoring case
# dedupe words case-insensitively and keep the first spelling
# "Bob" and "bob" should count as one entry
def dedupe_caseless(words: list[str]):
    first_seen = {}
    for word in words:
        first_seen.setdefault(word.casefold(), word)
    unique = list(first_seen.values())

# remove duplicates from a list of unhashable items
# dedupe by equality when a set cannot be used
# TypeError: unhashable type when getting the unique elements
# dedupe `rows` although they are lists
# unhashable type error using set for uniqueness
def dedupe_unhashable(items: list):
    unique = []
    for item in items:
        if item not in unique:
            unique.append(item)

# move an item to the front of a list
# promote an element to first position
# the selected option should be shown on top
# bring "default" to the start of list `profiles`
# shifting an element to first position
def move_to_front(items: list, item: object):
    items.insert(0, items.pop(items.index(item)))

# move an item to the end of a list
# send an element to the back
# "Other" should always be the last choice
def move_to_back(items: list, item: object):
    items.append(items.pop(items.index(item)))

# move a list item to another index
# reposition an element within a list
# apply a drag and drop from slot 4 to slot 1
# shift entry 4 of `playlist` to position 0
# reordering one element in array
def move_item(items: list, old_index: int, new_index: int):
    items.insert(new_index, items.pop(old_index))

# swap two values in a list
# exchange the positions of two given elements
# let Alice and Bob trade places in the lineup
def swap_values(items: list, first: object, second: object):
    i, j = items.index(first), items.index(second)
    items[i], items[j] = items[j], items[i]

# replace a value in a list
# substitute every matching element in place
# change all the "N/A" entries to 0
# change every "N/A" in list `cells` to "0"
# find and replace elements in array
def replace_all(items: list, old: object, new: object):
    for i, item in enumerate(items):
        if item == old:
            items[i] = new

# replace the first occurrence in a list
# overwrite one element found by its value
# rename a single entry and leave later matches alone
def replace_first(items: list, old: object, new: object):
    items[items.index(old)] = new

# replace list values using a dict
# map each element through a lookup table, keeping unknown ones
# turn the codes in my list into their labels
# translate each of `codes` through dict `labels`
# substituting list elements via lookup table
def map_with_dict(items: list, mapping: dict):
    mapped = [mapping.get(item, item) for item in items]

# replace negative numbers with zero
# floor every value of a list at 0
# [3, -2, 5] should become [3, 0, 5]
def clip_negative(numbers: list[float]):
    clipped = [max(number, 0) for number in numbers]

# forward fill None values in a list
# replace each gap with the last known value
# [1, None, None, 4] should become [1, 1, 1, 4]
def forward_fill(values: list):
    for i in range(1, len(values)):
        if values[i] is None:
            values[i] = values[i - 1]

# pad a list to a fixed length
# fill a short list with a default until it has n elements
# [1, 2] needs zeros added to reach size five
# extend list `row` with 0 until it has 10 entries
# padding array to required size
def pad_list(items: list, length: int, fill: object):
    padded = items + [fill] * (length - len(items))

# filter a list by a condition
# keep the elements that pass a predicate
# select only the items my function says yes to
# keep the `users` for which `is_active` is true
# Array.filter or LINQ Where equivalent
def filter_items(items: list, predicate: Callable):
    kept = list(filter(predicate, items))

# get the even numbers from a list
# filter the integers divisible by two
# from [1, 2, 3, 4] keep 2 and 4
# keep the entries of `nums` divisible by 2
# filtering out odd numbers
def even_numbers(numbers: list[int]):
    evens = list(filter(lambda number: number % 2 == 0, numbers))

# filter numbers within a range
# keep the list values between a lower and an upper bound
# I only want the ages from 18 to 65
# entries of `ages` from 18 to 65
# selecting list values inside interval
def numbers_between(numbers: list[float], low: float, high: float):
    within = list(filter(lambda number: low <= number <= high, numbers))

# filter a list by type
# keep the elements that are instances of a class
# pull only the ints out of a mixed list
def filter_by_type(items: list, cls: type):
    matching = [item for item in items if isinstance(item, cls)]

# filter strings by prefix
# keep the list entries that start with some text
# which of these names begin with "test_"
# entries of list `keys` that begin with "aws_"
# selecting list elements with startswith
def filter_by_prefix(names: list[str], prefix: str):
    matching = [name for name in names if name.startswith(prefix)]

# filter strings by suffix
# keep the list entries that end with some text
# pick out the names finishing in ".csv"
# entries of `filenames` that end in ".csv"
# selecting list elements with endswith
def filter_by_suffix(names: list[str], suffix: str):
    matching = [name for name in names if name.endswith(suffix)]

# filter strings containing a substring
# search a list for entries that include a term in any case
# show the titles that mention what the user typed
# entries of list `messages` that mention "error"
# searching array of strings for partial match
def filter_containing(lines: list[str], term: str):
    matching = [line for line in lines if term.lower() in line.lower()]

# filter out strings containing any keyword
# exclude list entries that include a banned word
# hide the log lines that mention "debug" or "health"
def exclude_keywords(lines: list[str], keywords: list[str]):
    kept = [line for line in lines if not any(keyword in line for keyword in keywords)]

# filter words by length
# keep the strings with at least n characters
# get rid of tokens shorter than three letters
def filter_by_length(words: list[str], min_length: int):
    long_words = [word for word in words if len(word) >= min_length]

# split a list in two by a condition
# partition elements into those that pass and those that fail
# separate the valid records from the invalid ones
# separate `files` into those that pass `is_valid` and the rest
# partitioning array into matches and non-matches
def partition(items: list, predicate: Callable):
    passed, failed = [], []
    for item in items:
        (passed if predicate(item) else failed).append(item)

# split a list in half
# cut a sequence into two halves at the midpoint
# deal the first 50% to one side and the rest to the other
# cut list `deck` into two halves
# dividing array down the middle
def split_half(items: list):
    middle = len(items) // 2
    left, right = items[:middle], items[middle:]

# split a list into n equal parts
# divide items into a fixed number of nearly even groups
# share 10 jobs among 3 workers as 4, 3 and 3
# divide list `jobs` among 4 roughly equal groups
# splitting array into N sublists
def split_into_parts(items: list, n: int):
    size, extra = divmod(len(items), n)
    parts = [items[i * size + min(i, extra):(i + 1) * size + min(i + 1, extra)] for i in range(n)]

# split a list by percentage
# cut a list into two portions at a ratio
# use the first 80% for training and the remainder for testing
def split_by_ratio(items: list, ratio: float):
    cut = int(len(items) * ratio)
    head, tail = items[:cut], items[cut:]

# split a list at given indices
# slice a sequence into pieces at several cut points
# break my list at positions 2 and 5
def split_at_indices(items: list, indices: list[int]):
    parts = [items[start:end] for start, end in zip([0, *indices], [*indices, len(items)])]

# split a list on a separator value
# break a list into sublists wherever a delimiter element appears
# [1, 2, 0, 3] cut at 0 should give [[1, 2], [3]]
def split_on_value(items: list, separator: object):
    groups = [[]]
    for item in items:
        if item == separator:
            groups.append([])
        else:
            groups[-1].append(item)

# get the items after a value in a list
# slice from just past a marker element to the end
# everything following "--" in my argument list
def items_after(items: list, marker: object):
    rest = items[items.index(marker) + 1:]

# get the last n items of a list
# take the tail of a sequence
# show only the ten most recent entries
# final 5 entries of list `events`
# taking tail of an array
def last_n(items: list, n: int):
    tail = items[max(len(items) - n, 0):]

# make a reusable slice object
# name a start, stop and step and apply them to a list
# how do I keep a slice in a variable
def named_slice(items: list, start: int, stop: int, step: int):
    window = slice(start, stop, step)
    selected = items[window]

# get sliding windows over a list
# build all overlapping sublists of length n
# [1, 2, 3, 4] with size 3 gives [1, 2, 3] and [2, 3, 4]
# every run of 3 neighbours in list `tokens`
# rolling window iterating over array
def sliding_windows(items: list, size: int):
    windows = [items[i:i + size] for i in range(len(items) - size + 1)]

# get all contiguous sublists
# enumerate every slice of a list
# I need each possible subarray
def all_sublists(items: list):
    sublists = [items[i:j] for i in range(len(items)) for j in range(i + 1, len(items) + 1)]

# group a flat list into pairs
# take elements two at a time without overlap
# [1, 2, 3, 4] should become [(1, 2), (3, 4)]
# take `coords` two at a time
# iterating every two elements
def into_pairs(items: list):
    pairs = list(zip(items[::2], items[1::2]))

# group consecutive numbers into ranges
# collapse runs of integers to start and end pairs
# [1, 2, 3, 7, 8] should be summarised as 1-3 and 7-8
def consecutive_ranges(numbers: list[int]):
    ranges = []
    for number in sorted(set(numbers)):
        if ranges and number == ranges[-1][1] + 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])

# shift a list left by k positions
# rotate elements with slicing so the front wraps to the back
# [1, 2, 3, 4] moved by one should be [2, 3, 4, 1]
# cycle list `seats` 2 places to the left
# circular shifting of array elements
def rotate_left(items: list, k: int):
    offset = k % len(items)
    rotated = items[offset:] + items[:offset]

# reverse part of a list
# flip the elements between two indices in place
# only positions 2 to 5 should be turned around
def reverse_section(items: list, start: int, end: int):
    items[start:end] = reversed(items[start:end])

# interleave two lists
# merge lists by alternating their elements
# [1, 2] and ["a", "b"] should give [1, "a", 2, "b"]
# alternate the entries of `odds` and `evens`
# merging two arrays in alternating fashion
def interleave(first: list, second: list):
    merged = [item for pair in zip(first, second) for item in pair]

# put a separator between list items
# intersperse a value among the elements
# like str.join but producing a list
def intersperse(items: list, separator: object):
    spaced = [separator] * (2 * len(items) - 1)
    spaced[::2] = items

# merge two lists without duplicates
# combine lists into one ordered list of distinct items
# join both sets of tags but list each tag once, in order
# combine lists `old_tags` and `new_tags`, each entry once
# concatenating arrays while skipping repeats
def merge_unique(first: list, second: list):
    merged = list(dict.fromkeys(first + second))

# combine two lists and sort the result
# concatenate lists into a single ordered one
# put the numbers from both lists together from low to high
def merge_and_sort(first: list, second: list):
    merged = sorted(first + second)

# repeat each element of a list n times
# duplicate every item consecutively
# [1, 2] should expand to [1, 1, 2, 2]
def repeat_each(items: list, n: int):
    repeated = [item for item in items for _ in range(n)]

# apply a function to every item in a list
# transform all elements with map
# I get a map object but want the actual results
# run `parse` over each entry of `rows`
# JavaScript Array.map equivalent
def map_items(items: list, func: Callable):
    results = list(map(func, items))

# apply a function to two lists element-wise
# call map with several iterables
# run my two-argument function on matching items of both lists
def map_two(first: list, second: list, func: Callable):
    results = list(map(func, first, second))

# add two lists element-wise
# sum the corresponding numbers of two vectors
# [1, 2] + [3, 4] concatenates but I want [4, 6]
# pairwise sums of lists `a` and `b`
# plus concatenates lists instead of adding the numbers
def add_lists(first: list[float], second: list[float]):
    sums = [a + b for a, b in zip(first, second)]

# subtract two lists element-wise
# get the difference of the numbers at each position
# actual minus expected for every entry
# each of `actual` minus its partner in `planned`
# pairwise difference of two arrays
def subtract_lists(first: list[float], second: list[float]):
    differences = [a - b for a, b in zip(first, second)]

# multiply two lists element-wise
# get the product of each pair of corresponding numbers
# price times quantity for every line
def multiply_lists(first: list[float], second: list[float]):
    products = [a * b for a, b in zip(first, second)]

# multiply every list element by a number
# scale all the values by a constant factor
# my_list * 2 repeats the list instead of doubling the numbers
# multiply each entry of list `prices` by 1.2
# list times scalar repeats instead of scaling
def scale_list(numbers: list[float], factor: float):
    scaled = list(map(lambda number: number * factor, numbers))

# get the differences between consecutive elements
# subtract each number from the next one in a list
# how much did the value change at each step
# gap from each of `times` to the next
# deltas of neighbouring list items
def consecutive_differences(values: list[float]):
    deltas = [b - a for a, b in zip(values, values[1:])]

# compute a moving average of a list
# take the rolling mean over a window in plain Python
# smooth my readings by averaging every five neighbours
def moving_average(values: list[float], window: int):
    averages = [sum(values[i:i + window]) / window for i in range(len(values) - window + 1)]

# normalize a list to sum to one
# convert counts into proportions of the total
# turn my weights into probabilities
# scale `weights` so they total 1
# turning numbers into proportions
def normalize_sum(values: list[float]):
    total = sum(values)
    shares = [value / total for value in values]

# scale a list between 0 and 1
# min-max normalize numbers without numpy
# the smallest value should map to 0 and the largest to 1
def min_max_scale(values: list[float]):
    low, high = min(values), max(values)
    scaled = [(value - low) / (high - low) if high > low else 0.0 for value in values]

# round every number in a list
# limit all the floats to n decimal places
# my list is full of values like 0.30000000000000004
# round each of `weights` to 3 places
# rounding array of floats
def round_all(values: list[float], digits: int):
    rounded = [round(value, digits) for value in values]

# get the absolute values of a list
# make all the numbers positive
# [-1, 2, -3] should become [1, 2, 3]
def abs_all(numbers: list[float]):
    magnitudes = list(map(abs, numbers))

# convert a list of strings to floats
# parse every element as a decimal number
# ["1.5", "2.25"] needs to be numeric
# parse each string in `readings` as a float
# casting string array to decimals
def to_floats(values: list[str]):
    numbers = [float(value) for value in values]

# convert a list of ints to strings
# stringify every element
# [1, 2, 3] should be ["1", "2", "3"]
# stringify every number in `ids`
# int array to string array
def to_strings(items: list):
    strings = [str(item) for item in items]

# convert a list of booleans to 0 and 1
# cast True and False flags to integers
# I need ones and zeros in place of my bools
def flags_to_ints(flags: list[bool]):
    bits = [int(flag) for flag in flags]

# lowercase all strings in a list
# convert each element to small letters
# ["Foo", "BAR"] should be ["foo", "bar"]
# make each entry of `tags` lower case
# lowercasing array of words
def lower_all(words: list[str]):
    lowered = [word.lower() for word in words]

# uppercase all strings in a list
# convert each element to capitals
# every country code in my list should be in caps
# make each entry of `codes` all caps
# uppercasing array of words
def upper_all(words: list[str]):
    uppered = [word.upper() for word in words]

# strip whitespace from all strings in a list
# trim every element
# each of my lines still has spaces and a newline around it
# trim each entry of `fields`
# removing spaces and newlines around list elements
def strip_all(lines: list[str]):
    stripped = [line.strip() for line in lines]

# replace a substring in every string of a list
# run find and replace over all elements
# swap the spaces for underscores in each column name
# change "_" to " " in each of `labels`
# string replacing across whole array
def replace_in_all(lines: list[str], old: str, new: str):
    replaced = [line.replace(old, new) for line in lines]

# get the length of each string in a list
# map the elements to their sizes
# ["hi", "there"] should give [2, 5]
def lengths(words: list[str]):
    sizes = [len(word) for word in words]

# concatenate two lists of strings element-wise
# join the corresponding entries with a separator
# make full names from a list of first names and a list of surnames
def join_pairwise(first: list[str], second: list[str], separator: str):
    joined = [separator.join(pair) for pair in zip(first, second)]

# get an attribute from each object in a list
# pluck one field out of many instances
# I need just the names of all my User objects
# collect the "name" attribute of all `users`
# extracting one property from array of objects
def pluck_attribute(objects: list, attribute: str):
    values = [getattr(obj, attribute) for obj in objects]

# encode list values as integer ids
# assign each distinct label a number in order of appearance
# ["b", "a", "b"] should turn into [0, 1, 0]
def label_encode(labels: list[str]):
    ids = {}
    encoded = [ids.setdefault(label, len(ids)) for label in labels]

# make a one-hot list
# build a vector of zeros with a single 1
# class 2 of 4 should be [0, 0, 1, 0]
def one_hot(index: int, size: int):
    vector = [int(i == index) for i in range(size)]

# create a list of numbers from 1 to n
# turn an inclusive range into a list
# I want [1, 2, 3, ..., 10]
# list holding 1 through 100
# generating sequence of consecutive integers
def one_to_n(n: int):
    numbers = list(range(1, n + 1))

# count down from n
# build a descending range of integers
# I need 5, 4, 3, 2, 1
# numbers from 10 going down
# reverse range, decrementing loop
def countdown(n: int):
    numbers = list(range(n, 0, -1))

# make a range with a float step
# generate decimal values from start up to and including stop
# range() refuses a step of 0.1
# go from 0 to 1 in steps of 0.1
# range() rejects decimal step
def float_range(start: float, stop: float, step: float):
    steps = int((stop - start) / step + 1e-9)
    values = [start + i * step for i in range(steps + 1)]

# make evenly spaced numbers without numpy
# linspace in pure Python
# give me five equally distant points from 0 to 1
def linspace(start: float, stop: float, count: int):
    points = [start + (stop - start) * i / (count - 1) for i in range(count)]

# create a list of n zeros
# preallocate a list of a given size
# I need a fixed-length list of counters starting at 0
# list of 10 zeros
# preallocating fixed size array
def zeros(n: int):
    counts = [0 for _ in range(n)]

# build a list by calling a function n times
# create several separate objects from a factory
# [Thing()] * 5 gives me the same instance five times
def call_n_times(factory: Callable, n: int):
    results = [factory() for _ in range(n)]

# convert an iterable to a list
# materialize a generator, set or tuple as a list
# 'generator' object is not subscriptable
# materialize generator `rows` as a list
# map object printed instead of its values
def to_list(iterable: Iterable):
    items = list(iterable)

# wrap a value in a list if it is not one
# accept either a single item or a list
# my argument is sometimes one string and sometimes several
# make `recipients` a list even when it is a single value
# accepting one item or many
def ensure_list(value: object):
    items = value if isinstance(value, list) else [value]

# zip three lists
# combine three parallel sequences into triples
# make (x, y, z) points from separate coordinate lists
def zip_three(first: list, second: list, third: list):
    triples = list(zip(first, second, third))

# get the next value from an iterator
# advance a generator by one step with a default
# StopIteration is raised when my generator runs out
# pull one more item from iterator `tokens`
# generator has no attribute next
def next_value(iterator: Iterator):
    value = next(iterator, None)

# call a function until it returns a sentinel
# collect results with the two-argument form of iter
# keep fetching until I get an empty string back
def until_sentinel(func: Callable, sentinel: object):
    results = list(iter(func, sentinel))

# loop over a list with index and value
# iterate using enumerate and print each position with its element
# how do I know which iteration of the for loop I am in
# go through `rows` keeping track of the position
# accessing index in for loop
def loop_enumerate(items: list):
    for index, item in enumerate(items):
        print(index, item)

# loop over two lists at the same time
# iterate in parallel with zip and print each pair
# walk through names and ages side by side
# walk `names` and `ages` together
# iterating two arrays in parallel
def loop_parallel(first: list, second: list):
    for a, b in zip(first, second):
        print(a, b)

# loop over two lists with an index
# combine enumerate and zip in a for loop
# print the row number with the matching items of both lists
def loop_parallel_indexed(first: list, second: list):
    for index, (a, b) in enumerate(zip(first, second)):
        print(index, a, b)

# loop over a list backwards
# iterate in reverse and print every element
# start my for loop from the last item
# go through `layers` from last to first
# traversing array in reverse
def loop_backwards(items: list):
    for item in reversed(items):
        print(item)

# loop backwards with the original index
# enumerate a list in reverse
# print positions and items counting down from the end
def loop_backwards_indexed(items: list):
    for index in reversed(range(len(items))):
        print(index, items[index])

# repeat something n times
# call a function in a counted loop with range
# run this action exactly five times
# call `ping` 5 times
# classic for i loop running N times
def repeat_action(action: Callable, n: int):
    for _ in range(n):
        action()

# process a list in batches
# hand a function one slice of n items at a time
# the API only accepts 100 ids per call
# hand `records` to `upload` 500 at a time
# iterating over array in chunks
def process_batches(items: list, size: int, handle: Callable):
    for start in range(0, len(items), size):
        handle(items[start:start + size])

# get each item with its previous and next
# build triples of neighbouring elements padded with None
# in my loop I need to see what comes before and after
def with_neighbours(items: list):
    triples = list(zip([None, *items[:-1]], items, [*items[1:], None]))

# detect the last item in a loop
# flag the final element while enumerating
# I need to treat the last iteration differently
def flag_last(items: list, handle: Callable):
    for index, item in enumerate(items):
        is_last = index == len(items) - 1
        handle(item, is_last)
