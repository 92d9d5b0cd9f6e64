"""A Java project's release and jars, read as text from Maven and Gradle files. No build is run."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from ddasr.project.artifacts import Artifact, Caches
from ddasr.project.gradle import Scripts
from ddasr.project.maven import Poms, Requirement
from ddasr.project.workspace import walk

BUILD_FILES = re.compile(
    r"^(?:pom\.xml|gradle\.properties)$|\.(?:gradle(?:\.kts)?|versions\.toml)$"
)
_SAMPLE = re.compile(r"(?:^|/)src/(?:test|it|main/resources)/")
_NOT_A_LIBRARY = re.compile(r"-(?:sources|javadoc)\.jar$|/(?:build|target)/")


class JavaBuild(NamedTuple):
    release: int | None
    jars: tuple[Path, ...]
    indirect: tuple[Path, ...]
    """What the `jars` put on the compiler's class path in turn."""


class _Module(NamedTuple):
    requirements: list[Requirement]
    managed: dict[str, Requirement]


def read_build(root: Path) -> JavaBuild:
    """Of several modules, every one's dependencies count, and the oldest version of each thing."""
    files = [
        f for f in walk(root, BUILD_FILES) if not _SAMPLE.search(f.relative_to(root).as_posix())
    ]
    poms = Poms(caches := Caches())
    maven = [file for file in files if file.name == "pom.xml"]
    poms.own = {poms.at(file).artifact.key: file for file in maven}
    compiled = [pom for pom in map(poms.at, maven) if pom.compiles]
    gradle = Scripts([file for file in files if file not in maven])
    managed = {key: entry for bom in gradle.boms for key, entry in poms.of(bom).managed().items()}
    stated = (
        Requirement(each) if each.version else managed.get(each.key, Requirement(each))
        for each in gradle.dependencies
    )
    modules = [_Module(pom.requirements, pom.managed()) for pom in compiled]
    modules.append(_Module(list(stated), managed))

    found = [each for module in modules for each in _class_path(module, poms, caches)]
    oldest: dict[str, _Found] = {}
    for each in sorted(found, key=lambda each: (not each.is_direct, each.artifact.age)):
        oldest.setdefault(each.artifact.key, each)
    direct = [each.jar for each in oldest.values() if each.is_direct]
    indirect = [each.jar for each in oldest.values() if not each.is_direct]
    for folder in dict.fromkeys([root, *(file.parent for file in files)]):
        loose = sorted(jar for name in ("lib", "libs") for jar in (folder / name).rglob("*.jar"))
        direct += [j for j in loose if not _NOT_A_LIBRARY.search(j.relative_to(root).as_posix())]
    releases = [*gradle.releases, *filter(None, (pom.release for pom in compiled))]
    return JavaBuild(min(releases, default=None), tuple(direct), tuple(indirect))


class _Found(NamedTuple):
    artifact: Artifact
    jar: Path
    is_direct: bool


def _class_path(module: _Module, poms: Poms, caches: Caches) -> Iterator[_Found]:
    """The nearest version wins. The newest one cached stands in for an unknown one."""
    pending = [(entry, True) for entry in module.requirements if entry.scope != "runtime"]
    seen = set(poms.own)
    for (artifact, _, _, excluded), is_direct in pending:
        if artifact.key in seen:
            continue
        seen.add(artifact.key)
        if not is_direct and artifact.key in module.managed:
            artifact = module.managed[artifact.key].artifact
        if not artifact.is_pinned or not (is_direct or caches.file(artifact, ".jar")):
            artifact = caches.newest(artifact)
        if jar := caches.file(artifact, ".jar"):
            yield _Found(artifact, jar, is_direct)
        pending += [
            (entry._replace(excluded=entry.excluded | excluded), False)
            for entry in poms.of(artifact).requirements
            if entry.scope in ("", "compile") and not entry.optional
            if not any(fnmatchcase(entry.artifact.key, pattern) for pattern in excluded)
        ]
