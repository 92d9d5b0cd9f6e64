import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.time.zone.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class InstantDurationZoneTasks {

  // get the current time of day
  // LocalTime for now, without a date
  // what does the clock say
  void timeNow() {
    LocalTime now = LocalTime.now();
  }

  // get the current time without fractions of a second
  // LocalTime now truncated to seconds
  // I want 14:30:15 and not 14:30:15.123456
  void timeNowSeconds() {
    LocalTime now = LocalTime.now().truncatedTo(ChronoUnit.SECONDS);
  }

  // get the current date and time in UTC
  // OffsetDateTime for now at offset zero
  // what time is it in GMT regardless of the server's zone
  void utcNow() {
    OffsetDateTime now = OffsetDateTime.now(ZoneOffset.UTC);
  }

  // get the current date and time with the system zone
  // ZonedDateTime for now
  // I need the present moment including which time zone this machine is in
  void zonedNow() {
    ZonedDateTime now = ZonedDateTime.now();
  }

  // create a LocalDateTime from numbers
  // build a date-time from year, month, day, hour and minute
  // represent 15 March 2024 at 14:30
  void dateTimeOf(int year, int month, int day, int hour, int minute) {
    LocalDateTime dateTime = LocalDateTime.of(year, month, day, hour, minute);
  }

  // create a ZonedDateTime
  // combine a date, a time and a ZoneId
  // represent 9:00 on a given day in New York
  void zonedOf(LocalDate date, LocalTime time, ZoneId zone) {
    ZonedDateTime dateTime = ZonedDateTime.of(date, time, zone);
  }

  // get today at a specific time
  // LocalDateTime for the current day at an hour and minute
  // I need 17:00 this afternoon
  void todayAt(int hour, int minute) {
    LocalDateTime dateTime = LocalDate.now().atTime(hour, minute);
  }

  // get the time part of a date-time
  // convert a LocalDateTime to a LocalTime
  // drop the date and keep 14:30
  void timePart(LocalDateTime dateTime) {
    LocalTime time = dateTime.toLocalTime();
  }

  // get hour, minute and second from a time
  // split a LocalTime into its fields
  // I need 14, 30 and 15 as separate ints
  void timeFields(LocalTime time) {
    int hour = time.getHour();
    int minute = time.getMinute();
    int second = time.getSecond();
  }

  // get the milliseconds of a date-time
  // millisecond-of-second field of a LocalDateTime
  // there is getNano but no getMillis
  void millisField(LocalDateTime dateTime) {
    int millis = dateTime.get(ChronoField.MILLI_OF_SECOND);
  }

  // get the minutes since midnight
  // minute of the day for a LocalTime
  // 01:30 should give 90
  void minuteOfDay(LocalTime time) {
    int minutes = time.get(ChronoField.MINUTE_OF_DAY);
  }

  // convert seconds since midnight to a time
  // LocalTime from a second of the day
  // 3661 should become 01:01:01
  void ofSecondOfDay(long seconds) {
    LocalTime time = LocalTime.ofSecondOfDay(seconds);
  }

  // check if a time is AM or PM
  // test whether a LocalTime is before noon
  // should I say good morning
  void morning(LocalTime time) {
    boolean morning = time.isBefore(LocalTime.NOON);
  }

  // check if the current time is between two times
  // test whether now is within opening hours
  // is it between 9:00 and 17:00 at the moment
  void withinHours(LocalTime start, LocalTime end) {
    LocalTime now = LocalTime.now();
    boolean within = !now.isBefore(start) && now.isBefore(end);
  }

  // check if a time is in a range that crosses midnight
  // overnight window test for a LocalTime
  // quiet hours from 22:00 to 06:00 never match my check
  void overnight(LocalTime time, LocalTime start, LocalTime end) {
    boolean within = start.isAfter(end) ? !time.isBefore(start) || time.isBefore(end) : !time.isBefore(start) && time.isBefore(end);
  }

  // add minutes to a time
  // move a LocalTime forward
  // when does a 45-minute lesson starting at 10:30 end
  void plusMinutes(LocalTime time, int minutes) {
    LocalTime later = time.plusMinutes(minutes);
  }

  // subtract hours from a date-time
  // move a LocalDateTime back by some hours
  // check-in opens 24 hours before departure
  void minusHours(LocalDateTime dateTime, int hours) {
    LocalDateTime earlier = dateTime.minusHours(hours);
  }

  // subtract minutes from the current time
  // LocalDateTime a few minutes ago
  // I want the records of the last 15 minutes
  void minutesAgo(int minutes) {
    LocalDateTime since = LocalDateTime.now().minusMinutes(minutes);
  }

  // remove the nanoseconds from a date-time
  // zero the fraction of a second of a LocalDateTime
  // my timestamp no longer matches after the database drops its fraction
  void withoutNanos(LocalDateTime dateTime) {
    LocalDateTime whole = dateTime.withNano(0);
  }

  // round a time down to 15 minutes
  // floor a LocalDateTime to the quarter hour
  // 10:38 belongs in the 10:30 bucket
  void floorQuarter(LocalDateTime dateTime) {
    LocalDateTime floored = dateTime.truncatedTo(ChronoUnit.HOURS).plusMinutes(dateTime.getMinute() / 15 * 15);
  }

  // round a time to the nearest minute
  // round the seconds of a LocalDateTime half up
  // 10:15:40 should become 10:16
  void roundMinute(LocalDateTime dateTime) {
    LocalDateTime rounded = dateTime.plusSeconds(30).truncatedTo(ChronoUnit.MINUTES);
  }

  // get the start of the next hour
  // upcoming full hour after a LocalDateTime
  // at 10:20 my job should next run at 11:00
  void nextHour(LocalDateTime dateTime) {
    LocalDateTime next = dateTime.truncatedTo(ChronoUnit.HOURS).plusHours(1);
  }

  // get the next occurrence of a time of day
  // today or tomorrow at a LocalTime, whichever is still ahead
  // when will my 07:00 alarm ring next
  void nextOccurrence(LocalTime time, ZoneId zone) {
    ZonedDateTime now = ZonedDateTime.now(zone);
    ZonedDateTime today = now.toLocalDate().atTime(time).atZone(zone);
    ZonedDateTime next = today.isAfter(now) ? today : now.toLocalDate().plusDays(1).atTime(time).atZone(zone);
  }

  // generate time slots
  // LocalDateTimes at a fixed interval between start and end
  // offer appointments every 30 minutes from nine to five
  void slots(LocalDateTime start, LocalDateTime end, Duration step) {
    List<LocalDateTime> slots = Stream.iterate(start, slot -> slot.isBefore(end), slot -> slot.plus(step)).collect(Collectors.toList());
  }

  // check if two date-times are on the same day
  // compare LocalDateTimes ignoring the time
  // were both messages sent on one date
  void sameDay(LocalDateTime first, LocalDateTime second) {
    boolean sameDay = first.toLocalDate().isEqual(second.toLocalDate());
  }

  // get the hours between two date-times
  // whole hours from one LocalDateTime to another
  // how many hours was the car parked
  void hoursBetween(LocalDateTime start, LocalDateTime end) {
    long hours = ChronoUnit.HOURS.between(start, end);
  }

  // get the seconds between two instants
  // difference of two timestamps in whole seconds
  // how many seconds passed from request to response
  void secondsBetween(Instant start, Instant end) {
    long seconds = ChronoUnit.SECONDS.between(start, end);
  }

  // get the duration between two times
  // Duration from one Instant to another
  // how long did it take from start to finish
  void between(Instant start, Instant end) {
    Duration duration = Duration.between(start, end);
  }

  // get the duration between two times across midnight
  // length of an overnight span of LocalTimes
  // my shift from 22:00 to 06:00 comes out negative
  void shiftLength(LocalTime start, LocalTime end) {
    Duration difference = Duration.between(start, end);
    Duration length = difference.isNegative() ? difference.plusDays(1) : difference;
  }

  // convert a LocalDateTime to an Instant
  // pin a wall-clock date-time to a moment using a zone
  // which point on the timeline is 14:30 in Berlin
  void toInstant(LocalDateTime dateTime, ZoneId zone) {
    Instant instant = dateTime.atZone(zone).toInstant();
  }

  // convert an Instant to a LocalDateTime
  // wall-clock date and time of a moment in the system zone
  // show this UTC timestamp in local time
  void toLocal(Instant instant) {
    LocalDateTime dateTime = LocalDateTime.ofInstant(instant, ZoneId.systemDefault());
  }

  // convert an Instant to a ZonedDateTime
  // view a moment in a time zone
  // Instant has no getHour or getYear
  void toZoned(Instant instant, ZoneId zone) {
    ZonedDateTime dateTime = ZonedDateTime.ofInstant(instant, zone);
  }

  // convert an Instant to a LocalTime
  // time of day of a moment in a zone
  // what did the clock show in Paris at this timestamp
  void toTime(Instant instant, ZoneId zone) {
    LocalTime time = LocalTime.ofInstant(instant, zone);
  }

  // convert a LocalDateTime to a ZonedDateTime
  // attach a time zone to a date-time
  // say that this 14:30 is meant as London time
  void attachZone(LocalDateTime dateTime, ZoneId zone) {
    ZonedDateTime zoned = dateTime.atZone(zone);
  }

  // convert a LocalDateTime to an OffsetDateTime
  // add the system zone's UTC offset to a date-time
  // my entity has LocalDateTime but the API wants +02:00 on the end
  void attachOffset(LocalDateTime dateTime) {
    OffsetDateTime offsetDateTime = dateTime.atZone(ZoneId.systemDefault()).toOffsetDateTime();
  }

  // convert a ZonedDateTime to a LocalDateTime
  // strip the time zone from a date-time
  // keep the wall-clock reading and forget where it was
  void stripZone(ZonedDateTime zoned) {
    LocalDateTime dateTime = zoned.toLocalDateTime();
  }

  // convert a ZonedDateTime to an Instant
  // absolute moment of a date-time with a zone
  // store my zoned value as a UTC timestamp
  void zonedToInstant(ZonedDateTime zoned) {
    Instant instant = zoned.toInstant();
  }

  // convert a ZonedDateTime to an OffsetDateTime
  // replace the region of a date-time with its fixed offset
  // JDBC does not accept ZonedDateTime
  void zonedToOffset(ZonedDateTime zoned) {
    OffsetDateTime dateTime = zoned.toOffsetDateTime();
  }

  // convert an OffsetDateTime to a ZonedDateTime
  // view an offset timestamp in a region's time zone
  // what is 10:00+02:00 in Chicago
  void offsetToZoned(OffsetDateTime dateTime, ZoneId zone) {
    ZonedDateTime zoned = dateTime.atZoneSameInstant(zone);
  }

  // convert an OffsetDateTime to UTC
  // normalize a timestamp to offset zero
  // 10:00+02:00 should become 08:00Z
  void offsetToUtc(OffsetDateTime dateTime) {
    OffsetDateTime utc = dateTime.withOffsetSameInstant(ZoneOffset.UTC);
  }

  // convert an OffsetDateTime to a LocalDateTime
  // local wall-clock time for a timestamp with an offset
  // toLocalDateTime just cuts off the offset without shifting the hours
  void offsetToLocal(OffsetDateTime dateTime) {
    LocalDateTime local = dateTime.atZoneSameInstant(ZoneId.systemDefault()).toLocalDateTime();
  }

  // convert UTC to local time
  // shift a LocalDateTime stored in UTC into a user's zone
  // the database time is GMT and appears hours off on screen
  void utcToLocal(LocalDateTime utc, ZoneId zone) {
    LocalDateTime local = utc.atOffset(ZoneOffset.UTC).atZoneSameInstant(zone).toLocalDateTime();
  }

  // change the time zone without changing the time
  // keep the clock reading of a ZonedDateTime but swap its zone
  // 9:00 was tagged as UTC by mistake and is really 9:00 in Madrid
  void sameLocal(ZonedDateTime dateTime, ZoneId zone) {
    ZonedDateTime corrected = dateTime.withZoneSameLocal(zone);
  }

  // convert an Instant to epoch milliseconds
  // long millisecond value of a timestamp
  // JavaScript wants my Instant as a number
  void toMillis(Instant instant) {
    long millis = instant.toEpochMilli();
  }

  // convert epoch milliseconds to an Instant
  // Instant from a long millisecond timestamp
  // turn the result of currentTimeMillis into a java.time object
  void fromMillis(long millis) {
    Instant instant = Instant.ofEpochMilli(millis);
  }

  // convert epoch seconds to an Instant
  // Instant from a ten-digit Unix time
  // the token's exp claim shows up as a date in 1970
  void fromSeconds(long seconds) {
    Instant instant = Instant.ofEpochSecond(seconds);
  }

  // convert a LocalDateTime to a Unix timestamp
  // epoch seconds of a date-time taken as UTC
  // the API expects seconds since 1970 for my LocalDateTime
  void localToSeconds(LocalDateTime dateTime) {
    long seconds = dateTime.toEpochSecond(ZoneOffset.UTC);
  }

  // convert a Unix timestamp to a LocalDateTime in UTC
  // date-time from epoch seconds at offset zero
  // what GMT date and time is 1700000000
  void secondsToLocal(long seconds) {
    LocalDateTime dateTime = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
  }

  // convert a ZonedDateTime to epoch milliseconds
  // long timestamp of a date-time with a zone
  // ZonedDateTime has no getTime or getMillis
  void zonedToMillis(ZonedDateTime dateTime) {
    long millis = dateTime.toInstant().toEpochMilli();
  }

  // get the current time in microseconds
  // epoch microseconds for now
  // milliseconds are not precise enough for my trace timestamps
  void microsNow() {
    long micros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
  }

  // convert epoch nanoseconds to an Instant
  // Instant from a 19-digit timestamp
  // InfluxDB gives me nanoseconds since 1970
  void fromNanos(long nanos) {
    Instant instant = Instant.EPOCH.plusNanos(nanos);
  }

  // add seconds to an Instant
  // move a timestamp forward by some seconds
  // compute the expiry from the issue time and expires_in
  void plusSeconds(Instant instant, long seconds) {
    Instant later = instant.plusSeconds(seconds);
  }

  // subtract days from an Instant
  // timestamp a number of 24-hour days earlier
  // Instant has no minusDays
  void instantMinusDays(Instant instant, long days) {
    Instant earlier = instant.minus(days, ChronoUnit.DAYS);
  }

  // add months to an Instant
  // calendar arithmetic on a timestamp through a zone
  // UnsupportedTemporalTypeException: Unsupported unit: Months
  void instantPlusMonths(Instant instant, long months, ZoneId zone) {
    Instant later = instant.atZone(zone).plusMonths(months).toInstant();
  }

  // truncate an Instant to milliseconds
  // drop the microseconds and nanoseconds of a timestamp
  // the other system accepts only three fraction digits
  void truncateMillis(Instant instant) {
    Instant truncated = instant.truncatedTo(ChronoUnit.MILLIS);
  }

  // check if a timestamp is older than a duration
  // test whether an Instant's time to live has run out
  // was this cache entry created more than ten minutes ago
  void stale(Instant timestamp, Duration maxAge) {
    boolean stale = timestamp.plus(maxAge).isBefore(Instant.now());
  }

  // check if two instants are close to each other
  // compare timestamps with a tolerance
  // a difference of under a second should count as equal
  void close(Instant first, Instant second, Duration tolerance) {
    boolean close = Duration.between(first, second).abs().compareTo(tolerance) <= 0;
  }

  // check if two ZonedDateTimes are the same moment
  // compare date-times from different zones by instant
  // equals is false for 12:00 UTC and 13:00 in Paris
  void sameMoment(ZonedDateTime first, ZonedDateTime second) {
    boolean same = first.isEqual(second);
  }

  // get the time remaining until a deadline
  // Duration from now to an Instant, never negative
  // how much is left on my countdown
  void remaining(Instant deadline) {
    Instant now = Instant.now();
    Duration remaining = now.isBefore(deadline) ? Duration.between(now, deadline) : Duration.ZERO;
  }

  // create a Duration of seconds
  // time span from a number of seconds
  // the timeout parameter wants a Duration and I have 30
  void ofSeconds(long seconds) {
    Duration duration = Duration.ofSeconds(seconds);
  }

  // convert milliseconds to a Duration
  // time span from a millisecond count
  // wrap my elapsed 1500 ms in a java.time amount
  void ofMillis(long millis) {
    Duration duration = Duration.ofMillis(millis);
  }

  // create a Duration from hours and minutes
  // time span made of two parts
  // represent 2 h 45 min
  void ofHoursMinutes(long hours, long minutes) {
    Duration duration = Duration.ofHours(hours).plusMinutes(minutes);
  }

  // create a Duration from an amount and a TimeUnit
  // convert a legacy timeout pair to java.time
  // I was given 5 and TimeUnit.MINUTES but need a Duration
  void ofTimeUnit(long amount, TimeUnit unit) {
    Duration duration = Duration.of(amount, unit.toChronoUnit());
  }

  // convert a Duration to milliseconds
  // total length of a time span in ms
  // the old API takes its timeout as a long
  void durationMillis(Duration duration) {
    long millis = duration.toMillis();
  }

  // convert a Duration to seconds
  // total whole seconds of a time span
  // I need my Duration as a max-age number
  void durationSeconds(Duration duration) {
    long seconds = duration.toSeconds();
  }

  // convert a Duration to minutes
  // total whole minutes of a time span
  // PT1H30M should give 90
  void durationMinutes(Duration duration) {
    long minutes = duration.toMinutes();
  }

  // convert a Duration to decimal hours
  // time span as a fractional number of hours
  // 1 h 30 min should be billed as 1.5
  void decimalHours(Duration duration) {
    double hours = duration.toMillis() / 3_600_000.0;
  }

  // convert decimal hours to a Duration
  // time span from a fractional hour count
  // the timesheet says 7.75 and I want 7 h 45 min
  void fromDecimalHours(double hours) {
    Duration duration = Duration.ofSeconds(Math.round(hours * 3600));
  }

  // split a Duration into days, hours, minutes and seconds
  // get the individual parts of a time span
  // my countdown has a separate box for each unit
  void parts(Duration duration) {
    long days = duration.toDays();
    int hours = duration.toHoursPart();
    int minutes = duration.toMinutesPart();
    int seconds = duration.toSecondsPart();
  }

  // compare two durations
  // check if one Duration is longer than another
  // did the call take more time than the limit allows
  void longer(Duration duration, Duration limit) {
    boolean longer = duration.compareTo(limit) > 0;
  }

  // check if a Duration is zero or negative
  // test that a time span has no positive length
  // has my remaining time run out
  void notPositive(Duration duration) {
    boolean elapsed = duration.isZero() || duration.isNegative();
  }

  // subtract one duration from another
  // difference of two time spans
  // working time minus the lunch break
  void minus(Duration total, Duration part) {
    Duration rest = total.minus(part);
  }

  // divide a Duration by a number
  // split a time span into equal shares
  // what is the average lap given the total time and the lap count
  void divide(Duration total, long count) {
    Duration each = total.dividedBy(count);
  }

  // get a ZoneId by name
  // look up a time zone from its IANA id
  // I have the string "Europe/Paris" and need a zone
  void zoneOf(String name) {
    ZoneId zone = ZoneId.of(name);
  }

  // check if a time zone id is valid
  // test a string against the known region ids
  // does "Mars/Olympus" exist as a zone
  void validZone(String name) {
    boolean valid = ZoneId.getAvailableZoneIds().contains(name);
  }

  // get a ZoneId from an abbreviation
  // resolve a three-letter zone code with SHORT_IDS
  // ZoneId.of("PST") throws Unknown time-zone ID
  void shortZone(String abbreviation) {
    ZoneId zone = ZoneId.of(abbreviation, ZoneId.SHORT_IDS);
  }

  // get the time zone of a ZonedDateTime
  // read the zone id that a date-time carries
  // is this value in Asia/Tokyo or somewhere else
  void zoneOfDateTime(ZonedDateTime dateTime) {
    String zoneId = dateTime.getZone().getId();
  }

  // get the localized name of a ZoneId
  // readable label for a time zone
  // show "Central European Time" instead of Europe/Berlin
  void zoneName(ZoneId zone, Locale locale) {
    String name = zone.getDisplayName(TextStyle.FULL, locale);
  }

  // create a UTC offset from hours and minutes
  // build a fixed ZoneOffset
  // I need GMT+5:30
  void offsetOf(int hours, int minutes) {
    ZoneOffset offset = ZoneOffset.ofHoursMinutes(hours, minutes);
  }

  // parse a UTC offset
  // ZoneOffset from a string
  // the client sent "+02:00"
  void parseOffset(String text) {
    ZoneOffset offset = ZoneOffset.of(text);
  }

  // convert a JavaScript timezone offset to a ZoneOffset
  // fixed offset from minutes behind UTC
  // the browser's getTimezoneOffset returned -120
  void browserOffset(int minutes) {
    ZoneOffset offset = ZoneOffset.ofTotalSeconds(-minutes * 60);
  }

  // get the local UTC offset in minutes
  // how far the system zone currently is from GMT
  // I need 120 when this machine is at +02:00
  void offsetMinutes() {
    int minutes = OffsetDateTime.now().getOffset().getTotalSeconds() / 60;
  }

  // get the time difference between two zones
  // current gap between the offsets of two ZoneIds
  // how many hours is Sydney ahead of London
  void zoneGap(ZoneId from, ZoneId to) {
    Instant now = Instant.now();
    Duration difference = Duration.ofSeconds(now.atZone(to).getOffset().getTotalSeconds() - now.atZone(from).getOffset().getTotalSeconds());
  }

  // get the standard offset of a time zone
  // UTC offset of a ZoneId without daylight saving
  // what is New York's winter offset even in July
  void standardOffset(ZoneId zone) {
    ZoneOffset offset = zone.getRules().getStandardOffset(Instant.now());
  }

  // find the time zones with a given offset
  // list the zone ids currently at a ZoneOffset
  // which places are at +09:00 right now
  void zonesAt(ZoneOffset offset) {
    Instant now = Instant.now();
    List<String> zones = ZoneId.getAvailableZoneIds().stream().filter(id -> ZoneId.of(id).getRules().getOffset(now).equals(offset)).sorted().collect(Collectors.toList());
  }

  // check if a local time falls in a daylight saving gap
  // detect a LocalDateTime that does not exist in a zone
  // was 02:30 skipped when the clocks went forward
  void inGap(LocalDateTime dateTime, ZoneId zone) {
    boolean skipped = zone.getRules().getValidOffsets(dateTime).isEmpty();
  }

  // pick the later offset of an ambiguous time
  // resolve a daylight saving overlap to its second occurrence
  // 01:30 happens twice when the clocks go back and I mean the second one
  void laterOffset(ZonedDateTime dateTime) {
    ZonedDateTime later = dateTime.withLaterOffsetAtOverlap();
  }

  // get the instants that bound a day in a time zone
  // half-open UTC range for a LocalDate
  // query all rows created on the user's calendar day
  void dayBounds(LocalDate date, ZoneId zone) {
    Instant start = date.atStartOfDay(zone).toInstant();
    Instant end = date.plusDays(1).atStartOfDay(zone).toInstant();
  }

  // create a time with an offset
  // combine a LocalTime and a ZoneOffset into an OffsetTime
  // represent 10:15+01:00 without any date
  void offsetTime(LocalTime time, ZoneOffset offset) {
    OffsetTime offsetTime = OffsetTime.of(time, offset);
  }

  // get the system UTC clock
  // real Clock to inject in production
  // which Clock do I pass when I am not in a test
  void systemClock() {
    Clock clock = Clock.systemUTC();
  }

  // shift a Clock by a duration
  // clock that runs ahead of or behind another
  // pretend in my test that two hours have passed
  void offsetClock(Clock clock, Duration shift) {
    Clock shifted = Clock.offset(clock, shift);
  }

  // get the current Instant from a Clock
  // read now through an injected clock
  // Instant.now() cannot be mocked in my tests
  void clockInstant(Clock clock) {
    Instant now = Instant.now(clock);
  }

  // measure how long a task takes as a Duration
  // time a Runnable with the monotonic clock
  // I want a stopwatch around this piece of code
  void time(Runnable task) {
    long start = System.nanoTime();
    task.run();
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
  }

  // measure execution time with currentTimeMillis
  // wall-clock milliseconds before and after a task
  // quick and simple way to see how many ms my method needs
  void timeMillis(Runnable task) {
    long start = System.currentTimeMillis();
    task.run();
    long elapsedMillis = System.currentTimeMillis() - start;
  }

  // get the elapsed seconds since a nanoTime reading
  // fractional seconds from a System.nanoTime start
  // I want "took 1.234 s" from my start marker
  void elapsedSeconds(long startNanos) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
  }

  // repeat a task for a fixed amount of time
  // loop until a Duration has elapsed
  // keep doing this for ten seconds and then stop
  void loopFor(Duration duration, Runnable task) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < duration.toNanos()) {
      task.run();
    }
  }

  // estimate the remaining time of a job
  // ETA from elapsed time and progress
  // 200 of 1000 items are done, how much longer will it take
  void eta(Instant start, long done, long total) {
    Duration remaining = Duration.between(start, Instant.now()).multipliedBy(total - done).dividedBy(Math.max(1, done));
  }

  // convert nanoseconds to milliseconds
  // scale a nanoTime difference to ms with TimeUnit
  // my measurement is 1500000000 and I want 1500
  void nanosToMillis(long nanos) {
    long millis = TimeUnit.NANOSECONDS.toMillis(nanos);
  }

  // convert milliseconds to seconds
  // whole seconds from a ms count with TimeUnit
  // 90000 ms is how many seconds
  void millisToSeconds(long millis) {
    long seconds = TimeUnit.MILLISECONDS.toSeconds(millis);
  }

  // convert seconds to milliseconds
  // ms value of a number of seconds with TimeUnit
  // the setting is in seconds but setTimeout wants millis
  void secondsToMillis(long seconds) {
    long millis = TimeUnit.SECONDS.toMillis(seconds);
  }

  // convert minutes to milliseconds
  // ms value of a number of minutes with TimeUnit
  // something more readable than 5 * 60 * 1000
  void minutesToMillis(long minutes) {
    long millis = TimeUnit.MINUTES.toMillis(minutes);
  }

  // convert days to milliseconds
  // ms value of a number of days with TimeUnit
  // 30 * 24 * 60 * 60 * 1000 overflows to a negative int
  void daysToMillis(long days) {
    long millis = TimeUnit.DAYS.toMillis(days);
  }

  // convert milliseconds to hours
  // whole hours in a ms count with TimeUnit
  // 7200000 ms of uptime should read 2
  void millisToHours(long millis) {
    long hours = TimeUnit.MILLISECONDS.toHours(millis);
  }

  // convert between time units
  // change an amount from one TimeUnit to another
  // both the source and the target unit are only known at runtime
  void convert(long amount, TimeUnit from, TimeUnit to) {
    long converted = to.convert(amount, from);
  }

  // check if a date-time is in the future
  // compare a LocalDateTime with now
  // is the appointment still ahead of us
  void upcoming(LocalDateTime dateTime) {
    boolean upcoming = dateTime.isAfter(LocalDateTime.now());
  }

  // check if a date-time is between two others
  // half-open range test for a LocalDateTime
  // does this moment fall inside the booking
  void within(LocalDateTime dateTime, LocalDateTime start, LocalDateTime end) {
    boolean within = !dateTime.isBefore(start) && dateTime.isBefore(end);
  }

  // set a date-time to midnight
  // reset the time of a LocalDateTime to 00:00
  // keep the day but clear hours, minutes and seconds
  void midnight(LocalDateTime dateTime) {
    LocalDateTime midnight = dateTime.with(LocalTime.MIDNIGHT);
  }

  // get the start of today in epoch milliseconds
  // timestamp of the most recent local midnight
  // I need a long for 00:00 this morning
  void todayMillis() {
    long millis = LocalDate.now().atStartOfDay(ZoneId.systemDefault()).toInstant().toEpochMilli();
  }

  // convert epoch milliseconds to a ZonedDateTime
  // date-time in a zone from a long timestamp
  // what local time is 1700000000000 in Singapore
  void millisToZoned(long millis, ZoneId zone) {
    ZonedDateTime dateTime = Instant.ofEpochMilli(millis).atZone(zone);
  }

  // convert an Instant to epoch seconds
  // Unix time of a timestamp
  // the header needs my Instant as whole seconds since 1970
  void instantSeconds(Instant instant) {
    long seconds = instant.getEpochSecond();
  }

  // convert a fractional Unix timestamp to an Instant
  // Instant from epoch seconds with decimals
  // Python sent me 1700000000.123
  void fractionalSeconds(double seconds) {
    Instant instant = Instant.ofEpochMilli(Math.round(seconds * 1000));
  }

  // convert .NET ticks to an Instant
  // timestamp from 100-nanosecond units since year 1
  // C# gave me a UTC DateTime as 638000000000000000
  void fromTicks(long ticks) {
    Instant instant = Instant.parse("0001-01-01T00:00:00Z").plusSeconds(ticks / 10_000_000).plusNanos(ticks % 10_000_000 * 100);
  }

  // get the midpoint between two instants
  // timestamp halfway through an interval
  // when is the middle of the event
  void midpoint(Instant start, Instant end) {
    Instant middle = start.plus(Duration.between(start, end).dividedBy(2));
  }

  // round an Instant down to an interval
  // align a timestamp to fixed-size buckets
  // group my metrics into five-minute windows
  void bucket(Instant instant, Duration interval) {
    Instant start = Instant.ofEpochMilli(Math.floorDiv(instant.toEpochMilli(), interval.toMillis()) * interval.toMillis());
  }

  // create a Duration of minutes
  // time span from a number of minutes
  // the session should last a quarter of an hour
  void ofMinutes(long minutes) {
    Duration duration = Duration.ofMinutes(minutes);
  }

  // create a Duration of days
  // time span of whole 24-hour days
  // keep the cookie for one week
  void ofDays(long days) {
    Duration duration = Duration.ofDays(days);
  }

  // get the absolute value of a Duration
  // make a negative time span positive
  // I do not know which of my two times came first
  void absolute(Duration duration) {
    Duration length = duration.abs();
  }

  // average a list of durations
  // mean of several time spans
  // what is the typical response time among my measurements
  void averageDuration(List<Duration> durations) {
    Duration average = Duration.ofNanos(Math.round(durations.stream().mapToLong(Duration::toNanos).average().orElse(0)));
  }

  // convert a Duration to a TimeUnit amount
  // express a time span as a long in a given unit
  // the old method takes a value and a TimeUnit but I have a Duration
  void inUnit(Duration duration, TimeUnit unit) {
    long amount = unit.convert(duration);
  }

  // convert milliseconds to days
  // whole days in a ms count with TimeUnit
  // 172800000 ms should read 2
  void millisToDays(long millis) {
    long days = TimeUnit.MILLISECONDS.toDays(millis);
  }

  // convert minutes to hours and minutes
  // split a minute total into two parts
  // a 135-minute film lasts 2 h 15 min
  void splitMinutes(long totalMinutes) {
    long hours = TimeUnit.MINUTES.toHours(totalMinutes);
    long minutes = totalMinutes % 60;
  }
}
