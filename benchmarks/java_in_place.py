"""Whether suggestions compile where they are inserted, in JDK packages kept out of training.

The statements under a real comment are removed, and the first suggestion goes in their place,
however sure the model is. The file passes if javac finds no error that it did not find after the
removal alone, other than for the names of unfilled holes.
"""

import argparse
import random
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks import javac
from ddasr.editing.buffer import Buffer
from ddasr.engine import Engine, Options
from ddasr.errors import DdasrError
from ddasr.languages.language import Passage
from ddasr.languages.source import Source, decode, encode
from ddasr.languages.template import Snippet
from ddasr.project.files import read_files
from ddasr_builder.pairs import is_held_out

_MIN_WORDS = 3
_UNKNOWN_VARIABLE = re.compile(r"cant\.resolve[\w.]*: kindname\.variable, ([\w$]+),")
_POSITION = re.compile(r"@\d+|(?<=captureof: )\d+|(?<=\$)\d+")


@dataclass(frozen=True)
class Case:
    name: str
    """In src.zip: the module, then the path."""
    comment: str
    removed: str
    inserted: str | None
    holes: frozenset[str] = frozenset()


def passages(engine: Engine) -> Iterator[tuple[str, Source, Passage]]:
    """Each comment of a few words inside a method, with the statements under it."""
    archive = javac.jdk().sources
    if archive is None:
        raise DdasrError("This needs a JDK with lib/src.zip. Set JAVA_HOME.")
    for name, data in read_files(archive, lambda n: n.endswith(".java") and is_held_out(n)):
        source = engine.language.source(engine.language.decode(data))
        for passage in engine.language.passages(source):
            if passage.comment.kind == "plain" and len(passage.comment.text.split()) >= _MIN_WORDS:
                yield name, source, passage


def with_holes_declared(snippet: Snippet) -> Snippet:
    """An unknown name hides whatever else is wrong with its call, as an uncaught exception."""
    declarations = (f"{of} {name} = ({of}) new Object();\n" for name, of in snippet.needs)
    return replace(snippet, pieces=(*declarations, *snippet.pieces), needs=())


def write_module_declarations(root: Path) -> None:
    """They are all that the server reads from the disk around a file."""
    archive = javac.jdk().sources
    for name, data in (
        read_files(archive, lambda n: n.endswith("/module-info.java")) if archive else ()
    ):
        (root / name).parent.mkdir(parents=True)
        (root / name).write_bytes(data)


def make_case(
    engine: Engine, root: Path, name: str, source: Source, passage: Passage, declare: bool
) -> Case:
    comment, statements = passage
    start = source.line_end(comment.end)
    removed = source.edited(start, statements[-1].end_byte, b"")
    buffer = Buffer(engine, removed, path=root / name)
    site = buffer.site_at(comment.start)
    suggestions = engine.answer(site, 1, installed_only=True).suggestions if site else []
    if site is None or not suggestions:
        return Case(name, comment.text, decode(removed.data), None)
    snippet, inserted = suggestions[0].snippet, removed
    if declare:
        snippet = with_holes_declared(snippet)
    for edit in reversed(buffer.insert(site, snippet, comment.start).edits):
        inserted = inserted.edited(edit.start, edit.end, encode(edit.text))
    holes = frozenset(need.name for need in snippet.needs)
    return Case(name, comment.text, decode(removed.data), decode(inserted.data), holes)


def batches(cases: list[Case]) -> Iterator[tuple[str, dict[str, Case]]]:
    """Cases that javac can take together: of one module, and no two of one file name."""
    seen: Counter[tuple[str, str]] = Counter()
    found: dict[tuple[str, int], dict[str, Case]] = defaultdict(dict)
    for case in cases:
        module, _, path = case.name.partition("/")
        key = module, Path(path).name
        found[module, seen[key]][path] = case
        seen[key] += 1
    return ((module, batch) for (module, _), batch in found.items())


def new_errors(case: Case, before: list[javac.Error], after: list[javac.Error]) -> list[str]:
    known = Counter(_POSITION.sub("", error.message) for error in before)
    found = []
    for error in after:
        message = _POSITION.sub("", error.message)
        unknown = _UNKNOWN_VARIABLE.match(message)
        if known[message]:
            known[message] -= 1
        elif not (unknown and unknown[1] in case.holes):
            found.append(error.describe(case.inserted or ""))
    return found


def failures(cases: list[Case]) -> Iterator[str]:
    for module, batch in batches(cases):
        after = javac.errors({p: c.inserted or "" for p, c in batch.items()}, module=module)
        before = javac.errors({path: batch[path].removed for path in after}, module=module)
        for path, errors in after.items():
            if new := new_errors(batch[path], before.get(path, []), errors):
                yield f"{batch[path].name}: {batch[path].comment[:80]}: {new[0]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=300, help="how many comments")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--declare-holes", action="store_true", help="and forgive no error")
    parser.add_argument("--verbose", action="store_true", help="list the failures")
    args = parser.parse_args()
    engine = Engine("java", Options())
    every = list(passages(engine))
    sample = random.Random(args.seed).sample(every, min(args.sample, len(every)))
    with tempfile.TemporaryDirectory() as scratch:
        write_module_declarations(root := Path(scratch))
        cases = [make_case(engine, root, *found, args.declare_holes) for found in sample]
    edited = [case for case in cases if case.inserted is not None]
    failed = list(failures(edited))
    for failure in failed if args.verbose else ():
        print(failure)
    good = len(edited) - len(failed)
    print(f"JDK {javac.jdk().version}: {len(cases)} of {len(every)} comments")
    print(f"no edit: {len(cases) - len(edited)}")
    print(f"with unfilled holes: {sum(bool(case.holes) for case in edited)}")
    print(f"no new error: {good} of {len(edited)} edited files ({good / len(edited):.1%})")


if __name__ == "__main__":
    main()
