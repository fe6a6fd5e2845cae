"""Blackjack, exactly: `dealer` and `solver` do the sums, `decision` and `edge` pose them."""

from collections.abc import Sequence
from dataclasses import replace

from casino.contracts.coach import Coach
from casino.engine.bets import Bet
from casino.engine.cards import Card
from casino.engine.counting import CardCounter, CountSystem, IndexPlay
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.coach import decision, edge
from casino.games.blackjack.coach.chart import Square, chart, flashcard
from casino.games.blackjack.coach.counter import by_count
from casino.games.blackjack.coach.counts import VALUES
from casino.games.blackjack.coach.plays import COUNTS_SOLVED
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import Blackjack


class BlackjackCoach(Coach[Blackjack, BlackjackRound]):
    parts = len(VALUES)  # One for each upcard.
    parts_stand_alone = True
    index_steps = len(COUNTS_SOLVED)

    def odds(self, rules: Blackjack) -> Odds:
        return edge.assemble(rules, [edge.part(rules, upcard=upcard) for upcard in VALUES])

    def part(self, rules: Blackjack, number: int) -> edge.Part:
        return edge.part(rules, upcard=VALUES[number])

    def assemble(self, rules: Blackjack, parts: Sequence[edge.Part]) -> Odds:
        return edge.assemble(rules, parts)

    def prepare_indices(self, rules: Blackjack, count: CountSystem, step: int) -> None:
        from casino.games.blackjack.coach.indices import solved

        solved(rules, count, step)

    def for_indices(self, rules: Blackjack) -> Blackjack:
        """How deep the shoe is dealt decides which counts are met."""
        return replace(rules.for_odds(), reshuffle_at=rules.reshuffle_at)

    def expected(self, odds: Odds, bet: Bet) -> float:
        return edge.expected(odds, bet)

    def advise(self, played: BlackjackRound, discards: Sequence[Card], balance: int) -> Advice:
        return decision.advise(played, discards, balance)

    def flashcards(self, odds: Odds) -> dict[str, str]:
        return {str(square): flashcard(square, cell) for square, cell in chart(odds).items()}

    def charge(self, odds: Odds, advice: Advice, move: str) -> float:
        """By the chart, among the moves that were open. Following it is never a miss."""
        kind, row, upcard = advice.topic.split()
        cell = chart(odds, int(upcard))[Square(kind, int(row), int(upcard))]
        values = {verb: v for verb, v in cell.advice.values.items() if verb in advice.values}
        return Advice(values).cost(move) if move in values else 0.0

    def by_count(self, played: BlackjackRound, fresh: Advice, counter: CardCounter) -> Advice:
        return by_count(played, fresh, counter)

    def index_plays(self, rules: Blackjack, count: CountSystem) -> list[IndexPlay]:
        from casino.games.blackjack.coach.indices import index_plays  # Hints do without NumPy.

        return index_plays(rules, count)
