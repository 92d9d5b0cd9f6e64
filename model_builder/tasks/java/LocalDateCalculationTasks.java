import java.time.*;
import java.time.chrono.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class LocalDateCalculationTasks {

  // get tomorrow's date
  // LocalDate one day after today
  // what will the date be when I wake up next morning
  // the day after today as a LocalDate
  // today plus one day
  void tomorrow() {
    LocalDate tomorrow = LocalDate.now().plusDays(1);
  }

  // get today's date in a time zone
  // current LocalDate for a given ZoneId
  // is it already the next day in Tokyo
  void todayIn(ZoneId zone) {
    LocalDate today = LocalDate.now(zone);
  }

  // get today's date from a Clock
  // current LocalDate through an injected clock
  // make my use of "today" controllable in unit tests
  void todayFromClock(Clock clock) {
    LocalDate today = LocalDate.now(clock);
  }

  // get the date n days ago
  // LocalDate some days before today
  // where does the "last 30 days" report start
  // today minus 30 days
  // LocalDate some days back from now
  void daysAgo(int days) {
    LocalDate date = LocalDate.now().minusDays(days);
  }

  // subtract days from a date
  // go back a number of days from a LocalDate
  // what was the date ten days before the deadline
  // Going back n days from a LocalDate
  // decrement a date by a number of days
  void minusDays(LocalDate date, int days) {
    LocalDate earlier = date.minusDays(days);
  }

  // add weeks to a date
  // move a LocalDate forward by whole weeks
  // the follow-up appointment is a fortnight later
  void plusWeeks(LocalDate date, int weeks) {
    LocalDate later = date.plusWeeks(weeks);
  }

  // subtract weeks from a date
  // move a LocalDate back by whole weeks
  // I want the same weekday of the week before
  void minusWeeks(LocalDate date, int weeks) {
    LocalDate earlier = date.minusWeeks(weeks);
  }

  // subtract months from a date
  // move a LocalDate back by whole months
  // what was the date half a year before this one
  void minusMonths(LocalDate date, int months) {
    LocalDate earlier = date.minusMonths(months);
  }

  // add years to a date
  // move a LocalDate forward by whole years
  // when does a two-year warranty run out
  void plusYears(LocalDate date, int years) {
    LocalDate later = date.plusYears(years);
  }

  // add an amount of any unit to a date
  // shift a LocalDate by a ChronoUnit chosen at runtime
  // the user selects whether the interval is days, weeks or months
  void plusUnit(LocalDate date, long amount, ChronoUnit unit) {
    LocalDate later = date.plus(amount, unit);
  }

  // add business days to a date
  // advance a LocalDate by working days, skipping weekends and holidays
  // delivery takes five weekdays, when will it arrive
  void plusBusinessDays(LocalDate date, int days, Set<LocalDate> holidays) {
    LocalDate result = date;
    int remaining = days;
    while (remaining > 0) {
      result = result.plusDays(1);
      if (result.getDayOfWeek().getValue() <= 5 && !holidays.contains(result)) {
        remaining--;
      }
    }
  }

  // get the next working day
  // first weekday after a LocalDate
  // after Friday should come Monday
  void nextWorkingDay(LocalDate date) {
    LocalDate next = date.plusDays(1);
    while (next.getDayOfWeek() == DayOfWeek.SATURDAY || next.getDayOfWeek() == DayOfWeek.SUNDAY) {
      next = next.plusDays(1);
    }
  }

  // get the previous working day
  // last weekday before a LocalDate
  // on Monday my report should cover Friday
  void previousWorkingDay(LocalDate date) {
    LocalDate previous = date.minusDays(1);
    while (previous.getDayOfWeek().getValue() > 5) {
      previous = previous.minusDays(1);
    }
  }

  // get the last working day of the month
  // final weekday of a YearMonth
  // payday is the month's end unless that falls on a weekend
  void lastWorkingDay(YearMonth month) {
    LocalDate end = month.atEndOfMonth();
    LocalDate lastWorkingDay = end.minusDays(Math.max(0, end.getDayOfWeek().getValue() - 5));
  }

  // get the year of a LocalDate
  // extract the year number from a date
  // from 2024-03-15 I only want 2024
  void year(LocalDate date) {
    int year = date.getYear();
  }

  // get the month number of a date
  // month of a LocalDate as an int from 1 to 12
  // March should give me 3
  void monthValue(LocalDate date) {
    int month = date.getMonthValue();
  }

  // get the day of the month
  // day number of a LocalDate from 1 to 31
  // from 2024-03-15 I only want 15
  void dayOfMonth(LocalDate date) {
    int day = date.getDayOfMonth();
  }

  // get the day of the week of a date
  // DayOfWeek of a LocalDate
  // does 4 July fall on a Monday or some other day
  // which weekday a LocalDate falls on
  // DayOfWeek for a given day
  void dayOfWeek(LocalDate date) {
    DayOfWeek day = date.getDayOfWeek();
  }

  // get the day of the week as a number
  // ISO weekday index of a LocalDate
  // I want 1 for Monday up to 7 for Sunday
  void dayNumber(LocalDate date) {
    int dayNumber = date.getDayOfWeek().getValue();
  }

  // get the current month
  // Month enum for today
  // which month are we in right now
  void currentMonth() {
    Month month = LocalDate.now().getMonth();
  }

  // get the month name of a date
  // full localized month of a LocalDate
  // show "March" rather than MARCH or 3
  void monthName(LocalDate date, Locale locale) {
    String name = date.getMonth().getDisplayName(TextStyle.FULL_STANDALONE, locale);
  }

  // get the short name of a weekday
  // abbreviate a DayOfWeek for a locale
  // column headers like Mon, Tue, Wed
  void shortDay(DayOfWeek day, Locale locale) {
    String name = day.getDisplayName(TextStyle.SHORT, locale);
  }

  // convert a month name to a number
  // look up a Month from its English name
  // "march" should give 3
  void monthFromName(String name) {
    int month = Month.valueOf(name.toUpperCase(Locale.ROOT)).getValue();
  }

  // convert a number to a DayOfWeek
  // weekday enum from its ISO index
  // the database stores 5 and I need FRIDAY
  void dayFromNumber(int number) {
    DayOfWeek day = DayOfWeek.of(number);
  }

  // convert a string to a DayOfWeek
  // look up a weekday from its English name
  // the config says "monday" and I need the enum
  void dayFromName(String name) {
    DayOfWeek day = DayOfWeek.valueOf(name.toUpperCase(Locale.ROOT));
  }

  // add days to a DayOfWeek
  // weekday some days later, wrapping around the week
  // what comes three days after Saturday
  void dayPlus(DayOfWeek day, int days) {
    DayOfWeek later = day.plus(days);
  }

  // list the days of the week in a locale's order
  // weekdays starting from the regional first day
  // my calendar header should begin on Sunday in the US and Monday in France
  void weekOrder(Locale locale) {
    DayOfWeek first = WeekFields.of(locale).getFirstDayOfWeek();
    List<DayOfWeek> days = IntStream.range(0, 7).mapToObj(first::plus).collect(Collectors.toList());
  }

  // change the year of a date
  // copy a LocalDate with another year
  // LocalDate has no setYear
  void withYear(LocalDate date, int year) {
    LocalDate changed = date.withYear(year);
  }

  // change the month of a date
  // copy a LocalDate with another month
  // keep the day and year but make it December
  void withMonth(LocalDate date, int month) {
    LocalDate changed = date.withMonth(month);
  }

  // set the day of the month of a date
  // copy a LocalDate with another day, capped at the month's length
  // billing on the 31st must not fail in February
  void withDay(LocalDate date, int day) {
    LocalDate changed = date.withDayOfMonth(Math.min(day, date.lengthOfMonth()));
  }

  // create a date from the day of the year
  // LocalDate from a year and an ordinal day
  // which date is day 100 of 2024
  void ofYearDay(int year, int dayOfYear) {
    LocalDate date = LocalDate.ofYearDay(year, dayOfYear);
  }

  // check if year, month and day form a valid date
  // validate date numbers without catching an exception
  // does 30 February exist
  void validNumbers(int year, int month, int day) {
    boolean valid = month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day);
  }

  // convert a date to days since the epoch
  // epoch day number of a LocalDate
  // store a date as one integer counted from 1970
  void toEpochDay(LocalDate date) {
    long epochDay = date.toEpochDay();
  }

  // convert days since the epoch to a date
  // LocalDate from an epoch day
  // Avro gave me 19800 for a date column
  void ofEpochDay(long epochDay) {
    LocalDate date = LocalDate.ofEpochDay(epochDay);
  }

  // convert an Excel serial number to a date
  // LocalDate from a spreadsheet day number
  // the cell holds 45292 instead of 2024-01-01
  void fromExcel(long serial) {
    LocalDate date = LocalDate.of(1899, 12, 30).plusDays(serial);
  }

  // get the Julian day number of a date
  // astronomical day count of a LocalDate
  // 1 January 2000 should be 2451545
  void julianDay(LocalDate date) {
    long julianDay = date.getLong(JulianFields.JULIAN_DAY);
  }

  // check if a date is after another
  // test that one LocalDate is later than a second
  // was it returned past the due date
  void isAfter(LocalDate date, LocalDate other) {
    boolean later = date.isAfter(other);
  }

  // check if two dates are equal
  // test whether LocalDates are the same day
  // == says false for two identical dates
  void isEqual(LocalDate first, LocalDate second) {
    boolean same = first.isEqual(second);
  }

  // check if a date is on or after another
  // greater than or equal for LocalDate
  // isAfter is false when both dates are the same day
  void onOrAfter(LocalDate date, LocalDate start) {
    boolean started = !date.isBefore(start);
  }

  // check if a date is in the future
  // test whether a LocalDate is later than today
  // reject a birth date that has not happened yet
  void isFuture(LocalDate date) {
    boolean future = date.isAfter(LocalDate.now());
  }

  // check if a date has passed
  // test whether a LocalDate is before today
  // is this invoice overdue
  void isPast(LocalDate date) {
    boolean past = date.isBefore(LocalDate.now());
  }

  // check if a date is older than n days
  // test whether a LocalDate lies more than some days back
  // was the password changed over 90 days ago
  void olderThan(LocalDate date, int days) {
    boolean old = date.isBefore(LocalDate.now().minusDays(days));
  }

  // check if two dates are in the same month
  // compare the year and month of LocalDates
  // do both payments belong to one billing month
  void sameMonth(LocalDate first, LocalDate second) {
    boolean sameMonth = YearMonth.from(first).equals(YearMonth.from(second));
  }

  // check if two dates are in the same week
  // compare the Mondays of two LocalDates
  // do both shifts fall within one calendar week
  void sameWeek(LocalDate first, LocalDate second) {
    boolean sameWeek = first.with(DayOfWeek.MONDAY).equals(second.with(DayOfWeek.MONDAY));
  }

  // check if a date is the last day of the month
  // test for month end on a LocalDate
  // should the monthly closing run on this day
  void isMonthEnd(LocalDate date) {
    boolean monthEnd = date.getDayOfMonth() == date.lengthOfMonth();
  }

  // check if someone is at least 18 years old
  // verify a minimum age from a date of birth
  // is this user an adult
  void adult(LocalDate birthDate) {
    boolean adult = !birthDate.isAfter(LocalDate.now().minusYears(18));
  }

  // get the earlier of two dates
  // minimum of two LocalDates
  // whichever deadline comes first
  void earlier(LocalDate first, LocalDate second) {
    LocalDate earlier = first.isBefore(second) ? first : second;
  }

  // get the latest date in a list
  // most recent of several LocalDates
  // when was the last of these visits
  void latest(List<LocalDate> dates) {
    Optional<LocalDate> latest = dates.stream().max(LocalDate::compareTo);
  }

  // find the closest date in a list
  // LocalDate nearest to a target day
  // which available slot is least far from the one I wanted
  void closest(List<LocalDate> dates, LocalDate target) {
    LocalDate closest = Collections.min(dates, Comparator.comparingLong(date -> Math.abs(ChronoUnit.DAYS.between(target, date))));
  }

  // group dates by month
  // bucket LocalDates under their YearMonth
  // arrange my events into a month-by-month archive
  void byMonth(List<LocalDate> dates) {
    Map<YearMonth, List<LocalDate>> byMonth = dates.stream().collect(Collectors.groupingBy(YearMonth::from, TreeMap::new, Collectors.toList()));
  }

  // count weeks between two dates
  // number of whole weeks from one LocalDate to another
  // how many weeks along is the project
  void weeksBetween(LocalDate start, LocalDate end) {
    long weeks = ChronoUnit.WEEKS.between(start, end);
  }

  // count years between two dates
  // number of full years from one LocalDate to another
  // how many years of service did the employee complete
  void yearsBetween(LocalDate start, LocalDate end) {
    long years = ChronoUnit.YEARS.between(start, end);
  }

  // count the days until a date
  // days remaining from today to a LocalDate
  // how long is it until Christmas
  void daysUntil(LocalDate date) {
    long days = LocalDate.now().until(date, ChronoUnit.DAYS);
  }

  // get someone's next birthday
  // upcoming anniversary of a LocalDate
  // when does this yearly date come around again
  void nextBirthday(LocalDate birthDate) {
    LocalDate today = LocalDate.now();
    LocalDate thisYear = birthDate.withYear(today.getYear());
    LocalDate next = thisYear.isBefore(today) ? birthDate.withYear(today.getYear() + 1) : thisYear;
  }

  // count the overlapping days of two date ranges
  // length of the intersection of inclusive LocalDate periods
  // how many days of my holiday fall inside the billing period
  void overlapDays(LocalDate firstStart, LocalDate firstEnd, LocalDate secondStart, LocalDate secondEnd) {
    LocalDate start = firstStart.isAfter(secondStart) ? firstStart : secondStart;
    LocalDate end = firstEnd.isBefore(secondEnd) ? firstEnd : secondEnd;
    long days = Math.max(0, ChronoUnit.DAYS.between(start, end) + 1);
  }

  // loop through a range of dates
  // iterate day by day from a start LocalDate to an inclusive end
  // run my import once for each day of the period
  // Iterating day by day between two LocalDates
  // for loop from a start date to an end date
  void eachDay(LocalDate start, LocalDate end, Consumer<LocalDate> action) {
    for (LocalDate date = start; !date.isAfter(end); date = date.plusDays(1)) {
      action.accept(date);
    }
  }

  // generate recurring dates
  // LocalDates at a fixed Period up to an exclusive end
  // schedule a meeting every two weeks until summer
  void recurring(LocalDate start, LocalDate end, Period step) {
    List<LocalDate> dates = start.datesUntil(end, step).collect(Collectors.toList());
  }

  // list all days of a month
  // every LocalDate in a YearMonth
  // fill the cells of my month view
  void daysOfMonth(YearMonth month) {
    List<LocalDate> days = IntStream.rangeClosed(1, month.lengthOfMonth()).mapToObj(month::atDay).collect(Collectors.toList());
  }

  // list the dates of the current week
  // Monday to Sunday of this week as LocalDates
  // which seven days does my weekly planner show
  void thisWeek() {
    LocalDate monday = LocalDate.now().with(DayOfWeek.MONDAY);
    List<LocalDate> days = monday.datesUntil(monday.plusWeeks(1)).collect(Collectors.toList());
  }

  // list all occurrences of a weekday between two dates
  // every date in a range that falls on a given DayOfWeek
  // find all the Sundays of the term
  void weekdays(LocalDate start, LocalDate end, DayOfWeek day) {
    List<LocalDate> dates = start.datesUntil(end.plusDays(1)).filter(date -> date.getDayOfWeek() == day).collect(Collectors.toList());
  }

  // list the months between two dates
  // every YearMonth in a range
  // axis labels from January 2023 through June 2024
  void months(YearMonth start, YearMonth end) {
    List<YearMonth> months = Stream.iterate(start, month -> !month.isAfter(end), month -> month.plusMonths(1)).collect(Collectors.toList());
  }

  // generate a random date in a range
  // pick a LocalDate by chance between two bounds
  // I need fake birthdays for test data
  void randomDate(LocalDate start, LocalDate end) {
    LocalDate date = LocalDate.ofEpochDay(ThreadLocalRandom.current().nextLong(start.toEpochDay(), end.toEpochDay() + 1));
  }

  // get the first day of the year
  // 1 January for a LocalDate
  // where does the year-to-date period begin
  void yearStart(LocalDate date) {
    LocalDate first = date.with(TemporalAdjusters.firstDayOfYear());
  }

  // get the last day of the year
  // 31 December for a LocalDate
  // the membership is valid until year end
  void yearEnd(LocalDate date) {
    LocalDate last = date.with(TemporalAdjusters.lastDayOfYear());
  }

  // get the first and last day of the previous month
  // date range of last month
  // my monthly report needs the bounds of the month that just ended
  void previousMonthRange() {
    YearMonth previous = YearMonth.now().minusMonths(1);
    LocalDate first = previous.atDay(1);
    LocalDate last = previous.atEndOfMonth();
  }

  // get the first and last day of a quarter
  // bounds of the quarter that contains a LocalDate
  // 15 May should give 1 April and 30 June
  void quarterRange(LocalDate date) {
    LocalDate first = date.with(IsoFields.DAY_OF_QUARTER, 1);
    LocalDate last = first.plusMonths(3).minusDays(1);
  }

  // get the fiscal year of a date
  // starting year of the financial period for a LocalDate
  // our books open in April so February 2024 belongs to 2023
  void fiscalYear(LocalDate date, Month firstMonth) {
    int fiscalYear = date.minusMonths(firstMonth.getValue() - 1).getYear();
  }

  // get the end of the week
  // Sunday on or after a LocalDate
  // on which date does this week finish
  void weekEnd(LocalDate date) {
    LocalDate sunday = date.with(TemporalAdjusters.nextOrSame(DayOfWeek.SUNDAY));
  }

  // get the previous occurrence of a weekday
  // most recent given DayOfWeek before a date
  // when was last Friday
  void previousDay(LocalDate date, DayOfWeek day) {
    LocalDate previous = date.with(TemporalAdjusters.previous(day));
  }

  // get the first Monday of a month
  // earliest Monday in the month of a LocalDate
  // Labor Day is the first Monday of September
  void firstMonday(LocalDate date) {
    LocalDate monday = date.with(TemporalAdjusters.firstInMonth(DayOfWeek.MONDAY));
  }

  // get the last given weekday of a month
  // final occurrence of a DayOfWeek in a date's month
  // we release on the month's last Friday
  void lastInMonth(LocalDate date, DayOfWeek day) {
    LocalDate last = date.with(TemporalAdjusters.lastInMonth(day));
  }

  // create a custom TemporalAdjuster
  // turn a LocalDate lambda into a reusable adjuster
  // I want to pass my own date rule to with()
  void adjuster(UnaryOperator<LocalDate> rule) {
    TemporalAdjuster adjuster = TemporalAdjusters.ofDateAdjuster(rule);
  }

  // get the week of the year for a locale
  // regional week number of a LocalDate
  // US week numbers differ from the ISO ones
  void localWeek(LocalDate date, Locale locale) {
    int week = date.get(WeekFields.of(locale).weekOfWeekBasedYear());
  }

  // get the week of the month
  // which week within its month a LocalDate is in
  // in what row of the month grid does this day appear
  void weekOfMonth(LocalDate date, Locale locale) {
    int week = date.get(WeekFields.of(locale).weekOfMonth());
  }

  // get the week-based year of a date
  // ISO year that a week number belongs to
  // 30 December is in week 1, but of which year
  void weekYear(LocalDate date) {
    int weekYear = date.get(IsoFields.WEEK_BASED_YEAR);
  }

  // get a date from a week number
  // Monday of an ISO week in a year
  // on what day does week 23 of 2024 start
  void fromWeek(int year, int week) {
    LocalDate monday = LocalDate.of(year, 1, 4).with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, week).with(DayOfWeek.MONDAY);
  }

  // get the number of weeks in a year
  // highest ISO week number of a year
  // does 2026 have 52 or 53 weeks
  void weeksInYear(int year) {
    int weeks = LocalDate.of(year, 12, 28).get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
  }

  // get the number of days in a year
  // length of a Year
  // should I divide the interest by 365 or 366
  void yearLength(int year) {
    int days = Year.of(year).length();
  }

  // get the days left in the month
  // remaining days after a LocalDate until month end
  // prorate the subscription for the rest of this month
  void daysLeft(LocalDate date) {
    int daysLeft = date.lengthOfMonth() - date.getDayOfMonth();
  }

  // get the current year and month
  // YearMonth for today
  // which billing period are we in, like 2024-03
  void currentYearMonth() {
    YearMonth month = YearMonth.now();
  }

  // convert a date to a YearMonth
  // drop the day from a LocalDate
  // 2024-03-15 should become just 2024-03
  void toYearMonth(LocalDate date) {
    YearMonth month = YearMonth.from(date);
  }

  // convert a YearMonth to a date
  // first LocalDate of a year and month
  // I have 2024-03 but the API needs a full date
  void fromYearMonth(YearMonth month) {
    LocalDate date = month.atDay(1);
  }

  // get the month after a YearMonth
  // step a year and month forward
  // the "next" button should go from December 2024 to January 2025
  void nextMonth(YearMonth month) {
    YearMonth next = month.plusMonths(1);
  }

  // create a month and day without a year
  // build a MonthDay for an annual event
  // represent 25 December of any year
  void monthDay(int month, int day) {
    MonthDay monthDay = MonthDay.of(month, day);
  }

  // convert a MonthDay to a date
  // place an annual event in a specific year
  // when is a 29 February birthday celebrated in 2025
  void atYear(MonthDay monthDay, int year) {
    LocalDate date = monthDay.atYear(year);
  }

  // create a Period
  // amount of years, months and days
  // represent a contract term of 1 year and 6 months
  void period(int years, int months, int days) {
    Period period = Period.of(years, months, days);
  }

  // create a Period of days
  // calendar-based amount from a day count
  // represent a 14-day trial
  void periodDays(int days) {
    Period period = Period.ofDays(days);
  }

  // add a Period to a date
  // advance a LocalDate by years, months and days at once
  // when does a term end given its start and its length
  void plusPeriod(LocalDate date, Period period) {
    LocalDate end = date.plus(period);
  }

  // parse a Period
  // read an ISO 8601 date-based amount
  // the retention setting says P1Y2M10D
  void parsePeriod(String text) {
    Period period = Period.parse(text);
  }

  // get the total months of a Period
  // convert years and months to months only
  // getMonths says 2 for a period of 1 year and 2 months
  void totalMonths(Period period) {
    long months = period.toTotalMonths();
  }

  // normalize a Period
  // carry excess months over into years
  // 15 months should read 1 year and 3 months
  void normalize(Period period) {
    Period normalized = period.normalized();
  }

  // format a Period as text
  // describe years, months and days in words
  // show "2 years, 3 months, 5 days" instead of P2Y3M5D
  void formatPeriod(Period period) {
    String text = String.format("%d years, %d months, %d days", period.getYears(), period.getMonths(), period.getDays());
  }

  // convert a date to the Islamic calendar
  // HijrahDate from a LocalDate
  // what is this Gregorian day in the Hijri calendar
  void hijrah(LocalDate date) {
    HijrahDate hijrah = HijrahDate.from(date);
  }

  // convert a Hijri date to Gregorian
  // LocalDate from an Islamic year, month and day
  // on which western date is 1 Ramadan 1446
  void fromHijrah(int year, int month, int day) {
    LocalDate date = LocalDate.from(HijrahDate.of(year, month, day));
  }

  // convert a date to the Japanese calendar
  // JapaneseDate with its imperial era from a LocalDate
  // which year of Reiwa is 2024
  void japanese(LocalDate date) {
    JapaneseDate japanese = JapaneseDate.from(date);
  }

  // get the Thai Buddhist year of a date
  // convert a LocalDate's year to the Buddhist era
  // 2024 should be shown as 2567
  void buddhist(LocalDate date) {
    int year = ThaiBuddhistDate.from(date).get(ChronoField.YEAR);
  }

  // check if a temporal supports a field
  // test whether a date-time object has a given ChronoField
  // avoid UnsupportedTemporalTypeException: Unsupported field
  void supports(TemporalAccessor temporal, ChronoField field) {
    boolean supported = temporal.isSupported(field);
  }

  // get the valid range of a date field
  // minimum and maximum of a ChronoField for a LocalDate
  // what limits should my day spinner have in this month
  void fieldRange(LocalDate date, ChronoField field) {
    ValueRange range = date.range(field);
  }

  // convert a LocalDate to a LocalDateTime
  // midnight at the beginning of a date
  // I have only a day but the query needs a date with a time
  // LocalDate to LocalDateTime at midnight
  // Adding a 00:00 time to a date
  void atStart(LocalDate date) {
    LocalDateTime dateTime = date.atStartOfDay();
  }

  // convert a LocalDate to an Instant
  // moment at which a date begins in UTC
  // Instant.from(localDate) throws DateTimeException
  void toInstant(LocalDate date) {
    Instant instant = date.atStartOfDay(ZoneOffset.UTC).toInstant();
  }

  // convert a LocalDate to epoch milliseconds
  // millisecond timestamp for the start of a day in a zone
  // my date picker wants a long for 2024-03-15
  // LocalDate to long timestamp
  // Getting millis since 1970 from a LocalDate
  void toMillis(LocalDate date, ZoneId zone) {
    long millis = date.atStartOfDay(zone).toInstant().toEpochMilli();
  }

  // convert a LocalDate to an OffsetDateTime
  // midnight of a date at a UTC offset
  // the generated client wants OffsetDateTime but I only have a day
  void toOffset(LocalDate date, ZoneOffset offset) {
    OffsetDateTime dateTime = date.atStartOfDay().atOffset(offset);
  }

  // convert epoch milliseconds to a LocalDate
  // calendar day of a millisecond timestamp in the system zone
  // on which date was 1700000000000
  // long timestamp to LocalDate
  // which day a millis value falls on
  void fromMillis(long millis) {
    LocalDate date = Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()).toLocalDate();
  }

  // convert an Instant to a LocalDate
  // calendar day of a moment in a time zone
  // on what date did this timestamp occur for the user
  // Instant to java.time.LocalDate
  // LocalDate.from(instant) throws DateTimeException
  void fromInstant(Instant instant, ZoneId zone) {
    LocalDate date = LocalDate.ofInstant(instant, zone);
  }

  // create a YearMonth
  // build a month of a specific year from two numbers
  // represent March 2024 without a day
  void yearMonth(int year, int month) {
    YearMonth yearMonth = YearMonth.of(year, month);
  }

  // get the first day of the current month
  // LocalDate for the 1st of this month
  // where does month-to-date start
  void thisMonthStart() {
    LocalDate first = YearMonth.now().atDay(1);
  }

  // get the last n months
  // list recent YearMonths up to the current one
  // labels for a chart of the past twelve months
  void lastMonths(int count) {
    YearMonth current = YearMonth.now();
    List<YearMonth> months = IntStream.range(0, count).mapToObj(i -> current.minusMonths(count - 1 - i)).collect(Collectors.toList());
  }

  // get the last n days as a list
  // recent LocalDates ending with today
  // one entry for each of the past seven days
  void lastDays(int count) {
    LocalDate tomorrow = LocalDate.now().plusDays(1);
    List<LocalDate> days = tomorrow.minusDays(count).datesUntil(tomorrow).collect(Collectors.toList());
  }

  // get the Monday and Sunday of last week
  // date range of the previous calendar week
  // my weekly report covers the week that just ended
  void lastWeek() {
    LocalDate monday = LocalDate.now().minusWeeks(1).with(DayOfWeek.MONDAY);
    LocalDate sunday = monday.plusDays(6);
  }

  // check if a date is in the current month
  // test a LocalDate against this year and month
  // does the expense count toward this month's budget
  void inThisMonth(LocalDate date) {
    boolean current = YearMonth.now().equals(YearMonth.from(date));
  }

  // check if a date is within the next n days
  // test whether a LocalDate is coming up soon
  // warn me when the licence expires in under 30 days
  void dueSoon(LocalDate date, int days) {
    LocalDate today = LocalDate.now();
    boolean soon = !date.isBefore(today) && !date.isAfter(today.plusDays(days));
  }

  // find the missing dates in a range
  // days of a period that are absent from a set of LocalDates
  // on which days was no data recorded
  void gaps(Set<LocalDate> dates, LocalDate start, LocalDate end) {
    List<LocalDate> missing = start.datesUntil(end.plusDays(1)).filter(date -> !dates.contains(date)).collect(Collectors.toList());
  }

  // count a streak of consecutive days
  // unbroken run of LocalDates ending today
  // how many days in a row has the user logged in
  void streak(Set<LocalDate> activeDays) {
    long streak = Stream.iterate(LocalDate.now(), activeDays::contains, date -> date.minusDays(1)).count();
  }

  // count the days including both ends
  // inclusive length of a LocalDate range
  // leave from Monday to Friday should be 5 days and not 4
  void inclusiveDays(LocalDate start, LocalDate end) {
    long days = ChronoUnit.DAYS.between(start, end) + 1;
  }

  // add quarters to a date
  // move a LocalDate by three-month steps with IsoFields
  // when is the next quarterly payment due
  void plusQuarters(LocalDate date, int quarters) {
    LocalDate later = date.plus(quarters, IsoFields.QUARTER_YEARS);
  }

  // get the Month enum from a number
  // convert an int from 1 to 12 to a Month
  // 3 should give MARCH
  void monthOf(int number) {
    Month month = Month.of(number);
  }
}
