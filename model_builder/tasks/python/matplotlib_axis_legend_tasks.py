from collections.abc import Callable

import matplotlib.dates as mdates
import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colorbar import Colorbar
from matplotlib.colors import Normalize, to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import EngFormatter, FormatStrFormatter, FuncFormatter, ScalarFormatter


# set the plot title
# put a heading above the current pyplot chart
# how do I name my graph
# call the chart "Monthly revenue"
# adding heading to graph
def title(text: str):
    plt.title(text)


# set a subplot title with a font size
# give an Axes a bold heading of a chosen size
# the name above my panel is too small
def axes_title(ax: Axes, text: str, size: int):
    ax.set_title(text, fontsize=size, fontweight="bold")


# left-align a plot title
# move the heading of an axes to the side with extra padding
# I don't want my chart's name centred
def left_title(ax: Axes, text: str):
    ax.set_title(text, loc="left", pad=12)


# label the x axis
# name the horizontal axis in pyplot
# write "Time" under my graph
def x_label(text: str):
    plt.xlabel(text)


# label the y axis
# name the vertical axis in pyplot
# write "Price" along the side of my graph
def y_label(text: str):
    plt.ylabel(text)


# set the font size of an axis label
# name the x axis of an Axes in larger text
# the caption under my subplot is hard to read
def x_label_size(ax: Axes, text: str, size: int):
    ax.set_xlabel(text, fontsize=size)


# horizontal y axis label
# write the vertical axis name unrotated
# I have to tilt my head to read the ylabel
def upright_y_label(ax: Axes, text: str):
    ax.set_ylabel(text, rotation=0, ha="right")


# common axis labels for subplots
# set one x and y caption for the whole figure
# I don't want to repeat the same label on every panel
def shared_labels(fig: Figure, x_text: str, y_text: str):
    fig.supxlabel(x_text)
    fig.supylabel(y_text)


# set the x range of a plot
# limit the horizontal axis with pyplot
# zoom my graph in to between 0 and 50
def x_limits(left: float, right: float):
    plt.xlim(left, right)


# set the y range of a plot
# limit the vertical axis with pyplot
# my accuracy chart should always go from 0 to 1
# show y from 0 to 100 only
# setting ylim
# set the limits of the y axis
def y_limits(bottom: float, top: float):
    plt.ylim(bottom, top)


# get the current axis limits
# read the visible x and y range of an Axes
# what interval did matplotlib choose for my chart
def get_limits(ax: Axes):
    left, right = ax.get_xlim()
    bottom, top = ax.get_ylim()


# invert the y axis
# flip the vertical direction of an Axes
# depth should increase downwards in my chart
def invert_y(ax: Axes):
    ax.invert_yaxis()


# reverse the x axis
# flip the horizontal direction of the current plot
# my graph should run from high to low values
def invert_x():
    plt.gca().invert_xaxis()


# log scale on the x axis
# make the horizontal axis of an Axes logarithmic
# space 1, 10 and 100 evenly along the bottom of my subplot
def log_x(ax: Axes):
    ax.set_xscale("log")


# log scale with negative values
# use a symmetric logarithmic y axis
# zeros and negatives vanish from my log plot
def symlog_y(ax: Axes):
    ax.set_yscale("symlog")


# equal aspect ratio
# use the same scale on both axes of an Axes
# my circle looks like an ellipse
def equal_aspect(ax: Axes):
    ax.set_aspect("equal")


# make a plot square
# force the box of an axes to equal width and height
# I want a 1:1 panel whatever the data ranges are
def square_box(ax: Axes):
    ax.set_box_aspect(1)


# remove the margins around plotted data
# make a curve touch the left and right edges
# there is a gap before my line starts
def no_margins(ax: Axes):
    ax.margins(x=0)


# rescale axes to fit new data
# recompute the view limits after changing a line
# my updated curve runs off the edge of the chart
def rescale(ax: Axes):
    ax.relim()
    ax.autoscale_view()


# hide the axes of a plot
# turn off the frame, ticks and labels of an Axes
# I want only the drawing with nothing around it
# turn off the frame and ticks of `ax`
# removing axis around image
def hide_axes(ax: Axes):
    ax.set_axis_off()


# hide the y axis
# make the vertical ticks and label invisible
# my bars have their values on them so the side scale is clutter
def hide_y_axis(ax: Axes):
    ax.yaxis.set_visible(False)


# remove all ticks from a plot
# clear the marks and numbers on both pyplot axes
# keep the frame around my image but lose the pixel coordinates
def remove_ticks():
    plt.xticks([])
    plt.yticks([])


# hide the x tick labels
# keep the tick marks of an Axes but drop their text
# the upper panel shouldn't repeat the numbers along the bottom
def hide_x_labels(ax: Axes):
    ax.tick_params(labelbottom=False)


# hide tick marks but keep the labels
# give the ticks of an Axes zero length
# get rid of the little dashes beside the numbers
def hide_tick_marks(ax: Axes):
    ax.tick_params(length=0)


# set custom x tick labels
# put text at chosen positions on the pyplot horizontal axis
# show month names instead of 1 to 12 under my graph
# write `month_names` at x positions `xs`
# putting text instead of numbers on x axis
def custom_x_ticks(positions: list[float], labels: list[str]):
    plt.xticks(positions, labels)


# set the y tick positions
# choose which values are marked on the vertical axis of an Axes
# I only want 0, 50 and 100 on the side of my chart
def y_ticks(ax: Axes, positions: list[float]):
    ax.set_yticks(positions)


# rotate tick labels on an axes
# turn the x labels of a subplot by an angle
# plt.xticks only slants the names on my last panel
def rotate_axes_ticks(ax: Axes, angle: float):
    ax.tick_params(axis="x", labelrotation=angle)


# reduce the number of ticks
# cap how many intervals the x axis is divided into
# my axis is too crowded with numbers
def fewer_ticks(ax: Axes, n: int):
    ax.locator_params(axis="x", nbins=n)


# show every nth tick label
# thin out the marks on a categorical x axis
# hundreds of names overlap under my bars
def every_nth_tick(ax: Axes, n: int):
    ax.set_xticks(ax.get_xticks()[::n])


# turn on minor ticks
# add small subdivisions to the axes
# I want finer marks between the numbered ones
def minor_ticks(ax: Axes):
    ax.minorticks_on()


# point ticks inward
# draw tick marks inside the frame on all four sides
# the journal wants physics style axes
def inward_ticks(ax: Axes):
    ax.tick_params(direction="in", top=True, right=True)


# move the x axis to the top
# put the horizontal ticks and label above the plot
# my heatmap's column names should be over it
def x_axis_top(ax: Axes):
    ax.xaxis.tick_top()
    ax.xaxis.set_label_position("top")


# move the y axis to the right
# put the vertical ticks and label on the other side
# stock charts have the price scale at the right edge
def y_axis_right(ax: Axes):
    ax.yaxis.tick_right()
    ax.yaxis.set_label_position("right")


# colour the y axis to match a line
# tint the tick labels and caption of the vertical axis
# with two scales I can't tell which belongs to which curve
def colour_y_axis(ax: Axes, color: str):
    ax.tick_params(axis="y", colors=color)
    ax.yaxis.label.set_color(color)


# turn off scientific notation on an axis
# show plain tick numbers with no offset
# there is a 1e6 in the corner of my chart
def plain_ticks(ax: Axes):
    ax.ticklabel_format(axis="y", style="plain", useOffset=False)


# use scientific notation on an axis
# show tick values with a power of ten multiplier
# my y labels have too many zeros
def scientific_ticks(ax: Axes):
    ax.ticklabel_format(axis="y", style="sci", scilimits=(0, 0), useMathText=True)


# two decimals on tick labels
# set a fixed number format for the y axis
# my scale should read 0.50 and 1.00
def decimal_ticks(ax: Axes):
    ax.yaxis.set_major_formatter(FormatStrFormatter("%.2f"))


# format an axis as currency
# put dollar signs on the y tick labels
# my revenue scale should read $1,000
def currency_ticks(ax: Axes):
    ax.yaxis.set_major_formatter("${x:,.0f}")


# abbreviate large tick numbers
# label an axis with k, M and G suffixes
# show 2 M rather than 2000000 on my chart
def engineering_ticks(ax: Axes):
    ax.yaxis.set_major_formatter(EngFormatter())


# format ticks with a custom function
# compute each x label from its value
# my axis is in seconds and I want to render it my own way
def function_ticks(ax: Axes, func: Callable[[float], str]):
    ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: func(value)))


# plain numbers on a log axis
# replace power of ten tick labels with ordinary ones
# show 100 instead of 10 squared on my logarithmic scale
def plain_log_ticks(ax: Axes):
    ax.yaxis.set_major_formatter(ScalarFormatter())


# one tick per month
# mark a date axis monthly with short names
# I want Jan, Feb, Mar under my time series
def monthly_ticks(ax: Axes):
    ax.xaxis.set_major_locator(mdates.MonthLocator())
    ax.xaxis.set_major_formatter(mdates.DateFormatter("%b"))


# one tick per year
# mark a date axis annually
# my decade-long chart skips every other year
def yearly_ticks(ax: Axes):
    ax.xaxis.set_major_locator(mdates.YearLocator())


# show hours and minutes on the x axis
# tick a time axis every few hours as clock times
# my one-day chart shouldn't repeat the date on every label
def hourly_ticks(ax: Axes, interval: int):
    ax.xaxis.set_major_locator(mdates.HourLocator(interval=interval))
    ax.xaxis.set_major_formatter(mdates.DateFormatter("%H:%M"))


# compact date labels on an axis
# use the concise automatic formatter for timestamps
# let matplotlib choose short non-overlapping dates
def concise_dates(ax: Axes):
    locator = mdates.AutoDateLocator()
    ax.xaxis.set_major_locator(locator)
    ax.xaxis.set_major_formatter(mdates.ConciseDateFormatter(locator))


# matplotlib date number to datetime
# convert a time axis coordinate back to a real date
# clicking my chart gives me 19800.5 instead of a day
def number_to_date(value: float):
    moment = mdates.num2date(value)


# add a second x axis
# share the y scale with another horizontal axis on top
# plot two quantities against the same depth
def twin_y(ax: Axes):
    top = ax.twiny()


# secondary axis in other units
# add a converted scale on the right of a plot
# show both celsius and fahrenheit for one curve
def converted_axis(ax: Axes, forward: Callable, inverse: Callable):
    secondary = ax.secondary_yaxis("right", functions=(forward, inverse))


# draw axes through the origin
# move the spines to cross at zero
# I want a textbook style graph with four quadrants
def centred_spines(ax: Axes):
    ax.spines[["left", "bottom"]].set_position("zero")
    ax.spines[["top", "right"]].set_visible(False)


# remove the border of a plot
# hide all four spines of an Axes
# lose the box around my chart but keep the tick labels
def no_border(ax: Axes):
    ax.spines[:].set_visible(False)


# change the thickness of the plot frame
# set the line width of every spine
# the border of my axes is too thin for a poster
def frame_width(ax: Axes, width: float):
    for spine in ax.spines.values():
        spine.set_linewidth(width)


# horizontal grid lines only
# draw a y grid behind the data
# the gridlines cut across the front of my bars
def y_grid(ax: Axes):
    ax.grid(axis="y")
    ax.set_axisbelow(True)


# show minor grid lines
# draw a fine grid between the major ticks
# make my chart look like graph paper
def minor_grid(ax: Axes):
    ax.minorticks_on()
    ax.grid(which="both", linewidth=0.4)


# turn off the grid
# remove the gridlines from an Axes
# my style draws white lines over the image
def no_grid(ax: Axes):
    ax.grid(False)


# set the background colour of a plot
# change the face colour of an Axes
# I want light gray behind my data
def axes_background(ax: Axes, color: str):
    ax.set_facecolor(color)


# show the legend
# display the labels of the plotted series in pyplot
# I passed label= but no key appears on my graph
# add a key naming each plotted line
# line labels not appearing on graph
def legend():
    plt.legend()


# put the legend in a corner
# choose the location of an Axes legend
# the key covers my data, move it to the upper left
def legend_corner(ax: Axes):
    ax.legend(loc="upper left")


# put the legend below the plot
# lay out the key in columns under the axes
# I want the series names in a row beneath my chart
def legend_below(ax: Axes, n_columns: int):
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.12), ncols=n_columns)


# change the legend font size
# make the text of a plot's key smaller or larger
# my legend takes up half the chart
def legend_size(size: int):
    plt.legend(fontsize=size)


# add a title to the legend
# put a heading on a plot's key
# say what the colours stand for above their names
def legend_title(ax: Axes, text: str):
    ax.legend(title=text)


# legend without a frame
# remove the box around a plot's key
# I don't want a border on the series names
def legend_frameless(ax: Axes):
    ax.legend(frameon=False)


# set the legend labels manually
# name already plotted lines from a list
# I forgot label= when drawing my curves
def legend_labels(ax: Axes, labels: list[str]):
    ax.legend(labels)


# remove the legend
# delete the key from an Axes
# pandas added a box of series names that I don't want
def remove_legend(ax: Axes):
    legend = ax.get_legend()
    if legend is not None:
        legend.remove()


# create a legend from colours
# build a custom key with proxy patches
# explain my bar colours although nothing was plotted with a label
def custom_legend(ax: Axes, colors: dict[str, str]):
    ax.legend(handles=[Patch(color=color, label=label) for label, color in colors.items()])


# remove duplicate legend entries
# show each label once in a plot's key
# plotting in a loop repeats the same name many times
def unique_legend(ax: Axes):
    handles, labels = ax.get_legend_handles_labels()
    unique = dict(zip(labels, handles))
    ax.legend(unique.values(), unique.keys())


# reverse the legend order
# list the entries of a plot's key backwards
# the names don't match the stacking of my bars
def reverse_legend(ax: Axes):
    ax.legend(reverse=True)


# one legend for twin axes
# merge the keys of a left and right y axis
# with twinx only half of my lines are listed
def twin_legend(left: Axes, right: Axes):
    left_handles, left_labels = left.get_legend_handles_labels()
    right_handles, right_labels = right.get_legend_handles_labels()
    left.legend(left_handles + right_handles, left_labels + right_labels)


# one legend for all subplots
# put a shared key on the figure using one panel's entries
# every panel repeats the same series names
def figure_legend(fig: Figure, ax: Axes):
    handles, labels = ax.get_legend_handles_labels()
    fig.legend(handles, labels, loc="upper right")


# enlarge the markers in a legend
# scale up the symbols of a plot's key
# my scatter dots are too tiny to see their colour in the legend
def legend_markers(ax: Axes, scale: float):
    ax.legend(markerscale=scale)


# add a colorbar
# show the labelled colour scale of the current pyplot image
# what value does each shade of my heatmap mean
def colorbar(label: str):
    plt.colorbar(label=label)


# one colorbar for all subplots
# share a single colour scale across a figure
# each of my heatmaps has its own bar and I want just one
def shared_colorbar(fig: Figure, image: ScalarMappable):
    bar = fig.colorbar(image, ax=fig.axes)


# horizontal colorbar
# put the colour scale under an axes
# the gradient key should lie flat below my map
def horizontal_colorbar(fig: Figure, ax: Axes, image: ScalarMappable):
    bar = fig.colorbar(image, ax=ax, orientation="horizontal")


# match the colorbar height to the plot
# attach a colour scale as an inset beside the axes
# the bar is much taller than my image
def fitted_colorbar(fig: Figure, ax: Axes, image: ScalarMappable):
    bar = fig.colorbar(image, cax=ax.inset_axes((1.03, 0, 0.04, 1)))


# colorbar without an image
# draw a colour scale from a range and a colormap
# I coloured lines by hand and get "No mappable was found"
def standalone_colorbar(fig: Figure, ax: Axes, low: float, high: float, cmap: str):
    bar = fig.colorbar(ScalarMappable(norm=Normalize(low, high), cmap=cmap), ax=ax)


# set colorbar ticks and labels
# put custom text on a colour scale
# the bar should say low, medium and high
def colorbar_ticks(bar: Colorbar, positions: list[float], labels: list[str]):
    bar.set_ticks(positions, labels=labels)


# change the colour limits of a plotted image
# set the clim of an existing heatmap
# adjust the colorbar range after drawing
def colour_limits(image: ScalarMappable, low: float, high: float):
    image.set_clim(low, high)


# get a colormap by name
# look up a matplotlib palette object
# cm.get_cmap was removed, what do I use for "viridis"
def get_colormap(name: str):
    cmap = plt.get_cmap(name)


# reverse a colormap
# flip the direction of a matplotlib palette
# high values should be dark instead of light
def reverse_colormap(name: str):
    cmap = plt.colormaps[name].reversed()


# list the available colormaps
# get the names of all matplotlib palettes
# what can I pass as cmap
def list_colormaps():
    names = list(plt.colormaps)


# get n colours from a colormap
# sample a palette into a list of hex codes
# I need seven evenly spread shades for my groups
def sample_colours(name: str, n: int):
    cmap = plt.colormaps[name].resampled(n)
    colors = [to_hex(cmap(i)) for i in range(n)]


# set the colour of nan in a heatmap
# give a colormap a shade for missing cells
# gaps in my image should be gray rather than see-through
def bad_colour(name: str, color: str):
    cmap = plt.colormaps[name].with_extremes(bad=color)


# colour name to rgb with matplotlib
# convert a named or hex colour to a float triple
# what are the red, green and blue values of "tab:blue"
def colour_to_rgb(color: str):
    red, green, blue = to_rgb(color)


# get the default plot colours
# list the matplotlib colour cycle
# which blue and orange does pyplot use
def default_colours():
    colors = plt.rcParams["axes.prop_cycle"].by_key()["color"]


# set the colour cycle of an axes
# choose the sequence of shades for successive lines
# use my brand palette without passing color each time
def colour_cycle(ax: Axes, colors: list[str]):
    ax.set_prop_cycle(color=colors)


# get the colour of a plotted line
# read which shade matplotlib gave a Line2D
# I want the fit drawn in the same hue as its data
def line_colour(line: Line2D):
    color = line.get_color()


# get the data from a plotted line
# read the x and y values back from a Line2D
# recover the numbers behind a curve in my figure
def line_data(line: Line2D):
    x, y = line.get_data()


# bring a line to the front
# raise the z-order of a plotted curve
# my main series is hidden behind the others
def line_to_front(line: Line2D):
    line.set_zorder(10)


# remove all lines from an axes
# delete the plotted curves but keep titles and labels
# wipe the old series before drawing new ones
def remove_lines(ax: Axes):
    for line in ax.get_lines():
        line.remove()


# add space between an axis and its label
# increase the padding of the x caption
# my xlabel is jammed against the tick numbers
def label_padding(ax: Axes, text: str, points: float):
    ax.set_xlabel(text, labelpad=points)


# make tick labels bold
# change the font weight of the numbers on both axes
# the values along my chart's edges look too faint
def bold_ticks(ax: Axes):
    plt.setp(ax.get_xticklabels() + ax.get_yticklabels(), fontweight="bold")
