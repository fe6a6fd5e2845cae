"""A simulation as text in and text out, so that a worker can run it a slice at a time.

A job names its plan in full. The same job again goes on from where the last one stopped.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from casino.engine.counting import IndexPlay
from casino.engine.odds import Odds
from casino.lab.plan import Plan
from casino.lab.summary import AtCount, Checkpoint, Summary

if TYPE_CHECKING:
    from casino.lab.simulation import Simulation

SLICE = 0.3  # Seconds.


class Progress(NamedTuple):
    done: float  # From 0 to 1, and exactly 1 at the end.
    summary: Summary


def lab_job(plan: Plan, odds: Odds | None, plays: Sequence[IndexPlay] | None = None) -> str:
    """Odds and index plays that are not known yet are worked out as the job starts."""
    fields = {name: getattr(plan, name) for name in plan.__dataclass_fields__}
    return json.dumps([fields, odds and vars(odds), plays])


def answer(job: str) -> str:
    until = monotonic() + SLICE  # Setting up counts, so that the first picture comes soon.
    simulation, rounds = _under_way(job)
    done = next((min(done, 0.999) for done in rounds if monotonic() > until), 1.0)
    return json.dumps([done, asdict(simulation.summary())])


def read_answer(reply: str) -> Progress:
    done, fields = json.loads(reply)
    fields["path"] = [Checkpoint(**each) for each in fields["path"]]
    fields["by_count"] = [AtCount(**each) for each in fields["by_count"]]
    return Progress(done, Summary(**fields))


@lru_cache(maxsize=2)  # Two plans may take turns.
def _under_way(job: str) -> tuple["Simulation", Iterator[float]]:
    from casino.lab.simulation import Simulation, odds_for

    fields, odds, plays = json.loads(job)
    fields["ramp"] = tuple(map(tuple, fields["ramp"]))
    plan = Plan(**fields)
    plays = plays and [IndexPlay(*play) for play in plays]
    simulation = Simulation(plan, Odds(**odds) if odds else odds_for(plan), plays)
    return simulation, simulation.play()
