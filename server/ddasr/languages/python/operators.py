"""The types that Python's operators, subscripts, loops and special methods give."""

from ddasr.catalog import UNKNOWN, Api, Bindings, Catalog, Type
from ddasr.languages.python import types

Member = tuple[Api, Bindings]
ELEMENTWISE = ("numpy.ndarray", "pandas.Series", "pandas.DataFrame", "torch.Tensor")
_NUMBERS = ("int", "bool", "float")


def member(catalog: Catalog, of: Type, name: str) -> Member | None:
    for api, bindings in catalog.members(of, name):
        known = {variable: value for variable, value in bindings.items() if value.known}
        return api, known | {types.SELF.name: of}
    return None


def special(catalog: Catalog, of: Type, method: str, argument: Type = UNKNOWN) -> Type:
    """What a method such as `__enter__` returns."""
    found = member(catalog, types.likeliest(of), method)
    if found is None or found[0].kind == "attribute":
        return UNKNOWN
    api, bindings = found
    fitting = (
        signature
        for signature in api.signatures
        if not signature.params or types.compatible(catalog, signature.params[0].type, argument)
    )
    return next(fitting, api.signatures[0]).returns.substitute(bindings, UNKNOWN)


def element(catalog: Catalog, of: Type) -> Type:
    of = types.likeliest(of)
    if of.name == "tuple":
        return of.arg(0) if len(set(of.args)) == 1 else UNKNOWN
    seen = catalog.view(of, types.ITERABLE)
    if seen and seen.arg(0).known:
        return seen.arg(0)
    following = special(catalog, of, "__next__")
    return following if following.known else special(catalog, of, "__iter__").arg(0)


def unpacked(catalog: Catalog, of: Type, index: int) -> Type:
    of = types.likeliest(of)
    return of.arg(index) if of.name == "tuple" and len(of.args) > 1 else element(catalog, of)


def item(catalog: Catalog, of: Type, key: Type) -> Type:
    of = types.likeliest(of)
    if of.name == "pandas.DataFrame":
        return Type("pandas.Series") if key.name in ("str", "?") else of
    if of.name in ELEMENTWISE or (key.name == "slice" and catalog.view(of, "typing.Sequence")):
        return of
    return special(catalog, of, "__getitem__", key)


def compared(operands: list[Type]) -> Type:
    """An unknown operand may be an array, whose comparison is no bool."""
    plain = Type("bool") if all(operand.known for operand in operands) else UNKNOWN
    return next((operand for operand in operands if operand.name in ELEMENTWISE), plain)


def calculated(left: Type, operator: str, right: Type) -> Type:
    if array := next((side for side in (left, right) if side.name in ELEMENTWISE), None):
        return array
    if left == right and left.name in ("datetime.datetime", "datetime.date"):
        return Type("datetime.timedelta")
    if left.name not in _NUMBERS:
        return left
    inexact = right == types.INT and (left.name == "float" or operator == "/")
    return Type("float") if inexact else right
