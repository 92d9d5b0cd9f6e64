"""One bad file, jar or cache never costs the rest of the index."""

import errno
import os
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ddasr.engine import Engine, Options
from ddasr.engine.upkeep import Upkeep
from ddasr.errors import DdasrError
from ddasr.languages.java import classfile
from ddasr.languages.python.modules import Modules
from ddasr.languages.source import MAX_FILE_BYTES
from ddasr.project import dependencies, indexer, usage, workspace
from ddasr.project.home import index_cache
from ddasr.project.java_build import read_build
from ddasr.project.layout import Project, find_layout
from ddasr.project.worker import index_apart
from tests.conftest import JARS
from tests.project.files import ENVIRONMENT, SITE, index, indexer_of, write

NOISE = random.Random(0).randbytes(20_000)
SOUND = {
    "python": {"sound.py": 'def refund(): "Give the money back."\n', **ENVIRONMENT},
    "java": {"a/Sound.java": "package a; public class Sound { public void refund() {} }"},
}
REFUND = {"python": "sound.refund", "java": "a.Sound.refund"}
ODD_PYTHON = {
    "binary": NOISE,
    "binary without a NUL": NOISE.replace(b"\0", b""),
    "utf-16": "def f(): pass".encode("utf-16"),
    "no text encoding": "# coding: hex\ndef f(): pass",
    "half a surrogate pair": 'def f(): "Half \\ud83d."',
    "a surrogate by its encoding": "# coding: unicode_escape\ndef f(): pass # \\ud83d",
    "minified": "import sound;" + "x=sound.refund(x);" * 20_000,
    "brackets": "x = " + "f([" * 20_000 + "])" * 20_000,
    "a sum": "x = " + "a + " * 20_000 + "a",
    "a chain": "import sound\nx = sound" + ".refund()" * 5000,
    "branches": "if a: pass\n" + "elif a: pass\n" * 1500,
    "an annotation": "def f(a: " + "int | " * 1500 + "int): pass",
    "a long name": "a = b" + ".c" * 1500,
    "ancestors": "class C0: pass\n" + "".join(f"class D{n}(D{n + 1}): pass\n" for n in range(600)),
    "a circle": "class A(B): pass\nclass B(A): pass\nc = d\nd = c",
    "long comments": "import sound\n"
    + "# pay it back\nsound.refund()\n" * 3
    + "# "
    + "a b " * 10**5,
    "a long docstring": 'def f(): "' + "a(" * 10**5 + '"',
    "blank lines": "\n" * 10**5 + "\r" * 10**5,
    "huge": "#" * MAX_FILE_BYTES + "\ndef f(): pass",
}
ODD_JAVA = {
    "binary": NOISE,
    "binary without a NUL": NOISE.replace(b"\0", b""),
    "minified": "class Odd { void f() {" + "int x = 1; new a.Sound().refund(y);" * 10_000 + "} }",
    "brackets": "class Odd { int x = " + "f((" * 20_000 + "1" + "))" * 20_000 + "; }",
    "a chain": "class Odd { Object x = new a.Sound()" + ".refund()" * 5000 + "; }",
    "classes": "public class Odd {" + "public class In {" * 1500 + "}" * 1501,
    "a type": "public class Odd { public " + "List<" * 1500 + "X" + ">" * 1500 + " f() {} }",
    "a circle": "public class Odd extends A {} class A extends B {} class B extends A {}",
    "a growing circle": "public class Odd extends A<Odd> {} class A<T> extends A<A<T>> {}",
    "unclosed comments": "public class Odd { " + "/* " * 3000,
    "blank lines": "\n" * 10**5 + "\r" * 10**5,
}


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("DDASR_HOME", str(tmp_path_factory.mktemp("cache")))


def offered(engine, root):
    return index(engine, root).part.knowledge.vocabulary


@pytest.mark.parametrize(
    ("language", "kind"),
    [*(("python", kind) for kind in ODD_PYTHON), *(("java", kind) for kind in ODD_JAVA)],
)
def test_an_odd_file(request, tmp_path, monkeypatch, language, kind):
    monkeypatch.setattr(usage, "MAX_SECONDS_A_FILE", 0.2)
    odd = {"odd.py": ODD_PYTHON[kind]} if language == "python" else {"Odd.java": ODD_JAVA[kind]}
    write(tmp_path, SOUND[language] | odd)
    assert REFUND[language] in offered(request.getfixturevalue(language), tmp_path)


def test_modules_that_import_each_other(python, tmp_path):
    stars = "".join(f"from m{n} import *\n" for n in range(20))
    ring = {f"m{n}.py": f"{stars}def f{n}(): pass" for n in range(20)}
    chain = {f"c{n}.py": f"from c{n + 1} import f" for n in range(600)}
    found = offered(python, write(tmp_path, SOUND["python"] | ring | chain))
    assert {"sound.refund", "m19.f19"} <= set(found)


def test_a_name_is_sought_only_in_the_wildcard_imports_that_have_it(python, tmp_path, monkeypatch):
    attribute, asked = Modules.attribute, []
    monkeypatch.setattr(Modules, "attribute", lambda *a: asked.append(a) or attribute(*a))
    parts = {f"big/m{n}.py": f"def f{n}(): pass" for n in range(200)}
    stars = {"big/__init__.py": "".join(f"from .m{n} import *\n" for n in range(200))}
    assert "big.f199" in offered(python, write(tmp_path, ENVIRONMENT | parts | stars))
    assert len(asked) < 2000


def test_links_pipes_and_odd_names(python, tmp_path):
    write(tmp_path, SOUND["python"] | {".gitignore": "[z-a]\n!\n\\\nskipped.py\n"})
    write(tmp_path, {"skipped.py": "def f(): pass", os.fsdecode(b"\xff.py"): "import sound"})
    write(tmp_path, {"d/" * (workspace.MAX_FOLDER_DEPTH + 1) + "deep.py": "def f(): pass"})
    write(tmp_path, {"folder.py/note.txt": "", "user.py": "from loop.loop.pipe import x"})
    for name, target in {"loop": ".", "self.py": "self.py", "dangling.py": "gone"}.items():
        (tmp_path / name).symlink_to(target)
    os.mkfifo(tmp_path / "pipe.py")
    assert offered(python, tmp_path) == ["sound.refund"]


def test_a_file_that_vanishes(python, tmp_path):
    found = indexer_of(python, write(tmp_path, SOUND["python"] | {"gone.py": "def f(): pass"}))
    (tmp_path / "gone.py").unlink()
    addition = found.build(python.ranker.encoder, lambda *_: None)
    assert addition.part.knowledge.vocabulary == ["sound.refund"]


def test_too_many_files_are_refused(java, tmp_path, monkeypatch):
    monkeypatch.setattr(indexer, "MAX_FILES", 1)
    with pytest.raises(DdasrError, match="more than 1 java files"):
        indexer_of(java, write(tmp_path, {"A.java": "", "B.java": ""}))


def test_broken_packages(python, tmp_path):
    files = {
        "pyproject.toml": "a = " + "[" * 2000,
        "requirements.txt": b"\xff\n-r requirements.txt\nloop\nlone",
        f"{SITE}/bad-1.dist-info/RECORD": NOISE,
        f"{SITE}/none.dist-info/METADATA": "",
        f"{SITE}/lone-1.dist-info/RECORD": "missing/__init__.py,,\n",
        f"{SITE}/loop-1.dist-info/RECORD": "loop/__init__.py,,\n",
        f"{SITE}/loop/__init__.py": "def spin(): pass",
        f"{SITE}/pyyaml-1.dist-info/RECORD": "yaml/__init__.py,,\n",
    }
    write(tmp_path, SOUND["python"] | files)
    (tmp_path / SITE / "loop" / "again").symlink_to(".")
    assert {"sound.refund", "loop.spin"} <= set(offered(python, tmp_path))


# Jars and Java's build files

with zipfile.ZipFile(JARS / "opentest4j.jar") as jar:
    WRAPPER = jar.read("org/opentest4j/ValueWrapper.class")


def write_jar(path, entries):
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path.read_bytes()


def test_bad_jars(java, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(dependencies, "MAX_JAR_BYTES", 100_000)
    lib = write(tmp_path, SOUND["java"]) / "lib"
    write_jar(lib / "good.jar", {"W.class": WRAPPER, "Noise.class": NOISE, "Empty.class": ""})
    write_jar(lib / "bomb.jar", {"A.class": bytes(200_000)})
    whole = write_jar(lib / "whole.jar", {"A.class": WRAPPER[:500]})
    flags = whole.index(b"PK\1\2") + 8
    damaged = {
        "good-sources.jar": "PK",
        "cut.jar": whole[:-30],
        "scrambled.jar": whole[:40] + NOISE[:100] + whole[140:],
        "locked.jar": whole[:flags] + b"\1" + whole[flags + 1 :],
        "folder.jar/note.txt": "",
    }
    write(lib, damaged)
    (lib / "dangling.jar").symlink_to("gone")
    (lib / "loop").symlink_to(".")
    os.mkfifo(lib / "pipe.jar")
    assert {"a.Sound.refund", "org.opentest4j.ValueWrapper.create"} <= set(offered(java, tmp_path))
    assert "bomb.jar unpacks to more than" in caplog.text


@settings(max_examples=300)
@given(st.integers(0, len(WRAPPER)), st.binary(max_size=4), st.integers(0, 4))
def test_a_damaged_class_file_gives_one_class_or_none(at, new, removed):
    contents, public = classfile.read(WRAPPER[:at] + new + WRAPPER[at + removed :])
    assert len(public) <= len(contents.classes) <= 1


def pom(inside):
    return f"<project>{inside}</project>"


_LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
BAD_BUILDS = [
    ("pom.xml", NOISE),
    ("pom.xml", '<?xml version="1.0" encoding="nonsense"?><project/>'),
    ("pom.xml", f'<!DOCTYPE p [<!ENTITY e0 "ha">{_LAUGHS}]>{pom("&e12;")}'),
    ("pom.xml", pom("<a>" * 5000 + "</a>" * 5000)),
    (
        "pom.xml",
        pom(f"<properties><java.version>{'${java.version}' * 500}</java.version></properties>"),
    ),
    ("build.gradle", NOISE),
    ("build.gradle", "/* " * 50_000 + "\n" * 50_000),
    ("build.gradle", "a" * 100_000 + "\n" * 50_000),
    ("build.gradle", f"implementation 'a:{'b' * 300}:1'"),
    ("libs.versions.toml", "libraries = 1"),
    ("libs.versions.toml", "versions = 1\n[libraries]\na = { version.ref = [] }\nb = {}"),
    ("libs.versions.toml", "a = " + "[" * 2000),
]


@pytest.mark.parametrize(("name", "text"), BAD_BUILDS, ids=range(len(BAD_BUILDS)))
def test_a_bad_build_file_says_nothing(tmp_path, name, text):
    write(tmp_path, {f"bad/{name}": text, "good/build.gradle": "sourceCompatibility = 11"})
    assert read_build(tmp_path) == (11, (), ())


# The cache and the worker


def test_a_full_or_read_only_cache(java, tmp_path, monkeypatch, caplog):
    write_bytes = Path.write_bytes

    def write_half(path, data):
        write_bytes(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    write(tmp_path, SOUND["java"])
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert "a.Sound.refund" in offered(java, tmp_path)
    assert "No space left" in caplog.text
    assert not list(index_cache().glob("*/*"))


def test_a_cache_cut_at_any_length(java, tmp_path):
    whole = offered(java, write(tmp_path, SOUND["java"]))
    for share in (0, 0.01, 0.5, 0.999):
        for file in index_cache().glob("*/*"):
            os.truncate(file, int(file.stat().st_size * share))
        assert indexer_of(java, tmp_path).cached() is None
        assert offered(java, tmp_path) == whole


def test_two_windows_share_a_cache(java, tmp_path):
    layout = find_layout("java", Project((write(tmp_path, SOUND["java"]),)))
    with ThreadPoolExecutor() as windows:
        work = [
            windows.submit(index_apart, layout, java.folder, None, lambda *_: None)
            for _ in range(2)
        ]
    for addition in (*(each.result() for each in work), indexer_of(java, tmp_path).cached()):
        assert "a.Sound.refund" in addition.part.knowledge.vocabulary


def test_a_worker_that_dies_leaves_the_engine_and_a_change_starts_another(tmp_path):
    options = Options(project=Project((write(tmp_path, SOUND["java"]),)))
    java = Engine("java", options)
    upkeep, others = Upkeep(java, options), psutil.Process().children()

    def kill(*_):
        for worker in set(psutil.Process().children()) - set(others):
            worker.kill()

    with pytest.raises(DdasrError, match="exit status -9"):
        upkeep.refresh(kill)
    upkeep.refresh(kill)
    assert upkeep.engine is java
    write(tmp_path, {"B.java": ""})
    upkeep.refresh(lambda *_: None)
    assert "a.Sound.refund" in upkeep.engine.index.rows
