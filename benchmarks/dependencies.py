"""How often a dependency that no checkpoint has seen gives the API that a comment asks for.

Usage: python -m benchmarks.dependencies java|python PROJECT
PROJECT depends on the libraries of `comments/LANGUAGE_dependencies.txt`. A line there is an import,
a comment, and the simple names of the right APIs.
"""

import sys
from pathlib import Path
from statistics import fmean

from benchmarks.everyday import rows
from ddasr.editing.buffer import Buffer
from ddasr.engine import Engine, Options
from ddasr.project.layout import Project

TOP = 5


def hits(engine: Engine, imported: str, comment: str, right: str, way: str) -> list[bool]:
    language, catalog = engine.language, engine.catalog
    is_java = language.name == "java"
    library = catalog.classes[imported].library if is_java else imported
    header = f"import {imported}{';' * is_java}\n" * (way == "imported")
    comment += f" with {library}" * (way == "named")
    text = header + language.blank_file.replace("query", comment)
    site = Buffer(engine, language.source(text)).site_at(text.rindex(comment))
    assert site is not None
    called = (
        map(catalog.apis.__getitem__, s.snippet.apis) for s in engine.answer(site, TOP).suggestions
    )
    return [
        any(a.library == library and a.simple_name in right.split() for a in apis)
        for apis in called
    ]


def main(language: str, project: Path) -> None:
    engine = Engine(language, Options(project=Project((project,)))).indexed()
    cases = rows(f"{language}_dependencies")
    for way in ("neither", "imported", "named"):
        found = [hits(engine, imported, comment, right, way) for imported, comment, right in cases]
        first, among = fmean(each[0] for each in found), fmean(map(any, found))
        print(f"{way}, of {len(found)}: first {first:.0%}; top {TOP} {among:.0%}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
