"""One plan on its way through the worker."""

from casino.engine.odds import Odds
from casino.lab.jobs import lab_job, read_answer
from casino.lab.plan import Plan
from casino.lab.summary import Summary


class Trial:
    def __init__(self, name: str, plan: Plan, odds: Odds | None) -> None:
        self.name, self.plan, self.job = name, plan, lab_job(plan, odds)
        self.done = 0.0
        self.summary: Summary | None = None

    @property
    def finished(self) -> bool:
        return self.done == 1

    @property
    def found(self) -> Summary | None:
        """The summary, once some trips have ended."""
        return self.summary if self.summary and self.summary.trips else None

    def take(self, reply: str) -> None:
        self.done, self.summary = read_answer(reply)
