"""Which of the APIs that a tutorial's fragment mentions it explains, by ten-fold cross-validation.

python -m benchmarks.tag_tutorials FRAGMENTS
"""

import argparse
import gzip
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold

from benchmarks.tag_posts import scores
from ddasr.model.phrase2set.translation import Phrase2Set
from ddasr.tagging import explaining
from ddasr.tagging.explaining import Signs
from ddasr.tagging.passages import Passage, sentences
from ddasr_builder import alignment

FOLDS = 10
_CODE = re.compile(r"[{}]|\);|=\"")


class Fragment(msgspec.Struct):
    query: str
    apis: list[str]
    irrelevant: list[str]
    tutorial: str
    title: str

    @property
    def mentioned(self) -> list[str]:
        return sorted({*self.apis, *self.irrelevant})

    @property
    def passage(self) -> Passage:
        """The data has lost its markup. What follows a colon and has code's marks is code."""
        found = Passage(self.title)
        for sentence in sentences(self.query.removeprefix(self.title)):
            if mark := _CODE.search(sentence):
                cut = sentence.rfind(": ", 0, mark.start()) + 1
                found.code.append(sentence[cut:])
                sentence = sentence[:cut]
            found.sentences += [sentence] if sentence else []
        return found


class Fold:
    def __init__(self, training: Sequence[Fragment], names: list[str]) -> None:
        self._rows = {name: row for row, name in enumerate(names)}
        pairs = ((each.passage.prose, each.apis) for each in training)
        self._model = Phrase2Set(alignment.train(pairs, names), names)

    def signs(self, fragment: Fragment) -> dict[str, Signs]:
        rows = {api: self._rows[api] for api in fragment.mentioned}
        relevant = explaining.relevance(self._model, fragment.passage, rows)
        return explaining.signs(fragment.passage, fragment.mentioned, relevant)


def held_out_signs(
    fragments: list[Fragment], names: list[str], seed: int
) -> list[dict[str, Signs]]:
    """Each fragment's signs, from a Phrase2Set that has not seen it."""
    found: dict[int, dict[str, Signs]] = {}
    for training, testing in KFold(FOLDS, shuffle=True, random_state=seed).split(fragments):
        fold = Fold([fragments[i] for i in training], names)
        found |= {i: fold.signs(fragments[i]) for i in testing}
    return [found[i] for i in range(len(fragments))]


def refitted(fragments: list[Fragment], names: list[str], seed: int) -> list[set[str]]:
    """The weights too are learned in each fold, from an inner cross-validation's signs."""
    found = {}
    for training, testing in KFold(FOLDS, shuffle=True, random_state=seed).split(fragments):
        known = [fragments[i] for i in training]
        inner = held_out_signs(known, names, seed)
        labels = [api in f.apis for f, signs in zip(known, inner, strict=True) for api in signs]
        judge = LogisticRegression(class_weight="balanced")
        judge.fit(np.array([s for signs in inner for s in signs.values()], float), labels)
        fold = Fold(known, names)
        for i in testing:
            found[i] = {a for a, s in fold.signs(fragments[i]).items() if judge.predict([s])[0]}
    return [found[i] for i in range(len(fragments))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fragments", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    data = gzip.decompress(args.fragments.read_bytes())
    fragments = msgspec.json.Decoder(Fragment).decode_lines(data)
    names = sorted({api for each in fragments for api in each.mentioned})
    tutorials = sorted({each.tutorial for each in fragments})
    print(f"{len(fragments)} fragments, {sum(len(each.mentioned) for each in fragments)} mentions")
    print("| Tagger | Precision | Recall | F-score |", " | ".join(tutorials), "|")

    def report(tagger: str, given: list[set[str]]) -> None:
        answers = list(zip(given, fragments, strict=True))
        whole = scores((found, set(each.apis)) for found, each in answers)
        parts = (
            scores((found, set(each.apis)) for found, each in answers if each.tutorial == tutorial)
            for tutorial in tutorials
        )
        print(f"| {tagger} | {whole} |", " | ".join(part.split()[-1] for part in parts), "|")

    def as_shipped(signs: dict[str, Signs]) -> set[str]:
        return set(explaining.explained({a: explaining.log_odds(s) for a, s in signs.items()}))

    report("Everything mentioned", [set(each.mentioned) for each in fragments])
    alone = (explaining.signs(each.passage, each.mentioned, {}) for each in fragments)
    report("The product's weights, without Phrase2Set", list(map(as_shipped, alone)))
    signs = held_out_signs(fragments, names, args.seed)
    report("The product's weights", list(map(as_shipped, signs)))
    report("Weights learned in each fold", refitted(fragments, names, args.seed))


if __name__ == "__main__":
    main()
