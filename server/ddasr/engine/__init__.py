"""One language's model and environment: a comment goes in, snippets come out."""

from ddasr.engine.engine import Answer, Engine, Options, Suggestion

__all__ = ["Answer", "Engine", "Options", "Suggestion"]
