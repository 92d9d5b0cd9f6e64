from collections.abc import Callable

import numpy as np
from scipy import constants, fft, integrate, interpolate, linalg, ndimage, optimize, signal, sparse, special, stats
from scipy.cluster import hierarchy
from scipy.io import savemat, wavfile
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.sparse.linalg import eigsh
from scipy.spatial import Delaunay, KDTree, Voronoi, distance
from scipy.spatial.transform import Rotation


# one-sample t-test
# test whether a sample mean differs from a known value
# is the average weight really 500 grams
def one_sample_t(sample: np.ndarray, expected: float):
    statistic, p_value = stats.ttest_1samp(sample, expected)


# one-sided t-test
# test whether one group's mean is greater than another's
# did the treatment score significantly higher than the control
def one_sided_t(treatment: np.ndarray, control: np.ndarray):
    statistic, p_value = stats.ttest_ind(treatment, control, equal_var=False, alternative="greater")


# wilcoxon signed-rank test
# non-parametric comparison of paired samples
# did scores change from before to after when they aren't normal
def wilcoxon(before: np.ndarray, after: np.ndarray):
    statistic, p_value = stats.wilcoxon(before, after)


# kruskal-wallis test
# rank-based comparison of several groups
# I need an anova but my data is skewed
def kruskal(groups: list[np.ndarray]):
    statistic, p_value = stats.kruskal(*groups)


# tukey post-hoc test
# pairwise comparison of group means after an anova
# which of my treatments actually differ from each other
def tukey(groups: list[np.ndarray]):
    p_values = stats.tukey_hsd(*groups).pvalue


# test for equal variances
# run levene's test on two samples
# do my groups have the same spread
def levene(a: np.ndarray, b: np.ndarray):
    statistic, p_value = stats.levene(a, b)


# fisher's exact test
# significance of a 2x2 contingency table
# my counts are too small for chi-square
def fisher(table: np.ndarray):
    odds_ratio, p_value = stats.fisher_exact(table)


# chi-square goodness of fit
# compare observed counts with expected frequencies
# is my die fair given these tallies
def goodness_of_fit(observed: np.ndarray, expected: np.ndarray):
    statistic, p_value = stats.chisquare(observed, f_exp=expected)


# permutation test
# p-value for a difference in means by shuffling labels
# compare two groups without assuming any distribution
def permutation_test(a: np.ndarray, b: np.ndarray):
    p_value = stats.permutation_test((a, b), lambda x, y: np.mean(x) - np.mean(y)).pvalue


# correct p-values for multiple testing
# benjamini-hochberg false discovery rate adjustment
# I ran a thousand tests and some are significant by luck
def adjust_p_values(p_values: np.ndarray):
    adjusted = stats.false_discovery_control(p_values)


# kendall's tau
# ordinal association between two rankings
# how well do two judges agree on the order
def kendall(a: np.ndarray, b: np.ndarray):
    tau, p_value = stats.kendalltau(a, b)


# confidence interval of a proportion
# wilson bounds for a success rate
# 40 of 200 visitors converted, what is the plausible range
def proportion_interval(successes: int, trials: int):
    low, high = stats.binomtest(successes, trials).proportion_ci(method="wilson")


# p-value from a z-score
# two-tailed normal probability of a test statistic
# is z = 2.1 significant
def z_to_p(z: float):
    p_value = 2 * stats.norm.sf(abs(z))


# critical t value
# two-sided student quantile for given degrees of freedom
# look up the t table for 95% confidence
def critical_t(confidence: float, degrees_of_freedom: int):
    critical = stats.t.ppf((1 + confidence) / 2, degrees_of_freedom)


# normal probability density
# evaluate the gaussian pdf at given points
# how high is the bell curve at each x
def normal_pdf(x: np.ndarray, mean: float, std: float):
    density = stats.norm.pdf(x, loc=mean, scale=std)


# binomial probability
# chance of exactly k successes in n trials
# how likely are 7 heads in 10 flips
def binomial_pmf(k: int, n: int, p: float):
    probability = stats.binom.pmf(k, n, p)


# poisson probability
# chance of exactly k events at an average rate
# we get 3 calls an hour, how likely are 5
def poisson_pmf(k: int, rate: float):
    probability = stats.poisson.pmf(k, rate)


# fit a normal distribution
# estimate gaussian parameters by maximum likelihood
# which mu and sigma describe my samples
def fit_normal(sample: np.ndarray):
    mean, std = stats.norm.fit(sample)


# fit a weibull distribution
# estimate shape and scale from lifetimes
# model the failure times of my parts
def fit_weibull(sample: np.ndarray):
    shape, _, scale = stats.weibull_min.fit(sample, floc=0)


# sample from a truncated normal
# draw gaussian values restricted to a range
# I need bell-shaped random numbers that stay between 0 and 100
def truncated_normal(mean: float, std: float, low: float, high: float, size: int):
    samples = stats.truncnorm.rvs((low - mean) / std, (high - mean) / std, loc=mean, scale=std, size=size)


# latin hypercube sampling
# generate a space-filling design in the unit cube
# spread my experiments evenly over several parameters
def latin_hypercube(dimensions: int, n: int):
    points = stats.qmc.LatinHypercube(d=dimensions).random(n)


# standard error of the mean
# uncertainty of a sample average
# how big should the error bars on my mean be
def standard_error(sample: np.ndarray):
    error = stats.sem(sample)


# mode of an array with scipy
# most frequent value and its count
# which number shows up the most in my ndarray of floats
def mode(arr: np.ndarray):
    value, count = stats.mode(arr, axis=None)


# geometric mean of an array
# multiplicative average with scipy
# what is the typical growth factor in my ndarray
def geometric_mean(arr: np.ndarray):
    mean = stats.gmean(arr)


# trimmed mean
# average after cutting a fraction off both tails
# ignore the top and bottom 10% when averaging
def trimmed_mean(arr: np.ndarray, fraction: float):
    mean = stats.trim_mean(arr, fraction)


# median absolute deviation
# robust measure of spread with scipy
# outliers inflate my standard deviation
def mad(arr: np.ndarray):
    deviation = stats.median_abs_deviation(arr)


# percentile of a score
# find where a value stands within a sample
# what percent of the class did 82 points beat
def percentile_of(sample: np.ndarray, score: float):
    percentile = stats.percentileofscore(sample, score)


# rank data with ties
# assign average ranks to an array
# equal scores should share their position
def rank_with_ties(arr: np.ndarray):
    ranks = stats.rankdata(arr)


# shannon entropy of a distribution
# information in bits of counts or probabilities
# how unpredictable are my class frequencies
def entropy(counts: np.ndarray):
    bits = stats.entropy(counts, base=2)


# box-cox transform
# apply the best power transform to positive data
# make my skewed variable closer to normal
def box_cox(arr: np.ndarray):
    transformed, exponent = stats.boxcox(arr)


# wasserstein distance
# earth mover's distance between two samples
# how far has my feature's distribution drifted
def wasserstein(a: np.ndarray, b: np.ndarray):
    drift = stats.wasserstein_distance(a, b)


# mean of y in bins of x
# compute a binned statistic
# average my noisy scatter over intervals
def binned_mean(x: np.ndarray, y: np.ndarray, bins: int):
    means, edges, _ = stats.binned_statistic(x, y, statistic="mean", bins=bins)


# quantiles for a q-q plot
# compare ordered samples with theoretical normal values
# I want to check normality by eye against a straight line
def qq_points(sample: np.ndarray):
    theoretical, ordered = stats.probplot(sample, fit=False)


# minimize a function of one variable
# find the lowest point of a scalar function in an interval
# which x between 0 and 10 gives the smallest cost
def minimize_scalar(func: Callable[[float], float], low: float, high: float):
    best = optimize.minimize_scalar(func, bounds=(low, high), method="bounded").x


# maximize a function
# find the peak of an objective by minimizing its negative
# scipy only has minimize but I want the highest value
def maximize(func: Callable[[np.ndarray], float], guess: np.ndarray):
    best = optimize.minimize(lambda x: -func(x), guess).x


# minimize with constraints
# optimize subject to bounds and an equality condition
# my portfolio weights must stay in range and add up to one
def constrained_minimize(func: Callable, guess: np.ndarray, bounds: list[tuple[float, float]], constraint: Callable):
    result = optimize.minimize(func, guess, method="SLSQP", bounds=bounds, constraints={"type": "eq", "fun": constraint})


# minimize without derivatives
# optimize with the nelder-mead simplex
# scipy version of matlab's fminsearch
def nelder_mead(func: Callable[[np.ndarray], float], guess: np.ndarray):
    result = optimize.minimize(func, guess, method="Nelder-Mead")


# nonlinear least squares
# find the parameters that minimize a residual vector
# calibrate my model from a function returning its errors
def least_squares(residuals: Callable[[np.ndarray], np.ndarray], guess: np.ndarray):
    parameters = optimize.least_squares(residuals, guess).x


# non-negative least squares
# solve a linear fit with no coefficient below zero
# my mixture amounts can't be negative
def nnls(a: np.ndarray, b: np.ndarray):
    coefficients, residual = optimize.nnls(a, b)


# fit a gaussian peak
# estimate the amplitude, centre and width of a bell-shaped curve
# where exactly is the line in my spectrum and how broad is it
def fit_gaussian(x: np.ndarray, y: np.ndarray):
    guess = [y.max(), x[y.argmax()], np.ptp(x) / 10]
    parameters, _ = optimize.curve_fit(lambda t, a, mu, s: a * np.exp(-((t - mu) ** 2) / (2 * s**2)), x, y, p0=guess)
    amplitude, centre, width = parameters


# curve fit with bounds
# restrict the parameter ranges of a nonlinear fit
# curve_fit returns a negative rate that makes no physical sense
def bounded_fit(model: Callable, x: np.ndarray, y: np.ndarray, lower: list[float], upper: list[float]):
    parameters, covariance = optimize.curve_fit(model, x, y, bounds=(lower, upper))


# newton's method
# find a zero of a function from a starting guess
# solve f(x) = 0 when I have no bracketing interval
def newton(func: Callable[[float], float], guess: float):
    root = optimize.newton(func, guess)


# solve a knapsack problem with scipy
# binary integer program maximizing value under a weight limit
# which items should I pack to get the most worth
def knapsack(values: np.ndarray, weights: np.ndarray, capacity: float):
    limit = optimize.LinearConstraint(weights, ub=capacity)
    result = optimize.milp(-values, constraints=limit, integrality=np.ones(len(values)), bounds=optimize.Bounds(0, 1))
    chosen = np.flatnonzero(result.x > 0.5)


# numerical gradient of a function
# approximate partial derivatives by finite differences
# check my analytic gradient at a point
def numerical_gradient(func: Callable[[np.ndarray], float], point: np.ndarray):
    gradient = optimize.approx_fprime(point, func)


# double integral
# integrate a function of x and y over a rectangle
# what is the volume under my surface
def double_integral(func: Callable[[float, float], float], x0: float, x1: float, y0: float, y1: float):
    volume, error = integrate.dblquad(lambda y, x: func(x, y), x0, x1, y0, y1)


# simpson's rule
# integrate sampled data with parabolic segments
# I need the area under my points more accurately than trapezoids
def simpson(x: np.ndarray, y: np.ndarray):
    area = integrate.simpson(y, x=x)


# cumulative integral of samples
# running trapezoidal area starting from zero
# get position over time from my velocity readings
def cumulative_integral(x: np.ndarray, y: np.ndarray):
    integral = integrate.cumulative_trapezoid(y, x, initial=0)


# integrate an ode with odeint
# solve differential equations at given time points with the older api
# simulate my SIR model from f(y, t)
def odeint(derivative: Callable, initial: np.ndarray, times: np.ndarray):
    states = integrate.odeint(derivative, initial, times)


# linear interpolation with extrapolation
# build a piecewise straight function that extends beyond the data
# np.interp just repeats the end values outside my range
def extrapolate(x: np.ndarray, y: np.ndarray, new_x: np.ndarray):
    new_y = interpolate.make_interp_spline(x, y, k=1)(new_x)


# monotonic interpolation
# fit a shape-preserving pchip curve
# my spline overshoots between the points
def pchip(x: np.ndarray, y: np.ndarray, new_x: np.ndarray):
    new_y = interpolate.PchipInterpolator(x, y)(new_x)


# smoothing spline
# fit a smooth curve that doesn't pass through every point
# draw a gentle trend through my noisy samples
def smoothing_spline(x: np.ndarray, y: np.ndarray):
    smoothed = interpolate.make_smoothing_spline(x, y)(x)


# interpolate on a regular 2d grid
# bilinear lookup of values between grid nodes
# interp2d was removed from scipy
def grid_interpolation(x: np.ndarray, y: np.ndarray, values: np.ndarray, points: np.ndarray):
    result = interpolate.RegularGridInterpolator((x, y), values)(points)


# radial basis function interpolation
# smoothly estimate values between scattered points in any dimension
# predict readings at new locations from my irregular sensors
def rbf(points: np.ndarray, values: np.ndarray, new_points: np.ndarray):
    estimates = interpolate.RBFInterpolator(points, values)(new_points)


# band-pass filter
# keep a frequency range of a signal with a butterworth design
# I only want 8 to 12 Hz from my eeg
def band_pass(samples: np.ndarray, low: float, high: float, sample_rate: float):
    sos = signal.butter(4, [low, high], btype="bandpass", fs=sample_rate, output="sos")
    filtered = signal.sosfiltfilt(sos, samples)


# high-pass filter
# remove the frequencies of a signal below a cutoff
# get rid of the slow baseline wander in my recording
def high_pass(samples: np.ndarray, cutoff: float, sample_rate: float):
    sos = signal.butter(4, cutoff, btype="highpass", fs=sample_rate, output="sos")
    filtered = signal.sosfiltfilt(sos, samples)


# notch filter
# suppress a single frequency in a signal
# remove the 50 Hz mains hum
def notch(samples: np.ndarray, frequency: float, sample_rate: float):
    b, a = signal.iirnotch(frequency, Q=30, fs=sample_rate)
    filtered = signal.filtfilt(b, a, samples)


# design and apply an fir filter
# causal low-pass with windowed taps
# I need linear phase filtering that uses only past samples
def fir_filter(samples: np.ndarray, n_taps: int, cutoff: float, sample_rate: float):
    taps = signal.firwin(n_taps, cutoff, fs=sample_rate)
    filtered = signal.lfilter(taps, 1.0, samples)


# frequency response of a filter
# gain of digital filter coefficients at each frequency
# what does my b and a actually attenuate
def frequency_response(b: np.ndarray, a: np.ndarray, sample_rate: float):
    frequencies, response = signal.freqz(b, a, fs=sample_rate)
    gain = np.abs(response)


# detrend a signal
# subtract the best-fit line from samples
# my sensor drifts steadily upward
def detrend(samples: np.ndarray):
    flat = signal.detrend(samples)


# envelope of a signal
# instantaneous amplitude by the hilbert transform
# trace the outline of my oscillation
def envelope(samples: np.ndarray):
    amplitude = np.abs(signal.hilbert(samples))


# short-time fourier transform with scipy
# compute the spectrogram array of a signal
# I need power per frequency and time frame as numbers
def spectrogram(samples: np.ndarray, sample_rate: float, size: int):
    transform = signal.ShortTimeFFT(signal.windows.hann(size, sym=False), hop=size // 2, fs=sample_rate)
    power = transform.spectrogram(samples)


# decimate a signal
# downsample by an integer factor with anti-aliasing
# taking every tenth sample adds false frequencies
def decimate(samples: np.ndarray, factor: int):
    reduced = signal.decimate(samples, factor)


# find valleys in a signal
# locate local minima with a minimum prominence
# find_peaks gives the tops but I need the dips
def valleys(samples: np.ndarray, prominence: float):
    indices, _ = signal.find_peaks(-samples, prominence=prominence)


# width of peaks at half maximum
# measure the fwhm of each peak in samples
# how broad are the pulses I detected
def peak_widths(samples: np.ndarray, peaks: np.ndarray):
    widths = signal.peak_widths(samples, peaks, rel_height=0.5)[0]


# fast convolution of long signals
# convolve with the fft
# applying a reverb impulse with np.convolve takes forever
def fft_convolve(samples: np.ndarray, kernel: np.ndarray):
    result = signal.fftconvolve(samples, kernel)


# generate a square wave
# make a signal alternating between 1 and -1
# I need a clock-like test tone
def square_wave(times: np.ndarray, frequency: float):
    wave = signal.square(2 * np.pi * frequency * times)


# generate a frequency sweep
# make a linear chirp signal
# a test tone that rises from 20 Hz to 20 kHz
def chirp(times: np.ndarray, start: float, end: float):
    sweep = signal.chirp(times, f0=start, t1=times[-1], f1=end)


# step response of a transfer function
# simulate a linear system's reaction to a unit step
# does my controller overshoot
def step_response(numerator: list[float], denominator: list[float]):
    times, response = signal.step((numerator, denominator))


# discrete cosine transform
# orthonormal dct of an array
# I need the jpeg style frequency coefficients of my samples
def dct(samples: np.ndarray):
    coefficients = fft.dct(samples, norm="ortho")


# median filter an array
# replace each value by the middle of its neighbourhood
# remove salt and pepper noise with scipy
def median_filter(arr: np.ndarray, size: int):
    filtered = ndimage.median_filter(arr, size=size)


# gaussian smoothing of a curve
# blur a 1d array with a bell-shaped kernel
# my line plot is too jagged
def smooth_curve(values: np.ndarray, sigma: float):
    smoothed = ndimage.gaussian_filter1d(values, sigma)


# resize an array by a factor
# zoom an ndarray with interpolation
# scale my 3d volume to twice the resolution
def zoom(arr: np.ndarray, factor: float):
    resized = ndimage.zoom(arr, factor, order=1)


# rotate an array by any angle
# turn an image ndarray by degrees keeping its size
# rot90 can't tilt my picture by 15 degrees
def rotate(image: np.ndarray, degrees: float):
    rotated = ndimage.rotate(image, degrees, reshape=False)


# sobel edge detection
# gradient strength of a grayscale array with scipy
# find the outlines in my image without opencv
def sobel(image: np.ndarray):
    pixels = image.astype(float)
    edges = np.hypot(ndimage.sobel(pixels, axis=0), ndimage.sobel(pixels, axis=1))


# dilate a binary mask
# grow the true regions of an array
# expand my selection by a few pixels
def dilate(mask: np.ndarray, steps: int):
    grown = ndimage.binary_dilation(mask, iterations=steps)


# remove specks from a binary mask
# morphological opening of a boolean array
# my thresholded image has isolated noisy pixels
def open_mask(mask: np.ndarray):
    cleaned = ndimage.binary_opening(mask)


# fill holes in a binary mask
# close the enclosed gaps of segmented shapes
# my detected objects are hollow inside
def fill_holes(mask: np.ndarray):
    filled = ndimage.binary_fill_holes(mask)


# distance transform
# euclidean distance from each pixel to the background
# how deep inside the shape is every point of my mask
def distance_transform(mask: np.ndarray):
    distances = ndimage.distance_transform_edt(mask)


# center of mass of an array
# intensity-weighted centroid of an image
# where is the middle of my blob
def center_of_mass(image: np.ndarray):
    centre = ndimage.center_of_mass(image)


# keep the largest connected component of a mask
# discard all but the biggest blob
# my segmentation has stray islands besides the main object
def largest_blob(mask: np.ndarray):
    labels, _ = ndimage.label(mask)
    sizes = np.bincount(labels.ravel(), minlength=2)[1:]
    largest = labels == sizes.argmax() + 1


# cosine distance with scipy
# one minus the cosine similarity of two vectors
# how dissimilar are these two embeddings
def cosine_distance(a: np.ndarray, b: np.ndarray):
    dissimilarity = distance.cosine(a, b)


# mahalanobis distance
# distance from a point to a dataset accounting for covariance
# how unusual is this observation given correlated features
def mahalanobis(point: np.ndarray, data: np.ndarray):
    inverse = np.linalg.inv(np.cov(data, rowvar=False))
    score = distance.mahalanobis(point, data.mean(axis=0), inverse)


# jensen-shannon distance
# symmetric difference between two probability vectors
# kl divergence gives infinity and depends on the order
def jensen_shannon(p: np.ndarray, q: np.ndarray):
    score = distance.jensenshannon(p, q)


# points within a radius
# range search around a location with a kd-tree
# which of my coordinates lie less than 5 units from here
def within_radius(points: np.ndarray, center: np.ndarray, radius: float):
    indices = KDTree(points).query_ball_point(center, radius)


# delaunay triangulation
# connect points into a mesh of triangles
# I need faces for my scattered vertices
def delaunay(points: np.ndarray):
    triangles = Delaunay(points).simplices


# voronoi diagram
# partition the plane by nearest seed point
# which area is closest to each of my stores
def voronoi(points: np.ndarray):
    diagram = Voronoi(points)


# euler angles to a rotation matrix
# build a 3x3 orientation from roll, pitch and yaw
# I have three angles in degrees and need the 3d transform
def euler_to_matrix(roll: float, pitch: float, yaw: float):
    matrix = Rotation.from_euler("xyz", [roll, pitch, yaw], degrees=True).as_matrix()


# rotation matrix to quaternion
# convert a 3x3 orientation to x, y, z, w
# my robot api wants four numbers instead of a matrix
def matrix_to_quaternion(matrix: np.ndarray):
    quaternion = Rotation.from_matrix(matrix).as_quat()


# rotate 3d points about an axis
# apply an axis-angle rotation to vectors
# spin my point cloud around an arbitrary direction
def rotate_points(points: np.ndarray, axis: np.ndarray, radians: float):
    rotated = Rotation.from_rotvec(axis / np.linalg.norm(axis) * radians).apply(points)


# plot a dendrogram
# draw the merge tree of hierarchical clustering
# see how my samples group together at each distance
def dendrogram(data: np.ndarray):
    hierarchy.dendrogram(hierarchy.linkage(data, method="ward"))


# dense array to sparse matrix
# convert an ndarray to csr format
# my matrix is mostly zeros and wastes memory
def to_sparse(matrix: np.ndarray):
    compressed = sparse.csr_array(matrix)


# create an empty sparse matrix
# allocate a lil array to fill cell by cell
# assigning into csr gives a SparseEfficiencyWarning
def empty_sparse(rows: int, cols: int):
    matrix = sparse.lil_array((rows, cols))


# sparse diagonal matrix
# build a csr array with values on its diagonal
# np.diag of my long vector runs out of memory
def sparse_diagonal(values: np.ndarray):
    matrix = sparse.diags_array(values, format="csr")


# stack sparse matrices side by side
# concatenate the columns of csr arrays
# add extra features to my tf-idf matrix
def sparse_hstack(matrices: list[sparse.csr_array]):
    combined = sparse.hstack(matrices, format="csr")


# non-zero entries of a sparse matrix
# get the rows, columns and values that are stored
# list the filled cells of my csr array
def sparse_entries(matrix: sparse.csr_array):
    rows, cols, values = sparse.find(matrix)


# save a sparse matrix
# write a csr array to an npz file
# keep my tf-idf features on disk without densifying
def save_sparse(matrix: sparse.csr_array, path: str):
    sparse.save_npz(path, matrix)


# load a sparse matrix
# read a csr array from an npz file
# np.load gives me indices and indptr instead of my matrix
def load_sparse(path: str):
    matrix = sparse.load_npz(path)


# check if a matrix is sparse
# test for a scipy sparse array
# do I need to call toarray on this
def is_sparse(matrix: object):
    result = sparse.issparse(matrix)


# largest eigenvalues of a sparse matrix
# compute a few eigenpairs of a big symmetric operator
# I only need the top k modes and eig is too slow
def sparse_eigen(matrix: sparse.csr_array, k: int):
    values, vectors = eigsh(matrix, k=k)


# minimum spanning tree with scipy
# cheapest set of edges connecting a weighted adjacency matrix
# link all my sites with the least total cable
def spanning_tree(weights: np.ndarray):
    tree = minimum_spanning_tree(weights)


# lu decomposition
# factor a matrix into permutation, lower and upper parts
# get the triangular matrices of gaussian elimination
def lu(matrix: np.ndarray):
    permutation, lower, upper = linalg.lu(matrix)


# null space of a matrix
# orthonormal basis of a linear map's kernel
# find the non-trivial solutions of Ax = 0
def null_space(matrix: np.ndarray):
    basis = linalg.null_space(matrix)


# square root of a matrix
# compute the matrix that multiplies with itself to give another
# np.sqrt works per element but I need the linear algebra version
def matrix_sqrt(matrix: np.ndarray):
    root = linalg.sqrtm(matrix)


# block diagonal matrix
# place several arrays along the diagonal of a larger one
# combine my independent covariances into one matrix
def block_diagonal(blocks: list[np.ndarray]):
    matrix = linalg.block_diag(*blocks)


# softmax with scipy
# turn each row of scores into probabilities
# is there a ready-made stable softmax for ndarrays
def softmax(scores: np.ndarray):
    probabilities = special.softmax(scores, axis=-1)


# log-sum-exp of an array
# stable logarithm of summed exponentials
# normalizing my log probabilities overflows
def log_sum_exp(values: np.ndarray):
    total = special.logsumexp(values)


# error function of an array
# element-wise erf with scipy
# math.erf won't take my ndarray
def erf(x: np.ndarray):
    values = special.erf(x)


# factorial of an array
# element-wise n! with scipy
# math.factorial only accepts one number at a time
def factorials(arr: np.ndarray):
    values = special.factorial(arr)


# bessel function
# evaluate J of a given order on an array
# I need the radial modes of a drum
def bessel(order: float, x: np.ndarray):
    values = special.jv(order, x)


# look up a physical constant
# get a codata value by name from scipy
# what is the exact "Planck constant" or "electron mass"
def physical_constant(name: str):
    value = constants.value(name)


# write an array to a wav file
# save numpy samples as audio
# I generated a tone and want to listen to it
def write_wav(path: str, sample_rate: int, samples: np.ndarray):
    wavfile.write(path, sample_rate, samples)


# save a matlab file
# write a dict of arrays to .mat
# my colleague needs my numpy results in MATLAB
def save_matlab(path: str, arrays: dict[str, np.ndarray]):
    savemat(path, arrays)


# erode a binary mask
# shrink the true regions of an array
# peel a few pixels off the edge of my selection
def erode(mask: np.ndarray, steps: int):
    shrunk = ndimage.binary_erosion(mask, iterations=steps)


# moving maximum of an array
# largest value in a sliding window with scipy
# I need a rolling max without pandas
def moving_maximum(values: np.ndarray, size: int):
    peaks = ndimage.maximum_filter1d(values, size)


# shift an array by a fractional amount
# translate an image ndarray with subpixel interpolation
# move my picture 0.5 pixels down and 2.3 to the right
def subpixel_shift(image: np.ndarray, dy: float, dx: float):
    shifted = ndimage.shift(image, (dy, dx), order=1)


# describe a sample with scipy
# count, range, mean, variance, skew and kurtosis in one call
# give me the summary statistics of an ndarray
def describe(sample: np.ndarray):
    summary = stats.describe(sample)


# t-test from summary statistics
# compare two groups given only their means, deviations and sizes
# the paper doesn't publish raw data but I want the p-value
def t_from_stats(mean1: float, std1: float, n1: int, mean2: float, std2: float, n2: int):
    statistic, p_value = stats.ttest_ind_from_stats(mean1, std1, n1, mean2, std2, n2, equal_var=False)


# cramer's v
# strength of association in a contingency table
# I need something like correlation for two categorical variables
def cramers_v(table: np.ndarray):
    strength = stats.contingency.association(table, method="cramer")


# p-value from a chi-square statistic
# upper tail probability for given degrees of freedom
# is my likelihood ratio of 7.8 significant
def chi_square_p(statistic: float, degrees_of_freedom: int):
    p_value = stats.chi2.sf(statistic, degrees_of_freedom)


# multivariate normal density
# evaluate a gaussian pdf with a covariance matrix
# how likely are these points under my 2d bell
def multivariate_pdf(points: np.ndarray, mean: np.ndarray, covariance: np.ndarray):
    density = stats.multivariate_normal(mean, covariance).pdf(points)


# robust line fit
# theil-sen slope and intercept
# a few outliers drag my regression line away
def theil_sen(x: np.ndarray, y: np.ndarray):
    slope, intercept, _, _ = stats.theilslopes(y, x)


# solve a triangular system
# back substitution with an upper triangular matrix
# I have R from a qr factorization and need x
def solve_triangular(upper: np.ndarray, b: np.ndarray):
    x = linalg.solve_triangular(upper, b)


# generalized eigenvalue problem
# solve A v = lambda B v for symmetric matrices
# get vibration modes from my stiffness and mass matrices
def generalized_eigen(a: np.ndarray, b: np.ndarray):
    values, vectors = linalg.eigh(a, b)


# toeplitz matrix
# build an array with constant diagonals from its first column
# turn my autocorrelation sequence into a matrix
def toeplitz(column: np.ndarray):
    matrix = linalg.toeplitz(column)


# logit of an array
# convert probabilities to log odds
# what is the inverse of the sigmoid
def logit(probabilities: np.ndarray):
    log_odds = special.logit(probabilities)


# best rotation between two point sets
# align corresponding 3d vectors with the kabsch algorithm
# how must I turn my centred model to match the scan
def align_vectors(target: np.ndarray, source: np.ndarray):
    rotation, error = Rotation.align_vectors(target, source)


# all pairs of points closer than a distance
# find near neighbours within one set using a kd-tree
# which of my particles are touching
def close_pairs(points: np.ndarray, radius: float):
    pairs = KDTree(points).query_pairs(radius)


# friedman test
# rank-based comparison of three or more repeated measurements
# do my algorithms differ when each ran on the same datasets
def friedman(measurements: list[np.ndarray]):
    statistic, p_value = stats.friedmanchisquare(*measurements)


# coherence of two signals
# measure how related two recordings are at each frequency
# in which bands do my two channels move together
def coherence(a: np.ndarray, b: np.ndarray, sample_rate: float):
    frequencies, values = signal.coherence(a, b, fs=sample_rate)


# sample an image at fractional coordinates
# interpolate an array at given row and column positions
# read the intensity profile along a slanted line
def sample_at(image: np.ndarray, rows: np.ndarray, cols: np.ndarray):
    values = ndimage.map_coordinates(image, [rows, cols], order=1)
