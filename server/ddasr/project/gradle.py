"""What Gradle scripts state in so many words. They are never run."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ddasr.languages.source import UNREADABLE, read_file
from ddasr.project.artifacts import Artifact
from ddasr.project.maven import expand

_COMMENT = re.compile(r"(?m)(?:^|[ \t])//.*|(?<![\w*./\"'])/\*[\s\S]*?(?:\*/|\Z)")
_PROPERTY = re.compile(r"""(?m)\b(\w+)\s*[=:]\s*["']?(?:JavaVersion\.)?((?:VERSION_)?\d[\w.-]*)""")
_RELEASES = (
    r"(?:\boptions\.release|\brelease(?=\.set\(|\s*=\s*\d+\s))(.*)",
    r"\bsourceCompatibility\b(.*)",
    r"(?:JavaLanguageVersion\.of|jvmToolchain)\((.*)",
)
_COORDINATES = re.compile(r"""["']([\w.-]+):([\w.-]+)(?::([^"':@]+))?[^"'\s]*["']""")
_MAP = re.compile(r"""group\W+([\w.-]+)\W+name\W+([\w.-]+)(?:\W+version\W+?([\w.${}-]+))?""")
_NOT_COMPILED_AGAINST = re.compile(
    r"\s*(?:\w*(?:[rR]untimeOnly|[aA]nnotationProcessor)|developmentOnly|classpath|kapt|ksp)\b"
)
_BOM = re.compile(r"[pP]latform\b|\bmavenBom\b")
_SPRING_BOOT = re.compile(r"""["']org\.springframework\.boot["']\)? version ["']([^"']+)""")


class Scripts:
    def __init__(self, files: Sequence[Path]) -> None:
        """`files` are scripts, `gradle.properties` and version catalogs, outermost first."""
        self.releases: list[int] = []
        self.dependencies: list[Artifact] = []
        self.boms: list[Artifact] = []
        aliases, scripts = dict[str, str](), list[str]()
        for file in files:
            text = "\n".join(read_file(file).decode("utf-8-sig", "replace").splitlines()) + "\n"
            if file.suffix == ".toml":
                # A catalog that is half edited says nothing, for now.
                with suppress(AttributeError, TypeError, *UNREADABLE):
                    aliases |= _aliases(file.name.partition(".")[0], text)
            else:
                scripts.append(_COMMENT.sub("", text))
        scripts = [_without_aliases(script, aliases) for script in scripts]
        shared = dict(pair for script in reversed(scripts) for pair in _PROPERTY.findall(script))
        for script in scripts:
            self._read(script, shared | dict(_PROPERTY.findall(script)))

    def _read(self, script: str, properties: dict[str, str]) -> None:
        stated = (value for pattern in _RELEASES for value in re.findall(pattern, script))
        spelled = (re.sub(r"\w+", lambda m: properties.get(m[0], m[0]), value) for value in stated)
        numbers = (re.search(r"(?:\b|VERSION_)(?:1[._])?(\d+)", value) for value in spelled)
        self.releases += [int(number[1]) for number in numbers if number][:1]
        # `${versions.guava}`, `${project.guava}` and `${property("guava")}` all name a property.
        script = re.sub(r"""\$\{[\w.("']{0,80}?(\w{1,80})[)"']*\}""", r"${\1}", script)
        for version in _SPRING_BOOT.findall(script):
            boot = "org.springframework.boot", "spring-boot-dependencies"
            self.boms.append(Artifact(*boot, expand(version, properties)))
        for line in script.splitlines():
            if not _NOT_COMPILED_AGAINST.match(line):
                found = self.boms if _BOM.search(_COORDINATES.sub("", line)) else self.dependencies
                for group, name, version in _COORDINATES.findall(line) + _MAP.findall(line):
                    found.append(Artifact(group, name, expand(version, properties)))


def _without_aliases(script: str, aliases: dict[str, str]) -> str:
    """`libs.guava` becomes the coordinates that it stands for."""
    script = re.sub(r"""\.findLibrary\(["']([\w.-]+)["']\)""", lambda m: _dotted("", m[1]), script)
    return re.sub(r"[\w.]+", lambda m: aliases.get(m[0].removesuffix(".get"), m[0]), script)


def _dotted(*names: str) -> str:
    return re.sub("[-_]", ".", ".".join(names))


def _aliases(prefix: str, text: str) -> Iterator[tuple[str, str]]:
    catalog, libraries = tomllib.loads(text), dict[str, str]()
    versions = catalog.get("versions", {})

    def version_of(version: str | dict[str, str]) -> str:
        if isinstance(version, dict):
            version = versions.get(version.get("ref"), version)
        return version if isinstance(version, str) else next(iter(version.values()))

    for name, version in versions.items():
        yield _dotted(prefix, "versions", name), version_of(version)
    for name, entry in catalog.get("libraries", {}).items():
        if isinstance(entry, dict):
            module = entry.get("module") or f"{entry['group']}:{entry['name']}"
            entry = f"{module}:{version_of(entry.get('version', ''))}"
        libraries[_dotted(name)] = f'"{entry}"'
        yield _dotted(prefix, name), libraries[_dotted(name)]
    for name, members in catalog.get("bundles", {}).items():
        yield _dotted(prefix, "bundles", name), ", ".join(libraries[_dotted(m)] for m in members)
