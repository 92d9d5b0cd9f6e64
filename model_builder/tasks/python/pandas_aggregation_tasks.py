from collections.abc import Callable
from functools import reduce

import numpy as np
import pandas as pd


# sum of a column
# add up all the values of a dataframe field
# what is the total of the amount column
# total of column "amount" in `df`
# adding up pandas field
def column_sum(df: pd.DataFrame, column: str):
    total = df[column].sum()


# mean of a column
# average the values of a dataframe field
# what is the typical age in my table
# average of column "age" in `people`
# averaging pandas field
def column_mean(df: pd.DataFrame, column: str):
    mean = df[column].mean()


# median of a column
# get the middle value of a dataframe field
# what salary do half of the rows fall below
# middle value of column "income" in `df`
# pandas field 50th percentile
def column_median(df: pd.DataFrame, column: str):
    median = df[column].median()


# max of a column
# get the largest value of a dataframe field
# what is the highest price in my table
# highest value in column "temp" of `weather`
# largest entry of pandas field
def column_max(df: pd.DataFrame, column: str):
    largest = df[column].max()


# min of a column
# get the smallest value of a dataframe field
# what is the earliest date or lowest number in my table
# lowest value in column "price" of `df`
# smallest entry of pandas field
def column_min(df: pd.DataFrame, column: str):
    smallest = df[column].min()


# standard deviation of a column
# measure the spread of a dataframe field
# how much do the scores in my table vary around their mean
def column_std(df: pd.DataFrame, column: str):
    std = df[column].std()


# percentile of a column
# get a quantile of a dataframe field
# what is the p95 latency in my table
def column_quantile(df: pd.DataFrame, column: str, fraction: float):
    cutoff = df[column].quantile(fraction)


# mean of every numeric column
# average each number field of a dataframe
# df.mean() fails because some of my columns are text
def numeric_means(df: pd.DataFrame):
    means = df.mean(numeric_only=True)


# sum across columns for each row
# add several dataframe fields into a total column
# q1 + q2 + q3 + q4 per record
# add up columns `quarters` on each row of `df`
# horizontal totals in pandas
def row_sums(df: pd.DataFrame, columns: list[str]):
    df["total"] = df[columns].sum(axis=1)


# average across columns for each row
# row-wise mean of several dataframe fields
# each student's mean over their three tests
# mean of columns `tests` on each row of `df`
# rowMeans equivalent in pandas
def row_means(df: pd.DataFrame, columns: list[str]):
    df["mean"] = df[columns].mean(axis=1)


# max across columns for each row
# row-wise largest of several dataframe fields
# take whichever of two columns is bigger in every record
def row_max(df: pd.DataFrame, columns: list[str]):
    df["max"] = df[columns].max(axis=1)


# column name of the max in each row
# find which dataframe field is largest per record
# which party got the most votes in every district
def row_idxmax(df: pd.DataFrame):
    winners = df.idxmax(axis=1)


# add a totals row
# append the column sums to the bottom of a dataframe
# my report needs a grand total line
def totals_row(df: pd.DataFrame):
    df.loc["Total"] = df.sum(numeric_only=True)


# count rows matching a value
# number of dataframe records where a field equals something
# pandas version of COUNTIF
# how many rows of `df` have "status" equal to "open"
# COUNTIF in pandas
def count_if(df: pd.DataFrame, column: str, value: str):
    count = df[column].eq(value).sum()


# sum a column where a condition holds
# total one dataframe field for the rows matching a key
# pandas version of SUMIF
# total "amount" in `df` where "type" is "refund"
# SUMIF in pandas
def sum_if(df: pd.DataFrame, key_column: str, key: str, column: str):
    total = df.loc[df[key_column] == key, column].sum()


# value counts as percentages
# relative frequency of each entry in a dataframe field
# what share of the rows falls in each class
# what share of `df` each "plan" makes up
# normalized value_counts
def value_shares(df: pd.DataFrame, column: str):
    percent = df[column].value_counts(normalize=True) * 100


# value counts including nan
# tally a dataframe field without dropping nulls
# my frequency table leaves out the missing entries
def counts_with_nan(df: pd.DataFrame, column: str):
    counts = df[column].value_counts(dropna=False)


# value counts as a dataframe
# build a frequency table with value and count fields
# I want the tally of my column as two ordinary columns
def counts_frame(df: pd.DataFrame, column: str):
    counts = df[column].value_counts().reset_index()


# top n most frequent values in a column
# list the commonest entries of a dataframe field
# which ten products appear most often in my table
def top_values(df: pd.DataFrame, column: str, n: int):
    top = df[column].value_counts().head(n)


# count combinations of columns
# tally each distinct pair of values in a dataframe
# how often does every origin and destination occur together
def count_combinations(df: pd.DataFrame, columns: list[str]):
    counts = df.value_counts(subset=columns)


# number of unique values in every column
# cardinality of each dataframe field
# which of my columns have only a handful of different entries
def cardinalities(df: pd.DataFrame):
    counts = df.nunique()


# count values per bin
# frequency of a numeric field by interval
# how many people are 0-18, 18-65 and 65-100
def counts_per_bin(df: pd.DataFrame, column: str, edges: list[float]):
    counts = pd.cut(df[column], bins=edges).value_counts(sort=False)


# correlation between two columns
# pearson coefficient of a pair of dataframe fields
# does height go up with weight in my table
def column_correlation(df: pd.DataFrame, first: str, second: str):
    correlation = df[first].corr(df[second])


# drop highly correlated columns
# remove redundant dataframe features above a correlation threshold
# many of my predictors say nearly the same thing
def drop_correlated(df: pd.DataFrame, threshold: float):
    correlations = df.corr(numeric_only=True).abs()
    upper = correlations.where(np.triu(np.ones(correlations.shape, dtype=bool), k=1))
    redundant = upper.columns[upper.gt(threshold).any()]
    reduced = df.drop(columns=redundant)


# percentile rank of a column
# express each value as its standing between 0 and 1
# what fraction of the class did each student match or beat
def percentile_rank(df: pd.DataFrame, column: str):
    ranks = df[column].rank(pct=True)


# absolute value of a column
# drop the sign from a dataframe field
# make all the amounts in my table positive
def column_abs(df: pd.DataFrame, column: str):
    df[column] = df[column].abs()


# round one column
# limit a dataframe field to n decimal places
# prices in my table should have only two digits after the point
def round_column(df: pd.DataFrame, column: str, decimals: int):
    df[column] = df[column].round(decimals)


# divide one column by another
# ratio of two dataframe fields with nan for a zero denominator
# clicks over views gives me inf in some rows
# "clicks" over "views" for each row of `df`
# dividing two pandas fields
def column_ratio(df: pd.DataFrame, numerator: str, denominator: str):
    ratio = df[numerator].div(df[denominator].replace(0, np.nan))


# multiply several columns by another column
# scale dataframe fields row by row with a series
# convert all my price fields using each record's exchange rate
def multiply_columns(df: pd.DataFrame, columns: list[str], factor: str):
    df[columns] = df[columns].mul(df[factor], axis=0)


# add two dataframes treating missing as zero
# sum tables cell by cell when their labels differ
# df1 + df2 gives NaN where only one has a value
def add_frames(left: pd.DataFrame, right: pd.DataFrame):
    total = left.add(right, fill_value=0)


# apply a function to a column
# transform each value of a dataframe field into a new one
# run my own python code on every entry of one column
# new column "slug" from running `slugify` on "title" in `df`
# transforming pandas field with lambda
def apply_to_column(df: pd.DataFrame, column: str, func: Callable, new_column: str):
    df[new_column] = df[column].apply(func)


# apply a function to two columns
# compute a value per row from a pair of dataframe fields
# call f(a, b) for every record of my table
# call `combine` with "lat" and "lon" of each row in `df`
# pandas apply using multiple fields as arguments
def apply_to_two(df: pd.DataFrame, first: str, second: str, func: Callable):
    result = df.apply(lambda row: func(row[first], row[second]), axis=1)


# return multiple columns from apply
# expand the tuple a row function gives into separate fields
# my function yields two values per record and each needs its own column
def apply_expand(df: pd.DataFrame, func: Callable[[pd.Series], tuple], columns: list[str]):
    df[columns] = df.apply(func, axis=1, result_type="expand")


# chain functions on a dataframe
# pass a table through processing steps with pipe
# avoid nesting calls like enrich(clean(df))
def pipe_steps(df: pd.DataFrame, clean: Callable[[pd.DataFrame], pd.DataFrame], enrich: Callable[[pd.DataFrame], pd.DataFrame]):
    result = df.pipe(clean).pipe(enrich)


# previous row's value
# shift a dataframe field down by one
# put yesterday's price next to today's
def previous_value(df: pd.DataFrame, column: str):
    df["previous"] = df[column].shift(1)


# next row's value
# shift a dataframe field up by one
# pandas version of sql LEAD
def next_value(df: pd.DataFrame, column: str):
    df["next"] = df[column].shift(-1)


# running maximum of a column
# cumulative max of a dataframe field
# track the record high so far at each row
def running_max(df: pd.DataFrame, column: str):
    peaks = df[column].cummax()


# rolling sum of a column
# total over a sliding window of rows
# add up the last seven entries at each point of my table
def rolling_sum(df: pd.DataFrame, column: str, window: int):
    totals = df[column].rolling(window).sum()


# centered rolling median
# smooth a series with a moving median
# remove spikes from my column without shifting it in time
def rolling_median(series: pd.Series, window: int):
    smoothed = series.rolling(window, center=True, min_periods=1).median()


# rolling window with a custom function
# run my own calculation over each sliding window of a series
# the built-in moving statistics don't include the one I need
def rolling_apply(series: pd.Series, window: int, func: Callable[[np.ndarray], float]):
    result = series.rolling(window).apply(func, raw=True)


# rolling correlation of two series
# moving pearson coefficient over a window
# how does the link between two stocks change over time
def rolling_correlation(first: pd.Series, second: pd.Series, window: int):
    correlation = first.rolling(window).corr(second)


# count consecutive equal values
# length of the current streak at each row of a series
# how many wins in a row so far
def streaks(series: pd.Series):
    run_ids = series.ne(series.shift()).cumsum()
    streak = series.groupby(run_ids).cumcount() + 1


# group by and sum
# total a dataframe field for each key
# how much did every customer spend altogether
# pandas groupby sum
# total "revenue" for each "region" in `sales`
# SUM with GROUP BY in pandas
def group_sum(df: pd.DataFrame, key: str, column: str):
    totals = df.groupby(key)[column].sum()


# max per group
# highest value of a dataframe field for each key
# what is the top salary in every department
# highest "score" for each "player" in `df`
# MAX with GROUP BY in pandas
def group_max(df: pd.DataFrame, key: str, column: str):
    highest = df.groupby(key)[column].max()


# median per group
# middle value of a dataframe field for each key
# typical house price in every city, ignoring extremes
def group_median(df: pd.DataFrame, key: str, column: str):
    medians = df.groupby(key)[column].median()


# percentile per group
# quantile of a dataframe field for each key
# p90 response time for every endpoint
def group_quantile(df: pd.DataFrame, key: str, column: str, fraction: float):
    cutoffs = df.groupby(key)[column].quantile(fraction)


# summary statistics per group
# describe a dataframe field for each key
# count, mean, std and quartiles for every species
def group_describe(df: pd.DataFrame, key: str, column: str):
    summary = df.groupby(key)[column].describe()


# different aggregation for each column
# group a dataframe with a dict of functions
# per store, sum the sales but average the rating
def group_agg_dict(df: pd.DataFrame, key: str, functions: dict[str, str]):
    summary = df.groupby(key).agg(functions)


# group by and keep the key as a column
# average all numeric fields per key into a flat dataframe
# after groupby my grouping field vanishes into the index
def group_flat(df: pd.DataFrame, key: str):
    means = df.groupby(key, as_index=False).mean(numeric_only=True)


# group by including nan keys
# count dataframe rows per key without dropping nulls
# records with a missing category disappear from my groupby
def group_with_nan(df: pd.DataFrame, key: str):
    sizes = df.groupby(key, dropna=False).size()


# join strings per group
# concatenate the text of each key's rows
# pandas version of GROUP_CONCAT
# string together the "tag" values for each "post" in `df`
# GROUP_CONCAT equivalent
def group_concat(df: pd.DataFrame, key: str, column: str):
    joined = df.groupby(key)[column].agg(", ".join)


# unique values per group
# distinct entries of a dataframe field for each key
# which different products has every customer bought
def group_unique(df: pd.DataFrame, key: str, column: str):
    values = df.groupby(key)[column].unique()


# most common value per group
# mode of a dataframe field for each key
# what is every user's favourite category
def group_mode(df: pd.DataFrame, key: str, column: str):
    modes = df.groupby(key)[column].agg(lambda values: values.mode().iloc[0])


# value counts per group
# tally the entries of one field within each key
# how many of each status does every team have
def group_value_counts(df: pd.DataFrame, key: str, column: str):
    counts = df.groupby(key)[column].value_counts()


# conditional count per group
# number of rows equal to a value for each key
# how many failed orders does every shop have, including zero
def group_count_if(df: pd.DataFrame, key: str, column: str, value: str):
    counts = df[column].eq(value).groupby(df[key]).sum()


# weighted average per group
# mean of a dataframe field weighted by another for each key
# volume weighted price for every ticker
def group_weighted_mean(df: pd.DataFrame, key: str, column: str, weight: str):
    weighted = df[column].mul(df[weight]).groupby(df[key]).sum()
    averages = weighted / df.groupby(key)[weight].sum()


# row with the maximum in each group
# keep the whole record where a field peaks for each key
# who is the best paid employee of every department
# the highest "bid" row for each "item" in `df`
# groupby keeping entire record with largest value
def group_max_rows(df: pd.DataFrame, key: str, column: str):
    best = df.loc[df.groupby(key)[column].idxmax()]


# last row of each group
# keep the final dataframe record for every key
# I want each user's closing entry with all its columns
def group_last_rows(df: pd.DataFrame, key: str):
    last = df.groupby(key).tail(1)


# nth row of each group
# pick the record at a given position for every key
# get each customer's second order
def group_nth(df: pd.DataFrame, key: str, n: int):
    rows = df.groupby(key).nth(n)


# add the group mean as a column
# broadcast each key's average back onto its rows
# show the department average next to every employee
def group_mean_column(df: pd.DataFrame, key: str, column: str):
    df["group_mean"] = df.groupby(key)[column].transform("mean")


# add the group size as a column
# attach to each row how often its key occurs
# frequency encode a category in my table
def group_size_column(df: pd.DataFrame, key: str):
    df["count"] = df.groupby(key)[key].transform("size")


# standardize within each group
# z-score a dataframe field per key
# compare students only against their own class
def group_zscore(df: pd.DataFrame, key: str, column: str):
    grouped = df.groupby(key)[column]
    scores = (df[column] - grouped.transform("mean")) / grouped.transform("std")


# cumulative sum per group
# running total that restarts for each key
# balance of every account after each transaction
def group_cumsum(df: pd.DataFrame, key: str, column: str):
    df["running_total"] = df.groupby(key)[column].cumsum()


# rank within each group
# dense ranking of a dataframe field per key
# pandas version of RANK() OVER (PARTITION BY ...)
def group_rank(df: pd.DataFrame, key: str, column: str):
    df["rank"] = df.groupby(key)[column].rank(method="dense", ascending=False)


# difference between rows within each group
# change from the previous record of the same key
# time since each user's last visit
def group_diff(df: pd.DataFrame, key: str, column: str):
    df["change"] = df.groupby(key)[column].diff()


# rolling mean per group
# moving average computed separately for each key
# smooth every store's sales without mixing stores
def group_rolling(df: pd.DataFrame, key: str, column: str, window: int):
    df["rolling_mean"] = df.groupby(key)[column].transform(lambda values: values.rolling(window).mean())


# assign an id to each group
# number the distinct key combinations of a dataframe
# rows with the same name and birthday should share one integer
def group_ids(df: pd.DataFrame, keys: list[str]):
    df["group_id"] = df.groupby(keys).ngroup()


# loop over the groups of a dataframe
# iterate through each key and its rows
# how do I print what's inside a groupby object
# go through `df` one "country" at a time
# iterating over groupby object
def iterate_groups(df: pd.DataFrame, key: str):
    for name, group in df.groupby(key):
        print(name, group)


# get one group from a groupby
# fetch the sub-table for a single key
# I grouped by country and want to look at just "Peru"
def get_group(df: pd.DataFrame, key: str, value: str):
    group = df.groupby(key).get_group(value)


# split a dataframe by column value
# make a dict of sub-tables, one per key
# I want a separate df for every region
def split_groups(df: pd.DataFrame, key: str):
    frames = {name: group for name, group in df.groupby(key)}


# apply a function to each group
# run custom code on every key's sub-table
# I need a per-customer calculation that uses several columns
def group_apply(df: pd.DataFrame, key: str, func: Callable[[pd.DataFrame], pd.Series]):
    result = df.groupby(key).apply(func)


# keep groups whose total exceeds a threshold
# filter dataframe rows by an aggregate of their key
# pandas version of sql HAVING
def group_having(df: pd.DataFrame, key: str, column: str, threshold: float):
    kept = df.loc[df.groupby(key)[column].transform("sum") > threshold]


# group by ranges of values
# average a field over bins of another
# mean income for each age bracket
def group_by_bins(df: pd.DataFrame, key: str, edges: list[float], column: str):
    means = df.groupby(pd.cut(df[key], edges), observed=False)[column].mean()


# aggregate every n rows
# average a dataframe in consecutive blocks
# shrink my table by taking the mean of each ten records
def block_means(df: pd.DataFrame, n: int):
    means = df.groupby(np.arange(len(df)) // n).mean(numeric_only=True)


# balance classes by downsampling a dataframe
# draw as many rows from each label as the rarest has
# my table has far more negatives than positives
def downsample_classes(df: pd.DataFrame, label: str):
    smallest = int(df[label].value_counts().min())
    balanced = df.groupby(label).sample(n=smallest)


# outer join two dataframes
# merge tables keeping the rows of both sides
# I don't want to lose keys that only one of my dfs has
# join `a` and `b` on "id", keeping rows from both
# FULL OUTER JOIN in pandas
def outer_join(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.merge(right, on=key, how="outer")


# cross join two dataframes
# cartesian product of the rows of two tables
# pair every store with every product
def cross_join(left: pd.DataFrame, right: pd.DataFrame):
    pairs = left.merge(right, how="cross")


# merge on columns with different names
# join dataframes whose key fields are called differently
# one table has "id" and the other "user_id"
def merge_different_keys(left: pd.DataFrame, right: pd.DataFrame, left_key: str, right_key: str):
    merged = left.merge(right, left_on=left_key, right_on=right_key)


# merge on multiple columns
# join dataframes by a composite key
# rows should match only when both date and store agree
# join `a` and `b` on both "date" and "store"
# pandas joining with two keys
def merge_composite(left: pd.DataFrame, right: pd.DataFrame, first_key: str, second_key: str):
    merged = left.merge(right, on=[first_key, second_key])


# merge with custom suffixes
# name the overlapping fields when joining dataframes
# I keep getting price_x and price_y after a join
def merge_suffixes(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.merge(right, on=key, suffixes=("_left", "_right"))


# merge a list of dataframes
# join many tables on a shared key
# I have five dfs with the same id column and want one wide one
# join all the dataframes in `tables` on "id"
# three-way merging in pandas
def merge_many(frames: list[pd.DataFrame], key: str):
    merged = reduce(lambda left, right: pd.merge(left, right, on=key, how="outer"), frames)


# validate a merge is many to one
# raise if the lookup table has repeated keys when joining
# my left join unexpectedly produces more rows than I started with
def merge_validated(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = left.merge(right, on=key, how="left", validate="many_to_one")


# look up a column from another dataframe
# bring one field over from a reference table by key
# pandas version of VLOOKUP
# bring "price" from `catalog` into `orders` by "sku"
# Excel VLOOKUP in pandas
def vlookup(df: pd.DataFrame, lookup: pd.DataFrame, key: str, column: str):
    df[column] = df[key].map(lookup.set_index(key)[column])


# rows in one dataframe but not in another
# anti join two tables on all their shared fields
# which records of today's export weren't in yesterday's
# rows of `new` that `old` doesn't have
# SQL EXCEPT for dataframes
def anti_join(left: pd.DataFrame, right: pd.DataFrame):
    merged = left.merge(right.drop_duplicates(), how="left", indicator=True)
    only_left = merged.loc[merged["_merge"] == "left_only"].drop(columns="_merge")


# filter a dataframe by keys in another
# semi join two tables
# keep the orders whose customer appears in my second df
def semi_join(left: pd.DataFrame, right: pd.DataFrame, key: str):
    matches = left.loc[left[key].isin(right[key])]


# rows common to two dataframes
# intersect the records of two tables
# which lines appear in both of my dfs
def common_rows(left: pd.DataFrame, right: pd.DataFrame):
    common = pd.merge(left, right, how="inner").drop_duplicates()


# upsert rows into a dataframe
# add new records and replace existing ones by key
# apply a table of changes where some ids are new and some are updates
def upsert(df: pd.DataFrame, changes: pd.DataFrame, key: str):
    updated = pd.concat([df, changes]).drop_duplicates(subset=key, keep="last")


# concatenate dataframes side by side
# bind the columns of two tables horizontally
# put two dfs or series next to each other like cbind
# put dataframes `features` and `labels` next to each other
# R cbind equivalent
def concat_columns(left: pd.DataFrame, right: pd.DataFrame):
    combined = pd.concat([left, right], axis=1)


# append one dataframe to another
# stack two tables vertically
# put the rows of my second df underneath the first
def append_frame(top: pd.DataFrame, bottom: pd.DataFrame):
    combined = pd.concat([top, bottom], ignore_index=True)


# concatenate a dict of dataframes
# stack named tables and keep each name as a column
# combine my per-year dfs but remember where every row came from
def concat_named(frames: dict[str, pd.DataFrame]):
    combined = pd.concat(frames, names=["source"]).reset_index(level="source")


# align two dataframes
# give two tables the same row and column labels
# fix "Can only compare identically-labeled DataFrame objects"
def align_frames(left: pd.DataFrame, right: pd.DataFrame):
    left_aligned, right_aligned = left.align(right, join="outer")


# pivot table with totals
# summarize a dataframe in a grid with row and column margins
# I want the Grand Total lines that Excel pivots have
def pivot_totals(df: pd.DataFrame, rows: str, columns: str, values: str):
    table = df.pivot_table(index=rows, columns=columns, values=values, aggfunc="sum", margins=True, margins_name="Total")


# crosstab with row percentages
# normalized contingency table of two fields
# what share of each class survived
def crosstab_percent(df: pd.DataFrame, rows: str, columns: str):
    table = pd.crosstab(df[rows], df[columns], normalize="index") * 100


# explode a list column
# unnest list cells into one dataframe row per item
# a record with [1, 2, 3] should become three records
# make one row for each element of a list column
def explode_column(df: pd.DataFrame, column: str):
    exploded = df.explode(column, ignore_index=True)


# unpivot numbered columns
# reshape fields sharing a stub name to long format
# sales2020, sales2021, cost2020 and cost2021 should become rows per year
def wide_to_long(df: pd.DataFrame, stubs: list[str], key: str, suffix_name: str):
    long = pd.wide_to_long(df, stubnames=stubs, i=key, j=suffix_name)


# multiindex from all combinations
# build a hierarchical index as the product of two lists
# I need a row label for every store and month pair
def multiindex_product(outer: list[str], inner: list[str], names: list[str]):
    index = pd.MultiIndex.from_product([outer, inner], names=names)


# multiindex from tuples
# build a hierarchical index out of label pairs
# use [("a", 1), ("a", 2)] as two-level row names
def multiindex_tuples(pairs: list[tuple[str, int]], names: list[str]):
    index = pd.MultiIndex.from_tuples(pairs, names=names)


# set two columns as a multiindex
# index a dataframe hierarchically and sort it
# I want to look rows up by country and then by year
def set_multiindex(df: pd.DataFrame, outer: str, inner: str):
    indexed = df.set_index([outer, inner]).sort_index()


# select rows by a multiindex level
# take a cross-section of a hierarchical dataframe
# get all rows for 2020 when the year is the second index level
def cross_section(df: pd.DataFrame, label: str, level: str):
    section = df.xs(label, level=level)


# get the values of a multiindex level
# read one layer of a hierarchical index
# I need just the dates from my (ticker, date) row labels
def level_values(df: pd.DataFrame, level: str):
    values = df.index.get_level_values(level)


# drop a level from multiindex columns
# remove the top header row of a hierarchical dataframe
# my pivot has an extra layer above the column names
def drop_column_level(df: pd.DataFrame):
    flat = df.droplevel(0, axis=1)


# swap multiindex levels
# exchange the inner and outer row labels
# my table is by country then year and I want year then country
def swap_levels(df: pd.DataFrame):
    swapped = df.swaplevel().sort_index()


# turn a multiindex into columns
# flatten hierarchical row labels into ordinary fields
# get a plain table back after grouping by two keys
def flatten_index(df: pd.DataFrame):
    flat = df.reset_index()


# sum by an index level
# aggregate a multiindex dataframe over one layer
# collapse my (region, city) rows to region totals
def sum_by_level(df: pd.DataFrame, level: str):
    totals = df.groupby(level=level).sum()


# fill in missing key combinations
# complete a dataframe so every pair of two fields has a row
# stores that sold none of a product should appear with 0
def complete_combinations(df: pd.DataFrame, first: str, second: str):
    full = pd.MultiIndex.from_product([df[first].unique().tolist(), df[second].unique().tolist()], names=[first, second])
    completed = df.set_index([first, second]).reindex(full, fill_value=0).reset_index()


# index label of the max in a series
# find which key holds the largest value of a pandas series
# which month had the highest total
def series_idxmax(series: pd.Series):
    label = series.idxmax()


# largest value in a whole dataframe
# overall maximum across all numeric fields
# max gives me one number per column but I want a single one
def frame_max(df: pd.DataFrame):
    largest = df.max(numeric_only=True).max()


# second largest value in a column
# runner-up among the distinct values of a dataframe field
# what is the second highest salary in my table
def second_largest(df: pd.DataFrame, column: str):
    second = df[column].drop_duplicates().nlargest(2).iloc[-1]


# several statistics of a column at once
# aggregate one dataframe field with a list of functions
# give me the min, max and mean of price together
def column_aggregates(df: pd.DataFrame, column: str):
    summary = df[column].agg(["min", "max", "mean"])


# describe all columns including text
# summarize the categorical fields of a dataframe too
# my summary table only covers the numeric columns
def describe_all(df: pd.DataFrame):
    summary = df.describe(include="all")


# skewness of each column
# measure how lopsided the numeric dataframe fields are
# which of my features have a long tail
def frame_skew(df: pd.DataFrame):
    skewness = df.skew(numeric_only=True)


# covariance of dataframe columns
# matrix of how the numeric fields vary together
# I need the covariances of my table of stock returns
def frame_covariance(df: pd.DataFrame):
    covariance = df.cov(numeric_only=True)


# percentage of the column total
# each row's share of a dataframe field's sum
# how much of all revenue does every product bring in
def percent_of_total(df: pd.DataFrame, column: str):
    df["percent"] = df[column] / df[column].sum() * 100


# cumulative percentage of a column
# running share of the total in descending order
# which customers make up 80% of sales, for a pareto chart
def cumulative_percent(df: pd.DataFrame, column: str):
    ordered = df[column].sort_values(ascending=False)
    cumulative = ordered.cumsum() / ordered.sum() * 100


# count non-zero values per column
# number of dataframe cells other than 0 in each field
# how many customers bought each product at least once
def nonzero_counts(df: pd.DataFrame):
    counts = df.ne(0).sum()


# number of groups in a groupby
# count the distinct key combinations of a dataframe
# how many buckets will grouping on these columns produce
def group_count(df: pd.DataFrame, keys: list[str]):
    n_groups = df.groupby(keys).ngroups


# percent change within each group
# growth from the previous row of the same key
# daily return of every ticker in one long table
def group_pct_change(df: pd.DataFrame, key: str, column: str):
    df["growth"] = df.groupby(key)[column].pct_change()


# check a flag for any row in each group
# test per key whether a boolean field is ever true
# which customers have had at least one refund
def group_any(df: pd.DataFrame, key: str, column: str):
    flagged = df.groupby(key)[column].any()


# log of a column
# take the natural logarithm of a dataframe field
# my prices are heavily skewed, add a log-scaled version to the table
def log_column(df: pd.DataFrame, column: str):
    df[f"log_{column}"] = np.log(df[column])


# match values to the interval containing them
# look up each number of a series in an IntervalIndex
# which of my start and end ranges does every value fall in
def interval_lookup(series: pd.Series, starts: list[float], ends: list[float]):
    intervals = pd.IntervalIndex.from_arrays(starts, ends, closed="left")
    positions = intervals.get_indexer(pd.Index(series))
