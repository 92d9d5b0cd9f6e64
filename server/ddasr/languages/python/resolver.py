"""Resolves Python calls to APIs, by following imports and inferring the types of expressions."""

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Api, Bindings, Catalog, Signature, Type
from ddasr.languages.python import syntax, types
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
_SCALARS = ("int", "bool", "float", "?")
_ELEMENTWISE = ("numpy.ndarray", "pandas.Series", "pandas.DataFrame", "torch.Tensor")
_USUAL_RECEIVERS = (
    *("pandas.DataFrame", "pandas.Series", "pandas.api.typing.DataFrameGroupBy"),
    *("pandas.Series.str", "pandas.Series.dt", "torch.Tensor", "numpy.ndarray"),
    *("matplotlib.axes.Axes", "matplotlib.figure.Figure", "bs4.Tag", "PIL.Image.Image"),
    *("str", "list", "dict", "set", "bytes", "re.Match", "datetime.datetime", "pathlib.Path"),
    "io.TextIOWrapper",
)
"""Where a receiver's type is unknown, the first of these that has the member is a fair guess."""
_Member = tuple[Api, Bindings]


class PythonResolver(Resolver):
    call_nodes = frozenset({"call", "attribute", "identifier"})

    def __init__(
        self, source: Source, catalog: Catalog, module: str = "", guess: bool = False
    ) -> None:
        super().__init__(source, catalog)
        self.scopes = Scopes(module)
        self.module = module.removesuffix(".__init__")
        self._guesses: list[Type] = []
        if guess:
            roots = {found.target.partition(".")[0] for found in self.scopes.imports(source.root)}
            usual = (
                n for n in _USUAL_RECEIVERS if "." not in n or n.split(".")[0] in {"io", *roots}
            )
            self._guesses = [Type(name) for name in usual]

    def call(self, node: Node) -> Call | None:
        function = node.child_by_field_name("function") if node.type == "call" else node
        if function is None or (function == node and not _is_use(node)):
            return None
        member = self._member(function)
        if member is None:
            return None
        api = member[0]
        name = function.child_by_field_name("attribute") or function
        if function != node:
            return Call(api, self._overload(node, api), node, name)
        if api.kind == "attribute":
            counts = not api.simple_name.isupper() or len(api.simple_name) == 1
        else:
            counts = _is_passed_function(node) or (
                api.kind == "call" and api.name in self.catalog.classes
            )
        return Call(api, api.signatures[0], node, name) if counts else None

    # Names

    def binding(self, identifier: Node) -> Binding | None:
        scopes = self.scopes.around(identifier)
        return self.scopes.binding(text(identifier), scopes, identifier.start_byte)

    def canonical(self, dotted: str) -> str:
        name = ""
        for part in dotted.split("."):
            name = f"{name}.{part}" if name else part
            name = self.catalog.aliases.get(name, name)
        return name

    def _global(self, name: str, at: Node) -> str | None:
        """The qualified name behind an import, a definition at the top of the file or a builtin."""
        scopes = self.scopes.around(at)
        found = self.scopes.binding(name, scopes, at.start_byte)
        if found is None:
            stars = self.scopes.table(self.source.root).get("*", [])
            options = (self.canonical(n) for n in (*(f"{s.target}.{name}" for s in stars), name))
            return next((option for option in options if option in self.catalog.apis), None)
        if found.how == "definition" and found in self.scopes.table(self.source.root).get(name, ()):
            return self.canonical(f"{self.module or '__main__'}.{name}")
        return self.canonical(found.target) if found.how == "import" else None

    def qualified(self, node: Node | None) -> str | None:
        """What a dotted name such as `np.linalg.norm` stands for, if it starts at no variable."""
        if node is not None and node.type == "identifier":
            return self._global(text(node), node)
        if node is None or node.type != "attribute":
            return None
        base = self.qualified(node.child_by_field_name("object"))
        name = f"{base}.{field_text(node, 'attribute')}"
        return self.catalog.aliases.get(name, name) if base else None

    def annotated(self, annotation: Node) -> Type:
        def named(dotted: str) -> Type:
            first, dot, rest = dotted.partition(".")
            base = self._global(first, annotation)
            return Type(self.canonical(base + dot + rest)) if base else UNKNOWN

        return types.parse_annotation(text(annotation), named)

    def _member(self, node: Node) -> _Member | None:
        name = self.qualified(node)
        if name and (api := self.catalog.apis.get(name)):
            return api, {types.SELF.name: Type(api.owner)}
        receiver = node.child_by_field_name("object") if node.type == "attribute" else None
        if receiver is None:
            return None
        owner = self.qualified(receiver)
        is_class = owner in self.catalog.classes and self.type_of(receiver) in (
            UNKNOWN,
            types.CALLABLE,
        )
        of = Type(owner) if owner and is_class else self.type_of(receiver)
        options = types.alternatives(of) if of.known or owner else self._guesses
        attribute = field_text(node, "attribute")
        called = node.parent is not None and node.parent.type == "call"
        for option in options:
            found = self._method(option, attribute)
            if found and (of.known or is_class or called == (found[0].kind == "call")):
                return found
        return None

    def _method(self, of: Type, name: str) -> _Member | None:
        for api, bindings in self.catalog.members(of, name):
            known = {variable: value for variable, value in bindings.items() if value.known}
            return api, known | {types.SELF.name: of}
        return None

    # Variables

    def variable_type(self, found: Binding) -> Type:
        node = found.node
        if found.annotation:
            spread = node is not None and found.how == "parameter" and text(node).startswith("*")
            return UNKNOWN if spread else self.annotated(found.annotation)
        if node is None:
            return UNKNOWN
        match found.how:
            case "parameter" if found.name == "self":
                owner = enclosing(node, ("class_definition",))
                return self._own_class(owner) if owner else UNKNOWN
            case "parameter":
                of = self.type_of(node.child_by_field_name("value"))
            case "definition":
                return types.CALLABLE
            case "value":
                of = self.type_of(node)
            case "element":
                of = self.element(self.type_of(node))
            case "context":
                entered = self._special(self.type_of(node), "__enter__")
                of = entered if entered.known else self.type_of(node)
            case "instance":
                of = Type(self.qualified(node) or "Exception")
            case _:
                return UNKNOWN
        for index in found.indexes:
            of = types.likeliest(of)
            of = of.arg(index) if of.name == "tuple" and len(of.args) > 1 else self.element(of)
        return UNKNOWN if of == types.NONE else of

    def _own_class(self, definition: Node) -> Type:
        """The class as the catalog knows it, or else its first parent."""
        options = [definition.child_by_field_name("name")]
        options += parts(definition.child_by_field_name("superclasses"))
        names = (self.qualified(option) for option in options)
        return next(
            (Type(name) for name in names if name in self.catalog.classes and name), UNKNOWN
        )

    def fields(self, inside: Node) -> dict[str, Binding]:
        """What `__init__` sets on `self`, in the class around a node."""
        owner = enclosing(inside, ("class_definition",))
        initializers = self.scopes.table(owner).get("__init__", []) if owner else []
        tables = (self.scopes.table(found.node) for found in initializers if found.node)
        return {n: found[0] for table in tables for n, found in table.items() if "." in n}

    # Expressions

    def element(self, of: Type) -> Type:
        of = types.likeliest(of)
        if of.name == "tuple":
            return of.arg(0) if len(set(of.args)) == 1 else UNKNOWN
        seen = self.catalog.view(of, types.ITERABLE)
        if seen and seen.arg(0).known:
            return seen.arg(0)
        following = self._special(of, "__next__")
        return following if following.known else self._special(of, "__iter__").arg(0)

    def _special(self, of: Type, method: str, argument: Type = UNKNOWN) -> Type:
        member = self._method(types.likeliest(of), method)
        if member is None:
            return UNKNOWN
        api, bindings = member
        fitting = (
            s for s in api.signatures if not s.params or self._fits(s.params[0].type, argument)
        )
        return next(fitting, api.signatures[0]).returns.substitute(bindings, UNKNOWN)

    def _fits(self, target: Type, actual: Type) -> bool:
        return actual == types.NONE or types.compatible(self.catalog, target, actual)

    def _infer(self, node: Node) -> Type:
        kind, field = node.type, node.child_by_field_name
        if kind in _LITERALS:
            return Type(_LITERALS[kind])
        if kind in _COLLECTIONS:
            first = self.type_of(next(iter(parts(node)), None))
            return Type(_COLLECTIONS[kind], (first,) if first.known else ())
        match kind:
            case "string" | "concatenated_string":
                return (
                    Type("bytes")
                    if text(node)[:2].lower().strip("r'\"") == "b" and text(node)[0] not in "'\""
                    else types.STR
                )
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
                return self._item(self.type_of(field("value")), node)
            case "await":
                awaited = self.type_of(parts(node)[0])
                return (self.catalog.view(awaited, types.AWAITABLE) or UNKNOWN).arg(0)
            case "binary_operator" | "comparison_operator":
                return self._operation(node)
            case "assignment" | "named_expression" | "keyword_argument":
                return self.type_of(field("right") or field("value"))
            case (
                "parenthesized_expression"
                | "conditional_expression"
                | "boolean_operator"
                | "unary_operator"
            ):
                return self.type_of(next(iter(parts(node)), None))
        return UNKNOWN

    def _named(self, node: Node) -> Type:
        found = self.binding(node) if node.type == "identifier" else None
        if field_text(node, "object") == "self":
            found = self.fields(node).get(text(node))
        if found and found.how != "import":
            return self.variable_type(found)
        member = self._member(node)
        if member is None:
            return UNKNOWN
        api, bindings = member
        if api.kind != "attribute":
            return types.CALLABLE
        returns = api.signatures[0].returns.substitute(bindings, UNKNOWN)
        return Type(api.name) if api.name in self.catalog.classes else returns

    def _item(self, of: Type, node: Node) -> Type:
        of, keys = types.likeliest(of), node.children_by_field_name("subscript")
        key = self.type_of(keys[0]) if len(keys) == 1 else Type("tuple")
        if of.name == "pandas.DataFrame":
            return Type("pandas.Series") if key.name in ("str", "?") else of
        if of.name in _ELEMENTWISE or key.name == "slice":
            return of
        if of.name == "tuple" and text(keys[0]).isdigit() and len(of.args) > 1:
            return of.arg(int(text(keys[0])))
        return self._special(of, "__getitem__", key)

    def _operation(self, node: Node) -> Type:
        operands = [types.likeliest(self.type_of(operand)) for operand in parts(node)]
        arrays = [operand for operand in operands if operand.name in _ELEMENTWISE]
        if arrays or node.type == "comparison_operator":
            return arrays[0] if arrays else Type("bool")
        left, right = operands[0], operands[-1]
        if left == right and left.name in ("datetime.datetime", "datetime.date"):
            return Type("datetime.timedelta")
        if left.name not in _SCALARS:
            return left
        inexact = right == types.INT and (
            left.name == "float" or field_text(node, "operator") == "/"
        )
        return Type("float") if inexact and left.known else right if left.known else UNKNOWN

    # Calls

    def _result(self, node: Node) -> Type:
        function = node.child_by_field_name("function")
        member = self._member(function) if function else None
        if function is None or member is None or member[0].kind == "attribute":
            return self._result_of_value(function)
        api, bindings = member
        args = syntax.arguments(node)
        if api.name == "open" or api.name.endswith(".open"):
            modes = [text(a.child_by_field_name("value") or a).strip("'\"") for a in args]
            if "b" in next(
                (mode for mode in modes if set(mode) <= set("rwaxb+") and len(mode) > 1), ""
            ):
                return Type("io.BufferedRandom")
        signature = self._overload(node, api)
        for param, arg in zip(signature.params, args, strict=False):
            if arg.type != "keyword_argument":
                self.catalog.infer(param.type, types.likeliest(self.type_of(arg)), bindings)
        return signature.returns.substitute(bindings, UNKNOWN)

    def _result_of_value(self, function: Node | None) -> Type:
        """What calling one of the file's own definitions, or a callable object, gives."""
        found = self.binding(function) if function and function.type == "identifier" else None
        if found and found.how == "definition" and found.node:
            returns = found.node.child_by_field_name("return_type")
            if found.node.type == "class_definition":
                return self._own_class(found.node)
            return (
                self.annotated(returns) if returns and not syntax.is_async(found.node) else UNKNOWN
            )
        return self._special(self.type_of(function), "__call__")

    def _overload(self, node: Node, api: Api) -> Signature:
        if len(api.signatures) == 1:
            return api.signatures[0]
        args = syntax.arguments(node)
        return min(
            api.signatures,
            key=lambda s: (self.mismatches(s, args), s.returns == types.NONE, not s.returns.known),
        )

    def mismatches(self, signature: Signature, args: list[Node]) -> int:
        """How many arguments are missing, surplus or of the wrong type."""
        kinds = {param.kind for param in signature.params}
        free = {p.name: p for p in signature.params if p.kind in ("plain", "keyword")}
        wrong = 0
        for arg in args:
            if arg.type.endswith("_splat"):
                return wrong
            keyword = field_text(arg, "name") if arg.type == "keyword_argument" else ""
            name = keyword or next((n for n, p in free.items() if p.kind == "plain"), "")
            if param := free.pop(name, None):
                wrong += not self._fits(param.type, self.type_of(arg))
            else:
                wrong += 2 * (("**" if keyword else "*") not in kinds)
        return wrong + 2 * sum(not param.optional for param in free.values())


def _is_use(node: Node) -> bool:
    """Whether a name or attribute is read or set for its own sake, and not called or declared."""
    parent = node.parent
    if parent is None or parent.type in (
        "dotted_name",
        "aliased_import",
        "type",
        *syntax.DEFINITIONS,
    ):
        return False
    return all(
        parent.child_by_field_name(role) != node for role in ("function", "attribute", "name")
    )


def _is_passed_function(node: Node) -> bool:
    """As `int` is in `map(int, words)`, and `len` in `key=len`; a type in a check is not."""
    parent = node.parent
    if parent is not None and parent.type == "keyword_argument":
        return field_text(parent, "name") not in ("dtype", "type")
    if parent is None or parent.type != "argument_list" or parent.parent is None:
        return parent is not None and parent.type == "decorator"
    called = field_text(parent.parent, "function")
    return bool(called) and not called.endswith(("isinstance", "issubclass", "astype", "aises"))
