"""Time until a table is playable, beside a stock PyScript page that does nothing."""

import gzip
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page

from tools import NODE_MODULES, ROOT
from tools.bench import Row, fresh_browser
from tools.static_host import hosting

RUNS = 5
VISITS = {"first visit": 0.60, "return in a new tab": 0.35, "return in the same tab": 0.35}
STOCK = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.toggleAttribute("data-ready")
</script>"""
STOPWATCH = """
window.shifted = 0;
new PerformanceObserver(list => list.getEntries().forEach(shift => shifted += shift.value))
    .observe({type: "layout-shift", buffered: true});
new MutationObserver(() => window.readyAt ??= performance.now())
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
"""
FETCHED_UNTIL_READY = """performance.getEntriesByType("resource")
    .filter(file => file.startTime < readyAt).map(file => file.name.split("/").pop())"""
PAINT_AND_WASM = """[
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    performance.getEntriesByType("resource").find(file => file.name.endsWith(".wasm")).responseEnd,
    shifted,
]"""


def load(page: Page, url: str) -> float:
    """Seconds from navigating to `data-ready`."""
    page.goto("about:blank")
    page.goto(url)
    milliseconds: float = page.wait_for_function("window.readyAt", polling=200).json_value()
    page.wait_for_timeout(3000)  # As a player would stay: caches are written meanwhile.
    return milliseconds / 1000


def timed_tab(context: BrowserContext) -> Page:
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    return page


def visits(site: Path, route: str) -> list[float]:
    """A first visit, a return in a new tab, and a return in that same tab."""
    with hosting(site) as host, fresh_browser() as context:
        with timed_tab(context) as page:
            first = load(page, host.url + route)
        with timed_tab(context) as page:
            return [first, load(page, host.url + route), load(page, host.url + route)]


def lobby() -> Iterator[Row]:
    with hosting(ROOT / "dist") as host, fresh_browser() as context:
        page = timed_tab(context)
        page.goto(host.url)
        page.wait_for_function("window.readyAt && navigator.serviceWorker.controller")
        early = set(page.evaluate(FETCHED_UNTIL_READY)) | {"index.html"}
        painted, wasm, shifted = page.evaluate(PAINT_AND_WASM)
        files = Counter(host.served)
    sizes = [(path.name, len(gzip.compress(path.read_bytes())) / 1e6) for path in files.elements()]
    playable = sum(size for name, size in sizes if name in early)
    yield "Lobby painted; WebAssembly fetched", f"{painted:.0f} ms; {wasm:.0f} ms", "lobby first"
    yield "Layout shift", f"{shifted:.4f}", "0"
    yield "Download until playable, gzipped", f"{playable:.2f} MB", "≤ 5.5 MB"
    yield "With all that offline play needs", f"{sum(size for _, size in sizes):.2f} MB", ""
    yield "Files fetched twice", str(sum(times > 1 for times in files.values())), "0"


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        stock = Path(folder)
        shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
        (stock / "index.html").write_text(STOCK)
        runs = [(visits(ROOT / "dist", "#/classic"), visits(stock, "")) for _ in range(RUNS)]
    for n, (visit, target) in enumerate(VISITS.items()):
        ours, theirs = (median(run[side][n] for run in runs) for side in (0, 1))
        result = f"{ours:.2f} s ÷ {theirs:.2f} s = {ours / theirs:.2f}"
        yield f"Table playable ÷ stock page, {visit}", result, f"≤ {target:.2f}"
    yield from lobby()
