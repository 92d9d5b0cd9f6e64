"""Progress bars, on standard error."""

from collections.abc import Iterable

from rich.console import Console
from rich.progress import track

from ddasr_builder import workers

console = Console(
    stderr=True, markup=False, highlight=False, soft_wrap=True, quiet=bool(workers.rank())
)


def tracked[T](items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    return track(items, description, total, console=console, disable=not console.is_terminal)
