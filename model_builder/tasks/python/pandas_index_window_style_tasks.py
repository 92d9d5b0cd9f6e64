import sqlite3
from typing import Any

import pandas as pd
from pandas.io.formats.style import Styler


# compute a new column from an expression string
# derive a field with DataFrame.eval in pandas
# write total = price * quantity without repeating df
def frame_eval(df: pd.DataFrame):
    result = df.eval("total = price * quantity")


# shift all rows of a dataframe down
# lag every column by n periods in pandas
# line up each row of my table with the one before it
def frame_shift(df: pd.DataFrame, periods: int):
    lagged = df.shift(periods)


# subtract each column from the next one
# take differences across the columns of a pandas DataFrame
# my years are columns and I want the change between them
def column_differences(df: pd.DataFrame):
    changes = df.diff(axis=1)


# compute returns for every column of prices
# get the percent change of a whole pandas DataFrame
# daily gains for all my tickers at once
def frame_returns(prices: pd.DataFrame):
    returns = prices.pct_change()


# get the median of every column
# find the middle value of each numeric field in a pandas DataFrame
# typical value per feature, robust to outliers
def frame_median(df: pd.DataFrame):
    medians = df.median(numeric_only=True)


# get the standard deviation of each row
# measure the spread across the columns of a pandas DataFrame
# how much do the replicates of each sample vary
def row_std(df: pd.DataFrame):
    spread = df.std(axis=1, numeric_only=True)


# get the variance of every column
# compute var for each numeric field of a pandas DataFrame
# which features in my table barely change
def frame_variance(df: pd.DataFrame):
    variances = df.var(numeric_only=True)


# get the quartiles of every column
# compute several percentiles of a pandas DataFrame
# a table of Q1, median and Q3 for all my fields
def frame_quartiles(df: pd.DataFrame):
    quartiles = df.quantile([0.25, 0.5, 0.75], numeric_only=True)


# find the column with the smallest value in each row
# get the label of the row-wise minimum in pandas
# which shop is cheapest for every product
def row_idxmin(df: pd.DataFrame):
    labels = df.idxmin(axis=1)


# multiply the values across each row
# take the row-wise product of a pandas DataFrame
# combine all factor columns into one by multiplication
def row_product(df: pd.DataFrame):
    products = df.prod(axis=1)


# rank the values within each row
# order the columns of a pandas DataFrame per record
# which stock came first, second and third on each day
def row_ranks(df: pd.DataFrame):
    ranks = df.rank(axis=1, ascending=False)


# subtract a series from every column
# broadcast a subtraction down the rows of a pandas DataFrame
# df minus my baseline column gives only NaN
def subtract_series(df: pd.DataFrame, baseline: pd.Series):
    result = df.sub(baseline, axis=0)


# compute a weighted sum of columns
# take the dot product of a pandas DataFrame with weights
# portfolio return from asset returns and allocations
def frame_dot(df: pd.DataFrame, weights: pd.Series):
    scores = df.dot(weights)


# limit all values of a dataframe to a range
# clip a whole pandas table between two bounds
# no cell should be below 0 or above 100
def frame_clip(df: pd.DataFrame, low: float, high: float):
    clipped = df.clip(lower=low, upper=high)


# replace cells with NaN where a condition is true
# hide the flagged values of a pandas DataFrame with mask
# blank out the readings that another table marks as bad
def frame_mask(df: pd.DataFrame, bad: pd.DataFrame):
    masked = df.mask(bad)


# interpolate the gaps in all columns
# fill interior NaNs linearly across a pandas DataFrame
# estimate missing readings for every sensor without extending the ends
def frame_interpolate(df: pd.DataFrame):
    filled = df.interpolate(limit_area="inside")


# smooth every column exponentially
# apply an EWMA to a whole pandas DataFrame
# moving average of all my series that favours recent rows
def frame_ewm(df: pd.DataFrame, span: int):
    smoothed = df.ewm(span=span).mean()


# trim empty rows from both ends of a dataframe
# slice a pandas table between its first and last valid index
# drop the leading and trailing NaN rows but keep gaps in the middle
def trim_empty_ends(df: pd.DataFrame):
    trimmed = df.loc[df.first_valid_index() : df.last_valid_index()]


# select the rows at a specific time of day
# pick one clock time from a pandas DatetimeIndex
# get the 09:30 reading of each day
def rows_at_time(df: pd.DataFrame, clock: str):
    rows = df.at_time(clock)


# assign a time zone to a dataframe's index
# localize a naive pandas DatetimeIndex
# cannot convert tz-naive timestamps on my index
def localize_index(df: pd.DataFrame, zone: str):
    aware = df.tz_localize(zone)


# convert a date index to monthly periods
# relabel a pandas DataFrame with a PeriodIndex
# show 2024-03 as the row label rather than 2024-03-31
def index_to_periods(df: pd.DataFrame):
    monthly = df.to_period("M")


# move an index level of a dataframe to the columns
# unstack a named level of a pandas MultiIndex and fill gaps with zero
# spread the years of my grouped table across the top
def frame_unstack(df: pd.DataFrame, level: str):
    wide = df.unstack(level, fill_value=0)


# give a dataframe the same rows and columns as another
# conform one pandas table to a template's labels
# can only compare identically-labeled DataFrame objects
def like_other(df: pd.DataFrame, template: pd.DataFrame):
    conformed = df.reindex_like(template)


# attach metadata to a dataframe
# store a note in the attrs of a pandas object
# remember the source file or units along with my table
def frame_metadata(df: pd.DataFrame, key: str, value: str):
    df.attrs[key] = value


# save a dataframe as a Stata file
# export a pandas table to .dta
# my economist colleague needs the data in Stata
def save_stata(df: pd.DataFrame, path: str):
    df.to_stata(path, write_index=False)


# read an XML file into a dataframe
# load repeated elements as rows with pandas
# turn my XML export into a table without lxml
def load_xml(path: str):
    df = pd.read_xml(path, parser="etree")


# read an SPSS file
# load a .sav survey into pandas
# open questionnaire data from SPSS as a table
def load_spss(path: str):
    df = pd.read_spss(path)


# read a SQL query in chunks
# iterate over a large result set with pandas read_sql
# my database table is too big for one dataframe
def sql_chunks(query: str, connection: sqlite3.Connection, size: int):
    chunks = pd.read_sql(query, connection, chunksize=size)


# list the tables in an HDF5 file
# get the keys of a pandas HDFStore
# which dataframes are saved in this .h5
def hdf_keys(path: str):
    with pd.HDFStore(path, mode="r") as store:
        keys = store.keys()


# check if a single value is not missing
# test one cell with pd.notna
# comparing to NaN never works inside my apply function
def value_present(value: Any):
    present = pd.notna(value)


# merge two time series and fill forward
# do an ordered outer join in pandas
# combine monthly and daily tables, carrying the last value
def ordered_merge(left: pd.DataFrame, right: pd.DataFrame, key: str):
    merged = pd.merge_ordered(left, right, on=key, fill_method="ffill")


# create a range of monthly periods
# list every year-month between two dates with pandas
# I need 2024-01, 2024-02 and so on as labels
def month_periods(start: str, end: str):
    months = pd.period_range(start, end, freq="M")


# get the first and last moment of a quarter
# find the bounds of a pandas Period
# which dates does 2024Q3 cover
def quarter_bounds(label: str):
    period = pd.Period(label, freq="Q")
    start, end = period.start_time, period.end_time


# create evenly spaced durations
# build a range of timedeltas in pandas
# an elapsed time axis of 0, 15, 30 minutes
def duration_range(count: int, step: str):
    offsets = pd.timedelta_range(start="0s", periods=count, freq=step)


# create equal-width intervals
# build bins as a pandas IntervalIndex
# age bands 0-10, 10-20 to pass to cut
def equal_intervals(start: int, end: int, width: int):
    bins = pd.interval_range(start=start, end=end, freq=width)


# define a reusable category type
# fix the allowed values with a pandas CategoricalDtype
# train and test columns should get the same category codes
def category_type(categories: list[str]):
    dtype = pd.CategoricalDtype(categories)


# read a pandas option
# get the current value of a display setting
# what is max_rows set to
def read_option(name: str):
    value = pd.get_option(name)


# save a series to CSV
# write one pandas column with its index to a file
# export my value_counts result
def series_csv(series: pd.Series, path: str):
    series.to_csv(path)


# convert a series to JSON
# serialize a pandas Series as an object keyed by its index
# return my per-category totals from an API
def series_json(series: pd.Series):
    text = series.to_json()


# print a series without the index and dtype
# render only the values of a pandas Series as text
# get rid of the Name and dtype footer in my output
def series_text(series: pd.Series):
    print(series.to_string(index=False))


# get the data type of a column
# read the dtype of a pandas Series
# is this field int64 or text
def series_dtype(series: pd.Series):
    dtype = series.dtype


# get the name of a series
# read the label of a pandas Series
# which column did this data come from
def series_name(series: pd.Series):
    name = series.name


# check if a series is empty
# test a pandas Series for having no elements
# the truth value of a Series is ambiguous when I write if not s
def series_empty(series: pd.Series):
    empty = series.empty


# look up a label in a series with a default
# get a pandas Series value safely
# KeyError when a category is absent from my counts
def series_get(series: pd.Series, label: str, default: float):
    value = series.get(label, default)


# count the non-missing values of a series
# get the number of filled entries in one pandas column
# len includes the NaNs and I want only real answers
def series_count(series: pd.Series):
    count = series.count()


# get the label of the smallest value in a series
# find the index of the minimum in pandas
# on which date was the price lowest
def series_idxmin(series: pd.Series):
    label = series.idxmin()


# get the position of the largest value in a series
# find the integer location of the maximum in pandas
# idxmax gives a label but iloc needs a number
def series_argmax(series: pd.Series):
    position = series.argmax()


# get the n smallest values of a series
# take the bottom entries of a pandas column
# what are my five lowest scores
def series_smallest(series: pd.Series, count: int):
    lowest = series.nsmallest(count)


# summarize a single column
# describe a pandas Series with count, mean and quartiles
# quick statistics for just the price field
def series_describe(series: pd.Series):
    summary = series.describe()


# get the variance of a series
# compute the sample variance of one pandas column
# squared standard deviation of my measurements field
def series_variance(series: pd.Series):
    variance = series.var()


# get the standard error of a series
# compute the SEM of one pandas column
# how long should the error bar on this field's mean be
def series_sem(series: pd.Series):
    error = series.sem()


# get the skewness and kurtosis of a series
# measure asymmetry and tail weight of a pandas column
# is this field lopsided or heavy-tailed
def series_shape(series: pd.Series):
    skewness, kurtosis = series.skew(), series.kurt()


# get the covariance of two series
# measure how two pandas columns vary together
# the numerator for a stock's beta against the market
def series_covariance(first: pd.Series, second: pd.Series):
    covariance = first.cov(second)


# multiply all values of a series
# take the product of a pandas column
# overall growth from my yearly factors
def series_product(series: pd.Series):
    product = series.prod()


# get the running minimum of a series
# track the lowest value so far in pandas
# best lap time up to each row
def series_cummin(series: pd.Series):
    lowest = series.cummin()


# sort a series by its index
# order a pandas Series by label
# my value_counts should go by category, not by frequency
def series_sort_index(series: pd.Series):
    ordered = series.sort_index()


# add the missing labels to a series with zeros
# reindex a pandas Series to a full list of keys
# categories that never occur are absent from my counts
def series_reindex(series: pd.Series, labels: list[str]):
    complete = series.reindex(labels, fill_value=0)


# flatten a series of lists
# give each element its own entry with pandas explode
# count the individual tags in a column of tag lists
def series_explode(series: pd.Series):
    flat = series.explode()


# overwrite a series with values from another
# update a pandas Series in place by matching index
# patch a few corrected prices into my existing ones
def series_update(series: pd.Series, corrections: pd.Series):
    series.update(corrections)


# show the differences between two series
# compare two pandas columns side by side
# which entries changed between the old and new values
def series_compare(old: pd.Series, new: pd.Series):
    changes = old.compare(new)


# pick random values from a series
# sample entries of one pandas column
# spot-check a few of the comments in my table
def series_sample(series: pd.Series, count: int):
    picked = series.sample(count)


# check if a series is sorted descending
# test that a pandas column never increases
# is my leaderboard really in high to low order
def series_descending(series: pd.Series):
    descending = series.is_monotonic_decreasing


# convert an index to a dataframe
# turn the levels of a pandas Index into ordinary columns
# I want just the row labels as their own table
def index_frame(index: pd.Index):
    labels = index.to_frame(index=False)


# get the first and last date of an index
# find the minimum and maximum label of a pandas Index
# what period does my time series cover
def index_extent(index: pd.Index):
    start, end = index.min(), index.max()


# combine the labels of two indexes
# take the union of two pandas Index objects
# all dates that appear in either table
def index_union(first: pd.Index, second: pd.Index):
    labels = first.union(second)


# find the columns that only one of two dataframes has
# take the symmetric difference of pandas column labels
# why don't my two tables have the same schema
def unshared_columns(first: pd.DataFrame, second: pd.DataFrame):
    names = first.columns.symmetric_difference(second.columns)


# check if two dataframes have the same index
# compare pandas row labels including their order
# will these tables line up when I add them
def same_index(first: pd.DataFrame, second: pd.DataFrame):
    same = first.index.equals(second.index)


# get the distinct labels of an index
# deduplicate a pandas Index
# which IDs occur as row labels
def index_unique(index: pd.Index):
    labels = index.unique()


# count the rows per index label
# tally the values of a pandas Index
# how often is each row label repeated
def index_counts(index: pd.Index):
    counts = index.value_counts()


# check if a dataframe has multi-level columns
# count the header levels in pandas
# did my groupby leave a MultiIndex on top
def has_column_levels(df: pd.DataFrame):
    nested = df.columns.nlevels > 1


# build a MultiIndex from parallel lists
# create hierarchical pandas labels from arrays
# use my country list and city list as a two-level index
def multiindex_arrays(arrays: list[list[str]], names: list[str]):
    index = pd.MultiIndex.from_arrays(arrays, names=names)


# remove unused values from a MultiIndex
# prune stale levels after filtering in pandas
# index.levels still lists the labels I dropped
def prune_levels(index: pd.MultiIndex):
    pruned = index.remove_unused_levels()


# reorder the levels of a MultiIndex
# rearrange hierarchical row labels in pandas
# make year the outermost of my three index levels
def reorder_levels(df: pd.DataFrame, order: list[str]):
    reordered = df.reorder_levels(order)


# change the order of categories
# rearrange the levels of a pandas categorical column
# my chart sorts high, low, medium alphabetically
def reorder_categories(series: pd.Series, order: list[str]):
    ordered = series.cat.reorder_categories(order, ordered=True)


# replace the set of categories of a column
# give a pandas categorical a new list of allowed values
# make test data use the levels seen in training
def set_categories(series: pd.Series, categories: list[str]):
    aligned = series.cat.set_categories(categories)


# get the minutes from a datetime column
# extract the minute component in pandas
# 14:37 should give 37 for each row
def extract_minute(series: pd.Series):
    minutes = series.dt.minute


# round a datetime column up
# ceil pandas timestamps to a frequency
# 10:07 should become 10:15 in every row
def ceil_times(series: pd.Series, frequency: str):
    rounded = series.dt.ceil(frequency)


# flag the dates that are the last day of a month
# test a pandas datetime column for month ends
# keep only the closing-day rows of each month
def month_end_flag(series: pd.Series):
    closing = series.dt.is_month_end


# get the time zone of a datetime column
# read the tz of a pandas Series
# are the timestamps in my table naive or aware
def column_zone(series: pd.Series):
    zone = series.dt.tz


# take the nth element of each list in a column
# index into pandas list cells with str.get
# get the second item per row, or NaN if there is none
def list_element(series: pd.Series, position: int):
    elements = series.str.get(position)


# split a column at the last separator
# partition pandas strings from the right
# separate folder and file name in every row
def split_last(series: pd.Series, separator: str):
    parts = series.str.rpartition(separator)


# mask the first characters of each value in a column
# overwrite a slice of pandas strings
# hide all but the last four digits of the account numbers
def mask_start(series: pd.Series):
    masked = series.str.slice_replace(stop=-4, repl="****")


# wrap the long text in a column
# insert line breaks into pandas strings at a width
# my category labels are too long for the chart
def wrap_column(series: pd.Series, width: int):
    wrapped = series.str.wrap(width)


# find the values that contain only letters
# test pandas strings for being alphabetic
# which names in my column have no digits or symbols
def letters_mask(series: pd.Series):
    alphabetic = series.str.isalpha()


# find the all-caps values in a column
# test pandas strings for uppercase
# which reviews are written in shouting style
def uppercase_mask(series: pd.Series):
    shouting = series.str.isupper()


# convert a pandas Timestamp to Unix time
# get epoch seconds from one Timestamp
# the API wants a number, not Timestamp('2024-01-01')
def timestamp_seconds(stamp: pd.Timestamp):
    seconds = stamp.timestamp()


# convert a pandas Timestamp to a date
# drop the time from one Timestamp
# comparing my Timestamp with datetime.date fails
def timestamp_date(stamp: pd.Timestamp):
    day = stamp.date()


# convert a pandas Timestamp to another time zone
# show one aware Timestamp in local time
# what is this UTC cell value in New York
def timestamp_convert(stamp: pd.Timestamp, zone: str):
    local = stamp.tz_convert(zone)


# round a pandas Timestamp down
# floor one Timestamp to a frequency
# which 5-minute bucket does this moment fall in
def timestamp_floor(stamp: pd.Timestamp, frequency: str):
    start = stamp.floor(frequency)


# get the weekday name of a pandas Timestamp
# spell out the day of one Timestamp
# is this cell's date a Monday or a Tuesday
def timestamp_day_name(stamp: pd.Timestamp):
    name = stamp.day_name()


# add working days with my own holidays
# offset a date by a pandas CustomBusinessDay
# the due date must skip weekends and company closures
def custom_business_days(stamp: pd.Timestamp, days: int, holidays: list[str]):
    due = stamp + pd.offsets.CustomBusinessDay(days, holidays=holidays)


# add business hours to a timestamp
# advance through office time only with a pandas offset
# when does an 8-hour SLA expire if we work nine to five
def business_hours(stamp: pd.Timestamp, hours: int):
    due = stamp + pd.offsets.BusinessHour(hours)


# get the last business day of the month
# roll a date forward to the pandas BusinessMonthEnd
# payday is the final weekday of each month
def business_month_end(stamp: pd.Timestamp):
    payday = pd.offsets.BusinessMonthEnd().rollforward(stamp)


# move dates to the end of their quarter
# snap a pandas datetime column with QuarterEnd
# February 10 should become March 31
def quarter_ends(series: pd.Series):
    ends = series + pd.offsets.QuarterEnd(0)


# check if a column holds integers
# test for any int dtype with pandas.api.types
# handle int32, int64 and nullable Int64 alike
def is_integer_column(series: pd.Series):
    integer = pd.api.types.is_integer_dtype(series)


# find out what an object column really contains
# infer the kind of values with pandas.api.types
# is this column all strings or mixed
def inferred_kind(series: pd.Series):
    kind = pd.api.types.infer_dtype(series)


# accept either one value or a list
# wrap scalars using the pandas is_list_like check
# my argument may be a column name or several of them
def listify(value: Any):
    values = list(value) if pd.api.types.is_list_like(value) else [value]


# get the row labels of each group
# map pandas groupby keys to their index entries
# which records belong to every customer
def group_labels(df: pd.DataFrame, key: str):
    labels = df.groupby(key).groups


# count the non-null values per group in every column
# measure completeness by key with pandas groupby
# how many answers did each team give to every question
def group_non_null(df: pd.DataFrame, key: str):
    counts = df.groupby(key).count()


# get the standard deviation per group
# measure the spread of a column by key in pandas
# how much do salaries vary within each department
def group_std(df: pd.DataFrame, key: str, column: str):
    spread = df.groupby(key)[column].std()


# get the minimum per group
# find the lowest value of a column by key in pandas
# each customer's earliest order date
def group_min(df: pd.DataFrame, key: str, column: str):
    lowest = df.groupby(key)[column].min()


# get the last non-null values per group
# collapse each key to its final known data in pandas
# merge partial updates into one current record per ID
def group_last(df: pd.DataFrame, key: str):
    latest = df.groupby(key).last()


# check if all rows of each group meet a condition
# reduce a boolean column by key in pandas
# which orders have every item shipped
def group_all(df: pd.DataFrame, key: str, column: str):
    complete = df.groupby(key)[column].all()


# get the n largest values per group
# take the top scores of a column by key with pandas nlargest
# three biggest sale amounts in each region
def group_largest(df: pd.DataFrame, key: str, column: str, count: int):
    top = df.groupby(key)[column].nlargest(count)


# get the running maximum per group
# track the best value so far by key in pandas
# each player's personal record at every game
def group_cummax(df: pd.DataFrame, key: str, column: str):
    records = df.groupby(key)[column].cummax()


# compute correlations per group
# get a pandas correlation matrix for each key
# does price relate to sales differently in every store
def group_correlation(df: pd.DataFrame, key: str):
    correlations = df.groupby(key).corr(numeric_only=True)


# compute a cumulative average per group
# take an expanding mean by key in pandas
# each student's average grade up to that exam
def group_expanding(df: pd.DataFrame, key: str, column: str):
    averages = df.groupby(key)[column].expanding().mean()


# backfill missing values within each group
# copy the next known value upwards by key in pandas
# fill early blanks without leaking between customers
def group_backfill(df: pd.DataFrame, key: str, column: str):
    filled = df.groupby(key)[column].bfill()


# resample with a different aggregation per column
# downsample a pandas DataFrame using a dict of functions
# sum the rainfall but average the temperature per day
def resample_agg(df: pd.DataFrame, frequency: str, functions: dict[str, Any]):
    summary = df.resample(frequency).agg(functions)


# get the daily maximum of a time series
# resample a pandas Series to each day's peak
# highest temperature per day from hourly readings
def daily_max(series: pd.Series):
    peaks = series.resample("D").max()


# upsample a time series by repeating the last value
# resample to a finer pandas frequency with forward fill
# spread monthly rates over every day
def resample_ffill(series: pd.Series, frequency: str):
    filled = series.resample(frequency).ffill()


# count distinct users per month
# resample a time-indexed pandas Series with nunique
# monthly active users from an event log
def monthly_distinct(users: pd.Series):
    active = users.resample("MS").nunique()


# get the rolling high and low
# take the moving maximum and minimum of a pandas Series
# 52-week price range at every date
def rolling_extremes(series: pd.Series, window: int):
    high, low = series.rolling(window).max(), series.rolling(window).min()


# compute a rolling percentile
# take a moving quantile of a pandas Series
# p95 latency over the last hundred requests at each point
def rolling_quantile(series: pd.Series, window: int, quantile: float):
    result = series.rolling(window).quantile(quantile)


# compute a rolling beta
# divide moving covariance by moving variance in pandas
# how does a stock's market sensitivity change over time
def rolling_beta(asset: pd.Series, market: pd.Series, window: int):
    beta = asset.rolling(window).cov(market) / market.rolling(window).var()


# highlight the missing cells of a table
# color NaN values with the pandas Styler
# make the gaps stand out in my notebook
def style_nulls(df: pd.DataFrame, color: str):
    styled = df.style.highlight_null(color=color)


# draw bars inside table cells
# add data bars to a column with the pandas Styler
# Excel-like in-cell bars in Jupyter
def style_bars(df: pd.DataFrame, column: str):
    styled = df.style.bar(subset=[column])


# hide the index when displaying a dataframe
# drop the row labels with the pandas Styler
# show my notebook table without 0, 1, 2 on the left
def style_no_index(df: pd.DataFrame):
    styled = df.style.hide(axis="index")


# add a title to a displayed dataframe
# set a caption with the pandas Styler
# put a heading on my table in Jupyter
def style_caption(df: pd.DataFrame, caption: str):
    styled = df.style.set_caption(caption)


# left-align the text in a displayed dataframe
# set CSS on all cells with the pandas Styler
# my notebook table pushes strings to the right
def style_left(df: pd.DataFrame):
    styled = df.style.set_properties(subset=None, **{"text-align": "left"})


# highlight whole rows by a condition
# color records above a threshold with the pandas Styler
# make overdue lines yellow in my table
def style_rows(df: pd.DataFrame, column: str, threshold: float):
    styled = df.style.apply(lambda row: ["background-color: yellow" if row[column] > threshold else ""] * len(row), axis=1)


# export a styled dataframe to Excel
# write a pandas Styler to a workbook
# keep my cell colors in the xlsx file
def style_excel(styled: Styler, path: str):
    styled.to_excel(path, index=False)


# convert a styled dataframe to HTML
# render a pandas Styler with its CSS
# embed my colored table in a web report
def style_html(styled: Styler):
    html = styled.to_html()


# plot a series as horizontal bars
# draw a sorted barh chart from pandas
# rank categories with long names sideways straight from my counts
def plot_barh(series: pd.Series):
    ax = series.sort_values().plot.barh()


# plot a dataframe as stacked areas
# draw an area chart from pandas
# show how my columns add up over time
def plot_area(df: pd.DataFrame):
    ax = df.plot.area()
