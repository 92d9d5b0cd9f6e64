import contextlib
import dataclasses
import enum
import errno
import os
import sys
import traceback
import types
import typing
import warnings
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from dataclasses import dataclass, field
from enum import Enum, Flag
from typing import Any, NewType, TextIO, TypeVar

# convert a dataclass to a dict
# turn an instance and its nested dataclasses into dictionaries
# I need my record's fields as a plain mapping
def dataclass_to_dict(instance: Any):
    data = dataclasses.asdict(instance)

# convert a dataclass to a tuple
# get the field values in order with astuple
# unpack my record or write it as a row
def dataclass_to_tuple(instance: Any):
    row = dataclasses.astuple(instance)

# convert a dataclass to a dict without None values
# skip unset fields through a dict_factory
# my JSON should leave out the nulls of my record
def dataclass_without_none(instance: Any):
    data = dataclasses.asdict(instance, dict_factory=lambda pairs: {name: value for name, value in pairs if value is not None})

# create a dataclass from a dict
# build an instance from a mapping and ignore extra keys
# the API response has more fields than my class
def dataclass_from_dict(cls: type, data: dict[str, object]):
    names = {item.name for item in dataclasses.fields(cls) if item.init}
    instance = cls(**{key: value for key, value in data.items() if key in names})

# convert a list of dataclasses to dicts
# turn each record into a dictionary with asdict
# prepare my instances for a CSV writer or DataFrame
def dataclasses_to_dicts(instances: list):
    records = [dataclasses.asdict(instance) for instance in instances]

# check if an object is a dataclass
# test a class or instance with is_dataclass
# can I call asdict on this
def is_dataclass(obj: object):
    result = dataclasses.is_dataclass(obj)

# get the default values of a dataclass
# map field names to their declared defaults
# what does my settings class use when nothing is passed
def dataclass_defaults(cls: type):
    defaults = {item.name: item.default for item in dataclasses.fields(cls) if item.default is not dataclasses.MISSING}

# get the required fields of a dataclass
# list the attributes that have no default
# which arguments must I give to construct my record
def required_fields(cls: type):
    required = [item.name for item in dataclasses.fields(cls) if item.default is dataclasses.MISSING and item.default_factory is dataclasses.MISSING]

# find the fields that differ between two dataclasses
# diff two instances attribute by attribute
# what changed between the old and the new record
def changed_fields(old: Any, new: Any):
    changed = [item.name for item in dataclasses.fields(old) if getattr(old, item.name) != getattr(new, item.name)]

# give a dataclass field a list default
# use default_factory for a mutable attribute
# mutable default <class 'list'> for field is not allowed
def list_field():
    items: list = field(default_factory=list)

# hide a dataclass field from repr
# declare an attribute with repr=False
# my password shows up when the record is printed
def hidden_field():
    secret: str = field(repr=False)

# exclude a dataclass field from comparison
# declare an attribute with compare=False
# two records should be equal even if their notes differ
def uncompared_field():
    note: str = field(default="", compare=False)

# leave a dataclass field out of the constructor
# declare an attribute with init=False
# this value is computed in __post_init__ rather than passed
def computed_field():
    total: float = field(init=False)

# define a dataclass
# declare a simple record class with typed fields
# I want a struct without writing __init__
def define_dataclass():
    @dataclass
    class Item:
        name: str
        quantity: int = 0

# define an immutable dataclass
# declare a frozen, hashable record
# my instances must be read-only and usable in sets
def define_frozen():
    @dataclass(frozen=True)
    class Point:
        x: float
        y: float

# define a sortable dataclass
# generate comparison methods with order=True
# '<' not supported between instances of my record in a heap
def define_ordered():
    @dataclass(order=True)
    class Job:
        priority: int
        payload: object = field(compare=False)

# create a dataclass dynamically
# build a record type from field names and types with make_dataclass
# my columns are only known at run time
def dynamic_dataclass(name: str, columns: dict[str, type]):
    cls = dataclasses.make_dataclass(name, list(columns.items()))

# define an enum
# declare named constants with automatic values
# replace my magic numbers with a fixed set of options
def define_enum():
    class Status(Enum):
        PENDING = enum.auto()
        ACTIVE = enum.auto()
        DONE = enum.auto()

# define a string enum
# declare a StrEnum whose members are also str
# my enum values should compare equal to plain text
def define_str_enum():
    class Color(enum.StrEnum):
        RED = enum.auto()
        GREEN = enum.auto()
        BLUE = enum.auto()

# define bit flags
# declare a Flag enum whose members combine with |
# a user can have read and write permission at once
def define_flags():
    class Permission(Flag):
        READ = enum.auto()
        WRITE = enum.auto()
        EXECUTE = enum.auto()

# get an enum member by value
# convert a raw value to its enum, or None when unknown
# ValueError: 7 is not a valid Status
def enum_by_value(enum_type: type[Enum], value: object):
    member = next((member for member in enum_type if member.value == value), None)

# get an enum member by name
# convert a string to an enum regardless of case
# "red" should give Color.RED
def enum_by_name(enum_type: type[Enum], name: str):
    member = enum_type[name.upper()]

# list the values of an enum
# get the raw constants of all members
# which codes are allowed for this field
def enum_values(enum_type: type[Enum]):
    values = tuple(member.value for member in enum_type)

# list the names of an enum
# get all member identifiers as strings
# offer my enum as command-line choices
def enum_names(enum_type: type[Enum]):
    names = list(enum_type.__members__)

# convert an enum to a dict
# map member names to their values
# send all my constants to the frontend
def enum_to_dict(enum_type: type[Enum]):
    mapping = {member.name: member.value for member in enum_type}

# check if a value is in an enum
# test whether any member has a given constant
# is 3 one of my defined status codes
def enum_has_value(enum_type: type[Enum], value: object):
    valid = any(member.value == value for member in enum_type)

# check if a name is in an enum
# test a string against the member names of an enumeration
# is "PURPLE" one of my colours
def enum_has_name(enum_type: type[Enum], name: str):
    valid = any(member.name == name for member in enum_type)

# get the next enum member
# step to the following constant and wrap around
# advance my traffic light to its next state
def next_member(member: Enum):
    members = list(type(member))
    following = members[(members.index(member) + 1) % len(members)]

# require unique enum values
# reject aliases with enum.unique
# two of my constants accidentally share a number
def check_unique(enum_type: type[Enum]):
    enum.unique(enum_type)

# cast a value for the type checker
# tell mypy the type with typing.cast
# I know this is a str but the checker says object
def cast_value(value: object):
    text = typing.cast(str, value)

# declare a type variable
# create a TypeVar for generic functions
# my function returns the same type it is given
def type_variable():
    T = TypeVar("T")

# declare a distinct id type
# make a NewType over int
# the checker should stop me mixing user ids with other numbers
def new_type():
    UserId = NewType("UserId", int)

# define a TypedDict
# describe the keys and value types of a dictionary
# type-hint my JSON payload with one optional field
def define_typed_dict():
    class User(typing.TypedDict):
        name: str
        email: typing.NotRequired[str]

# define a typed named tuple
# declare a NamedTuple with typed fields
# I want a light immutable record with type hints
def define_named_tuple():
    Point = typing.NamedTuple("Point", [("x", float), ("y", float)])

# define a protocol
# declare a structural interface that isinstance can check
# accept anything that has a close method
def define_protocol():
    @typing.runtime_checkable
    class Closable(typing.Protocol):
        def close(self) -> None: ...

# check a value against a Literal type
# validate using the options from get_args
# is this string one of the allowed modes in my annotation
def in_literal(value: object, literal_type: object):
    allowed = value in typing.get_args(literal_type)

# check if a type hint is Optional
# test whether an annotation is a union with None
# may this field be left null
def is_optional(hint: object):
    optional = typing.get_origin(hint) in (typing.Union, types.UnionType) and type(None) in typing.get_args(hint)

# read Annotated metadata
# get type hints with their extras included
# get_type_hints strips the constraints from my annotations
def annotated_hints(obj: Callable):
    hints = typing.get_type_hints(obj, include_extras=True)

# write a context manager with a generator
# wrap setup and teardown using contextlib.contextmanager
# make my own with block without a class
def make_context_manager(acquire: Callable, release: Callable):
    @contextlib.contextmanager
    def managed():
        resource = acquire()
        try:
            yield resource
        finally:
            release(resource)

# write an async context manager
# wrap awaited setup and teardown using asynccontextmanager
# I need my own async with for startup and shutdown
def make_async_context_manager(start: Callable, stop: Callable):
    @contextlib.asynccontextmanager
    async def lifespan():
        await start()
        try:
            yield
        finally:
            await stop()

# close an object automatically
# use contextlib.closing on something with only a close method
# my object does not support the context manager protocol
def auto_close(resource: Any, use: Callable):
    with contextlib.closing(resource):
        use(resource)

# use a context manager conditionally
# substitute nullcontext when there is none
# take the lock only if one was given
def optional_context(manager: AbstractContextManager | None, action: Callable):
    with manager or contextlib.nullcontext():
        action()

# register cleanup callbacks
# defer several functions with ExitStack so they run in reverse
# is there something like Go's defer
def deferred(cleanups: list[Callable], action: Callable):
    with contextlib.ExitStack() as stack:
        for cleanup in cleanups:
            stack.callback(cleanup)
        action()

# enter several async context managers
# open a variable number of resources with AsyncExitStack
# async with over a list of connections
async def enter_all(managers: list[AbstractAsyncContextManager], use: Callable):
    async with contextlib.AsyncExitStack() as stack:
        resources = [await stack.enter_async_context(manager) for manager in managers]
        await use(resources)

# close an async generator after an early exit
# take one item under contextlib.aclosing
# my async generator's cleanup runs late when I stop early
async def first_async(generator: AsyncGenerator):
    async with contextlib.aclosing(generator):
        first = await anext(generator, None)

# silence a function's print output
# send stdout to devnull during a call
# a library keeps spamming my console
def silence(func: Callable):
    with open(os.devnull, "w", encoding="utf-8") as sink, contextlib.redirect_stdout(sink):
        result = func()

# raise a ValueError
# throw an exception with a message for a bad argument
# how do I signal that the input is invalid
def raise_value_error(message: str):
    raise ValueError(message)

# raise a TypeError for a wrong type
# validate an argument's class and name what was received
# fail early if the caller passes the wrong kind of object
def require_type(value: object, expected: type):
    if not isinstance(value, expected):
        raise TypeError(f"Expected {expected.__name__}, got {type(value).__name__}")

# mark a method as not implemented
# raise NotImplementedError in a stub
# subclasses are supposed to override this
def not_implemented():
    raise NotImplementedError("Subclasses must implement this method")

# raise FileNotFoundError properly
# build an OSError with its errno and file name
# my own missing-file error should look like the built-in one
def raise_not_found(path: str):
    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)

# raise an exception from another
# wrap an error and keep the original as its cause
# rethrow with my own message without losing the traceback
def raise_from(error: Exception, message: str):
    raise RuntimeError(message) from error

# raise without the previous exception's context
# hide the chained error using from None
# get rid of "During handling of the above exception"
def raise_clean(message: str):
    raise ValueError(message) from None

# add a note to an exception
# attach extra context with add_note
# show which row failed without changing the error's type
def add_note(error: Exception, note: str):
    error.add_note(note)

# get an exception's type and message
# describe an error in one line
# I want "KeyError: 'id'" for my report
def describe_error(error: BaseException):
    description = f"{type(error).__name__}: {error}"

# catch an exception and print it
# run a call in try/except and report the error on stderr
# show what went wrong rather than crashing
def print_error(func: Callable):
    try:
        func()
    except Exception as error:
        print(f"Error: {error}", file=sys.stderr)

# catch multiple exception types
# handle several errors in one except clause with a fallback
# treat ValueError and TypeError the same way
def catch_several(func: Callable, default: object):
    try:
        result = func()
    except (ValueError, TypeError):
        traceback.print_exc()
        result = default

# keep going after errors and raise them together
# collect failures from a loop in an ExceptionGroup
# one bad item should not stop the rest, but I want every error
def collect_errors(items: list, handle: Callable):
    errors = []
    for item in items:
        try:
            handle(item)
        except Exception as error:
            errors.append(error)
    if errors:
        raise ExceptionGroup("Some items failed", errors)

# split an exception group by type
# separate the matching errors from the rest
# pick the timeouts out of what a TaskGroup raised
def split_group(group: ExceptionGroup, error_type: type[Exception]):
    matching, rest = group.split(error_type)

# print the traceback of a caught exception
# show the full stack trace inside an except block
# I handle the error but still want to see where it came from
def print_traceback():
    traceback.print_exc()

# write an exception's traceback to a stream
# print a stored error with its stack to an open file
# save the crash details in my report
def write_traceback(error: BaseException, stream: TextIO):
    traceback.print_exception(error, file=stream)

# get the line number of an exception
# find the file and line where an error was raised
# where exactly did it blow up
def error_location(error: BaseException):
    frame = traceback.extract_tb(error.__traceback__)[-1]
    filename, line = frame.filename, frame.lineno

# format a traceback with local variables
# capture each frame's values with TracebackException
# what were the arguments when it crashed
def traceback_with_locals(error: BaseException):
    report = "".join(traceback.TracebackException.from_exception(error, capture_locals=True).format())

# get the call stack as a string
# format the current frames without an exception
# record how execution got here
def stack_text():
    stack = "".join(traceback.format_stack())

# handle uncaught exceptions globally
# install a function as sys.excepthook
# run my own code whenever the program crashes
def install_excepthook(handler: Callable):
    def on_crash(kind, error, trace):
        traceback.print_exception(kind, error, trace)
        handler(error)

    sys.excepthook = on_crash

# issue a warning
# alert the caller with warnings.warn without raising
# tell users something looks off but carry on
def warn(message: str):
    warnings.warn(message, stacklevel=2)

# turn warnings into errors
# make every warning raise an exception
# I need a traceback to find where this RuntimeWarning comes from
def warnings_as_errors():
    warnings.simplefilter("error")

# ignore a warning by its message
# filter warnings whose text starts with a pattern
# hide just this one annoying notice
def ignore_message(pattern: str):
    warnings.filterwarnings("ignore", message=pattern)

# ignore warnings from one module
# filter warnings by the library that emits them
# a third-party package floods my output with notices
def ignore_module(module_pattern: str):
    warnings.filterwarnings("ignore", module=module_pattern)

# show deprecation warnings every time
# set the always filter for DeprecationWarning
# my warning appears only once or not at all
def always_warn():
    warnings.simplefilter("always", DeprecationWarning)

# record the warnings a call emits
# capture warnings in a list with catch_warnings
# did this function complain about anything
def record_warnings(func: Callable):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        func()
    messages = [str(warning.message) for warning in caught]

# reset the warning filters
# discard all filters with resetwarnings
# some import has hidden warnings that I want back
def reset_warnings():
    warnings.resetwarnings()

# define a custom exception
# declare my own error class that carries a code
# I want callers to catch my library's failures specifically
def define_exception():
    class AppError(Exception):
        def __init__(self, message: str, code: int):
            super().__init__(message)
            self.code = code

# validate a dataclass after construction
# check field values in __post_init__
# my record should refuse a negative price
def define_validated():
    @dataclass
    class Product:
        price: float
        def __post_init__(self):
            if self.price < 0:
                raise ValueError("price must not be negative")

# get the error code of an OSError
# look up the symbolic errno name and its message
# what does Errno 13 stand for
def errno_details(error: OSError):
    name = errno.errorcode.get(error.errno or 0)
    message = error.strerror
