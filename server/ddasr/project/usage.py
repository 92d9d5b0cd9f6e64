"""How a project's own code uses APIs: what it calls, and which comments go with which calls."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

import msgspec
from tree_sitter import Node

from ddasr.catalog import Catalog
from ddasr.languages import AnyLanguage
from ddasr.languages.prose import first_sentence
from ddasr.languages.resolver import Call, Resolver
from ddasr.languages.source import ancestors
from ddasr.languages.template import Mark, NotPortable, Template, marked
from ddasr.model.intent import is_boilerplate
from ddasr.model.part import Task
from ddasr.model.runtime import MAX_LENGTH

MAX_SECONDS_A_FILE = 5
"""Of processor time. Real files take under one; a minified one can take hours."""
_WORDS = range(2, 31)
_MAX_BODY_BYTES = 2500
_MAX_TEMPLATE_BYTES = 400


class Mined(NamedTuple):
    query: str
    apis: list[str]
    is_doc: bool
    statements: list[Node]


class Usage(msgspec.Struct):
    """What one file shows."""

    uses: dict[str, int] = {}
    tasks: list[Task] = []
    """Its inline comments, with the code under them."""
    shapes: dict[str, Template] = {}
    """For an API, a statement that uses nothing else."""


def mine(
    language: AnyLanguage, resolver: Resolver, catalog: Catalog, docs: bool = True
) -> Iterator[Mined]:
    """Each comment that has a short run of the catalog's calls under it."""
    for comment, statements in language.passages(resolver.source, docs):
        query, is_doc = first_sentence(comment.text), comment.kind == "doc"
        size = statements[-1].end_byte - statements[0].start_byte
        if len(query.split()) not in _WORDS or size > _MAX_BODY_BYTES:
            continue
        apis = [api for api in resolver.sequence(statements) if api in catalog.apis]
        if 0 < len(apis) <= MAX_LENGTH and not is_boilerplate(query):
            yield Mined(query, apis, is_doc, statements)


def bare_template(catalog: Catalog, apis: list[str]) -> Template:
    libraries = {catalog.apis[api].library for api in apis} - {""}
    return Template("", tuple(apis), libraries=tuple(sorted(libraries)))


def read_usage(
    language: AnyLanguage,
    resolver: Resolver,
    catalog: Catalog,
    own: frozenset[str],
    counted: frozenset[str],
) -> Usage:
    """`own` names the libraries that are the project's code. Calls of `counted` APIs are noted."""

    def template(statements: list[Node]) -> Template | None:
        if statements[-1].end_byte - statements[0].start_byte <= _MAX_TEMPLATE_BYTES:
            with suppress(NotPortable):
                return language.template(resolver, statements)
        return None

    def in_time(_: object) -> bool:
        # Asking for the processor's time is slow, and it cannot run ahead of the clock.
        return time.monotonic() < by_clock or time.thread_time() < by_processor

    by_clock = time.monotonic() + MAX_SECONDS_A_FILE
    by_processor = time.thread_time() + MAX_SECONDS_A_FILE
    usage = Usage(Counter())
    nodes = takewhile(in_time, resolver.candidates([resolver.source.root]))
    for call in filter(None, map(resolver.call, nodes)):
        if call.api.name not in counted:
            continue
        usage.uses[call.api.name] += 1
        if call.api.name not in usage.shapes and (statement := _statement_of(call)):
            shape = template([statement])
            if shape and shape.apis == (call.api.name,):
                usage.shapes[call.api.name] = shape
    mined = mine(language, resolver, catalog, docs=False) if usage.uses and in_time(()) else ()
    for query, apis, _, statements in takewhile(in_time, mined):
        bare = bare_template(catalog, apis)
        # A remark above plain library calls says why, not what, and would only mislead.
        if own.intersection(bare.libraries):
            usage.tasks.append(Task((query,), template(statements) or bare))
    return usage


def combined(files: Iterable[Usage]) -> Usage:
    uses, tasks, shapes = Counter[str](), dict[object, Task](), dict[str, Template]()
    for usage in files:
        uses.update(usage.uses)
        tasks |= {(task.phrasings, task.template.apis): task for task in usage.tasks}
        for name, shape in usage.shapes.items():
            shapes[name] = min(shapes[name], shape, key=_oddity) if name in shapes else shape
    return Usage(uses, list(tasks.values()), shapes)


def _oddity(shape: Template) -> tuple[int, int]:
    """The most general use has the fewest constants, and then the least code."""
    return len(marked(shape.code, Mark.CONSTANT)), len(shape.code)


def _statement_of(call: Call) -> Node | None:
    """The statement, if it is just the call, or the call's assignment to a variable."""
    simple = ("expression_statement", "local_variable_declaration")
    for depth, node in enumerate(ancestors(call.node)):
        if node.type in simple:
            return node if node.end_byte - call.node.end_byte <= 1 else None
        if depth == 2:
            break
    return None
