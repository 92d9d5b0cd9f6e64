"""Python modules read as text, never imported: what each defines, and where its names lead."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typeshed_client

TYPESHED = Path(typeshed_client.__file__).parent / "typeshed"
"""Stubs of the standard library, for every version."""
MAX_FILE_BYTES = 5_000_000
Functions = ast.FunctionDef | ast.AsyncFunctionDef


class Guarded(NamedTuple):
    """A statement, and the Python versions for which it runs."""

    node: ast.stmt
    since: int = 0
    until: int = 0


@dataclass(eq=False)
class Definition:
    module: "Module"
    path: str
    """Its name inside the module."""
    statements: list[Guarded] = field(default_factory=list)
    """Several for overloads, or for different versions."""

    @property
    def identity(self) -> str:
        return f"{self.module.name}.{self.path}"

    @property
    def node(self) -> ast.stmt:
        return self.statements[0].node

    def members(self) -> dict[str, "Definition"]:
        """What a class defines, in its body and on `self` in `__init__`."""
        found: dict[str, Definition] = {}
        for guard in self.statements:
            if isinstance(guard.node, ast.ClassDef):
                for statement in _flatten(guard.node.body, guard.since, guard.until):
                    for name in _defined(statement.node):
                        member = Definition(self.module, f"{self.path}.{name}")
                        found.setdefault(name, member).statements.append(statement)
        for node in ast.walk(found["__init__"].node) if "__init__" in found else ():
            match node:
                case ast.Assign(targets=[ast.Attribute(ast.Name("self"), name)]) | ast.AnnAssign(
                    ast.Attribute(ast.Name("self"), name)
                ):
                    member = Definition(self.module, f"{self.path}.{name}", [Guarded(node)])
                    found.setdefault(name, member)
        return found


class Import(NamedTuple):
    module: str
    name: str
    """Empty for the module itself."""
    explicit: bool
    """Written `x as x`, which marks a re-export."""
    since: int = 0


class Module:
    def __init__(self, name: str, file: Path | None) -> None:
        self.name = name
        self.file = file
        self.is_package = file is None or file.stem == "__init__"
        self.names: dict[str, Definition | Import] = {}
        self.stars: list[str] = []
        self.listed: list[str] = []
        """The names that `__all__` spells out."""
        for statement in _flatten(_parse(file) if file else [], 0, 0):
            self._read(statement)

    def _read(self, statement: Guarded) -> None:
        node = statement.node
        if isinstance(node, ast.Import):
            for alias in node.names:
                target = alias.name if alias.asname else alias.name.partition(".")[0]
                self.names.setdefault(alias.asname or target, Import(target, "", False))
        elif isinstance(node, ast.ImportFrom):
            origin = absolute(self.name, self.is_package, node.level, node.module or "")
            for alias in node.names:
                if alias.name == "*":
                    self.stars.append(origin)
                else:
                    found = Import(origin, alias.name, alias.asname == alias.name, statement.since)
                    self.names.setdefault(alias.asname or alias.name, found)
        elif isinstance(node, ast.AugAssign) or "__all__" in _defined(node):
            extended = node.target if isinstance(node, ast.AugAssign) else None
            value = getattr(node, "value", None)
            if (not extended or dotted(extended) == "__all__") and hasattr(value, "elts"):
                items = ast.walk(value) if value else ()
                self.listed += [str(n.value) for n in items if isinstance(n, ast.Constant)]
        else:
            for name in _defined(node):
                found_here = self.names.setdefault(name, Definition(self, name))
                if isinstance(found_here, Definition):
                    found_here.statements.append(statement)


class Modules:
    def __init__(self, roots: Sequence[Path], stubs: bool = True) -> None:
        self.roots = roots
        self._stubs = stubs
        self._modules: dict[str, Module | None] = {}
        self._found: dict[tuple[str, str], Definition | Module | None] = {}

    def _folders(self, name: str) -> Iterator[Path]:
        top, *rest = name.split(".")
        for root in self.roots:
            if self._stubs:
                yield root.joinpath(f"{top}-stubs", *rest)
            yield root.joinpath(top, *rest)

    def module(self, name: str) -> Module | None:
        if name not in self._modules:
            suffixes = (".pyi", ".py") if self._stubs else (".py", ".pyi")
            folders = list(self._folders(name)) if all(name.split(".")) else []
            files = (
                file
                for folder in folders
                for suffix in suffixes
                for file in (folder / f"__init__{suffix}", folder.with_name(folder.name + suffix))
            )
            file = next((file for file in files if file.is_file()), None)
            exists = file or any(folder.is_dir() for folder in folders)
            self._modules[name] = Module(name, file) if exists else None
        return self._modules[name]

    def submodules(self, package: str) -> list[str]:
        entries = (e for f in self._folders(package) if f.is_dir() for e in f.iterdir())
        stems = {
            e.stem for e in entries if e.suffix in (".py", ".pyi") or any(e.glob("__init__.py*"))
        }
        return [f"{package}.{stem}" for stem in sorted(stems - {"__init__"}) if stem.isidentifier()]

    def exports(self, module: Module, seen: frozenset[str] = frozenset()) -> list[str]:
        """The names that a module offers on purpose."""
        top = module.name.partition(".")[0].lstrip("_")

        def is_own(origin: str) -> bool:
            return module.is_package and origin.partition(".")[0].lstrip("_") == top

        names = [
            name
            for name, found in module.names.items()
            if isinstance(found, Definition) or found.explicit or is_own(found.module)
        ]
        if module.listed and not module.is_package and module.file and module.file.suffix == ".py":
            names = []
        for origin in module.stars:
            if origin not in seen and (starred := self.module(origin)):
                names += self.exports(starred, seen | {module.name})
        return [name for name in dict.fromkeys(module.listed + names) if name[:1] != "_"]

    def attribute(self, module: Module, name: str) -> Definition | Module | None:
        """What `module.name` is, through any imports."""
        key = module.name, name
        if key not in self._found:
            self._found[key] = None
            self._found[key] = self._attribute(module, name) or (
                self.module(f"{module.name}.{name}") if module.is_package else None
            )
        return self._found[key]

    def _attribute(self, module: Module, name: str) -> Definition | Module | None:
        found = module.names.get(name)
        if isinstance(found, Definition):
            return found
        if found is not None:
            origin = self.module(found.module)
            return self.attribute(origin, found.name) if origin and found.name else origin
        origins = filter(None, map(self.module, module.stars))
        return next(filter(None, (self.attribute(origin, name) for origin in origins)), None)

    def lookup(self, module: Module, name: str) -> Definition | Module | None:
        """What a dotted name means in the module's code."""
        first, *rest = name.split(".")
        builtins = self.module("builtins")
        found = self._attribute(module, first) or (builtins and self._attribute(builtins, first))
        return self._follow(found, rest)

    def find(self, qualified: str) -> Definition | Module | None:
        first, *rest = qualified.split(".")
        return self._follow(self.module(first), rest)

    def _follow(
        self, found: Definition | Module | None, names: list[str]
    ) -> Definition | Module | None:
        for name in names:
            if isinstance(found, Module):
                found = self.attribute(found, name)
            elif found is not None:
                found = found.members().get(name)
        return found


@cache
def standard_versions() -> dict[str, tuple[int, int]]:
    """For each standard module, the first version that has it and the first that no longer does."""
    rows = re.findall(
        r"^([\w.]+): 3\.(\d+)-(?:3\.(\d+))?", (TYPESHED / "VERSIONS").read_text(), re.M
    )
    return {name: (300 + int(first), 301 + int(last) if last else 0) for name, first, last in rows}


def absolute(module: str, is_package: bool, level: int, name: str) -> str:
    """The module that `from ..name import x` reads, with `level` dots, inside `module`."""
    package = module.split(".")[: len(module.split(".")) - level + is_package] if level else []
    return ".".join(filter(None, [*package, name]))


def dotted(node: ast.AST | None) -> str:
    """`a.b.c` for a chain of names; empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return f"{base}.{node.attr}" if (base := dotted(node.value)) else ""
    return node.id if isinstance(node, ast.Name) else ""


def _parse(file: Path) -> list[ast.stmt]:
    """A file that cannot be read defines nothing, and leaves the others usable."""
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            return []
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(file.read_bytes()).body
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, Functions | ast.ClassDef):
        return [node.name]
    targets = [node.target] if isinstance(node, ast.AnnAssign) else getattr(node, "targets", [])
    assigns = isinstance(node, ast.Assign | ast.AnnAssign)
    return [target.id for target in targets if assigns and isinstance(target, ast.Name)]


def _flatten(body: list[ast.stmt], since: int, until: int) -> Iterator[Guarded]:
    for node in body:
        match node:
            case ast.If(
                ast.Compare(left, [op], [ast.Tuple([_, ast.Constant(int(minor)), *_])])
            ) if dotted(left) == "sys.version_info":
                newer, older = node.body, node.orelse
                if isinstance(op, ast.Lt | ast.LtE):
                    newer, older = older, newer
                yield from _flatten(newer, max(since, 300 + minor), until)
                yield from _flatten(older, since, min(until or 999, 300 + minor))
            case ast.If(ast.Compare(ast.Name("__name__"))):
                pass
            case ast.If() | ast.Try():
                yield from _flatten(node.body + node.orelse, since, until)
            case ast.With():
                yield from _flatten(node.body, since, until)
            case _:
                yield Guarded(node, since, until)
