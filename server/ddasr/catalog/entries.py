"""What the catalog says of one API or class.

Versions are integers: 11 is Java 11, 312 is Python 3.12, and 0 is no bound.
"""

from typing import Literal

import msgspec
from msgspec.structs import replace

from ddasr.catalog.types import UNKNOWN, Bindings, Type

Kind = Literal["call", "constructor", "attribute"]


def simple_name(name: str) -> str:
    """The last part of an API's or a class's name. A constructor has its class's."""
    return name.removesuffix(".<init>").rpartition(".")[2]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable, and small on disk."""


class Param(Entry, frozen=True, array_like=True):
    """A parameter; for a type variable, `type` is its bound."""

    name: str
    type: Type = UNKNOWN
    optional: bool = False
    kind: Literal["plain", "keyword", "*", "**"] = "plain"


class Signature(Entry, frozen=True):
    params: tuple[Param, ...] = ()
    returns: Type = UNKNOWN
    static: bool = False
    """Called without a receiver: a function, a static or class method, or a constructor."""
    variables: tuple[Param, ...] = ()
    throws: tuple[Type, ...] = ()
    abstract: bool = False
    since: int = 0
    deprecated: bool = False

    def substitute(self, bindings: Bindings) -> Signature:
        params = tuple(replace(p, type=p.type.substitute(bindings)) for p in self.params)
        return replace(self, params=params, returns=self.returns.substitute(bindings))


class Api(Entry, frozen=True):
    """All overloads of one name."""

    name: str
    signatures: tuple[Signature, ...]
    kind: Kind = "call"
    library: str = ""
    """Empty for the language's own library."""
    until: int = 0
    """The first version that no longer has it."""
    description: str = ""

    @property
    def owner(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def simple_name(self) -> str:
        return simple_name(self.name)

    @property
    def since(self) -> int:
        return self.signatures[0].since and min(each.since for each in self.signatures)

    @property
    def deprecated(self) -> bool:
        return self.signatures[0].deprecated and all(each.deprecated for each in self.signatures)


class Class(Entry, frozen=True):
    name: str
    parents: tuple[Type, ...] = ()
    variables: tuple[Param, ...] = ()
    fields: dict[str, Type] = {}
    library: str = ""
    since: int = 0
    function: Signature | None = None
    """What a lambda of this type looks like."""
