"""The licences of all that the site ships, as one text file."""

import json
import re
from importlib.metadata import distribution
from zipfile import ZipFile

from tools import NODE_MODULES, ROOT
from tools.wheels import wasm_wheel

FROM_NPM = {
    "PyScript, with Polyscript": "@pyscript/core/LICENSE",
    "Idiomorph": "idiomorph/LICENSE",
    "Court cards by Adrian Kennard, via @letele/playing-cards": "@letele/playing-cards/LICENSE",
    "Figtree": "@fontsource-variable/figtree/LICENSE",
    "Josefin Sans": "@fontsource/josefin-sans/LICENSE",
}
BUNDLED_IN_PYSCRIPT = ("coincident", "reflected-ffi", "@webreflection/idb-map", "basic-devtools")
# Pyodide's package carries no licence text.
FROM_SPDX = {
    "Pyodide (source: github.com/pyodide/pyodide)": "MPL-2.0",
    "Python, its standard library cut down and compiled": "Python-2.0.1",
}


def licences() -> str:
    texts = {"The Card Room": (ROOT / "LICENSE").read_text("utf-8")}
    texts |= {name: (NODE_MODULES / path).read_text("utf-8") for name, path in FROM_NPM.items()}
    for name in BUNDLED_IN_PYSCRIPT:
        for path in sorted((NODE_MODULES / name).glob("LICENSE*")):
            texts[f"{name}, bundled in PyScript"] = path.read_text("utf-8")
    for name, spdx in FROM_SPDX.items():
        entry = (NODE_MODULES / f"spdx-license-list/licenses/{spdx}.json").read_text("utf-8")
        texts[name] = json.loads(entry)["licenseText"]
    for name in ("htpy", "MarkupSafe", "ftfy", "wcwidth"):
        files = distribution(name).files or []
        texts[name] = next(file for file in files if "LICENSE" in file.name).read_text("utf-8")
    with ZipFile(wasm_wheel("numpy")) as wheel:  # It has several, for the code that it bundles.
        names = [name for name in wheel.namelist() if re.search("dist-info/licenses/.*[^/]$", name)]
        texts["NumPy"] = "\n\n".join(wheel.read(name).decode() for name in names)
    apache = NODE_MODULES / "spdx-license-list/licenses/Apache-2.0.json"  # ftfy only cites it.
    texts["ftfy"] += "\n" + json.loads(apache.read_text("utf-8"))["licenseText"]
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())
