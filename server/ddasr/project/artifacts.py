"""Java artifacts in Maven's and Gradle's local caches."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from ddasr.languages.source import read_file

_XML_COMMENT = re.compile(r"<!--[\s\S]*?(?:-->|\Z)")


class Artifact(NamedTuple):
    group: str
    name: str
    version: str

    @property
    def key(self) -> str:
        return f"{self.group}:{self.name}"

    @property
    def is_pinned(self) -> bool:
        return bool(re.fullmatch(r"\d[\w.-]*", self.version))

    @property
    def age(self) -> list[int]:
        """Sorts the oldest version first."""
        return [int(number) for number in re.findall(r"\d+", self.version)]


class Caches:
    def __init__(self) -> None:
        home = Path.home()
        settings = read_file(home / ".m2" / "settings.xml").decode(errors="replace")
        moved = re.search(r"<localRepository>([^<]+)<", _XML_COMMENT.sub("", settings))
        repository = moved[1].strip().replace("${user.home}", str(home)) if moved else ""
        self._maven = Path(repository or home / ".m2" / "repository")
        gradle = Path(os.environ.get("GRADLE_USER_HOME") or home / ".gradle")
        self._gradle = gradle / "caches" / "modules-2" / "files-2.1"

    def _folders(self, artifact: Artifact) -> list[Path]:
        group, name, _ = artifact
        if not all(re.fullmatch(r"\w[\w.-]{0,200}", part) for part in (group, name)):
            return []
        return [self._maven.joinpath(*group.split("."), name), self._gradle / group / name]

    def file(self, artifact: Artifact, suffix: str) -> Path | None:
        _, name, version = artifact
        folders = self._folders(artifact) if artifact.is_pinned else []
        found = (file for f in folders for file in (f / version).rglob(f"{name}-{version}{suffix}"))
        return next(found, None)

    def newest(self, artifact: Artifact) -> Artifact:
        """In the newest version whose jar is cached."""
        names = (path.name for folder in self._folders(artifact) for path in folder.glob("*"))
        versions = (artifact._replace(version=name) for name in names)
        cached = (version for version in versions if self.file(version, ".jar"))
        return max(cached, key=lambda version: version.age, default=artifact)


def sources_of(jar: Path) -> Path | None:
    """Maven keeps it beside the jar, and Gradle in a folder beside the jar's."""
    name = f"{jar.stem}-sources.jar"
    found = [jar.with_name(name), *jar.parent.parent.glob(f"*/{name}")]
    return next((path for path in found if path.is_file()), None)
