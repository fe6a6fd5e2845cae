"""Starts the app, and carries events to it and its pages to the stage."""

import asyncio
import gc
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

import js
from pyodide.ffi import JsException

from casino.app.app import App, Page
from casino.app.device import ROOMS
from casino.app.links import Route
from casino.app.still import still_of
from casino.browser import parts
from casino.browser.controls import Controls
from casino.browser.device import Browser, after_paint, later, listen, persist
from casino.browser.lanes import Lanes
from casino.browser.lock import SaveLock
from casino.browser.stage import Stage
from casino.browser.updates import Updates
from casino.rooms import directory
from casino.storage.codec import LARGEST_FILE

AFTER_PAINT = 0.05  # Seconds. On few cores, a busy worker would hold up the frame.
AT_LEISURE = 0.5  # Seconds of rest before work that the player is not waiting for.
LONG_REST = 3  # Seconds: longer than a quick player takes between moves.
CLIPBOARD_PATIENCE = 10  # Seconds.


class Tab(Browser):
    """The device, with the parts of it that need the whole page."""

    def __init__(self) -> None:
        super().__init__()
        self.app = App(self, directory)
        self.stage = Stage()
        self._lanes = Lanes(self.app, self._redraw, self._spawn, self._outdated)
        self._lock = SaveLock(gained=lambda: self._spawn(self._open()), lost=self._stand_down)
        self._updates = Updates(ready=self._offer_update)
        self._opening = asyncio.Lock()
        self._link = ""
        self._page: Page | None = None  # As last drawn, unless a quick page is on show.
        self._pacing: asyncio.Task[None] | None = None
        self._timer: asyncio.Task[None] | None = None
        self._leisure: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        listen(js.window, "hashchange", lambda _: self._spawn(self._open()))
        await self._open(first=True)
        Controls(self)
        listen(js.window, "storage", self._storage_changed)
        listen(js.document, "visibilitychange", self._hidden_or_shown)
        listen(js.window, "error", self._uncaught)
        listen(self.stage.dialog, "close", self._dialog_closed)
        if (tapped := js.casinoBoot.started()) and self.app.offers(tapped):
            self.act(tapped)
        listen(js.window, "pagehide", self._going)
        later(AT_LEISURE, self._fetch_the_rest)

    def _fetch_the_rest(self) -> None:
        async def fetch() -> None:
            if await parts.load(parts.OUR_PARTS):
                self._redraw()  # With the figures that came in them.
            await self._updates.watch()

        self._spawn(fetch())

    # What the app asks for

    def start_coach(self) -> None:
        self._lanes.start_coach()

    def claim_save(self) -> None:
        self.navigating = True
        self._spawn(self._open(steal=True))

    def readdress(self, route: str) -> None:
        js.history.replaceState(None, "", route)
        self._link = route

    def copy(self, text: str, report: Callable[[bool], None]) -> None:
        async def finish(writing: Any) -> None:
            try:
                await asyncio.wait_for(writing, CLIPBOARD_PATIENCE)
            except (JsException, TimeoutError):
                report(False)
            else:
                report(True)
            self._redraw()

        try:  # Safari allows it only during the click, so it cannot wait for the task.
            self._spawn(finish(js.navigator.clipboard.writeText(text)))
        except (JsException, AttributeError):  # There is no clipboard on plain HTTP.
            report(False)

    def update(self) -> None:
        self._updates.accept()

    def keep_storage(self, then: Callable[[bool], None]) -> None:
        self._spawn(self._answer(persist(), then))

    def load(self, part: str, then: Callable[[bool], None]) -> None:
        self._spawn(self._answer(self._load([part, *parts.OUR_PARTS]), then))

    async def _answer(self, question: Awaitable[bool], then: Callable[[bool], None]) -> None:
        then(await question)
        self._redraw()

    # What the controls report

    def act(self, action: str) -> None:
        if self.app.context.dialog and not self.stage.dialog.open:
            self.app.act("close")  # A quick key can come before the event that Escape sends.
        self.app.act(action)
        if self.app.acting:
            self._answer_move()
        else:
            self.draw()

    def typed(self, name: str, value: str) -> None:
        self.app.typed(name, value)
        self.draw()

    def chosen(self, file: Any) -> None:
        async def read() -> None:
            buffer = await file.slice(0, LARGEST_FILE).arrayBuffer()
            self.app.receive(file.name, file.size, buffer.to_bytes)
            self.draw()

        self._spawn(read())

    def hurry(self) -> bool:
        self.stage.hush()
        unseen = self.app.acting
        if unseen:
            self.app.advance(to_the_end=True)
            self.draw(still=True)
        elif self._pacing:
            self.stage.finish()
        return unseen

    def leaving(self, route: str) -> None:
        if route == js.location.hash:
            self.act("close" if self.app.context.dialog else "restart")
        else:
            self.navigating = True
            self.stage.mark_ready(False)

    def leave_field(self) -> bool:
        accepted = not (self.app.context.dialog or self.app.screen).error
        if accepted:
            self.stage.focus()
        return accepted

    # Drawing

    def _answer_move(self) -> None:
        """The balance and the buttons answer at once. The felt costs more, and is a frame later."""
        self._stop_pacing()
        self._page = None
        self.stage.answer(self.app.page(quick=True))
        self.stage.mark_ready(False)
        if self.app.context.preferences.sound == "on":
            self.stage.wake_speaker()
        after_paint(self._draw_the_rest)

    def _draw_the_rest(self) -> None:
        if not self._page:
            self.draw()

    def _stop_pacing(self) -> None:
        if self._pacing:
            self._pacing.cancel()
            self._pacing = None

    def draw(self, *, still: bool = False, fresh: bool = False) -> None:
        """Show the app's page. Python then sleeps until the page has stopped moving."""
        self._stop_pacing()
        self._page = self.app.page()
        self.stage.show(self._page, fresh=fresh)
        self.stage.say(self.app.take_heard())
        if still:
            self.stage.finish()
        busy = self.app.acting or self.stage.moving
        self.stage.mark_ready(not busy and not self.navigating)
        self._pacing = self._spawn(self._pace()) if busy else None
        self._keep_time()
        self._queue_for_save()
        later(AFTER_PAINT, self._lanes.nudge)
        if self._leisure:
            self._leisure.cancel()
        self._leisure = None if self.app.acting else later(LONG_REST, self._keep_still)

    def _queue_for_save(self) -> None:
        """A hidden tab would snatch it whenever the one in use reloaded, or visited the Lab."""
        self._lock.queue(self.app.waits_for_save and not js.document.hidden)

    def _keep_still(self) -> None:
        if self.app.context.owner and self._page:
            js.casinoStill.keep(still_of(self.app, self._page))

    def _hidden_or_shown(self, _: Any) -> None:
        self._queue_for_save()
        if js.document.hidden:  # A phone may close a hidden tab without another word.
            self._keep_still()

    def _going(self, _: Any) -> None:
        self.hurry()
        self._keep_still()

    def _keep_time(self) -> None:
        async def tick(seconds: float) -> None:
            await asyncio.sleep(seconds)
            self._timer = None
            self.app.tick()
            self.draw()

        timer = None if self.app.context.dialog else self.app.screen.timer
        if timer and not self._timer:
            self._timer = self._spawn(tick(timer.seconds))
        elif self._timer and not timer:
            self._timer.cancel()
            self._timer = None

    async def _pace(self) -> None:
        await self.stage.rest()
        self._pacing = None
        if self.app.acting:
            self.app.advance()
            self.draw()
        else:
            self.stage.mark_ready(not self.navigating)

    def _redraw(self) -> None:
        if not self.app.acting:  # Otherwise the last beat will show what is new.
            self.draw()

    async def _open(self, *, first: bool = False, steal: bool = False) -> None:
        self.navigating = True
        self.stage.hush()
        async with self._opening:
            left, link = self._link, js.location.hash
            self._link = link
            part = directory.part_for(Route.read(link))
            fetched = await self._fetch(part)
            owner = fetched and self.app.wants_save(link) and await self._lock.acquire(steal=steal)
            if fetched:
                self.app.open(link, owner=owner)
            else:
                self.app.cannot_fetch(link)
            if not owner:
                self._lock.release()
            self.navigating = self._link != js.location.hash  # The screen may have readdressed.
            # The lobby that came with the HTML is patched, so that it keeps its scroll and focus.
            self.draw(still=True, fresh=not first or bool(self.app.context.route.name))
        later(4 * AFTER_PAINT, lambda: self.app.screen.warm_up())
        if not (first or self.stage.dialog.open or self.stage.come_back(left)):
            self.stage.focus()

    async def _fetch(self, part: str) -> bool:
        """A screen's code and styles. What another tab has saved may need any game's code."""
        any_game = part == ROOMS or self.app.context.vault.overtaken
        styled = js.casinoBoot.addSheet(part) if part else None
        loaded = await parts.load(parts.OUR_PARTS if any_game else filter(None, [part]))
        if loaded and (styled is None or await styled):
            return True
        await self._outdated()
        return False

    async def _load(self, names: Iterable[str]) -> bool:
        if not (loaded := await parts.load(names)):
            await self._outdated()
        return loaded

    async def _outdated(self) -> bool:
        """Ask after any fetch that fails: if a new release is the cause, no retry can help."""
        if superseded := await self._updates.superseded():
            self.app.context.need_update()
        return superseded

    # What happens to the page

    def _offer_update(self) -> None:
        self.app.context.update_ready = True
        self._redraw()

    def _stand_down(self) -> None:
        async def stand_down() -> None:
            if await self._load(parts.OUR_PARTS):  # The other tab's save may name any game.
                self.app.open(js.location.hash, owner=False)
            else:
                self.app.cannot_fetch(js.location.hash)
            self.draw(still=True, fresh=True)

        self.app.context.vault.allow_writing(False)
        self._spawn(stand_down())

    def _storage_changed(self, _: Any) -> None:
        if self.app.context.vault.stale:
            self._lock.release()
            self._stand_down()

    def _dialog_closed(self, _: Any) -> None:
        if self.app.context.dialog and not self.stage.dialog.open:
            self.app.act("close")
            self.draw()

    def _uncaught(self, event: Any) -> None:
        if "PythonError" in event.message:
            self._fail(event.message)

    def _fail(self, details: str) -> None:
        self.app.fail(details)
        self.navigating = False
        self.draw(still=True, fresh=True)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)  # The event loop keeps only a weak reference.
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._fail("".join(traceback.format_exception(error)))


async def start() -> None:
    await Tab().start()
    gc.freeze()  # All that exists now lasts as long as the page, so collections can skip it.
    gc.enable()
