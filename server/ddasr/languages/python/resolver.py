"""Resolves Python calls to APIs, by following imports and inferring the types of expressions."""

import re

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Api, Catalog, Type
from ddasr.languages.python import operators, overloads, syntax, types
from ddasr.languages.python.names import Names
from ddasr.languages.python.operators import Member
from ddasr.languages.python.scope import Binding, Scopes
from ddasr.languages.resolver import Call, Resolver
from ddasr.languages.source import Source, enclosing, field_text, parts, text

_LITERALS = {
    "integer": "int",
    "float": "float",
    "true": "bool",
    "false": "bool",
    "not_operator": "bool",
    "none": "None",
    "slice": "slice",
    "lambda": types.CALLABLE.name,
}
_COLLECTIONS = {
    "list": "list",
    "list_comprehension": "list",
    "set": "set",
    "set_comprehension": "set",
    "generator_expression": "typing.Iterator",
}
_LIKE_FIRST_OPERAND = frozenset(
    {"parenthesized_expression", "conditional_expression", "boolean_operator", "unary_operator"}
)
_USUAL_RECEIVERS = (
    *("pandas.DataFrame", "pandas.Series", "pandas.api.typing.DataFrameGroupBy"),
    *("pandas.Series.str", "pandas.Series.dt", "torch.Tensor", "numpy.ndarray"),
    *("matplotlib.axes.Axes", "matplotlib.figure.Figure", "bs4.Tag", "PIL.Image.Image"),
    *("str", "list", "dict", "set", "bytes", "re.Match", "datetime.datetime", "pathlib.Path"),
    *("io.TextIOWrapper", "typing.NamedTuple", "sklearn.pipeline.Pipeline"),
)
"""Where a receiver's type is unknown, the first of these that has the member is a fair guess."""
_BYTES = re.compile(r"(?i)r?br?['\"]")
_BINARY_MODE = re.compile(r"""(?:mode=)?['"][rwax+]+b\+?['"]""")
_MAX_RESULTS = 3


class PythonResolver(Resolver):
    call_nodes = frozenset({"call", "attribute", "identifier"})

    def __init__(
        self, source: Source, catalog: Catalog, module: str = "", guess: bool = False
    ) -> None:
        super().__init__(source, catalog)
        self.scopes = Scopes(module)
        self.module = module.removesuffix(".__init__")
        self.names = Names(source.root, catalog, self.scopes, self.module)
        self._guesses = self._usual_receivers() if guess else []

    def _usual_receivers(self) -> list[Type]:
        imported = self.scopes.imports(self.source.root)
        roots = {"io", "typing", *(found.target.partition(".")[0] for found in imported)}
        return [Type(n) for n in _USUAL_RECEIVERS if "." not in n or n.partition(".")[0] in roots]

    def call(self, node: Node) -> Call | None:
        function = node.child_by_field_name("function") if node.type == "call" else node
        if function is None or (function == node and not syntax.is_use(node)):
            return None
        member = self._member(function)
        if member is None:
            return None
        api = member[0]
        name = function.child_by_field_name("attribute") or function
        if function != node:
            return Call(api, overloads.fitting(self, node, api)[0], node, name)
        return (
            Call(api, api.signatures[0], node, name) if self._counts_uncalled(node, api) else None
        )

    def _counts_uncalled(self, node: Node, api: Api) -> bool:
        """An attribute counts unless it is a constant or a namespace, as in `series.str.lower`."""
        outer = node.parent
        inner = self._member(outer) if outer and outer.type == "attribute" else None
        is_namespace = inner is not None and inner[0].owner == api.name
        if api.kind != "attribute":
            return syntax.is_passed_function(node) or (
                api.kind == "call" and api.name in self.catalog.classes and not is_namespace
            )
        is_constant = api.simple_name.isupper() and len(api.simple_name) > 1
        return not is_constant and (api.signatures[0].static or not is_namespace)

    def _member(self, node: Node) -> Member | None:
        name = self.names.qualified(node)
        if name and (api := self.catalog.apis.get(name)):
            return api, {types.SELF.name: Type(api.owner)}
        receiver = node.child_by_field_name("object") if node.type == "attribute" else None
        if receiver is None:
            return None
        owner, of = self.names.qualified(receiver), self.type_of(receiver)
        if owner and owner in self.catalog.classes and of in (UNKNOWN, types.CALLABLE):
            of = Type(owner)
        attribute = field_text(node, "attribute")
        called = node.parent is not None and node.parent.type == "call"
        for option in types.alternatives(of) if of.known or owner else self._guesses:
            found = operators.member(self.catalog, option, attribute)
            if found and (of.known or called == (found[0].kind == "call")):
                return found
        return None

    # Variables

    def variable_type(self, found: Binding) -> Type:
        node = found.node
        if found.annotation:
            spread = found.how == "parameter" and text(node).startswith("*")
            return UNKNOWN if spread else self.names.annotated(found.annotation)
        of = self._bound_type(found, node) if node else UNKNOWN
        for index in found.indexes:
            of = operators.unpacked(self.catalog, of, index)
        return UNKNOWN if of == types.NONE else of

    def _bound_type(self, found: Binding, node: Node) -> Type:
        match found.how:
            case "parameter" if found.name == "self":
                owner = enclosing(node, ("class_definition",))
                return self.names.own_class(owner) if owner else UNKNOWN
            case "parameter":
                return self.type_of(node.child_by_field_name("value"))
            case "definition":
                return types.CALLABLE
            case "value":
                return self.type_of(node)
            case "element":
                return operators.element(self.catalog, self.type_of(node))
            case "context":
                return self._entered(self.type_of(node))
            case "instance":
                return Type(self.names.qualified(node) or "Exception")
        return UNKNOWN

    def _entered(self, manager: Type) -> Type:
        if manager.name in ("typing.Iterator", "typing.Generator"):  # Under `@contextmanager`.
            return manager.arg(0)
        options = types.alternatives(manager)
        entered = [operators.special(self.catalog, option, "__enter__") for option in options]
        return types.union(entered) if entered[0].known else manager

    # Expressions

    def _infer(self, node: Node) -> Type:
        kind, field = node.type, node.child_by_field_name
        if kind in _LITERALS:
            return Type(_LITERALS[kind])
        if kind in _COLLECTIONS or kind in _LIKE_FIRST_OPERAND:
            first = self.type_of(next(iter(parts(node)), None))
            if kind in _LIKE_FIRST_OPERAND:
                return first
            return Type(_COLLECTIONS[kind], (first,) if first.known else ())
        match kind:
            case "string" | "concatenated_string":
                return Type("bytes") if _BYTES.match(text(node)) else types.STR
            case "dictionary" | "dictionary_comprehension":
                pair = parts(next(iter(parts(node)), None))
                return Type("dict", tuple(map(self.type_of, pair)) if len(pair) == 2 else ())
            case "tuple" | "expression_list":
                return Type("tuple", tuple(map(self.type_of, parts(node))))
            case "identifier" | "attribute":
                return self._named(node)
            case "call":
                return self._result(node)
            case "subscript":
                return self._item(node)
            case "await":
                awaited = self.type_of(next(iter(parts(node)), None))
                return (self.catalog.view(awaited, types.AWAITABLE) or UNKNOWN).arg(0)
            case "binary_operator":
                left, right = (self._likeliest(field(side)) for side in ("left", "right"))
                return operators.calculated(left, field_text(node, "operator"), right)
            case "comparison_operator":
                return operators.compared([self._likeliest(operand) for operand in parts(node)])
            case "assignment" | "named_expression" | "keyword_argument":
                return self.type_of(field("right") or field("value"))
        return UNKNOWN

    def _likeliest(self, node: Node | None) -> Type:
        return types.likeliest(self.type_of(node))

    def _named(self, node: Node) -> Type:
        found = self.names.binding(node) if node.type == "identifier" else None
        if field_text(node, "object") == "self":
            found = self.names.fields(node).get(text(node))
        if found and found.how != "import":
            return self.variable_type(found)
        member = self._member(node)
        if member is None:
            return UNKNOWN
        api, bindings = member
        if api.kind == "attribute":
            return api.signatures[0].returns.substitute(bindings, UNKNOWN)
        is_object = api.kind == "call" and api.name in self.catalog.classes
        return Type(api.name) if is_object else types.CALLABLE

    def _item(self, node: Node) -> Type:
        of = self._likeliest(node.child_by_field_name("value"))
        keys = node.children_by_field_name("subscript")
        if len(keys) != 1:
            return operators.item(self.catalog, of, Type("tuple", tuple(map(self.type_of, keys))))
        if of.name == "tuple" and text(keys[0]).isdecimal():
            return operators.unpacked(self.catalog, of, int(text(keys[0])))
        return operators.item(self.catalog, of, self.type_of(keys[0]))

    # Calls

    def _result(self, node: Node) -> Type:
        function = node.child_by_field_name("function")
        if text(function) == "super" and (owner := enclosing(node, ("class_definition",))):
            return self.names.parent_class(owner)
        member = self._member(function) if function else None
        if member is None or member[0].kind == "attribute":
            return self._result_of_value(function)
        api, bindings = member
        args = syntax.arguments(node)
        results: list[Type] = []
        for signature in overloads.fitting(self, node, api):
            inferred = dict(bindings)
            for param, arg in zip(signature.params, args, strict=False):
                if arg.type != "keyword_argument":
                    self.catalog.infer(param.type, self._likeliest(arg), inferred)
            results += types.alternatives(signature.returns.substitute(inferred, UNKNOWN))
        if results[0].name == "io.TextIOWrapper" and any(map(_is_binary_mode, args)):
            return Type("io.BufferedRandom")
        known = [*dict.fromkeys(of for of in results if of.known)]
        return types.union(known[:_MAX_RESULTS]) if results[0].known else UNKNOWN

    def _result_of_value(self, function: Node | None) -> Type:
        """What calling one of the file's own definitions, or a callable object, gives."""
        found = self.names.binding(function) if function and function.type == "identifier" else None
        if found is None or found.how != "definition" or found.node is None:
            return operators.special(self.catalog, self.type_of(function), "__call__")
        if found.node.type == "class_definition":
            return self.names.own_class(found.node)
        returns = found.node.child_by_field_name("return_type")
        gives = self.names.annotated(returns) if returns else UNKNOWN
        return Type(types.AWAITABLE, (gives,)) if syntax.is_async(found.node) else gives


def _is_binary_mode(argument: Node) -> bool:
    return bool(_BINARY_MODE.fullmatch(text(argument)))
