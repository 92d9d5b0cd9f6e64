import pytest

from ddasr.project import workspace
from ddasr.project.layout import Project, find_layout
from tests.project.files import write

POM = """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <properties><maven.compiler.source>1.8</maven.compiler.source><lib.v>2.0</lib.v></properties>
  <dependencies><dependency>
    <groupId>org.acme</groupId><artifactId>lib</artifactId><version>${lib.v}</version>
  </dependency></dependencies>
</project>"""
GRADLE = """java { toolchain { languageVersion = JavaLanguageVersion.of(11) } }
def libVersion = '2.0'
dependencies {
    // implementation 'org.acme:lib:10.0'
    implementation "org.acme:lib:$libVersion"
}"""
CATALOG = (
    '[versions]\nv = "2.0"\n[libraries]\nlib = { module = "org.acme:lib", version.ref = "v" }\n'
)


@pytest.mark.parametrize(
    ("files", "release", "jars"),
    [
        ({"pom.xml": POM}, 8, ["lib-2.0.jar"]),
        ({"pom.xml": POM.replace("\n", "\r\n").encode("utf-8-sig")}, 8, ["lib-2.0.jar"]),
        ({"pom.xml": POM.replace("<version>${lib.v}</version>", "")}, 8, ["lib-10.0.jar"]),
        ({"pom.xml": POM[:200]}, 25, []),
        ({"app/build.gradle": GRADLE}, 11, ["lib-2.0.jar"]),
        ({"build.gradle.kts": "sourceCompatibility = JavaVersion.VERSION_1_8"}, 8, []),
        ({"gradle/libs.versions.toml": CATALOG}, 25, ["lib-2.0.jar"]),
        ({"lib/a.jar": "", "lib/a-sources.jar": ""}, 25, ["a.jar"]),
    ],
)
def test_java_release_and_jars(tmp_path, monkeypatch, files, release, jars):
    cached = {
        ".m2/repository/org/acme/lib/2.0/lib-2.0.jar": "",
        ".gradle/caches/modules-2/files-2.1/org.acme/lib/10.0/abc/lib-10.0.jar": "",
    }
    monkeypatch.setenv("HOME", str(write(tmp_path / "home", cached)))
    monkeypatch.delenv("GRADLE_USER_HOME", raising=False)
    layout = find_layout("java", Project((write(tmp_path / "project", files),)))
    assert (layout.version, [jar.name for jar in layout.jars]) == (release, jars)


def test_a_projects_environment_is_read_and_not_run(tmp_path):
    files = {
        ".venv/pyvenv.cfg": "home = /usr/bin\r\nversion = 3.13.1\r\n",
        ".venv/bin/python": f"#!/bin/sh\ntouch {tmp_path}/ran\n",
        ".venv/lib/python3.13/site-packages/yaml/__init__.py": "",
    }
    (write(tmp_path, files) / ".venv/bin/python").chmod(0o755)
    interpreter = find_layout("python", Project((tmp_path,))).interpreter
    assert (interpreter.version, interpreter.has("yaml"), interpreter.has("numpy")) == (
        313,
        True,
        False,
    )
    assert not (tmp_path / "ran").exists()


def test_ignored_files_environments_and_link_loops_are_skipped(tmp_path):
    kept = ["a.py", "pkg/keep_me.py", "pkg/build/tool.py"]
    skipped = [
        "secret.py",
        "pkg/keep_out.py",
        "old/b.py",
        "build/c.py",
        "any/lib/d.py",
        ".git/e.py",
    ]
    rules = {".gitignore": "secret.py\r\nold/\r\nkeep_*\r\n!\r\n", "pkg/.gitignore": "!keep_me.py"}
    write(
        tmp_path, dict.fromkeys([*kept, *skipped, "any/pyvenv.cfg", "pyproject.toml"], "") | rules
    )
    (tmp_path / "pkg" / "loop").symlink_to(tmp_path)
    (tmp_path / "self.py").symlink_to(tmp_path / "self.py")
    found = workspace.source_files(tmp_path, ".py")
    assert [file.relative_to(tmp_path).as_posix() for file in found] == kept
