"""Words as terms, and BM25 over them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from threading import get_ident
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer

from ddasr.languages.prose import camel_words
from ddasr.model.arrays import Floats, Ints

_CONVERSION = re.compile(
    r"(?i)^(?:(?:convert|turn|change|pars|cast|transform|mak|get|creat|build)\w* )?(?P<left>.+?)"
    r" (?P<way>to|into|as|from|out of) (?P<right>.+)"
)
K1, B = 1.5, 0.75
STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an and any are as at be by can do does for from how i if in into is it its me my of on
        or our s should so some than that the their them then there these this to use using we
        what when which will with would you your""",
    )
)


@cache
def _stemmer(_thread: int) -> Stemmer:
    """Threads cannot share one."""
    return Stemmer("english")


def terms(text: str) -> list[str]:
    """Stems without stop words. `ArrayList` counts as itself and as each of its words."""
    words = camel_words(text)
    joined = (word.lower() for word in re.findall(r"\b[A-Za-z]*[a-z][A-Z][A-Za-z]*", text))
    kept = [word for word in (*words, *joined) if word not in STOP_WORDS]
    return _stemmer(get_ident()).stemWords(kept)


def directed_terms(text: str, reverse: bool = False) -> list[str]:
    """What a conversion starts from and ends in, which sentence vectors barely tell apart."""
    match = _CONVERSION.search(text)
    if match is None:
        return []
    marks = "><" if (match["way"].lower() in ("from", "out of")) != reverse else "<>"
    sides = terms(match["left"])[-2:], terms(match["right"])[:2]
    return [mark + term for mark, side in zip(marks, sides, strict=True) for term in side]


class Postings(NamedTuple):
    """For each term, the documents that have it and its BM25 weight in each."""

    terms: list[str]
    starts: NDArray[np.int32]
    documents: NDArray[np.integer]
    weights: Floats


def postings(documents: Sequence[Sequence[str]]) -> Postings:
    numbers: dict[str, int] = {}
    entries = [
        (numbers.setdefault(term, len(numbers)), document, count)
        for document, words in enumerate(documents)
        for term, count in Counter(words).items()
    ]
    term, document, count = np.array(sorted(entries), np.int32).reshape(-1, 3).T
    lengths = np.array([len(words) for words in documents])
    spread = np.bincount(term, minlength=len(numbers))
    rarity = np.log(1 + (len(documents) - spread + 0.5) / (spread + 0.5))
    damping = K1 * (1 - B + B * lengths[document] / max(lengths.sum() / max(len(lengths), 1), 1e-9))
    weights = rarity[term] * count * (K1 + 1) / (count + damping)
    starts = np.concatenate([[0], np.cumsum(spread)]).astype(np.int32)
    return Postings(
        list(numbers), starts, np.ascontiguousarray(document), weights.astype(np.float32)
    )


class Bm25:
    def __init__(self, index: Postings, size: int) -> None:
        self._index = index
        self.size = size
        self._numbers = {term: number for number, term in enumerate(index.terms)}

    def _span(self, term: str) -> slice:
        number = self._numbers.get(term)
        return slice(0) if number is None else slice(*self._index.starts[number : number + 2])

    def having(self, term: str) -> Ints:
        return self._index.documents[self._span(term)].astype(np.int64)

    def scores(self, query: Iterable[str]) -> Floats:
        found = np.zeros(self.size, np.float32)
        for span in map(self._span, query):
            found[self._index.documents[span]] += self._index.weights[span]
        return found
