"""A file can be named by a `Path`, a `File` or a string, and a template takes any of them."""

import re

from msgspec.structs import replace

from ddasr.catalog import Type
from ddasr.languages.java import types
from ddasr.languages.template import Hole, Mark, Template

PATH, FILE = Type("java.nio.file.Path"), Type("java.io.File")
_PATH_OF_SINCE = 11
_NAMES_A_FILE = re.compile(r"(?i)(?:path|file|file_?name|dir|directory|folder)$")
_NEW_FILE = f"new {Mark.REFERENCE(FILE.name)}({{}})"
_PATH_OF = Mark.REFERENCE(PATH.name) + ".of({})"
_PATHS_GET = Mark.REFERENCE("java.nio.file.Paths") + ".get({})"
_CONVERSIONS = {
    (types.STRING, PATH): _PATH_OF,
    (types.STRING, FILE): _NEW_FILE,
    (PATH, FILE): "{}.toFile()",
    (PATH, types.STRING): "{}.toString()",
    (FILE, PATH): "{}.toPath()",
    (FILE, types.STRING): "{}.getPath()",
}


def names_a_file(name: str, of: Type) -> bool:
    return of in (PATH, FILE) or (of == types.STRING and bool(_NAMES_A_FILE.search(name)))


def converted(code: str, given: Type, wanted: Type, version: int) -> str:
    conversion = _CONVERSIONS[given, wanted]
    if conversion == _PATH_OF and version < _PATH_OF_SINCE:
        conversion = _PATHS_GET
    return conversion.format(code)


def retyped(template: Template, hole: Hole, given: Type, version: int) -> Template:
    """The template with a hole of the given type, and no conversion there and back."""
    mark = Mark.HOLE(hole.name)
    undone = [_CONVERSIONS[hole.type, given], *([_PATHS_GET] if given == PATH else [])]
    pieces = re.split("|".join(re.escape(form.format(mark)) for form in undone), template.code)
    use = converted(mark, given, hole.type, version)
    return replace(
        template,
        code=mark.join(piece.replace(mark, use) for piece in pieces),
        holes=tuple(replace(h, type=given) if h == hole else h for h in template.holes),
    )
