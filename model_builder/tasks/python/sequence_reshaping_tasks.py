import ast
import heapq
import itertools
import math
import operator
import random
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from functools import reduce

# flatten a list of lists with reduce
# fold sublists into one list by in-place concatenation
# reduce flatten list
# collapse `groups` into one list using functools.reduce
def flatten_reduce(groups: list[list]):
    flat = reduce(operator.iconcat, groups, [])

# flatten a list of lists with sum
# what is the trick that adds sublists onto an empty list
# sum lists concatenate
# add up the small lists in `parts` starting from []
def flatten_sum(parts: list[list]):
    flat = sum(parts, [])

# get the nesting depth of a list
# how many levels of sublists does this go down
# nested list depth
# count the levels in `data`, so [1, [2, [3]]] gives 3
def nesting_depth(nested: list):
    depth = 0
    level = [nested]
    while level:
        depth += 1
        level = [child for item in level for child in item if isinstance(child, list)]

# check if a list is nested
# does this list have any other list inside
# list contains sublists
# test whether any element of `data` is itself a list
def is_nested(items: list):
    nested = any(isinstance(item, list) for item in items)

# reshape a flat list like another nested list
# undo a flatten by restoring the original row lengths
# unflatten list same shape
# regroup `values` into sublists as long as those of `template`
def unflatten_like(values: list, template: list[list]):
    iterator = iter(values)
    rows = [[next(iterator) for _ in row] for row in template]

# apply a function to every leaf of a nested list
# transform the values at any depth but keep the structure
# recursive map nested list
# run `convert` on each number in `tree`, however deep
def map_leaves(nested: list, func: Callable):
    def walk(item):
        return [walk(child) for child in item] if isinstance(item, list) else func(item)
    mapped = walk(nested)

# convert nested tuples to nested lists
# make a tuple of tuples mutable at every level
# deep tuple to list
# turn `frozen` such as (1, (2, 3)) into [1, [2, 3]]
def thaw_tuples(nested: tuple):
    def thaw(item):
        return [thaw(child) for child in item] if isinstance(item, tuple) else item
    lists = thaw(nested)

# get the unique values in a list of lists
# which distinct elements appear across all the sublists
# unique items nested list
# collect each value of `rows` once, in first-seen order
def unique_across(rows: list[list]):
    unique = list(dict.fromkeys(itertools.chain.from_iterable(rows)))

# find the longest sublist
# which inner list has the most elements
# longest list in list of lists
# pick the row of `groups` with the greatest length
def longest_sublist(rows: list[list]):
    longest = max(rows, key=len, default=[])

# get the last element of each sublist
# pull the final entry out of every row that has one
# last item each inner list
# take index -1 from every list in `paths`
def last_of_each(rows: list[list]):
    lasts = [row[-1] for row in rows if len(row) > 0]

# find which sublist contains a value
# in which group does this element live
# index of inner list containing item
# get the position of the list in `teams` that has "bob"
def sublist_index(rows: list[list], value: object):
    position = next((i for i, row in enumerate(rows) if value in row), None)

# count identical sublists
# Counter says unhashable type list when I tally my rows
# count occurrences list of lists
# tally how often each row of `baskets` is repeated
def count_rows(rows: list[list]):
    counts = Counter(map(tuple, rows))

# intersect two lists of lists
# which rows are present in both tables
# common sublists
# keep the rows of `old_rows` that also appear in `new_rows`
def common_rows(first: list[list], second: list[list]):
    known = set(map(tuple, second))
    common = [row for row in first if tuple(row) in known]

# merge lists that share an element
# combine overlapping groups until none have anything in common
# merge overlapping sets
# join the groups in `clusters`, so [1, 2] and [2, 3] become {1, 2, 3}
def merge_sharing(groups: list[list]):
    merged = []
    for group in map(set, groups):
        touching = [other for other in merged if not group.isdisjoint(other)]
        merged = [other for other in merged if group.isdisjoint(other)]
        merged.append(group.union(*touching))

# remove sublists contained in other sublists
# keep only the groups that are not part of a bigger group
# drop subsets keep maximal sets
# discard from `itemsets` each one that another includes
def maximal_groups(groups: list[list]):
    maximal = [group for group in groups if not any(set(group) < set(other) for other in groups)]

# remove a value from every sublist
# delete one element from all the inner lists in place
# nested list remove item
# take every 0 out of each row of `grid`
def remove_from_rows(rows: list[list], value: object):
    for row in rows:
        while value in row:
            row.remove(value)

# prepend a value to every sublist
# put the same thing at the front of each row
# insert at start of each inner list
# add "2024" as the first cell of all `rows`
def prepend_to_rows(rows: list[list], value: object):
    for row in rows:
        row.insert(0, value)

# join each sublist into a string
# turn rows of words back into sentences
# list of lists to list of strings
# glue every row of `tokens` together with " "
def join_rows(rows: list[list], separator: str):
    lines = [separator.join(map(str, row)) for row in rows]

# split every string in a list
# turn delimited lines into a list of lists
# split each element by delimiter
# break each of `lines` on ";"
def split_each(lines: list[str], separator: str):
    rows = [line.split(separator) for line in lines]

# split strings in a list and flatten the result
# some of my entries hold several comma-joined values
# split list items into one list
# expand `tags` like ["a,b", "c"] to ["a", "b", "c"] on ","
def split_and_flatten(entries: list[str], separator: str):
    values = [part.strip() for entry in entries for part in entry.split(separator)]

# keep the part before a delimiter in each list item
# cut the tail off all my strings at a separator
# split list elements keep first part
# trim each of `entries` at the first "\t"
def heads_of_each(entries: list[str], separator: str):
    heads = [entry.partition(separator)[0] for entry in entries]

# join adjacent strings in pairs
# concatenate the elements two by two
# merge every two list items
# turn `parts` ["a", "b", "c", "d"] into ["ab", "cd"]
def join_pairs(parts: list[str]):
    joined = ["".join(parts[i:i + 2]) for i in range(0, len(parts), 2)]

# merge a range of list items into one string
# replace several neighbouring elements by their concatenation
# join slice of list in place
# fuse `words` from index 3 up to 6 into a single entry
def merge_slice(words: list[str], start: int, stop: int):
    words[start:stop] = ["".join(words[start:stop])]

# parse a string representation of a list
# I have the text "['a', 'b']" and need the real list
# stringified list to list
# read the list literal in `raw` and strip each entry
def parse_list_literal(text: str):
    items = [str(item).strip() for item in ast.literal_eval(text)]

# convert a list of strings to a list of tuples
# each entry looks like "(1, 2)" and should become a real pair
# parse tuple strings
# evaluate the literals in `coords` safely
def parse_tuple_strings(entries: list[str]):
    pairs = [ast.literal_eval(entry) for entry in entries]

# convert each field of a row with its own type
# cast the columns using a parallel list of converters
# apply list of functions to list of values
# convert `fields` using (str, int, float)
def convert_fields(row: list[str], converters: list[Callable]):
    converted = [convert(field) for convert, field in zip(converters, row)]

# wrap each list item in a tuple
# executemany wants one-element rows but I have plain values
# list to list of 1-tuples
# turn `ids` [1, 2] into [(1,), (2,)]
def wrap_in_tuples(items: list):
    rows = list(zip(items))

# pair every list item with a constant
# attach the same label to each element as a tuple
# zip list with single value
# make (item, 0) pairs from `names`
def pair_with_constant(items: list, value: object):
    pairs = list(zip(items, itertools.repeat(value)))

# convert a list to index and value pairs
# number the elements and keep the result as tuples
# enumerate to list of tuples
# pair each of `names` with its rank starting at 1
def numbered_pairs(items: list, start: int):
    numbered = list(enumerate(items, start))

# zip two lists into a list of lists
# I want mutable pairs instead of tuples from zip
# zip to lists not tuples
# combine `xs` and `ys` as [[x, y], ...]
def zip_to_lists(first: list, second: list):
    rows = [list(pair) for pair in zip(first, second)]

# zip two nested lists cell by cell
# pair the matching entries of two grids
# zip 2d lists
# combine `tokens` and `tags` row by row into tuples
def zip_nested(first: list[list], second: list[list]):
    paired = [list(zip(left, right)) for left, right in zip(first, second)]

# unpack a list into a fixed number of values
# avoid "not enough values to unpack" by filling with None
# unpack with defaults
# take exactly 3 values from `parts`, padded with None
def unpack_padded(items: list, count: int):
    values = tuple(itertools.islice(itertools.chain(items, itertools.repeat(None)), count))

# split an iterable into head and tail
# separate the first element from all the rest
# first and rest unpack
# take the header off `rows` and keep the remainder as a list
def head_and_tail(items: Iterable):
    iterator = iter(items)
    head = next(iterator)
    tail = list(iterator)

# get the only element of a collection
# extract the single member and fail if there are more
# single item from set
# unpack the one value in `matches` or raise ValueError
def only_element(items: list):
    if len(items) != 1:
        raise ValueError(f"expected one item, got {len(items)}")
    item = items[0]

# deal a list into n groups in turn
# distribute elements like cards, one to each pile
# split list alternating
# spread `jobs` over 4 lists by striding
def deal_groups(items: list, count: int):
    groups = [items[i::count] for i in range(count)]

# split a list into chunks counting from the end
# group elements so that the short chunk comes first
# chunk list from right
# cut `digits` into groups of 3 from the back
def chunks_from_end(items: list, size: int):
    chunks = [items[max(end - size, 0):end] for end in range(len(items), 0, -size)][::-1]

# split a list into overlapping chunks
# windows of a given size that advance by a step
# sliding window with stride list
# cut `samples` into windows of 100 every 50 items
def strided_windows(items: list, size: int, step: int):
    windows = [items[i:i + size] for i in range(0, len(items) - size + 1, step)]

# slide a window over a generator
# rolling tuples from a stream that cannot be sliced
# rolling window iterator deque
# pass the last 3 items of `stream` to `handle` at each step
def stream_windows(items: Iterable, size: int, handle: Callable):
    window = deque(maxlen=size)
    for item in items:
        window.append(item)
        if len(window) == size:
            handle(tuple(window))

# split a list where the gap is too large
# cluster sorted numbers that lie close together
# group nearby numbers
# start a new group in `times` whenever the jump exceeds 10
def cluster_by_gap(numbers: list[float], gap: float):
    groups = []
    for number in sorted(numbers):
        if groups and number - groups[-1][-1] <= gap:
            groups[-1].append(number)
        else:
            groups.append([number])

# split a list into increasing runs
# break a sequence each time the value stops going up
# ascending sublists
# cut `readings` [1, 2, 1, 3] into [[1, 2], [1, 3]]
def increasing_runs(numbers: list[float]):
    runs = []
    for number in numbers:
        if not runs or number <= runs[-1][-1]:
            runs.append([])
        runs[-1].append(number)

# start a new sublist at each header item
# group lines under the heading that precedes them
# split list keep delimiter element
# section `lines` wherever one begins with ">"
def split_at_headers(lines: list[str], prefix: str):
    sections = []
    for line in lines:
        if line.startswith(prefix) or not sections:
            sections.append([])
        sections[-1].append(line)

# split a list into batches with a maximum total
# fill each group until the next number would exceed the limit
# chunk list by sum
# pack `sizes` in order into batches of at most 1000
def batches_by_total(numbers: list[int], limit: int):
    batches = []
    for number in numbers:
        if not batches or sum(batches[-1]) + number > limit:
            batches.append([])
        batches[-1].append(number)

# split numbers into groups with similar sums
# balance the load by giving each job to the lightest worker
# greedy partition equal sums
# share `durations` among 3 buckets as evenly as is easy
def balanced_groups(numbers: list[float], count: int):
    groups = [[] for _ in range(count)]
    for number in sorted(numbers, reverse=True):
        min(groups, key=sum).append(number)

# split a list at the first occurrence of a value
# get what comes before and after a marker element
# partition list at element
# divide `args` around "--"
def split_at_value(items: list, value: object):
    position = items.index(value)
    before, after = items[:position], items[position + 1:]

# get the list items between two values
# slice from one known element up to another
# sublist between elements
# take what lies between "start" and "end" in `tokens`
def between_values(items: list, first: object, last: object):
    start = items.index(first) + 1
    between = items[start:items.index(last, start)]

# get the item before a value in a list
# what precedes this element, if anything
# previous element by value
# find the entry of `steps` just ahead of "review"
def item_before(items: list, value: object):
    position = items.index(value)
    previous = items[position - 1] if position else None

# get the items around an index
# take a few neighbours on each side without going out of bounds
# list context window
# slice 2 entries either side of `hit` in `lines`
def items_around(items: list, index: int, radius: int):
    nearby = items[max(index - radius, 0):index + radius + 1]

# slice a list with wraparound
# continue from the beginning when the slice runs past the end
# circular slice
# take 5 items of `ring` starting at 8, wrapping round
def circular_slice(items: list, start: int, count: int):
    taken = [items[i % len(items)] for i in range(start, start + count)]

# rotate a list to start at a value
# reorder a cycle so a chosen element comes first
# rotate list to element
# make `days` begin with "Wed"
def rotate_to(items: list, value: object):
    position = items.index(value)
    rotated = items[position:] + items[:position]

# get all rotations of a sequence
# list every cyclic shift of a word
# cyclic permutations
# turn `word` "abc" into "abc", "bca", "cab"
def all_rotations(text: str):
    rotations = [text[i:] + text[:i] for i in range(len(text))]

# get all prefixes of a list
# build growing slices from the first element onwards
# cumulative sublists
# turn `steps` [1, 2, 3] into [1], [1, 2], [1, 2, 3]
def all_prefixes(items: list):
    prefixes = [items[:end] for end in range(1, len(items) + 1)]

# get every list with one item left out
# for each element, what are all the others
# leave one out list
# make the copies of `players` that each skip one position
def leave_one_out(items: list):
    others = [items[:i] + items[i + 1:] for i in range(len(items))]

# swap adjacent items in a list
# exchange the elements pair by pair
# pairwise swap list
# turn `values` [1, 2, 3, 4] into [2, 1, 4, 3]
def swap_adjacent(items: list):
    for i in range(0, len(items) - 1, 2):
        items[i], items[i + 1] = items[i + 1], items[i]

# insert an item after every nth element
# put a marker into a list at regular intervals
# insert every n items
# add "|" to `cells` after each 3 entries
def insert_every(items: list, value: object, step: int):
    for position in range(len(items) // step * step, 0, -step):
        items.insert(position, value)

# replace a list item with several items
# expand one element into many at the same position
# splice list in place of element
# substitute `extras` for "ALL" in `options`
def splice_value(items: list, value: object, replacements: list):
    position = items.index(value)
    items[position:position + 1] = replacements

# set several list items by index
# assign new values at a list of positions
# update list multiple indices
# write `updates` into `row` at `positions`
def assign_at(items: list, indices: list[int], values: list):
    for index, value in zip(indices, values):
        items[index] = value

# grow a list to assign past its end
# "list assignment index out of range" when I set a far position
# auto extend list index
# store `value` at index 10 of `slots`, padding with None
def assign_growing(items: list, index: int, value: object):
    items.extend([None] * (index + 1 - len(items)))
    items[index] = value

# remove the last occurrence of a value from a list
# list.remove takes the first match but I want the final one
# remove from right list
# delete the rightmost 3 in `history`
def remove_last(items: list, value: object):
    del items[len(items) - 1 - items[::-1].index(value)]

# remove leading items equal to a value
# like lstrip but for a list
# strip leading zeros list
# drop the 0 entries at the front of `digits`
def strip_leading(items: list, value: object):
    stripped = list(itertools.dropwhile(lambda item: item == value, items))

# remove duplicates keeping the last occurrence
# dedupe a list so that later entries win the position
# unique keep last
# keep only the final appearance of each page in `visited`
def unique_keep_last(items: list):
    unique = list(dict.fromkeys(reversed(items)))[::-1]

# keep at most n copies of each item
# limit how many times a value may repeat in a list
# cap duplicates list
# allow each value of `votes` no more than 2 times
def limit_repeats(items: list, limit: int):
    seen = Counter()
    kept = []
    for item in items:
        seen[item] += 1
        if seen[item] <= limit:
            kept.append(item)

# remove duplicate objects by an attribute
# keep one instance for each distinct value of a field
# unique objects by property
# dedupe `users` on "email", the last one winning
def unique_by_attribute(objects: list, name: str):
    unique = list({getattr(obj, name): obj for obj in objects}.values())

# remove nearly equal floats from a list
# dedupe numbers that differ only by rounding noise
# unique floats tolerance
# merge values of `roots` closer than 1e-6
def unique_floats(numbers: list[float], tolerance: float):
    unique = []
    for number in sorted(numbers):
        if not unique or not math.isclose(number, unique[-1], abs_tol=tolerance):
            unique.append(number)

# remove strings that are substrings of others
# keep only the phrases not contained in a longer one
# filter out substrings list
# drop "new" from `terms` when "new york" is there too
def drop_contained(strings: list[str]):
    kept = [text for text in strings if not any(text != other and text in other for other in strings)]

# number the repeats of each list item
# is this the first, second or third time the value shows up
# running occurrence count
# map `codes` ["a", "b", "a"] to [1, 1, 2]
def occurrence_numbers(items: list):
    counters = defaultdict(lambda: itertools.count(1))
    numbers = [next(counters[item]) for item in items]

# find the nth occurrence of a value in a list
# where does this element appear for the third time
# nth index list
# get the position of occurrence 2 of "x" in `marks`
def nth_index(items: list, value: object, n: int):
    position = [i for i, item in enumerate(items) if item == value][n - 1]

# find where a sublist starts
# get all the positions at which a pattern occurs in a sequence
# index of subsequence in list
# locate [1, 2] inside `signal`
def sublist_positions(items: list, pattern: list):
    starts = [i for i in range(len(items) - len(pattern) + 1) if items[i:i + len(pattern)] == pattern]

# find the first index where two lists differ
# at which point do these sequences diverge
# first mismatch position
# compare `expected` with `actual` and give the earliest differing index
def first_mismatch(first: list, second: list):
    missing = object()
    pairs = itertools.zip_longest(first, second, fillvalue=missing)
    position = next((i for i, (left, right) in enumerate(pairs) if left != right), None)

# get the positions of one list's items in another
# translate values into their indices in a reference list
# indices of multiple elements
# look up where each of `wanted` sits in `header`
def positions_in(wanted: list, reference: list):
    positions = [reference.index(item) for item in wanted]

# check for equal neighbours in a list
# does any value appear twice in a row
# adjacent duplicates check
# test whether `rolls` has two consecutive equal entries
def has_adjacent_repeat(items: list):
    repeated = any(left == right for left, right in itertools.pairwise(items))

# check if a list is monotonic
# do the values only ever go in one direction
# monotonic increasing or decreasing
# test that `levels` never both rises and falls
def is_monotonic(numbers: list[float]):
    steps = list(itertools.pairwise(numbers))
    monotonic = all(a <= b for a, b in steps) or all(a >= b for a, b in steps)

# check if two lists are rotations of each other
# are these sequences the same when read as a circle
# circularly identical lists
# test whether `ring_b` is `ring_a` shifted round
def same_cycle(first: list, second: list):
    same = first == second or any(first[i:] + first[:i] == second for i in range(len(first)))

# count sign changes in a list
# how often do the numbers flip between positive and negative
# zero crossings list
# count the neighbours in `deltas` with opposite signs
def count_sign_changes(numbers: list[float]):
    changes = sum(a * b < 0 for a, b in itertools.pairwise(numbers))

# get the midpoints between consecutive values
# average each number with the next one
# bin edges to centers list
# turn `edges` [0, 2, 6] into [1.0, 4.0]
def midpoints(numbers: list[float]):
    middles = [(a + b) / 2 for a, b in itertools.pairwise(numbers)]

# average every n items of a list
# downsample by taking the mean of each block
# block average list
# reduce `readings` to one mean per 60 values
def block_means(numbers: list[float], size: int):
    blocks = [numbers[i:i + size] for i in range(0, len(numbers), size)]
    means = [sum(block) / len(block) for block in blocks]

# add lists of different lengths
# element-wise sum where the shorter list counts as zeros
# sum uneven lists
# add `a` [1, 2, 3] and `b` [10] to get [11, 2, 3]
def add_uneven(first: list[float], second: list[float]):
    totals = [a + b for a, b in itertools.zip_longest(first, second, fillvalue=0)]

# get the element-wise maximum of two lists
# keep the bigger number at each position
# pairwise max two lists
# take the higher of `morning` and `evening` index by index
def elementwise_max(first: list[float], second: list[float]):
    highest = list(map(max, first, second))

# fill the gaps of one list from another
# use the second list's value wherever the first has None
# coalesce two lists
# patch the None entries of `primary` with `backup`
def coalesce_lists(first: list, second: list):
    merged = [b if a is None else a for a, b in zip(first, second)]

# clamp every value in a list
# limit all the numbers to a minimum and a maximum
# clip list values
# keep each of `pixels` between 0 and 255
def clamp_all(numbers: list[float], low: float, high: float):
    clamped = [min(max(number, low), high) for number in numbers]

# repeat list items by a list of counts
# expand values according to their frequencies
# repeat elements different times
# repeat each of `labels` as often as `counts` says
def repeat_by_counts(items: list, counts: list[int]):
    expanded = [item for item, count in zip(items, counts) for _ in range(count)]

# filter two parallel lists together
# drop the same positions from both lists based on the first
# filter paired lists keep aligned
# keep `scores` and `names` only where the score is above 50
def filter_parallel(values: list[float], labels: list, threshold: float):
    kept_labels = [label for value, label in zip(values, labels) if value > threshold]
    kept_values = [value for value in values if value > threshold]

# sort a list with one value pinned first
# alphabetical order except that a special entry leads
# sort keep item on top
# sort `countries` but put "USA" at the start
def sort_pinned(items: list[str], pinned: str):
    ordered = sorted(items, key=lambda item: (item != pinned, item))

# sort only part of a list
# order a slice and leave the other elements alone
# sort sublist in place
# sort `values` between index 2 and 7
def sort_slice(items: list, start: int, stop: int):
    items[start:stop] = sorted(items[start:stop])

# sort strings by a delimited field
# order lines on their second column like sort -k
# sort by split part
# order `names` by piece 1 after splitting on "_"
def sort_by_field(lines: list[str], separator: str, index: int):
    ordered = sorted(lines, key=lambda line: line.split(separator)[index])

# sort points by distance from a point
# order locations from nearest to farthest
# sort coordinates by proximity
# rank `stores` by how close they are to (0, 0)
def sort_by_distance(points: list[tuple[float, float]], origin: tuple[float, float]):
    ordered = sorted(points, key=lambda point: math.dist(point, origin))

# sort points around their center
# order polygon corners counterclockwise
# sort coordinates by angle
# arrange `corners` by angle about their centroid
def sort_by_angle(points: list[tuple[float, float]]):
    center_x, center_y = (sum(axis) / len(points) for axis in zip(*points))
    ordered = sorted(points, key=lambda point: math.atan2(point[1] - center_y, point[0] - center_x))

# sort a list containing NaN
# sorted gives a scrambled order when floats are nan
# sort nan last
# order `readings` with the NaN entries at the end
def sort_nan_last(numbers: list[float]):
    ordered = sorted(numbers, key=lambda number: (math.isnan(number), number))

# sort a list and keep the original indices
# remember where each value was before sorting
# sorted with original position
# get (index, value) pairs of `scores` ordered by value
def sort_with_indices(items: list):
    ordered = sorted(enumerate(items), key=operator.itemgetter(1))

# sort a list with random tie-breaking
# equal scores should come out in a different order each time
# sort shuffle ties
# order `entries` by `score_of`, settling draws by chance
def sort_random_ties(items: list, key: Callable):
    ordered = sorted(items, key=lambda item: (key(item), random.random()))

# get the largest distinct values
# top few numbers without counting repeats
# top n unique
# take the 3 highest different values from `scores`
def top_distinct(numbers: list[float], count: int):
    top = heapq.nlargest(count, set(numbers))

# get the distinct permutations of a list with repeats
# itertools.permutations gives me the same ordering many times
# unique permutations
# list each arrangement of `digits` [1, 1, 2] once
def distinct_permutations(items: list):
    arrangements = sorted(set(itertools.permutations(items)))

# list all one-to-one pairings of two lists
# every way to assign each worker a different job
# all matchings two lists
# pair `people` with `tasks` in all possible ways
def all_pairings(first: list, second: list):
    pairings = [list(zip(first, order)) for order in itertools.permutations(second, len(first))]

# skip items from inside a for loop
# jump over the next few iterations when I meet a marker
# advance iterator in loop
# copy `lines`, leaving out "SKIP" and the 2 entries after it
def skip_ahead(items: list, marker: object, count: int):
    kept = []
    iterator = iter(items)
    for item in iterator:
        if item == marker:
            deque(itertools.islice(iterator, count), maxlen=0)
        else:
            kept.append(item)

# collapse numbers into a range string
# summarize page numbers as "1-3,7,9-10"
# list to ranges string
# write `pages` compactly with hyphens for consecutive runs
def range_string(numbers: list[int]):
    parts = []
    for _, group in itertools.groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        parts.append(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]))
    summary = ",".join(parts)

# find the gaps between intervals
# which stretches are not covered by any booking
# free slots between ranges
# list the uncovered (start, end) spans between those in `busy`
def interval_gaps(intervals: list[tuple[int, int]]):
    gaps = []
    reach = None
    for start, end in sorted(intervals):
        if reach is not None and start > reach:
            gaps.append((reach, start))
        reach = end if reach is None else max(reach, end)

# find the interval containing a number
# which of my (low, high) ranges does the value fall in
# lookup value in list of ranges
# get the first span of `brackets` that includes 42
def containing_interval(intervals: list[tuple[float, float]], value: float):
    found = next(((low, high) for low, high in intervals if low <= value <= high), None)

# split a numeric range into equal subranges
# divide the work from 0 to n into start and end pairs
# partition range into parts
# cut 1000 rows into 4 (start, stop) spans
def split_range(total: int, parts: int):
    bounds = [total * i // parts for i in range(parts + 1)]
    spans = list(itertools.pairwise(bounds))

# join several ranges into one list
# I need the numbers of two separate intervals in a row
# concatenate ranges
# expand `spans` [(1, 3), (7, 8)] to [1, 2, 3, 7, 8]
def expand_spans(spans: list[tuple[int, int]]):
    numbers = [number for start, end in spans for number in range(start, end + 1)]

# sum the values of tuples with the same key
# combine (name, amount) pairs that repeat a name
# aggregate list of tuples
# total `sales` [("a", 1), ("a", 2)] into [("a", 3)]
def sum_pairs(pairs: list[tuple[str, int]]):
    totals = Counter()
    for key, amount in pairs:
        totals[key] += amount
    summed = list(totals.items())

# keep the highest value per key in a list of tuples
# best score for each player from (name, score) pairs
# max by first element tuples
# reduce `attempts` to one top result per name
def best_per_key(pairs: list[tuple[str, float]]):
    best = {}
    for key, value in pairs:
        best[key] = max(value, best.get(key, value))

# join two lists of tuples on the first element
# match up pairs that share an id
# inner join tuples
# combine `names` and `ages` into (id, name, age)
def join_tuples(first: list[tuple], second: list[tuple]):
    lookup = dict(second)
    joined = [(key, value, lookup[key]) for key, value in first if key in lookup]

# reorder the columns of a list of lists
# pick and rearrange the fields of each row by position
# select columns nested list
# keep columns [2, 0] of `rows`, in that order
def pick_columns(rows: list[list], indices: list[int]):
    picked = [list(map(row.__getitem__, indices)) for row in rows]

# remove empty columns from a list of lists
# drop the fields that are blank in every row
# delete blank columns nested list
# strip the all-"" columns out of `table`
def drop_empty_columns(rows: list[list[str]]):
    filled = [any(column) for column in zip(*rows)]
    trimmed = [list(itertools.compress(row, filled)) for row in rows]

# add a border around a 2D list
# surround a grid with a frame of filler cells
# pad matrix nested list
# put a ring of 0 around `board`
def pad_grid(grid: list[list], fill: object):
    width = len(grid[0]) + 2
    padded = [[fill] * width, *([fill, *row, fill] for row in grid), [fill] * width]

# get all diagonals of a 2D list
# collect every slanted line of a grid, not just the main one
# matrix diagonals nested list
# group the cells of `board` by column minus row
def all_diagonals(grid: list[list]):
    diagonals = defaultdict(list)
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            diagonals[c - r].append(cell)
