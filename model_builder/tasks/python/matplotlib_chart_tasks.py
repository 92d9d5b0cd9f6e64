from datetime import datetime

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import BoundaryNorm, CenteredNorm, ListedColormap, LogNorm
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse, Polygon


# plot a list of numbers
# draw values against their index with pyplot
# quick graph of my measurements without any x axis data
def plot_values(values: list[float]):
    plt.plot(values)
    plt.show()


# draw a labelled line on an axes
# add an x and y series to an existing subplot
# put another curve on my ax with a name for the legend
def line_on_axes(ax: Axes, x: np.ndarray, y: np.ndarray, label: str):
    ax.plot(x, y, label=label)


# plot a dashed line
# change the line style of a curve
# my forecast should be drawn broken rather than solid
def dashed_line(x: np.ndarray, y: np.ndarray):
    plt.plot(x, y, linestyle="--")


# plot a line with markers
# show a dot at each data point of a curve
# connect my scatter points with lines
def marked_line(x: np.ndarray, y: np.ndarray):
    plt.plot(x, y, marker="o")


# set the colour and width of a line
# plot a curve with a chosen thickness and hue
# make my graph thick and red
def styled_line(x: np.ndarray, y: np.ndarray, color: str, width: float):
    plt.plot(x, y, color=color, linewidth=width)


# draw a line between two points
# plot a straight segment from one coordinate to another
# connect (1, 2) and (4, 6) on my chart
def segment(ax: Axes, start: tuple[float, float], end: tuple[float, float]):
    ax.plot([start[0], end[0]], [start[1], end[1]])


# draw a line from slope and intercept
# add an infinite straight line to an axes
# matplotlib version of R's abline
def slope_line(ax: Axes, slope: float, intercept: float):
    ax.axline((0, intercept), slope=slope)


# plot predicted against actual values
# scatter a regression's output with the y = x diagonal
# see how far my model's estimates are from perfect
def parity_plot(ax: Axes, actual: np.ndarray, predicted: np.ndarray):
    ax.scatter(actual, predicted, alpha=0.5)
    ax.axline((actual.mean(), actual.mean()), slope=1, color="gray", linestyle="--")
    ax.set(xlabel="Actual", ylabel="Predicted")


# plot residuals
# scatter the errors of a fit around a zero line
# is there a pattern in what my regression gets wrong
def residual_plot(ax: Axes, actual: np.ndarray, predicted: np.ndarray):
    ax.scatter(predicted, actual - predicted)
    ax.axhline(0, color="black")
    ax.set(xlabel="Predicted", ylabel="Residual")


# plot training and validation loss
# draw learning curves per epoch
# can I see from a chart whether my network is overfitting
def loss_curves(train_losses: list[float], val_losses: list[float]):
    plt.plot(train_losses, label="train")
    plt.plot(val_losses, label="validation")
    plt.xlabel("Epoch")
    plt.ylabel("Loss")
    plt.legend()


# plot a time series
# chart values against dates with slanted labels
# the timestamps under my graph run into each other
def time_series(dates: np.ndarray, values: np.ndarray):
    fig, ax = plt.subplots()
    ax.plot(dates, values)
    fig.autofmt_xdate()


# plot with a logarithmic x axis
# draw a semilog curve over several decades
# show my frequency response from 10 Hz to 10 kHz
def semilog_x(x: np.ndarray, y: np.ndarray):
    plt.semilogx(x, y)


# colour a line by value
# draw a curve whose segments follow a colormap
# my track should change hue with speed
def coloured_line(ax: Axes, x: np.ndarray, y: np.ndarray, values: np.ndarray):
    points = np.column_stack((x, y))
    lines = LineCollection(list(np.stack((points[:-1], points[1:]), axis=1)), array=values[:-1], cmap="viridis")
    ax.add_collection(lines)
    ax.autoscale()


# colour many lines from a colormap
# give each curve a shade along a gradient
# I have thirty series and the default colours repeat
def gradient_lines(ax: Axes, x: np.ndarray, curves: list[np.ndarray]):
    colors = plt.colormaps["viridis"](np.linspace(0, 1, len(curves)))
    for y, color in zip(curves, colors):
        ax.plot(x, y, color=color)


# shade the area under a curve
# fill between a line and the x axis
# make my line graph an area chart
def area_under(x: np.ndarray, y: np.ndarray):
    plt.fill_between(x, y, alpha=0.3)


# shade where one curve is above another
# fill between two lines conditionally
# colour the periods when income exceeds spending
def shade_where(ax: Axes, x: np.ndarray, first: np.ndarray, second: np.ndarray):
    ax.fill_between(x, first, second, where=(first > second).tolist(), interpolate=True, alpha=0.3)


# stem plot
# draw discrete samples as lollipops
# show each value as a vertical stick with a dot on top
def stem(x: np.ndarray, y: np.ndarray):
    plt.stem(x, y)


# plot precomputed histogram counts
# draw bin heights and edges as a staircase
# I already ran np.histogram and just want to see it
def stairs(ax: Axes, counts: np.ndarray, edges: np.ndarray):
    ax.stairs(counts, edges, fill=True)


# raster plot of events
# draw a tick for each occurrence on parallel timelines
# show the spike times of my neurons
def raster(ax: Axes, events: list[np.ndarray]):
    ax.eventplot(events)


# bubble chart
# scatter plot with marker size from a variable
# bigger countries should get bigger dots
def bubbles(x: np.ndarray, y: np.ndarray, sizes: np.ndarray):
    plt.scatter(x, y, s=sizes, alpha=0.5)


# scatter plot coloured by category
# draw the points of each class separately with a legend
# show my clusters in different colours
def scatter_classes(ax: Axes, x: np.ndarray, y: np.ndarray, labels: np.ndarray):
    for label in np.unique(labels):
        ax.scatter(x[labels == label], y[labels == label], label=str(label))
    ax.legend()


# scatter plot with hollow markers
# draw points as unfilled circles
# I want only the outline of each dot
def hollow_markers(x: np.ndarray, y: np.ndarray):
    plt.scatter(x, y, facecolors="none", edgecolors="black")


# scatter plot of very many points
# draw tiny translucent rasterized markers
# a million dots make a solid blob and a huge pdf
def dense_scatter(ax: Axes, x: np.ndarray, y: np.ndarray):
    ax.scatter(x, y, s=1, alpha=0.1, rasterized=True)


# label each point of a scatter plot
# write a name next to every marker
# I can't tell which dot is which city
def label_points(ax: Axes, x: list[float], y: list[float], labels: list[str]):
    for px, py, label in zip(x, y, labels):
        ax.annotate(label, (px, py), xytext=(4, 4), textcoords="offset points")


# mark a single point on a plot
# highlight one coordinate with a red star
# show where the optimum is on top of my curve
def mark_point(ax: Axes, x: float, y: float):
    ax.plot(x, y, marker="*", color="red", markersize=14, zorder=5)


# scatter plot with marginal histograms
# show the x and y distributions along the sides of a point cloud
# a joint plot without seaborn
def joint_plot(x: np.ndarray, y: np.ndarray):
    fig, axes = plt.subplots(2, 2, sharex="col", sharey="row", width_ratios=[4, 1], height_ratios=[1, 4])
    axes[1, 0].scatter(x, y)
    axes[0, 0].hist(x)
    axes[1, 1].hist(y, orientation="horizontal")
    axes[0, 1].axis("off")


# bar chart from a dict
# plot dictionary keys against their values
# visualize my Counter of words
def bar_from_dict(counts: dict[str, int]):
    plt.bar(list(counts.keys()), list(counts.values()))


# bar chart with error bars
# plot means as columns with whiskers
# show the standard deviation on top of each bar
def bar_errors(labels: list[str], means: list[float], errors: list[float]):
    plt.bar(labels, means, yerr=errors, capsize=4)


# colour bars by sign
# draw positive columns green and negative ones red
# gains and losses should look different in my bar graph
def signed_bars(ax: Axes, labels: list[str], values: list[float]):
    ax.bar(labels, values, color=["green" if value >= 0 else "red" for value in values])


# hatched bars
# fill the columns of a bar chart with a pattern
# my figure has to be readable in black and white print
def hatched_bars(ax: Axes, labels: list[str], values: list[float]):
    ax.bar(labels, values, hatch="//", color="white", edgecolor="black")


# plot feature importances
# sorted horizontal bars with the largest score on top
# show which inputs matter most to my model in a chart
def importance_bars(ax: Axes, names: list[str], scores: np.ndarray):
    order = np.argsort(scores)
    ax.barh(np.array(names)[order], scores[order])


# gantt chart
# draw tasks as horizontal bars from their start times
# show my project schedule on a timeline
def gantt(ax: Axes, tasks: list[str], starts: list[float], durations: list[float]):
    ax.barh(tasks, durations, left=starts)
    ax.invert_yaxis()


# plot intervals on one row
# draw a broken horizontal bar from start and width pairs
# show when my machine was running during the day
def intervals(ax: Axes, spans: list[tuple[float, float]]):
    ax.broken_barh(spans, (0, 1))


# waterfall chart
# floating bars that build on a running total
# show how each item adds to or takes from the profit
def waterfall(ax: Axes, labels: list[str], changes: np.ndarray):
    ax.bar(labels, changes, bottom=np.cumsum(changes) - changes)


# bars and a line on one chart
# overlay a curve with its own scale on a bar graph
# rainfall as columns and temperature as a line
def bars_and_line(ax: Axes, labels: list[str], bars: list[float], line: list[float]):
    ax.bar(labels, bars)
    right = ax.twinx()
    right.plot(labels, line, color="tab:orange", marker="o")


# normalized histogram
# plot a distribution as a probability density
# the area of my bars should add up to 1
def density_histogram(values: np.ndarray, bins: int):
    plt.hist(values, bins=bins, density=True)


# histogram of percentages
# plot the share of samples in each bin
# the y axis should show percent instead of counts
def percent_histogram(ax: Axes, values: np.ndarray):
    ax.hist(values, weights=np.full(len(values), 100 / len(values)))


# histogram with a fixed bin width
# plot a distribution with buckets of a set size
# each bar should cover exactly 5 units
def width_histogram(values: np.ndarray, width: float):
    plt.hist(values, bins=np.arange(values.min(), values.max() + width, width).tolist())


# histogram with logarithmic bins
# plot a heavy-tailed distribution on a log x axis
# nearly all my data lands in the first bar
def log_histogram(ax: Axes, values: np.ndarray, n_bins: int):
    ax.hist(values, bins=np.geomspace(values.min(), values.max(), n_bins + 1).tolist())
    ax.set_xscale("log")


# cumulative histogram
# plot running bin counts as an outline
# show how many samples fall at or below each value
def cumulative_histogram(ax: Axes, values: np.ndarray, bins: int):
    ax.hist(values, bins=bins, cumulative=True, histtype="step")


# histogram with a normal curve
# overlay a fitted gaussian on a distribution plot
# does my data look like a bell when drawn
def histogram_with_bell(ax: Axes, values: np.ndarray):
    ax.hist(values, bins="auto", density=True, alpha=0.6)
    mean, std = values.mean(), values.std()
    x = np.linspace(values.min(), values.max(), 200)
    ax.plot(x, np.exp(-0.5 * ((x - mean) / std) ** 2) / (std * np.sqrt(2 * np.pi)))


# plot a 2d histogram
# draw point counts on a rectangular grid with a colorbar
# turn my x and y samples into a density heatmap
def histogram_2d(x: np.ndarray, y: np.ndarray, bins: int):
    plt.hist2d(x, y, bins=bins)
    plt.colorbar()


# donut chart
# draw a pie with a hole in the middle
# show the shares as a ring
def donut(ax: Axes, values: list[float], labels: list[str]):
    ax.pie(values, labels=labels, wedgeprops={"width": 0.4})


# pull a slice out of a pie chart
# explode one wedge for emphasis
# make my company's share stand apart from the rest
def exploded_pie(values: list[float], labels: list[str], index: int):
    plt.pie(values, labels=labels, explode=[0.1 if i == index else 0 for i in range(len(values))])


# box plot without outliers
# hide the fliers of a box and whisker chart
# a few extreme dots squash my boxes flat
def box_no_fliers(ax: Axes, groups: list[np.ndarray]):
    ax.boxplot(groups, showfliers=False)


# horizontal box plot
# draw a box and whisker chart sideways
# my quartiles should run left to right
def horizontal_box(values: np.ndarray):
    plt.boxplot(values, orientation="horizontal")


# colour the boxes of a box plot
# fill each box and whisker with its own shade
# my boxplot is only outlines and I want solid colours
def coloured_boxes(ax: Axes, groups: list[np.ndarray], colors: list[str]):
    boxes = ax.boxplot(groups, patch_artist=True)["boxes"]
    for box, color in zip(boxes, colors):
        box.set_facecolor(color)


# asymmetric error bars
# plot points with different lower and upper bounds
# my confidence intervals aren't centred on the estimate
def asymmetric_errors(ax: Axes, x: np.ndarray, y: np.ndarray, low: np.ndarray, high: np.ndarray):
    ax.errorbar(x, y, yerr=[y - low, high - y], fmt="o", capsize=3)


# radar chart
# draw a filled spider plot of several scores
# compare a player's skills on axes around a circle
def radar(labels: list[str], values: list[float]):
    angles = np.linspace(0, 2 * np.pi, len(labels), endpoint=False)
    fig, ax = plt.subplots(subplot_kw={"projection": "polar"})
    ax.fill(angles, values, alpha=0.3, edgecolor="black")
    ax.set_xticks(angles, labels)


# show an image array
# display a numpy picture without axes
# view the pixels I have in an ndarray
def show_image(image: np.ndarray):
    plt.imshow(image)
    plt.axis("off")
    plt.show()


# show an image in grayscale
# display a 2d array in black and white
# imshow paints my gray picture purple and yellow
def show_gray(image: np.ndarray):
    plt.imshow(image, cmap="gray")


# fix the colour range of an image plot
# display a matrix with set vmin and vmax
# my heatmaps aren't comparable because each picks its own scale
def fixed_range(ax: Axes, matrix: np.ndarray, low: float, high: float):
    image = ax.imshow(matrix, vmin=low, vmax=high)


# show a matrix with real axis coordinates
# set the extent of imshow with the origin at the bottom
# my heatmap is upside down and labelled in pixel indices
def image_extent(ax: Axes, matrix: np.ndarray, x: np.ndarray, y: np.ndarray):
    image = ax.imshow(matrix, extent=(x.min(), x.max(), y.min(), y.max()), origin="lower", aspect="auto")


# heatmap with a log colour scale
# display a matrix using LogNorm
# a few huge cells wash out the rest of my image
def log_heatmap(ax: Axes, matrix: np.ndarray):
    image = ax.imshow(matrix, norm=LogNorm())


# heatmap centred on zero
# display a matrix with a symmetric diverging colormap
# negatives should be blue, positives red and 0 white
def diverging_heatmap(ax: Axes, matrix: np.ndarray):
    image = ax.imshow(matrix, cmap="RdBu_r", norm=CenteredNorm())


# heatmap with discrete colours
# map value ranges of a matrix to a fixed palette
# show low, medium and high cells in three flat shades
def discrete_heatmap(ax: Axes, matrix: np.ndarray, colors: list[str], bounds: list[float]):
    image = ax.imshow(matrix, cmap=ListedColormap(colors), norm=BoundaryNorm(bounds, len(colors)))


# write values in heatmap cells
# annotate each square of a matrix plot with its number
# I want seaborn's annot=True in plain matplotlib
def annotate_cells(ax: Axes, matrix: np.ndarray):
    for (row, col), value in np.ndenumerate(matrix):
        ax.text(col, row, f"{value:.2f}", ha="center", va="center")


# plot a correlation heatmap
# visualize how the numeric dataframe columns relate with labelled axes
# show my table's correlations as coloured squares
def correlation_heatmap(df: pd.DataFrame):
    correlations = df.corr(numeric_only=True)
    fig, ax = plt.subplots()
    image = ax.imshow(correlations, cmap="coolwarm", vmin=-1, vmax=1)
    ax.set_xticks(range(len(correlations)), correlations.columns, rotation=90)
    ax.set_yticks(range(len(correlations)), correlations.index)
    fig.colorbar(image, ax=ax)


# overlay a mask on an image
# show a translucent segmentation on top of a picture
# see where my predicted region lies on the photo
def overlay_mask(ax: Axes, image: np.ndarray, mask: np.ndarray):
    ax.imshow(image)
    ax.imshow(np.ma.masked_where(mask == 0, mask), cmap="autumn", alpha=0.5)


# show two images side by side
# display a pair of pictures in one figure
# compare my photo before and after filtering
def compare_images(before: np.ndarray, after: np.ndarray):
    fig, (left, right) = plt.subplots(1, 2)
    left.imshow(before)
    right.imshow(after)


# plot the sparsity pattern of a matrix
# mark the non-zero entries with spy
# where does my big matrix actually have values
def sparsity(matrix: np.ndarray):
    plt.spy(matrix)


# plot a spectrogram
# show how the frequencies of a signal change over time
# visualize my audio as a time and pitch heatmap
def spectrogram(samples: np.ndarray, sample_rate: float):
    plt.specgram(samples, Fs=sample_rate)


# plot the spectrum of a signal
# draw fft magnitude against frequency in decibels
# which tones are in my recording, as a graph
def spectrum(ax: Axes, samples: np.ndarray, sample_rate: float):
    ax.magnitude_spectrum(samples, Fs=sample_rate, scale="dB")


# plot an audio waveform
# draw samples against time in seconds
# see what my recording looks like
def waveform(ax: Axes, samples: np.ndarray, sample_rate: int):
    ax.plot(np.arange(len(samples)) / sample_rate, samples, linewidth=0.5)
    ax.set_xlabel("Time (s)")


# plot streamlines
# draw the flow lines of a 2d velocity field
# make a phase portrait of my system
def streamlines(ax: Axes, x: np.ndarray, y: np.ndarray, u: np.ndarray, v: np.ndarray):
    ax.streamplot(x, y, u, v)


# contour plot of scattered points
# draw filled levels from irregular x, y, z samples
# contourf says z must be 2D but my data isn't on a grid
def scattered_contour(ax: Axes, x: np.ndarray, y: np.ndarray, z: np.ndarray):
    contours = ax.tricontourf(x, y, z)


# plot an implicit equation
# draw the zero level of a function on a grid
# graph the curve where f(x, y) = 0
def zero_level(ax: Axes, x: np.ndarray, y: np.ndarray, z: np.ndarray):
    ax.contour(x, y, z, levels=[0])


# 3d line plot
# draw a curve through x, y and z coordinates
# show my trajectory in space
def line_3d(x: np.ndarray, y: np.ndarray, z: np.ndarray):
    ax = plt.figure().add_subplot(projection="3d")
    ax.plot(x, y, z)


# 3d wireframe plot
# draw a surface as a mesh of lines
# I want a see-through grid of my height function
def wireframe(x: np.ndarray, y: np.ndarray, z: np.ndarray):
    ax = plt.figure().add_subplot(projection="3d")
    ax.plot_wireframe(x, y, z)


# 3d surface from scattered points
# triangulate irregular samples into a surface plot
# plot_surface needs a grid but I have three flat lists
def trisurf(x: np.ndarray, y: np.ndarray, z: np.ndarray):
    ax = plt.figure().add_subplot(projection="3d")
    ax.plot_trisurf(x, y, z, cmap="viridis")


# create 3d axes with a viewing angle
# set the elevation and azimuth of a three-dimensional plot
# look at my surface from a different direction
def view_angle(fig: Figure, elevation: float, azimuth: float):
    ax = fig.add_subplot(projection="3d")
    ax.view_init(elev=elevation, azim=azimuth)


# draw a table in a figure
# render rows of text as a matplotlib table
# I want my results grid as an image
def table(ax: Axes, rows: list[list[str]], headers: list[str]):
    ax.axis("off")
    ax.table(cellText=rows, colLabels=headers, loc="center")


# draw a vertical line on a plot
# mark an x position across the full height
# show where the cutoff falls in my chart
def vertical_line(x: float):
    plt.axvline(x, color="gray", linestyle="--")


# draw several vertical lines
# add upright segments at a list of x positions
# mark all my event times between two heights
def vertical_lines(ax: Axes, positions: list[float], bottom: float, top: float):
    ax.vlines(positions, bottom, top)


# draw a horizontal segment
# add a level line between two x values
# my threshold should only span part of the chart
def horizontal_segment(ax: Axes, y: float, left: float, right: float):
    ax.hlines(y, left, right)


# shade a horizontal band
# highlight a range of y values
# show the normal zone behind my readings
def horizontal_band(ax: Axes, low: float, high: float):
    ax.axhspan(low, high, alpha=0.2)


# draw an arrow on a plot
# point from one coordinate to another without text
# show a vector in my chart
def arrow(ax: Axes, start: tuple[float, float], end: tuple[float, float]):
    ax.annotate("", xy=end, xytext=start, arrowprops={"arrowstyle": "->"})


# draw a polygon on a plot
# add a closed shape patch from its vertices
# outline my region of interest on the chart
def polygon(ax: Axes, vertices: np.ndarray):
    ax.add_patch(Polygon(vertices, fill=False))


# draw an ellipse on a plot
# add a rotated oval patch to an axes
# ring my cluster with an elongated outline
def ellipse(ax: Axes, center: tuple[float, float], width: float, height: float, angle: float):
    ax.add_patch(Ellipse(center, width, height, angle=angle, fill=False))


# add text to a plot
# write a string at data coordinates
# put a note at x = 3, y = 10 on my chart
def add_text(x: float, y: float, text: str):
    plt.text(x, y, text)


# add a text box to a plot
# write a note with a rounded white background
# my label is unreadable on top of the data
def text_box(ax: Axes, x: float, y: float, text: str):
    ax.text(x, y, text, bbox={"boxstyle": "round", "facecolor": "white"})


# add a caption below a figure
# write a footnote in figure coordinates
# credit the data source at the bottom of my chart
def caption(fig: Figure, text: str):
    fig.text(0.5, 0.01, text, ha="center", fontsize="small")


# add a watermark to a plot
# write large faint diagonal text across an axes
# stamp DRAFT over my chart
def watermark(ax: Axes, text: str):
    ax.text(0.5, 0.5, text, transform=ax.transAxes, fontsize=40, alpha=0.2, ha="center", va="center", rotation=30)


# label lines at their ends
# write each curve's name next to its last point
# I'd rather tag the series directly than use a legend
def label_line_ends(ax: Axes):
    for line in ax.get_lines():
        x, y = np.asarray(line.get_xydata())[-1]
        ax.annotate(str(line.get_label()), (x, y), xytext=(4, 0), textcoords="offset points", color=line.get_color())


# mark a date on a time series plot
# draw a labelled vertical line at a datetime
# show when the release happened on my chart
def mark_date(ax: Axes, moment: datetime, label: str):
    x = ax.convert_xunits(moment)
    ax.axvline(x, color="red", linestyle=":", label=label)


# show a grayscale image without axes
# display a gray picture with the axis turned off
# imshow in black and white with no ticks or frame
# plot a 2d array as a bare monochrome image
def show_gray_without_axes(image: np.ndarray):
    plt.imshow(image, cmap="gray")
    plt.axis("off")
