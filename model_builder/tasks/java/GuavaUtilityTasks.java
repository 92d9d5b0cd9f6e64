import com.google.common.base.*;
import com.google.common.cache.*;
import com.google.common.eventbus.*;
import com.google.common.graph.*;
import com.google.common.hash.*;
import com.google.common.html.*;
import com.google.common.io.*;
import com.google.common.math.*;
import com.google.common.net.*;
import com.google.common.primitives.*;
import com.google.common.util.concurrent.*;
import java.io.*;
import java.math.*;
import java.nio.charset.*;
import java.nio.file.Path;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

class GuavaUtilityTasks {
  // join strings skipping nulls with Guava
  // concatenate a list with a separator using Joiner
  // make "a, b" from a list that has null entries
  void join(List<String> parts, String separator) {
    String joined = Joiner.on(separator).skipNulls().join(parts);
  }

  // join a map into a string with Guava
  // format entries using Joiner.withKeyValueSeparator
  // render my settings as a=1,b=2
  <K, V> void joinMap(Map<K, V> map) {
    String joined = Joiner.on(",").withKeyValueSeparator("=").join(map);
  }

  // split and trim a string with Guava
  // tokenize without empty parts using Splitter
  // "a, b,,c " should give a, b and c
  void split(String text, String separator) {
    List<String> parts = Splitter.on(separator).trimResults().omitEmptyStrings().splitToList(text);
  }

  // split a string into a map with Guava
  // parse pairs using Splitter.withKeyValueSeparator
  // read "a=1,b=2" as keys and values
  void splitMap(String text) {
    Map<String, String> map = Splitter.on(',').trimResults().withKeyValueSeparator('=').split(text);
  }

  // split a string into fixed-length pieces with Guava
  // chop text using Splitter.fixedLength
  // break a card number into groups of four
  void fixedLength(String text, int length) {
    List<String> pieces = Splitter.fixedLength(length).splitToList(text);
  }

  // split on the first separator only with Guava
  // cut text in two using Splitter.limit
  // the value after the colon may itself contain colons
  void splitOnce(String text, char separator) {
    List<String> parts = Splitter.on(separator).limit(2).splitToList(text);
  }

  // check if a string is null or empty with Guava
  // test for missing text using Strings.isNullOrEmpty
  // one call instead of s == null || s.isEmpty()
  void nullOrEmpty(String text) {
    boolean empty = Strings.isNullOrEmpty(text);
  }

  // convert null to an empty string with Guava
  // normalise text using Strings.nullToEmpty
  // I would rather have "" than a null name
  void nullToEmpty(String text) {
    String safe = Strings.nullToEmpty(text);
  }

  // convert an empty string to null with Guava
  // normalise text using Strings.emptyToNull
  // store NULL when the form field is ""
  void emptyToNull(String text) {
    String value = Strings.emptyToNull(text);
  }

  // left pad a string with Guava
  // fill up to a minimum length using Strings.padStart
  // make "7" into "007"
  void padStart(String text, int length, char padding) {
    String padded = Strings.padStart(text, length, padding);
  }

  // get the common suffix of two strings with Guava
  // find the shared ending using Strings.commonSuffix
  // what do "walking" and "talking" both end in
  void suffix(String first, String second) {
    String suffix = Strings.commonSuffix(first, second);
  }

  // convert camelCase to snake_case with Guava
  // change naming style to LOWER_UNDERSCORE using CaseFormat
  // firstName should become the column first_name
  void snake(String name) {
    String snake = CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, name);
  }

  // convert snake_case to camelCase with Guava
  // change naming style to LOWER_CAMEL using CaseFormat
  // the column created_at should become createdAt
  void camel(String name) {
    String camel = CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name);
  }

  // keep only the digits of a string with Guava
  // retain 0-9 using CharMatcher
  // reduce "(555) 123-4567" to its numbers
  void digits(String text) {
    String digits = CharMatcher.inRange('0', '9').retainFrom(text);
  }

  // collapse whitespace with Guava
  // squeeze blanks using CharMatcher.trimAndCollapseFrom
  // tabs and runs of Unicode spaces should become one space
  void collapse(String text) {
    String collapsed = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }

  // trim specific characters with Guava
  // strip both ends using CharMatcher.anyOf
  // take the slashes off "/api/users/"
  void trimChars(String text, String characters) {
    String trimmed = CharMatcher.anyOf(characters).trimFrom(text);
  }

  // check if a string is ASCII with Guava
  // test every character using CharMatcher.ascii
  // is this text free of accents and emoji
  void ascii(String text) {
    boolean ascii = CharMatcher.ascii().matchesAllOf(text);
  }

  // escape HTML with Guava
  // encode markup characters using HtmlEscapers
  // show a user's <b> tag as text in a web page
  void html(String text) {
    String escaped = HtmlEscapers.htmlEscaper().escape(text);
  }

  // escape a URL path segment with Guava
  // percent-encode using UrlEscapers
  // URLEncoder gives + for spaces but my path needs %20
  void urlSegment(String segment) {
    String escaped = UrlEscapers.urlPathSegmentEscaper().escape(segment);
  }

  // validate an argument with Guava
  // guard a parameter using Preconditions.checkArgument
  // throw IllegalArgumentException in one line unless the count is positive
  void checkArgument(int count) {
    Preconditions.checkArgument(count > 0, "count must be positive: %s", count);
  }

  // check for null with Guava
  // fail fast using Preconditions.checkNotNull
  // reject a missing constructor argument with a message
  <T> void checkNotNull(T value, String message) {
    Preconditions.checkNotNull(value, message);
  }

  // check an object's state with Guava
  // assert an invariant using Preconditions.checkState
  // throw IllegalStateException in one line if not yet started
  void checkState(boolean condition, String message) {
    Preconditions.checkState(condition, message);
  }

  // build a toString with Guava
  // describe an object using MoreObjects.toStringHelper
  // output like User{id=5} without concatenating
  void toStringHelper(Object target, String name, Object value) {
    String text = MoreObjects.toStringHelper(target).add(name, value).toString();
  }

  // look up an enum safely with Guava
  // parse a constant with a fallback using Enums.getIfPresent
  // valueOf throws when the name is unknown
  <E extends Enum<E>> void enumLookup(Class<E> type, String name, E fallback) {
    E value = Enums.getIfPresent(type, name).or(fallback);
  }

  // time some code with a Guava Stopwatch
  // measure elapsed time using Stopwatch.createStarted
  // how long does this task take, without nanoTime arithmetic
  void stopwatch(Runnable task) {
    Stopwatch stopwatch = Stopwatch.createStarted();
    task.run();
    Duration elapsed = stopwatch.elapsed();
  }

  // memoize a supplier with Guava
  // initialise lazily using Suppliers.memoize
  // compute an expensive value once, on first use
  <T> void memoize(Supplier<T> supplier) {
    Supplier<T> lazy = Suppliers.memoize(supplier::get);
  }

  // cache a single value for a while with Guava
  // refresh periodically using Suppliers.memoizeWithExpiration
  // reuse the access token for five minutes before fetching again
  <T> void memoizeExpiring(Supplier<T> supplier, long minutes) {
    Supplier<T> cached = Suppliers.memoizeWithExpiration(supplier::get, minutes, TimeUnit.MINUTES);
  }

  // get the root cause with Guava
  // unwrap nested exceptions using Throwables.getRootCause
  // what is the innermost error behind all these wrappers
  void rootCause(Throwable error) {
    Throwable root = Throwables.getRootCause(error);
  }

  // get a stack trace as a string with Guava
  // render an exception using Throwables.getStackTraceAsString
  // store the full trace in a database column
  void trace(Throwable error) {
    String trace = Throwables.getStackTraceAsString(error);
  }

  // rethrow as unchecked with Guava
  // propagate using Throwables.throwIfUnchecked
  // Throwables.propagate is deprecated, what do I write instead
  void propagate(Throwable error) {
    Throwables.throwIfUnchecked(error);
    throw new RuntimeException(error);
  }

  // create a Guava cache with expiry
  // build a TTL cache using CacheBuilder.expireAfterWrite
  // a map whose entries vanish after ten minutes
  <K, V> void ttlCache(Duration ttl) {
    Cache<K, V> cache = CacheBuilder.newBuilder().expireAfterWrite(ttl).build();
  }

  // create a size-limited Guava cache
  // evict least recently used entries using CacheBuilder.maximumSize
  // my in-memory lookup grows without bound
  <K, V> void lruCache(long maxEntries) {
    Cache<K, V> cache = CacheBuilder.newBuilder().maximumSize(maxEntries).build();
  }

  // create a Guava loading cache
  // compute missing entries automatically using a CacheLoader
  // remember database lookups by key and fetch on a miss
  <K, V> void loadingCache(Function<K, V> loader, long maxEntries) {
    LoadingCache<K, V> cache = CacheBuilder.newBuilder().maximumSize(maxEntries).build(CacheLoader.from(loader::apply));
  }

  // expire idle Guava cache entries with a callback
  // attach a RemovalListener to an expireAfterAccess cache
  // close sessions that nobody has touched for a while
  <K, V> void idleCache(Duration idle, Consumer<V> onRemoval) {
    RemovalListener<K, V> listener = notification -> onRemoval.accept(notification.getValue());
    Cache<K, V> cache = CacheBuilder.newBuilder().expireAfterAccess(idle).removalListener(listener).build();
  }

  // get or compute a Guava cache entry
  // load on a miss by passing a Callable to Cache.get
  // computeIfAbsent for my cache
  <K, V> void getOrLoad(Cache<K, V> cache, K key, Function<K, V> loader) throws Exception {
    V value = cache.get(key, () -> loader.apply(key));
  }

  // read a Guava cache without loading
  // look up an entry using getIfPresent
  // give me the cached value or null
  <K, V> void ifPresent(Cache<K, V> cache, K key) {
    V value = cache.getIfPresent(key);
  }

  // read a Guava loading cache without a checked exception
  // fetch an entry using getUnchecked
  // LoadingCache.get forces me to catch ExecutionException
  <K, V> void unchecked(LoadingCache<K, V> cache, K key) {
    V value = cache.getUnchecked(key);
  }

  // evict one entry from a Guava cache
  // discard a key using Cache.invalidate
  // the cached user is stale after an update
  <K, V> void invalidate(Cache<K, V> cache, K key) {
    cache.invalidate(key);
  }

  // clear a Guava cache
  // discard everything using Cache.invalidateAll
  // flush all cached entries between tests
  <K, V> void invalidateAll(Cache<K, V> cache) {
    cache.invalidateAll();
  }

  // get the hit rate of a Guava cache
  // read CacheStats from a cache built with recordStats
  // is my caching actually saving any lookups
  <K, V> void hitRate(Cache<K, V> cache) {
    double hitRate = cache.stats().hitRate();
  }

  // throttle a loop with Guava
  // limit calls per second using a RateLimiter
  // send no more than 5 requests a second
  <T> void throttle(List<T> items, double perSecond, Consumer<T> action) {
    RateLimiter limiter = RateLimiter.create(perSecond);
    for (T item : items) {
      limiter.acquire();
      action.accept(item);
    }
  }

  // check a Guava rate limit without blocking
  // take a permit using RateLimiter.tryAcquire
  // should this request be answered with 429
  void tryAcquire(RateLimiter limiter) {
    boolean allowed = limiter.tryAcquire();
  }

  // name pool threads with Guava
  // build a factory using ThreadFactoryBuilder.setNameFormat
  // thread dumps show only pool-1-thread-3
  void threadNames(String prefix) {
    ThreadFactory factory = new ThreadFactoryBuilder().setNameFormat(prefix + "-%d").build();
  }

  // get a ListenableFuture from an executor
  // submit through Guava's MoreExecutors.listeningDecorator
  // I want a future that accepts callbacks from my thread pool
  <T> void listenable(ExecutorService executor, Callable<T> task) {
    ListenableFuture<T> future = MoreExecutors.listeningDecorator(executor).submit(task);
  }

  // convert a ListenableFuture to a CompletableFuture
  // bridge a Guava future using Futures.addCallback
  // the gRPC stub returns a future type that my code cannot chain
  <T> void toCompletable(ListenableFuture<T> future) {
    CompletableFuture<T> completable = new CompletableFuture<>();
    Futures.addCallback(future, new FutureCallback<T>() {
      @Override
      public void onSuccess(T result) {
        completable.complete(result);
      }

      @Override
      public void onFailure(Throwable error) {
        completable.completeExceptionally(error);
      }
    }, MoreExecutors.directExecutor());
  }

  // combine several ListenableFutures
  // gather results using Guava's Futures.allAsList
  // one future for a whole batch of ListenableFuture calls
  <T> void allAsList(List<ListenableFuture<T>> futures) {
    ListenableFuture<List<T>> all = Futures.allAsList(futures);
  }

  // run executor tasks on the calling thread with Guava
  // get a same-thread service using newDirectExecutorService
  // make async code synchronous in a unit test
  void direct() {
    ExecutorService executor = MoreExecutors.newDirectExecutorService();
  }

  // shut down an executor gracefully with Guava
  // stop a pool using MoreExecutors.shutdownAndAwaitTermination
  // let tasks finish and then force a stop, in one call
  void shutdown(ExecutorService executor, Duration timeout) {
    boolean terminated = MoreExecutors.shutdownAndAwaitTermination(executor, timeout);
  }

  // sleep without InterruptedException using Guava
  // pause via Uninterruptibles.sleepUninterruptibly
  // wait a moment with no try/catch around it
  void sleep(Duration duration) {
    Uninterruptibles.sleepUninterruptibly(duration);
  }

  // lock per key with Guava
  // guard an action using Striped locks
  // serialise work on one account while others run in parallel
  void striped(Striped<java.util.concurrent.locks.Lock> locks, Object key, Runnable action) {
    java.util.concurrent.locks.Lock lock = locks.get(key);
    lock.lock();
    try {
      action.run();
    } finally {
      lock.unlock();
    }
  }

  // publish an event on a Guava EventBus
  // post a message to registered subscribers
  // notify every @Subscribe method that something happened
  void post(EventBus bus, Object event) {
    bus.post(event);
  }

  // hash a string with SHA-256 using Guava
  // get a hex digest via Hashing.sha256
  // a one-line text fingerprint without MessageDigest
  void sha256(String text) {
    String hex = Hashing.sha256().hashString(text, StandardCharsets.UTF_8).toString();
  }

  // hash a file with Guava
  // checksum a path through a ByteSource
  // what is the SHA-256 of this download, in one line
  void hashFile(Path path) throws Exception {
    String hex = MoreFiles.asByteSource(path).hash(Hashing.sha256()).toString();
  }

  // compute a murmur3 hash with Guava
  // get a fast non-cryptographic 64-bit hash of text
  // String.hashCode collides too often for my keys
  void murmur(String text) {
    long hash = Hashing.murmur3_128().hashString(text, StandardCharsets.UTF_8).asLong();
  }

  // pick a shard by consistent hashing with Guava
  // assign a bucket using Hashing.consistentHash
  // adding a server should move as few keys as possible
  void consistent(String key, int buckets) {
    int bucket = Hashing.consistentHash(Hashing.murmur3_128().hashString(key, StandardCharsets.UTF_8), buckets);
  }

  // create a Bloom filter with Guava
  // make a probabilistic set of strings with a false positive rate
  // remember millions of seen URLs in little memory
  void bloom(int expectedItems, double falsePositiveRate) {
    BloomFilter<String> filter = BloomFilter.create(Funnels.stringFunnel(StandardCharsets.UTF_8), expectedItems, falsePositiveRate);
  }

  // encode bytes as base32 with Guava
  // convert binary to text using BaseEncoding.base32
  // format a TOTP secret for an authenticator app
  void base32(byte[] bytes) {
    String encoded = BaseEncoding.base32().encode(bytes);
  }

  // read a classpath resource as a string with Guava
  // load bundled text using Resources.toString
  // get the contents of query.sql from the jar in one line
  void resource(String name) throws Exception {
    String text = Resources.toString(Resources.getResource(name), StandardCharsets.UTF_8);
  }

  // read an InputStream into bytes with Guava
  // drain a stream using ByteStreams.toByteArray
  // readAllBytes is not available on Java 8 or old Android
  void bytes(InputStream input) throws Exception {
    byte[] bytes = ByteStreams.toByteArray(input);
  }

  // read a Reader into a string with Guava
  // drain characters using CharStreams.toString
  // slurp a request's reader as text
  void chars(Reader reader) throws Exception {
    String text = CharStreams.toString(reader);
  }

  // get a file extension with Guava
  // read a path's suffix using MoreFiles.getFileExtension
  // "pdf" from a Path to report.pdf
  void extension(Path path) {
    String extension = MoreFiles.getFileExtension(path);
  }

  // parse an int without exceptions using Guava
  // convert text via Ints.tryParse
  // I want null instead of NumberFormatException
  void tryParse(String text) {
    Integer value = Ints.tryParse(text);
  }

  // convert a list to an int array with Guava
  // unbox a collection using Ints.toArray
  // go from List<Integer> to int[] without a stream
  void toIntArray(List<Integer> numbers) {
    int[] array = Ints.toArray(numbers);
  }

  // convert an int array to a list with Guava
  // view primitives using Ints.asList
  // Arrays.asList gives me a List<int[]> with one element
  void asList(int[] numbers) {
    List<Integer> list = Ints.asList(numbers);
  }

  // convert a long to bytes with Guava
  // get eight big-endian bytes using Longs.toByteArray
  // use a numeric ID as a binary key without ByteBuffer
  void longBytes(long value) {
    byte[] bytes = Longs.toByteArray(value);
  }

  // concatenate byte arrays with Guava
  // join buffers using Bytes.concat
  // put the IV in front of the ciphertext
  void concatBytes(byte[] first, byte[] second) {
    byte[] joined = Bytes.concat(first, second);
  }

  // compare doubles with a tolerance using Guava
  // test approximate equality via DoubleMath.fuzzyEquals
  // 0.1 + 0.2 should count as 0.3
  void fuzzy(double first, double second, double tolerance) {
    boolean close = DoubleMath.fuzzyEquals(first, second, tolerance);
  }

  // check if a number is prime with Guava
  // test primality using LongMath.isPrime
  // does 97 have any divisors, without my own loop
  void prime(long number) {
    boolean prime = LongMath.isPrime(number);
  }

  // compute a binomial coefficient with Guava
  // get n choose k using BigIntegerMath
  // how many 5-card hands are there in 52 cards
  void binomial(int n, int k) {
    BigInteger ways = BigIntegerMath.binomial(n, k);
  }

  // compute a percentile with Guava
  // get a quantile of samples using Quantiles
  // what is the p95 of my latencies
  void percentile(List<Double> values, int percent) {
    double percentile = Quantiles.percentiles().index(percent).compute(values);
  }

  // validate an IP address with Guava
  // check IPv4 or IPv6 text using InetAddresses.isInetAddress
  // is this string an address literal, with no DNS lookup
  void isIp(String text) {
    boolean valid = InetAddresses.isInetAddress(text);
  }

  // get the registrable domain of a host with Guava
  // strip subdomains using InternetDomainName.topPrivateDomain
  // reduce www.shop.example.co.uk to example.co.uk
  void domain(String host) {
    String domain = InternetDomainName.from(host).topPrivateDomain().toString();
  }

  // parse host and port with Guava
  // split an endpoint string using HostAndPort
  // handle "db:5432" and bracketed IPv6 with a default port
  void hostPort(String endpoint, int defaultPort) {
    HostAndPort parsed = HostAndPort.fromString(endpoint);
    String host = parsed.getHost();
    int port = parsed.getPortOrDefault(defaultPort);
  }

  // detect a cycle in a Guava graph
  // check for loops using Graphs.hasCycle
  // do my modules depend on each other circularly
  <N> void cycle(Graph<N> graph) {
    boolean cyclic = Graphs.hasCycle(graph);
  }
}
