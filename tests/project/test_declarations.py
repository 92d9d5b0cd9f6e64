"""Calls of a project's own APIs and of its dependencies' are ones that would run."""

from dataclasses import replace

import pytest

from ddasr.catalog import Type
from ddasr.engine import Engine, Options
from ddasr.project.layout import Project
from tests.cursor import open_buffer
from tests.project.files import ENVIRONMENT, SITE, index, write

MODELS = """
@dataclass(kw_only=True)
class Invoice:
    number: str
@dataclass
class Shipment:
    tracking: str = field(repr=False)
    cost: float = field(init=False)
    _: KW_ONLY
    carrier: str
class Base(pydantic.BaseModel):
    code: str
class Coupon(Base):
    percent: int = Field(..., gt=0)
    note: str = Field("", max_length=5)
@attrs.define
class Depot:
    city: str
class Address(TypedDict):
    street: str
    floor: NotRequired[int]
"""
PYTHON = {
    "shop/__init__.py": "if TYPE_CHECKING:\n    from .models import Depot",
    "shop/models.py": MODELS,
    "shop/fast.py": 'def dedupe(rows): "Merge duplicate customers."',
    "shop/fast.pyi": "def dedupe(rows: list[str]) -> None: ...",
    "shop/new.py": (
        "lazy from decimal import Decimal\ntype Id[T] = list[T]\nX = [*f(a, b) for a in c]\n"
        "class Box[T]:\n    def top(self) -> T: ...\n"
        'def least[T: int = int](x: Id[T], *more: Decimal): "Least."'
    ),
    "shop/files.py": "lazy from cloud.big import storage",
    "requirements.txt": "-r needs/base.txt",
    "needs/base.txt": "old-style\ngeo\nmail",
    **ENVIRONMENT,
    f"{SITE}/cloud_storage-1.dist-info/RECORD": "cloud/big/storage/__init__.py,,\n",
    f"{SITE}/cloud/big/storage/__init__.py": "def upload(): pass",
    f"{SITE}/cloud_other-1.dist-info/RECORD": "cloud/big/other.py,,\n",
    f"{SITE}/cloud/big/other.py": "def unused(): pass",
    f"{SITE}/old_style-1.egg-info/top_level.txt": "antique\n",
    f"{SITE}/antique.py": "def wind(): pass",
    f"{SITE}/geo-1.dist-info/RECORD": "_geo.pth,,\n",
    f"{SITE}/geo-1.dist-info/top_level.txt": "geo\n",
    f"{SITE}/mail-1.dist-info/RECORD": "__editable___mail_finder.py,,\n",
    f"{SITE}/numpy-1.0.dist-info/RECORD": "numpy/__init__.py,,\n",
    f"{SITE}/numpy/__init__.py": "",
    f"{SITE}/numpy/linalg.py": "def norm(): upper()",
    "../geo/src/geo/__init__.py": "def distance(): pass",
    "../mail/mail/__init__.py": "def send(): pass",
}
JAVA = {
    "src/main/java/a/impl/ABTest.java": "package a.impl; public class ABTest {}",
    "a/Buyer.java": "package a; import lombok.*; @Data public class Buyer {"
    " /** The points earned. */ private int points; private final String name;"
    " private boolean active; private static int count; }",
    "a/Shop.java": "package a; import lombok.*; @Builder public class Shop { private int id; }",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    above = tmp_path_factory.mktemp("declarations")
    links = {
        f"{SITE}/_geo.pth": f"{above}/geo/src\n",
        f"{SITE}/__editable___mail_finder.py": f"MAPPING = {{'mail': '{above}/mail/mail'}}",
    }
    return write(above / "project", PYTHON | links | JAVA)


@pytest.fixture(scope="module")
def shop(root):
    return Engine("python", Options(project=Project((root,)))).indexed()


@pytest.mark.parametrize(
    "call",
    [
        "Invoice(number=number)",
        "Shipment(tracking, carrier=carrier)",
        "Coupon(code=code, percent=percent)",
        "Depot(city)",
        "Address(street=street)",
    ],
)
def test_a_record_is_given_its_required_fields(shop, call):
    name = call.partition("(")[0]
    snippet = shop.call_of(shop.catalog.apis[f"shop.models.{name}"])
    assert snippet.code.endswith(f" = {call}")
    assert snippet.imports == (f"from shop.models import {name}",)


def test_a_stub_is_described_by_its_source(shop):
    assert "Merge duplicate customers" in shop.catalog.apis["shop.fast.dedupe"].description


def test_syntax_that_is_newer_than_the_servers(shop):
    params = shop.catalog.apis["shop.new.least"].signatures[0].params
    assert [(p.type.name, p.kind) for p in params] == [("list", "plain"), ("decimal.Decimal", "*")]


def test_a_class_with_type_parameters(shop):
    [(top, bindings)] = shop.catalog.members(Type("shop.new.Box", (Type("str"),)), "top")
    assert top.signatures[0].returns.substitute(bindings) == Type("str")


def test_dependencies_however_they_are_installed(shop):
    offered = {name for name in shop.index.rows if name.startswith(("cloud.", "geo.", "mail."))}
    assert offered == {"cloud.big.storage.upload", "geo.distance", "mail.send"}
    assert all(map(shop.environment.has_library, ("cloud", "geo", "mail", "antique")))
    assert "antique.wind" in shop.index.rows


def test_a_module_that_the_installed_version_lacks(shop):
    apis = (shop.catalog.apis[f"numpy.{name}"] for name in ("linalg.norm", "strings.upper"))
    assert list(map(shop.environment.has, apis)) == [True, False]


def test_an_editable_dependency_is_read_again_when_it_has_changed(python, shop, root):
    write(root, {"../geo/src/geo/__init__.py": "def bearing(): pass"})
    offered = index(python, root).part.knowledge.vocabulary
    assert [name for name in offered if name.startswith("geo.")] == ["geo.bearing"]


def test_own_internal_packages_and_lombok(java, root):
    apis = {api.name: api for api in index(java, root).part.knowledge.catalog.apis}
    members = "<init> getPoints setPoints getName isActive setActive"
    assert set(apis) == {"a.impl.ABTest.<init>", *(f"a.Buyer.{name}" for name in members.split())}
    assert [param.name for param in apis["a.Buyer.<init>"].signatures[0].params] == ["name"]
    assert "The points earned" in apis["a.Buyer.getPoints"].description


@pytest.mark.parametrize(("folder", "is_offered"), [("main", False), ("test", True)])
def test_junit_is_for_tests(java, tmp_path, folder, is_offered):
    text = "class A {\n  void f() {\n    // assert that two values are equal‸\n  }\n}\n"
    buffer, cursor = open_buffer(java, text)
    site = replace(buffer, path=tmp_path / f"src/{folder}/java/A.java").site_at(cursor)
    apis = {api for found in java.answer(site, 10).suggestions for api in found.snippet.apis}
    assert any(api.startswith("org.junit.") for api in apis) == is_offered


@pytest.mark.parametrize(("package", "is_offered"), [("", True), ("package a;", False)])
def test_a_class_without_a_package_is_for_files_without_one(tmp_path, package, is_offered):
    loose = "public class Loose { /** Waters the plants. */ public static void water() {} }"
    root = write(tmp_path, {"Loose.java": loose})
    engine = Engine("java", Options(project=Project((root,)))).indexed()
    text = package + "class A {\n  void f() {\n    // water the plants‸\n  }\n}\n"
    buffer, cursor = open_buffer(engine, text)
    found = engine.answer(buffer.site_at(cursor), 5).suggestions
    assert any("Loose.water" in each.snippet.apis for each in found) == is_offered
