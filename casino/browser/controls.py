"""Taps and keys, as actions. One listener for each kind of event serves the whole page."""

from typing import Any, Protocol

import js

from casino.browser.device import listen

DOUBLE_CLICK_MS = 500
DOUBLE_TAP_MS = 700
FINGER_PX = 30
_ONCE_ONLY = ("play ", "deal", "answer")  # Actions that a double click must not repeat.
_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}


class Listener(Protocol):
    def act(self, action: str) -> None: ...

    def typed(self, name: str, value: str) -> None: ...

    def chosen(self, file: Any) -> None: ...

    def hurry(self) -> bool:
        """Finish any animation. True if the player had yet to see how it ends."""

    def leaving(self, route: str) -> None: ...


class Controls:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._spent = False  # Whether the tap under way went on finishing an animation.
        self._moved_at = -float(DOUBLE_TAP_MS)
        self._last_tap = "", 0.0, 0.0  # A control's id, and where it was touched.
        for event in ("pointerdown", "click", "submit", "input", "change", "keydown"):
            listen(js.document, event, getattr(self, f"_on_{event}"))

    def _on_pointerdown(self, event: Any) -> None:
        # Chips appear where Stand was, so until all is still a tap on them only hurries things up.
        early = event.target.closest("html:not([data-ready]) .rack")
        unseen = self._listener.hurry() and not event.target.closest("#bar, #notices, dialog")
        self._spent = bool(early or unseen) or self._second_tap(event)

    def _second_tap(self, event: Any) -> bool:
        """A finger's double tap is slower than a double click, and may land on a new button."""
        control, last = event.target.closest(".controls button"), self._last_tap
        if event.pointerType != "touch" or not control:
            return False
        self._last_tap = control.id, event.clientX, event.clientY
        near = abs(event.clientX - last[1]) + abs(event.clientY - last[2]) < FINGER_PX
        return bool(
            near and control.id != last[0] and event.timeStamp - self._moved_at < DOUBLE_TAP_MS
        )

    def _on_click(self, event: Any) -> None:
        spent, self._spent = self._spent and event.detail > 0, False
        if event.target.id == "dialog":
            self._listener.act("close")  # The backdrop.
            return
        control = event.target.closest("button, a[href^='#']")
        if not control:
            return
        repeated = event.detail > 1 and event.timeStamp - self._moved_at < DOUBLE_CLICK_MS
        if spent or repeated or control.getAttribute("aria-disabled") == "true":
            event.preventDefault()
        elif control.hasAttribute("data-do"):
            self._send(control.getAttribute("data-do"), event)
        elif control.tagName == "A" and not (event.ctrlKey or event.metaKey or event.shiftKey):
            self._listener.leaving(control.getAttribute("href"))

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        if not self._listener.hurry():
            self._send(event.target.getAttribute("data-do"), event)
        if js.document.activeElement.tagName == "INPUT":
            js.document.activeElement.select()  # It was refused, so the next key replaces it.

    def _send(self, action: str, event: Any) -> None:
        if action.startswith(_ONCE_ONLY):
            if self._listener.hurry():
                return
            self._moved_at = event.timeStamp
        self._listener.act(action)

    def _on_input(self, event: Any) -> None:
        if event.target.name:
            self._listener.typed(event.target.name, event.target.value)

    def _on_change(self, event: Any) -> None:
        if event.target.type == "file" and event.target.files.length:
            self._listener.chosen(event.target.files.item(0))
            event.target.value = ""  # So that the same file, once mended, can be chosen again.

    def _on_keydown(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or not getattr(event, "key", None):
            return
        key = "space" if event.key == " " else event.key.lower()
        presses = key in ("enter", "space")
        if event.target.closest("input, select, textarea"):
            if key == "enter" and event.repeat:
                event.preventDefault()
        elif key in _ARROWS:
            _move_in_grid(event, *_ARROWS[key])
        elif presses or (len(key) == 1 and js.document.documentElement.dataset.keys == "on"):
            native = presses and event.target.closest("button, a, summary")
            control = None if native else _control_for(key)
            if (event.repeat and (native or control)) or (not event.repeat and self._hurried()):
                event.preventDefault()
            elif control:
                event.preventDefault()
                _press(control)

    def _hurried(self) -> bool:
        return not js.document.querySelector("dialog[open]") and self._listener.hurry()


def _control_for(key: str) -> Any:
    layer = js.document.querySelector("dialog[open]") or js.document
    return layer.querySelector(f'[data-key~="{js.CSS.escape(key)}"]')


def _press(control: Any) -> None:
    if control.tagName == "INPUT":
        control.focus()
        control.select()
    else:
        control.click()


def _move_in_grid(event: Any, across: int, down: int) -> None:
    if grid := event.target.closest("[data-grid]"):
        event.preventDefault()
        cells = list(grid.querySelectorAll("button"))
        if event.target in cells:
            place = cells.index(event.target) + across + down * int(grid.dataset.grid)
            if 0 <= place < len(cells):
                cells[place].focus()
