"""The processes of a `torchrun`, which share a work folder. Without it there is one."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

_PATIENCE = timedelta(days=2)
"""The others wait while the first process mines and embeds."""


def rank() -> int:
    return int(os.environ.get("RANK", 0)) if count() > 1 else 0


def count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def own_gpu() -> str:
    return f"cuda:{os.environ.get('LOCAL_RANK', 0)}"


@contextmanager
def together() -> Iterator[None]:
    if count() == 1:
        yield
        return
    from torch import distributed

    distributed.init_process_group(timeout=_PATIENCE)  # gloo for the CPU, and NCCL for CUDA.
    yield
    distributed.destroy_process_group()


def add_up(tensors: Iterable[Any]) -> None:
    """Makes each tensor the sum of all processes' own."""
    if count() > 1:
        from torch import distributed

        for pending in [distributed.all_reduce(tensor, async_op=True) for tensor in tensors]:
            pending.wait()


def wait() -> None:
    """Until all processes are here."""
    if count() > 1:
        import torch

        add_up([torch.zeros(1)])


@contextmanager
def first_alone() -> Iterator[None]:
    """The others enter once the first has left, and find what it has written."""
    if rank():
        wait()
    yield
    if not rank():
        wait()
