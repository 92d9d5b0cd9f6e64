"""Progress bars, on standard error."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from ddasr_builder import workers

T = TypeVar("T")
console = Console(
    stderr=True, markup=False, highlight=False, soft_wrap=True, quiet=bool(workers.rank())
)


def tracked(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    return track(items, description, total, console=console, disable=not console.is_terminal)
