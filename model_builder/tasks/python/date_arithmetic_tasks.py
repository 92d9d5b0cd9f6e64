import calendar
import random
from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta, timezone

# get the current year
# read the year number of today's date
# what should the copyright footer say
# set `year` to this year's number
# getFullYear equivalent
def current_year():
    year = date.today().year

# get the year, month and day of today
# split the current date into its numbers
# I need today's parts as three integers
def today_parts():
    today = date.today()
    year, month, day = today.year, today.month, today.day

# get the current hour
# read the hour of the day from the clock
# is it morning or evening right now
def current_hour():
    hour = datetime.now().hour

# get the current time without the date
# take just the time of day from now
# what does the clock say, as a time object
def current_clock():
    clock = datetime.now().time()

# get tomorrow's date
# add one day to today
# what is the date of the next day
# set `due` to the day after today
# current date plus one day
def tomorrow():
    next_day = date.today() + timedelta(days=1)

# get the date n days ago
# subtract days from today
# what was the date 30 days back
# the date 7 days back from today
# subtracting days from current date
def days_ago(days: int):
    past = date.today() - timedelta(days=days)

# get the time n hours ago
# subtract hours from the current UTC moment
# I need a cutoff for the last 24 hours
def hours_ago(hours: float):
    cutoff = datetime.now(timezone.utc) - timedelta(hours=hours)

# add hours to a datetime
# move a timestamp forward by some hours
# what time is it 8 hours after the shift starts
# push `departure` forward by 3 hours
# plusHours equivalent
def add_hours(moment: datetime, hours: float):
    later = moment + timedelta(hours=hours)

# add minutes to a datetime
# shift a timestamp by a number of minutes
# when does a 45 minute meeting end
# 15 minutes after `start`
# plusMinutes equivalent
def add_minutes(moment: datetime, minutes: float):
    later = moment + timedelta(minutes=minutes)

# add weeks to a date
# move a day forward by whole weeks
# when is the appointment six weeks on
def add_weeks(day: date, weeks: int):
    later = day + timedelta(weeks=weeks)

# add months to a date
# shift by calendar months and clamp to the month's end
# timedelta has no months argument
# January 31 plus one month should be the end of February
# the date 6 months after `signed_on`
# plusMonths equivalent without dateutil
def add_months(day: date, months: int):
    year, month_index = divmod(day.year * 12 + day.month - 1 + months, 12)
    shifted = day.replace(year=year, month=month_index + 1, day=min(day.day, calendar.monthrange(year, month_index + 1)[1]))

# add years to a date
# shift by whole years and handle February 29
# "day is out of range for month" on a leap day anniversary
# same day 2 years after `issued`
# incrementing year of a date
def add_years(day: date, years: int):
    year = day.year + years
    shifted = day.replace(year=year, day=min(day.day, calendar.monthrange(year, day.month)[1]))

# add a timedelta to a time object
# shift a time of day by a duration
# unsupported operand for datetime.time and timedelta
def shift_time(clock: time, delta: timedelta):
    shifted = (datetime.combine(date.today(), clock) + delta).time()

# add business days to a date
# move forward n working days, skipping weekends
# when is delivery if it takes five weekdays
def add_business_days(start: date, days: int):
    due = start
    for _ in range(days):
        due += timedelta(days=1)
        while due.weekday() >= 5:
            due += timedelta(days=1)

# get the previous business day
# step back to the last weekday
# on Monday I need Friday's date
def previous_business_day(day: date):
    previous = day - timedelta(days={0: 3, 6: 2}.get(day.weekday(), 1))

# count business days between two dates
# tally the weekdays in a period, end excluded
# how many working days does this leave request use
# how many weekdays lie between `opened` and `closed`
# Excel NETWORKDAYS equivalent
def business_days(start: date, end: date):
    total = sum((start + timedelta(days=i)).weekday() < 5 for i in range((end - start).days))

# get the days between two dates
# subtract ISO date strings and count the days
# how long is it from "2024-01-01" to "2024-03-15"
# how many days from "2024-01-05" to "2024-03-01"
# DATEDIFF in days, subtracting dates
def days_between(start: str, end: str):
    days = (date.fromisoformat(end) - date.fromisoformat(start)).days

# get the hours between two datetimes
# express a time difference in decimal hours
# how long did the employee work from clock-in to clock-out
# hours from `clock_in` to `clock_out`
# datetime difference in hrs
def hours_between(start: datetime, end: datetime):
    hours = (end - start).total_seconds() / 3600

# get the minutes between two datetimes
# express a time difference in whole minutes
# how many minutes late was the train
# minutes from `queued_at` to `started_at`
# datetime difference in mins
def minutes_between(start: datetime, end: datetime):
    minutes = (end - start) // timedelta(minutes=1)

# get the months between two dates
# count the full calendar months in a period
# how many months has the subscription run
# how many months from `joined` to `left`
# date difference in months
def months_between(start: date, end: date):
    months = (end.year - start.year) * 12 + end.month - start.month - int(end.day < start.day)

# subtract two time objects
# get the duration between times of day, across midnight too
# how long is a shift from 22:00 to 06:00
def time_difference(start: time, end: time):
    duration = (datetime.combine(date.min, end) - datetime.combine(date.min, start)) % timedelta(days=1)

# get the seconds until midnight
# compute the time left in the current day
# my cache should expire when the date changes
def until_midnight():
    now = datetime.now()
    seconds = (datetime.combine(now.date() + timedelta(days=1), time.min) - now).total_seconds()

# get the next occurrence of a time of day
# find when the clock will next show a given time
# schedule my job for 09:00 today or else tomorrow
def next_run(clock: time):
    now = datetime.now()
    run_at = datetime.combine(now.date(), clock)
    if run_at <= now:
        run_at += timedelta(days=1)

# convert a time to seconds since midnight
# express a time of day as a number of seconds
# 01:00:30 should be 3630
def seconds_of_day(clock: time):
    seconds = timedelta(hours=clock.hour, minutes=clock.minute, seconds=clock.second).total_seconds()

# convert seconds since midnight to a time
# make a time of day from a second count
# 3630 should be 01:00:30
def time_from_seconds(seconds: float):
    clock = (datetime.min + timedelta(seconds=seconds)).time()

# create a timedelta
# build a duration from days, hours and minutes
# how do I represent 2 days and 3.5 hours
def make_duration(days: int, hours: int, minutes: int):
    duration = timedelta(days=days, hours=hours, minutes=minutes)

# convert a timedelta to seconds
# get the full length of a duration as a float
# .seconds is wrong when the gap is more than a day
# length of timedelta `uptime` in seconds
# timedelta.seconds ignores the days
def duration_seconds(duration: timedelta):
    seconds = duration.total_seconds()

# convert a timedelta to milliseconds
# express a duration in ms
# I want the latency as 250 rather than 0:00:00.250000
def duration_millis(duration: timedelta):
    milliseconds = duration / timedelta(milliseconds=1)

# split a timedelta into days, hours and minutes
# break a duration into its components
# timedelta has no hours attribute for my countdown
def duration_parts(duration: timedelta):
    days = duration.days
    hours, remainder = divmod(duration.seconds, 3600)
    minutes, seconds = divmod(remainder, 60)

# sum a list of timedeltas
# total several durations
# sum() fails adding int and timedelta
def total_duration(durations: list[timedelta]):
    total = sum(durations, timedelta())

# average a list of timedeltas
# compute the mean duration
# how long does a ticket typically stay open
def mean_duration(durations: list[timedelta]):
    mean = sum(durations, timedelta()) / len(durations)

# convert a date to a datetime
# turn a day into a timestamp at midnight
# can't compare datetime.datetime to datetime.date
# midnight datetime for the date `due`
# atStartOfDay equivalent for date objects
def date_to_datetime(day: date):
    moment = datetime.combine(day, time.min)

# get the end of the day
# make the last possible moment of a date
# my filter should include everything up to 23:59:59
def end_of_day(day: date):
    moment = datetime.combine(day, time.max)

# create a datetime from its parts
# build a timestamp from year, month, day, hour and minute
# I need 15 March 2024 at 14:30 as an object
def make_datetime(year: int, month: int, day: int, hour: int, minute: int):
    moment = datetime(year, month, day, hour, minute)

# create a time of day
# build a time object from hour and minute
# represent 09:30 with no date attached
def make_time(hour: int, minute: int):
    clock = time(hour, minute)

# set the time of a datetime
# change the hour and minute and keep the day
# same date but at 17:00 sharp
def set_clock(moment: datetime, hour: int, minute: int):
    adjusted = moment.replace(hour=hour, minute=minute, second=0, microsecond=0)

# remove microseconds from a datetime
# truncate a timestamp to whole seconds
# get rid of the .123456 at the end
# cut the fractional seconds off `ts`
# datetime without milliseconds
# drop the microseconds of a time
def drop_microseconds(moment: datetime):
    truncated = moment.replace(microsecond=0)

# truncate a datetime to the hour
# zero out the minutes and seconds
# 14:37 should fall in the 14:00 bucket
def floor_hour(moment: datetime):
    truncated = moment.replace(minute=0, second=0, microsecond=0)

# round a datetime to the nearest n minutes
# snap a timestamp to an interval
# 10:08 should become 10:15 on a quarter-hour grid
def round_minutes(moment: datetime, minutes: int):
    step = timedelta(minutes=minutes)
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    rounded = midnight + round((moment - midnight) / step) * step

# get the day of the week as a number
# read the weekday index with Monday as 0
# which position in the week does this date have
# weekday index of `shift_date`
# getDay equivalent, weekday integer
def weekday_number(day: date):
    index = day.weekday()

# get the ISO weekday
# number the day from Monday 1 to Sunday 7
# weekday() starts at zero but I need one-based
def iso_weekday(day: date):
    number = day.isoweekday()

# get the next given weekday
# find the coming Monday or Friday after a date
# when is next Tuesday
def next_weekday(day: date, weekday: int):
    upcoming = day + timedelta(days=(weekday - day.weekday() - 1) % 7 + 1)

# get the most recent given weekday
# go back to the last Friday or Sunday on or before a date
# my weeks start on Sunday, so when did this one begin
def last_weekday(day: date, weekday: int):
    recent = day - timedelta(days=(day.weekday() - weekday) % 7)

# list the dates of a week
# get Monday through Sunday around a day
# fill the columns of my weekly planner
def week_dates(day: date):
    week = [day + timedelta(days=i - day.weekday()) for i in range(7)]

# get the nth weekday of a month
# find a date like the third Friday
# when is the fourth Thursday in November
def nth_weekday(year: int, month: int, weekday: int, n: int):
    first = date(year, month, 1)
    day = first + timedelta(days=(weekday - first.weekday()) % 7, weeks=n - 1)

# get the last given weekday of a month
# find a date like the final Friday with monthcalendar
# payday is the last Thursday, so what date is that
def final_weekday(year: int, month: int, weekday: int):
    day = date(year, month, max(week[weekday] for week in calendar.monthcalendar(year, month)))

# get the week of the month
# find which calendar row a date is in
# is the 15th in the second or third week
def week_of_month(day: date):
    week = (day.day + day.replace(day=1).weekday() - 1) // 7 + 1

# get the first day of next month
# roll a date over to the start of the following month
# when does the next billing period begin
def next_month_start(day: date):
    first = (day.replace(day=1) + timedelta(days=32)).replace(day=1)

# get the previous month's first and last day
# compute the date range of last month
# my report should cover the month that just ended
def previous_month(day: date):
    last = day.replace(day=1) - timedelta(days=1)
    first = last.replace(day=1)

# check if a date is the last day of its month
# test for month end
# should the closing job run today
def is_month_end(day: date):
    month_end = (day + timedelta(days=1)).day == 1

# get the quarter of a date and its first day
# find which three-month period a day is in
# is May in Q2, and when did that begin
def quarter_of(day: date):
    quarter = (day.month - 1) // 3 + 1
    start = date(day.year, 3 * quarter - 2, 1)

# get the first and last day of a year
# make the January 1 to December 31 range
# I need the bounds for an annual report
def year_bounds(year: int):
    first, last = date(year, 1, 1), date(year, 12, 31)

# convert a day of the year to a date
# turn a year and day number into a calendar day
# what date is day 256
def from_day_of_year(year: int, day_number: int):
    day = date(year, 1, 1) + timedelta(days=day_number - 1)

# convert an ordinal to a date
# rebuild a day from its proleptic Gregorian number
# undo toordinal
def from_ordinal(ordinal: int):
    day = date.fromordinal(ordinal)

# convert an Excel serial number to a datetime
# turn a spreadsheet day count into a date
# my cell shows 45000 rather than a day
def from_excel(serial: float):
    moment = datetime(1899, 12, 30) + timedelta(days=serial)

# list all dates in a month
# get every day of a given year and month
# I need one row per day for March
def month_dates(year: int, month: int):
    days = [date(year, month, day) for day in range(1, calendar.monthrange(year, month)[1] + 1)]

# list the months between two dates
# get the first day of each month in a period
# loop month by month from January to June
def month_starts(start: date, end: date):
    months = [date(index // 12, index % 12 + 1, 1) for index in range(start.year * 12 + start.month - 1, end.year * 12 + end.month)]

# list the last n days
# get the recent dates ending with today
# labels for a chart of the past week
def recent_days(n: int):
    today = date.today()
    days = [today - timedelta(days=i) for i in reversed(range(n))]

# generate time slots at an interval
# list datetimes every n minutes between a start and an end
# offer appointments each half hour from 9 to 5
def time_slots(start: datetime, end: datetime, minutes: int):
    step = timedelta(minutes=minutes)
    slots = [start + i * step for i in range((end - start) // step)]

# find the missing dates in a list
# list the days absent from a series
# on which days did no data arrive
def missing_dates(days: list[date]):
    first, last = min(days), max(days)
    missing = sorted({first + timedelta(days=i) for i in range((last - first).days)} - set(days))

# check if a date is in the past
# compare a day with today
# is the invoice overdue
# has `deadline` already gone by
# comparing date against today
def is_past(day: date):
    overdue = day < date.today()

# check if a datetime is today
# test whether a timestamp falls on the current date
# was this message sent earlier in the day or before
def is_today(moment: datetime):
    today = moment.date() == date.today()

# check if two datetimes are on the same day
# compare timestamps ignoring the time
# did both logins happen on one date
def same_day(first: datetime, second: datetime):
    same = first.date() == second.date()

# check if two dates are in the same week
# compare the ISO year and week of two days
# do these shifts belong to one Monday-to-Sunday period
def same_week(first: date, second: date):
    same = first.isocalendar()[:2] == second.isocalendar()[:2]

# check if today is between two dates
# test whether the current day lies in a period
# is the promotion running now
def is_active(start: date, end: date):
    active = start <= date.today() <= end

# check if a datetime is older than n days
# test whether a timestamp has passed a maximum age
# is this record stale enough to purge
# was `last_login` more than 90 days ago
# testing age of a timestamp in days
def is_older(moment: datetime, days: int):
    stale = datetime.now(moment.tzinfo) - moment > timedelta(days=days)

# check if the current time is within a range
# test the clock against a window that may cross midnight
# are we in the quiet hours from 22:00 to 07:00
def in_time_window(start: time, end: time):
    now = datetime.now().time()
    inside = start <= now < end if start <= end else now >= start or now < end

# get the overlap of two date ranges
# count the days two periods share
# do these bookings clash, and for how long
def overlap_days(start1: date, end1: date, start2: date, end2: date):
    days = max(0, (min(end1, end2) - max(start1, start2)).days + 1)

# check if a year, month and day form a valid date
# test whether a calendar day exists
# February 30 should be refused
def is_real_date(year: int, month: int, day: int):
    try:
        date(year, month, day)
        valid = True
    except ValueError:
        valid = False

# find the next upcoming date in a list
# get the earliest day that is not in the past
# which deadline comes first from today on
def next_upcoming(days: list[date]):
    upcoming = min((day for day in days if day >= date.today()), default=None)

# group dates by month
# bucket days under their year and month
# organise my entries into a monthly archive
def by_month(days: list[date]):
    groups = defaultdict(list)
    for day in days:
        groups[day.year, day.month].append(day)

# count events per day
# tally timestamps by their date
# how many signups did we get each day
def per_day(moments: list[datetime]):
    counts = Counter(moment.date() for moment in moments)

# generate a random date
# pick an arbitrary day between two dates
# I need fake birthdays for test data
def random_date(start: date, end: date):
    day = start + timedelta(days=random.randint(0, (end - start).days))

# get the month name from its number
# look up a month in calendar.month_name
# 3 should give "March"
# turn month 3 into "March"
# month integer to text
def month_name(month: int):
    name = calendar.month_name[month]

# get the abbreviated month names
# list Jan to Dec from the calendar module
# I need short labels for a twelve-month axis
def month_labels():
    labels = list(calendar.month_abbr)[1:]

# convert a month name to its number
# look up the position of a month by name
# "march" should give 3
def month_number(name: str):
    number = list(calendar.month_name).index(name.capitalize())

# list the weekday names
# get Monday to Sunday from the calendar module
# I need the seven days as strings
def weekday_names():
    names = list(calendar.day_name)

# print a calendar for a whole year
# display all twelve months as text
# show something like the cal command for 2025
def print_year(year: int):
    print(calendar.calendar(year))

# get a month grid of dates starting on Sunday
# list full weeks of date objects with monthdatescalendar
# my date picker needs the days spilling in from adjacent months
def month_grid(year: int, month: int):
    weeks = calendar.Calendar(calendar.SUNDAY).monthdatescalendar(year, month)

# count the leap years in a range
# use calendar.leapdays between two years
# how many February 29ths were there from 2000 through 2024
def count_leap_years(first_year: int, last_year: int):
    total = calendar.leapdays(first_year, last_year + 1)

# add seconds to a datetime
# move a timestamp by a number of seconds
# the token says expires_in 3600, so when is that from its issue time
def add_seconds(moment: datetime, offset: float):
    later = moment + timedelta(seconds=offset)

# get the weeks between two dates
# count the whole weeks and leftover days in a period
# how far along am I, as in 12 weeks and 3 days
def weeks_between(start: date, end: date):
    weeks, days = divmod((end - start).days, 7)

# check if two datetimes are close
# test that timestamps differ by at most some seconds
# my test fails since the times are a few microseconds apart
def times_close(first: datetime, second: datetime, seconds: float):
    close = abs(first - second) <= timedelta(seconds=seconds)

# get the next birthday
# find the coming anniversary of a date
# when does this person next get a year older
def next_birthday(born: date):
    today = date.today()
    candidates = [date(year, born.month, 1) + timedelta(days=born.day - 1) for year in (today.year, today.year + 1)]
    upcoming = min(day for day in candidates if day >= today)

# split a date range into chunks
# break a long period into windows of n days
# the API only allows 30 days per request
def date_windows(start: date, end: date, days: int):
    windows = [(start + timedelta(days=i), min(start + timedelta(days=i + days - 1), end)) for i in range(0, (end - start).days + 1, days)]

# list every given weekday between two dates
# get all the Mondays or Sundays in a period
# on which dates does my weekly class meet this term
def weekly_dates(start: date, end: date, weekday: int):
    days = [start + timedelta(days=i) for i in range((weekday - start.weekday()) % 7, (end - start).days + 1, 7)]

# get the number of ISO weeks in a year
# read the week number of December 28
# does this year have 52 or 53 weeks
def weeks_in_year(year: int):
    weeks = date(year, 12, 28).isocalendar().week

# average a list of datetimes
# find the mean point of several timestamps
# I cannot add datetime objects together to get their middle
def mean_datetime(moments: list[datetime]):
    mean = moments[0] + sum((moment - moments[0] for moment in moments), timedelta()) / len(moments)

# get the earliest and latest possible datetime
# use datetime.min and datetime.max as sentinels
# I need a date that sorts before or after everything
def datetime_limits():
    earliest, latest = datetime.min, datetime.max
