"""Keeps an engine in step with the project's files and with the checkpoint on disk."""

from ddasr.engine import Engine, Options
from ddasr.model import checkpoint
from ddasr.project.indexer import Addition, Indexer, Progress
from ddasr.project.layout import find_layout
from ddasr.project.worker import index_apart


class Upkeep:
    def __init__(self, engine: Engine, options: Options) -> None:
        self.engine = engine
        """Replaced whole, so that a request in flight keeps a consistent one."""
        self._options = options
        self._indexed: object = None

    def refresh(self, progress: Progress) -> None:
        """Blocks while it works. If it fails, the engine stays usable."""
        options, engine = self._options, self.engine
        language = engine.language.name
        manifest = checkpoint.read_manifest(options.checkpoint_folder(language))
        if manifest.sha256 != engine.checkpoint.manifest.sha256:
            engine = Engine(language, options)
            engine.use_device("auto" if self.engine.device == "cuda" else "cpu")
        if options.project.is_given:
            # A new engine has only just found the layout.
            is_new = self._indexed is None or engine is not self.engine
            layout = engine.environment.layout if is_new else find_layout(language, options.project)
            indexer = Indexer(layout, engine.checkpoint)
            if (layout, indexer.key) == self._indexed:
                return
            # Noted first: after a failure, the next attempt waits for a change.
            self._indexed = layout, indexer.key

            def preview(addition: Addition) -> None:
                # An earlier index is better than one without any dependency.
                if not self.engine.environment.own_libraries:
                    self.engine = engine.with_project(layout, addition)

            addition = indexer.cached() or index_apart(
                layout, engine.folder, options.encoder, progress, preview
            )
            engine = engine.with_project(layout, addition)
        self.engine = engine
