"""Checks on where things are on the screen. `layout.js` makes them."""

from pathlib import Path

from tools.tab import DESKTOP, PHONE, SIDEWAYS

SMALL_PHONES = (320, 568), (375, 553), (640, 360), (740, 340)
ZOOMED = (640, 400)  # 1280 by 800 at 200%.
SIZES = PHONE, SIDEWAYS, DESKTOP, ZOOMED, *SMALL_PHONES

FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip(";\n")


def layout_faults(tab):
    """The faults of a live page, at the three main sizes."""
    return [
        f"{size}: {fault}"
        for size in (PHONE, SIDEWAYS, DESKTOP)
        for fault in tab.resize(size).page.evaluate(FAULTS)
    ]
