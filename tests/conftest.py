import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from ddasr.engine import Engine, Options

TOOLS = Path(__file__).parents[1] / ".tools"
JDK = TOOLS / "env" / "lib" / "jvm"
JARS = TOOLS / "java" / "jars"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def fixed_environment(tmp_path_factory):
    """Servers and engines see the set-up script's JDK, this Python, and caches of their own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JAVA_HOME", str(JDK))
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        patch.setenv("DDASR_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def java(fixed_environment):
    return Engine("java", Options())


@pytest.fixture(scope="session")
def python(fixed_environment):
    return Engine("python", Options())
