"""The video poker drill."""

from collections.abc import Container, Sequence

import htpy as h

from casino.contracts.drill import Answering, HandDrill, Lapse, Questioner
from casino.contracts.pupil import Marks, Pupil
from casino.contracts.question import GradedAnswer, Question
from casino.engine.cards import Card
from casino.engine.money import DOLLAR, dollars
from casino.engine.wording import capital
from casino.games.poker.coach.drill import PokerDrill
from casino.games.poker.rules import Machine, PokerRound, hold_move
from casino.games.poker.view.felt import slot
from casino.games.poker.view.glass import machine_pays
from casino.games.poker.view.voice import cards_in, held_by, names, runners_up, why
from casino.widgets.bars import cost_in_dollars
from casino.widgets.cabinet import lit_sign
from casino.widgets.controls import button
from casino.widgets.drill import Verdict, drill_view

BET = 5 * DOLLAR


class HoldQuestioner(Questioner[Question]):
    bet, waits_after_a_miss = BET, True

    def __init__(self, pupil: Pupil[Machine]) -> None:
        self._machine = pupil.rules
        self._drill = PokerDrill(pupil.rules, pupil.boxes, pupil.clock, pupil.rng)
        self._first = list(pupil.first)

    def ask(self, last: Question | None) -> Question:
        return self._drill.deal(last, self._first.pop(0) if self._first else "")

    def verdict(self, question: Question, grade: GradedAnswer) -> Verdict:
        advice, move = question.advice, grade.move
        reason = why(self._machine, advice, move, BET)
        if grade.right:
            words = f"Holding {cards_in(move)} was best. {reason}"
        else:
            cost = f"Yours costs {cost_in_dollars(grade.loss * BET)} on a $5 bet."
            words = f"Hold {cards_in(advice.best)}. {reason} {cost}"
        return Verdict(grade.right, words, runners_up(self._machine, advice, move, BET))

    def view(self, question: Question, answering: Answering, marks: Marks) -> h.Node:
        verdict, marked, missed = answering
        status = marks.words, f"{dollars(marks.lost)} given up on $5 bets"
        move = hold_move(card for card in question.cards if card in marked)
        label, action = ("Next hand", "next") if missed else ("Draw", f"answer {move}")
        draw = button(label, action, key="enter space d", kind="primary", id="draw", data_wary=True)
        prompt = "You missed this once." if question.flashcard else "Tap the cards to hold"
        best = missed and question.advice.best
        words = "This hand will come back." if missed else prompt
        held = held_by(missed or move)
        felt = question_felt(self._machine, BET, question.cards, held, best, words)
        return drill_view("poker cabinet", status, felt, verdict, draw, own=bool(missed))


def question_felt(
    machine: Machine, bet: int, hand: Sequence[Card], held: Container[str], best: str, words: str
) -> h.Node:
    """With the `best` move, the hand has been answered, and its cards to keep are starred."""
    cards = [
        slot(
            place,
            card,
            held=card in held,
            choosing=not best,
            wild=machine.is_wild(card),
            best=card in held_by(best),
        )
        for place, card in enumerate(hand, 1)
    ]
    return (
        machine_pays(machine, bet),
        lit_sign("Best hold", "Video poker"),
        h.div(".five.fan", role="group", aria_label="Your cards")[cards],
        h.div(".status")[h.p[words]],
    )


class HoldDrill(HandDrill[Machine]):
    name, heading, start = "poker", "Video poker", "Drill holds"
    about = (
        "Tap the cards to hold, or press 1 to 5, and then Draw. Where holds tie, either is right."
    )
    table_menu = "machine", "Machine"

    def questioner(self, pupil: Pupil[Machine]) -> HoldQuestioner:
        return HoldQuestioner(pupil)

    def lapse(self, played: PokerRound, move: str, best: str) -> Lapse:
        better = names(played.rules, best)[0]
        better = "an unusual hold" if better.startswith("keeping") else better
        return Lapse(capital(f"passing up {better}"), " ".join(played.dealt))

    def summary(self, pupil: Pupil[Machine], marks: Marks) -> h.Node:
        so_far = f"{marks.words}, {dollars(marks.lost)} given up." if marks.answered else None
        return h.p["Close calls and your own past errors, each with its cost. ", so_far]
