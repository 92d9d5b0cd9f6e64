"""Catalog entries from a compiled class (JVMS chapter 4), for jars without sources."""

import re
import struct
from collections import defaultdict
from io import BytesIO

from msgspec.structs import replace

from ddasr.catalog import UNKNOWN, Class, Contents, Param, Signature, Type
from ddasr.languages.java.declarations import CONSTRUCTOR, OBJECT_METHODS, api_of
from ddasr.languages.java.types import OBJECT, array, main_bound
from ddasr.languages.prose import camel_words

_PUBLIC, _STATIC, _VARARGS, _INTERFACE, _ABSTRACT, _SYNTHETIC = 1, 8, 0x80, 0x200, 0x400, 0x1000
_UTF8, _CLASS = 1, 7
_WIDE_CONSTANTS = (5, 6)
_CONSTANT_SIZES = {5: 8, 6: 8, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}
_PRIMITIVE_NAMES = ("byte", "char", "double", "float", "int", "long", "short", "boolean", "void")
_PRIMITIVES = dict(zip("BCDFIJSZV", _PRIMITIVE_NAMES, strict=True))
_IDENTIFIER = re.compile(r"[^<>;:.]*")
_Member = tuple[int, str, str, dict[str, bytes]]
"""Access flags, name, generic signature and attributes."""


def _dotted(binary_name: str) -> str:
    return binary_name.replace("/", ".").replace("$", ".")


class _Descriptor:
    """A cursor over a descriptor or generic signature."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, prefix: str) -> bool:
        found = self.rest.startswith(prefix)
        self.rest = self.rest.removeprefix(prefix)
        return found

    def identifier(self) -> str:
        _, name, self.rest = re.split(f"({_IDENTIFIER.pattern})", self.rest, maxsplit=1)
        return name

    def variables(self) -> tuple[Param, ...]:
        found = []
        if self.take("<"):
            while self.rest and not self.take(">"):
                name, bounds = self.identifier(), []
                while self.take("::") or self.take(":"):
                    bounds.append(self.type())
                found.append(Param("'" + name, main_bound(bounds)))
        return tuple(found)

    def type(self) -> Type:
        code, self.rest = self.rest[0], self.rest[1:]
        if code == "[":
            return array(self.type())
        if code in "+-":
            return Type("?" + code, (self.type(),))
        if code not in "LT":
            return UNKNOWN if code == "*" else Type(_PRIMITIVES[code])
        names, args = [], list[Type]()
        while self.rest and not self.take(";"):
            self.take(".")
            names.append(self.identifier())
            args = self.types_until(">") if self.take("<") else []
        return Type("'" * (code == "T") + _dotted(".".join(names)), tuple(args))

    def types_until(self, end: str) -> list[Type]:
        found = []
        while self.rest and not self.take(end):
            found.append(self.type())
        return found


class _ClassFile:
    def __init__(self, data: bytes) -> None:
        self._stream = BytesIO(data[8:])
        self.strings: dict[int, str] = {}
        self._classes: dict[int, int] = {}
        index, count = 1, self.number()
        while index < count:
            tag = self._stream.read(1)[0]
            if tag == _UTF8:
                self.strings[index] = self._stream.read(self.number()).decode("utf-8", "replace")
            elif tag == _CLASS:
                self._classes[index] = self.number()
            else:
                self._stream.read(_CONSTANT_SIZES.get(tag, 4))
            index += 2 if tag in _WIDE_CONSTANTS else 1

    def number(self, size: int = 2) -> int:
        return int.from_bytes(self._stream.read(size))

    def class_name(self, index: int) -> str:
        return _dotted(self.strings[self._classes[index]])

    def attributes(self) -> dict[str, bytes]:
        count = self.number()
        return {
            self.strings[self.number()]: self._stream.read(self.number(4)) for _ in range(count)
        }

    def generic(self, attributes: dict[str, bytes]) -> str:
        return self.strings.get(int.from_bytes(attributes.get("Signature", b"")), "")

    def public_members(self) -> list[_Member]:
        found = []
        for _ in range(self.number()):
            flags, name, descriptor = self.number(), self.number(), self.number()
            attributes = self.attributes()
            if flags & _PUBLIC and not flags & _SYNTHETIC:
                generic = self.generic(attributes) or self.strings[descriptor]
                found.append((flags, self.strings[name], generic, attributes))
        return found


def read(data: bytes) -> tuple[Contents, set[str]]:
    """One class with its public methods, and its name if it is public; nothing if it is damaged."""
    try:
        return _read(_ClassFile(data))
    except LookupError, RecursionError, struct.error:
        return Contents(), set()


def _read(file: _ClassFile) -> tuple[Contents, set[str]]:
    flags, name = file.number(), file.class_name(file.number())
    indexes = [file.number(), *(file.number() for _ in range(file.number()))]
    parents = [Type(file.class_name(index)) for index in indexes if index]
    fields = {field: _Descriptor(spelled).type() for _, field, spelled, _ in file.public_members()}
    methods = file.public_members()
    generic = _Descriptor(file.generic(file.attributes()))
    variables = generic.variables()
    parents = generic.types_until("$") or parents
    if flags & _INTERFACE:
        parents.sort(key=lambda parent: parent == OBJECT)
    entry = Class(name, tuple(parents), variables, fields)
    overloads: dict[str, list[Signature]] = defaultdict(list)
    for method in methods:
        if method[1] != CONSTRUCTOR or not flags & _ABSTRACT:
            overloads[method[1]].append(_signature(file, entry, method))
    abstract = [
        s for m, found in overloads.items() if m not in OBJECT_METHODS for s in found if s.abstract
    ]
    if flags & _INTERFACE and len(abstract) == 1:
        entry = replace(entry, function=abstract[0])
    apis = [api_of(f"{name}.{member}", tuple(found)) for member, found in overloads.items()]
    return Contents(apis, [entry]), {name} if flags & _PUBLIC else set()


def _signature(file: _ClassFile, owner: Class, method: _Member) -> Signature:
    flags, name, spelled, attributes = method
    descriptor = _Descriptor(spelled)
    variables = descriptor.variables()
    descriptor.take("(")
    types = descriptor.types_until(")")
    returns = descriptor.type()
    if name == CONSTRUCTOR:
        returns = Type(owner.name, tuple(Type(variable.name) for variable in owner.variables))
        variables = owner.variables + variables
    params = [Param(_name_for(of), of) for of in types]
    if flags & _VARARGS:
        params[-1] = Param("values", types[-1], kind="*")
    thrown = struct.iter_unpack(">H", attributes.get("Exceptions", b"")[2:])
    return Signature(
        tuple(params),
        returns,
        static=bool(flags & _STATIC) or name == CONSTRUCTOR,
        variables=variables,
        throws=tuple(Type(file.class_name(index)) for (index,) in thrown),
        abstract=bool(flags & _ABSTRACT),
        deprecated="Deprecated" in attributes,
    )


def _name_for(of: Type) -> str:
    """Class files seldom keep the names of parameters."""
    if of.name == "[]":
        return "values"
    if "." not in of.name:
        return "value"
    word = camel_words(of.name.rpartition(".")[2])[-1]
    return {"class": "type", "string": "text"}.get(word, word)
