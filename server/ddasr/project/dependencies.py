"""The public APIs of a project's direct dependencies, and how its versions differ from ours."""

import gc
import logging
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from ddasr.catalog import Api, Catalog, Contents
from ddasr.errors import DdasrError
from ddasr.languages.java import library as java_library
from ddasr.languages.python import library as python_library
from ddasr.languages.python.hierarchy import Hierarchy
from ddasr.languages.python.modules import TYPESHED, Definition, Module, Modules
from ddasr.languages.source import read_file
from ddasr.model.checkpoint import Checkpoint
from ddasr.project import python_build, store
from ddasr.project.files import read_files
from ddasr.project.java_build import sources_of
from ddasr.project.layout import Layout
from ddasr.project.own_code import OwnCode
from ddasr.project.python_build import Package

log = logging.getLogger(__name__)
MAX_JAR_BYTES = 200_000_000
"""Of classes or sources, unpacked."""
MAX_MODULES = 150
"""Of one package, shallowest first."""
_MODULES_KEPT = 400
"""From one dependency for the next, which has much of the standard library in common with it."""
_NOT_PUBLIC = re.compile(r"\.(?:_|tests?\b|test_|conftest|vendor|migrations|locale\b)")


class Dependency(msgspec.Struct):
    library: str
    contents: Contents
    """What the checkpoint does not know."""
    absent: list[str] = []


def read_dependencies(
    layout: Layout, code: OwnCode, builds: list[Path], checkpoint: Checkpoint, base: Catalog
) -> list[Dependency]:
    """`builds` are the files that declare a Python project's requirements."""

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
    declared, own = python_build.declared(builds), code.packages
    known = {api.library for api in base.apis.values()}
    packages = {
        package.name: package
        for distribution, package in reversed(list(python_build.installed(layout.interpreter)))
        if distribution in declared or package.name in code.imported or package.name in known
        if package.name not in own
        if checkpoint.manifest.versions.get(package.name) != package.version
    }
    found, modules = [], Modules([TYPESHED, *layout.interpreter.site_packages])
    for _, package in sorted(packages.items()):
        if modules.count > _MODULES_KEPT:
            modules = Modules(modules.roots)
            gc.collect()
        found.append(cached(package, partial(_python, modules, base, known, package)))
    return found


def _files(jar: Path) -> list[tuple[str, bytes]]:
    """Its sources if they are beside it, or else its classes; none if it is damaged or huge."""
    for archive, wanted in ((sources_of(jar), r".*\.java$"), (jar, r"(?!META-INF).*\.class$")):
        try:
            if archive and (
                files := list(read_files(archive, re.compile(wanted).match, MAX_JAR_BYTES))
            ):
                return files
        except DdasrError as error:
            log.warning("A jar is not indexed: %s", error)
    return []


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
    files = [file for jar in jars for file in _files(jar)]
    if not files:
        return Dependency(library, Contents())
    contents = java_library.read(files, base, library)
    names = {api.name for api in contents.apis}
    absent = [n for n, api in base.apis.items() if api.library == library and n not in names]
    contents.apis = [api for api in contents.apis if api.name not in base.apis]
    contents.classes = [entry for entry in contents.classes if entry.name not in base.classes]
    return Dependency(library, contents, absent)


def _python(modules: Modules, base: Catalog, known: set[str], package: Package) -> Dependency:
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
    folder = package.folder / package.name
    for file in (package.folder / f"{package.name}.py", *folder.rglob("*.py*")):
        if file.suffix in (".py", ".pyi") and "tests" not in file.relative_to(package.folder).parts:
            words.update(re.findall(rb"\w+", read_file(file)))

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
