"""The drill for a table's short strategy, at `#/learn/<game or table>/drill`."""

from collections.abc import Iterable

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.short import ShortJob
from casino.app.jobs.sums import OddsJob
from casino.app.jobs.waiting import waiting_for_odds
from casino.app.screen import Help
from casino.app.short_strategy import lines_view
from casino.contracts.lesson import DRILL_STANDARD
from casino.contracts.short import AnyShortDrill
from casino.games.catalogue import TableSetup, game_at
from casino.rooms.learn.course_view import under_a_bar
from casino.rooms.learn.hands import HandRun, HandRunScreen
from casino.widgets.controls import link
from casino.widgets.drill import Verdict


class ShortDrillScreen(HandRunScreen):
    def __init__(self, context: Context, drill: AnyShortDrill, setup: TableSetup) -> None:
        super().__init__(context)
        self.title, self._drill, self._setup, self._rules = drill.heading, drill, setup, setup.rules
        self._lesson = game_at(setup.table_id).lesson()
        self.back = ("Your trip", "#/trip") if context.house.books.trip else ("Learn", "#/learn")

    def jobs(self) -> Iterable[AnyJob]:
        return OddsJob(self._setup), ShortJob(self._setup)

    def update(self) -> None:
        context = self.context
        odds, short = context.odds(self._setup), context.queue.answer(ShortJob(self._setup))
        if odds and short and not self.run:
            questioner = self._drill.questioner(self._rules, odds, short, context.device.rng)
            self.run = HandRun(self, questioner, self._lesson.drill_key)

    def judge(self, verdict: Verdict) -> None:
        self.tell(verdict)
        if self.progress.record(self._lesson.drill_key, verdict.right, DRILL_STANDARD):
            self.context.speech.append("You have passed this drill.")
            self.context.sound = "big"

    def view(self) -> h.Node:
        context, results = self.context, self._lesson.drill_results(self.progress)
        if not context.odds(self._setup):
            return h.div(".page.lone")[waiting_for_odds(context.queue, OddsJob(self._setup))]
        if not self.run:
            return h.div(".page.lone")[lines_view(context, self._setup)]
        words, way_on = f"To pass, {DRILL_STANDARD}", None
        if results.passed:
            words, way_on = "Passed", link("Back to Learn", "#/learn", "primary")
            if context.house.books.trip:
                way_on = link("Back to your trip", "#/trip", "primary")
        return under_a_bar(words, DRILL_STANDARD, results, way_on, self.run.view())

    def help(self) -> Help:
        lines = lines_view(self.context, self._setup) if self.run else None
        return Help([self._drill.about, "No money is at stake."], links=lines)
