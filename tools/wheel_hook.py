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
        if version == "editable":  # It runs from the checkout, where `casino` looks in dist/.
            build_site(root, "dist")
        else:
            site = os.environ.get("CASINO_SITE") or build_site(root, "build/wheel-site")
            build_data["force_include"][str(root / site)] = "casino/site"


def build_site(root: Path, folder: str) -> str:
    if not (npm := shutil.which("npm")):
        raise RuntimeError("Building from source needs Node 20 or later. A wheel does not.")
    subprocess.run([npm, "ci"], cwd=root, check=True)  # What is there may be from another lock.
    subprocess.run([sys.executable, "-m", "tools.site", folder], cwd=root, check=True)
    return folder
