"""The statements of a Python file that define something, read with `ast` and never run."""

import ast
import warnings
from collections.abc import Iterator
from types import EllipsisType
from typing import NamedTuple, cast
from weakref import WeakValueDictionary

Functions = ast.FunctionDef | ast.AsyncFunctionDef
_Assignments = ast.Assign | ast.AnnAssign
_DEFAULT = ast.Constant(...)
_NO_BODY = ast.Expr(_DEFAULT)
_trees = WeakValueDictionary[str, ast.AST]()


class Guarded(NamedTuple):
    """A statement, and the Python versions for which it runs."""

    node: ast.stmt
    since: int = 0
    until: int = 0


def dotted(node: ast.AST | None) -> str:
    """`a.b.c` for a chain of names; empty for any other expression."""
    names = ""
    while isinstance(node, ast.Attribute):
        names, node = f".{node.attr}{names}", node.value
    return node.id + names if isinstance(node, ast.Name) else ""


def parse(code: str | bytes) -> list[ast.stmt]:
    """A file that cannot be read defines nothing, and leaves the others usable."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code).body
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return []


def defined(node: ast.stmt) -> list[str]:
    if isinstance(node, Functions | ast.ClassDef):
        return [node.name]
    targets = [node.target] if isinstance(node, ast.AnnAssign) else getattr(node, "targets", [])
    assigns = isinstance(node, _Assignments)
    return [target.id for target in targets if assigns and isinstance(target, ast.Name)]


def type_parameters(node: ast.stmt) -> list[str]:
    """The `T` of `def first[T]`."""
    return [parameter.name for parameter in getattr(node, "type_params", ())]


def flatten(body: list[ast.stmt], since: int, until: int) -> Iterator[Guarded]:
    for node in body:
        match node:
            case ast.If(
                ast.Compare(left, [op], [ast.Tuple([_, ast.Constant(int(minor)), *_])])
            ) if dotted(left) == "sys.version_info":
                newer, older = node.body, node.orelse
                if isinstance(op, ast.Lt | ast.LtE):
                    newer, older = older, newer
                yield from flatten(newer, max(since, 300 + minor), until)
                yield from flatten(older, since, min(until or 999, 300 + minor))
            case ast.If(ast.Compare(ast.Name("__name__"))):
                pass
            case ast.If() | ast.Try():
                yield from flatten(node.body + node.orelse, since, until)
            case ast.With():
                yield from flatten(node.body, since, until)
            case ast.TypeAlias(name, _, value):
                yield Guarded(ast.Assign([name], value), since, until)
            case _:
                yield Guarded(node, since, until)


def _shared[N: ast.AST](node: N) -> N:
    """One tree for all that are spelled alike. It must not be changed afterwards."""
    return cast(N, _trees.setdefault(ast.dump(node), node))


def trim(statement: ast.stmt) -> None:
    """Drops what names and types nothing, as a large project's trees are all held at once."""
    if isinstance(statement, Functions):
        args = statement.args
        args.defaults = [_DEFAULT] * len(args.defaults)
        args.kw_defaults = [default and _DEFAULT for default in args.kw_defaults]
        args.args, args.kwonlyargs = (
            [*map(_shared, each)] for each in (args.args, args.kwonlyargs)
        )
        args.vararg = args.vararg and _shared(args.vararg)
        args.kwarg = args.kwarg and _shared(args.kwarg)
        statement.returns = statement.returns and _shared(statement.returns)
        statement.decorator_list[:] = map(_shared, statement.decorator_list)
        match statement.body:
            case [*_, ast.Expr(ast.Constant(EllipsisType()))]:
                statement.body[-1] = _NO_BODY
    match getattr(statement, "value", statement):
        case ast.Dict() as table:
            table.keys, table.values = [], []
        case ast.List() | ast.Set() | ast.Tuple() as listed:
            listed.elts = []
        case ast.ClassDef(body=members):
            for member in members:
                trim(member)
            members[:] = (_shared(m) if isinstance(m, _Assignments) else m for m in members)
        case ast.FunctionDef("__init__") as method:
            fields = [field for _, field in _assigned_fields(method)]
            for call in (field.value for field in fields if isinstance(field.value, ast.Call)):
                call.args, call.keywords = [], []
            method.body[ast.get_docstring(method, clean=False) is not None :] = map(_shared, fields)


def _assigned_fields(method: ast.FunctionDef) -> Iterator[tuple[str, _Assignments]]:
    nodes: list[ast.AST] = [method]
    for node in nodes:
        nodes += (
            n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.expr | ast.arguments)
        )
        match node:
            case ast.AnnAssign(ast.Attribute(ast.Name("self"), name)) | ast.Assign(
                [ast.Attribute(ast.Name("self"), name)]
            ):
                yield name, node


def instance_fields(methods: dict[str, ast.FunctionDef]) -> Iterator[tuple[str, ast.stmt]]:
    """What `__init__` sets on `self`, annotated where a parameter or a method gives the value."""
    if (initializer := methods.get("__init__")) is None:
        return
    declared = {f"self.{name}()": method.returns for name, method in methods.items()}
    declared |= {a.arg: a.annotation for a in ast.walk(initializer.args) if isinstance(a, ast.arg)}
    for name, node in _assigned_fields(initializer):
        match node:
            case ast.Assign([ast.Attribute() as target], value):
                spelled = (
                    f"{dotted(value.func)}()" if isinstance(value, ast.Call) else dotted(value)
                )
                annotation = declared.get(spelled)
                yield name, ast.AnnAssign(target, annotation, value, 0) if annotation else node
            case _:
                yield name, node
