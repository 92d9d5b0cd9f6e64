"""Python imports: how a file can spell a qualified name, and where a new import goes."""

import re
import sys
from collections.abc import Sequence
from itertools import takewhile

from tree_sitter import Node

from ddasr.catalog import Catalog
from ddasr.languages.python import syntax
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.python.scope import Binding
from ddasr.languages.source import Source, ancestors, field_text, is_comment, parts, text
from ddasr.languages.template import Edit, Mark

_USUAL_ALIASES = {
    "numpy": "np",
    "pandas": "pd",
    "matplotlib.pyplot": "plt",
    "tkinter": "tk",
    "torch.nn": "nn",
    "torch.nn.functional": "F",
    "xml.etree.ElementTree": "ET",
}
_FIRST_LINES = re.compile(r"#!|#.*coding[:=]")


def reference(qualified: str, imported: str, bound: str) -> str:
    """A mark for a name, and the import that gives it unless the file has a better one.

    `imported` is empty for a builtin. `bound` is the name that the import binds, and is empty for
    a plain `import a.b`.
    """
    return Mark.REFERENCE(f"{qualified} {imported} {bound}")


def usual_reference(catalog: Catalog, qualified: str) -> str:
    """A mark for a name that is imported as most people import it."""
    module = _module_of(catalog, qualified)
    first = qualified[len(module) + 1 :].partition(".")[0]
    if not module or module in _USUAL_ALIASES:
        return reference(qualified, module, _USUAL_ALIASES.get(module, ""))
    if first[:1].isupper() or module == "datetime" or module.startswith(("sklearn", "flask")):
        return reference(qualified, f"{module}.{first}", first)
    in_full = module.startswith(("os.", "torch", "urllib", "numpy")) and ".lib." not in module
    if "." in module and not in_full:
        return reference(qualified, module, module.rpartition(".")[2])
    root = module.partition(".")[0]
    plain = root if root in ("os", "numpy") else module
    return reference(qualified, plain, _USUAL_ALIASES.get(plain, ""))


def _module_of(catalog: Catalog, qualified: str) -> str:
    prefixes = (qualified.rsplit(".", cut)[0] for cut in range(qualified.count(".") + 1))
    return next((prefix for prefix in prefixes if prefix in catalog.modules), "")


def _is_under(name: str, prefix: str) -> bool:
    return f"{name}.".startswith(f"{prefix}.")


def _runs(binding: Binding) -> bool:
    """An import under `if TYPE_CHECKING:` binds nothing when the code runs."""
    guards = ancestors(binding.node) if binding.node else ()
    return not any("TYPE_CHECKING" in field_text(guard, "condition") for guard in guards)


class PythonSpeller:
    def __init__(
        self, resolver: PythonResolver, scopes: list[Node], offset: int, names: set[str]
    ) -> None:
        self.imports: set[str] = set()
        self._resolver = resolver
        self._scopes = scopes
        self._offset = offset
        self._claimed = dict.fromkeys(names, "")
        self._visible = [found for scope in scopes for found in resolver.scopes.imports(scope)]

    def spell(self, reference: str) -> str:
        qualified, imported, bound = reference.split(" ")
        if not imported:
            if self._is_free(qualified.partition(".")[0], ""):
                return qualified
            qualified, imported = f"builtins.{qualified}", "builtins"
        needed = _module_of(self._resolver.catalog, imported) or imported
        return self._reused(qualified, needed) or self._imported(qualified, imported, bound)

    def _in_force(self, name: str) -> Binding | None:
        return self._resolver.scopes.binding(name, self._scopes, self._offset)

    def _reused(self, qualified: str, needed: str) -> str | None:
        """The shortest spelling through an import that loads the `needed` module."""
        options = []
        for found in self._visible:
            if not (_is_under(qualified, found.target) and _is_under(found.imported, needed)):
                continue
            rest = qualified[len(found.target) :]
            current = self._in_force(found.name)
            if current is None or current.target != found.target or not _runs(found):
                continue
            if found.name != "*":
                options.append(found.name + rest)
            elif rest and self._is_free(rest.split(".")[1], ""):
                options.append(rest[1:])
        return min(options, key=len, default=None)

    def _is_free(self, name: str, target: str) -> bool:
        """Whether a name means nothing here, or else just `target`."""
        tables = (self._resolver.scopes.table(scope) for scope in self._scopes)
        same = all(target and found.target == target for t in tables for found in t.get(name, ()))
        return (
            same
            and self._claimed.get(name, target) == target
            and not (name in self._claimed and not target)
        )

    def _imported(self, qualified: str, imported: str, bound: str) -> str:
        parent, _, last = imported.rpartition(".")
        module = imported if imported in self._resolver.catalog.modules else parent
        forms = [(imported, bound), (imported, last), (module, "")] if bound else [(imported, "")]
        forms += [
            (imported, f"{last}_{'module' if not bound else 'imported'}"),
            (imported, f"_{last}"),
        ]
        for loaded, name in forms:
            root = loaded.partition(".")[0]
            if loaded and self._is_free(name or root, loaded if name else root):
                break
        self._claimed[name or root] = loaded if name else root
        self.imports.add(_statement(self._resolver.catalog, loaded, name))
        return name + qualified[len(loaded) :] if name else qualified


def _statement(catalog: Catalog, loaded: str, name: str) -> str:
    parent, _, last = loaded.rpartition(".")
    if not name or name == loaded:
        return f"import {loaded}"
    if name == last:
        return f"from {parent} import {name}"
    is_module = loaded in catalog.modules or not parent
    return f"import {loaded} as {name}" if is_module else f"from {parent} import {last} as {name}"


def import_edits(resolver: PythonResolver, statements: Sequence[str], within: range) -> list[Edit]:
    """`within` ends where the comment starts, so that the imports come before their use."""
    source, newline = resolver.source, resolver.source.newline
    top = source.root.named_children
    earlier = [
        b for b in resolver.scopes.imports(source.root) if b.offset <= within.stop and _runs(b)
    ]
    present = {
        _statement(resolver.catalog, b.imported, "" if b.target != b.imported else b.name)
        for b in earlier
    } | {
        f"import {b.imported}" for b in earlier if b.node and f"import {b.imported}" == text(b.node)
    }
    missing = sorted(set(statements) - present, key=lambda s: (not _is_standard(s), s[0] == "f", s))
    if not missing:
        return []
    code = [node for node in top if node.start_byte >= within.start and not is_comment(node)]
    has_docstring = bool(code) and syntax.is_docstring(next(iter(parts(code[0])), code[0]))
    has_docstring = (
        has_docstring and code[0].children[0].type == "string" and code[0].start_byte <= within.stop
    )
    leading = list(takewhile(lambda node: node.type in syntax.IMPORTS, code[has_docstring:]))
    leading = [
        n for n in leading if n.end_byte <= within.stop or n.type == "future_import_statement"
    ]
    if leading:
        added: dict[int, str] = {}
        for statement in missing:
            alike = [
                node for node in leading if _is_standard(text(node)) == _is_standard(statement)
            ]
            end = source.line_end((alike or leading)[-1].end_byte)
            added[end] = added.get(end, "") + newline + statement
        return [Edit(end, end, spelled) for end, spelled in sorted(added.items())]
    block = newline.join(missing)
    if has_docstring:
        end = source.line_end(code[0].end_byte)
        return [Edit(end, end, newline * 2 + block)]
    start = _after_header(
        source, min(code[0].start_byte, within.stop) if code else within.stop, within
    )
    return [Edit(start, start, block + newline * 2)]


def _is_standard(statement: str) -> bool:
    return statement.split()[1].partition(".")[0] in sys.stdlib_module_names


def _after_header(source: Source, first: int, within: range) -> int:
    """The start of the line of `first`, or of the comments on it, unless they head the file."""
    start = above = source.line_start(first)
    while above > max(within.start, source.line_start(0)):
        line = source.line(above - 1).strip()
        if not line.startswith("#") or _FIRST_LINES.match(line):
            return start if line and first != within.stop else above
        above = source.line_start(above - 1)
    return start
