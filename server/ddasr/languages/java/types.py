"""Java's rules for types: boxing, assignment and spelling."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from ddasr.catalog import UNKNOWN, Bindings, Catalog, Type
from ddasr.languages.template import Mark

OBJECT = Type("java.lang.Object")
STRING = Type("java.lang.String")
BOOLEAN = Type("boolean")
INT = Type("int")
VOID = Type("void")
NULL = Type("null")

NUMBERS = ("byte", "short", "char", "int", "long", "float", "double")
"""Narrowest first."""
_BOXES = {name: f"java.lang.{name.title()}" for name in (*NUMBERS, "boolean")} | {
    "int": "java.lang.Integer",
    "char": "java.lang.Character",
}
_PRIMITIVES = {box: name for name, box in _BOXES.items()}
_UNRELATED = 1000


def box(of: Type) -> Type:
    return Type(_BOXES[of.name]) if of.name in _BOXES else of


def unbox(of: Type) -> Type:
    return Type(_PRIMITIVES[of.name]) if of.name in _PRIMITIVES else of


def array(of: Type, dimensions: int = 1) -> Type:
    for _ in range(dimensions):
        of = Type("[]", (of,))
    return of


def main_bound(bounds: Iterable[Type]) -> Type:
    """The bound that says most of a type variable: `Comparable` in `Object & Comparable`."""
    return next((bound for bound in bounds if bound != OBJECT), UNKNOWN)


def distance(catalog: Catalog, actual: Type, target: Type) -> int | None:
    """How far a value converts to reach a parameter, generics aside; None if it cannot."""
    actual, target = actual.bare, target.bare
    if actual.name == target.name:
        if actual.name != "[]":
            return 0
        if actual.arg(0).name in _BOXES or target.arg(0).name in _BOXES:
            return 0 if actual == target else None
        return distance(catalog, actual.arg(0), target.arg(0))
    if not actual.known:
        return 0 if target == OBJECT or target.is_variable else 1
    if target.name in _BOXES:
        return _primitive_distance(actual, target)
    boxing = 100 if actual.name in _BOXES else 0
    if target == OBJECT or target.is_variable or not target.known:
        return boxing + 30
    if actual == NULL:
        return 1
    names = [parent.name for parent in catalog.supertypes(box(actual))]
    if target.name in names:
        return boxing + names.index(target.name)
    unseen = actual.name != "[]" and any(name not in catalog.classes for name in names)
    return _UNRELATED if unseen else None


def _primitive_distance(actual: Type, target: Type) -> int | None:
    plain = unbox(actual)
    unboxing = 0 if plain == actual else 100
    if plain == target:
        return unboxing
    if plain.name in NUMBERS and target.name in NUMBERS and target.name != "char":
        steps = NUMBERS.index(target.name) - NUMBERS.index(plain.name)
        return unboxing + steps if steps > 0 else None
    return None


def widens(actual: Type, target: Type) -> bool:
    """Whether a number becomes the target type unasked, and loses nothing."""
    return (actual.name, target.name) in (("int", "long"), ("int", "double"), ("float", "double"))


def accepts(catalog: Catalog, target: Type, actual: Type, bindings: Bindings) -> bool:
    """Whether a variable can stand for one of the target type, binding the target's variables."""
    if not actual.known:
        return False
    if target.is_variable:
        bound = bindings.setdefault(target.name, box(actual))
        return bound == box(actual) or catalog.view(box(actual), bound.name) == bound
    if target.name in _BOXES or actual.name in _BOXES:
        return target in (actual, OBJECT) or (target == INT and unbox(actual) == INT)
    if target.name == "[]":
        return actual.name == "[]" and _same(catalog, target.args[0], actual.args[0], bindings)
    seen = catalog.view(actual, target.name)
    if seen is None:
        return target == OBJECT
    return not target.args or (
        len(seen.args) == len(target.args)
        and all(_same(catalog, a, b, bindings) for a, b in zip(target.args, seen.args, strict=True))
    )


def _same(catalog: Catalog, target: Type, actual: Type, bindings: Bindings) -> bool:
    """Type arguments are invariant, unless the target's is a wildcard."""
    if not target.known:
        return actual.name not in _BOXES
    if target.name == "?+":
        return actual.name != "?-" and accepts(catalog, target.bare, actual.bare, bindings)
    if actual.name.startswith("?"):
        return target == actual
    target = target.bare
    if target.is_variable:
        return actual.name not in _BOXES and bindings.setdefault(target.name, actual) == actual
    return (target.name, len(target.args)) == (actual.name, len(actual.args)) and all(
        _same(catalog, a, b, bindings) for a, b in zip(target.args, actual.args, strict=True)
    )


@lru_cache(maxsize=4096)
def split_class(name: str) -> tuple[str, str]:
    """`java.util.Map.Entry` is `java.util.Map` and `.Entry`."""
    segments = name.split(".")
    top = next((i for i, part in enumerate(segments) if part[:1].isupper()), len(segments) - 1)
    outer = ".".join(segments[: top + 1])
    return outer, name[len(outer) :]


def simple(name: str) -> str:
    outer, nested = split_class(name)
    return outer.rpartition(".")[2] + nested


def show(of: Type, spell: Callable[[str], str] = str) -> str:
    """The type as source text; `spell` writes each class's name."""
    args = [show(arg, spell) for arg in of.args]
    if of.name == "[]":
        return args[0] + "[]"
    if of.name in ("?+", "?-"):
        if of.args[0].name.startswith("?"):
            return args[0]
        return f"? {'extends' if of.name == '?+' else 'super'} {args[0]}"
    name = spell(of.name) if "." in of.name or of.is_variable else of.name
    name = name.removeprefix("'")
    return f"{name}<{', '.join(args)}>" if args else name


def reference(name: str) -> str:
    """A class or type variable as marked code."""
    outer, nested = split_class(name)
    return Mark.VARIABLE(name) if name.startswith("'") else Mark.REFERENCE(outer) + nested


def marked(of: Type) -> str:
    return show(of, reference)
