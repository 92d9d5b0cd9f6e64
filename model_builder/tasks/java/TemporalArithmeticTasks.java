import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

class TemporalArithmeticTasks {

  // add days to a LocalDateTime
  // move a date-time n days ahead keeping the time
  // same hour as the order but three days later
  void ldtPlusDays(LocalDateTime dateTime, long days) {
    LocalDateTime later = dateTime.plusDays(days);
  }

  // add weeks to a LocalDateTime
  // move a date-time forward by whole weeks
  // repeat the appointment in a fortnight at the same time
  void ldtPlusWeeks(LocalDateTime dateTime, long weeks) {
    LocalDateTime later = dateTime.plusWeeks(weeks);
  }

  // add months to a LocalDateTime
  // advance a date-time by calendar months
  // when does a 6-month plan bought at this date and time end
  void ldtPlusMonths(LocalDateTime dateTime, long months) {
    LocalDateTime later = dateTime.plusMonths(months);
  }

  // add years to a LocalDateTime
  // advance a date-time by whole years
  // the warranty runs out two years after the purchase timestamp
  void ldtPlusYears(LocalDateTime dateTime, long years) {
    LocalDateTime later = dateTime.plusYears(years);
  }

  // subtract days from a LocalDateTime
  // move a date-time n days back
  // cutoff 30 days before this date and time
  void ldtMinusDays(LocalDateTime dateTime, long days) {
    LocalDateTime earlier = dateTime.minusDays(days);
  }

  // get this time last week
  // current LocalDateTime minus one week
  // what was the date and time exactly seven days ago
  void ldtLastWeek() {
    LocalDateTime weekAgo = LocalDateTime.now().minusWeeks(1);
  }

  // subtract months from a LocalDateTime
  // move a date-time back by calendar months
  // archive whatever is three months older than this timestamp
  void ldtMinusMonths(LocalDateTime dateTime, long months) {
    LocalDateTime earlier = dateTime.minusMonths(months);
  }

  // subtract years from a LocalDateTime
  // move a date-time back by whole years
  // same day and hour last year for a comparison report
  void ldtMinusYears(LocalDateTime dateTime, long years) {
    LocalDateTime earlier = dateTime.minusYears(years);
  }

  // subtract seconds from a LocalDateTime
  // move a date-time a few seconds back
  // turn midnight into 23:59:59 of the day before
  void ldtMinusSeconds(LocalDateTime dateTime, long seconds) {
    LocalDateTime earlier = dateTime.minusSeconds(seconds);
  }

  // subtract a Duration from a LocalDateTime
  // go back from a date-time by an amount of time
  // I know when the job ended and how long it took, when did it start
  void ldtMinus(LocalDateTime end, Duration duration) {
    LocalDateTime start = end.minus(duration);
  }

  // get year, month and day from a LocalDateTime
  // split a date-time into its calendar numbers
  // pull 2024, 3 and 15 out of 2024-03-15T10:30
  void ldtParts(LocalDateTime dateTime) {
    int year = dateTime.getYear();
    int month = dateTime.getMonthValue();
    int day = dateTime.getDayOfMonth();
  }

  // get the hour of a LocalDateTime
  // hour of the day from a date-time, 0 to 23
  // bucket my events by the hour they happened in
  void ldtHour(LocalDateTime dateTime) {
    int hour = dateTime.getHour();
  }

  // get the seconds of a LocalDateTime
  // second within the minute of a date-time
  // read the 45 from 2024-03-15T10:30:45
  void ldtSecond(LocalDateTime dateTime) {
    int second = dateTime.getSecond();
  }

  // get the weekday of a LocalDateTime
  // DayOfWeek of a date-time
  // was this order timestamp on a Monday
  void ldtWeekday(LocalDateTime dateTime) {
    DayOfWeek weekday = dateTime.getDayOfWeek();
  }

  // get the Month of a LocalDateTime
  // month enum of a date-time
  // switch on JANUARY, FEBRUARY and so on for a timestamp
  void ldtMonth(LocalDateTime dateTime) {
    Month month = dateTime.getMonth();
  }

  // get the start of the month as a LocalDateTime
  // midnight on the first day of a date-time's month
  // lower bound for a month-to-date timestamp query
  void ldtMonthStart(LocalDateTime dateTime) {
    LocalDateTime start = dateTime.withDayOfMonth(1).truncatedTo(ChronoUnit.DAYS);
  }

  // get the start of the year as a LocalDateTime
  // midnight on January 1 of a date-time's year
  // lower bound for a year-to-date timestamp query
  void ldtYearStart(LocalDateTime dateTime) {
    LocalDateTime start = dateTime.withDayOfYear(1).truncatedTo(ChronoUnit.DAYS);
  }

  // change the date of a LocalDateTime
  // set the year, month and day of a date-time keeping its time
  // reschedule to another day at the same hour
  void ldtWithDate(LocalDateTime dateTime, int year, int month, int day) {
    LocalDateTime changed = dateTime.withYear(year).withMonth(month).withDayOfMonth(day);
  }

  // set the seconds of a LocalDateTime to zero
  // clear the seconds and nanos of a date-time
  // 10:30:45.123 should become 10:30 on the same day
  void ldtZeroSeconds(LocalDateTime dateTime) {
    LocalDateTime rounded = dateTime.withSecond(0).withNano(0);
  }

  // compare two LocalDateTimes
  // order of two date-times as negative, zero or positive
  // write compareTo for events by their creation date and time
  void ldtCompare(LocalDateTime first, LocalDateTime second) {
    int order = first.compareTo(second);
  }

  // check if two LocalDateTimes are equal
  // test whether two date-times have the same date and time
  // == is false for two identical LocalDateTime values
  void ldtEqual(LocalDateTime first, LocalDateTime second) {
    boolean same = first.isEqual(second);
  }

  // count the full days between two LocalDateTimes
  // whole 24-hour days from one date-time until another
  // Monday 18:00 to Wednesday 09:00 should count as 1 day
  void ldtUntil(LocalDateTime start, LocalDateTime end) {
    long days = start.until(end, ChronoUnit.DAYS);
  }

  // add hours to a LocalTime
  // move a time of day forward by hours, wrapping at midnight
  // an 8-hour shift starts at 22:00, when does it end
  void timePlusHours(LocalTime time, long hours) {
    LocalTime later = time.plusHours(hours);
  }

  // add seconds to a LocalTime
  // advance a time of day by some seconds
  // what does the clock show 90 seconds after 10:15:00
  void timePlusSeconds(LocalTime time, long seconds) {
    LocalTime later = time.plusSeconds(seconds);
  }

  // add a Duration to a LocalTime
  // end time from a start time of day and a length
  // the film starts at 20:15 and runs 1h50m
  void timePlus(LocalTime start, Duration length) {
    LocalTime end = start.plus(length);
  }

  // subtract hours from a LocalTime
  // move a time of day back by hours
  // be at the airport two hours before 14:30
  void timeMinusHours(LocalTime time, long hours) {
    LocalTime earlier = time.minusHours(hours);
  }

  // subtract minutes from a LocalTime
  // move a time of day back by minutes
  // remind me 15 minutes before 09:00
  void timeMinusMinutes(LocalTime time, long minutes) {
    LocalTime earlier = time.minusMinutes(minutes);
  }

  // change the hour of a LocalTime
  // set the hour of a time of day keeping the minutes
  // turn 09:45 into 17:45
  void timeWithHour(LocalTime time, int hour) {
    LocalTime changed = time.withHour(hour);
  }

  // change the minute of a LocalTime
  // set the minutes of a time of day keeping the hour
  // turn 09:12 into 09:30
  void timeWithMinute(LocalTime time, int minute) {
    LocalTime changed = time.withMinute(minute);
  }

  // drop the fraction of a second from a LocalTime
  // zero the nanoseconds of a time of day
  // my time prints as 10:15:30.123456 instead of 10:15:30
  void timeNoNanos(LocalTime time) {
    LocalTime whole = time.withNano(0);
  }

  // get the minutes between two LocalTimes
  // minutes from one time of day until another
  // how many minutes from 09:15 to 17:40
  void timeUntil(LocalTime start, LocalTime end) {
    long minutes = start.until(end, ChronoUnit.MINUTES);
  }

  // compare two LocalTimes
  // order of two times of day as an int
  // does 08:30 sort before or after 14:00
  void timeCompare(LocalTime first, LocalTime second) {
    int order = first.compareTo(second);
  }

  // convert a LocalTime to milliseconds
  // milliseconds since midnight of a time of day
  // store 10:15:30.250 as one number
  void timeToMillis(LocalTime time) {
    long millis = time.toNanoOfDay() / 1_000_000;
  }

  // convert milliseconds since midnight to a LocalTime
  // time of day from a millisecond count
  // the device sends 36930250 and means 10:15:30.250
  void timeFromMillis(long millis) {
    LocalTime time = LocalTime.ofNanoOfDay(millis * 1_000_000);
  }

  // convert a LocalTime to an OffsetTime
  // attach a UTC offset to a time of day
  // make 10:15 into 10:15+02:00
  void timeAtOffset(LocalTime time, ZoneOffset offset) {
    OffsetTime offsetTime = time.atOffset(offset);
  }

  // add days to a ZonedDateTime
  // same local time n days later in a time zone
  // adding 24 hours shifts my meeting when the clocks change
  void zonedPlusDays(ZonedDateTime dateTime, long days) {
    ZonedDateTime later = dateTime.plusDays(days);
  }

  // add hours to a ZonedDateTime
  // advance a zoned time by elapsed hours
  // what is the local time after a 9-hour wait across a daylight saving switch
  void zonedPlusHours(ZonedDateTime dateTime, long hours) {
    ZonedDateTime later = dateTime.plusHours(hours);
  }

  // add minutes to a ZonedDateTime
  // advance a zoned time by minutes
  // end of a 45-minute call in the organizer's time zone
  void zonedPlusMinutes(ZonedDateTime dateTime, long minutes) {
    ZonedDateTime later = dateTime.plusMinutes(minutes);
  }

  // calculate a flight's arrival time
  // add a Duration to a ZonedDateTime and show it in another zone
  // leaving Paris at 10:00 for 8 hours, what time is it in New York on landing
  void arrival(ZonedDateTime departure, Duration flightTime, ZoneId destination) {
    ZonedDateTime arrival = departure.plus(flightTime).withZoneSameInstant(destination);
  }

  // get the same zoned time next week
  // add one week to a ZonedDateTime
  // next occurrence of a weekly meeting at the same wall-clock time
  void zonedNextWeek(ZonedDateTime dateTime) {
    ZonedDateTime nextWeek = dateTime.plusWeeks(1);
  }

  // subtract days from a ZonedDateTime
  // go back n calendar days in a time zone
  // this time yesterday for a user in Tokyo
  void zonedMinusDays(ZonedDateTime dateTime, long days) {
    ZonedDateTime earlier = dateTime.minusDays(days);
  }

  // subtract hours from a ZonedDateTime
  // move a zoned time back by hours
  // check-in opens 24 hours before the local departure
  void zonedMinusHours(ZonedDateTime dateTime, long hours) {
    ZonedDateTime earlier = dateTime.minusHours(hours);
  }

  // subtract minutes from a ZonedDateTime
  // move a zoned time back by minutes
  // alert ten minutes ahead of an event in its own time zone
  void zonedMinusMinutes(ZonedDateTime dateTime, long minutes) {
    ZonedDateTime earlier = dateTime.minusMinutes(minutes);
  }

  // subtract months from a ZonedDateTime
  // go back calendar months in a time zone
  // start of a 3-month lookback in the customer's zone
  void zonedMinusMonths(ZonedDateTime dateTime, long months) {
    ZonedDateTime earlier = dateTime.minusMonths(months);
  }

  // get the hour and minute of a ZonedDateTime
  // wall-clock numbers of a zoned time
  // read 14 and 30 from 14:30 Europe/Berlin
  void zonedClock(ZonedDateTime dateTime) {
    int hour = dateTime.getHour();
    int minute = dateTime.getMinute();
  }

  // get the year of an Instant
  // calendar year of a timestamp in a time zone
  // Instant.get(YEAR) throws UnsupportedTemporalTypeException
  void instantYear(Instant instant, ZoneId zone) {
    int year = instant.atZone(zone).getYear();
  }

  // get the month and day of a ZonedDateTime
  // Month and day of the month of a zoned time
  // read MARCH and 15 from a timestamp with a zone
  void zonedMonthDay(ZonedDateTime dateTime) {
    Month month = dateTime.getMonth();
    int day = dateTime.getDayOfMonth();
  }

  // get the current weekday in a time zone
  // DayOfWeek of now as a ZonedDateTime
  // is it already Monday in Sydney
  void zonedWeekday(ZoneId zone) {
    DayOfWeek weekday = ZonedDateTime.now(zone).getDayOfWeek();
  }

  // set the time of a ZonedDateTime
  // change the hour and minute of a zoned time
  // 09:30 sharp on the same day in the same zone
  void zonedWithTime(ZonedDateTime dateTime, int hour, int minute) {
    ZonedDateTime changed = dateTime.withHour(hour).withMinute(minute).withSecond(0).withNano(0);
  }

  // get the start of the month in a time zone
  // ZonedDateTime for midnight on the first of the current month
  // when did this billing month begin for a customer in Chicago
  void zonedMonthStart(ZoneId zone) {
    ZonedDateTime start = ZonedDateTime.now(zone).withDayOfMonth(1).truncatedTo(ChronoUnit.DAYS);
  }

  // get the hours between two ZonedDateTimes
  // elapsed hours between times in different zones
  // how long from 10:00 in London to 18:00 in Dubai
  void zonedUntil(ZonedDateTime start, ZonedDateTime end) {
    long hours = start.until(end, ChronoUnit.HOURS);
  }

  // pick the earlier offset of an ambiguous time
  // first occurrence of a ZonedDateTime in a daylight saving overlap
  // 01:30 happens twice in autumn and I mean the summer-time one
  void zonedEarlier(ZonedDateTime dateTime) {
    ZonedDateTime first = dateTime.withEarlierOffsetAtOverlap();
  }

  // remove the region from a ZonedDateTime
  // keep only the fixed offset as the zone
  // get rid of the [Europe/Paris] suffix in the output
  void zonedFixed(ZonedDateTime dateTime) {
    ZonedDateTime fixed = dateTime.withFixedOffsetZone();
  }

  // check if one ZonedDateTime is before another
  // compare zoned times on the timeline
  // does 09:00 in Tokyo come earlier than 08:00 in Paris
  void zonedBefore(ZonedDateTime first, ZonedDateTime second) {
    boolean earlier = first.isBefore(second);
  }

  // create an OffsetDateTime
  // combine a date, a time and a UTC offset
  // build 2024-03-15T10:30+02:00 from its parts
  void offsetOf(LocalDate date, LocalTime time, ZoneOffset offset) {
    OffsetDateTime dateTime = OffsetDateTime.of(date, time, offset);
  }

  // convert epoch milliseconds to an OffsetDateTime
  // OffsetDateTime in UTC from a long timestamp
  // the generated API model wants an OffsetDateTime and I have millis
  void offsetFromMillis(long millis) {
    OffsetDateTime dateTime = OffsetDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
  }

  // convert an OffsetDateTime to a LocalDate
  // date part of an OffsetDateTime
  // I only want 2024-03-15 from 2024-03-15T10:30+02:00
  void offsetToDate(OffsetDateTime dateTime) {
    LocalDate date = dateTime.toLocalDate();
  }

  // convert an OffsetDateTime to a LocalTime
  // time of day of an OffsetDateTime
  // I only want 10:30 from 2024-03-15T10:30+02:00
  void offsetToTime(OffsetDateTime dateTime) {
    LocalTime time = dateTime.toLocalTime();
  }

  // drop the offset from an OffsetDateTime
  // wall-clock LocalDateTime of an OffsetDateTime without conversion
  // just cut off the +02:00 and keep the hour as written
  void offsetDrop(OffsetDateTime dateTime) {
    LocalDateTime local = dateTime.toLocalDateTime();
  }

  // convert an OffsetDateTime to a Unix timestamp
  // epoch seconds of an OffsetDateTime
  // turn 2024-03-15T10:30+02:00 into seconds since 1970
  void offsetEpoch(OffsetDateTime dateTime) {
    long seconds = dateTime.toEpochSecond();
  }

  // use an OffsetDateTime as a ZonedDateTime with its own offset
  // widen an OffsetDateTime to a ZonedDateTime without a region
  // the method takes a ZonedDateTime and I have no zone id, only +02:00
  void offsetToZoned(OffsetDateTime dateTime) {
    ZonedDateTime zoned = dateTime.toZonedDateTime();
  }

  // replace the offset of an OffsetDateTime keeping the time
  // relabel an OffsetDateTime with another UTC offset
  // the value says 10:00Z but was really 10:00+02:00
  void offsetRelabel(OffsetDateTime dateTime, ZoneOffset offset) {
    OffsetDateTime corrected = dateTime.withOffsetSameLocal(offset);
  }

  // add days to an OffsetDateTime
  // move an OffsetDateTime n days ahead
  // due date two weeks after a timestamp with an offset
  void offsetPlusDays(OffsetDateTime dateTime, long days) {
    OffsetDateTime later = dateTime.plusDays(days);
  }

  // add hours to an OffsetDateTime
  // move an OffsetDateTime forward by hours
  // the signed link should expire 12 hours after this offset timestamp
  void offsetPlusHours(OffsetDateTime dateTime, long hours) {
    OffsetDateTime later = dateTime.plusHours(hours);
  }

  // get an OffsetDateTime some minutes from now
  // current UTC OffsetDateTime plus minutes
  // set expiresAt to 15 minutes in the future, with an offset
  void offsetInMinutes(long minutes) {
    OffsetDateTime expiresAt = OffsetDateTime.now(ZoneOffset.UTC).plusMinutes(minutes);
  }

  // add a Duration to an OffsetDateTime
  // shift an OffsetDateTime by an amount of time
  // creation time with offset plus the configured time to live
  void offsetPlus(OffsetDateTime dateTime, Duration duration) {
    OffsetDateTime later = dateTime.plus(duration);
  }

  // add months to an OffsetDateTime
  // advance an OffsetDateTime by calendar months
  // next renewal for a timestamptz value
  void offsetPlusMonths(OffsetDateTime dateTime, long months) {
    OffsetDateTime later = dateTime.plusMonths(months);
  }

  // subtract days from an OffsetDateTime
  // move an OffsetDateTime n days back
  // retention cutoff for a timestamp-with-time-zone column
  void offsetMinusDays(OffsetDateTime dateTime, long days) {
    OffsetDateTime earlier = dateTime.minusDays(days);
  }

  // subtract hours from an OffsetDateTime
  // move an OffsetDateTime back by hours
  // start of the 6-hour window that ends at this offset timestamp
  void offsetMinusHours(OffsetDateTime dateTime, long hours) {
    OffsetDateTime earlier = dateTime.minusHours(hours);
  }

  // truncate an OffsetDateTime to seconds
  // remove the fraction of a second from an OffsetDateTime
  // the API rejects the nanoseconds in 10:30:15.123456+02:00
  void offsetTruncate(OffsetDateTime dateTime) {
    OffsetDateTime truncated = dateTime.truncatedTo(ChronoUnit.SECONDS);
  }

  // check if an OffsetDateTime is in the past
  // test whether an OffsetDateTime is before now
  // has this expiresAt value with an offset gone by
  void offsetPast(OffsetDateTime dateTime) {
    boolean past = dateTime.isBefore(OffsetDateTime.now());
  }

  // check if one OffsetDateTime is after another
  // test which of two OffsetDateTimes is later
  // is the remote copy newer when the two timestamps have different offsets
  void offsetAfter(OffsetDateTime first, OffsetDateTime second) {
    boolean later = first.isAfter(second);
  }

  // check if two OffsetDateTimes are the same moment
  // compare OffsetDateTimes ignoring their offsets
  // equals says 10:00Z differs from 12:00+02:00
  void offsetEqual(OffsetDateTime first, OffsetDateTime second) {
    boolean same = first.isEqual(second);
  }

  // sort OffsetDateTimes chronologically
  // order a list of OffsetDateTime values by instant
  // put timestamps from several offsets in the order they happened
  void offsetSort(List<OffsetDateTime> dateTimes) {
    dateTimes.sort(OffsetDateTime.timeLineOrder());
  }

  // get year, month and day from an OffsetDateTime
  // calendar numbers of an OffsetDateTime
  // build a year/month/day partition from a timestamp with an offset
  void offsetParts(OffsetDateTime dateTime) {
    int year = dateTime.getYear();
    int month = dateTime.getMonthValue();
    int day = dateTime.getDayOfMonth();
  }

  // get the hour and minute of an OffsetDateTime
  // clock numbers of an OffsetDateTime at its own offset
  // read 10 and 30 from 2024-03-15T10:30+02:00
  void offsetClock(OffsetDateTime dateTime) {
    int hour = dateTime.getHour();
    int minute = dateTime.getMinute();
  }

  // get the end of the day for an OffsetDateTime
  // set an OffsetDateTime to the last moment of its day
  // inclusive upper bound 23:59:59.999999999 keeping the offset
  void offsetEndOfDay(OffsetDateTime dateTime) {
    OffsetDateTime end = dateTime.with(LocalTime.MAX);
  }

  // get the minutes between two OffsetDateTimes
  // elapsed minutes from one OffsetDateTime until another
  // how long was the ticket open when both timestamps carry offsets
  void offsetUntil(OffsetDateTime start, OffsetDateTime end) {
    long minutes = start.until(end, ChronoUnit.MINUTES);
  }

  // add milliseconds to an Instant
  // move an Instant forward by millis
  // deadline 500 ms after this timestamp
  void instantPlusMillis(Instant instant, long millis) {
    Instant later = instant.plusMillis(millis);
  }

  // subtract seconds from an Instant
  // move an Instant back by seconds
  // refresh the token 60 seconds before it expires
  void instantMinusSeconds(Instant instant, long seconds) {
    Instant earlier = instant.minusSeconds(seconds);
  }

  // subtract milliseconds from an Instant
  // move an Instant back by millis
  // when did the request start if it took 250 ms
  void instantMinusMillis(Instant instant, long millis) {
    Instant earlier = instant.minusMillis(millis);
  }

  // split an Instant into seconds and nanos
  // epoch second and nanosecond part of an Instant
  // fill the two fields of a protobuf Timestamp
  void instantSplit(Instant instant) {
    long seconds = instant.getEpochSecond();
    int nanos = instant.getNano();
  }

  // compare two Instants
  // order of two timestamps as an int
  // which Instant comes first, for a comparator
  void instantCompare(Instant first, Instant second) {
    int order = first.compareTo(second);
  }

  // count the days between two Instants
  // whole days from one Instant until another
  // how many 24-hour periods separate these timestamps
  void instantUntil(Instant start, Instant end) {
    long days = start.until(end, ChronoUnit.DAYS);
  }

  // check if a date is in a leap year
  // test a LocalDate for a 366-day year
  // does the year of this date have a February 29
  void dateLeap(LocalDate date) {
    boolean leap = date.isLeapYear();
  }

  // calculate a daily rate from a yearly amount
  // divide by the length of a LocalDate's year
  // interest per day should use 366 in leap years
  void dailyRate(double yearlyAmount, LocalDate date) {
    double perDay = yearlyAmount / date.lengthOfYear();
  }

  // subtract a Period from a date
  // move a LocalDate back by years, months and days
  // last day to cancel given a notice period of P1M15D
  void dateMinus(LocalDate date, Period period) {
    LocalDate earlier = date.minus(period);
  }

  // convert a LocalDate to a Unix timestamp
  // epoch seconds of a date at midnight UTC
  // turn 2024-03-15 into 1710460800
  void dateEpoch(LocalDate date) {
    long seconds = date.toEpochSecond(LocalTime.MIDNIGHT, ZoneOffset.UTC);
  }

  // get the first day of next year
  // January 1 after a given LocalDate
  // when does the annual allowance reset
  void nextYearStart(LocalDate date) {
    LocalDate start = date.with(TemporalAdjusters.firstDayOfNextYear());
  }

  // move a ZonedDateTime to the first of its month
  // adjust a zoned time to day one keeping the time
  // same hour and zone but at the beginning of the month
  void firstOfMonth(ZonedDateTime dateTime) {
    ZonedDateTime first = dateTime.with(TemporalAdjusters.firstDayOfMonth());
  }

  // get the start of the week for a locale
  // first day of a date's week with WeekFields
  // weeks begin on Sunday in the US but Monday in France
  void weekStart(LocalDate date, Locale locale) {
    LocalDate start = date.with(WeekFields.of(locale).dayOfWeek(), 1);
  }

  // get the week and its year for a locale
  // week-based year and week number with WeekFields
  // December 31 is in week 1, so which year does it belong to in the US
  void weekAndYear(LocalDate date, Locale locale) {
    WeekFields fields = WeekFields.of(locale);
    int year = date.get(fields.weekBasedYear());
    int week = date.get(fields.weekOfWeekBasedYear());
  }

  // check if a Duration is positive
  // test that a Duration is longer than zero
  // is there any time left on the timeout
  void durationPositive(Duration duration) {
    boolean positive = duration.isPositive();
  }

  // split a Duration into seconds and nanos
  // whole seconds and nanosecond remainder of a Duration
  // fill a timespec from a length of time
  void durationSplit(Duration duration) {
    long seconds = duration.getSeconds();
    int nanos = duration.getNano();
  }

  // add hours to a Duration
  // lengthen a Duration by some hours
  // put two hours of overtime on the worked time
  void durationPlusHours(Duration duration, long hours) {
    Duration longer = duration.plusHours(hours);
  }

  // add random jitter to a Duration
  // lengthen a Duration by a random number of milliseconds
  // all my clients retry at exactly the same moment
  void durationJitter(Duration delay, long maxJitterMillis) {
    Duration jittered = delay.plusMillis(java.util.concurrent.ThreadLocalRandom.current().nextLong(maxJitterMillis + 1));
  }

  // subtract minutes from a Duration
  // shorten a Duration by some minutes
  // take the 30-minute lunch break off the time worked
  void durationMinusMinutes(Duration duration, long minutes) {
    Duration shorter = duration.minusMinutes(minutes);
  }

  // subtract seconds from a Duration
  // shorten a Duration by some seconds
  // tick my countdown down by one second
  void durationMinusSeconds(Duration duration, long seconds) {
    Duration shorter = duration.minusSeconds(seconds);
  }

  // negate a Duration
  // flip the sign of a Duration
  // turn PT5M into PT-5M
  void durationNegate(Duration duration) {
    Duration negated = duration.negated();
  }

  // drop the fraction of a second from a Duration
  // zero the nanoseconds of a Duration
  // PT12.3456S should print as PT12S
  void durationNoNanos(Duration duration) {
    Duration whole = duration.withNanos(0);
  }

  // format a Duration with milliseconds
  // show a Duration as mm:ss.SSS
  // display a lap time like 01:23.456
  void durationLap(Duration duration) {
    String text = String.format("%02d:%02d.%03d", duration.toMinutes(), duration.toSecondsPart(), duration.toMillisPart());
  }

  // format a Duration as days and hours
  // show the day and hour parts of a Duration
  // display an uptime like 3d 4h
  void durationDays(Duration duration) {
    String text = duration.toDaysPart() + "d " + duration.toHoursPart() + "h";
  }

  // create a Period of months
  // Period for a number of calendar months
  // Duration has no ofMonths
  void periodMonths(int months) {
    Period period = Period.ofMonths(months);
  }

  // create a Period of years
  // Period for a number of calendar years
  // represent a 5-year contract term
  void periodYears(int years) {
    Period period = Period.ofYears(years);
  }

  // create a Period of weeks
  // Period of seven days times n
  // represent a two-week sprint
  void periodWeeks(int weeks) {
    Period period = Period.ofWeeks(weeks);
  }

  // add two Periods
  // sum of two Period values with months carried into years
  // total experience from 1 year 8 months and 2 years 7 months
  void periodPlus(Period first, Period second) {
    Period total = first.plus(second).normalized();
  }

  // multiply a Period
  // scale a Period by a whole number
  // total length of 4 billing cycles of P3M
  void periodTimes(Period period, int times) {
    Period total = period.multipliedBy(times);
  }

  // check if a Period is zero
  // test for an empty Period
  // are the years, months and days all 0
  void periodZero(Period period) {
    boolean zero = period.isZero();
  }

  // check if a Period is negative
  // test whether any part of a Period is below zero
  // were the start and end dates of my Period swapped
  void periodNegative(Period period) {
    boolean negative = period.isNegative();
  }

  // get the year and month numbers of a YearMonth
  // split a YearMonth into two ints
  // read 2024 and 3 from 2024-03
  void yearMonthParts(YearMonth yearMonth) {
    int year = yearMonth.getYear();
    int month = yearMonth.getMonthValue();
  }

  // get the month name of a YearMonth
  // localized name of the Month in a YearMonth
  // show "March" for 2024-03
  void yearMonthName(YearMonth yearMonth, Locale locale) {
    String name = yearMonth.getMonth().getDisplayName(TextStyle.FULL_STANDALONE, locale);
  }

  // get the same month of the previous year
  // subtract a year from a YearMonth
  // year-over-year comparison of 2024-03 needs 2023-03
  void yearMonthLastYear(YearMonth yearMonth) {
    YearMonth previous = yearMonth.minusYears(1);
  }

  // add years to a YearMonth
  // advance a YearMonth by whole years
  // a card issued in 2024-03 expires four years later
  void yearMonthPlusYears(YearMonth yearMonth, long years) {
    YearMonth later = yearMonth.plusYears(years);
  }

  // count the months between two YearMonths
  // distance from one YearMonth until another
  // how many months from 2023-11 to 2024-03
  void yearMonthUntil(YearMonth start, YearMonth end) {
    long months = start.until(end, ChronoUnit.MONTHS);
  }

  // compare two YearMonths
  // order of two YearMonth values as an int
  // does 2023-12 sort before 2024-01
  void yearMonthCompare(YearMonth first, YearMonth second) {
    int order = first.compareTo(second);
  }

  // parse a string to a Year
  // read a four-digit year as a java.time.Year
  // the path parameter "2024" should become a year object
  void yearParse(String text) {
    Year year = Year.parse(text);
  }

  // get last year
  // previous calendar Year as a number
  // which year do I file the tax return for
  void lastYear() {
    int lastYear = Year.now().minusYears(1).getValue();
  }

  // get next year
  // following calendar Year as a number
  // which year is the upcoming budget for
  void nextYear() {
    int nextYear = Year.now().plusYears(1).getValue();
  }

  // list the twelve months of a year
  // every YearMonth of a given Year
  // I need 2024-01 through 2024-12 for a chart axis
  void monthsOfYear(Year year) {
    List<YearMonth> months = new ArrayList<>();
    for (Month month : Month.values()) {
      months.add(year.atMonth(month));
    }
  }

  // check if a year is in the future
  // test whether a Year is after the current one
  // reject a birth year that has not happened yet
  void yearFuture(Year year) {
    boolean future = year.isAfter(Year.now());
  }

  // get the length of a Month in a given year
  // days in a Month enum, allowing for leap years
  // does FEBRUARY have 28 or 29 days in 2024
  void monthLength(Month month, int year) {
    int days = month.length(Year.isLeap(year));
  }

  // get the next Month
  // following Month constant, wrapping around the year
  // after DECEMBER should come JANUARY
  void monthNext(Month month) {
    Month next = month.plus(1);
  }

  // get the previous Month
  // preceding Month constant, wrapping around the year
  // before JANUARY should come DECEMBER
  void monthPrevious(Month month) {
    Month previous = month.minus(1);
  }

  // get the first month of a quarter
  // Month that opens the quarter of another Month
  // MAY should map to APRIL and NOVEMBER to OCTOBER
  void quarterMonth(Month month) {
    Month first = month.firstMonthOfQuarter();
  }

  // list all days of the week
  // every DayOfWeek from Monday to Sunday
  // fill a dropdown with the seven weekdays
  void weekdays() {
    List<DayOfWeek> days = List.of(DayOfWeek.values());
  }

  // get the previous DayOfWeek
  // weekday before a given one, wrapping around
  // the day before MONDAY should be SUNDAY
  void weekdayPrevious(DayOfWeek day) {
    DayOfWeek previous = day.minus(1);
  }

  // parse a MonthDay
  // read a yearly recurring date from MM-dd text
  // the holiday is stored as "12-25" with no year
  void monthDayParse(String text) {
    MonthDay monthDay = MonthDay.parse(text, DateTimeFormatter.ofPattern("MM-dd"));
  }

  // format a MonthDay
  // show a MonthDay with the month name
  // my birthday prints as --03-15 instead of March 15
  void monthDayFormat(MonthDay monthDay, Locale locale) {
    String text = monthDay.format(DateTimeFormatter.ofPattern("MMMM d", locale));
  }

  // check if a date is in a season regardless of the year
  // test a date against a MonthDay range within one year
  // is this day between June 1 and August 31 of any year
  void inSeason(LocalDate date, MonthDay start, MonthDay end) {
    MonthDay day = MonthDay.from(date);
    boolean inSeason = !day.isBefore(start) && !day.isAfter(end);
  }

  // create a ZoneOffset from hours
  // fixed UTC offset of whole hours
  // I need UTC+8 as an object
  void offsetHours(int hours) {
    ZoneOffset offset = ZoneOffset.ofHours(hours);
  }

  // convert a ZoneOffset to a string
  // id text of a ZoneOffset
  // get "+05:30" or "Z" out of an offset
  void offsetId(ZoneOffset offset) {
    String id = offset.getId();
  }

  // convert a ZoneOffset to a ZoneId with a UTC prefix
  // named fixed ZoneId for an offset
  // I want the zone to read UTC+02:00
  void zoneOfOffset(ZoneOffset offset) {
    ZoneId zone = ZoneId.ofOffset("UTC", offset);
  }

  // check if a ZoneId is UTC
  // normalize a ZoneId before comparing it with ZoneOffset.UTC
  // "UTC", "Etc/UTC" and "Z" are not equal to each other
  void zoneIsUtc(ZoneId zone) {
    boolean utc = zone.normalized().equals(ZoneOffset.UTC);
  }

  // get the daylight saving amount of a zone
  // how far ZoneRules shift the clock at an instant
  // is summer time there one hour or thirty minutes ahead
  void dstAmount(ZoneId zone, Instant instant) {
    Duration shift = zone.getRules().getDaylightSavings(instant);
  }

  // find the last daylight saving change
  // previous offset transition of a ZoneId
  // when did the clocks last move in this zone
  void lastTransition(ZoneId zone) {
    java.time.zone.ZoneOffsetTransition transition = zone.getRules().previousTransition(Instant.now());
  }

  // get the system Clock in the default zone
  // real Clock to inject in production
  // my service takes a Clock, what do I pass outside of tests
  void clockDefault() {
    Clock clock = Clock.systemDefaultZone();
  }

  // create a Clock for a time zone
  // system Clock that uses a given ZoneId
  // every now() in my service should be in Berlin time
  void clockZone(ZoneId zone) {
    Clock clock = Clock.system(zone);
  }

  // get epoch milliseconds from a Clock
  // read a Clock as a long
  // a mockable replacement for System.currentTimeMillis
  void clockMillis(Clock clock) {
    long millis = clock.millis();
  }

  // check an expiry against a Clock
  // compare a deadline with the Clock's instant
  // make my token expiry test independent of the real time
  void clockExpired(Clock clock, Instant expiresAt) {
    boolean expired = clock.instant().isAfter(expiresAt);
  }

  // create a Clock with millisecond precision
  // Clock that ticks in whole milliseconds
  // now() has microseconds that the database cuts off
  void clockTick(ZoneId zone) {
    Clock clock = Clock.tickMillis(zone);
  }

  // parse a ChronoUnit from a string
  // look up a ChronoUnit by name
  // the setting says "days" and I need the java.time unit
  void chronoParse(String name) {
    ChronoUnit unit = ChronoUnit.valueOf(name.toUpperCase(Locale.ROOT));
  }

  // convert a ChronoUnit to a Duration
  // estimated length of one ChronoUnit
  // Duration.of(1, WEEKS) throws because the unit is estimated
  void chronoDuration(ChronoUnit unit) {
    Duration length = unit.getDuration();
  }

  // accept several date patterns in one formatter
  // combine optional formats with DateTimeFormatterBuilder
  // one parser for both 2024-03-15 and 15/03/2024
  void optionalFormats(DateTimeFormatter first, DateTimeFormatter second) {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder().appendOptional(first).appendOptional(second).toFormatter();
  }

  // build a formatter with an optional offset
  // DateTimeFormatterBuilder for ISO date-times that may end in an offset
  // some of my inputs end in +02:00 and others have nothing
  void optionalOffset() {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder()
        .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
        .optionalStart()
        .appendOffsetId()
        .optionalEnd()
        .toFormatter();
  }

  // build a formatter for ISO dates with a space instead of T
  // join the ISO date and time formats with a literal in DateTimeFormatterBuilder
  // parse "2024-03-15 10:30" whether or not seconds follow
  void spaceIso() {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder()
        .append(DateTimeFormatter.ISO_LOCAL_DATE)
        .appendLiteral(' ')
        .append(DateTimeFormatter.ISO_LOCAL_TIME)
        .toFormatter();
  }

  // use custom month names in a DateTimeFormatter
  // map month numbers to my own text with DateTimeFormatterBuilder
  // the feed writes months in a spelling that no locale has
  void customMonths(Map<Long, String> monthNames) {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder()
        .appendValue(ChronoField.DAY_OF_MONTH)
        .appendLiteral(' ')
        .appendText(ChronoField.MONTH_OF_YEAR, monthNames)
        .appendLiteral(' ')
        .appendValue(ChronoField.YEAR, 4)
        .toFormatter();
  }

  // append a formatted date to a StringBuilder
  // write DateTimeFormatter output straight into a buffer
  // put the timestamp in my log line without a temporary string
  void formatTo(DateTimeFormatter formatter, LocalDateTime dateTime, StringBuilder builder) {
    formatter.formatTo(dateTime, builder);
  }

  // change the time stored in a Date
  // overwrite a java.util.Date with epoch milliseconds
  // reuse one Date object for another moment
  void dateSetTime(Date date, long millis) {
    date.setTime(millis);
  }

  // compare two Calendars
  // order of two Calendar values as an int
  // which of these Calendar objects sorts first
  void calendarCompare(Calendar first, Calendar second) {
    int order = first.compareTo(second);
  }

  // check if one Calendar is after another
  // test whether a Calendar is later than a second one
  // is the end Calendar really past the start
  void calendarAfter(Calendar first, Calendar second) {
    boolean later = first.after(second);
  }

  // reset all fields of a Calendar
  // clear a Calendar before setting a date
  // my Calendar keeps the current hour and milliseconds after set
  void calendarClear(Calendar calendar) {
    calendar.clear();
  }

  // set the time zone of a Calendar
  // switch a Calendar to a TimeZone by id
  // my Calendar should report its hours in America/New_York
  void calendarZone(Calendar calendar, String zoneId) {
    calendar.setTimeZone(TimeZone.getTimeZone(zoneId));
  }

  // get the week year of a Calendar
  // year that a Calendar's week number belongs to
  // Calendar says week 1 on December 30 but YEAR is still the old one
  void calendarWeekYear(Calendar calendar) {
    int weekYear = calendar.getWeekYear();
  }

  // set a Calendar from a week number
  // move a Calendar to the Monday of a given week
  // which date is week 12 of 2024 with the old API
  void calendarWeekDate(Calendar calendar, int weekYear, int week) {
    calendar.setWeekDate(weekYear, week, Calendar.MONDAY);
  }

  // add days to a GregorianCalendar
  // shift a GregorianCalendar by a number of days
  // move my GregorianCalendar 10 days ahead across the month end
  void gregorianAdd(GregorianCalendar calendar, int days) {
    calendar.add(Calendar.DAY_OF_MONTH, days);
  }

  // get the id of a TimeZone
  // region name of a java.util.TimeZone
  // I want the string "Europe/Paris" from my TimeZone
  void timeZoneId(TimeZone timeZone) {
    String id = timeZone.getID();
  }

  // check if two TimeZones are equivalent
  // compare TimeZone rules ignoring the ids
  // are US/Eastern and America/New_York the same zone
  void sameRules(TimeZone first, TimeZone second) {
    boolean equivalent = first.hasSameRules(second);
  }
}
