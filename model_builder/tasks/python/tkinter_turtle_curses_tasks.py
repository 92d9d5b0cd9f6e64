import curses
import functools
import tkinter as tk
import turtle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tkinter import (
    colorchooser,
    filedialog,
    font,
    messagebox,
    scrolledtext,
    simpledialog,
    ttk,
)
from typing import Any

from PIL import Image, ImageTk


# create a tkinter window
# open a titled GUI window and run the main loop
# the smallest desktop app that shows something
def create_window(title: str):
    root = tk.Tk()
    root.title(title)
    root.mainloop()


# set the tkinter window size
# give a window its dimensions with geometry
# make my app open at 800 by 600
def window_size(root: tk.Tk, width: int, height: int):
    root.geometry(f"{width}x{height}")


# center a tkinter window
# position a window in the middle of the screen
# my app always appears in the top-left corner
def center_window(root: tk.Tk, width: int, height: int):
    x = (root.winfo_screenwidth() - width) // 2
    y = (root.winfo_screenheight() - height) // 2
    root.geometry(f"{width}x{height}+{x}+{y}")


# prevent a window from being resized
# lock a tkinter window's dimensions
# users shouldn't be able to drag the edges
def fixed_size(root: tk.Tk):
    root.resizable(False, False)


# make a tkinter window fullscreen
# fill the whole display with no title bar
# kiosk mode for my GUI
def fullscreen(root: tk.Tk):
    root.attributes("-fullscreen", True)


# keep a window always on top
# set the topmost attribute in tkinter
# my little timer gets hidden behind other apps
def always_on_top(root: tk.Tk):
    root.attributes("-topmost", True)


# set the tkinter window icon
# use a png as the title bar image
# replace the default feather logo
def window_icon(root: tk.Tk, path: str):
    root.iconphoto(True, tk.PhotoImage(file=path))


# change the window background color
# configure a tkinter root's bg
# I don't like the default grey behind my widgets
def window_background(root: tk.Tk, color: str):
    root.configure(background=color)


# close a tkinter window
# destroy the root and end the GUI
# quit my desktop app from code
def close_window(root: tk.Tk):
    root.destroy()


# confirm before closing a window
# intercept the X button with WM_DELETE_WINDOW
# ask "really quit?" when the user closes my app
def confirm_close(root: tk.Tk):
    def on_close():
        if messagebox.askokcancel("Quit", "Do you want to quit?"):
            root.destroy()

    root.protocol("WM_DELETE_WINDOW", on_close)


# hide the tkinter root window
# withdraw the main window
# an empty box appears behind my file dialog
def hide_root(root: tk.Tk):
    root.withdraw()


# open a second window in tkinter
# create a Toplevel
# pop up a separate settings screen
def second_window(root: tk.Tk, title: str):
    window = tk.Toplevel(root)
    window.title(title)


# make a tkinter dialog modal
# grab input and wait for a Toplevel to close
# block the main window while my popup is open
def modal_dialog(root: tk.Tk, dialog: tk.Toplevel):
    dialog.transient(root)
    dialog.wait_visibility()
    dialog.grab_set()
    root.wait_window(dialog)


# add a label in tkinter
# show static text in a window
# put a caption on my GUI
def add_label(parent: tk.Misc, text: str):
    label = ttk.Label(parent, text=text)
    label.pack()


# change a label's text
# update what a tkinter Label displays
# show the new result after the button is clicked
def set_label(label: ttk.Label, text: str):
    label.configure(text=text)


# set a label's font
# change the typeface and size of a tkinter widget
# make my heading big and bold
def label_font(label: ttk.Label, family: str, size: int):
    label.configure(font=(family, size, "bold"))


# change the default tkinter font size
# reconfigure TkDefaultFont for all widgets
# everything in my GUI is too small to read
def default_font_size(size: int):
    font.nametofont("TkDefaultFont").configure(size=size)


# show an image in tkinter
# display a photo in a Label and keep a reference
# my picture comes up blank in the window
def show_image(parent: tk.Misc, path: str):
    with Image.open(path) as image:
        photo = ImageTk.PhotoImage(image)
    label = ttk.Label(parent, image=photo)
    setattr(label, "image", photo)
    label.pack()


# add a button in tkinter
# create a clickable widget with a command
# run my function when the user presses something
def add_button(parent: tk.Misc, text: str, on_click: Callable[[], object]):
    button = ttk.Button(parent, text=text, command=on_click)
    button.pack()


# pass an argument to a button command
# wrap a tkinter callback in a lambda
# my handler fires at startup instead of on click
def button_argument(button: ttk.Button, handler: Callable[[Any], object], value: object):
    button.configure(command=lambda: handler(value))


# create buttons in a loop
# make a tkinter button per item, each with its own value
# all my generated buttons act like the last one
def buttons_in_loop(parent: tk.Misc, names: list[str], handler: Callable[[str], object]):
    for name in names:
        ttk.Button(parent, text=name, command=functools.partial(handler, name)).pack()


# enable or disable a button
# switch a tkinter widget's state
# grey out Submit until the form is complete
def button_state(button: ttk.Button, enabled: bool):
    button.configure(state="normal" if enabled else "disabled")


# add a text input in tkinter
# create an Entry bound to a StringVar
# a box where the user can type their name
def add_entry(parent: tk.Misc):
    value = tk.StringVar(parent)
    entry = ttk.Entry(parent, textvariable=value)
    entry.pack()


# get the text of an Entry
# read a tkinter input field, trimmed
# what did the user type in the box
def entry_text(entry: ttk.Entry):
    text = entry.get().strip()


# set the text of an Entry
# replace the contents of a tkinter input field
# prefill the box with a default value
def set_entry(entry: ttk.Entry, text: str):
    entry.delete(0, tk.END)
    entry.insert(0, text)


# clear an Entry
# empty a tkinter input field
# wipe the box after the form is submitted
def clear_entry(entry: ttk.Entry):
    entry.delete(0, tk.END)


# add a password field in tkinter
# mask an Entry's characters
# show asterisks while the user types
def password_entry(parent: tk.Misc):
    entry = ttk.Entry(parent, show="*")
    entry.pack()


# allow only digits in an Entry
# validate keystrokes in a tkinter field
# stop people typing letters in the age box
def digits_only(entry: ttk.Entry):
    check = entry.register(lambda text: text == "" or text.isdecimal())
    entry.configure(validate="key", validatecommand=(check, "%P"))


# focus a tkinter widget
# put the keyboard cursor in a field
# let the user start typing without clicking first
def focus_widget(widget: tk.Widget):
    widget.focus_set()


# react when a tkinter variable changes
# trace writes to a StringVar
# filter my list live as the user types
def trace_variable(variable: tk.StringVar, on_change: Callable[[str], object]):
    variable.trace_add("write", lambda *args: on_change(variable.get()))


# add a scrollable text area
# create a ScrolledText widget
# a multi-line editor box with a scrollbar
def text_area(parent: tk.Misc):
    text_widget = scrolledtext.ScrolledText(parent, wrap=tk.WORD)
    text_widget.pack(fill=tk.BOTH, expand=True)


# get the contents of a Text widget
# read a multi-line tkinter box without the trailing newline
# what indices do I pass to get everything the user wrote
def text_contents(text_widget: tk.Text):
    content = text_widget.get("1.0", "end-1c")


# clear a Text widget
# delete everything in a multi-line tkinter box
# blank the editor for a new document
def clear_text(text_widget: tk.Text):
    text_widget.delete("1.0", tk.END)


# append to a read-only Text widget
# add a log line in tkinter and scroll to the bottom
# an output console that users can't edit
def append_log(text_widget: tk.Text, line: str):
    text_widget.configure(state="normal")
    text_widget.insert(tk.END, line + "\n")
    text_widget.configure(state="disabled")
    text_widget.see(tk.END)


# insert colored text in a Text widget
# style a piece of tkinter text with a tag
# show error lines in red in my output box
def colored_text(text_widget: tk.Text, text: str, color: str):
    text_widget.tag_configure(color, foreground=color)
    text_widget.insert(tk.END, text, color)


# add a checkbox in tkinter
# create a Checkbutton with a BooleanVar
# an on/off option the user can tick
def add_checkbox(parent: tk.Misc, text: str):
    checked = tk.BooleanVar(parent, value=False)
    ttk.Checkbutton(parent, text=text, variable=checked).pack()


# add radio buttons in tkinter
# create a group of Radiobuttons sharing one variable
# let the user choose exactly one of small, medium or large
def add_radio_buttons(parent: tk.Misc, options: list[str]):
    choice = tk.StringVar(parent, value=options[0])
    for option in options:
        ttk.Radiobutton(parent, text=option, value=option, variable=choice).pack(anchor="w")


# add a dropdown in tkinter
# create a read-only Combobox with the first value selected
# a pick list of countries in my form
def add_dropdown(parent: tk.Misc, options: list[str]):
    combobox = ttk.Combobox(parent, values=options, state="readonly")
    combobox.current(0)
    combobox.pack()


# handle a Combobox selection
# bind the ComboboxSelected event
# do something when a dropdown entry is picked
def on_dropdown(combobox: ttk.Combobox, on_select: Callable[[str], object]):
    combobox.bind("<<ComboboxSelected>>", lambda event: on_select(combobox.get()))


# add a listbox in tkinter
# fill a Listbox with items
# show my filenames as selectable rows
def add_listbox(parent: tk.Misc, items: list[str]):
    listbox = tk.Listbox(parent)
    listbox.insert(tk.END, *items)
    listbox.pack()


# get the selected items of a Listbox
# read curselection as values
# which entries has the user highlighted in the list
def listbox_selection(listbox: tk.Listbox):
    selected = [listbox.get(index) for index in listbox.curselection()]


# delete the selected Listbox items
# remove highlighted rows from a tkinter list
# a Remove button for my to-do entries
def listbox_delete(listbox: tk.Listbox):
    for index in reversed(listbox.curselection()):
        listbox.delete(index)


# attach a scrollbar to a widget
# link a vertical Scrollbar and a Listbox
# my tkinter list is longer than the window
def attach_scrollbar(listbox: tk.Listbox):
    scrollbar = ttk.Scrollbar(listbox.master, orient=tk.VERTICAL, command=listbox.yview)
    listbox.configure(yscrollcommand=scrollbar.set)
    scrollbar.pack(side=tk.RIGHT, fill=tk.Y, before=listbox)


# make a scrollable frame
# embed a Frame in a Canvas with a scrollbar
# my tkinter form has more widgets than fit on screen
def scrollable_frame(parent: tk.Misc):
    canvas = tk.Canvas(parent)
    scrollbar = ttk.Scrollbar(parent, command=canvas.yview)
    frame = ttk.Frame(canvas)
    frame.bind("<Configure>", lambda event: canvas.configure(scrollregion=canvas.bbox("all")))
    canvas.create_window(0, 0, window=frame, anchor="nw")
    canvas.configure(yscrollcommand=scrollbar.set)
    scrollbar.pack(side=tk.RIGHT, fill=tk.Y)
    canvas.pack(fill=tk.BOTH, expand=True)


# add a slider in tkinter
# create a horizontal Scale
# drag to choose a volume between 0 and 100
def add_slider(parent: tk.Misc, minimum: float, maximum: float):
    slider = tk.Scale(parent, from_=minimum, to=maximum, orient=tk.HORIZONTAL)
    slider.pack()


# add a number spinner in tkinter
# create a Spinbox over a range
# a quantity field with up and down arrows
def add_spinbox(parent: tk.Misc, minimum: int, maximum: int):
    spinbox = ttk.Spinbox(parent, from_=minimum, to=maximum)
    spinbox.set(minimum)
    spinbox.pack()


# add a progress bar in tkinter
# create a determinate ttk.Progressbar
# show how much of the job is complete in my GUI
def add_progress_bar(parent: tk.Misc, total: int):
    progress = ttk.Progressbar(parent, maximum=total)
    progress.pack(fill=tk.X)


# update a tkinter progress bar
# set a Progressbar's value and redraw
# the bar only moves once my loop has ended
def update_progress(progress: ttk.Progressbar, value: float):
    progress.configure(value=value)
    progress.update_idletasks()


# show a table in tkinter
# display rows under column headings in a Treeview
# a spreadsheet-like grid for my query results
def add_table(parent: tk.Misc, columns: list[str], rows: list[tuple[Any, ...]]):
    tree = ttk.Treeview(parent, columns=columns, show="headings")
    for column in columns:
        tree.heading(column, text=column)
    for row in rows:
        tree.insert("", tk.END, values=row)
    tree.pack(fill=tk.BOTH, expand=True)


# get the selected rows of a Treeview
# read the values of highlighted table items
# which record did the user click in my grid
def tree_selection(tree: ttk.Treeview):
    rows = [tree.item(item, "values") for item in tree.selection()]


# clear a Treeview
# delete all rows of a tkinter table
# empty the grid before reloading data
def clear_tree(tree: ttk.Treeview):
    tree.delete(*tree.get_children())


# sort a Treeview by a column
# reorder tkinter table rows on one field
# arrange the grid alphabetically when a heading is clicked
def sort_tree(tree: ttk.Treeview, column: str):
    for index, item in enumerate(sorted(tree.get_children(), key=lambda item: str(tree.set(item, column)))):
        tree.move(item, "", index)


# add tabs in tkinter
# create a Notebook with a frame per page
# split my GUI into General and Advanced sections
def add_tabs(parent: tk.Misc, titles: list[str]):
    notebook = ttk.Notebook(parent)
    pages = {title: ttk.Frame(notebook) for title in titles}
    for title, page in pages.items():
        notebook.add(page, text=title)
    notebook.pack(fill=tk.BOTH, expand=True)


# add a menu bar in tkinter
# create a File menu with commands
# Open, Save and Exit at the top of my window
def add_menu(root: tk.Tk, commands: dict[str, Callable[[], object]]):
    menu_bar = tk.Menu(root)
    file_menu = tk.Menu(menu_bar, tearoff=False)
    for label, command in commands.items():
        file_menu.add_command(label=label, command=command)
    menu_bar.add_cascade(label="File", menu=file_menu)
    root.configure(menu=menu_bar)


# show a right-click menu
# pop up a tkinter context menu at the pointer
# offer copy and paste on the secondary mouse button
def context_menu(widget: tk.Widget, menu: tk.Menu):
    widget.bind("<Button-3>", lambda event: menu.tk_popup(event.x_root, event.y_root))


# group widgets in a titled box
# create a LabelFrame
# draw a captioned border around related options
def group_box(parent: tk.Misc, title: str):
    frame = ttk.LabelFrame(parent, text=title, padding=10)
    frame.pack(fill=tk.X)


# place a widget in a grid
# position a tkinter widget by row and column with padding
# line my controls up like a table
def grid_widget(widget: tk.Widget, row: int, column: int):
    widget.grid(row=row, column=column, padx=5, pady=5, sticky="w")


# make a grid cell stretch with the window
# give a row and column weight in tkinter
# my widgets stay small when the window is enlarged
def stretch_cell(parent: tk.Misc, row: int, column: int):
    parent.rowconfigure(row, weight=1)
    parent.columnconfigure(column, weight=1)


# put widgets side by side
# pack tkinter controls horizontally
# OK and Cancel should sit on the same row
def side_by_side(widgets: list[tk.Widget]):
    for widget in widgets:
        widget.pack(side=tk.LEFT, padx=5)


# center a widget in its parent
# use place with relative coordinates
# keep my login box in the middle of the window
def center_widget(widget: tk.Widget):
    widget.place(relx=0.5, rely=0.5, anchor=tk.CENTER)


# build a form in tkinter
# lay out a label and an entry for each field
# a simple data-entry screen from a list of names
def build_form(parent: tk.Misc, fields: list[str]):
    entries = {}
    for row, field in enumerate(fields):
        ttk.Label(parent, text=field).grid(row=row, column=0, sticky="w")
        entries[field] = ttk.Entry(parent)
        entries[field].grid(row=row, column=1, sticky="ew")


# hide a tkinter widget
# take a packed control off screen without destroying it
# make the warning label disappear for now
def hide_widget(widget: tk.Widget):
    widget.pack_forget()


# remove all widgets from a frame
# destroy the children of a tkinter container
# clear the screen before drawing the next page
def clear_frame(frame: tk.Misc):
    for child in frame.winfo_children():
        child.destroy()


# switch between frames in tkinter
# raise one of several stacked pages
# go from the login screen to the main screen
def switch_frame(frame: tk.Frame):
    frame.tkraise()


# get the size of a tkinter widget
# measure a control after layout
# winfo_width keeps returning 1
def widget_size(widget: tk.Widget):
    widget.update_idletasks()
    width, height = widget.winfo_width(), widget.winfo_height()


# change the ttk theme
# switch the look of themed widgets
# my GUI looks dated, try clam
def change_theme(name: str):
    ttk.Style().theme_use(name)


# style a ttk button
# define a custom Style for a button's text color
# unknown option "-fg" on a themed widget
def style_button(button: ttk.Button, color: str):
    ttk.Style().configure("Accent.TButton", foreground=color)
    button.configure(style="Accent.TButton")


# bind the enter key in tkinter
# trigger a callback on Return
# submit the form from the keyboard
def bind_enter(widget: tk.Widget, callback: Callable[[], object]):
    widget.bind("<Return>", lambda event: callback())


# add a keyboard shortcut in tkinter
# bind a Ctrl combination across the application
# Ctrl+S should save wherever the focus is
def bind_shortcut(root: tk.Tk, key: str, callback: Callable[[], object]):
    root.bind_all(f"<Control-{key}>", lambda event: callback())


# get the mouse click position in tkinter
# bind the left button and receive coordinates
# where on the canvas did the user press
def bind_click(widget: tk.Widget, on_click: Callable[[int, int], object]):
    widget.bind("<Button-1>", lambda event: on_click(event.x, event.y))


# run a function after a delay in tkinter
# schedule a callback with after
# time.sleep freezes my window
def run_after(root: tk.Tk, milliseconds: int, callback: Callable[[], object]):
    job = root.after(milliseconds, callback)


# refresh a tkinter label periodically
# reschedule an update with after
# a clock or sensor reading that ticks every second
def refresh_label(label: ttk.Label, get_text: Callable[[], str], milliseconds: int):
    def refresh():
        label.configure(text=get_text())
        label.after(milliseconds, refresh)

    refresh()


# cancel a scheduled tkinter callback
# stop a pending after job
# pause my countdown timer
def cancel_after(root: tk.Tk, job: str):
    root.after_cancel(job)


# run a long task without freezing tkinter
# work on a thread and poll for the result from the GUI
# my window says Not Responding during a download
def background_task(root: tk.Tk, work: Callable[[], Any], on_done: Callable[[Any], object]):
    executor = ThreadPoolExecutor(max_workers=1)
    future = executor.submit(work)
    executor.shutdown(wait=False)

    def poll():
        if future.done():
            on_done(future.result())
        else:
            root.after(100, poll)

    poll()


# show a message box
# pop up an information dialog
# tell the user "Saved!" in a little window
def show_message(title: str, message: str):
    messagebox.showinfo(title, message)


# show an error dialog
# pop up a failure alert with messagebox
# report a problem in my GUI rather than the console
def show_error(message: str):
    messagebox.showerror("Error", message)


# ask a yes or no question in a dialog
# get confirmation with askyesno
# pop up "Delete this file?" before going ahead
def ask_yes_no(question: str):
    confirmed = messagebox.askyesno("Confirm", question)


# ask for text in a popup
# prompt with simpledialog.askstring
# a graphical version of input()
def ask_text(title: str, prompt: str):
    answer = simpledialog.askstring(title, prompt)


# open a file picker
# choose a file with askopenfilename
# let the user browse for a document
def pick_file():
    path = filedialog.askopenfilename()


# pick several files of one type
# show a multi-select dialog filtered by extension
# the user should choose any number of csv files
def pick_files(extension: str):
    paths = filedialog.askopenfilenames(filetypes=[(f"{extension} files", f"*{extension}")])


# show a save as dialog
# ask where to write a file
# let the user name the exported document
def pick_save_path(extension: str):
    path = filedialog.asksaveasfilename(defaultextension=extension)


# open a folder picker
# choose a directory in a dialog
# browse for the output location
def pick_folder():
    directory = filedialog.askdirectory()


# open a color picker
# choose a color with askcolor
# let the user select a shade and give me its hex code
def pick_color():
    rgb, hex_color = colorchooser.askcolor()


# copy text to the clipboard
# set the clipboard through tkinter
# let the user paste my result into another app
def copy_to_clipboard(root: tk.Tk, text: str):
    root.clipboard_clear()
    root.clipboard_append(text)
    root.update()


# read text from the clipboard
# get the copied string via tkinter
# what did the user last Ctrl+C
def read_clipboard(root: tk.Tk):
    text = root.clipboard_get()


# create a tkinter canvas
# add a drawing surface to a window
# a blank white area for shapes
def add_canvas(parent: tk.Misc, width: int, height: int):
    canvas = tk.Canvas(parent, width=width, height=height, background="white")
    canvas.pack()


# draw a circle on a canvas
# create an oval from a center and radius in tkinter
# there's no create_circle, how do I make a ball
def canvas_circle(canvas: tk.Canvas, x: float, y: float, radius: float, color: str):
    circle = canvas.create_oval(x - radius, y - radius, x + radius, y + radius, fill=color)


# draw a rectangle on a canvas
# create a filled box in tkinter
# paint one cell of my game board
def canvas_rectangle(canvas: tk.Canvas, x: float, y: float, width: float, height: float, color: str):
    rectangle = canvas.create_rectangle(x, y, x + width, y + height, fill=color)


# move a canvas item
# shift a tkinter shape by an offset
# animate my ball a few pixels per frame
def canvas_move(canvas: tk.Canvas, item: int, dx: float, dy: float):
    canvas.move(item, dx, dy)


# clear a canvas
# delete all drawn tkinter items
# erase the shapes before redrawing
def canvas_clear(canvas: tk.Canvas):
    canvas.delete("all")


# set up a turtle window
# open a drawing screen with a size and background
# get started with turtle graphics
def turtle_setup(width: int, height: int, color: str):
    screen = turtle.Screen()
    screen.setup(width, height)
    screen.bgcolor(color)
    pen = turtle.Turtle()


# draw a square with turtle
# go forward and turn right angles four times
# make the turtle trace a box
def turtle_square(pen: turtle.Turtle, size: float):
    for _ in range(4):
        pen.forward(size)
        pen.right(90)


# draw a regular polygon with turtle
# trace a shape with n equal sides
# a triangle, pentagon or hexagon in turtle graphics
def turtle_polygon(pen: turtle.Turtle, sides: int, length: float):
    for _ in range(sides):
        pen.forward(length)
        pen.left(360 / sides)


# draw a star with turtle
# trace five points using 144 degree turns
# make a pentagram in turtle graphics
def turtle_star(pen: turtle.Turtle, size: float):
    for _ in range(5):
        pen.forward(size)
        pen.right(144)


# draw a filled circle with turtle
# color a shape between begin_fill and end_fill
# a solid yellow sun in my turtle drawing
def turtle_circle(pen: turtle.Turtle, radius: float, color: str):
    pen.fillcolor(color)
    pen.begin_fill()
    pen.circle(radius)
    pen.end_fill()


# move the turtle without drawing
# lift the pen and jump to a position
# goto leaves an unwanted line behind
def turtle_jump(pen: turtle.Turtle, x: float, y: float):
    pen.penup()
    pen.goto(x, y)
    pen.pendown()


# change the turtle's pen color and width
# set line thickness and shade in turtle graphics
# draw with a fat red stroke
def turtle_pen(pen: turtle.Turtle, color: str, width: int):
    pen.pencolor(color)
    pen.pensize(width)


# write text with turtle
# put a centered label at the pen's position
# display the score in my turtle game
def turtle_text(pen: turtle.Turtle, text: str, size: int):
    pen.write(text, align="center", font=("Arial", size, "normal"))


# make turtle draw instantly
# turn off animation with tracer and update once
# my fractal takes minutes to appear
def turtle_instant(draw: Callable[[], object]):
    turtle.tracer(0)
    draw()
    turtle.update()


# control a turtle with the keyboard
# bind a key press on the turtle screen
# move my snake when an arrow is pressed
def turtle_key(key: str, handler: Callable[[], object]):
    turtle.onkeypress(handler, key)
    turtle.listen()


# detect a collision between turtles
# test the distance separating two sprites
# has the player touched the food
def turtle_collision(first: turtle.Turtle, second: turtle.Turtle, radius: float):
    collided = first.distance(second) < radius


# keep the turtle window open
# enter the turtle main loop when drawing is finished
# my picture vanishes as soon as the script ends
def turtle_done():
    turtle.done()


# start a curses application
# run a terminal UI through curses.wrapper
# my shell is left garbled when the text interface crashes
def curses_app(text: str):
    def main(screen: curses.window):
        screen.addstr(0, 0, text)
        screen.getch()

    curses.wrapper(main)


# print text at a position in curses
# draw a string at a row and column and refresh
# write somewhere specific on the terminal screen
def curses_text(screen: curses.window, row: int, column: int, text: str):
    screen.addstr(row, column, text)
    screen.refresh()


# get the screen size in curses
# rows and columns of a window from getmaxyx
# how much room does my terminal UI have
def curses_size(screen: curses.window):
    height, width = screen.getmaxyx()


# use colors in curses
# define a color pair and draw with it
# green text in my terminal interface
def curses_color(screen: curses.window, text: str):
    curses.init_pair(1, curses.COLOR_GREEN, curses.COLOR_BLACK)
    screen.addstr(text, curses.color_pair(1))


# read a key without blocking in curses
# poll the keyboard in nodelay mode
# my terminal game stops until something is pressed
def curses_poll(screen: curses.window):
    screen.nodelay(True)
    key = screen.getch()


# read a line of input in curses
# echo typed characters and collect them with getstr
# ask for a name inside my terminal UI
def curses_input(screen: curses.window):
    curses.echo()
    text = screen.getstr().decode()
    curses.noecho()


# hide the cursor in curses
# make the terminal caret invisible
# a blinking block follows my drawing around
def curses_hide_cursor():
    curses.curs_set(0)


# create a bordered window in curses
# make a sub-window with a box around it
# a framed panel in my terminal layout
def curses_panel(height: int, width: int, row: int, column: int):
    window = curses.newwin(height, width, row, column)
    window.box()
    window.refresh()


# build a menu in curses
# choose an option with the arrow keys and enter
# an interactive terminal list with a highlighted row
def curses_menu(screen: curses.window, options: list[str]):
    selected = 0
    while True:
        for row, option in enumerate(options):
            screen.addstr(row, 0, option, curses.A_REVERSE if row == selected else curses.A_NORMAL)
        key = screen.getch()
        if key in (curses.KEY_ENTER, ord("\n")):
            break
        if key == curses.KEY_UP:
            selected = (selected - 1) % len(options)
        elif key == curses.KEY_DOWN:
            selected = (selected + 1) % len(options)
