"""How often a project's own API is suggested for a comment of its own that the index has not seen.

Usage: python -m benchmarks.own_apis java|python FOLDER QUERIES
FOLDER is a Python package, or the root of Java sources. It is copied, and never run.
QUERIES is JSON Lines of general queries and their `apis`, to see what the project costs them.
"""

import json
import os
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ddasr.editing.buffer import Buffer
from ddasr.engine import Answer, Engine, Options
from ddasr.languages.source import Source, encode
from ddasr.model.arrays import top
from ddasr.model.intent import is_boilerplate
from ddasr.model.lexical import Bm25, postings, terms
from ddasr.model.text import api_text
from ddasr.project import workspace
from ddasr.project.layout import Project

SAMPLE, GENERAL, TOP = 200, 200, 5


class Case(NamedTuple):
    file: Path
    source: Source
    comment: range
    statements: range
    text: str
    expected: set[str]


def cases(engine: Engine, root: Path) -> list[Case]:
    """Every inline comment whose next statements call one of the project's suggestible APIs."""
    language, own = engine.language, engine.environment.own_libraries
    offered = {api.name for api in engine.index.apis if api.library in own}
    found = []
    for file in workspace.source_files(root, language.suffix):
        source = language.source(language.decode(file.read_bytes()))
        resolver = language.resolver(source, engine.catalog, engine.module_path(file))
        for comment, statements in (
            () if workspace.is_test(root, file) else language.passages(source)
        ):
            if comment.kind == "plain" and " " in comment.text and not is_boilerplate(comment.text):
                expected = offered.intersection(resolver.sequence(statements))
                span = range(statements[0].start_byte, statements[-1].end_byte)
                case = Case(
                    file, source, range(comment.start, comment.end), span, comment.text, expected
                )
                found += [case] * bool(expected)
    return found


def hide_comments(every: list[Case], texts: set[str]) -> None:
    """Removes each comment with one of the texts from the files, wherever it is repeated."""
    files: dict[Path, bytearray] = {}
    for case in sorted(every, key=lambda case: -case.comment.start):
        if case.text in texts:
            edited = files.setdefault(case.file, bytearray(case.source.data))
            del edited[case.comment.start : case.comment.stop]
    for file, data in files.items():
        file.write_bytes(data)


def ask(engine: Engine, case: Case, query: str = "") -> Answer:
    """In the case's file, without its statements; with `query` in the place of its comment."""
    is_python = engine.language.name == "python"
    source = case.source.edited(
        case.statements.start, case.statements.stop, b"pass" if is_python else b";"
    )
    if query:
        comment = encode(("# " if is_python else "// ") + " ".join(query.split()))
        source = source.edited(case.comment.start, case.comment.stop, comment)
    site = Buffer(engine, source, path=case.file).site_at(case.comment.start)
    return engine.answer(site, TOP) if site else engine.suggest(query or case.text, TOP)


def suggested(engine: Engine, case: Case) -> set[str]:
    return {api for found in ask(engine, case).suggestions for api in found.snippet.apis}


def general_mrr(queries: Path, answer: Callable[[int, str], Answer]) -> float:
    rows = [json.loads(line) for line in queries.read_text("utf-8").splitlines()[:GENERAL]]
    total = 0.0
    for number, row in enumerate(rows):
        labels = tuple("." + label.lstrip(".") for label in row["apis"])
        ranked = enumerate(answer(number, row["query"]).apis[:10], 1)
        total += next((1 / rank for rank, api in ranked if f".{api}".endswith(labels)), 0)
    return total / len(rows)


def main(language: str, folder: Path, queries: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DDASR_HOME"] = f"{scratch}/home"
        root = Path(scratch).resolve() / "project"
        shutil.copytree(folder, root / folder.name, ignore=shutil.ignore_patterns("__pycache__"))
        plain = Engine(language, Options(project=Project((root,))))
        started = time.perf_counter()
        whole = plain.indexed()
        seconds = time.perf_counter() - started
        files = workspace.source_files(root, plain.language.suffix)
        lines = sum(file.read_bytes().count(b"\n") for file in files)
        every = cases(whole, root)
        chosen = random.Random(0).sample(every, min(SAMPLE, len(every) // 2))
        hide_comments(every, {case.text for case in chosen})
        engine = plain.indexed()

        own = [api for api in engine.index.apis if api.library in engine.environment.own_libraries]
        bm25 = Bm25(postings([terms(api_text(api)) for api in own]), len(own))
        searched = (
            {own[i].name for i in top(bm25.scores(terms(case.text)), TOP)} for case in chosen
        )
        baseline = sum(
            bool(case.expected & found) for case, found in zip(chosen, searched, strict=True)
        )
        hits = sum(bool(case.expected & suggested(engine, case)) for case in chosen)
        without = general_mrr(queries, lambda _, query: plain.suggest(query, 1))
        loaded = general_mrr(queries, lambda _, query: engine.suggest(query, 1))
        in_files = general_mrr(
            queries, lambda n, query: ask(engine, chosen[n % len(chosen)], query)
        )
    print(f"{folder.name}: {lines:,} lines and {len(own):,} APIs indexed in {seconds:.1f} s")
    print(
        f"top {TOP}, of {len(chosen)}: {hits / len(chosen):.1%}; BM25 {baseline / len(chosen):.1%}"
    )
    print(f"general MRR {without:.3f}; with the project {loaded:.3f}; in its files {in_files:.3f}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
