"""The libraries that the default checkpoints know, and where their code is."""

import importlib.util
import re
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from ddasr.errors import DdasrError
from ddasr.project.files import read_files
from ddasr.project.jdk import find_jdk, jdk_at
from ddasr_builder.recipe import Recipe

JAVA_LIBRARIES = {
    "jackson": ("sources/jackson-*", r"/src/main/java/"),
    "gson": ("jars/gson.jar", r"\.class$"),
    "guava": ("sources/guava-*", r"^(?:[^/]*/)?guava/src/com/google/common/"),
    "commons-lang": ("sources/libcommons-lang3*", r"/src/main/java/"),
    "commons-io": ("sources/commons-io*", r"/src/main/java/"),
    "slf4j": ("sources/libslf4j*", r"slf4j-api/src/main/java/org/slf4j/(?!impl)"),
    "junit": ("sources/junit5*", r"junit-jupiter-(?:api|params)/src/main/java/"),
}
"""Each library's archives in the folder of libraries, and its files inside them."""

PYTHON_LIBRARIES = {
    "numpy": r"\.(char|emath|fft|linalg|ma|polynomial|random|strings|testing"
    r"|lib\.(stride_tricks|recfunctions))",
    "pandas": r"\.(api\.(types|typing)|errors|plotting|testing"
    r"|tseries\.offsets|io\.formats\.style)",
    "scipy": r"\.(cluster\.\w+|constants|fft|integrate|interpolate|io(\.wavfile)?|linalg|ndimage"
    r"|optimize|signal|sparse(\.(linalg|csgraph))?|spatial(\.(distance|transform))?|special|stats(\.(qmc|contingency))?)",
    "matplotlib": r"\.(pyplot|animation|artist|axes|axis|cm|collections|colorbar|colors|dates"
    r"|figure|font_manager|gridspec|image|legend|lines|patches|path|spines|style|text|ticker"
    r"|transforms|widgets|backend_bases|backends\.backend_pdf)",
    "sklearn": r"\.(?!utils\.|externals|experimental|conftest|callback|tests)\w+"
    r"|\.(feature_extraction\.text|metrics\.pairwise|utils\.class_weight)",
    "torch": r"\.(amp|autograd|cuda|fft|jit|linalg|nn(\.(functional|init|utils(\.rnn)?))?|onnx"
    r"|testing|optim(\.lr_scheduler)?|utils\.data)",
    "requests": r"\.(adapters|auth|cookies|exceptions|utils)",
    "PIL": r"\.(ExifTags|Image(Chops|Color|Draw|Enhance|Filter|Font|Grab|Ops|Sequence|Stat|Tk)?)",
    "bs4": r"\.element",
    "flask": r"\.(json|views|testing)",
    "yaml": r"$^",
    "pytest": r"$^",
}
"""Each library's top module, and the rest of the names of its documented modules."""

_NOT_MINED = re.compile(
    r"(^|/)(tests?|testing|idlelib|lib2to3|site-packages|_?vendor|externals|_inductor|_dynamo)/"
)


@dataclass(frozen=True)
class Origin:
    """Code to read: a folder or archive, and the files in it."""

    library: str
    root: Path
    pattern: str
    prefix: str = ""
    """Goes before each file's name, to give its path from the source root."""

    def files(self, only: str = "") -> Iterator[tuple[str, bytes]]:
        def wanted(name: str) -> object:
            path = self.prefix + name
            if not name.endswith((".java", ".class", ".py")) or not re.search(self.pattern, name):
                return False
            return name.endswith("module-info.java") or re.search(only, path)

        return ((self.prefix + name, data) for name, data in read_files(self.root, wanted))


def java_origins(recipe: Recipe) -> list[Origin]:
    jdk = jdk_at(recipe.jdk) if recipe.jdk else find_jdk()
    if jdk is None or jdk.sources is None:
        where = recipe.jdk or (jdk.home if jdk else "JAVA_HOME or the PATH")
        raise DdasrError(f"No JDK with lib/src.zip at {where}. Name one with --jdk.")
    origins = [Origin("", jdk.sources, r"\.java$")]
    for library, (archives, pattern) in JAVA_LIBRARIES.items() if recipe.java_libraries else ():
        found = sorted(recipe.java_libraries.glob(archives)) if recipe.java_libraries else []
        if not found:
            raise DdasrError(
                f"{recipe.java_libraries} has no {archives}. "
                "Run scripts/fetch-java-libraries --sources."
            )
        origins += [Origin(library, archive, pattern) for archive in found]
    return origins


def package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise DdasrError(
            f"{name} is not installed. Run: pip install -r model_builder/libraries.txt"
        )
    return Path(spec.origin).parent


def python_libraries(recipe: Recipe) -> list[str]:
    return [name for name in PYTHON_LIBRARIES if re.search(recipe.only, f"{name}/")]


def python_versions(recipe: Recipe) -> dict[str, str]:
    distributions = metadata.packages_distributions()
    return {name: metadata.version(distributions[name][0]) for name in python_libraries(recipe)}


def python_origins(recipe: Recipe) -> list[Origin]:
    wanted = rf"^(?!.*{_NOT_MINED.pattern}).*\.py$"
    origins = [Origin("", Path(sysconfig.get_path("stdlib")), wanted)]
    return origins + [
        Origin(n, package_folder(n), wanted, f"{n}/") for n in python_libraries(recipe)
    ]


def origins(recipe: Recipe) -> list[Origin]:
    return java_origins(recipe) if recipe.language_name == "java" else python_origins(recipe)
