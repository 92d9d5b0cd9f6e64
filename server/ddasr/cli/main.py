"""The `ddasr` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import io
import signal
import sys
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.languages import NAMES


def _parser() -> argparse.ArgumentParser:
    setting = argparse.ArgumentParser(add_help=False)
    add = setting.add_argument
    add("--checkpoint", type=Path, metavar="DIR", help="use this checkpoint, or folder of them")
    add("--encoder", type=Path, metavar="DIR", help="read the encoder from a folder")
    add("--device", choices=("auto", "cpu", "cuda"), default="auto")
    add("--project", type=Path, metavar="DIR", help="index this project, and keep to its versions")
    add("--python", type=Path, metavar="EXE", help="the interpreter that the code is for")

    description = "Turns a comment into the API calls that do it."
    parser = argparse.ArgumentParser(prog="ddasr", description=description)
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="run the language server on stdio")
    serve.add_argument("--stdio", action="store_true", help="accepted for editors that pass it")
    suggest = commands.add_parser("suggest", parents=[setting], help="print code for a query")
    suggest.add_argument("query", help="what the code should do; - reads one query a line")
    suggest.add_argument("--language", required=True, choices=NAMES)
    suggest.add_argument("--json", action="store_true", help="print one line of JSON a query")
    tag = commands.add_parser("tag", parents=[setting], help="print the APIs that a text is about")
    tag.add_argument("file", help="a post, or a tutorial in Markdown or HTML; - is standard input")
    tag.add_argument("--language", required=True, choices=NAMES)
    tag.add_argument("--json", action="store_true", help="print one line of JSON a section")
    tag.add_argument(
        "--form",
        choices=("text", "markdown", "html"),
        help="how to read it (by the file's suffix, or else its content)",
    )
    commands.add_parser("doctor", parents=[setting], help="show what is loaded, and what to fix")
    return parser


def _run(args: argparse.Namespace) -> None:
    from ddasr.cli import console
    from ddasr.engine import Options
    from ddasr.project.layout import Project

    project = Project((args.project,) if args.project else (), args.python)
    options = Options(args.checkpoint, args.encoder, args.device, project)
    if args.command == "doctor":
        from ddasr.cli.doctor import examine

        sys.exit(not examine(options))
    if args.command == "tag":
        console.tag(args.language, options, args.file, args.form, args.json)
    else:
        console.suggest(args.language, options, args.query, args.json)


def main() -> None:
    args = _parser().parse_args()
    if args.command == "serve":
        from ddasr.lsp.server import serve

        serve()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        _run(args)
    except DdasrError as error:
        sys.exit(f"ddasr: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
