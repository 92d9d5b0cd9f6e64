"""Finding the programs under test, and running them."""

import contextlib
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import psutil

REPOSITORY = Path(__file__).resolve().parents[2]
PATIENCE = 120
"""Seconds to wait for a condition. Only a failing test waits this long."""


def find_program(name: str) -> str:
    folders = [str(REPOSITORY / ".tools" / "editors" / "bin"), *os.get_exec_path()]
    program = shutil.which(name, path=os.pathsep.join(folders))
    if program is None:
        raise FileNotFoundError(f"{name} is neither in .tools/editors/bin nor on PATH")
    return program


def wait_for[T](observe: Callable[[], T], accept: Callable[[T], object] = bool) -> T:
    """Poll until an observation is accepted, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not accept(observed := observe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting. The last observation was:\n{observed}")
        time.sleep(0.2)
    return observed


def is_alive(pid: int) -> bool:
    """An orphan stays a zombie where, as in a container, nothing collects it."""
    try:
        return bool(psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False


@contextlib.contextmanager
def running(command: Sequence[str], env: Mapping[str, str], log: Path) -> Iterator[None]:
    """Run a program, and end it and its children on leaving."""
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            env=env,
            cwd=log.parent,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
