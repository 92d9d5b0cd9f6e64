"""Indexes in a process of its own, which neither holds up requests nor keeps its memory."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import psutil

from ddasr.errors import DdasrError
from ddasr.model import checkpoint
from ddasr.model.encoder import Encoder
from ddasr.project.indexer import Addition, Indexer, Progress
from ddasr.project.layout import Layout
from ddasr.stdout import reserve_stdout


def index_apart(layout: Layout, folder: Path, encoder: Path | None, progress: Progress) -> Addition:
    # Both flags keep the current folder, which may be the user's project, off the import path.
    command = [sys.executable, "-I" if sys.flags.isolated else "-P", "-m", __spec__.name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        assert worker.stdin is not None and worker.stdout is not None
        pickle.dump((layout, folder, encoder), worker.stdin)
        worker.stdin.flush()
        with contextlib.suppress(EOFError):
            while True:
                message = pickle.load(worker.stdout)
                if isinstance(message, Addition):
                    return message
                if isinstance(message, DdasrError):
                    raise message
                progress(*message)
    raise DdasrError(f"Indexing the project failed (exit status {worker.returncode}). See the log.")


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _work() -> None:
    pipe = reserve_stdout()
    layout, folder, encoder_folder = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))

    def send(message: object) -> None:
        pickle.dump(message, pipe)
        pipe.flush()

    try:
        loaded = checkpoint.read(folder)
        encoder = Encoder(loaded.manifest.encoder, encoder_folder)
        send(Indexer(layout, loaded).build(encoder, lambda *state: send(state)))
    except DdasrError as error:
        send(error)


if __name__ == "__main__":
    _work()
