"""A Java project's release and jars, read as text from Maven and Gradle files. No build is run."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from ddasr.languages.source import UNREADABLE
from ddasr.project.workspace import walk

BUILD_FILES = re.compile(
    r"^(?:pom\.xml|build\.gradle(?:\.kts)?|gradle\.properties|.*\.versions\.toml)$"
)
_RELEASE_PROPERTIES = ("maven.compiler.release", "maven.compiler.source", "java.version")
_MAX_VALUE = 200
"""A property that names itself would grow without end."""
_GRADLE_RELEASES = (
    r"\brelease(?:\.set\(|\s*=\s*)(\d+)",
    r"sourceCompatibility\W+(?:JavaVersion\.(?:VERSION_|toVersion\W+))?(?:1[._])?(\d+)",
    r"JavaLanguageVersion\.of\(\W?(\d+)",
)
_GRADLE_COMMENT = re.compile(r"(?m)^[ \t]*//.*|(?<![\w*./\"'])/\*[\s\S]*?(?:\*/|\Z)")
_COORDINATES = re.compile(r"""["']([\w.-]+):([\w.-]+)(?::([^"':@]+))?[^"'\s]*["']""")
_GRADLE_MAP = re.compile(r"""group\W+([\w.-]+)\W+name\W+([\w.-]+)(?:\W+version\W+([\w.-]+))?""")


class Dependency(NamedTuple):
    group: str
    artifact: str
    version: str


class JavaBuild(NamedTuple):
    release: int | None
    jars: tuple[Path, ...]


def read_build(root: Path) -> JavaBuild:
    """With several modules, the oldest release counts, and every module's dependencies."""
    releases, dependencies = list[int](), list[Dependency]()
    files = list(walk(root, BUILD_FILES))
    properties: dict[str, str] = {}
    for file in sorted(files, key=lambda file: file.name != "gradle.properties"):
        # A build file that is half edited says nothing, for now.
        with suppress(OSError, AttributeError, TypeError, *UNREADABLE):
            if file.name == "pom.xml":
                _read_pom(file, properties, releases, dependencies)
            elif file.suffix == ".toml":
                dependencies += _version_catalog(tomllib.loads(file.read_text("utf-8-sig")))
            else:
                _read_gradle(
                    file.read_text("utf-8-sig", "replace"), properties, releases, dependencies
                )
    jars = [jar for dependency in dict.fromkeys(dependencies) for jar in _cached(dependency)]
    jars += sorted(jar for name in ("lib", "libs") for jar in (root / name).rglob("*.jar"))
    binaries = (jar for jar in jars if not jar.stem.endswith(("-sources", "-javadoc")))
    return JavaBuild(min(releases, default=None), tuple(dict.fromkeys(binaries)))


def _expand(value: str, properties: dict[str, str]) -> str:
    for _ in range(3):
        value = re.sub(
            r"\$\{([\w.-]+)\}|\$(\w+)",
            lambda m: properties.get(m[1] or m[2], "")[:_MAX_VALUE],
            value[:_MAX_VALUE],
        )
    return value.strip()


def _read_pom(
    file: Path, properties: dict[str, str], releases: list[int], found: list[Dependency]
) -> None:
    """Parents come before their modules, and leave their properties and managed versions behind."""
    project = ElementTree.parse(file).getroot()
    for element in project.iterfind("{*}properties/*"):
        properties[element.tag.rpartition("}")[2]] = element.text or ""

    def dependencies(path: str) -> Iterator[Dependency]:
        for element in project.iterfind(path + "{*}dependencies/{*}dependency"):
            names = ("groupId", "artifactId", "version")
            yield Dependency(*(_expand(element.findtext("{*}" + n, ""), properties) for n in names))

    for group, artifact, version in dependencies("{*}dependencyManagement/"):
        properties[f"{group}:{artifact}"] = version
    for group, artifact, version in dependencies(""):
        found.append(
            Dependency(group, artifact, version or properties.get(f"{group}:{artifact}", ""))
        )
    compiler = ".//{*}plugin[{*}artifactId='maven-compiler-plugin']/{*}configuration/{*}"
    stated = [project.findtext(compiler + name, "") for name in ("release", "source")]
    stated += [properties.get(name, "") for name in _RELEASE_PROPERTIES]
    numbers = (re.fullmatch(r"(?:1\.)?(\d+)", _expand(value, properties)) for value in stated)
    releases += [int(number[1]) for number in numbers if number][:1]


def _read_gradle(
    script: str, properties: dict[str, str], releases: list[int], found: list[Dependency]
) -> None:
    script = _GRADLE_COMMENT.sub("", script)
    properties.update(re.findall(r"""(?m)\b(\w+)\s*=\s*["']?(\d[\w.-]*)["']?\s*$""", script))
    numbers = (re.search(pattern, script) for pattern in _GRADLE_RELEASES)
    releases += [int(number[1]) for number in numbers if number][:1]
    for group, artifact, version in _COORDINATES.findall(script) + _GRADLE_MAP.findall(script):
        found.append(Dependency(group, artifact, _expand(version, properties)))


def _version_catalog(catalog: dict[str, dict[str, object]]) -> Iterator[Dependency]:
    for entry in catalog.get("libraries", {}).values():
        if isinstance(entry, dict):
            version = entry.get("version", "")
            if isinstance(version, dict):
                version = catalog.get("versions", {}).get(version.get("ref", ""), "")
            module = entry.get("module") or f"{entry['group']}:{entry['name']}"
            entry = f"{module}:{version}"
        yield Dependency(*[*str(entry).split(":"), "", ""][:3])


def _cached(dependency: Dependency) -> list[Path]:
    """The jar in Maven's or Gradle's cache; the newest there if the build fixes no version."""
    group, artifact, version = dependency
    if not all(re.fullmatch(r"\w[\w.-]*", name) for name in (group, artifact)):
        return []
    gradle = Path(os.environ.get("GRADLE_USER_HOME") or Path.home() / ".gradle")
    folders = (
        Path.home().joinpath(".m2", "repository", *group.split("."), artifact),
        gradle / "caches" / "modules-2" / "files-2.1" / group / artifact,
    )
    jars = {
        release.name: jar
        for folder in folders
        for release in folder.glob("*")
        for jar in release.rglob(f"{artifact}-{release.name}.jar")
    }
    if re.fullmatch(r"\d[\w.-]*", version):
        return [jars[version]] if version in jars else []
    newest = sorted(jars, key=lambda name: [int(number) for number in re.findall(r"\d+", name)])
    return [jars[name] for name in newest[-1:]]


def sources_of(jar: Path) -> Path | None:
    """Maven keeps it beside the jar, and Gradle in a folder beside the jar's."""
    name = f"{jar.stem}-sources.jar"
    found = [jar.with_name(name), *jar.parent.parent.glob(f"*/{name}")]
    return next((path for path in found if path.is_file()), None)
