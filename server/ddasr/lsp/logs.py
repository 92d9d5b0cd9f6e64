"""The log says where a fault was, but not what it said: that can quote the user's code."""

import logging
import traceback

log = logging.getLogger(__name__)


def start_logging() -> None:
    logging.basicConfig(format="%(levelname)s %(message)s")
    logging.getLogger("ddasr").setLevel(logging.INFO)
    # Their messages quote documents, and the results of tasks.
    for library in ("pygls", "asyncio"):
        logging.getLogger(library).setLevel(logging.CRITICAL)


def cause_of(error: Exception) -> str:
    """The system's errors name only files and modules, so they keep their words."""
    name = type(error).__name__
    return f"{name}: {error}" if isinstance(error, OSError | ImportError) else name


def log_fault(error: Exception, place: str) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-8))
    log.error("%s in %s:\n%s", cause_of(error), place, frames)


def log_ignored(error: Exception) -> None:
    log.warning("Ignored a message: %s", cause_of(error))
