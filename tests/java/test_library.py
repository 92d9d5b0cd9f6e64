"""Catalogs, from a library's sources and from its class files."""

import subprocess

import pytest

from benchmarks import javac
from ddasr.catalog import Catalog, Contents
from ddasr.languages.java import LANGUAGE, javadoc, library, releases, types
from ddasr.project.files import read_files

SOURCES = {
    "shop/Base.java": """package shop;
        abstract class Base<T> { public T first() { return null; } }""",
    "shop/Cart.java": """package shop;
        import java.util.*;
        public class Cart<T extends Object & Comparable<T>> extends Base<T> {
          public static final long LIMIT = 1L << 40;
          public Cart(T... values) {}
          public <R> Map<R, int[]> group(List<? extends R> list)
              throws java.io.IOException { return null; }
          @Deprecated public static void clear() {}
          void hidden() {}
          public interface Rule<V> extends java.util.function.Predicate<V> {}
        }""",
    "shop/internal/Secret.java": "package shop.internal; public class Secret {}",
}


@pytest.fixture(scope="module", params=[".java", ".class"])
def shop(request, java, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    for name, text in SOURCES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    if request.param == ".class":
        subprocess.run([javac.jdk().home / "bin" / "javac", *SOURCES], cwd=folder, check=True)
    files = list(read_files(folder, lambda name: name.endswith(request.param)))
    return Catalog.of(library.read(files, java.catalog, "shop"))


def test_public_methods_are_read_with_those_of_hidden_parents(shop):
    assert {LANGUAGE.signature(api, s) for api in shop.apis.values() for s in api.signatures} == {
        "new shop.Cart(T... values)",
        "Map<R, int[]> shop.Cart.group(List<? extends R> list) throws IOException",
        "static void shop.Cart.clear()",
        "T shop.Cart.first()",
    }
    assert [name for name, api in shop.apis.items() if api.deprecated] == ["shop.Cart.clear"]
    assert {api.library for api in shop.apis.values()} == {"shop"}


def test_public_classes_are_read_with_bounds_fields_and_lambda_shapes(shop):
    assert set(shop.classes) == {"shop.Cart", "shop.Cart.Rule"}
    cart, rule = shop.classes["shop.Cart"], shop.classes["shop.Cart.Rule"]
    assert types.show(cart.variables[0].type) == "java.lang.Comparable<T>"
    assert types.show(cart.fields["LIMIT"]) == "long"
    assert [types.show(param.type) for param in rule.function.params] == ["V"]


def test_a_damaged_class_file_is_passed_over(java):
    files = [("shop/Cut.class", b"\xca\xfe\xba\xbe\0\0\0\x41\0\x09\x01"), ("shop/Empty.class", b"")]
    assert library.read(files, java.catalog, "shop") == Contents()


def test_preview_apis_are_left_out(java):
    files = [
        ("a/New.java", b"package a; @PreviewFeature public class New { public void f() {} }"),
        ("a/Old.java", b"package a; public class Old { @PreviewFeature public void f() {} }"),
    ]
    assert [api.name for api in library.read(files, java.catalog, "").apis] == ["a.Old.<init>"]


def test_release_symbols_date_what_has_no_since_tag(java):
    source = b"""package java.lang;
        public class StrictMath { public static final double PI = 3, TAU = 6;
          public static double sin(double a) {} public static int absExact(int a) {} }"""
    undated = library.read([("java/lang/StrictMath.java", source)], java.catalog, "")
    dated = releases.dated(undated, javac.jdk().home / "lib" / "ct.sym")
    since = {api.name.rpartition(".")[2]: api.since for api in dated.apis}
    assert since == {"<init>": 0, "sin": 0, "absExact": 15, "TAU": 19}


def test_javadoc_becomes_plain_text():
    comment = """/**
     * Gives {@code a < b}, or 2<sup>n</sup>, as {@link java.util.List#size() its size} does.
     * <p>More.
     * @return it
     */"""
    assert javadoc.summary(comment) == "Gives a < b, or 2^n, as its size does."
