"""The share of first Java suggestions that compile, given their `imports` and `needs`."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from benchmarks import javac


def first_suggestions(queries: list[str]) -> list[dict[str, Any] | None]:
    command = [sys.executable, "-m", "ddasr", "suggest", "--language", "java", "--json", "-"]
    lines = "".join(" ".join(query.split()) + "\n" for query in queries)
    done = subprocess.run(
        command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return [next(iter(json.loads(line)["suggestions"]), None) for line in done.stdout.splitlines()]


def as_file(name: str, suggestion: dict[str, Any]) -> str:
    """A query comes without a method, so its code is written for one that may throw anything."""
    needs = [(need["name"], need["type"]) for need in suggestion["needs"]]
    method = javac.method(suggestion["code"], needs, throws="Throwable")
    return javac.class_file(name, method, suggestion["imports"])


def failures(queries: list[str]) -> list[str]:
    """A line for each query whose first suggestion does not compile, or that has none."""
    found, files, asked = [], {}, {}
    for number, (query, first) in enumerate(zip(queries, first_suggestions(queries), strict=True)):
        if first is None:
            found.append(f"{query}: no suggestion")
        else:
            path = f"Query{number}.java"
            files[path], asked[path] = as_file(f"Query{number}", first), query
    for path, (error, *_) in javac.errors(files).items():
        found.append(f"{asked[path]}: {error.describe(files[path])}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help='JSON Lines, each with a "query"')
    parser.add_argument("--verbose", action="store_true", help="list the failures")
    args = parser.parse_args()
    print(f"JDK {javac.jdk().version}")
    for file in args.files:
        with file.open(encoding="utf-8") as lines:
            queries = [json.loads(line)["query"] for line in lines]
        failed = failures(queries)
        good = len(queries) - len(failed)
        print(f"{file.stem}: {good} of {len(queries)} compile ({good / len(queries):.1%})")
        for failure in failed if args.verbose else ():
            print(f"  {failure}")


if __name__ == "__main__":
    main()
