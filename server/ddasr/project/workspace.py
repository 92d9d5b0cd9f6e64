"""The source files of a workspace, without the ignored and the generated ones."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise, takewhile
from pathlib import Path

from pathspec import GitIgnoreSpec

from ddasr.languages.source import is_small_file, read_file
from ddasr.project import store

_SKIPPED = re.compile(
    r"\..+|node_modules|site-packages|__pycache__|generated(?:-\w+)*|.*\.egg-info"
)
_OUTPUT_FOLDERS = frozenset({"build", "dist", "target", "out", "bin"})
_BUILD_FILES = frozenset(
    {"pom.xml", "build.gradle", "build.gradle.kts", "pyproject.toml", "setup.py"}
)
_GENERATED = re.compile(
    rb"@generated\b|\bdo not (?:edit|modify) *(?:[.!*\"\r\n]|by hand|manually|this file)"
    rb"|(?:\bthis (?:(?:\w+ )?(?:file|code|class|module) (?:is|was|has been)|is an?) "
    rb"|^[ \t]*[#/*]\W*|\A\W*)"
    rb"(?:auto(?:matically)?[ -]?generated\b|(?:code |file )?generated (?:by|from)\b)",
    re.IGNORECASE | re.MULTILINE,
)
_TEST = re.compile(
    r"(?:^|/)(?:tests?|testing)/|(?:^|/)(?:test_\w*|\w*_test|conftest|setup)\.py$|Tests?\.java$"
)
_HEADER_BYTES = 600
_LICENCE = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s*(?:(?:#|//)[^\r\n]*|/\*[\s\S]*?\*/)){0,60}")
_IMPORT = re.compile(
    rb"(?:^|\r|\xbf)[ \t]*(?:lazy[ \t]+)?(?:from[ \t]+(\w[\w.]*)[ \t]+)?"
    rb"import[ \t]+(?:\(\s*)?([\w.*]+(?:, *\w+)*)",
    re.MULTILINE,
)
_PYTHON_FILE = re.compile(r"\.py$")
_FILES_SAMPLED, _BYTES_SAMPLED = 100, 4000
MAX_FOLDER_DEPTH = 60


def walk(root: Path, wanted: re.Pattern[str]) -> Iterator[Path]:
    """The files whose name matches, in order. Huge files and links to folders are left out."""
    rules: dict[Path, list[tuple[Path, GitIgnoreSpec]]] = {root: []}
    deepest = len(root.parts) + MAX_FOLDER_DEPTH
    for current, folders, files in os.walk(root):
        folder = Path(current)
        specs = rules.pop(folder)
        if ".gitignore" in files and (folder / ".gitignore").is_file():
            lines = read_file(folder / ".gitignore").decode("utf-8-sig", "replace").splitlines()
            specs = [(folder, GitIgnoreSpec.from_lines(filter(_is_pattern, lines))), *specs]
        outputs = _OUTPUT_FOLDERS if _BUILD_FILES.intersection(files) else ()
        folders[:] = [
            name
            for name in (sorted(folders) if len(folder.parts) < deepest else ())
            if not (_SKIPPED.fullmatch(name) or name in outputs or _is_environment(folder / name))
            and not _is_ignored(specs, folder / name, "/")
        ]
        rules |= {folder / name: specs for name in folders}
        for name in sorted(filter(wanted.search, files)):
            if not _is_ignored(specs, folder / name) and is_small_file(folder / name):
                yield folder / name


@lru_cache(maxsize=5000)
def _is_pattern(line: str) -> bool:
    """Git passes over a malformed line, such as a bare `!` or one that ends in a backslash."""
    with suppress(ValueError, re.error):
        GitIgnoreSpec.from_lines([line])
        return True
    return False


def _is_environment(folder: Path) -> bool:
    return any(os.path.exists(folder / mark) for mark in ("pyvenv.cfg", "conda-meta"))  # noqa: PTH110


def _is_ignored(specs: list[tuple[Path, GitIgnoreSpec]], path: Path, ending: str = "") -> bool:
    verdicts = (
        spec.check_file(path.relative_to(base).as_posix() + ending).include for base, spec in specs
    )
    return next((verdict for verdict in verdicts if verdict is not None), False)


def source_files(root: Path, suffix: str) -> list[Path]:
    return list(walk(root, re.compile(re.escape(suffix) + "$")))


def is_generated(data: bytes) -> bool:
    """Whether it says so at its top, or in the comments that it opens with."""
    opening = _LICENCE.match(data)
    return bool(_GENERATED.search(data, 0, max(_HEADER_BYTES, opening.end() if opening else 0)))


def is_test(root: Path, file: Path) -> bool:
    """Tests show how the project's APIs are used, but declare none that others would call."""
    path = file.relative_to(root).as_posix()
    return "src/main/" not in path and bool(_TEST.search(path))


def imported(source: bytes) -> set[str]:
    """The dotted names that a Python file imports, and the packages above them."""
    names = (
        f"{module.decode()}.{name.strip()}".lstrip(".")
        for module, listed in _IMPORT.findall(source)
        for name in listed.decode().split(",")
    )
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def import_root(root: Path, file: Path) -> Path:
    """The folder from which a Python file is imported: one above its outermost package.

    A folder without `__init__.py` may be part of the name or not, so the code's imports decide.
    """
    inside = file.parents[: len(file.parts) - len(root.parts)][::-1]
    plain = list(takewhile(lambda f: not (f / "__init__.py").is_file(), inside))
    if len(plain) < 2:
        return root if plain else root.parent
    return _root_among(tuple(plain), len(plain) < len(inside), store.stamp(plain))


@lru_cache(maxsize=5000)
def _root_among(folders: tuple[Path, ...], has_package: bool, _stamp: str) -> Path:
    """Each folder is inside the one before, and the last holds the module or its package."""
    imports = {folder: _imports_under(folder, store.stamp([folder])) for folder in folders}
    entries = {folder: {path.name for path in folder.glob("*")} for folder in folders}
    stems = {folder: {name.removesuffix(".py") for name in entries[folder]} for folder in folders}
    for outer, inner in pairwise(folders):
        spelled = {f"{inner.name}.{stem}" for stem in stems[inner]}
        if inner.name not in stems[inner] and spelled & (imports[outer] | imports[inner]):
            return outer
    last = folders[-1]
    if imports[last] & (stems[last] - sys.stdlib_module_names):
        return last
    project = next((f for f in reversed(folders) if _BUILD_FILES & entries[f]), folders[0])
    if project / "src" in (folders[-2:] if has_package else folders):
        return project / "src"
    return last if has_package else project


@lru_cache(maxsize=200)
def _imports_under(folder: Path, _stamp: str) -> set[str]:
    files = islice(walk(folder, _PYTHON_FILE), _FILES_SAMPLED)
    return {name for file in files for name in imported(read_file(file)[:_BYTES_SAMPLED])}
