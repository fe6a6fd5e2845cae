"""Where the site leans on private parts of Python, Pyodide or PyScript.

The build fails when a patched file changes. `make bench ARGS=patches` undoes in turn each that the
site could do without, and each must save 3% of a return visit or of the download.
"""

import hashlib
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from tools import NODE_MODULES

SITECUSTOMIZE, COMPILE = "tools/inside/sitecustomize.py", "tools/inside/compile.py"


class Patch(NamedTuple):
    name: str
    made_in: str
    patched: list[str]  # Patterns in node_modules, or names in Pyodide's standard library.
    fingerprint: str  # Of those files, when the patch was last checked against them.
    undone_by: tuple[str, str] | None  # Text in `made_in`, and its replacement. None if essential.


PATCHES = [
    Patch(
        "Sockets, processes and the package installer are emptied",
        COMPILE,
        ["asyncio/", "urllib/parse.py", "pyodide/", "pyodide/pyodide*.mjs"],
        "db7430fdc232",
        ("not in first | seldom} | EMPTIED", "not in first}"),
    ),
    Patch(
        "No garbage is collected while starting",
        SITECUSTOMIZE,
        [],
        "e3b0c44298fc",
        ("gc.disable()", ""),
    ),
    Patch(
        "PyScript's package cache is a stand-in",
        "static/boot.js",
        ["@pyscript/core/dist/core-*.js"],
        "6ebd3fd9f13f",
        None,  # PyScript would not start where storage is blocked.
    ),
    Patch(
        "Pyodide is handed WebAssembly that the page has unpacked",
        "static/python.mjs",
        ["pyodide/pyodide.mjs"],
        "1bb8cc14f940",
        None,
    ),
]


def fingerprint(patch: Patch) -> str:
    digest = hashlib.sha256()
    with ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as library:
        for pattern in patch.patched:
            inside = [name for name in sorted(library.namelist()) if name.startswith(pattern)]
            files = [library.read(name) for name in inside]
            for content in files or map(Path.read_bytes, sorted(NODE_MODULES.glob(pattern))):
                digest.update(content)
    return digest.hexdigest()[:12]


def check(patches: list[Patch] = PATCHES) -> None:
    for patch in patches:
        if (found := fingerprint(patch)) != patch.fingerprint:
            raise SystemExit(
                f"What {patch.made_in} patches has changed ({patch.name}). Check that the patch "
                f"still holds and still pays, then give it the fingerprint {found} in {__file__}."
            )
