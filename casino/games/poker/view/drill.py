"""The video poker drill."""

from dataclasses import dataclass

import htpy as h

from casino.engine.money import DOLLAR
from casino.engine.wording import listed
from casino.games.poker.coach.drill import Deal, PokerDrill
from casino.games.poker.rules import Machine
from casino.games.poker.view.felt import machine_pays
from casino.games.poker.view.voice import cards_in
from casino.trainer.hands import HandDrill, Pupil, Question
from casino.trainer.views import answer_button, drill_view, marks_line
from casino.widgets.cards import card_view

BET = 5 * DOLLAR


@dataclass
class HoldQuestion(Question):
    pupil: Pupil[Machine]
    drill: PokerDrill
    deal: Deal

    @property
    def words(self) -> str:
        return f"You have {listed(card.name for card in self.deal.hand)}."

    def answer(self, move: str) -> str | None:
        if move not in self.deal.choices:
            return None
        self.pupil.mark(self.drill.answer(self.deal, move) * BET)
        return verdict(self.deal, move)

    def view(self, verdict: str) -> h.Node:
        marks = self.pupil.marks
        status = marks_line(marks), f"{marks.lost:,.0f}¢ given up on $5 bets"
        cards = felt(self.deal, self.pupil.rules)
        return drill_view("poker", status, cards, verdict, answers(self.deal))


class HoldDrill(HandDrill[Machine]):
    heading, start = "Video poker", "Drill holds"
    about = "Choose the best of the four strongest holds. Where holds tie, either is right."
    table_menu = "machine", "Machine"

    def ask(self, pupil: Pupil[Machine], last: Question | None) -> Question:
        if isinstance(last, HoldQuestion):
            drill = last.drill
        else:
            drill = PokerDrill(pupil.rules, pupil.boxes, pupil.clock, pupil.rng)
        return HoldQuestion(pupil, drill, drill.deal())

    def summary(self, pupil: Pupil[Machine]) -> h.Node:
        marks = pupil.marks
        so_far = f"{marks_line(marks)}, {marks.lost:,.0f}¢ given up." if marks.answered else None
        return h.p["Close calls and your own past errors, graded in cents. ", so_far]


def verdict(deal: Deal, move: str) -> str:
    advice, hand = deal.advice, cards_in("hold " + " ".join(deal.hand))
    if not advice.cost(move):
        return f"✓ From {hand}, hold {cards_in(move)}."
    return (
        f"✗ From {hand}, hold {cards_in(advice.best)}. "
        f"Holding {cards_in(move)} costs {advice.cost(move) * BET:.1f}¢ on a $5 bet."
    )


def felt(deal: Deal, machine: Machine) -> h.Node:
    return (
        machine_pays(machine, BET),
        h.div(".five", role="group", aria_label="Your cards")[
            [
                h.span(class_=["slot", "wild" if machine.is_wild(card) else None])[card_view(card)]
                for card in deal.hand
            ]
        ],
        h.div(".status")[h.p["You missed this once." if deal.again else "Which hold is best?"]],
    )


def answers(deal: Deal) -> h.Node:
    return [
        answer_button(f"Hold {cards_in(move)}", move, str(key), "hold")
        for key, move in enumerate(deal.choices, 1)
    ]


DRILL = HoldDrill()
