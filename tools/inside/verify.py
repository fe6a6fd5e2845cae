"""On the cut library, import all that the page will. A missing module fails the build."""

import json
import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, "/build/casino.zip")
for module in json.loads(Path("/build/imports.json").read_text()):
    import_module(module)

for extra, modules in json.loads(Path("/build/extras.json").read_text()).items():
    sys.path.append(f"/build/extras/{extra}.zip")
    for module in modules:
        import_module(module)
