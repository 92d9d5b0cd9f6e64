import os
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from datetime import datetime
from io import StringIO
from typing import Any
from unittest.mock import (
    ANY,
    AsyncMock,
    MagicMock,
    Mock,
    PropertyMock,
    call,
    create_autospec,
    mock_open,
    patch,
)


# write a unittest test case
# define a TestCase class with one test method
# basic skeleton of a unit test using the standard library
def define_test_case(func: Callable[[], object], expected: object):
    class FunctionTest(unittest.TestCase):
        def test_result(self):
            self.assertEqual(func(), expected)


# add setUp and tearDown to a unittest class
# prepare and release a resource around each test method
# every test in my TestCase needs a fresh connection
def set_up_tear_down(factory: Callable[[], Any]):
    class ResourceTest(unittest.TestCase):
        def setUp(self):
            self.resource = factory()

        def tearDown(self):
            self.resource.close()


# run setup once for a unittest class
# share an expensive object through setUpClass
# setUp repeats for each method and it's slow
def set_up_class(factory: Callable[[], Any]):
    class SharedResourceTest(unittest.TestCase):
        resource: Any

        @classmethod
        def setUpClass(cls):
            cls.resource = factory()


# test async code with unittest
# await inside an IsolatedAsyncioTestCase
# "coroutine was never awaited" in my TestCase
def async_test_case(func: Callable[[], Any], expected: object):
    class AsyncTest(unittest.IsolatedAsyncioTestCase):
        async def test_result(self):
            self.assertEqual(await func(), expected)


# run the unittest tests in this file
# call unittest.main when executed as a script
# python test_foo.py prints nothing
def run_unittest():
    if __name__ == "__main__":
        unittest.main()


# discover and run unittest tests
# load all test modules in a folder programmatically
# execute my whole suite from a script
def discover_tests(directory: str):
    suite = unittest.defaultTestLoader.discover(directory)
    result = unittest.TextTestRunner(verbosity=2).run(suite)


# run a single TestCase class
# build a suite from one class and execute it
# try my unit tests inside a notebook
def run_test_case(test_class: type[unittest.TestCase]):
    result = unittest.TextTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(test_class))


# assert equality in unittest
# compare actual and expected with assertEqual
# the TestCase should fail if the two values differ
def assert_equal(test: unittest.TestCase, actual: object, expected: object):
    test.assertEqual(actual, expected)


# assert a condition is true in unittest
# use assertTrue with a failure message
# explain what went wrong when my boolean check fails
def assert_true(test: unittest.TestCase, condition: bool, message: str):
    test.assertTrue(condition, message)


# assert a value is None in unittest
# use assertIsNone
# the lookup should find nothing in this TestCase
def assert_none(test: unittest.TestCase, value: object):
    test.assertIsNone(value)


# assert an item is in a collection in unittest
# check membership with assertIn
# the result list has to include this entry
def assert_in(test: unittest.TestCase, item: object, items: list[Any]):
    test.assertIn(item, items)


# assert the type of a value in unittest
# use assertIsInstance
# verify that my factory returns the right class
def assert_instance(test: unittest.TestCase, value: object, cls: type):
    test.assertIsInstance(value, cls)


# compare floats in unittest
# use assertAlmostEqual with decimal places
# rounding noise breaks my assertEqual
def assert_almost_equal(test: unittest.TestCase, actual: float, expected: float, places: int):
    test.assertAlmostEqual(actual, expected, places=places)


# assert lists are equal ignoring order
# compare elements with assertCountEqual
# same items, any sequence, duplicates counted
def assert_same_items(test: unittest.TestCase, actual: list[Any], expected: list[Any]):
    test.assertCountEqual(actual, expected)


# assert one number is greater in unittest
# use assertGreater
# the score must exceed a threshold for the test to pass
def assert_greater(test: unittest.TestCase, value: float, minimum: float):
    test.assertGreater(value, minimum)


# assert a string matches a regex in unittest
# use assertRegex
# the generated id should fit a pattern
def assert_regex(test: unittest.TestCase, text: str, pattern: str):
    test.assertRegex(text, pattern)


# assert an exception in unittest
# wrap a call in assertRaises
# my TestCase should verify that bad input throws
def assert_raises(test: unittest.TestCase, error_type: type[Exception], func: Callable[[], object]):
    with test.assertRaises(error_type):
        func()


# check an exception's message in unittest
# use assertRaisesRegex
# right error type isn't enough, the text matters too
def assert_raises_regex(test: unittest.TestCase, error_type: type[Exception], pattern: str, func: Callable[[], object]):
    with test.assertRaisesRegex(error_type, pattern):
        func()


# assert log output in unittest
# capture records with assertLogs
# verify in a TestCase that a warning line gets logged
def assert_logs(test: unittest.TestCase, func: Callable[[], object], message: str):
    with test.assertLogs(level="WARNING") as logs:
        func()
    test.assertIn(message, [record.getMessage() for record in logs.records])


# parametrize a unittest test
# loop over cases with subTest
# keep checking the remaining inputs after one fails
def sub_tests(test: unittest.TestCase, func: Callable[[Any], Any], cases: list[tuple[Any, Any]]):
    for value, expected in cases:
        with test.subTest(value=value):
            test.assertEqual(func(value), expected)


# skip a test in unittest
# call skipTest with a reason
# leave out this TestCase method when the service is unavailable
def skip_test(test: unittest.TestCase, reason: str):
    test.skipTest(reason)


# show the full diff in unittest
# remove the maxDiff limit
# Diff is 2000 characters long and gets cut off
def full_diff(test: unittest.TestCase):
    test.maxDiff = None


# use a temporary directory in unittest
# create a scratch folder that's removed after the test
# something like tmp_path for a TestCase
def temp_directory(test: unittest.TestCase):
    directory = test.enterContext(tempfile.TemporaryDirectory())


# start a patch in setUp
# activate a patcher and stop it through addCleanup
# mock the same thing for every method of my TestCase
def patch_in_set_up(test: unittest.TestCase, target: str):
    patcher = patch(target)
    mock = patcher.start()
    test.addCleanup(patcher.stop)


# create a mock with a return value
# make a stub function that gives a fixed result
# a fake callable that always answers 42
def mock_returning(value: object):
    mock = Mock(return_value=value)


# create a mock object with attributes
# build a stand-in from keyword values
# a fake user that just has an id and an email
def mock_with_attributes(attributes: dict[str, Any]):
    mock = Mock()
    mock.configure_mock(**attributes)


# make a mock raise an exception
# set an error as the side_effect
# simulate the network call failing
def mock_raises(mock: Mock, error: Exception):
    mock.side_effect = error


# return different values from a mock on each call
# give side_effect a sequence of results
# first call fails to find it, second call succeeds
def mock_sequence(values: list[Any]):
    mock = Mock(side_effect=values)


# make a mock's result depend on its argument
# look return values up in a dict through side_effect
# answer one thing for "a" and another for "b"
def mock_by_argument(mock: Mock, results: dict[Any, Any]):
    mock.side_effect = lambda key: results[key]


# mock chained method calls
# configure nested return_value attributes
# fake connection.cursor().fetchall() to give my rows
def mock_chain(rows: list[Any]):
    connection = MagicMock()
    connection.cursor.return_value.fetchall.return_value = rows


# mock a context manager
# set what __enter__ returns on a MagicMock
# my fake is used in a with statement and yields the wrong object
def mock_context_manager(value: object):
    manager = MagicMock()
    manager.__enter__.return_value = value


# mock an iterable
# make a MagicMock yield items in a for loop
# 'Mock' object is not iterable
def mock_iterable(items: list[Any]):
    mock = MagicMock()
    mock.__iter__.return_value = items


# mock an async function
# create an awaitable stub with AsyncMock
# object MagicMock can't be used in 'await' expression
def mock_async(value: object):
    mock = AsyncMock(return_value=value)


# create a mock that matches a class
# autospec an instance so that signatures are enforced
# my mock accepts misspelled methods and the test still passes
def mock_autospec(cls: type):
    mock = create_autospec(cls, instance=True)


# spy on a method
# record calls while running the real code using wraps
# check it was invoked without replacing its behaviour
def spy_on(obj: object, name: str, func: Callable[[], object]):
    with patch.object(obj, name, wraps=getattr(obj, name)) as spy:
        func()


# assert a mock was called once
# verify exactly one invocation
# the email must be sent a single time, not twice
def called_once(mock: Mock):
    mock.assert_called_once()


# assert a mock was called with arguments
# verify the parameters of the only call
# did my code pass the right values to the fake
def called_with(mock: Mock, args: tuple[Any, ...]):
    mock.assert_called_once_with(*args)


# assert a mock was not called
# verify that a stub was never invoked
# on a cache hit the database must stay untouched
def not_called(mock: Mock):
    mock.assert_not_called()


# assert how many times a mock was called
# check call_count
# there should have been exactly three retries
def called_times(mock: Mock, count: int):
    assert mock.call_count == count


# assert a mock was ever called with a value
# search all invocations using assert_any_call
# assert_called_with only looks at the last call
def any_call(mock: Mock, value: object):
    mock.assert_any_call(value)


# assert a sequence of mock calls
# verify ordered invocations with assert_has_calls
# it should get 1, then 2, then 3
def has_calls(mock: Mock, values: list[Any]):
    mock.assert_has_calls([call(value) for value in values])


# ignore an argument in a mock assertion
# match any value with mock.ANY
# the second parameter is a timestamp that I can't predict
def called_with_any(mock: Mock, first: object):
    mock.assert_called_with(first, ANY)


# get the arguments a mock was called with
# unpack call_args of the latest invocation
# inspect the payload that was handed to my fake
def last_call(mock: Mock):
    args, kwargs = mock.call_args


# list all calls made to a mock
# collect positional arguments from call_args_list
# see the complete history of what my stub received
def all_calls(mock: Mock):
    arguments = [recorded.args for recorded in mock.call_args_list]


# assert an async mock was awaited
# verify an AsyncMock with assert_awaited_once
# was the coroutine really run or just created
def awaited_once(mock: AsyncMock):
    mock.assert_awaited_once()


# reset a mock
# clear recorded calls with reset_mock
# counts from the setup phase spoil my assertions
def reset_mock(mock: Mock):
    mock.reset_mock()


# patch with a decorator
# inject a mock into a test method using @patch
# replace a dependency for the length of one test function
def patch_decorator(target: str, func: Callable[[], object]):
    class PatchedTest(unittest.TestCase):
        @patch(target)
        def test_calls_dependency(self, mock):
            func()
            mock.assert_called_once()


# patch a method on a class
# stub one method with patch.object
# make Client.send return a canned value for all instances
def patch_method(cls: type, name: str, value: object, func: Callable[[], object]):
    with patch.object(cls, name, return_value=value):
        result = func()


# mock a property
# patch a read-only attribute using PropertyMock
# AttributeError: property has no setter in my test
def patch_property(cls: type, name: str, value: object, func: Callable[[], object]):
    with patch.object(cls, name, new_callable=PropertyMock, return_value=value):
        result = func()


# patch a constant
# override a module-level variable during a call
# shrink MAX_RETRIES just for this test
def patch_constant(target: str, value: object, func: Callable[[], object]):
    with patch(target, new=value):
        result = func()


# mock a class and its instance
# patch a constructor and get the object it returns
# my code creates its own client internally and I need to fake it
def patch_class(target: str, func: Callable[[], object]):
    with patch(target, autospec=True) as mock_class:
        instance = mock_class.return_value
        func()


# mock environment variables
# apply temporary values with patch.dict on os.environ
# fake settings in a unittest and restore them afterwards
def patch_environment(values: dict[str, str], func: Callable[[], object]):
    with patch.dict(os.environ, values):
        result = func()


# mock an imported module
# insert a fake into sys.modules
# test code that imports a hardware library I don't have
def patch_module(name: str, func: Callable[[], object]):
    with patch.dict(sys.modules, {name: MagicMock()}):
        result = func()


# mock reading a file
# patch open with mock_open and fake content
# test my parser with no real file on disk
def patch_open_read(text: str, func: Callable[[], object]):
    with patch("builtins.open", mock_open(read_data=text)):
        result = func()


# check what was written to a mocked file
# collect the write calls made on mock_open
# verify saved text without creating anything
def patch_open_write(func: Callable[[], object]):
    with patch("builtins.open", mock_open()) as opened:
        func()
    written = "".join(recorded.args[0] for recorded in opened.return_value.write.call_args_list)


# mock input in unittest
# patch the input builtin with a list of replies
# test an interactive prompt with no keyboard
def patch_input(answers: list[str], func: Callable[[], object]):
    with patch("builtins.input", side_effect=answers):
        result = func()


# capture print output in unittest
# patch sys.stdout with a StringIO
# no capsys here, how do I check what was printed
def patch_stdout(func: Callable[[], object]):
    with patch("sys.stdout", new_callable=StringIO) as stdout:
        func()
    output = stdout.getvalue()


# mock requests.get
# fake an http json response with patch
# test my API client without the network
def patch_requests(payload: dict[str, Any], func: Callable[[], object]):
    with patch("requests.get") as get:
        get.return_value.status_code = 200
        get.return_value.json.return_value = payload
        result = func()


# mock datetime.now
# patch a module's datetime to return a fixed moment
# cannot set 'now' attribute of immutable type in my test
def patch_now(module_name: str, now: datetime, func: Callable[[], object]):
    with patch(f"{module_name}.datetime", wraps=datetime) as mock_datetime:
        mock_datetime.now.return_value = now
        result = func()


# mock subprocess.run
# fake a command's output with a CompletedProcess
# test code that shells out without running anything
def patch_subprocess(output: str, func: Callable[[], object]):
    with patch("subprocess.run", return_value=subprocess.CompletedProcess([], 0, stdout=output)):
        result = func()


# stop all active patches
# undo every started patcher with stopall
# a mock is leaking into my other tests
def stop_patches():
    patch.stopall()
