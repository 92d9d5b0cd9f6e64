"""The installed packages that a Python project depends on directly. No set-up script is run."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ddasr.languages.source import read_file
from ddasr.project.interpreter import Interpreter

BUILD_FILES = re.compile(r"^(?:pyproject\.toml|requirements[\w-]*\.(?:txt|in))$")
_IMPORTED = re.compile(rb"(?:^|\r|\xbf)[ \t]*(?:from|import)[ \t]+(\w+)", re.MULTILINE)
_NAME = re.compile(r"\s*([A-Za-z0-9][\w.-]*)")


class Package(NamedTuple):
    name: str
    """As it is imported."""
    version: str
    folder: Path
    """The folder that holds it."""


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _requirements(file: Path) -> Iterable[object]:
    if file.suffix != ".toml":
        return file.read_text("utf-8-sig", "replace").splitlines()
    settings = tomllib.loads(file.read_text("utf-8-sig"))
    poetry = settings.get("tool", {}).get("poetry", {}).get("dependencies", {})
    return [*settings.get("project", {}).get("dependencies", []), *poetry]


def imported(source: bytes) -> set[str]:
    """The top-level modules that a file imports."""
    return {name.decode() for name in _IMPORTED.findall(source)}


def declared(build_files: Iterable[Path]) -> set[str]:
    names = set()
    for file in build_files:
        # A build file that is half edited says nothing, for now.
        with suppress(OSError, ValueError, AttributeError, TypeError, RecursionError):
            matches = (_NAME.match(str(requirement)) for requirement in _requirements(file))
            names |= {_normal(match[1]) for match in matches if match}
    return names


def installed(interpreter: Interpreter) -> Iterator[tuple[str, Package]]:
    """Each top-level package, with the name of its distribution."""
    for folder in interpreter.site_packages:
        for record in sorted(folder.glob("*.dist-info")):
            name, _, version = record.stem.partition("-")
            listing = read_file(record / "RECORD").decode(errors="replace")
            tops = re.findall(r"(?m)^([A-Za-z]\w*)(?:/[^,\n]*)?\.pyi?,", listing)
            yield from (
                (_normal(name), Package(top, version, folder)) for top in dict.fromkeys(tops)
            )
