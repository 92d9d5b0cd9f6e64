"""Python modules read as text, never imported: what each defines, and where its names lead."""

import ast
import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import typeshed_client

from ddasr.languages.python.newer_syntax import parse_any
from ddasr.languages.python.outline import outline
from ddasr.languages.python.statements import (
    Functions,
    Guarded,
    defined,
    dotted,
    flatten,
    instance_fields,
    trim,
    type_parameters,
)
from ddasr.languages.source import read_file

TYPESHED = Path(typeshed_client.__file__).parent / "typeshed"
"""Stubs of the standard library, for every version."""
_DOCUMENTED = frozenset({"_asdict", "_replace", "_make", "_fields", "_exit", "_getframe"})


def is_public(name: str) -> bool:
    """A few of the standard library's names have an underscore only to avoid a clash."""
    return not name.startswith("_") or name in _DOCUMENTED


@dataclass(eq=False)
class Definition:
    module: Module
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

    @property
    def since(self) -> int:
        return min(guard.since for guard in self.statements)

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    @property
    def bases(self) -> list[ast.expr]:
        return self.node.bases if isinstance(self.node, ast.ClassDef) else []

    @property
    def docstring(self) -> str:
        nodes = (g.node for g in self.statements if isinstance(g.node, Functions | ast.ClassDef))
        return next(filter(None, map(ast.get_docstring, nodes)), "")

    @property
    def annotation(self) -> ast.expr | None:
        """What spells the type of a variable, or of a property's value."""
        match self.node:
            case ast.AnnAssign(_, spelled) | ast.Assign(_, ast.Call(spelled)):
                return spelled
            case ast.Assign(_, ast.Constant(value)) if value is not None and value is not ...:
                return ast.Name(type(value).__name__)
            case ast.Assign(_, ast.Dict() | ast.List() | ast.Set() | ast.Tuple() as literal):
                return ast.Name(type(literal).__name__.lower())
            case ast.FunctionDef(returns=returns):
                return returns
        return None

    def members(self) -> dict[str, Definition]:
        """What a class defines, in its body and on `self` in `__init__`."""
        return self._members

    @cached_property
    def _members(self) -> dict[str, Definition]:
        found: dict[str, Definition] = {}
        for guard in self.statements:
            body = guard.node.body if isinstance(guard.node, ast.ClassDef) else []
            for statement in flatten(body, guard.since, guard.until):
                for name in defined(statement.node):
                    member = Definition(self.module, f"{self.path}.{name}")
                    found.setdefault(name, member).statements.append(statement)
        methods = {n: m.node for n, m in found.items() if isinstance(m.node, ast.FunctionDef)}
        for name, node in instance_fields(methods):
            found.setdefault(name, Definition(self.module, f"{self.path}.{name}", [Guarded(node)]))
        return found


class Import(NamedTuple):
    module: str
    name: str
    """Empty for the module itself."""
    explicit: bool
    """Written `x as x`, which marks a re-export."""
    since: int = 0


def _outline_of(file: Path) -> str:
    return outline(read_file(file))


class Module:
    def __init__(
        self, name: str, file: Path | None, outline: Callable[[Path], str] = _outline_of
    ) -> None:
        self.name = name
        self.file = file
        self.is_package = file is None or file.stem == "__init__"
        self.is_stub = file is not None and file.suffix == ".pyi"
        self.names: dict[str, Definition | Import] = {}
        self.stars: dict[str, int] = {}
        """The modules of its wildcard imports, each with the first version that has it."""
        self.listed: list[str] = []
        """The names that `__all__` spells out."""
        self.oldest: dict[str, int] = {}
        """The first version that binds each name. A later one may define it in another way."""
        self.type_parameters: set[str] = set()
        """Those of all its classes, functions and methods."""
        self.unloaded: set[str] = set()
        """The names that it imports only for type checkers."""
        code = "" if file is None else read_file(file) if self.is_stub else outline(file)
        with suppress(RecursionError):
            body = parse_any(code)
            for statement in flatten(body, 0, 0):
                self._read(statement)
            if not self.is_stub and "__getattr__" not in self.names:
                self.unloaded = set(_for_checkers(body))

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
                    self.stars.setdefault(origin, statement.since)
                else:
                    found = Import(origin, alias.name, alias.asname == alias.name, statement.since)
                    self._bind(alias.asname or alias.name, found, statement)
        elif isinstance(node, ast.AugAssign) or "__all__" in defined(node):
            extended = node.target if isinstance(node, ast.AugAssign) else None
            value = getattr(node, "value", None)
            if (not extended or dotted(extended) == "__all__") and hasattr(value, "elts"):
                items = ast.walk(value) if value else ()
                self.listed += [str(n.value) for n in items if isinstance(n, ast.Constant)]
        else:
            trim(node)
            for each in (node, *(node.body if isinstance(node, ast.ClassDef) else ())):
                self.type_parameters.update(type_parameters(each))
            for name in defined(node):
                found_here = self._bind(name, Definition(self, name), statement)
                if isinstance(found_here, Definition):
                    found_here.statements.append(statement)

    def _bind(self, name: str, to: Definition | Import, statement: Guarded) -> Definition | Import:
        """The first binding stands."""
        self.oldest[name] = min(self.oldest.get(name, statement.since), statement.since)
        return self.names.setdefault(name, to)


class Modules:
    def __init__(
        self,
        roots: Sequence[Path],
        stubs: bool = True,
        outline: Callable[[Path], str] = _outline_of,
    ) -> None:
        """`outline` gives that of a source file, and may remember it."""
        self.roots = roots
        self._stubs = stubs
        self._outline = outline
        self._modules: dict[str, Module | None] = {}
        self._found: dict[tuple[str, str], Definition | Module | None] = {}
        self._listings: dict[str, list[tuple[Path, set[str]]]] = {}
        self._exports: dict[str, dict[str, None]] = {}
        self._origins: dict[str, dict[str, list[Module]]] = {}

    def _places(self, name: str) -> Iterator[tuple[Path, set[str], str]]:
        """Each folder that can hold a module, with its entries and the module's stem there."""
        package, _, stem = name.rpartition(".")
        for folder, entries in self._folders(package):
            if self._stubs and not package:
                yield folder, entries, f"{stem}-stubs"
            yield folder, entries, stem

    def _folders(self, package: str) -> list[tuple[Path, set[str]]]:
        """A package's folders with their entries; for no package, the roots."""
        if package not in self._listings:
            places = self._places(package) if package else ()
            inside = (folder / stem for folder, entries, stem in places if stem in entries)
            folders = filter(os.path.isdir, inside if package else self.roots)
            self._listings[package] = [(folder, _entries(folder)) for folder in folders]
        return self._listings[package]

    def _files(self, name: str) -> Iterator[Path]:
        for folder, entries, stem in self._places(name):
            for suffix in (".pyi", ".py") if self._stubs else (".py", ".pyi"):
                if stem in entries:
                    yield folder / stem / f"__init__{suffix}"
                if stem + suffix in entries:
                    yield folder / (stem + suffix)

    def module(self, name: str) -> Module | None:
        if not all(name.split(".")):
            return None
        if name not in self._modules:
            file = next(filter(os.path.isfile, self._files(name)), None)
            exists = file or self._folders(name)
            self._modules[name] = Module(name, file, self._outline) if exists else None
        return self._modules[name]

    def submodules(self, package: str) -> list[str]:
        entries = (folder / name for folder, names in self._folders(package) for name in names)
        stems = {
            e.stem for e in entries if e.suffix in (".py", ".pyi") or any(e.glob("__init__.py*"))
        }
        return [f"{package}.{stem}" for stem in sorted(stems - {"__init__"}) if stem.isidentifier()]

    @property
    def count(self) -> int:
        """How many have been read."""
        return sum(module is not None for module in self._modules.values())

    def exports(self, module: Module) -> Collection[str]:
        """The names that a module offers on purpose."""
        if module.name not in self._exports:
            names = filter(is_public, self._offered(module, {module.name}))
            self._exports[module.name] = dict.fromkeys(names)
        return self._exports[module.name]

    def _offered(self, module: Module, seen: set[str]) -> Iterator[str]:
        top = module.name.partition(".")[0].lstrip("_")

        def is_own(origin: str) -> bool:
            return (
                module.is_package
                and not module.is_stub
                and origin.partition(".")[0].lstrip("_") == top
            )

        yield from module.listed
        if not module.listed or module.is_package or module.is_stub:
            for name, found in module.names.items():
                is_meant = isinstance(found, Definition) or found.explicit or is_own(found.module)
                if is_meant and name not in module.unloaded:
                    yield name
        for origin in module.stars:
            if origin not in seen and (starred := self.module(origin)):
                seen.add(origin)
                listed = starred.listed if starred.is_stub and not starred.is_package else []
                yield from listed or self._offered(starred, seen)

    def attribute(self, module: Module, name: str) -> Definition | Module | None:
        """What `module.name` is, through any imports."""
        key = module.name, name
        if key not in self._found:
            self._found[key] = None
            found = self._attribute(module, name)
            # A stub's `path = _path` stands for the submodule of that name.
            if module.is_package and (found is None or _is_plain_alias(found, f"_{name}")):
                found = self.module(f"{module.name}.{name}") or found
            self._found[key] = found
        return self._found[key]

    def since(self, module: Module, name: str) -> int:
        """The first version in which the module imports a name."""
        if found := module.names.get(name):
            return found.since if isinstance(found, Import) else 0
        origin = self._starred(module, name)
        return module.stars[origin.name] if origin else 0

    def older_binding(self, module: Module, name: str) -> int | None:
        """The first version that has a name, if it is defined differently from a later one on."""
        found = module.names.get(name)
        if found is not None and module.oldest.get(name, found.since) < found.since:
            return module.oldest[name]
        origin = self._starred(module, name)
        return self.older_binding(origin, name) if origin and found is None else None

    def _starred(self, module: Module, name: str) -> Module | None:
        """The wildcard import that gives a name: one that offers it, or else one that has it."""
        if module.name not in self._origins:
            # Asking each of a large package's imports for each name would be quadratic.
            origins: dict[str, list[Module]] = {}
            for origin in filter(None, map(self.module, module.stars)):
                for spelled in self._spelled(origin):
                    origins.setdefault(spelled, []).append(origin)
            self._origins[module.name] = origins
        having = [o for o in self._origins[module.name].get(name, ()) if self.attribute(o, name)]
        offering = (origin for origin in having if len(having) > 1 and name in self.exports(origin))
        return next(offering, having[0] if having else None)

    def _spelled(self, module: Module) -> set[str]:
        """Each name that may be an attribute of the module."""
        names, reached, seen = set[str](), [module], {module.name}
        for current in reached:
            folders = self._folders(current.name) if current.is_package else ()
            names.update(current.names, (e.partition(".")[0] for _, held in folders for e in held))
            reached += filter(None, map(self.module, current.stars.keys() - seen))
            seen.update(current.stars)
        return names

    def _attribute(self, module: Module, name: str) -> Definition | Module | None:
        found = module.names.get(name)
        if isinstance(found, Definition):
            return found
        if found is not None:
            origin = self.module(found.module)
            return self.attribute(origin, found.name) if origin and found.name else origin
        origin = self._starred(module, name)
        return self.attribute(origin, name) if origin else None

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


def _for_checkers(body: list[ast.stmt]) -> Iterator[str]:
    """With an `else`, the module has its own way of loading them."""
    for node in body:
        if isinstance(node, ast.If) and not node.orelse and "TYPE_CHECKING" in dotted(node.test):
            imports = (found for found in node.body if isinstance(found, ast.ImportFrom))
            yield from (alias.asname or alias.name for found in imports for alias in found.names)


def _entries(folder: Path) -> set[str]:
    with suppress(OSError):
        return set(os.listdir(folder))  # noqa: PTH208
    return set()


def _is_plain_alias(found: Definition | Module, of: str) -> bool:
    node = found.node if isinstance(found, Definition) else None
    return isinstance(node, ast.Assign) and dotted(node.value) == of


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
