"""Packages that are compiled for WebAssembly, fetched by pip and checked against their hashes."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

from tools import BUILD, NODE_MODULES, ROOT

REQUIREMENTS = ROOT / "tools/wasm-requirements.txt"


def wasm_wheel(package: str) -> Path:
    folder = BUILD / f"wheels-{hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()[:12]}"
    if not any(folder.glob(f"{package}-*.whl")):
        info = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_text("utf-8"))["info"]
        target = f"--platform=pyemscripten_{info['abi_version']}_wasm32"
        download = ["download", "-q", "--no-deps", "-r", str(REQUIREMENTS), "-d", str(folder)]
        pip = [sys.executable, "-m", "pip", *download]
        subprocess.run([*pip, target, f"--python-version={info['python']}"], check=True)
    return next(folder.glob(f"{package}-*.whl"))
