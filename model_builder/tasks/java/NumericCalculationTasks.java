import java.math.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;
import java.util.stream.*;

class NumericCalculationTasks {
  // convert an Integer to a Double
  // widen a boxed whole number to a boxed decimal
  // incompatible types: Integer cannot be converted to Double
  void integerToDouble(Integer number) {
    Double value = Double.valueOf(number.doubleValue());
  }

  // convert a string to a Boolean object
  // parse text to a wrapper that stays null when the value is missing
  // I need true, false or unknown from an optional parameter
  void nullableBoolean(String text) {
    Boolean flag = text == null || text.isBlank() ? null : Boolean.valueOf(text.trim());
  }

  // parse an int from a string that may be empty
  // treat null or blank text as zero when converting
  // NumberFormatException: For input string: ""
  void parseBlankAsZero(String text) {
    int number = text == null || text.isBlank() ? 0 : Integer.parseInt(text.trim());
  }

  // parse an int with surrounding whitespace
  // strip text before converting it to a number
  // parseInt fails on "42 " read from a file
  void parseStripped(String text) {
    int number = Integer.parseInt(text.strip());
  }

  // parse a string as an int or a double
  // get a Long for whole numbers and a Double otherwise
  // "5" and "5.5" should each keep their natural numeric type
  void parseNumber(String text) {
    Number number = text.matches("[-+]?\\d+") ? (Number) Long.valueOf(text) : (Number) Double.valueOf(text);
  }

  // parse scientific notation to a long
  // convert text with an exponent to a whole number
  // Excel turned my id into "1.2345E+10"
  void scientificToLong(String text) {
    long number = new BigDecimal(text).longValueExact();
  }

  // parse a number in any base
  // convert text to a long with a given radix
  // decode the base 36 id "zik0zj"
  void parseRadix(String text, int radix) {
    long number = Long.parseLong(text, radix);
  }

  // parse a size with a unit into bytes
  // convert text like KB, MB or GB to a long
  // the config says "10MB" and I need 10485760
  void parseByteSize(String text) {
    Matcher matcher = Pattern.compile("(\\d+(?:\\.\\d+)?)\\s*([KMGT]?)B?").matcher(text.trim().toUpperCase(Locale.ROOT));
    if (!matcher.matches()) throw new IllegalArgumentException("Not a size: " + text);
    int power = matcher.group(2).isEmpty() ? 0 : "KMGT".indexOf(matcher.group(2)) + 1;
    long bytes = Math.round(Double.parseDouble(matcher.group(1)) * Math.pow(1024, power));
  }

  // convert bytes to megabytes
  // express a size in MB with two decimals
  // dividing by 1024 twice gives 0 for small files
  void megabytes(long bytes) {
    double megabytes = Math.round(bytes / (1024.0 * 1024.0) * 100) / 100.0;
  }

  // parse a signed 16-bit hex value
  // read four base 16 digits as a two's complement short
  // the register "FFFE" means -2
  void signedHex(String hex) {
    short value = (short) Integer.parseInt(hex, 16);
  }

  // convert a hex color to RGB numbers
  // split a CSS colour string into three ints
  // "#ff8000" should give 255, 128 and 0
  void hexToRgb(String color) {
    int rgb = Integer.parseInt(color.replace("#", ""), 16);
    int red = rgb >> 16 & 0xFF;
    int green = rgb >> 8 & 0xFF;
    int blue = rgb & 0xFF;
  }

  // convert a negative number to signed hex
  // write an int in base 16 with a minus sign
  // toHexString(-255) gives ffffff01 and I want -ff
  void signedHexText(int value) {
    String hex = Integer.toString(value, 16);
  }

  // convert a short to a hex string
  // write a 16-bit value as four digits
  // show a checksum like 0a3f
  void shortToHex(short value) {
    String hex = String.format("%04x", value);
  }

  // convert a double to a hex string
  // write a floating-point value exactly in hexadecimal notation
  // I want the lossless form 0x1.8p1 for 3.0
  void doubleToHex(double value) {
    String hex = Double.toHexString(value);
  }

  // convert a byte array to a bit string
  // show binary data as zeros and ones
  // inspect every bit of a packet
  void bytesToBits(byte[] bytes) {
    String bits = IntStream.range(0, bytes.length).mapToObj(i -> Integer.toBinaryString(bytes[i] & 0xFF | 0x100).substring(1)).collect(Collectors.joining());
  }

  // convert a bit string to a byte
  // parse eight binary digits into one byte
  // Byte.parseByte("11111111", 2) says value out of range
  void bitsToByte(String bits) {
    byte value = (byte) Integer.parseInt(bits, 2);
  }

  // convert an int to a boolean array of bits
  // unpack a number into flags, lowest bit first
  // 5 should give true, false, true
  void intToFlags(int value, int length) {
    boolean[] flags = new boolean[length];
    BitSet.valueOf(new long[] {Integer.toUnsignedLong(value)}).stream().filter(i -> i < length).forEach(i -> flags[i] = true);
  }

  // convert a binary string to a BitSet
  // build a bitmap from zeros and ones in index order
  // "1010" should switch on positions 0 and 2
  void stringToBits(String binary) {
    BitSet bits = new BitSet(binary.length());
    for (int i = 0; i < binary.length(); i++) bits.set(i, binary.charAt(i) == '1');
  }

  // get a range of a BitSet
  // copy a slice of a bitmap, shifted down to index 0
  // I need bits 8 to 15 as a set of their own
  void bitSlice(BitSet bits, int from, int to) {
    BitSet slice = bits.get(from, to);
  }

  // find the previous set bit in a BitSet
  // search a bitmap backwards from an index
  // which occupied slot is closest before this one?
  void previousBit(BitSet bits, int index) {
    int previous = bits.previousSetBit(index);
  }

  // check if a BitSet contains another
  // subset test for two bitmaps
  // are all the required flags switched on?
  void bitSubset(BitSet bits, BitSet required) {
    boolean containsAll = required.stream().allMatch(bits::get);
  }

  // check if a bit is set in a byte array
  // test one position of binary data, most significant bit first
  // is field 12 present according to this bitmap of bytes?
  void bitInBytes(byte[] bytes, int index) {
    boolean set = (Byte.toUnsignedInt(bytes[index / 8]) >> 7 - index % 8 & 1) == 1;
  }

  // count the set bits in a byte array
  // population count of binary data
  // how many ones are in this whole buffer?
  void popcountBytes(byte[] bytes) {
    int ones = BitSet.valueOf(bytes).cardinality();
  }

  // read an unsigned 32-bit int from bytes
  // decode a uint32 at an offset into a long
  // a length field above two billion comes out negative
  void uint32(byte[] bytes, int offset) {
    long value = Integer.toUnsignedLong(ByteBuffer.wrap(bytes).getInt(offset));
  }

  // convert little-endian bytes to an int
  // decode four bytes with the lowest first
  // the bytes 01 00 00 00 should mean 1 and not 16777216
  void littleEndianInt(byte[] bytes) {
    int value = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
  }

  // convert three bytes to an int
  // decode a signed 24-bit big-endian value
  // my ADC delivers samples that are three bytes wide
  void int24(byte[] bytes, int offset) {
    int value = bytes[offset] << 16 | Byte.toUnsignedInt(bytes[offset + 1]) << 8 | Byte.toUnsignedInt(bytes[offset + 2]);
  }

  // decode a BCD byte
  // convert binary-coded decimal to an int
  // the clock chip returns 0x59 for 59 seconds
  void fromBcd(byte bcd) {
    int value = (Byte.toUnsignedInt(bcd) >> 4) * 10 + (bcd & 0x0F);
  }

  // compute an 8-bit checksum
  // add up bytes modulo 256
  // a serial frame ends with the sum of its data
  void checksum(byte[] bytes) {
    int checksum = IntStream.range(0, bytes.length).map(i -> Byte.toUnsignedInt(bytes[i])).sum() & 0xFF;
  }

  // convert a BigInteger to a fixed-length byte array
  // unsigned big-endian bytes padded to a size
  // toByteArray sometimes has an extra leading zero
  void fixedBytes(BigInteger number, int length) {
    if (number.signum() < 0 || number.bitLength() > length * 8) throw new IllegalArgumentException("Does not fit in " + length + " bytes");
    byte[] raw = number.toByteArray();
    int count = Math.min(raw.length, length);
    byte[] bytes = new byte[length];
    System.arraycopy(raw, raw.length - count, bytes, length - count, count);
  }

  // check if a BigInteger fits in a long
  // test a huge number against the 64-bit range
  // is it safe to call longValue?
  void fitsLong(BigInteger number) {
    boolean fits = number.bitLength() < Long.SIZE;
  }

  // sum a list of BigIntegers
  // total arbitrary-precision values with reduce
  // add up balances that are too large for long
  void sumBig(List<BigInteger> numbers) {
    BigInteger total = numbers.stream().reduce(BigInteger.ZERO, BigInteger::add);
  }

  // multiply two longs modulo n
  // modular product that does not overflow
  // (a * b) % m is wrong for large operands
  void mulMod(long a, long b, long modulus) {
    long result = BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)).mod(BigInteger.valueOf(modulus)).longValue();
  }

  // add an int to a BigDecimal
  // increase an exact amount by a primitive number
  // amount.add(5) does not compile
  void addInt(BigDecimal amount, int number) {
    BigDecimal sum = amount.add(BigDecimal.valueOf(number));
  }

  // divide a BigDecimal by an int
  // split an exact amount by a primitive count, rounded to cents
  // get the monthly price from a yearly BigDecimal
  void divideByInt(BigDecimal amount, int count) {
    BigDecimal each = amount.divide(BigDecimal.valueOf(count), 2, RoundingMode.HALF_UP);
  }

  // convert money with an exchange rate
  // multiply a BigDecimal by a rate and round to two places
  // how many euros are 100 dollars at 0.9234?
  void exchange(BigDecimal amount, BigDecimal rate) {
    BigDecimal converted = amount.multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
  }

  // clamp a BigDecimal to a range
  // keep an exact amount between a minimum and a maximum
  // the fee is at least 1.00 and at most 25.00
  void clampDecimal(BigDecimal value, BigDecimal min, BigDecimal max) {
    BigDecimal clamped = value.max(min).min(max);
  }

  // compare BigDecimals within a tolerance
  // check that two exact amounts differ by no more than a margin
  // totals that are off by one cent should still reconcile
  void closeDecimals(BigDecimal first, BigDecimal second, BigDecimal tolerance) {
    boolean close = first.subtract(second).abs().compareTo(tolerance) <= 0;
  }

  // check if a BigDecimal is a multiple of another
  // test exact divisibility by a step
  // quantities must come in units of 0.25
  void multipleOf(BigDecimal value, BigDecimal step) {
    boolean multiple = value.remainder(step).signum() == 0;
  }

  // hash a BigDecimal ignoring its scale
  // get the same hash code for numerically equal amounts
  // 2.0 and 2.00 end up as different entries in my HashSet
  void scaleFreeHash(BigDecimal value) {
    int hash = value.stripTrailingZeros().hashCode();
  }

  // get the exact value of a double
  // show all decimal digits that a binary float really holds
  // what is 0.1 actually stored as?
  void exactValue(double value) {
    String exact = new BigDecimal(value).toPlainString();
  }

  // round a double up to n decimal places
  // ceiling at a given number of digits
  // 1.231 must be billed as 1.24
  void ceilDecimals(double value, int places) {
    double rounded = BigDecimal.valueOf(value).setScale(places, RoundingMode.CEILING).doubleValue();
  }

  // round to the nearest half
  // snap a double to steps of 0.5
  // a score of 3.7 should show three and a half stars
  void nearestHalf(double value) {
    double rounded = Math.round(value * 2) / 2.0;
  }

  // round an int to the nearest ten
  // drop the units digit by rounding
  // 47 should become 50 and 44 should become 40
  void nearestTen(int value) {
    long rounded = Math.round(value / 10.0) * 10;
  }

  // quotient and remainder of two ints
  // divmod with floor semantics
  // 17 eggs in boxes of 5 make three boxes with two left over
  void divmod(int dividend, int divisor) {
    int quotient = Math.floorDiv(dividend, divisor);
    int remainder = Math.floorMod(dividend, divisor);
  }

  // check if two numbers have the same sign
  // test whether both values are positive or both negative
  // did the reading cross zero between two samples?
  void sameSign(double first, double second) {
    boolean same = Math.signum(first) == Math.signum(second);
  }

  // make a number negative
  // force a minus sign whatever the input is
  // withdrawals must always be stored below zero
  void forceNegative(double value) {
    double negative = -Math.abs(value);
  }

  // add two ints without wrapping around
  // saturating addition that sticks at the limits
  // Integer.MAX_VALUE plus a cost turns negative in my shortest path code
  void saturatedAdd(int first, int second) {
    int sum = Math.clamp((long) first + second, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  // median of three numbers
  // get the middle one of three values
  // of 7, 2 and 5 I want 5
  void medianOfThree(int a, int b, int c) {
    int median = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  }

  // Manhattan distance between two points
  // taxicab metric on a grid
  // how many horizontal and vertical steps separate two cells?
  void manhattan(int x1, int y1, int x2, int y2) {
    int distance = Math.abs(x1 - x2) + Math.abs(y1 - y2);
  }

  // area of a triangle from its sides
  // Heron's formula
  // I know three lengths but not the height
  void heron(double a, double b, double c) {
    double s = (a + b + c) / 2;
    double area = Math.sqrt(s * (s - a) * (s - b) * (s - c));
  }

  // bearing between two coordinates
  // initial compass heading from one latitude and longitude to another
  // in which direction is the destination from my GPS position?
  void bearing(double lat1, double lon1, double lat2, double lon2) {
    double from = Math.toRadians(lat1);
    double to = Math.toRadians(lat2);
    double delta = Math.toRadians(lon2 - lon1);
    double angle = Math.atan2(Math.sin(delta) * Math.cos(to), Math.cos(from) * Math.sin(to) - Math.sin(from) * Math.cos(to) * Math.cos(delta));
    double bearing = (Math.toDegrees(angle) + 360) % 360;
  }

  // convert an amplitude to decibels
  // express a linear gain on a logarithmic dB scale
  // half the volume should come out as about -6
  void decibels(double amplitude) {
    double decibels = 20 * Math.log10(amplitude);
  }

  // root mean square of an array
  // RMS level of a set of samples
  // how loud is this block of audio on average?
  void rms(double[] samples) {
    double rms = Math.sqrt(Arrays.stream(samples).map(sample -> sample * sample).average().orElse(0));
  }

  // normal distribution density
  // evaluate the Gaussian bell curve at x
  // how likely is this value given a mean and standard deviation?
  void gaussianDensity(double x, double mean, double deviation) {
    double z = (x - mean) / deviation;
    double density = Math.exp(-z * z / 2) / (deviation * Math.sqrt(2 * Math.PI));
  }

  // factorial of a small number
  // multiply 1 to n as a long and fail on overflow
  // 5! should give 120
  void factorial(int n) {
    long factorial = LongStream.rangeClosed(2, n).reduce(1, Math::multiplyExact);
  }

  // check for an Armstrong number
  // test whether digits raised to their count add up to the number
  // 153 is 1³ + 5³ + 3³
  void armstrong(int number) {
    String digits = Integer.toString(number);
    boolean armstrong = digits.chars().mapToLong(c -> (long) Math.pow(c - '0', digits.length())).sum() == number;
  }

  // check if a number is a palindrome
  // test whether an integer reads the same backwards
  // 12321 should pass and 123 should not
  void palindromeNumber(long number) {
    String digits = Long.toString(number);
    boolean palindrome = digits.contentEquals(new StringBuilder(digits).reverse());
  }

  // get reproducible math results on every platform
  // use StrictMath for bit-identical powers
  // my simulation drifts apart between Intel and ARM machines
  void strictPow(double base, double exponent) {
    double result = StrictMath.pow(base, exponent);
  }

  // random even number
  // draw only multiples of two below a bound
  // I want 0, 2, 4 and so on by chance, never an odd value
  void randomEven(Random random, int bound) {
    int even = random.nextInt((bound + 1) / 2) * 2;
  }

  // random four-digit number
  // draw an int from 1000 to 9999
  // give each order a short pickup number
  void fourDigits() {
    int number = ThreadLocalRandom.current().nextInt(1000, 10000);
  }

  // random positive long
  // draw a 64-bit value that is never negative
  // Math.abs(random.nextLong()) can still be below zero
  void positiveLong() {
    long number = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
  }

  // random number different from the previous one
  // draw an index that never repeats twice in a row
  // shuffle play should not pick the same song again
  void notPrevious(Random random, int bound, int previous) {
    int next = (previous + 1 + random.nextInt(bound - 1)) % bound;
  }

  // add random jitter to a value
  // vary a number by up to a fraction in either direction
  // spread my timers by plus or minus 10% so they do not all fire together
  void jitter(double value, double fraction) {
    double jittered = value * (1 + fraction * ThreadLocalRandom.current().nextDouble(-1, 1));
  }

  // random hex string
  // generate a number of bytes by chance and write them in base 16
  // make up a trace id like "9f86d081884c7d65"
  void randomHex(int byteCount) {
    byte[] bytes = new byte[byteCount];
    ThreadLocalRandom.current().nextBytes(bytes);
    String hex = HexFormat.of().formatHex(bytes);
  }

  // parse a UUID or return empty
  // convert text to an Optional GUID without throwing
  // a malformed id in the URL should give a 404 rather than an exception
  void parseUuid(String text) {
    Optional<UUID> id;
    try {
      id = Optional.of(UUID.fromString(text));
    } catch (IllegalArgumentException e) {
      id = Optional.empty();
    }
  }

  // add dashes to a UUID string
  // format 32 hex digits in the 8-4-4-4-12 layout
  // the database returns my GUID without hyphens
  void addDashes(String hex) {
    String uuid = hex.replaceFirst("^(.{8})(.{4})(.{4})(.{4})(.{12})$", "$1-$2-$3-$4-$5");
  }

  // decode a Base64 UUID
  // rebuild a GUID from its 22-character URL-safe form
  // turn the short id in a link back into the real key
  void uuidFromBase64(String encoded) {
    ByteBuffer buffer = ByteBuffer.wrap(Base64.getUrlDecoder().decode(encoded));
    UUID id = new UUID(buffer.getLong(), buffer.getLong());
  }

  // get the time from a version 7 UUID
  // read the epoch milliseconds in the top 48 bits of a GUID
  // timestamp() throws "Not a time-based UUID" for my v7 ids
  void uuid7Time(UUID id) {
    long epochMillis = id.getMostSignificantBits() >>> 16;
  }

  // add missing padding to Base64
  // append = signs until the length is a multiple of four
  // a strict decoder elsewhere complains about incorrect padding
  void padBase64(String encoded) {
    String padded = encoded + "=".repeat(Math.floorMod(-encoded.length(), 4));
  }

  // get the decoded size of a Base64 string
  // count the bytes that encoded text stands for without decoding it
  // reject an oversized upload before allocating memory for it
  void decodedSize(String encoded) {
    int padding = encoded.endsWith("==") ? 2 : encoded.endsWith("=") ? 1 : 0;
    long size = (encoded.length() - padding) * 3L / 4;
  }

  // decode Base64 to a BigInteger
  // read a base64url value as an unsigned huge number
  // the n and e of a JSON Web Key are encoded text
  void base64ToNumber(String encoded) {
    BigInteger number = new BigInteger(1, Base64.getUrlDecoder().decode(encoded));
  }

  // parse a hex string with spaces
  // convert loosely formatted base 16 text to bytes
  // I pasted "0x0A 0x1B ff" from a log and parseHex rejects it
  void looseHex(String text) {
    byte[] bytes = HexFormat.of().parseHex(text.replaceAll("0[xX]|[\\s,:]", ""));
  }
}
