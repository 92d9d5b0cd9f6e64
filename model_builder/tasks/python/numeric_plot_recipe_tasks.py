from collections.abc import Callable

import matplotlib as mpl
import matplotlib.colors as mcolors
import matplotlib.dates as mdates
import matplotlib.pyplot as plt
import numpy as np
from matplotlib import patches, ticker, widgets
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.polynomial import Polynomial
from scipy import (
    interpolate,
    linalg,
    ndimage,
    optimize,
    signal,
    sparse,
    special,
    stats,
)
from scipy.sparse import csgraph
from scipy.sparse.linalg import cg, svds
from scipy.spatial import distance
from scipy.spatial.transform import Rotation


# create powers of ten
# make log-spaced values from exponents with numpy
# learning rates from 1e-5 to 1e-1 for a grid search
def log_spaced(start: float, stop: float, count: int):
    values = np.logspace(start, stop, count)


# take the tangent of an array
# apply tan to each angle with numpy
# turn my incline angles in radians into slopes
def array_tangent(angles: np.ndarray):
    slopes = np.tan(angles)


# take the arctangent of an array
# apply inverse tan element-wise with numpy
# turn my gradients into angles
def array_arctangent(slopes: np.ndarray):
    angles = np.arctan(slopes)


# compress values with the inverse hyperbolic sine
# apply numpy's arcsinh as a log-like transform
# log scaling fails because my data has zeros and negatives
def array_arcsinh(values: np.ndarray):
    compressed = np.arcsinh(values)


# get the least common multiple of two arrays
# compute element-wise lcm with numpy
# when does each pair of cycles line up again
def array_lcm(first: np.ndarray, second: np.ndarray):
    multiples = np.lcm(first, second)


# copy the signs of one array onto another
# combine magnitudes and directions with numpy
# restore the minus signs after working on absolute values
def array_copysign(magnitudes: np.ndarray, signs: np.ndarray):
    signed = np.copysign(magnitudes, signs)


# find where exactly one of two masks is true
# take the exclusive or of boolean numpy arrays
# which pixels differ between my two segmentations
def masks_xor(first: np.ndarray, second: np.ndarray):
    different = np.logical_xor(first, second)


# combine high and low bytes of two arrays
# shift and merge bits with numpy
# build 16-bit samples from my sensor's two registers
def merge_bytes(high: np.ndarray, low: np.ndarray):
    words = np.bitwise_or(np.left_shift(high.astype(np.uint16), 8), low)


# find the index of the minimum ignoring NaN
# locate the smallest real value with numpy
# argmin points at a missing entry
def nan_argmin(values: np.ndarray):
    index = np.nanargmin(values)


# compute a running total ignoring NaN
# accumulate a numpy array treating gaps as zero
# cumsum is all nan after the first missing value
def nan_cumsum(values: np.ndarray):
    totals = np.nancumsum(values)


# compute the variance ignoring NaN
# get the spread of the valid entries with numpy
# var returns nan for my data with gaps
def nan_variance(values: np.ndarray):
    variance = np.nanvar(values)


# check if an array is complex
# test a numpy array for an imaginary dtype
# did my eigenvalues come back with j parts
def array_is_complex(values: np.ndarray):
    has_imaginary = np.iscomplexobj(values)


# check if a dtype can be converted without loss
# ask numpy whether a cast is safe
# will int64 fit into float32
def safe_cast(source: np.dtype, target: np.dtype):
    safe = np.can_cast(source, target)


# find the smallest dtype that holds a number
# ask numpy for the minimal scalar type
# is uint8 enough for my largest ID
def smallest_dtype(value: int):
    dtype = np.min_scalar_type(value)


# broadcast two arrays to the same shape
# expand a pair of numpy arrays against each other
# I need my row and column vectors as full matching grids
def broadcast_pair(first: np.ndarray, second: np.ndarray):
    left, right = np.broadcast_arrays(first, second)


# add a constant to the diagonal of a matrix
# index the main diagonal in place with numpy
# regularize my covariance so that it can be inverted
def add_to_diagonal(matrix: np.ndarray, amount: float):
    matrix[np.diag_indices_from(matrix)] += amount


# get the values below the diagonal
# flatten the strict lower triangle of a numpy matrix
# each pair of my distance table only once, from the bottom half
def lower_values(matrix: np.ndarray):
    values = matrix[np.tril_indices_from(matrix, k=-1)]


# split a matrix into equal blocks of rows
# cut a numpy array vertically
# divide my image into horizontal strips
def split_rows(matrix: np.ndarray, count: int):
    blocks = np.vsplit(matrix, count)


# compute a histogram in three or more dimensions
# bin multidimensional points with numpy
# count my point cloud into voxels
def histogram_nd(points: np.ndarray, bins: int):
    counts, edges = np.histogramdd(points, bins=bins)


# apply a Hamming window
# taper an audio frame with numpy before the FFT
# reduce spectral leakage the way speech features do
def hamming_window(frame: np.ndarray):
    tapered = frame * np.hamming(len(frame))


# take the FFT of a 3D array
# transform all axes to frequency space with numpy
# Fourier spectrum of my volume
def fft_nd(volume: np.ndarray):
    spectrum = np.fft.fftn(volume)


# undo an fftshift
# move the zero frequency back to the corner with numpy
# prepare my centred, filtered spectrum for the inverse transform
def unshift_spectrum(spectrum: np.ndarray):
    unshifted = np.fft.ifftshift(spectrum)


# get only the singular values of a matrix
# skip U and V in numpy's SVD
# how quickly does my matrix's spectrum decay
def singular_values(matrix: np.ndarray):
    values = np.linalg.svdvals(matrix)


# create a callable polynomial from coefficients
# wrap polyfit output in numpy's poly1d
# use my fitted curve like a function f(x)
def callable_polynomial(coefficients: np.ndarray):
    curve = np.poly1d(coefficients)


# find where a fitted Polynomial is zero
# solve a numpy Polynomial object
# at which x does my Polynomial.fit curve cross the axis
def polynomial_zeros(polynomial: Polynomial):
    zeros = polynomial.roots()


# save several arrays in one uncompressed file
# write named numpy arrays quickly with savez
# keep features and labels together in an npz without slow zipping
def save_uncompressed(path: str, features: np.ndarray, labels: np.ndarray):
    np.savez(path, features=features, labels=labels)


# show which BLAS numpy uses
# print numpy's build configuration
# am I running on MKL or OpenBLAS
def blas_info():
    np.show_config()


# mask the values above a threshold
# hide large entries with a numpy masked array
# leave saturated pixels out of my statistics and plots
def mask_above(values: np.ndarray, limit: float):
    masked = np.ma.masked_greater(values, limit)


# concatenate masked arrays
# join numpy.ma arrays and keep their masks
# np.concatenate brings my hidden values back
def join_masked(arrays: list[np.ma.MaskedArray]):
    joined = np.ma.concatenate(arrays)


# find the strings in an array that end with a suffix
# test numpy text elements by their ending
# which of my array's file names are .png
def strings_ending(names: np.ndarray, suffix: str):
    mask = np.strings.endswith(names, suffix)


# encode an array of strings to bytes
# convert numpy unicode elements to UTF-8
# h5py has no conversion path for dtype U
def encode_strings(texts: np.ndarray):
    encoded = np.strings.encode(texts, "utf-8")


# assert that arrays match to a number of decimals
# compare rounded results with numpy.testing
# my test should accept agreement to 4 places
def assert_decimals(actual: np.ndarray, expected: np.ndarray, decimals: int):
    np.testing.assert_array_almost_equal(actual, expected, decimal=decimals)


# add Laplace noise to an array
# perturb values with a double exponential from a numpy Generator
# simulate sharp-peaked errors with heavier tails than Gaussian
def laplace_noise(rng: np.random.Generator, values: np.ndarray, scale: float):
    noisy = values + rng.laplace(0.0, scale, values.shape)


# draw samples from a t distribution
# generate Student's t values with a numpy Generator
# simulate fat-tailed returns
def t_samples(rng: np.random.Generator, degrees: float, count: int):
    samples = rng.standard_t(degrees, count)


# simulate the number of tries until a success
# draw geometric samples with a numpy Generator
# how many loot boxes before the rare item, many times over
def geometric_samples(rng: np.random.Generator, probability: float, count: int):
    tries = rng.geometric(probability, count)


# draw normal values with the legacy numpy API
# call np.random.normal with a mean and sigma
# Gaussian samples that obey np.random.seed
def legacy_normal(mean: float, sigma: float, count: int):
    samples = np.random.normal(mean, sigma, count)


# draw uniform floats with the legacy numpy API
# call np.random.uniform between two bounds
# random decimals in a range that obey np.random.seed
def legacy_uniform(low: float, high: float, count: int):
    samples = np.random.uniform(low, high, count)


# create a RandomState
# make a seeded legacy numpy generator object
# scikit-learn's random_state rejects my default_rng
def random_state(seed: int):
    rng = np.random.RandomState(seed)


# make an interpolation function with interp1d
# build a linear lookup from samples using scipy's older API
# get a callable that estimates y between my data points
def interp_function(x: np.ndarray, y: np.ndarray):
    function = interpolate.interp1d(x, y, bounds_error=False)


# fit a smooth curve through 2D points
# build a parametric spline with scipy
# round off a path that doubles back on itself
def parametric_spline(x: np.ndarray, y: np.ndarray, count: int):
    spline, _ = interpolate.make_splprep([x, y], s=0)
    smooth_x, smooth_y = spline(np.linspace(0, 1, count))


# solve nonlinear equations with fsolve
# find where a vector function is zero from a guess in scipy
# what is the equivalent of MATLAB's fsolve
def fsolve(function: Callable[[np.ndarray], np.ndarray], guess: np.ndarray):
    solution = optimize.fsolve(function, guess)


# minimize a function by simulated annealing
# search within bounds using scipy's dual_annealing
# cool down randomly to escape local minima
def anneal(function: Callable[[np.ndarray], float], bounds: list[tuple[float, float]]):
    result = optimize.dual_annealing(function, bounds)


# solve least squares with bounds on the coefficients
# fit a constrained linear system with scipy
# my regression weights must stay between 0 and 1
def bounded_linear(matrix: np.ndarray, target: np.ndarray, low: float, high: float):
    weights = optimize.lsq_linear(matrix, target, bounds=(low, high)).x


# solve the same linear system for many right-hand sides
# factor a matrix once with scipy's LU and reuse it
# calling solve in a loop with an unchanged A is slow
def reuse_lu(matrix: np.ndarray, targets: list[np.ndarray]):
    factors = linalg.lu_factor(matrix)
    solutions = [linalg.lu_solve(factors, target) for target in targets]


# resample a signal to a number of points
# change the length with scipy's Fourier method
# make all my periodic recordings 1000 samples long
def resample_signal(samples: np.ndarray, count: int):
    resampled = signal.resample(samples, count)


# filter a signal causally
# run a forward-only Butterworth low-pass with scipy's sosfilt
# filtfilt looks into the future, which I cannot do in real time
def causal_filter(samples: np.ndarray, cutoff: float, rate: float):
    filtered = signal.sosfilt(signal.butter(4, cutoff, fs=rate, output="sos"), samples)


# compute a periodogram
# estimate power per frequency in one pass with scipy
# which cycles are strongest in my evenly sampled series
def periodogram(samples: np.ndarray, rate: float):
    frequencies, power = signal.periodogram(samples, fs=rate)


# get the bounding boxes of labeled regions
# find the slices of each blob with scipy.ndimage
# crop every detected object out of my image
def region_slices(labels: np.ndarray):
    boxes = ndimage.find_objects(labels)


# close small gaps in a binary mask
# apply morphological closing with scipy.ndimage
# join the broken strokes in my thresholded scan
def close_mask(mask: np.ndarray):
    closed = ndimage.binary_closing(mask)


# apply a box blur to an array
# average each neighbourhood with scipy.ndimage
# 2D moving mean over my grid
def box_filter(values: np.ndarray, size: int):
    smoothed = ndimage.uniform_filter(values, size=size)


# stack sparse matrices vertically
# append rows with scipy.sparse
# np.vstack mangles my TF-IDF batches
def sparse_vstack(matrices: list[sparse.csr_array]):
    stacked = sparse.vstack(matrices, format="csr")


# create a sparse identity matrix
# make a huge eye with scipy.sparse
# np.eye runs out of memory
def sparse_identity(size: int):
    identity = sparse.eye_array(size, format="csr")


# compute a partial SVD of a sparse matrix
# get the top k singular vectors with scipy
# factorize my user-item ratings without densifying them
def sparse_svd(matrix: sparse.csr_array, k: int):
    u, s, vt = svds(matrix, k=k)


# compute the Euclidean distance with scipy
# measure the straight line between two vectors using spatial.distance
# scipy function for how far apart two embeddings are
def scipy_euclidean(first: np.ndarray, second: np.ndarray):
    length = distance.euclidean(first, second)


# convert a rotation to axis-angle form
# get the rotation vector from a scipy Rotation
# OpenCV wants a Rodrigues rvec
def rotation_vector(rotation: Rotation):
    vector = rotation.as_rotvec()


# get the angle between two rotations
# measure the relative turn of two scipy Rotation objects
# how far off is my estimated orientation
def rotation_error(first: Rotation, second: Rotation):
    angle = (first.inv() * second).magnitude()


# take the log of the gamma function for an array
# compute log factorials element-wise with scipy.special
# gamma overflows to inf in my likelihood
def log_gamma(values: np.ndarray):
    result = special.gammaln(values)


# test if a sample follows a given distribution
# run a one-sample Kolmogorov-Smirnov test with scipy
# are my values really uniform
def ks_test(sample: np.ndarray, name: str):
    p_value = stats.kstest(sample, name).pvalue


# compute a credible interval for a conversion rate
# take the 95% range of a scipy beta posterior
# Bayesian bounds for 30 clicks and 970 misses
def beta_interval(successes: int, failures: int):
    low, high = stats.beta(successes + 1, failures + 1).interval(0.95)


# get the probability of at most k successes
# evaluate the binomial CDF with scipy
# chance of three or fewer heads in ten flips
def binomial_cdf(k: int, trials: int, probability: float):
    chance = stats.binom.cdf(k, trials, probability)


# draw a horizontal line with pyplot
# add a full-width reference level to the current matplotlib plot
# mark y = 0 across my chart using plt
def plt_hline(y: float):
    plt.axhline(y, color="gray", linestyle="--")


# shade a range of x values with pyplot
# add a vertical band to the current matplotlib plot
# grey out the recession period using plt
def plt_span(start: float, end: float):
    plt.axvspan(start, end, alpha=0.2)


# label a point with an arrow using pyplot
# annotate the current matplotlib plot
# call out the peak with plt when I have no ax
def plt_annotate(text: str, x: float, y: float):
    plt.annotate(text, (x, y), xytext=(20, 20), textcoords="offset points", arrowprops={"arrowstyle": "->"})


# plot horizontal bars with pyplot
# draw sideways bars with their values on the current matplotlib figure
# quick ranking chart using plt.barh
def plt_barh(labels: list[str], values: list[float]):
    bars = plt.barh(labels, values)
    plt.bar_label(bars)


# set a log scale with pyplot
# make the current matplotlib y axis logarithmic
# small values vanish next to big ones in my plt chart
def plt_log_scale():
    plt.yscale("log")


# fix overlapping labels with pyplot
# apply tight layout to the current matplotlib figure
# my axis titles are cut off and I only use plt
def plt_tight():
    plt.tight_layout()


# add an overall title with pyplot
# put one heading above all subplots of the current matplotlib figure
# plt.title only labels the last panel
def plt_suptitle(title: str):
    plt.suptitle(title)


# adjust the space between subplots with pyplot
# set the gaps of the current matplotlib figure
# my panels are too close together and I have no fig variable
def plt_spacing(horizontal: float, vertical: float):
    plt.subplots_adjust(wspace=horizontal, hspace=vertical)


# turn off interactive plotting
# stop matplotlib from showing figures automatically
# windows pop up while I only want to save files
def plt_ioff():
    plt.ioff()


# check if a plot window is still open
# test whether a matplotlib figure number exists
# end my live loop when the user closes the chart
def figure_open(number: int):
    still_open = plt.fignum_exists(number)


# draw a plot in hand-drawn style
# use matplotlib's xkcd sketch mode
# make my chart look like a comic
def sketch_plot(x: np.ndarray, y: np.ndarray):
    with plt.xkcd():
        plt.plot(x, y)


# change plot settings for one figure only
# override matplotlib rcParams inside a with block
# bigger fonts here without affecting later charts
def temporary_rc(size: float, x: np.ndarray, y: np.ndarray):
    with mpl.rc_context({"font.size": size}):
        plt.plot(x, y)


# silence matplotlib's debug messages
# raise the log level of matplotlib
# findfont lines flood my log
def quiet_matplotlib():
    mpl.set_loglevel("WARNING")


# find the matplotlib cache folder
# locate the directory holding the font list
# my newly installed font is not found, what do I delete
def matplotlib_cache():
    folder = mpl.get_cachedir()


# shade between two vertical curves
# fill horizontally along the y axis in matplotlib
# uncertainty band for my depth profile
def fill_horizontal(ax: Axes, y: np.ndarray, left: np.ndarray, right: np.ndarray):
    ax.fill_betweenx(y, left, right, alpha=0.3)


# add a second x axis in other units
# show a converted scale on top of matplotlib Axes
# wavelength below and frequency above
def second_x_axis(ax: Axes, forward: Callable, inverse: Callable):
    top = ax.secondary_xaxis("top", functions=(forward, inverse))


# plot the power spectral density
# draw a signal's PSD on matplotlib Axes
# chart the noise level per frequency in dB
def plot_psd(ax: Axes, samples: np.ndarray, rate: float):
    ax.psd(samples, Fs=rate)


# plot a triangular mesh
# draw the Delaunay edges of points in matplotlib
# show my finite element grid
def plot_mesh(ax: Axes, x: np.ndarray, y: np.ndarray):
    ax.triplot(x, y)


# read the title and axis labels of a plot
# get the text set on matplotlib Axes
# check in a test that my chart is labelled correctly
def axes_labels(ax: Axes):
    title, x_label, y_label = ax.get_title(), ax.get_xlabel(), ax.get_ylabel()


# shrink a plot to make room beside it
# narrow the position box of matplotlib Axes
# free up the right side for my legend
def shrink_axes(ax: Axes, factor: float):
    box = ax.get_position()
    ax.set_position((box.x0, box.y0, box.width * factor, box.height))


# show two legends on one plot
# keep the first matplotlib legend as an artist
# calling legend again replaces the earlier one
def two_legends(ax: Axes, first: list[Line2D], second: list[Line2D]):
    ax.add_artist(ax.legend(handles=first, loc="upper left"))
    ax.legend(handles=second, loc="lower right")


# remove the minor ticks
# turn off the small marks on matplotlib Axes
# my log axis is cluttered with little dashes
def no_minor_ticks(ax: Axes):
    ax.minorticks_off()


# set the number of minor ticks between major ones
# subdivide the x axis with matplotlib's AutoMinorLocator
# I want five small steps per labelled interval
def minor_subdivisions(ax: Axes, count: int):
    ax.xaxis.set_minor_locator(ticker.AutoMinorLocator(count))


# put a tick at every power of ten
# force all decades with matplotlib's LogLocator
# my log axis skips every other exponent
def decade_ticks(ax: Axes):
    ax.yaxis.set_major_locator(ticker.LogLocator(base=10, numticks=100))


# put a date tick every few days
# space the time axis with matplotlib's DayLocator
# label every third day on my chart
def day_ticks(ax: Axes, interval: int):
    ax.xaxis.set_major_locator(mdates.DayLocator(interval=interval))


# move an axis label to an exact position
# set the coordinates of the y label in matplotlib
# nudge the axis caption to where I want it
def label_coordinates(ax: Axes, x: float, y: float):
    ax.yaxis.set_label_coords(x, y)


# get the size of a figure in pixels
# multiply a matplotlib figure's inches by its DPI
# how large will my saved chart be
def figure_pixels(fig: Figure):
    width, height = fig.get_size_inches() * fig.dpi


# split a figure into subfigures
# nest independent layouts side by side in matplotlib
# each half of my figure needs its own title and grid
def two_subfigures(fig: Figure):
    halves = fig.subfigures(1, 2)


# change the width and style of an existing line
# restyle a matplotlib Line2D after plotting
# make one curve thick and dashed afterwards
def restyle_line(line: Line2D, width: float):
    line.set_linewidth(width)
    line.set_linestyle("--")


# fade a plotted line
# set the transparency of a matplotlib Line2D
# dim the curves that are not selected
def fade_line(line: Line2D, alpha: float):
    line.set_alpha(alpha)


# show or hide a plotted line
# toggle the visibility of a matplotlib Line2D
# switch a curve on and off from a checkbox
def toggle_line(line: Line2D):
    line.set_visible(not line.get_visible())


# check if a string is a valid plot color
# validate a color specification with matplotlib
# will "tomatoe" be accepted as a color
def valid_color(color: str):
    valid = mcolors.is_color_like(color)


# add transparency to a named color
# convert a matplotlib color to RGBA with an alpha
# see-through fill but solid edges
def with_alpha(color: str, alpha: float):
    rgba = mcolors.to_rgba(color, alpha)


# convert an RGB image array to HSV
# change color space with matplotlib.colors
# get hue and saturation per pixel without OpenCV
def image_hsv(rgb: np.ndarray):
    hsv = mcolors.rgb_to_hsv(rgb)


# draw an arc on a plot
# add part of a circle as a matplotlib patch
# mark the angle between two lines in my diagram
def draw_arc(ax: Axes, x: float, y: float, radius: float, start: float, end: float):
    ax.add_patch(patches.Arc((x, y), 2 * radius, 2 * radius, theta1=start, theta2=end))


# draw a line between two subplots
# link points on different matplotlib Axes with a ConnectionPatch
# connect matching features across side-by-side images
def connect_axes(fig: Figure, first: Axes, second: Axes, start: tuple[float, float], end: tuple[float, float]):
    fig.add_artist(patches.ConnectionPatch(start, end, first.transData, second.transData))


# add checkboxes to a plot
# toggle options with matplotlib CheckButtons
# let viewers tick which curves to show
def plot_checkboxes(ax: Axes, labels: list[str], callback: Callable[[str | None], None]):
    boxes = widgets.CheckButtons(ax, labels)
    boxes.on_clicked(callback)


# select a rectangle on a plot with the mouse
# drag out a region using matplotlib's RectangleSelector
# let the user mark a box on the image
def select_rectangle(ax: Axes, callback: Callable):
    selector = widgets.RectangleSelector(ax, callback, interactive=True)


# show a crosshair that follows the mouse
# add a matplotlib Cursor widget
# guide lines to read values off my chart
def crosshair(ax: Axes):
    cursor = widgets.Cursor(ax, useblit=True)


# solve a large sparse system iteratively
# run conjugate gradients on a positive definite matrix with scipy
# spsolve runs out of memory on my Poisson problem
def conjugate_gradient(matrix: sparse.csr_array, target: np.ndarray):
    solution, info = cg(matrix, target)
    if info != 0:
        raise RuntimeError("conjugate gradients did not converge")


# compute the Laplacian of a graph
# get degree minus adjacency with scipy's csgraph
# which matrix do I need for a spectral embedding of my network
def graph_laplacian(adjacency: sparse.csr_array):
    laplacian = csgraph.laplacian(adjacency)
