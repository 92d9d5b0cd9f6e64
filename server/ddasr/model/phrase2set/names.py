"""The APIs that a text spells out, which Phrase2Set takes as its pivots."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from ddasr.catalog import Catalog, simple_name
from ddasr.languages.python.imports import USUAL_ALIASES

_NAME = re.compile(
    r"(?<![\w.])(?P<tick>`)?\.?(?P<name>[^\W\d]\w*(?:(?:\.|#|::)[^\W\d]\w*)*)(?P<call>\()?"
)
_ONLY_IN_CODE = re.compile(r"[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|\w[._#:]+\w")
SHORT_NAMES = {short: module for module, short in USUAL_ALIASES.items()}


def spelled_names(text: str) -> Iterator[str]:
    """The names that are written as code: dotted, in camel or snake case, called, or in ticks."""
    for match in _NAME.finditer(text):
        if match["tick"] or match["call"] or _ONLY_IN_CODE.search(match["name"]):
            yield re.sub("#|::", ".", match["name"])


def public_name(catalog: Catalog, name: str) -> str:
    """What the catalog calls `np.array` or `pandas.core.frame.DataFrame.groupby`, if it has it."""
    first, *rest = name.split(".")
    found = SHORT_NAMES.get(first, first)
    for part in rest:
        found = catalog.aliases.get(f"{found}.{part}", f"{found}.{part}")
    return found


class Names:
    """Finds an API by any end of its name. A class stands for its constructor."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._vocabulary = vocabulary

    @cached_property
    def _by_last_part(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, api in enumerate(self._vocabulary):
            rows[simple_name(api)].append(row)
        return rows

    def rows(self, name: str) -> list[int]:
        """The APIs that share the longest end with the name: `lines.split` may be any `split`."""
        parts = name.split(".")
        found = self._by_last_part.get(parts[-1], [])
        for length in range(2, len(parts) + 1):
            ends = tuple("." + ".".join(parts[-length:]) + last for last in ("", ".<init>"))
            closer = [row for row in found if f".{self._vocabulary[row]}".endswith(ends)]
            if not closer:
                # A capital marks a class, whose method is not another class's of the same name.
                return [] if length == 2 and parts[-2][:1].isupper() else found
            found = closer
        return found
