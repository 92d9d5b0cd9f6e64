from collections.abc import Callable

import numpy as np


# create an empty numpy array
# allocate an ndarray without initializing its values
# reserve space for a matrix that I will fill in afterwards
def empty_array(shape: tuple[int, ...]):
    arr = np.empty(shape)


# create an array with zero rows
# start an empty 2d ndarray with a fixed number of columns
# I need something to vstack my rows onto
def no_rows(n_columns: int):
    matrix = np.empty((0, n_columns))


# create an array of nan
# initialize an ndarray with missing values
# I want a matrix where every cell starts out as not a number
def nan_array(shape: tuple[int, ...]):
    arr = np.full(shape, np.nan)


# create a boolean array of false
# initialize an all-off numpy mask
# I need a grid of visited flags that starts unset
def false_array(shape: tuple[int, ...]):
    mask = np.zeros(shape, dtype=bool)


# create a boolean array of true
# initialize an all-on numpy mask
# start with every element selected and switch some off later
def true_array(shape: tuple[int, ...]):
    mask = np.ones(shape, dtype=bool)


# ones with the same shape as another array
# make an ndarray of 1s matching an existing one
# I need unit weights as big as my data
def ones_like(arr: np.ndarray):
    ones = np.ones_like(arr)


# constant array shaped like another
# make an ndarray of one value matching an existing one's size and dtype
# a baseline that predicts the same number for each of my targets
def full_like(arr: np.ndarray, value: float):
    filled = np.full_like(arr, value)


# overwrite every element of an array
# fill an existing ndarray with a scalar in place
# reset my numpy buffer without allocating a new one
def fill_array(arr: np.ndarray, value: float):
    arr.fill(value)


# array of integers from 0 to n
# numpy version of range
# I want [0, 1, 2, 3, 4] as an ndarray
def integer_range(n: int):
    numbers = np.arange(n)


# matrix of consecutive numbers
# fill a 2d ndarray with a counting sequence
# a 3 by 4 test array holding 0 to 11
def counting_matrix(rows: int, cols: int):
    matrix = np.arange(rows * cols).reshape(rows, cols)


# build a matrix from a function of its indices
# compute each ndarray cell from its row and column
# I want a[i, j] = f(i, j) without nested loops
def from_function(func: Callable, shape: tuple[int, int]):
    matrix = np.fromfunction(func, shape)


# row and column index grids
# get arrays holding each cell's coordinates
# I need the y and x position of every pixel
def index_grids(height: int, width: int):
    rows, cols = np.indices((height, width))


# all combinations of two arrays
# cartesian product of vectors as an n by 2 ndarray
# list every (x, y) point of my grid as rows
def cartesian_product(a: np.ndarray, b: np.ndarray):
    pairs = np.stack(np.meshgrid(a, b, indexing="ij"), axis=-1).reshape(-1, 2)


# create a circular mask
# boolean array that is true within a radius of a centre
# select the pixels inside a disc
def circular_mask(height: int, width: int, cy: int, cx: int, radius: float):
    y, x = np.ogrid[:height, :width]
    mask = (x - cx) ** 2 + (y - cy) ** 2 <= radius**2


# create a checkerboard array
# matrix of alternating zeros and ones
# make a chess board pattern in numpy
def checkerboard(size: int):
    board = np.indices((size, size)).sum(axis=0) % 2


# set to numpy array
# convert a python set to a one-dimensional ndarray
# np.array on my set gives a 0-d object instead of its elements
def from_set(items: set[int]):
    arr = np.array(list(items))


# dict values to numpy array
# collect a dictionary's numbers into an ndarray
# I have {"a": 1.0, "b": 2.0} and want array([1., 2.])
def from_dict_values(data: dict[str, float]):
    arr = np.array(list(data.values()))


# pad ragged lists into a 2d array
# build a zero-filled matrix from rows of different lengths
# numpy says my nested list has an inhomogeneous shape
def from_ragged(rows: list[list[float]]):
    matrix = np.zeros((len(rows), max(map(len, rows))))
    for i, row in enumerate(rows):
        matrix[i, : len(row)] = row


# create an object array
# store arbitrary python values in an ndarray
# keep my mixed ints and strings from all being turned into text
def object_array(items: list[object]):
    arr = np.array(items, dtype=object)


# get the shape of an array
# read the dimensions of an ndarray
# how big is my numpy array along each axis
# dimensions of ndarray `batch`
# MATLAB size() equivalent
def array_shape(arr: np.ndarray):
    shape = arr.shape


# number of rows of a matrix
# length of an ndarray's first axis
# how many samples are in my 2d numpy data
def matrix_rows(matrix: np.ndarray):
    n_rows = matrix.shape[0]


# number of columns of a matrix
# length of an ndarray's second axis
# how many features does my 2d numpy data have
def matrix_columns(matrix: np.ndarray):
    n_columns = matrix.shape[1]


# number of dimensions of an array
# count the axes of an ndarray
# is my numpy data 1d, 2d or 3d
def array_ndim(arr: np.ndarray):
    n_dimensions = arr.ndim


# total number of elements in an array
# count all the entries of an ndarray across every axis
# len only tells me the rows of my numpy matrix
def array_size(arr: np.ndarray):
    n_elements = np.size(arr)


# check if a numpy array is empty
# test whether an ndarray has no elements
# "if not arr" raises an error about an ambiguous truth value
# does ndarray `hits` have no elements
# testing for zero-size np array
def array_is_empty(arr: np.ndarray):
    is_empty = arr.size == 0


# memory size of a numpy array
# bytes taken by an ndarray's data
# how much ram is this matrix using
def array_bytes(arr: np.ndarray):
    n_bytes = arr.nbytes


# check if an object is a numpy array
# test whether a variable is an ndarray
# was I given a list or a real array
def is_array(obj: object):
    is_ndarray = isinstance(obj, np.ndarray)


# check if a value is a scalar
# tell a single number from an array in numpy
# my function accepts either one value or many, which did I get
def is_scalar(value: object):
    scalar = np.isscalar(value)


# check if two arrays share memory
# test whether one ndarray is a view of another
# will changing this slice also alter my original array
def shares_memory(a: np.ndarray, b: np.ndarray):
    shared = np.shares_memory(a, b)


# make an array read-only
# lock an ndarray against writes
# stop callers from modifying my numpy constant
def make_read_only(arr: np.ndarray):
    arr.setflags(write=False)


# transpose a numpy array
# swap the rows and columns of an ndarray
# my matrix is 3 by 100 and I need 100 by 3
# swap rows and columns of ndarray `M`
# np matrix transposing
def transpose(matrix: np.ndarray):
    transposed = matrix.T


# swap two axes of an array
# interchange a pair of ndarray dimensions
# go from (batch, time, features) to (time, batch, features)
def swap_axes(arr: np.ndarray, first: int, second: int):
    swapped = np.swapaxes(arr, first, second)


# move the channel axis last
# shift an ndarray's first dimension to the end
# imshow rejects my (3, 224, 224) image
def channels_last(image: np.ndarray):
    moved = np.moveaxis(image, 0, -1)


# convert a 1d array to a column vector
# reshape an ndarray to n rows and one column
# sklearn says expected 2D array, got 1D array instead
# make `y` an n by 1 array
# Expected 2D array, got 1D array instead
def column_vector(arr: np.ndarray):
    column = arr.reshape(-1, 1)


# convert a 1d array to a row vector
# reshape an ndarray to one row
# predict on a single sample needs shape (1, n)
def row_vector(arr: np.ndarray):
    row = arr.reshape(1, -1)


# add a trailing axis to an array
# give an ndarray an extra last dimension with newaxis
# my grayscale images are (28, 28) and need to be (28, 28, 1)
def trailing_axis(arr: np.ndarray):
    expanded = arr[..., np.newaxis]


# ensure an array is at least 2d
# promote scalars and vectors to matrices
# my code breaks when the file has one row and the array comes back flat
def at_least_2d(arr: np.ndarray):
    matrix = np.atleast_2d(arr)


# wrap a scalar in a 1d array
# make sure a numpy value is iterable
# fix "iteration over a 0-d array"
def at_least_1d(value: float | np.ndarray):
    arr = np.atleast_1d(value)


# flatten all but the first axis
# reshape a stack of images to one row each
# go from (n, 28, 28) to (n, 784) in numpy
def flatten_samples(arr: np.ndarray):
    flat = arr.reshape(arr.shape[0], -1)


# flatten a matrix column by column
# ravel an ndarray in fortran order
# numpy equivalent of matlab's A(:)
def flatten_columns(matrix: np.ndarray):
    flat = matrix.flatten(order="F")


# repeat an array to fill a new size
# resize an ndarray by cycling its values
# stretch [1, 2, 3] to seven elements as 1, 2, 3, 1, 2, 3, 1
def resize_cyclic(arr: np.ndarray, size: int):
    resized = np.resize(arr, size)


# broadcast an array to a shape
# get a stretched read-only view of an ndarray
# treat my vector as a full matrix without copying it
def broadcast(arr: np.ndarray, shape: tuple[int, ...]):
    view = np.broadcast_to(arr, shape)


# add a row to a matrix
# append a vector to the bottom of a 2d ndarray
# np.append flattens my array when I tack on another record
# attach `sample` as the last row of matrix `X`
# appending row to 2d np array
def append_row(matrix: np.ndarray, row: np.ndarray):
    extended = np.append(matrix, [row], axis=0)


# add a column of ones to a matrix
# prepend a bias term to a 2d ndarray
# my design matrix needs an intercept
def add_bias(matrix: np.ndarray):
    design = np.c_[np.ones(len(matrix)), matrix]


# insert a column into a matrix
# put a vector at a column position of a 2d ndarray
# add a new feature between two existing ones in numpy
def insert_column(matrix: np.ndarray, position: int, column: np.ndarray):
    extended = np.insert(matrix, position, column, axis=1)


# prepend a value to an array
# put an element at the start of an ndarray
# my cumulative sums should begin with a 0 in numpy
def prepend(arr: np.ndarray, value: float):
    extended = np.concatenate(([value], arr))


# delete a row from a matrix
# remove one record of a 2d ndarray by index
# drop the third line of my numpy table
def delete_row(matrix: np.ndarray, index: int):
    remaining = np.delete(matrix, index, axis=0)


# remove array elements by index
# delete given positions from an ndarray
# I want everything except entries 2 and 5 of my numpy vector
def delete_elements(arr: np.ndarray, indices: list[int]):
    remaining = np.delete(arr, indices)


# remove certain values from an array
# filter out the ndarray elements found in a list
# get rid of every 0 and -1 in my numpy vector
def remove_values(arr: np.ndarray, values: list[int]):
    remaining = arr[~np.isin(arr, values)]


# trim zeros from the ends of an array
# strip leading and trailing 0s off an ndarray
# [0, 0, 1, 0, 2, 0] should become [1, 0, 2]
def trim_zeros(arr: np.ndarray):
    trimmed = np.trim_zeros(arr)


# remove all-zero rows from a matrix
# keep the rows of an ndarray with some non-zero entry
# my preallocated numpy table has unused blank lines
def remove_zero_rows(matrix: np.ndarray):
    kept = matrix[np.any(matrix != 0, axis=1)]


# stack channels into an image
# join 2d arrays along the depth axis
# combine separate red, green and blue matrices
def stack_channels(red: np.ndarray, green: np.ndarray, blue: np.ndarray):
    image = np.dstack((red, green, blue))


# assemble a block matrix
# build one ndarray from four sub-matrices
# I want [[A, B], [C, D]] as a single matrix
def block_matrix(a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray):
    matrix = np.block([[a, b], [c, d]])


# interleave two arrays
# alternate the elements of a pair of ndarrays
# [1, 3] and [2, 4] should give [1, 2, 3, 4] in numpy
def interleave(a: np.ndarray, b: np.ndarray):
    merged = np.column_stack((a, b)).ravel()


# split an array at indices
# cut an ndarray at given positions
# break my numpy data before elements 60 and 80
def split_at(arr: np.ndarray, indices: list[int]):
    parts = np.split(arr, indices)


# split a matrix by columns
# divide a 2d ndarray horizontally into equal blocks
# cut my image into left and right halves
def split_columns(matrix: np.ndarray, n: int):
    blocks = np.hsplit(matrix, n)


# split an array into runs of consecutive integers
# group ndarray values wherever there is a gap
# [1, 2, 3, 7, 8] should give [1, 2, 3] and [7, 8]
def consecutive_runs(arr: np.ndarray):
    runs = np.split(arr, np.flatnonzero(np.diff(arr) != 1) + 1)


# split a matrix into tiles
# cut a 2d ndarray into non-overlapping square blocks
# chop my image into 8 by 8 patches
def tiles(matrix: np.ndarray, size: int):
    height, width = matrix.shape
    patches = matrix.reshape(height // size, size, width // size, size).swapaxes(1, 2).reshape(-1, size, size)


# unpack an array along an axis
# split an ndarray into a tuple of its slices
# the opposite of np.stack
def unstack(arr: np.ndarray, axis: int):
    slices = np.unstack(arr, axis=axis)


# pad an array to a fixed length
# extend a vector with trailing zeros up to a target size
# all my audio clips must be at least n samples long
# pad the end of an array with zeros
def pad_to_length(arr: np.ndarray, length: int):
    padded = np.pad(arr, (0, max(0, length - len(arr))))


# pad an array by repeating the edges
# extend an ndarray with its border values
# zero padding darkens the sides of my filtered image
def pad_edges(arr: np.ndarray, width: int):
    padded = np.pad(arr, width, mode="edge")


# flip a matrix left to right
# mirror the columns of an ndarray
# horizontally reflect an image stored in numpy
def flip_horizontal(matrix: np.ndarray):
    mirrored = np.fliplr(matrix)


# flip a matrix upside down
# reverse the row order of an ndarray
# my numpy image is displayed with the top at the bottom
def flip_vertical(matrix: np.ndarray):
    flipped = np.flipud(matrix)


# shift an array and fill with nan
# lag an ndarray without wrapping around
# np.roll brings the end back to the front but I want blanks there
def shift_fill(arr: np.ndarray, n: int):
    shifted = np.full(len(arr), np.nan)
    shifted[n:] = arr[: max(0, len(arr) - n)]


# upscale a matrix by repeating cells
# nearest-neighbour enlarge a 2d ndarray by an integer factor
# turn each pixel into a 4 by 4 block with numpy
def upscale(matrix: np.ndarray, factor: int):
    enlarged = matrix.repeat(factor, axis=0).repeat(factor, axis=1)


# grayscale array to three channels
# duplicate a 2d ndarray into rgb
# my model expects colour but the image has one plane
def gray_to_rgb(gray: np.ndarray):
    rgb = np.stack([gray] * 3, axis=-1)


# rgb array to grayscale
# compute the luminance of a colour image with numpy
# collapse (h, w, 3) pixels into black and white
def rgb_to_gray(image: np.ndarray):
    gray = np.dot(image[..., :3], [0.299, 0.587, 0.114])


# select columns of a matrix by index
# take certain columns from a 2d ndarray
# I only need features 0, 2 and 5 of my numpy data
def take_columns(matrix: np.ndarray, indices: list[int]):
    selected = np.take(matrix, indices, axis=1)


# extract a submatrix by rows and columns
# select the cross product of index lists from an ndarray
# a[rows, cols] gives me single elements instead of a block
def submatrix(matrix: np.ndarray, rows: list[int], cols: list[int]):
    block = matrix[np.ix_(rows, cols)]


# filter an array by a condition
# extract the ndarray elements above a threshold
# keep only the numpy values greater than 5
# entries of ndarray `scores` greater than 0.8
# boolean mask selecting in numpy
def filter_above(arr: np.ndarray, threshold: float):
    selected = np.extract(arr > threshold, arr)


# array values within a range
# select the ndarray elements between two bounds
# low < arr < high doesn't work in numpy
def filter_between(arr: np.ndarray, low: float, high: float):
    selected = arr[np.logical_and(arr >= low, arr <= high)]


# filter matrix rows by a column value
# select the records of a 2d ndarray whose field is in a list
# keep the numpy rows where the label column is 1 or 2
def filter_rows(matrix: np.ndarray, column: int, values: list[int]):
    selected = matrix[np.isin(matrix[:, column], values)]


# replace a value in a numpy array
# substitute every occurrence of one number in an ndarray
# change all the 255s in my mask to 1
# change every -1 in ndarray `labels` to 0
# substituting np elements equal to something
def replace_value(arr: np.ndarray, old: float, new: float):
    replaced = np.where(arr == old, new, arr)


# replace array values above a threshold
# overwrite in place the ndarray elements exceeding a limit
# set everything bigger than 100 to some other number in numpy
def replace_above(arr: np.ndarray, threshold: float, value: float):
    np.putmask(arr, arr > threshold, value)


# set negative array values to zero
# apply relu to an ndarray
# keep only the positive part of my numpy data
def relu(arr: np.ndarray):
    rectified = np.maximum(arr, 0)


# threshold an array to 0 and 1
# binarize an ndarray at a cutoff
# turn my probabilities into class labels with numpy
def binarize(arr: np.ndarray, threshold: float):
    binary = (arr > threshold).astype(np.uint8)


# map array values through a dict
# translate each ndarray element with a lookup table
# recode my numpy labels using {1: 10, 2: 20}
def map_values(arr: np.ndarray, mapping: dict[int, int]):
    keys, inverse = np.unique(arr, return_inverse=True)
    mapped = np.array([mapping[key] for key in keys])[inverse]


# set array elements at indices
# write values to given flat positions of an ndarray
# change entries 0 and 2 of my numpy vector in one call
def put_values(arr: np.ndarray, indices: list[int], values: list[float]):
    np.put(arr, indices, values)


# copy values into an existing array
# overwrite an ndarray's contents from another in place
# assigning with = just rebinds the name instead of filling my buffer
def copy_into(target: np.ndarray, source: np.ndarray):
    np.copyto(target, source)


# indices to a boolean mask
# make a numpy flag array that is true at given positions
# [1, 3] should become [False, True, False, True]
def indices_to_mask(indices: np.ndarray, size: int):
    mask = np.zeros(size, dtype=bool)
    mask[indices] = True


# invert a boolean array
# negate each element of a numpy mask
# "not mask" raises an error, how do I flip True and False
def invert_mask(mask: np.ndarray):
    inverted = np.logical_not(mask)


# combine boolean arrays with or
# element-wise union of two numpy masks
# true wherever at least one of my conditions holds
def either_mask(first: np.ndarray, second: np.ndarray):
    either = np.logical_or(first, second)


# combine a list of masks with and
# element-wise intersection of many boolean ndarrays
# logical_and takes only two arrays but I have several conditions
def all_masks(masks: list[np.ndarray]):
    combined = np.logical_and.reduce(masks)


# one-hot encode with numpy
# turn integer labels into indicator rows
# [0, 2] should become [[1, 0, 0], [0, 0, 1]] as an ndarray
def one_hot(labels: np.ndarray, n_classes: int):
    encoded = np.eye(n_classes)[labels]


# row and column to a flat index
# convert matrix coordinates to a position in the raveled array
# numpy version of matlab's sub2ind
def flat_index(row: int, col: int, shape: tuple[int, int]):
    index = np.ravel_multi_index((row, col), shape)


# get the diagonal of a matrix
# extract the main diagonal elements of an ndarray
# I want a[0, 0], a[1, 1], a[2, 2] and so on as a vector
def diagonal(matrix: np.ndarray):
    values = np.diagonal(matrix)


# get the anti-diagonal of a matrix
# extract the elements from top right to bottom left
# check the other diagonal of my numpy tic-tac-toe board
def anti_diagonal(matrix: np.ndarray):
    values = np.fliplr(matrix).diagonal()


# lower triangle of a matrix
# zero out everything above an ndarray's diagonal
# keep only the bottom-left half of my square array
def lower_triangle(matrix: np.ndarray):
    lower = np.tril(matrix)


# upper triangle of a matrix
# zero out everything below an ndarray's diagonal
# keep only the top-right half of my square array
def upper_triangle(matrix: np.ndarray):
    upper = np.triu(matrix)


# off-diagonal elements of a matrix
# all values of a square ndarray except its diagonal
# ignore the self-similarities in my pairwise scores
def off_diagonal(matrix: np.ndarray):
    values = matrix[~np.eye(len(matrix), dtype=bool)]


# create a tridiagonal matrix
# build a banded ndarray with constant diagonals
# I need the -1, 2, -1 finite difference matrix
def tridiagonal(n: int, below: float, middle: float, above: float):
    matrix = below * np.eye(n, k=-1) + middle * np.eye(n) + above * np.eye(n, k=1)


# bounding box of a mask
# extent of the non-zero region in a 2d ndarray
# where do the white pixels start and end so I can crop
def bounding_box(mask: np.ndarray):
    rows, cols = np.nonzero(mask)
    top, bottom = rows.min(), rows.max()
    left, right = cols.min(), cols.max()


# loop over every element of an array
# visit each value of a multidimensional ndarray
# print all the cells of my matrix without nested for loops
def iterate_flat(arr: np.ndarray):
    for value in arr.flat:
        print(value)


# loop over all indices of a shape
# generate every coordinate tuple of an n-dimensional grid
# replace three nested range loops with one in numpy
def iterate_indices(shape: tuple[int, ...]):
    for index in np.ndindex(shape):
        print(index)


# get the dtype of an array
# read the element type of an ndarray
# is my numpy data float32 or float64
def array_dtype(arr: np.ndarray):
    dtype = arr.dtype


# check if an array is numeric
# test whether an ndarray's dtype is a number type
# does my numpy data hold numbers or strings
def array_is_numeric(arr: np.ndarray):
    is_numeric = np.issubdtype(arr.dtype, np.number)


# check if an array has an integer dtype
# test for any width of numpy int
# accept int32, int64 and uint8 arrays but not floats
def array_is_integer(arr: np.ndarray):
    is_integer = np.issubdtype(arr.dtype, np.integer)


# round an array to the nearest integers
# convert a float ndarray to ints without truncating
# astype(int) turns my 2.9 into 2 when I want 3
def round_to_int(arr: np.ndarray):
    integers = np.rint(arr).astype(int)


# array of strings to floats
# parse a text ndarray as numbers
# I have array(["1.5", "2.0"]) and need to do math on it
def strings_to_floats(arr: np.ndarray):
    numbers = arr.astype(np.float64)


# uint8 image to floats between 0 and 1
# scale pixel values to the unit range as float32
# my network wants inputs divided by 255
def image_to_float(image: np.ndarray):
    scaled = image.astype(np.float32) / 255


# float audio to 16-bit pcm
# convert samples in the -1 to 1 range to int16
# the wav writer needs short integers from my numpy signal
def audio_to_int16(samples: np.ndarray):
    pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16)


# numpy scalar to python number
# convert np.int64 or np.float32 to a native type
# fix "Object of type int64 is not JSON serializable"
def to_native(value: np.generic):
    native = np.asarray(value).item()


# largest value of an integer dtype
# get the limits of a numpy int type
# at what number will my int32 array overflow
def integer_limits(arr: np.ndarray):
    info = np.iinfo(arr.dtype)
    lowest, highest = info.min, info.max


# machine epsilon in numpy
# get the precision of float64
# I need a tiny number to add to a denominator
def epsilon():
    eps = np.finfo(np.float64).eps


# common dtype of two arrays
# find the type numpy promotes a pair of operands to
# what will I get if I add my int32 and float32 data
def common_dtype(a: np.ndarray, b: np.ndarray):
    dtype = np.result_type(a, b)


# reinterpret an array as raw bytes
# view an ndarray's memory as uint8 without copying
# look at the individual bytes behind my floats
def view_bytes(arr: np.ndarray):
    raw = arr.view(np.uint8)


# swap the byte order of an array
# flip the endianness of ndarray values
# numbers from my big-endian file come out as garbage in numpy
def swap_bytes(arr: np.ndarray):
    swapped = arr.byteswap()


# unpack bytes to bits with numpy
# expand a uint8 array into its binary digits
# turn each 0-255 value into eight 0s and 1s
def unpack_bits(arr: np.ndarray):
    bits = np.unpackbits(arr)


# pack a boolean array into bytes
# store eight numpy flags per uint8
# my huge mask wastes a whole byte on each bit
def pack_bits(mask: np.ndarray):
    packed = np.packbits(mask)


# create a structured array
# build an ndarray with named, typed fields
# store name, age and weight records together in numpy
def structured_array(records: list[tuple], fields: list[tuple[str, str]]):
    arr = np.array(records, dtype=np.dtype(fields))


# field names of a structured array
# list the columns of a numpy record dtype
# what headers did genfromtxt find
def field_names(arr: np.ndarray):
    names = arr.dtype.names


# sort a structured array by field
# order numpy records by a named column
# arrange my record array by age
def sort_structured(arr: np.ndarray, field: str):
    ordered = np.sort(arr, order=field)


# clip an array to 0-255 as uint8
# clamp values to the byte range and cast them
# convert to 8-bit without wrapping around
# saturate an ndarray to unsigned bytes
def clip_to_uint8(values: np.ndarray):
    clipped = np.clip(values, 0, 255).astype(np.uint8)
