"""Resolves Java calls to APIs, by inferring the types of expressions."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Api, Bindings, Catalog, Signature, Type
from ddasr.languages.java import syntax, types
from ddasr.languages.java.declarations import CONSTRUCTOR, OBJECT_METHODS, Declarations
from ddasr.languages.java.names import Names
from ddasr.languages.java.scope import Declaration, Scopes
from ddasr.languages.resolver import Call, Resolver
from ddasr.languages.source import Source, child_of_type, field_text, parts, text

_LITERALS = {
    "string_literal": types.STRING,
    "character_literal": Type("char"),
    "true": types.BOOLEAN,
    "false": types.BOOLEAN,
    "instanceof_expression": types.BOOLEAN,
    "null_literal": types.NULL,
}
_COMPARISONS = frozenset({"==", "!=", "<", ">", "<=", ">=", "&&", "||"})
_VARARGS_COST = 300


class Target(NamedTuple):
    """An overload, and what its receiver makes of the class's type variables."""

    api: Api
    signature: Signature
    bindings: Bindings

    def parameter(self, index: int, actual: Type = UNKNOWN) -> Type:
        params = self.signature.params
        if not params:
            return UNKNOWN
        param = params[min(index, len(params) - 1)]
        return param.type.arg(0) if param.kind == "*" and actual.name != "[]" else param.type


class JavaResolver(Resolver):
    call_nodes = syntax.CALLS

    def __init__(self, source: Source, catalog: Catalog) -> None:
        self.names = Names(source, catalog)
        own = Declarations(self.names)
        super().__init__(source, catalog.under(Catalog(own, own.classes, {}, frozenset())))
        self.known = catalog
        """The catalog without this file's own declarations."""
        self.scopes = Scopes()
        self._targets: dict[int, Target | None] = {}

    def call(self, node: Node) -> Call | None:
        target = self.target(node)
        if target is None:
            return None
        name = node.child_by_field_name("name") or node.child_by_field_name("type")
        return Call(target.api, target.signature, node, name or node.children[-1])

    # Variables

    def enclosing_class(self, body: Node) -> Type:
        """The type of `this` in a class body; for an anonymous class, its parent."""
        owner = body.parent
        if owner is not None and owner.type == "enum_body":
            owner = owner.parent
        if owner is None:
            return UNKNOWN
        if name := self.names.class_of_node.get(owner.id):
            variables = self.catalog.classes[name].variables
            return Type(name, tuple(Type(variable.name) for variable in variables))
        return self.names.type(owner.child_by_field_name("type"))

    def _classes_around(self, node: Node) -> Iterator[Type]:
        for found in self.scopes.visible(node, -1):
            if isinstance(found, Node):
                yield self.enclosing_class(found)

    def lookup(self, node: Node) -> Declaration | Type | None:
        """The local variable that an identifier names, or the type of the field."""
        name = text(node)
        for found in self.scopes.visible(node, node.start_byte):
            if isinstance(found, Declaration):
                if found.name == name:
                    return found
            elif (field := self.catalog.field(self.enclosing_class(found), name)).known:
                return field
        fields = (self.catalog.field(owner, name) for owner in self._static_owners(name))
        return next((field for field in fields if field.known), None)

    def _static_owners(self, member: str) -> list[Type]:
        named = self.names.static_imports.get(member)
        return [Type(owner) for owner in ([named] if named else self.names.static_wildcards)]

    def variable_type(self, declaration: Declaration) -> Type:
        node = declaration.node
        match node.type:
            case "identifier":
                return self._lambda_parameter(node)
            case "spread_parameter":
                return self.names.param(node).type
            case "catch_formal_parameter":
                return self.names.type(next(iter(parts(child_of_type(node, "catch_type"))), None))
            case "instanceof_expression":
                return self.names.type(node.child_by_field_name("right"))
            case "type_pattern" | "record_pattern_component":
                return self.names.type(parts(node)[0])
        typed = node.parent if node.type == "variable_declarator" and node.parent else node
        declared = self.names.declared_type(node, typed.child_by_field_name("type"))
        if declared.known:
            return declared
        value = self.type_of(node.child_by_field_name("value"))
        if node.type != "enhanced_for_statement":
            return value
        return (self.catalog.view(value, "java.lang.Iterable") or value).arg(0)

    # Expressions

    def _infer(self, node: Node) -> Type:
        kind, field = node.type, node.child_by_field_name
        if kind in _LITERALS:
            return _LITERALS[kind]
        if kind.endswith("integer_literal"):
            return Type("long") if text(node)[-1] in "lL" else types.INT
        if kind.endswith("floating_point_literal"):
            return Type("float" if text(node)[-1] in "fF" else "double")
        match kind:
            case "identifier":
                found = self.lookup(node)
                if isinstance(found, Declaration):
                    return self.variable_type(found)
                return found or UNKNOWN
            case "this":
                return next(self._classes_around(node), UNKNOWN)
            case "super":
                own = next(self._classes_around(node), UNKNOWN)
                return next(islice(self.catalog.supertypes(own), 1, None), own)
            case "field_access":
                owner, name = self._receiver(field("object")), field_text(node, "field")
                if owner.name == "[]":
                    return types.INT
                return owner if name == "this" else self.catalog.field(owner, name)
            case "method_invocation" | "object_creation_expression":
                return self._result(node)
            case "cast_expression":
                return self.names.type(field("type"))
            case "array_creation_expression":
                brackets = node.children_by_field_name("dimensions")
                depth = sum(1 if b.type != "dimensions" else text(b).count("[") for b in brackets)
                return types.array(self.names.type(field("type")), depth)
            case "array_access":
                return self.type_of(field("array")).arg(0)
            case "class_literal":
                return Type("java.lang.Class", (types.box(self.names.type(parts(node)[0])),))
            case "binary_expression":
                return self._binary(node)
            case "ternary_expression":
                first = self.type_of(field("consequence"))
                usable = first.known and first != types.NULL
                return first if usable else self.type_of(field("alternative"))
            case "parenthesized_expression" | "unary_expression" | "update_expression":
                return self.type_of(next(iter(parts(node)), None))
            case "assignment_expression":
                return self.type_of(field("left"))
        return UNKNOWN

    def _binary(self, node: Node) -> Type:
        if field_text(node, "operator") in _COMPARISONS:
            return types.BOOLEAN
        right = types.unbox(self.type_of(node.child_by_field_name("right")))
        if right == types.STRING:
            return right
        left = types.unbox(self.type_of(node.child_by_field_name("left")))
        if left.name in types.NUMBERS and right.name in types.NUMBERS:
            return Type(max("int", left.name, right.name, key=types.NUMBERS.index))
        return left

    def class_named(self, node: Node) -> str | None:
        """The class that an expression such as `Map.Entry` or `java.io.File` spells."""
        if node.type == "identifier":
            found = self.names.find_class(text(node))
            return found if found and self.lookup(node) is None else None
        if node.type != "field_access":
            return None
        if text(node) in self.catalog.classes:
            return text(node)
        qualifier = node.child_by_field_name("object")
        outer = qualifier and self.class_named(qualifier)
        return self.names.nested(outer, field_text(node, "field")) if outer else None

    def _receiver(self, node: Node | None) -> Type:
        if node is None:
            return UNKNOWN
        if node.type.endswith(("_type", "type_identifier")):
            return self.names.type(node)
        if name := self.class_named(node):
            return Type(name)
        found = self.type_of(node).bare
        if found.is_variable:
            declaration = self.names.variable_declaration(found.name[1:], node)
            bound = self.names.variable(declaration).type if declaration else UNKNOWN
            return bound if bound.known else types.OBJECT
        return found

    # Calls

    def _overloads(self, node: Node) -> list[Target]:
        """Every overload that the call's name and receiver allow, nearest class first."""
        if node.type == "object_creation_expression":
            return self._declared(self.names.type(node.child_by_field_name("type")), CONSTRUCTOR)
        if node.type == "method_reference":
            name = text(node.children[-1])
            owner = self._receiver(node.children[0])
            return self._declared(owner, CONSTRUCTOR if name == "new" else name)
        name = field_text(node, "name")
        if receiver := node.child_by_field_name("object"):
            return self._declared(self._receiver(receiver), name)
        owners = [*self._classes_around(node), *self._static_owners(name)]
        return next(filter(None, (self._declared(owner, name) for owner in owners)), [])

    def _declared(self, owner: Type, name: str) -> list[Target]:
        members = list(self.catalog.members(owner, name))
        if name == CONSTRUCTOR:
            members = [member for member in members if member[0].owner == owner.name]
        elif not members and name in OBJECT_METHODS:
            members = list(self.catalog.members(types.OBJECT, name))
        members.sort(key=lambda member: member[0].owner == types.OBJECT.name)
        return [
            Target(api, signature, _without(bindings, signature, name))
            for api, bindings in members
            for signature in api.signatures
        ]

    def target(self, node: Node) -> Target | None:
        if node.id not in self._targets:
            self._targets[node.id] = None
            overloads = self._overloads(node)
            if node.type == "method_reference":
                self._targets[node.id] = self._referenced(node, overloads)
            else:
                self._targets[node.id] = self.choose(overloads, syntax.arguments(node))
        return self._targets[node.id]

    def choose(
        self, overloads: list[Target], args: list[Node], skip: Node | None = None
    ) -> Target | None:
        """The overload that suits the arguments best, leaving the type of `skip` aside."""
        fitting = [target for target in overloads if takes(target.signature, len(args))]
        if len(fitting) < 2:
            return fitting[0] if fitting else None
        actuals = [UNKNOWN if arg == skip else self.type_of(arg) for arg in args]
        return min(fitting, key=lambda target: self.cost(target, args, actuals))

    def cost(self, target: Target, args: list[Node], actuals: list[Type]) -> float:
        """How far the arguments are from the overload's parameters; infinite if they don't fit."""
        total: float = _VARARGS_COST * any(p.kind == "*" for p in target.signature.params)
        for index, (arg, actual) in enumerate(zip(args, actuals, strict=True)):
            wanted = target.parameter(index, actual).substitute(target.bindings)
            if arg.type in syntax.FUNCTIONS:
                cost = self._function_cost(arg, wanted)
            else:
                cost = types.distance(self.catalog, actual, wanted)
            total += float("inf") if cost is None else cost
        return total

    def _function_cost(self, function: Node, wanted: Type) -> int | None:
        shape = self._functional(wanted)
        if shape is None:
            return None
        if function.type == "method_reference":
            return 0
        listed = function.child_by_field_name("parameters")
        count = 1 if listed and listed.type == "identifier" else len(parts(listed))
        body = function.child_by_field_name("body")
        gives = body is not None and (body.type != "block" or "return " in text(body))
        return int(gives == (shape.returns == types.VOID)) if count == len(shape.params) else None

    def _referenced(self, node: Node, overloads: list[Target]) -> Target | None:
        shape = self._functional(self._expected(node)) if len(overloads) > 1 else None
        if shape is None:
            return overloads[0] if overloads else None
        unbound = self.class_named(node.children[0]) is not None

        def cost(target: Target) -> float:
            given = [param.type for param in shape.params]
            given = given[1:] if unbound and not target.signature.static else given
            if not takes(target.signature, len(given)):
                return float("inf")
            steps = [
                types.distance(self.catalog, t, target.parameter(i)) for i, t in enumerate(given)
            ]
            return sum(float("inf") if step is None else step for step in steps)

        return min(overloads, key=cost)

    def _result(self, node: Node) -> Type:
        created = self.names.type(node.child_by_field_name("type"))
        target = self.target(node)
        if target is None:
            copied = field_text(node, "name") == "clone"
            return self.type_of(node.child_by_field_name("object")) if copied else created
        if created.args:
            return created
        returns = target.signature.returns
        if not target.signature.variables:
            return returns.substitute(target.bindings).bare
        bindings = self._bind(node, target)
        for index, arg in enumerate(syntax.arguments(node)):
            if arg.type in syntax.FUNCTIONS and (
                shape := self._functional(target.parameter(index))
            ):
                self.catalog.infer(shape.returns, types.box(self._returned(arg)), bindings)
        return returns.substitute(bindings, UNKNOWN).bare

    def _bind(self, node: Node, target: Target, skip: Node | None = None) -> Bindings:
        """The overload's type variables, as far as its receiver and plain arguments fix them."""
        bindings = dict(target.bindings)
        explicit = map(self.names.type, parts(node.child_by_field_name("type_arguments")))
        names = (variable.name for variable in target.signature.variables)
        bindings.update(zip(names, explicit, strict=False))
        for index, arg in enumerate(syntax.arguments(node)):
            if arg != skip and arg.type not in syntax.FUNCTIONS:
                actual = self.type_of(arg)
                if actual != types.NULL:
                    self.catalog.infer(target.parameter(index, actual), types.box(actual), bindings)
        return bindings

    # Lambdas

    def _expected(self, node: Node) -> Type:
        """The type that an expression's surroundings ask of it."""
        parent = node.parent
        if parent is None:
            return UNKNOWN
        if parent.type == "variable_declarator" and parent.parent:
            return self.names.type(parent.parent.child_by_field_name("type"))
        if parent.type == "cast_expression":
            return self.names.type(parent.child_by_field_name("type"))
        call = parent.parent
        if parent.type != "argument_list" or call is None or call.type not in syntax.CALLS:
            return UNKNOWN
        args = parts(parent)
        target = self.choose(self._overloads(call), args, skip=node)
        if target is None:
            return UNKNOWN
        bindings = dict(target.bindings)
        if target.signature.variables:
            bindings = self._bind(call, target, skip=node)
            self.catalog.infer(target.signature.returns, self._expected(call), bindings)
        return target.parameter(args.index(node)).substitute(bindings, UNKNOWN)

    def _functional(self, interface: Type) -> Signature | None:
        """The signature that a lambda of this type has."""
        for owner in self.catalog.supertypes(interface.bare):
            entry = self.catalog.classes.get(owner.name)
            if entry and entry.function:
                bindings = self.catalog.bindings(owner)
                return entry.function.substitute(bindings)
        return None

    def _lambda_parameter(self, name: Node) -> Type:
        listed = name.parent
        single = listed is not None and listed.type == "lambda_expression"
        function = listed if single or listed is None else listed.parent
        shape = self._functional(self._expected(function)) if function else None
        index = 0 if single else parts(listed).index(name)
        return shape.params[index].type.bare if shape and index < len(shape.params) else UNKNOWN

    def supplied(self, call: Node) -> Type:
        """What a call's last lambda gives, as `orElseThrow` throws it."""
        functions = [arg for arg in syntax.arguments(call) if arg.type in syntax.FUNCTIONS]
        return self._returned(functions[-1]) if functions else UNKNOWN

    def _returned(self, function: Node) -> Type:
        if function.type == "method_reference":
            target = self.target(function)
            return (
                target.signature.returns.substitute(target.bindings, UNKNOWN) if target else UNKNOWN
            )
        body = function.child_by_field_name("body")
        if body is not None and body.type == "block":
            returned = child_of_type(body, "return_statement")
            body = next(iter(parts(returned)), None)
        return self.type_of(body)


def takes(signature: Signature, count: int) -> bool:
    params = signature.params
    return count >= len(params) - 1 if params and params[-1].kind == "*" else count == len(params)


def _without(bindings: Bindings, signature: Signature, name: str) -> Bindings:
    """A method's own type variables hide its class's; a constructor's are bound only if given."""
    own = {variable.name for variable in signature.variables}
    if name == CONSTRUCTOR:
        return {key: value for key, value in bindings.items() if value.known}
    return {key: value for key, value in bindings.items() if key not in own}
