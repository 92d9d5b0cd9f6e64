"""What a definition stands for, and which classes a class derives from."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from ddasr.languages.python.modules import Definition, Module, Modules
from ddasr.languages.python.statements import Functions, Guarded, dotted

_MAX_HOPS = 3
"""A bound for aliases, which can go round in a circle in broken code."""


def _aliased_name(definition: Definition) -> str:
    """`old` in `new = old`, and `Base.run` in a class's `run = wrap(Base.run)`."""
    match definition.node:
        case ast.Assign(value=ast.Call(args=[ast.Attribute(attr=name) as wrapped, *_])):
            return dotted(wrapped) if definition.path.endswith(f".{name}") else ""
        case ast.Assign(value=value):
            return dotted(value)
    return ""


class Hierarchy:
    def __init__(self, modules: Modules) -> None:
        self.modules = modules
        self._lineages: dict[Definition, list[Definition]] = {}

    def unaliased(self, definition: Definition, hops: int = _MAX_HOPS) -> Definition:
        """The function or class behind `new = old` or `randint = _instance.randint`."""
        if own := [
            guard for guard in definition.statements if isinstance(guard.node, ast.ClassDef)
        ]:
            # An alias in some versions only, as `_thread.LockType` is, remains a class of its own.
            whole = [Guarded(own[0].node)]
            return definition if definition.is_class else replace(definition, statements=whole)
        spelled = _aliased_name(definition)
        found = self._aliased(definition, spelled) if spelled and hops else None
        if not isinstance(found, Definition):
            return definition
        found = self.unaliased(found, hops - 1)
        callable_object = isinstance(found.node, ast.AnnAssign) and found.node.value is None
        if callable_object or isinstance(found.node, Functions | ast.ClassDef):
            return found
        return definition

    def _aliased(self, definition: Definition, spelled: str) -> Definition | Module | None:
        module, outer = definition.module, definition.path.rpartition(".")[0]
        sibling = self.modules.lookup(module, f"{outer}.{spelled}") if outer else None
        if found := sibling or self.modules.lookup(module, spelled):
            return found
        instance, _, member = spelled.rpartition(".")
        holder = self.modules.lookup(module, instance) if instance else None
        of = self.class_of(holder) if isinstance(holder, Definition) else None
        return self.members(of).get(member) if of else None

    def class_named(self, module: Module, node: ast.expr | None) -> Definition | None:
        name = dotted(node.value if isinstance(node, ast.Subscript) else node)
        found = self.modules.lookup(module, name) if name else None
        found = self.unaliased(found) if isinstance(found, Definition) else None
        return found if found and found.is_class else None

    def class_of(self, variable: Definition) -> Definition | None:
        return self.class_named(variable.module, variable.annotation)

    def bases(self, definition: Definition) -> Iterator[tuple[ast.expr, Definition]]:
        for spelled in definition.bases:
            base = self.class_named(definition.module, spelled)
            if (
                base
                and base.identity != definition.identity
                and base.path not in ("Generic", "Any")
            ):
                yield spelled, base

    def lineage(self, definition: Definition) -> list[Definition]:
        """The class and its ancestors, each after all that derive from it."""
        if definition not in self._lineages:
            # In broken code, a class can be its own ancestor.
            self._lineages[definition] = [definition]
            above = [found for _, base in self.bases(definition) for found in self.lineage(base)]
            last = {found.identity: found for found in reversed(above)}
            last.pop(definition.identity, None)
            self._lineages[definition] = [definition, *reversed(last.values())]
        return self._lineages[definition]

    def members(self, definition: Definition) -> dict[str, Definition]:
        """With those that it inherits."""
        found: dict[str, Definition] = {}
        for ancestor in reversed(self.lineage(definition)):
            found |= ancestor.members()
        return found
