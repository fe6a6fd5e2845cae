"""The drills that flash a hand: blackjack strategy, and video poker."""

import htpy as h

from casino.app.context import Room
from casino.app.odds import survey_panel
from casino.app.trainer.drill import Drill
from casino.app.views.frame import message_view
from casino.games.blackjack.coach.drill import Flash, StrategyDrill
from casino.games.blackjack.rules import HandRules
from casino.games.blackjack.view import drill as strategy
from casino.games.catalogue import listing, rules_for
from casino.games.poker.coach.drill import PokerDrill
from casino.games.poker.rules import Machine
from casino.games.poker.view import drill as poker
from casino.trainer.study import Boxes
from casino.widgets.controls import link, percent
from casino.widgets.drill import drill_view, marks_line


def _boxes(room: Room, table: str) -> Boxes:
    return Boxes(room.house.save.progress.flashcards.setdefault(table, {}))


def strategy_drill(room: Room) -> StrategyDrill | None:
    """None while a custom table's odds are being worked out."""
    save = room.house.save
    table = save.progress.table
    odds = room.desk.odds(table, save.options.get(table, {}))
    if not odds:
        return None
    return StrategyDrill(odds, _boxes(room, table), room.device.now, room.device.rng)


class StrategyScreen(Drill):
    about = (
        "Play each hand as the chart would. Hands that you miss come back soon, and common, costly "
        "ones come first. Mistakes at the real tables are added too."
    )

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._table = self.progress.table
        self.title = f"Drill: {listing(self._table).name}"
        rules = rules_for(self._table, room.house.save.options.get(self._table))
        assert isinstance(rules, HandRules)
        self._rules = rules
        self._drill: StrategyDrill | None = None
        self.flash: Flash | None = None

    def _next(self, drill: StrategyDrill) -> None:
        self.flash = drill.flash()
        self.room.speech.append(strategy.question(self.flash))

    def do_answer(self, move: str) -> None:
        if self._drill and self.flash and move in self.flash.advice.values:
            cost = self._drill.answer(self.flash, move)
            self.progress.marks_for(self._table).add(not cost, cost * strategy.BET)
            self.tell(strategy.verdict(self.flash, move))
            self._next(self._drill)

    def view(self) -> h.Node:
        if not self._drill:
            self._drill = strategy_drill(self.room)
            if not self._drill:
                return h.div(".page.lone")[survey_panel(self.room.desk.survey)]
            if self._drill.choose_hands(self.progress.hands):
                self._next(self._drill)
        if not self.flash:
            back = link("Choose other hands", "#/trainer", "primary")
            return message_view("Nothing to drill", "This table has no surrender.", back)
        edges = (
            f"House edge {percent(self._drill.own_edge)} · best {percent(-self._drill.odds.gain)}"
        )
        return drill_view(
            "blackjack",
            (marks_line(self.progress.marks_for(self._table)), edges),
            strategy.felt(self.flash, self._rules),
            self.verdict,
            strategy.answers(self.flash, self._rules),
        )


class PokerScreen(Drill):
    about = "Choose the best of the four strongest holds. Where holds tie, either is right."

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._table = self.progress.machine
        self.title = f"Drill: {listing(self._table).name}"
        machine = rules_for(self._table)
        assert isinstance(machine, Machine)
        self._drill = PokerDrill(
            machine, _boxes(room, self._table), room.device.now, room.device.rng
        )
        self._next()

    def _next(self) -> None:
        self.deal = self._drill.deal()
        self.room.speech.append(poker.question(self.deal))

    def do_answer(self, move: str) -> None:
        if move in self.deal.choices:
            cost = self._drill.answer(self.deal, move)
            self.progress.marks_for(self._table).add(not cost, cost * poker.BET)
            self.tell(poker.verdict(self.deal, move))
            self._next()

    def view(self) -> h.Node:
        marks = self.progress.marks_for(self._table)
        return drill_view(
            "poker",
            (marks_line(marks), f"{marks.lost:,.0f}¢ given up on $5 bets"),
            poker.felt(self.deal, self._drill.machine),
            self.verdict,
            poker.answers(self.deal),
        )
