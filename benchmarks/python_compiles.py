"""How many first suggestions compile, and pass mypy, given their imports and needs."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from benchmarks.python_checks import Code, check
from ddasr.languages.template import Need


def first_suggestions(queries: list[str]) -> list[Code | None]:
    command = [sys.executable, "-m", "ddasr", "suggest", "--language", "python", "--json", "-"]
    lines = "".join(" ".join(query.split()) + "\n" for query in queries)
    done = subprocess.run(command, input=lines.encode(), stdout=subprocess.PIPE, check=True)
    found: list[Code | None] = []
    for line in done.stdout.splitlines():
        first = next(iter(json.loads(line)["suggestions"]), None)
        needs = [Need(**need) for need in first["needs"]] if first else []
        found.append(Code(first["imports"], needs, first["code"]) if first else None)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help='JSON Lines with a "query" each')
    parser.add_argument("--verbose", action="store_true", help="list the failures")
    args = parser.parse_args()
    for file in args.files:
        queries = [json.loads(line)["query"] for line in file.read_bytes().splitlines()]
        suggested = zip(queries, first_suggestions(queries), strict=True)
        answered = [(query, code) for query, code in suggested if code]
        verdicts = check([code for _, code in answered])
        for (query, code), verdict in zip(answered, verdicts, strict=True):
            if args.verbose and (errors := verdict.broken + verdict.mistyped):
                print(f"{query}\n{code.code}\n-> {errors[0]}\n")
        compiling = [verdict for verdict in verdicts if not verdict.broken]
        typed = [verdict for verdict in compiling if not verdict.mistyped]
        print(
            f"{file.stem}: {len(queries)} queries, {len(queries) - len(answered)} unanswered; "
            f"{len(compiling) / len(queries):.1%} compile, "
            f"{len(typed) / len(queries):.1%} pass mypy"
        )


if __name__ == "__main__":
    main()
