import csv
import ctypes
import fcntl
import filecmp
import hashlib
import heapq
import itertools
import json
import os
import random
import re
import shlex
import shutil
import stat
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict, deque
from datetime import datetime
from pathlib import Path

# remove the first line of a file
# delete the header row from a text file on disk
# delete first line file
# rewrite `path` without line 1
def delete_first_line(path: Path):
    path.write_bytes(path.read_bytes().partition(b"\n")[2])

# remove the last line of a file
# cut the trailing footer row off a text file
# delete last line file
# rewrite `path` without its final line
def delete_last_line(path: Path):
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))

# delete a line from a file by number
# take out one particular row of a text file
# remove nth line
# drop line 5 of `notes`
def delete_line_number(path: Path, number: int):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    del lines[number - 1]
    path.write_text("".join(lines), encoding="utf-8")

# remove blank lines from a file
# squeeze the empty rows out of a text document
# delete empty lines file
# rewrite `path` keeping only lines with content
def delete_blank_lines(path: Path):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("".join(line for line in lines if line.strip()), encoding="utf-8")

# insert a line after a matching line in a file
# add a setting right below its section header
# insert text after pattern file
# put `entry` under each line of `path` containing "[main]"
def insert_after_match(path: Path, marker: str, new_line: str):
    lines = []
    for line in path.read_text(encoding="utf-8").splitlines():
        lines.append(line)
        if marker in line:
            lines.append(new_line)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")

# replace the line that starts with a prefix in a file
# change one setting and leave the rest of the config alone
# replace whole line file
# swap the "PORT=" line of `env_file` for "PORT=8080"
def replace_prefixed_line(path: Path, prefix: str, new_line: str):
    lines = [new_line if line.startswith(prefix) else line for line in path.read_text(encoding="utf-8").splitlines()]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")

# comment out matching lines in a file
# disable config entries by putting a hash in front
# comment line in file
# prefix "# " to the lines of `path` that mention "debug"
def comment_out(path: Path, marker: str):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("".join(f"# {line}" if marker in line else line for line in lines), encoding="utf-8")

# append text to every line of a file
# add the same ending to each row
# add suffix each line
# put ";" at the end of all lines in `path`
def suffix_lines(path: Path, suffix: str):
    lines = path.read_text(encoding="utf-8").splitlines()
    path.write_text("".join(f"{line}{suffix}\n" for line in lines), encoding="utf-8")

# make sure a file ends with a newline
# appended text lands on the same line as the old last one
# add missing trailing newline
# terminate `path` with "\n" if it is not already
def ensure_final_newline(path: Path):
    data = path.read_bytes()
    if data and not data.endswith(b"\n"):
        path.write_bytes(data + b"\n")

# keep only the last lines of a file
# stop a log from growing by trimming its oldest rows
# truncate log keep tail
# shrink `log_path` to its final 1000 lines
def keep_tail(path: str, count: int):
    with open(path, "rb+") as file:
        tail = deque(file, maxlen=count)
        file.seek(0)
        file.writelines(tail)
        file.truncate()

# shuffle the lines of a file
# put the rows of a dataset in random order on disk
# randomize line order
# mix up the lines in `path`
def shuffle_file(path: Path):
    lines = path.read_text(encoding="utf-8").splitlines()
    random.shuffle(lines)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")

# read every nth line of a file
# thin out a large data file while reading
# skip lines step file
# take one line in 10 from "data.txt" as `lines`
def every_nth_line(path: str, step: int):
    with open(path, encoding="utf-8") as file:
        lines = list(itertools.islice(file, 0, None, step))

# read a file in records of n lines
# each entry in my file spans several rows
# read n lines at a time
# group the lines of `path` by 4
def multi_line_records(path: str, size: int):
    with open(path, encoding="utf-8") as file:
        records = list(zip(*[map(str.rstrip, file)] * size))

# read a file starting after a marker line
# ignore the preamble until the data section begins
# skip lines until match
# get the lines of `path` that follow "BEGIN DATA"
def lines_after_marker(path: str, marker: str):
    with open(path, encoding="utf-8") as file:
        for line in file:
            if marker in line:
                break
        lines = file.read().splitlines()

# show matching lines with context
# like grep -C, include the rows around each hit
# grep context lines
# get 2 lines either side of "Traceback" in `log`
def grep_context(path: Path, needle: str, radius: int):
    lines = path.read_text(encoding="utf-8").splitlines()
    blocks = [lines[max(i - radius, 0):i + radius + 1] for i, line in enumerate(lines) if needle in line]

# read one column of a whitespace-separated file
# like awk '{print $2}' for a data file
# nth field each line
# collect field 1 from every row of `path`
def whitespace_column(path: str, index: int):
    with open(path, encoding="utf-8") as file:
        column = [line.split()[index] for line in file if line.strip()]

# count repeated lines in a file
# like sort | uniq -c for a log
# line frequency file
# tally the identical lines of `path`, commonest first
def count_repeated_lines(path: str):
    with open(path, encoding="utf-8") as file:
        counts = Counter(line.rstrip("\n") for line in file).most_common()

# find the lines two files have in common
# which entries appear in both lists on disk
# intersect two text files
# get the rows shared by `a_path` and `b_path`
def common_lines(first: Path, second: Path):
    common = set(first.read_text(encoding="utf-8").splitlines()) & set(second.read_text(encoding="utf-8").splitlines())

# merge sorted files into one
# combine ordered logs without loading them into memory
# external merge files
# interleave the sorted `left` and `right` into "all.txt"
def merge_sorted_files(first: str, second: str, target: str):
    with open(first, encoding="utf-8") as a, open(second, encoding="utf-8") as b, open(target, "w", encoding="utf-8") as out:
        out.writelines(heapq.merge(a, b))

# split a binary file into parts by size
# cut a big upload into numbered pieces
# split file bytes chunks
# break `archive` into parts of 10_000_000 bytes
def split_by_size(path: str, size: int):
    with open(path, "rb") as file:
        for number, chunk in enumerate(iter(lambda: file.read(size), b"")):
            Path(f"{path}.{number:03d}").write_bytes(chunk)

# split a file at a delimiter line
# write each section of a document to its own file
# split text file by marker
# cut `path` at "-----" into numbered files
def split_by_marker(path: Path, marker: str):
    for number, section in enumerate(path.read_text(encoding="utf-8").split(marker), 1):
        path.with_stem(f"{path.stem}_{number}").write_text(section, encoding="utf-8")

# write two lists as columns of a text file
# save x and y values next to each other
# lists to tab separated file
# store `times` and `values` side by side in "out.txt"
def write_columns(first: list, second: list, path: str):
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"{a}\t{b}\n" for a, b in zip(first, second))

# split a CSV into files with the header repeated
# break a huge spreadsheet export into smaller valid ones
# split csv by row count
# cut `source` into parts of 5000 rows
def split_csv(path: Path, size: int):
    with path.open(newline="", encoding="utf-8") as file:
        reader = csv.reader(file)
        header = next(reader)
        for number, rows in enumerate(iter(lambda: list(itertools.islice(reader, size)), []), 1):
            with path.with_stem(f"{path.stem}_{number}").open("w", newline="", encoding="utf-8") as out:
                csv.writer(out).writerows([header, *rows])

# remove a column from a CSV file
# drop one field from every row without pandas
# csv delete column
# copy `source` to `target` without "ssn"
def drop_csv_column(source: str, target: str, column: str):
    with open(source, newline="", encoding="utf-8") as file, open(target, "w", newline="", encoding="utf-8") as out:
        reader = csv.DictReader(file)
        writer = csv.DictWriter(out, [name for name in reader.fieldnames or [] if name != column], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(reader)

# transpose a CSV file
# swap the rows and columns of a spreadsheet export
# csv rows to columns
# flip "wide.csv" into "tall.csv" from `source`
def transpose_csv(source: str, target: str):
    with open(source, newline="", encoding="utf-8") as file, open(target, "w", newline="", encoding="utf-8") as out:
        csv.writer(out).writerows(itertools.zip_longest(*csv.reader(file), fillvalue=""))

# change one cell of a CSV file
# edit a single value and save the table again
# csv update value
# set row 3, column 1 of `path` to "done"
def edit_csv_cell(path: str, row: int, column: int, value: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file))
    rows[row][column] = value
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)

# find CSV rows with the wrong number of fields
# which lines cause "Expected 5 fields, saw 6"
# csv ragged rows check
# list the line numbers in `path` that do not match the header
def ragged_csv_rows(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        reader = csv.reader(file)
        width = len(next(reader))
        bad_lines = [reader.line_num for row in reader if len(row) != width]

# read a CSV that has comment lines
# skip the rows starting with a hash before parsing
# csv ignore comments
# load `path` as dicts, leaving out lines that begin with "#"
def csv_with_comments(path: str, prefix: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(line for line in file if not line.startswith(prefix)))

# read a CSV containing NUL bytes
# my export has stray zero characters in its fields
# csv line contains NUL
# parse `path` after dropping every "\0"
def csv_without_nul(path: str):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.reader(line.replace("\0", "") for line in file))

# split a JSON array into one file per item
# save each record of a big export separately
# json list to separate files
# write each of `records` into `folder`, named by position
def json_per_item(records: list[dict], folder: Path):
    for number, record in enumerate(records):
        (folder / f"{number}.json").write_text(json.dumps(record, indent=2), encoding="utf-8")

# replace text in all files of a folder
# project-wide search and replace
# recursive find replace files
# change "old_name" to "new_name" in each "*.py" under `root`
def replace_in_tree(folder: Path, pattern: str, old: str, new: str):
    for path in folder.rglob(pattern):
        text = path.read_text(encoding="utf-8")
        if old in text:
            path.write_text(text.replace(old, new), encoding="utf-8")

# count lines of code in a project
# how many non-blank rows do my source files have
# loc counter
# total the lines of every "*.py" below `repo`
def count_code_lines(folder: Path, pattern: str):
    total = sum(1 for path in folder.rglob(pattern) for line in path.read_bytes().splitlines() if line.strip())

# add a prefix to all filenames in a folder
# bulk rename files so they start with the same text
# batch rename prefix
# put "2024_" before each file name in `photos`
def prefix_filenames(folder: Path, prefix: str):
    for path in list(folder.iterdir()):
        target = path.with_name(prefix + path.name)
        if path.is_file() and not target.exists():
            path.rename(target)

# rename files from a mapping
# apply a table of old and new names to a directory
# bulk rename dict
# rename what is in `folder` according to `new_names`
def rename_from_mapping(folder: Path, names: dict[str, str]):
    for old, new in names.items():
        if (folder / new).exists():
            raise FileExistsError(folder / new)
        (folder / old).rename(folder / new)

# flatten a directory tree
# bring the files from all subfolders up into one place
# move nested files to one folder
# move everything under `source` into `target`, joining path parts with "_"
def flatten_folder(source: Path, target: Path):
    for path in [path for path in source.rglob("*") if path.is_file()]:
        destination = target / "_".join(path.relative_to(source).parts)
        if not destination.exists():
            shutil.move(path, destination)

# sort files into folders by month
# tidy my photos into year-month directories
# organize files by date
# file everything in `downloads` under its modification month
def organize_by_month(folder: Path):
    for path in [path for path in folder.iterdir() if path.is_file()]:
        target = folder / datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m")
        target.mkdir(exist_ok=True)
        shutil.move(path, target)

# copy a random sample of files
# pick some images at random for a test set
# random files from folder
# copy 100 files from `dataset` to `holdout`
def copy_random_files(source: Path, target: Path, count: int):
    for path in random.sample([path for path in source.iterdir() if path.is_file()], count):
        shutil.copy2(path, target / path.name)

# pick a random file from a folder
# choose any one song or wallpaper in a directory
# random file
# select one "*.jpg" from `wallpapers` by chance
def random_file(folder: Path, pattern: str):
    chosen = random.choice(list(folder.glob(pattern)))

# find files without a matching partner
# which images have no label file of the same name
# missing sidecar files
# list the "*.jpg" in `folder` lacking a ".txt"
def without_partner(folder: Path, pattern: str, suffix: str):
    unmatched = [path for path in folder.glob(pattern) if not path.with_suffix(suffix).exists()]

# find files with the same name in different folders
# which filenames occur more than once in a tree
# duplicate file names recursive
# group the clashing names under `root`
def same_named_files(folder: Path):
    by_name = defaultdict(list)
    for path in folder.rglob("*"):
        if path.is_file():
            by_name[path.name].append(path)
    clashes = {name: paths for name, paths in by_name.items() if len(paths) > 1}

# find empty files in a directory
# which downloads ended up with zero bytes
# zero size files
# list everything under `output` with size 0
def empty_files(folder: Path):
    empty = [path for path in folder.rglob("*") if path.is_file() and path.stat().st_size == 0]

# get the size of each subfolder
# like du, show which directories take the space
# disk usage per folder
# map each directory in `home` to its total bytes
def subfolder_sizes(folder: Path):
    sizes = {child.name: sum(path.stat().st_size for path in child.rglob("*") if path.is_file()) for child in folder.iterdir() if child.is_dir()}

# list the folders that have no subfolders
# find the deepest directories of a tree
# leaf directories
# get the end folders under `root`
def leaf_folders(root: str):
    leaves = [folder for folder, subfolders, _ in os.walk(root) if not subfolders]

# convert a directory tree to a dict
# represent my folder structure as nested JSON
# folder to nested dict
# describe `root` with sizes for files and dicts for folders
def folder_to_dict(folder: Path):
    def describe(path: Path):
        return {child.name: describe(child) for child in sorted(path.iterdir())} if path.is_dir() else path.stat().st_size
    tree = describe(folder)

# export a folder listing to CSV
# make a spreadsheet of file names, sizes and dates
# file inventory csv
# write what is under `share` to "files.csv"
def listing_to_csv(folder: Path, target: str):
    with open(target, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["path", "size", "modified"])
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                writer.writerow([path, path.stat().st_size, datetime.fromtimestamp(path.stat().st_mtime)])

# hash a whole directory
# one checksum that changes when any file in a folder does
# folder checksum
# fingerprint the names and contents under `assets`
def hash_folder(folder: Path):
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    checksum = digest.hexdigest()

# sync one folder to another
# copy only the new and changed files to a backup
# incremental backup folder
# update `backup` from `source`, skipping identical files
def sync_folders(source: Path, target: Path):
    for path in source.rglob("*"):
        copy = target / path.relative_to(source)
        if path.is_file() and not (copy.exists() and filecmp.cmp(path, copy)):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, copy)

# delete all files except some
# clear a folder but spare a few names
# remove files not in list
# empty `build` of files other than {".gitkeep"}
def delete_except(folder: Path, keep: set[str]):
    for path in folder.iterdir():
        if path.is_file() and path.name not in keep:
            path.unlink()

# find the highest numbered file
# which checkpoint is the latest going by its name
# latest file by number
# pick the "epoch_*.pt" in `runs` with the largest number
def highest_numbered(folder: Path, pattern: str):
    latest = max(folder.glob(pattern), key=lambda path: int(re.findall(r"\d+", path.stem)[-1]))

# find a file ignoring case
# the name might be README.md or readme.MD on Linux
# case insensitive file lookup
# locate "config.ini" in `folder` whatever its capitalization
def find_ignoring_case(folder: Path, name: str):
    found = next((path for path in folder.iterdir() if path.name.casefold() == name.casefold()), None)

# use the first path that exists
# look for a config file in several usual places
# first existing file
# pick from `candidates` the earliest one present on disk
def first_existing(paths: list[str]):
    found = next(filter(os.path.exists, paths), None)

# remove the first folder from a path
# strip leading components like tar does
# path drop top directory
# cut 1 level off the front of `member`
def strip_components(path: Path, count: int):
    shortened = Path(*path.parts[count:])

# replace one folder name in a path
# point from the images directory to the labels one
# swap path component
# change "images" to "labels" within `path`
def replace_component(path: Path, old: str, new: str):
    changed = Path(*(new if part == old else part for part in path.parts))

# wait until a file stops growing
# don't process an upload while it is still being copied
# file finished writing poll
# check `incoming` every 2 seconds until its size is stable
def wait_until_stable(path: str, interval: float):
    size = -1
    while size != (size := os.path.getsize(path)):
        time.sleep(interval)

# wait for a new file in a folder
# detect when a download appears in a directory
# poll directory new files
# watch `inbox` every 1 second until something is added
def wait_for_new_file(folder: str, interval: float):
    before = set(os.listdir(folder))
    added = set()
    while not added:
        time.sleep(interval)
        added = set(os.listdir(folder)) - before

# check if a file is hidden on any platform
# dot files on Unix and the hidden attribute on Windows
# is hidden file
# test whether `path` would be hidden in a file manager
def is_hidden(path: Path):
    hidden = path.name.startswith(".") or bool(getattr(path.stat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)

# test write access by creating a file
# os.access says yes but saving to the share still fails
# really check folder writable
# try a temporary file in `output_dir`
def can_write(folder: str):
    try:
        with tempfile.TemporaryFile(dir=folder):
            writable = True
    except OSError:
        writable = False

# keep a counter in a file between runs
# remember how many times the script has been started
# persistent run counter
# add 1 to the number stored in `counter_file`
def persistent_counter(path: Path):
    count = int(path.read_text(encoding="utf-8")) + 1 if path.exists() else 1
    path.write_text(str(count), encoding="utf-8")

# allow only one instance of a script
# stop cron from starting my job while it is still running
# single instance lock
# exit if another process holds "/run/lock/job.lock" as `lock_path`
def single_instance(path: str):
    descriptor = os.open(path, os.O_CREAT | os.O_RDWR, 0o600)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("already running")

# get the current git commit hash
# stamp my results with the revision of the code
# git rev-parse head
# read the commit id of the checkout in `repo`
def git_commit(folder: str):
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=folder, text=True).strip()

# get the current git branch
# which branch is checked out in this repository
# git branch name
# read the active branch of `repo`
def git_branch(folder: str):
    branch = subprocess.check_output(["git", "branch", "--show-current"], cwd=folder, text=True).strip()

# check for uncommitted git changes
# refuse to release from a dirty working tree
# git is dirty
# see whether `repo` has modified or untracked files
def git_dirty(folder: str):
    dirty = bool(subprocess.check_output(["git", "status", "--porcelain"], cwd=folder))

# find process ids by name
# is a program with this name running on Linux or macOS
# pgrep from python
# get the pids of "nginx" as `pids`
def pids_by_name(name: str):
    result = subprocess.run(["pgrep", "-x", "--", name], capture_output=True, text=True, check=False)
    pids = [int(pid) for pid in result.stdout.split()]

# get the duration of a video
# how many seconds long is this mp4 according to ffprobe
# ffprobe length
# read the running time of `clip`
def video_duration(path: str):
    command = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", "-i", path]
    seconds = float(subprocess.check_output(command, text=True))

# extract the audio from a video
# call ffmpeg to turn an mp4 into an mp3
# ffmpeg video to audio
# save the sound of `clip` as "track.mp3"
def extract_audio(source: str, target: str):
    subprocess.run(["ffmpeg", "-n", "-i", source, "-vn", os.path.abspath(target)], check=True)

# run a command on every file in a folder
# call an external converter once per document
# subprocess loop files
# pass each "*.svg" in `icons` to `command`
def run_per_file(command: list[str], folder: Path, pattern: str):
    for path in sorted(folder.glob(pattern)):
        subprocess.run([*command, path.resolve()], check=True)

# pass a wildcard to a subprocess
# the star is not expanded when I run a command without a shell
# subprocess glob arguments
# call `command` once with all the "*.log" in `folder`
def run_with_glob(command: list[str], folder: Path, pattern: str):
    subprocess.run([*command, *sorted(folder.resolve().glob(pattern))], check=True)

# build command-line flags from a dict
# turn options into an argument list for subprocess
# dict to cli args
# expand `options` {"size": 3} to ["--size", "3"]
def dict_to_flags(options: dict[str, object]):
    arguments = [part for name, value in options.items() for part in (f"--{name}", str(value))]

# show a command's output and save it too
# like tee, print live while writing a log
# subprocess tee
# run `command`, echoing its lines and storing them in "build.log"
def tee_command(command: list[str], path: str):
    with open(path, "w", encoding="utf-8") as log, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        for line in process.stdout or []:
            print(line, end="")
            log.write(line)

# wait for a subprocess to print a line
# continue only once the server says it is ready
# popen wait for output text
# read from `server` until "Listening" shows up
def wait_for_output(process: subprocess.Popen[str], marker: str):
    ready = any(marker in line for line in process.stdout or [])

# restart a command when it crashes
# keep rerunning a program until it exits cleanly
# respawn process on failure
# relaunch `command` after 5 seconds whenever it fails
def respawn(command: list[str], delay: float):
    while subprocess.call(command) != 0:
        time.sleep(delay)

# print a command before running it
# echo what is executed, like set -x
# log subprocess command line
# show `command` in copyable form and then run it
def echo_and_run(command: list[str]):
    print("+", shlex.join(command), flush=True)
    subprocess.run(command, check=True)

# read from a file argument or stdin
# my filter should work with a filename or a pipe
# file or stdin input
# take `text` from sys.argv[1] if given, else standard input
def file_or_stdin():
    text = Path(sys.argv[1]).read_text(encoding="utf-8") if len(sys.argv) > 1 else sys.stdin.read()

# check for administrator rights on any platform
# is my script elevated on Windows or root on Unix
# is admin check
# set `is_admin` when running with full privileges
def is_elevated():
    if sys.platform == "win32":
        elevated = bool(ctypes.windll.shell32.IsUserAnAdmin())
    else:
        elevated = os.geteuid() == 0

# find a bundled file in a PyInstaller build
# my data files go missing once the app is packed as an exe
# pyinstaller resource path
# resolve "icon.png" as `resource` both frozen and from source
def bundled_path(name: str):
    resource = Path(getattr(sys, "_MEIPASS", Path(sys.argv[0]).resolve().parent)) / name

# detect if code is running in Jupyter
# behave differently in a notebook than in a terminal
# is notebook check
# set `in_notebook` when an IPython kernel is loaded
def in_notebook():
    notebook = "ipykernel" in sys.modules

# show a spinner while a thread works
# animate the console so the user knows it has not hung
# terminal loading animation
# spin "|/-\" until `worker` finishes
def spinner(thread: threading.Thread):
    frames = itertools.cycle("|/-\\")
    while thread.is_alive():
        print(next(frames), end="\r", flush=True)
        thread.join(0.1)
