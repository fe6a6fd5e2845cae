"""A player's view of one browser tab, for the tests, the benchmarks and the screenshots."""

import json
import re
from decimal import Decimal
from typing import Any, Self

from playwright.sync_api import Locator, Page

from casino.house.house import House
from casino.storage.codec import encode
from casino.storage.save import save_of

PHONE, SIDEWAYS, DESKTOP = (360, 640), (844, 390), (1280, 800)

_GO = """route => new Promise(resolve => {
    if (location.hash === route) return resolve();
    document.documentElement.removeAttribute("data-ready");
    location.hash = route;
    resolve();
})"""
_POLL = """async () => {
    const deadline = Date.now() + 45000;
    while (!await (CONDITION)()) {
        if (Date.now() > deadline) throw new Error("The condition was never met.");
        await new Promise(done => setTimeout(done, 50));
    }
}"""


def cents(text: str) -> int:
    """The first amount of money in some text."""
    match = re.search(r"(−?)\$([\d,]+(?:\.\d\d)?)", text)
    assert match, text
    return int(Decimal(match[2].replace(",", "")) * (-100 if match[1] else 100))


class Tab:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url

    def ready(self) -> Self:
        self.page.wait_for_function(
            "document.documentElement.hasAttribute('data-ready')", polling=20
        )
        return self

    def go(self, route: str = "#/") -> Self:
        if self.page.url.startswith(self.url):
            self.page.evaluate(_GO, route)
        else:
            self.page.goto(self.url + route)
        return self.ready()

    def reload(self) -> Self:
        self.page.reload()
        return self.ready()

    def resize(self, size: tuple[int, int]) -> Self:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    def animate(self, on: bool) -> Self:
        """Off is a player who asks for reduced motion, and so has nothing to wait for."""
        self.page.emulate_media(reduced_motion="no-preference" if on else "reduce")
        return self

    def button(self, name: str) -> Locator:
        """By how its name begins. A dialog's buttons come before the page's."""
        dialog = self.page.locator("dialog[open]")
        layer = dialog if dialog.count() else self.page
        start = re.escape(name).replace("/", r"\/")  # Playwright puts the pattern between slashes.
        return layer.get_by_role("button", name=re.compile(f"^{start}"))

    def click(self, *names: str) -> Self:
        for name in names:
            self.button(name).click()
            self.ready()
        return self

    def press(self, *keys: str) -> Self:
        for key in keys:
            self.page.keyboard.press(key)
            self.ready()
        return self

    def bet(self, amount: object) -> Self:
        field = self.page.get_by_label("Bet", exact=True)
        field.fill(str(amount))
        field.press("Enter")
        return self.ready()

    def set(self, label: str, value: str) -> Self:
        """Change a setting."""
        choices = self.click("Settings").page.get_by_role("radiogroup", name=label, exact=True)
        choices.get_by_role("radio", name=value, exact=True).check()
        return self.click("Close")

    def text(self, testid: str) -> str:
        return self.page.get_by_test_id(testid).inner_text()

    def cards(self) -> list[str]:
        names: list[str] = self.page.locator("#screen .card[role=img]").evaluate_all(
            "cards => cards.map(card => card.ariaLabel)"
        )
        return names

    @property
    def balance(self) -> int:
        return cents(self.text("balance"))

    @property
    def save(self) -> Any:
        return json.loads(self.page.evaluate("localStorage['casino:save']"))

    def wait_for(self, condition: str) -> Self:
        """Playwright's own wait takes any promise for success, so it cannot poll an async test."""
        self.page.evaluate(_POLL.replace("CONDITION", condition))
        return self

    def wait_until_cached(self) -> Self:
        self.page.wait_for_function("navigator.serviceWorker.controller")
        return self

    def open_with(self, house: House) -> Self:
        """Start from a prepared save, at the table where it is seated."""
        return self.open_with_text(encode(save_of(house)), f"#/{house.visit.seat}")

    def open_with_text(self, save: str, route: str = "#/") -> Self:
        self.page.add_init_script(f"localStorage['casino:save'] ??= {json.dumps(save)}")
        return self.go(route)
