"""One language's model and environment: a comment goes in, snippets come out."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import metadata
from itertools import islice
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from ddasr.availability import Availability
from ddasr.catalog import Api
from ddasr.errors import DdasrError
from ddasr.languages import language_named
from ddasr.languages.site import Site
from ddasr.languages.template import Snippet, Template
from ddasr.model import checkpoint, confidence
from ddasr.model.encoder import Encoder
from ddasr.model.index import HEAD
from ddasr.model.ranker import Candidate, Ranker, Ranking
from ddasr.model.text import MAX_CHARACTERS
from ddasr.project.environment import find_environment
from ddasr.selection import select

log = logging.getLogger(__name__)
MAX_SUGGESTIONS = 10
MAX_SIBLINGS = 6


@dataclass(frozen=True)
class Options:
    checkpoint: Path | None = None
    encoder: Path | None = None
    device: str = "auto"
    python: Path | None = None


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
    """How likely it is that the comment asks for code, and the first suggestion is it."""

    @property
    def confident(self) -> bool:
        return self.confidence >= confidence.THRESHOLD


class Engine:
    def __init__(self, language: str, options: Options) -> None:
        self.language = language_named(language)
        self.folder = checkpoint.locate(language, options.checkpoint)
        self.checkpoint = checkpoint.read(self.folder)
        encoder = Encoder(self.checkpoint.manifest.encoder, options.encoder)
        self.environment = find_environment(language, options.python)
        self.ranker = Ranker(self.checkpoint, encoder)
        self.index = self.ranker.index
        self.catalog = self.index.catalog
        self.availability = Availability(self.index, self.environment, language)
        self._ranking = lru_cache(maxsize=8)(self._rank)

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
        from ddasr.model import cuda

        self.ranker.runtime = cuda.load(self.checkpoint)

    # Suggestions

    @cached_property
    def _blank_site(self) -> Site:
        source = self.language.source(self.language.blank_file)
        comment = self.language.comment_at(source, source.data.index(b"query"))
        site = (
            self.language.site(self.language.resolver(source, self.catalog), comment)
            if comment
            else None
        )
        assert site is not None
        return site

    def suggest(self, query: str, limit: int = MAX_SUGGESTIONS) -> Answer:
        """For a query that comes without a file."""
        return self._answer(query, self._blank_site, limit, installed_only=False)

    def answer(self, site: Site, limit: int, installed_only: bool = False) -> Answer:
        return self._answer(site.comment.text, site, limit, installed_only)

    def _rank(self, query: str, imported: frozenset[str], installed_only: bool) -> Ranking:
        return self.ranker.rank(query, self.availability.priors(imported, installed_only))

    def _answer(self, query: str, site: Site, limit: int, installed_only: bool) -> Answer:
        query = query[:MAX_CHARACTERS]
        ranking = self._ranking(query, site.libraries, installed_only)
        suggestions = list(islice(self._suggestions(ranking, site, query), limit))
        sureness = 0.0
        if suggestions and not self._is_done(site, ranking, suggestions):
            sureness = confidence.confidence(query, ranking.asks, suggestions[0].candidate)
        return Answer([self.index.apis[row].name for row in ranking.apis], suggestions, sureness)

    def _suggestions(self, ranking: Ranking, site: Site, query: str) -> Iterator[Suggestion]:
        score = 1.0
        for candidate, template, snippet in select(ranking.candidates, site, query, self._template):
            score = min(score, confidence.probability(candidate))
            missing = self.availability.missing(template.libraries, site.libraries)
            yield Suggestion(snippet, candidate, score, missing)

    def _template(self, candidate: Candidate) -> Template | None:
        if candidate.task:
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
        allowed = np.isfinite(self.availability.priors(frozenset({api.library}), True).apis)
        siblings = (
            self.index.apis[found] for found in self.index.siblings(row, allowed, MAX_SIBLINGS)
        )
        return sorted(siblings, key=lambda sibling: sibling.deprecated)

    def describe(self, api: Api, arity: int | None = None) -> str:
        """From the user's own documentation, or else in the words of a task that uses it."""
        if summary := self.environment.docs.summary(self.catalog, api, arity):
            return summary
        using = (task for task in self.index.tasks if api.name in task.template.apis)
        task = min(using, key=lambda task: len(task.template.apis), default=None)
        return f"Used to {task.phrasings[0]}." if task else ""
