"""The installed packages that a Python project depends on directly. No set-up script is run."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ddasr.languages.source import read_file
from ddasr.project import store
from ddasr.project.interpreter import Interpreter
from ddasr.project.workspace import walk

BUILD_FILES = re.compile(r"^(?:pyproject\.toml|Pipfile|[\w-]*requirements[\w.-]*\.(?:txt|in))$")
_NAME = re.compile(r"\s*([A-Za-z0-9][\w.-]*)")
_INCLUDE = re.compile(r"\s*(?:-r|--requirement)[ =]*(\S+)")
_SOURCE = re.compile(r"\.pyi?$")
_RECORDED = re.compile(r"(?m)^([A-Za-z]\w*(?:/\w+)*)\.pyi?,")
_MAPPED = re.compile(r"'([\w.]+)': '([^'\n]+)'")


class Package(NamedTuple):
    name: str
    """As it is imported. In a namespace it has dots, as `google.cloud.storage` does."""
    version: str
    folder: Path
    """The folder that it is imported from."""


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _text(file: Path) -> str:
    return read_file(file).decode("utf-8-sig", "replace")


def _requirements(file: Path) -> Iterator[object]:
    if file.suffix != ".toml" and file.name != "Pipfile":
        yield from _text(file).splitlines()
        return
    settings = tomllib.loads(_text(file))
    project, poetry = settings.get("project", {}), settings.get("tool", {}).get("poetry", {})
    yield from (*project.get("dependencies", []), *poetry.get("dependencies", {}))
    yield from settings.get("packages", {})
    for extra in project.get("optional-dependencies", {}).values():
        yield from extra


def declared(build_files: Iterable[Path]) -> set[str]:
    names, files = set(), list(build_files)
    for file in files:
        # A build file that is half edited says nothing, for now.
        with suppress(OSError, ValueError, AttributeError, TypeError, RuntimeError):
            for line in map(str, _requirements(file)):
                if name := _NAME.match(line):
                    names.add(_normal(name[1]))
                elif include := _INCLUDE.match(line):
                    files += {(file.parent / include[1]).resolve()}.difference(files)
    return names


def installed(interpreter: Interpreter, roots: Iterable[Path]) -> Iterator[tuple[str, Package]]:
    """Each package, with the name of its distribution, unless it leads back to one of `roots`."""
    for folder in interpreter.site_packages:
        for record in sorted(folder.glob("*.*-info")):
            name, version, *_ = *record.stem.split("-"), ""
            listing = _text(record / "RECORD")
            # Debian's and conda's packages may have no list of their files.
            unlisted = [] if listing else _text(record / "top_level.txt").split() or [name]
            for module in _outermost(_RECORDED.findall(listing) or unlisted):
                yield _normal(name), Package(module, version, folder)
            for base, place in _editable(folder, listing):
                if not any(place.is_relative_to(root) for root in roots):
                    yield from ((_normal(name), each) for each in _packages_at(base, place))


def _outermost(paths: list[str]) -> Iterable[str]:
    """The packages and modules that are inside no package, from paths without a suffix."""
    packages = {path.removesuffix("/__init__") for path in paths if path.endswith("/__init__")}

    def outermost(path: str) -> str:
        above = (path[: slash.start()] for slash in re.finditer("/", path))
        return next((folder for folder in above if folder in packages), path).replace("/", ".")

    return dict.fromkeys(name for name in map(outermost, paths) if not name.startswith("_"))


def _editable(folder: Path, listing: str) -> Iterator[tuple[Path, Path]]:
    """Where `pip install -e` left the code, each after the folder that it is imported from."""
    for name in re.findall(r"(?m)^([\w.-]+\.pth|__editable__\w+\.py),", listing):
        text = _text(folder / name)
        for line in text.splitlines() if name.endswith(".pth") else ():
            if Path(line).is_absolute():
                yield Path(line), Path(line)
        for mapping in re.findall(r"(?m)^MAPPING\b.*", text):
            for module, path in _MAPPED.findall(mapping):
                place = Path(path)
                if len(place.parents) > module.count("."):
                    yield place.parents[module.count(".")], place


def _packages_at(base: Path, place: Path) -> Iterator[Package]:
    """Their code changes while their version stays, so its stamp stands for the version."""
    files = list(walk(place, _SOURCE))
    paths = [file.relative_to(base).with_suffix("").as_posix() for file in files]
    version = store.stamp(files)
    return (Package(module, version, base) for module in _outermost(paths))
