import bisect
import copy
import heapq
from array import array
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Iterable
from typing import NamedTuple

# count word frequencies in text
# tally how often each word of a string occurs with Counter
# build a bag of words from a document
# tally how often each word occurs in `article`
# word occurrence counting with Counter
def word_frequencies(text: str):
    counts = Counter(text.lower().split())

# count letter frequencies
# tally the alphabetic characters of a string, ignoring case
# how often does each letter appear in this text
# tally each letter of `message`
# character histogram of a string
def letter_frequencies(text: str):
    counts = Counter(char for char in text.lower() if char.isalpha())

# get the most common element of a list
# find the single most frequent item and its count with Counter
# which answer won the vote
# which value shows up most in `votes`
# finding the mode of an array
def most_common_item(items: list):
    item, count = Counter(items).most_common(1)[0]

# get the least common items
# find the n rarest entries of a Counter
# which words hardly ever occur
def least_common(counts: Counter, n: int):
    rarest = counts.most_common()[:-n - 1:-1]

# sort a Counter by count
# list all tallies from most to least frequent
# show my frequency table in descending order
# entries of Counter `hits` from most to least frequent
# ordering Counter results by frequency
def counter_ranking(counts: Counter):
    ranking = counts.most_common()

# get the total of a Counter
# add up all the tallies
# how many things did I count altogether
def counter_total(counts: Counter):
    total = counts.total()

# expand a Counter into a list
# repeat each element as many times as its count
# {"a": 2, "b": 1} should give ["a", "a", "b"]
def counter_elements(counts: Counter):
    items = list(counts.elements())

# merge several Counters
# add up a list of frequency tables
# combine the word counts of all my documents
def merge_counters(counters: list[Counter]):
    combined = sum(counters, Counter())

# drop rare items from a Counter
# keep the tallies that reach a minimum count
# ignore words seen fewer than five times
def frequent_only(counts: Counter, minimum: int):
    frequent = Counter({item: count for item, count in counts.items() if count >= minimum})

# find the items that occur only once
# get the non-repeated elements of a list
# from [1, 2, 2, 3] I want 1 and 3
def singletons(items: list):
    once = [item for item, count in Counter(items).items() if count == 1]

# sort a list by frequency
# order elements so that the most repeated come first
# [1, 2, 2] should become [2, 2, 1]
def sort_by_frequency(items: list):
    ordered = [item for item, count in Counter(items).most_common() for _ in range(count)]

# compare two lists as multisets
# check for equal element counts using Counter
# are these unsortable lists permutations of each other
def same_multiset(first: list, second: list):
    same = Counter(first) == Counter(second)

# intersect two lists keeping duplicates
# take the multiset overlap with Counter
# [1, 1, 2] and [1, 1, 3] share two ones
def multiset_intersection(first: list, second: list):
    common = list((Counter(first) & Counter(second)).elements())

# subtract lists respecting duplicates
# remove one occurrence for each item of another list
# [1, 1, 2] minus [1] should leave [1, 2]
def multiset_difference(first: list, second: list):
    remaining = list((Counter(first) - Counter(second)).elements())

# check if a word can be made from given letters
# test multiset inclusion with Counter
# do my Scrabble tiles spell this
def can_spell(word: str, letters: str):
    possible = Counter(word) <= Counter(letters)

# count records by a field
# tally a list of dicts on one key with Counter
# how many orders are there per status
def count_by_field(records: list[dict], key: str):
    counts = Counter(record[key] for record in records)

# count items across nested lists
# tally the elements of all sublists together
# how often is each tag used over all posts
def count_nested(groups: list[list]):
    counts = Counter(item for group in groups for item in group)

# count adjacent pairs
# tally bigrams of a sequence with Counter
# which word most often follows which
def count_bigrams(tokens: list[str]):
    counts = Counter(zip(tokens, tokens[1:]))

# count values in equal-width bins
# build a histogram of numbers without numpy
# how many ages fall in each decade
def bin_counts(values: list[int], width: int):
    counts = Counter(value // width * width for value in values)

# make duplicate names unique
# append a running number to repeated strings
# two "total" columns should become total and total_2
def number_duplicates(names: list[str]):
    seen = Counter()
    unique = []
    for name in names:
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name}_{seen[name]}")

# create a dict of lists
# make a defaultdict whose missing keys start as empty lists
# I want to append under a key without checking it exists
# start `groups` as a dict whose missing keys get an empty list
# multimap using defaultdict
def dict_of_lists():
    groups = defaultdict(list)

# create a dict of counters starting at zero
# make a defaultdict of int
# let me use += on keys I have not seen yet
# start `tally` as a dict where new keys begin at 0
# KeyError when doing += 1 on a new key
def dict_of_ints():
    counts = defaultdict(int)

# collect unique values per key
# group pairs into a defaultdict of sets
# which distinct pages did each user visit
def sets_per_key(pairs: list[tuple]):
    groups = defaultdict(set)
    for key, value in pairs:
        groups[key].add(value)

# create a dict with a custom default value
# make a defaultdict that gives a constant for unknown keys
# any missing entry should read "unknown"
def dict_with_default(default: object):
    data = defaultdict(lambda: default)

# create a nested defaultdict
# make a two-level table of counts
# I want table[a][b] += 1 to just work
def nested_counts():
    table = defaultdict(lambda: defaultdict(int))

# create an infinitely nested dict
# make an autovivifying tree from defaultdict
# assign to d[a][b][c] at any depth with no setup
def autovivify():
    def make_tree() -> defaultdict:
        return defaultdict(make_tree)
    tree = make_tree()

# convert a nested defaultdict to a regular dict
# turn two levels of defaultdicts into plain ones
# pickling my table fails on its lambda
def plain_nested(table: defaultdict[str, defaultdict]):
    plain = {key: dict(inner) for key, inner in table.items()}

# map each value to all its indices
# collect the positions of every element in a defaultdict
# where does each repeated item occur in my list
def positions_by_value(items: list):
    positions = defaultdict(list)
    for index, item in enumerate(items):
        positions[item].append(index)

# group anagrams
# bucket words by their sorted letters
# "eat", "tea" and "ate" belong together
def group_anagrams(words: list[str]):
    groups = defaultdict(list)
    for word in words:
        groups["".join(sorted(word))].append(word)

# average values per group
# compute the mean of a field for each category of records
# what is the typical salary by department, without pandas
def mean_per_group(records: list[dict], group_key: str, value_key: str):
    groups = defaultdict(list)
    for record in records:
        groups[record[group_key]].append(record[value_key])
    means = {group: sum(values) / len(values) for group, values in groups.items()}

# build an inverted index
# map each word to the documents that contain it
# make my texts searchable by keyword
def inverted_index(documents: dict[str, str]):
    index = defaultdict(set)
    for name, text in documents.items():
        for word in text.lower().split():
            index[word].add(name)

# create a queue from a list
# make a deque for fast operations at both ends
# list.pop(0) is too slow for my FIFO
# load `jobs` into a deque
# FIFO queue data structure from array
def make_deque(items: list):
    queue = deque(items)

# add several items to the front of a deque
# prepend a batch with extendleft and keep its order
# extendleft puts my elements in backwards
def prepend_many(queue: deque, items: list):
    queue.extendleft(reversed(items))

# drain a deque
# process queued items oldest first until none are left
# work through my FIFO in a while loop
def drain(queue: deque, handle: Callable):
    while queue:
        handle(queue.popleft())

# check if a deque is full
# compare a bounded deque's length with its maxlen
# has my rolling window filled up yet
def deque_full(queue: deque):
    full = len(queue) == queue.maxlen

# drop old timestamps from a deque
# expire the entries that fall outside a sliding time window
# count only the requests of the last minute
def expire_old(timestamps: deque[float], cutoff: float):
    while timestamps and timestamps[0] < cutoff:
        timestamps.popleft()

# get the last item of an iterator
# exhaust a generator and keep its final value
# I cannot use [-1] on a generator
def last_of_iterator(items: Iterable):
    tail = deque(items, maxlen=1)
    last = tail[0] if tail else None

# compute a rolling average over a stream
# keep a bounded deque of recent values and average it
# smooth live readings as they arrive
def rolling_average(values: Iterable[float], size: int):
    window = deque(maxlen=size)
    averages = []
    for value in values:
        window.append(value)
        averages.append(sum(window) / len(window))

# breadth-first search a graph
# get the hop count to every node using a deque
# how many steps away is each friend of a friend
def bfs_distances(graph: dict[str, list[str]], start: str):
    distances = {start: 0}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for neighbour in graph.get(node, []):
            if neighbour not in distances:
                distances[neighbour] = distances[node] + 1
                queue.append(neighbour)

# create an OrderedDict sorted by key
# build an ordered dictionary from sorted items
# older code expects an OrderedDict in alphabetical order
def sorted_ordered_dict(data: dict):
    ordered = OrderedDict(sorted(data.items()))

# move a key to the front of an OrderedDict
# make an entry the first with move_to_end
# how do I prepend to an ordered dictionary
def key_to_front(data: OrderedDict, key: str):
    data.move_to_end(key, last=False)

# pop the first item of an OrderedDict
# remove the oldest entry with popitem
# use an ordered dictionary as a FIFO
def pop_first_entry(data: OrderedDict):
    key, value = data.popitem(last=False)

# compare two dicts including order
# test equality of entries and their sequence with OrderedDict
# == says True although the keys are arranged differently
def equal_in_order(first: dict, second: dict):
    same = OrderedDict(first) == OrderedDict(second)

# add a scope to a ChainMap
# push a layer of overrides with new_child
# shadow some variables temporarily without touching the outer ones
def push_scope(scopes: ChainMap, overrides: dict):
    inner = scopes.new_child(overrides)

# flatten a ChainMap into a dict
# merge a list of mappings so that the first one wins
# earlier config sources should take priority over later ones
def first_wins(layers: list[dict]):
    merged = dict(ChainMap(*layers))

# convert a namedtuple to a dict
# get the fields and values of a named tuple with _asdict
# my record serializes as a JSON list and loses its names
# fields of namedtuple `row` as a dictionary
# turning named tuples into mappings
def namedtuple_to_dict(record: NamedTuple):
    data = dict(record._asdict())

# get the field names of a namedtuple
# list the attributes of a named tuple with _fields
# I need a header row for my records
def namedtuple_fields(record: NamedTuple):
    names = list(record._fields)

# convert rows to namedtuples
# wrap plain tuples in a record type with _make
# let me write row.name rather than row[1]
def rows_to_namedtuples(record_type: type[NamedTuple], rows: list[tuple]):
    records = list(map(record_type._make, rows))

# define a namedtuple with default values
# make some fields of a named tuple optional
# z should be 0 when I only pass x and y
def namedtuple_defaults():
    Point = namedtuple("Point", ["x", "y", "z"], defaults=[0])

# pop the smallest item from a heap
# take the next entry off a priority queue with heappop
# get the most urgent job
# take the minimum off `heap`
# PriorityQueue.poll equivalent with heapq
def heap_pop(heap: list):
    smallest = heapq.heappop(heap)

# make a max heap
# negate the numbers so heapq yields the largest first
# heapq only gives me the minimum
def max_heap(numbers: list[float]):
    heap = [-number for number in numbers]
    heapq.heapify(heap)

# pop the largest from a max heap
# take the top of a heap of negated numbers
# get the biggest value back with its proper sign
def max_heap_pop(heap: list[float]):
    largest = -heapq.heappop(heap)

# push onto a heap with a tie-breaker
# add a sequence number so equal priorities stay in order
# heappush raises TypeError comparing my dicts
def heap_push_stable(heap: list[tuple], priority: float, sequence: int, item: object):
    heapq.heappush(heap, (priority, sequence, item))

# replace the smallest item of a heap
# pop and push in one step with heapreplace
# swap the root for a new value and keep the size fixed
def heap_replace(heap: list, item: object):
    smallest = heapq.heapreplace(heap, item)

# remove an arbitrary item from a heap
# delete an entry and restore the heap order
# cancel a job that is waiting in my priority queue
def heap_remove(heap: list, item: object):
    heap.remove(item)
    heapq.heapify(heap)

# empty a heap in priority order
# pop every entry to get a sorted list
# printing my heap does not show it in order
def heap_drain(heap: list):
    ordered = [heapq.heappop(heap) for _ in range(len(heap))]

# find the kth largest element
# get the value at a rank from the top with heapq
# what is the third highest without sorting everything
def kth_largest(numbers: list[float], k: int):
    value = heapq.nlargest(k, numbers)[-1]

# find the k closest values
# get the numbers nearest to a target with nsmallest
# which five readings are most like 20.0
def k_closest(values: list[float], target: float, k: int):
    closest = heapq.nsmallest(k, values, key=lambda value: abs(value - target))

# merge sorted record streams by a key
# lazily interleave ordered sources with heapq.merge
# combine several logs by timestamp
def merge_by_key(streams: list[Iterable[dict]], key: str):
    merged = heapq.merge(*streams, key=lambda record: record[key])

# find shortest paths with Dijkstra
# compute the cheapest distance to each node using a heap
# what is the least costly route in my weighted graph
def dijkstra(graph: dict[str, dict[str, float]], start: str):
    distances = {}
    heap = [(0.0, start)]
    while heap:
        distance, node = heapq.heappop(heap)
        if node not in distances:
            distances[node] = distance
            for neighbour, weight in graph.get(node, {}).items():
                heapq.heappush(heap, (distance + weight, neighbour))

# find the insertion point in a sorted list
# get the lower bound index with bisect_left
# how many of my ordered values are less than x
def lower_bound(values: list[float], target: float):
    index = bisect.bisect_left(values, target)

# find the largest value not above a target in a sorted list
# do a floor lookup with bisect
# which was the latest timestamp at or before this moment
def floor_value(values: list[float], target: float):
    index = bisect.bisect_right(values, target)
    floor = values[index - 1] if index else None

# find the next greater value in a sorted list
# get the successor of a number by binary search
# when is the first departure after now
def next_greater(values: list[float], target: float):
    index = bisect.bisect_right(values, target)
    following = values[index] if index < len(values) else None

# find the nearest value in a sorted list
# snap a number to the closest entry using bisect
# scanning with min is too slow on my big ordered list
def nearest_sorted(values: list[float], target: float):
    index = bisect.bisect_left(values, target)
    nearest = min(values[max(index - 1, 0):index + 1], key=lambda value: abs(value - target))

# slice a sorted list by value range
# get the entries between two bounds by binary search
# fetch all events from t1 to t2 quickly
def sorted_range(values: list[float], low: float, high: float):
    within = values[bisect.bisect_left(values, low):bisect.bisect_right(values, high)]

# insert a record into a list sorted by key
# use insort with a key function
# add an event and keep my dicts ordered by time
def insort_record(records: list[dict], record: dict, key: str):
    bisect.insort(records, record, key=lambda item: item[key])

# binary search for the first true value
# bisect a range of integers with a monotonic predicate
# what is the smallest n for which my test passes
def first_true(limit: int, predicate: Callable[[int], bool]):
    first = bisect.bisect_left(range(limit), True, key=predicate)

# make n independent copies of an object
# clone a template several times with deepcopy
# all the entries of [template] * n change together
def clone_many(template: object, n: int):
    clones = [copy.deepcopy(template) for _ in range(n)]

# copy an object and change an attribute
# derive a variant of an instance without touching the original
# I want the same config object but with another name
def copy_with(obj: object, name: str, value: object):
    variant = copy.copy(obj)
    setattr(variant, name, value)

# deep copy but share one object
# exclude a member from deepcopy through its memo
# cloning fails on the lock or connection inside my instance
def deepcopy_sharing(obj: object, shared: object):
    duplicate = copy.deepcopy(obj, {id(shared): shared})

# create a typed array of ints
# store numbers compactly with the array module
# my list of millions of integers uses too much memory
def int_array(numbers: list[int]):
    packed = array("i", numbers)

# create a zero-filled array of doubles
# preallocate a fixed-size array.array
# I need a C-style float buffer without numpy
def zero_array(size: int):
    buffer = array("d", [0.0]) * size

# load bytes into an array
# fill an array.array from raw data with frombytes
# treat this buffer as machine values of one type
def array_from_bytes(data: bytes, typecode: str):
    values = array(typecode)
    values.frombytes(data)

# swap the endianness of an array
# flip the bytes of every element with byteswap
# my samples came from a big-endian device
def array_byteswap(values: array):
    values.byteswap()

# get the memory used by an array's items
# multiply the length of an array.array by its itemsize
# how many bytes does my typed buffer hold
def array_bytes(values: array):
    size = len(values) * values.itemsize

# convert a Counter to relative frequencies
# divide each tally by the total, most common first
# I want probabilities rather than raw counts
def relative_frequencies(counts: Counter):
    total = counts.total()
    frequencies = {item: count / total for item, count in counts.most_common()}

# print a frequency table
# display each distinct item with its count, most common first
# show value_counts for a plain list
def print_frequencies(items: list):
    for item, count in Counter(items).most_common():
        print(f"{item}: {count}")

# take the maximum counts of two Counters
# get the multiset union
# how many of each part do I need to build either model
def multiset_union(first: list, second: list):
    needed = Counter(first) | Counter(second)

# count duplicates in a list
# map each repeated element to its number of occurrences
# which ids appear more than once and how often
# how many times each repeated entry of `names` occurs
# listing repeated elements with their counts
def duplicate_counts(items: list):
    repeats = {item: count for item, count in Counter(items).items() if count > 1}

# sum a list of dicts by key
# add up the values of many dictionaries with Counter.update
# combine daily totals into one overall mapping
def sum_dicts(dicts: list[dict[str, int]]):
    totals = Counter()
    for data in dicts:
        totals.update(data)

# pop from the right end of a deque
# use a deque as a stack and take the newest item
# undo the last action in my history buffer
def pop_right(history: deque):
    newest = history.pop()

# take up to n items from a deque
# pop a batch off the front of a queue
# send the next hundred buffered events
def pop_batch(queue: deque, n: int):
    batch = [queue.popleft() for _ in range(min(n, len(queue)))]

# resize a bounded deque
# copy a deque with a new maxlen
# attribute 'maxlen' is not writable
def resize_deque(queue: deque, maxlen: int):
    resized = deque(queue, maxlen)

# convert a dict to a namedtuple
# make an immutable record from a mapping's keys and values
# I want read-only dot access to my dictionary
def dict_to_namedtuple(data: dict[str, object]):
    record = namedtuple("Record", data.keys())(**data)

# remove a value from a sorted list
# locate an element by bisection and delete it
# list.remove scans my whole ordered list
def remove_sorted(values: list[float], target: float):
    index = bisect.bisect_left(values, target)
    if index < len(values) and values[index] == target:
        del values[index]

# get the percentile rank of a value
# find what share of a sorted list is at or below a number
# my score beats how many percent of the class
def percentile_rank(values: list[float], score: float):
    percent = 100 * bisect.bisect_right(values, score) / len(values)

# find words by prefix in a sorted list
# autocomplete with bisect
# suggest the entries that start with what was typed, quickly
def prefix_search(words: list[str], prefix: str):
    matches = words[bisect.bisect_left(words, prefix):bisect.bisect_left(words, prefix + "\U0010ffff")]

# get the n records with the smallest field
# pick the lowest few dicts using heapq.nsmallest and a key
# which three products are the cheapest
def smallest_records(records: list[dict], key: str, n: int):
    lowest = heapq.nsmallest(n, records, key=lambda record: record[key])


# move a key to the end of an OrderedDict
# make an entry the last with move_to_end
# mark a key as the most recently used
# send an existing key to the back of an ordered mapping
def move_key_to_end(data: OrderedDict, key: str):
    data.move_to_end(key)
