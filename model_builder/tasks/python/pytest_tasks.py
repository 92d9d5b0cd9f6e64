import logging
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any

import pytest


# assert that an exception is raised
# expect an error with pytest.raises
# the test should pass only if this call throws
# check that a function fails with a given exception type
def assert_raises(func: Callable[[], object], error_type: type[Exception]):
    with pytest.raises(error_type):
        func()


# assert an exception message matches a pattern
# use the match argument of pytest.raises
# make sure the ValueError mentions "negative"
def assert_raises_match(func: Callable[[], object], error_type: type[Exception], pattern: str):
    with pytest.raises(error_type, match=pattern):
        func()


# assert the exact exception message
# compare the text of the error captured in excinfo
# regex characters in my message break match=
def assert_exact_message(func: Callable[[], object], error_type: type[Exception], message: str):
    with pytest.raises(error_type) as excinfo:
        func()
    assert str(excinfo.value) == message


# inspect a raised exception in pytest
# get the error object from excinfo
# I want to check custom attributes on what was thrown
def captured_exception(func: Callable[[], object], error_type: type[Exception]):
    with pytest.raises(error_type) as excinfo:
        func()
    error = excinfo.value


# assert the cause of an exception
# verify a chained error's __cause__ in pytest
# was my wrapper exception raised from the original one
def assert_cause(excinfo: pytest.ExceptionInfo[Exception], cause_type: type[Exception]):
    assert isinstance(excinfo.value.__cause__, cause_type)


# assert that no exception is raised
# fail the test explicitly if a call throws
# the opposite of pytest.raises
def assert_not_raises(func: Callable[[], object]):
    try:
        func()
    except Exception as error:
        pytest.fail(f"unexpected {error!r}")


# test that a function calls sys.exit
# assert the code of a SystemExit
# my CLI should quit with status 2 on bad input
def assert_exit_code(func: Callable[[], object], code: int):
    with pytest.raises(SystemExit) as excinfo:
        func()
    assert excinfo.value.code == code


# assert an exception group is raised
# expect a wrapped error with pytest.RaisesGroup
# my TaskGroup throws ExceptionGroup and raises(ValueError) misses it
def assert_raises_group(func: Callable[[], object], error_type: type[Exception]):
    with pytest.RaisesGroup(error_type):
        func()


# assert that a coroutine raises
# await inside pytest.raises
# check that my async function throws
async def assert_async_raises(func: Callable[[], Any], error_type: type[Exception]):
    with pytest.raises(error_type):
        await func()


# assert that a warning is emitted
# expect a warning category with pytest.warns
# my function should issue a UserWarning here
def assert_warns(func: Callable[[], object], category: type[Warning]):
    with pytest.warns(category):
        func()


# assert that a call is deprecated
# check for a DeprecationWarning using deprecated_call
# the old api must tell users that it's going away
def assert_deprecated(func: Callable[[], object]):
    with pytest.deprecated_call():
        func()


# assert that no warnings are emitted
# check that recwarn stays empty
# this call should run without any warning at all
def assert_no_warnings(recwarn: pytest.WarningsRecorder, func: Callable[[], object]):
    func()
    assert not recwarn.list


# assert floats are almost equal
# compare numbers with pytest.approx
# my test fails because 0.1 + 0.2 isn't exactly 0.3
def assert_approx(actual: float, expected: float):
    assert actual == pytest.approx(expected)


# assert a number is within an absolute tolerance
# give approx a fixed margin
# accept anything within 0.01 of the answer
def assert_within(actual: float, expected: float, tolerance: float):
    assert actual == pytest.approx(expected, abs=tolerance)


# assert a number is within a percentage
# give approx a relative tolerance
# the result may be off by up to 5%
def assert_within_percent(actual: float, expected: float, percent: float):
    assert actual == pytest.approx(expected, rel=percent / 100)


# compare float lists containing NaN in a test
# treat NaN as equal with approx nan_ok
# nan != nan makes my sequence assertion fail
def assert_approx_nan(actual: list[float], expected: list[float]):
    assert actual == pytest.approx(expected, nan_ok=True)


# compare nested float lists in pytest
# apply approx to each row of a matrix
# approx does not support nested data structures
def assert_approx_matrix(actual: list[list[float]], expected: list[list[float]]):
    assert actual == [pytest.approx(row) for row in expected]


# fail a test with a message
# force a failure using pytest.fail
# execution should never reach this branch of the test
def fail_test(message: str):
    pytest.fail(message)


# skip a test at runtime
# call pytest.skip from inside the test body
# bail out midway when a precondition turns out not to hold
def skip_now(reason: str):
    pytest.skip(reason)


# skip a test with a decorator
# disable one test using mark.skip
# temporarily switch off a broken test
def skip_marker(func: Callable[[], object], reason: str):
    @pytest.mark.skip(reason=reason)
    def test_disabled():
        func()


# skip a test on Windows
# use skipif with a platform condition
# this test only makes sense on unix
def skip_on_windows(func: Callable[[], object]):
    @pytest.mark.skipif(sys.platform == "win32", reason="not supported on Windows")
    def test_unix_only():
        func()


# skip a test if a module is missing
# import an optional dependency with importorskip
# only run this when pandas is installed
def skip_without_module(name: str):
    module = pytest.importorskip(name)


# skip a test if an environment variable is unset
# require a setting before running an integration test
# don't fail when there's no API token configured
def skip_without_env(name: str):
    if name not in os.environ:
        pytest.skip(f"{name} is not set")


# skip a test if a program isn't installed
# require an executable on the PATH for a test
# these checks need docker and not everyone has it
def skip_without_program(name: str):
    if shutil.which(name) is None:
        pytest.skip(f"{name} is not installed")


# skip a whole test file
# call skip at module level
# none of the tests in this module should even be collected
def skip_module(reason: str):
    pytest.skip(reason, allow_module_level=True)


# mark a test as expected to fail
# flag a known bug with xfail
# keep a failing test in the suite without turning CI red
def expected_failure(func: Callable[[], object], reason: str):
    @pytest.mark.xfail(reason=reason, strict=True)
    def test_known_bug():
        func()


# mark a test as slow
# tag a test with a custom marker
# label long-running tests so I can deselect them with -m
def mark_slow(func: Callable[[], object]):
    @pytest.mark.slow
    def test_long_running():
        func()


# apply a marker to all tests in a file
# set pytestmark for the module
# everything here is an integration test
def mark_module():
    pytestmark = pytest.mark.integration


# register a custom pytest marker
# declare a mark in pytest_configure
# PytestUnknownMarkWarning: is this a typo
def register_marker(config: pytest.Config, name: str, description: str):
    config.addinivalue_line("markers", f"{name}: {description}")


# ignore a warning in one test
# use the filterwarnings mark
# a dependency's DeprecationWarning clutters this test's output
def ignore_warning(func: Callable[[], object]):
    @pytest.mark.filterwarnings("ignore::DeprecationWarning")
    def test_legacy_api():
        func()


# parametrize a test
# run one test over several input and expected pairs
# table-driven cases without copy-pasting the function
def parametrize_cases(func: Callable[[Any], Any], cases: list[tuple[Any, Any]]):
    @pytest.mark.parametrize(("value", "expected"), cases)
    def test_cases(value, expected):
        assert func(value) == expected


# name parametrized test cases
# give readable ids to parameters
# the report shows value0, value1 and I can't tell them apart
def parametrize_ids(check: Callable[[Any], bool], cases: dict[str, Any]):
    @pytest.mark.parametrize("value", list(cases.values()), ids=list(cases))
    def test_named_cases(value):
        assert check(value)


# test all combinations of parameters
# stack two parametrize decorators
# try every browser with every screen size
def parametrize_product(check: Callable[[Any, Any], bool], firsts: list[Any], seconds: list[Any]):
    @pytest.mark.parametrize("first", firsts)
    @pytest.mark.parametrize("second", seconds)
    def test_combinations(first, second):
        assert check(first, second)


# parametrize a test with invalid inputs
# expect a ValueError for each bad value
# all of these malformed strings must be rejected
def parametrize_invalid(func: Callable[[Any], object], values: list[Any]):
    @pytest.mark.parametrize("value", values)
    def test_rejects(value):
        with pytest.raises(ValueError):
            func(value)


# mark one parametrized case as xfail
# attach a mark to a single pytest.param
# just one row of my test table is known to be broken
def xfail_case(value: object, reason: str):
    case = pytest.param(value, marks=pytest.mark.xfail(reason=reason))


# parametrize a test over files
# generate a case for each data file in a folder
# run the same check on every sample in testdata/
def parametrize_files(directory: Path, check: Callable[[Path], bool]):
    @pytest.mark.parametrize("path", sorted(directory.iterdir()), ids=lambda path: path.name)
    def test_file(path):
        assert check(path)


# write an async test with pytest
# mark a coroutine test for pytest-asyncio
# async def functions are not natively supported
def async_test(func: Callable[[], Any], expected: object):
    @pytest.mark.asyncio
    async def test_coroutine():
        assert await func() == expected


# define a pytest fixture
# provide a fresh object to tests that ask for it
# share setup code between test functions
def define_fixture(factory: Callable[[], Any]):
    @pytest.fixture
    def resource():
        return factory()


# write a fixture with teardown
# yield a resource and clean it up afterwards
# setup and tearDown, the pytest way
def fixture_teardown(factory: Callable[[], Any]):
    @pytest.fixture
    def resource():
        value = factory()
        yield value
        value.close()


# run a fixture once per test session
# cache expensive setup with session scope
# loading the model for each test is too slow
def session_fixture(factory: Callable[[], Any]):
    @pytest.fixture(scope="session")
    def shared_resource():
        return factory()


# run code before and after every test
# define an autouse fixture
# reset global state automatically without naming a fixture
def autouse_fixture(reset: Callable[[], object]):
    @pytest.fixture(autouse=True)
    def clean_state():
        reset()
        yield
        reset()


# parametrize a fixture
# repeat dependent tests for each request.param
# run the whole suite against both backends
def parametrized_fixture(values: list[Any]):
    @pytest.fixture(params=values)
    def backend(request):
        return request.param


# pass an argument to a fixture
# route test parameters through indirect=True
# each test needs the fixture built with a different setting
def indirect_fixture(factory: Callable[[Any], Any], values: list[Any]):
    @pytest.fixture
    def resource(request):
        return factory(request.param)

    @pytest.mark.parametrize("resource", values, indirect=True)
    def test_resource(resource):
        assert resource is not None


# write a factory fixture
# have a fixture return a builder function with defaults
# my test needs several users with different fields
def factory_fixture(cls: type, defaults: dict[str, Any]):
    @pytest.fixture
    def make_instance():
        return lambda **overrides: cls(**(defaults | overrides))


# use a fixture without its value
# apply usefixtures to a test
# the linter flags my unused fixture argument
def use_fixture(name: str, func: Callable[[], object]):
    @pytest.mark.usefixtures(name)
    def test_with_setup():
        func()


# get a fixture by name
# resolve a fixture dynamically with getfixturevalue
# use fixtures as values in parametrize
def fixture_by_name(request: pytest.FixtureRequest, name: str):
    value = request.getfixturevalue(name)


# register a finalizer in a fixture
# schedule cleanup through request.addfinalizer
# tear down even if the rest of my setup fails
def add_finalizer(request: pytest.FixtureRequest, cleanup: Callable[[], object]):
    request.addfinalizer(cleanup)


# get the name of the current test
# read the running node's name in a fixture
# call my screenshot after the test that took it
def current_test_name(request: pytest.FixtureRequest):
    name = request.node.name


# read a marker's arguments in a fixture
# look up the closest mark on the running test
# let @pytest.mark.user("admin") configure my setup
def marker_arguments(request: pytest.FixtureRequest, name: str):
    marker = request.node.get_closest_marker(name)
    args = marker.args if marker else ()


# locate test data next to the test file
# build a path from request.path
# my sample file isn't found when pytest runs from the repo root
def data_next_to_test(request: pytest.FixtureRequest, name: str):
    path = request.path.parent / name


# create an in-memory database fixture
# give each test a fresh sqlite connection with the schema
# test my queries without touching the real db
def database_fixture(schema: str):
    @pytest.fixture
    def db():
        connection = sqlite3.connect(":memory:")
        connection.executescript(schema)
        yield connection
        connection.close()


# set an environment variable in a test
# override an env var using monkeypatch
# fake API_KEY for just this one test
def patch_env(monkeypatch: pytest.MonkeyPatch, name: str, value: str):
    monkeypatch.setenv(name, value)


# remove an environment variable in a test
# unset an env var with monkeypatch.delenv
# check what happens when the setting is absent
def remove_env(monkeypatch: pytest.MonkeyPatch, name: str):
    monkeypatch.delenv(name, raising=False)


# replace an attribute with monkeypatch
# swap an object's method or value for one test
# substitute a fake and have pytest restore the original
def patch_attribute(monkeypatch: pytest.MonkeyPatch, target: object, name: str, value: object):
    monkeypatch.setattr(target, name, value)


# stub a function's return value with monkeypatch
# replace a dotted path with a lambda
# make app.api.fetch give a canned answer in pytest
def stub_function(monkeypatch: pytest.MonkeyPatch, target: str, result: object):
    monkeypatch.setattr(target, lambda *args, **kwargs: result)


# override a dict entry in a test
# change a mapping temporarily with monkeypatch.setitem
# tweak one key of the global config for this test only
def patch_item(monkeypatch: pytest.MonkeyPatch, mapping: dict[str, Any], key: str, value: object):
    monkeypatch.setitem(mapping, key, value)


# fake user input in pytest
# feed scripted answers to input()
# reading from stdin while output is captured
def fake_input(monkeypatch: pytest.MonkeyPatch, answers: list[str]):
    remaining = iter(answers)
    monkeypatch.setattr("builtins.input", lambda prompt="": next(remaining))


# fake stdin in pytest
# replace sys.stdin with a string buffer
# test a script that reads piped text
def fake_stdin(monkeypatch: pytest.MonkeyPatch, text: str):
    monkeypatch.setattr("sys.stdin", StringIO(text))


# fake command-line arguments in a test
# monkeypatch sys.argv
# argparse picks up pytest's own flags when I call main
def fake_argv(monkeypatch: pytest.MonkeyPatch, args: list[str]):
    monkeypatch.setattr(sys, "argv", ["prog", *args])


# skip sleeps in a test
# monkeypatch time.sleep to do nothing
# my retry tests take ages waiting for backoff
def no_sleep(monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)


# freeze time.time in a test
# pin the clock to a fixed timestamp with monkeypatch
# check token expiry without really waiting
def freeze_clock(monkeypatch: pytest.MonkeyPatch, timestamp: float):
    monkeypatch.setattr(time, "time", lambda: timestamp)


# run a test in a temporary working directory
# chdir into tmp_path with monkeypatch
# my code writes to the current folder and litters the repo
def work_in_tmp(monkeypatch: pytest.MonkeyPatch, tmp_path: Path):
    monkeypatch.chdir(tmp_path)


# fake the home directory in a test
# point Path.home at tmp_path
# don't let tests touch my real dotfiles
def fake_home(monkeypatch: pytest.MonkeyPatch, tmp_path: Path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)


# simulate a missing package in a test
# make an import fail by blanking its sys.modules entry
# exercise my ImportError fallback
def hide_module(monkeypatch: pytest.MonkeyPatch, name: str):
    monkeypatch.setitem(sys.modules, name, None)


# monkeypatch only within a block
# scope patches using MonkeyPatch.context
# ScopeMismatch when my session fixture asks for monkeypatch
def patch_in_block(name: str, value: str, func: Callable[[], object]):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv(name, value)
        func()


# assert printed output in pytest
# check stdout with capsys
# test that my function prints the right thing
def assert_stdout(capsys: pytest.CaptureFixture[str], expected: str):
    assert capsys.readouterr().out == expected


# assert stderr contains some text
# look in the captured error stream with capsys
# did the usage message go to standard error
def assert_stderr(capsys: pytest.CaptureFixture[str], text: str):
    assert text in capsys.readouterr().err


# capture a subprocess's output in pytest
# read file-descriptor level output with capfd
# capsys misses what my C extension prints
def captured_descriptors(capfd: pytest.CaptureFixture[str]):
    out, err = capfd.readouterr()


# print during a test despite capturing
# bypass capture using capsys.disabled
# see my debug output without passing -s
def print_uncaptured(capsys: pytest.CaptureFixture[str], message: str):
    with capsys.disabled():
        print(message)


# assert that a message was logged
# search caplog's text
# check my code wrote "retrying" to the log
def assert_logged(caplog: pytest.LogCaptureFixture, text: str):
    assert text in caplog.text


# capture debug logs in pytest
# lower the caplog level
# caplog is empty although I log at INFO
def capture_debug(caplog: pytest.LogCaptureFixture):
    caplog.set_level(logging.DEBUG)


# assert a log record's level and logger
# check caplog.record_tuples
# it must be a WARNING from app.db with exactly this message
def assert_record(caplog: pytest.LogCaptureFixture, logger_name: str, level: int, message: str):
    assert (logger_name, level, message) in caplog.record_tuples


# assert that no errors were logged
# verify caplog holds nothing at ERROR or above
# the happy path should leave the log clean
def assert_no_error_logs(caplog: pytest.LogCaptureFixture):
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


# create a temporary file in a test
# write sample content under tmp_path
# my function needs a real file to read in pytest
def tmp_file(tmp_path: Path, name: str, text: str):
    path = tmp_path / name
    path.write_text(text, encoding="utf-8")


# assert the contents of an output file
# compare a file written in tmp_path with expected text
# did my exporter save the right thing
def assert_file_text(tmp_path: Path, name: str, expected: str):
    assert (tmp_path / name).read_text(encoding="utf-8") == expected


# create a temp directory shared across tests
# make a folder with tmp_path_factory
# tmp_path can't be used in a session-scoped fixture
def shared_tmp(tmp_path_factory: pytest.TempPathFactory, name: str):
    directory = tmp_path_factory.mktemp(name)


# add a command-line option to pytest
# declare a flag in pytest_addoption
# pass --env staging to my test run
def add_option(parser: pytest.Parser, flag: str, default: str):
    parser.addoption(flag, action="store", default=default)


# read a pytest command-line option
# get a custom flag's value from the config
# use the --env I passed inside a fixture
def read_option(request: pytest.FixtureRequest, flag: str):
    value = request.config.getoption(flag)


# skip slow tests unless a flag is given
# add skip marks in pytest_collection_modifyitems
# only run the heavy tests with --runslow
def skip_slow(config: pytest.Config, items: list[pytest.Item]):
    if not config.getoption("--runslow"):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip(reason="needs --runslow"))


# run pytest from python
# invoke the test runner with pytest.main
# launch my tests from a script and get the exit status
def run_pytest(path: str):
    exit_code = pytest.main(["-q", path])


# abort the whole pytest run
# stop the session with pytest.exit
# no point running further tests if the database is down
def abort_run(reason: str):
    pytest.exit(reason, returncode=1)


# detect if code is running under pytest
# look for PYTEST_CURRENT_TEST in the environment
# am I being called from a test right now
def under_pytest():
    testing = "PYTEST_CURRENT_TEST" in os.environ
