"""The APIs and classes that a document's names stand for.

Code in a tutorial is rarely whole, so what the resolver cannot tell is chosen by its surroundings.
"""

import math
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from ddasr.catalog import Type, simple_name
from ddasr.engine import Engine
from ddasr.languages.prose import camel_words
from ddasr.model.index import Index
from ddasr.model.phrase2set.names import SHORT_NAMES, public_name, spelled_names
from ddasr.tagging.passages import Passage

_MAX_CODE = 20_000
"""The resolver reads this many characters of a passage's code, and of the document's imports."""
_MAX_NAMES = 500
_IMPORT = re.compile(r"(?m)^(?:import|from) [\w. ,*]+(?:\([\w\s,]+\))?;?(?= *(?:$|#|//))")
_ASSIGNMENT = re.compile(r"(?m)^[ \t]*+((?:\w[\w.<>\[\], ?]{0,80} )?\w+ = .{1,200}(?<![,(\[{]))$")
_EARLIER = 30
"""A passage's code can use the variables of this many earlier assignments."""
_NOT_CODE = re.compile(r"""(?m)"[^"\n]*"|'[^'\n]*'|(?:^| )(?:#|//).*""")
_CALL = re.compile(r"(?<!\w)(?<!def )(\.?[^\W\d]\w*(?:\.[^\W\d]\w*){0,6})(?:<[^()\n]{0,80}>)?\(")
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+\b(?!\.\w)")
_TITLE_FILLER = re.compile(
    r"(?i)\b(?:the|using|class|interface|method|function|built-?in|java|python|\d+)\b"
)
_SCAFFOLDS = {"java": ("import {}.{};", "{{\n{}\n}}"), "python": ("from {} import {}", "{}")}
"""How a language imports a class, and what its statements must stand in."""
_RESOLVED, _OWNER_HERE, _OWNER_ELSEWHERE, _BUILT_IN, _OWN = 8.0, 5.0, 2.0, 4.0, 3.0
_FOREIGN, _RANKED, _VARIABLE = -3.0, 4.0, 4.0
_CALLED_NAME, _BARE_NAME = 2.0, 6.0
"""How much must speak for an API to be what `name()` means, and what a mere `name` does."""


class Named(NamedTuple):
    in_prose: list[str]
    """APIs, and classes that need not be APIs themselves."""
    called: list[str]


class Directory:
    """The APIs that are offered and their classes, by their simple names."""

    def __init__(self, index: Index) -> None:
        self.popularity = dict(zip(index.rows, index.taught.tolist(), strict=True))
        """The logarithm of how many tasks use each."""
        uses = defaultdict[str, float](float)
        for api in index.apis:
            uses[api.owner] += math.expm1(self.popularity[api.name])
        classes = filter(index.catalog.classes.__contains__, uses)
        self.popularity |= {name: math.log1p(uses[name]) for name in classes}
        self.named: dict[str, list[str]] = {}
        for name in self.popularity:
            if not name.endswith(".<init>"):
                self.named.setdefault(simple_name(name), []).append(name)


class _Setting(NamedTuple):
    """What a passage shows, besides the name in question."""

    resolved: Set[str]
    owners: Set[str]
    ranked: Mapping[str, float]


class Namer:
    def __init__(self, engine: Engine, directory: Directory, passages: Sequence[Passage]) -> None:
        self._engine = engine
        self._catalog = engine.catalog
        self._directory = directory
        code = "\n".join(block for each in passages for block in each.code)
        self._imports = "\n".join(dict.fromkeys(_IMPORT.findall(code)))[:_MAX_CODE]
        self._imported = set(re.findall(r"[\w.]+", self._imports))
        self._assignments = deque[str](maxlen=_EARLIER)
        words = set(re.findall(r"\w+", " ".join([code, *(each.prose for each in passages)])))
        said = {word.lower() for word in words}
        said |= {SHORT_NAMES[word].partition(".")[0] for word in words & SHORT_NAMES.keys()}
        self.libraries = frozenset(
            name for name in {api.library for api in engine.index.apis} if name.lower() in said
        ) - {""}
        """Those that the document speaks of."""
        self._owners = self._owners_among(words)

    def _owners_among(self, words: Set[str]) -> set[str]:
        """The modules and classes that have one of the names, and those classes' ancestors."""
        names = (name for word in words for name in self._directory.named.get(word, ()))
        classes = (Type(name) for name in names if name in self._catalog.classes)
        ancestors = {found.name for each in classes for found in self._catalog.supertypes(each)}
        return ancestors | {name for name in self._catalog.modules if simple_name(name) in words}

    def named(self, passage: Passage, ranked: Mapping[str, float]) -> Named:
        """Takes the passages in order. `ranked` says, from 0 to 1, how well some APIs suit it."""
        code = "\n".join(passage.code)
        words = set(re.findall(r"\w+", f"{passage.prose} {code}"))
        setting = _Setting(set(), self._owners_among(words), ranked)
        resolved = self._resolved(code[:_MAX_CODE], setting) if code else []
        self._assignments += _ASSIGNMENT.findall(code)
        setting = setting._replace(resolved=set(resolved))
        known = set(map(simple_name, resolved))
        calls = dict.fromkeys(_CALL.findall(_NOT_CODE.sub("", code)))
        # A bare call in lower case that the resolver does not know is to the writer's own function.
        open_calls = (c for c in calls if simple_name(c) not in known and ("." in c or c < "a"))
        guessed = map(self._made, self._meanings(open_calls, setting, _CALLED_NAME))
        called = list(dict.fromkeys([*resolved, *filter(None, guessed)]))

        setting = setting._replace(resolved={name.removesuffix(".<init>") for name in called})
        spelled = list(spelled_names(passage.prose))
        with_call = set(re.findall(r"\b(\w+)\(", passage.prose))
        sure = [n for n in spelled if simple_name(n) in with_call or not n.isalpha() or n < "a"]
        sure += [n for n in spelled if not n.islower()]
        plain = [*spelled, *_CAPITALISED.findall(" ".join(passage.sentences))]
        # A title's plain word is a name only if it stands alone.
        titled = re.findall(r"(?<![\w.])\w+(?![\w.])", _TITLE_FILLER.sub("", passage.title))
        plain += titled if len(titled) == 1 else []
        in_prose = self._meanings(sure, setting, _CALLED_NAME)
        known = set(map(simple_name, in_prose))
        in_prose += self._meanings((n for n in plain if n not in known), setting, _BARE_NAME)
        return Named(list(dict.fromkeys(in_prose)), called)

    def _resolved(self, code: str, setting: _Setting) -> list[str]:
        """The resolver's calls, with the document's imports and those that it leaves to readers."""
        language = self._engine.language
        an_import, block = _SCAFFOLDS[language.name]
        whole = "\n".join([*self._assignments, code := _IMPORT.sub("", code)])
        words = dict.fromkeys(re.findall(r"(?<![\w.])[A-Z]\w+", _NOT_CODE.sub("", whole)))
        classes = self._meanings((w for w in words if w not in self._imported), setting, 0)
        left_out = [
            an_import.format(*name.rsplit(".", 1))
            for name in classes
            if name in self._catalog.classes and "." in name
        ]
        source = language.source("\n".join([*left_out, self._imports, block.format(whole)]))
        start = source.data.rindex(code.encode())
        calls = language.resolver(source, self._catalog).calls([source.root])
        names = dict.fromkeys(call.api.name for call in calls if call.name.start_byte >= start)
        return [name for name in names if name in self._catalog.apis]

    def _made(self, name: str) -> str | None:
        """The API that a call of this name uses: for a class, its constructor."""
        return next((n for n in (name, f"{name}.<init>") if n in self._catalog.apis), None)

    def _meanings(self, names: Iterable[str], setting: _Setting, least: float) -> list[str]:
        found = (
            self._meaning(name, setting, least) for name in list(dict.fromkeys(names))[:_MAX_NAMES]
        )
        return list(filter(None, found))

    def _meaning(self, name: str, setting: _Setting, least: float) -> str | None:
        qualifier, dot, last = name.rpartition(".")
        if qualifier and (exact := self._qualified(name)):
            return exact
        if (owners := self._classes(qualifier, setting)) is not None:
            members = (m.name for o in owners for m, _ in self._catalog.members(Type(o), last))
            nested = (n for o in owners if (n := f"{o}.{last}") in self._catalog.classes)
            return next(members, None) or next(nested, None)
        merits = {
            option: self._merit(option, setting) + _VARIABLE * _is_named_for(qualifier, option)
            for option in self._directory.named.get(last, ())
            if not dot or self._may_follow(qualifier, option)
        }
        best = max(merits, key=merits.__getitem__, default=None)
        return best if best and merits[best] >= least else None

    def _classes(self, qualifier: str, setting: _Setting) -> list[str] | None:
        """What `Files` or `System.out` may be, likeliest first. None if it starts at a value."""
        outer, _, last = qualifier.rpartition(".")
        if last[:1].isupper() and not last.isupper():
            found = self._directory.named.get(last, ())
            return sorted(found, key=lambda name: -self._merit(name, setting))
        holders = self._classes(outer, setting) if outer and "." not in outer else None
        fields = (self._catalog.field(Type(holder), last) for holder in holders or ())
        return [field.name for field in fields if field.known] or None

    def _qualified(self, name: str) -> str | None:
        found = public_name(self._catalog, name)
        return found if found in self._catalog.apis or found in self._catalog.classes else None

    def _may_follow(self, qualifier: str, name: str) -> bool:
        """After a module come its own functions, and after a value the methods of any class."""
        owner = name.rpartition(".")[0]
        if qualifier and simple_name(owner) == simple_name(qualifier):
            return True
        api = self._catalog.apis.get(name)
        is_method = api is not None and not all(each.static for each in api.signatures)
        return is_method and qualifier not in SHORT_NAMES

    def _merit(self, name: str, setting: _Setting) -> float:
        owner = name.rpartition(".")[0]
        library = (self._catalog.apis.get(name) or self._catalog.classes[name]).library
        is_own = library in self._engine.environment.own_libraries
        is_class = name in self._catalog.classes and simple_name(name) < "a"
        return (
            self._directory.popularity[name]
            + _RESOLVED * (name in setting.resolved or name in self._imported)
            + _OWNER_HERE * (owner in setting.owners)
            + _OWNER_ELSEWHERE * (owner in self._owners or library in self.libraries or is_class)
            + _BUILT_IN * (not owner)
            + _OWN * is_own
            + _FOREIGN * (not is_own and bool(library) and library not in self.libraries)
            + _RANKED * setting.ranked.get(name, 0)
        )


def _is_named_for(variable: str, api: str) -> bool:
    """As `df` is for a DataFrame, and `reader` for a BufferedReader."""
    words = camel_words(simple_name(api.rpartition(".")[0]))
    return bool(words) and variable in (words[-1], "".join(word[0] for word in words))
