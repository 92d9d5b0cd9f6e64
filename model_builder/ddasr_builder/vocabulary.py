"""Which of the catalog's APIs are worth offering."""

import re
from collections import Counter
from collections.abc import Mapping

from ddasr.catalog import Api, Catalog

_FOR_SPECIALISTS = re.compile(
    r"com\.sun\.|jdk\.|sun\.|netscape\.|org\.ietf\.|org\.w3c\.dom\.(?:css|html|events|stylesheets|ranges|views)"
    r"|javax\.(?:swing\.plaf|lang\.model|accessibility|smartcardio|xml\.crypto|print\.attribute\.standard)"
    r"|java\.lang\.(?:classfile|constant|runtime)|.*\.(?:spi|beancontext|modelmbean|relation)\."
    r"|.*\.Accessible[A-Z]\w+\.\w+$|tkinter\.tix|yaml\.\w*(?:Loader|Dumper)\.|torch\.onnx\.\w+\."
)
_CEREMONY = frozenset(
    {"hashCode", "equals", "toString", "clone", "finalize", "getAccessibleContext"}
)


def offered(catalog: Catalog, taught: Mapping[str, int], mined: Mapping[str, int]) -> list[str]:
    """Every API of a task or of a user's pairs, and the documented ones that are not arcane.

    A library's class needs a task, as most of a library's public classes serve its own insides.
    """
    taught_owners = Counter(catalog.apis[name].owner for name in taught)

    def is_offered(api: Api) -> bool:
        name = api.simple_name
        if not api.description or api.deprecated or _FOR_SPECIALISTS.match(api.name):
            return False
        if name.startswith("_") or name.isupper() or (name in _CEREMONY and api.name not in mined):
            return False
        is_exception = api.kind == "constructor" and name.endswith(
            ("Exception", "Error", "Warning")
        )
        if is_exception:
            return mined.get(api.name, 0) > 2 or not api.owner
        return not api.library or api.owner in taught_owners or api.owner in catalog.modules

    return [name for name, api in catalog.apis.items() if name in taught or is_offered(api)]
