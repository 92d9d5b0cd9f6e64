import curses
import tkinter as tk
import tkinter.font as tkfont
import turtle
from collections.abc import Callable
from tkinter import messagebox, ttk


# draw a line on a canvas
# connect two points on a tkinter Canvas
# how do I put a straight stroke in my Tk drawing
def canvas_line(canvas: tk.Canvas, x1: float, y1: float, x2: float, y2: float):
    line = canvas.create_line(x1, y1, x2, y2, width=2)


# draw text on a canvas
# place a caption at a position on a tkinter Canvas
# show the score inside my Tk game area
def canvas_text(canvas: tk.Canvas, x: float, y: float, text: str):
    item = canvas.create_text(x, y, text=text)


# draw a polygon on a canvas
# fill a closed shape from points on a tkinter Canvas
# how do I make a triangle in Tk
def canvas_polygon(canvas: tk.Canvas, points: list[tuple[float, float]], color: str):
    item = canvas.create_polygon(points, fill=color)


# put an image on a canvas
# display a PhotoImage at the top left of a tkinter Canvas
# use a picture as the background of my Tk drawing
def canvas_image(canvas: tk.Canvas, image: tk.PhotoImage):
    item = canvas.create_image(0, 0, image=image, anchor="nw")


# draw a pie slice on a canvas
# add an arc between two angles to a tkinter Canvas
# make a gauge segment in Tk
def canvas_arc(canvas: tk.Canvas, size: float, start: float, extent: float, color: str):
    item = canvas.create_arc(0, 0, size, size, start=start, extent=extent, fill=color)


# change the color of a canvas item
# refill an existing shape on a tkinter Canvas
# turn my Tk circle red without redrawing it
def canvas_recolor(canvas: tk.Canvas, item: int, color: str):
    canvas.itemconfigure(item, fill=color)


# get the coordinates of a canvas item
# read a shape's position on a tkinter Canvas
# where is the ball now in my Tk game
def canvas_coords(canvas: tk.Canvas, item: int):
    coordinates = canvas.coords(item)


# move a canvas item to an absolute position
# place a shape at exact coordinates on a tkinter Canvas
# canvas.move only shifts by an offset
def canvas_moveto(canvas: tk.Canvas, item: int, x: float, y: float):
    canvas.moveto(item, x, y)


# make a canvas item clickable
# bind a mouse handler to one shape on a tkinter Canvas
# run a function when the user presses my Tk rectangle
def canvas_click(canvas: tk.Canvas, item: int, handler: Callable[[tk.Event], None]):
    canvas.tag_bind(item, "<Button-1>", handler)


# detect collisions on a canvas
# find the shapes overlapping an item on a tkinter Canvas
# did the ball hit a brick in my Tk game
def canvas_collisions(canvas: tk.Canvas, item: int):
    hits = [other for other in canvas.find_overlapping(*canvas.bbox(item)) if other != item]


# find the canvas item nearest to a click
# pick the closest shape on a scrolled tkinter Canvas
# which Tk drawing object is under the mouse
def canvas_nearest(canvas: tk.Canvas, event: tk.Event):
    items = canvas.find_closest(canvas.canvasx(event.x), canvas.canvasy(event.y))


# bring a canvas item to the front
# raise a shape above the others on a tkinter Canvas
# my Tk sprite is hidden behind the background
def canvas_raise(canvas: tk.Canvas, item: int):
    canvas.tag_raise(item)


# zoom a canvas
# scale all shapes around a point on a tkinter Canvas
# enlarge my Tk drawing with the mouse wheel
def canvas_zoom(canvas: tk.Canvas, x: float, y: float, factor: float):
    canvas.scale("all", x, y, factor, factor)


# pan a canvas by dragging
# scroll a tkinter Canvas with the held mouse button
# move around my big Tk map like in a map app
def canvas_pan(canvas: tk.Canvas):
    canvas.bind("<ButtonPress-1>", lambda event: canvas.scan_mark(event.x, event.y))
    canvas.bind("<B1-Motion>", lambda event: canvas.scan_dragto(event.x, event.y, gain=1))


# save a canvas to a file
# export a tkinter Canvas as PostScript
# keep what the user drew in Tk as an EPS
def canvas_save(canvas: tk.Canvas, path: str):
    canvas.postscript(file=path, colormode="color")


# scroll a canvas with the mouse wheel
# bind wheel events to the vertical view of a tkinter Canvas
# my scrollable Tk frame only moves with the scrollbar
def canvas_wheel(canvas: tk.Canvas):
    canvas.bind_all("<MouseWheel>", lambda event: canvas.yview_scroll(-1 if event.delta > 0 else 1, "units"))


# select all text in an entry
# highlight the contents of a tkinter Entry
# typing should overwrite the old value in my Tk field
def entry_select_all(entry: tk.Entry):
    entry.selection_range(0, tk.END)


# move the cursor to the end of an entry
# put the caret after the last character of a tkinter Entry
# let the user continue typing after my prefilled Tk text
def entry_cursor_end(entry: tk.Entry):
    entry.icursor(tk.END)


# make an entry read-only
# lock a tkinter Entry against editing
# users may copy from my Tk field but not type in it
def entry_read_only(entry: tk.Entry):
    entry.configure(state="readonly")


# select a listbox item from code
# highlight and scroll to a row of a tkinter Listbox
# preselect the first choice in my Tk list
def listbox_select(listbox: tk.Listbox, index: int):
    listbox.selection_set(index)
    listbox.see(index)


# clear the selection of a listbox
# unhighlight every row of a tkinter Listbox
# nothing should stay chosen in my Tk list
def listbox_deselect(listbox: tk.Listbox):
    listbox.selection_clear(0, tk.END)


# count the items in a listbox
# get the number of rows of a tkinter Listbox
# is my Tk list empty
def listbox_count(listbox: tk.Listbox):
    count = listbox.size()


# color one row of a listbox
# set the background of a single tkinter Listbox item
# mark failed entries in red in my Tk list
def listbox_color(listbox: tk.Listbox, index: int, color: str):
    listbox.itemconfigure(index, background=color)


# add a separator to a menu
# insert a dividing line in a tkinter Menu
# set Exit apart from the other File commands
def menu_separator(menu: tk.Menu):
    menu.add_separator()


# add a checkable menu item
# put an on/off toggle in a tkinter Menu
# show a tick next to Word Wrap
def menu_check(menu: tk.Menu, label: str, variable: tk.BooleanVar):
    menu.add_checkbutton(label=label, variable=variable)


# add mutually exclusive menu items
# put radio choices in a tkinter Menu
# let the user pick one theme from the menu bar
def menu_radio(menu: tk.Menu, choices: list[str], variable: tk.StringVar):
    for choice in choices:
        menu.add_radiobutton(label=choice, value=choice, variable=variable)


# disable a menu item
# grey out one entry of a tkinter Menu
# Save should not be clickable until a file is open
def menu_disable(menu: tk.Menu, label: str):
    menu.entryconfigure(label, state="disabled")


# destroy a widget
# remove a tkinter control permanently
# get rid of a label that I no longer need
def destroy_widget(widget: tk.Widget):
    widget.destroy()


# check if a widget still exists
# test whether a tkinter window was destroyed
# TclError: invalid command name after closing the popup
def widget_exists(widget: tk.Misc):
    exists = bool(widget.winfo_exists())


# check if a widget is visible
# test whether a tkinter control is currently mapped
# is my Tk panel shown or hidden
def widget_visible(widget: tk.Widget):
    visible = bool(widget.winfo_ismapped())


# read an option of a widget
# get a tkinter control's current setting with cget
# what text is on my label right now
def widget_option(widget: tk.Widget, option: str):
    value = widget.cget(option)


# get the widget that has focus
# find the active tkinter control
# which Tk field is the user typing in
def focused_widget(root: tk.Tk):
    widget = root.focus_get()


# bring a window to the front
# raise a tkinter window and give it the keyboard
# my Tk app opens behind the terminal
def raise_window(root: tk.Tk):
    root.lift()
    root.focus_force()


# get the mouse position in tkinter
# read the pointer's screen coordinates from a widget
# where is the cursor when I have no Tk event
def pointer_position(widget: tk.Misc):
    x, y = widget.winfo_pointerxy()


# get the screen position of a widget
# read the absolute top left corner of a tkinter control
# where should my tooltip appear relative to the button
def widget_position(widget: tk.Widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()


# get the window that contains a widget
# find the toplevel of a tkinter control
# reach the Tk dialog from one of its buttons
def widget_window(widget: tk.Widget):
    window = widget.winfo_toplevel()


# remove an event binding
# detach a key or mouse handler from a tkinter widget
# stop reacting to clicks after game over in Tk
def unbind_event(widget: tk.Widget, sequence: str):
    widget.unbind(sequence)


# run a function when the mouse hovers over a widget
# bind enter and leave handlers in tkinter
# highlight my Tk button on mouse-over
def bind_hover(widget: tk.Widget, on_enter: Callable[[tk.Event], None], on_leave: Callable[[tk.Event], None]):
    widget.bind("<Enter>", on_enter)
    widget.bind("<Leave>", on_leave)


# fire a custom tkinter event
# queue a virtual event on a widget
# notify other parts of my Tk app that data changed
def virtual_event(widget: tk.Misc, name: str):
    widget.event_generate(f"<<{name}>>", when="tail")


# run a function once the GUI is idle
# defer a callback until tkinter has finished drawing
# do my setup right after the Tk window appears
def when_idle(root: tk.Tk, callback: Callable[[], None]):
    root.after_idle(callback)


# wait until a tkinter variable changes
# pause a function while the Tk event loop keeps running
# continue only after the user presses Next
def wait_variable(root: tk.Tk, variable: tk.Variable):
    root.wait_variable(variable)


# stop the tkinter main loop
# leave mainloop without destroying the widgets
# continue my script after the Tk form is submitted
def quit_mainloop(root: tk.Tk):
    root.quit()


# play the system beep in tkinter
# ring the bell from a Tk window
# make an alert sound on invalid input in my GUI
def tk_bell(root: tk.Tk):
    root.bell()


# stop a frame from shrinking to its contents
# turn off geometry propagation for a tkinter Frame
# the width and height of my Tk frame are ignored
def fixed_frame(frame: tk.Frame):
    frame.pack_propagate(False)
    frame.grid_propagate(False)


# hide a grid widget and remember its place
# take a tkinter control out of the grid temporarily
# toggle a Tk field without passing row and column again
def grid_hide(widget: tk.Widget):
    widget.grid_remove()


# get the row and column of a widget
# read the grid placement of a tkinter control
# which cell of my Tk board was clicked
def grid_position(widget: tk.Widget):
    info = widget.grid_info()
    row, column = info["row"], info["column"]


# get the widget at a grid cell
# look up tkinter controls by row and column
# access one entry of my Tk table by position
def grid_widgets(frame: tk.Frame, row: int, column: int):
    widgets = frame.grid_slaves(row=row, column=column)


# set the minimum size of a window
# stop a tkinter window from being resized too small
# my Tk layout gets cut off when users shrink it
def window_minimum(root: tk.Tk, width: int, height: int):
    root.minsize(width, height)


# minimize a window
# send a tkinter window to the taskbar
# iconify my Tk app from a button
def minimize_window(root: tk.Tk):
    root.iconify()


# show a hidden window again
# restore a withdrawn or minimized tkinter window
# bring back the main Tk screen after login
def restore_window(root: tk.Tk):
    root.deiconify()


# maximize a window
# put a tkinter window in the zoomed state on Windows or macOS
# start my Tk app filling the screen but with its title bar
def maximize_window(root: tk.Tk):
    root.state("zoomed")


# remove the title bar of a window
# make a borderless tkinter window
# how do I build a splash screen in Tk
def borderless(root: tk.Tk):
    root.overrideredirect(True)


# click a button from code
# invoke the command of a ttk Button
# simulate a press in my tkinter test
def invoke_button(button: ttk.Button):
    button.invoke()


# add a horizontal line between widgets
# pack a ttk Separator
# divide the sections of my tkinter form visually
def add_separator(parent: tk.Misc):
    ttk.Separator(parent, orient="horizontal").pack(fill="x", pady=5)


# create resizable split panes
# put two frames in a ttk Panedwindow
# let users drag the divider between sidebar and content in tkinter
def split_panes(parent: tk.Misc):
    panes = ttk.Panedwindow(parent, orient="horizontal")
    left, right = ttk.Frame(panes), ttk.Frame(panes)
    panes.add(left, weight=1)
    panes.add(right, weight=3)
    panes.pack(fill="both", expand=True)


# add an option menu
# offer a fixed set of choices with a tkinter OptionMenu
# a Tk button that pops up values to pick from
def option_menu(parent: tk.Misc, variable: tk.StringVar, choices: list[str]):
    tk.OptionMenu(parent, variable, *choices).pack()


# create an integer variable for a widget
# hold a control's number in a tkinter IntVar
# keep my Tk counter label in sync with a value
def int_variable(initial: int):
    variable = tk.IntVar(value=initial)


# change a ttk button's color on hover
# map a background to the active state in a ttk Style
# my themed tkinter button turns grey under the mouse
def hover_style(color: str):
    ttk.Style().map("TButton", background=[("active", color)])


# list the available ttk themes
# get the names of installed tkinter looks
# what can I pass to theme_use
def theme_names():
    themes = ttk.Style().theme_names()


# list the fonts available to tkinter
# get the installed families from tkinter.font
# which typefaces can my Tk labels use
def font_families(root: tk.Tk):
    families = sorted(tkfont.families(root))


# measure the width of text in tkinter
# get a string's size in pixels for a Tk font
# how wide must my Treeview column be to fit this
def measure_text(font: tkfont.Font, text: str):
    width = font.measure(text)


# set the width of a treeview column
# size and align one column of a ttk Treeview
# the columns of my tkinter table are too wide
def tree_column(tree: ttk.Treeview, column: str, width: int):
    tree.column(column, width=width, anchor="w", stretch=False)


# select a treeview row from code
# highlight and scroll to an item of a ttk Treeview
# jump to the search result in my tkinter table
def tree_select(tree: ttk.Treeview, item: str):
    tree.selection_set(item)
    tree.see(item)


# color alternating treeview rows
# stripe a ttk Treeview using tags
# give my tkinter table a zebra look
def tree_stripes(tree: ttk.Treeview, color: str):
    tree.tag_configure("stripe", background=color)
    for item in tree.get_children()[1::2]:
        tree.item(item, tags=("stripe",))


# find the treeview cell that was clicked
# identify row and column under the mouse in a ttk Treeview
# which value of my tkinter table did the user double-click
def tree_cell(tree: ttk.Treeview, event: tk.Event):
    row, column = tree.identify_row(event.y), tree.identify_column(event.x)


# get the parent of a treeview item
# go one level up in a ttk Treeview
# which folder holds the selected node in my tkinter tree
def tree_parent(tree: ttk.Treeview, item: str):
    parent = tree.parent(item)


# hide a treeview row without deleting it
# detach an item from a ttk Treeview
# filter my tkinter table and bring rows back later
def tree_hide(tree: ttk.Treeview, item: str):
    tree.detach(item)


# highlight all occurrences of a word in a text widget
# search a tkinter Text and tag each hit
# add a Find feature to my Tk editor
def text_highlight(editor: tk.Text, word: str):
    editor.tag_configure("found", background="yellow")
    start = "1.0"
    while word and (position := editor.search(word, start, stopindex=tk.END)):
        start = f"{position}+{len(word)}c"
        editor.tag_add("found", position, start)


# remove highlighting from a text widget
# clear a tag across a whole tkinter Text
# old search results stay yellow in my Tk editor
def text_unhighlight(editor: tk.Text, tag: str):
    editor.tag_remove(tag, "1.0", tk.END)


# get the selected text of a text widget
# read the highlighted range of a tkinter Text
# what did the user mark in my Tk editor, if anything
def text_selection(editor: tk.Text):
    selected = editor.get(tk.SEL_FIRST, tk.SEL_LAST) if editor.tag_ranges(tk.SEL) else ""


# get the cursor line and column in a text widget
# read the insert position of a tkinter Text
# show Ln and Col in my Tk editor's status bar
def text_cursor(editor: tk.Text):
    line, column = map(int, editor.index(tk.INSERT).split("."))


# move the cursor to a line in a text widget
# set the insert mark of a tkinter Text and scroll there
# add Go To Line to my Tk editor
def text_goto(editor: tk.Text, line: int):
    editor.mark_set(tk.INSERT, f"{line}.0")
    editor.see(tk.INSERT)


# undo the last edit in a text widget
# revert a change in a tkinter Text that has undo enabled
# wire up Edit > Undo in my Tk notepad
def text_undo(editor: tk.Text):
    editor.edit_undo()


# check if a text widget has unsaved changes
# read the modified flag of a tkinter Text
# should my Tk editor prompt before closing
def text_modified(editor: tk.Text):
    modified = bool(editor.edit_modified())


# show a warning dialog
# pop up a caution with tkinter messagebox
# alert the user with a yellow triangle box
def warning_dialog(title: str, message: str):
    messagebox.showwarning(title, message)


# ask yes, no or cancel
# show a three-button tkinter messagebox
# prompt "Save changes?" with a way to back out
def ask_three_way(title: str, question: str):
    answer = messagebox.askyesnocancel(title, question)


# ask whether to retry
# show a Retry and Cancel tkinter messagebox
# offer another attempt in a popup after a failure
def ask_retry(title: str, message: str):
    retry = messagebox.askretrycancel(title, message)


# move the turtle backward
# reverse a Turtle without turning it
# retrace the branch in my turtle tree drawing
def turtle_back(pen: turtle.Turtle, distance: float):
    pen.backward(distance)


# point the turtle in a direction
# set the absolute heading of a Turtle
# make my turtle face up whatever way it looks now
def turtle_heading(pen: turtle.Turtle, angle: float):
    pen.setheading(angle)


# turn the turtle toward a point
# aim a Turtle at given coordinates
# have the enemy turtle chase the player
def turtle_aim(pen: turtle.Turtle, x: float, y: float):
    pen.setheading(pen.towards(x, y))


# get the position of the turtle
# read a Turtle's x and y coordinates
# where on the screen is my turtle
def turtle_position(pen: turtle.Turtle):
    x, y = pen.xcor(), pen.ycor()


# move the turtle vertically
# change only the y coordinate of a Turtle
# slide the paddle up in my turtle Pong
def turtle_up(pen: turtle.Turtle, step: float):
    pen.sety(pen.ycor() + step)


# send the turtle back to the center
# return a Turtle to the origin and its starting direction
# restart my turtle from the middle of the window
def turtle_home(pen: turtle.Turtle):
    pen.home()


# hide the turtle
# make the Turtle cursor invisible
# get rid of the arrow in my finished drawing
def turtle_hide(pen: turtle.Turtle):
    pen.hideturtle()


# change the speed of the turtle
# set how fast a Turtle animates
# my turtle crawls too slowly
def turtle_speed(pen: turtle.Turtle, speed: int):
    pen.speed(speed)


# change the shape of the turtle
# show a Turtle as a square, circle or arrow
# I want an actual turtle icon instead of the triangle
def turtle_shape(pen: turtle.Turtle, name: str):
    pen.shape(name)


# resize the turtle
# stretch a Turtle's shape in both directions
# make a long paddle out of the square turtle
def turtle_size(pen: turtle.Turtle, width: float, length: float):
    pen.shapesize(stretch_wid=width, stretch_len=length)


# draw a dot with the turtle
# paint a filled spot at a Turtle's position
# make a polka dot painting in turtle graphics
def turtle_dot(pen: turtle.Turtle, size: int, color: str):
    pen.dot(size, color)


# stamp the turtle's shape
# leave an imprint of a Turtle on the canvas
# mark each place my turtle has visited
def turtle_stamp(pen: turtle.Turtle):
    stamp = pen.stamp()


# erase what a turtle has drawn
# clear one Turtle's drawings and leave it in place
# my new score is written over the old one in turtle
def turtle_clear(pen: turtle.Turtle):
    pen.clear()


# set the background color of the turtle window
# paint the turtle screen
# draw my turtle art on black
def turtle_background(color: str):
    turtle.bgcolor(color)


# use RGB values from 0 to 255 in turtle
# switch the turtle color mode
# TurtleGraphicsError: bad color sequence
def turtle_rgb():
    turtle.colormode(255)


# handle mouse clicks in turtle
# call a function with the clicked turtle screen coordinates
# move my turtle to wherever I click
def turtle_click(handler: Callable[[float, float], None]):
    turtle.onscreenclick(handler)


# call a function after a delay in turtle
# schedule the next frame with a turtle timer
# write a turtle game loop without while True
def turtle_timer(step: Callable[[], None], milliseconds: int):
    turtle.ontimer(step, milliseconds)


# ask for text in a turtle popup
# prompt the player inside the turtle window
# get a name without using the console in my turtle game
def turtle_prompt(title: str, prompt: str):
    answer = turtle.textinput(title, prompt)


# use an image as the turtle
# register a GIF as a turtle shape
# give my turtle player a spaceship sprite
def turtle_sprite(pen: turtle.Turtle, path: str):
    turtle.register_shape(path)
    pen.shape(path)


# close the turtle window on click
# keep the turtle drawing up until the mouse is pressed
# let viewers dismiss my turtle picture by clicking it
def turtle_exit():
    turtle.exitonclick()


# draw a single character in curses
# put one symbol at a row and column of a curses window
# show the snake's head on the terminal screen
def curses_char(window: curses.window, row: int, column: int, char: str):
    window.addch(row, column, char)


# write text clipped to the window in curses
# limit a string to the available width of a curses window
# long lines wrap or crash with addwstr() returned ERR
def curses_clipped(window: curses.window, row: int, text: str):
    window.addnstr(row, 0, text, window.getmaxyx()[1] - 1)


# read a key by name in curses
# wait for a keystroke as a string from a curses window
# I want KEY_UP rather than 259
def curses_key(window: curses.window):
    key = window.getkey()


# draw a horizontal line in curses
# rule across the full width of a curses window
# separate the header from the body in my terminal UI
def curses_rule(window: curses.window, row: int):
    window.hline(row, 0, curses.ACS_HLINE, window.getmaxyx()[1])


# keep the terminal's own background in curses
# allow default colors in curses pairs
# my transparent terminal turns black when the TUI starts
def curses_default_colors():
    curses.use_default_colors()


# enable mouse events in curses
# ask curses to report clicks
# make my terminal UI respond to the mouse
def curses_mouse():
    curses.mousemask(curses.ALL_MOUSE_EVENTS)


# create a scrollable area in curses
# make a curses pad larger than the screen
# my text has more lines than the terminal
def curses_pad(rows: int, columns: int):
    pad = curses.newpad(rows, columns)


# refresh several curses windows without flicker
# stage each window and update the terminal once with curses
# my TUI blinks when I redraw its panes
def curses_refresh_all(windows: list[curses.window]):
    for window in windows:
        window.noutrefresh()
    curses.doupdate()


# restore the terminal after curses
# leave curses mode and turn echo back on
# my shell is garbled after the TUI exits
def curses_restore():
    curses.nocbreak()
    curses.echo()
    curses.endwin()
