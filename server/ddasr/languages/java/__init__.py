"""Java."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tree_sitter import Node

from ddasr.catalog import Api, Catalog, Signature, Type
from ddasr.languages import comments
from ddasr.languages.comments import Comment
from ddasr.languages.java import imports, javadoc, placement, swap, syntax, templates, types, weave
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.language import Language
from ddasr.languages.source import Source, descendants, is_comment, parts, text
from ddasr.languages.template import Edit


class Java(Language[JavaResolver]):
    name = "java"
    suffix = ".java"
    grammar = syntax.GRAMMAR
    blank_file = "class Query {\n  void run() throws Throwable {\n    // query\n  }\n}\n"

    site = staticmethod(placement.locate)
    template = staticmethod(templates.template)
    weave = staticmethod(weave.weave)
    swap = staticmethod(swap.swap)

    def decode(self, data: bytes) -> str:
        return data.decode("utf-8-sig", "replace")

    def outline(self, data: bytes) -> str:
        source = self.source(self.decode(data))
        return source.replaced((range(*body.byte_range) for _, body in _methods(source)), "{}")

    def resolver(
        self, source: Source, catalog: Catalog, path: str = "", guess: bool = False
    ) -> JavaResolver:
        return JavaResolver(source, catalog)

    def doc_comment(self, source: Source, token: Node) -> Comment | None:
        body = token.parent if token.type == "{" else None
        if (
            body
            and body.parent
            and body.parent.type in syntax.METHODS
            and body.named_child_count == 0
        ):
            return self._documentation(source, body.parent)
        if not (is_comment(token) and text(token).startswith("/**")):
            return None
        return replace(
            comments.around(source, token), lines=(javadoc.summary(text(token)),), kind="doc"
        )

    def _documentation(self, source: Source, method: Node) -> Comment | None:
        above = method.prev_sibling
        return self.doc_comment(source, above) if above and is_comment(above) else None

    def functions(self, source: Source) -> Iterator[tuple[Node, Comment | None, list[Node]]]:
        for node, body in _methods(source):
            yield node, self._documentation(source, node), parts(body)

    def import_edits(
        self, resolver: JavaResolver, statements: Sequence[str], within: range
    ) -> list[Edit]:
        return imports.import_edits(resolver, statements)

    def signature(self, api: Api, signature: Signature) -> str:
        def show(of: Type) -> str:
            return types.show(of, types.simple)

        params = ", ".join(
            f"{show(p.type.arg(0))}... {p.name}" if p.kind == "*" else f"{show(p.type)} {p.name}"
            for p in signature.params
        )
        throws = " throws " * bool(signature.throws) + ", ".join(map(show, signature.throws))
        if api.kind == "constructor":
            return f"new {api.owner}({params}){throws}"
        return (
            f"{'static ' * signature.static}{show(signature.returns)} {api.name}({params}){throws}"
        )


def _methods(source: Source) -> Iterator[tuple[Node, Node]]:
    """Each method that has a body, with it."""
    for node in descendants(source.root, skip=syntax.METHODS):
        if node.type in syntax.METHODS and (body := node.child_by_field_name("body")):
            yield node, body


LANGUAGE = Java()
