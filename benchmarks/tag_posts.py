"""Precision, recall and F-score of tagging questions, on the half of the pairs kept from training.

python -m benchmarks.tag_posts PAIRS --write-half HALF
ddasr-builder build --language java --pairs HALF --out CHECKPOINT ...
python -m benchmarks.tag_posts PAIRS --checkpoint CHECKPOINT
"""

import argparse
import random
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from ddasr.engine import Engine, Options
from ddasr.model.decoding import Search
from ddasr.model.phrase2set.translation import Phrase2Set
from ddasr.model.runtime import MAX_LENGTH
from ddasr.model.text import in_general
from ddasr.tagging import tag
from ddasr_builder import alignment
from ddasr_builder.pairs import Pair, read_pairs, write_pairs

KS = range(1, 6)
_SHORTLIST = 300


def halves(pairs: Iterable[Pair]) -> tuple[list[Pair], list[Pair]]:
    """Questions with the same words stay on one side."""
    split: tuple[list[Pair], list[Pair]] = [], []
    for pair in pairs:
        words = " ".join(re.findall(r"\w+", pair.query.lower()))
        split[zlib.crc32(words.encode()) % 2].append(pair)
    return split


def scores(answers: Iterable[tuple[set[str], set[str]]]) -> str:
    """Precision, recall and F-score in percent, over all the (given, right) sets' members."""
    both = given = right = 0
    for found, labelled in answers:
        both, given, right = both + len(found & labelled), given + len(found), right + len(labelled)
    shares = both / max(given, 1), both / max(right, 1), 2 * both / max(given + right, 1)
    return " | ".join(f"{100 * share:.1f}" for share in shares)


def _decoded(engine: Engine, text: str) -> list[list[str]]:
    """The decoder's own best sequences, over the APIs that the set head favours."""
    search = Search(_SHORTLIST, max(KS), MAX_LENGTH, by_mean=False, members=True)
    found = engine.ranker.decode(engine.index, text, search)
    return [[engine.index.apis[row].name for row in each.rows] for each in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--write-half", type=Path, help="write the training half here, and stop")
    parser.add_argument("--checkpoint", type=Path)
    parser.add_argument("--questions", type=int, default=2000, help="how many to ask (2000)")
    args = parser.parse_args()
    training, testing = halves(read_pairs(args.pairs))
    if args.write_half:
        print(write_pairs(args.write_half, training), "pairs")
        return
    asked = random.Random(0).sample(testing, min(args.questions, len(testing)))
    print(f"{len(training):,} training pairs; {len(asked):,} of {len(testing):,} others asked")
    print("| Model | K | Precision | Recall | F-score | APIs given |")

    def report(model: str, k: int | str, answer: Callable[[str], Iterable[str]]) -> None:
        answers = [(set(answer(pair.query)), set(pair.apis)) for pair in asked]
        size = sum(len(found) for found, _ in answers) / len(answers)
        print(f"| {model} | {k} | {scores(answers)} | {size:.1f} |", flush=True)

    def report_phrase2set(source: str, model: Phrase2Set, names: Sequence[str]) -> None:
        def translated(k: int, text: str) -> list[str]:
            return [names[found.row] for found in model.translate(in_general(text), k)]

        def likeliest(k: int, text: str) -> list[str]:
            odds = model.log_odds(in_general(text))
            return [names[row] for row in sorted(odds, key=lambda row: -odds[row])[:k]]

        for label, answer in (("Phrase2Set", translated), ("Its K likeliest", likeliest)):
            for k in KS:
                report(f"{label}, {source}", k, partial(answer, k))

    names = sorted({api for pair in training for api in pair.apis})
    tensors = alignment.train(((in_general(p.query), p.apis) for p in training), names)
    report_phrase2set("training half", Phrase2Set(tensors, names), names)

    engine = Engine("java", Options(args.checkpoint))
    names = list(engine.index.rows)
    report_phrase2set("checkpoint", Phrase2Set(engine.checkpoint.part.tensors, names), names)
    beams = {pair.query: _decoded(engine, pair.query) for pair in asked}

    def in_best_sequences(k: int, text: str) -> list[str]:
        return [api for sequence in beams[text][:k] for api in sequence]

    for k in KS:
        report("Sequence model, checkpoint", k, partial(in_best_sequences, k))
    report("`tag`, checkpoint", "", lambda text: tag(engine, text)[0].apis)


if __name__ == "__main__":
    main()
