"""The strategy drill, and the chart as a map of what is mastered."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h

from casino.engine.counting import CountSystem, IndexPlay
from casino.engine.money import DOLLAR, dollars
from casino.engine.wording import capital, listed
from casino.games.blackjack.coach.drill import Flash, StrategyDrill
from casino.games.blackjack.coach.index_drill import IndexBook, IndexDrill
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.view.chart import chart_view
from casino.games.blackjack.view.flash import answers, felt, situation
from casino.games.blackjack.view.index_drill import IndexQuestion, index_list
from casino.games.blackjack.view.reasons import DOING, reason
from casino.trainer.hands import CourseDrill, Pupil, Question
from casino.trainer.progress import Menu
from casino.trainer.study import Boxes
from casino.trainer.views import drill_view, marks_line
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import percent, whose_edge

USUAL_BET = 10 * DOLLAR
SHARE_OF_LONG_HANDS = 0.25  # In the course.
HANDS = Menu(
    "hands",
    "Hands",
    {"all": "All", "hard": "Hard", "soft": "Soft", "pair": "Pairs", "surrender": "Surrender"},
    "all",
)


def drill_bet(rules: Blackjack) -> int:
    """The bet that verdicts name. With bonuses, the chart holds only at the table's minimum."""
    usual = min(max(USUAL_BET, rules.min_bet), rules.max_bet)
    return rules.min_bet if rules.has_bonuses else usual


@dataclass
class FlashQuestion(Question):
    pupil: Pupil[Blackjack]
    drill: StrategyDrill
    flash: Flash

    @property
    def words(self) -> str:
        cards = listed(card.name for card in self.flash.cards)
        return f"You have {cards}. The dealer shows {self.flash.upcard.name}."

    def answer(self, move: str) -> str | None:
        if move not in self.flash.advice.values:
            return None
        bet = drill_bet(self.pupil.rules)
        cost = self.drill.answer(self.flash, move)
        self.right = not cost
        self.pupil.mark(cost * bet)
        return verdict(self.pupil.rules, self.flash, move, bet)

    def view(self, verdict: str) -> h.Node:
        drill, rules = self.drill, self.pupil.rules
        own, best = whose_edge(-drill.own_edge), whose_edge(drill.odds.gain)
        whose = own.rpartition(" ")[0]  # Said once, if it is the same for both.
        edges = f"{own} · best {best.removeprefix(whose).strip().lower()}"
        at_bet = f" · {dollars(drill_bet(rules))} bets" if rules.has_bonuses else ""
        status = marks_line(self.pupil.marks) + at_bet, edges
        table = felt(self.flash.cards, self.flash.upcard, rules)
        buttons = answers(self.flash.advice.values, rules)
        return drill_view("blackjack", status, table, verdict, buttons)


class BlackjackDrill(CourseDrill[Blackjack]):
    heading, start = "Blackjack strategy", "Drill hands"
    about = (
        "Play each hand as the chart would. Hands that you miss come back soon, and common, costly "
        "ones come first. Mistakes at the real tables are added too."
    )
    picture = "8s 8h"
    table_menu, menus = ("table", "Table"), (HANDS,)
    nothing_to_ask = "This table has no surrender."

    def ask(self, pupil: Pupil[Blackjack], last: Question | None) -> Question | None:
        if isinstance(last, FlashQuestion):
            return FlashQuestion(pupil, last.drill, last.drill.flash(last.flash.square))
        drill = _drill(pupil)
        any_such = drill.choose_hands(pupil.progress.chosen(HANDS))
        return FlashQuestion(pupil, drill, drill.flash()) if any_such else None

    def ask_chart(self, pupil: Pupil[Blackjack], last: Question | None) -> Question:
        if isinstance(last, FlashQuestion):
            drill, square = last.drill, last.flash.square
        else:
            drill, square = _drill(pupil), None
            drill.choose_hands("all")
        long = pupil.rng.random() < SHARE_OF_LONG_HANDS
        return FlashQuestion(
            pupil, drill, drill.long_flash(pupil.rules) if long else drill.flash(square)
        )

    def ask_index(
        self,
        pupil: Pupil[Blackjack],
        count: CountSystem,
        plays: Sequence[IndexPlay],
        last: Question | None,
    ) -> Question:
        if isinstance(last, IndexQuestion):
            return IndexQuestion(pupil, count, last.drill, last.drill.ask(last.asked))
        drill = _index_drill(pupil, count, plays)
        return IndexQuestion(pupil, count, drill, drill.ask())

    def index_list(
        self, pupil: Pupil[Blackjack], count: CountSystem, plays: Sequence[IndexPlay]
    ) -> h.Node:
        return index_list(_index_drill(pupil, count, plays), count)

    def summary(self, pupil: Pupil[Blackjack]) -> h.Node:
        drill = _drill(pupil)
        unmet = h.p(".aside")["Hands that you have not met yet count as perfect."]
        bet = f"This is for {dollars(drill_bet(pupil.rules))} bets, as the bonuses are fixed sums."
        return h.div[
            h.p(".headline", data_testid="headline")[headline(drill)],
            h.p(".aside")[bet] if pupil.rules.has_bonuses else None,
            unmet if drill.met else None,
        ]

    def mastery(self, pupil: Pupil[Blackjack]) -> h.Node:
        return mastery_view(_drill(pupil))


def _drill(pupil: Pupil[Blackjack]) -> StrategyDrill:
    return StrategyDrill(pupil.odds, pupil.boxes, pupil.clock, pupil.rng)


def _index_drill(
    pupil: Pupil[Blackjack], count: CountSystem, plays: Sequence[IndexPlay]
) -> IndexDrill:
    boxes = Boxes(pupil.progress.flashcards, f"{pupil.table_id} {count.name}")
    return IndexDrill(IndexBook(pupil.rules, pupil.odds, plays), boxes, pupil.clock, pupil.rng)


def headline(drill: StrategyDrill) -> str:
    def gives(edge: float, whom: str) -> str:
        return f"gives {whom} {percent(edge)}" if edge >= 0 else f"gives you {percent(-edge)}"

    own, perfect = drill.own_edge, -drill.odds.gain
    if not drill.met:
        return f"Perfect play {gives(perfect, 'the house')}. Answer some hands to see your own."
    whom = "it" if own >= 0 else "the house"
    return f"Your play {gives(own, 'the house')}; perfect play {gives(perfect, whom)}."


def verdict(rules: Blackjack, flash: Flash, move: str, bet: int) -> str:
    advice, hand = flash.advice, situation(flash.square, len(flash.cards))
    if not advice.cost(move):
        return f"✓ {hand}: {move}."
    cost = cost_in_dollars(advice.cost(move) * bet)
    return (
        f"✗ {hand}: {advice.best}. {capital(DOING[move])} costs {cost} on a {dollars(bet)} bet. "
        f"{reason(rules, advice, flash.square.upcard, bet)}"
    )


def mastery_view(drill: StrategyDrill) -> h.Node:
    standings = {square: drill.standing(square) for square in drill.cells}
    mastered = list(standings.values()).count("mastered")
    return (
        h.p(data_testid="mastered")[
            f"{mastered} of {len(standings)} hands mastered. Those are filled in; hands that you "
            "are learning are outlined, and a cross marks one that you last missed."
        ],
        chart_view(drill.cells, lambda square: (standings[square], standings[square])),
    )


DRILL = BlackjackDrill()
