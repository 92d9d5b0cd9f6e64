import re
from pathlib import Path

import numpy as np
import pandas as pd

# fix a merge on columns of different types
# "You are trying to merge on int64 and object columns"
# pandas merge key dtype mismatch
# join `orders` and `users` on "id" after casting both to str
def merge_as_text(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.astype({key: str}).merge(right.astype({key: str}), on=key)

# merge dataframes ignoring case
# my join misses rows because the names are capitalized differently
# pandas case insensitive join
# match `left` and `right` on "email" in lower case
def merge_ignore_case(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.assign(**{key: left[key].str.lower()}).merge(right.assign(**{key: right[key].str.lower()}), on=key)

# merge dataframes without duplicating columns
# I keep getting _x and _y copies after a join
# pandas merge avoid suffixes
# bring only the new columns of `extra` into `df` on "id"
def merge_new_columns(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.merge(right[[key, *right.columns.difference(left.columns)]], on=key, how="left")

# merge dataframes and keep the left index
# my row labels are reset after a join
# pandas merge preserve index
# add the columns of `lookup` to `df` by "code" without renumbering
def merge_keep_index(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.join(right.set_index(key), on=key, rsuffix="_right")

# merge only the first matching row
# a left join multiplies my rows because the key repeats
# pandas vlookup first match
# join `df` to one row of `prices` per "sku"
def merge_first_match(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.merge(right.drop_duplicates(key), on=key, how="left")

# join a dataframe to itself
# add each employee's manager from the same table
# pandas self join
# match "manager_id" to "id" within `staff`
def self_join(df: pd.DataFrame, reference: str, key: str):
    joined = df.merge(df, left_on=reference, right_on=key, how="left", suffixes=("", "_parent"))

# flag rows that exist in another dataframe
# add a true or false column for keys found in a second table
# pandas isin other dataframe column
# mark in `df` whether "id" appears in `blocked`
def flag_present(df: pd.DataFrame, other: pd.DataFrame, key: str):
    df["found"] = df[key].isin(other[key])

# interleave the rows of two dataframes
# alternate one row from each table
# pandas zip rows
# weave `actual` and `forecast` together row by row
def interleave_frames(first: pd.DataFrame, second: pd.DataFrame):
    woven = pd.concat([first.reset_index(drop=True), second.reset_index(drop=True)]).sort_index(kind="stable", ignore_index=True)

# stack dataframes with different column names
# append by position when the headers do not match
# pandas concat ignore column names
# put `new` under `old`, reusing the headers of the first
def stack_by_position(first: pd.DataFrame, second: pd.DataFrame):
    combined = pd.concat([first, second.set_axis(first.columns, axis=1)], ignore_index=True)

# average several dataframes cell by cell
# element-wise mean of tables with the same layout
# mean of list of dataframes
# combine the frames in `runs` into their average
def average_frames(frames: list[pd.DataFrame]):
    average = pd.concat(frames).groupby(level=0).mean()

# get the rows around a matching row
# show what comes just before and after each hit
# pandas neighbouring rows
# take 2 rows either side of where `mask` is true in `df`
def rows_around(df: pd.DataFrame, mask: pd.Series, radius: int):
    nearby = df[mask.rolling(2 * radius + 1, center=True, min_periods=1).max().astype(bool)]

# drop the rows before the first match
# start my table at the point where a value first appears
# pandas slice from first occurrence
# keep `df` from the first row where "event" is "start"
def from_first_match(df: pd.DataFrame, column: str, value: str):
    trimmed = df[df[column].eq(value).cummax()]

# drop consecutive duplicate rows
# remove a row only when it repeats the one right above
# pandas dedupe adjacent rows
# collapse runs of identical rows in `log`
def drop_adjacent_rows(df: pd.DataFrame):
    collapsed = df[df.ne(df.shift()).any(axis=1)]

# drop duplicate pairs regardless of column order
# A-B and B-A should count as the same row
# pandas reverse duplicates
# dedupe `edges` on "source" and "target" in either direction
def drop_mirrored(df: pd.DataFrame, first: str, second: str):
    unique = df[~df[[first, second]].apply(frozenset, axis=1).duplicated()]

# drop duplicates but keep rows with nan keys
# drop_duplicates throws away all but one of my blank ids
# pandas dedupe ignore null
# dedupe `df` on "email", sparing the missing ones
def dedupe_keep_nan(df: pd.DataFrame, column: str):
    unique = df[df[column].isna() | ~df.duplicated(column)]

# drop columns with identical values
# two of my columns hold the same data under different names
# pandas duplicate columns by content
# keep one of each set of equal columns in `df`
def drop_equal_columns(df: pd.DataFrame):
    unique = df.loc[:, ~df.T.duplicated()]

# make duplicate column names unique
# add a counter to headers that repeat
# pandas rename repeated columns
# turn the second "value" header of `df` into "value_1"
def number_duplicate_columns(df: pd.DataFrame):
    names = list(df.columns)
    df.columns = pd.Index([f"{name}_{names[:i].count(name)}" if name in names[:i] else name for i, name in enumerate(names)])

# remove repeated header rows from a dataframe
# the column names show up again among my data after combining files
# pandas drop rows equal to header
# filter out the rows of `df` that just repeat its headers
def drop_header_rows(df: pd.DataFrame):
    cleaned = df[df.ne(list(df.columns)).any(axis=1)]

# filter rows by pairs of values
# keep the rows whose two columns match one of my tuples
# pandas isin multiple columns
# select from `df` where ["city", "year"] is in `wanted`
def filter_by_tuples(df: pd.DataFrame, columns: list[str], pairs: list[tuple]):
    matching = df[pd.MultiIndex.from_frame(df[columns]).isin(pairs)]

# find rows where all columns are equal
# which records have the same value straight across
# pandas row values identical
# keep the rows of `ratings` with just 1 distinct value
def uniform_rows(df: pd.DataFrame):
    uniform = df[df.nunique(axis=1) == 1]

# check if one column's text is inside another column
# row by row, does the title contain the brand
# pandas substring between two columns
# flag in `df` where "brand" occurs within "title"
def column_in_column(df: pd.DataFrame, part: str, whole: str):
    df["contained"] = df.apply(lambda row: str(row[part]) in str(row[whole]), axis=1)

# tag rows with the keyword they contain
# which word from my list appears in each description
# pandas extract matching keyword
# put into `df` the first of ["uber", "lyft"] found in "memo"
def tag_keyword(df: pd.DataFrame, column: str, keywords: list[str]):
    df["keyword"] = df[column].str.extract(f"({'|'.join(map(re.escape, keywords))})", flags=re.IGNORECASE, expand=False)

# find columns with mixed types
# what triggers the DtypeWarning in my table
# pandas mixed type columns
# list the columns of `df` holding more than 1 Python type
def mixed_columns(df: pd.DataFrame):
    mixed = [name for name in df.columns if df[name].dropna().map(type).nunique() > 1]

# list the true columns of each row
# collect the names of the flags that are set per record
# pandas column names where true
# turn the 0/1 columns of `flags` into a list per row
def true_columns(df: pd.DataFrame):
    names = df.astype(bool).apply(lambda row: row.index[row].tolist(), axis=1)

# get the top n column names for each row
# which three categories score highest per record
# pandas nlargest per row
# name the 3 biggest columns in every row of `scores`
def top_columns(df: pd.DataFrame, count: int):
    top = df.apply(lambda row: row.nlargest(count).index.tolist(), axis=1)

# pick a value from the column named in each row
# what replaces the removed DataFrame.lookup
# pandas lookup by column name per row
# read from `df` the column that "choice" names
def lookup_per_row(df: pd.DataFrame, column: str):
    codes, names = pd.factorize(df[column])
    values = df.reindex(columns=names).to_numpy()[np.arange(len(df)), codes]

# sort the values within each row
# order every record's numbers from left to right
# pandas sort across columns
# sort each row of `draws` independently
def sort_within_rows(df: pd.DataFrame):
    ordered = pd.DataFrame(np.sort(df.to_numpy(), axis=1), index=df.index, columns=df.columns)

# shift non-null values to the left
# squeeze the gaps out of each row
# pandas justify nan
# push the NaN cells of `df` to the right end
def justify_left(df: pd.DataFrame):
    packed = df.apply(lambda row: pd.Series(row.dropna().to_numpy()), axis=1)

# get the most common value in each row
# majority vote across several prediction columns
# pandas row mode
# take the winning label per row of `votes`
def row_mode(df: pd.DataFrame):
    majority = df.mode(axis=1)[0]

# join the non-null values of each row
# concatenate address parts without getting "nan" in the text
# pandas combine columns skip nan
# merge ["street", "unit", "city"] of `df` with ", "
def join_non_null(df: pd.DataFrame, columns: list[str], separator: str):
    df["joined"] = df[columns].apply(lambda row: separator.join(row.dropna().astype(str)), axis=1)

# sort columns by their totals
# put the biggest columns on the left
# pandas order columns by sum
# rearrange `sales` by descending column sum
def columns_by_total(df: pd.DataFrame):
    ordered = df[df.sum().sort_values(ascending=False).index]

# sort rows by how often a value occurs
# the most frequent category should come first
# pandas sort by frequency
# order `df` by the count of each "city"
def rows_by_frequency(df: pd.DataFrame, column: str):
    ordered = df.sort_values(column, key=lambda values: values.map(values.value_counts()), ascending=False)

# sort a dataframe by the number inside a text column
# "item10" lands before "item2" in my table
# pandas natural sort
# order `df` by the digits in "label"
def natural_rows(df: pd.DataFrame, column: str):
    ordered = df.sort_values(column, key=lambda values: values.str.extract(r"(\d+)", expand=False).astype(float))

# sort groups by their total
# keep each group's rows together with the largest group on top
# pandas sort by group sum
# order `df` by the sum of "sales" per "region"
def groups_by_total(df: pd.DataFrame, key: str, column: str):
    ordered = df.assign(group_total=df.groupby(key)[column].transform("sum")).sort_values(["group_total", key], ascending=False)

# move a row to the top of a dataframe
# show one particular record first
# pandas reorder single row
# bring the row labelled "Total" to the front of `df`
def row_to_top(df: pd.DataFrame, label: str):
    reordered = pd.concat([df.loc[[label]], df.drop(index=label)])

# add subtotals to a grouped table
# show a total line under each category
# pandas subtotal rows
# sum "sales" of `df` by "region" and "city" with a subtotal per region
def subtotals(df: pd.DataFrame, outer: str, inner: str, column: str):
    details = df.groupby([outer, inner], as_index=False)[[column]].sum()
    totals = df.groupby(outer, as_index=False)[[column]].sum().assign(**{inner: "Subtotal"})
    report = pd.concat([details, totals]).sort_values(outer, kind="stable", ignore_index=True)

# cumulative sum that resets at zero
# restart the running total whenever the value is 0
# pandas cumsum reset
# accumulate "rain" in `df`, starting over at each 0
def resetting_cumsum(df: pd.DataFrame, column: str):
    df["running"] = df.groupby(df[column].eq(0).cumsum())[column].cumsum()

# count the rows since a condition was last true
# how many days have passed since the previous event
# pandas rows since last event
# number the rows of `df` after each true "failure"
def rows_since(df: pd.DataFrame, column: str):
    events = df[column].cumsum()
    df["since"] = df.groupby(events).cumcount().where(events > 0)

# summarize runs of equal values
# get the start, end and length of each stretch of one state
# pandas gaps and islands
# collapse `df` into periods of constant "status" with their "time" range
def summarize_runs(df: pd.DataFrame, column: str, time_column: str):
    run = df[column].ne(df[column].shift()).cumsum().rename("run")
    periods = df.groupby(run).agg(value=(column, "first"), start=(time_column, "first"), end=(time_column, "last"), length=(column, "size"))

# find the longest gap of missing values
# how many NaN in a row does this series have at worst
# pandas consecutive nan count
# measure the biggest hole in `readings`
def longest_nan_run(series: pd.Series):
    longest = series.isna().groupby(series.notna().cumsum()).sum().max()

# running count of distinct values
# how many different customers have been seen so far
# pandas cumulative nunique
# add to `df` the number of unique "user" values up to each row
def running_distinct(df: pd.DataFrame, column: str):
    df["distinct_so_far"] = (~df[column].duplicated()).cumsum()

# subtract each group's first value
# express every measurement as change from its baseline
# pandas difference from first row in group
# offset "weight" in `df` by the first reading per "patient"
def from_baseline(df: pd.DataFrame, key: str, column: str):
    df["change"] = df[column] - df.groupby(key)[column].transform("first")

# rebase a time series to 100
# compare stocks by starting them all at the same level
# pandas normalize to first row
# index `prices` so that the first row is 100
def rebase(df: pd.DataFrame):
    rebased = df.div(df.iloc[0]).mul(100)

# mean of the earlier rows in each group
# a historical average that leaves out the current record
# pandas expanding mean shift groupby
# average the previous "score" values per "team" in `df`
def prior_mean(df: pd.DataFrame, key: str, column: str):
    df["prior_mean"] = df.groupby(key)[column].transform(lambda values: values.shift().expanding().mean())

# group mean excluding the current row
# compare each member with the average of its peers
# pandas leave one out mean
# average the other "salary" values per "team" in `df`
def peer_mean(df: pd.DataFrame, key: str, column: str):
    groups = df.groupby(key)[column]
    df["peer_mean"] = (groups.transform("sum") - df[column]) / (groups.transform("count") - 1)

# keep rows above their group's average
# who earns more than the mean of their department
# pandas filter by group mean
# select from `df` where "salary" beats the mean per "dept"
def above_group_mean(df: pd.DataFrame, key: str, column: str):
    above = df[df[column] > df.groupby(key)[column].transform("mean")]

# find groups with conflicting values
# which ids map to more than one name
# pandas inconsistent values per key
# show the rows of `df` where one "id" has several "name" values
def conflicting_groups(df: pd.DataFrame, key: str, column: str):
    conflicts = df[df.groupby(key)[column].transform("nunique") > 1]

# find groups that contain all of some values
# which customers bought every product on my list
# pandas group has all items
# keep each "customer" of `df` whose "product" covers {"a", "b"}
def groups_with_all(df: pd.DataFrame, key: str, column: str, required: set):
    complete = df.groupby(key).filter(lambda group: required.issubset(group[column]))

# drop the first row of each group
# skip every customer's initial record
# pandas remove first per group
# keep all but the first row per "user" in `df`
def drop_first_per_group(df: pd.DataFrame, key: str):
    rest = df[df.groupby(key).cumcount() > 0]

# spread each group's values into columns
# one row per key with its repeated entries side by side
# pandas rows to numbered columns
# widen "phone" in `df` to one row per "person"
def spread_group(df: pd.DataFrame, key: str, column: str):
    wide = df.assign(position=df.groupby(key).cumcount() + 1).pivot(index=key, columns="position", values=column).add_prefix(f"{column}_")

# convert a dataframe to nested records by group
# produce JSON with each key holding its list of rows
# pandas groupby to nested json
# nest the rows of `df` under each "customer"
def nested_records(df: pd.DataFrame, key: str):
    nested = {name: group.drop(columns=key).to_dict("records") for name, group in df.groupby(key)}

# convert dataframe rows to dicts without nan
# leave out the empty fields when exporting records
# pandas to_dict drop null
# export `df` as records having only their filled cells
def sparse_records(df: pd.DataFrame):
    records = [row.dropna().to_dict() for _, row in df.iterrows()]

# dict with tuple keys to a dataframe
# use the first part of each key as row and the second as column
# pandas tuple key dict unstack
# lay out `counts` {("a", "x"): 1} as a table
def tuple_dict_frame(data: dict[tuple, float]):
    df = pd.Series(data).unstack()

# reshape one column into several
# my scraped values repeat name, age, city down a single list
# pandas every n rows to columns
# fold `values` into the columns ["name", "age", "city"]
def fold_column(series: pd.Series, columns: list[str]):
    df = pd.DataFrame(series.to_numpy().reshape(-1, len(columns)), columns=columns)

# split column names into a multiindex
# headers like "sales_2023" should become two levels
# pandas columns to multiindex by separator
# break the headers of `df` on "_"
def split_headers(df: pd.DataFrame, separator: str):
    df.columns = df.columns.str.split(separator, expand=True)

# add a header level above the columns
# group all my columns under one spanning title
# pandas add column level
# put "2024" on top of the headers of `df`
def add_header_level(df: pd.DataFrame, title: str):
    grouped = pd.concat({title: df}, axis=1)

# sum columns that share a prefix
# add together the fields belonging to the same family
# pandas group columns by name
# total the columns of `df` by the text before "_"
def sum_by_prefix(df: pd.DataFrame, separator: str):
    totals = df.T.groupby(lambda name: str(name).split(separator)[0]).sum().T

# build a co-occurrence matrix
# how often are two products in the same order
# pandas items bought together
# count pairs of "product" per "order_id" in `df`
def co_occurrence(df: pd.DataFrame, key: str, column: str):
    present = pd.crosstab(df[key], df[column]).clip(upper=1)
    matrix = present.T.dot(present)

# build a transition matrix from a sequence
# how likely is each state to follow another
# pandas markov probabilities
# estimate next-step shares from `states`
def transition_matrix(series: pd.Series):
    matrix = pd.crosstab(series.rename("from"), series.shift(-1).rename("to"), normalize="index")

# list the most correlated column pairs
# rank the entries of a correlation matrix without repeats
# pandas top correlations
# get the 10 strongest pairs in `df`
def top_correlations(df: pd.DataFrame, count: int):
    matrix = df.corr(numeric_only=True).abs()
    rows, columns = np.triu_indices(len(matrix), k=1)
    pairs = pd.Series(matrix.to_numpy()[rows, columns], index=[matrix.index[rows], matrix.columns[columns]]).nlargest(count)

# show counts and percentages together
# a frequency table with both n and share
# pandas value_counts with percent column
# tabulate "answer" of `survey` as count and percent
def frequency_table(df: pd.DataFrame, column: str):
    table = df[column].value_counts().to_frame("count")
    table["percent"] = table["count"] / table["count"].sum() * 100

# value counts including absent categories
# options nobody chose should be listed with zero
# pandas value_counts zero fill
# count `answers` for each of ["yes", "no", "maybe"]
def counts_with_zeros(series: pd.Series, categories: list):
    counts = series.value_counts().reindex(categories, fill_value=0)

# value counts for every column
# tally the survey answers of all questions in one table
# pandas count values all columns
# count each response in each column of `survey`
def counts_per_column(df: pd.DataFrame):
    counts = df.apply(pd.Series.value_counts).fillna(0).astype(int)

# count the items in a column of lists
# which tags are most common when each cell holds several
# pandas list column frequency
# tally the elements of "tags" in `posts`
def count_list_items(df: pd.DataFrame, column: str):
    counts = df[column].explode().value_counts()

# replace nan with empty lists
# fillna refuses a list as its value
# pandas fillna empty list
# give the missing cells of "tags" in `df` a []
def nan_to_lists(df: pd.DataFrame, column: str):
    df[column] = df[column].apply(lambda value: value if isinstance(value, list) else [])

# map a column but keep unmatched values
# map turns everything that is not in my dict into NaN
# pandas partial map
# translate "country" of `df` through `fixes`, leaving the others
def partial_map(df: pd.DataFrame, column: str, mapping: dict):
    df[column] = df[column].map(lambda value: mapping.get(value, value))

# find where one column crosses above another
# detect a moving average crossover
# pandas crossover signal
# get the rows of `df` where "fast" rises past "slow"
def crossovers(df: pd.DataFrame, first: str, second: str):
    above = df[first].gt(df[second])
    crossings = df[above & ~above.shift(fill_value=True)]

# compute the relative strength index
# momentum indicator from average gains and losses
# pandas rsi
# calculate the 14-period RSI of `close`
def rsi(prices: pd.Series, period: int):
    change = prices.diff()
    gain = change.clip(lower=0).ewm(alpha=1 / period, adjust=False).mean()
    loss = change.clip(upper=0).abs().ewm(alpha=1 / period, adjust=False).mean()
    strength = 100 - 100 / (1 + gain / loss)

# compute Bollinger bands
# an envelope two standard deviations around a moving average
# pandas bollinger
# get the upper and lower bands of `close` over 20 rows
def bollinger(prices: pd.Series, window: int):
    rolling = prices.rolling(window)
    upper = rolling.mean() + 2 * rolling.std()
    lower = rolling.mean() - 2 * rolling.std()

# compute a year-to-date total
# a running sum that restarts every January
# pandas ytd
# accumulate "sales" of `df` within each year of "date"
def year_to_date(df: pd.DataFrame, date_column: str, column: str):
    df = df.sort_values(date_column)
    df["ytd"] = df.groupby(df[date_column].dt.year)[column].cumsum()

# build a cohort retention table
# how many users of each signup month came back later
# pandas cohort analysis
# count distinct "user" in `df` by first month and months since, from "date"
def cohorts(df: pd.DataFrame, user: str, date_column: str):
    first = df.groupby(user)[date_column].transform("min")
    age = (df[date_column].dt.year - first.dt.year) * 12 + df[date_column].dt.month - first.dt.month
    table = df.groupby([first.dt.to_period("M").rename("cohort"), age.rename("months")])[user].nunique().unstack(fill_value=0)

# find overlapping date ranges in a dataframe
# which bookings start before an earlier one has ended
# pandas overlapping intervals
# list the rows of `bookings` whose "start" precedes a previous "end"
def overlapping_rows(df: pd.DataFrame, start: str, end: str):
    ordered = df.sort_values(start)
    overlapping = ordered[ordered[start] < ordered[end].cummax().shift()]

# blank out repeated labels for a report
# show a group name only on its first line
# pandas hide duplicate values
# replace consecutive repeats of "region" in `df` with ""
def blank_repeats(df: pd.DataFrame, column: str):
    df[column] = df[column].mask(df[column].eq(df[column].shift()), "")

# read a csv whose header is on an unknown line
# my export has a preamble of varying length
# pandas find header row
# load `path` from the line that starts with "Date"
def csv_after_preamble(path: Path, prefix: str):
    with path.open(encoding="utf-8") as file:
        skipped = next(i for i, line in enumerate(file) if line.startswith(prefix))
    df = pd.read_csv(path, skiprows=skipped)

# read a random sample of a large csv
# load only a fraction of the rows to save memory
# pandas read_csv sample
# keep about 0.01 of the lines in "big.csv" as `df`
def sample_csv(path: str, fraction: float):
    rng = np.random.default_rng()
    df = pd.read_csv(path, skiprows=lambda i: i > 0 and rng.random() > fraction)

# read a csv with two header rows
# my file has a name line and a units line on top
# pandas multi row header
# load `path` with rows [0, 1] as the columns
def two_header_csv(path: str):
    df = pd.read_csv(path, header=[0, 1])

# combine the excel files in a folder
# stack many workbooks into a single table
# pandas merge multiple xlsx
# concatenate every "*.xlsx" in `reports`
def combine_workbooks(folder: Path):
    df = pd.concat([pd.read_excel(path) for path in sorted(folder.glob("*.xlsx"))], ignore_index=True)

# write each group to its own excel sheet
# one worksheet tab per category
# pandas groupby to sheets
# split `df` by "region" into the sheets of "report.xlsx"
def sheets_per_group(df: pd.DataFrame, key: str, path: str):
    with pd.ExcelWriter(path) as writer:
        for name, group in df.groupby(key):
            group.to_excel(writer, sheet_name=str(name)[:31], index=False)
