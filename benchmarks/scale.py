"""The builder at the paper's sizes, on text from the work folders of finished builds.

python -m benchmarks.scale cluster 80000 build/java build/python
python -m benchmarks.scale corpus 7500000 build/python
"""

import argparse
import resource
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from msgspec.structs import replace

from ddasr.catalog import Catalog, Contents
from ddasr_builder import pipeline
from ddasr_builder.pairs import Pair, read_pairs, write_pairs
from ddasr_builder.recipe import Recipe
from ddasr_builder.stages import catalog, cluster, mine

_DISTINCT_SHARE = 0.1
"""As in the paper's Java corpus."""


def time_clustering(count: int, works: list[Path]) -> None:
    """Past the documented APIs that there are, they come again under another name."""
    every = Contents.joined(*(catalog.load(work)[0] for work in works))
    documented = [api for api in every.apis if api.description]
    Random(0).shuffle(documented)
    apis = [
        api if number < len(documented) else replace(api, name=f"{api.name}{number}")
        for number, api in enumerate(islice(cycle(documented), count))
    ]
    every.apis += apis
    names, started = [api.name for api in apis], time.perf_counter()
    centres = cluster.find_centres(Catalog.of(every), names, [1] * count, seed=0)
    print(f"{count:,} tail APIs ({min(count, len(documented)):,} different) in")
    print(f"{len(set(centres)):,} clusters: {time.perf_counter() - started:.0f} s")


def _rows(count: int, mined: list[Pair]) -> Iterator[Pair]:
    for number in range(count):
        variant, place = divmod(number % int(count * _DISTINCT_SHARE), len(mined))
        yield Pair(f"{mined[place].query} {variant}", mined[place].apis)


def time_corpus(count: int, work: Path) -> None:
    """Through every stage, as a small Transformer preset; the stages print their own times."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_pairs(folder / "corpus.jsonl", _rows(count, list(read_pairs(work / mine.OUTPUT))))
        recipe = Recipe(
            "python",
            folder / "work",
            folder / "out",
            pairs=(folder / "corpus.jsonl",),
            data=("given",),
            preset="transformer",
            tied=False,
            width=64,
            layers=1,
            steps=20,
        )
        pipeline.build(recipe)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("cluster", "corpus"))
    parser.add_argument("count", type=int, help="tail APIs, or rows of the corpus")
    parser.add_argument("works", nargs="+", type=Path, help="for a corpus, one of Python")
    args = parser.parse_args()
    if args.what == "cluster":
        time_clustering(args.count, args.works)
    else:
        time_corpus(args.count, args.works[0])
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")


if __name__ == "__main__":
    main()
