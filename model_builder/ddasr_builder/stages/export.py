"""Stage 5: write the checkpoint, whole or not at all."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import batched, chain

import numpy as np
import safetensors.numpy
from sklearn.linear_model import LogisticRegression

from ddasr.catalog import Contents
from ddasr.model import checkpoint
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint, Manifest, Shape
from ddasr.model.part import HEAD, Rows, Task, pack, prior_biases
from ddasr.model.tensors import Tensors, quantized
from ddasr.model.text import in_general, query_text
from ddasr.project.store import digest
from ddasr.project.usage import bare_template
from ddasr_builder import alignment, libraries, slimming
from ddasr_builder.embeddings import embed
from ddasr_builder.graph import graphs
from ddasr_builder.networks import network_for
from ddasr_builder.pairs import Pair
from ddasr_builder.pools import Example
from ddasr_builder.publishing import network_tensors, publish
from ddasr_builder.recipe import Recipe, fingerprint
from ddasr_builder.stages import catalog as catalog_stage
from ddasr_builder.stages import cluster, mine, train

MAX_SAMPLE = 50_000
"""Of any number of pairs, this many vote, and this many teach the request classifier."""
_REQUEST_WEIGHT = 3


def inputs(recipe: Recipe) -> object:
    return fingerprint([recipe.work / train.OUTPUT, recipe.out]), recipe.out, checkpoint.FORMAT


def run(recipe: Recipe) -> str:
    contents, catalog = catalog_stage.load(recipe.work)
    clusters, tasks = cluster.load(recipe), mine.training_tasks(recipe)
    names, uses = clusters.vocabulary, np.array(clusters.uses)
    trained = safetensors.numpy.load_file(recipe.work / train.OUTPUT)
    vectors, biases, tensors = trained["vectors"], trained["biases"], network_tensors(trained)
    if recipe.is_preset:
        # Hover, a project's own APIs and confidence still go by the frozen encoder, untrained.
        tensors |= quantized("preset.vectors", vectors) | {"preset.biases": biases}
        vectors, biases = train.descriptions(recipe, names), prior_biases(uses)
        tensors |= _identity_set_head(vectors.shape[1])
    width = vectors.shape[1]

    survey = _Survey(names)
    pairs = _alignment_pairs(tasks, survey.passing(mine.training_pairs(recipe)))
    tables = alignment.train(chain(train.described_apis(recipe, names), pairs), names)

    # A pair that the user gave votes as a task does, though it has no code to show.
    voters = [Task((p.query,), bare_template(catalog, p.apis)) for p in survey.samples["given"]]
    texts = (query_text(text) for task in tasks + voters for text in task.phrasings)
    phrasings = embed(recipe, "phrasings", texts).vectors
    shipped = slimming.shipped(recipe.language_name, contents, catalog, set(names))
    apis = Rows(names, vectors, biases, uses, np.array(clusters.centres))
    part = pack(shipped, apis, tasks + voters, phrasings)
    requests = phrasings[: len(phrasings) - len(voters)] if tasks else phrasings
    asks = _request_classifier(recipe, requests, survey.samples["inline"])
    part.tensors.update(tensors | tables, asks=asks)

    tokenizer = train.preset_tokenizer(recipe)
    network = network_for(recipe, width, tokenizer)
    files = graphs(network)
    if tokenizer:
        files[checkpoint.TOKENIZER] = tokenizer.to_str().encode()
    manifest = Manifest(
        checkpoint.FORMAT,
        recipe.language_name,
        recipe.encoder,
        Shape(width, layers=0) if recipe.is_preset else network.shape,
        _facts(recipe, shipped, tasks, clusters, survey.usable),
        libraries.python_versions(recipe) if recipe.language_name == "python" else {},
        network.shape if recipe.is_preset else None,
    )
    publish(Checkpoint(manifest, part, files), recipe.out)
    size = sum(file.stat().st_size for file in recipe.out.iterdir())
    return f"{size / 1e6:.1f} MB in {recipe.out}"


def _identity_set_head(width: int) -> Tensors:
    return quantized("network.set_head.weight", np.zeros((width, width), np.float32))


class _Survey:
    """Counts and samples the pairs as they pass, so that a large corpus is read once."""

    def __init__(self, vocabulary: list[str]) -> None:
        self._offered = set(vocabulary)
        self.usable = Counter[str]()
        self.samples: dict[str, list[Pair]] = {"given": [], "inline": []}

    def passing(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        for batch in batched(pairs, MAX_SAMPLE):
            self.usable.update(p.kind for p in batch if not self._offered.isdisjoint(p.apis))
            for kind, sample in self.samples.items():
                sample += (pair for pair in batch if pair.kind == kind)
                sample.sort(key=lambda pair: digest(pair.query))
                del sample[MAX_SAMPLE:]
            yield from batch


def _alignment_pairs(tasks: list[Task], pairs: Iterable[Pair]) -> Iterator[Example]:
    """For Phrase2Set, a request counts for more than a library's own sentence."""
    for task in tasks:
        yield from [(in_general(t), task.template.apis) for t in task.phrasings] * _REQUEST_WEIGHT
    for pair in pairs:
        weight = _REQUEST_WEIGHT if pair.kind == "given" else 1
        yield from [(in_general(pair.query), pair.apis)] * weight


def _request_classifier(recipe: Recipe, requests: Floats, inline: list[Pair]) -> Floats:
    """Logistic weights, and last the intercept, that tell requests from libraries' own remarks."""
    if not len(requests) or not inline:
        return np.zeros(requests.shape[1] + 1, np.float32)
    remarks = embed(recipe, "remarks", (query_text(pair.query) for pair in inline)).vectors
    labels = np.repeat([1, 0], [len(requests), len(remarks)])
    fitted = LogisticRegression(alpha=0.1, class_weight="balanced", max_iter=300)
    fitted.fit(np.concatenate([requests, remarks]), labels)
    return np.append(fitted.coef_[0], fitted.intercept_).astype(np.float32)


def _facts(
    recipe: Recipe,
    shipped: Contents,
    tasks: list[Task],
    clusters: cluster.Clusters,
    pairs: Counter[str],
) -> dict[str, str | int | float | bool]:
    tail = [centre for centre in clusters.centres if centre != HEAD]
    names = sorted({api.library for api in shipped.apis} - {""})
    return {
        "preset": recipe.preset,
        "libraries": ", ".join(["the standard library", *names]),
        "APIs offered": len(clusters.vocabulary),
        "tail APIs": len(tail),
        "clusters": len(set(tail)),
        "tasks": len(tasks),
        "phrasings": sum(len(task.phrasings) for task in tasks),
        "mined pairs": pairs["doc"] + pairs["inline"],
        "given pairs": pairs["given"],
        "validation tasks left out": recipe.validation,
        "tied embeddings": recipe.tied,
        "ListMLE": recipe.listmle,
        "steps": recipe.steps,
        "batch": recipe.batch,
        "seed": recipe.seed,
    }
