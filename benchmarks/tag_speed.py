"""Phrase2Set's training time and memory, its time for a query, and the time of `tag`.

python -m benchmarks.tag_speed train PAIRS... [--pairs 100000] [--joined 1]
python -m benchmarks.tag_speed tag LANGUAGE DOCUMENT [--checkpoint DIR]
"""

import argparse
import random
import resource
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

import psutil

from ddasr.model.phrase2set.translation import Phrase2Set
from ddasr_builder import alignment
from ddasr_builder.pairs import read_pairs

_QUERIES = 300


def _timed(job: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU milliseconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    job()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def _medians(times: list[tuple[float, float]]) -> str:
    return "{:.2f} ms ({:.2f} of CPU)".format(*map(statistics.median, zip(*times, strict=True)))


def _stream(paths: list[Path], joined: int) -> Iterator[tuple[str, list[str]]]:
    """Without end. Each pass over the files skips pairs at random, so joined pairs are new."""
    chance = random.Random(0)
    while True:
        pairs = chain.from_iterable(map(read_pairs, paths))
        kept = (pair for pair in pairs if joined == 1 or chance.random() < 0.5)
        while group := list(islice(kept, joined)):
            yield " ".join(p.query for p in group), [api for p in group for api in p.apis]


def _train(paths: list[Path], count: int, joined: int) -> None:
    names, words, apis = set[str](), 0, 0
    for text, labels in islice(_stream(paths, joined), count):
        names.update(labels)
        words, apis = words + len(text.split()), apis + len(labels)
    vocabulary = sorted(names)
    print(f"{count:,} pairs of {words / count:.1f} words and {apis / count:.1f} APIs")
    before = psutil.Process().memory_info().rss / 1e6
    tensors = {}
    pairs = islice(_stream(paths, joined), count)
    wall, cpu = _timed(lambda: tensors.update(alignment.train(pairs, vocabulary)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    size = sum(tensor.nbytes for tensor in tensors.values()) / 1e6
    print(f"Training: {wall / 1000:.0f} s ({cpu / 1000:.0f} of CPU); tables of {size:.2f} MB")
    print(f"Memory: {peak:.0f} MB at the peak, of which {before:.0f} MB before training")
    print("Loading:", _medians([_timed(partial(Phrase2Set, tensors, vocabulary))]))
    model = Phrase2Set(tensors, vocabulary)
    for length in (1, 15):
        texts = [text for text, _ in islice(_stream(paths, length), _QUERIES)]
        mean = statistics.mean(len(text.split()) for text in texts)
        times = [_timed(partial(model.translate, text)) for text in texts]
        print(f"A query of {mean:.0f} words:", _medians(times))


def _tag(language: str, document: Path, checkpoint: Path | None) -> None:
    # Imported here, so that the engine's libraries are not counted as training's memory.
    from ddasr.engine import Engine, Options
    from ddasr.tagging import files, tag

    engine = Engine(language, Options(checkpoint))
    text, form = files.read(str(document))
    print("First call:", _medians([_timed(partial(tag, engine, text, form))]))
    for copies in (1, 10):
        job = partial(tag, engine, "\n\n".join([text] * copies), form)
        size = f"{copies * len(text.split()):,} words in {len(job())} sections"
        print(f"{size}:", _medians([_timed(job) for _ in range(3)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    add = commands.add_parser("train").add_argument
    add("paths", nargs="+", type=Path, help="JSON Lines pairs, read again until there are enough")
    add("--pairs", type=int, default=100_000)
    add("--joined", type=int, default=1, help="make each pair from this many")
    add = commands.add_parser("tag").add_argument
    add("language")
    add("document", type=Path)
    add("--checkpoint", type=Path)
    args = parser.parse_args()
    if args.command == "train":
        _train(args.paths, args.pairs, args.joined)
    else:
        _tag(args.language, args.document, args.checkpoint)


if __name__ == "__main__":
    main()
