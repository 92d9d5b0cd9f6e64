"""The training loop, which saves its state now and then and resumes from it."""

from pathlib import Path

import numpy as np
import safetensors.torch
import torch

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats
from ddasr_builder import workers
from ddasr_builder.objective import Trainee
from ddasr_builder.pools import Pool, draw
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe, replacing

SAVE_EVERY = 100
_WARM_UP_STEPS = 50
_PRETRAINED_PACE, _UNTIED_PACE = 0.08, 10.0
"""Of the learning rate: a hub encoder gets the paper's 2e-5, and random vectors have far to go."""
_PRESET_DECAY, _PRESET_CLIP = 0.01, 1.0


def device_for(recipe: Recipe) -> str:
    if recipe.device == "cuda" and not torch.cuda.is_available():
        raise DdasrError("--device cuda was asked for, but torch finds no GPU. Use --device cpu.")
    if recipe.device == "cpu" or not torch.cuda.is_available():
        return "cpu"
    return workers.own_gpu(torch.cuda.device_count())


def mixed_precision(device: str) -> torch.autocast:
    """bfloat16, which needs no scaling of the loss, on the GPUs that have it."""
    kind = torch.device(device).type
    is_native = kind == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.autocast(kind, torch.bfloat16, enabled=is_native)


def _optimizers(trainee: Trainee, vector_pace: float) -> list[torch.optim.Optimizer]:
    named = list(trainee.network.named_parameters())
    new = [value for name, value in named if ".pretrained." not in name]
    pretrained = [value for name, value in named if ".pretrained." in name]
    groups = [
        {"params": new, "pace": 1.0},
        {"params": pretrained, "pace": _PRETRAINED_PACE},
        {"params": [trainee.biases], "pace": vector_pace, "weight_decay": 0.0},
    ]
    return [
        torch.optim.AdamW(groups, weight_decay=_PRESET_DECAY if trainee.network.reader else 0.0),
        torch.optim.SparseAdam([{"params": [trainee.residuals.weight], "pace": vector_pace}]),
    ]


def _add_up_gradients(trainee: Trainee) -> None:
    """All processes draw the same candidates, so their sparse gradients have the same rows."""
    residuals = trainee.residuals.weight
    assert residuals.grad is not None
    residuals.grad = residuals.grad.coalesce()
    gradients = (value.grad for value in trainee.parameters() if value.grad is not None)
    workers.add_up(each.values() if each.is_sparse else each for each in gradients)


def fit(
    recipe: Recipe,
    trainee: Trainee,
    pools: dict[str, Pool],
    snapshot: Path | None = None,
    vector_pace: float = 1.0,
) -> Floats:
    """Trains in place, and gives each step's loss."""
    device = device_for(recipe)
    if workers.count() > 1 and recipe.batch < 2 * workers.count():
        raise DdasrError(f"--batch must be at least {2 * workers.count()}: two for each process.")
    trainee.to(device).train()
    optimizers = _optimizers(trainee, vector_pace if trainee.tied else _UNTIED_PACE)
    losses = _resume(snapshot, trainee, optimizers) if snapshot and snapshot.exists() else []
    for step in tracked(range(len(losses), recipe.steps), f"Train on {device}"):
        # Each step seeds itself, so that a resumed run ends where an unbroken one would.
        random = np.random.default_rng([recipe.seed, step])
        torch.manual_seed(int(random.integers(2**31)))
        batch = [torch.from_numpy(part).to(device) for part in draw(pools, recipe.batch, random)]
        with mixed_precision(device):
            loss = trainee(batch, slice(workers.rank(), None, workers.count()))
        loss.backward()
        _add_up_gradients(trainee)
        workers.add_up([total := loss.detach()])
        losses.append(total.item())
        if trainee.network.reader:
            torch.nn.utils.clip_grad_norm_(trainee.network.parameters(), _PRESET_CLIP)
        schedule = min((step + 1) / _WARM_UP_STEPS, 1, 2 - 2 * step / recipe.steps)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = recipe.learning_rate * group["pace"] * schedule
            optimizer.step()
            optimizer.zero_grad()
        is_due = len(losses) % SAVE_EVERY == 0 and len(losses) < recipe.steps
        if snapshot and is_due and not workers.rank():
            _save(snapshot, losses, trainee, optimizers)
    trainee.to("cpu")
    return np.array(losses, np.float32)


@torch.no_grad()
def trained_arrays(trainee: Trainee) -> dict[str, Floats]:
    """`vectors`, `biases`, and the network's weights under `network.`."""
    arrays = {f"network.{name}": value for name, value in trainee.network.state_dict().items()}
    arrays |= {
        "vectors": trainee.vectors(torch.arange(len(trainee.biases))),
        "biases": trainee.biases,
    }
    return {name: value.detach().numpy() for name, value in arrays.items()}


def _save(
    path: Path, losses: list[float], trainee: Trainee, optimizers: list[torch.optim.Optimizer]
) -> None:
    tensors = {f"model/{name}": value.clone() for name, value in trainee.state_dict().items()}
    for number, optimizer in enumerate(optimizers):
        for index, state in optimizer.state_dict()["state"].items():
            tensors |= {
                f"{number}/{index}/{key}": torch.as_tensor(value) for key, value in state.items()
            }
    with replacing(path) as partial:
        safetensors.torch.save_file(tensors | {"losses": torch.tensor(losses)}, partial)


def _resume(path: Path, trainee: Trainee, optimizers: list[torch.optim.Optimizer]) -> list[float]:
    tensors = safetensors.torch.load_file(path)

    def under(prefix: str) -> dict[str, torch.Tensor]:
        return {
            n.removeprefix(prefix): value for n, value in tensors.items() if n.startswith(prefix)
        }

    trainee.load_state_dict(under("model/"))
    for number, optimizer in enumerate(optimizers):
        saved = optimizer.state_dict()
        indexes = (index for group in saved["param_groups"] for index in group["params"])
        saved["state"] = {i: state for i in indexes if (state := under(f"{number}/{i}/"))}
        optimizer.load_state_dict(saved)
    return tensors["losses"].tolist()
