"""Whether the first suggestion does what an everyday comment asks, and not only calls its API.

Usage: python -m benchmarks.everyday java|python
A line of the comments' files is a comment, and then each candidate that was judged right.
"""

import sys
from pathlib import Path
from statistics import fmean

from ddasr.engine import Engine, Options, Suggestion

DATA = Path(__file__).with_name("comments")
TOP = 3


def rows(name: str) -> list[list[str]]:
    lines = (DATA / f"{name}.txt").read_text("utf-8").splitlines()
    return [line.split(" | ") for line in lines]


def title(engine: Engine, suggestion: Suggestion) -> str:
    task, apis = suggestion.candidate.task, suggestion.candidate.rows
    return task.phrasings[0] if task else " ".join(engine.index.apis[row].name for row in apis)


def main(language: str) -> None:
    engine = Engine(language, Options())
    for name in ("tuning", "held_out"):
        verdicts, shown = [], []
        for comment, *right in rows(f"{language}_{name}"):
            answer = engine.suggest(comment, TOP)
            verdicts.append([title(engine, found) in right for found in answer.suggestions])
            shown += verdicts[-1][:1] * answer.confident
        print(
            f"{name}, of {len(verdicts)}: first {fmean(each[0] for each in verdicts):.1%};",
            f"top {TOP} {fmean(map(any, verdicts)):.1%};",
            f"ghost text for {len(shown) / len(verdicts):.1%}, and right in {fmean(shown):.1%}",
        )


if __name__ == "__main__":
    main(sys.argv[1])
