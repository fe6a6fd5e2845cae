"""From an input to the next painted frame, the save included."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from typing import NamedTuple

from casino.games.catalogue import LISTINGS
from casino.house.books import Books, Visit
from casino.house.house import House
from tools.bench import Row, fresh_tab, percentile
from tools.bench.earlier import COMMIT, beside, earlier_site, in_earlier
from tools.static_host import hosting
from tools.tab import PHONE, Tab

ROUND_TABLES = ("vegas", "six-deck", "house-poker", "baccarat", "war", "keno", "slots")
INPUTS_A_TABLE = {1: 30, 4: 12}  # By how many times slower the CPU is.
EARLIER_TABLES = "from casino.games.catalogue import LISTINGS; print(*LISTINGS)"
EARLIER_SAVE = """
from tools.bench.play import rich_house
from tools.tab import Tab
house = rich_house()
house.books.preferences.speed = "fast"
class Printer(Tab):
    def open_with_text(self, save, route): print(save)
Printer(None, "").open_with(house)
"""

# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """window.times = []; window.motions = [];
addEventListener("keydown", event => {
    const note = list => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => list.push(performance.now() - event.timeStamp);
        channel.port2.postMessage(0);
    };
    // The earlier release held its cards back for a frame or two, under `data-wings`.
    const moving = () => document.querySelector("html:not([data-wings]) .felt[class*=cue-]");
    const watch = frames => requestAnimationFrame(() => {
        if (moving()) note(motions);
        else if (frames) watch(frames - 1);
    });
    requestAnimationFrame(() => note(times));
    watch(4);
}, true)"""
SKIP_THE_SHOW = """async slowdown => {
    const pause = ms => new Promise(done => setTimeout(done, ms));
    await pause(100 * slowdown);
    while (!document.documentElement.hasAttribute("data-ready")) {
        for (const animation of document.getAnimations()) animation.finish();
        await pause(15);
    }
    await pause(150 + 17 * Math.random()); // So that a press falls anywhere between two frames.
}"""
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


class Times(NamedTuple):
    """Milliseconds from each press."""

    painted: list[float]
    moving: list[float]  # Until a move's cards, dice or reels are first painted.


def play(tab: Tab, route: str, inputs: int, slowdown: int = 1) -> Times:
    rng = Random(route)
    tab.page.bring_to_front()
    tab.go(route).page.wait_for_timeout(1500)  # A player looks before pressing.
    tab.page.evaluate("times = []; motions = []")
    with slowed(tab, slowdown):
        for _ in range(inputs):
            key = rng.choice(tab.page.evaluate(KEYS_ON_OFFER))
            tab.page.keyboard.press(key.capitalize() if len(key) > 1 else key)
            tab.page.evaluate(SKIP_THE_SHOW, slowdown)
    return Times(*tab.page.evaluate("[times, motions]"))


def in_turn(tab: Tab, earlier: Tab, slowdown: int) -> Iterator[Row]:
    """Table by table, so that a busy spell on the machine slows both releases alike."""
    inputs, now, then = INPUTS_A_TABLE[slowdown], {}, {}
    shared = in_earlier("-c", EARLIER_TABLES).split()
    for name in LISTINGS:
        now[name] = play(tab, f"#/{name}", inputs, slowdown)
        if name in shared:
            then[name] = play(earlier, f"#/{name}", inputs, slowdown)
    cpu = ", CPU four times slower" if slowdown > 1 else ""
    for until, which, target in (("paint", 0, "≤ 0.7"), ("the felt moves", 1, "")):
        pools = [[ms for table in side.values() for ms in table[which]] for side in (now, then)]
        for measure, share in (("median", 0.5), ("95th percentile", 0.95)):
            result = beside(percentile(pools[0], share), percentile(pools[1], share), "ms")
            yield f"Key until {until}{cpu}, {measure} ÷ {COMMIT}", result, target
    for measure, summary in (("median", median), ("95th percentile", slow_end)):
        ratios = (
            f"{name} {summary(now[name].painted) / summary(then[name].painted):.2f}"
            for name in then
        )
        yield f"Key until paint{cpu}, each table's {measure} ÷ {COMMIT}", ", ".join(ratios), "≤ 0.7"


def slow_end(times: list[float]) -> float:
    return percentile(times, 0.95)


@contextmanager
def slowed(tab: Tab, rate: int) -> Iterator[None]:
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def run() -> Iterator[Row]:
    house = rich_house()
    house.books.preferences.speed = "fast"
    with fresh_tab() as tab, hosting(earlier_site()) as host:
        tab.resize(PHONE).open_with(house).page.evaluate(STOPWATCH)
        earlier = Tab(tab.page.context.new_page(), host.url).resize(PHONE)
        earlier.open_with_text(in_earlier("-c", EARLIER_SAVE)).page.evaluate(STOPWATCH)
        for slowdown in INPUTS_A_TABLE:
            yield from in_turn(tab, earlier, slowdown)
        for drill in ("strategy", "poker", "true-count"):
            times = play(tab, f"#/trainer/{drill}", 60).painted
            result = f"{slow_end(times):.0f} ms (median {median(times):.0f})"
            yield f"Answer to next question, {drill}, 95th percentile", result, "≤ 50 ms"
