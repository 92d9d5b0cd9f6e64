"""Which of the APIs that a passage mentions it explains."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ddasr.catalog import simple_name
from ddasr.languages.prose import camel_words
from ddasr.model.lexical import terms
from ddasr.model.phrase2set.translation import Phrase2Set
from ddasr.tagging.passages import Passage

_CANDIDATES = 20
_WELL_SUPPORTED = 0.4
_NAME = re.compile(r"(?P<before>[`.#]|::)?(?P<name>\w+(?:\.\w+)*)(?P<after>[`(])?")
_ASIDE = re.compile(
    r"(?i)\b(?:see also|see (?:the|also)\b|see (?=`)|such as|for more|unlike|instead of|rather than"
    r"|compared (?:to|with)|similar to|(?:do not|don't|never) (?:use|call|confuse)|avoid"
    r"|as (?:with|opposed to)|like (?=`))"
)
_ELSEWHERE = re.compile(
    r"(?i)\b(?:(?:next|previous|later|earlier|another|last|other|separate) (?:section|chapter|part"
    r"|lesson|tutorial|article|post|guide|story|topic)|(?:cover|explain|discuss|describ|saw|seen|met)\w*"
    r"(?: \S+){0,3} (?:later|earlier|elsewhere|below|above)|(?:not|n't) (?:cover|discuss)"
    r"|(?:beyond|outside|out of) (?:the )?scope|(?:we|you)(?:'ll| will) (?:cover|learn|meet|look))"
)
_ONLY_LISTS = re.compile(
    r"(?i)\b(?:see also|further reading|next steps|what's next|table of contents)\b"
    r"|^\W*(?:\d\W*)*(?:summary|conclusions?|recap|contents|references|related \w+)$"
)
_WALK_THROUGH = re.compile(r"(?i)(?:in )?(?:the|this|our) (?:\w+ )?(?:example|snippet|sample)\b")
_PRINTING = frozenset({"print", "println", "printf"})
_LEADS = re.compile(r"(?i)(?:^|\b(?:use|using|call|calling|create|with) )(?:(?:an?|the) )?$")
_ENUMERATION = 4
"""A sentence with this many of the APIs is a list of them."""


class Signs(NamedTuple):
    """What speaks for or against one API, mostly from 0 to 1."""

    in_title: float
    title_words: float
    """The share of its name's words that the title has."""
    in_opening: float
    sentences: float
    """The logarithm of one more than the sentences that have it, asides apart."""
    prominence: float
    """Those sentences, against the most that any API has."""
    leads: float
    """A sentence begins with it, or says to use it."""
    shown: float
    """It is in the code."""
    only_shown: float
    """It is in the code, and the prose discusses no API."""
    alone: float
    """It is the one API that such code calls, printing apart."""
    only_aside: float
    prints: float
    """Examples print their results, whatever they are about."""
    crowd: float
    """The logarithm of the number of APIs mentioned."""
    relevance: float


WEIGHTS = Signs(2.5, 1.0, 0.7, 1.0, 1.0, 0.7, 0.7, 0.7, 1.5, -1.5, -2.0, -0.4, 2.5)
BIAS = -2.6
_MARGIN = 4.0


def relevance(model: Phrase2Set, passage: Passage, rows: Mapping[str, int]) -> dict[str, float]:
    """From 0 to 1: how well the words support each of the APIs, when those are the pivots."""
    found = model.translate(passage.prose, _CANDIDATES, rows.values())
    support = {each.row: each.support for each in found}
    by_words = {api: math.sqrt(max(support[row] - 1, 0)) for api, row in rows.items()}
    most = max([_WELL_SUPPORTED, *by_words.values()])
    return {api: value / most for api, value in by_words.items() if value}


def _uses(text: str, namesakes: Mapping[str, list[str]], plainly: bool = False) -> dict[str, int]:
    """Where each API first is. Unless `plainly`, a name like any word counts only as code."""
    found: dict[str, int] = {}
    for match in _NAME.finditer(text):
        *qualifiers, name = match["name"].split(".")
        is_code = qualifiers or match["before"] or match["after"] or "_" in name
        if name in namesakes and (plainly or is_code or not name.islower()):
            meant = [api for api in namesakes[name] if api.split(".")[-2:-1] == qualifiers[-1:]]
            found = dict.fromkeys(meant or namesakes[name], match.start()) | found
    return found


def signs(
    passage: Passage, apis: Collection[str], relevant: Mapping[str, float]
) -> dict[str, Signs]:
    namesakes = defaultdict(list)
    for api in apis:
        namesakes[simple_name(api)].append(api)
    counts, asides = defaultdict[str, float](float), set()
    opening, leading = set(), set()
    is_reading_list = _ONLY_LISTS.search(passage.title)
    for number, sentence in enumerate(passage.sentences):
        uses = _uses(sentence, namesakes)
        aside = _ASIDE.search(sentence) if uses else None
        all_aside = uses and (is_reading_list or _ELSEWHERE.search(sentence))
        in_passing = len(uses) >= _ENUMERATION or bool(counts and _WALK_THROUGH.match(sentence))
        for api, place in uses.items():
            # An aside that opens a sentence ends at its comma: "Unlike X, Y does".
            is_over = aside and aside.start() == 0 and "," in sentence[:place]
            if all_aside or (aside and aside.start() < place and not is_over):
                asides.add(api)
                continue
            counts[api] += 1 / _ENUMERATION if in_passing else 1
            if number == 0:
                opening.add(api)
            if not in_passing and _LEADS.search(sentence, max(place - 20, 0), place):
                leading.add(api)
    most = max(counts.values(), default=0)
    titled = _uses(passage.title, namesakes, plainly=True)
    title_terms = set(terms(passage.title))
    in_code = {word for block in passage.code for word in re.findall(r"\w+", block)}

    worked_with = in_code - _PRINTING
    called = [api for api in apis if simple_name(api) in worked_with]

    def of(api: str) -> Signs:
        words = terms(" ".join(camel_words(simple_name(api))))
        shown = simple_name(api) in in_code
        return Signs(
            in_title=api in titled,
            title_words=sum(word in title_terms for word in words) / max(len(words), 1),
            in_opening=api in opening,
            sentences=math.log1p(counts[api]),
            prominence=counts[api] / max(most, 1),
            leads=api in leading,
            shown=shown,
            only_shown=shown and not most,
            alone=called == [api] and not most,
            only_aside=api in asides and not counts[api],
            prints=simple_name(api) in _PRINTING,
            crowd=math.log(len(apis)),
            relevance=relevant.get(api, 0),
        )

    return {api: of(api) for api in apis}


def log_odds(found: Signs) -> float:
    return BIAS + sum(weight * sign for weight, sign in zip(WEIGHTS, found, strict=True))


def explained(odds: Mapping[str, float]) -> dict[str, float]:
    """Those likelier than not, unless the passage is far more plainly about another."""
    least = max(max(odds.values(), default=0) - _MARGIN, 0)
    return {api: value for api, value in odds.items() if value > least}
