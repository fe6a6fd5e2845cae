"""Frames a second while something moves, counted as the browser puts them on the screen."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from tools import ROOT
from tools.bench import Row
from tools.find_browser import QUIET, chromium
from tools.static_host import hosting
from tools.tab import DESKTOP, PHONE, Tab

RUNS = 3
# A practice link, what is on the page while the show lasts, and the keys that lead to it.
SHOWS = {
    "a deal of three hands": ("vegas?bet=5,5+on+hand-2,5+on+hand-3", ".cue-deal", []),
    "a roulette spin": ("roulette?bet=5+on+red", ".cue-spin", []),
    "a spin of the reels": ("slots?cards=2,7,13", ".cue-spin", []),
    "a jackpot": ("jacks-9-6?cards=Th,Jh,Qh,Kh,Ah", "#fanfare", ["Enter", *"12345"]),
}
# The time is marked from the first animation's start, after its delay, to the show's end.
MARK_THE_SHOW = """show => {
    const begin = ({target}) => {
        if (!target.closest(show)) return;
        removeEventListener("animationstart", begin);
        performance.mark("show");
        new MutationObserver((_, observer) => {
            if (document.querySelector(show)) return;
            performance.mark("show");
            observer.disconnect();
        }).observe(document.body, {subtree: true, childList: true, attributeFilter: ["class"]});
    };
    addEventListener("animationstart", begin);
}"""


def rate(browser: Browser, tab: Tab, link: str, show: str, keys: list[str]) -> float:
    tab.go("#/").go(f"#/{link}").press(*keys).page.wait_for_timeout(1500)
    tab.page.evaluate(MARK_THE_SHOW, show)
    browser.start_tracing(categories=["viz", "blink.user_timing"])
    tab.press("Enter")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    began, ended = sorted(event["ts"] for event in events if event["name"] == "show")
    frames = [event["ts"] for event in events if event["name"] == "SoftwareRenderer::SwapBuffers"]
    return float(sum(began <= at <= ended for at in frames) * 1e6 / (ended - began))


def run() -> Iterator[Row]:
    with hosting(ROOT / "dist") as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        tab = Tab(browser.new_page(), host.url)
        for name, show in SHOWS.items():
            rates = [
                median(rate(browser, tab.resize(size), *show) for _ in range(RUNS))
                for size in (PHONE, DESKTOP)
            ]
            result = "; ".join(f"{each:.0f}" for each in rates)
            yield f"Frames a second in {name}: on a phone; on a desktop", result, "≥ 30"
