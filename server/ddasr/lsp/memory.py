"""Keeps loading quick, and the server small afterwards."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Walks over a growing catalog would double its loading time, and stall later requests."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def release_freed() -> None:
    """glibc would keep the tens of megabytes that loading needed for a moment."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
