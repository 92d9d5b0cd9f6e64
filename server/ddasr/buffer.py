"""A file being edited, and the edits that suggestions make to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ddasr.engine import Engine
from ddasr.insertion import Insertion, insertion
from ddasr.languages.comments import Comment
from ddasr.languages.resolver import Call, Resolver
from ddasr.languages.site import Site
from ddasr.languages.source import Source
from ddasr.languages.template import Edit, Snippet


@dataclass(frozen=True)
class Buffer:
    engine: Engine
    source: Source
    start: int = 0
    """Text before this offset is context that cannot be edited: a notebook's earlier cells."""
    in_notebook: bool = False

    @cached_property
    def resolver(self) -> Resolver:
        found: Resolver = self.engine.language.resolver(self.source, self.engine.catalog)
        return found

    def comment_at(self, offset: int) -> Comment | None:
        comment = self.engine.language.comment_at(self.source, offset)
        return comment if comment and comment.text and comment.start >= self.start else None

    def site_at(self, offset: int) -> Site | None:
        comment = self.comment_at(offset)
        site = self.engine.language.site(self.resolver, comment) if comment else None
        if site:
            site.event_loop = self.in_notebook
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
        return placed.with_edits([*imports, *([site.stub] if site.stub else [])])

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
