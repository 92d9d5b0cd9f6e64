"""`ddasr.findApis`: the APIs that a piece of text is about, for any editor to list."""

from typing import Literal, TypedDict

import msgspec

from ddasr.catalog import Api
from ddasr.engine import Engine

FIND_APIS = "ddasr.findApis"
MAX_APIS = 50
"""Each one's description may have to be read from disk."""


class Query(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """The command's arguments."""

    language: str
    text: str
    form: Literal["text", "markdown", "html"] = "text"


class Found(TypedDict):
    """Each value is plain text."""

    section: str
    name: str
    signature: str
    description: str
    code: str
    """A call of it, under its imports; or else its name."""


def find_apis(engine: Engine, query: Query) -> list[Found]:
    from ddasr.tagging import tag  # Its readers would add to every launch.

    sections = tag(engine, query.text, query.form)
    if query.form != "text" and not any(section.apis for section in sections):
        sections = tag(engine, query.text)  # It explains none by name, but is about something.
    named = [(section.title, name) for section in sections for name in section.apis]
    return [_found(engine, title, engine.catalog.apis[name]) for title, name in named[:MAX_APIS]]


def _found(engine: Engine, section: str, api: Api) -> Found:
    signatures = engine.usable(api).signatures
    call = engine.call_of(api)
    return Found(
        section=section,
        name=api.name,
        signature=engine.language.signature(api, signatures[0]) if signatures else "",
        description="Deprecated. " * api.deprecated + engine.describe(api),
        code="\n".join([*call.imports, call.code]) if call else api.name,
    )
