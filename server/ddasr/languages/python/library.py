"""The catalog of a Python library: its public names, under the paths that its docs use."""

import ast
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Api, Catalog, Class, Contents, Kind, Param, Signature, Type
from ddasr.languages.python import docstrings, signatures, types
from ddasr.languages.python.modules import (
    TYPESHED,
    Definition,
    Functions,
    Import,
    Module,
    Modules,
    dotted,
    standard_versions,
)

PROTOCOL_METHODS = frozenset(
    {"__call__", "__getitem__", "__iter__", "__next__", "__enter__", "__aenter__", "__get__"}
)
"""Special methods that give an expression its type. They are never suggested."""
_MAX_HIDDEN_DEPTH = 2
ANY_ARGUMENTS = Signature(
    (Param("args", optional=True, kind="*"), Param("", optional=True, kind="**"))
)


def read(
    modules: Modules, public: list[str], base: Catalog, exists: Callable[[str], bool] = bool
) -> Contents:
    """The APIs that the `public` modules export, in libraries that build on `base`."""
    reader = _Reader(modules, base)
    reader.name_exports(public, exists)
    return reader.describe()


def library_of(name: str) -> str:
    """The top module of a qualified name; empty for the standard library."""
    top = name.partition(".")[0]
    return "" if top in _standard_names() else top


@cache
def _standard_names() -> frozenset[str]:
    builtins = Module("builtins", TYPESHED / "builtins.pyi").names
    return frozenset(
        {*standard_versions(), *(n for n, d in builtins.items() if isinstance(d, Definition))}
    )


def _is_class(definition: Definition) -> bool:
    return isinstance(definition.node, ast.ClassDef)


def _docstring(definition: Definition) -> str:
    nodes = (g.node for g in definition.statements if isinstance(g.node, Functions | ast.ClassDef))
    return next(filter(None, map(ast.get_docstring, nodes)), "")


class _Reader:
    def __init__(self, modules: Modules, base: Catalog) -> None:
        self.modules = modules
        self.base = base
        self.out = Contents()
        self._public: set[str] = set()
        self._pending: deque[tuple[str, Definition, int]] = deque()
        self._since: dict[str, int] = {}
        self._depth = 0
        self._expanding: set[str] = set()

    def name_exports(self, public: list[str], exists: Callable[[str], bool]) -> None:
        """Give each definition the best of its public paths, and make the others aliases."""
        self.out.modules = [name for name in public if name != "builtins"]
        spellings: dict[tuple[str, str], list[tuple[tuple[bool, int, bool], str]]] = {}
        definitions: dict[str, Definition] = {}
        imported: dict[str, str] = {}
        for module in filter(None, map(self.modules.module, public)):
            exports = set(self.modules.exports(module))
            for name in sorted(exports | {n for n in module.names if n[0] != "_"}):
                found = self.modules.attribute(module, name)
                path = f"{module.name}.{name}".removeprefix("builtins.")
                if isinstance(found, Module) and found.name in public and path not in public:
                    self.out.aliases[path] = found.name
                if not isinstance(found, Definition):
                    continue
                found = self._unaliased(found)
                if name not in exports or found.identity in self.base.aliases or not exists(path):
                    imported[path] = found.identity
                    continue
                definitions[path] = found
                origin = module.names.get(name)
                self._since[path] = origin.since if isinstance(origin, Import) else 0
                foreign = library_of(path) != library_of(found.identity).lstrip("_")
                renamed = found.path.rpartition(".")[2] != name
                rank = foreign, path.count(".") + renamed, found.module is not module
                key = found.identity, "" if _is_class(found) else name
                spellings.setdefault(key, []).append((rank, path))
        for (identity, _), ranked in spellings.items():
            paths = [path for _, path in sorted(ranked)]
            self.out.aliases.setdefault(identity, paths[0])
            self.out.aliases |= dict.fromkeys(paths, paths[0])
            self._public.add(identity)
            self._pending.append((paths[0], definitions[paths[0]], 0))
        for path, identity in imported.items():
            if known := self._name(identity):
                self.out.aliases.setdefault(path, known)

    def describe(self) -> Contents:
        # An accessor that several classes share is named after the largest: `Series.str`.
        self._pending = deque(sorted(self._pending, key=lambda item: -len(item[1].members())))
        while self._pending:
            name, definition, self._depth = self._pending.popleft()
            start, since = len(self.out.apis), self._since.get(name, 0)
            (self._add_class if _is_class(definition) else self._add_member)(name, definition)
            self.out.apis[start:] = [not_before(api, since) for api in self.out.apis[start:]]
        return self.out

    def _name(self, identity: str) -> str | None:
        return self.out.aliases.get(identity) or self.base.aliases.get(identity)

    def _unaliased(self, definition: Definition, hops: int = 3) -> Definition:
        """The function or class behind `new = old` or `randint = _instance.randint`."""
        spelled = dotted(definition.node.value) if isinstance(definition.node, ast.Assign) else ""
        if not spelled or not hops:
            return definition
        outer = definition.path.rpartition(".")[0]
        found = self.modules.lookup(definition.module, f"{outer}.{spelled}") if outer else None
        found = found or self.modules.lookup(definition.module, spelled)
        instance, _, member = spelled.rpartition(".")
        holder = self.modules.lookup(definition.module, instance) if instance else None
        if found is None and isinstance(holder, Definition) and (of := self._class_of(holder)):
            found = self._members(of).get(member)
        if not isinstance(found, Definition):
            return definition
        found = self._unaliased(found, hops - 1)
        callable_object = isinstance(found.node, ast.AnnAssign) and found.node.value is None
        return (
            found
            if callable_object or isinstance(found.node, Functions | ast.ClassDef)
            else definition
        )

    def _class_named(self, module: Module, node: ast.expr | None) -> Definition | None:
        name = dotted(node.value if isinstance(node, ast.Subscript) else node)
        found = self.modules.lookup(module, name) if name else None
        found = self._unaliased(found) if isinstance(found, Definition) else None
        return found if found and _is_class(found) else None

    def _class_of(self, variable: Definition) -> Definition | None:
        match variable.node:
            case ast.AnnAssign(_, spelled) | ast.Assign(_, ast.Call(spelled)):
                return self._class_named(variable.module, spelled)
        return None

    # Types

    def _type(self, module: Module, node: ast.expr | None, reveal_as: str = "") -> Type:
        """An annotation's type. A hidden class is unknown, or joins the catalog as `reveal_as`."""
        return types.annotation(node, partial(self._named, module, reveal_as))

    def _named(self, module: Module, reveal_as: str, name: str) -> Type:
        found = self.modules.lookup(module, name)
        if not isinstance(found, Definition):
            return UNKNOWN
        found = self._unaliased(found)
        if _is_class(found):
            if reveal_as and not self._name(found.identity) and self._depth < _MAX_HIDDEN_DEPTH:
                revealed = reveal_as.replace("*", found.path.lstrip("_"))
                self.out.aliases[found.identity] = revealed
                self._pending.append((revealed, found, self._depth + 1))
            known = self._name(found.identity)
            return Type(known) if known else UNKNOWN
        value = getattr(found.node, "value", None)
        if isinstance(value, ast.Call):
            return Type("'" + found.path) if "TypeVar" in dotted(value.func) else UNKNOWN
        if found.identity in self._expanding:
            return UNKNOWN
        self._expanding.add(found.identity)
        expanded = self._type(found.module, value, reveal_as)
        self._expanding.remove(found.identity)
        return expanded

    # Classes

    def _bases(self, definition: Definition) -> Iterator[tuple[ast.expr, Definition]]:
        for spelled in getattr(definition.node, "bases", []):
            base = self._class_named(definition.module, spelled)
            if (
                base
                and base.identity != definition.identity
                and base.path not in ("Generic", "Any")
            ):
                yield spelled, base

    def _lineage(self, definition: Definition, depth: int = 0) -> list[Definition]:
        """The class and its ancestors, each after all that derive from it."""
        bases = self._bases(definition) if depth < 12 else ()
        line = [definition, *(a for _, base in bases for a in self._lineage(base, depth + 1))]
        return list({found.identity: found for found in reversed(line)}.values())[::-1]

    def _members(self, definition: Definition) -> dict[str, Definition]:
        return {n: m for c in reversed(self._lineage(definition)) for n, m in c.members().items()}

    def _documents_members(self, definition: Definition) -> bool:
        """Docs list what `dict` takes from `MutableMapping`, or a frame from its hidden base."""
        name = self._name(definition.identity)
        own = definition.identity in self._public or definition.identity in self.base.aliases
        return bool(name and own and not name.startswith("typing."))

    def _parents(self, definition: Definition, depth: int = 0) -> Iterator[Type]:
        for spelled, base in self._bases(definition):
            if self._name(base.identity):
                yield self._type(definition.module, spelled)
            elif depth < 12:
                yield from self._parents(base, depth + 1)

    def _variables(self, definition: Definition) -> tuple[Param, ...]:
        bases = [b for b in getattr(definition.node, "bases", []) if isinstance(b, ast.Subscript)]
        declaring = [b for b in bases if dotted(b.value).endswith(("Generic", "Protocol"))]
        names = (
            n.id for b in declaring or bases for n in ast.walk(b.slice) if isinstance(n, ast.Name)
        )
        found = (self._named(definition.module, "", name) for name in names)
        return tuple(Param(t.name) for t in dict.fromkeys(found) if t.is_variable)

    def _add_class(self, name: str, definition: Definition) -> None:
        variables = self._variables(definition)
        parents = tuple(dict.fromkeys(self._parents(definition)))
        self.out.classes.append(Class(name, parents, variables, library=library_of(name)))
        lineage = self._lineage(definition)
        documented = filter(self._documents_members, lineage[1:])
        elsewhere = {above.identity for base in documented for above in self._lineage(base)}
        members = self._members(definition)
        for member, found in members.items():
            owner = found.identity.rpartition(".")[0]
            wanted = member[0] != "_" or member in PROTOCOL_METHODS
            if wanted and owner not in elsewhere and not _is_class(found):
                self._add_member(f"{name}.{member}", found, in_class=True)
        if definition.identity in self._public:
            made = Type(name, tuple(Type(variable.name) for variable in variables))
            overloads = self._constructors(name, definition, members)
            found_overloads = [replace(s, returns=made, static=True) for s in overloads]
            # A class can replace a function of the same name, as `threading.Lock` did.
            oldest = min(s.since for s in found_overloads)
            found_overloads = [
                replace(s, since=s.since * (s.since > oldest)) for s in found_overloads
            ]
            self._add_api(name, definition, found_overloads, "constructor")

    def _constructors(
        self, name: str, definition: Definition, members: dict[str, Definition]
    ) -> list[Signature]:
        own = definition.members()
        for found in (own.get("__init__"), own.get("__new__")):
            if found and (overloads := self._signatures(name, found, True)):
                return overloads
        bases = {dotted(base) for base in getattr(definition.node, "bases", [])}
        if "dataclass" in signatures.decorators(definition.node) or "NamedTuple" in bases:
            fields = [(n, m) for n, m in members.items() if isinstance(m.node, ast.AnnAssign)]
            params = (
                Param(n, self._value_type("", m), getattr(m.node, "value", None) is not None)
                for n, m in fields
            )
            return [Signature(tuple(params))]
        inherited = members.get("__init__") or members.get("__new__")
        return (self._signatures(name, inherited, True) if inherited else []) or [ANY_ARGUMENTS]

    # Functions and attributes

    def _signatures(self, name: str, definition: Definition, in_class: bool) -> list[Signature]:
        module = definition.module
        is_attribute = signatures.is_property(definition.node)
        reveal_as = (
            name
            if is_attribute or definition.path.endswith("__get__")
            else self._module_of(name) + "*"
        )
        found = (
            signatures.signature(
                guard,
                "." in definition.path,
                partial(self._type, module),
                partial(self._type, module, reveal_as=reveal_as),
            )
            for guard in signatures.overloads(definition.statements)
        )
        if in_class:
            return list(dict.fromkeys(found))
        owner = self._name(definition.identity.rpartition(".")[0])
        own = {types.SELF.name: Type(owner)} if owner else {}
        return [replace(s.substitute(own), static=True) for s in dict.fromkeys(found)]

    def _module_of(self, name: str) -> str:
        """With its final dot; empty for a builtin."""
        prefixes = (name.rsplit(".", cut)[0] for cut in range(1, name.count(".") + 1))
        return next((f"{prefix}." for prefix in prefixes if prefix in self.out.modules), "")

    def _value_type(self, name: str, definition: Definition) -> Type:
        match definition.node:
            case ast.AnnAssign(_, spelled) | ast.Assign(_, ast.Call(spelled)):
                return self._type(definition.module, spelled, name)
            case ast.Assign(_, ast.Constant(value)) if value is not None and value is not ...:
                return Type(type(value).__name__)
        return UNKNOWN

    def _add_member(self, name: str, definition: Definition, in_class: bool = False) -> None:
        definition = self._unaliased(definition)
        if overloads := self._signatures(name, definition, in_class):
            attribute = signatures.is_property(definition.node)
            self._add_api(name, definition, overloads, "attribute" if attribute else "call")
            return
        of = self._class_of(definition)
        members = self._members(of) if of else {}
        if getter := members.get("__get__"):
            overloads = self._signatures(name, getter, True)
            value = types.union(s.returns for s in overloads if s.returns != types.SELF)
        else:
            value = self._value_type(name, definition)
        if (call := members.get("__call__")) and not in_class:
            if value.name != name:
                self.out.classes.append(Class(name, (value,), library=library_of(name)))
            overloads = self._signatures(name, call, False) or [ANY_ARGUMENTS]
            self._add_api(name, definition, overloads, "call")
        else:
            since = min(guard.since for guard in definition.statements)
            only = Signature((), value, static=not in_class, since=since)
            self._add_api(name, definition, [only], "attribute")

    def _add_api(
        self, name: str, definition: Definition, overloads: list[Signature], kind: Kind
    ) -> None:
        docstring = _docstring(definition)
        retired = "deprecated" in signatures.decorators(definition.node) and kind == "constructor"
        if retired or docstrings.says_deprecated(docstring):
            overloads = [replace(signature, deprecated=True) for signature in overloads]
        ends = [guard.until for guard in definition.statements]
        description = docstrings.description(docstring)
        api = Api(
            name, tuple(overloads), kind, library_of(name), min(ends) and max(ends), description
        )
        self.out.apis.append(not_before(api, min(g.since for g in definition.statements)))


def not_before(api: Api, since: int) -> Api:
    overloads = tuple(replace(s, since=max(s.since, since)) for s in api.signatures)
    return replace(api, signatures=overloads) if since else api
