"""Compile our packages, and the part of the standard library that they and PyScript import."""

import ast
import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK = Path("/build")
SOURCE = WORK / "source"
PARED = ("casino/", "htpy/", "markupsafe/", "pyodide/", "pyscript/")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # The source is not there to compare with.

# The page has no sockets, processes or packages to install, and Pyodide brings its own event loop.
# These modules are emptied, but for the few names that are asked of them.
NEEDLESS = (
    "base_events", "base_subprocess", "protocols", "selector_events", "sslproto", "staggered",
    "streams", "subprocess", "transports", "trsock", "unix_events",
)  # fmt: skip
EMPTIED = {f"asyncio/{name}.py": b"__all__ = ()\n" for name in NEEDLESS}
EMPTIED["asyncio/unix_events.py"] += (
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
)
EMPTIED |= {
    "ipaddress.py": b"",
    "socket.py": b"from _socket import *",
    "subprocess.py": b"PIPE = -1",
    "pyodide/_package_loader.py": b"from pathlib import Path\n"
    b"SITE_PACKAGES = DSO_DIR = Path('/usr/lib')\n"
    b"unpack_buffer = init_loaded_packages = lambda: None",
}
# No table then imports these, so they come with the rooms.
SELDOM = ("csv.py", "locale.py", "selectors.py", "shutil.py", "tempfile.py", "zipfile/")


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def bytecode(path: str, source: bytes) -> bytes:
    """Without what only a reader needs. Pyodide reads `_core_docs` as it starts."""
    tree = ast.parse(source)
    for node in ast.walk(tree) if path.startswith(PARED) else ():
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            if ast.get_docstring(node):
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        elif isinstance(node, ast.Module | ast.ClassDef) and ast.get_docstring(node):
            # A dataclass with no docstring at all would spend time writing its own.
            node.body[0] = ast.fix_missing_locations(ast.Expr(ast.Constant("-")))
        elif isinstance(node, ast.arg):
            node.annotation = None
    level = 0 if path.startswith((*PARED, "_pyodide/_core_docs")) else 2
    code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return dict(
        (f"{path}c", bytecode(path, content)) if path.endswith(".py") else (path, content)
        for path, content in sorted(files.items())
    )


def write_archive(name: str, files: dict[str, bytes]) -> None:
    """As `archives.py` reads it. Marshal's version 2 gives the same bytes each time."""
    (WORK / "archives" / name).write_bytes(marshal.dumps(compiled(files), 2))


def files_in_use() -> set[str | None]:
    """A frozen module names a file, but is built into Python."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec}


def library_in_use() -> dict[str, bytes]:
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = files_in_use()
    with zipfile.ZipFile(library) as full:
        return {name: full.read(name) for name in full.namelist() if f"{library}/{name}" in used}


# The library does without these if they are missing, and is the quicker for it.
for optional in ("ssl", "bz2", "lzma", "compression.zstd"):
    for name in [name for name in sys.modules if name.removeprefix("_").startswith(optional)]:
        del sys.modules[name]

sys.dont_write_bytecode = True
sys.path[:0] = str(SOURCE), str(WORK / "bootstrap")
EXTRAS = json.loads((WORK / "extras.json").read_text())
for module in json.loads((WORK / "imports.json").read_text()):
    try:
        import_module(module)
    except ModuleNotFoundError as missing:
        EXTRAS[missing.name].append(module)  # It can be imported once that extra is there.
(WORK / "extras.json").write_text(json.dumps(EXTRAS))

kept = library_in_use()
(WORK / "archives").mkdir()

# Python needs a zip to start from. It holds just enough to import from the archives.
first = {
    name: kept[name]
    for name in kept
    if name.startswith(("encodings/", "importlib/__", "importlib/mach", "types.py"))
}
with zipfile.ZipFile(WORK / "bootstrap.zip", "w") as bootstrap:
    for name, content in compiled(first | contents(WORK / "bootstrap")).items():
        bootstrap.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
seldom = {name: kept[name] for name in kept if name.startswith(SELDOM)}
library = {name: kept[name] for name in kept if name not in first | seldom} | EMPTIED
write_archive("library", library | contents(WORK / "library"))

ours = contents(SOURCE)
for part, paths in json.loads((WORK / "parts.json").read_text()).items():
    if part != "core":
        own = {path: ours.pop(path) for path in paths if path in ours}
        write_archive(part, own | seldom if part == "rooms" else own)
write_archive("core", ours)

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
    write_archive(extra, lacking | own)
