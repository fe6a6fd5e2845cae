"""The strategy drill, and the chart as a map of what is mastered."""

from dataclasses import dataclass

import htpy as h

from casino.engine.money import DOLLAR, dollars
from casino.engine.odds import Advice, Odds
from casino.engine.wording import capital
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.drill import Flash, StrategyDrill
from casino.games.blackjack.hand import ACE, Hand
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.view import PLAYS
from casino.games.blackjack.view.chart import chart_view, row_name
from casino.games.blackjack.view.felt import print_for
from casino.games.blackjack.view.reasons import DOING, reason
from casino.trainer.hands import HandDrill, Pupil, Question
from casino.trainer.progress import Menu
from casino.trainer.views import answer_button, drill_view, marks_line
from casino.widgets.bars import cost_in_dollars
from casino.widgets.cards import card_view, fan
from casino.widgets.controls import percent

USUAL_BET = 10 * DOLLAR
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
        (first, second), upcard = self.flash.cards, self.flash.upcard
        return f"You have {first.name} and {second.name}. The dealer shows {upcard.name}."

    def answer(self, move: str) -> str | None:
        if move not in self.flash.advice.values:
            return None
        bet = drill_bet(self.pupil.rules)
        self.pupil.mark(self.drill.answer(self.flash, move) * bet)
        return verdict(self.flash, move, bet)

    def view(self, verdict: str) -> h.Node:
        drill, rules = self.drill, self.pupil.rules
        edges = f"House edge {percent(drill.own_edge)} · best {percent(-drill.odds.gain)}"
        at_bet = f" · {dollars(drill_bet(rules))} bets" if rules.has_bonuses else ""
        status = marks_line(self.pupil.marks) + at_bet, edges
        return drill_view(
            "blackjack", status, felt(self.flash, rules), verdict, answers(self.flash, rules)
        )


class BlackjackDrill(HandDrill[Blackjack]):
    heading, start = "Blackjack strategy", "Drill hands"
    about = (
        "Play each hand as the chart would. Hands that you miss come back soon, and common, costly "
        "ones come first. Mistakes at the real tables are added too."
    )
    table_menu, menus = ("table", "Table"), (HANDS,)
    nothing_to_ask = "This table has no surrender."

    def ask(self, pupil: Pupil[Blackjack], last: Question | None) -> Question | None:
        if isinstance(last, FlashQuestion):
            return FlashQuestion(pupil, last.drill, last.drill.flash(last.flash.square))
        drill = _drill(pupil)
        any_such = drill.choose_hands(pupil.progress.chosen(HANDS))
        return FlashQuestion(pupil, drill, drill.flash()) if any_such else None

    def summary(self, pupil: Pupil[Blackjack]) -> h.Node:
        drill = _drill(pupil)
        unmet = h.p(".aside")["Hands that you have not met yet count as perfect."]
        bet = f"This is for {dollars(drill_bet(pupil.rules))} bets, as the bonuses are fixed sums."
        return h.div[
            h.p(".headline", data_testid="headline")[headline(drill)],
            h.p(".aside")[bet] if pupil.rules.has_bonuses else None,
            unmet if drill.met else None,
        ]

    def charge(self, odds: Odds, advice: Advice, move: str) -> float:
        """By the chart, among the moves that were open. Following it is never a miss."""
        cell = next(cell for square, cell in chart(odds).items() if str(square) == advice.topic)
        values = {verb: v for verb, v in cell.advice.values.items() if verb in advice.values}
        return Advice(values).cost(move) if move in values else 0.0

    def mastery(self, pupil: Pupil[Blackjack]) -> h.Node:
        return mastery_view(_drill(pupil))


def _drill(pupil: Pupil[Blackjack]) -> StrategyDrill:
    return StrategyDrill(pupil.odds, pupil.boxes, pupil.clock, pupil.rng)


def headline(drill: StrategyDrill) -> str:
    def gives(edge: float, whom: str) -> str:
        return f"gives {whom} {percent(edge)}" if edge >= 0 else f"gives you {percent(-edge)}"

    own, perfect = drill.own_edge, -drill.odds.gain
    if not drill.met:
        return f"Perfect play {gives(perfect, 'the house')}. Answer some hands to see your own."
    whom = "it" if own >= 0 else "the house"
    return f"Your play {gives(own, 'the house')}; perfect play {gives(perfect, whom)}."


def situation(square: Square) -> str:
    name = row_name(square.kind, square.row)
    upcard = "A" if square.upcard == ACE else square.upcard
    return f"Hard {name} v {upcard}" if square.kind == "hard" else f"{name} v {upcard}"


def verdict(flash: Flash, move: str, bet: int) -> str:
    advice, hand = flash.advice, situation(flash.square)
    if not advice.cost(move):
        return f"✓ {hand}: {move}."
    cost = cost_in_dollars(advice.cost(move) * bet)
    return (
        f"✗ {hand}: {advice.best}. {capital(DOING[move])} costs {cost} on a {dollars(bet)} bet. "
        f"{reason(advice, flash.square.upcard, bet)}"
    )


def felt(flash: Flash, rules: Blackjack) -> h.Node:
    return (
        h.div(".dealer", role="group", aria_label="Dealer")[
            fan([card_view(None), card_view(flash.upcard)]), h.p(".label")[h.span(".who")["Dealer"]]
        ],
        print_for(rules),
        h.div(
            ".yours",
            role="group",
            aria_label="Your cards",
            tabindex="-1",
            data_focus=True,
        )[
            h.div(".hand")[
                fan(map(card_view, flash.cards)),
                h.p(".label")[h.span(".total")[Hand(flash.cards).describe()]],
            ]
        ],
    )


def answers(flash: Flash, rules: Blackjack) -> h.Node:
    return [
        answer_button(label, move, key, f"move move-{move}", move in flash.advice.values)
        for label, move, key in PLAYS
        if move != "surrender" or rules.surrender
    ]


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
