"""The part of a catalog that a checkpoint carries."""

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Api, Catalog, Contents, Param, Signature, Type
from ddasr.languages.python.library import PROTOCOL_METHODS

_MAX_PYTHON_OVERLOADS = 4


def shipped(language: str, contents: Contents, catalog: Catalog, offered: set[str]) -> Contents:
    """The catalog without its sentences, and without what no suggestion or hover needs."""
    owners = {catalog.apis[name].owner for name in offered} | (offered & catalog.classes.keys())
    owners |= {parent.name for name in owners for parent in catalog.supertypes(Type(name))}
    apis = [
        replace(api if language == "java" else _slim(api), description="")
        for api in contents.apis
        if api.name in offered
        or api.name in owners
        or api.simple_name == "close"
        or (
            api.owner in owners
            and (api.description or api.simple_name in PROTOCOL_METHODS or not api.library)
        )
    ]
    kept = {api.name for api in apis} | catalog.classes.keys() | catalog.modules
    aliases = {
        alias: name
        for alias, name in contents.aliases.items()
        if alias != name and name in kept and (name in catalog.classes or "._" not in f".{alias}")
    }
    return Contents(apis, contents.classes, aliases, contents.modules)


def _slim(api: Api) -> Api:
    """Stubs spell out many overloads and optional parameters' types, which decide little."""

    def slim(signature: Signature) -> Signature:
        params = (
            Param(p.name, UNKNOWN, True, p.kind) if p.optional and i > 0 else p
            for i, p in enumerate(signature.params)
        )
        return replace(signature, params=tuple(params))

    distinct = list(dict.fromkeys(map(slim, api.signatures)))
    oldest = min(distinct, key=lambda signature: signature.since)
    plainest = min(distinct, key=lambda s: sum(not param.optional for param in s.params))
    ends = (*distinct[: _MAX_PYTHON_OVERLOADS - 1], oldest, plainest, distinct[-1])
    return replace(api, signatures=tuple(dict.fromkeys(ends)))
