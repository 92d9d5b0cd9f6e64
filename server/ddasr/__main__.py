import sys

# `python -m` puts the current folder first, where a project's `json.py` would shadow the real one.
if not sys.flags.safe_path:
    del sys.path[0]

from ddasr.cli import main

main()
