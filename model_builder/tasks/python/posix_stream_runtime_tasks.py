import compileall
import ctypes
import fileinput
import gc
import grp
import importlib.metadata
import importlib.resources
import importlib.util
import io
import mimetypes
import os
import pkgutil
import platform
import pstats
import pty
import pwd
import py_compile
import readline
import resource
import runpy
import shlex
import signal
import site
import stat
import subprocess
import sys
import syslog
import tarfile
import time
import tokenize
import traceback
import tracemalloc
import venv
import zipapp
import zipfile
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any


# get the user and group ID of the process
# read the current uid and gid from os
# which numbers do I pass to docker run --user
def own_ids():
    uid, gid = os.getuid(), os.getgid()


# get the name of the user logged in on the terminal
# ask os for the login name of the controlling session
# who really started this script before sudo
def login_name():
    name = os.getlogin()


# convert a uid to a user name
# look up an account by its number with pwd
# who is user 1000
def user_name_of(uid: int):
    name = pwd.getpwuid(uid).pw_name


# get the uid of a user name
# look up an account's number in the pwd database
# chown wants an integer but I only know www-data
def uid_of(name: str):
    uid = pwd.getpwnam(name).pw_uid


# get another user's home directory
# read an account's home folder from pwd
# where does the postgres user keep its files
def home_of(name: str):
    home = pwd.getpwnam(name).pw_dir


# list all user accounts on the system
# get every login name from the pwd database
# read the users in /etc/passwd without parsing it
def all_users():
    names = [entry.pw_name for entry in pwd.getpwall()]


# list the members of a Unix group
# look up who belongs to a group with grp
# which accounts are in the docker group
def group_members(name: str):
    members = grp.getgrnam(name).gr_mem


# list the groups of the current user
# name the supplementary groups of this process with os and grp
# do what the groups command does
def own_groups():
    names = [grp.getgrgid(gid).gr_name for gid in os.getgroups()]


# drop root privileges
# switch the process to an unprivileged account with os.setuid
# stop running as root after binding port 80
def drop_privileges(user: str):
    account = pwd.getpwnam(user)
    os.setgroups([])
    os.setgid(account.pw_gid)
    os.setuid(account.pw_uid)


# change a file's owner by numeric ID
# set the uid and gid of a path with os.chown
# files made in my container should belong to user 1000
def chown_numeric(path: str, uid: int, gid: int):
    os.chown(path, uid, gid)


# get the uid and gid of a file
# read the numeric owner and group from os.stat
# which IDs does ls -n show for this path
def file_ids(path: str):
    info = os.stat(path)
    uid, gid = info.st_uid, info.st_gid


# count the hard links to a file
# read the link count from os.stat
# does this file have other names on the disk
def link_count(path: str):
    links = os.stat(path).st_nlink


# check if two paths are on the same filesystem
# compare the device numbers from os.stat
# will renaming fail with invalid cross-device link
def same_filesystem(first: str, second: str):
    same = os.stat(first).st_dev == os.stat(second).st_dev


# get the disk space a file really occupies
# compute the allocated size from the block count in os.stat
# du and ls disagree about my sparse file
def allocated_size(path: str):
    size = os.stat(path).st_blocks * 512


# get a file's modification time in nanoseconds
# read the exact integer mtime from os.stat
# float timestamps are too coarse to notice quick edits
def mtime_nanoseconds(path: str):
    modified = os.stat(path).st_mtime_ns


# get the time a file's metadata last changed
# read the ctime of a path with os.path
# when was this file last renamed or chmodded
def changed_at(path: str):
    changed = datetime.fromtimestamp(os.path.getctime(path))


# get the size of an open file descriptor
# stat a file by its fd with os.fstat
# how big is the file when I have a handle but no path
def descriptor_size(fd: int):
    size = os.fstat(fd).st_size


# check if stdin is redirected from a file
# inspect the mode of standard input with os.fstat
# was my script started with < input.txt
def stdin_is_file():
    redirected = stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode)


# count the free inodes of a filesystem
# ask os.statvfs how many more files can be created
# no space left on device although the disk is not full
def free_inodes(path: str):
    available = os.statvfs(path).f_favail


# check if a path exists even as a broken symlink
# test for a name without following links using os.path
# exists says False but creating the link raises FileExistsError
def name_exists(path: str):
    present = os.path.lexists(path)


# compare paths ignoring case on Windows
# normalize letter case and slashes with os.path before comparing
# C:\Temp and c:/temp should count as equal
def same_path_text(first: str, second: str):
    same = os.path.normcase(os.path.abspath(first)) == os.path.normcase(os.path.abspath(second))


# convert a bytes path to a string
# decode a file name with the filesystem encoding using os
# I got b'caf\xc3\xa9.txt' from a system call and need str
def decode_path(raw: bytes):
    path = os.fsdecode(raw)


# remove a directory and its empty parents
# prune a chain of vacant folders with os.removedirs
# undo makedirs for a/b/c
def remove_chain(path: str):
    os.removedirs(path)


# move a file and create the missing folders
# rename into a new nested location with os.renames
# rename fails because the destination directory does not exist yet
def rename_creating(source: str, target: str):
    os.renames(source, target)


# delete an empty directory with pathlib
# remove a Path folder only if nothing is in it
# unlink raises IsADirectoryError on my Path
def path_rmdir(folder: Path):
    folder.rmdir()


# read where a symlink points with pathlib
# get the stored target of a link Path, one level only
# what comes after the arrow in ls -l for this Path
def path_readlink(link: Path):
    target = link.readlink()


# move a Path over an existing file
# overwrite the destination atomically with pathlib
# Path.rename raises FileExistsError on Windows
def path_replace(source: Path, target: Path):
    source.replace(target)


# create a hard link with pathlib
# give an existing Path a second name
# make two Path entries share the same data on disk
def path_hardlink(link: Path, target: Path):
    link.hardlink_to(target)


# make a Path absolute without resolving symlinks
# prefix the working directory using pathlib
# resolve follows my links and I do not want that
def path_absolute(path: Path):
    full = path.absolute()


# check if a Path is relative
# test that a pathlib path does not start at the root
# does this Path depend on the working directory
def path_is_relative(path: Path):
    relative = not path.is_absolute()


# get the root of a path
# take the drive and leading slash of a pathlib Path
# I want C:\ or / from a full file location
def path_anchor(path: Path):
    root = path.anchor


# check if a path is a Unix socket
# test a pathlib Path for being a socket file
# is this .sock entry a real socket or an ordinary file
def path_is_socket(path: Path):
    found = path.is_socket()


# list subfolders quickly with scandir
# keep the os.DirEntry items that are directories
# calling isdir on each name is slow on a network drive
def scan_subfolders(path: str):
    with os.scandir(path) as entries:
        folders = [entry.path for entry in entries if entry.is_dir()]


# map each file in a folder to its size
# read sizes from the os.scandir entries
# how many bytes is every file in this directory, by name
def scan_sizes(path: str):
    with os.scandir(path) as entries:
        sizes = {entry.name: entry.stat().st_size for entry in entries if entry.is_file()}


# set several environment variables at once
# merge a dict into os.environ
# export all my settings so that child processes see them
def update_environment(values: dict[str, str]):
    os.environ.update(values)


# get random bytes from the operating system
# generate a salt or nonce with os.urandom
# read 16 bytes of /dev/urandom portably
def os_random(size: int):
    salt = os.urandom(size)


# get the kernel name and release
# read system identification from os.uname
# do what uname -sr does
def kernel_release():
    info = os.uname()
    kernel = f"{info.sysname} {info.release}"


# get user and system CPU time
# read the processor seconds used so far from os.times
# is my script busy in its own code or in the kernel
def cpu_split():
    used = os.times()
    user, system = used.user, used.system


# pin the process to specific CPU cores
# set the processor affinity with os
# do what taskset does from inside my script
def pin_cores(cores: set[int]):
    os.sched_setaffinity(0, cores)


# get the nice value of a process
# read the scheduling priority of a pid with os
# is that job running at low priority
def process_priority(pid: int):
    niceness = os.getpriority(os.PRIO_PROCESS, pid)


# change the priority of another process
# renice a pid with os.setpriority
# make a running background job use less of the CPU
def renice(pid: int, niceness: int):
    os.setpriority(os.PRIO_PROCESS, pid, niceness)


# fork a child process
# run a function in a copy of this process with os.fork
# how do I use the Unix fork call and tell parent from child
def fork_child(work: Callable[[], None]):
    pid = os.fork()
    if pid == 0:
        status = 1
        try:
            work()
            status = 0
        finally:
            os._exit(status)


# wait for a child by its pid
# reap a forked process and get its exit code with os.waitpid
# my forked children stay around as zombies
def wait_for_pid(pid: int):
    _, status = os.waitpid(pid, 0)
    code = os.waitstatus_to_exitcode(status)


# turn the script into a daemon
# detach from the terminal with a double os.fork and setsid
# keep my program running in the background after logout
def daemonize():
    if os.fork():
        os._exit(0)
    os.setsid()
    if os.fork():
        os._exit(0)


# run a callback in the child after each fork
# register a post-fork hook with os
# forked workers must not share the parent's database connection
def after_fork(callback: Callable[[], None]):
    os.register_at_fork(after_in_child=callback)


# redirect the output of C extensions to a file
# point file descriptor 1 at a log with os.dup2
# a native library keeps printing although I replaced sys.stdout
def redirect_descriptor(path: str):
    sys.stdout.flush()
    with open(path, "ab") as file:
        os.dup2(file.fileno(), 1)


# duplicate a file descriptor
# get a second fd for the same open file with os.dup
# keep a copy of the real stdout before redirecting it
def duplicate_descriptor(fd: int):
    saved = os.dup(fd)


# make a file descriptor non-blocking
# turn off blocking mode on a pipe with os
# reading my subprocess pipe hangs when there is no output
def non_blocking_descriptor(fd: int):
    os.set_blocking(fd, False)


# write bytes to a raw file descriptor
# send data down a pipe fd with os.write
# I only have an integer handle and need to output to it
def write_descriptor(fd: int, data: bytes):
    written = os.write(fd, data)


# read at an offset without moving the file position
# do a positional read with os.pread
# several threads need different parts of one open file
def positional_read(fd: int, size: int, offset: int):
    data = os.pread(fd, size, offset)


# set an extended attribute on a file
# attach custom metadata to a path with os.setxattr
# tag a file on Linux without changing its contents
def set_xattr(path: str, name: str, value: str):
    os.setxattr(path, f"user.{name}", value.encode())


# read the extended attributes of a file
# collect every xattr of a path with os
# do what getfattr -d does
def read_xattrs(path: str):
    attributes = {name: os.getxattr(path, name) for name in os.listxattr(path)}


# run a command in a pseudo-terminal
# spawn a program with pty so that it sees a tty
# the tool turns off colours and prompts when I call it from Python
def run_in_pty(command: list[str]):
    status = pty.spawn(command)


# raise the limit on open files
# lift the soft descriptor limit to the hard one with resource
# OSError: too many open files
def raise_file_limit():
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


# limit the memory of the process
# cap the address space with resource.setrlimit
# get a MemoryError instead of freezing the whole machine
def limit_memory(max_bytes: int):
    resource.setrlimit(resource.RLIMIT_AS, (max_bytes, max_bytes))


# send a signal to my own process
# trigger SIGINT from code with the signal module
# simulate pressing Ctrl+C
def signal_self():
    signal.raise_signal(signal.SIGINT)


# get the current handler of a signal
# look up what is installed for SIGTERM with the signal module
# remember the old handler so that I can restore it later
def current_handler():
    previous = signal.getsignal(signal.SIGTERM)


# describe a signal number
# get the human-readable text for a signal
# turn 11 into Segmentation fault
def describe_signal(number: int):
    description = signal.strsignal(number)


# set an alarm with fractions of a second
# schedule SIGALRM with signal.setitimer
# alarm only takes whole seconds and I need 0.5
def fractional_alarm(seconds: float):
    signal.setitimer(signal.ITIMER_REAL, seconds)


# delay Ctrl+C during a critical section
# block SIGINT temporarily with a signal mask
# an interrupt in the middle of saving corrupts my file
def uninterrupted(action: Callable[[], None]):
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        action()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


# raise an error if a finished command failed
# check the return code of a subprocess CompletedProcess afterwards
# I want to log the output first and only then fail on a nonzero exit
def check_finished(result: subprocess.CompletedProcess[str]):
    result.check_returncode()


# run a command with subprocess.call
# launch a program, wait, and get only its status the older way
# what does legacy code use in place of subprocess.run
def call_command(command: list[str]):
    status = subprocess.call(command)


# join arguments into a Windows command line
# quote a list by the MS C runtime rules with subprocess
# shlex.join uses single quotes, which Windows programs do not understand
def windows_command_line(arguments: list[str]):
    line = subprocess.list2cmdline(arguments)


# tokenize a shell line including its operators
# split a command with shlex and keep pipes and semicolons apart
# "a&&b|c" should give a, &&, b, |, c
def shell_tokens(line: str):
    tokens = list(shlex.shlex(line, posix=True, punctuation_chars=True))


# write a message with the syslog module
# send one line straight to the Unix system log
# make my cron script's note show up in journalctl
def syslog_message(message: str):
    syslog.syslog(syslog.LOG_INFO, message)


# add tab completion to input
# complete words from a list with readline
# let users press Tab at my prompt to finish a command
def tab_completion(words: list[str]):
    def complete(prefix, state):
        matches = [word for word in words if word.startswith(prefix)]
        return matches[state] if state < len(matches) else None

    readline.set_completer(complete)
    readline.parse_and_bind("tab: complete")


# save the prompt history to a file
# persist typed lines with readline
# remember what the user entered for the next run
def save_history(path: str):
    readline.write_history_file(path)


# load the prompt history from a file
# restore earlier typed lines with readline
# the up arrow should recall commands from last time
def load_history(path: str):
    if os.path.exists(path):
        readline.read_history_file(path)


# get the encoding of an open text file
# ask an io text stream which codec it uses
# did open pick UTF-8 or cp1252
def stream_encoding(file: io.TextIOWrapper):
    encoding = file.encoding


# switch an open text stream to line buffering
# reconfigure a TextIOWrapper to flush on each newline
# my log lines only appear when the file is closed
def line_buffer_stream(stream: io.TextIOWrapper):
    stream.reconfigure(line_buffering=True)


# unwrap a text stream without closing the binary one
# detach the underlying buffer from an io.TextIOWrapper
# my BytesIO gets closed when its wrapper is garbage collected
def detach_wrapper(wrapper: io.TextIOWrapper):
    binary = wrapper.detach()


# check if a file object is writable
# test whether an io stream was opened for output
# avoid UnsupportedOperation: not writable
def stream_writable(stream: io.IOBase):
    writable = stream.writable()


# add buffering to a raw stream
# wrap unbuffered input in an io.BufferedReader
# reading my device one byte at a time is very slow
def buffer_raw(raw: io.RawIOBase):
    reader = io.BufferedReader(raw)


# read whatever bytes are available from a stream
# do a single underlying read on an io buffered pipe
# read(4096) blocks until all 4096 bytes have arrived
def read_available(stream: io.BufferedIOBase, size: int):
    chunk = stream.read1(size)


# rewind a BytesIO
# move an in-memory binary buffer back to its start
# reading my buffer right after writing gives b''
def rewind_buffer(buffer: io.BytesIO):
    buffer.seek(0)


# print matching lines of many files with name and line number
# report the current file and position while looping with fileinput
# produce grep -n style output over several inputs
def grep_many(paths: list[str], needle: str):
    with fileinput.input(paths, encoding="utf-8") as lines:
        for line in lines:
            if needle in line:
                print(f"{fileinput.filename()}:{fileinput.filelineno()}:{line}", end="")


# read several files skipping each one's header
# drop the first line of every input with fileinput
# the column names repeat when I chain my exports
def skip_headers(paths: list[str]):
    with fileinput.input(paths, encoding="utf-8") as lines:
        rows = [line for line in lines if not fileinput.isfirstline()]


# list all extensions for a MIME type
# get every known suffix of a content type from mimetypes
# which file endings mean image/jpeg
def all_extensions(content_type: str):
    extensions = mimetypes.guess_all_extensions(content_type)


# list the directories in a tar archive
# keep the tarfile members that are folders
# what folder structure does this tarball have
def tar_directories(path: str):
    with tarfile.open(path) as archive:
        folders = [member.name for member in archive if member.isdir()]


# find the links in a tar archive
# detect symbolic and hard link members with tarfile
# does this untrusted tarball contain symlinks
def tar_links(path: str):
    with tarfile.open(path) as archive:
        links = [member.name for member in archive if member.issym() or member.islnk()]


# print the contents of a tar archive
# show a verbose tarfile listing with sizes and dates
# do what tar -tvf does
def print_tar(path: str):
    with tarfile.open(path) as archive:
        archive.list()


# set the password for an open zip archive
# give a ZipFile a default key for all later reads
# avoid passing pwd for each encrypted member
def zip_password(archive: zipfile.ZipFile, password: str):
    archive.setpassword(password.encode())


# add a file to a zip with a fixed timestamp
# build the entry from a ZipInfo dated 1980
# my archive's checksum changes on every build
def zip_fixed_time(archive: zipfile.ZipFile, name: str, data: bytes):
    archive.writestr(zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0)), data)


# get the computer's network name with platform
# read the node name portably
# label my results with the machine they ran on
def node_name():
    name = platform.node()


# get the processor name
# ask platform for the CPU description
# what chip is this benchmark running on
def processor_name():
    processor = platform.processor()


# get the macOS version
# read the Mac release number from platform
# is this laptop on 14.2 or something older
def macos_version():
    release = platform.mac_ver()[0]


# get the glibc version
# ask platform which C library Python is linked against
# will a manylinux wheel work on this system
def libc_version():
    library, version = platform.libc_ver()


# get the filesystem encoding
# ask sys how file names are converted to bytes
# why do accented file names break on this server
def filesystem_encoding():
    encoding = sys.getfilesystemencoding()


# intern a string
# share one copy of repeated text with sys.intern
# millions of identical labels are eating my memory
def intern_text(text: str):
    shared = sys.intern(text)


# trace every function call
# print each call as it happens with sys.settrace
# see which functions run without adding print statements
def trace_calls():
    def tracer(frame, event, arg):
        print(frame.f_code.co_filename, frame.f_code.co_name)

    sys.settrace(tracer)


# log every file the program opens
# watch open events with a sys audit hook
# which files is this library reading behind my back
def audit_opens():
    def hook(event, args):
        if event == "open":
            print(args[0], file=sys.stderr)

    sys.addaudithook(hook)


# pause in the debugger when a condition holds
# call the builtin breakpoint only for the interesting case
# stop in pdb just on the iteration that goes wrong
def conditional_breakpoint(condition: bool):
    if condition:
        breakpoint()


# time a call in nanoseconds
# measure a very short duration as an integer with time.perf_counter_ns
# float seconds lose precision in my microbenchmark
def time_nanoseconds(action: Callable[[], object]):
    start = time.perf_counter_ns()
    action()
    elapsed = time.perf_counter_ns() - start


# get a monotonic clock reading in milliseconds
# read integer ticks that never go backwards from the time module
# what is the equivalent of Arduino's millis
def monotonic_millis():
    millis = time.monotonic_ns() // 1_000_000


# get the CPU time of the current thread
# read per-thread processor seconds from the time module
# how much work did this one worker do, not counting sleep
def thread_cpu():
    seconds = time.thread_time()


# get the resolution of the timer
# ask the time module how fine perf_counter is
# what is the smallest interval I can measure
def clock_resolution():
    resolution = time.get_clock_info("perf_counter").resolution


# change the time zone of the whole process
# set TZ and apply it with time.tzset
# make localtime behave as if the server were in Tokyo
def set_process_zone(zone: str):
    os.environ["TZ"] = zone
    time.tzset()


# get the system uptime
# read the seconds since boot with time.clock_gettime
# how long has this Linux machine been running
def uptime():
    seconds = time.clock_gettime(time.CLOCK_BOOTTIME)


# take a snapshot of memory allocations
# record what is allocated now with tracemalloc
# capture the heap state so I can compare it later
def memory_snapshot():
    snapshot = tracemalloc.take_snapshot()


# show the lines that allocate the most memory
# print the top tracemalloc statistics by source line
# which part of my code is using all the RAM
def top_allocations(count: int):
    for statistic in tracemalloc.take_snapshot().statistics("lineno")[:count]:
        print(statistic)


# find a memory leak by comparing snapshots
# diff two tracemalloc captures by line
# what grew between the first and the second request
def memory_growth(before: tracemalloc.Snapshot, after: tracemalloc.Snapshot):
    for difference in after.compare_to(before, "lineno")[:10]:
        print(difference)


# reset the peak memory counter
# clear tracemalloc's high-water mark
# measure the maximum usage of each stage separately
def reset_memory_peak():
    tracemalloc.reset_peak()


# make garbage collection run less often
# raise the gc threshold for young objects
# collector pauses slow down my allocation-heavy code
def gc_less_often(allocations: int):
    gc.set_threshold(allocations)


# get garbage collector statistics
# read per-generation collection counts from gc
# how often has the cycle collector run
def gc_statistics():
    statistics = gc.get_stats()


# freeze objects before forking workers
# exempt everything alive from future gc passes
# copy-on-write memory grows in my prefork server
def gc_freeze():
    gc.freeze()


# merge several profile files into one
# combine cProfile outputs with pstats and save them
# each worker wrote its own .prof and I want the total
def merge_profiles(paths: list[str], target: str):
    pstats.Stats(*paths).dump_stats(target)


# get the type and message of an exception as one line
# format an error without its stack using traceback
# I only want the final "ValueError: bad input" part
def exception_line(error: BaseException):
    line = "".join(traceback.format_exception_only(error)).strip()


# convert a traceback object to a string
# format only the stack frames of an error with traceback
# printing tb shows <traceback object at 0x...>
def traceback_text(tb: TracebackType):
    text = "".join(traceback.format_tb(tb))


# list the function names on the call stack
# get the current frames as data with traceback.extract_stack
# through which chain of calls did we get here
def stack_names():
    names = [frame.name for frame in traceback.extract_stack()]


# get the file name from an OSError
# read which path caused an I/O exception
# FileNotFoundError was raised, but for which file
def failed_path(error: OSError):
    path = error.filename


# read the metadata of an installed package
# get a distribution's summary with importlib.metadata
# do what pip show does from code
def package_summary(name: str):
    summary = importlib.metadata.metadata(name)["Summary"]


# list the files installed by a package
# get a distribution's recorded paths from importlib.metadata
# what did pip put on disk for this library
def package_files(name: str):
    files = importlib.metadata.files(name)


# find which pip package provides a module
# map an import name to its distribution with importlib.metadata
# I import yaml, what goes in requirements.txt
def distribution_of(module: str):
    names = importlib.metadata.packages_distributions().get(module, [])


# list the data files inside a package
# iterate over bundled resources with importlib.resources
# which templates were shipped in my wheel
def bundled_names(package: str):
    names = [entry.name for entry in importlib.resources.files(package).iterdir() if entry.is_file()]


# read a binary file bundled in a package
# load resource bytes with pkgutil.get_data
# get my library's icon even when it is installed as a zip
def bundled_bytes(package: str, name: str):
    data = pkgutil.get_data(package, name)


# list all submodules of a package recursively
# walk nested packages with pkgutil
# discover every module under my app, at any depth
def walk_modules(package: ModuleType):
    names = [info.name for info in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]


# import a module file that was just created
# refresh importlib's finder caches before importing
# ModuleNotFoundError for code that I generated a moment ago
def import_fresh(name: str):
    importlib.invalidate_caches()
    module = importlib.import_module(name)


# run a module as a script from code
# start a package's __main__ with runpy
# do python -m without a subprocess
def run_module(name: str):
    runpy.run_module(name, run_name="__main__", alter_sys=True)


# create a virtual environment
# build a new venv with pip from code
# set up an isolated Python folder in my installer script
def create_venv(folder: str):
    venv.create(folder, with_pip=True)


# compile a Python file to bytecode
# produce a .pyc with py_compile
# byte-compile one script and raise if it has syntax errors
def compile_file(path: str):
    compiled = py_compile.compile(path, doraise=True)


# compile all Python files in a folder
# precompile a source tree with compileall
# generate the .pyc files at build time for faster startup
def compile_folder(folder: str):
    succeeded = compileall.compile_dir(folder, quiet=1)


# bundle a folder into a runnable .pyz
# pack an application into one file with zipapp
# ship my multi-module tool as a single executable archive
def build_pyz(folder: str, target: str):
    zipapp.create_archive(folder, target, interpreter="/usr/bin/env python3")


# get the user site-packages directory
# ask the site module for the per-user install folder
# where does pip install --user put things
def user_site():
    folder = site.getusersitepackages()


# extract the comments from Python source
# collect comment tokens with tokenize
# the ast module throws away the remarks in my code
def source_comments(source: str):
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = [token.string for token in tokens if token.type == tokenize.COMMENT]


# get the memory address of a ctypes object
# take the location of a C buffer as an integer
# the DLL wants a raw pointer value for my array
def c_address(buffer: ctypes.Array[Any]):
    address = ctypes.addressof(buffer)
