from collections.abc import Callable

import numpy as np


# sine of an array
# element-wise sin of ndarray angles in radians
# math.sin won't accept my numpy vector
def sine(angles: np.ndarray):
    values = np.sin(angles)


# cosine of an array of degrees
# element-wise cos of ndarray angles on the 360 scale
# I want 0.5 for each 60 in my numpy vector
def cosine_degrees(degrees: np.ndarray):
    values = np.cos(np.radians(degrees))


# inverse sine of an array
# element-wise arcsin of an ndarray
# recover the angles from my numpy sine values
def inverse_sine(values: np.ndarray):
    angles = np.arcsin(values)


# heading of 2d vectors in degrees
# angle from 0 to 360 for arrays of x and y components
# arctan puts my numpy directions in the wrong quadrant
def headings(x: np.ndarray, y: np.ndarray):
    angles = np.degrees(np.arctan2(y, x)) % 360


# average of angles
# circular mean of an ndarray of radians
# the mean of directions either side of north points south
def circular_mean(angles: np.ndarray):
    mean = np.arctan2(np.sin(angles).mean(), np.cos(angles).mean())


# reciprocal of an array
# one over each ndarray element
# turn my numpy periods into frequencies
def reciprocal(arr: np.ndarray):
    inverses = np.reciprocal(arr.astype(float))


# integer division of an array
# element-wise quotient and remainder of an ndarray
# split my numpy seconds into whole minutes and what's left
def quotient_remainder(arr: np.ndarray, divisor: int):
    quotients, remainders = np.divmod(arr, divisor)


# subtract two arrays element-wise
# difference of a pair of vectors position by position in numpy
# [5, 7] minus [1, 2] should give [4, 5]
def subtract(a: np.ndarray, b: np.ndarray):
    difference = np.subtract(a, b)


# multiply an array in place
# scale an ndarray without allocating a result
# my matrix is so large that a temporary copy runs out of memory
def scale_in_place(arr: np.ndarray, factor: float):
    np.multiply(arr, factor, out=arr)


# element-wise maximum of many arrays
# largest value at each position across a list of ndarrays
# np.maximum takes only two inputs and I have five
def maximum_of_many(arrays: list[np.ndarray]):
    largest = np.maximum.reduce(arrays)


# element-wise maximum ignoring nan
# take the larger of two ndarrays preferring valid values
# np.maximum spreads NaN from one of my inputs
def fmax(a: np.ndarray, b: np.ndarray):
    larger = np.fmax(a, b)


# step function of an array
# heaviside of each ndarray element
# I need 0 for negative times and 1 from zero on
def step_function(x: np.ndarray):
    steps = np.heaviside(x, 1)


# sinc of an array
# normalized sin(pi x) over pi x for an ndarray
# my own sin(x)/x formula gives nan at zero
def sinc(x: np.ndarray):
    values = np.sinc(x)


# count set bits in an array
# popcount of each ndarray integer
# how many binary ones does every numpy hash have
def popcounts(arr: np.ndarray):
    counts = np.bitwise_count(arr)


# extract a bit flag from an array
# test one binary position of each ndarray integer
# which pixels have bit 3 set in the quality band
def bit_flag(arr: np.ndarray, bit: int):
    flags = np.bitwise_and(np.right_shift(arr, bit), 1).astype(bool)


# build a complex array from magnitude and phase
# combine amplitude and angle ndarrays into phasors
# put my spectrum back together after editing its magnitudes
def from_polar(magnitude: np.ndarray, phase: np.ndarray):
    values = magnitude * np.exp(1j * phase)


# square root of negative array values
# complex-aware sqrt of an ndarray
# np.sqrt(-1) gives nan but I want 1j
def complex_sqrt(arr: np.ndarray):
    roots = np.sqrt(arr.astype(complex))


# drop negligible imaginary parts
# convert a nearly real complex ndarray to floats
# my eigenvalues all end in +0.j
def real_if_close(arr: np.ndarray):
    real = np.real_if_close(arr)


# set tiny array values to zero
# clean floating point noise out of an ndarray
# my matrix shows 1e-17 where there should be 0
def chop(arr: np.ndarray, tolerance: float):
    cleaned = np.where(np.abs(arr) < tolerance, 0, arr)


# replace inf with nan in an array
# mark the infinite ndarray entries as missing
# nanmean still returns inf on my numpy ratios
def inf_to_nan(arr: np.ndarray):
    cleaned = np.where(np.isinf(arr), np.nan, arr)


# drop nan from two paired arrays
# keep the positions where both ndarrays are valid
# polyfit fails because x or y has gaps
def drop_nan_pairs(x: np.ndarray, y: np.ndarray):
    valid = ~(np.isnan(x) | np.isnan(y))
    x_valid, y_valid = x[valid], y[valid]


# check which floats in an array are whole numbers
# mask the ndarray values with no fractional part
# can I cast these numpy values to int without losing anything
def whole_mask(arr: np.ndarray):
    is_whole = np.mod(arr, 1) == 0


# even numbers of an array
# select the ndarray elements divisible by two
# drop the odd values from my numpy vector
def evens(arr: np.ndarray):
    even = arr[np.mod(arr, 2) == 0]


# check if one array is a subset of another
# test that every ndarray element appears in a second one
# are all my test labels among the numpy training labels
def is_subset(a: np.ndarray, b: np.ndarray):
    subset = np.isin(a, b).all()


# check if an array is evenly spaced
# test whether an ndarray has a constant step
# were my samples taken at regular intervals
def evenly_spaced(arr: np.ndarray):
    steps = np.diff(arr)
    is_regular = np.allclose(steps, steps[0])


# check if two arrays have the same shape
# compare the dimensions of a pair of ndarrays
# make sure my image and its mask are equally sized
def same_shape(a: np.ndarray, b: np.ndarray):
    matches = a.shape == b.shape


# shape that two arrays broadcast to
# work out the result dimensions of a numpy operation
# what size do I get when combining (3, 1) with (4,)
def broadcast_shape(a: np.ndarray, b: np.ndarray):
    shape = np.broadcast_shapes(a.shape, b.shape)


# check if an array is contiguous
# test whether an ndarray is laid out in C order
# can I hand this numpy buffer straight to C code
def is_contiguous(arr: np.ndarray):
    contiguous = arr.flags.c_contiguous


# convert an array to column-major order
# lay out an ndarray in fortran memory order
# the lapack routine wants F-contiguous input
def fortran_order(arr: np.ndarray):
    converted = np.asfortranarray(arr)


# bytes per element of an array
# item size of an ndarray's dtype
# does each of my numpy values take 4 or 8 bytes
def item_size(arr: np.ndarray):
    n_bytes = arr.itemsize


# boolean array to integers
# cast a numpy mask to 0 and 1
# I want [1, 0, 1] instead of [True, False, True]
def mask_to_int(mask: np.ndarray):
    numbers = mask.astype(int)


# sum an array without overflow
# accumulate small integers in a wider numpy dtype
# the total of my int32 values comes out negative
def wide_sum(arr: np.ndarray):
    total = arr.sum(dtype=np.int64)


# matrix rows to tuples
# convert a 2d ndarray to a list of tuples
# I need my numpy coordinates as hashable (x, y) pairs
def rows_to_tuples(matrix: np.ndarray):
    pairs = [tuple(row) for row in matrix.tolist()]


# array value counts as a dict
# map each distinct ndarray element to its frequency
# I want {0: 7, 1: 3} from my numpy labels
def counts_dict(arr: np.ndarray):
    values, counts = np.unique(arr, return_counts=True)
    frequencies = dict(zip(values.tolist(), counts.tolist()))


# unpack matrix columns into variables
# split an n by 2 ndarray into x and y vectors
# I have an array of points and need separate coordinates for plotting
def unpack_columns(points: np.ndarray):
    x, y = np.transpose(points)


# repeat a vector as matrix rows
# stack n copies of an ndarray vertically
# turn [1, 2, 3] into a table where every line is [1, 2, 3]
def repeat_as_rows(vector: np.ndarray, n: int):
    matrix = np.tile(vector, (n, 1))


# consecutive pairs of an array
# put each ndarray element next to its successor
# turn my bin edges into [start, end] rows
def consecutive_pairs(arr: np.ndarray):
    pairs = np.column_stack((arr[:-1], arr[1:]))


# pick n evenly spaced elements of an array
# subsample an ndarray to a fixed count including both ends
# take 16 frames spread across my whole numpy video
def spaced_elements(arr: np.ndarray, n: int):
    picked = arr[np.linspace(0, len(arr) - 1, n).round().astype(int)]


# slice an array along a variable axis
# index one position of any ndarray dimension
# I want arr[:, :, i] but the axis is only known at runtime
def slice_axis(arr: np.ndarray, index: int, axis: int):
    section = arr.take(index, axis=axis)


# set one element per row by index
# write a value at a different column in each matrix row
# mark every row's argmax position in my numpy table
def set_per_row(matrix: np.ndarray, columns: np.ndarray, value: float):
    np.put_along_axis(matrix, columns[:, np.newaxis], value, axis=1)


# invert a permutation
# get the index array that undoes a numpy reordering
# put my shuffled results back in their original positions
def invert_permutation(order: np.ndarray):
    inverse = np.empty_like(order)
    inverse[order] = np.arange(len(order))


# all index pairs of an array
# every i less than j combination as numpy vectors
# itertools.combinations is too slow for my pairwise comparison
def index_pairs(n: int):
    first, second = np.triu_indices(n, k=1)


# select from several arrays by index
# build an ndarray choosing the source at each position
# my selector says 0, 1 or 2 for which array each element comes from
def choose(selector: np.ndarray, options: list[np.ndarray]):
    chosen = np.choose(selector, options)


# index of the first true in each row
# earliest column where a 2d numpy mask holds, or -1
# at which step does each simulation first cross the line
def first_true_per_row(mask: np.ndarray):
    first = np.where(mask.any(axis=1), mask.argmax(axis=1), -1)


# trim an array after its last non-zero
# cut the trailing zero padding off an ndarray
# my token ids end in a run of 0s that I don't need
def trim_padding(arr: np.ndarray):
    trimmed = np.trim_zeros(arr, trim="b")


# remove consecutive duplicates from an array
# collapse runs of equal ndarray values
# [1, 1, 2, 2, 1] should become [1, 2, 1] in numpy
def collapse_runs(arr: np.ndarray):
    keep = np.ones(len(arr), dtype=bool)
    keep[1:] = arr[1:] != arr[:-1]
    collapsed = arr[keep]


# run-length encode an array
# values and lengths of the repeated stretches in an ndarray
# [5, 5, 5, 2] should give values [5, 2] and counts [3, 1]
def run_lengths(arr: np.ndarray):
    starts = np.r_[0, np.flatnonzero(arr[1:] != arr[:-1]) + 1]
    values = arr[starts]
    lengths = np.diff(starts, append=len(arr))


# sum segments of an array
# total the ndarray slices that begin at given offsets
# add up variable-length chunks without a python loop
def segment_sums(arr: np.ndarray, starts: np.ndarray):
    totals = np.add.reduceat(arr, starts)


# split array rows by label
# make a dict of sub-arrays for each class
# separate my numpy samples according to their cluster
def split_by_label(data: np.ndarray, labels: np.ndarray):
    groups = {label: data[labels == label] for label in np.unique(labels)}


# reverse cumulative sum
# running total of an ndarray from the end
# how much remains from each position onward
def reverse_cumsum(arr: np.ndarray):
    remaining = np.cumsum(arr[::-1])[::-1]


# second difference of an array
# apply diff twice to an ndarray
# get acceleration from my evenly sampled positions
def second_difference(arr: np.ndarray):
    differences = np.diff(arr, n=2)


# percent change of an array
# relative growth between adjacent ndarray elements
# numpy version of pct_change
def percent_change(arr: np.ndarray):
    change = np.diff(arr) / arr[:-1] * 100


# sum of squares of an array
# add up the squared ndarray values
# what is the total energy of my numpy residuals
def sum_of_squares(arr: np.ndarray):
    total = np.sum(arr**2)


# mean squared error with numpy
# average squared difference of two ndarrays
# compute mse by hand from targets and predictions
def mse(actual: np.ndarray, predicted: np.ndarray):
    error = np.mean((actual - predicted) ** 2)


# psnr of two images
# peak signal to noise ratio of uint8 ndarrays
# how many decibels of quality does my compressed picture keep
def psnr(original: np.ndarray, distorted: np.ndarray):
    error = np.mean((original.astype(float) - distorted.astype(float)) ** 2)
    decibels = 10 * np.log10(255**2 / error)


# gini coefficient
# measure the inequality of an ndarray of amounts
# how unevenly is income spread in my sample
def gini(arr: np.ndarray):
    ordered = np.sort(arr)
    n = len(ordered)
    coefficient = 2 * np.sum(np.arange(1, n + 1) * ordered) / (n * ordered.sum()) - (n + 1) / n


# sharpe ratio with numpy
# annualized mean over volatility of daily excess returns
# how good is my strategy for the risk it takes
def sharpe(returns: np.ndarray):
    ratio = np.sqrt(252) * returns.mean() / returns.std(ddof=1)


# confusion matrix with numpy
# count true and predicted label pairs without sklearn
# tally which class got mistaken for which in plain arrays
def confusion(actual: np.ndarray, predicted: np.ndarray, n_classes: int):
    counts = np.bincount(actual * n_classes + predicted, minlength=n_classes**2).reshape(n_classes, n_classes)


# empirical cdf values
# sorted samples and their cumulative proportions in numpy
# what fraction of my data lies at or below each value
def ecdf(arr: np.ndarray):
    x = np.sort(arr)
    y = np.arange(1, len(x) + 1) / len(x)


# sum over several axes
# reduce an ndarray over its last two dimensions
# I want one total for each image in my numpy stack
def sum_last_axes(arr: np.ndarray):
    totals = arr.sum(axis=(-2, -1))


# mean of the elements selected by a mask
# average an ndarray only where a condition is true
# how bright is my image inside the region of interest
def masked_mean(arr: np.ndarray, mask: np.ndarray):
    mean = np.mean(arr, where=mask)


# max of a possibly empty array
# give a numpy reduction a starting value
# fix "zero-size array to reduction operation maximum which has no identity"
def max_or_initial(arr: np.ndarray, floor: float):
    largest = np.max(arr, initial=floor)


# apply a mask to an rgb array
# black out the pixels outside a boolean region
# my 2d mask won't broadcast against a three-channel image
def mask_image(image: np.ndarray, mask: np.ndarray):
    masked = np.where(mask[..., np.newaxis], image, 0)


# find pixels of a given colour
# mask where all channels of an image array match an rgb value
# which pixels in my ndarray are pure red
def colour_mask(image: np.ndarray, colour: tuple[int, int, int]):
    mask = np.all(image == np.array(colour), axis=-1)


# unique colours of an image array
# list the distinct rgb triples and their pixel counts
# how many different shades does my numpy picture use
def unique_colours(image: np.ndarray):
    colours, counts = np.unique(image.reshape(-1, image.shape[-1]), axis=0, return_counts=True)


# bgr array to rgb
# reverse the channel order of an image ndarray
# my opencv picture looks blue in matplotlib
def bgr_to_rgb(image: np.ndarray):
    rgb = np.ascontiguousarray(image[..., ::-1])


# add an alpha channel to an image array
# turn an rgb ndarray into opaque rgba
# I have three channels and the api wants four
def add_alpha(image: np.ndarray):
    rgba = np.dstack((image, np.full(image.shape[:2], 255, dtype=image.dtype)))


# center crop an array
# cut a window from the middle of an image ndarray
# keep just the central 224 by 224 pixels with numpy
def center_crop(image: np.ndarray, height: int, width: int):
    top = (image.shape[0] - height) // 2
    left = (image.shape[1] - width) // 2
    cropped = image[top : top + height, left : left + width]


# pad an image array to a square
# add zero borders so that height equals width
# letterbox my numpy picture instead of stretching it
def pad_square(image: np.ndarray):
    height, width = image.shape[:2]
    rows, cols = max(0, width - height), max(0, height - width)
    padding = [(rows // 2, rows - rows // 2), (cols // 2, cols - cols // 2)] + [(0, 0)] * (image.ndim - 2)
    square = np.pad(image, padding)


# stretch the contrast of an image array
# rescale between the 2nd and 98th percentile to uint8
# my 16-bit numpy picture looks almost black
def stretch_contrast(image: np.ndarray):
    low, high = np.percentile(image, [2, 98])
    stretched = (np.clip((image - low) / (high - low), 0, 1) * 255).astype(np.uint8)


# count the neighbours of each grid cell
# sum the eight surrounding cells with wraparound in numpy
# I need the live neighbour counts for game of life
def neighbour_counts(grid: np.ndarray):
    cells = grid.astype(int)
    shifts = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]
    counts = np.sum([np.roll(cells, shift, axis=(0, 1)) for shift in shifts], axis=0)


# summed-area table
# integral image of a 2d ndarray
# precompute prefix sums so any rectangle total is instant
def integral_image(grid: np.ndarray):
    table = grid.cumsum(axis=0).cumsum(axis=1)


# edge list to adjacency matrix
# build a symmetric 0/1 ndarray from node pairs
# I have an n by 2 array of links and need the graph as a matrix
def adjacency(edges: np.ndarray, n_nodes: int):
    matrix = np.zeros((n_nodes, n_nodes), dtype=int)
    matrix[edges[:, 0], edges[:, 1]] = 1
    matrix[edges[:, 1], edges[:, 0]] = 1


# stereo array to mono
# average the channels of numpy audio as float32
# my samples have shape (n, 2) and the model wants one channel
def to_mono(samples: np.ndarray):
    mono = samples.mean(axis=1, dtype=np.float32)


# peak normalize a signal
# scale an ndarray so its largest magnitude is one
# make my numpy audio as loud as possible without clipping
def peak_normalize(samples: np.ndarray):
    normalized = samples / np.max(np.abs(samples))


# split a signal into overlapping frames
# window an ndarray with a given hop length
# cut my audio into 400-sample pieces every 160 samples
def frames(samples: np.ndarray, size: int, hop: int):
    windows = np.lib.stride_tricks.sliding_window_view(samples, size)[::hop]


# make input windows and next-step targets
# turn a numpy time series into supervised samples
# each example for my lstm is the last n values and the one after
def supervised_windows(series: np.ndarray, n: int):
    X = np.lib.stride_tricks.sliding_window_view(series[:-1], n)
    y = series[n:]


# linear blend of two arrays
# interpolate between ndarrays in n steps
# morph one embedding vector gradually into another
def blend_steps(start: np.ndarray, end: np.ndarray, n: int):
    steps = np.linspace(start, end, num=n, axis=0)


# iou of one box against many
# overlap ratio of x1, y1, x2, y2 rectangles in numpy
# which detections cover the same object as this one
def box_iou(box: np.ndarray, boxes: np.ndarray):
    sides = np.clip(np.minimum(box[2:], boxes[:, 2:]) - np.maximum(box[:2], boxes[:, :2]), 0, None)
    overlap = sides.prod(axis=1)
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    iou = overlap / (np.prod(box[2:] - box[:2]) + areas - overlap)


# make a ufunc from a python function
# broadcast a two-argument callable over object arrays
# apply my own operation element-wise to ndarrays of Decimals
def custom_ufunc(func: Callable, a: np.ndarray, b: np.ndarray):
    result = np.frompyfunc(func, 2, 1)(a, b)


# check if a matrix is orthogonal
# test whether an ndarray times its transpose is the identity
# are the columns of my basis orthonormal
def is_orthogonal(matrix: np.ndarray):
    orthogonal = np.allclose(matrix.T @ matrix, np.eye(matrix.shape[1]))


# covariance to correlation matrix
# normalize a covariance ndarray by its standard deviations
# numpy version of R's cov2cor
def covariance_to_correlation(covariance: np.ndarray):
    std = np.sqrt(np.diag(covariance))
    correlation = covariance / np.outer(std, std)


# add a constant to the diagonal
# regularize a square ndarray with a scaled identity
# my kernel matrix needs a little jitter to be invertible
def add_jitter(matrix: np.ndarray, amount: float):
    regularized = matrix + amount * np.identity(len(matrix))


# transpose a stack of matrices
# swap only the last two axes of an ndarray
# .T also reverses my batch dimension
def batch_transpose(stack: np.ndarray):
    transposed = np.matrix_transpose(stack)


# index of the last true value
# position of the final match in a numpy mask, or -1
# argmax finds the first hit but I need the one furthest along
def last_true(mask: np.ndarray):
    index = np.flatnonzero(mask).max(initial=-1)


# count true values in each row
# number of non-zero entries per row of a matrix
# how many features are switched on for every sample in my ndarray
def count_per_row(matrix: np.ndarray):
    counts = np.count_nonzero(matrix, axis=1)


# median of a stack of images
# per-pixel middle value across a list of ndarrays
# estimate the static background from my video frames
def median_image(images: list[np.ndarray]):
    background = np.median(np.stack(images), axis=0)


# swap two rows of a matrix
# exchange a pair of ndarray rows in place
# tuple swapping leaves both of my numpy rows identical
def swap_rows(matrix: np.ndarray, i: int, j: int):
    matrix[[i, j]] = np.take(matrix, [j, i], axis=0)


# split an array into chunks of a given size
# cut an ndarray into pieces of n elements with a shorter last one
# np.split says the array does not result in an equal division
def chunks_of_size(arr: np.ndarray, size: int):
    chunks = np.split(arr, np.arange(size, len(arr), size))
