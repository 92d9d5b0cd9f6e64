"""Tests as text: a file with a cursor marker goes in, and the whole edited file comes out."""

from textwrap import indent

from ddasr.editing.buffer import Buffer
from ddasr.languages import mentions
from ddasr.languages.source import decode, encode

CURSOR = "‸"


def open_buffer(engine, text):
    """The buffer without the marker, and the marker's offset."""
    before, _, after = text.partition(CURSOR)
    return Buffer(engine, engine.language.source(before + after)), len(encode(before))


def applied(buffer, edits):
    data = buffer.source.data
    for start, end, text in sorted(edits, reverse=True):
        data = data[:start] + encode(text) + data[end:]
    return decode(data)


def template_of(engine, body, params="", imports=""):
    """The template of a task with this body, these parameters and these import statements."""
    if engine.language.name == "java":
        text = f"{imports}\nclass T {{\n  void t({params}) {{\n{indent(body, '    ')}\n  }}\n}}\n"
    else:
        text = f"{imports}\nasync def t({params}):\n{indent(body, '    ')}\n"
    source = engine.language.source(text)
    [(_, _, statements)] = engine.language.functions(source)
    return engine.language.template(engine.language.resolver(source, engine.catalog), statements)


def insert(engine, text, template=None):
    """The file with the template, or else the first suggestion, inserted; None if none fits."""
    buffer, cursor = open_buffer(engine, text)
    site = buffer.site_at(cursor)
    if site is None:
        return None
    if template is None:
        snippet = engine.answer(site, 1).suggestions[0].snippet
    else:
        snippet = site.render(template, mentions.read(site.comment.text))
    return snippet and applied(buffer, buffer.insert(site, snippet, cursor).edits)
