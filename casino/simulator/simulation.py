"""A plan being played, in this process, a little at a time."""

from collections.abc import Iterator, Sequence

from casino.engine.counting import IndexPlay
from casino.engine.odds import Odds
from casino.games.catalogue import fast_at, odds_at
from casino.simulator.average import by_the_edge
from casino.simulator.batch import Batch, batches_in
from casino.simulator.plan import Plan
from casino.simulator.results import Results
from casino.simulator.summary import Estimate, Summary


def odds_for(plan: Plan) -> Odds:
    wanted = fast_at(plan.table).needs_odds
    return odds_at(plan.table, plan.rules.for_odds()) if wanted else Odds({})


def known_average(plan: Plan, found: Summary) -> Estimate | None:
    """The odds are worked out here and now, which may take some seconds."""
    if not plan.edge_is_known:
        return None
    return by_the_edge(plan, found, odds_at(plan.table, plan.rules.for_odds()))


class Simulation:
    def __init__(self, plan: Plan, odds: Odds, plays: Sequence[IndexPlay] | None = None) -> None:
        self.plan, self._odds, self._plays = plan, odds, plays
        self.results = Results.empty(0)
        self._batch: Batch | None = None

    def play(self) -> Iterator[float]:
        """Yields how far it has got, from 0 to 1, after each round of a batch."""
        done = 0.0
        for number in range(batches_in(self.plan)):
            self._batch = None  # Or two would be in memory at once.
            self._batch = Batch(self.plan, self._odds, number, self._plays)
            for share in self._batch.play():
                yield (done := done + share)
            self.results.add(self._batch.results, self.plan)

    def summary(self) -> Summary:
        """Of the batches that are finished, with the first one's path as it grows."""
        summary = self.results.summary(self.plan)
        if self._batch and not summary.path:
            summary.path = self._batch.results.path
        return summary
