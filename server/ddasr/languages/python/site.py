"""What Python statements can use at a site, and what they need around them there."""

import keyword
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, count, islice

from msgspec.structs import replace
from tree_sitter import Node

from ddasr.catalog import UNKNOWN, Bindings, Type
from ddasr.languages.comments import Comment
from ddasr.languages.filling import Filling, Variable
from ddasr.languages.mentions import Mentions
from ddasr.languages.prose import camel_words
from ddasr.languages.python import imports, operators, syntax, types
from ddasr.languages.python.imports import PythonSpeller
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.python.scope import Binding
from ddasr.languages.site import MAX_VARIABLES, Site
from ddasr.languages.source import enclosing, field_text
from ddasr.languages.template import Hole, Mark, Snippet, Template, indented

_NO_VARIABLES = ("import", "definition", "instance")
"""An exception's name is gone after its handler."""
_ANY_HOLE = Mark.HOLE(r"(\w+)")
_ASSIGNED = re.compile(rf"(?m)^\t*{_ANY_HOLE} \S{{0,2}}= ")
_HANDED_ON = re.compile(rf"(?:\(|, | in ){_ANY_HOLE}(?=[,):\]])")
_SLEEP = re.compile(rf"(?m)^(\t*){Mark.REFERENCE('time.sleep [^ ]* [a-z]*')}(?=\()")
_PATH = re.compile("path|folder|directory|file")
_LIKE_LISTS = ("tuple", "range", "typing.Sequence", *operators.ELEMENTWISE)


class PythonSite(Site):
    resolver: PythonResolver
    reserved = frozenset(keyword.kwlist)

    def __init__(
        self, resolver: PythonResolver, comment: Comment, after: int, indent: str, owner: Node
    ) -> None:
        """`owner` is the compound statement or module whose body takes the code."""
        super().__init__(resolver, comment, after, indent)
        self.is_member = owner.type == "class_definition"
        self.is_whole_body = False
        """The code will be all that its function does."""
        self._owner = owner
        self._scopes = resolver.scopes.around(owner)[self.is_member :] or [resolver.source.root]
        self._offset = resolver.source.line_end(after)

    @cached_property
    def _imports(self) -> list[Binding]:
        return [found for scope in self._scopes for found in self.resolver.scopes.imports(scope)]

    @cached_property
    def _own_class(self) -> Type:
        around = enclosing(self._owner, ("class_definition",))
        return self.resolver.names.own_class(around) if around else UNKNOWN

    @cached_property
    def nearby(self) -> frozenset[str]:
        resolver = self.resolver
        own = resolver.catalog.supertypes(self._own_class)
        held = (types.likeliest(variable.type) for variable in self.variables)
        imported = (resolver.names.canonical(found.target) for found in self._imports)
        names = {resolver.module, *imported, *(of.name for of in (*own, *held) if of.known)}
        return frozenset(names - {""})

    @cached_property
    def libraries(self) -> frozenset[str]:
        return frozenset(found.target.partition(".")[0] for found in self._imports)

    @cached_property
    def variables(self) -> list[Variable]:
        nearest: dict[str, Variable] = {}
        for found in islice(self._visible(), MAX_VARIABLES):
            if found.name not in nearest:
                nearest[found.name] = Variable(found.name, self.resolver.variable_type(found))
        return list(nearest.values())

    def _visible(self) -> Iterator[Binding]:
        """Locals from the nearest, then `self` and its fields, then globals."""
        *functions, module = self._scopes
        for scope in functions:
            yield from self._variables_of(scope)
        if own := self.resolver.scopes.readable("self", self._scopes, self._offset):
            if field_text(self._scopes[0], "name") != "__init__":
                yield from self.resolver.names.fields(self._owner).values()
            yield own
        yield from self._variables_of(module)

    def _variables_of(self, scope: Node) -> list[Binding]:
        tables = self.resolver.scopes
        bound = (
            tables.readable(name, self._scopes, self._offset)
            for name in tables.table(scope).bound
            if tables.table(scope).get(name)[0].how not in _NO_VARIABLES
            and name not in ("self", "cls", "_")
        )
        usable = (found for found in bound if found and self._is_wanted(found))
        return sorted(usable, key=lambda found: -found.offset)

    def _is_wanted(self, found: Binding) -> bool:
        """Constants and dunder names fill a hole only when the comment names them."""
        special = found.name.startswith("__") or (found.name.isupper() and len(found.name) > 1)
        return not special or found.name in self._words

    def is_taken(self, name: str) -> bool:
        return any(name in self.resolver.scopes.table(scope) for scope in self._scopes)

    def accepts(self, template: Template, hole: Hole, of: Variable, bindings: Bindings) -> bool:
        is_local = "." in of.name or of.name in self.resolver.scopes.table(self._scopes[0])
        if not is_local and hole.name in _ASSIGNED.findall(template.code):
            return False  # Assigning would make a new local.
        if types.accepts(self.resolver.catalog, hole.type, of.type):
            return True
        is_named = of.bare_name in self._words
        if not (of.type.known and hole.type.known):
            # Most Python variables have no known type, and only a name says what they are for.
            same_noun = camel_words(of.name)[-1:] == camel_words(hole.name)[-1:]
            return of.name != "self" and (is_named or same_noun)
        return self._can_be_passed(hole, of.type, is_named) and (
            Mark.HOLE(hole.name) not in _HANDED_ON.sub("", template.code)
        )

    def _can_be_passed(self, hole: Hole, actual: Type, is_named: bool) -> bool:
        """A value that is only handed on need not have the very type that its template names."""
        catalog, actual = self.resolver.catalog, types.likeliest(actual)
        if hole.type == types.STR and _PATH.search(hole.name):
            return catalog.view(actual, "pathlib.PurePath") is not None
        return is_named and hole.type.name == "list" and actual.name in _LIKE_LISTS

    @cached_property
    def _words(self) -> frozenset[str]:
        """The comment's words that could be names; "a" is an article unless it is quoted."""
        return frozenset(re.findall(r"\w+", self.comment.text)) - {"a"}

    def text_literal(self, quoted: str, of: Type) -> str | None:
        options = {option.name for option in types.alternatives(of)}
        if options & {"str", "?"}:
            return quoted
        if "pathlib.Path" in options:
            return f"{imports.reference('pathlib.Path', 'pathlib.Path', 'Path')}({quoted})"
        return f"b{quoted}" if "bytes" in options and quoted.isascii() else None

    def number_literal(self, digits: str, of: Type) -> str | None:
        options = {option.name for option in types.alternatives(of)}
        return (
            digits if options & {"float", "?"} or ("int" in options and "." not in digits) else None
        )

    def speller(self, names: set[str]) -> PythonSpeller:
        return PythonSpeller(self.resolver, self._scopes, self._offset, names)

    def show(self, of: Type, template: Template, bindings: Bindings) -> str:
        return types.show(types.importable(self.resolver.catalog, of))

    def render(self, template: Template, said: Mentions) -> Snippet | None:
        in_coroutine = self._scopes[0].type == "function_definition" and syntax.is_async(
            self._scopes[0]
        )
        if in_coroutine and not self.is_member and "time.sleep" not in said.comment:
            template = _without_blocking(template)
        return super().render(template, said)

    def enclose(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        code, scope = filling.code, self._scopes[0]
        result = Mark.LOCAL(template.result.name) if template.result else ""
        returning = f"{code}\nreturn {result}" if result else code
        if self.is_member:
            return self._method(returning, template.awaits, open_holes)
        in_function = scope.type == "function_definition"
        in_coroutine = syntax.is_async(scope) if in_function else self.event_loop
        if template.awaits and (not in_coroutine or scope.type == "class_definition"):
            main, run = Mark.LOCAL("main"), imports.reference("asyncio.run", "asyncio", "")
            assignment = f"{result} = " if result else ""
            code = f"async def {main}():\n{indented(returning)}\n\n{assignment}{run}({main}())"
        promises = field_text(scope, "return_type") not in ("", "None")
        return f"{code}\nreturn {result}" if result and promises and self.is_whole_body else code

    def _method(self, body: str, awaits: bool, open_holes: list[Hole]) -> str:
        """A method whose parameters are the holes, but for one that the object itself can fill."""
        params = ["self"]
        for hole in open_holes:
            if hole.name == "self" or (hole.type.known and hole.type.name == self._own_class.name):
                body = body.replace(Mark.HOLE(hole.name), "self")
            else:
                params.append(Mark.HOLE(hole.name))
        wanted, members = "_".join(self.method_words()), self.resolver.scopes.table(self._owner)
        options = chain([wanted], (f"{wanted}{number}" for number in count(2)))
        name = next(option for option in options if option not in members)
        header = f"{'async ' if awaits else ''}def {name}({', '.join(params)}):"
        return f"{header}\n{indented(body)}"


def _without_blocking(template: Template) -> Template:
    """`time.sleep` stops every task of the loop. A function that the code defines runs later."""
    if "time.sleep" not in template.apis or "def " in template.code:
        return template
    sleep = imports.reference("asyncio.sleep", "asyncio", "")
    code, count = _SLEEP.subn(rf"\1await {sleep}", template.code)
    apis = tuple("asyncio.sleep" if api == "time.sleep" else api for api in template.apis)
    return replace(template, code=code, apis=apis, awaits=True) if count else template
