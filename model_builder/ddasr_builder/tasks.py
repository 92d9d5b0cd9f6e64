"""The training tasks: phrasings in line comments, above a function whose body is the answer."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from ddasr.catalog import Catalog
from ddasr.errors import DdasrError
from ddasr.languages import AnyLanguage, comments
from ddasr.languages.resolver import Resolver
from ddasr.languages.source import is_comment
from ddasr.languages.template import NotPortable, Template
from ddasr.model.part import Task


@dataclass(frozen=True)
class Written:
    """A task as its file has it."""

    place: str
    phrasings: tuple[str, ...]
    template: Template | None
    problem: str
    resolver: Resolver
    statements: list[Node]


def task_files(language: AnyLanguage, folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise DdasrError(f"There is no folder of tasks at {folder}. Name one with --tasks.")
    return sorted(folder.glob(f"*{language.suffix}"))


def read_file(language: AnyLanguage, catalog: Catalog, path: Path) -> Iterator[Written]:
    try:
        source = language.source(language.decode(path.read_bytes()))
    except (SyntaxError, UnicodeError) as error:
        raise DdasrError(f"Cannot decode {path}: {error}.") from error
    resolver = language.resolver(source, catalog, guess=True)
    for function, _, statements in language.functions(source):
        above = comments.line_ending(source, max(source.line_start(function.start_byte) - 1, 0))
        if above is None or not is_comment(above) or not statements:
            continue
        try:
            template = language.template(resolver, statements)
            problem = "" if template.apis else "it uses no API of the catalog"
        except NotPortable as reason:
            template, problem = None, str(reason)
        place = f"{path.name}:{function.start_point.row + 1}"
        phrasings = comments.around(source, above).lines
        yield Written(place, phrasings, template, problem, resolver, statements)


def read_tasks(language: AnyLanguage, catalog: Catalog, files: Iterable[Path]) -> Iterator[Task]:
    """The tasks that the catalog can express."""
    for path in files:
        for task in read_file(language, catalog, path):
            if task.template and not task.problem:
                yield Task(task.phrasings, task.template)


def is_for_validation(task: Task) -> bool:
    """One task in ten, which a build with `--validation` leaves out."""
    return zlib.crc32(task.phrasings[0].encode()) % 10 == 0
