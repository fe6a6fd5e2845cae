"""From an input to the next painted frame, the save included."""

from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean

from casino.games.catalogue import LISTINGS
from casino.house.books import Books, Visit
from casino.house.house import House
from tools.bench import Row, fresh_tab, percentile
from tools.bench.earlier import COMMIT, beside, earlier_figures
from tools.tab import PHONE, Tab

TABLES = ("vegas", "six-deck", "house-poker", "baccarat", "war", "keno", "slots")
INPUTS_A_TABLE = 40

# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """window.times = [];
addEventListener("keydown", event => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => times.push(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
}), true)"""
# Where an input's time goes: Python, patching the page, and then the browser's own frame.
PROFILER = """window.profile = [];
let patching = 0;
const morph = Idiomorph.morph;
Idiomorph.morph = (...given) => {
    const began = performance.now();
    morph(...given);
    patching += performance.now() - began;
};
addEventListener("keydown", event => {
    patching = 0;
    requestAnimationFrame(() => {
        profile.push([performance.now() - event.timeStamp - patching, patching]);
    });
}, true)"""
KEYS_ON_OFFER = """[...document.querySelectorAll(
    ":is(#moves, .keypad) > [data-key]:not([aria-disabled], .hint), #deal, .slot.choosing"
)].map(button => button.dataset.key.split(" ")[0])"""


def rich_house() -> House:
    house = House(Random(0), Books(visit=Visit(10**9, 10**9)))
    house.books.last_bets = {
        "baccarat": "5 on banker",
        "keno": "1 on 1 2 3 4 5 6",
        "roulette": "5 on red,5 on 17",
        "craps": "5 on pass",
    }
    house.books.settings["custom"] = {}  # Or it would ask for its rules.
    return house


def play(tab: Tab, route: str, inputs: int, rng: Random) -> list[float]:
    tab.go(route).page.wait_for_timeout(1500)  # A player looks before pressing.
    tab.page.evaluate("times = []")
    for _ in range(inputs):
        tab.press(rng.choice(tab.page.evaluate(KEYS_ON_OFFER)).replace("enter", "Enter"))
        tab.page.wait_for_timeout(60)
    times: list[float] = tab.page.evaluate("times")
    return times


def spread(times: list[float]) -> str:
    return f"{percentile(times, 0.95):.0f} ms (median {percentile(times, 0.5):.0f})"


def compared(
    tables: Mapping[str, list[float]], measure: str, earlier: Mapping[str, float]
) -> Iterator[Row]:
    overall = percentile([time for times in tables.values() for time in times], 0.95)
    yield f"{measure} ÷ {COMMIT}", beside(overall, earlier[measure], "ms"), "≤ 0.7"
    each = ", ".join(f"{name} {percentile(times, 0.95):.0f}" for name, times in tables.items())
    yield "The same, table by table", f"{each} ms", ""


def profiled(tab: Tab, times: list[float]) -> Row:
    python, patching = zip(*tab.page.evaluate("profile.splice(0)"), strict=True)
    frame = fmean(times) - fmean(python) - fmean(patching)
    result = f"{fmean(python):.0f} ms; {fmean(patching):.0f} ms; {frame:.0f} ms"
    return "On average: Python and the save; patching the page; the browser's frame", result, ""


def run() -> Iterator[Row]:
    rng, house, earlier = Random(0), rich_house(), earlier_figures("play")
    house.books.preferences.speed = "fast"
    with fresh_tab() as tab:
        tab.resize(PHONE).open_with(house).page.evaluate(STOPWATCH)
        tab.page.evaluate(PROFILER)
        devtools = tab.page.context.new_cdp_session(tab.page)
        for slowdown, cpu in ((1, ""), (4, ", CPU four times slower")):
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            tables = {name: play(tab, f"#/{name}", INPUTS_A_TABLE, rng) for name in LISTINGS}
            yield from compared(tables, f"Input to paint, 95th percentile{cpu}", earlier)
            yield profiled(tab, [time for times in tables.values() for time in times])
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        for drill in ("strategy", "poker", "true-count"):
            times = play(tab, f"#/trainer/{drill}", 60, rng)
            yield f"Answer to next question, {drill}, 95th percentile", spread(times), "≤ 50 ms"
