"""Which variables and literals can stand in a hole of a Java template."""

import re
from itertools import islice

from ddasr.catalog import Bindings, Catalog, Type
from ddasr.languages.filling import Variable
from ddasr.languages.java import paths, types
from ddasr.languages.template import Hole, Mark, Template

_CAST_OR_TESTED = re.compile(r"[\w\x02\]>]\) \0(?!\.)|\0 instanceof")
_AS_AN_OBJECT = re.compile(r"\0[.:]|\0 [!=]= null|synchronized \(\0")
_REMOVED = re.compile(r"\.remove\(\0")
_PASSED = re.compile(r"(?:\(|, )\0(?=[,)])")
_CALLED = re.compile(r"\0\.(\w+)\(")


def accepts(
    catalog: Catalog, template: Template, hole: Hole, of: Variable, bindings: Bindings
) -> bool:
    if of.name == "this" and not _is_receiver(template, hole):
        return False
    if hole.captured and of.changes:
        return False
    if hole.variable_only and not (of.changes and of.type == hole.type):
        return False
    return _has_type(catalog, template, hole, of.type, bindings) and (
        of.type == hole.type
        or not (
            _needs_own_type(template.code, hole, of.type)
            or _throws_less(catalog, template, hole, of.type)
        )
    )


def _has_type(
    catalog: Catalog, template: Template, hole: Hole, actual: Type, bindings: Bindings
) -> bool:
    if actual == types.INT and hole.type.name == "long":
        return _takes_an_int(template, hole)
    return types.accepts(catalog, hole.type, actual, bindings) and all(
        catalog.view(bindings[variable.name], variable.type.name)
        for variable in template.variables
        if variable.type.known and variable.name in bindings
    )


def _is_receiver(template: Template, hole: Hole) -> bool:
    """Whether a method that not every object has is called on the hole."""
    called = f"{Mark.HOLE(hole.name)}." in template.code
    general = hole.type == types.OBJECT or hole.type.is_variable
    return called and not general and not hole.captured


def _takes_an_int(template: Template, hole: Hole) -> bool:
    """Whether a `long` is only passed on, with no arithmetic to overflow and no `Long` to box."""
    focused = _focused(template.code, hole)
    return len(_PASSED.findall(focused)) == focused.count("\0") and not _boxes_longs(template)


def _boxes_longs(template: Template) -> bool:
    inputs = " ".join(types.show(hole.type) for hole in template.holes)
    return "java.lang.Long" in template.code + inputs


def long_literals(template: Template, values: dict[str, str]) -> dict[str, str]:
    """The numbers that need an `L`, as an `int` does not box to a `Long`."""
    longs = [hole.name for hole in template.holes if hole.type.name == "long"]
    plain = [name for name in longs if re.fullmatch(r"-?\d+", values.get(name, ""))]
    return {name: values[name] + "L" for name in plain if _boxes_longs(template)}


def _throws_less(catalog: Catalog, template: Template, hole: Hole, actual: Type) -> bool:
    """Whether a subclass, as `PrintWriter`, would leave a catch clause with nothing to catch."""
    called = _CALLED.findall(_focused(template.code, hole))

    def is_silent(of: Type, method: str) -> bool:
        nearest = islice(catalog.members(of, method), 1)
        return any(not signature.throws for api, _ in nearest for signature in api.signatures)

    return any(is_silent(actual, method) and not is_silent(hole.type, method) for method in called)


def _needs_own_type(code: str, hole: Hole, actual: Type) -> bool:
    """Whether a value of another type would break a cast or a call, or pick another overload."""
    uses = [] if hole.type.args else [_CAST_OR_TESTED]
    if types.box(actual) != actual:
        uses.append(_AS_AN_OBJECT)
    if types.INT in (actual, hole.type):
        uses.append(_REMOVED)
    focused = _focused(code, hole)
    return any(use.search(focused) for use in uses)


def _focused(code: str, hole: Hole) -> str:
    """With a NUL for the hole, so that fixed patterns can find its uses."""
    return code.replace(Mark.HOLE(hole.name), "\0")


def text_literal(quoted: str, of: Type, version: int) -> str | None:
    if of in (paths.PATH, paths.FILE):
        return paths.converted(quoted, types.STRING, of, version)
    if of.name == "java.net.URI":
        return f"{Mark.REFERENCE(of.name)}.create({quoted})"
    if of.name == "char" and re.fullmatch(r'"([^\'\\\U00010000-\U0010ffff]|\\.)"', quoted):
        return f"'{quoted[1:-1]}'"
    return quoted if of.name in (types.STRING.name, "java.lang.CharSequence") else None


def number_literal(digits: str, of: Type) -> str | None:
    if of.name in ("double", "float"):
        return str(float(digits)) + "f" * (of.name == "float")
    if "." in digits or of.name not in ("int", "long") or abs(int(digits)) >= 2**63:
        return None
    if abs(int(digits)) >= 2**31:
        return f"{digits}L" if of.name == "long" else None
    return digits
