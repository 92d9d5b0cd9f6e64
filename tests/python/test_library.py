"""Reading a library's APIs from its files, and weaving calls from them."""

from textwrap import dedent

import pytest

from ddasr.catalog import Catalog, Contents
from ddasr.languages import mentions
from ddasr.languages.python import LANGUAGE, library
from ddasr.languages.python.modules import TYPESHED, Modules

FILES = {
    "shop/__init__.py": """
        import pathlib, sys
        from ._core import Cart, Item, Store, connect, old, soft, align
        if sys.version_info >= (3, 12):
            from ._new import *
        pathlib.Path(__file__).with_name("ran").touch()
    """,
    "shop/_new.py": "def batch(size: int): ...",
    "shop/broken.py": "def (",
    "shop/_core.py": '''
        import abc
        from dataclasses import dataclass
        from typing import ClassVar, Literal

        class _Base:
            def clear(self) -> None: ...

        class _Totals:
            def net(self) -> float: ...

        class Cart(_Base):
            """Holds items. More."""
            def __init__(self, owner: str):
                self.owner = owner
            @property
            def totals(self) -> _Totals: ...
            def add(self, item: "Item", *, count: int) -> None: ...
            def _secret(self): ...

        @dataclass
        class Item:
            kinds: ClassVar[int]
            name: str
            price: float = 0

        class Store(Store):
            @abc.abstractmethod
            def sell(self): ...

        async def connect(url: str) -> Cart: ...
        def align(side: Literal["left", "right"]) -> None: ...
        @deprecated("Use connect.")
        def old(): ...
        @deprecated("Soft deprecated.")
        def soft(): ...
    ''',
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    (folder / "shop").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(dedent(text))
    return folder


@pytest.fixture(scope="module")
def shop(root):
    modules = Modules([TYPESHED, root])
    base = Catalog.of(library.read(modules, ["builtins", "typing"], Catalog.of(Contents())))
    return base.under(Catalog.of(library.read(modules, ["shop", "shop.broken"], base)))


def test_names_each_api_by_its_public_path(shop):
    own = (api for api in shop.apis.values() if api.library == "shop")
    assert sorted(LANGUAGE.signature(api, api.signatures[0]) for api in own) == [
        "shop.Cart(owner: str)",
        "shop.Cart.add(item: shop.Item, *, count: int) -> None",
        "shop.Cart.clear() -> None",
        "shop.Cart.owner: str",
        "shop.Cart.totals.net() -> float",
        "shop.Cart.totals: shop.Cart.totals",
        "shop.Item(name: str, price=...)",
        "shop.Item.kinds: int",
        "shop.Item.name: str",
        "shop.Item.price: float",
        "shop.Store(*args, **kwargs)",
        "shop.Store.sell()",
        'shop.align(side: typing.Literal["left", "right"]) -> None',
        "shop.batch(size: int)",
        "shop.connect(url: str) -> typing.Awaitable[shop.Cart]",
        "shop.old()",
        "shop.soft()",
    ]


def test_never_imports(shop, root):
    assert sorted(path.name for path in (root / "shop").iterdir()) == sorted(
        name.removeprefix("shop/") for name in FILES
    )


def test_reads_descriptions_versions_and_deprecations(shop):
    assert shop.apis["shop.Cart"].description.rstrip(".") == "Holds items"
    assert shop.apis["shop.batch"].since == 312
    assert (shop.apis["shop.old"].deprecated, shop.apis["shop.soft"].deprecated) == (True, False)


def woven(catalog, names, text="async def f():\n    # go\n", path=""):
    source = LANGUAGE.source(text)
    comment = LANGUAGE.comment_at(source, source.data.index(b"# go"))
    site = LANGUAGE.site(LANGUAGE.resolver(source, catalog, path), comment)
    template = LANGUAGE.weave(catalog, [catalog.apis[name] for name in names.split()], 311)
    snippet = template and site.render(template, mentions.read(""))
    return snippet and "\n".join([*snippet.imports, snippet.code])


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("shop.Cart shop.Cart.clear", "from shop import Cart\ncart = Cart(owner)\ncart.clear()"),
        (
            "shop.Item shop.Cart.add",
            "from shop import Item\nitem = Item(name)\ncart.add(item, count=count)",
        ),
        ("shop.Cart.totals.net", "result = cart.totals.net()"),
        ("shop.connect", "import shop\nresult = await shop.connect(url)"),
        ("shop.Item shop.Cart.clear", None),
        ("shop.Store", None),
        ("shop.batch", None),
    ],
)
def test_each_result_feeds_a_later_call(shop, names, code):
    assert woven(shop, names) == code


def test_a_resource_is_opened_by_with(python):
    code = woven(python.catalog, "open io.TextIOBase.read")
    assert code == "with open(path) as file:\n    result = file.read()"


def test_a_file_needs_no_import_of_its_own_definitions(shop):
    text = "class Item: ...\ndef f():\n    # go\n"
    assert woven(shop, "shop.Item", text, "shop/_core.py") == "item = Item(name)"


def test_a_relative_import_is_reused(shop):
    text = "from ._core import Item\n# go\n"
    assert woven(shop, "shop.Item", text, "shop/other.py") == "item = Item(name)"


def test_a_method_of_the_class_around_is_called_on_self(shop):
    text = "class Cart:\n    def f(self):\n        # go\n        pass\n"
    assert woven(shop, "shop.Cart.clear", text, "shop/_core.py") == "self.clear()"
