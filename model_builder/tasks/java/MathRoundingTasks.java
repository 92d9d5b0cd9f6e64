import java.math.*;
import java.util.*;
import java.util.stream.*;

class MathRoundingTasks {
  // round to two decimal places
  // keep two digits after the point with Math.round
  // 3.14159 should become the double 3.14
  // quick way to round a price to cents without BigDecimal
  // Rounding a double to 2 digits after the point
  // keep only two decimals of a number, like 3.14159 to 3.14
  void roundTwoPlaces(double value) {
    double rounded = Math.round(value * 100.0) / 100.0;
  }

  // round to one decimal place
  // nearest tenth of a double
  // a rating of 4.26 should become 4.3
  // Rounding a double to the nearest tenth
  // keep a single digit after the point
  void roundOnePlace(double value) {
    double rounded = Math.round(value * 10.0) / 10.0;
  }

  // round to the nearest multiple
  // snap a value to a step such as 5, 10 or 0.5
  // 23 should go to 25 on a grid of fives
  // Rounding to the closest 5, 10 or 100
  // equivalent of Excel MROUND
  void roundToMultiple(double value, double step) {
    double rounded = Math.round(value / step) * step;
  }

  // round up to the next multiple
  // align an int upwards to a block size
  // 13 bytes should be padded to 16
  void roundUpToMultiple(int value, int multiple) {
    int rounded = Math.ceilDiv(value, multiple) * multiple;
  }

  // round down to a multiple
  // align a number to the start of its bucket
  // age 37 belongs in the group that starts at 30
  void roundDownToMultiple(int value, int multiple) {
    int rounded = Math.floorDiv(value, multiple) * multiple;
  }

  // round half to even
  // banker's rounding of a double with Math.rint
  // 2.5 should give 2 and 3.5 should give 4, as in Python
  void roundHalfEven(double value) {
    double rounded = Math.rint(value);
  }

  // round half away from zero
  // symmetric rounding for negative values
  // Math.round(-2.5) gives -2 but I expect -3
  void roundAwayFromZero(double value) {
    double rounded = Math.copySign(Math.round(Math.abs(value)), value);
  }

  // truncate a double to n decimal places
  // cut off extra digits without rounding
  // 3.789 should become 3.78 and not 3.79
  // Cutting off decimals without rounding
  // chop a double after a few digits past the point
  void truncateDecimals(double value, int places) {
    double truncated = BigDecimal.valueOf(value).setScale(places, RoundingMode.DOWN).doubleValue();
  }

  // round a float to n decimal places
  // limit the fraction digits of a single-precision value
  // I want 1.23f from 1.23456f, still as a float
  void roundFloat(float value, int places) {
    float rounded = new BigDecimal(Float.toString(value)).setScale(places, RoundingMode.HALF_UP).floatValue();
  }

  // integer division rounding up
  // ceiling of a quotient with Math.ceilDiv
  // how many pages do 101 items need at 10 per page?
  // ceiling of an int divided by an int
  // Math.ceil(a / b) does not round up
  void ceilDiv(int total, int size) {
    int pages = Math.ceilDiv(total, size);
  }

  // calculate a percentage
  // share of a total as a rounded percent
  // part / total * 100 always gives 0 with ints
  // my percent calculation with ints always gives 0
  // what percent one number is of another
  void percentage(int part, int total) {
    long percent = total == 0 ? 0 : Math.round(100.0 * part / total);
  }

  // calculate the percentage change
  // relative increase or decrease between two values
  // going from 80 to 100 is a rise of how many percent?
  void percentChange(double oldValue, double newValue) {
    double change = (newValue - oldValue) / Math.abs(oldValue) * 100;
  }

  // get the fractional part of a double
  // keep only what comes after the decimal point
  // I want 0.75 from 3.75
  // digits after the decimal point of a number
  // Separating the decimal part from a double
  void fraction(double value) {
    double fraction = Math.abs(value % 1);
  }

  // check if a double is a whole number
  // test whether a floating-point value has no fraction
  // 5.0 counts as an integer but 5.1 does not
  // Testing if a double has no decimal part
  // is this double actually an integer
  void isWhole(double value) {
    boolean whole = Double.isFinite(value) && value == Math.rint(value);
  }

  // compare doubles with a tolerance
  // approximate equality using an epsilon
  // 0.1 + 0.2 == 0.3 is false
  // == on two doubles fails because of rounding errors
  // floating point equality with an epsilon, like math.isclose
  void nearlyEqual(double first, double second, double epsilon) {
    boolean close = Math.abs(first - second) <= epsilon;
  }

  // compare doubles with a relative tolerance
  // closeness test that scales with magnitude, like math.isclose
  // a fixed epsilon fails for very large or very small values
  void relativelyEqual(double first, double second, double tolerance) {
    boolean close = Math.abs(first - second) <= tolerance * Math.max(Math.abs(first), Math.abs(second));
  }

  // absolute difference between two numbers
  // distance of two values regardless of order
  // how far apart are 3 and 10, never negative?
  // how far apart two values are
  // Subtracting without getting a negative result
  void difference(int first, int second) {
    int difference = Math.abs(first - second);
  }

  // maximum of three numbers
  // largest of three values
  // Math.max only takes two arguments
  // largest of 3 values
  // Math.max with more than two arguments
  void maxOfThree(int a, int b, int c) {
    int max = Math.max(a, Math.max(b, c));
  }

  // minimum of three numbers
  // smallest of three values
  // which of a, b and c is lowest?
  void minOfThree(int a, int b, int c) {
    int min = Math.min(a, Math.min(b, c));
  }

  // keep a number from going below zero
  // floor a value at 0
  // remaining stock must never be negative
  void nonNegative(int value) {
    int floored = Math.max(0, value);
  }

  // check if a number is between two bounds in any order
  // range test where the limits may be swapped
  // is x inside the interval spanned by a and b?
  void between(double value, double a, double b) {
    boolean inside = value >= Math.min(a, b) && value <= Math.max(a, b);
  }

  // check if two numeric ranges overlap
  // test whether two intervals intersect
  // do 1-5 and 4-8 have any values in common?
  void rangesOverlap(int start1, int end1, int start2, int end2) {
    boolean overlap = Math.max(start1, start2) <= Math.min(end1, end2);
  }

  // check if a number is odd
  // parity test that also works for negatives
  // n % 2 == 1 is false for -3
  // odd or even test
  // Determining that an int is not divisible by 2
  void isOdd(int number) {
    boolean odd = Math.floorMod(number, 2) == 1;
  }

  // check if a number is a perfect square
  // test whether an integer has a whole square root
  // 49 should pass and 50 should not
  void perfectSquare(long number) {
    long root = Math.round(Math.sqrt(number));
    boolean square = root * root == number;
  }

  // check if an int is prime by trial division
  // test divisors up to the square root
  // is 97 divisible only by 1 and itself?
  // prime number test with a loop
  // isPrime method for an integer
  void isPrime(int number) {
    boolean prime = number > 1 && IntStream.rangeClosed(2, (int) Math.sqrt(number)).noneMatch(divisor -> number % divisor == 0);
  }

  // find the prime factors of a number
  // factorize an integer
  // 60 is 2 x 2 x 3 x 5
  void primeFactors(long number) {
    List<Long> factors = new ArrayList<>();
    long rest = number;
    for (long factor = 2; factor <= rest / factor; factor++) {
      for (; rest % factor == 0; rest /= factor) factors.add(factor);
    }
    if (rest > 1) factors.add(rest);
  }

  // list the divisors of a number
  // find all factors that divide an integer evenly
  // 12 should give 1, 2, 3, 4, 6 and 12
  void divisors(int number) {
    int[] divisors = IntStream.rangeClosed(1, number).filter(divisor -> number % divisor == 0).toArray();
  }

  // least common multiple
  // lcm of two integers through their gcd
  // what is the smallest number that both 4 and 6 divide?
  // LCM of two numbers
  // Finding the smallest number divisible by both
  void lcm(long first, long second) {
    long gcd = BigInteger.valueOf(first).gcd(BigInteger.valueOf(second)).longValue();
    long lcm = gcd == 0 ? 0 : Math.abs(Math.multiplyExact(first / gcd, second));
  }

  // simplify a fraction
  // reduce numerator and denominator to lowest terms
  // 1920 by 1080 should give the ratio 16 to 9
  void reduceFraction(int numerator, int denominator) {
    int gcd = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).intValue();
    int reducedNumerator = numerator / gcd;
    int reducedDenominator = denominator / gcd;
  }

  // square a number
  // raise a value to the power of two
  // x ^ 2 gives the wrong answer in Java
  // x squared
  // Multiplying a value by itself
  void square(double value) {
    double squared = Math.pow(value, 2);
  }

  // raise an int to an int power
  // whole-number exponentiation that fails on overflow
  // Math.pow returns a double and I want an integer
  // Math.pow returns a double but I need an integer
  // integer exponentiation
  void intPower(int base, int exponent) {
    int power = Math.powExact(base, exponent);
  }

  // nth root of a number
  // use a fractional exponent with Math.pow
  // what is the fifth root of 32?
  void nthRoot(double value, int n) {
    double root = Math.pow(value, 1.0 / n);
  }

  // natural logarithm
  // log to base e of a value
  // where is ln in Java?
  // ln(x)
  // log base e of a double
  void ln(double value) {
    double logarithm = Math.log(value);
  }

  // logarithm base 2 of a double
  // binary log by dividing natural logs
  // there is no Math.log2
  void log2(double value) {
    double logarithm = Math.log(value) / Math.log(2);
  }

  // accurate log of one plus x
  // use log1p for values near zero
  // Math.log(1 + 1e-20) just gives 0
  void log1p(double x) {
    double result = Math.log1p(x);
  }

  // order of magnitude of a number
  // decimal exponent of a value
  // 4500 is in the thousands, so I want 3
  void magnitude(double value) {
    int exponent = (int) Math.floor(Math.log10(Math.abs(value)));
  }

  // convert degrees to radians
  // express an angle in the unit that trig functions take
  // 180 should become pi
  // Math.sin expects radians and I have degrees
  // deg to rad
  void toRadians(double degrees) {
    double radians = Math.toRadians(degrees);
  }

  // convert radians to degrees
  // express an angle on the 360 scale
  // I got 1.5708 and want to see 90
  void toDegrees(double radians) {
    double degrees = Math.toDegrees(radians);
  }

  // cosine of an angle
  // compute cos for a value given in degrees
  // Math.cos(90) is not zero
  void cosine(double degrees) {
    double cosine = Math.cos(Math.toRadians(degrees));
  }

  // tangent of an angle
  // compute tan for a value given in degrees
  // what slope does a 30 degree ramp have?
  void tangent(double degrees) {
    double tangent = Math.tan(Math.toRadians(degrees));
  }

  // inverse sine
  // arcsine of a ratio in degrees
  // which angle has a sine of 0.5?
  void arcsine(double ratio) {
    double degrees = Math.toDegrees(Math.asin(ratio));
  }

  // inverse cosine
  // arccosine of a ratio in degrees
  // get the angle back from a normalized dot product
  void arccosine(double ratio) {
    double degrees = Math.toDegrees(Math.acos(ratio));
  }

  // inverse tangent
  // arctangent of a slope in degrees
  // how steep an angle is a gradient of 0.1?
  void arctangent(double slope) {
    double degrees = Math.toDegrees(Math.atan(slope));
  }

  // hyperbolic tangent
  // tanh activation of a value
  // squash any number into the range -1 to 1
  void tanh(double x) {
    double result = Math.tanh(x);
  }

  // softmax of an array
  // normalize scores with exponentials so they add up to one
  // turn logits into class probabilities
  void softmax(double[] scores) {
    double max = Arrays.stream(scores).max().orElse(0);
    double sum = Arrays.stream(scores).map(score -> Math.exp(score - max)).sum();
    double[] probabilities = Arrays.stream(scores).map(score -> Math.exp(score - max) / sum).toArray();
  }

  // length of the hypotenuse
  // Pythagorean theorem with Math.hypot
  // sides of 3 and 4 should give 5
  void hypotenuse(double a, double b) {
    double hypotenuse = Math.hypot(a, b);
  }

  // area of a circle
  // compute pi r squared
  // how much surface does a disc of this radius cover?
  void circleArea(double radius) {
    double area = Math.PI * Math.pow(radius, 2);
  }

  // normalize an angle to 0-360
  // wrap degrees into one full turn
  // a heading of -90 should be 270
  void normalizeAngle(double degrees) {
    double normalized = degrees - 360 * Math.floor(degrees / 360);
  }

  // shortest difference between two angles
  // signed turn from one heading to another within 180 degrees
  // from 350 to 10 is 20 and not -340
  void angleDifference(double from, double to) {
    double turn = Math.IEEEremainder(to - from, 360);
  }

  // rotate a point around the origin
  // apply a 2D rotation to x and y
  // where does a vertex end up after turning by an angle?
  void rotatePoint(double x, double y, double radians) {
    double rotatedX = x * Math.cos(radians) - y * Math.sin(radians);
    double rotatedY = x * Math.sin(radians) + y * Math.cos(radians);
  }

  // distance between two GPS coordinates
  // haversine formula for latitude and longitude
  // how many kilometres apart are two places on Earth?
  // km between two latitude and longitude points
  // haversine formula
  void haversine(double lat1, double lon1, double lat2, double lon2) {
    double sinLat = Math.sin(Math.toRadians(lat2 - lat1) / 2);
    double sinLon = Math.sin(Math.toRadians(lon2 - lon1) / 2);
    double h = sinLat * sinLat + Math.cos(Math.toRadians(lat1)) * Math.cos(Math.toRadians(lat2)) * sinLon * sinLon;
    double kilometers = 2 * 6371.0 * Math.asin(Math.min(1, Math.sqrt(h)));
  }

  // solve a quadratic equation
  // find both real roots from the discriminant
  // for which x is ax² + bx + c zero?
  void quadratic(double a, double b, double c) {
    double root = Math.sqrt(b * b - 4 * a * c);
    double x1 = (-b + root) / (2 * a);
    double x2 = (-b - root) / (2 * a);
  }

  // linear interpolation
  // lerp between two values with a fused multiply-add
  // what lies 30% of the way from start to end?
  void lerp(double start, double end, double t) {
    double value = Math.fma(t, end - start, start);
  }

  // map a value from one range to another
  // rescale a number and keep it inside the target interval
  // turn a sensor reading of 0-1023 into 0-100
  void remap(double value, double fromMin, double fromMax, double toMin, double toMax) {
    double ratio = Math.clamp((value - fromMin) / (fromMax - fromMin), 0.0, 1.0);
    double mapped = toMin + ratio * (toMax - toMin);
  }

  // calculate compound interest
  // future value of a principal after some periods
  // what will 1000 grow to at 5% a year over ten years?
  void compoundInterest(double principal, double rate, int periods) {
    double futureValue = principal * Math.pow(1 + rate, periods);
  }

  // calculate a monthly loan payment
  // amortization formula for a fixed-rate mortgage
  // how much is each instalment given the annual interest and term?
  void loanPayment(double principal, double annualRate, int months) {
    double rate = annualRate / 12;
    double payment = rate == 0 ? principal / months : principal * rate / (1 - Math.pow(1 + rate, -months));
  }

  // standard deviation of an array
  // spread of values around their mean, from the population variance
  // how much do my measurements vary?
  // stddev of a double[]
  // equivalent of numpy.std
  void standardDeviation(double[] values) {
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    double deviation = Math.sqrt(Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / values.length);
  }

  // geometric mean
  // average of growth factors using logarithms
  // nth root of the product of n values without overflow
  void geometricMean(double[] values) {
    double mean = Math.exp(Arrays.stream(values).map(Math::log).average().orElse(Double.NaN));
  }

  // subtract with overflow check
  // difference that throws ArithmeticException instead of wrapping
  // taking a big number from a negative one gave me a positive result
  void subtractExact(long first, long second) {
    long difference = Math.subtractExact(first, second);
  }

  // increment with overflow check
  // add one and throw at Integer.MAX_VALUE
  // my counter silently wrapped to a negative value
  void incrementExact(int counter) {
    int next = Math.incrementExact(counter);
  }

  // absolute value with overflow check
  // magnitude that throws for the most negative int
  // Math.abs(Integer.MIN_VALUE) is still negative
  void absExact(int value) {
    int magnitude = Math.absExact(value);
  }

  // multiply two ints into a long
  // get the full 64-bit product
  // the result overflows even though I assign it to a long
  void multiplyFull(int first, int second) {
    long product = Math.multiplyFull(first, second);
  }

  // sign of an int
  // get -1, 0 or 1 as an integer
  // Math.signum returns a float and I need a whole-number direction
  void intSign(int value) {
    int sign = Integer.signum(value);
  }

  // copy the sign of one number to another
  // give a magnitude the direction of a second value
  // make the speed negative whenever the offset is
  void copySign(double magnitude, double sign) {
    double signed = Math.copySign(magnitude, sign);
  }

  // get the precision of a double at a value
  // size of one unit in the last place
  // what is machine epsilon around this number?
  void ulp(double value) {
    double spacing = Math.ulp(value);
  }

  // check if a number is a power of two
  // test whether exactly one bit is set
  // 64 should pass and 96 should not
  // isPowerOfTwo
  // Testing whether an int is 2 to some exponent
  void powerOfTwo(int number) {
    boolean powerOfTwo = number > 0 && Integer.bitCount(number) == 1;
  }

  // round up to the next power of two
  // smallest 2^n that is at least a value
  // a requested capacity of 100 should become 128
  void nextPowerOfTwo(int number) {
    int power = number <= 1 ? 1 : Integer.highestOneBit(number - 1) << 1;
  }

  // get the lowest set bit
  // isolate the rightmost one of an int
  // 12 is 1100 in binary so I want 4
  void lowestBit(int value) {
    int lowest = Integer.lowestOneBit(value);
  }

  // count leading zero bits
  // number of zeros before the highest one in a long
  // is there a clz instruction in Java?
  void leadingZeros(long value) {
    int zeros = Long.numberOfLeadingZeros(value);
  }

  // number of bits needed to store an int
  // bit length of a value
  // how wide a field does 300 require?
  void bitsNeeded(int value) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }

  // reverse the bits of an int
  // mirror a 32-bit pattern
  // make the lowest bit the highest and so on
  void reverseBits(int value) {
    int reversed = Integer.reverse(value);
  }

  // reverse the bits of a byte
  // mirror an 8-bit pattern
  // the device sends LSB first and I need MSB first
  void reverseByteBits(byte value) {
    byte reversed = (byte) (Integer.reverse(value) >>> 24);
  }

  // swap the bytes of a short
  // change the endianness of a 16-bit value
  // I read 0x3412 where 0x1234 was meant
  void swapShort(short value) {
    short swapped = Short.reverseBytes(value);
  }

  // swap the endianness of a long
  // reverse the order of eight bytes
  // readLong is big-endian but the file was written by a C program
  void swapLong(long value) {
    long swapped = Long.reverseBytes(value);
  }

  // rotate bits right
  // circular right shift of an int
  // the ROTR step of a hash function
  void rotateRight(int value, int distance) {
    int rotated = Integer.rotateRight(value, distance);
  }

  // Hamming distance between two numbers
  // count the bits that differ using xor
  // how similar are two 64-bit image hashes?
  void hamming(long first, long second) {
    int distance = Long.bitCount(first ^ second);
  }

  // compute the parity bit
  // tell whether a value has an odd number of ones
  // a serial protocol needs an even-parity check bit
  void parity(int value) {
    int parity = Integer.bitCount(value) & 1;
  }

  // extract the bits selected by a mask
  // read a bit field and shift it down with Integer.compress
  // get the value stored under 0x0F00 in a register
  void extractBits(int value, int mask) {
    int field = Integer.compress(value, mask);
  }

  // write a value into a bit field
  // replace the bits under a mask using Integer.expand
  // update just bits 8 to 11 of a register
  void insertBits(int value, int mask, int field) {
    int updated = value & ~mask | Integer.expand(field, mask);
  }

  // pack two ints into a long
  // combine high and low 32-bit halves
  // use x and y together as one map key
  void packInts(int high, int low) {
    long packed = (long) high << 32 | Integer.toUnsignedLong(low);
  }

  // split a byte into nibbles
  // get the upper and lower four bits
  // 0xAB should give 10 and 11
  void nibbles(byte value) {
    int high = Byte.toUnsignedInt(value) >> 4;
    int low = value & 0x0F;
  }

  // list the positions of the set bits in a long
  // find which flags of a bitmask are on
  // 0b10110 should give 1, 2 and 4
  void setBitPositions(long mask) {
    int[] positions = BitSet.valueOf(new long[] {mask}).stream().toArray();
  }

  // clear a bit in a BitSet
  // turn off the flag at one index
  // mark a slot of my bitmap as free again
  void clearBit(BitSet bits, int index) {
    bits.clear(index);
  }

  // toggle a bit in a BitSet
  // invert the flag at one index
  // switch a bitmap cell on if it is off and off if it is on
  void toggleBit(BitSet bits, int index) {
    bits.flip(index);
  }

  // set a range of bits in a BitSet
  // turn on all flags between two indexes
  // start my bitmap with positions 0 to n all true
  void setRange(BitSet bits, int from, int to) {
    bits.set(from, to, true);
  }

  // OR two BitSets
  // union of two bitmaps
  // add the flags that are on in another set to mine
  void orBits(BitSet bits, BitSet other) {
    bits.or(other);
  }

  // XOR two BitSets
  // symmetric difference of two bitmaps
  // keep only the flags that changed between two snapshots
  void xorBits(BitSet bits, BitSet other) {
    bits.xor(other);
  }

  // subtract one BitSet from another
  // clear the flags that are on in a second bitmap with andNot
  // remove the excluded rows from my selection mask
  void andNotBits(BitSet bits, BitSet excluded) {
    bits.andNot(excluded);
  }

  // loop over the set bits of a BitSet
  // walk a bitmap with nextSetBit
  // visit only the indexes that are true
  void loopBits(BitSet bits) {
    for (int i = bits.nextSetBit(0); i >= 0; i = bits.nextSetBit(i + 1)) {
      System.out.println(i);
    }
  }

  // get the highest set bit of a BitSet
  // index of the last flag that is on
  // size() returns 64 but I want the largest position in use
  void highestBit(BitSet bits) {
    int highest = bits.length() - 1;
  }

  // copy a BitSet
  // clone a bitmap before changing it
  // and() modifies the original and I need to keep it
  void copyBits(BitSet bits) {
    BitSet copy = (BitSet) bits.clone();
  }

  // convert a BitSet to a long
  // get the first 64 flags of a bitmap as a number
  // store my set of bits in a BIGINT column
  void bitsToLong(BitSet bits) {
    long value = bits.isEmpty() ? 0 : bits.toLongArray()[0];
  }

  // convert a long to a BitSet
  // wrap a numeric mask as a bitmap
  // access the flags of a number by index
  void longToBits(long value) {
    BitSet bits = BitSet.valueOf(new long[] {value});
  }

  // convert a BitSet to a binary string
  // show a bitmap as zeros and ones in index order
  // toString gives {0, 2} and I want 1010
  void bitsToString(BitSet bits, int length) {
    String binary = IntStream.range(0, length).mapToObj(i -> bits.get(i) ? "1" : "0").collect(Collectors.joining());
  }

  // convert a boolean array to a BitSet
  // pack flags into a bitmap
  // my boolean[] takes eight times more memory than it should
  void booleansToBits(boolean[] flags) {
    BitSet bits = new BitSet(flags.length);
    for (int i = 0; i < flags.length; i++) bits.set(i, flags[i]);
  }

  // find all primes up to n
  // sieve of Eratosthenes with a BitSet
  // list every prime number below a million quickly
  void sieve(int limit) {
    BitSet composite = new BitSet();
    for (int i = 2; i <= limit / i; i = composite.nextClearBit(i + 1)) {
      for (long multiple = (long) i * i; multiple <= limit; multiple += i) composite.set((int) multiple);
    }
    int[] primes = IntStream.rangeClosed(2, limit).filter(n -> !composite.get(n)).toArray();
  }
}
