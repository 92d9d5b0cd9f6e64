"""What the code around a comment says of which of the project's own APIs comes next."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from ddasr.catalog import Api
from ddasr.languages.site import Site
from ddasr.model.arrays import Floats

_CLOSE_BYTES, _AROUND_BYTES = 1000, 12_000
_NEAREST_VARIABLES = 6
_WORDS_ONLY = bytes(b if b > 127 or chr(b).isalnum() or b in b"_(" else 32 for b in range(256))


class Place(NamedTuple):
    nearby: frozenset[str] = frozenset()
    """The qualified names of what the file imports, declares or has variables of."""
    held: frozenset[str] = frozenset()
    """The classes of the nearest variables."""
    close: frozenset[bytes] = frozenset()
    """The words of the lines next to the comment. One that is called ends in its bracket."""
    around: frozenset[bytes] = frozenset()

    @classmethod
    def of(cls, site: Site) -> Place:
        def words(reach: int) -> frozenset[bytes]:
            text = site.source.data[max(site.after - reach, 0) : site.after + reach]
            return frozenset(text.translate(_WORDS_ONLY).replace(b"(", b"( ").split())

        variables = [] if site.is_member else site.variables[:_NEAREST_VARIABLES]
        options = (v.type.args if v.type.name == "|" else [v.type] for v in variables)
        supertypes = site.resolver.catalog.supertypes
        held = (parent.name for each in options for of in each for parent in supertypes(of))
        return cls(site.nearby, frozenset(held), words(_CLOSE_BYTES), words(_AROUND_BYTES))


class _Groups:
    """The APIs that share a key."""

    def __init__(self, keys: Sequence[object]) -> None:
        self._numbers = dict(zip(dict.fromkeys(keys), count(), strict=False))
        self._of = np.fromiter(map(self._numbers.__getitem__, keys), np.int64)
        self.log_sizes = np.log(np.bincount(self._of), dtype=np.float32)[self._of]

    def among(self, keys: frozenset[object]) -> Floats:
        found = np.zeros(len(self._numbers), np.float32)
        found[[self._numbers[key] for key in keys if key in self._numbers]] = 1
        return found[self._of]


class Familiarity:
    def __init__(self, apis: list[Api]) -> None:
        owners, words = [api.owner for api in apis], [api.simple_name.encode() for api in apis]
        self._names = _Groups([api.name for api in apis])
        self._owners = _Groups(owners)
        self._owner_words = _Groups([owner.rpartition(".")[2].encode() for owner in owners])
        self._words = _Groups(words)
        self._calls = _Groups([word + b"(" for word in words])

    def logits(self, place: Place) -> Floats:
        """A sign counts for less the more APIs share it. The weights are fitted with `own.py`'s."""
        owners, calls = self._owners, self._calls
        return (
            1.64 * self._names.among(place.nearby)
            + (1.85 - 0.17 * owners.log_sizes) * owners.among(place.nearby)
            + 1.47 * owners.among(place.held)
            + 0.72 * self._owner_words.among(place.around)
            + 0.80 * self._words.among(place.around)
            + (0.90 - 0.19 * calls.log_sizes) * calls.among(place.around)
            + 1.24 * calls.among(place.close)
        ).astype(np.float32)
