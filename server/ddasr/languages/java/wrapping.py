"""Marked statements inside what they need around them: a try block, or a method."""

import re

from ddasr.catalog import Bindings, Catalog, Param, Type
from ddasr.languages.java import exceptions, types
from ddasr.languages.template import Hole, Mark, Template, indented, marked

_STAND_INS = {
    "?": "java.lang.Object",
    "java.lang.Comparable": "java.lang.String",
    "java.lang.Number": "java.lang.Integer",
    "java.lang.Enum": "java.time.DayOfWeek",
    "java.lang.annotation.Annotation": "java.lang.Deprecated",
}
"""A class within each bound, for a type variable that nothing in scope fixes."""
_CANNOT_THROW = re.compile(
    r"[^(){}]*;|[^(){}]* = new \x01rjava\.(?:util\.\w+|lang\.StringBuilder|io\.\w+)\x02(?:<>)?\(\);"
)
"""A statement without a call, or that makes an empty container."""
_LAMBDA_PARAMETERS = re.compile(r"(?:\x01l\w+\x02(?:, )?)+\)? ->")
_OPENS_SCOPE = ("\t", "for (", "try (", "} catch (")


def stand_ins(template: Template, bindings: Bindings) -> Bindings:
    found: Bindings = {}
    for variable in template.variables:
        bound = variable.type.substitute(found | bindings)
        if variable.name not in bindings:
            name = "?" if bound.is_variable else bound.name
            found[variable.name] = Type(_STAND_INS.get(name, name))
    return found


def has_stand_in(variable: Param) -> bool:
    """Not so a builder's `B extends Builder<B>`."""
    is_recursive = Type(variable.name) in variable.type.walk()
    return not is_recursive or variable.type.name in _STAND_INS


def inner_names(code: str) -> list[str]:
    """The variables that are gone when the statements end."""

    def is_inner(mark: str) -> bool:
        lines = [line for line in code.split("\n") if mark in line]
        lambdas = _LAMBDA_PARAMETERS.findall(lines[0]) if "->" in lines[0] else ()
        is_parameter = any(mark in listed for listed in lambdas)
        return is_parameter or all(line.startswith(_OPENS_SCOPE) for line in lines)

    return [name for name in marked(code, Mark.LOCAL) if is_inner(Mark.LOCAL(name))]


def _split_at_result(code: str, result: Param) -> tuple[str, str, str]:
    """The earlier statements, the last one's type and name, and its value with the semicolon."""
    name = Mark.LOCAL(result.name)
    before, _, value = code.rpartition(f"{name} =")
    start = before.rfind("\n") + 1
    return before[:start], before[start:] + name, value


def returning(code: str, result: Param) -> str:
    earlier, _, value = _split_at_result(code, result)
    return f"{earlier}return {value.lstrip()}"


def in_try(code: str, result: Param | None) -> str:
    """The code in a try block, with what it makes declared outside, for later code to use."""
    first, _, rest = code.partition("\n")
    if rest and _CANNOT_THROW.fullmatch(first):
        return f"{first}\n{in_try(rest, result)}"
    top_level = [line for line in code.split("\n") if line and line[0] not in "\t "]
    if code.startswith("try (") and top_level[1:] == ["}"]:
        return code
    if result is None:
        return f"try {{\n{indented(code)}\n}}"
    earlier, declaration, value = _split_at_result(code, result)
    return f"{declaration};\n" + in_try(f"{earlier}{Mark.LOCAL(result.name)} ={value}", None)


def in_method(
    catalog: Catalog, template: Template, code: str, start: str, name: str, holes: list[Hole]
) -> str:
    """A method whose parameters are the holes. `start` has its modifiers and type parameters."""
    returns = types.marked(template.result.type) if template.result else "void"
    params = ", ".join(f"{types.marked(hole.type)} {Mark.HOLE(hole.name)}" for hole in holes)
    thrown = ", ".join(map(Mark.REFERENCE, exceptions.as_written(catalog, template.throws)))
    throws = f" throws {thrown}" if thrown else ""
    body = returning(code, template.result) if template.result else code
    return f"{start} {returns} {name}({params}){throws} {{\n{indented(body)}\n}}"
