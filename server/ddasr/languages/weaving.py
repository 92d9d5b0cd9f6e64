"""What weaving shares across languages: naming results, and passing them on."""

from collections.abc import Callable

from ddasr.catalog import Api, Type
from ddasr.languages.prose import camel_words
from ddasr.languages.template import Hole, Mark

_GIVES_NOUN = ("get", "to", "as", "create", "new", "find", "read", "compute", "make")
_ASKS = ("is", "has", "can")


def result_words(api: Api) -> list[str]:
    """Words for the value that an API gives: `getFileName` gives a file name."""
    words = camel_words(api.simple_name)
    if api.kind != "call":
        return [word for word in words if len(word) > 1][-2:] or ["value"]
    if len(words) > 1 and words[0] in _GIVES_NOUN and words[1].isalpha():
        return words[1:] if words[1] != "instance" else camel_words(api.owner)[-1:]
    return words if len(words) > 1 and words[0] in _ASKS else ["result"]


class Values:
    """The holes and results of a sequence that is being woven."""

    def __init__(self, reserved: frozenset[str]) -> None:
        self.holes: list[Hole] = []
        self.unused: set[str] = set()
        self._results: dict[str, Type] = {}
        self._taken = set(reserved)

    def _fresh(self, name: str) -> str:
        options = (
            name,
            f"{name}_value" if "_" in name else "value",
            *(f"{name}{n}" for n in range(2, 99)),
        )
        fresh = next(option for option in options if option not in self._taken)
        self._taken.add(fresh)
        return fresh

    def take(
        self, name: str, of: Type, fits: Callable[[Type], bool], receiver: bool = False
    ) -> str:
        """Marked code for an earlier result that fits, or else for a new hole."""
        for earlier, earlier_type in reversed(self._results.items()):
            if (receiver or earlier in self.unused) and fits(earlier_type):
                self.unused.discard(earlier)
                return Mark.LOCAL(earlier)
        self.holes.append(Hole(self._fresh(name), of))
        return Mark.HOLE(self.holes[-1].name)

    def give(self, name: str, of: Type) -> str:
        name = self._fresh(name)
        self._results[name] = of
        self.unused.add(name)
        return name
