"""Types, in one form for every language."""

from collections.abc import Iterator

import msgspec


class Type(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A qualified name and its arguments.

    Special names: `'T` is a type variable, `[]` an array of its argument, `|` a union, `?` an
    unknown type or wildcard, and `?+` and `?-` a wildcard below and above its argument.
    """

    name: str
    args: tuple[Type, ...] = ()

    @property
    def is_variable(self) -> bool:
        return self.name.startswith("'")

    @property
    def known(self) -> bool:
        return self.name != "?"

    @property
    def bare(self) -> Type:
        """A wildcard's bound, or else the type itself."""
        return self.args[0].bare if self.name in ("?+", "?-") else self

    def arg(self, index: int) -> Type:
        return self.args[index].bare if index < len(self.args) else UNKNOWN

    def walk(self) -> Iterator[Type]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def substitute(self, bindings: Bindings, default: Type | None = None) -> Type:
        """Replace type variables; unbound ones become `default`, or stay if there is none."""
        if self.is_variable:
            return bindings.get(self.name, default or self)
        if not self.args:
            return self
        return Type(self.name, tuple(arg.substitute(bindings, default) for arg in self.args))


type Bindings = dict[str, Type]
UNKNOWN = Type("?")
