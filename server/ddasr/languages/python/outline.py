"""A Python file without the code that declares nothing."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.util import decode_source

from ddasr.languages.python import syntax
from ddasr.languages.python.statements import parse
from ddasr.languages.source import UNREADABLE, Source, descendants, field_text, text

_SIMPLE = ("function_definition", "expression_statement", *syntax.IMPORTS)


def outline(data: bytes) -> str:
    """A function keeps its docstring. `__init__` stays whole, as it declares the fields."""
    with suppress(*UNREADABLE):
        code = decode_source(data)
        source = Source(syntax.GRAMMAR, code.encode())
        # The grammar misreads some valid code, such as a line in brackets that is indented less.
        if source.root.has_error and parse(code):
            return code
        return source.replaced(_bodies(source), "...")
    return ""


def _bodies(source: Source) -> Iterator[range]:
    for node in descendants(source.root, skip=_SIMPLE):
        if node.type == "function_definition" and field_text(node, "name") != "__init__":
            body = node.child_by_field_name("body")
            # Only its body shows that an `async def` is a generator.
            is_kept = node.children[0].type == "async" and "yield" in text(node)
            if body and not is_kept and (first := syntax.first_statement(body)):
                has_doc = first.child_count == 1 and "string" in first.children[0].type
                start = first.next_named_sibling if has_doc else first
                while start and start.is_extra:
                    start = start.next_named_sibling
                if start:
                    yield range(start.start_byte, body.end_byte)
