"""Whether the CPU and CUDA give the same suggestions, and how long each takes.

Usage: python -m benchmarks.cuda java|python [CHECKPOINT]
"""

import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.everyday import rows
from ddasr.engine import Answer, Engine, Options
from ddasr.model.decoding import PAPER, QUICK

PRESET_COMMENTS = 40


def answers(engine: Engine, comments: list[str]) -> list[Answer]:
    search = PAPER if engine.ranker.decoding.preset else QUICK
    found, whole, decoding = [], [], []
    for comment in comments:
        start = time.perf_counter()
        found.append(engine.suggest(comment))
        whole.append((middle := time.perf_counter()) - start)
        engine.ranker.decode(engine.index, comment, search)
        decoding.append(time.perf_counter() - middle)
    means = (f"{np.mean(seconds[1:]) * 1000:.1f} ms" for seconds in (whole, decoding))
    print("{}: a suggestion {}; encoding and decoding {}".format(engine.device, *means))
    return found


def _order(answer: Answer) -> object:
    return answer.apis, [found.snippet.code for found in answer.suggestions]


def main(language: str, checkpoint: Path | None) -> None:
    engine = Engine(language, Options(checkpoint))
    limit = PRESET_COMMENTS if engine.ranker.decoding.preset else None
    comments = [comment for comment, *_ in rows(f"{language}_held_out")[:limit]]
    on_cpu = answers(engine, comments)
    engine.use_device("cuda")
    pairs = list(zip(on_cpu, answers(engine, comments), strict=True))
    same = sum(_order(first) == _order(second) for first, second in pairs)
    apart = max(abs(first.confidence - second.confidence) for first, second in pairs)
    print(f"the same answer for {same} of {len(pairs)}; confidence within {apart:.1e}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]) if sys.argv[2:] else None)
