"""Java statements made from signatures alone."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Api, Bindings, Catalog, Param, Signature, Type
from ddasr.languages.java import exceptions, syntax, types
from ddasr.languages.java.wrapping import has_stand_in
from ddasr.languages.prose import camel_words
from ddasr.languages.template import Mark, Template, indented, marked
from ddasr.languages.weaving import Values, result_words

_OPENS = ("<init>", "new", "open", "create")


def weave(catalog: Catalog, apis: Sequence[Api], version: int) -> Template | None:
    values = Values(syntax.KEYWORDS)
    steps: list[tuple[str, bool]] = []
    signatures, variables, thrown = list[Signature](), dict[str, Param](), list[Type]()
    result = None
    for api in apis:
        signature = _simplest(catalog, api, version)
        if signature is None:
            return None
        signature = _with_wildcard_result(catalog, api, signature)
        signatures.append(signature)
        call = _call(catalog, api, signature, values)
        if steps and not marked(call, Mark.LOCAL):
            return None
        variables |= {v.name: v for v in _variables(catalog, api, signature) if has_stand_in(v)}
        thrown += [variables[t.name].type if t.is_variable else t for t in signature.throws]
        result, is_resource = None, False
        if signature.returns != types.VOID:
            result = Param(
                values.give(camel_case(result_words(api)), signature.returns), signature.returns
            )
            call = f"{types.marked(result.type)} {Mark.LOCAL(result.name)} = {call}"
            closeable = catalog.view(result.type, "java.io.Closeable") is not None
            is_resource = closeable and api.name.rpartition(".")[2].startswith(_OPENS)
            is_resource = is_resource and api is not apis[-1]
            thrown += exceptions.closer(catalog, result.type).throws if is_resource else ()
        steps.append((call, is_resource))
    if values.unused - {result.name if result else ""}:
        return None
    code = ""
    for call, is_resource in reversed(steps):
        code = (
            f"try ({call}) {{\n{indented(code)}\n}}" if is_resource else f"{call};\n{code}".rstrip()
        )
    return Template(
        code=code,
        apis=tuple(api.name for api in apis),
        holes=tuple(values.holes),
        result=None if any(is_resource for _, is_resource in steps) else result,
        variables=tuple(variables.values()),
        throws=exceptions.checked(catalog, thrown),
        since=max(signature.since for signature in signatures),
        libraries=tuple(sorted({api.library for api in apis} - {""})),
    )


def camel_case(words: list[str]) -> str:
    return words[0] + "".join(word.title() for word in words[1:])


def _variables(catalog: Catalog, api: Api, signature: Signature) -> tuple[Param, ...]:
    own = () if signature.static else catalog.classes[api.owner].variables
    return (*own, *signature.variables)


def _nameless(catalog: Catalog, api: Api, signature: Signature) -> Bindings:
    """The bounds of the type variables that no class can stand in for."""
    return {v.name: v.type for v in _variables(catalog, api, signature) if not has_stand_in(v)}


def _with_wildcard_result(catalog: Catalog, api: Api, signature: Signature) -> Signature:
    """A result of type `B extends Builder<B>` is declared as `Builder<?>`."""
    bounds = _nameless(catalog, api, signature)
    returns = bounds.get(signature.returns.name, signature.returns)
    return replace(signature, returns=returns.substitute(dict.fromkeys(bounds, UNKNOWN)))


def _simplest(catalog: Catalog, api: Api, version: int) -> Signature | None:
    def is_usable(signature: Signature) -> bool:
        spelled = (signature.returns, *(param.type for param in signature.params))
        names = (part.name for of in spelled for part in of.walk() if "." in part.name)
        nameless = set(map(Type, _nameless(catalog, api, signature)))
        needed = spelled[1:] if signature.returns in nameless else spelled
        return (
            signature.since <= version
            and all(name in catalog.classes for name in names)
            and nameless.isdisjoint(part for of in needed for part in of.walk())
        )

    def awkwardness(signature: Signature) -> tuple[bool, int, int]:
        rare = ("byte", "short", "float", "char", "boolean", "[]")
        oddities = sum(param.type.name in rare for param in signature.params)
        return signature.deprecated, len(signature.params), oddities

    return min(filter(is_usable, api.signatures), key=awkwardness, default=None)


def _call(catalog: Catalog, api: Api, signature: Signature, values: Values) -> str:
    def fits(wanted: Type, actual: Type) -> bool:
        generic = any(part.is_variable for of in (wanted, actual) for part in of.walk())
        return wanted == actual or (not generic and types.accepts(catalog, wanted, actual, {}))

    entry = catalog.classes[api.owner]
    if api.kind == "constructor":
        callee = f"new {types.reference(api.owner)}{'<>' if entry.variables else ''}"
    elif signature.static:
        callee = f"{types.reference(api.owner)}.{api.simple_name}"
    else:
        args = (Type(v.name) if has_stand_in(v) else UNKNOWN for v in entry.variables)
        owner = Type(api.owner, tuple(args))
        word = camel_words(api.owner)[-1]
        name = {"string": "text", "class": "type"}.get(word, word if word[0].isalpha() else "value")
        callee = (
            f"{values.take(name, owner, partial(fits, owner), receiver=True)}.{api.simple_name}"
        )
    arguments = (
        values.take(param.name, param.type, partial(fits, param.type)) for param in signature.params
    )
    return f"{callee}({', '.join(arguments)})"
