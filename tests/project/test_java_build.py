"""Maven and Gradle builds, over mock caches."""

import zipfile

import pytest

from ddasr.project.layout import Project, find_layout
from tests.conftest import JARS
from tests.project.files import index, write


def coordinates(spelled):
    names = zip(("groupId", "artifactId", "version"), ["org", *spelled.split(":")], strict=False)
    return "".join(f"<{tag}>{value}</{tag}>" for tag, value in names)


def pom(name, *inside, parent=""):
    above = f"<parent>{coordinates(parent)}</parent>" if parent else ""
    namespace = 'xmlns="http://maven.apache.org/POM/4.0.0"'
    return f"<project {namespace}>{above}{coordinates(name)}{''.join(inside)}</project>"


def needs(*entries):
    """Each is `name:version`, and then any further elements."""
    split = (entry.partition(" ") for entry in entries)
    listed = (f"<dependency>{coordinates(name)}{rest}</dependency>" for name, _, rest in split)
    return f"<dependencies>{''.join(listed)}</dependencies>"


def manages(*entries):
    return f"<dependencyManagement>{needs(*entries)}</dependencyManagement>"


def sets(name, value):
    return f"<properties><{name}>{value}</{name}></properties>"


PARENT, RUNTIME = "<packaging>pom</packaging>", " <scope>runtime</scope>"
RELEASE, JDK = "maven.compiler.release", 25
NO_CORE = f" <exclusions><exclusion>{coordinates('core')}</exclusion></exclusions>"
CACHED = {
    "lib:2.0": "",
    "lib:10.0": "",
    "core:1": "",
    "core:2": "",
    "driver:1": "",
    "extra:1": "",
    "web:1": needs("core:1", "driver:1" + RUNTIME, "extra:1 <optional>true</optional>"),
    "starter:1": needs("web:1"),
    "bom:1": PARENT + sets("v", "2.0") + manages("lib:${v}", "core:2"),
    "company:1": PARENT + sets(RELEASE, "${jdk}") + manages("bom:1 <scope>import</scope>"),
}
CATALOG = """[versions]
v = "2.0"
java = "17"
[libraries]
my-lib = { module = "org:lib", version.ref = "v" }
core = { group = "org", name = "core", version = { strictly = "1" } }
extra = "org:extra:1"
[bundles]
both = ["my-lib", "core"]
"""
BUILDS = {
    "a parent and a BOM in the cache": (
        {"pom.xml": pom("app", sets("jdk", 11), needs("lib"), parent="company:1")},
        (11, "lib-2.0"),
    ),
    "a parent that is listed after its module": (
        {
            "app/pom.xml": pom("app", sets(RELEASE, 17), needs("lib:${v}"), parent="parent:1"),
            "parent/pom.xml": pom("parent:1", PARENT, sets("v", "2.0"), sets(RELEASE, 8)),
        },
        (17, "lib-2.0"),
    ),
    "an installed copy of a module": (
        {"app/pom.xml": pom("app", needs("lib:2.0")), "lib/pom.xml": pom("lib:2.0")},
        (JDK, ""),
    ),
    "modules that disagree": (
        {"a/pom.xml": pom("a", needs("lib:10.0")), "b/pom.xml": pom("b", needs("lib:2.0"))},
        (JDK, "lib-2.0"),
    ),
    "a sample among the tests": (
        {"pom.xml": pom("a", sets(RELEASE, 21)), "src/it/old/pom.xml": pom("b", sets(RELEASE, 8))},
        (21, ""),
    ),
    "a starter": (
        {"pom.xml": pom("app", needs("starter:1", "driver:1" + RUNTIME), parent="bom:1")},
        (JDK, "core-2 starter-1 web-1"),
    ),
    "an exclusion": ({"pom.xml": pom("a", needs("starter:1" + NO_CORE))}, (JDK, "starter-1 web-1")),
    "its own parent and BOM": (
        {"pom.xml": pom("a", manages("a <scope>import</scope>"), needs("lib"), parent="a")},
        (JDK, "lib-10.0"),
    ),
    "gradle.properties": (
        {
            "gradle.properties": "javaVersion=11\r\nv=2.0\r\n",
            "build.gradle.kts": "sourceCompatibility = JavaVersion.toVersion(javaVersion)\n"
            'api("org:lib:${property("v")}")\nruntimeOnly("org:driver:1")',
        },
        (11, "lib-2.0"),
    ),
    "a convention plugin and a platform": (
        {
            "buildSrc/src/main/kotlin/base.gradle.kts": "kotlin { jvmToolchain(17) }",
            "app/build.gradle": "api platform('org:bom:1')\napi 'org:lib' // not 'org:extra:1'",
            "app/libs/loose.jar": "",
        },
        (17, "lib-2.0 loose"),
    ),
    "a version catalog": (
        {
            "gradle/libs.versions.toml": CATALOG,
            "build.gradle": "JavaLanguageVersion.of(libs.versions.java.get())\n"
            "api libs.bundles.both\nruntimeOnly libs.extra",
        },
        (17, "core-1 lib-2.0"),
    ),
}


@pytest.fixture
def repository(tmp_path, monkeypatch):
    settings = "<settings><localRepository>${user.home}/moved</localRepository></settings>"
    monkeypatch.setenv("HOME", str(write(tmp_path, {".m2/settings.xml": settings})))
    monkeypatch.delenv("GRADLE_USER_HOME", raising=False)
    for spelled, inside in CACHED.items():
        name, version = spelled.split(":")
        stem = f"moved/org/{name}/{version}/{name}-{version}"
        write(tmp_path, {f"{stem}.pom": pom(spelled, inside)})
        write(tmp_path, {} if PARENT in inside else {f"{stem}.jar": ""})
    return tmp_path / "moved" / "org"


@pytest.mark.parametrize(("files", "expected"), BUILDS.values(), ids=BUILDS)
def test_release_and_jars(repository, tmp_path, files, expected):
    layout = find_layout("java", Project((write(tmp_path / "project", files),)))
    assert (layout.version, " ".join(sorted(jar.stem for jar in layout.jars))) == expected


def test_an_indirect_jar_is_indexed_if_it_is_known_or_imported(java, repository, tmp_path):
    zipfile.ZipFile(repository / "starter/1/starter-1.jar", "w").close()
    jars = {"web/1/web-1.jar": "slf4j-api.jar", "core/1/core-1.jar": "opentest4j.jar"}
    write(repository, {place: (JARS / name).read_bytes() for place, name in jars.items()})
    root = write(tmp_path / "project", {"pom.xml": pom("app", needs("starter:1"))})
    assert index(java, root).findings.present == {"starter", "slf4j"}
    write(root, {"A.java": "import org.opentest4j.ValueWrapper;"})
    assert "org.opentest4j.ValueWrapper.create" in index(java, root).part.knowledge.vocabulary
