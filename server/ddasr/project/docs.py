"""Documentation, read from the user's own JDK and packages."""

import builtins
import pydoc
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from ddasr.catalog import Api, Catalog
from ddasr.languages.java import LANGUAGE as JAVA
from ddasr.languages.java import javadoc
from ddasr.languages.java.declarations import Declarations
from ddasr.languages.java.names import Names
from ddasr.languages.java.types import split_class
from ddasr.languages.python import docstrings
from ddasr.languages.python.hierarchy import Hierarchy
from ddasr.languages.python.modules import Definition, Modules, standard_versions


class JavaDocs:
    def __init__(self, archives: Sequence[Path]) -> None:
        self._archives = archives
        self._declarations = lru_cache(maxsize=32)(self._read)

    @cached_property
    def _entries(self) -> dict[str, tuple[zipfile.ZipFile, str]]:
        """Each source file by its top-level class, with and without a module's folder in front."""
        entries = {}
        for path in self._archives:
            with suppress(OSError, zipfile.BadZipFile):
                archive = zipfile.ZipFile(path)
                for name in archive.namelist():
                    first, _, rest = name.partition("/")
                    inside = rest if "." in first else name
                    entries[inside.removesuffix(".java").replace("/", ".")] = archive, name
        return entries

    def _read(self, top_class: str, catalog: Catalog) -> Declarations | None:
        if top_class not in self._entries:
            return None
        archive, name = self._entries[top_class]
        return Declarations(Names(JAVA.source(JAVA.decode(archive.read(name))), catalog))

    def summary(self, catalog: Catalog, api: Api, arity: int | None = None) -> str:
        for declared in (api, *catalog.overridden(api)):
            file = self._declarations(split_class(declared.owner)[0], catalog)
            if file and declared.owner in file.classes:
                overloads = file.overloads(declared.owner, declared.name.rpartition(".")[2])
                overloads.sort(key=lambda overload: len(overload[1].params) != arity)
                found = (javadoc.summary(javadoc.above(node)) for node, _ in overloads)
                if text := next(filter(None, found), ""):
                    return text
        return api.description


class PythonDocs:
    def __init__(self, roots: Sequence[Path]) -> None:
        self._hierarchy = Hierarchy(Modules(roots, stubs=False))

    def summary(self, catalog: Catalog, api: Api, arity: int | None = None) -> str:
        if api.description:
            return api.description
        found, owner = map(self._hierarchy.modules.find, (api.name, api.owner))
        if found is None and isinstance(owner, Definition):
            found = self._hierarchy.members(owner).get(api.simple_name)
        written = found.docstring if isinstance(found, Definition) else ""
        return docstrings.summary(written or _compiled_docstring(api))


def _compiled_docstring(api: Api) -> str:
    """The standard library's C functions have no source, so the server asks its own copy."""
    top = api.name.partition(".")[0]
    is_standard = top in standard_versions() or hasattr(builtins, top)
    if api.library or api.kind == "attribute" or not is_standard:
        return ""
    with suppress(pydoc.ErrorDuringImport):
        return (found.__doc__ or "") if (found := pydoc.locate(api.name)) else ""
    return ""
