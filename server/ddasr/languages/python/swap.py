"""Rewrites a Python call to use a similar API."""

from ddasr.catalog import Api
from ddasr.languages.language import Swap
from ddasr.languages.python import imports, overloads, syntax, types
from ddasr.languages.python.imports import PythonSpeller
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.resolver import Call
from ddasr.languages.template import Edit, Mark, marked


def swap(resolver: PythonResolver, call: Call, api: Api) -> Swap | None:
    """The arguments stay as they are written, so only what is called changes."""
    node, catalog = call.node, resolver.catalog
    function = node.child_by_field_name("function")
    if function is None or api.kind == "attribute":
        return None
    args = syntax.arguments(node)
    unused = node.parent is not None and node.parent.type == "expression_statement"
    before = call.signature.returns
    if not any(
        signature.static == call.signature.static
        and not overloads.mismatches(resolver, signature, args)
        and (before.name == types.AWAITABLE) == (signature.returns.name == types.AWAITABLE)
        and (unused or types.compatible(catalog, before, signature.returns))
        for signature in api.signatures
    ):
        return None
    if not call.signature.static:
        receiver = types.likeliest(resolver.type_of(function.child_by_field_name("object")))
        if catalog.view(receiver, api.owner) is None:
            return None
        return Swap(Edit(call.name.start_byte, call.name.end_byte, api.simple_name), ())
    speller = PythonSpeller(resolver, resolver.scopes.around(node), node.start_byte, set())
    reference = imports.usual_reference(catalog, api.name)
    if function.type == "identifier" and api.owner and api.owner == call.api.owner:
        reference = imports.reference(api.name, api.name, api.simple_name)
    spelled = speller.spell(marked(reference, Mark.REFERENCE)[0])
    return Swap(
        Edit(function.start_byte, function.end_byte, spelled), tuple(sorted(speller.imports))
    )
