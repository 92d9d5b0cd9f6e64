import ast
import json
import re

import numpy as np
import pandas as pd


# check if a dataframe has any nan
# test whether a table contains missing values
# are there nulls anywhere in my df
# detect missing data in pandas
# is any value missing in `df`
# detecting nulls anywhere in pandas table
def frame_has_nan(df: pd.DataFrame):
    has_missing = df.isna().any(axis=None)


# check if a column has nan
# test whether one dataframe field contains nulls
# is anything missing from the age column
def column_has_nan(df: pd.DataFrame, column: str):
    has_missing = df[column].hasnans


# check if a column is all nan
# test whether a dataframe field is entirely null
# does this column hold no data at all
def column_all_nan(df: pd.DataFrame, column: str):
    all_missing = df[column].isna().all()


# total number of missing values in a dataframe
# count every null cell of a table
# how many NaNs are there in my whole df
def total_missing(df: pd.DataFrame):
    n_missing = int(df.isna().sum().sum())


# count nan in one column
# number of nulls in a single dataframe field
# how many rows have no email
# how many rows of `df` lack "age"
# number of nulls in single pandas field
def column_missing(df: pd.DataFrame, column: str):
    n_missing = df[column].isna().sum()


# count missing values per row
# number of nulls in each dataframe record
# how many questions did each respondent leave blank
def missing_per_row(df: pd.DataFrame):
    n_missing = df.isna().sum(axis=1)


# count non-null values per column
# number of filled cells in each dataframe field
# how many real entries does every column have
def non_null_counts(df: pd.DataFrame):
    counts = df.count()


# percentage of missing values per column
# rank dataframe fields by their share of nulls
# which of my features are the emptiest
def missing_percent(df: pd.DataFrame):
    percent = df.isna().mean().mul(100).sort_values(ascending=False)


# list the columns with missing values
# get the names of dataframe fields containing nulls
# which columns have NaN in them
# which columns of `df` have gaps
# finding pandas fields containing nulls
def columns_with_nan(df: pd.DataFrame):
    names = df.columns[df.isna().any()].tolist()


# rows where a column is null
# select dataframe records with nan in one field
# comparing with == np.nan finds nothing in my table
# rows of `users` with no "phone"
# SQL IS NULL in pandas
def rows_null(df: pd.DataFrame, column: str):
    missing = df.loc[df[column].isna()]


# rows where a column is not null
# select dataframe records that have a value in one field
# keep only the customers with a phone number
# rows of `users` that do have a "phone"
# SQL IS NOT NULL in pandas
def rows_not_null(df: pd.DataFrame, column: str):
    present = df.loc[df[column].notna()]


# drop every row containing nan
# keep only the complete records of a dataframe
# throw out a line if anything in it is null
# keep only the fully filled rows of `df`
# R na.omit equivalent
def complete_rows(df: pd.DataFrame):
    complete = df.dropna()


# drop completely empty rows
# remove dataframe records where all values are nan
# my spreadsheet import has blank lines in it
def drop_empty_rows(df: pd.DataFrame):
    cleaned = df.dropna(how="all")


# drop empty columns
# remove dataframe fields where all values are nan
# several columns of my table have no data whatsoever
# discard the all-NaN columns of `sheet`
# removing blank fields in pandas
def drop_empty_columns(df: pd.DataFrame):
    cleaned = df.dropna(axis=1, how="all")


# drop columns with too many missing values
# remove dataframe fields whose null share exceeds a limit
# discard the features that are more than half NaN
def drop_sparse_columns(df: pd.DataFrame, max_fraction: float):
    cleaned = df.loc[:, df.isna().mean() <= max_fraction]


# keep rows with at least n values
# drop dataframe records that have too few non-null cells
# a couple of gaps are fine but mostly empty lines should go
def drop_sparse_rows(df: pd.DataFrame, n: int):
    cleaned = df.dropna(thresh=n)


# fill nan in one column
# replace the nulls of a dataframe field with a default
# put "unknown" wherever the city is missing
# put "unknown" in the gaps of column "city" in `df`
# fillna on single field
def fill_column(df: pd.DataFrame, column: str, value: str):
    df[column] = df[column].fillna(value)


# replace nan with empty strings
# blank out the nulls of a dataframe
# I don't want the text NaN to show in my output table
# show "" instead of NaN throughout `df`
# making pandas nulls blank
def fill_blank(df: pd.DataFrame):
    filled = df.astype(object).fillna("")


# fill nan with the column mean
# impute each numeric dataframe field with its average
# plug the gaps in my table with typical values
# impute the gaps in `df` with each column's average
# mean imputation in pandas
def fill_mean(df: pd.DataFrame):
    filled = df.fillna(df.mean(numeric_only=True))


# fill nan with the most frequent value
# impute a categorical field with its mode
# missing embarkation ports should get the commonest one
def fill_mode(df: pd.DataFrame, column: str):
    df[column] = df[column].fillna(df[column].mode().iloc[0])


# fill nan with a different value per column
# replace dataframe nulls using a dict of defaults
# missing age becomes 0 but missing name becomes "n/a"
def fill_defaults(df: pd.DataFrame, defaults: dict[str, object]):
    filled = df.fillna(value=defaults)


# fill nan from another column
# fall back to a second dataframe field where the first is null
# use the home phone when there is no mobile number
# use "nickname" where "name" is missing in `df`
# SQL COALESCE of two pandas fields
def fill_from_column(df: pd.DataFrame, column: str, fallback: str):
    df[column] = df[column].fillna(df[fallback])


# first non-null value across columns
# coalesce several dataframe fields row by row
# take whichever of these columns is filled in first
def coalesce_columns(df: pd.DataFrame, columns: list[str]):
    coalesced = df[columns].bfill(axis=1).iloc[:, 0]


# forward fill within each group
# carry the last known value down per key
# fill gaps from the previous row without leaking between customers
def ffill_groups(df: pd.DataFrame, key: str, column: str):
    df[column] = df.groupby(key)[column].ffill()


# forward fill with a limit
# carry values over at most n consecutive nulls
# bridge short gaps in my series but not whole outages
def ffill_limit(series: pd.Series, limit: int):
    filled = series.ffill(limit=limit)


# interpolate by time
# fill gaps in a series according to its datetime index
# my readings are unevenly spaced so plain linear filling is off
def interpolate_time(series: pd.Series):
    filled = series.interpolate(method="time")


# replace nan with none
# convert dataframe nulls to python None
# my database driver and json encoder reject NaN
# swap NaN for None in `df` before the insert
# pandas nulls as python None
def nan_to_none(df: pd.DataFrame):
    cleaned = df.astype(object).where(df.notna(), None)


# replace blank strings with nan
# treat empty or whitespace-only dataframe cells as missing
# dropna ignores my cells that hold ""
# treat the empty strings in `df` as missing
# dropna ignoring blank cells
def blank_to_nan(df: pd.DataFrame):
    cleaned = df.replace(r"^\s*$", np.nan, regex=True)


# replace zeros with nan
# mark 0 as missing in some dataframe fields
# a blood pressure of zero really means it wasn't measured
def zero_to_nan(df: pd.DataFrame, columns: list[str]):
    df[columns] = df[columns].replace(0, np.nan)


# index of the first non-null value
# find where valid data starts in a series
# my column begins with a run of NaN, when is the first real reading
def first_valid(series: pd.Series):
    label = series.first_valid_index()


# last non-null value of a series
# get the latest valid entry of a pandas column
# the end of my data is NaN and I want the final real number
def last_valid(series: pd.Series):
    value = series.dropna().iloc[-1]


# flag missing values in a new column
# add a 0/1 indicator for the nulls of a field
# let my model know which rows had no income given
def missing_flag(df: pd.DataFrame, column: str):
    df[f"{column}_missing"] = df[column].isna().astype(int)


# replace a value in the whole dataframe
# substitute one entry for another in every column
# change all the "n/a" cells of my table to "none"
# change every "?" in `df` to 0
# find and replace across pandas table
def replace_everywhere(df: pd.DataFrame, old: str, new: str):
    replaced = df.replace(to_replace=old, value=new)


# replace negative values with zero in a column
# put a floor of 0 on a dataframe field
# stock levels in my table shouldn't go below nothing
def floor_at_zero(df: pd.DataFrame, column: str):
    df[column] = df[column].clip(lower=0)


# cap a column between two values
# clamp a dataframe field to lower and upper bounds
# force every score in my table into 0 to 100
def clamp_column(df: pd.DataFrame, column: str, low: float, high: float):
    df[column] = df[column].clip(low, high)


# keep values where a condition holds, else a default
# substitute the series entries that fail a test
# leave valid readings alone and set all the others to -1
def keep_where(series: pd.Series, mask: pd.Series, default: float):
    result = series.where(mask, default)


# drop rows that are identical in every column
# dedupe a dataframe on all fields and renumber it
# pandas equivalent of select distinct *
def distinct_rows(df: pd.DataFrame):
    distinct = df.drop_duplicates(ignore_index=True)


# drop duplicates keeping the last
# dedupe a dataframe by key and retain the final occurrence
# later rows should win when an id repeats
def dedupe_keep_last(df: pd.DataFrame, columns: list[str]):
    deduplicated = df.drop_duplicates(subset=columns, keep="last")


# remove all rows that have a duplicate
# keep only the dataframe records whose key occurs once
# if an id repeats I want none of its copies
def drop_all_duplicates(df: pd.DataFrame, columns: list[str]):
    singles = df.drop_duplicates(subset=columns, keep=False)


# count duplicate rows
# number of repeated records in a dataframe
# how many lines would deduplicating my table remove
# how many rows of `df` are repeats
# number of duplicated records in pandas
def count_duplicates(df: pd.DataFrame):
    n_duplicates = df.duplicated().sum()


# check if a column is unique
# test that a dataframe field has no repeated values
# can this column serve as a primary key
def column_is_unique(df: pd.DataFrame, column: str):
    is_unique = df[column].is_unique


# list the repeated values of a column
# find which entries occur more than once in a field
# which emails were registered twice in my table
def repeated_values(df: pd.DataFrame, column: str):
    repeated = df.loc[df[column].duplicated(), column].unique()


# unique combinations of columns
# distinct pairs of values across dataframe fields
# which city and country pairs appear in my table
def unique_combinations(df: pd.DataFrame, columns: list[str]):
    combinations = df[columns].drop_duplicates()


# unique values across several columns
# pool the distinct entries of multiple dataframe fields
# list every team that appears as either home or away
def unique_across_columns(df: pd.DataFrame, columns: list[str]):
    values = pd.unique(df[columns].to_numpy().ravel())


# sorted unique values of a column
# ordered list of the distinct non-null entries of a field
# fill a dropdown with the options found in my table
def sorted_unique(df: pd.DataFrame, column: str):
    options = sorted(df[column].dropna().unique())


# lowercase a column
# convert the text of a dataframe field to small letters
# "Bob@X.com" should be "bob@x.com" in every row
# make column "email" of `df` lower case
# lowercasing pandas strings
def lower_column(df: pd.DataFrame, column: str):
    df[column] = df[column].str.lower()


# uppercase a column
# convert the text of a dataframe field to capitals
# country codes like "de" should be "DE" in every row
def upper_column(df: pd.DataFrame, column: str):
    df[column] = df[column].str.upper()


# title case a column
# capitalize each word in a dataframe field
# "john smith" should be "John Smith" throughout my table
def title_column(df: pd.DataFrame, column: str):
    df[column] = df[column].str.title()


# capitalize the first letter in a column
# put the strings of a series in sentence case
# each comment in my table should start with one capital
def capitalize_column(df: pd.DataFrame, column: str):
    df[column] = df[column].str.capitalize()


# strip whitespace from a column
# trim the strings of a dataframe field
# my merge misses rows because of stray spaces around the values
# trim the values in column "name" of `df`
# removing surrounding spaces in pandas strings
def strip_column(df: pd.DataFrame, column: str):
    df[column] = df[column].str.strip()


# strip whitespace from all text columns
# trim every string cell in a dataframe
# the whole table is padded with spaces after import
def strip_all(df: pd.DataFrame):
    trimmed = df.map(lambda value: value.strip() if isinstance(value, str) else value)


# collapse multiple spaces in a column
# normalize the whitespace of a text field
# cells in my table contain newlines, tabs and double blanks
def collapse_spaces(df: pd.DataFrame, column: str):
    df[column] = df[column].str.replace(r"\s+", " ", regex=True).str.strip()


# replace a substring in a column
# swap part of the text in each cell of a dataframe field
# replace only matches whole cells but I want to change "St." inside them
# change "St." to "Street" inside column "address" of `df`
# replacing part of text in pandas field
def replace_substring(df: pd.DataFrame, column: str, old: str, new: str):
    df[column] = df[column].str.replace(old, new, regex=False)


# regex replace in a column
# substitute pattern matches in a dataframe text field
# run re.sub over every row of my table
def replace_regex(df: pd.DataFrame, column: str, pattern: str, replacement: str):
    df[column] = df[column].str.replace(pattern, replacement, regex=True)


# remove punctuation from a column
# strip special characters out of a dataframe text field
# keep only words and spaces in my table of tweets
def remove_punctuation(df: pd.DataFrame, column: str):
    df[column] = df[column].str.replace(r"[^\w\s]", "", regex=True)


# keep only digits in a column
# remove non-numeric characters from a dataframe field
# phone numbers like (555) 123-4567 in my table should be 5551234567
def digits_only(df: pd.DataFrame, column: str):
    df[column] = df[column].str.replace(r"\D", "", regex=True)


# remove accents from a column
# convert a dataframe text field to plain ascii
# "São Paulo" should be "Sao Paulo" in every row
def remove_accents(df: pd.DataFrame, column: str):
    df[column] = df[column].str.normalize("NFKD").str.encode("ascii", errors="ignore").str.decode("ascii")


# remove a prefix from a column
# cut fixed leading text off the strings of a series
# my ids all start with "ID-" and I want that gone
def remove_prefix(df: pd.DataFrame, column: str, prefix: str):
    df[column] = df[column].str.removeprefix(prefix)


# remove a suffix from a column
# cut fixed trailing text off the strings of a series
# drop the ".jpg" from each file name in my table
def remove_suffix(df: pd.DataFrame, column: str, suffix: str):
    df[column] = df[column].str.removesuffix(suffix)


# remove leading zeros from a column
# strip the 0 padding off a dataframe text field
# account "000123" should read "123" in every row
def strip_zeros(df: pd.DataFrame, column: str):
    df[column] = df[column].str.lstrip("0")


# add a prefix to each value in a column
# prepend text to every entry of a dataframe field
# turn 17 into "user_17" for all rows
def prefix_values(df: pd.DataFrame, column: str, prefix: str):
    df[column] = prefix + df[column].astype(str)


# first n characters of a column
# truncate the strings of a dataframe field
# pandas version of Excel's LEFT
# leading 3 characters of each "zip" in `df`
# Excel LEFT in pandas
def left_chars(df: pd.DataFrame, column: str, n: int):
    prefixes = df[column].str[:n]


# last n characters of a column
# take the ending of each string in a series
# I only want the final four digits of every card number
def right_chars(df: pd.DataFrame, column: str, n: int):
    endings = df[column].str[-n:]


# substring of a column
# slice each string of a series between two positions
# characters 3 to 6 of every code in my table
def substring_column(df: pd.DataFrame, column: str, start: int, stop: int):
    parts = df[column].str.slice(start, stop)


# text before a delimiter in a column
# split a dataframe field and keep the first piece
# get the user part of each email address in my table
def before_delimiter(df: pd.DataFrame, column: str, separator: str):
    first = df[column].str.split(separator).str[0]


# text after the last delimiter in a column
# split a dataframe field and keep the final piece
# get the file name from each path in my table
def after_delimiter(df: pd.DataFrame, column: str, separator: str):
    last = df[column].str.rsplit(separator, n=1).str[-1]


# split a column into lists
# tokenize each string of a series on a separator
# "a,b,c" should become ["a", "b", "c"] in each cell
def split_to_lists(df: pd.DataFrame, column: str, separator: str):
    df[column] = df[column].str.split(separator)


# split a full name column into first and last
# break a text field in two at the first space
# "Ada Lovelace" should fill a given name and a surname column
def split_name(df: pd.DataFrame, column: str):
    parts = df[column].str.partition(" ")
    df["first_name"] = parts[0]
    df["last_name"] = parts[2]


# join a column of lists into strings
# glue the items in each cell together with a separator
# ["a", "b"] should become "a, b" in every row
def join_lists(df: pd.DataFrame, column: str, separator: str):
    df[column] = df[column].str.join(separator)


# join all values of a column into one string
# concatenate a series into a single text
# I need all the reviews in one blob for a word cloud
def join_column(df: pd.DataFrame, column: str, separator: str):
    text = df[column].str.cat(sep=separator)


# join several columns into one string
# concatenate the non-null fields of each row with a separator
# build an address from street, city and zip, skipping the blanks
def join_columns(df: pd.DataFrame, columns: list[str], separator: str):
    joined = df[columns].apply(lambda row: separator.join(row.dropna().astype(str)), axis=1)


# extract a number from a text column
# pull the first numeric value out of each string in a series
# get 12.5 from cells like "12.5 kg"
def extract_number(df: pd.DataFrame, column: str):
    numbers = df[column].str.extract(r"(-?\d+(?:\.\d+)?)", expand=False).astype(float)


# extract regex groups into new columns
# parse a text field into several fields with named captures
# break each log line of my table into level, time and message
def extract_groups(df: pd.DataFrame, column: str, pattern: str):
    parsed = df.join(df[column].str.extract(pattern))


# find all regex matches in a column
# list every occurrence of a pattern for each row
# collect the hashtags of each tweet in my table
def find_all(df: pd.DataFrame, column: str, pattern: str):
    matches = df[column].str.findall(pattern)


# one row per regex match
# extract all captures from a series into a long table
# each cell mentions several codes and I want every one on its own line
def extract_all(series: pd.Series, pattern: str):
    matches = series.str.extractall(pattern)


# count a substring in each row
# number of times some text occurs in every string of a series
# how many commas does each cell have
def count_substring(df: pd.DataFrame, column: str, text: str):
    counts = df[column].str.count(re.escape(text))


# position of a substring in a column
# find the offset of some text within each string of a series
# where is the dash in each code of my table
def find_substring(df: pd.DataFrame, column: str, text: str):
    positions = df[column].str.find(text)


# count words in each row
# number of tokens per string in a dataframe field
# how long is each review in words
def word_counts(df: pd.DataFrame, column: str):
    counts = df[column].str.count(r"\S+")


# most common words in a column
# word frequencies across a dataframe text field
# what terms do the comments in my table use the most
def common_words(df: pd.DataFrame, column: str, n: int):
    top = df[column].str.lower().str.split().explode().value_counts().head(n)


# filter rows not containing a substring
# drop dataframe records whose text includes a word
# exclude every row that mentions "test"
# rows of `df` whose "title" doesn't mention "draft"
# negating str.contains
def rows_without_text(df: pd.DataFrame, column: str, text: str):
    remaining = df.loc[~df[column].str.contains(text, regex=False, na=False)]


# filter rows containing any of several words
# match a dataframe text field against a list of keywords
# keep the rows that mention cat, dog or bird
# rows of `df` whose "text" mentions one of `terms`
# str.contains with list of substrings
def rows_with_keywords(df: pd.DataFrame, column: str, words: list[str]):
    pattern = "|".join(map(re.escape, words))
    matches = df.loc[df[column].str.contains(pattern, case=False, na=False)]


# filter rows ending with a suffix
# select dataframe records by how a string finishes
# only the rows whose email is at ".edu"
def rows_with_suffix(df: pd.DataFrame, column: str, suffix: str):
    matches = df.loc[df[column].str.endswith(suffix, na=False)]


# filter rows by a regex
# select dataframe records whose text starts with a pattern match
# keep the rows where the code looks like two letters and then digits
# rows of `df` whose "code" fits regex `pattern`
# regexp selecting in pandas
def rows_matching_regex(df: pd.DataFrame, column: str, pattern: str):
    matches = df.loc[df[column].str.match(pattern, na=False)]


# filter rows ignoring case
# compare a dataframe text field case-insensitively
# "paris", "Paris" and "PARIS" should all be selected
def rows_ignore_case(df: pd.DataFrame, column: str, value: str):
    matches = df.loc[df[column].str.casefold() == value.casefold()]


# filter rows by string length
# select dataframe records whose text has a minimum size
# drop the comments shorter than ten characters
def rows_by_length(df: pd.DataFrame, column: str, minimum: int):
    matches = df.loc[df[column].str.len() >= minimum]


# search all columns for a string
# select the records where any field contains some text
# grep through my whole dataframe
def search_frame(df: pd.DataFrame, text: str):
    mask = df.astype(str).apply(lambda column: column.str.contains(text, regex=False, na=False)).any(axis=1)
    matches = df.loc[mask]


# check which strings in a column are digits
# test each entry of a series for being all numerals
# flag the rows whose zip code has only 0-9
def digit_mask(df: pd.DataFrame, column: str):
    is_digits = df[column].str.isdigit()


# longest string in a column
# find the lengthiest text of a dataframe field
# which title in my table has the most characters
def longest_string(df: pd.DataFrame, column: str):
    longest = df[column].iloc[df[column].str.len().argmax()]


# pad a text column to a fixed width
# left-justify the strings of a series with spaces
# every name in my export must take exactly 20 characters or more
def pad_column(df: pd.DataFrame, column: str, width: int):
    df[column] = df[column].str.ljust(width)


# decode a bytes column
# convert binary values in a dataframe field to text
# my cells show up as b'hello'
def decode_column(df: pd.DataFrame, column: str):
    df[column] = df[column].str.decode("utf-8")


# percent strings to floats in a column
# parse a dataframe field of percentages as fractions
# turn "45%" into 0.45 for every row
def parse_percent(df: pd.DataFrame, column: str):
    df[column] = df[column].str.rstrip("%").astype(float) / 100


# convert decimal commas in a column
# parse european formatted numbers in a dataframe field
# cells like "1.234,56" should become 1234.56
def parse_decimal_comma(df: pd.DataFrame, column: str):
    df[column] = df[column].str.replace(".", "", regex=False).str.replace(",", ".", regex=False).astype(float)


# format a column as currency
# turn a numeric dataframe field into dollar strings
# show 1234.5 as $1,234.50 in each row
def format_currency(df: pd.DataFrame, column: str):
    formatted = df[column].map("${:,.2f}".format)


# dummies from a delimited column
# one-hot encode a field holding several tags per cell
# genres like "Action|Comedy" should become 0/1 columns
def tag_dummies(df: pd.DataFrame, column: str, separator: str):
    dummies = df[column].str.get_dummies(sep=separator)


# parse a column of stringified lists
# convert python literals stored as text back to objects
# after reloading my csv the cells are "[1, 2]" strings instead of lists
def parse_list_column(df: pd.DataFrame, column: str):
    df[column] = df[column].map(ast.literal_eval, na_action="ignore")


# parse a json column into columns
# expand a dataframe field of json strings
# every cell holds text like {"a": 1} and I want its keys as fields
def expand_json_column(df: pd.DataFrame, column: str):
    fields = pd.json_normalize([json.loads(text) for text in df[column]]).set_axis(df.index)
    expanded = df.drop(columns=column).join(fields)


# expand a column of dicts or lists into columns
# spread the items of each cell over separate dataframe fields
# my cells hold pairs like [x, y] and I want one column for each part
def expand_nested_column(df: pd.DataFrame, column: str):
    expanded = pd.DataFrame(df[column].tolist(), index=df.index)


# get a key from a column of dicts
# pull one entry out of the dictionary in each cell
# every row has {"id": ..., "name": ...} and I only want the name
def dict_column_key(df: pd.DataFrame, column: str, key: str):
    values = df[column].map(lambda record: record.get(key), na_action="ignore")


# filter rows whose list contains a value
# select dataframe records by membership in a list cell
# which posts have "python" among their tags
def rows_list_contains(df: pd.DataFrame, column: str, value: str):
    matches = df.loc[df[column].map(lambda items: value in items)]


# remove stop words from a column
# filter unwanted tokens out of a dataframe text field
# take "the", "a" and "of" out of every review
def remove_stop_words(df: pd.DataFrame, column: str, stop_words: set[str]):
    df[column] = df[column].str.split().map(lambda words: " ".join(w for w in words if w.lower() not in stop_words))


# sort a dataframe by a column
# order the rows of a table ascending by one field
# arrange my df from the lowest price to the highest
# pandas order by
# order dataframe `events` by "date"
# ORDER BY in pandas
def sort_by_column(df: pd.DataFrame, column: str):
    ordered = df.sort_values(column)


# sort a dataframe by multiple columns
# order rows by one field ascending and another descending
# arrange by department and then by highest salary first
# order `staff` by "dept" and then by highest "salary"
# sort_values on two fields
def sort_by_two(df: pd.DataFrame, first: str, second: str):
    ordered = df.sort_values([first, second], ascending=[True, False])


# sort columns alphabetically
# order the fields of a dataframe by name
# I want my table's headers from A to Z
def sort_columns(df: pd.DataFrame):
    ordered = df.sort_index(axis=1)


# sort a series by value
# order a pandas series from largest to smallest
# put my totals with the biggest at the top
def sort_series(series: pd.Series):
    ordered = series.sort_values(ascending=False)


# sort a dataframe ignoring case
# order rows by a text field case-insensitively
# "Zebra" comes before "apple" when I sort my table
def sort_ignore_case(df: pd.DataFrame, column: str):
    ordered = df.sort_values(column, key=lambda values: values.str.lower())


# sort a dataframe by absolute value
# order rows by magnitude regardless of sign
# show the strongest coefficients first, positive or negative
def sort_by_magnitude(df: pd.DataFrame, column: str):
    ordered = df.sort_values(column, key=lambda values: values.abs(), ascending=False)


# sort a dataframe in a custom order
# arrange rows following a list of values
# my table should go low, medium, high rather than alphabetically
def sort_custom(df: pd.DataFrame, column: str, order: list[str]):
    ranks = {value: position for position, value in enumerate(order)}
    ordered = df.sort_values(column, key=lambda values: values.map(ranks))


# sort with nan first
# order a dataframe putting nulls at the top
# rows with no value should lead my sorted table
def sort_nan_first(df: pd.DataFrame, column: str):
    ordered = df.sort_values(column, na_position="first")


# check if a column is sorted
# test whether a dataframe field never decreases
# are my timestamps already in ascending order
def column_is_sorted(df: pd.DataFrame, column: str):
    is_sorted = df[column].is_monotonic_increasing


# check if all values in a column are the same
# test whether a dataframe field is constant
# does every row have one and the same currency
def column_is_constant(df: pd.DataFrame, column: str):
    is_constant = df[column].nunique(dropna=False) == 1


# check if two columns are equal
# test whether two dataframe fields hold identical values
# is this column just a copy of that one
def columns_equal(df: pd.DataFrame, first: str, second: str):
    same = df[first].equals(df[second])


# assert two series are equal in a test
# compare pandas series in a unit test
# assertEqual on two Series says the truth value is ambiguous
def assert_series(actual: pd.Series, expected: pd.Series):
    pd.testing.assert_series_equal(actual, expected)
