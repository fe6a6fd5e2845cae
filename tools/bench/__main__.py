"""Run every benchmark, or those named: `make bench ARGS="start coach"`."""

import sys
from importlib import import_module

NAMES = (
    "start", "patches", "play", "frames", "coach", "indices", "pays", "draws",
    "sheets", "lab", "strategies", "save",
    "leaks", "soak",
)  # fmt: skip

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark called {unknown.pop()}. Choose from {', '.join(NAMES)}.")
print("| Measure | Result | Target |\n|---|---|---|")
for name in sys.argv[1:] or NAMES:
    for row in import_module(f"tools.bench.{name}").run():
        print(f"| {' | '.join(row)} |", flush=True)
