"""The site build, the screenshots and the benchmarks. None of this ships."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build"
NODE_MODULES = ROOT / "node_modules"
