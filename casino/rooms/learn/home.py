"""The Learn page: the lessons, the drills, the other places to practise and, last, counting."""

from collections.abc import Iterable, Iterator

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.jobs.sums import OddsJob
from casino.app.screen import Help, Screen
from casino.contracts.lesson import DRILL_STANDARD, Lesson
from casino.engine.wording import counted
from casino.games.catalogue import GAMES, game_called, lesson_link
from casino.games.floor import FLOOR
from casino.rooms.common import shelf, tile
from casino.rooms.learn.chosen import ChosenDrill, course_for, drills
from casino.rooms.learn.course import STEPS
from casino.rooms.learn.course_view import plate
from casino.rooms.table.links import sheet_link
from casino.widgets.cards import spread
from casino.widgets.controls import link, row, select
from casino.widgets.tray import tray_view

ELSEWHERE = (
    ("#/calculator", "Ts 6d", "The calculator", "What every move is worth, in any hand."),
    ("#/tour", "Qh Kh Ah", "Rare hands", "The best hands, dealt on demand."),
    ("#/learn/glossary", "As", "Glossary", "What the words mean."),
)


class LearnScreen(Screen):
    title = "Learn"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._drills = [ChosenDrill(context, name) for name in drills()]
        lessons = (game_called(game).lesson() for game in FLOOR)
        self._lessons = sorted(lessons, key=lambda lesson: -lesson.minutes)

    def typed(self, name: str, value: str) -> None:
        self.context.house.books.progress.choices[name] = value

    def jobs(self) -> Iterable[AnyJob]:
        return [OddsJob(chosen.setup) for chosen in self._drills]

    def update(self) -> None:
        for chosen in self._drills:
            chosen.follow_rules()

    def view(self) -> h.Node:
        course = course_for(self.context)
        done = sum(lesson.finished(course.progress) for lesson in self._lessons)
        passed = sum(course.results(step).passed for step in STEPS)
        counting = plate(
            "#/trainer",
            tray_view(170, 6),
            "The counting course",
            f"From the chart to a whole shoe with no help. {passed} of {len(STEPS)} steps passed.",
        )
        so_far = f"{done} of {len(self._lessons)} done" if done else "Start here, with blackjack"
        today = self.context.house.books.daily.state(self.context.device.today()).words
        daily = plate("#/daily", spread("Kd 6c"), "The daily shoe", f"Twenty hard calls. {today}.")
        others = [plate(route, spread(cards), *words) for route, cards, *words in ELSEWHERE]
        return h.div(".page.learn")[
            shelf("Lessons", so_far, map(self._lesson, self._lessons), "lessons"),
            shelf("Drills", "Until it is second nature", self._drill_plates()),
            shelf("Explore", "No money at stake", [daily, *others]),
            shelf("Counting cards", "No first trip needs it", [counting]),
        ]

    def _lesson(self, lesson: Lesson) -> h.Element:
        art = self.context.device.figures("posters")[FLOOR[lesson.game].typical.table]["art"]
        done = lesson.finished(self.context.house.books.progress)
        return tile(
            lesson_link(lesson.game),
            lesson.game,
            art,
            h.b[GAMES[lesson.game]],
            h.span(".blurb")[lesson.about],
            h.span(".terms")["✓ Done" if done else counted(lesson.minutes, "minute")],
        )

    def _drill_plates(self) -> Iterator[h.Element]:
        progress = self.context.house.books.progress
        for game in map(game_called, GAMES):
            if short := game.short_drill():
                lesson = game.lesson()
                passed = lesson.drill_passed(progress)
                state = "✓ Passed" if passed else f"To pass: {DRILL_STANDARD}."
                words = f"{short.about} {state}"
                yield plate(lesson.drill, spread(short.picture), short.heading, words)
        for chosen in self._drills:
            drill, pupil = chosen.drill, chosen.pupil()
            marks = progress.marks_for(chosen.setup.table_id)
            menus = [select(m.label, m.name, progress.chosen(m), m.wording) for m in chosen.menus]
            picture = h.span(aria_hidden="true")[spread(drill.picture)]
            yield h.div(".panel")[
                h.div(".heading-row")[h.h3[drill.heading], picture],
                drill.summary(pupil, marks) if pupil else chosen.calculation(),
                h.div(".menus")[menus],
                row(link(drill.start, f"#/trainer/{chosen.name}"), sheet_link(*chosen.setup)),
            ]

    def help(self) -> Help:
        return Help(
            [
                "A lesson deals you a few stacked hands at the real table. Then it gives a short "
                "strategy, and shows how to behave in a casino. Nothing here touches your wallet.",
                *(f"{chosen.drill.heading}: {chosen.drill.about}" for chosen in self._drills),
            ]
        )
