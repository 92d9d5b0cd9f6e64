"""Classes whose annotations make their constructor: dataclasses, pydantic models and the like."""

import ast

from ddasr.catalog import Param
from ddasr.languages.python import signatures
from ddasr.languages.python.hierarchy import Hierarchy
from ddasr.languages.python.modules import Definition
from ddasr.languages.python.statements import dotted

_ATTRS = frozenset({"define", "frozen", "mutable"})
_KEYWORD_BASES = frozenset({"BaseModel", "SQLModel", "TypedDict"})
_DEFAULTS = frozenset({"default", "default_factory", "factory"})


def fields(hierarchy: Hierarchy, definition: Definition) -> list[tuple[Param, Definition]]:
    """Each parameter of the constructor, without its type, and the field that declares it."""
    found: dict[str, tuple[Param, Definition]] = {}
    is_record = by_keyword = False
    for ancestor in reversed(hierarchy.lineage(definition)):
        bases = {dotted(base).rpartition(".")[2] for base in ancestor.bases}
        by_keyword = by_keyword or bool(bases & _KEYWORD_BASES)
        marks = signatures.decorators(ancestor.node)
        is_record = by_keyword or signatures.is_record(ancestor) or bool(marks & _ATTRS)
        decorators = getattr(ancestor.node, "decorator_list", [])
        options = _options(ancestor.node, *decorators)
        keyword = by_keyword or options.get("kw_only") is True
        for name, member in ancestor.members().items() if is_record else ():
            if not isinstance(node := member.node, ast.AnnAssign):
                continue
            keyword = keyword or dotted(node.annotation).endswith("KW_ONLY")
            own = _options(node.value)
            if signatures.is_field(node) and own.get("init") is not False:
                optional = _has_default(node) or options.get("total") is False
                is_keyword = own.get("kw_only", keyword)
                param = Param(name, optional=optional, kind="keyword" if is_keyword else "plain")
                found[name] = param, member
    ordered = sorted(found.values(), key=lambda field: field[0].kind == "keyword")
    return ordered if is_record else []


def _options(*nodes: ast.AST | None) -> dict[str | None, object]:
    """The keyword arguments of calls or of a class, with the values of those that are constants."""
    given = (keyword for node in nodes for keyword in getattr(node, "keywords", []))
    return {keyword.arg: getattr(keyword.value, "value", None) for keyword in given}


def _has_default(node: ast.AnnAssign) -> bool:
    match node.value:
        case ast.Call(maker, args) if dotted(maker).rpartition(".")[2].lower() == "field":
            given = any(getattr(arg, "value", None) is not ... for arg in args)
            return given or not _DEFAULTS.isdisjoint(_options(node.value))
    return node.value is not None or "NotRequired" in ast.unparse(node.annotation)
