"""Keeps the real stdout for messages to another program."""

import os
import sys
from functools import cache
from typing import BinaryIO


@cache
def reserve_stdout() -> BinaryIO:
    """From the first call on, whatever else prints, in Python or in C, goes to the log."""
    wire = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return wire
