import java.sql.Time;
import java.sql.Timestamp;
import java.time.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import javax.xml.datatype.XMLGregorianCalendar;

class CalendarSqlDateTasks {

  // create a Date for the current time
  // java.util.Date for this moment
  // the old API wants a Date object for now
  // java.util.Date for right now
  // Getting today as a Date object
  void now() {
    Date now = new Date();
  }

  // convert a Date to milliseconds
  // epoch millis of a java.util.Date
  // store my Date as a long
  // java.util.Date to long
  // epoch millis of a Date
  void toMillis(Date date) {
    long millis = date.getTime();
  }

  // convert a Date to a Unix timestamp
  // epoch seconds of a java.util.Date
  // PHP expects ten digits but getTime gives thirteen
  // java.util.Date to epoch seconds
  // Getting Unix time from a Date
  void toSeconds(Date date) {
    long seconds = TimeUnit.MILLISECONDS.toSeconds(date.getTime());
  }

  // create a Date from epoch seconds
  // java.util.Date from Unix time
  // new Date(timestamp) lands in January 1970
  // Unix time to java.util.Date
  // my Date made from a timestamp shows January 1970
  void fromSeconds(long seconds) {
    Date date = Date.from(Instant.ofEpochSecond(seconds));
  }

  // convert a Date to an Instant
  // java.time moment from any java.util.Date
  // toInstant throws UnsupportedOperationException when the Date came from JDBC
  // java.util.Date to Instant
  // Moving from the legacy Date to a java.time timestamp
  void toInstant(Date date) {
    Instant instant = Instant.ofEpochMilli(date.getTime());
  }

  // convert an Instant to a Date
  // java.util.Date from a java.time moment
  // the JWT library wants a Date for my Instant
  // Instant to java.util.Date
  // Instant cannot be converted to Date
  void fromInstant(Instant instant) {
    Date date = Date.from(instant);
  }

  // convert a Date to a ZonedDateTime
  // view a java.util.Date in a time zone
  // what time is this old-style Date in Tokyo
  void toZoned(Date date, ZoneId zone) {
    ZonedDateTime dateTime = date.toInstant().atZone(zone);
  }

  // convert a ZonedDateTime to a Date
  // java.util.Date for a date-time with a zone
  // hand my ZonedDateTime to legacy code
  void fromZoned(ZonedDateTime dateTime) {
    Date date = Date.from(dateTime.toInstant());
  }

  // convert a Date to an OffsetDateTime
  // UTC offset timestamp from a java.util.Date
  // my OpenAPI model needs OffsetDateTime but the entity has Date
  void toOffset(Date date) {
    OffsetDateTime dateTime = date.toInstant().atOffset(ZoneOffset.UTC);
  }

  // convert an OffsetDateTime to a Date
  // java.util.Date for a timestamp with an offset
  // the response has OffsetDateTime but my old code takes Date
  void fromOffset(OffsetDateTime dateTime) {
    Date date = Date.from(dateTime.toInstant());
  }

  // convert a Date to a LocalTime
  // time of day of a java.util.Date
  // I only want the clock part of my old Date
  void toTime(Date date) {
    LocalTime time = date.toInstant().atZone(ZoneId.systemDefault()).toLocalTime();
  }

  // convert a LocalTime to a Date
  // java.util.Date for today at a time of day
  // my spinner needs a Date but I only have 14:30
  void fromTime(LocalTime time) {
    Date date = Date.from(time.atDate(LocalDate.now()).atZone(ZoneId.systemDefault()).toInstant());
  }

  // copy a Date
  // defensive clone of a mutable java.util.Date
  // callers can change my field through the Date that the getter returns
  void copy(Date date) {
    Date copy = new Date(date.getTime());
  }

  // compare two Date objects
  // order of two java.util.Dates as negative, zero or positive
  // which of my old-style dates comes first, or are they equal
  // Comparing java.util.Date values
  // greater than or less than for Date objects
  void compare(Date first, Date second) {
    int order = first.compareTo(second);
  }

  // check if a Date is before another
  // test that one java.util.Date is earlier than a second
  // the < operator does not work on Date objects
  // java.util.Date is earlier than another
  // Date.before usage
  void before(Date date, Date other) {
    boolean earlier = date.before(other);
  }

  // check if a java.util.Date is after another
  // test that one java.util.Date is later than a second
  // was the record modified since my last sync Date
  void after(Date date, Date other) {
    boolean later = date.after(other);
  }

  // check if a Date is between two Dates
  // inclusive range test for java.util.Date
  // does this old-style date fall within the campaign period
  // java.util.Date lies within a range
  // Testing a Date against start and end Dates
  void between(Date date, Date start, Date end) {
    boolean within = !date.before(start) && !date.after(end);
  }

  // check if two Dates are on the same day
  // compare java.util.Dates ignoring the time
  // equals is false because the hours differ
  // Comparing Dates without the time portion
  // Date equality ignoring hours and minutes
  void sameDay(Date first, Date second) {
    ZoneId zone = ZoneId.systemDefault();
    boolean sameDay = LocalDate.ofInstant(first.toInstant(), zone).equals(LocalDate.ofInstant(second.toInstant(), zone));
  }

  // check if a Date is today
  // test whether a java.util.Date falls on the current day
  // was this old-style timestamp recorded since last midnight and before the next
  // does this java.util.Date fall on the current day
  // Testing a Date against today
  void isToday(Date date) {
    boolean today = LocalDate.ofInstant(date.toInstant(), ZoneId.systemDefault()).equals(LocalDate.now());
  }

  // get the minutes between two Date objects
  // difference of java.util.Dates in minutes
  // how long was the session given its login and logout Dates
  void minutesBetween(Date start, Date end) {
    long minutes = TimeUnit.MILLISECONDS.toMinutes(end.getTime() - start.getTime());
  }

  // get the Duration between two Dates
  // time span from one java.util.Date to another
  // subtract two old-style dates to get hours, minutes and seconds
  void durationBetween(Date start, Date end) {
    Duration duration = Duration.between(start.toInstant(), end.toInstant());
  }

  // calculate age from a java.util.Date
  // full years since a legacy birth Date
  // how old is somebody whose birthday is stored as Date
  // years since a birth Date
  // how old a person is given a java.util.Date
  void age(Date birthDate) {
    LocalDate born = Instant.ofEpochMilli(birthDate.getTime()).atZone(ZoneId.systemDefault()).toLocalDate();
    int age = Period.between(born, LocalDate.now()).getYears();
  }

  // add minutes to a Date
  // move a java.util.Date forward by some minutes
  // I need the old-style date half an hour later
  // java.util.Date some minutes later
  // Shifting a Date forward by n minutes
  void plusMinutes(Date date, long minutes) {
    Date later = new Date(date.getTime() + TimeUnit.MINUTES.toMillis(minutes));
  }

  // add hours to a Date
  // shift a java.util.Date by some hours
  // what is this old-style timestamp plus two hours
  // java.util.Date some hours later
  // Shifting a Date forward by n hours
  void plusHours(Date date, long hours) {
    Date later = Date.from(date.toInstant().plus(hours, ChronoUnit.HOURS));
  }

  // add months to a Date with Calendar
  // shift a java.util.Date by calendar months
  // the renewal is three months after this old-style date
  void plusMonths(Date date, int months) {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(date);
    calendar.add(Calendar.MONTH, months);
    Date later = calendar.getTime();
  }

  // get yesterday as a Date
  // java.util.Date one day before now using Calendar
  // I need this time on the previous day, without java.time
  // java.util.Date for the previous day
  // current Date minus one day
  void yesterday() {
    Calendar calendar = Calendar.getInstance();
    calendar.add(Calendar.DATE, -1);
    Date yesterday = calendar.getTime();
  }

  // create an expiry Date from now
  // java.util.Date a Duration in the future
  // my token should be valid for one hour and setExpiration takes a Date
  void expiry(Duration lifetime) {
    Date expiry = Date.from(Instant.now().plus(lifetime));
  }

  // remove the time from a Date
  // truncate a java.util.Date to local midnight
  // I want the same old-style date at 00:00:00
  // Setting a java.util.Date's time to 00:00:00
  // strip hours, minutes and seconds off a Date
  void truncate(Date date) {
    Date midnight = Date.from(date.toInstant().atZone(ZoneId.systemDefault()).truncatedTo(ChronoUnit.DAYS).toInstant());
  }

  // get the end of the day for a Date
  // java.util.Date at 23:59:59.999
  // my "to" filter misses everything after midnight on the last day
  void endOfDay(Date date) {
    Date end = Date.from(date.toInstant().atZone(ZoneId.systemDefault()).with(LocalTime.MAX).toInstant());
  }

  // remove the milliseconds from a Date
  // truncate a java.util.Date to whole seconds
  // my Dates differ only in the fraction after a database round trip
  void dropMillis(Date date) {
    Date truncated = Date.from(date.toInstant().truncatedTo(ChronoUnit.SECONDS));
  }

  // get the month of a Date
  // month number from 1 to 12 of a java.util.Date
  // Date.getMonth is deprecated and starts at zero
  // Date.getMonth is deprecated
  // Extracting the month number from a java.util.Date
  void monthOf(Date date) {
    int month = date.toInstant().atZone(ZoneId.systemDefault()).getMonthValue();
  }

  // get the hour and minute of a Date
  // read the clock fields of a java.util.Date with Calendar
  // what replaces the deprecated getHours and getMinutes
  // Date.getHours is deprecated
  // Extracting the time of day from a java.util.Date
  void hourOf(Date date) {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(date);
    int hour = calendar.get(Calendar.HOUR_OF_DAY);
    int minute = calendar.get(Calendar.MINUTE);
  }

  // get a Calendar for the current time
  // obtain a Calendar instance for now
  // Calendar is abstract so how do I create one
  void calendarNow() {
    Calendar calendar = Calendar.getInstance();
  }

  // get a Calendar in UTC
  // Calendar instance for the GMT time zone
  // my Calendar fields should not depend on the server's zone
  void calendarUtc() {
    Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("UTC"));
  }

  // create a GregorianCalendar for a date
  // Calendar from a year, a one-based month and a day
  // passing month 3 gives me April instead of March
  void gregorian(int year, int month, int day) {
    Calendar calendar = new GregorianCalendar(year, month - 1, day);
  }

  // build a Calendar with Calendar.Builder
  // fluent construction of a Calendar from date and time fields
  // make a Calendar for a given day and hour in one expression
  void builder(int year, int month, int day, int hour, int minute) {
    Calendar calendar = new Calendar.Builder().setDate(year, month - 1, day).setTimeOfDay(hour, minute, 0).build();
  }

  // convert a Date to a Calendar
  // load a java.util.Date into a Calendar
  // I have a Date but need to read or change its fields
  // java.util.Date to Calendar
  // Setting a Calendar from a Date object
  void toCalendar(Date date) {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(date);
  }

  // convert a Calendar to a Date
  // java.util.Date that a Calendar represents
  // I finished setting fields and now need a Date object
  // Calendar to java.util.Date
  // Getting a Date object out of a GregorianCalendar
  void calendarToDate(Calendar calendar) {
    Date date = calendar.getTime();
  }

  // convert a Calendar to milliseconds
  // epoch millis of a Calendar
  // the alarm API wants my Calendar as a long
  void calendarMillis(Calendar calendar) {
    long millis = calendar.getTimeInMillis();
  }

  // convert milliseconds to a Calendar
  // Calendar from an epoch timestamp
  // read year and month out of a long using the old API
  void millisToCalendar(long millis) {
    Calendar calendar = Calendar.getInstance();
    calendar.setTimeInMillis(millis);
  }

  // convert a Calendar to a LocalDate
  // java.time day of a Calendar in its own zone
  // move from the old Calendar to a plain date
  void calendarToLocalDate(Calendar calendar) {
    LocalDate date = LocalDate.ofInstant(calendar.toInstant(), calendar.getTimeZone().toZoneId());
  }

  // convert a Calendar to a LocalDateTime
  // java.time wall-clock value of a Calendar
  // move from the old Calendar to a modern date with time
  void calendarToLocalDateTime(Calendar calendar) {
    LocalDateTime dateTime = LocalDateTime.ofInstant(calendar.toInstant(), calendar.getTimeZone().toZoneId());
  }

  // convert a LocalDate to a Calendar
  // GregorianCalendar at the start of a java.time day
  // an old library needs a Calendar for my LocalDate
  void localDateToCalendar(LocalDate date) {
    Calendar calendar = GregorianCalendar.from(date.atStartOfDay(ZoneId.systemDefault()));
  }

  // convert a ZonedDateTime to a Calendar
  // GregorianCalendar with the same moment and zone
  // pass my zoned value to code that only knows Calendar
  void zonedToCalendar(ZonedDateTime dateTime) {
    GregorianCalendar calendar = GregorianCalendar.from(dateTime);
  }

  // copy a Calendar
  // clone a Calendar before modifying it
  // adding days to my second Calendar variable also changes the first
  void cloneCalendar(Calendar calendar) {
    Calendar copy = (Calendar) calendar.clone();
  }

  // get year, month and day from a Calendar
  // read the date fields of a Calendar
  // Calendar.MONTH is one less than I expect
  void fields(Calendar calendar) {
    int year = calendar.get(Calendar.YEAR);
    int month = calendar.get(Calendar.MONTH) + 1;
    int day = calendar.get(Calendar.DAY_OF_MONTH);
  }

  // get the current year with Calendar
  // this year's number using the legacy API
  // new Date().getYear() returns 124 instead of 2024
  void currentYear() {
    int year = Calendar.getInstance().get(Calendar.YEAR);
  }

  // get the 24-hour hour from a Calendar
  // read HOUR_OF_DAY
  // Calendar.HOUR gives 2 when it is 14:00
  void hourOfDay(Calendar calendar) {
    int hour = calendar.get(Calendar.HOUR_OF_DAY);
  }

  // check if a Calendar is AM or PM
  // read the AM_PM field
  // is my Calendar's time in the afternoon
  void afternoon(Calendar calendar) {
    boolean afternoon = calendar.get(Calendar.AM_PM) == Calendar.PM;
  }

  // get the week number from a Calendar
  // read WEEK_OF_YEAR
  // which calendar week is it according to the legacy API
  void week(Calendar calendar) {
    int week = calendar.get(Calendar.WEEK_OF_YEAR);
  }

  // make a Calendar use ISO weeks
  // start weeks on Monday with a four-day first week
  // my Calendar's week numbers are off by one from the European ones
  void isoWeeks(Calendar calendar) {
    calendar.setFirstDayOfWeek(Calendar.MONDAY);
    calendar.setMinimalDaysInFirstWeek(4);
  }

  // get the month name from a Calendar
  // localized display name of the MONTH field
  // I want "March" from my Calendar rather than 2
  void monthName(Calendar calendar, Locale locale) {
    String name = calendar.getDisplayName(Calendar.MONTH, Calendar.LONG, locale);
  }

  // convert a Calendar weekday to a DayOfWeek
  // map DAY_OF_WEEK to the java.time enum
  // Calendar counts Sunday as 1 but DayOfWeek counts Monday as 1
  void toDayOfWeek(Calendar calendar) {
    DayOfWeek day = DayOfWeek.SATURDAY.plus(calendar.get(Calendar.DAY_OF_WEEK));
  }

  // check if a Calendar is on a weekend
  // test DAY_OF_WEEK for Saturday or Sunday
  // is this legacy Calendar date a day off
  void weekend(Calendar calendar) {
    int day = calendar.get(Calendar.DAY_OF_WEEK);
    boolean weekend = day == Calendar.SATURDAY || day == Calendar.SUNDAY;
  }

  // check if two Calendars are on the same day
  // compare the year and day of year of Calendars
  // do both Calendar objects show one date, whatever the hour
  void calendarSameDay(Calendar first, Calendar second) {
    boolean sameDay = first.get(Calendar.YEAR) == second.get(Calendar.YEAR) && first.get(Calendar.DAY_OF_YEAR) == second.get(Calendar.DAY_OF_YEAR);
  }

  // check if a Calendar is in the past
  // compare a Calendar with the current time
  // has the reminder that I set on this Calendar already gone by
  void calendarPast(Calendar calendar) {
    boolean past = calendar.before(Calendar.getInstance());
  }

  // set the date of a Calendar
  // change year, month and day on an existing Calendar
  // apply what the user picked while keeping the Calendar's time
  void setDate(Calendar calendar, int year, int month, int day) {
    calendar.set(year, month - 1, day);
  }

  // set the time of a Calendar
  // change hour and minute and zero the seconds
  // make my Calendar point to exactly 08:30
  void setTime(Calendar calendar, int hour, int minute) {
    calendar.set(Calendar.HOUR_OF_DAY, hour);
    calendar.set(Calendar.MINUTE, minute);
    calendar.set(Calendar.SECOND, 0);
    calendar.set(Calendar.MILLISECOND, 0);
  }

  // add days to a Calendar
  // move a Calendar forward or back by days
  // advance my Calendar to next week
  void addDays(Calendar calendar, int days) {
    calendar.add(Calendar.DAY_OF_MONTH, days);
  }

  // subtract years from a Calendar
  // move a Calendar back by whole years
  // Calendar has no subtract method and I need 18 years earlier
  void minusYears(Calendar calendar, int years) {
    calendar.add(Calendar.YEAR, -years);
  }

  // roll a Calendar field
  // change one field without carrying into larger ones
  // spinning the month past December should not change the year
  void roll(Calendar calendar, int field, int amount) {
    calendar.roll(field, amount);
  }

  // set a Calendar to the first day of the month
  // move a Calendar to day 1
  // rewind my Calendar to the beginning of its month
  void monthStart(Calendar calendar) {
    calendar.set(Calendar.DAY_OF_MONTH, 1);
  }

  // set a Calendar to the start of the week
  // move a Calendar back to its locale's first weekday
  // rewind my Calendar to this week's Monday or Sunday
  void weekStart(Calendar calendar) {
    calendar.add(Calendar.DATE, -Math.floorMod(calendar.get(Calendar.DAY_OF_WEEK) - calendar.getFirstDayOfWeek(), 7));
  }

  // make a Calendar reject invalid dates
  // turn off lenient mode on a Calendar
  // 31 February silently becomes a day in March
  void strict(Calendar calendar) {
    calendar.setLenient(false);
  }

  // convert a Calendar to another time zone
  // same moment in a Calendar with a different TimeZone
  // what hour does my Calendar show in Los Angeles
  void calendarZone(Calendar calendar, TimeZone zone) {
    Calendar converted = Calendar.getInstance(zone);
    converted.setTimeInMillis(calendar.getTimeInMillis());
  }

  // get the days between two Calendars
  // whole days from one Calendar to another
  // how many days apart are these legacy Calendar objects
  void calendarDays(Calendar start, Calendar end) {
    ZoneId zone = start.getTimeZone().toZoneId();
    long days = ChronoUnit.DAYS.between(start.toInstant().atZone(zone), end.toInstant().atZone(zone));
  }

  // loop from one Date to another
  // iterate day by day with a Calendar
  // visit each java.util.Date of a period
  void loopDates(Date start, Date end, Consumer<Date> action) {
    Calendar calendar = Calendar.getInstance();
    for (calendar.setTime(start); !calendar.getTime().after(end); calendar.add(Calendar.DATE, 1)) {
      action.accept(calendar.getTime());
    }
  }

  // check for a leap year with GregorianCalendar
  // legacy test for a 366-day year
  // does this year have 29 February, without java.time
  void leap(int year) {
    boolean leap = new GregorianCalendar().isLeapYear(year);
  }

  // get the default TimeZone
  // legacy TimeZone object of the JVM
  // which zone do Date and Calendar use on this machine
  void defaultZone() {
    TimeZone zone = TimeZone.getDefault();
  }

  // get a TimeZone by id
  // look up a legacy TimeZone and fail on unknown names
  // a typo in the zone name silently gives me GMT
  void zoneById(String id) {
    TimeZone zone = TimeZone.getTimeZone(ZoneId.of(id));
  }

  // convert a TimeZone to a ZoneId
  // java.time zone for a legacy TimeZone
  // atZone will not take my java.util.TimeZone
  void toZoneId(TimeZone timeZone) {
    ZoneId zone = timeZone.toZoneId();
  }

  // convert a ZoneId to a TimeZone
  // legacy TimeZone for a java.time zone
  // SimpleDateFormat.setTimeZone will not take my ZoneId
  void fromZoneId(ZoneId zone) {
    TimeZone timeZone = TimeZone.getTimeZone(zone);
  }

  // list the available TimeZone ids
  // all zone names known to the legacy API as an array
  // which strings can I pass to TimeZone.getTimeZone
  void zoneIds() {
    String[] ids = TimeZone.getAvailableIDs();
  }

  // get the current offset of a TimeZone
  // milliseconds from UTC including daylight saving
  // getRawOffset is an hour off in summer
  void currentOffset(TimeZone zone) {
    int offsetMillis = zone.getOffset(System.currentTimeMillis());
  }

  // get the raw offset of a TimeZone in hours
  // standard distance from GMT as a decimal
  // India should give 5.5
  void rawOffset(TimeZone zone) {
    double hours = zone.getRawOffset() / 3_600_000.0;
  }

  // check if a Date is in daylight saving time
  // ask a legacy TimeZone whether summer time applies
  // were the clocks forward on this java.util.Date
  void inDaylight(TimeZone zone, Date date) {
    boolean daylight = zone.inDaylightTime(date);
  }

  // check if a TimeZone uses daylight saving
  // test whether a zone observes summer time at all
  // do they change the clocks in Arizona
  void observes(TimeZone zone) {
    boolean observes = zone.observesDaylightTime();
  }

  // get the abbreviation of a TimeZone
  // short name of a zone as it applies now
  // I want PST in winter and PDT in summer
  void abbreviation(TimeZone zone) {
    String name = zone.getDisplayName(zone.inDaylightTime(new Date()), TimeZone.SHORT);
  }

  // convert a java.util.Date to a java.sql.Date
  // SQL date from a utility Date
  // PreparedStatement.setDate does not accept my Date
  // java.util.Date cannot be cast to java.sql.Date
  // util Date to sql Date for a PreparedStatement
  void toSqlDate(Date date) {
    java.sql.Date sqlDate = new java.sql.Date(date.getTime());
  }

  // convert a LocalDate to a java.sql.Date
  // SQL date from a java.time day
  // my JDBC driver needs the old type for a DATE column
  // LocalDate to sql Date
  // Passing a LocalDate to setDate
  void localToSql(LocalDate date) {
    java.sql.Date sqlDate = java.sql.Date.valueOf(date);
  }

  // convert a java.sql.Date to a LocalDate
  // java.time day from a nullable SQL date
  // ResultSet.getDate gives me the old type or null
  // sql Date to LocalDate
  // java.sql.Date.toInstant throws UnsupportedOperationException
  void sqlToLocal(java.sql.Date sqlDate) {
    LocalDate date = sqlDate == null ? null : sqlDate.toLocalDate();
  }

  // get today as a java.sql.Date
  // current SQL date
  // fill a DATE column with the present day
  void sqlToday() {
    java.sql.Date today = java.sql.Date.valueOf(LocalDate.now());
  }

  // convert a string to a java.sql.Date
  // parse text with a pattern into a SQL date
  // the form sends 15/03/2024 and I must store it in a DATE column
  void parseSqlDate(String text, String pattern) {
    java.sql.Date sqlDate = java.sql.Date.valueOf(LocalDate.parse(text, java.time.format.DateTimeFormatter.ofPattern(pattern)));
  }

  // add days to a java.sql.Date
  // shift a SQL date through LocalDate
  // the due date is 14 days after the one that I read from the table
  void sqlPlusDays(java.sql.Date sqlDate, int days) {
    java.sql.Date later = java.sql.Date.valueOf(sqlDate.toLocalDate().plusDays(days));
  }

  // get the current SQL Timestamp
  // java.sql.Timestamp for now
  // fill the created_at column with this moment
  // java.sql.Timestamp for right now
  // Getting the present time to insert in a database
  void timestampNow() {
    Timestamp now = Timestamp.from(Instant.now());
  }

  // convert a Date to a Timestamp
  // java.sql.Timestamp from a java.util.Date
  // java.sql.Date loses the time of day when I save
  // java.util.Date to java.sql.Timestamp
  // Date cannot be cast to Timestamp
  void dateToTimestamp(Date date) {
    Timestamp timestamp = new Timestamp(date.getTime());
  }

  // convert a Timestamp to a Date
  // plain java.util.Date from a SQL timestamp
  // equals between my Date and the one from the database is not symmetric
  // java.sql.Timestamp to java.util.Date
  // Turning a database timestamp into a plain Date
  void timestampToDate(Timestamp timestamp) {
    Date date = new Date(timestamp.getTime());
  }

  // convert a LocalDateTime to a Timestamp
  // java.sql.Timestamp from a java.time date-time
  // setTimestamp does not accept my LocalDateTime
  // LocalDateTime to java.sql.Timestamp
  // Storing a LocalDateTime through setTimestamp
  void localToTimestamp(LocalDateTime dateTime) {
    Timestamp timestamp = Timestamp.valueOf(dateTime);
  }

  // convert a Timestamp to a LocalDateTime
  // java.time date-time from a nullable SQL timestamp
  // ResultSet.getTimestamp gives me the old type or null
  // java.sql.Timestamp to LocalDateTime
  // Turning a database timestamp into java.time
  void timestampToLocal(Timestamp timestamp) {
    LocalDateTime dateTime = timestamp == null ? null : timestamp.toLocalDateTime();
  }

  // convert a Timestamp to a LocalDate
  // day part of a java.sql.Timestamp
  // I only need the date from this DATETIME column
  void timestampToLocalDate(Timestamp timestamp) {
    LocalDate date = timestamp.toLocalDateTime().toLocalDate();
  }

  // convert a LocalDate to a Timestamp
  // java.sql.Timestamp at the start of a day
  // compare a DATETIME column against my LocalDate
  void localDateToTimestamp(LocalDate date) {
    Timestamp timestamp = Timestamp.valueOf(date.atStartOfDay());
  }

  // convert an Instant to a Timestamp
  // java.sql.Timestamp from a java.time moment
  // the driver cannot infer the SQL type for Instant
  void instantToTimestamp(Instant instant) {
    Timestamp timestamp = Timestamp.from(instant);
  }

  // convert a Timestamp to an Instant
  // java.time moment from a nullable SQL timestamp
  // my entity uses Instant but JDBC returns Timestamp
  void timestampToInstant(Timestamp timestamp) {
    Instant instant = timestamp == null ? null : timestamp.toInstant();
  }

  // convert a ZonedDateTime to a Timestamp
  // java.sql.Timestamp for the moment of a zoned date-time
  // save my ZonedDateTime through plain JDBC
  void zonedToTimestamp(ZonedDateTime dateTime) {
    Timestamp timestamp = Timestamp.from(dateTime.toInstant());
  }

  // convert milliseconds to a Timestamp
  // java.sql.Timestamp from an epoch long
  // store the event's millis in a TIMESTAMP column
  void millisToTimestamp(long millis) {
    Timestamp timestamp = new Timestamp(millis);
  }

  // convert a string to a Timestamp
  // parse date-time text with a pattern into java.sql.Timestamp
  // Timestamp format must be yyyy-mm-dd hh:mm:ss but my text is different
  // String to java.sql.Timestamp
  // Parsing date and time text into a SQL timestamp
  void parseTimestamp(String text, String pattern) {
    Timestamp timestamp = Timestamp.valueOf(LocalDateTime.parse(text, java.time.format.DateTimeFormatter.ofPattern(pattern)));
  }

  // format a Timestamp
  // convert a java.sql.Timestamp to a string with a pattern
  // my database time prints with a trailing .0
  void formatTimestamp(Timestamp timestamp, String pattern) {
    String text = timestamp.toLocalDateTime().format(java.time.format.DateTimeFormatter.ofPattern(pattern));
  }

  // add a Duration to a Timestamp
  // shift a java.sql.Timestamp while keeping its nanoseconds
  // the lock expires 30 minutes after the stored time
  void timestampPlus(Timestamp timestamp, Duration duration) {
    Timestamp later = Timestamp.from(timestamp.toInstant().plus(duration));
  }

  // convert a LocalTime to a java.sql.Time
  // SQL time from a java.time time of day
  // write 14:30 into a TIME column
  void toSqlTime(LocalTime time) {
    Time sqlTime = Time.valueOf(time);
  }

  // convert a java.sql.Time to a LocalTime
  // java.time time of day from a nullable SQL time
  // ResultSet.getTime gives me the old type or null
  void fromSqlTime(Time sqlTime) {
    LocalTime time = sqlTime == null ? null : sqlTime.toLocalTime();
  }

  // convert an XMLGregorianCalendar to a ZonedDateTime
  // java.time value from an xsd:dateTime
  // get a modern date out of my generated JAXB object
  void xmlToZoned(XMLGregorianCalendar xmlCalendar) {
    ZonedDateTime dateTime = xmlCalendar.toGregorianCalendar().toZonedDateTime();
  }
}
