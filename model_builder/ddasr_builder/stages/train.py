"""Stage 4: train the description-tied decoder and the set head."""

from pathlib import Path

import numpy as np
import safetensors.torch
import torch

from ddasr.errors import DdasrError
from ddasr.model.checkpoint import Shape
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import Pool, draw, load_pools
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe, digest, fingerprint, replacing
from ddasr_builder.stages import cluster

OUTPUT = "trained.safetensors"
LEARNING_RATE = 5e-4
RESIDUAL_LEARNING_RATE = 5e-4
_WARM_UP_STEPS = 50
SAVE_EVERY = 100


def inputs(recipe: Recipe) -> object:
    encoder = recipe.encoder, recipe.encoder_folder
    schedule = recipe.steps, recipe.batch, recipe.layers, recipe.seed, recipe.listmle, recipe.tied
    return fingerprint([recipe.work / cluster.OUTPUT]), encoder, schedule


def _device(recipe: Recipe) -> str:
    if recipe.device == "cuda" and not torch.cuda.is_available():
        raise DdasrError("--device cuda was asked for, but torch finds no GPU. Use --device cpu.")
    return "cuda" if recipe.device != "cpu" and torch.cuda.is_available() else "cpu"


def _untrained(recipe: Recipe, clusters: cluster.Clusters, pools: dict[str, Pool]) -> Trainee:
    torch.manual_seed(recipe.seed)
    descriptions = torch.from_numpy(pools["apis"].texts.vectors)
    if not recipe.tied:
        descriptions = torch.randn_like(descriptions) * 0.01
    centres = torch.tensor(clusters.pseudo_ground_truth(list(range(len(descriptions)))))
    shape = Shape(descriptions.shape[1], recipe.layers)
    return Trainee(shape, descriptions, torch.tensor(clusters.uses), centres, recipe.listmle)


def run(recipe: Recipe) -> str:
    device, clusters = _device(recipe), cluster.load(recipe)
    pools = load_pools(recipe, clusters.vocabulary)
    trainee = _untrained(recipe, clusters, pools).to(device)
    dense = [*trainee.network.parameters(), trainee.biases]
    optimizers = {
        torch.optim.AdamW(dense, weight_decay=0.0): LEARNING_RATE,
        torch.optim.SparseAdam(trainee.residuals.parameters()): RESIDUAL_LEARNING_RATE,
    }
    snapshot = recipe.work / f"snapshot-{digest(inputs(recipe))}.safetensors"
    first = _resume(snapshot, trainee, list(optimizers)) if snapshot.exists() else 0
    losses = []
    for step in tracked(range(first, recipe.steps), f"Train on {device}"):
        # Each step seeds itself, so that a resumed run ends where an unbroken one would.
        random = np.random.default_rng([recipe.seed, step])
        torch.manual_seed(int(random.integers(2**31)))
        loss = trainee(
            *(torch.from_numpy(part).to(device) for part in draw(pools, recipe.batch, random))
        )
        loss.backward()
        for optimizer, peak in optimizers.items():
            optimizer.param_groups[0]["lr"] = peak * min(
                (step + 1) / _WARM_UP_STEPS, 1, 2 - 2 * step / recipe.steps
            )
            optimizer.step()
            optimizer.zero_grad()
        losses.append(loss.item())
        if (step + 1) % SAVE_EVERY == 0 and step + 1 < recipe.steps:
            _save(snapshot, step + 1, trainee, list(optimizers))
    trained = {f"network.{name}": value for name, value in trainee.network.state_dict().items()}
    trained["vectors"] = trainee.vectors(torch.arange(len(trainee.biases), device=device)).detach()
    with replacing(recipe.work / OUTPUT) as path:
        safetensors.torch.save_file(trained | {"biases": trainee.biases.detach()}, path)
    for stale in recipe.work.glob("snapshot-*"):
        stale.unlink()
    return f"{recipe.steps:,} steps on {device}; final loss {np.mean(losses[-50:]):.2f}"


def _save(path: Path, step: int, trainee: Trainee, optimizers: list[torch.optim.Optimizer]) -> None:
    tensors = {f"model/{name}": value for name, value in trainee.state_dict().items()}
    for number, optimizer in enumerate(optimizers):
        for index, state in optimizer.state_dict()["state"].items():
            tensors |= {
                f"{number}/{index}/{key}": torch.as_tensor(value) for key, value in state.items()
            }
    with replacing(path) as partial:
        safetensors.torch.save_file(tensors | {"step": torch.tensor(step)}, partial)


def _resume(path: Path, trainee: Trainee, optimizers: list[torch.optim.Optimizer]) -> int:
    tensors = safetensors.torch.load_file(path)

    def under(prefix: str) -> dict[str, torch.Tensor]:
        return {
            n.removeprefix(prefix): value for n, value in tensors.items() if n.startswith(prefix)
        }

    trainee.load_state_dict(under("model/"))
    for number, optimizer in enumerate(optimizers):
        saved = optimizer.state_dict()
        saved["state"] = {i: under(f"{number}/{i}/") for i in saved["param_groups"][0]["params"]}
        optimizer.load_state_dict(saved)
    return int(tensors["step"])
