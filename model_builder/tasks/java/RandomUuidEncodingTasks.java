import java.io.*;
import java.math.*;
import java.nio.*;
import java.nio.charset.*;
import java.security.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

class RandomUuidEncodingTasks {
  // create a random number generator
  // make a Random object to draw values from
  // what do I need before I can call nextInt?
  // Instantiating java.util.Random
  // set up an RNG object
  void createRandom() {
    Random random = new Random();
  }

  // random number between min and max with Random
  // inclusive range using nextInt plus an offset
  // nextInt(n) starts at zero but I need 5 to 10
  // Using java.util.Random for an int in a range
  // nextInt with a lower and an upper limit
  void randomBetween(Random random, int min, int max) {
    int number = random.nextInt(max - min + 1) + min;
  }

  // random int with Math.random
  // scale Math.random to a whole number in an inclusive range
  // casting Math.random() to int always gives 0
  // Scaling Math.random() to whole numbers
  // integer in a range from the 0.0 to 1.0 random value
  void mathRandomInt(int min, int max) {
    int number = min + (int) (Math.random() * (max - min + 1));
  }

  // random number from 1 to 100
  // pick a value between one and a hundred
  // choose the secret for a guessing game
  void oneToHundred() {
    int number = ThreadLocalRandom.current().nextInt(1, 101);
  }

  // roll a die
  // random number from 1 to 6
  // simulate throwing dice in a board game
  void rollDie(Random random) {
    int roll = random.nextInt(6) + 1;
  }

  // random float in a range
  // draw a single-precision value between min and max
  // give each particle a speed from 0.5f to 2f
  void randomFloat(Random random, float min, float max) {
    float value = min + random.nextFloat() * (max - min);
  }

  // return true with a given probability
  // make something happen a certain fraction of the time
  // a 30% chance of a critical hit
  void chance(double probability) {
    boolean happens = ThreadLocalRandom.current().nextDouble() < probability;
  }

  // random sign
  // pick either -1 or 1
  // send the ball left or right at the start
  void randomSign(Random random) {
    int sign = random.nextBoolean() ? 1 : -1;
  }

  // random letter
  // pick a char from a to z
  // draw one character of the alphabet by chance
  // Generating a char from a to z by chance
  // pick any character of the alphabet
  void randomLetter(Random random) {
    char letter = (char) ('a' + random.nextInt(26));
  }

  // random character from a string
  // pick one symbol out of a given alphabet
  // choose any of "ACGT" by chance
  void randomCharOf(String alphabet, Random random) {
    char ch = alphabet.charAt(random.nextInt(alphabet.length()));
  }

  // random string of lowercase letters
  // generate a nonsense word of a given length
  // I need dummy names like "qzhfk" for test data
  void randomWord(Random random, int length) {
    String word = random.ints(length, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
  }

  // random string of digits
  // generate a numeric code of fixed length that may start with zero
  // make up a 12-figure account number for a test
  // Generating an n-digit numeric code
  // String made of random numbers
  void randomDigits(Random random, int length) {
    String digits = random.ints(length, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
  }

  // random hex color
  // generate a CSS colour code by chance
  // give each chart series something like #3fa2c8
  void randomColor(Random random) {
    String color = String.format("#%06x", random.nextInt(0x1000000));
  }

  // pick a random element from an array
  // choose one array entry by chance
  // show any one of my greetings from a String[]
  // Choosing a random item of an array
  // select one of the values in an array by chance
  <T> void randomFromArray(T[] array) {
    T element = array[ThreadLocalRandom.current().nextInt(array.length)];
  }

  // weighted random choice
  // pick an index with probability proportional to its weight
  // rare loot should drop less often than common loot
  // Picking an item according to probabilities
  // equivalent of Python's random.choices with weights
  void weightedChoice(double[] weights, Random random) {
    double target = random.nextDouble() * Arrays.stream(weights).sum();
    int index = 0;
    while (index < weights.length - 1 && (target -= weights[index]) >= 0) index++;
  }

  // random number excluding some values
  // draw an int in a range that is not in a set
  // pick a seat that is not already taken
  void randomExcluding(Random random, int origin, int bound, Set<Integer> excluded) {
    int[] allowed = IntStream.range(origin, bound).filter(n -> !excluded.contains(n)).toArray();
    int number = allowed[random.nextInt(allowed.length)];
  }

  // list of random integers
  // generate n numbers in a range as a List
  // I need sample data to try my sorting code on
  void randomList(Random random, int count, int origin, int bound) {
    List<Integer> numbers = random.ints(count, origin, bound).boxed().collect(Collectors.toList());
  }

  // array of random doubles
  // generate n values between 0 and 1
  // initialize a weight vector with noise
  void randomDoubles(Random random, int count) {
    double[] values = random.doubles(count).toArray();
  }

  // random permutation of 0 to n
  // generate the indexes in shuffled order
  // visit every position exactly once in an unpredictable sequence
  void permutation(int n) {
    List<Integer> order = IntStream.range(0, n).boxed().collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(order);
  }

  // shuffle the characters of a string
  // scramble the letters of a word
  // make a random anagram for a puzzle
  void shuffleString(String text) {
    List<String> letters = Arrays.asList(text.split(""));
    Collections.shuffle(letters);
    String scrambled = String.join("", letters);
  }

  // random value from an exponential distribution
  // sample a waiting time with a given mean
  // simulate the gaps between customer arrivals
  void exponential(Random random, double mean) {
    double interval = random.nextExponential() * mean;
  }

  // random price with two decimals
  // generate a BigDecimal amount in a range of cents
  // fake money values such as 12.34 for fixtures
  void randomAmount(long minCents, long maxCents) {
    BigDecimal amount = BigDecimal.valueOf(ThreadLocalRandom.current().nextLong(minCents, maxCents + 1), 2);
  }

  // random point inside a circle
  // pick uniformly distributed x and y within a radius
  // spawn enemies anywhere in a round area
  void pointInCircle(Random random, double radius) {
    double distance = radius * Math.sqrt(random.nextDouble());
    double angle = 2 * Math.PI * random.nextDouble();
    double x = distance * Math.cos(angle);
    double y = distance * Math.sin(angle);
  }

  // reset the seed of a Random
  // restart a generator's sequence
  // replay the same numbers from the beginning
  void reseed(Random random, long seed) {
    random.setSeed(seed);
  }

  // generate a UUID object
  // create a random version 4 GUID
  // I need a unique id for a new entity
  // equivalent of Python's uuid4
  // Creating a random GUID
  void newUuid() {
    UUID id = UUID.randomUUID();
  }

  // check if a string is a valid UUID
  // validate the 8-4-4-4-12 format of a GUID
  // UUID.fromString accepts "1-1-1-1-1" and I want a strict test
  // Validating GUID format
  // is this String a well-formed UUID
  void validUuid(String text) {
    boolean valid = text.matches("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  }

  // parse a UUID without dashes
  // convert 32 hex digits to a GUID object
  // fromString says "Invalid UUID string" when the hyphens are missing
  void uuidFromHex(String hex) {
    UUID id = new UUID(Long.parseUnsignedLong(hex.substring(0, 16), 16), Long.parseUnsignedLong(hex.substring(16), 16));
  }

  // create a UUID from two longs
  // build a GUID out of its high and low bits
  // rebuild an id that was stored in two BIGINT columns
  void uuidFromLongs(long high, long low) {
    UUID id = new UUID(high, low);
  }

  // split a UUID into two longs
  // get the most and least significant bits of a GUID
  // my protocol has no 128-bit type for ids
  void uuidToLongs(UUID id) {
    long high = id.getMostSignificantBits();
    long low = id.getLeastSignificantBits();
  }

  // create the nil UUID
  // get an all-zero GUID
  // what is the equivalent of Guid.Empty?
  void nilUuid() {
    UUID nil = new UUID(0L, 0L);
  }

  // get the version of a UUID
  // find out how a GUID was generated
  // is this id random, name-based or time-based?
  void uuidVersion(UUID id) {
    int version = id.version();
  }

  // get the time from a version 1 UUID
  // convert a time-based GUID to epoch milliseconds
  // when was this Cassandra timeuuid created?
  void uuidTime(UUID id) {
    long epochMillis = (id.timestamp() - 0x01B21DD213814000L) / 10_000;
  }

  // generate a time-ordered UUID
  // build a version 7 GUID from the clock and random bits
  // random primary keys fragment my database index
  void uuidV7() {
    UUID random = UUID.randomUUID();
    UUID id = new UUID(System.currentTimeMillis() << 16 | 0x7000 | random.getMostSignificantBits() & 0xFFF, random.getLeastSignificantBits());
  }

  // generate a short random id
  // take the first eight characters of a UUID
  // a brief suffix to keep test names from clashing
  void shortId() {
    String id = UUID.randomUUID().toString().substring(0, 8);
  }

  // encode a UUID as Base64
  // shorten a GUID to 22 URL-safe characters
  // 36 characters is too long for the ids in my links
  void uuidToBase64(UUID id) {
    byte[] bytes = ByteBuffer.allocate(16).putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits()).array();
    String encoded = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  // convert a UUID to a BigInteger
  // read a GUID as one unsigned 128-bit number
  // the other system wants a purely numeric form of my id
  void uuidToNumber(UUID id) {
    BigInteger number = new BigInteger(id.toString().replace("-", ""), 16);
  }

  // check if a string is valid Base64
  // test whether text can be decoded as Base64
  // IllegalArgumentException: Illegal base64 character
  void validBase64(String text) {
    boolean valid;
    try {
      Base64.getDecoder().decode(text);
      valid = true;
    } catch (IllegalArgumentException e) {
      valid = false;
    }
  }

  // Base64 encode to a byte array
  // get the encoded form as bytes rather than a String
  // I am writing the Base64 straight to a socket
  void base64Bytes(byte[] data) {
    byte[] encoded = Base64.getEncoder().encode(data);
  }

  // Base64 encode with a fixed line length
  // wrap encoded text at 64 characters
  // the body of a PEM block needs line breaks
  void base64Lines(byte[] data) {
    String encoded = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(data);
  }

  // convert Base64 to hex
  // re-encode Base64 data in base 16
  // the checksum is Base64 but my tool shows hexadecimal
  void base64ToHex(String base64) {
    String hex = HexFormat.of().formatHex(Base64.getDecoder().decode(base64));
  }

  // convert hex to Base64
  // re-encode base 16 data as Base64
  // I have a hexadecimal digest and the header wants Base64
  void hexToBase64(String hex) {
    String base64 = Base64.getEncoder().encodeToString(HexFormat.of().parseHex(hex));
  }

  // convert URL-safe Base64 to standard Base64
  // replace - and _ and restore the = padding
  // another library rejects my base64url token
  void urlSafeToStandard(String urlSafe) {
    String standard = Base64.getEncoder().encodeToString(Base64.getUrlDecoder().decode(urlSafe));
  }

  // decode a data URI
  // get the bytes after the base64 prefix
  // the browser uploads "data:image/png;base64,..." and decoding fails at the colon
  void decodeDataUri(String uri) {
    byte[] data = Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
  }

  // XOR two byte arrays
  // combine two buffers bit by bit with exclusive or
  // compute the parity block of two data blocks
  void xorBytes(byte[] first, byte[] second) {
    byte[] result = new byte[Math.min(first.length, second.length)];
    for (int i = 0; i < result.length; i++) result[i] = (byte) (first[i] ^ second[i]);
  }
}
