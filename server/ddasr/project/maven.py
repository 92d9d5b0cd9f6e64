"""A POM as Maven sees it: with its parents, their properties and the BOMs that they import."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from ddasr.languages.source import UNREADABLE, read_file
from ddasr.project.artifacts import Artifact, Caches

_COORDINATES = ("groupId", "artifactId", "version")
_COMPILER = "build//plugin[artifactId='maven-compiler-plugin']/configuration/"
_MAX_VALUE = 200
"""A property that names itself would grow without end."""
_MAX_NESTING = 8


class Requirement(NamedTuple):
    artifact: Artifact
    scope: str = ""
    optional: bool = False
    excluded: frozenset[str] = frozenset()
    """Patterns for the keys of the artifacts that it must not bring in."""


def expand(value: str, properties: dict[str, str]) -> str:
    for _ in range(_MAX_NESTING if "$" in value else 0):
        value = re.sub(
            r"\$\{([\w.-]+)\}|\$(\w+)",
            lambda m: properties.get(m[1] or m[2], "")[:_MAX_VALUE],
            value[:_MAX_VALUE],
        )
    return value.strip()


@lru_cache(maxsize=1000)
def _parse(data: bytes) -> ElementTree.Element:
    """A POM that is half edited says nothing, for now."""
    with suppress(*UNREADABLE):
        project = ElementTree.fromstring(data)
        for element in project.iter():
            element.tag = element.tag.rpartition("}")[2]
        return project
    return ElementTree.Element("project")


class Poms:
    """Reads each POM once."""

    def __init__(self, caches: Caches) -> None:
        self._caches = caches
        self._read: dict[Path | None, Pom] = {}
        self.own: dict[str, Path] = {}
        """The workspace's modules by key. A copy in a cache is only an earlier build of one."""

    def at(self, file: Path | None) -> Pom:
        if file not in self._read:
            self._read[file] = Pom(_parse(read_file(file) if file else b""), self)
        return self._read[file]

    def of(self, artifact: Artifact) -> Pom:
        return self.at(self.own.get(artifact.key) or self._caches.file(artifact, ".pom"))


class Pom:
    def __init__(self, project: ElementTree.Element, poms: Poms) -> None:
        self._project, self._poms = project, poms
        self._parent = Artifact(*(self._text(f"parent/{name}") for name in _COORDINATES))
        self.artifact = Artifact(
            *(self._text(n) or self._text(f"parent/{n}") for n in _COORDINATES)
        )
        self._managed: dict[str, Requirement] | None = None

    def _text(self, path: str) -> str:
        return self._project.findtext(path, "").strip()

    @cached_property
    def _lineage(self) -> list[ElementTree.Element]:
        """Itself, and then its parents."""
        poms = [self]
        while poms[-1]._parent.name and len(poms) <= _MAX_NESTING:
            poms.append(self._poms.of(poms[-1]._parent))
        return [pom._project for pom in poms]

    @cached_property
    def _properties(self) -> dict[str, str]:
        stated = (each for pom in reversed(self._lineage) for each in pom.iterfind("properties/*"))
        return {each.tag: each.text or "" for each in stated} | {
            "project.groupId": self.artifact.group,
            "project.version": self.artifact.version,
            "project.parent.version": self._parent.version,
        }

    def _value(self, element: ElementTree.Element, path: str) -> str:
        return expand(element.findtext(path, ""), self._properties)

    def _listed(self, path: str) -> Iterator[Requirement]:
        for entry in (entry for pom in self._lineage for entry in pom.iterfind(path)):
            excluded = (
                f"{self._value(each, 'groupId')}:{self._value(each, 'artifactId')}"
                for each in entry.iterfind("exclusions/exclusion")
            )
            if not entry.findtext("classifier") and entry.findtext("type") != "test-jar":
                yield Requirement(
                    Artifact(*(self._value(entry, name) for name in _COORDINATES)),
                    self._value(entry, "scope"),
                    self._value(entry, "optional") == "true",
                    frozenset(excluded),
                )

    def managed(self) -> dict[str, Requirement]:
        """Its `dependencyManagement`, by key. A BOM gives only what the POMs themselves do not."""
        if self._managed is None:
            # Set first, as in broken files a BOM can import itself.
            self._managed = {}
            listed = list(self._listed("dependencyManagement/dependencies/dependency"))[::-1]
            for bom in (entry.artifact for entry in listed if entry.scope == "import"):
                self._managed |= self._poms.of(bom).managed()
            self._managed |= {entry.artifact.key: entry for entry in listed}
        return self._managed

    @cached_property
    def requirements(self) -> list[Requirement]:
        found: dict[str, Requirement] = {}
        for entry in self._listed("dependencies/dependency"):
            key = entry.artifact.key
            usual = self.managed().get(key, entry)
            artifact = entry.artifact if entry.artifact.version else usual.artifact
            scope, excluded = entry.scope or usual.scope, entry.excluded | usual.excluded
            found.setdefault(key, Requirement(artifact, scope, entry.optional, excluded))
        return list(found.values())

    @property
    def compiles(self) -> bool:
        """A parent has no code, and its modules may override its settings."""
        return self._text("packaging") != "pom"

    @property
    def release(self) -> int | None:
        stated = []
        for name in ("release", "source", "target"):
            stated += [self._value(pom, _COMPILER + name) for pom in self._lineage]
            stated.append(expand(f"${{maven.compiler.{name}}}", self._properties))
        stated.append(self._value(self._project, f"profiles/profile/{_COMPILER}release"))
        stated.append(expand("${java.version}", self._properties))
        numbers = (re.fullmatch(r"(?:1\.)?(\d+)", value) for value in stated)
        return next((int(number[1]) for number in numbers if number), None)
