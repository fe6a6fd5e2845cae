"""Keno for the Lab."""

from collections.abc import Iterator

from casino.engine.bets import Bet
from casino.engine.fast import Drawn, Outcome
from casino.engine.odds import Odds
from casino.games.keno.coach import chance
from casino.games.keno.rules import PAYS, Keno


class FastKeno(Drawn[Keno]):
    pace = 10

    def outcomes(self, rules: Keno, bet: Bet, odds: Odds) -> Iterator[Outcome]:
        picks = len(bet.picks)
        for caught in range(picks + 1):
            yield Outcome(chance(picks, caught), bet.main * (PAYS[picks].get(caught, 0) - 1))


FAST = FastKeno()
