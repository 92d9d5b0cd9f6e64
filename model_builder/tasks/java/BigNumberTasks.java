import java.math.*;
import java.util.*;
import java.util.stream.*;

class BigNumberTasks {
  // round a BigDecimal to two decimal places
  // bring a money amount to whole cents, half up
  // 10.456 should become 10.46 as a BigDecimal
  void roundCents(BigDecimal amount) {
    BigDecimal rounded = amount.setScale(2, RoundingMode.HALF_UP);
  }

  // round a BigDecimal to a whole number
  // remove the decimals of an exact value by rounding
  // 99.5 should become 100 and stay a BigDecimal
  void roundWhole(BigDecimal value) {
    BigDecimal whole = value.setScale(0, RoundingMode.HALF_UP);
  }

  // round a BigDecimal up
  // ceiling of an exact decimal at a given scale
  // any fraction of a cent must be charged as a full one
  void ceiling(BigDecimal value, int scale) {
    BigDecimal ceiling = value.setScale(scale, RoundingMode.CEILING);
  }

  // truncate a BigDecimal
  // cut off decimals beyond a scale without rounding
  // 1.999 must be kept as 1.99
  void truncate(BigDecimal value, int scale) {
    BigDecimal truncated = value.setScale(scale, RoundingMode.DOWN);
  }

  // round a BigDecimal to the nearest increment
  // cash rounding to a step such as 0.05
  // Swiss prices must end in 0 or 5 cents
  void roundToIncrement(BigDecimal amount, BigDecimal increment) {
    BigDecimal rounded = amount.divide(increment, 0, RoundingMode.HALF_UP).multiply(increment);
  }

  // multiply two BigDecimals
  // product of two exact decimal values
  // the * operator does not work on my price and rate
  void multiply(BigDecimal first, BigDecimal second) {
    BigDecimal product = first.multiply(second);
  }

  // divide BigDecimals with a MathContext
  // quotient limited to 34 significant digits
  // ArithmeticException: Non-terminating decimal expansion
  void divideWithContext(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal quotient = dividend.divide(divisor, MathContext.DECIMAL128);
  }

  // divide BigDecimals and avoid division by zero
  // return zero when the exact divisor is zero
  // my ratio crashes when the total is 0.00
  void safeDivide(BigDecimal dividend, BigDecimal divisor, int scale) {
    BigDecimal ratio = divisor.signum() == 0 ? BigDecimal.ZERO : dividend.divide(divisor, scale, RoundingMode.HALF_UP);
  }

  // integer division of BigDecimals
  // whole part of an exact quotient
  // how many times does 2.5 fit fully into 11?
  void integralDivide(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal times = dividend.divideToIntegralValue(divisor);
  }

  // remainder of a BigDecimal
  // modulo for exact decimal values
  // what replaces the % operator for money amounts?
  void remainder(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal remainder = dividend.remainder(divisor);
  }

  // raise a BigDecimal to a power
  // exponentiation of an exact decimal with limited precision
  // compute 1.05 to the 30th without using double
  void power(BigDecimal base, int exponent) {
    BigDecimal power = base.pow(exponent, MathContext.DECIMAL128);
  }

  // absolute value of a BigDecimal
  // make an exact amount positive
  // Math.abs does not accept my BigDecimal
  void abs(BigDecimal value) {
    BigDecimal magnitude = value.abs();
  }

  // maximum of two BigDecimals
  // pick the larger exact amount
  // charge the computed fee or the minimum fee, whichever is higher
  void max(BigDecimal first, BigDecimal second) {
    BigDecimal larger = first.max(second);
  }

  // minimum of two BigDecimals
  // pick the smaller exact amount
  // the discount may not exceed the order total
  void min(BigDecimal first, BigDecimal second) {
    BigDecimal smaller = first.min(second);
  }

  // check if a BigDecimal is zero
  // test an exact amount for 0 at any scale
  // 0.00 does not equal BigDecimal.ZERO
  void isZero(BigDecimal value) {
    boolean zero = value.compareTo(BigDecimal.ZERO) == 0;
  }

  // check if a BigDecimal is greater than zero
  // test whether an exact amount is positive
  // a payment has to be more than nothing
  void isPositive(BigDecimal value) {
    boolean positive = value.signum() > 0;
  }

  // check if one BigDecimal is greater than another
  // compare exact amounts for larger-than
  // the > operator cannot be applied to BigDecimal
  void greaterThan(BigDecimal first, BigDecimal second) {
    boolean greater = first.compareTo(second) > 0;
  }

  // check if a BigDecimal is less than or equal to another
  // test that an exact amount does not exceed a limit
  // how do I write amount <= balance with BigDecimal?
  void atMost(BigDecimal amount, BigDecimal limit) {
    boolean within = amount.compareTo(limit) <= 0;
  }

  // check if a BigDecimal is within a range
  // test an exact amount against lower and upper bounds
  // is the price between 10.00 and 99.99 inclusive?
  void inRange(BigDecimal value, BigDecimal min, BigDecimal max) {
    boolean inRange = value.compareTo(min) >= 0 && value.compareTo(max) <= 0;
  }

  // check if a BigDecimal is a whole number
  // test an exact value for having no fraction
  // 5.00 is an integer but 5.01 is not
  void isWhole(BigDecimal value) {
    boolean whole = value.stripTrailingZeros().scale() <= 0;
  }

  // get the fractional part of a BigDecimal
  // keep only the digits after the point of an exact value
  // I want 0.34 from the amount 12.34
  void fraction(BigDecimal value) {
    BigDecimal fraction = value.remainder(BigDecimal.ONE);
  }

  // get the precision and scale of a BigDecimal
  // total digits and decimal digits of an exact value
  // will this amount fit a DECIMAL(10,2) column?
  void precisionScale(BigDecimal value) {
    int precision = value.precision();
    int scale = value.scale();
  }

  // convert a BigDecimal to a string
  // plain text of an exact value without an exponent
  // toString prints 1E+3 and I want 1000
  void toPlain(BigDecimal value) {
    String text = value.toPlainString();
  }

  // convert a BigDecimal to an int
  // get an integer from an exact value and fail if anything is lost
  // intValue silently drops decimals and overflows
  void toIntExact(BigDecimal value) {
    int number = value.intValueExact();
  }

  // round a BigDecimal to a long
  // nearest 64-bit whole number of an exact value
  // 1234.56 should give me 1235L
  void toLongRounded(BigDecimal value) {
    long number = value.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  // convert a nullable BigDecimal to a Double
  // get a boxed floating-point value from an exact one, keeping null
  // the chart needs Double and my NUMERIC column may be empty
  void toDouble(BigDecimal value) {
    Double number = value == null ? null : Double.valueOf(value.doubleValue());
  }

  // convert a BigDecimal to a BigInteger
  // drop the fraction to get an arbitrary-size integer
  // I need the whole part of a huge decimal
  void toBigInteger(BigDecimal value) {
    BigInteger integer = value.toBigInteger();
  }

  // convert a BigInteger to a BigDecimal
  // make an exact decimal from an unscaled big integer and a scale
  // a token balance in wei has 18 implied decimals
  void fromBigInteger(BigInteger unscaled, int scale) {
    BigDecimal value = new BigDecimal(unscaled, scale);
  }

  // convert cents to a BigDecimal
  // turn minor units in a long into an amount with two decimals
  // 1999 should become 19.99
  void fromCents(long cents) {
    BigDecimal amount = BigDecimal.valueOf(cents, 2);
  }

  // convert any Number to a BigDecimal
  // get an exact decimal from an Integer, Long, Float or Double
  // new BigDecimal(0.1f) has a long tail of wrong digits
  void fromNumber(Number number) {
    BigDecimal value = new BigDecimal(number.toString());
  }

  // parse a BigDecimal with commas
  // read an exact amount after removing thousands separators
  // new BigDecimal("1,234.56") throws NumberFormatException
  void parseWithCommas(String text) {
    BigDecimal amount = new BigDecimal(text.replace(",", "").trim());
  }

  // treat a null BigDecimal as zero
  // null-safe addition of an optional amount
  // totals crash when the discount is missing
  void addNullable(BigDecimal total, BigDecimal amount) {
    BigDecimal sum = total.add(Objects.requireNonNullElse(amount, BigDecimal.ZERO));
  }

  // add up BigDecimals in a loop
  // accumulate a running total by reassigning the result of add
  // my sum stays 0 although I call total.add
  void sumInLoop(List<BigDecimal> amounts) {
    BigDecimal total = BigDecimal.ZERO;
    for (BigDecimal amount : amounts) total = total.add(amount);
  }

  // average of a list of BigDecimals
  // mean of exact amounts rounded to cents
  // what is the typical price without converting to double?
  void average(List<BigDecimal> amounts) {
    BigDecimal average = amounts.stream().reduce(BigDecimal.ZERO, BigDecimal::add).divide(BigDecimal.valueOf(amounts.size()), 2, RoundingMode.HALF_UP);
  }

  // divide a BigDecimal by 100
  // shift the decimal point two places left
  // turn the percentage 7.5 into the rate 0.075
  void percentToRate(BigDecimal percent) {
    BigDecimal rate = percent.movePointLeft(2);
  }

  // multiply a BigDecimal by a power of ten
  // shift the decimal point to the right
  // scale 1.5 kilograms up by three places to get grams
  void shiftRight(BigDecimal value, int places) {
    BigDecimal scaled = value.movePointRight(places);
  }

  // apply a percentage discount to a price
  // reduce a BigDecimal by a percent and round to cents
  // what does 59.99 cost at 15% off?
  void discount(BigDecimal price, BigDecimal percent) {
    BigDecimal discounted = price.multiply(BigDecimal.ONE.subtract(percent.movePointLeft(2))).setScale(2, RoundingMode.HALF_UP);
  }

  // get the net amount from a gross price
  // back out the tax included in a BigDecimal total
  // 119.00 includes 19% VAT, how much was it before?
  void netOfTax(BigDecimal gross, BigDecimal taxPercent) {
    BigDecimal net = gross.divide(BigDecimal.ONE.add(taxPercent.movePointLeft(2)), 2, RoundingMode.HALF_UP);
  }

  // what percent one BigDecimal is of another
  // share of an exact total times 100
  // 25.00 out of 200.00 should give 12.50
  void shareOf(BigDecimal part, BigDecimal total) {
    BigDecimal percent = part.movePointRight(2).divide(total, 2, RoundingMode.HALF_UP);
  }

  // split an amount into equal parts
  // divide money among people without losing a cent
  // 100.00 in three instalments must add up exactly
  void allocate(BigDecimal total, int parts) {
    BigDecimal share = total.divide(BigDecimal.valueOf(parts), 2, RoundingMode.DOWN);
    List<BigDecimal> shares = new ArrayList<>(Collections.nCopies(parts, share));
    shares.set(0, total.subtract(share.multiply(BigDecimal.valueOf(parts - 1))));
  }

  // add two doubles exactly
  // sum decimals through BigDecimal to avoid binary error
  // 0.1 + 0.2 prints 0.30000000000000004
  void addDoubles(double first, double second) {
    double sum = BigDecimal.valueOf(first).add(BigDecimal.valueOf(second)).doubleValue();
  }

  // create a MathContext
  // define precision and rounding for BigDecimal operations
  // all my calculations should keep ten significant digits
  void mathContext(int precision) {
    MathContext context = new MathContext(precision, RoundingMode.HALF_EVEN);
  }

  // format a BigDecimal in engineering notation
  // write an exponent that is a multiple of three
  // show 4.7E-8 as 47E-9
  void engineering(BigDecimal value) {
    String text = value.toEngineeringString();
  }

  // convert a long to a BigInteger
  // wrap an int or long as an arbitrary-precision integer
  // the constructor BigInteger(long) is private
  void bigIntegerOf(long number) {
    BigInteger big = BigInteger.valueOf(number);
  }

  // convert a BigInteger to a long
  // narrow an arbitrary-precision integer and fail if it is too large
  // a native query returns BigInteger for COUNT and I need a primitive
  void bigIntegerToLong(BigInteger big) {
    long number = big.longValueExact();
  }

  // convert a hex string to a BigInteger
  // parse base 16 text of any length
  // a 256-bit hash is too long for parseLong
  void hexToBigInteger(String hex) {
    BigInteger number = new BigInteger(hex, 16);
  }

  // convert a BigInteger to hex
  // write a huge integer in base 16
  // show an RSA modulus in hexadecimal
  void bigIntegerToHex(BigInteger number) {
    String hex = number.toString(16);
  }

  // convert an unsigned long to a BigInteger
  // read all 64 bits as a positive number
  // a uint64 above Long.MAX_VALUE appears negative
  void unsignedToBigInteger(long value) {
    BigInteger unsigned = new BigInteger(Long.toUnsignedString(value));
  }

  // add two very large numbers given as strings
  // sum digit strings with BigInteger
  // my 40-digit values overflow a long
  void addHuge(String first, String second) {
    String sum = new BigInteger(first).add(new BigInteger(second)).toString();
  }

  // increment a BigInteger
  // add one to an arbitrary-precision integer
  // ++ does not compile for my big counter
  void increment(BigInteger number) {
    BigInteger next = number.add(BigInteger.ONE);
  }

  // multiply two longs without overflow
  // exact product as a BigInteger
  // the result needs more than 64 bits
  void multiplyLongs(long first, long second) {
    BigInteger product = BigInteger.valueOf(first).multiply(BigInteger.valueOf(second));
  }

  // divide two BigIntegers
  // integer quotient of arbitrary-precision numbers
  // the / operator is undefined for my huge values
  void divideBig(BigInteger dividend, BigInteger divisor) {
    BigInteger quotient = dividend.divide(divisor);
  }

  // modulo of a BigInteger
  // non-negative remainder of an arbitrary-precision number
  // reduce a huge result mod 1000000007
  void modBig(BigInteger number, BigInteger modulus) {
    BigInteger remainder = number.mod(modulus);
  }

  // integer square root of a BigInteger
  // floor of the root of a huge number
  // Math.sqrt loses precision on my hundred-digit value
  void sqrtBig(BigInteger number) {
    BigInteger root = number.sqrt();
  }

  // check if a BigInteger is even
  // parity of a huge number from its lowest bit
  // is this enormous value divisible by two?
  void evenBig(BigInteger number) {
    boolean even = !number.testBit(0);
  }

  // get the bit length of a BigInteger
  // size of a huge number in bits
  // is this modulus 2048 or 4096 bits long?
  void bitLength(BigInteger number) {
    int bits = number.bitLength();
  }

  // shift a BigInteger left
  // multiply a huge number by a power of two
  // 1 << 100 overflows even with long
  void shiftLeft(BigInteger number, int bits) {
    BigInteger shifted = number.shiftLeft(bits);
  }

  // set a bit in a BigInteger
  // turn on one position of an unbounded bitmask
  // I have more than 64 permission flags in one number
  void setBitBig(BigInteger mask, int index) {
    BigInteger updated = mask.setBit(index);
  }

  // nth Fibonacci number
  // compute the Fibonacci sequence with BigInteger
  // fib(100) overflows a long
  void fibonacci(int n) {
    BigInteger current = BigInteger.ZERO;
    BigInteger next = BigInteger.ONE;
    for (int i = 0; i < n; i++) {
      BigInteger sum = current.add(next);
      current = next;
      next = sum;
    }
  }

  // binomial coefficient
  // compute n choose k exactly
  // in how many ways can 6 be picked from 49?
  void binomial(int n, int k) {
    BigInteger combinations = BigInteger.ONE;
    for (int i = 1; i <= k; i++) combinations = combinations.multiply(BigInteger.valueOf(n - k + i)).divide(BigInteger.valueOf(i));
  }

  // generate a large random prime
  // get a probable prime BigInteger of a bit length
  // I need a 1024-bit prime number
  void randomPrime(int bits) {
    BigInteger prime = BigInteger.probablePrime(bits, new java.security.SecureRandom());
  }

  // random BigInteger below a bound
  // pick a uniform huge number less than n
  // nextLong cannot cover my 200-bit range
  void randomBig(BigInteger bound, Random random) {
    if (bound.signum() <= 0) throw new IllegalArgumentException("bound must be positive");
    BigInteger number;
    do {
      number = new BigInteger(bound.bitLength(), random);
    } while (number.compareTo(bound) >= 0);
  }

  // validate an IBAN checksum
  // run the mod 97 check on a bank account number
  // was this international account number typed correctly?
  void iban(String iban) {
    String compact = iban.replace(" ", "").toUpperCase(Locale.ROOT);
    boolean valid = compact.matches("[A-Z]{2}\\d{2}[A-Z\\d]{11,30}");
    if (valid) {
      String digits = (compact.substring(4) + compact.substring(0, 4)).chars().mapToObj(c -> Integer.toString(Character.digit(c, 36))).collect(Collectors.joining());
      valid = new BigInteger(digits).mod(BigInteger.valueOf(97)).equals(BigInteger.ONE);
    }
  }
}
