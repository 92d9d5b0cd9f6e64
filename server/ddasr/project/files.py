"""The files of a folder or an archive."""

import tarfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from ddasr.errors import DdasrError

MAX_FILE_BYTES = 5_000_000
"""Larger source files are generated ones, and are passed over."""
MAX_ARCHIVE_BYTES = 4_000_000_000


def read_files(root: Path, wanted: Callable[[str], object]) -> Iterator[tuple[str, bytes]]:
    """The wanted files, by their path under the root. Links to folders are not followed."""
    try:
        if root.is_dir():
            for path in sorted(root.rglob("*")):
                name = path.relative_to(root).as_posix()
                if wanted(name) and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
                    yield name, path.read_bytes()
        elif zipfile.is_zipfile(root):
            with zipfile.ZipFile(root) as archive:
                _check_size(root, sum(entry.file_size for entry in archive.infolist()))
                for entry in archive.infolist():
                    if wanted(entry.filename) and entry.file_size <= MAX_FILE_BYTES:
                        yield entry.filename, archive.read(entry)
        else:
            with tarfile.open(root) as tar:
                for member in tar:
                    _check_size(root, member.offset_data + member.size)
                    fits = member.isfile() and member.size <= MAX_FILE_BYTES
                    if fits and wanted(member.name) and (file := tar.extractfile(member)):
                        yield member.name, file.read()
    except (tarfile.TarError, zipfile.BadZipFile, EOFError) as error:
        raise DdasrError(f"{root} is not a folder or a whole zip, jar or tar archive.") from error
    except OSError as error:
        raise DdasrError(f"Cannot read {error.filename or root}: {error.strerror}.") from error


def _check_size(archive: Path, size: int) -> None:
    if size > MAX_ARCHIVE_BYTES:
        limit = MAX_ARCHIVE_BYTES // 10**9
        raise DdasrError(f"{archive} unpacks to more than {limit} GB. Name its parts instead.")
