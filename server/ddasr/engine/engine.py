"""One language's model and environment: a comment goes in, snippets come out."""

import ctypes
import logging
import sys
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from importlib import metadata
from itertools import islice
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from ddasr.catalog import Api
from ddasr.engine.availability import Availability
from ddasr.engine.familiarity import Place
from ddasr.engine.selection import select
from ddasr.errors import DdasrError
from ddasr.languages import language_named, mentions
from ddasr.languages.site import Site
from ddasr.languages.template import Snippet, Template
from ddasr.model import checkpoint, confidence
from ddasr.model.candidates import Candidate
from ddasr.model.encoder import Encoder
from ddasr.model.index import Index
from ddasr.model.part import HEAD, Part
from ddasr.model.ranker import Ranker, Ranking
from ddasr.model.text import MAX_CHARACTERS
from ddasr.project.environment import Environment, Findings
from ddasr.project.home import learned_checkpoints
from ddasr.project.indexer import Addition, Indexer, Progress, module_path
from ddasr.project.layout import Layout, Project, find_layout

log = logging.getLogger(__name__)
MAX_SUGGESTIONS = 10
MAX_SIBLINGS = 6


@dataclass(frozen=True)
class Options:
    checkpoint: Path | None = None
    encoder: Path | None = None
    device: str = "auto"
    project: Project = field(default_factory=Project)

    def checkpoint_folder(self, language: str) -> Path:
        """The one that was named, or else one that the user has learned, or else the default."""
        learned = checkpoint.present(learned_checkpoints() / language)
        return checkpoint.locate(language, self.checkpoint or learned)


@dataclass(frozen=True)
class Suggestion:
    snippet: Snippet
    candidate: Candidate
    score: float
    """Between 0 and 1, and never above the score of the suggestion before it."""
    missing: tuple[str, ...]
    """The libraries that it needs and the environment lacks."""


@dataclass(frozen=True)
class Answer:
    apis: list[str]
    suggestions: list[Suggestion]
    confidence: float
    """From 0 to 1: how surely the comment asks for code, and the first suggestion is it."""

    @property
    def confident(self) -> bool:
        return self.confidence >= confidence.THRESHOLD


def _rank(
    ranker: Ranker,
    index: Index,
    availability: Availability,
    query: str,
    imported: frozenset[str],
    installed_only: bool,
    place: Place | None,
) -> Ranking:
    """No method, so that its cache does not keep a replaced engine alive."""
    return ranker.rank(index, query, availability.priors(imported, installed_only, place, query))


class Engine:
    def __init__(self, language: str, options: Options) -> None:
        """Ready to answer, but without the project's own code: `with_project` adds that."""
        self.language = language_named(language)
        self.folder = options.checkpoint_folder(language)
        self.checkpoint = checkpoint.read(self.folder)
        self.ranker = Ranker(
            self.checkpoint, Encoder(self.checkpoint.manifest.encoder, options.encoder)
        )
        self._use(find_layout(language, options.project), [], Findings())

    def _use(self, layout: Layout, parts: list[Part], findings: Findings) -> None:
        self.environment = Environment(layout, findings)
        self.index = Index([self.checkpoint.part, *parts])
        self.catalog = self.index.catalog
        self.availability = Availability(self.index, self.environment, self.language.name)
        self._ranking = lru_cache(maxsize=8)(
            partial(_rank, self.ranker, self.index, self.availability)
        )
        self._blank_site = self._site_without_a_file()

    def with_project(self, layout: Layout, addition: Addition) -> Engine:
        """A new engine, so that requests in flight keep a consistent one."""
        extended = copy(self)
        extended._use(layout, [addition.part], addition.findings)
        return extended

    def indexed(self, progress: Progress = lambda *_: None) -> Engine:
        """Waits for the project's index, building it here if it is not cached."""
        layout = self.environment.layout
        indexer = Indexer(layout, self.checkpoint)
        return self.with_project(
            layout, indexer.cached() or indexer.build(self.ranker.encoder, progress)
        )

    @property
    def device(self) -> str:
        return self.ranker.decoding.runtime.device

    def use_device(self, device: str) -> None:
        """Moves the decoder to CUDA. `auto` stays on the CPU where that fails; `cuda` says why."""
        try:
            if device != "cpu":
                self._use_cuda()
        except Exception as error:
            if device == "cuda":
                raise DdasrError(
                    f"Cannot use CUDA: {error}. Set the device to auto or cpu."
                ) from error
            log.info("Running on the CPU: %s", error)

    def _use_cuda(self) -> None:
        if not any(
            not found.version.endswith("+cpu") for found in metadata.distributions(name="torch")
        ):
            raise DdasrError("no torch with CUDA is installed (the gpu extra has it)")
        # torch takes seconds and half a gigabyte to find that there is no driver.
        try:
            ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
        except OSError:
            raise DdasrError("no NVIDIA driver is installed") from None
        from ddasr.model import cuda

        self.ranker.decoding.runtime = cuda.load(self.checkpoint)

    def module_path(self, file: Path | None) -> str:
        return module_path(self.environment.layout, file.resolve()) if file else ""

    # Suggestions

    def _site_without_a_file(self) -> Site:
        source = self.language.source(self.language.blank_file)
        comment = self.language.comment_at(source, source.data.index(b"query"))
        resolver = self.language.resolver(source, self.catalog)
        site = self.language.site(resolver, comment) if comment else None
        assert site is not None
        site.version = self.environment.version
        return site

    def suggest(self, query: str, limit: int = MAX_SUGGESTIONS) -> Answer:
        """For a query that comes without a file."""
        return self._answer(query, self._blank_site, limit, installed_only=False)

    def call_of(self, api: Api) -> Snippet | None:
        """A call of just this API, without a file."""
        template = self.language.weave(self.catalog, [api], self.environment.version)
        return self._blank_site.render(template, mentions.read("")) if template else None

    def answer(self, site: Site, limit: int, installed_only: bool = False) -> Answer:
        return self._answer(site.comment.text, site, limit, installed_only)

    def _answer(self, query: str, site: Site, limit: int, installed_only: bool) -> Answer:
        query = query[:MAX_CHARACTERS]
        place = Place.of(site) if self.environment.own_libraries else None
        ranking = self._ranking(query, site.libraries, installed_only, place)
        suggestions = list(islice(self._suggestions(ranking, site, query), limit))
        sureness = 0.0
        if suggestions and not self._is_done(site, ranking, suggestions):
            sureness = confidence.confidence(
                query, ranking, self.index.verbs, suggestions[0].candidate
            )
        return Answer([self.index.apis[row].name for row in ranking.apis], suggestions, sureness)

    def _suggestions(self, ranking: Ranking, site: Site, query: str) -> Iterator[Suggestion]:
        score = 1.0
        for candidate, template, snippet in select(ranking.candidates, site, query, self._template):
            score = min(score, confidence.merit(candidate))
            missing = self.availability.missing(template.libraries, site.libraries)
            yield Suggestion(snippet, candidate, score, missing)

    def _template(self, candidate: Candidate) -> Template | None:
        if candidate.task and candidate.task.template.code:
            return candidate.task.template
        apis = [self.index.apis[row] for row in candidate.rows]
        return self.language.weave(self.catalog, apis, self.environment.version)

    def _is_done(self, site: Site, ranking: Ranking, suggestions: list[Suggestion]) -> bool:
        """Whether the code under the comment does what it says already, in this way or another."""
        written = {name.rpartition(".")[2] for name in site.following}
        likely = [self.index.apis[row].name for row in ranking.apis[:3]]
        offered = {name.rpartition(".")[2] for name in suggestions[0].snippet.apis} - {"<init>"}
        return bool(set(likely) & set(site.following)) or bool(offered and offered <= written)

    # Hover

    def usable(self, api: Api) -> Api:
        """The API with only the overloads that this environment's version has."""
        version = self.environment.version
        return replace(api, signatures=tuple(s for s in api.signatures if s.since <= version))

    def is_tail(self, name: str) -> bool:
        return name in self.index.rows and self.index.centres[self.index.rows[name]] != HEAD

    def similar(self, api: Api) -> list[Api]:
        """Rarely used APIs that exist here and do much the same; deprecated ones last."""
        declared = (found.name for found in (api, *self.catalog.overridden(api)))
        row = next((self.index.rows[name] for name in declared if name in self.index.rows), None)
        if row is None:
            return []
        allowed = np.isfinite(self.availability.priors({api.library}, installed_only=True).apis)
        siblings = (
            self.index.apis[found] for found in self.index.siblings(row, allowed, MAX_SIBLINGS)
        )
        return sorted(siblings, key=lambda sibling: sibling.deprecated)

    def describe(self, api: Api, arity: int | None = None) -> str:
        """From the user's own documentation, or else in the words of a task that uses it."""
        if summary := self.environment.docs.summary(self.catalog, api, arity):
            return summary
        task = (
            self.index.task_about(self.index.rows[api.name])
            if api.name in self.index.rows
            else None
        )
        return f"Example task: {task.phrasings[0]}." if task and task.phrasings[0] else ""
