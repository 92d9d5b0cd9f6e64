"""Stage 4: train the description-tied decoder and the set head."""

import numpy as np
import safetensors.numpy
import torch

from ddasr.model.checkpoint import Shape
from ddasr.model.part import prior_biases
from ddasr.project.store import digest
from ddasr_builder.fitting import device_for, fit, trained_arrays
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import load_pools
from ddasr_builder.recipe import Recipe, fingerprint, replacing
from ddasr_builder.stages import cluster

OUTPUT = "trained.safetensors"


def inputs(recipe: Recipe) -> object:
    encoder = recipe.encoder, recipe.encoder_folder
    schedule = recipe.steps, recipe.batch, recipe.layers, recipe.seed, recipe.listmle, recipe.tied
    return fingerprint([recipe.work / cluster.OUTPUT]), encoder, schedule


def run(recipe: Recipe) -> str:
    device, clusters = device_for(recipe), cluster.load(recipe)
    pools = load_pools(recipe, clusters.vocabulary)
    torch.manual_seed(recipe.seed)
    descriptions = torch.from_numpy(pools["apis"].texts.vectors)
    trainee = Trainee(
        Shape(descriptions.shape[1], recipe.layers),
        descriptions if recipe.tied else torch.randn_like(descriptions) * 0.01,
        torch.from_numpy(prior_biases(np.array(clusters.uses))),
        torch.from_numpy(cluster.pseudo_ground_truth(np.array(clusters.centres))),
        recipe.listmle,
    )
    loss = fit(recipe, trainee, pools, recipe.work / f"snapshot-{digest(inputs(recipe))}")
    with replacing(recipe.work / OUTPUT) as path:
        safetensors.numpy.save_file(trained_arrays(trainee), path)
    for stale in recipe.work.glob("snapshot-*"):
        stale.unlink()
    return f"{recipe.steps:,} steps on {device}; final loss {loss:.2f}"
