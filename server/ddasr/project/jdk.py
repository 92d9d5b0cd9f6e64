"""Finding a JDK, without running it."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: int

    @property
    def sources(self) -> Path | None:
        candidates = (self.home / "lib" / "src.zip", self.home / "src.zip")
        return next((path for path in candidates if path.is_file()), None)


def jdk_at(home: Path) -> Jdk | None:
    release = home / "release"
    described = release.read_text(errors="replace") if release.is_file() else ""
    version = re.search(r'JAVA_VERSION="(?:1\.)?(\d+)', described)
    return Jdk(home, int(version[1])) if version else None


def find_jdk() -> Jdk | None:
    """The JDK that `JAVA_HOME` names, or else the one on the PATH."""
    homes = [Path(home)] if (home := os.environ.get("JAVA_HOME")) else []
    programs = filter(None, map(shutil.which, ("javac", "java")))
    homes += [Path(program).resolve().parents[1] for program in programs]
    return next(filter(None, map(jdk_at, homes)), None)
