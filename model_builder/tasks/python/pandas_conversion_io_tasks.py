import importlib.metadata
import sqlite3
from dataclasses import asdict
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import pandas as pd


# create an empty dataframe
# start a blank pandas table
# I need a df with nothing in it yet
def empty_frame():
    df = pd.DataFrame()


# create an empty dataframe with column names
# start a pandas table that has headers but no rows
# set up the fields of a df now and add the records later
# blank dataframe with headers "name" and "score"
# initializing df with columns but no rows
def empty_frame_with_columns(columns: list[str]):
    df = pd.DataFrame(columns=columns)


# create an empty dataframe with dtypes
# define a typed pandas table with no rows
# my blank df makes every column object and I want to declare the schema
def empty_typed_frame(dtypes: dict[str, str]):
    df = pd.DataFrame({name: pd.Series(dtype=dtype) for name, dtype in dtypes.items()})


# list of lists to dataframe
# build a pandas table from rows and column names
# I have [[1, "a"], [2, "b"]] and want a df with headers
# convert a nested list to a dataframe
# dataframe from nested list `data` with headers `cols`
# 2d list into pandas table
def frame_from_rows(rows: list[list[object]], columns: list[str]):
    df = pd.DataFrame(rows, columns=columns)


# list of tuples to dataframe
# build a pandas table from records
# turn the rows I got from fetchall into a df
def frame_from_tuples(records: list[tuple], columns: list[str]):
    df = pd.DataFrame.from_records(records, columns=columns)


# dict of lists to dataframe
# build a pandas table with dictionary keys as columns
# I have {"a": [1, 2], "b": [3, 4]} and want a df
# convert a dictionary to a dataframe
# dataframe whose columns are the lists in dict `data`
# converting dictionary into df
def frame_from_dict(data: dict[str, list]):
    df = pd.DataFrame.from_dict(data)


# dict to a one-row dataframe
# make a pandas table from a single record
# fix "If using all scalar values, you must pass an index"
# single-row dataframe from dict `metrics`
# If using all scalar values, you must pass an index
def frame_from_record(record: dict[str, object]):
    df = pd.DataFrame([record])


# dict to a two-column dataframe
# put dictionary keys and values in separate fields of a table
# show my word counts as a df with one line per entry
def frame_from_items(data: dict[str, int]):
    df = pd.DataFrame(list(data.items()), columns=["key", "value"])


# dataframe from lists of different lengths
# build a table from uneven columns padded with nan
# pandas complains that all arrays must be of the same length
def frame_from_ragged(data: dict[str, list]):
    df = pd.DataFrame({name: pd.Series(values) for name, values in data.items()})


# dataframe from two lists
# pair up parallel lists as the columns of a table
# I have names and values separately and want them side by side in pandas
def frame_from_lists(names: list[str], values: list[float]):
    df = pd.DataFrame({"name": names, "value": values})


# list to a single-column dataframe
# wrap a flat list in a pandas table
# make a df with one named field from [1, 2, 3]
def frame_from_list(items: list, column: str):
    df = pd.DataFrame({column: items})


# numpy array to dataframe
# wrap a 2d ndarray in a pandas table with the labels of another
# my scaler returned a bare matrix and I want the column names and index back
# wrap ndarray `scaled` in a dataframe labelled like `df`
# converting ndarray back into df
def frame_from_array(arr: np.ndarray, original: pd.DataFrame):
    df = pd.DataFrame(arr, index=original.index, columns=original.columns)


# list of objects to dataframe
# build a table from the attributes of class instances
# I have many python objects and want one row for each in pandas
def frame_from_objects(objects: list[object]):
    df = pd.DataFrame([vars(obj) for obj in objects])


# list of dataclasses to dataframe
# flatten nested dataclass instances into a pandas table
# each field of my @dataclass records should become a column
def frame_from_dataclasses(records: list[Any]):
    df = pd.json_normalize([asdict(record) for record in records])


# dataframe filled with zeros
# create a pandas table of a given size holding 0
# preallocate a df with n rows for my columns
def zero_frame(n_rows: int, columns: list[str]):
    df = pd.DataFrame(0, index=range(n_rows), columns=columns)


# dataframe of random numbers
# generate a dummy pandas table for testing
# I need some fake data in a df to try things on
def random_frame(n_rows: int, columns: list[str]):
    rng = np.random.default_rng()
    df = pd.DataFrame(rng.random((n_rows, len(columns))), columns=columns)


# list to pandas series
# create a series from python values
# wrap [1, 2, 3] so I can use pandas methods on it
def series_from_list(values: list):
    series = pd.Series(values)


# series to dataframe
# turn a pandas series into a one-column table
# I have a Series but the function wants a DataFrame
# make series `totals` a one-column dataframe
# converting pandas series into table
def series_to_frame(series: pd.Series, name: str):
    df = series.to_frame(name=name)


# series to dataframe with the index as a column
# turn the labels and values of a series into two fields
# my groupby result is a Series and I want a normal table
def series_to_two_columns(series: pd.Series, name: str):
    df = series.reset_index(name=name)


# one-column dataframe to series
# squeeze a table with a single field
# I have an n by 1 df and need a Series
def frame_to_series(df: pd.DataFrame):
    series = df.squeeze(axis="columns")


# series to dict
# convert a pandas series to a label to value mapping
# get my value counts as a plain python dictionary
def series_to_dict(series: pd.Series):
    mapping = series.to_dict()


# series to list
# get the values of a pandas series as a python list
# I want plain [1, 2, 3] out of a Series
def series_to_list(series: pd.Series):
    values = series.to_list()


# dataframe to list of lists
# get the rows of a table as nested python lists
# I want [[1, "a"], [2, "b"]] out of my df
# rows of `df` as nested lists
# converting df into 2d list
def frame_to_rows(df: pd.DataFrame):
    rows = df.to_numpy().tolist()


# dataframe to list of tuples
# get each record of a table as a plain tuple
# prepare my df's rows for executemany
def frame_to_tuples(df: pd.DataFrame):
    rows = list(df.itertuples(index=False, name=None))


# dataframe to dict of lists
# convert a table to a mapping from column name to values
# I want {"a": [1, 2], "b": [3, 4]} from my df
def frame_to_column_dict(df: pd.DataFrame):
    data = df.to_dict(orient="list")


# dataframe to nested dict keyed by a column
# map each id to a dictionary of its row's fields
# I want to look records up like data["bob"]["age"]
def frame_to_nested_dict(df: pd.DataFrame, key: str):
    data = df.set_index(key).to_dict(orient="index")


# dataframe row to dict
# convert one record of a table to a dictionary
# get row 0 as column name and value pairs
def row_to_dict(df: pd.DataFrame, position: int):
    record = df.iloc[position].to_dict()


# dataframe to structured array
# convert a table to a numpy record array
# go to numpy but keep my column names and their types
def frame_to_records(df: pd.DataFrame):
    records = df.to_records(index=False)


# combine two columns into tuples
# zip dataframe fields into one column of pairs
# make a (lat, lon) value for each row
def tuple_column(df: pd.DataFrame, columns: list[str], new_column: str):
    df[new_column] = list(df[columns].itertuples(index=False, name=None))


# get the dtype of every column
# list the data types of a dataframe
# which of my fields did pandas read as numbers and which as text
# what type each column of `df` has
# checking pandas data types
def frame_dtypes(df: pd.DataFrame):
    dtypes = df.dtypes


# check if a column is numeric
# test whether a dataframe field has a number dtype
# is it safe to take the mean of this column
def column_is_numeric(df: pd.DataFrame, column: str):
    is_numeric = pd.api.types.is_numeric_dtype(df[column])


# check if a column is datetime
# test whether a dataframe field has a timestamp dtype
# have my dates been parsed or are they still text
def column_is_datetime(df: pd.DataFrame, column: str):
    is_datetime = pd.api.types.is_datetime64_any_dtype(df[column])


# check if a column holds strings
# test whether a dataframe field has a text dtype
# can I use the .str accessor on this column
def column_is_string(df: pd.DataFrame, column: str):
    is_text = pd.api.types.is_string_dtype(df[column])


# convert a column to string
# cast a dataframe field to text
# fix "Can only use .str accessor with string values"
# cast column "zip" of `df` to text
# astype str on pandas field
def column_to_str(df: pd.DataFrame, column: str):
    df[column] = df[column].astype(str)


# convert a column to float
# cast a dataframe field to floating point
# my values are "1.5" and "2.0" as text and should be decimals
# cast column "weight" of `df` to float
# pandas strings into decimals
def column_to_float(df: pd.DataFrame, column: str):
    df[column] = df[column].astype(float)


# convert a column with nan to int
# round a float field and cast it to the nullable integer type
# fix "Cannot convert non-finite values (NA or inf) to integer"
def column_to_nullable_int(df: pd.DataFrame, column: str):
    df[column] = df[column].round().astype("Int64")


# convert true and false to 1 and 0
# cast all boolean dataframe fields to integers
# my model wants numbers but several columns hold True/False
def bools_to_ints(df: pd.DataFrame):
    columns = df.select_dtypes(include="bool").columns
    df[columns] = df[columns].astype(int)


# convert yes and no to booleans
# map a text dataframe field to True and False
# the survey column says "Yes" or "No" and I want real flags
def yes_no_to_bool(df: pd.DataFrame, column: str):
    df[column] = df[column].str.lower().map({"yes": True, "no": False})


# change the types of several columns
# cast dataframe fields using a name to dtype mapping
# make age an int and price a float in one go
def cast_columns(df: pd.DataFrame, dtypes: dict[str, str]):
    converted = df.astype(dtypes)


# convert multiple columns to numeric
# parse several text fields as numbers with bad values as nan
# a bunch of my columns were read as object but hold digits
def columns_to_numeric(df: pd.DataFrame, columns: list[str]):
    df[columns] = df[columns].apply(pd.to_numeric, errors="coerce")


# find non-numeric values in a column
# show the rows that can't be parsed as numbers
# which entry causes "could not convert string to float"
def non_numeric_rows(df: pd.DataFrame, column: str):
    invalid = df.loc[pd.to_numeric(df[column], errors="coerce").isna() & df[column].notna()]


# reduce the memory of a dataframe
# downcast numeric fields to the smallest dtype
# my table is all int64 and float64 and eats too much ram
def downcast_frame(df: pd.DataFrame):
    for column in df.select_dtypes(include="integer").columns:
        df[column] = pd.to_numeric(df[column], downcast="integer")
    for column in df.select_dtypes(include="float").columns:
        df[column] = pd.to_numeric(df[column], downcast="float")


# convert a column to category
# cast a dataframe field to the categorical dtype
# a few strings repeat millions of times, store them compactly
def column_to_category(df: pd.DataFrame, column: str):
    df[column] = df[column].astype("category")


# list the categories of a categorical
# get the levels of a pandas category series
# what values is this factor allowed to take
def list_categories(series: pd.Series):
    categories = series.cat.categories.tolist()


# get the codes of a categorical
# read the integer behind each category value
# I want 0, 1, 2 instead of the labels of my category series
def category_codes(series: pd.Series):
    codes = series.cat.codes


# add a category to a categorical
# allow a new level in a pandas category series
# fix "Cannot setitem on a Categorical with a new category"
def add_category(series: pd.Series, category: str):
    extended = series.cat.add_categories([category])


# remove unused categories
# drop the levels that no longer occur in a categorical series
# filtered-out labels still show up with a count of zero
def remove_unused_categories(series: pd.Series):
    trimmed = series.cat.remove_unused_categories()


# rename the categories of a categorical
# relabel the levels of a category series with a mapping
# show "m" and "f" as "male" and "female" in my factor
def rename_categories(series: pd.Series, mapping: dict[str, str]):
    renamed = series.cat.rename_categories(mapping)


# reverse one-hot encoding
# collapse dummy columns back to a single label
# undo get_dummies on my table
def undo_dummies(dummies: pd.DataFrame):
    labels = pd.from_dummies(dummies, sep="_")


# read a csv without a header
# load a file that has no title line and supply column names
# pandas takes my first data row as the field names
# load headerless "raw.csv" with pandas, naming columns `cols`
# read_csv treats first data row as header
def csv_without_header(path: str, names: list[str]):
    df = pd.read_csv(path, header=None, names=names)


# read a semicolon separated csv
# load a european export with decimal commas into pandas
# my file looks like 1,5;2,7 and ends up in a single column
def csv_semicolon(path: str):
    df = pd.read_csv(path, sep=";", decimal=",")


# read a whitespace separated file with pandas
# load a txt table whose fields are split by spaces
# the columns in my .dat file have a varying number of blanks between them
def csv_whitespace(path: str):
    df = pd.read_csv(path, sep=r"\s+")


# read a csv with an unknown delimiter
# let pandas detect the separator of a file
# uploads may use commas, tabs or pipes and I can't tell in advance
def csv_sniff(path: str):
    df = pd.read_csv(path, sep=None, engine="python")


# read a csv with a given encoding
# load a latin-1 or cp1252 file into a dataframe
# read_csv raises UnicodeDecodeError, utf-8 can't decode byte
# load "export.csv" with pandas as "cp1252"
# UnicodeDecodeError in read_csv
def csv_encoding(path: str, encoding: str):
    df = pd.read_csv(path, encoding=encoding)


# read a csv with all columns as strings
# load a file into pandas without type inference
# my zip codes lose their leading zeros on import
def csv_as_text(path: str):
    df = pd.read_csv(path, dtype=str)


# read a csv with column types
# specify the dtype of each field when loading a file
# get rid of DtypeWarning, columns have mixed types
def csv_dtypes(path: str, dtypes: dict[str, str]):
    df = pd.read_csv(path, dtype=dtypes)


# read the first n rows of a csv
# load only the top of a large file into pandas
# peek at a huge export without parsing all of it
def csv_head(path: str, n: int):
    df = pd.read_csv(path, nrows=n)


# skip rows when reading a csv
# ignore the leading lines of a file in pandas
# there are a few lines of notes above the real header
def csv_skip(path: str, n: int):
    df = pd.read_csv(path, skiprows=n)


# skip bad lines in a csv
# load a file and warn about malformed records
# fix "Error tokenizing data, expected 3 fields, saw 5"
def csv_bad_lines(path: str):
    df = pd.read_csv(path, on_bad_lines="warn")


# read a csv with the first column as index
# use the leading field of a file as row labels
# an "Unnamed: 0" column appears whenever I load my saved table
def csv_index(path: str):
    df = pd.read_csv(path, index_col=0)


# read a csv with custom missing values
# treat certain markers as nan when loading a file
# my data uses "?" and "-999" for unknown
def csv_na_values(path: str, markers: list[str]):
    df = pd.read_csv(path, na_values=markers)


# read a csv without converting NA to nan
# keep empty strings and "null" as text when loading a file
# Namibia's country code turns into a missing value
def csv_keep_na(path: str):
    df = pd.read_csv(path, keep_default_na=False)


# read a csv with thousands separators
# parse comma grouped numbers while loading a file
# amounts like "1,234" come in as strings
def csv_thousands(path: str):
    df = pd.read_csv(path, thousands=",")


# read only the header of a csv with pandas
# get a file's column names without loading its rows
# what fields does this giant export have
def csv_header(path: str):
    columns = pd.read_csv(path, nrows=0).columns.tolist()


# read a gzipped csv into a dataframe
# load a compressed table with pandas
# open data.csv.gz without unpacking it first
def csv_gzip(path: str):
    df = pd.read_csv(path, compression="gzip")


# read a csv inside a zip into a dataframe
# load one member of an archive with pandas
# the zip holds several files and I need one of them as a table
def csv_from_zip(path: str, member: str):
    with ZipFile(path) as archive, archive.open(member) as file:
        df = pd.read_csv(file)


# read csv bytes into a dataframe
# load an in-memory binary file with pandas
# I have the raw content of an uploaded csv and want a table
def csv_from_bytes(data: bytes):
    df = pd.read_csv(BytesIO(data))


# filter a large csv while reading
# keep only the matching rows of each chunk of a file
# the export doesn't fit in memory but I only need one customer's records
def csv_filter_chunks(path: str, column: str, value: str):
    with pd.read_csv(path, chunksize=100_000) as reader:
        df = pd.concat(chunk[chunk[column] == value] for chunk in reader)


# read all csv files in a folder with their file name
# stack a directory of tables and record the source of each row
# after merging my exports I need to know which file a record came from
def csv_folder_with_source(folder: Path):
    frames = [pd.read_csv(path).assign(source=path.name) for path in sorted(folder.glob("*.csv"))]
    df = pd.concat(frames, ignore_index=True)


# read a fixed width file
# load a text table whose fields have set character lengths
# my mainframe report has aligned columns and no delimiter
def read_fixed_width(path: str, widths: list[int]):
    df = pd.read_fwf(path, widths=widths)


# read a dataframe from the clipboard
# paste copied cells into pandas
# I copied a range in my spreadsheet and want it as a df
def from_clipboard():
    df = pd.read_clipboard()


# copy a dataframe to the clipboard
# put a pandas table where I can paste it
# get my df into a spreadsheet with ctrl+v
def to_clipboard(df: pd.DataFrame):
    df.to_clipboard(index=False)


# save a dataframe as tsv
# export a pandas table with tab delimiters
# write my df to a text file with tabs between the fields
def save_tsv(df: pd.DataFrame, path: str):
    df.to_csv(path, sep="\t", index=False)


# save a csv without the header
# export only the values of a dataframe
# the other system chokes on the line of column names
def save_no_header(df: pd.DataFrame, path: str):
    df.to_csv(path, header=False, index=False)


# save a csv that excel opens as utf-8
# export a dataframe with a byte order mark
# accents in my exported table look garbled in Excel
def save_bom(df: pd.DataFrame, path: str):
    df.to_csv(path, index=False, encoding="utf-8-sig")


# save a csv with two decimals
# control the float format when exporting a dataframe
# my output file is full of numbers like 0.30000000000000004
def save_float_format(df: pd.DataFrame, path: str):
    df.to_csv(path, index=False, float_format="%.2f")


# save a dataframe as compressed csv
# export a pandas table with gzip
# write data.csv.gz directly to save disk space
def save_gzip(df: pd.DataFrame, path: str):
    df.to_csv(path, index=False, compression="gzip")


# dataframe to csv string
# get a table as comma separated text in memory
# return my df as csv in a response without touching the disk
def to_csv_text(df: pd.DataFrame):
    text = df.to_csv(index=False)


# save each group to its own csv
# split a dataframe into one file per key
# write a separate export for every region
def save_groups(df: pd.DataFrame, key: str, folder: Path):
    for name, group in df.groupby(key):
        group.to_csv(folder / f"{name}.csv", index=False)


# read an xlsx file with pandas
# load the first worksheet of a workbook as a dataframe
# open my Excel spreadsheet as a table
# load "report.xlsx" into a dataframe
# importing Excel spreadsheet data
def read_workbook(path: str):
    df = pd.read_excel(path)


# read all sheets of an excel file
# load every worksheet into a dict of dataframes
# pandas only gives me the first tab of my workbook
def read_all_sheets(path: str):
    sheets = pd.read_excel(path, sheet_name=None)


# combine all excel sheets into one dataframe
# stack the worksheets of a workbook
# each month is on its own tab and I want a single table
def stack_sheets(path: str):
    df = pd.concat(pd.read_excel(path, sheet_name=None).values(), ignore_index=True)


# read a cell range from excel
# load certain column letters and rows of a worksheet
# my table sits in B:F below a few title lines
def read_excel_range(path: str, letters: str, skip: int, n_rows: int):
    df = pd.read_excel(path, usecols=letters, skiprows=skip, nrows=n_rows)


# add a sheet to an existing excel file
# write a dataframe into a workbook and keep its other tabs
# to_excel wipes out everything else in my spreadsheet
def append_sheet(df: pd.DataFrame, path: str, sheet: str):
    with pd.ExcelWriter(path, mode="a", engine="openpyxl", if_sheet_exists="replace") as writer:
        df.to_excel(writer, sheet_name=sheet, index=False)


# dataframe to excel bytes
# build an xlsx workbook in memory
# offer my table as a spreadsheet download without a temp file
def to_excel_bytes(df: pd.DataFrame):
    buffer = BytesIO()
    df.to_excel(buffer, index=False)
    data = buffer.getvalue()


# convert excel to csv
# export a worksheet as comma separated text
# turn report.xlsx into report.csv
def excel_to_csv(source: str, target: str):
    pd.read_excel(source).to_csv(target, index=False)


# convert csv to excel
# save a comma separated file as a workbook
# my boss wants data.csv as an xlsx
def csv_to_excel(source: str, target: str):
    pd.read_csv(source).to_excel(target, index=False)


# read a json file into a dataframe
# load an array of objects from disk with pandas
# open data.json as a table
# load "data.json" with pandas
# importing json as df
def read_json_file(path: str):
    df = pd.read_json(path)


# json string to dataframe
# parse json text into a pandas table
# read_json treats my response body as a file name
def read_json_text(text: str):
    df = pd.read_json(StringIO(text))


# save a dataframe to a json file
# export a table as indented json with iso dates
# my timestamps come out as epoch milliseconds in the json I write
def save_json(df: pd.DataFrame, path: str):
    df.to_json(path, orient="records", indent=2, date_format="iso")


# save a dataframe as json lines
# export a table with one json object per line
# write my df to a .jsonl file
def save_json_lines(df: pd.DataFrame, path: str):
    df.to_json(path, orient="records", lines=True)


# expand a nested json list into rows
# normalize child records and keep fields of their parent
# every order has a list of items and I want one table row per item
def normalize_children(data: list[dict], child_key: str, parent_key: str):
    df = pd.json_normalize(data, record_path=child_key, meta=[parent_key])


# save a dataframe to parquet
# export a pandas table in columnar format
# store my df compactly with its dtypes intact
def save_parquet(df: pd.DataFrame, path: str):
    df.to_parquet(path, index=False)


# save partitioned parquet
# write a dataframe as a dataset with a folder per key
# I want year=2023 and year=2024 directories in my output
def save_partitioned(df: pd.DataFrame, folder: str, columns: list[str]):
    df.to_parquet(folder, partition_cols=columns)


# save a dataframe to feather
# export a pandas table in arrow ipc format
# hand my df over to R in a fast binary file
def save_feather(df: pd.DataFrame, path: str):
    df.to_feather(path)


# read a feather file
# load an arrow ipc table with pandas
# open data.feather as a df
def load_feather(path: str):
    df = pd.read_feather(path)


# load a pickled dataframe
# restore a pandas table from a trusted pkl file
# get back the df I saved with to_pickle
def load_pickled(path: str):
    df = pd.read_pickle(path)


# save a dataframe to hdf5
# store a pandas table under a key in an h5 file
# keep several dfs together in one HDF store
def save_hdf(df: pd.DataFrame, path: str, key: str):
    df.to_hdf(path, key=key)


# read a dataframe from hdf5
# load a pandas table by key from an h5 store
# open the df I saved with to_hdf
def load_hdf(path: str, key: str):
    df = pd.read_hdf(path, key=key)


# read a stata file
# load a dta dataset with pandas
# an economist sent me survey.dta
def load_stata(path: str):
    df = pd.read_stata(path)


# read a sas file
# load a sas7bdat dataset with pandas
# open data exported from SAS as a df
def load_sas(path: str):
    df = pd.read_sas(path, encoding="utf-8")


# dataframe to xml
# serialize a pandas table with one element per row
# the other system wants my df as an xml document
def to_xml(df: pd.DataFrame):
    xml = df.to_xml(index=False, parser="etree")


# dataframe to latex
# export a pandas table as a tabular environment
# put my results df into a paper
def to_latex(df: pd.DataFrame):
    latex = df.to_latex(index=False, float_format="%.2f")


# replace a sql table with a dataframe
# overwrite a database table from pandas
# to_sql fails because the table already exists
def replace_sql_table(df: pd.DataFrame, table: str, connection: sqlite3.Connection):
    df.to_sql(table, connection, if_exists="replace", index=False)


# load a big csv into sqlite with pandas
# import a file into a database table chunk by chunk
# my export is too large for memory and I want to query it with sql
def csv_to_sqlite(path: str, table: str, connection: sqlite3.Connection):
    with pd.read_csv(path, chunksize=50_000) as reader:
        for chunk in reader:
            chunk.to_sql(table, connection, if_exists="append", index=False)


# cursor results to dataframe
# build a pandas table from an executed database cursor
# I fetched the rows myself and want a df with the right column names
def cursor_to_frame(cursor: sqlite3.Cursor):
    df = pd.DataFrame(cursor.fetchall(), columns=[field[0] for field in cursor.description])


# show all rows when printing
# lift the pandas limit on displayed rows
# the middle of my df is replaced with three dots
# stop pandas cutting rows out of the printout
# removing max_rows display limit
def show_all_rows():
    pd.set_option("display.max_rows", None)


# show the full text of dataframe cells
# stop pandas truncating long strings
# my urls get cut off with ... when the table is displayed
def show_full_cells():
    pd.set_option("display.max_colwidth", None)


# widen the pandas output
# set the console width used to display dataframes
# my table wraps onto several blocks when printed
def set_display_width(width: int):
    pd.set_option("display.width", width)


# suppress scientific notation in pandas
# display dataframe floats with two fixed decimals
# my table shows 1.2e+07 instead of the full number
def plain_floats():
    pd.set_option("display.float_format", "{:.2f}".format)


# set the display precision in pandas
# choose how many decimal places dataframes print
# show more digits in my table without changing the data
def display_precision(digits: int):
    pd.set_option("display.precision", digits)


# change pandas display options temporarily
# lift the row and column limits for one print only
# see everything in this df once without altering global settings
def print_with_options(df: pd.DataFrame):
    with pd.option_context("display.max_rows", None, "display.max_columns", None):
        print(df)


# reset a pandas option
# restore the default of a display setting
# undo what I did with set_option
def reset_option(name: str):
    pd.reset_option(name)


# get the pandas version
# find out which release of pandas is installed
# am I running pandas 2 or 3
def pandas_version():
    version = importlib.metadata.version("pandas")


# highlight the maximum in each column
# style a dataframe to mark its largest values
# make the best score stand out in my notebook table
def highlight_max(df: pd.DataFrame):
    styled = df.style.highlight_max(color="yellow")


# colour dataframe cells by value
# style a table with a background gradient
# show my df like a heatmap in jupyter
def gradient_style(df: pd.DataFrame):
    styled = df.style.background_gradient(cmap="coolwarm")


# colour negative numbers red in a dataframe
# apply conditional formatting to table cells
# losses should stand out when my df is rendered
def negative_red(df: pd.DataFrame):
    styled = df.style.map(lambda value: "color: red" if isinstance(value, (int, float)) and value < 0 else "")


# display columns as percentages
# style dataframe fields with a percent format
# render 0.256 as 25.6% in the notebook but keep the numbers
def percent_style(df: pd.DataFrame, columns: list[str]):
    styled = df.style.format({column: "{:.1%}" for column in columns})
