"""Picks the suggestions from the ranked candidates, by how well their code fits the site."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ddasr.languages import mentions
from ddasr.languages.site import Site
from ddasr.languages.template import Snippet, Template
from ddasr.model.candidates import Candidate

_REORDERED = 6
"""This many of the best candidates are rendered before the first is chosen."""
_UNPLACED, _FROM_SCOPE, _OPEN_HOLE = -1.5, 0.8, -0.2
_SAME_CORE = 2
"""How many suggestions may share their most relevant API."""


class Rendered(NamedTuple):
    candidate: Candidate
    template: Template
    snippet: Snippet

    @property
    def score(self) -> float:
        snippet = self.snippet
        fit = _UNPLACED * snippet.unplaced + _FROM_SCOPE * min(snippet.from_scope, 2)
        return self.candidate.score + fit + _OPEN_HOLE * len(snippet.needs)


def select(
    candidates: list[Candidate],
    site: Site,
    query: str,
    template_of: Callable[[Candidate], Template | None],
) -> Iterator[Rendered]:
    """Different approaches, best first: none is another with calls added or left out."""
    said = mentions.read(query)
    shown: list[Rendered] = []

    def render(candidate: Candidate) -> Rendered | None:
        template = template_of(candidate)
        snippet = site.render(template, said) if template else None
        return Rendered(candidate, template, snippet) if template and snippet else None

    def is_new(candidate: Candidate) -> bool:
        rows = set(candidate.rows)
        earlier = [set(found.candidate.rows) for found in shown]
        same_core = sum(found.candidate.core == candidate.core for found in shown)
        return same_core < _SAME_CORE and not any(rows <= e or rows >= e for e in earlier)

    best = sorted(
        filter(None, map(render, candidates[:_REORDERED])), key=lambda found: -found.score
    )
    rest = filter(None, map(render, filter(is_new, candidates[_REORDERED:])))
    for group in (best, rest):
        for found in group:
            # A comment's constant can turn two sequences into the same one.
            if is_new(found.candidate) and all(found.snippet.apis != s.snippet.apis for s in shown):
                shown.append(found)
                yield found
