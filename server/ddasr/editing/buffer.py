"""A file being edited, and the edits that suggestions make to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ddasr.editing.insertion import Insertion, insertion
from ddasr.engine import Engine
from ddasr.languages.comments import Comment
from ddasr.languages.resolver import Call, Resolver
from ddasr.languages.site import Site
from ddasr.languages.source import Source
from ddasr.languages.template import Edit, Snippet

MAX_DEPTH = 300
"""Places nested deeper get no answers: a walk up the tree is quadratic in the depth."""


@dataclass(frozen=True)
class Buffer:
    engine: Engine
    source: Source
    start: int = 0
    """Text before this offset is context that cannot be edited: a notebook's earlier cells."""
    in_notebook: bool = False
    path: Path | None = None

    @cached_property
    def resolver(self) -> Resolver:
        module = self.engine.module_path(self.path)
        found: Resolver = self.engine.language.resolver(self.source, self.engine.catalog, module)
        return found

    def comment_at(self, offset: int) -> Comment | None:
        comment = self.engine.language.comment_at(self.source, offset)
        if comment is None or not comment.text or comment.start < self.start:
            return None
        return comment if self._is_within_reach(comment.start) else None

    def call_at(self, offset: int) -> Call | None:
        return self.resolver.call_at(offset) if self._is_within_reach(offset) else None

    def _is_within_reach(self, offset: int) -> bool:
        return self.source.depth_at(offset) <= MAX_DEPTH

    def site_at(self, offset: int) -> Site | None:
        comment = self.comment_at(offset)
        site = self.engine.language.site(self.resolver, comment) if comment else None
        if site:
            site.file = self.path
            site.event_loop = self.in_notebook
            site.version = self.engine.environment.version
        return site

    def import_edits(self, statements: Sequence[str], before: int) -> list[Edit]:
        if not statements:
            return []
        return self.engine.language.import_edits(
            self.resolver, statements, range(self.start, before)
        )

    def insert(
        self, site: Site, snippet: Snippet, cursor: int, around_cursor: bool = False
    ) -> Insertion:
        """The code, its imports and the removal of a stub, as one change."""
        imports = self.import_edits(snippet.imports, site.comment.start)
        placed = insertion(site, snippet, cursor, around_cursor)
        removals = [site.stub] if site.stub else []
        return placed.with_edits([*imports, *removals]).from_column_zero(self.source)

    def swap(self, call: Call, name: str) -> list[Edit]:
        """The edits that make a call use another API; none if its signature is not compatible."""
        api = self.engine.catalog.apis.get(name)
        swap = (
            self.engine.language.swap(self.resolver, call, self.engine.usable(api)) if api else None
        )
        if swap is None:
            return []
        edit, imports = swap.edit, self.import_edits(swap.imports, swap.edit.start)
        if imports and imports[-1].start == edit.start:
            edit = edit._replace(text=imports.pop().text + edit.text)
        return [*imports, edit]
