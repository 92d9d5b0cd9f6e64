"""Python."""

from collections.abc import Iterator
from importlib.util import decode_source

from tree_sitter import Node

from ddasr.catalog import Api, Catalog, Param, Signature
from ddasr.languages.comments import Comment
from ddasr.languages.language import Language
from ddasr.languages.python import docstrings, placement, swap, syntax, templates, types, weave
from ddasr.languages.python.import_edits import import_edits
from ddasr.languages.python.outline import outline
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.source import Source, child_of_type, descendants, parts, text


class Python(Language[PythonResolver]):
    name = "python"
    suffix = ".py"
    grammar = syntax.GRAMMAR
    blank_file = "# query\n"

    site = staticmethod(placement.locate)
    template = staticmethod(templates.template)
    weave = staticmethod(weave.weave)
    swap = staticmethod(swap.swap)
    outline = staticmethod(outline)
    import_edits = staticmethod(import_edits)

    def decode(self, data: bytes) -> str:
        return decode_source(data)

    def resolver(
        self, source: Source, catalog: Catalog, path: str = "", guess: bool = False
    ) -> PythonResolver:
        return PythonResolver(source, catalog, path.removesuffix(".py").replace("/", "."), guess)

    def doc_comment(self, source: Source, token: Node) -> Comment | None:
        if token.type == "escape_sequence" and token.parent:
            token = token.parent
        string = token.parent if token.type.startswith("string_") else token
        if string is None or string.type != "string" or not syntax.is_docstring(string):
            return None
        summary = docstrings.summary(text(child_of_type(string, "string_content")))
        return Comment((summary,), string, string, "doc")

    def functions(self, source: Source) -> Iterator[tuple[Node, Comment | None, list[Node]]]:
        for node in descendants(source.root, skip=("function_definition", "expression_statement")):
            if node.type == "function_definition" and (
                body := parts(node.child_by_field_name("body"))
            ):
                doc = self.doc_comment(source, body[0].children[0])
                yield node, doc, body[bool(doc) :]

    def signature(self, api: Api, signature: Signature) -> str:
        returns = f" -> {types.show(signature.returns)}" if signature.returns.known else ""
        if api.kind == "attribute":
            return api.name + returns.replace(" ->", ":")
        params = [_parameter(param) for param in signature.params]
        kinds = [param.kind for param in signature.params]
        if "keyword" in kinds and "*" not in kinds:
            params.insert(kinds.index("keyword"), "*")
        return f"{api.name}({', '.join(params)}){returns if api.kind == 'call' else ''}"


def _parameter(param: Param) -> str:
    if param.kind.startswith("*"):
        return param.kind + (param.name or "kwargs")
    if param.optional:
        return f"{param.name}=..."
    return (
        f"{param.name}: {types.show(param.type)}"
        if param.type.known and not param.type.is_variable
        else param.name
    )


LANGUAGE = Python()
