"""A Python environment's version and folders. Nothing in a virtual or conda one is run."""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from ddasr.errors import DdasrError

_ASK = "import sys; print('%d %d %s' % (sys.version_info[0], sys.version_info[1], sys.prefix))"


@dataclass(frozen=True)
class Interpreter:
    executable: Path
    version: int
    standard_library: Path
    site_packages: tuple[Path, ...]

    def has(self, package: str) -> bool:
        names = (package, f"{package}.py")
        return any((folder / name).exists() for folder in self.site_packages for name in names)


def _library_folder(prefix: Path, minor: int) -> Path:
    posix = prefix / "lib" / f"python3.{minor}"
    return posix if posix.is_dir() else prefix / "Lib"


def _package_folders(prefix: Path, minor: int) -> list[Path]:
    folders = [
        _library_folder(prefix, minor) / "site-packages",
        prefix / "local" / "lib" / f"python3.{minor}" / "dist-packages",
        prefix / "lib" / "python3" / "dist-packages",
    ]
    return [folder for folder in folders if folder.is_dir()]


def _virtual(executable: Path, config: Path) -> Interpreter:
    lines = re.findall(r"(?m)^([\w-]+) *= *(.*?)\s*$", config.read_text("utf-8-sig", "replace"))
    settings = dict(lines)
    version = re.match(r"3\.(\d+)", settings.get("version") or settings.get("version_info", ""))
    if version is None:
        raise DdasrError(f"{config} names no Python 3 version. Create the environment again.")
    minor, home = int(version[1]), Path(settings.get("home", ""))
    base = home.parent if home.name == "bin" else home
    folders = _package_folders(config.parent, minor)
    if settings.get("include-system-site-packages") == "true":
        folders += _package_folders(base, minor)
    return Interpreter(executable, 300 + minor, _library_folder(base, minor), tuple(folders))


def _conda_minor(prefix: Path) -> int | None:
    records = (re.match(r"python-3\.(\d+)", f.name) for f in prefix.glob("conda-meta/python-3.*"))
    return next((int(record[1]) for record in records if record), None)


def has_python(folder: Path) -> bool:
    """Whether it is a virtual or a conda environment."""
    return (folder / "pyvenv.cfg").is_file() or _conda_minor(folder) is not None


def interpreter_at(executable: Path) -> Interpreter:
    if len(executable.parts) == 1:
        executable = Path(shutil.which(executable) or executable)
    environment = executable.parent.parent
    if (config := environment / "pyvenv.cfg").is_file():
        return _virtual(executable, config)
    if conda := _conda_minor(environment):
        folders = _package_folders(environment, conda)
        return Interpreter(
            executable, 300 + conda, _library_folder(environment, conda), tuple(folders)
        )
    try:
        # Without `site` and the current folder, no package's start-up code runs.
        command = [str(executable), "-E", "-S", "-c", _ASK]
        output = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=20,
            check=True,
        ).stdout
        major, minor, prefix = output.strip().split(" ", 2)
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise DdasrError(
            f"{executable} does not run as Python ({error}). Choose another."
        ) from error
    if major != "3":
        raise DdasrError(f"{executable} is Python {major}.{minor}. Choose a Python 3 interpreter.")
    folders = _package_folders(Path(prefix), int(minor))
    user = Path.home() / ".local" / "lib" / f"python3.{minor}" / "site-packages"
    library = _library_folder(Path(prefix), int(minor))
    return Interpreter(executable, 300 + int(minor), library, (*folders, user))


def find_interpreter() -> Interpreter:
    """The Python on the PATH, or the server's own if that is missing or unusable."""
    try:
        return interpreter_at(
            Path(shutil.which("python3") or shutil.which("python") or sys.executable)
        )
    except DdasrError:
        return interpreter_at(Path(sys.executable))
