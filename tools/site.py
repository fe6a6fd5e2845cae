"""Builds the static site: `python -m tools.site [folder]`.

All but the page, its manifest and the service worker goes into two folders named after their
contents, so that no cache can mix two releases: `lib-*` is third-party and `app-*` is ours.
"""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import deflate

from casino.app.frame import Wallet, bar_view
from casino.games.catalogue import LISTINGS
from casino.house.house import House
from casino.rooms.lobby.view import lobby_view
from tools import NODE_MODULES, ROOT, patches
from tools.answers import all_answers
from tools.figures import all_figures
from tools.licences import licences
from tools.parts import parts
from tools.runtime import EXTRAS, compile_runtime, verify_runtime
from tools.sheets import further_sheets, shared_sheet

STATIC = ROOT / "static"
GAMES = ROOT / "casino/games"
FONTS = {
    "display.woff2": "@fontsource/josefin-sans/files/josefin-sans-latin-600-normal.woff2",
    "text.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
}
# No table needs these figures in its first half second.
CAN_WAIT = ("gallery", "indices-", "sheet-", "odds-custom-preset-")
THIRD_PARTY = {
    "pyodide": ("pyodide", ["pyodide.mjs", "pyodide.asm.wasm"]),
    "pyscript": ("@pyscript/core/dist", ["core.js", "core-*.js", "error-*.js"]),
    "idiomorph": ("idiomorph/dist", ["idiomorph.min.js"]),
}


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in files_in(folder):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def seal(folder: Path) -> Path:
    """Name a folder after its contents."""
    return folder.rename(folder.with_name(f"{folder.name}-{fingerprint(folder)}"))


def write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


def fill(template: Path, replacements: dict[str, str]) -> str:
    text = template.read_text("utf-8")
    for old, new in replacements.items():
        if old not in text:
            raise LookupError(f"{template.name} has no {old}")
        text = text.replace(old, new)
    return text


def pack(source: Path, folder: Path) -> None:
    """Hosts differ in what they compress, so the build does it. Some would unpack a `.gz`."""
    folder.mkdir(exist_ok=True)
    (folder / f"{source.name}.gzip").write_bytes(deflate.gzip_compress(source.read_bytes(), 12))


def build_lib(lib: Path, work: Path) -> Path:
    for name, (package, patterns) in THIRD_PARTY.items():
        (lib / name).mkdir(parents=True)
        for pattern in patterns:
            (path,) = (NODE_MODULES / package).glob(pattern)
            shutil.copy(path, lib / name)
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm"):
        pack(NODE_MODULES / "pyodide" / name, lib / "pyodide")
    for name in EXTRAS:
        pack(work / "archives" / name, lib / "extras")
    return seal(lib)


def build_app(app: Path, work: Path) -> Path:
    rebuilt = shutil.ignore_patterns("back.svg", "service-worker.js", "*.webmanifest")
    shutil.copytree(STATIC, app, ignore=rebuilt)
    shutil.copy(work / "bootstrap.zip", app)
    for name in ("library", *parts()):
        pack(work / "archives" / name, app / "parts")
    for name, font in FONTS.items():
        shutil.copy(NODE_MODULES / font, app / name)
    subprocess.run(["node", ROOT / "tools/art.mjs", app], check=True)
    for art in GAMES.glob("*/art"):
        shutil.copytree(art, app / art.parent.name)
    courts = "".join(
        f'.court-{path.stem}{{background-image:url("courts/{path.name}")}}'
        for path in files_in(app / "courts")
    )
    write(app / "casino.css", shared_sheet() + courts)
    for name, sheet in further_sheets().items():
        write(app / f"{name}.css", sheet)
    return seal(app)


def configuration(app: Path) -> dict[str, str]:
    """pyscript.toml goes into the page as JSON, which spares fetching it and its parser."""
    paths = {'"app/': f'"{app.name}/'}
    config = tomllib.loads(fill(ROOT / "pyscript.toml", paths))
    return {
        '"pyscript.toml"': f'"{escape(json.dumps(config))}"',
        # Without this, PyScript fetches every plugin for MicroPython, though none runs.
        "<!--plugins-->": json.dumps({"plugins": config["plugins"]}),
    }


def downloads(site: Path, lib: Path, app: Path) -> str:
    """Where everything is, for boot.js."""

    def place(path: Path) -> str:
        return path.relative_to(site).as_posix()

    archives = [*app.glob("parts/*"), *lib.glob("extras/*")]
    large = [*site.rglob("*.gzip"), *site.rglob("*.wasm")]
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_text("utf-8"))
    runtime = {
        "pyodide": place(lib / "pyodide/pyodide.mjs"),
        "glue": place(lib / "pyodide/pyodide.asm.mjs.gzip"),
        "wasm": place(lib / "pyodide/pyodide.asm.wasm"),
        "bootstrap": place(app / "bootstrap.zip"),
        "lock": {**lock, "packages": {}},
        "parts": {path.stem: place(path) for path in sorted(archives)},
    }
    return json.dumps(
        {
            "runtime": runtime,
            "python": place(app / "python.mjs"),
            "worker": place(app / "worker.js"),
            "pyscript": place(lib / "pyscript/core.js"),
            "ours": list(parts()),
            "games": {line.id: line.game for line in LISTINGS.values()},
            "sheets": {name: place(app / f"{name}.css") for name in further_sheets()},
            "sizes": {path.name: path.stat().st_size for path in sorted(large)},
        }
    )


def preloads(lib: Path, app: Path) -> str:
    fonts = (
        f'<link rel="preload" href="{app.name}/{name}" as="font" crossorigin>' for name in FONTS
    )
    paths = (
        path.relative_to(lib.parent) for path in [app / "python.mjs", *sorted(lib.glob("py*/*js"))]
    )
    modules = (f'<link rel="modulepreload" href="{path.as_posix()}">' for path in paths)
    patcher = f'<script defer src="{lib.name}/idiomorph/idiomorph.min.js"></script>'
    return "".join([*fonts, *modules, patcher])


def write_service_worker(site: Path) -> None:
    files = {
        path.relative_to(site).as_posix().replace("index.html", "./"): integrity(path.read_bytes())
        for path in files_in(site)
        if path.name not in (".nojekyll", "service-worker.js")
    }
    later = [f"{name}.gzip" for name, extra in EXTRAS.items() if extra.compiled]
    release = json.dumps({"version": fingerprint(site), "files": files, "later": later})
    worker = fill(STATIC / "service-worker.js", {'{ version: "", files: {}, later: [] }': release})
    write(site / "service-worker.js", worker)


def by_part(figures: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """A figure that is named after a table goes with that table's game, unless it can wait."""
    divided: dict[str, dict[str, Any]] = {}
    for name, figure in figures.items():
        games = (line.game for line in LISTINGS.values() if f"-{line.id}-" in f"-{name}-")
        part = "rooms" if name.startswith(CAN_WAIT) else next(games, "core")
        divided.setdefault(part, {})[name] = figure
    return divided


def build(destination: Path) -> None:
    patches.check()
    figures = all_answers() | all_figures()
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary), Path(temporary) / "site"
        compile_runtime(work, by_part(figures))
        with ThreadPoolExecutor() as beside:
            verifying = beside.submit(verify_runtime, work)
            lib = build_lib(site / "lib", work)
            app = build_app(site / "app", work)
            verifying.result()
        house = House(Random())
        page = {
            '"static/': f'"{app.name}/',
            **configuration(app),
            '"pyodide.asm.wasm"': f'"{lib.name}/pyodide/pyodide.asm.wasm"',
            "<!--preloads-->": preloads(lib, app),
            "<!--bar-->": bar_view("Lobby", Wallet(house.balance), None),
            "<!--lobby-->": str(lobby_view(house, figures["posters"])),
            "<!--downloads-->": downloads(site, lib, app),
        }
        write(site / "index.html", fill(ROOT / "index.html", page))
        manifest = fill(STATIC / "manifest.webmanifest", {'"static/': f'"{app.name}/'})
        write(site / "manifest.webmanifest", manifest)
        write(site / "licences.txt", licences())
        write(site / ".nojekyll", "")
        write_service_worker(site)
        shutil.rmtree(destination, ignore_errors=True)
        shutil.copytree(site, destination)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
