"""Matches the arguments of a Python call with an API's signatures."""

from collections import Counter

from tree_sitter import Node

from ddasr.catalog import Api, Signature
from ddasr.languages.python import syntax, types
from ddasr.languages.python.operators import ELEMENTWISE
from ddasr.languages.resolver import Resolver
from ddasr.languages.source import field_text


def mismatches(resolver: Resolver, signature: Signature, args: list[Node]) -> int:
    """How many arguments are of the wrong type; a missing or surplus one counts twice."""
    kinds = {param.kind for param in signature.params}
    free = {param.name: param for param in signature.params if param.kind in ("plain", "keyword")}
    wrong = 0
    for arg in args:
        if arg.type.endswith("_splat"):
            return wrong
        keyword = field_text(arg, "name") if arg.type == "keyword_argument" else ""
        name = keyword or next((n for n, param in free.items() if param.kind == "plain"), "")
        if param := free.pop(name, None):
            actual = resolver.type_of(arg)
            wrong += actual != types.NONE and not types.compatible(
                resolver.catalog, param.type, actual
            )
        else:
            wrong += 2 * (("**" if keyword else "*") not in kinds)
    return wrong + 2 * sum(not param.optional for param in free.values())


def fitting(resolver: Resolver, call: Node, api: Api) -> list[Signature]:
    """The signatures that match best, first the oldest one whose result is likeliest.

    The catalog keeps no literal types, so overloads often tie. Then an array or frame is likely to
    give its own kind; failing that, a library's special cases come before its usual result.
    """
    if len(api.signatures) == 1:
        return [*api.signatures]
    args = syntax.arguments(call)
    counts = [mismatches(resolver, signature, args) for signature in api.signatures]
    tied = [s for s, count in zip(api.signatures, counts, strict=True) if count == min(counts)]
    given = {part.name for arg in args[:1] for part in resolver.type_of(arg).walk()}
    votes = Counter(signature.returns.name for signature in tied if api.library)

    def unlikeliness(signature: Signature) -> tuple[int, bool, bool, bool, int]:
        returns = signature.returns
        same_kind = returns.name in given and returns.name in ELEMENTWISE
        useless = returns == types.NONE, not returns.known
        return signature.since, *useless, not same_kind, -votes[returns.name]

    return sorted(tied, key=unlikeliness)
