import textwrap

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MultipleLocator

# find the rows two arrays have in common
# intersect1d flattens my matrices but I need whole rows
# numpy row intersection
# keep the rows of `a` that also occur in `b`
def shared_rows(first: np.ndarray, second: np.ndarray):
    shared = first[np.all(first[:, None] == second, axis=2).any(axis=1)]

# find the positions of one array's values in another
# for each id, where is it in an unsorted reference array
# numpy index of multiple values
# locate every element of `wanted` within `ids`
def positions_in_array(values: np.ndarray, reference: np.ndarray):
    order = np.argsort(reference)
    positions = order[np.searchsorted(reference, values, sorter=order)]

# snap array values to the nearest allowed value
# quantize numbers to an uneven set of levels
# numpy round to list of values
# replace each of `readings` by its closest entry in `levels`
def snap_to_levels(values: np.ndarray, levels: np.ndarray):
    snapped = levels[np.abs(values[..., None] - levels).argmin(axis=-1)]

# keep only the maximum of each row
# zero out everything but the largest entry per row
# numpy row max mask
# set the non-maximal cells of `scores` to 0
def keep_row_max(matrix: np.ndarray):
    kept = np.where(matrix == matrix.max(axis=1, keepdims=True), matrix, 0)

# roll each row by a different amount
# shift the rows of a matrix independently
# numpy roll per row
# rotate the rows of `matrix` by `offsets`
def roll_rows(matrix: np.ndarray, shifts: np.ndarray):
    columns = (np.arange(matrix.shape[1]) - shifts[:, None]) % matrix.shape[1]
    rolled = np.take_along_axis(matrix, columns, axis=1)

# insert zeros between array elements
# upsample a signal by stuffing blanks
# numpy zero stuffing
# spread `signal` out by a factor of 3 with 0 in between
def stuff_zeros(values: np.ndarray, factor: int):
    stuffed = np.zeros(len(values) * factor, dtype=values.dtype)
    stuffed[::factor] = values

# average each row ignoring zeros
# zeros mean "no rating" and drag my mean down
# numpy nonzero mean
# get the row means of `ratings` over entries other than 0
def nonzero_means(matrix: np.ndarray):
    means = np.mean(matrix, axis=1, where=matrix != 0)

# count the distinct values in each row of an array
# how many different numbers does every row hold
# numpy nunique per row
# count unique entries along axis 1 of `hands`
def distinct_per_row(matrix: np.ndarray):
    counts = np.count_nonzero(np.diff(np.sort(matrix, axis=1), axis=1), axis=1) + 1

# remove constant columns from an array
# drop the features that never vary
# numpy delete columns same value
# keep the columns of `X` that have more than 1 value
def varying_columns(matrix: np.ndarray):
    varying = matrix[:, np.ptp(matrix, axis=0) > 0]

# get the border cells of a matrix
# collect the values on the outer edge of a grid
# numpy perimeter elements
# take the first and last rows and columns of `grid`
def border_cells(matrix: np.ndarray):
    edge = np.ones(matrix.shape, dtype=bool)
    edge[1:-1, 1:-1] = False
    border = matrix[edge]

# sum every diagonal of a matrix
# total along each offset, not only the main trace
# numpy all diagonal sums
# add up each slanted line of `grid`
def diagonal_sums(matrix: np.ndarray):
    sums = [np.trace(matrix, offset) for offset in range(1 - matrix.shape[0], matrix.shape[1])]

# find the closest pair of points in an array
# which two of my coordinates are nearest to each other
# numpy minimum pairwise distance indices
# get the row numbers of the tightest pair in `points`
def closest_pair(points: np.ndarray):
    distances = np.linalg.norm(points[:, None] - points, axis=-1)
    np.fill_diagonal(distances, np.inf)
    first, second = np.unravel_index(distances.argmin(), distances.shape)

# find where two curves intersect
# at which x values do my sampled lines cross
# numpy curve intersection
# interpolate the crossings of `y1` and `y2` over `x`
def curve_crossings(x: np.ndarray, first: np.ndarray, second: np.ndarray):
    gap = first - second
    i = np.flatnonzero(np.diff(np.signbit(gap)))
    crossings = x[i] - gap[i] * (x[i + 1] - x[i]) / (gap[i + 1] - gap[i])

# get the distance from a point to a line segment
# how far is a position from the nearest spot on an edge
# point segment distance numpy
# measure from `p` to the segment between `a` and `b`
def segment_distance(point: np.ndarray, start: np.ndarray, end: np.ndarray):
    direction = end - start
    along = np.clip(np.dot(point - start, direction) / np.dot(direction, direction), 0, 1)
    distance = np.linalg.norm(point - start - along * direction)

# resample a path to evenly spaced points
# put markers at equal distances along a polyline
# numpy arc length interpolation
# get 100 equidistant points along `track`
def resample_path(points: np.ndarray, count: int):
    lengths = np.insert(np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1)), 0, 0)
    targets = np.linspace(0, lengths[-1], count)
    resampled = np.column_stack([np.interp(targets, lengths, axis) for axis in points.T])

# fit a line through the origin
# regression with the intercept forced to zero
# numpy slope no intercept
# find k so that `y` is about k times `x`
def slope_through_origin(x: np.ndarray, y: np.ndarray):
    slope = np.dot(x, y) / np.dot(x, x)

# fit a power law
# get the exponent from data that is straight on log-log axes
# numpy loglog fit
# estimate a and b in `y` = a * `x` ** b
def power_law(x: np.ndarray, y: np.ndarray):
    exponent, intercept = np.polyfit(np.log(x), np.log(y), 1)
    scale = np.exp(intercept)

# fit a circle to points
# find the center and radius that best match measured coordinates
# least squares circle
# estimate the circle through `x` and `y`
def fit_circle(x: np.ndarray, y: np.ndarray):
    design = np.column_stack([2 * x, 2 * y, np.ones(len(x))])
    center_x, center_y, offset = np.linalg.lstsq(design, x ** 2 + y ** 2)[0]
    radius = np.sqrt(offset + center_x ** 2 + center_y ** 2)

# find the Pareto front
# which options are not beaten on every cost at once
# non dominated points numpy
# keep the efficient rows of `costs`, lower being better
def pareto_front(costs: np.ndarray):
    dominated = np.any((costs[:, None] >= costs).all(axis=2) & (costs[:, None] > costs).any(axis=2), axis=1)
    front = costs[~dominated]

# set random array elements to nan
# knock out some values to simulate missing data
# numpy insert random nan
# blank about 0.1 of `data`
def random_missing(values: np.ndarray, fraction: float):
    holed = np.where(np.random.default_rng().random(values.shape) < fraction, np.nan, values)

# create a random array with exactly k ones
# a binary vector with a fixed number of set positions
# numpy random fixed number of ones
# make `mask` of length 100 with 10 ones
def exact_ones(size: int, count: int):
    bits = np.random.default_rng().permutation(np.arange(size) < count).astype(int)

# add salt and pepper noise to an image array
# turn random pixels black or white
# impulse noise numpy
# corrupt 0.05 of the pixels in `image`
def salt_and_pepper(image: np.ndarray, amount: float):
    chance = np.random.default_rng().random(image.shape[:2])
    noisy = image.copy()
    noisy[chance < amount / 2] = 0
    noisy[chance > 1 - amount / 2] = 255

# convert a label mask to an rgb image
# paint each class id of a segmentation with its own colour
# numpy colorize labels
# look up `mask` in `palette` to get a uint8 picture
def colorize_labels(labels: np.ndarray, palette: list[tuple[int, int, int]]):
    image = np.array(palette, dtype=np.uint8)[labels]

# plot a line across missing values
# NaN leaves breaks in my curve and I want it connected
# matplotlib skip nan connect
# draw `y` over `x` on `ax` using only the finite points
def plot_over_gaps(ax: Axes, x: np.ndarray, y: np.ndarray):
    known = np.isfinite(y)
    ax.plot(x[known], y[known])

# sort points before plotting a line
# my curve zigzags back and forth like a scribble
# matplotlib unsorted x line
# draw `y` against `x` on `ax` in order of x
def plot_sorted(ax: Axes, x: np.ndarray, y: np.ndarray):
    order = np.argsort(x)
    ax.plot(x[order], y[order])

# plot a list of tuples
# I have (x, y) pairs rather than two separate lists
# matplotlib plot pairs
# draw `points` [(1, 2), (3, 5)] as a line with dots
def plot_pairs(points: list[tuple[float, float]]):
    xs, ys = zip(*points)
    plt.plot(xs, ys, marker="o")

# plot a dict as a line
# use the keys for x and the values for y
# matplotlib dictionary line chart
# graph `count_by_year` in key order
def plot_dict_line(data: dict[int, float]):
    keys = sorted(data)
    plt.plot(keys, [data[key] for key in keys])

# annotate the maximum of a curve
# point out the peak with its value
# matplotlib label highest point
# write the top value of `y` at its place on `ax`
def annotate_peak(ax: Axes, x: np.ndarray, y: np.ndarray):
    peak = np.argmax(y)
    ax.annotate(f"{y[peak]:.3g}", (x[peak], y[peak]), xytext=(0, 8), textcoords="offset points", ha="center")

# highlight one bar in a chart
# grey out all the bars but the one that matters
# matplotlib single bar different color
# chart `values` by `labels` with "Spain" in red
def highlight_bar(ax: Axes, labels: list[str], values: list[float], chosen: str):
    ax.bar(labels, values, color=["tab:red" if label == chosen else "lightgray" for label in labels])

# wrap long tick labels
# my category names run into each other under the bars
# matplotlib multi-line labels
# break the x labels of `ax` at 12 characters
def wrap_ticks(ax: Axes, width: int):
    ax.set_xticks(ax.get_xticks(), [textwrap.fill(label.get_text(), width) for label in ax.get_xticklabels()])

# label an axis in multiples of pi
# show radians as fractions of π on a trig plot
# matplotlib pi ticks
# put a tick every 0.5π on the x axis of `ax`
def pi_ticks(ax: Axes):
    ax.xaxis.set_major_locator(MultipleLocator(np.pi / 2))
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value / np.pi:g}π"))

# center the y axis on zero
# equal room above and below the baseline
# matplotlib symmetric ylim
# make the limits of `ax` mirror each other around 0
def symmetric_limits(ax: Axes):
    limit = max(map(abs, ax.get_ylim()))
    ax.set_ylim(-limit, limit)

# give existing subplots the same y range
# make my panels comparable after they are drawn
# matplotlib same ylim all axes
# apply the widest limits in `fig` to every subplot
def common_limits(fig: Figure):
    lows, highs = zip(*(ax.get_ylim() for ax in fig.axes))
    plt.setp(fig.axes, ylim=(min(lows), max(highs)))

# plot with a broken y axis
# skip an empty range so that outliers and the rest both show
# matplotlib axis break
# draw `values` leaving out the span from 20 to 80
def broken_axis(values: list[float], gap_start: float, gap_end: float):
    fig, (top, bottom) = plt.subplots(2, 1, sharex=True)
    top.plot(values)
    bottom.plot(values)
    top.set_ylim(bottom=gap_end)
    bottom.set_ylim(top=gap_start)
    top.spines["bottom"].set_visible(False)
    bottom.spines["top"].set_visible(False)

# shade the background where a condition holds
# mark recession periods behind a time series
# matplotlib highlight regions by mask
# tint the full height of `ax` along `x` wherever `active` is true
def shade_condition(ax: Axes, x: np.ndarray, mask: np.ndarray):
    ax.fill_between(x, 0, 1, where=mask.tolist(), alpha=0.2, transform=ax.get_xaxis_transform())

# lollipop chart
# thin sticks with a dot at the end instead of bars
# matplotlib lollipop
# draw `values` per `labels` as horizontal pins on `ax`
def lollipop(ax: Axes, labels: list[str], values: list[float]):
    rows = range(len(labels))
    ax.hlines(rows, 0, values)
    ax.plot(values, rows, "o")
    ax.set_yticks(rows, labels)

# dumbbell chart
# connect a before and an after dot for each category
# matplotlib connected dot plot
# compare `before` and `after` per `labels` on `ax`
def dumbbell(ax: Axes, labels: list[str], before: list[float], after: list[float]):
    rows = range(len(labels))
    ax.hlines(rows, before, after, color="lightgray")
    ax.plot(before, rows, "o", after, rows, "o")
    ax.set_yticks(rows, labels)

# population pyramid
# back-to-back horizontal bars for two groups
# matplotlib butterfly chart
# draw `men` to the left and `women` to the right for `ages`
def pyramid(ax: Axes, labels: list[str], left: list[float], right: list[float]):
    ax.barh(labels, np.negative(left))
    ax.barh(labels, right)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{abs(value):g}"))

# pareto chart
# sorted bars with a cumulative percentage line
# matplotlib 80/20 chart
# chart `defects` from most to least with a running share
def pareto_chart(ax: Axes, counts: dict[str, int]):
    labels = sorted(counts, key=lambda label: -counts[label])
    values = np.array([counts[label] for label in labels])
    ax.bar(labels, values)
    ax.twinx().plot(labels, values.cumsum() / values.sum() * 100, color="tab:red", marker="o")

# candlestick chart
# draw open, high, low and close prices without mplfinance
# matplotlib ohlc candles
# plot `opens`, `highs`, `lows` and `closes` in green and red
def candlesticks(ax: Axes, opens: np.ndarray, highs: np.ndarray, lows: np.ndarray, closes: np.ndarray):
    x = np.arange(len(opens))
    colors = np.where(closes >= opens, "green", "red").tolist()
    ax.vlines(x, lows, highs, colors=colors)
    ax.bar(x, closes - opens, bottom=opens, color=colors)

# strip plot with jitter
# show the individual points of each group without overlap
# matplotlib jittered dots
# scatter each array of `groups` around its own x position
def strip_plot(ax: Axes, groups: list[np.ndarray]):
    rng = np.random.default_rng()
    for position, values in enumerate(groups, 1):
        ax.scatter(rng.normal(position, 0.05, len(values)), values, alpha=0.5)

# bland-altman plot
# check the agreement of two measurement methods
# mean difference plot
# compare `device_a` and `device_b` with 1.96 SD limits
def bland_altman(ax: Axes, first: np.ndarray, second: np.ndarray):
    difference = first - second
    ax.scatter((first + second) / 2, difference)
    for factor in (-1.96, 0, 1.96):
        ax.axhline(difference.mean() + factor * difference.std(ddof=1), linestyle="--")

# draw a significance bracket
# put a line with stars over two bars
# matplotlib p-value annotation
# mark positions 0 and 1 on `ax` at height 12 with "**"
def significance_bracket(ax: Axes, left: float, right: float, height: float, label: str):
    ax.plot([left, left, right, right], [height * 0.98, height, height, height * 0.98], color="black")
    ax.text((left + right) / 2, height, label, ha="center", va="bottom")

# show counts on a pie chart
# label the slices with real values instead of percentages
# matplotlib pie absolute numbers
# print each of `counts` inside its wedge
def pie_counts(ax: Axes, counts: list[int], labels: list[str]):
    ax.pie(counts, labels=labels, autopct=lambda percent: f"{percent * sum(counts) / 100:.0f}")

# center histogram bars on integers
# the bars for my dice rolls sit between the ticks
# matplotlib discrete histogram
# give each whole number in `rolls` its own bin on `ax`
def integer_histogram(ax: Axes, values: np.ndarray):
    ax.hist(values, bins=np.arange(values.min() - 0.5, values.max() + 1).tolist(), rwidth=0.9)
