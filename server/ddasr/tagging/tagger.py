"""Weighs what a passage names against what Phrase2Set and the ranker make of its words."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ddasr.engine import Engine
from ddasr.model import confidence
from ddasr.model.arrays import softmax
from ddasr.model.index import Index
from ddasr.tagging import explaining
from ddasr.tagging.naming import Directory, Named, Namer
from ddasr.tagging.passages import Passage

MAX_TAGS = 8
_NEXT_STEP = re.compile(r",? and then |, then |,? and (?=\w+ (?:the|it|them|their|its|an?) )")
_SENTENCES = 10
"""The ranker reads this many of a post's sentences."""
_TITLE, _SEQUENCE, _WORDS, _NAMED = 2.0, 1.0, 0.2, 1.0
"""The weights of a post's title, the best sequence's calls, Phrase2Set, and a name in the text."""
_WORD_TEMPERATURE = 3.0
_KEPT = 0.25
"""A post's tags score this share of the first one's score, or more."""
_AS_GOOD = 1.0
"""Of 2, the score that an API needs in a section that names none."""
_ABOUT_NOTHING, _SURE = 0.1, 0.6
"""The ranker's merit below which a post has no subject, and above which a heading alone has one."""


class _Subject(NamedTuple):
    scores: dict[str, float]
    """From 0 to 1, for the APIs that the ranker puts first."""
    merit: float


_directories = WeakKeyDictionary[Index, Directory]()


class Tagger:
    def __init__(self, engine: Engine, passages: Sequence[Passage]) -> None:
        self._engine = engine
        self._index = index = engine.index
        self._phrase2set = engine.ranker.phrase2set
        if index not in _directories:
            _directories[index] = Directory(index)
        self._namer = Namer(engine, _directories[index], passages)
        # A library that the text speaks of is ranked even if it is not installed, so that its
        # APIs leave a gap where others would be wrong.
        self._priors = engine.availability.priors(self._namer.libraries)

    def about(self, post: Passage) -> list[str]:
        """The APIs that answer a post or that it discusses, named or not."""
        asked = sorted(post.sentences, key=lambda sentence: not sentence.endswith("?"))
        steps = [step for sentence in asked for step in _NEXT_STEP.split(sentence)]
        queries = dict.fromkeys([post.prose, *steps[:_SENTENCES]], 1.0)
        queries |= dict.fromkeys(_NEXT_STEP.split(post.title), _TITLE)
        subject = self._subject(queries)
        scores = defaultdict(float, subject.scores if subject.merit > _ABOUT_NOTHING else {})
        if scores and self._phrase2set:
            odds = self._phrase2set.log_odds(post.prose)
            shares = softmax(np.array(list(odds.values()), np.float32) / _WORD_TEMPERATURE)
            for row, share in zip(odds, (shares / shares.max(initial=0)).tolist(), strict=True):
                scores[self._index.apis[row].name] += _WORDS * share
        named = self._namer.named(post, subject.scores)
        for api, log_odds in self._named_odds(post, named, subject).items():
            scores[api] += _NAMED / (1 + math.exp(-log_odds))
        least = _KEPT * max(scores.values(), default=0)
        return self._best({api: score for api, score in scores.items() if score >= least})

    def explained(self, section: Passage) -> list[str]:
        opening = " ".join([section.title, *section.sentences[:2]])
        has_text = section.sentences or section.code
        subject = self._subject({opening: 1.0} if has_text else {})
        named = self._namer.named(section, subject.scores)
        odds = self._named_odds(section, named, subject)
        kept = explaining.explained(odds)
        if not kept and subject.merit > _SURE / 2:
            # A heading that is plainly a task has its APIs, though the text names none.
            heading = self._subject({section.title: 1})
            if heading.merit > _SURE:
                both = {a: s + heading.scores.get(a, 0) for a, s in subject.scores.items()}
                kept = {a: s for a, s in both.items() if s > _AS_GOOD and a not in odds}
        return self._best(kept)

    def _subject(self, queries: Mapping[str, float]) -> _Subject:
        """What the ranker makes of some texts; each counts by its weight and its answer's merit."""
        scores, best_merit = defaultdict[int, float](float), 0.0
        for query, weight in queries.items():
            if not query.strip():
                continue
            ranking = self._engine.ranker.rank(self._index, query, self._priors)
            for first in ranking.candidates[:1]:
                merit = confidence.merit(first)
                best_merit = max(best_merit, merit)
                shares = {c.core: c.relevance for c in ranking.candidates if len(c.rows) == 1}
                likeliest = max([*shares.values(), 1e-9])
                for row in ranking.apis:
                    scores[row] += weight * merit * shares.get(row, 0) / likeliest
                for row in first.rows:
                    scores[row] += weight * merit * _SEQUENCE / math.sqrt(len(first.rows))
        most = max([*scores.values(), 1e-9])
        apis = self._index.apis
        return _Subject({apis[row].name: s / most for row, s in scores.items()}, best_merit)

    def _named_odds(self, passage: Passage, named: Named, subject: _Subject) -> dict[str, float]:
        """For each API that the passage names or calls, the log-odds that it explains it."""
        catalog, index = self._engine.catalog, self._index
        made = {name.removesuffix(".<init>"): name for name in named.called}
        names = list(dict.fromkeys([*(made.get(n, n) for n in named.in_prose), *named.called]))
        trust = min(subject.merit / _SURE, 1)
        relevant = {name: math.sqrt(subject.scores.get(name, 0) * trust) for name in names}
        if self._phrase2set:
            rows = {name: index.rows[name] for name in names if name in index.rows}
            by_words = explaining.relevance(self._phrase2set, passage, rows)
            relevant = {name: (2 * r + by_words.get(name, 0)) / 3 for name, r in relevant.items()}
        signs = explaining.signs(passage, names, relevant)
        odds = {name: explaining.log_odds(found) for name, found in signs.items()}
        for name, score in explaining.explained(odds).items():
            owner = name.removesuffix(".<init>")
            if owner in catalog.classes and owner in named.in_prose:
                # A class is explained through the members that are shown, or else those that suit.
                members = [api for api in names if api.rpartition(".")[0] == owner and api != name]
                odds |= {api: max(odds[api], min(odds[api], 0) + score - 1) for api in members}
                if not members and name not in catalog.apis:
                    odds |= dict.fromkeys(self._suited(owner, subject), score)
        return {name: score for name, score in odds.items() if name in catalog.apis}

    def _suited(self, owner: str, subject: _Subject) -> list[str]:
        ranked = sorted(subject.scores, key=lambda api: -subject.scores[api])
        members = [api for api in ranked if api.rpartition(".")[0] == owner]
        return [api for api in members[:2] if subject.scores[api] > _KEPT] or [f"{owner}.<init>"]

    def _best(self, scores: Mapping[str, float]) -> list[str]:
        environment = self._engine.environment
        apis = map(self._engine.catalog.apis.__getitem__, sorted(scores, key=lambda n: -scores[n]))
        return [
            api.name
            for api in apis
            if environment.has(api) and (not api.library or environment.has_library(api.library))
        ][:MAX_TAGS]
