"""Chooses what stands in each hole: from the comment first, then from the variables in scope."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ddasr.catalog import Bindings, Type
from ddasr.languages import choices, constants, dates
from ddasr.languages.mentions import Amount, Mentions, Name, Text
from ddasr.languages.prose import camel_words
from ddasr.languages.template import Hole, Mark, Template

_PLACES = {
    "path": re.compile(r"(?i)path|file|dir|folder|archive|database|source|target|destination"),
    "url": re.compile(r"(?i)ur[li]|address|link|endpoint"),
    "setting": re.compile("^(?:name|key|variable)"),
    "option": re.compile("name|flag|option"),
    "suffix": re.compile("(?i)suffix|ext"),
    "date": re.compile("(?i)pattern|format|fmt"),
}
_CONTENTS = ("text", "data", "content", "json", "xml", "html")
"""Holes for what a file holds, and not for its name."""
_OPERANDS = ("value", "number", "amount", "data", "x", "X", "path", "file")
"""Holes for what the code works on, and not for how many there are."""
_ENDS = {
    "low": ("low", "min", "start", "from", "first", "origin"),
    "high": ("high", "max", "stop", "end", "to", "last", "bound"),
    "width": ("width", "rows"),
    "height": ("height", "columns", "cols"),
}
_TARGETS = ("target", "destination", "out", "file")
_AFTER = {"to": _TARGETS, "into": _TARGETS, "from": ("source", "in")}
"""The holes that the word in front of a name points to."""
_NO_OPERAND = ("where", "by", "with", "than", "exactly", "prefix", "suffix")
"""What stands beside one of these words is not what the code works on."""
_SHARES = re.compile(r"(?i)frac|share|ratio|probability|chance|test_size")
_NO_DURATIONS = re.compile(r"(?i)attempt|tries|port|index|width|height")
_SPOKEN_TYPES = {"str": "string", "dict": "dictionary", "ndarray": "array", "[]": "array"}


class Variable(NamedTuple):
    name: str
    type: Type
    changes: bool = False

    @property
    def bare_name(self) -> str:
        return self.name.removeprefix("self.")


class Rules(Protocol):
    """What filling needs to know of a language."""

    def accepts(self, template: Template, hole: Hole, of: Variable, bindings: Bindings) -> bool: ...

    def text_literal(self, quoted: str, of: Type) -> str | None:
        """Marked code for a value of the type, made from a string literal."""

    def number_literal(self, digits: str, of: Type) -> str | None: ...


@dataclass
class Filling:
    code: str
    values: dict[str, str] = field(default_factory=dict)
    """Marked code for each filled hole."""
    guessed: set[str] = field(default_factory=set)
    """Holes for which another variable might have been meant."""
    renamed: dict[str, str] = field(default_factory=dict)
    """Names that the comment gives to the result, and to holes that no variable fills."""
    bindings: Bindings = field(default_factory=dict)
    unplaced: int = 0
    """How many of the comment's literals and variables found no place."""
    from_scope: int = 0
    """How many holes took a variable whose name or type says that it was meant."""


def fill(
    template: Template, said: Mentions, variables: Sequence[Variable], rules: Rules
) -> Filling:
    filler = _Filler(template, said, variables, rules)
    unknown = [name for name in said.names if not filler.place_variable(name)]
    for word in said.words if variables else ():
        filler.place_variable(Name(word, "", False))
    for hole in filler.open_holes(literal=True):
        literal = choices.for_hole(hole.name, said.comment)
        filler.place(hole, literal and rules.text_literal(literal, hole.type))
    placed = [filler.place_text(mention) for mention in said.texts]
    amounts = [amount for amount in said.amounts if not filler.place_end(amount)]
    placed += [filler.place_amount(amount) for amount in amounts]
    for name in unknown:
        if name.text.isidentifier():
            filler.place_name(name)
    filler.place_nearest()
    filler.filling.unplaced += placed.count(False) + choices.unmet(filler.spelled, said.comment)
    return filler.filling


def _is_plain(of: Type) -> bool:
    """A string or number, which many unrelated variables are."""
    return "." not in of.name.removeprefix("java.lang.") and not of.args


class _Filler:
    def __init__(
        self, template: Template, said: Mentions, variables: Sequence[Variable], rules: Rules
    ) -> None:
        self.template = template
        self.said = said
        self.rules = rules
        self.unused = {variable.name: variable for variable in variables}
        self.visible = set(self.unused)
        self.filling = Filling(template.code)

    @property
    def spelled(self) -> str:
        return " ".join([self.filling.code, *self.filling.values.values()])

    def open_holes(self, literal: bool = False) -> list[Hole]:
        done = self.filling.values.keys() | self.filling.renamed.keys()
        holes = (hole for hole in self.template.holes if hole.name not in done)
        return [hole for hole in holes if not (literal and hole.variable_only)]

    def place(self, hole: Hole, code: str | None) -> bool:
        if code:
            self.filling.values[hole.name] = code
        return bool(code)

    def _rewrite(self, code: str | None) -> bool:
        self.filling.code = code or self.filling.code
        return code is not None

    # Variables

    def _fits(self, hole: Hole, variable: Variable) -> bool:
        return self.rules.accepts(self.template, hole, variable, dict(self.filling.bindings))

    def _use(self, hole: Hole, variable: Variable, sure: bool) -> None:
        self.rules.accepts(self.template, hole, variable, self.filling.bindings)
        self.place(hole, self.unused.pop(variable.name).name)
        self.filling.from_scope += sure
        if not sure:
            self.filling.guessed.add(hole.name)

    def _by_affinity(self, name: Name) -> list[Hole]:
        """The open holes, first those that the name or the word before it suggests."""
        hints = {name.before, *_AFTER.get(name.before, ()), *camel_words(name.text)}

        def words(hole: Hole) -> set[str]:
            simple = hole.type.name.rpartition(".")[2].lower()
            return {*camel_words(hole.name), _SPOKEN_TYPES.get(simple, simple), simple}

        last = self.template.holes[:1] if name.before in _NO_OPERAND else ()
        return sorted(self.open_holes(), key=lambda h: (not hints & words(h), h in last))

    def place_variable(self, name: Name) -> bool:
        """Use a variable that the comment names; False if there is none of that name."""
        variable = self.unused.get(name.text) or self.unused.get(f"self.{name.text}")
        if variable is None:
            return name.text in self.visible
        quoted = name in self.said.names
        for hole in self._by_affinity(name):
            if self._fits(hole, variable) or (quoted and not variable.type.known):
                self._use(hole, variable, sure=True)
                return True
        self.filling.unplaced += quoted and not name.is_result
        return True

    def place_name(self, name: Name) -> None:
        holes = [] if name.is_result and self.template.result else self._by_affinity(name)
        if name.text in self.filling.renamed.values():
            return
        if holes:
            self.filling.renamed[holes[0].name] = name.text
        elif self.template.result:
            self.filling.renamed.setdefault(self.template.result.name, name.text)
        self.filling.unplaced += not (holes or name.is_result)

    def place_nearest(self) -> None:
        """Holes take variables of their own name, then of a like name, then the nearest."""
        if not self.unused:
            return
        for hole in self.open_holes():
            variable = self.unused.get(hole.name) or self.unused.get(f"self.{hole.name}")
            if variable and (self._fits(hole, variable) or not variable.type.known):
                self._use(hole, variable, sure=True)
        for hole in self.open_holes():
            words = set(camel_words(hole.name))
            alike = (v for v in self.unused.values() if words.intersection(camel_words(v.name)))
            if variable := next((v for v in alike if self._fits(hole, v)), None):
                self._use(hole, variable, sure=True)
        for hole in self.open_holes():
            fitting = (v for v in self.unused.values() if self._fits(hole, v))
            if variable := next(fitting, None):
                self._use(hole, variable, sure=not (next(fitting, None) or _is_plain(hole.type)))

    # Literals

    def place_text(self, mention: Text) -> bool:
        quoted = constants.quote(dates.spelled_for(self.filling.code, mention.value))
        if Mark.CONSTANT(quoted) in self.filling.code:
            return True
        holes = [
            h for h in self.open_holes(literal=True) if self.rules.text_literal(quoted, h.type)
        ]
        if mention.kind == "path":
            holes = [hole for hole in holes if hole.name not in _CONTENTS]
        if mention.noun in _NO_OPERAND:
            holes = [hole for hole in holes if hole != self.template.holes[0]]
        if named := [hole for hole in holes if len(hole.name) > 2 and hole.name in mention.noun]:
            likely = named
        elif place := _PLACES.get(mention.kind):
            likely = [hole for hole in holes if place.search(hole.name + hole.type.name)]
        else:
            # The first hole is usually what the code works on, and a literal what it works with.
            remaining = len(self.said.texts) - self.said.texts.index(mention)
            likely = [hole for hole in holes if hole != self.template.holes[0]][-remaining:]
        if not likely and self._rewrite(constants.with_text(self.filling.code, quoted)):
            return True
        holes = likely or (holes if mention.kind in ("text", "path", "url") else [])
        return bool(holes) and self.place(holes[0], self.rules.text_literal(quoted, holes[0].type))

    def _place_number(self, amount: Amount, holes: list[Hole]) -> bool:
        """In the first of the holes that can take it."""
        for hole in holes:
            unit = constants.unit_at(self.filling.code, Mark.HOLE(hole.name))
            is_share = amount.role == "percent" and _SHARES.search(hole.name)
            digits = constants.share(amount) if is_share else constants.convert(amount, unit)
            if self.place(hole, self.rules.number_literal(digits, hole.type)):
                return True
        return False

    def place_end(self, amount: Amount) -> bool:
        """One end of a range, or side of a size, goes in the hole that is named for it."""
        names = _ENDS.get(amount.role, ())
        return self._place_number(
            amount, [h for h in self.open_holes(literal=True) if h.name in names]
        )

    def place_amount(self, amount: Amount) -> bool:
        code = self.filling.code
        if amount.role in ("width", "height"):
            return Mark.CONSTANT(amount.digits) in code
        if Mark.CONSTANT(amount.digits) in code and not amount.unit:
            return True
        holes = [h for h in self.open_holes(literal=True) if f"{Mark.HOLE(h.name)}." not in code]
        if amount.role == "percent" and self._rewrite(constants.with_share(code, amount)):
            return True
        if amount.unit:
            holes = [hole for hole in holes if not _NO_DURATIONS.search(hole.name)]
        if amount.role == "count":
            holes = [hole for hole in holes if hole.name not in _OPERANDS]
        changed = constants.with_amount(code, amount, self.said)
        if amount.unit:
            holes.sort(key=lambda hole: not constants.unit_at(code, Mark.HOLE(hole.name)))
        elif len(self.said.amounts) == 1 and holes and holes[0] == self.template.holes[0]:
            holes = holes[1:] if changed else [*holes[1:], holes[0]]
        return self._place_number(amount, holes) or self._rewrite(changed)
