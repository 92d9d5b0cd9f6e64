"""Stage 1: which APIs exist."""

from functools import cache
from itertools import groupby
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ddasr.catalog import Api, Catalog, Contents
from ddasr.languages.java import library as java_library
from ddasr.languages.java import releases
from ddasr_builder import libraries, python_catalog
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe, fingerprint, replacing

OUTPUT = "catalog.json"


def inputs(recipe: Recipe) -> object:
    return recipe.only, fingerprint(
        origin.root for origin in libraries.origins(recipe)[recipe.language_name == "python" :]
    )


def run(recipe: Recipe) -> str:
    contents = _java(recipe) if recipe.language_name == "java" else python_catalog.read(recipe)
    catalog = Catalog.of(contents)
    contents.apis = [_with_inherited_description(catalog, api) for api in catalog.apis.values()]
    contents.classes = list(catalog.classes.values())
    with replacing(recipe.work / OUTPUT) as path:
        path.write_bytes(msgspec.json.encode(contents))
    _read.cache_clear()
    return f"{len(contents.apis):,} APIs in {len(contents.classes):,} classes"


def _java(recipe: Recipe) -> Contents:
    contents = Contents()
    grouped = groupby(libraries.java_origins(recipe), key=lambda origin: origin.library)
    for name, origins in tracked([(name, list(group)) for name, group in grouped], "Catalog"):
        files = [file for origin in origins for file in origin.files(recipe.only)]
        found = java_library.read(files, Catalog.of(contents), name)
        contents.extend(
            found if name else releases.dated(found, origins[0].root.with_name("ct.sym"))
        )
    return contents


def _with_inherited_description(catalog: Catalog, api: Api) -> Api:
    inherited = (parent.description for parent in catalog.overridden(api))
    return replace(api, description=api.description or next(filter(None, inherited), ""))


@cache
def _read(path: Path, modified: int) -> tuple[Contents, Catalog]:
    contents = msgspec.json.decode(path.read_bytes(), type=Contents)
    return contents, Catalog.of(contents)


def load(work: Path) -> tuple[Contents, Catalog]:
    """Read once in each process."""
    return _read(work / OUTPUT, (work / OUTPUT).stat().st_mtime_ns)
