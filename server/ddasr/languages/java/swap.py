"""Rewrites a Java call to use a similar API."""

from tree_sitter import Node

from ddasr.catalog import Api, Bindings, Signature, Type
from ddasr.languages.java import exceptions, syntax, types
from ddasr.languages.java.imports import JavaSpeller
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.language import Swap
from ddasr.languages.resolver import Call
from ddasr.languages.source import text
from ddasr.languages.template import Edit

_RECEIVERS = ("identifier", "field_access", "method_invocation", "string_literal", "this")


def swap(resolver: JavaResolver, call: Call, api: Api) -> Swap | None:
    """The receiver and the arguments keep their order, whichever of the two calls is static."""
    node = call.node
    receiver = None if call.signature.static else node.child_by_field_name("object")
    bodied = node.children[-1].type == "class_body"
    if node.type == "method_reference" or bodied or not (call.signature.static or receiver):
        return None
    operands = [*([receiver] if receiver else []), *syntax.arguments(node)]
    for signature in api.signatures:
        if not _compatible(resolver, call, api, signature, operands):
            continue
        speller, args = JavaSpeller(resolver), [text(operand) for operand in operands]
        if api.kind == "constructor":
            callee = f"new {speller.spell(api.owner)}{'<>' if signature.returns.args else ''}"
        else:
            owner = speller.spell(api.owner) if signature.static else args.pop(0)
            callee = f"{owner}.{api.simple_name}"
        edit = Edit(node.start_byte, node.end_byte, f"{callee}({', '.join(args)})")
        return Swap(edit, tuple(sorted(speller.imports)))
    return None


def _compatible(
    resolver: JavaResolver, call: Call, api: Api, signature: Signature, operands: list[Node]
) -> bool:
    catalog = resolver.catalog
    bindings: Bindings = {}
    wanted = [param.type for param in signature.params]
    if not signature.static:
        variables = catalog.classes[api.owner].variables
        wanted.insert(0, Type(api.owner, tuple(Type(variable.name) for variable in variables)))
    if len(wanted) != len(operands) or not (signature.static or operands[0].type in _RECEIVERS):
        return False
    for target, operand in zip(wanted, operands, strict=True):
        actual = resolver.type_of(operand)
        if not (types.widens(actual, target) or types.accepts(catalog, target, actual, bindings)):
            return False
    before, after = (exceptions.checked(catalog, s.throws) for s in (call.signature, signature))
    declared = exceptions.handled(resolver, call.node)
    # Fewer exceptions could leave a catch clause with nothing to catch, which is an error too.
    if before != after and (
        before or not all(exceptions.covers(catalog, declared, e) for e in after)
    ):
        return False
    unused = call.node.parent is not None and call.node.parent.type == "expression_statement"
    returns = signature.returns.substitute(bindings)
    return unused or types.accepts(catalog, resolver.type_of(call.node), returns, {})
