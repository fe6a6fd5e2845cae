"""The coach's second interpreter, in a Web Worker, so that no sum ever holds up the page."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import js

from casino.app.jobs import answer
from casino.browser.device import listen, options


class CoachWorker:
    """One job at a time: whatever is most urgent when the last is done."""

    def __init__(
        self,
        next_job: Callable[[], str | None],
        deliver: Callable[[str, str], None],
        spawn: Callable[[Coroutine[None, None, None]], object],
    ) -> None:
        self._next_job, self._deliver, self._spawn = next_job, deliver, spawn
        self._worker: Any = None
        self._broken = False
        self._job: str | None = None

    def warm_up(self) -> None:
        if self._worker is None and not self._broken:
            try:
                self._worker = js.Worker.new(js.casinoBoot.workerURL, options(type="module"))
            except Exception:  # Workers are missing or forbidden.
                self._broken = True
                return
            listen(self._worker, "message", self._on_message)
            listen(self._worker, "error", self._on_error)
            self._worker.postMessage(js.casinoBoot.runtime)

    def nudge(self) -> None:
        if self._job is None and (job := self._next_job()):
            self._job = job
            self.warm_up()
            self._send()

    def _send(self) -> None:
        if self._broken:
            self._spawn(self._answer_here())
        else:
            self._worker.postMessage(self._job)

    async def _answer_here(self) -> None:
        """A pause in play is better than no coach. If the job itself is at fault, this shows it."""
        await asyncio.sleep(0.05)
        self._done(answer(self._job or ""))

    def _on_message(self, event: Any) -> None:
        if isinstance(event.data, str):
            self._done(event.data)
        else:
            self._on_error(event)

    def _on_error(self, _: Any) -> None:
        if not self._broken:
            self._broken = True
            self._worker.terminate()
            if self._job:
                self._send()

    def _done(self, reply: str) -> None:
        job, self._job = self._job, None
        if job:
            self._deliver(job, reply)
        self.nudge()
