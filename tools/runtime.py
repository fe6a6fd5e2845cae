"""The Python that the page runs: our package as bytecode, and a library cut down to fit."""

import ast
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tools import NODE_MODULES, ROOT
from tools.parts import MODULES, imports_in, module_at, parts
from tools.wheels import wasm_wheel

PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"


class Extra(NamedTuple):
    """An archive that the page fetches when the app asks for it, by `Device.load`."""

    packages: list[str]
    implicit: list[str]  # Modules that they use, but do not import as they load.
    compiled: bool = False  # If so it is large, and is kept offline only once it has been used.


PACKAGES = ["htpy", "markupsafe"]
EXTRAS = {
    "text": Extra(["ftfy", "wcwidth"], ["encodings.utf_16"]),
    "numpy": Extra(["numpy"], ["numpy.random", "numpy.ma"], compiled=True),
}

# Imported by name or from C, where no import statement shows it.
IMPLICIT = [
    "encodings.ascii",
    "encodings.cp437",
    "pyodide.code",
    "pyodide.ffi.wrappers",
    "pyodide.webloop",
    "_suggestions",
    "unicodedata",
]
UNSHIPPED = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "py.typed", "*.css", "art",
    "serve.py", "django.py", "starlette.py", "html2htpy.py", "cli.py", "command",
)  # fmt: skip
UNUSED_PYSCRIPT = shutil.ignore_patterns("fs.py", "media.py", "web.py")


def standard_imports(folder: Path) -> Iterator[str]:
    """The standard modules that any import statement names, inside functions too."""
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            names = [*imports_in([node])][: 1 if isinstance(node, ast.ImportFrom) else None]
            yield from (name for name in names if name.split(".")[0] in sys.stdlib_module_names)


def copy_packages(names: list[str], folder: Path) -> None:
    for name in names:
        shutil.copytree(import_module(name).__path__[0], folder / name, ignore=UNSHIPPED)


def compile_runtime(work: Path, figures: Mapping[str, Mapping[str, object]]) -> None:
    """Leaves bootstrap.zip and archives/* in `work`. `figures` are by part, and then by name."""
    source = work / "source"
    shutil.copytree(ROOT / "casino", source / "casino", ignore=UNSHIPPED)
    copy_packages(PACKAGES, source)
    for name, extra in EXTRAS.items():
        if extra.compiled:
            shutil.unpack_archive(wasm_wheel(name), work / "extras" / name / "unpacked", "zip")
        else:
            copy_packages(extra.packages, work / "extras" / name)
    shutil.copytree(PYSCRIPT, pyscript := work / "library/pyscript", ignore=UNUSED_PYSCRIPT)
    (work / "bootstrap").mkdir()
    for name in ("archives.py", "sitecustomize.py"):
        shutil.copy(ROOT / "tools/inside" / name, work / "bootstrap" / name)
    (source / "figures").mkdir()
    for values in figures.values():
        for name, value in values.items():
            (source / f"figures/{name}.json").write_text(json.dumps(value, separators=(",", ":")))

    ours = [module_at(path.relative_to(source)) for path in (source / "casino").rglob("*.py")]
    paths = {
        part: [MODULES[module].relative_to(ROOT).as_posix() for module in sorted(modules)]
        + [f"figures/{name}.json" for name in figures.get(part, ())]
        for part, modules in parts().items()
    }
    (work / "parts.json").write_text(json.dumps(paths))
    imports = {*ours, *IMPLICIT, *standard_imports(source / "casino"), *standard_imports(pyscript)}
    (work / "imports.json").write_text(json.dumps(sorted(imports)))
    extras = {name: extra.packages + extra.implicit for name, extra in EXTRAS.items()}
    (work / "extras.json").write_text(json.dumps(extras))

    _run_inside("compile.py", work)


def verify_runtime(work: Path) -> None:
    _run_inside("verify.py", work, "cut")


def _run_inside(script: str, *arguments: Path | str) -> None:
    runner, path = ROOT / "tools/pyodide.mjs", ROOT / "tools/inside" / script
    subprocess.run(["node", runner, path, *arguments], check=True)
