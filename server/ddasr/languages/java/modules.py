"""The packages that a file cannot use: those of unread JDK modules, and of test libraries."""

import re
from pathlib import Path

from ddasr.languages.source import read_file

_PACKAGES = {
    "java.compiler": "javax.annotation.processing javax.lang.model javax.tools",
    "java.datatransfer": "java.awt.datatransfer",
    "java.desktop": "java.applet java.awt java.beans javax.accessibility javax.imageio "
    "javax.print javax.sound javax.swing",
    "java.instrument": "java.lang.instrument",
    "java.logging": "java.util.logging",
    "java.management": "java.lang.management javax.management",
    "java.naming": "javax.naming",
    "java.net.http": "java.net.http",
    "java.prefs": "java.util.prefs",
    "java.rmi": "java.rmi javax.rmi",
    "java.scripting": "javax.script",
    "java.security.jgss": "javax.security.auth.kerberos org.ietf.jgss",
    "java.security.sasl": "javax.security.sasl",
    "java.smartcardio": "javax.smartcardio",
    "java.sql": "java.sql javax.sql",
    "java.sql.rowset": "javax.sql.rowset",
    "java.transaction.xa": "javax.transaction.xa",
    "java.xml": "javax.xml org.w3c.dom org.xml.sax",
    "java.xml.crypto": "javax.xml.crypto",
    "jdk.attach": "com.sun.tools.attach",
    "jdk.compiler": "com.sun.source com.sun.tools.javac",
    "jdk.httpserver": "com.sun.net.httpserver",
    "jdk.incubator.vector": "jdk.incubator.vector",
    "jdk.jdi": "com.sun.jdi",
    "jdk.jfr": "jdk.jfr",
    "jdk.jshell": "jdk.jshell",
    "jdk.management": "com.sun.management jdk.management",
    "jdk.net": "jdk.net",
    "jdk.unsupported": "com.sun.nio.file sun.misc sun.reflect",
}
"""Each with the packages under it, for the modules other than `java.base`."""
_TESTING = "testing"
"""Stands for the libraries that Maven and Gradle builds give only to tests."""
_TEST_PACKAGES = "org.junit org.testng org.mockito org.assertj org.hamcrest org.testcontainers"
_MODULES = {package: module for module, listed in _PACKAGES.items() for package in listed.split()}
_MODULES |= dict.fromkeys(_TEST_PACKAGES.split(), _TESTING)
_TRANSITIVE = {
    "java.desktop": "java.datatransfer java.xml",
    "java.se": " ".join(m for m in _PACKAGES if m.startswith("java.") and "card" not in m),
    "java.sql": "java.logging java.transaction.xa java.xml",
    "java.sql.rowset": "java.logging java.naming java.sql java.transaction.xa java.xml",
    "java.xml.crypto": "java.xml",
    "jdk.compiler": "java.compiler",
    "jdk.jshell": "java.compiler java.prefs jdk.jdi",
    "jdk.management": "java.management",
}
_COMMENT = re.compile(r"//[^\r\n]*|/\*[\s\S]*?(?:\*/|\Z)")
_REQUIRES = re.compile(r"\brequires\s+(?:(?:static|transitive)\s+){0,2}([\w.]+)\s*;")


def module_of(name: str) -> str:
    """Empty for `java.base`, and for most libraries."""
    while name and name not in _MODULES:
        name = name.rpartition(".")[0]
    return _MODULES.get(name, "")


def unread_modules(file: Path, package: str) -> frozenset[str]:
    """Those that the `module-info.java` at the file's source root, if any, does not require."""
    depth = len(package.split(".")) if package else 0
    root = file.parents[min(depth, len(file.parents) - 1)]
    declaration = read_file(root / "module-info.java").decode(errors="replace")
    required = _REQUIRES.findall(_COMMENT.sub(" ", declaration))
    implied = (name for module in required for name in _TRANSITIVE.get(module, "").split())
    unread = _PACKAGES.keys() - {*required, *implied} if declaration else set()
    return frozenset(unread | {_TESTING} if root.match("src/main/java") else unread)
