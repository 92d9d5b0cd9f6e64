"""Stage 4: train the description-tied decoder and the set head, or one of the paper's models."""

from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np
import safetensors.numpy
import torch
from tokenizers import Tokenizer

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats
from ddasr.model.part import prior_biases
from ddasr.model.text import api_text, preset_text, query_text
from ddasr.project.store import digest
from ddasr_builder import workers
from ddasr_builder.embeddings import embed, tokenize
from ddasr_builder.fitting import device_for, fit, trained_arrays
from ddasr_builder.networks import network_for
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import Example, Pool, pools_of
from ddasr_builder.readers import tokenizer_for
from ddasr_builder.recipe import Recipe, fingerprint, replacing
from ddasr_builder.stages import catalog as catalog_stage
from ddasr_builder.stages import cluster, mine

OUTPUT = "trained.safetensors"
SHARED = True
"""Every process of a `torchrun` takes part."""
_LAST_STEPS = 50


def inputs(recipe: Recipe) -> object:
    encoder = recipe.encoder, recipe.encoder_folder, recipe.hub_encoder
    model = recipe.preset, recipe.layers, recipe.width, recipe.listmle, recipe.tied
    schedule = recipe.steps, recipe.batch, recipe.learning_rate, recipe.seed
    return fingerprint([recipe.work / cluster.OUTPUT]), encoder, model, schedule


def run(recipe: Recipe) -> str:
    device, clusters = device_for(recipe), cluster.load(recipe)
    with workers.first_alone():
        tokenizer, described = preset_tokenizer(recipe), descriptions(recipe, clusters.vocabulary)
        pools = _pools(recipe, clusters.vocabulary, tokenizer)
    if not pools:
        raise DdasrError(
            "There is nothing to train on: no task or pair uses an API of the catalog."
        )
    torch.manual_seed(recipe.seed)
    network = network_for(recipe, described.shape[1], tokenizer)
    random = torch.randn(len(described), network.shape.width) * 0.01
    trainee = Trainee(
        network,
        torch.from_numpy(described) if recipe.tied else random,
        torch.from_numpy(prior_biases(np.array(clusters.uses))),
        torch.from_numpy(cluster.pseudo_ground_truth(np.array(clusters.centres))),
        recipe.listmle,
        recipe.tied,
    )
    losses = fit(recipe, trainee, pools, recipe.work / f"snapshot-{digest(inputs(recipe))}")
    if not workers.rank():
        with replacing(recipe.work / OUTPUT) as path:
            safetensors.numpy.save_file(trained_arrays(trainee) | {"losses": losses}, path)
        for stale in recipe.work.glob("snapshot-*"):
            stale.unlink()
    return f"{recipe.steps:,} steps on {device}; final loss {losses[-_LAST_STEPS:].mean():.2f}"


def descriptions(recipe: Recipe, vocabulary: list[str]) -> Floats:
    return embed(recipe, "apis", (text for text, _ in described_apis(recipe, vocabulary))).vectors


def preset_tokenizer(recipe: Recipe) -> Tokenizer | None:
    if not recipe.is_preset:
        return None
    texts = (preset_text(text) for pool in _asked(recipe).values() for text, _ in pool)
    return tokenizer_for(recipe, texts)


def described_apis(recipe: Recipe, vocabulary: list[str]) -> Iterator[Example]:
    """Each API as the answer to its own description."""
    _, catalog = catalog_stage.load(recipe.work)
    return ((api_text(catalog.apis[name]), [name]) for name in vocabulary)


def _asked(recipe: Recipe) -> dict[str, Iterable[Example]]:
    """For each pool, its comments as they are written."""
    tasks = mine.training_tasks(recipe)
    return {
        "tasks": ((text, task.template.apis) for task in tasks for text in task.phrasings),
        "mined": ((p.query, p.apis) for p in mine.training_pairs(recipe) if p.kind != "given"),
        "given": ((p.query, p.apis) for p in mine.training_pairs(recipe) if p.kind == "given"),
    }


def _pools(recipe: Recipe, vocabulary: list[str], tokenizer: Tokenizer | None) -> dict[str, Pool]:
    prepare = preset_text if tokenizer else query_text
    examples = {"apis": described_apis(recipe, vocabulary)} if recipe.tied else {}
    for name, pool in _asked(recipe).items():
        examples[name] = ((prepare(text), apis) for text, apis in pool)
    read = partial(tokenize, recipe, tokenizer) if tokenizer else partial(embed, recipe)
    return pools_of(examples, {name: row for row, name in enumerate(vocabulary)}, read)
