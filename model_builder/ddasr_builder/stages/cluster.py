"""Stage 3: cluster the tail APIs, and build the pseudo ground truth."""

from collections import Counter

import msgspec
import numpy as np

from ddasr.catalog import Catalog
from ddasr.model.arrays import Ints
from ddasr.model.part import HEAD, MAX_TAIL_USES
from ddasr_builder import similarity, spectral, vocabulary
from ddasr_builder.recipe import Recipe, fingerprint, replacing
from ddasr_builder.stages import catalog as catalog_stage
from ddasr_builder.stages import mine

OUTPUT = "clusters.json"


class Clusters(msgspec.Struct):
    vocabulary: list[str]
    uses: list[int]
    centres: list[int]
    """For each API, the row of its cluster's centre, or `HEAD`."""


def pseudo_ground_truth(centres: Ints) -> Ints:
    """The row that stands for each API in training: its centre's, or a head API's own."""
    return np.where(centres == HEAD, np.arange(len(centres)), centres)


def inputs(recipe: Recipe) -> object:
    mined = fingerprint([recipe.work / mine.OUTPUT, recipe.work / mine.TASKS])
    return mined, recipe.clusters, recipe.tied, recipe.validation, recipe.seed


def run(recipe: Recipe) -> str:
    _, catalog = catalog_stage.load(recipe.work)
    taught, mined = Counter[str](), Counter[str]()
    for task in mine.training_tasks(recipe):
        taught.update(dict.fromkeys(task.template.apis, len(task.phrasings)))
    for pair in mine.training_pairs(recipe):
        (taught if pair.kind == "given" or "tasks" not in recipe.data else mined).update(pair.apis)
    names = vocabulary.offered(catalog, taught, mined)
    if not recipe.tied:  # Nothing else could teach it an API that no pair uses.
        names = [name for name in names if name in taught or name in mined]
    uses = [taught[name] + mined[name] for name in names]
    centres = (
        find_centres(catalog, names, uses, recipe.seed) if recipe.clusters else [HEAD] * len(names)
    )
    with replacing(recipe.work / OUTPUT) as path:
        path.write_bytes(msgspec.json.encode(Clusters(names, uses, centres)))
    tail = [centre for centre in centres if centre != HEAD]
    return f"{len(names):,} APIs offered; {len(tail):,} tail APIs in {len(set(tail)):,} clusters"


def find_centres(catalog: Catalog, names: list[str], uses: list[int], seed: int) -> list[int]:
    counts = np.array(uses, np.int64)
    tail = np.flatnonzero(counts <= MAX_TAIL_USES)
    centres = np.full(len(names), HEAD)
    if len(tail):
        apis = [catalog.apis[names[row]] for row in tail]
        parents = [next((p.description for p in catalog.overridden(api)), "") for api in apis]
        matrix = similarity.similarity(
            [a.name for a in apis], [a.description for a in apis], parents
        )
        head_uses = counts[counts > MAX_TAIL_USES]
        target = float(head_uses.mean()) if len(head_uses) else np.inf
        for members in spectral.clusters(matrix, counts[tail], target, seed):
            centres[tail[members]] = tail[spectral.centre(matrix, members)]
    return [int(centre) for centre in centres]


def load(recipe: Recipe) -> Clusters:
    return msgspec.json.decode((recipe.work / OUTPUT).read_bytes(), type=Clusters)
