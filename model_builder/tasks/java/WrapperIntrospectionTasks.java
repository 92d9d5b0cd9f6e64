import java.io.*;
import java.lang.annotation.Annotation;
import java.lang.invoke.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.math.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class WrapperIntrospectionTasks {

  // convert a Boolean object to a primitive
  // unbox a Boolean, using false for null
  // if (flag) throws NullPointerException on my wrapper
  void unboxBoolean(Boolean flag) {
    boolean value = flag != null && flag.booleanValue();
  }

  // combine a list of booleans with OR
  // reduce Boolean values to true if any is true
  // did at least one of the checks pass
  void anyTrue(List<Boolean> flags) {
    boolean any = flags.stream().reduce(false, Boolean::logicalOr);
  }

  // merge a flag into a map with AND
  // keep a Boolean map value true only while every update is true
  // one failed test should mark its whole suite as failed
  <K> void mergeAnd(Map<K, Boolean> results, K key, boolean passed) {
    results.merge(key, passed, Boolean::logicalAnd);
  }

  // compare two bytes as unsigned
  // order byte values from 0 to 255
  // 0x80 sorts before 0x7F because bytes are signed
  void byteUnsigned(byte first, byte second) {
    int order = Byte.compareUnsigned(first, second);
  }

  // convert a Byte to an int
  // signed int value of a Byte wrapper
  // the TINYINT column came back as a Byte object
  void byteToInt(Byte boxed) {
    int value = boxed.intValue();
  }

  // convert a Short to an int
  // int value of a Short wrapper
  // the SMALLINT column came back as a Short object
  void shortToInt(Short boxed) {
    int value = boxed.intValue();
  }

  // compare two shorts
  // order of two short values as an int
  // write a comparator for a 16-bit field
  void shortCompare(short first, short second) {
    int order = Short.compare(first, second);
  }

  // convert a Double object to an int
  // whole part of a Double wrapper as an int
  // the JSON parser gave me 3.0 and (int) will not cast the wrapper
  void doubleToInt(Double boxed) {
    int value = boxed.intValue();
  }

  // convert a Double object to a long
  // whole part of a Double wrapper as a long
  // my id was parsed as 1.234567E9
  void doubleToLong(Double boxed) {
    long value = boxed.longValue();
  }

  // compare two Double objects
  // order of two Double wrappers
  // == is false for two boxed doubles with the same value
  void doubleCompare(Double first, Double second) {
    int order = first.compareTo(second);
  }

  // keep the lowest price per key
  // merge a Double into a map keeping the minimum
  // remember only the cheapest offer for each product
  <K> void lowest(Map<K, Double> prices, K key, double price) {
    prices.merge(key, price, Double::min);
  }

  // find the largest Double in a list with reduce
  // fold a list of doubles down to its maximum
  // highest reading, or nothing if there were none
  void largestDouble(List<Double> values) {
    Optional<Double> max = values.stream().reduce(Double::max);
  }

  // find the smallest Integer in a list with reduce
  // fold a list of ints down to its minimum
  // lowest score, or nothing if nobody played
  void smallestInt(List<Integer> values) {
    Optional<Integer> min = values.stream().reduce(Integer::min);
  }

  // keep the latest timestamp per key
  // merge a Long into a map keeping the maximum
  // events arrive out of order and last-seen must never go back
  <K> void latest(Map<K, Long> lastSeen, K key, long timestamp) {
    lastSeen.merge(key, timestamp, Long::max);
  }

  // check if a float is NaN
  // test a float for not-a-number
  // x == Float.NaN is never true
  void floatNan(float value) {
    boolean nan = Float.isNaN(value);
  }

  // check that a float is finite
  // reject NaN and infinity in a float
  // is this float a usable number after the division
  void floatFinite(float value) {
    boolean finite = Float.isFinite(value);
  }

  // convert a string to a Float object
  // boxed Float from text
  // my entity has a Float field and the form sends "1.5"
  void floatValueOf(String text) {
    Float value = Float.valueOf(text);
  }

  // convert a Float object to an int
  // whole part of a Float wrapper
  // cannot cast java.lang.Float to int
  void floatToInt(Float boxed) {
    int value = boxed.intValue();
  }

  // convert a list of Floats to a double array
  // widen Float wrappers into a double[]
  // the embedding is List<Float> but the math library takes doubles
  void floatsToDoubles(List<Float> values) {
    double[] array = values.stream().mapToDouble(Float::doubleValue).toArray();
  }

  // sum a list of floats
  // add up Float values with reduce
  // there is no mapToFloat to get a total
  void floatSum(List<Float> values) {
    float total = values.stream().reduce(0f, Float::sum);
  }

  // convert an Integer to a float
  // float value of an Integer wrapper
  // the drawing API takes floats and my size is a boxed int
  void integerToFloat(Integer boxed) {
    float value = boxed.floatValue();
  }

  // order two Integer objects
  // compareTo on Integer wrappers
  // implement Comparable using my boxed rank field
  void integerCompare(Integer first, Integer second) {
    int order = first.compareTo(second);
  }

  // unsigned remainder of an int
  // modulo that treats an int as 32 unsigned bits
  // a negative hash gives me a negative bucket index
  void unsignedRemainder(int hash, int buckets) {
    int bucket = Integer.remainderUnsigned(hash, buckets);
  }

  // find the index of the lowest set bit of an int
  // position of the rightmost 1 bit
  // which flag number is the mask 0b1000
  void lowestIndex(int mask) {
    int index = Integer.numberOfTrailingZeros(mask);
  }

  // convert a Long object to a double
  // double value of a Long wrapper
  // the count is a boxed Long and I need a decimal for the ratio
  void longToDouble(Long boxed) {
    double value = boxed.doubleValue();
  }

  // convert a list of Longs to a list of Integers
  // narrow each Long wrapper to an int
  // the query returns Long ids but they are small and I need ints
  void longsToInts(List<Long> values) {
    List<Integer> ints = values.stream().map(Long::intValue).toList();
  }

  // order two Long objects
  // compareTo on Long wrappers
  // implement Comparable using my boxed id field
  void longCompare(Long first, Long second) {
    int order = first.compareTo(second);
  }

  // compare two longs as unsigned
  // order of two 64-bit values ignoring the sign bit
  // uint64 ids above 2^63 sort as negative
  void longUnsigned(long first, long second) {
    int order = Long.compareUnsigned(first, second);
  }

  // parse a long with a 0x prefix
  // decode a decimal, hex or octal string as a Long
  // parseLong rejects "0x1F4000000"
  void longDecode(String text) {
    long value = Long.decode(text);
  }

  // read a system property as a long
  // numeric -D option with a long default
  // let -Dtimeout=30000 override the built-in value
  void longProperty(String name, long fallback) {
    long value = Long.getLong(name, fallback);
  }

  // rotate the bits of a long
  // circular left shift of a 64-bit value
  // my hash function needs rotl64
  void longRotate(long value, int distance) {
    long rotated = Long.rotateLeft(value, distance);
  }

  // get the sign of a long
  // reduce a long to -1, 0 or 1
  // casting a long difference to int breaks my comparator
  void longSign(long value) {
    int sign = Long.signum(value);
  }

  // convert a Number to a float
  // float value of any numeric wrapper
  // NumberFormat.parse gave me a Number and I need a float
  void numberFloat(Number number) {
    float value = number.floatValue();
  }

  // negate with overflow check
  // change the sign of an int or throw
  // minus Integer.MIN_VALUE is still negative
  void negateExact(int value) {
    int negated = Math.negateExact(value);
  }

  // decrement with overflow check
  // subtract one from an int or throw
  // my counter wraps from the minimum to the maximum
  void decrementExact(int value) {
    int previous = Math.decrementExact(value);
  }

  // hyperbolic sine and cosine
  // compute sinh and cosh of a value
  // the functions I need for a catenary curve
  void hyperbolic(double x) {
    double sinh = Math.sinh(x);
    double cosh = Math.cosh(x);
  }

  // accurate exp of x minus one
  // e to the x minus 1 for tiny values
  // Math.exp(1e-12) - 1 loses most of its digits
  void expm1(double x) {
    double result = Math.expm1(x);
  }

  // previous representable double
  // largest double below a value
  // turn an exclusive upper bound into an inclusive one
  void nextDown(double value) {
    double below = Math.nextDown(value);
  }

  // multiply a double by a power of two
  // scale a value by 2 to the n
  // what is C's ldexp in Java
  void scalb(double value, int exponent) {
    double scaled = Math.scalb(value, exponent);
  }

  // get the binary exponent of a double
  // unbiased IEEE 754 exponent
  // which power of two is just at or below this value
  void exponent(double value) {
    int exponent = Math.getExponent(value);
  }

  // get the high 64 bits of a product
  // upper half of a 128-bit signed multiplication
  // multiplying two longs drops the overflow part that I need
  void multiplyHigh(long first, long second) {
    long high = Math.multiplyHigh(first, second);
  }

  // truncate a BigDecimal to a long
  // whole part of a BigDecimal as a long
  // 1234.99 should just become 1234L
  void decimalLong(BigDecimal amount) {
    long whole = amount.longValue();
  }

  // truncate a BigDecimal to an int
  // drop the decimals of a BigDecimal and get an int
  // intValueExact throws because 12.7 has a fraction
  void decimalInt(BigDecimal amount) {
    int whole = amount.intValue();
  }

  // get the unscaled value of a BigDecimal
  // digits of a BigDecimal without the decimal point
  // Avro stores 12.34 as 1234 with scale 2
  void unscaled(BigDecimal amount) {
    BigInteger digits = amount.unscaledValue();
    int scale = amount.scale();
  }

  // convert a BigDecimal to a BigInteger exactly
  // whole BigDecimal as a BigInteger, failing on a fraction
  // I must not silently lose the .5 of a huge amount
  void exactBig(BigDecimal amount) {
    BigInteger whole = amount.toBigIntegerExact();
  }

  // get the smallest step of a BigDecimal
  // unit in the last place of a decimal
  // the tick size of 12.34 is 0.01
  void ulp(BigDecimal amount) {
    BigDecimal step = amount.ulp();
  }

  // subtract two BigIntegers
  // difference of very large whole numbers
  // the minus operator does not work on BigInteger
  void bigSubtract(BigInteger first, BigInteger second) {
    BigInteger difference = first.subtract(second);
  }

  // BigInteger quotient and remainder
  // divide huge whole numbers and keep what is left over
  // Python's divmod for BigInteger
  void bigDivMod(BigInteger dividend, BigInteger divisor) {
    BigInteger[] parts = dividend.divideAndRemainder(divisor);
    BigInteger quotient = parts[0];
    BigInteger remainder = parts[1];
  }

  // check if a BigInteger is divisible by another
  // test a BigInteger remainder for zero
  // is this huge number a multiple of 7
  void bigDivisible(BigInteger value, BigInteger divisor) {
    boolean divisible = value.remainder(divisor).signum() == 0;
  }

  // check if a BigInteger is a perfect square
  // square root of a BigInteger with nothing left over
  // Math.sqrt is too imprecise to test a 40-digit square
  void bigSquare(BigInteger value) {
    boolean square = value.signum() >= 0 && value.sqrtAndRemainder()[1].signum() == 0;
  }

  // absolute value of a BigInteger
  // magnitude of a huge whole number
  // Math.abs does not accept BigInteger
  void bigAbs(BigInteger value) {
    BigInteger magnitude = value.abs();
  }

  // negate a BigInteger
  // flip the sign of a huge whole number
  // how do I write -x for BigInteger
  void bigNegate(BigInteger value) {
    BigInteger negated = value.negate();
  }

  // bitwise AND of two BigIntegers
  // apply a mask to a BigInteger
  // get the network part of a 128-bit IPv6 number
  void bigAnd(BigInteger value, BigInteger mask) {
    BigInteger masked = value.and(mask);
  }

  // bitwise OR of two BigIntegers
  // combine the bits of two BigInteger values
  // merge permission masks wider than 64 bits
  void bigOr(BigInteger first, BigInteger second) {
    BigInteger combined = first.or(second);
  }

  // XOR two BigIntegers
  // exclusive or of huge whole numbers
  // Kademlia distance between two 160-bit ids
  void bigXor(BigInteger first, BigInteger second) {
    BigInteger result = first.xor(second);
  }

  // clear a bit in a BigInteger
  // turn off one bit of a BigInteger
  // revoke permission number 70 in a wide mask
  void bigClear(BigInteger value, int bit) {
    BigInteger cleared = value.clearBit(bit);
  }

  // count the set bits of a BigInteger
  // population count of a non-negative BigInteger
  // how many ones are in this 256-bit hash
  void bigCount(BigInteger value) {
    int ones = value.bitCount();
  }

  // maximum of two BigIntegers
  // larger of two huge whole numbers
  // Math.max does not accept BigInteger
  void bigMax(BigInteger first, BigInteger second) {
    BigInteger larger = first.max(second);
  }

  // minimum of two BigIntegers
  // smaller of two huge whole numbers
  // cap a BigInteger at a limit
  void bigMin(BigInteger first, BigInteger second) {
    BigInteger smaller = first.min(second);
  }

  // convert a BigInteger to a double
  // approximate a BigInteger as floating point
  // I need to pass a huge factorial to Math.log
  void bigDouble(BigInteger value) {
    double approximate = value.doubleValue();
  }

  // convert a BigInteger to an int
  // narrow a BigInteger, throwing if it does not fit
  // my native count query returns BigInteger but I want an int
  void bigInt(BigInteger value) {
    int number = value.intValueExact();
  }

  // check if a character is alphabetic
  // test a code point for the Unicode Alphabetic property
  // isLetter rejects Hindi vowel signs
  void alphabetic(int codePoint) {
    boolean alphabetic = Character.isAlphabetic(codePoint);
  }

  // convert a char to a Character
  // box a primitive char
  // new Character(c) is deprecated
  void boxChar(char letter) {
    Character boxed = Character.valueOf(letter);
  }

  // convert a Character to a char
  // unbox a Character wrapper
  // get the primitive out of a Character object
  void unboxChar(Character boxed) {
    char letter = boxed.charValue();
  }

  // check if a code point is an emoji
  // test one character for the Unicode Emoji property
  // is U+1F600 a smiley or ordinary text
  void emoji(int codePoint) {
    boolean emoji = codePoint > 0x7F && Character.isEmoji(codePoint);
  }

  // remove skin tones from emoji
  // strip emoji modifier code points from a string
  // count all thumbs-up variants as the same reaction
  void skinTones(String text) {
    StringBuilder plain = new StringBuilder();
    text.codePoints().filter(codePoint -> !Character.isEmojiModifier(codePoint)).forEach(plain::appendCodePoint);
  }

  // split a code point into a surrogate pair
  // high and low UTF-16 surrogates of a supplementary character
  // which two chars encode U+1F600
  void surrogates(int codePoint) {
    char high = Character.highSurrogate(codePoint);
    char low = Character.lowSurrogate(codePoint);
  }

  // check if cutting a string would split an emoji
  // test whether an index falls inside a surrogate pair
  // substring leaves half a character at the end
  void splitsPair(String text, int index) {
    boolean splits = index > 0 && index < text.length() && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index));
  }

  // get how many chars a code point takes
  // UTF-16 width of a Unicode character
  // should my index advance by one or two
  void charCount(int codePoint) {
    int width = Character.charCount(codePoint);
  }

  // check if a number is a valid code point
  // test that an int lies in the Unicode range
  // toChars throws on the value from a numeric entity
  void validCodePoint(int value) {
    boolean valid = Character.isValidCodePoint(value);
  }

  // check if a character is right-to-left
  // Unicode directionality of a code point
  // is this letter written in the direction of Hebrew or Arabic
  void rightToLeft(int codePoint) {
    byte direction = Character.getDirectionality(codePoint);
    boolean rightToLeft = direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
  }

  // check if a CharSequence is null or empty
  // empty test that works for String and StringBuilder alike
  // the text widget gives me a CharSequence, did the user type anything
  void sequenceEmpty(CharSequence text) {
    boolean empty = text == null || text.isEmpty();
  }

  // get the last character of a CharSequence
  // final char of any kind of text
  // what does this CharSequence end with
  void sequenceLast(CharSequence text) {
    char last = text.charAt(text.length() - 1);
  }

  // get part of a StringBuilder as a string
  // substring of a StringBuilder between two indexes
  // read a slice of my builder without converting all of it
  void builderSubstring(StringBuilder builder, int start, int end) {
    String part = builder.substring(start, end);
  }

  // remove the last comma from a StringBuilder
  // find and delete the final separator in a StringBuilder
  // my built list reads "a,b,c,]"
  void builderLastComma(StringBuilder builder) {
    int index = builder.lastIndexOf(",");
    if (index >= 0) {
      builder.deleteCharAt(index);
    }
  }

  // get the capacity of a StringBuilder
  // allocated buffer size of a StringBuilder
  // how much can my builder hold before it grows
  void builderCapacity(StringBuilder builder) {
    int capacity = builder.capacity();
  }

  // release the unused memory of a StringBuilder
  // shrink a StringBuilder's buffer to its length
  // my cleared builder still holds megabytes
  void builderTrim(StringBuilder builder) {
    builder.trimToSize();
  }

  // reverse a StringBuffer
  // flip the characters of a StringBuffer in place
  // turn my string buffer "abc" into "cba"
  void bufferReverse(StringBuffer buffer) {
    buffer.reverse();
  }

  // insert text into a StringBuffer
  // put a string at an offset of a StringBuffer
  // add a word in the middle of my string buffer
  void bufferInsert(StringBuffer buffer, int offset, String text) {
    buffer.insert(offset, text);
  }

  // replace text in a StringBuffer
  // swap the first occurrence of a substring in a StringBuffer
  // fill in the placeholder in my string buffer
  void bufferReplace(StringBuffer buffer, String target, String replacement) {
    int start = buffer.indexOf(target);
    if (start >= 0) {
      buffer.replace(start, start + target.length(), replacement);
    }
  }

  // delete a character from a StringBuffer
  // remove the char at an index of a StringBuffer
  // backspace on my string buffer at a position
  void bufferDelete(StringBuffer buffer, int index) {
    buffer.deleteCharAt(index);
  }

  // change a character in a StringBuffer
  // overwrite the char at an index of a StringBuffer
  // reveal a guessed letter in my string buffer
  void bufferSet(StringBuffer buffer, int index, char letter) {
    buffer.setCharAt(index, letter);
  }

  // get all annotations of a class
  // runtime annotations of a Class, inherited ones included
  // what is this type annotated with
  void classAnnotations(Class<?> type) {
    Annotation[] annotations = type.getAnnotations();
  }

  // get a repeatable annotation from a class
  // every occurrence of one annotation type on a Class
  // getAnnotation returns null when the class has @Role twice
  <A extends Annotation> void classRepeated(Class<?> type, Class<A> annotationType) {
    A[] annotations = type.getAnnotationsByType(annotationType);
  }

  // get the declaration of a class as a string
  // describe a Class with modifiers and type parameters
  // print something like "public interface java.util.List<E>"
  void classGeneric(Class<?> type) {
    String declaration = type.toGenericString();
  }

  // get the source-style name of an array class
  // type name of a Class with brackets
  // I want int[] rather than [I
  void classTypeName(Class<?> type) {
    String name = type.getTypeName();
  }

  // check if a class was generated by the compiler
  // test whether a Class is synthetic
  // skip lambda classes when scanning types
  void classSynthetic(Class<?> type) {
    boolean generated = type.isSynthetic();
  }

  // get the top-level class of a nested class
  // nest host of a Class
  // which outermost type contains this deeply nested one
  void nestHost(Class<?> type) {
    Class<?> topLevel = type.getNestHost();
  }

  // get an annotation from a method
  // read one annotation of a reflected Method
  // my interceptor needs the @Timed settings of the called method
  <A extends Annotation> void methodAnnotation(Method method, Class<A> annotationType) {
    A annotation = method.getAnnotation(annotationType);
  }

  // list the annotations of a method
  // all runtime annotations declared on a Method
  // what is this handler method marked with
  void methodAnnotations(Method method) {
    Annotation[] annotations = method.getDeclaredAnnotations();
  }

  // list the annotations of a field
  // all runtime annotations declared on a Field
  // which constraints are written above this attribute
  void fieldAnnotations(Field field) {
    Annotation[] annotations = field.getDeclaredAnnotations();
  }

  // get the class that declares a field
  // owner Class of a reflected Field
  // does this attribute come from the subclass or its parent
  void fieldOwner(Field field) {
    Class<?> owner = field.getDeclaringClass();
  }

  // read an int field by reflection
  // primitive value of a Field without boxing
  // get a numeric constant from an object when I only have its Field
  void fieldInt(Field field, Object target) throws IllegalAccessException {
    int value = field.getInt(target);
  }

  // set an int field by reflection
  // assign a primitive int through a Field
  // force the retry counter to a value in my test
  void fieldSetInt(Field field, Object target, int value) throws IllegalAccessException {
    field.setAccessible(true);
    field.setInt(target, value);
  }

  // set a long id by reflection
  // assign a primitive long through a Field
  // my entity has no setter for its generated id
  void fieldSetLong(Field field, Object target, long id) throws IllegalAccessException {
    field.setAccessible(true);
    field.setLong(target, id);
  }

  // read a boolean field by reflection
  // primitive flag value of a Field
  // peek at a private "closed" flag in a test
  void fieldBoolean(Field field, Object target) throws IllegalAccessException {
    field.setAccessible(true);
    boolean flag = field.getBoolean(target);
  }

  // check if a field is an enum constant
  // tell enum constants from the other fields of an enum
  // skip $VALUES when reflecting over an enum
  void fieldEnum(Field field) {
    boolean constant = field.isEnumConstant();
  }

  // get the parameter types of a constructor
  // argument classes of a reflected Constructor
  // which dependencies must I supply to build this class
  void constructorTypes(Constructor<?> constructor) {
    Class<?>[] types = constructor.getParameterTypes();
  }

  // check if a constructor is private
  // test the modifiers of a Constructor
  // verify that nobody can instantiate my utility class
  void constructorPrivate(Constructor<?> constructor) {
    boolean hidden = Modifier.isPrivate(constructor.getModifiers());
  }

  // find the constructor with an annotation
  // pick the annotated Constructor of a class
  // which constructor is marked @Inject
  void constructorAnnotated(Class<?> type, Class<? extends Annotation> annotationType) {
    Optional<Constructor<?>> found = Arrays.stream(type.getDeclaredConstructors())
        .filter(constructor -> constructor.getAnnotation(annotationType) != null)
        .findFirst();
  }

  // get the type of a method parameter
  // raw and generic type of a reflected Parameter
  // is this argument declared as List or List<String>
  void parameterType(Parameter parameter) {
    Class<?> rawType = parameter.getType();
    Type genericType = parameter.getParameterizedType();
  }

  // get an annotation from a parameter
  // read one annotation of a reflected Parameter
  // what name is in the @Param on this argument
  <A extends Annotation> void parameterAnnotation(Parameter parameter, Class<A> annotationType) {
    A annotation = parameter.getAnnotation(annotationType);
  }

  // get an annotation from a record component
  // read one annotation of a RecordComponent
  // find the @Column written in my record's header
  <A extends Annotation> void componentAnnotation(RecordComponent component, Class<A> annotationType) {
    A annotation = component.getAnnotation(annotationType);
  }

  // get the generic type of a record component
  // parameterized Type of a RecordComponent
  // my mapper sees List but needs List<Address> for the record
  void componentType(RecordComponent component) {
    Type type = component.getGenericType();
  }

  // check if a member is protected
  // test for the protected Modifier
  // is this method meant for subclasses
  void memberProtected(Member member) {
    boolean isProtected = Modifier.isProtected(member.getModifiers());
  }

  // check if a field is volatile
  // test a Field for the volatile Modifier
  // assert that the shared flag is declared for cross-thread visibility
  void fieldVolatile(Field field) {
    boolean isVolatile = Modifier.isVolatile(field.getModifiers());
  }

  // check if a method is synchronized
  // test a Method for the synchronized Modifier
  // does calling this take the object's monitor by declaration
  void methodSynchronized(Method method) {
    boolean isSynchronized = Modifier.isSynchronized(method.getModifiers());
  }

  // get the qualified name of a field or method
  // declaring class and name of a Member
  // say com.acme.User.email in my error message
  void memberName(Member member) {
    String name = member.getDeclaringClass().getName() + "." + member.getName();
  }

  // call a method handle
  // invoke a MethodHandle on a receiver with one argument
  // I looked up a handle, now how do I run it
  void handleInvoke(MethodHandle handle, Object receiver, Object argument) throws Throwable {
    Object result = handle.invoke(receiver, argument);
  }

  // convert a Field to a getter handle
  // MethodHandle that reads a reflected Field
  // Field.get is too slow in my serializer
  void unreflectGetter(Field field) throws IllegalAccessException {
    MethodHandle getter = MethodHandles.lookup().unreflectGetter(field);
  }

  // convert a Constructor to a MethodHandle
  // handle that creates instances from a reflected Constructor
  // a faster replacement for newInstance
  void unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
    MethodHandle factory = MethodHandles.lookup().unreflectConstructor(constructor);
  }

  // get a VarHandle for array elements
  // volatile and atomic access to the slots of an int array
  // compare-and-set on a plain int[]
  void arrayHandle() {
    VarHandle elements = MethodHandles.arrayElementVarHandle(int[].class);
  }

  // open a resource from the system class loader
  // read the bytes of a file on the application classpath statically
  // load a bundled file when I have no class to start from
  void systemResource(String name) throws IOException {
    byte[] bytes;
    try (InputStream in = ClassLoader.getSystemResourceAsStream(name)) {
      bytes = Objects.requireNonNull(in, name).readAllBytes();
    }
  }

  // enable assertions from code
  // turn on assert for classes a ClassLoader loads later
  // I cannot add -ea to the command line
  void assertions(ClassLoader loader) {
    loader.setDefaultAssertionStatus(true);
  }

  // list the loaded packages
  // names of every Package the class loader knows
  // which packages has my application touched so far
  void packages() {
    List<String> names = Arrays.stream(Package.getPackages()).map(Package::getName).sorted().toList();
  }

  // get the title and vendor of a library
  // Implementation-Title and vendor of a class's Package
  // fill the About box from the jar manifest
  void packageInfo(Class<?> type) {
    String title = type.getPackage().getImplementationTitle();
    String vendor = type.getPackage().getImplementationVendor();
  }

  // check if a class is on the module path
  // test whether a class's Module is named
  // am I running as a module or from the classpath
  void moduleNamed(Class<?> type) {
    boolean named = type.getModule().isNamed();
  }

  // check if a module is present
  // find a Module in the boot layer by name
  // was java.sql left out of this jlink image
  void modulePresent(String name) {
    boolean present = ModuleLayer.boot().findModule(name).isPresent();
  }

  // check if a module exports a package
  // test whether a package of a Module is public API
  // why is sun.nio.ch not visible to my code
  void moduleExports(Module module, String packageName) {
    boolean exported = module.isExported(packageName);
  }

  // get the exit code of a finished process
  // exit status of a Process, or null while it runs
  // exitValue throws IllegalThreadStateException: process has not exited
  void exitValue(Process process) {
    Integer exitCode = process.isAlive() ? null : process.exitValue();
  }

  // read the error output of a process as lines
  // stderr of a Process through a reader
  // the command failed and I want to see its complaints
  void errorLines(Process process) throws IOException {
    List<String> errors;
    try (BufferedReader reader = process.errorReader()) {
      errors = reader.lines().toList();
    }
  }

  // list the child processes of a process
  // direct children of a Process as handles
  // what did the script I launched spawn
  void children(Process process) {
    List<ProcessHandle> children = process.children().toList();
  }

  // force-kill a process and its descendants by handle
  // destroy a whole ProcessHandle tree forcibly
  // the workers survive when I kill their parent
  void killTree(ProcessHandle handle) {
    List<ProcessHandle> descendants = handle.descendants().toList();
    handle.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  // get the CPU time of a child process
  // total processor time from the info of a Process
  // how much CPU has the command I started used so far
  void processCpu(Process process) {
    Optional<java.time.Duration> cpu = process.info().totalCpuDuration();
  }

  // get the arguments of a running process
  // command-line arguments from a ProcessHandle
  // with which options was this pid started
  void processArguments(ProcessHandle handle) {
    String[] arguments = handle.info().arguments().orElse(new String[0]);
  }

  // get the full Java version numbers
  // feature, interim and update of Runtime.Version
  // am I on 21.0.2 or 21.0.5
  void versionParts() {
    Runtime.Version version = Runtime.version();
    int feature = version.feature();
    int interim = version.interim();
    int update = version.update();
  }

  // get the file and line of the caller
  // source location of the calling frame with StackWalker
  // my log helper should say Main.java:42
  void callerLine() {
    Optional<String> location = StackWalker.getInstance()
        .walk(frames -> frames.skip(1).findFirst())
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber());
  }

  // print the call stack with StackWalker
  // output each current stack frame without an exception
  // how did execution get to this method
  void walkPrint() {
    StackWalker.getInstance().forEach(System.out::println);
  }

  // get the JVM name and vendor
  // VM name, vendor and version from the RuntimeMXBean
  // is this HotSpot or OpenJ9
  void vmInfo() {
    RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
    String description = runtime.getVmName() + " " + runtime.getVmVersion() + " (" + runtime.getVmVendor() + ")";
  }

  // get the committed heap size
  // heap bytes the JVM has reserved from the OS, from MemoryUsage
  // used heap is small but the process is large
  void committed() {
    long committed = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted();
  }

  // get the initial heap size
  // starting heap bytes from MemoryUsage
  // which -Xms is in effect
  void initialHeap() {
    long initial = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getInit();
  }

  // count all threads ever started
  // total started thread count from the ThreadMXBean
  // is something creating a new thread for every request
  void startedThreads() {
    long started = ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
  }

  // get the user CPU time of the current thread
  // user-mode nanoseconds from the ThreadMXBean
  // time my code without counting waits or kernel work
  void userTime() {
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadUserTime();
  }
}
