import java.math.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;
import java.util.stream.*;

class PrimitiveConversionTasks {
  // convert a string to an Integer object
  // get a boxed Integer from numeric text with valueOf
  // my list holds Integer wrappers and the input is "42"
  // String to Integer wrapper
  // new Integer(String) is deprecated, what replaces it
  void stringToInteger(String text) {
    Integer number = Integer.valueOf(text);
  }

  // convert a string to a Long object
  // get a boxed Long from numeric text
  // the entity id is a Long wrapper and the request gives me "1001"
  void stringToLongObject(String text) {
    Long number = Long.valueOf(text);
  }

  // convert a string to a Double object
  // get a boxed Double from decimal text
  // the setter takes a Double wrapper and I have "3.14"
  void stringToDoubleObject(String text) {
    Double number = Double.valueOf(text);
  }

  // convert a string to a short
  // parse text as a 16-bit integer
  // read "8080" into a short variable
  void stringToShort(String text) {
    short number = Short.parseShort(text);
  }

  // convert a string to a byte value
  // parse numeric text as a single signed byte
  // I want "127" as one byte and not its character codes
  void stringToByte(String text) {
    byte number = Byte.parseByte(text);
  }

  // parse an int or return null
  // convert text to an Integer that is null when invalid
  // is there a TryParse like in C#?
  // String to Integer giving null on bad input
  // equivalent of Kotlin's toIntOrNull
  void parseOrNull(String text) {
    Integer number;
    try {
      number = Integer.valueOf(text);
    } catch (NumberFormatException e) {
      number = null;
    }
  }

  // parse an int into an Optional
  // convert text to an OptionalInt that is empty for bad input
  // represent a failed number conversion without null or exceptions
  void parseOptional(String text) {
    OptionalInt number;
    try {
      number = OptionalInt.of(Integer.parseInt(text));
    } catch (NumberFormatException e) {
      number = OptionalInt.empty();
    }
  }

  // parse a double with a default value
  // convert text to a decimal and fall back when it is invalid
  // an empty price field should count as 0.0 instead of crashing
  void parseDoubleOrDefault(String text, double fallback) {
    double value;
    try {
      value = text == null ? fallback : Double.parseDouble(text);
    } catch (NumberFormatException e) {
      value = fallback;
    }
  }

  // parse a long with a default value
  // convert text to a 64-bit number and fall back on errors
  // use -1 for the id when the parameter is not numeric
  void parseLongOrDefault(String text, long fallback) {
    long value;
    try {
      value = Long.parseLong(text);
    } catch (NumberFormatException e) {
      value = fallback;
    }
  }

  // check if a string is an integer
  // test whether text can be parsed as an int
  // will Integer.parseInt succeed on this input?
  // validate that the user typed a whole number
  // Testing whether a String can be parsed as an int
  // validate whole-number input before calling parseInt
  void isInteger(String text) {
    boolean isInteger;
    try {
      Integer.parseInt(text);
      isInteger = true;
    } catch (NumberFormatException e) {
      isInteger = false;
    }
  }

  // check if a string is a number
  // test whether text can be parsed as a double
  // "3.14" and "1e5" are fine but "abc" is not
  // isNumeric for a String
  // equivalent of PHP is_numeric
  void isNumber(String text) {
    boolean isNumber;
    try {
      isNumber = text != null && Double.isFinite(Double.parseDouble(text));
    } catch (NumberFormatException e) {
      isNumber = false;
    }
  }

  // convert a decimal string to an int
  // parse text with a fraction and drop the decimals
  // parseInt throws NumberFormatException for "12.0"
  // NumberFormatException for input string "12.0" with parseInt
  // String with a decimal point to int
  void decimalTextToInt(String text) {
    int number = (int) Double.parseDouble(text);
  }

  // parse an int from part of a string
  // convert a range of characters to a number without substring
  // read the year from positions 0 to 4 of "20240315"
  void parseRange(String text, int start, int end) {
    int number = Integer.parseInt(text, start, end, 10);
  }

  // convert a binary string to an int
  // parse base 2 text as a decimal number
  // "1010" should give 10
  // binary to decimal conversion
  // Parsing a String of ones and zeros as base 2
  void binaryToInt(String binary) {
    int number = Integer.parseInt(binary, 2);
  }

  // convert an octal string to an int
  // parse base 8 text
  // read permission digits like "755" as a number
  void octalToInt(String octal) {
    int number = Integer.parseInt(octal, 8);
  }

  // convert a hex string to a long
  // parse up to sixteen base 16 digits into 64 bits
  // "FFFFFFFFFF" is too big for parseInt
  void hexToLong(String hex) {
    long number = Long.parseUnsignedLong(hex, 16);
  }

  // parse a 32-bit hex value with the top bit set
  // read unsigned base 16 text into an int
  // parseInt fails on "FFFFFFFF" even though toHexString produced it
  void unsignedHexToInt(String hex) {
    int value = Integer.parseUnsignedInt(hex, 16);
  }

  // parse a two's complement binary string
  // read 32 bits of text as a possibly negative int
  // parseInt rejects the output of toBinaryString(-5)
  void twosComplementToInt(String binary) {
    int value = Integer.parseUnsignedInt(binary, 2);
  }

  // convert a hex string to a single byte
  // parse two base 16 digits into one byte
  // Byte.parseByte says "FF" is out of range
  void hexToByte(String hex) {
    byte value = (byte) Integer.parseInt(hex, 16);
  }

  // convert a number between bases
  // rewrite digits from one radix in another
  // turn base 3 "2101" into base 7
  void convertBase(String digits, int fromRadix, int toRadix) {
    String converted = new BigInteger(digits, fromRadix).toString(toRadix);
  }

  // convert hex to binary
  // rewrite a base 16 string as zeros and ones
  // "1F" should give "11111"
  void hexToBinary(String hex) {
    String binary = new BigInteger(hex, 16).toString(2);
  }

  // convert binary to hex
  // rewrite a string of bits in base 16
  // "11111111" should give "ff"
  void binaryToHex(String binary) {
    String hex = new BigInteger(binary, 2).toString(16);
  }

  // convert an int to binary with leading zeros
  // fixed-width bit string of a number
  // show 5 as 00000101
  // toBinaryString drops the leading zeros
  // fixed-width bit representation of an int
  void paddedBinary(int value, int width) {
    String binary = String.format("%" + width + "s", Integer.toBinaryString(value)).replace(' ', '0');
  }

  // convert a long to a binary string
  // show the 64 bits of a value
  // print my long mask as zeros and ones
  void longToBinary(long value) {
    String binary = Long.toBinaryString(value);
  }

  // convert a long to a hex string
  // write a 64-bit value in base 16
  // show a memory address or id in hexadecimal
  void longToHex(long value) {
    String hex = Long.toHexString(value);
  }

  // convert a byte to a hex string
  // write one byte as two base 16 digits
  // toHexString gives ffffff80 for a negative byte
  void byteToHex(byte value) {
    String hex = String.format("%02x", value);
  }

  // convert a byte to a binary string
  // show the eight bits of a byte
  // I want (byte) 5 displayed as 00000101
  void byteToBinary(byte value) {
    String bits = Integer.toBinaryString(value & 0xFF | 0x100).substring(1);
  }

  // convert a long to a string
  // get the decimal text of a 64-bit number
  // I need the id 123L as "123"
  // long to String
  // incompatible types: long cannot be converted to String
  void longToString(long number) {
    String text = Long.toString(number);
  }

  // convert a double to a string
  // get the text form of a floating-point number
  // I need 3.14 as "3.14"
  // double to String
  // incompatible types: double cannot be converted to String
  void doubleToString(double value) {
    String text = Double.toString(value);
  }

  // convert a float to a string
  // get the text form of a single-precision number
  // put 2.5f into a text field
  // float to String
  // Turning a float value into text
  void floatToString(float value) {
    String text = Float.toString(value);
  }

  // convert a boolean to a string
  // get "true" or "false" as text
  // write a flag into a settings value
  // boolean to String
  // Getting "true" or "false" as text from a flag
  void booleanToString(boolean flag) {
    String text = Boolean.toString(flag);
  }

  // convert a nullable Integer to a string
  // text of a boxed number, or empty when it is missing
  // String.valueOf puts "null" in my form field
  void nullableIntegerToString(Integer number) {
    String text = number == null ? "" : number.toString();
  }

  // convert an Integer to an int
  // unbox a wrapper to its primitive value
  // get the plain number out of an Integer object
  // Integer to primitive int
  // Unwrapping an Integer object
  void unboxInteger(Integer boxed) {
    int number = boxed.intValue();
  }

  // unbox an Integer with a default
  // treat a null wrapper as zero
  // NullPointerException when assigning an Integer to an int
  void unboxOrZero(Integer boxed) {
    int number = Objects.requireNonNullElse(boxed, 0);
  }

  // convert an Integer to a Long
  // widen a boxed int to a boxed long, keeping null
  // java.lang.Integer cannot be cast to java.lang.Long
  // Integer cannot be cast to Long
  // Converting a boxed int into a Long
  void integerToLong(Integer number) {
    Long widened = number == null ? null : Long.valueOf(number.longValue());
  }

  // convert a Long to an Integer
  // narrow a boxed long to a boxed int, keeping null
  // my count is a Long object but the setter takes Integer
  // Long cannot be cast to Integer
  // Converting a boxed long into an Integer
  void longToInteger(Long number) {
    Integer narrowed = number == null ? null : Integer.valueOf(Math.toIntExact(number));
  }

  // convert a Number to a long
  // get the 64-bit value of any numeric wrapper
  // I have a Double or an Integer object and need a primitive long
  void numberToLong(Number number) {
    long value = number.longValue();
  }

  // convert a Double to a float
  // narrow a boxed double to single precision
  // I cannot cast a Double object to float
  void doubleToFloat(Double value) {
    float narrowed = value.floatValue();
  }

  // convert an Integer to a byte
  // take the low eight bits of a boxed number
  // the compiler will not cast an Integer object to byte
  void integerToByte(Integer number) {
    byte value = number.byteValue();
  }

  // convert an Integer to a short
  // narrow a boxed number to 16 bits
  // a SMALLINT setter needs a short and I have a wrapper
  void integerToShort(Integer number) {
    short value = number.shortValue();
  }

  // convert an Object to an int
  // get an integer from a value that may be a Number or a String
  // a Map<String, Object> entry throws ClassCastException when I cast it to int
  // Casting Object to int
  // get an integer out of a value typed as Object
  void objectToInt(Object value) {
    int number = value instanceof Number ? ((Number) value).intValue() : Integer.parseInt(value.toString().trim());
  }

  // convert an Object to a long
  // get a 64-bit value from an untyped number or text
  // parsed JSON gives me sometimes Integer and sometimes Long
  void objectToLong(Object value) {
    long number = value instanceof Number ? ((Number) value).longValue() : Long.parseLong(value.toString().trim());
  }

  // convert an Object to a double
  // get a floating-point value from an untyped number or text
  // a table cell is an Object and I need to calculate with it
  void objectToDouble(Object value) {
    double number = value instanceof Number ? ((Number) value).doubleValue() : Double.parseDouble(value.toString());
  }

  // convert an Object to a boolean
  // read a flag that may be a Boolean or a String
  // the attribute holds either TRUE or "true" or null
  void objectToBoolean(Object value) {
    boolean flag = Boolean.parseBoolean(String.valueOf(value));
  }

  // convert a double to an int by truncating
  // drop the fraction of a decimal and fail if it does not fit
  // 3.99 should become 3
  // possible lossy conversion from double to int
  // Dropping the decimals of a double
  void truncateToInt(double value) {
    int number = Math.toIntExact((long) value);
  }

  // round a double to an int
  // nearest whole number as a 32-bit value
  // Math.round returns a long and I get "possible lossy conversion"
  // double to nearest int
  // Math.round returns a long but I need an int
  void roundToInt(double value) {
    int rounded = Math.toIntExact(Math.round(value));
  }

  // convert a float to a double without extra digits
  // widen single precision through its decimal text
  // 0.1f turns into 0.10000000149011612
  void floatToDouble(float value) {
    double widened = Double.parseDouble(Float.toString(value));
  }

  // convert a long to an int with saturation
  // cap a 64-bit value at the int limits
  // casting a huge long wraps around to a negative number
  void saturate(long value) {
    int capped = Math.clamp(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  // convert a boolean to an int
  // map true to 1 and false to 0
  // I cannot cast a flag to a number
  // true to 1 and false to 0
  // boolean cannot be converted to int
  void booleanToInt(boolean flag) {
    int number = Boolean.compare(flag, false);
  }

  // parse yes or no as a boolean
  // accept true, yes, on and 1 as truthy text
  // Boolean.parseBoolean returns false for "Y" and "1"
  void parseTruthy(String text) {
    boolean flag = Set.of("true", "yes", "y", "on", "1").contains(text.trim().toLowerCase(Locale.ROOT));
  }

  // parse a boolean strictly
  // reject any text other than true or false
  // a typo like "ture" silently becomes false
  void parseBooleanStrict(String text) {
    if (!text.matches("(?i)true|false")) throw new IllegalArgumentException("Not a boolean: " + text);
    boolean flag = Boolean.parseBoolean(text);
  }

  // compare two booleans
  // order flags with false before true
  // I need a compareTo result for primitive boolean fields
  void compareBooleans(boolean first, boolean second) {
    int order = Boolean.compare(first, second);
  }

  // exclusive or of two booleans
  // true when exactly one of two flags is set
  // either option must be chosen but not both
  void xor(boolean first, boolean second) {
    boolean exactlyOne = Boolean.logicalXor(first, second);
  }

  // check if a Boolean is explicitly false
  // tell FALSE apart from null on a wrapper
  // a feature is off only when someone really set it to false
  void explicitlyFalse(Boolean flag) {
    boolean disabled = Boolean.FALSE.equals(flag);
  }

  // compare two longs
  // order 64-bit values as -1, 0 or 1
  // subtracting timestamps in my comparator overflows
  void compareLongs(long first, long second) {
    int order = Long.compare(first, second);
  }

  // compare two floats
  // order single-precision values consistently, NaN included
  // what should compareTo return for float fields?
  void compareFloats(float first, float second) {
    int order = Float.compare(first, second);
  }

  // compare Integer objects by value
  // test two boxed numbers for equality
  // == works for 127 but is false for 128
  // Integer == fails for values above 127
  // Checking two Integer wrappers for equality
  void integersEqual(Integer first, Integer second) {
    boolean same = first.intValue() == second.intValue();
  }

  // compare numbers of different types
  // order two Number objects by their numeric value
  // Integer 1 does not equal Long 1 or Double 1.0
  void compareNumbers(Number first, Number second) {
    int order = new BigDecimal(first.toString()).compareTo(new BigDecimal(second.toString()));
  }

  // compare two ints as unsigned
  // order 32-bit values ignoring the sign bit
  // 0xFFFFFFFF should be larger than 1
  void compareUnsigned(int first, int second) {
    int order = Integer.compareUnsigned(first, second);
  }

  // unsigned division of longs
  // quotient and remainder treating values as uint64
  // dividing a hash with its top bit set gives a negative result
  void divideUnsigned(long dividend, long divisor) {
    long quotient = Long.divideUnsigned(dividend, divisor);
    long remainder = Long.remainderUnsigned(dividend, divisor);
  }

  // convert a short to an unsigned int
  // read a 16-bit value in the range 0 to 65535
  // a port number from a packet shows up negative
  void unsignedShort(short value) {
    int unsigned = Short.toUnsignedInt(value);
  }

  // format an int as unsigned
  // decimal text of a uint32
  // print -1 as 4294967295
  void unsignedText(int value) {
    String text = Integer.toUnsignedString(value);
  }

  // check if a double is infinite
  // detect positive or negative infinity
  // dividing by 0.0 did not throw and now my result is "Infinity"
  void infinite(double value) {
    boolean infinite = Double.isInfinite(value);
  }

  // replace NaN with zero
  // substitute 0 for an undefined floating-point result
  // the average of nothing shows up as NaN in my report
  void nanToZero(double value) {
    double safe = Double.isNaN(value) ? 0.0 : value;
  }

  // hash code of a double
  // get an int hash from a floating-point primitive
  // what do I use for a double field in hashCode?
  void doubleHash(double value) {
    int hash = Double.hashCode(value);
  }

  // get the bits of a float
  // IEEE 754 representation of a single-precision value as an int
  // reinterpret 1.0f as 0x3F800000
  void floatBits(float value) {
    int bits = Float.floatToIntBits(value);
  }

  // make a double from its bits
  // reinterpret a long as an IEEE 754 value
  // I stored a double in an AtomicLong and need it back
  void doubleFromBits(long bits) {
    double value = Double.longBitsToDouble(bits);
  }

  // convert a hex string to a float
  // decode IEEE 754 bits written in base 16
  // a sensor sends "41C80000" meaning 25.0
  void hexToFloat(String hex) {
    float value = Float.intBitsToFloat(Integer.parseUnsignedInt(hex, 16));
  }

  // convert a float to half precision
  // encode a value as 16-bit fp16 in a short
  // halve the storage of my model weights
  void toHalf(float value) {
    short half = Float.floatToFloat16(value);
  }

  // convert half precision to a float
  // decode an fp16 value held in a short
  // the file stores binary16 numbers and I need ordinary floats
  void fromHalf(short half) {
    float value = Float.float16ToFloat(half);
  }

  // convert an int to little-endian bytes
  // encode an integer with the least significant byte first
  // match BitConverter.GetBytes from C#
  void intToLittleEndian(int value) {
    byte[] bytes = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN).putInt(value).array();
  }

  // convert a byte array to a long
  // combine eight big-endian bytes into a number
  // read a 64-bit id out of raw data
  // byte[] to long
  // Reading 8 bytes as one 64-bit number
  void bytesToLong(byte[] bytes) {
    long value = ByteBuffer.wrap(bytes).getLong();
  }

  // convert a short to a byte array
  // split a 16-bit value into high and low bytes
  // a register value must be sent as two bytes
  void shortToBytes(short value) {
    byte[] bytes = ByteBuffer.allocate(Short.BYTES).putShort(value).array();
  }

  // combine two bytes into an int
  // join a high and a low byte as an unsigned 16-bit value
  // 0x01 and 0xF4 together should give 500
  void twoBytesToInt(byte high, byte low) {
    int value = Byte.toUnsignedInt(high) << 8 | Byte.toUnsignedInt(low);
  }

  // convert a double to a byte array
  // encode a floating-point number as eight bytes
  // store a double in a binary column
  void doubleToBytes(double value) {
    byte[] bytes = ByteBuffer.allocate(Double.BYTES).putDouble(value).array();
  }

  // convert a byte array to a double
  // decode eight bytes as a floating-point number
  // read a binary-encoded measurement back
  void bytesToDouble(byte[] bytes) {
    double value = ByteBuffer.wrap(bytes).getDouble();
  }

  // convert a float to a byte array
  // encode a single-precision number as four bytes
  // send 1.5f to a microcontroller in binary
  void floatToBytes(float value) {
    byte[] bytes = ByteBuffer.allocate(Float.BYTES).putFloat(value).array();
  }

  // convert four bytes to a float
  // decode a single-precision number from raw data
  // the device replies with an IEEE 754 value in a byte[]
  void bytesToFloat(byte[] bytes) {
    float value = ByteBuffer.wrap(bytes).getFloat();
  }

  // convert a string to hex
  // write the UTF-8 bytes of text in base 16
  // "Hi" should give "4869"
  void textToHex(String text) {
    String hex = HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
  }

  // convert hex to a readable string
  // decode base 16 digits into UTF-8 or ASCII text
  // what does "48656c6c6f" say?
  void hexToText(String hex) {
    String text = new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
  }

  // bytes to hex without HexFormat
  // build a hex string from a byte array with String.format
  // I am on Java 8 or 11 and need to print a digest
  void bytesToHexLoop(byte[] bytes) {
    StringBuilder builder = new StringBuilder();
    for (byte b : bytes) builder.append(String.format("%02x", b));
    String hex = builder.toString();
  }

  // hex to bytes without HexFormat
  // parse pairs of base 16 digits in a loop
  // DatatypeConverter is gone in Java 11 and I need to decode "0aff"
  void hexToBytesLoop(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
  }

  // format bytes as a 0x array literal
  // write each byte with a prefix and commas using HexFormat
  // paste data into source code as 0x01, 0x02, 0xff
  void hexLiteral(byte[] bytes) {
    String literal = HexFormat.ofDelimiter(", ").withPrefix("0x").formatHex(bytes);
  }

  // print a hex dump of bytes
  // show binary data sixteen bytes per row with offsets
  // inspect a packet the way xxd would
  void hexDump(byte[] bytes) {
    for (int offset = 0; offset < bytes.length; offset += 16) {
      System.out.printf("%08x  %s%n", offset, HexFormat.ofDelimiter(" ").formatHex(bytes, offset, Math.min(offset + 16, bytes.length)));
    }
  }

  // convert text to binary digits
  // write each byte of a string as eight bits
  // "Hi" should give 01001000 01101001
  void textToBinary(String text) {
    StringJoiner bits = new StringJoiner(" ");
    for (byte b : text.getBytes(StandardCharsets.UTF_8)) bits.add(Integer.toBinaryString(b & 0xFF | 0x100).substring(1));
    String binary = bits.toString();
  }

  // convert binary digits to text
  // decode space-separated groups of eight bits into characters
  // what does 01001000 01101001 spell?
  void binaryToText(String binary) {
    String[] groups = binary.trim().split("\\s+");
    byte[] bytes = new byte[groups.length];
    for (int i = 0; i < groups.length; i++) bytes[i] = (byte) Integer.parseInt(groups[i], 2);
    String text = new String(bytes, StandardCharsets.UTF_8);
  }

  // convert a number to an array of digits
  // split an integer into its individual figures
  // 1234 should give [1, 2, 3, 4]
  // Splitting an int into its separate digits
  // int to int[] of single digits
  void digitsOf(int number) {
    int[] digits = Long.toString(Math.abs((long) number)).chars().map(c -> c - '0').toArray();
  }

  // convert an array of digits to a number
  // combine individual figures into one integer
  // [1, 2, 3] should give 123
  void digitsToNumber(int[] digits) {
    int number = Arrays.stream(digits).reduce(0, (total, digit) -> total * 10 + digit);
  }

  // count the digits of a number
  // length of an integer in decimal figures
  // how many digits does 12345 have?
  // length of an int
  // how many digits are in an integer
  void digitCount(int number) {
    int length = Long.toString(Math.abs((long) number)).length();
  }

  // sum the digits of a number
  // add up the figures of an integer
  // 1234 should give 10
  // Adding up each digit of an int
  // digit sum of an integer
  void digitSum(long number) {
    int sum = Long.toString(number).chars().filter(Character::isDigit).map(Character::getNumericValue).sum();
  }

  // get the first digit of a number
  // leading figure of an integer
  // I want the 5 from 5432
  void firstDigit(int number) {
    int digit = Long.toString(Math.abs((long) number)).charAt(0) - '0';
  }

  // reverse the digits of a number
  // write an integer backwards
  // 1230 should become 321
  // Reversing an integer
  // write an int backwards so 123 becomes 321
  void reverseDigits(int number) {
    long reversed = Integer.signum(number) * Long.parseLong(new StringBuilder(Long.toString(Math.abs((long) number))).reverse().toString());
  }

  // convert an int to Roman numerals
  // write a number with the letters I, V, X, L, C, D and M
  // 1994 should give MCMXCIV
  void toRoman(int number) {
    int[] values = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    String[] symbols = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
    StringBuilder roman = new StringBuilder();
    for (int i = 0, rest = number; i < values.length; rest %= values[i], i++) roman.append(symbols[i].repeat(rest / values[i]));
  }

  // convert Roman numerals to an int
  // parse letters like XIV as a number
  // which year is MMXXIV?
  void fromRoman(String roman) {
    int[] values = {1, 5, 10, 50, 100, 500, 1000};
    int number = 0;
    for (int i = roman.length() - 1, previous = 0; i >= 0; i--) {
      int value = values["IVXLCDM".indexOf(roman.charAt(i))];
      number += value < previous ? -value : value;
      previous = value;
    }
  }

  // parse a fraction string
  // convert text with a slash to a decimal value
  // "3/4" should give 0.75
  void parseFraction(String text) {
    String[] parts = text.split("/");
    double value = Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]);
  }

  // encode a number in base 62
  // turn an id into a short code of letters and digits
  // make the slug for a URL shortener from a database key
  void base62(long number) {
    StringBuilder code = new StringBuilder();
    long rest = number;
    do {
      code.insert(0, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz".charAt((int) (rest % 62)));
      rest /= 62;
    } while (rest > 0);
  }

  // validate a number with the Luhn algorithm
  // verify the mod 10 check digit
  // is this credit card number mistyped?
  void luhn(String digits) {
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Character.digit(digits.charAt(digits.length() - 1 - i), 10) * (i % 2 + 1);
      sum += digit / 10 + digit % 10;
    }
    boolean valid = digits.matches("\\d+") && sum % 10 == 0;
  }
}
