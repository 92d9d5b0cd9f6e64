"""Which of the APIs that a passage mentions it explains."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ddasr.model.lexical import terms
from ddasr.model.phrase2set import Phrase2Set
from ddasr.tagging.passages import Passage

_CANDIDATES = 20
_WORD = re.compile(r"(`|\.)?\b([^\W\d]\w*)(`|\(|\.(?=[^\W\d]))?")
_ASIDE = re.compile(
    r"(?i)\b(?:see also|see (?:the|also)\b|see (?=`)|such as|for more|unlike|instead of|rather than"
    r"|compared (?:to|with)|similar to|(?:do not|don't|never) (?:use|call|confuse)|avoid"
    r"|as (?:with|opposed to)|like (?=`))"
)
_ELSEWHERE = re.compile(
    r"(?i)\b(?:(?:next|previous|later|earlier|another|last|other|separate) (?:section|chapter|part"
    r"|lesson|tutorial|article|post|guide)|(?:cover|explain|discuss|describ|saw|seen|met)\w*"
    r"(?: \S+){0,3} (?:later|earlier|elsewhere|below|above)|(?:not|n't) (?:cover|discuss)"
    r"|(?:beyond|outside|out of) (?:the )?scope|(?:we|you)(?:'ll| will) (?:cover|learn|meet|look))"
)
_FURTHER_READING = re.compile(r"(?i)\b(?:see also|further reading|next steps|related|references)\b")
_LEADS = re.compile(r"(?i)(?:^|\b(?:use|using|call|calling|create|with) )(?:(?:an?|the) )?\S*$")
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
    only_aside: float
    crowd: float
    """The logarithm of the number of APIs mentioned."""
    relevance: float


WEIGHTS = Signs(2.5, 1.0, 0.7, 1.0, 1.0, 0.7, 0.7, -1.5, -0.4, 2.0)
BIAS = -2.6


def simple_name(api: str) -> str:
    return api.removesuffix(".<init>").rpartition(".")[2]


def relevance(model: Phrase2Set, passage: Passage, rows: Mapping[str, int]) -> dict[str, float]:
    """From 0 to 1: how well the words support each of the APIs, when those are the pivots."""
    found = model.translate(passage.prose, _CANDIDATES, rows.values())
    support = {each.row: each.support for each in found}
    by_words = {api: math.sqrt(max(support[row] - 1, 0)) for api, row in rows.items()}
    most = max(by_words.values(), default=0)
    return {api: value / most for api, value in by_words.items() if value}


def _uses(sentence: str, names: Collection[str]) -> Iterable[tuple[str, int]]:
    """A name that is also a plain word counts only where it is written as code."""
    for match in _WORD.finditer(sentence):
        before, name, after = match.groups()
        is_marked = before or after or not name.islower() or "_" in name
        if name in names and is_marked and after != ".":
            yield name, match.start(2)


def signs(
    passage: Passage, apis: Collection[str], relevant: Mapping[str, float]
) -> dict[str, Signs]:
    names = set(map(simple_name, apis))
    counts, asides = defaultdict[str, float](float), Counter[str]()
    opening, leading = set(), set()
    is_reading_list = _FURTHER_READING.search(passage.title)
    for number, sentence in enumerate(passage.sentences):
        uses = dict(reversed(list(_uses(sentence, names))))
        aside = _ASIDE.search(sentence) if uses else None
        all_aside = uses and (is_reading_list or _ELSEWHERE.search(sentence))
        for name, place in uses.items():
            # An aside that opens a sentence ends at its comma: "Unlike X, Y does".
            is_over = aside and aside.start() == 0 and "," in sentence[:place]
            if all_aside or (aside and aside.start() < place and not is_over):
                asides[name] += 1
                continue
            counts[name] += 1 if len(uses) < _ENUMERATION else 1 / len(uses)
            opening |= {name} if number == 0 else set()
            leading |= {name} if _LEADS.search(sentence, max(place - 80, 0), place) else set()
    most = max(counts.values(), default=1)
    title_names = {match[2] for match in _WORD.finditer(passage.title) if match[3] != "."}
    title_terms = set(terms(passage.title))
    in_code = {word for block in passage.code for word in re.findall(r"\w+", block)}

    def of(api: str) -> Signs:
        name = simple_name(api)
        words = terms(re.sub("(?<=[a-z])(?=[A-Z])", " ", name))
        return Signs(
            in_title=name in title_names,
            title_words=sum(word in title_terms for word in words) / max(len(words), 1),
            in_opening=name in opening,
            sentences=math.log1p(counts[name]),
            prominence=counts[name] / most,
            leads=name in leading,
            shown=name in in_code,
            only_aside=bool(asides[name] and not counts[name]),
            crowd=math.log(len(apis)),
            relevance=relevant.get(api, 0),
        )

    return {api: of(api) for api in apis}


def log_odds(found: Signs) -> float:
    """Above 0, the passage explains the API."""
    return BIAS + sum(weight * sign for weight, sign in zip(WEIGHTS, found, strict=True))
