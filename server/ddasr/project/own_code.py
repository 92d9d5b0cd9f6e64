"""Reads a project's own files: what they declare, and what they call.

A file is analysed again only when it changes, and the declarations only when an outline does.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from ddasr.catalog import Catalog, Contents
from ddasr.languages import language_named
from ddasr.languages.java import library as java_library
from ddasr.languages.python import library as python_library
from ddasr.languages.python.exports import library_of
from ddasr.languages.python.modules import TYPESHED, Modules
from ddasr.languages.source import UNREADABLE, decode, encode, read_file
from ddasr.project import store, workspace
from ddasr.project.layout import Layout
from ddasr.project.usage import Usage, combined, read_usage

_WORD = re.compile(rb"[\w$\x80-\xff]+")


class SourceFile(NamedTuple):
    path: Path
    name: str
    """Its path from the folder that it is imported from."""
    is_test: bool


class _Usages(msgspec.Struct):
    files: dict[str, Usage] = {}
    """By the digest of a file's name and contents."""
    declared: frozenset[str] = frozenset()
    """The counted APIs when the files were read."""


def module_path(layout: Layout, file: Path) -> str:
    root = next((root for root in layout.roots if file.is_relative_to(root)), None)
    if root is None:
        return ""
    return file.relative_to(
        workspace.import_root(root, file) if layout.interpreter else root
    ).as_posix()


class OwnCode:
    def __init__(self, layout: Layout, found: Iterable[tuple[Path, Path]], cache_name: str) -> None:
        """`found` has each source file with its root."""
        self._layout = layout
        self._language = language_named(layout.language)
        self._cache_name = cache_name
        self._files: list[SourceFile] = []
        self._generated: list[Path] = []
        self.imported: set[str] = set()
        """The dotted names that its Python files import."""
        for root, path in found:
            data = read_file(path)
            if workspace.is_generated(data):
                self._generated.append(path)
            elif b"\0" not in data:
                name = module_path(layout, path)
                self._files.append(SourceFile(path, name, workspace.is_test(root, path)))
                self.imported.update(workspace.imported(data) if layout.interpreter else ())
        self._declaring = [file for file in self._files if not file.is_test]

    @property
    def packages(self) -> set[str]:
        """Its top-level Python modules, which hide an installed copy."""
        return {name for name in map(_module_name, self._declaring) if "." not in name}

    def declarations(
        self, base: Catalog, key: str, progress: Callable[[float], object]
    ) -> Contents:
        """`key` changes when `base` or an installed package does."""
        outlines = store.Memo(f"{self._cache_name}-outlines")

        @cache
        def packed(path: Path) -> bytes:
            data = read_file(path)
            return outlines.get(
                store.digest_of(data),
                lambda: zlib.compress(encode(self._language.outline(data)), 1),
            )

        def outline(path: Path) -> str:
            return decode(zlib.decompress(packed(path)))

        shapes = []
        for number, file in enumerate(self._declaring):
            progress(number / len(self._declaring))
            shapes.append((file.name, store.digest_of(packed(file.path))))
        key = store.digest(key, shapes, store.stamp(self._generated))
        if cached := store.load(f"{self._cache_name}-declarations", key, Contents):
            return cached[0]
        contents = store.afresh(lambda: self._read_declarations(base, outline), Contents)
        outlines.save()
        store.save(f"{self._cache_name}-declarations", key, contents)
        return contents

    def _read_declarations(self, base: Catalog, outline: Callable[[Path], str]) -> Contents:
        if (interpreter := self._layout.interpreter) is None:
            files = [(file.name, encode(outline(file.path))) for file in self._declaring]
            return java_library.read(files, base, java_library.OWN)
        roots = dict.fromkeys(f.path.parents[f.name.count("/")] for f in self._declaring)
        modules = Modules([TYPESHED, *roots, *interpreter.site_packages], outline=outline)
        return _python_declarations(modules, self._declaring, base)

    def usage(
        self,
        catalog: Catalog,
        own: Contents,
        counted: frozenset[str],
        key: str,
        progress: Callable[[float], object],
    ) -> Usage:
        """`counted` are the APIs that the project adds, those of its dependencies too."""
        name = f"{self._cache_name}-usage"
        earlier = cached[0] if (cached := store.load(name, key, _Usages)) else _Usages()
        current = _Usages({}, counted)
        added = _spellings(catalog, current.declared - earlier.declared) if cached else {}
        libraries = libraries_of(own)
        for number, file in enumerate(self._files):
            progress(number / len(self._files))
            data = read_file(file.path)
            digest = store.digest(file.name, store.digest_of(data))
            usage = earlier.files.get(digest)
            removed = usage and not counted.issuperset(usage.uses)
            if usage is None or removed or _names(data, added):
                usage = self._read_usage(file, data, catalog, libraries, counted)
            current.files[digest] = usage
        store.save(name, key, current)
        return combined(current.files.values())

    def _read_usage(
        self,
        file: SourceFile,
        data: bytes,
        catalog: Catalog,
        own: frozenset[str],
        counted: frozenset[str],
    ) -> Usage:
        with suppress(*UNREADABLE):
            source = self._language.source(self._language.decode(data))
            resolver = self._language.resolver(source, catalog, file.name)
            return read_usage(self._language, resolver, catalog, own, counted)
        return Usage()


def libraries_of(own: Contents) -> frozenset[str]:
    return frozenset(api.library for api in own.apis) - {""}


def _module_name(file: SourceFile) -> str:
    """Empty if no import statement can name it."""
    parts = file.name.removesuffix(".py").removesuffix("/__init__").split("/")
    return ".".join(parts) if all(map(str.isidentifier, parts)) else ""


def _python_declarations(modules: Modules, files: Sequence[SourceFile], base: Catalog) -> Contents:
    public = [name for name in map(_module_name, files) if library_of(name)]
    public = [name for name in public if "__main__" not in name]
    # A learned checkpoint has named these definitions already, but they may have changed since.
    own = set(map(library_of, public))
    aliases = {alias: name for alias, name in base.aliases.items() if library_of(name) not in own}
    return python_library.read(
        modules, public, Catalog(base.apis, base.classes, aliases, base.modules)
    )


def _spellings(catalog: Catalog, apis: Iterable[str]) -> dict[bytes, list[bytes]]:
    """The APIs' simple names, by that of their class; functions are under an empty one."""
    found: dict[bytes, list[bytes]] = {}
    for api in map(catalog.apis.__getitem__, apis):
        owner = api.owner.rpartition(".")[2] if api.owner in catalog.classes else ""
        found.setdefault(encode(owner), []).append(encode(api.simple_name))
    return found


def _names(data: bytes, apis: dict[bytes, list[bytes]]) -> bool:
    """Whether a file may have called one of the APIs before it was declared."""
    likely = {
        name for owner, names in apis.items() if owner in data for name in names if name in data
    }
    return bool(likely) and not likely.isdisjoint(_WORD.findall(data))
