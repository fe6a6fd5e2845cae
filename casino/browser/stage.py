"""Puts pages into the document. All motion is CSS; this only starts it and waits for it."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from casino.app.app import Heard, Page
from casino.browser.device import options
from casino.browser.sound import Speaker
from casino.browser.tones import tones_of
from casino.widgets.fixtures import news

LINES_OF_SPEECH = 20
FAST = 0.45  # The stylesheet's `--pace` at that speed. A result is heard at it when instant, too.


class Stage:
    def __init__(self) -> None:
        self.root = js.document.documentElement
        self.dialog = js.document.getElementById("dialog")
        self._speech = js.document.getElementById("speech")
        self._speaker = Speaker()
        self._shown: dict[str, str] = {}
        self._fixtures: dict[str, set[str]] = {}  # Those on show, by region.
        self._had_focus = False
        self._parser = js.document.createElement("template")  # Idiomorph would make a document.
        self._morph = options(
            morphStyle="innerHTML", callbacks=options(beforeNodeMorphed=js.casinoBoot.differs)
        )

    def answer(self, quick: Page) -> None:
        """Show a quick page. The focus and the fixtures wait for the whole one that follows."""
        self._had_focus |= js.document.activeElement != js.document.body
        for region, markup in self._changed(quick):
            self._patch(region, markup)

    def show(self, page: Page, *, fresh: bool) -> None:
        """A `fresh` screen has nothing in common with the last, so it is not worth patching."""
        had_focus = self._had_focus or js.document.activeElement != js.document.body
        self._had_focus = False
        js.document.title = page.title
        if fresh:
            for sheet in js.document.querySelectorAll(f"link[id^=sheet-]:not(#sheet-{page.sheet})"):
                sheet.remove()
        for name, value in page.flags.items():
            if self.root.getAttribute(f"data-{name}") != value:
                self.root.setAttribute(f"data-{name}", value)
        for region, markup in self._changed(page):
            self._fill(region, markup, anew=fresh and region == "screen")
        if page.regions["dialog"] and not self.dialog.open:
            self.dialog.showModal()
        elif self.dialog.open and not page.regions["dialog"]:
            self.dialog.close()
        self._aim_cards()
        if had_focus and js.document.activeElement == js.document.body:
            self.focus()

    def _changed(self, page: Page) -> list[tuple[str, str]]:
        before, self._shown = self._shown, page.regions
        return [each for each in page.regions.items() if each not in before.items()]

    def _fill(self, region: str, markup: str, *, anew: bool) -> None:
        on_show = () if anew else self._fixtures.get(region, ())
        markup, self._fixtures[region] = news(markup, on_show)
        if anew:
            element = js.document.getElementById(region)
            element.innerHTML, element.scrollTop = markup, 0
        else:
            self._patch(region, markup)

    def _patch(self, region: str, markup: str) -> None:
        self._parser.innerHTML = markup
        js.Idiomorph.morph(js.document.getElementById(region), self._parser.content, self._morph)

    def wake_speaker(self) -> None:
        self._speaker.wake()

    def say(self, heard: Heard) -> None:
        self._speak(heard.speech)
        if heard.sound:
            pace = 1 if self.root.getAttribute("data-speed") == "normal" else FAST
            cards = js.document.querySelectorAll(".dealt, .turned").length
            self._speaker.play(tones_of(heard.sound, pace, cards))

    def hush(self) -> None:
        self._speaker.hush()

    def focus(self) -> None:
        """Put the focus where the page suggests, or else on its title."""
        for selector in ("dialog[open] .dialog-body", "[data-focus]", "#title"):
            if element := js.document.querySelector(selector):
                element.focus(options(preventScroll=True))
                return

    def come_back(self, link: str) -> bool:
        """If this screen lists the one just left, return the player to that place in the list."""
        entry = js.document.querySelector(f'#screen li a[href="{js.CSS.escape(link)}"]')
        if entry:
            entry.focus()
        return bool(entry)

    def _aim_cards(self) -> None:
        """Tell each new card how far it is from the shoe. Read all, then write, for one layout."""
        offsets = []
        for card in js.document.querySelectorAll("[data-from]"):
            here = card.getBoundingClientRect()
            there = js.document.getElementById(
                card.getAttribute("data-from")
            ).getBoundingClientRect()
            offsets.append((card, there.x - here.x, there.y - here.y))
        for card, x, y in offsets:
            card.style.setProperty("--from", f"{x:.0f}px, {y:.0f}px")

    def _speak(self, lines: list[str]) -> None:
        for line in lines:
            paragraph = js.document.createElement("p")
            paragraph.textContent = line
            self._speech.append(paragraph)
        while lines and self._speech.childElementCount > max(LINES_OF_SPEECH, len(lines)):
            self._speech.firstElementChild.remove()

    @property
    def moving(self) -> bool:
        return bool(js.document.getAnimations().length)

    async def rest(self) -> None:
        """Wait until nothing moves."""
        for animation in js.document.getAnimations():
            if animation.playState == "running":
                with suppress(JsException):  # Its element was replaced.
                    await animation.finished

    def finish(self) -> None:
        for animation in js.document.getAnimations():
            animation.finish()

    def mark_ready(self, ready: bool) -> None:
        self.root.toggleAttribute("data-ready", ready)
