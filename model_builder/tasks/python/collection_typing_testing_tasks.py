import argparse
import ast
import cmd
import code
import configparser
import contextlib
import doctest
import enum
import functools
import inspect
import logging
import logging.handlers
import operator
import sys
import types
import typing
import unittest
import weakref
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Generator, Iterable
from types import FrameType, ModuleType
from typing import Any
from unittest import mock
from unittest.mock import Mock, patch


# add many items to the end of a deque
# extend a collections.deque from an iterable
# queue up all the neighbours in one call
def deque_extend(queue: deque[Any], items: Iterable[Any]):
    queue.extend(items)


# remove a value from a deque
# delete the first occurrence of an item in a collections.deque
# take a cancelled job out of the middle of the line
def deque_remove(queue: deque[Any], item: Any):
    queue.remove(item)


# clear a deque
# discard all elements of a collections.deque
# reset my sliding window but keep its maxlen
def deque_clear(queue: deque[Any]):
    queue.clear()


# reverse a deque in place
# flip the order of a collections.deque
# make the back of my double-ended queue the front
def deque_reverse(queue: deque[Any]):
    queue.reverse()


# find the position of an item in a deque
# get the index of a value in a collections.deque
# how many people are ahead of this one in the line
def deque_index(queue: deque[Any], item: Any):
    position = queue.index(item)


# count a value in a deque
# tally equal elements of a collections.deque
# how many of the last n results were failures
def deque_count(queue: deque[Any], item: Any):
    count = queue.count(item)


# insert into the middle of a deque
# put an item at an index of a collections.deque
# let one job jump to a given place in the line
def deque_insert(queue: deque[Any], index: int, item: Any):
    queue.insert(index, item)


# copy a deque
# take a shallow snapshot of a collections.deque
# RuntimeError: deque mutated during iteration
def deque_copy(queue: deque[Any]):
    snapshot = queue.copy()


# copy a Counter
# duplicate a collections.Counter before changing it
# try subtracting from my tallies without losing the originals
def counter_copy(counts: Counter[str]):
    duplicate = counts.copy()


# remove a key from an OrderedDict
# pop an entry of a collections.OrderedDict if present
# invalidate one item in my LRU cache
def ordered_pop(cache: OrderedDict[str, Any], key: str):
    value = cache.pop(key, None)


# create an OrderedDict from a list of keys
# initialize a collections.OrderedDict with one value for all names
# start every column at zero and keep their order
def ordered_from_keys(keys: list[str], value: int):
    table = OrderedDict.fromkeys(keys, value)


# add two lists element by element with operator
# map operator.add over a pair of sequences
# [1, 2] and [10, 20] should give [11, 22] without a lambda
def operator_add(first: list[float], second: list[float]):
    sums = list(map(operator.add, first, second))


# subtract one list from another element by element with operator
# map operator.sub over a pair of sequences
# get actual minus expected for each position without a lambda
def operator_sub(first: list[float], second: list[float]):
    differences = list(map(operator.sub, first, second))


# count the positions where two sequences differ
# compute a Hamming distance with operator.ne
# karolin and kathrin have how many mismatched letters
def operator_mismatches(first: str, second: str):
    distance = sum(map(operator.ne, first, second))


# check that each item is smaller than the next
# test for strictly ascending order with operator.lt
# are my timestamps increasing with no ties
def operator_ascending(values: list[float]):
    ascending = all(map(operator.lt, values, values[1:]))


# count a value in any iterable
# tally matches in a generator with operator.countOf
# dict values have no count method
def operator_count(items: Iterable[Any], value: Any):
    count = operator.countOf(items, value)


# estimate the remaining length of an iterator
# ask operator.length_hint for a size without consuming anything
# len fails on my iterator but the progress bar needs a total
def operator_length(items: Iterable[Any]):
    estimate = operator.length_hint(items)


# throw an exception into a generator
# raise an error at the paused yield
# tell my coroutine-style generator that something failed
def generator_throw(generator: Generator[Any, Any, Any], error: Exception):
    value = generator.throw(error)


# overload a method by argument type
# dispatch on the type inside a class with functools.singledispatchmethod
# singledispatch looks at self instead of my argument
def dispatch_method():
    class Formatter:
        @functools.singledispatchmethod
        def format(self, value):
            return str(value)

        @format.register
        def _(self, value: float):
            return f"{value:.2f}"


# add a method with preset arguments to a class
# derive a shortcut method using functools.partialmethod
# partial does not pass self when I put it on a class
def preset_method(cls: type, name: str, method: Callable[..., Any], value: Any):
    setattr(cls, name, functools.partialmethod(method, value))


# keep resources open only if all of them opened
# hand over cleanup from a contextlib.ExitStack with pop_all
# close the earlier files when a later one fails, else keep them
def open_all_or_none(paths: list[str]):
    with contextlib.ExitStack() as stack:
        files = [stack.enter_context(open(path, "rb")) for path in paths]
        cleanup = stack.pop_all()


# run all the cleanups of an ExitStack now
# unwind a contextlib.ExitStack outside a with block
# release everything I collected when my object shuts down
def close_stack(stack: contextlib.ExitStack):
    stack.close()


# define bit flags that work as integers
# declare permission masks with enum.IntFlag
# combine READ | WRITE and pass the result to a C API
def int_flags():
    class Permission(enum.IntFlag):
        READ = enum.auto()
        WRITE = enum.auto()
        EXECUTE = enum.auto()


# make sure all cases are handled
# mark a branch as unreachable with typing.assert_never
# have mypy complain when I add an enum member and forget the match
def exhaustive(value: typing.Never):
    typing.assert_never(value)


# check if a class is a TypedDict
# detect typed dictionary definitions with typing
# issubclass with TypedDict raises TypeError
def is_typed_dict(cls: type):
    typed = typing.is_typeddict(cls)


# type a decorator so that it keeps the signature
# declare a typing.ParamSpec and a return variable for a wrapper
# my editor loses the parameter hints of decorated functions
def decorator_variables():
    P = typing.ParamSpec("P")
    R = typing.TypeVar("R")


# create an empty module at runtime
# register a types.ModuleType object in sys.modules
# make an import succeed for a module that has no file
def dynamic_module(name: str):
    module = types.ModuleType(name)
    sys.modules[name] = module


# get the source lines of a function with the line number
# find where a definition starts using inspect
# on which line of its file is this class written
def source_lines(function: Callable[..., Any]):
    lines, start = inspect.getsourcelines(function)


# check if something is a bound method
# tell methods from plain functions with inspect
# is this callback attached to an instance
def is_bound_method(value: object):
    bound = inspect.ismethod(value)


# check if an object is a module
# recognize imported modules with inspect
# skip the imports when I loop over globals
def is_module(value: object):
    module = inspect.ismodule(value)


# check if a function is built in
# detect callables written in C with inspect
# why can't I get the source of len
def is_builtin(value: object):
    builtin = inspect.isbuiltin(value)


# check if an object is a generator
# recognize the result of a yield function with inspect
# was I given a one-shot lazy stream rather than a list
def is_generator(value: object):
    lazy = inspect.isgenerator(value)


# check if a value is a coroutine object
# detect the unawaited result of an async call with inspect
# did I forget to await this
def is_coroutine(value: object):
    pending = inspect.iscoroutine(value)


# check if a function is an async generator
# detect async def with yield using inspect
# should I call this handler with async for or with await
def is_async_generator(function: Callable[..., Any]):
    streaming = inspect.isasyncgenfunction(function)


# clean the indentation of a docstring
# tidy a triple-quoted string with inspect.cleandoc
# dedent fails because my first line has no leading spaces
def clean_docstring(text: str):
    cleaned = inspect.cleandoc(text)


# get the full argument specification of a function
# list args, varargs, keywords and defaults with inspect
# module inspect has no attribute getargspec
def full_arg_spec(function: Callable[..., Any]):
    spec = inspect.getfullargspec(function)


# read an attribute without triggering properties
# look up a member passively with inspect.getattr_static
# getattr runs the getter and I want the descriptor itself
def static_attribute(obj: object, name: str):
    attribute = inspect.getattr_static(obj, name)


# get the argument values of a stack frame
# collect the parameters of a running call with inspect
# log what the function in this frame was called with
def frame_arguments(frame: FrameType):
    info = inspect.getargvalues(frame)
    arguments = {name: info.locals[name] for name in info.args}


# match some of the arguments to parameter names
# bind an incomplete call to an inspect signature
# bind complains about a missing required argument
def bind_some(function: Callable[..., Any], args: tuple[Any, ...]):
    arguments = inspect.signature(function).bind_partial(*args).arguments


# list the required parameters of a function
# find the arguments that have no default using inspect
# what must I pass at minimum to call this
def required_parameters(function: Callable[..., Any]):
    required = [
        name
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.default is parameter.empty and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]


# get the direct children of an AST node
# list one level of a syntax tree with ast
# walk goes too deep, I only want the immediate subnodes
def child_nodes(node: ast.AST):
    children = list(ast.iter_child_nodes(node))


# find the parent of each AST node
# build a child to parent map for an ast tree
# how do I go upwards in a Python syntax tree
def parent_map(tree: ast.AST):
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}


# give a new AST node the position of an old one
# copy line and column numbers with ast
# compile says required field lineno is missing after my rewrite
def copy_position(new: ast.expr, old: ast.expr):
    ast.copy_location(new, old)


# count the weak references to an object
# ask weakref how many refs and proxies exist
# is anything still weakly watching this instance
def weak_count(obj: object):
    count = weakref.getweakrefcount(obj)


# open an interactive console inside my program
# drop into a REPL with given variables using the code module
# let me poke at my objects at a >>> prompt mid-run
def open_console(variables: dict[str, Any]):
    code.interact(local=variables)


# build an interactive command shell
# define a prompt with commands using cmd.Cmd
# make a small REPL with help and quit
def command_shell():
    class Shell(cmd.Cmd):
        prompt = "> "

        def do_quit(self, line):
            return True

    Shell().cmdloop()


# run the doctests of this module
# check the examples in docstrings with doctest
# verify that my >>> snippets still give the shown output
def run_doctests():
    results = doctest.testmod()


# test the examples in a README
# run doctest on a text file
# make sure the code in my documentation works
def doctest_file(path: str):
    results = doctest.testfile(path, module_relative=False)


# add doctests to a unittest suite
# wrap a module's docstring examples as test cases with doctest
# have my normal test run include the >>> examples
def doctest_suite(suite: unittest.TestSuite, module: ModuleType):
    suite.addTests(doctest.DocTestSuite(module))


# assert that two values are different
# check inequality in a unittest TestCase
# the test should fail if the new token equals the old one
def assert_not_equal(case: unittest.TestCase, first: object, second: object):
    case.assertNotEqual(first, second)


# assert that a condition is false
# check for a falsy result in unittest
# the test should fail when the flag is set
def assert_false(case: unittest.TestCase, condition: bool):
    case.assertFalse(condition)


# assert that a value is not None
# check in unittest that something was returned
# fail the test when the lookup finds nothing
def assert_not_none(case: unittest.TestCase, value: object):
    case.assertIsNotNone(value)


# assert that two names refer to the same object
# check identity in unittest
# test that my singleton hands back the very same instance
def assert_same(case: unittest.TestCase, first: object, second: object):
    case.assertIs(first, second)


# assert that a copy is a separate object
# check in unittest that two references are not identical
# prove that clone did not just return the original
def assert_not_same(case: unittest.TestCase, first: object, second: object):
    case.assertIsNot(first, second)


# assert that an item is not in a collection
# check absence from a list in unittest
# test that the deleted user no longer appears
def assert_not_in(case: unittest.TestCase, item: object, items: list[Any]):
    case.assertNotIn(item, items)


# assert that a value is below a limit
# check less than in unittest
# fail the test if the call took too long
def assert_less(case: unittest.TestCase, value: float, limit: float):
    case.assertLess(value, limit)


# assert that a number is within a range
# check inclusive lower and upper bounds in unittest
# test that the score lies between 0 and 100
def assert_between(case: unittest.TestCase, value: float, low: float, high: float):
    case.assertGreaterEqual(value, low)
    case.assertLessEqual(value, high)


# assert that two lists are equal in order
# compare lists element by element in unittest
# show me at which index my result differs from the expected list
def assert_lists(case: unittest.TestCase, actual: list[Any], expected: list[Any]):
    case.assertListEqual(actual, expected)


# assert that two sets are equal
# compare sets in unittest and report missing members
# which elements are extra or absent in my test result
def assert_sets(case: unittest.TestCase, actual: set[Any], expected: set[Any]):
    case.assertSetEqual(actual, expected)


# assert that a list and a tuple hold the same items
# compare sequences of different types in unittest
# assertEqual fails on [1, 2] versus (1, 2)
def assert_sequences(case: unittest.TestCase, actual: list[Any], expected: tuple[Any, ...]):
    case.assertSequenceEqual(actual, expected)


# assert that a call gives a warning in unittest
# expect a DeprecationWarning inside a TestCase
# test that my old function tells callers it is deprecated
def case_warns(case: unittest.TestCase, action: Callable[[], object]):
    with case.assertWarns(DeprecationWarning):
        action()


# assert that nothing is logged in unittest
# expect no warnings or errors from logging inside a TestCase
# what is the opposite of assertLogs
def case_no_logs(case: unittest.TestCase, action: Callable[[], object]):
    with case.assertNoLogs(level="WARNING"):
        action()


# assert that text does not match a regex
# check in unittest that a pattern is absent
# test that no card number appears in the output
def assert_not_regex(case: unittest.TestCase, text: str, pattern: str):
    case.assertNotRegex(text, pattern)


# fail a unittest test with a message
# force a TestCase failure explicitly
# this line of my test method should never be reached
def case_fail(case: unittest.TestCase, message: str):
    case.fail(message)


# skip a unittest test on a condition
# make a unittest.skipIf decorator for Windows
# this TestCase method only works on Unix
def skip_if_windows():
    unix_only = unittest.skipIf(sys.platform == "win32", "needs Unix")


# run a unittest test only when a requirement is met
# make a unittest.skipUnless decorator
# leave out the integration cases if the database is missing
def skip_unless(available: bool, reason: str):
    requires = unittest.skipUnless(available, reason)


# run one unittest test by name
# load a dotted test path and execute it
# start only tests.test_api.LoginTest.test_ok from a script
def run_named_test(name: str):
    suite = unittest.TestLoader().loadTestsFromName(name)
    result = unittest.TextTestRunner().run(suite)


# load all unittest tests from a module
# build a suite out of one imported test file
# collect every TestCase that this module defines
def tests_of_module(module: ModuleType):
    suite = unittest.TestLoader().loadTestsFromModule(module)


# combine tests into a suite
# group chosen cases in a unittest.TestSuite
# run just my smoke tests in a fixed order
def make_suite(tests: list[unittest.TestCase]):
    suite = unittest.TestSuite(tests)


# assert that a mock was called at least once
# verify any use of a Mock regardless of arguments
# did my code invoke the callback at all
def mock_called(callback: Mock):
    callback.assert_called()


# record the call order across several mocks
# attach two Mock objects to one parent
# test that connect happens before send
def mock_order(first: Mock, second: Mock):
    manager = Mock()
    manager.attach_mock(first, "first")
    manager.attach_mock(second, "second")


# stop a mock from inventing attributes
# seal a configured unittest.mock object
# typos on my fake pass silently
def seal_mock(fake: Mock):
    mock.seal(fake)


# patch several attributes at once
# replace many names of one module with patch.multiple
# avoid a tall stack of mock decorators
def patch_many(target: str, replacements: dict[str, Any], action: Callable[[], object]):
    with patch.multiple(target, **replacements):
        action()


# log a message without creating a logger
# write an info line through the root logging functions
# simplest replacement for print in a small script
def root_info(message: str):
    logging.info(message)


# log a warning on the root logger
# report something suspicious with the logging module directly
# emit a WARNING line with no setup at all
def root_warning(message: str):
    logging.warning(message)


# log an error on the root logger
# report a failure with the logging module directly
# emit an ERROR line from a script that has no logger object
def root_error(message: str):
    logging.error(message)


# log a variable at debug level on the root logger
# trace a value with the logging module directly
# print this only when my script runs in verbose mode
def root_debug(name: str, value: object):
    logging.debug("%s = %r", name, value)


# log a failed call with its traceback on the root logger
# record the stack with logging.exception and re-raise
# get the full error into my script's log before it crashes
def root_exception(action: Callable[[], object]):
    try:
        action()
    except Exception:
        logging.exception("Call failed")
        raise


# flush and close all log handlers
# shut the logging system down cleanly
# my last messages are lost when I call os._exit
def shut_down_logging():
    logging.shutdown()


# add a custom field to every log record
# install a logging record factory that sets an attribute
# put the service name in all messages, including those of libraries
def record_field(name: str, value: str):
    previous = logging.getLogRecordFactory()

    def factory(*args, **kwargs):
        record = previous(*args, **kwargs)
        setattr(record, name, value)
        return record

    logging.setLogRecordFactory(factory)


# use my own Logger subclass everywhere
# set the class that logging.getLogger creates
# give all loggers an extra method such as trace
def logger_class(cls: type[logging.Logger]):
    logging.setLoggerClass(cls)


# show only the logs of my own package
# restrict a handler to one logger hierarchy with logging.Filter
# third-party messages are flooding my console handler
def only_package(handler: logging.Handler, package: str):
    handler.addFilter(logging.Filter(package))


# remove a filter from a logger
# detach a logging.Filter that was added earlier
# let the suppressed messages through again
def remove_log_filter(logger: logging.Logger, log_filter: logging.Filter):
    logger.removeFilter(log_filter)


# format a log record as a string
# render a LogRecord with a logging.Formatter
# what line would be written for this record
def format_record(formatter: logging.Formatter, record: logging.LogRecord):
    line = formatter.format(record)


# replay a log record from a dict
# rebuild a logging record and pass it to its logger
# feed entries received from another process into my handlers
def replay_record(fields: dict[str, Any]):
    record = logging.makeLogRecord(fields)
    logging.getLogger(record.name).handle(record)


# send logs to an HTTP endpoint
# post each record to a web server with a logging HTTPHandler
# ship my messages to a central collector over HTTPS
def log_to_http(logger: logging.Logger, host: str, path: str):
    logger.addHandler(logging.handlers.HTTPHandler(host, path, method="POST", secure=True))


# keep line breaks in the argparse description
# use the raw description formatter for help text
# my usage examples in the epilog get squashed into one paragraph
def raw_description(description: str, epilog: str):
    parser = argparse.ArgumentParser(description=description, epilog=epilog, formatter_class=argparse.RawDescriptionHelpFormatter)


# widen the argparse help output
# set the line width through a HelpFormatter
# the --help text wraps too early
def wide_help(width: int):
    parser = argparse.ArgumentParser(formatter_class=lambda prog: argparse.HelpFormatter(prog, width=width))


# read a string value from an INI section
# get one option from a ConfigParser
# what is host under [database]
def config_get(config: configparser.ConfigParser, section: str, option: str):
    value = config.get(section, option)


# list the keys of an INI section
# get the option names from a ConfigParser
# which settings exist under [server]
def config_options(config: configparser.ConfigParser, section: str):
    names = config.options(section)


# delete a section from an INI config
# drop a whole block from a ConfigParser
# remove a saved profile with all its settings
def config_remove_section(config: configparser.ConfigParser, section: str):
    existed = config.remove_section(section)


# create an enum whose members are integers
# declare numbered constants with enum.IntEnum
# my enum members must compare equal to plain numbers
def int_enum():
    class Priority(enum.IntEnum):
        LOW = enum.auto()
        MEDIUM = enum.auto()
        HIGH = enum.auto()
