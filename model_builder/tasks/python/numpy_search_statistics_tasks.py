from collections.abc import Callable

import numpy as np


# sum of a numpy array
# add up all the elements of an ndarray
# what is the grand total of my matrix
def total(arr: np.ndarray):
    total = np.sum(arr)


# sum each column of a matrix
# add up a 2d ndarray down its rows
# I want one total per feature in numpy
def column_sums(matrix: np.ndarray):
    totals = matrix.sum(axis=0)


# mean of a numpy array
# average all the elements of an ndarray
# what is the typical value in my vector
def mean(arr: np.ndarray):
    average = np.mean(arr)


# mean of each column of a matrix
# average a 2d ndarray down its rows
# find the centroid of my points
def column_means(matrix: np.ndarray):
    means = matrix.mean(axis=0)


# mean of each row of a matrix
# average a 2d ndarray across its columns
# one mean per sample in my numpy data
def row_means(matrix: np.ndarray):
    means = matrix.mean(axis=1)


# element-wise mean of several arrays
# average a list of same-shaped ndarrays
# blend the predictions of my models into one
def mean_of_arrays(arrays: list[np.ndarray]):
    average = np.stack(arrays).mean(axis=0)


# per-channel mean and std of images
# colour statistics over a batch of pictures in numpy
# I need the rgb normalization constants for my dataset
def channel_statistics(images: np.ndarray):
    means = images.mean(axis=(0, 1, 2))
    stds = images.std(axis=(0, 1, 2))


# sample standard deviation with numpy
# spread of an ndarray with bessel's correction
# np.std disagrees with Excel and pandas
def sample_std(arr: np.ndarray):
    std = np.std(arr, ddof=1)


# max of a numpy array
# largest element of an ndarray
# what is the highest value anywhere in my matrix
def maximum(arr: np.ndarray):
    largest = np.max(arr)


# min of a numpy array
# smallest element of an ndarray
# what is the lowest value anywhere in my matrix
def minimum(arr: np.ndarray):
    smallest = np.min(arr)


# max of each column of a matrix
# largest value down the rows of a 2d ndarray
# the peak of every feature in my numpy data
def column_max(matrix: np.ndarray):
    largest = matrix.max(axis=0)


# range of an array
# peak to peak spread of an ndarray
# how far apart are my largest and smallest numpy values
def value_range(arr: np.ndarray):
    spread = np.ptp(arr)


# largest absolute value in an array
# peak magnitude of an ndarray regardless of sign
# what is the worst error in my residuals
def max_abs(arr: np.ndarray):
    peak = np.abs(arr).max()


# smallest non-zero value of an array
# minimum of an ndarray leaving out zeros
# the closest distance in my matrix apart from the 0s
def min_nonzero(arr: np.ndarray):
    smallest = arr[np.nonzero(arr)].min()


# index of the max of an array
# position of the largest ndarray element
# which class has the highest score in my numpy vector
def index_of_max(arr: np.ndarray):
    index = np.argmax(arr)


# index of the min of an array
# position of the smallest ndarray element
# which entry of my numpy distances is the lowest
def index_of_min(arr: np.ndarray):
    index = np.argmin(arr)


# all indices of the maximum
# positions of every tie for the largest ndarray value
# argmax only gives me the first of several winners
def all_max_indices(arr: np.ndarray):
    indices = np.flatnonzero(arr == arr.max())


# index of the max ignoring nan
# position of the largest valid ndarray element
# argmax keeps pointing at a NaN
def nan_argmax(arr: np.ndarray):
    index = np.nanargmax(arr)


# indices of the k smallest values
# positions of the lowest few ndarray elements in order
# which five distances in my numpy vector are the shortest
def smallest_indices(arr: np.ndarray, k: int):
    indices = np.argsort(arr)[:k]


# kth smallest value of an array
# select an order statistic without a full sort
# what is the third lowest number in my ndarray
def kth_smallest(arr: np.ndarray, k: int):
    value = np.partition(arr, k - 1)[k - 1]


# top k indices in each row
# positions of the largest values per row of a matrix
# the five best classes for every sample in numpy
def top_k_rows(matrix: np.ndarray, k: int):
    indices = np.argsort(matrix, axis=1)[:, ::-1][:, :k]


# first index of a value in a numpy array
# find where an element first occurs in an ndarray, or -1
# ndarray has no attribute index
def first_index(arr: np.ndarray, value: float):
    matches = np.flatnonzero(arr == value)
    index = matches[0] if matches.size else -1


# all indices of a value in an array
# find every position where an ndarray equals a number
# where are the 3s in my numpy labels
def indices_of(arr: np.ndarray, value: float):
    indices = np.where(arr == value)[0]


# indices of non-zero elements
# positions of the true entries in an ndarray
# numpy version of matlab's find
def nonzero_indices(arr: np.ndarray):
    indices = np.nonzero(arr)


# find a row in a matrix
# indices of the ndarray rows equal to a vector
# where does the point [1, 2] appear in my numpy list of points
def find_row(matrix: np.ndarray, row: np.ndarray):
    indices = np.flatnonzero((matrix == row).all(axis=1))


# find a subsequence in an array
# start positions of a pattern within an ndarray
# where does [1, 0, 1] occur in my numpy vector
def find_pattern(arr: np.ndarray, pattern: np.ndarray):
    windows = np.lib.stride_tricks.sliding_window_view(arr, len(pattern))
    starts = np.flatnonzero((windows == pattern).all(axis=1))


# indices where an array changes value
# positions at which an ndarray differs from its previous element
# find the transitions in my numpy state sequence
def change_points(arr: np.ndarray):
    indices = np.flatnonzero(arr[1:] != arr[:-1]) + 1


# start and end of true runs in a mask
# find the contiguous regions of a boolean ndarray
# during which stretches is my signal above the threshold
def true_runs(mask: np.ndarray):
    edges = np.diff(mask.astype(int), prepend=0, append=0)
    starts = np.flatnonzero(edges == 1)
    stops = np.flatnonzero(edges == -1)


# local maxima with numpy
# indices of ndarray elements higher than both neighbours
# find the peaks of my curve without scipy
def local_maxima(arr: np.ndarray):
    peaks = np.flatnonzero((arr[1:-1] > arr[:-2]) & (arr[1:-1] > arr[2:])) + 1


# closest point to a target with numpy
# index of the nearest row of a coordinate array
# which of my points lies nearest to this location
def nearest_point(points: np.ndarray, target: np.ndarray):
    index = np.linalg.norm(points - target, axis=1).argmin()


# check if all array elements are true
# test that every entry of a numpy mask holds
# the truth value of an array is ambiguous and I need all of them to pass
def all_true(mask: np.ndarray):
    everything = np.all(mask)


# check if any array element exceeds a value
# test whether some entry of an ndarray is above a threshold
# does at least one numpy reading go over the limit
def any_above(arr: np.ndarray, threshold: float):
    exceeded = np.any(arr > threshold)


# check if an array is all zeros
# test that an ndarray has no non-zero entry
# is my numpy image completely black
def all_zero(arr: np.ndarray):
    is_zero = not np.any(arr)


# check if all array elements are equal
# test whether an ndarray is constant
# does my numpy vector hold just one repeated value
def all_same(arr: np.ndarray):
    is_constant = np.all(arr == arr.flat[0])


# check if an array has duplicates
# test whether any ndarray value repeats
# are all the ids in my numpy vector different
def has_duplicates(arr: np.ndarray):
    repeated = np.unique(arr).size < arr.size


# check if all array values are finite
# test that an ndarray has no nan or infinity
# my model says the input contains a value too large or NaN
def all_finite(arr: np.ndarray):
    finite = np.isfinite(arr).all()


# check an array for infinity
# test whether an ndarray contains inf
# did my numpy division blow up somewhere
def has_inf(arr: np.ndarray):
    infinite = np.isinf(arr).any()


# element-wise approximate equality
# mask of where two float ndarrays nearly match
# which entries of my arrays agree apart from rounding
def close_mask(a: np.ndarray, b: np.ndarray):
    close = np.isclose(a, b)


# compare arrays treating nan as equal
# test two ndarrays for equality including their missing values
# identical arrays come out different because they contain NaN
def equal_with_nan(a: np.ndarray, b: np.ndarray):
    same = np.array_equal(a, b, equal_nan=True)


# assert arrays are equal in a test
# check two ndarrays match exactly in a unit test
# assertEqual doesn't work on numpy arrays
def assert_equal(actual: np.ndarray, expected: np.ndarray):
    np.testing.assert_array_equal(actual, expected)


# positions where two arrays differ
# coordinates of the mismatches between ndarrays
# which of my numpy predictions were wrong
def mismatches(a: np.ndarray, b: np.ndarray):
    positions = np.argwhere(a != b)


# fraction of matching elements
# share of positions where two ndarrays agree
# compute accuracy with plain numpy
def match_fraction(predicted: np.ndarray, actual: np.ndarray):
    accuracy = np.mean(predicted == actual)


# count true values in an array
# number of non-zero entries of an ndarray
# how many pixels are set in my mask
def count_true(mask: np.ndarray):
    count = np.count_nonzero(mask)


# count occurrences of a value in an array
# number of ndarray elements equal to something
# ndarray has no count method, how many 1s do I have
def count_value(arr: np.ndarray, value: float):
    count = np.count_nonzero(arr == value)


# count nan in an array
# number of missing entries in an ndarray
# how many of my numpy values are not a number
def count_nan(arr: np.ndarray):
    n_missing = np.isnan(arr).sum()


# indices of nan in an array
# locate the missing entries of an ndarray
# where in my matrix are the NaNs
def nan_positions(arr: np.ndarray):
    positions = np.argwhere(np.isnan(arr))


# remove matrix rows containing nan
# keep only the complete records of a 2d ndarray
# numpy version of dropna
def drop_nan_rows(matrix: np.ndarray):
    complete = matrix[~np.isnan(matrix).any(axis=1)]


# replace nan with column means in a matrix
# impute the missing cells of an ndarray by feature average
# fill the holes in my numpy data without sklearn
def fill_column_means(matrix: np.ndarray):
    filled = np.where(np.isnan(matrix), np.nanmean(matrix, axis=0), matrix)


# interpolate over nan in an array
# fill the gaps of an ndarray linearly from its neighbours
# [1, nan, 3] should become [1, 2, 3] in numpy
def interpolate_nan(arr: np.ndarray):
    valid = ~np.isnan(arr)
    filled = np.interp(np.arange(len(arr)), np.flatnonzero(valid), arr[valid])


# forward fill nan in an array
# carry the last valid ndarray value over gaps
# [1, nan, nan, 4] should become [1, 1, 1, 4] without pandas
def forward_fill(arr: np.ndarray):
    indices = np.where(np.isnan(arr), 0, np.arange(len(arr)))
    filled = arr[np.maximum.accumulate(indices)]


# sum ignoring nan
# total an ndarray treating missing values as zero
# one NaN makes my whole numpy sum NaN
def nan_sum(arr: np.ndarray):
    total = np.nansum(arr)


# median ignoring nan
# middle of an ndarray's valid values
# np.median returns nan on my data with gaps
def nan_median(arr: np.ndarray):
    median = np.nanmedian(arr)


# standard deviation ignoring nan
# spread of an ndarray's valid values
# np.std returns nan because of missing readings
def nan_std(arr: np.ndarray):
    std = np.nanstd(arr)


# percentile ignoring nan
# quantile of an ndarray's valid values
# I need the 95th percentile of numpy data with gaps
def nan_percentile(arr: np.ndarray, percent: float):
    cutoff = np.nanpercentile(arr, percent)


# unique values of an array
# sorted distinct elements of an ndarray
# remove duplicates from my numpy vector
def unique(arr: np.ndarray):
    distinct = np.unique(arr)


# unique array values in original order
# dedupe an ndarray without sorting it
# np.unique rearranges my elements
def unique_in_order(arr: np.ndarray):
    _, first = np.unique(arr, return_index=True)
    distinct = arr[np.sort(first)]


# find duplicate values in an array
# elements occurring more than once in an ndarray
# which numbers are repeated in my numpy vector
def duplicates(arr: np.ndarray):
    values, counts = np.unique(arr, return_counts=True)
    repeated = values[counts > 1]


# encode an array as integer ids
# replace each ndarray value by its index among the distinct ones
# turn ["b", "a", "b"] into [1, 0, 1] with numpy
def factorize(arr: np.ndarray):
    classes, codes = np.unique(arr, return_inverse=True)


# count each integer in an array
# tally non-negative labels with bincount
# how many samples belong to class 0, class 1 and so on
def bin_counts(labels: np.ndarray, n_classes: int):
    counts = np.bincount(labels, minlength=n_classes)


# sum values by group with numpy
# total an ndarray for each distinct key
# a groupby without pandas
def group_sums(keys: np.ndarray, values: np.ndarray):
    groups, inverse = np.unique(keys, return_inverse=True)
    totals = np.bincount(inverse, weights=values)


# values in exactly one of two arrays
# symmetric difference of ndarrays
# which elements do my numpy vectors not have in common
def symmetric_difference(a: np.ndarray, b: np.ndarray):
    exclusive = np.setxor1d(a, b)


# indices of common values in two arrays
# match the shared elements of ndarrays and get their positions
# line up two numpy id lists
def common_indices(a: np.ndarray, b: np.ndarray):
    common, in_a, in_b = np.intersect1d(a, b, return_indices=True)


# sort an array in descending order
# order an ndarray from largest to smallest
# np.sort has no reverse option
def sort_descending(arr: np.ndarray):
    ordered = np.sort(arr)[::-1]


# indices that would sort an array
# get the ordering permutation of an ndarray
# I want the positions of my values from lowest to highest
def sort_indices(arr: np.ndarray):
    order = np.argsort(arr)


# sort one array by another
# reorder two ndarrays together using the first as the key
# put my x values in order and keep each y with its x
def sort_together(keys: np.ndarray, values: np.ndarray):
    order = np.argsort(keys)
    sorted_keys, sorted_values = keys[order], values[order]


# sort each column of a matrix
# order a 2d ndarray independently down its columns
# every feature should be ascending on its own
def sort_each_column(matrix: np.ndarray):
    ordered = np.sort(matrix, axis=0)


# rank the elements of an array
# position of each ndarray value in sorted order
# [30, 10, 20] should give [2, 0, 1]
def ranks(arr: np.ndarray):
    ranking = arr.argsort().argsort()


# insert into a sorted array
# add a value to an ndarray keeping it in order
# put a new number in the right place of my ascending numpy vector
def sorted_insert(arr: np.ndarray, value: float):
    extended = np.insert(arr, np.searchsorted(arr, value), value)


# interquartile range of an array
# distance between the first and third quartile in numpy
# how wide is the middle half of my data
def iqr(arr: np.ndarray):
    q1, q3 = np.quantile(arr, [0.25, 0.75])
    spread = q3 - q1


# weighted median with numpy
# middle value of an ndarray when samples have weights
# find the income that splits my weighted survey in half
def weighted_median(arr: np.ndarray, weights: np.ndarray):
    median = np.quantile(arr, 0.5, weights=weights, method="inverted_cdf")


# weighted standard deviation
# spread of an ndarray whose samples have weights
# np.std has no weights argument
def weighted_std(arr: np.ndarray, weights: np.ndarray):
    mean = np.average(arr, weights=weights)
    std = np.sqrt(np.average((arr - mean) ** 2, weights=weights))


# root mean square of an array
# rms level of a numpy signal
# how loud is my audio buffer on average
def rms(arr: np.ndarray):
    level = np.sqrt(np.mean(np.square(arr, dtype=float)))


# mean absolute error with numpy
# average size of the differences between two ndarrays
# how far off are my predictions, without using sklearn
def mae(actual: np.ndarray, predicted: np.ndarray):
    error = np.mean(np.abs(actual - predicted))


# r squared with numpy
# coefficient of determination from observed and fitted arrays
# how good is my polyfit
def r_squared(actual: np.ndarray, predicted: np.ndarray):
    residual = np.sum((actual - predicted) ** 2)
    total = np.sum((actual - np.mean(actual)) ** 2)
    r2 = 1 - residual / total


# cross entropy with numpy
# mean negative log probability of the true classes
# compute my classifier's loss by hand from its softmax output
def cross_entropy(probabilities: np.ndarray, labels: np.ndarray):
    chosen = probabilities[np.arange(len(labels)), labels]
    loss = -np.mean(np.log(np.clip(chosen, 1e-12, 1)))


# intersection over union of two masks
# jaccard overlap of boolean ndarrays
# how well does my segmentation match the ground truth
def mask_iou(a: np.ndarray, b: np.ndarray):
    iou = np.logical_and(a, b).sum() / np.logical_or(a, b).sum()


# remove outliers from an array
# keep the ndarray values within n standard deviations
# throw away numpy readings that are far from the mean
def remove_outliers(arr: np.ndarray, n_sigmas: float):
    kept = arr[np.abs(arr - arr.mean()) <= n_sigmas * arr.std()]


# normalize an array to sum to one
# convert ndarray counts to proportions
# numpy complains that probabilities do not sum to 1
def to_probabilities(arr: np.ndarray):
    probabilities = arr / np.sum(arr)


# make each matrix row sum to one
# divide the rows of an ndarray by their totals
# turn my transition counts into a stochastic matrix
def row_normalize(matrix: np.ndarray):
    normalized = matrix / matrix.sum(axis=1, keepdims=True)


# center the columns of a matrix
# subtract each feature's mean from an ndarray
# my numpy data must be zero-mean before pca
def center(matrix: np.ndarray):
    centered = matrix - matrix.mean(axis=0)


# rescale an array to a new range
# map ndarray values linearly between two bounds
# stretch my numpy data to run from -1 to 1
def rescale(arr: np.ndarray, low: float, high: float):
    scaled = np.interp(arr, (arr.min(), arr.max()), (low, high))


# cumulative mean of an array
# running average of all ndarray values so far
# watch my estimate converge as samples come in
def cumulative_mean(arr: np.ndarray):
    means = np.cumsum(arr) / np.arange(1, len(arr) + 1)


# downsample an array by averaging
# mean of every n consecutive ndarray elements
# reduce my 1000 numpy samples to 100
def block_average(arr: np.ndarray, n: int):
    means = arr[: len(arr) // n * n].reshape(-1, n).mean(axis=1)


# max pooling with numpy
# largest value in each square block of a matrix
# shrink my feature map by 2 keeping the peaks
def max_pool(matrix: np.ndarray, size: int):
    height, width = matrix.shape
    pooled = matrix.reshape(height // size, size, width // size, size).max(axis=(1, 3))


# log returns of a price array
# differences of the logarithms of an ndarray
# continuously compounded daily changes in numpy
def log_returns(prices: np.ndarray):
    returns = np.diff(np.log(prices))


# compute a 2d histogram
# count points in a grid of x and y bins
# how many of my coordinates fall in each cell
def histogram_2d(x: np.ndarray, y: np.ndarray, bins: int):
    counts, x_edges, y_edges = np.histogram2d(x, y, bins=bins)


# histogram density and bin centres
# estimate a pdf from an ndarray with the midpoint of each bin
# np.histogram gives me one more edge than values so I can't plot them
def histogram_centres(arr: np.ndarray, bins: int):
    density, edges = np.histogram(arr, bins=bins, density=True)
    centres = (edges[:-1] + edges[1:]) / 2


# choose histogram bins automatically
# let numpy work out suitable bin edges
# how many buckets should I use for my data
def auto_bins(arr: np.ndarray):
    edges = np.histogram_bin_edges(arr, bins="auto")


# correlation matrix with numpy
# pearson coefficients between the columns of an ndarray
# corrcoef treats my rows as the variables
def correlation_matrix(matrix: np.ndarray):
    correlations = np.corrcoef(matrix, rowvar=False)


# autocorrelation with numpy
# correlate an ndarray with itself at every lag
# does my signal repeat after some delay
def autocorrelation(arr: np.ndarray):
    centered = arr - arr.mean()
    full = np.correlate(centered, centered, mode="full")[len(arr) - 1 :]
    acf = full / full[0]


# evaluate a piecewise function on an array
# apply different formulas below and above a breakpoint
# my if statement doesn't work when x is an ndarray
def piecewise(x: np.ndarray, boundary: float, below: Callable, above: Callable):
    y = np.piecewise(x.astype(float), [x < boundary, x >= boundary], [below, above])


# create a masked array
# hide the ndarray elements where a condition is true
# leave certain cells out of numpy calculations without deleting them
def masked(arr: np.ndarray, mask: np.ndarray):
    hidden = np.ma.masked_where(mask, arr)


# mask nan and inf in an array
# make a numpy masked array that hides invalid values
# my plot and statistics should skip non-finite cells
def masked_invalid(arr: np.ndarray):
    hidden = np.ma.masked_invalid(arr)


# mask a nodata value
# hide the ndarray cells equal to a sentinel
# my raster uses -9999 for missing pixels
def masked_sentinel(arr: np.ndarray, nodata: float):
    hidden = np.ma.masked_equal(arr, nodata)


# mask values outside a range
# hide the ndarray elements beyond two bounds
# ignore physically impossible sensor readings but keep the shape
def masked_outside(arr: np.ndarray, low: float, high: float):
    hidden = np.ma.masked_outside(arr, low, high)


# masked array to a regular array
# fill the hidden cells of a MaskedArray with a value
# replace the -- entries in my netcdf data
def masked_filled(arr: np.ma.MaskedArray, value: float):
    plain = arr.filled(value)


# unmasked values of a masked array
# get the valid data of a MaskedArray as a flat vector
# drop the hidden entries altogether
def masked_compressed(arr: np.ma.MaskedArray):
    valid = arr.compressed()


# get the mask of a masked array
# full boolean ndarray of which cells are hidden
# .mask gives me a single False instead of a grid
def get_mask(arr: np.ma.MaskedArray):
    mask = np.ma.getmaskarray(arr)


# count masked elements
# number of hidden cells in a MaskedArray
# how many pixels of my raster are nodata
def count_masked(arr: np.ma.MaskedArray):
    n_masked = np.ma.count_masked(arr)


# average a masked array with weights
# weighted mean that skips hidden cells
# area-weighted ocean temperature with the land masked out
def masked_average(arr: np.ma.MaskedArray, weights: np.ndarray):
    average = np.ma.average(arr, weights=weights)


# argsort in descending order
# indices that order an array from largest to smallest
# reverse argsort with numpy
# positions of the values, highest first
def argsort_descending(values: np.ndarray):
    order = np.argsort(values)[::-1]
