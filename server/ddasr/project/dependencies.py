"""The public APIs of a project's direct dependencies, and how its versions differ from ours."""

import re
import struct
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import msgspec

from ddasr.catalog import Api, Catalog, Contents
from ddasr.errors import DdasrError
from ddasr.languages.java import library as java_library
from ddasr.languages.python import library as python_library
from ddasr.languages.python.hierarchy import Hierarchy
from ddasr.languages.python.modules import TYPESHED, Definition, Module, Modules
from ddasr.model.checkpoint import Checkpoint
from ddasr.project import python_build, store
from ddasr.project.files import read_files
from ddasr.project.interpreter import Interpreter
from ddasr.project.java_build import sources_of
from ddasr.project.layout import Layout
from ddasr.project.python_build import Package

MAX_MODULES = 150
"""Of one package, shallowest first."""
_NOT_PUBLIC = re.compile(r"\.(?:_|tests?\b|test_|conftest|vendor|migrations|locale\b)")


class Dependency(msgspec.Struct):
    library: str
    contents: Contents
    """What the checkpoint does not know."""
    absent: list[str] = []


def read_dependencies(
    layout: Layout, imported: set[str], checkpoint: Checkpoint, base: Catalog
) -> list[Dependency]:
    """`imported` holds the top-level modules that the project's Python files import."""

    def cached(identity: object, read: Callable[[], Dependency]) -> Dependency:
        name, key = store.digest(identity), checkpoint.identity
        if found := store.load(name, key, Dependency):
            return found[0]
        store.save(name, key, dependency := read())
        return dependency

    if layout.interpreter is None:
        jars = _by_library(layout.jars, base)
        return [
            cached(store.stamp(group), partial(_java, name, group, base))
            for name, group in jars.items()
        ]
    declared = {name for root in layout.roots for name in python_build.declared(root)}
    known = {api.library for api in base.apis.values()}
    packages = {
        package.name: package
        for distribution, package in reversed(list(python_build.installed(layout.interpreter)))
        if distribution in declared or package.name in imported | known
        if checkpoint.manifest.versions.get(package.name) != package.version
    }
    read = partial(_python, layout.interpreter, base, known)
    return [cached(package, partial(read, package)) for _, package in sorted(packages.items())]


def _classes(jar: Path) -> Iterator[tuple[str, bytes]]:
    return read_files(jar, lambda name: name.endswith(".class") and not name.startswith("META-INF"))


def _by_library(jars: tuple[Path, ...], base: Catalog) -> dict[str, list[Path]]:
    """A jar is one of the checkpoint's libraries if it has that library's classes."""
    groups: dict[str, list[Path]] = {}
    for jar in jars:
        listed: list[str] = []
        try:
            list(read_files(jar, listed.append))
        except DdasrError:
            continue
        entries = (
            base.classes.get(name.removesuffix(".class").replace("/", ".")) for name in listed
        )
        known = Counter(entry.library for entry in entries if entry and entry.library)
        name = known.most_common(1)[0][0] if known else re.sub(r"-\d.*", "", jar.stem)
        groups.setdefault(name, []).append(jar)
    return groups


def _java(library: str, jars: list[Path], base: Catalog) -> Dependency:
    files: list[tuple[str, bytes]] = []
    try:
        for jar in jars:
            sources = sources_of(jar)
            files += (
                read_files(sources, lambda n: n.endswith(".java")) if sources else _classes(jar)
            )
        contents = java_library.read(files, base, library)
    except (DdasrError, LookupError, struct.error):
        return Dependency(library, Contents())  # A damaged jar offers nothing.
    names = {api.name for api in contents.apis}
    absent = [n for n, api in base.apis.items() if api.library == library and n not in names]
    contents.apis = [api for api in contents.apis if api.name not in base.apis]
    contents.classes = [entry for entry in contents.classes if entry.name not in base.classes]
    return Dependency(library, contents, absent)


def _python(
    interpreter: Interpreter, base: Catalog, known: set[str], package: Package
) -> Dependency:
    modules = Modules([TYPESHED, *interpreter.site_packages])
    if package.name in known:
        return Dependency(package.name, Contents(), _absent(modules, package, base))
    public = [package.name]
    for name in public:
        if len(public) < MAX_MODULES:
            public += [sub for sub in modules.submodules(name) if not _NOT_PUBLIC.search(sub)]
    return Dependency(package.name, python_library.read(modules, public[:MAX_MODULES], base))


def _absent(modules: Modules, package: Package, base: Catalog) -> list[str]:
    """What is surely missing. Names can also come from compiled code, which is given the doubt."""
    hierarchy = Hierarchy(modules)
    words: set[bytes] = set()
    for _, data in read_files(
        package.folder / package.name, re.compile(r"^(?!.*tests/).*\.pyi?$").match
    ):
        words.update(re.findall(rb"\w+", data))

    def is_absent(api: Api) -> bool:
        if api.simple_name.encode() not in words:
            return True
        owner = modules.find(api.owner)
        if isinstance(owner, Module):
            stubbed = owner.file is not None and owner.file.suffix == ".pyi"
            return stubbed and modules.find(api.name) is None
        if not isinstance(owner, Definition) or not owner.is_class:
            return False
        stubs_apart = owner.module.file is not None and "-stubs" in str(owner.module.file)
        return not stubs_apart and api.simple_name not in hierarchy.members(owner)

    return [
        name for name, api in base.apis.items() if api.library == package.name and is_absent(api)
    ]
