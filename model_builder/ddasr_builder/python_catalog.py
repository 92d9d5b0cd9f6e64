"""The catalog of Python's standard library and the supported libraries.

Names and types come from stubs and sources. These libraries, unlike a user's code, are also
imported: to read the docstrings of compiled functions, and to drop what only a stub has.
"""

import contextlib
import inspect
import pkgutil
import re
import sys
import warnings
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Api, Catalog, Contents, Param, Signature
from ddasr.languages.python import docstrings, library
from ddasr.languages.python.exports import library_of
from ddasr.languages.python.modules import TYPESHED, Modules, standard_versions
from ddasr_builder import libraries
from ddasr_builder.progress import tracked
from ddasr_builder.recipe import Recipe

_UNDOCUMENTED = re.compile(
    r"(?:_|.*\._|antigravity|this|nt|posix|genericpath|sre_|opcode|pyexpat|lib2to3|distutils"
    r"|encodings|pydoc_data|typing_extensions|xxlimited|ensurepip|asyncio\.|multiprocessing\."
    r"(?!pool|managers|shared_memory|connection|dummy|queues|synchronize|context)|ctypes\.(?!util)|concurrent\.futures\.)"
)
_UNDOCUMENTED_CLASSES = (
    "socket.SocketType",
    "pytest.MarkGenerator",
    "pandas.plotting.PlotAccessor",
)
"""Docs list their members elsewhere: `socket.socket.recv`, `pytest.mark.skip`."""
_DOCUMENTED_AGAIN = {"datetime.date": "datetime.datetime"}
"""Docs list what these classes pass on under the subclass too."""
_ALWAYS = ("builtins", "typing")
_MISSING = object()
_RUNNING = 300 + sys.version_info.minor


def read(recipe: Recipe) -> Contents:
    names = libraries.python_libraries(recipe)
    modules = Modules([TYPESHED, *dict.fromkeys(libraries.package_folder(n).parent for n in names)])
    third_party = [module for name in names for module in _library_modules(modules, name)]
    public = _standard_modules(modules, recipe.only) + third_party
    with warnings.catch_warnings(action="ignore"):
        contents = library.read(modules, public, Catalog.of(Contents()), _is_documented)
        known = {api.name for api in contents.apis} | contents.aliases.keys()
        contents.apis += [
            api for name in third_party for api in _compiled(name) if api.name not in known
        ]
        contents.apis += [api for api in _documented_again(contents.apis) if api.name not in known]
        contents.apis = list(_backdated(modules, contents.apis))
        contents.apis = [_observed(_bounded(api)) for api in tracked(contents.apis, "Catalog")]
    return contents


def _tree(modules: Modules, package: str, depth: int = 2) -> Iterator[str]:
    yield package
    for name in modules.submodules(package) if depth else ():
        if not name.rpartition(".")[2].startswith(("_", "test_")):
            yield from _tree(modules, name, depth - 1)


def _standard_modules(modules: Modules, only: str) -> list[str]:
    tops = (name for name in standard_versions() if "." not in name)
    wanted = (top for top in tops if top in _ALWAYS or re.search(only, f"{top}/"))
    return [name for top in wanted for name in _tree(modules, top) if not _UNDOCUMENTED.match(name)]


def _library_modules(modules: Modules, name: str) -> list[str]:
    documented = re.compile(f"{name}(?:{libraries.PYTHON_LIBRARIES[name]})?")
    return [module for module in _tree(modules, name, 3) if documented.fullmatch(module)]


def _documented_again(apis: list[Api]) -> Iterator[Api]:
    for api in apis:
        if subclass := _DOCUMENTED_AGAIN.get(api.owner):
            yield replace(api, name=f"{subclass}.{api.simple_name}")


def _backdated(modules: Modules, apis: list[Api]) -> Iterator[Api]:
    """What has only moved to another module, as `zipfile.Path` has, is older than its move."""
    since = {api.name: api.since for api in apis}
    for api in apis:
        moved = api.owner if api.owner in since else api.name
        owner, _, name = moved.rpartition(".")
        module = modules.module(owner) if since[moved] else None
        if module and (older := modules.older_binding(module, name)) is not None:
            dated = (
                replace(s, since=older) if s.since <= since[moved] else s for s in api.signatures
            )
            api = replace(api, signatures=tuple(dated))
        yield api


def _bounded(api: Api) -> Api:
    """A standard API is no older, and lives no longer, than its module."""
    versions, parts = standard_versions(), api.name.split(".")
    since, until = versions.get(".".join(parts[:2])) or versions.get(parts[0], (0, 0))
    return replace(library.not_before(api, since * (since > 308)), until=api.until or until)


def _live(name: str) -> object:
    with contextlib.suppress(Exception):
        standard_or_known = name.partition(".")[0] in (
            *sys.stdlib_module_names,
            *libraries.PYTHON_LIBRARIES,
        )
        return pkgutil.resolve_name(name if standard_or_known else f"builtins.{name}")
    return _MISSING


def _is_documented(path: str) -> bool:
    """The standard library's stubs cover versions and platforms other than this one."""
    if path in _UNDOCUMENTED_CLASSES:
        return False
    if path.rpartition(".")[0] == "torch":
        # Docs have `conv2d` and its like under `functional` alone.
        live, functional = _live(path), _live(path.replace(".", ".nn.functional."))
        return live is not _MISSING and not (inspect.isbuiltin(live) and live is functional)
    return not library_of(path) or _live(path) is not _MISSING


def _live_signature(function: object) -> Signature:
    kinds: dict[int, Literal["*", "keyword", "**"]] = {2: "*", 3: "keyword", 4: "**"}
    with contextlib.suppress(TypeError, ValueError):
        listed = inspect.signature(function).parameters.values() if callable(function) else ()
        params = (
            Param(
                p.name,
                UNKNOWN,
                p.default is not p.empty or p.kind in (2, 4),
                kinds.get(p.kind, "plain"),
            )
            for p in listed
        )
        return Signature(tuple(params), static=True)
    return replace(library.ANY_ARGUMENTS, static=True)


def _compiled(module: str) -> Iterator[Api]:
    """The functions that a module lists, including those that no source or stub shows."""
    for name in getattr(_live(module), "__all__", ()):
        if name[0] != "_" and inspect.isroutine(function := _live(f"{module}.{name}")):
            yield Api(
                f"{module}.{name}",
                (_live_signature(function),),
                library=library_of(module),
            )


def _with_each(api: Api, **changes: object) -> Api:
    return replace(api, signatures=tuple(replace(s, **changes) for s in api.signatures))


def _observed(api: Api) -> Api:
    """The API, corrected by what the running interpreter has under its name."""
    live = _live(api.name)
    if live is _MISSING:
        return api
    if api.since > _RUNNING:  # A stub can define it anew for a later version.
        api = _with_each(api, since=0)
    if api.kind == "attribute" and api.signatures[0].static and inspect.isroutine(live):
        api = replace(api, kind="call", signatures=(_live_signature(live),))
    docstring = getattr(live, "__doc__", None)
    is_own = docstring != type(live).__doc__ or api.kind != "attribute"
    if not (isinstance(docstring, str) and is_own):
        return api
    api = replace(api, description=docstrings.description(docstring) or api.description)
    if docstrings.says_deprecated(docstring):
        return _with_each(api, deprecated=True)
    # Third-party stubs also mark what they merely dislike, such as `DataFrame.iterrows`.
    admitted = "deprecat" in docstring.lower() or inspect.getattr_static(live, "__deprecated__", 0)
    return _with_each(api, deprecated=False) if api.library and not admitted else api
