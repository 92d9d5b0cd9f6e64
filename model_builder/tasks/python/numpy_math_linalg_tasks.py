import numpy as np
from numpy.polynomial import Chebyshev, Polynomial


# absolute value of an array
# magnitude of each ndarray element
# make all my numpy values positive
def absolute(arr: np.ndarray):
    magnitudes = np.abs(arr)


# square root of an array
# element-wise sqrt of an ndarray
# math.sqrt says only length-1 arrays can be converted to scalars
def square_root(arr: np.ndarray):
    roots = np.sqrt(arr)


# cube root of an array
# element-wise third root of an ndarray
# raising negative numpy values to 1/3 gives nan
def cube_root(arr: np.ndarray):
    roots = np.cbrt(arr)


# square each element of an array
# multiply every ndarray value by itself
# [1, 2, 3] should become [1, 4, 9] in numpy
def square(arr: np.ndarray):
    squares = np.square(arr)


# raise array elements to a power
# element-wise exponentiation of an ndarray
# apply a gamma of 2.2 to all my numpy values
def power(arr: np.ndarray, exponent: float):
    powers = np.power(arr, exponent)


# exponential of an array
# e to the power of each ndarray element
# undo the natural log of my numpy values
def exponential(arr: np.ndarray):
    result = np.exp(arr)


# natural log of an array
# element-wise ln of an ndarray
# math.log won't take my numpy vector
def natural_log(arr: np.ndarray):
    logs = np.log(arr)


# base 10 log of an array
# element-wise common logarithm of an ndarray
# get the order of magnitude of each numpy value
def log10(arr: np.ndarray):
    logs = np.log10(arr)


# base 2 log of an array
# element-wise binary logarithm of an ndarray
# convert my expression ratios to log2 fold changes
def log2(arr: np.ndarray):
    logs = np.log2(arr)


# invert a log1p transform
# compute exp(x) - 1 for an ndarray
# bring my log-scale predictions back to real prices
def expm1(arr: np.ndarray):
    restored = np.expm1(arr)


# add probabilities in log space
# stable log of the sum of two exponentials
# exp underflows when I combine my log likelihood arrays
def log_add(a: np.ndarray, b: np.ndarray):
    total = np.logaddexp(a, b)


# sigmoid with numpy
# logistic function of an ndarray without scipy
# squash my scores into 0 to 1 by hand
def sigmoid(x: np.ndarray):
    probabilities = 1 / (1 + np.exp(-x))


# tanh of an array
# element-wise hyperbolic tangent of an ndarray
# squash my numpy activations into -1 to 1
def tanh(x: np.ndarray):
    activations = np.tanh(x)


# sign of array elements
# map an ndarray to -1, 0 and 1
# is each of my numpy changes up, down or flat
def signs(arr: np.ndarray):
    directions = np.sign(arr)


# round an array up
# element-wise ceiling of an ndarray
# 1.2 and 3.7 should become 2 and 4 in numpy
def ceiling(arr: np.ndarray):
    rounded = np.ceil(arr)


# truncate an array toward zero
# drop the decimals of each ndarray element
# -1.7 should become -1 rather than -2 in numpy
def truncate(arr: np.ndarray):
    whole = np.trunc(arr)


# round an array to the nearest multiple
# snap ndarray values to a step size
# quantize my numpy readings to increments of 0.25
def round_to_step(arr: np.ndarray, step: float):
    snapped = np.round(arr / step) * step


# fractional and integer parts of an array
# split each ndarray value at the decimal point
# 3.25 should give 0.25 and 3 for my whole numpy vector
def fractional_parts(arr: np.ndarray):
    fractions, wholes = np.modf(arr)


# remainder of an array
# element-wise modulo of an ndarray
# wrap my numpy angles at 360
def remainder(arr: np.ndarray, divisor: float):
    remainders = np.mod(arr, divisor)


# multiply two arrays element-wise
# hadamard product of ndarrays
# numpy version of matlab's .*
def hadamard(a: np.ndarray, b: np.ndarray):
    product = np.multiply(a, b)


# add two arrays element-wise
# sum a pair of vectors position by position in numpy
# [1, 2] and [3, 4] should give [4, 6]
def add(a: np.ndarray, b: np.ndarray):
    total = np.add(a, b)


# absolute difference of two images
# subtract uint8 ndarrays without wrapping around
# 10 minus 20 gives 246 in my pixel arrays
def image_difference(a: np.ndarray, b: np.ndarray):
    difference = np.abs(a.astype(np.int16) - b.astype(np.int16)).astype(np.uint8)


# element-wise minimum of two arrays
# take the smaller ndarray value at each position
# min(a, b) raises an error on numpy vectors
def pairwise_minimum(a: np.ndarray, b: np.ndarray):
    smaller = np.minimum(a, b)


# scale each matrix row by a vector
# broadcast one factor per row over an ndarray
# operands could not be broadcast together with shapes (3, 4) and (3,)
def scale_rows(matrix: np.ndarray, factors: np.ndarray):
    scaled = matrix * factors[:, np.newaxis]


# pairwise differences of two arrays
# subtract every element of one vector from every element of another
# I want a matrix holding a[i] - b[j]
def outer_difference(a: np.ndarray, b: np.ndarray):
    differences = np.subtract.outer(a, b)


# gcd of an array
# greatest common divisor of all ndarray elements
# what is the biggest number dividing each of my numpy integers
def array_gcd(arr: np.ndarray):
    divisor = np.gcd.reduce(arr)


# xor two arrays
# element-wise bitwise exclusive or of ndarrays
# which bits differ between my numpy bytes
def xor(a: np.ndarray, b: np.ndarray):
    result = np.bitwise_xor(a, b)


# degrees to radians for an array
# convert an ndarray of angles for trig functions
# np.sin(90) doesn't give me 1
def to_radians(degrees: np.ndarray):
    radians = np.deg2rad(degrees)


# radians to degrees for an array
# convert an ndarray of angles to the 360 scale
# my numpy results are in multiples of pi and I want ordinary angles
def to_degrees(radians: np.ndarray):
    degrees = np.rad2deg(radians)


# polar to cartesian coordinates
# convert radius and angle arrays to x and y
# I have lidar ranges and bearings and want points
def polar_to_cartesian(radius: np.ndarray, theta: np.ndarray):
    x = radius * np.cos(theta)
    y = radius * np.sin(theta)


# points on a circle
# generate evenly spaced x and y around a ring with numpy
# place n markers at equal angles around the origin
def circle_points(radius: float, n: int):
    angles = np.linspace(0, 2 * np.pi, n, endpoint=False)
    points = radius * np.column_stack((np.cos(angles), np.sin(angles)))


# unwrap phase angles
# remove the 2 pi jumps from an ndarray
# my heading suddenly flips from 3.14 to -3.14
def unwrap(phase: np.ndarray):
    continuous = np.unwrap(phase)


# haversine distance with numpy
# great-circle kilometres between arrays of coordinates
# how far apart are my latitude and longitude pairs, vectorized
def haversine(lat1: np.ndarray, lon1: np.ndarray, lat2: np.ndarray, lon2: np.ndarray):
    phi1, phi2 = np.radians(lat1), np.radians(lat2)
    a = np.sin((phi2 - phi1) / 2) ** 2 + np.cos(phi1) * np.cos(phi2) * np.sin(np.radians(lon2 - lon1) / 2) ** 2
    kilometres = 2 * 6371 * np.arcsin(np.sqrt(a))


# real and imaginary parts of an array
# split a complex ndarray into two real ones
# get the I and Q components of my samples
def complex_parts(arr: np.ndarray):
    real, imaginary = np.real(arr), np.imag(arr)


# phase of a complex array
# argument of each ndarray element in radians
# what angle does every fft bin have
def phase(arr: np.ndarray):
    angles = np.angle(arr)


# conjugate transpose of a matrix
# hermitian adjoint of a complex ndarray
# how do I write A dagger in numpy
def adjoint(matrix: np.ndarray):
    hermitian = matrix.conj().T


# magnitude of a vector
# euclidean norm of an ndarray
# how long is my numpy vector geometrically
def magnitude(vector: np.ndarray):
    length = np.linalg.norm(vector)


# normalize a vector to unit length
# divide an ndarray by its norm
# I only want the direction of my vector
def unit_vector(vector: np.ndarray):
    unit = vector / np.linalg.norm(vector)


# norm of each row
# euclidean length of every vector in a matrix
# get speeds from my n by 3 array of velocities
def row_norms(matrix: np.ndarray):
    lengths = np.linalg.norm(matrix, axis=1)


# manhattan distance with numpy
# l1 norm of the difference of two vectors
# how many city blocks apart are these points
def manhattan(a: np.ndarray, b: np.ndarray):
    distance = np.linalg.norm(a - b, ord=1)


# frobenius norm of a matrix
# root of the sum of all squared matrix entries
# one number for how large my weight matrix is
def frobenius(matrix: np.ndarray):
    norm = np.linalg.norm(matrix, ord="fro")


# distance matrix with numpy broadcasting
# euclidean distance between every pair of rows without scipy
# how far is each of my points from each centroid
def distance_matrix(a: np.ndarray, b: np.ndarray):
    distances = np.linalg.norm(a[:, np.newaxis] - b[np.newaxis], axis=-1)


# length of a polyline
# sum the segment lengths of an array of points
# how far does my numpy trajectory travel in total
def path_length(points: np.ndarray):
    length = np.linalg.norm(np.diff(points, axis=0), axis=1).sum()


# area of a polygon with numpy
# shoelace formula on vertex arrays
# how much surface do these x and y corners enclose
def polygon_area(x: np.ndarray, y: np.ndarray):
    area = 0.5 * abs(np.dot(x, np.roll(y, 1)) - np.dot(y, np.roll(x, 1)))


# angle between two vectors
# degrees separating a pair of numpy directions
# how far do I have to turn from this heading vector to that one
def angle_between(a: np.ndarray, b: np.ndarray):
    cosine = np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b))
    angle = np.degrees(np.arccos(np.clip(cosine, -1, 1)))


# project a vector onto another
# component of an ndarray along a direction
# what part of my force points along this axis
def project(vector: np.ndarray, direction: np.ndarray):
    projection = np.dot(vector, direction) / np.dot(direction, direction) * direction


# normal of a plane through three points
# unit vector perpendicular to a 3d triangle
# which way does my mesh face point
def plane_normal(a: np.ndarray, b: np.ndarray, c: np.ndarray):
    normal = np.cross(b - a, c - a)
    unit_normal = normal / np.linalg.norm(normal)


# apply a homogeneous transform to points
# multiply coordinates by a 4x4 or 3x3 projective matrix
# move my point cloud with a pose matrix
def transform_points(points: np.ndarray, transform: np.ndarray):
    homogeneous = np.column_stack((points, np.ones(len(points)))) @ transform.T
    moved = homogeneous[:, :-1] / homogeneous[:, -1:]


# multiply a chain of matrices
# product of many ndarrays in the cheapest order
# compute A times B times C times D from a list
def chain_product(matrices: list[np.ndarray]):
    product = np.linalg.multi_dot(matrices)


# batched matrix multiplication with einsum
# multiply two stacks of numpy matrices pairwise
# I have (b, n, m) and (b, m, p) arrays and want (b, n, p)
def batched_product(a: np.ndarray, b: np.ndarray):
    product = np.einsum("bij,bjk->bik", a, b)


# contract two tensors with numpy
# sum products over the shared axes of ndarrays
# generalize the dot product to my 3d arrays
def contract(a: np.ndarray, b: np.ndarray, n_axes: int):
    result = np.tensordot(a, b, axes=n_axes)


# kronecker product
# tensor product of two matrices as a block matrix
# combine two quantum gates into one operator
def kronecker(a: np.ndarray, b: np.ndarray):
    product = np.kron(a, b)


# cholesky decomposition
# lower triangular factor of a positive definite matrix
# find L such that L times its transpose is my covariance
def cholesky(matrix: np.ndarray):
    lower = np.linalg.cholesky(matrix)


# qr decomposition
# factor a matrix into orthogonal and upper triangular parts
# orthonormalize my column vectors like gram-schmidt
def qr(matrix: np.ndarray):
    q, r = np.linalg.qr(matrix)


# eigenvalues only
# spectrum of a square matrix without the vectors
# I need the poles of my system matrix
def eigenvalues(matrix: np.ndarray):
    values = np.linalg.eigvals(matrix)


# condition number of a matrix
# measure how close an ndarray is to singular
# why is the solution of my linear system so unstable
def condition_number(matrix: np.ndarray):
    condition = np.linalg.cond(matrix)


# log determinant of a matrix
# sign and logarithm of a determinant without overflow
# det of my big covariance comes out as 0 or inf
def log_determinant(matrix: np.ndarray):
    sign, log_det = np.linalg.slogdet(matrix)


# check if a matrix is symmetric
# test whether an ndarray equals its transpose
# is a[i, j] always the same as a[j, i]
def is_symmetric(matrix: np.ndarray):
    symmetric = np.allclose(matrix, matrix.T)


# check if a matrix is positive definite
# test that a symmetric ndarray has only positive eigenvalues
# will cholesky succeed on my covariance
def is_positive_definite(matrix: np.ndarray):
    positive = np.all(np.linalg.eigvalsh(matrix) > 0)


# check if a matrix is invertible
# test whether a square ndarray has full rank
# avoid LinAlgError: Singular matrix
def is_invertible(matrix: np.ndarray):
    invertible = matrix.shape[0] == matrix.shape[1] and np.linalg.matrix_rank(matrix) == matrix.shape[0]


# mirror the upper triangle of a matrix
# make an ndarray symmetric from its top half
# I only computed distances for i < j and need the full table
def symmetrize(matrix: np.ndarray):
    symmetric = np.triu(matrix) + np.triu(matrix, k=1).T


# low-rank approximation of a matrix
# rebuild an ndarray from its top k singular values
# compress my image with a truncated svd
def low_rank(matrix: np.ndarray, k: int):
    u, s, vt = np.linalg.svd(matrix, full_matrices=False)
    approximation = (u[:, :k] * s[:k]) @ vt[:k]


# pca with numpy
# project data onto its top principal components by hand
# reduce my features to k dimensions without sklearn
def pca(data: np.ndarray, k: int):
    centered = data - data.mean(axis=0)
    _, _, vt = np.linalg.svd(centered, full_matrices=False)
    projected = centered @ vt[:k].T


# vandermonde matrix
# columns of increasing powers of a vector
# build the 1, x, x squared design matrix
def vandermonde(x: np.ndarray, degree: int):
    matrix = np.vander(x, degree + 1, increasing=True)


# evaluate a polynomial
# compute values from coefficients with the highest power first
# plug new x values into my polyfit result
def evaluate_polynomial(coefficients: np.ndarray, x: np.ndarray):
    y = np.polyval(coefficients, x)


# roots of a polynomial
# find the zeros from a list of coefficients
# solve a quadratic or cubic equation with numpy
def polynomial_roots(coefficients: list[float]):
    roots = np.roots(coefficients)


# polynomial from its roots
# build a numpy Polynomial with given zeros
# expand (x - 1)(x - 2)(x - 3)
def polynomial_from_roots(roots: list[float]):
    polynomial = Polynomial.fromroots(roots)


# derivative of a polynomial
# differentiate a numpy Polynomial
# I need the slope function of my fitted curve
def polynomial_derivative(polynomial: Polynomial):
    derivative = polynomial.deriv()


# integrate a polynomial
# definite integral of a numpy Polynomial between two bounds
# exact area under my fitted cubic
def polynomial_integral(polynomial: Polynomial, low: float, high: float):
    antiderivative = polynomial.integ()
    area = antiderivative(high) - antiderivative(low)


# multiply two polynomials
# product of coefficient arrays
# expand (x + 1) times (x + 2) with numpy
def multiply_polynomials(a: np.ndarray, b: np.ndarray):
    product = np.polymul(a, b)


# divide two polynomials
# quotient and remainder of coefficient arrays
# do polynomial long division with numpy
def divide_polynomials(a: np.ndarray, b: np.ndarray):
    quotient, remainder = np.polydiv(a, b)


# coefficients of a fitted Polynomial
# convert a numpy fit back to the unscaled basis
# Polynomial.fit gives different numbers than polyfit
def polynomial_coefficients(polynomial: Polynomial):
    coefficients = polynomial.convert().coef


# fit a chebyshev series
# approximate data with orthogonal polynomials
# my high degree polyfit is poorly conditioned
def chebyshev_fit(x: np.ndarray, y: np.ndarray, degree: int):
    series = Chebyshev.fit(x, y, degree)


# fit an exponential with numpy
# estimate growth rate and scale by regressing on the log
# find a and b in y = a * exp(b * x) without scipy
def exponential_fit(x: np.ndarray, y: np.ndarray):
    rate, log_scale = np.polyfit(x, np.log(y), 1)
    scale = np.exp(log_scale)


# resample an array to a new length
# stretch or shrink a vector by linear interpolation
# make my 73-point curve exactly 100 points long
def resample_length(arr: np.ndarray, length: int):
    resampled = np.interp(np.linspace(0, len(arr) - 1, length), np.arange(len(arr)), arr)


# convolve two arrays
# filter a 1d numpy signal with a kernel keeping its length
# slide my weights along the samples
def convolve(samples: np.ndarray, kernel: np.ndarray):
    filtered = np.convolve(samples, kernel, mode="same")


# gradient magnitude of a 2d array
# steepness at each cell of a numpy grid
# compute the slope of my elevation map
def gradient_magnitude(grid: np.ndarray):
    dy, dx = np.gradient(grid)
    steepness = np.hypot(dx, dy)


# create a gaussian kernel
# normalized 2d bell-shaped weights in numpy
# I need a 5 by 5 blur filter
def gaussian_kernel(size: int, sigma: float):
    offsets = np.arange(size) - (size - 1) / 2
    bell = np.exp(-(offsets**2) / (2 * sigma**2))
    kernel = np.outer(bell, bell) / bell.sum() ** 2


# complex fft of an array
# discrete fourier transform with positive and negative frequencies
# take my iq samples to the frequency domain
def fft(samples: np.ndarray):
    spectrum = np.fft.fft(samples)


# inverse fft
# transform a complex spectrum back to the time domain
# rebuild my signal from its fourier coefficients
def inverse_fft(spectrum: np.ndarray):
    samples = np.fft.ifft(spectrum)


# frequencies of fft bins
# build the hertz axis for a fourier transform
# which frequency does each index of my spectrum stand for
def fft_frequencies(n: int, sample_rate: float):
    frequencies = np.fft.fftfreq(n, d=1 / sample_rate)


# center the zero frequency of a spectrum
# reorder fft output from negative to positive
# the two halves of my fourier plot are swapped
def shift_spectrum(spectrum: np.ndarray):
    centered = np.fft.fftshift(spectrum)


# dominant frequency of a signal
# find the strongest fft peak in hertz
# what pitch is the tone in my samples
def dominant_frequency(samples: np.ndarray, sample_rate: float):
    magnitudes = np.abs(np.fft.rfft(samples - samples.mean()))
    frequency = np.fft.rfftfreq(len(samples), d=1 / sample_rate)[magnitudes.argmax()]


# low-pass filter with the fft
# zero the fourier coefficients above a cutoff
# remove high frequency noise using only numpy
def fft_low_pass(samples: np.ndarray, sample_rate: float, cutoff: float):
    spectrum = np.fft.rfft(samples)
    spectrum[np.fft.rfftfreq(len(samples), d=1 / sample_rate) > cutoff] = 0
    filtered = np.fft.irfft(spectrum, n=len(samples))


# inverse 2d fourier transform
# turn a 2d spectrum back into a real image
# get my picture back after filtering its frequencies
def inverse_fft2(spectrum: np.ndarray):
    image = np.fft.ifft2(spectrum).real


# apply a hann window
# taper a numpy signal before the fft
# reduce spectral leakage from the edges of my frame
def hann_window(samples: np.ndarray):
    windowed = samples * np.hanning(len(samples))


# raise on numpy floating point errors
# turn overflow and invalid value warnings into exceptions
# find the line where my NaNs first appear
def raise_on_errors():
    np.seterr(divide="raise", over="raise", invalid="raise")


# pairwise cosine similarity with numpy
# score a query vector against every row of a matrix
# rank my stored embeddings by how alike they are to this one
def rank_by_cosine(matrix: np.ndarray, query: np.ndarray):
    scores = matrix @ query / (np.linalg.norm(matrix, axis=1) * np.linalg.norm(query))
    ranking = np.argsort(scores)[::-1]


# stationary distribution of a markov chain
# long-run state probabilities from a transition matrix
# where does my random process spend its time eventually
def stationary_distribution(transitions: np.ndarray):
    values, vectors = np.linalg.eig(transitions.T)
    vector = vectors[:, np.argmin(np.abs(values - 1))].real
    stationary = vector / vector.sum()


# fit a plane to 3d points
# centroid and normal of the best-fitting flat surface
# find the floor in my point cloud by least squares
def fit_plane(points: np.ndarray):
    centroid = points.mean(axis=0)
    _, _, vt = np.linalg.svd(points - centroid, full_matrices=False)
    normal = vt[-1]


# primes up to n with numpy
# sieve of eratosthenes on a boolean array
# list all the prime numbers below a million quickly
def primes(n: int):
    sieve = np.ones(n + 1, dtype=bool)
    sieve[:2] = False
    for i in range(2, int(np.sqrt(n)) + 1):
        if sieve[i]:
            sieve[i * i :: i] = False
    found = np.flatnonzero(sieve)
