"""When each part of the JDK came to be as it is, from the symbols behind `javac --release`.

`@since` tags alone miss most overrides and constants, and every change of a `throws` clause.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from zipfile import ZipFile

from msgspec.structs import replace

from ddasr.catalog import Api, Catalog, Class, Contents, Signature, Type
from ddasr.languages.java import classfile, exceptions

_Releases = list[tuple[int, Catalog]]
"""Newest first."""


def dated(contents: Contents, symbols: Path) -> Contents:
    """The JDK's catalog, each `since` raised to the oldest release that compiles its use."""
    if not symbols.is_file():
        return contents
    releases = _read(symbols, {entry.name.rpartition(".")[0] for entry in contents.classes})
    classes = [_dated_class(releases, entry) for entry in contents.classes]
    apis = [_dated_api(releases, api) for api in contents.apis]
    apis += [constant for entry in classes for constant in _later_constants(releases, entry)]
    return Contents(apis, classes)


def _read(symbols: Path, packages: set[str]) -> _Releases:
    """An entry is named like `89A/java.base/java/io/File.sig`, by its releases in base 36."""
    found: dict[int, Contents] = defaultdict(Contents)
    with ZipFile(symbols) as archive:
        for name in archive.namelist():
            digits, *path = name.split("/")
            if name.endswith(".sig") and ".".join(path[1:-1]) in packages:
                contents, _ = classfile.read(archive.read(name))
                for digit in digits:
                    found[int(digit, 36)].extend(contents)
    return [(release, Catalog.of(found[release])) for release in sorted(found, reverse=True)]


def _since(releases: _Releases, has: Callable[[Catalog], bool]) -> int:
    """No bound if the newest release lacks it too: the symbols leave some modules out."""
    lacking = next((release for release, catalog in releases if not has(catalog)), None)
    return 0 if lacking is None or lacking == releases[0][0] else lacking + 1


def _dated_class(releases: _Releases, entry: Class) -> Class:
    since = _since(releases, lambda catalog: entry.name in catalog.classes)
    return replace(entry, since=max(entry.since, since))


def _later_constants(releases: _Releases, entry: Class) -> Iterator[Api]:
    """A constant that is newer than its class gets an entry of its own, to carry that date."""

    def since(name: str) -> int:
        return _since(releases, lambda catalog: catalog.field(Type(entry.name), name).known)

    for name, of in entry.fields.items():
        if name.isupper() and since(name) > entry.since:
            signature = Signature(returns=of, static=True, since=since(name))
            yield Api(f"{entry.name}.{name}", (signature,), "attribute")


def _dated_api(releases: _Releases, api: Api) -> Api:
    def dated_signature(signature: Signature) -> Signature:
        since = _since(releases, lambda catalog: _has(catalog, api, signature))
        return replace(signature, since=max(signature.since, since))

    return replace(api, signatures=tuple(map(dated_signature, api.signatures)))


def _has(catalog: Catalog, api: Api, signature: Signature) -> bool:
    """Whether a call written for the signature compiles against a release, handlers and all."""
    for declared, bindings in catalog.members(Type(api.owner), api.name.rpartition(".")[2]):
        if declared.kind == "constructor" and declared.owner != api.owner:
            break
        for older in (found.substitute(bindings) for found in declared.signatures):
            if _erased(older) == _erased(signature):
                thrown = {exceptions.checked(catalog, s.throws) for s in (older, signature)}
                return len(thrown) == 1 and _shape(older.returns) == _shape(signature.returns)
    return False


def _shape(of: Type) -> list[str]:
    """The type, whatever its variables are called."""
    return ["?" if part.is_variable else part.name for part in of.walk()]


def _erased(signature: Signature) -> list[str]:
    return [_erasure(param.type) for param in signature.params]


def _erasure(of: Type) -> str:
    if of.name == "[]":
        return _erasure(of.arg(0)) + "[]"
    return "java.lang.Object" if of.is_variable or not of.known else of.name
