"""Starts the app, and carries events to it and its pages to the stage."""

import asyncio
import gc
from typing import Any

import js

from casino.app.app import App
from casino.browser.controls import Controls
from casino.browser.device import Browser, listen
from casino.browser.stage import Stage
from casino.browser.worker import CoachWorker


class Tab:
    def __init__(self) -> None:
        self.app = App(Browser())
        self.stage = Stage()
        self.coach = CoachWorker(self.app.next_job, self._deliver)
        self._pacing: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._open(first=True)
        Controls(self)
        listen(js.window, "hashchange", lambda _: asyncio.create_task(self._open(first=False)))
        listen(self.stage.dialog, "close", self._dialog_closed)
        if tapped := js.casinoBoot.started():
            self.act(tapped)

    def act(self, action: str) -> None:
        self.app.act(action)
        self.draw()

    def typed(self, name: str, value: str) -> None:
        self.app.typed(name, value)
        self.draw()

    def hurry(self) -> bool:
        unseen = self.app.screen.acting
        if unseen:
            self.app.advance(to_the_end=True)
            self.draw(still=True)
        elif self._pacing:
            self.stage.finish()
        return unseen

    def leaving(self, route: str) -> None:
        if route == js.location.hash:
            self.act("close")
        else:
            self.stage.mark_ready(False)

    def draw(self, *, still: bool = False, fresh: bool = False) -> None:
        """Show the app's page. Python then sleeps until the page has stopped moving."""
        if self._pacing:
            self._pacing.cancel()
        self.stage.show(self.app.page(), fresh=fresh)
        if still:
            self.stage.finish()
        busy = self.app.screen.acting or self.stage.moving
        self.stage.mark_ready(not busy)
        self._pacing = asyncio.create_task(self._pace()) if busy else None
        self.coach.nudge()

    def _deliver(self, job: str, reply: str) -> None:
        self.app.deliver(job, reply)
        if not self.app.screen.acting:  # Otherwise the last beat will show it.
            self.draw()

    async def _pace(self) -> None:
        await self.stage.rest()
        self._pacing = None
        if self.app.screen.acting:
            self.app.advance()
            self.draw()
        else:
            self.stage.mark_ready(True)

    async def _open(self, *, first: bool) -> None:
        link = js.location.hash
        self.app.room.take_save(self.app.wants_save(link))
        self.app.open(link)
        # The lobby that came with the HTML is patched, so that it keeps its scroll and its focus.
        self.draw(still=True, fresh=not first or bool(self.app.route.name))
        if self.app.screen.coached:  # After the table has been painted, not before.
            asyncio.get_running_loop().call_later(0.2, self.coach.warm_up)
        if not first and not self.stage.dialog.open:
            self.stage.focus()

    def _dialog_closed(self, _: Any) -> None:
        if self.app.room.dialog and not self.stage.dialog.open:
            self.act("close")


async def start() -> None:
    await Tab().start()
    gc.freeze()  # All that exists now lasts as long as the page, so collections can skip it.
    gc.enable()
