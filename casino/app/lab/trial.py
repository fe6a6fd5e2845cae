"""One plan on its way through the worker."""

from functools import cached_property

from casino.app.indices import Indices
from casino.engine.odds import Odds
from casino.lab.jobs import lab_job, read_answer
from casino.lab.plan import Plan
from casino.lab.summary import Summary


class Trial:
    def __init__(self, name: str, plan: Plan, odds: Odds | None, indices: Indices | None) -> None:
        self.name, self.plan, self.indices, self._odds = name, plan, indices, odds
        self.done = 0.0
        self.summary: Summary | None = None

    @property
    def ready(self) -> bool:
        """A counter waits for the table's indices."""
        return not self.indices or self.indices.plays is not None

    @cached_property
    def job(self) -> str:
        """Only once it is `ready`."""
        return lab_job(self.plan, self._odds, self.indices.plays if self.indices else None)

    @property
    def finished(self) -> bool:
        return self.done == 1

    @property
    def found(self) -> Summary | None:
        """The summary, once some trips have ended."""
        return self.summary if self.summary and self.summary.trips else None

    def take(self, reply: str) -> None:
        self.done, self.summary = read_answer(reply)
