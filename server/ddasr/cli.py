"""The `ddasr` command."""

import argparse
import io
import json
import signal
import sys
from collections.abc import Iterable
from pathlib import Path

from ddasr.engine import Answer, Engine, Options
from ddasr.errors import DdasrError
from ddasr.languages import NAMES
from ddasr.model.checkpoint import DEFAULTS

_SHOWN_TO_PEOPLE = 5


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ddasr", description="Turns a comment into the API calls that do it."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="run the language server on stdio")
    serve.add_argument("--stdio", action="store_true", help="accepted for editors that pass it")
    suggest = commands.add_parser("suggest", help="print the API sequences for a query")
    suggest.add_argument("query", help="what the code should do; - reads one query a line")
    suggest.add_argument("--language", required=True, choices=NAMES)
    suggest.add_argument("--json", action="store_true", help="print one line of JSON a query")
    suggest.add_argument("--checkpoint", type=Path, metavar="DIR")
    suggest.add_argument(
        "--encoder", type=Path, metavar="DIR", help="read the encoder from a folder"
    )
    suggest.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    suggest.add_argument(
        "--python", type=Path, metavar="EXE", help="the interpreter that the code is for"
    )
    return parser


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
    return json.dumps(
        {
            "query": query,
            "confident": answer.confident,
            "apis": answer.apis,
            "suggestions": suggestions,
        }
    )


def _show(language: str, answer: Answer) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.syntax import Syntax

    console = Console(markup=False, highlight=False, emoji=False)
    for rank, found in enumerate(answer.suggestions, 1):
        missing = f"  (not installed: {', '.join(found.missing)})" if found.missing else ""
        console.print(
            f"{rank}. {' -> '.join(found.snippet.apis)}{missing}", style="bold", soft_wrap=True
        )
        code = "\n".join([*found.snippet.imports, found.snippet.code])
        if console.is_terminal:
            colored = Syntax(code, language, theme="ansi_dark", word_wrap=True)
            console.print(Padding(colored, (0, 0, 1, 3)))
        else:
            print("   " + code.replace("\n", "\n   ") + "\n")


def _is_default(chosen: Path, default: Path) -> bool:
    return chosen.resolve() in (default.resolve(), default.parent.resolve())


def _suggest(args: argparse.Namespace) -> None:
    if not args.query.strip():
        raise DdasrError('The query is empty. Say what the code should do, such as "read a file".')
    engine = Engine(args.language, Options(args.checkpoint, args.encoder, args.device, args.python))
    if (
        args.checkpoint
        and engine.folder.parent == DEFAULTS
        and not _is_default(args.checkpoint, engine.folder)
    ):
        raise DdasrError(f"{args.checkpoint} has no checkpoint for {args.language}.")
    queries: Iterable[str] = [args.query]
    if args.query == "-":
        queries = (
            line.rstrip("\n") for line in io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
        )
    # One query is answered long before torch could load.
    if args.query == "-" or args.device == "cuda":
        engine.use_device(args.device)
    for query in queries:
        if args.json:
            print(_as_json(query, engine.suggest(query)), flush=True)
        else:
            _show(args.language, engine.suggest(query, _SHOWN_TO_PEOPLE))


def main() -> None:
    args = _parser().parse_args()
    if args.command == "serve":
        from ddasr.lsp.server import serve

        serve()
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        _suggest(args)
    except DdasrError as error:
        sys.exit(f"ddasr: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
