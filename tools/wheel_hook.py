"""Puts the built site inside the wheel, so that installing one needs no Node and no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        built = os.environ.get("CASINO_SITE")
        site = root / built if built else build_site(root)
        build_data["force_include"][str(site)] = "casino/site"


def build_site(root: Path) -> Path:
    if not (root / "node_modules").is_dir():
        if not (npm := shutil.which("npm")):
            raise RuntimeError("Building from source needs Node 20 or later. A wheel does not.")
        subprocess.run([npm, "ci"], cwd=root, check=True)
    site = root / "build/wheel-site"
    subprocess.run([sys.executable, "-m", "tools.site", site], cwd=root, check=True)
    return site
