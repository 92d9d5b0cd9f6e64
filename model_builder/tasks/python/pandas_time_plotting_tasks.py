from datetime import datetime

import pandas as pd
from matplotlib.axes import Axes
from pandas.tseries.holiday import USFederalHolidayCalendar


# parse a date column with a format
# convert dataframe strings to timestamps using a strptime pattern
# my column has values like 20240131 that pandas misreads
def parse_with_format(df: pd.DataFrame, column: str, date_format: str):
    df[column] = pd.to_datetime(df[column], format=date_format)


# parse day-first dates in a column
# convert dd/mm/yyyy strings in a dataframe to timestamps
# pandas swaps the day and the month of my european dates
def parse_day_first(df: pd.DataFrame, column: str):
    df[column] = pd.to_datetime(df[column], dayfirst=True)


# parse a column with mixed date formats
# infer the layout of each timestamp string separately
# to_datetime says time data doesn't match format on some rows
def parse_mixed(df: pd.DataFrame, column: str):
    df[column] = pd.to_datetime(df[column], format="mixed")


# parse a date column as utc
# convert strings with different offsets to one aware dtype
# pandas complains about mixed timezones in my timestamps
def parse_utc(df: pd.DataFrame, column: str):
    df[column] = pd.to_datetime(df[column], utc=True)


# unix timestamp column to datetime
# convert epoch seconds in a dataframe to dates
# my table has numbers like 1700000000 instead of times
def from_epoch_seconds(df: pd.DataFrame, column: str):
    df[column] = pd.to_datetime(df[column], unit="s")


# epoch milliseconds column to datetime
# convert javascript timestamps in a dataframe to dates
# my 13-digit times all turn into 1970 in pandas
def from_epoch_millis(df: pd.DataFrame, column: str):
    df[column] = pd.to_datetime(df[column], unit="ms")


# datetime column to unix timestamp
# convert dataframe dates to epoch seconds
# I need each row's time as an integer count since 1970
def to_epoch(df: pd.DataFrame, column: str):
    seconds = df[column].dt.as_unit("s").astype("int64")


# excel serial dates to datetime in a column
# convert spreadsheet day numbers in a dataframe
# my dates were imported as numbers like 45123
def from_excel_serial(df: pd.DataFrame, column: str):
    df[column] = pd.to_datetime(df[column], unit="D", origin=pd.Timestamp("1899-12-30"))


# build dates from year, month and day columns
# assemble a timestamp from separate dataframe fields
# my table stores the parts of the date in three places
def assemble_dates(df: pd.DataFrame):
    df["date"] = pd.to_datetime(df[["year", "month", "day"]])


# combine date and time columns
# merge two dataframe fields into one timestamp
# the day is in one column and the clock time in another
def combine_date_time(df: pd.DataFrame, date_column: str, time_column: str):
    df["timestamp"] = pd.to_datetime(df[date_column].astype(str) + " " + df[time_column].astype(str))


# convert the index to datetime
# parse the row labels of a dataframe as timestamps
# resample says it is only valid with DatetimeIndex
def index_to_datetime(df: pd.DataFrame):
    df.index = pd.to_datetime(df.index)


# extract the year from a date column
# add a dataframe field holding each timestamp's year
# I only want the 2024 out of 2024-03-15 in every row
def extract_year(df: pd.DataFrame, column: str):
    df["year"] = df[column].dt.year


# extract the month from a date column
# add a dataframe field holding each timestamp's month number
# get 3 out of 2024-03-15 for every row
def extract_month(df: pd.DataFrame, column: str):
    df["month"] = df[column].dt.month


# extract the day of the month from a date column
# add a dataframe field holding each timestamp's day
# get 15 out of 2024-03-15 for every row
def extract_day(df: pd.DataFrame, column: str):
    df["day"] = df[column].dt.day


# extract the hour from a datetime column
# add a dataframe field with the hour of day
# at what o'clock did each event in my table happen
def extract_hour(df: pd.DataFrame, column: str):
    df["hour"] = df[column].dt.hour


# extract the date from a datetime column
# drop the time part of dataframe timestamps
# I want 2024-03-15 without the 10:30:00 in every row
def extract_date(df: pd.DataFrame, column: str):
    df["date"] = df[column].dt.date


# extract the time from a datetime column
# keep only the clock part of dataframe timestamps
# I want 10:30:00 without the day in every row
def extract_time(df: pd.DataFrame, column: str):
    df["time"] = df[column].dt.time


# set a datetime column to midnight
# normalize timestamps while keeping the datetime64 dtype
# zero the hours and minutes so that rows of one day compare equal
def normalize_dates(df: pd.DataFrame, column: str):
    df[column] = df[column].dt.normalize()


# month name from a date column
# spell out the month of each dataframe timestamp
# show "March" instead of 3 in my table
def month_names(df: pd.DataFrame, column: str):
    df["month_name"] = df[column].dt.month_name()


# day of week number from a date column
# weekday index of each dataframe timestamp
# I need Monday as 0 and Sunday as 6 for every row
def weekday_numbers(df: pd.DataFrame, column: str):
    df["weekday"] = df[column].dt.dayofweek


# week number from a date column
# iso calendar week of each dataframe timestamp
# dt.week no longer exists, how do I get the week of the year
def week_numbers(df: pd.DataFrame, column: str):
    df["week"] = df[column].dt.isocalendar().week


# quarter from a date column
# find which three-month period each timestamp is in
# tag my rows 1 to 4 for Q1 to Q4
def quarters(df: pd.DataFrame, column: str):
    df["quarter"] = df[column].dt.quarter


# day of year from a date column
# ordinal day of each dataframe timestamp
# number my rows' dates from 1 to 365
def day_of_year(df: pd.DataFrame, column: str):
    df["day_of_year"] = df[column].dt.dayofyear


# year and month from a date column
# convert dataframe timestamps to monthly periods
# I want 2024-03 for every row
def year_month(df: pd.DataFrame, column: str):
    df["year_month"] = df[column].dt.to_period("M")


# fiscal year from a date column
# assign dataframe timestamps to financial years ending in March
# April 2024 should count as FY2025 in my table
def fiscal_year(df: pd.DataFrame, column: str):
    df["fiscal_year"] = df[column].dt.to_period("Q-MAR").dt.qyear


# period column to timestamps
# convert pandas periods back to datetimes
# my plot can't handle Period values like 2024-03
def periods_to_timestamps(df: pd.DataFrame, column: str):
    df[column] = df[column].dt.to_timestamp()


# first day of the month for a date column
# snap dataframe timestamps to the month start
# 2024-03-15 should become 2024-03-01 in every row
def month_starts(df: pd.DataFrame, column: str):
    starts = df[column].dt.to_period("M").dt.start_time


# last day of the month for a date column
# roll dataframe timestamps forward to the month end
# pandas version of EOMONTH
def month_ends(df: pd.DataFrame, column: str):
    ends = df[column] + pd.offsets.MonthEnd(0)


# start of the week for a date column
# snap dataframe timestamps back to Monday
# label each row with the week it commenced in
def week_starts(df: pd.DataFrame, column: str):
    starts = df[column].dt.to_period("W").dt.start_time


# days in the month for a date column
# length of each dataframe timestamp's month
# I need 28, 30 or 31 per row to prorate a monthly amount
def days_in_month(df: pd.DataFrame, column: str):
    days = df[column].dt.days_in_month


# flag weekends in a date column
# mark the dataframe rows on Saturday or Sunday
# did each order happen outside the working week
def weekend_flag(df: pd.DataFrame, column: str):
    df["is_weekend"] = df[column].dt.dayofweek >= 5


# flag us holidays in a date column
# mark the dataframe rows that fall on a federal holiday
# was each sale made on a day like Thanksgiving or July 4th
def holiday_flag(df: pd.DataFrame, column: str):
    days = df[column].dt.normalize()
    holidays = USFederalHolidayCalendar().holidays(start=days.min(), end=days.max())
    df["is_holiday"] = days.isin(holidays)


# round a datetime column to 15 minutes
# snap dataframe timestamps to the nearest quarter hour
# 10:07 should become 10:00 and 10:08 should become 10:15 in my table
def round_times(df: pd.DataFrame, column: str):
    df[column] = df[column].dt.round("15min")


# remove the timezone from a datetime column
# make aware dataframe timestamps naive
# Excel does not support datetimes with timezones when I export
def drop_timezone(df: pd.DataFrame, column: str):
    df[column] = df[column].dt.tz_localize(None)


# set the timezone of a datetime column
# localize naive dataframe timestamps
# fix "Cannot compare tz-naive and tz-aware" in pandas
def localize_column(df: pd.DataFrame, column: str, zone: str):
    df[column] = df[column].dt.tz_localize(zone)


# convert a datetime index to another timezone
# shift the aware row labels of a time series to a local zone
# my df is indexed in UTC and I want New York time
def convert_index_zone(df: pd.DataFrame, zone: str):
    local = df.tz_convert(zone)


# add days to a date column
# move dataframe timestamps forward by a fixed timedelta
# the due date is 30 days after each invoice
def add_days(df: pd.DataFrame, column: str, days: int):
    shifted = df[column] + pd.Timedelta(days=days)


# add a column of days to a date column
# offset each timestamp by the number in another field
# every row has its own start date and duration, when does it end
def add_day_column(df: pd.DataFrame, column: str, days_column: str):
    ends = df[column] + pd.to_timedelta(df[days_column], unit="D")


# add business days to a date column
# offset dataframe timestamps skipping weekends
# each order ships three working days later
def add_business_days(df: pd.DataFrame, column: str, days: int):
    shifted = df[column] + pd.offsets.BDay(days)


# days between two date columns
# subtract dataframe timestamps and get whole days
# how long did each order take from purchase to delivery
def days_between(df: pd.DataFrame, start: str, end: str):
    df["days"] = (df[end] - df[start]).dt.days


# months between two date columns
# count calendar months from one dataframe field to another
# each customer's tenure from signup to cancellation in months
def months_between(df: pd.DataFrame, start: str, end: str):
    df["months"] = (df[end].dt.year - df[start].dt.year) * 12 + df[end].dt.month - df[start].dt.month


# days since a date column
# age of each dataframe timestamp relative to today
# how long ago was every customer's last purchase
def days_since(df: pd.DataFrame, column: str):
    df["days_since"] = (pd.Timestamp.now() - df[column]).dt.days


# age from a birth date column
# completed years since each date in a dataframe
# how old is every person in my table today
def ages(df: pd.DataFrame, column: str):
    today = pd.Timestamp.today()
    born = df[column].dt
    before_birthday = (born.month > today.month) | ((born.month == today.month) & (born.day > today.day))
    df["age"] = today.year - born.year - before_birthday.astype(int)


# timedelta column to hours
# express dataframe durations as a float number of hours
# "1 days 06:00:00" should be 30.0 in my table
def to_hours(df: pd.DataFrame, column: str):
    hours = df[column].dt.total_seconds() / 3600


# split a timedelta column into parts
# break durations into days, hours, minutes and seconds fields
# I want each unit of my elapsed times in its own column
def duration_components(df: pd.DataFrame, column: str):
    parts = df[column].dt.components


# filter rows between two dates
# select dataframe records within a time range
# keep only the orders from January 1st to March 31st
def rows_between_dates(df: pd.DataFrame, column: str, start: str, end: str):
    matches = df.loc[df[column].between(pd.Timestamp(start), pd.Timestamp(end))]


# filter rows after a date
# select dataframe records newer than a cutoff
# drop everything up to 2023-01-01 from my table
def rows_after(df: pd.DataFrame, column: str, cutoff: str):
    recent = df.loc[df[column] > pd.Timestamp(cutoff)]


# filter rows by year
# select the dataframe records dated in one calendar year
# only the 2023 sales, please
def rows_in_year(df: pd.DataFrame, column: str, year: int):
    matches = df.loc[df[column].dt.year == year]


# filter rows by month
# select the dataframe records of one month in a given year
# just the March 2024 transactions from my table
def rows_in_month(df: pd.DataFrame, column: str, year: int, month: int):
    matches = df.loc[(df[column].dt.year == year) & (df[column].dt.month == month)]


# filter rows for today
# select the dataframe records dated on the current day
# what came into my table since midnight
def rows_today(df: pd.DataFrame, column: str):
    matches = df.loc[df[column].dt.normalize() == pd.Timestamp.today().normalize()]


# slice a time series by date
# select a span of a datetime-indexed dataframe
# give me "2024-01" through "2024-06" when the dates are my index
def slice_dates(df: pd.DataFrame, start: str, end: str):
    period = df.sort_index().loc[start:end]


# row nearest to a timestamp
# find the closest entry in a datetime index
# there is no reading at exactly noon, give me the one next to it
def nearest_time(df: pd.DataFrame, when: pd.Timestamp):
    position = df.index.get_indexer(pd.DatetimeIndex([when]), method="nearest")[0]
    row = df.iloc[position]


# last known value at a time
# look up a series as of a timestamp
# what was the price on Sunday when the latest quote is from Friday
def value_as_of(series: pd.Series, when: pd.Timestamp):
    value = series.asof(when)


# count rows per day
# daily number of records from a timestamp field
# how many events happened on each date in my table
def rows_per_day(df: pd.DataFrame, column: str):
    counts = df.resample("D", on=column).size()


# group by year
# total a dataframe field for each calendar year
# annual revenue from my table of dated sales
def sum_per_year(df: pd.DataFrame, date_column: str, column: str):
    totals = df.groupby(df[date_column].dt.year)[column].sum()


# average by hour of day
# group a dataframe by the hour of its timestamps
# when during the day is traffic typically highest
def mean_per_hour(df: pd.DataFrame, date_column: str, column: str):
    means = df.groupby(df[date_column].dt.hour)[column].mean()


# resample to weekly totals
# downsample a time series by summing each week
# turn my daily numbers into one figure per week
def weekly_totals(series: pd.Series):
    weekly = series.resample("W").sum()


# last value of each month
# downsample a time series to month-end observations
# get monthly closing prices from daily ones
def month_end_values(series: pd.Series):
    monthly = series.resample("ME").last()


# resample prices to ohlc bars
# open, high, low and close for each interval
# make 5 minute candles from tick data
def ohlc_bars(prices: pd.Series, frequency: str):
    bars = prices.resample(frequency).ohlc()


# upsample a time series
# raise the frequency of a series and interpolate between points
# I have hourly readings and need one every minute
def upsample(series: pd.Series, frequency: str):
    dense = series.resample(frequency).interpolate()


# rolling average over a time window
# moving mean by duration rather than number of rows
# average of the past "7D" when my samples are irregular
def rolling_time(series: pd.Series, duration: str):
    means = series.rolling(duration).mean()


# year over year growth
# percent change of a monthly series against twelve periods earlier
# compare each month with the same month last year
def year_over_year(monthly: pd.Series):
    growth = monthly.pct_change(periods=12)


# find missing dates in a column
# list the days absent from a dataframe's date range
# on which dates did I get no data
def missing_dates(df: pd.DataFrame, column: str):
    days = pd.DatetimeIndex(df[column]).normalize()
    missing = pd.date_range(days.min(), days.max()).difference(days)


# split events into sessions
# start a new group when a user is idle longer than a gap
# clicks more than 30 minutes apart belong to different visits
def sessionize(df: pd.DataFrame, user: str, time_column: str, minutes: int):
    events = df.sort_values([user, time_column])
    gaps = events.groupby(user)[time_column].diff()
    events["session"] = (gaps.isna() | (gaps > pd.Timedelta(minutes=minutes))).cumsum()


# expand date ranges into one row per day
# explode the start and end fields of a dataframe to daily records
# each booking should appear once for every date it covers
def expand_ranges(df: pd.DataFrame, start: str, end: str):
    ranges = [pd.date_range(first, last) for first, last in zip(df[start], df[end])]
    daily = df.assign(date=pd.Series(ranges, index=df.index)).explode("date", ignore_index=True)


# infer the frequency of a time series
# detect the spacing of a datetime index
# is my data hourly, daily or monthly
def infer_frequency(index: pd.DatetimeIndex):
    frequency = pd.infer_freq(index)


# range of month starts
# generate the first day of every month between two dates in pandas
# I need Jan 1, Feb 1, Mar 1 and so on as an index
def month_range(start: str, end: str):
    months = pd.date_range(start, end, freq="MS")


# generate n timestamps at a fixed interval
# build a datetime index from a start, a count and a frequency
# give me 24 hourly times beginning at midnight in pandas
def timestamp_sequence(start: str, n: int, frequency: str):
    index = pd.date_range(start, periods=n, freq=frequency)


# string to pandas timestamp
# parse one date as a pd.Timestamp
# I have "2024-03-15 10:30" and want to compare it with my column
def parse_timestamp(text: str):
    timestamp = pd.Timestamp(text)


# current time as a pandas timestamp
# get now in utc as a pd.Timestamp
# what is the pandas way to say this very moment
def timestamp_now():
    now = pd.Timestamp.now(tz="UTC")


# pandas timestamp to datetime
# convert a pd.Timestamp to the standard library type
# this function wants a plain python datetime, not the pandas one
def to_python_datetime(timestamp: pd.Timestamp):
    moment = timestamp.to_pydatetime()


# pandas timestamp to string
# format a pd.Timestamp as text
# print one value from my date column as 2024-03-15
def format_timestamp(timestamp: pd.Timestamp):
    text = timestamp.strftime("%Y-%m-%d")


# pandas timestamp to numpy datetime64
# convert a pd.Timestamp for use with numpy
# compare one pandas date with the entries of a datetime64 array
def to_datetime64(timestamp: pd.Timestamp):
    value = timestamp.to_datetime64()


# previous business day with pandas
# step a date back to the last working day
# on Monday I need Friday's date
def previous_business_day(moment: datetime):
    previous = pd.Timestamp(moment) - pd.offsets.BDay(1)


# parse a duration string with pandas
# turn text into a pd.Timedelta
# convert "2h 30min" to a time span
def parse_timedelta(text: str):
    duration = pd.Timedelta(text)


# plot all columns of a dataframe
# draw a line per field against the index
# quick chart of my whole table
def plot_frame(df: pd.DataFrame):
    ax = df.plot()


# histogram of a column
# plot the distribution of a dataframe field
# how are the ages in my table spread out
def plot_histogram(df: pd.DataFrame, column: str, bins: int):
    ax = df[column].plot.hist(bins=bins)


# histograms of all columns
# plot the distribution of every numeric dataframe field in a grid
# get a first look at each feature of my table
def plot_histograms(df: pd.DataFrame):
    axes = df.hist(figsize=(12, 8))


# scatter plot of two columns
# draw dataframe rows as points
# see how price relates to size in my table
def plot_scatter(df: pd.DataFrame, x: str, y: str):
    ax = df.plot.scatter(x=x, y=y)


# bar plot from a dataframe
# chart one field as bars labelled by another
# show sales per product from my table as columns
def plot_bar(df: pd.DataFrame, x: str, y: str):
    ax = df.plot.bar(x=x, y=y, rot=0)


# stacked bar plot from a dataframe
# pile the columns of a table on top of each other per row
# chart my crosstab with one segmented bar per category
def plot_stacked(df: pd.DataFrame):
    ax = df.plot.bar(stacked=True)


# pie chart of a column
# plot the share of each value in a dataframe field
# show my table's categories as slices with percentages
def plot_pie(df: pd.DataFrame, column: str):
    ax = df[column].value_counts().plot(kind="pie", autopct="%1.1f%%")


# box plot of a column by group
# compare the spread of a dataframe field across categories
# salary quartiles for each department side by side
def plot_box(df: pd.DataFrame, column: str, key: str):
    ax = df.boxplot(column=column, by=key)


# density plot of a column
# draw a kde curve for a dataframe field
# I want a smooth version of my column's histogram
def plot_density(df: pd.DataFrame, column: str):
    ax = df[column].plot.kde()


# plot each column in its own subplot
# draw dataframe fields as stacked panels
# my series have very different scales and squash each other
def plot_subplots(df: pd.DataFrame):
    axes = df.plot(subplots=True, sharex=True)


# plot a column on a secondary axis
# draw one dataframe field against a right-hand scale
# price and volume from my table in one chart with two y axes
def plot_secondary(df: pd.DataFrame, column: str):
    ax = df.plot(secondary_y=[column])


# plot one line per group
# chart a long dataframe with a series for each key
# show every country's curve from my table on the same axes
def plot_groups(df: pd.DataFrame, key: str, x: str, y: str, ax: Axes):
    for name, group in df.groupby(key):
        group.plot(x=x, y=y, ax=ax, label=str(name))


# scatter matrix of a dataframe
# plot every pair of numeric fields
# a pair plot without installing seaborn
def plot_pairs(df: pd.DataFrame):
    axes = pd.plotting.scatter_matrix(df, figsize=(10, 10))


# autocorrelation of a series
# correlate a pandas series with a lagged copy of itself
# does today's value resemble the one seven days ago
def autocorrelation(series: pd.Series, lag: int):
    correlation = series.autocorr(lag=lag)


# cumulative return from prices
# compound the percent changes of a pandas series
# how much has my investment grown since the first day
def cumulative_return(prices: pd.Series):
    growth = prices.pct_change().fillna(0).add(1).cumprod().sub(1)


# create lag features
# add several shifted copies of a dataframe field
# my forecasting model needs the last n values as columns
def lag_features(df: pd.DataFrame, column: str, n: int):
    for lag in range(1, n + 1):
        df[f"{column}_lag_{lag}"] = df[column].shift(lag)
