"""Stage 5: write the checkpoint, whole or not at all."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import safetensors.numpy
from msgspec.structs import replace
from sklearn.linear_model import LogisticRegression

from ddasr.catalog import UNKNOWN, Api, Catalog, Contents, Param, Signature, Type
from ddasr.languages.python.library import PROTOCOL_METHODS
from ddasr.model import checkpoint
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint, Manifest, Shape
from ddasr.model.part import HEAD, Rows, Task, pack
from ddasr.model.text import api_text, in_general
from ddasr.project.usage import bare_template
from ddasr_builder import alignment, libraries
from ddasr_builder.graph import decoder_graph
from ddasr_builder.pairs import Pair
from ddasr_builder.pools import Pool, load_pools
from ddasr_builder.publishing import network_tensors, publish
from ddasr_builder.recipe import Recipe, fingerprint
from ddasr_builder.stages import catalog as catalog_stage
from ddasr_builder.stages import cluster, mine, train

_MAX_PYTHON_OVERLOADS = 4
_REQUEST_WEIGHT = 3


def inputs(recipe: Recipe) -> object:
    return fingerprint([recipe.work / train.OUTPUT, recipe.out]), recipe.out


def run(recipe: Recipe) -> str:
    contents, catalog = catalog_stage.load(recipe.work)
    clusters = cluster.load(recipe)
    pools = load_pools(recipe, clusters.vocabulary)
    trained = safetensors.numpy.load_file(recipe.work / train.OUTPUT)
    shape = Shape(trained["vectors"].shape[1], recipe.layers)
    uses, centres = np.array(clusters.uses), np.array(clusters.centres)
    apis = Rows(clusters.vocabulary, trained["vectors"], trained["biases"], uses, centres)
    # A pair that the user gave votes as a task does, though it has no code to show.
    tasks = mine.training_tasks(recipe)
    given = (pair for pair in mine.training_pairs(recipe) if pair.kind == "given")
    voters = [Task((pair.query,), bare_template(catalog, pair.apis)) for pair in given]
    phrasings = [pools[name].texts.vectors for name in ("tasks", "given") if name in pools]
    shipped = _shipped(recipe, contents, catalog, set(clusters.vocabulary))
    part = pack(shipped, apis, tasks + voters, np.concatenate([apis.vectors[:0], *phrasings]))
    part.tensors.update(
        network_tensors(trained), asks=_request_classifier(recipe, pools, shape.width)
    )
    texts = alignment_pairs(catalog, clusters.vocabulary, tasks, mine.training_pairs(recipe))
    part.tensors.update(alignment.train(texts, clusters.vocabulary))
    facts = _facts(recipe, shipped, tasks, clusters, pools)
    versions = libraries.python_versions(recipe) if recipe.language_name == "python" else {}
    manifest = Manifest(
        checkpoint.FORMAT, recipe.language_name, recipe.encoder, shape, facts, versions
    )
    publish(Checkpoint(manifest, part, decoder_graph(shape)), recipe.out)
    size = sum(file.stat().st_size for file in recipe.out.iterdir())
    return f"{size / 1e6:.1f} MB in {recipe.out}"


def alignment_pairs(
    catalog: Catalog, vocabulary: list[str], tasks: list[Task], pairs: Iterable[Pair]
) -> Iterator[tuple[str, Sequence[str]]]:
    """What Phrase2Set learns from. A request counts for more than a library's own sentence."""
    yield from ((api_text(catalog.apis[name]), [name]) for name in vocabulary)
    for task in tasks:
        yield from [(in_general(t), task.template.apis) for t in task.phrasings] * _REQUEST_WEIGHT
    for pair in pairs:
        weight = _REQUEST_WEIGHT if pair.kind == "given" else 1
        yield from [(in_general(pair.query), pair.apis)] * weight


def _request_classifier(recipe: Recipe, pools: dict[str, Pool], width: int) -> Floats:
    """Logistic weights, and last the intercept, that tell phrasings from libraries' own remarks."""
    kinds = np.array([pair.kind for pair in mine.training_pairs(recipe) if pair.kind != "given"])
    if "tasks" not in pools or "mined" not in pools or "inline" not in kinds:
        return np.zeros(width + 1, np.float32)
    requests, remarks = (
        pools["tasks"].texts.vectors,
        pools["mined"].texts.vectors[kinds == "inline"],
    )
    labels = np.repeat([1, 0], [len(requests), len(remarks)])
    fitted = LogisticRegression(C=10, class_weight="balanced", max_iter=300)
    fitted.fit(np.concatenate([requests, remarks]), labels)
    return np.append(fitted.coef_[0], fitted.intercept_).astype(np.float32)


def _shipped(recipe: Recipe, contents: Contents, catalog: Catalog, offered: set[str]) -> Contents:
    """The catalog without its sentences, and without what no suggestion or hover needs."""
    owners = {catalog.apis[name].owner for name in offered} | (offered & catalog.classes.keys())
    owners |= {parent.name for name in owners for parent in catalog.supertypes(Type(name))}
    apis = [
        replace(api if recipe.language_name == "java" else _slim(api), description="")
        for api in contents.apis
        if api.name in offered
        or api.name in owners
        or api.simple_name == "close"
        or (
            api.owner in owners
            and (api.description or api.simple_name in PROTOCOL_METHODS or not api.library)
        )
    ]
    kept = {api.name for api in apis} | catalog.classes.keys() | catalog.modules
    aliases = {
        alias: name
        for alias, name in contents.aliases.items()
        if alias != name and name in kept and (name in catalog.classes or "._" not in f".{alias}")
    }
    return Contents(apis, contents.classes, aliases, contents.modules)


def _slim(api: Api) -> Api:
    """Stubs spell out many overloads and optional parameters' types, which decide little."""

    def slim(signature: Signature) -> Signature:
        params = (
            Param(p.name, UNKNOWN, True, p.kind) if p.optional and i > 0 else p
            for i, p in enumerate(signature.params)
        )
        return replace(signature, params=tuple(params))

    distinct = list(dict.fromkeys(map(slim, api.signatures)))
    oldest = min(distinct, key=lambda signature: signature.since)
    plainest = min(distinct, key=lambda s: sum(not param.optional for param in s.params))
    ends = (*distinct[: _MAX_PYTHON_OVERLOADS - 1], oldest, plainest, distinct[-1])
    return replace(api, signatures=tuple(dict.fromkeys(ends)))


def _facts(
    recipe: Recipe,
    shipped: Contents,
    tasks: list[Task],
    clusters: cluster.Clusters,
    pools: dict[str, Pool],
) -> dict[str, str | int | float | bool]:
    tail = [centre for centre in clusters.centres if centre != HEAD]
    names = sorted({api.library for api in shipped.apis} - {""})
    return {
        "libraries": ", ".join(["the standard library", *names]),
        "APIs offered": len(clusters.vocabulary),
        "tail APIs": len(tail),
        "clusters": len(set(tail)),
        "tasks": len(tasks),
        "phrasings": sum(len(task.phrasings) for task in tasks),
        **{f"{n} pairs": len(pools[n].usable) if n in pools else 0 for n in ("mined", "given")},
        "validation tasks left out": recipe.validation,
        "tied embeddings": recipe.tied,
        "ListMLE": recipe.listmle,
        "steps": recipe.steps,
        "batch": recipe.batch,
        "seed": recipe.seed,
    }
