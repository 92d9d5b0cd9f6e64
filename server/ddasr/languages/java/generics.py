"""Lets a template that was written for a `List<String>` work on a list of anything."""

import re

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Api, Catalog, Param, Signature, Type
from ddasr.languages.template import Mark, Template

_EXAMPLES = {
    "java.lang.String": ({"java.lang.CharSequence"}, re.compile(r'"|\+(?!\+)(?<!\+\+)|switch')),
    "java.lang.Integer": (
        {"java.lang.Number", "int", "long", "double"},
        re.compile(r"\x01c|\b(?:int|long|double)\b| [-+*/%<>&|^]=? |\+\+|--|[=!]=|switch"),
    ),
}
"""Types that tasks use as examples, each with its near kin and the syntax that relies on it."""
_PRINTED = re.compile(r"\.out\.println\(.*")
_TAKE_ANYTHING = ("print", "println")
_FOR_PRIMITIVES = re.compile("Int|Long|Double")
_ORDERS = re.compile(r"sort|Tree|Priority|SkipList|Navigable|Sorted|binarySearch")
_COMPARABLE = "java.lang.Comparable"


def generalized(catalog: Catalog, template: Template) -> Template:
    """With a type variable for each example type that the code has no need of."""
    apis = [catalog.apis.get(name) for name in template.apis]
    arguments = {arg.name for hole in template.holes for arg in hole.type.args}
    for name in _EXAMPLES:
        free = all(api and not _api_relies(api, name) for api in apis)
        if name in arguments and free and not _code_relies(template, name):
            ordered = any(api and _compares(api) for api in apis)
            template = _with_variable(template, name, ordered)
    return template


def _mentions(signature: Signature, names: set[str]) -> bool:
    spelled = (signature.returns, *(p.type for p in (*signature.params, *signature.variables)))
    return any(part.name in names for of in spelled for part in of.walk())


def _api_relies(api: Api, name: str) -> bool:
    kin = {name, *_EXAMPLES[name][0]}
    if api.owner in kin or _FOR_PRIMITIVES.search(api.name):
        return True
    mentioned = any(_mentions(signature, kin) for signature in api.signatures)
    return mentioned and api.simple_name not in _TAKE_ANYTHING


def _code_relies(template: Template, name: str) -> bool:
    kin, syntax = _EXAMPLES[name]
    mark = re.escape(Mark.REFERENCE(name))
    as_class = rf"{mark}[.:\[)]|new {mark}|instanceof|@Override|\[\]"
    inputs = {part.name for hole in template.holes for part in hole.type.walk()}
    related = any(other in inputs or Mark.REFERENCE(other) in template.code for other in kin)
    unprinted = _PRINTED.sub("", template.code)
    return related or bool(re.search(as_class, template.code) or syntax.search(unprinted))


def _compares(api: Api) -> bool:
    in_signature = any(_mentions(signature, {_COMPARABLE}) for signature in api.signatures)
    return in_signature or _ORDERS.search(api.name) is not None


def _with_variable(template: Template, name: str, ordered: bool) -> Template:
    variable = Param(f"'{name}", Type(_COMPARABLE) if ordered else UNKNOWN)

    def general(of: Type) -> Type:
        own = variable.name if of.name == name else of.name
        return Type(own, tuple(map(general, of.args)))

    result = template.result
    return replace(
        template,
        code=template.code.replace(Mark.REFERENCE(name), Mark.VARIABLE(variable.name)),
        holes=tuple(replace(hole, type=general(hole.type)) for hole in template.holes),
        result=result and replace(result, type=general(result.type)),
        variables=(*template.variables, variable),
    )
