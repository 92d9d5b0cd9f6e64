"""The Python grammar, and its node types by role."""

import tree_sitter_python
from tree_sitter import Language as Grammar
from tree_sitter import Node

from ddasr.languages.source import parts

GRAMMAR = Grammar(tree_sitter_python.language())

DEFINITIONS = frozenset({"function_definition", "class_definition"})
SCOPES = DEFINITIONS | {"module", "lambda"}
COMPREHENSIONS = frozenset(
    {"list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"}
)
IMPORTS = frozenset({"import_statement", "import_from_statement", "future_import_statement"})


def arguments(call: Node) -> list[Node]:
    listed = call.child_by_field_name("arguments")
    return [listed] if listed and listed.type == "generator_expression" else parts(listed)


def is_docstring(string: Node) -> bool:
    statement = string.parent
    body = statement.parent if statement else None
    if statement is None or body is None or statement.type != "expression_statement":
        return False
    owner = body if body.type == "module" else body.parent
    return owner is not None and owner.type in SCOPES and parts(body)[0] == statement


def is_async(definition: Node) -> bool:
    return definition.children[0].type == "async"
