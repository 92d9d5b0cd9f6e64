import calendar
import colorsys
import itertools
import math
import random
import re
import statistics
import string
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from zoneinfo import ZoneInfo

# format a number with Indian digit grouping
# put the commas at lakhs and crores
# indian number format
# write `amount` 12345678 as "1,23,45,678"
def indian_grouping(number: int):
    text = re.sub(r"(\d)(?=(?:\d\d)*\d{3}$)", r"\1,", str(number))

# format a number in engineering notation
# keep the exponent a multiple of three
# engineering format exponent
# write `value` 47000.0 as "47E+3"
def engineering(number: float):
    text = Decimal(str(number)).normalize().to_eng_string()

# format a value with an SI prefix
# show small and large quantities as milli, micro or kilo
# metric prefix format
# write `current` 0.0047 with unit "A" as "4.7 mA"
def si_prefix(value: float, unit: str):
    power = max(-4, min(4, math.floor(math.log10(abs(value)) / 3))) if value else 0
    prefix = ["p", "n", "µ", "m", "", "k", "M", "G", "T"][power + 4]
    text = f"{value / 1000 ** power:.3g} {prefix}{unit}"

# format a number as a LaTeX power of ten
# I want "times 10 to the" in a label instead of e+05
# latex scientific notation
# typeset `value` with 2 decimals in the mantissa
def latex_scientific(number: float, digits: int):
    mantissa, exponent = f"{number:.{digits}e}".split("e")
    text = rf"${mantissa} \times 10^{{{int(exponent)}}}$"

# format a value with its uncertainty
# round a measurement to match its error bar
# plus minus format
# write `mean` 3.14159 and `error` 0.023 as "3.142 ± 0.023"
def with_uncertainty(value: float, error: float):
    digits = max(1 - math.floor(math.log10(error)), 0)
    text = f"{value:.{digits}f} ± {error:.{digits}f}"

# format a float without the leading zero
# report a correlation as .45 in APA style
# drop zero before decimal point
# write `r` with 2 decimals and no "0" in front
def no_leading_zero(number: float, digits: int):
    text = re.sub(r"^(-?)0\.", r"\1.", f"{number:.{digits}f}")

# avoid negative zero when formatting
# tiny negative values print as -0.00
# remove minus zero
# format `delta` to 2 places without a sign on zero
def no_negative_zero(number: float, digits: int):
    text = format(number, f"z.{digits}f")

# show a float as an int when it is whole
# print 5 instead of 5.0 but keep 5.5
# drop .0 from float
# write `quantity` without ".0"
def whole_or_float(number: float):
    text = str(int(number)) if number.is_integer() else str(number)

# show the exact value stored in a float
# why is 0.1 + 0.2 not 0.3
# float full precision digits
# print all the digits that `x` really holds
def exact_float(number: float):
    print(Decimal.from_float(number))

# align numbers on the decimal point
# make a column of amounts line up
# right align floats column
# pad `prices` to one width with 2 decimals
def align_decimals(numbers: list[float], digits: int):
    texts = [f"{number:,.{digits}f}" for number in numbers]
    width = max(map(len, texts))
    aligned = [text.rjust(width) for text in texts]

# round percentages so they add up to 100
# my rounded shares total 99 or 101
# largest remainder rounding
# turn `votes` into whole percents summing to 100
def percents_to_hundred(counts: list[int]):
    total = sum(counts)
    percents = [count * 100 // total for count in counts]
    by_remainder = sorted(range(len(counts)), key=lambda i: counts[i] * 100 % total, reverse=True)
    for i in by_remainder[:100 - sum(percents)]:
        percents[i] += 1

# round up to a number of decimals
# ceiling to the next cent
# ceil two decimal places
# round `fee` upward at 2 digits
def ceil_decimals(number: float, digits: int):
    rounded = math.ceil(Decimal(str(number)).scaleb(digits)) / 10 ** digits

# round away from zero
# -2.1 should become -3 and 2.1 should become 3
# round outward magnitude
# push `offset` to the next whole number further from 0
def round_outward(number: float):
    rounded = int(math.copysign(math.ceil(abs(number)), number))

# round up to a nice axis number
# pick the next 1, 2 or 5 times a power of ten
# nice number rounding
# turn `peak` 3700 into 5000
def nice_number(number: float):
    scale = 10 ** math.floor(math.log10(number))
    nice = next(step * scale for step in (1, 2, 5, 10) if step * scale >= number)

# split an integer into nearly equal parts
# share out a count so the pieces differ by at most one
# distribute number evenly
# divide 10 among 3 as [4, 3, 3] from `total`
def split_integer(total: int, parts: int):
    base, extra = divmod(total, parts)
    shares = [base + 1] * extra + [base] * (parts - extra)

# generate random integers with a fixed sum
# break a total into random positive pieces
# random partition of number
# split 100 into 5 random amounts for `shares`
def random_partition(total: int, parts: int):
    cuts = sorted(random.sample(range(1, total), parts - 1))
    amounts = [end - start for start, end in itertools.pairwise([0, *cuts, total])]

# map a number from one range to another
# like Arduino's map, limited to the output range
# rescale value clamp
# convert `reading` from 0-1023 to 0-100
def remap(value: float, in_low: float, in_high: float, out_low: float, out_high: float):
    fraction = min(max((value - in_low) / (in_high - in_low), 0.0), 1.0)
    mapped = out_low + fraction * (out_high - out_low)

# get the first digit of a number
# which numeral does this integer start with
# leading digit
# take 4 from `n` 4821
def first_digit(number: int):
    digit = int(str(abs(number))[0])

# spell out a number below a thousand
# write an integer in English words
# number to words
# turn `n` 342 into "three hundred forty-two"
def number_words(number: int):
    ones = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
    tens = "twenty thirty forty fifty sixty seventy eighty ninety".split()
    hundreds, rest = divmod(number, 100)
    words = ones[rest] if rest < 20 else tens[rest // 10 - 2] + (f"-{ones[rest % 10]}" if rest % 10 else "")
    if hundreds:
        words = f"{ones[hundreds]} hundred" + (f" {words}" if rest else "")

# encode an integer as base62
# make a short alphanumeric code from a database id
# url shortener id
# write `row_id` using 0-9, a-z and A-Z
def to_base62(number: int):
    alphabet = string.digits + string.ascii_letters
    code = "" if number else "0"
    while number:
        number, remainder = divmod(number, 62)
        code = alphabet[remainder] + code

# decode a base62 string
# get the numeric id back from a short link code
# base62 to int
# read `slug` "1z" as a number
def from_base62(code: str):
    alphabet = string.digits + string.ascii_letters
    number = 0
    for char in code:
        number = number * 62 + alphabet.index(char)

# reverse the bits of an integer
# mirror a byte so the lowest bit becomes the highest
# bit reversal
# flip the order of the 8 bits of `value`
def reverse_bits(number: int, width: int):
    mirrored = int(format(number, f"0{width}b")[::-1], 2)

# list the positions of the set bits
# which flags are on in this mask
# bitmask to indices
# turn `mask` 0b1010 into [1, 3]
def set_bit_positions(mask: int):
    positions = [i for i in range(mask.bit_length()) if mask >> i & 1]

# split a 16-bit value into high and low bytes
# get the MSB and LSB of a register
# high byte low byte
# separate `word` 0x1234 into 0x12 and 0x34
def high_low_bytes(value: int):
    high, low = divmod(value & 0xFFFF, 256)

# parse degrees, minutes and seconds
# convert a GPS coordinate string to a decimal number
# dms to decimal degrees
# read `latitude` like 40°26'46"N as a float
def parse_dms(text: str):
    degrees, minutes, seconds = map(float, re.findall(r"\d+(?:\.\d+)?", text))
    sign = -1 if text.strip().endswith(("S", "W")) else 1
    decimal_degrees = sign * (degrees + minutes / 60 + seconds / 3600)

# convert a bearing to a compass direction
# name the wind direction from its angle
# degrees to cardinal
# turn `heading` 135 into "SE"
def compass_point(degrees: float):
    direction = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][round(degrees / 45) % 8]

# compute the bearing between two coordinates
# which way do I head from one GPS point to another
# initial azimuth lat lon
# get the compass angle from `lat1`, `lon1` to `lat2`, `lon2`
def bearing(lat1: float, lon1: float, lat2: float, lon2: float):
    start, end, delta = map(math.radians, (lat1, lat2, lon2 - lon1))
    east = math.sin(delta) * math.cos(end)
    north = math.cos(start) * math.sin(end) - math.sin(start) * math.cos(end) * math.cos(delta)
    degrees = math.degrees(math.atan2(east, north)) % 360

# blend two RGB colors
# find the shade part of the way between two others
# interpolate color
# mix `red` and `blue` at 0.25
def blend_colors(first: tuple[int, int, int], second: tuple[int, int, int], fraction: float):
    mixed = tuple(round(a + (b - a) * fraction) for a, b in zip(first, second))

# generate n distinct colors
# evenly spaced hues as hex codes for my categories
# rainbow palette hex
# make 8 different colors for `palette`
def distinct_colors(count: int):
    shades = [colorsys.hsv_to_rgb(i / count, 0.7, 0.9) for i in range(count)]
    colors = ["#" + bytes(round(channel * 255) for channel in shade).hex() for shade in shades]

# choose black or white text for a background
# which label color stays readable on this fill
# contrast text color
# pick the font color for `background` "#336699"
def readable_text_color(background: str):
    red, green, blue = bytes.fromhex(background.lstrip("#"))
    color = "black" if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else "white"

# convert a float to the nearest sixteenth
# show a decimal measurement as a ruler fraction
# decimal to fractional inches
# express `length` 0.31 in steps of 1/16
def ruler_fraction(number: float, denominator: int):
    fraction = Fraction(round(number * denominator), denominator)

# format a date without leading zeros
# %-d fails on Windows and I want 3/7/2024
# strftime no zero padding portable
# write `day` as month/day/year with single digits allowed
def unpadded_date(day: date):
    text = f"{day.month}/{day.day}/{day.year}"

# format a date with an ordinal day
# write "March 3rd, 2024" with st, nd, rd or th
# date suffix th
# show `due` with the day as "21st"
def ordinal_date(day: date):
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    text = f"{day:%B} {day.day}{suffix}, {day.year}"

# parse a date with an ordinal suffix
# strptime chokes on the "st" in "1st March 2024"
# parse 2nd 3rd date
# read `text` "22nd June 2023" as a date
def parse_ordinal_date(text: str):
    day = datetime.strptime(re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", text), "%d %B %Y").date()

# parse a relative time like "3 days ago"
# turn a scraped age label into a real timestamp
# time ago to datetime
# convert `posted` "5 hours ago" to a datetime
def parse_ago(text: str):
    amount, unit = text.split()[:2]
    moment = datetime.now() - timedelta(**{unit.removesuffix("s") + "s": int(amount)})

# parse an ISO 8601 duration
# the API gives video lengths like PT1H2M30S
# PT duration to timedelta
# read `length` "P1DT4H" as a timedelta
def parse_iso_duration(text: str):
    match = re.fullmatch(r"P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?", text)
    if match is None:
        raise ValueError(f"not a duration: {text}")
    days, hours, minutes, seconds = map(float, match.groups("0"))
    duration = timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)

# parse a .NET JSON date
# the service returns "/Date(1700000000000)/"
# microsoft json date to datetime
# convert `raw` from the /Date(...)/ form to UTC
def parse_dotnet_date(text: str):
    moment = datetime.fromtimestamp(int(re.findall(r"-?\d+", text)[0]) / 1000, UTC)

# convert .NET ticks to a datetime
# a C# program stored the time as an 18-digit number
# csharp ticks datetime
# read `ticks` 638000000000000000 as a date and time
def from_ticks(ticks: int):
    moment = datetime(1, 1, 1) + timedelta(microseconds=ticks // 10)

# convert a negative timestamp to a datetime
# fromtimestamp raises OSError for dates before 1970 on Windows
# pre epoch timestamp
# turn `seconds` -86400 into a UTC datetime
def before_epoch(seconds: float):
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)

# convert a timestamp that may be seconds or milliseconds
# "year 55000 is out of range" for some of my epoch values
# detect epoch unit
# read `ts` whether it has 10 or 13 digits
def flexible_timestamp(timestamp: float):
    moment = datetime.fromtimestamp(timestamp / 1000 if timestamp > 1e11 else timestamp, UTC)

# convert a datetime to an Excel serial number
# get the day count that a spreadsheet uses for a date
# datetime to excel float
# express `moment` as days since 1899-12-30
def to_excel_serial(moment: datetime):
    serial = (moment - datetime(1899, 12, 30)) / timedelta(days=1)

# convert a datetime to a Julian date
# astronomers' continuous day number for a moment
# julian day number
# get the JD of the aware datetime `observed`
def julian_date(moment: datetime):
    julian = moment.timestamp() / 86400 + 2440587.5

# convert a date to a decimal year
# express the middle of 2020 as 2020.5
# fractional year
# turn `day` into a float number of years
def decimal_year(day: date):
    year = day.year + (day.timetuple().tm_yday - 1) / (366 if calendar.isleap(day.year) else 365)

# convert decimal hours to hours and minutes
# my timesheet says 7.75 and I want 7:45
# float hours to hh:mm
# format `worked` 1.5 as "1:30"
def decimal_hours_text(hours: float):
    whole, minutes = divmod(round(hours * 60), 60)
    text = f"{whole}:{minutes:02d}"

# convert HH:MM to decimal hours
# payroll needs 8:15 as 8.25
# time string to float hours
# read `shift` "7:45" as 7.75
def to_decimal_hours(text: str):
    hours, minutes = map(int, text.split(":"))
    total = hours + minutes / 60

# add up a list of time strings
# total the track lengths given as minutes and seconds
# sum mm:ss durations
# sum `laps` ["3:20", "4:05"] into a timedelta
def sum_time_strings(durations: list[str]):
    total = timedelta()
    for duration in durations:
        minutes, seconds = map(int, duration.split(":"))
        total += timedelta(minutes=minutes, seconds=seconds)

# format seconds as a subtitle timestamp
# SRT files need hours, minutes, seconds and a comma before the milliseconds
# srt time format
# write `offset` 75.5 as "00:01:15,500"
def subtitle_time(seconds: float):
    whole, millis = divmod(round(seconds * 1000), 1000)
    text = f"{whole // 3600:02d}:{whole // 60 % 60:02d}:{whole % 60:02d},{millis:03d}"

# format a negative timedelta
# I get "-1 day, 23:00:00" instead of -1:00:00
# timedelta minus sign
# show `difference` with a leading "-" when below zero
def signed_timedelta(delta: timedelta):
    text = f"-{-delta}" if delta < timedelta(0) else str(delta)

# round a timedelta to whole seconds
# get rid of the microseconds when printing a duration
# timedelta drop microseconds
# trim `elapsed` so it shows as 0:01:05
def round_timedelta(delta: timedelta):
    rounded = timedelta(seconds=round(delta.total_seconds()))

# round a datetime up to the next interval
# when does the next quarter-hour slot begin
# ceil datetime
# move the naive `now` forward to a multiple of 15 minutes
def ceil_datetime(moment: datetime, minutes: int):
    rounded = moment + (datetime.min - moment) % timedelta(minutes=minutes)

# get the length of a shift that crosses midnight
# 22:00 to 06:00 comes out negative
# overnight time difference
# compute the duration from `clock_in` "22:00" to `clock_out` "06:00"
def overnight_duration(start: str, end: str):
    duration = (datetime.strptime(end, "%H:%M") - datetime.strptime(start, "%H:%M")) % timedelta(days=1)

# get the start and end of a local day in UTC
# which UTC range do I query for a user's calendar date
# day boundaries timezone
# convert midnight to midnight of `day` in "Asia/Tokyo" to UTC
def utc_day_bounds(day: date, zone: str):
    midnight = datetime.combine(day, time.min, ZoneInfo(zone))
    start, end = midnight.astimezone(UTC), (midnight + timedelta(days=1)).astimezone(UTC)

# find the days when the clocks change
# on which dates does daylight saving start and end
# dst transition dates
# list the offset changes of "Europe/Paris" in 2025 as `switches`
def dst_dates(zone: str, year: int):
    noons = [datetime(year, 1, 1, 12, tzinfo=ZoneInfo(zone)) + timedelta(days=i) for i in range(365)]
    changes = [after.date() for before, after in itertools.pairwise(noons) if before.utcoffset() != after.utcoffset()]

# show one moment in several timezones
# world clock for a meeting time
# multiple time zones display
# print `meeting` for ["Europe/London", "Asia/Tokyo"]
def world_clock(moment: datetime, zones: list[str]):
    for zone in zones:
        print(zone, moment.astimezone(ZoneInfo(zone)).strftime("%a %H:%M"))

# find the date closest to a given date
# which entry is nearest in time, before or after
# nearest date in list
# pick from `releases` the one closest to `target`
def closest_date(days: list[date], target: date):
    closest = min(days, key=lambda day: abs(day.toordinal() - target.toordinal()))

# get the latest of several date strings
# max gives the wrong answer on dates stored as text
# most recent date string
# find the newest in `dates` written as "%d/%m/%Y"
def latest_date_string(texts: list[str], pattern: str):
    latest = max(texts, key=lambda text: datetime.strptime(text, pattern))

# get the days between two date strings
# subtract dates that I only have as text
# date string difference
# count the days from `check_in` to `check_out` in "%Y-%m-%d"
def days_between_strings(start: str, end: str, pattern: str):
    days = (datetime.strptime(end, pattern) - datetime.strptime(start, pattern)).days

# sort month names in calendar order
# April comes before January when I sort alphabetically
# sort months chronologically
# order `months` from "January" to "December"
def sort_months(names: list[str]):
    ordered = sorted(names, key=list(calendar.month_name).index)

# convert a weekday name to its number
# which index is "Friday" when Monday is zero
# day name to int
# look up `name` "tuesday" as 1
def weekday_number(name: str):
    number = list(calendar.day_name).index(name.capitalize())

# find the longest streak of consecutive days
# how many days in a row did the user log in
# date streak count
# get the best run of back-to-back dates in `logins`
def longest_day_streak(days: list[date]):
    ordinals = sorted({day.toordinal() for day in days})
    streak = max(Counter(ordinal - i for i, ordinal in enumerate(ordinals)).values(), default=0)

# group dates by week
# bucket days under the Monday they belong to
# weekly buckets dates
# collect `dates` per week starting on Monday
def group_by_week(days: list[date]):
    weeks = defaultdict(list)
    for day in days:
        weeks[day - timedelta(days=day.weekday())].append(day)

# get the average time between events
# how far apart are my timestamps typically
# mean interval datetimes
# compute the mean gap in seconds of `arrivals`
def mean_interval(moments: list[datetime]):
    seconds = statistics.fmean((later - earlier).total_seconds() for earlier, later in itertools.pairwise(sorted(moments)))

# move a weekend date to the next Monday
# a deadline on Saturday or Sunday should roll forward
# roll to weekday
# shift `due` off the weekend
def roll_forward(day: date):
    while day.weekday() >= 5:
        day += timedelta(days=1)

# get the last working day of a month
# payday is the final Monday-to-Friday date
# last business day month
# find the last weekday of month 8 in `year`
def last_working_day(year: int, month: int):
    last = date(year, month, calendar.monthrange(year, month)[1])
    last -= timedelta(days=max(last.weekday() - 4, 0))

# get the last day of a quarter
# when does the current three-month period close
# quarter end date
# find the end of the quarter containing `day`
def quarter_end(day: date):
    month = (day.month + 2) // 3 * 3
    end = date(day.year, month, calendar.monthrange(day.year, month)[1])

# get the fiscal year of a date
# our financial year does not begin in January
# financial year from date
# name the year in which `day`'s fiscal year ends, starting in month 10
def fiscal_year(day: date, start_month: int):
    year = day.year + 1 if 1 < start_month <= day.month else day.year

# get the season of a date
# is this day in winter, spring, summer or autumn
# month to season
# name the northern meteorological season of `day`
def season(day: date):
    name = ("winter", "spring", "summer", "autumn")[day.month % 12 // 3]

# get last week's start and end dates
# the previous Monday to Sunday for a weekly report
# previous week range
# set `start` and `end` to the last full week
def last_week():
    today = date.today()
    start = today - timedelta(days=today.weekday() + 7)
    end = start + timedelta(days=6)

# list the last n months
# year-month labels going back from today
# past 12 months list
# get "YYYY-MM" for the latest 6 months as `labels`
def recent_months(count: int):
    today = date.today()
    current = today.year * 12 + today.month - 1
    months = [f"{index // 12}-{index % 12 + 1:02d}" for index in range(current - count + 1, current + 1)]

# label a date as today or yesterday
# show friendly day names in a chat list
# humanize date today tomorrow
# describe `sent` as "Today", "Yesterday" or its ISO date
def friendly_day(day: date):
    label = {0: "Today", -1: "Yesterday", 1: "Tomorrow"}.get((day - date.today()).days, day.isoformat())

# parse a two-digit year as a past date
# a birth year of 65 is read as 2065
# strptime %y century
# read `dob` with "%d/%m/%y" and never land in the future
def past_two_digit_year(text: str, pattern: str):
    parsed = datetime.strptime(text, pattern)
    if parsed > datetime.now():
        parsed = parsed.replace(year=parsed.year - 100)

# get the date from a filename
# my reports are named like sales_20240131.csv
# parse date in file name
# read the 8-digit date in `filename`
def date_in_filename(filename: str):
    match = re.search(r"\d{8}", filename)
    day = datetime.strptime(match[0], "%Y%m%d").date() if match else None

# get how far along a period is
# what fraction of the time between two dates has passed
# percent elapsed dates
# compute the progress from `start` to `deadline` as of now
def period_progress(start: datetime, end: datetime):
    fraction = (datetime.now(start.tzinfo) - start) / (end - start)
