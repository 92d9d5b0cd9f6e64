"""What a build is asked to do, and the folder in which its stages leave their output."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ddasr.languages import AnyLanguage, language_named
from ddasr.model.encoder import DEFAULT_ENCODER
from ddasr.project.store import stamp

TASKS = Path(__file__).parents[1] / "tasks"


@dataclass(frozen=True)
class Recipe:
    language_name: str
    work: Path
    out: Path
    jdk: Path | None = None
    java_libraries: Path | None = None
    only: str = ""
    """A regular expression: the catalog and the mined files are those whose path it finds."""
    sources: tuple[Path, ...] = ()
    pairs: tuple[Path, ...] = ()
    tasks: Path | None = None
    validation: bool = False
    encoder: str = DEFAULT_ENCODER
    encoder_folder: Path | None = None
    clusters: bool = True
    listmle: bool = True
    tied: bool = True
    steps: int = 2000
    batch: int = 256
    layers: int = 1
    seed: int = 0
    jobs: int = -1
    device: str = "auto"

    @property
    def language(self) -> AnyLanguage:
        return language_named(self.language_name)

    @property
    def task_folder(self) -> Path:
        return self.tasks or TASKS / self.language_name


def fingerprint(paths: Iterable[Path]) -> str:
    """Changes when a file, or any file in a folder, does."""
    files = (file for path in paths for file in (sorted(path.rglob("*")) or [path]))
    return stamp(file for file in files if file.is_file() and file.suffix != ".pyc")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write to, which becomes the target only once the writing has ended well."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"partial-{target.name}")
    yield partial
    partial.replace(target)
