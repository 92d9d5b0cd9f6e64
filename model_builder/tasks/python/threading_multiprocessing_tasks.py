import concurrent.futures
import logging
import multiprocessing
import multiprocessing.pool
import os
import queue
import sched
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from datetime import datetime
from functools import partial
from multiprocessing import shared_memory
from multiprocessing.connection import Connection
from multiprocessing.sharedctypes import Synchronized
from typing import Any


# start a thread with keyword arguments
# pass named parameters to a Thread's target
# my threaded function takes options like retries=3
def thread_with_kwargs(func: Callable[..., object], options: dict[str, Any]):
    thread = threading.Thread(target=func, kwargs=options)
    thread.start()


# start one thread per item
# spawn a Thread for each element and join them all
# handle every entry of my list at the same time with plain threading
def thread_per_item(func: Callable[[Any], object], items: list[Any]):
    threads = [threading.Thread(target=func, args=(item,)) for item in items]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


# get the return value from a thread
# run a call on a worker and retrieve its result
# Thread.join gives None, where does my function's answer go
def thread_result(func: Callable[..., Any], args: tuple[Any, ...]):
    with ThreadPoolExecutor(max_workers=1) as executor:
        result = executor.submit(func, *args).result()


# check if a thread is still running
# test whether a Thread is alive
# has my background worker finished yet
def thread_alive(thread: threading.Thread):
    running = thread.is_alive()


# join a thread with a timeout
# wait a limited time for a worker to end
# give it five seconds and tell me if it's stuck
def join_with_timeout(thread: threading.Thread, seconds: float):
    thread.join(seconds)
    timed_out = thread.is_alive()


# make a thread a daemon
# mark an unstarted Thread so that it dies with the program
# my script won't exit because a worker is still looping
def make_daemon(thread: threading.Thread):
    thread.daemon = True


# give a thread a name
# start a labelled Thread
# I'd like something more helpful than Thread-7 in my logs
def named_thread(func: Callable[[], object], name: str):
    threading.Thread(target=func, name=name).start()


# get the current thread id
# numeric identifier of the calling thread
# a number to tell my workers apart
def thread_id():
    ident = threading.get_ident()


# check if this is the main thread
# compare the current thread with main_thread
# signal handlers can only be set from one thread, am I on it
def on_main_thread():
    is_main = threading.current_thread() is threading.main_thread()


# list all running threads
# names of every live Thread
# what's still going and keeping my process alive
def list_threads():
    names = [thread.name for thread in threading.enumerate()]


# count the active threads
# number of live threads in the process
# am I leaking workers
def count_threads():
    count = threading.active_count()


# log exceptions raised in threads
# install a threading.excepthook
# my worker crashes and nothing reaches the log
def log_thread_errors(logger: logging.Logger):
    threading.excepthook = lambda args: logger.error("Thread %s failed", args.thread, exc_info=args.exc_value)


# subclass Thread with a stop method
# define a stoppable worker class
# how do I kill a looping thread from outside
def stoppable_thread(step: Callable[[], object]):
    class Worker(threading.Thread):
        def __init__(self):
            super().__init__()
            self.stopping = threading.Event()

        def run(self):
            while not self.stopping.is_set():
                step()

        def stop(self):
            self.stopping.set()

    worker = Worker()
    worker.start()


# create a reentrant lock
# make an RLock the same thread can take twice
# my method deadlocks when it calls another that locks too
def create_rlock():
    lock = threading.RLock()


# try to acquire a lock without blocking
# run a job only if the mutex is free
# skip this round when the previous one is still in progress
def try_lock(lock: threading.Lock, func: Callable[[], object]):
    if lock.acquire(blocking=False):
        try:
            func()
        finally:
            lock.release()


# acquire a lock with a timeout
# give up waiting for a mutex after some seconds
# raise an error instead of deadlocking forever
def lock_with_timeout(lock: threading.Lock, seconds: float, func: Callable[[], object]):
    if not lock.acquire(timeout=seconds):
        raise TimeoutError("could not acquire the lock")
    try:
        func()
    finally:
        lock.release()


# check if a lock is held
# test a mutex with locked()
# is some thread in the critical section right now
def lock_held(lock: threading.Lock):
    held = lock.locked()


# make a function thread-safe
# wrap a callable so that calls are serialized by a lock
# something like Java's synchronized
def synchronized(func: Callable[..., Any]):
    lock = threading.Lock()

    def synchronized_func(*args, **kwargs):
        with lock:
            return func(*args, **kwargs)


# wait for an event with a timeout
# block a thread until a flag is set or time runs out
# hold on up to ten seconds for the ready signal
def wait_event(event: threading.Event, seconds: float):
    signalled = event.wait(timeout=seconds)


# check if an event is set
# poll a threading.Event without waiting
# has anyone asked this worker to stop
def event_is_set(event: threading.Event):
    is_set = event.is_set()


# notify threads waiting on a condition
# wake all waiters of a Condition
# tell the consumers that the state has changed
def notify_all(condition: threading.Condition):
    with condition:
        condition.notify_all()


# create a barrier for threads
# make a rendezvous point for a fixed number of workers
# nobody should proceed until all four have arrived
def create_barrier(parties: int):
    barrier = threading.Barrier(parties)


# run a function periodically in the background
# repeat a call every n seconds on a daemon thread
# python version of setInterval
def set_interval(func: Callable[[], object], seconds: float):
    stop = threading.Event()

    def repeat():
        while not stop.wait(seconds):
            func()

    threading.Thread(target=repeat, daemon=True).start()


# debounce a call with a timer
# cancel the pending Timer and start a new one
# only save once the user has stopped typing for a moment
def restart_timer(timer: threading.Timer, func: Callable[[], object], seconds: float):
    timer.cancel()
    timer = threading.Timer(seconds, func)
    timer.start()


# create a bounded queue
# make a thread-safe Queue with a maximum size
# the producer outruns the consumer and memory fills up
def bounded_queue(size: int):
    jobs = queue.Queue(maxsize=size)


# get from a queue without blocking
# take an item if there is one, otherwise None
# poll for messages and handle queue.Empty
def queue_poll(jobs: queue.Queue[Any]):
    try:
        item = jobs.get_nowait()
    except queue.Empty:
        item = None


# put on a queue without blocking
# offer an item and detect queue.Full
# drop the frame if the consumer has no room for it
def queue_offer(jobs: queue.Queue[Any], item: object):
    try:
        jobs.put_nowait(item)
        added = True
    except queue.Full:
        added = False


# get the size of a queue
# approximate number of waiting items with qsize
# len() doesn't work on a Queue
def queue_size(jobs: queue.Queue[Any]):
    size = jobs.qsize()


# check if a Queue is empty
# test a thread-safe queue for pending items
# is there any work left waiting
def queue_empty(jobs: queue.Queue[Any]):
    is_empty = jobs.empty()


# drain a queue into a list
# pull out everything currently in a Queue
# collect all the results my threads have posted
def queue_drain(results: queue.Queue[Any]):
    items = []
    while True:
        try:
            items.append(results.get_nowait())
        except queue.Empty:
            break


# consume a queue until a sentinel
# process items until None is received
# worker loop that ends on a poison pill
def queue_until_sentinel(jobs: queue.Queue[Any], handle: Callable[[Any], object]):
    for item in iter(jobs.get, None):
        handle(item)


# producer consumer with threads
# feed a pool of worker threads through a Queue
# several consumers should share a stream of jobs and then finish
def producer_consumer(items: list[Any], handle: Callable[[Any], object], worker_count: int):
    jobs = queue.Queue()

    def consume():
        while (item := jobs.get()) is not None:
            handle(item)

    workers = [threading.Thread(target=consume) for _ in range(worker_count)]
    for worker in workers:
        worker.start()
    for item in [*items, *[None] * worker_count]:
        jobs.put(item)
    for worker in workers:
        worker.join()


# add to a thread-safe priority queue
# put an item in a PriorityQueue with its rank
# urgent jobs should be picked up by workers first
def priority_put(jobs: queue.PriorityQueue[tuple[int, str]], priority: int, item: str):
    jobs.put((priority, item))


# create a thread-safe stack
# make a last-in first-out LifoQueue
# workers should take the newest job first
def lifo_queue():
    stack = queue.LifoQueue()


# submit a task to an executor
# schedule one call on a pool and get a Future
# hand off this job without waiting for it
def executor_submit(executor: Executor, func: Callable[[Any], Any], argument: object):
    future = executor.submit(func, argument)


# get a future's result with a timeout
# wait a bounded time for a pool task's value
# don't block forever on a job that may hang
def future_result(future: Future[Any], seconds: float):
    result = future.result(timeout=seconds)


# get the exception from a future
# see whether a pool task raised
# errors inside my ThreadPoolExecutor vanish silently
def future_exception(future: Future[Any]):
    error = future.exception()


# check if a future is done
# poll a submitted task for completion
# is the result ready so that I won't block
def future_done(future: Future[Any]):
    finished = future.done()


# run a callback when a future completes
# attach add_done_callback to pass on the result
# notify me with the value as soon as the pool job ends
def future_callback(future: Future[Any], callback: Callable[[Any], object]):
    future.add_done_callback(lambda done: callback(done.result()))


# cancel pending futures
# withdraw pool tasks that haven't started
# I found my answer, skip the remaining jobs
def cancel_futures(futures: list[Future[Any]]):
    cancelled_count = sum(future.cancel() for future in futures)


# wait for all futures
# block until every submitted task is finished or time is up
# join a batch of pool jobs and see which are outstanding
def wait_futures(futures: list[Future[Any]], seconds: float):
    done, pending = concurrent.futures.wait(futures, timeout=seconds)


# stop at the first failed future
# wait with FIRST_EXCEPTION and cancel the rest
# abort the batch as soon as any parallel job raises
def fail_fast(futures: list[Future[Any]]):
    done, pending = concurrent.futures.wait(futures, return_when=concurrent.futures.FIRST_EXCEPTION)
    for future in pending:
        future.cancel()
    results = [future.result() for future in done]


# collect results and errors from a thread pool
# separate the successes from the failures per input
# one bad item shouldn't ruin the entire parallel run
def results_and_errors(func: Callable[[str], Any], items: list[str]):
    with ThreadPoolExecutor() as executor:
        futures = {item: executor.submit(func, item) for item in items}
    errors = {item: future.exception() for item, future in futures.items() if future.exception()}
    results = {item: future.result() for item, future in futures.items() if item not in errors}


# show the progress of parallel tasks
# count futures as each one finishes
# print 3/10 done while my pool is working
def futures_progress(futures: list[Future[Any]]):
    for count, _ in enumerate(concurrent.futures.as_completed(futures), start=1):
        print(f"{count}/{len(futures)} done")


# map over two lists with an executor
# pass multiple iterables to executor.map
# my parallel function takes a url and a filename
def executor_map_two(executor: Executor, func: Callable[[Any, Any], Any], firsts: list[Any], seconds: list[Any]):
    results = list(executor.map(func, firsts, seconds))


# run different functions at the same time
# execute several callables on threads and gather their values
# call fetch_users and fetch_orders simultaneously
def run_functions(funcs: list[Callable[[], Any]]):
    with ThreadPoolExecutor() as executor:
        futures = [executor.submit(func) for func in funcs]
    results = [future.result() for future in futures]


# create a thread pool
# make a ThreadPoolExecutor with a fixed number of workers
# a long-lived set of threads I can hand jobs to
def create_thread_pool(workers: int):
    executor = ThreadPoolExecutor(max_workers=workers)


# speed up a process pool with chunks
# batch small items using chunksize
# ProcessPoolExecutor is slower than a plain loop on tiny tasks
def chunked_process_map(func: Callable[[Any], Any], items: list[Any], chunk_size: int):
    with ProcessPoolExecutor() as executor:
        results = list(executor.map(func, items, chunksize=chunk_size))


# pass a constant argument to pool.map
# fix extra keywords with partial for a process pool
# can't pickle the lambda I used to add a setting
def pool_partial(func: Callable[..., Any], items: list[Any], options: dict[str, Any]):
    with multiprocessing.Pool() as pool:
        results = pool.map(partial(func, **options), items)


# get pool results as soon as they are ready
# stream outputs with imap_unordered
# handle each finished item without waiting for the whole map
def pool_unordered(func: Callable[[Any], Any], items: list[Any], handle: Callable[[Any], object]):
    with multiprocessing.Pool() as pool:
        for result in pool.imap_unordered(func, items):
            handle(result)


# submit a job to a multiprocessing pool
# start one call with apply_async
# queue work on my Pool and fetch the value later
def pool_apply_async(pool: multiprocessing.pool.Pool, func: Callable[..., Any], args: tuple[Any, ...]):
    pending = pool.apply_async(func, args)


# close a pool and wait for its workers
# finish outstanding multiprocessing jobs before moving on
# my script ends before the apply_async calls have run
def pool_close(pool: multiprocessing.pool.Pool):
    pool.close()
    pool.join()


# initialize each worker process
# run setup code once per Pool member
# load the model a single time in every worker rather than per task
def pool_initializer(setup: Callable[[], None], workers: int):
    pool = multiprocessing.Pool(workers, initializer=setup)


# recycle pool workers after some tasks
# restart processes using maxtasksperchild
# memory keeps growing in my long multiprocessing run
def pool_recycling(tasks: int):
    pool = multiprocessing.Pool(maxtasksperchild=tasks)


# set the multiprocessing start method
# use spawn instead of fork
# Cannot re-initialize CUDA in forked subprocess
def use_spawn():
    multiprocessing.set_start_method("spawn")


# guard the entry point for multiprocessing
# call freeze_support under the main check
# on Windows each child process reruns my whole script
def multiprocessing_main(main: Callable[[], object]):
    if __name__ == "__main__":
        multiprocessing.freeze_support()
        main()


# start one process per item
# launch several Process objects and wait for them
# use a separate core for each of my inputs without a pool
def process_per_item(func: Callable[[Any], object], items: list[Any]):
    processes = [multiprocessing.Process(target=func, args=(item,)) for item in items]
    for process in processes:
        process.start()
    for process in processes:
        process.join()


# kill a function that runs too long
# run a call in a process and terminate it on timeout
# enforce a hard time limit on code that can't be interrupted
def process_timeout(func: Callable[[], object], seconds: float):
    process = multiprocessing.Process(target=func)
    process.start()
    process.join(seconds)
    if process.is_alive():
        process.terminate()
        process.join()


# get the exit code of a multiprocessing Process
# join a child and read its exitcode
# did my worker process crash
def process_exit_code(process: multiprocessing.Process):
    process.join()
    code = process.exitcode


# terminate all child processes
# stop every active multiprocessing worker
# leftovers keep running after my main program is interrupted
def terminate_children():
    for child in multiprocessing.active_children():
        child.terminate()
        child.join()


# get the current process name
# identify the multiprocessing worker I'm in
# which pool member is handling this item
def process_name():
    name = multiprocessing.current_process().name


# get a result from a process through a queue
# receive a child's value over multiprocessing.Queue
# how can a Process send data back to its parent
def process_queue(worker: Callable[..., object]):
    results = multiprocessing.Queue()
    process = multiprocessing.Process(target=worker, args=(results,))
    process.start()
    result = results.get()
    process.join()


# create a pipe between processes
# get two connected multiprocessing endpoints
# two-way messaging with a single child
def process_pipe():
    parent_end, child_end = multiprocessing.Pipe()


# receive from a pipe with a timeout
# poll a multiprocessing Connection before recv
# don't hang when the other process has nothing to say
def pipe_receive(connection: Connection, seconds: float):
    message = connection.recv() if connection.poll(seconds) else None


# share a number between processes
# allocate an integer in shared memory with Value
# each child gets its own copy of my global counter
def shared_value(initial: int):
    counter = multiprocessing.Value("i", initial)


# increment a shared counter across processes
# update a multiprocessing Value under its lock
# the total is too low when workers add concurrently
def increment_shared(counter: Synchronized):
    with counter.get_lock():
        counter.value += 1


# share a dict between processes
# create a Manager-backed dictionary
# changes my workers make to a dict don't reach the parent
def shared_dict():
    manager = multiprocessing.Manager()
    shared = manager.dict()


# share an array between processes
# put floats in a multiprocessing.Array
# workers should write into the same block of numbers
def shared_array(values: list[float]):
    shared = multiprocessing.Array("d", values)


# create a shared memory block
# allocate a named SharedMemory segment
# hand a large buffer to other processes without pickling
def create_shared_memory(size: int):
    block = shared_memory.SharedMemory(create=True, size=size)


# free a shared memory block
# close and unlink a SharedMemory segment
# resource_tracker warns about leaked shared_memory objects
def free_shared_memory(block: shared_memory.SharedMemory):
    block.close()
    block.unlink()


# get the number of usable cores
# count the CPUs in this process's affinity mask
# cpu_count reports more than my cluster job was given
def usable_cores():
    cores = len(os.sched_getaffinity(0))


# run a function at a specific time
# schedule a call for a datetime using enterabs
# fire my job at exactly 14:30
def schedule_at(func: Callable[[], object], when: datetime):
    scheduler = sched.scheduler(time.time, time.sleep)
    scheduler.enterabs(when.timestamp(), 1, func)
    scheduler.run()


# repeat a job with sched
# have a scheduler event re-enter itself
# a simple cron-like loop that fires every minute
def schedule_repeating(scheduler: sched.scheduler, func: Callable[[], object], seconds: float):
    def tick():
        scheduler.enter(seconds, 1, tick)
        func()

    scheduler.enter(seconds, 1, tick)


# cancel all scheduled events
# empty a sched queue
# call off the jobs that haven't fired yet
def cancel_scheduled(scheduler: sched.scheduler):
    for event in scheduler.queue:
        scheduler.cancel(event)


# run a function in a thread with a timeout
# stop waiting for a blocking call after some seconds
# cross-platform time limit where the slow call may finish in the background
def thread_timeout(func: Callable[[], Any], seconds: float):
    executor = ThreadPoolExecutor(max_workers=1)
    try:
        result = executor.submit(func).result(timeout=seconds)
    finally:
        executor.shutdown(wait=False)


# wait for all other threads
# join every non-daemon thread except the current one
# I didn't keep references to my workers but must let them finish
def join_all_threads():
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()


# keep the main thread responsive to Ctrl+C
# join a worker in short slices
# KeyboardInterrupt is ignored while I wait on a thread
def interruptible_join(thread: threading.Thread):
    while thread.is_alive():
        thread.join(0.5)


# increment a counter safely from threads
# update a shared tally while holding a lock
# my totals are wrong because of a race condition
def locked_increment(lock: threading.Lock, counts: dict[str, int], key: str):
    with lock:
        counts[key] = counts.get(key, 0) + 1


# give each thread its own resource
# lazily create an object on a threading.local
# one database connection per worker
def per_thread_resource(local: threading.local, factory: Callable[[], Any]):
    if not hasattr(local, "resource"):
        local.resource = factory()
    resource = local.resource


# get the OS id of a thread
# read the kernel's native thread number
# match my worker with what top -H shows
def native_thread_id():
    native_id = threading.get_native_id()


# stop queue workers with sentinels
# put one None per consumer and join them
# my threads are stuck on get() after the work is done
def stop_workers(jobs: queue.Queue[Any], workers: list[threading.Thread]):
    for _ in workers:
        jobs.put(None)
    for worker in workers:
        worker.join()


# name the threads of a pool
# set thread_name_prefix on an executor
# tell my download workers from my upload workers in logs
def named_pool(prefix: str):
    executor = ThreadPoolExecutor(thread_name_prefix=prefix)


# create an already completed future
# wrap a value in a resolved Future
# return a cached answer where callers expect a pool result
def completed_future(value: object):
    future = Future()
    future.set_result(value)


# use threads with the Pool api
# map over a multiprocessing ThreadPool
# same interface as Pool.map but for I/O work with no pickling
def thread_pool_map(func: Callable[[Any], Any], items: list[Any], workers: int):
    with multiprocessing.pool.ThreadPool(workers) as pool:
        results = pool.map(func, items)


# create a process pool that uses spawn
# pass a multiprocessing context to an executor
# forked workers deadlock and I can't change the global start method
def spawn_pool(workers: int):
    executor = ProcessPoolExecutor(workers, mp_context=multiprocessing.get_context("spawn"))


# share a lock with pool workers
# create a picklable mutex through a Manager
# Lock objects should only be shared between processes through inheritance
def manager_lock():
    manager = multiprocessing.Manager()
    lock = manager.Lock()


# read from an existing shared memory block
# attach to a SharedMemory segment by name
# get at the bytes another of my processes published
def attach_shared_memory(name: str):
    block = shared_memory.SharedMemory(name=name)
    data = bytes(block.buf or b"")
    block.close()
