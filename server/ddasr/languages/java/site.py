"""A place in a Java file where statements can go, and how a template comes to fit there."""

import re
from functools import cached_property, lru_cache
from itertools import count, product

from tree_sitter import Node

from ddasr.catalog import Bindings, Catalog, Type
from ddasr.languages.comments import Comment
from ddasr.languages.filling import Filling, Variable, fill
from ddasr.languages.java import exceptions, flow, generics, holes, paths, syntax, types, wrapping
from ddasr.languages.java.imports import JavaSpeller
from ddasr.languages.java.modules import module_of, unread_modules
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.java.surroundings import Surroundings
from ddasr.languages.java.templates import GET_CLASS
from ddasr.languages.java.weave import camel_case
from ddasr.languages.mentions import Mentions
from ddasr.languages.site import Site
from ddasr.languages.source import Source, enclosing, encode, field_text, parts
from ddasr.languages.template import Hole, Mark, Snippet, Template, marked

_MAY_NOT_COMPLETE = re.compile(r"^(?:throw |while \(true|for \(;;)", re.MULTILINE)


@lru_cache(maxsize=2)
def _package_libraries(catalog: Catalog) -> dict[str, str]:
    """The library of each package, and of each class that has member classes."""
    return {name.rpartition(".")[0]: entry.library for name, entry in catalog.classes.items()}


def _generic_count(open_holes: list[Hole]) -> int:
    return sum(bool(hole.type.args) for hole in open_holes)


class JavaSite(Site):
    resolver: JavaResolver
    reserved = syntax.KEYWORDS

    def __init__(
        self, resolver: JavaResolver, comment: Comment, after: int, indent: str, block: Node
    ) -> None:
        super().__init__(resolver, comment, after, indent)
        self._block = block

    @cached_property
    def _around(self) -> Surroundings:
        return Surroundings(self.resolver, self._block, self.after)

    @cached_property
    def libraries(self) -> frozenset[str]:
        names, catalog = self.resolver.names, self.resolver.known
        found = {
            catalog.classes[name].library for name in names.imported if name in catalog.classes
        }
        found |= {_package_libraries(catalog).get(package, "") for package in names.wildcards}
        return frozenset(found - {""})

    @cached_property
    def nearby(self) -> frozenset[str]:
        names, catalog = self.resolver.names, self.resolver.catalog
        own = {of.name for name in names.declared for of in catalog.supertypes(Type(name))}
        variables = [] if self.is_member else self.variables
        return frozenset({*own, *(variable.type.name for variable in variables), *names.imported})

    @cached_property
    def variables(self) -> list[Variable]:
        return self._around.variables(self.comment.text)

    def is_taken(self, name: str) -> bool:
        return not self.is_member and self._around.is_taken(name)

    def accepts(self, template: Template, hole: Hole, of: Variable, bindings: Bindings) -> bool:
        return holes.accepts(self.resolver.catalog, template, hole, of, bindings)

    def text_literal(self, quoted: str, of: Type) -> str | None:
        return holes.text_literal(quoted, of, self.version)

    def number_literal(self, digits: str, of: Type) -> str | None:
        return holes.number_literal(digits, of)

    def speller(self, names: set[str]) -> JavaSpeller:
        return JavaSpeller(self.resolver)

    def show(self, of: Type, template: Template, bindings: Bindings) -> str:
        return types.show(of.substitute(wrapping.stand_ins(template, bindings) | bindings))

    def render(self, template: Template, said: Mentions) -> Snippet | None:
        """Nothing if it would call a method that is not there, or leave code unreachable."""
        if self._needs_unread_module(template) or self._needs_unnamed_package(template):
            return None
        snippet = super().render(self._adapted(template, said), said)
        if snippet is None:
            return None
        # The comment's unit can turn a date's `plusDays` into a `plusHours`.
        if any(api not in self.resolver.catalog.apis for api in {*snippet.apis} - {*template.apis}):
            return None
        if not self._is_last and _MAY_NOT_COMPLETE.search(template.code):
            parsed = Source(syntax.GRAMMAR, encode(snippet.code))
            return snippet if flow.completes(parsed.root) else None
        return snippet

    def _needs_unread_module(self, template: Template) -> bool:
        if not self._unread_modules:
            return False
        names = (*template.apis, *marked(template.code, Mark.REFERENCE))
        return not self._unread_modules.isdisjoint(map(module_of, names))

    def _needs_unnamed_package(self, template: Template) -> bool:
        """No other package can import from it."""
        classes = (types.split_class(api)[0] for api in template.apis)
        return bool(self.resolver.names.package) and any("." not in name for name in classes)

    @cached_property
    def _unread_modules(self) -> frozenset[str]:
        """One that the file imports from is taken to come through another module."""
        names = self.resolver.names
        unread = unread_modules(self.file, names.package) if self.file else frozenset()
        return unread - {module_of(name) for name in (*names.imported, *names.wildcards)}

    def _adapted(self, template: Template, said: Mentions) -> Template:
        """The template for the types of the variables here, if that fills more of its holes."""
        if self.is_member or not any(map(self._may_adapt, template.holes)):
            return template
        best, lacking = template, self._open_holes(template, said)
        if any(hole.type.args for hole in lacking):
            general = generics.generalized(self.resolver.catalog, template)
            left = self._open_holes(general, said)
            if _generic_count(left) < _generic_count(lacking):
                best, lacking = general, left
        for hole, given in product(lacking, self._file_types):
            convertible = paths.names_a_file(hole.name, hole.type) and not hole.variable_only
            if convertible and hole in lacking and given != hole.type:
                retyped = paths.retyped(best, hole, given, self.version)
                if len(left := self._open_holes(retyped, said)) < len(lacking):
                    best, lacking = retyped, left
        return best

    def _may_adapt(self, hole: Hole) -> bool:
        if hole.type.args:
            return hole.type.name in self._held_types
        return bool(self._file_types) and paths.names_a_file(hole.name, hole.type)

    @cached_property
    def _held_types(self) -> set[str]:
        """The classes of the variables here, with their ancestors."""
        supertypes = self.resolver.catalog.supertypes
        return {of.name for variable in self.variables for of in supertypes(variable.type)}

    @cached_property
    def _file_types(self) -> list[Type]:
        files = (v.type for v in self.variables if paths.names_a_file(v.name, v.type))
        return list(dict.fromkeys(files))

    @cached_property
    def _handled(self) -> list[str]:
        return exceptions.handled(self.resolver, self._block)

    def _open_holes(self, template: Template, said: Mentions) -> list[Hole]:
        filled = fill(template, said, self.variables, self).values
        return [hole for hole in template.holes if hole.name not in filled]

    @cached_property
    def _is_last(self) -> bool:
        """Whether no statement of its block follows."""
        return self.is_member or all(s.start_byte < self.after for s in parts(self._block)[-1:])

    def enclose(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        filling.values |= holes.long_literals(template, filling.values)
        if self.is_member:
            code = self._as_method(template, filling, open_holes)
        else:
            code = self._as_statements(template, filling)
        if GET_CLASS in code:
            code = code.replace(f"{GET_CLASS}()", self._own_class())
        for name, of in wrapping.stand_ins(template, filling.bindings).items():
            code = code.replace(Mark.VARIABLE(name), Mark.VARIABLE(f"{name} {of.name}"))
        for name, of in filling.bindings.items():
            code = code.replace(Mark.VARIABLE(name), types.show(of, self._bound_name))
        return code

    def _as_statements(self, template: Template, filling: Filling) -> str:
        catalog, code, result = self.resolver.catalog, filling.code, template.result
        if result and self._returns(result.type, filling.bindings):
            code, result = wrapping.returning(code, result), None
        if loose := [
            e for e in template.throws if not exceptions.covers(catalog, self._handled, e)
        ]:
            own = {*marked(code, Mark.HOLE), *marked(code, Mark.LOCAL)}
            free = (n for n in ("e", "ex") if n not in own and not self._around.is_visible(n))
            name = Mark.LOCAL(next(free, "exception"))
            code = wrapping.in_try(code, result) + exceptions.handlers(catalog, loose, name)
        for name in wrapping.inner_names(code):
            if not self._around.is_visible(name):
                code = code.replace(Mark.LOCAL(name), Mark.INNER(name))
        return code

    def _returns(self, of: Type, bindings: Bindings) -> bool:
        """Whether the value is the method's: the comment is its description, or says "return"."""
        method = self._block.parent
        if method is None or method.type != "method_declaration" or not self._is_last:
            return False
        describes = self.comment.start < self._block.start_byte
        if not (describes or self.comment.text.lower().startswith("return")):
            return False
        wanted = self.resolver.names.declared_type(method, method.child_by_field_name("type"))
        actual = of.substitute(bindings)
        if any(part.is_variable for part in wanted.walk()):
            return wanted == actual
        return types.accepts(self.resolver.catalog, wanted, actual, {})

    def _as_method(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        free = [variable.name for variable in template.variables if not variable.type.known]
        filling.bindings |= {variable: Type(variable) for variable in free}
        filling.bindings |= {v.name: v.type for v in template.variables if v.type.name in free}
        start = [] if self._block.type == "interface_body" else ["private"]
        if self._adds_static_method:
            start.append("static")
        if free:
            start.append(f"<{', '.join(variable[1:] for variable in free)}>")
        catalog, name = self.resolver.catalog, self._method_name
        return wrapping.in_method(
            catalog, template, filling.code, " ".join(start), name, open_holes
        )

    @property
    def _adds_static_method(self) -> bool:
        """Before Java 16, an inner class can have none."""
        owner = enclosing(self._block, syntax.CLASSES | {"object_creation_expression"})
        top_level = owner is not None and owner.parent == self.source.root
        return top_level or self._block.type == "interface_body"

    @cached_property
    def _method_name(self) -> str:
        owner, base = self.resolver.enclosing_class(self._block), camel_case(self.method_words())
        names = (f"{base}{number}" if number > 1 else base for number in count(1))
        return next(name for name in names if not any(self.resolver.catalog.members(owner, name)))

    def _own_class(self) -> str:
        body = enclosing(self._block, syntax.CLASS_BODIES)
        owner = enclosing(self._block, syntax.CLASSES)
        if body is None or owner is None:
            return "getClass()"
        static = self._adds_static_method if self.is_member else self._around.is_static(body)
        return f"{field_text(owner, 'name')}.class" if static else "getClass()"

    def _bound_name(self, name: str) -> str:
        """A name in the type of one of the file's variables, as marked code."""
        names = self.resolver.names
        outer, _, simple = name.rpartition(".")
        if name.startswith("'"):
            return name
        owner = names.declared.get(outer)
        inside = owner is not None and owner.start_byte < self.after < owner.end_byte
        if names.meanings(simple) == [name] and (inside or simple in names.imports):
            return simple
        return types.reference(name)
