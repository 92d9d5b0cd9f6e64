"""The training loop, which saves its state now and then and resumes from it."""

from pathlib import Path

import numpy as np
import safetensors.torch
import torch

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import Pool, draw
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe, replacing

LEARNING_RATE = 2.5e-4
SAVE_EVERY = 100
_WARM_UP_STEPS = 50


def device_for(recipe: Recipe) -> str:
    if recipe.device == "cuda" and not torch.cuda.is_available():
        raise DdasrError("--device cuda was asked for, but torch finds no GPU. Use --device cpu.")
    return "cuda" if recipe.device != "cpu" and torch.cuda.is_available() else "cpu"


def fit(
    recipe: Recipe, trainee: Trainee, pools: dict[str, Pool], snapshot: Path | None = None
) -> float:
    """Trains in place, and gives the mean loss of the last steps."""
    device = device_for(recipe)
    trainee.to(device)
    optimizers = [
        torch.optim.Adam([*trainee.network.parameters(), trainee.biases]),
        torch.optim.SparseAdam(trainee.residuals.parameters()),
    ]
    first = _resume(snapshot, trainee, optimizers) if snapshot and snapshot.exists() else 0
    losses = []
    for step in tracked(range(first, recipe.steps), f"Train on {device}"):
        # Each step seeds itself, so that a resumed run ends where an unbroken one would.
        random = np.random.default_rng([recipe.seed, step])
        torch.manual_seed(int(random.integers(2**31)))
        batch = draw(pools, recipe.batch, random)
        loss = trainee(*(torch.from_numpy(part).to(device) for part in batch))
        loss.backward()
        schedule = min((step + 1) / _WARM_UP_STEPS, 1, 2 - 2 * step / recipe.steps)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * schedule
            optimizer.step()
            optimizer.zero_grad()
        losses.append(loss.item())
        if snapshot and (step + 1) % SAVE_EVERY == 0 and step + 1 < recipe.steps:
            _save(snapshot, step + 1, trainee, optimizers)
    trainee.to("cpu")
    return float(np.mean(losses[-_WARM_UP_STEPS:]))


@torch.no_grad()
def trained_arrays(trainee: Trainee) -> dict[str, Floats]:
    """`vectors`, `biases`, and the network's weights under `network.`."""
    arrays = {f"network.{name}": value for name, value in trainee.network.state_dict().items()}
    arrays |= {
        "vectors": trainee.vectors(torch.arange(len(trainee.biases))),
        "biases": trainee.biases,
    }
    return {name: value.detach().numpy() for name, value in arrays.items()}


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
