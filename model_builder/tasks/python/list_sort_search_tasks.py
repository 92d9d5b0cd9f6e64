import operator
from collections.abc import Callable, Iterable

# sort a list into a new list
# get an ascending copy with sorted and keep the original
# list.sort() gives me None instead of the ordered values
# order numbers from lowest to highest
# ordered copy of `names`, leaving the original alone
# list.sort() returns None
def sorted_copy(items: list):
    ordered = sorted(items)

# sort a list in reverse order in place
# rearrange the existing list descending
# make my list go from largest to smallest without a copy
# reorder `scores` itself from high to low
# in-place sorting largest first
def sort_descending_in_place(items: list):
    items.sort(reverse=True)

# sort strings by length
# order words from shortest to longest
# ["ccc", "a", "bb"] should become ["a", "bb", "ccc"]
# order `words` from shortest to longest
# sorting array on string size
def sort_by_length(words: list[str]):
    ordered = sorted(words, key=len)

# sort by length then alphabetically
# order words by size and break ties in dictionary order
# equally long strings should come out A to Z
def sort_by_length_then_text(words: list[str]):
    ordered = sorted(words, key=lambda word: (len(word), word))

# sort numeric strings as numbers
# order a list of digit strings by integer value
# why does "10" come before "2" when I sort
# order the strings in `ids` by numeric value
# "10" sorts before "2"
def sort_numeric_strings(values: list[str]):
    ordered = sorted(values, key=int)

# sort by absolute value
# order numbers by magnitude ignoring the sign
# -5 should land after 3 since it is further from zero
def sort_by_magnitude(numbers: list[float]):
    ordered = sorted(numbers, key=abs)

# sort a list with a key function
# order items by a value computed from each one
# how do I tell sorted what to compare
# order `tasks` by what `priority_of` returns
# custom sorting using lambda
def sort_with_key(items: list, key_func: Callable):
    ordered = sorted(items, key=key_func)

# sort one list by another list
# reorder items according to the values in a parallel list
# arrange the names by their scores, which are stored separately
# order `names` according to the values in `ages`
# sorting array based on parallel array
def sort_by_other(items: list, keys: list):
    ordered = [item for _, item in sorted(zip(keys, items), key=lambda pair: pair[0])]

# sort two lists together
# order parallel lists while keeping their elements paired
# my x and y values get out of step when I sort x
# order `dates` and keep `values` lined up with them
# sorting paired arrays in sync
def sort_parallel(xs: list, ys: list):
    pairs = sorted(zip(xs, ys))
    sorted_xs = [x for x, _ in pairs]
    sorted_ys = [y for _, y in pairs]

# sort a list in a custom order
# arrange values following a predefined ranking list
# put things in the sequence "low", "medium", "high" rather than alphabetically
# arrange `sizes` following the sequence in `size_order`
# sorting by predefined ranking
def sort_custom_order(items: list[str], order: list[str]):
    rank = {value: position for position, value in enumerate(order)}
    ordered = sorted(items, key=lambda item: rank.get(item, len(rank)))

# sort a list with None values last
# order values and push the missing ones to the end
# '<' not supported between NoneType and int when sorting
# order `due_dates` with the Nones at the end
# sorting fails comparing NoneType
def sort_none_last(values: list):
    ordered = sorted(values, key=lambda value: (value is None, value))

# sort a list of mixed types
# order numbers and strings together by their text form
# sorting fails since my list has both str and int
def sort_mixed(items: list):
    ordered = sorted(items, key=str)

# sort version strings
# order dotted release numbers by their numeric parts
# 1.10.0 should be later than 1.9.2 in my list
def sort_versions(versions: list[str]):
    ordered = sorted(versions, key=lambda version: tuple(map(int, version.split("."))))

# sort names by last name
# order strings by their final word
# "Zoe Adams" should be listed ahead of "Al Young"
def sort_by_last_word(names: list[str]):
    ordered = sorted(names, key=lambda name: name.split()[-1])

# sort a list of strings in place ignoring case
# alphabetize the existing list with str.lower as the key
# capitalized words all jump to the top after list.sort
def sort_caseless_in_place(words: list[str]):
    words.sort(key=str.lower)

# sort objects in place by a field
# reorder a list of instances using a lambda on an attribute
# arrange my User objects by name without making another list
def sort_objects_in_place(objects: list, attribute: str):
    objects.sort(key=lambda obj: getattr(obj, attribute))

# check if a list is sorted
# test that the elements are in ascending order
# are my values never decreasing from one to the next
# is list `timestamps` already in ascending order
# verifying array ordering
def is_sorted(items: list):
    in_order = all(a <= b for a, b in zip(items, items[1:]))

# check if a list is strictly increasing
# verify each number is greater than the one before
# do the timestamps always go up with no repeats
def is_increasing(values: list[float]):
    increasing = all(a < b for a, b in zip(values, values[1:]))

# check if a list is in descending order
# test that the values run from high to low
# is [9, 7, 7, 2] reverse sorted
def is_descending(items: list):
    descending = items == sorted(items, reverse=True)

# check if numbers are consecutive
# test that a list of ints forms an unbroken run
# does [4, 2, 3, 5] cover a range with no gaps
def are_consecutive(numbers: list[int]):
    consecutive = sorted(numbers) == list(range(min(numbers), max(numbers) + 1))

# rank the values in a list
# assign each score its place, with ties sharing a rank
# [50, 80, 70] should give the standings [3, 1, 2]
def rank_values(scores: list[float]):
    ordered = sorted(scores, reverse=True)
    ranks = [ordered.index(score) + 1 for score in scores]

# move zeros to the end of a list
# push every 0 to the back and keep the other numbers in order
# [0, 1, 0, 3] should turn into [1, 3, 0, 0]
def zeros_last(numbers: list[int]):
    numbers.sort(key=lambda number: number == 0)

# get the largest number in a list
# find the maximum value
# what is the highest of these readings
# biggest element of a sequence
# highest value in `bids`
# Math.max over an array
def largest(numbers: list[float]):
    highest = max(numbers)

# get the smallest number in a list
# find the minimum value
# which of these prices is the lowest
# lowest value in `bids`
# finding minimum element of array
def smallest(numbers: list[float]):
    lowest = min(numbers)

# get the larger of two numbers
# pick the maximum of a and b
# keep whichever of two values is bigger
# whichever of `width` and `height` is bigger
# maximum of 2 values
def larger_of_two(a: float, b: float):
    larger = max(a, b)

# get the smaller of two numbers
# cap a value at an upper limit with min
# keep whichever of two values is lower
# whichever of `limit` and `remaining` is lower
# Math.min equivalent
def smaller_of_two(a: float, b: float):
    smaller = min(a, b)

# get the max of a possibly empty list
# take the maximum with a default
# ValueError: max() arg is an empty sequence
# highest of `ids`, or 0 when there are none
# max() arg is an empty sequence
def max_or_default(numbers: list[float], fallback: float):
    highest = max(numbers, default=fallback)

# get the index of the max value in a list
# argmax in plain Python
# at what position is the biggest number
# where in list `scores` the highest value sits
# argmax without numpy
def index_of_max(values: list[float]):
    position = values.index(max(values))

# get the index of the min value in a list
# argmin of a plain list
# where does the smallest element sit
# where in list `costs` the lowest value sits
# argmin for a plain list
def index_of_min(values: list[float]):
    position = values.index(min(values))

# get the max value and its index
# find the peak of a list along with its position in one pass
# I want both the top score and where it occurs
def max_with_index(values: list[float]):
    position, highest = max(enumerate(values), key=lambda pair: pair[1])

# find all positions of the maximum
# list every index tied for the largest value
# several elements share the top score and I need them all
def all_max_positions(values: list[float]):
    highest = max(values)
    positions = [i for i, value in enumerate(values) if value == highest]

# find the second largest number
# get the runner-up among the distinct values
# in [5, 9, 9, 7] the answer should be 7
# runner-up value in `scores`
# 2nd highest element of array
def second_largest(numbers: list[float]):
    runner_up = sorted(set(numbers))[-2]

# find the kth smallest element
# get the value at a given rank from the bottom
# what is the third lowest number in my list
def kth_smallest(numbers: list[float], k: int):
    value = sorted(numbers)[k - 1]

# get the top n values of a list
# sort descending and keep the first few
# show just the three best scores
# the 3 biggest numbers in `sales`
# getting N highest elements
def top_values(values: list[float], n: int):
    top = sorted(values, reverse=True)[:n]

# get the indices of the n largest values
# positions of the top k elements of a list
# which slots hold the five highest probabilities
def top_indices(values: list[float], n: int):
    positions = sorted(range(len(values)), key=lambda i: values[i], reverse=True)[:n]

# find the shortest string in a list
# get the word with the fewest characters
# which of these names is the least long
def shortest_string(words: list[str]):
    shortest = min(words, key=len)

# get the length of the longest string
# compute the column width needed for a list of labels
# how many characters does the widest entry have
def longest_length(words: list[str]):
    width = max(map(len, words), default=0)

# find the smallest positive number
# get the minimum while ignoring zeros and negatives
# what is the lowest value above 0 in the list
def min_positive(numbers: list[float]):
    lowest = min((number for number in numbers if number > 0), default=None)

# get the max ignoring None
# find the largest value in a list with missing entries
# max raises TypeError as some of my items are None
def max_skipping_none(values: list[float | None]):
    highest = max((value for value in values if value is not None), default=None)

# find the value with the largest magnitude
# take the max by absolute value and keep its sign
# from [3, -8, 5] I want -8
def max_magnitude(numbers: list[float]):
    extreme = max(numbers, key=abs)

# find the object with the highest attribute
# get the instance whose field is the maximum
# which of my Person objects has the greatest age
# which of `players` has the greatest "score" attribute
# maxBy on array of objects
def max_object(objects: list, attribute: str):
    best = max(objects, key=lambda obj: getattr(obj, attribute))

# find the item that minimizes a function
# use min with a key to choose the cheapest candidate
# which option has the lowest cost according to my scoring function
def min_by_key(items: list, cost: Callable):
    best = min(items, key=cost)

# get the range of a list of numbers
# subtract the minimum from the maximum
# how far apart are the highest and lowest values
def spread(numbers: list[float]):
    span = max(numbers) - min(numbers)

# find the index of the closest value
# locate the position of the number nearest to a target
# which slot of my list best approximates 2.7
def nearest_index(values: list[float], target: float):
    position = min(range(len(values)), key=lambda i: abs(values[i] - target))

# find the largest value below a limit
# get the closest number that is less than a threshold
# what is the most expensive price still under my budget
def largest_below(values: list[float], limit: float):
    best = max((value for value in values if value < limit), default=None)

# find all indices of a value in a list
# get every position where an element occurs
# list.index only tells me about the first match
# every position where "x" occurs in list `cells`
# index() only returns first occurrence
def all_indices(items: list, target: object):
    positions = [i for i, item in enumerate(items) if item == target]

# find the last index of a value in a list
# locate the final occurrence of an element
# is there something like rindex for lists
# final position of "end" in list `tokens`
# lastIndexOf for arrays
def last_index(items: list, target: object):
    position = len(items) - 1 - items[::-1].index(target)

# get the index of an item or -1
# look up a list position without raising when it is absent
# ValueError: x is not in list when calling index
# position of `name` in list `names`, -1 if absent
# list.index raises ValueError when not found
def index_or_minus_one(items: list, target: object):
    position = items.index(target) if target in items else -1

# find an item in a list starting from a position
# search for the next occurrence after a given index
# skip the first few elements when calling list.index
def index_from(items: list, target: object, start: int):
    position = items.index(target, start)

# find the index of the first item matching a condition
# get the position where a predicate first holds
# what is Python's version of findIndex
# position of the first of `rows` passing `is_header`
# JavaScript findIndex equivalent
def find_index(items: list, predicate: Callable):
    position = next((i for i, item in enumerate(items) if predicate(item)), -1)

# get the indices of items matching a condition
# collect all positions where a test passes
# something like numpy where for an ordinary list
def matching_indices(items: list, predicate: Callable):
    positions = [i for i, item in enumerate(items) if predicate(item)]

# get the indices of True values
# list the positions of the nonzero entries
# [False, True, True] should give [1, 2]
def true_indices(flags: list[bool]):
    positions = [i for i, flag in enumerate(flags) if flag]

# find the last item matching a condition
# search a list backwards for an element that passes a test
# I want the most recent entry that satisfies my predicate
def find_last(items: list, predicate: Callable):
    found = next((item for item in reversed(items) if predicate(item)), None)

# get the first non-None value
# coalesce a list of optional values
# use whichever of these settings is actually set first
# first of `candidates` that isn't None
# null coalescing over several values
def coalesce(values: list):
    first = next((value for value in values if value is not None), None)

# find the first value greater than a threshold
# get the earliest number that exceeds a limit
# which reading is the first to go over 100
def first_above(values: list[float], threshold: float):
    first = next((value for value in values if value > threshold), None)

# find an object in a list by attribute
# look up the instance whose field equals a value
# get the user with id 42 out of my list of objects
# the one in `users` whose "id" attribute equals `user_id`
# searching array of objects by property
def find_object(objects: list, attribute: str, value: object):
    found = next((obj for obj in objects if getattr(obj, attribute) == value), None)

# check if a list is empty
# test whether a sequence has no elements
# did I get zero results back
# does list `errors` have nothing in it
# isEmpty for arrays
def is_empty(items: list):
    empty = len(items) == 0

# check if an index exists in a list
# test that a position is within bounds
# how to know beforehand whether items[i] will fail
def index_in_bounds(items: list, index: int):
    valid = 0 <= index < len(items)

# get a list element with a default
# safely read an index that may be out of range
# avoid IndexError: list index out of range
# element 2 of list `parts`, or "" if too short
# avoiding list index out of range
def get_or_default(items: list, index: int, default: object):
    item = items[index] if -len(items) <= index < len(items) else default

# get the middle element of a list
# pick the item at the center position
# from [1, 2, 3, 4, 5] take the 3
def middle_item(items: list):
    middle = items[len(items) // 2]

# get the next item in a list, wrapping around
# find the element following a given one in circular order
# after the last player it should be the first player's turn again
def next_circular(items: list, current: object):
    following = items[(items.index(current) + 1) % len(items)]

# check if all elements are equal
# test whether a list holds only one distinct value
# is every item in here identical
# is every entry of `lengths` the same
# checking array holds identical values
def all_equal(items: list):
    identical = len(set(items)) <= 1

# check if all values are true
# test that every flag in a list is truthy
# did each one of the checks pass
# did every one of `checks` pass
# AND-ing a list of booleans
def all_true(flags: list[bool]):
    passed = all(flags)

# check if any value is true
# test whether at least one element is truthy
# OR together a whole list of booleans
# is at least one of `checks` true
# OR-ing a list of booleans
def any_true(flags: list[bool]):
    found = any(flags)

# check if all values are false
# test that a list contains nothing but zeros or empty values
# is none of the flags set
def none_true(flags: list[bool]):
    all_false = not any(flags)

# check if all items satisfy a condition
# test a predicate against every element
# what is the equivalent of JavaScript's every
# does `is_valid` hold for each of `rows`
# JavaScript Array.every equivalent
def all_match(items: list, predicate: Callable):
    valid = all(predicate(item) for item in items)

# check that exactly one value is true
# test that a single flag is set and no more
# only one of these options may be given
def exactly_one(flags: list):
    only_one = sum(map(bool, flags)) == 1

# check if a list contains None
# detect a missing value among the elements
# is any of my arguments null
def contains_none(values: list):
    has_none = any(value is None for value in values)

# check if all numbers are in a range
# verify every value lies between two bounds
# are all the percentages from 0 to 100
def all_in_range(values: list[float], low: float, high: float):
    within = all(low <= value <= high for value in values)

# check if all items are strings
# validate the type of every element in a list
# is this really a list of str
def all_strings(items: list):
    valid = all(isinstance(item, str) for item in items)

# check if a list contains all items of another
# test that every required element is present in a list
# do I have each of the needed ingredients
# does list `columns` include everything in `required`
# containsAll for arrays
def contains_all(items: list, required: list):
    complete = all(item in items for item in required)

# check if two lists share an element
# test whether any item of one list appears in another
# does the user have at least one of the allowed roles
# do `roles` and `allowed` have anything in common
# testing if any element of one array is in another
def lists_overlap(first: list, second: list):
    overlap = any(item in second for item in first)

# check if a list contains a sublist
# search for a contiguous run of elements inside a list
# does [2, 3] appear back to back in [1, 2, 3, 4]
def contains_sublist(items: list, part: list):
    found = any(items[i:i + len(part)] == part for i in range(len(items) - len(part) + 1))

# check if a list is a subsequence of another
# test that items appear in order though not necessarily adjacent
# can I get [1, 4] by deleting elements from [1, 2, 3, 4]
def is_subsequence(part: list, items: list):
    remaining = iter(items)
    found = all(item in remaining for item in part)

# check if a list starts with another list
# test whether one sequence is a prefix of another
# I need startswith but for lists
def list_starts_with(items: list, prefix: list):
    matches = items[:len(prefix)] == prefix

# check if a string is in a list ignoring case
# case-insensitive membership test
# "ADMIN" should be found in ["admin", "guest"]
# is `name` in list `reserved`, whatever the casing
# case-insensitive array membership
def in_list_caseless(words: list[str], word: str):
    found = word.casefold() in (candidate.casefold() for candidate in words)

# check if any string in a list contains a substring
# test for a partial match among the list entries
# does some line mention "error"
# does some entry of `lines` mention "timeout"
# checking for substring within list items
def any_contains(lines: list[str], substring: str):
    found = any(substring in line for line in lines)

# compare two lists ignoring order
# check that two lists hold the same elements in any arrangement
# [1, 2, 3] and [3, 1, 2] should count as equal
# do lists `got` and `want` hold the same things in any order
# unordered array equality
def same_elements(first: list, second: list):
    same = sorted(first) == sorted(second)

# compare two lists element by element
# get a boolean for each position telling whether the values match
# mark each answer right or wrong against the key
def compare_pairwise(first: list, second: list):
    matches = [a == b for a, b in zip(first, second)]

# find the positions where two lists differ
# get the indices of mismatched elements
# which entries changed between the old and the new list
def differing_positions(first: list, second: list):
    positions = [i for i, (a, b) in enumerate(zip(first, second)) if a != b]

# count matching positions in two lists
# tally how many predictions equal their labels
# how many answers agree with the solution sheet
def count_matches(first: list, second: list):
    matches = sum(a == b for a, b in zip(first, second))

# count items matching a condition
# tally the elements for which a predicate is true
# is there a countif for Python lists
# how many of `orders` pass `is_late`
# COUNTIF over a list
def count_if(items: list, predicate: Callable):
    total = sum(1 for item in items if predicate(item))

# count values greater than a threshold
# tally the numbers above a limit
# how many students scored over 90
def count_above(values: list[float], threshold: float):
    total = sum(value > threshold for value in values)

# count the True values in a list
# tally the booleans that are set
# how many of the checks succeeded
# how many of `passed` are True
# summing booleans
def count_true(flags: list[bool]):
    total = flags.count(True)

# count the non-None items
# tally the entries of a list that have a value
# how many fields were filled in rather than null
def count_present(values: list):
    total = sum(value is not None for value in values)

# count unique values in a list
# get the number of distinct elements
# how many different visitors are in this log
# how many different entries `visitors` has
# number of distinct elements in array
def count_distinct(items: list):
    distinct = len(set(items))

# count the items in a generator
# get the length of an iterator by consuming it
# object of type 'generator' has no len()
def count_iterable(items: Iterable):
    total = sum(1 for _ in items)

# get the percentage of items matching a condition
# compute the share of a list that passes a test
# what proportion of the requests failed
def percent_matching(items: list, predicate: Callable):
    percent = 100 * sum(1 for item in items if predicate(item)) / len(items)

# find the most frequent element without Counter
# get the item that occurs most using max and list.count
# which value shows up more than any other, with no imports
def most_frequent(items: list):
    winner = max(items, key=items.count)

# find the first duplicate in a list
# get the earliest element that has been seen before
# which id is the first to repeat
def first_duplicate(items: list):
    seen = set()
    duplicate = None
    for item in items:
        if item in seen:
            duplicate = item
            break
        seen.add(item)

# find the missing numbers in a sequence
# list the gaps in a run of integers
# [1, 2, 5, 7] is lacking 3, 4 and 6
def missing_numbers(numbers: list[int]):
    missing = sorted(set(range(min(numbers), max(numbers) + 1)) - set(numbers))

# find two numbers that add up to a target
# solve two sum and get the pair of indices
# which two prices together make exactly my total
def two_sum(numbers: list[int], target: int):
    seen = {}
    pair = None
    for i, number in enumerate(numbers):
        if target - number in seen:
            pair = (seen[target - number], i)
            break
        seen[number] = i

# find local maxima in a list
# get the indices of values higher than both neighbours
# where are the peaks in my readings, without scipy
def local_maxima(values: list[float]):
    peaks = [i for i in range(1, len(values) - 1) if values[i - 1] < values[i] > values[i + 1]]

# find where the value changes in a list
# get the indices at which an element differs from the previous one
# at what points does the status flip
def change_points(items: list):
    changes = [i for i in range(1, len(items)) if items[i] != items[i - 1]]

# find the maximum subarray sum
# run Kadane's algorithm over a list
# what is the best total of any contiguous stretch of numbers
def max_subarray(numbers: list[int]):
    best = current = numbers[0]
    for number in numbers[1:]:
        current = max(number, current + number)
        best = max(best, current)

# get the average of a list
# divide the sum by the count to get the mean
# what is the average grade, without importing anything
# mean of the numbers in `grades`
# averaging an array
def average(numbers: list[float]):
    mean = sum(numbers) / len(numbers)

# average a list that may be empty
# compute the mean and fall back to zero with no data
# ZeroDivisionError when averaging no values
def average_or_zero(numbers: list[float]):
    mean = sum(numbers) / len(numbers) if numbers else 0.0

# sum the squares of a list
# add up each number multiplied by itself
# [1, 2, 3] should give 1 + 4 + 9
def sum_of_squares(numbers: list[float]):
    total = sum(number ** 2 for number in numbers)

# sum only the positive numbers
# add up the values greater than zero
# total the deposits and leave out the withdrawals
def sum_positive(numbers: list[float]):
    total = sum(number for number in numbers if number > 0)

# sum a list of numeric strings
# add up numbers that are stored as text
# unsupported operand 'int' and 'str' when I call sum
def sum_strings(values: list[str]):
    total = sum(map(float, values))

# sum a list ignoring None
# total the values and skip the missing ones
# adding up my column fails on the null entries
def sum_skipping_none(values: list[float | None]):
    total = sum(value for value in values if value is not None)

# sum an attribute over a list of objects
# total one field of every instance
# add up the price of all Product objects in the cart
def sum_attribute(objects: list, attribute: str):
    total = sum(getattr(obj, attribute) for obj in objects)

# sum the numbers from 1 to n
# add up a range of integers
# what is 1 + 2 + ... + 100
def sum_to_n(n: int):
    total = sum(range(1, n + 1))

# compute the dot product of two lists
# multiply matching elements and add up the results
# total cost from a list of prices and a list of quantities
def dot_product(first: list[float], second: list[float]):
    total = sum(a * b for a, b in zip(first, second))


# sort a list of dicts by a key descending
# order records by a field from highest to lowest
# put the entries with the latest date first
# sort by a field, newest or largest first
def sort_records_descending(records: list[dict], key: str):
    ordered = sorted(records, key=lambda record: record[key], reverse=True)


# find the object with the smallest attribute
# get the instance whose field is lowest
# pick the cheapest, shortest or earliest of some objects
# min of a list by attribute
def min_by_attribute(objects: list, attribute: str):
    smallest = min(objects, key=operator.attrgetter(attribute))
