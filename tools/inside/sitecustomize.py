"""Goes into the cut library, where Python runs it before Pyodide or PyScript import anything."""

import gc
import marshal
import os
import sys
from importlib import machinery
from types import ModuleType

import archives

LIBRARY = "/lib/library"


class Importer(archives.Importer):  # type: ignore[misc]
    def exec_module(self, module: ModuleType) -> None:
        run = super().exec_module

        def on_first_use(name: str) -> object:
            del vars(module)["__getattr__"]
            run(module)
            return getattr(module, name)

        if module.__name__ in archives.DEFERRED:
            vars(module)["__getattr__"] = on_first_use
        else:
            run(module)
        if module.__name__ == "dataclasses":
            # It writes each class's methods as source text. The build has compiled those texts.
            compiled = marshal.loads(archives.files["dataclasses.marshal"])
            vars(module)["exec"] = lambda text, *scopes: exec(compiled.get(text, text), *scopes)


# Starting up makes little garbage, and looking for it is slow. The page turns this back on.
gc.disable()
with open(LIBRARY, "rb") as library:
    archives.add("library", library.read())
os.remove(LIBRARY)
# Before any folder, so that PyScript is not compiled from the source that it writes out.
sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), Importer())
