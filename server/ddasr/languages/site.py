"""A place where statements can go, and how a template becomes code that fits there."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import ClassVar, Protocol

from ddasr.catalog import Bindings, Type
from ddasr.languages import choices, comments
from ddasr.languages.comments import Comment
from ddasr.languages.filling import Filling, Variable, fill
from ddasr.languages.mentions import Mentions
from ddasr.languages.prose import camel_words
from ddasr.languages.resolver import Resolver
from ddasr.languages.template import (
    Edit,
    Hole,
    Mark,
    Need,
    Snippet,
    Stop,
    Template,
    marked,
    split_marks,
)

MAX_VARIABLES = 200
"""Only this many of the nearest variables can fill a hole."""
_FILLER_WORDS = frozenset({"a", "an", "the", "of", "this", "that", "todo", "given", "my", "it"})
_MAX_NAME_WORDS = 4
_LINKING_WORDS = frozenset(
    {"and", "another", "are", "as", "at", "by", "for", "from", "if", "in", "into", "is", "on", "or"}
    | {"to", "using", "whether", "with", "without"}
)
"""A method's name does not end in one."""


class Speller(Protocol):
    """Writes references as one file allows, and notes the imports that they need."""

    imports: set[str]

    def spell(self, reference: str) -> str: ...


class Site(ABC):
    reserved: ClassVar[frozenset[str]]

    def __init__(self, resolver: Resolver, comment: Comment, after: int, indent: str) -> None:
        self.resolver = resolver
        self.source = resolver.source
        self.comment = comment
        self.after = after
        """The code goes under the line that holds this offset."""
        self.indent = indent
        self.is_member = False
        """In a class body, the code becomes a method."""
        self.event_loop = False
        """In a notebook a loop is running, and `await` is legal at the top level."""
        self.version = 0
        """The language's version where the code will run."""
        self.file: Path | None = None
        self.stub: Edit | None = None
        """Removes the placeholder statement that the code makes needless."""

    @cached_property
    def following(self) -> list[str]:
        """The APIs that the statements under the site use already."""
        start = self.source.line_end(self.after)
        return self.resolver.sequence(comments.statements_from(self.source, start))

    @property
    def nearby(self) -> frozenset[str]:
        """The qualified names of the classes, functions and modules that the file is close to."""
        return frozenset()

    @property
    @abstractmethod
    def libraries(self) -> frozenset[str]:
        """Those that the file imports."""

    @property
    @abstractmethod
    def variables(self) -> list[Variable]:
        """Nearest first."""

    @abstractmethod
    def is_taken(self, name: str) -> bool: ...

    @abstractmethod
    def accepts(self, template: Template, hole: Hole, of: Variable, bindings: Bindings) -> bool: ...

    @abstractmethod
    def text_literal(self, quoted: str, of: Type) -> str | None: ...

    @abstractmethod
    def number_literal(self, digits: str, of: Type) -> str | None: ...

    @abstractmethod
    def speller(self, names: set[str]) -> Speller:
        """`names` are the snippet's own, which no import may hide."""

    @abstractmethod
    def show(self, of: Type, template: Template, bindings: Bindings) -> str:
        """A hole's type, in full."""

    @abstractmethod
    def enclose(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        """The marked code with what it needs around it here: a handler, a method, an event loop."""

    def method_words(self) -> list[str]:
        words = [word for word in camel_words(self.comment.text) if word not in _FILLER_WORDS]
        if len(words) < 2 or not words[0].isalpha():
            words = ["run", *words]
        name = words[:_MAX_NAME_WORDS]
        while len(name) > 2 and name[-1] in _LINKING_WORDS:
            name.pop()
        return name

    def render(self, template: Template, said: Mentions) -> Snippet | None:
        """The template in this place's terms; None if it contradicts the comment."""
        agreed = choices.agree(template, said.comment)
        if agreed is None:
            return None
        filling = fill(agreed, said, [] if self.is_member else self.variables, self)
        open_holes = [hole for hole in agreed.holes if hole.name not in filling.values]
        code = self.enclose(agreed, filling, open_holes)
        names = self._names(code, filling, open_holes)
        speller = self.speller(set(names.values()))
        pieces = tuple(self._pieces(code, filling, names, speller))
        needs = (
            Need(names[hole.name], self.show(hole.type, agreed, filling.bindings))
            for hole in ([] if self.is_member else open_holes)
        )
        return Snippet(
            agreed.apis,
            pieces,
            tuple(sorted(speller.imports)),
            tuple(needs),
            filling.unplaced,
            filling.from_scope,
        )

    def _pieces(
        self, code: str, filling: Filling, names: dict[str, str], speller: Speller
    ) -> Iterator[str | Stop]:
        for mark, payload in split_marks(code):
            if not mark:
                yield payload
            elif mark == Mark.REFERENCE:
                yield speller.spell(payload)
            elif mark == Mark.HOLE and payload in filling.guessed:
                yield Stop(filling.values[payload], payload)
            elif mark == Mark.HOLE and payload in filling.values:
                yield from self._pieces(filling.values[payload], filling, names, speller)
            elif mark == Mark.HOLE:
                yield names[payload] if self.is_member else Stop(names[payload], payload)
            elif mark in (Mark.LOCAL, Mark.INNER):
                yield names[payload]
            elif mark == Mark.VARIABLE:
                yield Stop(speller.spell(payload.partition(" ")[2]), payload)
            else:
                yield payload

    def _names(self, code: str, filling: Filling, open_holes: list[Hole]) -> dict[str, str]:
        """A name for each open hole and local variable, clashing with nothing."""
        used = set(filling.values.values())
        names: dict[str, str] = {}
        outer = [*(hole.name for hole in open_holes), *marked(code, Mark.LOCAL)]
        own = [*outer, *marked(code, Mark.INNER)]
        for name in sorted(dict.fromkeys(own), key=lambda name: name not in filling.renamed):
            names[name] = next(
                option
                for option in _numbered(filling.renamed.get(name, name))
                if option not in used
                and option not in self.reserved
                and (name not in outer or not self.is_taken(option))
            )
            used.add(names[name])
        return names


def _numbered(name: str) -> Iterable[str]:
    return (name if number == 1 else f"{name}{number}" for number in count(1))
