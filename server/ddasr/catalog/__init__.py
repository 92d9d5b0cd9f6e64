"""Which APIs exist: names, signatures, parents, versions and deprecation."""

from ddasr.catalog.entries import Api, Class, Kind, Param, Signature, simple_name
from ddasr.catalog.index import Catalog, Contents
from ddasr.catalog.types import UNKNOWN, Bindings, Type

__all__ = [
    "UNKNOWN",
    "Api",
    "Bindings",
    "Catalog",
    "Class",
    "Contents",
    "Kind",
    "Param",
    "Signature",
    "Type",
    "simple_name",
]
