"""The catalog of a Python library: its public names, under the paths that its docs use.

A class that no public module exports is hidden. Where an attribute or a call gives one, it is
revealed, so that its members can be named: after the attribute (`pandas.Series.str.lower`), or
else in the module of the call (`csv.Writer.writerow`). A revealed class has no constructor.
"""

import ast
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Api, Catalog, Class, Contents, Kind, Param, Signature, Type
from ddasr.languages.python import docstrings, records, signatures, types
from ddasr.languages.python.exports import library_of, name_exports
from ddasr.languages.python.hierarchy import Hierarchy
from ddasr.languages.python.modules import Definition, Module, Modules, is_public
from ddasr.languages.python.statements import Functions, dotted, type_parameters

PROTOCOL_METHODS = frozenset(
    {"__call__", "__getitem__", "__iter__", "__next__", "__enter__", "__aenter__", "__get__"}
)
"""Special methods that give an expression its type. They are never suggested."""
ANY_ARGUMENTS = Signature(
    (Param("args", optional=True, kind="*"), Param("", optional=True, kind="**"))
)
_MAX_HIDDEN_DEPTH = 2


def read(
    modules: Modules, public: list[str], base: Catalog, exists: Callable[[str], bool] = bool
) -> Contents:
    """The APIs that the `public` modules export, in libraries that build on `base`."""
    return _Reader(modules, public, base, exists).read()


def not_before(api: Api, since: int) -> Api:
    overloads = tuple(replace(s, since=max(s.since, since)) for s in api.signatures)
    return replace(api, signatures=overloads) if since else api


class _Reader:
    def __init__(
        self, modules: Modules, public: list[str], base: Catalog, exists: Callable[[str], bool]
    ) -> None:
        self.hierarchy = Hierarchy(modules)
        self._sources = Modules(modules.roots, stubs=False)
        self.base = base
        exports = name_exports(self.hierarchy, public, base.aliases, exists)
        self.out = Contents(aliases=exports.aliases, modules=[m for m in public if m != "builtins"])
        self._modules = set(self.out.modules)
        self._public = {export.definition.identity for export in exports.chosen}
        self._pending = deque((e.path, e.definition, e.since, 0) for e in exports.chosen)
        self._taken = {
            e.path for e in exports.chosen if not isinstance(e.definition.node, Functions)
        }
        self._depth = 0
        """How many hidden classes lead to the definition that is being read."""
        self._expanding: set[str] = set()

    def read(self) -> Contents:
        while self._pending:
            name, definition, since, self._depth = self._pending.popleft()
            start, since = len(self.out.apis), max(since, definition.since)
            with suppress(RecursionError):
                (self._add_class if definition.is_class else self._add_member)(name, definition)
            self.out.apis[start:] = [not_before(api, since) for api in self.out.apis[start:]]
        return self.out

    def _name(self, identity: str) -> str | None:
        return self.out.aliases.get(identity) or self.base.aliases.get(identity)

    def _is_public(self, definition: Definition) -> bool:
        return definition.identity in self._public or definition.identity in self.base.aliases

    def _reveal(self, definition: Definition, name: str) -> bool:
        for_checkers = definition.module.name.startswith(("_typeshed", "typing"))
        if self._is_public(definition) or for_checkers or self._depth >= _MAX_HIDDEN_DEPTH:
            return False
        self._pending.append((name, definition, 0, self._depth + 1))
        return True

    def _reveal_beside(self, definition: Definition, api: str) -> None:
        """The class can share its name with a function that makes it, as `turtle.Screen` does."""
        simple = definition.path.lstrip("_")
        name = self._module_of(api) + simple
        if simple.isidentifier() and name not in self._taken and self._reveal(definition, name):
            self._taken.add(name)
            self.out.aliases[definition.identity] = name

    # Types

    def _type(self, module: Module, node: ast.expr | None, given_by: str = "") -> Type:
        """An annotation's type. A hidden class is unknown, unless an API gives it."""
        return types.annotation(node, partial(self._named, module, given_by))

    def _named(self, module: Module, given_by: str, name: str) -> Type:
        found = self.hierarchy.modules.lookup(module, name)
        if not isinstance(found, Definition):
            return Type("'" + name) if name in module.type_parameters else UNKNOWN
        found = self.hierarchy.unaliased(found)
        if found.is_class:
            if given_by and not self._name(found.identity):
                self._reveal_beside(found, given_by)
            return Type(self._name(found.identity) or UNKNOWN.name)
        value = getattr(found.node, "value", None)
        if isinstance(value, ast.Call):
            return Type("'" + found.path) if "TypeVar" in dotted(value.func) else UNKNOWN
        if found.identity in self._expanding:
            return UNKNOWN
        self._expanding.add(found.identity)
        expanded = self._type(found.module, value, given_by)
        self._expanding.remove(found.identity)
        return expanded

    def _module_of(self, name: str) -> str:
        """With its final dot; empty for a builtin."""
        prefixes = (name.rsplit(".", cut)[0] for cut in range(1, name.count(".") + 1))
        return next((f"{prefix}." for prefix in prefixes if prefix in self._modules), "")

    # Classes

    def _documents_members(self, definition: Definition) -> bool:
        """Docs list what `dict` takes from `MutableMapping`, or a frame from its hidden base."""
        name = self._name(definition.identity) or ""
        return self._is_public(definition) and not name.startswith("typing.")

    def _parents(self, definition: Definition) -> Iterator[Type]:
        """The nearest ancestors that have a name."""
        for ancestor in self.hierarchy.lineage(definition):
            if ancestor is definition or not self._is_public(ancestor):
                bases = self.hierarchy.bases(ancestor)
                named = (spelled for spelled, base in bases if self._is_public(base))
                yield from (self._type(ancestor.module, spelled) for spelled in named)

    def _variables(self, definition: Definition) -> tuple[Param, ...]:
        if listed := type_parameters(definition.node):
            return tuple(Param("'" + name) for name in listed)
        bases = [base for base in definition.bases if isinstance(base, ast.Subscript)]
        declaring = [base for base in bases if dotted(base.value).endswith(("Generic", "Protocol"))]
        nodes = (node for base in declaring or bases for node in ast.walk(base.slice))
        found = (self._type(definition.module, n) for n in nodes if isinstance(n, ast.Name))
        return tuple(Param(t.name) for t in dict.fromkeys(found) if t.is_variable)

    def _add_class(self, name: str, definition: Definition) -> None:
        variables = self._variables(definition)
        parents = tuple(p for p in dict.fromkeys(self._parents(definition)) if p.known)
        self.out.classes.append(Class(name, parents, variables, library=library_of(name)))
        for member, found in self._own_members(definition):
            self._add_member(f"{name}.{member}", found, in_class=True)
        if self._is_public(definition):
            made = Type(name, tuple(Type(variable.name) for variable in variables))
            overloads = self._constructors(name, definition)
            # A class is as old as its definition, whenever its constructor last changed.
            oldest = min(s.since for s in overloads)
            overloads = [replace(s, since=0) if s.since == oldest else s for s in overloads]
            abstract = signatures.is_abstract(definition, self.hierarchy.members(definition))
            overloads = [
                replace(s, returns=made, static=True, abstract=abstract) for s in overloads
            ]
            self._add_api(name, definition, overloads, "constructor")

    def _own_members(self, definition: Definition) -> Iterator[tuple[str, Definition]]:
        """Those that no ancestor documents. Nobody documents a hidden class's overrides."""
        documenting = list(filter(self._documents_members, self.hierarchy.lineage(definition)[1:]))
        elsewhere = {a.identity for base in documenting for a in self.hierarchy.lineage(base)}
        overrides: set[str] = set()
        if not self._is_public(definition):
            overrides.update(*map(self.hierarchy.members, documenting))
        for name, found in self.hierarchy.members(definition).items():
            wanted = name in PROTOCOL_METHODS or (is_public(name) and name not in overrides)
            if wanted and found.identity.rpartition(".")[0] not in elsewhere and not found.is_class:
                yield name, found

    def _constructors(self, name: str, definition: Definition) -> list[Signature]:
        for ancestor in self.hierarchy.lineage(definition):
            own = ancestor.members()
            for found in (own.get("__init__"), own.get("__new__")):
                if found and (overloads := self._signatures(name, found, True)):
                    return overloads
            if fields := records.fields(self.hierarchy, ancestor):
                params = (replace(p, type=self._type(f.module, f.annotation)) for p, f in fields)
                return [Signature(tuple(params))]
        return [ANY_ARGUMENTS]

    # Functions and attributes

    def _signatures(self, name: str, definition: Definition, in_class: bool) -> list[Signature]:
        parameter = partial(self._type, definition.module)
        result = partial(parameter, given_by=name)
        found = dict.fromkeys(
            signatures.signature(guard, "." in definition.path, parameter, result)
            for guard in signatures.overloads(definition.statements)
        )
        if in_class:
            return list(found)
        owner = self._name(definition.identity.rpartition(".")[0])
        own = {types.SELF.name: Type(owner)} if owner else {}
        return [replace(signature.substitute(own), static=True) for signature in found]

    def _add_member(self, name: str, definition: Definition, in_class: bool = False) -> None:
        definition = self.hierarchy.unaliased(definition)
        is_property = signatures.is_property(definition.node)
        if not is_property and (overloads := self._signatures(name, definition, in_class)):
            self._add_api(name, definition, overloads, "call")
        else:
            self._add_value(name, definition, in_class)

    def _add_value(self, name: str, definition: Definition, in_class: bool) -> None:
        """An attribute, or an object that is called like a function, as `numpy.add` is."""
        module, spelled = self._declared(name, definition)
        of = self.hierarchy.class_named(module, spelled)
        if of and self._reveal(of, name):
            value = Type(name, self._arguments(module, spelled, name))
        else:
            value = self._type(module, spelled, name)
        call = self.hierarchy.members(of).get("__call__") if of else None
        if call and (value.name == name or not in_class):
            if value.name != name:
                self.out.classes.append(Class(name, (value,), library=library_of(name)))
            overloads = self._signatures(name, call, True) or [ANY_ARGUMENTS]
            overloads = [replace(s, static=not in_class) for s in overloads]
            self._add_api(name, definition, overloads, "call")
        else:
            only = Signature((), value, static=not in_class)
            self._add_api(name, definition, [only], "attribute")

    def _arguments(self, module: Module, spelled: ast.expr | None, name: str) -> tuple[Type, ...]:
        listed = types.subscripts(spelled) if isinstance(spelled, ast.Subscript) else []
        return tuple(self._type(module, item, name) for item in listed)

    def _declared(self, name: str, definition: Definition) -> tuple[Module, ast.expr | None]:
        """The annotation of a value, and its module. A descriptor's is what `__get__` returns."""
        of = self.hierarchy.class_of(definition) if "." in definition.path else None
        getter = self.hierarchy.members(of).get("__get__") if of else None
        if getter is None or signatures.is_property(definition.node):
            return definition.module, definition.annotation
        options = signatures.descriptor_results(getter.statements)
        owner = name.rpartition(".")[0]
        fitting = [r for on, r in options if self._type(getter.module, on).name == owner]
        return getter.module, next(iter(fitting or [result for _, result in options]), None)

    def _docstring_behind(self, definition: Definition) -> str:
        """A stub leaves the documentation to the source that it describes."""
        described = definition.module.is_stub and library_of(definition.identity)
        found = self._sources.find(definition.identity) if described else None
        return found.docstring if isinstance(found, Definition) else ""

    def _add_api(
        self, name: str, definition: Definition, overloads: list[Signature], kind: Kind
    ) -> None:
        docstring = definition.docstring or self._docstring_behind(definition)
        marked = kind != "call" and all(
            signatures.is_deprecated(guard.node) for guard in definition.statements
        )
        if marked or docstrings.says_deprecated(docstring):
            overloads = [replace(signature, deprecated=True) for signature in overloads]
        ends = [guard.until for guard in definition.statements]
        until = 0 if 0 in ends else max(ends)
        description = docstrings.description(docstring)
        api = Api(name, tuple(overloads), kind, library_of(name), until, description)
        self.out.apis.append(not_before(api, definition.since))
