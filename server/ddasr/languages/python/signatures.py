"""The signatures of Python functions, from their definitions."""

import ast
from collections.abc import Callable
from functools import lru_cache

from ddasr.catalog import Param, Signature, Type
from ddasr.languages.python.modules import Definition
from ddasr.languages.python.statements import Functions, Guarded, dotted
from ddasr.languages.python.types import ASYNC_ITERATOR, ASYNC_MANAGER, AWAITABLE, MANAGER

type Annotate = Callable[[ast.expr | None], Type]
_param = lru_cache(maxsize=20_000)(Param)
"""A large project has the same parameters over and over."""


def decorators(node: ast.stmt) -> set[str]:
    """The last part of each decorator's name."""
    listed = getattr(node, "decorator_list", [])
    names = (dotted(item.func if isinstance(item, ast.Call) else item) for item in listed)
    return {name.rpartition(".")[2] for name in names}


def is_property(node: ast.stmt) -> bool:
    return any("property" in name or name == "cache_readonly" for name in decorators(node))


def is_deprecated(node: ast.stmt) -> bool:
    """A soft deprecation gives no warning and plans no removal, so it does not count."""
    listed = getattr(node, "decorator_list", [])
    marks = (item for item in listed if dotted(getattr(item, "func", item)).endswith("deprecated"))
    return any("soft" not in ast.unparse(mark).lower() for mark in marks)


def is_record(definition: Definition) -> bool:
    """Whether a class's annotations make its constructor."""
    bases = {dotted(base).rpartition(".")[2] for base in definition.bases}
    return "dataclass" in decorators(definition.node) or "NamedTuple" in bases


def is_abstract(definition: Definition, members: dict[str, Definition]) -> bool:
    bases = (dotted(b.value if isinstance(b, ast.Subscript) else b) for b in definition.bases)
    return any(base.rpartition(".")[2] == "Protocol" for base in bases) or any(
        "abstractmethod" in decorators(member.node) for member in members.values()
    )


def is_field(node: ast.AnnAssign) -> bool:
    is_special = any(word in ast.unparse(node.annotation) for word in ("ClassVar", "KW_ONLY"))
    return isinstance(node.target, ast.Name) and not is_special


def descriptor_results(getter: list[Guarded]) -> list[tuple[ast.expr | None, ast.expr | None]]:
    """The annotations of the instance and the result, in each `__get__` that takes an instance."""
    found = []
    for node, _, _ in overloads(getter):
        assert isinstance(node, Functions)
        instance = next(
            (arg.annotation for arg in (node.args.posonlyargs + node.args.args)[1:]), None
        )
        if not isinstance(instance, ast.Constant):
            found.append((instance, node.returns))
    return found


def overloads(statements: list[Guarded]) -> list[Guarded]:
    """The definitions that callers see: the overloads if there are any, and no setters."""
    functions = [
        guard
        for guard in statements
        if isinstance(guard.node, Functions) and not decorators(guard.node) & {"setter", "deleter"}
    ]
    overloaded = {g[1:] for g in functions if "overload" in decorators(g.node)}
    return [g for g in functions if "overload" in decorators(g.node) or g[1:] not in overloaded]


def signature(guard: Guarded, in_class: bool, parameter: Annotate, result: Annotate) -> Signature:
    node = guard.node
    assert isinstance(node, Functions)
    marks, args = decorators(node), node.args
    positional = args.posonlyargs + args.args
    required = len(positional) - len(args.defaults)
    params = [
        _param(a.arg, parameter(a.annotation), i >= required) for i, a in enumerate(positional)
    ]
    if in_class and "staticmethod" not in marks:
        params = params[1:]
    if args.vararg:
        params.append(_param(args.vararg.arg, parameter(args.vararg.annotation), True, "*"))
    for arg, default in zip(args.kwonlyargs, args.kw_defaults, strict=True):
        params.append(_param(arg.arg, parameter(arg.annotation), default is not None, "keyword"))
    if args.kwarg:
        params.append(_param(args.kwarg.arg, optional=True, kind="**"))
    return Signature(
        tuple(params),
        _given(node, result(node.returns)),
        static=not in_class or bool(marks & {"staticmethod", "classmethod"}),
        since=guard.since,
        deprecated=is_deprecated(node),
    )


def _given(node: Functions, declared: Type) -> Type:
    """What a call gives, which `async`, `yield` and contextlib's decorators change."""
    marks = decorators(node)
    if marks & {"contextmanager", "asynccontextmanager"}:
        return Type(MANAGER if "contextmanager" in marks else ASYNC_MANAGER, (declared.arg(0),))
    if not isinstance(node, ast.AsyncFunctionDef):
        return declared
    nodes: list[ast.AST] = [*node.body]
    for inner in nodes:
        nodes += () if isinstance(inner, Functions) else ast.iter_child_nodes(inner)
    if any(isinstance(inner, ast.Yield) for inner in nodes):
        return Type(ASYNC_ITERATOR, (declared.arg(0),))
    return Type(AWAITABLE, (declared,))
