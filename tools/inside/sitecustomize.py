"""Goes into the cut library, where Python runs it before Pyodide or PyScript import anything."""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from zipimport import zipimporter

# The library imports these at the start, but has no use for them until later, if ever.
DEFERRED = {
    "_colorize", "base64", "codeop", "concurrent.futures", "html", "ipaddress", "locale",
    "selectors", "shutil", "signal",
}  # fmt: skip
ZIP_HEADER, PYC_HEADER = 30, 16  # Bytes.


class Archive:
    """One of the build's archives. zipimport would open it, and unmarshal, twice a module."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._entries = zipimporter(path)._get_files()  # type: ignore[attr-defined]
        self._file = os.open(path, os.O_RDONLY)

    def find_spec(self, name: str) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for entry, package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if entry in self._entries:
                origin = f"{self.path}/{entry}"
                spec = ModuleSpec(name, self, origin=origin, loader_state=entry)  # type: ignore[arg-type]
                spec.submodule_search_locations = [f"{self.path}/{stem}"] if package else None
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The ordinary kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        def on_first_use(name: str) -> object:
            del vars(module)["__getattr__"]
            self._run(module)
            return getattr(module, name)

        if module.__name__ in DEFERRED:
            vars(module)["__getattr__"] = on_first_use
        else:
            self._run(module)

    def _run(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(marshal.loads(self._read(module.__spec__.loader_state)[PYC_HEADER:]), vars(module))
        if module.__name__ == "dataclasses":
            # It writes each class's methods as source text. The build has compiled those texts.
            compiled = marshal.loads(self._read("dataclasses.marshal"))
            vars(module)["exec"] = lambda text, *scopes: exec(compiled.get(text, text), *scopes)

    def _read(self, entry: str) -> bytes:
        _, _, size, _, offset, *_ = self._entries[entry]
        return os.pread(self._file, size, offset + ZIP_HEADER + len(entry))


class Archives:
    """They come before any folder, so PyScript is not compiled from the source it writes out."""

    def __init__(self) -> None:
        self._opened: dict[str, Archive] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for place in sys.path:
            if place.endswith(".zip"):
                if place not in self._opened:
                    self._opened[place] = Archive(place)
                if spec := self._opened[place].find_spec(name):
                    return spec
        return None


# Starting up makes little garbage, and looking for it is slow. The page turns this back on.
gc.disable()
sys.meta_path.insert(sys.meta_path.index(PathFinder), Archives())
