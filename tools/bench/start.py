"""Time until a table is playable, beside the earlier release and a page that does nothing."""

import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from tools import NODE_MODULES, ROOT
from tools.bench import Row, fresh_browser
from tools.bench.earlier import COMMIT, beside, both_sites
from tools.static_host import hosting

RUNS = 5
TABLE = "#/classic"
SLOW_LINE = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": -1,
}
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
addEventListener("py:ready", () => window.pythonAt = performance.now());
// A message posted from an animation frame arrives once that frame has been painted.
const lookForTable = () => {
    if (!document.querySelector("#screen .table")) return requestAnimationFrame(lookForTable);
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.inViewAt = performance.now();
    channel.port2.postMessage(0);
};
requestAnimationFrame(lookForTable);
"""
FETCHED_UNTIL_READY = """performance.getEntriesByType("resource")
    .filter(file => file.startTime < readyAt).map(file => file.name.split("/").pop())"""
PYTHON_RUNS = "(window.casinoBoot ? pythonAt : readyAt) / 1000"  # The stock page counts whole.
MILESTONES = """[
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    performance.getEntriesByType("resource").findLast(f => f.name.includes(".wasm")).responseEnd,
    pythonAt,
    readyAt,
].map(milliseconds => milliseconds / 1000)"""


def load(page: Page, url: str, stay: float = 3) -> float:
    """Seconds from navigating to `data-ready`."""
    page.goto("about:blank")
    page.goto(url)
    milliseconds: float = page.wait_for_function("window.readyAt", polling=200).json_value()
    page.wait_for_timeout(stay * 1000)  # As a player would stay: caches are written meanwhile.
    return milliseconds / 1000


def timed_tab(context: BrowserContext) -> Page:
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    return page


class Visits(NamedTuple):
    """Seconds. The returns are in this order, in one profile."""

    first: float
    new_tab: float
    in_view: float  # On that return.
    another_tab: float
    python_in_that: float
    same_tab: float
    python_in_same: float


def visits(site: Path, route: str) -> Visits:
    with hosting(site, compressing=True) as host, fresh_browser() as context:
        url = host.url + route
        with timed_tab(context) as page:
            first = load(page, url)
        with timed_tab(context) as page:
            back = load(page, url), page.evaluate("(window.inViewAt ?? readyAt) / 1000")
        with timed_tab(context) as page:
            again = load(page, url), page.evaluate(PYTHON_RUNS)
            return Visits(first, *back, *again, load(page, url), page.evaluate(PYTHON_RUNS))


def slow_visit(site: Path) -> list[float]:
    """Seconds to the first paint, the WebAssembly, a running Python and a playable table."""
    with hosting(site, compressing=True) as host, fresh_browser() as context:
        page = timed_tab(context)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        load(page, host.url + TABLE, stay=0)
        return list(page.evaluate(MILESTONES))


def slow_run() -> Iterator[Row]:
    runs = [[slow_visit(site) for site in both_sites()] for _ in range(RUNS)]
    now, earlier = ([median(run[side][n] for run in runs) for n in range(4)] for side in (0, 1))
    yield f"First visit on the slow run ÷ {COMMIT}", beside(now[-1], earlier[-1], "s", 1), "≤ 1"
    for name, times in (("Now", now), (COMMIT, earlier)):
        result = "; ".join(f"{seconds:.1f} s" for seconds in times)
        yield f"{name}: first paint; WebAssembly in; Python running; playable", result, ""


def megabytes(site: Path, *, compressing: bool) -> tuple[float, float, int]:
    """Until the table is playable; until it works offline; and how many files came twice."""
    with hosting(site, compressing=compressing) as host, fresh_browser() as context:
        page = timed_tab(context)
        page.goto(host.url + TABLE)
        page.wait_for_function("window.readyAt && navigator.serviceWorker.controller")
        early = set(page.evaluate(FETCHED_UNTIL_READY)) | {"index.html"}
    playable = sum(host.bytes_sent(file) for file in set(host.served) if file.name in early)
    twice = sum(times > 1 for times in Counter(host.served).values())
    return playable / 1e6, sum(map(host.bytes_sent, host.served)) / 1e6, twice


def downloads() -> Iterator[Row]:
    for compressing, host in (
        (True, "a host like GitHub Pages"),
        (False, "one that never compresses"),
    ):
        now, earlier = (megabytes(site, compressing=compressing) for site in both_sites())
        yield (
            f"Download until playable ÷ {COMMIT}, from {host}",
            beside(now[0], earlier[0], "MB", 2),
            "≤ 4.9 MB" if compressing else "",
        )
        if compressing:
            yield (
                "With all that offline play needs; files fetched twice",
                f"{now[1]:.2f} MB; {now[2]}",
                "",
            )
    with hosting(ROOT / "dist", compressing=True) as server, fresh_browser() as context:
        load(page := timed_tab(context), server.url)
        shifted = page.evaluate("shifted")
    yield "Layout shift", f"{shifted:.4f}", "0"


MEASURES = (
    ("First visit", "no worse"),
    ("Return in a new tab", "≤ 0.28"),
    ("The same, table in view", ""),
    ("Second return in a new tab", "≤ 0.28"),
    ("The same, before any of our Python runs", ""),
    ("Return in the same tab", "≤ 0.28"),
    ("The same, before any of our Python runs", ""),
)


def run() -> Iterator[Row]:
    yield from downloads()
    yield from slow_run()
    with TemporaryDirectory() as folder:
        stock = Path(folder)
        shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
        (stock / "index.html").write_text(STOCK)
        runs = [[visits(site, TABLE) for site in (*both_sites(), stock)] for _ in range(RUNS)]
    for n, (visit, target) in enumerate(MEASURES):
        now, earlier, bare = (median(run[side][n] for run in runs) for side in range(3))
        result = f"{beside(now, bare, 's', 2)}; {COMMIT}, {earlier / bare:.2f}"
        yield f"{visit} ÷ the stock page", result, target
