"""From an input to the next painted frame, the save included."""

from collections.abc import Iterator
from random import Random

from casino.house.books import Books, Visit
from casino.house.house import House
from tools.bench import Row, fresh_tab, percentile
from tools.tab import PHONE, Tab

TABLES = ("vegas", "six-deck", "house-poker", "baccarat", "war", "keno", "slots")
INPUTS_A_TABLE = 20

# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """window.times = [];
addEventListener("keydown", event => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => times.push(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
}), true)"""
KEYS_ON_OFFER = """[...document.querySelectorAll(
    ":is(#moves, .keypad) > [data-key]:not([aria-disabled], .hint), #deal, .slot.choosing"
)].map(button => button.dataset.key.split(" ")[0])"""


def rich_house() -> House:
    house = House(Random(0), Books(visit=Visit(10**9, 10**9)))
    house.books.last_bets = {"baccarat": "5 on banker", "keno": "1 on 1 2 3 4 5 6"}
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


def run() -> Iterator[Row]:
    rng, house = Random(0), rich_house()
    house.books.preferences.speed = "fast"
    with fresh_tab() as tab:
        tab.resize(PHONE).open_with(house).page.evaluate(STOPWATCH)
        devtools = tab.page.context.new_cdp_session(tab.page)
        for slowdown, target in ((1, 50), (4, 200)):
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            times = [t for name in TABLES for t in play(tab, f"#/{name}", INPUTS_A_TABLE, rng)]
            cpu = ", CPU four times slower" if slowdown > 1 else ""
            yield f"Input to paint, 95th percentile{cpu}", spread(times), f"≤ {target} ms"
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        for drill in ("strategy", "poker", "true-count"):
            times = play(tab, f"#/trainer/{drill}", 60, rng)
            yield f"Answer to next question, {drill}, 95th percentile", spread(times), "≤ 50 ms"
