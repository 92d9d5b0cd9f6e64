import base64
import hashlib
import hmac
import math
import random
import secrets
import statistics
import string
import time
import uuid
from collections.abc import Iterable

# get a random float between 0 and 1
# draw a uniform number from the unit interval
# what is Python's Math.random()
def random_unit():
    value = random.random()

# get a random boolean
# flip a coin for True or False
# decide something with fifty-fifty odds
def random_bool():
    heads = random.choice([True, False])

# roll dice
# simulate throwing n six-sided dice
# I need three random results from 1 to 6 for a board game
def roll_dice(count: int):
    rolls = [random.randint(1, 6) for _ in range(count)]

# make a list of random integers
# generate n random numbers within bounds, repeats allowed
# fill a test list with values from 0 to 100
def random_ints(count: int, low: int, high: int):
    numbers = [random.randint(low, high) for _ in range(count)]

# make a list of unique random numbers
# draw distinct integers from a range
# pick six lottery balls out of 49
def unique_random_ints(count: int, low: int, high: int):
    numbers = random.sample(range(low, high + 1), count)

# make a list of random floats
# generate n uniform decimals between two limits
# I need fake sensor readings without numpy
def random_floats(count: int, low: float, high: float):
    values = [random.uniform(low, high) for _ in range(count)]

# get a random multiple of a step
# use randrange with a stride
# pick a random even number below 100
def random_step(start: int, stop: int, step: int):
    number = random.randrange(start, stop, step)

# get a random number with n digits
# generate a fixed-length integer with no leading zero
# I need something between 1000 and 9999 for test data
def random_digits(length: int):
    number = random.randrange(10 ** (length - 1), 10 ** length)

# get a random n-bit integer
# draw random bits as a number
# I need an arbitrary 64-bit value for a simulation
def random_bits(bits: int):
    number = random.getrandbits(bits)

# sample with replacement
# pick k random elements allowing repeats
# ValueError: Sample larger than population
def with_replacement(items: list, k: int):
    picks = random.choices(items, k=k)

# get a shuffled copy of a list
# randomize the order and leave the original alone
# random.shuffle returns None
def shuffled_copy(items: list):
    shuffled = random.sample(items, len(items))

# shuffle two lists in the same order
# randomize parallel lists while keeping them paired
# mix my samples without separating them from their labels
def shuffle_together(first: list, second: list):
    order = random.sample(range(len(first)), len(first))
    shuffled_first = [first[i] for i in order]
    shuffled_second = [second[i] for i in order]

# shuffle the letters of a string
# scramble a word randomly
# make an anagram puzzle from "python"
def scramble(word: str):
    scrambled = "".join(random.sample(word, len(word)))

# pick a random key from a dict
# choose an arbitrary member of a dictionary or set
# random.choice fails as my collection is not a sequence
def random_key(data: dict):
    key = random.choice(list(data))

# pick a dict key weighted by its value
# draw from a mapping of outcomes to probabilities
# {"common": 90, "rare": 10} should mostly give "common"
def weighted_key(weights: dict[str, float]):
    key = random.choices(list(weights), weights=list(weights.values()))[0]

# pop a random element from a list
# remove and get an item at a random position
# draw a card so that it cannot come up again
def pop_random(items: list):
    item = items.pop(random.randrange(len(items)))

# pick a random item except one
# choose randomly while excluding a value
# the next song must differ from the current one
def random_other(items: list, excluded: object):
    item = random.choice([candidate for candidate in items if candidate != excluded])

# sample a percentage of a list
# take a random fraction of the items
# spot-check 10% of my records
def sample_fraction(items: list, fraction: float):
    subset = random.sample(items, round(len(items) * fraction))

# split a list into random groups
# shuffle people and deal them into n teams
# make fair teams by lot
def random_groups(items: list, n: int):
    shuffled = random.sample(items, len(items))
    groups = [shuffled[i::n] for i in range(n)]

# sample from a stream of unknown length
# do reservoir sampling over an iterator
# pick k random lines without loading them all
def reservoir(items: Iterable, k: int):
    sample = []
    for seen, item in enumerate(items):
        if seen < k:
            sample.append(item)
        elif (slot := random.randint(0, seen)) < k:
            sample[slot] = item

# generate a random string
# make n random letters and digits for test data
# I need a throwaway name like "aZ3kP9"
def random_string(length: int):
    text = "".join(random.choices(string.ascii_letters + string.digits, k=length))

# pick a random letter
# choose one character from a to z
# my word game needs an arbitrary initial
def random_letter():
    letter = random.choice(string.ascii_lowercase)

# generate a random hex color
# make an arbitrary #rrggbb code
# give every series some colour by chance
def random_color():
    color = f"#{random.randrange(0x1000000):06x}"

# add random noise to a list
# jitter each value with Gaussian error
# make my synthetic data look less perfect
def add_noise(values: list[float], sigma: float):
    noisy = [value + random.gauss(0, sigma) for value in values]

# draw from a triangular distribution
# sample between a low and a high with a most likely value
# simulate a best, worst and expected estimate
def triangular(low: float, high: float, mode: float):
    value = random.triangular(low, high, mode)

# draw from a log-normal distribution
# sample a positive skewed value with lognormvariate
# simulate response times with a long tail
def lognormal(mu: float, sigma: float):
    value = random.lognormvariate(mu, sigma)

# draw from a beta distribution
# sample a probability with betavariate
# Thompson sampling needs a random rate for each arm
def beta(alpha: float, beta: float):
    value = random.betavariate(alpha, beta)

# pick a random point in a circle
# sample coordinates uniformly over a disc
# my scattered dots bunch up at the centre
def point_in_circle(radius: float):
    distance, angle = radius * math.sqrt(random.random()), random.uniform(0, math.tau)
    point = (distance * math.cos(angle), distance * math.sin(angle))

# save the state of the random generator
# snapshot the RNG with getstate
# my checkpoint must resume with the same random numbers
def save_random_state():
    state = random.getstate()

# restore the state of the random generator
# rewind the RNG with setstate
# replay the random sequence from a saved point
def restore_random_state(state: tuple):
    random.setstate(state)

# compute exponential backoff with jitter
# get a random retry delay that grows with each attempt
# my clients all retry at the same instant
def backoff_delay(attempt: int, base: float, cap: float):
    delay = random.uniform(0, min(cap, base * 2 ** attempt))

# compute the population standard deviation
# use pstdev to divide by n
# my result differs from numpy's std
def population_stdev(values: list[float]):
    deviation = statistics.pstdev(values)

# compute the population variance
# use pvariance when the data is complete
# I have all the values and not just a sample
def population_variance(values: list[float]):
    variance = statistics.pvariance(values)

# find all the modes of a list
# get every value tied for most frequent with multimode
# [1, 1, 2, 2, 3] has two most common numbers
def all_modes(values: list):
    modes = statistics.multimode(values)

# get a median that is an actual element
# take the lower middle value with median_low
# I do not want the two central items averaged
def low_median(values: list[float]):
    middle = statistics.median_low(values)

# compute the harmonic mean
# average rates or speeds properly
# 60 km/h out and 40 back is not 50 overall
def harmonic(values: list[float]):
    mean = statistics.harmonic_mean(values)

# compute quartiles
# split data into four parts and get the interquartile range
# I need Q1, the median and Q3 without numpy
def quartiles(values: list[float]):
    q1, median, q3 = statistics.quantiles(values, n=4)
    iqr = q3 - q1

# remove outliers from a list
# drop values beyond 1.5 times the IQR
# a few extreme readings ruin my average
def remove_outliers(values: list[float]):
    q1, _, q3 = statistics.quantiles(values, n=4, method="inclusive")
    margin = 1.5 * (q3 - q1)
    kept = [value for value in values if q1 - margin <= value <= q3 + margin]

# compute the covariance of two lists
# measure joint variability with the statistics module
# do x and y tend to rise together
def covariance(xs: list[float], ys: list[float]):
    result = statistics.covariance(xs, ys)

# compute the standard error of a list
# divide the sample deviation by the root of n
# how long should the error bar on my mean be
def standard_error(values: list[float]):
    error = statistics.stdev(values) / math.sqrt(len(values))

# compute a 95% confidence interval of a list's mean
# use the normal approximation with NormalDist
# give a margin around my large-sample average without scipy
def confidence_interval(values: list[float]):
    mean = statistics.fmean(values)
    margin = statistics.NormalDist().inv_cdf(0.975) * statistics.stdev(values) / math.sqrt(len(values))
    interval = (mean - margin, mean + margin)

# compute the median absolute deviation of a list
# measure spread robustly with the statistics module
# I need a dispersion figure that outliers do not distort
def median_deviation(values: list[float]):
    center = statistics.median(values)
    mad = statistics.median(abs(value - center) for value in values)

# compute the RMSE of two lists
# take the root mean squared error in plain Python
# how far off are my predictions, without sklearn
def rmse(actual: list[float], predicted: list[float]):
    error = math.sqrt(statistics.fmean((a - p) ** 2 for a, p in zip(actual, predicted)))

# summarize a list of numbers
# get count, min, max, mean and median in a dict
# I want describe() without pandas
def summarize(values: list[float]):
    summary = {"count": len(values), "min": min(values), "max": max(values), "mean": statistics.fmean(values), "median": statistics.median(values)}

# fit a normal distribution to a list
# estimate a NormalDist from samples
# which bell curve describes my measurements
def fit_normal(values: list[float]):
    distribution = statistics.NormalDist.from_samples(values)

# evaluate the normal PDF without scipy
# get the Gaussian density with NormalDist
# how high is the bell curve at x
def normal_density(x: float, mean: float, sigma: float):
    density = statistics.NormalDist(mean, sigma).pdf(x)

# generate secure random bytes
# make a salt or key with secrets.token_bytes
# I need 32 unpredictable bytes
def secure_bytes(size: int):
    key = secrets.token_bytes(size)

# get a secure random integer in a range
# draw an unpredictable number between two bounds with secrets
# random.randint is not safe enough for this
def secure_int(low: int, high: int):
    number = low + secrets.randbelow(high - low + 1)

# pick an element securely
# choose unpredictably with secrets.choice
# draw a raffle winner nobody could foresee
def secure_choice(items: list):
    winner = secrets.choice(items)

# shuffle a list securely
# randomize order using the operating system's entropy
# players must not be able to predict my deck
def secure_shuffle(items: list):
    secrets.SystemRandom().shuffle(items)

# generate a passphrase
# join securely chosen words with dashes
# I want a password like correct-horse-battery-staple
def passphrase(words: list[str], count: int):
    phrase = "-".join(secrets.choice(words) for _ in range(count))

# generate a readable voucher code
# make a secure code without look-alike characters
# customers confuse 0 with O and 1 with I
def voucher_code(length: int):
    code = "".join(secrets.choice("ABCDEFGHJKLMNPQRSTUVWXYZ23456789") for _ in range(length))

# generate a UUID without dashes
# get a random 32-character hex id
# I need a unique name made only of letters and digits
def uuid_hex():
    identifier = uuid.uuid4().hex

# check if a string is a valid UUID
# test whether text parses as a GUID
# "badly formed hexadecimal UUID string" should just mean no
def is_uuid(text: str):
    try:
        uuid.UUID(text)
        valid = True
    except ValueError:
        valid = False

# convert bytes to a UUID
# build a UUID from 16 raw bytes
# my BINARY(16) column should display as an id
def bytes_to_uuid(data: bytes):
    identifier = uuid.UUID(bytes=data)

# convert a UUID string to bytes
# get the 16-byte form of a GUID
# store ids compactly in a binary column
def uuid_to_bytes(text: str):
    data = uuid.UUID(text).bytes

# add dashes to a UUID
# normalize a hex id to the canonical 8-4-4-4-12 form
# my 32-character id needs its hyphens back
def canonical_uuid(text: str):
    canonical = str(uuid.UUID(text))

# shorten a UUID
# encode a UUID as 22 URL-safe characters
# 36 characters is too long for my links
def short_uuid(identifier: uuid.UUID):
    short = base64.urlsafe_b64encode(identifier.bytes).rstrip(b"=").decode("ascii")

# generate a time-based UUID
# make a version 1 identifier
# Cassandra wants a timeuuid
def time_uuid():
    identifier = uuid.uuid1()

# get the version of a UUID
# read which kind of UUID a string is
# was this id made by uuid4
def uuid_version(text: str):
    version = uuid.UUID(text).version

# md5 checksum of a string
# get a non-security MD5 hex digest of text
# "Strings must be encoded before hashing" when I make a cache key
def md5_text(text: str):
    digest = hashlib.md5(text.encode("utf-8"), usedforsecurity=False).hexdigest()

# sha1 checksum of bytes
# get a SHA-1 hex digest for a legacy format
# an old manifest lists 40-character fingerprints
def sha1_bytes(data: bytes):
    digest = hashlib.sha1(data, usedforsecurity=False).hexdigest()

# sha512 hash of a string
# get the SHA-512 hex digest of text
# I need the 128-character fingerprint of a message
def sha512_text(text: str):
    digest = hashlib.sha512(text.encode("utf-8")).hexdigest()

# sha3 hash of bytes
# compute a SHA3-256 digest
# the spec asks for the newer SHA-3 family
def sha3_bytes(data: bytes):
    digest = hashlib.sha3_256(data).hexdigest()

# hash with an algorithm chosen by name
# build a digest using hashlib.new
# the manifest tells me at run time which checksum to use
def hash_by_name(algorithm: str, data: bytes):
    digest = hashlib.new(algorithm, data).hexdigest()

# list the available hash algorithms
# see which digests hashlib supports
# can this Python do blake2 or ripemd160
def hash_algorithms():
    names = sorted(hashlib.algorithms_available)

# get a sha256 digest as base64
# encode the raw hash bytes in base64 rather than hex
# the integrity header wants a value ending in "="
def sha256_base64(data: bytes):
    digest = base64.b64encode(hashlib.sha256(data).digest()).decode("ascii")

# hash a string to a stable bucket number
# map a key to one of n shards with SHA-256
# hash() gives different results each time Python starts
def stable_bucket(key: str, buckets: int):
    bucket = int.from_bytes(hashlib.sha256(key.encode("utf-8")).digest(), "big") % buckets

# verify a sha256 checksum of bytes
# compare data against an expected hex digest
# did my download arrive intact
def verify_checksum(data: bytes, expected: str):
    intact = hashlib.sha256(data).hexdigest() == expected.strip().lower()

# verify a password against a PBKDF2 hash
# recompute the salted key and compare in constant time
# is the login correct given the stored salt and digest
def verify_password(password: str, salt: bytes, iterations: int, stored: bytes):
    candidate = hashlib.pbkdf2_hmac("sha256", password.encode("utf-8"), salt, iterations)
    correct = hmac.compare_digest(candidate, stored)

# create a PKCE verifier and challenge
# derive the S256 code challenge for OAuth
# the login flow asks for a code_challenge
def pkce():
    verifier = secrets.token_urlsafe(64)
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode("ascii")).digest()).rstrip(b"=").decode("ascii")

# compute a base64 HMAC signature
# sign text with HMAC-SHA256 and encode the raw digest
# the API wants my request signature in base64, not hex
def hmac_base64(secret: str, message: str):
    signature = base64.b64encode(hmac.digest(secret.encode(), message.encode(), "sha256")).decode("ascii")

# compute an HMAC over chunks
# feed a large message to hmac piece by piece
# sign a stream that does not fit in memory
def hmac_chunks(key: bytes, chunks: Iterable[bytes]):
    mac = hmac.new(key, digestmod=hashlib.sha256)
    for chunk in chunks:
        mac.update(chunk)
    signature = mac.hexdigest()

# generate a TOTP code
# compute the current six-digit two-factor code from a base32 secret
# produce the number an authenticator app would show
def totp(secret: str):
    counter = int(time.time()) // 30
    digest = hmac.digest(base64.b32decode(secret, casefold=True), counter.to_bytes(8, "big"), "sha1")
    offset = digest[-1] & 0x0F
    code = f"{(int.from_bytes(digest[offset:offset + 4], 'big') & 0x7FFFFFFF) % 1_000_000:06d}"

# get a random float with two decimals
# draw a rounded uniform value
# I need fake prices like 12.49
def random_price(low: float, high: float):
    price = round(random.uniform(low, high), 2)

# generate a random 2D list
# fill a grid with random integers
# I need a test matrix without numpy
def random_grid(rows: int, cols: int, low: int, high: int):
    grid = [[random.randint(low, high) for _ in range(cols)] for _ in range(rows)]

# sample random items from a dict
# pick k entries of a dictionary without repeats
# random.sample says the population must be a sequence
def sample_dict(data: dict, k: int):
    sample = dict(random.sample(list(data.items()), k))

# assign everyone a random partner
# draw Secret Santa pairs so that nobody gets themselves
# who buys a gift for whom
def secret_santa(names: list[str]):
    order = random.sample(names, len(names))
    assignments = dict(zip(order, order[1:] + order[:1]))

# sleep for a random time
# pause for an unpredictable number of seconds
# stagger my workers so they do not all start together
# wait with some random jitter
def random_sleep(low: float, high: float):
    time.sleep(random.uniform(low, high))

# bootstrap the mean of a list
# resample with replacement and collect the averages
# how uncertain is my mean, without assuming a distribution
def bootstrap(values: list[float], rounds: int):
    means = [statistics.fmean(random.choices(values, k=len(values))) for _ in range(rounds)]

# compute the coefficient of variation of a list
# divide the standard deviation by the mean
# how noisy are my timings relative to their size
def variation(values: list[float]):
    cv = statistics.stdev(values) / statistics.fmean(values)

# average a list ignoring NaN
# take fmean over the real numbers only
# one nan makes my whole mean nan
def mean_skipping_nan(values: list[float]):
    mean = statistics.fmean(value for value in values if not math.isnan(value))

# make a short hash of a string
# take the first characters of a SHA-256 digest
# I need a compact, repeatable id for a URL
def short_hash(text: str, length: int):
    short = hashlib.sha256(text.encode("utf-8")).hexdigest()[:length]

# convert an int to a UUID
# build a UUID from a 128-bit number
# my test needs predictable ids like 00000000-...-0001
def int_to_uuid(number: int):
    identifier = uuid.UUID(int=number)


# md5 checksum of a file
# get the MD5 hex digest of a file's contents
# hash a file on disk with md5
# md5sum equivalent
def md5_of_file(path: str):
    with open(path, "rb") as file:
        checksum = hashlib.file_digest(file, "md5").hexdigest()
