"""Mixed edits, requests and cancellations against a real server: `python -m benchmarks.soak`.

It stops at a request that gets no answer, counts answers and edits that do not fit the text they
were asked of, and follows the server's memory.
"""

import argparse
import sys
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

import psutil

from benchmarks.wire import Json, Wire
from benchmarks.workload import comments

PATIENCE = 120
"""Seconds without an answer, after which the server is killed and the run fails."""
CANCELLED = -32800
CAPABILITIES = {
    "workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}},
    "textDocument": {
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}
    },
}
_BATCH = 40
_URI = "untitled:soak"
_HEAD, _BODY_LINES = ["import math", "x = 1.5"], 30
_CALL, _OLD, _NEW = "y = math.floor(x)", "floor", "ceil"
_FILLERS = ("", "", "x = len('😀é')", _CALL, _CALL)
Lines = tuple[str, ...]


@dataclass
class Outcome:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    memory: list[int] = field(default_factory=list)
    """Resident bytes after each batch of steps."""

    @property
    def growth(self) -> int:
        """Over the second half, when what is loaded on first use has been."""
        return self.memory[-1] - self.memory[len(self.memory) // 2]


def _at(line: int, character: int = 0) -> Json:
    return {"line": line, "character": character}


class Soak(Wire):
    """An editor with one Python file, which remembers each version of it."""

    def __init__(self, seed: int = 0, **popen: Any) -> None:
        super().__init__(**popen)
        self.outcome = Outcome()
        self._random, self._comments = Random(seed), list(comments())
        self._history: list[Lines] = [(*_HEAD, *(self._line() for _ in range(_BODY_LINES)))]
        self._pending: dict[int, Callable[[Any], bool]] = {}
        """For each open request, whether an answer fits the text as it was when asked."""
        self._swappable: set[int] = set()
        """The versions that were current when a swap named them."""

    def run(self, steps: int) -> Outcome:
        self.request("initialize", {"processId": None, "capabilities": CAPABILITIES})
        self._open()
        weights: dict[Callable[[], object], int] = {
            self._edit: 50,
            self._ghost_text: 8,
            self._completion: 4,
            self._code_action: 4,
            self._hover: 4,
            self._swap: 6,
            self._cancel: 21,
            self._collect: 2,
            self._reopen: 1,
        }
        process = psutil.Process(self.process.pid)
        for step, act in enumerate(self._random.choices([*weights], [*weights.values()], k=steps)):
            act()
            if step % _BATCH == 0:
                self._collect()
                self.outcome.memory.append(process.memory_info().rss)
        for row in range(len(self._lines)):  # The server's copy has kept in step.
            self._hover(row)
        self._collect()
        self.outcome.faults += [f"request {number} was answered twice" for number in self.responses]
        return self.outcome

    # The document

    @property
    def _lines(self) -> Lines:
        return self._history[-1]

    @property
    def _version(self) -> int:
        return len(self._history) - 1

    def _line(self) -> str:
        return self._random.choice([*_FILLERS, *[f"# {self._random.choice(self._comments)}"] * 3])

    def _row(self, wanted: Callable[[int], object] = bool) -> int:
        rows = range(len(_HEAD), len(self._lines))
        return self._random.choice([*filter(wanted, rows)] or rows)

    def _open(self) -> None:
        text = "".join(f"{line}\n" for line in self._lines)
        item = {"uri": _URI, "languageId": "python", "version": self._version, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})

    def _reopen(self) -> None:
        self.notify("textDocument/didClose", {"textDocument": {"uri": _URI}})
        self._history.append(self._lines)
        self._open()

    def _replace(self, start: int, end: int, new: list[str]) -> None:
        self._history.append((*self._lines[:start], *new, *self._lines[end:]))
        text = "".join(f"{line}\n" for line in new)
        change = {"range": {"start": _at(start), "end": _at(end)}, "text": text}
        document = {"uri": _URI, "version": self._version}
        self.notify(
            "textDocument/didChange", {"textDocument": document, "contentChanges": [change]}
        )
        self.outcome.counts["edits"] += 1

    def _edit(self) -> None:
        """Adds or removes a line, so that every later position moves."""
        row, is_long = self._row(), len(self._lines) > _BODY_LINES
        self._replace(row, row + 1, [] if is_long else [self._line(), self._line()])

    # Requests

    def _ask(self, method: str, fits: Callable[[Any], bool], **params: object) -> None:
        self._pending[self.ask(method, {"textDocument": {"uri": _URI}, **params})] = fits

    def _open_row(self) -> int:
        return self._row(lambda row: self._lines[row - 1].startswith("#") and not self._lines[row])

    def _ghost_text(self) -> None:
        row, lines = self._open_row(), self._lines

        def fits(items: list[Json]) -> bool:
            here = {"start": _at(row), "end": _at(row)}
            return all(item["range"] == here and not lines[row] for item in items)

        context = {"triggerKind": 1}
        self._ask("textDocument/inlineCompletion", fits, position=_at(row), context=context)

    def _completion(self) -> None:
        row = self._open_row()
        here = {"start": _at(row), "end": _at(row, len(self._lines[row].encode("utf-16-le")) // 2)}

        def fits(items: list[Json]) -> bool:
            return all(item["textEdit"]["range"] == here for item in items)

        self._ask("textDocument/completion", fits, position=_at(row))

    def _code_action(self) -> None:
        row, version = self._open_row(), self._version

        def fits(actions: list[Json]) -> bool:
            changes = (action["edit"]["documentChanges"][0] for action in actions)
            return all(change["textDocument"]["version"] == version for change in changes)

        here = {"start": _at(row), "end": _at(row)}
        self._ask("textDocument/codeAction", fits, range=here, context={"diagnostics": []})

    def _hover(self, row: int | None = None) -> None:
        row = self._row() if row is None else row
        is_comment = self._lines[row].startswith("#")
        self._ask("textDocument/hover", lambda shown: bool(shown) == is_comment, position=_at(row))

    def _swap(self) -> None:
        """A click on a hover's link: half of them on a hover from before the last edit."""
        version = max(self._version - self._random.randrange(2), 0)
        if version == self._version:
            self._swappable.add(version)
        text = "\n".join(self._history[version]).encode()
        arguments = [_URI, version, max(text.find(_OLD.encode()), 0), "math.floor", "math.ceil"]
        params = {"command": "ddasr.swapCall", "arguments": arguments}
        self._pending[self.ask("workspace/executeCommand", params)] = lambda result: not result
        if self._random.randrange(2):
            self._collect()

    def _cancel(self) -> None:
        """Also of a request that is already answered, or cancelled."""
        if self._pending:
            self.notify("$/cancelRequest", {"id": max(self._pending)})
            self.outcome.counts["cancellations sent"] += 1

    # Answers

    def _collect(self) -> None:
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        try:
            while self._pending:
                number, fits = self._pending.popitem()
                self._judge(number, self.response(number), fits)
        finally:
            watchdog.cancel()

    def _judge(self, number: int, response: Json, fits: Callable[[Any], bool]) -> None:
        if response.get("error", {}).get("code") == CANCELLED:
            self.outcome.counts["requests cancelled"] += 1
        elif "error" not in response and fits(response["result"] or []):
            self.outcome.counts["requests answered"] += 1
            self.outcome.counts["answers that offer something"] += bool(response["result"])
        else:
            self.outcome.faults.append(f"request {number} got {response}")

    def _read(self) -> Json:
        message = super()._read()
        if message.get("method") == "workspace/applyEdit":
            [change] = message["params"]["edit"]["documentChanges"]
            self.send(id=message["id"], result={"applied": self._apply(change)})
        return message

    def _apply(self, change: Json) -> bool:
        """Like real editors, it refuses an edit that typing has overtaken."""
        version, [edit] = change["textDocument"]["version"], change["edits"]
        start, end = edit["range"]["start"], edit["range"]["end"]
        row = start["line"]
        old = self._history[version][row]
        new = old[: start["character"]] + edit["newText"] + old[end["character"] :]
        if version not in self._swappable or (old, new) != (_CALL, _CALL.replace(_OLD, _NEW)):
            self.outcome.faults.append(f"a stale or wrong edit: {change}")
        if not self._random.randrange(4):
            self._edit()
        is_current = version == self._version
        self.outcome.counts["swaps applied" if is_current else "swaps overtaken by typing"] += 1
        if is_current:
            self._replace(row, row + 1, [new])
        return is_current


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with Soak(args.seed) as soak:
        outcome = soak.run(args.steps)
    for name, count in sorted(outcome.counts.items()):
        print(f"{name}: {count:,}")
    tenths = outcome.memory[:: max(len(outcome.memory) // 10, 1)]
    print("memory, MB:", *(f"{size / 1e6:.1f}" for size in tenths))
    print(f"growth over the second half: {outcome.growth / 1e6:.1f} MB")
    print(f"faults: {len(outcome.faults)}", *outcome.faults[:10], sep="\n")
    sys.exit(bool(outcome.faults))


if __name__ == "__main__":
    main()
