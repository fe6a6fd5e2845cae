"""The drills that flash a hand. Each game provides its own questions."""

from collections.abc import Iterable, Sequence
from typing import Any

import htpy as h

from casino.app.context import Context
from casino.app.frame import message_view
from casino.app.jobs.job import AnyJob
from casino.app.jobs.sums import IndicesJob, OddsJob
from casino.app.jobs.waiting import waiting_for_indices
from casino.contracts.drill import Answering, CourseDrill, IndexQuestioner, Questioner
from casino.contracts.flashcards import index_key
from casino.contracts.question import Question
from casino.games.catalogue import listing
from casino.rooms.learn.chosen import ChosenDrill, course_drill
from casino.rooms.learn.course import CHART, INDICES
from casino.rooms.learn.drill import DrillScreen
from casino.widgets.cards import spread
from casino.widgets.controls import button, link


def _was(question: Question) -> h.Node:
    """The cards that a verdict is about, since the next hand is on the felt by then."""
    if not question.upcard:
        return None
    hand, upcard = spread(" ".join(question.cards)), spread(question.upcard)
    return h.span(".was", aria_hidden="true")[hand, upcard]


class HandRun:
    """One hand after another. An answer is graded, booked under `key`, told, and then drawn."""

    def __init__(self, screen: DrillScreen, questioner: Questioner[Any], key: str) -> None:
        self._screen, self.questioner, self._key = screen, questioner, key
        self.question: Question | None = None
        self._ask(Answering())

    def _ask(self, answering: Answering) -> None:
        self.question, self._answering = self.questioner.ask(self.question), answering
        if self.question:
            self._screen.context.speech.append(self.question.words)

    def do_answer(self, move: str) -> None:
        screen, questioner, question = self._screen, self.questioner, self.question
        if not question or self._answering.missed or not (grade := question.grade(move)):
            return
        screen.progress.book(self._key, grade, questioner.bet, screen.context.device.now())
        screen.judge(verdict := questioner.verdict(question, grade))
        if questioner.waits_after_a_miss and not grade.right:
            self._answering = Answering(verdict, missed=move)
        else:
            self._ask(Answering(verdict._replace(details=(verdict.details, _was(question)))))

    def do_mark(self, piece: str) -> None:
        self._answering = self._answering._replace(marked=self._answering.marked ^ {piece})

    def do_next(self, _: str) -> None:
        if self._answering.missed:
            self._ask(Answering())

    def view(self) -> h.Node:
        marks = self._screen.progress.marks_for(self._key)
        return self.questioner.view(self.question, self._answering, marks)


class HandRunScreen(DrillScreen):
    run: HandRun | None = None  # None until there is something to ask.

    @property
    def parts(self) -> Sequence[object]:
        return [self.run] if self.run else []


class HandsScreen(HandRunScreen):
    """A game's own drill. Over every kind of hand, blackjack's is the course's first step."""

    def __init__(self, context: Context, chosen: ChosenDrill, *, in_course: bool = False) -> None:
        super().__init__(context)
        narrowed = any(self.progress.chosen(menu) != menu.default for menu in chosen.drill.menus)
        whole = isinstance(chosen.drill, CourseDrill) and (in_course or not narrowed)
        self._chosen, self.step, self.about = chosen, CHART if whole else None, chosen.drill.about
        self.title = CHART.title if whole else f"Drill: {listing(chosen.setup.table_id).name}"
        self.back = self.back if in_course else ("Learn", "#/learn")

    def jobs(self) -> Iterable[AnyJob]:
        return [OddsJob(self._chosen.setup)]

    def start_over(self) -> None:
        self.run = None

    def update(self) -> None:
        super().update()
        chosen, drill = self._chosen, self._chosen.drill
        if not self.run and (pupil := chosen.pupil()):
            chosen.follow_rules()
            ask = drill.chart if self.step and isinstance(drill, CourseDrill) else drill.questioner
            self.run = HandRun(self, ask(pupil), chosen.setup.table_id)

    def drill(self) -> h.Node:
        if not self.run:
            return h.div(".page.lone")[self._chosen.calculation()]
        if not self.run.question:
            back = link("Choose other hands", "#/learn", "primary")
            return message_view("Nothing to drill", self._chosen.drill.nothing_to_ask, back)
        return self.run.view()


class IndicesScreen(HandRunScreen):
    """The list of plays comes first, to be studied."""

    title, step = INDICES.title, INDICES
    about = (
        "An index is the count from which a play is right. Each is asked on both sides of its "
        "index. The most valuable come first, and more join in as you learn them."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen = course_drill(context)
        self.start_over()

    def start_over(self) -> None:
        self._questioner: IndexQuestioner[Any] | None = None  # None until the indices are known.
        self.run = None
        self._key = index_key(self._chosen.setup.table_id, self.system.name)

    @property
    def _indices(self) -> IndicesJob:
        return IndicesJob(self._chosen.setup, self.context.preferences.count_system)

    def jobs(self) -> Iterable[AnyJob]:
        return [self._indices, OddsJob(self._chosen.setup)]

    def update(self) -> None:
        super().update()
        chosen, plays = self._chosen, self.context.queue.answer(self._indices)
        if not self._questioner and plays is not None and (pupil := chosen.pupil(self._key)):
            assert isinstance(chosen.drill, CourseDrill)
            chosen.follow_rules()
            self._questioner = chosen.drill.indices(pupil, self.system, plays)
            self.progress.sift(self._key, self._questioner.flashcards)

    def do_start(self, _: str) -> None:
        if self._questioner and self._questioner.flashcards:
            self.run = HandRun(self, self._questioner, self._key)

    def drill(self) -> h.Node:
        if self.run:
            return self.run.view()
        if self.context.queue.answer(self._indices) is None:
            return h.div(".page.lone")[waiting_for_indices(self.context.queue, self._indices)]
        if not self._questioner:
            return h.div(".page.lone")[self._chosen.calculation()]
        return h.div(".page.briefing")[
            h.header(".heading-row")[
                h.h2["Your indices"], button("Start", "start", key="enter", kind="primary")
            ],
            h.p[
                f"Make each play when the {self.system.name} {self.system.played_by} reaches its "
                "index. The most valuable come first."
            ],
            self._questioner.plays_view(),
        ]
