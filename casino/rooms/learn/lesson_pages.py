"""The two pages that end every lesson: its short strategy, and how to behave at a real table."""

from collections.abc import Iterable, Sequence

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.short import ShortJob
from casino.app.links import write_link
from casino.app.screen import Help, Screen
from casino.app.short_strategy import drill_link, lines_view
from casino.contracts.lesson import Lesson, Tip
from casino.games.catalogue import GAMES, TableSetup, lesson_link
from casino.games.floor import FLOOR
from casino.rooms.common import signs_view
from casino.rooms.table.links import sheet_link
from casino.widgets.controls import button, link, row, tabs
from casino.widgets.glossary import explained
from casino.widgets.sketches import sketch


class LessonPage(Screen):
    back = ("Learn", "#/learn")
    name: str  # The end of its link.

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context)
        self.lesson, self.title = lesson, f"{GAMES[lesson.game]} lesson"
        self.table = FLOOR[lesson.game].typical

    def body(self) -> h.Node:
        raise NotImplementedError

    def view(self) -> h.Node:
        start = lesson_link(self.lesson.game)
        names = {
            start: "Play",
            f"{start}/strategy": "Strategy",
            f"{start}/table": "At a real table",
        }
        return h.div(".page.lesson-page")[
            tabs(names, f"{start}/{self.name}"), explained(self.body(), "page")
        ]

    def help(self) -> Help:
        return Help(
            [
                "Tap a word with a dotted line under it to see what it means.",
                "A lesson is for the table that we assume you will find at a large Las Vegas "
                "casino. Houses differ, and any dealer will gladly tell you the custom.",
            ]
        )


class StrategyPage(LessonPage):
    name = "strategy"

    def jobs(self) -> Iterable[AnyJob]:
        return [ShortJob(self.table.setup)]

    def body(self) -> h.Node:
        lesson, setup = self.lesson, self.table.setup
        rules = h.p(".aside")[self.table.preset] if self.table.preset else None
        return (
            h.section(".panel")[
                h.div(".heading-row")[h.h2["How to play it"], rules],
                lines_view(self.context, setup),
            ],
            signs_view(lesson),
            row(
                link("Next: At a real table", f"{lesson_link(lesson.game)}/table", "primary"),
                drill_link(setup),
                sheet_link(*setup),
            ),
        )


class MannersPage(LessonPage):
    name = "table"

    def do_sit(self, _: str) -> None:
        """A table that the player has never used takes the lesson's rules. Any other asks first."""
        (table_id, settings), books = self.table.setup, self.context.house.books
        used = table_id in (*books.settings, *self.context.house.tables)
        if settings and not used and not books.all_time.at(table_id).rounds:
            books.settings[table_id] = dict(settings)
        theirs = TableSetup(table_id, self.context.house.settings_for(table_id)).rules
        self.context.device.go(
            write_link(table_id, {} if theirs == self.table.setup.rules else settings)
        )

    def body(self) -> h.Node:
        lesson, planned = self.lesson, self.context.house.books.trip
        return (
            _tips("From arriving to leaving", lesson.manners),
            _tips("Say it with your hands", lesson.signals),
            row(
                link("Back to your trip", "#/trip", "primary") if planned else None,
                button("Play at this table", "sit", kind="" if planned else "primary"),
                None if planned else link("Plan a trip", "#/trip"),
                link("Other lessons", "#/learn", "quiet"),
            ),
        )


def _tips(heading: str, tips: Sequence[Tip]) -> h.Node:
    cards = [h.li[sketch(tip.picture), h.div[h.h3[tip.name], h.p[tip.words]]] for tip in tips]
    return h.section(".flow")[h.h2[heading], h.ul(".tips")[cards]] if tips else None
