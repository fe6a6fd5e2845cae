"""Goes into the cut library, where Python runs it before Pyodide or PyScript import anything."""

import gc
import os
import sys
from importlib import machinery

import archives

LIBRARY = "/lib/library"

# Starting up makes little garbage, and looking for it is slow. The page turns this back on.
gc.disable()
with open(LIBRARY, "rb") as library:
    archives.add("library", library.read())
os.remove(LIBRARY)
# Before any folder, so that PyScript is not compiled from the source that it writes out.
sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), archives.Importer())
