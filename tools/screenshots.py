"""`make screenshots`: the README's pictures, and every screen at three sizes in build/screens."""

import shutil
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Page

from tools import BUILD, ROOT
from tools.bench import fresh_tab
from tools.screens import SCREENS, played_house, show
from tools.tab import DESKTOP, PHONE, SIDEWAYS

SHOTS = BUILD / "screens"
ON_PHONES = ("lobby", "lesson", "poker-paid", "craps-paid", "pocket-card")
ON_DESKTOPS = ("blackjack-hint", "roulette-paid", "craps-paid", "lab-versus")


def sheet(page: Page, pictures: list[Path], columns: int, width: int, path: Path) -> None:
    images = "".join(
        f'<img src="data:image/png;base64,{b64encode(picture.read_bytes()).decode()}">'
        for picture in pictures
    )
    page.set_viewport_size({"width": columns * (width + 12) + 12, "height": 100})
    page.set_content(
        f"<style>body{{display:flex;flex-wrap:wrap;gap:12px;margin:12px;background:#2b1a10}}"
        f"img{{width:{width}px;border-radius:10px}}</style>{images}"
    )
    page.screenshot(path=path, full_page=True, type="jpeg", quality=85)


def main() -> None:
    shutil.rmtree(SHOTS, ignore_errors=True)
    with fresh_tab() as tab:
        tab.open_with(played_house())
        for name in SCREENS:
            tab.resize(PHONE)  # A desktop has no need of some of the buttons.
            show(tab, name).page.evaluate("document.activeElement.blur()")
            for size in (PHONE, SIDEWAYS, DESKTOP):
                tab.resize(size).page.screenshot(path=SHOTS / f"{name}-{size[0]}.png")
        page = tab.page.context.new_page()
        for (width, _), columns in ((PHONE, 8), (SIDEWAYS, 4), (DESKTOP, 4)):
            pictures = [SHOTS / f"{name}-{width}.png" for name in SCREENS]
            sheet(page, pictures, columns, min(width, 640), SHOTS / f"all-{width}.jpg")
        sheet(page, [SHOTS / f"{n}-1280.png" for n in ON_DESKTOPS], 2, 900, ROOT / "docs/table.jpg")
        sheet(page, [SHOTS / f"{n}-360.png" for n in ON_PHONES], 5, 360, ROOT / "docs/phones.jpg")


if __name__ == "__main__":
    main()
