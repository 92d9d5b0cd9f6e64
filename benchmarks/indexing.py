"""Times the indexing of a project, and ghost text beside it.

Usage: python -m benchmarks.indexing java|python FOLDER
FOLDER is a Python package, or the root of Java sources. It is copied, and never run.
A Python package's dependencies are those of the Python on the PATH.
"""

import os
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import psutil

from benchmarks.latency import CAPABILITIES, SIZES, Typist
from benchmarks.wire import Wire
from benchmarks.workload import DIALECTS, comments
from ddasr.engine import Engine, Options
from ddasr.engine.upkeep import Upkeep
from ddasr.languages import AnyLanguage
from ddasr.languages.source import encode, field_text
from ddasr.project import workspace
from ddasr.project.layout import Project

ROUNDS = 100
PAUSE_SECONDS = 0.03
"""Between requests, so that they spread over the first seconds of indexing."""
ADDED = {
    "java": ("Added.java", "public class Added { /** Feeds the cat. */ public void feed() {} }"),
    "python": ("added.py", 'def feed(): "Feeds the cat."'),
}


def _cpu_seconds() -> float:
    return sum(os.times()[:4])


def timed_refresh(name: str, upkeep: Upkeep) -> float:
    start, cpu, before = time.perf_counter(), _cpu_seconds(), upkeep.engine
    served: list[float] = []

    def note(*_: object) -> None:
        if upkeep.engine is not before:
            served.append(time.perf_counter() - start)

    upkeep.refresh(note)
    seconds = time.perf_counter() - start
    early = f"; its own APIs were served after {served[0]:.1f} s" if served else ""
    print(f"{name}: {seconds:.1f} s ({_cpu_seconds() - cpu:.1f} s of CPU){early}", flush=True)
    return seconds


def edit_a_function(language: AnyLanguage, root: Path, files: list[Path]) -> None:
    """Adds a comment inside the first function that has a few statements."""
    for file in (file for file in files if not workspace.is_test(root, file)):
        source = language.source(language.decode(file.read_bytes()))
        for node, _, statements in language.functions(source):
            if len(statements) > 2 and field_text(node, "name") != "__init__":
                at = statements[-1].start_byte
                remark = f"{DIALECTS[language.name].marker} finish the job\n{source.indent(at)}"
                file.write_bytes(source.edited(at, at, encode(remark)).data)
                return


def ghost_text(name: str, language: str, root: Path, wait: Callable[[int], object]) -> None:
    """`wait` is given the server's process, and returns when the measuring can start."""
    fresh = comments()
    with Wire() as wire:
        folders = [{"uri": root.as_uri(), "name": root.name}]
        params = {"processId": None, "capabilities": CAPABILITIES, "workspaceFolders": folders}
        wire.request("initialize", params)
        wire.notify("initialized", {})
        typist = Typist(wire, language, SIZES[0])

        def round_trips() -> Iterator[float]:
            for comment in fresh:
                start = time.perf_counter()
                typist.type(comment)
                typist.ghost_text()
                yield time.perf_counter() - start
                time.sleep(PAUSE_SECONDS)

        next(round_trips())
        wait(wire.process.pid)
        median, slow = np.percentile(list(islice(round_trips(), ROUNDS)), [50, 95]) * 1000
        memory = psutil.Process(wire.process.pid).memory_info().rss / 1e6
    print(f"ghost text {name}: median {median:.1f} ms, 95th {slow:.1f} ms; server {memory:.0f} MB")


def _until_indexing(server: int) -> None:
    while not psutil.Process(server).children():
        time.sleep(PAUSE_SECONDS)


def main(language: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DDASR_HOME"] = f"{scratch}/home"
        root = Path(scratch).resolve() / "project"
        shutil.copytree(folder, root / folder.name, ignore=shutil.ignore_patterns("__pycache__"))
        options = Options(project=Project((root,)))
        plain = Engine(language, options)
        files = workspace.source_files(root, plain.language.suffix)
        lines = sum(file.read_bytes().count(b"\n") for file in files)
        print(f"{folder.name}: {lines:,} lines in {len(files):,} files")

        upkeep = Upkeep(plain, options)
        timed_refresh("cold", upkeep)
        unit = 1 if sys.platform == "darwin" else 1024
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
        added = len(upkeep.engine.index.apis) - len(plain.index.apis)
        print(f"{added:,} APIs; peak memory of the indexing process: {peak:.0f} MB")
        edit_a_function(plain.language, root, files)
        timed_refresh("a function's body changes", upkeep)
        (root / ADDED[language][0]).write_text(ADDED[language][1])
        timed_refresh("an API is added", upkeep)
        del upkeep
        warm = timed_refresh("a warm start takes more", Upkeep(plain, options))

        ghost_text("once indexed", language, root, lambda _: time.sleep(1 + 2 * warm))
        os.environ["DDASR_HOME"] = f"{scratch}/empty"
        ghost_text("while indexing", language, root, _until_indexing)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
