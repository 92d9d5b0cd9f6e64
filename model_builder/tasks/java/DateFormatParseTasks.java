import java.text.*;
import java.time.*;
import java.time.chrono.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.stream.*;

class DateFormatParseTasks {

  // create a DateTimeFormatter
  // reusable thread-safe date formatter from a pattern
  // what replaces SimpleDateFormat in java.time
  void formatter(String pattern) {
    DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern);
  }

  // convert a LocalDate to a string
  // format a date as yyyy-MM-dd
  // I need 2024-03-15 as text
  // LocalDate as yyyy-MM-dd text
  // Stringifying a LocalDate
  void isoDate(LocalDate date) {
    String text = date.format(DateTimeFormatter.ISO_LOCAL_DATE);
  }

  // convert a LocalDateTime to a string
  // format a date-time as yyyy-MM-dd HH:mm:ss
  // get rid of the T in the middle of my timestamp
  // Formatting LocalDateTime with DateTimeFormatter
  // LocalDateTime as text without the T
  void dateTimeText(LocalDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss"));
  }

  // format a LocalDateTime as ISO 8601
  // ISO local date-time text that always includes seconds
  // toString leaves out the seconds when they are zero
  void isoDateTime(LocalDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
  }

  // format a date as yyyyMMdd
  // compact LocalDate text without separators
  // I need 20240315 for a folder name
  void basicDate(LocalDate date) {
    String text = date.format(DateTimeFormatter.BASIC_ISO_DATE);
  }

  // format a date as MM/dd/yyyy
  // American month-first text for a LocalDate
  // US users expect 03/15/2024
  // American month/day/year date text
  // Displaying a LocalDate like 12/31/2024
  void usDate(LocalDate date) {
    String text = date.format(DateTimeFormatter.ofPattern("MM/dd/yyyy"));
  }

  // format a date with the month name
  // spell out a LocalDate in English
  // I want "March 5, 2024"
  void longDate(LocalDate date) {
    String text = date.format(DateTimeFormatter.ofPattern("MMMM d, yyyy", Locale.ENGLISH));
  }

  // format a date with the weekday
  // full localized LocalDate text including the day name
  // show "Friday, March 15, 2024" in the user's language
  void fullDate(LocalDate date, Locale locale) {
    String text = date.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL).withLocale(locale));
  }

  // format a day with an ordinal suffix
  // add st, nd, rd or th to the day of a LocalDate
  // I want "March 3rd" and "March 11th"
  void ordinal(LocalDate date) {
    int day = date.getDayOfMonth();
    String suffix = day / 10 == 1 || day % 10 > 3 ? "th" : List.of("th", "st", "nd", "rd").get(day % 10);
    String text = date.format(DateTimeFormatter.ofPattern("MMMM d", Locale.ENGLISH)) + suffix;
  }

  // get today's date as a string
  // current date in yyyy-MM-dd text form
  // put the present day into a message like 2024-03-15
  // current date in String form
  // today as yyyy-MM-dd text
  void todayText() {
    String today = LocalDate.now().toString();
  }

  // get the current time as a string
  // format now as HH:mm:ss
  // text for a digital clock label
  // time of day right now as text
  // Printing the current hours, minutes and seconds
  void nowText() {
    String time = LocalTime.now().format(DateTimeFormatter.ofPattern("HH:mm:ss"));
  }

  // format a time with AM/PM
  // 12-hour clock text for a LocalTime
  // show 14:30 as 2:30 PM
  // 12-hour clock format
  // Showing a time like 3:45 PM
  void amPm(LocalTime time) {
    String text = time.format(DateTimeFormatter.ofPattern("h:mm a", Locale.US));
  }

  // format a date-time with milliseconds
  // LocalDateTime text with three fraction digits
  // my log lines need 14:30:15.123
  // timestamp text including millis
  // date pattern with .SSS
  void withMillis(LocalDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS"));
  }

  // format a time for a locale
  // localized short text of a LocalTime
  // use a 12 or 24 hour clock depending on the user's region
  void localTime(LocalTime time, Locale locale) {
    String text = time.format(DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT).withLocale(locale));
  }

  // format a date and time for a locale
  // localized medium text of a LocalDateTime
  // show the timestamp the way German or Japanese users write it
  void localDateTime(LocalDateTime dateTime, Locale locale) {
    String text = dateTime.format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM).withLocale(locale));
  }

  // format month and day in a locale's order
  // localized date without the year from a skeleton
  // "Mar 15" for Americans but "15 Mar" for the British
  void skeleton(LocalDate date, Locale locale) {
    String text = date.format(DateTimeFormatter.ofLocalizedPattern("MMMd").withLocale(locale));
  }

  // get the date pattern of a locale
  // localized short date format as a pattern string
  // what placeholder should my date field show in this country
  void patternOf(Locale locale) {
    String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
  }

  // format a month and year
  // YearMonth as a heading with the month's name
  // title my calendar page "March 2024"
  void monthYear(YearMonth month, Locale locale) {
    String text = month.format(DateTimeFormatter.ofPattern("LLLL yyyy", locale));
  }

  // format a date as a quarter
  // quarter and year label for a LocalDate
  // 15 May 2024 should read "Q2 2024"
  void quarter(LocalDate date) {
    String text = date.format(DateTimeFormatter.ofPattern("'Q'Q yyyy"));
  }

  // format a date as an ISO week date
  // week-based text for a LocalDate
  // I need something like 2024-W11-5
  void weekDate(LocalDate date) {
    String text = date.format(DateTimeFormatter.ISO_WEEK_DATE);
  }

  // format a date-time with its offset
  // RFC 3339 text for a ZonedDateTime
  // my string ends in [Europe/Paris] and the API rejects it
  void withOffset(ZonedDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
  }

  // format a date-time with the time zone abbreviation
  // ZonedDateTime text ending in a short zone name
  // show "2024-03-15 14:30 EST"
  void withZoneName(ZonedDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm z", Locale.US));
  }

  // format a UTC offset as +00:00
  // OffsetDateTime text with a numeric offset even at zero
  // I get Z at the end but need +00:00
  void numericOffset(OffsetDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ssxxx"));
  }

  // convert an Instant to a string
  // ISO 8601 UTC text of a timestamp
  // serialize my Instant like 2024-03-15T14:30:00Z
  void instantText(Instant instant) {
    String text = DateTimeFormatter.ISO_INSTANT.format(instant);
  }

  // format an Instant with exactly three fraction digits
  // ISO timestamp that always shows milliseconds
  // match the output of JavaScript's toISOString
  void instantMillis(Instant instant) {
    String text = new DateTimeFormatterBuilder().appendInstant(3).toFormatter().format(instant);
  }

  // format an HTTP date
  // RFC 1123 text in GMT for an Instant
  // build the value of a Last-Modified or Expires header
  void httpDate(Instant instant) {
    String text = DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US).withZone(ZoneOffset.UTC).format(instant);
  }

  // format epoch milliseconds as a date string
  // readable local text for a long timestamp
  // show 1700000000000 as a date and time people can read
  // long timestamp to formatted date text
  // Making currentTimeMillis human readable
  void millisText(long millis) {
    String text = Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss"));
  }

  // format a time with the period of the day
  // LocalTime text such as "in the afternoon"
  // say "8:00 in the evening" rather than PM
  void dayPeriod(LocalTime time, Locale locale) {
    String text = time.format(DateTimeFormatter.ofPattern("h:mm B", locale));
  }

  // format a timestamp as time ago
  // relative description of a past Instant
  // show "5 min ago" or "3 d ago" under a post
  // relative time like "5 minutes ago"
  // Showing how long ago something was posted
  void timeAgo(Instant instant) {
    Duration age = Duration.between(instant, Instant.now());
    String text = age.toDays() > 0 ? age.toDays() + " d ago"
        : age.toHours() > 0 ? age.toHours() + " h ago"
        : age.toMinutes() > 0 ? age.toMinutes() + " min ago"
        : "just now";
  }

  // show a date as today or yesterday
  // friendly label for a recent LocalDate
  // chat headers should say "Today" instead of the full date
  void friendly(LocalDate date) {
    long daysAgo = ChronoUnit.DAYS.between(date, LocalDate.now());
    String label = daysAgo == 0 ? "Today" : daysAgo == 1 ? "Yesterday" : date.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM));
  }

  // format milliseconds as mm:ss
  // minutes and seconds text for a playback position
  // 185000 should be displayed as 03:05
  // millis to minutes:seconds text
  // Showing a track length like 03:25
  void minutesSeconds(long millis) {
    Duration duration = Duration.ofMillis(millis);
    String text = String.format("%02d:%02d", duration.toMinutes(), duration.toSecondsPart());
  }

  // convert seconds to hours, minutes and seconds
  // clock-style text from a total number of seconds
  // 3725 should be displayed as 1:02:05
  // int seconds to HH:mm:ss
  // Breaking a number of seconds into h, m and s
  void secondsText(long seconds) {
    String text = String.format("%d:%02d:%02d", seconds / 3600, seconds % 3600 / 60, seconds % 60);
  }

  // format a Duration in a human-readable way
  // compact text with unit letters for a time span
  // print "2h 5m 30s" instead of PT2H5M30S
  void readable(Duration duration) {
    String text = duration.truncatedTo(ChronoUnit.SECONDS).toString().substring(2).replaceAll("([HM])(?!$)", "$1 ").toLowerCase(Locale.ROOT);
  }

  // parse HH:mm:ss as a Duration
  // time span from colon-separated text, allowing over 24 hours
  // "36:15:00" is a length of time, not a time of day
  void parseClockDuration(String text) {
    String[] parts = text.split(":");
    Duration duration = Duration.ofHours(Long.parseLong(parts[0])).plusMinutes(Long.parseLong(parts[1])).plusSeconds(Long.parseLong(parts[2]));
  }

  // parse a duration like 1h30m
  // time span from text with h, m and s suffixes
  // the config file says "45s" or "2h 15m"
  void parseShortDuration(String text) {
    Duration duration = Duration.parse("PT" + text.replace(" ", ""));
  }

  // convert a string to a LocalDateTime
  // parse an ISO date-time without a zone
  // read "2024-03-15T14:30:00" from a datetime-local input
  // Parsing datetime text into LocalDateTime
  // String cannot be converted to LocalDateTime
  void parseLocal(String text) {
    LocalDateTime dateTime = LocalDateTime.parse(text);
  }

  // convert a string to a LocalTime
  // parse a 24-hour time of day
  // read "14:30" from a form field
  // Parsing HH:mm text as a time of day
  // "14:30" to LocalTime
  void parseTime(String text) {
    LocalTime time = LocalTime.parse(text);
  }

  // parse a time without a colon
  // LocalTime from four-digit military text
  // the timetable says 0930
  void parseMilitary(String text) {
    LocalTime time = LocalTime.parse(text, DateTimeFormatter.ofPattern("HHmm"));
  }

  // convert a string to a ZonedDateTime
  // parse ISO text that has an offset and a region
  // read "2024-03-15T14:30+01:00[Europe/Paris]"
  // Parsing datetime text that includes a timezone
  // ZonedDateTime.parse usage
  void parseZoned(String text) {
    ZonedDateTime dateTime = ZonedDateTime.parse(text);
  }

  // parse a yyyyMMdd date
  // LocalDate from eight digits
  // the file name contains 20240315
  void parseBasic(String text) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.BASIC_ISO_DATE);
  }

  // parse a date with single-digit day and month
  // LocalDate from US text with or without leading zeros
  // "3/5/2024" could not be parsed at index 0
  void parseUnpadded(String text) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.ofPattern("M/d/yyyy"));
  }

  // parse a date with a month name
  // LocalDate from spelled-out English text
  // read "January 2, 2010" on a machine in any language
  void parseMonthName(String text) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.ofPattern("MMMM d, yyyy", Locale.ENGLISH));
  }

  // parse a date with an ordinal suffix
  // LocalDate from text containing st, nd, rd or th
  // read "21st March 2024"
  void parseOrdinal(String text) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.ofPattern("d['st']['nd']['rd']['th'] MMMM yyyy", Locale.ENGLISH));
  }

  // parse a date in a locale's format
  // LocalDate from regional short text
  // users type dates the way their own country writes them
  void parseLocalized(String text, Locale locale) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.ofLocalizedDate(FormatStyle.SHORT).withLocale(locale));
  }

  // parse a date in one of several formats
  // formatter with alternative optional patterns
  // my input is sometimes 2024-03-15 and sometimes 15.03.2024 or 03/15/2024
  // date String may come in different patterns
  // Trying multiple date formats until one parses
  void parseAny(String text) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.ofPattern("[yyyy-MM-dd][dd.MM.yyyy][MM/dd/yyyy]"));
  }

  // parse a two-digit year with a base year
  // choose the century for yy with appendValueReduced
  // the birth year 85 turns into 2085
  void twoDigitYear(String text, int baseYear) {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder().appendPattern("dd/MM/").appendValueReduced(ChronoField.YEAR, 2, 2, baseYear).toFormatter();
    LocalDate date = LocalDate.parse(text, formatter);
  }

  // parse a date without a year
  // default the missing year to the current one
  // syslog lines only say "Mar 15"
  void withoutYear(String text) {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder().appendPattern("MMM d").parseDefaulting(ChronoField.YEAR, Year.now().getValue()).toFormatter(Locale.ENGLISH);
    LocalDate date = LocalDate.parse(text, formatter);
  }

  // parse a date-only string to a LocalDateTime
  // read a day and use midnight as its time
  // Unable to obtain LocalDateTime from TemporalAccessor
  // LocalDateTime.parse fails on a plain yyyy-MM-dd value
  // Parsing a LocalDateTime when the text has no time
  void dateOnly(String text, DateTimeFormatter formatter) {
    LocalDateTime dateTime = LocalDate.parse(text, formatter).atStartOfDay();
  }

  // parse a variable number of fraction digits
  // formatter that accepts zero to nine decimals of a second
  // some timestamps end in .5 and others in .123456
  void fraction(String text) {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder().appendPattern("yyyy-MM-dd HH:mm:ss").appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true).toFormatter();
    LocalDateTime dateTime = LocalDateTime.parse(text, formatter);
  }

  // parse an offset without a colon
  // OffsetDateTime from text ending in +0000
  // "2024-03-15T14:30:00+0100" fails with the default ISO parser
  void compactOffset(String text) {
    OffsetDateTime dateTime = OffsetDateTime.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ssXX"));
  }

  // parse a string to an Instant with a pattern
  // read zoneless text as a moment in a given zone
  // Instant.parse rejects "2024-03-15 14:30:00"
  void parseInstant(String text, String pattern, ZoneId zone) {
    Instant instant = DateTimeFormatter.ofPattern(pattern).withZone(zone).parse(text, Instant::from);
  }

  // convert a date string to epoch milliseconds
  // long timestamp from ISO text with an offset
  // I need a number for "2024-03-15T14:30:00Z"
  // date text to long timestamp
  // Getting epoch time from a formatted date
  void textToMillis(String text) {
    long millis = OffsetDateTime.parse(text).toInstant().toEpochMilli();
  }

  // parse a timestamp with or without an offset
  // use parseBest to get whichever type the text supports
  // only some of my ISO strings carry a zone
  void parseBest(String text) {
    TemporalAccessor parsed = DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
  }

  // parse the output of Date.toString
  // ZonedDateTime from the legacy default date text
  // read "Fri Mar 15 14:30:00 CET 2024"
  void parseLegacyText(String text) {
    ZonedDateTime dateTime = ZonedDateTime.parse(text, DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss zzz yyyy", Locale.US));
  }

  // parse an access log timestamp
  // OffsetDateTime from the Apache or nginx log format
  // read "10/Oct/2023:13:55:36 -0700"
  void accessLog(String text) {
    OffsetDateTime dateTime = OffsetDateTime.parse(text, DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.US));
  }

  // parse an abbreviated month name
  // Month from short localized text
  // "Feb" should give FEBRUARY
  void parseMonth(String text, Locale locale) {
    Month month = Month.from(DateTimeFormatter.ofPattern("MMM", locale).parse(text));
  }

  // parse a date at the start of a longer string
  // read a leading ISO date and ignore the rest
  // DateTimeParseException: unparsed text found at index 10
  void leadingDate(String text) {
    LocalDate date = LocalDate.from(DateTimeFormatter.ISO_LOCAL_DATE.parse(text, new ParsePosition(0)));
  }

  // check if a string is a valid date
  // validate yyyy-MM-dd text by trying to parse it
  // is "2024-02-30" a real day
  // Validating date input
  // reject impossible dates like February 30 in a String
  void validDate(String text) {
    boolean valid;
    try {
      LocalDate.parse(text);
      valid = true;
    } catch (DateTimeParseException e) {
      valid = false;
    }
  }

  // convert 24-hour time to 12-hour time
  // rewrite an HH:mm string with AM or PM
  // "18:45" should become "6:45 PM"
  // military time to AM/PM
  // Turning "18:30" into 6:30 PM
  void to12Hour(String text) {
    String converted = LocalTime.parse(text).format(DateTimeFormatter.ofPattern("h:mm a", Locale.US));
  }

  // add days to a date string
  // shift yyyy-MM-dd text and get text back
  // "2024-02-28" plus two days should be "2024-03-01"
  void shiftText(String text, int days) {
    String shifted = LocalDate.parse(text).plusDays(days).toString();
  }

  // compare two date strings
  // parse both texts and check which day is earlier
  // is "01/12/2023" before "15/03/2024"
  void compareText(String first, String second, DateTimeFormatter formatter) {
    boolean before = LocalDate.parse(first, formatter).isBefore(LocalDate.parse(second, formatter));
  }

  // sort date strings chronologically
  // order a list of texts by the day that they denote
  // my dd/MM/yyyy values sort alphabetically instead of by date
  void sortText(List<String> dates, DateTimeFormatter formatter) {
    dates.sort(Comparator.comparing(text -> LocalDate.parse(text, formatter)));
  }

  // format the current time with SimpleDateFormat
  // timestamp string for now using the legacy API
  // get "2024-03-15 14:30:00" for this moment without java.time
  // new Date() as a formatted String
  // Printing now using SimpleDateFormat
  void legacyNow() {
    String timestamp = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss").format(new Date());
  }

  // format a Date in a time zone
  // SimpleDateFormat output for a chosen TimeZone
  // my Date always prints in the server's zone
  // SimpleDateFormat with a different timezone
  // Displaying a java.util.Date in another zone's time
  void formatInZone(Date date, String pattern, TimeZone zone) {
    DateFormat format = new SimpleDateFormat(pattern);
    format.setTimeZone(zone);
    String text = format.format(date);
  }

  // convert a Date to an ISO 8601 string
  // UTC text of a java.util.Date through Instant
  // send my old Date in JSON as 2024-03-15T14:30:00Z
  // java.util.Date to ISO text with T and Z
  // toISOString for a Date
  void dateToIso(Date date) {
    String text = date.toInstant().toString();
  }

  // parse an ISO 8601 string to a Date
  // java.util.Date from text with Z or an offset
  // SimpleDateFormat says Unparseable date for "2024-03-15T14:30:00Z"
  // ISO timestamp text to java.util.Date
  // Unparseable date for a String with T and Z
  void isoToDate(String text) {
    Date date = Date.from(OffsetDateTime.parse(text).toInstant());
  }

  // parse a UTC string to a Date
  // make SimpleDateFormat read text as GMT
  // my parsed Date is off by the local offset
  void parseUtc(String text, String pattern) throws Exception {
    SimpleDateFormat format = new SimpleDateFormat(pattern);
    format.setTimeZone(TimeZone.getTimeZone("UTC"));
    Date date = format.parse(text);
  }

  // parse a Date with a locale
  // SimpleDateFormat that understands month names of a language
  // "15 Mar 2024" throws ParseException on a French machine
  void parseWithLocale(String text, String pattern, Locale locale) throws Exception {
    Date date = new SimpleDateFormat(pattern, locale).parse(text);
  }

  // validate a date string with SimpleDateFormat
  // check that text fully matches a legacy date pattern
  // "2024-03-15abc" and month 13 should both be rejected
  void legacyValid(String text, String pattern) {
    SimpleDateFormat format = new SimpleDateFormat(pattern);
    format.setLenient(false);
    ParsePosition position = new ParsePosition(0);
    boolean valid = format.parse(text, position) != null && position.getIndex() == text.length();
  }

  // reformat a date string with SimpleDateFormat
  // parse with one legacy pattern and print with another
  // go from dd/MM/yyyy to yyyy-MM-dd without java.time
  void legacyReformat(String text, String fromPattern, String toPattern) throws Exception {
    Date date = new SimpleDateFormat(fromPattern).parse(text);
    String converted = new SimpleDateFormat(toPattern).format(date);
  }

  // format a Date with a DateTimeFormatter
  // print a java.util.Date using the java.time formatter
  // DateTimeFormatter.format does not accept my Date
  void dateWithFormatter(Date date, DateTimeFormatter formatter) {
    String text = formatter.format(date.toInstant().atZone(ZoneId.systemDefault()));
  }

  // get the weekday name of a Date
  // day of the week as text with SimpleDateFormat
  // I want "Monday" from a java.util.Date
  void legacyDayName(Date date, Locale locale) {
    String day = new SimpleDateFormat("EEEE", locale).format(date);
  }

  // format the time of a Date
  // localized time-only text with DateFormat
  // show just "2:30 PM" from my java.util.Date
  void legacyTime(Date date, Locale locale) {
    String text = DateFormat.getTimeInstance(DateFormat.SHORT, locale).format(date);
  }

  // format a Date with date and time styles
  // localized date-time text from DateFormat.getDateTimeInstance
  // what replaces the deprecated Date.toLocaleString
  void legacyDateTime(Date date) {
    String text = DateFormat.getDateTimeInstance(DateFormat.MEDIUM, DateFormat.MEDIUM).format(date);
  }

  // parse a localized date with DateFormat
  // java.util.Date from a region's short date text
  // read "15.03.24" as typed by a German user into an old-style Date
  void legacyParseLocalized(String text, Locale locale) throws Exception {
    Date date = DateFormat.getDateInstance(DateFormat.SHORT, locale).parse(text);
  }

  // format a Calendar
  // convert a Calendar to a string in its own time zone
  // Cannot format given Object as a Date when I pass a Calendar
  // Calendar to String
  // Cannot format given Object as a Date when passing a Calendar
  void formatCalendar(Calendar calendar, String pattern) {
    SimpleDateFormat format = new SimpleDateFormat(pattern);
    format.setTimeZone(calendar.getTimeZone());
    String text = format.format(calendar.getTime());
  }

  // convert a string to a Calendar
  // parse date text into a Calendar object
  // I have "2024-03-15" and the old API needs a Calendar
  void parseCalendar(String text, String pattern) throws Exception {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(new SimpleDateFormat(pattern).parse(text));
  }

  // get the pattern of a SimpleDateFormat
  // read back the format string of a legacy formatter
  // tell the user which date layout was expected
  void toPattern(SimpleDateFormat format) {
    String pattern = format.toPattern();
  }

  // change the pattern of a SimpleDateFormat
  // apply a new format string to an existing formatter
  // reuse one SimpleDateFormat for a different layout
  void applyPattern(SimpleDateFormat format, String pattern) {
    format.applyPattern(pattern);
  }

  // set the century for two-digit years in SimpleDateFormat
  // define the 100-year window for yy
  // should the legacy parser read 40 as 1940 or 2040
  void yearStart(SimpleDateFormat format, Date windowStart) {
    format.set2DigitYearStart(windowStart);
  }

  // make SimpleDateFormat thread-safe
  // one legacy formatter per thread with ThreadLocal
  // my shared date format gives garbage under load
  void threadSafe(String pattern) {
    ThreadLocal<SimpleDateFormat> format = ThreadLocal.withInitial(() -> new SimpleDateFormat(pattern));
  }

  // convert a DateTimeFormatter to a java.text.Format
  // adapt a java.time formatter to the old Format interface
  // JFormattedTextField should edit a LocalDate
  void toFormat(DateTimeFormatter formatter) {
    Format format = formatter.toFormat(LocalDate::from);
  }

  // get all weekday names for a locale
  // day names from DateFormatSymbols, Sunday first
  // I need the seven days in Spanish
  void weekdayNames(Locale locale) {
    String[] names = Arrays.copyOfRange(DateFormatSymbols.getInstance(locale).getWeekdays(), Calendar.SUNDAY, Calendar.SATURDAY + 1);
  }

  // get the abbreviated month names
  // short months from DateFormatSymbols
  // Jan, Feb, Mar for my chart axis
  void shortMonths(Locale locale) {
    String[] names = Arrays.copyOf(DateFormatSymbols.getInstance(locale).getShortMonths(), 12);
  }

  // get the short name of a Calendar weekday constant
  // look up an abbreviated day in DateFormatSymbols
  // Calendar.DAY_OF_WEEK gave 2 and I want "Mon"
  void shortWeekday(int dayOfWeek, Locale locale) {
    String name = DateFormatSymbols.getInstance(locale).getShortWeekdays()[dayOfWeek];
  }

  // get the AM and PM strings of a locale
  // localized half-day markers from DateFormatSymbols
  // how are morning and afternoon times marked in Korean
  void amPmStrings(Locale locale) {
    String[] markers = DateFormatSymbols.getInstance(locale).getAmPmStrings();
  }

  // use lowercase am and pm in SimpleDateFormat
  // override the half-day markers with DateFormatSymbols
  // I want 2:30 pm rather than 2:30 PM
  void lowercaseMarkers(SimpleDateFormat format) {
    DateFormatSymbols symbols = format.getDateFormatSymbols();
    symbols.setAmPmStrings(new String[] {"am", "pm"});
    format.setDateFormatSymbols(symbols);
  }

  // use custom month names in SimpleDateFormat
  // formatter with my own DateFormatSymbols
  // the built-in month spellings are not the ones we need
  void customMonths(String pattern, String[] monthNames) {
    DateFormatSymbols symbols = new DateFormatSymbols();
    symbols.setMonths(monthNames);
    SimpleDateFormat format = new SimpleDateFormat(pattern, symbols);
  }

  // format a Date without the time
  // default-locale date text from DateFormat.getDateInstance
  // show only the day of my java.util.Date, in the user's usual style
  void legacyDateOnly(Date date) {
    String text = DateFormat.getDateInstance().format(date);
  }

  // format milliseconds with SimpleDateFormat
  // legacy date text from an epoch long
  // show the file's lastModified value as a readable date without java.time
  void legacyMillis(long millis, String pattern) {
    String text = new SimpleDateFormat(pattern).format(new Date(millis));
  }

  // convert a date string to milliseconds with SimpleDateFormat
  // epoch long from patterned text using the legacy parser
  // I need a number for "2024/03/15 14:30" on an old Android version
  void legacyToMillis(String text, String pattern) throws Exception {
    long millis = new SimpleDateFormat(pattern).parse(text).getTime();
  }

  // convert a UTC string to local time text
  // reformat an ISO timestamp for a user's zone
  // show "2024-03-15T14:30:00Z" as it reads on a clock in Denver
  void utcTextToLocal(String text, ZoneId zone, DateTimeFormatter formatter) {
    String local = Instant.parse(text).atZone(zone).format(formatter);
  }

  // change the locale of a DateTimeFormatter
  // copy a formatter for another language
  // my month names come out in English but should be French
  void withLocale(DateTimeFormatter formatter, Locale locale) {
    DateTimeFormatter localized = formatter.withLocale(locale);
  }

  // format a date with literal text
  // quote plain words inside a date pattern
  // "Unknown pattern letter" when I put the word at between date and time
  void literalText(LocalDateTime dateTime) {
    String text = dateTime.format(DateTimeFormatter.ofPattern("d MMM yyyy 'at' HH:mm"));
  }
}
