"""The catalog of a whole Java library."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from ddasr.catalog import Api, Catalog, Class, Contents, Signature, Type
from ddasr.languages.java import LANGUAGE, classfile, declarations
from ddasr.languages.java.overloads import functional
from ddasr.languages.source import UNREADABLE, Source

OWN = "project"
"""The library of a project's own code, which may call its internal packages."""
_PACKAGE = re.compile(rb"(?:^|[\xbf\r])[ \t]*package\s+([\w.]+)\s*;", re.MULTILINE)
_EXPORT = re.compile(rb"^\s*exports\s+([\w.]+)\s*;", re.MULTILINE)
_MAX_ANCESTORS = 100
"""In broken code, a class can be its own ancestor."""
_INTERNAL = re.compile(r"\.(internal|impl)(\.|$)")


def read(files: Sequence[tuple[str, bytes]], base: Catalog, library: str) -> Contents:
    """The public classes and methods of a library that builds on `base`."""
    exported, seeds, packages = set[str](), Contents(), dict[str, str]()
    for name, data in files:
        if name.endswith("module-info.java"):
            exported.update(match.decode() for match in _EXPORT.findall(data))
        elif name.endswith(".java") and "-" not in name.rpartition("/")[2]:
            declared = _PACKAGE.search(data)
            package = packages[name] = declared[1].decode() if declared else ""
            stem = name.rpartition("/")[2].removesuffix(".java")
            seeds.classes.append(Class(f"{package}.{stem}".lstrip(".")))

    def is_exported(package: str) -> bool:
        if library == OWN:
            return True
        # Only the JDK's modules are all described; a library's may cover part of its packages.
        return not _INTERNAL.search(package) if library or not exported else package in exported

    sources = [data for name, data in files if name in packages and is_exported(packages[name])]
    compiled = [
        classfile.read(data)
        for name, data in files
        if name.endswith(".class") and is_exported(name.replace("/", "."))
    ]
    # Inherited member classes, such as a map's `Entry`, resolve only once the parents are known.
    parents = _each(sources, declarations.classes, base.under(Catalog.of(seeds)))
    hierarchy = Contents.joined(*parents, *(found for found, _ in compiled))
    every = [*_each(sources, declarations.read, base.under(Catalog.of(hierarchy))), *compiled]
    contents = Contents.joined(*(found for found, _ in every))
    public = {name for _, names in every for name in names}
    return _publish(contents, public, base, library)


def _each[T](
    files: list[bytes], read: Callable[[Source, Catalog], T], known: Catalog
) -> Iterator[T]:
    for data in files:
        with suppress(*UNREADABLE):
            yield read(LANGUAGE.source(LANGUAGE.decode(data)), known)


def _publish(contents: Contents, public: set[str], base: Catalog, library: str) -> Contents:
    """Leave the hidden classes out, and give their members to the public classes below them."""
    catalog = base.under(Catalog.of(contents))
    members: dict[str, list[Api]] = {entry.name: [] for entry in contents.classes}
    for api in contents.apis:
        members.get(api.owner, []).append(api)
    published = Contents()
    for name in sorted(public):
        entry = catalog.classes[name]
        apis = {api.name: api for api in members[name]}
        parents, fields, pending = list[Type](), dict(entry.fields), list(entry.parents)
        seen = set[Type]()
        while pending and len(seen) < _MAX_ANCESTORS:
            if (parent := pending.pop(0)) in seen:
                continue
            seen.add(parent)
            if parent.name in public or parent.name not in members:
                parents.append(parent)
                continue
            hidden, bindings = catalog.classes[parent.name], catalog.bindings(parent)
            pending[:0] = [above.substitute(bindings) for above in hidden.parents]
            fields = hidden.fields | fields
            for api in members[parent.name]:
                if api.kind == "call":
                    signatures = tuple(s.substitute(bindings) for s in api.signatures)
                    moved = replace(api, name=f"{name}.{api.simple_name}", signatures=signatures)
                    own = apis.setdefault(moved.name, moved)
                    apis[own.name] = replace(own, description=own.description or api.description)
        entry = replace(entry, parents=tuple(parents), fields=fields, library=library)
        entry = replace(entry, function=entry.function or _inherited_function(catalog, entry, apis))
        published.classes.append(replace(entry, since=0) if library else entry)
        published.apis += [_in_library(api, library) for api in apis.values()]
    return published


def _inherited_function(catalog: Catalog, entry: Class, own: dict[str, Api]) -> Signature | None:
    """An interface that adds no abstract method, as `UnaryOperator`, is its parent's function."""
    abstract = any(signature.abstract for api in own.values() for signature in api.signatures)
    return functional(catalog, entry.parents[0]) if entry.parents and not abstract else None


def _in_library(api: Api, library: str) -> Api:
    """A library's `@since` counts its own releases, not Java's."""
    if not library:
        return api
    signatures = tuple(replace(signature, since=0) for signature in api.signatures)
    return replace(api, library=library, signatures=signatures)
