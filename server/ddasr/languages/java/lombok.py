"""The members that Lombok's annotations give a class. Builders and access levels are not read."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from ddasr.catalog import Param, Signature, Type
from ddasr.languages.java import syntax
from ddasr.languages.java.names import Names
from ddasr.languages.source import child_of_type, field_text, parts, text


class _Field(NamedTuple):
    param: Param
    marks: set[str]
    """With those of its class."""
    is_initialized: bool
    node: Node


def is_used(names: Names) -> bool:
    return any(name.startswith("lombok") for name in (*names.imports.values(), *names.wildcards))


def accessors(names: Names, owner: str) -> Iterator[tuple[str, Node, Signature]]:
    """Each with its name, and the field that documents it."""
    for param, marks, _, node in _fields(names, owner):
        is_flag, word = param.type == Type("boolean"), param.name
        if is_flag and word.startswith("is") and word[2:3].isupper():
            word = word[2:]
        word = word[:1].upper() + word[1:]
        if marks & {"@Getter", "@Data", "@Value"}:
            yield ("is" if is_flag else "get") + word, node, Signature((), param.type)
        if marks & {"@Setter", "@Data"} and "final" not in marks:
            yield f"set{word}", node, Signature((param,), Type("void"))


def constructors(names: Names, owner: str, is_written: bool) -> list[Signature] | None:
    """The public ones; None if Lombok leaves the class's constructors as they are."""
    node = names.declared[owner]
    marks, fields = syntax.modifiers(node), _fields(names, owner)
    every = [f for f in fields if not (f.is_initialized and "final" in f.marks)]
    required = [f for f in every if f.marks & {"final", "@NonNull"} and not f.is_initialized]
    kinds = {
        "@NoArgsConstructor": [],
        "@RequiredArgsConstructor": required,
        "@AllArgsConstructor": every,
    }
    if marks.isdisjoint(kinds):
        if is_written or marks.isdisjoint(("@Builder", "@Value", "@Data", "@UtilityClass")):
            return None
        kinds = (
            {} if marks & {"@Builder", "@UtilityClass"} else {"@Value": every, "@Data": required}
        )
    public = _open_marks(node)
    return [Signature(tuple(f.param for f in kinds[mark])) for mark in kinds if mark in public]


def _open_marks(node: Node) -> set[str]:
    """Its modifiers, less the annotations that hide what they make."""
    hiding = (
        "@" + field_text(mark, "name")
        for mark in parts(child_of_type(node, "modifiers"))
        if any(word in text(mark) for word in ("PRIVATE", "PROTECTED", "PACKAGE", "staticName"))
    )
    return syntax.modifiers(node).difference(hiding)


def _fields(names: Names, owner: str) -> list[_Field]:
    shared = {mark for mark in _open_marks(names.declared[owner]) if mark.startswith("@")}
    shared |= {"final"} if "@Value" in shared else set()
    found = []
    for node in names.members[owner].fields:
        # On a field, `@Value` is Spring's.
        marks = _open_marks(node) - {"@Value"} | shared
        for declarator in () if "static" in marks else node.children_by_field_name("declarator"):
            of = names.declared_type(declarator, node.child_by_field_name("type"))
            has_value = declarator.child_by_field_name("value") is not None
            found.append(_Field(Param(field_text(declarator, "name"), of), marks, has_value, node))
    return found
