"""Indexes a project's own code and dependencies, by reading them, into a part for the ranker."""

import gc
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain

import msgspec

from ddasr.catalog import Catalog
from ddasr.errors import DdasrError
from ddasr.languages import language_named
from ddasr.languages.python.exports import with_own_names
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.encoder import Encoder
from ddasr.model.part import Knowledge, Part
from ddasr.project import python_build, store, workspace
from ddasr.project.addition import MAX_APIS_A_DEPENDENCY, Addition, Assembler
from ddasr.project.dependencies import Dependency, read_dependencies
from ddasr.project.environment import Findings
from ddasr.project.layout import Layout
from ddasr.project.own_code import OwnCode, module_path
from ddasr.project.vectors import Embedder, Embedding, gather

__all__ = ["Addition", "Indexer", "Progress", "module_path"]

MAX_FILES = 30_000
_WORTH_A_PREVIEW = 1000
"""Embedding this many of the dependencies' APIs takes longer than an index without them."""
type Progress = Callable[[str, float], object]
"""Is told what is going on, and how much of that is done."""
type Preview = Callable[[Addition], object]
"""Is given the index of the project's own code, while that of its dependencies is being made."""


class _Stored(msgspec.Struct):
    knowledge: Knowledge
    findings: Findings


class Indexer:
    def __init__(self, layout: Layout, checkpoint: Checkpoint) -> None:
        self.layout = layout
        self.checkpoint = checkpoint
        suffix = language_named(layout.language).suffix
        beside = rf"|\.pyi$|{python_build.BUILD_FILES.pattern}" if layout.interpreter else ""
        wanted = re.compile(rf"\{suffix}${beside}")
        watched = [(root, file) for root in layout.roots for file in workspace.walk(root, wanted)]
        self._found = [(root, file) for root, file in watched if file.suffix == suffix]
        if len(self._found) > MAX_FILES:
            raise DdasrError(
                f"The workspace has more than {MAX_FILES:,} {layout.language} files, so it is not "
                "indexed. Open a smaller folder, or list some in .gitignore."
            )
        others = [file for _, file in watched if file.suffix != suffix]
        self._builds = [file for file in others if file.suffix != ".pyi"]
        self._name = store.digest(layout.language, layout.roots, layout.interpreter)
        installed = layout.interpreter.site_packages if layout.interpreter else layout.jars
        self._setting = store.digest(checkpoint.identity, store.stamp([*installed, *others]))
        self.key = store.digest(self._setting, store.stamp(file for _, file in self._found))
        """Changes when the index would."""

    @property
    def has_files(self) -> bool:
        return bool(self._found)

    def cached(self) -> Addition | None:
        found = store.load(self._name, self.key, _Stored)
        return Addition(Part(found[0].knowledge, found[1]), found[0].findings) if found else None

    def build(
        self, encoder: Encoder, progress: Progress, preview: Preview | None = None
    ) -> Addition:
        """Files and texts that have not changed since the last build are not analysed again."""
        with _few_collections(), closing(Embedder(encoder, self.checkpoint.manifest)) as embedder:
            addition = self._build(embedder, progress, preview)
        stored = _Stored(addition.part.knowledge, addition.findings)
        store.save(self._name, self.key, stored, addition.part.tensors)
        return addition

    def _build(self, embedder: Embedder, progress: Progress, preview: Preview | None) -> Addition:
        progress("Reading dependencies", 0)
        base = Catalog.of(self.checkpoint.part.knowledge.catalog)
        if self.layout.interpreter:
            base = with_own_names(base)
        code = OwnCode(self.layout, self._found, self._name)
        read = partial(read_dependencies, self.layout, code, self._builds, self.checkpoint, base)
        dependencies = store.afresh(read, list[Dependency])
        catalog = base.merged(*(dependency.contents for dependency in dependencies))
        key = store.digest(self._setting, [dependency.library for dependency in dependencies])
        own = code.declarations(catalog, key, partial(progress, "Reading declarations"))

        assembler = Assembler(self.checkpoint, dependencies, own)
        offers = assembler.offers(own)
        ours = [Embedding(embedder, f"{self._name}-apis", [offer.text for offer in offers])]
        offered = [assembler.offers(d.contents, MAX_APIS_A_DEPENDENCY) for d in dependencies]
        counted = frozenset(api.name for api in (*own.apis, *(o.api for o in chain(*offered))))
        reading = partial(progress, "Reading calls")
        usage = code.usage(catalog.merged(own), own, counted, self.checkpoint.identity, reading)
        comments = assembler.comments(usage)
        ours.append(Embedding(embedder, f"{self._name}-comments", [text for _, text in comments]))
        # Named by its texts alone, a dependency's vectors serve every project that has it.
        texts = ([offer.text for offer in group] for group in offered)
        theirs = [Embedding(embedder, store.digest(group), group) for group in texts]

        vectors = gather(ours, partial(progress, "Embedding the project"))
        if preview and offers and sum(found.missing for found in theirs) >= _WORTH_A_PREVIEW:
            preview(assembler.assemble(offers, comments, usage, vectors))
        vectors |= gather(theirs, partial(progress, "Embedding dependencies"))
        offers[:0] = chain(*offered)
        return assembler.assemble(offers, comments, usage, vectors)


@contextmanager
def _few_collections() -> Iterator[None]:
    """At its usual pace, the collector takes longer over syntax trees than parsing does."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, 50)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
