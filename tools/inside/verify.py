"""On the cut library, import all that the page will. A missing module fails the build."""

import json
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

sys.path.insert(0, "/build/casino.zip")
extras = json.loads(Path("/build/extras.json").read_text())
for module in json.loads(Path("/build/imports.json").read_text()):
    if not any(module in later for later in extras.values()):
        import_module(module)

for extra, modules in extras.items():
    with ZipFile(archive := f"/build/extras/{extra}.zip") as files:
        files.extractall(extra)
    sys.path += [archive, f"{extra}/unpacked"]
    for module in modules:
        import_module(module)
