"""The files of a folder or an archive."""

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.languages.source import MAX_FILE_BYTES

MAX_ARCHIVE_BYTES = 4_000_000_000
_DAMAGED = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError)
_LOCKED = RuntimeError
"""An entry is encrypted, or packed in a way that Python cannot undo."""


def read_files(
    root: Path, wanted: Callable[[str], object], limit: int = MAX_ARCHIVE_BYTES
) -> Iterator[tuple[str, bytes]]:
    """The wanted files, by their path under the root. Links to folders are not followed."""
    try:
        if root.is_dir():
            for path in sorted(root.rglob("*")):
                name = path.relative_to(root).as_posix()
                if wanted(name) and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
                    yield name, path.read_bytes()
        elif zipfile.is_zipfile(root):
            with zipfile.ZipFile(root) as archive:
                entries = [entry for entry in archive.infolist() if wanted(entry.filename)]
                _check_size(root, sum(entry.file_size for entry in entries), limit)
                for entry in entries:
                    if entry.file_size <= MAX_FILE_BYTES:
                        with archive.open(entry) as packed:
                            # An entry can unpack to far more than it declares.
                            yield entry.filename, packed.read(entry.file_size + 1)
        else:
            with tarfile.open(root) as tar:
                for member in tar:
                    _check_size(root, member.offset_data + member.size, limit)
                    fits = member.isfile() and member.size <= MAX_FILE_BYTES
                    if fits and wanted(member.name) and (file := tar.extractfile(member)):
                        yield member.name, file.read()
    except (*_DAMAGED, _LOCKED) as error:
        raise DdasrError(f"{root} is not a folder or a whole zip, jar or tar archive.") from error
    except OSError as error:
        raise DdasrError(f"Cannot read {error.filename or root}: {error.strerror}.") from error


def _check_size(archive: Path, size: int, limit: int) -> None:
    if size > limit:
        raise DdasrError(
            f"{archive} unpacks to more than {limit / 1e9:g} GB. Name its parts instead."
        )
