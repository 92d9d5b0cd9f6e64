import asyncio
import concurrent.futures
import contextlib
import signal
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from pathlib import Path
from typing import Any

import requests


# gather coroutines without failing on errors
# collect exceptions as results with return_exceptions
# one failing request shouldn't lose me all the other answers
async def gather_with_errors(coroutines: list[Awaitable[Any]]):
    results = await asyncio.gather(*coroutines, return_exceptions=True)


# await two coroutines at once
# unpack a pair of concurrent async results
# fetch the user and their orders side by side rather than in turn
async def gather_two(first: Awaitable[Any], second: Awaitable[Any]):
    first_result, second_result = await asyncio.gather(first, second)


# gather async results into a dict
# map each key to its awaited value concurrently
# I lose track of which response belongs to which id
async def gather_dict(func: Callable[[str], Awaitable[Any]], keys: list[str]):
    results = dict(zip(keys, await asyncio.gather(*map(func, keys))))


# run coroutines in batches
# await a list a fixed-size group at a time
# send 10 async calls, wait, then the next 10
async def gather_batches(func: Callable[[Any], Awaitable[Any]], items: list[Any], size: int):
    results = []
    for start in range(0, len(items), size):
        results += await asyncio.gather(*map(func, items[start : start + size]))


# run several coroutines from sync code
# wrap gather in a main function for asyncio.run
# ValueError: a coroutine was expected, got _GatheringFuture
def run_many(coroutines: list[Awaitable[Any]]):
    async def main():
        return await asyncio.gather(*coroutines)

    results = asyncio.run(main())


# fire and forget a coroutine
# keep a reference to a task until it finishes
# Task was destroyed but it is pending
async def fire_and_forget(coroutine: Coroutine[Any, Any, Any], background_tasks: set[asyncio.Task[Any]]):
    task = asyncio.create_task(coroutine)
    background_tasks.add(task)
    task.add_done_callback(background_tasks.discard)


# give an asyncio task a name
# create a labelled task
# Task-17 tells me nothing when debugging
async def named_task(coroutine: Coroutine[Any, Any, Any], name: str):
    task = asyncio.create_task(coroutine, name=name)


# cancel an asyncio task
# stop one task and await its cancellation
# shut down my background coroutine without a CancelledError traceback
async def cancel_task(task: asyncio.Task[Any]):
    task.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await task


# cancel all other asyncio tasks
# stop everything on the loop except the current task
# clean up whatever is still pending at shutdown
async def cancel_all():
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


# protect a task from cancellation
# await through asyncio.shield
# the save must complete even if the caller times out
async def shield_task(task: asyncio.Task[Any]):
    result = await asyncio.shield(task)


# check if a task was cancelled
# test an asyncio Task's cancelled state
# did it finish by itself or was it stopped
def task_cancelled(task: asyncio.Task[Any]):
    was_cancelled = task.cancelled()


# get the results of finished tasks
# read values from the asyncio tasks that are done
# use whichever answers have arrived so far
def finished_results(tasks: list[asyncio.Task[Any]]):
    results = [task.result() for task in tasks if task.done() and not task.cancelled()]


# get the current asyncio task
# reference the Task that's executing this coroutine
# which task am I inside
async def current_task():
    task = asyncio.current_task()


# list the running asyncio tasks
# names of all unfinished tasks on the loop
# what is my async app still waiting on
async def list_tasks():
    names = [task.get_name() for task in asyncio.all_tasks()]


# return a default when an await times out
# fall back after wait_for raises TimeoutError
# use the cached value if the async call is too slow
async def timeout_default(awaitable: Awaitable[Any], seconds: float, default: object):
    try:
        result = await asyncio.wait_for(awaitable, seconds)
    except TimeoutError:
        result = default


# wait for tasks up to a deadline
# split asyncio tasks into done and pending after a timeout
# see what completes within two seconds, cancelling nothing
async def wait_deadline(tasks: list[asyncio.Task[Any]], seconds: float):
    done, pending = await asyncio.wait(tasks, timeout=seconds)


# retry a coroutine with backoff
# repeat a failing async call with growing delays
# my awaited request sometimes drops, try it a few more times
async def retry_async(func: Callable[[], Awaitable[Any]], attempts: int):
    for attempt in range(attempts):
        try:
            result = await func()
            break
        except OSError:
            if attempt == attempts - 1:
                raise
            await asyncio.sleep(2**attempt)


# run a coroutine periodically
# repeat an async job at a fixed interval
# send a heartbeat every 30 seconds on the event loop
async def periodic(func: Callable[[], Awaitable[Any]], seconds: float):
    while True:
        await func()
        await asyncio.sleep(seconds)


# poll a condition asynchronously
# await until a predicate becomes true
# keep checking whether it's ready without freezing the loop
async def poll_async(is_ready: Callable[[], bool], interval: float):
    while not is_ready():
        await asyncio.sleep(interval)


# yield control to the event loop
# let other tasks run with a zero sleep
# my busy coroutine starves everything else
async def yield_control():
    await asyncio.sleep(0)


# keep an async program running forever
# block a coroutine indefinitely
# main returns and takes my background tasks with it
async def run_forever():
    await asyncio.Event().wait()


# get the running event loop
# access the loop from within a coroutine
# what should I use in place of get_event_loop
async def running_loop():
    loop = asyncio.get_running_loop()


# check if an event loop is running
# detect whether I'm being called from async code
# asyncio.run() cannot be called from a running event loop, how do I tell beforehand
def loop_is_running():
    try:
        asyncio.get_running_loop()
        running = True
    except RuntimeError:
        running = False


# create a new event loop for a thread
# make a loop and set it as current
# RuntimeError: There is no current event loop in thread
def new_loop():
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)


# run a coroutine on an existing loop
# drive an awaitable with run_until_complete
# the older way to wait for async code using my own loop object
def run_on_loop(loop: asyncio.AbstractEventLoop, awaitable: Awaitable[Any]):
    result = loop.run_until_complete(awaitable)


# run an event loop in a background thread
# start run_forever on a daemon thread
# use asyncio alongside my blocking GUI
def loop_in_thread():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()


# stop an event loop from another thread
# request loop.stop with call_soon_threadsafe
# calling stop directly doesn't end run_forever
def stop_loop(loop: asyncio.AbstractEventLoop):
    loop.call_soon_threadsafe(loop.stop)


# reuse one event loop for several calls
# run coroutines in sequence with asyncio.Runner
# "Event loop is closed" on my second asyncio.run
def reuse_loop(coroutines: list[Coroutine[Any, Any, Any]]):
    with asyncio.Runner() as runner:
        results = [runner.run(coroutine) for coroutine in coroutines]


# enable asyncio debug mode
# run with slow-callback warnings turned on
# find out what's blocking my event loop
def debug_run(coroutine: Coroutine[Any, Any, Any]):
    asyncio.run(coroutine, debug=True)


# schedule a callback on the event loop after a delay
# use loop.call_later
# asyncio's answer to setTimeout
async def call_later(callback: Callable[[], object], seconds: float):
    handle = asyncio.get_running_loop().call_later(seconds, callback)


# handle shutdown signals in asyncio
# await SIGINT or SIGTERM through add_signal_handler
# let my async service stop gracefully on Ctrl+C
async def wait_for_shutdown():
    stop = asyncio.Event()
    for signum in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    await stop.wait()


# set an exception handler on the event loop
# receive errors that no task retrieved
# hook "Task exception was never retrieved" into my own reporting
async def loop_exception_handler(report: Callable[[dict[str, Any]], object]):
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: report(context))


# turn a callback api into an awaitable
# bridge a completion callback to an asyncio Future
# this library calls me back from its thread but I'd like to await it
async def await_callback(start: Callable[[Callable[[Any], object]], object]):
    loop = asyncio.get_running_loop()
    future = loop.create_future()
    start(lambda value: loop.call_soon_threadsafe(future.set_result, value))
    result = await future


# await a concurrent.futures Future
# adapt a thread pool future with wrap_future
# object Future can't be used in 'await' expression
async def await_thread_future(future: concurrent.futures.Future[Any]):
    result = await asyncio.wrap_future(future)


# run cpu-bound work from async code
# offload a heavy call to a process pool and await it
# number crunching freezes my async server
async def cpu_bound(func: Callable[[Any], Any], argument: object):
    with concurrent.futures.ProcessPoolExecutor() as pool:
        result = await asyncio.get_running_loop().run_in_executor(pool, func, argument)


# read a file asynchronously
# load text on a worker thread from a coroutine
# non-blocking file access without aiofiles
async def read_file_async(path: Path):
    text = await asyncio.to_thread(path.read_text, encoding="utf-8")


# read user input in asyncio
# await a console prompt
# input() pauses all my other coroutines
async def input_async(prompt: str):
    answer = await asyncio.to_thread(input, prompt)


# call a function that may be sync or async
# await the result only if it's a coroutine
# accept both kinds of callback
async def maybe_await(func: Callable[[], Any]):
    result = func()
    if asyncio.iscoroutine(result):
        result = await result


# protect async code with a lock
# create an asyncio.Lock and serialize a coroutine function
# two tasks both refresh the token at the same moment
def async_locked(func: Callable[[], Awaitable[Any]]):
    lock = asyncio.Lock()

    async def locked_func():
        async with lock:
            return await func()


# wait for an asyncio event
# suspend a coroutine until a flag is set
# hold this task until another says it's ready
async def wait_async_event(event: asyncio.Event):
    await event.wait()


# wait on an asyncio condition
# suspend until notified and a predicate holds
# sleep this task until the shared buffer has data
async def wait_async_condition(condition: asyncio.Condition, predicate: Callable[[], bool]):
    async with condition:
        await condition.wait_for(predicate)


# consume an asyncio queue
# async worker loop with get and task_done
# handle messages as other coroutines enqueue them
async def consume_async_queue(jobs: asyncio.Queue[Any], handle: Callable[[Any], Awaitable[Any]]):
    while True:
        item = await jobs.get()
        try:
            await handle(item)
        finally:
            jobs.task_done()


# get from an asyncio queue with a timeout
# limit the wait for the next async item
# asyncio.Queue.get has no timeout parameter
async def async_queue_timeout(jobs: asyncio.Queue[Any], seconds: float):
    item = await asyncio.wait_for(jobs.get(), seconds)


# wait until an asyncio queue is processed
# join the queue and then cancel its workers
# my consumers loop forever after the work has run out
async def finish_async_queue(jobs: asyncio.Queue[Any], workers: list[asyncio.Task[Any]]):
    await jobs.join()
    for worker in workers:
        worker.cancel()


# put into an asyncio queue from a thread
# hand an item to the loop safely
# my coroutine never wakes up when another thread enqueues
def put_from_thread(loop: asyncio.AbstractEventLoop, jobs: asyncio.Queue[Any], item: object):
    loop.call_soon_threadsafe(jobs.put_nowait, item)


# get the next item of an async iterator
# advance an async generator once with anext
# only the first value of this stream, or None if it's empty
async def first_async_item(stream: AsyncIterator[Any]):
    item = await anext(stream, None)


# handle errors from a TaskGroup
# catch an ExceptionGroup with except*
# my except ValueError doesn't match what the task group raises
async def task_group_errors(coroutines: list[Coroutine[Any, Any, Any]]):
    errors = []
    try:
        async with asyncio.TaskGroup() as group:
            for coroutine in coroutines:
                group.create_task(coroutine)
    except* ValueError as error_group:
        errors.extend(error_group.exceptions)


# read a line from an asyncio stream
# await one newline-terminated message from a StreamReader
# get the next text command the async client sent
async def stream_line(reader: asyncio.StreamReader):
    line = (await reader.readline()).decode().rstrip("\r\n")


# read an exact number of bytes asynchronously
# await a full frame using readexactly
# StreamReader.read returns less than I asked for
async def stream_exact(reader: asyncio.StreamReader, size: int):
    data = await reader.readexactly(size)


# write to an asyncio stream
# send bytes on a StreamWriter and drain
# reply to my async tcp client with backpressure
async def stream_write(writer: asyncio.StreamWriter, data: bytes):
    writer.write(data)
    await writer.drain()


# close an asyncio stream
# shut a StreamWriter and wait until it's closed
# hang up on an async connection properly
async def stream_close(writer: asyncio.StreamWriter):
    writer.close()
    await writer.wait_closed()


# stream a subprocess's output with asyncio
# read a child's lines as they come in a coroutine
# show live build logs without blocking the loop
async def async_process_lines(command: list[str]):
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    assert process.stdout is not None
    async for line in process.stdout:
        print(line.decode(), end="")
    await process.wait()


# resolve a hostname asynchronously
# do a DNS lookup with loop.getaddrinfo
# gethostbyname stalls my event loop
async def resolve_async(host: str, port: int):
    addresses = await asyncio.get_running_loop().getaddrinfo(host, port)


# fetch a URL from async code
# make an http request asynchronously
# await a download without blocking the event loop
# run requests.get in a thread from a coroutine
async def fetch_in_thread(url: str):
    response = await asyncio.to_thread(requests.get, url, timeout=10)


# put an item on an asyncio queue
# enqueue a value from a coroutine
# await adding one message to an async queue
# hand something to an async consumer
async def put_on_queue(channel: asyncio.Queue, item: object):
    await channel.put(item)
