"""Look-ups over a set of APIs and classes."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from ddasr.catalog.entries import Api, Class
from ddasr.catalog.types import UNKNOWN, Bindings, Type


class Contents(msgspec.Struct):
    """A catalog as it is stored."""

    apis: list[Api] = []
    classes: list[Class] = []
    aliases: dict[str, str] = {}
    """Other spellings of a name: `pandas.core.frame.DataFrame` for `pandas.DataFrame`."""
    modules: list[str] = []

    def extend(self, other: Contents) -> None:
        self.apis += other.apis
        self.classes += other.classes
        self.aliases |= other.aliases
        self.modules += other.modules

    @classmethod
    def joined(cls, *parts: Contents) -> Contents:
        whole = cls()
        for part in parts:
            whole.extend(part)
        return whole


class Catalog:
    def __init__(
        self,
        apis: Mapping[str, Api],
        classes: Mapping[str, Class],
        aliases: Mapping[str, str],
        modules: frozenset[str],
    ) -> None:
        self.apis = apis
        self.classes = classes
        self.aliases = aliases
        self.modules = modules
        self._supertypes: dict[Type, tuple[Type, ...]] = {}

    @classmethod
    def of(cls, contents: Contents) -> Catalog:
        return cls(
            {api.name: api for api in contents.apis},
            {entry.name: entry for entry in contents.classes},
            contents.aliases,
            frozenset(contents.modules),
        )

    def under(self, top: Catalog) -> Catalog:
        """Both catalogs as one, in which `top` wins."""
        return Catalog(
            _Layers(top.apis, self.apis),
            _Layers(top.classes, self.classes),
            _Layers(top.aliases, self.aliases),
            self.modules | top.modules if top.modules else self.modules,
        )

    def merged(self, *additions: Contents) -> Catalog:
        """The same as a copy, which is slower to make and quicker to search."""
        top = Catalog.of(Contents.joined(*additions))
        return Catalog(
            {**self.apis, **top.apis},
            {**self.classes, **top.classes},
            {**self.aliases, **top.aliases},
            self.modules | top.modules,
        )

    def bindings(self, of: Type) -> Bindings:
        """What a type's arguments make of its class's variables."""
        entry = self.classes.get(of.name)
        variables = entry.variables if entry else ()
        args = of.args + (UNKNOWN,) * len(variables)
        return {variable.name: arg for variable, arg in zip(variables, args, strict=False)}

    def supertypes(self, of: Type) -> tuple[Type, ...]:
        """The type and all its ancestors with their arguments, first parents first."""
        if of not in self._supertypes:
            found: dict[str, Type] = {}
            pending = [of]
            while pending:
                current = pending.pop()
                if found.setdefault(current.name, current) is not current:
                    continue
                if entry := self.classes.get(current.name):
                    bindings = self.bindings(current)
                    pending += [
                        parent.substitute(bindings)
                        for parent in reversed(entry.parents)
                        if parent.name not in found
                    ]
            self._supertypes[of] = tuple(found.values())
        return self._supertypes[of]

    def view(self, of: Type, ancestor: str) -> Type | None:
        """`ArrayList<String>` viewed as `Iterable` is `Iterable<String>`."""
        return next((found for found in self.supertypes(of) if found.name == ancestor), None)

    def members(self, of: Type, name: str) -> Iterator[tuple[Api, Bindings]]:
        """Each declaration of a member that the type has, nearest first."""
        for owner in self.supertypes(of):
            if api := self.apis.get(f"{owner.name}.{name}"):
                yield api, self.bindings(owner)

    def field(self, of: Type, name: str) -> Type:
        for owner in self.supertypes(of):
            entry = self.classes.get(owner.name)
            if entry and name in entry.fields:
                return entry.fields[name].substitute(self.bindings(owner))
        return UNKNOWN

    def overridden(self, api: Api) -> Iterator[Api]:
        """The APIs that this one overrides, nearest first."""
        if api.kind != "constructor":
            members = self.members(Type(api.owner), api.simple_name)
            yield from (found for found, _ in members if found.name != api.name)

    def infer(self, pattern: Type, actual: Type, bindings: Bindings) -> None:
        """Bind the unbound variables of `pattern` to the matching parts of `actual`."""
        pattern, actual = pattern.bare, actual.bare
        if not actual.known:
            return
        if pattern.is_variable:
            bindings.setdefault(pattern.name, actual)
        elif pattern.name == "|":
            for option in sorted(pattern.args, key=lambda option: option.is_variable):
                self.infer(option, actual, bindings)
        elif pattern.args:
            seen = self.view(actual, pattern.name)
            if seen is None and (widened := self.view(pattern, actual.name)):
                pattern, seen = widened, actual
            for inner, arg in zip(pattern.args, seen.args if seen else (), strict=False):
                self.infer(inner, arg, bindings)


class _Layers[V](Mapping[str, V]):
    """Several times quicker than a `ChainMap` at the misses that most look-ups are."""

    def __init__(self, top: Mapping[str, V], bottom: Mapping[str, V]) -> None:
        self._top, self._bottom = top, bottom

    def get(self, name: str, default: Any = None) -> Any:
        return self._top.get(name) or self._bottom.get(name, default)

    def __contains__(self, name: object) -> bool:
        return name in self._bottom or name in self._top

    def __getitem__(self, name: str) -> V:
        return self._top.get(name) or self._bottom[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._bottom, *self._top]))

    def __len__(self) -> int:
        return sum(1 for _ in self)
