"""Syntax: comments, scope, call resolution, rendering and imports."""

from importlib import import_module
from typing import Any

from ddasr.languages.language import Language

type AnyLanguage = Language[Any]
NAMES = ("java", "python")


def language_named(name: str) -> AnyLanguage:
    found: AnyLanguage = import_module(f"{__name__}.{name}").LANGUAGE
    return found
