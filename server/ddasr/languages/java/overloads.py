"""A method's overloads, and how well each one suits the arguments of a call."""

from math import inf
from typing import NamedTuple

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Api, Bindings, Catalog, Signature, Type
from ddasr.languages.java import syntax, types
from ddasr.languages.java.declarations import CONSTRUCTOR, OBJECT_METHODS
from ddasr.languages.source import parts, text

_VARARGS_COST = 300


class Target(NamedTuple):
    """An overload, and what its receiver makes of the class's type variables."""

    api: Api
    signature: Signature
    bindings: Bindings

    def parameter(self, index: int, actual: Type = UNKNOWN) -> Type:
        params = self.signature.params
        if not params:
            return UNKNOWN
        param = params[min(index, len(params) - 1)]
        return param.type.arg(0) if param.kind == "*" and actual.name != "[]" else param.type

    def takes(self, count: int) -> bool:
        params = self.signature.params
        return count >= len(params) - 1 if self.is_variadic else count == len(params)

    @property
    def is_variadic(self) -> bool:
        return any(param.kind == "*" for param in self.signature.params)


def declared(catalog: Catalog, owner: Type, name: str) -> list[Target]:
    """The overloads that a type has, nearest class first."""
    members = list(catalog.members(owner, name))
    if name == CONSTRUCTOR:
        members = [member for member in members if member[0].owner == owner.name]
    elif not members and name in OBJECT_METHODS:
        members = list(catalog.members(types.OBJECT, name))
    members.sort(key=lambda member: member[0].owner == types.OBJECT.name)
    return [
        Target(api, signature, _without(bindings, signature, name))
        for api, bindings in members
        for signature in api.signatures
    ]


def _without(bindings: Bindings, signature: Signature, name: str) -> Bindings:
    """A method's own type variables hide its class's; a constructor's are bound only if given."""
    own = {variable.name for variable in signature.variables}
    if name == CONSTRUCTOR:
        return {key: value for key, value in bindings.items() if value.known}
    return {key: value for key, value in bindings.items() if key not in own}


def functional(catalog: Catalog, interface: Type) -> Signature | None:
    """The signature that a lambda of this type has."""
    entry = catalog.classes.get(interface.bare.name)
    if entry is None or entry.function is None:
        return None
    return entry.function.substitute(catalog.bindings(interface.bare))


def cost(catalog: Catalog, target: Target, args: list[Node], actuals: list[Type]) -> float:
    """How far the arguments are from the overload's parameters; infinite if they don't fit."""
    total: float = _VARARGS_COST * target.is_variadic
    for index, (arg, actual) in enumerate(zip(args, actuals, strict=True)):
        wanted = target.parameter(index, actual).substitute(target.bindings)
        if arg.type in syntax.FUNCTIONS:
            total += _function_cost(arg, functional(catalog, wanted))
        else:
            total += _distance(catalog, actual, wanted)
    return total


def reference_cost(catalog: Catalog, target: Target, given: list[Type], unbound: bool) -> float:
    """The same for a method reference. In `Type::method`, the first value may be the receiver."""
    total = 0.0
    if unbound and given and not target.signature.static:
        receiver, *given = given
        total = _distance(catalog, receiver, Type(target.api.owner))
    if not target.takes(len(given)):
        return inf
    return total + sum(_distance(catalog, of, target.parameter(i)) for i, of in enumerate(given))


def _distance(catalog: Catalog, actual: Type, wanted: Type) -> float:
    steps = types.distance(catalog, actual, wanted)
    return inf if steps is None else steps


def _function_cost(function: Node, shape: Signature | None) -> float:
    if shape is None:
        return inf
    if function.type == "method_reference":
        return 0
    listed = function.child_by_field_name("parameters")
    count = 1 if listed and listed.type == "identifier" else len(parts(listed))
    body = function.child_by_field_name("body")
    gives = body is not None and (body.type != "block" or "return " in text(body))
    return gives == (shape.returns == types.VOID) if count == len(shape.params) else inf
