"""Stage 2: pairs of a comment and the API calls under it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import msgspec
from joblib import Parallel, delayed

from ddasr.catalog import Catalog
from ddasr.languages import AnyLanguage, language_named
from ddasr.model.part import Task
from ddasr.model.runtime import MAX_LENGTH
from ddasr.project import usage
from ddasr.project.store import digest
from ddasr_builder import libraries, tasks
from ddasr_builder.libraries import Origin
from ddasr_builder.pairs import Pair, is_held_out, read_pairs, write_pairs
from ddasr_builder.progress import console, tracked
from ddasr_builder.recipe import Recipe, fingerprint, replacing
from ddasr_builder.stages import catalog as catalog_stage

OUTPUT = "pairs.jsonl"
TASKS = "tasks.json"
_FILES_A_SHARD = 200
_File = tuple[str, bytes]


def inputs(recipe: Recipe) -> object:
    return fingerprint(
        [recipe.work / catalog_stage.OUTPUT, recipe.task_folder, *recipe.sources, *recipe.pairs]
    )


def mine_file(language: AnyLanguage, catalog: Catalog, name: str, text: str) -> Iterator[Pair]:
    resolver = language.resolver(language.source(text), catalog, name, guess=True)
    for query, apis, is_doc, _ in usage.mine(language, resolver, catalog):
        yield Pair(query, apis, "doc" if is_doc else "inline", name)


def _mine_shard(
    language_name: str, work: Path, files: list[_File], shard: Path
) -> tuple[Path, list[str]]:
    """The shard's path, and the files that could not be read."""
    unread: list[str] = []
    if not shard.exists():
        language, (_, catalog) = language_named(language_name), catalog_stage.load(work)
        pairs: list[Pair] = []
        for name, data in files:
            try:
                pairs += mine_file(language, catalog, name, language.decode(data))
            except (SyntaxError, UnicodeError, RecursionError) as error:
                unread.append(f"{name}: {error}")
        write_pairs(shard, pairs)
    return shard, unread


def _batches(recipe: Recipe) -> Iterator[list[_File]]:
    suffix = recipe.language.suffix
    standard = (origin.files(recipe.only) for origin in libraries.origins(recipe))
    own = (Origin("", root, re.escape(suffix) + "$", "./").files() for root in recipe.sources)
    files = (file for listed in chain(standard, own) for file in listed if file[0].endswith(suffix))
    while batch := list(islice(files, _FILES_A_SHARD)):
        yield batch


def _distinct(pairs: Iterable[Pair]) -> Iterator[Pair]:
    seen: set[int] = set()
    for pair in pairs:
        key = hash((pair.query.lower(), *pair.apis))
        if key not in seen:
            seen.add(key)
            yield pair


def _given(recipe: Recipe) -> Iterator[Pair]:
    _, catalog = catalog_stage.load(recipe.work)
    for pair in chain.from_iterable(map(read_pairs, recipe.pairs)):
        names = dict.fromkeys(catalog.aliases.get(api, api) for api in pair.apis)
        if known := [name for name in names if name in catalog.apis]:
            yield Pair(pair.query, known[:MAX_LENGTH])


def run(recipe: Recipe) -> str:
    folder = recipe.work / "shards"
    version = fingerprint([recipe.work / catalog_stage.OUTPUT])
    given = list(_given(recipe))
    jobs = (
        delayed(_mine_shard)(
            recipe.language_name, recipe.work, batch, folder / digest(version, batch)
        )
        for batch in _batches(recipe)
    )
    shards = []
    for shard, unread in tracked(Parallel(recipe.jobs, return_as="generator")(jobs), "Mine"):
        shards.append(shard)
        for problem in unread:
            console.print(f"Left out {problem}")
    mined = chain.from_iterable(map(read_pairs, shards))
    count = write_pairs(recipe.work / OUTPUT, _distinct(chain(given, mined)))
    for stale in set(folder.glob("*")) - set(shards):
        stale.unlink()
    files = tracked(tasks.task_files(recipe.language, recipe.task_folder), "Tasks")
    written = list(tasks.read_tasks(recipe.language, catalog_stage.load(recipe.work)[1], files))
    with replacing(recipe.work / TASKS) as path:
        path.write_bytes(msgspec.json.encode(written))
    return f"{count:,} distinct pairs and {len(written):,} tasks"


def training_pairs(recipe: Recipe) -> list[Pair]:
    return [pair for pair in read_pairs(recipe.work / OUTPUT) if not is_held_out(pair.file)]


def training_tasks(recipe: Recipe) -> list[Task]:
    every = msgspec.json.decode((recipe.work / TASKS).read_bytes(), type=list[Task])
    return [task for task in every if not (recipe.validation and tasks.is_for_validation(task))]
