"""`ddasr doctor`: what is loaded, from where, and what to fix."""

from collections.abc import Iterator

from ddasr.engine import Engine, Options
from ddasr.errors import DdasrError
from ddasr.languages import NAMES
from ddasr.project.home import index_cache
from ddasr.project.indexer import Indexer


def examine(options: Options) -> bool:
    """Prints the report, and says whether both languages work."""
    healthy = True
    for language in NAMES:
        print(language.title())
        try:
            for name, value in _findings(language, options):
                print(f"  {name:12}{value}")
        except DdasrError as error:
            print(f"  {'FAILED':12}{error}")
            healthy = False
    return healthy


def _findings(language: str, options: Options) -> Iterator[tuple[str, str]]:
    engine = Engine(language, options)
    layout, manifest = engine.environment.layout, engine.checkpoint.manifest
    size = f"{len(engine.index.apis):,} APIs, {len(engine.index.tasks):,} tasks"
    yield "checkpoint", f"{engine.folder} (format {manifest.format}; {size})"
    yield "encoder", str(engine.ranker.encoder.graph)
    engine.use_device(options.device)
    yield "device", engine.device
    if interpreter := layout.interpreter:
        yield "interpreter", f"Python 3.{interpreter.version - 300} at {interpreter.executable}"
        missing = engine.availability.missing(tuple(manifest.versions), frozenset())
        yield "libraries", f"not installed: {', '.join(missing)}" if missing else "all installed"
    else:
        yield "JDK", str(layout.jdk.home) if layout.jdk else "none found; set JAVA_HOME"
        yield "release", f"Java {layout.version}, with {len(layout.jars)} jars"
        if layout.jdk and not layout.jdk.sources:
            yield "hover", "this JDK has no lib/src.zip; install its sources to see documentation"
    if layout.roots:
        cached = Indexer(layout, engine.checkpoint).cached()
        state = f"{len(cached.part.knowledge.vocabulary):,} APIs" if cached else "not built yet"
        yield "index", f"{state}, in {index_cache()}"
