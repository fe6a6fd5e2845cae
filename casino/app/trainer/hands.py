"""The drills that flash a hand. Each game provides its own questions."""

from collections.abc import Sequence

import htpy as h

from casino.app.caches import Terms
from casino.app.context import Context
from casino.app.games import drill_at
from casino.app.trainer.drill import DrillScreen
from casino.app.views.coach import calculation_view
from casino.app.views.frame import message_view
from casino.engine.rules import Rules
from casino.games.catalogue import DRILLS, listing, tables_of
from casino.trainer.hands import Pupil, Question
from casino.trainer.progress import Menu
from casino.widgets.controls import link


class ChosenDrill:
    """A game's drill, at the table that the player has chosen for it."""

    def __init__(self, context: Context, name: str) -> None:
        self._context, self.name = context, name
        game = listing(DRILLS[name]).game
        self.drill = drill_at(DRILLS[name])
        tables = {line.id: line.name for line in tables_of(game)}
        self.menus = [Menu(*self.drill.table_menu, tables, DRILLS[name]), *self.drill.menus]

    @property
    def terms(self) -> Terms:
        house = self._context.house
        table_id = house.books.progress.chosen(self.menus[0])
        return Terms(table_id, house.settings_for(table_id))

    @property
    def pupil(self) -> Pupil[Rules] | None:
        """None while the table's odds are being worked out."""
        terms, device = self.terms, self._context.device
        if not (odds := self._context.odds.get(terms)):
            return None
        progress = self._context.house.books.progress
        return Pupil(terms.table_id, terms.rules, odds, progress, device.now, device.rng)

    def calculation(self) -> h.Node:
        return calculation_view(self._context.odds.calculation(self.terms))


class HandsScreen(DrillScreen):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._chosen = ChosenDrill(context, name)
        self.title = f"Drill: {listing(self._chosen.terms.table_id).name}"
        self.about = self._chosen.drill.about
        self._pupil: Pupil[Rules] | None = None
        self.question: Question | None = None

    @property
    def odds_wanted(self) -> Sequence[Terms]:
        return (self._chosen.terms,)

    def update(self) -> None:
        if not self._pupil:
            self._pupil = self._chosen.pupil
            self._ask()

    def _ask(self) -> None:
        if self._pupil:
            self.question = self._chosen.drill.ask(self._pupil, self.question)
        if self.question:
            self.context.speech.append(self.question.words)

    def do_answer(self, move: str) -> None:
        if self.question and (verdict := self.question.answer(move)):
            self.tell(verdict)
            if not self.question.stays:
                self._ask()

    def do_mark(self, piece: str) -> None:
        if self.question:
            self.question.mark(piece)

    def do_next(self, _: str) -> None:
        if self.question and self.question.stays:
            self.verdict = ""
            self._ask()

    def view(self) -> h.Node:
        if not self._pupil:
            return h.div(".page.lone")[self._chosen.calculation()]
        if not self.question:
            back = link("Choose other hands", "#/trainer", "primary")
            return message_view("Nothing to drill", self._chosen.drill.nothing_to_ask, back)
        return self.question.view(self.verdict)
