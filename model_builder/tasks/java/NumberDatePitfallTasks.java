import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

class NumberDatePitfallTasks {

  // divide two ints and show the decimals
  // int division returns 0
  // 1/2 gives 0.0
  // why do I get 3.00 instead of 3.50 from seven over two
  void divideInts(int dividend, int divisor) {
    String quotient = String.format("%.2f", (double) dividend / divisor);
  }

  // round a quotient of ints to the nearest int
  // integer division round nearest
  // Math.round of division always floors
  // 8 divided by 3 should come out as 3
  void roundQuotient(int dividend, int divisor) {
    long nearest = Math.round((double) dividend / divisor);
  }

  // get a progress percentage without overflow
  // progress goes negative large file
  // percent always zero
  // compute how far a big download is from bytes done and bytes total
  void progress(long done, long total) {
    int percent = total == 0 ? 100 : (int) Math.min(100, Math.floor(100.0 * done / total));
  }

  // convert a price in a double to cents
  // 19.99 * 100 gives 1998
  // cast loses a cent
  // multiplying dollars by a hundred and casting is sometimes one too low
  void doubleCents(double price) {
    long cents = Math.round(price * 100);
  }

  // subtract two doubles without rounding noise
  // 1.0 - 0.9 = 0.09999999999999998
  // double subtraction imprecise
  // the change that I compute has a long tail of nines
  void subtractExact(double first, double second) {
    double difference = BigDecimal.valueOf(first).subtract(BigDecimal.valueOf(second)).doubleValue();
  }

  // loop in decimal steps without drift
  // for loop 0.1 increment inaccurate
  // double loop misses last value
  // counting up by tenths gives 0.30000000000000004 and skips the end
  void decimalSteps(BigDecimal start, BigDecimal end, BigDecimal step, Consumer<BigDecimal> action) {
    for (BigDecimal value = start; value.compareTo(end) <= 0; value = value.add(step)) {
      action.accept(value);
    }
  }

  // check if a double is a multiple of a step
  // 0.3 % 0.1 not zero
  // floating point modulo wrong
  // validate that a price moves in ticks of 0.05
  void multipleOfStep(double value, double step) {
    boolean multiple = BigDecimal.valueOf(value).remainder(BigDecimal.valueOf(step)).signum() == 0;
  }

  // convert a float to BigDecimal without extra digits
  // BigDecimal.valueOf float 0.10000000149
  // float to BigDecimal
  // my single-precision price gains junk decimals as a big decimal
  void floatDecimal(float value) {
    BigDecimal decimal = new BigDecimal(Float.toString(value));
  }

  // print a double without .0 when it is whole
  // remove .0 from double
  // show 5 not 5.0
  // my calculator should display 2.5 as it is but drop the point zero
  void dropPointZero(double value) {
    String text = value == Math.rint(value) && Math.abs(value) < 1e15 ? Long.toString((long) value) : Double.toString(value);
  }

  // divide BigDecimals exactly when possible
  // Non-terminating decimal expansion
  // BigDecimal 1/3 ArithmeticException
  // keep the exact quotient and round only when it repeats forever
  void divideFallback(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal quotient;
    try {
      quotient = dividend.divide(divisor);
    } catch (ArithmeticException e) {
      quotient = dividend.divide(divisor, MathContext.DECIMAL128);
    }
  }

  // remove duplicate BigDecimals that differ in scale
  // HashSet 1.0 and 1.00
  // BigDecimal distinct not working
  // equal amounts appear twice in my set because of trailing zeros
  void distinctDecimals(List<BigDecimal> amounts) {
    Set<BigDecimal> distinct = new TreeSet<>(amounts);
  }

  // strip zeros from a BigDecimal without an exponent
  // stripTrailingZeros gives 1E+2
  // BigDecimal negative scale
  // 600.00 turns into 6E+2 but I want the number 600
  void stripNoExponent(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    BigDecimal plain = stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  // check if a BigDecimal fits a decimal column
  // numeric field overflow
  // validate precision and scale
  // will this amount go into DECIMAL(10,2) without an error or rounding
  void fitsColumn(BigDecimal value, int precision, int scale) {
    boolean fits = value.stripTrailingZeros().scale() <= scale && value.abs().compareTo(BigDecimal.ONE.movePointRight(precision - scale)) < 0;
  }

  // sum BigDecimals that may be null
  // reduce BigDecimal::add NullPointerException
  // total ignoring null amounts
  // some rows have no price and adding them all up crashes
  void sumNullable(List<BigDecimal> amounts) {
    BigDecimal total = amounts.stream().filter(Objects::nonNull).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  // convert a double that may be NaN to BigDecimal
  // NumberFormatException Infinite or NaN
  // BigDecimal from infinity
  // a ratio with a zero denominator crashes when I make a decimal of it
  void nanDecimal(double value) {
    Optional<BigDecimal> decimal = Double.isFinite(value) ? Optional.of(BigDecimal.valueOf(value)) : Optional.empty();
  }

  // raise a BigDecimal to a negative power
  // BigDecimal pow Invalid operation
  // negative exponent BigDecimal
  // compute a discount factor such as 1.05 to the minus ten
  void negativePower(BigDecimal base, int exponent) {
    BigDecimal power = base.pow(exponent, MathContext.DECIMAL64);
  }

  // take an odd root of a negative number
  // Math.pow negative base NaN
  // fifth root of -32
  // a fractional exponent gives not-a-number when the value is below zero
  void oddRoot(double value, int n) {
    double root = Math.copySign(Math.pow(Math.abs(value), 1.0 / n), value);
  }

  // keep acos from returning NaN
  // acos NaN rounding error
  // clamp cosine
  // the distance between identical points is not a number because the dot product is 1.0000000002
  void safeAcos(double cosine) {
    double angle = Math.acos(Math.max(-1.0, Math.min(1.0, cosine)));
  }

  // check for negative zero
  // detect -0.0
  // 0.0 == -0.0 true
  // tell apart the two signed zeros of a double
  void negativeZero(double value) {
    boolean negativeZero = Double.compare(value, -0.0) == 0;
  }

  // find the maximum of doubles that are all negative
  // Double.MIN_VALUE is positive
  // max returns 4.9E-324
  // my largest-value loop gives a tiny number when every reading is below zero
  void maxNegative(double[] values) {
    double max = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      max = Math.max(max, value);
    }
  }

  // find the minimum ignoring NaN
  // min returns NaN
  // nanmin equivalent
  // one missing reading poisons the smallest value of my array
  void minNoNan(double[] values) {
    OptionalDouble min = Arrays.stream(values).filter(value -> !Double.isNaN(value)).min();
  }

  // check if a long survives conversion to double
  // long loses precision in javascript
  // max safe integer
  // large ids get their last digits changed in the browser, so which ones are safe
  void safeInteger(long value) {
    boolean safe = value != Long.MIN_VALUE && Math.abs(value) < (1L << 53);
  }

  // average two longs without overflow
  // (low + high) / 2 overflow
  // safe midpoint
  // the middle of two huge values comes out negative
  void midpoint(long first, long second) {
    long middle = Math.floorDiv(first, 2) + Math.floorDiv(second, 2) + (first & second & 1);
  }

  // detect whether an addition overflows
  // check int overflow
  // sum becomes negative
  // get a true or false for whether two ints can be added safely
  void overflows(int first, int second) {
    boolean overflow = false;
    try {
      Math.addExact(first, second);
    } catch (ArithmeticException e) {
      overflow = true;
    }
  }

  // convert gigabytes to bytes without overflow
  // 1024*1024*1024*4 is 0
  // int literal multiplication overflow
  // my size limit of a few GB turns out negative even in a long
  void gigabytes(int gigabytes) {
    long bytes = Math.multiplyExact((long) gigabytes, 1024L * 1024 * 1024);
  }

  // check if a number string fits in an int
  // NumberFormatException number too large
  // parseInt fails on 10 digits
  // find out if the digits typed are beyond 2147483647
  void fitsInt(String digits) {
    boolean fits = new BigInteger(digits).bitLength() < Integer.SIZE;
  }

  // parse a number with either a comma or a dot
  // parseDouble "1,5" NumberFormatException
  // accept both decimal separators
  // users type 2,5 or 2.5 and both should be read
  void commaOrDot(String text) {
    double value = Double.parseDouble(text.strip().replace(',', '.'));
  }

  // parse an accounting amount in parentheses
  // (123.45) as negative
  // parse bracketed negative
  // a bank export writes debits in round brackets instead of with a minus
  void parenthesized(String text) {
    BigDecimal amount = new BigDecimal(text.replaceAll("[^\\d.-]", ""));
    BigDecimal signed = text.contains("(") ? amount.negate() : amount;
  }

  // parse a number with a trailing minus sign
  // "123.45-" to number
  // SAP negative format
  // the mainframe puts the sign after the digits
  void trailingMinus(String text) {
    BigDecimal value = text.endsWith("-") ? new BigDecimal(text.substring(0, text.length() - 1)).negate() : new BigDecimal(text);
  }

  // parse the leading digits of a string
  // atoi equivalent
  // parseInt "12px"
  // read the number at the start and ignore what follows, as JavaScript does
  void atoi(String text) {
    Matcher matcher = Pattern.compile("\\s*([+-]?\\d+)").matcher(text);
    int value = matcher.lookingAt() ? Integer.parseInt(matcher.group(1)) : 0;
  }

  // increment a zero-padded number string
  // keep leading zeros after adding 1
  // next invoice number
  // go from 00099 to 00100 with the same width
  void incrementPadded(String number) {
    String next = String.format("%0" + number.length() + "d", Long.parseLong(number) + 1);
  }

  // parse a byte value above 127
  // Byte.parseByte Value out of range
  // 200 into a byte
  // store a number from 0 to 255 given as text in a signed byte
  void parseUnsignedByte(String text) {
    byte value = (byte) Integer.parseInt(text);
  }

  // compare a byte with a hex constant
  // byte == 0xFF always false
  // signed byte comparison
  // my check for the marker value never matches because bytes go negative
  void compareByte(byte value, int expected) {
    boolean same = Byte.toUnsignedInt(value) == expected;
  }

  // shift a byte right without sign extension
  // >>> on byte not working
  // logical shift byte
  // ones appear at the top when I move the bits of a negative byte down
  void shiftByte(byte value, int distance) {
    int shifted = Byte.toUnsignedInt(value) >>> distance;
  }

  // look up a Long key with an int
  // map.get returns null int vs long
  // Long key not found
  // the id is in my map but asking with an int finds nothing
  <V> void longKey(Map<Long, V> map, int id) {
    V value = map.get(Long.valueOf(id));
  }

  // add up numbers of mixed types
  // sum List<Number>
  // operator + cannot be applied to T
  // total a generic collection that may hold Integers, Longs and Doubles
  void sumNumbers(Collection<? extends Number> numbers) {
    double total = numbers.stream().mapToDouble(Number::doubleValue).sum();
  }

  // turn whole doubles in a map back into longs
  // json ints become 1.0
  // map values Double instead of Long
  // every id in my parsed map ends in point zero
  void wholeDoubles(Map<String, Object> map) {
    map.replaceAll((key, value) -> value instanceof Double && (Double) value % 1 == 0 ? (Object) ((Double) value).longValue() : value);
  }

  // round percentages so they add up to 100
  // percentages sum to 99
  // largest remainder method
  // the rounded shares in my pie chart are off by one in total
  void largestRemainder(double[] shares) {
    double total = Arrays.stream(shares).sum();
    int[] percents = Arrays.stream(shares).mapToInt(share -> (int) (100 * share / total)).toArray();
    int missing = 100 - Arrays.stream(percents).sum();
    IntStream.range(0, shares.length).boxed()
        .sorted(Comparator.comparingDouble(i -> percents[i] - 100 * shares[i] / total))
        .limit(missing).forEach(i -> percents[i]++);
  }

  // multiply many probabilities without underflow
  // product becomes 0.0
  // sum of logs
  // the likelihood of a long document collapses to zero
  void logProduct(double[] probabilities) {
    double logProduct = Arrays.stream(probabilities).map(Math::log).sum();
  }

  // add numbers in log space
  // logsumexp
  // Math.exp overflows to Infinity
  // get the log of a sum of exponentials in a numerically stable way
  void logSumExp(double[] logs) {
    double max = Arrays.stream(logs).max().orElseThrow();
    double logSum = max + Math.log(Arrays.stream(logs).map(value -> Math.exp(value - max)).sum());
  }

  // average compass angles
  // circular mean
  // mean of 350 and 10 degrees
  // averaging wind directions around north gives south
  void circularMean(double[] degrees) {
    double sin = Arrays.stream(degrees).map(Math::toRadians).map(Math::sin).sum();
    double cos = Arrays.stream(degrees).map(Math::toRadians).map(Math::cos).sum();
    double mean = (Math.toDegrees(Math.atan2(sin, cos)) + 360) % 360;
  }

  // get the logarithm of a BigInteger
  // log of huge number
  // doubleValue Infinity log
  // natural log of a value with thousands of digits
  void bigLog(BigInteger value) {
    int shift = Math.max(0, value.bitLength() - 1000);
    double log = Math.log(value.shiftRight(shift).doubleValue()) + shift * Math.log(2);
  }

  // pick a random index from a list that may be empty
  // bound must be positive
  // nextInt(0) IllegalArgumentException
  // choosing at random crashes once nothing is left
  <T> void randomOrEmpty(List<T> items, Random random) {
    OptionalInt index = items.isEmpty() ? OptionalInt.empty() : OptionalInt.of(random.nextInt(items.size()));
  }

  // shuffle two lists in the same order
  // parallel lists shuffle together
  // same permutation two lists
  // mix up questions and answers while they stay paired by position
  <A, B> void shuffleTogether(List<A> first, List<B> second) {
    long seed = ThreadLocalRandom.current().nextLong();
    Collections.shuffle(first, new Random(seed));
    Collections.shuffle(second, new Random(seed));
  }

  // show the zero before the decimal point
  // DecimalFormat prints .50
  // missing leading zero
  // amounts below one lose their first digit in my formatter
  void leadingZero(DecimalFormat format) {
    format.setMinimumIntegerDigits(1);
  }

  // replace the special spaces in a formatted number
  // NumberFormat French space not equal
  // narrow no-break space U+202F
  // my test expects 1 000 and fails although the output looks the same
  void plainSpaces(NumberFormat format, double value) {
    String text = format.format(value).replaceAll("\\p{Zs}", " ");
  }

  // parse a time with a normal space before PM
  // JDK 20 time parse fails AM PM
  // NNBSP DateTimeParseException
  // the localized short time stopped parsing after a Java upgrade
  void lenientSpace(String text) {
    DateTimeFormatter formatter = new DateTimeFormatterBuilder().parseLenient().appendLocalized(null, FormatStyle.SHORT).toFormatter(Locale.US);
    LocalTime time = LocalTime.parse(text, formatter);
  }

  // fix a date pattern that uses the week-based year
  // YYYY vs yyyy
  // wrong year end of December
  // December 30 is printed with next year's number
  void weekYearPattern(String pattern) {
    DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern.replace('Y', 'y'));
  }

  // format a Date with the 24-hour clock
  // hh vs HH
  // SimpleDateFormat shows 01 for 13
  // afternoon times come out as morning ones in my timestamps
  void twentyFour(Date date) {
    String text = new SimpleDateFormat("yyyy-MM-dd HH:mm", Locale.ROOT).format(date);
  }

  // parse a day, month and year with SimpleDateFormat
  // parsed month always January
  // mm vs MM
  // 25/12/2024 is read with the month taken as minutes
  void monthLetters(String text) throws ParseException {
    Date date = new SimpleDateFormat("dd/MM/yyyy", Locale.ROOT).parse(text);
  }

  // parse a Date that has microseconds
  // SimpleDateFormat SSSSSS wrong time
  // six fraction digits adds minutes
  // a timestamp ending in .123456 comes out two minutes late
  void micros(String text, ZoneId zone) {
    LocalDateTime local = LocalDateTime.parse(text, DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS"));
    Date date = Date.from(local.atZone(zone).toInstant());
  }

  // parse a timestamp that has a space instead of T
  // could not be parsed at index 10
  // sql datetime string to LocalDateTime
  // read 2024-03-05 14:30:00 without writing a pattern
  void spaceT(String text) {
    LocalDateTime dateTime = LocalDateTime.parse(text.replace(' ', 'T'));
  }

  // parse only the date out of an ISO timestamp
  // unparsed text found at index 10
  // LocalDate.parse with time part
  // the API sends 2024-03-05T10:15:30Z and I want just the day
  void dateFromTimestamp(String text) {
    LocalDate date = LocalDate.parse(text, DateTimeFormatter.ISO_DATE_TIME);
  }

  // parse a timestamp ending in Z to LocalDateTime
  // LocalDateTime.parse fails on Z
  // unparsed text found at index 19
  // read a UTC string from JSON as the wall-clock time of my zone
  void zuluLocal(String text, ZoneId zone) {
    LocalDateTime local = LocalDateTime.ofInstant(Instant.parse(text), zone);
  }

  // parse an ISO string without a zone as an Instant
  // Unable to obtain Instant from TemporalAccessor
  // Instant.parse missing Z
  // the timestamp has no offset but I know that it is UTC
  void noZoneInstant(String text) {
    Instant instant = LocalDateTime.parse(text).toInstant(ZoneOffset.UTC);
  }

  // parse a ZonedDateTime from text that has no zone
  // Unable to obtain ZonedDateTime
  // formatter withZone parse
  // supply a default time zone for input that leaves it out
  void defaultZone(String text, String pattern, ZoneId zone) {
    ZonedDateTime time = ZonedDateTime.parse(text, DateTimeFormatter.ofPattern(pattern).withZone(zone));
  }

  // parse a month and year into a LocalDate
  // Unable to obtain LocalDate MM/yyyy
  // parse date without day
  // read 03/2024 as the first of March
  void monthYear(String text) {
    LocalDate date = YearMonth.parse(text, DateTimeFormatter.ofPattern("MM/uuuu")).atDay(1);
  }

  // format a LocalDate with a pattern that has a time
  // Unsupported field: HourOfDay
  // UnsupportedTemporalTypeException LocalDate format
  // the API wants hours and minutes but I only have a day
  void dateWithTime(LocalDate date, DateTimeFormatter formatter) {
    String text = date.atStartOfDay().format(formatter);
  }

  // format a LocalDateTime with an offset pattern
  // Unsupported field: OffsetSeconds
  // Unable to extract ZoneId from temporal
  // a formatter with XXX or the long style throws on my local date-time
  void localWithOffset(LocalDateTime dateTime, DateTimeFormatter formatter) {
    String text = dateTime.atZone(ZoneId.systemDefault()).format(formatter);
  }

  // always print the seconds of a time
  // LocalTime toString omits seconds
  // 10:15 instead of 10:15:00
  // the trailing zeros vanish whenever the time falls on a full minute
  void keepSeconds(LocalTime time) {
    String text = time.format(DateTimeFormatter.ofPattern("HH:mm:ss"));
  }

  // get a Duration between two LocalDates
  // Unsupported unit: Seconds
  // Duration.between LocalDate exception
  // measure the span of two plain dates in hours
  void durationDates(LocalDate start, LocalDate end) {
    Duration duration = Duration.between(start.atStartOfDay(), end.atStartOfDay());
  }

  // get the total days of a Period
  // Period.getDays wrong
  // period to days
  // one month and three days reports 3 but I need the full count from a start date
  void periodDays(LocalDate start, Period period) {
    long days = ChronoUnit.DAYS.between(start, start.plus(period));
  }

  // count calendar days between two timestamps
  // DAYS.between off by one
  // midnights crossed
  // late last night to early this morning should be one day, not zero
  void calendarDays(Instant start, Instant end, ZoneId zone) {
    long days = ChronoUnit.DAYS.between(LocalDate.ofInstant(start, zone), LocalDate.ofInstant(end, zone));
  }

  // count calendar months ignoring the day
  // MONTHS.between returns 0
  // month difference by YearMonth
  // January 31 to February 1 should count as one month
  void calendarMonths(LocalDate start, LocalDate end) {
    long months = YearMonth.from(start).until(YearMonth.from(end), ChronoUnit.MONTHS);
  }

  // get the real hours between local times across daylight saving
  // duration wrong on DST night
  // shift length clock change
  // a night shift is paid eight hours although the clocks went back
  void dstHours(LocalDateTime start, LocalDateTime end, ZoneId zone) {
    Duration worked = Duration.between(start.atZone(zone), end.atZone(zone));
  }

  // get the length of a day in a time zone
  // 23 or 25 hour day
  // hours in day DST
  // not every date has 86400 seconds, so how long is this one
  void dayLength(LocalDate date, ZoneId zone) {
    long hours = Duration.between(date.atStartOfDay(zone), date.plusDays(1).atStartOfDay(zone)).toHours();
  }

  // move an Instant to the same local time tomorrow
  // adding 24 hours shifts time DST
  // daily reminder one hour off
  // keep an alarm at nine o'clock when the clocks change overnight
  void sameTimeTomorrow(Instant instant, ZoneId zone) {
    Instant next = instant.atZone(zone).plusDays(1).toInstant();
  }

  // add months and stay on the last day
  // plusMonths end of month drift
  // Feb 28 to Mar 31
  // month-end billing slips to the 28th for good after February
  void monthEnd(LocalDate date, int months) {
    LocalDate shifted = date.plusMonths(months);
    LocalDate next = date.getDayOfMonth() == date.lengthOfMonth() ? shifted.with(TemporalAdjusters.lastDayOfMonth()) : shifted;
  }

  // set a day of month that may not exist
  // Invalid date FEBRUARY 30
  // clamp day to month length
  // a payment due on the 31st should fall on the last day in short months
  void clampDay(YearMonth month, int day) {
    LocalDate date = month.atDay(Math.min(day, month.lengthOfMonth()));
  }

  // create a LocalDate from a zero-based month
  // DatePicker month off by one
  // Invalid value for MonthOfYear 0
  // the picker gives 0 for January and my date is a month early
  void zeroMonth(int year, int monthIndex, int day) {
    LocalDate date = LocalDate.of(year, monthIndex + 1, day);
  }

  // convert DayOfWeek to a Calendar constant
  // Sunday 1 vs 7
  // java.time weekday to Calendar
  // the legacy API is one day off when I pass it getValue
  void calendarWeekday(DayOfWeek day) {
    int calendarDay = day.getValue() % 7 + 1;
  }

  // read a timestamp that may be seconds or milliseconds
  // date shows 1970
  // epoch unit unknown
  // some values have ten digits and some thirteen and one kind lands in year 55000
  void secondsOrMillis(long timestamp) {
    Instant instant = Math.abs(timestamp) < 100_000_000_000L ? Instant.ofEpochSecond(timestamp) : Instant.ofEpochMilli(timestamp);
  }

  // check if a Date and a Timestamp are the same moment
  // Timestamp equals Date false
  // compare dates by getTime
  // the value read back from the database never equals the one that I saved
  void sameMoment(Date first, Date second) {
    boolean same = first.getTime() == second.getTime();
  }

  // compare instants at database precision
  // nanoseconds lost after save
  // Instant equals fails on Linux
  // my test breaks because the column keeps only microseconds
  void microsEqual(Instant first, Instant second) {
    boolean same = first.truncatedTo(ChronoUnit.MICROS).equals(second.truncatedTo(ChronoUnit.MICROS));
  }

  // get the day of a Date stored as UTC midnight
  // date one day behind
  // birthday off by one timezone
  // users west of Greenwich see the previous day
  void utcDay(Date date) {
    LocalDate day = date.toInstant().atOffset(ZoneOffset.UTC).toLocalDate();
  }

  // get the version of the time zone database
  // tzdata version
  // JVM outdated DST rules
  // the clocks changed by law and I need to see which rules this runtime has
  void tzVersion(String zoneId) {
    String version = java.time.zone.ZoneRulesProvider.getVersions(zoneId).lastKey();
  }

  // parse a time of 24:00
  // Invalid value for HourOfDay 24
  // end of day 24:00 parse
  // opening hours use twenty-four o'clock, which should roll over to the next date
  void hour24(String text) {
    LocalDateTime time = LocalDateTime.parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME.withResolverStyle(ResolverStyle.SMART));
  }

  // parse a .NET JSON date
  // /Date(1700000000000)/
  // WCF date format
  // a Microsoft service wraps epoch milliseconds in slashes and parentheses
  void dotNetDate(String text) {
    Instant instant = Instant.ofEpochMilli(Long.parseLong(text.replaceAll(".*Date\\((-?\\d+).*", "$1")));
  }

  // convert a Windows FILETIME to an Instant
  // Active Directory lastLogon to date
  // 18-digit LDAP timestamp
  // turn hundreds of nanoseconds since 1601 into a real time
  void fileTime(long fileTime) {
    Instant instant = Instant.ofEpochSecond(fileTime / 10_000_000 - 11_644_473_600L, fileTime % 10_000_000 * 100);
  }

  // parse the output of JavaScript's Date toString
  // Tue Mar 05 2024 10:00:00 GMT+0100
  // browser date string parse
  // the front end sends a date with the zone name in parentheses at the end
  void jsDate(String text) {
    DateTimeFormatter formatter = DateTimeFormatter.ofPattern("EEE MMM dd uuuu HH:mm:ss 'GMT'xx", Locale.ENGLISH);
    OffsetDateTime time = OffsetDateTime.parse(text.replaceFirst(" \\(.*\\)$", ""), formatter);
  }

  // parse a date padded with a space
  // syslog date double space
  // "Mar  5" parse error
  // single-digit days in my log have two blanks before them
  void paddedDay(String text) {
    MonthDay day = MonthDay.parse(text, DateTimeFormatter.ofPattern("MMM ppd", Locale.ENGLISH));
  }

  // treat a zero date as null
  // 0000-00-00 parse error
  // mysql zero date
  // empty or all-zero dates in an import should become missing values
  void zeroDate(String text) {
    LocalDate date = text.isBlank() || text.startsWith("0000-00-00") ? null : LocalDate.parse(text);
  }

  // reject a date string with trailing junk
  // SimpleDateFormat accepts garbage
  // parse ignores extra characters
  // 2024-01-15abc passes my validation and should not
  void trailingJunk(DateFormat format, String text) {
    ParsePosition position = new ParsePosition(0);
    Date date = format.parse(text, position);
    boolean valid = date != null && position.getIndex() == text.length();
  }

  // format a duration longer than a day in hours
  // elapsed time wraps at 24 hours
  // show 27:30
  // a weekly total of working time must not restart from zero
  void longHours(Duration duration) {
    String text = String.format("%d:%02d", duration.toHours(), duration.toMinutesPart());
  }

  // format a negative duration
  // prints -1:-30
  // signed hours and minutes
  // show an overtime balance with a single minus in front
  void negativeDuration(Duration duration) {
    Duration size = duration.abs();
    String text = String.format("%s%d:%02d", duration.isNegative() ? "-" : "", size.toHours(), size.toMinutesPart());
  }

  // get the month name in the nominative case
  // russian month genitive
  // standalone month LLLL
  // a calendar heading in Polish shows the inflected form of the month
  void standalone(Month month, Locale locale) {
    String name = month.getDisplayName(TextStyle.FULL_STANDALONE, locale);
  }

  // show a localized short date with a four-digit year
  // FormatStyle.SHORT two digit year
  // locale date force yyyy
  // keep each country's order but print 2024 instead of 24
  void fourDigitYear(LocalDate date, Locale locale) {
    String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(FormatStyle.SHORT, null, date.getChronology(), locale);
    String text = date.format(DateTimeFormatter.ofPattern(pattern.replaceAll("y+", "yyyy"), locale));
  }

  // add Calendar dates to a list in a loop
  // all dates in list are the same
  // Calendar reference reused
  // every entry shows the last day because one calendar object is shared
  void calendarCopies(Calendar calendar, int days) {
    List<Calendar> dates = new ArrayList<>();
    for (int i = 0; i < days; i++) {
      Calendar copy = (Calendar) calendar.clone();
      copy.add(Calendar.DAY_OF_MONTH, i);
      dates.add(copy);
    }
  }

  // check a timeout that is immune to clock changes
  // currentTimeMillis goes backwards
  // monotonic deadline
  // my timeout fires early when NTP adjusts the system time
  void monotonic(long startNanos, Duration timeout) {
    boolean expired = System.nanoTime() - startNanos >= timeout.toNanos();
  }

  // sort month names in calendar order
  // months sorted alphabetically
  // order January to December
  // April and August come first in my report
  void sortMonths(List<String> names) {
    names.sort(Comparator.comparing(name -> Month.valueOf(name.toUpperCase(Locale.ROOT))));
  }

  // check if a card expiry date has passed
  // MM/yy expired
  // card valid through end of month
  // a credit card marked with this month is wrongly refused on the second day
  void cardExpiry(String expiry) {
    boolean expired = YearMonth.parse(expiry, DateTimeFormatter.ofPattern("MM/uu")).isBefore(YearMonth.now());
  }

  // check if a timestamp is within a range that includes its last day
  // end date excluded from filter
  // between misses last day
  // orders placed in the afternoon of the final date are left out
  void inclusiveEnd(LocalDateTime time, LocalDate from, LocalDate to) {
    boolean inside = !time.isBefore(from.atStartOfDay()) && time.isBefore(to.plusDays(1).atStartOfDay());
  }
}
