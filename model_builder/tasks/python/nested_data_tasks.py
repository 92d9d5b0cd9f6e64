import ast
import copy
import csv
import graphlib
import itertools
import json
import math
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable
from operator import itemgetter
from types import SimpleNamespace

# rename a key at every level of nested data
# change a field name wherever it occurs in a JSON document
# recursive rename key
# replace the key "id" with "_id" throughout `payload`
def rename_key_deep(data: dict, old: str, new: str):
    def rename(node):
        if isinstance(node, dict):
            return {new if key == old else key: rename(value) for key, value in node.items()}
        return [rename(item) for item in node] if isinstance(node, list) else node
    renamed = rename(data)

# convert nested dict keys to snake_case
# the API sends camelCase field names at all levels
# json keys camel to snake
# rewrite the keys of `response` so "userId" becomes "user_id"
def snake_keys(data: dict):
    def convert(node):
        if isinstance(node, dict):
            return {re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", key).lower(): convert(value) for key, value in node.items()}
        return [convert(item) for item in node] if isinstance(node, list) else node
    converted = convert(data)

# convert dict keys to camelCase
# my JavaScript client wants field names without underscores
# dict keys snake to camel
# rename the keys of `row` so "first_name" becomes "firstName"
def camel_keys(data: dict[str, object]):
    converted = {re.sub(r"_([a-z])", lambda match: match[1].upper(), key): value for key, value in data.items()}

# replace a value everywhere in nested data
# swap a placeholder for something else in all dicts and lists
# recursive replace value json
# change each "N/A" in `report` to None at any depth
def replace_deep(data: dict, old: object, new: object):
    def replace(node):
        if isinstance(node, dict):
            return {key: replace(value) for key, value in node.items()}
        if isinstance(node, list):
            return [replace(item) for item in node]
        return new if node == old else node
    replaced = replace(data)

# apply a function to every leaf of a nested dict
# transform the innermost values and keep the hierarchy
# recursive map dict values
# run `convert` over all the non-dict values in `settings`
def map_dict_leaves(data: dict, func: Callable):
    def walk(node):
        return {key: walk(value) for key, value in node.items()} if isinstance(node, dict) else func(node)
    mapped = walk(data)

# round all floats in nested data
# json.dumps writes far too many decimals
# json float precision
# limit every float inside `result` to 3 places
def round_deep(data: dict, digits: int):
    rounded = json.loads(json.dumps(data), parse_float=lambda text: round(float(text), digits))

# replace NaN with null in nested data
# the browser rejects my JSON because it contains NaN
# json nan to null
# turn NaN and Infinity inside `stats` into None
def nan_to_none(data: dict):
    cleaned = json.loads(json.dumps(data), parse_constant=lambda name: None)

# redact sensitive keys in nested data
# hide passwords and tokens before logging a payload
# mask secrets dict recursive
# show "***" for the keys {"password", "token"} anywhere in `body`
def redact_deep(data: dict, keys: set[str]):
    def redact(node):
        if isinstance(node, dict):
            return {key: "***" if key in keys else redact(value) for key, value in node.items()}
        return [redact(item) for item in node] if isinstance(node, list) else node
    redacted = redact(data)

# prune empty containers from a nested dict
# get rid of branches that hold nothing after cleaning
# remove empty dicts recursively
# drop each {} and [] from `tree`, parents included
def prune_empty(data: dict):
    def prune(node):
        if not isinstance(node, dict):
            return node
        children = {key: prune(value) for key, value in node.items()}
        return {key: value for key, value in children.items() if value not in ({}, [])}
    pruned = prune(data)

# find the path to a value in nested data
# which keys and indices lead to this item in my JSON
# json path of value
# list the routes through `document` that end at "Paris"
def paths_to_value(data: dict, target: object):
    def search(node, path):
        if node == target:
            yield path
        elif isinstance(node, (dict, list)):
            for key, child in node.items() if isinstance(node, dict) else enumerate(node):
                yield from search(child, [*path, key])
    paths = list(search(data, []))

# get all the leaf values of a nested dict
# collect the innermost values and ignore the keys
# nested dict values flat list
# gather everything in `tree` that is not itself a dict
def leaf_values(data: dict):
    def leaves(node):
        for value in node.values():
            if isinstance(value, dict):
                yield from leaves(value)
            else:
                yield value
    values = list(leaves(data))

# get all the keys of a nested dict
# which field names occur at any level
# recursive dict keys
# collect every key in `config`, inner ones too
def all_keys(data: dict):
    keys = set()
    stack = [data]
    while stack:
        node = stack.pop()
        keys.update(node)
        stack.extend(value for value in node.values() if isinstance(value, dict))

# get the depth of a nested dict
# how many levels does this dictionary have
# dict nesting level
# measure `tree`, so {"a": {"b": 1}} gives 2
def dict_depth(data: dict):
    def measure(node):
        return 1 + max(map(measure, node.values()), default=0) if isinstance(node, dict) else 0
    depth = measure(data)

# sum all the numbers in a nested dict
# total the leaves of a hierarchy of amounts
# recursive sum dict
# add up every value in `budget` at any depth
def sum_deep(data: dict):
    def add(node):
        return sum(map(add, node.values())) if isinstance(node, dict) else node
    total = add(data)

# check if a nested key path exists
# test several levels of keys without a KeyError
# nested key exists
# see whether `event` has ["user", "address", "zip"]
def has_path(data: dict, keys: list[str]):
    node = data
    exists = True
    for key in keys:
        if not isinstance(node, dict) or key not in node:
            exists = False
            break
        node = node[key]

# show the structure of nested data
# summarize a huge JSON response as keys and types
# json outline types
# describe `response` with type names instead of values
def data_outline(data: dict):
    def describe(node):
        if isinstance(node, dict):
            return {key: describe(value) for key, value in node.items()}
        return [describe(item) for item in node[:1]] if isinstance(node, list) else type(node).__name__
    outline = describe(data)

# print a nested dict as an indented tree
# show a hierarchy with each level further to the right
# print dict hierarchy
# display `menu` with 2 spaces per level and no braces
def print_tree(data: dict):
    def show(node, depth):
        for key, value in node.items():
            print("  " * depth + (str(key) if isinstance(value, dict) else f"{key}: {value}"))
            if isinstance(value, dict):
                show(value, depth + 1)
    show(data, 0)

# sort a nested dict by key at every level
# put the inner dictionaries in alphabetical order too
# recursive sort dict
# order the keys of `config` all the way down
def sort_deep(data: dict):
    def order(node):
        return {key: order(node[key]) for key in sorted(node)} if isinstance(node, dict) else node
    ordered = order(data)

# diff two nested dicts
# which deep settings changed between two versions
# recursive dict compare paths
# list the key paths where `before` and `after` disagree
def diff_deep(first: dict, second: dict):
    def compare(old, new, path):
        if isinstance(old, dict) and isinstance(new, dict):
            for key in old | new:
                yield from compare(old.get(key), new.get(key), (*path, key))
        elif old != new:
            yield path, old, new
    changes = list(compare(first, second, ()))

# compare JSON ignoring list order
# two documents match except that their arrays are shuffled
# json equal unordered arrays
# check `expected` against `actual` whatever the order of items
def equal_unordered(first: dict, second: dict):
    def normalize(node):
        if isinstance(node, dict):
            return {key: normalize(node[key]) for key in sorted(node)}
        return sorted(map(normalize, node), key=repr) if isinstance(node, list) else node
    same = normalize(first) == normalize(second)

# check if a nested dict contains another
# does the response include at least these deep fields
# recursive dict subset
# verify that all of `expected` appears inside `actual`
def contains_deep(data: dict, expected: dict):
    def contains(node, part):
        if isinstance(node, dict) and isinstance(part, dict):
            return all(key in node and contains(node[key], value) for key, value in part.items())
        return node == part
    included = contains(data, expected)

# convert a nested dict to an object
# use dots instead of brackets at every level
# recursive SimpleNamespace
# wrap `config` so that config.db.host works
def to_namespace(data: dict):
    def wrap(node):
        if isinstance(node, dict):
            return SimpleNamespace(**{key: wrap(value) for key, value in node.items()})
        return [wrap(item) for item in node] if isinstance(node, list) else node
    obj = wrap(data)

# convert nested objects to a dict
# vars only converts the top level of my instance
# recursive object to dict
# turn `order` and the objects inside it into plain dicts
def objects_to_dict(obj: object):
    data = json.loads(json.dumps(obj, default=vars))

# build a nested dict from a list of paths
# turn slash-separated names into a folder hierarchy
# paths to tree dict
# nest `files` such as "a/b/c.txt" on "/"
def paths_to_tree(paths: list[str], separator: str):
    tree = {}
    for path in paths:
        node = tree
        for part in path.split(separator):
            node = node.setdefault(part, {})

# wrap a value in nested keys
# make a chain of dictionaries from a list of names
# list to nested dict
# turn `keys` ["a", "b"] and 1 into {"a": {"b": 1}}
def nest_value(keys: list[str], value: object):
    nested = value
    for key in reversed(keys):
        nested = {key: nested}

# flatten a tree of children into a list
# walk nodes that each have a list of child nodes
# flatten nested children json
# list every node below `root` by following "children"
def flatten_children(root: dict, key: str):
    nodes = []
    stack = [root]
    while stack:
        node = stack.pop()
        nodes.append(node)
        stack.extend(reversed(node.get(key, [])))

# get the ancestors of a node from a parent map
# follow child-to-parent links up to the root
# breadcrumb from parent dict
# climb `parent_of` starting at "shoes"
def ancestors(parents: dict, node: object):
    chain = []
    while (node := parents.get(node)) is not None:
        chain.append(node)

# parse indented text into a nested dict
# turn an outline into a hierarchy by its leading spaces
# indentation to tree
# build a tree from the indented lines of `outline`
def parse_outline(text: str):
    tree = {}
    stack = [(-1, tree)]
    for line in filter(str.strip, text.splitlines()):
        indent = len(line) - len(line.lstrip())
        while stack[-1][0] >= indent:
            stack.pop()
        stack.append((indent, stack[-1][1].setdefault(line.strip(), {})))

# flatten a two-level dict into tuples
# turn a dictionary of dictionaries into rows
# nested dict to list of triples
# list (city, year, value) for everything in `sales`
def dict_to_triples(data: dict[str, dict]):
    rows = [(outer, inner, value) for outer, children in data.items() for inner, value in children.items()]

# convert tuple keys to a nested dict
# split (row, column) keys into two levels
# tuple key dict to dict of dicts
# make `cells`[("a", "x")] reachable as ["a"]["x"]
def nest_tuple_keys(data: dict[tuple, object]):
    nested = {}
    for (outer, inner), value in data.items():
        nested.setdefault(outer, {})[inner] = value

# save a dict with tuple keys as JSON
# "keys must be str, int, float, bool or None, not tuple"
# json dumps tuple keys
# serialize `distances` by writing its keys as text
def dump_tuple_keys(data: dict[tuple, object]):
    text = json.dumps({repr(key): value for key, value in data.items()})

# restore tuple keys from JSON
# my loaded keys are strings like "(1, 2)"
# json loads tuple keys
# parse `text` and turn each key back into a tuple
def load_tuple_keys(text: str):
    data = {ast.literal_eval(key): value for key, value in json.loads(text).items()}

# filter a dict by part of a tuple key
# select entries whose compound key starts with something
# partial tuple key lookup
# get the items of `stock` whose first key part is "apple"
def by_key_part(data: dict[tuple, object], first: object):
    matching = {key: value for key, value in data.items() if key[0] == first}

# map several keys to the same value
# expand groups of aliases into one lookup table
# multiple keys one value dict
# spread `groups` {("a", "b"): 1} into {"a": 1, "b": 1}
def expand_key_groups(groups: dict[tuple, object]):
    lookup = {key: value for keys, value in groups.items() for key in keys}

# convert a dict of lists to pairs
# one (key, item) tuple for each element of each list
# explode dict of lists
# turn `graph` {"a": [1, 2]} into [("a", 1), ("a", 2)]
def explode_dict(data: dict[str, list]):
    pairs = [(key, item) for key, items in data.items() for item in items]

# get one field from a dict of dicts
# map each outer key to a single inner value
# extract inner key nested dict
# reduce `users` to just their "email"
def pluck_inner(data: dict[str, dict], field: str):
    values = {key: inner.get(field) for key, inner in data.items()}

# filter a dict of dicts by an inner value
# keep the entries whose nested field matches
# filter nested dictionary
# select from `servers` those whose "status" is "up"
def filter_inner(data: dict[str, dict], field: str, value: object):
    matching = {key: inner for key, inner in data.items() if inner.get(field) == value}

# find the key with the largest inner value
# which entry of a dict of dicts has the top score
# max nested dict by field
# get the name in `players` with the highest "points"
def max_inner(data: dict[str, dict], field: str):
    best = max(data, key=lambda key: data[key][field])

# sum an inner field across a dict of dicts
# total one nested value over all the entries
# sum nested dict field
# add up "qty" for everything in `inventory`
def sum_inner(data: dict[str, dict], field: str):
    total = sum(inner.get(field, 0) for inner in data.values())

# write a dict of dicts to CSV
# export nested records with the outer key as first column
# nested dict to csv
# save `students` to "grades.csv", one row per key
def nested_to_csv(data: dict[str, dict], path: str):
    fields = list(dict.fromkeys(field for inner in data.values() for field in inner))
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["key", *fields])
        writer.writerows([key, *map(inner.get, fields)] for key, inner in data.items())

# sort each list in a dict
# put the values under every key in order
# sort dict of lists values
# order the entries of each group in `by_team`
def sort_each_list(data: dict[str, list]):
    ordered = {key: sorted(items) for key, items in data.items()}

# sort a dict by the length of its values
# biggest groups first in a dictionary of lists
# sort dict by list size
# order `followers` by how many entries each key has
def sort_by_size(data: dict[str, list]):
    ordered = dict(sorted(data.items(), key=lambda item: len(item[1]), reverse=True))

# find the key with the longest list
# which group in my dictionary has the most members
# dict key most values
# get the busiest key of `orders_by_user`
def key_with_most(data: dict[str, list]):
    largest = max(data, key=lambda key: len(data[key]))

# remove duplicates from each list in a dict
# make the values under every key unique
# dedupe dict of lists
# drop repeated entries within each list of `tags_by_post`
def dedupe_lists(data: dict[str, list]):
    unique = {key: list(dict.fromkeys(items)) for key, items in data.items()}

# remove an item from a dict of lists
# take a member out of its group and delete the group when empty
# multimap remove value
# drop `client` from `rooms` under "lobby"
def remove_from_group(data: dict[str, list], key: str, item: object):
    data[key].remove(item)
    if not data[key]:
        del data[key]

# count all the items in a dict of lists
# how many values are there over all the keys
# total length dict values
# add up the list sizes in `files_by_type`
def total_items(data: dict[str, list]):
    total = sum(map(len, data.values()))

# unwrap single-item lists in a dict
# parse_qs gives me ["x"] where I want just "x"
# dict one element lists to scalars
# replace each list of length 1 in `params` by its value
def unwrap_singles(data: dict[str, list]):
    unwrapped = {key: items[0] if len(items) == 1 else items for key, items in data.items()}

# order a dict by a list of keys
# arrange the entries in my own sequence
# reorder dict custom order
# put `row` in the order ["id", "name", "age"]
def order_by_keys(data: dict, keys: list):
    ordered = dict(sorted(data.items(), key=lambda item: keys.index(item[0]) if item[0] in keys else len(keys)))

# sort a dict with numeric string keys
# "10" comes before "2" when I order my keys
# sort dict keys as numbers
# order `chapters` by the integer value of each key
def sort_numeric_keys(data: dict[str, object]):
    ordered = {key: data[key] for key in sorted(data, key=int)}

# insert a key at a position in a dict
# add an entry in the middle rather than at the end
# dict insert at index
# put "age": 30 at position 1 of `person`
def insert_key_at(data: dict, position: int, key: str, value: object):
    items = list(data.items())
    items.insert(position, (key, value))
    updated = dict(items)

# get the next key in a dict
# which key follows this one in insertion order
# dict key after given key
# find what comes after "draft" in `stages`
def next_key(data: dict, key: object):
    following = dict(itertools.pairwise(data)).get(key)

# find dict keys containing a substring
# search a dictionary by partial key
# dict partial key match
# get the entries of `contacts` whose key includes "smith"
def keys_containing(data: dict[str, object], fragment: str):
    matching = {key: value for key, value in data.items() if fragment.casefold() in key.casefold()}

# filter dict keys with a regex
# select the entries whose name fits a pattern
# dict keys regex match
# keep the keys of `form` that match r"item_\d+"
def keys_matching(data: dict[str, object], pattern: str):
    matching = {key: value for key, value in data.items() if re.search(pattern, key)}

# look up a value by the longest matching prefix
# find the most specific dict key that my string starts with
# longest prefix match dict
# pick the entry of `routes` that best fits "/api/users/7"
def longest_prefix(data: dict[str, object], text: str):
    prefix = max((key for key in data if text.startswith(key)), key=len, default=None)
    value = None if prefix is None else data[prefix]

# find the dict key whose value is closest to a number
# which entry is nearest to my target amount
# dict nearest value
# get the name in `prices` closest to 9.99
def key_nearest_value(data: dict[str, float], target: float):
    nearest = min(data, key=lambda key: abs(data[key] - target))

# find dict keys that share a value
# which entries of a dictionary are duplicates of each other
# duplicate values in dict
# keep the items of `emails` whose value occurs more than 1 time
def shared_values(data: dict):
    counts = Counter(data.values())
    duplicated = {key: value for key, value in data.items() if counts[value] > 1}

# remove duplicate values from a dict
# keep only the first key for each distinct value
# dict unique by value
# drop later entries of `aliases` that repeat a value
def unique_by_value(data: dict):
    first_keys = {}
    for key, value in data.items():
        first_keys.setdefault(value, key)
    unique = {key: value for value, key in first_keys.items()}

# count how often each value occurs in a dict
# tally the values of a dictionary rather than its keys
# dict value frequency
# count how many keys of `status_by_id` have each status
def count_values(data: dict):
    counts = Counter(data.values())

# strip whitespace from dict keys
# my CSV headers have stray spaces and lookups fail
# trim dictionary keys
# clean the keys of `row` so " name " becomes "name"
def strip_keys(data: dict[str, object]):
    cleaned = {key.strip(): value for key, value in data.items()}

# multiply two dicts key by key
# combine prices and quantities that share keys
# dict product of values sum
# total `prices` times `quantities`
def dict_dot(prices: dict[str, float], quantities: dict[str, int]):
    total = sum(prices[key] * quantity for key, quantity in quantities.items())

# subtract one dict's values from another
# get the change per key between two snapshots
# dict difference of numbers
# compute `after` minus `before`, with 0 for missing keys
def subtract_dicts(first: dict[str, float], second: dict[str, float]):
    change = {key: first.get(key, 0) - second.get(key, 0) for key in first | second}

# average a list of dicts key by key
# mean of each metric over several runs
# mean of dictionaries
# combine `fold_scores` into one dict of averages
def average_dicts(records: list[dict[str, float]]):
    means = {key: statistics.fmean(record[key] for record in records) for key in records[0]}

# compare two dicts of floats approximately
# equality fails on my dictionaries because of rounding
# dict almost equal
# check `got` against `want` within 1e-6
def dicts_close(first: dict[str, float], second: dict[str, float], tolerance: float):
    close = first.keys() == second.keys() and all(math.isclose(first[key], second[key], abs_tol=tolerance) for key in first)

# merge dicts and fail on conflicting keys
# raise an error instead of overwriting when both have an entry
# dict merge no overwrite
# combine `base` and `extra` only if no key is in both
def merge_strict(first: dict, second: dict):
    if shared := first.keys() & second.keys():
        raise ValueError(f"duplicate keys: {shared}")
    merged = first | second

# update a dict ignoring None values
# apply only the overrides that were actually given
# merge dict skip none
# copy the non-None entries of `args` into `config`
def update_skip_none(data: dict, overrides: dict):
    data.update((key, value) for key, value in overrides.items() if value is not None)

# merge dicts collecting the values into lists
# keep every value when the dictionaries have differing keys
# combine dicts without losing values
# gather `results` into key -> list of all values seen
def collect_dicts(records: list[dict]):
    collected = defaultdict(list)
    for record in records:
        for key, value in record.items():
            collected[key].append(value)

# chain two lookup dicts
# the values of one mapping are the keys of the next
# compose dictionaries
# go from `city_of` through `country_of` in one dict
def compose_dicts(first: dict, second: dict):
    composed = {key: second[value] for key, value in first.items() if value in second}

# split a dict in two by a set of keys
# separate the known options from the leftover ones
# partition dictionary
# move ["host", "port"] out of `options` into their own dict
def pop_keys(data: dict, keys: list[str]):
    taken = {key: data.pop(key) for key in keys if key in data}

# give each dict key its own copy of a default
# dict.fromkeys makes all my keys share one list
# fromkeys mutable default
# start every one of `names` with a separate copy of `template`
def independent_defaults(keys: list, default: object):
    data = {key: copy.deepcopy(default) for key in keys}

# make a dict from two lists with repeated keys
# zip into a dictionary loses values when a key comes twice
# zip dict duplicate keys
# group `amounts` under the matching entries of `names`
def zip_multidict(keys: list, values: list):
    grouped = {}
    for key, value in zip(keys, values):
        grouped.setdefault(key, []).append(value)

# convert rows to a dict keyed by the first column
# use each sublist's first cell as key and the rest as value
# list of lists to dict
# turn `rows` [["a", 1, 2]] into {"a": [1, 2]}
def rows_to_dict(rows: list[list]):
    data = dict((key, rest) for key, *rest in rows)

# convert name-value records to a dict
# AWS gives tags as a list of Key and Value dictionaries
# key value list to dictionary
# collapse `tags` using the fields "Key" and "Value"
def records_to_mapping(records: list[dict], key_field: str, value_field: str):
    mapping = dict(map(itemgetter(key_field, value_field), records))

# merge records that have the same id
# combine partial dictionaries describing one entity
# merge list of dicts by key
# fold the entries of `updates` together per "id"
def merge_by_id(records: list[dict], key: str):
    by_id = {}
    for record in records:
        by_id.setdefault(record[key], {}).update(record)
    merged = list(by_id.values())

# merge two lists of dicts by position
# combine the first with the first, the second with the second
# zip merge dictionaries
# join `people` and `addresses` row by row
def merge_by_position(first: list[dict], second: list[dict]):
    merged = [left | right for left, right in zip(first, second)]

# attach child records to their parents
# nest the matching rows under each parent like a one-to-many join
# embed related list of dicts
# give each of `customers` its `orders` as "children" via "customer_id"
def attach_children(parents: list[dict], children: list[dict], foreign_key: str):
    by_parent = defaultdict(list)
    for child in children:
        by_parent[child[foreign_key]].append(child)
    nested = [{**parent, "children": by_parent[parent["id"]]} for parent in parents]

# find records that changed between two lists
# which rows have the same id but different contents now
# diff list of dicts modified
# compare `old_rows` and `new_rows` by "id" and keep the edited ones
def changed_records(old: list[dict], new: list[dict], key: str):
    previous = {record[key]: record for record in old}
    changed = [record for record in new if previous.get(record[key], record) != record]

# find records with a duplicated field
# show all the rows that share an email with another row
# duplicates in list of dicts
# keep the entries of `users` whose "email" is not unique
def duplicated_records(records: list[dict], key: str):
    counts = Counter(record[key] for record in records)
    duplicated = [record for record in records if counts[record[key]] > 1]

# dedupe a list of dicts on several keys
# rows count as the same when a few chosen fields match
# unique dicts multiple fields
# keep one of `rows` per ["name", "date"]
def unique_on_keys(records: list[dict], keys: list[str]):
    unique = list({itemgetter(*keys)(record): record for record in records}.values())

# dedupe dicts that contain lists or dicts
# "unhashable type" when I put my nested records in a set
# unique nested json objects
# drop repeated documents from `events` by their JSON text
def unique_nested(records: list[dict]):
    unique = list({json.dumps(record, sort_keys=True): record for record in records}.values())

# get the top n records per group
# best few rows of each category without pandas
# top k per key list of dicts
# keep 3 of `products` per "category" by highest "sales"
def top_per_group(records: list[dict], group_key: str, value_key: str, count: int):
    groups = defaultdict(list)
    for record in sorted(records, key=itemgetter(value_key), reverse=True):
        if len(groups[record[group_key]]) < count:
            groups[record[group_key]].append(record)

# detect duplicate keys in JSON
# json.loads silently keeps the last of two equal names
# json reject repeated keys
# parse `text` and raise if an object repeats a key
def reject_duplicate_keys(text: str):
    def build(pairs):
        if len(dict(pairs)) != len(pairs):
            raise ValueError("duplicate key in JSON object")
        return dict(pairs)
    data = json.loads(text, object_pairs_hook=build)

# parse JSON with comment lines
# my settings file has // lines that break json.loads
# jsonc strip comments
# load `text` after removing whole-line "//" comments
def json_with_comments(text: str):
    data = json.loads(re.sub(r"(?m)^\s*//.*$", "", text))

# parse JSON with trailing commas
# "Expecting property name" because of a comma before the brace
# json trailing comma fix
# load `raw` such as '{"a": 1,}' anyway
def json_trailing_commas(text: str):
    data = json.loads(re.sub(r'("(?:\\.|[^"\\])*")|,(?=\s*[}\]])', lambda match: match[1] or "", text))

# extract a JSON object from surrounding text
# the reply has prose before and after the braces
# find json in string
# decode the object that starts at the first "{" of `reply`
def embedded_json(text: str):
    data, _ = json.JSONDecoder().raw_decode(text, text.index("{"))

# parse a JSONP response
# the JSON is wrapped in a callback(...) call
# jsonp to dict
# strip the function wrapper from `body` and load it
def parse_jsonp(text: str):
    data = json.loads(text[text.index("(") + 1:text.rindex(")")])

# detect a cycle in a dependency dict
# do any of my tasks end up depending on themselves
# circular dependency check
# find a loop in `requires`, or None
def find_cycle(graph: dict[str, list[str]]):
    cycle = None
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1]
