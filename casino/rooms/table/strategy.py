"""The dialog that a table's Strategy button opens."""

from collections.abc import Iterable

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.short import ShortJob
from casino.app.jobs.sums import OddsJob
from casino.app.screen import Dialog
from casino.app.short_strategy import drill_link, lines_view
from casino.games.catalogue import TableSetup, game_at, lesson_link, listing
from casino.rooms.table.links import sheet_link
from casino.widgets.controls import button, link, row
from casino.widgets.glossary import explained
from casino.widgets.scene import AnyScene


class StrategyDialog(Dialog):
    """It needs the rooms' part of the site, where the lessons are."""

    def __init__(self, context: Context, setup: TableSetup, scene: AnyScene) -> None:
        super().__init__(context)
        self._scene = scene
        self.title, self._setup = f"Strategy at {listing(setup.table_id).name}", setup

    def jobs(self) -> Iterable[AnyJob]:
        return OddsJob(self._setup), ShortJob(self._setup)

    def do_print(self, _: str) -> None:
        self.context.device.print()

    def view(self) -> h.Node:
        setup, game = self._setup, game_at(self._setup.table_id)
        lesson = link("Take the lesson", lesson_link(game.lesson().game), "quiet")
        short = (
            explained(lines_view(self.context, setup), "strategy"),
            row(drill_link(setup), lesson, sheet_link(*setup)),
        )
        drill, odds = game.short_drill(), self.context.odds(setup)
        if not (chart := drill and odds and drill.chart(self._scene, odds)):
            return short
        printing = row(button("Print", "print", kind="quiet"))
        return h.div(".wide.flow")[short, h.h3["The full chart"], chart, printing]
