"""A table's edge from the rough solver: to 0.001% or so with six decks, and 0.01% with one."""

from dataclasses import replace
from itertools import combinations_with_replacement

from casino.contracts.estimates import Estimator
from casino.games.blackjack.coach.counts import VALUES
from casino.games.blackjack.coach.decision import whole_round
from casino.games.blackjack.coach.edge import deal, streaks
from casino.games.blackjack.coach.rough import rough_odds
from casino.games.blackjack.coach.solver import Solver
from casino.games.blackjack.rules import PLAYS, Blackjack


def rough_gain(rules: Blackjack) -> float:
    """On the smallest bet. What a natural wins changes no play, so such tables share a solve."""
    odds = rough_odds(replace(rules, natural_pays="3:2", naturals_push=True, streak_bonus=False))
    gain = streaks(rules) / rules.min_bet
    for upcard in VALUES:
        solver = Solver(rules, upcard, rules.min_bet)
        for low, high in combinations_with_replacement(VALUES, 2):
            shoe, chance = deal(rules, upcard, low, high)
            values = odds.hands.get(f"{low} {high} {upcard}", {})
            best = max((values[move] for move in PLAYS if move in values), default=None)
            gain += chance * whole_round(solver, shoe, best)
    return gain


ESTIMATOR = Estimator(rough_gain, entangled=[("peek", "surrender")])
