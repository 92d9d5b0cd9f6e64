"""What the rest of the product asks of a language."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from tree_sitter import Language as Grammar
from tree_sitter import Node

from ddasr.catalog import Api, Catalog, Signature
from ddasr.languages import comments
from ddasr.languages.comments import Comment
from ddasr.languages.resolver import Call, Resolver
from ddasr.languages.site import Site
from ddasr.languages.source import Source, encode, is_comment
from ddasr.languages.template import Edit, Template


class Passage(NamedTuple):
    """A comment, and the statements that it is about."""

    comment: Comment
    statements: list[Node]


class Swap(NamedTuple):
    edit: Edit
    imports: tuple[str, ...]


class Language[R: Resolver](ABC):
    name: ClassVar[str]
    suffix: ClassVar[str]
    grammar: ClassVar[Grammar]
    blank_file: ClassVar[str]
    """A file with one comment and nothing in scope, for queries that come without a file."""

    def source(self, text: str) -> Source:
        return Source(self.grammar, encode(text))

    @abstractmethod
    def decode(self, data: bytes) -> str:
        """A file's text, from the bytes on disk."""

    @abstractmethod
    def outline(self, data: bytes) -> str:
        """A file's text without the code that declares nothing; empty if it cannot be read."""

    @abstractmethod
    def resolver(self, source: Source, catalog: Catalog, path: str = "", guess: bool = False) -> R:
        """`path` is the file's place under its source root; `guess` allows likely answers."""

    @abstractmethod
    def doc_comment(self, source: Source, token: Node) -> Comment | None:
        """The documentation that a token is part of, or that the body it opens has."""

    @abstractmethod
    def functions(self, source: Source) -> Iterator[tuple[Node, Comment | None, list[Node]]]:
        """Each function with a body: its node, its documentation and its statements."""

    @abstractmethod
    def site(self, resolver: R, comment: Comment) -> Site | None:
        """Where the code for a comment goes, if any can go there."""

    @abstractmethod
    def template(self, resolver: R, statements: list[Node]) -> Template:
        """The statements as a template. Raises `NotPortable` if they work only where they are."""

    @abstractmethod
    def weave(self, catalog: Catalog, apis: Sequence[Api], version: int) -> Template | None:
        """A template made from signatures alone, if each result can feed a later call."""

    @abstractmethod
    def import_edits(self, resolver: R, statements: Sequence[str], within: range) -> list[Edit]:
        """Insertions, inside the range, of those import statements that the file lacks."""

    @abstractmethod
    def swap(self, resolver: R, call: Call, api: Api) -> Swap | None:
        """The call made to another API, if one of its signatures is compatible."""

    @abstractmethod
    def signature(self, api: Api, signature: Signature) -> str: ...

    def comment_at(self, source: Source, offset: int) -> Comment | None:
        """The comment on the offset's line, or above it if that line is blank."""
        for token in (source.node_at(offset), comments.line_ending(source, offset)):
            if token is not None and (doc := self.doc_comment(source, token)):
                return doc
            if token is not None and is_comment(token):
                return comments.around(source, token)
        return None

    def passages(self, source: Source, docs: bool = True) -> Iterator[Passage]:
        """Doc comments with their bodies, then inline comments with the statements under them."""
        for _, doc, statements in self.functions(source) if docs else ():
            if doc and statements:
                yield Passage(doc, statements)
        for comment in comments.every_comment(source):
            if statements := comments.statements_from(source, comment.end):
                yield Passage(comment, statements)
