"""The APIs that a post is about, and those that each section of a tutorial explains."""

from dataclasses import dataclass

from ddasr.engine import Engine
from ddasr.tagging import passages
from ddasr.tagging.passages import Form
from ddasr.tagging.tagger import Tagger


@dataclass(frozen=True)
class Section:
    title: str
    apis: list[str]
    """Best first. Each is in the engine's catalog, and exists in its environment."""


def tag(engine: Engine, text: str, form: Form = "text") -> list[Section]:
    """Plain text is one section. So is any document that reads as a post."""
    found = passages.read(text, form, engine.language.name)
    post = found[0] if form == "text" else passages.as_post(found)
    found = [post] if post else found
    tagger = Tagger(engine, found)
    apis_of = tagger.about if post else tagger.explained
    return [Section(passage.title.replace("`", ""), apis_of(passage)) for passage in found]
