"""`ddasr suggest` and `ddasr tag`: answers for people, or as JSON."""

import io
import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import cast

from ddasr import tagging
from ddasr.engine import Answer, Engine, Options
from ddasr.engine.engine import MAX_SUGGESTIONS
from ddasr.errors import DdasrError
from ddasr.model.checkpoint import DEFAULTS
from ddasr.tagging import files
from ddasr.tagging.passages import Form

_SHOWN_TO_PEOPLE = 5
_THREADS = 2
"""One runs Python while the other is in the encoder or a matrix product."""


def suggest(language: str, options: Options, query: str, as_json: bool) -> None:
    if not query.strip():
        raise DdasrError('The query is empty. Say what the code should do, such as "read a file".')
    engine = _engine(language, options)
    # One query is answered long before torch could load.
    if query == "-" or options.device == "cuda":
        engine.use_device(options.device)
    answer = partial(engine.suggest, limit=MAX_SUGGESTIONS if as_json else _SHOWN_TO_PEOPLE)
    with ThreadPoolExecutor(_THREADS) as threads:
        for queries in _waiting_lines() if query == "-" else [[query]]:
            for asked, found in zip(queries, threads.map(answer, queries), strict=True):
                if as_json:
                    print(_as_json(asked, found), flush=True)
                else:
                    _show(language, found)


def _waiting_lines() -> Iterator[list[str]]:
    """As many as have arrived, so that a program can also wait for each answer."""
    stream = cast(io.BufferedReader, sys.stdin.buffer)
    while data := stream.read1(io.DEFAULT_BUFFER_SIZE):
        data += b"" if data.endswith(b"\n") else stream.readline()
        lines = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace")
        yield [line.rstrip("\n") for line in lines]


def tag(language: str, options: Options, file: str, form: Form | None, as_json: bool) -> None:
    text, apparent = files.read(file)
    engine = _engine(language, options)
    if options.device == "cuda":
        engine.use_device(options.device)
    for section in tagging.tag(engine, text, form or apparent):
        if as_json:
            print(json.dumps({"title": section.title, "apis": section.apis}))
        else:
            title = "".join(filter(str.isprintable, section.title)) or "(no title)"
            print(title, *(section.apis or ["(no APIs)"]), sep="\n   ")


def _engine(language: str, options: Options) -> Engine:
    engine, chosen = Engine(language, options), options.checkpoint
    fell_back = chosen and engine.folder.parent == DEFAULTS
    if (
        fell_back
        and chosen
        and chosen.resolve() not in (DEFAULTS.resolve(), engine.folder.resolve())
    ):
        raise DdasrError(f"{chosen} has no checkpoint for {language}.")
    if not options.project.is_given:
        return engine
    from rich.console import Console

    with Console(stderr=True).status("Indexing") as status:
        return engine.indexed(lambda step, done: status.update(f"{step} {done:.0%}"))


def _as_json(query: str, answer: Answer) -> str:
    suggestions = [
        {
            "apis": found.snippet.apis,
            "score": round(found.score, 4),
            "code": found.snippet.code,
            "imports": found.snippet.imports,
            "needs": [need._asdict() for need in found.snippet.needs],
            **({"not_installed": found.missing} if found.missing else {}),
        }
        for found in answer.suggestions
    ]
    line = {"query": query, "confident": answer.confident, "apis": answer.apis}
    return json.dumps(line | {"suggestions": suggestions})


def _show(language: str, answer: Answer) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.syntax import Syntax

    console = Console(markup=False, highlight=False, emoji=False)
    for rank, found in enumerate(answer.suggestions, 1):
        missing = f"  (not installed: {', '.join(found.missing)})" if found.missing else ""
        title = f"{rank}. {' -> '.join(found.snippet.apis)}{missing}"
        console.print(title, style="bold", soft_wrap=True)
        code = "\n".join([*found.snippet.imports, found.snippet.code])
        if console.is_terminal:
            colored = Syntax(code, language, theme="ansi_dark", word_wrap=True)
            console.print(Padding(colored, (0, 0, 1, 3)))
        else:
            print("   " + code.replace("\n", "\n   ") + "\n")
