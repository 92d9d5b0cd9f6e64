from collections.abc import Callable, Mapping

# get a dict value or None
# look up a key that might be missing
# reading from my dictionary raises KeyError
# look up "email" in dict `user`, None when absent
# accessing dictionary key without exception
def get_or_none(data: dict, key: str):
    value = data.get(key)

# check if a key exists in a dict
# test whether a dictionary contains a key
# what replaced has_key in Python 3
# is "id" one of the keys of `payload`
# containsKey equivalent
def has_key(data: dict, key: str):
    present = key in data.keys()

# check if a value exists in a dict
# search among the values of a dictionary
# is anything in my mapping set to "admin"
# is 0 among the values of dict `stock`
# containsValue equivalent
def has_value(data: dict, value: object):
    present = value in data.values()

# check that a dict key is set and not None
# test that an entry exists and has a real value
# the field may be absent or null and both mean not given
def key_is_set(data: dict, key: str):
    is_set = data.get(key) is not None

# check if a dict has any of several keys
# test whether at least one key from a list is in a dictionary
# did the payload include either "email" or "phone"
def has_any_key(data: dict, keys: list[str]):
    found = any(key in data for key in keys)

# find the missing keys of a dict
# list the required fields a dictionary lacks
# tell the caller which settings they forgot
# which of `required` are absent from dict `config`
# reporting absent dictionary fields
def missing_keys(data: dict, required: list[str]):
    missing = sorted(set(required) - data.keys())

# reject unknown keys in a dict
# raise an error when a dictionary has fields outside an allowed set
# catch typos in the option names passed in
def reject_unknown(options: dict[str, object], allowed: set[str]):
    unknown = options.keys() - allowed
    if unknown:
        raise ValueError(f"Unknown keys: {', '.join(sorted(unknown))}")

# get the values of a dict as a list
# convert dictionary values to a list
# 'dict_values' object is not subscriptable
# just the values of `prices`, in a list
# dict_values object cannot be indexed
def values_list(data: dict):
    values = list(data.values())

# convert a dict to a list of tuples
# get the key-value pairs of a dictionary as a list
# {"a": 1} should become [("a", 1)]
# turn `headers` into (key, value) pairs
# Object.entries equivalent
def items_list(data: dict):
    pairs = list(data.items())

# convert a list of tuples to a dict
# build a dictionary from key-value pairs
# [("a", 1), ("b", 2)] should become a mapping
# make a dictionary out of the 2-tuples in `entries`
# Object.fromEntries equivalent
def pairs_to_dict(pairs: list[tuple]):
    data = dict(pairs)

# convert a flat list to a dict
# treat alternating elements as keys and values
# ["a", 1, "b", 2] should give {"a": 1, "b": 2}
def flat_list_to_dict(items: list):
    data = dict(zip(items[::2], items[1::2]))

# convert a list to a dict keyed by index
# map positions to elements
# ["x", "y"] should become {0: "x", 1: "y"}
def index_to_item(items: list):
    by_index = dict(enumerate(items))

# map each list item to its index
# build a lookup from element to position
# I need a word-to-id dictionary for my vocabulary
# lookup from each word in `vocab` to its position
# element to index dictionary via enumerate
def item_to_index(items: list):
    positions = {item: i for i, item in enumerate(items)}

# build a dict by applying a function to keys
# map each item to a computed value
# pair every word with its score in a dictionary
def dict_from_function(keys: list, func: Callable):
    results = dict(zip(keys, map(func, keys)))

# create a dict from keys with None values
# make a blank dictionary with given fields using fromkeys
# I know the keys now but will fill in the values later
def blank_dict(keys: list[str]):
    data = dict.fromkeys(keys)

# convert a dict to a flat list
# lay out keys and values alternately in one list
# {"-o": "out"} should become ["-o", "out"]
def dict_to_flat_list(data: dict):
    flat = [part for pair in data.items() for part in pair]

# split a dict into keys and values
# unzip a dictionary into two parallel lists
# I need x and y lists from my mapping for a chart
def keys_and_values(data: dict):
    keys, values = list(data.keys()), list(data.values())

# get the first value of a dict
# read any one value without knowing its key
# my dictionary has a single entry and I just want its content
# value of whichever key comes first in `results`
# taking one value from dictionary without knowing key
def first_value(data: dict):
    value = next(iter(data.values()))

# get the first key-value pair of a dict
# peek at the first entry of a dictionary
# show me one sample item from a big mapping
# leading key and value of dict `ranking`
# peeking at first item in dictionary
def first_entry(data: dict):
    key, value = next(iter(data.items()))

# get the last key of a dict
# peek at the most recently inserted key
# what was added to my dictionary last
# most recently added key of `cache`
# getting final key in dictionary
def last_key(data: dict):
    key = next(reversed(data))

# get a dict entry by position
# access the nth item of a dictionary
# can I index a dict like a list
def nth_entry(data: dict, index: int):
    key, value = list(data.items())[index]

# get the position of a key in a dict
# find the insertion index of a dictionary key
# is "name" the first or the fifth field
def key_position(data: dict, key: str):
    position = list(data).index(key)

# get the first n items of a dict
# slice a dictionary down to its leading entries
# preview only ten entries of a huge mapping
# keep only the first 5 entries of dict `scores`
# slicing a dictionary
def first_entries(data: dict, n: int):
    head = dict(list(data.items())[:n])

# get a dict key by its value
# reverse lookup in a dictionary
# which name maps to 42
# which key of `codes` maps to 404
# reverse lookup in dictionary
def key_for_value(data: dict, target: object):
    key = next((k for k, v in data.items() if v == target), None)

# get all keys with a given value
# list the dictionary keys that map to something
# which tasks have the status "done"
# every key of `roles` that maps to "admin"
# reverse dictionary lookup with multiple matches
def keys_for_value(data: dict, target: object):
    keys = [key for key, value in data.items() if value == target]

# find the key whose list contains a value
# search a dict of lists for the group an item belongs to
# which team is this player on
def group_of(groups: dict[str, list], member: object):
    name = next((key for key, members in groups.items() if member in members), None)

# get several values from a dict
# look up a list of keys at once, with None for absent ones
# fetch name, age and city from a record in one go
# values of `row` for each key in `wanted`
# looking up multiple dictionary keys at once
def get_many(data: dict, keys: list[str]):
    values = [data.get(key) for key in keys]

# get a dict value trying several keys
# fall back to alternative key names in order
# the id might be under "id", "ID" or "uuid"
def get_first_present(data: dict, keys: list[str]):
    value = next((data[key] for key in keys if key in data), None)

# look up a dict key ignoring case
# case-insensitive get on a dictionary
# "content-type" should find "Content-Type"
# find "content-type" in `headers` whatever its casing
# case-insensitive dictionary access
def get_caseless(data: dict[str, str], name: str):
    value = next((v for k, v in data.items() if k.casefold() == name.casefold()), None)

# find the closest numeric key in a dict
# look up the dictionary entry nearest to a number
# there is no entry for 7.3, so use the nearest one that exists
def nearest_key(table: dict[float, object], target: float):
    key = min(table, key=lambda candidate: abs(candidate - target))

# safely get a nested dict value
# chain get calls to read two levels deep
# data["user"]["name"] crashes when "user" is absent
# read "city" under "address" in `user` without crashing
# optional chaining for dictionaries
def get_nested(data: dict, outer_key: str, inner_key: str):
    value = data.get(outer_key, {}).get(inner_key)

# get a nested value by dotted path
# walk down dictionaries following a string of keys
# read "db.primary.host" from my config
# follow "db.primary.host" down into `config`
# lodash get equivalent with dot notation
def get_by_path(data: dict, path: str):
    value: object = data
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None

# set a value in a nested dict
# assign two levels deep and create the inner dictionary if needed
# KeyError when I write data[a][b] = x for a new a
# store 8080 under "server" then "port" in `config`
# assigning to dict of dicts when outer key is absent
def set_nested(data: dict, outer_key: str, inner_key: str, value: object):
    data.setdefault(outer_key, {})[inner_key] = value

# set a nested value by dotted path
# create intermediate dictionaries along a list of keys and assign
# apply an override like "db.port" to my config
def set_by_path(data: dict, path: str, value: object):
    *parents, last = path.split(".")
    node = data
    for key in parents:
        node = node.setdefault(key, {})
    node[last] = value

# remove a key from a nested dict
# delete an inner entry without failing when it is absent
# drop the password under "user" if there is one
def remove_nested(data: dict, outer_key: str, inner_key: str):
    data.get(outer_key, {}).pop(inner_key, None)

# flatten a nested dict
# collapse inner dictionaries into dotted keys
# {"a": {"b": 1}} should become {"a.b": 1}
# collapse the levels of `settings` into one dict with joined keys
# flattening nested dictionaries, compressing keys
def flatten_dict(data: dict):
    flat = {}
    stack = list(reversed(data.items()))
    while stack:
        path, value = stack.pop()
        if isinstance(value, dict) and value:
            stack.extend((f"{path}.{k}", v) for k, v in reversed(value.items()))
        else:
            flat[path] = value

# unflatten a dict with dotted keys
# expand path-like keys into nested dictionaries
# {"a.b": 1} should become {"a": {"b": 1}}
def unflatten_dict(flat: dict[str, object]):
    nested = {}
    for path, value in flat.items():
        *parents, last = path.split(".")
        node = nested
        for key in parents:
            node = node.setdefault(key, {})
        node[last] = value

# find a key anywhere in nested dicts and lists
# collect every value stored under a key at any depth
# get all the "id" fields from a deeply nested JSON response
# search all levels of `payload` for "id"
# recursively finding key in nested json
def find_key_deep(data: dict, key: str):
    found = []
    stack: list = [data]
    while stack:
        node = stack.pop()
        if isinstance(node, dict):
            if key in node:
                found.append(node[key])
            stack.extend(reversed(node.values()))
        elif isinstance(node, list):
            stack.extend(reversed(node))

# deep merge two dicts
# recursively update nested dictionaries in place
# update() wipes out my whole inner section instead of combining it
# merge `user_config` into `defaults`, recursing into sub-dicts
# update() overwrites nested dictionaries
def deep_merge(base: dict, overrides: dict):
    stack = [(base, overrides)]
    while stack:
        target, source = stack.pop()
        for key, value in source.items():
            if isinstance(value, dict) and isinstance(target.get(key), dict):
                stack.append((target[key], value))
            else:
                target[key] = value

# add a key to a dict only if missing
# set a default without overwriting the existing value
# put in a timeout unless the caller already gave one
# give `options` a "retries" of 3 unless it has one
# putIfAbsent equivalent
def set_if_missing(data: dict, key: str, value: object):
    data.setdefault(key, value)

# update a dict with another dict
# add several key-value pairs to a dictionary in place
# copy all the new settings into my existing ones
# copy all entries of `extra` into dict `params`
# putAll or Object.assign equivalent
def update_dict(data: dict, changes: dict):
    data.update(changes)

# update only existing keys of a dict
# apply changes but ignore fields the dictionary does not have
# overrides must not introduce new settings
def update_existing(data: dict, changes: dict):
    data.update({key: value for key, value in changes.items() if key in data})

# fill in missing dict keys from defaults
# merge dictionaries without overwriting existing entries
# the user's settings should win and the rest come from the fallback
# complete `options` with whatever it lacks from `fallbacks`
# merging dictionaries without overwriting
def apply_defaults(data: dict, defaults: dict):
    for key, value in defaults.items():
        data.setdefault(key, value)

# copy a dict
# make a shallow duplicate of a dictionary
# editing my second dict also changes the first
# shallow clone of dictionary `defaults`
# editing copied dictionary changes the original
def copy_dict(data: dict):
    duplicate = data.copy()

# copy a dict with one value changed
# derive a new dictionary with an extra key, leaving the original alone
# I want the same params but with a different page
def with_entry(data: dict, key: str, value: object):
    updated = dict(data)
    updated[key] = value

# clear a dict
# remove all entries from a dictionary
# reset my cache to empty in place
# wipe every entry from dict `cache`
# emptying a hashmap
def clear_dict(data: dict):
    data.clear()

# increment a count in a dict
# add one to a key that may not exist yet
# counts[word] += 1 throws KeyError the first time
# bump the entry for `word` in `counts` by 1
# incrementing dictionary value that may not exist yet
def increment(counts: dict[str, int], key: str):
    counts[key] = counts.get(key, 0) + 1

# count occurrences with a plain dict
# build a frequency table without importing Counter
# tally how often each item appears using only a loop
# build a plain dict of how often each of `words` occurs
# frequency map without Counter
def count_with_dict(items: list):
    counts = {}
    for item in items:
        counts[item] = counts.get(item, 0) + 1

# add to a set inside a dict
# collect unique values under a key
# record a follower for a user who may have none so far
def add_to_set_value(groups: dict[str, set], key: str, value: object):
    groups.setdefault(key, set()).add(value)

# pop a value from a dict
# read an entry and delete the key in one step
# take "id" out of the record and keep what it held
# take "token" out of dict `session` and keep its value
# removing dictionary item and returning it
def pop_value(data: dict, key: str):
    value = data.pop(key)

# remove multiple keys from a dict
# delete a list of fields from a dictionary in place
# strip "password" and "token" before logging
# delete each key in `secrets` from dict `record`
# deleting several dictionary entries at once
def remove_keys(data: dict, keys: list[str]):
    for key in keys:
        data.pop(key, None)

# remove the oldest entry from a dict
# pop the first inserted item
# evict from my plain dictionary in FIFO order
def pop_oldest(data: dict):
    oldest = data.pop(next(iter(data)))

# delete dict entries while iterating
# remove matching keys by looping over a snapshot
# RuntimeError: dictionary changed size during iteration
# prune the entries of `sessions` that `is_stale` flags
# dictionary changed size during iteration
def delete_while_looping(data: dict, should_remove: Callable):
    for key, value in list(data.items()):
        if should_remove(value):
            del data[key]

# copy a dict without certain keys
# omit some fields and get a new dictionary
# everything in the record except "id" and "created"
# `user` minus the keys in `hidden`, as a new dict
# lodash omit equivalent
def omit_keys(data: dict, excluded: set[str]):
    remaining = {key: value for key, value in data.items() if key not in excluded}

# get a subset of a dict by keys
# pick only certain fields from a dictionary
# keep just "name" and "email" from the record
# keep only the keys in `fields` from dict `row`
# extracting sub-dictionary, like lodash pick
def pick_keys(data: dict, wanted: set[str]):
    subset = {key: value for key, value in data.items() if key in wanted}

# filter a dict by value
# keep the entries whose value is above a threshold
# which students have more than 50 points, as a dictionary
# entries of dict `grades` scoring above 50
# dict comprehension with condition on values
def filter_by_value(scores: dict[str, float], threshold: float):
    kept = {key: value for key, value in scores.items() if value > threshold}

# filter a dict with a function
# keep the key-value pairs that pass a predicate
# how do I use filter on a dictionary
# keep the entries of dict `users` that pass `keep`
# filtering hashmap by predicate
def filter_entries(data: dict, predicate: Callable):
    kept = {key: value for key, value in data.items() if predicate(key, value)}

# filter dict keys by prefix
# select the entries whose key starts with some text
# get all the settings named "db_..."
def keys_with_prefix(data: dict[str, object], prefix: str):
    matching = {key: value for key, value in data.items() if key.startswith(prefix)}

# remove empty values from a dict
# drop entries holding "", [], 0 or other falsy values
# leave the blank form fields out of the payload
# throw out the blank fields of dict `form`
# cleaning dictionary of empty strings
def drop_empty(data: dict):
    filled = {key: value for key, value in data.items() if value}

# remove entries with a given value from a dict
# drop all keys that map to something
# get rid of everything marked "deleted"
def drop_value(data: dict, unwanted: object):
    remaining = {key: value for key, value in data.items() if value != unwanted}

# replace None values in a dict
# substitute a default for the null entries
# every None in my record should be an empty string
def fill_none(data: dict, default: object):
    filled = {key: default if value is None else value for key, value in data.items()}

# rename a dict key
# move a value to a new key name
# "fname" should be called "first_name"
# change key "user_name" to "username" in `payload`
# changing name of a dictionary key
def rename_key(data: dict, old_key: str, new_key: str):
    data[new_key] = data.pop(old_key)

# rename several dict keys
# translate key names through a mapping while keeping their order
# convert the API's field names to my own
# relabel the keys of `row` according to `aliases`
# remapping dictionary key names
def rename_keys(data: dict, names: dict[str, str]):
    renamed = {names.get(key, key): value for key, value in data.items()}

# lowercase all dict keys
# normalize the key case of a dictionary
# header names arrive in mixed capitals
# make every key of `headers` lower case
# normalizing dictionary key casing
def lower_keys(data: dict[str, object]):
    lowered = {key.lower(): value for key, value in data.items()}

# add a prefix to all dict keys
# namespace every key of a dictionary
# "loss" should become "train_loss", and likewise the rest
def prefix_keys(data: dict[str, object], prefix: str):
    prefixed = {prefix + key: value for key, value in data.items()}

# convert dict keys to ints
# cast string keys to integers
# after loading JSON my keys are "1" and "2" rather than numbers
# make the string keys of `by_id` integers
# casting dictionary keys to numbers
def int_keys(data: dict[str, object]):
    converted = {int(key): value for key, value in data.items()}

# convert dict values to strings
# stringify every value of a dictionary
# the library accepts only text values in this mapping
def str_values(data: dict):
    converted = {key: str(value) for key, value in data.items()}

# convert dict values to numbers
# parse each string value of a dictionary as a float
# {"a": "1.5"} should be {"a": 1.5}
def float_values(data: dict[str, str]):
    converted = {key: float(value) for key, value in data.items()}

# apply a function to all dict values
# map over a dictionary while keeping its keys
# is there a mapValues in Python
# run `normalize` on each value of dict `fields`
# mapValues equivalent
def map_values(data: dict, func: Callable):
    mapped = {key: func(value) for key, value in data.items()}

# strip whitespace from dict values
# trim the string fields of a record and leave the others
# my form data has stray spaces around the text
def strip_values(data: dict):
    cleaned = {key: value.strip() if isinstance(value, str) else value for key, value in data.items()}

# round the values of a dict
# limit every float in a dictionary to n decimals
# my metrics print with 16 digits each
def round_values(metrics: dict[str, float], digits: int):
    rounded = {key: round(value, digits) for key, value in metrics.items()}

# convert dict counts to percentages
# express each value as a share of the total
# what percent of the votes did each candidate get
def to_percentages(counts: dict[str, int]):
    total = sum(counts.values())
    percentages = {key: 100 * count / total for key, count in counts.items()}

# sort a dict by key
# order a dictionary alphabetically
# my entries should be listed from A to Z by name
# order dict `index` alphabetically by its keys
# TreeMap-style key ordering for dictionary
def sort_by_key(data: dict):
    ordered = dict(sorted(data.items()))

# sort a dict by value ascending
# order dictionary entries from the lowest value to the highest
# list the products cheapest first, still as a mapping
# order dict `prices` from cheapest to dearest
# sorting dictionary on values low to high
def sort_values_ascending(data: dict):
    ordered = dict(sorted(data.items(), key=lambda item: item[1]))

# get dict keys sorted by value
# list the names ranked by their scores
# I only need the keys, best first
# names in `scores` ordered by their score
# ranking dictionary keys on their values
def keys_by_value(scores: dict[str, float]):
    ranked = sorted(scores, key=lambda key: scores[key], reverse=True)

# sort a dict by value then key
# rank by count descending and break ties alphabetically
# words with equal frequency should be in A to Z order
def sort_value_then_key(counts: dict[str, int]):
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))

# sort a nested dict by an inner field
# order a dict of dicts using a value of the sub-dictionaries
# arrange users, keyed by id, according to their "age"
# order dict `players` by each one's "points"
# sorting dictionary of dictionaries
def sort_by_inner(data: dict[str, dict], field: str):
    ordered = dict(sorted(data.items(), key=lambda item: item[1][field]))

# reverse the order of a dict
# flip a dictionary so the last entry comes first
# show the newest keys at the top
def reverse_dict(data: dict):
    backwards = dict(reversed(data.items()))

# get the top n entries of a dict
# keep the keys with the highest values
# who are the five best scorers in my mapping
# the 10 highest-scoring entries in dict `points`
# n largest values of dictionary with their keys
def top_entries(scores: dict[str, float], n: int):
    top = dict(sorted(scores.items(), key=lambda item: item[1], reverse=True)[:n])

# get the key with the min value
# find the dictionary entry with the lowest number
# which shop has the cheapest price
# which key of `distances` has the lowest value
# argmin over a dictionary
def min_key(prices: dict[str, float]):
    cheapest = min(prices, key=lambda key: prices[key])

# get the largest value in a dict
# find the maximum among dictionary values
# what is the high score, whoever holds it
# highest number stored in dict `totals`
# maximum of dictionary values
def max_value(scores: dict[str, float]):
    highest = max(scores.values())

# get all keys tied for the max value
# find every dictionary key that has the highest count
# there may be more than one winner
def all_max_keys(scores: dict[str, float]):
    highest = max(scores.values())
    winners = [key for key, value in scores.items() if value == highest]

# average the values of a dict
# compute the mean over a dictionary
# what is the typical grade in my name-to-grade mapping
# mean of the numbers in dict `ratings`
# averaging over dictionary
def average_values(data: dict[str, float]):
    mean = sum(data.values()) / len(data)

# get the unique values of a dict
# collect the distinct dictionary values in a set
# which different statuses occur in my mapping
def distinct_values(data: dict):
    distinct = set(data.values())

# check if all dict values are true
# verify that no entry of a dictionary is empty or false
# has every field of the form been filled in
def all_values_set(data: dict):
    complete = all(data.values())

# merge a list of dicts into one
# combine many dictionaries, with later ones winning
# [{"a": 1}, {"b": 2}] should become {"a": 1, "b": 2}
# fold all the dicts in `parts` into a single dict
# combining multiple dictionaries
def merge_many(dicts: list[dict]):
    merged = {key: value for data in dicts for key, value in data.items()}

# merge two dicts and add their values
# sum dictionaries key by key
# combine the stock of two warehouses into totals
# sum dicts `jan` and `feb` key by key
# combining dictionaries, summing values of shared keys
def add_dicts(first: dict[str, float], second: dict[str, float]):
    totals = {key: first.get(key, 0) + second.get(key, 0) for key in first | second}

# merge two dicts of lists
# concatenate the lists stored under matching keys
# both mappings have items for "fruit" and I want all of them
def merge_list_dicts(first: dict[str, list], second: dict[str, list]):
    merged = {key: first.get(key, []) + second.get(key, []) for key in first | second}

# pair up the values of two dicts by key
# zip dictionaries on their shared keys
# put each item's old and new price next to each other
def zip_dicts(first: dict, second: dict):
    paired = {key: (value, second[key]) for key, value in first.items() if key in second}

# get the common keys of two dicts
# intersect the key sets of dictionaries
# which fields appear in both records
# keys that both `old` and `new` have
# intersecting dictionaries on keys
def common_keys(first: dict, second: dict):
    shared = first.keys() & second.keys()

# get keys in one dict but not another
# subtract the key sets of two dictionaries
# which translations are absent from the second language
# keys that `new` has and `old` lacks
# dictionary key difference
def keys_only_in_first(first: dict, second: dict):
    extra = first.keys() - second.keys()

# check if two dicts have the same keys
# compare the key sets of dictionaries and ignore the values
# do both records have identical fields
def same_keys(first: dict, second: dict):
    same = first.keys() == second.keys()

# check if a dict is a subset of another
# test that all key-value pairs appear in a bigger dictionary
# does the response include at least these expected entries
# does `response` include every pair in `expected`
# testing if dictionary contains another dictionary
def is_subdict(expected: dict, actual: dict):
    contained = expected.items() <= actual.items()

# diff two dicts
# report added, removed and changed keys between dictionaries
# what is different between the old config and the new one
# what changed between dicts `before` and `after`
# comparing two dictionaries for differences
def diff_dicts(old: dict, new: dict):
    added = new.keys() - old.keys()
    removed = old.keys() - new.keys()
    changed = {key: (old[key], new[key]) for key in old.keys() & new.keys() if old[key] != new[key]}

# compare two dicts ignoring some keys
# test dictionaries for equality apart from certain fields
# the records should match except for their timestamps
def equal_ignoring(first: dict, second: dict, ignored: set[str]):
    same = {k: v for k, v in first.items() if k not in ignored} == {k: v for k, v in second.items() if k not in ignored}

# invert a dict with duplicate values
# group dictionary keys by their value
# swapping keys and values loses entries when values repeat
def invert_multi(data: dict):
    inverted = {}
    for key, value in data.items():
        inverted.setdefault(value, []).append(key)

# invert a dict of lists
# map each member back to the key it is listed under
# from category-to-products build product-to-category
def invert_lists(groups: dict[str, list]):
    owner = {member: key for key, members in groups.items() for member in members}

# flatten the values of a dict of lists
# gather all the list values into one list
# I want every item regardless of its group
def flatten_values(groups: dict[str, list]):
    items = [item for members in groups.values() for item in members]

# count the items per key in a dict of lists
# get the length of each list value
# how big is every group
def group_sizes(groups: dict[str, list]):
    sizes = {key: len(members) for key, members in groups.items()}

# average each list in a dict
# compute the mean per key of a dict of lists
# every student has several marks and I need one figure each
def group_means(groups: dict[str, list[float]]):
    means = {key: sum(values) / len(values) for key, values in groups.items() if values}

# swap the levels of a nested dict
# transpose a dict of dicts so inner keys become outer ones
# go from sales[year][city] to sales[city][year]
def swap_levels(data: dict[str, dict]):
    swapped = {}
    for outer, row in data.items():
        for inner, value in row.items():
            swapped.setdefault(inner, {})[outer] = value

# split a dict into chunks
# break a dictionary into smaller ones of n entries
# send my big mapping 100 keys at a time
def chunk_dict(data: dict, size: int):
    entries = list(data.items())
    chunks = [dict(entries[i:i + size]) for i in range(0, len(entries), size)]

# make a dict hashable
# freeze a dictionary so it can be a key or set member
# TypeError: unhashable type: 'dict'
def freeze_dict(data: dict):
    frozen = frozenset(data.items())

# loop over a dict's keys and values
# iterate through dictionary items and print each entry
# show every key with its value on its own line
# for each key and value in a mapping
# go through each key and value of `inventory`
# iterating over hashmap entries, foreach
def loop_items(data: dict):
    for key, value in data.items():
        print(f"{key}: {value}")

# loop over a dict in key order
# iterate through a dictionary sorted by key, printing entries
# display my mapping alphabetically
# walk dict `totals` with its keys sorted
# iterating dictionary alphabetically
def loop_sorted(data: dict):
    for key in sorted(data):
        print(key, data[key])

# loop over a dict with an index
# enumerate the items of a dictionary
# print a running number next to each key and value
# go through dict `menu` with a running number
# enumerating dictionary items
def loop_items_indexed(data: dict):
    for index, (key, value) in enumerate(data.items()):
        print(index, key, value)

# loop over a nested dict
# iterate through a dict of dicts and print the inner entries
# show each section with all of its options and values
# go through the inner entries of each section in `config`
# iterating dictionary of dictionaries
def loop_nested(data: dict[str, dict]):
    for outer_key, inner in data.items():
        for inner_key, value in inner.items():
            print(outer_key, inner_key, value)

# call a function chosen from a dict
# dispatch by name with a fallback handler
# how do I do a switch statement with a dictionary
# run the function stored under `command` in `actions`
# switch statement replacement using dictionary
def dispatch(handlers: dict[str, Callable], name: str, fallback: Callable):
    result = handlers.get(name, fallback)()

# check if a value is a dict
# test whether an object is any kind of mapping
# is this parsed JSON a dictionary or something else
# is `node` a dictionary
# type checking for dict-like variable
def is_mapping(value: object):
    is_dict = isinstance(value, Mapping)
