"""Video poker in the daily shoe."""

from collections.abc import Collection, Iterator, Sequence

import htpy as h

from casino.contracts.daily import DailyHands, SteadyRandom
from casino.contracts.question import Question
from casino.engine.cards import Card
from casino.engine.odds import Odds
from casino.games.poker.coach.daily import close_calls
from casino.games.poker.rules import Machine, hold_move
from casino.games.poker.view.drill import question_felt
from casino.games.poker.view.voice import cards_in, held_by, why
from casino.widgets.drill import answer_button


class PokerHands(DailyHands[Machine]):
    tables = "jacks-9-6", "deuces-wild"
    kind, keys = "poker cabinet", {"1 to 5": "Hold a card"}

    def questions(self, rules: Machine, odds: Odds, rng: SteadyRandom) -> Iterator[Question]:
        return close_calls(rules, rng)

    def small_print(self, rules: Machine) -> str:
        return "Every 2 is wild" if rules.deuces_wild else ""

    def felt(
        self, rules: Machine, question: Question, marked: Collection[str], best: str, bet: int
    ) -> h.Node:
        prompt = "" if best else "Tap the cards to hold"
        return question_felt(rules, bet, question.cards, marked, best, prompt)

    def answers(self, rules: Machine, question: Question, marked: Collection[str]) -> h.Node:
        move = hold_move(card for card in question.cards if card in marked)
        return answer_button("Draw", move, "enter space d", "hold")

    def named(self, move: str) -> str:
        return f"hold {cards_in(move)}"

    def reason(self, rules: Machine, question: Question, move: str, bet: int) -> str:
        return why(rules, question.advice, move, bet)

    def kept_by(self, move: str) -> Sequence[Card]:
        return held_by(move)
