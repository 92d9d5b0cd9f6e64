"""Two local workers end where one process does."""

import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from distributed import LocalCluster
from safetensors.numpy import load_file

from ddasr.errors import DdasrError
from ddasr.model import checkpoint
from ddasr_builder import fitting, workers
from ddasr_builder.stages import mine, train
from tests.builder.miniature import flags


def test_mining_on_dask(built, again, monkeypatch):
    shutil.rmtree(again.work / "shards")
    monkeypatch.setattr(mine, "_FILES_A_SHARD", 2)
    local = {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        mine.run(replace(again, dask=cluster.scheduler_address))
        assert cluster.scheduler.n_tasks >= len(list((again.work / "shards").iterdir())) > 2
    assert (again.work / mine.OUTPUT).read_bytes() == (built.work / mine.OUTPUT).read_bytes()


def test_training_under_torchrun(built, again):
    (again.work / train.OUTPUT).unlink()
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    local = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    subprocess.run([*torchrun, *local, "-m", "ddasr_builder", "build", *flags(again)], check=True)
    shared, alone = (load_file(recipe.work / train.OUTPUT) for recipe in (again, built))
    assert shared["losses"] == pytest.approx(alone["losses"], rel=1e-5)
    assert all(np.allclose(shared[name], alone[name], atol=1e-5) for name in alone)
    assert checkpoint.read(again.out).manifest.facts["steps"] == again.steps


def test_mixed_precision_follows_full_precision(built, again, monkeypatch):
    """On the CPU, which runs the same operations in bfloat16 as CUDA does."""
    monkeypatch.setattr(fitting, "mixed_precision", lambda _: torch.autocast("cpu", torch.bfloat16))
    train.run(again)
    mixed, full = (load_file(recipe.work / train.OUTPUT)["losses"] for recipe in (again, built))
    assert mixed == pytest.approx(full, rel=0.02)
    assert not np.array_equal(mixed, full)


def test_each_process_has_a_gpu_of_its_own(monkeypatch):
    monkeypatch.setenv("LOCAL_WORLD_SIZE", "2")
    monkeypatch.setenv("LOCAL_RANK", "1")
    assert workers.own_gpu(2) == "cuda:1"
    with pytest.raises(DdasrError, match="this machine has 1"):
        workers.own_gpu(1)
