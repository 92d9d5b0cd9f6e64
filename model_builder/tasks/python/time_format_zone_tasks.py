import calendar
import functools
import locale
import re
import time
import timeit
from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

# get today's date as a string
# format the current day as YYYY-MM-DD
# I need text like "2024-03-15" for today
# today written out as text for `run_date`
# current date in string form
def today_text():
    text = date.today().isoformat()

# get the current time as HH:MM:SS
# format the clock as a string with time.strftime
# put the time of day in front of my messages
def clock_text():
    text = time.strftime("%H:%M:%S")

# get the current date and time as a string
# format now as YYYY-MM-DD HH:MM:SS
# I need a readable timestamp for this moment
# text stamp of this moment for `logged_at`
# printing present date and time formatted
def now_text():
    text = datetime.now().strftime("%Y-%m-%d %H:%M:%S")

# format a date as dd/mm/yyyy
# write a day in European order
# 15 March 2024 should be "15/03/2024"
# write `dob` like 31/01/2024
# day first date formatting
def european_date(day: date):
    text = day.strftime("%d/%m/%Y")

# format a date as mm/dd/yyyy
# write a day in US order
# March 15 2024 should be "03/15/2024"
def us_date(day: date):
    text = day.strftime("%m/%d/%Y")

# format a date with the month name
# write a day in long form with no leading zero
# I want "March 5, 2024"
def long_date(day: date):
    text = f"{day.strftime('%B')} {day.day}, {day.year}"

# convert a date to a YYYYMMDD integer
# make a numeric date key
# 2024-03-15 should be 20240315
def date_key(day: date):
    key = int(day.strftime("%Y%m%d"))

# format a date as year and month
# make a YYYY-MM label
# I need "2024-03" to name the period
def month_label(day: date):
    label = day.strftime("%Y-%m")

# format a date as an ISO week label
# write the week-based year and week number
# I want "2024-W11", correct around New Year too
def week_label(day: date):
    label = day.strftime("%G-W%V")

# format a time with AM and PM
# show a datetime on the 12-hour clock
# 14:30 should read "2:30 PM"
# show `starts` on a 12-hour clock
# strftime am/pm output
def twelve_hour(moment: datetime):
    text = moment.strftime("%I:%M %p").lstrip("0")

# convert 12-hour time to 24-hour
# turn an AM/PM string into military time
# "2:30 PM" should become "14:30"
def to_24_hour(text: str):
    converted = datetime.strptime(text, "%I:%M %p").strftime("%H:%M")

# format a datetime with milliseconds
# write a timestamp with three fractional digits
# %f gives me six digits but I want three
def with_millis(moment: datetime):
    text = moment.isoformat(sep=" ", timespec="milliseconds")

# convert a datetime to an ISO string
# serialize a timestamp in ISO 8601
# my datetime object has to go into JSON as text
# ISO 8601 text for `modified`
# datetime isoformat serializing
def to_iso(moment: datetime):
    text = moment.isoformat()

# format a datetime as UTC with a Z
# write an RFC 3339 timestamp in Zulu time
# the API wants "2024-03-15T12:00:00Z" and not +00:00
def zulu(moment: datetime):
    text = moment.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")

# format a datetime with its timezone
# include the zone abbreviation and offset in the text
# show "12:00 CET+0100" so readers know which time is meant
def with_zone(moment: datetime):
    text = moment.strftime("%Y-%m-%d %H:%M %Z%z")

# format a datetime as time ago
# describe how long since a moment in words
# show "3 hours ago" under a post
# describe `posted_at` like "5 minutes ago"
# humanized relative timestamps
def time_ago(moment: datetime):
    seconds = (datetime.now(moment.tzinfo) - moment).total_seconds()
    text = "just now"
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // size)) >= 1:
            text = f"{count} {unit}{'s' if count > 1 else ''} ago"
            break

# format a timedelta as HH:MM:SS
# show a duration with hours beyond 24
# I get "1 day, 2:00:00" but want "26:00:00"
def duration_clock(duration: timedelta):
    minutes, seconds = divmod(int(duration.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours:02}:{minutes:02}:{seconds:02}"

# format seconds as minutes and seconds
# show a track length as M:SS
# 215 should read "3:35"
def minutes_seconds(total_seconds: int):
    minutes, seconds = divmod(total_seconds, 60)
    text = f"{minutes}:{seconds:02}"

# format a duration in words
# write seconds as days, hours and minutes, omitting zero parts
# uptime should look like "2d 3h 5m"
def duration_words(total_seconds: int):
    parts = []
    remaining = total_seconds
    for unit, size in (("d", 86400), ("h", 3600), ("m", 60), ("s", 1)):
        count, remaining = divmod(remaining, size)
        if count:
            parts.append(f"{count}{unit}")
    text = " ".join(parts) or "0s"

# convert HH:MM:SS to seconds
# parse a clock-style duration into a number
# "01:02:03" should be 3723
# turn "01:02:05" into 3725
# time string to total secs
def clock_to_seconds(text: str):
    seconds = sum(int(part) * 60 ** i for i, part in enumerate(reversed(text.split(":"))))

# parse HH:MM:SS into a timedelta
# convert duration text to a timedelta object
# strptime rejects "36:15:00" as the hours exceed 23
def parse_timedelta(text: str):
    hours, minutes, seconds = map(float, text.split(":"))
    duration = timedelta(hours=hours, minutes=minutes, seconds=seconds)

# parse a duration like 1h30m
# convert text with d, h, m and s units to a timedelta
# my config says "2d12h" for the retention
def parse_duration(text: str):
    units = {"d": 86400, "h": 3600, "m": 60, "s": 1}
    parts = re.findall(r"(\d+(?:\.\d+)?)\s*([dhms])(?![a-z])", text)
    duration = timedelta(seconds=sum(float(count) * units[unit] for count, unit in parts))

# parse a dd/mm/yyyy date
# convert day-first text to a date object
# "15/03/2024" should become a real date
def parse_european_date(text: str):
    day = datetime.strptime(text, "%d/%m/%Y").date()

# parse a mm/dd/yyyy date
# convert US-style text to a date object
# "03/15/2024" has the month first
def parse_us_date(text: str):
    day = datetime.strptime(text, "%m/%d/%Y").date()

# parse a YYYYMMDD number as a date
# convert a compact integer to a date object
# 20240315 is really a day
def parse_compact_date(number: int):
    day = datetime.strptime(str(number), "%Y%m%d").date()

# parse a date with a month name
# convert written-out text to a date object
# read "March 5, 2024"
def parse_long_date(text: str):
    day = datetime.strptime(text, "%B %d, %Y").date()

# parse a timestamp with fractional seconds
# read milliseconds using %f in strptime
# ValueError: unconverted data remains: .123
def parse_fractional(text: str):
    moment = datetime.strptime(text, "%Y-%m-%d %H:%M:%S.%f")

# parse a timestamp with a UTC offset
# read text ending in +0200 into an aware datetime with %z
# "2024-03-15 12:00:00 +0200" should keep its zone
def parse_offset(text: str):
    moment = datetime.strptime(text, "%Y-%m-%d %H:%M:%S %z")

# parse a date in one of several formats
# try a list of strptime patterns until one fits
# my column mixes "2024-03-15" and "15/03/2024"
def parse_any(text: str, formats: list[str]):
    for pattern in formats:
        try:
            moment = datetime.strptime(text, pattern)
            break
        except ValueError:
            continue
    else:
        raise ValueError(f"Unrecognized date: {text!r}")

# validate a date string
# check that text matches a date format
# is what the user typed a real YYYY-MM-DD day
# is `value` a real date in "%Y-%m-%d" form
# checking date format correctness
def is_date_text(text: str, pattern: str):
    try:
        datetime.strptime(text, pattern)
        valid = True
    except ValueError:
        valid = False

# sort date strings chronologically
# order text dates by parsing them
# "01/02/2024" ends up before "15/12/2023" when I sort
def sort_date_texts(texts: list[str], pattern: str):
    ordered = sorted(texts, key=lambda text: datetime.strptime(text, pattern))

# convert a list of strings to datetimes
# parse every entry with one format
# my x values are text and need to be real dates
def parse_all(texts: list[str], pattern: str):
    moments = [datetime.strptime(text, pattern) for text in texts]

# add days to a date string
# shift ISO text by some days and get text back
# "2024-02-28" plus 2 should be "2024-03-01"
def shift_date_text(text: str, days: int):
    shifted = (date.fromisoformat(text) + timedelta(days=days)).isoformat()

# convert epoch milliseconds to a datetime
# turn a JavaScript timestamp into UTC
# "year 56000 is out of range" from my 13-digit number
# datetime for the millisecond timestamp `ts_ms`
# year is out of range with JavaScript timestamp
def from_millis(milliseconds: int):
    moment = datetime.fromtimestamp(milliseconds / 1000, tz=timezone.utc)

# convert a datetime to epoch milliseconds
# get a 13-digit timestamp for Java or JavaScript
# the frontend wants ms since 1970
def to_millis(moment: datetime):
    milliseconds = round(moment.timestamp() * 1000)

# convert a unix timestamp to a date
# get the local calendar day of epoch seconds
# on which day was 1700000000
def timestamp_to_date(timestamp: float):
    day = date.fromtimestamp(timestamp)

# convert a date to a unix timestamp
# get the epoch seconds of midnight UTC on a day
# 'datetime.date' object has no attribute 'timestamp'
def date_to_timestamp(day: date):
    timestamp = calendar.timegm(day.timetuple())

# convert an ISO string to a unix timestamp
# turn ISO 8601 text into epoch seconds
# "2024-03-15T12:00:00Z" should be a number
def iso_to_timestamp(text: str):
    timestamp = datetime.fromisoformat(text).timestamp()

# convert a unix timestamp to an ISO string
# write epoch seconds as ISO 8601 in UTC
# make 1700000000 readable for an API
def timestamp_to_iso(timestamp: float):
    text = datetime.fromtimestamp(timestamp, tz=timezone.utc).isoformat()

# convert a unix timestamp to a given timezone
# get the wall time of epoch seconds in a named zone
# what time was 1700000000 in Tokyo
def timestamp_in_zone(timestamp: float, zone: str):
    moment = datetime.fromtimestamp(timestamp, tz=ZoneInfo(zone))

# convert a struct_time to a datetime
# build a datetime from a time tuple
# my feed parser gives time.struct_time values
def from_struct_time(parts: time.struct_time):
    moment = datetime(*parts[:6])

# convert a datetime to a struct_time
# get the time tuple of a timestamp
# an old API wants tm_year and tm_mon fields
def to_struct_time(moment: datetime):
    parts = moment.timetuple()

# convert a Windows FILETIME to a datetime
# turn 100-nanosecond ticks since 1601 into UTC
# Active Directory's lastLogon is an 18-digit number
def from_filetime(ticks: int):
    moment = datetime(1601, 1, 1, tzinfo=timezone.utc) + timedelta(microseconds=ticks // 10)

# convert UTC to local time
# show an aware datetime in the system's timezone
# the server's timestamp is hours off from my clock
# show UTC `received_at` in this machine's timezone
# GMT datetime into local zone
def to_local(moment: datetime):
    local = moment.astimezone()

# mark a naive datetime as UTC
# add UTC tzinfo only when the zone is missing
# can't compare offset-naive and offset-aware datetimes
def assume_utc(moment: datetime):
    aware = moment.replace(tzinfo=timezone.utc) if moment.tzinfo is None else moment

# remove the timezone from a datetime
# make an aware timestamp naive and keep its clock time
# Excel does not support datetimes with tzinfo
# strip the tzinfo from `dt`
# making aware datetime offset-naive
def make_naive(moment: datetime):
    naive = moment.replace(tzinfo=None)

# convert a datetime to naive UTC
# shift to UTC and then drop the tzinfo
# my database column stores UTC with no zone
def naive_utc(moment: datetime):
    naive = moment.astimezone(timezone.utc).replace(tzinfo=None)

# check if a datetime is timezone-aware
# test whether a timestamp has an offset
# is this value naive
def is_aware(moment: datetime):
    aware = moment.utcoffset() is not None

# get the current local time with its offset
# make an aware now in the system's timezone
# datetime.now() has no tzinfo
def aware_now():
    now = datetime.now().astimezone()

# get today's date in a timezone
# find the current calendar day in a named zone
# is it already tomorrow in Sydney
def today_in_zone(zone: str):
    today = datetime.now(ZoneInfo(zone)).date()

# convert a naive time between two timezones
# interpret a wall time in one zone and express it in another
# what is 9:00 New York time in London
def between_zones(moment: datetime, source: str, target: str):
    converted = moment.replace(tzinfo=ZoneInfo(source)).astimezone(ZoneInfo(target))

# get a timezone by name
# load an IANA zone with ZoneInfo
# what replaces pytz.timezone("Europe/Paris")
def load_zone(name: str):
    zone = ZoneInfo(name)

# check if a timezone name is valid
# test whether ZoneInfo knows a key
# the user's profile says "Mars/Phobos"
def is_zone(name: str):
    try:
        ZoneInfo(name)
        valid = True
    except (ZoneInfoNotFoundError, ValueError, OSError):
        valid = False

# find a timezone by city
# search the IANA zone names for a place
# what is the identifier for Buenos Aires
def search_zones(city: str):
    matches = sorted(name for name in available_timezones() if city.lower().replace(" ", "_") in name.lower())

# get the time difference between two timezones
# compute how many hours one zone is ahead of another now
# how far ahead of Chicago is Berlin
def zone_difference(zone: str, other: str):
    now = datetime.now(timezone.utc)
    hours = (now.astimezone(ZoneInfo(zone)).replace(tzinfo=None) - now.astimezone(ZoneInfo(other)).replace(tzinfo=None)) / timedelta(hours=1)

# get the local UTC offset
# read the system's seconds east of Greenwich
# how far from UTC is this computer's clock
def local_offset():
    offset_seconds = time.localtime().tm_gmtoff

# get the timezone abbreviation of a datetime
# read the short zone name with tzname
# is this moment in EST or EDT
def zone_abbreviation(moment: datetime):
    abbreviation = moment.tzname()

# add elapsed time across a DST change
# do datetime arithmetic in UTC and convert back
# adding 24 hours is off by one when the clocks change
def add_elapsed(moment: datetime, delta: timedelta):
    later = (moment.astimezone(timezone.utc) + delta).astimezone(moment.tzinfo)

# pick the second occurrence of an ambiguous time
# set fold for the repeated hour when daylight saving ends
# 01:30 happens twice that night and I mean the later one
def later_fold(moment: datetime):
    second = moment.replace(fold=1)

# get the current time in nanoseconds
# read the epoch clock as an int with time_ns
# time.time() is not precise enough for my ids
def now_nanoseconds():
    nanoseconds = time.time_ns()

# get the current unix time in whole seconds
# read the epoch timestamp as an integer
# I need a 10-digit time with no decimals
# get a unix timestamp in seconds
def now_seconds():
    timestamp = int(time.time())

# get a readable time with ctime
# turn epoch seconds into a default date string
# quickly show something like "Fri Mar 15 12:00:00 2024"
def ctime_text(timestamp: float):
    text = time.ctime(timestamp)

# start a stopwatch
# record a starting point with perf_counter
# note the time before my slow code begins
def start_timer():
    start = time.perf_counter()

# print the time elapsed since a start
# report the seconds a stopwatch has run
# show how long my script took
def print_elapsed(start: float):
    print(f"Elapsed: {time.perf_counter() - start:.3f} s")

# check if a timeout has passed
# compare the monotonic clock with a start and a limit
# has my cached value outlived its TTL
def timed_out(started: float, timeout: float):
    expired = time.monotonic() - started >= timeout

# write a timing decorator
# wrap a function to print how long each call takes
# log the duration of my function every time it runs
def timed(func: Callable):
    @functools.wraps(func)
    def wrapper(*args, **kwargs):
        start = time.perf_counter()
        try:
            return func(*args, **kwargs)
        finally:
            print(f"{func.__name__} took {time.perf_counter() - start:.3f} s")

# estimate the time remaining
# compute an ETA from progress so far
# how much longer will my loop take
def estimate_remaining(start: float, done: int, total: int):
    remaining = timedelta(seconds=round((time.perf_counter() - start) / done * (total - done)))

# sleep for milliseconds
# pause for a fraction of a second
# wait 250 ms before going on
# wait 250 ms
# pausing for less than a second
def sleep_millis(milliseconds: float):
    time.sleep(milliseconds / 1000)

# sleep until a specific time
# block until a datetime is reached
# do nothing before 03:00
def sleep_until(moment: datetime):
    time.sleep(max(0.0, moment.timestamp() - time.time()))

# run a function every n seconds without drift
# repeat a job on a fixed schedule with the monotonic clock
# my sleep loop slowly falls behind
def run_periodically(job: Callable, interval: float):
    start = time.monotonic()
    while True:
        job()
        time.sleep(interval - (time.monotonic() - start) % interval)

# show a countdown timer
# print the seconds left on one line, ticking down
# display 10, 9, 8 before starting
def countdown_timer(seconds: int):
    for remaining in range(seconds, 0, -1):
        print(f"\r{remaining:>4}", end="", flush=True)
        time.sleep(1)
    print()

# time a function with arguments
# pass parameters to timeit through a lambda
# timeit needs a callable that takes nothing but mine has inputs
def time_with_args(func: Callable, args: tuple, runs: int):
    seconds_per_call = timeit.timeit(lambda: func(*args), number=runs) / runs

# time a function with an automatic loop count
# let Timer.autorange choose how many runs to do
# I want what %timeit does, in a script
def time_auto(func: Callable):
    runs, total = timeit.Timer(func).autorange()
    seconds_per_call = total / runs

# compare the speed of several functions
# benchmark alternatives and key the timings by name
# which of my implementations is fastest
def compare_speed(funcs: list[Callable], runs: int):
    timings = {func.__name__: timeit.timeit(func, number=runs) for func in funcs}

# use the user's default locale
# activate the system's regional settings with setlocale
# my program ignores LANG and formats everything the C way
def use_system_locale():
    locale.setlocale(locale.LC_ALL, "")

# get the current locale
# read the language code and encoding in effect
# is this process set to en_US or de_DE
def current_locale():
    language, encoding = locale.getlocale()

# get the system's preferred encoding
# find which charset open() uses by default
# why are my files read as cp1252 on Windows
def preferred_encoding():
    encoding = locale.getpreferredencoding(False)

# format a date in another language
# switch LC_TIME so month and day names are localized
# I want "März" rather than "March"
def localized_date(day: date, locale_name: str):
    locale.setlocale(locale.LC_TIME, locale_name)
    text = day.strftime("%A %d %B %Y")

# format a number for the current locale
# group digits with the regional separators
# German users expect 1.234,56
def localized_number(value: float):
    text = locale.format_string("%.2f", value, grouping=True)

# parse a localized number
# convert text with regional separators using locale.atof
# read "1.234,56" according to the active language settings
def parse_localized(text: str):
    number = locale.atof(text)

# sort strings by locale rules
# collate accented words with strxfrm
# "Émile" ends up after "Zoe" in my list
def locale_sort(words: list[str]):
    ordered = sorted(words, key=locale.strxfrm)

# get the locale's decimal separator
# read number conventions from localeconv
# does this user write a comma or a point
def decimal_separator():
    separator = locale.localeconv()["decimal_point"]
