import base64
import hashlib
import importlib.metadata
import json
import sys
from datetime import datetime
from io import BytesIO, StringIO
from pathlib import Path

import numpy as np
from numpy.lib import recfunctions


# create a seeded numpy random generator
# make a reproducible default_rng
# I want the same random arrays on every run, the modern way
def seeded_generator(seed: int):
    rng = np.random.default_rng(seed)


# set the numpy random seed
# seed the global np.random state
# my results from np.random.rand change each time I run the script
def global_seed(seed: int):
    np.random.seed(seed)


# independent random generators for workers
# spawn child numpy streams from one seed
# my parallel processes all produce the same random numbers
def spawn_generators(seed: int, n: int):
    generators = np.random.default_rng(seed).spawn(n)


# random matrix with np.random.rand
# fill rows and columns with values from 0 to 1 using the legacy api
# numpy version of matlab's rand(m, n)
def legacy_rand(rows: int, cols: int):
    matrix = np.random.rand(rows, cols)


# standard normal random matrix
# gaussian values with mean 0 and variance 1 from randn
# initialize my numpy weights from a bell curve
def legacy_randn(rows: int, cols: int):
    matrix = np.random.randn(rows, cols)


# random integers with np.random.randint
# draw whole numbers below an upper bound using the legacy api
# make some fake class labels from numpy's global state
def legacy_randint(high: int, size: int):
    labels = np.random.randint(0, high, size=size)


# sample from a normal distribution with numpy
# draw gaussian values with a given mean and standard deviation
# simulate 1000 heights around 170 with a spread of 10
def normal_samples(mean: float, std: float, size: int):
    samples = np.random.default_rng().normal(mean, std, size)


# sample from a binomial distribution
# draw numbers of successes out of n trials
# simulate how many heads I get in ten flips, many times over
def binomial_samples(n: int, p: float, size: int):
    samples = np.random.default_rng().binomial(n, p, size)


# sample from a poisson distribution
# draw random event counts at an average rate
# simulate how many customers arrive each hour
def poisson_samples(rate: float, size: int):
    samples = np.random.default_rng().poisson(rate, size)


# sample from an exponential distribution with numpy
# draw an array of random waiting times with a given mean
# simulate the gaps between arrivals
def exponential_samples(mean: float, size: int):
    samples = np.random.default_rng().exponential(mean, size)


# sample from a lognormal distribution with numpy
# draw an array of positive values whose log is gaussian
# simulate right-skewed data like incomes
def lognormal_samples(mu: float, sigma: float, size: int):
    samples = np.random.default_rng().lognormal(mu, sigma, size)


# sample from a beta distribution with numpy
# draw an array of random probabilities from two shape parameters
# simulate plausible conversion rates for thompson sampling
def beta_samples(alpha: float, beta: float, size: int):
    samples = np.random.default_rng().beta(alpha, beta, size)


# sample from a gamma distribution with numpy
# draw an array of positive values from a shape and a scale
# simulate rainfall amounts or insurance claim sizes
def gamma_samples(shape: float, scale: float, size: int):
    samples = np.random.default_rng().gamma(shape, scale, size)


# random numbers that sum to one
# draw a probability vector from a flat dirichlet
# generate random portfolio weights
def random_weights(n: int):
    weights = np.random.default_rng().dirichlet(np.ones(n))


# sample from a multinomial distribution
# draw category counts for n trials
# roll a loaded die 100 times and tally the faces
def multinomial_counts(n: int, probabilities: np.ndarray):
    counts = np.random.default_rng().multinomial(n, probabilities)


# random boolean array
# numpy mask that is true with a given probability
# switch on about 30% of the cells by chance
def random_mask(shape: tuple[int, ...], probability: float):
    mask = np.random.default_rng().random(shape) < probability


# sample array elements without replacement
# draw k distinct entries or rows from an ndarray
# take a random subset of my numpy data with no repeats
def sample_distinct(arr: np.ndarray, k: int):
    sample = np.random.default_rng().choice(arr, size=k, replace=False)


# pick one random element of an array
# choose a single ndarray entry by chance
# grab any value from my numpy vector
def pick_one(arr: np.ndarray):
    element = np.random.choice(arr)


# random permutation of indices
# the numbers 0 to n-1 in shuffled order as an ndarray
# visit my samples in a different order each epoch
def permutation(n: int):
    order = np.random.default_rng().permutation(n)


# shuffle each row independently
# permute the values within every row of a matrix
# rng.shuffle moves whole rows but I want each one scrambled on its own
def shuffle_rows(matrix: np.ndarray):
    shuffled = np.random.default_rng().permuted(matrix, axis=1)


# train test split with numpy
# randomly divide the rows of an ndarray into two sets
# hold out 20% of my data without sklearn
def split_rows(data: np.ndarray, test_fraction: float):
    shuffled = np.random.default_rng().permutation(data)
    n_test = int(len(data) * test_fraction)
    test, train = shuffled[:n_test], shuffled[n_test:]


# shuffled mini-batches with numpy
# cut features and labels into random batches
# feed my hand-written sgd 32 samples at a time
def mini_batches(X: np.ndarray, y: np.ndarray, batch_size: int):
    order = np.random.default_rng().permutation(len(X))
    chunks = np.split(order, np.arange(batch_size, len(X), batch_size))
    batches = [(X[chunk], y[chunk]) for chunk in chunks]


# simulate a random walk
# cumulative sum of random plus or minus one steps
# generate a drunkard's path with numpy
def random_walk(n_steps: int):
    walk = np.random.default_rng().choice([-1, 1], size=n_steps).cumsum()


# simulate stock prices
# geometric brownian motion paths with numpy
# monte carlo scenarios from a daily drift and volatility
def simulate_prices(start: float, drift: float, volatility: float, n_days: int, n_paths: int):
    rng = np.random.default_rng()
    steps = rng.normal(drift - volatility**2 / 2, volatility, size=(n_paths, n_days))
    prices = start * np.exp(np.cumsum(steps, axis=1))


# bootstrap the mean with numpy
# resample an ndarray with replacement for a 95% interval
# how uncertain is my average, without scipy
def bootstrap_mean(arr: np.ndarray, n_resamples: int):
    resamples = np.random.default_rng().choice(arr, size=(n_resamples, len(arr)))
    low, high = np.percentile(resamples.mean(axis=1), [2.5, 97.5])


# random unit vectors
# sample points uniformly on a sphere
# I need n random directions in 3d
def random_directions(n: int):
    vectors = np.random.default_rng().standard_normal((n, 3))
    directions = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


# random noise image
# generate a uint8 rgb ndarray of random pixels
# I need a dummy picture for a test
def noise_image(height: int, width: int):
    image = np.random.default_rng().integers(0, 256, size=(height, width, 3), dtype=np.uint8)


# numbers array to strings
# convert each ndarray element to text
# I want array(["1", "2"]) from array([1, 2])
def to_strings(arr: np.ndarray):
    texts = arr.astype(np.str_)


# format each number in an array
# turn an ndarray into strings with fixed decimals
# make labels like "3.14" from my numpy floats
def format_numbers(arr: np.ndarray):
    labels = np.char.mod("%.2f", arr)


# concatenate string arrays element-wise
# join the text of two ndarrays position by position
# glue each first name to its surname in numpy
def concatenate_strings(a: np.ndarray, b: np.ndarray):
    joined = np.strings.add(a, b)


# lowercase a string array
# convert every text element of an ndarray to small letters
# ndarray has no attribute lower
def lower_strings(arr: np.ndarray):
    lowered = np.strings.lower(arr)


# uppercase a string array
# convert every text element of an ndarray to capitals
# my numpy ticker symbols should be in all caps
def upper_strings(arr: np.ndarray):
    uppered = np.strings.upper(arr)


# strip whitespace in a string array
# trim every text element of an ndarray
# the labels I loaded into numpy have spaces around them
def strip_strings(arr: np.ndarray):
    stripped = np.strings.strip(arr)


# replace text in a string array
# substitute a substring in every ndarray element
# change commas to dots throughout my numpy strings
def replace_strings(arr: np.ndarray, old: str, new: str):
    replaced = np.strings.replace(arr, old, new)


# find array elements containing a substring
# filter a text ndarray by partial match
# which of my numpy strings mention "cat"
def strings_containing(arr: np.ndarray, text: str):
    matches = arr[np.strings.find(arr, text) >= 0]


# which array strings start with a prefix
# element-wise startswith on an ndarray
# mask the numpy file names that begin with "img_"
def strings_starting(arr: np.ndarray, prefix: str):
    mask = np.strings.startswith(arr, prefix)


# length of each string in an array
# count the characters of every ndarray element
# vectorized len for numpy text
def string_lengths(arr: np.ndarray):
    lengths = np.strings.str_len(arr)


# decode an array of bytes
# convert an S dtype ndarray to unicode
# my strings from hdf5 all have a b prefix
def decode_strings(arr: np.ndarray):
    texts = np.strings.decode(arr, "utf-8")


# zero-pad a string array
# fill each ndarray element with leading zeros to a width
# 7 and 42 should be "007" and "042" in numpy
def zero_pad(arr: np.ndarray, width: int):
    padded = np.strings.zfill(arr.astype(str), width)


# array of variable-length strings
# create an ndarray with StringDType
# numpy cuts off longer text when I assign it to my array
def variable_strings(texts: list[str]):
    arr = np.array(texts, dtype=np.dtypes.StringDType())


# parse a string of numbers into an array
# read separated values from text with numpy
# turn "1.5, 2, 3" into an ndarray
def parse_numbers(text: str):
    arr = np.fromstring(text, sep=",")


# parse multi-line text into a matrix
# load rows of whitespace separated numbers from a string
# I pasted a block of figures and want a 2d ndarray
def parse_matrix(text: str):
    matrix = np.loadtxt(StringIO(text), ndmin=2)


# numpy array to string
# render an ndarray as text with commas
# printing my array leaves out the separators so I can't paste it back
def array_to_text(arr: np.ndarray):
    text = np.array2string(arr, separator=", ")


# print a full numpy array
# show an ndarray without truncation
# the middle of my matrix is replaced by dots
def print_full(arr: np.ndarray):
    with np.printoptions(threshold=sys.maxsize):
        print(arr)


# set the numpy print width
# allow longer lines when displaying ndarrays
# each row of my matrix wraps at 75 characters
def print_width(width: int):
    np.set_printoptions(linewidth=width)


# print numpy scalars as plain numbers
# restore the numpy 1 style repr
# my lists show np.float64(1.0) since upgrading
def legacy_repr():
    np.set_printoptions(legacy="1.25")


# format a float positionally with numpy
# write a number in full with the fewest digits needed
# show 1e-07 as 0.0000001 with no trailing zeros
def positional(value: float):
    text = np.format_float_positional(value, trim="-")


# two's complement string with numpy
# binary representation of a signed integer at a fixed width
# show -3 as 11111101
def twos_complement(value: int, width: int):
    bits = np.binary_repr(value, width=width)


# get the numpy version
# find out which release of numpy is installed
# am I on numpy 1 or 2
def numpy_version():
    version = importlib.metadata.version("numpy")


# numpy array to json
# serialize an ndarray as json text
# fix "Object of type ndarray is not JSON serializable"
def to_json(arr: np.ndarray):
    text = json.dumps(arr.tolist())


# json to numpy array
# parse a json list of numbers as an ndarray
# the api sent "[[1, 2], [3, 4]]" and I need a matrix
def from_json(text: str):
    arr = np.array(json.loads(text))


# serialize an array with its shape
# write an ndarray to npy bytes in memory
# store a matrix in a database blob without losing its dtype
def to_npy_bytes(arr: np.ndarray):
    buffer = BytesIO()
    np.save(buffer, arr)
    data = buffer.getvalue()


# load an array from npy bytes
# deserialize an in-memory numpy file
# I downloaded a .npy and don't want to write it to disk
def from_npy_bytes(data: bytes):
    arr = np.load(BytesIO(data))


# base64 to a float array
# decode base64 text into a float32 ndarray
# the embedding came back as an encoded string
def from_base64(text: str):
    arr = np.frombuffer(base64.b64decode(text), dtype=np.float32)


# hash a numpy array
# sha256 digest of an ndarray's data
# I need a cache key but ndarray is unhashable
def hash_array(arr: np.ndarray):
    digest = hashlib.sha256(arr.tobytes()).hexdigest()


# load arrays from an npz file
# read a numpy archive into a dict
# what's inside the file I made with savez
def load_npz(path: str):
    with np.load(path) as archive:
        arrays = dict(archive)


# open a large npy file lazily
# memory-map a saved ndarray read-only
# my .npy is bigger than ram and I only need a few slices
def load_lazily(path: str):
    arr = np.load(path, mmap_mode="r")


# load all npy files in a folder
# stack the saved ndarrays of a directory
# each sample is in its own .npy and I want one big array
def load_folder(folder: Path):
    stacked = np.stack([np.load(path) for path in sorted(folder.glob("*.npy"))])


# read a raw binary file into an array
# load headerless values of a known dtype with numpy
# my instrument writes plain float32 numbers to a .bin
def read_binary(path: str, dtype: str):
    arr = np.fromfile(path, dtype=dtype)


# write an array to a raw binary file
# dump an ndarray's bytes with no header
# my C program should be able to fread the numbers
def write_binary(arr: np.ndarray, path: str):
    arr.tofile(path)


# save an integer array as text
# write an ndarray to a file without decimals
# savetxt writes my labels as 1.000000000000000000e+00
def save_integers(arr: np.ndarray, path: str):
    np.savetxt(path, arr, fmt="%d")


# save an array with a header row
# write a numpy matrix as csv with column names
# savetxt puts a hash sign in front of my titles
def save_with_header(matrix: np.ndarray, path: str, names: list[str]):
    np.savetxt(path, matrix, delimiter=",", header=",".join(names), comments="")


# append an array to a text file
# add ndarray rows to the end of an existing file
# savetxt overwrites my earlier results each iteration
def append_rows(matrix: np.ndarray, path: str):
    with open(path, "a", encoding="utf-8") as file:
        np.savetxt(file, matrix)


# load two columns into separate arrays
# unpack x and y from a text file with numpy
# my data file has a pair of numbers on each line
def load_xy(path: str):
    x, y = np.loadtxt(path, usecols=(0, 1), unpack=True)


# load a csv with named columns into numpy
# read mixed-type text data as a structured array
# I want data["age"] from my file without pandas
def load_named(path: str):
    data = np.genfromtxt(path, delimiter=",", names=True, dtype=None, encoding="utf-8")


# structured array to a plain matrix
# convert numpy records to an ordinary 2d ndarray
# my data is a 1d array of tuples and I can't slice its columns
def to_unstructured(arr: np.ndarray):
    matrix = recfunctions.structured_to_unstructured(arr)


# record array from columns
# combine parallel ndarrays under field names
# access my numpy vectors as data.x and data.y
def record_array(x: np.ndarray, y: np.ndarray):
    records = np.rec.fromarrays([x, y], dtype=[("x", x.dtype), ("y", y.dtype)])


# date strings to a datetime64 array
# parse iso dates with numpy
# turn ["2024-01-01", "2024-02-01"] into something I can subtract
def parse_dates(texts: list[str]):
    dates = np.array(texts, dtype="datetime64[D]")


# datetime to numpy datetime64
# convert a python datetime for use with ndarrays
# compare a standard library moment against my numpy timestamps
def to_datetime64(moment: datetime):
    value = np.datetime64(moment)


# numpy datetime64 to datetime
# convert a numpy timestamp to the standard library type
# datetime64 has no attribute year or strftime
def from_datetime64(value: np.datetime64):
    moment = value.astype("datetime64[us]").item()


# datetime64 array to strings
# format numpy timestamps as iso dates
# I want "2024-03-15" without the trailing nanoseconds
def dates_to_strings(dates: np.ndarray):
    texts = np.datetime_as_string(dates, unit="D")


# datetime64 array to unix seconds
# convert numpy timestamps to epoch integers
# my regression needs the dates as plain numbers
def dates_to_epoch(dates: np.ndarray):
    seconds = dates.astype("datetime64[s]").astype(np.int64)


# range of dates with numpy
# every day from a start up to an end as datetime64
# make a daily time axis without pandas
def date_range(start: str, end: str):
    days = np.arange(np.datetime64(start, "D"), np.datetime64(end, "D"))


# timedelta64 to seconds
# express numpy durations as floats
# subtracting my datetime64 arrays gives nanoseconds
def to_seconds(durations: np.ndarray):
    seconds = durations / np.timedelta64(1, "s")


# add days to a datetime64 array
# shift numpy dates by a timedelta64
# move all my ndarray timestamps a week later
def add_days(dates: np.ndarray, days: int):
    shifted = dates + np.timedelta64(days, "D")


# add working days with numpy
# offset a datetime64 by business days
# what is the date five weekdays after this one
def add_working_days(day: np.datetime64, n: int):
    result = np.busday_offset(day, n, roll="forward")


# check for business days with numpy
# mask the datetime64 values that are weekdays and not holidays
# on which of these dates is the office open
def business_mask(dates: np.ndarray, holidays: list[str]):
    is_open = np.is_busday(dates, holidays=holidays)


# find NaT in a datetime array
# mask the missing values of a datetime64 ndarray
# which of my numpy timestamps are not a time
def nat_mask(dates: np.ndarray):
    missing = np.isnat(dates)
