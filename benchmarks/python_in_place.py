"""Whether suggestions compile where they are inserted, in Python modules kept out of training.

The statements under a real comment are removed, and the first suggestion goes in their place,
however sure the model is. The file passes if it compiles, and ruff finds no undefined or redefined
name that it did not find after the removal alone, other than the names of unfilled holes.
"""

import argparse
import random
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.python_checks import ruff, syntax_error
from ddasr.editing.buffer import Buffer
from ddasr.engine import Engine, Options
from ddasr.languages.language import Passage
from ddasr.languages.source import Source, decode, encode, parts
from ddasr_builder import libraries
from ddasr_builder.pairs import is_held_out
from ddasr_builder.recipe import Recipe

_MIN_WORDS = 3
_RULES = "F402,F404,F811,F821,F822,F823"
_LINE_NUMBER = re.compile(r"line \d+")


class Case(NamedTuple):
    name: str
    comment: str
    removed: str
    inserted: str | None
    holes: tuple[str, ...] = ()


def passages(engine: Engine) -> Iterator[tuple[str, Source, Passage]]:
    """Each comment of a few words, with the statements under it."""
    for origin in libraries.python_origins(Recipe("python", Path(), Path())):
        for name, data in origin.files():
            source = engine.language.source(
                engine.language.decode(data) if is_held_out(name) else ""
            )
            for passage in engine.language.passages(source):
                comment = passage.comment
                if comment.kind == "plain" and len(comment.text.split()) >= _MIN_WORDS:
                    yield name, source, passage


def without_statements(source: Source, passage: Passage) -> Source:
    comment, statements = passage
    emptied = len(parts(statements[0].parent)) == len(statements)
    stub = f"{source.newline}{source.indent(statements[0].start_byte)}pass" if emptied else ""
    start, end = source.line_end(comment.end), source.line_end(statements[-1].end_byte)
    return source.edited(start, end, encode(stub))


def make_case(engine: Engine, name: str, source: Source, passage: Passage) -> Case:
    comment, removed = passage.comment, without_statements(source, passage)
    buffer = Buffer(engine, removed)
    site = buffer.site_at(comment.start)
    suggestions = engine.answer(site, 1, installed_only=True).suggestions if site else []
    if site is None or not suggestions:
        return Case(name, comment.text, decode(removed.data), None)
    snippet, data = suggestions[0].snippet, removed.data
    for start, end, text in reversed(buffer.insert(site, snippet, comment.start).edits):
        data = data[:start] + encode(text) + data[end:]
    holes = tuple(need.name for need in snippet.needs)
    return Case(name, comment.text, decode(removed.data), decode(data), holes)


def errors(texts: list[str]) -> list[Counter[str]]:
    found: dict[str, Counter[str]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, f"{number}.py").write_text(text, "utf-8")
            found[str(number)].update(filter(None, [syntax_error(text)]))
        for stem, message in ruff(Path(folder), _RULES):
            found[stem][_LINE_NUMBER.sub("", message)] += 1
    return list(found.values())


def failures(cases: list[Case]) -> Iterator[str]:
    before, after = errors([c.removed for c in cases]), errors([c.inserted or "" for c in cases])
    for case, old, new in zip(cases, before, after, strict=True):
        forgiven = {f"F821 Undefined name `{hole}`" for hole in case.holes}
        if added := sorted((new - old).keys() - forgiven):
            yield f"{case.name}: {case.comment[:80]}: {added[0]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=500, help="how many comments")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="list what fails or gets no edit")
    args = parser.parse_args()
    engine = Engine("python", Options())
    every = list(passages(engine))
    sample = random.Random(args.seed).sample(every, min(args.sample, len(every)))
    cases = [make_case(engine, *found) for found in sample]
    edited = [case for case in cases if case.inserted is not None]
    failed = list(failures(edited))
    if args.verbose:
        skipped = (f"{c.name}: {c.comment[:80]}: no edit" for c in cases if c.inserted is None)
        print(*skipped, *failed, sep="\n")
    good = len(edited) - len(failed)
    print(f"{len(cases)} of {len(every)} comments")
    print(f"no edit: {len(cases) - len(edited)}")
    print(f"with unfilled holes: {sum(bool(case.holes) for case in edited)}")
    print(f"no new error: {good} of {len(edited)} edited files ({good / len(edited):.1%})")


if __name__ == "__main__":
    main()
