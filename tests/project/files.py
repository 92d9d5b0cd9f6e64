from ddasr.project.indexer import Indexer
from ddasr.project.layout import Project, find_layout

SITE = ".venv/lib/python3.11/site-packages"
ENVIRONMENT = {".venv/pyvenv.cfg": "home = /usr/bin\nversion = 3.11.2\n"}


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def indexer_of(engine, root):
    return Indexer(find_layout(engine.language.name, Project((root,))), engine.checkpoint)


def index(engine, root, preview=None):
    return indexer_of(engine, root).build(engine.ranker.encoder, lambda *_: None, preview)
