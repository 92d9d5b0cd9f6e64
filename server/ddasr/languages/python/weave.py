"""Python statements made from signatures alone."""

import builtins
import keyword
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ddasr.catalog import UNKNOWN, Api, Catalog, Param, Signature, Type
from ddasr.languages.prose import camel_words
from ddasr.languages.python import imports, types
from ddasr.languages.template import Mark, Template, indented, marked
from ddasr.languages.weaving import Values, result_words

_RESERVED = frozenset([*keyword.kwlist, *dir(builtins), "self"])
_AWAITED = (types.AWAITABLE, "typing.Coroutine", "types.CoroutineType")
_BLOCKS = {
    types.MANAGER: "with {call} as {name}:",
    types.ASYNC_MANAGER: "async with {call} as {name}:",
    types.ASYNC_ITERATOR: "async for {name} in {call}:",
}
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


class _Step(NamedTuple):
    code: str
    opens_block: bool = False


def weave(catalog: Catalog, apis: Sequence[Api], version: int) -> Template | None:
    values = Values(_RESERVED | {api.name.partition(".")[0] for api in apis})
    steps: list[_Step] = []
    result, since, awaits = "", 0, False
    for api in apis:
        usable = [s for s in api.signatures if s.since <= version and not s.abstract]
        if not usable:
            return None
        signature = min(usable, key=_oddness)
        call = _call(catalog, api, signature, values)
        if steps and not marked(call, Mark.LOCAL):
            return None
        returns = signature.returns.substitute({types.SELF.name: Type(api.owner)}, UNKNOWN)
        if returns.name in _AWAITED or api.name == "asyncio.gather":
            call, returns, awaits = (
                f"await {call}",
                returns.arg(max(len(returns.args) - 1, 0)),
                True,
            )
        since, result = max(since, signature.since), ""
        if returns == types.NONE:
            steps.append(_Step(call))
        elif block := _BLOCKS.get(returns.name):
            awaits = awaits or block.startswith("async")
            result = values.give("item" if " in " in block else _result_name(api), returns.arg(0))
            steps.append(_Step(block.format(call=call, name=Mark.LOCAL(result)), opens_block=True))
        elif _is_resource(catalog, api, returns):
            result = values.give("file" if api.kind == "call" else _result_name(api), returns)
            steps.append(_Step(f"with {call} as {Mark.LOCAL(result)}:", opens_block=True))
        else:
            result = values.give(_result_name(api), returns)
            steps.append(_Step(f"{Mark.LOCAL(result)} = {call}"))
    if values.unused - {result}:
        return None
    return Template(
        _nested(steps),
        tuple(api.name for api in apis),
        tuple(values.holes),
        Param(result) if result and not steps[-1].opens_block else None,
        awaits=awaits,
        since=since,
        libraries=tuple(sorted({api.library for api in apis} - {""})),
    )


def _nested(steps: list[_Step]) -> str:
    code = ""
    for step in reversed(steps):
        rest = indented(code or "pass") if step.opens_block else code
        code = f"{step.code}\n{rest}".rstrip()
    return code


def _result_name(api: Api) -> str:
    name = "_".join(result_words(api))
    return name if name.isidentifier() else "result"


def _is_resource(catalog: Catalog, api: Api, returns: Type) -> bool:
    opens = api.kind == "constructor" or api.simple_name.endswith("open")
    enters = any(not found.since for found, _ in catalog.members(returns, "__enter__"))
    closes = any(catalog.members(returns, "close"))
    return opens and enters and closes and not catalog.view(returns, "BaseException")


def _oddness(signature: Signature) -> tuple[bool, int, bool, int, bool]:
    """The plainest overload is best, but a function is mostly given something: not `zip()`."""
    required = _required(signature)
    keywords = sum(param.kind == "keyword" for param in required)
    idle = signature.static and not required
    return signature.deprecated, keywords, idle, len(required), signature.returns == types.NONE


def _required(signature: Signature) -> list[Param]:
    """Where nothing is required, a first `*values` is usually still the point of the call."""
    required = [param for param in signature.params if not param.optional]
    spread = (param for param in signature.params[:1] if param.kind == "*")
    return required or [param for param in spread if param.name != "args" or param.type.known]


def _call(catalog: Catalog, api: Api, signature: Signature, values: Values) -> str:
    def take(name: str, of: Type, receiver: bool = False) -> str:
        of = of.substitute({}, UNKNOWN)
        return values.take(name, of, partial(types.accepts, catalog, of), receiver)

    def value(entry: Api, static: bool) -> str:
        """`pandas.Series.str.lower` is reached through the attribute that names its class."""
        if static:
            return imports.usual_reference(catalog, entry.name)
        holder = catalog.apis.get(entry.owner)
        if holder and _is_object(catalog, holder):
            return f"{value(holder, holder.signatures[0].static)}.{entry.simple_name}"
        word = camel_words(entry.owner)[-1]
        name = _USUAL_NAMES.get(entry.owner, word if word[0].isalpha() else "value")
        return f"{take(name, Type(entry.owner), receiver=True)}.{entry.simple_name}"

    callee = value(api, signature.static)
    if api.kind == "attribute":
        return callee
    renamed = {"file": "path"} if api.simple_name.endswith("open") else {}
    args = (
        f"{param.name}=" * (param.kind == "keyword")
        + take(renamed.get(param.name, param.name.strip("_") or "value"), param.type)
        for param in _required(signature)
    )
    return f"{callee}({', '.join(args)})"


def _is_object(catalog: Catalog, api: Api) -> bool:
    is_called = api.kind == "call" and any(catalog.members(Type(api.name), "__call__"))
    return api.kind == "attribute" or is_called
