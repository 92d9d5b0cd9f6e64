import base64
from collections.abc import Callable
from io import BytesIO, StringIO
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from matplotlib import font_manager
from matplotlib.animation import Animation, ArtistAnimation
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.widgets import Button, Slider, SpanSelector


# show the plot
# open the matplotlib window
# my script runs but no graph appears
# pop up the chart window
# graph not displaying when script runs
def show():
    plt.show()


# show a plot without blocking
# open the figure window and keep the script running
# my program stops until I close the graph
def show_non_blocking():
    plt.show(block=False)
    plt.pause(0.001)


# turn on interactive plotting
# make pyplot draw after every command
# I want the chart to update as I type in the console
def interactive():
    plt.ion()


# create a figure and axes
# start a new plot in the object-oriented style
# I need a fig and an ax to draw on
def figure_and_axes():
    fig, ax = plt.subplots()


# start a new figure
# open a separate pyplot window for the next chart
# my second graph is drawn on top of the first
def new_figure():
    fig = plt.figure()


# create a grid of subplots
# make a figure with rows and columns of axes
# I want four charts in a 2 by 2 arrangement
# figure with 2 by 3 panels
# multiple graphs in one figure
def subplot_grid(rows: int, cols: int):
    fig, axes = plt.subplots(rows, cols, squeeze=False, layout="constrained")


# stacked subplots sharing the x axis
# make panels above each other with a common horizontal scale
# zooming one of my time series should zoom the others
def stacked_subplots(n: int):
    fig, axes = plt.subplots(n, 1, sharex=True)


# subplots sharing the y axis
# make a row of panels with a common vertical scale
# my side by side charts should have the same height range
def shared_y_subplots(n: int):
    fig, axes = plt.subplots(1, n, sharey=True)


# subplots of different widths
# size the columns of a figure by ratios
# the left panel should be three times wider than the right
def ratio_subplots(ratios: list[float]):
    fig, axes = plt.subplots(1, len(ratios), width_ratios=ratios)


# select a subplot with pyplot
# switch to one cell of a grid by its number
# matlab style subplot(2, 1, 1)
def select_subplot(rows: int, cols: int, index: int):
    ax = plt.subplot(rows, cols, index)


# subplot spanning several columns
# use a gridspec for one wide panel above two small ones
# the top chart should stretch across the whole figure
def spanning_subplot(fig: Figure):
    grid = fig.add_gridspec(2, 2)
    top = fig.add_subplot(grid[0, :])
    left = fig.add_subplot(grid[1, 0])
    right = fig.add_subplot(grid[1, 1])


# add axes at an exact position
# place a panel by left, bottom, width and height fractions
# I want to lay out my chart by hand within the figure
def positioned_axes(fig: Figure, left: float, bottom: float, width: float, height: float):
    ax = fig.add_axes((left, bottom, width, height))


# plot each series in its own subplot
# loop over a grid of axes drawing one named curve per panel
# fix "numpy.ndarray object has no attribute plot" when filling my subplots
def fill_subplots(axes: np.ndarray, series: dict[str, np.ndarray]):
    for ax, (name, values) in zip(axes.flat, series.items()):
        ax.plot(values)
        ax.set_title(name)


# remove empty subplots
# delete the unused axes of a figure
# I have seven charts in a 3 by 3 grid and two blank frames
def remove_empty(fig: Figure):
    for ax in fig.get_axes():
        if not ax.has_data():
            fig.delaxes(ax)


# label only the outer subplots
# hide the inner tick labels of a grid
# numbers between my panels are redundant
def outer_labels(fig: Figure):
    for ax in fig.axes:
        ax.label_outer()


# letter the subplots
# tag each panel of a figure with (a), (b), (c)
# the journal wants my subfigures labelled alphabetically
def letter_panels(fig: Figure):
    for i, ax in enumerate(fig.axes):
        ax.set_title(f"({chr(ord('a') + i)})", loc="left")


# align the y labels of subplots
# line up the vertical axis captions of a figure
# my ylabels sit at different distances because of tick widths
def align_labels(fig: Figure):
    fig.align_ylabels()


# link the x axes of existing subplots
# share the horizontal range after the axes were created
# make two panels pan together
def link_axes(ax: Axes, other: Axes):
    ax.sharex(other)


# zoomed inset of a plot
# magnify a region of a curve and outline where it came from
# show a close-up of the interesting part inside my chart
def zoom_inset(ax: Axes, x: np.ndarray, y: np.ndarray, xlim: tuple[float, float], ylim: tuple[float, float]):
    inset = ax.inset_axes((0.55, 0.55, 0.4, 0.4), xlim=xlim, ylim=ylim)
    inset.plot(x, y)
    ax.indicate_inset_zoom(inset)


# get the current axes
# grab the Axes that pyplot is drawing on
# I used plt.plot and now need an ax object
def current_axes():
    ax = plt.gca()


# get the current figure
# grab the Figure that pyplot is drawing on
# a library made a chart and I need its fig
def current_figure():
    fig = plt.gcf()


# make an axes current
# direct pyplot commands to a given subplot
# plt.title keeps going to the wrong panel
def set_current_axes(ax: Axes):
    plt.sca(ax)


# resize an existing figure
# change a Figure's width and height in inches
# my chart is already made and it's too small
def resize(fig: Figure, width: float, height: float):
    fig.set_size_inches(width, height)


# create a figure with a size in pixels
# make a matplotlib canvas of exact dimensions
# my chart has to be 800 by 600
def pixel_figure(width: int, height: int):
    fig = plt.figure(figsize=(width / 100, height / 100), dpi=100)


# make room at the bottom of a figure
# enlarge the lower margin of the subplots
# my long x labels are cut off
def bottom_margin(fig: Figure, fraction: float):
    fig.subplots_adjust(bottom=fraction)


# use constrained layout
# let a figure space its panels and colorbars automatically
# tight_layout messes up my colorbar
def constrained(fig: Figure):
    fig.set_layout_engine("constrained")


# set the figure background colour
# change the shade around the axes
# the border of my chart is white on a dark slide
def figure_background(fig: Figure, color: str):
    fig.patch.set_facecolor(color)


# set the window title of a figure
# open a pyplot window with a name
# my graph's title bar just says Figure 1
def named_window(name: str):
    fig = plt.figure(num=name)


# clear the current figure
# wipe the pyplot canvas for reuse
# each saved chart in my loop includes the previous lines
def clear_figure():
    plt.clf()


# clear an axes
# erase everything drawn on one subplot
# reset a single panel and leave the others
def clear_axes(ax: Axes):
    ax.cla()


# save a figure and close it
# write a Figure to a file and free its memory
# matplotlib warns that more than 20 figures have been opened
def save_and_close(fig: Figure, path: str):
    fig.savefig(path)
    plt.close(fig)


# save a plot to a file
# export the current pyplot chart as an image
# I want a png of my graph instead of a window
# write the chart to "chart.png"
# exporting graph as image instead of displaying
def save_plot(path: str):
    plt.savefig(path)


# save a plot and then show it
# export the chart before opening its window
# the image I saved after plt.show is blank
def save_then_show(path: str):
    plt.savefig(path)
    plt.show()


# save a plot with a transparent background
# export a Figure with no white fill
# my chart should blend into a coloured slide
def save_transparent(fig: Figure, path: str):
    fig.savefig(path, transparent=True)


# save a plot without white borders
# export a Figure cropped with no padding
# there is blank space all round my saved image
def save_cropped(fig: Figure, path: str):
    fig.savefig(path, bbox_inches="tight", pad_inches=0)


# save a plot as pdf
# export a Figure as vector graphics for print
# my chart gets blurry in the latex document
def save_pdf(fig: Figure, path: str):
    fig.savefig(path, format="pdf", bbox_inches="tight")


# figure to svg string
# render a matplotlib chart as vector markup in memory
# inline my plot in a web page so it scales
def to_svg(fig: Figure):
    buffer = StringIO()
    fig.savefig(buffer, format="svg")
    svg = buffer.getvalue()


# figure to a base64 data uri
# encode a matplotlib chart for an html img tag
# embed my plot in a page without saving a file
def to_data_uri(fig: Figure):
    buffer = BytesIO()
    fig.savefig(buffer, format="png")
    uri = "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode("ascii")


# figure to numpy array
# render a matplotlib chart to rgba pixels
# I need my plot as a video frame
def to_array(fig: Figure):
    canvas = FigureCanvasAgg(fig)
    canvas.draw()
    pixels = np.array(canvas.buffer_rgba())


# save all open figures
# export every pyplot window to a folder
# my script made a dozen charts and I want each as a png
def save_all(folder: Path):
    for number in plt.get_fignums():
        plt.figure(number).savefig(folder / f"figure_{number}.png")


# create a figure without pyplot
# build a chart with no global state or gui
# plotting in my web server's threads warns about the main thread
def standalone_figure():
    fig = Figure()
    ax = fig.subplots()


# set the default figure size
# change the dimensions of all later plots with rcParams
# every chart in my notebook is too small
def default_size(width: float, height: float):
    plt.rcParams["figure.figsize"] = (width, height)


# set the default plot resolution
# raise the dpi of all matplotlib figures
# my inline charts look fuzzy
def default_dpi(dpi: int):
    plt.rc("figure", dpi=dpi)


# change the font of plots
# set the default matplotlib typeface
# my charts need to be in Times New Roman
def font_family(name: str):
    plt.rc("font", family=name)


# use a font file in matplotlib
# register a ttf and make it the default for plots
# chinese characters show up as boxes in my chart
def font_file(path: str):
    font_manager.fontManager.addfont(path)
    plt.rcParams["font.family"] = font_manager.FontProperties(fname=path).get_name()


# list the fonts matplotlib knows
# get the typeface names available for plots
# findfont says my family was not found, what can I use
def list_fonts():
    names = sorted(font_manager.get_font_names())


# render plot text with latex
# turn on usetex in matplotlib
# my labels should match the math in my paper
def use_latex():
    plt.rc("text", usetex=True)


# embed truetype fonts in plot pdfs
# keep the text of exported figures editable
# the conference rejects my charts for Type 3 fonts
def truetype_fonts():
    plt.rcParams.update({"pdf.fonttype": 42, "ps.fonttype": 42})


# dark theme for plots
# switch matplotlib to light lines on black
# my charts are blinding in a dark editor
def dark_theme():
    plt.style.use("dark_background")


# list the plot styles
# get the names of the built-in matplotlib themes
# the "seaborn" style is not found, which ones exist
def list_styles():
    names = plt.style.available


# use a style for one plot only
# apply a matplotlib theme temporarily
# I want ggplot looks on this chart without affecting the others
def temporary_style(style: str, x: np.ndarray, y: np.ndarray):
    with plt.style.context(style):
        fig, ax = plt.subplots()
        ax.plot(x, y)


# reset matplotlib settings
# restore the default rcParams
# undo the theme and font changes I made to my plots
def reset_settings():
    plt.rcdefaults()


# get the matplotlib backend
# find out which renderer pyplot is using
# is my session drawing with Agg or with a window toolkit
def backend():
    name = matplotlib.get_backend()


# update the data of a plotted line
# change a curve in place and redraw the canvas
# refresh my embedded chart without plotting it again
def update_line(fig: Figure, line: Line2D, x: np.ndarray, y: np.ndarray):
    line.set_data(x, y)
    fig.canvas.draw_idle()


# animate a list of images
# play array frames as a matplotlib animation
# watch my simulation snapshots like a movie
def animate_images(frames: list[np.ndarray]):
    fig, ax = plt.subplots()
    animation = ArtistAnimation(fig, [[ax.imshow(frame, animated=True)] for frame in frames], interval=100)
    plt.show()


# save an animation as mp4
# export a matplotlib animation to video with ffmpeg
# I want a movie file of my moving chart
def save_video(animation: Animation, path: str, fps: int):
    animation.save(path, writer="ffmpeg", fps=fps)


# animation to html
# render a matplotlib animation as a javascript player
# my moving chart is a still picture in the notebook
def animation_html(animation: Animation):
    html = animation.to_jshtml()


# handle mouse clicks on a plot
# connect a button press callback to a figure
# run my function when the user clicks the chart
def on_click(fig: Figure, handler: Callable):
    connection_id = fig.canvas.mpl_connect("button_press_event", handler)


# handle key presses in a plot window
# connect a keyboard callback to a figure
# step through my images with the arrow keys in matplotlib
def on_key(fig: Figure, handler: Callable):
    connection_id = fig.canvas.mpl_connect("key_press_event", handler)


# pick points on a plot with the mouse
# wait for n clicks and get their data coordinates
# let the user mark the corners on my displayed image
def pick_points(n: int):
    points = plt.ginput(n)


# add a slider to a plot
# control a parameter with a matplotlib widget
# drag a handle to change my curve interactively
def slider(fig: Figure, label: str, low: float, high: float, on_change: Callable[[float], None]):
    fig.subplots_adjust(bottom=0.2)
    slider = Slider(fig.add_axes((0.2, 0.05, 0.6, 0.04)), label, low, high)
    slider.on_changed(on_change)


# add a button to a plot
# put a clickable matplotlib widget on a figure
# I want a Next control under my chart
def button(fig: Figure, label: str, on_click: Callable):
    button = Button(fig.add_axes((0.8, 0.02, 0.15, 0.06)), label)
    button.on_clicked(on_click)


# select an x range on a plot by dragging
# attach a span selector to an axes
# let the user sweep over part of my signal with the mouse
def span_selector(ax: Axes, on_select: Callable[[float, float], None]):
    selector = SpanSelector(ax, on_select, "horizontal", interactive=True)


# data coordinates to pixels
# convert a plot position to display space
# where on the canvas does the point (2, 5) end up
def data_to_pixels(ax: Axes, x: float, y: float):
    px, py = ax.transData.transform((x, y))


# add a logo to a figure
# place an image file in the corner of a chart
# brand my plot with the company png
def logo(fig: Figure, path: str):
    fig.figimage(plt.imread(path), xo=10, yo=10, zorder=3)


# close a figure
# release the memory of one matplotlib Figure
# dispose of a plot when I am done with it
# discard a chart without showing it
def close_one_figure(fig: Figure):
    plt.close(fig)
