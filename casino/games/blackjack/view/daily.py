"""Blackjack in the daily shoe."""

from collections.abc import Collection, Iterator

import htpy as h

from casino.contracts.daily import DailyHands, SteadyRandom
from casino.contracts.question import Question
from casino.engine.money import signed_dollars
from casino.engine.odds import Odds
from casino.engine.wording import counted
from casino.games.blackjack.coach.daily import close_calls
from casino.games.blackjack.coach.drill import square_of
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.view import flash
from casino.games.blackjack.view.reasons import DOING, reason

AGAINST = {
    "double": "Doubling stakes twice as much on just one more card",
    "split": "Splitting stakes twice as much and breaks up the hand",
    "surrender": "Surrendering gives up half for certain",
}


class BlackjackHands(DailyHands[Blackjack]):
    tables = "vegas", "vegas"
    kind, keys = "blackjack", {"H, S, D, P, R": "Hit, stand, double, split, surrender"}

    def questions(self, rules: Blackjack, odds: Odds, rng: SteadyRandom) -> Iterator[Question]:
        return close_calls(odds, rng)

    def small_print(self, rules: Blackjack) -> str:
        return counted(rules.decks, "deck") + " · Double after a split" * rules.double_after_split

    def felt(
        self, rules: Blackjack, question: Question, marked: Collection[str], best: str, bet: int
    ) -> h.Node:
        return flash.felt(question, rules)

    def answers(self, rules: Blackjack, question: Question, marked: Collection[str]) -> h.Node:
        return flash.answers(question.advice.values, rules)

    def reason(self, rules: Blackjack, question: Question, move: str, bet: int) -> str:
        """The coach's own reason weighs a hit against standing, which may not be the question."""
        advice = question.advice
        best, second, *_ = sorted(advice.values, key=advice.cost)
        rival = move if advice.cost(move) else second
        if best in AGAINST or rival not in AGAINST:
            return reason(rules, advice, square_of(question).upcard, bet)
        less, more = (
            signed_dollars(advice.values[each] * bet, exact=True) for each in (rival, best)
        )
        return f"{AGAINST[rival]}: {less} on average, against {more} for {DOING[best]}."
