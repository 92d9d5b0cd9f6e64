"""The names and literals that a comment spells out."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ddasr.languages import dates

TextKind = Literal["url", "path", "setting", "option", "date", "suffix", "text"]
Role = Literal["", "low", "high", "width", "height", "count", "percent"]
"""An end of a range, a side of a size, how many there are of something, or a share."""

SECONDS = {"nano": 1e-9, "micro": 1e-6, "milli": 1e-3, "second": 1.0, "minute": 60.0}
SECONDS |= {"hour": 3600.0, "day": 86400.0, "week": 604800.0}
_SHORT_UNITS = {"ns": "nano", "ms": "milli", "s": "second", "sec": "second", "secs": "second"}
_SHORT_UNITS |= {"min": "minute", "mins": "minute", "h": "hour"}
_NUMBER_WORDS = "two three four five six seven eight nine ten".split()  # noqa: SIM905
_SUFFIXES = (
    "txt|csv|tsv|jsonl?|xml|ya?ml|toml|ini|cfg|conf|properties|log|md|html?|pdf|png|jpe?g|gif|bmp"
    "|svg|zip|gz|tar|jar|db|sqlite3?|sql|dat|bin|pkl|pickle|np[yz]|xlsx?|parquet|wav|pem|py|pt|ser"
)
LITERAL = re.compile(
    rf"""`(?P<name>[A-Za-z_][\w.]*(?<!\.))`
    | (?<!\w)(?P<quote>["'`])(?P<quoted>(?:(?!(?P=quote)).)+)(?P=quote)(?!\w)
    | (?P<url>https?://[^\s"'`]*[\w/])
    | (?<![\w./~\\-])(?P<path>(?!\.?tar\.gz\b)
        (?:[A-Z]:\\)?[\w./~\\-]*\w\.(?:{_SUFFIXES})\b(?!\.?\w|\()
        | (?:~|\.\.?)?/[\w.-]+(?:/[\w.-]*\w)+)
    | (?<![\w./:,-])(?P<number>-?\d{{1,18}}(?:\.\d{{1,18}})?|(?:{"|".join(_NUMBER_WORDS)})\b)
        (?:\ ?(?P<short>{"|".join(_SHORT_UNITS)})\b|\ (?P<unit>{"|".join(SECONDS)})\w*)?
        (?![\w/:-]|[.,]\d)
    """,
    re.VERBOSE,
)
_URL = re.compile(r"https?://")
_PATH = re.compile(rf".*\w\.(?:{_SUFFIXES})$|(?:~|\.\.?)?/\w")
_NOT_AN_AMOUNT = re.compile(
    r"(?i)\b(?:java|jdk|python|junit|version|step|base|utf|sha|latin|case|rfc|http|tls|iso) $"
)
_COUNTS_INPUTS = re.compile(r" (?!decimal|digit|place|char|time|thread|worker|row|space|byte)\w")
_COUNTS = re.compile(r"[ -](?!as\b|is\b|plus|minus|equals)(?:\w+s|char|digit|bit|byte)\b")
_RANGE = re.compile(r"(?i)\b(?:between (\S+) and|from (\S+) to) (\S+)")
_EXAMPLE = re.compile(r"(?i)\b(?:like|such as|e\.g\.,?) [\"']\d")
_ENVIRONMENT = re.compile(r"(?i)\benv(?:ironment)?\b")
_SETTING = re.compile(
    r"(?<![\w\"'.])`?([A-Z][A-Z\d]*(?:_[A-Z\d]+)+"
    r"|[A-Z]{2,}(?=`? env)|(?:(?<=\$)|(?<=variable )|(?<=var ))[A-Z]{2,})\b(?![\"'.]\w|[\"'])`?"
)
_NOUN = re.compile(r" ([a-z]{3,})")
_SIZE = re.compile(r"\b([1-9]\d{0,5})x([1-9]\d{0,5})\b")
_UNQUOTED: dict[TextKind, re.Pattern[str]] = {
    "option": re.compile(r"(?<!\S)--[a-z][\w-]*"),
    "suffix": re.compile(rf"(?<!\S)\*?\.(?:{_SUFFIXES})(?!\S)"),
    "date": dates.PATTERN,
}
_NAMES_RESULT = re.compile(r"\b(?:into|as|called|named)(?: \w+)? $")


class Name(NamedTuple):
    text: str
    before: str
    """The word in front of it, which often says what it is: list `rows`."""
    is_result: bool


class Text(NamedTuple):
    value: str
    kind: TextKind
    noun: str = ""
    """The word after it, which can say what it is: the "Orders" sheet."""


class Amount(NamedTuple):
    digits: str
    unit: str
    """A key of `SECONDS`, or empty."""
    role: Role = ""


@dataclass(frozen=True)
class Mentions:
    comment: str
    names: tuple[Name, ...]
    texts: tuple[Text, ...]
    amounts: tuple[Amount, ...]

    @cached_property
    def words(self) -> list[str]:
        return re.findall(r"[A-Za-z_]\w+", self.comment)


def kind_of(value: str) -> TextKind:
    return "url" if _URL.match(value) else "path" if _PATH.match(value) else "text"


def _role(number: re.Match[str]) -> Role:
    for bounds in _RANGE.finditer(number.string):
        if number.start() in (bounds.start(1), bounds.start(2), bounds.start(3)):
            return "high" if number.start() == bounds.start(3) else "low"
    if number.string.startswith(("%", " percent"), number.end()):
        return "percent"
    return "count" if _COUNTS.match(number.string, number.end()) else ""


def _amount(number: re.Match[str]) -> Amount | None:
    before = number.string[: number.start()]
    digits, unit = number["number"], number["unit"] or _SHORT_UNITS.get(number["short"], "")
    if _NOT_AN_AMOUNT.search(before):
        return None
    if digits in _NUMBER_WORDS:
        # "merge two lists" and "the larger of the two" ask for no 2.
        if not unit and (
            _COUNTS_INPUTS.match(number.string, number.end()) or before[-4:] == "the "
        ):
            return None
        digits = str(_NUMBER_WORDS.index(digits) + 2)
    return Amount(re.sub(r"^(-?)0+(?=\d)", r"\1", digits), unit, _role(number))


def read(comment: str) -> Mentions:
    comment = "".join(character if character.isprintable() else " " for character in comment)
    settings = _SETTING.findall(comment) if _ENVIRONMENT.search(comment) else []
    examples = {found.end() - 2 for found in _EXAMPLE.finditer(comment)}
    names, texts, amounts = list[Name](), [Text(s, "setting") for s in settings], list[Amount]()
    unquoted = LITERAL.sub(" ", comment)
    for sort, rule in _UNQUOTED.items():
        texts += (Text(found, sort) for found in rule.findall(unquoted))
    for width, height in _SIZE.findall(unquoted):
        amounts += Amount(width, "", "width"), Amount(height, "", "height")
    for match in LITERAL.finditer(comment):
        before = comment[: match.start()]
        value = match["quoted"] or match["url"] or match["path"]
        if match["name"] in settings or match.start() in examples:
            continue
        if name := match["name"]:
            if _PATH.match(name):
                texts.append(Text(name, "path"))
            else:
                word = "".join(before.lower().split()[-1:])
                names.append(Name(name, word, bool(_NAMES_RESULT.search(before))))
        elif value:
            noun = _NOUN.match(comment, match.end()) if before.endswith("the ") else None
            kind = "date" if dates.PATTERN.fullmatch(value) else kind_of(value)
            texts.append(Text(value, kind, noun[1] if noun else ""))
        elif amount := _amount(match):
            amounts.append(amount)
    return Mentions(comment, tuple(names), tuple(texts), tuple(amounts))
