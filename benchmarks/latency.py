"""Times real LSP round trips, beside a model of the paper's size: `python -m benchmarks.latency`.

Each round trip starts with the edit that types a new comment, so it includes parsing that edit.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, islice

import numpy as np
import psutil
from rich.console import Console
from rich.table import Table

from benchmarks.wire import Json, Wire
from benchmarks.workload import DIALECTS, comments, file_of

SIZES = (100, 40_000)
IDLE_SECONDS = 3
BULK_QUERIES = 500
BASELINE_QUERIES = 10
CAPABILITIES = {
    "workspace": {"workspaceEdit": {"documentChanges": True, "snippetEditSupport": True}},
    "textDocument": {
        "completion": {"completionItem": {"snippetSupport": True}},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
        "hover": {"contentFormat": ["markdown"]},
    },
}
_INVOKED, _AUTOMATIC = 1, 2


class Typist:
    """Replaces the comment in the middle of an open file, and asks about it."""

    def __init__(self, wire: Wire, language: str, lines: int) -> None:
        self._wire, self._dialect = wire, DIALECTS[language]
        self._file = file_of(language, lines)
        self._document = {"uri": f"untitled:{lines}"}
        self._versions = count(2)
        self._cursor = {"line": self._file.line, "character": 0}
        item = {**self._document, "languageId": language, "version": 1, "text": self._file.text}
        wire.notify("textDocument/didOpen", {"textDocument": item})

    def type(self, comment: str) -> None:
        indent, line = self._dialect.indent, self._file.line
        change = {
            "range": {"start": {"line": line, "character": 0}, "end": self._cursor},
            "text": f"{indent}{self._dialect.marker} {comment}\n{indent}",
        }
        self._cursor = {"line": line + 1, "character": len(indent)}
        document = {**self._document, "version": next(self._versions)}
        self._wire.notify(
            "textDocument/didChange", {"textDocument": document, "contentChanges": [change]}
        )

    def _ask(self, method: str, **params: Json) -> object:
        return self._wire.request(
            f"textDocument/{method}", {"textDocument": self._document, **params}
        )

    def ghost_text(self, trigger: int = _AUTOMATIC) -> object:
        context = {"triggerKind": trigger}
        return self._ask("inlineCompletion", position=self._cursor, context=context)

    def completion(self) -> object:
        return self._ask("completion", position=self._cursor)

    def code_action(self) -> object:
        at_cursor = {"start": self._cursor, "end": self._cursor}
        return self._ask("codeAction", range=at_cursor, context={"diagnostics": []})

    def hover_on_comment(self) -> object:
        return self._ask("hover", position={**self._cursor, "line": self._file.line})

    def hover_on_call(self) -> object:
        return self._ask("hover", position=self._file.call)


REQUESTS: dict[str, Callable[[Typist], object]] = {
    "ghost text": Typist.ghost_text,
    "completion": Typist.completion,
    "code action": Typist.code_action,
    "hover on a comment": Typist.hover_on_comment,
    "hover on a call": Typist.hover_on_call,
}


class Report:
    def __init__(self) -> None:
        self.trips = Table("Round trip", "Median", "95th", "CPU", "Answered", "Baseline / median")
        self.totals = Table("Measure", "Value")
        self.baseline = 0.0

    def add_trips(self, name: str, seconds: list[float], cpu: float, answered: int) -> None:
        median, slow = np.percentile(seconds, [50, 95])
        times = (f"{value * 1000:.1f} ms" for value in (median, slow, cpu / len(seconds)))
        speedup = f"{self.baseline / median:.0f}" if self.baseline else ""
        self.trips.add_row(name, *times, f"{answered} of {len(seconds)}", speedup)


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def _megabytes(process: psutil.Process) -> str:
    return f"{process.memory_info().rss / 1e6:.0f} MB"


def _answer_times(process: subprocess.Popen[str], queries: list[str]) -> Iterator[float]:
    """For a program that answers each line with a line."""
    assert process.stdin and process.stdout
    for query in queries:
        start = time.perf_counter()
        print(query, file=process.stdin, flush=True)
        if not process.stdout.readline():
            sys.exit(f"{process.args!r} stopped")
        yield time.perf_counter() - start


def _run_module(*arguments: str) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def measure_baseline(report: Report) -> None:
    first, *queries = islice(comments(), BASELINE_QUERIES + 1)
    with _run_module("benchmarks.baseline") as model:
        process = psutil.Process(model.pid)
        [launch] = _answer_times(model, [first])
        cpu = _cpu_seconds(process)
        seconds = list(_answer_times(model, queries))
        report.baseline = float(np.median(seconds))
        report.add_trips("baseline", seconds, _cpu_seconds(process) - cpu, len(seconds))
        report.totals.add_row("baseline: launch to first answer", f"{launch:.2f} s")
        report.totals.add_row("baseline: memory", _megabytes(process))


def measure_server(report: Report, language: str, rounds: int) -> None:
    fresh = comments()
    start = time.perf_counter()
    with Wire() as wire:
        process = psutil.Process(wire.process.pid)
        wire.request("initialize", {"processId": None, "capabilities": CAPABILITIES})
        report.totals.add_row(f"{language}: launch to initialize", _since(start))
        wire.notify("initialized", {})
        for lines in SIZES:
            typist = Typist(wire, language, lines)
            typist.type(next(fresh))
            if not typist.ghost_text(_INVOKED):
                sys.exit(f"The {language} server suggests nothing: {wire.unasked}")
            origin = "launch" if lines == SIZES[0] else f"opening {lines:,} lines"
            report.totals.add_row(f"{language}: {origin} to first suggestion", _since(start))
            for name, ask in REQUESTS.items():
                seconds, answered, cpu = [], 0, _cpu_seconds(process)
                for comment in islice(fresh, rounds):
                    start = time.perf_counter()
                    typist.type(comment)
                    answered += bool(ask(typist))
                    seconds.append(time.perf_counter() - start)
                cpu = _cpu_seconds(process) - cpu
                report.add_trips(f"{language}, {lines:,} lines: {name}", seconds, cpu, answered)
            report.totals.add_row(f"{language}: memory after {lines:,} lines", _megabytes(process))
            start = time.perf_counter()
        cpu = _cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        share = (_cpu_seconds(process) - cpu) / IDLE_SECONDS
        report.totals.add_row(f"{language}: CPU when idle", f"{share:.1%}")


def _since(start: float) -> str:
    return f"{time.perf_counter() - start:.2f} s"


def measure_bulk(report: Report, language: str) -> None:
    first, *queries = islice(comments(), 2 * BULK_QUERIES + 1)
    with _run_module("ddasr", "suggest", "--json", "--language", language, "-") as suggest:
        assert suggest.stdin and suggest.stdout
        _, *seconds = _answer_times(suggest, [first, *queries[:BULK_QUERIES]])
        start = time.perf_counter()
        print(*queries[BULK_QUERIES:], sep="\n", file=suggest.stdin, flush=True)
        answered = len(list(islice(suggest.stdout, BULK_QUERIES)))
        rates = len(seconds) / sum(seconds), answered / (time.perf_counter() - start)
    for way, rate in zip(("one query at a time", "all at once"), rates, strict=True):
        report.totals.add_row(f"{language}: ddasr suggest -, {way}", f"{rate:.0f} queries a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=DIALECTS, help="default: both")
    parser.add_argument("--rounds", type=int, default=100, help="round trips a row; at most 140")
    parser.add_argument("--no-baseline", action="store_true", help="the baseline needs torch")
    args = parser.parse_args()
    report = Report()
    if not args.no_baseline:
        measure_baseline(report)
    for language in [args.language] if args.language else DIALECTS:
        measure_server(report, language, args.rounds)
        measure_bulk(report, language)
    Console(width=120).print(report.trips, report.totals)


if __name__ == "__main__":
    main()
