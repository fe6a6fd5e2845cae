"""Gets the coach's jobs done: in a worker if one will run, so that no sum holds up the page."""

import asyncio
from collections.abc import Callable, Coroutine

from casino.app import jobs
from casino.browser.worker import PythonWorker, WorkerLost

LONGEST_JOB = 90  # Seconds: many times what the slowest takes on a slow phone.


class CoachWorker:
    """One job at a time: whatever is most urgent when the last is done."""

    def __init__(
        self,
        next_job: Callable[[], str | None],
        deliver: Callable[[str, str], None],
        give_up: Callable[[str], None],
        spawn: Callable[[Coroutine[None, None, None]], object],
    ) -> None:
        self._next_job, self._deliver, self._spawn = next_job, deliver, spawn
        self._give_up = give_up
        self._worker: PythonWorker | None = PythonWorker(jobs.__name__, longest_job=LONGEST_JOB)
        self._busy = False

    def warm_up(self) -> None:
        if self._worker:
            self._worker.start()

    def nudge(self) -> None:
        if not self._busy and (job := self._next_job()):
            self._busy = True
            self._spawn(self._work(job))

    async def _work(self, job: str) -> None:
        try:
            reply = await self._answer(job)
        except Exception:
            self._give_up(job)
            raise
        finally:
            self._busy = False
        self._deliver(job, reply)
        self.nudge()

    async def _answer(self, job: str) -> str:
        if self._worker:
            try:
                return await self._worker.ask(job)
            except WorkerLost:
                self._worker = None
        # A pause in play is better than no coach. If the job itself is at fault, this shows it.
        await asyncio.sleep(0.05)
        return jobs.answer(job)
