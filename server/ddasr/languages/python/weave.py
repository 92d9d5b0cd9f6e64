"""Python statements made from signatures alone."""

import builtins
import keyword
from collections.abc import Sequence
from functools import partial

from ddasr.catalog import UNKNOWN, Api, Catalog, Param, Signature, Type
from ddasr.languages.prose import camel_words
from ddasr.languages.python import imports, types
from ddasr.languages.template import Mark, Template, indented, marked
from ddasr.languages.weaving import Values, result_words

_RESERVED = frozenset([*keyword.kwlist, *dir(builtins)])
_USUAL_NAMES = {
    "str": "text",
    "bytes": "data",
    "list": "items",
    "dict": "mapping",
    "set": "values",
    "pandas.DataFrame": "df",
    "numpy.ndarray": "array",
    "matplotlib.axes.Axes": "ax",
}


def weave(catalog: Catalog, apis: Sequence[Api], version: int) -> Template | None:
    values = Values(_RESERVED | {api.name.partition(".")[0] for api in apis})
    steps: list[tuple[str, bool]] = []
    result, since, awaits = None, 0, False
    for api in apis:
        usable = [signature for signature in api.signatures if signature.since <= version]
        if not usable:
            return None
        signature = min(
            usable, key=lambda s: (s.deprecated, len(_required(s)), s.returns == types.NONE)
        )
        call = _call(catalog, api, signature, values)
        if steps and not marked(call, Mark.LOCAL):
            return None
        returns = signature.returns.substitute({types.SELF.name: Type(api.owner)}, UNKNOWN)
        if returns.name in (types.AWAITABLE, "typing.Coroutine"):
            call, returns, awaits = f"await {call}", returns.arg(0), True
        since, result = max(since, signature.since), None
        is_resource = api is not apis[-1] and api.simple_name.endswith("open")
        if returns != types.NONE:
            words = ["file"] if is_resource else result_words(api)
            result = Param(values.give("_".join(words), returns))
            name = Mark.LOCAL(result.name)
            call = f"with {call} as {name}:" if is_resource else f"{name} = {call}"
        steps.append((call, is_resource and result is not None))
    if values.unused - {result.name if result else ""}:
        return None
    code = ""
    for call, is_resource in reversed(steps):
        code = f"{call}\n{indented(code) if is_resource else code}".rstrip()
    libraries = tuple(sorted({api.library for api in apis} - {""}))
    names = tuple(api.name for api in apis)
    return Template(
        code, names, tuple(values.holes), result, awaits=awaits, since=since, libraries=libraries
    )


def _required(signature: Signature) -> list[Param]:
    """Where nothing is required, the first parameter is usually still the point of the call."""
    required = [param for param in signature.params if not param.optional]
    spread = [param for param in signature.params[:1] if param.kind == "*" and param.name != "args"]
    return required or spread


def _call(catalog: Catalog, api: Api, signature: Signature, values: Values) -> str:
    def take(name: str, of: Type, receiver: bool = False) -> str:
        of = of.substitute({}, UNKNOWN)
        return values.take(name, of, partial(_fits, catalog, of), receiver)

    def value(entry: Api, static: bool) -> str:
        """`pandas.Series.str.lower` is reached through the attribute that names its class."""
        if static:
            return imports.usual_reference(catalog, entry.name)
        holder = catalog.apis.get(entry.owner)
        if holder and holder.kind != "constructor":
            return f"{value(holder, holder.signatures[0].static)}.{entry.simple_name}"
        word = camel_words(entry.owner)[-1]
        name = _USUAL_NAMES.get(entry.owner, word if word[0].isalpha() else "value")
        return f"{take(name, Type(entry.owner), receiver=True)}.{entry.simple_name}"

    callee = value(api, signature.static)
    if api.kind == "attribute":
        return callee
    args = (
        f"{param.name}=" * (param.kind == "keyword")
        + take(param.name.strip("_") or "value", param.type)
        for param in _required(signature)
    )
    return f"{callee}({', '.join(args)})"


def _fits(catalog: Catalog, wanted: Type, actual: Type) -> bool:
    return types.accepts(catalog, wanted, actual, {})
