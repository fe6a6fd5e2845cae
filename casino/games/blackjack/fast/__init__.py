"""Blackjack for the Lab: thousands of shoes, dealt side by side."""

from casino.contracts.fast import Dealt, Seating, Tables
from casino.engine.bets import MAIN, Bet
from casino.engine.money import dollars
from casino.engine.odds import Odds
from casino.engine.ramp import Wager
from casino.games.blackjack import sides
from casino.games.blackjack.coach import edge
from casino.games.blackjack.coach.strategy import Strategy
from casino.games.blackjack.rules import Blackjack, hand_stakes

VARIANCE = 1.3  # Of a round, in first bets squared. The rules move it only a little.
COVARIANCE = 0.48  # Of two hands in one round, which meet the same dealer.


class FastBlackjack(Dealt[Blackjack]):
    pace = 80
    countable = True

    def kinds(self, rules: Blackjack) -> dict[str, str]:
        """Another hand is no other kind of bet."""
        kinds = super().kinds(rules)
        return {spot: label for spot, label in kinds.items() if spot not in rules.hand_spots[1:]}

    def in_words(self, rules: Blackjack, bet: Bet) -> str:
        if len(bet.stakes) > 1 and bet.stakes == Wager(bet.main, len(bet.stakes)).stakes:
            return f"{len(bet.stakes)} hands of {dollars(bet.main)}"
        return super().in_words(rules, bet)

    def expected(self, rules: Blackjack, bet: Bet, odds: Odds, scale: float = 1) -> float:
        """A bonus is a fixed sum, so the edge is read at the average bet."""
        average = Bet({MAIN: max(round(scale * bet.main), rules.min_bet)})
        on_hands = sum(hand_stakes(bet).values()) * edge.expected(odds, average) / average.main
        return scale * (on_hands + sum(rules.expected_on_sides(bet).values()))

    def variance(self, rules: Blackjack, bet: Bet, odds: Odds) -> float:
        """The hands are taken as independent of the side bets, which they very nearly are."""
        stakes = hand_stakes(bet).values()
        own = sum(stake**2 for stake in stakes)
        hands = VARIANCE * own + COVARIANCE * (sum(stakes) ** 2 - own)
        return hands + sides.variance(bet.stakes, rules.decks)

    def tables(self, rules: Blackjack, bet: Bet, odds: Odds, seating: Seating) -> Tables:
        from casino.games.blackjack.coach.indices import index_plays
        from casino.games.blackjack.coach.rough import rough_odds
        from casino.games.blackjack.fast.own_strategy import OwnStrategy
        from casino.games.blackjack.fast.tables import BlackjackTables
        from casino.games.blackjack.fast.whole_bet import WholeBet

        strategy: Strategy | OwnStrategy
        if seating.player:
            strategy = OwnStrategy(rules, seating.player)
        else:
            count = seating.counting
            plays = seating.plays or (index_plays(rules, count) if count else ())
            strategy = Strategy(odds if odds.hands else rough_odds(rules), plays)
        tables = BlackjackTables(rules, strategy, seating)
        return tables if bet.total == bet.main else WholeBet(tables, rules, bet)
