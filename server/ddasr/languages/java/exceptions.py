"""Checked exceptions: which ones statements let out, and the handlers that deal with them."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from ddasr.catalog import Catalog, Signature, Type
from ddasr.languages.java import syntax
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.source import ancestors, child_of_type, descendants, parts
from ddasr.languages.template import Mark

_UNCHECKED = ("java.lang.RuntimeException", "java.lang.Error")
_IO = "java.io.IOException"
_INTERRUPTED = "java.lang.InterruptedException"


def covers(catalog: Catalog, handlers: Iterable[str], exception: str) -> bool:
    return any(catalog.view(Type(exception), handler) for handler in handlers)


def checked(catalog: Catalog, exceptions: Iterable[Type]) -> tuple[str, ...]:
    """The checked ones, without any that is a kind of another."""
    names = {found.name for found in exceptions if found.name in catalog.classes}
    names = {name for name in names if not covers(catalog, _UNCHECKED, name)}
    return tuple(sorted(name for name in names if not covers(catalog, names - {name}, name)))


def handled(resolver: JavaResolver, node: Node, outermost: int = 0) -> list[str]:
    """What is caught or declared around a node, by code that starts at `outermost` or later."""
    found: list[Node] = []
    inner = node
    for outer in ancestors(node):
        if outer.start_byte < outermost or outer.type in syntax.FRAMES:
            break
        if outer.type in syntax.TRIES and inner.type in ("block", "resource_specification"):
            clauses = (clause for clause in outer.children if clause.type == "catch_clause")
            found += [t for c in clauses for t in parts(child_of_type(parts(c)[0], "catch_type"))]
        found += parts(child_of_type(outer, "throws"))
        inner = outer
    return [resolver.names.type(spelled).name for spelled in found]


def escaping(resolver: JavaResolver, statements: list[Node]) -> tuple[str, ...]:
    nodes = (node for statement in statements for node in descendants(statement, syntax.FRAMES))
    uncaught = (
        thrown
        for node in nodes
        for thrown in _thrown(resolver, node)
        if not covers(
            resolver.catalog, handled(resolver, node, statements[0].start_byte), thrown.name
        )
    )
    return checked(resolver.catalog, uncaught)


def closer(catalog: Catalog, resource: Type) -> Signature:
    """The `close` method that try-with-resources calls."""
    closers = (s for api, _ in catalog.members(resource, "close") for s in api.signatures)
    return next((signature for signature in closers if not signature.params), Signature())


def resource_type(resolver: JavaResolver, resource: Node) -> Type:
    declared = resolver.names.type(resource.child_by_field_name("type"))
    return declared if declared.known else resolver.type_of(parts(resource)[-1])


def _thrown(resolver: JavaResolver, node: Node) -> Iterator[Type]:
    if node.type == "throw_statement":
        yield resolver.type_of(parts(node)[0])
    elif node.type == "resource":
        yield from closer(resolver.catalog, resource_type(resolver, node)).throws
    elif node.type in syntax.CALLS - syntax.FUNCTIONS and (target := resolver.target(node)):
        for thrown in target.signature.throws:
            yield resolver.supplied(node) if thrown.is_variable else thrown


def as_written(catalog: Catalog, exceptions: Iterable[str]) -> list[str]:
    """As authors list them: `IOException` stands for all its kinds."""
    return sorted({_IO if covers(catalog, [_IO], name) else name for name in exceptions})


def handlers(catalog: Catalog, exceptions: Iterable[str], name: str) -> str:
    """Marked catch clauses that pass each exception on, unchecked."""
    groups: dict[str, list[str]] = {}
    for exception in as_written(catalog, exceptions):
        is_io = exception == _IO
        wrapper = "java.io.UncheckedIOException" if is_io else "java.lang.IllegalStateException"
        body = f"\tthrow new {Mark.REFERENCE(wrapper)}({name});"
        if exception == _INTERRUPTED:
            body = f"\t{Mark.REFERENCE('java.lang.Thread')}.currentThread().interrupt();\n{body}"
        groups.setdefault(body, []).append(Mark.REFERENCE(exception))
    return "".join(
        f" catch ({' | '.join(caught)} {name}) {{\n{body}\n}}" for body, caught in groups.items()
    )
