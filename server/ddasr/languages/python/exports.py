"""Chooses, among the paths that lead to a definition, the one that its docs use."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ddasr.catalog import Catalog
from ddasr.languages.python.hierarchy import Hierarchy
from ddasr.languages.python.modules import (
    TYPESHED,
    Definition,
    Import,
    Module,
    is_public,
    standard_versions,
)


class Export(NamedTuple):
    path: str
    definition: Definition
    since: int
    rank: tuple[bool, int, bool]
    """Lowest is best: in its own library, short and not renamed, and where it is defined."""


@dataclass
class Exports:
    chosen: list[Export] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    """The chosen path, for each other path and for the place of the definition."""


def library_of(name: str) -> str:
    """The top module of a qualified name; empty for the standard library."""
    top = name.partition(".")[0]
    return "" if top in _standard_names() else top


@cache
def _standard_names() -> frozenset[str]:
    builtins = Module("builtins", TYPESHED / "builtins.pyi").names
    defined = (name for name, found in builtins.items() if isinstance(found, Definition))
    return frozenset({*standard_versions(), *defined})


def with_own_names(shipped: Catalog) -> Catalog:
    """A checkpoint leaves out the aliases that spell a name as itself. They mark it as public."""
    functions = (name for name, api in shipped.apis.items() if api.owner in shipped.modules)
    aliases = {name: name for name in (*shipped.classes, *functions)}
    return Catalog(shipped.apis, shipped.classes, {**aliases, **shipped.aliases}, shipped.modules)


def name_exports(
    hierarchy: Hierarchy, public: list[str], known: Mapping[str, str], exists: Callable[[str], bool]
) -> Exports:
    """`known` has the aliases of other libraries, whose definitions keep their names."""
    result = Exports()
    spellings: dict[tuple[str, str], list[Export]] = {}
    imported: dict[str, str] = {}
    followed = {"", *(library_of(name).lstrip("_") for name in public)}
    for module, name, on_purpose in _names(hierarchy, public):
        path = f"{module.name}.{name}".removeprefix("builtins.")
        taken = module.names.get(name)
        if (
            isinstance(taken, Import)
            and not on_purpose
            and library_of(taken.module).lstrip("_") not in followed
        ):
            # Following it could mean reading the whole of another library.
            if taken.name:
                spelled = f"{taken.module}.{taken.name}"
                result.aliases[path] = known.get(spelled, spelled)
            continue
        found = None
        with suppress(RecursionError):
            found = hierarchy.modules.attribute(module, name)
        if isinstance(found, Module) and found.name in public and path not in public:
            result.aliases[path] = found.name
        if not isinstance(found, Definition):
            continue
        definition = hierarchy.unaliased(found)
        if on_purpose and definition.identity not in known and exists(path):
            foreign = library_of(path) != library_of(definition.identity).lstrip("_")
            renamed = definition.path.rpartition(".")[2] != name
            rank = foreign, path.count(".") + renamed, definition.module is not module
            since = max(hierarchy.modules.since(module, name), found.since)
            key = definition.identity, "" if definition.is_class else name
            spellings.setdefault(key, []).append(Export(path, definition, since, rank))
        else:
            imported[path] = definition.identity
    for (identity, _), options in spellings.items():
        best = min(options, key=lambda option: (option.rank, option.path))
        result.chosen.append(best)
        result.aliases.setdefault(identity, best.path)
        result.aliases |= {option.path: best.path for option in options}
    for path, identity in imported.items():
        if chosen := result.aliases.get(identity) or known.get(identity):
            result.aliases.setdefault(path, chosen)
    return result


def _names(hierarchy: Hierarchy, public: list[str]) -> Iterator[tuple[Module, str, bool]]:
    """Each name of each module, and whether the module offers it on purpose."""
    for module in filter(None, map(hierarchy.modules.module, public)):
        exports = set(hierarchy.modules.exports(module))
        for name in sorted(exports.union(filter(is_public, module.names))):
            yield module, name, name in exports
