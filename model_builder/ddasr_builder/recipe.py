"""What a build is asked to do, and the folder in which its stages leave their output."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ddasr.languages import AnyLanguage, language_named
from ddasr.model.checkpoint import Shape
from ddasr.model.encoder import DEFAULT_ENCODER
from ddasr.project.store import stamp
from ddasr_builder import presets

TASKS = Path(__file__).parents[1] / "tasks"
DATA = ("tasks", "mined", "given")
ListMle = Literal["none", "sequence", "centre"]
"""What is ranked: nothing, the APIs of the sequence (equation 8), or a centre and its member."""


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
    data: tuple[str, ...] = DATA
    validation: bool = False
    test_size: int = 0
    """How many pairs are kept out of training, for `evaluate`."""
    preset: str = presets.DEFAULT
    hub_encoder: str = "codebert"
    encoder: str = DEFAULT_ENCODER
    encoder_folder: Path | None = None
    clusters: bool = True
    listmle: ListMle = "centre"
    tied: bool = True
    steps: int = 2000
    batch: int = 256
    learning_rate: float = 2.5e-4
    layers: int | None = None
    width: int | None = None
    seed: int = 0
    jobs: int = -1
    dask: str = ""
    """The address of the scheduler whose workers mine."""
    device: str = "auto"

    @property
    def is_preset(self) -> bool:
        return self.preset != presets.DEFAULT

    def shape(self, frozen_width: int) -> Shape:
        if self.is_preset:
            return presets.resized(presets.PRESETS[self.preset], self.width, self.layers)
        return Shape(frozen_width, self.layers or 1)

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
