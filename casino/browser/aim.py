"""Press, slide and release: choosing among buttons too small or too close to tap blind."""

from typing import Any

import js

from casino.browser.device import listen

_TARGET = "[data-aim] button"


class Aim:
    """Marks the button under the pointer or the focus, and whatever that button covers."""

    def __init__(self) -> None:
        self._held = False
        self._marks: list[tuple[Any, str]] = []
        listen(js.document, "pointerover", self._on_pointerover)
        listen(js.document, "pointercancel", lambda _: self._let_go())
        listen(js.document, "focusin", self.follow_focus)

    def press(self, event: Any) -> None:
        self._held = bool(event.isPrimary and not event.button and event.target.closest(_TARGET))
        if self._held:
            # A finger's events would otherwise all go to the button where it came down.
            if event.target.hasPointerCapture(event.pointerId):
                event.target.releasePointerCapture(event.pointerId)
            self._show(_under(event))

    def release(self, event: Any) -> bool:
        """Click the button under the pointer. False if the press was not one that aimed."""
        if not self._held:
            return False
        self._let_go()
        if button := _under(event):
            button.click()
            if event.pointerType == "mouse":
                self._show(button)
        return True

    def follow_focus(self, _: Any = None) -> None:
        if not self._held:
            self._show(js.document.querySelector(f"{_TARGET}:focus-visible"))

    def _let_go(self) -> None:
        self._held = False
        self._show(None)

    def _on_pointerover(self, event: Any) -> None:
        if self._held or event.pointerType == "mouse":
            self._show(event.target.closest(_TARGET))

    def _show(self, button: Any) -> None:
        for element, mark in self._marks:
            element.removeAttribute(mark)
        self._marks = []
        if button:
            lit = [(element, "data-lit") for element in _covered_by(button)]
            self._marks = [(button, "data-aimed"), *lit]
        for element, mark in self._marks:
            element.setAttribute(mark, "")


def _under(event: Any) -> Any:
    """By the point itself: a browser bends a touch's target towards the largest button near."""
    element = js.document.elementFromPoint(event.clientX, event.clientY)
    return element.closest(_TARGET) if element else None


def _covered_by(button: Any) -> list[Any]:
    names = (button.getAttribute("data-covers") or "").split()
    selector = ",".join(f'[data-name="{name}"]' for name in names)
    return list(button.closest("[data-aim]").querySelectorAll(selector)) if names else []
