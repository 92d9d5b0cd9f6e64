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
    """Plain text is one section. So is a document without headings, which is read as a post."""
    found = passages.read(text, form)
    tagger = Tagger(engine, found)
    is_post = form == "text" or (len(found) == 1 and passages.asks(found[0]))
    apis_of = tagger.about if is_post else tagger.explained
    return [Section(passage.title.replace("`", ""), apis_of(passage)) for passage in found]
