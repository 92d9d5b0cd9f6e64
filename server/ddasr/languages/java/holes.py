"""Which variables and literals can stand in a hole of a Java template."""

import re

from ddasr.catalog import Bindings, Catalog, Type
from ddasr.languages.filling import Variable
from ddasr.languages.java import paths, types
from ddasr.languages.template import Hole, Mark, Template


def accepts(
    catalog: Catalog, template: Template, hole: Hole, of: Variable, bindings: Bindings
) -> bool:
    if of.name == "this" and not _is_receiver(template, hole):
        return False
    if hole.captured and of.changes:
        return False
    if hole.variable_only and not (of.changes and of.type == hole.type):
        return False
    if of.type != hole.type and _needs_own_type(template.code, hole, of.type):
        return False
    if of.type == types.INT and hole.type.name == "long":
        return _takes_an_int(template, hole)
    return types.accepts(catalog, hole.type, of.type, bindings) and all(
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
    mark = Mark.HOLE(hole.name)
    passed = len(re.findall(rf"(?:\(|, ){re.escape(mark)}[,)]", template.code))
    types_used = template.code + " ".join(types.show(other.type) for other in template.holes)
    return passed == template.code.count(mark) and "java.lang.Long" not in types_used


def _needs_own_type(code: str, hole: Hole, actual: Type) -> bool:
    """Whether a value of another type would break a cast or a call, or pick another overload."""
    mark = re.escape(Mark.HOLE(hole.name))
    cast, tested = rf"[\w\x02\]>]\) {mark}(?!\.)", f"{mark} instanceof"
    uses = [] if hole.type.args else [cast, tested]
    if types.box(actual) != actual:
        uses += [f"{mark}[.:]", f"{mark} [!=]= null"]
    if types.INT in (actual, hole.type):
        uses.append(rf"\.remove\({mark}")
    return any(re.search(use, code) for use in uses)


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
