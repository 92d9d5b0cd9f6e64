"""Where statements can go in a Java file, and what they need around them there."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from tree_sitter import Node

from ddasr.catalog import Bindings, Type
from ddasr.languages.comments import Comment
from ddasr.languages.filling import Filling, Variable
from ddasr.languages.java import exceptions, syntax, types
from ddasr.languages.java.imports import JavaSpeller
from ddasr.languages.java.resolver import JavaResolver
from ddasr.languages.java.scope import Declaration
from ddasr.languages.site import MAX_VARIABLES, Site
from ddasr.languages.source import ancestors, enclosing, field_text, is_comment, parts, text
from ddasr.languages.template import Hole, Mark, Template, indented

_ENDS_FLOW = ("return_statement", "throw_statement", "break_statement", "continue_statement")
_FROM_STRING = {
    "java.lang.String": "{}",
    "java.lang.CharSequence": "{}",
    "java.nio.file.Path": Mark.REFERENCE("java.nio.file.Paths") + ".get({})",
    "java.io.File": "new " + Mark.REFERENCE("java.io.File") + "({})",
    "java.net.URI": Mark.REFERENCE("java.net.URI") + ".create({})",
}
_STAND_INS = {
    "?": "java.lang.Object",
    "java.lang.Comparable": "java.lang.String",
    "java.lang.Number": "java.lang.Integer",
    "java.lang.Enum": "java.time.DayOfWeek",
    "java.lang.annotation.Annotation": "java.lang.Deprecated",
}
"""A class within each bound, for a type variable that nothing in scope fixes."""


def locate(resolver: JavaResolver, comment: Comment) -> Site | None:
    source = resolver.source
    around = comment.last.parent
    if around is None or source.slice(comment.end, source.line_end(comment.end)).strip():
        return None
    if around.type in syntax.CLASS_BODIES:
        return _in_class(resolver, comment, around)
    before, after = _neighbour(comment.last, False), _neighbour(comment.last, True)
    if around.type == "switch_block" and before and before.type in syntax.BLOCKS:
        around, before, after = before, parts(before)[-1], None
    token = source.token_before(comment.start)
    half_typed = around.type == "ERROR" and token is not None and token.type in ("{", "}", ";")
    if around.type not in syntax.BLOCKS and not half_typed:
        return None
    if (before and before.type in _ENDS_FLOW) or (
        after and after.type == "explicit_constructor_invocation"
    ):
        return None
    indent = source.indent(comment.start)
    if comment.kind == "trailing" and token and token.type in ("{", ":"):
        indent += source.indent_unit(comment.start)
    return JavaSite(resolver, comment, comment.end, indent, around)


def _neighbour(node: Node, later: bool) -> Node | None:
    found = node.next_named_sibling if later else node.prev_named_sibling
    return _neighbour(found, later) if found and is_comment(found) else found


def _in_class(resolver: JavaResolver, comment: Comment, body: Node) -> Site | None:
    """A comment on a method is about its body; one that stands alone asks for a new method."""
    source, below = resolver.source, comment.last.next_named_sibling
    gap = below.start_point.row - comment.last.end_point.row - 1 if below else 0
    if comment.kind == "trailing":
        return None
    if below is None or is_comment(below) or gap > (comment.kind == "doc"):
        site = JavaSite(resolver, comment, comment.end, source.indent(comment.start), body)
        site.is_member = True
        return site
    block = below.child_by_field_name("body") if below.type in syntax.METHODS else None
    if block is None:
        return None
    first = next(iter(parts(block)), None)
    chained = first is not None and first.type == "explicit_constructor_invocation"
    after = first.end_byte if first and chained else block.start_byte + 1
    if source.slice(after, source.line_end(after)).strip():
        return None
    inner = source.indent(below.start_byte) + source.indent_unit(after)
    return JavaSite(
        resolver, comment, after, source.indent(first.start_byte) if first else inner, block
    )


class JavaSite(Site):
    resolver: JavaResolver
    reserved = syntax.KEYWORDS

    def __init__(
        self, resolver: JavaResolver, comment: Comment, after: int, indent: str, block: Node
    ) -> None:
        super().__init__(resolver, comment, after, indent)
        self._block = block

    @cached_property
    def libraries(self) -> frozenset[str]:
        names, classes = self.resolver.names, self.resolver.known.classes
        imported = (
            *names.imports.values(),
            *names.static_imports.values(),
            *names.static_wildcards,
        )
        return frozenset(classes[name].library for name in imported if name in classes) - {""}

    @cached_property
    def _member_text(self) -> str:
        """The method or initializer around the site."""
        members = [
            n for n in ancestors(self._block) if n.parent and n.parent.type in syntax.CLASS_BODIES
        ]
        return "" if self.is_member else text(members[-1] if members else self._block)

    @cached_property
    def _member_words(self) -> set[str]:
        code = re.sub(r'"(?:\\.|[^"\\\n])*"|//.*|/\*[\s\S]*?\*/', " ", self._member_text)
        return set(re.findall(r"(?<![.\w$])[A-Za-z_$][\w$]*+(?!\s*\()", code))

    @cached_property
    def variables(self) -> list[Variable]:
        nearest: dict[str, Variable] = {}
        for variable in islice(self._visible(), MAX_VARIABLES):
            nearest.setdefault(variable.name, variable)
        return [variable for variable in nearest.values() if variable.type.known]

    def _visible(self) -> Iterator[Variable]:
        for found in self.resolver.scopes.visible(self._block, self.after):
            if isinstance(found, Declaration):
                declarator = found.node.type == "variable_declarator"
                if not declarator or found.node.child_by_field_name("value"):
                    yield Variable(
                        found.name, self.resolver.variable_type(found), self._changes(found)
                    )
            else:
                yield from self._fields(found)

    def _changes(self, variable: Declaration) -> bool:
        name = re.escape(variable.name)
        writes = rf"(?<![.\w]){name}\s*(?:[-+*/%|&^]?=(?!=)|\+\+|--)|(?:\+\+|--){name}\b"
        initialized = variable.node.type in ("variable_declarator", "resource")
        return len(re.findall(writes, self._member_text)) > initialized

    def _fields(self, body: Node) -> Iterator[Variable]:
        """A class's fields that can be read here. Its constants are seldom what a hole wants."""
        between = [node for node in ancestors(self._block) if node.start_byte > body.start_byte]
        static = any(
            node.type == "static_initializer"
            or node.type in syntax.CLASSES - {"class_declaration"}
            or "static" in syntax.modifiers(node)
            for node in between
        )
        building = bool(between) and between[-1].type != "method_declaration"
        for member in body.named_children:
            if member.type not in syntax.FIELDS:
                continue
            marks = syntax.modifiers(member)
            for declarator in member.children_by_field_name("declarator"):
                name = field_text(declarator, "name")
                unset = building and not declarator.child_by_field_name("value")
                of = self.resolver.variable_type(Declaration(name, declarator))
                constant = name.isupper() and (of == types.STRING or "." not in of.name)
                wanted = not constant or name in self.comment.text
                if ("static" in marks or not static) and not unset and wanted:
                    yield Variable(name, of)

    def is_taken(self, name: str) -> bool:
        return not self.is_member and (
            name in self._member_words or any(name == variable.name for variable in self.variables)
        )

    def accepts(self, template: Template, hole: Hole, of: Variable, bindings: Bindings) -> bool:
        catalog = self.resolver.catalog
        if hole.captured and of.changes:
            return False
        if hole.variable_only and not (of.changes and of.type == hole.type):
            return False
        return types.accepts(catalog, hole.type, of.type, bindings) and all(
            catalog.view(bindings[variable.name], variable.type.name)
            for variable in template.variables
            if variable.type.known and variable.name in bindings
        )

    def text_literal(self, quoted: str, of: Type) -> str | None:
        if of.name == "char" and re.fullmatch(r'"([^\'\\\U00010000-\U0010ffff]|\\.)"', quoted):
            return f"'{quoted[1:-1]}'"
        return _FROM_STRING[of.name].format(quoted) if of.name in _FROM_STRING else None

    def number_literal(self, digits: str, of: Type) -> str | None:
        if of.name in ("double", "float"):
            return str(float(digits)) + "f" * (of.name == "float")
        if "." in digits or of.name not in ("int", "long") or abs(int(digits)) >= 2**63:
            return None
        if abs(int(digits)) >= 2**31:
            return f"{digits}L" if of.name == "long" else None
        return digits

    def speller(self, names: set[str]) -> JavaSpeller:
        return JavaSpeller(self.resolver)

    def show(self, of: Type, template: Template, bindings: Bindings) -> str:
        return types.show(of.substitute(_stand_ins(template, bindings) | bindings))

    def enclose(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        code = filling.code
        if self.is_member:
            code = self._method(template, filling, open_holes)
        else:
            caught = exceptions.handled(self.resolver, self._block)
            catalog = self.resolver.catalog
            if loose := [
                name for name in template.throws if not exceptions.covers(catalog, caught, name)
            ]:
                code = _in_try(code, template) + exceptions.handlers(catalog, loose)
        for name, of in _stand_ins(template, filling.bindings).items():
            code = code.replace(Mark.VARIABLE(name), Mark.VARIABLE(f"{name} {of.name}"))
        for name, of in filling.bindings.items():
            code = code.replace(Mark.VARIABLE(name), types.show(of, _plain_variables))
        return code

    def _method(self, template: Template, filling: Filling, open_holes: list[Hole]) -> str:
        first, *rest = self.method_words()
        name = first + "".join(word.title() for word in rest)
        free = [variable.name for variable in template.variables if not variable.type.known]
        filling.bindings |= {variable: Type(variable) for variable in free}
        params = ", ".join(f"{types.marked(h.type)} {Mark.HOLE(h.name)}" for h in open_holes)
        owner = enclosing(self._block, syntax.CLASSES | {"object_creation_expression"})
        top_level = owner is not None and owner.parent == self.source.root
        head = [
            "private" * (self._block.type != "interface_body"),
            "static" * (top_level or self._block.type == "interface_body"),
            f"<{', '.join(variable[1:] for variable in free)}>" * bool(free),
            types.marked(template.result.type) if template.result else "void",
            f"{name}({params})",
            "throws " * bool(template.throws) + ", ".join(map(Mark.REFERENCE, template.throws)),
        ]
        body = filling.code
        if template.result:
            statements, _, value = body.rpartition(_declaration(template, body) + " =")
            body = f"{statements}return{value}"
        return f"{' '.join(filter(None, head))} {{\n{indented(body)}\n}}"


def _plain_variables(name: str) -> str:
    return name if name.startswith("'") else types.reference(name)


def _stand_ins(template: Template, bindings: Bindings) -> Bindings:
    found: Bindings = {}
    for variable in template.variables:
        bound = variable.type.substitute(found | bindings)
        if variable.name not in bindings:
            name = "?" if bound.is_variable else bound.name
            found[variable.name] = Type(_STAND_INS.get(name, name))
    return found


def _declaration(template: Template, code: str) -> str:
    """The marked type and name with which the last statement starts."""
    assert template.result is not None
    name = Mark.LOCAL(template.result.name)
    before = code[: code.rindex(f"{name} =")]
    return before[before.rfind("\n") + 1 :] + name


def _in_try(code: str, template: Template) -> str:
    """The code in a try block, with its result declared outside, where later code can use it."""
    top_level = [line for line in code.split("\n") if line and line[0] not in "\t "]
    if code.startswith("try (") and top_level[1:] == ["}"]:
        return code
    declared = ""
    if template.result:
        declaration = _declaration(template, code)
        declared = f"{declaration};\n"
        before, _, after = code.rpartition(f"{declaration} =")
        code = f"{before}{Mark.LOCAL(template.result.name)} ={after}"
    return f"{declared}try {{\n{indented(code)}\n}}"
