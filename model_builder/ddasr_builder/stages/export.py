"""Stage 5: write the checkpoint, whole or not at all."""

import shutil
from pathlib import Path

import numpy as np
import safetensors.numpy
from msgspec.structs import replace
from sklearn.linear_model import LogisticRegression

from ddasr.catalog import UNKNOWN, Api, Catalog, Contents, Param, Signature, Type
from ddasr.errors import DdasrError
from ddasr.languages.python.library import PROTOCOL_METHODS
from ddasr.model import checkpoint
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint, Knowledge, Manifest, Shape, Tensors, quantized
from ddasr.model.index import HEAD, lexical_indexes
from ddasr_builder.card import model_card
from ddasr_builder.graph import decoder_graph
from ddasr_builder.pools import Pool, load_pools
from ddasr_builder.recipe import Recipe, fingerprint
from ddasr_builder.stages import catalog as catalog_stage
from ddasr_builder.stages import cluster, mine, train

_MAX_PYTHON_OVERLOADS = 4


def inputs(recipe: Recipe) -> object:
    return fingerprint([recipe.work / train.OUTPUT, recipe.out]), recipe.out


def run(recipe: Recipe) -> str:
    require_replaceable(recipe.out)
    contents, catalog = catalog_stage.load(recipe.work)
    clusters, tasks = cluster.load(recipe), mine.training_tasks(recipe)
    pools = load_pools(recipe, clusters.vocabulary)
    tensors: Tensors = {}
    for name, value in safetensors.numpy.load_file(recipe.work / train.OUTPUT).items():
        tensors |= quantized(name, value) if value.ndim == 2 else {name: value}
    width = tensors["vectors"].shape[1]
    tensors |= quantized(
        "phrasings",
        pools["tasks"].texts.vectors if tasks else np.zeros((0, width), np.float32),
        bits=4,
    )
    tensors["uses"] = np.array(clusters.uses, np.int32)
    tensors["centres"] = np.array(clusters.centres, np.int32)
    tensors["asks"] = _request_classifier(recipe, pools, width)
    indexes = lexical_indexes([catalog.apis[name] for name in clusters.vocabulary], tasks)
    for name, index in indexes.items():
        tensors |= {f"{name}.starts": index.starts, f"{name}.documents": index.documents}
        tensors[f"{name}.weights"] = index.weights.astype(np.float16)
    shipped = _shipped(recipe, contents, catalog, set(clusters.vocabulary))
    knowledge = Knowledge(
        shipped, clusters.vocabulary, tasks, {n: i.terms for n, i in indexes.items()}
    )
    shape = Shape(width, recipe.layers)
    facts = _facts(recipe, knowledge, clusters, pools)
    manifest = Manifest(checkpoint.FORMAT, recipe.language_name, recipe.encoder, shape, facts)
    publish(Checkpoint(manifest, knowledge, tensors, decoder_graph(shape)), recipe.out)
    return (
        f"{sum(file.stat().st_size for file in recipe.out.iterdir()) / 1e6:.1f} MB in {recipe.out}"
    )


def require_replaceable(out: Path) -> None:
    own = {
        checkpoint.MANIFEST,
        checkpoint.KNOWLEDGE,
        checkpoint.TENSORS,
        checkpoint.GRAPH,
        "README.md",
    }
    names = {entry.name for entry in out.iterdir()} if out.is_dir() else set()
    if out.is_file() or names - own or (names and checkpoint.MANIFEST not in names):
        raise DdasrError(
            f"{out} holds other things than a checkpoint. Name a new folder with --out."
        )


def publish(built: Checkpoint, out: Path) -> None:
    """Readers fall back on the previous folder for the moment between the two renames."""
    partial, previous = out.with_name(f".{out.name}.partial"), checkpoint.previous(out)
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    checkpoint.write(built, partial)
    (partial / "README.md").write_text(model_card(built.manifest), encoding="utf-8")
    if out.exists():
        shutil.rmtree(previous, ignore_errors=True)
        out.rename(previous)
    partial.rename(out)
    shutil.rmtree(previous, ignore_errors=True)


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
    owners = {catalog.apis[name].owner for name in offered}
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
    ends = (*distinct[: _MAX_PYTHON_OVERLOADS - 1], oldest, distinct[-1])
    return replace(api, signatures=tuple(dict.fromkeys(ends)))


def _facts(
    recipe: Recipe, knowledge: Knowledge, clusters: cluster.Clusters, pools: dict[str, Pool]
) -> dict[str, str | int | float | bool]:
    tail = [centre for centre in clusters.centres if centre != HEAD]
    libraries = sorted({api.library for api in knowledge.catalog.apis} - {""})
    return {
        "libraries": ", ".join(["the standard library", *libraries]),
        "APIs offered": len(clusters.vocabulary),
        "tail APIs": len(tail),
        "clusters": len(set(tail)),
        "tasks": len(knowledge.tasks),
        "phrasings": sum(len(task.phrasings) for task in knowledge.tasks),
        **{f"{n} pairs": len(pools[n].usable) if n in pools else 0 for n in ("mined", "given")},
        "validation tasks left out": recipe.validation,
        "tied embeddings": recipe.tied,
        "ListMLE": recipe.listmle,
        "steps": recipe.steps,
        "batch": recipe.batch,
        "seed": recipe.seed,
    }
