"""Goes into the cut library, where Python runs it before Pyodide or PyScript import anything."""

import gc
import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

# Starting up makes little garbage, and looking for it is slow. The page turns this back on.
gc.disable()

_library = zipimporter(next(path for path in sys.path if path.endswith(".zip")))


class CompiledPyScript:
    """PyScript writes out its Python source on every visit. The build has already compiled it."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return _library.find_spec(name) if name == "pyscript" else None


sys.meta_path.insert(0, CompiledPyScript())
