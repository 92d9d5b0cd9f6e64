"""The processes of a `torchrun`, which share a work folder. Without it there is one."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from ddasr.errors import DdasrError

_PATIENCE = timedelta(days=2)
"""The others wait while the first process mines and embeds."""


def rank() -> int:
    return int(os.environ.get("RANK", 0)) if count() > 1 else 0


def count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def own_gpu(gpus: int) -> str:
    if int(os.environ.get("LOCAL_WORLD_SIZE", 1)) > gpus:
        raise DdasrError(
            f"Each process needs a GPU of its own, and this machine has {gpus}. "
            "Lower --nproc-per-node, or use --device cpu."
        )
    return f"cuda:{os.environ.get('LOCAL_RANK', 0)}"


@contextmanager
def together() -> Iterator[None]:
    if count() == 1:
        yield
        return
    from torch import cuda, distributed

    # Left to itself, torch sets up only NCCL where there is a GPU, and `wait` needs the CPU.
    has_nccl = cuda.is_available() and distributed.is_nccl_available()
    distributed.init_process_group("cpu:gloo,cuda:nccl" if has_nccl else "gloo", timeout=_PATIENCE)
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
