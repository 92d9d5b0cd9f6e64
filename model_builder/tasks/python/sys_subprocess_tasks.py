import contextlib
import cProfile
import ctypes
import ctypes.util
import faulthandler
import getpass
import io
import json
import os
import pdb
import platform
import pstats
import resource
import select
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import termios
import tty
from collections.abc import Callable
from io import StringIO


# get the command-line arguments
# list the values passed to the script, minus its name
# what did the user type after python main.py
# read the program's parameters from sys.argv
# collect what was passed to the script in `args`
# accessing argv parameters
def command_line_arguments():
    args = sys.argv[1:]


# get the first command-line argument with a default
# read an optional positional value from sys.argv
# IndexError when the script is started with no parameters
def first_argument(default: str):
    value = sys.argv[1] if len(sys.argv) > 1 else default


# check the number of command-line arguments
# quit with a usage line when argv has the wrong length
# tell people how to call my script if they forget a parameter
def require_arguments(count: int, usage: str):
    if len(sys.argv) - 1 != count:
        sys.exit(f"usage: {sys.argv[0]} {usage}")


# exit with an error message
# abort the script, printing the reason to stderr
# stop everything, say why, and return status 1
# abort with "config not found"
# Perl die equivalent
def exit_with_message(message: str):
    sys.exit(f"error: {message}")


# exit the program
# end the script successfully right here
# how do I quit python from my code
# stop the script here
# terminating execution early
def exit_program():
    sys.exit()


# restart the current script
# re-execute this program with the same arguments
# have my bot relaunch itself after an update
def restart_script():
    os.execv(sys.executable, [sys.executable, *sys.argv])


# get the path of the python interpreter
# location of the running python executable
# which python binary is this actually using
def interpreter_path():
    python_path = sys.executable


# require a minimum python version
# compare sys.version_info and quit when too old
# refuse to run on anything below 3.10
def require_version(major: int, minor: int):
    if sys.version_info < (major, minor):
        sys.exit(f"Python {major}.{minor} or newer is required")


# check if running in a virtual environment
# detect an active venv from the prefixes
# am I on the system python or in a virtualenv
def in_virtualenv():
    in_venv = sys.prefix != sys.base_prefix


# find the site-packages directory
# get the folder where libraries are installed
# where does pip put things
def site_packages():
    directory = sysconfig.get_path("purelib")


# print the module search path
# show each entry of sys.path
# which folders does python look in for imports
def print_search_path():
    print("\n".join(sys.path))


# add the parent directory to sys.path
# make modules one folder up importable
# ModuleNotFoundError for a package that sits above my script
# put the parent folder on the import path
def import_from_parent():
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


# check if a module has been imported
# look a name up in sys.modules
# has anything loaded numpy yet
def is_imported(name: str):
    imported = name in sys.modules


# get the current module object
# reference this very module through sys.modules
# I want to getattr on the file I'm in
def current_module():
    module = sys.modules[__name__]


# check if a module is in the standard library
# test a name against sys.stdlib_module_names
# does this ship with python or need installing
def is_stdlib(name: str):
    in_stdlib = name in sys.stdlib_module_names


# check if python is 64-bit
# determine the interpreter's pointer width
# am I running the 32 or the 64 bit build
def is_64_bit():
    is_64bit = sys.maxsize > 2**32


# get the maximum integer size
# largest native index value, sys.maxsize
# is there something like INT_MAX
def max_int():
    largest = sys.maxsize


# get the machine's byte order
# native endianness of this CPU
# is this computer little or big endian
def byte_order():
    order = sys.byteorder


# get the recursion limit
# maximum call stack depth allowed
# how deep can I recurse before RecursionError
def recursion_limit():
    limit = sys.getrecursionlimit()


# get the reference count of an object
# number of references CPython holds to a value
# how many things still point at this
def reference_count(value: object):
    count = sys.getrefcount(value)


# get the exception being handled
# unpack type, value and traceback from sys.exc_info
# inside an except block, find out what was raised
def current_exception():
    error_type, error, trace = sys.exc_info()


# disable pyc files
# stop the interpreter writing bytecode caches
# I don't want __pycache__ folders appearing
def no_bytecode():
    sys.dont_write_bytecode = True


# check if running as a frozen executable
# detect a PyInstaller bundle
# is this the packaged exe or the plain script
def is_frozen():
    frozen = getattr(sys, "frozen", False)


# allow converting huge integers to strings
# raise the int max str digits setting
# ValueError: exceeds the limit (4300 digits) for integer string conversion
def allow_huge_ints(digits: int):
    sys.set_int_max_str_digits(digits)


# read stdin line by line
# loop over piped input until EOF
# process rows coming from cat file | python script.py
# handle each line arriving on standard input
# looping over piped input
def stdin_lines():
    for line in sys.stdin:
        print(line.rstrip("\n"))


# read one line from stdin
# fast input with sys.stdin.readline
# input() is too slow for this programming contest
def stdin_line():
    line = sys.stdin.readline().rstrip("\n")


# read binary data from stdin
# get raw bytes from standard input
# an image is piped into my script and decoding fails
def stdin_bytes():
    data = sys.stdin.buffer.read()


# write bytes to stdout
# emit raw binary on standard output
# print shows b'...' instead of sending the actual data
def stdout_bytes(data: bytes):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


# check if input is being piped
# detect that stdin is not an interactive terminal
# did someone redirect a file into my script
def is_piped():
    piped = not sys.stdin.isatty()


# flush stdout
# force buffered console output to appear
# my prints only show up when the program ends
# push out whatever has been printed so far
# output delayed by buffering
def flush_stdout():
    sys.stdout.flush()


# set stdout encoding to utf-8
# reconfigure the console stream's charset
# UnicodeEncodeError when printing emoji on Windows
def stdout_utf8():
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


# redirect stdout to a file
# send a function's prints into a text file
# save everything this call displays to output.txt
def stdout_to_file(path: str, func: Callable[[], object]):
    with open(path, "w", encoding="utf-8") as file, contextlib.redirect_stdout(file):
        func()


# suppress a function's print output
# silence stdout temporarily through devnull
# this library call is too chatty, mute it
def silence_stdout(func: Callable[[], object]):
    with open(os.devnull, "w") as sink, contextlib.redirect_stdout(sink):
        func()


# capture stderr in a string
# collect a call's error stream using redirect_stderr
# grab the complaints a function writes to standard error
def capture_stderr(func: Callable[[], object]):
    with contextlib.redirect_stderr(StringIO()) as buffer:
        func()
    errors = buffer.getvalue()


# restore the original stdout
# undo a redirection of standard output
# I reassigned sys.stdout and now nothing prints
def restore_stdout():
    sys.stdout = sys.__stdout__


# clear the terminal screen
# wipe the console with an ANSI escape
# how do I do cls or clear from a script
# wipe the console
# cls equivalent
def clear_screen():
    print("\033[2J\033[H", end="", flush=True)


# set an environment variable
# assign a value in os.environ
# export API_URL so that child processes see it
# define an env var from python
# put "DEBUG" = "1" in the environment
# export or setenv equivalent
def set_env(name: str, value: str):
    os.environ[name] = value


# get a required environment variable
# read an env var and quit with a message if unset
# my app shouldn't start without DATABASE_URL
# read "DATABASE_URL" from the environment, fail if unset
# mandatory env var
def require_env(name: str):
    value = os.environ.get(name)
    if not value:
        sys.exit(f"{name} is not set")


# check if an environment variable is set
# test for a key in os.environ
# is CI defined in this shell
# is "CI" defined in the environment
# testing env var existence
def has_env(name: str):
    is_set = name in os.environ


# delete an environment variable
# unset an env var if present
# get rid of HTTP_PROXY for the rest of the run
def unset_env(name: str):
    os.environ.pop(name, None)


# print all environment variables
# list every env name and value
# same output as printenv
def print_env():
    for name, value in sorted(os.environ.items()):
        print(f"{name}={value}")


# read an environment variable as an integer
# parse a numeric env setting with a fallback
# PORT comes through as the string "8080"
# "WORKERS" from the environment as a number, default 4
# env vars are strings, need int
def env_int(name: str, default: int):
    value = int(os.getenv(name, default))


# read an environment variable as a boolean
# interpret an env flag such as true, 1 or yes
# DEBUG=False still counts as truthy
# treat an env var as true or false
def env_bool(name: str):
    enabled = os.getenv(name, "").lower() in {"1", "true", "yes", "on"}


# read a comma-separated environment variable
# split an env setting into a list
# ALLOWED_HOSTS=a,b,c should become three strings
def env_list(name: str):
    values = [item.strip() for item in os.getenv(name, "").split(",") if item.strip()]


# get environment variables with a prefix
# filter os.environ by the start of the name
# collect all the MYAPP_ settings in a dict
def env_with_prefix(prefix: str):
    settings = {name: value for name, value in os.environ.items() if name.startswith(prefix)}


# add a directory to the PATH variable
# prepend a folder to the executable search path
# subprocess can't find a tool that lives in my bin folder
def extend_path(directory: str):
    os.environ["PATH"] = directory + os.pathsep + os.environ.get("PATH", "")


# list the directories on the PATH
# split the executable search path into folders
# where does the shell look for programs
def path_directories():
    directories = os.get_exec_path()


# load a .env file without dependencies
# put a dotenv file's entries into os.environ
# apply my KEY=value secrets file as environment settings
def load_dotenv(path: str):
    with open(path, encoding="utf-8") as file:
        for line in file:
            name, separator, value = line.strip().partition("=")
            if separator and not name.startswith("#"):
                os.environ.setdefault(name.strip(), value.strip().strip("\"'"))


# check if running on Windows
# test sys.platform for win32
# do something only on Microsoft's OS
# are we on Windows
# detecting win32 platform
def is_windows():
    on_windows = sys.platform == "win32"


# check if running on macOS
# test whether the platform is Darwin
# is the user on a Mac
def is_macos():
    on_mac = platform.system() == "Darwin"


# get the OS version
# describe the platform and release in one string
# include which Windows or kernel this is in a bug report
def os_version():
    description = platform.platform()


# get the CPU architecture
# machine type from the platform module
# is this x86_64 or arm64
def cpu_architecture():
    architecture = platform.machine()


# get the Linux distribution name
# read the distro from os-release
# am I on Ubuntu or Fedora
def linux_distribution():
    distribution = platform.freedesktop_os_release()["PRETTY_NAME"]


# get system information
# fetch OS, node, release and machine via uname
# a summary of this computer like uname -a
def system_info():
    info = platform.uname()


# get the python implementation
# name of the interpreter flavour
# is this CPython or PyPy
def python_implementation():
    implementation = platform.python_implementation()


# get the total system memory
# compute physical RAM from sysconf
# how many bytes of RAM does this linux box have
def total_memory():
    total_bytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")


# get the current username
# login name of the account running the script
# whoami in python
# login name of whoever runs this
# whoami equivalent
def current_user():
    username = getpass.getuser()


# ask for a password twice
# confirm a new hidden passphrase with getpass
# have the user retype their secret until both entries agree
def confirm_password():
    while (password := getpass.getpass("Password: ")) != getpass.getpass("Repeat password: "):
        print("Passwords do not match.")


# check if running as root
# test for superuser by effective uid
# was my script started with sudo
def is_root():
    root = os.geteuid() == 0


# get the current process id
# pid of this interpreter
# which number do I look for in top
# store this process's id in `pid`
# finding own pid
def process_id():
    pid = os.getpid()


# get the parent process id
# pid of whatever launched this program
# who spawned me
def parent_process_id():
    parent_pid = os.getppid()


# check if a pid is running
# probe for a unix process with signal 0
# is the daemon from my pid file still alive
def pid_exists(pid: int):
    try:
        os.kill(pid, 0)
        running = True
    except ProcessLookupError:
        running = False
    except PermissionError:
        running = True


# lower the process priority
# increase this program's niceness
# keep my batch job from hogging the CPU
def lower_priority(increment: int):
    niceness = os.nice(increment)


# get the exit code of a command
# run a program and read its returncode
# did the external tool succeed or fail
# status that `cmd` finishes with
# subprocess return code like $?
def exit_code(command: list[str]):
    code = subprocess.run(command, check=False).returncode


# run a command with a timeout
# kill a subprocess that takes too long
# the external program sometimes hangs forever
# execute `cmd` but give up after 30 seconds
# subprocess hanging forever
def run_with_timeout(command: list[str], seconds: float):
    result = subprocess.run(command, timeout=seconds, check=True)


# run a command in another directory
# set the working folder of a subprocess
# cd somewhere and then execute make
# execute `cmd` from inside `repo_dir`
# subprocess working directory
def run_in_directory(command: list[str], directory: str):
    subprocess.run(command, cwd=directory, check=True)


# run a command silently
# discard a subprocess's output with DEVNULL
# hide everything ffmpeg prints
# execute `cmd` and throw its output away
# redirecting subprocess to /dev/null
def run_silently(command: list[str]):
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


# merge a command's stderr into stdout
# capture both output streams together
# do 2>&1 with subprocess
def run_merged(command: list[str]):
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


# get the error output of a failed command
# catch CalledProcessError and report stderr
# all I see is "returned non-zero exit status 1", what went wrong
def run_reporting_errors(command: list[str]):
    try:
        subprocess.run(command, capture_output=True, text=True, check=True)
    except subprocess.CalledProcessError as error:
        raise RuntimeError(f"exit code {error.returncode}: {error.stderr}") from error


# get a command's output as a list of lines
# split what a program prints into rows
# loop over the results of an external tool
# each line that `cmd` prints, in a list
# splitting subprocess stdout into lines
def output_lines(command: list[str]):
    lines = subprocess.check_output(command, text=True).splitlines()


# feed a file to a command's stdin
# redirect a subprocess's input from disk
# like mysql < dump.sql
def run_with_input_file(command: list[str], path: str):
    with open(path, "rb") as file:
        subprocess.run(command, stdin=file, check=True)


# pipe one command into another
# chain two processes without a shell
# reproduce ps aux | grep python
# send the output of `producer` into `consumer`
# shell pipeline with subprocess
def pipe_commands(first: list[str], second: list[str]):
    with subprocess.Popen(first, stdout=subprocess.PIPE) as producer:
        output = subprocess.check_output(second, stdin=producer.stdout, text=True)


# run another python script
# launch a .py file with the same interpreter
# call other.py with arguments from my program
# launch "train.py" with the arguments in `flags`
# calling one py file from another
def run_python_script(path: str, args: list[str]):
    subprocess.run([sys.executable, path, *args], check=True)


# install a package with pip from code
# invoke pip for the running interpreter
# add a missing library while my script is running
def pip_install(package: str):
    subprocess.check_call([sys.executable, "-m", "pip", "install", package])


# run a bash script
# execute a .sh file with arguments
# kick off deploy.sh from python
def run_bash_script(path: str, args: list[str]):
    subprocess.run(["bash", path, *args], check=True)


# run a PowerShell script
# execute a .ps1 file and collect its output
# call my windows automation from python
def run_powershell(path: str):
    output = subprocess.check_output(["powershell", "-NoProfile", "-File", path], text=True)


# run several commands in parallel
# start many subprocesses and wait for them all
# launch five conversions at once rather than one by one
def run_parallel(commands: list[list[str]]):
    processes = [subprocess.Popen(command) for command in commands]
    codes = [process.wait() for process in processes]


# start a detached process
# spawn a program in its own session
# the child should keep going after my script exits
def start_detached(command: list[str]):
    process = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
    )


# wait for a subprocess to finish
# block on a Popen until it exits
# my code continues before the launched program is done
# block until `proc` exits
# waiting on Popen completion
def wait_for_process(process: subprocess.Popen[str]):
    code = process.wait()


# read stdout and stderr from a Popen
# collect a child's output with communicate
# wait() deadlocks once the pipe fills up
def communicate(process: subprocess.Popen[str]):
    output, errors = process.communicate()


# force kill a subprocess
# send SIGKILL to a Popen and reap it
# the child ignores terminate
def kill_process(process: subprocess.Popen[str]):
    process.kill()
    process.wait()


# kill a subprocess and its children
# signal the process group of a child started in a new session
# grandchildren survive when I stop the program I launched
def kill_group(process: subprocess.Popen[str]):
    os.killpg(process.pid, signal.SIGTERM)


# send Ctrl+C to a subprocess
# interrupt a Popen with SIGINT
# stop the recorder gracefully as if from the keyboard
def interrupt_process(process: subprocess.Popen[str]):
    process.send_signal(signal.SIGINT)


# get the pid of a subprocess
# process id of a Popen child
# which number did the program I started get
def child_pid(process: subprocess.Popen[str]):
    pid = process.pid


# exit if a required program is missing
# verify that a command is installed before using it
# give a friendly error when ffmpeg isn't available
def require_program(name: str):
    if shutil.which(name) is None:
        sys.exit(f"{name} is not installed")


# split a shell line ignoring comments
# tokenize with shlex and drop anything after a hash
# parse 'run "my file" # note' into just two words
def split_without_comments(line: str):
    words = shlex.split(line, comments=True)


# catch KeyboardInterrupt
# exit cleanly when the user hits Ctrl+C
# no ugly traceback when I interrupt my script
def catch_interrupt(func: Callable[[], object]):
    try:
        func()
    except KeyboardInterrupt:
        sys.exit(130)


# ignore Ctrl+C
# disable SIGINT for this process
# the keyboard shouldn't be able to interrupt my workers
def ignore_interrupt():
    signal.signal(signal.SIGINT, signal.SIG_IGN)


# exit gracefully on SIGTERM
# turn a termination signal into SystemExit
# my finally blocks don't run on docker stop
def exit_on_sigterm():
    signal.signal(signal.SIGTERM, lambda signum, frame: sys.exit(0))


# reload on SIGHUP
# register a callback for the hangup signal
# re-read my daemon's config upon kill -HUP
def reload_on_sighup(reload: Callable[[], object]):
    signal.signal(signal.SIGHUP, lambda signum, frame: reload())


# time out a function with an alarm signal
# interrupt a slow call using SIGALRM
# abort a blocking operation after ten seconds on unix
def alarm_timeout(func: Callable[[], object], seconds: int):
    def on_alarm(signum, frame):
        raise TimeoutError

    previous = signal.signal(signal.SIGALRM, on_alarm)
    signal.alarm(seconds)
    try:
        result = func()
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, previous)


# sleep until a signal arrives
# suspend the process with signal.pause
# keep the main thread idle without a busy loop until it's signalled
def wait_for_signal():
    signal.pause()


# get a signal's name from its number
# convert a signum to text
# what is signal 15 called
def signal_name(number: int):
    name = signal.Signals(number).name


# avoid BrokenPipeError when piping output
# restore the default SIGPIPE behaviour
# my script throws errno 32 when followed by | head
def default_sigpipe():
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)


# load a shared library
# open a .so or .dll with ctypes
# use compiled C code from python
def load_library(path: str):
    library = ctypes.CDLL(path)


# find a system library by name
# locate a shared object with ctypes.util
# what's the real filename of libm on this machine
def find_library(name: str):
    library_name = ctypes.util.find_library(name)


# call a C function with doubles
# declare argtypes and restype before a ctypes call
# my native function returns garbage instead of a float
def call_c_function(library: ctypes.CDLL, name: str, value: float):
    function = library[name]
    function.argtypes = [ctypes.c_double]
    function.restype = ctypes.c_double
    result = function(value)


# convert a list to a C array
# build a ctypes int array from python values
# the native function expects an int pointer
def c_array(values: list[int]):
    array = (ctypes.c_int * len(values))(*values)


# create a C string buffer
# allocate writable char memory with ctypes
# the DLL wants a char* that it can fill in
def c_buffer(size: int):
    buffer = ctypes.create_string_buffer(size)


# pass a value by reference with ctypes
# read an int output parameter using byref
# the C function writes its answer through a pointer
def c_out_parameter(function: Callable[..., int]):
    output = ctypes.c_int()
    function(ctypes.byref(output))
    value = output.value


# read bytes from a C pointer
# copy native memory into python with string_at
# the library gave me an address and a length
def c_pointer_bytes(address: int, size: int):
    data = ctypes.string_at(address, size)


# get the size of a C type
# byte length of a ctypes structure
# sizeof for my struct, padding included
def c_sizeof(struct_type: type[ctypes.Structure]):
    size = ctypes.sizeof(struct_type)


# wrap an integer to signed 32 bits
# emulate C int overflow with ctypes
# 0xFFFFFFFF should come out as -1
def wrap_int32(number: int):
    wrapped = ctypes.c_int32(number).value


# set a breakpoint
# drop into the pdb debugger at this line
# pause here so I can inspect variables
def set_breakpoint():
    pdb.set_trace()


# debug an exception post mortem
# open pdb at the point where an error was raised
# poke around in the frame that crashed
def post_mortem(error: BaseException):
    pdb.post_mortem(error.__traceback__)


# step through a function in the debugger
# invoke a callable under pdb.runcall
# trace a call line by line without editing its source
def debug_call(func: Callable[[], object]):
    result = pdb.runcall(func)


# check if a debugger is attached
# detect an active trace function
# is my code being run under pdb or an IDE's tracer
def debugger_attached():
    tracing = sys.gettrace() is not None


# print a traceback on segfault
# enable faulthandler
# python dies with a segmentation fault and no clue where
def enable_fault_handler():
    faulthandler.enable()


# save profiling results to a file
# dump cProfile stats for a call
# produce a .prof that snakeviz can open
def profile_to_file(func: Callable[[], object], path: str):
    profiler = cProfile.Profile()
    profiler.runcall(func)
    profiler.dump_stats(path)


# show the slowest functions in a profile file
# load pstats data sorted by own time
# read output.prof and list the top hotspots
def show_profile(path: str, count: int):
    pstats.Stats(path).strip_dirs().sort_stats("tottime").print_stats(count)


# start the profiler
# begin collecting cProfile data from this point
# measure where time goes in the code that follows
def start_profiler():
    profiler = cProfile.Profile()
    profiler.enable()


# stop the profiler and print the report
# disable cProfile and display cumulative times
# I've finished measuring, show me the numbers
def stop_profiler(profiler: cProfile.Profile):
    profiler.disable()
    profiler.print_stats(sort="cumulative")


# get the name the script was invoked with
# program name from argv[0]
# show my command's name in a usage message
def program_name():
    program = os.path.basename(sys.argv[0])


# check if a flag was passed on the command line
# look for a switch in sys.argv
# was --debug given, without setting up argparse
def has_flag(flag: str):
    present = flag in sys.argv[1:]


# convert command-line arguments to numbers
# parse every argv value as a float
# python add.py 2 3 gives me "23"
def numeric_arguments():
    numbers = [float(arg) for arg in sys.argv[1:]]


# use main's return value as the exit code
# run the entry point under a __main__ guard with sys.exit
# only start when executed directly and report the status to the shell
def run_main(main: Callable[[], int]):
    if __name__ == "__main__":
        sys.exit(main())


# hide tracebacks from users
# show only the error line by setting tracebacklimit
# my CLI's stack traces scare people
def hide_tracebacks():
    sys.tracebacklimit = 0


# check if running in interactive mode
# detect the REPL through sys.ps1
# was this typed at the >>> prompt or run as a script
def is_interactive():
    interactive = hasattr(sys, "ps1")


# read a single keypress
# get one character from the terminal without enter
# "press any key" on linux or mac
def read_keypress():
    settings = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin)
        key = sys.stdin.read(1)
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, settings)


# read input with a timeout
# wait a limited time for a line on unix stdin
# carry on if the user doesn't answer within ten seconds
def input_with_timeout(seconds: float):
    ready, _, _ = select.select([sys.stdin], [], [], seconds)
    line = sys.stdin.readline().rstrip("\n") if ready else None


# get the peak memory usage of this process
# read the maximum resident set size from getrusage
# how much RAM did my script need at most
def peak_memory():
    max_rss = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


# get a secret from the environment or a prompt
# fall back to getpass when an env var is unset
# ask for the token only if it wasn't exported
def secret_or_prompt(name: str):
    secret = os.environ.get(name) or getpass.getpass(f"{name}: ")


# parse a command's json output
# decode what an external tool prints as json
# get kubectl -o json results as a dict
def command_json(command: list[str]):
    data = json.loads(subprocess.check_output(command))


# open a file with its default application
# launch the associated program on any OS
# act as if the user double-clicked the pdf
def open_with_default_app(path: str):
    if sys.platform == "win32":
        os.startfile(path)
    else:
        subprocess.run(["open" if sys.platform == "darwin" else "xdg-open", os.path.abspath(path)], check=True)


# open a file in the user's editor
# launch $EDITOR and wait for it to close
# let people edit text the way git commit does
def open_in_editor(path: str):
    subprocess.run([*shlex.split(os.environ.get("EDITOR", "vi")), path], check=True)


# write a line to a running process
# send a command to a child's stdin and keep it open
# communicate() ends the program but I have more to say to it
def write_to_process(process: subprocess.Popen[str], line: str):
    assert process.stdin is not None
    process.stdin.write(line + "\n")
    process.stdin.flush()


# replace the current process with a command
# exec another program using os.execvp
# my entrypoint script should hand its pid over to the real server
def exec_command(command: list[str]):
    os.execvp(command[0], command)


# run a callback on SIGUSR1
# register a handler for a user-defined signal
# have my running job print its status when I poke it with kill
def on_user_signal(callback: Callable[[], object]):
    signal.signal(signal.SIGUSR1, lambda signum, frame: callback())


# pass a python callback to C
# wrap a function as a pointer with CFUNCTYPE
# the native library wants an int (*)(int) to call
def c_callback(func: Callable[[int], int]):
    callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(func)


# convert a string to a C char pointer
# encode text as c_char_p
# my C function only sees the first letter of the string
def c_string(text: str):
    pointer = ctypes.c_char_p(text.encode("utf-8"))


# start the debugger on any uncaught exception
# install an excepthook that enters pdb
# drop me at the crash site whenever my script dies
def debug_on_crash():
    sys.excepthook = lambda kind, error, trace: pdb.post_mortem(trace)


# dump stack traces if the program hangs
# print all threads' frames after a timeout with faulthandler
# my script freezes and I can't tell where
def dump_when_stuck(seconds: float):
    faulthandler.dump_traceback_later(seconds)


# show who calls a function in a profile
# list callers from pstats data
# this helper is hot, but what keeps invoking it
def profile_callers(stats: pstats.Stats, name: str):
    stats.print_callers(name)


# kill a subprocess after a timeout
# wait for a Popen and kill it if it takes too long
# stop a child process when it times out
# give a running program a deadline and then force it to end
def kill_after_timeout(process: subprocess.Popen, seconds: float):
    try:
        process.communicate(timeout=seconds)
    except subprocess.TimeoutExpired:
        process.kill()
        process.communicate()
