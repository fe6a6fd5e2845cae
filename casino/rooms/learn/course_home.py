"""The counting course's front page, at `#/trainer`."""

from collections.abc import Iterable

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.sums import OddsJob
from casino.app.screen import Help, Screen
from casino.contracts.progress import Progress
from casino.engine.counting import COUNTS
from casino.rooms.learn.chosen import course_drill, course_for
from casino.rooms.learn.counting_view import tags_view
from casino.rooms.learn.course import Course
from casino.rooms.learn.course_view import marquee, path_view, plate
from casino.rooms.learn.trays import TRAY
from casino.widgets.cards import spread
from casino.widgets.controls import fold, select
from casino.widgets.glossary import explained

PRIMER = (
    "A counter keeps a running count through the shoe, turns it into a true count, and bets by a "
    "ramp. It takes weeks to learn, and no first trip needs it."
)


class CourseScreen(Screen):
    title, back = "Counting", ("Learn", "#/learn")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen, self._choosing = course_drill(context), False

    def do_fold(self, _: str) -> None:
        self._choosing = not self._choosing

    def typed(self, name: str, value: str) -> None:
        if name == "count_system":
            self.context.prefer(name, value)
        else:
            self.context.house.books.progress.choices[name] = value

    def jobs(self) -> Iterable[AnyJob]:
        return [OddsJob(self._chosen.setup)]

    def update(self) -> None:
        self._chosen.follow_rules()

    def view(self) -> h.Node:
        course = course_for(self.context)
        return h.div(".page.course")[
            marquee(course),
            self._your_game(course),
            explained(h.p(".aside")[PRIMER], "course"),
            path_view(course),
            _deck_plate(course.progress),
            h.section(".panel.mastery")[h.h2["What you have mastered"], self._mastery(course)],
        ]

    def _your_game(self, course: Course) -> h.Node:
        """The table and the count, in a few words until the player asks to change them."""
        table, progress = self._chosen.menus[0], course.progress
        words = f"Your game: {table.wording[progress.chosen(table)]} · {course.count.name}"
        counts = {key: count.name for key, count in COUNTS.items()}
        fields = (
            select(table.label, table.name, progress.chosen(table), table.wording),
            select("Count", "count_system", self.context.preferences.count_system, counts),
            select(TRAY.label, TRAY.name, progress.chosen(TRAY), TRAY.wording),
        )
        panel = h.div(".panel")[h.div(".fields")[fields], tags_view(course.count)]
        return fold(words, "game", panel if self._choosing else None)

    def _mastery(self, course: Course) -> h.Node:
        chosen = self._chosen
        if not (pupil := chosen.pupil()):
            return chosen.calculation()
        marks = course.progress.marks_for(chosen.setup.table_id)
        return chosen.drill.summary(pupil, marks), chosen.drill.mastery(pupil)

    def help(self) -> Help:
        return Help(
            [
                "Take the course in order, or open any step. Each says what passes it. No money "
                "is at stake, and your progress is saved as you go.",
                "Every step follows the table and the count under Your game. Steps 2 to 5 are "
                "passed for each count by itself.",
            ]
        )


def _deck_plate(progress: Progress) -> h.Element:
    fastest = f" Your fastest deck: {progress.fastest_deck:.1f} s." if progress.fastest_deck else ""
    words = f"Keep the count through one deck, as fast as you can.{fastest}"
    return plate("#/trainer/deck", spread("3d 9s Kh"), "Count a deck", words)
