"""Indexes in a process of its own, which neither holds up requests nor keeps its memory."""

import contextlib
import gc
import os
import pickle
import subprocess
import sys
import threading
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

import psutil

from ddasr.errors import DdasrError
from ddasr.model import checkpoint
from ddasr.model.encoder import Encoder
from ddasr.project.indexer import Addition, Indexer, Preview, Progress
from ddasr.project.layout import Layout
from ddasr.stdout import reserve_stdout


def index_apart(
    layout: Layout,
    folder: Path,
    encoder: Path | None,
    progress: Progress,
    preview: Preview = lambda _: None,
) -> Addition:
    # Both flags keep the current folder, which may be the user's project, off the import path.
    command = [sys.executable, "-I" if sys.flags.isolated else "-P", "-m", __spec__.name]
    with (
        contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError),
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker,
    ):
        assert worker.stdin is not None and worker.stdout is not None
        pickle.dump((layout, folder, encoder), worker.stdin)
        worker.stdin.flush()
        while True:
            match pickle.load(worker.stdout):
                case "done", addition:
                    return addition
                case "preview", addition:
                    preview(addition)
                case "progress", step, done:
                    progress(step, done)
                case "failed", error:
                    raise error
    raise DdasrError(f"Indexing the project failed (exit status {worker.wait()}). See the log.")


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _log_without_message(kind: type[BaseException], _: object, trace: TracebackType | None) -> None:
    """An exception's message can quote the user's code."""
    print(*traceback.format_tb(trace), kind.__name__, sep="", file=sys.stderr)


def _work() -> None:
    pipe = reserve_stdout()
    sys.excepthook = _log_without_message
    layout, folder, encoder_folder = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))

    def send(*message: object) -> None:
        pickle.dump(message, pipe)
        pipe.flush()

    try:
        gc.disable()
        loaded = checkpoint.read(folder)
        gc.freeze()
        gc.enable()
        encoder = Encoder(loaded.manifest.encoder, encoder_folder)
        reports = partial(send, "progress"), partial(send, "preview")
        send("done", Indexer(layout, loaded).build(encoder, *reports))
    except DdasrError as error:
        send("failed", error)


if __name__ == "__main__":
    _work()
