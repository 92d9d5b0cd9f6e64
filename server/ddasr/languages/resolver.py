"""What every language's call resolver offers to mining, templates and hover."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, NamedTuple

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Api, Catalog, Signature, Type
from ddasr.languages.source import Source, ancestors

_MAX_LEVELS = 1000
"""Calls that are nested deeper are not read: a walk up the tree is quadratic in the depth."""


class Call(NamedTuple):
    api: Api
    signature: Signature
    node: Node
    name: Node
    """The identifier that names the API."""


class Resolver(ABC):
    call_nodes: ClassVar[frozenset[str]]
    """The node types that can use an API."""

    def __init__(self, source: Source, catalog: Catalog) -> None:
        self.source = source
        self.catalog = catalog
        self._types: dict[int, Type] = {}

    @abstractmethod
    def call(self, node: Node) -> Call | None:
        """The API that one of the `call_nodes` uses."""

    @abstractmethod
    def _infer(self, node: Node) -> Type: ...

    def type_of(self, node: Node | None) -> Type:
        """An expression's type: unknown if it depends on itself or is nested too deeply."""
        if node is None:
            return UNKNOWN
        if node.id not in self._types:
            self._types[node.id] = UNKNOWN
            with suppress(RecursionError):
                self._types[node.id] = self._infer(node)
        return self._types[node.id]

    def candidates(self, nodes: Iterable[Node]) -> list[Node]:
        """The `call_nodes` inside the nodes in the order they run: arguments before their call."""
        found, level = list[Node](), list(nodes)
        for _ in range(_MAX_LEVELS):
            if not level:
                break
            found += [node for node in level if node.type in self.call_nodes]
            level = [child for node in level for child in node.named_children]
        return sorted(found, key=lambda node: (node.end_byte, -node.start_byte))

    def calls(self, nodes: Iterable[Node]) -> list[Call]:
        return list(filter(None, map(self.call, self.candidates(nodes))))

    def sequence(self, nodes: Iterable[Node]) -> list[str]:
        """The distinct APIs that the nodes use, in order."""
        return list(dict.fromkeys(call.api.name for call in self.calls(nodes)))

    def call_at(self, offset: int) -> Call | None:
        """The call whose name is at the offset."""
        for node in ancestors(self.source.node_at(offset)):
            call = self.call(node) if node.type in self.call_nodes else None
            if call and call.name.start_byte <= offset < call.name.end_byte:
                return call
        return None
