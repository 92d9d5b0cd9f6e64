"""Stage 2: pairs of a comment and the API calls under it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import batched, chain
from pathlib import Path

import msgspec
from joblib import Parallel, delayed, parallel_config

from ddasr.catalog import Catalog
from ddasr.errors import DdasrError
from ddasr.languages import AnyLanguage, language_named
from ddasr.model.part import Task
from ddasr.model.runtime import MAX_LENGTH
from ddasr.project import usage
from ddasr.project.store import digest
from ddasr_builder import libraries, tasks
from ddasr_builder.cleaning import Cleaner
from ddasr_builder.libraries import Origin
from ddasr_builder.pairs import (
    Pair,
    data_files,
    is_held_out,
    read_data_set,
    read_pairs,
    write_pairs,
)
from ddasr_builder.progress import console, tracked
from ddasr_builder.recipe import Recipe, fingerprint, replacing
from ddasr_builder.splitting import query_key, split
from ddasr_builder.stages import catalog as catalog_stage

OUTPUT = "pairs.jsonl"
TASKS = "tasks.json"
SPLIT = "split.json"
_FILES_A_SHARD = 200
_File = tuple[str, bytes]


def inputs(recipe: Recipe) -> object:
    given = chain.from_iterable(map(data_files, recipe.pairs))
    paths = [recipe.work / catalog_stage.OUTPUT, recipe.task_folder, *recipe.sources, *given]
    return fingerprint(paths), recipe.data, recipe.test_size and (recipe.test_size, recipe.seed)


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


def _batches(recipe: Recipe) -> Iterator[tuple[_File, ...]]:
    suffix = recipe.language.suffix
    standard = (origin.files(recipe.only) for origin in libraries.origins(recipe))
    own = (Origin("", root, re.escape(suffix) + "$", "./").files() for root in recipe.sources)
    files = (file for listed in chain(standard, own) for file in listed if file[0].endswith(suffix))
    return batched(files, _FILES_A_SHARD)


def _distinct(pairs: Iterable[Pair]) -> Iterator[Pair]:
    seen: set[int] = set()
    for pair in pairs:
        key = hash((pair.query.lower(), *pair.apis))
        if key not in seen:
            seen.add(key)
            yield pair


def _given(recipe: Recipe) -> Iterator[Pair]:
    cleaner = Cleaner(catalog_stage.load(recipe.work)[1])
    for path in recipe.pairs if "given" in recipe.data else ():
        read = kept = 0
        for pair in _distinct(read_data_set(path)):
            read += 1
            if (apis := cleaner.clean(pair.apis)) and pair.query.strip():
                kept += 1
                yield Pair(pair.query, apis[:MAX_LENGTH])
        if not kept:
            example = "java.util.List.add" if recipe.language_name == "java" else "os.path.join"
            raise DdasrError(f"No pair of {path} names an API of the catalog, such as {example}.")
        console.print(f"{path}: {kept:,} of {read:,} distinct pairs use APIs of the catalog")


@contextmanager
def _miners(recipe: Recipe) -> Iterator[Parallel]:
    if not recipe.dask:
        yield Parallel(recipe.jobs, return_as="generator")
        return
    from distributed import Client

    try:
        client = Client(recipe.dask)
    except (OSError, ValueError) as error:
        raise DdasrError(f"No Dask scheduler answers at {recipe.dask}: {error}.") from error
    with client, parallel_config("dask"):
        yield Parallel(-1, return_as="generator", batch_size=1)


def _mined(recipe: Recipe) -> Iterator[Pair]:
    work = recipe.work.resolve()
    folder, version = work / "shards", fingerprint([recipe.work / catalog_stage.OUTPUT])
    jobs = (
        delayed(_mine_shard)(recipe.language_name, work, batch, folder / digest(version, batch))
        for batch in _batches(recipe)
    )
    shards = []
    with _miners(recipe) as miners:
        for shard, unread in tracked(miners(jobs), "Mine"):
            shards.append(shard)
            for problem in unread:
                console.print(f"Left out {problem}")
    for stale in set(folder.glob("*")) - set(shards):
        stale.unlink()
    yield from chain.from_iterable(map(read_pairs, shards))


def run(recipe: Recipe) -> str:
    mined = _mined(recipe) if "mined" in recipe.data else ()
    count = write_pairs(recipe.work / OUTPUT, _distinct(chain(_given(recipe), mined)))
    tested: set[int] = set()
    if recipe.test_size:
        made, training = split(lambda: training_pairs(recipe), recipe.test_size, recipe.seed)
        count = write_pairs(recipe.work / OUTPUT, training)
        tested = {query_key(pair.query, recipe.seed) for pair in made.test}
        with replacing(recipe.work / SPLIT) as path:
            path.write_bytes(msgspec.json.encode(made))
    files = tasks.task_files(recipe.language, recipe.task_folder) if "tasks" in recipe.data else []
    _, catalog = catalog_stage.load(recipe.work)
    written = [
        task
        for task in tasks.read_tasks(recipe.language, catalog, tracked(files, "Tasks"))
        if tested.isdisjoint(query_key(text, recipe.seed) for text in task.phrasings)
    ]
    with replacing(recipe.work / TASKS) as path:
        path.write_bytes(msgspec.json.encode(written))
    return f"{count:,} distinct pairs and {len(written):,} tasks"


def training_pairs(recipe: Recipe) -> Iterator[Pair]:
    return (pair for pair in read_pairs(recipe.work / OUTPUT) if not is_held_out(pair.file))


def training_tasks(recipe: Recipe) -> list[Task]:
    every = msgspec.json.decode((recipe.work / TASKS).read_bytes(), type=list[Task])
    return [task for task in every if not (recipe.validation and tasks.is_for_validation(task))]
