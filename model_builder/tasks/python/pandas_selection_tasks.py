import numpy as np
import pandas as pd


# number of rows in a dataframe
# get the row count of a pandas table
# how many records does my df have
# length of a dataframe
# how many rows `orders` has
# nrow equivalent, df length
def row_count(df: pd.DataFrame):
    n_rows = len(df.index)


# number of columns in a dataframe
# count the fields of a pandas table
# how wide is my df
# how many columns `df` has
# ncol equivalent
def column_count(df: pd.DataFrame):
    n_columns = len(df.columns)


# shape of a dataframe
# get the dimensions of a pandas table
# how many rows and columns does this df have
# row and column counts of `df`
# pandas table dimensions
def frame_shape(df: pd.DataFrame):
    n_rows, n_columns = df.shape


# total number of cells in a dataframe
# count all the elements of a pandas table
# what is rows times columns for my df
def cell_count(df: pd.DataFrame):
    n_cells = df.size


# check if a dataframe is empty
# test whether a pandas table has no rows
# did my filter leave anything in the df
# does dataframe `matches` have no rows
# testing for blank df
def frame_is_empty(df: pd.DataFrame):
    is_empty = df.empty


# check if a column exists in a dataframe
# test whether a pandas table has a given field
# avoid a KeyError when the df might not contain that column
# does `df` have a "price" column
# testing for field presence in pandas
def has_column(df: pd.DataFrame, column: str):
    exists = column in df.columns


# check if several columns exist
# verify a dataframe has all the required fields
# does my table contain every column name in this list
def has_columns(df: pd.DataFrame, required: list[str]):
    has_all = set(required).issubset(df.columns)


# find which expected columns are missing
# list the required fields that a dataframe lacks
# tell the user which headers their upload doesn't have
def missing_columns(df: pd.DataFrame, required: list[str]):
    missing = pd.Index(required).difference(df.columns).tolist()


# check if a label is in the index
# test whether a dataframe has a row with a given key
# will looking up this row name raise a KeyError
def has_label(df: pd.DataFrame, label: str):
    exists = label in df.index


# check if a value exists in a column
# test whether a pandas field contains a given entry
# "x in series" looks at the index, how do I search the values instead
# does "Paris" occur in column "city" of `df`
# in operator checks series index, not values
def column_has_value(df: pd.DataFrame, column: str, value: str):
    found = df[column].eq(value).any()


# check if a value is anywhere in a dataframe
# search every cell of a table for an entry
# does "N/A" appear in any column of my df
def frame_has_value(df: pd.DataFrame, value: str):
    found = df.isin([value]).any(axis=None)


# check if an object is a dataframe
# test whether a variable holds a pandas table
# was I passed a DataFrame or something else
def is_frame(obj: object):
    is_dataframe = isinstance(obj, pd.DataFrame)


# select multiple columns
# keep only the listed fields of a dataframe
# I want a smaller df with just name and age
# subset a dataframe by column names
# keep just "name" and "age" from `people`
# subsetting df to certain fields
def select_columns(df: pd.DataFrame, columns: list[str]):
    subset = df.loc[:, columns]


# select all columns except one
# every field of a dataframe but the given one
# take the whole table apart from the id column
# everything in `df` apart from column "id"
# excluding one field in pandas
def all_but_column(df: pd.DataFrame, column: str):
    others = df.loc[:, df.columns != column]


# select a range of columns by name
# slice a dataframe from one field to another
# I need everything from column "jan" through column "jun"
def column_label_range(df: pd.DataFrame, first: str, last: str):
    subset = df.loc[:, first:last]


# select a column by position
# get the nth field of a dataframe as a series
# I know the column number but not its name
# column number 2 of `df`
# picking pandas field by integer index
def column_at(df: pd.DataFrame, position: int):
    series = df.iloc[:, position]


# first column of a dataframe
# take the leftmost field as a series
# grab column zero whatever it is called
def first_column(df: pd.DataFrame):
    first = df.iloc[:, 0]


# last column of a dataframe
# take the rightmost field as a series
# my labels sit in the final column, whatever its name is
def last_column(df: pd.DataFrame):
    last = df.iloc[:, -1]


# first n columns of a dataframe
# keep the leading fields by position
# cut my wide table down to its leftmost five columns
def first_columns(df: pd.DataFrame, n: int):
    subset = df.iloc[:, :n]


# select columns starting with a prefix
# keep the dataframe fields whose names begin with some text
# give me all of the "sales_" columns
# the columns of `df` that begin with "q_"
# dplyr starts_with equivalent
def columns_with_prefix(df: pd.DataFrame, prefix: str):
    subset = df.loc[:, df.columns.str.startswith(prefix)]


# find column names containing a string
# list the headers that include a keyword
# which of my df's columns have "date" in their name
def column_names_containing(df: pd.DataFrame, text: str):
    names = df.columns[df.columns.str.contains(text, regex=False)].tolist()


# select columns only if they exist
# subset a dataframe ignoring names it doesn't have
# some fields in my list are absent and I get "not in index"
def existing_columns(df: pd.DataFrame, columns: list[str]):
    subset = df.filter(items=columns)


# names of the text columns
# list the string and object fields of a dataframe
# which columns of my table hold words rather than numbers
def text_column_names(df: pd.DataFrame):
    names = df.select_dtypes(include=["object", "string"]).columns.tolist()


# select non-numeric columns
# leave out the number fields of a dataframe
# show everything in my table that isn't an int or a float
def non_numeric_columns(df: pd.DataFrame):
    subset = df.select_dtypes(exclude="number")


# position of a column by name
# get the integer location of a dataframe field
# what number is the "price" column
# where "price" sits among the columns of `df`
# getting pandas column number from label
def column_position(df: pd.DataFrame, column: str):
    position = df.columns.get_loc(column)


# column name by position
# get the header of the nth dataframe field
# what is the third column called
def column_name_at(df: pd.DataFrame, position: int):
    name = df.columns[position]


# columns common to two dataframes
# intersect the headers of two tables
# which fields do both of my dfs share
def common_columns(left: pd.DataFrame, right: pd.DataFrame):
    shared = left.columns.intersection(right.columns)


# get a row by position
# select the nth record of a dataframe
# I want row number 5 no matter what the index says
# row number 5 of `df`
# nth record with iloc
def row_at(df: pd.DataFrame, position: int):
    row = df.iloc[position]


# get a row by index label
# look up a dataframe record by its key
# fetch the row named "alice" from my table
# the row of `df` labelled "alice"
# selecting record with loc
def row_by_label(df: pd.DataFrame, label: str):
    row = df.loc[label]


# first row of a dataframe
# take the top record as a series
# I only need the very first entry of my table
# top record of dataframe `matches`
# taking row 0 with iloc
def first_row(df: pd.DataFrame):
    first = df.iloc[0]


# last row of a dataframe
# take the bottom record as a series
# df[-1] gives a KeyError, how do I get the final entry
# final record of dataframe `ticks`
# df[-1] raises KeyError
def last_row(df: pd.DataFrame):
    last = df.iloc[-1]


# select rows by a list of positions
# pick dataframe records by their row numbers
# give me rows 1, 4 and 7 of the table
def rows_at(df: pd.DataFrame, positions: list[int]):
    rows = df.take(positions)


# slice a range of dataframe rows
# take the records between two positions
# I want rows 100 to 200 of my table
# rows 10 to 20 of `df`
# selecting df records between two positions
def row_slice(df: pd.DataFrame, start: int, stop: int):
    rows = df.iloc[start:stop]


# every nth row of a dataframe
# thin out a table with a fixed step
# keep one record in ten from my df
def every_nth_row(df: pd.DataFrame, step: int):
    thinned = df.iloc[::step]


# reverse the rows of a dataframe
# flip a pandas table upside down
# my data is newest first and I want the opposite order
# turn dataframe `history` upside down
# flipping df order
def reverse_rows(df: pd.DataFrame):
    reversed_df = df.iloc[::-1]


# reverse the column order
# mirror a dataframe left to right
# make the last field of my table come first and so on
def reverse_columns(df: pd.DataFrame):
    reversed_df = df.iloc[:, ::-1]


# get a cell value from a dataframe
# read one scalar by row label and column name
# what is stored in row 3 of the "price" field
# value of `df` at row `idx`, column "price"
# reading single pandas cell
def cell_value(df: pd.DataFrame, label: int, column: str):
    value = df.at[label, column]


# get a cell by row and column number
# read one dataframe scalar by integer position
# access my table like a matrix with i and j
def cell_by_position(df: pd.DataFrame, row: int, col: int):
    value = df.iat[row, col]


# set a cell value in a dataframe
# write one entry by row label and column name
# change a single number in my table without a chained assignment warning
# write 0 into `df` at row `idx`, column "stock"
# changing single pandas cell
def set_cell(df: pd.DataFrame, label: int, column: str, value: float):
    df.at[label, column] = value


# set a cell by row and column number
# overwrite one dataframe entry by integer position
# put a value at position i, j of my table
def set_cell_by_position(df: pd.DataFrame, row: int, col: int, value: float):
    df.iat[row, col] = value


# first value of a column
# read the top entry of a dataframe field
# df["a"][0] fails after filtering because the index no longer starts at zero
# top entry of column "name" in `df`
# getting row 0 of one pandas field
def first_value(df: pd.DataFrame, column: str):
    first = df[column].iloc[0]


# last value of a column
# read the bottom entry of a dataframe field
# what is the most recent close price at the end of my table
def last_value(df: pd.DataFrame, column: str):
    last = df[column].iloc[-1]


# look up a value based on another column
# get one field from the first dataframe row matching a key
# find the email of the row where name is "bob"
# the "name" in `users` where "id" is 42
# extracting column value from matching row
def lookup_value(df: pd.DataFrame, key_column: str, key: str, column: str):
    value = df.loc[df[key_column] == key, column].iloc[0]


# single-element series to scalar
# unwrap the only value of a pandas series
# my lookup returns a one-row series but I want the plain number
def series_item(series: pd.Series):
    value = series.item()


# filter rows by column value
# select the dataframe records where a field equals something
# keep only the rows whose country is "France"
# pandas equivalent of sql where
# rows of `orders` where "status" is "shipped"
# SQL WHERE equals in pandas
def rows_equal(df: pd.DataFrame, column: str, value: str):
    matches = df.loc[df[column] == value]


# delete rows where a column equals a value
# keep the dataframe records whose field differs from something
# get rid of every row with status "cancelled"
# discard rows of `df` whose "type" is "test"
# excluding records having certain value
def rows_not_equal(df: pd.DataFrame, column: str, value: str):
    remaining = df.loc[df[column] != value]


# filter rows greater than a value
# select dataframe records with a field above a threshold
# only keep the people older than 30
# rows of `df` with "price" over 100
# selecting records exceeding threshold
def rows_above(df: pd.DataFrame, column: str, threshold: float):
    above = df.loc[df[column] > threshold]


# drop rows matching a condition
# remove dataframe records in place when a field is below a threshold
# throw away every row with a score under 50
def drop_rows_below(df: pd.DataFrame, column: str, threshold: float):
    df.drop(df.index[df[column] < threshold], inplace=True)


# filter rows on multiple conditions
# select dataframe records where two tests both hold
# using "and" in my filter says the truth value of a Series is ambiguous
# rows of `df` where "city" is "Oslo" and "total" is at least 50
# truth value of a Series is ambiguous with and
def rows_and(df: pd.DataFrame, column: str, value: str, amount_column: str, minimum: float):
    matches = df.loc[(df[column] == value) & (df[amount_column] >= minimum)]


# filter rows with an or condition
# select dataframe records where either of two fields equals a value
# keep the matches where the home team or the away team is "Ajax"
# rows of `df` where "home" or "away" is "Leeds"
# pandas selecting on either of two conditions
def rows_or(df: pd.DataFrame, first: str, second: str, value: str):
    matches = df.loc[(df[first] == value) | (df[second] == value)]


# filter rows not in a list
# exclude dataframe records whose field is one of several values
# how do I write sql NOT IN with pandas
# rows of `df` whose "user" is not among `blocked`
# SQL NOT IN for pandas
def rows_not_in(df: pd.DataFrame, column: str, values: list[str]):
    remaining = df.loc[~df[column].isin(values)]


# filter rows by a dict of values
# match dataframe records against several field and value pairs
# I have criteria like {"city": "Oslo", "year": 2020} and want the rows meeting all of them
def rows_matching_dict(df: pd.DataFrame, criteria: dict[str, object]):
    mask = df[list(criteria)].eq(pd.Series(criteria)).all(axis=1)
    matches = df.loc[mask]


# filter rows and select columns at once
# subset a dataframe by a boolean mask and a list of fields
# I want just name and email for the rows where my condition is true
def rows_and_columns(df: pd.DataFrame, mask: pd.Series, columns: list[str]):
    subset = df.loc[mask, columns]


# filter rows by index values
# keep the dataframe records whose label is in a list
# select rows by id even though some of the ids aren't in the index
def rows_with_labels(df: pd.DataFrame, labels: list[int]):
    matches = df.loc[df.index.isin(labels)]


# rows where two columns differ
# find dataframe records with a mismatch between two fields
# show the cases where predicted isn't the same as actual
def rows_columns_differ(df: pd.DataFrame, first: str, second: str):
    mismatches = df.loc[df[first].ne(df[second])]


# rows where any column exceeds a value
# select records with at least one number above a threshold
# which rows of my table have a reading over the limit in some field
def rows_any_above(df: pd.DataFrame, threshold: float):
    matches = df.loc[df.gt(threshold).any(axis=1)]


# use a variable in a dataframe query
# reference a local python value inside df.query
# my query string says the name is not defined when I mention my threshold
def query_with_variable(df: pd.DataFrame, column: str, threshold: float):
    matches = df.query(f"`{column}` > @threshold", local_dict={"threshold": threshold})


# avoid SettingWithCopyWarning after filtering
# take an independent copy of the selected rows
# pandas says a value is trying to be set on a copy of a slice
# editable copy of the rows of `df` picked by `keep`
# value is trying to be set on a copy of a slice
def filtered_copy(df: pd.DataFrame, mask: pd.Series):
    subset = df.loc[mask].copy()


# split a dataframe by a condition
# partition records into matching and non-matching tables
# I want the rows that pass my mask in one df and the rest in another
def split_by_mask(df: pd.DataFrame, mask: pd.Series):
    matching = df.loc[mask]
    rest = df.loc[~mask]


# split a dataframe into chunks
# break a table into batches of n rows
# process my df 1000 records at a time
# break `df` into pieces of 1000 rows
# batching pandas table
def frame_chunks(df: pd.DataFrame, size: int):
    chunks = [df.iloc[start : start + size] for start in range(0, len(df), size)]


# split a dataframe into n equal parts
# divide a table's rows into a fixed number of pieces
# share my df out evenly between four workers
def frame_parts(df: pd.DataFrame, n: int):
    parts = [df.iloc[rows] for rows in np.array_split(np.arange(len(df)), n)]


# split a dataframe into features and target
# separate the label column from the predictors
# how do I get X and y out of my table
def features_and_target(df: pd.DataFrame, target: str):
    X = df.drop(columns=target)
    y = df[target]


# index of rows matching a value
# list the labels of dataframe records where a field equals something
# at which rows does "error" occur in the status column
# row labels of `df` where "status" is "failed"
# getting indices of records meeting condition
def matching_labels(df: pd.DataFrame, column: str, value: str):
    labels = df.index[df[column] == value].tolist()


# row number of an index label
# convert a dataframe key to its integer position
# how far down the table is the row called "total"
def label_position(df: pd.DataFrame, label: str):
    position = df.index.get_loc(label)


# locate a value in a dataframe
# find the row and column labels of every matching cell
# where in my table does 42 appear
def locate_value(df: pd.DataFrame, value: float):
    rows, cols = np.nonzero(df.eq(value).to_numpy())
    locations = list(zip(df.index[rows], df.columns[cols]))


# row with the closest value
# find the dataframe record nearest to a number
# which row has a price most similar to 9.99
def closest_row(df: pd.DataFrame, column: str, target: float):
    row = df.iloc[(df[column] - target).abs().argmin()]


# row with the min value of a column
# get the dataframe record where a field is lowest
# which product in my table is the cheapest
def min_row(df: pd.DataFrame, column: str):
    row = df.iloc[df[column].argmin()]


# rows where a column changes value
# detect the records that differ from the previous one
# when does the state switch in my log table
def change_rows(df: pd.DataFrame, column: str):
    changes = df.loc[df[column].ne(df[column].shift())]


# set values where a condition is true
# update one dataframe field for the rows matching a mask
# change the status to "late" only for some records
# conditional assignment in pandas
# set column "flag" of `df` to 1 on the rows in `is_late`
# conditionally assigning with loc
def set_where(df: pd.DataFrame, mask: pd.Series, column: str, value: str):
    df.loc[mask, column] = value


# update a column based on another column
# overwrite a field in the records where a key matches
# set the price to 5 wherever the product is "tea"
def set_by_key(df: pd.DataFrame, key_column: str, key: str, column: str, value: float):
    df.loc[df[key_column] == key, column] = value


# add a column with if else
# create a dataframe field conditionally with np.where
# label each row "high" when the score is above a cutoff and "low" otherwise
# new column "level" in `df` depending on "score" passing 50
# creating pandas field from condition, np.where
def conditional_column(df: pd.DataFrame, column: str, threshold: float, new_column: str):
    df[new_column] = np.where(df[column] > threshold, "high", "low")


# case when on a column
# replace series values using several conditions in order
# pandas version of if, elif, else giving -1 below a range, 1 above and 0 inside
def case_when(series: pd.Series, low: float, high: float):
    bands = pd.Series(0, index=series.index).case_when([(series < low, -1), (series > high, 1)])


# add a constant column
# give every dataframe row the same value in a new field
# tag all my records with the name of their source
# give `df` a "source" column that is "web" throughout
# new pandas field with same value in all rows
def constant_column(df: pd.DataFrame, column: str, value: str):
    tagged = df.assign(**{column: value})


# add an empty column
# create a dataframe field filled with nan
# I need a blank placeholder column to fill in later
# give `df` a blank "notes" column
# creating placeholder field in pandas
def empty_column(df: pd.DataFrame, column: str):
    df[column] = np.nan


# insert a column at a position
# put a new dataframe field at a specific index
# add my list as the second column instead of the last
# put `ranks` into `df` as column number 1
# adding pandas field at specific location
def insert_column(df: pd.DataFrame, position: int, column: str, values: list[float]):
    df.insert(position, column, values)


# add a row number column
# give each dataframe record a sequential id
# number my rows 1, 2, 3 in a new first field
def id_column(df: pd.DataFrame):
    df.insert(0, "id", np.arange(1, len(df) + 1))


# add a series as a column ignoring the index
# assign values to a dataframe by position instead of by label
# my new column comes out all NaN because the indexes don't line up
def assign_positionally(df: pd.DataFrame, column: str, series: pd.Series):
    df[column] = series.to_numpy()


# add a list as a new row
# put values at the bottom of a dataframe in place
# DataFrame has no attribute append, how do I push one record with loc
# put list `record` at the bottom of `df`
# appending values using loc
def add_row_in_place(df: pd.DataFrame, values: list):
    df.loc[len(df)] = values


# insert a row at a position
# put a new record in the middle of a dataframe
# squeeze an entry in between rows 2 and 3 of my table
def insert_row(df: pd.DataFrame, position: int, row: dict[str, object]):
    extended = pd.concat([df.iloc[:position], pd.DataFrame([row]), df.iloc[position:]], ignore_index=True)


# add a row at the top of a dataframe
# prepend a record to a pandas table
# make my new entry the first one and push the others down
def prepend_row(df: pd.DataFrame, row: dict[str, object]):
    extended = pd.concat([pd.DataFrame([row]), df], ignore_index=True)


# drop rows by index
# delete dataframe records by their labels
# remove rows 3 and 8 from my table
# remove the rows labelled `bad_ids` from `df`
# deleting records using list of index values
def drop_labels(df: pd.DataFrame, labels: list[int]):
    remaining = df.drop(index=labels)


# drop rows by position
# delete dataframe records by row number rather than label
# my index is dates but I want to remove the 2nd and 5th entries
def drop_positions(df: pd.DataFrame, positions: list[int]):
    remaining = df.drop(df.index[positions])


# drop the first n rows
# cut leading records off a dataframe
# the top few lines of my table are junk
# discard the top 3 rows of `df`
# removing leading records in pandas
def drop_first_rows(df: pd.DataFrame, n: int):
    remaining = df.iloc[n:]


# drop the last row of a dataframe
# cut the final record off a table
# get rid of the totals line at the bottom of my df
# discard the bottom row of `df`
# removing footer record in pandas
def drop_last_row(df: pd.DataFrame):
    remaining = df.iloc[:-1]


# delete all rows but keep the columns
# clear a dataframe while preserving its structure
# I want an empty table with the same headers and dtypes
def clear_rows(df: pd.DataFrame):
    empty = df.iloc[:0].copy()


# delete a column in place
# remove one field from the dataframe itself
# I dropped a column but it is still there afterwards
# take column "tmp" out of `df` itself
# deleting pandas field without reassigning
def drop_column_in_place(df: pd.DataFrame, column: str):
    df.drop(columns=column, inplace=True)


# drop columns if they exist
# remove dataframe fields and ignore unknown names
# deleting a column fails with "not found in axis"
def drop_if_present(df: pd.DataFrame, columns: list[str]):
    trimmed = df.drop(columns=columns, errors="ignore")


# drop columns by position
# delete dataframe fields by their number
# remove the first and third column without knowing the names
def drop_column_positions(df: pd.DataFrame, positions: list[int]):
    trimmed = df.drop(columns=df.columns[positions])


# drop unnamed columns
# remove the leftover index fields from an imported table
# get rid of "Unnamed: 0" in my dataframe
# get rid of "Unnamed: 0" in `df`
# extra index column appearing after read_csv
def drop_unnamed(df: pd.DataFrame):
    trimmed = df.loc[:, ~df.columns.str.startswith("Unnamed")]


# drop duplicate column names
# keep only the first of the dataframe fields sharing a header
# after concatenating I have two columns called "id"
# keep one of each same-named column in `merged`
# repeated headers after concat
def drop_duplicate_columns(df: pd.DataFrame):
    deduplicated = df.loc[:, ~df.columns.duplicated()]


# drop constant columns
# remove dataframe fields with a single distinct value
# some of my features never vary, throw them out
def drop_constant_columns(df: pd.DataFrame):
    varying = df.loc[:, df.nunique() > 1]


# drop rows that are all zeros
# remove dataframe records with no non-zero entry
# lots of lines in my table contain nothing but 0
def drop_zero_rows(df: pd.DataFrame):
    nonzero = df.loc[df.ne(0).any(axis=1)]


# move a column to the end
# make a dataframe field the last one
# I want the target on the far right of my table
def column_to_end(df: pd.DataFrame, column: str):
    df.insert(len(df.columns) - 1, column, df.pop(column))


# reorder dataframe columns
# put the listed fields first and the others after them
# change the order of my table's columns without naming every one
# rearrange `df` so the columns in `order` lead
# changing pandas column sequence
def reorder_columns(df: pd.DataFrame, leading: list[str]):
    reordered = df[leading + df.columns.drop(leading).tolist()]


# swap the values of two columns
# exchange the contents of two dataframe fields
# latitude and longitude are the wrong way round in my table
def swap_columns(df: pd.DataFrame, first: str, second: str):
    df[[first, second]] = df[[second, first]].to_numpy()


# rename a single column
# change the header of one dataframe field
# call the "nm" column "name" instead
# call column "qty" of `df` "quantity"
# changing one pandas header
def rename_column(df: pd.DataFrame, old: str, new: str):
    renamed = df.rename(columns={old: new})


# set all column names from a list
# replace the whole header of a dataframe
# my columns are called 0, 1, 2 and I have proper titles for them
# use `headers` as the column labels of `df`
# overwriting pandas header row
def set_column_names(df: pd.DataFrame, names: list[str]):
    renamed = df.set_axis(names, axis=1)


# rename a column by position
# change the header of the nth dataframe field
# give the first column a new title without knowing the old one
def rename_column_at(df: pd.DataFrame, position: int, name: str):
    renamed = df.rename(columns={df.columns[position]: name})


# lowercase the column names
# convert all dataframe headers to small letters
# turn "Name" and "AGE" into "name" and "age" in my table's header
# make the headers of `df` lower case
# lowercasing pandas field names
def lowercase_columns(df: pd.DataFrame):
    df.columns = df.columns.str.lower()


# strip whitespace from column names
# trim the headers of a dataframe
# I get a KeyError because the column title has a hidden trailing space
def strip_columns(df: pd.DataFrame):
    df.columns = df.columns.str.strip()


# add a suffix to all column names
# append text to every dataframe header
# turn a and b into a_old and b_old
def suffix_columns(df: pd.DataFrame, suffix: str):
    renamed = df.add_suffix(suffix)


# use the first row as the header
# promote the top record of a dataframe to column names
# my titles ended up as data in row 0
# make row 0 of `sheet` its column names
# headers ended up as data in pandas
def promote_header(df: pd.DataFrame):
    promoted = df.iloc[1:].set_axis(df.iloc[0].tolist(), axis=1).reset_index(drop=True)


# rename index labels
# change the row names of a dataframe with a mapping
# the row called "uk" should be "United Kingdom"
def rename_rows(df: pd.DataFrame, mapping: dict[str, str]):
    renamed = df.rename(index=mapping)


# set the name of the index
# give the row labels of a dataframe a title
# the index has a blank header when I export my table
def name_index(df: pd.DataFrame, name: str):
    named = df.rename_axis(name)


# remove the index and columns names
# clear the axis titles of a dataframe
# after pivoting there is a stray label above my index
def clear_axis_names(df: pd.DataFrame):
    plain = df.rename_axis(index=None, columns=None)


# rename a series
# set the name attribute of a pandas series
# my series shows up as column 0 when joined, give it a title
def rename_series(series: pd.Series, name: str):
    named = series.rename(name)


# convert the index to a column
# move the row labels of a dataframe into a named field
# my dates are stuck in the index and I need them as ordinary data
# move the row labels of `df` into a "date" column
# turning pandas index into regular field
def index_to_column(df: pd.DataFrame, name: str):
    flat = df.reset_index(names=name)


# dataframe index to list
# get the row labels as a python list
# what are the names of all the rows in my table
# row labels of `df` as a plain list
# getting pandas index values
def index_to_list(df: pd.DataFrame):
    labels = df.index.tolist()


# start the index at 1
# renumber dataframe rows from one instead of zero
# my report should count its lines 1, 2, 3
def one_based_index(df: pd.DataFrame):
    df.index = pd.RangeIndex(1, len(df) + 1)


# drop rows with a duplicate index
# keep the first record for each repeated label
# fix "cannot reindex on an axis with duplicate labels"
def drop_duplicate_index(df: pd.DataFrame):
    deduplicated = df.loc[~df.index.duplicated()]


# check if the index has duplicates
# test whether any dataframe row label repeats
# why does loc give me several rows for one key
def index_has_duplicates(df: pd.DataFrame):
    repeated = df.index.has_duplicates


# reorder rows by a list of labels
# arrange dataframe records to follow a given index order
# my weekdays come out alphabetically and I want Monday to Sunday
def reorder_rows(df: pd.DataFrame, labels: list[str]):
    ordered = df.reindex(labels)


# change the type of the index
# cast dataframe row labels to strings
# my index holds ints but the keys I look up are text
def index_to_str(df: pd.DataFrame):
    df.index = df.index.astype(str)


# repeat rows by a count column
# duplicate each dataframe record as many times as a field says
# a row with quantity 3 should become three rows
def repeat_rows(df: pd.DataFrame, column: str):
    expanded = df.loc[df.index.repeat(df[column])].reset_index(drop=True)


# sample a fraction of rows
# draw a reproducible percentage of a dataframe at random
# work with a random 10% of my table
def sample_fraction(df: pd.DataFrame, fraction: float, seed: int):
    sample = df.sample(frac=fraction, random_state=seed)


# sample rows with replacement
# draw a bootstrap resample of a dataframe
# pick random records allowing the same one more than once
def bootstrap_rows(df: pd.DataFrame):
    resampled = df.sample(frac=1, replace=True)


# loop over the columns of a dataframe
# iterate through each field name and its series
# go column by column and print what's in each
def iterate_columns(df: pd.DataFrame):
    for name, series in df.items():
        print(name, series)


# loop over a series with its index
# iterate through the label and value pairs of a pandas series
# Series has no attribute iteritems any more
def iterate_series(series: pd.Series):
    for label, value in series.items():
        print(label, value)
