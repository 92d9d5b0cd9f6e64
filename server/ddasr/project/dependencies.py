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
from ddasr.project import python_build, store, workspace
from ddasr.project.artifacts import sources_of
from ddasr.project.files import read_files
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
_NOT_A_LIBRARY = re.compile(r"(?:tests?|docs?|examples?|scripts|benchmarks|setup|conftest)\b")
_JAVA_IMPORT = re.compile(rb"\bimport\s+(?:static\s+)?((?:[a-z_]\w*\.)+)")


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
        jars = _by_library(layout, base)
        return [
            cached(store.stamp(group), partial(_java, name, group, base))
            for name, group in jars.items()
        ]
    declared, own = python_build.declared(builds), code.packages
    known = {api.library for api in base.apis.values()}
    installed = list(python_build.installed(layout.interpreter, layout.roots))
    packages = {
        package.name: package
        for distribution, package in reversed(installed)
        if distribution in declared or package.name in code.imported or package.name in known
        if package.name not in own and not _NOT_A_LIBRARY.match(package.name)
        if checkpoint.manifest.versions.get(package.name) != package.version
    }
    folders = (*layout.interpreter.site_packages, *(each.folder for each in packages.values()))
    found, modules = [], Modules([TYPESHED, *dict.fromkeys(folders)])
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


def _imported_folders(roots: tuple[Path, ...]) -> set[str]:
    """The packages that Java files import from, as a jar spells them."""
    files = (file for root in roots for file in workspace.source_files(root, ".java"))
    packages = {name for file in files for name in _JAVA_IMPORT.findall(read_file(file))}
    return {name.decode().rstrip(".").replace(".", "/") for name in packages}


def _by_library(layout: Layout, base: Catalog) -> dict[str, list[Path]]:
    """A jar is one of the checkpoint's libraries if it has that library's classes.

    Any other jar that the build only brings along counts once the project imports from it.
    """
    groups: dict[str, list[Path]] = {}
    imported = _imported_folders(layout.roots) if layout.indirect else set()
    for jar in layout.jars:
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
        folders = (entry.rpartition("/")[0] for entry in listed if entry.endswith(".class"))
        if known or jar not in layout.indirect or not imported.isdisjoint(folders):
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
    contents = python_library.read(modules, public[:MAX_MODULES], base)
    return Dependency(package.name.partition(".")[0], contents)


def _absent(modules: Modules, package: Package, base: Catalog) -> list[str]:
    """What is surely missing. Names can also come from compiled code, which is given the doubt."""
    hierarchy = Hierarchy(modules)
    words: set[bytes] = set()
    folder = package.folder / package.name
    for file in (package.folder / f"{package.name}.py", *folder.rglob("*.py*")):
        if file.suffix in (".py", ".pyi") and "tests" not in file.relative_to(package.folder).parts:
            words.update(re.findall(rb"\w+", read_file(file)))

    ours = (name for name in base.modules if name.startswith(f"{package.name}."))
    gone = tuple(f"{name}." for name in ours if modules.find(name) is None)

    def is_absent(api: Api) -> bool:
        if api.simple_name.encode() not in words or api.name.startswith(gone):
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
