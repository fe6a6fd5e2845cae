"""On the cut library, import all that the page will. A missing module fails the build."""

import json
from importlib import import_module
from pathlib import Path

import archives

WORK = Path("/build")


def add(name: str) -> None:
    archives.add(name, (WORK / "archives" / name).read_bytes())


extras = json.loads((WORK / "extras.json").read_text())
wanted = json.loads((WORK / "imports.json").read_text())
later = {module for modules in extras.values() for module in modules}

# Each part must do with those before it: a game with the core alone.
for part, paths in json.loads((WORK / "parts.json").read_text()).items():
    add(part)
    for path in paths:
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if module in wanted and module not in later:
            import_module(module)
for module in sorted(set(wanted) - later):
    import_module(module)

for extra, modules in extras.items():
    add(extra)
    for module in modules:
        import_module(module)
