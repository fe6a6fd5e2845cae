"""Imports from the build's archives. Each is a marshalled dictionary of files, by path.

zipimport would open a zip and unmarshal twice for each module, and cannot spread a package over
several of them.
"""

import marshal
import os
import sys
from importlib import machinery
from types import ModuleType

ModuleSpec = machinery.ModuleSpec  # `from ... import` would need the library.

ON_DISK = "unpacked"  # Compiled modules can only be loaded from real files.
PYC_HEADER = 16  # Bytes.

added: set[str] = set()
files: dict[str, bytes] = {}


def add(name: str, content: bytes) -> None:
    added.add(name)
    for path, file in marshal.loads(content).items():
        if path.startswith(ON_DISK):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as real:
                real.write(file)
        else:
            files[path] = file
    if os.path.isdir(ON_DISK) and ON_DISK not in sys.path:
        sys.path.append(ON_DISK)


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if file in files:
                return ModuleSpec(name, self, origin=file, is_package=package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The ordinary kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        exec(marshal.loads(files[module.__spec__.origin][PYC_HEADER:]), vars(module))
