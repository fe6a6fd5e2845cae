"""Blackjack for the Lab: thousands of shoes, dealt side by side."""

from casino.engine.bets import Bet
from casino.engine.fast import Dealt, Seating, Tables
from casino.engine.odds import Odds
from casino.games.blackjack.coach.strategy import Strategy
from casino.games.blackjack.rules import Blackjack

VARIANCE = 1.3  # Of a round, in first bets squared. The rules move it only a little.


class FastBlackjack(Dealt[Blackjack]):
    pace = 80
    countable = True

    def variance(self, rules: Blackjack, bet: Bet, odds: Odds) -> float:
        return VARIANCE * bet.main**2

    def tables(self, rules: Blackjack, bet: Bet, odds: Odds, seating: Seating) -> Tables:
        from casino.games.blackjack.coach.indices import index_plays
        from casino.games.blackjack.fast.tables import BlackjackTables, rough_odds

        plays = index_plays(rules, seating.counting) if seating.counting else ()
        strategy = Strategy(odds if odds.hands else rough_odds(rules), plays)
        return BlackjackTables(rules, strategy, seating)


FAST = FastBlackjack()
