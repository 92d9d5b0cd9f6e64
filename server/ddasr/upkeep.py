"""Keeps an engine in step with the project's files and with the checkpoint on disk."""

from ddasr.engine import Engine, Options
from ddasr.model import checkpoint
from ddasr.project.indexer import Indexer, Progress
from ddasr.project.layout import find_layout
from ddasr.project.worker import index_apart


class Upkeep:
    def __init__(self, engine: Engine, options: Options) -> None:
        self.engine = engine
        """Replaced whole, so that a request in flight keeps a consistent one."""
        self._options = options
        self._indexed: object = None

    def refresh(self, progress: Progress) -> None:
        """Blocks while it works. If it fails, the engine stays as it was."""
        options, engine = self._options, self.engine
        language = engine.language.name
        manifest = checkpoint.read_manifest(options.checkpoint_folder(language))
        if manifest.sha256 != engine.checkpoint.manifest.sha256:
            engine = Engine(language, options)
            engine.use_device("auto" if self.engine.ranker.runtime.device == "cuda" else "cpu")
        if options.project.is_given:
            layout = find_layout(language, options.project)
            indexer = Indexer(layout, engine.checkpoint)
            if (layout, indexer.key) == self._indexed:
                return
            # Noted first: after a failure, the next attempt waits for a change.
            self._indexed = layout, indexer.key
            addition = indexer.cached() or index_apart(
                layout, engine.folder, options.encoder, progress
            )
            engine = engine.with_project(layout, addition)
        self.engine = engine
