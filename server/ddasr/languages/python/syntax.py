"""The Python grammar, and its node types by role."""

import re

import tree_sitter_python
from tree_sitter import Language as Grammar
from tree_sitter import Node

from ddasr.languages.source import field_text, is_comment, parts

GRAMMAR = Grammar(tree_sitter_python.language())

DEFINITIONS = frozenset({"function_definition", "class_definition"})
SCOPES = DEFINITIONS | {"module", "lambda"}
COMPREHENSIONS = frozenset(
    {"list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"}
)
IMPORTS = frozenset({"import_statement", "import_from_statement", "future_import_statement"})
FIRST_LINES = re.compile(r"#!|#.*coding[:=]")
"""The comments that mean something only at the very top."""


def arguments(call: Node) -> list[Node]:
    listed = call.child_by_field_name("arguments")
    return [listed] if listed and listed.type == "generator_expression" else parts(listed)


def is_docstring(string: Node) -> bool:
    statement = string.parent
    body = statement.parent if statement else None
    if statement is None or body is None or statement.type != "expression_statement":
        return False
    owner = body if body.type == "module" else body.parent
    is_first = owner is not None and owner.type in SCOPES and first_statement(body) == statement
    return is_first and string.type in ("string", "concatenated_string")


def first_statement(body: Node) -> Node | None:
    """Without listing the rest, of which a large module has thousands."""
    children = map(body.named_child, range(body.named_child_count))
    return next((child for child in children if child and not is_comment(child)), None)


def is_async(definition: Node) -> bool:
    return definition.children[0].type == "async"


def is_use(node: Node) -> bool:
    """Whether a name or attribute is read or set for its own sake, and not called or declared."""
    parent = node.parent
    if parent is None or parent.type in ("dotted_name", "aliased_import", "type", *DEFINITIONS):
        return False
    field = parent.child_by_field_name
    return node not in (field("function"), field("attribute"), field("name"))


def is_passed_function(node: Node) -> bool:
    """As `int` is in `map(int, words)`, and `len` in `key=len`; a type in a check is not."""
    parent = node.parent
    if parent is not None and parent.type == "keyword_argument":
        return field_text(parent, "name") not in ("dtype", "type")
    if parent is None or parent.type != "argument_list" or parent.parent is None:
        return parent is not None and parent.type == "decorator"
    called = field_text(parent.parent, "function")
    return bool(called) and not called.endswith(("isinstance", "issubclass", "astype", "aises"))
