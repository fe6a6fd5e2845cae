"""How long a count's indices take for rules of the player's own."""

from collections.abc import Iterator
from time import monotonic

from tools.bench import Row, fresh_tab


def run() -> Iterator[Row]:
    with fresh_tab() as tab:
        tab.go("#/lab?table=custom&decks=8&natural=6:5&count=hi-lo&trips=100")
        waiting = tab.page.get_by_text("Working out the Hi-Lo indices")
        waiting.wait_for()
        began = monotonic()
        tab.page.get_by_text("What the count is worth").or_(
            tab.page.locator("#lab-progress")
        ).first.wait_for(timeout=120_000)
        yield "Indices for new rules, in the page", f"{monotonic() - began:.0f} s", "≤ 60 s"
