"""A data set's fragments as whole APIs of the catalog (DDASR, section 3.1 and table 2)."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from ddasr.catalog import Catalog, Type
from ddasr.model.phrase2set.names import public_name

_INIT, _UNKNOWN = "\x01", "\x02"
"""Stand for `<init>` and `<unk>`, whose brackets enclose nothing."""
_PART = rf"[\w${_INIT}{_UNKNOWN}]+"
_WHOLE = re.compile(rf"{_PART}(?:\s*\.\s*{_PART})*")
_QUOTED = re.compile(r'"[^"]*"')
_CLOSED = re.compile(r"\([^()]*\)|<[^<>]*>|\[[^\[\]]*\]")
_UNCLOSED = re.compile(r"[<\[][^.]*|\((?:\s*\w+\b(?!\s*\.)|\s*,)*|[>\]),]")
"""Open type arguments end at the method's dot, and open arguments at the next API."""
_VERSION = re.compile(r"(?:_\d+)+$")
_USUAL_PACKAGES = (
    *("java.lang", "java.util", "java.io", "java.sql", "java.awt", "javax.swing"),
    *("java.util.logging", "org.w3c.dom"),
)
_MAX_NESTING = 10
_MIN_MISSPELT = 6


def whole_names(fragments: Iterable[str]) -> list[str]:
    """`Map < K , V > . get` is `Map.get`. Arguments go, whether their brackets match or not."""
    text = " ".join(fragments).replace("<init>", _INIT).replace("<unk>", _UNKNOWN)
    text = _QUOTED.sub(" ", text)
    for _ in range(_MAX_NESTING):
        text, removed = _CLOSED.subn(" ", text)
        if not removed:
            break
    names = ("".join(name.split()) for name in _WHOLE.findall(_UNCLOSED.sub(" ", text)))
    return [name.replace(_INIT, "<init>") for name in names if _UNKNOWN not in name]


class Cleaner:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._known = lru_cache(maxsize=200_000)(self._find)

    def clean(self, fragments: Sequence[str]) -> list[str]:
        """The distinct APIs, in order, without those that do not exist."""
        is_clean = all(name in self._catalog.apis for name in fragments)
        names = fragments if is_clean else whole_names(fragments)
        return list(dict.fromkeys(filter(None, map(self._known, names))))

    @cached_property
    def _classes(self) -> dict[str, list[str]]:
        """By each ending of their name, the likeliest meant first."""
        found = defaultdict(list)
        for entry in sorted(self._catalog.classes.values(), key=lambda entry: bool(entry.library)):
            parts = entry.name.split(".")
            for start in range(len(parts)):
                found[".".join(parts[start:])].append(entry.name)
        for names in found.values():
            names.sort(key=_unusualness)
        return found

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for api in self._catalog.apis.values():
            found[api.owner].append(api.name.rpartition(".")[2])
        return found

    def _find(self, name: str) -> str | None:
        catalog = self._catalog
        # In Python a class is its own constructor.
        name = public_name(catalog, name.removesuffix(".__init__"))
        for known in filter(catalog.apis.__contains__, (name, *self._classes.get(name, ()))):
            return known
        owner, _, member = name.replace("$", ".").rpartition(".")
        owners = self._classes.get(owner) or self._classes.get(_VERSION.sub("", owner), [])
        if member in ("<init>", "new"):
            return next(filter(catalog.apis.__contains__, (f"{o}.<init>" for o in owners)), None)
        for each in owners:
            for api, _ in catalog.members(Type(each), member):
                return api.name
        near = {
            f"{each}.{right}"
            for each in owners or [owner]
            for right in self._members.get(each, ())
            if _is_misspelling(member, right)
        }
        return near.pop() if len(near) == 1 else None


def _unusualness(name: str) -> int:
    package = name.rpartition(".")[0]
    return _USUAL_PACKAGES.index(package) if package in _USUAL_PACKAGES else len(_USUAL_PACKAGES)


def _is_misspelling(written: str, right: str) -> bool:
    """One slip inside a long name. `setName` is not `getName`, nor `getMinX` `getMinY`."""
    same_ends = written[:1] == right[:1] and sorted(written[-2:]) == sorted(right[-2:])
    return len(right) >= _MIN_MISSPELT and same_ends and OSA.distance(written, right) == 1
