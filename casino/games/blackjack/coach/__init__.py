"""Blackjack, exactly: `dealer` and `solver` do the sums, `decision` and `edge` pose them."""

from collections.abc import Sequence
from dataclasses import replace

from casino.engine.bets import Bet
from casino.engine.cards import Card
from casino.engine.counting import COUNTS, INDEX_FINDINGS, CountSystem, IndexPlay
from casino.engine.game import Coach
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.coach import decision, edge
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import Blackjack


class BlackjackCoach(Coach[Blackjack, BlackjackRound]):
    parts = len(edge.PARTS)
    findings = tuple(INDEX_FINDINGS.values())

    def odds(self, rules: Blackjack) -> Odds:
        return edge.odds(rules)

    def part(self, rules: Blackjack, number: int) -> edge.Part:
        return edge.part(rules, *edge.PARTS[number])

    def assemble(self, rules: Blackjack, parts: Sequence[edge.Part]) -> Odds:
        return edge.assemble(rules, parts)

    def find(self, rules: Blackjack, name: str) -> list[IndexPlay]:
        count = next(count for count, finding in INDEX_FINDINGS.items() if finding == name)
        return self.index_plays(self.for_findings(rules), COUNTS[count])

    def for_findings(self, rules: Blackjack) -> Blackjack:
        """How deep the shoe is dealt decides which counts are met."""
        return replace(rules.for_odds(), reshuffle_at=rules.reshuffle_at)

    def expected(self, odds: Odds, bet: Bet) -> float:
        return edge.expected(odds, bet)

    def advise(self, played: BlackjackRound, discards: Sequence[Card], balance: int) -> Advice:
        return decision.advise(played, discards, balance)

    def index_plays(self, rules: Blackjack, count: CountSystem) -> list[IndexPlay]:
        from casino.games.blackjack.coach.indices import index_plays  # Hints do without NumPy.

        return index_plays(rules, count)


COACH = BlackjackCoach()
