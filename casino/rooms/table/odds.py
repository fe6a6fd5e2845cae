"""The dialog with a table's exact odds."""

from collections.abc import Callable, Iterator, Sequence

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.sums import IndicesJob, OddsJob
from casino.app.jobs.waiting import waiting_for_indices, waiting_for_odds
from casino.app.runner import has_indices
from casino.app.screen import Dialog
from casino.engine.cards import DECK
from casino.engine.counting import (
    COUNTS,
    PLAYS_TO_LEARN,
    CountSystem,
    IndexPlay,
    signed_count,
    whole,
)
from casino.engine.money import DOLLAR, dollars
from casino.engine.odds import Odds
from casino.engine.published import Published, published
from casino.engine.wording import capital
from casino.games.catalogue import TableSetup, listing, view_at
from casino.rooms.table.appraisal import Appraisal
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import data_table
from casino.widgets.glossary import explained

BASE_BET = 10 * DOLLAR


def indices_view(count: CountSystem, plays: Sequence[IndexPlay], book: Published) -> h.Node:
    def index(play: IndexPlay) -> h.Node:
        ours = whole(play.start)
        theirs = book.get(play.name, ours)
        differs = f" (books {signed_count(theirs)})" if theirs != ours else None
        return signed_count(ours), differs

    rows = [
        (
            f"{rank}. {capital(play.name)}",
            index(play),
            cost_in_dollars(play.worth * BASE_BET),
        )
        for rank, play in enumerate(plays, 1)
    ]
    head, rest = ("Play", "Index", "Worth"), rows[PLAYS_TO_LEARN:]
    start = f" {count.name} starts at {count.imbalance} less {count.imbalance} for each deck."
    return (
        h.p[
            f"Make each move when the {count.played_by} is at its index or above, and not below. "
            "Its worth is what it gains over the chart in 100 rounds, "
            f"betting {dollars(BASE_BET)} to {dollars(8 * BASE_BET)}.",
            start if count.imbalance else None,
        ],
        data_table("The plays to learn", head, rows[:PLAYS_TO_LEARN]),
        h.details[
            h.summary[f"{len(rest)} more, for which the chart is no mistake"],
            data_table("The lesser plays", head, rest),
        ]
        if rest
        else None,
    )


class OddsDialog(Dialog):
    def __init__(
        self,
        context: Context,
        setup: TableSetup,
        sheet: Callable[[Odds], h.Node],
        sides: h.Node,
        stake: int,
    ) -> None:
        super().__init__(context)
        self.title = f"The odds at {listing(setup.table_id).name}"
        self._setup, self._sheet, self._sides = setup, sheet, sides
        count = context.preferences.count_system
        self._indices = IndicesJob(setup, count) if has_indices(setup.table_id) else None
        appraiser = view_at(setup.table_id).appraiser
        self._appraisal = Appraisal(self, appraiser, setup, stake) if appraiser else None

    @property
    def parts(self) -> Sequence[object]:
        return [self._appraisal] if self._appraisal else []

    def jobs(self) -> Iterator[AnyJob]:
        yield OddsJob(self._setup)
        if self._appraisal and (job := self._appraisal.job):
            yield job
        if self._indices and self.context.odds(self._setup):  # They come below the odds.
            yield self._indices

    def view(self) -> h.Node:
        if odds := self.context.odds(self._setup):
            sheet = explained((self._sheet(odds), self._index_plays(), self._sides), "odds")
            return sheet, self._appraisal.view() if self._appraisal else None
        return waiting_for_odds(self.context.queue, OddsJob(self._setup)), self._sides

    def _index_plays(self) -> h.Node:
        if not (job := self._indices):
            return None
        queue, count = self.context.queue, COUNTS[job.count]
        plays = queue.answer(job)
        book = published(count, self._setup.rules.pack.size // len(DECK))
        return h.section(".flow.indices", data_testid="indices")[
            h.h3[f"Index plays for {count.name}"],
            waiting_for_indices(queue, job) if plays is None else indices_view(count, plays, book),
        ]
