import ast
import csv
import gzip
import json
import pickle
import re
import shelve
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from io import StringIO
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any, BinaryIO

import yaml


# pretty print a dict as json
# display an object with indentation using json.dumps
# my nested response is unreadable on one line
# print `response` as indented JSON
# displaying dictionary as readable json
def print_json(data: dict[str, Any]):
    print(json.dumps(data, indent=2))


# serialize json with sorted keys
# produce deterministic json output
# equal dicts should always give the identical string
def json_sorted(data: dict[str, Any]):
    text = json.dumps(data, sort_keys=True)


# minify json
# dump compactly with no whitespace
# drop the spaces after commas and colons to save bytes
# `payload` as JSON with no spaces
# json.dumps without whitespace
def json_compact(data: object):
    text = json.dumps(data, separators=(",", ":"))


# keep unicode characters in json
# dump without ascii escaping
# é comes out as \u00e9 in my output
# dump `names` to JSON with "é" left as is
# json.dumps outputs \u escapes
def json_unicode(data: object):
    text = json.dumps(data, ensure_ascii=False)


# serialize datetimes to json
# encode date values as ISO strings while dumping
# TypeError: Object of type datetime is not JSON serializable
# dump `event` to JSON even though it holds datetimes
# datetime is not JSON serializable
def json_datetimes(data: object):
    text = json.dumps(data, default=lambda value: value.isoformat())


# serialize unknown types to json as strings
# fall back to str for Decimal, UUID or Path when dumping
# just stringify whatever json can't handle
def json_stringify_unknown(data: object):
    text = json.dumps(data, default=str)


# serialize a set to json
# dump sets as arrays
# Object of type set is not JSON serializable
def json_sets(data: object):
    text = json.dumps(data, default=list)


# convert an object to json
# dump a class instance through its attributes
# how do I make my own class serializable
# JSON text from the attributes of `user`
# serializing class instance as json
def object_to_json(obj: object):
    text = json.dumps(obj, default=vars)


# serialize numpy values to json
# dump arrays and scalars by way of tolist
# ndarray or int64 is not JSON serializable
def json_numpy(data: object):
    text = json.dumps(data, default=lambda value: value.tolist())


# write a custom json encoder
# subclass JSONEncoder for dates and decimals
# teach json how to output my special types
def custom_encoder(data: object):
    class Encoder(json.JSONEncoder):
        def default(self, o):
            if isinstance(o, date):
                return o.isoformat()
            if isinstance(o, Decimal):
                return str(o)
            return super().default(o)

    text = json.dumps(data, cls=Encoder)


# convert a dict to json bytes
# encode an object as a utf-8 json payload
# the socket needs bytes and I have a dictionary
def json_bytes(data: dict[str, Any]):
    payload = json.dumps(data).encode("utf-8")


# reject NaN when writing json
# dump strictly with allow_nan off
# the browser can't parse my output because it contains NaN
def json_strict(data: object):
    text = json.dumps(data, allow_nan=False)


# parse json into an object with attributes
# load json as nested SimpleNamespace
# I'd rather write data.user.name than use brackets
# load the JSON in `body` for dot access
# deserializing json to object instead of dict
def json_namespace(text: str):
    data = json.loads(text, object_hook=lambda fields: SimpleNamespace(**fields))


# convert json to a class instance
# construct a dataclass from a json string
# deserialize the payload into my User type
def json_to_instance(text: str, cls: type):
    instance = cls(**json.loads(text))


# parse json numbers as Decimal
# load floats exactly with parse_float
# prices such as 19.99 lose precision after decoding
def json_decimals(text: str):
    data = json.loads(text, parse_float=Decimal)


# restore integer keys after loading json
# convert an object's string keys back to ints
# my dict had key 1 and after the round trip it's "1"
def json_int_keys(text: str):
    data = {int(key): value for key, value in json.loads(text).items()}


# check if a string is valid json
# validate text by catching JSONDecodeError
# will this input parse or is it malformed
# does `body` parse as JSON
# json syntax validation
def is_valid_json(text: str):
    try:
        json.loads(text)
        valid = True
    except json.JSONDecodeError:
        valid = False


# find where json parsing failed
# get the line and column from a JSONDecodeError
# point the user at the syntax mistake in their file
def json_error_position(error: json.JSONDecodeError):
    message = f"{error.msg} at line {error.lineno}, column {error.colno}"


# parse json containing raw newlines
# permit control characters with strict=False
# Invalid control character error from json.loads
def json_lenient(text: str):
    data = json.loads(text, strict=False)


# parse double-encoded json
# decode a json string that wraps more json
# loads gives me back a str full of backslashes rather than a dict
def json_twice(text: str):
    data = json.loads(json.loads(text))


# parse concatenated json objects
# decode several documents from one string
# JSONDecodeError: Extra data on input like {...}{...}
def json_concatenated(text: str):
    decoder = json.JSONDecoder()
    documents = []
    remaining = text.lstrip()
    while remaining:
        document, end = decoder.raw_decode(remaining)
        documents.append(document)
        remaining = remaining[end:].lstrip()


# read json from stdin
# parse a document piped into the script
# consume the output of curl the way jq does
def json_stdin():
    data = json.load(sys.stdin)


# load a json file or start empty
# read saved state with a default when the file is missing
# on the first run there's no cache.json yet
def json_or_empty(path: Path):
    data = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


# append an item to a json array file
# add a record to a list stored as json
# opening in append mode corrupts my json
# add `entry` to the list stored in "history.json"
# appending data to existing json file
def json_append(path: Path, item: object):
    items = json.loads(path.read_text(encoding="utf-8"))
    items.append(item)
    path.write_text(json.dumps(items, indent=2), encoding="utf-8")


# append a record to a jsonl file
# add one json object as a new line
# log each event to an ndjson file as it happens
def jsonl_append(path: str, record: dict[str, Any]):
    with open(path, "a", encoding="utf-8") as file:
        file.write(json.dumps(record) + "\n")


# load all json files in a folder
# parse each .json of a directory into a list
# one file per record and I need them together
def json_folder(directory: Path):
    documents = [json.loads(path.read_bytes()) for path in sorted(directory.glob("*.json"))]


# merge json files
# combine several json objects into one dict
# later config files should override keys of earlier ones
def json_merge(paths: list[str]):
    merged = {}
    for path in paths:
        with open(path, encoding="utf-8") as file:
            merged.update(json.load(file))


# compare two json strings
# test documents for equality ignoring key order and spacing
# same data, different formatting, are they equivalent
def json_equal(first: str, second: str):
    equal = json.loads(first) == json.loads(second)


# extract a field from a json array
# pluck one key from each object in json text
# get all the ids out of [{"id": 1}, {"id": 2}]
def json_pluck(text: str, key: str):
    values = [item[key] for item in json.loads(text)]


# get a nested json value by dotted path
# follow a chain of keys and indexes through parsed json
# look up "user.addresses.0.city" in a response
def json_path(text: str, path: str):
    value = json.loads(text)
    for key in path.split("."):
        value = value[int(key)] if isinstance(value, list) else value[key]


# remove null values from json
# drop None fields at every depth while parsing
# strip all the "key": null entries from a nested document
def json_drop_nulls(text: str):
    data = json.loads(text, object_hook=lambda fields: {k: v for k, v in fields.items() if v is not None})


# convert json to csv
# export an array of objects as a spreadsheet file
# open my API dump in Excel with a column per key
# export "users.json" as "users.csv"
# turning json records into spreadsheet rows
def json_to_csv(json_path: str, csv_path: str):
    with open(json_path, encoding="utf-8") as source:
        records = json.load(source)
    columns = list(dict.fromkeys(key for record in records for key in record))
    with open(csv_path, "w", newline="", encoding="utf-8") as target:
        writer = csv.DictWriter(target, columns)
        writer.writeheader()
        writer.writerows(records)


# read the header of a csv
# get the column names from the first row
# which fields does this spreadsheet export have
# column names at the top of "sales.csv"
# getting csv field names
def csv_header(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        header = next(csv.reader(file))


# read a csv skipping the header
# load only the data rows of a comma-separated file
# the column titles end up among my records
# data rows of "sales.csv", not the first line
# csv.reader ignoring title row
def csv_without_header(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(islice(csv.reader(file), 1, None))


# read one column from a csv
# collect a named field's values into a list
# I only want the emails out of contacts.csv
# all "email" values in "contacts.csv"
# extracting single csv field into list
def csv_column(path: str, column: str):
    with open(path, newline="", encoding="utf-8") as file:
        values = [row[column] for row in csv.DictReader(file)]


# read a csv into a dict of columns
# map each header to the list of its values
# column-oriented data from a csv without pandas
def csv_columns(path: str):
    columns = defaultdict(list)
    with open(path, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            for name, value in row.items():
                columns[name].append(value)


# read a two-column csv into a dict
# build a lookup table from key,value rows
# map country codes to names using my csv
def csv_mapping(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        mapping = {key: value for key, value in csv.reader(file)}


# index csv rows by a column
# key each record of a csv on its id field
# look up a customer's row quickly by number
def csv_index(path: str, column: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows_by_key = {row[column]: row for row in csv.DictReader(file)}


# read a csv with a custom delimiter
# parse a semicolon or pipe separated file
# each row comes back as one long field with ; in it
def csv_delimited(path: str, delimiter: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter=delimiter))


# read a csv that has no header as dicts
# supply my own field names to DictReader
# the first data row is being taken for column titles
def csv_named_fields(path: str, columns: list[str]):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, fieldnames=columns))


# read csv values as numbers
# convert every cell to float while loading
# everything from csv.reader is a string
def csv_numbers(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = [[float(cell) for cell in row] for row in csv.reader(file)]


# ignore spaces after commas in a csv
# trim leading blanks with skipinitialspace
# my fields look like " Alice" after parsing
def csv_trim(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file, skipinitialspace=True))


# read a csv from bytes
# parse an uploaded csv payload into dicts
# iterator should return strings, not bytes
def csv_from_bytes(data: bytes):
    rows = list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline="")))


# parse a single csv line
# split on commas while respecting quotes
# a,"b,c",d should be three fields
def csv_line(line: str):
    fields = next(csv.reader([line]))


# read a gzipped csv
# load records from a .csv.gz file
# parse a compressed export without unpacking it first
def csv_gzip(path: str):
    with gzip.open(path, "rt", newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))


# count the rows in a csv
# number of records excluding the header
# how many entries are in this export
# how many records "orders.csv" has
# number of lines in csv
def csv_count(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        count = sum(1 for _ in csv.DictReader(file))


# sum a csv column
# total a numeric field across all records
# add up the amounts in sales.csv
def csv_sum(path: str, column: str):
    with open(path, newline="", encoding="utf-8") as file:
        total = sum(float(row[column]) for row in csv.DictReader(file))


# count the values in a csv column
# tally records per category with the csv module
# how many orders per country are in the file
def csv_tally(path: str, column: str):
    with open(path, newline="", encoding="utf-8") as file:
        counts = Counter(row[column] for row in csv.DictReader(file))


# filter csv rows by a column value
# search a csv for matching records
# only the lines where status is active
def csv_filter(path: str, column: str, value: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row[column] == value]


# sort a csv by a column
# order the records of a csv on one field
# list my contacts file by last name
def csv_sort(path: str, column: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: row[column])


# write a list to a csv column
# save each item on its own csv row
# my strings get split into one letter per cell
def csv_single_column(path: str, items: list[str]):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([item] for item in items)


# write a dict to csv as key-value rows
# save a mapping in two columns
# export my word counts with one pair per line
def csv_from_mapping(path: str, data: dict[str, Any]):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(data.items())


# write a dict of lists to csv
# save parallel lists as named columns
# each key should be a heading with its values underneath
def csv_from_columns(path: str, columns: dict[str, list[Any]]):
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows(zip(*columns.values()))


# write a tsv file
# save rows separated by tabs
# the tool downstream wants tab-delimited input
def write_tsv(path: str, rows: list[list[Any]]):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter="\t").writerows(rows)


# quote all fields in a csv
# write with csv.QUOTE_ALL
# every cell needs double quotes around it
def csv_quoted(path: str, rows: list[list[Any]]):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)


# write a csv that Excel opens correctly
# save rows as utf-8 with a BOM
# accents look garbled when my export is opened in a spreadsheet
def csv_for_excel(path: str, rows: list[list[Any]]):
    with open(path, "w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file).writerows(rows)


# write only some dict keys to csv
# have DictWriter ignore extra fields
# ValueError: dict contains fields not in fieldnames
def csv_selected(path: str, rows: list[dict[str, Any]], columns: list[str]):
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)


# append a dict to a csv, writing the header once
# add a record and emit column names only for a new file
# the titles get repeated each time my script logs a result
def csv_append_dict(path: str, row: dict[str, Any]):
    with open(path, "a", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(row))
        if file.tell() == 0:
            writer.writeheader()
        writer.writerow(row)


# print rows as csv
# write comma-separated output to stdout
# emit a table that can be piped into another tool
def csv_stdout(rows: list[list[Any]]):
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


# merge csv files
# concatenate several csvs keeping a single header
# stack twelve monthly exports into one
def csv_merge(paths: list[str], target: str):
    with open(target, "w", newline="", encoding="utf-8") as output:
        writer = csv.writer(output)
        for index, path in enumerate(paths):
            with open(path, newline="", encoding="utf-8") as file:
                writer.writerows(islice(csv.reader(file), 1 if index else 0, None))


# add a column to a csv file
# copy a csv with an extra field on every row
# tag each record in the export with the same source label
def csv_add_column(source: str, target: str, name: str, value: str):
    with open(source, newline="", encoding="utf-8") as file, open(target, "w", newline="", encoding="utf-8") as output:
        reader, writer = csv.reader(file), csv.writer(output)
        writer.writerow([*next(reader), name])
        writer.writerows([*row, value] for row in reader)


# raise the csv field size limit
# permit very long cells when parsing
# _csv.Error: field larger than field limit (131072)
def csv_field_limit(limit: int):
    csv.field_size_limit(limit)


# detect if a csv has a header
# guess with Sniffer whether the first row is titles
# some uploads have column names and some don't
def csv_has_header(sample: str):
    has_header = csv.Sniffer().has_header(sample)


# pickle several objects into one file
# dump values one after another to a stream
# add more records to my .pkl without rewriting it
def pickle_many(path: str, items: list[Any]):
    with open(path, "ab") as file:
        for item in items:
            pickle.dump(item, file)


# load all objects from a pickle file
# unpickle a trusted stream repeatedly until it ends
# I dumped many times but only get the first one back
def unpickle_many(path: str):
    items = []
    with open(path, "rb") as file:
        while file.peek(1):
            items.append(pickle.load(file))


# pickle with a specific protocol
# choose the serialization version when dumping
# an older python says unsupported pickle protocol: 5
def pickle_protocol(obj: object, path: str, protocol: int):
    with open(path, "wb") as file:
        pickle.dump(obj, file, protocol=protocol)


# save a compressed pickle
# serialize an object through gzip
# my .pkl files take too much disk space
def pickle_gzip(obj: object, path: str):
    with gzip.open(path, "wb") as file:
        pickle.dump(obj, file)


# load a python 2 pickle
# unpickle my own legacy data using latin1
# 'ascii' codec can't decode byte when reading an old .pkl
def unpickle_legacy(file: BinaryIO):
    data = pickle.load(file, encoding="latin1")


# check if an object can be pickled
# test whether a value is serializable for multiprocessing
# will this survive being sent to a worker process
def is_picklable(obj: object):
    try:
        pickle.dumps(obj)
        picklable = True
    except (pickle.PicklingError, TypeError, AttributeError):
        picklable = False


# cache a result in a pickle file
# compute once and reload from disk afterwards
# skip the slow step when I rerun my script
def pickle_cache(path: Path, compute: Callable[[], object]):
    if path.exists():
        result = pickle.loads(path.read_bytes())
    else:
        result = compute()
        path.write_bytes(pickle.dumps(result))


# read a value from a shelf
# look up a key in a shelve database
# get back what I persisted under this name last run
def shelf_get(path: str, key: str):
    with shelve.open(path) as shelf:
        value = shelf.get(key)


# list the keys of a shelf
# open a shelve file read-only and see its entries
# what have I stored in this persistent dict
def shelf_keys(path: str):
    with shelve.open(path, flag="r") as shelf:
        keys = list(shelf.keys())


# delete a key from a shelf
# remove an entry of a shelve database
# forget one persisted item
def shelf_delete(path: str, key: str):
    with shelve.open(path) as shelf:
        shelf.pop(key, None)


# modify a list stored in a shelf
# mutate shelve values with writeback
# appending to a shelved list doesn't get saved
def shelf_append(path: str, key: str, item: object):
    with shelve.open(path, writeback=True) as shelf:
        shelf.setdefault(key, []).append(item)


# get the version from pyproject.toml
# read the project's release number with tomllib
# avoid repeating my package version in the code
def pyproject_version(path: str):
    with open(path, "rb") as file:
        version = tomllib.load(file)["project"]["version"]


# read a tool's settings from pyproject.toml
# get one table under [tool] with an empty fallback
# let users configure my linter in their project file
def pyproject_tool(path: str, name: str):
    with open(path, "rb") as file:
        settings = tomllib.load(file).get("tool", {}).get(name, {})


# convert toml to json
# re-serialize a toml document as json text
# a javascript tool needs my .toml settings
def toml_to_json(text: str):
    json_text = json.dumps(tomllib.loads(text), indent=2, default=str)


# check if a string is valid toml
# validate by catching TOMLDecodeError
# does this config have any toml syntax mistakes
def is_valid_toml(text: str):
    try:
        tomllib.loads(text)
        valid = True
    except tomllib.TOMLDecodeError:
        valid = False


# convert a dict to a yaml string
# serialize data as yaml text
# show my settings in yml format
def yaml_string(data: dict[str, Any]):
    text = yaml.safe_dump(data)


# dump yaml keeping key order
# stop PyYAML sorting the mapping
# my fields come out alphabetized
def yaml_ordered(data: dict[str, Any]):
    text = yaml.safe_dump(data, sort_keys=False)


# dump yaml with unicode characters
# keep non-ascii text readable using allow_unicode
# Chinese strings turn into \u escapes in my yml
def yaml_unicode(data: dict[str, Any]):
    text = yaml.safe_dump(data, allow_unicode=True)


# set the yaml indentation
# dump with a chosen number of spaces per level
# our style guide wants four-space nesting in yml
def yaml_indent(data: dict[str, Any], spaces: int):
    text = yaml.safe_dump(data, indent=spaces)


# dump yaml lists inline
# use flow style for the innermost collections
# I want [1, 2, 3] rather than a dash per item
def yaml_inline(data: dict[str, Any]):
    text = yaml.safe_dump(data, default_flow_style=None)


# dump yaml without anchors
# disable aliases for repeated objects
# what are these &id001 and *id001 in my output
def yaml_no_aliases(data: dict[str, Any]):
    class PlainDumper(yaml.SafeDumper):
        def ignore_aliases(self, data):
            return True

    text = yaml.dump(data, Dumper=PlainDumper)


# dump multiline strings as yaml blocks
# register a representer for the literal | style
# text with newlines is written as an ugly quoted scalar
def yaml_block_strings():
    yaml.SafeDumper.add_representer(
        str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
    )


# convert yaml to json
# translate a yml document into json text
# the API only takes json but my spec is yaml
def yaml_to_json(text: str):
    json_text = json.dumps(yaml.safe_load(text), indent=2, default=str)


# convert json to yaml
# rewrite json text in yml syntax
# make this json config friendlier to edit by hand
def json_to_yaml(text: str):
    yaml_text = yaml.safe_dump(json.loads(text), sort_keys=False)


# update a value in a yaml file
# load a yml config, set a key and save
# bump the version field in my chart file
def yaml_update(path: Path, key: str, value: object):
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    data[key] = value
    path.write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")


# check if a string is valid yaml
# validate syntax by catching YAMLError
# is the indentation in this yml broken
def is_valid_yaml(text: str):
    try:
        yaml.safe_load(text)
        valid = True
    except yaml.YAMLError:
        valid = False


# load a yaml config over defaults
# merge a possibly empty yml file into fallback settings
# safe_load returns None for a blank file and my defaults should apply
def yaml_with_defaults(path: str, defaults: dict[str, Any]):
    with open(path, encoding="utf-8") as file:
        config = defaults | (yaml.safe_load(file) or {})


# support a custom yaml tag
# register a constructor on SafeLoader
# could not determine a constructor for the tag !path
def yaml_custom_tag(tag: str, convert: Callable[[str], object]):
    yaml.SafeLoader.add_constructor(tag, lambda loader, node: convert(node.value))


# reformat a json file
# rewrite a minified document with indentation in place
# make data.json readable in my editor
def json_reformat(path: Path):
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


# convert a python dict literal to json
# turn single-quoted text into a valid json string
# Expecting property name enclosed in double quotes
def literal_to_json(text: str):
    json_text = json.dumps(ast.literal_eval(text))


# parse dates while loading json
# convert one field to a date in an object_hook
# "2024-05-31" stays a string after decoding
def json_dates(text: str, key: str):
    data = json.loads(text, object_hook=lambda fields: {k: date.fromisoformat(v) if k == key else v for k, v in fields.items()})


# convert a json array to json lines
# print each element of a json list on its own row
# the import tool wants ndjson
def json_to_lines(text: str):
    lines = "".join(json.dumps(item) + "\n" for item in json.loads(text))


# read a csv into objects
# build a class instance from each row's fields
# I'd like a list of Product rather than a list of dicts
def csv_objects(path: str, cls: type):
    with open(path, newline="", encoding="utf-8") as file:
        objects = [cls(**row) for row in csv.DictReader(file)]


# read a csv skipping blank rows
# drop records in which every cell is empty
# IndexError from the empty lines at the end of my export
def csv_skip_blank(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = [row for row in csv.reader(file) if any(row)]


# read a large csv in batches
# process records a chunk at a time with the csv module
# insert 1000 rows at once from a file too big for memory
def csv_batches(path: str, size: int, handle: Callable[[list[dict[str, str]]], object]):
    with open(path, newline="", encoding="utf-8") as file:
        reader = csv.DictReader(file)
        while batch := list(islice(reader, size)):
            handle(batch)


# convert tsv to csv
# rewrite a tab-delimited file with commas
# my data has tabs but the importer only reads csv
def tsv_to_csv(source: str, target: str):
    with open(source, newline="", encoding="utf-8") as file, open(target, "w", newline="", encoding="utf-8") as output:
        csv.writer(output).writerows(csv.reader(file, delimiter="\t"))


# parse yaml front matter
# split a markdown file's metadata from its body
# read the title between the --- lines of a blog post
def yaml_front_matter(text: str):
    _, header, body = re.split(r"^---\s*$", text, maxsplit=2, flags=re.MULTILINE)
    metadata = yaml.safe_load(header)


# stop yaml wrapping long lines
# dump with a very large width
# my long strings get folded at 80 columns
def yaml_wide(data: dict[str, Any]):
    text = yaml.safe_dump(data, width=sys.maxsize)


# parse JSON or get None
# decode a json string, falling back to None when it is invalid
# try to load json without raising
# treat malformed json text as missing
def json_or_none(text: str):
    try:
        data = json.loads(text)
    except json.JSONDecodeError:
        data = None
