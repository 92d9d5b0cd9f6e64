"""Where ddasr keeps a user's things. `DDASR_HOME` moves both folders under one."""

import os
from pathlib import Path

import platformdirs


def _folder(name: str, usual: Path) -> Path:
    return Path(home) / name if (home := os.environ.get("DDASR_HOME")) else usual


def index_cache() -> Path:
    return _folder("cache", platformdirs.user_cache_path("ddasr")) / "index"


def learned_checkpoints() -> Path:
    return _folder("data", platformdirs.user_data_path("ddasr")) / "checkpoints"
