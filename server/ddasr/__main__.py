"""Starts the `ddasr` command, after what has to be settled before anything is imported."""

import gc
import os
import sys


def main() -> None:
    # The matrices are small: more threads would only spin, and stall a request on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.argv[1:2] == ["serve"]:
        from ddasr.stdout import reserve_stdout

        reserve_stdout()
        gc.disable()  # Until `serve` has its modules, none of which is garbage.
    from ddasr.cli import main as cli

    cli.main()


if __name__ == "__main__":
    # `python -m` puts the current folder first, where a project's `json.py` hides the real one.
    if not sys.flags.safe_path:
        del sys.path[0]
    main()
