import argparse
import configparser
import json
import logging
import logging.config
import logging.handlers
import os
import queue
import shlex
import sys
import time
from datetime import date
from io import StringIO
from pathlib import Path


# create an argument parser
# set up argparse with a description
# start building a command-line interface for my script
def create_parser(description: str):
    parser = argparse.ArgumentParser(description=description)


# parse the command-line arguments
# get the namespace of options from an ArgumentParser
# I've declared my flags, now read what the user passed
def parse_arguments(parser: argparse.ArgumentParser):
    args = parser.parse_args()


# add an optional argument with a default
# declare a string option that has a fallback value
# use out.txt unless --output is given
def option_with_default(parser: argparse.ArgumentParser, flag: str, default: str):
    parser.add_argument(flag, default=default)


# add an integer argument
# declare a numeric option with type=int
# --count 5 arrives as a string rather than a number
def integer_option(parser: argparse.ArgumentParser, flag: str, default: int):
    parser.add_argument(flag, type=int, default=default)


# add a float argument
# declare a decimal command-line option
# accept a learning rate like --lr 0.001
def float_option(parser: argparse.ArgumentParser, flag: str, default: float):
    parser.add_argument(flag, type=float, default=default)


# add a required option
# make a named argparse flag mandatory
# the script must not run without --input
def required_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, required=True)


# add an option with short and long names
# give an argparse flag a one-letter alias and help text
# both -o and --output should work
def short_and_long(parser: argparse.ArgumentParser, short: str, long: str, description: str):
    parser.add_argument(short, long, help=description)


# restrict an argument to a set of choices
# allow only certain values for an option
# --format has to be json, csv or xml
def choice_option(parser: argparse.ArgumentParser, flag: str, allowed: list[str]):
    parser.add_argument(flag, choices=allowed)


# accept a list as a command-line argument
# take one or more values with nargs
# pass several files like --inputs a.txt b.txt
def list_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, nargs="+")


# allow an option to be repeated
# accumulate flag values with the append action
# support --tag a --tag b
def repeated_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, action="append", default=[])


# accept a comma-separated argument
# split an option's value into a list in argparse
# --ids 1,2,3 should give three items
def comma_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, type=lambda value: value.split(","))


# accept exactly two values for an option
# take a pair of integers with nargs=2
# something like --size 800 600
def pair_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, nargs=2, type=int)


# make a positional argument optional
# let a bare parameter be omitted with nargs="?"
# the directory can be left off and then falls back to a default
def optional_positional(parser: argparse.ArgumentParser, name: str, default: str):
    parser.add_argument(name, nargs="?", default=default)


# count verbosity flags
# add a stackable -v option
# -vvv should mean level three
def verbosity_option(parser: argparse.ArgumentParser):
    parser.add_argument("-v", "--verbose", action="count", default=0)


# add an on/off flag pair
# generate --feature and --no-feature with BooleanOptionalAction
# type=bool treats "False" as true on the command line
def toggle_option(parser: argparse.ArgumentParser, flag: str, default: bool):
    parser.add_argument(flag, action=argparse.BooleanOptionalAction, default=default)


# add a flag that turns something off
# store False in a destination when a switch is present
# caching stays enabled unless --no-cache is passed
def disabling_flag(parser: argparse.ArgumentParser, flag: str, dest: str):
    parser.add_argument(flag, dest=dest, action="store_false")


# add a --version option
# have argparse print the release number and quit
# let users ask which build of my tool they have
def version_option(parser: argparse.ArgumentParser, version: str):
    parser.add_argument("--version", action="version", version=f"%(prog)s {version}")


# accept a path argument
# convert an option to pathlib.Path while parsing
# take a file or folder location on the command line
def path_argument(parser: argparse.ArgumentParser, name: str):
    parser.add_argument(name, type=Path)


# accept a date argument
# parse an ISO day from the command line
# --since 2024-01-31 should become a date object
def date_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, type=date.fromisoformat, metavar="YYYY-MM-DD")


# accept a json argument
# pass a dict on the command line
# decode --params '{"a": 1}' automatically
def json_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, type=json.loads)


# validate that an argument is a positive integer
# write a custom argparse type that raises ArgumentTypeError
# reject --workers 0 or negative values
def positive_option(parser: argparse.ArgumentParser, flag: str):
    def positive_int(text: str) -> int:
        if int(text) <= 0:
            raise argparse.ArgumentTypeError(f"{text} is not positive")
        return int(text)

    parser.add_argument(flag, type=positive_int)


# default an argument to an environment variable
# fall back on os.environ when an option is absent
# the token can come from --token or from the env
def env_option(parser: argparse.ArgumentParser, flag: str, variable: str):
    parser.add_argument(flag, default=os.environ.get(variable), required=variable not in os.environ)


# hide an argument from the help
# suppress an option in the usage text
# an internal flag that --help shouldn't mention
def hidden_option(parser: argparse.ArgumentParser, flag: str):
    parser.add_argument(flag, help=argparse.SUPPRESS)


# collect the remaining arguments
# capture the rest of the command line with REMAINDER
# forward everything after my own options to another program
def remaining_arguments(parser: argparse.ArgumentParser):
    parser.add_argument("rest", nargs=argparse.REMAINDER)


# show default values in the help
# use ArgumentDefaultsHelpFormatter
# --help should say what each option is when left out
def parser_showing_defaults():
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)


# keep newlines in argparse help
# preserve the layout of a description using RawTextHelpFormatter
# my usage examples get squashed into one paragraph
def parser_with_raw_help(description: str):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)


# group arguments in the help output
# add a titled section of options
# list the database flags under their own heading
def argument_group(parser: argparse.ArgumentParser, title: str):
    group = parser.add_argument_group(title)


# share arguments between parsers
# inherit common options through parents
# several commands all need the same flags
def parser_with_parent(common: argparse.ArgumentParser):
    parser = argparse.ArgumentParser(parents=[common], add_help=not common.add_help)


# read arguments from a file
# enable @file expansion in argparse
# my command line is too long, keep the options in args.txt
def parser_with_files():
    parser = argparse.ArgumentParser(fromfile_prefix_chars="@")


# override parser defaults from a dict
# apply config values with set_defaults
# settings from my file should apply unless a flag says otherwise
def parser_defaults(parser: argparse.ArgumentParser, defaults: dict[str, object]):
    parser.set_defaults(**defaults)


# parse arguments from a string
# feed argparse a command line of my own instead of sys.argv
# try "--size 3 in.txt" against my parser in a notebook or test
def parse_string(parser: argparse.ArgumentParser, line: str):
    args = parser.parse_args(shlex.split(line))


# build an argparse Namespace from a dict
# fake parsed arguments
# call main(args) without going through the command line
def namespace_from_dict(values: dict[str, object]):
    args = argparse.Namespace(**values)


# save parsed arguments to json
# write an argparse Namespace to a file as a dict
# record which options this experiment was run with
def save_arguments(args: argparse.Namespace, path: str):
    with open(path, "w", encoding="utf-8") as file:
        json.dump(vars(args), file, indent=2, default=str)


# show help when no arguments are given
# print usage and quit on an empty command line
# running my tool bare should explain how it works
def help_without_arguments(parser: argparse.ArgumentParser):
    if len(sys.argv) == 1:
        parser.print_help(sys.stderr)
        sys.exit(2)


# get the help text as a string
# render argparse usage with format_help
# paste my tool's --help output into the docs
def help_text(parser: argparse.ArgumentParser):
    text = parser.format_help()


# set the log level from the command line
# add a --log-level option and configure logging with it
# let users choose DEBUG or INFO when they start the script
def log_level_option(parser: argparse.ArgumentParser):
    parser.add_argument("--log-level", default="INFO", choices=["DEBUG", "INFO", "WARNING", "ERROR"])
    args = parser.parse_args()
    logging.basicConfig(level=args.log_level)


# get a logger for this module
# create a named logger using __name__
# the usual line at the top of a file that wants to log
def module_logger():
    logger = logging.getLogger(__name__)


# log a debug message
# record a diagnostic value at DEBUG level
# trace a variable without using print
def log_debug(logger: logging.Logger, name: str, value: object):
    logger.debug("%s = %r", name, value)


# log an error message
# report a failure at ERROR level
# note in the log that something went wrong
def log_error(logger: logging.Logger, reason: str):
    logger.error("Operation failed: %s", reason)


# log a critical message
# report a fatal condition at the highest severity
# the app can't continue and the log should shout about it
def log_critical(logger: logging.Logger, message: str):
    logger.critical(message)


# log at a level chosen at runtime
# pass the severity as a variable to logger.log
# sometimes it's a warning and sometimes only info
def log_at_level(logger: logging.Logger, level: int, message: str):
    logger.log(level, message)


# log an exception object outside an except block
# attach a stored error's traceback through exc_info
# I have the exception from a future and want its stack in the log
def log_error_object(logger: logging.Logger, message: str, error: BaseException):
    logger.error(message, exc_info=error)


# log the current call stack
# include stack_info in a record
# find out who calls this function from the logs
def log_stack(logger: logging.Logger, message: str):
    logger.info(message, stack_info=True)


# log with the caller's line number
# skip a wrapper frame using stacklevel
# every record points at my logging helper, not the real source
def log_for_caller(logger: logging.Logger, message: str):
    logger.info(message, stacklevel=2)


# pass extra fields to a log call
# attach custom attributes to one record
# include the user id as structured data with this message
def log_extra(logger: logging.Logger, message: str, fields: dict[str, object]):
    logger.info(message, extra=fields)


# set the level of a logger
# change a logger's severity threshold
# only let warnings and above through from now on
def set_level(logger: logging.Logger, level: int):
    logger.setLevel(level)


# enable debug logging
# show all records by configuring the root at DEBUG
# why don't my logging.debug calls print anything
def enable_debug():
    logging.basicConfig(level=logging.DEBUG)


# set the log level from an environment variable
# configure logging verbosity through LOG_LEVEL
# switch to debug output in a container with no code change
def level_from_env():
    logging.basicConfig(level=os.getenv("LOG_LEVEL", "INFO").upper())


# get the current log level name
# effective threshold of a logger as text
# is this logger on INFO or WARNING right now
def level_name(logger: logging.Logger):
    name = logging.getLevelName(logger.getEffectiveLevel())


# convert a log level name to its number
# look up a severity constant from a string
# my config says "warning" and I need 30
def level_number(name: str):
    level = logging.getLevelNamesMapping()[name.upper()]


# add a custom log level
# register a name for a new severity number
# I'd like a TRACE below DEBUG
def custom_level(level: int, name: str):
    logging.addLevelName(level, name)


# log to both a file and the console
# configure two handlers at once
# see messages on screen and keep them on disk too
def log_file_and_console(path: str):
    logging.basicConfig(
        level=logging.INFO,
        format="%(asctime)s %(levelname)s %(message)s",
        handlers=[logging.FileHandler(path, encoding="utf-8"), logging.StreamHandler()],
    )


# overwrite the log file on each run
# configure logging with filemode w
# old entries pile up and I want a fresh log every start
def fresh_log_file(path: str):
    logging.basicConfig(filename=path, filemode="w", encoding="utf-8", level=logging.INFO)


# write errors to a separate log file
# add a FileHandler that only takes ERROR and above
# keep failures in errors.log apart from the routine noise
def error_log_file(logger: logging.Logger, path: str):
    handler = logging.FileHandler(path, encoding="utf-8")
    handler.setLevel(logging.ERROR)
    logger.addHandler(handler)


# change the timestamp format in logs
# set datefmt for asctime
# I don't want the milliseconds after the time in each entry
def log_date_format():
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")


# include the filename and line number in logs
# show the source location and function of each record
# where in the code did this message come from
def log_location():
    logging.basicConfig(format="%(levelname)s %(filename)s:%(lineno)d %(funcName)s %(message)s")


# include the thread name in logs
# tag records with their process and thread
# can't tell which worker wrote which line
def log_thread_name():
    logging.basicConfig(format="%(asctime)s [%(process)d %(threadName)s] %(message)s")


# set the format of a log handler
# attach a Formatter with my own layout
# my file handler writes bare messages with no time or level
def handler_format(handler: logging.Handler, pattern: str):
    handler.setFormatter(logging.Formatter(pattern))


# log timestamps in UTC
# make a Formatter use gmtime
# servers in different time zones write mismatched log times
def log_in_utc(formatter: logging.Formatter):
    formatter.converter = time.gmtime


# format logs as json
# emit each record as a structured object
# my log collector wants one json document per line
def json_logs(handler: logging.Handler):
    class JsonFormatter(logging.Formatter):
        def format(self, record):
            return json.dumps({"time": self.formatTime(record), "level": record.levelname, "message": super().format(record)})

    handler.setFormatter(JsonFormatter())


# reconfigure logging
# replace the existing root setup with force=True
# basicConfig has no effect in my notebook
def reconfigure_logging(level: int):
    logging.basicConfig(level=level, force=True)


# disable all logging
# turn off every logger globally
# keep log lines out of my test output
def disable_logging():
    logging.disable(logging.CRITICAL)


# re-enable logging
# lift a global logging.disable
# bring the messages back after muting them all
def enable_logging():
    logging.disable(logging.NOTSET)


# stop log messages appearing twice
# turn off propagation to the root logger
# every line is duplicated in my console
def stop_propagation(logger: logging.Logger):
    logger.propagate = False


# add a log handler only once
# attach a console handler unless one exists
# each call to my setup function multiplies the output
def add_handler_once(logger: logging.Logger):
    if not logger.hasHandlers():
        logger.addHandler(logging.StreamHandler())


# remove all handlers from a logger
# detach and close a logger's outputs
# the log file stays locked and I can't delete it
def remove_handlers(logger: logging.Logger):
    for handler in logger.handlers[:]:
        logger.removeHandler(handler)
        handler.close()


# flush log handlers
# force pending records to be written
# the last messages are missing from the log after a crash
def flush_handlers(logger: logging.Logger):
    for handler in logger.handlers:
        handler.flush()


# set up logging for a library
# attach a NullHandler to the package logger
# my package should stay quiet unless the app configures logs
def library_logging():
    logging.getLogger(__name__).addHandler(logging.NullHandler())


# create a child logger
# derive a sub-logger with getChild
# get app.db from my app logger
def child_logger(logger: logging.Logger, name: str):
    child = logger.getChild(name)


# list all loggers
# names of every logger registered so far
# which library loggers exist that I could silence
def list_loggers():
    names = sorted(logging.root.manager.loggerDict)


# filter out log messages containing some text
# drop matching records with addFilter
# hide the /health lines from my access log
def filter_messages(logger: logging.Logger, text: str):
    logger.addFilter(lambda record: text not in record.getMessage())


# mask a secret in log output
# redact sensitive text from messages with a handler filter
# my api key keeps ending up in the logs
def redact_logs(handler: logging.Handler, secret: str):
    def redact(record: logging.LogRecord) -> bool:
        record.msg = record.getMessage().replace(secret, "***")
        record.args = None
        return True

    handler.addFilter(redact)


# capture log output in a string
# send records to an in-memory buffer
# collect what gets logged so I can display it later
def log_to_buffer(logger: logging.Logger):
    buffer = StringIO()
    logger.addHandler(logging.StreamHandler(buffer))


# log uncaught exceptions
# route crashes to a logger through sys.excepthook
# unhandled errors reach the console but never my log file
def log_uncaught(logger: logging.Logger):
    sys.excepthook = lambda kind, error, trace: logger.critical("Uncaught exception", exc_info=(kind, error, trace))


# send warnings to the log
# capture the warnings module's output in logging
# DeprecationWarning lines should land in my log file too
def capture_warnings():
    logging.captureWarnings(True)


# log to syslog
# attach a SysLogHandler for the local daemon
# have my service's messages appear in the system journal
def log_to_syslog(logger: logging.Logger):
    logger.addHandler(logging.handlers.SysLogHandler(address="/dev/log"))


# email errors from a logger
# attach an SMTPHandler for serious records
# notify me by mail whenever something fails
def log_to_email(logger: logging.Logger, host: str, sender: str, recipient: str):
    handler = logging.handlers.SMTPHandler(host, sender, [recipient], "Application error")
    handler.setLevel(logging.ERROR)
    logger.addHandler(handler)


# log through a queue
# move handler work to a background QueueListener
# slow log writes are blocking my request threads
def log_through_queue(logger: logging.Logger, handler: logging.Handler):
    records = queue.Queue()
    logger.addHandler(logging.handlers.QueueHandler(records))
    listener = logging.handlers.QueueListener(records, handler)
    listener.start()


# buffer logs until an error occurs
# hold records in a MemoryHandler and flush on failure
# batch up messages and write them when full or something breaks
def buffer_logs(logger: logging.Logger, target: logging.Handler, capacity: int):
    logger.addHandler(logging.handlers.MemoryHandler(capacity, flushLevel=logging.ERROR, target=target))


# reopen the log file after logrotate
# use a WatchedFileHandler
# my app keeps writing to the old file once it's been rotated externally
def watched_log(logger: logging.Logger, path: str):
    logger.addHandler(logging.handlers.WatchedFileHandler(path, encoding="utf-8"))


# force a log rotation
# roll a RotatingFileHandler over now
# begin a new log file at every startup
def force_rollover(handler: logging.handlers.RotatingFileHandler):
    handler.doRollover()


# configure logging from an ini file
# load handlers and formats with fileConfig
# apply the setup in logging.conf
def logging_from_file(path: str):
    logging.config.fileConfig(path, disable_existing_loggers=False)


# load a config file
# read an ini into a ConfigParser
# open settings.cfg so I can look things up
# read an ini file
def load_config(path: str):
    config = configparser.ConfigParser()
    with open(path, encoding="utf-8") as file:
        config.read_file(file)


# parse ini text from a string
# feed ConfigParser with read_string
# my settings are in a variable, not on disk
def config_from_string(text: str):
    config = configparser.ConfigParser()
    config.read_string(text)


# layer several config files
# let later ini files override earlier ones
# combine the defaults with the user's own settings file
def layered_config(paths: list[str]):
    config = configparser.ConfigParser()
    loaded = config.read(paths, encoding="utf-8")


# get a config value with a fallback
# read an ini option that may be absent
# NoOptionError when a setting isn't in the file
def config_fallback(config: configparser.ConfigParser, section: str, option: str, default: str):
    value = config.get(section, option, fallback=default)


# get a boolean from a config
# interpret yes, on or true in an ini option
# debug = false is read as a non-empty string
def config_boolean(config: configparser.ConfigParser, section: str, option: str):
    enabled = config.getboolean(section, option)


# get a list from a config option
# split a comma-separated ini value
# hosts = a, b, c should give me three entries
def config_list(config: configparser.ConfigParser, section: str, option: str):
    values = [item.strip() for item in config.get(section, option).split(",")]


# list the sections of a config
# get all headings in an ini file
# which [blocks] does this settings file have
def config_sections(config: configparser.ConfigParser):
    sections = config.sections()


# get a config section as a dict
# all keys and values under one ini heading
# pass everything in [database] as keyword arguments
def section_dict(config: configparser.ConfigParser, section: str):
    options = dict(config.items(section))


# convert a ConfigParser to a dict
# turn a whole ini into nested dictionaries
# I want my .cfg settings in a json-friendly structure
def config_dict(config: configparser.ConfigParser):
    data = {section: dict(config[section]) for section in config.sections()}


# check if a config option exists
# test for a key in an ini section
# did the user set a proxy in their settings file
def config_has_option(config: configparser.ConfigParser, section: str, option: str):
    present = config.has_option(section, option)


# add a section to a config
# create an ini heading if it is missing
# NoSectionError when I try to store a setting
def add_config_section(config: configparser.ConfigParser, section: str):
    if not config.has_section(section):
        config.add_section(section)


# update a value in an ini file
# change one setting and save the config
# remember the user's new theme in settings.ini
def update_ini(path: str, section: str, option: str, value: str):
    config = configparser.ConfigParser()
    config.read(path, encoding="utf-8")
    config.set(section, option, value)
    with open(path, "w", encoding="utf-8") as file:
        config.write(file)


# remove an option from a config
# delete a key from an ini section
# drop an obsolete setting
def remove_config_option(config: configparser.ConfigParser, section: str, option: str):
    removed = config.remove_option(section, option)


# allow percent signs in config values
# turn off ConfigParser interpolation
# InterpolationSyntaxError because my password contains %
def config_without_interpolation():
    config = configparser.ConfigParser(interpolation=None)


# reference other values in an ini file
# enable ExtendedInterpolation
# reuse ${paths:home} inside another setting
def config_with_references():
    config = configparser.ConfigParser(interpolation=configparser.ExtendedInterpolation())


# read a config file without sections
# prepend a dummy header for ConfigParser
# MissingSectionHeaderError on my plain key = value file
def config_without_sections(path: Path):
    config = configparser.ConfigParser()
    config.read_string("[main]\n" + path.read_text(encoding="utf-8"))
    settings = dict(config["main"])


# set the log level by name
# configure a logger from a string like "debug"
# apply a level given as text
# change logging verbosity to a named level in any case
def set_level_by_name(logger: logging.Logger, name: str):
    logger.setLevel(name.upper())
