"""Python's types: reading annotations, assignment and spelling."""

import ast
import json
from collections.abc import Callable, Iterable

from ddasr.catalog import UNKNOWN, Catalog, Type
from ddasr.languages.python.statements import dotted

NONE = Type("None")
SELF = Type("'Self")
STR = Type("str")
INT = Type("int")
CALLABLE = Type("typing.Callable")
ITERABLE = "typing.Iterable"
AWAITABLE = "typing.Awaitable"
ASYNC_ITERATOR = "typing.AsyncIterator"
MANAGER = "contextlib.AbstractContextManager"
ASYNC_MANAGER = "contextlib.AbstractAsyncContextManager"

_MAX_OPTIONS = 5
_MAX_CHOICES = 12
_TRANSPARENT = frozenset({"Annotated", "ClassVar", "Final", "Required", "ReadOnly"})
_FIXED = {
    "Any": UNKNOWN,
    "object": UNKNOWN,
    "Incomplete": UNKNOWN,
    "Self": SELF,
    "LiteralString": STR,
    "Callable": CALLABLE,
    "NoReturn": NONE,
    "Never": NONE,
    "WriteableBuffer": Type("bytearray"),
    "TypeGuard": Type("bool"),
    "TypeIs": Type("bool"),
}
_OLD_NAMES = frozenset({"List", "Dict", "Set", "FrozenSet", "Tuple", "Type"})
_PROMOTIONS = {("int", "float"), ("int", "complex"), ("float", "complex"), ("bytearray", "bytes")}
_NUMERIC_PROTOCOLS = ("typing.SupportsFloat", "typing.SupportsInt", "typing.SupportsAbs")
_BUFFER = Type("collections.abc.Buffer")
"""No older than Python 3.12, and nearly always bytes."""


def union(options: Iterable[Type]) -> Type:
    """The options without `None`, which no suggestion needs; unknown if they are too many."""
    first: dict[str, Type] = {}
    for inner in (inner for option in options for inner in alternatives(option)):
        if inner == STR or inner.name not in first:
            first[inner.name] = inner
    distinct = tuple(option for option in first.values() if option != NONE)
    if len(distinct) == 1:
        return distinct[0]
    if not distinct:
        return NONE
    return Type("|", distinct) if len(distinct) <= _MAX_OPTIONS else UNKNOWN


def alternatives(of: Type) -> tuple[Type, ...]:
    return of.args if of.name == "|" else (of,)


def likeliest(of: Type) -> Type:
    """A union's first known option."""
    return next((option for option in alternatives(of) if option.known), UNKNOWN)


def parse_annotation(spelled: str, named: Callable[[str], Type]) -> Type:
    try:
        return annotation(ast.parse(spelled.strip(), mode="eval").body, named)
    except SyntaxError, ValueError:
        return UNKNOWN


def annotation(node: ast.expr | None, named: Callable[[str], Type]) -> Type:
    """The type that an annotation spells; `named` gives the meaning of a dotted name."""
    match node:
        case ast.Constant(None):
            return NONE
        case ast.Constant(str(spelled)):
            return parse_annotation(spelled, named)
        case ast.BinOp(left, ast.BitOr(), right):
            return union([annotation(left, named), annotation(right, named)])
        case ast.Subscript(base):
            return _subscripted(base, subscripts(node), named)
    name = dotted(node)
    last = name.rpartition(".")[2]
    if last in _FIXED or not name:
        return _FIXED.get(last, UNKNOWN)
    found = Type(last.lower()) if last in _OLD_NAMES else named(name)
    return Type("bytes") if found == _BUFFER else found


def _literal(items: list[ast.expr]) -> Type:
    """A choice of strings is a `str` whose arguments are the strings, in double quotes."""
    values = [item.value for item in items if isinstance(item, ast.Constant)]
    if values and all(isinstance(value, str) for value in values):
        return Type("str", tuple(Type(json.dumps(value)) for value in values[:_MAX_CHOICES]))
    return union(Type(type(v).__name__) for v in values if v is not None) if values else UNKNOWN


def subscripts(node: ast.Subscript) -> list[ast.expr]:
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def _subscripted(base: ast.expr, items: list[ast.expr], named: Callable[[str], Type]) -> Type:
    last = dotted(base).rpartition(".")[2]
    if last == "Literal":
        return _literal(items)
    if last in _FIXED:
        return _FIXED[last]
    args = tuple(
        annotation(item, named)
        for item in items
        if not (isinstance(item, ast.Constant) and item.value is ...)
    )
    if last in _TRANSPARENT:
        return args[0]
    if last in ("Optional", "Union"):
        return union(args)
    generic = annotation(base, named)
    if generic.args:  # An alias, whose own variables take the arguments.
        variables = dict.fromkeys(part.name for part in generic.walk() if part.is_variable)
        # An unknown class in the alias hides its variables, and the rest no longer line up.
        lined_up = dict(zip(variables, args, strict=True)) if len(variables) == len(args) else {}
        return generic.substitute(lined_up, UNKNOWN)
    informative = generic not in (UNKNOWN, CALLABLE) and any(arg.known for arg in args)
    return Type(generic.name, args) if informative else generic


def compatible(catalog: Catalog, target: Type, actual: Type) -> bool:
    """Whether nothing that is known keeps a value from standing for the target."""
    if not (target.known and actual.known) or target.is_variable or actual.is_variable:
        return True
    if "|" in (target.name, actual.name):
        pairs = ((t, a) for t in alternatives(target) for a in alternatives(actual))
        return any(compatible(catalog, t, a) for t, a in pairs)
    if actual.name == target.name == "str" or (actual.name, target.name) in _PROMOTIONS:
        return True
    if _has_protocol(catalog, target, actual):
        return True
    seen = catalog.view(actual, target.name)
    pairs_of_args = zip(target.args, seen.args, strict=False) if seen else ()
    return seen is not None and all(compatible(catalog, t, a) for t, a in pairs_of_args)


def _has_protocol(catalog: Catalog, target: Type, actual: Type) -> bool:
    """The common protocols, which classes have without deriving from them."""
    if target == CALLABLE:
        return any(catalog.members(actual, "__call__"))
    if target.name == "typing.Hashable":
        return actual.name in ("str", "int", "tuple")
    if target.name == "typing.Sized":
        return catalog.view(actual, "typing.Collection") is not None
    if target.name == "typing.SupportsIndex":
        return actual == INT
    return target.name in _NUMERIC_PROTOCOLS and actual.name in ("int", "float")


def accepts(catalog: Catalog, target: Type, actual: Type) -> bool:
    """Whether a variable is known to have the target type."""
    if actual.name == "str" and target.name.startswith("typing."):
        return False  # A string is an iterable, but never the one that was meant.
    actual = likeliest(actual)
    known = (option for option in alternatives(target) if option.known and not option.is_variable)
    return actual.known and any(compatible(catalog, option, actual) for option in known)


def importable(catalog: Catalog, of: Type) -> Type:
    """The type with each hidden class unknown, as no import gives the name that it has here."""

    def has_real_name(option: Type) -> bool:
        api = catalog.apis.get(option.name)
        return option.name not in catalog.classes or (api is not None and api.kind == "constructor")

    if of == NONE or not has_real_name(of):
        return UNKNOWN
    args = tuple(importable(catalog, arg) for arg in of.args)
    is_open = of.name == "|" and any(not arg.known or arg.is_variable for arg in args)
    return UNKNOWN if is_open else Type(of.name, args)


def show(of: Type) -> str:
    if of.name == "|":
        return " | ".join(map(show, of.args))
    if not of.known or of.is_variable:
        return "typing.Any"
    if of.name == "str" and of.args:
        return f"typing.Literal[{', '.join(arg.name for arg in of.args)}]"
    args = [show(arg) for arg in of.args] + ["..."] * (of.name == "tuple" and len(of.args) == 1)
    return f"{of.name}[{', '.join(args)}]" if args else of.name
