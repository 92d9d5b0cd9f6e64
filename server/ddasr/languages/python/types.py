"""Python's types: reading annotations, assignment and spelling."""

import ast
from collections.abc import Callable, Iterable

from ddasr.catalog import UNKNOWN, Bindings, Catalog, Type
from ddasr.languages.python.modules import dotted

NONE = Type("None")
SELF = Type("'Self")
STR = Type("str")
INT = Type("int")
CALLABLE = Type("typing.Callable")
ITERABLE = "typing.Iterable"
AWAITABLE = "typing.Awaitable"

_MAX_OPTIONS = 5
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
    "TypeGuard": Type("bool"),
    "TypeIs": Type("bool"),
}
_OLD_NAMES = frozenset({"List", "Dict", "Set", "FrozenSet", "Tuple", "Type"})
_PROMOTIONS = {("int", "float"), ("int", "complex"), ("float", "complex")}


def union(options: Iterable[Type]) -> Type:
    """The options without `None`, which no suggestion needs; unknown if they are too many."""
    flat = [inner for option in options for inner in alternatives(option)]
    distinct = tuple({o.name: o for o in reversed(flat) if o != NONE}.values())[::-1]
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
    except (SyntaxError, ValueError):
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
        case ast.Subscript(base, index):
            return _subscripted(
                base, index.elts if isinstance(index, ast.Tuple) else [index], named
            )
    name = dotted(node)
    last = name.rpartition(".")[2]
    if last in _FIXED or not name:
        return _FIXED.get(last, UNKNOWN)
    return Type(last.lower()) if last in _OLD_NAMES else named(name)


def _subscripted(base: ast.expr, items: list[ast.expr], named: Callable[[str], Type]) -> Type:
    last = dotted(base).rpartition(".")[2]
    if last == "Literal":
        values = (item.value for item in items if isinstance(item, ast.Constant))
        return union(Type(type(value).__name__) for value in values if value is not None)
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
        return generic.substitute(dict(zip(variables, args, strict=False)))
    informative = generic.known and any(arg.known for arg in args)
    return Type(generic.name, args) if informative else generic


def compatible(catalog: Catalog, target: Type, actual: Type) -> bool:
    """Whether nothing that is known keeps a value from standing for the target."""
    if not (target.known and actual.known) or target.is_variable or actual.is_variable:
        return True
    if "|" in (target.name, actual.name):
        pairs = ((t, a) for t in alternatives(target) for a in alternatives(actual))
        return any(compatible(catalog, t, a) for t, a in pairs)
    if (actual.name, target.name) in _PROMOTIONS:
        return True
    seen = catalog.view(actual, target.name)
    pairs_of_args = zip(target.args, seen.args, strict=False) if seen else ()
    return seen is not None and all(compatible(catalog, t, a) for t, a in pairs_of_args)


def accepts(catalog: Catalog, target: Type, actual: Type, bindings: Bindings) -> bool:
    """Whether a variable is known to have the target type."""
    if actual == STR and target.name.startswith("typing."):
        return False  # A string is an iterable, but never the one that was meant.
    return target.known and actual.known and compatible(catalog, target, actual)


def show(of: Type) -> str:
    if of.name == "|":
        return " | ".join(map(show, of.args))
    if not of.known or of.is_variable:
        return "typing.Any"
    args = [show(arg) for arg in of.args] + ["..."] * (of.name == "tuple" and len(of.args) == 1)
    return f"{of.name}[{', '.join(args)}]" if args else of.name
