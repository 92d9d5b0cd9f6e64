from collections.abc import Callable

# sort a list of dicts by a key
# order records by one field using a lambda
# arrange my people dictionaries by their "age"
# sort JSON objects on a property
# order the dicts in `people` by "age"
# sorting array of dictionaries on a field
def sort_records(records: list[dict], key: str):
    ordered = sorted(records, key=lambda record: record[key])

# sort a list of dicts descending
# order records in place with the highest field value first
# the rows with the newest "created" should be on top
def sort_records_descending(records: list[dict], key: str):
    records.sort(key=lambda record: record[key], reverse=True)

# sort by one field descending and another ascending
# order records on two keys in opposite directions
# highest score first, and names A to Z within a score
def sort_mixed_directions(records: list[dict], descending_key: str, ascending_key: str):
    ordered = sorted(records, key=lambda record: record[ascending_key])
    ordered.sort(key=lambda record: record[descending_key], reverse=True)

# sort dicts when the key may be missing
# order records and put those lacking the field last
# KeyError while sorting since some rows have no "rank"
def sort_records_missing(records: list[dict], key: str):
    ordered = sorted(records, key=lambda record: (record.get(key) is None, record.get(key)))

# sort a list of dicts by a nested key
# order records by a field of an inner dictionary
# arrange users by ["address"]["city"]
def sort_records_nested(records: list[dict], outer_key: str, inner_key: str):
    ordered = sorted(records, key=lambda record: record[outer_key][inner_key])

# find a dict in a list by value
# search records for the first whose field matches
# get the entry where "name" is "Pam"
# the dict in `users` whose "id" is 7
# searching list of dictionaries
def find_record(records: list[dict], key: str, value: object):
    found = next((record for record in records if record.get(key) == value), None)

# find the index of a dict in a list
# get the position of the record with a given field value
# which row number has id 7
def record_index(records: list[dict], key: str, value: object):
    position = next((i for i, record in enumerate(records) if record.get(key) == value), -1)

# check if a value exists in a list of dicts
# test whether any record has a field equal to something
# is this email already among my user dictionaries
def record_exists(records: list[dict], key: str, value: object):
    exists = any(record.get(key) == value for record in records)

# filter a list of dicts by value
# select all records where a field equals something
# give me the orders whose "status" is "paid"
# dicts in `orders` whose "status" is "paid"
# selecting matching dictionaries from array
def filter_records(records: list[dict], key: str, value: object):
    matching = [record for record in records if record.get(key) == value]

# filter dicts by a set of allowed values
# select records whose field is one of several options
# like SQL WHERE IN over a list of dictionaries
def filter_records_in(records: list[dict], key: str, allowed: set):
    matching = [record for record in records if record.get(key) in allowed]

# filter a list of dicts by several criteria
# keep the records matching every key-value pair of a query
# find rows where both city is Oslo and role is admin
def filter_records_by_query(records: list[dict], criteria: dict):
    matching = [record for record in records if criteria.items() <= record.items()]

# search all fields of a list of dicts
# keep records where any value contains a text
# one search box should match on every column
def search_records(records: list[dict], term: str):
    matching = [record for record in records if any(term.lower() in str(value).lower() for value in record.values())]

# remove a dict from a list by value
# delete the records whose field matches
# drop the entry with id 3 from my rows
def remove_record(records: list[dict], key: str, value: object):
    remaining = [record for record in records if record.get(key) != value]

# drop records with missing values
# keep only the dicts in which no field is None
# discard incomplete rows without pandas
def complete_records(records: list[dict]):
    complete = [record for record in records if None not in record.values()]

# get one field from a list of dicts
# pluck the values of a key from every record
# I need a list of just the "name" entries
# the "name" of each dict in `users`
# PHP array_column equivalent
def pluck(records: list[dict], key: str):
    values = [record.get(key) for record in records]

# get the unique values of a key in a list of dicts
# collect the distinct entries of one field across records
# which different countries appear in my rows
def distinct_field(records: list[dict], key: str):
    distinct = set(record[key] for record in records)

# get all keys used in a list of dicts
# collect the union of field names across records in order
# work out the CSV header when rows have different columns
def all_fields(records: list[dict]):
    fields = list(dict.fromkeys(key for record in records for key in record))

# keep only some keys in a list of dicts
# project every record onto selected fields
# trim each row down to "id" and "name"
def select_fields(records: list[dict], keys: list[str]):
    trimmed = [{key: record.get(key) for key in keys} for record in records]

# remove a key from every dict in a list
# delete one field from all records
# none of the rows should contain "password"
def drop_field(records: list[dict], key: str):
    for record in records:
        record.pop(key, None)

# add a key to every dict in a list
# set the same field on all records
# tag each row with the source it came from
def add_field(records: list[dict], key: str, value: object):
    for record in records:
        record.update({key: value})

# rename a key in a list of dicts
# change a field name in all records
# every row's "_id" should be "id"
def rename_field(records: list[dict], old_key: str, new_key: str):
    for record in records:
        record[new_key] = record.pop(old_key)

# update a dict in a list by id
# modify the record whose field matches a value
# change the details of user 5 inside my rows
def update_record(records: list[dict], key: str, value: object, changes: dict):
    for record in records:
        if record.get(key) == value:
            record.update(changes)

# upsert a dict into a list
# replace the record with the same id or append it
# save this row whether or not it is already there
def upsert_record(records: list[dict], new_record: dict, key: str):
    for i, record in enumerate(records):
        if record[key] == new_record[key]:
            records[i] = new_record
            break
    else:
        records.append(new_record)

# number the dicts in a list
# give each record a sequential id starting at one
# add a row number field to my results
def number_records(records: list[dict], key: str):
    for number, record in enumerate(records, start=1):
        record[key] = number

# sum a field in a list of dicts
# total one key across all records
# add up the "amount" of every order
# total "amount" over the dicts in `payments`
# summing one key across dictionaries
# get the sum of a value over all the items
def sum_field(records: list[dict], key: str):
    total = sum(record[key] for record in records)

# average a field in a list of dicts
# compute the mean of one key over records
# what is the typical "salary" in these rows
def average_field(records: list[dict], key: str):
    mean = sum(record[key] for record in records) / len(records)

# find the dict with the max value in a list
# get the record with the highest field
# which product has the greatest "price"
# the dict in `products` with the highest "price"
# maximum of list of dictionaries by field
def max_record(records: list[dict], key: str):
    best = max(records, key=lambda record: record[key])

# find the dict with the min value in a list
# get the record with the lowest field
# who has the smallest "age" among these rows
def min_record(records: list[dict], key: str):
    lowest = min(records, key=lambda record: record[key])

# count dicts with a given value
# tally the records whose field matches
# how many tickets have "status" set to "open"
def count_records(records: list[dict], key: str, value: object):
    total = sum(record.get(key) == value for record in records)

# get the next id for a list of records
# take the highest existing id plus one
# what number should my new row get
def next_id(records: list[dict], key: str):
    new_id = max((record[key] for record in records), default=0) + 1

# convert a list of dicts to a dict by id
# index records by a key for fast lookup
# I want users[42] rather than scanning the list
# key the dicts in `users` by their "id"
# lodash keyBy equivalent
def index_records(records: list[dict], key: str):
    by_key = dict((record[key], record) for record in records)

# map one field to another from a list of dicts
# build a lookup table from two keys of each record
# turn [{"name": "a", "value": 1}] into {"a": 1}
def field_lookup(records: list[dict], key_field: str, value_field: str):
    lookup = dict((record[key_field], record[value_field]) for record in records)

# convert a dict of dicts to a list of dicts
# turn keyed entries into records that include their key
# {"u1": {"age": 3}} should become [{"id": "u1", "age": 3}]
def keyed_to_records(data: dict[str, dict], key_field: str):
    records = [{key_field: key, **fields} for key, fields in data.items()]

# convert a dict to a list of key-value dicts
# expand a mapping into one small record per entry
# the API wants [{"key": "a", "value": 1}] rather than {"a": 1}
def entries_to_records(data: dict):
    records = [{"key": key, "value": value} for key, value in data.items()]

# convert a list of dicts to a dict of lists
# pivot records into columns
# [{"a": 1}, {"a": 2}] should become {"a": [1, 2]}
def records_to_columns(records: list[dict]):
    columns = {}
    for record in records:
        for key, value in record.items():
            columns.setdefault(key, []).append(value)

# convert a dict of lists to a list of dicts
# turn columns into row records
# {"a": [1, 2]} should become [{"a": 1}, {"a": 2}]
def columns_to_records(columns: dict[str, list]):
    records = [dict(zip(columns, row)) for row in zip(*columns.values())]

# convert rows and a header to dicts
# label each tuple's values with column names
# my query gives plain tuples but I want dictionaries
def rows_to_records(header: list[str], rows: list[tuple]):
    records = [dict(zip(header, row)) for row in rows]

# convert a list of dicts to a list of tuples
# turn records into value rows in a fixed column order
# executemany needs tuples but I have dictionaries
def records_to_rows(records: list[dict], columns: list[str]):
    rows = [tuple(record[column] for column in columns) for record in records]

# remove duplicate dicts from a list
# keep one copy of each identical record
# set() fails on my list of dictionaries
def dedupe_records(records: list[dict]):
    unique = list({frozenset(record.items()): record for record in records}.values())

# dedupe a list of dicts by key
# keep the first record for each value of a field
# several rows share an email and I want one of each
# one dict per "email" in `contacts`
# lodash uniqBy equivalent
def dedupe_by_field(records: list[dict], key: str):
    first_seen = {}
    for record in records:
        first_seen.setdefault(record[key], record)
    unique = list(first_seen.values())

# keep the latest record per key
# pick the dict with the highest timestamp in each group
# I only need every device's most recent reading
def latest_per_key(records: list[dict], group_key: str, time_key: str):
    latest = {record[group_key]: record for record in sorted(records, key=lambda record: record[time_key])}

# join two lists of dicts on a key
# merge records from two sources by a shared id
# like a SQL left join for lists of dictionaries
def join_records(left: list[dict], right: list[dict], key: str):
    lookup = {record[key]: record for record in right}
    joined = [record | lookup.get(record[key], {}) for record in left]

# find records missing from another list by id
# get the dicts whose key is not in a second list of dicts
# which of the fetched rows are new to me
def new_records(incoming: list[dict], existing: list[dict], key: str):
    known = set(record[key] for record in existing)
    added = [record for record in incoming if record[key] not in known]

# group items by a function with a plain dict
# bucket list elements under a computed key using setdefault
# collect words by their length with no imports
def group_by(items: list, key_func: Callable):
    groups = {}
    for item in items:
        groups.setdefault(key_func(item), []).append(item)

# group a list of dicts by two keys
# nest records under two levels of fields
# organise the rows by country and then by city
def group_two_levels(records: list[dict], outer_key: str, inner_key: str):
    groups = {}
    for record in records:
        groups.setdefault(record[outer_key], {}).setdefault(record[inner_key], []).append(record)

# build a tree from parent ids
# nest a flat list of records under their parents
# turn rows with "id" and "parent_id" into a hierarchy
def build_tree(records: list[dict]):
    nodes = {record["id"]: {**record, "children": []} for record in records}
    roots = []
    for node in nodes.values():
        parent = nodes.get(node.get("parent_id"))
        (parent["children"] if parent else roots).append(node)

# sort a list of tuples by the second element
# order pairs by their last value
# [("a", 3), ("b", 1)] should start with ("b", 1)
# order the tuples in `entries` by item 1
# sorting pairs on 2nd value
def sort_by_second(pairs: list[tuple]):
    ordered = sorted(pairs, key=lambda pair: pair[1])

# sort tuples by second element descending
# rank pairs in place with the largest count first
# my (word, frequency) list should begin with the most frequent
def sort_by_second_descending(pairs: list[tuple]):
    pairs.sort(key=lambda pair: pair[1], reverse=True)

# sort tuples by second then first element
# order pairs by value and break ties on the name
# arrange points by y and then by x
def sort_second_then_first(pairs: list[tuple]):
    ordered = sorted(pairs, key=lambda pair: (pair[1], pair[0]))

# find the tuple with the largest second value
# take the max of pairs by their score
# which (name, points) entry wins
def max_pair(pairs: list[tuple]):
    best = max(pairs, key=lambda pair: pair[1])

# unzip a list of pairs
# split tuples into two separate sequences
# get all the xs and all the ys from my (x, y) points
# separate the tuples in `points` into two sequences
# inverse of zip
def unzip(pairs: list[tuple]):
    firsts, seconds = zip(*pairs)

# sum the second elements of tuples
# total the values in a list of pairs
# add up the amounts in [("tea", 2), ("cake", 5)]
def sum_seconds(pairs: list[tuple[str, float]]):
    total = sum(value for _, value in pairs)

# find a tuple by its first element
# look up the value paired with a key in a list of tuples
# what goes with "b" in [("a", 1), ("b", 2)]
def lookup_pair(pairs: list[tuple], key: object):
    value = next((second for first, second in pairs if first == key), None)

# swap the elements of each pair
# reverse every tuple in a list
# my points are (lat, lon) but I need (lon, lat)
def swap_pairs(pairs: list[tuple]):
    swapped = [tuple(reversed(pair)) for pair in pairs]

# group pairs into a dict of lists
# collect tuple values that share a first element
# dict() keeps only the last value when my keys repeat
def group_pairs(pairs: list[tuple]):
    groups = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)

# remove duplicate pairs regardless of order
# dedupe tuples treating reversed ones as equal
# (1, 2) and (2, 1) are the same edge
def dedupe_unordered_pairs(pairs: list[tuple]):
    unique = list(dict.fromkeys(tuple(sorted(pair)) for pair in pairs))

# convert a list of tuples to a list of lists
# make each row mutable
# [(1, 2), (3, 4)] should be [[1, 2], [3, 4]]
def tuples_to_lists(rows: list[tuple]):
    lists = [list(row) for row in rows]

# convert a list of lists to a list of tuples
# make each inner list hashable
# [[1, 2], [3, 4]] should be [(1, 2), (3, 4)]
def lists_to_tuples(rows: list[list]):
    tuples = [tuple(row) for row in rows]

# merge overlapping intervals
# combine ranges that touch into larger ones
# (1, 4) and (3, 6) should collapse to one span from 1 to 6
def merge_intervals(intervals: list[tuple[int, int]]):
    merged = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], end))
        else:
            merged.append((start, end))

# get the bounding box of points
# find the min and max x and y of coordinate tuples
# what rectangle encloses all my points
def bounding_box(points: list[tuple[float, float]]):
    xs, ys = zip(*points)
    box = (min(xs), min(ys), max(xs), max(ys))

# get the centroid of a list of points
# average coordinate tuples component by component
# where is the middle of my cluster
def centroid(points: list[tuple[float, ...]]):
    center = tuple(sum(axis) / len(points) for axis in zip(*points))

# build an adjacency list from edges
# turn node pairs into an undirected graph dict
# for each node I need to know its neighbours
def adjacency(edges: list[tuple]):
    graph = {}
    for a, b in edges:
        graph.setdefault(a, []).append(b)
        graph.setdefault(b, []).append(a)

# depth-first search a graph dict
# collect all nodes reachable from a start using a stack
# which pages can I get to by following links
def reachable(graph: dict[str, list[str]], start: str):
    visited = set()
    stack = [start]
    while stack:
        node = stack.pop()
        if node not in visited:
            visited.add(node)
            stack.extend(graph.get(node, []))

# create a 2D list
# initialize a grid of zeros with rows and columns
# changing one cell changes the whole column in my [[0] * n] * m matrix
# nested list of 3 rows by 4 columns
# initializing two dimensional array without shared rows
def make_grid(rows: int, cols: int):
    grid = [[0] * cols for _ in range(rows)]

# create a list of empty lists
# make n independent buckets
# appending to one sublist of [[]] * n appends to all
def empty_buckets(n: int):
    buckets = [[] for _ in range(n)]

# create an identity matrix as nested lists
# build a square grid with ones on the diagonal
# I need eye(n) without numpy
def identity(n: int):
    matrix = [[int(row == col) for col in range(n)] for row in range(n)]

# copy a 2D list
# duplicate a grid row by row
# editing the copy of my board still alters the original
def copy_grid(grid: list[list]):
    duplicate = [row.copy() for row in grid]

# get the dimensions of a 2D list
# count the rows and columns of a nested list
# what is the shape of my matrix without numpy
def grid_shape(grid: list[list]):
    rows, cols = len(grid), len(grid[0]) if grid else 0

# get a column from a 2D list
# extract the nth element of every sublist
# I want the first item of each tuple or row
# item 2 of every row in `table`
# extracting nth element from each sublist
def get_column(rows: list[list], index: int):
    column = list(map(lambda row: row[index], rows))

# add a column to a 2D list
# append one value to each row
# attach the totals as an extra field on every line of my table
def add_column(rows: list[list], values: list):
    for row, value in zip(rows, values):
        row.append(value)

# remove a column from a 2D list
# delete the same index from every row
# get rid of the second field in each line of my table
def remove_column(rows: list[list], index: int):
    for row in rows:
        row.pop(index)

# sort a 2D list by a column
# order the rows of a nested list on one index
# arrange my table by its third field
def sort_by_column(rows: list[list], index: int):
    rows.sort(key=lambda row: row[index])

# sort each sublist
# order the values inside every row
# [[3, 1], [9, 2]] should be [[1, 3], [2, 9]]
def sort_rows(rows: list[list]):
    ordered = [sorted(row) for row in rows]

# sum each row of a 2D list
# total every sublist
# [[1, 2], [3, 4]] should give [3, 7]
def row_sums(rows: list[list[float]]):
    totals = [sum(row) for row in rows]

# sum each column of a 2D list
# add several lists together position by position
# [[1, 2], [3, 4]] should give [4, 6]
def column_sums(rows: list[list[float]]):
    totals = [sum(column) for column in zip(*rows)]

# sum all values in a nested list
# get the grand total of a matrix
# add up every cell of my grid
def grid_sum(rows: list[list[float]]):
    total = sum(map(sum, rows))

# find the max in a 2D list
# get the largest cell of a matrix
# max on my nested list returns a row rather than a number
def grid_max(rows: list[list[float]]):
    highest = max(value for row in rows for value in row)

# count the elements in a nested list
# total the lengths of all sublists
# len only tells me the number of rows
def count_cells(rows: list[list]):
    total = sum(map(len, rows))

# count a value in a 2D list
# tally the matching cells of a grid
# how many mines are on the board
def count_in_grid(grid: list[list], value: object):
    total = sum(row.count(value) for row in grid)

# check if a value is in a nested list
# test membership across all sublists
# "in" says False although the item is inside one of the rows
def grid_contains(grid: list[list], value: object):
    found = any(value in row for row in grid)

# find the row and column of a value in a 2D list
# get the coordinates of an element in a grid
# where is the "S" in my maze
def locate_cell(grid: list[list], value: object):
    position = next(((r, row.index(value)) for r, row in enumerate(grid) if value in row), None)

# get the neighbours of a grid cell
# list the in-bounds positions up, down, left and right
# which squares are adjacent without falling off the board
def grid_neighbours(grid: list[list], row: int, col: int):
    candidates = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    neighbours = [(r, c) for r, c in candidates if 0 <= r < len(grid) and 0 <= c < len(grid[r])]

# get the diagonal of a 2D list
# read a square matrix from top left to bottom right
# I need cells [0][0], [1][1] and so on
def diagonal(matrix: list[list]):
    cells = [row[i] for i, row in enumerate(matrix)]

# rotate a 2D list 90 degrees
# turn a grid clockwise
# spin my Tetris piece a quarter turn to the right
def rotate_grid(grid: list[list]):
    rotated = [list(row) for row in zip(*reversed(grid))]

# flip a 2D list horizontally
# reverse every row of a grid
# mirror my board left to right
def mirror_grid(grid: list[list]):
    mirrored = [list(reversed(row)) for row in grid]

# multiply two matrices without numpy
# compute the matrix product of nested lists
# rows times columns in pure Python
def matrix_product(a: list[list[float]], b: list[list[float]]):
    product = [[sum(x * y for x, y in zip(row, column)) for column in zip(*b)] for row in a]

# add two matrices without numpy
# sum nested lists cell by cell
# combine two equally sized grids of numbers
def matrix_sum(a: list[list[float]], b: list[list[float]]):
    total = [[x + y for x, y in zip(row_a, row_b)] for row_a, row_b in zip(a, b)]

# convert a nested list of strings to ints
# parse every cell of a table as an integer
# [["1", "2"], ["3", "4"]] needs to be numeric
def grid_to_ints(rows: list[list[str]]):
    numbers = [list(map(int, row)) for row in rows]

# flatten a deeply nested list
# unnest lists of any depth into one
# [1, [2, [3, [4]]]] should be [1, 2, 3, 4]
# unnest `tree` completely, whatever its depth
# recursively flattening irregular lists
def flatten_deep(nested: list):
    flat = []
    stack = list(reversed(nested))
    while stack:
        item = stack.pop()
        if isinstance(item, list):
            stack.extend(reversed(item))
        else:
            flat.append(item)

# concatenate several lists with extend
# gather sublists into one list in a loop
# append gives me a list of lists but I want a single flat one
def concat_lists(lists: list[list]):
    combined = []
    for part in lists:
        combined.extend(part)

# remove duplicate rows from a list of lists
# get the unique sublists in their original order
# unhashable type 'list' when I put my rows into a set
def dedupe_rows(rows: list[list]):
    unique = [list(row) for row in dict.fromkeys(map(tuple, rows))]

# pad sublists to the same length
# make a ragged nested list rectangular
# my sequences differ in size and need filling with zeros
def pad_rows(rows: list[list], fill: object):
    width = max(map(len, rows), default=0)
    padded = [row + [fill] * (width - len(row)) for row in rows]

# check that all lists have the same length
# test whether a nested list is rectangular
# does every row have an equal number of columns
def is_rectangular(rows: list[list]):
    rectangular = len(set(map(len, rows))) <= 1

# loop over a 2D list with indices
# visit each cell of a grid and print its row and column
# I need the coordinates while walking through my matrix
def loop_grid(grid: list[list]):
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            print(r, c, cell)

# sort rows by their sum
# order sublists from the highest total to the lowest
# rank the score lists by points overall
def sort_rows_by_sum(rows: list[list[float]]):
    ordered = sorted(rows, key=sum, reverse=True)

# get the max of each column
# take the element-wise maximum of several lists
# [[1, 9], [5, 2]] should give [5, 9]
def column_maxima(rows: list[list[float]]):
    maxima = [max(column) for column in zip(*rows)]

# average each column of a 2D list
# take the element-wise mean of several lists
# combine repeated runs into one averaged curve
def column_means(rows: list[list[float]]):
    means = [sum(column) / len(column) for column in zip(*rows)]

# remove empty rows from a 2D list
# drop sublists in which every cell is blank
# my spreadsheet import has lines of nothing but empty strings
def drop_blank_rows(rows: list[list[str]]):
    filled = [row for row in rows if any(cell.strip() for cell in row)]

# apply a function to every cell of a 2D list
# map over a nested list and keep its shape
# transform each value in my grid
def map_grid(grid: list[list], func: Callable):
    mapped = [list(map(func, row)) for row in grid]

# join two 2D lists side by side
# concatenate matching rows of two tables
# hstack for plain nested lists
def join_grids(left: list[list], right: list[list]):
    joined = [[*a, *b] for a, b in zip(left, right)]

# convert a flat index to row and column
# find the grid position of the nth cell
# which line and place does item 7 get in a layout 3 wide
def index_to_cell(index: int, grid: list[list]):
    row, col = divmod(index, len(grid[0]))

# convert a grid to a dict of coordinates
# store the non-empty cells of a matrix under (row, col) keys
# make a sparse version of my mostly zero table
def grid_to_dict(grid: list[list]):
    cells = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row) if value}

# convert a 2D list to a string
# join cells with spaces and rows with newlines
# render my board as one block of text
def grid_to_text(grid: list[list]):
    text = "\n".join(" ".join(map(str, row)) for row in grid)

# convert a multi-line string to a character grid
# split text into a 2D list of letters
# load an ASCII maze so I can index it by row and column
def text_to_grid(text: str):
    grid = [list(line) for line in text.splitlines()]

# check if a 2D list is symmetric
# test whether a nested list equals its transpose
# is the distance from a to b always that from b to a in my table
def is_symmetric(matrix: list[list]):
    symmetric = matrix == [list(column) for column in zip(*matrix)]

# generate Pascal's triangle
# build rows where each number is the sum of the two above
# I need [1], [1, 1], [1, 2, 1] and so on
def pascal(n: int):
    triangle = [[1]]
    for _ in range(n - 1):
        last = triangle[-1]
        triangle.append([a + b for a, b in zip([0, *last], [*last, 0])])

# pivot a list of tuples into a nested dict
# turn (row, column, value) triples into a two-level lookup
# I want table[city][year] from my flat results
def pivot_triples(triples: list[tuple]):
    table = {}
    for row, column, value in triples:
        table.setdefault(row, {})[column] = value

# check if any intervals overlap
# detect a clash among start and end pairs
# are two of these meetings double-booked
def any_overlap(intervals: list[tuple[float, float]]):
    ordered = sorted(intervals)
    clash = any(later[0] < earlier[1] for earlier, later in zip(ordered, ordered[1:]))

# expand a list field into separate records
# explode each dict into one row per element of a key
# an order with three tags should become three rows
def explode_records(records: list[dict], key: str):
    exploded = [{**record, key: value} for record in records for value in record.get(key, [])]

# check that every dict has a key
# verify a field is present in all records
# do any of my rows lack an "id"
def all_have_key(records: list[dict], key: str):
    complete = all(key in record for record in records)

# fill in missing keys in a list of dicts
# give every record the same set of fields
# some rows lack columns that the others have
def align_records(records: list[dict]):
    blank = dict.fromkeys(key for record in records for key in record)
    aligned = [blank | record for record in records]

# copy a list of dicts
# duplicate each record so edits do not leak back
# list.copy() still shares my dictionaries
def copy_records(records: list[dict]):
    duplicates = [dict(record) for record in records]

# join one field of a list of dicts into a string
# concatenate the values of a key with commas
# show the authors' names as "Ann, Bob, Cy"
def join_field(records: list[dict], key: str):
    text = ", ".join(str(record[key]) for record in records)

# reorder dicts to match a list of ids
# arrange records in the sequence given by their keys
# the database gave my rows back in a different order than I asked for
def order_by_ids(records: list[dict], ids: list, key: str):
    by_id = {record[key]: record for record in records}
    ordered = [by_id.get(wanted) for wanted in ids]

# paginate a list
# slice out one page of results and count the pages
# show page 3 with 20 rows each
def paginate(items: list, page: int, per_page: int):
    page_items = items[(page - 1) * per_page:page * per_page]
    page_count = (len(items) + per_page - 1) // per_page

# flatten a list with mixed items and sublists
# unnest one level where only some elements are lists
# [1, [2, 3], 4] should be [1, 2, 3, 4]
def flatten_mixed(items: list):
    flat = [value for item in items for value in (item if isinstance(item, list) else [item])]
