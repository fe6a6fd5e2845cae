"""Compile our packages, and the part of the standard library that they and PyScript import."""

import dataclasses
import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

WORK = Path("/build")
SOURCE = WORK / "source"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # The source is not there to compare with.

# A page has no sockets or processes, and Pyodide brings its own event loop. These parts of asyncio
# are emptied, but for the one name that Pyodide asks of them.
NEEDLESS = (
    "base_events", "base_subprocess", "protocols", "selector_events", "sslproto", "staggered",
    "streams", "subprocess", "transports", "trsock", "unix_events",
)  # fmt: skip
EMPTIED = {f"asyncio/{name}.py": b"__all__ = ()\n" for name in NEEDLESS}
EMPTIED["asyncio/unix_events.py"] += (
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
)


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def write_archive(name: str, files: dict[str, bytes], optimize: int) -> None:
    """Stored, not deflated: the web server compresses it, and Python need not inflate it."""
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for path, content in sorted(files.items()):
            if path.endswith(".py"):
                # Pyodide reads its own docstrings as it starts.
                level = 0 if "pyodide" in path else optimize
                code = compile(content, path, "exec", dont_inherit=True, optimize=level)
                path, content = path + "c", MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            how = zipfile.ZIP_DEFLATED if path.startswith("unpacked/") else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(path), content, how)


def files_in_use() -> set[str | None]:
    return {getattr(module, "__file__", None) for module in list(sys.modules.values())}


def library_in_use() -> dict[str, bytes]:
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = files_in_use()
    with zipfile.ZipFile(library) as full:
        return {name: full.read(name) for name in full.namelist() if f"{library}/{name}" in used}


def exec_and_keep(text: str, *scopes: dict[str, Any]) -> None:
    methods[text] = compile(text, "<string>", "exec", dont_inherit=True)
    exec(methods[text], *scopes)


methods: dict[str, CodeType] = {}  # What `dataclasses` writes for our classes, by its text.
vars(dataclasses)["exec"] = exec_and_keep

# The library does without these if they are missing, and is the quicker for it.
for optional in ("ssl", "bz2", "lzma", "compression.zstd"):
    for name in [name for name in sys.modules if name.removeprefix("_").startswith(optional)]:
        del sys.modules[name]

sys.dont_write_bytecode = True
sys.path.insert(0, str(SOURCE))
EXTRAS = json.loads((WORK / "extras.json").read_text())
for module in json.loads((WORK / "imports.json").read_text()):
    try:
        import_module(module)
    except ModuleNotFoundError as missing:
        EXTRAS[missing.name].append(module)  # It can be imported once that extra is there.
(WORK / "extras.json").write_text(json.dumps(EXTRAS))

kept = library_in_use()
kept["dataclasses.marshal"] = marshal.dumps(methods)
write_archive("python_stdlib.zip", kept | EMPTIED | contents(WORK / "library"), optimize=2)

# Docstrings stay: a dataclass without one spends start-up time writing its own.
write_archive("casino.zip", contents(SOURCE), optimize=0)

# An extra brings the standard modules that the cut library lacks. Of a compiled package, which the
# page unpacks, it brings only what is imported.
for extra, modules in EXTRAS.items():
    folder = WORK / "extras" / extra
    sys.path[:0] = str(folder), str(folder / "unpacked")
    for module in modules:
        import_module(module)
    lacking = {name: content for name, content in library_in_use().items() if name not in kept}
    used = files_in_use()
    own = {
        name: content
        for name, content in contents(folder).items()
        if not name.startswith("unpacked/") or f"{folder}/{name}" in used
    }
    write_archive(f"extras/{extra}.zip", lacking | own, optimize=2)
