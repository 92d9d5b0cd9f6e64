import functools
import itertools
import operator
from collections import deque
from collections.abc import Callable, Iterable, Iterator

# batch an iterable
# read a generator in lists of n items with islice
# chunk a stream whose length I do not know
def batches(items: Iterable, size: int):
    iterator = iter(items)
    chunks = iter(lambda: list(itertools.islice(iterator, size)), [])

# group items n at a time with padding
# use the zip_longest grouper recipe
# "ABCDE" in threes should end with D, E and a filler
def grouper(items: Iterable, size: int, fill: object):
    groups = list(itertools.zip_longest(*[iter(items)] * size, fillvalue=fill))

# skip the first n items of an iterator
# drop a number of leading elements with islice
# ignore the five preamble lines of my stream
def skip_items(items: Iterable, n: int):
    rest = itertools.islice(items, n, None)

# get the nth item of a generator
# index into an iterator with islice
# I need element 1000 without building a list
def nth_item(items: Iterable, n: int):
    item = next(itertools.islice(items, n, None), None)

# slice a generator
# take the items between two positions of an iterator or deque
# gen[10:20] raises TypeError
def slice_iterator(items: Iterable, start: int, stop: int):
    window = list(itertools.islice(items, start, stop))

# take every nth item of an iterable
# downsample a stream with an islice step
# keep one frame out of ten
def every_nth(items: Iterable, step: int):
    sampled = list(itertools.islice(items, 0, None, step))

# split an iterable into chunks of given sizes
# cut a sequence into pieces of varying length
# sizes 2, 1 and 3 should give three uneven sublists
def split_sizes(items: Iterable, sizes: list[int]):
    iterator = iter(items)
    parts = [list(itertools.islice(iterator, size)) for size in sizes]

# get the first n items matching a condition
# stop filtering once enough elements are found
# I only need five hits from a huge stream
def first_matches(items: Iterable, predicate: Callable, n: int):
    matches = list(itertools.islice(filter(predicate, items), n))

# peek at an iterator without consuming it
# look at the first value and chain it back on
# is my generator empty, and can I still loop over all of it
def peek(iterator: Iterator):
    head = list(itertools.islice(iterator, 1))
    restored = itertools.chain(head, iterator)

# exhaust an iterator
# run a generator to the end and discard its values
# my lazy map never executes its side effects
def consume(iterator: Iterator):
    deque(iterator, maxlen=0)

# prepend a value to an iterator
# chain one item in front of a generator
# emit a header before the streamed rows
def prepend_value(value: object, items: Iterable):
    combined = itertools.chain([value], items)

# flat map a function over a list
# apply a function that yields lists and concatenate the results
# is there a flatMap in Python
def flat_map(func: Callable, items: Iterable):
    results = list(itertools.chain.from_iterable(map(func, items)))

# pad an iterable to a length
# follow a stream with a repeated filler and cut at n
# unpack exactly three values even if there are fewer
def pad_iterable(items: Iterable, length: int, fill: object):
    padded = list(itertools.islice(itertools.chain(items, itertools.repeat(fill)), length))

# cycle through a list forever
# make an endless iterator that restarts at the beginning
# keep handing out the next colour from my palette
def cycle_items(items: list):
    rotation = itertools.cycle(items)

# repeat a list up to a given length
# tile a pattern until it has n elements
# [1, 2, 3] stretched to seven is [1, 2, 3, 1, 2, 3, 1]
def tile(items: list, length: int):
    tiled = list(itertools.islice(itertools.cycle(items), length))

# repeat a value n times lazily
# make an iterator of one constant with itertools.repeat
# feed the same argument to map for every item
def repeat_value(value: object, n: int):
    repeated = itertools.repeat(value, n)

# count upwards forever with a step
# make an infinite arithmetic sequence
# I need a range with no end
def count_by(start: float, step: float):
    numbers = itertools.count(start, step)

# loop with a counter until a condition holds
# number the attempts of an unbounded loop with itertools.count
# replace while True plus i += 1
def count_until(done: Callable[[int], bool]):
    for attempt in itertools.count(1):
        if done(attempt):
            break

# generate an unused name
# append the first free number to a base string
# "report" is taken, so try report_1, report_2 and onwards
def unused_name(base: str, taken: set[str]):
    name = next(candidate for n in itertools.count(1) if (candidate := f"{base}_{n}") not in taken)

# interleave lists of different lengths
# take one element from each list in turn until all run out
# alternating with zip loses the leftover items
def interleave_uneven(lists: list[list]):
    missing = object()
    merged = [item for group in itertools.zip_longest(*lists, fillvalue=missing) for item in group if item is not missing]

# transpose rows of unequal length
# turn ragged rows into columns, filling the gaps
# zip(*rows) cuts everything to the shortest row
def transpose_ragged(rows: list[list], fill: object):
    columns = [list(column) for column in itertools.zip_longest(*rows, fillvalue=fill)]

# compare two iterators for equality
# check that two generators yield the same values without storing them
# do these streams match item for item and in length
def iterators_equal(first: Iterable, second: Iterable):
    missing = object()
    same = all(a == b for a, b in itertools.zip_longest(first, second, fillvalue=missing))

# get all combinations of k items
# list every way to choose a subset of a given size
# which teams of three can I form from these people
def combinations_of(items: list, k: int):
    groups = list(itertools.combinations(items, k))

# get all subsets of a list
# build the power set
# every possible selection of toppings, of any size
def power_set(items: list):
    subsets = [subset for size in range(len(items) + 1) for subset in itertools.combinations(items, size)]

# find combinations that add up to a target
# list the subsets of numbers with a given sum
# which invoices together match this payment
def subsets_with_sum(numbers: list[int], target: int):
    matches = [combo for size in range(1, len(numbers) + 1) for combo in itertools.combinations(numbers, size) if sum(combo) == target]

# compare every pair of items once
# apply a function to all unordered pairs
# get the distance between each two cities without a double loop
def pair_scores(items: list, score: Callable):
    scores = {(a, b): score(a, b) for a, b in itertools.combinations(items, 2)}

# get permutations of length k
# list the ordered selections of some items
# all the ways to award gold, silver and bronze
def k_permutations(items: list, k: int):
    arrangements = list(itertools.permutations(items, k))

# get all permutations of a string
# list the distinct rearrangements of a word's letters
# "aab" should give aab, aba and baa
def string_permutations(word: str):
    arrangements = sorted({"".join(letters) for letters in itertools.permutations(word)})

# get all combinations from a list of lists
# pick one element from each sublist in every possible way
# I have an unknown number of nested for loops
def product_of_lists(options: list[list]):
    combos = list(itertools.product(*options))

# generate all strings of a given length
# list every word of n characters over an alphabet
# I need "aa", "ab", "ba" and "bb"
def all_strings(alphabet: str, length: int):
    words = ["".join(letters) for letters in itertools.product(alphabet, repeat=length)]

# generate a truth table
# list all True and False assignments for n flags
# test every on/off combination of my options
def truth_table(n: int):
    rows = list(itertools.product([False, True], repeat=n))

# list all coordinates of a grid
# replace two nested range loops with product
# I need every (row, column) pair
def grid_coordinates(rows: int, cols: int):
    cells = list(itertools.product(range(rows), range(cols)))

# compute a running maximum
# track the highest value so far with accumulate
# what was the record at each point in time
def running_max(values: list[float]):
    peaks = list(itertools.accumulate(values, max))

# compute a cumulative product
# multiply values progressively with accumulate
# compound a series of growth factors
def running_product(factors: list[float]):
    products = list(itertools.accumulate(factors, operator.mul))

# compute a running balance
# accumulate changes from an opening amount
# prefix sums that begin with a starting value
def running_balance(changes: list[float], opening: float):
    balances = list(itertools.accumulate(changes, initial=opening))

# compute a cumulative average
# get the mean of all values so far at each step
# how does my average evolve after every game
def running_mean(values: list[float]):
    means = [total / count for count, total in enumerate(itertools.accumulate(values), start=1)]

# compute an exponential moving average
# smooth a list with a decay factor using accumulate
# recent readings should weigh more than old ones
def exponential_average(values: list[float], alpha: float):
    smoothed = list(itertools.accumulate(values, lambda average, value: alpha * value + (1 - alpha) * average))

# list all parent prefixes of a dotted name
# accumulate the parts of a string into longer and longer paths
# "a.b.c" should give a, a.b and a.b.c for breadcrumbs
def prefixes(name: str, separator: str):
    paths = list(itertools.accumulate(name.split(separator), lambda head, part: head + separator + part))

# remove consecutive duplicates
# collapse runs of equal elements with groupby
# [1, 1, 2, 2, 1] should become [1, 2, 1]
def collapse_runs(items: list):
    collapsed = [key for key, _ in itertools.groupby(items)]

# group consecutive equal items
# split a list into runs of identical values
# [1, 1, 2, 1] should become [[1, 1], [2], [1]]
def runs(items: list):
    groups = [list(group) for _, group in itertools.groupby(items)]

# find the longest streak of a value
# measure the biggest run of consecutive matches
# how many wins in a row at most
def longest_streak(items: list, value: object):
    streak = max((len(list(group)) for key, group in itertools.groupby(items) if key == value), default=0)

# split lines into blocks at blank lines
# group consecutive non-empty rows with groupby
# my records span several lines with a gap between them
def line_blocks(lines: Iterable[str]):
    blocks = [list(group) for filled, group in itertools.groupby(lines, key=lambda line: bool(line.strip())) if filled]

# group words by first letter
# build an A to Z index with groupby
# show contacts under their initial
def by_initial(words: list[str]):
    index = {letter: list(group) for letter, group in itertools.groupby(sorted(words, key=str.upper), key=lambda word: word[:1].upper())}

# decode a run-length encoding
# expand value and count pairs into a flat list
# [("a", 3), ("b", 1)] should give a, a, a, b
def run_length_decode(pairs: list[tuple[object, int]]):
    items = [item for value, count in pairs for item in itertools.repeat(value, count)]

# compute percentage change between consecutive values
# get period-over-period growth using pairwise
# by what percent did sales move each month
def percent_changes(values: list[float]):
    changes = [100 * (new - old) / old for old, new in itertools.pairwise(values)]

# find gaps larger than a threshold
# list neighbouring values that are too far apart
# where did my sensor stop reporting for a while
def find_gaps(values: list[float], threshold: float):
    gaps = [(a, b) for a, b in itertools.pairwise(values) if b - a > threshold]

# pair each item with the next, wrapping around
# get circular neighbours including last to first
# list the edges of a polygon from its corners
def circular_pairs(items: list):
    pairs = list(itertools.pairwise(items + items[:1]))

# fold a list with a custom function
# combine elements left to right from an initial value
# reduce() of empty iterable with no initial value
def fold(func: Callable, items: Iterable, initial: object):
    result = functools.reduce(func, items, initial)

# pipe a value through a list of functions
# apply several transformations in sequence
# feed each step's output to the next step
def pipe(value: object, steps: list[Callable]):
    result = functools.reduce(lambda current, step: step(current), steps, value)

# get a nested value from a list of keys
# index into dicts and lists along a path with operator.getitem
# ["users", 0, "name"] should reach deep into my JSON
def get_in(data: dict, path: list):
    value = functools.reduce(operator.getitem, path, data)

# xor all numbers in a list
# reduce integers with operator.xor
# compute the parity byte of a message
def xor_all(numbers: list[int]):
    parity = functools.reduce(operator.xor, numbers, 0)

# bind keyword arguments to a function
# preset options with functools.partial
# map only passes one argument but my function needs settings too
def bind_keywords(func: Callable, options: dict[str, object]):
    configured = functools.partial(func, **options)

# create callbacks in a loop
# capture each item's value with partial
# all my lambdas use the last value of the loop variable
def callbacks_for(func: Callable, items: list):
    callbacks = [functools.partial(func, item) for item in items]

# clear a function's lru_cache
# reset memoized results with cache_clear
# my cached function keeps giving stale data
def clear_cache(cached_func: functools._lru_cache_wrapper):
    cached_func.cache_clear()

# get lru_cache statistics
# read the hits and misses with cache_info
# is my memoization actually being used
def cache_statistics(cached_func: functools._lru_cache_wrapper):
    info = cached_func.cache_info()

# memoize a recursive function
# compute Fibonacci numbers with the functools.cache decorator
# my recursion recomputes the same values and takes forever
def memoized_fibonacci(n: int):
    @functools.cache
    def fibonacci(k: int) -> int:
        return k if k < 2 else fibonacci(k - 1) + fibonacci(k - 2)
    result = fibonacci(n)

# overload a function by argument type
# register per-type implementations with singledispatch
# replace my chain of isinstance checks
def overload(default: Callable, cls: type, implementation: Callable):
    dispatcher = functools.singledispatch(default)
    dispatcher.register(cls, implementation)

# fill in comparison methods on a class
# derive the other orderings from __lt__ with total_ordering
# I do not want to write all six comparison operators
def add_ordering(cls: type):
    ordered_cls = functools.total_ordering(cls)

# give a partial a name and docstring
# copy function metadata with update_wrapper
# 'functools.partial' object has no attribute '__name__'
def name_wrapper(wrapper: Callable, original: Callable):
    functools.update_wrapper(wrapper, original)

# write a retry decorator
# wrap a function so it is attempted again on an exception
# my flaky call should get three tries before failing
def retrying(func: Callable, attempts: int, error_type: type[Exception]):
    @functools.wraps(func)
    def wrapper(*args, **kwargs):
        for attempt in range(1, attempts + 1):
            try:
                return func(*args, **kwargs)
            except error_type:
                if attempt == attempts:
                    raise

# sort tuples with itemgetter
# order rows by an index using the operator module
# is there something faster than a lambda as the sort key
def sort_itemgetter(rows: list[tuple], index: int):
    ordered = sorted(rows, key=operator.itemgetter(index))

# select list elements by a list of indices
# pick several positions at once with itemgetter
# I want items 0, 2 and 5 of my list
def select_indices(items: list, indices: list[int]):
    selected = operator.itemgetter(*indices)(items)

# sort objects by multiple attributes
# order instances on several fields with attrgetter
# by last name and then by first name
# sort by one field, then by another
def sort_attributes(objects: list, attributes: list[str]):
    ordered = sorted(objects, key=operator.attrgetter(*attributes))

# get a nested attribute by dotted name
# resolve an attribute path with attrgetter
# getattr fails on "address.city"
def nested_attribute(obj: object, path: str):
    value = operator.attrgetter(path)(obj)

# call the same method on every object
# map a method name over a list with methodcaller
# run .to_dict() on each of my instances
def call_on_all(objects: list, method_name: str):
    results = list(map(operator.methodcaller(method_name), objects))

# apply an arithmetic operator given as a string
# look up + - * / in a table of operator functions
# build a calculator without eval
def calculate(a: float, symbol: str, b: float):
    operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    if symbol not in operations:
        raise ValueError(f"Unknown operator: {symbol}")
    result = operations[symbol](a, b)

# apply a comparison operator given as a string
# evaluate a rule using operator.lt, gt and eq
# my config says ">=" and I must compare with that
def compare(a: float, symbol: str, b: float):
    comparisons = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">=": operator.ge, ">": operator.gt}
    if symbol not in comparisons:
        raise ValueError(f"Unknown comparison: {symbol}")
    holds = comparisons[symbol](a, b)

# negate a list of booleans
# flip every flag with operator.not_
# invert my mask so True becomes False
def negate_flags(flags: list[bool]):
    inverted = list(map(operator.not_, flags))

# combine two boolean lists with AND
# take the element-wise conjunction of two masks
# keep True only where both lists have True
def and_masks(first: list[bool], second: list[bool]):
    both = list(map(operator.and_, first, second))

# divide two lists element-wise
# get the ratio at each position with operator.truediv
# clicks over views for every page
def divide_lists(numerators: list[float], denominators: list[float]):
    ratios = list(map(operator.truediv, numerators, denominators))

# logical xor of two values
# test that exactly one of two things is truthy
# either a file or a URL must be given but not both
def logical_xor(first: object, second: object):
    exactly_one = operator.xor(bool(first), bool(second))

# require an integer-like argument
# convert losslessly with operator.index and reject floats
# accept numpy ints but refuse 2.5 as a size
def require_index(value: int):
    size = operator.index(value)

# remove duplicates from a stream lazily
# yield each element of an iterator the first time it is seen
# dedupe a generator without turning it into a list
def unique_stream(items: Iterable):
    def first_occurrences():
        seen = set()
        for item in itertools.filterfalse(seen.__contains__, items):
            seen.add(item)
            yield item
    unique = first_occurrences()

# get the lines between two markers
# combine dropwhile and takewhile to cut a section from a stream
# read only what comes after START and before END
def section(lines: Iterable[str], start: str, end: str):
    from_start = itertools.dropwhile(lambda line: line.strip() != start, lines)
    body = list(itertools.takewhile(lambda line: line.strip() != end, itertools.islice(from_start, 1, None)))

# get the common prefix of two lists
# take leading elements while both sequences agree
# where do these two paths stop being the same
def shared_start(first: list, second: list):
    prefix = [a for a, _ in itertools.takewhile(lambda pair: pair[0] == pair[1], zip(first, second))]

# take items until their total exceeds a budget
# cut a list where its running sum passes a limit
# how many of these files fit in my quota, in order
def within_budget(sizes: list[float], budget: float):
    fitting = [size for size, total in zip(sizes, itertools.accumulate(sizes)) if total <= budget]

# fetch pages until one is empty
# chain numbered pages into one lazy stream of items
# keep asking for page 1, 2, 3 as long as results come back
def all_pages(fetch_page: Callable[[int], list]):
    items = itertools.chain.from_iterable(itertools.takewhile(bool, map(fetch_page, itertools.count(1))))

# apply a function repeatedly to its own result
# list x, f(x), f(f(x)) for n steps
# simulate how my state evolves over ten rounds
def iterate(func: Callable, start: object, steps: int):
    states = list(itertools.accumulate(range(steps), lambda state, _: func(state), initial=start))

# zip a list with a shorter repeating one
# pair items with values that cycle
# alternate "odd" and "even" classes down my rows
def zip_cycled(items: list, pattern: list):
    pairs = [(item, value) for item, value in zip(items, itertools.cycle(pattern))]

# compose two functions
# build one callable that applies g and then f
# I want f(g(x)) as a reusable function
def compose(outer: Callable, inner: Callable):
    @functools.wraps(inner)
    def composed(*args, **kwargs):
        return outer(inner(*args, **kwargs))

# cache a computed property
# evaluate an attribute once per instance with cached_property
# my expensive @property runs on every access
def cache_property(compute: Callable):
    value = functools.cached_property(compute)

# get the first element of each tuple with itemgetter
# map operator.itemgetter over rows
# pull out just the ids from my query results
def first_of_each(rows: list[tuple]):
    firsts = list(map(operator.itemgetter(0), rows))
