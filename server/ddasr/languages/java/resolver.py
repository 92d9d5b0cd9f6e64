"""Resolves Java calls to APIs, by inferring the types of receivers, arguments and lambdas."""

from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Bindings, Catalog, Signature, Type
from ddasr.languages.java import overloads, syntax, types
from ddasr.languages.java.declarations import CONSTRUCTOR
from ddasr.languages.java.expressions import Expressions
from ddasr.languages.java.overloads import Target
from ddasr.languages.resolver import Call
from ddasr.languages.source import Source, child_of_type, field_text, parts, text


class JavaResolver(Expressions):
    call_nodes = syntax.CALLS

    def __init__(self, source: Source, catalog: Catalog) -> None:
        super().__init__(source, catalog)
        self._targets: dict[int, Target | None] = {}

    def call(self, node: Node) -> Call | None:
        target = self.target(node)
        if target is None:
            return None
        name = node.child_by_field_name("name") or node.child_by_field_name("type")
        return Call(target.api, target.signature, node, name or node.children[-1])

    def target(self, node: Node) -> Target | None:
        if node.id not in self._targets:
            self._targets[node.id] = None
            pick = self._referenced if node.type == "method_reference" else self._invoked
            self._targets[node.id] = pick(node)
        return self._targets[node.id]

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
        return overloads.declared(self.catalog, owner, name)

    def _invoked(self, call: Node, skip: Node | None = None) -> Target | None:
        """The overload that suits the arguments best, leaving the type of `skip` aside."""
        args = syntax.arguments(call)
        fitting = [target for target in self._overloads(call) if target.takes(len(args))]
        if len(fitting) < 2:
            return fitting[0] if fitting else None
        actuals = [UNKNOWN if arg == skip else self.type_of(arg) for arg in args]
        return min(fitting, key=lambda target: overloads.cost(self.catalog, target, args, actuals))

    def _referenced(self, node: Node) -> Target | None:
        found = self._overloads(node)
        shape = self._functional(self._expected(node)) if len(found) > 1 else None
        if shape is None:
            return found[0] if found else None
        unbound = self.class_named(node.children[0]) is not None
        given = [param.type for param in shape.params]
        return min(found, key=lambda t: overloads.reference_cost(self.catalog, t, given, unbound))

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
        target = self._invoked(call, skip=node)
        if target is None:
            return UNKNOWN
        bindings = dict(target.bindings)
        if target.signature.variables:
            bindings = self._bind(call, target, skip=node)
            self.catalog.infer(target.signature.returns, self._expected(call), bindings)
        return target.parameter(args.index(node)).substitute(bindings, UNKNOWN)

    def _functional(self, interface: Type) -> Signature | None:
        return overloads.functional(self.catalog, interface)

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
