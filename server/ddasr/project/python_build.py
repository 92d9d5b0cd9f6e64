"""The installed packages that a Python project depends on directly. No set-up script is run."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ddasr.project.interpreter import Interpreter
from ddasr.project.workspace import walk

BUILD_FILES = re.compile(r"^(?:pyproject\.toml|requirements[\w-]*\.(?:txt|in))$")
IMPORTED = re.compile(rb"(?:^|\r|\xbf)[ \t]*(?:from|import)[ \t]+(\w+)", re.MULTILINE)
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


def declared(root: Path) -> set[str]:
    names = set()
    for file in walk(root, BUILD_FILES):
        # A build file that is half edited says nothing, for now.
        with suppress(OSError, ValueError, AttributeError, TypeError):
            matches = (_NAME.match(str(requirement)) for requirement in _requirements(file))
            names |= {_normal(match[1]) for match in matches if match}
    return names


def installed(interpreter: Interpreter) -> Iterator[tuple[str, Package]]:
    """Each top-level package, with the name of its distribution."""
    for folder in interpreter.site_packages:
        for record in sorted(folder.glob("*.dist-info")):
            name, _, version = record.stem.partition("-")
            listing = metadata.PathDistribution(record).read_text("RECORD") or ""
            tops = re.findall(r"(?m)^([A-Za-z]\w*)(?:/[^,\n]*)?\.pyi?,", listing)
            yield from (
                (_normal(name), Package(top, version, folder)) for top in dict.fromkeys(tops)
            )
