import fnmatch
import glob
import os
import re
import stat
import time
from collections import Counter
from datetime import datetime
from pathlib import Path, PureWindowsPath


# get the directory of the current script
# find the folder containing this python file
# where does my .py live, regardless of where it's run from
# path of the running module's own directory
# set `here` to the folder this file is in
# Node __dirname equivalent
# the directory that this script is in
def script_directory():
    script_dir = os.path.dirname(os.path.abspath(__file__))


# build a path relative to the script
# locate a data file next to this module with pathlib
# my config isn't found when I launch from another folder
# path of "config.json" next to this script
# file not found when running from another directory
def beside_script(name: str):
    path = Path(__file__).resolve().parent / name


# get the name of the current script
# filename of this python module without its folder
# what is the .py I'm in called
def script_name():
    name = os.path.basename(__file__)


# convert a string to a Path
# make a pathlib object from text
# 'str' object has no attribute 'exists'
def to_path(text: str):
    path = Path(text)


# convert a Path to a string
# get the plain str form of a path-like object
# this library rejects PosixPath and wants text
# plain string form of Path `out_file`
# PosixPath to str
def path_to_string(path: Path):
    text = os.fspath(path)


# join paths with pathlib
# append several segments to a Path
# build base/a/b/c out of a list of folder names
# append the segments in `pieces` to Path `root`
# concatenating pathlib paths
def join_path(base: Path, parts: list[str]):
    path = base.joinpath(*parts)


# get the name of a Path
# final component of a pathlib object
# from Path("/data/report.pdf") I want report.pdf
def path_name(path: Path):
    name = path.name


# get the parent of a Path
# go up one level with pathlib
# which folder is this Path sitting in
# folder above Path `log_file`
# pathlib going one level up
def path_parent(path: Path):
    parent = path.parent


# go up several directories
# get an ancestor of a Path by level
# the folder two or three steps above a file, like ../../..
# the folder 2 levels above `here`
# grandparent directory
def ancestor(path: Path, levels: int):
    directory = path.resolve().parents[levels - 1]


# get the name of the parent folder
# just the containing directory's name, not its full path
# from photos/cats/1.jpg extract cats
# name of the folder holding `image_path`
# getting only containing directory's name
def parent_name(path: Path):
    name = path.parent.name


# get the last folder in a path
# final directory name even with a trailing slash
# basename of /var/log/ comes back empty
def last_folder(path: str):
    name = os.path.basename(os.path.normpath(path))


# get the suffix of a Path
# lowercase file type ending with pathlib
# from Path("IMG.JPG") give me .jpg
def path_suffix(path: Path):
    extension = path.suffix.lower()


# get all extensions of a file
# join the multiple suffixes of a Path
# for backup.tar.gz I need .tar.gz rather than .gz
def all_suffixes(path: Path):
    extension = "".join(path.suffixes)


# remove the extension from a path
# strip the suffix but keep the directory using splitext
# turn /data/report.txt into /data/report
# `filepath` minus its extension
# chopping file suffix off
def strip_extension(path: str):
    root = os.path.splitext(path)[0]


# get the base name without extension using os.path
# drop both the folder and the suffix of a path string
# reduce "/music/song.mp3" to just song, no pathlib
def bare_name(path: str):
    name = os.path.splitext(os.path.basename(path))[0]


# append an extension to a Path
# add a suffix while keeping the existing one
# make data.csv into data.csv.bak
def append_suffix(path: Path, suffix: str):
    new_path = path.with_name(path.name + suffix)


# check the extension of a file
# test whether a filename has one of the allowed types
# is the upload a .png, .jpg or .gif
# is the extension of `upload` among `allowed`
# validating file type by suffix
def has_extension(filename: str, extensions: set[str]):
    allowed = os.path.splitext(filename)[1].lower() in extensions


# split a path into all its components
# break a Path into a tuple of folder names
# from a/b/c.txt get a, b and c.txt separately
# list each folder level of `filepath`
# breaking path into segments
def path_parts(path: Path):
    parts = path.parts


# get the drive letter of a path
# separate the windows drive with splitdrive
# pull C: off the front of a filename
def drive_letter(path: str):
    drive, rest = os.path.splitdrive(path)


# convert a windows path to forward slashes
# turn backslash separators into posix style
# change docs\img\a.png to docs/img/a.png on any OS
def windows_to_posix(path: str):
    posix_path = PureWindowsPath(path).as_posix()


# get the path separator
# the OS-specific character between folder names
# is it a slash or a backslash on this platform
def path_separator():
    separator = os.sep


# add a trailing slash to a path
# make sure a directory string ends with a separator
# turn /var/log into /var/log/ without doubling up
def trailing_slash(path: str):
    directory = os.path.join(path, "")


# expand the tilde in a Path
# substitute the user's home with pathlib expanduser
# Path("~/notes.txt") says no such file
# expand ~ in a path
def expand_user(path: Path):
    expanded = path.expanduser()


# get the user's home folder as a string
# look up the profile directory with os.path
# what does ~ stand for on this account
def home_string():
    home = os.path.expanduser("~")


# get the downloads folder
# path of the current user's Downloads directory
# where does the browser usually save files
def downloads_folder():
    downloads = Path.home() / "Downloads"


# get the user's config directory for an app
# honour XDG_CONFIG_HOME with a fallback to ~/.config
# where should my linux tool keep its settings
def config_directory(app_name: str):
    config_dir = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / app_name


# get the current directory as a Path
# working folder via pathlib
# pwd but as an object I can join with a slash
def current_path():
    cwd = Path.cwd()


# change to the script's directory
# set the working folder to where this file lives
# relative filenames break when cron starts my program
def chdir_to_script():
    os.chdir(Path(__file__).resolve().parent)


# check if a pathlib Path is a file
# test for a regular file with pathlib
# make sure this Path object isn't a folder or missing
def path_is_file(path: Path):
    is_file = path.is_file()


# check if a Path is a folder
# test for an existing directory with pathlib
# can I list the contents of this Path object
def path_is_dir(path: Path):
    is_directory = path.is_dir()


# check if a path is a symlink
# detect a symbolic link
# is this the real file or only a pointer to one
# is `entry` a symbolic link
# detecting soft links
def is_symlink(path: str):
    is_link = os.path.islink(path)


# find broken symlinks
# list dangling links under a directory
# which shortcuts point at something that's been deleted
def broken_links(directory: Path):
    broken = [path for path in directory.rglob("*") if path.is_symlink() and not path.exists()]


# create a symlink with pathlib
# point a Path at a target using symlink_to
# make a Path named latest refer to my newest release folder
def path_symlink(link: Path, target: Path):
    link.symlink_to(target)


# check if a path is a mount point
# test whether a filesystem is attached at a directory
# is the usb drive actually mounted on /mnt/backup
def is_mount(path: str):
    mounted = os.path.ismount(path)


# check if a file is empty
# test for a zero-byte file
# has anything at all been written to the output
# does "out.csv" have zero bytes
# testing for zero length file
def is_empty_file(path: str):
    is_empty = os.path.getsize(path) == 0


# check if a file is readable
# test read permission with os.access
# am I allowed to open this or will I get permission denied
def is_readable(path: str):
    readable = os.access(path, os.R_OK)


# check if a file is executable
# test for the execute permission
# can this script be run directly
def is_executable(path: str):
    executable = os.path.isfile(path) and os.access(path, os.X_OK)


# get the size of a Path in megabytes
# file length in MB from stat
# how many megs does this video take up
def size_in_mb(path: Path):
    megabytes = path.stat().st_size / (1024 * 1024)


# get file metadata
# call os.stat for size, mode and timestamps
# everything the filesystem knows about a file
def file_metadata(path: str):
    info = os.stat(path)


# get the stat of a symlink itself
# read a link's metadata without following it
# stat keeps describing the target instead of the shortcut
def link_metadata(path: str):
    info = os.lstat(path)


# get the creation time of a file
# read a file's birth time, falling back to ctime
# when was this document first made
# when `photo` was created on disk
# file created date
def creation_time(path: str):
    info = os.stat(path)
    created = datetime.fromtimestamp(getattr(info, "st_birthtime", info.st_ctime))


# get the last access time of a file
# read atime as a datetime
# when did somebody last open this
def access_time(path: str):
    accessed = datetime.fromtimestamp(os.path.getatime(path))


# get the age of a file
# seconds elapsed since the last modification
# how stale is my cache file
def file_age(path: str):
    age_seconds = time.time() - os.path.getmtime(path)


# check if one file is newer than another
# compare the modification times of two paths
# has the source changed since the output was built
def is_newer(first: str, second: str):
    newer = os.path.getmtime(first) > os.path.getmtime(second)


# wait until a file exists
# poll for a path to appear, up to a time limit
# pause my script until the download shows up on disk
def wait_for_file(path: str, timeout: float):
    deadline = time.monotonic() + timeout
    while not os.path.exists(path):
        if time.monotonic() > deadline:
            raise TimeoutError(path)
        time.sleep(0.2)


# watch a file for changes
# block until the modification time is different
# notice when somebody saves my config again
def wait_for_change(path: str):
    modified = os.path.getmtime(path)
    while os.path.getmtime(path) == modified:
        time.sleep(1)


# get the owner of a file
# look up the user and group names of a Path
# who does this file belong to
def file_owner(path: Path):
    owner = path.owner()
    group = path.group()


# get file permissions in octal
# extract the numeric mode bits with stat.S_IMODE
# is this file 644 or 755
def octal_permissions(path: str):
    permissions = oct(stat.S_IMODE(os.stat(path).st_mode))


# make a file read-only
# remove all write permission bits
# protect a document against accidental edits
def make_read_only(path: Path):
    path.chmod(path.stat().st_mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))


# make a file writable
# clear the read-only attribute for the owner
# do chmod u+w from python
def make_writable(path: str):
    os.chmod(path, os.stat(path).st_mode | stat.S_IWUSR)


# check if a file is world-readable
# test the others-read bit of the mode
# can every user on the machine see my private key
def is_world_readable(path: str):
    world_readable = bool(os.stat(path).st_mode & stat.S_IROTH)


# change permissions recursively
# apply a mode to every file below a folder
# chmod all the files in a whole tree
def chmod_files(directory: Path, mode: int):
    for path in directory.rglob("*"):
        if path.is_file() and not path.is_symlink():
            path.chmod(mode)


# set the umask
# change the default permission mask for new files
# everything my process creates should be private from now on
def set_umask(mask: int):
    previous_mask = os.umask(mask)


# get the inode of a file
# read the filesystem's id number for a path
# the number that ls -i shows
def inode(path: str):
    inode_number = os.stat(path).st_ino


# create a named pipe
# make a FIFO special file
# let two programs talk through a path on unix
def make_fifo(path: str):
    os.mkfifo(path)


# check if a path is a named pipe
# test the stat mode with S_ISFIFO
# is this thing a FIFO rather than an ordinary file
def is_fifo(path: str):
    fifo = stat.S_ISFIFO(os.stat(path).st_mode)


# create a single directory
# make one new folder with os.mkdir
# add a folder and complain if it is there already
def make_directory(path: str):
    os.mkdir(path)


# create nested directories with pathlib
# make a Path folder along with missing parents
# mkdir -p for a Path object
# create Path `out_dir` along with missing parents
# pathlib mkdir recursively
def make_nested(directory: Path):
    directory.mkdir(parents=True, exist_ok=True)


# create the parent directory of a file
# ensure the containing folder exists before saving
# open for writing fails since the output folder isn't there yet
# make sure the folder for `out_file` is there
# No such file or directory when writing into new folder
def ensure_parent(path: str):
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)


# create a folder named after today's date
# make a dated subdirectory
# put each day's output under something like 2024-05-31
def dated_folder(base: Path):
    folder = base / datetime.now().strftime("%Y-%m-%d")
    folder.mkdir(parents=True, exist_ok=True)


# add a timestamp to a filename
# stamp a Path with the current date and time
# name my export like report_20240531_142500.csv
def timestamped_name(path: Path):
    stamped = path.with_stem(f"{path.stem}_{datetime.now():%Y%m%d_%H%M%S}")


# generate a filename that doesn't exist yet
# increment a counter until the name is free
# save as photo_1.jpg, photo_2.jpg instead of overwriting
def unused_name(path: Path):
    candidate = path
    counter = 1
    while candidate.exists():
        candidate = path.with_stem(f"{path.stem}_{counter}")
        counter += 1


# remove illegal characters from a filename
# sanitize a title for use as a file's name
# saving fails because the name contains : or ? or a slash
# make `title` safe to use as a file name
# turning string into valid filename
def sanitize_filename(name: str):
    filename = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", name).strip(" .")


# list only the files in a directory
# get a folder's filenames excluding subfolders
# listdir also returns directories and I don't want them
# names of all regular files in a folder
# files in `folder`, no subfolders
# listdir excluding directories
def list_files(directory: str):
    files = [name for name in os.listdir(directory) if os.path.isfile(os.path.join(directory, name))]


# list a directory with full paths
# prefix each listdir entry with its folder
# I only get bare names back and can't open them
# complete path of each entry in `data_dir`
# listdir only returns bare names
def list_full_paths(directory: str):
    paths = [os.path.join(directory, name) for name in os.listdir(directory)]


# iterate over a directory with pathlib
# get the sorted children of a Path
# what's inside this folder, as Path objects in name order
def list_children(directory: Path):
    children = sorted(directory.iterdir())


# list files with a given extension
# filter a folder's names by their ending
# all the .txt names in one directory
# the ".txt" files in `docs_dir`
# filtering folder contents by file type
def list_by_extension(directory: str, extension: str):
    names = [name for name in os.listdir(directory) if name.endswith(extension)]


# find files with any of several extensions
# glob for multiple file types at once
# collect every jpg, png and gif below a folder
def find_by_extensions(directory: Path, extensions: set[str]):
    files = [path for path in directory.rglob("*") if path.suffix.lower() in extensions]


# list a directory without hidden files
# skip dotfiles when reading a folder
# keep .DS_Store and .git out of my listing
def list_visible(directory: str):
    names = [name for name in os.listdir(directory) if not name.startswith(".")]


# list all files recursively
# gather every file in a folder and its subfolders as Paths
# flat list of everything in the tree, however deep
# every file below `root`, at any depth
# find -type f equivalent
def list_recursive(directory: Path):
    files = [path for path in directory.rglob("*") if path.is_file()]


# list all subdirectories recursively
# gather the nested folders at every depth
# like find -type d
def list_directories(directory: Path):
    folders = [path for path in directory.rglob("*") if path.is_dir()]


# list files relative to a root folder
# recursive listing with the base directory cut off
# I want src/a.py rather than /home/me/project/src/a.py for each file
def relative_listing(root: Path):
    files = [path.relative_to(root) for path in root.rglob("*") if path.is_file()]


# count the files in a directory
# number of regular files in a folder
# how many images are in there
# how many files "images" holds
# number of files in folder
def count_files(directory: Path):
    count = sum(path.is_file() for path in directory.iterdir())


# count files recursively
# total the files across all subfolders with os.walk
# how many files does the entire project tree hold
def count_recursive(directory: str):
    count = sum(len(files) for _, _, files in os.walk(directory))


# count files by extension
# tally the file types in a tree
# how many .py versus .js files do we have
def count_by_extension(directory: Path):
    counts = Counter(path.suffix for path in directory.rglob("*") if path.is_file())


# sort files by modification date
# order a folder's entries from oldest to newest
# directory listing in chronological order like ls -tr
# files of `backup_dir` ordered by when they changed
# directory listing by mtime like ls -t
def sort_by_date(directory: Path):
    files = sorted(directory.iterdir(), key=os.path.getmtime)


# sort files by size
# order paths from biggest to smallest
# rank these files by how much space they take
def sort_by_size(paths: list[str]):
    ordered = sorted(paths, key=os.path.getsize, reverse=True)


# find the largest file in a directory
# get the biggest file in a tree
# what single file is eating my disk
def largest_file(directory: Path):
    largest = max((path for path in directory.rglob("*") if path.is_file()), key=os.path.getsize)


# find the oldest file in a directory
# get the least recently modified entry
# which backup has been sitting there the longest
def oldest_file(directory: Path):
    oldest = min((path for path in directory.iterdir() if path.is_file()), key=os.path.getmtime)


# find files larger than a given size
# filter a tree by a minimum number of bytes
# show me everything over 100 MB
def large_files(directory: Path, min_bytes: int):
    files = [path for path in directory.rglob("*") if path.is_file() and path.stat().st_size > min_bytes]


# find files modified since a date
# filter a tree by recent change time
# what was edited after last Monday
def modified_since(directory: Path, since: datetime):
    files = [path for path in directory.rglob("*") if path.is_file() and path.stat().st_mtime > since.timestamp()]


# find a file by name
# search subfolders for the first match
# settings.ini is somewhere under here, where exactly
# locate "settings.py" somewhere under `project`
# searching folder tree for filename
def find_by_name(directory: Path, name: str):
    found = next(directory.rglob(name), None)


# search for text in all files of a directory
# list the documents that contain a string
# recursive grep -l over a folder
def files_containing(directory: Path, text: str):
    matches = [path for path in directory.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


# read all text files in a folder
# load each .txt of a directory into a dict by name
# I have hundreds of notes and need all their contents
def read_folder(directory: Path):
    texts = {path.name: path.read_text(encoding="utf-8") for path in directory.glob("*.txt")}


# find the project root
# search parent directories for a marker file
# climb upwards until I hit the folder with pyproject.toml or .git
def project_root(start: Path, marker: str):
    root = next((folder for folder in (start, *start.parents) if (folder / marker).exists()), None)


# skip directories in os.walk
# prune some folders from a recursive traversal
# don't descend into node_modules or .git
def walk_excluding(root: str, excluded: set[str]):
    paths = []
    for folder, subfolders, files in os.walk(root):
        subfolders[:] = [name for name in subfolders if name not in excluded]
        paths.extend(os.path.join(folder, name) for name in files)


# walk a directory to a maximum depth
# limit how many levels os.walk descends
# only look two folders deep
def walk_to_depth(root: str, max_depth: int):
    paths = []
    for folder, subfolders, files in os.walk(root):
        paths.extend(os.path.join(folder, name) for name in files)
        if len(Path(folder).relative_to(root).parts) >= max_depth:
            subfolders.clear()


# print a directory tree
# show the folder structure with indentation
# something like the tree command's output
def print_tree(root: Path):
    for path in sorted(root.rglob("*")):
        depth = len(path.relative_to(root).parts) - 1
        print("    " * depth + path.name)


# glob recursively with a double star
# match a wildcard in all subfolders using the glob module
# why doesn't ** look inside nested directories
# match "*.json" in `root` and all its subfolders
# glob not searching subdirectories
def glob_recursive(directory: str, pattern: str):
    paths = glob.glob(os.path.join(glob.escape(directory), "**", pattern), recursive=True)


# glob inside a Path
# match a wildcard in one folder with pathlib
# Path objects for everything like data_*.csv in this directory
def path_glob(directory: Path, pattern: str):
    paths = sorted(directory.glob(pattern))


# iterate over glob matches lazily
# stream wildcard results using iglob
# millions of files match and I can't hold the list
def lazy_glob(pattern: str):
    matches = glob.iglob(pattern)


# glob including hidden files
# make a wildcard match dotfiles too
# * misses .env and .gitignore
def glob_hidden(pattern: str):
    paths = glob.glob(pattern, include_hidden=True)


# escape special characters for glob
# treat brackets in a folder name literally in a wildcard
# nothing matches when the directory is called [2020]
def escape_glob(path: str):
    escaped = glob.escape(path)


# check if any file matches a wildcard
# test whether a glob has at least one hit
# is there some *.lock in this folder
def any_match(directory: Path, pattern: str):
    exists = any(directory.glob(pattern))


# check if a Path matches a pattern
# test a pathlib object against a glob
# does this location look like tests/*.py
def path_matches(path: Path, pattern: str):
    matches = path.match(pattern)


# exclude filenames matching wildcard patterns
# apply an ignore list with fnmatch
# throw out anything like *.pyc or *.tmp from my names
def exclude_patterns(names: list[str], patterns: list[str]):
    kept = [name for name in names if not any(fnmatch.fnmatch(name, pattern) for pattern in patterns)]


# match a wildcard ignoring case
# case-insensitive fnmatch on every platform
# *.jpg should also accept PHOTO.JPG
def match_ignoring_case(name: str, pattern: str):
    matches = fnmatch.fnmatchcase(name.lower(), pattern.lower())


# convert a glob pattern to a regex
# compile a shell wildcard with fnmatch.translate
# I have *.txt but need a regular expression object
def glob_to_regex(pattern: str):
    regex = re.compile(fnmatch.translate(pattern))


# find files whose names match a regex
# filter a folder using a regular expression
# wildcards can't express img followed by exactly four digits
def files_by_regex(directory: Path, pattern: str):
    files = [path for path in directory.iterdir() if re.fullmatch(pattern, path.name)]


# rename a Path within its folder
# give a file a new name with pathlib, same directory
# Path.rename moved my file into the working directory by mistake
def rename_in_place(path: Path, new_name: str):
    renamed = path.rename(path.with_name(new_name))


# rename a file overwriting the destination
# atomically swap in a file using os.replace
# FileExistsError on Windows when the new name is taken
def replace_file(source: str, target: str):
    os.replace(source, target)


# rename files with sequential numbers
# batch renumber everything in a folder
# call my photos trip_001, trip_002 and so on
def renumber_files(directory: Path, prefix: str):
    files = sorted(path for path in directory.iterdir() if path.is_file())
    for number, path in enumerate(files, start=1):
        target = path.with_stem(f"{prefix}_{number:03d}")
        if target != path and target.exists():
            raise FileExistsError(target)
        path.rename(target)


# replace text in all filenames in a folder
# bulk rename by substituting part of each name
# swap the spaces for underscores in my file names
def rename_substring(directory: Path, old: str, new: str):
    for path in list(directory.iterdir()):
        target = path.with_name(path.name.replace(old, new))
        if not target.exists():
            path.rename(target)


# delete files matching a pattern
# remove everything that fits a wildcard
# rm *.tmp from python
# remove every "*.tmp" in `work_dir`
# deleting files using wildcard
def delete_matching(directory: Path, pattern: str):
    for path in directory.glob(pattern):
        if path.is_file():
            path.unlink()


# delete all files in a directory
# remove a folder's files but leave its subfolders
# clear out the loose files in my output dir
# clear the files out of `cache_dir` but keep the folder
# emptying a directory
def delete_files(directory: str):
    with os.scandir(directory) as entries:
        for entry in entries:
            if entry.is_file():
                os.remove(entry.path)


# remove empty directories recursively
# prune folders that contain nothing, bottom up
# after moving my photos I'm left with lots of hollow subfolders
def remove_empty_directories(root: str):
    for folder, _, _ in os.walk(root, topdown=False):
        if folder != root and not os.listdir(folder):
            os.rmdir(folder)


# keep only the newest files in a folder
# prune all but the n most recent backups
# retain the last five snapshots and delete the rest
def keep_newest(directory: Path, count: int):
    files = sorted((path for path in directory.iterdir() if path.is_file()), key=os.path.getmtime, reverse=True)
    for path in files[count:]:
        path.unlink()


# organize files into folders by extension
# sort a directory's files into one subfolder per type
# tidy my downloads so pdfs go in pdf/ and zips in zip/
def organize_by_extension(directory: Path):
    for path in list(directory.iterdir()):
        if path.is_file() and path.suffix:
            folder = directory / path.suffix[1:].lower()
            folder.mkdir(exist_ok=True)
            if not (folder / path.name).exists():
                path.rename(folder / path.name)


# map a path from one root to another
# mirror a file's location under a different base folder
# src/a/b.txt should become build/a/b.txt
def rebase_path(path: Path, old_root: Path, new_root: Path):
    mirrored = new_root / path.relative_to(old_root)


# join a user-supplied path safely
# prevent directory traversal outside a base folder
# reject filenames like ../../secret that escape my uploads dir
def safe_join(base: Path, name: str):
    path = (base / name).resolve()
    if not path.is_relative_to(base.resolve()):
        raise ValueError(f"{name} is outside {base}")


# convert a path to bytes
# encode a filename with the filesystem encoding
# a C function needs my path as a byte string
def path_bytes(path: str):
    encoded = os.fsencode(path)


# get the null device path
# portable name for /dev/null or NUL
# where can I send output so that it vanishes
def null_device():
    null_path = os.devnull


# create a pipe
# get a connected pair of read and write descriptors
# low-level one-way channel between a parent and its fork
def make_pipe():
    read_fd, write_fd = os.pipe()


# read bytes from a file descriptor
# unbuffered input through os.read
# all I have is an fd number and I need its data
def read_descriptor(fd: int, size: int):
    data = os.read(fd, size)


# raise an error if a file is missing
# throw FileNotFoundError for a nonexistent path
# fail early with a clear message when the input isn't there
def require_file(path: str):
    if not os.path.isfile(path):
        raise FileNotFoundError(f"No such file: {path}")


# get the message for an errno
# translate an OS error code with strerror
# what does error number 13 mean
def errno_message(code: int):
    message = os.strerror(code)


# expand environment variables in a string
# substitute $NAME and ${NAME} with their values
# fill in env var references in text
# envsubst equivalent
def expand_variables(text: str):
    expanded = os.path.expandvars(text)


# list the visible files of a directory in order
# sorted folder listing without hidden files
# get the entries alphabetically, skipping dotfiles
# names in a directory as plain ls shows them
def sorted_visible_names(directory: str):
    names = sorted(name for name in os.listdir(directory) if not name.startswith("."))
