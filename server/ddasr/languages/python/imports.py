"""How a Python file can spell a qualified name, and which import that takes."""

import builtins
from collections.abc import Iterator
from itertools import count

from tree_sitter import Node

from ddasr.catalog import Catalog
from ddasr.languages.python.resolver import PythonResolver
from ddasr.languages.python.scope import Binding
from ddasr.languages.source import ancestors, field_text
from ddasr.languages.template import Mark

USUAL_ALIASES = {
    "numpy": "np",
    "pandas": "pd",
    "matplotlib.pyplot": "plt",
    "tkinter": "tk",
    "torch.nn": "nn",
    "torch.nn.functional": "F",
    "xml.etree.ElementTree": "ET",
}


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
    if not module or module in USUAL_ALIASES:
        return reference(qualified, module, USUAL_ALIASES.get(module, ""))
    if first[:1].isupper() or module == "datetime" or module.startswith(("sklearn", "flask")):
        return reference(qualified, f"{module}.{first}", first)
    in_full = module.startswith(("os.", "torch", "urllib", "numpy")) and ".lib." not in module
    if "." in module and not in_full:
        return reference(qualified, module, module.rpartition(".")[2])
    root = module.partition(".")[0]
    plain = root if root in ("os", "numpy") else module
    return reference(qualified, plain, USUAL_ALIASES.get(plain, ""))


def _module_of(catalog: Catalog, qualified: str) -> str:
    prefixes = (qualified.rsplit(".", cut)[0] for cut in range(qualified.count(".") + 1))
    return next((prefix for prefix in prefixes if prefix in catalog.modules), "")


def _is_under(name: str, prefix: str) -> bool:
    return f"{name}.".startswith(f"{prefix}.")


def runs(binding: Binding) -> bool:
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
            if self._is_builtin(qualified.partition(".")[0]):
                return qualified
            qualified, imported = f"builtins.{qualified}", "builtins"
        options = [*self._defined_here(qualified), *self._reused(qualified, imported)]
        return min(options, key=len) if options else self._imported(qualified, imported, bound)

    def _is_builtin(self, name: str) -> bool:
        starred = (f"{found.target}.{name}" for found in self._visible if found.name == "*")
        canonical = map(self._resolver.names.canonical, starred)
        hidden = any(path != name and path in self._resolver.catalog.apis for path in canonical)
        return self._is_free(name, "") and not hidden

    def _readable(self, name: str) -> Binding | None:
        return self._resolver.scopes.readable(name, self._scopes, self._offset)

    def _defined_here(self, qualified: str) -> Iterator[str]:
        """The spelling of one of the file's own functions or classes."""
        resolver, names = self._resolver, qualified.split(".")
        for index, name in enumerate(names if resolver.module else ()):
            own = resolver.names.canonical(f"{resolver.module}.{name}")
            if own == ".".join(names[: index + 1]):
                yield ".".join(names[index:])

    def _reused(self, qualified: str, imported: str) -> Iterator[str]:
        """The spellings through the file's imports, where they load the module that is needed."""
        module = _module_of(self._resolver.catalog, imported) or imported
        needed = "os" if module == "os.path" else module
        for found in self._visible:
            # Another path to the same object is as good: `pandas.core.frame.DataFrame`.
            canonical = self._resolver.names.canonical(found.target)
            if _is_under(qualified, found.target) and _is_under(found.imported, needed):
                rest = qualified.removeprefix(found.target)
            elif _is_under(qualified, canonical) and canonical in self._resolver.catalog.apis:
                rest = qualified.removeprefix(canonical)
            else:
                continue
            if found.name == "*":
                in_force = found.offset <= self._offset or len(self._scopes) > 1
                if rest and in_force and self._is_free(rest.split(".")[1], ""):
                    yield rest[1:]
            elif (now := self._readable(found.name)) and now.target == found.target and runs(found):
                yield found.name + rest

    def _is_free(self, name: str, target: str) -> bool:
        """Whether a name means nothing here, or else just `target` at the top of the file."""
        *inner, top = (self._resolver.scopes.table(s).get(name) for s in self._scopes)
        if any(inner) or any(not target or found.target != target for found in top):
            return False
        return name not in self._claimed or (bool(target) and self._claimed[name] == target)

    def _forms(self, qualified: str, imported: str, bound: str) -> Iterator[tuple[str, str]]:
        """What to load and the name to bind, if any: from the usual to the far-fetched."""
        parent, _, last = imported.rpartition(".")
        yield imported, bound
        if bound and parent:
            yield imported, last
        if bound:
            yield imported if imported in self._resolver.catalog.modules else parent or imported, ""
        if member := qualified.removeprefix(imported)[1:].partition(".")[0]:
            yield f"{imported}.{member}", member
        for number in count(2):
            yield imported, f"{last}{number}"

    def _imported(self, qualified: str, imported: str, bound: str) -> str:
        for loaded, name in self._forms(qualified, imported, bound):
            root = loaded.partition(".")[0]
            new, target = (name, loaded) if name else (root, root)
            if self._is_free(new, target) and not hasattr(builtins, new):
                break
        self._claimed[new] = target
        self.imports.add(_statement(self._resolver.catalog, loaded, name))
        return name + qualified.removeprefix(loaded) if name else qualified


def _statement(catalog: Catalog, loaded: str, name: str) -> str:
    parent, _, last = loaded.rpartition(".")
    if not name or name == loaded:
        return f"import {loaded}"
    if name == last:
        return f"from {parent} import {name}"
    is_module = loaded in catalog.modules or not parent
    return f"import {loaded} as {name}" if is_module else f"from {parent} import {last} as {name}"


def statement_of(catalog: Catalog, found: Binding) -> str:
    """One binding of an import, as a statement of its own."""
    is_plain = found.target != found.imported
    return _statement(catalog, found.imported, "" if is_plain else found.name)
