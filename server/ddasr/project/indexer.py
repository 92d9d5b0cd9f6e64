"""Indexes a project's own code and dependencies, by reading them, into a part for the ranker."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from ddasr.catalog import Api, Catalog, Contents
from ddasr.errors import DdasrError
from ddasr.languages import language_named
from ddasr.languages.java import library as java_library
from ddasr.languages.python import library as python_library
from ddasr.languages.python.exports import library_of
from ddasr.languages.python.modules import TYPESHED, Modules
from ddasr.languages.template import Mark, Template, marked
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.encoder import Encoder
from ddasr.model.part import HEAD, MAX_TAIL_USES, Knowledge, Part, Rows, Task, pack, prior_biases
from ddasr.model.tensors import floats, quantized
from ddasr.model.text import api_text, query_text
from ddasr.project import python_build, store, workspace
from ddasr.project.dependencies import Dependency, read_dependencies
from ddasr.project.environment import Findings
from ddasr.project.layout import Layout
from ddasr.project.usage import Usage, read_usage

OWN_JAVA = "project"
MAX_FILES = 30_000
MAX_APIS_A_DEPENDENCY = 3000
_TEXTS_A_BATCH = 500
_NEVER_OFFERED = re.compile(r"_.*|[A-Z_\d]+|main|equals|hashCode|toString")
Progress = Callable[[str, float], object]
"""Is told what is going on, and how much of that is done."""


class Addition(NamedTuple):
    part: Part
    findings: Findings


class _Stored(msgspec.Struct):
    knowledge: Knowledge
    findings: Findings


class SourceFile(NamedTuple):
    path: Path
    name: str
    """Its path from the folder that it is imported from."""
    is_test: bool


def module_path(layout: Layout, file: Path) -> str:
    root = next((root for root in layout.roots if file.is_relative_to(root)), None)
    if root is None:
        return ""
    return file.relative_to(
        workspace.import_root(root, file) if layout.interpreter else root
    ).as_posix()


class Indexer:
    def __init__(self, layout: Layout, checkpoint: Checkpoint) -> None:
        self.layout = layout
        self.checkpoint = checkpoint
        self.language = language_named(layout.language)
        self._found = [
            (r, f) for r in layout.roots for f in workspace.source_files(r, self.language.suffix)
        ]
        if len(self._found) > MAX_FILES:
            raise DdasrError(
                f"The workspace has more than {MAX_FILES:,} {layout.language} files, so it is not "
                "indexed. Open a smaller folder, or list some in .gitignore."
            )
        self._name = store.digest(layout.language, layout.roots, layout.interpreter)
        folders = layout.interpreter.site_packages if layout.interpreter else ()
        builds = (
            f for root in layout.roots for f in workspace.walk(root, python_build.BUILD_FILES)
        )
        watched = [
            *(file for _, file in self._found),
            *layout.jars,
            *filter(Path.exists, folders),
            *builds,
        ]
        self.key = store.digest(checkpoint.identity, store.stamp(watched))
        """Changes when the index would."""

    @property
    def has_files(self) -> bool:
        return bool(self._found)

    def cached(self) -> Addition | None:
        found = store.load(self._name, self.key, _Stored)
        return Addition(Part(found[0].knowledge, found[1]), found[0].findings) if found else None

    def build(self, encoder: Encoder, progress: Progress) -> Addition:
        """Files and texts that have not changed since the last build are not analysed again."""
        known = self.checkpoint.part.knowledge
        base = Catalog.of(known.catalog)
        progress("Reading dependencies", 0)
        files, imported = self._files()
        contents = Contents()
        dependencies = read_dependencies(self.layout, imported, self.checkpoint, base)
        for dependency in dependencies:
            contents.extend(dependency.contents)
        progress("Reading declarations", 0)
        own = self._declarations(files, base.under(Catalog.of(contents)))
        contents.extend(own)
        libraries = frozenset(api.library for api in own.apis) - {""}
        catalog = base.under(Catalog.of(contents))
        usage = self._usage(files, catalog, libraries, progress)

        offered = [
            api for d in dependencies for api in _offered(d.contents.apis)[:MAX_APIS_A_DEPENDENCY]
        ]
        base_rows = {name: row for row, name in enumerate(known.vocabulary)}
        apis = list(
            {a.name: a for a in offered + _offered(own.apis) if a.name not in base_rows}.values()
        )
        names = [api.name for api in apis]
        rankable, learned = {*names, *base_rows}, {task.phrasings for task in known.tasks}
        tasks = [_within(task, rankable) for task in usage.tasks if task.phrasings not in learned]
        tasks = [task for task in tasks if task.template.apis]
        texts = [*map(api_text, apis), *(query_text(task.phrasings[0]) for task in tasks)]
        vectors = self._embed(encoder, texts, progress)

        # Each own API is also a task, so that it votes for itself as a taught one does.
        own_rows = [row for row, api in enumerate(apis) if api.library in libraries]
        described = [_described(apis[row], usage.shapes.get(names[row])) for row in own_rows]
        uses = np.array([usage.uses.get(name, 0) for name in names], np.int64)
        centres = np.where(uses > MAX_TAIL_USES, HEAD, np.arange(len(names)))
        part = pack(
            contents,
            Rows(names, vectors[: len(names)], prior_biases(uses), uses, centres),
            tasks + described,
            np.concatenate([vectors[len(names) :], vectors[own_rows]]),
            lambda name: floats(
                self.checkpoint.part.tensors, "vectors", np.array([base_rows[name]])
            )[0],
        )
        findings = _findings(base, own, libraries, dependencies)
        findings.comments = len(tasks)
        store.save(self._name, self.key, _Stored(part.knowledge, findings), part.tensors)
        return Addition(part, findings)

    def _files(self) -> tuple[list[SourceFile], set[str]]:
        """The files that people wrote, and the top-level modules that they import."""
        files, imported = [], set[str]()
        for root, path in self._found:
            data = _read(path)
            if data and not workspace.is_generated(data):
                files.append(
                    SourceFile(path, module_path(self.layout, path), workspace.is_test(root, path))
                )
                imported.update(name.decode() for name in python_build.IMPORTED.findall(data))
        return files, imported

    def _declarations(self, files: list[SourceFile], base: Catalog) -> Contents:
        files = [file for file in files if not file.is_test]
        if self.layout.interpreter is None:
            return java_library.read(
                [(file.name, _read(file.path)) for file in files], base, OWN_JAVA
            )
        roots = dict.fromkeys(file.path.parents[file.name.count("/")] for file in files)
        modules = Modules([TYPESHED, *roots, *self.layout.interpreter.site_packages])
        names = (
            file.name.removesuffix(".py").removesuffix("/__init__").split("/") for file in files
        )
        public = [".".join(parts) for parts in names if all(map(str.isidentifier, parts))]
        public = [name for name in public if library_of(name) and "__main__" not in name]
        # A learned checkpoint has named these definitions already, but they may have changed since.
        own = set(map(library_of, public))
        aliases = {
            alias: name for alias, name in base.aliases.items() if library_of(name) not in own
        }
        return python_library.read(
            modules, public, Catalog(base.apis, base.classes, aliases, base.modules)
        )

    def _usage(
        self, files: list[SourceFile], catalog: Catalog, own: frozenset[str], progress: Progress
    ) -> Usage:
        cache_name, total = f"{self._name}-usage", Usage()
        cached = store.load(cache_name, self.checkpoint.identity, dict[str, Usage])
        earlier, current = cached[0] if cached else {}, dict[str, Usage]()
        for number, file in enumerate(files):
            progress("Reading calls", number / len(files))
            data = _read(file.path)
            key = store.digest(file.name, data)
            usage = earlier.get(key)
            if usage is None or not all(name in catalog.apis for name in usage.uses):
                usage = self._read_usage(file, data, catalog, own)
            current[key] = usage
            for name, count in usage.uses.items():
                total.uses[name] = total.uses.get(name, 0) + count
            total.tasks += usage.tasks
            for name, shape in usage.shapes.items():
                total.shapes[name] = min(total.shapes.get(name, shape), shape, key=_oddity)
        store.save(cache_name, self.checkpoint.identity, current)
        total.tasks = list({(t.phrasings, t.template.apis): t for t in total.tasks}.values())
        return total

    def _read_usage(
        self, file: SourceFile, data: bytes, catalog: Catalog, own: frozenset[str]
    ) -> Usage:
        with suppress(SyntaxError, UnicodeError, RecursionError):
            source = self.language.source(self.language.decode(data))
            resolver = self.language.resolver(source, catalog, file.name)
            return read_usage(self.language, resolver, catalog, own)
        return Usage()

    def _embed(self, encoder: Encoder, texts: Sequence[str], progress: Progress) -> Floats:
        name, key = f"{self._name}-vectors", self.checkpoint.manifest.encoder
        vectors = np.zeros((len(texts), self.checkpoint.manifest.shape.width), np.float32)
        new = list(range(len(texts)))
        if cached := store.load(name, key, list[str]):
            rows = {text: row for row, text in enumerate(cached[0])}
            old = [number for number in new if texts[number] in rows]
            vectors[old] = floats(
                cached[1], "vectors", np.array([rows[texts[n]] for n in old], np.int64)
            )
            new = [number for number in new if texts[number] not in rows]
        new.sort(key=lambda number: len(texts[number]))
        for start in range(0, len(new), _TEXTS_A_BATCH):
            progress("Embedding", start / len(new))
            batch = new[start : start + _TEXTS_A_BATCH]
            vectors[batch] = [
                found.vector for found in encoder.encode_all([texts[n] for n in batch])
            ]
        stored = quantized("vectors", vectors)
        store.save(name, key, texts, stored)
        return floats(stored, "vectors")


def _read(path: Path) -> bytes:
    """A file can vanish while the project is being indexed."""
    with suppress(OSError):
        return path.read_bytes()
    return b""


def _offered(apis: list[Api]) -> list[Api]:
    """The documented first, and then the shallowest."""
    usable = (
        api
        for api in apis
        if api.library and not _NEVER_OFFERED.fullmatch(api.simple_name)
        if api.kind != "attribute" or api.description
    )
    return sorted(usable, key=lambda api: (not api.description, api.name.count(".")))


def _within(task: Task, rankable: set[str]) -> Task:
    apis = tuple(name for name in task.template.apis if name in rankable)
    return Task(task.phrasings, msgspec.structs.replace(task.template, apis=apis))


def _described(api: Api, shape: Template | None) -> Task:
    return Task((api.description,), shape or Template("", (api.name,), libraries=(api.library,)))


def _oddity(shape: Template) -> tuple[int, int]:
    """The most general use has the fewest constants, and then the least code."""
    return len(marked(shape.code, Mark.CONSTANT)), len(shape.code)


def _findings(
    base: Catalog, own: Contents, libraries: frozenset[str], dependencies: list[Dependency]
) -> Findings:
    """A learned checkpoint can hold APIs that the project has since removed."""
    declared = {api.name for api in own.apis}
    removed = (n for n, api in base.apis.items() if api.library in libraries and n not in declared)
    absent = (name for dependency in dependencies for name in dependency.absent)
    present = libraries | {dependency.library for dependency in dependencies}
    return Findings(libraries, present, frozenset([*removed, *absent]))
